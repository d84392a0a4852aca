# Model-written.
units: metric
areas: {Kitchen: Downstairs, Lounge: Downstairs, Dining Room: Downstairs, Hallway: Downstairs, Utility Room: Downstairs, Garage: Downstairs, Main Bedroom: Upstairs, "Isla's Room": Upstairs, Office: Upstairs, Bathroom: Upstairs, Landing: Upstairs, Garden: null}
entities:
  light.kitchen_downlights: {name: Kitchen Downlights, area: Kitchen, can: [brightness, color_temp]}
  light.gledopto_1: {name: Under Cupboard LEDs, area: Kitchen, can: [brightness, color]}
  switch.tapo_p110_2: {name: Tapo P110 2, aliases: [Kettle], area: Kitchen, device_class: outlet}
  switch.oven: {name: Oven, area: Kitchen}
  cover.kitchen_blind: {name: Blind, area: Kitchen, state: open, device_class: blind}
  media_player.kitchen_radio: {name: Kitchen Radio, area: Kitchen, device_class: speaker}
  lock.back_door: {name: Back Door, area: Kitchen}
  light.lounge_ceiling: {name: Ceiling Light, area: Lounge, can: [brightness, color_temp]}
  light.hue_color_lamp_3: {name: Corner Lamp, area: Lounge, can: [brightness, color_temp, color]}
  switch.xmas: {name: Xmas Tree Plug, aliases: [Christmas Tree], area: Lounge, device_class: outlet}
  cover.lounge_curtains: {name: Lounge Curtains, area: Lounge, state: open, device_class: curtain}
  media_player.lg_webos: {name: LG webOS TV, aliases: [Telly], area: Lounge, device_class: tv}
  light.dining_pendant: {name: Dining Pendant, area: Dining Room, can: [brightness]}
  light.wall_lights: {name: wall lights, area: Dining Room, can: [brightness]}
  media_player.dining_sonos: {name: Sonos, area: Dining Room, device_class: speaker}
  light.hall: {name: Hall Light, area: Hallway, can: [brightness]}
  lock.front_door: {name: Front Door Lock, area: Hallway}
  climate.hive: {name: Hive Thermostat, area: Hallway, state: heat, temperature: 19, current_temperature: 18.5}
  switch.router: {name: BT Router, area: Hallway, state: "on", device_class: outlet}
  light.utility: {name: Utility Light, area: Utility Room}
  switch.dehumidifier: {name: Dehumidifier Plug, area: Utility Room, device_class: outlet}
  vacuum.roborock: {name: Roborock S7, aliases: [Hoover], area: Utility Room}
  cover.garage_door: {name: Garage Door, area: Garage, device_class: garage}
  light.garage: {name: Garage Light, area: Garage}
  switch.chest_freezer: {name: Chest Freezer, area: Garage, state: "on", device_class: outlet}
  light.bedroom_ceiling: {name: Ceiling Light, area: Main Bedroom, can: [brightness, color_temp]}
  light.priya_lamp: {name: "Priya's Lamp", area: Main Bedroom, can: [brightness, color_temp]}
  light.tom_lamp: {name: Toms lamp, area: Main Bedroom, can: [brightness, color_temp]}
  cover.bedroom_blind: {name: Blind, area: Main Bedroom, state: open, device_class: blind}
  fan.bedroom_dyson: {name: Dyson Fan, area: Main Bedroom, speeds: 10}
  light.isla_ceiling: {name: Ceiling Light, area: "Isla's Room", can: [brightness]}
  light.isla_night: {name: Night Light, area: "Isla's Room", can: [brightness, color]}
  cover.isla_blind: {name: Blackout Blind, area: "Isla's Room", state: open, device_class: blind}
  light.office_desk: {name: Desk Lamp (IKEA), area: Office, can: [brightness, color_temp]}
  fan.office: {name: Desk Fan, area: Office}
  switch.printer: {name: Printer, area: Office, device_class: outlet}
  switch.office_heater: {name: Oil Heater, area: Office, device_class: outlet}
  climate.office_trv: {name: Office Radiator, area: Office, state: heat, temperature: 18, current_temperature: 18}
  light.bathroom: {name: Bathroom Spots, area: Bathroom, can: [brightness]}
  fan.extractor: {name: Extractor Fan, area: Bathroom, speeds: 1}
  light.landing: {name: Landing Light, area: Landing, can: [brightness]}
  light.festoon: {name: Festoon Lights, area: Garden}
  switch.water_feature: {name: Water Feature, area: Garden}
  sensor.outside_temp: {name: Outside Temp, area: Garden, state: 11, device_class: temperature, unit: "°C"}
  todo.shopping: {name: Shopping List}
