"""Names and titles as they are shown: escaped, short, and harmless to the line around them."""

import html
import re
import unicodedata
from collections import Counter
from functools import lru_cache

LONGEST_NAME = 16
LONGEST_TITLE = 28

# These signs tell a reader whose turn it is and that the match is over, so no name may carry them.
_RESERVED = "👉🏆"
# They look like nothing, although Unicode counts them as letters or signs.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINER = "\u200d"


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    """Plain text, with no sign that can break a line or turn its direction."""
    spaced = re.sub(r"[^\S\xa0]+", " ", text)
    kept = "".join(filter(_is_harmless, spaced)).strip(f" \xa0{_JOINER}").lstrip("\ufe0f")
    return kept if len(kept) <= longest else kept[: longest - 1].rstrip(f" {_JOINER}") + "…"


def _is_harmless(sign: str) -> bool:
    if sign in _RESERVED or sign in _BLANKS:
        return False
    return sign == _JOINER or unicodedata.category(sign) not in ("Cc", "Cf", "Cs")


def shown(text: str) -> str:
    """As HTML. Right-to-left text is isolated, or it would pull the numbers beside it out of order."""
    escaped = html.escape(text, quote=False)
    turned = any(unicodedata.bidirectional(sign) in ("R", "AL") for sign in text)
    return f"\u2068{escaped}\u2069" if turned else escaped


def numbered(names: list[str]) -> list[str]:
    """Those that are the same get a number each."""
    counts = Counter(name.casefold() for name in names)
    taken = set(counts)
    distinct = []
    for name in names:
        unique, number = name, 0
        while counts[name.casefold()] > 1 and unique.casefold() in taken:
            number += 1
            unique = f"{name} {number}"
        taken.add(unique.casefold())
        distinct.append(unique)
    return distinct


@lru_cache(maxsize=4096)
def title_of(title: str) -> str:
    return shown(tidy(title, LONGEST_TITLE))
