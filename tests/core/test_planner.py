"""The planner's logic, against a scripted stand-in for the proposer and estimator."""

from dataclasses import dataclass, field

from tacit_core.calibration import Thresholds
from tacit_core.planner import MAX_STEPS, Gate, Planner, Rollout


@dataclass
class Script:
    """Actions are "device" or "device:way". `after` rescores once an action is taken."""

    scores: dict
    after: dict = field(default_factory=dict)

    def propose(self, taken):
        done = {action.partition(":")[0] for action in taken}
        return [action for action in self.scores if action.partition(":")[0] not in done]

    def opposed(self, first, second):
        return {first.partition(":")[2], second.partition(":")[2]} == {"up", "down"}

    def score(self, taken, candidates):
        scores = dict(self.scores)
        for action in taken:
            scores |= self.after.get(action, {})
        return [scores[action] for action in candidates]


def plan(scores, after=None, chosen=(), all_rivals=False):
    script = Script(scores, after or {})
    gate = Gate(Thresholds(1, 3), lambda action: action.startswith("door"), all_rivals)
    return Planner(script, script, gate).plan(chosen)


def actions(steps):
    return [step.action for step in steps]


def test_stops_when_nothing_passes():
    assert plan({"lamp": 0.9}) == Rollout()


def test_takes_complements_best_first():
    result = plan({"blind": 4, "lamp": 5, "fan": 0})
    assert actions(result.steps) == ["lamp", "blind"]
    assert result.question is None


def test_offers_what_lies_between_the_thresholds():
    result = plan({"lamp": 2, "blind": 1.5})
    assert not result.steps
    assert actions(result.question.steps) == ["lamp", "blind"]
    assert not result.question.is_choice


def test_asks_between_rivals_and_takes_the_rest():
    after = {"lamp": {"ceiling": 0}, "ceiling": {"lamp": 0}}
    result = plan({"lamp": 6, "ceiling": 5, "blind": 4}, after)
    assert actions(result.steps) == ["blind"]
    assert actions(result.question.steps) == ["lamp", "ceiling"]
    assert result.question.is_choice


def test_a_doubtful_rival_does_not_hold_up_a_sure_step():
    result = plan({"lamp": 5, "ceiling": 2}, {"lamp": {"ceiling": 0}})
    assert (actions(result.steps), result.question) == (["lamp"], None)


def test_opposite_moves_are_rivals_and_two_levels_are_not():
    assert plan({"heat:up": 5, "heat:down": 4}).question.is_choice
    result = plan({"lamp:dim": 5, "lamp:soft": 4})
    assert (actions(result.steps), result.question) == (["lamp:dim"], None)


def test_own_steps_never_raise_a_score_but_a_choice_does():
    scores, after = {"lamp": 5, "blind": 0}, {"lamp": {"blind": 5}}
    assert actions(plan(scores, after).steps) == ["lamp"]
    assert actions(plan(scores, after, chosen=["lamp"]).steps) == ["blind"]


def test_a_sensitive_step_is_offered_alone_whatever_its_score():
    result = plan({"door": 99, "lamp": 5, "fan": 2})
    assert actions(result.steps) == ["lamp"]
    assert actions(result.question.steps) == ["door"]


def test_a_sensitive_step_is_not_slipped_into_another_offer():
    assert actions(plan({"lamp": 2.5, "door": 2}).question.steps) == ["lamp"]


def test_sensitive_steps_share_an_offer_only_while_each_can_be_named():
    result = plan({f"door{n}": 9 - n for n in range(5)})
    assert actions(result.question.steps) == ["door0", "door1", "door2"]


def test_the_papers_rule_asks_whenever_several_pass():
    result = plan({"lamp": 5, "blind": 4}, all_rivals=True)
    assert not result.steps
    assert actions(result.question.steps) == ["lamp", "blind"]
    assert actions(plan({"lamp": 5}, all_rivals=True).steps) == ["lamp"]


def test_a_plan_has_a_bounded_length():
    assert len(plan({f"lamp{n}": 5 for n in range(MAX_STEPS + 5)}).steps) == MAX_STEPS
