# What the demo has beside the example home, for rules, players, appliances and calendars.
entities:
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, device_class: speaker, state: idle, volume: 30, can: [search]}
  media_player.bedroom_tv:
    {name: Bedroom Screen, area: Bedroom, device_class: tv, volume: 20, choices: {source: {options: [Netflix, YouTube, HDMI 1], chosen: HDMI 1}}}
  sensor.dishwasher_status: {name: Dishwasher Status, area: Kitchen, state: running}
  sensor.dishwasher_remaining: {name: Dishwasher Remaining time, area: Kitchen, device_class: duration, state: 42, unit: min}
  sensor.car_battery: {name: Car Battery, area: Garage, device_class: battery, state: 64, unit: "%"}
  sensor.solar_today: {name: Solar Energy Today, device_class: energy, state: 7.4, unit: kWh}
  sensor.solar_power: {name: Solar Power, device_class: power, state: 1250, unit: W}
  alarm_control_panel.house: {name: Burglar Alarm, area: Hall}
  calendar.family: {name: Family Calendar}
  person.demo: {name: Demo, state: home}
