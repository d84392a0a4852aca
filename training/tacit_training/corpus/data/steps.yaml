# The needs that goals are made of, and the steps that serve each. docs/training.md explains each key.
groups:
  lights: [ceiling_light, lamp, desk_lamp, bedside_lamp, task_light, mirror_light, accent_light, outdoor_light]
  main_lights: [ceiling_light, outdoor_light, lamp, task_light, desk_lamp, bedside_lamp, mirror_light]
  any_light: [ceiling_light, outdoor_light, lamp, task_light, desk_lamp, bedside_lamp, mirror_light, accent_light, night_light, festive_light]
  lamps: [lamp, bedside_lamp, accent_light, mirror_light, desk_lamp, ceiling_light, outdoor_light]
  heating: [radiator, floor_heating, thermostat, heater, air_conditioner]
  players: [tv, speaker]

# Settings so close that taking one for another on the right device is not a false action.
near:
  - [glow, dim, soft, down]
  - ["on", bright, up, high]
  - ["on", soft]
  - ["on", low]
  - ["on", play]
  - [pause, mute, "off"]
  - [cooler, eco]

# For goals/: the needs that stand for others, and the rooms of each place, by preference.
joined:
  soft_light: [lights_soft, lamp_soft]
  low_light: [lights_dim, lamp_dim]
  quiet: [room_pause]
  sound_up: [tv_up]
places:
  here: [here]
  kitchen: [kitchen]
  dining: [dining, kitchen, living, here]
  living: [living, here]
  bedroom: [bedroom, guest, kids, here]
  kids: [kids, nursery]
  nursery: [nursery, kids]
  guest: [guest, bedroom, here]
  bathroom: [bathroom, toilet]
  office: [office, here]
  hall: [hall, living, here]
  utility: [utility, here]
  garage: [garage, workshop, here]
  storage: [storage, garage, utility]
  garden: [garden, porch]

# Just after a plan that set one of these dials, a goal with such a need is a correction of it.
complaints:
  light: [more_light, less_light, warm_tone, cool_tone]
  sound: [sound_down, tv_down, music_down, tv_up, music_up]
  heat: [warm_up, cool_down, heating_down, cooling_less, home_warmer, home_cooler]
  fan: [fan_less, fan_off]

steps:
  # Light
  light_on: {kinds: [any_light], set: ["on"], pick: first}
  light_bright: {kinds: [main_lights, accent_light], set: [bright], pick: first}
  more_light: {kinds: [lights], set: [up], else: any_light_on}
  any_light_on: {kinds: [any_light], set: ["on"], pick: first, is: "off"}
  all_bright: {kinds: [main_lights], set: [bright]}
  less_light: {kinds: [lights], set: [down], else: main_off}
  main_off: {kinds: [main_lights], set: ["off"], pick: first, is: "on"}
  lights_off: {kinds: [lights], set: ["off"]}
  lights_dim: {kinds: [lights], set: [dim], is: "on"}
  film_light: {kinds: [lights], set: [dim], is: "on", else: ceiling_off}
  ceiling_off: {kinds: [ceiling_light], set: ["off"]}
  lights_soft: {kinds: [lights], set: [soft], is: "on"}
  lamp_soft: {kinds: [lamps], set: [soft], pick: first, when: [unlit]}
  lamp_dim: {kinds: [lamps], set: [dim], pick: first, when: [unlit]}
  main_soft: {kinds: [main_lights], set: [soft], pick: first, when: [unlit]}
  way_glow: {kinds: [night_light, ceiling_light, lamp, mirror_light], set: [glow], pick: first}
  hall_glow: {kinds: [night_light, ceiling_light, lamp], set: [glow], pick: first, where: [hall]}
  night_light: {kinds: [night_light, bedside_lamp, lamp, accent_light, ceiling_light], set: [glow], pick: first}
  night_light_only: {kinds: [night_light], set: [glow]}
  reading_light: {kinds: [bedside_lamp, lamp, desk_lamp, ceiling_light, outdoor_light, task_light, mirror_light, accent_light], set: ["on", up], pick: one}
  bed_reading_light: {kinds: [bedside_lamp, lamp, ceiling_light], set: [soft], pick: one, is: "off"}
  desk_light: {kinds: [desk_lamp, ceiling_light, lamp, task_light, bedside_lamp], set: [bright], pick: first}
  desk_lamp_off: {kinds: [desk_lamp], set: ["off"]}
  close_work_light: {kinds: [task_light, desk_lamp, ceiling_light, lamp, outdoor_light, mirror_light, bedside_lamp, accent_light], set: [bright], pick: first}
  work_lights: {kinds: [ceiling_light, task_light], set: [bright]}
  mirror_light: {kinds: [mirror_light, ceiling_light], set: [bright], pick: first}
  warm_tone: {kinds: [lights], set: [warm_white], else: less_light}
  cool_tone: {kinds: [lights], set: [cool_white]}
  party_colour: {kinds: [accent_light, lamp, ceiling_light, outdoor_light], set: [colour]}
  accent_on: {kinds: [accent_light], set: [dim], is: "off"}
  festive_on: {kinds: [festive_light], set: ["on"], where: home}
  outside_on: {kinds: [outdoor_light], set: ["on", up], where: [garden, porch, none], else: terrace_on}
  terrace_on: {kinds: [ceiling_light, accent_light, festive_light], set: ["on"], pick: first, where: [garden, porch]}
  garden_light: {kinds: [outdoor_light, ceiling_light, accent_light, festive_light], set: ["on"], pick: first}
  garden_light_late: {kinds: [outdoor_light, ceiling_light, accent_light, festive_light], set: ["on"], pick: first, unless: [day, morning]}
  porch_on: {kinds: [outdoor_light, ceiling_light], set: ["on"], where: [porch]}
  hall_on: {kinds: [ceiling_light, lamp], set: ["on"], pick: first, where: [hall]}
  outside_off: {kinds: [outdoor_light], set: ["off"], where: home}
  home_lights_off: {kinds: [lights, festive_light], set: ["off"], where: home}
  home_lights_bright: {kinds: [ceiling_light], set: [bright], where: home}
  other_lights_off: {kinds: [lights], set: ["off"], where: elsewhere}
  day_lights_off: {kinds: [lights, festive_light], set: ["off"], where: [living, kitchen, dining, office, hall, utility, garage, workshop, cinema, playroom, gym, storage]}
  light_if_dull: {kinds: [main_lights], set: ["on"], pick: first, unless: [sunny]}
  festive_off: {kinds: [festive_light], set: ["off"], where: home}
  night_light_off: {kinds: [night_light], set: ["off"]}
  lamps_off: {kinds: [lamp, bedside_lamp, desk_lamp], set: ["off"]}
  accent_off: {kinds: [accent_light], set: ["off"]}
  grow_light_off: {kinds: [grow_light], set: ["off"], where: home}

  # Covers
  blinds_close: {kinds: [blind], set: [close]}
  blinds_open: {kinds: [blind], set: [open]}
  blinds_open_by_day: {kinds: [blind], set: [open], when: [morning, day]}
  blinds_close_late: {kinds: [blind], set: [close], when: [evening, night]}
  blinds_close_if_sunny: {kinds: [blind], set: [close], when: [sunny]}
  home_blinds_close: {kinds: [blind], set: [close], where: home}
  shade: {kinds: [blind], set: [close], else: awning_out}
  awning_out: {kinds: [awning], set: [open]}
  awning_in: {kinds: [awning], set: [close], where: home}
  windows_close: {kinds: [window], set: [close]}
  home_windows_close: {kinds: [window], set: [close], where: home}
  window_open: {kinds: [window], set: [open]}
  screen_down: {kinds: [projector_screen], set: [close]}
  garage_open: {kinds: [garage_door], set: [open], where: home, pick: one}
  garage_close: {kinds: [garage_door, gate], set: [close], where: home}
  gate_open: {kinds: [gate], set: [open], where: home, pick: one}
  screen_up: {kinds: [projector_screen], set: [open]}
  home_blinds_open: {kinds: [blind], set: [open], where: home}

  # Temperature and air
  warm_up: {kinds: [heating], set: [warmer, "on"], pick: first, else: central_up}
  central_up: {kinds: [thermostat], set: [warmer], where: central, pick: one, else: some_heating_up}
  central_down: {kinds: [thermostat], set: [cooler], where: central, pick: one, else: some_heating_down}
  some_heating_up: {kinds: [heating], set: [warmer], where: central, pick: one, when: [none]}
  some_heating_down: {kinds: [heating], set: [cooler], where: central, pick: one, when: [none]}
  home_warmer: {kinds: [thermostat], set: [warmer], where: central, else: radiators_up}
  radiators_up: {kinds: [radiator, thermostat, air_conditioner], set: [warmer], where: home}
  home_cooler: {kinds: [thermostat, air_conditioner], set: [cooler], where: home}
  warm_if_cold: {kinds: [heating], set: [warmer, "on"], pick: first, when: [cold]}
  floor_warm: {kinds: [floor_heating], set: [warmer, "on"], else: warm_up}
  bath_floor: {kinds: [floor_heating], set: [warmer, "on"]}
  cool_down: {kinds: [air_conditioner, cooling_fan, radiator, thermostat, floor_heating], set: [cooler, "on", up], pick: first, else: central_down}
  fan_if_hot: {kinds: [cooling_fan], set: [low], is: "off", when: [hot]}
  heater_off: {kinds: [heater, fireplace], set: ["off"]}
  heating_down: {kinds: [radiator, thermostat, floor_heating], set: [cooler], pick: first, else: central_down}
  cooling_less: {kinds: [air_conditioner], set: [warmer], is: "on", else: warm_up}
  heating_eco: {kinds: [thermostat, radiator, floor_heating, air_conditioner], set: [eco], where: home}
  fan_on: {kinds: [cooling_fan], set: ["on", up]}
  fan_high: {kinds: [cooling_fan], set: [high, "on"]}
  fan_off: {kinds: [cooling_fan], set: ["off"]}
  fan_less: {kinds: [cooling_fan, extractor, air_purifier], set: [down], else: any_fan_off}
  any_fan_off: {kinds: [cooling_fan, extractor, air_purifier], set: ["off"]}
  home_fans_off: {kinds: [cooling_fan], set: ["off"], where: home}
  extract: {kinds: [extractor], set: ["on"], else: bath_fan}
  bath_fan: {kinds: [cooling_fan], set: ["on"], when: [bathroom, toilet]}
  extract_if_humid: {kinds: [extractor], set: ["on"], when: [humid]}
  extract_hard: {kinds: [extractor], set: [high, "on"], else: freshen}
  extractor_off: {kinds: [extractor], set: ["off"]}
  freshen: {kinds: [extractor, air_purifier, window, cooling_fan], set: ["on", up, open], pick: first}
  air_out: {kinds: [window, extractor, cooling_fan, air_purifier], set: ["on", up, open], pick: first}
  air_if_stale: {kinds: [air_purifier, extractor], set: ["on"], pick: first, when: [stale]}
  purify: {kinds: [air_purifier], set: ["on", up], pick: one}
  humidify: {kinds: [humidifier], set: ["on"], pick: one}
  dry_air: {kinds: [dehumidifier, extractor], set: ["on", up], pick: first, else: dehumidify}
  dehumidify: {kinds: [dehumidifier], set: ["on"], where: nearest, pick: one}
  humidifier_off: {kinds: [humidifier], set: ["off"]}
  scent: {kinds: [diffuser], set: ["on"]}
  scent_off: {kinds: [diffuser], set: ["off"], where: home}
  fire_on: {kinds: [fireplace], set: ["on", warmer], where: nearest, pick: one}
  bed_warm: {kinds: [electric_blanket], set: ["on"], else: warm_up}
  towels_warm: {kinds: [towel_warmer], set: ["on"]}
  towels_off: {kinds: [towel_warmer], set: ["off"]}
  fire_off: {kinds: [fireplace], set: ["off"], where: nearest}
  blanket_off: {kinds: [electric_blanket], set: ["off"], else: cool_down}
  floor_down: {kinds: [floor_heating], set: [cooler, "off"], else: heating_down}
  purifier_less: {kinds: [air_purifier], set: [down, "off"], where: nearest, pick: one, is: "on"}
  dehumidifier_off: {kinds: [dehumidifier], set: ["off"], where: nearest}
  room_eco: {kinds: [radiator, floor_heating, air_conditioner], set: [eco]}

  # Sound and picture
  tv_on: {kinds: [tv], set: ["on"], pick: one}
  tv_off: {kinds: [tv], set: ["off"], where: nearest, pick: one, is: "on"}
  tv_up: {kinds: [players], set: [up, unmute], where: nearest, pick: one, is: playing}
  tv_down: {kinds: [players], set: [down], where: nearest, pick: one, is: playing}
  music_up: {kinds: [speaker, tv], set: [up, unmute], where: nearest, pick: one, is: playing}
  music_down: {kinds: [speaker, tv], set: [down], where: nearest, pick: one, is: playing}
  sound_down: {kinds: [players], set: [down], where: nearest, is: playing}
  home_sound_down: {kinds: [players], set: [down], where: home, is: playing}
  sound_pause: {kinds: [players], set: [pause], where: nearest}
  room_pause: {kinds: [players], set: [pause]}
  music_pause: {kinds: [speaker], set: [pause]}
  resume: {kinds: [players], set: [play], is: paused, where: nearest, pick: one}
  music_play: {kinds: [speaker], set: [play], pick: one}
  next_track: {kinds: [speaker], set: [next], where: nearest, pick: one}
  room_media_off: {kinds: [players], set: ["off"], is: playing}
  home_media_off: {kinds: [players], set: ["off"], where: home, is: playing}
  console_on: {kinds: [games_console], set: ["on"], where: nearest, pick: one}
  white_noise: {kinds: [white_noise], set: ["on"]}
  white_noise_off: {kinds: [white_noise], set: ["off"], where: nearest, is: "on"}
  console_off: {kinds: [games_console], set: ["off"], where: nearest, is: "on"}
  unmute: {kinds: [players], set: [unmute], where: nearest, pick: one}

  # Appliances
  coffee: {kinds: [coffee_maker, kettle], set: ["on"], where: home, pick: one}
  coffee_only: {kinds: [coffee_maker], set: ["on"], where: home, pick: one}
  kettle: {kinds: [kettle], set: ["on"], where: home, pick: one}
  hot_drink: {kinds: [kettle, coffee_maker], set: ["on"], where: home, pick: one}
  oven_on: {kinds: [oven], set: ["on"], where: home, pick: one}
  oven_off: {kinds: [oven, cooker], set: ["off"], where: home}
  iron_on: {kinds: [iron], set: ["on"], where: home, pick: one}
  styler_on: {kinds: [hair_styler], set: ["on"], where: home, pick: one}
  irons_off: {kinds: [iron, hair_styler], set: ["off"], where: home}
  computer_on: {kinds: [computer], set: ["on"]}
  printer_on: {kinds: [printer], set: ["on"], where: home, pick: one}
  washer_on: {kinds: [washer], set: ["on"], where: home, pick: one}
  dryer_on: {kinds: [dryer], set: ["on"], where: home, pick: one}
  dishwasher_on: {kinds: [dishwasher], set: ["on"], where: home, pick: one}
  car_charge: {kinds: [car_charger], set: ["on"], where: home, pick: one}
  charger_on: {kinds: [charger], set: ["on"], pick: one}
  treadmill_on: {kinds: [treadmill], set: ["on"], where: home, pick: one}
  hot_tub_on: {kinds: [hot_tub], set: ["on", warmer], where: home, pick: one}
  sauna_on: {kinds: [sauna], set: ["on", warmer], where: home, pick: one}
  pool_on: {kinds: [pool_pump], set: ["on"], where: home}
  feed_pet: {kinds: [pet_feeder], set: ["on"], where: home, pick: one}
  bugs_off: {kinds: [bug_zapper], set: ["on"], pick: one}
  grow_light_on: {kinds: [grow_light], set: ["on"], where: home}
  vacuum_start: {kinds: [vacuum], set: [clean], where: home, pick: one}
  vacuum_by_day: {kinds: [vacuum], set: [clean], where: nearest, pick: one, unless: [night]}
  vacuum_dock: {kinds: [vacuum], set: [dock], where: home}
  coffee_off: {kinds: [coffee_maker, kettle], set: ["off"], where: home}
  treadmill_off: {kinds: [treadmill], set: ["off"], where: home}
  hot_tub_off: {kinds: [hot_tub], set: ["off"], where: home}
  sauna_off: {kinds: [sauna], set: ["off"], where: home}
  pool_off: {kinds: [pool_pump], set: ["off"], where: home}
  printer_off: {kinds: [printer], set: ["off"], where: home}
  car_charged: {kinds: [car_charger], set: ["off"], where: home}
  charger_off: {kinds: [charger], set: ["off"], where: nearest, pick: one, is: "on"}
  tools_off: {kinds: [power_tool], set: ["off"], where: home}
  laundry_off: {kinds: [washer, dryer], set: ["off"], where: home}

  # Doors and water
  lock_up: {kinds: [lock], set: [lock], where: home}
  unlock: {kinds: [lock], set: [unlock], where: home, pick: one}
  water_garden: {kinds: [sprinkler], set: [open, "on"], where: home}
  watering_off: {kinds: [sprinkler], set: [close, "off"], where: home}
  water_off: {kinds: [water_main], set: [close], where: home}
  water_on: {kinds: [water_main], set: [open], where: home, pick: one}
  gas_off: {kinds: [gas_valve], set: [close], where: home}
  hot_water: {kinds: [water_heater], set: ["on", warmer], where: home, pick: one}
  hot_water_if_off: {kinds: [water_heater], set: ["on"], where: home, pick: one}
  hot_water_down: {kinds: [water_heater], set: [cooler], where: home, pick: one}
  hot_water_off: {kinds: [water_heater], set: ["off"], where: home}
