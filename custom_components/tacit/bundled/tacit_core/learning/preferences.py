"""What the lessons about one goal make of its plan."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from ..capabilities.actions import Action, Setting
from ..capabilities.aspects import RELATIVE, TONE, at_level, levels_of, present_level
from ..entities import Daypart, Device
from ..home.safety import needs_consent
from ..home.survey import Survey
from .beliefs import Belief, belief_in, level_from
from .lessons import AGAINST, Kind, Lesson, Scope
from .stored_actions import action_for

# A general liking for a level is not meant for a film's dim light or an empty house's heating.
_HELD_BACK = frozenset({Setting.GLOW, Setting.DIM, Setting.DOWN, Setting.ECO, Setting.CLOSE})


@dataclass(frozen=True)
class Preferences:
    """The lessons that bear on a request, weakest first, in a home at a moment."""

    survey: Survey
    lessons: Sequence[Lesson]
    now: datetime
    mends: bool = False  # the goal is a complaint about a level

    @cached_property
    def beliefs(self) -> dict[Device, Belief]:
        """Return what is believed of each device that can still be named."""
        return {
            device: belief_in(own, self.now)
            for device, lessons in self._by_device.items()
            if (own := [lesson for lesson in lessons if _is_about_presence(lesson)])
        }

    @property
    def against(self) -> tuple[Lesson, ...]:
        """Return the lessons that count against a device."""
        return tuple(lesson for lesson in self.lessons if lesson.kind in AGAINST)

    def allows(self, action: Action) -> bool:
        """Return whether nothing rules an action out, or one of a scene's devices."""
        held = self.survey.members([action.device]).values()
        beliefs = filter(None, map(self.beliefs.get, (action.device, *held)))
        if any(belief.settled and not belief.stored_actions for belief in beliefs):
            return False
        return not self.forbids(action)

    def forbids(self, action: Action) -> bool:
        """Return whether the last word on a device was never to do this, whatever the goal."""
        lessons = self._by_device.get(action.device, ())
        last = next((x for x in reversed(lessons) if x.kind in (Kind.AVOID, Kind.WANT)), None)
        if last is None or last.aim.scope is not Scope.ANY_GOAL:
            return False
        return last.stored is None or (last.stored.setting is Setting.ON) == action.increases

    def wanted(self) -> Iterator[tuple[Action, Belief]]:
        """Yield the actions that the lessons lean to, needless ones too."""
        for device, belief in self.beliefs.items():
            for stored in belief.stored_actions if device.available and device.permitted else ():
                if (action := action_for(stored, device, self.survey)) and self.allows(action):
                    yield action, belief

    def tuned(self, action: Action, exactly: bool = False) -> Action:
        """Return an action at the household's levels.

        A step that mends a complaint, or only nudges a dial, must still go its own way.
        """
        fahrenheit, own = self.survey.home.fahrenheit, action
        for aspect, lessons in sorted(self._dials(action).items(), key=lambda d: d[0] == TONE):
            level, now = level_from(lessons), present_level(own.device, aspect, fahrenheit)
            planned = levels_of(own, fahrenheit).get(aspect)
            keeps_way = not exactly and (self.mends or own.setting in RELATIVE)
            if not (keeps_way and now and planned and (level - now) * (planned - now) <= 0):
                action = at_level(action, aspect, level, fahrenheit)
        # The gate judged the step as it was, so closing a gate must not turn into opening it.
        if action is own or (
            needs_consent(self.survey, action) and action.increases != own.increases
        ):
            return own
        return replace(action, setting=own.setting)

    def _dials(self, action: Action) -> dict[str, list[Lesson]]:
        dials, at_night = defaultdict(list), self.survey.daypart is Daypart.NIGHT
        # Switching on gives less at night, so a complaint about one time says nothing of the other.
        by_hour = action.setting is Setting.ON and action.device.domain in ("light", "fan")
        for lesson in self._by_device.get(action.device, ()):
            if lesson.level is None:
                continue
            other_time = (Daypart.at(lesson.aim.time.hour) is Daypart.NIGHT) != at_night
            general = lesson.aim.scope is Scope.ANY_GOAL
            if not (by_hour and other_time and (general or lesson.level.was is not None)) and not (
                general and action.setting in _HELD_BACK
            ):
                dials[lesson.level.aspect].append(lesson)
        return dials

    @cached_property
    def _by_device(self) -> dict[Device, list[Lesson]]:
        found = defaultdict(list)
        for lesson in self.lessons:
            if (device := self.survey.devices.get(lesson.entity_id)) and device.exposed:
                found[device].append(lesson)
        return dict(found)


def _is_about_presence(lesson: Lesson) -> bool:
    return lesson.kind not in (Kind.LEVEL, Kind.CHOSE) and lesson.aim.scope is not Scope.ANY_GOAL
