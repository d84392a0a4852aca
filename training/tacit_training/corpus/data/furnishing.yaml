# How homes are generated: for each kind of room, the chance that a home has it and of each device in it.
everywhere: {ceiling_light: 0.86, blind: 0.3, radiator: 0.15, speaker: 0.12, other: 0.12, window: 0.06, indicator_light: 0.03, lamp: 0.05, cooling_fan: 0.05, accent_light: 0.07, task_light: 0.03, heater: 0.04}
rooms:
  living:
    chance: 0.97
    devices: {lamp: 0.7, accent_light: 0.35, blind: 0.5, tv: 0.85, speaker: 0.6, cooling_fan: 0.3, thermostat: 0.4, air_conditioner: 0.2, floor_heating: 0.08, vacuum: 0.35, air_purifier: 0.3, humidifier: 0.2, diffuser: 0.2, fireplace: 0.2, games_console: 0.2, festive_light: 0.2, essential: 0.2, grow_light: 0.1, network: 0.15, charger: 0.1, window: 0.15, projector_screen: 0.05, desk_lamp: 0.05, dehumidifier: 0.05}
  kitchen:
    chance: 0.95
    devices: {task_light: 0.5, extractor: 0.6, coffee_maker: 0.6, kettle: 0.5, oven: 0.3, cooker: 0.25, fridge: 0.4, dishwasher: 0.3, speaker: 0.35, tv: 0.08, pet_feeder: 0.2, floor_heating: 0.1, washer: 0.1, window: 0.1, gas_valve: 0.1}
  dining: {chance: 0.5, devices: {lamp: 0.35, accent_light: 0.15, blind: 0.3}}
  bedroom:
    chance: 0.97
    devices: {bedside_lamp: 0.7, lamp: 0.2, blind: 0.55, cooling_fan: 0.5, tv: 0.25, speaker: 0.25, radiator: 0.2, thermostat: 0.08, air_conditioner: 0.25, electric_blanket: 0.25, humidifier: 0.3, air_purifier: 0.25, white_noise: 0.15, night_light: 0.1, charger: 0.2, mirror_light: 0.1, hair_styler: 0.1, diffuser: 0.12, essential: 0.08}
  kids:
    chance: 0.45
    devices: {night_light: 0.55, bedside_lamp: 0.3, desk_lamp: 0.3, lamp: 0.2, blind: 0.5, speaker: 0.2, cooling_fan: 0.2, radiator: 0.25, white_noise: 0.15, tv: 0.1, humidifier: 0.1}
  nursery:
    chance: 0.3
    devices: {night_light: 0.6, lamp: 0.4, blind: 0.55, white_noise: 0.5, humidifier: 0.45, radiator: 0.35, cooling_fan: 0.2, essential: 0.3, air_conditioner: 0.1}
  guest: {chance: 0.3, devices: {bedside_lamp: 0.4, blind: 0.3, radiator: 0.35, cooling_fan: 0.2}}
  bathroom:
    chance: 0.92
    devices: {mirror_light: 0.45, extractor: 0.7, cooling_fan: 0.1, heater: 0.1, towel_warmer: 0.5, floor_heating: 0.35, night_light: 0.15, hair_styler: 0.15, dehumidifier: 0.08, diffuser: 0.08, water_heater: 0.1}
  toilet: {chance: 0.2, devices: {extractor: 0.5}}
  office:
    chance: 0.6
    devices: {desk_lamp: 0.75, lamp: 0.25, computer: 0.4, printer: 0.3, cooling_fan: 0.3, heater: 0.2, air_purifier: 0.2, network: 0.3, blind: 0.3, speaker: 0.25, charger: 0.15, air_conditioner: 0.1}
  hall:
    chance: 0.85
    devices: {lock: 0.65, thermostat: 0.5, night_light: 0.2, lamp: 0.12, network: 0.25, vacuum: 0.2, door: 0.06}
  utility:
    chance: 0.4
    devices: {washer: 0.6, dryer: 0.5, iron: 0.45, water_heater: 0.55, water_main: 0.5, gas_valve: 0.15, dehumidifier: 0.35, fridge: 0.3, extractor: 0.2, lock: 0.15}
  garage:
    chance: 0.45
    devices: {garage_door: 0.85, task_light: 0.3, car_charger: 0.45, fridge: 0.3, power_tool: 0.25, water_heater: 0.2, water_main: 0.15, treadmill: 0.1, lock: 0.1}
  workshop: {chance: 0.15, devices: {task_light: 0.6, power_tool: 0.6, extractor: 0.3, heater: 0.3}}
  storage: {chance: 0.25, devices: {dehumidifier: 0.45, essential: 0.25, water_heater: 0.3, water_main: 0.3, network: 0.2, fridge: 0.2, sauna: 0.15}}
  gym: {chance: 0.15, devices: {cooling_fan: 0.7, treadmill: 0.65, speaker: 0.5, tv: 0.2, sauna: 0.3, air_conditioner: 0.2}}
  cinema: {chance: 0.1, devices: {tv: 0.95, projector_screen: 0.5, accent_light: 0.6, speaker: 0.5, blind: 0.3, games_console: 0.3}}
  playroom: {chance: 0.12, devices: {tv: 0.5, games_console: 0.45, accent_light: 0.3}}
  garden:
    chance: 0.6
    outdoors: true
    devices: {outdoor_light: 0.78, ceiling_light: 0.12, accent_light: 0.08, sprinkler: 0.65, awning: 0.35, speaker: 0.2, pool_pump: 0.2, hot_tub: 0.2, festive_light: 0.25, bug_zapper: 0.2, gate: 0.15, heater: 0.1, other: 0.15}
  porch: {chance: 0.4, outdoors: true, devices: {outdoor_light: 0.85, ceiling_light: 0.15, gate: 0.3, lock: 0.3, festive_light: 0.1, essential: 0.15}}
  other: {chance: 0.2, devices: {lamp: 0.3, cooling_fan: 0.2, tv: 0.15}}
# Devices with no area.
unplaced: {thermostat: 0.12, vacuum: 0.15, lock: 0.1, water_heater: 0.1, other: 0.2, network: 0.1, water_main: 0.05}
# Kinds of which a room often has two.
pairs: [ceiling_light, lamp, bedside_lamp, blind, outdoor_light, lock, sprinkler]
# Some devices keep a name like these, and go by an alias.
factory_names: [Plug 3, Smart Plug 2, Relay 1, Channel 2, Device 7, Node 14, Shelly 1PM, Tasmota, TS011F, ESP 4F2A]
