"""The words of each language, which are data under `locales/`."""

from pathlib import Path
from typing import Any

from unicode_rbnf import RbnfEngine

from .text import read_table

LOCALES = Path(__file__).parent / "locales"
READ = "en"  # the language of the tables below, into which the others are glossed


def _table(name: str) -> dict[str, Any]:
    return read_table(LOCALES / READ / f"{name}.toml")


FEEDBACK, NOUNS = _table("feedback"), _table("nouns")
PLAIN, PROMPT, QUANTITIES = _table("plain"), _table("prompt"), _table("quantities")
STATES, TIMES, WORDS = _table("states"), _table("times"), _table("words")
APPLIANCES, HOUSEHOLD = _table("appliances"), _table("jobs")
TIME_UNITS = frozenset[str]().union(*TIMES["seconds"].values())
RULES: dict[str, Any] = HOUSEHOLD["rules"]

spell = RbnfEngine.for_language(READ).format_number
QUANTITIES["numbers"]["units"] = [spell(number).text for number in range(20)]
QUANTITIES["numbers"]["tens"] = [spell(number).text for number in range(20, 100, 10)]
NAMES, _GRAMMAR = _table("names"), _table("grammar")
GRAMMAR: dict[str, list[str]] = _GRAMMAR["roles"]
PATTERNS: dict[str, str] = _GRAMMAR["patterns"]
RESPELLINGS: dict[str, list[list[str]]] = _GRAMMAR["respellings"]

LANGUAGES = tuple(sorted(path.parent.name for path in LOCALES.glob("*/replies.toml")))
SPOKEN: dict[str, dict[str, Any]] = {}  # the templates of those that have been needed
# Parts of words that show a home's names to be in a language, whose glossary is then needed.
SIGNS: dict[str, str] = {
    path.parent.name: "|".join(read_table(path)["signs"]) for path in LOCALES.glob("*/signs.toml")
}


def language_of(code: str) -> str | None:
    """Return the language of a code such as de-CH, if Tacit has it."""
    language = code.casefold().replace("_", "-").partition("-")[0]
    return language if language in LANGUAGES else None


def read_as(code: str) -> str:
    """Return the language that a sentence is read in. Others come only as a template's match."""
    return language_of(code) or READ


def replies(code: str = READ) -> dict[str, Any]:
    """Return the templates that a language is spoken in: its own, or else `READ`'s."""
    language = code if code in SPOKEN else read_as(code)
    if language not in SPOKEN:
        SPOKEN[language] = read_table(LOCALES / language / "replies.toml")
    return SPOKEN[language]


replies()  # read now, since an event loop may be the first to ask
