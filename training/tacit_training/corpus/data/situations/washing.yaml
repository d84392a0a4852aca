# Model-written and model-labelled.
bath:
  about: "is about to take a bath or wants one"
  rooms: [bathroom]
  do: [lights_soft, main_soft, towels_warm, warm_if_cold]
  may: [bath_floor, blinds_close, extract, scent, hot_water_if_off]
  routines: [Bath Time, Spa Mode, Long Soak, Bubble Bath, Tub Time, Pamper Night]
  say:
    - I'm going to take a bath
    - Bath time
    - I want a bath
    - I'm having a bath
    - Get the bathroom ready for a bath
    - I'm running a bath
    - Time for a soak
    - I'd love a hot bath
    - I could murder a long soak
    - Bubbles, a glass of wine and an hour in the tub, that's what I need
    - Just dropped a bath bomb in
    - The tub's nearly full
    - My back is crying out for some Epsom salts
    - Off to wallow like a hippo
    - Is there anything better than a bubble bath?
    - I think I shall draw myself a bath, dear
    - Gonna hop in the tub
    - Reckon I'll have a soak, I'm stuffed
    - Make the bathroom feel like a spa
    - A shower won't cut it tonight, I need a proper bath
    - I can't wait to sink into that tub
    - If anyone asks, I'm under the bubbles
    - I intend to lie in hot water until I'm a prune
    - Taps are running and the lavender oil's in
    - Could you set the mood for my bath?
    - I've earned a pamper in the tub
    - Face mask on, bath next
    - About to climb into the bath
    - Fancy a nice deep bath
    - I haven't had a decent soak all week and I'm having one now
    - Mum's ready for her bath, can you make it nice in there
    - The train was cancelled, I walked home in the sleet, and all I want in this world is to get in the bath
    - So the kids are at their dad's and nobody needs me for once, which means I'm going for a very long soak
    - My sister gave me these posh salts for my birthday and I'm finally about to try them in the tub
    - After eighteen holes my knees have had it, so I'm going to go and lie in the bath for a bit
    - Right, emails done, dog walked, phone on silent, bubble bath here I come
    - The physio said warm baths would help the hip so I suppose I'll go and have one now
    - im gonna have a bath
    - bath please
    - set things up for a soak in the tub
    - um i think i'll take a bubble bath now
    - filling the tub
    - just getting in the bath
    - i feel like a nice relaxing bath
    - need a soak my legs are killing me
  not:
    - I'm not having a bath after all
    - I had a lovely bath last Sunday
    - I might have a soak at the weekend
    - My sister practically lives in her bathtub
    - How much Epsom salt goes in a bath?
    - We took a bath on those shares
    - We're thinking of visiting Bath in June
    - If we had a clawfoot tub I'd never get out
    - don't bother setting up for a bath

shower:
  about: "is about to shower"
  rooms: [bathroom]
  do: [extract, light_on]
  may: [towels_warm, bath_floor, blinds_close, hot_water_if_off]
  routines: [Shower Time, Morning Shower, Quick Rinse, Shower Mode, Freshen Up, Power Shower]
  say:
    - I'm going to take a shower
    - Shower time
    - I need a shower
    - I'm having a shower
    - Get the bathroom ready for my shower
    - About to shower
    - Jumping in the shower
    - I want to have a quick shower
    - Time to hit the showers
    - I stink, I'm going to go rinse off
    - Gonna grab a shower real quick
    - Just nipping in for a shower
    - I'm off to wash my hair
    - I can't go to dinner without showering first
    - Let me hose myself down
    - My turn in the shower
    - The shower's free at last, I'm going in
    - Covered in mud from rugby, straight under the shower for me
    - Got to get this chlorine out of my hair
    - Who's about to sing in the shower? Me
    - No time for a bath, it'll have to be a shower
    - I'm not clean enough to sit on the sofa, shower first
    - Stepping into the cubicle now with my shampoo
    - Five minutes under the spray and I'll be human
    - Better have a shower, I'm pretty feral
    - Grandad's going in for his shower now
    - Mom says I have to shower right now
    - Could you prep things, I'm showering
    - I've sand everywhere and I'm going to rinse it off
    - Shampoo, conditioner, scrub, here we go
    - I shall just pop under the shower
    - I've been up in the loft all afternoon and I'm itching from the insulation, so I'm going for a shower
    - The taxi's coming in twenty minutes and I still haven't packed but I'm showering first whatever happens
    - That was fourteen hours on a plane next to a man eating eggs and I need to stand under the shower
    - Okay so the plumber's gone, he says it's all fine, I'm going to go try out the new shower
    - I smell like the bonfire, it's in my clothes and everything, I'm getting straight in the shower
    - Before I do anything else this morning, and there's plenty, I'm going to shower
    - gonna go shower
    - hopping in the shower now
    - quick shower
    - uh i'm about to get in the shower
    - set up the bathroom i'm showering
    - i'd like a shower now please
    - off for a rinse before work
    - heading for the shower
  not:
    - I'll skip the shower today
    - I showered at the gym yesterday
    - I'll shower tomorrow before the interview
    - The baby shower is on Saturday
    - Are there showers in the forecast?
    - They showered her with compliments
    - Dave takes three showers a day, apparently
    - Is it better to shower in the morning or at night?
    - never mind i'm not showering

child_bath:
  about: "is about to bathe a child"
  rooms: [bathroom]
  do: [light_on, towels_warm, warm_if_cold]
  may: [bath_floor, extract]
  routines: [Kids Bath, Baby Bath Time, Splash Time, Rubber Ducky, Bath the Kids, Tubby Time]
  say:
    - It's the kids' bath time
    - I'm going to bathe the baby
    - Baby's bath time
    - Time to bath the kids
    - I'm giving the little one a bath
    - Get the bathroom ready for the children's bath
    - The kids need a bath
    - Bathing the twins
    - Come on you two, into the tub
    - Oliver's got spaghetti in his hair, he's going straight in the bath
    - Tubby time for the toddler
    - Rubber ducks at the ready, the boys are getting in
    - I can't put her to bed this filthy, she needs a bath
    - Nappy explosion, the baby's going in the tub
    - Bub's about to have her bath
    - Let's get these mucky pups scrubbed
    - Who's ready for splashy splashy with Daddy?
    - It's hair wash night for the girls and we're starting now
    - I'm running a shallow bath for my grandson
    - Make it nice and snug for the newborn's bath
    - About to dunk the munchkins
    - Mummy's giving me my bath now
    - Me and my little brother are getting in the bath with the boats
    - The kiddos are head to toe in mud, tub, now
    - I'm filling the baby tub
    - Time to top and tail the little man
    - I don't want the baby getting chilly while I bathe him
    - Bath seat's in and I'm fetching Amara
    - How did one child get this sticky? Bath for you
    - The wee ones are away for their bath
    - My daughter's ready for her bubbles and bath toys
    - They've been in the sandpit since lunch and then they found the paints, so I'm putting them both in the bath
    - My son's left the grandchildren with me and I'm told this is when they have their bath, so here goes
    - We're running late because dinner took forever, but the baby still has to be washed so I'm doing it now
    - The doctor suggested oatmeal baths for Noah's chickenpox and I'm about to give him one
    - Okay, hooded towel, clean onesie, baby shampoo, I think we're ready to bathe her
    - It's school photos in the morning so whether he likes it or not that boy is getting in the tub
    - bath time for the kids
    - gonna give the baby a bath
    - kids bath
    - putting the toddler in the tub now
    - um we're about to bath the little ones
    - my son needs his bath
    - set up the bathroom for baby bath
    - washing the children now
  not:
    - The kids can skip their bath tonight
    - We used to bathe the twins in the sink
    - The baby's next bath is on Thursday
    - The children are having their bath at Grandma's house
    - How often should you bathe a newborn?
    - Don't throw the baby out with the bathwater
    - My niece hates having her hair washed, I hear
    - If he'd got muddy I would have bathed him
    - no bath for the baby after all

bathroom_done:
  about: "has finished in the bath or shower and is leaving the bathroom"
  rooms: [bathroom]
  do: [towels_off, extract_if_humid]
  may: [lights_off, extract]
  routines: [Bath Over, After Shower, Bathroom Done, All Clean, Shower Finished, Bathroom Reset]
  say:
    - I'm done in the bathroom
    - Finished my shower
    - I'm out of the bath
    - Shower's over
    - I've finished my bath
    - All done showering
    - I'm out of the shower now
    - Bath's finished
    - That's me washed and dried, heading out of the bathroom
    - I've pulled the plug and I'm off
    - Squeaky clean and out of here
    - The tub's draining, I'm finished in there
    - You can shut the bathroom down, I've had my shower
    - That was a lovely soak, I'm leaving now
    - Towelled off and done
    - The kids are out of the tub and in their pyjamas
    - I was the last one to shower and I'm through
    - Nobody else needs the bathroom, we've all washed
    - I've turned into a prune so I've got out
    - Bathroom's free, I've had my wash
    - Just stepped out of the shower, won't be going back in
    - I'm not in the bath any more
    - Robe on, towel hung up, bath done
    - Put the bathroom back to normal, my soak is over
    - Well, that's my ablutions complete
    - Showered and sorted, mate
    - Mummy, I finished my bath and I got out by myself
    - Spa session's over, sadly
    - Do the after-shower stuff
    - Don't I smell better? That's the shower done
    - I've squeegeed the glass and I'm on my way out
    - I stayed in far longer than I meant to because the podcast was good, but I'm out of the bath now
    - Okay, hair's rinsed, I'm dry, I'm late for the bus and I'm leaving the bathroom
    - We've got Dad out of the shower and into his dressing gown so we're all finished in there
    - It took three shampoos to get the paint out but that's the shower done with
    - The water went lukewarm in the end so I gave up and got out, bath's over
    - Right, that's all four of us scrubbed, which must be a record, and the bathroom's empty
    - done with my shower
    - just got out of the tub
    - finished bathing
    - ok i'm all clean leaving the bathroom
    - bath time is over
    - uh shower done thanks
    - i've had my bath and i'm done in here
    - through with the shower
  not:
    - I'm not done in the bathroom yet
    - I haven't finished my shower
    - The builders finished the bathroom two years ago
    - We're getting the bathroom done next spring
    - She says she'd just got out of the bath when I rang
    - How long should a fan run after a shower?
    - That politician is all washed up
    - If I were out of the bath I'd have said so
    - leave everything as it is i'm still soaking

steam:
  about: "the bathroom is steamed up, the mirror is fogged"
  rooms: [bathroom]
  do: [extract_hard]
  routines: [Clear Steam, Defog, Steam Out, Demist Mirror, Fan Boost, Vent Bathroom]
  say:
    - The bathroom's all steamed up
    - The mirror is fogged up
    - It's so steamy in here
    - Too much steam
    - Get rid of the steam
    - Mirror's foggy
    - The bathroom is full of steam
    - Clear this steam out
    - I can't see my face for the mist on the mirror
    - It's like a Turkish bath in this bathroom
    - The tiles are dripping after that shower
    - My glasses fogged the second I opened the bathroom door
    - Who left a cloud in the bathroom?
    - I keep wiping the mirror and it keeps misting over
    - It's a pea-souper in here after your bath
    - The shower's turned this place into a rainforest
    - I can draw smiley faces on the mirror
    - Steam's billowing out onto the landing
    - The steam isn't clearing
    - There's no way I can shave with the glass this fogged
    - Could you demist the bathroom?
    - Gorillas in the mist in this bathroom
    - That hot shower's fogged everything
    - The bathroom ceiling's raining on me
    - I can hardly breathe for the steam
    - Heaps of steam in the ensuite
    - The looking glass has gone all cloudy from the bath, dear
    - I'd like the mirror to unfog
    - Can't even find the towel through all this vapour
    - The shower steam's going to set the alarm off
    - This steam is making my hair frizz
    - My teenager has been in that shower for forty minutes and now you can't see from one wall to the other
    - We only just repainted the bathroom and it's all going to peel if this steam hangs about
    - I'm trying to get ready for a wedding here and the mirror is one solid sheet of fog
    - I left the hot tap running while I answered the door and came back to a room full of steam
    - Honestly I know I like it hot but I've overdone it, the whole bathroom has misted up
    - It's running down the window and the cabinet, everything's steamed over from the bath
    - mirror is all steamed up
    - bathroom's foggy
    - so much steam in here i cant see
    - defog the mirror
    - um it's really steamy in the bathroom
    - the shower made everything misty
    - need this steam gone
    - steamed up again
  not:
    - The mirror isn't fogged at all
    - The steam has all cleared
    - Our old bathroom used to steam up terribly
    - Why do mirrors fog up?
    - I just needed to let off some steam
    - That was a steamy novel
    - The project has run out of steam
    - My brother says his bathroom is always misty
    - how long do you steam broccoli

shave:
  about: "is about to shave, do make-up, put in lenses or otherwise needs the mirror"
  rooms: [bathroom, bedroom]
  do: [mirror_light]
  may: [all_bright]
  routines: [Shave Time, Makeup Mode, Vanity, Mirror Mirror, Glam Time, Grooming]
  say:
    - I'm going to shave
    - Time to shave
    - I'm doing my make-up
    - I need to put my contacts in
    - Makeup time
    - I need the mirror
    - I'm about to trim my beard
    - Get the mirror ready for a shave
    - Just putting my face on
    - This stubble has got to go
    - I can't see well enough to do my eyeliner
    - About to pluck my eyebrows
    - I keep nicking my chin because I can't see the razor
    - Time for a bit of lippy and mascara
    - Let me get a good look at this spot on my nose
    - I'm taking my lenses out
    - Lathered up and ready for the blade
    - Getting glammed up
    - How am I meant to blend foundation when I can barely see my reflection?
    - My moustache wants tidying
    - There's an eyelash in my eye and I need to look in the mirror
    - Gonna do my skincare at the vanity
    - I look like a yeti, where's my razor, it's coming off now
    - False lashes going on, I need to see every detail
    - Off to put the war paint on
    - I'm evening up my sideburns
    - My face is all in shadow and I'm trying to contour
    - The mo's coming off, mate
    - I'll just powder and rouge at the dressing table
    - I'm doing my tiger face paint in the mirror
    - I can't go in unshaven, so I'm doing it now
    - I've got the interview at ten and I look like I slept in a hedge, so I'm going to have a proper wet shave
    - The girls are picking me up in half an hour and I haven't even started on my makeup, sitting down to it now
    - The optician gave me these new lenses and they're so fiddly, I'm about to have another go at the mirror
    - My wife says the beard goes or she does, so here I am with the clippers
    - I watched a tutorial on smoky eyes at lunch and I'm going to try it right now
    - It's been a long night and I'd rather not, but I've got to get this mascara off at the mirror
    - gonna have a shave
    - doing my makeup now
    - putting my lenses in
    - need to see my face properly
    - um i'm tweezing my brows
    - shaving
    - about to do my lipstick and blusher
    - i want to check my face in the mirror
  not:
    - I'm not shaving today, I'm growing it out
    - No make-up for me tonight
    - I shaved my beard off years ago
    - I'll have a shave on Monday
    - That was a close shave
    - They should kiss and make up
    - Which razor is best for sensitive skin?
    - My cousin does makeup for the theatre
    - we shaved ten minutes off the journey

teeth:
  about: "is going to brush teeth, wash up or use the bathroom"
  rooms: [bathroom, toilet]
  do: [light_on]
  may: [mirror_light]
  routines: [Brush Teeth, Toothbrush Time, Quick Wash, Bathroom Visit, Pearly Whites, Loo Break]
  say:
    - I'm going to brush my teeth
    - Teeth time
    - I need the toilet
    - I'm going to wash my face
    - I need to use the bathroom
    - Time to brush my teeth
    - Going to wash my hands
    - I need a wee
    - Just popping to the loo
    - Off to clean my teeth
    - Nature calls
    - Gotta hit the john
    - Ducking to the dunny
    - I'm going to spend a penny
    - My teeth feel furry, I'm off to scrub them
    - Let me floss and gargle
    - I haven't done my teeth yet, going now
    - Come on kids, toothbrushes
    - I'm bursting for the toilet
    - Time to polish the pearly whites
    - I'll just go and splash some water on my face
    - My hands are filthy, I'm heading for the basin
    - I must go and rinse my dentures
    - I need to go potty
    - All that garlic, I need some mouthwash right now
    - Can't hold it any longer, where's that loo
    - I'm going to freshen up at the sink
    - Quick pit stop in the restroom
    - There's spinach stuck in my braces, I'm going to brush
    - Off for a lick and a promise with the flannel
    - I need a number two
    - The dentist gave me a real telling-off last week so I'm going to go and do the full two minutes
    - That was three cups of tea and a very long meeting, and I'm making a run for the toilet
    - I've been repotting geraniums and I'm black to the wrists, so I'm going to wash my hands in the bathroom
    - Before we go anywhere, and yes I know we're late, I'm brushing my teeth
    - Okay buddy, put the dinosaur down, we're going to go brush those teeth
    - I've had my cereal and found my shoes so all that's left is to go and do my teeth
    - brushing my teeth
    - gotta pee
    - going to the loo
    - um i'm gonna go floss
    - need to wash my face real quick
    - bathroom break
    - off to do my teeth
    - heading to the toilet
  not:
    - I don't need the toilet after all
    - I brushed my teeth hours ago
    - I'm having my teeth cleaned on Friday
    - We made it by the skin of our teeth
    - How long should I brush for?
    - I wash my hands of the whole affair
    - My nephew refuses to floss, his mum says
    - I need to brush up on my French
    - that money went down the toilet

night_toilet:
  about: "needs the toilet in the middle of the night, without being dazzled"
  rooms: [bathroom, toilet]
  do: [way_glow]
  may: [hall_glow]
  routines: [Night Loo, Midnight Wee, Bathroom Night Light, 3am Trip, Night Pee, Sleepy Bathroom]
  say:
    - I need the toilet, don't dazzle me
    - Night-time loo trip
    - Midnight pee
    - I've woken up needing the bathroom
    - It's the middle of the night and I need a wee
    - Light my way to the toilet, gently
    - Getting up in the night to pee
    - I need the loo but keep it dim
    - It's three in the morning and my bladder's bursting
    - Just enough glow to find the toilet
    - Bathroom run, I'm half asleep
    - I don't want to wake up properly, I only need a wee
    - My bladder's got me out of bed again
    - Sneaking to the loo while everyone's asleep
    - Why do I always need to go at four a.m.?
    - Stumbling to the john in the dead of night
    - Off to the dunny, go easy on my eyes
    - I have to spend a penny and it's the small hours
    - Mummy's asleep and I need a wee wee
    - Help me get to the bathroom without stubbing my toe or being blinded
    - Quick pee then straight back to sleep
    - I shouldn't have had that last beer before bed, toilet
    - Tiptoeing to the bathroom
    - Taking my sleepy son for a night wee
    - I can't hold on till morning
    - Third toilet trip tonight
    - Nature calls at this ungodly hour
    - Eyes barely open, need the lavatory
    - Loo, but no big light please
    - Grandma's up in the night for the toilet and needs to see her footing
    - I need to take a leak without waking my wife
    - The baby's been sitting on my bladder all night, eight months pregnant, and here I go to the loo again
    - These water tablets the doctor put me on have me up at all hours, so I'm off to the toilet once more
    - I was having such a nice dream and now I have to pee, please don't make it bright
    - I've got to be up at six and if I get a faceful of light I'll never drop off again, but I need the bathroom
    - It's pitch black, I have no idea what time it is, and I've got to get from the bed to the toilet
    - All that chamomile tea was supposed to help me sleep and instead it's woken me up for a wee
    - night pee
    - need the loo keep it low
    - woke up gotta pee
    - its 2 am and i need the bathroom
    - um toilet but not too bright
    - middle of the night toilet trip
    - just a glimmer so i can go for a wee
    - up for the bathroom dont blind me
  not:
    - I slept right through without needing the loo
    - False alarm, I don't need to get up for a wee
    - When I was pregnant I was up peeing all night
    - My dad gets up three times a night, Mum tells me
    - Why do people need to pee more at night?
    - When we go camping the toilets will be miles from the tent
    - If I drank tea this late I'd be up all night
    - She dazzled everyone last night
    - i'm staying in bed i don't need the toilet

toilet_smell:
  about: "the toilet or bathroom smells"
  rooms: [bathroom, toilet]
  do: [freshen]
  may: [scent]
  routines: [Courtesy Fan, Fresh Loo, Stink Mode, Bathroom Refresh, Odour Buster, Biohazard]
  say:
    - The bathroom stinks
    - The toilet smells
    - It smells bad in the bathroom
    - Smelly loo
    - Get rid of the smell in the toilet
    - The bathroom needs airing, it reeks
    - There's a bad odour in the bathroom
    - Freshen up the loo
    - I'd give it ten minutes before you go in there
    - Who died in the toilet?
    - Dad's just been and it's toxic
    - Sorry, I've stunk out the bathroom
    - The dunny pongs something shocking
    - It smells like poo in here
    - Ew, somebody did a stinky poop
    - The downstairs loo is a bit whiffy
    - I just dropped a bomb in the john
    - You need a gas mask for that toilet
    - The lavatory is rather ripe, I'm afraid
    - I can't breathe in this bathroom after him
    - There's a sewer smell coming up from the shower drain
    - It reeks of wee around the toilet
    - Last night's vindaloo has made itself known in the bathroom
    - The restroom doesn't smell too fresh
    - Somebody's been sick in the loo and the smell's hanging about
    - My eyes are watering from the stench in that toilet
    - That bog is minging
    - The spray hasn't covered what I did in there
    - Do something about the pong in the ensuite
    - The powder room smells like a barn
    - I flushed twice and it still honks
    - My mother-in-law is going to want the bathroom any minute and it smells absolutely dreadful
    - I don't know what my brother has been eating but he's just come out of the toilet and it's unbearable
    - We keep the litter tray next to the loo and the cat has just used it, and wow, the smell
    - I only went in to get a plaster and the stink in that bathroom nearly knocked me over
    - I've bleached it and scrubbed it and the toilet still smells like a festival portaloo
    - Not to point fingers, but whoever was last on the throne has left quite an aroma
    - toilet stinks
    - bathroom smells awful
    - phew the loo reeks
    - just did a poo and it smells
    - um there's a nasty smell in the restroom
    - clear the stink out of the bathroom
    - it's rank in the toilet
    - stinky bathroom
  not:
    - The bathroom smells fine now
    - The toilet doesn't smell, leave it
    - The loos at that festival stank last summer
    - Why would a toilet smell of sulphur?
    - My friend says her office bathroom reeks
    - He kicked up a stink about the bill
    - That's just toilet humour
    - If the drain blocked it would smell awful
    - the bathroom smells lovely and clean

cold_towels:
  about: "wants warm or dry towels"
  rooms: [bathroom]
  do: [towels_warm]
  routines: [Warm Towels, Toasty Towels, Towel Boost, Dry Towels, Towel Rail, Hotel Towels]
  say:
    - I want a warm towel
    - Warm towels please
    - The towels are cold
    - The towels are damp
    - Can you warm up the towels?
    - My towel's still wet
    - Dry the towels
    - I'd like my towel heated
    - Nothing worse than a clammy towel, and this one is
    - I want to be wrapped in something toasty off the rail
    - These towels never dried from this morning
    - Who left my towel soggy?
    - The towel rail is stone cold
    - I can't dry myself with a wet towel
    - Give me the five-star hot towel treatment
    - This bath sheet feels like it's been in the fridge
    - The towels aren't warm enough
    - I've just hung the swimming towels on the rail, they're sopping
    - My towel's freezing, Mummy
    - Take the chill off my towel, would you, dear
    - The hand towel is wringing wet
    - A hot fluffy towel would be heaven
    - These towels will go musty unless they dry
    - My bathrobe's on the rail and I'd like it cosy
    - It's like drying off with a dead fish
    - Towels are still soaked, mate
    - Is a warm towel too much to ask?
    - There's not one dry towel on the rack
    - Get the towels nice and toasty
    - My towel fell in the bath and needs drying out
    - The flannels and towels are all cold and dank
    - Three people have used this towel before me today and you could wring it out, it needs drying
    - When we stayed at that hotel the towels were always warm and I'd like mine like that right now
    - I brought the towels in off the line too early and they're on the rail still damp
    - It's frosty out and the thought of a cold towel on my back is more than I can bear
    - The boys came back from the beach and dumped their towels on the rail, can we get those dry
    - I know it's a bit indulgent on a Tuesday but I really fancy a heated towel
    - towels are wet
    - heat my towel
    - need dry towels
    - um can i get a hot towel
    - this towel is icy
    - make the towels warm
    - my towels all damp and gross
    - preheat the towels
  not:
    - The towels are perfectly dry
    - Don't bother warming my towel
    - The towels at the hostel were always damp
    - I'm ready to throw in the towel
    - How often should towels be washed?
    - We'll buy new towels on Saturday
    - My aunt has a heated towel rail at her place
    - We're out of paper towels
    - my towel is lovely and warm already

hair:
  about: "is about to straighten or curl hair"
  rooms: [bathroom, bedroom]
  do: [styler_on]
  may: [mirror_light]
  routines: [Hair Time, Straighteners, Curl Up, Salon Mode, Good Hair Day, Styling]
  say:
    - I'm going to straighten my hair
    - I want to curl my hair
    - Time to do my hair
    - I need my straighteners
    - Get the curling iron ready
    - About to style my hair
    - Hair time
    - Heat up my flat iron
    - My hair's a frizzy mess and needs straightening
    - I fancy beachy waves tonight
    - This fringe won't lie flat without the irons
    - I can't go out with this bedhead, it needs the straighteners
    - Let's get some curls in
    - Time to tame the mane
    - I'm about to use the tongs
    - I want the GHDs hot by the time I've sat down
    - Doing my daughter's ringlets for the recital
    - Gonna flat iron my bangs
    - I look like I've been dragged through a hedge, let's smooth it out
    - Heat protectant's on, ready to curl
    - My hair isn't straight enough at the back, one more pass
    - I'd like my heated rollers ready, dear
    - Silk press time
    - I'm crimping my hair for the eighties do
    - Why does my hair kink like this? I'm straightening it
    - Just blow-dried, now for the wand
    - Going for sleek and poker straight
    - Mum's going to make my hair curly like a princess now
    - My curls have dropped and I need to redo them
    - Hair's gone boofy, I'm running the straightener through it
    - The curler's cold and I'm ready to start
    - I got caught in the drizzle on the way back and my hair has doubled in size, so I'm going to straighten it
    - It's prom tonight and she wants big Hollywood waves, so we're making a start on her hair
    - I've got my dress on and my nails are dry, all that's left is to put a few curls in
    - The salon couldn't fit me in so I'm going to have to do it myself with the hot brush
    - I slept on it wet, which I know you shouldn't, and now I need to iron out this cowlick
    - I've sectioned it all off and found the clips, so whenever the styler's hot I can begin
    - straightening my hair
    - gonna curl my hair now
    - need the hair straightener hot
    - um i wanna do some waves in my hair
    - curling tongs please
    - about to flat iron my hair
    - warm up the curling wand
    - let's fix this frizz
  not:
    - I'm leaving my hair natural today
    - Don't heat the straighteners, I'll wear a hat
    - I used to crimp my hair in the nineties
    - I'll curl it for the wedding next month
    - Does straightening damage your hair?
    - We need to straighten out this misunderstanding
    - That story would make your hair curl
    - My colleague straightens hers every day
    - the curling is on at the winter olympics next year

no_hot_water:
  about: "the water is cold or hot water is needed soon"
  do: [hot_water]
  routines: [Hot Water Boost, Heat the Tank, Immersion On, Water Boost, More Hot Water, Boiler Boost]
  say:
    - There's no hot water
    - The water's cold
    - I need hot water
    - The shower is running cold
    - We're out of hot water
    - The water isn't hot enough
    - Heat the water up
    - No hot water
    - The hot tap's only lukewarm
    - Who used all the hot water?
    - This shower is freezing
    - The water's gone icy and I've still got shampoo in my hair
    - The tank's empty again
    - It's like washing in a glacier
    - I've run the faucet for ages and it won't warm up
    - Make sure there's enough hot water for three more showers
    - The bath is filling up stone cold
    - We'll be needing hot water in half an hour
    - I can't shift this grease with tepid tap water
    - Can we have the immersion for a bit?
    - The shower's Baltic
    - Hot water's carked it, it's coming out cold
    - Mummy, the water's too cold
    - The water is barely warm, dear
    - I didn't sign up for an ice bath, where's the hot?
    - My teeth are chattering under this shower
    - The cylinder could do with a boost
    - I'd like the tap water hotter
    - My sister drained the whole tank
    - The shower's too cold
    - Nothing but cold coming out of either tap
    - We've got the whole family staying and everybody wants a wash before dinner, so we'll need lots more hot water
    - I've just got back from two weeks away and of course the water in the tank is completely cold
    - I was halfway through rinsing the roasting tin when the hot tap gave up and went chilly
    - The teenagers both had their usual marathon showers and there isn't a drop of hot left for me
    - I don't like to complain but I've had my hand under this tap five minutes and it's still not warm
    - The lads will be back from football shortly, caked in mud, so get some water heating
    - water is freezing
    - hot water ran out
    - the shower wont get warm
    - um we need more hot water
    - water's not heating up
    - boost the hot water
    - tap water is too cold
    - cold shower again ugh
  not:
    - There's plenty of hot water
    - The water's just the right temperature
    - We had no hot water for a week in our first flat
    - He's in hot water with his boss
    - She poured cold water on my idea
    - Are cold showers good for you?
    - The neighbours have no hot water, apparently
    - We'll need extra hot water when they visit next month
    - don't heat the water i won't need it

scalding_water:
  about: "the tap or shower water is too hot"
  do: [hot_water_down]
  routines: [Cooler Water, Safe Water, Anti Scald, Tank Down, Gentle Hot Water, Kid Safe Taps]
  say:
    - The water's too hot
    - The shower is scalding
    - The tap water is boiling
    - Scalding water
    - The hot water is way too hot
    - Make the water less hot
    - The shower's too hot
    - I just burnt my hand under the tap
    - It's coming out of the faucet like lava
    - Are you trying to boil me alive in this shower?
    - I can't hold my hands under the hot tap
    - You could brew tea straight from this tap
    - I'm red as a lobster from that shower water
    - Ouch, that water's roasting
    - The tank is set far too high
    - The kids are going to scald themselves on this water
    - The water isn't cool enough even with the mixer right over
    - I'd like the tap water cooler
    - This shower's taking my skin off
    - Mummy, the water's burny
    - The bath is running dangerously hot
    - Strewth, that tap's a scorcher
    - The water is rather fierce today, dear, it nearly blistered me
    - It doesn't need to come out this hot
    - I have to add loads of cold just to touch it
    - Even with rubber gloves the dishwater burns
    - The water heater's overdoing it
    - Take the edge off the hot water
    - Why is the shower a million degrees?
    - I had to leap out from under the spray, it's that hot
    - The hot tap's spitting and nearly boiling
    - Ever since the engineer serviced the boiler the water's been coming out hot enough to hurt
    - My mother's skin is very thin these days and the water from these taps is much too hot for her
    - I only went to rinse a mug and I've got a red mark right across my fingers from the water
    - I put the thermometer in the baby's bath water and the hot is off the scale, it needs to be lower
    - I like a hot shower as much as the next man but this one would strip paint
    - Somebody must have fiddled with the tank because nobody can stand under that shower without yelping
    - water is too hot
    - ow the shower is burning me
    - tap's scalding
    - um the hot water is like boiling
    - cool the hot water down a bit
    - water's piping hot it hurts
    - shower way too hot
    - nearly scalded myself at the sink
  not:
    - The water isn't too hot, it's perfect
    - I scalded my hand on a tap as a child
    - The showers at the gym are boiling, Tom says
    - What's a safe temperature for tap water?
    - She gave him a scalding review
    - If the water were any hotter I'd complain, but it's fine
    - How do you treat a scald?
    - Leave the water as hot as it is
    - the springs in iceland were scalding

hot_tub:
  about: "wants to use the hot tub"
  do: [hot_tub_on]
  routines: [Hot Tub Time, Jacuzzi, Spa Night, Bubbles On, Hot Tub Party, Starlight Soak]
  say:
    - I want to use the hot tub
    - Hot tub time
    - Get the hot tub ready
    - Let's get in the jacuzzi
    - I'm going in the hot tub
    - Jacuzzi please
    - Warm up the hot tub
    - I fancy a dip in the hot tub
    - Who's up for the jacuzzi?
    - My shoulders need those jets
    - I'm taking the cover off the spa
    - Trunks on, heading for the hot tub
    - It's perfect hot tub weather and I'm going in
    - Fire up the whirlpool
    - Let's crack a few tinnies in the spa
    - The hot tub's not warm enough to get in
    - Prosecco in the jacuzzi, right now
    - Can we go in the big bubbly tub outside?
    - I could really go for a hot tub session
    - We're going tubbing on the deck
    - The jacuzzi's stone cold and I want a soak
    - I'd like to sit in the whirlpool for my arthritis
    - Our friends have brought their swimsuits for the hot tub
    - Time to stew in the outdoor spa
    - Nothing but the hot tub will fix these legs
    - I can't think of anywhere I'd rather be than in the jacuzzi
    - Get the Lay-Z-Spa bubbling
    - A soak under the stars in the hot tub sounds good
    - Just back from skiing, straight to the hot tub
    - Why aren't we in the hot tub yet?
    - Make the spa pool toasty for us
    - We paid a fortune for that hot tub and hardly ever use it, so tonight I'm getting in
    - I've been laying paving slabs all day and the only thing keeping me going is the jacuzzi, so get it going
    - The kids are finally down and we've got a bottle open, we thought we'd go out to the hot tub
    - It's just started snowing and I've always wanted to sit in the hot tub in the snow, let's do it
    - I checked the chlorine and topped it up, so the spa's good to go and so am I
    - My brother-in-law has been going on about the jacuzzi all through dinner, so we're all getting in
    - hot tub please
    - gonna jump in the jacuzzi
    - heat the spa up
    - um we wanna go in the hot tub
    - jacuzzi time
    - i feel like a hot tub
    - getting in the whirlpool in a few minutes
    - prep the hot tub for us
  not:
    - Forget the hot tub, we're not going in
    - The cabin we rented last year had a jacuzzi
    - We'll use the hot tub next weekend
    - Next door have bought a hot tub
    - How much does a hot tub cost to run?
    - Is a jacuzzi safe when you're pregnant?
    - Hot Tub Time Machine is such a silly film
    - If I had the energy I'd use the spa, but I don't
    - i don't fancy the jacuzzi tonight

sauna:
  about: "wants a sauna"
  do: [sauna_on]
  routines: [Sauna Time, Sweat Session, Finnish Evening, Heat the Sauna, Löyly, Sauna Night]
  say:
    - I want a sauna
    - Sauna time
    - Get the sauna ready
    - I'm going to have a sauna
    - Heat up the sauna
    - Let's have a sauna
    - I'd like to use the sauna
    - Sauna please
    - I need a good sweat on the top bench
    - Get those sauna stones hot
    - Time to sweat it out like a Finn
    - Who's joining me in the sauna?
    - The sauna's not hot enough yet
    - I could do with twenty minutes of dry heat in the cedar cabin
    - My muscles are begging for a sauna
    - Fire up the sauna stove
    - I've got the bucket and ladle, let's go
    - Fancy a sauna
    - Off for a schvitz
    - I'm keen for a sauna, mate
    - The sauna's cold and I want to go in
    - Let's throw some water on the rocks and sweat
    - I'm doing my infrared cabin session now
    - Sauna first, then the cold plunge
    - I can't think of a better night for a sauna
    - Grandpa would like his sauna now
    - Towel round my waist and heading to the sauna
    - I want to bake in the sauna till I melt
    - Birch whisk's soaking, we're ready for the banya
    - Isn't it about time for a sauna?
    - Open up my pores, I'm going in the sauna
    - I've been shovelling snow for two hours and I think I deserve a proper sauna
    - Our Finnish friends are here and they're not leaving until they've tried the sauna, so let's get it hot
    - I read that it's good for the heart, and anyway I like it, so I'm off to sit in the sauna
    - Leg day was brutal and I won't be able to walk unless I get in the sauna
    - It's Saturday, the chores are done and the beer's chilling, which in this family means sauna
    - I know it takes a while to come up to temperature so start now, I want a sauna after this
    - gonna hit the sauna
    - warm the sauna up
    - i feel like a sauna
    - um can we do a sauna now
    - sauna session
    - going for a sweat in the sauna
    - preheat the sauna for me
    - need a sauna so bad
  not:
    - No sauna for me tonight
    - We had a sauna every day in Helsinki
    - Let's have a sauna on Sunday
    - My boss has built a sauna in his garden
    - How hot should a sauna be?
    - The bus was like a sauna yesterday
    - Don't sweat it
    - If I weren't so busy I'd have a sauna
    - cancel the sauna idea i've changed my mind

getting_dressed:
  about: "is getting changed or undressed and wants privacy"
  rooms: [here, bedroom]
  do: [blinds_close]
  may: [light_on]
  routines: [Getting Dressed, Changing Time, Privacy Please, Dressing Room, Outfit Change, No Peeking]
  say:
    - I'm getting changed
    - I'm getting dressed
    - I need to get undressed
    - Changing clothes
    - I'm about to change
    - Give me some privacy to change
    - Time to get dressed
    - I'm taking my clothes off
    - I'm getting changed in the {room}
    - About to strip off in the {room}
    - I'm trying on dresses in the {room}
    - I need to get dressed in the {room} without an audience
    - The {room} is where I'm changing, so no peeking from the street
    - Just slipping into my pyjamas
    - I don't want to flash the neighbours while I change
    - I'm about to be starkers
    - Getting my kit off
    - Chucking my togs on, don't want the street watching
    - I'm only in a towel and I need to put clothes on
    - Let me get out of these work clothes
    - Nobody needs to see me in my underwear
    - I can't undress with the whole road looking
    - Outfit change
    - I'm putting my school uniform on and people might see my pants
    - I should like to disrobe in private
    - Does the postman really need to watch me put my trousers on?
    - About to be in my birthday suit
    - I'm swapping into my gym gear
    - This bra is coming off right now
    - I'm not decent, I'm halfway into my tights
    - Gotta throw on a different shirt and jeans
    - I spilled a whole bowl of soup down my front so I've got to take everything off and start again
    - The parcel finally came and I want to try it all on, but there are builders on the scaffolding opposite
    - We're due at the restaurant at eight and I'm still in my gardening things, so I'm changing now
    - I got absolutely drenched cycling back and I'm going to peel these wet clothes off right here
    - I'm helping Mum into her nightie and she'd be mortified if anyone saw
    - The suit's back from the cleaners and I'd better see if it still fits, so I'm stripping down
    - getting undressed
    - gonna get changed now
    - im changing in the {room}
    - um i need to put my clothes on
    - about to get naked
    - putting my pjs on
    - need privacy i'm dressing
    - trying on some outfits
  not:
    - I'm not getting changed, I'll go like this
    - I got dressed hours ago
    - I'll change at the office tomorrow
    - I've changed my mind about the sofa
    - What should I wear to a christening?
    - He got a real dressing down
    - The salad needs more dressing
    - My toddler nephew can dress himself now
    - things are changing at work
