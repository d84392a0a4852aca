"""A home whose devices obey, with an agent that keeps its lessons from one sitting to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from tacit_core.agent import Agent
from tacit_core.capabilities.actions import Action
from tacit_core.capabilities.effects import affected, effect_of
from tacit_core.dialogue.state import DialogueState, Moment
from tacit_core.entities import Device, Home
from tacit_core.frames import Clock
from tacit_core.learning.lessons import Change, Notebook
from tacit_core.turn import Turn

_PAUSE = timedelta(seconds=15)


@dataclass
class House:
    """Does for the agent what the integration does: execute, remember and store."""

    agent: Agent
    morning: Home  # how each sitting finds it
    now: datetime
    notebook: Notebook | None = field(default_factory=Notebook)
    keeps: Callable[[Change], Change] = lambda change: change
    dialogue: DialogueState = field(default_factory=DialogueState)
    devices: dict[str, Device] = field(init=False)

    def __post_init__(self) -> None:
        """Start the first sitting."""
        self.reset(self.now)

    def reset(self, now: datetime) -> None:
        """Start a sitting: the devices are back as they were, and only the lessons remain."""
        self.now, self.dialogue = now, DialogueState()
        self.devices = {device.entity_id: device for device in self.morning.devices}

    def say(self, text: str, room: str | None = None, person: str | None = None) -> Turn:
        """Say a sentence, and carry out what it leads to."""
        self.now += _PAUSE
        home = replace(self.morning, devices=tuple(self.devices.values()))
        moment = Moment(
            Clock(self.now), room, self.dialogue.at(self.now), (), self.notebook, person
        )
        turn = self.agent.hear(text, home, moment)
        for action in turn.actions:
            entity_id = action.device.entity_id
            self.devices[entity_id] = obeyed(self.devices[entity_id], action)
        if self.notebook and turn.change:
            self.notebook = self.notebook.after(self.keeps(turn.change))
        self.dialogue = turn.remembered(moment.dialogue, [], self.now)
        return turn


def obeyed(device: Device, action: Action) -> Device:
    """Return a device once it has taken an action."""
    effect = effect_of(device.domain, action.calls)
    if effect.get("state") == "on" and device.domain == "light" and not device.brightness:
        effect.setdefault("brightness", 100)
    return affected(device, effect)
