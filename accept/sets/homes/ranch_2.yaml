# A ranch house with a basement: Dana, Marcus, Ellie and Theo, who has no phone. Model-written.
units: metric
areas: {"Kitchen": "Main Floor", "Living Room": "Main Floor", "Dining Room": "Main Floor", "Entryway": "Main Floor", "Hallway": "Main Floor", "Primary Bedroom": "Main Floor", "Ellie's Room": "Main Floor", "Theo's Room": "Main Floor", "Bathroom": "Main Floor", "Office": "Main Floor", "Garage": "Main Floor", "Laundry Room": "Basement", "Rec Room": "Basement", "Patio": "Outside"}
entities:
  light.kitchen_cans: {name: "Kitchen Main Lights", area: "Kitchen", can: [brightness]}
  light.island: {name: "Island Pendants", area: "Kitchen", can: [brightness, color_temp]}
  light.hue_lightstrip_plus_1: {name: "Hue lightstrip plus 1", aliases: ["Counter Lights"], area: "Kitchen", can: [brightness, color_temp, color]}
  switch.coffee: {name: "Coffee Maker Plug", area: "Kitchen", device_class: outlet}
  media_player.kitchen: {name: "Kitchen Sonos Era 100", area: "Kitchen", device_class: speaker, state: idle, volume: 30, can: [search]}
  sensor.dishwasher_state: {name: "Bosch Dishwasher Operation state", area: "Kitchen", state: run}
  sensor.dishwasher_left: {name: "Bosch Dishwasher Remaining program time", area: "Kitchen", state: "38", unit: "min", device_class: duration}
  sensor.dishwasher_progress: {name: "Bosch Dishwasher Program progress", area: "Kitchen", state: "71", unit: "%"}
  binary_sensor.dishwasher_rinse: {name: "Bosch Dishwasher Rinse aid nearly empty", area: "Kitchen", state: "on", device_class: problem}
  sensor.oven_state: {name: "Wall Oven Operation state", area: "Kitchen", state: run}
  sensor.oven_temp: {name: "Wall Oven Current oven cavity temperature", area: "Kitchen", state: "165", unit: "°C", device_class: temperature}
  binary_sensor.fridge_door: {name: "Refrigerator Fridge door", area: "Kitchen", state: "off", device_class: door}
  sensor.fridge_temp: {name: "Refrigerator Fridge temperature", area: "Kitchen", state: "3", unit: "°C", device_class: temperature}
  sensor.freezer_temp: {name: "Refrigerator Freezer temperature", area: "Kitchen", state: "-19", unit: "°C", device_class: temperature}
  binary_sensor.back_door: {name: "Aqara Back Door Contact", area: "Kitchen", state: "off", device_class: door}
  lock.back_door: {name: "Back Door Yale Assure", area: "Kitchen", state: locked}
  light.living_ceiling: {name: "Living Room Ceiling", area: "Living Room", can: [brightness]}
  light.floor_lamp: {name: "Hue Signe Floor Lamp", area: "Living Room", can: [brightness, color_temp, color]}
  fan.living: {name: "Living Room Ceiling Fan", area: "Living Room"}
  cover.living_shades: {name: "Living Room Serena Shades", area: "Living Room", device_class: shade, state: open, position: 100}
  media_player.living_tv: {name: "[LG] webOS TV OLED65C3", aliases: ["Living Room TV"], area: "Living Room", device_class: tv, volume: 20, choices: {source: {options: [Netflix, YouTube, Disney+, Hulu, HDMI 1, HDMI 2], chosen: HDMI 1}}}
  media_player.living_sonos: {name: "Living Room Sonos Five", area: "Living Room", device_class: speaker, state: idle, volume: 25, can: [search]}
  scene.movie_night: {name: "Living Room Movie Night", area: "Living Room", members: [light.living_ceiling, light.floor_lamp]}
  light.dining: {name: "Dining Chandelier", area: "Dining Room", can: [brightness]}
  media_player.dining: {name: "Dining Room SYMFONISK", area: "Dining Room", device_class: speaker, state: idle, volume: 20, can: [search]}
  light.entry: {name: "Entryway Light", area: "Entryway", can: [brightness]}
  light.porch: {name: "Shelly Plus 1 Porch Light", area: "Entryway"}
  lock.front_door: {name: "Front Door Schlage Encode", area: "Entryway", state: locked}
  binary_sensor.front_door: {name: "Front Door Contact", area: "Entryway", state: "off", device_class: door}
  binary_sensor.ring_ding: {name: "Ring Doorbell Ding", area: "Entryway", state: "off", device_class: occupancy}
  binary_sensor.ring_motion: {name: "Ring Doorbell Motion", area: "Entryway", state: "off", device_class: motion}
  sensor.ring_battery: {name: "Ring Doorbell Battery", area: "Entryway", state: "14", unit: "%", device_class: battery}
  binary_sensor.mailbox: {name: "YoLink Mailbox Door", state: "off", device_class: opening}
  alarm_control_panel.alarmo: {name: "Alarmo", area: "Entryway", state: disarmed, modes: [armed_away, armed_home, armed_night]}
  light.hallway: {name: "Hallway Light", area: "Hallway", can: [brightness]}
  binary_sensor.hall_motion: {name: "Hue motion sensor 1 Motion", area: "Hallway", state: "off", device_class: motion}
  climate.ecobee: {name: "My ecobee", area: "Hallway", state: heat, temperature: 20, current_temperature: 20, min_temp: 7, max_temp: 32, modes: ["off", heat, cool]}
  binary_sensor.smoke: {name: "First Alert ZCOMBO Smoke detected", area: "Hallway", state: "off", device_class: smoke}
  light.bedroom_ceiling: {name: "Primary Bedroom Ceiling", area: "Primary Bedroom", can: [brightness]}
  light.dana_lamp: {name: "Dana's Nightstand Lamp", area: "Primary Bedroom", can: [brightness, color_temp]}
  light.marcus_lamp: {name: "Marcus nightstand", area: "Primary Bedroom", can: [brightness, color_temp]}
  fan.bedroom: {name: "Bedroom Fan", area: "Primary Bedroom"}
  cover.bedroom_blinds: {name: "Bedroom FYRTUR Blinds", area: "Primary Bedroom", device_class: blind, state: open, position: 100}
  media_player.bedroom: {name: "Bedroom Sonos One SL", area: "Primary Bedroom", device_class: speaker, state: idle, volume: 15, can: [search]}
  sensor.bedroom_temp: {name: "Bedroom SmartSensor Temperature", area: "Primary Bedroom", state: "19.5", unit: "°C", device_class: temperature}
  binary_sensor.bedroom_window: {name: "Bedroom Window Contact", area: "Primary Bedroom", state: "off", device_class: window}
  light.ellie_ceiling: {name: "Ellie's Ceiling Light", area: "Ellie's Room", can: [brightness]}
  light.ellie_leds: {name: "Govee H6159 LED Strip", area: "Ellie's Room", can: [brightness, color]}
  media_player.ellie: {name: "Ellie's Nest Mini", area: "Ellie's Room", device_class: speaker, volume: 45}
  light.theo_ceiling: {name: "Theo's Ceiling Light", area: "Theo's Room", can: [brightness]}
  light.theo_night: {name: "Theo Night Light Hue Go", area: "Theo's Room", can: [brightness, color]}
  humidifier.theo: {name: "Levoit Classic 300S Humidifier", area: "Theo's Room", device_class: humidifier, humidity: 45, current_humidity: 41}
  sensor.theo_temp: {name: "lumi.weather Temperature", area: "Theo's Room", state: "21", unit: "°C", device_class: temperature}
  light.vanity: {name: "Bathroom Vanity", area: "Bathroom", can: [brightness]}
  fan.bathroom: {name: "Bathroom Exhaust Fan", area: "Bathroom", can: [turn_on, turn_off]}
  sensor.bathroom_humidity: {name: "Aqara Bathroom Humidity", area: "Bathroom", state: "52", unit: "%", device_class: humidity}
  light.desk: {name: "Office Desk Lamp", area: "Office", can: [brightness, color_temp]}
  switch.space_heater: {name: "Space Heater Kasa KP115", area: "Office", device_class: outlet}
  switch.shelly_plug: {name: "shellyplugus-c049ef8a31b4", area: "Office", device_class: outlet}
  sensor.office_temp: {name: "Office SmartSensor Temperature", area: "Office", state: "19", unit: "°C", device_class: temperature}
  light.garage: {name: "Garage Light", area: "Garage"}
  cover.garage_door: {name: "ratgdo Garage Door", area: "Garage", device_class: garage, state: closed, can: [open, close, stop]}
  sensor.car_battery: {name: "Ioniq 5 EV Battery Level", area: "Garage", state: "64", unit: "%", device_class: battery}
  sensor.car_range: {name: "Ioniq 5 EV Range", area: "Garage", state: "287", unit: "km", device_class: distance}
  sensor.car_charge_left: {name: "Ioniq 5 Estimated Charge Duration", area: "Garage", state: "55", unit: "min", device_class: duration}
  sensor.car_odometer: {name: "Ioniq 5 Odometer", area: "Garage", state: "23418", unit: "km", device_class: distance}
  binary_sensor.car_plug: {name: "Ioniq 5 EV Battery Plug", area: "Garage", state: "on", device_class: plug}
  binary_sensor.car_charging: {name: "Ioniq 5 EV Battery Charge", area: "Garage", state: "on", device_class: battery_charging}
  lock.car: {name: "Ioniq 5 Door Lock", area: "Garage", state: locked}
  switch.wallbox: {name: "Wallbox Pulsar Plus Pause/resume", aliases: ["Car Charger"], area: "Garage", state: "on"}
  sensor.wallbox_power: {name: "Wallbox Pulsar Plus Charging power", area: "Garage", state: "7.2", unit: "kW", device_class: power}
  sensor.wallbox_added: {name: "Wallbox Pulsar Plus Added energy", area: "Garage", state: "12.6", unit: "kWh", device_class: energy}
  light.laundry: {name: "Laundry Light", area: "Laundry Room"}
  sensor.washer_status: {name: "Miele Washing machine Status", area: "Laundry Room", state: in_use}
  sensor.washer_phase: {name: "Miele Washing machine Program phase", area: "Laundry Room", state: rinse}
  sensor.washer_left: {name: "Miele Washing machine Remaining time", area: "Laundry Room", state: "23", unit: "min", device_class: duration}
  sensor.dryer_state: {name: "Dryer Machine state", area: "Laundry Room", state: run}
  sensor.dryer_job: {name: "Dryer Job state", area: "Laundry Room", state: drying}
  sensor.dryer_power: {name: "Dryer Power", area: "Laundry Room", state: "830", unit: "W", device_class: power}
  binary_sensor.leak: {name: "Aqara Water Leak Sensor T1 Moisture", area: "Laundry Room", state: "off", device_class: moisture}
  valve.water_main: {name: "Flo Water Main Shutoff", area: "Laundry Room", device_class: water, state: open, can: [open, close]}
  water_heater.rheem: {name: "Rheem Heat Pump Water Heater", area: "Laundry Room", state: eco, temperature: 52, min_temp: 43, max_temp: 60, modes: ["off", eco, heat_pump, high_demand]}
  switch.sump_pump: {name: "Sump Pump DO NOT TURN OFF", area: "Laundry Room", state: "on", device_class: outlet}
  light.rec_room: {name: "Rec Room Cans", area: "Rec Room", can: [brightness]}
  media_player.rec_tv: {name: "Rec Room Roku TV", area: "Rec Room", device_class: tv, volume: 25, choices: {source: {options: [Netflix, YouTube, Plex, Xbox, Home], chosen: Home}}}
  switch.dehumidifier: {name: "Basement Dehumidifier Plug", area: "Rec Room", device_class: outlet}
  sensor.rec_humidity: {name: "Rec Room Humidity", area: "Rec Room", state: "55", unit: "%", device_class: humidity}
  light.patio_string: {name: "Patio String Lights", area: "Patio"}
  light.floodlight: {name: "Ring Floodlight Cam Light", area: "Patio"}
  binary_sensor.patio_motion: {name: "Ring Floodlight Cam Motion", area: "Patio", state: "off", device_class: motion}
  binary_sensor.side_gate: {name: "Side Gate Contact", area: "Patio", state: "off", device_class: opening}
  media_player.patio: {name: "Patio Sonos Move", area: "Patio", device_class: speaker, state: idle, volume: 35, can: [search]}
  valve.sprinklers: {name: "B-hyve Lawn Sprinklers", area: "Patio", device_class: water, state: closed, can: [open, close]}
  sensor.outdoor_temp: {name: "Tempest Outdoor Temperature", area: "Patio", state: "12", unit: "°C", device_class: temperature}
  sensor.solar_power: {name: "Envoy 122238041977 Current power production", state: "3.4", unit: "kW", device_class: power}
  sensor.solar_today: {name: "Envoy 122238041977 Energy production today", state: "18.7", unit: "kWh", device_class: energy}
  sensor.house_power: {name: "Envoy 122238041977 Current power consumption", state: "9.6", unit: "kW", device_class: power}
  sensor.house_today: {name: "Envoy 122238041977 Energy consumption today", state: "31.5", unit: "kWh", device_class: energy}
  sensor.home_battery: {name: "Encharge 492311006452 Battery", aliases: ["House Battery"], state: "82", unit: "%", device_class: battery}
  vacuum.roborock: {name: "Roborock S8 Pro Ultra", area: "Living Room", state: docked}
  sensor.roborock_battery: {name: "Roborock S8 Pro Ultra Battery", area: "Living Room", state: "93", unit: "%", device_class: battery}
  person.dana: {name: "Dana", state: home}
  person.marcus: {name: "Marcus", state: home}
  person.ellie: {name: "Ellie", state: not_home}
  todo.shopping: {name: "Shopping List", items: [Milk, Eggs, Tortillas, Dog food]}
  todo.costco: {name: "Costco", items: [Paper towels, Olive oil]}
  todo.chores: {name: "Chores", items: [Mow the lawn, Clean the gutters, Change the furnace filter]}
  calendar.family: {name: "Family", events: {Soccer practice: 27, Dentist: 50, Piano recital: 120}}
  calendar.work: {name: "Dana Work", events: {Budget review: 75}}
