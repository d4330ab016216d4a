"""The languages that the bot speaks: one for each folder in locales/."""

from importlib.resources import files

# These two are complete, and stand in for whatever another lacks.
COMPLETE = ("ru", "en")
READS_RUSSIAN = ("ru", "uk", "be", "kk")


def _found() -> tuple[str, ...]:
    folders = (each for each in files("locales").iterdir() if each.is_dir())
    worded = (each.name for each in folders if any(file.name.endswith(".ftl") for file in each.iterdir()))
    return (*COMPLETE, *sorted(set(worded) - set(COMPLETE)))


LANGUAGES = _found()


def choices_for(code: str) -> list[str]:
    """Our languages, best first, for a reader of this one: `pt-br` tries `pt`, then English."""
    base = code.lower().split("-")[0]
    stand_ins = COMPLETE if base in READS_RUSSIAN else COMPLETE[::-1]
    by_code = {language.lower(): language for language in LANGUAGES}
    return [by_code[each] for each in dict.fromkeys((code.lower(), base, *stand_ins)) if each in by_code]


def language_for(code: str | None) -> str:
    """The language for someone whose Telegram is set to `code`."""
    return choices_for(code or COMPLETE[0])[0]
