"""Find the alarms, reminders and rules that some words describe."""

from collections.abc import Sequence

from ..dialogue.plans import Waiting
from ..frames import Frame, Mark, Recurrence, Trigger
from ..locale import HOUSEHOLD, PATTERNS, TIMES
from ..messages import Named
from ..spelling import SLIGHT_KEYS, keys
from ..text import words
from ..understand.nouns import LISTS
from ..understand.numbers import numbers, tokens
from .context import Context

_KINDS = {word: kind for kind, own in HOUSEHOLD["kinds"].items() for word in own}
_SPOKEN = {"wake": ("wake",), "remind": ("remind", "tell")}  # the wordings of each kind
_FILLERS = LISTS["ignored"].union(
    LISTS["every"], _KINDS, *(TIMES["words"][g] for g in ("clock", "padding", "early", "late"))
)
_ASKING = set(keys(" ".join(HOUSEHOLD["words"]["asking"])))


def described(clause: Frame, jobs: Sequence[Waiting], context: Context) -> list[Waiting] | None:
    """Return the jobs of the kind that a clause names and its words fit. None if it names no kind.

    A reminder's own words name it too: "the one about the dentist".
    """
    kind = next((_KINDS[word.text] for word in clause.words if word.text in _KINDS), None)
    said = " ".join((*clause.texts(Mark.TARGET), *clause.texts(Mark.ITEM)))
    found = [t for t in tokens(said) if t not in _FILLERS]
    wanted = {k for t in found if isinstance(t, str) for k in keys(t)} - SLIGHT_KEYS - _ASKING
    if kind is None:
        told = [job for job in jobs if job.instruction.wording in _SPOKEN["remind"]]
        return [job for job in told if not wanted.isdisjoint(_keys(job))] or None
    if kind in _SPOKEN:
        pool = [job for job in jobs if job.instruction.wording in _SPOKEN[kind]]
    else:
        pool = [job for job in jobs if job.cue and job.instruction.wording != "wake"]
        pool = [job for job in pool if job.follows or not job.ends] or pool  # and not a run's end
    if kind == "wake" and any(job.entity_id.startswith("alarm_control_panel.") for job in jobs):
        pool += (job for job in jobs if job.entity_id.startswith("alarm_control_panel."))
    if figures := numbers(found):
        pool = [job for job in pool if _is_at(job, figures, context)]
    wanted -= set(keys(" ".join(TIMES["words"]["past"])))
    return [job for job in pool if not wanted or not wanted.isdisjoint(_keys(job))]


def telling_words(text: str, jobs: Sequence[Waiting]) -> list[str]:
    """Return the words of a text that fit one reminder, if no other is spoken of."""
    told = [job for job in jobs if job.instruction.wording in _SPOKEN["remind"]]
    said = [w for w in words(text) if w not in _FILLERS and not SLIGHT_KEYS.issuperset(keys(w))]
    fitting = {word: [job for job in told if _keys(job).intersection(keys(word))] for word in said}
    own = {word: fit[0].id for word, fit in fitting.items() if len(fit) == 1}
    return list(own) if len(set(own.values())) == 1 else []


def names_a_kind(clause: Frame) -> bool:
    """Return whether a clause speaks of alarms, reminders or rules."""
    return any(word.text in _KINDS for word in clause.words)


def names_several(clause: Frame) -> bool:
    """Return whether a clause speaks of a kind in the plural."""
    return any(w.text in _KINDS and w.text.endswith(PATTERNS["plural"]) for w in clause.words)


def _keys(job: Waiting) -> set[str]:
    """Return the words that a job may be known by."""
    device, cue = job.instruction.device, job.cue
    texts = [value for value in job.instruction.value if isinstance(value, str)]
    if isinstance(device, Named) and job.instruction.wording not in ("wake", "remind", "tell"):
        texts += [
            device.name if isinstance(device.name, str) else device.name.name,
            device.room or "",
        ]
    if isinstance(cue, Trigger):
        texts += cue.names
    if isinstance(cue, Recurrence):
        texts += (word for word, days in TIMES["days_of_week"].items() if tuple(days) == cue.days)
        texts += (TIMES["words"]["weekdays"][day] for day in cue.days)
    return set(keys(" ".join(texts)))


def _is_at(job: Waiting, figures: Sequence[float], context: Context) -> bool:
    due = job.due.astimezone(context.moment.clock.now.tzinfo)
    hour, minute = figures[0], figures[1] if figures[1:] else None
    if hour < 1 and minute is not None:  # "half past six"
        hour, minute = minute, 60 * hour
    return due.hour % 12 == hour % 12 and due.minute == (minute or 0)
