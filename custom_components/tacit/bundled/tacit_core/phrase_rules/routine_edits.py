"""Read "add the fan to that" and "take the fan out of the bedtime routine" as corrections."""

from dataclasses import replace

from ..frames import Act, Frame, Mark
from ..learning.lessons import Scope
from ..resolve.context import Context
from ..resolve.focus import last_served, learner_of
from ..spelling import places_of
from ..text import words
from ..understand.cues import has, opening_of, says

_EDITS = {Act.INCLUDE: ("adding", "into"), Act.AVOID: ("removing", "out_of")}


def as_edit(clause: Frame, context: Context) -> Frame | None:
    """Return a clause that edits the last plan or a named routine, or is rid of that routine."""
    for act, (verbs, links) in _EDITS.items():
        if not (start := opening_of(clause.text, verbs)):
            continue
        said, topic = [word.text for word in clause.words], _routine_in(clause, context)
        end = next((at for at in range(start, len(said)) if says(said[at], links)), len(said))
        if topic and end > topic[0] and act is Act.AVOID and says(clause.text, "routine"):
            return _marked(clause, Act.FORGET, range(0), topic)
        points = says(said[-1], "pointing") and len(said) - end in (2, 3) and last_served(context)
        if start < end and (topic[0] > end if topic else points):
            return _marked(clause, act, range(start, end), topic)
    return None


def _routine_in(clause: Frame, context: Context) -> range:
    """Return where a clause has a taught phrase, unless it speaks of a list."""
    said = [word.text for word in clause.words]
    phrases = {x.aim.words for x in learner_of(context).lessons if x.aim.scope is Scope.PHRASE}
    runs = (run for own in sorted(phrases) for run in places_of(words(own), said))
    return range(0) if has(said, "list") else max(runs, key=len, default=range(0))


def _marked(clause: Frame, act: Act, target: range, topic: range) -> Frame:
    marks = dict.fromkeys(target, Mark.TARGET) | dict.fromkeys(topic, Mark.TOPIC)
    own = (
        replace(word, mark=marks.get(at, Mark.NONE), opens=False)
        for at, word in enumerate(clause.words)
    )
    return replace(clause, words=tuple(own), chances=dict.fromkeys(Act, 0.0) | {act: 1.0})
