"""Mend the reader's marks with what only this home knows: its own names."""

from dataclasses import replace
from itertools import pairwise, takewhile

from ..frames import COMMANDS, FALLING, LIST_COMMANDS, RISING, Act, Frame, Mark, Unit, Word
from ..locale import GRAMMAR, PATTERNS, QUANTITIES, TIME_UNITS, TIMES
from ..spelling import SLIGHT_KEYS, key, occurrences, places_of, stem
from ..understand.conditions import opening_of
from ..understand.cues import has, says
from ..understand.nouns import ASPECTS, BY_KEYS, LISTS, ROOM_KEYS, THINGS
from ..understand.numbers import numbers, tokens
from ..understand.times import is_a_time
from ..understand.values import read_amount, read_value
from .catalogue import Catalogue
from .own_names import with_own_names
from .players import for_a_player

_TARGETS = (Mark.TARGET, Mark.EXCEPT)
_HAVE_TARGETS = COMMANDS - LIST_COMMANDS - {Act.SEARCH} | {
    Act.ASK,
    Act.WHICH,
    Act.COUNT,
    Act.CANCEL,
    Act.UNDO,
    Act.AVOID,
    Act.INCLUDE,
}
_WINDING_DOWN = FALLING | {Act.OFF, Act.STOP, Act.PAUSE, Act.MUTE}
_PASSING = {key: [tuple(run.split()) for run in runs] for key, runs in TIMES["passing"].items()}
_AFTER = dict.fromkeys(GRAMMAR["for"], THINGS) | dict.fromkeys(
    GRAMMAR["in"], ROOM_KEYS - SLIGHT_KEYS
)
_MOST_LEFT_OUT = 3  # words
_TIMING = {*TIMES["words"]["delay"], *TIMES["words"]["length"], *GRAMMAR["timing"]}


def mended(clause: Frame, catalogue: Catalogue) -> Frame:
    """Return a clause whose marks cover whole names, and miss no plain target or number."""
    clause = for_a_player(_as_change(with_own_names(clause, catalogue)), catalogue)
    words, said = list(clause.words), [stem(word.text) for word in clause.words]
    # "Lights Off" is a poor name to go by, since an ordinary command says it too.
    runs = [
        run
        for name in sorted(catalogue.stemmed_names(said), key=lambda name: (len(name), name))
        if name[-1] not in LISTS["ignored"]
        for run in places_of(name, said)
    ]
    if says(words[0].text, "ordering") and any(run[0] == 1 for run in runs):
        _mark(words, range(1), Mark.NONE)  # the verb of "switch Table Lamp off"
    for run in runs:  # "Plug 3", "Warm White Strip"
        marks = {words[at].mark for at in run}
        # A name that is half an exception is safer left alone than switched.
        mark = next((mark for mark in (Mark.EXCEPT, Mark.TARGET) if mark in marks), None)
        if mark and Mark.ITEM not in marks:
            _mark(words, run, mark)
    if clause.act in _HAVE_TARGETS and all(word.mark is not Mark.TARGET for word in words):
        said = [key(word.text) for word in words]
        verbless = any(
            word in GRAMMAR["particles"] for word in said[1:2]
        )  # otherwise a first word may be a verb: "light"
        runs += [run for run, _ in occurrences(BY_KEYS, said) if run[0] or verbless]
        free = [run for run in runs if all(words[at].mark is Mark.NONE for at in run)]
        if clause.act in RISING | FALLING:  # "I like it cooler" names no cooler
            free = [run for run in free if words[run[0]].text != clause.act]
        if free:
            _mark(words, max(free, key=len), Mark.TARGET)
    for span in clause.spans(Mark.TIME):  # "at a third" is no time of day
        value = read_value(span.text)
        is_level = value.share is not None or value.unit in (Unit.PERCENT, Unit.DEGREES)
        opens = span.words[0] in GRAMMAR["at"] or span.text.casefold() in GRAMMAR["halfway"]
        if is_level and opens and len(numbers(tokens(span.text))) <= 1:
            for run in places_of(span.words, [word.text for word in words]):
                _mark(words, run, Mark.VALUE)
    if clause.act is Act.SET and {Mark.VALUE, Mark.AMOUNT}.isdisjoint(w.mark for w in words):
        figures = [
            at for at, w in enumerate(words) if w.mark is Mark.NONE and numbers(tokens(w.text))
        ]
        if len(figures) == 1:
            _mark(words, range(figures[0], figures[0] + 1), Mark.VALUE)
    if clause.act in RISING | FALLING - {Act.DIMMER}:
        _relate(words, clause)
    _count_time(words)
    _close_time(words)
    _untime(words, clause.act)
    _extend(words)
    return replace(clause, words=tuple(_bridged(words, catalogue)))


def _as_change(clause: Frame) -> Frame:
    """Read "half as bright", "double it" and "three degrees off" as moving a level."""
    words, factors = list(clause.words), QUANTITIES["factors"]
    if clause.act not in RISING | FALLING | {Act.SET, Act.OFF}:
        return clause
    said = [word.text for word in words if word.mark not in _TARGETS]
    found = [(w, factors["verbs"][w]) for w in said if w in factors["verbs"]] + [
        (word, factors["comparing"][word])
        for word, link, more in zip(said, said[1:], said[2:], strict=False)
        if word in factors["comparing"] and link in GRAMMAR["as"] and more in factors["more"]
    ]
    if found and clause.act is not Act.OFF:
        (cue, factor), levels = found[0], (Mark.VALUE, Mark.AMOUNT)
        for at, word in enumerate(words):
            if word.mark in levels or (word.text == cue and word.mark is Mark.NONE):
                words[at] = replace(word, mark=Mark.AMOUNT if word.text == cue else Mark.NONE)
        act, pool = Act.UP if factor > 1 else Act.DOWN, COMMANDS
    elif clause.act is Act.OFF and read_amount(" ".join(clause.texts(Mark.AMOUNT))).number:
        act, pool = Act.DOWN, FALLING | {Act.OFF}
    else:
        return clause
    return replace(clause, words=tuple(words)).taken_as(act, pool)


def _mark(words: list[Word], run: range, mark: Mark) -> None:
    opens = words[run[0]].opens and words[run[0]].mark is mark
    for at in run:
        words[at] = replace(words[at], mark=mark, opens=opens and at == run[0])


def _relate(words: list[Word], clause: Frame) -> None:
    """Take "raise it 20 percent" for a change. Only "to" or "at" makes a number a level."""
    said = [word.text for word in words]
    # A larger figure for the heating is more likely a set-point.
    is_in_percent = clause.act in (Act.LOUDER, Act.QUIETER, Act.BRIGHTER) or any(
        ASPECTS.get((key(word),)) in ("volume", "brightness") for word in said
    )
    for span in clause.spans(Mark.VALUE):
        value = read_value(span.text)
        is_change = len(value.numbers) == 1 and (
            value.unit is Unit.PERCENT or value.numbers[0] <= 10 or is_in_percent
        )
        for run in places_of(span.words, said) if is_change else ():
            if LISTS["reaching"].isdisjoint(said[max(run.start - 3, 0) : run.start + 1]):
                _mark(words, run, Mark.AMOUNT)


def _count_time(words: list[Word]) -> None:
    """Take into a time the "in 33" of which only "seconds" was marked."""
    for at, (before, count, unit) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        is_unit = unit.mark is Mark.TIME and unit.text in TIME_UNITS and count.mark is not Mark.TIME
        if is_unit and before.text in _TIMING and numbers(tokens(count.text)):
            _mark(words, range(at, at + 3), Mark.TIME)


def _close_time(words: list[Word]) -> None:
    """Take into a time the minutes of "6:20", and a few words left out within a condition."""
    for at, word in enumerate(words[:-1]):
        if word.mark is Mark.TIME and word.written.endswith(":") and words[at + 1].text.isdigit():
            _mark(words, range(at, at + 2), Mark.TIME)
    for at in reversed(range(len(words) - 1)):  # the "half" of "half an hour"
        is_part = words[at].text in QUANTITIES["numbers"]["parts"] and words[at].mark is Mark.NONE
        if is_part and words[at + 1].mark is Mark.TIME and has([words[at + 1].text], "indefinite"):
            _mark(words, range(at, at + 2), Mark.TIME)
    timed = [at for at, word in enumerate(words) if word.mark is Mark.TIME]
    for last, first in pairwise(timed):
        gap = words[last + 1 : first]
        rest = " ".join(w.text for w in takewhile(lambda w: w.mark is Mark.TIME, words[first:]))
        is_own = opening_of(rest) or words[first].text in _TIMING or is_a_time(rest)
        is_small = 0 < len(gap) <= _MOST_LEFT_OUT and all(w.mark is Mark.NONE for w in gap)
        if is_small and (not is_own or rest in GRAMMAR["now"]):
            _mark(words, range(last, first + 1), Mark.TIME)


def _untime(words: list[Word], act: Act) -> None:
    """Take "pause it a minute" and "mute it for a while" to mean now."""
    said, timed = [w.text for w in words], {n for n, w in enumerate(words) if w.mark is Mark.TIME}
    phrases = _PASSING["always"] + _PASSING["winding_down"] * (act in _WINDING_DOWN)
    for run, _ in occurrences(phrases, said) if timed else ():
        beside = said[max(run.start - 1, 0) : run.start] + said[run.stop : run.stop + 1]
        if timed <= set(run) and _TIMING.isdisjoint(beside):
            _mark(words, run, Mark.NONE)


def _extend(words: list[Word]) -> None:
    """Take into a target the noun of its last article, and "for the pool" or "in the attic"."""
    for at, (word, after) in enumerate(pairwise(words)):
        if word.mark in _TARGETS and word.text in GRAMMAR["definite"] and after.mark is Mark.NONE:
            _mark(words, range(at, at + 2), word.mark)
        elif word.mark in _TARGETS and word.text in GRAMMAR["definite"] and after.mark in _TARGETS:
            _mark(words, range(at, at + 2), after.mark)
    for at in range(1, len(words) - 2):
        nouns = _AFTER.get(words[at].text)
        if nouns and words[at - 1].mark in _TARGETS and words[at + 1].text in GRAMMAR["definite"]:
            tail = list(takewhile(lambda word: word.mark is Mark.NONE, words[at : at + 4]))
            if ends := [n for n, word in enumerate(tail) if n > 1 and key(word.text) in nouns]:
                _mark(words, range(at, at + ends[-1] + 1), words[at - 1].mark)


def _bridged(words: list[Word], catalogue: Catalogue) -> list[Word]:
    """Take in a word of some name that lies between two parts of a target."""
    for at, (word, after) in enumerate(pairwise(words)):  # "Ann's music"
        is_own = stem(word.text) in catalogue.own_words and stem(word.text) not in SLIGHT_KEYS
        is_owner = is_own and word.text.endswith(PATTERNS["possessive"])
        if is_owner and word.mark is Mark.NONE and after.mark is Mark.TARGET:
            _mark(words, range(at, at + 2), Mark.TARGET)
    for at in range(1, len(words) - 1):
        word, before, after = words[at], words[at - 1], words[at + 1]
        plain = word.text in LISTS["ignored"] | LISTS["joining"]
        own = not plain and word.mark is Mark.NONE and stem(word.text) in catalogue.own_words
        if own and before.mark is after.mark and before.mark in _TARGETS:
            _mark(words, range(at, at + 2), before.mark)
    return words
