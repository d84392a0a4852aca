# Model-written and model-labelled.
cook:
  about: "is starting to cook a meal"
  rooms: [kitchen]
  do: [work_lights]
  may: [extract]

fry:
  about: "is frying, searing or boiling something that will make fumes or steam"
  rooms: [kitchen]
  do: [extract, work_lights]

bake:
  about: "is going to bake or roast and needs the oven"
  rooms: [kitchen]
  do: [work_lights, oven_on]
  may: [extract]

chop:
  about: "is chopping or preparing food and cannot see the worktop well"
  rooms: [kitchen]
  do: [close_work_light]
  may: [work_lights]

burnt_food:
  about: "food has burnt, the kitchen is smoky"
  rooms: [kitchen]
  do: [extract_hard]
  may: [window_open, purify]

cooking_smell:
  about: "the kitchen smells of cooking"
  rooms: [kitchen]
  do: [freshen]
  may: [window_open, purify]

cooking_done:
  about: "has finished cooking"
  rooms: [kitchen]
  do: [extractor_off, oven_off]
  may: [lights_off]

coffee:
  about: "wants coffee or caffeine"
  do: [coffee]

tea:
  about: "wants tea"
  do: [kettle]

hot_drink:
  about: "wants some hot drink or boiling water (cocoa, noodles, a hot-water bottle)"
  do: [hot_drink]

breakfast:
  about: "is having or making breakfast"
  rooms: [kitchen, dining]
  do: [light_if_dull, blinds_open_by_day]
  may: [coffee, work_lights]

dinner:
  about: "a meal is ready, people are sitting down to eat"
  rooms: [dining, kitchen, living]
  do: [light_on]
  may: [lights_soft, room_pause]

romantic_dinner:
  about: "a romantic or candle-lit dinner"
  rooms: [dining, living, kitchen]
  do: [lights_dim, lamp_dim]
  may: [music_play, blinds_close]

wash_up:
  about: "is washing dishes by hand or clearing up the kitchen"
  rooms: [kitchen]
  do: [work_lights]

dishwasher:
  about: "the dishwasher is loaded and should run"
  do: [dishwasher_on]

snack:
  about: "is going to the kitchen for a snack or drink"
  rooms: [kitchen]
  do: [light_on]

barbecue:
  about: "is barbecuing or eating outside"
  rooms: [garden]
  do: [garden_light_late]
  may: [garden_light, music_play]

feed_pet:
  about: "the cat or dog is hungry"
  do: [feed_pet]

left_cooker_on:
  about: "fears that the oven or hob was left on"
  do: [oven_off]
