"""A goal and its plans, as entries of a transcript."""

from collections.abc import Collection

from tacit_core.capabilities.actions import Action
from tacit_core.home.survey import Request

from ..transcript import Transcript
from .agents import THRESHOLDS
from .matching import Slots
from .proposers import Plans


def note_goal(transcript: Transcript, request: Request, readings: Collection[Slots]) -> None:
    """Note what was said, and each reading's true steps."""
    transcript.add(f"said in {request.speaker.name}" if request.speaker else "said", request.text)
    for slots in readings:
        steps = (" or ".join(sorted(map(_worded, slot))) for slot in slots)
        transcript.add("true steps", "\n".join(dict.fromkeys(steps)))


def note_plans(transcript: Transcript, plans: Plans) -> None:
    """Note each agent's plan, but not at threshold 0, which sets the whole home."""
    for threshold in THRESHOLDS[1:]:
        for agent, plan in plans[threshold].items():
            transcript.add(f"{agent} at {threshold}", "\n".join(map(_worded, plan)) or "nothing")


def _worded(action: Action) -> str:
    device = action.device
    place = f" ({device.area})" if device.area else ""
    return f"{device.name}{place}: {action.setting}"
