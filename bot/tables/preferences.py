"""How a person likes their hand. It is theirs at every table, and changes nothing for anyone else."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Preferences:
    pictures: bool = True
    large_cards: bool = False
    four_colours: bool = False
    confirm_moves: bool = False


USUAL = Preferences()
