"""The card games: rules, screens and computer players. Pure: no I/O, clock or async."""
