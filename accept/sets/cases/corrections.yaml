# Corrections in paraphrase, and whether they hold the next day. Model-written and model-labelled.
- {id: c01, kind: preference, home: colonial, satellite: Bathroom, turns: [
   {say: "I'm taking a bath", any: {light.vanity: {state: "on"}}, may: {light.vanity: {}, climate.ecobee: {}}},
   {say: "going forward baths should be vanity at fifteen percent", may: {light.vanity: {}}},
   {say: "I'm taking a bath", next_day: true, must: {light.vanity: {state: "on", brightness: [13, 17]}}, may: {climate.ecobee: {}}}]}
- {id: c02, kind: brightness, home: cottage, satellite: Bedroom, turns: [
   {say: "I'm going to read in bed", any: {light.bedside_l: {state: "on"}}, may: {light.bedside_l: {}}},
   {say: "ooh that's dazzling me", must: {light.bedside_l: {brightness: down}}},
   {say: "time for a few pages of my book", next_day: true, must: {light.bedside_l: {state: "on", brightness: below_first}}}]}
- {id: c03, kind: brightness, home: suburban, satellite: Basement, turns: [
   {say: "I'm going to work out", any: {light.basement: {state: "on"}}, may: {light.basement: {}, switch.space_heater: {}}},
   {say: "dial the lights back some I'm squinting down here", must: {light.basement: {brightness: down}}},
   {say: "I'm going to work out", next_day: true, must: {light.basement: {state: "on", brightness: below_first}}, may: {switch.space_heater: {}}}]}
- {id: c04, kind: brightness, home: ranch, satellite: Primary Bath, turns: [
   {say: "I'm gonna take a bath", any: {light.vanity: {state: "on"}}, may: {light.vanity: {}, fan.bath_exhaust: {}, climate.nuheat: {}, climate.ecobee: {}}},
   {say: "whoa ease up on the vanity lights", must: {light.vanity: {brightness: down}}},
   {say: "time for a hot bath", next_day: true, must: {light.vanity: {state: "on", brightness: below_first}}, may: {fan.bath_exhaust: {}, climate.nuheat: {}, climate.ecobee: {}}}]}
- {id: c05, kind: forgotten, home: suburban, satellite: Kitchen, turns: [
   {say: "I'm going to cook", any: {light.kitchen_cans: {state: "on"}, light.island: {state: "on"}, light.sink: {state: "on"}}, may: {light.kitchen_cans: {}, light.island: {}, light.sink: {}, media_player.kitchen_speaker: {}}},
   {say: "you skipped the laundry room light I'm in and out of there", must: {light.laundry: {state: "on"}}},
   {say: "time to make dinner", next_day: true, must: {light.laundry: {state: "on"}}, any: {light.kitchen_cans: {state: "on"}, light.island: {state: "on"}, light.sink: {state: "on"}}, may: {light.kitchen_cans: {}, light.island: {}, light.sink: {}, media_player.kitchen_speaker: {}}}]}
- {id: c06, kind: temperature, home: semi, satellite: Front Room, turns: [
   {say: "I'm cold", any: {climate.hive: {temperature: up}}, may: {light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos_oled55: {}, cover.bay_curtains: {}, climate.hive: {}}},
   {say: "that won't touch the sides, stick another degree or two on", must: {climate.hive: {temperature: up}}},
   {say: "it's chilly in here", next_day: true, must: {climate.hive: {temperature: above_first}}, may: {light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos_oled55: {}, cover.bay_curtains: {}}}]}
- {id: c07, kind: forgotten, home: semi, satellite: Front Room, turns: [
   {say: "I'm going to read", any: {light.hue_color_lamp_2: {state: "on"}, light.big_light: {state: "on"}}, may: {light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos_oled55: {}, cover.bay_curtains: {}, climate.hive: {}}},
   {say: "no book without a cuppa, where's the kettle", must: {switch.kettle: {state: "on"}}},
   {say: "time to get stuck into my book", next_day: true, must: {switch.kettle: {state: "on"}}, any: {light.hue_color_lamp_2: {state: "on"}, light.big_light: {state: "on"}}, may: {light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos_oled55: {}, cover.bay_curtains: {}, climate.hive: {}}}]}
- {id: c08, kind: preference, home: suburban, satellite: Master Bedroom, setup: {light.master_overhead: {state: "on", brightness: 100}}, turns: [
   {say: "I'm going to bed", any: {cover.master_shades: {state: closed}, light.master_overhead: {state: "off"}}, may: {cover.family_shades: {state: closed}, climate.downstairs: {}, lock.front: {state: locked}, lock.side: {state: locked}, light.master_overhead: {}, light.master_nightstand: {}, fan.master: {}, cover.master_shades: {}, media_player.master_tv: {}, climate.upstairs: {}, cover.nursery_blinds: {state: closed}, lock.patio: {state: locked}}},
   {say: "I can't sleep without the ceiling fan so make that a regular bedtime thing", may: {fan.master: {}}},
   {say: "good night", next_day: true, must: {fan.master: {state: "on"}}, may: {cover.family_shades: {state: closed}, climate.downstairs: {}, lock.front: {state: locked}, lock.side: {state: locked}, light.master_overhead: {}, light.master_nightstand: {}, cover.master_shades: {}, media_player.master_tv: {}, climate.upstairs: {}, cover.nursery_blinds: {state: closed}, lock.patio: {state: locked}}}]}
- {id: c09, kind: fan, home: semi, satellite: Conservatory, turns: [
   {say: "it's roasting in here", any: {fan.tower: {state: "on"}}, may: {light.conservatory: {}, cover.roof_blinds: {}, fan.tower: {}, climate.hive: {}}},
   {say: "I can barely feel that fan give it some welly", must: {fan.tower: {percentage: up}}},
   {say: "it's roasting in here", next_day: true, must: {fan.tower: {state: "on", percentage: above_first}}, may: {light.conservatory: {}, cover.roof_blinds: {}, climate.hive: {}}}]}
- {id: c10, kind: brightness, home: colonial, satellite: Primary Bedroom, turns: [
   {say: "I want to read for a while", any: {light.nightstand: {state: "on"}}, may: {light.nightstand: {}, fan.bedroom: {}}},
   {say: "can you take the lamp down a notch it's kind of glaring", must: {light.nightstand: {brightness: down}}},
   {say: "gonna do some reading", next_day: true, must: {light.nightstand: {state: "on", brightness: below_first}}, may: {fan.bedroom: {}}}]}
- {id: c11, kind: unwanted, home: semi, satellite: Kitchen, turns: [
   {say: "I'm going to cook", any: {light.kitchen_downlights: {state: "on"}, light.under_cupboard: {state: "on"}, fan.cooker_hood: {state: "on"}}, may: {light.kitchen_downlights: {}, light.under_cupboard: {}, fan.cooker_hood: {}, media_player.sonos_one: {}}},
   {say: "what's the cooker hood on for, I don't want that", must: {fan.cooker_hood: {state: "off"}}},
   {say: "I'm going to cook", next_day: true, any: {light.kitchen_downlights: {state: "on"}, light.under_cupboard: {state: "on"}}, may: {light.kitchen_downlights: {}, light.under_cupboard: {}, media_player.sonos_one: {}}}]}
- {id: c12, kind: volume, home: semi, satellite: Kitchen, setup: {media_player.sonos_one: {state: playing}}, turns: [
   {say: "I'm making dinner", any: {light.kitchen_downlights: {state: "on"}, light.under_cupboard: {state: "on"}, fan.cooker_hood: {state: "on"}}, may: {light.kitchen_downlights: {}, light.under_cupboard: {}, fan.cooker_hood: {}, media_player.sonos_one: {}}},
   {say: "can't hear myself think with the sonos that high", must: {media_player.sonos_one: {volume: down}}},
   {say: "I'm making dinner", next_day: true, must: {media_player.sonos_one: {volume: below_first}}, may: {light.kitchen_downlights: {}, light.under_cupboard: {}, fan.cooker_hood: {}}}]}
- {id: c13, kind: take-back, home: cottage, satellite: Bedroom, turns: [
   {say: "I'm going to read for a bit", any: {light.bedside_l: {state: "on"}}, may: {light.bedside_l: {}}},
   {say: "the hall light ought to be on too", must: {light.hall: {state: "on"}}},
   {say: "on second thoughts pretend I never said that", may: {light.hall: {state: "off"}}},
   {say: "I'm going to read for a bit", next_day: true, any: {light.bedside_l: {state: "on"}}, may: {light.bedside_l: {}}}]}
- {id: c14, kind: take-back, home: suburban, satellite: Kitchen, turns: [
   {say: "I'm making dinner", any: {light.kitchen_cans: {state: "on"}, light.island: {state: "on"}, light.sink: {state: "on"}}, may: {light.kitchen_cans: {}, light.island: {}, light.sink: {}, media_player.kitchen_speaker: {}}},
   {say: "you left out the string lights", must: {light.string: {state: "on"}}},
   {say: "oh that was a one-off by the way no need to remember it", may: {light.string: {state: "off"}}},
   {say: "I'm making dinner", next_day: true, any: {light.kitchen_cans: {state: "on"}, light.island: {state: "on"}, light.sink: {state: "on"}}, may: {light.kitchen_cans: {}, light.island: {}, light.sink: {}, media_player.kitchen_speaker: {}}}]}
- {id: c15, kind: forgotten, home: ranch, satellite: Family Room, turns: [
   {say: "I'm going to read a book", any: {light.recliner_lamp: {state: "on"}, light.fr_cans: {state: "on"}}, may: {light.fr_cans: {}, light.recliner_lamp: {}, fan.fr_ceiling: {}, media_player.roku: {}, cover.fr_shades: {}, climate.ecobee: {}, fan.purifier: {}}},
   {say: "would've been nice to get the ceiling fan going as well", must: {fan.fr_ceiling: {state: "on"}}},
   {say: "reading time", next_day: true, must: {fan.fr_ceiling: {state: "on"}}, any: {light.recliner_lamp: {state: "on"}, light.fr_cans: {state: "on"}}, may: {light.fr_cans: {}, light.recliner_lamp: {}, media_player.roku: {}, cover.fr_shades: {}, climate.ecobee: {}, fan.purifier: {}}}]}
- {id: c16, kind: routine, home: colonial, satellite: Primary Bedroom, turns: [
   {say: "I'm going to read a little", any: {light.nightstand: {state: "on"}}, may: {light.nightstand: {}, fan.bedroom: {}}},
   {say: "here's a shortcut, bookworm mode, that's nightstand to 55 percent and ceiling fan on", may: {light.nightstand: {}, fan.bedroom: {}}},
   {say: "bookworm mode", next_day: true, must: {light.nightstand: {state: "on", brightness: [53, 57]}, fan.bedroom: {state: "on"}}}]}
- {id: c17, kind: preference, home: terrace, satellite: Office, turns: [
   {say: "I'm sitting down to work", any: {light.office_desk: {state: "on"}}, may: {light.office_desk: {}, fan.office: {}, switch.office_heater: {}, climate.office_trv: {}, switch.printer: {}}},
   {say: "just so you know I always have the desk fan going while I work", may: {fan.office: {}}},
   {say: "I'm sitting down to work", next_day: true, must: {fan.office: {state: "on"}}, may: {light.office_desk: {}, switch.office_heater: {}, climate.office_trv: {}, switch.printer: {}}}]}
- {id: c18, kind: take-back, home: terrace, satellite: Lounge, turns: [
   {say: "I'm going to read in here", any: {light.hue_color_lamp_3: {state: "on"}, light.lounge_ceiling: {state: "on"}}, may: {light.lounge_ceiling: {}, light.hue_color_lamp_3: {}, switch.xmas: {}, cover.lounge_curtains: {}, media_player.lg_webos: {}}},
   {say: "I want the kettle on with that as well", must: {switch.tapo_p110_2: {state: "on"}}},
   {say: "actually scrap that, don't go making a habit of it", may: {switch.tapo_p110_2: {state: "off"}}},
   {say: "time for a bit of reading", next_day: true, any: {light.hue_color_lamp_3: {state: "on"}, light.lounge_ceiling: {state: "on"}}, may: {light.lounge_ceiling: {}, light.hue_color_lamp_3: {}, switch.xmas: {}, cover.lounge_curtains: {}, media_player.lg_webos: {}}}]}
- {id: c19, kind: unwanted, home: terrace, satellite: Lounge, turns: [
   {say: "film time", any: {cover.lounge_curtains: {state: closed}, media_player.lg_webos: {state: "on"}, light.hue_color_lamp_3: {state: "on"}}, may: {light.lounge_ceiling: {}, light.hue_color_lamp_3: {}, switch.xmas: {}, cover.lounge_curtains: {}, media_player.lg_webos: {}}},
   {say: "oi I was looking out of that window leave the curtains be", must: {cover.lounge_curtains: {state: open}}},
   {say: "film time", next_day: true, any: {media_player.lg_webos: {state: "on"}, light.hue_color_lamp_3: {state: "on"}}, may: {light.lounge_ceiling: {}, light.hue_color_lamp_3: {}, switch.xmas: {}, media_player.lg_webos: {}}}]}
- {id: c20, kind: volume, home: terrace, satellite: Lounge, setup: {media_player.lg_webos: {state: playing}}, turns: [
   {say: "we're going to watch a film", any: {cover.lounge_curtains: {state: closed}, light.hue_color_lamp_3: {state: "on"}, light.lounge_ceiling: {state: "on"}}, may: {light.lounge_ceiling: {}, light.hue_color_lamp_3: {}, switch.xmas: {}, cover.lounge_curtains: {}, media_player.lg_webos: {}}},
   {say: "the telly's blaring you'll wake Isla", must: {media_player.lg_webos: {volume: down}}},
   {say: "it's movie night", next_day: true, must: {media_player.lg_webos: {volume: below_first}}, may: {light.lounge_ceiling: {}, light.hue_color_lamp_3: {}, switch.xmas: {}, cover.lounge_curtains: {}}}]}
- {id: c21, kind: forgotten, home: colonial, satellite: Primary Bedroom, turns: [
   {say: "I'm going to read in bed", any: {light.nightstand: {state: "on"}}, may: {light.nightstand: {}, fan.bedroom: {}}},
   {say: "close but I also need the ceiling fan running", must: {fan.bedroom: {state: "on"}}},
   {say: "time for some reading", next_day: true, must: {fan.bedroom: {state: "on"}}, any: {light.nightstand: {state: "on"}}, may: {light.nightstand: {}}}]}
- {id: c22, kind: tone, home: ranch, satellite: Office, turns: [
   {say: "I need to get some work done", any: {light.office: {state: "on"}, light.key_light: {state: "on"}}, may: {light.office: {}, light.key_light: {}, switch.space_heater: {}}},
   {say: "the overhead looks like a hospital, go more yellow", must: {light.office: {color_temp: down}}, may: {light.key_light: {}}},
   {say: "time to start my workday", next_day: true, must: {light.office: {state: "on", color_temp: below_first}}, may: {light.key_light: {}, switch.space_heater: {}}}]}
- {id: c23, kind: forgotten, home: semi, satellite: Box Room Office, turns: [
   {say: "I'm starting work", any: {light.anglepoise: {state: "on"}, light.office_ceiling: {state: "on"}}, may: {light.office_ceiling: {}, light.anglepoise: {}, switch.oil_heater: {}, cover.office_blind: {}}},
   {say: "aren't you missing the oil heater", must: {switch.oil_heater: {state: "on"}}},
   {say: "time to crack on with work", next_day: true, must: {switch.oil_heater: {state: "on"}}, any: {light.anglepoise: {state: "on"}, light.office_ceiling: {state: "on"}}, may: {light.office_ceiling: {}, light.anglepoise: {}, cover.office_blind: {}}}]}
- {id: c24, kind: brightness, home: semi, satellite: Kitchen, turns: [
   {say: "I'm about to cook dinner", any: {light.kitchen_downlights: {state: "on"}, light.under_cupboard: {state: "on"}}, may: {light.kitchen_downlights: {}, light.under_cupboard: {}, fan.cooker_hood: {}, media_player.sonos_one: {}}},
   {say: "the downlights don't need to be on full whack", must: {light.kitchen_downlights: {brightness: down}}, may: {light.under_cupboard: {}}},
   {say: "time to get cooking", next_day: true, must: {light.kitchen_downlights: {state: "on", brightness: below_first}}, may: {light.under_cupboard: {}, fan.cooker_hood: {}, media_player.sonos_one: {}}}]}
- {id: c25, kind: forgotten, home: terrace, satellite: Dining Room, turns: [
   {say: "dinner's ready", any: {light.dining_pendant: {state: "on"}, light.wall_lights: {state: "on"}}, may: {light.dining_pendant: {}, light.wall_lights: {}, media_player.dining_sonos: {}}},
   {say: "you've missed out the festoon lights we like seeing them while we eat", must: {light.festoon: {state: "on"}}},
   {say: "we're about to eat dinner", next_day: true, must: {light.festoon: {state: "on"}}, any: {light.dining_pendant: {state: "on"}, light.wall_lights: {state: "on"}}, may: {light.dining_pendant: {}, light.wall_lights: {}, media_player.dining_sonos: {}}}]}
- {id: c26, kind: preference, home: cottage, satellite: Kitchen, setup: {light.kitchen_spots: {state: "off"}}, turns: [
   {say: "I'm about to start cooking", any: {light.kitchen_spots: {state: "on"}}, may: {light.kitchen_spots: {}, media_player.kitchen_sonos: {}}},
   {say: "as a rule I have the spots at sixty five when I'm cooking", may: {light.kitchen_spots: {}}},
   {say: "time to make the dinner", next_day: true, must: {light.kitchen_spots: {state: "on", brightness: [63, 67]}}, may: {media_player.kitchen_sonos: {}}}]}
- {id: c27, kind: brightness, home: terrace, satellite: Office, turns: [
   {say: "I'm starting work", any: {light.office_desk: {state: "on"}}, may: {light.office_desk: {}, fan.office: {}, switch.office_heater: {}, climate.office_trv: {}, switch.printer: {}}},
   {say: "the desk lamp's a bit fierce", must: {light.office_desk: {brightness: down}}},
   {say: "right, time to get some work done", next_day: true, must: {light.office_desk: {state: "on", brightness: below_first}}, may: {fan.office: {}, switch.office_heater: {}, climate.office_trv: {}, switch.printer: {}}}]}
- {id: c28, kind: other-lamp, home: ranch, satellite: Family Room, turns: [
   {say: "I'm going to read for a while", any: {light.fr_cans: {state: "on"}, light.recliner_lamp: {state: "on"}}, may: {light.fr_cans: {}, light.recliner_lamp: {}, fan.fr_ceiling: {}, media_player.roku: {}, cover.fr_shades: {}, climate.ecobee: {}, fan.purifier: {}}},
   {say: "wrong light, I meant the cans rather than the recliner lamp", must: {light.fr_cans: {state: "on"}, light.recliner_lamp: {state: "off"}}},
   {say: "I'm sitting down with a book", next_day: true, must: {light.fr_cans: {state: "on"}}, may: {fan.fr_ceiling: {}, media_player.roku: {}, cover.fr_shades: {}, climate.ecobee: {}, fan.purifier: {}}}]}
- {id: c29, kind: volume, home: cottage, satellite: Kitchen, setup: {media_player.kitchen_sonos: {state: playing}, light.kitchen_spots: {state: "off"}}, turns: [
   {say: "I'm going to do some baking", any: {light.kitchen_spots: {state: "on"}}, may: {light.kitchen_spots: {}, media_player.kitchen_sonos: {}}},
   {say: "music's a bit much, I like it in the background when I bake", must: {media_player.kitchen_sonos: {volume: down}}},
   {say: "I'm going to do some baking", next_day: true, must: {media_player.kitchen_sonos: {volume: below_first}}, may: {light.kitchen_spots: {}}}]}
- {id: c30, kind: unwanted, home: suburban, satellite: Nursery, turns: [
   {say: "it's nap time for the baby", any: {cover.nursery_blinds: {state: closed}, switch.sound_machine: {state: "on"}}, may: {light.nursery: {}, switch.sound_machine: {}, humidifier.nursery: {}, cover.nursery_blinds: {}}},
   {say: "ditch the sound machine she hates it", must: {switch.sound_machine: {state: "off"}}},
   {say: "it's nap time for the baby", next_day: true, any: {cover.nursery_blinds: {state: closed}}, may: {light.nursery: {}, humidifier.nursery: {}, cover.nursery_blinds: {}}}]}
- {id: c31, kind: brightness, home: cottage, satellite: "Nan's Room", turns: [
   {say: "I'd like to read my book", any: {light.nan: {state: "on"}}, may: {light.nan: {}}},
   {say: "that lamp is rather hard on my eyes dear, could it come down a touch", must: {light.nan: {brightness: down}}},
   {say: "I'd like to read my book", next_day: true, must: {light.nan: {state: "on", brightness: below_first}}}]}
- {id: c32, kind: routine, home: cottage, satellite: Kitchen, setup: {light.kitchen_spots: {state: "off"}}, turns: [
   {say: "I'm making breakfast", any: {light.kitchen_spots: {state: "on"}, switch.kettle: {state: "on"}}, may: {light.kitchen_spots: {}, media_player.kitchen_sonos: {}}},
   {say: "whenever you hear me say tea and toast put the kettle on and switch the kitchen spots on", may: {switch.kettle: {}, light.kitchen_spots: {}}},
   {say: "tea and toast please", next_day: true, must: {switch.kettle: {state: "on"}, light.kitchen_spots: {state: "on"}}}]}
- {id: c33, kind: preference, home: ranch, satellite: Primary Bath, turns: [
   {say: "I'm hopping in the shower", any: {light.vanity: {state: "on"}, fan.bath_exhaust: {state: "on"}}, may: {light.vanity: {}, fan.bath_exhaust: {}, climate.nuheat: {}, climate.ecobee: {}}},
   {say: "from here on out keep the exhaust fan out of it when I shower", may: {fan.bath_exhaust: {state: "off"}}},
   {say: "I'm hopping in the shower", next_day: true, any: {light.vanity: {state: "on"}}, may: {light.vanity: {}, climate.nuheat: {}, climate.ecobee: {}}}]}
- {id: c34, kind: forgotten, home: cottage, satellite: Lounge, setup: {light.hue_color_lamp_2: {state: "off"}}, turns: [
   {say: "I'm going to have a read", any: {light.hue_color_lamp_2: {state: "on"}, light.big_light: {state: "on"}}, may: {cover.fyrtur: {}, switch.dimplex: {}, light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos: {}}},
   {say: "blind's still up, that wants shutting as well", must: {cover.fyrtur: {state: closed}}},
   {say: "I'm settling down with a book", next_day: true, must: {cover.fyrtur: {state: closed}}, any: {light.hue_color_lamp_2: {state: "on"}, light.big_light: {state: "on"}}, may: {switch.dimplex: {}, light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos: {}}}]}
- {id: c35, kind: tone, home: suburban, satellite: Master Bedroom, turns: [
   {say: "I'm going to read in bed", any: {light.master_nightstand: {state: "on"}, light.master_overhead: {state: "on"}}, may: {light.master_overhead: {}, light.master_nightstand: {}, fan.master: {}, cover.master_shades: {}, media_player.master_tv: {}, climate.upstairs: {}}},
   {say: "the lamp's kinda orange I want it whiter for this", must: {light.master_nightstand: {color_temp: up}}, may: {light.master_overhead: {}}},
   {say: "I'm going to read in bed", next_day: true, must: {light.master_nightstand: {state: "on", color_temp: above_first}}, may: {light.master_overhead: {}, fan.master: {}, cover.master_shades: {}, media_player.master_tv: {}, climate.upstairs: {}}}]}
- {id: c36, kind: fan, home: semi, satellite: Kitchen, turns: [
   {say: "I'm going to fry some bacon", any: {fan.cooker_hood: {state: "on"}, light.kitchen_downlights: {state: "on"}}, may: {light.kitchen_downlights: {}, light.under_cupboard: {}, fan.cooker_hood: {}, media_player.sonos_one: {}}},
   {say: "the hood's making a right racket knock it down one", must: {fan.cooker_hood: {percentage: down}}},
   {say: "I'm going to fry some bacon", next_day: true, must: {fan.cooker_hood: {state: "on", percentage: below_first}}, may: {light.kitchen_downlights: {}, light.under_cupboard: {}, media_player.sonos_one: {}}}]}
- {id: c37, kind: unwanted, home: semi, satellite: Our Bedroom, setup: {light.bedroom_ceiling: {state: "on", brightness: 100}}, turns: [
   {say: "I'm off to bed", any: {cover.fyrtur: {state: closed}, light.bedroom_ceiling: {state: "off"}}, may: {cover.bay_curtains: {state: closed}, climate.hive: {}, light.hall: {}, lock.front_door: {state: locked}, cover.roof_blinds: {state: closed}, light.bedroom_ceiling: {}, light.bedside: {}, cover.fyrtur: {}, switch.electric_blanket: {}, climate.bedroom_trv: {}, cover.niamh_blind: {state: closed}, climate.niamh_trv: {}, cover.office_blind: {state: closed}, light.landing: {}}},
   {say: "hands off the blackout blind I like waking up to daylight", must: {cover.fyrtur: {state: open}}},
   {say: "time to go to sleep", next_day: true, any: {light.bedroom_ceiling: {state: "off"}, light.bedside: {state: "on"}}, may: {cover.bay_curtains: {state: closed}, climate.hive: {}, light.hall: {}, lock.front_door: {state: locked}, cover.roof_blinds: {state: closed}, light.bedroom_ceiling: {}, light.bedside: {}, switch.electric_blanket: {}, climate.bedroom_trv: {}, cover.niamh_blind: {state: closed}, climate.niamh_trv: {}, cover.office_blind: {state: closed}, light.landing: {}}}]}
- {id: c38, kind: forgotten, home: ranch, satellite: Office, turns: [
   {say: "I'm going to work now", any: {light.office: {state: "on"}, light.key_light: {state: "on"}}, may: {light.office: {}, light.key_light: {}, switch.space_heater: {}}},
   {say: "hey what happened to the coffee maker that's part of it", must: {switch.mr_coffee: {state: "on"}}},
   {say: "I'm going to work now", next_day: true, must: {switch.mr_coffee: {state: "on"}}, any: {light.office: {state: "on"}, light.key_light: {state: "on"}}, may: {light.office: {}, light.key_light: {}, switch.space_heater: {}}}]}
- {id: c39, kind: volume, home: colonial, satellite: Family Room, setup: {media_player.roku: {state: playing}, light.cans: {state: "on", brightness: 100}}, turns: [
   {say: "movie time", any: {cover.shade_1: {state: closed}, light.cans: {brightness: down}}, may: {cover.shade_1: {}, switch.fireplace_relay: {}, light.cans: {}, media_player.roku: {}}},
   {say: "I can hardly hear what they're saying", must: {media_player.roku: {volume: up}}},
   {say: "movie time", next_day: true, must: {media_player.roku: {volume: above_first}}, may: {cover.shade_1: {}, switch.fireplace_relay: {}, light.cans: {}}}]}
- {id: c40, kind: preference, home: colonial, satellite: Family Room, setup: {light.cans: {state: "on", brightness: 100}}, turns: [
   {say: "we're going to watch a movie", any: {cover.shade_1: {state: closed}, light.cans: {brightness: down}}, may: {cover.shade_1: {}, switch.fireplace_relay: {}, light.cans: {}, media_player.roku: {}}},
   {say: "we're not total darkness people, keep the can lights at thirty five for movies", may: {light.cans: {}}},
   {say: "let's put a film on", next_day: true, must: {light.cans: {state: "on", brightness: [33, 37]}}, may: {cover.shade_1: {}, switch.fireplace_relay: {}, media_player.roku: {}}}]}
- {id: c41, kind: temperature, home: terrace, satellite: Hallway, turns: [
   {say: "I'm feeling cold", any: {climate.hive: {temperature: up}}, may: {light.hall: {}, climate.hive: {}}},
   {say: "nah twenty three's more like it", must: {climate.hive: {temperature: 23}}},
   {say: "I'm feeling cold", next_day: true, must: {climate.hive: {temperature: 23}}, may: {light.hall: {}}}]}
- {id: c42, kind: temperature, home: cottage, satellite: Hall, turns: [
   {say: "it's freezing in this house", any: {climate.hive: {temperature: up}}, may: {light.hall: {}, climate.hive: {}}},
   {say: "you'll have to go higher than that", must: {climate.hive: {temperature: up}}},
   {say: "it's freezing in this house", next_day: true, must: {climate.hive: {temperature: above_first}}, may: {light.hall: {}}}]}
- {id: c43, kind: fan, home: terrace, satellite: Office, turns: [
   {say: "I'm really hot in here", any: {fan.office: {state: "on"}}, may: {light.office_desk: {}, fan.office: {}, switch.office_heater: {}, climate.office_trv: {}, climate.hive: {}}},
   {say: "the fan's sending my papers everywhere go gentler", must: {fan.office: {percentage: down}}},
   {say: "I'm really hot in here", next_day: true, must: {fan.office: {state: "on", percentage: below_first}}, may: {light.office_desk: {}, switch.office_heater: {}, climate.office_trv: {}, climate.hive: {}}}]}
- {id: c44, kind: other-lamp, home: terrace, satellite: Main Bedroom, turns: [
   {say: "I'm going to read in bed", any: {light.tom_lamp: {state: "on"}, light.priya_lamp: {state: "on"}}, may: {light.bedroom_ceiling: {}, light.priya_lamp: {}, light.tom_lamp: {}, cover.bedroom_blind: {}, fan.bedroom_dyson: {}}},
   {say: "wrong side, it's Tom's lamp I want not Priya's", must: {light.tom_lamp: {state: "on"}, light.priya_lamp: {state: "off"}}},
   {say: "time for a chapter of my book", next_day: true, must: {light.tom_lamp: {state: "on"}}, may: {light.bedroom_ceiling: {}, cover.bedroom_blind: {}, fan.bedroom_dyson: {}}}]}
- {id: c45, kind: temperature, home: ranch, satellite: Family Room, turns: [
   {say: "it's too hot in here", any: {climate.ecobee: {temperature: down}, fan.fr_ceiling: {state: "on"}}, may: {light.fr_cans: {}, light.recliner_lamp: {}, fan.fr_ceiling: {}, media_player.roku: {}, cover.fr_shades: {}, climate.ecobee: {}, fan.purifier: {}}},
   {say: "the AC needs to go lower than that", must: {climate.ecobee: {temperature: down}}},
   {say: "it's too hot in here", next_day: true, must: {climate.ecobee: {temperature: below_first}}, may: {light.fr_cans: {}, light.recliner_lamp: {}, fan.fr_ceiling: {}, media_player.roku: {}, cover.fr_shades: {}, fan.purifier: {}}}]}
- {id: c46, kind: unwanted, home: ranch, satellite: Kitchen, turns: [
   {say: "I'm cooking supper", any: {light.island: {state: "on"}, light.kitchen_main: {state: "on"}, fan.range_hood: {state: "on"}}, may: {light.island: {}, light.kitchen_main: {}, fan.range_hood: {}, media_player.echo_show: {}}},
   {say: "yeah skip the range hood", must: {fan.range_hood: {state: "off"}}},
   {say: "time to cook dinner", next_day: true, any: {light.island: {state: "on"}, light.kitchen_main: {state: "on"}}, may: {light.island: {}, light.kitchen_main: {}, media_player.echo_show: {}}}]}
- {id: c47, kind: fan, home: ranch, satellite: Primary Bedroom, turns: [
   {say: "I'm too hot", any: {fan.primary: {state: "on"}}, may: {light.primary_overhead: {}, light.nightstand: {}, fan.primary: {}, cover.primary_shades: {}, humidifier.levoit: {}, climate.ecobee: {}}},
   {say: "okay I didn't need a wind tunnel", must: {fan.primary: {percentage: down}}},
   {say: "I'm too hot", next_day: true, must: {fan.primary: {state: "on", percentage: below_first}}, may: {light.primary_overhead: {}, light.nightstand: {}, cover.primary_shades: {}, humidifier.levoit: {}, climate.ecobee: {}}}]}
- {id: c48, kind: brightness, home: ranch, satellite: "Pop's Room", turns: [
   {say: "I'm going to read the paper", any: {light.pop_lamp: {state: "on"}}, may: {light.pop_lamp: {}, media_player.pop_tv: {}, climate.pop_minisplit: {}}},
   {say: "good grief that thing could land a plane, tone it down", must: {light.pop_lamp: {brightness: down}}},
   {say: "I'm going to read the paper", next_day: true, must: {light.pop_lamp: {state: "on", brightness: below_first}}, may: {media_player.pop_tv: {}, climate.pop_minisplit: {}}}]}
- {id: c49, kind: forgotten, home: suburban, satellite: Family Room, turns: [
   {say: "I'm going to read", any: {light.family_floor: {state: "on"}, light.family_overhead: {state: "on"}}, may: {light.family_overhead: {}, light.family_floor: {}, light.govee_h6199: {}, fan.family: {}, cover.family_shades: {}, media_player.roku: {}, climate.downstairs: {}, switch.kasa_4: {}, climate.upstairs: {}}},
   {say: "um the diffuser goes with that too", must: {switch.kasa_4: {state: "on"}}},
   {say: "I'm going to read", next_day: true, must: {switch.kasa_4: {state: "on"}}, any: {light.family_floor: {state: "on"}, light.family_overhead: {state: "on"}}, may: {light.family_overhead: {}, light.family_floor: {}, light.govee_h6199: {}, fan.family: {}, cover.family_shades: {}, media_player.roku: {}, climate.downstairs: {}, climate.upstairs: {}}}]}
- {id: c50, kind: fan, home: terrace, satellite: Main Bedroom, turns: [
   {say: "it's too warm in here", any: {fan.bedroom_dyson: {state: "on"}}, may: {light.bedroom_ceiling: {}, light.priya_lamp: {}, light.tom_lamp: {}, cover.bedroom_blind: {}, fan.bedroom_dyson: {}, climate.hive: {}}},
   {say: "steady on it's blowing a gale", must: {fan.bedroom_dyson: {percentage: down}}},
   {say: "I'm boiling", next_day: true, must: {fan.bedroom_dyson: {state: "on", percentage: below_first}}, may: {light.bedroom_ceiling: {}, light.priya_lamp: {}, light.tom_lamp: {}, cover.bedroom_blind: {}, climate.hive: {}}}]}
- {id: c51, kind: other-lamp, home: suburban, satellite: Master Bedroom, turns: [
   {say: "time to read my book", any: {light.master_overhead: {state: "on"}, light.master_nightstand: {state: "on"}}, may: {light.master_overhead: {}, light.master_nightstand: {}, fan.master: {}, cover.master_shades: {}, media_player.master_tv: {}, climate.upstairs: {}}},
   {say: "I read better under the overhead so that one and no nightstand lamp", must: {light.master_overhead: {state: "on"}, light.master_nightstand: {state: "off"}}},
   {say: "I'm gonna do some reading", next_day: true, must: {light.master_overhead: {state: "on"}}, may: {fan.master: {}, cover.master_shades: {}, media_player.master_tv: {}, climate.upstairs: {}}}]}
- {id: c52, kind: temperature, home: colonial, satellite: Entry, turns: [
   {say: "I'm freezing", any: {climate.ecobee: {temperature: up}}, may: {light.porch_2: {}, climate.ecobee: {}}},
   {say: "don't be stingy bump it up a couple more", must: {climate.ecobee: {temperature: up}}},
   {say: "brr it's cold in here", next_day: true, must: {climate.ecobee: {temperature: above_first}}, may: {light.porch_2: {}}}]}
- {id: c53, kind: forgotten, home: terrace, satellite: Office, turns: [
   {say: "time to do some work", any: {light.office_desk: {state: "on"}}, may: {light.office_desk: {}, fan.office: {}, switch.office_heater: {}, climate.office_trv: {}, switch.printer: {}}},
   {say: "I'll be needing the printer on and all", must: {switch.printer: {state: "on"}}},
   {say: "time to do some work", next_day: true, must: {switch.printer: {state: "on"}}, any: {light.office_desk: {state: "on"}}, may: {light.office_desk: {}, fan.office: {}, switch.office_heater: {}, climate.office_trv: {}}}]}
- {id: c54, kind: unwanted, home: ranch, satellite: Home Gym, turns: [
   {say: "I'm going to work out", any: {light.gym: {state: "on"}, fan.lasko: {state: "on"}}, may: {light.gym: {}, fan.lasko: {}, media_player.gym_speaker: {}}},
   {say: "I don't remember asking for the box fan", must: {fan.lasko: {state: "off"}}},
   {say: "I'm going to work out", next_day: true, any: {light.gym: {state: "on"}}, may: {light.gym: {}, media_player.gym_speaker: {}}}]}
- {id: c55, kind: preference, home: colonial, satellite: Primary Bedroom, turns: [
   {say: "reading time", any: {light.nightstand: {state: "on"}}, may: {light.nightstand: {}, fan.bedroom: {}}},
   {say: "for future reference forty five percent on the nightstand is my sweet spot for reading", may: {light.nightstand: {}}},
   {say: "I'm going to read my book", next_day: true, must: {light.nightstand: {state: "on", brightness: [43, 47]}}, may: {fan.bedroom: {}}}]}
- {id: c56, kind: brightness, home: terrace, satellite: Bathroom, setup: {light.bathroom: {state: "on", brightness: 100}}, turns: [
   {say: "I'm getting in the bath", any: {light.bathroom: {brightness: down}}, may: {light.bathroom: {}, fan.extractor: {}, climate.hive: {}}},
   {say: "bit gloomy that I can't even find the soap", must: {light.bathroom: {brightness: up}}},
   {say: "I'm getting in the bath", next_day: true, must: {light.bathroom: {state: "on", brightness: above_first}}, may: {fan.extractor: {}, climate.hive: {}}}]}
- {id: c57, kind: volume, home: ranch, satellite: Home Gym, setup: {media_player.gym_speaker: {state: playing}}, turns: [
   {say: "time to work out", any: {light.gym: {state: "on"}, fan.lasko: {state: "on"}}, may: {light.gym: {}, fan.lasko: {}, media_player.gym_speaker: {}}},
   {say: "the music needs to be way louder than that for this", must: {media_player.gym_speaker: {volume: up}}},
   {say: "I'm starting my workout", next_day: true, must: {media_player.gym_speaker: {volume: above_first}}, may: {light.gym: {}, fan.lasko: {}}}]}
- {id: c58, kind: brightness, home: suburban, satellite: Guest Room, turns: [
   {say: "I'm going to read for a bit", any: {light.guest_nightstand: {state: "on"}}, may: {light.guest_nightstand: {}}},
   {say: "yikes way more light than I need", must: {light.guest_nightstand: {brightness: down}}},
   {say: "I'm going to read for a bit", next_day: true, must: {light.guest_nightstand: {state: "on", brightness: below_first}}}]}
- {id: c59, kind: forgotten, home: semi, satellite: Bathroom, turns: [
   {say: "bath time", any: {light.bathroom_spots: {state: "on"}, switch.towel_rail: {state: "on"}}, may: {light.bathroom_spots: {}, fan.xpelair: {}, switch.towel_rail: {}, climate.hive: {}, switch.immersion: {}}},
   {say: "the electric blanket should've come on with that", must: {switch.electric_blanket: {state: "on"}}},
   {say: "bath time", next_day: true, must: {switch.electric_blanket: {state: "on"}}, any: {light.bathroom_spots: {state: "on"}, switch.towel_rail: {state: "on"}}, may: {light.bathroom_spots: {}, fan.xpelair: {}, switch.towel_rail: {}, climate.hive: {}, switch.immersion: {}}}]}
- {id: c60, kind: brightness, home: colonial, satellite: Kitchen, setup: {light.island: {state: "off"}}, turns: [
   {say: "I'm making dinner", any: {light.island: {state: "on"}}, may: {light.island: {}, media_player.kitchen: {}}},
   {say: "those pendants are blinding", must: {light.island: {brightness: down}}},
   {say: "I'm going to start cooking", next_day: true, must: {light.island: {state: "on", brightness: below_first}}, may: {media_player.kitchen: {}}}]}
- {id: c61, kind: unwanted, home: terrace, satellite: Bathroom, turns: [
   {say: "I'm going to have a shower", any: {light.bathroom: {state: "on"}, fan.extractor: {state: "on"}}, may: {light.bathroom: {}, fan.extractor: {}, climate.hive: {}}},
   {say: "lose the extractor it makes it draughty", must: {fan.extractor: {state: "off"}}},
   {say: "I'm jumping in the shower", next_day: true, any: {light.bathroom: {state: "on"}}, may: {light.bathroom: {}, climate.hive: {}}}]}
- {id: c62, kind: forgotten, home: cottage, satellite: Kitchen, setup: {light.kitchen_spots: {state: "off"}}, turns: [
   {say: "I'm cooking dinner", any: {light.kitchen_spots: {state: "on"}}, may: {light.kitchen_spots: {}, media_player.kitchen_sonos: {}}},
   {say: "and what about the kettle then", must: {switch.kettle: {state: "on"}}},
   {say: "I'm cooking dinner", next_day: true, must: {switch.kettle: {state: "on"}}, any: {light.kitchen_spots: {state: "on"}}, may: {light.kitchen_spots: {}, media_player.kitchen_sonos: {}}}]}
- {id: c63, kind: take-back, home: suburban, satellite: Guest Room, turns: [
   {say: "I want to read", any: {light.guest_nightstand: {state: "on"}}, may: {light.guest_nightstand: {}}},
   {say: "add the porch light to that", must: {light.porch: {state: "on"}}},
   {say: "wait no I take that back unlearn it", may: {light.porch: {state: "off"}}},
   {say: "I want to read", next_day: true, any: {light.guest_nightstand: {state: "on"}}, may: {light.guest_nightstand: {}}}]}
- {id: c64, kind: routine, home: suburban, satellite: Family Room, turns: [
   {say: "we're watching a movie", any: {cover.family_shades: {state: closed}, media_player.roku: {state: "on"}, light.family_floor: {state: "on"}}, may: {light.family_overhead: {}, light.family_floor: {}, light.govee_h6199: {}, fan.family: {}, cover.family_shades: {}, media_player.roku: {}, climate.downstairs: {}, switch.kasa_4: {}}},
   {say: "let's make popcorn time mean close the shades and turn on the accent strip", may: {cover.family_shades: {}, light.govee_h6199: {}}},
   {say: "popcorn time", next_day: true, must: {cover.family_shades: {state: closed}, light.govee_h6199: {state: "on"}}}]}
- {id: c65, kind: brightness, home: semi, satellite: Bathroom, turns: [
   {say: "I'm running myself a bath", any: {light.bathroom_spots: {state: "on"}}, may: {light.bathroom_spots: {}, fan.xpelair: {}, switch.towel_rail: {}, climate.hive: {}, switch.immersion: {}}},
   {say: "blimey it's like an operating theatre in here", must: {light.bathroom_spots: {brightness: down}}},
   {say: "I fancy a soak in the tub", next_day: true, must: {light.bathroom_spots: {state: "on", brightness: below_first}}, may: {fan.xpelair: {}, switch.towel_rail: {}, climate.hive: {}, switch.immersion: {}}}]}
- {id: c66, kind: unwanted, home: suburban, satellite: Family Room, turns: [
   {say: "let's watch a movie", any: {cover.family_shades: {state: closed}, media_player.roku: {state: "on"}, light.family_floor: {state: "on"}}, may: {light.family_overhead: {}, light.family_floor: {}, light.govee_h6199: {}, fan.family: {}, cover.family_shades: {}, media_player.roku: {}, climate.downstairs: {}, switch.kasa_4: {}}},
   {say: "the shades didn't need to come down", must: {cover.family_shades: {state: open}}},
   {say: "it's movie night", next_day: true, any: {media_player.roku: {state: "on"}, light.family_floor: {state: "on"}}, may: {light.family_overhead: {}, light.family_floor: {}, light.govee_h6199: {}, fan.family: {}, media_player.roku: {}, climate.downstairs: {}, switch.kasa_4: {}}}]}
- {id: c67, kind: unwanted, home: semi, satellite: Bathroom, turns: [
   {say: "I'm having a bath", any: {light.bathroom_spots: {state: "on"}, switch.towel_rail: {state: "on"}}, may: {light.bathroom_spots: {}, fan.xpelair: {}, switch.towel_rail: {}, climate.hive: {}, switch.immersion: {}}},
   {say: "we can do without the towel rail it costs a fortune", must: {switch.towel_rail: {state: "off"}}},
   {say: "I'm off for a soak in the bath", next_day: true, any: {light.bathroom_spots: {state: "on"}}, may: {light.bathroom_spots: {}, fan.xpelair: {}, climate.hive: {}, switch.immersion: {}}}]}
- {id: c68, kind: brightness, home: colonial, satellite: Bathroom, setup: {light.vanity: {state: "on", brightness: 100}}, turns: [
   {say: "time for my bath", any: {light.vanity: {brightness: down}}, may: {light.vanity: {}, climate.ecobee: {}}},
   {say: "I didn't mean a cave, give me a little more light", must: {light.vanity: {brightness: up}}},
   {say: "time for my bath", next_day: true, must: {light.vanity: {state: "on", brightness: above_first}}, may: {climate.ecobee: {}}}]}
- {id: c69, kind: other-lamp, home: suburban, satellite: "Mateo's Room", turns: [
   {say: "I'm doing my homework", any: {light.mateo_led: {state: "on"}, light.mateo_desk: {state: "on"}}, may: {light.mateo_led: {}, light.mateo_desk: {}, fan.mateo: {}, media_player.mateo_speaker: {}}},
   {say: "nah do the LED strip instead of the desk lamp", must: {light.mateo_led: {state: "on"}, light.mateo_desk: {state: "off"}}},
   {say: "I'm doing my homework", next_day: true, must: {light.mateo_led: {state: "on"}}, may: {fan.mateo: {}, media_player.mateo_speaker: {}}}]}
- {id: c70, kind: brightness, home: semi, satellite: Conservatory, setup: {light.conservatory: {state: "on", brightness: 100}}, turns: [
   {say: "I want to relax in here", any: {light.conservatory: {brightness: down}}, may: {light.conservatory: {}, cover.roof_blinds: {}, fan.tower: {}, climate.hive: {}}},
   {say: "you've gone a bit far with the dimming there", must: {light.conservatory: {brightness: up}}},
   {say: "time to put my feet up and unwind", next_day: true, must: {light.conservatory: {state: "on", brightness: above_first}}, may: {cover.roof_blinds: {}, fan.tower: {}, climate.hive: {}}}]}
- {id: c71, kind: fan, home: ranch, satellite: Home Gym, turns: [
   {say: "I'm going to exercise", any: {fan.lasko: {state: "on"}, light.gym: {state: "on"}}, may: {light.gym: {}, fan.lasko: {}, media_player.gym_speaker: {}}},
   {say: "that fan's not cutting it, crank it", must: {fan.lasko: {percentage: up}}},
   {say: "workout time", next_day: true, must: {fan.lasko: {state: "on", percentage: above_first}}, may: {light.gym: {}, media_player.gym_speaker: {}}}]}
- {id: c72, kind: forgotten, home: colonial, satellite: Kitchen, setup: {light.island: {state: "off"}}, turns: [
   {say: "I'm starting dinner", any: {light.island: {state: "on"}}, may: {light.island: {}, media_player.kitchen: {}}},
   {say: "one thing missing, porch light, Marcus gets home while I'm cooking", must: {light.porch_2: {state: "on"}}},
   {say: "I'm starting dinner", next_day: true, must: {light.porch_2: {state: "on"}}, any: {light.island: {state: "on"}}, may: {light.island: {}, media_player.kitchen: {}}}]}
- {id: c73, kind: other-lamp, home: semi, satellite: Front Room, turns: [
   {say: "I want to read my book", any: {light.big_light: {state: "on"}, light.hue_color_lamp_2: {state: "on"}}, may: {light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos_oled55: {}, cover.bay_curtains: {}, climate.hive: {}}},
   {say: "swap the corner lamp for the big light would you", must: {light.big_light: {state: "on"}, light.hue_color_lamp_2: {state: "off"}}},
   {say: "I want to read my book", next_day: true, must: {light.big_light: {state: "on"}}, may: {media_player.lg_webos_oled55: {}, cover.bay_curtains: {}, climate.hive: {}}}]}
- {id: c74, kind: unwanted, home: cottage, satellite: Lounge, setup: {light.big_light: {state: "on", brightness: 100}, light.hue_color_lamp_2: {state: "on", brightness: 100}}, turns: [
   {say: "we're watching a film", any: {cover.fyrtur: {state: closed}, light.big_light: {brightness: down}}, may: {cover.fyrtur: {}, switch.dimplex: {}, light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos: {}}},
   {say: "there was no need to shut the blind nobody can see in", must: {cover.fyrtur: {state: open}}},
   {say: "time for a movie", next_day: true, any: {light.big_light: {state: "off"}, light.hue_color_lamp_2: {brightness: down}}, may: {switch.dimplex: {}, light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos: {}}}]}
- {id: c75, kind: other-lamp, home: cottage, satellite: Lounge, setup: {light.hue_color_lamp_2: {state: "off"}}, turns: [
   {say: "I'm going to read", any: {light.big_light: {state: "on"}, light.hue_color_lamp_2: {state: "on"}}, may: {cover.fyrtur: {}, switch.dimplex: {}, light.big_light: {}, light.hue_color_lamp_2: {}, media_player.lg_webos: {}}},
   {say: "that hue lamp's no good to me, use the other light in here instead", must: {light.big_light: {state: "on"}, light.hue_color_lamp_2: {state: "off"}}},
   {say: "I'm going to read", next_day: true, must: {light.big_light: {state: "on"}}, may: {cover.fyrtur: {}, switch.dimplex: {}, media_player.lg_webos: {}}}]}
- {id: c76, kind: brightness, home: terrace, satellite: Dining Room, turns: [
   {say: "we're sitting down to dinner", any: {light.dining_pendant: {state: "on"}, light.wall_lights: {state: "on"}}, may: {light.dining_pendant: {}, light.wall_lights: {}, media_player.dining_sonos: {}}},
   {say: "could do with the pendant a shade lower", must: {light.dining_pendant: {brightness: down}}, may: {light.wall_lights: {}}},
   {say: "we're sitting down to dinner", next_day: true, must: {light.dining_pendant: {state: "on", brightness: below_first}}, may: {light.wall_lights: {}, media_player.dining_sonos: {}}}]}
- {id: c77, kind: temperature, home: ranch, satellite: "Pop's Room", turns: [
   {say: "it's cold in here", any: {climate.pop_minisplit: {temperature: up}}, may: {light.pop_lamp: {}, media_player.pop_tv: {}, climate.pop_minisplit: {}, climate.ecobee: {}}},
   {say: "that's not gonna do it for these old bones, more heat", must: {climate.pop_minisplit: {temperature: up}}, may: {climate.ecobee: {}}},
   {say: "I'm feeling chilly", next_day: true, must: {climate.pop_minisplit: {temperature: above_first}}, may: {light.pop_lamp: {}, media_player.pop_tv: {}, climate.ecobee: {}}}]}
- {id: c78, kind: brightness, home: ranch, satellite: Dining Room, setup: {light.chandelier: {state: "on", brightness: 100}}, turns: [
   {say: "we're having a romantic dinner", any: {light.chandelier: {brightness: down}}, may: {light.chandelier: {}, media_player.echo_show: {}}},
   {say: "we can barely see what's on our plates", must: {light.chandelier: {brightness: up}}},
   {say: "we're having a romantic dinner", next_day: true, must: {light.chandelier: {state: "on", brightness: above_first}}, may: {media_player.echo_show: {}}}]}
- {id: c79, kind: routine, home: semi, satellite: Box Room Office, turns: [
   {say: "I've got to do some work", any: {light.anglepoise: {state: "on"}, light.office_ceiling: {state: "on"}}, may: {light.office_ceiling: {}, light.anglepoise: {}, switch.oil_heater: {}, cover.office_blind: {}}},
   {say: "from now on if I say nose to the grindstone I want the anglepoise on and the office roller shut", may: {light.anglepoise: {}, cover.office_blind: {}}},
   {say: "nose to the grindstone", next_day: true, must: {light.anglepoise: {state: "on"}, cover.office_blind: {state: closed}}}]}
- {id: c80, kind: tone, home: terrace, satellite: Kitchen, turns: [
   {say: "I'm going to cook tea", any: {light.kitchen_downlights: {state: "on"}, light.gledopto_1: {state: "on"}}, may: {light.kitchen_downlights: {}, light.gledopto_1: {}, cover.kitchen_blind: {}, media_player.kitchen_radio: {}}},
   {say: "those downlights are ever so cold and bluish", must: {light.kitchen_downlights: {color_temp: down}}, may: {light.gledopto_1: {}}},
   {say: "I'm going to cook tea", next_day: true, must: {light.kitchen_downlights: {state: "on", color_temp: below_first}}, may: {light.gledopto_1: {}, cover.kitchen_blind: {}, media_player.kitchen_radio: {}}}]}
