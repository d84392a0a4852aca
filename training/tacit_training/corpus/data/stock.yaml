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
    Kofi, Lucy, Mateo, Grandma, Yuki, Hannah, Ravi, Ben, Zoe]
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
  timed: ["... [@in {duration}]", "... [@in {duration}]", "... [@at {clock}]", "... [@at {clock}]",
    "... [@for {duration}]", "... [@for {duration}]", "[@in {duration}] ...", "[@at {clock}] ...",
    "... [@after {duration}]", "... [@{duration} from now]", "... [@until {clock}]", "... [@tomorrow at {clock}]",
    "[@wait {duration}] and then ...", "... [@at {clock}] [@for {duration}]", "... [@tomorrow]", "... [@later]",
    "... [@at sunset]", "... [@at sunrise]", "... [@every day at {clock}]", "... [@when {person} gets home]",
    "... [@if it gets dark]", "[@if nobody is home] ...", "[@when the {switch} finishes] ...",
    "... [@once we've left]", "... [@on Saturday]", "... [@if the {cover} is open]", "... [@before I wake up]",
    "[@whenever the {sensor} goes above {number}] ...", "... [@unless someone is in there]",
    "... [@while we're away]", "... [@after the film]", "[@when I say {scene}] ...", "... [@next week]"]
  idle: ["don't ...", "don't ...", "do not ...", "do not ...", "please don't ...", "never ...", "no need to ...",
    "I don't want you to ...", "you don't have to ...", "better not ...", "let's not ...", "you shouldn't ...",
    "whatever you do don't ...", "I didn't ask you to ...", "I didn't say ...", "could you not ...",
    "I'd rather you didn't ...", "make sure you don't ...", "don't ... yet", "you must not ...",
    "{person} said she would ...", "{person} told me not to ...", "{person} always forgets to ...",
    "I used to ...", "I usually ... myself", "yesterday I had to ...", "I'll ... myself", "what if I ...",
    "what would happen if you ...", "I might ... some time", "last week I asked you to ...",
    "the man on the radio said ...", "how do I ...", "in the film he shouts ...", "shall I ...",
    "I couldn't ...", "our neighbours never ...", "suppose someone tried to ...",
    "we were thinking of getting something to ...", "it would be funny to ...", "nobody should ever ..."]
  drop: ["... never mind", "... actually never mind", "... no wait don't", "... actually no", "... forget it",
    "... scratch that", "... no leave it", "... cancel that", "... on second thought don't", "... oh no don't bother",
    "... actually leave it as it is", "... wait no", "... nah forget that", "... hmm no ignore that",
    "... just kidding"]
  why: ["why did you ...", "why did you just ...", "what made you ...", "why would you ..."]
  corrected: ["{first} no wait ...", "{first} actually no ...", "{first} sorry I mean ...",
    "{first} scratch that ...", "{first} no ... instead", "{first} or rather ..."]
