"""Names and titles as they are shown: escaped, short, and harmless to the line around them."""

import html
import unicodedata
from collections import Counter
from functools import lru_cache

import regex

LONGEST_NAME = 16
LONGEST_TITLE = 28
# It cannot be seen, and ends whatever Telegram would have made a link of.
LINK_BREAKER = "\u2060"

# These tell a reader whose turn it is and that the match is over.
_RESERVED = "👉🏆🤝🏁"
# They draw nothing, and Unicode gives them no property that says so: the empty cell of Braille, a half-width
# space, the stand-in for an object, two Egyptian blanks, a Khitan filler and the null notehead.
_BLANKS = "\u2800\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
_NEVER = regex.compile("[" + _RESERVED + _BLANKS + r"\p{Cc}\p{Cs}\p{Co}\p{Noncharacter_Code_Point}]")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
# Unseen signs that shape what is seen: in an emoji, a flag or a joining script.
_SHAPING = regex.compile(
    r"(?<=\p{Emoji})\ufe0f|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Emoji})"
    r"|(?<=🏴[\U000e0020-\U000e007e]{0,6})[\U000e0020-\U000e007f]"
    r"|(?<=[\p{Joining_Type=Dual_Joining}\p{ccc=Virama}])[\u200c\u200d](?=\p{L})"
)
# With nothing to sit on, or piled so high that they would cover the line above.
_STRAY_MARKS = regex.compile(r"(?<=\A|\s|\p{M}{3})\p{M}+")
_LINK_SIGNS = regex.compile(r"[/@#$](?=\w)|(?<=\S)\.(?=\w)")


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    """Plain text that can be seen, with no sign that can break a line or turn its direction."""
    spaced = _NEVER.sub("", regex.sub(r"[^\S\xa0]+", " ", text))
    seen = _UNSEEN.sub(lambda sign: sign[0] if _SHAPING.match(spaced, sign.start()) else "", spaced)
    kept = regex.sub(" +", " ", _STRAY_MARKS.sub("", seen)).strip()
    if len(kept) <= longest:
        return kept
    # The last cluster may have been cut in two.
    return "".join(regex.findall(r"\X", kept[:longest])[:-1]).rstrip() + "…"


def likeness(name: str) -> str:
    """The same for two names that a reader could not tell apart."""
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold()


def shown(text: str) -> str:
    """As HTML, and never a command or a link.

    Right-to-left text is isolated, or it would pull the numbers beside it out of order.
    """
    escaped = html.escape(_LINK_SIGNS.sub(lambda sign: sign[0] + LINK_BREAKER, text), quote=False)
    turned = any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in text)
    return f"\u2068{escaped}\u2069" if turned else escaped


def numbered(names: list[str]) -> list[str]:
    """Those that look the same get a number each."""
    counts = Counter(map(likeness, names))
    taken = set(counts)
    distinct = []
    for name in names:
        unique, number = name, 0
        while counts[likeness(name)] > 1 and likeness(unique) in taken:
            number += 1
            unique = f"{name} {number}"
        taken.add(likeness(unique))
        distinct.append(unique)
    return distinct


@lru_cache(maxsize=4096)
def title_of(title: str) -> str:
    return shown(tidy(title, LONGEST_TITLE))
