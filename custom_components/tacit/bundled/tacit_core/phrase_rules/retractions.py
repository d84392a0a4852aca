"""Read what follows "no wait" on its own, and "never mind locking it" as no command."""

from dataclasses import replace

from ..frames import COMMANDS, OBJECTIONS, REFUSALS, Act, Frame
from ..locale import GRAMMAR, PATTERNS, WORDS
from ..model.runtime import Model
from ..resolve.context import Context
from ..resolve.focus import just_scheduled
from ..resolve.grounding import TRAVELLING
from ..text import phrase, words, written_words
from ..understand.reader import read

_CLEAR = 0.95
_BRIEF = 4  # words


def past_retraction(text: str, clauses: list[Frame], model: Model) -> list[Frame]:
    """Return a sentence's frames, whatever its opening takes back."""
    first, rest = clauses[0], _after_retraction(text)
    if rest and first.act in COMMANDS and _is_gerund(rest):
        return [replace(first, chances=dict.fromkeys(Act, 0.0) | {Act.DROP: 1.0}), *clauses[1:]]
    is_doubted = first.act in COMMANDS | REFUSALS | {Act.IDLE}
    if rest and is_doubted and first.chance(COMMANDS) < _CLEAR:
        again = read(model, rest)
        if again[0].chance(COMMANDS) > _CLEAR and not _is_gerund(rest):
            return again
    return clauses


def _after_retraction(text: str) -> str:
    """Return what follows an opening such as "no wait"."""
    written = written_words(text)
    for count in (3, 2):
        opening, rest = " ".join(word for word, _ in written[:count]), written[count:]
        if opening in WORDS["retractions"] and len(rest) > 1:
            return "".join(form for _, form in rest)
    return ""


def _is_gerund(text: str) -> bool:
    """Return whether a text opens with a word such as "locking"."""
    word = words(text)[0]
    return word.endswith(PATTERNS["gerund"]) and word not in WORDS["no_gerunds"]


def keeps(clause: Frame) -> bool:
    """Return whether a clause forbids taking something back: "don't undo that"."""
    if clause.act not in OBJECTIONS | {Act.UNDO, Act.CANCEL, Act.FORGET}:
        return False
    said = phrase(clause.text)
    for negation in map(phrase, WORDS["correcting"]["negations"]):
        verb, *rest = said.partition(negation)[2].split() or [""]
        if (
            verb in WORDS["correcting"]["reversing"]
            or WORDS["correcting"]["particles"].get(verb) in rest
        ):
            return True
    return False


def as_halt(clause: Frame, context: Context) -> Frame:
    """Read "no, stop!" as a command if the last one set a door, a blind or a robot going."""
    subject, said = context.dialogue.subject, [word.text for word in clause.words]
    is_halt = not set(said).isdisjoint(GRAMMAR["stop"])
    if not (subject and clause.act in OBJECTIONS and is_halt and len(said) <= _BRIEF):
        return clause
    is_moving = any(d.domain in TRAVELLING for d in context.exposed(subject.entity_ids))
    if not is_moving or just_scheduled(context) or not set(said).isdisjoint(GRAMMAR["dont"]):
        return clause
    return replace(clause, chances=dict.fromkeys(Act, 0.0) | {Act.STOP: 1.0}, whole=1.0)
