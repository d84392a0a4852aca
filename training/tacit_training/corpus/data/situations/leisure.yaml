# Model-written and model-labelled.
film:
  about: "is about to watch a film"
  rooms: [cinema, living, bedroom]
  do: [film_light, blinds_close, tv_on, music_pause, screen_down]
  may: [accent_on, ceiling_off]

watch_tv:
  about: "wants to watch television, a show or the news"
  rooms: [cinema, living, bedroom, kitchen]
  do: [tv_on, lights_soft, music_pause]
  may: [blinds_close]

sport:
  about: "a match or race is about to start on television"
  rooms: [cinema, living, bedroom]
  do: [tv_on, music_pause]
  may: [lights_soft]

film_over:
  about: "the film or show has ended"
  rooms: [cinema, living, bedroom]
  do: [more_light]
  may: [tv_off, blinds_open_by_day]

gaming:
  about: "is about to play video games"
  rooms: [playroom, living, cinema, office, kids]
  do: [tv_on, console_on, lights_soft]
  may: [accent_on, blinds_close, computer_on]

read:
  about: "is going to read"
  rooms: [here, living]
  do: [reading_light]
  may: [room_pause, light_on]

music:
  about: "wants some music; it is too quiet"
  rooms: [here, living]
  do: [music_play]

party:
  about: "is starting a party or wants to dance"
  rooms: [here, living]
  do: [party_colour, music_play]
  may: [lights_soft, music_up]

party_over:
  about: "the party is over, the guests have gone"
  rooms: [here, living]
  do: [sound_pause]
  may: [more_light, lock_up]

relax:
  about: "wants to relax or unwind"
  rooms: [here, living]
  do: [lights_soft, lamp_soft]
  may: [music_play, scent, blinds_close_late]

cosy:
  about: "wants it cosy or snug"
  rooms: [here, living]
  do: [lights_soft, lamp_soft, warm_if_cold]
  may: [fire_on, blinds_close, warm_up]

fire:
  about: "wants a fire lit"
  rooms: [living]
  do: [fire_on]

romance:
  about: "wants a romantic mood"
  rooms: [here, living]
  do: [lights_dim, lamp_dim]
  may: [music_play, blinds_close, scent]

meditate:
  about: "is going to meditate, pray or do breathing exercises"
  rooms: [here, living]
  do: [lights_dim, room_pause]
  may: [lamp_dim, scent, blinds_close, vacuum_dock]

yoga:
  about: "is going to do yoga or stretch"
  rooms: [here, gym, living]
  do: [lights_soft, lamp_soft]
  may: [scent, music_play]

workout:
  about: "is starting a workout at home"
  rooms: [here, gym, living]
  do: [fan_on, light_on]
  may: [music_play, cool_down, light_bright]

treadmill:
  about: "is going to run on the treadmill or ride the exercise bike"
  rooms: [gym, living, garage]
  do: [treadmill_on, fan_on]
  may: [light_on]

board_game:
  about: "is playing a board game, cards or a jigsaw"
  rooms: [here, dining, living]
  do: [light_bright]
  may: [all_bright]

craft:
  about: "is sewing, knitting, drawing or doing other fine handwork"
  rooms: [here, living, office]
  do: [close_work_light]
  may: [all_bright]

practise:
  about: "is going to practise an instrument or sing"
  rooms: [here, living]
  do: [room_pause, light_on]
  may: [reading_light]

kids_play:
  about: "the children are going to play in their room"
  rooms: [playroom, kids, living]
  do: [light_on]
  may: [blinds_open_by_day]

sit_outside:
  about: "is going to sit outside in the evening"
  rooms: [garden]
  do: [garden_light]
  may: [music_play]

stargaze:
  about: "wants to see the stars or fireworks, and outside lights spoil it"
  rooms: [garden]
  do: [outside_off]
  may: [lights_off]

swim:
  about: "is going for a swim in the home's pool, or the pool looks murky"
  rooms: [garden]
  do: [pool_on]
  may: [garden_light_late]

festive:
  about: "wants a Christmassy or festive feel"
  do: [festive_on]
