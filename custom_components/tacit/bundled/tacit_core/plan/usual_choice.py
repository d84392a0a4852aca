"""Learn which device a command's loose words mean, such as "the lamp" in this room."""

from dataclasses import replace

from ..dialogue.plans import Turn
from ..learning.lessons import Deed, Kind, Lesson, Scope
from ..resolve.context import Circumstances
from ..resolve.focus import anew, pupil_of
from .goal_lessons import room_id
from .resume import heeding


def with_usual_choice(turn: Turn, around: Circumstances) -> Turn:
    """Answer a command's "which one?" as the household always does, or learn how it does."""
    subject, pupil = turn.subject, pupil_of(around)
    if not (turn.question and turn.question.menu.is_choice and subject and subject.things):
        return turn
    words = f"{subject.place} {subject.things}".strip()
    aim = pupil.aim(Scope.NAME, words, room_id(around.speaker, around.survey))
    turn = heeding(turn, aim, pupil.about(Scope.NAME, words), pupil)
    return turn.throughout(lambda part: replace(part, aim=aim))


def with_corrected_choice(turn: Turn, around: Circumstances) -> Turn:
    """Count "no, the other one" against the answer that was given or assumed."""
    served = around.memory.served
    if served is None or served.aim.scope is not Scope.NAME:
        return turn
    before, aim = {s.action.device.entity_id for s in served.done.steps}, anew(served.aim, around)

    def noted(part: Turn) -> Turn:
        meant = [action for action in part.actions if action.device.entity_id not in before]
        lessons = [Lesson(aim, Kind.WANT, a.device.entity_id, Deed(a.setting)) for a in meant]
        return replace(part, change=pupil_of(around).noting(lessons))

    return turn.throughout(noted)
