"""What the household's language model is shown, and what its reply may refer to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ...capabilities.actions import Action
from ...entities import Device
from ...home.rooms import Room
from ...home.survey import Request, Survey
from ...locale import PROMPT
from ...text import words
from .acts import MOST_ACTS, Act, plain, read_acts, write_acts
from .grounding import Grounding, by_name, shortened

MOST_DEVICES = 40

_HEAD_START = 3  # so many of a kind that are near or named come before the first that is not
_SHORTEST_CLUE = 4  # letters of a word that a request shares with a name
# A small model may go on from the prompt's examples, and answer requests that it makes up.
_RUN_ON = PROMPT["run_on"]


class Briefing:
    """One request, and the few devices most likely to serve it."""

    def __init__(self, survey: Survey, request: Request, actions: Iterable[Action]) -> None:
        self._survey, self._request = survey, request
        possible: dict[Device, list[Action]] = defaultdict(list)
        for action in actions:
            if action.device.permitted and shortened(self._name(action.device)):
                possible[action.device].append(action)
        shown = self._likeliest(list(possible))
        self._shown = {device: each for device, each in possible.items() if device in shown}
        listed = (action for each in self._shown.values() for action in each)
        self.grounding = Grounding(survey, listed, by_name)

    @property
    def is_empty(self) -> bool:
        """Return whether there is nothing to choose from."""
        return not self._shown

    def prompt(self, done: Sequence[Act]) -> str:
        """Return the instructions. People's text in them is bare words, in quotes or a tag."""
        speaker = self._request.speaker
        instructions: str = PROMPT["instructions"]
        return instructions.format(
            devices="\n".join(self._lines()),
            done=PROMPT["done"].format(acts=write_acts(done[:MOST_ACTS])) if done else "",
            request=plain(self._request.text),
            said_in=PROMPT["said_in"].format(room=shortened(speaker.name)) if speaker else "",
        )

    def read(self, reply: object) -> list[Act]:
        """Return a reply's steps, or none if it invents a device."""
        acts = read_acts(reply.partition(_RUN_ON)[0] if isinstance(reply, str) else reply)
        return acts if all(map(self.grounding.knows, acts)) else []

    def _lines(self) -> Iterator[str]:
        survey, rooms = self._survey, defaultdict[Room, list[Device]](list)
        uses = Counter(words for device in self._shown for words in set(by_name(survey, device)))
        for device in self._shown:
            rooms[survey.room_of[device]].append(device)
        for room, devices in rooms.items():
            yield PROMPT["room" if room.name else "no_room"].format(room=shortened(room.name))
            for device in devices:
                placed, bare, *_ = by_name(survey, device)
                yield f'"{placed if uses[bare] > 1 else bare}": {self._settings(device)}'

    def _settings(self, device: Device) -> str:
        """List a device's settings. A plain bulb has one, whatever level is meant."""
        distinct: dict[str, str] = {}
        for action in self._shown[device]:
            if action.setting not in PROMPT["unlisted"]:
                distinct.setdefault(repr(action.calls), plain(action.setting))
        return str(PROMPT["between_settings"]).join(distinct.values())

    def _name(self, device: Device) -> str:
        return self._survey.naming.devices[device.entity_id].name

    def _likeliest(self, devices: Sequence[Device]) -> set[Device]:
        """Take each kind in turn, so that a hundred lights do not crowd out the one sprinkler."""
        survey, request = self._survey, self._request
        near = request.mention.rooms if request.mention else (request.speaker,)
        clues = {word for word in words(request.gloss) if len(word) >= _SHORTEST_CLUE}
        claims = {
            device: (survey.room_of[device] in near)
            + len(clues.intersection(words(" ".join(device.names))))
            for device in devices
        }
        seen, turns = Counter[str | None](), {}
        for device in sorted(devices, key=lambda device: -claims[device]):
            seen[survey.kind(device)] += 1
            turns[device] = seen[survey.kind(device)] - _HEAD_START * claims[device]
        return set(sorted(turns, key=turns.__getitem__)[:MOST_DEVICES])
