# A former manse: Fiona, Callum, Isla and Rory. Model-written.
units: metric
areas: {"Kitchen": "Ground Floor", "Utility Room": "Ground Floor", "Living Room": "Ground Floor", "Dining Room": "Ground Floor", "Hall": "Ground Floor", "Study": "Ground Floor", "Snug": "Ground Floor", "Garage": "Ground Floor", "Landing": "Upstairs", "Main Bedroom": "Upstairs", "Isla's Room": "Upstairs", "Rory's Room": "Upstairs", "Bathroom": "Upstairs", "Guest Room": "Upstairs", "Garden": "Outside", "Driveway": "Outside"}
entities:
  person.fiona: {name: "Fiona", state: home}
  person.callum: {name: "Callum", state: not_home}
  person.isla: {name: "Isla", state: home}
  person.rory: {name: "Rory", state: home}
  light.kitchen: {name: "Kitchen Spots", area: "Kitchen", can: [brightness, color_temp]}
  light.worktop: {name: "Hue Lightstrip Plus 1", aliases: ["Worktop lights"], area: "Kitchen", can: [brightness, color]}
  switch.kettle: {name: "Kettle Plug", area: "Kitchen", device_class: outlet}
  switch.coffee: {name: "Sage Coffee Machine", area: "Kitchen", device_class: outlet}
  fan.hood: {name: "Hood Fan", area: "Kitchen"}
  media_player.kitchen: {name: "Kitchen", model: "Sonos Era 100", area: "Kitchen", device_class: speaker, state: idle, volume: 30, can: [turn_on, turn_off, play, pause, stop, next, previous, volume, volume_step, mute, search]}
  sensor.dw_state: {name: "Dishwasher Operation state", area: "Kitchen", state: run}
  sensor.dw_left: {name: "Dishwasher Remaining program time", area: "Kitchen", state: "43", unit: "min", device_class: duration}
  sensor.dw_progress: {name: "Dishwasher Program progress", area: "Kitchen", state: "68", unit: "%"}
  binary_sensor.dw_door: {name: "Dishwasher Door", area: "Kitchen", state: "off", device_class: door}
  binary_sensor.dw_salt: {name: "Dishwasher Salt nearly empty", area: "Kitchen", state: "on", device_class: problem}
  binary_sensor.dw_rinse: {name: "Dishwasher Rinse aid nearly empty", area: "Kitchen", state: "off", device_class: problem}
  switch.dw_power: {name: "Dishwasher Power", area: "Kitchen", state: "on"}
  sensor.oven_state: {name: "Oven Operation state", area: "Kitchen", state: ready}
  sensor.oven_temp: {name: "Oven Current oven cavity temperature", area: "Kitchen", state: "23", unit: "°C", device_class: temperature}
  switch.oven_lock: {name: "Oven Child lock", area: "Kitchen"}
  binary_sensor.fridge: {name: "Fridge Freezer Refrigerator door", area: "Kitchen", state: "off", device_class: door}
  sensor.freezer: {name: "Fridge Freezer Freezer temperature", area: "Kitchen", state: "-19", unit: "°C", device_class: temperature}
  switch.super_freeze: {name: "Fridge Freezer Freezer super mode", area: "Kitchen"}
  binary_sensor.back_door: {name: "Back Door Contact", area: "Kitchen", state: "off", device_class: door}
  sensor.back_batt: {name: "Back Door Battery", area: "Kitchen", state: "9", unit: "%", device_class: battery}
  lock.back: {name: "Back Door", model: "Nuki Smart Lock Pro", area: "Kitchen"}
  binary_sensor.smoke: {name: "Nest Protect Kitchen Smoke status", area: "Kitchen", state: "off", device_class: smoke}
  light.utility: {name: "Utility Light", area: "Utility Room"}
  sensor.washer: {name: "Washer Current status", area: "Utility Room", state: running}
  sensor.washer_left: {name: "Washer Remaining time", area: "Utility Room", state: "27", unit: "min", device_class: duration}
  sensor.washer_energy: {name: "Washer Energy this month", area: "Utility Room", state: "16", unit: "kWh", device_class: energy}
  sensor.dryer: {name: "Dryer Current status", area: "Utility Room", state: running}
  sensor.dryer_left: {name: "Dryer Remaining time", area: "Utility Room", state: "54", unit: "min", device_class: duration}
  binary_sensor.leak: {name: "Aqara Water Leak Sensor T1 Moisture", area: "Utility Room", state: "off", device_class: moisture}
  valve.mains: {name: "Mains Water Valve", aliases: ["Stopcock"], area: "Utility Room", state: open, device_class: water}
  water_heater.tank: {name: "Hot Water", area: "Utility Room", state: auto, modes: ["off", auto, heat], temperature: 55, current_temperature: 48}
  humidifier.meaco: {name: "Meaco Dehumidifier", area: "Utility Room", device_class: dehumidifier, humidity: 55, current_humidity: 63}
  switch.iron: {name: "Shelly Plug S 7C87CE", area: "Utility Room", device_class: outlet}
  light.living: {name: "Living Room Ceiling", area: "Living Room", can: [brightness, color_temp]}
  light.floor_lamp: {name: "Floor Lamp", area: "Living Room", can: [brightness, color_temp, color]}
  light.hue_play: {name: "Hue Play 1", area: "Living Room", can: [brightness, color]}
  media_player.tv: {name: "LG webOS TV OLED55C3", area: "Living Room", device_class: tv, volume: 20, choices: {source: {options: [Netflix, YouTube, BBC iPlayer, Disney+, PlayStation, HDMI 1], chosen: HDMI 1}}}
  media_player.living: {name: "Living Room", model: "Sonos Five", area: "Living Room", device_class: speaker, state: idle, volume: 25, can: [turn_on, turn_off, play, pause, stop, next, previous, volume, volume_step, mute, search]}
  climate.living: {name: "Living Room", model: "Tado Smart Thermostat", area: "Living Room", state: heat, modes: ["off", heat, auto], temperature: 20, current_temperature: 19.5}
  cover.living: {name: "Living Room Curtains", area: "Living Room", device_class: curtain, state: open, position: 100}
  binary_sensor.living_presence: {name: "Presence Sensor FP2 Presence", area: "Living Room", state: "off", device_class: occupancy}
  switch.fairy: {name: "Fairy Lights", area: "Living Room", device_class: outlet}
  scene.movie: {name: "Movie Night", area: "Living Room", members: [light.floor_lamp, light.hue_play]}
  light.dining: {name: "Dining Pendant", area: "Dining Room", can: [brightness]}
  media_player.dining: {name: "Dining Room Sonos One SL", area: "Dining Room", device_class: speaker, state: idle, volume: 20, can: [turn_on, turn_off, play, pause, stop, next, previous, volume, volume_step, mute, search]}
  binary_sensor.patio: {name: "Patio Door Contact", area: "Dining Room", state: "off", device_class: door}
  scene.dinner: {name: "Dinner", area: "Dining Room", members: [light.dining]}
  light.hall: {name: "Hall Light", area: "Hall", can: [brightness]}
  binary_sensor.front_door: {name: "Front Door Contact", area: "Hall", state: "off", device_class: door}
  lock.front: {name: "Front Door", model: "Yale Conexis L2", area: "Hall"}
  sensor.front_batt: {name: "Front Door Battery", area: "Hall", state: "71", unit: "%", device_class: battery}
  binary_sensor.doorbell: {name: "Reolink Doorbell Visitor", area: "Hall", state: "off"}
  binary_sensor.hall_motion: {name: "Hue motion sensor 1 Motion", area: "Hall", state: "off", device_class: motion}
  sensor.hall_lux: {name: "Hue motion sensor 1 Illuminance", area: "Hall", state: "85", unit: "lx", device_class: illuminance}
  alarm_control_panel.alarmo: {name: "Alarmo", area: "Hall", modes: [armed_away, armed_home, armed_night]}
  vacuum.roborock: {name: "Roborock S8 Pro Ultra", area: "Hall", can: [clean, dock, stop, pause, clean_area], mapped_areas: [kitchen, living_room, dining_room, hall, snug, study]}
  sensor.roborock_batt: {name: "Roborock S8 Pro Ultra Battery", area: "Hall", state: "93", unit: "%", device_class: battery}
  sensor.roborock_filter: {name: "Roborock S8 Pro Ultra Filter time left", area: "Hall", state: "37", unit: "h", device_class: duration}
  light.study: {name: "Study Ceiling", area: "Study", can: [brightness]}
  light.desk: {name: "Desk Lamp", area: "Study", can: [brightness, color_temp]}
  climate.study: {name: "Study", model: "Tado Smart Radiator Thermostat", area: "Study", state: heat, modes: ["off", heat, auto], temperature: 18, current_temperature: 17.5}
  switch.heater: {name: "Oil Heater", area: "Study", device_class: outlet}
  sensor.study_co2: {name: "Aranet4 1A2B3 Carbon dioxide", area: "Study", state: "720", unit: "ppm", device_class: carbon_dioxide}
  sensor.study_temp: {name: "Aranet4 1A2B3 Temperature", area: "Study", state: "17.5", unit: "°C", device_class: temperature}
  fan.study: {name: "Dyson Purifier Fan", area: "Study"}
  sensor.ink: {name: "HP ENVY 6000 series black ink", area: "Study", state: "22", unit: "%"}
  light.snug: {name: "Lamp", area: "Snug", can: [brightness]}
  media_player.snug_tv: {name: "Snug Apple TV", area: "Snug", device_class: tv, volume: 30, choices: {source: {options: [Netflix, YouTube, Prime Video, Plex], chosen: Plex}}}
  switch.xbox: {name: "Xbox Plug", area: "Snug", device_class: outlet}
  light.garage: {name: "Garage Light", area: "Garage"}
  cover.garage: {name: "Garage Door", area: "Garage", device_class: garage}
  sensor.chest_freezer: {name: "Chest Freezer Temperature", area: "Garage", state: "-21", unit: "°C", device_class: temperature}
  sensor.solar: {name: "SolarEdge Current power", area: "Garage", state: "2350", unit: "W", device_class: power}
  sensor.solar_today: {name: "SolarEdge Energy today", area: "Garage", state: "11.4", unit: "kWh", device_class: energy}
  sensor.solar_life: {name: "SolarEdge Lifetime energy", area: "Garage", state: "18240", unit: "kWh", device_class: energy}
  sensor.house_batt: {name: "SolarEdge Storage level", model: "SolarEdge Home Battery", area: "Garage", state: "76", unit: "%", device_class: battery}
  sensor.house_power: {name: "SolarEdge Power consumption", area: "Garage", state: "860", unit: "W", device_class: power}
  sensor.export: {name: "Shelly EM Grid export power", area: "Garage", state: "640", unit: "W", device_class: power}
  sensor.rate: {name: "Octopus Energy Electricity Current rate", state: "0.24", unit: "GBP/kWh"}
  sensor.cost: {name: "Octopus Energy Electricity Cost today", state: "3.18", unit: "GBP", device_class: monetary}
  sensor.gas: {name: "Octopus Energy Gas Consumption today", state: "31", unit: "kWh", device_class: energy}
  binary_sensor.off_peak: {name: "Octopus Energy Electricity Off peak", state: "off"}
  light.landing: {name: "Landing Light", area: "Landing", can: [brightness]}
  binary_sensor.landing_motion: {name: "Landing Motion Sensor P1 Motion", area: "Landing", state: "off", device_class: motion}
  light.bedroom: {name: "Bedroom Ceiling", area: "Main Bedroom", can: [brightness, color_temp]}
  light.fiona: {name: "Fiona's Bedside", area: "Main Bedroom", can: [brightness, color_temp]}
  light.callum: {name: "Callum bedside lamp", area: "Main Bedroom", can: [brightness, color_temp]}
  cover.bedroom: {name: "Bedroom Blind", model: "IKEA FYRTUR", area: "Main Bedroom", device_class: blind, position: 0}
  climate.bedroom: {name: "Main Bedroom", model: "Tado Smart Radiator Thermostat", area: "Main Bedroom", state: heat, modes: ["off", heat, auto], temperature: 17, current_temperature: 18}
  media_player.bedroom: {name: "Bedroom Sonos Roam", area: "Main Bedroom", device_class: speaker, state: idle, volume: 15, can: [turn_on, turn_off, play, pause, stop, next, previous, volume, volume_step, mute, search]}
  binary_sensor.bedroom_window: {name: "Bedroom Window Contact", area: "Main Bedroom", state: "off", device_class: window}
  switch.blanket: {name: "Electric Blanket", area: "Main Bedroom", device_class: outlet}
  fan.bedroom: {name: "Bedroom Fan", area: "Main Bedroom"}
  light.isla: {name: "Isla Ceiling", area: "Isla's Room", can: [brightness]}
  light.isla_led: {name: "Govee H6163 LED Strip", area: "Isla's Room", can: [brightness, color]}
  media_player.isla: {name: "Isla's Speaker", area: "Isla's Room", device_class: speaker, state: idle, volume: 45, can: [turn_on, turn_off, play, pause, stop, next, previous, volume, volume_step, mute, search]}
  switch.straighteners: {name: "Hair Straighteners", area: "Isla's Room", device_class: outlet}
  climate.isla: {name: "Isla's Room", model: "Tado Smart Radiator Thermostat", area: "Isla's Room", state: heat, modes: ["off", heat, auto], temperature: 19, current_temperature: 19}
  light.rory: {name: "Rory Ceiling", area: "Rory's Room", can: [brightness]}
  light.night: {name: "Rory's Night Light", area: "Rory's Room", can: [brightness, color]}
  media_player.rory: {name: "Yoto Player", area: "Rory's Room", device_class: speaker, state: idle, volume: 25}
  binary_sensor.rory_door: {name: "Rory's Door Contact", area: "Rory's Room", state: "off", device_class: door}
  sensor.rory_temp: {name: "Aqara Temperature Sensor Temperature", area: "Rory's Room", state: "19", unit: "°C", device_class: temperature}
  humidifier.rory: {name: "Levoit Humidifier", area: "Rory's Room", device_class: humidifier, humidity: 45, current_humidity: 41}
  light.bathroom: {name: "Bathroom Spots", area: "Bathroom", can: [brightness]}
  fan.extractor: {name: "Extractor Fan", area: "Bathroom"}
  switch.towel: {name: "Towel Rail", model: "Shelly Plus 1PM", area: "Bathroom"}
  sensor.bath_humidity: {name: "Bathroom Sensor Humidity", area: "Bathroom", state: "56", unit: "%", device_class: humidity}
  climate.bathroom: {name: "Bathroom", model: "Tado Smart Radiator Thermostat", area: "Bathroom", state: heat, modes: ["off", heat, auto], temperature: 18, current_temperature: 18}
  light.guest: {name: "Lamp", area: "Guest Room", can: [brightness]}
  climate.guest: {name: "Guest Room", model: "Tado Smart Radiator Thermostat", area: "Guest Room", state: heat, modes: ["off", heat, auto], temperature: 14, current_temperature: 15}
  light.festoon: {name: "Festoon Lights", area: "Garden"}
  light.flood: {name: "Garden Floodlight", area: "Garden"}
  valve.sprinkler: {name: "Lawn Sprinkler", model: "LinkTap G2S", area: "Garden", device_class: water}
  lawn_mower.mower: {name: "Automower 430X", area: "Garden"}
  sensor.outside: {name: "Netatmo Outdoor Temperature", area: "Garden", state: "8", unit: "°C", device_class: temperature}
  sensor.pressure: {name: "Netatmo Atmospheric pressure", area: "Garden", state: "1012", unit: "hPa", device_class: atmospheric_pressure}
  binary_sensor.rain: {name: "Rain Sensor", area: "Garden", state: "off", device_class: moisture}
  binary_sensor.gate: {name: "Side Gate Contact", area: "Garden", state: "off", device_class: opening}
  binary_sensor.shed: {name: "Shed Door", area: "Garden", state: "off", device_class: door}
  light.porch: {name: "Porch Light", area: "Driveway"}
  binary_sensor.drive_motion: {name: "Driveway Camera Motion", area: "Driveway", state: "off", device_class: motion}
  binary_sensor.letterbox: {name: "Letterbox Contact", area: "Driveway", state: "off", device_class: opening}
  sensor.car_batt: {name: "Kia EV6 EV Battery Level", area: "Driveway", state: "58", unit: "%", device_class: battery}
  sensor.car_range: {name: "Kia EV6 EV Range", area: "Driveway", state: "174", unit: "mi", device_class: distance}
  sensor.car_odo: {name: "Kia EV6 Odometer", area: "Driveway", state: "23410", unit: "mi", device_class: distance}
  sensor.car_left: {name: "Kia EV6 Estimated Charge Duration", area: "Driveway", state: "50", unit: "min", device_class: duration}
  binary_sensor.car_plug: {name: "Kia EV6 EV Battery Plug", area: "Driveway", state: "on", device_class: plug}
  switch.car_charge: {name: "Kia EV6 Charging", area: "Driveway"}
  lock.car: {name: "Kia EV6 Door Lock", area: "Driveway"}
  climate.car: {name: "Kia EV6 Climate Control", area: "Driveway", state: "off", modes: ["off", heat, cool], temperature: 21, current_temperature: 7, only_by_name: true}
  sensor.zappi: {name: "myenergi Zappi Charge added session", area: "Driveway", state: "12.6", unit: "kWh", device_class: energy}
  sensor.fiona_phone: {name: "Fiona's iPhone Battery Level", state: "44", unit: "%", device_class: battery}
  switch.guest_wifi: {name: "UniFi Guest WiFi"}
  todo.shopping: {name: "Shopping List", items: [Milk, Bread, Bananas, Dishwasher salt, Cheddar]}
  todo.chores: {name: "Chores", items: [Clean the hamster cage, Empty the compost, Wash the car]}
  todo.diy: {name: "DIY Jobs", items: [Bleed the radiators, Fix the gutter]}
  todo.packing: {name: "Packing List", items: [Passports, Sun cream, Chargers, Goggles]}
  calendar.family: {name: "Family", events: {Dentist: 50, Parents evening: 120, Granny's birthday lunch: 220}}
  calendar.work: {name: "Fiona Work", events: {Budget review: 27, Glasgow site visit: 98}}
  calendar.bins: {name: "Bin Collection", events: {Recycling: 70, General waste: 238}}
