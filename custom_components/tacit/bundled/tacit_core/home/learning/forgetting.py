"""Forget what was named, and nothing else. Where the words leave doubt, ask."""

from collections.abc import Sequence
from dataclasses import replace

from ...errors import DeclinedError
from ...language.clauses import Clause, Mark
from ...text import phrase
from ..circumstances import Circumstances
from ..dialogue.consent import on_yes
from ..dialogue.ordinals import pointed_at, without_ordinals
from ..speech import some_of
from ..tables import REPLIES
from ..targets.nouns import SLIGHT_KEYS
from ..targets.spelling import key, keys
from ..turn import Turn
from .context import last_served, pupil_of
from .lessons import HINTS, Change, Kind, Lesson
from .recounting import asked_about
from .tables import SAYINGS, TABLE, says
from .verdicts import take_back

_MOST_NAMED = 3
_GROUPS = ("forgetting", "knowledge", "routine", "routines", "everything", "courtesy", "unlearning")
_NAMELESS = SLIGHT_KEYS | {key(word) for group in _GROUPS for word in TABLE["words"][group]}


def forget(clause: Clause, around: Circumstances) -> Turn:
    """Forget what the clause names or points to, or else what was just learned or read out."""
    voice, memory = around.voice, around.memory
    if around.moment.notebook is None:
        return Turn(voice, remark=SAYINGS["nothing_while_off"])
    clause, spared = _without_exception(clause)
    if spared:
        return _forget_all_but(clause, spared, around)
    if (pointed := _pointed_to(clause, around)) == []:
        return Turn(voice, remark=SAYINGS["nothing_to_forget"].format(about=" more"))
    if pointed:
        return _forgetting(pointed, _about(pointed), around)
    lessons, subject = asked_about(without_ordinals(clause), around)
    points = says(clause.text, "pointing") and (memory.change.recited or memory.change.added)
    if not (subject or points) and says(clause.text, "everything") and lessons:
        return _if_sure(lessons, "everything that I have learned", around, "everything")
    is_clear = _accounts_for(without_ordinals(clause), lessons if subject else (), around)
    if not subject:
        if is_clear and memory.change.added and (turn := take_back(around)):
            return turn
        lessons = list(memory.change.recited or memory.change.added) or _latest(
            clause, lessons, around
        )
    if lessons and is_clear:
        return _forgetting(lessons, subject or _about(lessons), around)
    if lessons:
        return _if_sure(lessons, f"what I have learned{_about(lessons)}", around)
    if subject or says(clause.text, "knowledge"):
        return Turn(voice, remark=SAYINGS["nothing_to_forget"].format(about=subject))
    return Turn(voice, remark=REPLIES["declined" if memory.asked else "not_now"])


def _forgetting(
    lessons: Sequence[Lesson], subject: str, around: Circumstances, what: str = ""
) -> Turn:
    """Return the turn that forgets, unless the lessons are the household's for a barred device."""
    devices = around.survey.devices
    settable = {entity_id for entity_id, device in devices.items() if device.permitted}
    shared = {lesson.entity_id for lesson in lessons if lesson.aim.person is None}
    if len(settable) < len(devices) and not shared <= settable:
        raise DeclinedError(SAYINGS["may_not_forget"])
    promise = SAYINGS["forgotten"].format(what=what or f"what I had learned{subject}")
    return Turn(around.voice, change=Change((), tuple(lessons), promise))


def _if_sure(lessons: Sequence[Lesson], what: str, around: Circumstances, done: str = "") -> Turn:
    turn = _forgetting(lessons, _about(lessons), around, done)
    return on_yes(SAYINGS["forget_it"].format(what=what), "forget", turn)


def _without_exception(clause: Clause) -> tuple[Clause, Clause | None]:
    """Return a clause up to its "except", and what follows as the topic of another."""
    opening = (
        at
        for at, word in enumerate(clause.words)
        if word.mark is Mark.EXCEPT or (at and says(word.text, "excepting"))
    )
    if (start := next(opening, None)) is None:
        return clause, None
    rest = (
        w
        for w in clause.words[start:]
        if key(w.text) not in _NAMELESS and not says(w.text, "excepting")
    )
    spared = tuple(replace(word, mark=Mark.TOPIC, opens=False) for word in rest)
    if not spared:
        raise DeclinedError(SAYINGS["which_lesson"])
    return replace(clause, words=clause.words[:start]), replace(clause, words=spared)


def _forget_all_but(clause: Clause, spared: Clause, around: Circumstances) -> Turn:
    kept = _pointed_to(spared, around) or asked_about(spared, around)[0]
    if not kept:
        raise DeclinedError(SAYINGS["nothing_to_keep"].format(words=spared.text))
    lessons, subject = asked_about(clause, around)
    if not (lessons := [lesson for lesson in lessons if lesson not in kept]):
        return Turn(around.voice, remark=SAYINGS["nothing_to_forget"].format(about=" else"))
    what = f"everything{subject} except what I have learned{_about(kept)}"
    return _if_sure(lessons, what, around, "the rest")


def were_read_out(around: Circumstances) -> bool:
    """Return whether the last list that was read out was one of lessons."""
    listed = {lesson_id for ids in around.memory.listed for lesson_id in ids}
    return bool(listed) and any(lesson.id in listed for lesson in pupil_of(around).lessons)


def _pointed_to(clause: Clause, around: Circumstances) -> list[Lesson] | None:
    """Return the lessons that "the second one" or "those" means, or None if nothing points."""
    known, said = pupil_of(around).lessons, phrase(clause.text)
    listed = around.memory.listed if were_read_out(around) else ()
    if any(x.aim.words and phrase(x.aim.words) in said for x in known):  # "second breakfast"
        return None
    places = pointed_at(clause)
    if " one of " in said and not places:
        raise DeclinedError(SAYINGS["which_lesson"])
    is_bare = _accounts_for(clause, (), around) and not says(clause.text, "everything")
    if not places and is_bare and listed[1:] and not around.memory.change.recited:
        if not says(said, "several"):
            raise DeclinedError(SAYINGS["which_lesson"])
        places = list(range(len(listed)))
    if not places or (places == [-1] and not listed):
        return None
    if not all(-len(listed) <= at < len(listed) for at in places):
        raise DeclinedError(SAYINGS["which_lesson"])
    return [lesson for lesson in known if any(lesson.id in listed[at] for at in places)]


def _accounts_for(clause: Clause, lessons: Sequence[Lesson], around: Circumstances) -> bool:
    """Return whether some lessons answer to all that a clause names.

    One word may be a goal's other name, as "baths" is. More may be a routine that is not there.
    """
    devices = around.exposed([lesson.entity_id for lesson in lessons])
    texts = [
        *(x.aim.words for x in lessons),
        *(n for d in devices for n in (*d.names, d.area or "")),
    ]
    said = {key(word.text) for word in clause.words} - _NAMELESS
    left = said.difference(*map(keys, texts))
    is_one_topic = bool(lessons) and len(said) == 1 and not says(clause.text, "routine")
    return not left or is_one_topic


def _latest(clause: Clause, lessons: Sequence[Lesson], around: Circumstances) -> list[Lesson]:
    """Return the last sentence's lessons, if they are of this sitting or are asked for as such."""
    stated = [lesson for lesson in lessons if lesson.kind not in HINTS]
    if says(clause.text, "routine"):
        stated = [lesson for lesson in stated if lesson.kind is Kind.STEP]
    last = max((lesson.aim.time for lesson in stated), default=None)
    served = last_served(around)
    is_recent = last is not None and served is not None and last >= served.aim.time
    if around.memory.asked or not (
        is_recent or says(clause.text, "knowledge") or says(clause.text, "routine")
    ):
        return []
    return [lesson for lesson in stated if lesson.aim.time == last]


def _about(lessons: Sequence[Lesson]) -> str:
    words = dict.fromkeys(f"\u201c{x.aim.words}\u201d" for x in lessons if x.aim.words)
    return f" about {some_of(list(words), _MOST_NAMED)}" if words else " for any goal"
