# Model-written and model-labelled.
cold:
  about: "feels cold"
  rooms: [here, none]
  do: [warm_up, fan_off]
  may: [windows_close]
  routines: [Warm Me Up, Toasty, Heat Boost, Chilly, Thaw Out, Take the Chill Off]
  say:
    - I'm cold.
    - I'm freezing.
    - It's cold in here.
    - It's a bit chilly.
    - Too cold.
    - It's freezing in here!
    - I feel cold.
    - I need to warm up.
    - Brrr!
    - I'd like it warmer.
    - It's not warm enough.
    - I can't get warm.
    - My teeth are chattering.
    - I've got goosebumps all up my arms.
    - My fingers have gone numb.
    - I can see my own breath.
    - It's like a fridge in here.
    - Why is this room always so cold?
    - Are we keeping penguins in here now?
    - It's brass monkeys.
    - Bit nippy, isn't it?
    - Ooh, it's parky.
    - It's absolutely Baltic.
    - I'm freezing my butt off.
    - Strewth, it's cold as in here.
    - I'm chilled to the bone.
    - I'm perishing, dear.
    - These old bones could do with some warmth.
    - I'm all cold and my nose is like an ice cube.
    - I'm turning into a popsicle!
    - Two jumpers on and I'm still shivering.
    - I shouldn't need a coat indoors.
    - Could you take the chill off?
    - Make it nice and toasty for me.
    - A couple of degrees more wouldn't hurt.
    - I've just been shovelling snow and I need to thaw out.
    - Got soaked at the bus stop and I'm frozen through.
    - My hands are too icy to hold the knitting needles.
    - Grandpa's sitting here with three blankets round him.
    - My lips are going blue.
    - It's cold in the {room}.
    - The {room} is an icebox.
    - I'm shivering here in the {room}.
    - Can we get the {room} a bit warmer?
    - There's a real nip in the {room}.
    - the {room} isn't warm enough
    - it's arctic in the {room}
    - Nobody could sit in the {room} without a parka.
    - The {room} needs warming up.
    - how did the {room} get so chilly
    - im so cold
    - its kinda chilly in here
    - um i'm a little bit cold actually
    - god it's bitter in here
    - need some warmth
    - can't feel my fingers
    - we're both freezing
    - dude it's like antarctica in this room
    - still cold
    - could be warmer in here
    - I was going to finish the crossword before Maureen rings, but I'm so cold I can hardly hold the pen.
    - You know I'm not one to moan, and I did try a cardigan first, but it really is chilly where I'm sitting.
    - so i've been sat here doing the tax return for two hours and i've only just noticed i'm frozen stiff
    - We stood on the touchline all morning, they lost four nil, and I still haven't got the warmth back in me.
    - The forecast said it would be mild, which shows what they know, because I'm sitting here in a woolly hat.
    - I don't know if it's the smoothie I had or the weather turning, but either way I'm really feeling the cold.
    - I'm going to get frostbite at this rate.
    - You could hang meat in here.
    - What does a person have to do to get a little heat?
    - The temperature has really dropped in this room.
    - It's a touch on the cool side for me.
    - I wish it wasn't so cold.
    - This room has no warmth in it at all.
    - The radiator's barely lukewarm and I'm frozen.
    - Is it just me, or has it got colder?
    - I'm nithered.
    - Help me defrost.
    - There'll be icicles hanging off me soon.
    - This hoodie isn't cutting it, I'm still chilly.
    - It's colder in this room than it is outside.
  not:
    - I'm not cold any more.
    - Don't warm it up, I like it chilly.
    - It was freezing in our first flat.
    - My sister says it's bitterly cold in Toronto.
    - If I get cold later I'll let you know.
    - The temperature is just right.
    - How cold does it get on Mars?
    - She gave me the cold shoulder at lunch.
    - We'll be freezing on next month's camping trip.

house_cold:
  about: "the whole house is cold"
  do: [home_warmer]
  routines: [Warm the House, Whole House Heat, Winter Mode, Cold Snap, Heat Everywhere, Frosty Day]
  say:
    - The house is cold.
    - The whole house is freezing.
    - It's cold everywhere.
    - Every room is chilly.
    - House is freezing.
    - I want the whole place warmer.
    - The house needs warming up.
    - It's too cold in this house.
    - The apartment is so cold.
    - The flat's like an igloo from end to end.
    - There isn't a warm room in the house.
    - Upstairs and downstairs are both perishing.
    - I can't find anywhere in this place that isn't cold.
    - Why is this house always like a tomb?
    - Do we live in an ice palace?
    - The entire family is going round in coats.
    - Everyone's complaining of the cold, all over the house.
    - This old cottage has got chilled right through.
    - Get some warmth into the whole building.
    - Our home isn't warm enough.
    - Take the chill off all the rooms, would you?
    - It's Baltic throughout.
    - This unit's bloody freezing, mate, every bit of it.
    - Mummy, all of our house is cold!
    - The bungalow is ever so nippy today, dear.
    - The power's just come back and the house is stone cold.
    - That frost has got into every corner of the place.
    - It's Siberia from the top floor to the bottom.
    - Wherever I go in here, I shiver.
    - I wish this house were a few degrees warmer.
    - Not one radiator in the house is keeping up with this cold.
    - whole house is cold
    - its freezing in every room
    - the house just isn't warm enough today
    - brr this entire place is an icebox
    - we need more heat all through the house
    - why's the flat so cold
    - all the rooms are frigid
    - cold all over the house
    - I've been round with the laundry basket putting everyone's socks away and every single room was colder than the last.
    - The builders had the doors open all morning, and now they've gone the whole house is bitter.
    - I know we said we'd hold out until November, but this house is too cold to live in.
    - My mother's been here ten minutes and she's already told me twice that the house is freezing, and she's right.
    - okay so i tried working upstairs and then i tried downstairs and honestly it's cold wherever you sit
    - It's been snowing since lunch, the dog won't leave his basket, and the entire place has lost its heat.
  not:
    - The house isn't cold at all.
    - Don't bother heating the whole house.
    - The house I grew up in was always freezing.
    - Dave says his whole flat is cold.
    - The house will probably be cold next January.
    - Every room is lovely and warm.
    - Why are stone houses colder than wooden ones?
    - If the house were cold I'd have said so.
    - That comedian played to a cold house.

cold_feet:
  about: "the floor or their feet are cold"
  rooms: [here]
  do: [floor_warm]
  routines: [Warm Floor, Toasty Toes, Barefoot Mode, Floor Boost, Happy Feet, Warm Tiles]
  say:
    - My feet are cold.
    - The floor is cold.
    - My toes are freezing.
    - Cold floor!
    - Freezing feet.
    - The tiles are icy.
    - I'd like the floor warmer.
    - Warm my feet up.
    - This floor isn't warm enough.
    - I can't feel my toes.
    - My feet are like blocks of ice.
    - It's like walking on a frozen lake.
    - Two pairs of socks and my feet are still numb.
    - I can't go barefoot on this, it's too cold.
    - Why are these flagstones so perishing?
    - My tootsies are frozen.
    - The floor's making my feeties cold!
    - I'll get chilblains standing on this lino.
    - The cold's coming right through my slippers.
    - Need my Ugg boots just to cross these freezing boards.
    - The hardwood is frigid underfoot.
    - I've just kicked my boots off and the ground is like ice.
    - Some heat underfoot would be lovely.
    - I'm hopping from foot to foot on this cold slate.
    - Who knew concrete could be this cold on your soles?
    - The floor in the {room} is freezing.
    - My feet get so cold in the {room}.
    - The {room} tiles are like an ice rink.
    - I want a warm floor in the {room}.
    - It's too cold for bare feet in the {room}.
    - the {room} floor needs warming
    - my feet are so cold
    - floors freezing
    - ooh cold tiles cold tiles
    - my toes are going blue
    - the underfloor heating doesn't feel warm enough
    - i've got icicles for toes
    - can't get my feet warm
    - The rest of me is fine, it's only my feet that are chilly.
    - The puppy's run off with my slippers again, goodness knows where, and this floor is bitter.
    - We chose the marble because it looked nice in the showroom, but my word it's cold to stand on.
    - My circulation isn't what it was, the nurse says, and my poor feet are frozen.
    - so i'm sitting on the floor wrapping presents and it's so cold my legs have gone numb
    - All my thick socks are in the wash, so I'm padding about barefoot and my toes hurt from the cold.
    - I only meant to stand here a minute reading the post, and now the chill off the floor is creeping up my ankles.
  not:
    - My feet aren't cold now.
    - Don't heat the floor, I've found my slippers.
    - He got cold feet about the wedding.
    - The floor in that hostel was freezing.
    - Gran says her feet are always cold at the day centre.
    - The tiles feel lovely and warm.
    - What causes cold feet?
    - We're getting underfloor heating next year.
    - If we had stone floors my toes would freeze.

hot:
  about: "feels hot"
  rooms: [here]
  do: [cool_down, heater_off, blinds_close_if_sunny]
  may: [heating_down, fan_on]
  routines: [Cool Me Down, Cool Off, Too Hot, Cool Boost, Beat the Heat, Arctic Blast]
  say:
    - I'm hot.
    - I'm boiling.
    - It's hot in here.
    - It's a bit warm.
    - Too hot.
    - It's boiling in here!
    - I feel too warm.
    - I need to cool down.
    - Phew, it's hot!
    - I'd like it cooler.
    - It's not cool enough.
    - I can't get cool.
    - I'm sweating just sitting still.
    - My shirt is stuck to my back.
    - My face is bright red from the heat.
    - I'm melting.
    - It's like an oven in here.
    - Why is this room always so hot?
    - Are we keeping lizards in here now?
    - It's sweltering.
    - Bit toasty for my liking.
    - Cor, it's baking.
    - I'm absolutely roasting.
    - I'm sweating my butt off.
    - Strewth, it's a scorcher in here.
    - It's hotter than blazes.
    - I'm wilting, dear.
    - This heat is too much for someone my age.
    - I'm all hot and my hair's gone sweaty.
    - I'm turning into a puddle!
    - Down to a vest and I'm still dripping.
    - I shouldn't need an ice pack indoors.
    - Could you take the edge off this heat?
    - Make it nice and cool for me.
    - A couple of degrees less wouldn't hurt.
    - I'm having a hot flush.
    - That vindaloo has got me overheating.
    - My palms are too sweaty to hold the pencil in this heat.
    - Grandma's sitting here fanning herself with a magazine.
    - Here comes another hot flash.
    - It's hot in the {room}.
    - The {room} is a furnace.
    - I'm sweating here in the {room}.
    - Can we get the {room} a bit cooler?
    - The heat in the {room} is unbearable.
    - the {room} isn't cool enough
    - it's like a sauna in the {room}
    - Nobody could sit in the {room} without melting.
    - The {room} needs cooling down.
    - how did the {room} get so warm
    - im so hot
    - its kinda warm in here
    - um i'm a little bit hot actually
    - god it's scorching in here
    - need to cool off
    - can't stand this heat
    - we're both boiling
    - dude it's like death valley in this room
    - still too warm
    - could be cooler in here
    - I was going to sort out the photo albums before Derek gets back, but I'm so hot I can't think straight.
    - You know I'm not one to moan, and I did take my cardigan off first, but it really is too warm where I'm sitting.
    - so i've been sat here answering emails for two hours and i've only just noticed i'm drenched in sweat
    - The train was packed, we sat outside the station for half an hour, and I'm still absolutely cooking.
    - The forecast said it would ease off, which shows what they know, because I'm sitting here with frozen peas on my neck.
    - I don't know if it's being eight months pregnant or just July, but either way I'm really feeling the heat.
    - I'm going to get heatstroke at this rate.
    - You could fry an egg in here.
    - What does a person have to do to get some relief from the heat?
    - The temperature has really shot up in this room.
    - It's a touch on the warm side for me.
    - I wish it wasn't so hot.
    - The chocolate's melting in my hand, and so am I.
    - The AC's barely keeping up and I'm frying.
    - Is it just me, or has it got hotter?
    - I'm sweating buckets.
    - It's stinking hot.
    - I'm being slow-cooked alive.
    - Iced water isn't cutting it, I'm still overheated.
    - It's hotter in this room than it is outside.
  not:
    - I'm not hot any more.
    - Don't cool it down, I like the heat.
    - It was boiling in Seville last summer.
    - My brother says it's sweltering in Darwin.
    - If I get too warm I'll tell you.
    - It's pleasantly warm, just how I like it.
    - How hot is the surface of Venus?
    - Those tickets are selling like hot cakes.
    - We'll be roasting at the festival next weekend.

house_hot:
  about: "the whole house is too hot"
  do: [home_cooler]
  may: [home_blinds_close]
  routines: [Cool the House, Heatwave, Summer Mode, Whole House Cool, Cool Everywhere, Scorcher]
  say:
    - The house is hot.
    - The whole house is boiling.
    - It's hot everywhere.
    - Every room is too warm.
    - House is roasting.
    - I want the whole place cooler.
    - The house needs cooling down.
    - It's too hot in this house.
    - The apartment is so hot.
    - The flat's like a kiln from end to end.
    - There isn't a cool room in the house.
    - Upstairs and downstairs are both sweltering.
    - I can't find anywhere in this place to escape the heat.
    - Why is this house always like a furnace?
    - Do we live inside a volcano?
    - The entire family is lying about sweating.
    - Everyone's moaning about the heat, all over the house.
    - These brick walls have turned our home into a pizza oven.
    - Get the heat out of the whole building.
    - Our home isn't cool enough.
    - Bring all the rooms down a few degrees, would you?
    - It's baking throughout.
    - This unit's stinking hot, mate, every bit of it.
    - Daddy, all of our house is too hot!
    - The bungalow is dreadfully warm today, dear.
    - The power's just come back and the house has heated right up.
    - This heatwave has got into every corner of the place.
    - It's the Sahara from the top floor to the bottom.
    - Wherever I go in here, I sweat.
    - I wish this house would cool off.
    - We're being broiled on both floors.
    - whole house is hot
    - its boiling in every room
    - the house just isn't cool enough today
    - phew this entire place is an oven
    - we need it colder all through the house
    - why's the flat so warm
    - all the rooms are scorching
    - too hot all over the house
    - I've been round watering the pot plants and every single room was hotter than the last.
    - It's the third day over a hundred, the pool in town is closed, and the whole house is unbearable.
    - I know we said we'd tough it out this summer, but this house is too hot to live in.
    - My father-in-law has been here ten minutes and he's already said the house is like the tropics, and he's right.
    - okay so i took my laptop upstairs and then back downstairs and honestly it's roasting wherever you sit
    - The dog has tried lying in every room we've got, poor thing, and the entire place is just too warm.
  not:
    - The house isn't hot at all.
    - Don't bother cooling the whole house.
    - Our old house used to bake every August.
    - Priya says her whole apartment is boiling.
    - The house might get hot in next week's heatwave.
    - Every room is nice and cool.
    - How do people keep houses cool in Morocco?
    - If we had a tin roof the whole place would roast.
    - The housing market is red hot.

heating_too_high:
  about: "the heating or radiator is overdoing it"
  rooms: [here, none]
  do: [heating_down, heater_off]
  routines: [Ease the Heating, Less Heat, Radiator Down, Heating Low, Heat Break, Back Off the Boiler]
  say:
    - The heating's too high.
    - The radiator is too hot.
    - Too much heating.
    - The heater is overdoing it.
    - The heat is up way too far.
    - Radiator's scorching.
    - The heating is on too strong.
    - We don't need this much heating.
    - The thermostat's set too high.
    - That's enough heat now.
    - I can't even touch the radiator.
    - The furnace is going like crazy.
    - Who cranked the heat up?
    - Why is the heating blasting on a day like this?
    - Are you trying to cook us with that heater?
    - The central heating has gone berserk.
    - That radiator is belting it out.
    - The heater's going flat out and I'm cooked, mate.
    - The space heater is singeing my shins.
    - The radiator's all burny and I don't like it.
    - You've been rather generous with the heating, dear.
    - I asked for warm, not cremated.
    - Go easy on the heating.
    - It's January and the heat has me in shorts.
    - The baseboards are throwing off far more than we need.
    - The heating in the {room} is too high.
    - The {room} radiator is red hot.
    - Someone's left the heat on full in the {room}.
    - The heater has turned the {room} into a furnace.
    - The {room} is badly overheated by that radiator.
    - way too much heating in the {room}
    - heatings on too high
    - the radiators are pumping and i'm sweating
    - ok the heater has done its job and then some
    - the heat won't stop pouring out of the vent
    - bit less heating would be nice
    - this radiator is roasting me
    - the boiler's overcooking it again
    - I just burnt my elbow on the radiator, it's up that high.
    - Nan came round for lunch and fiddled with the dial like she always does, and now the heating is ferocious.
    - It was frosty first thing so I understand why, but it's mild now and the radiator's still going full pelt.
    - I left a bar of chocolate on the shelf for later and the heater has melted it, which tells you it's too high.
    - so i know i said i was cold earlier but the heating has gone way overboard
    - My desk is right next to the radiator, there's nowhere else for it, and I'm being grilled down one side.
    - I've peeled off my fleece and my sweater while doing these invoices, and still the furnace keeps on coming.
  not:
    - The heating isn't too high, leave it.
    - Don't turn the radiator down.
    - The radiators at my old school were always scalding.
    - Tom says they overdo the heating at his office.
    - We'll want less heating come April.
    - The heater's doing a perfect job.
    - How hot should a radiator get?
    - If the heating were too high I'd be sweating.
    - The press is really turning up the heat on the mayor.

cooling_too_strong:
  about: "the air conditioning is overdoing it"
  rooms: [here]
  do: [cooling_less]
  may: [fan_off]
  routines: [Ease the AC, Less Aircon, Gentle Cooling, AC Low, Mild Air, No More Arctic]
  say:
    - The AC is too cold.
    - The air conditioning is too strong.
    - Too much aircon.
    - The air con is freezing me.
    - AC's too much.
    - The air conditioner is overdoing it.
    - The cooling is set too cold.
    - We don't need this much air conditioning.
    - That's enough cooling now.
    - The A/C is way too aggressive.
    - I can't take this icy air conditioning.
    - Who set the AC to polar?
    - Why is the aircon blasting when it's not even hot?
    - Are you trying to refrigerate us with that AC?
    - It's August and the air conditioner has me in a sweater.
    - The split system's going flat out and I'm frozen.
    - The central air has gone nuts.
    - That window unit is giving me goosebumps.
    - The cold air machine is making me shiver, Mommy.
    - This air conditioning gets right into my joints, dear.
    - Go easy on the cooling.
    - I asked for cool, not cryogenic.
    - The air con's a bit fierce, isn't it?
    - I've just come in with wet hair and the AC is brutal.
    - The aircon has made it like the frozen food aisle.
    - The AC in the {room} is too cold.
    - The aircon has turned the {room} into a fridge.
    - Someone's left the cooling on max in the {room}.
    - The {room} is over-air-conditioned.
    - I need a blanket in the {room} with that air conditioner going.
    - way too much ac in the {room}
    - air cons too cold
    - the a c is freezing my face off
    - ok the cooling has done its job and then some
    - bit less air conditioning would be nice
    - my nose is numb from the aircon
    - the ac doesn't need to work this hard
    - this mini split is giving me frostbite
    - I wish the air conditioning were gentler.
    - My son came in from basketball and put the AC as low as it goes, then went out again, and I'm the one shivering.
    - It was a scorcher at noon so fair enough, but it's evening now and the aircon's still pumping out ice.
    - I've been trying to get through this chapter for an hour, but the air conditioner has my teeth chattering.
    - so i know i said i was hot earlier but the air conditioning has gone way overboard
    - We paid a fortune for that unit and I'm glad it works, but it needn't chill us like a morgue.
    - My aunt's visiting from Manila and she's sat here in my ski jacket because of the AC.
  not:
    - The AC isn't too cold for me.
    - Don't touch the aircon, I like it icy.
    - The air conditioning on that flight was freezing.
    - Mia says the AC at her work is brutal.
    - The air conditioner gets serviced next Tuesday.
    - The cooling is spot on.
    - Can air conditioning give you a cold?
    - If the aircon gets too strong I'll say.
    - There's a cooling-off period on the contract.

after_exercise:
  about: "is sweaty or overheated after exertion"
  rooms: [here]
  do: [fan_high]
  may: [cool_down]
  routines: [Post Workout, Cooldown, After Run, Sweat Off, Recovery Blast, Back From the Gym]
  say:
    - I'm sweaty from my workout.
    - Just finished a run and I'm boiling.
    - I need to cool down after exercising.
    - Workout done, dripping.
    - Post-run sweats.
    - I'm so hot after the gym.
    - I've worked up a real sweat.
    - Cool me off, I've been training.
    - That workout has me overheating.
    - I can't stop sweating after that ride.
    - Those burpees have left me drenched.
    - I'm red as a beetroot after squash.
    - Ten miles done and I'm on fire.
    - Spin class turned me into a puddle.
    - There's steam coming off me after that rowing session.
    - Just got back from footy training and I'm sweating like a pig.
    - I'm puffed and roasting after netball.
    - We played tag and now I'm all sweaty!
    - That brisk walk has got me quite hot and bothered, dear.
    - Why am I still pouring with sweat from that jog?
    - I've just mowed the lawn and I'm wringing wet.
    - Hauling those boxes upstairs has me overheated.
    - Crushed leg day, now I'm melting.
    - My heart's pounding and my shirt's soaked from the sprints.
    - I could use a blast of air after all that skipping.
    - I'm cooling off in the {room} after my run.
    - Just done my weights in the {room} and I'm streaming.
    - I've collapsed in the {room}, boiling from the bike ride.
    - I need air in the {room} after that circuit.
    - I'm dripping all over the {room} after tennis.
    - finished my hiit in the {room} and i'm roasting
    - just worked out so sweaty
    - phew that cardio cooked me
    - back from my run and burning up
    - can't cool down after boxing
    - sweat's in my eyes after those kettlebells
    - hot and out of breath from zumba
    - man that pickup game got me soaked
    - Could anyone be sweatier than me after that hike?
    - I only meant to do five k, but I bumped into Sam and we did the hill loop too, and now I'm absolutely streaming.
    - The lift was out so I carried the shopping up nine floors, and I'm hot as anything.
    - The instructor said it was a beginners' class, which was a lie, and I'm still glowing like a coal.
    - so i cycled back the long way to beat my record and now i'm sweating through everything
    - I've been digging out that old tree stump since breakfast and I need to cool off before I keel over.
    - Pickleball went to three games, we won by the way, and I haven't stopped perspiring since.
  not:
    - I barely broke a sweat on that run.
    - I've already cooled down from the gym.
    - I was drenched after the marathon last year.
    - Jake says he's always dripping after spin class.
    - I'll be sweaty after Saturday's match.
    - Why do we sweat when we exercise?
    - Don't sweat it, things will work out.
    - If I went jogging now I'd be boiling.
    - No fan for me, I like staying warm after training.

breeze:
  about: "wants a breeze or moving air"
  rooms: [here]
  do: [fan_on]
  may: [window_open]
  routines: [Breeze, Gentle Breeze, Air Flow, Sea Breeze, Fan Time, Summer Wind]
  say:
    - I'd like a breeze.
    - I need some air moving.
    - A breeze, please.
    - Some airflow would be nice.
    - Get the air moving.
    - The air is so still.
    - There's no breeze in here.
    - I want some air on me.
    - More airflow.
    - Can we have a bit of circulation?
    - Not a breath of wind in here.
    - The air isn't moving at all.
    - What I wouldn't give for a little breeze.
    - I'm tired of fanning myself with this envelope.
    - Is there no way to stir the air a bit?
    - I fancy a gentle waft.
    - Make it feel like a sea breeze.
    - Could do with a bit of a breeze, mate.
    - Make it windy on my face!
    - A little moving air would do me the world of good, dear.
    - It's dead calm, like the doldrums.
    - A feather would drop straight down in this still air.
    - The wind's just dropped and I miss it.
    - Blow some air my way.
    - There's not enough air movement.
    - I'd love a breeze in the {room}.
    - The air in the {room} just sits there.
    - The {room} needs some airflow.
    - Get a cross breeze going through the {room}.
    - Nothing's stirring the air in the {room}.
    - bit of wind in the {room} would be good
    - need a breeze
    - can i get some air blowing over here
    - wish there was a breeze
    - i want to feel the air moving
    - just a light breeze would do
    - lets get some air circulating
    - fan me
    - I'd like some wind in my hair.
    - When we stayed on Naxos there was this lovely breeze all afternoon, and I'd like something like that right now.
    - The temperature's fine, so don't go changing that, I only want the air to move a little.
    - I've just painted my nails and I'm stuck here for ten minutes, so a bit of moving air would help.
    - so i've got my lemonade and my feet up and the only thing missing is a breeze
    - My mother used to sit and wave a palm leaf over us, and I could do with that sort of waft now.
    - I've been at this spreadsheet since one and the air hasn't budged, so give me a little flow.
  not:
    - I don't want a breeze.
    - That exam was a breeze.
    - There was a lovely breeze on the ferry.
    - Lou says there's no wind at the coast.
    - We might want a breeze at Sunday's picnic.
    - The airflow is just right.
    - What causes a sea breeze?
    - We were only shooting the breeze.
    - If the air were still I'd ask for the fan.

draught:
  about: "there is a draught, air is blowing on them"
  rooms: [here]
  do: [fan_off, windows_close]
  routines: [No Draughts, Draft Stopper, Still Air, Stop the Breeze, Draught Proof, Block the Wind]
  say:
    - There's a draught.
    - It's drafty in here.
    - I can feel a draft.
    - Air is blowing on me.
    - So draughty.
    - Something's blowing on my neck.
    - I'm sitting in a draught.
    - Stop the draft.
    - It's too breezy in here.
    - I don't want air blowing at me.
    - Where's that draught coming from?
    - My papers keep blowing off the table.
    - It's like a wind tunnel in here.
    - There's a gale whistling round my ankles.
    - The candles keep flickering in the draft.
    - I'll get a stiff neck from this draught, dear.
    - The wind keeps getting on me and I don't like it.
    - It's blowing a hoolie through this room.
    - Bit blowy in here, mate.
    - Were we all born in a barn, with this draught?
    - A gust just slammed the door.
    - I can't keep my hair out of my face with this air blowing.
    - The curtains are flapping about.
    - I've had enough of the breeze.
    - This current of air is making my eyes water.
    - There's a draught in the {room}.
    - The {room} is really drafty.
    - Wind is cutting right through the {room}.
    - I keep feeling air on my back in the {room}.
    - Get rid of the breeze in the {room}.
    - something's blowing on me in the {room}
    - theres a draft on my legs
    - ugh cold air keeps hitting my shoulder
    - can't get out of this draught
    - too much wind coming through
    - i want the air to keep still
    - why is there air blowing in my ear
    - nasty draft in here
    - The napkins have just taken off across the room.
    - I'd got all my stamps laid out by country, which took an hour, and now the draught is scattering them.
    - I've moved chairs twice since the quiz started and there's still air blowing down my collar.
    - It was pleasant enough earlier on, but that breeze through here has turned into a proper nuisance.
    - so i'm trying to sort these receipts and every few seconds a puff of air flips them over
    - Auntie Jean won't say anything because she's polite, but she's sat right in the draught.
    - The physio told me to keep my shoulder out of drafts, and here I am with one blowing straight on it.
  not:
    - There's no draught now.
    - Leave it, I like the air blowing on me.
    - That old farmhouse was terribly draughty.
    - Ben says his dorm is drafty.
    - I've finished the first draft of my essay.
    - Do they have cider on draught?
    - How do draught excluders work?
    - If I feel a draft I'll move.
    - We're sealing the drafty gaps next autumn.

fan_noise:
  about: "a fan is too loud or too strong"
  rooms: [here]
  do: [fan_less]
  may: [any_fan_off]
  routines: [Quiet Fan, Whisper Mode, Fan Low, Hush the Fan, Soft Spin, Silent Air]
  say:
    - The fan is too loud.
    - The fan's too strong.
    - Noisy fan.
    - That fan is so noisy.
    - Too much fan.
    - The fan is going too fast.
    - I'd like the fan quieter.
    - The extractor is too loud.
    - The purifier is making a racket.
    - The fan doesn't need to be that high.
    - I can't hear myself think over the fan.
    - That fan sounds like a jet engine.
    - Is the ceiling fan trying to take off?
    - The whirring is driving me up the wall.
    - Must the fan roar like that?
    - The exhaust fan is deafening.
    - That fan's doing my head in.
    - The pedestal fan's going off like a chopper, mate.
    - The spinny thing is too noisy!
    - My hearing aid picks up nothing but that fan, dear.
    - The fan's just kicked up a gear and it's far too much.
    - Those blades are rattling at this speed.
    - I wanted a gentle fan, not a hurricane.
    - The fan isn't quiet enough.
    - The drone from the cooker hood is wearing me down.
    - The fan in the {room} is too loud.
    - The {room} fan is on way too high.
    - There's an awful fan hum in the {room}.
    - We have to shout over the fan in the {room}.
    - The fan's overdoing it in the {room}.
    - the purifier in the {room} is really loud
    - fans too loud
    - that fan is a bit much
    - ugh the buzzing from the fan
    - can't hear you over the extractor
    - the box fan is way too powerful
    - why's the fan spinning so hard
    - less fan noise please
    - The tower fan is practically howling.
    - Grandad's been telling me about his time in the navy and I've missed half of it because of that fan.
    - I do want some air, don't get me wrong, but the fan at this speed is ridiculous.
    - I didn't notice it while the kids were here, but now they've gone the fan is unbearably loud.
    - so whoever had the fan last left it on turbo and it sounds like a leaf blower
    - I've read the same paragraph of this lease four times because the fan keeps clattering away.
    - The man in the shop swore that purifier was silent, and listen to it whining now.
  not:
    - The fan isn't bothering me.
    - Don't slow the fan, I like the hum.
    - The fan in that motel was so loud.
    - Kim says her ceiling fan rattles.
    - The fans were deafening at the stadium.
    - The fan's nice and quiet now.
    - Which fans are the quietest to buy?
    - If the fan gets noisy I'll mention it.
    - I'm going to oil that noisy fan next weekend.

stuffy:
  about: "the air is stuffy or stale"
  rooms: [here]
  do: [air_out]
  may: [freshen, fan_on]
  routines: [Fresh Air, Air It Out, Ventilate, Air Change, Quick Airing, Breathe]
  say:
    - It's stuffy in here.
    - I need fresh air.
    - The air is stale.
    - So stuffy.
    - This room needs airing.
    - It's airless in here.
    - Let's get some fresh air in.
    - We need ventilation.
    - It's really stuffy.
    - Air this place out.
    - There isn't enough air in this room.
    - It's so stuffy I can hardly breathe.
    - Who used up all the oxygen?
    - It's like being sealed in a jar.
    - We've been breathing the same air all day.
    - There's a right fug in here.
    - It's stuffy as, mate.
    - The air feels all old and yucky.
    - This room wants a good airing, dear.
    - The stale air is making my head foggy.
    - Six people have just left and the air's all used up.
    - The CO2 must be through the roof.
    - When did this room last get any fresh air?
    - It feels shut up and frowsty.
    - I'm gasping for some outside air.
    - It's stuffy in the {room}.
    - The {room} needs airing out.
    - The air in the {room} has gone stale.
    - There's no oxygen left in the {room}.
    - Get some fresh air into the {room}.
    - the {room} feels really airless
    - kinda stuffy in here
    - need some fresh air in this room
    - its like a submarine in here no air
    - the air's so thick and stale
    - could do with a change of air
    - ugh no ventilation
    - this room can't breathe
    - I feel boxed in with all this recycled air.
    - We've had the door shut since the book club arrived at two, and it's got awfully stuffy.
    - Nobody's been in this room since Easter, and you can tell, because the air is completely dead.
    - It's not the temperature exactly, I can't put my finger on it, it just feels like there's no air.
    - so i've been holed up in here coding since seven and the air has gone really stale
    - My gran aired every room daily whatever the weather, and this one could do with that right now.
    - I popped out to post a letter, and coming back in I noticed how stuffy this room is.
  not:
    - It isn't stuffy any more.
    - Don't air the room, it's fine.
    - The lecture hall was so stuffy yesterday.
    - Ana says her office has no ventilation.
    - I'll air the place out at the weekend.
    - The air's lovely and fresh.
    - How often should you ventilate a room?
    - His parents are a bit stuffy and formal.
    - The new manager is a breath of fresh air.

bad_smell:
  about: "a room smells bad"
  rooms: [here]
  do: [freshen]
  may: [scent, purify, air_out]
  routines: [Odour Buster, Clear the Stink, Freshen Up, Smell Be Gone, Deodorize, Stink Alert]
  say:
    - It smells in here.
    - It stinks.
    - Something smells bad.
    - What a stench!
    - There's a horrible smell.
    - This room reeks.
    - Get rid of this smell.
    - Bad smell.
    - There's a weird odor in here.
    - It doesn't smell good in here.
    - Did something die in here?
    - What on earth is that pong?
    - It smells like a locker room.
    - The dog's just let one off.
    - Those trainers are stinking the place out.
    - It's a bit whiffy.
    - It's proper minging in here.
    - This room's on the nose, mate.
    - Pee-yew, stinky!
    - There's a most disagreeable odour, dear.
    - I'm having to hold my nose.
    - I can't stay in here with this stink.
    - The smell is making me gag.
    - The cat's just used the litter box and it's rank.
    - It smells of wet dog.
    - The {room} stinks.
    - There's a nasty smell in the {room}.
    - Something's gone off in the {room}.
    - The {room} smells like old socks.
    - Clear the stench out of the {room}.
    - it's pretty funky in the {room}
    - ew what's that smell
    - smells gross in here
    - who farted
    - the bin is stinking up the room
    - it reeks of stale beer
    - oh man that diaper smell is lingering
    - the paint smell is awful in here
    - That stink could knock a buzzard off a garbage truck.
    - I've just found a banana in Oliver's school bag from last term, and the smell has filled the room.
    - Uncle Ray has gone, bless him, but the reek of his old cigars hasn't.
    - I cleaned out the hamster cage and took the rubbish down, and somehow it still smells foul.
    - so the boys dumped their hockey gear in here after practice and it honestly stinks to high heaven
    - The vase water must have been sitting for a fortnight, because I moved it and now it smells like a swamp.
    - I thought I was imagining it while I was on the phone, but no, there's definitely a sour smell.
  not:
    - It doesn't smell any more.
    - Never mind the smell, leave it.
    - The bus stank this morning.
    - Joe says his roommate's room reeks.
    - I smell a rat with this offer.
    - It smells perfectly clean in here.
    - Why do skunks smell so bad?
    - If we got a ferret the place would stink.
    - I stink at chess.

nice_smell:
  about: "wants the room to smell nice"
  rooms: [here]
  do: [scent]
  routines: [Aromatherapy, Smell Nice, Lavender Time, Fragrance, Scent the Room, Sweet Air]
  say:
    - Make it smell nice.
    - I want a nice scent.
    - Some fragrance, please.
    - I'd like the room to smell good.
    - Aromatherapy time.
    - A nice smell would be lovely.
    - Let's have some scent in here.
    - I fancy some lavender in the air.
    - Perfume the room.
    - I'm in the mood for essential oils.
    - This room doesn't smell of anything, and I wish it did.
    - Why can't it smell like a fancy hotel in here?
    - I want to be wrapped in a cloud of vanilla.
    - It could use a hint of citrus.
    - There isn't enough fragrance in here.
    - Make it smell like flowers, pretty please!
    - A little rose scent would be delightful, dear.
    - Bit of eucalyptus in the air would be beaut.
    - Get it smelling lush.
    - I want this place smelling like a million bucks.
    - I've just filled the diffuser and I'm dying to smell it.
    - My scented candle's run out and I miss the fragrance.
    - Treat my nose to something pleasant.
    - I can't smell the oils at all, and I'd like to.
    - How about a whiff of sandalwood?
    - Make the {room} smell lovely.
    - I'd like some fragrance in the {room}.
    - The {room} could do with a pleasant aroma.
    - I want the {room} to smell of jasmine.
    - A touch of scent would finish off the {room}.
    - get the {room} smelling good
    - want it to smell pretty in here
    - can we have a nice aroma
    - something fragrant would be good
    - i'd love a bit of peppermint in the air
    - make it smell like a spa
    - time for some nice smells
    - scent please
    - I wish the air smelled sweet.
    - My niece gave me some bergamot oil for my birthday, and I think now's the moment to enjoy it.
    - I've dusted, I've plumped the cushions, and all that's missing is a lovely smell.
    - We walked past that soap shop in town today, and now I want it to smell like that in here.
    - so there's nothing wrong with the air or anything i'd just like it to smell of something nice
    - It always smelled of orange blossom at my grandmother's in Valencia, and I'd love a bit of that now.
    - I'm going to be sat here addressing envelopes for ages, so I may as well have a pleasant fragrance.
  not:
    - I don't want any scent just now.
    - It already smells lovely.
    - That hotel lobby smelled wonderful.
    - Zoe's place always smells of vanilla.
    - I'll want it smelling nice for Friday's viewing.
    - Which essential oils are safe for cats?
    - He came out of it smelling of roses.
    - If I had any lavender oil I'd use it.
    - Your new perfume smells nice.

strong_scent:
  about: "the diffuser's scent is too much"
  do: [scent_off]
  routines: [Scent Off, No Fragrance, Diffuser Break, Unscented, Enough Perfume, Plain Air]
  say:
    - The scent is too strong.
    - The diffuser is too much.
    - Too much fragrance.
    - That's enough lavender.
    - The perfume in here is overpowering.
    - Too perfumey.
    - I've had enough of that scent.
    - The essential oil is overwhelming.
    - The air freshener is way too strong.
    - I don't want the fragrance any more.
    - It smells like a perfume counter exploded.
    - I can taste the eucalyptus.
    - The diffuser is giving me a headache.
    - That vanilla is making me queasy.
    - My eyes are watering from the peppermint oil.
    - Who put the whole bottle in the diffuser?
    - Does it have to smell quite so much of roses?
    - I can't breathe for patchouli.
    - We're drowning in sandalwood.
    - That aroma has got really cloying.
    - The smelly mist thing is too smelly!
    - The fragrance is rather heady for me, dear.
    - That diffuser's a bit full on, mate.
    - Blimey, it's like a florist's in a heatwave with that scent going.
    - The oil I've just added is far stronger than I expected.
    - The cat has fled from the diffuser smell.
    - Give the scent a rest.
    - My sandwich tastes of jasmine thanks to that diffuser.
    - I wanted a hint of lemongrass, not a faceful.
    - I'd like plain unscented air again.
    - The cinnamon fragrance is catching in my throat.
    - scents too strong
    - the diffuser is making me sneeze
    - way too much essential oil
    - ugh that sickly sweet fragrance
    - no more aroma please
    - i'm sick of smelling tea tree
    - the diffuser's been going too long
    - this perfume smell is choking me
    - It was a present from Carol and I don't want to be ungrateful, but that diffuser is suffocating.
    - The ylang-ylang was lovely for the first ten minutes, but three hours on I can't stand it.
    - My sister's here and she's sensitive to fragrances, and the diffuser's really getting to her.
    - so the label said three drops and i did about twenty and now it's unbearable
    - I went to get the post and when I came back the wall of scent nearly knocked me over.
    - I'm trying to taste this wine Luis brought and all I get is lavender from that machine.
  not:
    - The scent isn't too strong at all.
    - Don't stop the diffuser.
    - The perfume in that shop was overpowering.
    - Mum says her neighbour's diffuser is too much.
    - I'll use fewer drops of oil next time.
    - The fragrance is just the right strength.
    - How many drops should go in a diffuser?
    - If the lavender gets too much I'll say.
    - The detective was thrown off the scent.

allergy:
  about: "is sneezing from pollen, dust or pets"
  rooms: [here]
  do: [purify]
  may: [windows_close]
  routines: [Allergy Mode, Hay Fever, Pollen Shield, Clean Air, Sneeze Stopper, Dust Defence]
  say:
    - My allergies are acting up.
    - I can't stop sneezing.
    - My hay fever is bad.
    - Allergies again.
    - The pollen is killing me.
    - It's so dusty I'm sneezing.
    - My eyes are itchy from the pollen.
    - I need allergy relief.
    - Hay fever's back.
    - The cat is setting off my allergies.
    - Achoo! Blasted pollen.
    - That's my tenth sneeze in a row.
    - My nose is itching and my eyes are streaming.
    - Is there anything in this air besides dust?
    - Why does spring hate my nose?
    - The ragweed has got me good.
    - The wattle's giving me shocking hay fever.
    - The doggy fur makes me go achoo!
    - The dust is tickling my nose dreadfully, dear.
    - I'm sneezing my head off.
    - I've just shaken out the rug and set myself off.
    - Next door's cut the grass and my eyes have puffed up.
    - The antihistamines aren't doing enough.
    - There's pet dander floating everywhere.
    - Get the allergens out of the air.
    - I keep sneezing in the {room}.
    - The {room} is full of pollen.
    - Something in the {room} is triggering my allergies.
    - The air in the {room} is thick with dust.
    - My hay fever's worse in the {room}.
    - cat hair in the {room} is making me sneeze
    - my allergies are going crazy
    - so sneezy today
    - pollen's really getting to me
    - itchy eyes itchy nose it's the dust mites
    - hayfever is doing my head in
    - i'm allergic to something in here
    - can't quit sneezing from this dust
    - Those lilies have started me sniffling and sneezing.
    - We're minding my daughter's rabbit for the week, sweet little thing, but I haven't stopped sneezing since it came.
    - I got the old albums down to find a picture of Dad, and the dust has gone straight up my nose.
    - The birch trees along our road look lovely, I'll give them that, but my allergies are in uproar.
    - so i forgot to pick up my tablets at the pharmacy and now the pollen is destroying me
    - My friend's just sat down and she's allergic to dogs, and her eyes are already going red.
    - I brushed the husky for half an hour, got a whole bag of fluff, and now I'm one long sneeze.
  not:
    - My allergies are fine today.
    - I've stopped sneezing, no need for anything.
    - I had terrible hay fever as a child.
    - Raj says the pollen's awful in Austin.
    - My allergy test is next Thursday.
    - What's the pollen count today?
    - He's allergic to hard work.
    - That pay rise is nothing to sneeze at.
    - If we had a cat I'd sneeze all day.

smog:
  about: "smoke or pollution is coming in from outdoors"
  rooms: [here]
  do: [home_windows_close, purify]
  routines: [Wildfire Mode, Smog Alert, Smoke Outside, Bad Air Day, Seal the House, Pollution Shield]
  say:
    - Smoke is coming in from outside.
    - The smog is bad today.
    - It's smoky outside.
    - The air outside is terrible.
    - Pollution's getting in.
    - Wildfire smoke again.
    - I can smell the neighbour's bonfire in here.
    - Traffic fumes are coming in.
    - Keep the smog out.
    - The air quality out there is awful right now.
    - The bushfire smoke has rolled in.
    - They're back-burning and it's drifting inside.
    - The sky's orange and ash is blowing in.
    - I can't see across the street for smog, and it's seeping indoors.
    - My throat stings from the haze coming in.
    - Must next door burn their rubbish right under our windows?
    - We're being kippered by the neighbours' barbecue.
    - A truck's idling outside and I'm breathing its diesel.
    - The stinky smoke from outside is coming in our house!
    - It's a real pea-souper of fumes out there, dear.
    - We've just had an air pollution alert for our street.
    - The AQI just hit two hundred here.
    - A dust storm is blowing into the house.
    - Somebody's cigarette smoke is wafting in from the sidewalk.
    - I don't want that filthy outdoor air in here.
    - Smoke from outside is getting into the {room}.
    - The {room} smells of traffic exhaust.
    - Smog is creeping into the {room}.
    - Next door's bonfire is filling the {room}.
    - The {room} is hazy from the wildfires.
    - fumes from the road are coming in the {room}
    - smogs coming in
    - the neighbors are burning leaves and it's getting inside
    - outside air is toxic today
    - forest fire smoke is blowing our way
    - ugh rush hour fumes in the house
    - the factory smoke is drifting in again
    - it's not safe to breathe that air coming in
    - Protect us from the pollution out there.
    - The farmer's burning stubble like he does every year, and the wind has swung round so it's all coming in.
    - The fires are two hundred miles off according to the radio, but the smoke is in the house already.
    - They've been laying tarmac outside since eight, and the fumes are working their way indoors.
    - so everyone on the street has lit their wood stove and now their smoke is coming in here
    - The fireworks were great, the kids loved them, but all that smoke is blowing in on us now.
    - I was wondering why my eyes stung, then I looked out and the whole city's brown and it's leaking in.
  not:
    - The smoke outside has cleared.
    - Don't shut anything, the smog isn't reaching us.
    - The wildfire smoke was awful two summers ago.
    - My cousin says the smog is bad in Delhi.
    - Next door are having a bonfire next Saturday.
    - The air outside is beautifully clean.
    - What causes smog?
    - Their promises are all smoke and mirrors.
    - If we lived by the highway the fumes would get in.

dry_air:
  about: "the air is dry: throat, skin, lips, static"
  rooms: [here]
  do: [humidify]
  routines: [Humidify, Moisture Boost, Dry Air Relief, Mist Mode, Winter Skin, Add Humidity]
  say:
    - The air is too dry.
    - It's so dry in here.
    - Dry air.
    - We need more humidity.
    - My throat is dry from the air.
    - My skin is so dry.
    - My lips are chapped.
    - The humidity is too low.
    - Put some moisture in the air.
    - It's not humid enough.
    - I keep getting static shocks.
    - The air's as dry as a desert.
    - My hair is standing up with static.
    - The inside of my nose is all dried out.
    - My contact lenses are drying on my eyeballs.
    - Who sucked all the moisture out of this room?
    - I'm shrivelling up like a raisin.
    - The air's dry as a bone, mate.
    - The doorknob keeps zapping me!
    - My skin's like parchment in this air, dear.
    - I just got zapped stroking the cat.
    - The heating has dried the air right out.
    - No amount of lotion stops my knuckles cracking.
    - The ferns are going crispy in this dry air.
    - I can't swallow without it feeling like sandpaper, the air's that arid.
    - The air in the {room} is really dry.
    - The {room} needs more humidity.
    - I get shocks off everything in the {room}.
    - My throat dries out in the {room}.
    - The {room} is like the Mojave, not a drop of moisture.
    - not enough moisture in the {room}
    - airs really dry
    - my lips keep cracking
    - so much static in here
    - my skin feels tight and flaky
    - could use a bit of mist in the air
    - dry eyes dry throat dry everything
    - humidity's way down
    - I wish the air weren't so parched.
    - I've drunk three glasses of water since lunch and my mouth's still like cotton, so it must be the air.
    - The piano tuner says the wood is shrinking because it's too dry in here, and I can feel it too.
    - Every winter since we moved to Denver it's the same, and today the air's so dry my nose hurts.
    - so i pulled my sweater off and it crackled like a bonfire that's how dry it is in here
    - I've gone through a whole stick of lip balm this week, and the air in here still isn't helping.
    - The little gauge Peter bought says eighteen percent humidity, which explains why I'm itching all over.
  not:
    - The air isn't dry any more.
    - Don't add any humidity.
    - The air on the plane was so dry.
    - Beth says her skin cracks in Arizona.
    - We'll need the humidifier come winter.
    - The humidity feels just right.
    - What causes static shocks?
    - He has a very dry sense of humour.
    - If my throat gets dry I'll tell you.

damp:
  about: "the air is damp, muggy or mouldy; condensation"
  rooms: [here]
  do: [dry_air, humidifier_off]
  routines: [Dehumidify, Dry It Out, Damp Control, Muggy Day, Mould Guard, Less Humidity]
  say:
    - It's damp in here.
    - It's so humid.
    - The air is too moist.
    - Really muggy.
    - We need less humidity.
    - The humidity is too high.
    - There's condensation on the windows.
    - Everything feels clammy.
    - Take some moisture out of the air.
    - It's not dry enough in here.
    - Mould is starting on the wall.
    - It smells of mildew and damp.
    - The walls are sweating.
    - You could wring this air out.
    - My hair's gone to frizz in this humidity.
    - Are we living in a swamp?
    - I'll be growing gills soon.
    - It's muggy as Darwin in the wet.
    - The windows are all drippy on the inside!
    - The damp is getting on my chest, dear.
    - I've just found black mold behind the bookcase.
    - The wallpaper's peeling with the moisture.
    - Nothing ever dries in this room.
    - The cushions feel wet to the touch from the air.
    - The humidifier has overdone it.
    - The {room} is damp.
    - It's really humid in the {room}.
    - There's condensation all over the {room}.
    - The {room} is going mouldy.
    - The {room} needs drying out.
    - too much moisture in the {room}
    - airs really damp
    - its so sticky and humid
    - water's beading on the inside of the glass
    - feels dank in here
    - humidity's way up
    - ugh the air is like soup
    - musty and damp again
    - I wish the air weren't so soggy.
    - It's rained for nine days straight, the garden's a bog, and now even the air indoors feels wet.
    - I went to get my good shoes out for the christening and they've got mildew on, it's that damp.
    - The salt won't pour and the crackers have gone limp, so I reckon it's far too humid in here.
    - so i wiped the window sills this morning and they're already wet with condensation again
    - The landlord keeps saying he'll look at it, but meanwhile this room is getting damper by the hour.
    - The gauge on the shelf says eighty-five percent, which explains why my paperbacks are curling.
  not:
    - It isn't damp any more.
    - Don't dry the air, the orchids like it.
    - Our student house was full of mould.
    - Lee says it's really humid in Singapore.
    - The damp surveyor is coming next week.
    - It's not muggy at all, it's very comfortable.
    - What causes condensation?
    - The party was a damp squib.
    - If it got humid the walls would sweat.

congested:
  about: "has a blocked nose or a cough"
  rooms: [here, bedroom]
  do: [humidify]
  may: [purify]
  routines: [Stuffy Nose, Breathe Easy, Cough Relief, Sinus Soother, Sniffles, Head Cold]
  say:
    - My nose is blocked.
    - I'm congested.
    - I've got a cough.
    - Stuffy nose.
    - I can't stop coughing.
    - I'm all stuffed up.
    - I can't breathe through my nose.
    - My sinuses are clogged.
    - I've got a head cold.
    - So bunged up.
    - This tickly cough won't quit.
    - My chest is full of phlegm.
    - I'm barking like a seal.
    - Both nostrils have shut up shop.
    - Will my nose ever clear?
    - I'm hacking up a lung.
    - I'm all clogged with snot, mate.
    - My nose is full of boogers and it won't work!
    - My catarrh is dreadful today, dear.
    - My head's packed with cotton wool and I can't smell a thing.
    - I've just had another coughing fit.
    - The nasal spray isn't doing enough.
    - I need something in the air to loosen this congestion.
    - Help me breathe easier with this cold.
    - I've been through a whole box of tissues and I'm still blocked.
    - I'm in the {room} with a blocked nose.
    - I keep coughing in the {room}.
    - Make the {room} easier on my sinuses.
    - I'm lying in the {room}, all congested.
    - The air in the {room} needs to be kinder to this cough.
    - sat in the {room} totally bunged up
    - nose is so stuffed
    - got a really chesty cough
    - i'm having to breathe through my mouth
    - this cold has blocked me right up
    - cough cough ugh it won't stop
    - sinuses are killing me so blocked
    - i sound all nasal and clogged
    - My husband's here coughing his head off.
    - The twins brought a cold home from nursery, naturally, and now I'm the one who can't breathe through my nose.
    - The pharmacist said moist air would help this cough, and I'm willing to try anything.
    - I've had honey and lemon and rubbed that menthol stuff on, and I'm still completely stuffed up.
    - so i'm supposed to sing on sunday and right now i can't get three words out without coughing
    - Excuse the voice, I know I sound like a duck, but my nose is blocked solid.
    - It started as a tickle on Monday and it's gone down to my chest, and now it's one long rattle.
  not:
    - My nose has cleared up.
    - I'm not congested, I just sound like this.
    - I had an awful cough last winter.
    - My boss is off with a blocked nose.
    - The motorway is badly congested.
    - What's the best medicine for a cough?
    - I had to cough up fifty quid.
    - If I catch her cold I'll be all stuffed up.
    - I'm breathing easily at last.

unwell:
  about: "feels ill and shivery, needs to rest"
  rooms: [here, bedroom]
  do: [warm_up, lights_soft]
  may: [blinds_close, sound_down]
  routines: [Sick Day, Feeling Poorly, Flu Mode, Get Well, Under the Weather, Rest and Recover]
  say:
    - I feel ill.
    - I'm sick.
    - I don't feel well.
    - I've got the flu.
    - Feeling poorly.
    - I'm coming down with something.
    - I'm under the weather.
    - I've got the chills and I ache.
    - I'm unwell and need to rest.
    - I feel shivery and weak.
    - I feel like death warmed up.
    - I'm as sick as a dog.
    - I'm feeling really crook.
    - Mummy, I feel poorly and shaky.
    - I've come over all peculiar and shivery, dear.
    - Every bone aches with this bug.
    - I can't stop shaking, I think it's a virus.
    - Why do I catch everything going?
    - I've got the dreaded lurgy.
    - This flu has hit me like a truck.
    - I've just tested positive and I feel rotten.
    - They sent me home sick.
    - Look after me, I'm ill.
    - I'm not well enough to do anything but huddle.
    - Make it comfortable for an invalid.
    - I'm lying ill in the {room}.
    - I'm curled up in the {room} with the flu.
    - Get the {room} ready for a sick day.
    - I feel rotten, so I'll be resting in the {room}.
    - I've got the shivers and I'm bundled up in the {room}.
    - feeling sick and achy in the {room}
    - i feel awful think i'm getting sick
    - not feeling too good
    - got a bug and i'm all shivery
    - taking a sick day i feel terrible
    - ugh man flu
    - i'm fluey and i just want to rest
    - feel really rough and can't stop shivering
    - I'm a bit off colour and trembly.
    - Half the office has been off with it, and I thought I'd escaped, but now I'm aching and shivering.
    - I had my jab yesterday, they did warn me, and today I feel properly ill.
    - I was meant to be at Helen's for lunch, but I've cancelled because I feel so poorly.
    - so i called the doctor and she said rest fluids and keep warm and honestly i feel dreadful
    - I got caught in the rain at the allotment on Tuesday and I think I've taken a chill, I'm not right at all.
    - My wife's here on the couch with some virus, grey and shaking, and she needs to rest.
  not:
    - I'm not ill after all.
    - I feel much better today.
    - I had the flu last Christmas.
    - My colleague is off sick.
    - I'm sick of these adverts.
    - How long does the flu last?
    - If I get ill I'll stay home.
    - That guitar solo gave me chills.
    - My flu jab is booked for next month.

headache:
  about: "has a headache, migraine or hangover"
  rooms: [here]
  do: [lights_dim, blinds_close, sound_down]
  may: [lights_off, room_pause, less_light]
  routines: [Migraine Mode, Headache, Hangover, Dark and Quiet, Sore Head, Morning After]
  say:
    - I have a headache.
    - I've got a migraine.
    - My head hurts.
    - I'm hungover.
    - Splitting headache.
    - My head is pounding.
    - I feel a migraine coming on.
    - My head's killing me.
    - Terrible hangover.
    - My temples are throbbing.
    - I can't bear light or noise with this head.
    - Someone's drilling inside my skull.
    - Why did I have that last tequila?
    - My head's about to explode.
    - It's like a vice round my forehead.
    - I've got a banging head.
    - Feeling pretty dusty after last night's beers, mate.
    - My head has an owie inside.
    - I've got one of my heads, dear.
    - I'm absolutely hanging.
    - The zigzags have just started, so a migraine's on its way.
    - The ibuprofen hasn't touched this headache.
    - Be gentle with me, my head is sore.
    - Every little sound stabs my brain.
    - Make it bearable for a migraine.
    - I'm in the {room} with a migraine.
    - Get the {room} ready, my head is splitting.
    - I'm nursing a hangover in the {room}.
    - The {room} is too much for my aching head.
    - I'm taking my headache to the {room}.
    - lying in the {room} with a thumping head
    - ow my head
    - got a really bad headache
    - migraines back
    - so hungover i can't function
    - never drinking again my skull hurts
    - tension headache's kicking in
    - there's a pulsing pain behind my eye
    - My partner's right here with an awful migraine.
    - It was a lovely wedding and I don't regret the dancing, but the champagne has left my head in pieces.
    - I skipped lunch and sat through four hours of budget slides, and now my head's hammering.
    - It's always the same when the weather changes, and sure enough here comes the migraine.
    - so we only went out for one and somehow it was three am and now my head is paying for it
    - I've taken two paracetamol and put a flannel on my forehead, and it's still thudding away.
    - Thirty seven-year-olds with recorders, all afternoon, and I've got the headache to prove it.
  not:
    - My headache's gone.
    - I'm not hungover, surprisingly.
    - I used to get migraines at university.
    - Sue's at home with a migraine, apparently.
    - This paperwork is a real headache.
    - What triggers migraines?
    - I'll have a hangover after Saturday's party.
    - If I drank red wine my head would pound.
    - My head feels perfectly clear.

stressed:
  about: "is stressed, anxious or overwhelmed"
  rooms: [here, living]
  do: [lights_soft, lamp_soft]
  may: [sound_down, scent, music_play]
  routines: [Calm Down, De-stress, Calm Space, Deep Breath, Anxiety Relief, Reset]
  say:
    - I'm stressed.
    - I feel anxious.
    - I'm overwhelmed.
    - So stressed out.
    - I need to calm down.
    - It's all too much.
    - I'm really on edge.
    - Help me calm my nerves.
    - My anxiety is bad.
    - I'm so tense.
    - I can't cope right now.
    - My stomach's in knots with worry.
    - I'm at the end of my tether.
    - I'm freaking out.
    - Why does everything have to go wrong at once?
    - I'm tearing my hair out.
    - I'm stressed to the eyeballs, mate.
    - I've got big worries in my tummy.
    - My nerves are in shreds, dear.
    - I'm wound tighter than a spring.
    - I've just had a blazing row with my boss and I'm rattled.
    - That letter from the bank has sent me into a spin.
    - My thoughts won't stop racing.
    - I need things to feel calmer around me.
    - One more thing and I'll scream.
    - I'm in the {room} trying not to panic.
    - Make the {room} soothing, I'm frazzled.
    - I'm pacing the {room} worrying.
    - I need the {room} calm, my nerves are shot.
    - I'm hiding in the {room} because I'm overwhelmed.
    - stressing out in the {room}
    - im so stressed
    - feeling really anxious right now
    - i can't handle all this pressure
    - kind of spiralling here
    - everything's getting on top of me
    - my jaw's clenched and i'm all jittery
    - i'm a nervous wreck
    - I'm not coping very well today.
    - The car failed its test, the school rang twice and the report's overdue, and I'm about ready to snap.
    - I know the interview went fine, probably, but I keep replaying it and I can't settle.
    - We move in nine days, nothing's packed, and I can feel the panic rising.
    - so i was on hold to the insurance for an hour and they cut me off and i'm just so wound up
    - Mum's results aren't back yet, and there's nothing I can do but sit here fretting.
    - Everybody's wanted something from me since six this morning and I'm completely overloaded.
  not:
    - I'm not stressed any more.
    - I feel calm and content.
    - I was so anxious before my driving test.
    - Nina says she's overwhelmed at work.
    - Next month is going to be stressful.
    - What does stress do to the body?
    - She stressed the second syllable.
    - If I had his job I'd be a wreck.
    - We were overwhelmed by everyone's kindness.

tired:
  about: "is exhausted after a long day"
  rooms: [here, living]
  do: [lights_soft, lamp_soft]
  may: [sound_down, blinds_close_late]
  routines: [Long Day, Wiped Out, Feet Up, Recharge, Crash Mode, Worn Out]
  say:
    - I'm exhausted.
    - I'm so tired.
    - What a long day.
    - I'm worn out.
    - Totally drained.
    - I'm shattered.
    - I'm beat.
    - It's been an exhausting day.
    - I've got no energy left.
    - I'm knackered.
    - I'm dead on my feet.
    - I can't move another muscle.
    - I'm running on empty.
    - Was today ever going to end?
    - I feel like a wrung-out dishcloth.
    - I'm pooped.
    - I'm absolutely buggered after today, mate.
    - My legs are too tired from school.
    - I'm weary to my bones, dear.
    - Stick a fork in me, I'm done.
    - I've just come off a twelve-hour shift and I'm spent.
    - The grandchildren have run me ragged.
    - Today took everything out of me.
    - Go easy on me, I'm wiped.
    - I haven't the strength to get off this couch.
    - I'm flopping in the {room}, exhausted.
    - Make the {room} restful, I'm done in.
    - I've collapsed in the {room} after a long day.
    - I'm too tired to leave the {room}.
    - I'm slumped in the {room} with nothing left.
    - worn out and crashing in the {room}
    - im wrecked what a day
    - so so tired after work
    - my batteries are flat i'm zonked
    - long day i'm fried
    - absolutely cream crackered
    - that day just flattened me
    - i'm bushed
    - I'm plumb tuckered out.
    - Two trains cancelled, a replacement bus and a mile's walk, and I have never been so tired.
    - I've been on my feet in that shop since seven with barely a break, and I'm fit to drop.
    - We did the zoo, the shoe shop and my mother's, all in one day, and I'm finished.
    - so it was meetings back to back and then parents evening and i've just got nothing in the tank
    - It's too early for bed, so I'm just going to sit here being exhausted for a while.
    - The drive back from Leeds took six hours with the roadworks and it's wiped me out.
  not:
    - I'm not tired at all.
    - I feel well rested.
    - I was exhausted after the move last spring.
    - Dan says night shifts leave him shattered.
    - I'll be worn out after tomorrow's conference.
    - Why do people get tired after flying?
    - That's a tired old joke.
    - If I worked doubles I'd be wiped out.
    - These tyres are worn out.

drowsy:
  about: "is drowsy but must stay awake and alert"
  rooms: [here]
  do: [light_bright]
  may: [cool_tone, blinds_open_by_day, coffee, all_bright]
  routines: [Stay Awake, Energize, Alert Mode, Afternoon Slump, All-Nighter, Second Wind]
  say:
    - I need to stay awake.
    - Keep me awake.
    - I keep nodding off.
    - I'm drowsy and I can't afford to be.
    - Perk me up.
    - Help me stay alert.
    - I'm falling asleep and I mustn't.
    - Don't let me doze off.
    - I need an energy boost.
    - I can't keep my eyes open and I've got work to do.
    - My eyelids are drooping, but this essay's due at midnight.
    - The afternoon slump has hit.
    - I need matchsticks to prop my eyes open.
    - How am I meant to finish this when I keep yawning?
    - I'm not alert enough for these figures.
    - I'm flagging, and there's hours to go.
    - I'm fading fast this arvo and I've got to push on.
    - I'm sleepy but I wanna stay up for Daddy!
    - I mustn't drop off before the nurse comes, dear.
    - Snap me out of this food coma.
    - I just face-planted on the keyboard, keep me going.
    - That big lunch has made me dopey and I need to be sharp.
    - I'm pulling an all-nighter and losing the battle.
    - I have to fight this jet lag until nine.
    - I'm on call, so I can't get sleepy.
    - I keep dozing off in the {room} and I need to work.
    - Make the {room} keep me alert.
    - The {room} is putting me to sleep, and I've got to stay up.
    - I need to stay awake in the {room}.
    - Liven up the {room} before I nod off.
    - getting drowsy in the {room} and i've still got marking
    - gotta stay awake
    - so sleepy but i can't sleep yet
    - i'm zoning out wake me up a bit
    - need to shake off this grogginess
    - keep yawning and i have a deadline
    - half asleep here and i need to be with it
    - must not fall asleep
    - Give me a second wind.
    - I promised to collect Ellie from the airport at one in the morning, and I'm already drifting off.
    - There are forty pages of this contract left, it's dull as ditchwater, and my head keeps dropping.
    - The baby had us up three times, and I've somehow got to stay conscious through this training course.
    - so the cake's got another fifty minutes and if i fall asleep now it'll burn so keep me up
    - I'm switching to nights this week, which means staying up till dawn, and I'm getting woozy already.
    - Those tablets say may cause drowsiness, and they do, but I need my wits about me this afternoon.
  not:
    - I'm wide awake now.
    - No need to keep me awake.
    - I nodded off in a lecture once.
    - Phil says he gets drowsy on night shifts.
    - I'll have to stay up late next Friday.
    - Do antihistamines make you drowsy?
    - It's a sleepy little village.
    - If I start nodding off I'll tell you.
    - I feel sharp and alert.

gloomy:
  about: "feels low and wants the place more cheerful"
  rooms: [here, living]
  do: [blinds_open_by_day, more_light]
  may: [music_play]
  routines: [Cheer Me Up, Mood Lift, Happy Mode, Beat the Blues, Brighten My Day, Good Vibes]
  say:
    - I feel down.
    - Cheer me up.
    - I'm sad.
    - I'm feeling low.
    - Make it more cheerful in here.
    - Feeling blue.
    - This place feels depressing.
    - I need a lift in mood.
    - I'm a bit miserable.
    - Brighten my day.
    - I'm down in the dumps.
    - There's a black cloud over me.
    - I can't shake this glum feeling.
    - Why does everything feel so bleak?
    - It's about as jolly as a funeral in here.
    - I'm proper fed up.
    - Feeling a bit flat and sorry for myself, mate.
    - I've got a sad face today, make it happy in here.
    - I'm in rather low spirits, dear.
    - I'm really bummed out.
    - I've just heard I didn't get the job and I'm gutted.
    - The winter blues have got me.
    - It's not cheery enough in here.
    - I could use some good vibes.
    - My heart's heavy and these four walls aren't helping.
    - The {room} feels so dreary.
    - Cheer the {room} up a bit.
    - I'm moping in the {room}.
    - The {room} is getting me down.
    - I want the {room} to feel happier.
    - feeling sad in the {room}
    - kinda down today
    - i'm in a funk
    - need cheering up
    - everything feels grey and blah
    - lift my spirits a bit
    - having a mopey day
    - this place needs some joy
    - I wish it felt less dismal around here.
    - The grandchildren went back to Perth this morning, and I'm sitting here feeling rather forlorn.
    - Nothing's really wrong, I've just felt low since I got up and I'd like the place to feel sunnier.
    - It's been drizzling for a week, my plans fell through, and I'm thoroughly dejected.
    - so i was scrolling through old photos which was a mistake and now i'm all melancholy
    - We got relegated, and I know it's only football, but I really need something to cheer me up.
    - February always does this to me, and today the whole room seems as sad as I am.
  not:
    - I'm not feeling down any more.
    - Don't try to cheer me up.
    - I was really low last winter.
    - Kate says her brother's been a bit blue.
    - I'll be sad when they leave next week.
    - I'm in a great mood.
    - What is seasonal affective disorder?
    - The economic forecast is gloomy.
    - If we lost the final I'd be miserable.

insects:
  about: "mosquitoes or flies are a nuisance"
  rooms: [here]
  do: [bugs_off]
  may: [windows_close]
  routines: [Bug Zapper, Mosquito Mode, No Bugs, Mozzie Patrol, Fly Control, Buzz Off]
  say:
    - There are mosquitoes in here.
    - The flies are annoying.
    - Too many bugs.
    - I'm getting bitten.
    - Mosquitoes again!
    - Get rid of these flies.
    - There's a fly buzzing around.
    - The bugs are bad tonight.
    - Something keeps biting me.
    - Deal with these insects.
    - I'm being eaten alive.
    - A mosquito keeps whining in my ear.
    - Where are all these gnats coming from?
    - Am I an all-you-can-eat buffet for mosquitoes?
    - I can't eat my peach for the fruit flies.
    - The mozzies are shocking.
    - The midges are out in force.
    - These skeeters are tearing me up.
    - A buzzy bug keeps chasing me!
    - That wretched bluebottle is back, dear.
    - I've just had another bite on the ankle.
    - A cloud of moths has just flown in.
    - The repellent isn't strong enough for this lot.
    - I'm sick of swatting.
    - Death to all blowflies.
    - There's a mosquito in the {room}.
    - The {room} is full of flies.
    - I'm getting bitten to bits in the {room}.
    - Bugs are swarming in the {room}.
    - Clear the gnats out of the {room}.
    - mozzies all over the {room}
    - so many flies
    - ugh mosquitos everywhere
    - this fly won't leave me alone
    - little flying things keep landing on me
    - the no see ums are biting
    - zap these bugs
    - there's a gnat in my drink again
    - My arms are covered in bites and they're still coming.
    - Somebody left the screen door open while we unloaded the car, and now every mosquito in the county is in here.
    - I've been chasing one fly with a rolled-up newspaper for twenty minutes and it's winning.
    - Ever since they dug that pond next door we've had midges, and tonight they're unbearable.
    - so i forgot about the plums in the bowl and now there's about a million tiny flies
    - They never touch my husband, it's always me, and I've had five bites since I sat down.
    - I'd only just got comfortable with my sudoku when that horrible buzzing started round my head.
  not:
    - The mosquitoes have gone.
    - Don't zap it, it's only a ladybird.
    - We got eaten alive by midges in Scotland.
    - Greg says the flies are terrible in the outback.
    - We'll need bug spray for next month's trip.
    - Why do mosquito bites itch?
    - Time flies, doesn't it?
    - There's a bug in my code.
    - I'd love to be a fly on the wall at that meeting.
