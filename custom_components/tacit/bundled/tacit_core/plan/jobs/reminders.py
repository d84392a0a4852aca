"""Set alarms and reminders, and make announcements."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from ...capabilities.actions import Call
from ...dialogue.plans import Plan
from ...dialogue.state import Voice
from ...errors import DeclinedError
from ...frames import COMMANDS, Act, Clock, Frame, Mark, Timing, Trigger, Word
from ...home.rooms import Room, owned_rooms
from ...locale import GRAMMAR, HOUSEHOLD, TIMES, WORDS
from ...messages import say
from ...resolve.context import Context
from ...resolve.references import read_reference
from ...text import words, written_words
from ...understand.cues import has
from ...understand.times import lacks_an_hour, read_length, read_recurrence, read_timing
from ..commands.interpret import interpret
from ..questions import ask_for
from .steps import dictated, gated, step_on, timing_of, voice_of

SNOOZE = timedelta(minutes=9)
_HALVES = frozenset({*TIMES["words"]["early"], *TIMES["words"]["late"], *TIMES["hours"]})
_EARLIEST, _LATEST = 4, 11  # "wake me at 7" is in the morning, whenever it is said


def wake(clause: Frame, context: Context) -> Plan:
    """Set an alarm, and have any devices that it names come on with it."""
    voice = voice_of(context)
    if lacks_an_hour(clause.texts(Mark.TIME)):
        return ask_for(Mark.TIME, say("what_time"), clause)
    timing = timing_of(clause := _in_the_morning(clause, context.moment.clock), context)
    label = [name] if (name := dictated(clause)) else []  # by which it can be asked for
    step = step_on(voice.agent, "wake", _sounding("ring", voice), *label)
    plan = gated([step], clause, context, timing)
    if not (voice.rings or voice.own):
        plan = plan.noting(say("cannot_sound"))
    if not any(
        read_reference(text, context.catalogue).things for text in clause.texts(Mark.TARGET)
    ):
        return plan
    devices = interpret([replace(clause, chances={Act.ON: 1.0})], context).plan()
    return plan if plan.question else plan.followed_by(devices)


def snooze(clause: Frame, context: Context) -> Plan:
    """Have the alarm that has just rung ring again."""
    voice, said = voice_of(context), " ".join(clause.texts(Mark.TIME) + clause.texts(Mark.AMOUNT))
    if not voice.has_rung:
        raise DeclinedError(say("nothing_rang"))
    length, clock = read_length(said) if said else SNOOZE, context.moment.clock
    until = read_timing([said], clock) or Timing()
    due = clock.now + length if length else until.end or until.start
    if due is None:
        raise DeclinedError(say("bad_length", words=clause.quote(said)))
    step = step_on(voice.agent, "wake", _sounding("ring", voice))
    return gated([step], clause, context, Timing(due))


def remind(clause: Frame, context: Context) -> Plan:
    """Set a reminder, for a time or for something that happens."""
    voice, message = voice_of(context), dictated(clause)
    if lacks_an_hour(times := clause.texts(Mark.TIME)):
        return ask_for(Mark.TIME, say("what_time" if times else "remind_when"), clause)
    timing = timing_of(clause, context)
    if timing.start is None:  # "tell me if the door is open", and it is
        raise DeclinedError(say("so_now"))
    is_watching = isinstance(timing.cue, Trigger)
    if message:
        step = step_on(voice.agent, "remind", _sounding("remind", voice, message=message), message)
    else:
        call = _sounding("tell", voice, message=" ".join(times))
        step = step_on(voice.agent, "tell", call)
    is_standing = is_watching and timing.cue is not None and timing.cue.repeats
    plan = gated([step], clause, context, timing, asks=is_standing)
    return plan if voice.own or plan.question else plan.noting(say("cannot_speak"))


def announce(clause: Frame, context: Context) -> Plan:
    """Say something on the satellites of the rooms that are meant, or on all the others."""
    voice = voice_of(context)
    if not (message := dictated(clause)):
        return ask_for(Mark.ITEM, say("announce_what"), clause)
    timing = timing_of(clause, context)
    # The satellite that is listening would cut its own reply off.
    satellites = [*voice.others, *([voice.own] if voice.own and timing.start else [])]
    if rooms := _rooms_of(clause, context):
        satellites = [s for s in satellites if s.area in {room.name for room in rooms}]
    if not satellites:
        raise DeclinedError(say("no_satellite_there" if rooms else "no_satellite"))
    call = Call("announce", {"message": message})
    steps = [step_on(satellite, "announce", call, message) for satellite in satellites]
    return gated(steps, clause, context, timing, asks=bool(timing.cue and timing.cue.repeats))


def with_whole_messages(clauses: Sequence[Frame]) -> list[Frame]:
    """Keep in a message the commands that it holds: "announce: last one up, lock the door"."""
    for at, (clause, after) in enumerate(pairwise(clauses)):
        is_open = clause.act in (Act.ANNOUNCE, Act.REMIND) and clause.words[-1].mark is Mark.ITEM
        is_joined = any(has([after.words[0].text], role) for role in ("and", "then"))
        is_cut_off = after.act is clause.act is Act.ANNOUNCE and not after.spans(Mark.TARGET)
        if is_open and (is_cut_off or (after.act in COMMANDS and not is_joined)):
            rest = (word for own in clauses[at + 1 :] for word in own.words)
            kept = Mark.TIME if clause.act is Act.REMIND else Mark.ITEM
            told = (word if word.mark is kept else replace(word, mark=Mark.ITEM) for word in rest)
            return [*clauses[:at], replace(clause, words=(*clause.words, *told))]
    return list(clauses)


def _rooms_of(clause: Frame, context: Context) -> set[Room]:
    """Return the rooms that an audience names. A person may be anywhere, and names none."""
    rooms, audience = set[Room](), " ".join(clause.texts(Mark.TARGET))
    if owned := owned_rooms(audience, context.survey.rooms):  # "Ann in her room"
        return set(owned)
    for text in clause.texts(Mark.TARGET):
        reference = read_reference(text, context.catalogue)
        is_place = set(words(text)).isdisjoint(HOUSEHOLD["words"]["children"]) and not any(
            words(text)[-1:] == words(entry.device.name)[:1]
            for entry in context.catalogue.entries
            if entry.device.domain == "person"
        )
        if is_place or not set(words(text)).isdisjoint(GRAMMAR["room"] + GRAMMAR["rooms"]):
            rooms.update(room for place in reference.places for room in place.rooms)
            kinds = (word for own in (*WORDS["rooms"].values(), GRAMMAR["room"]) for word in own)
            is_named = any(f" {word} " in f" {' '.join(words(text))} " for word in kinds)
            if is_named and not (reference.places or reference.has("every")):
                raise DeclinedError(say("no_exception", words=clause.quote(text)))
    return rooms


def _sounding(service: str, voice: Voice, **data: object) -> Call:
    where = {"device_id": voice.device_id, "satellite": voice.own and voice.own.registry_id}
    return Call(service, where | data)


def _in_the_morning(clause: Frame, clock: Clock) -> Frame:
    """Return an alarm's clause with the "am" that goes without saying."""
    times = clause.texts(Mark.TIME)
    if not _HALVES.isdisjoint(word for text in times for word in words(text)):
        return clause
    am = TIMES["words"]["early"][0]
    said = [f"{' '.join(times)} {am}"]
    timing = read_timing(said, clock) or read_recurrence(said, clock)
    if not (timing and timing.start and _EARLIEST <= timing.start.hour <= _LATEST):
        return clause
    last = max(at for at, word in enumerate(clause.words) if word.mark is Mark.TIME)
    spaced = replace(clause.words[last], written=f"{clause.words[last].written.rstrip(',.!? ')} ")
    added = (Word(*pair, Mark.TIME) for pair in written_words(f"{am} "))
    return replace(clause, words=(*clause.words[:last], spaced, *added, *clause.words[last + 1 :]))
