"""Survey a home again and again, redoing only what its changes touch."""

from threading import Lock

from ..entities import Daypart, Home
from .layout import same_layout
from .naming import Description, Identity, Namer, name_lazily
from .survey import Survey

_MOST_LAYOUTS = 3  # users with other permissions see other homes
_MOST_KNOWN = 50_000


class Surveyor:
    """Keeps the latest surveys. No survey ever changes, so any thread may go on reading one."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._namer: Namer | None = None
        self._recent: list[Survey] = []
        self._known: dict[Description, Identity] = {}

    def survey(self, home: Home, namer: Namer, daypart: Daypart) -> Survey:
        """Return what `Survey(home, name_home(home, namer), daypart)` would."""
        with self._lock:
            if namer is not self._namer or len(self._known) > _MOST_KNOWN:
                self._namer, self._recent, self._known = namer, [], {}
            earlier = next((s for s in self._recent if same_layout(s.home, home)), None)
            if earlier and earlier.home is home and earlier.daypart is daypart:
                return earlier
            naming = earlier.naming if earlier else name_lazily(home, namer, self._known)
            survey = Survey(home, naming, daypart, earlier)
            self._recent = [survey, *(s for s in self._recent if s is not earlier)][:_MOST_LAYOUTS]
            return survey
