"""Answer "say that again", "tell me the rest" and "what can you do?"."""

from ...dialogue.plans import Ending, Plan, saying
from ...entities import Ability
from ...frames import Act, Frame
from ...messages import Message, Omitted, say
from ...resolve.context import Context

# What a device must be or do for each example to work in a home.
_EXAMPLES = {
    "example_light": ("light", Ability.BRIGHTNESS),
    "example_climate": ("climate", Ability.TEMPERATURE),
    "example_cover": ("cover", Ability.CLOSE),
    "example_player": ("media_player", Ability.PAUSE),
    "example_lock": ("lock", None),
    "example_list": ("todo", None),
}
_MOST_EXAMPLES = 4


def repeat(clause: Frame, context: Context) -> Plan:
    """Say the last reply again, or what its lists left out. An open question stays open."""
    dialogue = context.dialogue
    told = dialogue.told
    if clause.act is Act.REST:
        asked = (
            (dialogue.asked.question.message,) if dialogue.asked and dialogue.asked.question else ()
        )
        told = (say("option", it=Omitted((*told, *asked))),)
    if dialogue.asked:
        return dialogue.asked.asked_again(*told)
    remarks = told or (say("nothing_said"),)
    return saying(*remarks, ending=Ending.ANSWERED, repeats=True, listed=dialogue.listed)


def help_with(_: Frame, context: Context) -> Plan:
    """Say what can be asked."""
    if not (examples := examples_in(context)):
        return saying(say("nothing_exposed"), ending=Ending.ANSWERED)
    return saying(say("help", examples=examples[:_MOST_EXAMPLES]), ending=Ending.ANSWERED)


def examples_in(context: Context) -> list[Message]:
    """Return things to say about this home's devices, and first those of the speaker's room."""
    entries = sorted(context.catalogue.entries, key=lambda entry: entry.room is not context.speaker)
    devices = [e.device for e in entries if e.device.permitted and e.device.available]
    devices = [d for d in devices if d.domain != "media_player" or d.state == "playing"]
    examples = []
    for key, (domain, ability) in _EXAMPLES.items():
        able = (d for d in devices if d.domain == domain and (ability is None or ability in d.can))
        if device := next(able, None):
            examples.append(say(key, it=device))
    return examples
