# A semi-detached house: two adults and a five-year-old, Niamh. Model-written.
units: metric
areas: {Front Room: Downstairs, Kitchen: Downstairs, Hall: Downstairs, Utility: Downstairs, Conservatory: Downstairs, Our Bedroom: Upstairs, "Niamh's Room": Upstairs, Box Room Office: Upstairs, Bathroom: Upstairs, Landing: Upstairs, Back Garden: null}
entities:
  light.big_light: {name: Big Light, area: Front Room, can: [brightness, color_temp]}
  light.hue_color_lamp_2: {name: Hue color lamp 2, aliases: [Corner Lamp], area: Front Room, can: [brightness, color_temp, color]}
  media_player.lg_webos_oled55: {name: LG webOS TV OLED55C1, aliases: [Telly], area: Front Room, device_class: tv}
  cover.bay_curtains: {name: SwitchBot Curtain Bay, area: Front Room, state: open, device_class: curtain}
  switch.tapo_p110_1: {name: Fish tank DO NOT TURN OFF, area: Front Room, state: "on", device_class: outlet}
  climate.hive: {name: Hive Thermostat, area: Front Room, state: heat, temperature: 19, current_temperature: 19}
  light.kitchen_downlights: {name: kitchen downlights, area: Kitchen, can: [brightness]}
  light.under_cupboard: {name: Under cupboard LEDs, area: Kitchen, can: [brightness]}
  switch.kettle: {name: Kettle plug, area: Kitchen, device_class: outlet}
  fan.cooker_hood: {name: Cooker Hood, area: Kitchen, speeds: 3}
  media_player.sonos_one: {name: Sonos One (2), area: Kitchen, device_class: speaker}
  switch.tapo_p110_2: {name: Fridge Freezer P110, area: Kitchen, state: "on", device_class: outlet}
  light.hall: {name: Hall light NEW, area: Hall, can: [brightness]}
  light.porch: {name: Porch, area: Hall}
  lock.front_door: {name: Yale Conexis Front Door, area: Hall}
  switch.bt_hub: {name: BT Hub, area: Hall, state: "on", device_class: outlet}
  vacuum.eufy: {name: Dusty Springfield, area: Hall}
  light.utility: {name: Shelly1 Utility Light, area: Utility}
  switch.heated_airer: {name: Lakeland heated airer, area: Utility, device_class: outlet}
  humidifier.meaco: {name: Meaco Dehumidifier, area: Utility, device_class: dehumidifier, humidity: 55}
  switch.chest_freezer: {name: chest freezer, area: Utility, state: "on", device_class: outlet}
  light.conservatory: {name: Conservatory wall lights, area: Conservatory, can: [brightness]}
  cover.roof_blinds: {name: Roof Blinds, area: Conservatory, state: open, device_class: blind}
  fan.tower: {name: Tower fan, area: Conservatory}
  light.bedroom_ceiling: {name: Ceiling, area: Our Bedroom, can: [brightness, color_temp]}
  light.bedside: {name: TRADFRI bulb E14 bedside, area: Our Bedroom, can: [brightness, color_temp]}
  cover.fyrtur: {name: FYRTUR blackout blind, area: Our Bedroom, state: open, device_class: blind}
  switch.electric_blanket: {name: Electric Blanket, area: Our Bedroom, device_class: outlet}
  climate.bedroom_trv: {name: Bedroom TRV, area: Our Bedroom, state: heat, temperature: 18, current_temperature: 18}
  light.niamh_main: {name: Niamh main light, area: "Niamh's Room", can: [brightness]}
  light.niamh_moon: {name: Moon night light, area: "Niamh's Room", can: [brightness]}
  cover.niamh_blind: {name: Niamh blind, area: "Niamh's Room", state: open, device_class: blind}
  climate.niamh_trv: {name: Niamh radiator, area: "Niamh's Room", state: heat, temperature: 18, current_temperature: 18}
  switch.baby_monitor: {name: Monitor cam plug, area: "Niamh's Room", state: "on", device_class: outlet}
  light.office_ceiling: {name: Office ceiling, area: Box Room Office, can: [brightness, color_temp]}
  light.anglepoise: {name: Anglepoise, aliases: [Desk Lamp], area: Box Room Office, can: [brightness]}
  switch.oil_heater: {name: Oil filled heater, area: Box Room Office, device_class: outlet}
  cover.office_blind: {name: office roller, area: Box Room Office, state: open, device_class: shade}
  switch.synology: {name: Synology NAS, area: Box Room Office, state: "on", device_class: outlet}
  light.bathroom_spots: {name: Bathroom Spots, area: Bathroom, can: [brightness]}
  fan.xpelair: {name: Xpelair extractor, area: Bathroom, speeds: 1}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  light.landing: {name: Landing, area: Landing, can: [brightness]}
  switch.immersion: {name: Immersion (hot water), area: Landing}
  light.festoons: {name: Patio festoons, area: Back Garden}
  light.old_flood: {name: Floodlight OLD, area: Back Garden, state: unavailable}
  valve.garden_tap: {name: Veg bed watering, area: Back Garden, device_class: water}
  binary_sensor.ciara_home: {name: Ciara home, state: "on", device_class: presence}
  binary_sensor.dev_home: {name: Dev home, state: "on", device_class: presence}
  binary_sensor.niamh_occupancy: {name: Niamh FP2 occupancy, area: "Niamh's Room", device_class: occupancy}
  todo.big_shop: {name: Big Shop}
