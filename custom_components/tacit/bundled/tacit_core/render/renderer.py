"""Put steps into short spoken English."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ..capabilities.actions import Action, Setting
from ..entities import ROUTINE_DOMAINS, Device
from ..home.safety import needs_consent, sensitive_members
from ..home.survey import Survey
from ..locale import PHRASES, REPLIES
from ..planner import MOST_NAMED
from .speech import join, the

_OFFER, _REPORT = 0, 1
_LEVELS = (Setting.GLOW, Setting.DIM, Setting.SOFT, Setting.BRIGHT)


class Voice:
    """Speaks about one home."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey

    def device(self, device: Device) -> str:
        """Name a device, with its room if another has the same name."""
        name, room = self.survey.spoken_name(device), self.survey.room_of.get(device)
        spoken = name if device.domain in ROUTINE_DOMAINS else the(name)
        if room and room.name and self.survey.is_shared(name):
            return f"{spoken} in {the(room.name)}"
        return spoken

    def step(self, action: Action) -> str:
        """Return an action as an instruction, such as "dim the Floor Lamp"."""
        return self._clauses([action], _OFFER)[0]

    def verb(self, action: Action) -> str:
        """Return an action's instruction without its device."""
        return self._wording(action, _OFFER)[0].format(it="", value="")

    def several(self, devices: Sequence[Device], most: int = MOST_NAMED) -> str:
        """Name a few devices, or count many."""
        if len(devices) <= most:
            return join([self.device(device) for device in devices])
        counts = Counter(PHRASES["plurals"].get(d.domain, "devices") for d in devices)
        return f"{len(devices)} {next(iter(counts)) if len(counts) == 1 else 'devices'}"

    def steps(self, actions: Sequence[Action]) -> str:
        """Return several actions as one instruction."""
        return join(self._clauses(actions, _OFFER))

    def report(
        self, done: Sequence[Action], failed: Sequence[Action], unconfirmed: Sequence[Action] = ()
    ) -> str:
        """Say what happened."""
        sentences = [f"I {join(self._clauses(done, _REPORT))}."] if done else []
        if unconfirmed:
            sentences.append(REPLIES["unconfirmed"].format(steps=self.steps(unconfirmed)))
        if failed:
            sentences.append(f"I couldn't {join(self._clauses(failed, _OFFER), 'or')}.")
        return " ".join(sentences)

    def offer(self, actions: Sequence[Action], also: bool, when: str = "") -> str:
        """Ask for a yes or no."""
        return f"Shall I {'also ' * also}{self.steps(actions)}{when}{self._caveat(actions)}?"

    def choice(self, actions: Sequence[Action]) -> str:
        """Ask which of a few actions is meant."""
        careful = any(needs_consent(self.survey, action) for action in actions)
        if len({self._wording(action, _OFFER) for action in actions}) == 1 and not careful:
            names = join([self.device(action.device) for action in actions], "or")
            template, value = self._wording(actions[0], _OFFER)
            return f"Shall I {template.format(it=names, value=value)}?"
        return f"Shall I {join([self.step(a) + self._caveat([a]) for a in actions], 'or')}?"

    def _caveat(self, actions: Sequence[Action]) -> str:
        """Warn of the sensitive devices that a scene or group sets."""
        held = (m for action in actions for m in sensitive_members(self.survey, action.device))
        names = list(dict.fromkeys(map(self._member, held)))
        return f", which also sets {join(names)}" if names else ""

    def _member(self, entity_id: str) -> str:
        if (device := self.survey.devices.get(entity_id)) and device.exposed:
            return self.device(device)
        unnamed: Mapping[str, str] = PHRASES["unnamed"]
        return unnamed.get(entity_id.partition(".")[0], unnamed["other"])

    def _clauses(self, actions: Sequence[Action], form: int) -> list[str]:
        groups = defaultdict(list)
        for action in actions:
            groups[self._wording(action, form)].append(action.device)
        # A question names every sensitive device, however many there are.
        careful = form == _OFFER and any(needs_consent(self.survey, action) for action in actions)
        most = len(actions) if careful else MOST_NAMED
        return [
            template.format(it=self.several(devices, most), value=value)
            for (template, value), devices in groups.items()
        ]

    def _wording(self, action: Action, form: int) -> tuple[str, str]:
        """Return a template and its value."""
        data = action.calls[-1].data if action.calls else {}
        step = action.step or action.setting
        if step in _LEVELS and "brightness_pct" not in data:  # a plain bulb
            step = Setting.ON
        ends = [
            data[k] for k in ("temperature", "target_temp_low", "target_temp_high") if k in data
        ]
        return PHRASES["steps"][step][form], action.detail or "\u2013".join(f"{e:g}" for e in ends)
