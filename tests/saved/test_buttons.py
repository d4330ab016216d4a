"""Every kind of button that a release has posted still does its own job."""

import pytest

from bot.telegram.buttons import read
from games.engine.voice import Voice
from tests.bot.stories.club import story
from tests.saved.releases import FIRST, SECOND, old_buttons, posted, reopen

# By kind of button, the key of something that is said only if the tap has reached its own handler.
ANSWERS = {
    "n:": "lobby-seats",
    "r:": "holdem-rules-1",
    "b:": "stats-own-heading",
    "s:": "settings-saved",
    "f:": "forgotten",
    "c:": "stage-playing",
    "v:": "review-not-yours",
    "h:page": "history-heading",
    "h:show": "button-record",
    "h:agree": "void-not-allowed",
    "u:new": "tournament-entrants",
    "u:join": "tournament-round",
    "u:ask": "tournament-stop-question",
    "t:again": "lobby-seats",
    "t:resume": "playing-on",
    "t:score": "score-heading",
    "t:rules": "rules-at-table",
    "t:play-on": "playing-on",
    "t:advice": "advice-pairs",
    "t:stop": "stop-already-asked",
    "t:come-back": "welcome-back",
    "t:join": "already-seated",
    "t:stand": "you-left",
    "t:addbot": "computer-seated",
    "t:page": "lobby-rules-prompt",
    "t:preset": "khval-target-12",
    "t:pairs": "pairs-changed",
    "t:deal": "deal-without",
    "t:peek": "holdem-you-hold",
    "t:book": "booked",
    "t:take-over": "one-seat-each",
    "t:absent": "others-only",
    "t:count-it": "table-stopped",
    "t:admit": "stop-counted",
    "t:decline": "not-admitted",
    "t:ready": "seated",
    "t:table": "button-peek",
}


def kind_of(data):
    button_data = read(data)
    deeds = {"t": button_data.second, "u": button_data.second, "h": button_data.first}
    return f"{button_data.kind}:{deeds.get(button_data.kind, '')}"


def newest_of_each_kind(saved):
    """With its chat."""
    buttons = (
        (message["chat"], button[1])
        for message in posted(saved)
        for row in message["buttons"]
        for button in row
    )
    return {kind_of(data): (chat, data) for chat, data in buttons if data and kind_of(data) != "g:"}


@pytest.fixture
def said(monkeypatch):
    keys, say = [], Voice.__call__
    monkeypatch.setattr(
        Voice, "__call__", lambda self, key, /, **rest: keys.append(key) or say(self, key, **rest)
    )
    return keys


def tapper(club, chat, data):
    """In a group, someone at the button's table, or else its admin."""
    session = club.sessions.get(read(data).first)
    seated = [each for each in chat.members.values() if session and each.id in session.table.playing]
    return chat.person or (seated or chat.admins)[0]


BUTTONS = {kind: (saved, *at) for saved in (SECOND, FIRST) for kind, at in newest_of_each_kind(saved).items()}


@pytest.mark.parametrize("kind", BUTTONS)
@story(refusals=True, group_gap_seconds=0, dm_gap_seconds=0, calls_per_second=0, dm_calls_per_minute=0)
async def test_it_reaches_its_own_handler(club, tmp_path, said, kind):
    saved, chat_id, data = BUTTONS[kind]
    await reopen(club, saved, tmp_path)
    await club.wait(30)
    chat = club.telegram.chats[chat_id]
    message = next(message for message, button in old_buttons(saved, chat) if button.data == data)
    said.clear()
    newest = max(chat.messages)
    await club.press(tapper(club, chat, data), message, data, wait=0.5)
    if kind == "t:table":
        # With pacing off the group may have drawn a flood wait, which its new table has to sit out.
        await club.until(lambda: max(chat.messages) > newest, 60)
    assert message.id not in chat.messages if kind == "x:" else ANSWERS[kind] in said
