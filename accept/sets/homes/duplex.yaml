# A two-storey family home: Dev, Carys, Ffion, baby Otis and Nana. Model-written and model-labelled.
units: metric
areas: {"Kitchen": "Downstairs", "Lounge": "Downstairs", "Dining Room": "Downstairs", "Hallway": "Downstairs", "Utility": "Downstairs", "Nana's Room": "Downstairs", "Garage": "Downstairs", "Landing": "Upstairs", "Bathroom": "Upstairs", "Master Bedroom": "Upstairs", "Ffion's Room": "Upstairs", "Otis's Nursery": "Upstairs", "Dev's Study": "Upstairs", "Patio": "Outside"}
entities:
  light.kitchen_spots: {name: "Kitchen GU10s (all)", area: "Kitchen", can: [brightness, color_temp]}
  light.worktop: {name: "Gledopto under cupboard LED", area: "Kitchen", can: [brightness]}
  fan.hood: {name: "Neff Hood Venting", area: "Kitchen"}
  switch.kettle: {name: "Tapo P110 kettle", area: "Kitchen", device_class: outlet}
  switch.coffee: {name: "Sage espresso plug", area: "Kitchen", device_class: outlet}
  media_player.kitchen: {name: "Carys's Echo Show", area: "Kitchen", device_class: speaker, volume: 30}
  cover.kitchen: {name: "FYRTUR sink blind", area: "Kitchen", device_class: blind, state: open, position: 100}
  light.lounge_main: {name: "Big Light", area: "Lounge", can: [brightness, color_temp]}
  light.lounge_lamp: {name: "Hue color lamp 3 (sofa)", area: "Lounge", can: [brightness, color_temp, color]}
  media_player.lounge_tv: {name: "[LG] webOS TV OLED55C2", area: "Lounge", device_class: tv, volume: 25}
  media_player.lounge_sonos: {name: "Sonos Era 100 bookshelf", area: "Lounge", device_class: speaker, volume: 25}
  cover.lounge: {name: "SwitchBot Curtain 3 bay", area: "Lounge", device_class: curtain, state: open, position: 100}
  switch.fire: {name: "Dimplex electric fire", area: "Lounge", device_class: outlet}
  fan.lounge: {name: "Dreo Tower Fan", area: "Lounge"}
  vacuum.robot: {name: "Dustin (Roborock S7)", area: "Lounge"}
  light.dining: {name: "table pendant NEW", area: "Dining Room", can: [brightness, color_temp]}
  cover.dining: {name: "French door curtains", area: "Dining Room", device_class: curtain, state: open, position: 100}
  light.hall: {name: "Shelly1 hall light", area: "Hallway"}
  lock.front: {name: "Yale Conexis Front Door", area: "Hallway"}
  climate.house: {name: "Hive Thermostat", area: "Hallway", state: heat, modes: ["off", heat], temperature: 19, current_temperature: 19, min_temp: 7, max_temp: 30}
  binary_sensor.front: {name: "Front door contact Opening", area: "Hallway", state: "off", device_class: door}
  light.utility: {name: "Utility batten", area: "Utility"}
  switch.iron: {name: "Iron - Kasa plug 2", area: "Utility", device_class: outlet}
  switch.dehumidifier: {name: "Meaco dehumidifier", area: "Utility", device_class: outlet}
  sensor.washer: {name: "Washer Machine state", area: "Utility", state: stop}
  light.nana_main: {name: "Nana ceiling", area: "Nana's Room", can: [brightness]}
  light.nana_lamp: {name: "Mum's armchair lamp", area: "Nana's Room", can: [brightness]}
  climate.nana: {name: "TRV annexe rad", area: "Nana's Room", state: heat, modes: ["off", heat], temperature: 20, current_temperature: 20, min_temp: 5, max_temp: 30}
  switch.blanket: {name: "Dreamland elec blanket", area: "Nana's Room", device_class: outlet}
  media_player.nana_tv: {name: "Samsung 32 (old lounge telly)", area: "Nana's Room", device_class: tv, volume: 35}
  cover.nana: {name: "Nana curtains", area: "Nana's Room", device_class: curtain, state: open, position: 100}
  light.garage: {name: "Sonoff MINI garage tubes", area: "Garage"}
  cover.garage: {name: "Meross Garage Door MSG100", area: "Garage", device_class: garage}
  switch.freezer: {name: "Chest freezer DO NOT TURN OFF", area: "Garage", device_class: outlet, state: "on"}
  light.landing: {name: "Top of stairs", area: "Landing", can: [brightness]}
  light.bathroom: {name: "Bathrm downlights", area: "Bathroom", can: [brightness, color_temp]}
  fan.bathroom: {name: "Manrose extractor", area: "Bathroom", can: [turn_on, turn_off]}
  switch.towel_rail: {name: "Towel rad element", area: "Bathroom"}
  cover.bathroom: {name: "Bathroom roller", area: "Bathroom", device_class: blind, state: open, position: 100}
  sensor.bathroom_humidity: {name: "SNZB-02 Humidity", area: "Bathroom", state: "58", unit: "%", device_class: humidity}
  light.master_main: {name: "Our room ceiling", area: "Master Bedroom", can: [brightness, color_temp]}
  light.master_bedside: {name: "Bedsides L+R", area: "Master Bedroom", can: [brightness, color_temp]}
  cover.master: {name: "Somfy blackout", area: "Master Bedroom", device_class: blind, state: open, position: 100}
  climate.master: {name: "DaikinAP40213 aircon", area: "Master Bedroom", state: "off", modes: ["off", heat, cool], temperature: 21, current_temperature: 21, min_temp: 16, max_temp: 30}
  switch.straighteners: {name: "ghd straighteners", area: "Master Bedroom", device_class: outlet}
  media_player.master: {name: "Nest Mini 2", area: "Master Bedroom", device_class: speaker, volume: 20}
  light.ffion_main: {name: "Ffi big light", area: "Ffion's Room", can: [brightness]}
  light.ffion_desk: {name: "TRADFRI bulb E14 desk", area: "Ffion's Room", can: [brightness, color_temp]}
  media_player.ffion: {name: "ffions homepod!!", area: "Ffion's Room", device_class: speaker, volume: 35}
  cover.ffion: {name: "Ffion blind", area: "Ffion's Room", device_class: blind, state: open, position: 100}
  climate.ffion: {name: "TRV back bedroom rad", area: "Ffion's Room", state: heat, modes: ["off", heat], temperature: 19, current_temperature: 19, min_temp: 5, max_temp: 30}
  light.otis_main: {name: "Box room ceiling", area: "Otis's Nursery", can: [brightness]}
  light.otis_night: {name: "Moon nightlight", area: "Otis's Nursery", can: [brightness, color]}
  switch.white_noise: {name: "Dohm white noise", area: "Otis's Nursery", device_class: outlet}
  switch.baby_monitor: {name: "Baby monitor power", area: "Otis's Nursery", device_class: outlet, state: "on"}
  cover.otis: {name: "Oti blackout blind", area: "Otis's Nursery", device_class: blind, state: open, position: 100}
  humidifier.otis: {name: "Levoit Classic 300S", area: "Otis's Nursery", device_class: humidifier, humidity: 45}
  climate.otis: {name: "TRV nursery rad", area: "Otis's Nursery", state: heat, modes: ["off", heat], temperature: 18, current_temperature: 18, min_temp: 5, max_temp: 30}
  light.study_main: {name: "Study LED panel", area: "Dev's Study", can: [brightness, color_temp]}
  light.study_desk: {name: "Anglepoise", area: "Dev's Study", can: [brightness]}
  switch.study_heater: {name: "Plug 4 (oil heater)", area: "Dev's Study", device_class: outlet}
  fan.study: {name: "Meaco 1056 desk fan", area: "Dev's Study"}
  fan.purifier: {name: "Mi Air Purifier 3H", area: "Dev's Study"}
  cover.study: {name: "Study venetian", area: "Dev's Study", device_class: blind, state: open, position: 100}
  media_player.study: {name: "WiiM Mini-7F2A", area: "Dev's Study", device_class: speaker, volume: 25}
  switch.router: {name: "Router + NAS", area: "Dev's Study", device_class: outlet, state: "on"}
  light.patio: {name: "Festoons", area: "Patio"}
  switch.patio_heater: {name: "Outdoor socket 1 patio heater", area: "Patio", device_class: outlet}
  switch.sprinkler: {name: "LinkTap lawn sprinkler", area: "Patio"}
