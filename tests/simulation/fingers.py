"""A person who can only tap what their hand shows."""

from bot.tables.premoves import AHEAD
from bot.telegram.buttons import GAME, read

YOUR_TURN, RESULT = "👉", ("🏆", "🤝", "🏁")


def buttons(message):
    return [button for row in message.buttons for button in row]


def game_buttons(message):
    """By their choice."""
    return {read(b.data).rest: b for b in buttons(message) if b.data and read(b.data).kind == GAME}


def next_taps(hand, rng):
    """The data of the taps, in order, that are likely to make a move or a step towards one."""
    shown = game_buttons(hand)
    ranks = [choice for choice in shown if choice.startswith("as:")]
    # In Верю-не-верю both answers are moves, and so both are coloured.
    if "believe" in shown and shown["believe"].style and rng.random() < 0.6:
        return [shown[rng.choice(("believe", "doubt"))].data]
    if ranks:
        return _lay(shown, rng.choice(ranks), rng)
    steps = [button for button in shown.values() if read(button.data).second != "h"]
    coloured = [button for button in steps if button.style == "success"]
    if "take" in shown:
        coloured += [shown["take"]] if rng.random() < 0.1 or not coloured else []
    elif "back" in shown:
        # A question is open, about a joker or going all in, and its answers are above the way back.
        coloured = steps[: steps.index(shown["back"])]
    elif "stand" in shown:
        coloured += [shown["stand"]]
    elif shown.keys() & {"fold", "check"} and rng.random() < 0.3:
        coloured += [button for choice, button in shown.items() if choice.startswith(("fold", "bet "))]
    elif not coloured:
        coloured = [button for button in steps if button.style] or steps
    return [rng.choice(coloured).data] if coloured else []


def _lay(shown, rank, rng):
    """In a bluffing game: every card of the named rank, or else a bluff with one."""
    if any(choice.startswith("-") for choice in shown):
        return [shown[rank].data]
    cards = [choice for choice in shown if choice.startswith("+")]
    honest = [choice for choice in cards if choice[1] == rank[-1]]
    return [shown[choice].data for choice in (*(honest[:4] or [rng.choice(cards)]), rank)]


def premove_buttons(hand):
    return [button for choice, button in game_buttons(hand).items() if choice.startswith(AHEAD)]
