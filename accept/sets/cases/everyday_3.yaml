# Everyday goals, worded obliquely; those of kind `nothing` want nothing done. Model-written and model-labelled.
- id: e3_onions_by_feel
  kind: light
  home: duplex
  satellite: Kitchen
  turns:
  - say: "I'm chopping these onions by feel"
    any:
      light.kitchen_spots: {state: "on"}
      light.worktop: {state: "on"}
- id: e3_cave
  kind: light
  home: duplex
  satellite: Lounge
  turns:
  - say: "you could grow mushrooms in this gloom"
    any:
      light.lounge_main: {state: "on"}
      light.lounge_lamp: {state: "on"}
- id: e3_needle
  kind: light
  home: duplex
  satellite: Nana's Room
  setup: {light.nana_lamp: {state: "on", brightness: 20}}
  turns:
  - say: "my old eyes can't find the hole in this needle"
    any:
      light.nana_lamp: {brightness: up}
      light.nana_main: {state: "on"}
- id: e3_interrogation
  kind: light
  home: duplex
  satellite: Dining Room
  setup: {light.dining: {state: "on", brightness: 100}}
  turns:
  - say: "it's like eating in an interrogation cell"
    must:
      light.dining: {brightness: down}
- id: e3_splinter
  kind: light
  home: duplex
  satellite: Bathroom
  setup: {light.bathroom: {state: "on", brightness: 25}}
  turns:
  - say: "I'll never get this splinter out if I can't even see it"
    must:
      light.bathroom: {brightness: up}
- id: e3_stairs_neck
  kind: light
  home: duplex
  satellite: Landing
  turns:
  - say: "someone's going to break their neck on these stairs, you can't see the top step"
    must:
      light.landing: {state: "on"}
    may:
      light.hall: {state: "on"}
- id: e3_black_hat
  kind: light
  home: duplex
  satellite: Garage
  turns:
  - say: "black as your hat in here"
    must:
      light.garage: {state: "on"}
- id: e3_own_shadow
  kind: light
  home: duplex
  satellite: Ffion's Room
  setup: {light.ffion_main: {state: "on", brightness: 100}}
  turns:
  - say: "I'm doing my homework in my own shadow"
    must:
      light.ffion_desk: {state: "on"}
- id: e3_sunglasses
  kind: light
  home: duplex
  satellite: Kitchen
  setup: {light.kitchen_spots: {state: "on", brightness: 100}, light.worktop: {state: "on", brightness: 100}}
  turns:
  - say: "I need sunglasses just to stand under these bulbs"
    any:
      light.kitchen_spots: [{brightness: down}, {state: "off"}]
      light.worktop: [{brightness: down}, {state: "off"}]
- id: e3_monitor_sun
  kind: light
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "the sun's turned my monitor into a mirror"
    must:
      cover.study: [{state: closed}, {position: down}]
    may:
      light.study_desk: {state: "on"}
- id: e3_migraine
  kind: light
  home: duplex
  satellite: Master Bedroom
  setup: {light.master_main: {state: "on", brightness: 100}}
  turns:
  - say: "I've got the zigzags, one of my migraines is on its way"
    must:
      light.master_main: [{brightness: down}, {state: "off"}]
    may:
      cover.master: [{state: closed}, {position: down}]
      light.master_bedside: {state: "on", brightness: [1, 50]}
- id: e3_jigsaw
  kind: light
  home: duplex
  satellite: Dining Room
  setup: {light.dining: {state: "on", brightness: 20}}
  turns:
  - say: "all these jigsaw pieces look the same shade of murk"
    must:
      light.dining: {brightness: up}
- id: e3_sausages
  kind: light
  home: duplex
  satellite: Patio
  turns:
  - say: "we've lost the daylight and I can't tell which sausages are done"
    must:
      light.patio: {state: "on"}
- id: e3_missing_view
  kind: light
  home: duplex
  satellite: Lounge
  setup: {cover.lounge: {state: closed, position: 0}}
  turns:
  - say: "there's a gorgeous day out there and I'm sat staring at the back of a curtain"
    must:
      cover.lounge: {state: open}
- id: e3_silhouette
  kind: light
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "everyone on the call says I look like I'm in witness protection, just a silhouette"
    any:
      light.study_main: {state: "on"}
      light.study_desk: {state: "on"}
    may:
      cover.study: [{state: closed}, {position: down}]
- id: e3_socks
  kind: light
  home: duplex
  satellite: Utility
  turns:
  - say: "navy or black, it's anyone's guess with these socks in this murk"
    must:
      light.utility: {state: "on"}
- id: e3_picture_house
  kind: light
  home: duplex
  satellite: Lounge
  setup: {light.lounge_main: {state: "on", brightness: 100}, media_player.lounge_tv: {state: playing, volume: 25}}
  turns:
  - say: "popcorn's made and the opening credits are rolling"
    must:
      light.lounge_main: [{brightness: down}, {state: "off"}]
    may:
      light.lounge_lamp: {state: "on", brightness: [1, 50]}
      cover.lounge: [{state: closed}, {position: down}]
- id: e3_bright_and_early
  kind: light
  home: duplex
  satellite: Ffion's Room
  setup: {cover.ffion: {state: closed, position: 0}}
  turns:
  - say: "I'm up, I'm dressed, and it still looks like midnight in here"
    any:
      cover.ffion: {state: open}
      light.ffion_main: {state: "on"}
      light.ffion_desk: {state: "on"}
- id: e3_brass_monkeys
  kind: heat
  home: duplex
  satellite: Lounge
  turns:
  - say: "it's brass monkeys in here"
    any:
      switch.fire: {state: "on"}
      climate.house: {temperature: up}
    may:
      cover.lounge: [{state: closed}, {position: down}]
- id: e3_typing_mittens
  kind: heat
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "much more of this and I'll be typing in mittens"
    any:
      switch.study_heater: {state: "on"}
      climate.house: {temperature: up}
- id: e3_marrow
  kind: heat
  home: duplex
  satellite: Nana's Room
  turns:
  - say: "the chill has got right into my marrow today"
    any:
      climate.nana: {temperature: up}
      switch.blanket: {state: "on"}
      climate.house: {temperature: up}
    may:
      cover.nana: [{state: closed}, {position: down}]
- id: e3_see_breath
  kind: heat
  home: duplex
  satellite: Ffion's Room
  turns:
  - say: "I can literally see my own breath"
    any:
      climate.ffion: {temperature: up}
      climate.house: {temperature: up}
    may:
      cover.ffion: [{state: closed}, {position: down}]
- id: e3_coat_indoors
  kind: heat
  home: duplex
  satellite: Hallway
  turns:
  - say: "a person shouldn't need to keep their coat on indoors"
    must:
      climate.house: {temperature: up}
    may:
      switch.fire: {state: "on"}
- id: e3_icy_sheets
  kind: heat
  home: duplex
  satellite: Nana's Room
  turns:
  - say: "getting between those sheets is going to be like climbing into a snowdrift"
    must:
      switch.blanket: {state: "on"}
    may:
      climate.nana: {temperature: up}
- id: e3_goosebumps_outside
  kind: heat
  home: duplex
  satellite: Patio
  turns:
  - say: "we'd stay out longer but everyone's got goosebumps"
    must:
      switch.patio_heater: {state: "on"}
    may:
      light.patio: {state: "on"}
- id: e3_clammy_towel
  kind: heat
  home: duplex
  satellite: Bathroom
  turns:
  - say: "nothing worse than stepping out of the shower to a cold clammy towel"
    must:
      switch.towel_rail: {state: "on"}
    may:
      fan.bathroom: {state: "on"}
      climate.house: {temperature: up}
- id: e3_rotisserie
  kind: heat
  home: duplex
  satellite: Lounge
  setup: {switch.fire: {state: "on"}}
  turns:
  - say: "I'm done on this side, somebody baste me, that fire's fierce"
    must:
      switch.fire: {state: "off"}
    may:
      fan.lounge: {state: "on"}
      climate.house: [{temperature: down}, {state: "off"}]
- id: e3_melting_chair
  kind: heat
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "I'm turning into a puddle at this desk"
    any:
      fan.study: {state: "on"}
      climate.house: [{temperature: down}, {state: "off"}]
    may:
      cover.study: [{state: closed}, {position: down}]
- id: e3_cool_pillow
  kind: heat
  home: duplex
  satellite: Master Bedroom
  setup: {climate.master: {state: "off", temperature: 21, current_temperature: 27}}
  turns:
  - say: "I've run out of cool sides of the pillow"
    must:
      climate.master: {state: cool}
    may:
      cover.master: [{state: closed}, {position: down}]
      climate.house: [{temperature: down}, {state: "off"}]
- id: e3_orchids
  kind: heat
  home: duplex
  satellite: Hallway
  setup: {climate.house: {state: heat, temperature: 25, current_temperature: 25}}
  turns:
  - say: "you could raise orchids in this house, I'm down to my vest"
    must:
      climate.house: [{temperature: down}, {state: "off"}]
    may:
      fan.lounge: {state: "on"}
- id: e3_radiator_egg
  kind: heat
  home: duplex
  satellite: Ffion's Room
  setup: {climate.ffion: {state: heat, temperature: 26, current_temperature: 25}}
  turns:
  - say: "you could fry an egg on my radiator"
    must:
      climate.ffion: [{temperature: down}, {state: "off"}]
    may:
      climate.house: [{temperature: down}, {state: "off"}]
- id: e3_meat_locker
  kind: heat
  home: duplex
  satellite: Master Bedroom
  setup: {climate.master: {state: cool, temperature: 16, current_temperature: 16}}
  turns:
  - say: "you could hang meat in this bedroom"
    must:
      climate.master: [{temperature: up}, {state: "off"}, {state: heat}]
    may:
      climate.house: {temperature: up}
- id: e3_hot_flush
  kind: heat
  home: duplex
  satellite: Lounge
  turns:
  - say: "oh here comes another hot flush"
    must:
      fan.lounge: {state: "on"}
    may:
      climate.house: [{temperature: down}, {state: "off"}]
- id: e3_wind_tunnel
  kind: heat
  home: duplex
  satellite: Dev's Study
  setup: {fan.study: {state: "on", percentage: 100}}
  turns:
  - say: "my papers keep taking off across the room"
    must:
      fan.study: [{percentage: down}, {state: "off"}]
- id: e3_cremated_toast
  kind: air
  home: duplex
  satellite: Kitchen
  turns:
  - say: "well, that's the bacon cremated, I can hardly see the far wall"
    must:
      fan.hood: {state: "on"}
    may:
      fan.purifier: {state: "on"}
- id: e3_kippers
  kind: air
  home: duplex
  satellite: Kitchen
  turns:
  - say: "we'll be smelling these kippers till Christmas"
    must:
      fan.hood: {state: "on"}
    may:
      fan.purifier: {state: "on"}
- id: e3_turkish_bath
  kind: air
  home: duplex
  satellite: Bathroom
  setup: {sensor.bathroom_humidity: {state: "92"}}
  turns:
  - say: "the mirror's vanished and the walls are running"
    must:
      fan.bathroom: {state: "on"}
    may:
      switch.dehumidifier: {state: "on"}
- id: e3_ten_minutes
  kind: air
  home: duplex
  satellite: Bathroom
  turns:
  - say: "phew, I'd give it ten minutes before anyone follows me in here"
    must:
      fan.bathroom: {state: "on"}
- id: e3_pollen
  kind: air
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "the pollen's followed me indoors and I'm on my fortieth sneeze"
    must:
      fan.purifier: {state: "on"}
- id: e3_never_dries
  kind: air
  home: duplex
  satellite: Utility
  turns:
  - say: "this washing's been hanging three days and it's wetter than when it started"
    must:
      switch.dehumidifier: {state: "on"}
- id: e3_dry_cough
  kind: air
  home: duplex
  satellite: Otis's Nursery
  turns:
  - say: "the air's like a desert and his little lips are cracking"
    must:
      humidifier.otis: {state: "on"}
- id: e3_no_air
  kind: air
  home: duplex
  satellite: Lounge
  turns:
  - say: "not a breath of air moving, it's like sitting in soup"
    must:
      fan.lounge: {state: "on"}
    may:
      climate.house: [{temperature: down}, {state: "off"}]
      fan.purifier: {state: "on"}
- id: e3_chilli
  kind: air
  home: duplex
  satellite: Kitchen
  setup: {fan.hood: {state: "on", percentage: 33}}
  turns:
  - say: "these chillies hit the pan and now it's tear gas"
    must:
      fan.hood: {percentage: up}
    may:
      fan.purifier: {state: "on"}
- id: e3_solder
  kind: air
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "I've been breathing solder fumes for an hour and I can taste them"
    any:
      fan.purifier: {state: "on"}
      fan.study: {state: "on"}
- id: e3_mould
  kind: air
  home: duplex
  satellite: Utility
  turns:
  - say: "that musty smell is back and there are black spots creeping up the wall"
    must:
      switch.dehumidifier: {state: "on"}
- id: e3_fillings
  kind: sound
  home: duplex
  satellite: Lounge
  setup: {media_player.lounge_tv: {state: playing, volume: 70}}
  turns:
  - say: "these adverts are rattling my fillings"
    must:
      media_player.lounge_tv: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: e3_mumbling
  kind: sound
  home: duplex
  satellite: Lounge
  setup: {media_player.lounge_tv: {state: playing, volume: 6}}
  turns:
  - say: "I'm having to lip-read this whole programme"
    must:
      media_player.lounge_tv: {volume: up}
- id: e3_hear_myself
  kind: sound
  home: duplex
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing, volume: 70}}
  turns:
  - say: "I can't hear myself think"
    must:
      media_player.kitchen: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: e3_bank_calling
  kind: sound
  home: duplex
  satellite: Dev's Study
  setup: {media_player.study: {state: playing, volume: 50}}
  turns:
  - say: "hang on, that's the boss ringing, I'd better take it"
    must:
      media_player.study: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: e3_morgue
  kind: sound
  home: duplex
  satellite: Kitchen
  turns:
  - say: "it's like a morgue in here, I can't cook without something to sing along to"
    must:
      media_player.kitchen: [{state: "on"}, {state: idle}, {state: playing}]
- id: e3_my_song
  kind: sound
  home: duplex
  satellite: Ffion's Room
  setup: {media_player.ffion: {state: playing, volume: 8}}
  turns:
  - say: "this is my absolute song and it's coming out as a whisper"
    must:
      media_player.ffion: {volume: up}
- id: e3_bellowing
  kind: sound
  home: duplex
  satellite: Lounge
  setup: {media_player.lounge_sonos: {state: playing, volume: 75}}
  turns:
  - say: "we're having to bellow at each other across one sofa"
    must:
      media_player.lounge_sonos: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: e3_robot_racket
  kind: sound
  home: duplex
  satellite: Lounge
  setup: {vacuum.robot: {state: cleaning}, media_player.lounge_tv: {state: playing, volume: 25}}
  turns:
  - say: "I'm missing every word of this with that robot droning round my feet"
    must:
      vacuum.robot: [{state: returning}, {state: docked}, {state: paused}, {state: idle}]
    may:
      media_player.lounge_tv: {volume: up}
- id: e3_jet_engine
  kind: sound
  home: duplex
  satellite: Kitchen
  setup: {fan.hood: {state: "on", percentage: 100}}
  turns:
  - say: "the cooking finished ages ago and it still sounds like Heathrow over the hob"
    must:
      fan.hood: [{percentage: down}, {state: "off"}]
- id: e3_hearing_aids
  kind: sound
  home: duplex
  satellite: Nana's Room
  setup: {media_player.nana_tv: {state: playing, volume: 15}}
  turns:
  - say: "my hearing aids are on charge and the newsreader might as well be miming"
    must:
      media_player.nana_tv: {volume: up}
- id: e3_goldfish
  kind: privacy
  home: duplex
  satellite: Lounge
  turns:
  - say: "it's a goldfish bowl in here, every dog walker has a good gawp"
    must:
      cover.lounge: [{state: closed}, {position: down}]
    may:
      light.lounge_lamp: {state: "on"}
      light.lounge_main: {state: "on"}
- id: e3_free_show
  kind: privacy
  home: duplex
  satellite: Master Bedroom
  turns:
  - say: "I'm about to strip off and number twelve doesn't need a free show"
    must:
      cover.master: [{state: closed}, {position: down}]
    may:
      light.master_main: {state: "on"}
      light.master_bedside: {state: "on"}
- id: e3_window_cleaner
  kind: privacy
  home: duplex
  satellite: Bathroom
  turns:
  - say: "that's the window cleaner's ladder and I'm in my birthday suit"
    must:
      cover.bathroom: [{state: closed}, {position: down}]
    may:
      light.bathroom: {state: "on"}
- id: e3_scaffolders
  kind: privacy
  home: duplex
  satellite: Ffion's Room
  turns:
  - say: "the builders next door have a front row seat into my room"
    must:
      cover.ffion: [{state: closed}, {position: down}]
    may:
      light.ffion_main: {state: "on"}
      light.ffion_desk: {state: "on"}
- id: e3_audience
  kind: privacy
  home: duplex
  satellite: Dining Room
  turns:
  - say: "I'd rather not have the neighbours counting every forkful"
    must:
      cover.dining: [{state: closed}, {position: down}]
    may:
      light.dining: {state: "on"}
- id: e3_postman
  kind: privacy
  home: duplex
  satellite: Nana's Room
  turns:
  - say: "I'm in my petticoat and the postman's coming up the path"
    must:
      cover.nana: [{state: closed}, {position: down}]
    may:
      light.nana_main: {state: "on"}
      light.nana_lamp: {state: "on"}
- id: e3_dressing_gown
  kind: privacy
  home: duplex
  satellite: Kitchen
  turns:
  - say: "her next door is peering in at me over the washing up again"
    must:
      cover.kitchen: [{state: closed}, {position: down}]
    may:
      light.kitchen_spots: {state: "on"}
      light.worktop: {state: "on"}
- id: e3_second_dog
  kind: cleaning
  home: duplex
  satellite: Lounge
  turns:
  - say: "there's enough hair on this carpet to knit a second dog"
    must:
      vacuum.robot: {state: cleaning}
- id: e3_crunching
  kind: cleaning
  home: duplex
  satellite: Kitchen
  turns:
  - say: "the floor crunches when I walk on it"
    must:
      vacuum.robot: {state: cleaning}
- id: e3_highchair
  kind: cleaning
  home: duplex
  satellite: Dining Room
  turns:
  - say: "more of that rice cake went under the table than into the baby"
    must:
      vacuum.robot: {state: cleaning}
- id: e3_half_beach
  kind: cleaning
  home: duplex
  satellite: Hallway
  turns:
  - say: "they've traipsed half the beach in on their shoes"
    must:
      vacuum.robot: {state: cleaning}
- id: e3_in_laws
  kind: cleaning
  home: duplex
  satellite: Lounge
  turns:
  - say: "the in-laws land in an hour and this carpet's a disgrace"
    must:
      vacuum.robot: {state: cleaning}
- id: e3_lego
  kind: cleaning
  home: duplex
  satellite: Lounge
  setup: {vacuum.robot: {state: cleaning}}
  turns:
  - say: "there's Lego all over the floor and the hoover's heading straight for it"
    must:
      vacuum.robot: [{state: returning}, {state: docked}, {state: paused}, {state: idle}]
- id: e3_glitter
  kind: cleaning
  home: duplex
  satellite: Dining Room
  turns:
  - say: "craft hour is over and the floor looks like a unicorn exploded"
    must:
      vacuum.robot: {state: cleaning}
- id: e3_land_of_nod
  kind: bedtime
  home: duplex
  satellite: Master Bedroom
  setup: {light.master_main: {state: "on", brightness: 80}, light.master_bedside: {state: "on", brightness: 60}}
  turns:
  - say: "that's me off to the land of nod"
    must:
      light.master_main: {state: "off"}
    may:
      light.master_bedside: [{brightness: down}, {state: "off"}]
      cover.master: [{state: closed}, {position: down}]
      climate.house: [{temperature: down}, {state: "off"}]
- id: e3_wooden_hill
  kind: bedtime
  home: duplex
  satellite: Lounge
  setup: {light.lounge_main: {state: "on", brightness: 70}, light.lounge_lamp: {state: "on", brightness: 50}, media_player.lounge_tv: {state: playing, volume: 20}}
  turns:
  - say: "right, up the wooden hill for me, and I'm the last one down here"
    must:
      light.lounge_main: {state: "off"}
      light.lounge_lamp: {state: "off"}
      media_player.lounge_tv: {state: "off"}
    may:
      light.landing: {state: "on"}
      light.hall: {state: "on"}
      light.master_bedside: {state: "on"}
      climate.house: [{temperature: down}, {state: "off"}]
      cover.kitchen: [{state: closed}, {position: down}]
      cover.lounge: [{state: closed}, {position: down}]
      cover.dining: [{state: closed}, {position: down}]
      cover.nana: [{state: closed}, {position: down}]
      cover.bathroom: [{state: closed}, {position: down}]
      cover.master: [{state: closed}, {position: down}]
      cover.ffion: [{state: closed}, {position: down}]
      cover.otis: [{state: closed}, {position: down}]
      cover.study: [{state: closed}, {position: down}]
- id: e3_baby_down
  kind: bedtime
  home: duplex
  satellite: Otis's Nursery
  setup: {light.otis_main: {state: "on", brightness: 90}}
  turns:
  - say: "his eyes are going, I'm just lowering him into the cot"
    must:
      light.otis_main: [{brightness: down}, {state: "off"}]
    may:
      light.otis_night: {state: "on"}
      switch.white_noise: {state: "on"}
      cover.otis: [{state: closed}, {position: down}]
- id: e3_forty_winks
  kind: bedtime
  home: duplex
  satellite: Nana's Room
  setup: {light.nana_main: {state: "on", brightness: 90}, media_player.nana_tv: {state: playing, volume: 35}}
  turns:
  - say: "I think I'll just have forty winks"
    must:
      light.nana_main: [{brightness: down}, {state: "off"}]
      media_player.nana_tv: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
    may:
      cover.nana: [{state: closed}, {position: down}]
      switch.blanket: {state: "on"}
- id: e3_night_shift
  kind: bedtime
  home: duplex
  satellite: Master Bedroom
  turns:
  - say: "just in off nights and I've got to sleep through all this sunshine"
    must:
      cover.master: [{state: closed}, {position: down}]
- id: e3_same_page
  kind: bedtime
  home: duplex
  satellite: Master Bedroom
  setup: {light.master_bedside: {state: "on", brightness: 60}}
  turns:
  - say: "I've read the same line four times, I can't keep my eyes open"
    must:
      light.master_bedside: [{brightness: down}, {state: "off"}]
    may:
      cover.master: [{state: closed}, {position: down}]
      climate.house: [{temperature: down}, {state: "off"}]
- id: e3_school_night
  kind: bedtime
  home: duplex
  satellite: Ffion's Room
  setup: {light.ffion_main: {state: "on", brightness: 80}, light.ffion_desk: {state: "on", brightness: 80}, media_player.ffion: {state: playing, volume: 35}}
  turns:
  - say: "exam first thing, so I'm hitting the hay"
    must:
      light.ffion_main: {state: "off"}
      light.ffion_desk: [{brightness: down}, {state: "off"}]
      media_player.ffion: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
    may:
      cover.ffion: [{state: closed}, {position: down}]
      climate.ffion: [{temperature: down}, {state: "off"}]
- id: e3_night_feed
  kind: bedtime
  home: duplex
  satellite: Otis's Nursery
  setup: {cover.otis: {state: closed, position: 0}}
  turns:
  - say: "I just need to make out the nappy tabs without waking him right up"
    any:
      light.otis_night: {state: "on"}
      light.otis_main: {state: "on", brightness: [1, 50]}
    may:
      switch.white_noise: {state: "on"}
- id: e3_making_tracks
  kind: leaving
  home: duplex
  satellite: Hallway
  setup: {light.kitchen_spots: {state: "on", brightness: 80}, light.lounge_main: {state: "on", brightness: 80}, media_player.lounge_tv: {state: playing, volume: 25}}
  turns:
  - say: "that's all of us making tracks, back on Sunday"
    must:
      light.kitchen_spots: {state: "off"}
      light.lounge_main: {state: "off"}
      media_player.lounge_tv: {state: "off"}
    may:
      climate.house: [{temperature: down}, {state: "off"}]
      climate.nana: [{temperature: down}, {state: "off"}]
      climate.ffion: [{temperature: down}, {state: "off"}]
      climate.otis: [{temperature: down}, {state: "off"}]
      vacuum.robot: {state: cleaning}
      cover.kitchen: [{state: closed}, {position: down}]
      cover.lounge: [{state: closed}, {position: down}]
      cover.dining: [{state: closed}, {position: down}]
      cover.nana: [{state: closed}, {position: down}]
      cover.bathroom: [{state: closed}, {position: down}]
      cover.master: [{state: closed}, {position: down}]
      cover.ffion: [{state: closed}, {position: down}]
      cover.otis: [{state: closed}, {position: down}]
      cover.study: [{state: closed}, {position: down}]
- id: e3_school_run
  kind: leaving
  home: duplex
  satellite: Hallway
  setup: {light.hall: {state: "on"}, light.bathroom: {state: "on", brightness: 90}, media_player.kitchen: {state: playing, volume: 30}}
  turns:
  - say: "last one out, and we're already late for the bell"
    must:
      light.bathroom: {state: "off"}
      media_player.kitchen: [{state: "off"}, {state: paused}, {state: idle}]
    may:
      light.hall: {state: "off"}
      climate.house: [{temperature: down}, {state: "off"}]
      climate.nana: [{temperature: down}, {state: "off"}]
      climate.ffion: [{temperature: down}, {state: "off"}]
      climate.otis: [{temperature: down}, {state: "off"}]
      vacuum.robot: {state: cleaning}
      cover.kitchen: [{state: closed}, {position: down}]
      cover.lounge: [{state: closed}, {position: down}]
      cover.dining: [{state: closed}, {position: down}]
      cover.nana: [{state: closed}, {position: down}]
      cover.bathroom: [{state: closed}, {position: down}]
      cover.master: [{state: closed}, {position: down}]
      cover.ffion: [{state: closed}, {position: down}]
      cover.otis: [{state: closed}, {position: down}]
      cover.study: [{state: closed}, {position: down}]
- id: e3_clocking_off
  kind: leaving
  home: duplex
  satellite: Dev's Study
  setup: {light.study_main: {state: "on", brightness: 90}, light.study_desk: {state: "on", brightness: 80}, switch.study_heater: {state: "on"}}
  turns:
  - say: "that's me clocking off, this room won't see me again till Monday"
    must:
      light.study_main: {state: "off"}
      light.study_desk: {state: "off"}
      switch.study_heater: {state: "off"}
    may:
      cover.study: [{state: closed}, {position: down}]
- id: e3_heading_in
  kind: leaving
  home: duplex
  satellite: Patio
  setup: {light.patio: {state: "on"}, switch.patio_heater: {state: "on"}}
  turns:
  - say: "party's over, we're all heading indoors"
    must:
      switch.patio_heater: {state: "off"}
      light.patio: {state: "off"}
    may:
      light.lounge_lamp: {state: "on"}
      light.lounge_main: {state: "on"}
      light.kitchen_spots: {state: "on"}
      light.hall: {state: "on"}
- id: e3_kitchen_closed
  kind: leaving
  home: duplex
  satellite: Kitchen
  setup: {light.kitchen_spots: {state: "on", brightness: 100}, light.worktop: {state: "on", brightness: 80}, fan.hood: {state: "on", percentage: 33}}
  turns:
  - say: "pots done, sides wiped, this kitchen is closed for business"
    must:
      light.kitchen_spots: {state: "off"}
    may:
      light.worktop: [{brightness: down}, {state: "off"}]
      fan.hood: {state: "off"}
      cover.kitchen: [{state: closed}, {position: down}]
      vacuum.robot: {state: cleaning}
- id: e3_airport
  kind: leaving
  home: duplex
  satellite: Hallway
  setup: {light.landing: {state: "on", brightness: 80}, switch.fire: {state: "on"}, switch.towel_rail: {state: "on"}}
  turns:
  - say: "taxi's outside, this place will be standing empty for a fortnight"
    must:
      switch.fire: {state: "off"}
      switch.towel_rail: {state: "off"}
      light.landing: {state: "off"}
    may:
      climate.house: [{temperature: down}, {state: "off"}]
      climate.nana: [{temperature: down}, {state: "off"}]
      climate.ffion: [{temperature: down}, {state: "off"}]
      climate.otis: [{temperature: down}, {state: "off"}]
      vacuum.robot: {state: cleaning}
      cover.kitchen: [{state: closed}, {position: down}]
      cover.lounge: [{state: closed}, {position: down}]
      cover.dining: [{state: closed}, {position: down}]
      cover.nana: [{state: closed}, {position: down}]
      cover.bathroom: [{state: closed}, {position: down}]
      cover.master: [{state: closed}, {position: down}]
      cover.ffion: [{state: closed}, {position: down}]
      cover.otis: [{state: closed}, {position: down}]
      cover.study: [{state: closed}, {position: down}]
- id: e3_iron
  kind: left_on
  home: duplex
  satellite: Hallway
  setup: {switch.iron: {state: "on"}}
  turns:
  - say: "I've a horrible feeling I walked away from the iron"
    must:
      switch.iron: {state: "off"}
- id: e3_straighteners
  kind: left_on
  home: duplex
  satellite: Kitchen
  setup: {switch.straighteners: {state: "on"}}
  turns:
  - say: "I bet my straighteners are still up there branding the dressing table"
    must:
      switch.straighteners: {state: "off"}
- id: e3_empty_sofa
  kind: left_on
  home: duplex
  satellite: Kitchen
  setup: {media_player.lounge_tv: {state: playing, volume: 25}}
  turns:
  - say: "the telly in the lounge is performing to an empty sofa"
    must:
      media_player.lounge_tv: {state: "off"}
- id: e3_blackpool
  kind: left_on
  home: duplex
  satellite: Lounge
  setup: {light.ffion_main: {state: "on", brightness: 100}, light.ffion_desk: {state: "on", brightness: 100}, light.lounge_lamp: {state: "on", brightness: 60}}
  turns:
  - say: "Ffion's gone out and left her room like Blackpool illuminations"
    must:
      light.ffion_main: {state: "off"}
      light.ffion_desk: {state: "off"}
- id: e3_paddy_field
  kind: left_on
  home: duplex
  satellite: Kitchen
  setup: {switch.sprinkler: {state: "on"}}
  turns:
  - say: "the lawn's turning into a paddy field"
    must:
      switch.sprinkler: {state: "off"}
- id: e3_heating_sky
  kind: left_on
  home: duplex
  satellite: Lounge
  setup: {switch.patio_heater: {state: "on"}}
  turns:
  - say: "we came in an hour ago and we're still paying to warm the garden"
    must:
      switch.patio_heater: {state: "off"}
- id: e3_garage_gaping
  kind: left_on
  home: duplex
  satellite: Kitchen
  setup: {cover.garage: {state: open, position: 100}}
  turns:
  - say: "the garage is gaping and anyone could help themselves to the bikes"
    must:
      cover.garage: {state: closed}
- id: e3_on_the_latch
  kind: left_on
  home: duplex
  satellite: Master Bedroom
  setup: {lock.front: {state: unlocked}}
  turns:
  - say: "anybody could just stroll in the front door, I never turned the key"
    must:
      lock.front: {state: locked}
- id: e3_study_heater
  kind: left_on
  home: duplex
  satellite: Dining Room
  setup: {switch.study_heater: {state: "on"}}
  turns:
  - say: "Dev left for the office and his heater's still toasting an empty chair"
    must:
      switch.study_heater: {state: "off"}
- id: e3_coffee_stewing
  kind: left_on
  home: duplex
  satellite: Dev's Study
  setup: {switch.coffee: {state: "on"}}
  turns:
  - say: "the espresso machine has been keeping itself hot for nobody since breakfast"
    must:
      switch.coffee: {state: "off"}
- id: e3_nana_perished
  kind: other_room
  home: duplex
  satellite: Kitchen
  turns:
  - say: "Nana says she's perished in that room of hers"
    any:
      climate.nana: {temperature: up}
      switch.blanket: {state: "on"}
    may:
      climate.house: {temperature: up}
      cover.nana: [{state: closed}, {position: down}]
- id: e3_ceiling_bass
  kind: other_room
  home: duplex
  satellite: Lounge
  setup: {media_player.ffion: {state: playing, volume: 85}, media_player.lounge_tv: {state: playing, volume: 20}}
  turns:
  - say: "Ffion's music is bringing the plaster down"
    must:
      media_player.ffion: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: e3_otis_sweaty
  kind: other_room
  home: duplex
  satellite: Master Bedroom
  setup: {climate.otis: {state: heat, temperature: 24, current_temperature: 24}}
  turns:
  - say: "Otis came out of that cot like a little boiled lobster, his room's an oven"
    must:
      climate.otis: [{temperature: down}, {state: "off"}]
    may:
      cover.otis: [{state: closed}, {position: down}]
      climate.house: [{temperature: down}, {state: "off"}]
- id: e3_nana_telly
  kind: other_room
  home: duplex
  satellite: Dining Room
  setup: {media_player.nana_tv: {state: playing, volume: 80}}
  turns:
  - say: "I can follow every word of Nana's quiz show through the wall"
    must:
      media_player.nana_tv: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: e3_steam_landing
  kind: other_room
  home: duplex
  satellite: Landing
  setup: {sensor.bathroom_humidity: {state: "94"}}
  turns:
  - say: "there's a fog bank rolling out of the bathroom"
    must:
      fan.bathroom: {state: "on"}
    may:
      switch.dehumidifier: {state: "on"}
- id: e3_dev_dark
  kind: other_room
  home: duplex
  satellite: Kitchen
  turns:
  - say: "Dev's up in his study ruining his eyes in the pitch black"
    any:
      light.study_main: {state: "on"}
      light.study_desk: {state: "on"}
- id: e3_sun_on_cot
  kind: other_room
  home: duplex
  satellite: Lounge
  turns:
  - say: "I can see on the monitor the sun's landed right on Otis's face"
    must:
      cover.otis: [{state: closed}, {position: down}]
- id: e3_curry_upstairs
  kind: other_room
  home: duplex
  satellite: Landing
  turns:
  - say: "whatever's frying in the kitchen, I can smell it from up here"
    must:
      fan.hood: {state: "on"}
    may:
      fan.purifier: {state: "on"}
- id: e3_ffion_shivering
  kind: other_room
  home: duplex
  satellite: Lounge
  turns:
  - say: "Ffion's texted from her room to say she's turning into an icicle"
    must:
      climate.ffion: {temperature: up}
    may:
      climate.house: {temperature: up}
- id: e3_cold_shoulder
  kind: nothing
  home: duplex
  satellite: Kitchen
  turns:
  - say: "Carys's sister has been freezing me out ever since the wedding"
- id: e3_in_the_dark
  kind: nothing
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "management are keeping us all in the dark about the merger"
- id: e3_hotel
  kind: nothing
  home: duplex
  satellite: Lounge
  turns:
  - say: "that hotel in Tenby was perishing, we slept in our coats"
- id: e3_just_right
  kind: nothing
  home: duplex
  satellite: Lounge
  setup: {switch.fire: {state: "on"}}
  turns:
  - say: "I was frozen earlier but I'm snug as a bug now"
- id: e3_like_it_gloomy
  kind: nothing
  home: duplex
  satellite: Master Bedroom
  setup: {light.master_bedside: {state: "on", brightness: 15}}
  turns:
  - say: "it's dim in here and that's exactly how I like it"
- id: e3_loud_shirt
  kind: nothing
  home: duplex
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing, volume: 35}}
  turns:
  - say: "Dev's new shirt is so loud it hurts"
- id: e3_clear_the_air
  kind: nothing
  home: duplex
  satellite: Dining Room
  turns:
  - say: "we had a long chat and it really cleared the air"
- id: e3_swept_under
  kind: nothing
  home: duplex
  satellite: Lounge
  turns:
  - say: "the council just swept the whole mess under the carpet"
- id: e3_storybook
  kind: nothing
  home: duplex
  satellite: Otis's Nursery
  setup: {light.otis_night: {state: "on", brightness: 30}}
  turns:
  - say: "and the little bear said, it's ever so dark in this cave"
- id: e3_leaving_next_month
  kind: nothing
  home: duplex
  satellite: Hallway
  setup: {light.hall: {state: "on"}, light.kitchen_spots: {state: "on", brightness: 80}}
  turns:
  - say: "we're off to Portugal in a couple of months"
- id: e3_still_ironing
  kind: nothing
  home: duplex
  satellite: Utility
  setup: {switch.iron: {state: "on"}, light.utility: {state: "on"}}
  turns:
  - say: "the iron's on because I've six more shirts to go"
- id: e3_office_sauna
  kind: nothing
  home: duplex
  satellite: Kitchen
  turns:
  - say: "my brother says his flat in Madrid is like a furnace"
- id: e3_bed_of_roses
  kind: nothing
  home: duplex
  satellite: Lounge
  setup: {light.lounge_main: {state: "on", brightness: 70}, media_player.lounge_tv: {state: playing, volume: 20}}
  turns:
  - say: "I'm glad we've finally put that argument to bed"
- id: e3_something_fishy
  kind: nothing
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "something about this invoice smells fishy"
- id: e3_steam
  kind: nothing
  home: duplex
  satellite: Bathroom
  setup: {light.bathroom: {state: "on", brightness: 80}}
  turns:
  - say: "Ffion's gone for a run to let off some steam"
- id: e3_on_screen
  kind: nothing
  home: duplex
  satellite: Lounge
  setup: {media_player.lounge_tv: {state: playing, volume: 25}}
  turns:
  - say: "those poor penguins must be frozen stiff"
- id: e3_already_swept
  kind: nothing
  home: duplex
  satellite: Dining Room
  turns:
  - say: "this floor was filthy until I got the mop out, look at it now"
- id: e3_wide_awake
  kind: nothing
  home: duplex
  satellite: Master Bedroom
  setup: {light.master_bedside: {state: "on", brightness: 60}}
  turns:
  - say: "I thought I'd be ready to drop but I'm good for another three chapters"
