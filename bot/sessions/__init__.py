"""Running tables: the lock, the commit, clocks and computers' turns. They know nothing of messages."""
