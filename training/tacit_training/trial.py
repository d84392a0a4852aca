"""A held-out example as the shipped planner meets it: names and all, with no true kinds."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap

from tacit_core.capabilities.actions import Action
from tacit_core.home.naming import name_home
from tacit_core.home.survey import Request, Survey
from tacit_core.model.bundle import UNLISTED
from tacit_core.model.runtime import Model

from .corpus.homes import GeneratedHome
from .corpus.situations import Situation
from .corpus.stage import Example, Stage, open_wordings, wordings


@dataclass(frozen=True)
class Trial:
    """An example, the survey that the model makes of its home, and the request in it."""

    stage: Stage
    example: Example
    survey: Survey
    request: Request

    @property
    def is_open(self) -> bool:
        """Return whether the goal has no name, so that training met no wording of it."""
        return self.example.situation is not None and self.example.situation.name == UNLISTED

    @property
    def is_by_purpose(self) -> bool:
        """Return whether the goal wants a device that only its name describes."""
        situation = self.example.situation
        return situation is not None and any(rule.is_purpose for rule in situation.do)

    def is_true(self, action: Action, taken: Sequence[Action]) -> bool:
        """Return whether an action is a true next step."""
        return any(exactly(action, wanted) for wanted in self.wanted(taken))

    def is_false(self, action: Action, taken: Sequence[Action]) -> bool:
        """Return whether an action is neither wanted nor harmless, nor close to one that is."""
        fine = self.wanted(taken) | self.example.labels.harmless
        return not any(self.matches(action, other) for other in fine)

    def wanted(self, taken: Sequence[Action]) -> set[Action]:
        """Return the true next steps, as actions of the true survey."""
        return self.example.labels.wanted(self.served(taken))

    def served(self, taken: Sequence[Action]) -> list[Action]:
        """Return the true steps that those taken match, exactly or nearly."""
        return [
            wanted
            for wanted in self.example.labels.wanted()
            if any(self.matches(step, wanted) for step in taken)
        ]

    def matches(self, action: Action, other: Action) -> bool:
        """Return whether two actions are the same, or close."""
        return exactly(action, other) or self.stage.is_near(action, other)


def trials(model: Model, stage: Stage, homes_per_wording: int) -> Iterator[Trial]:
    """Yield every wording of a stage in several homes."""
    every = (*wordings(stage.corpus), *open_wordings(stage.corpus))
    said = (pair for pair in every for _ in range(homes_per_wording))
    return trials_of(model, stage, said)


def trials_of(
    model: Model, stage: Stage, said: Iterable[tuple[Situation | None, str]]
) -> Iterator[Trial]:
    """Yield some wordings, each in one of a stage's homes."""
    surveys = {home: survey_of(model, home) for home in stage.homes}
    for example in starmap(stage.example, said):
        yield trial_in(surveys[example.home], stage, example)


def trial_in(survey: Survey, stage: Stage, example: Example) -> Trial:
    """Return an example as it is met in the model's survey of its home."""
    speaker = example.request.speaker
    request = survey.request(example.request.text, speaker.name if speaker else None)
    return Trial(stage, example, survey, request)


def survey_of(model: Model, home: GeneratedHome) -> Survey:
    """Return a generated home as the model makes it out from its names."""
    return Survey(home.home, name_home(home.home, model.namer), home.truth.daypart)


def exactly(first: Action, second: Action) -> bool:
    """Return whether two actions give one device the same setting."""
    return first.device is second.device and first.setting is second.setting
