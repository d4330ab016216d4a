"""For tests that try a game at its largest table, which the default options need not seat."""


def with_room_for(seats, game, options):
    """The options, with one changed if that is what it takes."""
    changed = ({**options, each.name: value} for each in game.options for value in each.values)
    return next(each for each in (options, *changed) if seats in game.seat_counts(each))
