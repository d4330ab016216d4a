"""A table as an immutable value, and its transitions. Pure: no I/O, clock or async."""
