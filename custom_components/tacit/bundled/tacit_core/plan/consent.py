"""Questions that are not about a device's step: whether to forget, or which command to cancel."""

from collections.abc import Callable, Sequence

from ..dialogue.plans import Turn
from ..locale import REPLIES
from ..render.renderer import Voice
from ..text import phrase
from ..understand.answers import Menu, Option, read_answer
from .questions import Prompt, ask_which


def on_yes(question: str, verb: str, then: Turn, declined: str = REPLIES["declined"]) -> Turn:
    """Return a turn that asks, and becomes another on a yes or on the verb said back."""
    menu = Menu((Option((), frozenset(), frozenset({verb})),), 1, False, is_sensitive=True)
    return asking(Prompt(question, (), menu), then.voice, lambda _: then, declined)


def on_choice(names: Sequence[str], voice: Voice, then: Callable[[Sequence[int]], Turn]) -> Turn:
    """Return a turn that asks which of some things is meant."""
    options = (Option((), frozenset(phrase(name).split())) for name in names)
    return asking(ask_which("one", names, (), options), voice, then)


def asking(
    prompt: Prompt,
    voice: Voice,
    then: Callable[[Sequence[int]], Turn],
    declined: str = REPLIES["declined"],
) -> Turn:
    """Return a turn that puts a question, and goes on with the positions of what is picked."""

    def answered(turn: Turn, text: str) -> Turn | None:
        if (answer := read_answer(text, prompt.menu)) is None:
            return None
        if answer.unclear:
            return turn.asked_again()
        return then(answer.picked) if answer.picked else Turn(voice, remark=declined)

    return Turn(voice, question=prompt, on_answer=answered)
