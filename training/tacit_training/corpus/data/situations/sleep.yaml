# Model-written and model-labelled.
bedtime:
  about: "is going to bed now, says good night to the house"
  rooms: [bedroom]
  do: [day_lights_off, home_media_off, lock_up]
  may: [blinds_close, home_lights_off, lights_dim, lamp_dim, garage_close, heating_eco, fan_if_hot]

sleep_now:
  about: "is already in bed and wants to fall asleep now"
  rooms: [bedroom, guest, kids]
  do: [lights_off, blinds_close, room_media_off, fan_if_hot]
  may: [lock_up, day_lights_off]

nap:
  about: "is going to take a nap or lie down for a while"
  rooms: [here, bedroom]
  do: [blinds_close, lights_off, room_pause]
  may: [fan_if_hot, vacuum_dock]

sleepy:
  about: "feels sleepy in the evening and is winding down towards bed"
  rooms: [here, bedroom]
  do: [lights_dim]
  may: [blinds_close, lamp_dim, sound_down]

wake_up:
  about: "has just woken, is getting up, says good morning to the house"
  rooms: [here, bedroom]
  do: [blinds_open_by_day, light_if_dull]
  may: [blinds_open, coffee_only, warm_if_cold]

lie_in:
  about: "wants to sleep longer although it is getting light"
  rooms: [bedroom, guest]
  do: [blinds_close, lights_off]

cannot_sleep:
  about: "cannot get to sleep and wants something soothing"
  rooms: [bedroom, guest]
  do: [white_noise, lights_dim]
  may: [blinds_close, fan_if_hot, lights_off]

read_in_bed:
  about: "wants to read in bed"
  rooms: [bedroom, guest, kids]
  do: [bed_reading_light]
  may: [ceiling_off, lights_soft]

cold_bed:
  about: "the bed is cold, wants it warmed"
  rooms: [bedroom, guest]
  do: [bed_warm]

night_walk:
  about: "is up in the night for water or a snack, wants a little light"
  rooms: [kitchen]
  do: [way_glow]
  may: [hall_glow]

baby_to_bed:
  about: "is putting the baby down to sleep or for a nap"
  rooms: [nursery, kids]
  do: [blinds_close, lights_dim, white_noise]
  may: [night_light_only, lights_off, room_pause, vacuum_dock]

baby_asleep:
  about: "the baby or a child has fallen asleep and must not be woken"
  do: [home_sound_down, vacuum_dock]

baby_feed:
  about: "is up to feed, change or settle the baby at night"
  rooms: [nursery, kids, bedroom]
  do: [night_light]

kids_bedtime:
  about: "it is the children's bedtime"
  rooms: [kids, nursery]
  do: [blinds_close, lights_dim, night_light_only, room_media_off]
  may: [lights_off]

bedtime_story:
  about: "is going to read a child a bedtime story"
  rooms: [kids, nursery]
  do: [lights_soft, lamp_soft]
  may: [blinds_close]

afraid_of_dark:
  about: "a child (speaking, or spoken of) is scared of the dark or had a nightmare"
  rooms: [kids, nursery, bedroom]
  do: [night_light]

wake_kids:
  about: "the children need to wake up now"
  rooms: [kids, nursery]
  do: [blinds_open_by_day, light_on]
  may: [blinds_open]

baby_cold:
  about: "the baby or the children are cold in their room"
  rooms: [nursery, kids]
  do: [warm_up]

baby_hot:
  about: "the baby or the children are too hot in their room"
  rooms: [nursery, kids]
  do: [cool_down]
  may: [heater_off]

partner_asleep:
  about: "another adult is asleep or resting nearby, so things should be quieter"
  rooms: [here]
  do: [sound_down, vacuum_dock]
  may: [lights_dim]
