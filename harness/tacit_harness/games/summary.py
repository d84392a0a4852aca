"""Cumulative reward and wins, and each agent against greedy."""

from operator import itemgetter
from statistics import fmean

from ..reporting.statistics import interval, sign_p, standard_error
from ..reporting.summary import Group, Row, Summary, Table, attach, groups
from ..running.log import Log
from .agents import RULES

_NAMES = {"task": "", "agent": ""}
_SCORES = {**_NAMES, "n": "", "mean": ".3f", "se": ".3f", "win_rate": ".1%", "invalid": ""}
_TESTS = {
    **{**_NAMES, "against": "", "role": ""},
    **{"difference": "+.3f", "interval": "+.3f", "p": ".2g", "p_holm": ".2g", "verdict": ""},
    **{"win_difference": "+.1%", "win_interval": "+.1%", "win_p": ".2g"},
}
_LEVEL = 0.05
_PRIMARY = ("llf-ucb", "greedy")  # the paper's claim for each game, on its measure: reward


def summarise(log: Log) -> Summary:
    """Return a row for each game and agent."""
    config, played = log.header["config"], groups(log)
    rows = [
        group.row()
        | {"win_rate": fmean(group.column("won")), "invalid": sum(group.column("invalid"))}
        for group in played
    ]
    tests = [
        _against(group, other)
        for group in played
        for other in played
        if group.task == other.task and _is_compared(group.agent, other.agent)
    ]
    is_old = "revision" not in config and not config["llm"]
    for test in tests:
        is_primary = not is_old and (test["agent"], test["against"]) == _PRIMARY
        test["role"] = "primary" if is_primary else "secondary"
    attach(tests, rows)
    attach([test for test in tests if test["role"] == "primary"], [])
    for test in tests:
        test["verdict"] = _verdict(test)
    thinking = "a language model" if config["llm"] else "exact symbolic hypotheses"
    if not {group.agent for group in played} & RULES.keys():
        thinking = ""
    elif is_old:
        thinking += ". In this log, greedy is the agent that is now called thompson"
    note = (
        "Paired by secret. Reward: a t-test with its 95% interval, and a verdict at 5% after "
        "Holm's adjustment,\nwhich is among the primary tests for those, and among all for the "
        "rest. Wins: McNemar's exact test, unadjusted."
    )
    return Summary(
        rows,
        [
            Table(
                "Cumulative reward",
                rows,
                _SCORES,
                thinking and f"Built-in agents think with {thinking}.",
            ),
            Table("Comparisons", tests, _TESTS, note),
        ],
    )


def _is_compared(agent: str, other: str) -> bool:
    if other == "greedy":
        return agent not in ("greedy", "random")
    return (agent, other) == ("llf-ucb", "thompson")


def _against(group: Group, other: Group) -> Row:
    wins = group.minus(other, itemgetter("won"))
    return group.versus(other, itemgetter("value")) | {
        "win_difference": fmean(wins) if wins else None,
        "win_interval": interval(fmean(wins), standard_error(wins), len(wins)) if wins else None,
        "win_p": sign_p(wins),
    }


def _verdict(test: Row) -> str:
    if test["p_holm"] is None or test["p_holm"] >= _LEVEL:
        return "unclear"
    return "better" if test["difference"] > 0 else "worse"
