# Model-written and model-labelled.
quick_errand:
  about: "is going out for only a few minutes"
  do: [lock_up]
  may: [sound_pause, lights_off, oven_off, irons_off, garage_close]
  routines: [Back in Five, Quick Errand, Corner Shop Run]
  say:
    - Just running to the corner shop, back in five.
    - I'm going out for a few minutes.
    - Quick errand, I won't be long.
    - Off to post a letter, back in a tick.
    - I'm nipping next door for two minutes.
    - We're out of milk, so I'm dashing to the shop and straight back.
    - Running to the mailbox at the end of the street.
    - Ducking down to the servo, back in ten.
    - I'm just going to the chemist and coming, five minutes only.
    - Taking the dog once round the block.
    - Gotta go move the car, be right back.
    - Stepping out for ten minutes.
    - I'm only going as far as the postbox, dear.
    - Dropping this parcel at number twelve and coming straight home.
    - Quick dash to the cash machine.
    - I'll be out of the house for five minutes, tops.
    - Walking Ellie to the bus stop, back in a jiffy.
    - Going to grab the takeaway from over the road.
    - The house will be empty for a few minutes while I get the paper.
    - Back before you know it, I'm just getting eggs from the shop.
    - I'm running a quick errand.
    - Heading to the bodega real quick.
    - Me and Daddy are going to the ice cream van and coming right back!
    - I promised Jean her casserole dish back a month ago, so I'm trotting over with it now, shan't be a minute.
    - Leave the heating as it is, I'm only out for ten minutes.
    - Mind the house a moment, I'm off to the newsagent.
    - Quick school pickup, there and back.
    - Popping out for bread, two shakes.
    - Out for a sec to feed the neighbour's cat.
    - I'm going down to the gate to pay the auto driver, coming in two minutes.
    - Just shooting round to the bottle-o, won't be a mo.
    - Hold the fort, I'm making a five-minute run to the store.
    - A flying visit to the post office and I'll be home again.
    - Off to put a ticket on the car, not stopping out.
    - We're both going across the street for a minute.
    - Would you believe I forgot the butter? Back to the shop, five minutes.
    - just nipping to the shop back in a bit
    - um going out for like five minutes
    - quick aaron to run be right back
    - running to the the pharmacy real quick
    - off to get some flower from the corner shop wont be long
    - brb corner store
    - so im just walking to the postbox and back
    - out for two minutes returning a ladder
    - uh dashing out for stamps back in ten
    - Just walking this birthday card to the postbox.
    - Ducking down to the servo for ice, back in five.
    - The sabziwala's at the end of the lane, I'll go and come.
    - Returning Pat's ladder two doors down, won't be a tick.
    - Chasing the ice cream van, back in a jiffy.
    - Just nipping to the corner shop.
    - Back in two ticks, we're out of milk.
    - I'm ducking down to the servo.
    - brb running to the mailbox down the street
    - I'm popping out for a paper.
    - I'll just go and come.
    - Running to the Dollar General right quick.
    - I'm away to the van for a minute.
    - quick bottle o run back in five
    - I'm only going next door with her parcel.
    - Back before you can say Jack Robinson.
    - Just to the kirana and back.
    - I'm scooting to the postbox.
    - dashing to the offy wont be a mo
    - Once round the block with the dog.
    - I'll be back before the tea's cold.
    - just slipping out for a sliced pan
    - Gonna run to Casey's real quick.
    - gone five mins tops
    - I'm out and back in a flash, just the chemist.
    - Nipping out for a pint of milk, nobody else is in.
    - Just ducking down the dairy, two ticks.
    - popping to the postbox and straight back
    - Running to the bodega real quick, place is empty.
    - Away for a paper, five minutes tops.
    - Quick Timmies run, back before you know it.
    - Once round the block with the dog and I'm back.
    - just dashing to the servo wont be long
    - Bobbing round to the chippy, ten minutes.
    - Slipping over the road to drop a parcel off, house on its own a moment.
  not:
    - I ran to the corner shop this morning.
    - I'll nip out for milk later on.
    - I'm not popping out after all.
    - Tom's gone to the shop but I'm staying in.
    - How far is the nearest postbox?
    - That was a fool's errand.
    - If we run out I'll dash to the store.
pet_home_alone:
  about: "is leaving a pet alone in the house and wants it to have company"
  rooms: [living]
  do: [music_play, lamp_soft]
  may: [lock_up, tv_on, light_on, warm_if_cold, fan_if_hot, vacuum_dock, oven_off, irons_off]
  routines: [Dog Home Alone, Pet Company, Pet Sitter, Keep Rex Company]
  say:
    - The dog's staying home on his own, keep him company.
    - I'm leaving the cat alone for the afternoon.
    - We're off out and the puppy's by herself.
    - Look after the dog while I'm gone.
    - Keep the cat company, I'm off.
    - Bella hates an empty silent house and I'm leaving her now.
    - The dog's home alone.
    - Don't let the pup get lonely while we're out.
    - I can't take the dog with me, so make it nice for him.
    - You're dog-sitting, I'm leaving.
    - The parrot goes mad in the silence and I'm just going out.
    - He howls when he's left, and I've got to leave him now.
    - It's just the cats at home from now till six.
    - Make the dog think somebody's in.
    - I'm off to work and the beagle has separation anxiety.
    - Be good, Max. House, keep him entertained till I'm back.
    - Poor old girl's going to be on her tod for a few hours.
    - We're going to the temple and the dog will be all alone at home.
    - Doggy's going to be sad all by himself when we go!
    - The pub doesn't allow dogs, which is daft, so Monty's stopping here alone and we're off now.
    - Leaving the kitten on her own for the first time.
    - Give the dog something to listen to while I'm out.
    - The dog's being left in the {room} while we go out.
    - The cat will be alone in the {room}, keep her company.
    - I'm shutting the puppy in the {room} and heading out.
    - Who's going to keep the dog company while I'm at the dentist? You are.
    - Heading off, the pooch is holding the fort.
    - Our rescue frets if it's quiet when we leave, and we're leaving.
    - Pet's on its own now.
    - I'm going to my club, dear, and I don't like the budgie sitting in silence.
    - The dog's got the place to himself this arvo.
    - I feel awful leaving him with those big eyes, make it less lonely for the dog.
    - Nobody's home but the dog once I shut this door.
    - Babysit the cat for me.
    - I can see on the camera the dog's pining there on his own.
    - We're leaving and the fur babies are staying.
    - dogs on his own keep him company
    - um leaving the puppy home alone now
    - going out the cats by her self
    - keep the the dog happy while im out
    - so the dog is gonna be a loan for a few hours
    - off now look after the pup
    - dog alone in the {room} im heading out
    - uh cat's staying im going dont let her be lonely
    - leaving the dog behind he likes a bit of noise
    - Biscuit howls if the place is silent, and we're off now.
    - The budgie's in charge until I'm back from work.
    - No dogs allowed at the christening, so poor Murphy's staying behind.
    - Off to my shift, the greyhound's only got the walls to talk to.
  not:
    - The dog's coming with us.
    - We left the cat alone last weekend.
    - The puppy will be on her own next Tuesday.
    - How long can a dog be left alone?
    - Next door leave their dog alone all day.
    - I'm staying in with the cat.
    - Leave the cat alone, Oliver.
pet_too_hot:
  about: "a pet is overheating indoors"
  rooms: [here, living]
  do: [cool_down]
  may: [fan_on, heater_off, blinds_close_if_sunny]
  routines: [Cool the Dog, Pet Cool Down, Hot Dog, Panting Pup]
  say:
    - The dog's too hot.
    - The cat is overheating.
    - The dog won't stop panting in this heat.
    - Poor pup is roasting.
    - The rabbit's far too warm in here.
    - Cool it down for the dog.
    - Our husky isn't built for this temperature.
    - The cat's sprawled on the tiles trying to get cool.
    - His tongue's hanging to the floor, poor dog, he's boiling.
    - I'm worried the pug will get heatstroke.
    - The guinea pigs are flat out with the heat.
    - It's too warm in here for the hamster.
    - The dog's too hot in the {room}.
    - The cat's baking in the {room}.
    - The {room} is too warm for the puppies.
    - The rabbit's cage is in the {room} and he's overheating.
    - Imagine wearing a fur coat in this, the dog's suffering.
    - Doggy's all hot and breathing fast!
    - The dog's cactus in this heat, mate.
    - Our Labrador is feeling too much heat.
    - The old boy's puffing like a steam train, it's too hot for a spaniel.
    - I threw the ball for far too long, my fault, and now the dog's lying here burning up.
    - The vet said to keep her cool and she's panting again.
    - The chinchilla can't cope when it's this warm.
    - My budgie's holding his wings out, he's too hot.
    - The cat has melted into a puddle.
    - Can you help the dog cool off?
    - The pets are sweltering.
    - The puppy's drunk two bowls of water and she's still hot.
    - That bulldog needs some cool air.
    - I'm fine, but the dog is cooking.
    - Is it any wonder the cat's panting, in this heat?
    - The dog keeps hunting for a cold bit of floor.
    - My poor little terrier is wilting, dear.
    - The kittens feel really hot and floppy in this warm room.
    - Too hot for the dog in here.
    - dogs panting like crazy its too warm
    - um the cat is like really hot
    - poor dog is over heating
    - the the bunny needs cooling down
    - dog too hot in the {room}
    - so hot the dogs paws are sweating
    - my retriever is boiling under all that fir
    - uh the ferrets are too warm
    - pups roasting help him out
    - The pug's flat on the tiles with his tongue hanging out.
    - Our chinchilla's ears have gone red, he can't take this temperature.
    - The rabbit's sprawled against a frozen bottle, breathing fast.
    - The Newfoundland's panting like a steam train in that coat.
    - The parrot's holding her wings out and panting.
  not:
    - The dog isn't too hot.
    - The cat got too warm last summer.
    - Why do dogs pant?
    - I fancy a hot dog.
    - My sister's rabbit overheats in her flat.
    - The dog's perfectly comfortable.
    - I was like a cat on a hot tin roof.
    - Pugs struggle in hot countries, the vet was saying.
pet_scared:
  about: "a pet is frightened by fireworks or thunder"
  rooms: [here, living]
  do: [blinds_close, music_play]
  may: [windows_close, home_windows_close, home_blinds_close, white_noise, lamp_soft, lights_soft, vacuum_dock]
  routines: [Calm the Dog, Pet Calm, Thunder Buddy, Bonfire Night Pets]
  say:
    - The dog's scared of the fireworks.
    - The cat is terrified of this thunder.
    - The fireworks have started and the dog's shaking.
    - Poor pup is hiding under the table from the bangs.
    - Help me calm the dog, it's thundering.
    - The dog's going frantic with all these rockets.
    - Drown out the fireworks for the cat.
    - Every flash sets the dog off trembling.
    - The puppy's petrified of the storm.
    - They're bursting crackers outside and our dog is very frightened.
    - It's Bonfire Night and the greyhound's a wreck.
    - Fourth of July's kicked off and my dog is freaking out.
    - The dog's cowering in the {room} because of the fireworks.
    - The cat's hiding from the thunder in the {room}.
    - Make the {room} a safe den for the dog, the bangs have started.
    - The rabbit's in the {room} thumping at every firework.
    - Kitty doesn't like the big booms!
    - My poor old collie's quivering like a jelly with that thunder, dear.
    - The dog's packing it with this storm.
    - Who lets off fireworks on a Tuesday? The dog's beside himself.
    - They said the display would be over by nine, but it's still going and the dog's trying to dig through the sofa.
    - The cat shot behind the couch at the first thunderclap.
    - I need to mask the bangs for the dog.
    - The pets are spooked by the fireworks.
    - She's whining and pacing, she hates thunder, poor dog.
    - The dog is frightened.
    - Our spaniel thinks the world's ending out there.
    - Fifty kilos of Rottweiler on my lap because of a bit of thunder.
    - The lightning is scaring the parrot.
    - Distract the dog from the noise outside, he's terrified.
    - The bangers are upsetting the animals.
    - The dog's tail is between his legs with all the banging.
    - Shut out the flashes, the cat's panicking.
    - New Year rockets and one very scared puppy.
    - The dog barks in terror at every rumble.
    - Can we make the storm less scary for the dog?
    - dogs scared of the fire works
    - um the cat is freaking out about the thunder
    - puppy shaking theres loud bangs outside
    - the the dog hates these fireworks
    - lightening and thunder and the dogs terrified
    - dog hiding in the {room} from the storm
    - so the cats under the bed cause of the rockets
    - uh calm the dog down its the crackers
    - scared dog big storm
    - The rockets have started and the collie's wedged behind the sofa.
    - Diwali crackers are going off and Bruno is trembling.
    - Every boom sends the cat further under the bed.
    - It's the Fourth and our beagle thinks the world's ending.
  not:
    - The dog doesn't mind fireworks.
    - The cat was scared of the thunder last night.
    - Why are dogs afraid of fireworks?
    - The fireworks are next Saturday, the dog will hate it.
    - My brother's dog is terrified of storms.
    - She stole my thunder.
    - The puppy's sleeping right through it.
    - Our old collie used to hide from the rockets.
came_in_wet:
  about: "has just come indoors soaked or chilled"
  rooms: [here, living, none]
  do: [warm_up]
  may: [towels_warm, bath_floor, fan_off, hot_water_if_off, hot_drink, fire_on, light_on]
  routines: [Dry Off, Soaked Through, Drowned Rat, In From the Rain]
  say:
    - I've just come in soaking wet.
    - I got caught in the rain and I'm drenched.
    - I'm soaked to the skin.
    - We're back and we're wet through.
    - I look like a drowned rat.
    - Just walked home in a downpour.
    - Forgot my umbrella and I'm dripping all over the mat.
    - I need to dry off and warm up.
    - A bus went through a puddle and got all of me.
    - Cycled home in the sleet, I'm sopping.
    - The kids have come in drenched and shivering.
    - I got fully wet in the rain coming from the station.
    - Got absolutely drowned out there, mate.
    - I'm drookit.
    - My socks are squelching and I'm chilled through.
    - I jumped in all the puddles and now I'm wet and cold!
    - So much for waterproof, I'm wet to my underwear.
    - The heavens opened halfway round the park, the dog wouldn't be hurried, and we've come in like two wet mops.
    - Just in from the storm, wringing wet.
    - I'll catch my death in these wet things, dear.
    - I'm drying off in the {room}, I got soaked.
    - We've come in drenched and we're huddled in the {room}.
    - Dripping wet in the {room} after that walk.
    - Grandad's come in from the allotment wet through.
    - In from the snow and my clothes are sodden.
    - Could I be any wetter? What a walk home.
    - There's not a dry stitch on me.
    - I've come in from that icy wind chilled to the marrow.
    - Rain got down my collar and I can't stop shivering.
    - Back from football, soaked and frozen.
    - I might as well have swum home.
    - My jeans are stuck to me, it bucketed down the whole way.
    - Home at last, cold and wet.
    - I just got hailed on and I'm saturated.
    - Help me dry out, I got rained on.
    - We got a proper soaking on the school run.
    - just got in im soaked
    - um got caught in the reign and im freezing
    - wet through need to get warm
    - came in absolutely drenched
    - so i i walked back with no coat and im dripping
    - soaking wet and cold just got home
    - got poured on im in the {room} now
    - uh were all wet from outside
    - ringing wet from the bike ride
    - A bus went through a puddle and I'm wearing most of it.
    - Just in from capsizing the kayak, still squelching.
    - My brolly blew inside out a mile from home.
    - Been shovelling the drive and my jeans are frozen stiff.
    - I'm in the door like a drowned rat.
    - Two hours on the touchline in sleet, and I'm finally indoors.
    - The heavens opened on the school run and we've just sloshed in.
    - I fell in the canal and walked home, don't ask.
    - Just back from the Forty Foot and I can't feel my skin.
    - Came home on the scooter in the downpour, drenched fully.
    - The snowball fight's over and we're indoors, sodden and blue.
    - I've come in like a drowned rat.
    - Soaked to the skin, just in the door.
    - got absolutely drenched walking home
    - I'm wet through to my drawers.
    - I got fully drenched on the scooter.
    - I'm drownded. That rain went sideways.
    - I'm making a puddle on the mat.
    - just got in and my socks are squelching
    - I've come in from shovelling and can't feel my face.
    - The brolly died and so did I. I'm sopping.
    - I look like I swam home.
    - I'm in off the touchline, frozen to the marrow.
    - walked in looking like a wet dog
    - i got caught in it and im wringing
    - I'm in, wet as a shag.
    - The rain's gone right down my neck. Home now.
    - I'm just in and I'm an icicle with a coat on.
    - came in soggy and shivering
  not:
    - I stayed dry, I had my umbrella.
    - I got soaked last Thursday.
    - You'll get drenched if you go out in that.
    - Can you catch a cold from getting wet?
    - He's still wet behind the ears.
    - The beans have soaked overnight.
    - Sam says he got drenched at the festival.
    - We capsized twice on that canoe holiday.
frost:
  about: "a hard frost has come and the pipes could freeze"
  do: [home_warmer]
  may: [radiators_up, home_windows_close, watering_off, garage_close, hot_water_if_off, home_blinds_close]
  routines: [Frost Guard, Frost Protection, Protect the Pipes, Big Freeze]
  say:
    - There's a hard frost, don't let the pipes freeze.
    - I'm worried about the pipes freezing.
    - It's minus ten out, protect the pipes.
    - The big freeze has arrived.
    - Keep the frost out of the house.
    - We've got a hard freeze going on.
    - The pipes are going to freeze at this rate.
    - It's dropped well below zero, mind the plumbing.
    - There's ice on the inside of the windows, think of the pipes.
    - I don't want a burst pipe in this frost.
    - Jack Frost is here with a vengeance.
    - It's in the teens outside and the pipes are at risk.
    - The polar vortex just hit, keep the house from freezing.
    - A freeze warning is in effect right now.
    - The tap's down to a trickle, I think it's starting to ice up.
    - We need frost protection.
    - The pond's solid and I'm fretting about the pipes, dear.
    - We had a burst in 2010 and it cost a fortune, and it's every bit as cold out there now.
    - Everything's white with frost and it's still dropping.
    - Stop the house freezing up.
    - It's a bitter frost, keep some heat in the pipes.
    - The Beast from the East is back, look after the plumbing.
    - Will the pipes survive this frost with so little heat? I doubt it.
    - The plumber said keep the house warm in a freeze, and this is one.
    - It has gone to minus outside, the water lines will freeze.
    - Cracking frost out there, mate, the pipes won't like it.
    - The cold snap's here and these old pipes can't take it.
    - The outside tap has frozen already, save the indoor ones.
    - Sub-zero out there, guard the house.
    - A severe frost is setting in.
    - Daddy says the pipes will pop because it's so frosty!
    - The milk's frozen on the step, we'd better not let the house go the same way.
    - Deep freeze outside, keep the water from icing.
    - The thermometer on the shed says minus twelve and the pipes aren't lagged.
    - Don't let the frost get into the plumbing.
    - It's freezing hard now.
    - hard frost out there watch the pipes
    - um its like minus fifteen the pipes might freeze
    - dont let the pipes frees
    - heavy frost keep the the house from icing up
    - pipes gonna burst in this cold
    - so theres a deep freeze on right now
    - uh frost is really bad protect the house
    - way below freezing worried about the plumbing
    - black frost outside pipes need some heat
    - The birdbath's solid and our plumbing isn't lagged.
    - Minus twelve already, I don't want a plumber's bill.
    - The tap's slowed to a trickle and there are icicles on the gutter.
    - The polar vortex is here and those copper lines run along the outside wall.
  not:
    - There's no frost tonight.
    - The pipes froze two winters ago.
    - At what temperature do pipes freeze?
    - They're forecasting frost for next week.
    - I need to frost the cake.
    - I got a frosty reception.
    - My aunt's pipes have frozen up in Maine.
    - The canal froze solid in sixty-three.
heatwave:
  about: "a heatwave is on and the heat should be shut out of the whole house"
  do: [home_blinds_close]
  may: [home_windows_close, home_cooler, awning_out, fan_on, heater_off]
  routines: [Shut Out the Heat, Heatwave Lockdown, Siesta Shutters, Forty Degrees]
  say:
    - It's a heatwave, keep the heat out.
    - Shut the heat out of the house.
    - It's going to hit forty today, shade the whole place.
    - The heatwave's here.
    - Keep the sun out of every room before it warms up.
    - Batten down against the heat.
    - It's a scorcher out there, don't let it in.
    - We're under an extreme heat warning.
    - Do what the Spanish do and shut the house up against the sun.
    - Triple digits outside, keep the house shaded.
    - It's a stinker today, close the place up.
    - The loo winds have started, keep the whole house shaded.
    - It's still cool indoors and I want to keep it that way in this heatwave.
    - Turn the house into a cave, it's blistering out.
    - Hottest day of the year, protect the house.
    - Day three of the heatwave, sun off all the windows please.
    - The man on the wireless says to keep the sun out of the house today, dear.
    - You could fry an egg on the pavement, keep that outside.
    - Red heat alert, get the house ready.
    - Don't let the house bake today.
    - Last time I forgot and it was thirty upstairs by teatime, so let's keep this heatwave out from the start.
    - The sun's hammering every side of the house.
    - Trap the cool air in, it's a furnace outdoors.
    - We need shade on all the windows in this heat.
    - Why let the sun into the house when it's thirty-nine out?
    - The heat dome is right on top of us.
    - It's too hot to go out and Mummy says we have to keep the sunshine out of the house!
    - Seal the place up against the hot weather.
    - Record temperatures out there, defend the house.
    - Peak summer outside, block the sun everywhere.
    - The mercury's soaring, keep it from getting indoors.
    - Stop the whole house turning into a greenhouse.
    - Upstairs and down, I want this heat kept out.
    - It's already thirty outside and climbing fast.
    - Time to hunker down for the heatwave.
    - The tarmac's melting, shade the house.
    - heat wave today keep the house shaded
    - um its like forty two outside keep it out
    - keep the son out of the whole house its a heatwave
    - shut the the heat out everywhere
    - massive heatwave on close everything up
    - so its a hundred and five out dont let it in
    - uh extreme heat day house needs shading
    - boiling outside keep the cool in
    - heatwave mode for the whole place
    - The tar's melting on the road, batten down the hatches.
    - Forty-four today with a northerly, keep it out of the house.
    - Red heat alert, let's do what the Spanish do and seal the place up.
  not:
    - The heatwave is over.
    - There's a heatwave coming next week.
    - What counts as a heatwave?
    - They're having a heatwave in Italy.
    - Remember the heatwave of seventy-six?
    - It's hardly a heatwave, it's lovely.
    - The race ended in a dead heat.
elder_cold:
  about: "an old or ill person is cold in their room"
  rooms: [guest, bedroom, here]
  do: [warm_up]
  may: [fan_off, windows_close, bed_warm]
  routines: [Warm Up Gran, Nana's Room Warm, Grandpa Cosy, Keep Mum Warm]
  say:
    - Grandma's cold in her room.
    - Grandad says his room is freezing.
    - My mother's cold in the guest room.
    - Nan can't get warm in the spare room.
    - Dad's ninety and his room is too chilly for him.
    - Keep Granny warm in her room.
    - Gran's shivering in bed.
    - My father-in-law is feeling the cold in his bedroom.
    - Dadi is feeling very cold in her room.
    - Nana's hands are like ice and she's up in her room.
    - Grandma's cold in the {room}.
    - Grandpa is shivering in the {room}.
    - The {room} is too cold for someone Mum's age.
    - My elderly aunt is in the {room} and she's frozen.
    - Dad's poorly in the {room} and says he's cold.
    - Nan's asked for another blanket in the {room}.
    - Warm the {room} for Grandad.
    - My wife's ill in the {room} and can't stop shivering.
    - Our patient is cold in the {room}.
    - Pop's feeling the chill in the {room}, poor old fella.
    - She'd never complain, but Gran's gone to bed in her coat.
    - Mum's just out of hospital and her room isn't warm enough.
    - The nurse says his bedroom's too cold for a man of eighty-five.
    - Granny says her room is all brrr!
    - I took Dad his tablets and the paper, and he's sitting up there in his scarf, blue with cold.
    - Old folk feel the cold, and Nan's room is nippy.
    - My husband's laid up with flu and he says the bedroom's icy.
    - Grandpa's blood thinners make him cold, and he's cold in his room now.
    - Great-aunt Edie is perished in the spare bed.
    - How is Gran meant to rest in a room that cold?
    - The chemo leaves her chilly and her room's not helping.
    - Thatha needs his room warmer.
    - My frail old mum needs more heat in her room.
    - The cold in that bedroom is getting into Grandad's joints.
    - Abuela's freezing in the guest bedroom.
    - I'm the carer, and Mr Hughes is cold in his bedroom.
    - um nan says shes chilly in the {room}
    - grandad is is freezing in the spare room
    - my elderly dad cant get warm in his room
    - grans room is to cold for her
    - so mums sick in bed and shes cold
    - uh grandpa needs it warmer in the {room}
    - nanas a bit chili in her bedroom
    - old lady in the guest room is cold
    - Dadi is asking for a third quilt in her room.
    - Nan's sitting up in bed in her hat and gloves.
    - Dad feels every degree since the chemo and he's shivering in there.
    - I took Pop his pills and his hands were like marble.
    - Great-aunt Bridie's too polite to say, but her lips are blue.
  not:
    - Grandma's warm enough.
    - Grandad was cold when he stayed at Easter.
    - Why do old people feel the cold?
    - Nan says her care home is chilly.
    - Gran has a cold sense of humour.
    - If Dad gets cold he'll tell us.
    - Mum's not cold in the {room}.
    - Nan says the care home keeps her lovely and snug.
choose_clothes:
  about: "is picking an outfit or packing and needs to see the clothes"
  rooms: [bedroom, guest, kids, here]
  do: [light_bright]
  may: [all_bright, more_light, mirror_light, cool_tone]
  routines: [Outfit Time, Wardrobe Light, What to Wear, Packing Time]
  say:
    - I'm choosing what to wear.
    - I need to pick an outfit.
    - I'm packing my suitcase.
    - Is this navy or black? I can't tell.
    - Time to go through the wardrobe.
    - I'm trying to match these socks.
    - I need to see my clothes properly.
    - Picking out a shirt and tie.
    - I'm rummaging in the closet for something to wear.
    - Let's find me a dress for tonight.
    - I'm laying out my clothes for the morning.
    - I can't tell whether this top goes with these trousers.
    - Starting to pack for the trip.
    - I'm selecting a saree for the function.
    - I'm picking my princess dress all by myself!
    - Now then, which cardigan shall I wear?
    - Sorting out my clobber for the wedding.
    - Last time I went to work in odd shoes, so I'd like to see what I'm picking.
    - The taxi's at six, I haven't packed a thing, and I'm starting on the case now.
    - I'm packing in the {room}.
    - Choosing an outfit in the {room}.
    - I'm going through my clothes in the {room}.
    - My daughter's in the {room} deciding what to wear.
    - A whole wardrobe and nothing to wear, let's have a proper look.
    - Which jacket? I need a good look at both.
    - Putting together an interview outfit.
    - I'm digging through the drawers for my blue jumper.
    - I need to check this suit for marks before I wear it.
    - Throwing some clothes in an overnight bag.
    - Chucking my gear in a bag for the weekend.
    - All my shirts look the same colour in this wardrobe.
    - I'm deciding between the green and the grey frock.
    - Outfit planning time.
    - I'm sorting which clothes to take on holiday.
    - Helping my husband pick a tie.
    - I'm at the almirah looking for a kurta.
    - picking out what to where
    - um choosing my close for today
    - packing my case need to see
    - cant tell if these these pants match
    - so im trying to find an outfit
    - going through the closet for a shirt
    - uh packing clothes in the {room}
    - what do i wear lets have a look in the wardrobe
    - matching a scarf to this coat
    - Are these socks navy or black? I honestly can't tell.
    - Trying to match a blouse to this saree.
    - I've three frocks laid out for the races and can't judge the colours.
    - The suitcase is open and I'm rummaging for my swimmers.
    - Does this cummerbund clash? Hard to say in this gloom.
    - Interview in an hour and I'm hunting for a shirt with no stain.
    - Is that moth damage or a pattern? I'm picking a jumper.
    - Head in the wardrobe, hunting for something fit for a funeral.
    - Which dupatta goes with this? They all look brown in here.
    - Laying out the kilt and trimmings and I can't find the flashes.
    - I'm deciding which jerseys make the cut for the rucksack.
    - Is this navy or black? I'm trying to match a jacket.
    - Wardrobe full of stuff and nothing to wear, let's have a look.
    - three dresses on the bed and i have to pick one
    - Rummaging for a shirt that goes with these trousers.
    - deciding on tonights fit
    - Which tie, which tie.
    - Raiding the closet for interview clothes.
    - sorting out my rig for the wedding
    - Holding two blouses up and dithering.
    - Going through the almirah to select a kurta.
  not:
    - I've already chosen my outfit.
    - I'll pack tomorrow.
    - I packed last night.
    - What do people wear to a christening?
    - The train was packed.
    - He's got skeletons in his closet.
    - I'm not bothered what I wear.
    - I'll sort out a saree nearer the wedding.
first_aid:
  about: "is seeing to a splinter or small cut, or reading a medicine label"
  rooms: [here, bathroom]
  do: [close_work_light]
  may: [all_bright, mirror_light, more_light, cool_tone]
  routines: [First Aid, Splinter Light, Patch Up, Nurse Mode]
  say:
    - I've got a splinter to get out.
    - I've cut my finger and need to look at it.
    - I can't read this medicine label.
    - I need to clean this graze.
    - I'm putting a plaster on her knee.
    - Hold still, I'm getting the tweezers on this splinter.
    - I need to see the dose on this bottle.
    - Changing the dressing on my leg.
    - There's a bit of glass in my foot and I need to see it.
    - I'm taking a tick off the dog.
    - Let me have a good look at that cut.
    - I've got a boo-boo and Mummy needs to see it!
    - The print on these tablets is tiny, dear.
    - Is that five mil or fifteen? I can't make out the label.
    - I'm bandaging his hand.
    - Doing a bit of first aid here.
    - I've a thorn in my thumb from the roses.
    - I'm measuring out the baby's Calpol.
    - Time for my insulin and I need to see the markings.
    - I'm putting a Band-Aid on this blister.
    - I need to check this rash closely.
    - Got a bindi stuck in me foot, need to dig it out.
    - I am applying Dettol on his wound, I need to see nicely.
    - I told him to wear gloves for the fence, he didn't, and now I'm picking half of it out of his palm.
    - I'm seeing to a cut in the {room}.
    - Getting a splinter out in the {room}.
    - We're in the {room} patching up a scraped elbow.
    - I'm in the {room} trying to read the pill packet.
    - How am I meant to find a splinter I can't see?
    - There's something in her eye and I need to look.
    - I'm sorting Dad's pills and mustn't mix them up.
    - Playing nurse, he's skinned his shin.
    - I have to get this bee sting out.
    - Let's see if this needs a stitch.
    - I'm picking gravel out of a knee.
    - I'm reading the leaflet for these antibiotics.
    - got a splinter need to see it
    - um i nicked my thumb putting a plaster on
    - cant reed the label on this medicine
    - cleaning up a a cut on my heal
    - tweezers out splinter time
    - so im checking the dose on the cough syrup
    - uh dressing a wound in the {room}
    - need to look at his grazed knee
    - trying to get a sliver out of my finger
    - The rose bush has left a thorn in my thumb.
    - There's a tick behind his ear and I need to get the head out.
    - The bee's left its sting in and I'm trying to scrape it off.
    - I lost a round with the cheese grater, where's that plaster going?
    - Does this bottle say five mil or fifteen?
    - I grabbed the cactus and now I've forty tiny spines to pull.
    - Hold still, sweetheart, let me see that graze.
    - There's a sliver of glass in my heel somewhere.
    - Time to change the dressing and check these stitches.
    - I'm drawing up insulin and can't read the marks.
    - The kitten's shredded my wrist, I'm dabbing on Dettol.
    - I've got the needle sterilised for this blister.
    - She's got a bindi stuck in her foot, I'm digging it out.
    - A fish hook's nicked my finger and I want a proper look.
    - The leaflet for these tablets was printed for ants.
    - I'm trying to line up Steri-Strips on his chin.
    - The decking's left a bit of itself in my palm.
    - Got a bit of swarf under my fingernail and I'm going in after it.
    - He came off his scooter, I'm cleaning up the elbow.
    - Which of these is the heart pill? I can't make out the stamp.
    - The dog's got a grass seed in his paw, tweezers at the ready.
    - Caught my knuckle with the lino cutter, just bandaging it.
    - Let me see if that's a rash or a bite before I put cream on.
    - I'm squinting at the expiry date on the EpiPen.
    - There's a skelf in the wean's finger.
    - Kite string has cut my finger, I'm applying Betadine.
    - The oyster knife slipped, only a nick, but I need to see it.
    - I'm about to lift the gauze and look at that burn.
    - The hamster's bitten me and I'm checking how deep it went.
    - I'm measuring out Calpol and the syringe numbers are tiny.
    - Chopping kindling has left a spelk in my hand.
    - I've put a staple in my finger like an idiot.
    - Let's have a look at that stubbed toenail, it's bleeding a bit.
    - There's a sea urchin spine still in my sole.
    - The iodine's out and I'm hunting for where the bramble got me.
    - I've got to get this butterfly strip on straight.
    - Is it one tablet twice daily or two once? Can't read it.
    - The sewing machine needle pricked me, I'm checking nothing snapped off.
    - A leech had my ankle and I'm cleaning the spot.
    - Mummy, I've got an owie, come and look at it.
    - Fibreglass slivers all over my wrist, I'm lifting them with tape.
    - Pricking my finger for the sugar test and I can't see the strip.
  not:
    - I got the splinter out yesterday.
    - The cut has healed nicely.
    - How do you remove a tick?
    - My first aid course is next month.
    - They formed a splinter group.
    - The nurse changed the dressing at the clinic.
    - I haven't cut myself.
    - The nurse got the tick out at the surgery yesterday.
    - That man's been a thorn in my side for years.
    - I'm doing a first aid course in March.
    - My stitches come out on Friday.
    - The vet took a thorn out of his pad last month.
fetch_from_storage:
  about: "is going to the loft, cellar, pantry or garage to get something"
  rooms: [storage, garage, utility]
  do: [light_on]
  may: [light_bright, hall_on]
  routines: [Loft Trip, Cellar Run, Fetch Something, Storeroom Light]
  say:
    - I'm going up to the loft to get the suitcases.
    - Going down to the cellar for a bottle of wine.
    - I need to get something from the attic.
    - I'm fetching a tin from the pantry.
    - Off to the basement for the camping gear.
    - I'm getting the ladder out of storage.
    - Heading to the storeroom for more loo roll.
    - I'm going to dig out the old photos from the loft.
    - Just grabbing the flour from the larder.
    - I'm getting the decorations down from the attic.
    - I need a box from the cellar.
    - I'm fetching the toolbox from the {room}.
    - Going to get the spare chairs out of the {room}.
    - The cool box is stored in the {room}, I'm off to fetch it.
    - I'm going to root through the boxes in the {room}.
    - I'm going to get the paint tins from the garage.
    - Fetching some peas from the garage freezer.
    - I am going to the store room to take out the big vessels.
    - Going to grab the esky out of storage.
    - Me and Grandpa are going in the attic to find the train set!
    - I'm just going down for a jar of my chutney from the cellar, dear.
    - My sister wants her old cot back after six years, so up into the loft I go.
    - Time to brave the spiders and get the tent from the basement.
    - Where else would the fan be but the attic? I'm going up.
    - I'm climbing into the loft.
    - Down to the cellar I go.
    - I'm getting the hoover from the cupboard under the stairs.
    - Dad's on his way up to the attic for the wrapping paper.
    - Raiding the pantry for a bag of rice.
    - I need to haul the winter coats out of the box room.
    - I'm retrieving the tax files from the basement.
    - Going to bring up some potatoes from the cellar.
    - Off to hunt for the sledge in the loft.
    - I'm fetching the spare mattress from the storage room.
    - Quick trip to the attic for a lampshade.
    - The light bulbs are in the store cupboard, I'm going for one.
    - going up the loft for the cases
    - um getting some wine from the seller
    - need to grab a a box from the attic
    - fetching pasta from the pantry
    - so im going down the basement to get the drill
    - getting stuff out of storage
    - uh fetching the stepladder from the {room}
    - off to the larder for some flower
    - going to get the folding table from the lumber room
    - The Christmas baubles are up in the rafters, wish me luck.
    - I'm going down for a bottle of the good claret.
    - Ladder's down, I'm climbing up after the suitcases.
    - The tent's somewhere behind the mower, I'm off to dig it out.
    - Going to grab a leg of lamb from the chest freezer in the garage.
    - I'm off to brave the spiders under the stairs for the paint tin.
    - Mum wants the old photo albums, so up through the hatch I go.
    - Heading below for a jar of last year's pickled beets.
    - Let me get the big pressure cooker from the store room.
    - The esky's out in the garage, I'll go grab it.
    - I'm going up among the insulation to find the cot.
    - We need more chairs, I'll bring the folding ones up from the basement.
    - Off to the larder for the marmalade.
    - I'm about to go spelunking for my ski boots in the crawl space.
    - The Passover dishes are in the attic and I'm on my way up.
    - Just nipping into the box room for wrapping paper.
    - My golf clubs are buried in the garage and I'm going in.
    - Taking the winter razais out of the loft now.
    - Down the cellar steps I go for a scuttle of coal.
    - The Halloween skeleton's coming out of storage, I'm fetching him now.
    - I'll go see if we've a spare fuse in the utility room.
    - The home brew's ready, I'm going downstairs to haul up a crate.
    - Need my birth certificate, and it's in a box under the eaves.
    - I'm going to root around the lumber room for the sewing machine.
    - Out of kibble here, I'm getting the big sack from the garage.
    - If I'm not back from the attic with the train set, send help.
    - The tooth fairy costume's in a trunk upstairs in the loft, back shortly.
    - I'm off to the cellar to bring up some seed potatoes.
    - The jump leads are on the garage shelf, going for them now.
    - Let me go excavate the fondue set from the basement.
    - It's snowing, so I'm going up top to unearth the sledge.
    - Going to the godown at the back for a sack of atta.
    - I'll just get the mop bucket out of the scullery.
    - Dad's vinyl is boxed in the roof space and I'm halfway up.
    - The air mattress lives in the junk room, I'm going to wrestle it out.
    - Descending to the dungeon for the toolbox.
    - Going to see which box in the loft has the Diwali lanterns.
    - I'm after the preserving pan, it's at the back of the pantry.
    - Heading to the garage fridge for more beers.
    - The cat carrier's down in the basement, I'll run and get it.
  not:
    - I got the cases down from the loft yesterday.
    - I'll fetch it from the cellar tomorrow.
    - I don't need anything from the attic.
    - How much does a loft conversion cost?
    - My phone's out of storage.
    - That'll fetch a good price.
    - They've got a wine cellar at the hotel.
    - We cleared out Granny's attic last spring.
    - The decorations can stay in the loft till December.
    - Raj keeps his kayak in his parents' garage.
    - One of these years I'll sort out that crawl space.
someone_home_late:
  about: "somebody else is still out after dark and should find a light on"
  do: [porch_on, hall_on]
  may: [hall_glow, outside_on]
  routines: [Leave a Light On, Late Arrival, Waiting Up, Night Owl Return]
  say:
    - Leave a light on for Tom.
    - My daughter's still out, leave a light on for her.
    - Sarah's coming home late, don't let her come back to a dark house.
    - My husband's not back yet and he'll need to see the keyhole.
    - Keep a light burning for the boys.
    - Someone's still out.
    - Jake's on the last train, make sure he can see his way in.
    - I'm not waiting up, but leave something on for her.
    - My wife's on a late shift, light the way in for her.
    - The teenager's still at the party and it's pitch black out front.
    - I don't want Dad fumbling for his keys in the dark when he gets in.
    - Put a candle in the window for our wanderer.
    - Leave a light for Daddy so he can find our house!
    - My grandson's out till all hours, dear, and he'll trip on the step.
    - Bhaiya is coming late from office, keep one light on for him.
    - The missus is still out, leave a light on for her, mate.
    - Her flight was delayed, then the bags were lost, so she's getting in very late and I want a light left for her.
    - My roommate's not home yet, don't leave her in the dark.
    - Make it welcoming for Ben when he rolls in.
    - One of us is still out, so keep the entrance lit.
    - Who wants to come home to a dark house? Leave one on for Mia.
    - The lodger's back late and needs to see the door.
    - Keep the way in lit until the kids are home.
    - Mum's driving back in the dark, leave her a light.
    - He's still down the pub, he'll need all the help he can get finding the door.
    - Leave a light on for the latecomer.
    - Anna's walking back from the station after dark.
    - My son's working late and the doorway's unlit.
    - Not everybody's in yet, leave a light.
    - The girls are coming back by taxi in the small hours, keep a light on.
    - I'd like a light left for my partner.
    - Dave texted that he's running late, keep the front lit for him.
    - She's missed curfew again, but leave her a light anyway.
    - Let there be a light on when Priya gets back.
    - We've still got one stray to come home.
    - Don't let Chris stumble in blind.
    - leave a light on four sam
    - um my wifes home late leave a light
    - kids still out keep a a light on
    - my sun is getting back late he needs to see the door
    - so jess isnt home yet and its dark out front
    - leave something on for dad hes late
    - uh husbands still out light the way in
    - keep a light on for my flatmate
    - shes back late tonight leave a light
    - Aoife's on the last bus and she'll be fumbling for the keyhole.
    - His flight lands at midnight, I don't want him tripping on the step.
    - Our teenager's still at prom and the front path is pitch black.
    - Papa's train is delayed, he shouldn't reach a dark doorstep.
    - She's closing the bar tonight and hates coming back to a black house.
    - Ellie's out clubbing and she'll never find the keyhole.
    - We're turning in but Dan's not back from his shift.
    - dont want him coming home to a dark house
    - One chick's still not back in the nest tonight.
    - himself is still at the pub and hell be falling over the step
    - Her train gets in after midnight, she'll need to see the path.
    - Keep a candle in the window for our Jack.
    - priya will reach very late tonight she should be able to see the steps
    - The dirty stop-out's still to come in, and it's black as pitch on the porch.
    - I'm not waiting up, but he'll want to see his way in.
    - Our Kate's at a gig and won't be back till one, she'll need to see the step.
    - He's on the last bus and the path's black.
    - son is still out and were going up so he needs to find the door
    - Don't let Mum come back to darkness, she's on lates.
    - The teenager's due in at midnight and always trips in the hall.
    - My husband's flight is delayed, he'll be creeping in at two in the dark.
    - There's one still to come in, give her something to aim for.
    - lodger is back late and cant see the lock
    - Make it welcoming for Sam, he's driving home through the night.
    - She'll be fumbling for her keys out there at all hours.
  not:
    - Everyone's home already.
    - Tom got in late last night.
    - She's staying at her friend's, no need to leave a light.
    - What time is the last train?
    - Mum always left a light on for us.
    - The lights are on but nobody's home with that one.
    - He'll be home late next Friday.
    - Aoife's staying over at her friend's tonight.
wasted_light:
  about: "lights are burning in empty rooms elsewhere in the house"
  rooms: [here]
  do: [other_lights_off]
  may: [outside_off, festive_off]
  routines: [Only This Room, Empty Rooms Off, Everywhere Else Off, Light Patrol]
  say:
    - There are lights on in all the empty rooms.
    - The kids have left lights on all over the house.
    - Why is every light on when we're all in here?
    - Nobody's in the other rooms and they're all lit up.
    - I only need the light in this room.
    - We're lighting rooms with nobody in them.
    - The rest of the house doesn't need to be lit.
    - Somebody's left a trail of lights behind them.
    - The house is lit up like a Christmas tree and I'm the only one in.
    - Do we have shares in the power company? Every room's lit.
    - Lights burning everywhere and not a soul using them.
    - Just keep the light where I am.
    - I'm in the {room}, the other lights are wasted.
    - We're all in the {room}, so nowhere else needs light.
    - Only the {room} needs to be lit.
    - All the lights are simply burning in the other rooms.
    - Every light in the joint's on and there's only me here.
    - My brother left all the other lights on, I'm telling!
    - In my day we didn't light empty rooms, dear.
    - I walked up the drive and could see every window blazing, and we're all sat in one room.
    - Does nobody in this family know what a light switch is for?
    - You could see this house from space, and we're using one room.
    - Kill the lights in the rooms we're not using.
    - I've left lights on behind me all through the house.
    - It's not Versailles, we don't need every room lit.
    - The unused rooms are all lit up.
    - Who are the other lights on for, the ghosts?
    - No point lighting the rest of the place.
    - I can see lights on down the corridor and no one's there.
    - Everywhere but here can go dark.
    - The teenagers have gone out and left their lights blazing.
    - I'm sick of going round switching off after everyone.
    - Too many lights on in rooms I'm not in.
    - What a waste, all those lights on for nobody.
    - Ships could navigate by our empty rooms.
    - lights on in every room and no ones in them
    - um the other rooms dont need lights
    - what a waist of light in the empty rooms
    - kids left the the lights on everywhere again
    - only need light in hear
    - so im in the {room} and everything else is lit up
    - uh nobodys using the other lights
    - rest of the house is all lit for nothing
    - empty rooms lights blazing
    - It's like Blackpool illuminations and I'm the only one in.
    - We're all in here, so who's the rest of the house glowing for?
    - Is it Diwali in every empty room?
    - The kids have left a blazing trail through rooms nobody's in.
    - Ships could navigate by our empty bedrooms.
  not:
    - Nobody's left any lights on.
    - The kids left every light on last week.
    - They leave the lights on all night at the office.
    - Does leaving lights on cost much?
    - People are using the other rooms.
    - We went to see Blackpool Illuminations.
    - She lights up every room she enters.
    - We're taking the kids to Blackpool illuminations in October.
outside_light_nuisance:
  about: "the home's own outdoor lights glare or annoy the neighbours"
  do: [outside_off]
  may: [festive_off]
  routines: [Floodlight Off, Dark Garden, No Glare Outside]
  say:
    - Our outside light is annoying the neighbours.
    - The floodlight's shining into next door's bedroom.
    - The neighbour's complaining about our garden lights.
    - Our porch light is glaring.
    - The security light is blinding everyone who walks past.
    - Next door can't sleep because of our outdoor lights.
    - Our yard's lit up like a prison.
    - The garden lights are too much.
    - Our own patio light is keeping me awake.
    - Mrs Patel has texted about our floodlight again.
    - We're dazzling the people across the road.
    - The backyard looks like a football stadium.
    - Our driveway lights are blinding the drivers.
    - That outside lamp of ours is a nuisance.
    - The bloke next door's going crook about our outside lights.
    - The neighbours are objecting to our compound light.
    - Our garden light's shining in my window and I don't like it!
    - I don't want to upset Mr Jones with that outside lamp, dear.
    - They've just had a baby over the fence, and our floodlight points straight at the cot, which I feel awful about.
    - Are we landing planes in the back garden?
    - Our outdoor lights are disturbing the bats.
    - We're causing light pollution out there.
    - The HOA guy is at it again about our yard lights being on.
    - There's no need for the garden to be floodlit at this hour.
    - The deck lights are bothering the folks next door.
    - Spare the neighbours our outside lights.
    - Our front light is beaming straight into their lounge.
    - The glare from our own yard light is awful.
    - Somebody just shouted over the fence about our lights.
    - The whole street's lit by our porch.
    - The kids camping next door say our garden light's too bright.
    - Our exterior lights are being antisocial.
    - I've had enough of that floodlight.
    - The outside lights are blazing away and bothering people.
    - Our wall lantern's right in the neighbour's eyes.
    - Number nine rang, our outside light's keeping them up.
    - our flood light is bugging the neighbours
    - um next door are moaning about the garden lights
    - outside lights glaring into there house
    - the the porch light is annoying people
    - so the neighbor says our yard light is too bright
    - uh our security lights shining at next door
    - garden lit up all knight neighbours not happy
    - our outdoor lights are a pain
    - patio lights dazzling the neighbours
    - Mrs Patel says her bedroom's lit up like a stadium by our yard.
    - Planes are going to start landing on our driveway.
    - Next door's baby can't sleep for the beam off our porch.
    - Our patio's dazzling the whole cul-de-sac.
  not:
    - The neighbours don't mind our outside light.
    - They complained about the floodlight last year.
    - Is there a law about security lights?
    - The neighbours love our garden lights.
    - The floodlights at the stadium are dazzling.
    - If next door complain we'll move the lamp.
    - That was a glaring mistake.
no_sound:
  about: "there is a picture or something is playing, but it is muted"
  rooms: [here]
  do: [unmute]
  may: [tv_up]
  routines: [Sound Back, Unmute, Audio On, Restore Sound]
  say:
    - There's a picture but no sound.
    - The TV's got no sound.
    - I think it's muted.
    - Their lips are moving but nothing's coming out.
    - The sound's gone.
    - It's still on mute.
    - Somebody sat on the mute button.
    - We've lost the audio.
    - Why am I watching a silent film?
    - The ads are over, I want the sound back.
    - I can see it but there's no audio at all.
    - The telly's gone dumb.
    - There's a little crossed-out speaker on the screen.
    - It says it's playing but it's totally silent.
    - Picture is coming but sound is not coming.
    - The cartoon's not talking!
    - I've pressed something, dear, and now the television won't speak.
    - Telly's got no audio, mate.
    - I muted it for the phone, that was half an hour ago, and I've been reading subtitles ever since.
    - The TV in the {room} has no sound.
    - It's muted in the {room}.
    - Picture but no audio in the {room}.
    - The {room} speaker is playing but it's on mute.
    - Give it its voice back.
    - I'm not a lip reader, the thing's muted.
    - The newsreader's just mouthing at me.
    - The baby got the remote and now there's no sound.
    - Not a peep out of the TV, though the picture's fine.
    - The audio has cut out completely.
    - I'd like sound with my picture.
    - It's like watching mime.
    - The match is on with no commentary, no crowd, nothing.
    - The speaker's been left muted.
    - Who muted it?
    - Grandad's sat watching with the sound off by mistake.
    - Video's fine, audio's dead.
    - no sound on the tv
    - um i think its on mute
    - theres picture but i cant here a thing its muted
    - the the sound has gone off
    - tvs muted again
    - so its playing but theres zero audio
    - uh no sound coming out in the {room}
    - lost the sound on the telly
    - its stuck on moot
    - Their mouths are moving and nothing's coming out.
    - I didn't sign up for a Charlie Chaplin picture.
    - The cat stood on the remote and now the newsreader's miming.
    - There's a little crossed-out loudspeaker in the corner of the screen.
  not:
    - The sound's back now.
    - I muted it on purpose.
    - There was no sound on the TV yesterday.
    - You're on mute, Karen.
    - When did silent films end?
    - I like muted colours.
    - The TV at the gym never has sound.
    - Grandpa adored the old silent pictures.
purifier_noise:
  about: "the air purifier is roaring or running harder than wanted"
  rooms: [here]
  do: [purifier_less]
  routines: [Quiet Purifier, Purifier Low, Hush the Filter]
  say:
    - The purifier's roaring.
    - The air purifier sounds like a jet engine.
    - That air cleaner is so loud.
    - The purifier's gone into overdrive.
    - I can't think with the purifier going full blast.
    - The air filter's drone is getting to me.
    - Does the purifier have to be that loud?
    - The purifier's whooshing is driving me up the wall.
    - The HEPA thing is making too much noise.
    - I can't sleep with the purifier howling.
    - The purifier in the {room} is roaring away.
    - The {room} air cleaner is too noisy.
    - I can hear the {room} purifier through the wall.
    - It's all purifier noise in the {room}.
    - The purifier's drowning out the telly.
    - One slice of toast and the purifier thinks it's an emergency.
    - The air's clean enough, the purifier can calm down.
    - The purifier is making too much sound.
    - The purifier's going off its head.
    - The air cleaning box is too noisy and I don't like it!
    - That air contraption my son bought is making a dreadful din, dear.
    - I'm grateful for it in hay fever season, truly, but right now the purifier's all I can hear.
    - The purifier is about to take off.
    - I'd like the purifier to be less obvious.
    - The purifier hum is giving me a headache.
    - The air purifier is working far too hard.
    - The baby keeps stirring because of the purifier.
    - People on my call can hear the air purifier.
    - Clean air's nice but not at this volume.
    - That purifier needs to pipe down.
    - The air scrubber's deafening.
    - My wife says the purifier's too loud.
    - The purifier's rattling on top speed.
    - I'm having to shout over the air cleaner.
    - The Levoit is screaming.
    - The filter machine's blowing a gale.
    - purifiers way to loud
    - um the air purifier is like really noisy
    - air pure fire is roaring
    - the the air cleaner is doing my head in
    - purifier going nuts in the {room}
    - so loud that purifier
    - uh can the purifier chill out
    - cant here over the air filter
    - purifier noise is too much
    - One puff of hairspray and the filter box thinks it's a jet.
    - The pollen's long gone but that HEPA thing's still howling.
    - The air cleaner's having a panic attack over nothing.
    - That dust-catching tower is louder than the leaf blower.
  not:
    - The purifier's nice and quiet.
    - The purifier was loud last night.
    - Which air purifier is the quietest?
    - The purifier at the dentist's is noisy.
    - I don't mind the purifier's hum.
    - If the purifier gets loud I'll say.
    - The water purifier needs a new cartridge.
extractor_noise:
  about: "is tired of an extractor fan or cooker hood droning on"
  rooms: [kitchen, bathroom, toilet, utility, here]
  do: [extractor_off]
  may: [fan_less]
  routines: [Hood Off, Quiet Extractor, Enough Extractor]
  say:
    - The extractor's still droning on.
    - I've had enough of the cooker hood.
    - That range hood is deafening.
    - The extractor has been going for an hour.
    - The exhaust fan is driving me mad.
    - The hood's roaring and nothing's cooking.
    - Does the extractor have to keep going?
    - The steam's long gone and the vent's still howling.
    - I'm sick of the sound of that extractor.
    - The vent fan's rattling away for no reason.
    - The extractor in the {room} won't shut up.
    - The {room} exhaust fan is still whirring.
    - I can hear the {room} extractor from here.
    - That vent in the {room} is getting on my nerves.
    - We can't talk with the hood going.
    - The kitchen chimney is making so much noise.
    - The rangehood's doing my head in.
    - The noisy thing over the cooker hurts my ears!
    - That extractor does go on, dear.
    - I put it on for the bacon at eight, it's now nearly ten, and the hood is still thundering away.
    - It's like eating next to a runway with that hood on.
    - Give the extractor a rest.
    - The extractor's done its job and now it's just noise.
    - Somebody left the exhaust running and it's grating on me.
    - I'd love some peace from the extractor.
    - The hum of that vent is unbearable.
    - The stove hood sounds like a helicopter.
    - My husband can't stand the extractor any longer.
    - I can't hear the radio for the cooker hood.
    - The extractor's buzzing is keeping me awake.
    - Enough with the exhaust fan.
    - The hood has outstayed its welcome.
    - That ceiling vent's been groaning since my shower.
    - Put the extractor out of its misery.
    - The extraction's making an awful din.
    - Why is the hood still roaring?
    - extractor still going its so annoying
    - um the range hood is way to loud
    - that extract a fan is droning on
    - the the exhaust is getting on my nerves
    - cooker hood racket enough already
    - so the vents still running in the {room} and its loud
    - uh sick of the hood noise
    - cant here myself think with that hood
    - exhaust fan wont quit
    - That thing over the hob has been droning since lunch.
    - The chimney is making so much noise and nothing's even on the gas.
    - Nobody's showered for hours and the ceiling's still groaning.
    - It's like living under a hovercraft, that vent above the stove.
  not:
    - The extractor isn't bothering me.
    - The hood was noisy at our old flat.
    - How do you clean a cooker hood?
    - The car's exhaust is loud.
    - Leave the extractor, I'm still frying.
    - I just needed to vent.
    - We're getting a quieter hood next month.
white_noise_enough:
  about: "has had enough of the white noise or sleep sounds"
  rooms: [here, nursery, bedroom]
  do: [white_noise_off]
  routines: [Stop the Shush, Sleep Sounds Off, No More Static]
  say:
    - That's enough white noise.
    - I've had enough of the rain sounds.
    - The white noise is getting on my nerves.
    - We don't need the sound machine any more.
    - The baby's up, so the shushing can stop.
    - That hissing machine is annoying me.
    - I'm awake, no more ocean waves.
    - The sleep sounds are still going.
    - The white noise has been on all morning.
    - Enough static.
    - The white noise is keeping me awake instead of helping.
    - The sound machine's still on in the {room}.
    - Nobody needs the white noise in the {room} now.
    - I can hear the {room} noise machine hissing away.
    - Enough of the whooshing sleep sounds in the {room}.
    - Those fake waves are making me need the loo.
    - I don't want the shushy noise any more!
    - That machine sounds like an untuned wireless, dear, and I've had my fill.
    - Bub's awake, the white noise can knock off.
    - The white noise is not required now.
    - It did get her to sleep, I'll give it that, but she's been up an hour and it's still hissing.
    - Do we have to live inside a waterfall?
    - I'm done with the brown noise.
    - The pink noise has served its purpose.
    - The sound machine is shushing an empty cot.
    - I'd rather have real quiet than white noise.
    - No more womb sounds, please.
    - My partner hates the white noise.
    - The rainforest loop is driving me batty.
    - The noise machine can have a rest.
    - I'm sick of that artificial rain.
    - White noise is giving me a headache.
    - I can't hear the monitor over the white noise.
    - We're finished with the sleep machine.
    - Why is the white noise still running?
    - The soother's been shushing long enough.
    - enough white noise
    - um the sound machine can stop now
    - dont need the wight noise anymore
    - the the sleep sounds are annoying
    - white noise still going in the {room}
    - so im over the reign sounds
    - uh no more static please
    - had it with the noise machine
    - done with the wave sounds
    - I've had all the pretend ocean I can take.
    - Baby's up, we can lose the womb sounds.
    - Nine hours of fake drizzle is plenty.
    - Those recorded crickets can clock off now.
  not:
    - I love the white noise.
    - The white noise annoyed me last week.
    - Is white noise bad for babies?
    - We still need the sound machine.
    - Everything he says is white noise to me.
    - My sister's given up her sound machine.
    - If the hiss bothers me I'll tell you.
too_humid_from_humidifier:
  about: "the humidifier has made the room too moist"
  rooms: [here, bedroom, nursery]
  do: [humidifier_off]
  may: [dry_air, window_open]
  routines: [Enough Mist, Humidifier Off, Stop the Fog]
  say:
    - The humidifier's making everything wet.
    - That's enough mist.
    - The humidifier has turned this room into a rainforest.
    - There's a puddle round the humidifier.
    - The humidifier's fogging up the windows.
    - It's too humid with that humidifier going.
    - My sheets are clammy from the humidifier.
    - I can hardly see for humidifier mist.
    - The air's moist enough now.
    - We've over-humidified.
    - The humidifier has soaked the carpet in the {room}.
    - The {room} is foggy from the humidifier.
    - Too much mist in the {room}.
    - The humidifier's been running all day in the {room} and it's dripping.
    - My books are curling because of the humidifier.
    - The cloud machine is making my teddy wet!
    - That vapour thing has made the wallpaper damp, dear.
    - The humidifier's made it like Darwin in the wet.
    - Too much moisture is coming from the humidifier.
    - I put it on for my cough, which has gone, and now the humidifier's got water running down the walls.
    - Are we growing mushrooms with that humidifier?
    - The humidifier's done more than enough.
    - It's at seventy percent and the humidifier's still puffing.
    - The mister is soaking the bedside table.
    - I'm living in a cloud thanks to that humidifier.
    - The vaporizer's made it sticky in here.
    - We don't need any more moisture pumped in.
    - The humidifier will give us mould at this rate.
    - The cot's getting damp from the humidifier.
    - My hair's gone frizzy with that humidifier on.
    - The humidifier's got carried away.
    - The floor's slippery where the mist lands.
    - It's gone from desert to swamp with the humidifier.
    - My wife says the humidifier's making it muggy.
    - The cool mist is too much now.
    - The humidifier is spitting all over my desk.
    - humidifiers making it to wet in here
    - um way too much missed from the humidifier
    - the the humidifier is fogging the place up
    - everything damp cause of the humidifier
    - humidifier overdid it in the {room}
    - so its like a jungle with that humidifier
    - uh enough humidifying
    - windows dripping from the humidifier
    - humid a fire has soaked the rug
    - That little cloud machine has soaked my nightstand.
    - I wanted a bit of mist, not the Scottish Highlands.
    - The vapour's still puffing out and my books are curling.
    - We've overshot from desert to rainforest with that mister.
  not:
    - The humidifier's got it just right.
    - The humidifier soaked the floor last winter.
    - Can a humidifier cause mould?
    - It's misty on the hills.
    - My friend's humidifier leaks.
    - It isn't too humid with the humidifier on.
    - That film made me misty-eyed.
chemical_fumes:
  about: "paint, bleach or glue is giving off fumes"
  rooms: [here]
  do: [air_out]
  may: [window_open, extract, extract_hard, purify, fan_on]
  routines: [Clear the Fumes, Paint Fumes, Fume Flush, Ventilate Hard]
  say:
    - The paint fumes are getting to me.
    - The bleach is making my eyes water.
    - These glue fumes are strong.
    - I'm getting dizzy from the varnish.
    - It's full of fumes in here.
    - The oven cleaner is choking me.
    - I've just sprayed lacquer and need ventilation.
    - The tin says use in a well-ventilated area, and I've just opened it.
    - I'm breathing in white spirit.
    - I overdid the bleach.
    - The {room} is full of paint fumes.
    - I'm glossing in the {room} and it's making me light-headed.
    - Bleach fumes in the {room}.
    - The flooring adhesive in the {room} is overpowering.
    - The solvent's going to my head.
    - I'm high as a kite on this contact cement.
    - The turps is knocking me sideways, mate.
    - The phenyl fumes are too strong after mopping.
    - Daddy's paint is making my nose sting!
    - That ammonia takes my breath away, dear.
    - I thought I'd do the skirting boards while everyone's out, and now the fumes have given me a thumping head.
    - The mould spray is catching in my throat.
    - Should the room be spinning? I've been staining wood.
    - The epoxy's giving off nasty vapours.
    - The new mattress is off-gassing badly.
    - I need these chemical fumes gone.
    - The decorator's left the air thick with gloss.
    - Spray paint's hanging in the air.
    - I spilled paint thinner and the vapour's everywhere.
    - I've used fly spray and can't breathe for it.
    - The drain cleaner's giving off fumes.
    - My husband's stripping paint and coughing from the chemicals.
    - It's like a chemical plant in here.
    - The resin printer's fumes are building up.
    - I can taste the disinfectant in the air.
    - The sealant's acrid, it's burning my nose.
    - paint fumes are really strong
    - um the bleach is like burning my throat
    - glue fumes making me feint
    - the the varnish is too much i need air
    - chemical fumes in the {room}
    - so ive been spray painting and im woozy
    - uh cleaning stuff is making me cough
    - to many fumes from the thinner
    - polyurethane fumes everywhere
    - Second coat of gloss is on and I'm getting light-headed.
    - I've sprayed the oven cleaner and it's catching in my throat.
    - The girls are doing acrylic nails and my eyes are watering.
    - This epoxy pour is making the room swim.
    - I've been gluing Airfix for an hour and feel a bit floaty.
    - The turps from my brushes is going to my head.
    - Just waterproofed my boots indoors, which was stupid.
    - The new mattress is off-gassing like a tyre factory.
    - All this solder flux is stinging my nose.
    - The 3D printer's running ABS and I can taste plastic.
    - My hair dye's mostly ammonia, judging by my lungs.
    - The pest control fellow sprayed and it's still hanging in the air.
    - Maid has put too much phenyl, I'm choking.
    - I've been stripping this dresser and the solvent's making me giddy.
    - Knocked over the acetone, whew.
    - The floor varnish is curing and so are my sinuses.
    - Half a can of hairspray just went up in here.
    - The darkroom fixer's getting to my chest.
    - Forty posters in permanent marker and I'm high as a kite.
    - I opened the trunk and the mothballs nearly floored me.
    - Been priming miniatures with a rattle can and there's a haze.
    - Gave that huntsman half a tin of Mortein and now I can't breathe.
    - The carpet fitter's adhesive is making us all woozy.
    - Mixing lye for soap and it's biting the back of my throat.
    - I dribbled petrol from the chainsaw and the vapour's building up.
    - The silicone sealant's like snorting vinegar.
    - Scrubbing grout with Domestos and I've started coughing.
    - The kids' chemistry set has produced something acrid.
    - Just creosoted a plank in here and my head's spinning.
    - The drain unblocker's fizzing and it's going straight up my nose.
    - Patching the dinghy with contact cement has me seeing stars.
    - The laser cutter's been on acrylic and it's vile to breathe.
    - Polishing the brass and the Brasso's making me queasy.
    - The perm lotion's strong enough to make the dog leave.
    - I've been fibreglassing the surfboard and the resin's getting to me.
    - The dry cleaning's unwrapped and it's all solvent in here.
    - That flea bomb hasn't cleared, my lips are tingling.
    - My oil painting's drying and the white spirit's overpowering.
    - The new flat-pack is giving off formaldehyde or something.
    - Re-waxing skis with the iron and the vapour's making me cough.
    - The ant powder man's been and my throat's raw from it.
  not:
    - This paint has no fumes at all.
    - The fumes were awful when we decorated last year.
    - Are paint fumes dangerous?
    - We're varnishing next weekend.
    - She was fuming about it.
    - The bleach at the pool stings my eyes.
    - The nail salon made my eyes water last week.
    - We're varnishing the stairs next bank holiday.
    - Dad was fuming about the parking ticket.
    - I've always loved the smell of a fresh marker pen.
    - The printworks used to reek of solvent when I was apprenticed.
smoke_indoors:
  about: "cigarettes, candles or the fireplace have made a room smoky"
  rooms: [here, living]
  do: [air_out]
  may: [window_open, purify, extract, extract_hard, fan_on]
  routines: [Smoky Room, Smokers In, After the Candles]
  say:
    - Someone's been smoking in here.
    - It's full of cigarette smoke.
    - The candles have left it all smoky.
    - The fireplace is puffing smoke into the room.
    - The incense has made a fog.
    - The wood burner smoked when I opened the door.
    - I'm having a cigarette indoors.
    - Grandpa's lit his pipe and we're all coughing.
    - The room's hazy with vape clouds.
    - I blew out the candles and now it's smoky.
    - The {room} is thick with cigarette smoke.
    - The log fire has smoked out the {room}.
    - They're smoking cigars in the {room}.
    - Incense smoke is hanging in the {room}.
    - It's like a seventies pub in here with all the smokers.
    - Too much agarbatti smoke after the pooja.
    - Someone's had a durry inside.
    - Uncle's cigarette is making me cough!
    - The chimney's not drawing, dear, and the smoke's coming back at us.
    - I said they could smoke inside because it's raining, which I regret, since I can't see across the room.
    - Are we kippers? The stove's smoking us out.
    - Get rid of this tobacco smoke.
    - The shisha has clouded the whole room.
    - I forgot to open the damper and got a roomful of woodsmoke.
    - I burned some sage and overdid it.
    - I don't want to breathe his second-hand smoke.
    - That cheap candle is sooting up the air.
    - There's a blue haze from the poker lads' cigarettes.
    - Damp logs have made it smoky in here.
    - My eyes are smarting from the fireplace smoke.
    - My mother-in-law smokes like a chimney and she's just lit another.
    - Clear the candle smoke before it sets off the alarm.
    - You could cut the cigar smoke with a knife.
    - The joss sticks are choking me.
    - We're being smoked out by the hearth.
    - I'm lighting up a cigar in here.
    - cigarette smoke everywhere in here
    - um the candles made it really smokey
    - would smoke from the stove is in the room
    - the the incense is too smoky
    - people smoking in the {room}
    - so my mate vaped and its all foggy
    - uh fireplace blew smoke back in
    - smoky from the ciggies
    - need this pipe smoke gone
    - Uncle's lit his pipe and I can't see the far wall.
    - We just blew out eighty birthday candles, cough cough.
    - The havan's finished and everyone's eyes are burning.
    - Poker night's cigars have left a blue layer under the ceiling.
    - I got carried away smudging with the sage.
    - The wood burner belched when I opened its door.
    - The shisha's been going two hours and it's thick in here.
    - His vape clouds have their own weather system.
    - A downdraught's sent the turf smoke back into the room.
    - Five agarbattis at once was four too many.
    - Auntie's on her sixth Silk Cut and we're all kippered.
    - The frankincense has fogged the room like High Mass.
    - I forgot to open the damper and now we're all hazy.
    - The kids' indoor sparklers have left a grey pall.
    - Someone's been at the wacky baccy and it's hanging in the air.
    - The paraffin lamp's been sooting away and I'm coughing.
    - My pyrography's made the room look like a campsite.
    - Dadaji's beedi smoke is going round and round in here.
    - The magician's flash paper has smoked the place out.
  not:
    - Nobody smokes in this house.
    - The fireplace smoked last Christmas.
    - How do you get smoke out of a jacket?
    - I gave up smoking years ago.
    - The bar was full of smoke.
    - There's no smoke without fire.
    - I love smoked salmon.
    - Pubs used to be blue with pipe smoke.
hot_at_night:
  about: "cannot sleep for the heat"
  rooms: [bedroom, guest, kids, here]
  do: [cool_down]
  may: [fan_on, heater_off, window_open, blanket_off]
  routines: [Hot Night, Cool Sleep, Sticky Night, Summer Night]
  say:
    - It's too hot to sleep.
    - I can't sleep in this heat.
    - I'm lying here sweating.
    - The bedroom's too hot to drop off.
    - I've kicked the duvet off and I'm still boiling.
    - I keep flipping the pillow for the cool side.
    - I've woken up drenched in sweat.
    - It's such a sticky night.
    - Tossing and turning, it's so warm.
    - The sheets are stuck to me.
    - It's too hot to sleep in the {room}.
    - Nobody could sleep in the {room}, it's an oven.
    - I'm lying awake roasting in the {room}.
    - My wife can't sleep for the heat in the {room}.
    - It's two in the morning and still sweltering.
    - Sleep is not coming, it's so hot.
    - Stinking hot night, can't get a wink.
    - I'm too hot in my bed and I can't go to sleep!
    - It's terribly close tonight, dear, I shan't sleep.
    - I've got a presentation at nine, I've counted every sheep there is, and it's just too warm to nod off.
    - How does anyone sleep in this temperature?
    - I'm being slow-cooked in my own bed.
    - The heat's keeping me awake.
    - I need it cooler to get to sleep.
    - We're both lying on top of the covers, melting.
    - Even one sheet is too much tonight.
    - The heat woke me up.
    - It hasn't cooled down at all tonight and I'm wide awake.
    - My pyjamas are soaked, it's so hot in bed.
    - Another tropical night, no chance of sleep.
    - I've got one leg out of the covers and it isn't helping.
    - I'd sleep in the fridge if I could.
    - Too warm for sleeping.
    - My husband's like a furnace and I can't drop off.
    - I'm starfished on the mattress, overheating.
    - Help me cool off so I can sleep.
    - to hot to sleep
    - um cant sleep im boiling
    - such a hot knight cant drop off
    - sweating in in bed wide awake
    - cant sleep its roasting in the {room}
    - so warm i keep waking up
    - uh lying here melting need to sleep
    - heat wont let me sleep
    - woke up all hot and sweaty
    - I've run out of cool sides of the pillow.
    - Kicked the doona off and I'm still stewing at two a.m.
    - The night sweats have soaked the sheet again.
    - Sleeping next to him is like spooning a furnace.
    - I'm lying here like a rotisserie chicken, turning and turning.
    - One leg out of the covers isn't cutting it.
    - I've dampened a sheet to lie under and still can't drop off.
    - This memory foam's cooking me, I'll never sleep.
    - Midnight, and I'm marinating in my nightie.
    - Counting sheep's no good, they've all got heatstroke too.
  not:
    - It's not too hot to sleep tonight.
    - I couldn't sleep for the heat last night.
    - What's the best temperature for sleeping?
    - The hotel was too hot to sleep in.
    - It's meant to be a hot night on Saturday.
    - It's lovely and cool in bed.
    - That club's the hottest night in town.
    - We never slept a wink in that sweltering tent.
early_start:
  about: "is up before dawn and must not wake the others"
  rooms: [here, hall]
  do: [way_glow]
  may: [hall_glow, lamp_dim, home_sound_down, coffee, vacuum_dock]
  routines: [Early Start, Before Dawn, Sneak Out Early, Early Bird]
  say:
    - I'm up early, don't wake the others.
    - Early start, everyone else is asleep.
    - I'm getting up before dawn and need to creep about.
    - It's five in the morning and I'm trying not to wake anyone.
    - I need just enough light to get ready without waking my wife.
    - Up for the early shift, keep it discreet.
    - I'm sneaking out for an early flight.
    - I'm the only one up and it's still dark.
    - Tiptoeing round before sunrise.
    - I'm up with the lark and the house is still sleeping.
    - Up at sparrow's, don't wake the family.
    - I have got up early for my train, others are still sleeping.
    - I'm awake before everybody and I have to be quiet as a mouse!
    - I always rise at five, dear, but I mustn't disturb Harold.
    - The fish bite at dawn, Pete's picking me up at half four, and I'll be murdered if I wake the kids.
    - I'm creeping into the {room} for an early start.
    - Up before dawn in the {room}, everyone's asleep.
    - Getting ready quietly in the {room} before the others wake.
    - Early shift, I'm in the {room}, keep it low key.
    - Who gets up at four? Me, and nobody else should have to.
    - I need to find my boots without rousing the household.
    - Crack of dawn start, stealth please.
    - I'm off for a dawn run, let the rest sleep on.
    - My alarm's gone at four thirty and his hasn't.
    - Just a glimmer to get ready by, it's before dawn.
    - Up for milking, don't disturb the house.
    - I'm up for suhoor and the children are sleeping.
    - Starting my day in the dark while they all snore.
    - I've got the first train to catch, gently does it.
    - Help me slip out early without waking the baby.
    - It's stupid o'clock and I'm up for work, softly now.
    - I'm beating the sun up today, no fanfare.
    - First one up, and I want to stay the only one.
    - Ninja mode, I've got an early start.
    - My partner has two more hours of sleep and I've got to get going.
    - Pre-dawn start, quietly.
    - up early dont wake anyone
    - um its like four am and im getting up for work quietly
    - early mourning everyone else asleep
    - need to to get ready without waking her
    - up before dawn in the {room} keep it subtle
    - so ive got an early flight and theyre all sleeping
    - uh sneaking about before sunrise
    - early shift tiptoeing out
    - first up still dark dont wake the kids
    - Up for the milking, and the rest of them are dead to the world.
    - Sneaking out for the dawn tide with my rods, don't wake anyone.
    - I'm up for sehri before the others, just enough to see by.
    - Baker's hours, I'm tiptoeing about with my shoes in my hand.
    - Rowing at five, and I daren't rouse the baby finding my kit.
    - Up at sparrow's fart and the rest are still snoring.
    - Creeping about with my shoes in my hand for the five o'clock train.
    - stupid oclock start for me only
    - I'm up before the birds, the family isn't.
    - Crack of dawn for me, let the others lie.
    - sneaking round getting ready for the early shift
    - Oh-dark-thirty and I'm the only one stirring.
    - up for fishing at four everyone else is out cold
    - Red-eye to catch, tiptoeing past the kids' doors.
    - Awake before the chickens and trying not to rouse the house.
  not:
    - I've got an early start next Monday.
    - I was up at four yesterday.
    - I don't have to get up early.
    - What time is dawn?
    - The early bird catches the worm.
    - Bakers get up before dawn.
    - It finally dawned on me.
    - My grandfather was up for the milking at four all his life.
night_shift_sleep:
  about: "is going to sleep through the day after working nights"
  rooms: [bedroom, guest, here]
  do: [blinds_close, lights_off]
  may: [white_noise, windows_close, vacuum_dock, room_media_off, home_sound_down, fan_if_hot, lock_up]
  routines: [Day Sleep, After Nights, Off Shift, Vampire Hours]
  say:
    - I'm just off a night shift and going to bed.
    - I need to sleep through the day.
    - I've worked all night, time to sleep.
    - I'm on nights, so this is my bedtime.
    - Make it night for me, I've been working since ten last night.
    - Graveyard shift's done, I'm crashing.
    - Twelve hours on the ward and now I have to sleep in broad daylight.
    - Day sleeping time.
    - My night starts now, even though the sun's up.
    - Off nights and off to bed.
    - I'm sleeping off my night shift in the {room}.
    - Day sleep in the {room}, I worked overnight.
    - Make the {room} think it's midnight, I'm on nights.
    - My wife's just in from nights and is going to bed in the {room}.
    - Night duty is over, I am going to sleep now till evening.
    - Knocked off night shift, I'm hitting the sack.
    - Mummy worked all night and she's going to bed in the daytime!
    - I sat up on watch all night, dear, so I'm sleeping the day away.
    - The handover ran late, the bus was full of schoolkids, and I'm finally going to bed at nine in the morning.
    - Everyone's off to work and I'm off to bed.
    - Time for this vampire to get in the coffin, shift's over.
    - How do I sleep with the sun up? I'm back on at eight tonight.
    - Third shift is over, I need my eight hours.
    - Good morning to you, good night to me, I'm on nights.
    - I need to trick my body into thinking it's night.
    - I drove the lorry all night and now I need a day's sleep.
    - Bedtime for the night worker.
    - I'm working tonight so I have to sleep all day.
    - I pulled an overnight at the plant, sleeping till four.
    - Post-nights coma starts now.
    - The sun's up and I'm going down, shift work is grim.
    - I've clocked off at dawn and I'm turning in.
    - Daytime's my sleeping time this week, and I'm going now.
    - I was on call all night, going to bed for the day.
    - Block out the day, I've been on the night rota.
    - Three nights down, one to go, bed now.
    - just off nights going to sleep
    - um worked the knight shift need to sleep all day
    - day sleep time i was on overnight
    - finished my my night shift bed now
    - sleeping days in the {room} heading there now
    - so i did a graveyard and i gotta crash
    - uh night duty done sleeping till five
    - on nights need it dark to sleep
    - worked all night sleeping through the daylight
    - Drove the lorry till sunrise, so this is my midnight.
    - Just off the graveyard shift and going full vampire.
    - US shift is over, I'll sleep till evening now.
    - Delivered three babies overnight, bed now, never mind the sunshine.
    - Just off the graveyard shift and I'm for my bed.
    - The vampire's going to his coffin. Sun's up.
    - Good morning to you, good night to me.
    - off nights and about to crash till three
    - Twelve hours on the ward. Now I sleep while the world works.
    - Third shift's done. Time to hit the hay in broad daylight.
    - US shift is over. I will sleep till afternoon.
    - Everyone's having breakfast and I'm having bedtime.
    - did a ghoster now im going to kip all day
    - I'm on owl hours this week, so this is my night.
    - hoot owl shifts finished see you at supper
    - Scrubs off, eye mask on, eight in the morning.
    - I've been baking since two. My night starts now.
    - back from nightshift gonna be dead till arvo
    - I drove the lorry till dawn and I'm going down for the day.
    - The birds are singing and I'm only getting to bed after work.
    - I'm back on at ten tonight, so I need my day's sleep.
    - Night watch is over. Time to pretend noon is midnight.
    - clocked out at six am bed till two
    - I'm doing a bat impression till teatime. Nights again.
    - Twelve hours on the ward overnight, and now my bed.
    - Everyone's having breakfast and I'm hitting the hay.
    - just off graveyards time to crash
    - Vampire hours, sun's up so I'm going down.
    - Clocked off at six this morning, sleeping till three.
    - On nights this week, so this morning is my bedtime.
    - worked till dawn and the duvet is calling
    - Night duty finished, I'll sleep till evening.
    - Day sleeper reporting to the mattress.
  not:
    - I'm not on nights this week.
    - I start night shifts next month.
    - I used to sleep all day after nights.
    - Are night shifts bad for you?
    - My cousin sleeps days at her place.
    - Owls sleep during the day.
    - The difference is night and day.
    - I go back on graveyards next month.
house_gloomy_by_day:
  about: "the whole house is shut up and gloomy in the daytime"
  do: [home_blinds_open]
  may: [blinds_open, light_if_dull]
  routines: [Open Up the House, Daylight Everywhere, Sunshine All Round, House Wide Awake]
  say:
    - Let's open up the whole house.
    - The whole house is gloomy and it's the middle of the day.
    - I want daylight in every room.
    - It's broad daylight and the house is all shut up.
    - Let the sun into the whole place.
    - Every room's still shuttered.
    - The house is like a tomb, and it's lovely outside.
    - Why is the entire house in darkness at noon?
    - The neighbours will think someone's died, with every curtain drawn.
    - Flood the house with daylight.
    - It's a gorgeous day, let it in everywhere.
    - We're living like moles, all the rooms are closed up.
    - Upstairs and down, it's all still drawn.
    - The full house is dark in daytime, let some sunlight come.
    - The whole joint's shut up like a cave and it's a ripper day.
    - I want the sunshine in all the rooms!
    - A house needs daylight, dear, and there's none in any room.
    - We got back from the trip this morning and the place is still closed up from top to bottom, it's depressing.
    - Throw the house open to the day.
    - All through the house it's dingy, though the sun's out.
    - Natural light throughout, please.
    - Nobody's opened a single curtain in this house today.
    - It's like Miss Havisham's in every room.
    - Are we vampires? The entire place is blacked out.
    - Time the whole house saw some sun.
    - The plants in every room are starved of daylight behind those blinds.
    - The house is still in night mode at eleven in the morning.
    - I go from room to room and it's all shut-in gloom.
    - Brighten the whole place with some real daylight.
    - Let the day in all round.
    - We're wasting all this sunshine with the house closed up.
    - My mum's appalled that the whole house is still shaded at midday.
    - Uncover all the windows.
    - The sun's finally out, I want it in every corner of the house.
    - Not one room has any daylight.
    - Give the whole home some sky.
    - whole house is gloomy let the day in
    - um daylight in all the rooms
    - let the son in the hole house
    - open the the whole place up its daytime
    - house is all dark and its noon
    - so every rooms still got the curtains shut
    - uh want natural light everywhere
    - its sunny out and the entire house is a cave
    - all shut up in here every room needs daylight
    - It's noon and every room looks like Miss Havisham's.
    - The neighbours will think there's been a death, with the whole house shrouded.
    - Glorious morning out and we're living like moles, upstairs and down.
    - Eleven o'clock and the entire place is still a bat cave.
  not:
    - The house is lovely and bright.
    - The house was gloomy all last winter.
    - Their whole house is dark even by day.
    - How do you get more daylight into a house?
    - There's an open house on Sunday.
    - I want the house kept shut up today.
    - The forecast for house prices is gloomy.
nappy_change:
  about: "is changing the baby's nappy in the daytime"
  rooms: [nursery, kids, here]
  do: [light_on]
  may: [light_bright, warm_if_cold, freshen, purify]
  routines: [Changing Table, Diaper Duty, Fresh Nappy, Bum Change]
  say:
    - I'm changing the baby's nappy.
    - Time for a diaper change.
    - Somebody needs a clean nappy.
    - Off to the changing table.
    - The baby's done a poo, I'm going to change her.
    - Diaper duty.
    - He's wet, I'm going to change him.
    - I'm taking the baby up for a fresh nappy.
    - We've got a code brown, heading to the changing mat.
    - Let's get that bottom changed.
    - I'm changing the baby in the {room}.
    - Nappy change in the {room}.
    - Taking him to the {room} for a clean diaper.
    - Her dad's doing a nappy in the {room}.
    - Bub needs a fresh nappy.
    - I am changing baby's Pampers.
    - My baby brother did a poo and we're going to change him!
    - It's forty years since I changed a nappy, dear, but here goes.
    - We were just about to leave for playgroup, coats on and everything, and now I have to change her again.
    - Who's got a full nappy? You have! Come on then.
    - Fifth nappy of the day, here we go.
    - I need to see what I'm wiping.
    - Pit stop for the baby, new diaper.
    - The twins both need changing.
    - I'm putting cream on her nappy rash.
    - Quick bum change before lunch.
    - This nappy's sagging to his knees, I'm swapping it.
    - Wipes at the ready, I'm going in.
    - She's leaked through her vest, so it's a full change.
    - Baby's on the changing mat.
    - I lost the toss, so I'm doing this diaper.
    - Afternoon nappy change.
    - Changing the toddler's pull-up.
    - The little one's left me a present in his nappy, off to deal with it.
    - I'm about to change a dirty diaper.
    - Grandma's changing the baby now.
    - changing the babys nappy
    - um diaper change time
    - got a a dirty nappy to sort
    - baby needs changing going now
    - nappy change in the {room} real quick
    - so hes pooped again gonna change him
    - uh doing a dye per
    - wet nappy taking her to the changing table
    - fresh diaper for the little guy
    - We have a poonami, I'm laying him on the mat.
    - Somebody's made Daddy a present, wipes at the ready.
    - Code brown, heading for the changing table.
    - Let's get this soggy bottom sorted, little miss.
  not:
    - I've just changed her, she's fine.
    - We need to buy nappies.
    - How often should you change a newborn?
    - He's out of diapers now.
    - They changed her at nursery.
    - The baby doesn't need changing.
    - Having a baby changes everything.
hungry_for_lunch:
  about: "is hungry and going to the kitchen to put together something light"
  rooms: [kitchen]
  do: [light_on]
  may: [work_lights, close_work_light, blinds_open_by_day]
  routines: [Sandwich Time, Light Lunch, Midday Bite, Lunch Fix]
  say:
    - I'm going to make a sandwich.
    - I'm hungry, I'll go and put a salad together.
    - Time to fix myself a sandwich.
    - I'm starving, off to see what's in for lunch.
    - Going to the kitchen for a light lunch.
    - I'll just do myself some cheese and crackers for lunch.
    - My stomach says it's noon, I'm going to make a wrap.
    - Off to make a butty.
    - Going to knock up a sanga.
    - I'm going to the kitchen to fix some curd rice for lunch.
    - I'm going to make a jam sandwich all by myself!
    - I only want a little bread and ham at midday, dear, I'll go and get it.
    - That meeting ran an hour over, I've had nothing since seven, and I'm going to go and make a roll.
    - I'm heading to the kitchen to sort out some leftovers for lunch.
    - A PB and J is calling, I'm going to make one.
    - Lunch break, I'm off to raid the bread bin.
    - I'm making a sandwich in the {room}.
    - Heading to the {room} to put a cold lunch together.
    - Off to the {room} for a bit of bread and cheese.
    - The kids are hungry, I'm going to do some sandwiches.
    - Is it one o'clock already? No wonder I'm off to make a sarnie.
    - I'm going to throw a tuna salad together.
    - Nothing hot, I'm just going to assemble a ploughman's.
    - Tummy's rumbling, time to butter some bread for lunch.
    - I'll go and rustle up a cold plate.
    - Going to slap some turkey between two slices.
    - I'm off to smash an avocado for lunch.
    - Midday hunger has hit, kitchen here I come.
    - I'm going to do a bagel for lunch.
    - Dad's going through to make his sandwich.
    - Let's see what the fridge has to offer for lunch.
    - I could eat a horse but I'll go and make a salad.
    - I'm putting together a picky lunch.
    - Just going to fill a pitta with hummus.
    - I'm famished, going to get myself a bite of lunch.
    - Sandwich o'clock.
    - gonna go make a sandwich
    - um hungry going to fix a light lunch
    - off to make a a salad
    - making a cheese role for lunch
    - sandwich time heading to the {room}
    - so im starving gonna grab some lunch from the fridge
    - uh going to do a quick rap for lunch
    - need lunch going to butter some bread
    - fixing a cold lunch now
    - It's one o'clock and last night's rajma is calling, off I go.
    - Going to knock up a Vegemite sanga.
    - I'm off to assemble a ploughman's.
    - Noon already, time to go put some pastrami on rye.
  not:
    - I'm not hungry for lunch.
    - I made a sandwich earlier.
    - I'm buying a sandwich in town.
    - Who invented the sandwich?
    - There's no such thing as a free lunch.
    - I'll make a salad tomorrow.
    - He's one sandwich short of a picnic.
sing_song_request:
  about: "wants something lively to listen to while doing chores"
  rooms: [here, living, kitchen]
  do: [music_play]
  may: [music_up, light_on, light_bright]
  routines: [Chore Tunes, Cleaning Playlist, Sing Along, Housework Hits]
  say:
    - I need something lively to get through these chores.
    - Give me something to sing along to while I mop.
    - Housework's better with a beat.
    - I can't face the dusting in silence.
    - Liven up this tidying for me.
    - Something upbeat while I scrub.
    - I want a sing-song while I fold.
    - These chores need a soundtrack.
    - Whistle while you work, they say, so give me a tune.
    - I need some bangers to clean to.
    - Chores are dragging, give me a rhythm.
    - I'm cleaning the {room} and need something to sing to.
    - Something bouncy in the {room} while I tidy.
    - Give us a tune in the {room}, we're doing the housework.
    - Scrubbing the {room} would go quicker with a song.
    - Some peppy Bollywood numbers while I do the sweeping.
    - Chuck on something lively while I do the floors.
    - We want a tidy-up song!
    - I do like a sing-song while I polish the brass, dear.
    - The in-laws come at four, the place is a tip, and I'll only get through it with something I can belt out.
    - Who can mop without a bit of disco?
    - The broom's my microphone, I just need a backing track.
    - Make the housework less boring.
    - I need a tempo to sweep to.
    - Motivate me with some tunes, I've a mountain of pots.
    - Let's turn the cleaning into karaoke.
    - The kids will only tidy if there's something to bop to.
    - Put some pep in my dusting.
    - A cheerful song would help with this drudgery.
    - I want to dance with the hoover.
    - Saturday chores call for something catchy.
    - Something toe-tapping while I change the beds.
    - I feel like singing while I work through this pile.
    - Spring cleaning needs energy, give me a chorus.
    - Peeling all these potatoes would be nicer with a singalong.
    - Lift my spirits with a tune while I wipe down.
    - need some tunes for the chores
    - um something upbeat while i clean
    - give me a a song to mop too
    - want to sing along while i tidy
    - cleaning the {room} need a beet
    - so bored of housework need something lively
    - uh something fun to listen to while i dust
    - chores need music
    - bit of a singsong while i do the windows
    - Mopping goes quicker with a bit of ABBA.
    - Forty pillowcases to fold and nothing to shimmy to.
    - Jhadu-pocha needs some Bollywood beats.
    - Even sailors got a shanty while they scrubbed the deck.
  not:
    - I like to clean in silence.
    - We sang all through the chores yesterday.
    - What's a good song to clean to?
    - I'll want a playlist for the spring clean next month.
    - He made a song and dance about the dishes.
    - My gran always sang while she dusted.
    - She has a sing-song voice.
emergency_light:
  about: "somebody has fallen or is hurt and all the light is needed at once"
  rooms: [here]
  do: [all_bright]
  may: [home_lights_bright, hall_on, porch_on, outside_on, sound_pause, vacuum_dock]
  routines: [Emergency Lights, Panic Lights, All Light Now, Red Alert]
  say:
    - Emergency, I need light!
    - Mum's fallen, I can't see her properly!
    - I've fallen and it's dark.
    - Someone's hurt, all the light you've got!
    - Quick, light, he's collapsed!
    - Grandad's on the floor, I need to see!
    - There's been an accident, light it up!
    - She's having a fit, give me light!
    - Help, I've slipped and can't see a thing.
    - Full light now, it's an emergency!
    - Dad's fallen in the {room}!
    - Emergency in the {room}, we need to see!
    - Someone's collapsed in the {room}, light!
    - The paramedics need light in the {room}.
    - The baby's choking, I need to see!
    - He's bleeding badly and I can't see where from.
    - I've had a tumble, dear, and I'm down here in the dark.
    - Amma has fallen down, quickly, light!
    - Nan's had a bad stack, I need light now.
    - Mummy fell over and it's dark and she won't get up!
    - I heard a crash and he's lying here, I'm on to the ambulance, they're asking what colour he is and I can't tell.
    - The ambulance crew can't see what they're doing.
    - Every light, now, she's hurt!
    - My son's fallen out of the top bunk, I need to check him!
    - Man down, lights!
    - I'm doing CPR, I need to see.
    - She's fainted, get some light on her.
    - This is urgent, as bright as it goes!
    - He's hit his head, light, quick!
    - Somebody's come off the ladder, I need to see how bad it is.
    - My wife's waters have broken and I can't see anything!
    - He can't breathe, I need light to find the inhaler!
    - Medical emergency, maximum light.
    - I've gone over on my hip and I can't see the phone.
    - Something's badly wrong with Dad, light, now!
    - No time, someone's injured, I need to see!
    - emergency need light now
    - help shes fallen i cant see
    - oh god hes on the floor lights quick
    - ive ive fallen its dark
    - grandma fell in the {room} need light
    - someones hurt all the lights quick
    - uh he past out i need to see
    - accident need everything bright
    - quick quick light shes bleeding
    - Nana's gone down the steps and I can't see where she's bleeding.
    - He's come off the stepladder and he's not getting up!
    - She's having a seizure and it's pitch dark in here!
    - The paramedics need to see what they're doing, now!
    - Papa has collapsed, I can't see his face!
  not:
    - It's not an emergency.
    - Gran had a fall last year.
    - What should go in an emergency kit?
    - I've fallen in love.
    - My neighbour fell at the shops.
    - If I ever fall I'll press my pendant.
    - Prices have fallen again.
    - He came off a ladder years ago and was fine.
sunburnt_patio:
  about: "is outside in strong sun and wants shade"
  rooms: [garden, porch]
  do: [awning_out]
  may: [shade]
  routines: [Patio Shade, Awning Out, Shady Spot, Deck Cover]
  say:
    - I'm getting sunburnt out here.
    - We need some shade outside.
    - There's no shade on the deck.
    - I'm burning on the patio.
    - My shoulders are going pink in the garden.
    - I'd like to sit outside but not in full sun.
    - The terrace needs some cover from the sun.
    - I'm turning into a lobster out here.
    - The baby's outside with us and needs shade.
    - Factor fifty isn't enough on this patio.
    - I'm getting burnt in the {room}, I need shade overhead.
    - We want some shade out in the {room}.
    - No escape from the sun out on the {room}.
    - My neck's burning out here in the {room}.
    - The UV's brutal out the back, mate.
    - Too much sun is falling on the terrace, we need shade.
    - The sun's ouchy on my arms out here!
    - I've come out without my hat, dear, and my head's catching the sun.
    - I only came out to read one chapter, that was an hour ago, and my knees have gone bright red.
    - Must we fry to sit in our own garden?
    - The butter's melting on the outdoor table, we need cover.
    - Give me something to hide under out here.
    - I'm too fair-skinned for this patio.
    - The kids are playing on the deck in full sun.
    - Grandma wants to sit outside in the shade.
    - The parasol's broken and I'm scorching.
    - I'm frying on the sun lounger.
    - My bald patch is cooking out here.
    - The paving's too hot to stand on, shade it.
    - We're all squeezed into one strip of shade on the terrace.
    - I've had enough tan for one day but I want to stay outside.
    - I can feel my skin burning on the balcony.
    - Put a roof between me and that sun.
    - Our guests are getting burnt on the veranda.
    - A bit of shade over the garden table would be nice.
    - I'll be peeling tomorrow if I don't get shade out here.
    - getting sun burnt on the patio
    - um need shade out here
    - the son is burning me on the deck
    - no no shade in the garden im frying
    - burning up outside in the {room} need cover
    - so im outside and going red
    - uh can we get some shade on the terrace
    - to much sun out here for my skin
    - back yard needs shade im scorched
    - My bald patch is sizzling out on the deck.
    - The pavlova's collapsing in the sun out here.
    - I'm Irish, five more minutes on this terrace and I'm a lobster.
    - Factor fifty's losing the battle out here.
    - The baby's paddling pool is in full sun on the patio.
  not:
    - I'm not getting burnt, I'm in the shade.
    - I got sunburnt in Spain.
    - What's good for sunburn?
    - We'll need shade on the patio next summer.
    - She's throwing shade at me.
    - I'm enjoying the sun out here.
    - There's no shade at the beach.
    - I went lobster red in Lanzarote.
