"""Keep what is remembered with its devices when their entity ids change."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..capabilities.actions import Action
from ..entities import Device
from .state import DialogueState, LastPlan


def followed(
    dialogue: DialogueState, devices: Mapping[str, Device], voices: Sequence[Device]
) -> DialogueState:
    """Return a state under the present ids, so that "undo" sets no device that took an old one.

    `voices` are the agent and the satellites, which take steps but are in no survey.
    """
    known = {voice.registry_id for voice in voices}
    served = dialogue.served
    strayed = [
        device
        for done in filter(None, (dialogue.done, served.done if served else None))
        for device in _devices(done)
        if device.registry_id
        and device.registry_id not in known
        and device.registry_id != getattr(devices.get(device.entity_id), "registry_id", None)
    ]
    if not strayed:
        return dialogue
    present = {device.registry_id: entity_id for entity_id, device in devices.items()}
    # One that has gone keeps its domain, under an id that no entity can have.
    ids = {d.entity_id: present.get(d.registry_id, f"{d.entity_id}?") for d in strayed}
    subject = dialogue.subject
    return replace(
        dialogue,
        done=dialogue.done and _moved(dialogue.done, ids),
        served=served and replace(served, done=_moved(served.done, ids)),
        subject=subject and replace(subject, entity_ids=_renamed(subject.entity_ids, ids)),
    )


def _devices(done: LastPlan) -> Iterator[Device]:
    yield from (step.action.device for step in done.steps)
    yield from (later.action.device for later in done.later)
    yield from done.members.values()


def _moved(done: LastPlan, ids: Mapping[str, str]) -> LastPlan:
    def device(old: Device) -> Device:
        members = old.members and _renamed(old.members, ids)
        return replace(old, entity_id=ids.get(old.entity_id, old.entity_id), members=members)

    def action(old: Action) -> Action:
        return replace(old, device=device(old.device))

    return replace(
        done,
        steps=tuple(replace(step, action=action(step.action)) for step in done.steps),
        later=tuple(replace(later, action=action(later.action)) for later in done.later),
        members={new.entity_id: new for new in map(device, done.members.values())},
    )


def _renamed(entity_ids: tuple[str, ...], ids: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(ids.get(entity_id, entity_id) for entity_id in entity_ids)
