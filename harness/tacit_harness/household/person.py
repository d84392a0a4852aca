"""A scripted stand-in for a person, who answers and corrects by hidden tastes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tacit_core.capabilities.actions import Action
from tacit_core.dialogue.plans import Question

from .house import obeyed
from .tastes import Devices, Taste, table

_ORDINALS = ("first", "second", "third")
_MUCH = 3  # noticeable steps
_EXACT = 0.15  # how often a level is given as a number


@dataclass(frozen=True)
class Person:
    """Speaks in varied words, and with chance `noise` says something that is not so."""

    rng: random.Random
    noise: float

    def answer(
        self, prompt: Question, tastes: Sequence[Taste], devices: Devices, morning: Devices
    ) -> str:
        """Return the reply to a question. Where no taste bears on it, that is the first by name."""

        def met(action: Action | None) -> int:
            after = {action.device.entity_id: obeyed(action.device, action)} if action else {}
            return sum(taste.is_met({**devices, **after}, morning) for taste in tastes)

        offered = [step.action for step in prompt.steps]
        rivals = {taste.rival for taste in tastes}
        fine = [
            action
            for action in offered
            if met(action) >= met(None)
            and not (action.device.entity_id in rivals and action.increases)
        ]
        if not fine:
            return "no"
        if not prompt.is_choice:
            names = " and ".join(f"the {action.device.name}" for action in fine)
            return "yes" if fine == offered else f"just {names}"
        best = min(fine, key=lambda a: (-met(a), a.device.name, not a.increases))
        at = offered.index(best)
        return f"the {_ORDINALS[at]} one" if at < prompt.listed else f"the {best.device.name}"

    def correction(self, taste: Taste, devices: Devices) -> str:
        """Return what is said about a taste that is not met."""
        sayings, entity_id = table("sayings"), taste.entity_id
        slips = self.rng.random() < self.noise
        error = taste.error(devices) if taste.kind == "level" else None
        if error is not None:
            way = "less" if (error > 0) != slips else "more"
            exact = not slips and self.rng.random() < _EXACT
            forms = sayings[taste.aspect][
                "exact" if exact else "much_" * (abs(error) > _MUCH) + way
            ]
        elif slips:
            forms, entity_id = sayings["always"], table("habits")[taste.goal]["bystander"]
        elif taste.kind == "pick" and devices[taste.rival].active and devices[entity_id].active:
            forms, entity_id = sayings["never"], taste.rival
        elif taste.kind == "level" or (taste.kind == "pick" and not devices[taste.rival].active):
            forms = sayings["always"]
        else:
            forms = sayings[taste.kind]
        form: str = self.rng.choice(forms)
        return form.format(
            it=f"the {devices[entity_id].names[-1].lower()}", level=f"{taste.level:g}"
        )

    def praise(self) -> str:
        """Return a word for a plan that was right."""
        word: str = self.rng.choice(table("sayings")["praise"])
        return word
