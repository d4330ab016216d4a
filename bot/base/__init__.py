"""What every layer may use: settings, logs, time, and users' text."""
