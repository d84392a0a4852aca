"""Plan for a goal, and follow the answers to its questions."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from ..calibration import Caution, Thresholds
from ..capabilities.actions import Action
from ..capabilities.description import plain_state
from ..dialogue.plans import Ending, GoalState, Plan, Question, Subject, saying
from ..frames import Act
from ..home.rooms import Room
from ..home.safety import needs_consent
from ..home.survey import Request
from ..learning.estimator import InformedEstimator
from ..learning.lessons import WITH_AN_ACTION, Aim, Change, Kind, Scope
from ..learning.preferences import Preferences
from ..learning.similarity import complaint_in
from ..messages import say
from ..model.estimator import RequestEstimator
from ..planner import MOST_NAMED, Doubt, Gate, Planner, Rollout, Step
from ..resolve.context import Context
from ..resolve.focus import room_id
from ..spelling import keys, places_of
from ..understand.answers import Answer
from .complaints import mending_act, one_way, worsens
from .goal_lessons import place
from .goal_reasons import already_so, reasons_for
from .proposer import HomeProposer
from .questions import question_about
from .resume import Pending
from .usual_answers import with_usual_answer

_TWIN = 0.25  # in PMI: like steps this close together serve one need


@dataclass(frozen=True)
class Goal:
    """A request in a home, with what its earlier turns did and ruled out."""

    context: Context
    state: GoalState

    @cached_property
    def request(self) -> Request:
        """Return the sentence, placed in the home."""
        survey, state = self.context.survey, self.state
        gloss = self.context.gloss(state.text)
        if state.moved_to is not None:
            return Request(state.text, survey.room_called(state.moved_to), None, gloss)
        return survey.request(state.text, self.context.moment.area, gloss)

    @cached_property
    def informed(self) -> InformedEstimator | None:
        """Return the estimator as the household's lessons have it, if any bear on this goal."""
        state, context = self.state, self.context
        if not state.lessons:
            return None
        is_routine = state.aim is not None and state.aim.scope is Scope.PHRASE
        mends = not is_routine and complaint_in(context.model, state.text)[1] > 0.5
        preferences = Preferences(context.survey, state.lessons, context.moment.clock.now, mends)
        return InformedEstimator(
            preferences, self.thresholds, None if is_routine else self.estimator
        )

    def but(self, **changes: Any) -> "Goal":
        """Return this goal with some of its state changed."""
        return Goal(self.context, replace(self.state, **changes))

    @cached_property
    def estimator(self) -> RequestEstimator:
        """Return what scores this request's steps."""
        return RequestEstimator(self.context.model, self.context.survey, self.request)

    @property
    def thresholds(self) -> Thresholds:
        """Return the gate's thresholds for goals."""
        return self.context.model.bundle.thresholds[self.context.caution]

    def plan(self, chosen: tuple[Step[Action], ...] = ()) -> Plan:
        """Plan what follows the earlier steps and those that the person just chose."""
        goal, rollout = self, self._search(chosen)
        if self.state.learns and not self.state.aim:
            # Where the plain plan takes place says which lessons apply.
            aim, lessons = place(self.context, self.request, rollout, chosen)
            goal = self.but(aim=aim, lessons=lessons)
            vars(goal).update(request=self.request, estimator=self.estimator)  # with its scores
            if lessons:
                rollout, plain = goal._search(chosen), rollout
                if (plain.steps or plain.question) and not (
                    chosen or rollout.steps or rollout.question
                ):
                    return goal._nothing(self, withheld=True)
        return goal._present(rollout, chosen) or goal._unplaced() or goal._nothing(self)

    def ask(self, question: Doubt[Action]) -> Plan:
        """Return a plan that only asks. Its answer is followed like any other."""
        return self._plan_of((), question_about(question, self.context.survey))

    def allows(self, action: Action) -> bool:
        """Return whether the household has neither ruled an action out nor just refused it."""
        if self.informed is None:
            return True
        belief = self.informed.preferences.beliefs.get(action.device)
        return self.informed.preferences.allows(action) and not (belief and belief.refused)

    def moved_to(self, room: Room) -> "Goal":
        """Return this goal as if it had been said in another room."""
        return self.but(moved_to=room.name, aim=None, lessons=())

    def _search(self, chosen: tuple[Step[Action], ...]) -> Rollout[Action]:
        informed, taken = self.informed, [*self.state.earlier, *(step.action for step in chosen)]
        proposals = (informed or self.estimator).shortlist(taken)
        wanted = (
            a
            for a in proposals
            if a.device not in self.state.declined and not worsens(a, self._mending)
        )
        proposer = HomeProposer(list(wanted))
        consent = partial(needs_consent, self.context.survey)
        gate = Gate(self.thresholds, consent, self.context.caution is Caution.PAPER)
        rollout = _less_barred_offers(
            one_way(Planner(proposer, informed or self.estimator, gate).plan(taken))
        )
        rollout = self._less_long_shots(rollout)
        return (
            informed.completed(rollout, {*self.state.declined, *(a.device for a in taken)})
            if informed
            else rollout
        )

    def _less_long_shots(self, rollout: Rollout[Action]) -> Rollout[Action]:
        """Offer no long shot beside a better step, since one yes would take both."""
        asked = rollout.question
        odds, mention = self.context.model.bundle.odds, self.request.mention
        if asked and mention and not mention.rooms and asked.steps[0].score < odds.even:
            return replace(rollout, question=None)  # it is about a room that the home lacks
        if not asked or (asked.is_choice and not rollout.steps):
            return rollout
        beside, best = odds.even if asked.is_choice else odds.beside, asked.steps[0]  # rivals share

        def is_twin(step: Step[Action]) -> bool:
            own, other = ((s.action.device.domain, s.action.setting) for s in (step, best))
            return not rollout.steps and own == other and step.score > best.score - _TWIN

        steps = tuple(
            s for s in asked.steps if s.score >= beside or is_twin(s) or self._is_learned(s)
        )
        question = Doubt(steps, asked.is_choice and len(steps) > 1)
        return replace(rollout, question=question if steps else None)

    @cached_property
    def _mending(self) -> Act | None:
        return mending_act(self.context.model, self.request)

    def _beyond_reach(self, rollout: Rollout[Action]) -> tuple[Step[Action], ...]:
        """Return the sure steps that would still need a yes, since other people may mind."""
        reach, request = self.context.reach, self.request
        is_routine = self.state.aim is not None and self.state.aim.scope is Scope.PHRASE
        if (
            not self.state.is_local
            or is_routine
            or not rollout.steps
            or reach.covers_home(request.gloss)
        ):
            return ()
        room_of = self.context.survey.room_of
        near = [request.speaker, *(request.mention.rooms if request.mention else ())]
        rooms = {room_of.get(step.action.device) for step in rollout.steps}
        if request.speaker is None and len(rooms) == 1:  # a chat says where only by its goal
            near += rooms
        return tuple(
            step
            for step in rollout.steps
            if reach.intrudes(step.action, near)
            and not self._is_customary(step)
            and not (self._is_named_scene(step) and not reach.is_childs)
        )

    def _is_customary(self, step: Step[Action]) -> bool:
        """Return whether the household asked for a step, or keeps agreeing to it in this room."""
        if not (self.informed and self._is_learned(step)):
            return False
        here, is_childs = (
            room_id(self.context.reach.speaker, self.context.survey),
            self.context.reach.is_childs,
        )
        own = (
            x
            for x in self.informed.preferences.lessons
            if x.entity_id == step.action.device.entity_id
        )
        return any(
            (x.kind in WITH_AN_ACTION and x.aim.room == here)
            or (x.kind is Kind.WANT and not is_childs)
            for x in own
        )

    def _present(self, rollout: Rollout[Action], chosen: tuple[Step[Action], ...]) -> Plan | None:
        if far := self._beyond_reach(rollout):
            near = tuple(step for step in rollout.steps if step not in far)
            rollout = replace(rollout, steps=near)
            if not (rollout.question and rollout.question.is_choice):  # its answer leads back here
                return self._offer_beyond(self._without_overlap((*chosen, *near)), far, rollout)
        steps = self._without_overlap((*chosen, *rollout.steps))
        passed = (*rollout.steps, *(rollout.question.steps if rollout.question else ()))
        if not chosen and (scene := next(filter(self._is_named_scene, passed), None)):
            learned = tuple(s for s in rollout.steps if s is not scene and self._is_learned(s))
            if not needs_consent(self.context.survey, scene.action):
                return self._plan_of((scene, *learned))
            offer = Doubt((scene,), is_choice=False)
            return self._plan_of(learned, question_about(offer, self.context.survey, bool(learned)))
        if rollout.question:
            question = question_about(rollout.question, self.context.survey, bool(steps))
            return self._plan_of(steps, question)
        if rollout.is_cut:
            return self._plan_of(steps).noting(say("cut_short"))
        return self._plan_of(steps) if steps else None

    def _offer_beyond(
        self,
        steps: tuple[Step[Action], ...],
        far: tuple[Step[Action], ...],
        rollout: Rollout[Action],
    ) -> Plan:
        """Offer the rest of the home. The answer is learned for the room that it is given in."""
        doubted = rollout.question.steps if rollout.question else ()
        is_sensitive = any(needs_consent(self.context.survey, step.action) for step in doubted)
        offer = Doubt(self._without_overlap(far + (() if is_sensitive else doubted)), False)
        question = question_about(offer, self.context.survey, bool(steps))
        aim = self.state.aim and replace(
            self.state.aim, room=room_id(self.context.reach.speaker, self.context.survey)
        )
        return self._plan_of(
            steps, replace(question, has_sequel=is_sensitive, is_about_reach=True), aim
        )

    def _unplaced(self) -> Plan | None:
        """Offer what would serve among the devices with no area, since they may be at hand."""
        request, nowhere = self.request, self.context.survey.nowhere
        if (
            self.state.earlier
            or self.informed
            or request.mention
            or request.speaker in (None, nowhere)
        ):
            return None
        if not (nowhere.devices and self.estimator.is_goal):
            return None
        steps = self.moved_to(nowhere)._search(()).steps
        offer = tuple(s for s in steps if self.context.survey.room_of[s.action.device] is nowhere)
        return self.ask(Doubt(offer[:MOST_NAMED], is_choice=False)) if offer else None

    def _nothing(self, planned: "Goal", withheld: bool = False) -> Plan:
        if self.informed and (withheld or self.informed.already):
            against = () if self.informed.already else self.informed.preferences.against
            remark = say("left_alone" if against else "already")
            return replace(
                self._plan_of(()), remarks=(remark,), change=Change(recited=against), goal=None
            )
        is_goal = planned.estimator.is_goal
        if is_goal and not self.state.earlier and (met := already_so(self.request, self.context)):
            states = defaultdict(list)
            for device in met:
                states[plain_state(device)].append(device)
            remarks = (say("is_already", devices=own, state=how) for how, own in states.items())
            return saying(*remarks, aim=self.state.aim, goal=self.state)
        why = "unserved" if is_goal else "chat"
        return saying(
            say(why if self.context.survey.room_of else "nothing_exposed"),
            ending=Ending.PLAIN if is_goal else Ending.UNMATCHED,
            goal=self.state,
            aim=self.state.aim if is_goal else None,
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

    def _plan_of(
        self,
        steps: tuple[Step[Action], ...],
        question: Question | None = None,
        aim: Aim | None = None,
    ) -> Plan:
        is_learned = question is not None and any(map(self._is_learned, question.steps))
        actions = [step.action for step in (*steps, *(question.steps if question else ()))]
        reasons = reasons_for(
            actions, self.state, self.request, self.estimator, self.context.survey
        )
        then = _Asked(
            replace(self.state, earlier=(*self.state.earlier, *(s.action for s in steps)))
        )
        plan = Plan(
            steps,
            question and replace(question, then=then, takes_any_room=question.is_choice),
            subject=Subject(tuple(step.action.device.entity_id for step in steps)),
            request=self.request.text,
            reasons=tuple(reasons if actions else ()),
            thresholds=self.thresholds,
            goal=None if is_learned or (question and question.is_about_reach) else self.state,
            aim=self.state.aim,
        )
        state = self.state
        if not (state.learns and state.aim):
            return plan
        return with_usual_answer(
            plan, aim or state.aim, state.lessons, self.context, state.moved_to is not None
        )

    def follow(self, asked: Plan, answer: Answer) -> Plan:
        """Return the plan that an answer leads to. What was passed over is not proposed again."""
        survey, state, question = self.context.survey, self.state, asked.question
        assert question is not None
        if answer.room is not None:
            room = survey.room_called(answer.room)
            places = [survey.room_of[step.action.device] for step in question.steps]
            if room not in places:
                return self.moved_to(room).plan()
            if places.count(room) == 1:
                answer = Answer((places.index(room),))
        chosen = tuple(question.steps[number] for number in answer.picked)
        if answer.unclear or len({step.action.device for step in chosen}) < len(chosen):
            return asked.asked_again()
        if not chosen:
            return saying(say("declined"), aim=state.aim)
        if not (question.is_choice or question.is_sensitive or question.has_sequel):
            return self._plan_of(self._without_overlap(chosen))
        passed_over = {step.action.device for step in question.steps if step not in chosen}
        goal = self.but(declined=state.declined | passed_over)
        if (
            state.aim
            and state.aim.scope is Scope.GOAL
            and state.aim.room is None
            and not state.earlier
        ):
            goal = goal.but(aim=None)  # the answer may have said where
        return goal.plan(chosen)


def goal_of(text: str, context: Context) -> Goal:
    """Return a sentence as a goal that heeds the speaker's lessons."""
    return Goal(context, GoalState(text))


@dataclass(frozen=True)
class _Asked(Pending):
    state: GoalState

    def resume(self, asked: Plan, answer: Answer, context: Context) -> Plan:
        return Goal(context, self.state).follow(asked, answer)


def _less_barred_offers(rollout: Rollout[Action]) -> Rollout[Action]:
    """Ask about nothing that the speaker has no permission to set."""
    if rollout.question is None:
        return rollout
    steps = tuple(step for step in rollout.question.steps if step.action.device.permitted)
    if len(steps) == len(rollout.question.steps):
        return rollout
    question = Doubt(steps, rollout.question.is_choice and len(steps) > 1)
    return replace(rollout, question=question if steps else None)
