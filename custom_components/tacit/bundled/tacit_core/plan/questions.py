"""Turn the planner's question into words and options."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..capabilities.actions import Action, Setting
from ..home.rooms import Room
from ..home.safety import needs_consent
from ..home.survey import Survey
from ..locale import PHRASES, WORDS
from ..planner import MOST_NAMED, Question, Step
from ..render.renderer import Voice
from ..render.speech import join, the
from ..text import phrase
from ..understand.answers import Menu, Option

_VERBS = frozenset({*Setting, *(forms[0].split()[0] for forms in PHRASES["steps"].values())})


@dataclass(frozen=True)
class Prompt:
    """A spoken question. Option i of its menu stands for step i."""

    text: str
    steps: tuple[Step[Action], ...]
    menu: Menu
    is_about_rooms: bool = False
    is_about_reach: bool = False  # its steps are sure, but are for other people's rooms
    has_sequel: bool = False  # another question waits behind it


def word_question(
    question: Question[Action], survey: Survey, voice: Voice, also: bool, when: str = ""
) -> Prompt:
    """Word a question. `also` says that steps were taken before it."""
    steps = question.steps
    if question.is_choice and (rooms := _rival_rooms(steps, survey)):
        return ask_room(rooms)
    if question.is_choice:
        steps = steps[:MOST_NAMED]
    actions = [step.action for step in steps]
    text = voice.choice(actions) if question.is_choice else voice.offer(actions, also, when)
    options = tuple(action_option(action, survey, voice) for action in actions)
    sensitive = any(needs_consent(survey, action) for action in actions)
    return Prompt(text, steps, Menu(options, len(steps), question.is_choice, sensitive))


def ask_room(rooms: Mapping[Room, Step[Action]]) -> Prompt:
    """Ask which of some rooms is meant."""
    names = [the(room.name) for room in rooms]
    prompt = ask_which("room", names, rooms.values(), map(room_option, rooms))
    return replace(prompt, is_about_rooms=True)


def ask_which(
    what: str, names: Sequence[str], steps: Iterable[Step[Action]], options: Iterable[Option]
) -> Prompt:
    """Ask for one of several things, of which only a few are read out."""
    listed = len(names) if len(names) <= MOST_NAMED else MOST_NAMED - 1
    spoken = [*names[:listed], *["another"] * (listed < len(names))]
    menu = Menu(tuple(options), listed, is_choice=True)
    return Prompt(f"Which {what}: {join(spoken, 'or')}?", tuple(steps), menu)


def _rival_rooms(steps: tuple[Step[Action], ...], survey: Survey) -> dict[Room, Step[Action]]:
    """Return each room's best step, if the room is what is in doubt.

    A sensitive step needs a question that names it, which "Which room?" does not.
    """
    rooms: dict[Room, Step[Action]] = {}
    for step in steps:
        rooms.setdefault(survey.room_of[step.action.device], step)
    rooms.pop(survey.nowhere, None)
    if len(steps) <= MOST_NAMED or any(needs_consent(survey, s.action) for s in rooms.values()):
        return {}
    return rooms if len(rooms) > 1 else {}


def action_option(action: Action, survey: Survey, voice: Voice) -> Option:
    """Return an action as something to pick."""
    device = action.device
    kind = (survey.kind(device) or "").replace("_", " ")
    about = set(phrase(" ".join([*device.names, kind, device.domain])).split())
    about |= room_option(survey.room_of.get(device, survey.nowhere)).words
    # "Lock it" must not pick the unlocking of a lock.
    words = frozenset(about - _VERBS)
    verbs = frozenset(phrase(voice.verb(action)).split())
    return Option(tuple(map(phrase, device.names)), words, verbs)


def room_option(room: Room) -> Option:
    """Return a room as something to pick."""
    words = " ".join([*room.phrases, *WORDS["rooms"].get(room.kind, ())]).split()
    return Option(room.phrases, frozenset(words))
