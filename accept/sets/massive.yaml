# What each of MASSIVE's device intents must do, as a case less its words. Model-labelled.
# The sentences are in any language, and the home is named in English.
# A light may be in any room, since MASSIVE does not say which of a home's rooms its places are.
home:
  areas: [Living Room, Kitchen, Bedroom, Bathroom, Hall, Dining Room, Office, Kids Room, Guest Room, Garage, Garden, Patio, Porch]
  entities:
    light.living: {name: Ceiling Light, area: Living Room, can: &all [brightness, color_temp, color]}
    light.lamp: {name: Floor Lamp, area: Living Room, can: *all}
    light.kitchen: {name: Kitchen Light, area: Kitchen, can: *all}
    light.bedroom: {name: Bedroom Light, area: Bedroom, can: *all}
    light.bedside: {name: Bedside Lamp, area: Bedroom, can: *all}
    light.bathroom: {name: Bathroom Light, area: Bathroom, can: *all}
    light.hall: {name: Hall Light, area: Hall, can: *all}
    light.dining: {name: Dining Light, area: Dining Room, can: *all}
    light.desk: {name: Desk Lamp, area: Office, can: *all}
    light.kids: {name: Kids Light, area: Kids Room, can: *all}
    light.garage: {name: Garage Light, area: Garage, can: *all}
    light.garden: {name: Garden Light, area: Garden, can: *all}
    light.guest: {name: Guest Light, area: Guest Room, can: *all}
    light.patio: {name: Patio Light, area: Patio, can: *all}
    light.porch: {name: Porch Light, area: Porch, can: *all}
    switch.wemo: {name: Wemo Smart Plug, area: Living Room, device_class: outlet}
    switch.coffee: {name: Coffee Maker, area: Kitchen, device_class: outlet}
    vacuum.robot: {name: Roomba, area: Living Room}
    media_player.speaker: {name: Speaker, area: Living Room, device_class: speaker, state: playing, volume: 40}
    climate.thermostat: {name: Thermostat, area: Hall, state: heat, temperature: 20, current_temperature: 20}
    cover.blinds: {name: Blinds, area: Living Room, device_class: blind, state: open, position: 100}
    lock.door: {name: Front Door, area: Hall}
satellite: Living Room
timed: [time, date, timeofday, general_frequency]  # a command with such a slot is left out, as it is for later
# `from` and `to` hold for every entity of the domain, of which at least one must get there.
intents:
  iot_hue_lightoff: {of: light, from: {state: "on", brightness: 55}, to: {state: "off"}}
  iot_hue_lighton: {of: light, to: {state: "on"}}
  iot_hue_lightup: {of: light, from: {state: "on", brightness: 15}, to: {brightness: up}}
  iot_hue_lightdim: {of: light, from: {state: "on", brightness: 85}, to: {brightness: down}}
  iot_hue_lightchange:
    of: light
    from: {state: "on", brightness: 55, color_temp: 3500}
    to: [{hue: [0, 360]}, {color_temp: up}, {color_temp: down}, {brightness: up}, {brightness: down}]
  iot_wemo_on: {of: switch.wemo, to: {state: "on"}}
  iot_wemo_off: {of: switch.wemo, from: {state: "on"}, to: {state: "off"}}
  iot_coffee: {of: switch.coffee, to: {state: "on"}}
  iot_cleaning: {of: vacuum, to: {state: cleaning}}
  audio_volume_up: {of: media_player, to: {volume: up}}
  audio_volume_down: {of: media_player, to: {volume: down}}
  audio_volume_mute: {of: media_player, to: [{muted: "true"}, {volume: [0, 0]}, {state: paused}, {state: "off"}, {state: idle}]}
