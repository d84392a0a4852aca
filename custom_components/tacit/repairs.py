"""Try a refused model again."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .notices import Notice


class RetryModelFlow(RepairsFlow):
    """Reloads Tacit, and ends only once the model is accepted."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Start at the only step."""
        return await self.async_step_retry()

    async def async_step_retry(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show why the model was refused, or load it again."""
        if user_input is not None:
            for entry in self.hass.config_entries.async_entries(DOMAIN):
                await self.hass.config_entries.async_reload(entry.entry_id)
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, Notice.MODEL_REFUSED)
        if issue is None:
            return self.async_create_entry(data={})
        return self.async_show_form(
            step_id="retry",
            data_schema=probatio.Schema({}),
            errors=None if user_input is None else {"base": "still_refused"},
            description_placeholders=issue.translation_placeholders,
        )


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    """Return the flow of the one notice that has one."""
    return RetryModelFlow()
