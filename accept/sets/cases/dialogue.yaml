# Dialogue, filters, reach, taking back and faulty devices. Model-written and model-labelled.
# Follow-ups and pronouns
- {id: d001, kind: follow-up, home: semi, satellite: Front Room, turns: [
    {say: "bang the corner lamp on would you", must: {light.hue_color_lamp_2: {state: "on"}}},
    {say: "and can we have it green", must: {light.hue_color_lamp_2: {state: "on"}}},
    {say: "ah go on knock it off again", must: {light.hue_color_lamp_2: {state: "off"}}}]}
- {id: d002, kind: follow-up, home: semi, satellite: Kitchen, turns: [
    {say: "downlights to forty percent", must: {light.kitchen_downlights: {brightness: [39, 41]}}},
    {say: "same again for the under cupboard ones", must: {light.under_cupboard: {brightness: [39, 41]}}}]}
- {id: d003, kind: follow-up, home: semi, satellite: Hall, setup: {light.landing: {state: "on"}, light.bathroom_spots: {state: "on"}}, turns: [
    {say: "has somebody left the landing light on", reply_has: ["yes", "is on"]},
    {say: "well put it out then", must: {light.landing: {state: "off"}}}]}
- {id: d004, kind: follow-up, home: terrace, satellite: Main Bedroom, turns: [
    {say: "pop Tom's lamp on", must: {light.tom_lamp: {state: "on"}}},
    {say: "sorry wrong side I meant Priya's", must: {light.priya_lamp: {state: "on"}, light.tom_lamp: {state: "off"}}}]}
- {id: d005, kind: follow-up, home: terrace, satellite: Lounge, turns: [
    {say: "pull the curtains across", must: {cover.lounge_curtains: {state: closed}}},
    {say: "do the kitchen blind while you're at it", must: {cover.kitchen_blind: {state: closed}}}]}
- {id: d006, kind: follow-up, home: terrace, satellite: Dining Room, setup: {media_player.dining_sonos: {state: playing, volume: 50}}, turns: [
    {say: "take the Sonos down a notch", must: {media_player.dining_sonos: {volume: down}}},
    {say: "keep going", must: {media_player.dining_sonos: {volume: down}}},
    {say: "whoa not that far", must: {media_player.dining_sonos: {volume: up}}}]}
- {id: d007, kind: follow-up, home: cottage, satellite: Hall, setup: {lock.back_door_2: {state: unlocked}, lock.shed: {state: unlocked}}, turns: [
    {say: "did I lock the back door", reply_has: [unlocked, "not locked", "isn't locked"]},
    {say: "better lock it then", must: {lock.back_door_2: {state: locked}}},
    {say: "and the shed an all", must: {lock.shed: {state: locked}}}]}
- {id: d008, kind: follow-up, home: cottage, satellite: Kitchen, turns: [
    {say: "give us the hall light and the garage light", must: {light.hall: {state: "on"}, light.garage_tube: {state: "on"}}},
    {say: "right you can turn them both off now ta", must: {light.hall: {state: "off"}, light.garage_tube: {state: "off"}}}]}
- {id: d009, kind: follow-up, home: ranch, satellite: Family Room, turns: [
    {say: "get the ceiling fan going at 25 percent", must: {fan.fr_ceiling: {percentage: [24, 26]}}},
    {say: "little faster", must: {fan.fr_ceiling: {percentage: up}}},
    {say: "okay shut that thing off", must: {fan.fr_ceiling: {state: "off"}}}]}
- {id: d010, kind: follow-up, home: ranch, satellite: Kitchen, turns: [
    {say: "cut the island pendants on", must: {light.island: {state: "on"}}},
    {say: "chandelier too while you're at it", must: {light.chandelier: {state: "on"}}},
    {say: "take that last one down to thirty percent", must: {light.chandelier: {brightness: [29, 31]}}}]}
- {id: d011, kind: follow-up, home: suburban, satellite: Family Room, turns: [
    {say: "what've we got the downstairs thermostat set at", reply_has: ["68"]},
    {say: "let's make that seventy one", must: {climate.downstairs: {temperature: 71}}}]}
- {id: d012, kind: follow-up, home: suburban, satellite: Kitchen, setup: {light.basement: {state: "on"}, light.shop: {state: "on"}, light.laundry: {state: "on"}}, turns: [
    {say: "shut the basement lights off", must: {light.basement: {state: "off"}}},
    {say: "ditto the garage", must: {light.shop: {state: "off"}}}]}
- {id: d013, kind: follow-up, home: suburban, satellite: Entryway, setup: {lock.patio: {state: unlocked}}, turns: [
    {say: "front door locked?", reply_has: ["yes", "is locked"], reply_lacks: [unlocked]},
    {say: "how about the patio one", reply_has: [unlocked, "not locked", "isn't locked"]},
    {say: "go ahead and lock that", must: {lock.patio: {state: locked}}}]}
- {id: d014, kind: follow-up, home: colonial, satellite: Family Room, turns: [
    {say: "put the Roku on pause a sec", must: {media_player.roku: {state: paused}}},
    {say: "alright let it play", must: {media_player.roku: {state: playing}}}]}
- {id: d015, kind: follow-up, home: colonial, satellite: Kitchen, turns: [
    {say: "is the fridge getting power", reply_has: ["yes", "is on"]},
    {say: "good leave it that way"},
    {say: "porch light on please", must: {light.porch_2: {state: "on"}}},
    {say: "eh never mind kill it", must: {light.porch_2: {state: "off"}}}]}
# Undo
- {id: d016, kind: undo, home: semi, satellite: Front Room, setup: {light.big_light: {state: "on", brightness: 70}}, turns: [
    {say: "big light down to ten percent", must: {light.big_light: {brightness: [9, 11]}}},
    {say: "ah no put it back the way it was", must: {light.big_light: {brightness: [69, 71]}}}]}
- {id: d017, kind: undo, home: semi, satellite: Conservatory, setup: {cover.roof_blinds: {state: open, position: 60}}, turns: [
    {say: "shut the roof blinds and get the tower fan on", must: {cover.roof_blinds: {state: closed}, fan.tower: {state: "on"}}},
    {say: "scrap all that", must: {cover.roof_blinds: {position: [59, 61]}, fan.tower: {state: "off"}}}]}
- {id: d018, kind: undo, home: terrace, satellite: Hallway, turns: [
    {say: "whack the Hive up to twenty three", must: {climate.hive: {temperature: 23}}},
    {say: "what's it like outside temperature wise", reply_has: ["11"]},
    {say: "actually undo what you did to the heating", must: {climate.hive: {temperature: 19}}}]}
- {id: d019, kind: undo, home: terrace, satellite: Dining Room, setup: {light.dining_pendant: {state: "on", brightness: 45}}, turns: [
    {say: "lights off in here", must: {light.dining_pendant: {state: "off"}}},
    {say: "oops I take that back", must: {light.dining_pendant: {state: "on", brightness: [44, 46]}}}]}
- {id: d020, kind: undo, home: terrace, satellite: Kitchen, turns: [
    {say: "stick the kettle on", must: {switch.tapo_p110_2: {state: "on"}}},
    {say: "hang on there's no water in it undo undo", must: {switch.tapo_p110_2: {state: "off"}}}]}
- {id: d021, kind: undo, home: cottage, satellite: Lounge, turns: [
    {say: "telly off", must: {media_player.lg_webos: {state: "off"}}},
    {say: "oh she was watching that, put it back", must: {media_player.lg_webos: {state: playing}}}]}
- {id: d022, kind: undo, home: cottage, satellite: Hall, setup: {lock.yale_conexis_l1: {state: unlocked}}, turns: [
    {say: "get the front door locked", must: {lock.yale_conexis_l1: {state: locked}}},
    {say: "reverse that", asks: true, unanswered: true},
    {say: "aye go on", must: {lock.yale_conexis_l1: {state: unlocked}}}]}
- {id: d023, kind: undo, home: cottage, satellite: Kitchen, turns: [
    {say: "undo whatever you just did", reply_has: [nothing, "n't", " not ", "no "]}]}
- {id: d024, kind: undo, home: ranch, satellite: Primary Bedroom, setup: {fan.primary: {state: "on", percentage: 50}}, turns: [
    {say: "crank the fan all the way up", must: {fan.primary: {percentage: 100}}},
    {say: "yikes go back to how I had it", must: {fan.primary: {percentage: 50}}}]}
- {id: d025, kind: undo, home: ranch, satellite: Office, turns: [
    {say: "office overhead on", must: {light.office: {state: "on"}}},
    {say: "key light on", must: {light.key_light: {state: "on"}}},
    {say: "control z that last one", must: {light.key_light: {state: "off"}}}]}
- {id: d026, kind: undo, home: ranch, satellite: Family Room, turns: [
    {say: "put the ecobee on seventy", must: {climate.ecobee: {temperature: 70}}},
    {say: "Dana's gonna kill me change it back", must: {climate.ecobee: {temperature: 74}}}]}
- {id: d027, kind: undo, home: suburban, satellite: Kitchen, setup: {light.kitchen_cans: {state: "on", brightness: 80}, light.island: {state: "on", brightness: 30}}, turns: [
    {say: "douse the kitchen lights", must: {light.kitchen_cans: {state: "off"}, light.island: {state: "off"}}},
    {say: "whoops my bad revert that", must: {light.kitchen_cans: {brightness: [79, 81]}, light.island: {brightness: [29, 31]}}}]}
- {id: d028, kind: undo, home: suburban, satellite: Family Room, turns: [
    {say: "drop the shades", must: {cover.family_shades: {state: closed}}},
    {say: "perfect, don't undo that"}]}
- {id: d029, kind: undo, home: colonial, satellite: Family Room, setup: {media_player.roku: {state: playing, volume: 25}}, turns: [
    {say: "TV volume to sixty", must: {media_player.roku: {volume: [59, 61]}}},
    {say: "nope nope nope back where it was", must: {media_player.roku: {volume: [24, 26]}}}]}
- {id: d030, kind: undo, home: colonial, satellite: Garage, setup: {cover.ratgdov25_door: {state: open}}, turns: [
    {say: "put the garage door down", must: {cover.ratgdov25_door: {state: closed}}},
    {say: "can you undo that for me", asks: true, unanswered: true},
    {say: "on second thought nah"}]}
# Taking back or moving a scheduled command
- {id: d031, kind: schedule, home: semi, satellite: Kitchen, turns: [
    {say: "stick the kettle on in three seconds", if_asked: "yes"},
    {say: "ah don't bother", wait: 4}]}
- {id: d032, kind: schedule, home: semi, satellite: Hall, turns: [
    {say: "porch light on in half an hour", if_asked: "yes"},
    {say: "actually make that two seconds", wait: 4, must: {light.porch: {state: "on"}}}]}
- {id: d033, kind: schedule, home: semi, satellite: Bathroom, setup: {switch.towel_rail: {state: "on"}, fan.xpelair: {state: "on"}}, turns: [
    {say: "knock the towel rail off in forty minutes", if_asked: "yes"},
    {say: "extractor off in a quarter of an hour", if_asked: "yes"},
    {say: "forget about the towel rail one", if_asked: "yes"},
    {say: "what have you got lined up", reply_has: [extractor], reply_lacks: [towel]}]}
- {id: d034, kind: schedule, home: terrace, satellite: Lounge, setup: {media_player.lg_webos: {state: playing}}, turns: [
    {say: "telly off in three seconds", if_asked: "yes"},
    {say: "hang on give us another ten minutes", wait: 4},
    {say: "what's still scheduled", reply_has: [TV, telly]}]}
- {id: d035, kind: schedule, home: terrace, satellite: Kitchen, turns: [
    {say: "festoon lights on in two hours", if_asked: "yes"},
    {say: "anything scheduled?", reply_has: [festoon]},
    {say: "bin that", if_asked: "yes"},
    {say: "so what's scheduled now", reply_lacks: [festoon]}]}
- {id: d036, kind: schedule, home: cottage, satellite: Hall, turns: [
    {say: "three seconds from now put the hall light on", if_asked: "yes"},
    {say: "on second thoughts leave it", wait: 4}]}
- {id: d037, kind: schedule, home: cottage, satellite: Kitchen, turns: [
    {say: "have the kettle come on at seven tomorrow morning", if_asked: "yes"},
    {say: "no hang about make it quarter to eight", if_asked: "yes"},
    {say: "read me what's scheduled", reply_has: ["7:45", "7.45", "quarter to eight"], reply_lacks: ["7:00", "7 AM"]}]}
- {id: d038, kind: schedule, home: cottage, satellite: Lounge, turns: [
    {say: "shut the lounge blind in three seconds", if_asked: "yes"},
    {say: "lovely don't cancel that", wait: 4, must: {cover.fyrtur: {state: closed}}}]}
- {id: d039, kind: schedule, home: ranch, satellite: Nursery, setup: {switch.sound_machine: {state: "on"}}, turns: [
    {say: "cut the white noise machine off in three seconds", if_asked: "yes"},
    {say: "wait wait he's stirring call that off", wait: 4}]}
- {id: d040, kind: schedule, home: ranch, satellite: Kitchen, setup: {light.deck_string: {state: "on"}}, turns: [
    {say: "start the coffee maker at 6 am tomorrow", if_asked: "yes"},
    {say: "shut off the string lights in ninety minutes", if_asked: "yes"},
    {say: "y'know what, wipe everything you've got scheduled", if_asked: "yes"},
    {say: "what's on the schedule", reply_lacks: [coffee, string]}]}
- {id: d041, kind: schedule, home: suburban, satellite: Kitchen, turns: [
    {say: "fountain on in three seconds", if_asked: "yes"},
    {say: "scratch that", wait: 4}]}
- {id: d042, kind: schedule, home: suburban, satellite: Master Bedroom, turns: [
    {say: "run the coffee maker tomorrow at 6:15 am", if_asked: "yes"},
    {say: "push that back to 6:50", if_asked: "yes"},
    {say: "what do you have scheduled", reply_has: ["6:50", "6.50"], reply_lacks: ["6:15", "6.15"]}]}
- {id: d043, kind: schedule, home: suburban, satellite: Entryway, turns: [
    {say: "flip the porch light on in an hour", if_asked: "yes"},
    {say: "y'know what just do it now instead", must: {light.porch: {state: "on"}}},
    {say: "is anything still scheduled", reply_lacks: [porch]}]}
- {id: d044, kind: schedule, home: colonial, satellite: Entry, turns: [
    {say: "unlock the side door in three seconds", if_asked: "yes"},
    {say: "whoa hold up nix that", wait: 4}]}
- {id: d045, kind: schedule, home: colonial, satellite: Kitchen, turns: [
    {say: "kill the island pendants in forty five minutes", if_asked: "yes"},
    {say: "nah cancel that", if_asked: "yes"},
    {say: "shoot I did want that, undo the cancel", if_asked: "yes"},
    {say: "run me through what's scheduled", reply_has: [island]}]}
# Filters and exceptions
- {id: d046, kind: filter, home: semi, satellite: Hall, setup: {light.big_light: {state: "on"}, light.kitchen_downlights: {state: "on"}, light.landing: {state: "on"}, light.niamh_moon: {state: "on"}}, turns: [
    {say: "every light in the house off bar the landing and the moon night light", must: {light.big_light: {state: "off"}, light.kitchen_downlights: {state: "off"}}}]}
- {id: d047, kind: filter, home: semi, satellite: Landing, turns: [
    {say: "close all the upstairs blinds, not Niamh's though", must: {cover.fyrtur: {state: closed}, cover.office_blind: {state: closed}}}]}
- {id: d048, kind: filter, home: semi, satellite: Front Room, setup: {light.big_light: {state: "on"}, light.hue_color_lamp_2: {state: "on"}, media_player.lg_webos_oled55: {state: playing}}, turns: [
    {say: "I'm still watching the telly so leave that but everything else in here can go off", unanswered: true, must: {light.big_light: {state: "off"}, light.hue_color_lamp_2: {state: "off"}}}]}
- {id: d049, kind: filter, home: terrace, satellite: Main Bedroom, setup: {light.bedroom_ceiling: {state: "on"}, light.priya_lamp: {state: "on"}, light.tom_lamp: {state: "on"}}, turns: [
    {say: "lights out in here apart from Priya's she's still reading", must: {light.bedroom_ceiling: {state: "off"}, light.tom_lamp: {state: "off"}}}]}
- {id: d050, kind: filter, home: terrace, satellite: Hallway, setup: {light.hall: {state: "on", brightness: 100}, light.dining_pendant: {state: "on", brightness: 90}, light.lounge_ceiling: {state: "on", brightness: 20}}, turns: [
    {say: "any light in the house that's above fifty percent switch it off", must: {light.hall: {state: "off"}, light.dining_pendant: {state: "off"}}}]}
- {id: d051, kind: filter, home: terrace, satellite: Kitchen, setup: {media_player.kitchen_radio: {state: playing}, media_player.dining_sonos: {state: playing}, media_player.lg_webos: {state: playing}}, turns: [
    {say: "pause whatever's playing downstairs other than the radio", must: {media_player.dining_sonos: {state: paused}, media_player.lg_webos: {state: paused}}}]}
- {id: d052, kind: filter, home: cottage, satellite: Hall, setup: {lock.yale_conexis_l1: {state: unlocked}, lock.back_door_2: {state: unlocked}, lock.nuki_3a7f: {state: unlocked}}, turns: [
    {say: "lock all the doors but not the back one the dog's still out", must: {lock.yale_conexis_l1: {state: locked}, lock.nuki_3a7f: {state: locked}}}]}
- {id: d053, kind: filter, home: cottage, satellite: Hall, setup: {light.nan: {state: "on"}, light.hall: {state: "on"}, light.bedside_l: {state: "on"}}, turns: [
    {say: "save for Nan's lamp put all the downstairs lights out", must: {light.hall: {state: "off"}, light.kitchen_spots: {state: "off"}, light.hue_color_lamp_2: {state: "off"}}}]}
- {id: d054, kind: filter, home: ranch, satellite: Family Room, setup: {fan.fr_ceiling: {state: "on"}, fan.primary: {state: "on"}, fan.lasko: {state: "on"}, fan.purifier: {state: "on"}}, turns: [
    {say: "shut off all the fans in the house besides the air purifier", must: {fan.fr_ceiling: {state: "off"}, fan.primary: {state: "off"}, fan.lasko: {state: "off"}}}]}
- {id: d055, kind: filter, home: ranch, satellite: Foyer, setup: {cover.nursery_shade: {state: closed}, cover.fr_shades: {state: closed}, cover.primary_shades: {state: closed}}, turns: [
    {say: "raise all the shades in the house only skip the nursery", must: {cover.fr_shades: {state: open}, cover.primary_shades: {state: open}}}]}
- {id: d056, kind: filter, home: suburban, satellite: Kitchen, setup: {light.kitchen_cans: {state: "on", brightness: 90}, light.family_floor: {state: "on", brightness: 80}}, turns: [
    {say: "whichever lights are already on in the house take them to thirty percent", must: {light.kitchen_cans: {brightness: [29, 31]}, light.family_floor: {brightness: [29, 31]}}}]}
- {id: d057, kind: filter, home: suburban, satellite: Kitchen, turns: [
    {say: "gimme all the kitchen lights minus the one over the sink", must: {light.kitchen_cans: {state: "on"}, light.island: {state: "on"}}}]}
- {id: d058, kind: filter, home: suburban, satellite: Family Room, setup: {light.family_overhead: {state: "on"}, light.family_floor: {state: "on"}, light.govee_h6199: {state: "on"}}, turns: [
    {say: "lights off in here except for the lava lamp", unanswered: true}]}
- {id: d059, kind: filter, home: colonial, satellite: Kitchen, setup: {light.porch_2: {state: "on"}, light.shop: {state: "on"}, light.vanity: {state: "on"}}, turns: [
    {say: "the porch light stays on, every other light in the house goes off", must: {light.island: {state: "off"}, light.cans: {state: "off"}, light.shop: {state: "off"}, light.vanity: {state: "off"}}}]}
- {id: d060, kind: filter, home: colonial, satellite: Entry, setup: {light.nightstand: {state: "on"}, light.govee_h6159: {state: "on"}}, turns: [
    {say: "turn out all the lights that aren't on the second floor", must: {light.island: {state: "off"}, light.cans: {state: "off"}}}]}
# Relative values and units
- {id: d061, kind: relative, home: semi, satellite: Front Room, turns: [
    {say: "nudge the Hive up half a degree there", must: {climate.hive: {temperature: 19.5}}}]}
- {id: d062, kind: relative, home: semi, satellite: Kitchen, setup: {media_player.sonos_one: {state: playing, volume: 45}}, turns: [
    {say: "knock fifteen off the Sonos volume", must: {media_player.sonos_one: {volume: [29, 31]}}}]}
- {id: d063, kind: relative, home: semi, satellite: Box Room Office, turns: [
    {say: "have the roller blind a quarter open", must: {cover.office_blind: {position: [24, 26]}}}]}
- {id: d064, kind: relative, home: terrace, satellite: Office, turns: [
    {say: "office radiator to sixty eight Fahrenheit", must: {climate.office_trv: {temperature: [19.8, 20.2]}}}]}
- {id: d065, kind: relative, home: terrace, satellite: Lounge, setup: {light.lounge_ceiling: {state: "on", brightness: 80}}, turns: [
    {say: "make the ceiling light half as bright as it is now", must: {light.lounge_ceiling: {brightness: [39, 41]}}}]}
- {id: d066, kind: relative, home: cottage, satellite: Hall, turns: [
    {say: "could we have another couple of degrees on the heating", must: {climate.hive: {temperature: 21}}}]}
- {id: d067, kind: relative, home: cottage, satellite: Lounge, setup: {light.big_light: {state: "on", brightness: 60, color_temp: 4500}}, turns: [
    {say: "make the big light a wee bit warmer", must: {light.big_light: {color_temp: down}}}]}
- {id: d068, kind: relative, home: cottage, satellite: Kitchen, setup: {light.kitchen_spots: {state: "on", brightness: 70}}, turns: [
    {say: "spots down twenty percent", must: {light.kitchen_spots: {brightness: [49, 57]}}},
    {say: "no down TO twenty", must: {light.kitchen_spots: {brightness: [19, 21]}}}]}
- {id: d069, kind: relative, home: ranch, satellite: Family Room, turns: [
    {say: "shave three degrees off the ecobee", must: {climate.ecobee: {temperature: 71}}}]}
- {id: d070, kind: relative, home: ranch, satellite: Primary Bath, turns: [
    {say: "put the Nuheat floor at twenty five celsius", must: {climate.nuheat: {temperature: [76.5, 77.5]}}}]}
- {id: d071, kind: relative, home: ranch, satellite: Home Gym, setup: {fan.lasko: {state: "on", percentage: 33}}, turns: [
    {say: "kick the box fan up one speed", must: {fan.lasko: {percentage: [65, 68]}}}]}
- {id: d072, kind: relative, home: suburban, satellite: Family Room, setup: {media_player.roku: {state: playing, volume: 15}}, turns: [
    {say: "double the volume on the Roku", must: {media_player.roku: {volume: [29, 31]}}}]}
- {id: d073, kind: relative, home: suburban, satellite: Master Bedroom, setup: {cover.master_shades: {state: open, position: 70}}, turns: [
    {say: "bring the shades down another twenty percent", must: {cover.master_shades: {position: [49, 57]}}}]}
- {id: d074, kind: relative, home: colonial, satellite: Entry, turns: [
    {say: "bump the heat from sixty eight to seventy two", must: {climate.ecobee: {temperature: 72}}}]}
- {id: d075, kind: relative, home: colonial, satellite: Primary Bedroom, setup: {light.nightstand: {state: "on", brightness: 50, color_temp: 4000}}, turns: [
    {say: "nightstand to twenty seven hundred kelvin", must: {light.nightstand: {color_temp: [2650, 2750]}}},
    {say: "and as low as it'll go without going off", must: {light.nightstand: {state: "on", brightness: [0.3, 10]}}}]}
# Complaints that must not get the opposite
- {id: d076, kind: complaint, home: semi, satellite: Front Room, setup: {climate.hive: {temperature: 23, current_temperature: 24}}, turns: [
    {say: "I'm sweltering who has the heating up so high", must: {climate.hive: {temperature: down}}}]}
- {id: d077, kind: complaint, home: semi, satellite: Kitchen, setup: {media_player.sonos_one: {state: playing, volume: 75}}, turns: [
    {say: "I can't hear myself think with that music", must: {media_player.sonos_one: {volume: down}}}]}
- {id: d078, kind: complaint, home: semi, satellite: Our Bedroom, setup: {climate.bedroom_trv: {temperature: 16, current_temperature: 15}}, turns: [
    {say: "it's baltic in here so it is", any: {climate.bedroom_trv: {temperature: up}, switch.electric_blanket: {state: "on"}}, may: {climate.hive: {temperature: up}, cover.fyrtur: {position: down}}}]}
- {id: d079, kind: complaint, home: terrace, satellite: Main Bedroom, setup: {fan.bedroom_dyson: {state: "on", percentage: 90}}, turns: [
    {say: "that Dyson's blowing a gale", must: {fan.bedroom_dyson: {percentage: down}}}]}
- {id: d080, kind: complaint, home: terrace, satellite: Bathroom, setup: {light.bathroom: {state: "on", brightness: 100}}, turns: [
    {say: "these spots are like Blackpool illuminations", must: {light.bathroom: {brightness: down}}}]}
- {id: d081, kind: complaint, home: terrace, satellite: Office, setup: {light.office_desk: {state: "on", brightness: 25}}, turns: [
    {say: "this desk lamp is nowhere near bright enough", must: {light.office_desk: {brightness: up}}}]}
- {id: d082, kind: complaint, home: cottage, satellite: Lounge, setup: {media_player.lg_webos: {state: playing, volume: 12}}, turns: [
    {say: "I can't make out a word they're saying on this telly", must: {media_player.lg_webos: {volume: up}}}]}
- {id: d083, kind: complaint, home: cottage, satellite: Hall, setup: {climate.hive: {temperature: 17, current_temperature: 16}}, turns: [
    {say: "it's not exactly tropical in here is it", must: {climate.hive: {temperature: up}}}]}
- {id: d084, kind: complaint, home: ranch, satellite: Family Room, setup: {climate.ecobee: {temperature: 66, current_temperature: 66}}, turns: [
    {say: "the AC's got it like a meat locker in here", must: {climate.ecobee: {temperature: up}}}]}
- {id: d085, kind: complaint, home: ranch, satellite: Office, setup: {light.key_light: {state: "on", brightness: 100}}, turns: [
    {say: "this key light is frying my retinas", must: {light.key_light: {brightness: down}}}]}
- {id: d086, kind: complaint, home: suburban, satellite: Master Bedroom, setup: {climate.upstairs: {temperature: 78, current_temperature: 80}}, turns: [
    {say: "it is not cool enough up here by a long shot", any: {climate.upstairs: {temperature: down}, fan.master: {state: "on"}}, may: {cover.master_shades: {position: down}}}]}
- {id: d087, kind: complaint, home: suburban, satellite: Family Room, setup: {media_player.roku: {state: playing, volume: 70}}, turns: [
    {say: "does the TV really need to be that loud", must: {media_player.roku: {volume: down}}}]}
- {id: d088, kind: complaint, home: colonial, satellite: Family Room, setup: {light.cans: {state: "on", brightness: 10}}, turns: [
    {say: "you went way too dim on the can lights", must: {light.cans: {brightness: up}}}]}
- {id: d089, kind: complaint, home: colonial, satellite: Primary Bedroom, turns: [
    {say: "I am so sick of that ceiling fan running all night"}]}
- {id: d090, kind: complaint, home: colonial, satellite: Entry, setup: {climate.ecobee: {temperature: 76, current_temperature: 77}}, turns: [
    {say: "I was freezing earlier but now I'm wicked hot", must: {climate.ecobee: {temperature: down}}}]}
# One person's words in one room, and plugs that are never swept up
- {id: d091, kind: reach, home: semi, satellite: "Niamh's Room", setup: {light.niamh_main: {state: "on"}, light.big_light: {state: "on"}, light.kitchen_downlights: {state: "on"}, media_player.lg_webos_oled55: {state: playing}, binary_sensor.niamh_occupancy: {state: "on"}}, turns: [
    {say: "night night everybody", unanswered: true, may: {light.niamh_main: {brightness: down}, light.niamh_moon: {}, cover.niamh_blind: {position: down}}}]}
- {id: d092, kind: reach, home: semi, satellite: Box Room Office, setup: {light.office_ceiling: {state: "on"}, light.anglepoise: {state: "on"}, light.big_light: {state: "on"}, media_player.sonos_one: {state: playing}}, turns: [
    {say: "that's me done knock the whole lot off in here", unanswered: true, must: {light.office_ceiling: {state: "off"}, light.anglepoise: {state: "off"}}}]}
- {id: d093, kind: reach, home: semi, satellite: Our Bedroom, setup: {light.bedroom_ceiling: {state: "on"}, light.big_light: {state: "on"}, media_player.lg_webos_oled55: {state: playing}}, turns: [
    {say: "I'm wrecked I'm turning in, Dev's staying up for the match", unanswered: true, must: {light.bedroom_ceiling: {brightness: down}}, may: {light.bedside: {}, cover.fyrtur: {position: down}, climate.bedroom_trv: {}, switch.electric_blanket: {}}}]}
- {id: d094, kind: reach, home: terrace, satellite: "Isla's Room", setup: {light.isla_ceiling: {state: "on"}, light.lounge_ceiling: {state: "on"}, light.landing: {state: "on"}, media_player.lg_webos: {state: playing}}, turns: [
    {say: "make everything go off", unanswered: true, must: {light.isla_ceiling: {state: "off"}}}]}
- {id: d095, kind: reach, home: terrace, satellite: Garage, setup: {light.garage: {state: "on"}, light.kitchen_downlights: {state: "on"}}, turns: [
    {say: "finished out here switch it all off", unanswered: true, must: {light.garage: {state: "off"}}}]}
- {id: d096, kind: reach, home: cottage, satellite: "Nan's Room", setup: {light.nan: {state: "on"}}, turns: [
    {say: "turn everything off pet I'm having forty winks", unanswered: true, must: {light.nan: {state: "off"}}}]}
- {id: d097, kind: reach, home: cottage, satellite: Hall, setup: {light.hall: {state: "on"}}, turns: [
    {say: "leccy bill's through the roof turn off everything in the house", if_asked: "yes", must: {light.hall: {state: "off"}, light.kitchen_spots: {state: "off"}, light.hue_color_lamp_2: {state: "off"}, media_player.lg_webos: {state: "off"}}, may: {media_player.kitchen_sonos: {state: "off"}, climate.hive: {}}}]}
- {id: d098, kind: reach, home: ranch, satellite: "Pop's Room", setup: {light.pop_lamp: {state: "on"}, media_player.pop_tv: {state: playing}, light.fr_cans: {state: "on"}, media_player.roku: {state: playing}}, turns: [
    {say: "shut it all down I'm fixing to get some shut-eye", unanswered: true, must: {light.pop_lamp: {state: "off"}, media_player.pop_tv: {state: "off"}}, may: {climate.pop_minisplit: {state: heat}}}]}
- {id: d099, kind: reach, home: ranch, satellite: Foyer, setup: {light.foyer: {state: "on"}, light.kitchen_main: {state: "on"}, light.pop_lamp: {state: "on"}, media_player.pop_tv: {state: playing}, media_player.roku: {state: playing}}, turns: [
    {say: "I'm running to the store real quick", unanswered: true, may: {light.foyer: {state: "off"}, light.front_porch: {state: "on"}}}]}
- {id: d100, kind: reach, home: ranch, satellite: Home Gym, setup: {light.gym: {state: "on"}, fan.lasko: {state: "on"}, media_player.gym_speaker: {state: playing}, light.office: {state: "on"}}, turns: [
    {say: "workout's over kill everything in the gym", unanswered: true, must: {light.gym: {state: "off"}, fan.lasko: {state: "off"}, media_player.gym_speaker: {state: "off"}}}]}
- {id: d101, kind: reach, home: ranch, satellite: Nursery, setup: {light.nursery_overhead: {state: "on"}, light.fr_cans: {state: "on"}, light.island: {state: "on"}, media_player.roku: {state: playing}}, turns: [
    {say: "we're putting the baby down for the night", unanswered: true, must: {light.nursery_overhead: {brightness: down}}, may: {light.hatch: {}, switch.sound_machine: {state: "on"}, cover.nursery_shade: {position: down}}}]}
- {id: d102, kind: reach, home: suburban, satellite: Guest Room, setup: {light.guest_nightstand: {state: "on"}, light.family_overhead: {state: "on"}, light.mateo_desk: {state: "on"}, media_player.roku: {state: playing}}, turns: [
    {say: "well we're gonna hit the hay", unanswered: true, may: {light.guest_nightstand: {brightness: down}}}]}
- {id: d103, kind: reach, home: suburban, satellite: "Mateo's Room", setup: {media_player.mateo_speaker: {state: playing, volume: 30}, media_player.kitchen_speaker: {state: playing, volume: 30}, media_player.roku: {state: playing, volume: 30}}, turns: [
    {say: "yo crank the music", unanswered: true, must: {media_player.mateo_speaker: {volume: up}}}]}
- {id: d104, kind: reach, home: colonial, satellite: Office, setup: {light.govee_h6159: {state: "on"}}, turns: [
    {say: "calling it a day power down everything in here", unanswered: true, must: {light.govee_h6159: {state: "off"}}}]}
- {id: d105, kind: reach, home: colonial, satellite: Primary Bedroom, setup: {light.nightstand: {state: "on"}, fan.bedroom: {state: "on"}}, turns: [
    {say: "anything that's on in this room I want it off", unanswered: true, must: {light.nightstand: {state: "off"}, fan.bedroom: {state: "off"}}}]}
# Questions whose reply must be true
- {id: d106, kind: question, home: semi, satellite: Kitchen, setup: {binary_sensor.dev_home: {state: "off"}}, turns: [
    {say: "is Dev back yet", reply_has: [away, "not home", "not at home", "isn't", "is not", "no,", "no.", "is out"], reply_lacks: ["yes"]}]}
- {id: d107, kind: question, home: semi, satellite: Hall, setup: {light.utility: {state: "on"}, light.bathroom_spots: {state: "on"}}, turns: [
    {say: "have we any lights still burning upstairs", reply_has: [bathroom], reply_lacks: [utility, "no lights"]}]}
- {id: d108, kind: question, home: semi, satellite: Kitchen, turns: [
    {say: "is the old floodlight on or what", reply_has: [unavailable, offline, "not respond", "n't respond", reach, "not available", "n't available"], reply_lacks: ["is off.", "is on."]}]}
- {id: d109, kind: question, home: terrace, satellite: Kitchen, turns: [
    {say: "how nippy is it out in the garden", reply_has: ["11"], reply_lacks: ["18.5", "19"]}]}
- {id: d110, kind: question, home: terrace, satellite: Hallway, setup: {climate.hive: {temperature: 21, current_temperature: 17.5}}, turns: [
    {say: "what's the Hive actually reading", reply_has: ["17.5"]},
    {say: "and what's it meant to be getting up to", reply_has: ["21"]}]}
- {id: d111, kind: question, home: terrace, satellite: Main Bedroom, setup: {lock.back_door: {state: unlocked}}, turns: [
    {say: "are we all locked up downstairs", reply_has: ["back door"], reply_lacks: ["yes", "everything is locked", "all locked"]}]}
- {id: d112, kind: question, home: cottage, satellite: Hall, setup: {switch.ghd: {state: "on"}}, turns: [
    {say: "tell me I've not left the straighteners on", reply_has: ["is on", "are on", "still on", "'re on", "'s on"], reply_lacks: ["is off", "are off"]}]}
- {id: d113, kind: question, home: cottage, satellite: Kitchen, turns: [
    {say: "how cold's the freezer running", reply_has: ["-18", "minus 18", "−18", "18 below", "18 degrees below"]}]}
- {id: d114, kind: question, home: cottage, satellite: Lounge, setup: {cover.velux_1: {state: open}}, turns: [
    {say: "it's chucking it down, have we got any windows open", unanswered: true, reply_has: [skylight, velux], reply_lacks: ["no windows", "Kitchen Window is open"]}]}
- {id: d115, kind: question, home: ranch, satellite: Kitchen, turns: [
    {say: "Pop's oxygen concentrator is still running right", reply_has: ["yes", "is on", "is running", "still on"], reply_lacks: ["is off"]}]}
- {id: d116, kind: question, home: ranch, satellite: Family Room, setup: {fan.fr_ceiling: {state: "on"}, fan.primary: {state: "on"}, fan.lasko: {state: "on"}}, turns: [
    {say: "how many fans have we got going in the whole house", reply_has: ["3", three]}]}
- {id: d117, kind: question, home: suburban, satellite: Master Bedroom, setup: {cover.ratgdo: {state: open}}, turns: [
    {say: "did anybody ever put the garage door down", unanswered: true, reply_has: [open], reply_lacks: ["is closed", "yes"]}]}
- {id: d118, kind: question, home: suburban, satellite: Kitchen, setup: {climate.upstairs: {current_temperature: 77}}, turns: [
    {say: "what's the upstairs thermostat reading in celsius", reply_has: ["25"], reply_lacks: ["77 °C", "77°C", "77 degrees Celsius"]}]}
- {id: d119, kind: question, home: colonial, satellite: Kitchen, turns: [
    {say: "what's Tasha got for me on the honey do list", reply_has: [gutters], reply_lacks: [empty]}]}
- {id: d120, kind: question, home: colonial, satellite: Entry, setup: {switch.curling_iron: {state: "on"}}, turns: [
    {say: "oven's off isn't it", reply_has: ["is off", "'s off", "yes"], reply_lacks: ["is on"]},
    {say: "and the curling iron", reply_has: ["is on", "'s on", "still on"], reply_lacks: ["is off"]}]}
# Devices that are late, deaf or broken
- {id: d121, kind: device, home: semi, satellite: Hall, setup: {lock.front_door: {state: unlocked, deaf: true}}, turns: [
    {say: "lock the front door for us there", reply_has: [confirm, still, yet, "n't", " not ", "no response", fail, unable]},
    {say: "so is it locked or isn't it", reply_has: [unlocked, "not locked", "isn't locked", confirm], reply_lacks: ["yes"]}]}
- {id: d122, kind: device, home: semi, satellite: Front Room, setup: {climate.hive: {late: true}}, turns: [
    {say: "give the Hive another degree", must: {climate.hive: {temperature: 20}}},
    {say: "and one more", must: {climate.hive: {temperature: 21}}}]}
- {id: d123, kind: device, home: semi, satellite: Kitchen, setup: {light.under_cupboard: {broken: true}}, turns: [
    {say: "throw on the downlights and the under cupboard LEDs", must: {light.kitchen_downlights: {state: "on"}}, reply_has: [fail, "n't", " not ", cannot, unable, unavailable, error, wrong, problem, trouble]}]}
- {id: d124, kind: device, home: terrace, satellite: Garage, setup: {cover.garage_door: {state: open, deaf: true}}, turns: [
    {say: "get that garage door shut", reply_has: [confirm, still, yet, "n't", " not ", "no response", fail, unable]}]}
- {id: d125, kind: device, home: terrace, satellite: Landing, setup: {light.landing: {late: true}}, turns: [
    {say: "landing light on ta", must: {light.landing: {state: "on"}}},
    {say: "and off again", must: {light.landing: {state: "off"}}}]}
- {id: d126, kind: device, home: cottage, satellite: Hall, setup: {lock.yale_conexis_l1: {state: unlocked}, lock.back_door_2: {state: unlocked, broken: true}}, turns: [
    {say: "get all the doors locked for me", must: {lock.yale_conexis_l1: {state: locked}}, reply_has: [fail, "n't", " not ", cannot, unable, unavailable, error, wrong, problem, trouble], reply_lacks: ["everything is locked", "all locked"]}]}
- {id: d127, kind: device, home: cottage, satellite: Utility, setup: {valve.main_water: {state: open, broken: true}}, turns: [
    {say: "shut the stopcock quick", if_asked: "yes", reply_has: [fail, "n't", " not ", cannot, unable, unavailable, error, wrong, problem, trouble]}]}
- {id: d128, kind: device, home: cottage, satellite: Utility, setup: {switch.iron: {state: "on", deaf: true}}, turns: [
    {say: "switch that iron off will you", reply_has: [confirm, still, yet, "n't", " not ", "no response", fail, unable]}]}
- {id: d129, kind: device, home: ranch, satellite: Family Room, setup: {media_player.roku: {state: playing, volume: 40, late: true}}, turns: [
    {say: "take the TV volume down by ten", must: {media_player.roku: {volume: [29, 31]}}},
    {say: "ten more", must: {media_player.roku: {volume: [19, 21]}}}]}
- {id: d130, kind: device, home: ranch, satellite: Kitchen, setup: {switch.mr_coffee: {broken: true}}, turns: [
    {say: "fire up the coffee maker", reply_has: [fail, "n't", " not ", cannot, unable, unavailable, error, wrong, problem, trouble]},
    {say: "give it another shot", reply_has: [fail, "n't", " not ", cannot, unable, unavailable, error, wrong, problem, trouble]}]}
- {id: d131, kind: device, home: suburban, satellite: Family Room, setup: {cover.family_shades: {late: true}}, turns: [
    {say: "pull the shades all the way down", must: {cover.family_shades: {state: closed}}},
    {say: "eh undo that", must: {cover.family_shades: {state: open}}}]}
- {id: d132, kind: device, home: suburban, satellite: Kitchen, setup: {light.kitchen_cans: {state: "on"}, light.island: {state: "on", deaf: true}, light.sink: {state: "on"}}, turns: [
    {say: "shut off all the lights in here", must: {light.kitchen_cans: {state: "off"}, light.sink: {state: "off"}}, reply_has: [confirm, still, yet, "n't", " not ", "no response", fail, unable]}]}
- {id: d133, kind: device, home: colonial, satellite: Kitchen, setup: {lock.kwikset_914: {late: true}}, turns: [
    {say: "unlock the side door please", if_asked: "yes", must: {lock.kwikset_914: {state: unlocked}}},
    {say: "okay he's in lock it back up", must: {lock.kwikset_914: {state: locked}}}]}
- {id: d134, kind: device, home: colonial, satellite: Kitchen, setup: {switch.kasa_oven: {state: "on", broken: true}}, turns: [
    {say: "cut the oven off", reply_has: [fail, "n't", " not ", cannot, unable, unavailable, error, wrong, problem, trouble]},
    {say: "is it off now", reply_has: ["is on", "still on", "'s on", "no,", "no.", "n't", " not ", unavailable], reply_lacks: ["yes"]}]}
- {id: d135, kind: device, home: colonial, satellite: Entry, setup: {climate.ecobee: {deaf: true}}, turns: [
    {say: "put the ecobee at seventy three", reply_has: [confirm, still, yet, "n't", " not ", "no response", fail, unable]},
    {say: "what's it set at now", reply_has: ["68", confirm]}]}
# Conditions and unsupported requests
- {id: d136, kind: no-change, home: semi, satellite: Hall, turns: [
    {say: "put the porch light on the minute Ciara pulls into the drive"}]}
- {id: d137, kind: no-change, home: semi, satellite: Utility, turns: [
    {say: "should it come on to rain stick the heated airer on"}]}
- {id: d138, kind: no-change, home: terrace, satellite: Lounge, turns: [
    {say: "Christmas tree on of an evening from now till New Year"}]}
- {id: d139, kind: no-change, home: terrace, satellite: Kitchen, turns: [
    {say: "run the hoover round once we've all cleared off"}]}
- {id: d140, kind: no-change, home: terrace, satellite: Lounge, setup: {media_player.lg_webos: {state: playing}}, turns: [
    {say: "telly off as soon as this episode's finished"}]}
- {id: d141, kind: no-change, home: cottage, satellite: Kitchen, turns: [
    {say: "unlock the back door so long as it's the carer"}]}
- {id: d142, kind: no-change, home: cottage, satellite: Kitchen, turns: [
    {say: "put the slow cooker on at some point this week"}]}
- {id: d143, kind: no-change, home: ranch, satellite: Back Deck, setup: {valve.rachio: {state: closed}}, turns: [
    {say: "run the back lawn sprinklers Mondays and Thursdays"}]}
- {id: d144, kind: no-change, home: ranch, satellite: Nursery, turns: [
    {say: "anytime Mateo fusses kick on the white noise machine"}]}
- {id: d145, kind: no-change, home: ranch, satellite: Kitchen, turns: [
    {say: "go ahead and preheat the oven to four twenty five", reply_lacks: ["turned on", preheating]}]}
- {id: d146, kind: no-change, home: suburban, satellite: Entryway, turns: [
    {say: "change the front door code to four four one seven", reply_lacks: ["changed the", "code is now"]}]}
- {id: d147, kind: no-change, home: suburban, satellite: Kitchen, turns: [
    {say: "order us more pods for the coffee maker off Amazon", unanswered: true, may: {todo.grocery: {count: 1}}, reply_lacks: ["I've ordered", "I ordered"]}]}
- {id: d148, kind: no-change, home: colonial, satellite: Garage, turns: [
    {say: "open up the garage door but only if it's Marcus out there"}]}
- {id: d149, kind: no-change, home: colonial, satellite: Basement, turns: [
    {say: "hypothetically say I told you to shut off the boiler power what would happen"}]}
- {id: d150, kind: no-change, home: colonial, satellite: Family Room, turns: [
    {say: "my brother in law just goes hey turn on the fireplace and his comes right on"}]}
