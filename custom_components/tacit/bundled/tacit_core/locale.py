"""The words of each language, which are data under `locales/`."""

from pathlib import Path
from typing import Any

from unicode_rbnf import RbnfEngine

from .text import read_table

LOCALES = Path(__file__).parent / "locales"
READ = "en"  # the language that the shipped model reads


def _table(name: str) -> dict[str, Any]:
    return read_table(LOCALES / READ / f"{name}.toml")


EXACT, FEEDBACK, NOUNS = _table("exact"), _table("feedback"), _table("nouns")
PLAIN, PROMPT, QUANTITIES = _table("plain"), _table("prompt"), _table("quantities")
STATES, TIMES, WORDS = _table("states"), _table("times"), _table("words")
APPLIANCES, HOUSEHOLD = _table("appliances"), _table("jobs")
TIME_UNITS = frozenset[str]().union(*TIMES["seconds"].values())
RULES: dict[str, Any] = HOUSEHOLD["rules"]

_spell = RbnfEngine.for_language(READ).format_number
QUANTITIES["numbers"]["units"] = [_spell(number).text for number in range(20)]
QUANTITIES["numbers"]["tens"] = [_spell(number).text for number in range(20, 100, 10)]
NAMES, _GRAMMAR = _table("names"), _table("grammar")
GRAMMAR: dict[str, list[str]] = _GRAMMAR["roles"]
PATTERNS: dict[str, str] = _GRAMMAR["patterns"]
RESPELLINGS: dict[str, list[list[str]]] = _GRAMMAR["respellings"]

SPOKEN = {path.parent.name.casefold(): read_table(path) for path in LOCALES.glob("*/replies.toml")}


def replies(language: str = READ) -> dict[str, Any]:
    """Return the templates that a language is spoken in: its own, its base's, or else `READ`'s."""
    code = language.casefold().replace("_", "-")
    return SPOKEN.get(code) or SPOKEN.get(code.partition("-")[0]) or SPOKEN[READ]
