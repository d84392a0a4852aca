"""Constants of the Tacit integration."""

DOMAIN = "tacit"
CONF_CAUTION = "caution"
CONF_CONFIRM = "confirm_sensitive"
CONF_FALLBACK = "fallback_agent"
CONF_LANGUAGE_MODEL = "language_model"
CONF_LEARNING = "learning"
CONF_MODEL = "model_folder"
