"""Have players play together, apart, or one in place of another."""

from ...capabilities.actions import Action, Call, Setting
from ...dialogue.plans import Plan
from ...entities import Ability, Device
from ...errors import DeclinedError
from ...frames import Act, Frame, Mark
from ...messages import say
from ...resolve.context import Context
from ...resolve.selection import Criteria, Fit, select
from ...resolve.targets import targets
from .steps import gated


def regroup(clause: Frame, context: Context) -> Plan:
    """Join the players that a clause names to what is playing, or take them out of it."""
    named = _named(clause, Mark.TARGET, context)
    if clause.act is Act.UNGROUP:
        leaving = [player for player in named or _players(context) if player.grouped[1:]]
        if not leaving:
            raise DeclinedError(say("not_grouped"))
        steps = [Action(p, Setting.RUN, (Call("unjoin"),), "ungroup") for p in leaving]
        return gated(steps, clause, context, asks=not named and len(leaving) > 2)
    source = _source(clause, named, context)
    if not (joining := [p for p in named if p is not source and p.entity_id not in source.grouped]):
        raise DeclinedError(say("grouped_already" if named else "no_target"))
    if unable := [p for p in (source, *joining) if Ability.GROUP not in p.can]:
        raise DeclinedError(say("cannot", devices=unable))
    if barred := [p for p in (source, *joining) if not p.permitted]:
        raise DeclinedError(say("forbidden", devices=barred))
    members = dict.fromkeys([*source.grouped, *(player.entity_id for player in joining)])
    calls = [Call("join", {"group_members": [e for e in members if e != source.entity_id]})]
    calls += [Call("unjoin")] * (clause.act is Act.TRANSFER)
    step = Action(source, Setting.RUN, tuple(calls), clause.act, (say("option", it=joining),))
    return gated([step], clause, context)


def _players(context: Context) -> list[Device]:
    entries = context.catalogue.at(context.catalogue.perhaps(["media_player"]))
    return [entry.device for entry in entries if entry.device.domain == "media_player"]


def _named(clause: Frame, mark: Mark, context: Context) -> list[Device]:
    """Return the players that some targets name: of a room, those that can be grouped."""

    def fit(device: Device) -> Fit:
        if device.domain != "media_player":
            return Fit.CANNOT
        return Fit.SUITS if Ability.GROUP in device.can else Fit.GUESS

    found = list[Device]()
    for attempts in targets(clause, mark, context.catalogue):
        if (reference := attempts[0]).is_bare:
            continue
        selection = select(reference, context.catalogue, Criteria(fit, context.speaker))
        best = max(map(fit, selection.devices), default=Fit.CANNOT)
        if selection.doubtful or best is Fit.CANNOT:
            raise DeclinedError(say("no_exception", words=reference.said))
        able = [device for device in selection.devices if fit(device) is best]
        speakers = [device for device in able if device.device_class != "tv"]
        found += speakers or able
    return list(dict.fromkeys(found))


def _source(clause: Frame, named: list[Device], context: Context) -> Device:
    """Return the player whose music is meant: a named one, this room's, or the only one."""
    playing = [player for player in _players(context) if player.state == "playing"]
    playing = [p for p in playing if Ability.GROUP in p.can] or playing
    here = [p for p in playing if context.survey.room_of.get(p) is context.speaker]
    among = [player for player in named if player in playing] if named[1:] else []
    pool = (
        _named(clause, Mark.EXCEPT, context)
        or among
        or [p for p in here if p not in named]
        or playing
    )
    leaders = {player.grouped[0] if player.grouped else player.entity_id for player in pool}
    if len(leaders) != 1:
        raise DeclinedError(say("which_source" if pool else "nothing_playing"))
    return next((player for player in pool if player.entity_id in leaders), pool[0])
