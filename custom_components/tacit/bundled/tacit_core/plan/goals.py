"""Plan for a goal, and follow the answers to its questions."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from ..calibration import Caution, Thresholds
from ..capabilities.actions import Action
from ..dialogue.plans import Ending, Subject, Turn
from ..entities import Device
from ..frames import Act
from ..home.reach import Reach
from ..home.rooms import Room, find_mention
from ..home.safety import needs_consent
from ..home.survey import Request, Survey
from ..learning.estimator import Informed
from ..learning.learner import Pupil
from ..learning.lessons import WITH_A_DEED, Aim, Change, Kind, Scope
from ..locale import REPLIES, SAYINGS
from ..model.estimator import RequestEstimator
from ..model.runtime import Model
from ..planner import MOST_NAMED, Gate, Plan, Planner, Question, Step
from ..render.renderer import Voice
from ..spelling import keys, places_of
from ..understand.answers import Answer, Menu, read_answer
from .direction import mending_act, worsens
from .goal_lessons import place, room_id
from .proposer import HomeProposer
from .questions import Prompt, room_option, word_question
from .resume import heeding


@dataclass(frozen=True)
class Goal:
    """A request in a home, with what its earlier turns did and ruled out."""

    survey: Survey
    request: Request
    model: Model
    caution: Caution
    earlier: tuple[Action, ...] = ()
    declined: frozenset[Device] = frozenset()
    pupil: Pupil | None = None
    aim: Aim | None = None
    informed: Informed | None = None
    is_moved: bool = False
    reach: Reach | None = None  # None reaches the whole home

    @cached_property
    def voice(self) -> Voice:
        """Return what speaks about this home."""
        return Voice(self.survey)

    @cached_property
    def estimator(self) -> RequestEstimator:
        """Return what scores this request's steps."""
        return RequestEstimator(self.model, self.survey, self.request)

    @property
    def thresholds(self) -> Thresholds:
        """Return the gate's thresholds for goals."""
        return self.model.bundle.thresholds[self.caution]

    def plan(self, chosen: tuple[Step[Action], ...] = ()) -> Turn:
        """Plan what follows the earlier steps and those that the person just chose."""
        goal, plan = self, self._search(chosen)
        if self.pupil and not self.aim:  # where the plain plan takes place says which lessons apply
            aim, tastes = place(self.pupil, self.survey, self.request, plan, chosen)
            goal = replace(self, aim=aim)
            if tastes.lessons:
                informed = Informed(tastes, self.thresholds, self.estimator)
                goal = replace(goal, informed=informed)
                plan, plain = goal._search(chosen), plan
                if (plain.steps or plain.question) and not (chosen or plan.steps or plan.question):
                    return goal._nothing(self, withheld=True)
        return goal._present(plan, chosen) or goal._unplaced() or goal._nothing(self)

    def ask(self, question: Question[Action]) -> Turn:
        """Return a turn that only asks. Its answer is followed like any other."""
        return self._turn((), word_question(question, self.survey, self.voice, also=False))

    def allows(self, action: Action) -> bool:
        """Return whether the household has neither ruled an action out nor just refused it."""
        if self.informed is None:
            return True
        belief = self.informed.tastes.beliefs.get(action.device)
        return self.informed.tastes.allows(action) and not (belief and belief.refused)

    def moved_to(self, room: Room) -> "Goal":
        """Return this goal as if it had been said in another room."""
        request = replace(self.request, speaker=room, mention=None)
        return replace(self, request=request, aim=None, informed=None, is_moved=True)

    def _search(self, chosen: tuple[Step[Action], ...]) -> Plan[Action]:
        informed, taken = self.informed, [*self.earlier, *(step.action for step in chosen)]
        proposals = (informed or self.estimator).shortlist(taken)
        wanted = (
            a for a in proposals if a.device not in self.declined and not worsens(a, self._mending)
        )
        proposer = HomeProposer(list(wanted))
        consent = partial(needs_consent, self.survey)
        gate = Gate(self.thresholds, consent, self.caution is Caution.PAPER)
        plan = _less_barred_offers(Planner(proposer, informed or self.estimator, gate).plan(taken))
        return (
            informed.completed(plan, {*self.declined, *(a.device for a in taken)})
            if informed
            else plan
        )

    @cached_property
    def _mending(self) -> Act | None:
        return mending_act(self.model, self.request.text)

    def _beyond_reach(self, plan: Plan[Action]) -> tuple[Step[Action], ...]:
        """Return the sure steps that would still need a yes, since other people may mind."""
        reach, request = self.reach, self.request
        is_routine = self.aim is not None and self.aim.scope is Scope.PHRASE
        if reach is None or is_routine or not plan.steps or reach.covers_home(request.text):
            return ()
        room_of = self.survey.room_of
        near = [request.speaker, *(request.mention.rooms if request.mention else ())]
        rooms = {room_of.get(step.action.device) for step in plan.steps}
        if request.speaker is None and len(rooms) == 1:  # a chat says where only by its goal
            near += rooms
        return tuple(
            step
            for step in plan.steps
            if reach.intrudes(step.action, near)
            and not self._is_customary(step)
            and not (self._is_named_scene(step) and not reach.is_childs)
        )

    def _is_customary(self, step: Step[Action]) -> bool:
        """Return whether the household asked for a step, or keeps agreeing to it in this room."""
        if not (self.informed and self.reach and self._is_learned(step)):
            return False
        here, is_childs = room_id(self.reach.speaker, self.survey), self.reach.is_childs
        own = (
            x for x in self.informed.tastes.lessons if x.entity_id == step.action.device.entity_id
        )
        return any(
            (x.kind in WITH_A_DEED and x.aim.room == here)
            or (x.kind is Kind.WANT and not is_childs)
            for x in own
        )

    def _present(self, plan: Plan[Action], chosen: tuple[Step[Action], ...]) -> Turn | None:
        if far := self._beyond_reach(plan):
            near = tuple(step for step in plan.steps if step not in far)
            plan = replace(plan, steps=near)
            if not (plan.question and plan.question.is_choice):  # its answer leads back here
                return self._offer_beyond(self._without_overlap((*chosen, *near)), far, plan)
        steps = self._without_overlap((*chosen, *plan.steps))
        passed = (*plan.steps, *(plan.question.steps if plan.question else ()))
        if not chosen and (scene := next(filter(self._is_named_scene, passed), None)):
            learned = tuple(s for s in plan.steps if s is not scene and self._is_learned(s))
            if not needs_consent(self.survey, scene.action):
                return self._turn((scene, *learned))
            offer = Question((scene,), is_choice=False)
            return self._turn(learned, word_question(offer, self.survey, self.voice, bool(learned)))
        if plan.question:
            prompt = word_question(plan.question, self.survey, self.voice, bool(steps))
            return self._turn(steps, prompt)
        if plan.is_cut:
            return replace(self._turn(steps), remark=REPLIES["cut_short"])
        return self._turn(steps) if steps else None

    def _offer_beyond(
        self, steps: tuple[Step[Action], ...], far: tuple[Step[Action], ...], plan: Plan[Action]
    ) -> Turn:
        """Offer the rest of the home. The answer is learned for the room that it is given in."""
        assert self.reach is not None
        doubted = plan.question.steps if plan.question else ()
        is_sensitive = any(needs_consent(self.survey, step.action) for step in doubted)
        offer = Question(self._without_overlap(far + (() if is_sensitive else doubted)), False)
        prompt = word_question(offer, self.survey, self.voice, bool(steps))
        aim = self.aim and replace(self.aim, room=room_id(self.reach.speaker, self.survey))
        return self._turn(steps, replace(prompt, has_sequel=is_sensitive, is_about_reach=True), aim)

    def _unplaced(self) -> Turn | None:
        """Offer what would serve among the devices with no area, since they may be at hand."""
        request, nowhere = self.request, self.survey.nowhere
        if self.earlier or self.informed or request.mention or request.speaker in (None, nowhere):
            return None
        if not (nowhere.devices and self.estimator.is_goal):
            return None
        steps = self.moved_to(nowhere)._search(()).steps
        offer = tuple(s for s in steps if self.survey.room_of[s.action.device] is nowhere)
        return self.ask(Question(offer[:MOST_NAMED], is_choice=False)) if offer else None

    def _nothing(self, planned: "Goal", withheld: bool = False) -> Turn:
        if self.informed and (withheld or self.informed.already):
            against = () if self.informed.already else self.informed.tastes.against
            remark = SAYINGS["left_alone" if against else "already"]
            return replace(self._turn(()), remark=remark, change=Change(recited=against), goal=None)
        is_goal = planned.estimator.is_goal
        why = "unserved" if is_goal else "chat"
        return Turn(
            self.voice,
            remark=REPLIES[why if self.survey.room_of else "nothing_exposed"],
            ending=Ending.PLAIN if is_goal else Ending.UNMATCHED,
            goal=self,
            aim=self.aim if is_goal else None,
        )

    def _is_learned(self, step: Step[Action]) -> bool:
        return self.informed is not None and step.action.device in self.informed.learned

    def _without_overlap(self, steps: tuple[Step[Action], ...]) -> tuple[Step[Action], ...]:
        """Leave to the household's own scene whatever it sets, unless a lesson says otherwise."""
        covered = {member for step in steps for member in step.action.device.members or ()}
        kept = [s for s in steps if s.action.device.entity_id not in covered or self._is_learned(s)]
        return tuple(sorted(kept, key=lambda step: step.action.device.entity_id in covered))

    def _is_named_scene(self, step: Step[Action]) -> bool:
        """Return whether a step is a scene that the request calls by its name."""
        device, said = step.action.device, keys(self.request.text)
        names = (name for name in map(keys, device.names) if len(name) > 1)
        return device.domain == "scene" and any(any(places_of(name, said)) for name in names)

    def _turn(
        self,
        steps: tuple[Step[Action], ...],
        question: Prompt | None = None,
        aim: Aim | None = None,
    ) -> Turn:
        is_learned = question is not None and any(map(self._is_learned, question.steps))
        turn = Turn(
            self.voice,
            steps,
            question,
            subject=Subject(tuple(step.action.device.entity_id for step in steps)),
            request=self.request.text,
            thresholds=self.thresholds,
            on_answer=self._answered,
            goal=None if is_learned or (question and question.is_about_reach) else self,
            aim=self.aim,
        )
        if not (self.pupil and self.aim):
            return turn
        lessons = self.informed.tastes.lessons if self.informed else ()
        return heeding(turn, aim or self.aim, lessons, self.pupil, self.is_moved)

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
            return Turn(self.voice, remark=REPLIES["declined"], aim=self.aim)
        if not (prompt.menu.is_choice or prompt.menu.is_sensitive or prompt.has_sequel):
            return self._turn(self._without_overlap(chosen))
        passed_over = {step.action.device for step in prompt.steps if step not in chosen}
        goal = replace(self, declined=self.declined | passed_over)
        if self.aim and self.aim.scope is Scope.GOAL and self.aim.room is None and not self.earlier:
            goal = replace(goal, aim=None)  # the answer may have said where
        return goal.plan(chosen)


def _less_barred_offers(plan: Plan[Action]) -> Plan[Action]:
    """Ask about nothing that the speaker has no permission to set."""
    if plan.question is None:
        return plan
    steps = tuple(step for step in plan.question.steps if step.action.device.permitted)
    if len(steps) == len(plan.question.steps):
        return plan
    question = Question(steps, plan.question.is_choice and len(steps) > 1)
    return replace(plan, question=question if steps else None)
