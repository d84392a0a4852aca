"""Sort a clause's marked words into targets, sharing out what was said only once."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..entities import Device
from ..errors import SentenceError
from ..frames import Frame, Mark, Span
from ..locale import GRAMMAR, NOUNS, PATTERNS
from ..messages import say
from ..spelling import places_of, stem, stems
from ..understand.cues import has
from ..understand.nouns import LISTS
from .catalogue import Catalogue
from .matching import explaining
from .references import Reference, read_reference
from .selection import Criteria, Fit, select

MOST_TARGETS = 20

# The ways to read one target, most likely first.
Attempts = list[Reference]


def targets(
    clause: Frame, mark: Mark, catalogue: Catalogue, things: str = "", place: str = ""
) -> list[Attempts]:
    """Return each target of a clause. `things` and `place` are what an earlier one said."""
    spans = clause.spans(mark)
    if (
        sum(
            1 + span.text.count(",") + sum(w in GRAMMAR["and"] for w in span.words)
            for span in spans
        )
        > MOST_TARGETS
    ):
        raise SentenceError(say("too_many_targets", most=MOST_TARGETS))
    texts, stray = _conjuncts(spans, catalogue)
    references = [_widened(read_reference(text, catalogue), catalogue) for text in texts]
    earlier = [read_reference(text, catalogue) for text in (things, place) if text]
    found = [_attempts(references, at, earlier, catalogue) for at in range(len(references))]
    return [
        [replace(r, far_fetched=r.far_fetched or stray, said=clause.quote(r.text)) for r in tries]
        for tries in found
    ]


def chosen_among(clause: Frame, devices: Sequence[Device], catalogue: Catalogue) -> list[Device]:
    """Return those of some devices that a clause names, or else all, less its exceptions."""
    named = named_among(clause, Mark.TARGET, devices, catalogue)
    excepted = named_among(clause, Mark.EXCEPT, devices, catalogue) or ()
    return [device for device in (devices if named is None else named) if device not in excepted]


def named_among(
    clause: Frame, mark: Mark, devices: Sequence[Device], catalogue: Catalogue
) -> list[Device] | None:
    """Return those of some devices that the words with a mark name. None if they name nothing."""
    references = [attempts[-1] for attempts in targets(clause, mark, catalogue)]
    references = [reference for reference in references if reference.needed]
    pool = set(devices)
    criteria = Criteria(lambda device: Fit.SUITS if device in pool else Fit.CANNOT, None)
    found = {device for r in references for device in select(r, catalogue, criteria).devices}
    return [device for device in devices if device in found] if references else None


def _widened(reference: Reference, catalogue: Catalogue) -> Reference:
    """Take "die Küchenlampe" for the light of a kitchen that has no lamp."""
    if not catalogue.is_glossed or NOUNS["wider"].keys().isdisjoint(reference.words):
        return reference
    wider = " ".join(NOUNS["wider"].get(word, word) for word in reference.words)
    return reference if explaining(reference, catalogue) else read_reference(wider, catalogue)


def _conjuncts(spans: Sequence[Span], catalogue: Catalogue) -> tuple[list[str], bool]:
    """Join "the lamp ... in the den", and part "the lamp and the fan".

    Also return whether two targets have nothing to join them, so that one may be a mere mention.
    """
    texts: list[str] = []
    stray = False
    for span in spans:
        if texts and LISTS["pronouns"].issuperset(span.words):  # "the lamp is on, turn it off"
            continue
        first, *rest = _parts(span, catalogue)
        close = all(word in LISTS["ignored"] for word in span.joint)
        link = (
            [word for word in span.joint if word in LISTS["beside"].union(GRAMMAR["for"])][:1]
            if close
            else []
        )
        if span.joint and not link and span.words[0] not in LISTS["prepositions"]:
            link = GRAMMAR["in"][:1]
        together = " ".join([*texts[-1:], *link, first])
        joined = _is_joined(span) or (span.after_comma and not span.joint and len(spans) > 2)
        if texts and not joined and _is_one(texts[-1], first, together, span.joint, catalogue):
            texts[-1] = together
        else:
            corrects = not LISTS["correcting"].isdisjoint(span.joint)
            stray |= bool(texts) and (corrects or not (joined or close))
            texts.append(first)
        texts += rest
    return texts, stray


def _is_joined(span: Span) -> bool:
    """Return whether "and" or the like comes before a span. The "too" of "too bright" does not."""
    small = (LISTS["joining"] | LISTS["ignored"]).issuperset(span.joint)
    return has(span.joint, "and") or (small and not LISTS["joining"].isdisjoint(span.joint))


def _is_one(
    first: str, second: str, together: str, joint: Sequence[str], catalogue: Catalogue
) -> bool:
    """Return whether two spans with no "and" between them describe one target."""
    one, other, both = (read_reference(text, catalogue) for text in (first, second, together))
    if one.head_nouns and other.head_nouns and not LISTS["ignored"].issuperset(joint):
        return False
    if explaining(both, catalogue):
        return True
    if not (joint or one.places) and second.partition(" ")[0] in LISTS["prepositions"]:
        return True  # "in the cellar" says where, though the home has none
    if one.things and other.things:
        return (
            bool(joint)
            and set(joint) <= LISTS["ignored"]
            and not (one.head_nouns and other.head_nouns)
        )
    return bool(joint) or not (one.places and other.places)


def _parts(span: Span, catalogue: Catalogue) -> list[str]:
    """Split at "and" and at commas, unless a name in this home has one there."""
    if has(catalogue.own_words, "and") and has(span.words, "and"):
        said = [stem(word) for word in span.words]
        names = [
            name for entry in catalogue.entries for name in (*entry.device.names, entry.room.name)
        ]
        if any(has(stems(name), "and") and any(places_of(stems(name), said)) for name in names):
            return [span.text]
    parts = re.split(
        PATTERNS["between_targets"], re.sub(PATTERNS["each_and"], " ", f" {span.text} ")
    )
    return [part.strip() for part in parts if part.strip()] or [span.text]


def _attempts(
    references: Sequence[Reference], at: int, earlier: Sequence[Reference], catalogue: Catalogue
) -> Attempts:
    own, before = references[at], [*reversed(references[:at])]
    others = [*references[at + 1 :], *before, *earlier]
    texts = [own.text]
    if (donor := next((o for o in others if o.things), None)) and donor.head is not None:
        if not own.things and not own.has("anything") and (not own.is_bare or donor in earlier):
            # "the kitchen and hall lights"
            noun = donor.words_at([n for run, _ in donor.nouns[:1] for n in run] or [donor.head])
            texts[:0] = [f"{own.text} {donor.words_at(donor.things)}", f"{own.text} {noun}"]
            texts = texts[1:2] if own.has("other") else texts[:2] if donor in earlier else texts
        elif own.things and not own.head_nouns and donor not in before:
            shared = f"{own.text} {donor.words[donor.head]}"  # "the front and back doors"
            exists = explaining(read_reference(shared, catalogue), catalogue)
            texts[:0] = [shared] if exists or not explaining(own, catalogue) else []
    place = next((other.place_words for other in others if other.place_words), "")
    if (
        place
        and not (own.places or own.here or own.whole_home or own.has("every"))
        and (own.things or (len(texts) == 1 and texts[0] != own.text))
    ):
        texts[:0] = [PATTERNS["in_place"].format(text, place) for text in texts]
    return [
        own if t == own.text else replace(read_reference(t, catalogue), text=own.text)
        for t in texts
    ]
