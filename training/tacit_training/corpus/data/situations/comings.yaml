# Model-written and model-labelled.
leaving:
  about: "is leaving the house now and nobody stays"
  do: [home_lights_off, home_media_off, lock_up]
  may: [home_fans_off, irons_off, heating_eco, garage_close, oven_off, home_windows_close]

holiday:
  about: "is leaving now for days or weeks"
  do: [home_lights_off, home_media_off, lock_up, heating_eco, home_fans_off, home_windows_close]
  may: [irons_off, garage_close, oven_off, hot_water_off, water_off, home_blinds_close]

arriving:
  about: "has just come home"
  rooms: [hall, living]
  do: [light_on]
  may: [hall_on, warm_if_cold]

nearly_home:
  about: "is on the way home and wants it ready"
  rooms: [living]
  do: [warm_if_cold, porch_on]
  may: [hall_on, home_warmer]

leave_room:
  about: "is done in this room and walking out of it"
  rooms: [here]
  do: [lights_off, room_media_off]
  may: [fan_off]

enter_room:
  about: "is heading into a named room"
  rooms: [here]
  do: [light_on]

drive_out:
  about: "is about to take the car out"
  rooms: [garage]
  do: [garage_open]
  may: [light_on, gate_open]

drive_in:
  about: "is pulling up in the car and wants to park"
  rooms: [garage]
  do: [garage_open]
  may: [light_on, gate_open, porch_on]

parked:
  about: "the car is in, or the garage or gate has been left open"
  do: [garage_close]

visitor_at_door:
  about: "a known person is at the door and should be let in"
  do: [unlock]
  may: [porch_on, hall_on]

visitor_at_gate:
  about: "somebody is waiting at the gate to drive in"
  do: [gate_open]
  may: [porch_on]

doorbell:
  about: "somebody is at the door or a delivery is arriving"
  rooms: [here]
  do: [porch_on]
  may: [sound_pause, hall_on]

guests_coming:
  about: "guests are about to arrive"
  rooms: [living]
  do: [light_on, porch_on]
  may: [hall_on, lights_soft, lamp_soft, music_play]

guest_room:
  about: "an overnight guest needs their room made comfortable"
  rooms: [guest]
  do: [warm_if_cold, light_on]
  may: [warm_up, lamp_soft]

noise_outside:
  about: "hears something outside at night, suspects a prowler"
  do: [outside_on, lock_up]
  may: [garage_close, home_blinds_close]

feel_unsafe:
  about: "feels unsafe or wants the house secure"
  do: [lock_up, garage_close]
  may: [home_windows_close, outside_on, home_blinds_close]

step_outside:
  about: "is going out into the dark garden: bins, dog, shed"
  rooms: [garden, porch]
  do: [garden_light]
  may: [outside_on]

back_inside:
  about: "has come back in from the garden for good"
  do: [outside_off]
  may: [lock_up]

stairs:
  about: "is going up or down dark stairs or along a dark hallway"
  rooms: [hall]
  do: [light_on]

save_energy:
  about: "wants to save energy or money now"
  rooms: [here]
  do: [other_lights_off, heating_eco]
  may: [home_lights_off, home_media_off, home_fans_off]

rain:
  about: "it has started to rain, or a storm or strong wind is here"
  do: [home_windows_close, awning_in, watering_off]

leak:
  about: "water is leaking or flooding"
  do: [water_off]

leak_fixed:
  about: "a leak is mended and the water should come back"
  do: [water_on]

gas_smell:
  about: "smells gas"
  do: [gas_off]

dusk:
  about: "night is falling, the evening is drawing in"
  rooms: [here, living]
  do: [light_on]
  may: [blinds_close, lamp_soft]
