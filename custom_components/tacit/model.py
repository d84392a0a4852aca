"""Load the household's own model from the config folder, or else the shipped one."""

from functools import partial
from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CoreState, HomeAssistant
from homeassistant.exceptions import ConfigEntryError

from .bundled.tacit_core.errors import ModelError
from .bundled.tacit_core.messages import say
from .bundled.tacit_core.model.bundle import FILES, INDEX
from .bundled.tacit_core.model.runtime import LazyModel, Model
from .const import CONF_MODEL, DOMAIN
from .notices import Notice, async_set_notice


def find_folder(config_dir: str, typed: str) -> Path:
    """Return the folder that was typed, if neither it nor a link in it leaves the config folder."""
    root = Path(config_dir).resolve()
    path = root / typed.strip().strip("\"'").replace("\\", "/")
    folder = path.parent if path.name == INDEX else path
    try:
        inside = all((folder / name).resolve().is_relative_to(root) for name in (INDEX, *FILES))
    except ValueError:  # no path holds such a character
        inside = False
    if not inside:
        raise ModelError(say("model_outside", typed=typed, root=root))
    return folder.resolve()


async def async_load_model(hass: HomeAssistant, entry: ConfigEntry) -> Model:
    """Return the model to serve. A repair notice stands while the chosen one is refused."""
    try:
        model, fault = await _async_load_own(hass, entry), ""
    except ModelError as error:
        model, fault = None, str(error)
    async_set_notice(hass, Notice.MODEL_REFUSED, fault)
    if model is not None:
        return model
    if hass.state is CoreState.not_running:  # the start need not wait, and the warm-up loads it
        return LazyModel()
    try:
        return await hass.async_add_executor_job(partial(Model.load, lean=True))
    except ModelError as error:
        raise ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key="damaged_model",
            translation_placeholders={"reason": str(error)},
        ) from error


async def _async_load_own(hass: HomeAssistant, entry: ConfigEntry) -> Model | None:
    if not (typed := entry.options.get(CONF_MODEL, "").strip()):
        return None
    folder = await hass.async_add_executor_job(find_folder, hass.config.config_dir, typed)
    return await hass.async_add_executor_job(partial(Model.load, folder, lean=True))
