# Everyday goals, obliquely worded, and sentences that want nothing. Model-written and model-labelled.

- id: activity-1
  kind: activity
  home: semi
  satellite: "Bathroom"
  setup:
    light.bathroom_spots: {state: 'on', brightness: 100}
  turns:
  - say: "me back's in bits i'm away for a long steep in the tub"
    any:
      light.bathroom_spots: {state: 'on', brightness: down}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
    may:
      light.bathroom_spots: {state: 'on'}
      fan.xpelair: {state: 'on'}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
      light.landing: {state: 'on'}
      light.bedroom_ceiling: {state: 'on'}
      light.bedside: {state: 'on'}
      climate.bedroom_trv: {temperature: up}

- id: activity-2
  kind: activity
  home: semi
  satellite: "Bathroom"
  turns:
  - say: "Right, quick hose-down before work."
    any:
      fan.xpelair: {state: 'on'}
      light.bathroom_spots: {state: 'on'}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
    may:
      light.bathroom_spots: {state: 'on'}
      fan.xpelair: {state: 'on'}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
      light.landing: {state: 'on'}

- id: activity-3
  kind: activity
  home: semi
  satellite: "Kitchen"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 20}
  turns:
  - say: "better get the tea on they'll be wanting their fish fingers"
    any:
      light.kitchen_downlights: {brightness: up}
      light.under_cupboard: {state: 'on'}
      fan.cooker_hood: {state: 'on'}
    may:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      fan.cooker_hood: {state: 'on'}
      media_player.sonos_one: {state: playing}
      switch.kettle: {state: 'on'}
      timers: {count: up}

- id: activity-4
  kind: activity
  home: semi
  satellite: "Kitchen"
  turns:
  - say: "I could murder a brew."
    must:
      switch.kettle: {state: 'on'}
    may:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}

- id: activity-5
  kind: activity
  home: semi
  satellite: "Kitchen"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 100}
  turns:
  - say: "doing a full ulster fry so there'll be fat spitting everywhere"
    must:
      fan.cooker_hood: {state: 'on'}
    may:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      fan.cooker_hood: {state: 'on'}
      media_player.sonos_one: {state: playing}

- id: activity-6
  kind: activity
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 100}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "Popcorn's done, kid's down, it's Bond o'clock."
    any:
      light.big_light: {brightness: down}
      media_player.lg_webos_oled55: [{state: idle}, {state: playing}]
    may:
      light.big_light: [{state: 'on'}, {state: 'off'}]
      light.hue_color_lamp_2: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      media_player.lg_webos_oled55: [{state: idle}, {state: playing}]
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.hall: {brightness: down}
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-7
  kind: activity
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 70}
  turns:
  - say: "kick off's in two minutes and i'm not missing this one"
    must:
      media_player.lg_webos_oled55: [{state: idle}, {state: playing}]
    may:
      light.big_light: [{state: 'on'}, {state: 'off'}]
      light.hue_color_lamp_2: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      media_player.lg_webos_oled55: {volume: up}
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-8
  kind: activity
  home: semi
  satellite: "Front Room"
  setup:
    light.hue_color_lamp_2: {state: 'on', brightness: 10}
  turns:
  - say: "going to get stuck into my library book before it's due back"
    any:
      light.hue_color_lamp_2: {brightness: up}
      light.big_light: {state: 'on'}
    may:
      light.hue_color_lamp_2: {state: 'on'}
      light.big_light: {state: 'on'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-9
  kind: activity
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 30}
    light.hue_color_lamp_2: {state: 'on', brightness: 20}
  turns:
  - say: "I've got to get this name tape sewn on and I can't even find the eye of the needle."
    any:
      light.big_light: {brightness: up}
      light.hue_color_lamp_2: {brightness: up}
    may:
      light.big_light: {color_temp: up}
      light.hue_color_lamp_2: {color_temp: up}

- id: activity-10
  kind: activity
  home: semi
  satellite: "Box Room Office"
  turns:
  - say: "ah well these invoices won't do themselves"
    any:
      light.office_ceiling: {state: 'on'}
      light.anglepoise: {state: 'on'}
    may:
      light.office_ceiling: {state: 'on'}
      light.anglepoise: {state: 'on'}
      cover.office_blind: {position: up}

- id: activity-11
  kind: activity
  home: semi
  satellite: "Box Room Office"
  setup:
    light.office_ceiling: {state: 'on', brightness: 80}
    vacuum.eufy: {state: cleaning}
  turns:
  - say: "I'm on Teams with the regional manager in a sec and that hoover's still trundling about."
    must:
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]
    may:
      light.office_ceiling: {state: 'on'}
      light.anglepoise: {state: 'on'}
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      cover.office_blind: {position: [0, 100]}

- id: activity-12
  kind: activity
  home: semi
  satellite: "Box Room Office"
  setup:
    light.office_ceiling: {state: 'on', brightness: 100}
    light.anglepoise: {state: 'on', brightness: 100}
    switch.oil_heater: {state: 'on'}
    light.big_light: {state: 'on', brightness: 60}
    media_player.lg_webos_oled55: {state: playing}
  turns:
  - say: "that's me done grafting for the day laptop's shut"
    any:
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
    may:
      light.office_ceiling: {brightness: down}
      light.anglepoise: {brightness: down}
      cover.office_blind: {position: [0, 100]}
      light.landing: {state: 'on'}

- id: activity-13
  kind: activity
  home: semi
  satellite: "Utility"
  setup:
    light.utility: {state: 'on'}
  turns:
  - say: "got a load of wet washing here and it's chucking it down outside"
    any:
      switch.heated_airer: {state: 'on'}
      humidifier.meaco: {state: 'on'}
    may:
      humidifier.meaco: {humidity: down}

- id: activity-14
  kind: activity
  home: semi
  satellite: "Back Garden"
  turns:
  - say: "We're taking our drinks out to the patio now the sun's gone."
    must:
      light.festoons: {state: 'on'}
    may:
      light.conservatory: {state: 'on'}

- id: activity-15
  kind: activity
  home: semi
  satellite: "Conservatory"
  setup:
    light.conservatory: {state: 'on', brightness: 100}
  turns:
  - say: "twenty minutes of breathing and trying not to think about anything"
    must:
      light.conservatory: {brightness: down}
    may:
      cover.roof_blinds: {position: down}
      fan.tower: {state: 'on'}
      timers: {count: up}
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]

- id: activity-16
  kind: activity
  home: semi
  satellite: "Niamh's Room"
  setup:
    light.niamh_main: {state: 'on', brightness: 100}
    binary_sensor.niamh_occupancy: {state: 'on'}
  turns:
  - say: "Come on then madam, one chapter of the Worst Witch and that's your lot."
    any:
      light.niamh_main: {state: 'on', brightness: down}
      light.niamh_moon: {state: 'on'}
      cover.niamh_blind: {position: down}
    may:
      light.landing: [{state: 'on'}, {state: 'off'}]

- id: activity-17
  kind: activity
  home: semi
  satellite: "Niamh's Room"
  setup:
    light.niamh_main: {state: 'on', brightness: 20}
    cover.niamh_blind: {state: closed}
    binary_sensor.niamh_occupancy: {state: 'on'}
  turns:
  - say: "we're tipping the lego out and hunting for the tiny bits"
    any:
      light.niamh_main: {brightness: up}
      cover.niamh_blind: {position: up}
    may:
      light.niamh_moon: [{state: 'on'}, {state: 'off'}]

- id: activity-18
  kind: activity
  home: semi
  satellite: "Bathroom"
  turns:
  - say: "time to dunk the wee one she's clarty from head to toe"
    any:
      light.bathroom_spots: {state: 'on'}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
    may:
      light.bathroom_spots: {state: 'on'}
      fan.xpelair: {state: 'on'}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
      light.landing: {state: 'on'}
      climate.niamh_trv: {temperature: up}
      light.niamh_main: {state: 'on'}
      light.niamh_moon: {state: 'on'}

- id: activity-19
  kind: activity
  home: semi
  satellite: "Our Bedroom"
  setup:
    light.bedroom_ceiling: {state: 'on', brightness: 20}
  turns:
  - say: "Need to put my face on, the taxi's booked for half seven."
    any:
      light.bedroom_ceiling: {brightness: up}
      light.bedside: {state: 'on'}
    may:
      light.bedroom_ceiling: {color_temp: up}
      cover.fyrtur: {position: [0, 100]}
      light.bathroom_spots: {state: 'on'}

- id: activity-20
  kind: activity
  home: semi
  satellite: "Kitchen"
  turns:
  - say: "these pots aren't going to wash themselves so here goes"
    any:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
    may:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      media_player.sonos_one: {state: playing}
      switch.immersion: {state: 'on'}

- id: activity-21
  kind: activity
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 100}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "just the two of us tonight and a nice bottle of red"
    any:
      light.big_light: {brightness: down}
      light.hue_color_lamp_2: {brightness: [1, 65]}
    may:
      light.big_light: [{state: 'on'}, {state: 'off'}]
      light.hue_color_lamp_2: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      media_player.sonos_one: {state: playing}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      light.kitchen_downlights: {brightness: down}
      light.under_cupboard: [{state: 'on'}, {state: 'off'}]
      light.hall: {brightness: down}

- id: activity-22
  kind: activity
  home: semi
  satellite: "Back Garden"
  turns:
  - say: "The courgettes are gasping, poor things."
    must:
      valve.garden_tap: {state: open}
    may:
      timers: {count: up}

- id: activity-23
  kind: activity
  home: semi
  satellite: "Hall"
  setup:
    light.hall: {state: 'on', brightness: 80}
  turns:
  - say: "there's half a packet of digestives trodden into this carpet"
    must:
      vacuum.eufy: {state: cleaning}
    may:
      light.hall: {brightness: up}

- id: activity-24
  kind: activity
  home: semi
  satellite: "Kitchen"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 100}
    media_player.sonos_one: {state: playing, volume: 65}
  turns:
  - say: "hang on that's the surgery ringing me back"
    must:
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
    may:
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.cooker_hood: {percentage: down}
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]

- id: activity-25
  kind: activity
  home: ranch
  satellite: "Home Gym"
  turns:
  - say: "time to go pick up heavy things and put them down again"
    any:
      light.gym: {state: 'on'}
      fan.lasko: {state: 'on'}
    may:
      media_player.gym_speaker: [{state: idle}, {state: playing}, {volume: up}]
      climate.ecobee: {temperature: down}

- id: activity-26
  kind: activity
  home: ranch
  satellite: "Home Gym"
  setup:
    light.gym: {state: 'on', brightness: 80}
  turns:
  - say: "Got a forty-five minute date with the Peloton."
    any:
      fan.lasko: {state: 'on'}
      media_player.gym_speaker: {state: playing}
    may:
      light.gym: {state: 'on'}
      media_player.gym_speaker: [{state: idle}, {state: playing}, {volume: up}]
      climate.ecobee: {temperature: down}
      timers: {count: up}

- id: activity-27
  kind: activity
  home: ranch
  satellite: "Kitchen"
  setup:
    light.kitchen_main: {state: 'on', brightness: 100}
  turns:
  - say: "fixin to blacken some catfish in the cast iron"
    must:
      fan.range_hood: {state: 'on'}
    may:
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      fan.range_hood: {state: 'on'}
      media_player.echo_show: {state: playing}
      fan.purifier: {state: 'on'}

- id: activity-28
  kind: activity
  home: ranch
  satellite: "Kitchen"
  turns:
  - say: "I am not a person until I've had my cup of joe."
    must:
      switch.mr_coffee: {state: 'on'}
    may:
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}

- id: activity-29
  kind: activity
  home: ranch
  satellite: "Dining Room"
  setup:
    media_player.roku: {state: playing}
    light.kitchen_main: {state: 'on', brightness: 100}
  turns:
  - say: "soup's on y'all come and get it"
    any:
      light.chandelier: {state: 'on'}
    may:
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      light.kitchen_main: [{state: 'on'}, {state: 'off'}]
      light.island: [{state: 'on'}, {state: 'off'}]
      light.fr_cans: {brightness: down}
      light.recliner_lamp: {brightness: down}
      media_player.echo_show: {state: playing}
      fan.range_hood: {state: 'off'}

- id: activity-30
  kind: activity
  home: ranch
  satellite: "Dining Room"
  setup:
    light.chandelier: {state: 'on', brightness: 25}
  turns:
  - say: "We're breaking out the thousand-piecer, and it's nearly all sky."
    must:
      light.chandelier: {brightness: up}
    may:
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      media_player.echo_show: {state: playing}

- id: activity-31
  kind: activity
  home: ranch
  satellite: "Family Room"
  setup:
    light.fr_cans: {state: 'on', brightness: 100}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "gonna veg out and binge a few episodes"
    any:
      media_player.roku: [{state: idle}, {state: playing}]
      light.fr_cans: {brightness: down}
    may:
      light.fr_cans: [{state: 'on'}, {state: 'off'}]
      light.recliner_lamp: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      light.kitchen_main: {brightness: down}
      light.island: {brightness: down}
      light.chandelier: {brightness: down}
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-32
  kind: activity
  home: ranch
  satellite: "Family Room"
  setup:
    light.fr_cans: {state: 'on', brightness: 100}
    light.recliner_lamp: {state: 'on', brightness: 80}
    media_player.roku: {state: playing}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "Dana picked a slasher flick, so let's do this properly."
    any:
      light.fr_cans: {brightness: down}
      light.recliner_lamp: {brightness: down}
    may:
      light.fr_cans: [{state: 'on'}, {state: 'off'}]
      light.recliner_lamp: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      light.kitchen_main: {brightness: down}
      light.island: {brightness: down}
      light.chandelier: {brightness: down}
      light.foyer: {brightness: down}
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-33
  kind: activity
  home: ranch
  satellite: "Office"
  setup:
    light.office: {state: 'on', brightness: 20}
  turns:
  - say: "about to hop on a zoom and i look like i'm in witness protection"
    any:
      light.key_light: {state: 'on'}
      light.office: {brightness: up}
    may:
      light.office: {state: 'on'}

- id: activity-34
  kind: activity
  home: ranch
  satellite: "Office"
  turns:
  - say: "Back to the salt mines."
    any:
      light.office: {state: 'on'}
      light.key_light: {state: 'on'}
    may:
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-35
  kind: activity
  home: ranch
  satellite: "Garage"
  turns:
  - say: "gonna wrench on the truck for a bit"
    must:
      light.shop_lights: {state: 'on'}
    may:
      cover.ratgdo: {state: open}

- id: activity-36
  kind: activity
  home: ranch
  satellite: "Back Deck"
  turns:
  - say: "Throwing some brats on the grill, if I can find it out here."
    must:
      light.deck_string: {state: 'on'}
    may:
      switch.bug_zapper: {state: 'on'}
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}

- id: activity-37
  kind: activity
  home: ranch
  satellite: "Primary Bath"
  setup:
    light.vanity: {state: 'on', brightness: 20}
  turns:
  - say: "this five o'clock shadow has got to go"
    must:
      light.vanity: {brightness: up}
    may:
      light.vanity: {state: 'on'}
      fan.bath_exhaust: {state: 'on'}
      climate.nuheat: {temperature: up}

- id: activity-38
  kind: activity
  home: ranch
  satellite: "Primary Bath"
  setup:
    light.vanity: {state: 'on', brightness: 100}
  turns:
  - say: "Calgon, take me away. I'll be in the tub till I prune."
    any:
      light.vanity: {state: 'on', brightness: down}
      climate.nuheat: {temperature: up}
    may:
      light.vanity: {state: 'on'}
      fan.bath_exhaust: {state: 'on'}
      climate.nuheat: {temperature: up}
      light.nightstand: {state: 'on'}

- id: activity-39
  kind: activity
  home: ranch
  satellite: "Primary Bath"
  setup:
    light.vanity: {state: 'on', brightness: 90}
  turns:
  - say: "jumping in the shower i smell like a locker room"
    any:
      fan.bath_exhaust: {state: 'on'}
      climate.nuheat: {temperature: up}
    may:
      light.vanity: {state: 'on'}
      fan.bath_exhaust: {state: 'on'}
      climate.nuheat: {temperature: up}

- id: activity-40
  kind: activity
  home: ranch
  satellite: "Nursery"
  setup:
    binary_sensor.crib: {state: 'on'}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "two a m bottle and i really don't want him thinking it's morning"
    any:
      light.hatch: {brightness: [1, 40]}
      light.nursery_overhead: {brightness: [1, 25]}
    may:
      light.kitchen_main: {brightness: [1, 30]}
      light.island: {brightness: [1, 30]}
      light.foyer: {brightness: [1, 30]}

- id: activity-41
  kind: activity
  home: ranch
  satellite: "Nursery"
  setup:
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "Oh, that's a full blowout. I need to see what I'm dealing with."
    any:
      light.nursery_overhead: {state: 'on'}
      light.hatch: {brightness: up}
    may:
      cover.nursery_shade: {position: up}

- id: activity-42
  kind: activity
  home: ranch
  satellite: "Kitchen"
  setup:
    light.island: {state: 'on', brightness: 20}
    media_player.echo_show: {state: playing, volume: 50}
  turns:
  - say: "homework time at the island long division here we come"
    any:
      light.island: {brightness: up}
      light.kitchen_main: {state: 'on'}
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
    may:
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-43
  kind: activity
  home: ranch
  satellite: "Home Gym"
  setup:
    light.gym: {state: 'on', brightness: 100}
    fan.lasko: {state: 'on', percentage: 100}
    media_player.gym_speaker: {state: playing, volume: 70}
  turns:
  - say: "Winding down with some slow stretches and a long savasana."
    any:
      light.gym: {brightness: down}
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.lasko: {percentage: down}

- id: activity-44
  kind: activity
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    light.nightstand: {state: 'on', brightness: 20}
  turns:
  - say: "gotta pack for denver and i can't tell my navy socks from my black ones"
    any:
      light.primary_overhead: {state: 'on'}
      light.nightstand: {brightness: up}
    may:
      light.nightstand: {color_temp: up}
      cover.primary_shades: {position: up}

- id: activity-45
  kind: activity
  home: ranch
  satellite: "Pop's Room"
  turns:
  - say: "Believe I'll sit a spell with the crossword."
    must:
      light.pop_lamp: {state: 'on'}
    may:
      media_player.pop_tv: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: activity-46
  kind: activity
  home: ranch
  satellite: "Foyer"
  turns:
  - say: "the pizza guy's five minutes out and he never finds the house after dark"
    must:
      light.front_porch: {state: 'on'}
    may:
      light.foyer: {state: 'on'}
      timers: {count: up}

- id: activity-47
  kind: activity
  home: ranch
  satellite: "Back Deck"
  setup:
    valve.rachio: {state: open}
  turns:
  - say: "the kids are about to play tag on the lawn and it's still getting watered"
    must:
      valve.rachio: {state: closed}
    may:
      light.deck_string: {state: 'on'}

- id: activity-48
  kind: activity
  home: ranch
  satellite: "Family Room"
  setup:
    media_player.roku: {state: playing, volume: 55}
    light.fr_cans: {state: 'on', brightness: 70}
  turns:
  - say: "Gonna run through my guitar part, and I can't hear the strings over that show."
    must:
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
    may:
      light.fr_cans: {brightness: up}
      light.recliner_lamp: {state: 'on'}
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: comfort-1
  kind: comfort
  home: semi
  satellite: "Front Room"
  setup:
    climate.hive: {state: heat, temperature: 17, current_temperature: 16}
  turns:
  - say: "it's pure baltic in here"
    must:
      climate.hive: {temperature: up}
    may:
      cover.bay_curtains: {position: down}

- id: comfort-2
  kind: comfort
  home: semi
  satellite: "Box Room Office"
  setup:
    light.office_ceiling: {state: 'on', brightness: 80}
  turns:
  - say: "I'm nithered. Can barely feel the keys."
    any:
      switch.oil_heater: {state: 'on'}
      climate.hive: {temperature: up}

- id: comfort-3
  kind: comfort
  home: semi
  satellite: "Our Bedroom"
  setup:
    climate.bedroom_trv: {state: heat, temperature: 15, current_temperature: 14}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "it's brass monkeys in this bedroom"
    any:
      climate.bedroom_trv: {temperature: up}
      switch.electric_blanket: {state: 'on'}
    may:
      climate.hive: {temperature: up}
      cover.fyrtur: {position: down}

- id: comfort-4
  kind: comfort
  home: semi
  satellite: "Front Room"
  setup:
    climate.hive: {state: heat, temperature: 25, current_temperature: 24}
  turns:
  - say: "I'm sweating cobs, who's had a go at that dial?"
    any:
      climate.hive: [{temperature: down}, {state: 'off'}]
    may:
      cover.bay_curtains: {position: down}
      climate.bedroom_trv: {temperature: down}
      fan.tower: {state: 'on'}

- id: comfort-5
  kind: comfort
  home: semi
  satellite: "Conservatory"
  turns:
  - say: "you could grow bananas in here today"
    any:
      fan.tower: {state: 'on'}
      cover.roof_blinds: {position: down}
    may:
      climate.hive: [{temperature: down}, {state: 'off'}]

- id: comfort-6
  kind: comfort
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 100}
    light.hue_color_lamp_2: {state: 'on', brightness: 100}
  turns:
  - say: "It's like Blackpool Illuminations in here."
    any:
      light.big_light: {brightness: down}
      light.hue_color_lamp_2: {brightness: down}
    may:
      light.hall: {brightness: down}
      light.kitchen_downlights: {brightness: down}
      light.under_cupboard: {brightness: down}

- id: comfort-7
  kind: comfort
  home: semi
  satellite: "Kitchen"
  turns:
  - say: "it's black as your hat in this kitchen"
    any:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}

- id: comfort-8
  kind: comfort
  home: semi
  satellite: "Front Room"
  setup:
    media_player.lg_webos_oled55: {state: playing}
  turns:
  - say: "all i can see on the telly is the window"
    must:
      cover.bay_curtains: {position: down}
    may:
      light.big_light: {brightness: down}
      light.hue_color_lamp_2: {brightness: down}

- id: comfort-9
  kind: comfort
  home: semi
  satellite: "Box Room Office"
  turns:
  - say: "The sun's splitting the stones and I can't make out a single cell of this spreadsheet."
    must:
      cover.office_blind: {position: down}
    may:
      light.office_ceiling: {state: 'on'}
      light.anglepoise: {state: 'on'}

- id: comfort-10
  kind: comfort
  home: semi
  satellite: "Kitchen"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 100}
  turns:
  - say: "well that's the toast cremated the whole place is reeking"
    must:
      fan.cooker_hood: {state: 'on'}
    may:
      fan.xpelair: {state: 'on'}
      fan.tower: {state: 'on'}

- id: comfort-11
  kind: comfort
  home: semi
  satellite: "Bathroom"
  setup:
    light.bathroom_spots: {state: 'on', brightness: 100}
  turns:
  - say: "I'd give it ten minutes before anyone comes in here. Phwoar."
    must:
      fan.xpelair: {state: 'on'}
    may:
      timers: {count: up}

- id: comfort-12
  kind: comfort
  home: semi
  satellite: "Bathroom"
  setup:
    light.bathroom_spots: {state: 'on', brightness: 100}
  turns:
  - say: "can't see my own face in the mirror for the fog"
    must:
      fan.xpelair: {state: 'on'}
    may:
      switch.towel_rail: {state: 'on'}
      humidifier.meaco: {state: 'on'}

- id: comfort-13
  kind: comfort
  home: semi
  satellite: "Utility"
  setup:
    light.utility: {state: 'on'}
  turns:
  - say: "It's gone all foosty in here and the walls are sweating."
    must:
      humidifier.meaco: {state: 'on'}
    may:
      humidifier.meaco: {humidity: down}
      switch.heated_airer: {state: 'on'}
      climate.hive: {temperature: up}

- id: comfort-14
  kind: comfort
  home: semi
  satellite: "Kitchen"
  setup:
    media_player.sonos_one: {state: playing, volume: 80}
    light.kitchen_downlights: {state: 'on', brightness: 80}
  turns:
  - say: "that racket is doing my head in"
    must:
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: comfort-15
  kind: comfort
  home: semi
  satellite: "Front Room"
  setup:
    media_player.lg_webos_oled55: {state: playing, volume: 12}
    light.hue_color_lamp_2: {state: 'on', brightness: 40}
  turns:
  - say: "They're all mumbling. I haven't caught a word since the titles."
    must:
      media_player.lg_webos_oled55: {volume: up}
    may:
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: comfort-16
  kind: comfort
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 90}
  turns:
  - say: "every dog walker in the street is having a good gawp at us"
    must:
      cover.bay_curtains: {position: down}
    may:
      light.big_light: {state: 'on', brightness: down}
      light.hue_color_lamp_2: {state: 'on'}

- id: comfort-17
  kind: comfort
  home: semi
  satellite: "Our Bedroom"
  setup:
    light.bedroom_ceiling: {state: 'on', brightness: 100}
    light.bedside: {state: 'on', brightness: 80}
  turns:
  - say: "I've got the zigzags starting, it's going to be one of my heads."
    any:
      light.bedroom_ceiling: {brightness: down}
      cover.fyrtur: {position: down}
    may:
      light.bedside: {brightness: down}
      light.landing: {brightness: down}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]

- id: comfort-18
  kind: comfort
  home: semi
  satellite: "Niamh's Room"
  setup:
    climate.niamh_trv: {state: heat, temperature: 16, current_temperature: 15}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "her wee hands are like ice"
    must:
      climate.niamh_trv: {temperature: up}
    may:
      climate.hive: {temperature: up}

- id: comfort-19
  kind: comfort
  home: semi
  satellite: "Bathroom"
  setup:
    light.bathroom_spots: {state: 'on', brightness: 100}
  turns:
  - say: "Nothing worse than a cold, clammy towel, is there?"
    must:
      switch.towel_rail: {state: 'on'}
    may:
      fan.xpelair: {state: 'on'}

- id: comfort-20
  kind: comfort
  home: semi
  satellite: "Kitchen"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 100}
  turns:
  - say: "tap's running stone cold again and i've pans to do"
    must:
      switch.immersion: {state: 'on'}
    may:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}

- id: comfort-21
  kind: comfort
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 100, color_temp: 6000}
  turns:
  - say: "This room's got all the charm of a dentist's waiting room."
    any:
      light.big_light: [{brightness: down}, {color_temp: down}]
      light.hue_color_lamp_2: {state: 'on'}
    may:
      cover.bay_curtains: {position: down}

- id: comfort-22
  kind: comfort
  home: ranch
  satellite: "Family Room"
  setup:
    climate.ecobee: {state: cool, temperature: 78, current_temperature: 80}
  turns:
  - say: "it's hotter than blue blazes in this house"
    any:
      climate.ecobee: {temperature: down}
      fan.fr_ceiling: {state: 'on'}
    may:
      cover.fr_shades: {position: down}
      fan.primary: {state: 'on'}

- id: comfort-23
  kind: comfort
  home: ranch
  satellite: "Family Room"
  setup:
    climate.ecobee: {state: cool, temperature: 66, current_temperature: 66}
    fan.fr_ceiling: {state: 'on', percentage: 75}
  turns:
  - say: "You could hang meat in here."
    any:
      climate.ecobee: [{temperature: up}, {state: 'off'}]
      fan.fr_ceiling: {percentage: down}
    may:
      cover.fr_shades: {position: up}

- id: comfort-24
  kind: comfort
  home: ranch
  satellite: "Office"
  setup:
    light.office: {state: 'on', brightness: 80}
  turns:
  - say: "wicked cold down here my toes are about to fall off"
    any:
      switch.space_heater: {state: 'on'}
      climate.ecobee: {temperature: up}
    may:
      climate.ecobee: {state: heat}
      fan.lasko: {state: 'off'}

- id: comfort-25
  kind: comfort
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
    climate.ecobee: {state: cool, temperature: 77, current_temperature: 78}
  turns:
  - say: "Not a breath of air in this room, I'm sticking to the sheets."
    any:
      fan.primary: {state: 'on'}
      climate.ecobee: {temperature: down}
    may:
      cover.primary_shades: {position: down}
      humidifier.levoit: {state: 'off'}

- id: comfort-26
  kind: comfort
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    light.nightstand: {state: 'on', brightness: 40}
  turns:
  - say: "my sinuses feel like the mojave and i keep getting zapped by the blanket"
    must:
      humidifier.levoit: {state: 'on'}
    may:
      humidifier.levoit: {humidity: up}

- id: comfort-27
  kind: comfort
  home: ranch
  satellite: "Family Room"
  setup:
    light.fr_cans: {state: 'on', brightness: 60}
  turns:
  - say: "The pollen's kicking my butt today, I can't quit sneezing."
    must:
      fan.purifier: {state: 'on'}
    may:
      vacuum.roomba: {state: cleaning}

- id: comfort-28
  kind: comfort
  home: ranch
  satellite: "Primary Bath"
  setup:
    light.vanity: {state: 'on', brightness: 80}
    climate.nuheat: {state: heat, temperature: 62, current_temperature: 62}
  turns:
  - say: "this tile's like walking on a hockey rink"
    must:
      climate.nuheat: {temperature: up}
    may:
      fan.bath_exhaust: {state: 'off'}

- id: comfort-29
  kind: comfort
  home: ranch
  satellite: "Back Deck"
  setup:
    light.deck_string: {state: 'on'}
  turns:
  - say: "The skeeters are eating me alive."
    must:
      switch.bug_zapper: {state: 'on'}
    may:
      light.deck_string: {state: 'off'}

- id: comfort-30
  kind: comfort
  home: ranch
  satellite: "Family Room"
  setup:
    media_player.roku: {state: playing, volume: 75}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "these commercials could wake the dead"
    must:
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]

- id: comfort-31
  kind: comfort
  home: ranch
  satellite: "Family Room"
  setup:
    fan.fr_ceiling: {state: 'on', percentage: 100}
    light.fr_cans: {state: 'on', brightness: 80}
  turns:
  - say: "My papers keep taking off, it's a wind tunnel in here."
    must:
      fan.fr_ceiling: {percentage: down}
    may:
      fan.purifier: {percentage: down}

- id: comfort-32
  kind: comfort
  home: ranch
  satellite: "Dining Room"
  setup:
    light.chandelier: {state: 'on', brightness: 10}
  turns:
  - say: "i can't tell if this is chicken or pork in this cave"
    must:
      light.chandelier: {brightness: up}
    may:
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}

- id: comfort-33
  kind: comfort
  home: ranch
  satellite: "Dining Room"
  setup:
    light.chandelier: {state: 'on', brightness: 100}
  turns:
  - say: "Are we having dinner or an interrogation? I'm squinting over here."
    must:
      light.chandelier: {state: 'on', brightness: down}
    may:
      light.kitchen_main: {brightness: down}
      light.island: {brightness: down}

- id: comfort-34
  kind: comfort
  home: ranch
  satellite: "Pop's Room"
  setup:
    climate.pop_minisplit: {state: heat, temperature: 69, current_temperature: 68}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "these old bones just can't get warm today"
    must:
      climate.pop_minisplit: {temperature: up}

- id: comfort-35
  kind: comfort
  home: ranch
  satellite: "Home Gym"
  setup:
    light.gym: {state: 'on', brightness: 100}
    media_player.gym_speaker: {state: playing}
  turns:
  - say: "I'm sweating like a sinner in church."
    any:
      fan.lasko: {state: 'on'}
      climate.ecobee: {temperature: down}

- id: comfort-36
  kind: comfort
  home: ranch
  satellite: "Family Room"
  setup:
    media_player.roku: {state: playing}
  turns:
  - say: "that sunset is drilling right into my eyeballs"
    must:
      cover.fr_shades: {position: down}
    may:
      light.recliner_lamp: {state: 'on'}
      light.fr_cans: {state: 'on'}

- id: comfort-37
  kind: comfort
  home: ranch
  satellite: "Kitchen"
  setup:
    light.kitchen_main: {state: 'on', brightness: 80}
  turns:
  - say: "Whew, last night's salmon is still with us."
    any:
      fan.range_hood: {state: 'on'}
      fan.purifier: {state: 'on'}
    may:
      fan.fr_ceiling: {state: 'on'}

- id: comfort-38
  kind: comfort
  home: ranch
  satellite: "Office"
  setup:
    switch.space_heater: {state: 'on'}
    light.office: {state: 'on', brightness: 80}
  turns:
  - say: "my shins are about medium rare at this point"
    must:
      switch.space_heater: {state: 'off'}
    may:
      climate.ecobee: {temperature: down}

- id: comfort-39
  kind: comfort
  home: ranch
  satellite: "Family Room"
  setup:
    vacuum.roomba: {state: cleaning}
    light.fr_cans: {state: 'on', brightness: 80}
  turns:
  - say: "That robot keeps ramming my ankles and I'm over it."
    must:
      vacuum.roomba: [{state: returning}, {state: paused}, {state: idle}]

- id: comfort-40
  kind: comfort
  home: ranch
  satellite: "Nursery"
  setup:
    binary_sensor.crib: {state: 'on'}
    switch.sound_machine: {state: 'on'}
  turns:
  - say: "sun's landing right on the poor kid's face"
    must:
      cover.nursery_shade: {position: down}
    may:
      light.hatch: {brightness: [1, 40]}

- id: leaving-1
  kind: leaving
  home: semi
  satellite: "Hall"
  setup:
    light.big_light: {state: 'on', brightness: 80}
    light.kitchen_downlights: {state: 'on', brightness: 100}
    media_player.lg_webos_oled55: {state: playing}
    switch.oil_heater: {state: 'on'}
    light.niamh_main: {state: 'on', brightness: 100}
  turns:
  - say: "that's us all away to my mam's back sunday"
    must:
      light.big_light: {state: 'off'}
      light.kitchen_downlights: {state: 'off'}
      media_player.lg_webos_oled55: {state: 'off'}
      switch.oil_heater: {state: 'off'}
    may:
      light.big_light: {state: 'off'}
      light.hue_color_lamp_2: [{state: 'off'}, {state: 'on'}]
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.conservatory: {state: 'off'}
      light.utility: {state: 'off'}
      light.festoons: {state: 'off'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.tower: {state: 'off'}
      fan.cooker_hood: {state: 'off'}
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      cover.roof_blinds: {position: down}
      climate.hive: [{temperature: down}, {state: 'off'}]
      light.bedroom_ceiling: {state: 'off'}
      light.bedside: {state: 'off'}
      light.landing: {state: 'off'}
      light.bathroom_spots: {state: 'off'}
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
      switch.electric_blanket: {state: 'off'}
      switch.towel_rail: {state: 'off'}
      switch.immersion: {state: 'off'}
      fan.xpelair: {state: 'off'}
      climate.bedroom_trv: {temperature: down}
      cover.fyrtur: {position: down}
      cover.office_blind: {position: down}
      light.niamh_main: {state: 'off'}
      light.niamh_moon: {state: 'off'}
      climate.niamh_trv: {temperature: down}
      cover.niamh_blind: {position: down}
      vacuum.eufy: {state: cleaning}
      switch.heated_airer: {state: 'off'}

- id: leaving-2
  kind: leaving
  home: semi
  satellite: "Hall"
  setup:
    binary_sensor.dev_home: {state: 'off'}
    light.kitchen_downlights: {state: 'on', brightness: 100}
    light.under_cupboard: {state: 'on', brightness: 80}
    media_player.sonos_one: {state: playing}
    light.hall: {state: 'on', brightness: 100}
  turns:
  - say: "Last one out, as usual. Ta-ra, house."
    must:
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
    may:
      light.big_light: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.conservatory: {state: 'off'}
      light.utility: {state: 'off'}
      light.festoons: {state: 'off'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.tower: {state: 'off'}
      fan.cooker_hood: {state: 'off'}
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      cover.roof_blinds: {position: down}
      climate.hive: [{temperature: down}, {state: 'off'}]
      light.bedroom_ceiling: {state: 'off'}
      light.bedside: {state: 'off'}
      light.landing: {state: 'off'}
      light.bathroom_spots: {state: 'off'}
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
      switch.electric_blanket: {state: 'off'}
      switch.towel_rail: {state: 'off'}
      switch.immersion: {state: 'off'}
      fan.xpelair: {state: 'off'}
      climate.bedroom_trv: {temperature: down}
      cover.fyrtur: {position: down}
      cover.office_blind: {position: down}
      light.niamh_main: {state: 'off'}
      light.niamh_moon: {state: 'off'}
      climate.niamh_trv: {temperature: down}
      cover.niamh_blind: {position: down}
      vacuum.eufy: {state: cleaning}
      switch.heated_airer: {state: 'off'}

- id: leaving-3
  kind: leaving
  home: semi
  satellite: "Hall"
  setup:
    light.big_light: {state: 'on', brightness: 50}
    media_player.lg_webos_oled55: {state: playing}
    lock.front_door: {state: unlocked}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "nipping to the offy dev's still watching the snooker and niamh's asleep"
    may:
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: {state: 'on'}

- id: leaving-4
  kind: leaving
  home: semi
  satellite: "Hall"
  setup:
    binary_sensor.dev_home: {state: 'off'}
    light.niamh_main: {state: 'on', brightness: 100}
    light.kitchen_downlights: {state: 'on', brightness: 100}
    media_player.lg_webos_oled55: {state: playing}
    light.bathroom_spots: {state: 'on', brightness: 100}
  turns:
  - say: "School run! We're late, nobody's in till three."
    any:
      light.kitchen_downlights: {state: 'off'}
      media_player.lg_webos_oled55: {state: 'off'}
      light.niamh_main: {state: 'off'}
      light.bathroom_spots: {state: 'off'}
    may:
      light.big_light: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.conservatory: {state: 'off'}
      light.utility: {state: 'off'}
      light.festoons: {state: 'off'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.tower: {state: 'off'}
      fan.cooker_hood: {state: 'off'}
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      cover.roof_blinds: {position: down}
      climate.hive: [{temperature: down}, {state: 'off'}]
      light.bedroom_ceiling: {state: 'off'}
      light.bedside: {state: 'off'}
      light.landing: {state: 'off'}
      light.bathroom_spots: {state: 'off'}
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
      switch.electric_blanket: {state: 'off'}
      switch.towel_rail: {state: 'off'}
      switch.immersion: {state: 'off'}
      fan.xpelair: {state: 'off'}
      climate.bedroom_trv: {temperature: down}
      cover.fyrtur: {position: down}
      cover.office_blind: {position: down}
      light.niamh_main: {state: 'off'}
      light.niamh_moon: {state: 'off'}
      climate.niamh_trv: {temperature: down}
      cover.niamh_blind: {position: down}
      vacuum.eufy: {state: cleaning}
      switch.heated_airer: {state: 'off'}

- id: leaving-5
  kind: leaving
  home: semi
  satellite: "Box Room Office"
  setup:
    light.office_ceiling: {state: 'on', brightness: 100}
    light.anglepoise: {state: 'on', brightness: 80}
    switch.oil_heater: {state: 'on'}
    light.big_light: {state: 'on', brightness: 70}
    media_player.lg_webos_oled55: {state: playing}
  turns:
  - say: "i'm done in here and offski ciara's stopping in downstairs"
    any:
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
    may:
      light.landing: [{state: 'on'}, {state: 'off'}]
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: {state: 'on'}
      cover.office_blind: {position: [0, 100]}
      lock.front_door: {state: locked}

- id: leaving-6
  kind: leaving
  home: semi
  satellite: "Hall"
  setup:
    climate.hive: {state: heat, temperature: 21, current_temperature: 21}
    switch.immersion: {state: 'on'}
    switch.towel_rail: {state: 'on'}
    light.kitchen_downlights: {state: 'on', brightness: 100}
    lock.front_door: {state: unlocked}
  turns:
  - say: "Cases are in the cab, all three of us are in it, see you in a fortnight."
    any:
      climate.hive: [{temperature: down}, {state: 'off'}]
      switch.immersion: {state: 'off'}
      light.kitchen_downlights: {state: 'off'}
      lock.front_door: {state: locked}
    may:
      light.big_light: {state: 'off'}
      light.hue_color_lamp_2: [{state: 'off'}, {state: 'on'}]
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.conservatory: {state: 'off'}
      light.utility: {state: 'off'}
      light.festoons: {state: 'off'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.tower: {state: 'off'}
      fan.cooker_hood: {state: 'off'}
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      cover.roof_blinds: {position: down}
      climate.hive: {temperature: down}
      light.bedroom_ceiling: {state: 'off'}
      light.bedside: {state: 'off'}
      light.landing: {state: 'off'}
      light.bathroom_spots: {state: 'off'}
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
      switch.electric_blanket: {state: 'off'}
      switch.towel_rail: {state: 'off'}
      switch.immersion: {state: 'off'}
      fan.xpelair: {state: 'off'}
      climate.bedroom_trv: [{temperature: down}, {state: 'off'}]
      cover.fyrtur: {position: down}
      cover.office_blind: {position: down}
      light.niamh_main: {state: 'off'}
      light.niamh_moon: {state: 'off'}
      climate.niamh_trv: [{temperature: down}, {state: 'off'}]
      cover.niamh_blind: {position: down}
      vacuum.eufy: {state: cleaning}
      switch.heated_airer: {state: 'off'}
      humidifier.meaco: {state: 'off'}

- id: leaving-7
  kind: leaving
  home: semi
  satellite: "Kitchen"
  setup:
    binary_sensor.dev_home: {state: 'off'}
    light.kitchen_downlights: {state: 'on', brightness: 100}
    media_player.sonos_one: {state: playing}
  turns:
  - say: "off to stretch the dog's legs place'll be empty for an hour"
    any:
      light.kitchen_downlights: {state: 'off'}
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
    may:
      light.big_light: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.conservatory: {state: 'off'}
      light.utility: {state: 'off'}
      light.festoons: {state: 'off'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.tower: {state: 'off'}
      fan.cooker_hood: {state: 'off'}
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      cover.roof_blinds: {position: down}
      climate.hive: {temperature: down}
      light.bedroom_ceiling: {state: 'off'}
      light.bedside: {state: 'off'}
      light.landing: {state: 'off'}
      light.bathroom_spots: {state: 'off'}
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
      switch.electric_blanket: {state: 'off'}
      switch.towel_rail: {state: 'off'}
      switch.immersion: {state: 'off'}
      fan.xpelair: {state: 'off'}
      climate.bedroom_trv: {temperature: down}
      cover.fyrtur: {position: down}
      cover.office_blind: {position: down}
      light.niamh_main: {state: 'off'}
      light.niamh_moon: {state: 'off'}
      climate.niamh_trv: {temperature: down}
      cover.niamh_blind: {position: down}
      vacuum.eufy: {state: cleaning}

- id: leaving-8
  kind: leaving
  home: ranch
  satellite: "Foyer"
  setup:
    light.fr_cans: {state: 'on', brightness: 100}
    light.kitchen_main: {state: 'on', brightness: 100}
    media_player.roku: {state: playing}
    switch.mr_coffee: {state: 'on'}
  turns:
  - say: "Wheels up, everybody's in the van, Pop included."
    must:
      light.fr_cans: {state: 'off'}
      light.kitchen_main: {state: 'off'}
      media_player.roku: {state: 'off'}
    may:
      light.fr_cans: {state: 'off'}
      light.recliner_lamp: {state: 'off'}
      light.kitchen_main: {state: 'off'}
      light.island: {state: 'off'}
      light.chandelier: {state: 'off'}
      light.shop_lights: {state: 'off'}
      light.gym: {state: 'off'}
      light.office: {state: 'off'}
      light.key_light: {state: 'off'}
      light.deck_string: {state: 'off'}
      switch.space_heater: {state: 'off'}
      switch.mr_coffee: {state: 'off'}
      fan.range_hood: {state: 'off'}
      fan.fr_ceiling: {state: 'off'}
      fan.lasko: {state: 'off'}
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      light.front_porch: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      switch.bug_zapper: {state: 'off'}
      light.primary_overhead: {state: 'off'}
      light.nightstand: {state: 'off'}
      fan.primary: {state: 'off'}
      light.vanity: {state: 'off'}
      fan.bath_exhaust: {state: 'off'}
      humidifier.levoit: {state: 'off'}
      climate.nuheat: {temperature: down}
      cover.primary_shades: {position: down}
      climate.ecobee: [{temperature: up}, {state: 'off'}]
      vacuum.roomba: {state: cleaning}
      light.pop_lamp: {state: 'off'}
      media_player.pop_tv: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      light.nursery_overhead: {state: 'off'}
      light.hatch: {state: 'off'}
      switch.sound_machine: {state: 'off'}
      climate.pop_minisplit: {temperature: down}
      fan.purifier: {state: 'off'}

- id: leaving-9
  kind: leaving
  home: ranch
  satellite: "Office"
  setup:
    light.office: {state: 'on', brightness: 100}
    light.key_light: {state: 'on', brightness: 80}
    switch.space_heater: {state: 'on'}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "i gotta bounce pop's staying home with the baby"
    any:
      light.office: {state: 'off'}
      light.key_light: {state: 'off'}
      switch.space_heater: {state: 'off'}
    may:
      light.gym: {state: 'off'}
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      light.front_porch: {state: 'on'}

- id: leaving-10
  kind: leaving
  home: ranch
  satellite: "Foyer"
  setup:
    light.kitchen_main: {state: 'on', brightness: 100}
    light.island: {state: 'on', brightness: 100}
    switch.mr_coffee: {state: 'on'}
    media_player.echo_show: {state: playing}
    light.primary_overhead: {state: 'on', brightness: 100}
  turns:
  - say: "We're all headed to church and then Cracker Barrel."
    any:
      light.kitchen_main: {state: 'off'}
      light.island: {state: 'off'}
      switch.mr_coffee: {state: 'off'}
      light.primary_overhead: {state: 'off'}
    may:
      light.fr_cans: {state: 'off'}
      light.recliner_lamp: {state: 'off'}
      light.kitchen_main: {state: 'off'}
      light.island: {state: 'off'}
      light.chandelier: {state: 'off'}
      light.shop_lights: {state: 'off'}
      light.gym: {state: 'off'}
      light.office: {state: 'off'}
      light.key_light: {state: 'off'}
      light.deck_string: {state: 'off'}
      switch.space_heater: {state: 'off'}
      switch.mr_coffee: {state: 'off'}
      fan.range_hood: {state: 'off'}
      fan.fr_ceiling: {state: 'off'}
      fan.lasko: {state: 'off'}
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      light.front_porch: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      switch.bug_zapper: {state: 'off'}
      light.primary_overhead: {state: 'off'}
      light.nightstand: {state: 'off'}
      fan.primary: {state: 'off'}
      light.vanity: {state: 'off'}
      fan.bath_exhaust: {state: 'off'}
      humidifier.levoit: {state: 'off'}
      climate.nuheat: {temperature: down}
      cover.primary_shades: {position: down}
      climate.ecobee: [{temperature: up}, {state: 'off'}]
      vacuum.roomba: {state: cleaning}
      light.pop_lamp: {state: 'off'}
      media_player.pop_tv: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      light.nursery_overhead: {state: 'off'}
      light.hatch: {state: 'off'}
      switch.sound_machine: {state: 'off'}
      climate.pop_minisplit: {temperature: down}
      fan.purifier: {state: 'off'}

- id: leaving-11
  kind: leaving
  home: ranch
  satellite: "Home Gym"
  setup:
    light.gym: {state: 'on', brightness: 100}
    fan.lasko: {state: 'on', percentage: 100}
    media_player.gym_speaker: {state: playing, volume: 60}
    light.fr_cans: {state: 'on', brightness: 80}
    media_player.roku: {state: playing}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "that's my last set i'm outta here"
    any:
      light.gym: {state: 'off'}
      fan.lasko: {state: 'off'}
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
    may:
      light.vanity: {state: 'on'}
      climate.nuheat: {temperature: up}
      fan.bath_exhaust: {state: 'on'}
      light.foyer: {state: 'on'}
      lock.schlage: {state: locked}

- id: leaving-12
  kind: leaving
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    light.primary_overhead: {state: 'on', brightness: 100}
    light.nightstand: {state: 'on', brightness: 80}
    light.vanity: {state: 'on', brightness: 100}
    light.recliner_lamp: {state: 'on', brightness: 60}
    media_player.roku: {state: playing}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "Date night, we're out the door. The sitter's on the couch and Mateo's down."
    any:
      light.primary_overhead: {state: 'off'}
      light.nightstand: {state: 'off'}
      light.vanity: {state: 'off'}
    may:
      light.primary_overhead: {state: 'off'}
      light.nightstand: {state: 'off'}
      fan.primary: {state: 'off'}
      light.vanity: {state: 'off'}
      fan.bath_exhaust: {state: 'off'}
      humidifier.levoit: {state: 'off'}
      climate.nuheat: {temperature: down}
      cover.primary_shades: {position: down}
      light.front_porch: {state: 'on'}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}

- id: leaving-13
  kind: leaving
  home: ranch
  satellite: "Kitchen"
  setup:
    light.kitchen_main: {state: 'on', brightness: 100}
    fan.fr_ceiling: {state: 'on', percentage: 50}
    switch.space_heater: {state: 'on'}
    climate.ecobee: {state: cool, temperature: 71, current_temperature: 71}
    lock.schlage: {state: unlocked}
  turns:
  - say: "hitting the road for the lake house whole crew's gone till monday"
    any:
      light.kitchen_main: {state: 'off'}
      switch.space_heater: {state: 'off'}
      climate.ecobee: {temperature: up}
      lock.schlage: {state: locked}
    may:
      light.fr_cans: {state: 'off'}
      light.recliner_lamp: [{state: 'off'}, {state: 'on'}]
      light.kitchen_main: {state: 'off'}
      light.island: {state: 'off'}
      light.chandelier: {state: 'off'}
      light.shop_lights: {state: 'off'}
      light.gym: {state: 'off'}
      light.office: {state: 'off'}
      light.key_light: {state: 'off'}
      light.deck_string: {state: 'off'}
      switch.space_heater: {state: 'off'}
      switch.mr_coffee: {state: 'off'}
      fan.range_hood: {state: 'off'}
      fan.fr_ceiling: {state: 'off'}
      fan.lasko: {state: 'off'}
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      light.front_porch: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      switch.bug_zapper: {state: 'off'}
      light.primary_overhead: {state: 'off'}
      light.nightstand: {state: 'off'}
      fan.primary: {state: 'off'}
      light.vanity: {state: 'off'}
      fan.bath_exhaust: {state: 'off'}
      humidifier.levoit: {state: 'off'}
      climate.nuheat: {temperature: down}
      cover.primary_shades: {position: down}
      climate.ecobee: {state: 'off'}
      vacuum.roomba: {state: cleaning}
      light.pop_lamp: {state: 'off'}
      media_player.pop_tv: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      light.nursery_overhead: {state: 'off'}
      light.hatch: {state: 'off'}
      switch.sound_machine: {state: 'off'}
      climate.pop_minisplit: [{temperature: down}, {state: 'off'}]
      fan.purifier: {state: 'off'}

- id: arriving-1
  kind: arriving
  home: semi
  satellite: "Hall"
  setup:
    binary_sensor.dev_home: {state: 'off'}
  turns:
  - say: "that's me in and i can't see a thing"
    must:
      light.hall: {state: 'on'}
    may:
      light.hall: {state: 'on'}
      light.porch: {state: 'on'}
      light.big_light: {state: 'on'}
      light.hue_color_lamp_2: {state: 'on'}
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      light.landing: {state: 'on'}
      climate.hive: {temperature: up}
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]
      lock.front_door: {state: locked}

- id: arriving-2
  kind: arriving
  home: semi
  satellite: "Hall"
  setup:
    climate.hive: {state: heat, temperature: 14, current_temperature: 14}
    light.hall: {state: 'on', brightness: 80}
  turns:
  - say: "Home at last, drookit and frozen to the marrow."
    must:
      climate.hive: {temperature: up}
    may:
      light.hall: {state: 'on'}
      light.porch: {state: 'on'}
      light.big_light: {state: 'on'}
      light.hue_color_lamp_2: {state: 'on'}
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      light.landing: {state: 'on'}
      climate.hive: {temperature: up}
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]
      switch.kettle: {state: 'on'}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
      climate.bedroom_trv: {temperature: up}
      switch.heated_airer: {state: 'on'}
      cover.bay_curtains: {position: down}

- id: arriving-3
  kind: arriving
  home: semi
  satellite: "Hall"
  setup:
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "back from the pub trying not to wake the whole house"
    any:
      light.hall: {brightness: [1, 60]}
      light.landing: {brightness: [1, 60]}
      light.hue_color_lamp_2: {brightness: [1, 60]}
    may:
      light.porch: [{state: 'on'}, {state: 'off'}]
      lock.front_door: {state: locked}
      light.under_cupboard: {state: 'on'}
      light.kitchen_downlights: {brightness: [1, 50]}
      light.bathroom_spots: {brightness: [1, 50]}

- id: arriving-4
  kind: arriving
  home: semi
  satellite: "Hall"
  setup:
    climate.hive: {state: heat, temperature: 10, current_temperature: 11}
    climate.bedroom_trv: {state: heat, temperature: 10, current_temperature: 11}
    climate.niamh_trv: {state: heat, temperature: 10, current_temperature: 11}
  turns:
  - say: "We're back from Tenerife and the place is like a tomb."
    any:
      climate.hive: {temperature: up}
      light.hall: {state: 'on'}
    may:
      light.hall: {state: 'on'}
      light.porch: {state: 'on'}
      light.big_light: {state: 'on'}
      light.hue_color_lamp_2: {state: 'on'}
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      light.landing: {state: 'on'}
      climate.hive: {temperature: up}
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]
      climate.bedroom_trv: {temperature: up}
      climate.niamh_trv: {temperature: up}
      switch.immersion: {state: 'on'}
      switch.kettle: {state: 'on'}
      cover.bay_curtains: {position: [0, 100]}

- id: arriving-5
  kind: arriving
  home: semi
  satellite: "Kitchen"
  turns:
  - say: "just in with the messages six bags and no free hand for the switch"
    any:
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
    may:
      light.hall: {state: 'on'}
      light.porch: {state: 'on'}
      light.big_light: {state: 'on'}
      light.hue_color_lamp_2: {state: 'on'}
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      light.landing: {state: 'on'}
      climate.hive: {temperature: up}
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]
      light.utility: {state: 'on'}

- id: arriving-6
  kind: arriving
  home: ranch
  satellite: "Foyer"
  setup:
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "Honey, I'm home! Did somebody forget to pay the light bill?"
    any:
      light.foyer: {state: 'on'}
      light.fr_cans: {state: 'on'}
      light.recliner_lamp: {state: 'on'}
    may:
      light.foyer: {state: 'on'}
      light.front_porch: {state: 'on'}
      light.fr_cans: {state: 'on'}
      light.recliner_lamp: {state: 'on'}
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      vacuum.roomba: [{state: returning}, {state: paused}, {state: idle}]
      climate.ecobee: {temperature: [70, 75]}
      lock.schlage: {state: locked}

- id: arriving-7
  kind: arriving
  home: ranch
  satellite: "Garage"
  setup:
    cover.ratgdo: {state: open}
  turns:
  - say: "just pulled in and i'm feeling my way around the car"
    must:
      light.shop_lights: {state: 'on'}
    may:
      light.foyer: {state: 'on'}
      light.front_porch: {state: 'on'}
      light.fr_cans: {state: 'on'}
      light.recliner_lamp: {state: 'on'}
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      vacuum.roomba: [{state: returning}, {state: paused}, {state: idle}]
      climate.ecobee: {temperature: [70, 75]}
      cover.ratgdo: {state: closed}

- id: arriving-8
  kind: arriving
  home: ranch
  satellite: "Foyer"
  setup:
    climate.ecobee: {state: cool, temperature: 85, current_temperature: 85}
  turns:
  - say: "Back from the beach, and this place has been baking all week."
    must:
      climate.ecobee: {temperature: down}
    may:
      light.foyer: {state: 'on'}
      light.front_porch: {state: 'on'}
      light.fr_cans: {state: 'on'}
      light.recliner_lamp: {state: 'on'}
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      vacuum.roomba: [{state: returning}, {state: paused}, {state: idle}]
      climate.ecobee: {temperature: [70, 75]}
      fan.fr_ceiling: {state: 'on'}
      fan.primary: {state: 'on'}
      cover.fr_shades: {position: down}
      fan.purifier: {state: 'on'}

- id: arriving-9
  kind: arriving
  home: ranch
  satellite: "Foyer"
  setup:
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "finally off a double shift everybody else is sacked out"
    any:
      light.foyer: {brightness: [1, 60]}
      light.recliner_lamp: {brightness: [1, 60]}
      light.island: {brightness: [1, 60]}
    may:
      light.kitchen_main: {brightness: [1, 50]}
      light.fr_cans: {brightness: [1, 40]}
      light.vanity: {brightness: [1, 50]}
      lock.schlage: {state: locked}
      light.front_porch: [{state: 'on'}, {state: 'off'}]
      cover.ratgdo: {state: closed}

- id: arriving-10
  kind: arriving
  home: ranch
  satellite: "Foyer"
  setup:
    light.fr_cans: {state: 'on', brightness: 60}
  turns:
  - say: "the in-laws are pulling up right now and the front of the house is pitch dark"
    must:
      light.front_porch: {state: 'on'}
    may:
      light.foyer: {state: 'on'}
      light.front_porch: {state: 'on'}
      light.fr_cans: {state: 'on'}
      light.recliner_lamp: {state: 'on'}
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      vacuum.roomba: [{state: returning}, {state: paused}, {state: idle}]
      climate.ecobee: {temperature: [70, 75]}
      light.chandelier: {state: 'on'}
      media_player.echo_show: {state: playing}

- id: sleep-1
  kind: sleep
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 70}
    light.hue_color_lamp_2: {state: 'on', brightness: 50}
    media_player.lg_webos_oled55: {state: playing}
    lock.front_door: {state: unlocked}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "Up the wooden hill for the pair of us."
    must:
      light.big_light: {state: 'off'}
      media_player.lg_webos_oled55: {state: 'off'}
    may:
      light.big_light: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.conservatory: {state: 'off'}
      light.utility: {state: 'off'}
      light.festoons: {state: 'off'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.tower: {state: 'off'}
      fan.cooker_hood: {state: 'off'}
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      cover.roof_blinds: {position: down}
      climate.hive: {temperature: down}
      light.bedroom_ceiling: [{brightness: down}, {brightness: [1, 50]}]
      light.bedside: [{state: 'on'}, {state: 'off'}]
      cover.fyrtur: {position: down}
      switch.electric_blanket: {state: 'on'}
      light.landing: [{state: 'on'}, {state: 'off'}]
      climate.bedroom_trv: {temperature: [15, 20]}
      light.bathroom_spots: [{state: 'on'}, {state: 'off'}]
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}

- id: sleep-2
  kind: sleep
  home: semi
  satellite: "Our Bedroom"
  setup:
    light.bedroom_ceiling: {state: 'on', brightness: 100}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "i'm cream crackered that's me for the night"
    must:
      light.bedroom_ceiling: {brightness: down}
    may:
      light.big_light: {state: 'off'}
      light.hue_color_lamp_2: {state: 'off'}
      light.kitchen_downlights: {state: 'off'}
      light.under_cupboard: {state: 'off'}
      light.conservatory: {state: 'off'}
      light.utility: {state: 'off'}
      light.festoons: {state: 'off'}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      fan.tower: {state: 'off'}
      fan.cooker_hood: {state: 'off'}
      lock.front_door: {state: locked}
      light.hall: [{state: 'on'}, {state: 'off'}]
      light.porch: [{state: 'on'}, {state: 'off'}]
      cover.bay_curtains: {position: down}
      cover.roof_blinds: {position: down}
      climate.hive: {temperature: down}
      light.bedroom_ceiling: [{brightness: down}, {brightness: [1, 50]}]
      light.bedside: [{state: 'on'}, {state: 'off'}]
      cover.fyrtur: {position: down}
      switch.electric_blanket: {state: 'on'}
      light.landing: [{state: 'on'}, {state: 'off'}]
      climate.bedroom_trv: {temperature: [15, 20]}
      light.bathroom_spots: [{state: 'on'}, {state: 'off'}]
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}

- id: sleep-3
  kind: sleep
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 100}
    media_player.lg_webos_oled55: {state: playing, volume: 45}
    light.office_ceiling: {state: 'on', brightness: 100}
  turns:
  - say: "Just going to rest my eyes on the settee for half an hour."
    any:
      light.big_light: {brightness: down}
      media_player.lg_webos_oled55: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
    may:
      light.hue_color_lamp_2: [{brightness: down}, {brightness: [1, 30]}]
      cover.bay_curtains: {position: down}
      timers: {count: up}
      media_player.sonos_one: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]

- id: sleep-4
  kind: sleep
  home: semi
  satellite: "Niamh's Room"
  setup:
    light.niamh_main: {state: 'on', brightness: 60}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.big_light: {state: 'on', brightness: 70}
    media_player.lg_webos_oled55: {state: playing, volume: 35}
  turns:
  - say: "she's finally conked out"
    must:
      light.niamh_main: {brightness: down}
    may:
      light.niamh_main: [{brightness: down}, {brightness: [1, 30]}]
      light.niamh_moon: {brightness: [1, 50]}
      cover.niamh_blind: {position: down}
      light.landing: {brightness: down}
      media_player.lg_webos_oled55: {volume: down}
      media_player.sonos_one: {volume: down}
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]

- id: sleep-5
  kind: sleep
  home: semi
  satellite: "Our Bedroom"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 100}
    light.niamh_main: {state: 'on', brightness: 100}
  turns:
  - say: "Just off nights, so I'm getting my head down while the rest of the world has its breakfast."
    must:
      cover.fyrtur: {position: down}
    may:
      light.bedroom_ceiling: {state: 'off'}
      light.bedside: [{brightness: down}, {brightness: [1, 40]}]
      switch.electric_blanket: {state: 'on'}
      light.landing: {state: 'off'}
      vacuum.eufy: [{state: returning}, {state: paused}, {state: idle}]
      media_player.sonos_one: {volume: down}
      media_player.lg_webos_oled55: {volume: down}
      lock.front_door: {state: locked}
      climate.bedroom_trv: {temperature: [15, 20]}

- id: sleep-6
  kind: sleep
  home: semi
  satellite: "Our Bedroom"
  setup:
    cover.fyrtur: {state: closed}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "right i'm awake allegedly let's have a look at the day"
    any:
      cover.fyrtur: {position: up}
      light.bedroom_ceiling: {state: 'on'}
      light.bedside: {state: 'on'}
    may:
      switch.kettle: {state: 'on'}
      cover.bay_curtains: {position: up}
      climate.hive: {temperature: up}
      climate.bedroom_trv: {temperature: up}
      switch.towel_rail: {state: 'on'}
      switch.immersion: {state: 'on'}
      light.landing: {state: 'on'}
      light.bathroom_spots: {state: 'on'}
      switch.electric_blanket: {state: 'off'}
      light.kitchen_downlights: {state: 'on'}
      light.under_cupboard: {state: 'on'}
      light.hall: {state: 'on'}

- id: sleep-7
  kind: sleep
  home: semi
  satellite: "Our Bedroom"
  setup:
    light.bedroom_ceiling: {state: 'on', brightness: 100}
    light.hue_color_lamp_2: {state: 'on', brightness: 40}
    media_player.lg_webos_oled55: {state: playing}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "I'm away to my scratcher. Dev's staying up for the end of the film."
    any:
      light.bedroom_ceiling: {brightness: down}
      cover.fyrtur: {position: down}
    may:
      light.bedroom_ceiling: [{brightness: down}, {brightness: [1, 50]}]
      light.bedside: [{state: 'on'}, {state: 'off'}]
      cover.fyrtur: {position: down}
      switch.electric_blanket: {state: 'on'}
      light.landing: [{state: 'on'}, {state: 'off'}]
      climate.bedroom_trv: {temperature: [15, 20]}
      light.bathroom_spots: [{state: 'on'}, {state: 'off'}]
      light.office_ceiling: {state: 'off'}
      light.anglepoise: {state: 'off'}
      switch.oil_heater: {state: 'off'}
      lock.front_door: {state: locked}
      media_player.lg_webos_oled55: {volume: down}

- id: sleep-8
  kind: sleep
  home: semi
  satellite: "Niamh's Room"
  setup:
    binary_sensor.niamh_occupancy: {state: 'on'}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "she says there's monsters when it's all dark"
    any:
      light.niamh_moon: {state: 'on'}
      light.niamh_main: {brightness: [1, 40]}
      light.landing: {state: 'on'}

- id: sleep-9
  kind: sleep
  home: ranch
  satellite: "Family Room"
  setup:
    light.fr_cans: {state: 'on', brightness: 80}
    light.kitchen_main: {state: 'on', brightness: 100}
    media_player.roku: {state: playing}
    lock.schlage: {state: unlocked}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "Stick a fork in us, we're done. See you in the morning."
    must:
      light.fr_cans: {state: 'off'}
      media_player.roku: {state: 'off'}
    may:
      light.fr_cans: {state: 'off'}
      light.recliner_lamp: {state: 'off'}
      light.kitchen_main: {state: 'off'}
      light.island: {state: 'off'}
      light.chandelier: {state: 'off'}
      light.shop_lights: {state: 'off'}
      light.gym: {state: 'off'}
      light.office: {state: 'off'}
      light.key_light: {state: 'off'}
      light.deck_string: {state: 'off'}
      switch.space_heater: {state: 'off'}
      switch.mr_coffee: {state: 'off'}
      fan.range_hood: {state: 'off'}
      fan.fr_ceiling: {state: 'off'}
      fan.lasko: {state: 'off'}
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      light.front_porch: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      switch.bug_zapper: {state: 'off'}
      light.primary_overhead: [{brightness: down}, {brightness: [1, 50]}]
      light.nightstand: [{state: 'on'}, {state: 'off'}]
      cover.primary_shades: {position: down}
      fan.primary: {state: 'on'}
      humidifier.levoit: {state: 'on'}
      light.vanity: [{state: 'on'}, {state: 'off'}]
      fan.bath_exhaust: {state: 'off'}
      climate.ecobee: {temperature: [67, 76]}
      climate.nuheat: {temperature: down}

- id: sleep-10
  kind: sleep
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    light.primary_overhead: {state: 'on', brightness: 100}
    light.nightstand: {state: 'on', brightness: 60}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "time to go saw some logs"
    must:
      light.primary_overhead: {brightness: down}
    may:
      light.fr_cans: {state: 'off'}
      light.recliner_lamp: {state: 'off'}
      light.kitchen_main: {state: 'off'}
      light.island: {state: 'off'}
      light.chandelier: {state: 'off'}
      light.shop_lights: {state: 'off'}
      light.gym: {state: 'off'}
      light.office: {state: 'off'}
      light.key_light: {state: 'off'}
      light.deck_string: {state: 'off'}
      switch.space_heater: {state: 'off'}
      switch.mr_coffee: {state: 'off'}
      fan.range_hood: {state: 'off'}
      fan.fr_ceiling: {state: 'off'}
      fan.lasko: {state: 'off'}
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      light.front_porch: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      switch.bug_zapper: {state: 'off'}
      light.primary_overhead: [{brightness: down}, {brightness: [1, 50]}]
      light.nightstand: [{state: 'on'}, {state: 'off'}]
      cover.primary_shades: {position: down}
      fan.primary: {state: 'on'}
      humidifier.levoit: {state: 'on'}
      light.vanity: [{state: 'on'}, {state: 'off'}]
      fan.bath_exhaust: {state: 'off'}
      climate.ecobee: {temperature: [67, 76]}
      climate.nuheat: {temperature: down}

- id: sleep-11
  kind: sleep
  home: ranch
  satellite: "Nursery"
  setup:
    light.nursery_overhead: {state: 'on', brightness: 100}
  turns:
  - say: "Little man's rubbing his eyes, so into the crib he goes."
    any:
      light.nursery_overhead: {brightness: down}
      switch.sound_machine: {state: 'on'}
      cover.nursery_shade: {position: down}
    may:
      light.nursery_overhead: [{brightness: down}, {brightness: [1, 30]}]
      light.hatch: {brightness: [1, 50]}
      cover.nursery_shade: {position: down}
      switch.sound_machine: {state: 'on'}
      media_player.roku: {volume: down}
      media_player.echo_show: {volume: down}
      vacuum.roomba: [{state: returning}, {state: paused}, {state: idle}]

- id: sleep-12
  kind: sleep
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    light.primary_overhead: {state: 'on', brightness: 80}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
    light.fr_cans: {state: 'on', brightness: 80}
    media_player.roku: {state: playing, volume: 30}
  turns:
  - say: "gonna catch a few z's while the baby's down"
    any:
      light.primary_overhead: {brightness: down}
      cover.primary_shades: {position: down}
    may:
      light.nightstand: [{brightness: down}, {brightness: [1, 30]}]
      fan.primary: {state: 'on'}
      humidifier.levoit: {state: 'on'}
      vacuum.roomba: [{state: returning}, {state: paused}, {state: idle}]
      timers: {count: up}
      media_player.roku: {volume: down}

- id: sleep-13
  kind: sleep
  home: ranch
  satellite: "Pop's Room"
  setup:
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
    light.fr_cans: {state: 'on', brightness: 80}
    media_player.roku: {state: playing}
    light.kitchen_main: {state: 'on', brightness: 80}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "Well, this old man's fixing to turn in."
    any:
      light.pop_lamp: {brightness: down}
      media_player.pop_tv: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
    may:
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      climate.pop_minisplit: {temperature: [68, 74]}

- id: sleep-14
  kind: sleep
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    cover.primary_shades: {state: closed}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "up and at em daylight's burning"
    any:
      cover.primary_shades: {position: up}
      light.primary_overhead: {state: 'on'}
      light.nightstand: {state: 'on'}
    may:
      switch.mr_coffee: {state: 'on'}
      cover.fr_shades: {position: up}
      light.kitchen_main: {state: 'on'}
      light.island: {state: 'on'}
      light.vanity: {state: 'on'}
      climate.nuheat: {temperature: up}
      fan.primary: {state: 'off'}
      humidifier.levoit: {state: 'off'}
      light.foyer: {state: 'on'}

- id: sleep-15
  kind: sleep
  home: ranch
  satellite: "Nursery"
  setup:
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "Look who's up from his nap! Hi, buddy!"
    any:
      cover.nursery_shade: {position: up}
      light.nursery_overhead: {state: 'on'}
      switch.sound_machine: {state: 'off'}
    may:
      light.hatch: [{state: 'on'}, {state: 'off'}]

- id: sleep-16
  kind: sleep
  home: ranch
  satellite: "Kitchen"
  setup:
    light.kitchen_main: {state: 'on', brightness: 100}
    light.island: {state: 'on', brightness: 100}
    cover.ratgdo: {state: open}
    media_player.echo_show: {state: playing}
    binary_sensor.crib: {state: 'on'}
    light.hatch: {state: 'on', brightness: 10}
    switch.sound_machine: {state: 'on'}
    cover.nursery_shade: {state: closed}
  turns:
  - say: "kitchen's closed we're all hitting the hay"
    must:
      light.kitchen_main: {state: 'off'}
    may:
      light.fr_cans: {state: 'off'}
      light.recliner_lamp: {state: 'off'}
      light.kitchen_main: {state: 'off'}
      light.island: [{state: 'off'}, {state: 'on', brightness: down}]
      light.chandelier: {state: 'off'}
      light.shop_lights: {state: 'off'}
      light.gym: {state: 'off'}
      light.office: {state: 'off'}
      light.key_light: {state: 'off'}
      light.deck_string: {state: 'off'}
      switch.space_heater: {state: 'off'}
      switch.mr_coffee: {state: 'off'}
      fan.range_hood: {state: 'off'}
      fan.fr_ceiling: {state: 'off'}
      fan.lasko: {state: 'off'}
      media_player.roku: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.echo_show: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      media_player.gym_speaker: [{state: 'off'}, {state: paused}, {state: idle}, {muted: true}, {volume: down}]
      lock.schlage: {state: locked}
      cover.ratgdo: {state: closed}
      light.foyer: [{state: 'on'}, {state: 'off'}]
      light.front_porch: [{state: 'on'}, {state: 'off'}]
      cover.fr_shades: {position: down}
      switch.bug_zapper: {state: 'off'}
      light.primary_overhead: [{brightness: down}, {brightness: [1, 50]}]
      light.nightstand: [{state: 'on'}, {state: 'off'}]
      cover.primary_shades: {position: down}
      fan.primary: {state: 'on'}
      humidifier.levoit: {state: 'on'}
      light.vanity: [{state: 'on'}, {state: 'off'}]
      fan.bath_exhaust: {state: 'off'}
      climate.ecobee: {temperature: [67, 76]}
      climate.nuheat: {temperature: down}

- id: nothing-1
  kind: nothing
  home: semi
  satellite: "Bathroom"
  setup:
    light.bathroom_spots: {state: 'on', brightness: 100}
  turns:
  - say: "had a gorgeous soak last night nearly nodded off in it"

- id: nothing-2
  kind: nothing
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 100}
  turns:
  - say: "We were going to have a film night but I can't be bothered now."

- id: nothing-3
  kind: nothing
  home: semi
  satellite: "Kitchen"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 100}
  turns:
  - say: "no tea for me ta i'm awash"

- id: nothing-4
  kind: nothing
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 70}
  turns:
  - say: "My mother's house is perishing, she will not put her heating on."

- id: nothing-5
  kind: nothing
  home: semi
  satellite: "Box Room Office"
  setup:
    light.office_ceiling: {state: 'on', brightness: 80}
  turns:
  - say: "the client's gone a bit cold on the whole idea"

- id: nothing-6
  kind: nothing
  home: semi
  satellite: "Front Room"
  setup:
    light.hue_color_lamp_2: {state: 'on', brightness: 30}
  turns:
  - say: "They've kept us completely in the dark about the redundancies."

- id: nothing-7
  kind: nothing
  home: semi
  satellite: "Front Room"
  setup:
    light.big_light: {state: 'on', brightness: 80}
    media_player.lg_webos_oled55: {state: playing}
    binary_sensor.niamh_occupancy: {state: 'on'}
    light.niamh_moon: {state: 'on', brightness: 10}
    cover.niamh_blind: {state: closed}
  turns:
  - say: "i'm not away to my bed yet there's life in me still"

- id: nothing-8
  kind: nothing
  home: semi
  satellite: "Kitchen"
  setup:
    light.kitchen_downlights: {state: 'on', brightness: 80}
  turns:
  - say: "Dev's in hot water with his sister again."

- id: nothing-9
  kind: nothing
  home: semi
  satellite: "Hall"
  setup:
    light.hall: {state: 'on', brightness: 100}
    light.big_light: {state: 'on', brightness: 80}
    media_player.lg_webos_oled55: {state: playing}
  turns:
  - say: "we were meant to be off out but the babysitter's cried off"

- id: nothing-10
  kind: nothing
  home: semi
  satellite: "Our Bedroom"
  setup:
    light.bedroom_ceiling: {state: 'on', brightness: 80}
  turns:
  - say: "The hotel in Leeds was roasting, I didn't get a wink."

- id: nothing-11
  kind: nothing
  home: semi
  satellite: "Conservatory"
  setup:
    light.conservatory: {state: 'on', brightness: 60}
  turns:
  - say: "it was like an oven in here earlier but it's grand now"

- id: nothing-12
  kind: nothing
  home: semi
  satellite: "Box Room Office"
  setup:
    light.office_ceiling: {state: 'on', brightness: 100}
    light.anglepoise: {state: 'on', brightness: 80}
  turns:
  - say: "let's put that one to bed and sleep on the other quote"

- id: nothing-13
  kind: nothing
  home: ranch
  satellite: "Family Room"
  setup:
    media_player.roku: {state: playing}
    light.fr_cans: {state: 'on', brightness: 70}
  turns:
  - say: "The Astros' bats are ice cold this month."

- id: nothing-14
  kind: nothing
  home: ranch
  satellite: "Home Gym"
  setup:
    light.gym: {state: 'on', brightness: 60}
  turns:
  - say: "skipping the workout today my knee's acting up"

- id: nothing-15
  kind: nothing
  home: ranch
  satellite: "Kitchen"
  setup:
    light.kitchen_main: {state: 'on', brightness: 100}
  turns:
  - say: "My brother's place in Tucson is a hundred and ten with no AC."

- id: nothing-16
  kind: nothing
  home: ranch
  satellite: "Office"
  setup:
    light.office: {state: 'on', brightness: 80}
  turns:
  - say: "man i'm getting a lot of heat from corporate on this one"

- id: nothing-17
  kind: nothing
  home: ranch
  satellite: "Kitchen"
  setup:
    light.kitchen_main: {state: 'on', brightness: 100}
  turns:
  - say: "I already had my coffee at the drive-through."

- id: nothing-18
  kind: nothing
  home: ranch
  satellite: "Family Room"
  setup:
    light.fr_cans: {state: 'on', brightness: 90}
  turns:
  - say: "when i was a kid we'd watch movies in the pitch dark with the sound cranked"

- id: nothing-19
  kind: nothing
  home: ranch
  satellite: "Nursery"
  setup:
    light.nursery_overhead: {state: 'on', brightness: 90}
  turns:
  - say: "My niece over in Tulsa finally goes down for naps without a fight."

- id: nothing-20
  kind: nothing
  home: ranch
  satellite: "Dining Room"
  setup:
    light.chandelier: {state: 'on', brightness: 50}
  turns:
  - say: "that new manager isn't the brightest bulb in the box"

- id: nothing-21
  kind: nothing
  home: ranch
  satellite: "Back Deck"
  turns:
  - say: "Maybe next summer we'll have folks over for a cookout."

- id: nothing-22
  kind: nothing
  home: ranch
  satellite: "Primary Bedroom"
  setup:
    fan.primary: {state: 'on', percentage: 50}
    light.nightstand: {state: 'on', brightness: 60}
  turns:
  - say: "dana says it's chilly but i'm just right and it's only me in here"

- id: nothing-23
  kind: nothing
  home: ranch
  satellite: "Family Room"
  setup:
    light.recliner_lamp: {state: 'on', brightness: 80}
    light.fr_cans: {state: 'on', brightness: 60}
    light.pop_lamp: {state: 'on', brightness: 70}
    media_player.pop_tv: {state: playing}
  turns:
  - say: "Then the guy in the book says, \"I'm leaving, and I'm never coming back.\""
