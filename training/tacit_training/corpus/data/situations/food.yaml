# Model-written and model-labelled.
cook:
  about: "is starting to cook a meal"
  rooms: [kitchen]
  do: [work_lights]
  may: [extract]
  routines: [Cooking, Cooking Time, Chef Mode, Dinner Prep, Let's Cook, Kitchen Duty]
  say:
    - I'm cooking.
    - Time to cook.
    - I'm going to make dinner.
    - I'm about to start cooking.
    - Let's make lunch.
    - Starting supper now.
    - Get the kitchen ready for cooking.
    - I need to cook something for the family.
    - I'm making a curry.
    - Right, apron on, recipe open.
    - This risotto isn't going to make itself.
    - The chef is in the building!
    - I'd better get the kids' tea on the go.
    - I'm fixing supper for the boys.
    - Gonna whip up some tacos.
    - Reckon I'll knock up a spag bol.
    - Stand back, I'm channelling my inner Gordon Ramsay.
    - Mummy and me are making the dinner!
    - I shall see to the luncheon now, dear.
    - It's my turn to feed everyone, so here goes.
    - The meal kit has just arrived and I'm getting stuck in.
    - I can't put off making dinner any longer.
    - No takeout for us, I'm doing it from scratch.
    - Nobody else is going to cook, are they?
    - Shall we have a crack at this paella?
    - Help me get set up to make a stew.
    - I've got an army to feed and I haven't even started.
    - Meal prep begins.
    - Let's rustle something up.
    - I'm having a go at Nonna's minestrone.
    - I'd like the kitchen set for some serious batch cooking.
    - Pots out, sleeves up, it's chilli night.
    - So the meeting ran over and the bus never came, but I'm finally at the stove and making us something to eat.
    - My sister sent me this lentil dhal recipe ages ago and keeps asking about it, so I'm giving it a try now.
    - There's half a cabbage and some mince that need using up, goodness knows how, anyway I'm turning them into a meal.
    - We were going to eat out but everywhere's booked solid, which means I'm cooking after all.
    - I promised the doctor fewer ready meals, and a promise is a promise, so here I am starting on a proper supper.
    - okay um everybody's been asking what's for dinner so i guess i'm gonna start making it
    - cooking dinner now
    - im about to make some food
    - time to get dinner started
    - lets get cooking
    - just throwing together a quick lunch
    - heading to the kitchen to make enchiladas
    - about to do a bit of cooking
  not:
    - I'm not cooking after all, we'll order in.
    - I'm making a curry next Saturday.
    - What should I cook for dinner?
    - My brother cooks for a living over in Leeds.
    - The accountant was cooking the books.
    - I made a lovely risotto last week.
    - If I had the energy I'd make supper from scratch.
    - don't bother getting the kitchen ready
    - Those children are cooking up some scheme.

fry:
  about: "is frying, searing or boiling something that will make fumes or steam"
  rooms: [kitchen]
  do: [extract, work_lights]
  routines: [Frying, Fry Up, Stir Fry, Steak Night, Wok Time, Hob Mode]
  say:
    - I'm frying.
    - Frying some bacon.
    - I'm about to sear a steak.
    - I'm making a stir-fry.
    - I'm boiling pasta.
    - I'm going to fry some fish.
    - Time for a fry-up.
    - Get the kitchen ready for deep frying.
    - The wok's hot and the prawns are going in.
    - Sausages are hitting the pan.
    - This is going to get smoky, I'm blackening salmon.
    - The oil has just started to shimmer.
    - I've got a huge pot of potatoes on a rolling boil.
    - Browning the mince now.
    - I'm sautéing onions and garlic.
    - Doing smash burgers on the cast iron.
    - Chucking some snags in the frypan.
    - The chip pan's going on.
    - You can't sear scallops without a bit of smoke, so brace yourself.
    - I don't want the whole house reeking while I fry these kippers.
    - Where's all the steam from this stockpot supposed to go?
    - Hear that sizzle? That's the pork chops.
    - Daddy's frying us doughnuts!
    - I'm just doing a bit of liver in the skillet, dear.
    - The dumplings are steaming away on the hob.
    - These chillies will have us all coughing once they hit the oil.
    - There's fat spitting everywhere from this schnitzel.
    - Every burner's got something bubbling on it.
    - Tempura time!
    - I'm about to flambé, wish me luck.
    - The pressure cooker's going to let off a cloud any second.
    - Set me up for pan-frying some halloumi.
    - The butcher talked me into a couple of ribeyes, cost a fortune, and now I've got the griddle screaming hot for them.
    - It's my grandmother's recipe from Georgia and she'd never forgive a shortcut, so the chicken's going into hot lard.
    - We picked far too many damsons at the weekend and I'm boiling the lot for jam, so expect steam.
    - I know I said we'd eat healthy this week, but it's been a day and I'm deep frying samosas.
    - Uncle Ray dropped off a bucket of crabs on his way past, and the big pot's just coming to the boil.
    - so yeah there was leftover rice in the fridge and i'm just about to fry it up on a really high heat
    - frying eggs
    - im gonna fry up some latkes
    - about to drop the fries in the oil
    - got spaghetti boiling on the stove
    - searing the lamb now
    - doing onion bhajis in the deep fryer
    - pan's smoking hot and the tuna's going on
  not:
    - I'm not frying anything, it's salad.
    - I've got bigger fish to fry.
    - How long should I sear a steak?
    - We'll have a fry-up on Sunday.
    - My gran used to fry everything in dripping.
    - It all boils down to money.
    - Apparently the chip shop fries in peanut oil.
    - if i owned a wok i'd do stir fries
    - Out of the frying pan into the fire, as they say.

bake:
  about: "is going to bake or roast and needs the oven"
  rooms: [kitchen]
  do: [work_lights, oven_on]
  may: [extract]
  routines: [Baking, Bake Off, Sunday Roast, Preheat, Cake Time, Baking Day]
  say:
    - I'm baking.
    - Time to bake.
    - I'm going to bake a cake.
    - I'm making cookies.
    - I'm about to roast a chicken.
    - I need the oven hot.
    - Let's bake some bread.
    - Get the kitchen ready for baking.
    - I'm doing a roast.
    - The dough has risen and it's ready to go in.
    - I've just finished mixing the brownie batter.
    - This lasagne can't go into a cold oven.
    - The recipe says to preheat first, and I'm starting now.
    - The turkey's stuffed and waiting.
    - On your marks, get set, bake!
    - These bananas are black, so banana bread it is.
    - I'm knocking up a batch of scones.
    - Gonna bung a frozen pizza in.
    - Making a pav, the egg whites are already whipped.
    - I'm fixing biscuits and cornbread.
    - Me and Nana are making gingerbread men!
    - I'm just popping a rhubarb crumble in, dear.
    - How am I meant to roast potatoes with the oven stone cold?
    - These muffins won't bake themselves.
    - I'm in a baking mood and the flour's already out.
    - The casserole's assembled, all it needs is a hot oven.
    - Jacket potatoes for us, I'm pricking them now.
    - I'd like to get this leg of lamb roasting.
    - The pastry's rolled and the pie is filled.
    - Mary Berry, eat your heart out, here comes my Victoria sponge.
    - I've got a tray of veg to roast.
    - Meatloaf's in the tin and good to go.
    - The school has only just told us about the bake sale, typical, so I've got a mountain of cupcakes to make.
    - I've been feeding this starter all week like it's a pet, and the sourdough is finally ready for baking.
    - The neighbour's tree dropped apples all over our side, waste not want not, so I'm baking a strudel.
    - It's Priya's birthday and the bakery was shut, so muggins here is making the cake himself.
    - The joint's been out of the fridge a good while and I've done the salt and rosemary, so let's get roasting.
    - um it's raining and the kids are bored so we're gonna bake some flapjacks i think
    - baking a quiche
    - im about to put a tray bake in
    - need to heat the oven for fish fingers
    - gonna roast a pork belly
    - lets make shortbread
    - the croissants are proofed and ready to bake
    - starting on the roast dinner
  not:
    - I'm not baking after all, we're out of eggs.
    - I'll bake the cake next Friday.
    - What temperature do you roast a chicken at?
    - That's a half-baked idea.
    - My aunt in Perth is baking for a wedding.
    - We roasted a goose last Christmas.
    - he got roasted in the group chat
    - If I could bake I'd open a little shop.
    - Don't heat the oven, the cheesecake is a no-bake one.

chop:
  about: "is chopping or preparing food and cannot see the worktop well"
  rooms: [kitchen]
  do: [close_work_light]
  may: [work_lights]
  routines: [Food Prep, Chopping, Prep Light, Sous Chef, Worktop Bright, Mise en Place]
  say:
    - I'm chopping vegetables.
    - Chopping onions.
    - I can't see what I'm cutting.
    - The worktop's too dark.
    - I need more light on the counter.
    - I can't see the chopping board.
    - I'm prepping veg and can hardly see.
    - Time to chop.
    - I'm going to lose a finger slicing in this gloom.
    - My own shadow is right on the cutting board.
    - Is that a carrot or my thumb?
    - I nearly nicked myself dicing the celery.
    - It isn't bright enough to fillet a fish.
    - I can't spot the pin bones in this salmon.
    - The kitchen bench is too dim for cutting up pumpkin.
    - It's so shadowy under these cabinets where I'm mincing garlic.
    - I'm squinting at these shallots.
    - Sharp knife, murky countertop, bad combination.
    - Help me see while I peel the spuds.
    - Get the counter ready for some knife work.
    - I'm basically julienning by feel.
    - My old eyes can't find the bad bits on these potatoes.
    - Mum said I could cut the strawberries but I can't see them properly.
    - How's anybody supposed to debone a chicken in this light?
    - I'm using the mandoline and I'd like to keep my knuckles.
    - I can't tell the fat from the meat on this brisket I'm trimming.
    - I've got a heap of parsley to chop finely.
    - Deveining shrimp here and it's all a blur.
    - I wish I could see the work surface better.
    - I'm picking stones out of the lentils and can't make them out.
    - It's like slicing leeks down a coal mine.
    - I'm grating ginger in the dingy corner of the counter.
    - Whoever designed this kitchen clearly never cooked, because whenever I stand here to chop I block all the light.
    - I got the knives sharpened at the market and they're lethal now, so I really need to see these peppers I'm cutting.
    - We're taking coleslaw to the potluck, a whole bucket of it, and I'm shredding cabbage half blind.
    - I've already been to hospital once over an avocado and I'd rather see this one while I cut it.
    - The video made it look so easy, but I'm slicing sashimi and I can barely make out the edge of the blade.
    - so i'm doing the salad for everyone and um i can't really see the cucumber on the board
    - dicing tomatoes
    - cant see the countertop well enough to cut
    - im slicing mushrooms and its too dim
    - need to see what im peeling
    - bit dark on the benchtop for chopping
    - cutting up fruit need a better look at it
    - about to carve the ham and i cant see the knife
  not:
    - I can see the chopping board perfectly well.
    - No need to chop anything, I bought it ready diced.
    - How do you chop an onion without crying?
    - Half the department is facing the chop.
    - I'll prep the veg tomorrow.
    - I cut my finger slicing bagels years ago.
    - My mum says her worktop is too dark in the new flat.
    - chop chop we haven't got all day
    - Which wood makes the best cutting board?

burnt_food:
  about: "food has burnt, the kitchen is smoky"
  rooms: [kitchen]
  do: [extract_hard]
  may: [window_open, purify]
  routines: [Burnt Toast, Clear the Smoke, Kitchen Disaster, Smoke Out, Oops I Burnt It, Smoky Kitchen]
  say:
    - I burnt the toast.
    - I've burned dinner.
    - The kitchen's smoky.
    - Something's burnt.
    - The kitchen is full of smoke from the pan.
    - The food has burnt.
    - Help me clear this cooking smoke.
    - It smells of burnt food in here.
    - Well, the sausages are charcoal.
    - I've cremated the chops.
    - The rice boiled dry and it's smoking.
    - I just pulled out a pizza as black as a tyre.
    - My eyes are stinging from the scorched oil.
    - I can't stop coughing, the bacon's burnt to a crisp.
    - I can't see across the kitchen for burnt popcorn.
    - Who left the garlic bread under the broiler? There's smoke everywhere.
    - Daddy burned the pancakes and it's all smoky!
    - Oh dear, I've let the porridge catch and there's such a haze.
    - Stuffed up the rissoles, mate, they're smoking like a chimney.
    - The toaster has just incinerated my bagel.
    - Quick, before these blackened crumpets set the alarm off.
    - No flames, only a ruined omelette and a lot of smoke.
    - The caramel's gone black and acrid.
    - I've smoked the place out with that steak.
    - Why do I always torch the grilled cheese?
    - Dinner's a burnt offering.
    - Cheese dripped on the oven floor and smoke's pouring out.
    - The milk's scorched on the hob and it's choking.
    - So much for the cookies, they're smouldering lumps.
    - We can't breathe in here since the fat burned.
    - I singed the tortillas badly.
    - There's a blue fog over the stove from my ruined fish cakes.
    - I only went to answer the door, and you know how Maureen talks, and now the onions are black and the kitchen's thick with smoke.
    - The packet said minutes and I must have pressed hours, because the potato has come out of the microwave smoking.
    - My son wanted to surprise us with waffles, bless him, and he's burnt them so badly we're all spluttering.
    - I got caught up in the cricket and forgot the pies altogether, and it's like a bonfire by the cooker.
    - Those pine nuts cost a fortune and I looked away for one second, now there's nothing but soot and fumes.
    - okay so don't laugh but i forgot about the nuggets and they're totally burnt and it's really smoky
    - burnt the rice
    - oh no ive burned the chicken
    - theres smoke coming off the frying pan
    - kitchen is all smokey from the toast
    - ugh i nuked the popcorn and it burned
    - the roast is burnt black
    - get this burnt dinner smoke out of here
  not:
    - Nothing's burnt, it's only well browned.
    - I burnt the turkey last Thanksgiving.
    - How do I clean a burnt pan?
    - I'm completely burnt out at work.
    - Jake says he burned his toast at the office.
    - If I burnt the dinner, would you tell anyone?
    - I love a smoky paprika flavour.
    - he's burnt his bridges with that lot
    - The smoke cleared ages ago and the kitchen's fine.

cooking_smell:
  about: "the kitchen smells of cooking"
  rooms: [kitchen]
  do: [freshen]
  may: [window_open, purify]
  routines: [Clear the Air, Kitchen Refresh, Fish Night Fix, Odour Buster, Air the Kitchen, Fresh Kitchen]
  say:
    - The kitchen smells.
    - It smells of cooking.
    - It stinks of fish in the kitchen.
    - Smells like onions.
    - Get rid of this food smell.
    - The curry smell is lingering.
    - The kitchen reeks of garlic.
    - I can still smell dinner and I'd rather not.
    - It's like a chip shop in here.
    - That boiled cabbage has left a real pong.
    - Phew, those kippers do hang about.
    - The air is heavy with old grease.
    - Who microwaved mackerel?
    - Eww, it smells like broccoli!
    - There's rather an odour of mutton, dear.
    - Kitchen's a bit on the nose after those prawns.
    - It smells like a greasy diner by the stove.
    - I can't get the bacon smell out of this place.
    - I don't want my clothes smelling of fried food.
    - The whiff of leftover stew is turning my stomach.
    - My hair's going to stink of fajitas if I stay in here.
    - You could smell that kimchi jjigae from space.
    - Why does it still smell of eggs?
    - The kitchen could do with freshening after all that frying.
    - Last night's lamb is still hanging in the air.
    - I just walked in and got hit by a wall of stale cooking oil.
    - The fondue has left the place smelling like feet.
    - That fish sauce is pungent, and it's not shifting.
    - I'd like the kitchen not to smell of sprouts.
    - The vinegar from the chutney is getting up my nose.
    - Lunch is long gone but its stench isn't.
    - The cooking odors are overpowering.
    - The estate agent's bringing a couple round and of course I chose today for sardines, so the kitchen absolutely hums.
    - It was a gorgeous biryani, everybody had seconds, but I could live without smelling it all evening.
    - I don't know what my roommate made while I was at class, but the kitchen smells like old fryer fat.
    - Ever since I got pregnant I can't handle food smells, and that roast pork is all I can smell.
    - We had the bone broth going the whole day, very good for you apparently, and now the air's thick with the smell.
    - so we did tacos earlier and um the whole kitchen still kind of stinks of cumin
    - kitchen smells fishy
    - it still smells of fried chicken in here
    - can you do something about the cooking smell
    - really garlicky in the kitchen
    - the cauliflower has stunk the place out
    - smells of stale food by the cooker
    - too much of a burger smell in here
  not:
    - The kitchen doesn't smell any more.
    - Mmm, I love the smell of that bread, leave it be.
    - What gets fish smells out of a wooden board?
    - Something smells fishy about that contract.
    - Our old flat always reeked of curry.
    - Dana says her kitchen stinks of cabbage.
    - If we had kippers the place would stink.
    - the kitchen smells lovely and fresh
    - It'll smell of garlic when we do the pickling next month.

cooking_done:
  about: "has finished cooking"
  rooms: [kitchen]
  do: [extractor_off, oven_off]
  may: [lights_off]
  routines: [Done Cooking, Kitchen Closed, Chef's Done, Cooking Over, Kitchen Shutdown, After Cooking]
  say:
    - I'm done cooking.
    - Finished cooking.
    - Cooking's done.
    - I've finished with the oven.
    - That's the cooking over with.
    - I'm finished at the stove.
    - All done baking.
    - You can shut the kitchen down, I've cooked everything.
    - The last tray has just come out.
    - Nothing's left on the hob.
    - Apron off, the chef is clocking out.
    - I don't need the oven any more.
    - That's a wrap on the meal prep.
    - Everything's cooked and in tubs.
    - The roast is out and I've nothing else to go in.
    - I'm through frying.
    - Done and dusted, no more cooking for me.
    - I'm hanging up my spatula.
    - The cake's cooling on the rack, so that's me done.
    - We finished making the cupcakes!
    - I've done with the cooker now, thank you, dear.
    - That's the tucker cooked, I'm knocking off.
    - Why's everything still running when I've finished cooking?
    - I couldn't cook another thing, and luckily I don't have to.
    - The pans are off the heat for good.
    - My shift at the range is over.
    - No more batches, that was the last of the dough.
    - The oven's empty and has done its job.
    - Kitchen's closed, folks.
    - I've just taken the lasagne out and that's the lot.
    - The stir-fry's finished, so the hood can have a rest.
    - Wind things down, the stew is made.
    - It took the whole afternoon and every pan we own, but the cooking is finally finished.
    - I've made enough soup to see us through to spring, the freezer's bursting, and I'm done with the stove.
    - The recipe said half an hour, which was a lie, but anyway the pie is out and there's nothing more to bake.
    - Well, whether the in-laws like it or not, that's the last dish cooked and I'm stepping away.
    - My feet are killing me and there's flour in my hair, but the bread's all baked and I've finished.
    - right um i think that's everything cooked now yeah i'm all finished
    - ive finished making dinner
    - done with the stove
    - im all through cooking
    - no more cooking to do
    - just wrapped up the baking
    - chicken's out we're done with the oven
    - okay thats me finished frying
  not:
    - I'm not done cooking yet.
    - Don't shut anything off, the pie's still in.
    - How can I tell when salmon has finished cooking?
    - I gave up cooking for a living years ago.
    - Mum texted that she's finished cooking at hers.
    - Tomorrow I should be done cooking by noon.
    - His goose is cooked.
    - if i'd started sooner i'd be done by now
    - The oven still has the potatoes to do.

coffee:
  about: "wants coffee or caffeine"
  do: [coffee]
  routines: [Coffee Time, Morning Brew, Caffeine Fix, Wake Up Juice, But First Coffee, Espresso Run]
  say:
    - I need coffee.
    - Coffee, please.
    - I want a coffee.
    - Make me a coffee.
    - I need caffeine.
    - Time for coffee.
    - I could use a cup of coffee.
    - I'd love an espresso.
    - I'd kill for a latte.
    - How about a cup of joe?
    - I'm hanging out for a flat white.
    - I can't function without my java.
    - My blood caffeine level is dangerously low.
    - Is a cappuccino too much to ask?
    - I haven't had nearly enough coffee.
    - I've got that no-caffeine headache and there's one cure.
    - Hook me up to an Americano drip.
    - Bean juice, stat.
    - Get a pot of the dark roast going.
    - A long black would go down a treat.
    - Mommy says she needs her coffee!
    - I should like a nice milky coffee, dear.
    - I've just drained my mug and I need more coffee.
    - The plumber's here and he'd like a coffee.
    - Don't talk to me, I'm uncaffeinated.
    - The grounds are in and my cup's under the spout.
    - Fancy playing barista?
    - A macchiato would hit the spot.
    - Who's for coffee? I certainly am.
    - Not tea, I want the strong black stuff from beans.
    - Even a decaf would do.
    - There's a mocha-shaped hole in my life.
    - The baby had us up half the night and I've got a report to write, so it's going to take a very strong coffee.
    - I walked past that cafe on the corner, the queue was ridiculous, and now I can't stop thinking about a cortado.
    - We've finished pudding and everyone's still chatting away, so I think it's coffees all round.
    - I said I'd cut down, I know I did, but this spreadsheet calls for a double shot.
    - My daughter brought these beans back from Colombia and I'm dying to have a cup.
    - so um before i even look at my inbox i'm really gonna need some coffee
    - coffee time
    - gimme caffeine
    - could really do with a coffee
    - im craving an espresso
    - brew me some coffee
    - any chance of a fresh pot of coffee
    - need my caffeine fix
  not:
    - No coffee for me, thanks.
    - I've had plenty of coffee already.
    - How much caffeine is in an espresso?
    - I'm meeting Jo for coffee on Thursday.
    - Wake up and smell the coffee, he's not going to pay you.
    - My boss can't function without a latte.
    - We had amazing coffee in Rome.
    - the remote is on the coffee table
    - If I drank coffee I'd never sleep.

tea:
  about: "wants tea"
  do: [kettle]
  routines: [Tea Time, Cuppa, Kettle On, Brew Up, Afternoon Tea, Tea Break]
  say:
    - I want tea.
    - Tea, please.
    - I'd love a cup of tea.
    - Time for a cuppa.
    - I fancy a brew.
    - I need some tea.
    - Make me a tea.
    - Let's have a pot of tea.
    - I'm gasping for a cuppa.
    - I could murder a builder's.
    - Earl Grey, hot.
    - A camomile would be lovely.
    - I'm parched, and only tea will do.
    - Is there any tea going?
    - Anyone for Darjeeling? I'm having some.
    - The teabag's in the mug, waiting.
    - I can't face this without a cup of tea.
    - My tea's gone cold and I want a fresh one.
    - The vicar's just arrived and he'd like some tea.
    - Granny wants her cup of tea!
    - A spot of tea would be most welcome, dear.
    - Smoko time, let's boil the billy for a tea.
    - Cup of Rosie Lee, if you'd be so kind.
    - I'm in the mood for some hot green tea.
    - These biscuits need a tea to be dunked in.
    - My throat's crying out for a lemon and ginger tea.
    - Get the water ready for my oolong.
    - Milk, two sugars, leave the bag in.
    - There's nothing a good brew won't fix, and I need one.
    - Not coffee, I'd rather have a rooibos.
    - I haven't had a drop of tea all day and it shows.
    - The teapot's empty and we all want another.
    - I've been round every shop in town and my feet are in ribbons, so all I want is a nice cup of tea.
    - My friend sent this jasmine stuff from Taiwan, beautiful little tin, and I'd like to steep some now.
    - Well, that phone call was quite a shock, I think we could all do with a strong sweet tea.
    - The decorators have been at it since first thing and they're dropping heavy hints about a brew.
    - I've had far too big a lunch, my own fault entirely, and a peppermint tea might settle it.
    - oh go on then if nobody else is making one i suppose i'll have a cup of tea
    - tea time
    - dying for a cup of tea
    - i feel like a chai
    - could do with a brew
    - im going to make some matcha
    - how about a nice cuppa
    - wouldnt say no to an english breakfast tea
  not:
    - I don't want tea after all.
    - Opera isn't my cup of tea.
    - How long should green tea steep?
    - Auntie's coming for tea next Wednesday.
    - Go on, spill the tea, what did she say?
    - This cuppa is just right.
    - Grandad used to drink tea by the gallon.
    - it's a storm in a teacup
    - Apparently they drink more tea in Turkey than we do.

hot_drink:
  about: "wants some hot drink or boiling water (cocoa, noodles, a hot-water bottle)"
  do: [hot_drink]
  routines: [Hot Drink, Cocoa Time, Boil Water, Hot Chocolate, Noodle Time, Hot Water Bottle]
  say:
    - I want a hot drink.
    - Hot chocolate, please.
    - I need boiling water.
    - Cocoa time.
    - I'd like something warm to drink.
    - I'm making instant noodles.
    - I want to fill my hot-water bottle.
    - Boil some water for me.
    - I fancy a mug of something hot.
    - A Horlicks would be just the thing, dear.
    - Can I have hot choccy with marshmallows?
    - I could go a hot Milo.
    - This Pot Noodle's no good dry.
    - The couscous needs boiling water poured over it.
    - I'm going to mix up a Lemsip.
    - A hot toddy is calling my name.
    - I need something steaming to wrap my hands round.
    - I can't make this cup-a-soup with cold water.
    - How am I supposed to dissolve a stock cube without boiled water?
    - I've just torn the lid off my ramen cup.
    - My cramps are awful, I need a hot-water bottle.
    - Hot honey and lemon would soothe this throat.
    - I need freshly boiled water for the baby's formula.
    - Get some water boiling for the jelly.
    - The thermos wants filling with something piping hot.
    - I'd give my right arm for a cocoa.
    - Bovril weather, and I'm having one.
    - Nothing cold, I'm after a warm mugful.
    - The gravy granules are in the jug and waiting on the water.
    - Let's have a round of hot drinks.
    - The water in the kettle isn't hot enough for my miso.
    - Just a cup of plain hot water would be nice.
    - The kids have been sledging all afternoon and lost a glove each, and now they're all begging for hot chocolate.
    - I've got an essay due and nothing in the cupboard, so it's cup noodles again and I need the water boiled.
    - I did my back in lifting that planter, silly of me, and I'd like to get the hot-water bottle filled.
    - We stood on that touchline for the whole match and I don't care what it is as long as it's hot and in a mug.
    - I found a sachet of spiced cider mix at the back of the pantry and I'm going to try it right now.
    - um so the packet says just add boiling water so yeah i need some of that
    - hot cocoa please
    - need boiled water for my noodles
    - something hot to sip would be good
    - im making an ovaltine
    - want a warm drink
    - gonna do a hot ribena
    - i need the jug boiled for instant mash
  not:
    - I don't want a hot drink any more.
    - He's in hot water with his boss.
    - What temperature does water boil at up a mountain?
    - We'll take cocoa to the bonfire next week.
    - I lived on instant noodles at college.
    - My hot-water bottle is still lovely and warm.
    - That man makes my blood boil.
    - my niece in canada loves hot chocolate
    - If we had marshmallows I might have wanted cocoa.

breakfast:
  about: "is having or making breakfast"
  rooms: [kitchen, dining]
  do: [light_if_dull, blinds_open_by_day]
  may: [coffee, work_lights]
  routines: [Breakfast, Breakfast Time, Brekkie, Morning Kitchen, Brunch, Rise and Dine]
  say:
    - Breakfast time.
    - I'm having breakfast.
    - I'm making breakfast.
    - Time for breakfast.
    - Let's have breakfast.
    - We're sitting down to breakfast.
    - Get the kitchen ready for breakfast.
    - Breakfast is ready.
    - Brekkie's up!
    - I'm pouring myself some cornflakes.
    - Just grabbing my morning bagel.
    - Time for my Weet-Bix.
    - I want my Coco Pops!
    - I'll have my porridge and prunes now, dear.
    - Most important meal of the day, here I come.
    - I can't start the day on an empty stomach, so it's granola time.
    - Who's ready for morning pancakes?
    - The kids have just come down for their cereal.
    - Toast and marmalade, and the morning paper.
    - We're doing brunch.
    - My stomach's growling for its breakfast.
    - I haven't had breakfast yet and I'm fixing that now.
    - Set the scene for a lazy breakfast.
    - Croissants and orange juice are on the table.
    - Vegemite toast before school, come on, everyone.
    - I'm laying out the breakfast things.
    - Let's break the fast.
    - Boiled egg and soldiers to start the day.
    - I'm digging into my overnight oats.
    - Biscuits and grits this morning, y'all, come eat.
    - I'd like a cheerful room to eat my muesli in.
    - Breakfast of champions, coming right up.
    - The bus goes soon and nobody's found their shoes, but we're all going to eat some breakfast first.
    - It's the first morning in weeks I haven't had to rush, so I'm having a proper sit-down breakfast.
    - Your grandad's been out for the paper already and brought back rolls, so we're having our breakfast.
    - The sleepover lot have finally surfaced and they're all round the table wanting Cheerios.
    - I usually skip it, but the nurse told me off, so here I am with a grapefruit for breakfast.
    - okay so i've fed the baby and now i'm finally gonna get some breakfast myself
    - eating breakfast
    - im making my morning smoothie
    - time for some brekky
    - about to have my cereal
    - were having breakfast in the dining room
    - just fixing a bit of breakfast
    - yoghurt and berries for breakfast here we go
  not:
    - I'm skipping breakfast.
    - What's a healthy breakfast?
    - We're going out for brunch on Sunday.
    - That report is a dog's breakfast.
    - The hotel did a wonderful breakfast last summer.
    - She eats interns for breakfast.
    - My cousin never has breakfast, I hear.
    - don't set anything up for breakfast
    - Is breakfast included in the booking?

dinner:
  about: "a meal is ready, people are sitting down to eat"
  rooms: [dining, kitchen, living, here]
  do: [light_on]
  may: [lights_soft, room_pause]
  routines: [Dinner Time, Family Dinner, Supper, Mealtime, Grub's Up, Let's Eat]
  say:
    - Dinner's ready.
    - Time to eat.
    - Dinner time.
    - We're sitting down to eat.
    - Lunch is served.
    - Let's eat.
    - We're having dinner now.
    - Supper's on the table.
    - Get the dining room ready, we're about to eat.
    - Grub's up!
    - Come and get it!
    - Tea's on the table, kids, wash your hands.
    - Soup's on, everybody.
    - Tucker's ready, you lot.
    - I'm dishing up.
    - Everyone take a seat, the food's here.
    - The pizza's just arrived and we're gathering round the table.
    - Bon appétit, all.
    - Dig in before it gets cold.
    - We're about to say grace.
    - Mummy says it's din-dins and we have to sit down!
    - Luncheon is ready, do come through.
    - Chow time.
    - Why is nobody at the table when the shepherd's pie is served?
    - I can't keep this hot any longer, we're eating now.
    - No more screens, it's family mealtime.
    - Make it nice for our evening meal.
    - The plates are out and Dad's carving.
    - We're starving and the feast is finally in front of us.
    - Pull up a chair, the tagine's served.
    - We're tucking into the takeaway.
    - Places, please, the starters are out.
    - It's taken some doing with football and piano and whatnot, but we're all home and sitting down to dinner.
    - Gran's come over specially and she doesn't like to eat late, so we're taking our seats now.
    - The gravy's a bit lumpy and I forgot the peas, never mind, it's on the table and we're eating.
    - I've called them down again and again and I'm not doing it any more, supper is served.
    - The cousins made it through the traffic at last, so the whole family is sitting down to the turkey.
    - right um everybody's here i think so we're just going to start our meal
    - foods ready
    - were eating now
    - dinner is served
    - sitting down for lunch
    - about to have supper at the kitchen table
    - plating up the spaghetti come sit down
    - its mealtime everyone
  not:
    - Dinner's not ready yet.
    - We're having the Patels to dinner next Friday.
    - What time do people eat dinner in Spain?
    - We ate hours ago.
    - That's food for thought.
    - They're just sitting down to supper over at Mum's.
    - We're not eating here after all.
    - he brings a lot to the table
    - If we had a bigger table we could all eat together.

romantic_dinner:
  about: "a romantic or candle-lit dinner"
  rooms: [dining, living, kitchen]
  do: [lights_dim, lamp_dim]
  may: [music_play, blinds_close]
  routines: [Date Night Dinner, Candlelit Dinner, Dinner for Two, Romantic Dinner, Anniversary Dinner, Wine and Dine]
  say:
    - Romantic dinner.
    - Dinner for two.
    - We're having a candlelit dinner.
    - Set the mood for a romantic meal.
    - It's date night and dinner's served.
    - We're sitting down to our anniversary dinner.
    - Make it romantic for dinner.
    - I want an intimate supper with my wife.
    - Valentine's dinner is on the table.
    - I'm wining and dining my boyfriend.
    - The candles are lit and the oysters are out.
    - Make the dining room feel like a little Parisian bistro for the two of us.
    - My date's just arrived and I'm serving the starter.
    - I'm about to propose over dessert.
    - How can I woo her over dinner when it looks like a canteen?
    - This isn't nearly romantic enough for our meal.
    - We can't have a lovers' supper under floodlights.
    - Think Lady and the Tramp, spaghetti and all.
    - Just me, my husband and a lobster.
    - Roses on the table, champagne poured, steak for two.
    - I've cooked a fancy feed for the missus, make it a bit lovey-dovey.
    - Harold and I are dining by candlelight, dear.
    - Mum and Dad are having their kissy dinner now!
    - Table for two, please, with all the ambience.
    - Help me sweep him off his feet over this risotto.
    - Dinner with bae, set the vibe.
    - We're eating by the light of the candles.
    - A tête-à-tête over supper calls for some atmosphere.
    - I'd like to gaze into her eyes over the fondue.
    - Love is on the menu, and we're just taking our seats.
    - Give us a swanky restaurant feel for our dinner date.
    - My sweetheart and I are starting our special meal.
    - The kids are at their nan's for once, I've got the good plates out, and we're having a romantic meal.
    - We couldn't get a booking anywhere on Valentine's, so I've recreated our first date dinner and she's coming down now.
    - It's forty years since we married, would you believe, and we're about to have a quiet supper with candles.
    - I completely forgot his birthday and I'm grovelling, so this dinner for two needs to feel really special.
    - My fiancée's been away on the rigs for a month and we're finally sitting down to eat, just us and a bottle of red.
    - so um i really like this girl and i made her dinner and i want it to feel kind of romantic
    - candlelight dinner
    - date night meal is ready
    - were having a romantic supper
    - make it dreamy for our anniversary meal
    - im serving my partner a dinner by candle light
    - intimate dinner time
    - got a dinner date here right now set the mood
  not:
    - The romantic dinner's off, she cancelled.
    - Our anniversary dinner is next month.
    - What should I cook for a date?
    - We had a candlelit dinner on our honeymoon.
    - Tom's taking his wife out for a romantic meal.
    - I'm burning the candle at both ends.
    - If I had a partner I'd do dinners for two.
    - don't make it romantic it's only my brother
    - That film had such a corny candlelit dinner scene.

wash_up:
  about: "is washing dishes by hand or clearing up the kitchen"
  rooms: [kitchen]
  do: [work_lights]
  routines: [Washing Up, Dish Duty, Kitchen Cleanup, Dishes Time, Clear Up, Sink Time]
  say:
    - I'm washing up.
    - Doing the dishes.
    - Time to do the washing-up.
    - I'm going to wash the dishes by hand.
    - I'm cleaning up the kitchen.
    - Let's clear up after dinner.
    - I've got pots to scrub.
    - Get the kitchen ready for dish duty.
    - Rubber gloves on, here goes.
    - You wash, I'll dry.
    - I'm tackling the mountain in the sink.
    - These pans won't scour themselves.
    - I'm up to my elbows in suds.
    - I can't tell if this plate I'm washing is clean.
    - The crystal can't go in the machine, so I'm doing it in the sink.
    - I've just run a bowl of hot soapy water.
    - Guess who drew the short straw and got the dishes?
    - I'm on KP.
    - Just doing the pots, love.
    - I'll rinse these few cups through, dear.
    - I'm helping Daddy wash the plates!
    - Better get stuck into these dishes, I reckon.
    - Wiping down the counters and the stovetop.
    - The kitchen's a bomb site and I'm going in with a sponge.
    - I'm scraping plates and putting the leftovers away.
    - The roasting tin needs some elbow grease.
    - I can't leave this greasy crockery any longer.
    - Pass the tea towel, we're drying up.
    - I need to see the grime on these baking trays I'm scrubbing.
    - Baby bottles to wash, brush in hand.
    - Call me Cinderella, I'm off to the sink.
    - I'm busting some suds.
    - He cooked, which was lovely, but he's used every saucepan we own and now I'm the one washing them.
    - The dishwasher's packed in and the engineer can't come for a week, so I'm doing it all the old-fashioned way.
    - I hate coming down to a mess in the morning, always have, so I'm clearing the kitchen now.
    - These were my mother's best plates, gold rims and everything, and I'm washing them carefully by hand.
    - That casserole dish has been soaking since yesterday and I've run out of excuses, so I'm scrubbing it.
    - okay well nobody else is gonna do it so i guess i'm washing all these dishes
    - dishes time
    - im doing the washing up
    - about to hand wash the wine glasses
    - tidying the kitchen after lunch
    - gonna scrub the wok
    - clearing up the supper things
    - starting on the dirty cutlery in the sink
  not:
    - I'm not doing the dishes, forget it.
    - The washing-up can wait until tomorrow.
    - What's the best way to wash a cast iron pan?
    - He's a washed-up actor.
    - I washed dishes in a hotel as a student.
    - They threw everything but the kitchen sink at it.
    - My sister says her husband never washes up.
    - the dishes were all done hours ago
    - A whale washed up on the beach.

dishwasher:
  about: "the dishwasher is loaded and should run"
  do: [dishwasher_on]
  routines: [Run Dishwasher, Dishes Go, Dishwasher Time, Wash Cycle, Clean Plates, Start the Dishes]
  say:
    - The dishwasher's loaded.
    - Dishwasher's full.
    - The dishwasher is ready to go.
    - I've loaded the dishwasher.
    - The dishwasher needs running.
    - Time to run the dishwasher.
    - The dishes are all in the machine.
    - Get the dishwasher going.
    - Tablet's in, door's shut, plates are stacked.
    - I can't fit another fork in the dishwasher.
    - The last bowl has just gone in the rack.
    - We've no clean plates, they're all sitting dirty in the machine.
    - Why hasn't the dishwasher started when it's packed?
    - That dishwasher won't run itself.
    - The dishy's chockers.
    - I put my cup in the dishwasher and now it's all full!
    - I've stacked the dish machine, dear, it only wants starting.
    - Let the machine do the washing-up, it's all in.
    - Both racks are crammed.
    - The dishwasher's bursting at the seams.
    - I've won at dishwasher Tetris, take it away.
    - The pod's in and the cutlery basket's full.
    - I'd like this load of dishes washed.
    - Those plates in the machine aren't getting any cleaner.
    - Dinner things are loaded, over to you.
    - It's about time the dishwasher earned its keep.
    - I forgot to press start on the dishwasher.
    - Salt and rinse aid topped up, glasses in, good to go.
    - The dirty dishes in the dishwasher need a cycle.
    - Nothing else to go in, so the dishwasher can do its thing.
    - We're out of spoons until that full dishwasher runs.
    - The crockery's racked and ready for its wash.
    - I've been round the house collecting mugs from teenagers' bedrooms, and now the dishwasher's finally full.
    - My husband rearranged everything I'd put in, as he always does, but the dishwasher is now ready to run.
    - We had the whole family over and used every plate we own, and I've squeezed the lot into the machine.
    - I've just sat down and the cat's on my lap, and I realise the dishwasher's loaded but not going.
    - The filter was disgusting, I won't describe it, but it's back in and the dishes are waiting to be washed.
    - um yeah so i think that's all the plates in so the dishwasher can go now
    - dishwasher ready
    - ive stacked the dishwasher
    - dishes are loaded
    - dish washer is packed and needs to go on
    - kick off the dishes in the machine
    - just filled the dishwasher and put the soap in
    - full load of pots in the dishwasher
  not:
    - The dishwasher isn't full yet.
    - Don't run the dishwasher, I've more to put in.
    - Can wooden spoons go in the dishwasher?
    - I'll load the dishwasher tomorrow.
    - I worked as a dishwasher one summer.
    - The neighbours have bought a new dishwasher.
    - Has the dishwasher finished?
    - everything in the dishwasher is clean already
    - That's a loaded question.

snack:
  about: "is going to the kitchen for a snack or drink"
  rooms: [kitchen]
  do: [light_on]
  routines: [Snack Time, Fridge Raid, Munchies, Snack Run, Kitchen Trip, Quick Bite]
  say:
    - Snack time.
    - I'm getting a snack.
    - I'm going to the kitchen for a drink.
    - I need a snack.
    - I'm off to grab something to eat.
    - Going to get a glass of water.
    - I'm heading to the fridge.
    - I'm peckish.
    - I've got the munchies.
    - Time to raid the pantry.
    - The biscuit tin is calling me.
    - I'm nipping to the kitchen for some crisps.
    - Gonna grab a soda.
    - Just ducking in for a Tim Tam.
    - I'm getting a juice box all by myself!
    - I'll just fetch myself a cracker and a bit of cheese, dear.
    - My tummy's rumbling, I'm going foraging.
    - I can't last until dinner without a nibble.
    - Is that leftover pizza still there? I'm going to look.
    - That ice cream won't eat itself.
    - I'm parched, off to get some lemonade.
    - Beer run to the fridge.
    - I'm so hungry I could eat the cupboard door, kitchen here I come.
    - Get the kitchen ready for a snack attack.
    - I fancy an apple, so I'm popping through for one.
    - Lunch wasn't enough, I'm going back for a yoghurt.
    - I've just remembered there's cake in the kitchen.
    - My glass is empty, I'm going for a refill.
    - Let's see what there is to graze on.
    - A handful of pretzels is what I need.
    - I'm getting hangry, better find a granola bar.
    - I'm sneaking a cookie.
    - I've been staring at this tax form for ages and I deserve a treat, so I'm off to find the chocolate.
    - The diet was going so well, honestly it was, but I'm on my way to the kitchen for peanuts.
    - The kids are just in from school and starving as usual, and they're heading for the snack cupboard.
    - That cookery programme has made me ravenous, so I'm going to see what's in the fridge.
    - I'm meant to take these tablets with food, the chemist said, so I'm going through for a banana.
    - um i don't really want a whole meal i'm just gonna go grab a little something from the kitchen
    - grabbing a bite
    - im going to get some milk
    - off to the kitchen for nibbles
    - need something to munch on
    - just fetching a cold drink
    - gonna get some chips and dip
    - popping to the fridge for some grapes
  not:
    - I'm not hungry after all.
    - What's a good low-sugar snack?
    - I'll buy snacks for the trip on Friday.
    - We used to raid the fridge as kids.
    - The exam was a piece of cake.
    - I've got all the snacks I need right here.
    - My colleague snacks all day at her desk.
    - if i weren't on a diet i'd get a biscuit
    - He bit off more than he could chew.

barbecue:
  about: "is barbecuing or eating outside"
  rooms: [garden]
  do: [garden_light_late]
  may: [garden_light, music_play]
  routines: [Barbecue, BBQ Time, Grill Night, Al Fresco, Cookout, Patio Dinner]
  say:
    - Barbecue time.
    - We're having a barbecue.
    - I'm firing up the grill.
    - We're eating outside.
    - Let's have dinner in the garden.
    - I'm grilling out back.
    - Get the garden ready for a barbecue.
    - BBQ's on!
    - Chucking some snags on the barbie.
    - We're dining al fresco.
    - The cookout is starting.
    - The coals have just turned white.
    - I'm flipping burgers in the backyard.
    - I can't tell if the chicken's done out here on the grill.
    - It's too nice to eat indoors, we're taking our plates out.
    - Who wants a hot dog? I'm at the grill.
    - The pitmaster has arrived.
    - The brisket's coming off the smoker and we're eating in the yard.
    - We're having a picnic tea on the lawn!
    - We shall take our supper in the garden, dear.
    - The braai is lit.
    - Tongs in one hand, beer in the other.
    - These kebabs won't barbecue themselves.
    - Set things up for a meal on the patio.
    - I'm carrying the ribs out to the Weber.
    - We're not eating inside, the garden table's laid.
    - Sausage sizzle out the back, come on.
    - Dad's got his silly apron on and the charcoal's going.
    - Supper's under the pergola, everyone.
    - I'd like the garden nice while we grill.
    - Corn and halloumi are going over the coals now.
    - Lunch is out on the deck.
    - The forecast said rain all week and it was wrong for once, so we're getting the barbecue going.
    - I've had these wings marinating since yesterday, secret recipe, and I'm taking them out to the grill.
    - The neighbours have come round with a tray of prawns and a salad, so we're all eating in the garden.
    - It took ages to find the gas bottle behind the mower, but the barbie's finally heating up.
    - We spent a fortune on that outdoor table and never use it, so we're having this meal out there.
    - so yeah everyone's out in the yard and i'm about to put the steaks on the grill
    - grilling outside
    - were having a bbq
    - im lighting the barbeque
    - eating in the garden now
    - time for a backyard cookout
    - taking dinner out to the terrace
    - burgers are going on the barbie
  not:
    - The barbecue's cancelled.
    - We're having a cookout next weekend.
    - How long do ribs take on the grill?
    - The police grilled him for hours.
    - Next door are having a barbecue.
    - That was a great barbie last Australia Day.
    - If it were warmer we'd eat outside.
    - we're not eating in the garden after all
    - I prefer barbecue sauce to ketchup.

feed_pet:
  about: "the cat or dog is hungry"
  do: [feed_pet]
  routines: [Feed the Cat, Feed the Dog, Pet Dinner, Kibble Time, Feeding Time, Treat the Beast]
  say:
    - The cat's hungry.
    - The dog is hungry.
    - Feed the cat.
    - The dog needs feeding.
    - It's time for the cat's dinner.
    - The pet bowl's empty.
    - Give the dog his food.
    - The cat hasn't been fed.
    - Kibble time.
    - The puppy wants her breakfast.
    - Whiskers is yowling at her dish.
    - Rex is pushing his empty bowl around the floor.
    - The cat says she has never eaten in her life.
    - Who's a hungry boy, then? Want your kibble?
    - Kitty wants her din-dins!
    - Poor old puss hasn't had her supper, dear.
    - The pooch is after his tucker.
    - The moggy's starving.
    - I forgot to feed the dog.
    - I can't get up to feed the kitten right now, and she's ravenous.
    - The Labrador is drooling by the feeder.
    - His furry majesty demands to be fed.
    - There aren't enough biscuits in the cat's bowl.
    - We're just back from walkies and she's ready for her food.
    - Doggo needs noms.
    - The cat's going to eat me if she doesn't get something.
    - I can hear the dog's stomach rumbling.
    - Why is the cat's dish still empty?
    - The fur babies need their meal.
    - Our tabby keeps pawing at the food dispenser.
    - The beagle's giving me his feed-me eyes.
    - A scoop for the hound, please.
    - I'm stuck at the office and the trains are a mess, and the poor cat hasn't had anything to eat.
    - The kids swore they'd look after him when we got him, and of course nobody has fed the dog.
    - She's been winding round my ankles and knocking pens off the desk, which is cat for feed me.
    - The vet said little and often after the operation, and the spaniel's due his next portion now.
    - I thought Sam had done it and Sam thought I had, so the kittens have missed their lunch.
    - um the dog's just kind of sitting there staring at his bowl i think he wants his dinner
    - cats starving
    - dog wants food
    - the kitten is meowing for food
    - time to feed the pets
    - pup hasnt eaten yet
    - drop some kibble for luna
    - the cat is begging for her tea
  not:
    - The cat's already been fed, she's lying.
    - Don't feed the dog, he's fasting for the vet.
    - How much should a kitten eat?
    - The neighbour's dog always looks hungry.
    - I'm feeding Gran's cat next week.
    - It's a dog-eat-dog world.
    - Our old collie was always starving.
    - his bowl is still full
    - Did anyone feed the cat?

left_cooker_on:
  about: "fears that the oven or hob was left on"
  do: [oven_off]
  routines: [Oven Off, Cooker Check, Stove Safety, Kill the Oven, Kitchen Safe, Hob Off]
  say:
    - I left the oven on.
    - I think the stove's still on.
    - Oven's still on!
    - I forgot to turn off the hob.
    - I may have left the cooker on.
    - I'm worried the oven is on.
    - Make sure the stove is off.
    - Oh no, the oven!
    - I don't think I switched the burner off.
    - I can't remember turning the grill off.
    - I've a horrible feeling the back ring's still going.
    - Oh God, did I leave the oven on? Deal with it, please.
    - The oven's been on with nothing in it since lunch.
    - I never shut off the range.
    - The cooktop's still hot and nobody's cooking.
    - I don't want the house burning down because I forgot the stove.
    - My stomach's just dropped, the hob's on.
    - Mummy forgot the oven and it's still hot!
    - I'm getting so forgetful, dear, I believe I've left the cooker going.
    - Strewth, I've left the hotplate on.
    - Crap, the broiler's still running.
    - What kind of idiot walks off with the oven on? Me.
    - Put my mind at rest and see that the oven's off.
    - I can't relax thinking the stove might be on.
    - Grandpa's gone and left a burner on again.
    - The oven light's glowing and it shouldn't be.
    - I took the pizza out but didn't touch the dial.
    - I bet the kids left the oven going.
    - We rushed out and the cooker never got switched off.
    - I'm not sure the induction's off, better safe than sorry.
    - It's just hit me that the oven's still blasting away.
    - Somebody's left the hob on with no pan on it.
    - We're halfway to the airport and I keep going over it in my head, and I really don't think I turned the oven off.
    - The phone rang just as I was draining the potatoes and I wandered off, so the ring must still be on.
    - I'm all tucked up and comfy, and now I've got this nagging feeling that the stove is on downstairs.
    - Mum was heating soup before her taxi came, and you know what she's like, she'll have left the cooker on.
    - I'm in the queue at the post office and I've suddenly remembered I preheated the oven and never used it.
    - oh wait um i made eggs before i left and i'm pretty sure i didn't turn the stove off
    - left the hob on
    - i think i forgot the oven
    - stove might still be on
    - im scared the cooker is still going
    - pretty sure the burners on by mistake
    - oven got left on
    - dont think anyone turned the oven off
  not:
    - I didn't leave the oven on, I checked.
    - Leave the oven on, the roast's still in.
    - I once left the stove on for a whole weekend.
    - Is it safe to leave an oven on overnight?
    - My neighbour left her hob on and the fire brigade came.
    - Let's put that plan on the back burner.
    - What would happen if somebody left the cooker on?
    - the stove is definitely off so no worries
    - She's got a bun in the oven.
