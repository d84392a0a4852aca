"""The model that reads each language. One is loaded only when its language is first heard."""

from pathlib import Path
from threading import RLock
from weakref import WeakValueDictionary

from ..locale import READ
from .bundle import SHIPPED, SHIPPED_LANGUAGES
from .numpy_backend import NumpyBackend
from .runtime import Model

_SHIPPED = WeakValueDictionary[tuple[Path, bool], Model]()  # for as long as some agent has them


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
                lean = isinstance(model.backend, NumpyBackend)
                model = _SHIPPED.get((folder, lean)) or Model.load(folder, lean, model.bundle)
                _SHIPPED[folder, lean] = model
                self._held.append(model)
            own = model if language == READ else model.in_language(language, self.of(READ))
            return self._readers.setdefault(language, own)
