# A three-storey townhouse: Nadia, Rob, Zara and Milo. Model-written.
units: metric
areas: {"Kitchen": "Ground Floor", "Utility Room": "Ground Floor", "Living Room": "Ground Floor", "Dining Room": "Ground Floor", "Hall": "Ground Floor", "Cloakroom": "Ground Floor", "Landing": "First Floor", "Bathroom": "First Floor", "Main Bedroom": "Top Floor", "Zara's Room": "First Floor", "Milo's Room": "First Floor", "Office": "Top Floor", "Garage": "Ground Floor", "Garden": "Outside"}
entities:
  sensor.fridge_temp: {name: "Fridge Temperature", area: "Kitchen", state: "4", unit: "°C", device_class: temperature}
  sensor.kettle_power: {name: "Kettle Current consumption", area: "Kitchen", state: "0", unit: "W", device_class: power}
  binary_sensor.dw_remote: {name: "Dishwasher Remote start", area: "Kitchen", state: "off"}
  binary_sensor.dw_rinse: {name: "Dishwasher Rinse aid nearly empty", area: "Kitchen", state: "off", device_class: problem}
  light.kitchen: {name: "Kitchen Downlights", area: "Kitchen", can: [brightness, color_temp]}
  light.island: {name: "Island Pendants", area: "Kitchen", can: [brightness, color_temp]}
  light.cabinet: {name: "Under Cabinet Hue Lightstrip", area: "Kitchen", can: [brightness, color]}
  switch.kettle: {name: "Kettle", area: "Kitchen", device_class: outlet}
  switch.coffee: {name: "Gaggia Coffee Machine", area: "Kitchen", device_class: outlet}
  fan.hood: {name: "Cooker Hood Fan", area: "Kitchen"}
  media_player.kitchen: {name: "Kitchen Sonos One", area: "Kitchen", device_class: speaker, volume: 30}
  sensor.dw_state: {name: "Dishwasher Operation state", area: "Kitchen", state: run}
  sensor.dw_left: {name: "Dishwasher Remaining program time", area: "Kitchen", state: "47", unit: "min", device_class: duration}
  sensor.dw_progress: {name: "Dishwasher Program progress", area: "Kitchen", state: "62", unit: "%"}
  binary_sensor.dw_door: {name: "Dishwasher Door", area: "Kitchen", state: "off", device_class: door}
  binary_sensor.dw_salt: {name: "Dishwasher Salt nearly empty", area: "Kitchen", state: "off", device_class: problem}
  sensor.oven_state: {name: "Oven Operation state", area: "Kitchen", state: ready}
  sensor.oven_temp: {name: "Oven Current cavity temperature", area: "Kitchen", state: "24", unit: "°C", device_class: temperature}
  binary_sensor.fridge: {name: "Fridge Door", area: "Kitchen", state: "off", device_class: door}
  sensor.freezer: {name: "Freezer Temperature", area: "Kitchen", state: "-18", unit: "°C", device_class: temperature}
  binary_sensor.back: {name: "Back Door Contact", area: "Kitchen", state: "off", device_class: door}
  binary_sensor.kitchen: {name: "Kitchen Motion Sensor Occupancy", area: "Kitchen", state: "off", device_class: occupancy}
  binary_sensor.smoke: {name: "Nest Protect Kitchen Smoke status", area: "Kitchen", state: "off", device_class: smoke}
  sensor.kitchen_temp: {name: "Kitchen Motion Sensor Temperature", area: "Kitchen", state: "21", unit: "°C", device_class: temperature}
  sensor.back_batt: {name: "Back Door Battery", area: "Kitchen", state: "88", unit: "%", device_class: battery}
  binary_sensor.wm_lock: {name: "Washer Child lock", area: "Utility Room", state: "off"}
  sensor.td_energy: {name: "Tumble Dryer Energy", area: "Utility Room", state: "143", unit: "kWh", device_class: energy}
  sensor.leak_batt: {name: "Aqara Water Leak Sensor Battery", area: "Utility Room", state: "97", unit: "%", device_class: battery}
  light.utility: {name: "Utility Light", area: "Utility Room"}
  sensor.wm_state: {name: "Washer Current status", area: "Utility Room", state: running}
  sensor.wm_left: {name: "Washer Remaining time", area: "Utility Room", state: "34", unit: "min", device_class: duration}
  sensor.wm_power: {name: "Washer Power", area: "Utility Room", state: "410", unit: "W", device_class: power}
  sensor.wm_energy: {name: "Washer Energy this month", area: "Utility Room", state: "19", unit: "kWh", device_class: energy}
  sensor.td_state: {name: "Tumble Dryer Machine state", area: "Utility Room", state: running}
  sensor.td_left: {name: "Tumble Dryer Remaining time", area: "Utility Room", state: "52", unit: "min", device_class: duration}
  binary_sensor.leak: {name: "Aqara Water Leak Sensor Moisture", area: "Utility Room", state: "off", device_class: moisture}
  switch.airer: {name: "Heated Airer", area: "Utility Room", device_class: outlet}
  switch.iron: {name: "Iron Plug", area: "Utility Room", device_class: outlet}
  switch.dehum: {name: "Meaco Dehumidifier", area: "Utility Room", device_class: outlet}
  sensor.util_hum: {name: "Utility Room Humidity", area: "Utility Room", state: "56", unit: "%", device_class: humidity}
  light.living: {name: "Living Room Ceiling", area: "Living Room", can: [brightness, color_temp]}
  light.floor: {name: "Floor Lamp", area: "Living Room", can: [brightness, color]}
  light.tv_strip: {name: "Govee H6199 TV Backlight", area: "Living Room", can: [brightness, color]}
  media_player.tv: {name: "LG webOS TV OLED55C2", area: "Living Room", aliases: [TV, Telly], device_class: tv, volume: 20}
  media_player.living: {name: "Living Room Sonos Era 100", area: "Living Room", device_class: speaker, volume: 30}
  cover.living: {name: "Living Room Blinds", area: "Living Room", state: open, position: 100, device_class: blind}
  climate.house: {name: "Hive Thermostat", area: "Living Room", state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  switch.plug3: {name: "Tapo P110 Plug 3", area: "Living Room", device_class: outlet}
  sensor.plug3: {name: "Tapo P110 Plug 3 Current consumption", area: "Living Room", state: "0", unit: "W", device_class: power}
  fan.purifier: {name: "Levoit Core 300S Air Purifier", area: "Living Room"}
  sensor.pm: {name: "Levoit Core 300S PM2.5", area: "Living Room", state: "6", unit: "µg/m³", device_class: pm25}
  sensor.living_temp: {name: "Living Room Temperature", area: "Living Room", state: "19", unit: "°C", device_class: temperature}
  sensor.living_hum: {name: "Living Room Humidity", area: "Living Room", state: "48", unit: "%", device_class: humidity}
  binary_sensor.living: {name: "Living Room FP2 Presence", area: "Living Room", state: "off", device_class: occupancy}
  binary_sensor.living_win: {name: "Living Room Window", area: "Living Room", state: "off", device_class: window}
  vacuum.robo: {name: "Roborock S8", area: "Living Room"}
  sensor.robo: {name: "Roborock S8 Battery", area: "Living Room", state: "93", unit: "%", device_class: battery}
  light.dining: {name: "Dining Pendant", area: "Dining Room", can: [brightness, color_temp]}
  light.side: {name: "Sideboard Lamp", area: "Dining Room", can: [brightness, color_temp]}
  switch.sonoff: {name: "Sonoff S26R2", area: "Dining Room", device_class: outlet}
  binary_sensor.patio: {name: "Patio Door Contact", area: "Dining Room", state: "off", device_class: door}
  cover.dining: {name: "Dining Room Curtains", area: "Dining Room", state: open, position: 100, device_class: curtain}
  light.hall: {name: "Hall Light", area: "Hall", can: [brightness, color_temp]}
  light.porch: {name: "Porch Light", area: "Hall"}
  lock.front: {name: "Front Door Lock", area: "Hall"}
  binary_sensor.front: {name: "Front Door Contact", area: "Hall", state: "off", device_class: door}
  binary_sensor.hall: {name: "Hall Motion Sensor Motion", area: "Hall", state: "off", device_class: motion}
  binary_sensor.bell: {name: "Ring Doorbell Ding", area: "Hall", state: "off", device_class: occupancy}
  sensor.lux: {name: "Hall Motion Sensor Illuminance", area: "Hall", state: "42", unit: "lx", device_class: illuminance}
  sensor.bell: {name: "Ring Doorbell Battery", area: "Hall", state: "41", unit: "%", device_class: battery}
  sensor.lock: {name: "Front Door Lock Battery", area: "Hall", state: "77", unit: "%", device_class: battery}
  light.cloak: {name: "Cloakroom Light", area: "Cloakroom"}
  fan.cloak: {name: "Cloakroom Extractor", area: "Cloakroom", speeds: 1}
  light.landing: {name: "Landing Light", area: "Landing", can: [brightness, color_temp]}
  light.stairs: {name: "WLED Stair Lights", area: "Landing", can: [brightness, color]}
  binary_sensor.landing: {name: "Landing Motion Sensor Motion", area: "Landing", state: "off", device_class: motion}
  sensor.landing: {name: "Landing Motion Sensor Battery", area: "Landing", state: "66", unit: "%", device_class: battery}
  switch.immersion: {name: "Immersion Heater", area: "Landing"}
  light.bath: {name: "Bathroom Spots", area: "Bathroom", can: [brightness, color_temp]}
  light.mirror: {name: "Bathroom Mirror Light", area: "Bathroom"}
  fan.bath: {name: "Bathroom Extractor Fan", area: "Bathroom", speeds: 1}
  switch.towel: {name: "Towel Rail", area: "Bathroom"}
  sensor.bath_hum: {name: "Bathroom SNZB-02 Humidity", area: "Bathroom", state: "55", unit: "%", device_class: humidity}
  sensor.bath_temp: {name: "Bathroom SNZB-02 Temperature", area: "Bathroom", state: "21", unit: "°C", device_class: temperature}
  binary_sensor.bath_win: {name: "Bathroom Window", area: "Bathroom", state: "off", device_class: window}
  light.bed: {name: "Main Bedroom Ceiling", area: "Main Bedroom", can: [brightness, color_temp]}
  light.nadia: {name: "Nadia's Bedside Lamp", area: "Main Bedroom", can: [brightness, color_temp]}
  light.rob: {name: "Rob's Bedside Lamp", area: "Main Bedroom", can: [brightness, color_temp]}
  cover.bed: {name: "Main Bedroom FYRTUR Blind", area: "Main Bedroom", state: open, position: 100, device_class: blind}
  fan.bed: {name: "Dyson TP07 Fan", area: "Main Bedroom"}
  switch.blanket: {name: "Electric Blanket", area: "Main Bedroom", device_class: outlet}
  media_player.bed: {name: "Bedroom Nest Mini", area: "Main Bedroom", device_class: speaker, volume: 30}
  sensor.bed_temp: {name: "Main Bedroom Temperature", area: "Main Bedroom", state: "20", unit: "°C", device_class: temperature}
  binary_sensor.bed_win: {name: "Main Bedroom Window", area: "Main Bedroom", state: "off", device_class: window}
  light.zara: {name: "Zara's Big Light", area: "Zara's Room", can: [brightness, color_temp]}
  light.wiz: {name: "WiZ RGBW Tunable 8A41F2", area: "Zara's Room", can: [brightness, color]}
  switch.fairy: {name: "Fairy Lights", area: "Zara's Room", device_class: outlet}
  switch.straight: {name: "Hair Straighteners", area: "Zara's Room", device_class: outlet}
  media_player.zara: {name: "Zara's Echo Dot", area: "Zara's Room", device_class: speaker, volume: 30}
  cover.zara: {name: "Zara's Blind", area: "Zara's Room", state: open, position: 100, device_class: blind}
  binary_sensor.zara_win: {name: "Zara's Window", area: "Zara's Room", state: "off", device_class: window}
  light.milo: {name: "Milo's Ceiling Light", area: "Milo's Room", can: [brightness, color_temp]}
  light.night: {name: "Milo's Night Light", area: "Milo's Room", can: [brightness, color]}
  switch.milo_heat: {name: "Milo's Oil Radiator", area: "Milo's Room", device_class: outlet}
  switch.tank: {name: "Fish Tank Light", area: "Milo's Room", device_class: outlet}
  sensor.milo_temp: {name: "Milo's Room Temperature", area: "Milo's Room", state: "19", unit: "°C", device_class: temperature}
  sensor.milo_hum: {name: "Milo's Room Humidity", area: "Milo's Room", state: "51", unit: "%", device_class: humidity}
  binary_sensor.milo: {name: "Milo's Door Contact", area: "Milo's Room", state: "off", device_class: door}
  sensor.download: {name: "Speedtest Download", area: "Office", state: "212", unit: "Mbit/s", device_class: data_rate}
  sensor.ink_colour: {name: "HP ENVY 6000 Tri-color ink", area: "Office", state: "58", unit: "%"}
  binary_sensor.office_win: {name: "Office Velux Window", area: "Office", state: "off", device_class: window}
  light.office: {name: "Office Ceiling", area: "Office", can: [brightness, color_temp]}
  light.desk: {name: "Desk Lamp", area: "Office", can: [brightness, color_temp]}
  light.elgato: {name: "Elgato Key Light Air", area: "Office", can: [brightness, color_temp]}
  fan.office: {name: "Office Fan", area: "Office"}
  switch.office_heat: {name: "Office Heater", area: "Office", device_class: outlet}
  switch.printer: {name: "Printer Plug", area: "Office", device_class: outlet}
  sensor.ink: {name: "HP ENVY 6000 Black ink", area: "Office", state: "23", unit: "%"}
  sensor.co2: {name: "Aranet4 Carbon dioxide", area: "Office", state: "720", unit: "ppm", device_class: carbon_dioxide}
  sensor.office_temp: {name: "Office Temperature", area: "Office", state: "21", unit: "°C", device_class: temperature}
  binary_sensor.office: {name: "Office Presence Sensor Occupancy", area: "Office", state: "off", device_class: occupancy}
  sensor.odo: {name: "Kia Niro Odometer", area: "Garage", state: "21408", unit: "mi", device_class: distance}
  sensor.gas: {name: "Smart Meter Gas Today", area: "Garage", state: "29", unit: "kWh", device_class: energy}
  light.garage: {name: "Garage Light", area: "Garage"}
  cover.garage: {name: "Garage Door", area: "Garage", device_class: garage}
  switch.charger: {name: "Wallbox Pulsar Car Charger", area: "Garage"}
  switch.bike: {name: "E-bike Charger", area: "Garage", device_class: outlet}
  switch.shelly: {name: "Shelly Plus 1PM 4C21", area: "Garage", device_class: outlet}
  binary_sensor.garage: {name: "Garage Motion", area: "Garage", state: "off", device_class: motion}
  sensor.car: {name: "Kia Niro EV Battery Level", area: "Garage", state: "64", unit: "%", device_class: battery}
  sensor.range: {name: "Kia Niro EV Range", area: "Garage", state: "182", unit: "mi", device_class: distance}
  sensor.car_left: {name: "Kia Niro Estimated Charge Duration", area: "Garage", state: "95", unit: "min", device_class: duration}
  binary_sensor.car_plug: {name: "Kia Niro EV Battery Plug", area: "Garage", state: "on", device_class: plug}
  sensor.solar: {name: "SolarEdge Solar Power", area: "Garage", state: "2350", unit: "W", device_class: power}
  sensor.solar_day: {name: "SolarEdge Energy Today", area: "Garage", state: "11", unit: "kWh", device_class: energy}
  sensor.house_batt: {name: "GivEnergy Home Battery SOC", area: "Garage", state: "81", unit: "%", device_class: battery}
  sensor.export: {name: "Grid Export Power", area: "Garage", state: "640", unit: "W", device_class: power}
  sensor.load: {name: "House Consumption", area: "Garage", state: "1710", unit: "W", device_class: power}
  sensor.wind: {name: "Ecowitt Wind Speed", area: "Garden", state: "7", unit: "mph", device_class: wind_speed}
  sensor.out_hum: {name: "Ecowitt Outdoor Humidity", area: "Garden", state: "79", unit: "%", device_class: humidity}
  light.garden: {name: "Garden Floodlight", area: "Garden"}
  light.festoon: {name: "Patio Festoon Lights", area: "Garden"}
  switch.sprinkler: {name: "Lawn Sprinkler", area: "Garden"}
  switch.fountain: {name: "Fountain Pump", area: "Garden", device_class: outlet}
  binary_sensor.garden: {name: "Reolink Garden Camera Motion", area: "Garden", state: "off", device_class: motion}
  binary_sensor.gate: {name: "Side Gate Contact", area: "Garden", state: "off", device_class: opening}
  binary_sensor.rain: {name: "Ecowitt Rain Sensor", area: "Garden", state: "off", device_class: moisture}
  sensor.outside: {name: "Ecowitt Outdoor Temperature", area: "Garden", state: "12", unit: "°C", device_class: temperature}
  todo.shopping: {name: "Shopping List"}
  todo.jobs: {name: "House Jobs"}
