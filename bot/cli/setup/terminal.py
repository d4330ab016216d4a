"""Questions and answers at the terminal."""

import re
import sys

from bot.base.languages import COMPLETE
from bot.text.words import voice


class Terminal:
    def __init__(self, language: str) -> None:
        self._say = voice(language)

    def tell(self, key: str, /, **arguments: str) -> None:
        print(self._say(key, **arguments), flush=True)

    def ask(self, key: str, /, **arguments: str) -> str:
        return _answer_to(self._say(key, **arguments))

    def agrees(self, key: str, /, by_default: bool, **arguments: str) -> bool:
        hint = self._say("setup-usually-yes" if by_default else "setup-usually-no")
        while answer := _answer_to(f"{self._say(key, **arguments)} {hint}"):
            for meaning, words in ((True, "setup-yes-typed"), (False, "setup-no-typed")):
                if any(_is_among(answer, words, language) for language in COMPLETE):
                    return meaning
        return by_default


def drop_what_is_typed() -> None:
    """Keys that were pressed during a wait would answer the next question unseen."""
    if sys.platform != "win32" and sys.stdin.isatty():
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def ask_language() -> str:
    question = "\n".join(voice(language)("setup-language") for language in COMPLETE)
    while answer := _answer_to(question):
        for language in COMPLETE:
            if _is_among(answer, "setup-language-typed", language):
                return language
    return COMPLETE[0]


def _answer_to(question: str) -> str:
    """Less the codes that a terminal puts round pasted text, and quotes copied with it."""
    typed = input(f"\n{question}\n> ")
    return re.sub(r"\x1b\[[0-9;]*[~A-Za-z]|[\ufeff\u200b]", "", typed).strip().strip("'\"«»")


def _is_among(answer: str, key: str, language: str) -> bool:
    return answer.casefold().rstrip(".!") in voice(language)(key).split(", ")
