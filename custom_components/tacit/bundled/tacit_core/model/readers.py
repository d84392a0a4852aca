"""The model that reads each language. One is loaded only when its language is first heard."""

from pathlib import Path
from threading import RLock
from weakref import WeakValueDictionary

from ..locale import READ
from .bundle import SHIPPED, SHIPPED_LANGUAGES
from .runtime import Model

_SHIPPED = WeakValueDictionary[Path, Model]()  # shared for as long as some agent has them


class Readers:
    """A chosen model for its own languages, and the shipped ones for the rest."""

    def __init__(self, chosen: Model) -> None:
        self._chosen, self._lock = chosen, RLock()
        self._readers: dict[str, Model] = {}
        self._held: list[Model] = []

    def of(self, language: str) -> Model:
        """Return the model for one of Tacit's languages."""
        if (known := self._readers.get(language)) is not None:
            return known
        with self._lock:
            model = self._chosen
            if language not in model.bundle.languages:
                folder = SHIPPED if language == READ else SHIPPED_LANGUAGES
                model = _SHIPPED.get(folder) or _SHIPPED.setdefault(folder, Model.load(folder))
                self._held.append(model)
            own = model if language == READ else model.in_language(language, self.of(READ))
            return self._readers.setdefault(language, own)
