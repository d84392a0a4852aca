# The home that `tacit plan` and the demo use.
version: 1
units: metric
areas:
  Living Room: Downstairs
  Kitchen: Downstairs
  Hall: Downstairs
  Garage: Downstairs
  Office: Upstairs
  Bedroom: Upstairs
  Bathroom: Upstairs
  Garden:
entities:
  light.living_room: {name: Living Room Light, area: Living Room, state: on, brightness: 100, can: [brightness, color_temp]}
  light.floor_lamp: {name: Floor Lamp, area: Living Room, can: [brightness, color_temp, color]}
  light.table_lamp: {name: Table Lamp, area: Living Room, can: [brightness]}
  cover.living_room: {name: Living Room Curtains, area: Living Room, device_class: curtain, position: 100}
  media_player.tv: {name: TV, area: Living Room, device_class: tv, volume: 30}
  media_player.speaker: {name: Bookshelf Speaker, area: Living Room, device_class: speaker, state: playing, volume: 45}
  vacuum.robot: {name: Robot Vacuum, area: Living Room}
  sensor.living_room_temperature: {name: Living Room Temperature, area: Living Room, device_class: temperature, state: 20.5, unit: °C}
  scene.party: {name: Dance Party, area: Living Room, members: [light.floor_lamp, light.table_lamp]}

  light.kitchen: {name: Kitchen Light, area: Kitchen, can: [brightness, color_temp]}
  light.worktop: {name: Worktop Lights, area: Kitchen, can: [brightness]}
  fan.cooker_hood: {name: Cooker Hood, area: Kitchen, percentage: 0}
  switch.plug_2: {name: Plug 2, aliases: [Espresso Machine], area: Kitchen}
  switch.kettle: {name: Kettle, area: Kitchen}
  switch.freezer: {name: Freezer, area: Kitchen, state: on}
  todo.shopping: {name: Shopping List, items: [milk, bin bags]}

  light.hall: {name: Hall Light, area: Hall, can: [brightness]}
  climate.thermostat: {name: Thermostat, area: Hall, state: heat, modes: [off, heat], temperature: 20, current_temperature: 20, min_temp: 7, max_temp: 35}
  lock.front_door: {name: Front Door, area: Hall, state: unlocked}

  cover.garage_door: {name: Garage Door, area: Garage, device_class: garage}
  water_heater.tank: {name: Hot Water, area: Garage, state: on, temperature: 50, min_temp: 40, max_temp: 65}
  valve.water_main: {name: Water Main, area: Garage, device_class: water, state: open}

  light.office: {name: Office Light, area: Office, can: [brightness, color_temp]}
  light.desk_lamp: {name: Desk Lamp, area: Office, can: [brightness, color_temp]}

  light.bedroom: {name: Bedroom Light, area: Bedroom, can: [brightness, color_temp]}
  light.bedside_lamp: {name: Bedside Lamp, area: Bedroom, can: [brightness, color_temp]}
  cover.bedroom: {name: Bedroom Blind, area: Bedroom, device_class: blind, position: 100}
  fan.bedroom: {name: Ceiling Fan, area: Bedroom, percentage: 0}
  humidifier.bedroom: {name: Humidifier, area: Bedroom, device_class: humidifier}
  binary_sensor.bedroom_window: {name: Bedroom Window, area: Bedroom, device_class: window, state: on}

  light.bathroom: {name: Bathroom Light, area: Bathroom, can: [brightness, color_temp]}
  fan.bathroom: {name: Bathroom Extractor, area: Bathroom, percentage: 0}
  switch.towel_rail: {name: Towel Rail, area: Bathroom}
  sensor.bathroom_humidity: {name: Bathroom Humidity, area: Bathroom, device_class: humidity, state: 52, unit: "%"}

  light.garden: {name: Garden Lights, area: Garden}
  valve.sprinkler: {name: Lawn Sprinkler, area: Garden, device_class: water}
