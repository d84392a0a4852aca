"""Plan for a goal, and follow the answers to its questions."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from ..calibration import Caution
from ..estimator.request import RequestEstimator
from ..estimator.runtime import Model
from ..planner import Gate, Planner, Question, Step
from .actions import Action
from .answers import Answer, Menu, read_answer
from .devices import Device
from .proposer import HomeProposer
from .questions import Prompt, room_option, word_question
from .replies import Voice
from .rooms import Room, find_mention
from .safety import needs_consent
from .survey import Request, Survey
from .tables import REPLIES
from .targets.spelling import keys, places_of
from .turn import Ending, Subject, Turn


@dataclass(frozen=True)
class Goal:
    """A request in a home, with what its earlier turns did and ruled out."""

    survey: Survey
    request: Request
    model: Model
    caution: Caution
    earlier: tuple[Action, ...] = ()
    declined: frozenset[Device] = frozenset()

    @cached_property
    def voice(self) -> Voice:
        """Return what speaks about this home."""
        return Voice(self.survey)

    def plan(self, chosen: tuple[Step[Action], ...] = ()) -> Turn:
        """Plan what follows the earlier steps and those that the person just chose."""
        survey, caution = self.survey, self.caution
        estimator = RequestEstimator(self.model, survey, self.request)
        proposer = HomeProposer([a for a in survey.actions if a.device not in self.declined])
        consent = partial(needs_consent, survey)
        gate = Gate(self.model.bundle.thresholds[caution], consent, caution is Caution.PAPER)
        plan = Planner(proposer, estimator, gate).plan([*self.earlier, *(s.action for s in chosen)])
        steps = _without_overlap((*chosen, *plan.steps))
        passed = (*plan.steps, *(plan.question.steps if plan.question else ()))
        if not chosen and (scene := next(filter(self._is_named_scene, passed), None)):
            if not consent(scene.action):
                return self._turn((scene,))
            offer = Question((scene,), is_choice=False)
            return self._turn((), word_question(offer, survey, self.voice, also=False))
        if plan.question:
            return self._turn(steps, word_question(plan.question, survey, self.voice, bool(steps)))
        if steps:
            return self._turn(steps)
        why = "unserved" if estimator.is_goal else "chat"
        ending = Ending.PLAIN if estimator.is_goal else Ending.UNMATCHED
        remark = REPLIES[why if survey.room_of else "nothing_exposed"]
        return Turn(self.voice, remark=remark, ending=ending)

    def moved_to(self, room: Room) -> "Goal":
        """Return this goal as if it had been said in another room."""
        return replace(self, request=replace(self.request, speaker=room, mention=None))

    def _is_named_scene(self, step: Step[Action]) -> bool:
        """Return whether a step is a scene that the request calls by its name."""
        device, said = step.action.device, keys(self.request.text)
        names = (name for name in map(keys, device.names) if len(name) > 1)
        return device.domain == "scene" and any(any(places_of(name, said)) for name in names)

    def _turn(self, steps: tuple[Step[Action], ...], question: Prompt | None = None) -> Turn:
        return Turn(
            self.voice,
            steps,
            question,
            subject=Subject(tuple(step.action.device.entity_id for step in steps)),
            request=self.request.text,
            thresholds=self.model.bundle.thresholds[self.caution],
            on_answer=self._answered,
        )

    def _answered(self, turn: Turn, text: str) -> Turn | None:
        prompt = turn.question
        assert prompt is not None
        goal = replace(self, earlier=(*self.earlier, *turn.actions))
        answer = read_answer(text, prompt.menu)
        if prompt.menu.is_choice and (room := self._room_named(text)):
            places = [self.survey.room_of[step.action.device] for step in prompt.steps]
            if room not in places:
                return goal.moved_to(room).plan()
            if places.count(room) == 1:
                answer = Answer((places.index(room),))
        return goal._follow(prompt, answer) if answer else None

    def _room_named(self, text: str) -> Room | None:
        """Return a room if the text names it and says nothing more."""
        rooms = self.survey.rooms
        answer = read_answer(text, Menu(tuple(map(room_option, rooms)), 0, is_choice=True))
        mention = find_mention(text, rooms) if answer else None
        return mention.rooms[0] if mention and len(mention.rooms) == 1 else None

    def _follow(self, prompt: Prompt, answer: Answer) -> Turn:
        """Return the turn that an answer leads to. What was passed over is not proposed again."""
        chosen = tuple(prompt.steps[number] for number in answer.picked)
        if answer.unclear or len({step.action.device for step in chosen}) < len(chosen):
            return self._turn((), prompt)
        if not chosen:
            return Turn(self.voice, remark=REPLIES["declined"])
        if not (prompt.menu.is_choice or prompt.menu.is_sensitive):
            return self._turn(_without_overlap(chosen))
        passed_over = {step.action.device for step in prompt.steps if step not in chosen}
        return replace(self, declined=self.declined | passed_over).plan(chosen)


def _without_overlap(steps: tuple[Step[Action], ...]) -> tuple[Step[Action], ...]:
    """Leave to the household's own scene whatever it sets."""
    covered = {member for step in steps for member in step.action.device.members or ()}
    return tuple(step for step in steps if step.action.device.entity_id not in covered)
