"""Read the corpus of another language. `data/languages/README.md` describes its files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tacit_core.errors import TacitError
from tacit_core.frames import Preceding

from .marked import plain
from .open_goals import goal_entries
from .situations import rule_of
from .texts import DATA, Corpus, Split, lines_of, read_yaml, split_of

LANGUAGES = DATA / "languages"
# A language has few sentences, so those that training can spare all go to calibration.
_SHARES = [Split.TRAIN] * 7 + [Split.CALIBRATION]
_PLAINEST = 1  # a situation's first wordings, which are always trained on


def written_languages() -> list[str]:
    """Return the codes of the languages that have a corpus."""
    return sorted(folder.name for folder in LANGUAGES.iterdir() if folder.is_dir())


def with_languages(
    corpora: Mapping[Split, Corpus], languages: Sequence[str]
) -> dict[Split, Corpus]:
    """Return the corpus with some languages beside it."""
    return {
        split: replace(own, others=tuple(load_language(language, own) for language in languages))
        for split, own in corpora.items()
    }


def load_language(language: str, base: Corpus) -> Corpus:
    """Return one split in a language. All but the words, such as homes, is `base`'s."""
    folder, steps = LANGUAGES / language, read_yaml(DATA / "steps.yaml")

    trains = base.split is Split.TRAIN  # where English teaches the names of scenes already

    def is_own(text: str) -> bool:
        return split_of(text, _SHARES) is base.split

    def marked(paths: Iterable[Path]) -> tuple[str, ...]:
        return tuple(line for line in lines_of(paths) if is_own(plain(line)))

    said: dict[str, list[str]] = defaultdict(list)
    for line in lines_of(folder.glob("situations/*.txt")):
        name, _, wordings = line.partition(" | ")
        said[name] += wordings.split(" // ")
    if unknown := said.keys() - {situation.name for situation in base.situations}:
        raise TacitError(f"{folder} words situations that the corpus lacks: {sorted(unknown)}.")
    situations = []
    for situation in base.situations:
        first, rest = said[situation.name][:_PLAINEST], said[situation.name][_PLAINEST:]
        own = (*first * trains, *filter(is_own, rest))
        situations.append(
            replace(situation, wordings=own, routines=situation.routines * (not trains))
        )
    rules = {name: rule_of(name, steps) for name in steps["steps"]}
    files = sorted(folder.glob("goals/*.txt"))
    entries = [e for path in files for e in goal_entries(path, rules, steps) if is_own(e.key)]
    idle = tuple(text for entry in entries for text in entry.non_requests)
    # Most are everyday goals, which a named situation may cover too.
    goals = (replace(goal, is_everyday=True) for entry in entries for goal in entry.goals)
    mentions, requests = (
        tuple(filter(is_own, lines_of([folder / "frames" / name])))
        for name in ("mentions.txt", "requests.txt")
    )
    return replace(
        base,
        language=language,
        situations=tuple(situation for situation in situations if situation.wordings),
        open_goals=tuple(goals),
        non_requests=idle,
        asides=frozenset(idle),
        off_topic=frozenset(),
        idle_routines=base.idle_routines * (not trains),
        turns=marked(folder.glob("turns/*.txt")),
        replies={
            before: marked(folder.glob(f"turns/after_{before}/*.txt"))
            for before in (Preceding.PLAN, Preceding.QUESTION, Preceding.COMMAND)
        },
        mentions=mentions,
        requests=requests,
        stock={**base.stock, **read_yaml(folder / "stock.yaml")},
        own={},
        others=(),
    )
