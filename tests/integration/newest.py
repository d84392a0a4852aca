"""Load before Home Assistant's test plugin, which is made for an older release: `-p`."""

# Since 2026.12 Home Assistant must be imported before httpx, which the plugin imports first.
from homeassistant.components import logger
from homeassistant.components.logger.helpers import _clear_logger_overwrites

logger._clear_logger_overwrites = _clear_logger_overwrites  # where the plugin looks for it
