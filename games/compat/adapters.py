"""Released calls whose job is now done otherwise. Only the table of old names leads here."""

from games.catalog import GAMES
from games.engine.game import AnyView
from games.engine.screen import Draft, Keyboard
from games.engine.voice import Voice


def keyboard(view: AnyView, draft: Draft, say: Voice) -> Keyboard:
    return GAMES[view.public.house.game].screens.hand(view, draft, say).buttons
