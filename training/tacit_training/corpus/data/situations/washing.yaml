# Model-written and model-labelled.
bath:
  about: "is about to take a bath or wants one"
  rooms: [bathroom]
  do: [lights_soft, main_soft, towels_warm, warm_if_cold]
  may: [bath_floor, blinds_close, extract, scent, hot_water_if_off]

shower:
  about: "is about to shower"
  rooms: [bathroom]
  do: [extract, light_on]
  may: [towels_warm, bath_floor, blinds_close, hot_water_if_off]

child_bath:
  about: "is about to bathe a child"
  rooms: [bathroom]
  do: [light_on, towels_warm, warm_if_cold]
  may: [bath_floor, extract]

bathroom_done:
  about: "has finished in the bath or shower and is leaving the bathroom"
  rooms: [bathroom]
  do: [towels_off, extract_if_humid]
  may: [lights_off, extract]

steam:
  about: "the bathroom is steamed up, the mirror is fogged"
  rooms: [bathroom]
  do: [extract_hard]

shave:
  about: "is about to shave, do make-up, put in lenses or otherwise needs the mirror"
  rooms: [bathroom, bedroom]
  do: [mirror_light]
  may: [all_bright]

teeth:
  about: "is going to brush teeth, wash up or use the bathroom"
  rooms: [bathroom, toilet]
  do: [light_on]
  may: [mirror_light]

night_toilet:
  about: "needs the toilet in the middle of the night, without being dazzled"
  rooms: [bathroom, toilet]
  do: [way_glow]
  may: [hall_glow]

toilet_smell:
  about: "the toilet or bathroom smells"
  rooms: [bathroom, toilet]
  do: [freshen]
  may: [scent]

cold_towels:
  about: "wants warm or dry towels"
  rooms: [bathroom]
  do: [towels_warm]

hair:
  about: "is about to straighten or curl hair"
  rooms: [bathroom, bedroom]
  do: [styler_on]
  may: [mirror_light]

no_hot_water:
  about: "the water is cold or hot water is needed soon"
  do: [hot_water]

scalding_water:
  about: "the tap or shower water is too hot"
  do: [hot_water_down]

hot_tub:
  about: "wants to use the hot tub"
  do: [hot_tub_on]

sauna:
  about: "wants a sauna"
  do: [sauna_on]

getting_dressed:
  about: "is getting changed or undressed and wants privacy"
  rooms: [here, bedroom]
  do: [blinds_close]
  may: [light_on]
