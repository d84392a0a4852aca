"""Turn the words of an action into a step that suits any home."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tacit_core.capabilities.actions import Setting
from tacit_core.frames import COMMANDS, Mark
from tacit_core.home.kinds import KINDS
from tacit_core.home.naming import UNKNOWN
from tacit_core.home.rooms import find_mention
from tacit_core.model.runtime import Model
from tacit_core.text import read_table, words
from tacit_core.understand.reader import read

from ..corpus.homes import settings_of
from ..corpus.situations import Rule, purpose_rule
from ..corpus.texts import Corpus

_TABLE = read_table(Path(__file__).with_name("settings.toml"))
_LIKELY = 0.5
_EVERY = frozenset({"all", "every"})
_ROOM_LIGHTS = tuple(KINDS["groups"]["room_lights"])


def own_name(meaning: object) -> str:
    """Return a name for a need or a situation, which holds none of the user's words."""
    return f"own_{hashlib.sha256(repr(meaning).encode()).hexdigest()[:8]}"


class StepReader:
    """Reads "bathroom light: soft" and "turn on the kettle", with a trained model."""

    def __init__(self, model: Model, corpus: Corpus) -> None:
        self._model = model
        self._kinds = list(corpus.device_names)
        self._settings = {kind: settings_of(kind) for kind in self._kinds}
        self._plug_words = {word for name in corpus.device_names[UNKNOWN] for word in words(name)}

    def rules(self, action: str) -> list[Rule]:
        """Return an action's steps, or raise ValueError with what is unclear."""
        device, colon, setting = action.rpartition(":")
        pairs = [(device, setting)] if colon else self._commands(action)
        return [self._rule(*pair) for pair in pairs]

    def _commands(self, action: str) -> Iterator[tuple[str, str]]:
        for clause in read(self._model, action):
            targets = clause.texts(Mark.TARGET)
            qualified = clause.spans(Mark.TIME) or clause.spans(Mark.EXCEPT)
            if clause.act not in COMMANDS or not targets or qualified:
                raise ValueError('write it as "device: setting", such as "kitchen light: off"')
            yield from ((t, next(iter(clause.texts(Mark.VALUE)), clause.act)) for t in targets)

    def _rule(self, device: str, setting: str) -> Rule:
        domain, dot, rest = device.strip().lower().partition(".")
        is_entity_id = dot and domain in KINDS["domains"]
        name = [word for word in words(rest if is_entity_id else device) if word != "the"]
        kinds = [k for k in self._kinds if not is_entity_id or k in KINDS["domains"][domain]]
        suited = [kind for kind in kinds if self._setting(kind, words(setting))]
        if not suited:
            raise ValueError(f"its setting must be one of {', '.join(self._all(kinds))}")
        odds = self._model.device_kinds(" ".join(w for w in name if w not in _EVERY), kinds)
        kind = max(suited, key=odds.__getitem__)
        if (likeliest := max(kinds, key=odds.__getitem__)) not in (*suited, UNKNOWN):
            known = ", ".join(self._all([likeliest]))
            raise ValueError(f"the settings of a {likeliest.replace('_', ' ')} are {known}")
        if kind == UNKNOWN or odds[kind] < _LIKELY:
            return self._by_purpose(name, self._setting(UNKNOWN, words(setting)))
        room = find_mention(" ".join(name), ())
        several = name[-1].endswith("s") or not _EVERY.isdisjoint(name)
        rule = Rule(
            need="",
            kinds=_ROOM_LIGHTS if kind == "ceiling_light" else (kind,),
            settings=(self._setting(kind, words(setting)),),
            where=_where(name, room.kind if room else None, kind),
            pick="all" if several else "first" if room else "one",
        )
        return replace(rule, need=own_name((rule.kinds, rule.settings, rule.where, rule.pick)))

    def _by_purpose(self, name: Sequence[str], setting: str) -> Rule:
        """Return the step for a device of no known kind, which is then a new type."""
        if not any(word.isalpha() and word not in self._plug_words for word in name):
            raise ValueError("Tacit cannot tell what kind of device that is. Use a common word")
        if not setting:
            raise ValueError("its setting must be on or off")
        return purpose_rule(" ".join(name), starts=setting == Setting.ON)

    def _setting(self, kind: str, said: Sequence[str]) -> str:
        """Return the setting that some words mean for a kind of device, or nothing."""
        word, levels = "_".join(said), _TABLE["levels"]
        meant = _TABLE["settings"].get(word.removeprefix("turn_"), [word.removeprefix("turn_")])
        if said and said[0].isdecimal() and Setting.DIM in self._settings[kind]:
            nearest = min(levels, key=lambda level: abs(levels[level] - int(said[0])))
            meant = [nearest if int(said[0]) else Setting.OFF] * (int(said[0]) <= 100)
        return next((str(setting) for setting in meant if setting in self._settings[kind]), "")

    def _all(self, kinds: Sequence[str]) -> list[str]:
        return [s for s in Setting if any(s in self._settings[kind] for kind in kinds)]


def _where(name: Sequence[str], room: str | None, kind: str) -> str | tuple[str, ...]:
    if room:
        return (room,)
    if not _EVERY.isdisjoint(name):
        return "home"
    return "room" if kind in ("ceiling_light", "blind") else "nearest"
