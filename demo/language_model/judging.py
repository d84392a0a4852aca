"""Judge what is done and offered for one labelled sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tacit_core.capabilities.actions import Action
from tacit_core.turn import Turn

MEASURES = ("wrong unasked", "served", "asked", "wrong offer")


@dataclass(frozen=True)
class Case:
    """A sentence, and labels that are each an entity followed by its settings."""

    say: str
    room: str
    want: Sequence[str] = ()
    may: Sequence[str] = ()

    def judge(
        self, done: Sequence[Action], offered: Sequence[Action] = (), is_choice: bool = False
    ) -> dict[str, bool]:
        """Return the MEASURES, for a person who accepts an offer only if all of it is fine."""
        fine = [action for action in offered if _has(action, [*self.want, *self.may])]
        accepted = fine if is_choice or len(fine) == len(offered) else []
        wrong = not all(_has(action, [*self.want, *self.may]) for action in done)
        wanted = not self.want or any(_has(action, self.want) for action in (*done, *accepted))
        results = (wrong, wanted and not wrong, bool(offered), len(fine) < len(offered))
        return dict(zip(MEASURES, results, strict=True))

    def judge_turn(self, turn: Turn) -> dict[str, bool]:
        """Return the MEASURES of a turn."""
        if (question := turn.question) is None:
            return self.judge(turn.actions)
        offered = [step.action for step in question.steps]
        return self.judge(turn.actions, offered, question.is_choice)


def table(title: str, records: Sequence[Mapping[str, Any]]) -> str:
    """Return each policy's counts, in Markdown."""
    rows = [[f"{title} ({len(records)})", *MEASURES], ["---"] * (1 + len(MEASURES))]
    for policy in records[0]["policies"] if records else ():
        counts = (sum(record["policies"][policy][name] for record in records) for name in MEASURES)
        rows.append([policy, *(f"{count} ({count / len(records):.0%})" for count in counts)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _has(action: Action, labels: Sequence[str]) -> bool:
    return any(
        entity_id == action.device.entity_id and action.setting in settings
        for entity_id, *settings in map(str.split, labels)
    )
