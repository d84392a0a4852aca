"""Give a script the value of its field."""

from ..entities import Device
from ..frames import Value
from ..messages import Quantity
from .actions import Action, Call, Setting
from .contract import Capability, Order


def lacking(action: Action) -> list[str]:
    """Return the fields that a script requires, and that an action which runs it does not give."""
    is_bare = action.calls == (Call("turn_on"),)
    return [key for key, required in action.device.fields.items() if required and is_bare]


def _set(device: Device, order: Order, value: Value) -> Action | None:
    """Return running it with a value, if only one field could be meant."""
    fields = [key for key, required in device.fields.items() if required] or list(device.fields)
    if len(fields) != 1 or len(order.values) != 1 or value.numbers[1:]:
        return None
    given: float | str = value.numbers[0] if value.numbers else value.name
    if isinstance(given, float) and given.is_integer():
        given = int(given)
    call = Call("turn_on", {"variables": {fields[0]: given}})
    said = given if isinstance(given, str) else Quantity(given)
    return Action(device, Setting.RUN, (call,), "run_with", (said,))


SCRIPT = Capability(set=_set)
