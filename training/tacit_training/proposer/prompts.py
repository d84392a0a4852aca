"""What a tuned model is shown. It depends on this wording, which is part of its format."""

from collections import defaultdict
from collections.abc import Sequence

from tacit_core.home.survey import Request, Survey
from tacit_core.plan.suggestions.acts import Act, plain, write_acts

MOST_DONE = 6  # earlier steps in one prompt


def prompt(version: int, survey: Survey, request: Request, done: Sequence[Act]) -> str:
    """Return the prompt of a format. Format 1, like the paper, does not show the home."""
    asked = instruction(survey, request, done)
    return asked if version == 1 else f"{inventory(survey)}\n{asked}"


def inventory(survey: Survey) -> str:
    """Return a line for each kind of room, with the kinds of device that are on and off in it."""
    rooms: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for device in dict.fromkeys(action.device for action in survey.actions):
        state = "on" if device.active else "off"
        rooms[plain(survey.room_of[device].kind)][state].add(plain(survey.kind(device) or ""))
    lines = (
        room + "".join(f" {state}: {' '.join(sorted(held[state]))}" for state in sorted(held))
        for room, held in sorted(rooms.items())
    )
    return "\n".join(["Home:", *lines])


def instruction(survey: Survey, request: Request, done: Sequence[Act]) -> str:
    """Return the request, with when and where it was said, and the steps so far."""
    place = f", {plain(request.speaker.kind)}" if request.speaker else ""
    deployed = f"Deployed:{write_acts(done)}\n" if done else ""
    return f"Command ({survey.daypart}{place}): {plain(request.text)}\n{deployed}Next:\n"
