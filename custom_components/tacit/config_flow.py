"""Add Tacit, and set its options."""

from typing import Any

import probatio
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT, get_agent_manager
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.const import Platform
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    EntitySelectorConfig,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    TextSelector,
)

from .bundled.tacit_core.calibration import Caution
from .bundled.tacit_core.errors import ModelError
from .bundled.tacit_core.model.bundle import INDEX
from .const import (
    CONF_CAUTION,
    CONF_CONFIRM,
    CONF_EVENT_WORDS,
    CONF_FALLBACK,
    CONF_LANGUAGE_MODEL,
    CONF_LEARNING,
    CONF_MODEL,
    DOMAIN,
)
from .limits import async_tell_limits
from .model import find_folder


def options_schema(agents: list[SelectOptionDict]) -> probatio.Schema:
    """Return the form. Home Assistant's own picker of agents would show no help text."""
    return probatio.Schema(
        {
            probatio.Required(CONF_CAUTION, default=Caution.BALANCED.value): SelectSelector(
                SelectSelectorConfig(
                    options=[level.value for level in Caution], translation_key=CONF_CAUTION
                )
            ),
            probatio.Required(CONF_LEARNING, default=True): BooleanSelector(),
            probatio.Optional(CONF_CONFIRM): BooleanSelector(),
            probatio.Optional(CONF_EVENT_WORDS): BooleanSelector(),
            probatio.Optional(CONF_FALLBACK): SelectSelector(
                SelectSelectorConfig(options=agents, custom_value=True)
            ),
            probatio.Optional(CONF_LANGUAGE_MODEL): EntitySelector(
                EntitySelectorConfig(domain="ai_task")
            ),
            probatio.Optional(CONF_MODEL): TextSelector(),
        }
    )


class TacitConfigFlow(ConfigFlow, domain=DOMAIN):
    """Sets Tacit up with no input."""

    VERSION = 1

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Create the entry, and say what limits Tacit in this home."""
        await async_tell_limits(self.hass)
        return self.async_create_entry(title="Tacit", data={})

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> "TacitOptionsFlow":
        """Return the options flow."""
        return TacitOptionsFlow()


class TacitOptionsFlow(OptionsFlowWithReload):
    """Changes the options."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show or save the options."""
        errors = {} if user_input is None else await self._async_check(user_input)
        if user_input is not None and not errors:
            # Home Assistant reloads only for a change, but the model's files may have changed.
            if user_input == self.config_entry.options and user_input.get(CONF_MODEL):
                self.hass.config_entries.async_schedule_reload(self.config_entry.entry_id)
            return self.async_create_entry(data=user_input)
        values = user_input or self.config_entry.options
        schema = self.add_suggested_values_to_schema(options_schema(self._agents()), values)
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)

    def _agents(self) -> list[SelectOptionDict]:
        names = {own.id: own.name for own in get_agent_manager(self.hass).async_get_agent_info()}
        names |= {s.entity_id: s.name for s in self.hass.states.async_all(Platform.CONVERSATION)}
        return [SelectOptionDict(value=k, label=v) for k, v in names.items() if self._suits(k)]

    def _suits(self, agent_id: str) -> bool:
        """Refuse Tacit, and the built-in agent, which ignores words such as "don't"."""
        own = er.async_entries_for_config_entry(er.async_get(self.hass), self.config_entry.entry_id)
        return agent_id not in (HOME_ASSISTANT_AGENT, *(entry.entity_id for entry in own))

    async def _async_check(self, options: dict[str, Any]) -> dict[str, str]:
        hass, run, errors = self.hass, self.hass.async_add_executor_job, {}
        if not self._suits(options.get(CONF_FALLBACK, "")):
            errors[CONF_FALLBACK] = "unsuitable_agent"
        if typed := options.get(CONF_MODEL, "").strip():
            try:
                folder = await run(find_folder, hass.config.config_dir, typed)
            except ModelError:
                errors[CONF_MODEL] = "outside_config"
            else:
                if not await run((folder / INDEX).is_file):
                    errors[CONF_MODEL] = "no_model"
        return errors
