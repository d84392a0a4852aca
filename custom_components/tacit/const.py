"""Constants of the Tacit integration."""

DOMAIN = "tacit"
CONF_CAUTION = "caution"
