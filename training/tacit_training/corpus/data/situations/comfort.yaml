# Model-written and model-labelled.
cold:
  about: "feels cold"
  rooms: [here]
  do: [warm_up, fan_off]
  may: [windows_close]

house_cold:
  about: "the whole house is cold"
  do: [home_warmer]

cold_feet:
  about: "the floor or their feet are cold"
  rooms: [here]
  do: [floor_warm]

hot:
  about: "feels hot"
  rooms: [here]
  do: [cool_down, heater_off, blinds_close_if_sunny]
  may: [heating_down, fan_on]

house_hot:
  about: "the whole house is too hot"
  do: [home_cooler]
  may: [home_blinds_close]

heating_too_high:
  about: "the heating or radiator is overdoing it"
  rooms: [here]
  do: [heating_down, heater_off]

cooling_too_strong:
  about: "the air conditioning is overdoing it"
  rooms: [here]
  do: [cooling_less]
  may: [fan_off]

after_exercise:
  about: "is sweaty or overheated after exertion"
  rooms: [here]
  do: [fan_high]
  may: [cool_down]

breeze:
  about: "wants a breeze or moving air"
  rooms: [here]
  do: [fan_on]
  may: [window_open]

draught:
  about: "there is a draught, air is blowing on them"
  rooms: [here]
  do: [fan_off, windows_close]

fan_noise:
  about: "a fan is too loud or too strong"
  rooms: [here]
  do: [fan_less]
  may: [any_fan_off]

stuffy:
  about: "the air is stuffy or stale"
  rooms: [here]
  do: [air_out]
  may: [freshen, fan_on]

bad_smell:
  about: "a room smells bad"
  rooms: [here]
  do: [freshen]
  may: [scent, purify, air_out]

nice_smell:
  about: "wants the room to smell nice"
  rooms: [here]
  do: [scent]

strong_scent:
  about: "the diffuser's scent is too much"
  do: [scent_off]

allergy:
  about: "is sneezing from pollen, dust or pets"
  rooms: [here]
  do: [purify]
  may: [windows_close]

smog:
  about: "smoke or pollution is coming in from outdoors"
  rooms: [here]
  do: [home_windows_close, purify]

dry_air:
  about: "the air is dry: throat, skin, lips, static"
  rooms: [here]
  do: [humidify]

damp:
  about: "the air is damp, muggy or mouldy; condensation"
  rooms: [here]
  do: [dry_air, humidifier_off]

congested:
  about: "has a blocked nose or a cough"
  rooms: [here, bedroom]
  do: [humidify]
  may: [purify]

unwell:
  about: "feels ill and shivery, needs to rest"
  rooms: [here, bedroom]
  do: [warm_up, lights_soft]
  may: [blinds_close, sound_down]

headache:
  about: "has a headache, migraine or hangover"
  rooms: [here]
  do: [lights_dim, blinds_close, sound_down]
  may: [lights_off, room_pause, less_light]

stressed:
  about: "is stressed, anxious or overwhelmed"
  rooms: [here, living]
  do: [lights_soft, lamp_soft]
  may: [sound_down, scent, music_play]

tired:
  about: "is exhausted after a long day"
  rooms: [here, living]
  do: [lights_soft, lamp_soft]
  may: [sound_down, blinds_close_late]

drowsy:
  about: "is drowsy but must stay awake and alert"
  rooms: [here]
  do: [light_bright]
  may: [cool_tone, blinds_open_by_day, coffee, all_bright]

gloomy:
  about: "feels low and wants the place more cheerful"
  rooms: [here, living]
  do: [blinds_open_by_day, more_light]
  may: [music_play]

insects:
  about: "mosquitoes or flies are a nuisance"
  rooms: [here]
  do: [bugs_off]
  may: [windows_close]
