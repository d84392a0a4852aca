# Model-written. What fills the blanks of the marked sentences, and the frames that vary them.
blanks:
  device: ["{light}", "{light}", "{switch}", "{switch}", "{fan}", "{player}"]
  floor: [upstairs, downstairs, ground floor, first floor, second floor, top floor, main floor, basement,
    lower level, upper floor, upstairs, downstairs]
  sensor: ["{room} temperature", "{room} humidity", "{room} motion sensor", "{room} window", "{room} CO2",
    "{room} door sensor", "{room} air quality", "{room} occupancy", "{room} thermometer", "{switch} power",
    "{lock} battery", "{vacuum} battery", "{switch} energy", leak sensor, smoke alarm, water meter,
    solar output, outdoor temperature, soil moisture, mailbox sensor, rain gauge, wind speed, oil tank level,
    pool temperature, grid import, car battery, freezer temperature, front door contact, PM2.5, gas meter]
  helper: [guest mode, holiday mode, vacation mode, sleep mode, party mode, away mode, do not disturb,
    babysitter mode, quiet hours, night mode, house mode, motion lights automation, alarm volume,
    charge limit, fade time, bin reminder, wash program, heating schedule, presence simulation,
    target humidity, sprinkler duration, doorbell chime, child lock, restart button, feed button]
  list: [shopping list, shopping list, grocery list, groceries, to-do list, todo list, chores, tasks, errands,
    Costco list, Aldi list, hardware store list, packing list, wish list, weekend jobs, work tasks, reading list,
    "{person}'s list", pharmacy list, Christmas list, DIY list, meal plan]
  person: [Alex, Sam, Priya, Tom, Maria, Mum, Dad, Mom, Jordan, Chen, Fatima, Oliver, Grace, Noah, Ingrid,
    Kofi, Lucy, Mateo, Grandma, Yuki, Hannah, Ravi, Ben, Zoe, "{child}", "{child}", "{child}", "{child}", "{child}",
    "{child}", "{child}", "{child}", "{child}", "{child}", "{elder}", "{elder}", "{elder}", "{elder}"]
  child: [Amara, Finn, Saoirse, Idris, Mei, Arjun, Freya, Omar, Tilly, Kai, Rosa, Dylan, Aisha, Jonah, Wren, Bo, Luca, Esme,
    Tariq, Nia, Ollie, Sasha, Hugo, Ivy, Rhys, Anika, Caleb, Maisie, Ren, Zara, Cormac, Lottie, Jamal, Pip, Sienna, Theo,
    Bronagh, Milo, Keira, Yara, Otis, Imani, Gus, Carys, Levi, Noor, Archie, Suki, Dante, Poppy, Ali, Bea, Rory, Xavier]
  elder: [Nan, Gran, Granny, Grandad, Grandpa, Nonna, Oma, Abuela, Papa, Gramps, Mum, Dad, Auntie, Dadi, Yiayia, Babcia]
  percent: ["{number}%", "{number}%", "{number} percent", "{number} percent", "{number} per cent"]
  degrees: ["{celsius} degrees", "{celsius} degrees", "{fahrenheit} degrees", "{fahrenheit} degrees",
    "{celsius}", "{fahrenheit}", "{celsius}°C", "{fahrenheit}°F", "{celsius}°", "{celsius} celsius",
    "{fahrenheit} fahrenheit", "{fahrenheit} degrees fahrenheit", "{celsius} degrees celsius",
    "{celsius} and a half", "{celsius} and a half degrees", "{celsius} point five", 19.5 degrees, "22.5"]
  colour: [red, green, blue, yellow, orange, purple, pink, white, red, blue, green, amber, teal, cyan, magenta,
    violet, turquoise, gold, lime green, dark blue, light blue, deep red, sky blue, hot pink, lavender, coral,
    indigo, crimson, warm white, cool white, soft white, daylight, 2700K, 4000 kelvin]
  duration: ["{few} minutes", "{few} minutes", "{few} minutes", "{few} mins", "{few} seconds", "{hour} hours",
    an hour, a minute, half an hour, an hour and a half, a quarter of an hour, a couple of hours,
    "1 hour {few} minutes", two and a half hours, "{few} min"]
  clock: ["{hour} pm", "{hour} am", "{hour}", "{hour} o'clock", "half past {hour}", "quarter to {hour}",
    "quarter past {hour}", "{hour} thirty", "{hour} fifteen pm", "{hour} in the morning", "{hour} tonight",
    "{hour} p.m.", 9pm, 7am, "6:30", "10:45 pm", "7:15 am", "22:00", "18:30", noon, midnight]
  item: [milk, eggs, bread, butter, cheese, apples, bananas, pasta, flour, sugar, coffee, tea, onions, garlic,
    carrots, potatoes, tomatoes, lemons, yoghurt, chicken, salmon, bacon, ham, cereal, honey, jam, beans,
    lentils, spinach, grapes, beer, wine, shampoo, toothpaste, bleach, batteries, nappies, stamps, foil,
    sponges, mustard, ketchup, tofu, crackers, basil, olives, pears, cream, noodles, vinegar, sunscreen,
    olive oil, orange juice, peanut butter, toilet paper, paper towels, dog food, cat litter, bin bags,
    light bulbs, ice cream, sour cream, brown sugar, green beans, soy sauce, almond milk, baking powder,
    washing up liquid, dishwasher tablets, frozen peas, chicken thighs, sparkling water, cream cheese,
    red peppers, coffee filters, tomato paste, two avocados, a dozen eggs, 6 bagels, AA batteries,
    call the dentist, pay the gas bill, book the car service, water the plants, fix the gate,
    take out the bins, renew passport, mow the lawn, change the filter, wash the windows, email the school,
    pick up the parcel, defrost the freezer, birthday card, maths revision]
  media: [jazz, some jazz, classical music, the news, Radio 4, NPR, the Beatles, Taylor Swift, Miles Davis,
    my workout playlist, lo-fi beats, nursery rhymes, Bohemian Rhapsody, Abbey Road, some Motown, Daft Punk,
    the latest episode of my podcast, eighties hits, Beethoven's ninth, Bluey, rain sounds, Bob Marley]
  topic: [a bath, baths, movie night, bedtime, cooking, reading, a shower, showers, films, movies, a film, dinner,
    breakfast, lunch, a nap, naps, sleep, sleeping, waking up, mornings, my workout, workouts, yoga, meditation,
    exercise, work, working from home, studying, homework, video calls, a meeting, gaming, game night, parties,
    a party, guests, dinner parties, date night, relaxing, winding down, watching TV, the football, bath time,
    story time, "the baby's nap", night feeds, baking, frying, cleaning, the ironing, laundry, leaving the house,
    going out, coming home, going to bed, getting ready, getting dressed, my morning coffee, a cup of tea, a headache,
    migraines, a barbecue, gardening, painting, sewing, piano practice, listening to music, a lie-in, warming up,
    cooling down]
  doing: ["I'm reading", we watch a film, I take a bath, I read, "I'm cooking", I cook, we eat, "we're having dinner",
    I go to bed, "I'm going to sleep", I wake up, I have a shower, "I'm in the bath", "I'm showering", I work out,
    "I'm exercising", I do yoga, I meditate, "I'm working", I study, "I'm on a call", I have a meeting, "I'm gaming",
    we play cards, we have guests, we throw a party, "we're watching TV", I watch the match, "it's movie night",
    "it's bedtime", I take a nap, "I'm napping", "the baby's sleeping", I feed the baby, the kids do homework,
    "I'm baking", "I'm frying something", "I'm cleaning", I do the ironing, "I'm relaxing", "I'm winding down",
    "I'm cold", "I'm hot", "I'm tired", I have a headache, "I've got a migraine", "I can't sleep", I feel ill,
    "I'm getting dressed", I do my makeup, "I'm shaving", I make coffee, we have breakfast, "I'm painting",
    "I'm sewing", I practise piano, I listen to records, we sit outside, "I'm heading out", I need to focus]
  phrase: [battle stations, good night, goodnight, good morning, movie time, showtime, lights out, pizza time,
    open sesame, abracadabra, lumos, nox, red alert, engage, blast off, shields up, night night, sweet dreams,
    rise and shine, wakey wakey, "I'm home", "honey I'm home", "we're off", "I'm leaving", see you later,
    bye bye house, time for bed, bedtime, dinner is served, "grub's up", tea time, "coffee o'clock", "wine o'clock",
    happy hour, party time, "let's dance", disco, game on, kick off, popcorn, cosy mode, cozy time, chill out, zen,
    focus, deep work, crunch time, clocking off, "that's a wrap", shut it down, power up, lock it down,
    batten down the hatches, fort knox, go dark, blackout, let there be light, sunshine, moonlight, twilight, banana,
    pineapple, purple monkey, code blue, plan B, operation snooze, protocol seven, number one, the usual,
    do the thing, make it so, beam me up, winter is coming, hakuna matata, "bob's your uncle", mischief managed,
    bat cave, goblin mode, beast mode, hibernate, "I'm freezing", I need a break, I want to read, "it's too early",
    time to cook, bath time, spa day, nap time, the baby is asleep, quiet please, school run, homework club,
    story time, teddy bear picnic, dinosaur, monsters go away, "granny's here", the eagle has landed, incoming,
    all clear, start my day, end of the day, close up shop, open for business, set the mood, turn it all off,
    warm me up, cool it, fire it up, play ball, hit it, namaste, chai time, buenas noches, bonjour, arvo mode,
    lazy Sunday, taco Tuesday, on air, ready steady go]

# What is put around names, since real ones carry more than their kind.
names:
  rooms:
    kids: ["{child}'s Room", "{child}'s Room", "{child}s Room", "{child}'s Bedroom", "{child} Room", "{child} Bedroom",
      "{child}'s Cabin", "{child}'s Loft", "{child} & {child}", "{child}'s", "{child}"]
    bedroom: ["{elder}'s Room", "{elder}'s Bedroom", "{elder}s room", "{elder}'s Suite"]
    office: ["{person}'s Office", "{person}'s Study", "{person} Desk"]
    workshop: ["{person}'s Shed", "{person}'s Studio"]
  devices: ["{person}'s ...", "{person}s ...", "... {person}", "... ({person})", "{brand} ...", "{brand} ...", "{brand} ...",
    "{brand} {brand} ...", "{brand} {code} ...", "{brand} {code} ...", "... {code}", "... ({code})", "... ({brand})", "... {hour}",
    "... v{hour}", "... x{hour}", "... {number}W", "... NEW", "... (old)", "... (do not rename)", "... (left)", "... by the door",
    "Shelly ...", "Sonoff ...", "Tuya ...", "Zigbee ...", "... (Tapo)", "... via relay", "spare ...", "big ...", "little ..."]
  syllables: [ar, bel, co, dra, en, fi, gar, hal, ix, jo, kel, lu, mar, no, or, pra, qui, ros, sen, ta, ul, ven, wex, yo, zen,
    tic, ra, lo, ver, mi, ton, ex]

# A sentence that starts with one of these can stand for the "..." of any frame.
imperatives: [turn, switch, put, set, make, open, close, shut, lock, unlock, dim, brighten, start, stop, pause,
  play, resume, mute, unmute, raise, lower, kill, run, activate, skip, send, increase, decrease, bring, power,
  enable, disable, toggle, draw, change, crank, flip, cut, fire, press, vacuum, heat, cool, warm]

# A non-request that starts with one of these may be a question about the home.
question_words: [is, are, was, were, did, do, does, has, have, how, what, "what's", whats, which, who, "who's", when,
  where, why, check, tell, any]

# A goal that has one of these words may be read as a command instead.
device_words: [light, lights, lighting, lamp, lamps, bulb, bulbs, brightness, brighter, dimmer, dim, brighten, blind, blinds,
  curtain, curtains, shade, shades, shutters, drapes, awning, window, windows, door, doors, gate, garage, lock,
  locks, unlock, fan, fans, extractor, purifier, humidifier, dehumidifier, heat, heating, heater, radiator, radiators,
  thermostat, temperature, temp, ac, aircon, conditioning, conditioner, warmer, cooler, tv, telly, television,
  speaker, speakers, music, song, track, volume, louder, quieter, radio, mute, unmute, pause, unpause, resume, skip, play,
  vacuum, hoover, roomba, robot, sprinkler, sprinklers, kettle, machine, maker, oven, iron, blanket, fireplace,
  charger, printer, computer, pc, washer, dryer, dishwasher, treadmill, console, xbox, playstation, sauna, pump,
  diffuser, feeder, zapper, turn, switch]

frames:
  padded: ["... please", "please ...", "... thanks", "... thank you", "hey ...", "ok ...", "okay so ...",
    "um ...", "uh ...", "hey tacit ...", "ok nabu ...", "jarvis ...", "... for me", "... right now", "... mate",
    "right ...", "oh and ...", "also ...", "actually ...", "hi ...", "... cheers", "sorry ...", "well ...",
    "quick ...", "now ...", "and ...", "yeah ...", "hmm ..."]
  joined: ["and ...", "and ...", "and ...", "and ...", "then ...", "and then ...", "and also ...", "...", "...",
    "also ...", "oh and ...", "plus ...", "and ... too", "and ... as well", "but ...", "and can you ..."]
  listed: ["on: [{short_gadget}] on", "on: [{short_gadget}] on", "on: [{short_switch}] on", "on: [{short_light}] on",
    "on: [{short_light}] on", "on: [{short_fan}] on", "on: [{short_player}] on", "on: [{device}] on",
    "on: [{room} light] on", "on: [light] on", "on: [{person}'s lamp] on", "on: [the {short_switch}] back on",
    "on: [telly] on", "on: [heating] on", "on: fire up [the {short_gadget}]", "on: start [the {short_gadget}]",
    "off: [{short_gadget}] off", "off: [{short_gadget}] off", "off: [{short_switch}] off", "off: [{short_light}] off",
    "off: [{short_light}] off", "off: [{short_fan}] off", "off: [{short_player}] off", "off: [{device}] off",
    "off: [{room} lights] off", "off: [lights] out", "off: [light] off", "off: [big light] off",
    "off: [{person}'s light] off", "off: kill [the {short_light}]", "off: [{short_climate}] off",
    "set: [{short_light}] to [={number}]", "set: [{short_light}] to [={number}]",
    "set: [{short_light}] at [={percent}]", "set: [{short_light}] to [=full]", "set: [{short_light}] to [=half]",
    "set: [{short_light}] [={colour}]", "set: [my lamp] [={colour}]", "set: [{short_light}] on at [={percent}]",
    "set: [{short_player}] to [={number}]", "set: [{short_fan}] on [=low]", "set: [{short_fan}] to [=high]",
    "set: [{short_climate}] to [={celsius}]", "set: [{room} heating] to [={celsius}]",
    "set: [air con] to [={celsius}]", "set: [AC] to [={fahrenheit}]", "set: [{short_cover}] [=halfway]",
    "set: [lights] to [={number}]", "down: [{short_light}] down to [={number}]", "down: [{short_player}] down",
    "down: [{short_player}] down to [={number}]", "down: [heating] down to [={celsius}]", "down: [{short_cover}] down",
    "down: [blind] down", "down: [{short_light}] down [+a bit]", "down: drop [the {short_climate}] to [={fahrenheit}]",
    "up: [{short_light}] [=right] up", "up: [{short_player}] up", "up: [{short_cover}] up",
    "up: [heating] up [+a degree]", "up: [{short_fan}] up", "quieter: [{short_player}] quieter",
    "louder: [{short_player}] louder", "dimmer: [{short_light}] dimmed", "brighter: [{short_light}] brighter",
    "close: [{short_cover}] shut", "close: [{short_cover}] closed", "close: [curtains] drawn",
    "close: draw [the curtains]", "close: [awning] in", "open: [awning] out", "open: [{short_cover}] open",
    "lock: [{short_lock}] locked", "lock: lock up", "pause: [{short_player}] paused", "mute: [{short_player}] muted",
    "clean: [{short_vacuum}] out", "dock: [{short_vacuum}] home", "add: [#{item}] on [the {list}]",
    "add: add [#{item}] to [{list}]", "add: put [#{item}] on [{list}]"]
  timed: ["... [@in {duration}]", "... [@in {duration}]", "... [@at {clock}]", "... [@at {clock}]",
    "... [@for {duration}]", "... [@for {duration}]", "[@in {duration}] ...", "[@at {clock}] ...",
    "... [@after {duration}]", "... [@{duration} from now]", "... [@until {clock}]", "... [@tomorrow at {clock}]",
    "[@wait {duration}] and then ...", "... [@at {clock}] [@for {duration}]", "... [@tomorrow]", "... [@later]",
    "... [@at sunset]", "... [@at sunrise]", "... [@every day at {clock}]", "... [@when {person} gets home]",
    "... [@if it gets dark]", "[@if nobody is home] ...", "[@when the {switch} finishes] ...",
    "... [@once we've left]", "... [@on Saturday]", "... [@if the {cover} is open]", "... [@before I wake up]",
    "[@whenever the {sensor} goes above {number}] ...", "... [@unless someone is in there]",
    "... [@while we're away]", "... [@after the film]", "... [@next week]"]
  idle: ["don't ...", "don't ...", "do not ...", "do not ...", "please don't ...", "no need to ...",
    "I don't want you to ...", "you don't have to ...", "better not ...", "let's not ...", "you shouldn't ...",
    "whatever you do don't ...", "I didn't ask you to ...", "I didn't say ...", "could you not ...",
    "I'd rather you didn't ...", "make sure you don't ...", "don't ... yet", "you must not ...",
    "{person} said she would ...", "{person} told me not to ...", "{person} always forgets to ...",
    "I used to ...", "I usually ... myself", "yesterday I had to ...", "I'll ... myself", "what if I ...",
    "what would happen if you ...", "I might ... some time", "last week I asked you to ...",
    "the man on the radio said ...", "how do I ...", "in the film he shouts ...", "shall I ...",
    "I couldn't ...", "our neighbours never ...", "suppose someone tried to ...",
    "we were thinking of getting something to ...", "it would be funny to ...", "nobody should ever ...",
    "the sign says ...", "the note reads ...", "the manual says ...", "there's a sticker that says ...",
    "her text said ...", "the label reads ...", "someone wrote ... on the whiteboard"]
  drop: ["... never mind", "... actually never mind", "... no wait don't", "... actually no", "... forget it",
    "... scratch that", "... no leave it", "... cancel that", "... on second thought don't", "... oh no don't bother",
    "... actually leave it as it is", "... wait no", "... nah forget that", "... hmm no ignore that",
    "... just kidding"]
  avoid: ["[^never] ...", "don't [^ever] ...", "please [^never] ...", "you must [^never] ...", "do not [^ever] ...",
    "[^from now on] don't ...", "[^never ever] ...", "you are [^never] to ..."]
  objected: ["no, ...", "no, ...", "no ...", "no no, ...", "nope, ...", "nah, ...", "no wait, ...", "no wait ...",
    "wait no, ...", "actually no, ...", "no, just ...", "no! ...", "never mind, ...", "scratch that, ...", "oh no, ...",
    "forget that, ...", "no thanks, ...", "no sorry, ...", "hang on, no, ...", "no, ... instead"]
  spared: ["off: leave [!the {short_light}] on but turn off [the rest]", "off: don't touch [!the {device}] but switch off [everything else]",
    "off: keep [!the {short_light}] on and turn [all the other lights] off", "off: turn off [everything], but leave [!the {device}] alone",
    "off: [all the lights] off, not [!the {short_light}] though", "off: apart from [!the {room}], put [all the lights] out",
    "off: leave [!the {device}] running and kill [the rest]", "off: turn off [the lights] but don't turn off [!the {short_light}]",
    "close: leave [!the {cover}] open but close [the others]", "close: close [all the blinds], leave [!the {room}] though",
    "open: keep [!the {cover}] shut and open [the rest]", "lock: leave [!the {lock}] but lock [the other doors]",
    "lock: lock up, but leave [!the {lock}] unlocked", "on: leave [!the {short_light}] off but put [the other lights] on",
    "on: turn on [all the lights], and skip [!the {room}]", "pause: don't stop [!the {player}], but pause [all the others]",
    "dimmer: leave [!the {short_light}] as it is and dim [the rest]"]
  twofold: [" and ", " and ", ", and ", ", plus ", ", and on top of that ", ". Also ", ". ", ", ", ", and what's more ",
    ", not to mention ", ". Oh, and ", ", and to cap it all ", ", and as if that weren't enough "]
  why: ["why did you ...", "why did you just ...", "what made you ...", "why would you ..."]
  corrected: ["{first} no wait ...", "{first} actually no ...", "{first} sorry I mean ...",
    "{first} scratch that ...", "{first} no ... instead", "{first} or rather ..."]
