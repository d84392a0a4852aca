"""Cumulative reward and wins, and each agent against greedy."""

from operator import itemgetter
from statistics import fmean

from ..reporting.statistics import sign_p
from ..reporting.summary import Group, Row, Summary, Table, attach, groups
from ..running.log import Log

_NAMES = {"task": "", "agent": ""}
_SCORES = {**_NAMES, "n": "", "mean": ".3f", "se": ".3f", "win_rate": ".1%", "invalid": ""}
_TESTS = {
    **_NAMES,
    **{"difference": "+.3f", "interval": "+.3f", "p": ".2g", "p_holm": ".2g", "verdict": ""},
    **{"win_difference": "+.1%", "win_p": ".2g"},
}
_LEVEL = 0.05


def summarise(log: Log) -> Summary:
    """Return a row for each game and agent."""
    played = groups(log)
    rows = [
        group.row()
        | {"win_rate": fmean(group.column("won")), "invalid": sum(group.column("invalid"))}
        for group in played
    ]
    greedy = {group.task: group for group in played if group.agent == "greedy"}
    tests = [
        _against(group, greedy[group.task])
        for group in played
        if group.task in greedy and group.agent not in ("greedy", "random")
    ]
    attach(tests, rows)
    for test in tests:
        test["verdict"] = _verdict(test)
    thinking = "a language model" if log.header["config"]["llm"] else "exact symbolic hypotheses"
    note = (
        "Paired by secret. Reward: a t-test with its 95% interval, and a verdict at 5% after "
        "Holm's adjustment.\nWins: McNemar's exact test, unadjusted."
    )
    return Summary(
        rows,
        [
            Table("Cumulative reward", rows, _SCORES, f"Built-in agents think with {thinking}."),
            Table("Against greedy", tests, _TESTS, note),
        ],
    )


def _against(group: Group, greedy: Group) -> Row:
    wins = group.minus(greedy, itemgetter("won"))
    return group.versus(greedy, itemgetter("value")) | {
        "win_difference": fmean(wins) if wins else None,
        "win_p": sign_p(wins),
    }


def _verdict(test: Row) -> str:
    if test["p_holm"] is None or test["p_holm"] >= _LEVEL:
        return "unclear"
    return "better" if test["difference"] > 0 else "worse"
