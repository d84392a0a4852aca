# Model-written and model-labelled.
lights_on:
  about: "loosely worded command: lights on, here or in a named room"
  rooms: [here]
  do: [light_on]

lights_off:
  about: "loosely worded command: lights off, here or in a named room"
  rooms: [here]
  do: [lights_off]

all_lights_off:
  about: "loosely worded command: every light in the house off"
  do: [home_lights_off]

lights_up:
  about: "loosely worded command: brighten the lights, no number"
  rooms: [here]
  do: [more_light]

lights_down:
  about: "loosely worded command: dim the lights, no number"
  rooms: [here]
  do: [less_light]

blinds_open:
  about: "loosely worded command: open the blinds or curtains"
  rooms: [here]
  do: [blinds_open]

blinds_close:
  about: "loosely worded command: close the blinds or curtains"
  rooms: [here]
  do: [blinds_close]

heat_up:
  about: "loosely worded command: heating or temperature up, no number"
  rooms: [here]
  do: [warm_up]

heat_down:
  about: "loosely worded command: heating or temperature down, no number"
  rooms: [here]
  do: [heating_down]
  may: [cool_down]

fan_on:
  about: "loosely worded command: fan on or faster"
  rooms: [here]
  do: [fan_on]

fan_off:
  about: "loosely worded command: fan off"
  rooms: [here]
  do: [any_fan_off]

volume_up:
  about: "loosely worded command: volume up, no number"
  rooms: [here]
  do: [tv_up]
  may: [music_up]

volume_down:
  about: "loosely worded command: volume down, no number"
  rooms: [here]
  do: [sound_down]

lock_up:
  about: "loosely worded command: lock the doors"
  do: [lock_up]
