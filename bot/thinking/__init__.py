"""Computer players' thinking, in worker processes."""
