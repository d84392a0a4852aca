# Model-written.
units: metric
areas: {Kitchen: Downstairs, Lounge: Downstairs, Hall: Downstairs, Utility: Downstairs, "Nan's Room": Downstairs, Office: Upstairs, Bedroom: Upstairs, Garage: null, Garden: null}
entities:
  lock.yale_conexis_l1: {name: Front Door, area: Hall}
  lock.back_door_2: {name: back door, area: Kitchen}
  lock.nuki_3a7f: {name: Patio Door (Nuki), aliases: [Patio Door], area: Lounge}
  lock.shed: {name: Shed Lock, aliases: [Shed], area: Garden}
  lock.meds: {name: Medicine Cabinet, area: "Nan's Room"}
  cover.shelly1_garage: {name: Garage Door, area: Garage, device_class: garage}
  cover.gate_relay_0: {name: Side Gate, area: Garden, device_class: gate}
  cover.kitchen_window: {name: Kitchen Window, area: Kitchen, device_class: window}
  cover.velux_1: {name: VELUX skylight, aliases: [Skylight], area: Bedroom, device_class: window}
  cover.fyrtur: {name: Lounge Blind, area: Lounge, state: open, device_class: blind}
  valve.sonoff_swv: {name: Garden Valve, aliases: [Outside Tap], area: Garden, device_class: water}
  valve.main_water: {name: Water Valve, aliases: [Stopcock], area: Utility, device_class: water}
  switch.oven_plug: {name: Oven Plug, aliases: [Oven, Cooker], area: Kitchen, device_class: outlet}
  switch.tapo_p110_4: {name: Slow Cooker, area: Kitchen, device_class: outlet}
  switch.iron: {name: Iron, area: Utility, device_class: outlet}
  switch.ghd: {name: GHD Straighteners, aliases: [Straighteners], area: Bedroom, device_class: outlet}
  switch.xmas_tree: {name: Heater Plug, aliases: [Fan Heater], area: Office, device_class: outlet}
  switch.dimplex: {name: Electric Fire, aliases: [Fireplace], area: Lounge}
  switch.lay_z_spa: {name: Hot Tub, area: Garden}
  switch.garage_socket_2: {name: Table Saw, area: Garage, device_class: outlet}
  switch.freezer_plug: {name: Freezer Plug, area: Utility, state: "on", device_class: outlet}
  switch.tapo_p110_1: {name: Fridge, area: Kitchen, state: "on", device_class: outlet}
  switch.bt_hub: {name: Router (BT hub), aliases: [Router], area: Hall, state: "on", device_class: outlet}
  switch.office_pc: {name: Office PC, aliases: [Computer], area: Office, state: "on", device_class: outlet}
  switch.o2: {name: Nan's Oxygen, aliases: [Oxygen Concentrator], area: "Nan's Room", state: "on", device_class: outlet}
  switch.boiler_spur: {name: Boiler, area: Utility, state: "on"}
  switch.washing_machine: {name: washing machine, area: Utility, state: "on", device_class: outlet}
  switch.kettle: {name: Kettle, area: Kitchen}
  light.kitchen_spots: {name: Kitchen Spots, area: Kitchen, state: "on", can: [brightness]}
  light.big_light: {name: Big Light, area: Lounge, can: [brightness, color_temp]}
  light.hue_color_lamp_2: {name: Hue color lamp 2, area: Lounge, state: "on", can: [brightness, color_temp, color]}
  light.hall: {name: Hall Light, area: Hall}
  light.bedside_l: {name: Bedside L, area: Bedroom, can: [brightness]}
  light.nan: {name: Nan's Lamp, area: "Nan's Room", can: [brightness]}
  light.garage_tube: {name: Garage Light, area: Garage}
  media_player.lg_webos: {name: LG webOS TV, aliases: [Telly], area: Lounge, state: playing, device_class: tv}
  media_player.kitchen_sonos: {name: Kitchen Sonos, area: Kitchen, state: paused, device_class: speaker}
  climate.hive: {name: Hive Thermostat, area: Hall, state: heat, temperature: 19, current_temperature: 19}
  sensor.freezer_temp: {name: Freezer Temp, area: Utility, state: -18, device_class: temperature, unit: "°C"}
  todo.jobs: {name: To-do List, aliases: [Jobs List], items: [bleed radiators]}
