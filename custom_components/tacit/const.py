"""Constants of the Tacit integration."""

DOMAIN = "tacit"
CONF_CAUTION = "caution"
CONF_CONFIRM = "confirm_sensitive"
CONF_EVENT_WORDS = "words_in_events"
CONF_FALLBACK = "fallback_agent"
CONF_LANGUAGE_MODEL = "language_model"
CONF_LEARNING = "learning"
CONF_MODEL = "model_folder"

OPTION_KIND = "kind"  # in the entity registry, under Tacit's domain
SIGNAL_SCHEDULE, SIGNAL_TURN = f"{DOMAIN}_schedule_changed", f"{DOMAIN}_turn_ended"

SATELLITE = "assist_satellite"  # a domain
