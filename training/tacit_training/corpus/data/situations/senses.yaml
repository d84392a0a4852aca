# Model-written and model-labelled.
dark:
  about: "it is dark, cannot see"
  rooms: [here]
  do: [more_light]
  may: [blinds_open_by_day, light_bright]

dim:
  about: "the light is on but too weak; straining to see"
  rooms: [here]
  do: [more_light]
  may: [blinds_open_by_day, all_bright]

too_bright:
  about: "the lights are too bright"
  rooms: [here]
  do: [less_light, blinds_close_if_sunny]

harsh_light:
  about: "the light is too cold, blue or clinical"
  rooms: [here]
  do: [warm_tone]
  may: [less_light]

yellow_light:
  about: "the light is too yellow or orange"
  rooms: [here]
  do: [cool_tone]

sore_eyes:
  about: "their eyes are tired or sore from the light"
  rooms: [here]
  do: [less_light]
  may: [warm_tone]

sun_glare:
  about: "the sun is in their eyes"
  rooms: [here]
  do: [shade]

screen_glare:
  about: "there is glare or reflection on a screen"
  rooms: [here, living]
  do: [blinds_close]
  may: [less_light]

sun_heat:
  about: "the sun is heating the room or patio"
  rooms: [here]
  do: [shade]
  may: [cool_down]

daylight:
  about: "wants daylight or sunshine let in"
  rooms: [here]
  do: [blinds_open]

view:
  about: "wants to see outside"
  rooms: [here]
  do: [blinds_open]

privacy:
  about: "people can see in"
  rooms: [here]
  do: [blinds_close]

street_light:
  about: "street lamps or headlights shine in"
  rooms: [here, bedroom]
  do: [blinds_close]

enough_daylight:
  about: "it is light enough without the lamps"
  rooms: [here]
  do: [lights_off]
  may: [blinds_open_by_day]

total_dark:
  about: "wants it completely dark"
  rooms: [here]
  do: [lights_off, blinds_close]

tv_loud:
  about: "the television is too loud"
  rooms: [here]
  do: [tv_down]

tv_quiet:
  about: "cannot hear the television or its dialogue"
  rooms: [here]
  do: [tv_up]

music_loud:
  about: "the music or radio is too loud"
  rooms: [here]
  do: [music_down]

music_quiet:
  about: "the music or podcast is too quiet, or they love this song"
  rooms: [here]
  do: [music_up]

too_loud:
  about: "it is too loud (source unnamed), or people cannot hear each other talk"
  rooms: [here]
  do: [sound_down]
  may: [sound_pause]

silence:
  about: "wants silence, peace and quiet"
  rooms: [here]
  do: [sound_pause]
  may: [vacuum_dock, sound_down]

neighbours:
  about: "the neighbours are being disturbed by our noise"
  do: [home_sound_down]

street_noise:
  about: "noise from outside is disturbing"
  rooms: [here]
  do: [windows_close]
  may: [white_noise]

short_break:
  about: "is stepping away for a moment and does not want to miss what is playing"
  rooms: [here]
  do: [sound_pause]

bad_song:
  about: "dislikes this song"
  rooms: [here]
  do: [next_track]

done_watching:
  about: "nobody is watching the television any more"
  rooms: [here]
  do: [tv_off]
