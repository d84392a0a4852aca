"""The words that pick each option of a question, which are those that it was put in."""

from ..capabilities.actions import Action, Setting
from ..dialogue.plans import Question
from ..home.rooms import Room
from ..locale import WORDS
from ..messages import Message, RoomName, Term
from ..text import phrase
from ..understand.answers import Menu, Option
from .renderer import Renderer


def menu_of(question: Question, renderer: Renderer) -> Menu:
    """Return a question as the reader of answers needs it, given a renderer in its words."""
    options = tuple(_option(option, question, renderer) for option in question.options)
    return Menu(options, question.listed, question.is_choice, question.is_sensitive)


def room_option(room: Room) -> Option:
    """Return a room as something to pick."""
    words = " ".join([*room.phrases, *WORDS["rooms"].get(room.kind, ())]).split()
    return Option(room.phrases, frozenset(words))


def _option(option: Action | RoomName | Message, question: Question, renderer: Renderer) -> Option:
    survey = renderer.survey
    if isinstance(option, RoomName):
        return room_option(survey.room_called(option.name))
    if isinstance(option, Message):  # a thing to choose, or the verb that means yes
        words = frozenset(phrase(renderer.text(option)).split())
        return Option((), words) if question.is_choice else Option((), frozenset(), words)
    device = option.device
    kind = renderer.format_field(Term("kinds", survey.kind(device) or ""))
    about = set(phrase(" ".join([*device.names, kind, device.domain])).split())
    about |= room_option(survey.room_of.get(device, survey.nowhere)).words
    # "Lock it" must not pick the unlocking of a lock.
    every_verb = {*Setting, *(forms[0].split()[0] for forms in renderer.table["steps"].values())}
    verbs = frozenset(phrase(renderer.step(option.wording, "", ())).split())
    return Option(tuple(map(phrase, device.names)), frozenset(about - every_verb), verbs)
