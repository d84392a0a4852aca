"""Five kinds of feedback on a guess at a hidden sequence, each with its verifier."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

RIGHT, WRONG = "Correct.", "Incorrect."

Steps = NDArray[np.int64]


class Problem(ABC):
    """A finite class of hypotheses, with its feedback and its verifier."""

    count: int  # of hypotheses
    actions: int
    rules: str
    rewards: Callable[[int], NDArray[np.float64]]  # in a context: hypotheses by actions

    @property
    @abstractmethod
    def dimension(self) -> float:
        """Return the transfer eluder dimension at one small epsilon, anchored at the truth."""

    @abstractmethod
    def feedback(self, context: int, action: int, secret: int) -> str:
        """Return what is said of an action if a hypothesis is true."""

    @abstractmethod
    def verify(self, context: int, action: int, feedback: str) -> NDArray[np.float64]:
        """Read the feedback, and return each hypothesis's loss."""

    @abstractmethod
    def decode(self, action: int, feedback: str) -> float | None:
        """Return the action's reward, if the feedback gives it away."""


class Sequences(Problem):
    """Every sequence is a hypothesis and an action, numbered in dictionary order.

    In context x, the answer is the secret plus sequence x, step by step, modulo the choices.
    """

    def __init__(self, steps: int, choices: int) -> None:
        self.steps, self.choices = steps, choices
        self.sequences: Steps = np.array(list(product(range(choices), repeat=steps)))
        self.count = self.actions = len(self.sequences)
        self.answers, self.rewards = cache(self._answers), cache(self._rewards)
        self.rules = (
            f"Find a secret sequence of {steps} steps, each from 0 to {choices - 1}. "
            "An action is a sequence's number in dictionary order, from 0. "
            f"In context x, the answer is the secret plus sequence x, modulo {choices}."
        )

    def feedback(self, context: int, action: int, secret: int) -> str:
        """Return what is said of an action if a hypothesis is true."""
        guess, answer = self.sequences[action].tolist(), self.answers(context)[secret].tolist()
        return RIGHT if guess == answer else f"{WRONG} {self._say(guess, answer)}".strip()

    def verify(self, context: int, action: int, feedback: str) -> NDArray[np.float64]:
        """Read the feedback, and return each hypothesis's loss."""
        return self._loss(self.sequences[action], feedback, self.answers(context)).astype(float)

    def decode(self, action: int, feedback: str) -> float:
        """Return 1 for the answer, and 0 for any other sequence."""
        return float(feedback == RIGHT)

    @abstractmethod
    def _say(self, guess: list[int], answer: list[int]) -> str: ...

    @abstractmethod
    def _loss(self, guess: Steps, feedback: str, answers: Steps) -> NDArray[np.generic]: ...

    def _answers(self, context: int) -> Steps:
        return np.asarray((self.sequences + self.sequences[context]) % self.choices)

    def _rewards(self, context: int) -> NDArray[np.float64]:
        best = np.ravel_multi_index(tuple(self.answers(context).T), (self.choices,) * self.steps)
        return np.asarray(np.eye(self.count)[best])


class Bitwise(Sequences):
    """Example 1: whether each bit is right."""

    dimension = 1

    def _say(self, guess: list[int], answer: list[int]) -> str:
        marks = ("right" if a == b else "wrong" for a, b in zip(guess, answer, strict=True))
        return f"The bits are {', '.join(marks)}."

    def _loss(self, guess: Steps, feedback: str, answers: Steps) -> NDArray[np.generic]:
        said = [mark == "right" for mark in re.findall("right|wrong", feedback)] or True
        return np.asarray(((answers == guess) != said).mean(axis=1))


class RewardOnly(Sequences):
    """Example 2.1: whether all the steps are right."""

    @property
    def dimension(self) -> int:
        """Each guess rules out one hypothesis."""
        return self.count - 1

    def _say(self, guess: list[int], answer: list[int]) -> str:
        return ""

    def _loss(self, guess: Steps, feedback: str, answers: Steps) -> NDArray[np.generic]:
        return np.asarray((answers == guess).all(axis=1) != (feedback == RIGHT))


class Explanation(Sequences):
    """Example 2.2: which step is the first wrong one."""

    @property
    def dimension(self) -> int:
        """Each guess rules out one choice for one step."""
        return (self.choices - 1) * self.steps

    def _say(self, guess: list[int], answer: list[int]) -> str:
        return f"The first mistake is in step {_first_mistake(guess, answer) + 1}."

    def _loss(self, guess: Steps, feedback: str, answers: Steps) -> NDArray[np.generic]:
        (step,) = _numbers(feedback) or [self.steps + 1]
        predicted = (answers == guess).cumprod(axis=1).sum(axis=1) + 1
        return np.asarray(((predicted - step) / self.steps) ** 2)


class Suggestion(Sequences):
    """Example 2.3: what the first wrong step should be. B.4 counts matches; a loss needs misses."""

    @property
    def dimension(self) -> int:
        """Each guess settles one more step."""
        return self.steps

    def _say(self, guess: list[int], answer: list[int]) -> str:
        step = _first_mistake(guess, answer)
        return f"The first mistake is in step {step + 1}, which should be {answer[step]}."

    def _loss(self, guess: Steps, feedback: str, answers: Steps) -> NDArray[np.generic]:
        step, value = _numbers(feedback) or [self.steps, guess[-1]]
        misses = answers[:, :step] != [*guess[: step - 1], value]
        return np.asarray(misses.sum(axis=1) / self.steps)


class Demonstration(Sequences):
    """Example 2.4: all the right steps. B.4 has this loss inverted too."""

    dimension = 1

    def _say(self, guess: list[int], answer: list[int]) -> str:
        return f"The steps should be {' '.join(map(str, answer))}."

    def _loss(self, guess: Steps, feedback: str, answers: Steps) -> NDArray[np.generic]:
        return np.asarray((answers != (_numbers(feedback) or guess)).any(axis=1))


PROBLEMS: dict[str, type[Sequences]] = {
    "bitwise": Bitwise,
    "reward-only": RewardOnly,
    "explanation": Explanation,
    "suggestion": Suggestion,
    "demonstration": Demonstration,
}


def _first_mistake(guess: list[int], answer: list[int]) -> int:
    return next(step for step, value in enumerate(guess) if value != answer[step])


def _numbers(feedback: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", feedback)]
