"""Make cases of the device commands in the `dev` part of a file of MASSIVE, such as de-DE.jsonl."""

from pathlib import Path
from typing import Any

from tacit_core.errors import TacitError
from tacit_core.locale import language_of
from tacit_harness.documents import parse
from tacit_training.corpus.public import massive_rows

_WANTED = Path(__file__).parent / "sets" / "massive.yaml"


def massive_cases(path: Path) -> list[dict[str, Any]]:
    """Return the cases as a file would have them."""
    if (language := language_of(path.stem)) is None:
        raise TacitError(f"{path} is not named for one of Tacit's languages, as de-DE.jsonl is.")
    given: Any = parse(_WANTED.read_bytes())
    cases = []
    for row in massive_rows(path, "dev"):
        is_timed = any(f"[{slot} :" in row["annot_utt"] for slot in given["timed"])
        if is_timed or (wanted := given["intents"].get(row["intent"])) is None:
            continue
        entities = [own for own in given["home"]["entities"] if own.startswith(wanted["of"])]
        cases.append(
            {
                "id": f"{language}-{row['id']}",
                "kind": row["intent"],
                "language": language,
                "home": given["home"],
                "satellite": given["satellite"],
                "setup": dict.fromkeys(entities if "from" in wanted else (), wanted.get("from")),
                "turns": [{"say": row["text"], "any": dict.fromkeys(entities, wanted["to"])}],
            }
        )
    return cases
