# Long, rambling complaints; a third hold two in one. Model-written and model-labelled.
- id: r3_recipe
  kind: one_complaint
  home: duplex
  satellite: Kitchen
  turns:
  - say: "So I've got Mum's old recipe card out, the one in pencil, and I've been holding it at every angle for five minutes and it's so gloomy I honestly can't tell if that says teaspoon or tablespoon"
    any:
      light.kitchen_spots: {state: "on"}
      light.worktop: {state: "on"}
- id: r3_bus_stop
  kind: one_complaint
  home: duplex
  satellite: Lounge
  turns:
  - say: "I waited forty minutes for a bus that never came, walked the whole way back, thought I'd thaw out once I sat down, and here I am an hour later still with my teeth going"
    any:
      switch.fire: {state: "on"}
      climate.house: {temperature: up}
    may:
      cover.lounge: [{state: closed}, {position: down}]
- id: r3_spreadsheet
  kind: one_complaint
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "Every time I finally get stuck into these figures, and they're due tomorrow by the way, the sun comes round the side of next door's chimney and wipes out the whole left half of my screen"
    must:
      cover.study: [{state: closed}, {position: down}]
    may:
      light.study_desk: {state: "on"}
- id: r3_long_shower
  kind: one_complaint
  home: duplex
  satellite: Bathroom
  setup: {sensor.bathroom_humidity: {state: "95"}, light.bathroom: {state: "on", brightness: 90}}
  turns:
  - say: "I don't know what that girl does in here for three quarters of an hour, I really don't, but I've come in to shave and there's water dripping off the ceiling and no sign of the mirror"
    must:
      fan.bathroom: {state: "on"}
    may:
      switch.dehumidifier: {state: "on"}
- id: r3_explosions
  kind: one_complaint
  home: duplex
  satellite: Lounge
  setup: {media_player.lounge_tv: {state: playing, volume: 75}}
  turns:
  - say: "It's a perfectly good film, I'm not knocking it, Dev's been on at me for months to see it, but every time something blows up the dog leaves the room and my ears actually ring"
    must:
      media_player.lounge_tv: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: r3_party_crumbs
  kind: one_complaint
  home: duplex
  satellite: Dining Room
  turns:
  - say: "Eight children, one birthday cake and a family bag of crisps, and I swear none of it went in anyone's mouth because I've just looked under the table and it's all down there on the floor"
    must:
      vacuum.robot: {state: cleaning}
- id: r3_new_neighbours
  kind: one_complaint
  home: duplex
  satellite: Master Bedroom
  turns:
  - say: "Ever since they took that big sycamore down, which I was against if you remember, the people over the back can see straight in here, and I'm stood holding my pyjamas waiting for them to go away"
    must:
      cover.master: [{state: closed}, {position: down}]
    may:
      light.master_main: {state: "on"}
      light.master_bedside: {state: "on"}
- id: r3_interview_shirt
  kind: one_complaint
  home: duplex
  satellite: Kitchen
  setup: {switch.iron: {state: "on"}}
  turns:
  - say: "I did Dev's shirt for the interview, then the doorbell went, then Otis needed changing, and it's only now, with my tea in my hand, that it dawns on me I never went back to the iron"
    must:
      switch.iron: {state: "off"}
- id: r3_nana_cardigans
  kind: one_complaint
  home: duplex
  satellite: Kitchen
  turns:
  - say: "I took Nana her soup just now and you know she'd never complain, not in a million years, but she's sat in her room in two cardigans and her hands were like something out of the freezer"
    any:
      climate.nana: {temperature: up}
      switch.blanket: {state: "on"}
    may:
      climate.house: {temperature: up}
      cover.nana: [{state: closed}, {position: down}]
- id: r3_same_album
  kind: one_complaint
  home: duplex
  satellite: Dev's Study
  setup: {media_player.ffion: {state: playing, volume: 85}}
  turns:
  - say: "I was young once, I do understand, but Ffion has had the same album going since she got home and it's coming through the wall so hard that my pens are walking across the desk"
    must:
      media_player.ffion: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: r3_mackerel
  kind: one_complaint
  home: duplex
  satellite: Kitchen
  turns:
  - say: "The man at the market talked me into mackerel, said it was the best he'd had all year, and fair enough it's lovely, but the pan's smoking away and the reek is getting into my hair"
    must:
      fan.hood: {state: "on"}
    may:
      fan.purifier: {state: "on"}
- id: r3_tossing
  kind: one_complaint
  home: duplex
  satellite: Master Bedroom
  setup: {climate.master: {state: "off", temperature: 21, current_temperature: 28}}
  turns:
  - say: "I've kicked the duvet off, I've stuck one leg out, I've tried that thing with the wet flannel that Carys read about, and I'm still lying here stuck to the sheet and dripping"
    must:
      climate.master: {state: cool}
    may:
      climate.house: [{temperature: down}, {state: "off"}]
      cover.master: [{state: closed}, {position: down}]
- id: r3_rugby_kit
  kind: one_complaint
  home: duplex
  satellite: Utility
  turns:
  - say: "Ffion needs her rugby kit for Saturday and it's been on this airer since Monday, and it's no drier, the window's streaming, and the whole room's starting to smell like the inside of a tent"
    must:
      switch.dehumidifier: {state: "on"}
- id: r3_hay_fever
  kind: one_complaint
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "They've been mowing the playing field all week and the tablets aren't touching it, I've gone through a whole box of tissues since I sat down and my eyes look as if I've been to a funeral"
    must:
      fan.purifier: {state: "on"}
- id: r3_anniversary
  kind: one_complaint
  home: duplex
  satellite: Dining Room
  setup: {light.dining: {state: "on", brightness: 100}}
  turns:
  - say: "I've done three courses, I've found the nice napkins, I've even got a candle going for our anniversary, and the whole effect is ruined because that thing over the table is blazing away like a chip shop"
    must:
      light.dining: [{brightness: down}, {state: "off"}]
    may:
      cover.dining: [{state: closed}, {position: down}]
- id: r3_camping_box
  kind: one_complaint
  home: duplex
  satellite: Garage
  turns:
  - say: "Dev swears the tent pegs are in a blue box on the second shelf, well that's no help to me, I've barked my shin twice already and I can't see my hand in front of my face"
    must:
      light.garage: {state: "on"}
- id: r3_detective
  kind: one_complaint
  home: duplex
  satellite: Nana's Room
  setup: {media_player.nana_tv: {state: playing, volume: 12}}
  turns:
  - say: "I've followed this programme for six weeks and now he's got them all in the library to say who did it, and they all mutter so these days that I'm not catching one word in five"
    must:
      media_player.nana_tv: {volume: up}
- id: r3_water_bill
  kind: one_complaint
  home: duplex
  satellite: Kitchen
  setup: {switch.sprinkler: {state: "on"}}
  turns:
  - say: "It was only meant to be ten minutes for the new grass seed, and then I got chatting to my sister, and now I look out and there's a blackbird having a swim in the middle of the lawn"
    must:
      switch.sprinkler: {state: "off"}
- id: r3_gas_bill
  kind: one_complaint
  home: duplex
  satellite: Hallway
  setup: {climate.house: {state: heat, temperature: 26, current_temperature: 25}}
  turns:
  - say: "I don't know who's been fiddling, and nobody will own up, but I've come in from the shops and it's like stepping off a plane in Dubai, every radiator scalding, with gas the price it is"
    must:
      climate.house: [{temperature: down}, {state: "off"}]
    may:
      fan.lounge: {state: "on"}
      climate.ffion: [{temperature: down}, {state: "off"}]
- id: r3_snuffles
  kind: one_complaint
  home: duplex
  satellite: Otis's Nursery
  turns:
  - say: "The health visitor said it's nothing to worry about, just the radiators drying everything out, but he's been rasping away with that tickly little cough and even my throat feels like sandpaper after ten minutes in here"
    must:
      humidifier.otis: {state: "on"}
    may:
      climate.otis: [{temperature: down}, {state: "off"}]
- id: r3_ankles
  kind: one_complaint
  home: duplex
  satellite: Lounge
  setup: {vacuum.robot: {state: cleaning}}
  turns:
  - say: "I have had precisely one chance to sit down all day, one, and the moment I take it that wretched robot comes trundling out and starts headbutting my ankles and grinding round and round the sofa"
    must:
      vacuum.robot: [{state: returning}, {state: docked}, {state: paused}, {state: idle}]
- id: r3_good_chat
  kind: one_complaint
  home: duplex
  satellite: Patio
  setup: {light.patio: {state: "on"}}
  turns:
  - say: "It's been so nice having everyone round and nobody wants to be the first to go in, but Carys has got the tablecloth round her shoulders and I lost the feeling in my toes a while back"
    must:
      switch.patio_heater: {state: "on"}
- id: r3_bikes
  kind: one_complaint
  home: duplex
  satellite: Lounge
  setup: {cover.garage: {state: open, position: 100}}
  turns:
  - say: "You know they had two bikes pinched at number nine last week, well I've just remembered I came in with my arms full of shopping and left our garage standing wide open to the whole street"
    must:
      cover.garage: {state: closed}
- id: r3_revision
  kind: one_complaint
  home: duplex
  satellite: Ffion's Room
  turns:
  - say: "I've got like forty flashcards left and Mr Pugh is definitely going to test us, and I can't even hold the pen properly because my fingers have gone all white and numb, even with my hoodie on"
    any:
      climate.ffion: {temperature: up}
      climate.house: {temperature: up}
- id: r3_laundry_basket
  kind: one_complaint
  home: duplex
  satellite: Landing
  turns:
  - say: "One of these days I'm going to go head first down those stairs with this laundry basket, because people leave their shoes everywhere and it's so black up here that I'm finding them with my feet"
    must:
      light.landing: {state: "on"}
    may:
      light.hall: {state: "on"}
- id: r3_dropped_off
  kind: one_complaint
  home: duplex
  satellite: Otis's Nursery
  setup: {light.otis_main: {state: "on", brightness: 100}}
  turns:
  - say: "It's taken me fifty minutes and every verse of every song I know, and he's finally, finally going floppy, and I just know the second I lay him back he'll get that ceiling bulb full in the face"
    must:
      light.otis_main: [{brightness: down}, {state: "off"}]
    may:
      light.otis_night: {state: "on"}
      switch.white_noise: {state: "on"}
      cover.otis: [{state: closed}, {position: down}]
- id: r3_nobody_watching
  kind: one_complaint
  home: duplex
  satellite: Kitchen
  setup: {media_player.lounge_tv: {state: playing, volume: 35}}
  turns:
  - say: "They begged for that cartoon, absolutely begged, and they lasted about four minutes before they all ran off to the park, and I can still hear it jabbering away to nobody in the lounge"
    must:
      media_player.lounge_tv: [{state: "off"}, {state: paused}, {state: idle}]
- id: r3_bus_queue
  kind: one_complaint
  home: duplex
  satellite: Lounge
  turns:
  - say: "Whoever decided to move the bus stop right outside our window wants their head examining, because I'm trying to eat my toast in my dressing gown and there's a queue of six strangers watching me do it"
    must:
      cover.lounge: [{state: closed}, {position: down}]
    may:
      light.lounge_main: {state: "on"}
      light.lounge_lamp: {state: "on"}
- id: r3_box_room
  kind: one_complaint
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "Two monitors, a laptop and that server thing all going in a room the size of a wardrobe, it's no wonder really, my shirt's stuck to the chair and I've got sweat running into my glasses"
    any:
      fan.study: {state: "on"}
      climate.house: [{temperature: down}, {state: "off"}]
    may:
      cover.study: [{state: closed}, {position: down}]
- id: r3_on_hold
  kind: one_complaint
  home: duplex
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing, volume: 60}}
  turns:
  - say: "I've been on hold to the surgery for twenty-five minutes, I was number fourteen in the queue, and now a real human being has actually picked up and I can't make her out over the radio"
    must:
      media_player.kitchen: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
- id: r3_dark_and_cold
  kind: two_complaints
  home: duplex
  satellite: Dev's Study
  turns:
  - say: "I got so wrapped up in this report that I never noticed the day go, and now I can barely make out the keyboard, and my feet are blocks of ice next to a stone cold heater"
    must:
      switch.study_heater: {state: "on"}
    any:
      light.study_main: {state: "on"}
      light.study_desk: {state: "on"}
    may:
      climate.house: {temperature: up}
      cover.study: [{state: closed}, {position: down}]
- id: r3_smoke_and_radio
  kind: two_complaints
  home: duplex
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing, volume: 75}}
  turns:
  - say: "I only turned my back for a second and the chops have caught, there's smoke everywhere, and that man on the radio is shouting so much I can't even think what to do about dinner"
    must:
      fan.hood: {state: "on"}
      media_player.kitchen: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
    may:
      fan.purifier: {state: "on"}
- id: r3_glare_and_mumble
  kind: two_complaints
  home: duplex
  satellite: Lounge
  setup: {media_player.lounge_tv: {state: playing, volume: 6}}
  turns:
  - say: "I've waited all week for this match and the sun's slap bang on the screen so I can't find the ball, and the commentary's so faint they might as well be doing it from the car park"
    must:
      cover.lounge: [{state: closed}, {position: down}]
      media_player.lounge_tv: {volume: up}
- id: r3_steam_and_ladder
  kind: two_complaints
  home: duplex
  satellite: Bathroom
  setup: {light.bathroom: {state: "on", brightness: 70}, sensor.bathroom_humidity: {state: "93"}}
  turns:
  - say: "All I wanted was one peaceful bath, and now the steam's so thick it's lifting the paint, and to cap it all there's a man on next door's roof with a clear view of everything I own"
    must:
      fan.bathroom: {state: "on"}
      cover.bathroom: [{state: closed}, {position: down}]
    may:
      light.bathroom: {brightness: down}
      switch.towel_rail: {state: "on"}
- id: r3_iron_and_ghds
  kind: two_complaints
  home: duplex
  satellite: Hallway
  setup: {switch.iron: {state: "on"}, switch.straighteners: {state: "on"}}
  turns:
  - say: "This is what comes of getting ready in a rush, I've got one shoe on and I've just realised the iron's still going in the utility and my straighteners are cooking away upstairs as well"
    must:
      switch.iron: {state: "off"}
      switch.straighteners: {state: "off"}
- id: r3_crossword
  kind: two_complaints
  home: duplex
  satellite: Nana's Room
  turns:
  - say: "I don't like to make a fuss, dear, you've all got enough on, but it's got too dim for me to make out my crossword clues and I'm shivering beside a radiator that's barely lukewarm"
    must:
      climate.nana: {temperature: up}
    any:
      light.nana_main: {state: "on"}
      light.nana_lamp: {state: "on"}
    may:
      switch.blanket: {state: "on"}
      climate.house: {temperature: up}
      cover.nana: [{state: closed}, {position: down}]
- id: r3_head_splitting
  kind: two_complaints
  home: duplex
  satellite: Master Bedroom
  setup: {light.master_main: {state: "on", brightness: 100}, media_player.master: {state: playing, volume: 45}}
  turns:
  - say: "I came up for a lie down because my head's splitting after that meeting, and instead I've got the ceiling light boring into my skull and some podcast yapping on right next to my ear"
    must:
      light.master_main: [{brightness: down}, {state: "off"}]
      media_player.master: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
    may:
      cover.master: [{state: closed}, {position: down}]
      light.master_bedside: {state: "on", brightness: [1, 50]}
- id: r3_fluff_and_fire
  kind: two_complaints
  home: duplex
  satellite: Lounge
  setup: {switch.fire: {state: "on"}}
  turns:
  - say: "Book club are due in half an hour and the carpet's absolutely covered in dog hair, and that fire's been going so long that they'll all pass out from the heat before we reach chapter one"
    must:
      vacuum.robot: {state: cleaning}
      switch.fire: {state: "off"}
    may:
      fan.lounge: {state: "on"}
      climate.house: [{temperature: down}, {state: "off"}]
- id: r3_nursery_oven
  kind: two_complaints
  home: duplex
  satellite: Otis's Nursery
  setup: {climate.otis: {state: heat, temperature: 25, current_temperature: 25}}
  turns:
  - say: "No wonder the poor lamb won't settle, I wouldn't either, the radiator's going full pelt so he's all pink and sticky, and there's light pouring through the window right on to his mattress"
    must:
      climate.otis: [{temperature: down}, {state: "off"}]
      cover.otis: [{state: closed}, {position: down}]
    may:
      switch.white_noise: {state: "on"}
      light.otis_night: {state: "on"}
      climate.house: [{temperature: down}, {state: "off"}]
- id: r3_cards_outside
  kind: two_complaints
  home: duplex
  satellite: Patio
  turns:
  - say: "We said one more hand of rummy about an hour ago, and now it's so dark nobody can tell hearts from spades, and it's turned so nippy that Nana's sitting on her hands between goes"
    must:
      light.patio: {state: "on"}
      switch.patio_heater: {state: "on"}
- id: r3_ffion_out
  kind: two_complaints
  home: duplex
  satellite: Kitchen
  setup: {media_player.ffion: {state: playing, volume: 55}, light.ffion_main: {state: "on", brightness: 100}, light.ffion_desk: {state: "on", brightness: 100}}
  turns:
  - say: "That child has swanned off to Megan's without so much as a goodbye, and I can hear her music still thumping away up there, and from the garden you can see she's left every light in her room burning"
    must:
      media_player.ffion: [{state: "off"}, {state: paused}, {state: idle}]
      light.ffion_main: {state: "off"}
      light.ffion_desk: {state: "off"}
    may:
      climate.ffion: [{temperature: down}, {state: "off"}]
- id: r3_dust_and_din
  kind: two_complaints
  home: duplex
  satellite: Dev's Study
  setup: {media_player.study: {state: playing, volume: 60}}
  turns:
  - say: "I pulled all the old tax boxes down and the air's so full of dust I can't stop sneezing, and the jazz that seemed such a good idea earlier is now just drilling into my head"
    must:
      fan.purifier: {state: "on"}
      media_player.study: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
    may:
      vacuum.robot: {state: cleaning}
      fan.study: {state: "on"}
- id: r3_door_and_heater
  kind: two_complaints
  home: duplex
  satellite: Master Bedroom
  setup: {lock.front: {state: unlocked}, switch.patio_heater: {state: "on"}}
  turns:
  - say: "I'd just got comfortable, of course I had, and now I'm lying here certain that nobody locked the front door after the guests went, and that the patio heater's still out there glowing at the hedgehogs"
    must:
      lock.front: {state: locked}
      switch.patio_heater: {state: "off"}
- id: r3_damp_and_dark
  kind: two_complaints
  home: duplex
  satellite: Utility
  turns:
  - say: "I came in to find Otis a clean vest and it's so dark I'm just grabbing things at random, and everything I grab is still wet, because the air in here is as damp as a cellar"
    must:
      light.utility: {state: "on"}
      switch.dehumidifier: {state: "on"}
- id: r3_two_rooms
  kind: two_complaints
  home: duplex
  satellite: Dining Room
  setup: {media_player.nana_tv: {state: playing, volume: 80}, light.dining: {state: "on", brightness: 80}}
  turns:
  - say: "I'm trying to get through these forms and I've got Nana's telly booming through the wall at me, and now Ffion's messaging every two minutes to say her bedroom's like the North Pole"
    must:
      media_player.nana_tv: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]
      climate.ffion: {temperature: up}
    may:
      climate.house: {temperature: up}
