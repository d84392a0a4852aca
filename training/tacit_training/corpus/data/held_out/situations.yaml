# Model-written and model-labelled.
birthday_cake:
  about: "a birthday cake with lit candles is being brought in"
  rooms: [here, dining, living, kitchen]
  do: [lights_off]
  may: [lights_dim, less_light, blinds_close, room_pause, sound_down]
  say:
    - Here comes the birthday cake.
    - The candles are lit, we're ready to sing.
    - Time to blow out the candles.
    - I'm bringing the cake in now.
    - Make it dark for the cake.
    - Everyone ready? Cake's coming, candles burning.
    - We want the birthday candles to glow.
    - She's about to make her wish.
    - It's my birthday and my candles are on fire!
    - Eighty candles, dear, we shan't need any other light.
    - Cake-cutting time, the candles are lit.
    - We're doing the cake in the {room}.
    - Birthday candles coming into the {room}.
    - It took six matches and a burnt thumb, but the cake's alight and I'm carrying it through.
    - You can't see the little flames on the cake with it this bright.
    - Cue happy birthday.
    - Righto, cake's lit, gather round.
    - What's a birthday cake without a dark room?
    - The sparkler's going on the cake.
    - Let the cake make its grand entrance.
    - cake time candles are lit
    - um bringing in the birthday cake
    - hes about to blow out the the candles
    - ready to sing happy birthday hear comes the cake
    - candles on the cake going now
photo_shoot:
  about: "is taking photographs indoors and needs good light"
  rooms: [here, living]
  do: [all_bright]
  may: [blinds_open_by_day, more_light, cool_tone]
  say:
    - I'm taking some photos in here.
    - We're doing a photo shoot.
    - I need good light for pictures.
    - My photos keep coming out dark and grainy.
    - I'm photographing things to sell online.
    - Family portrait time, everyone squeeze in.
    - I'm taking a passport photo.
    - The camera's struggling in here.
    - Take a picture of me in my costume, it has to be bright!
    - I want a nice clear snap of the grandchildren, dear.
    - We are clicking photos for the matrimonial profile.
    - Photo shoot in the {room}.
    - I'm shooting headshots in the {room}.
    - The agent wants new pictures by five and the studio cancelled, so we're doing them right here.
    - Make it like a photographer's studio.
    - I don't want to use the flash for these shots.
    - Getting a few happy snaps before the formal.
    - Why does every picture come out murky?
    - Say cheese, everybody.
    - I'm shooting my pottery for the website.
    - taking pics need good light
    - um doing a photo chute
    - need to to photograph this jacket for ebay
    - pictures are under exposed in here
    - selfie time make me visible
shadow_puppets:
  about: "is making shadow puppets with a torch"
  rooms: [here, kids, living]
  do: [lights_off]
  may: [blinds_close, lights_dim, ceiling_off, room_pause]
  say:
    - We're doing shadow puppets.
    - Time for a shadow show.
    - I've got the torch, let's make shadows on the wall.
    - The shadows won't show up with it this bright.
    - Look, I can do a bunny shadow, but it has to be dark!
    - We're making hand shadows.
    - The shadow theatre is about to open.
    - Shadow puppets in the {room}.
    - The kids are putting on a shadow play in the {room}.
    - My father taught me a shadow swan, dear, and I want to show the little ones.
    - We spent all afternoon cutting dragons out of cereal boxes, and now the sheet's up and the flashlight's ready.
    - The flashlight should be the only light for our puppets.
    - Who wants to see a wolf on the wall?
    - We're acting out the Ramayana with shadow puppets.
    - My shadow dog is too faint to see.
    - Let's play shadow animals.
    - Grab the torch, it's shadow croc time.
    - Silhouette show starting.
    - We need crisp shadows for the puppets.
    - Grandad's doing his shadow rabbits.
    - shadow puppet time
    - um were making shadows with the torch
    - doing hand shadows on the the wall
    - shadow bare show starting now
    - kids wanna do shadow puppets
nail_painting:
  about: "is painting nails"
  rooms: [here, bedroom]
  do: [close_work_light]
  may: [light_bright, more_light, air_out, window_open, purify, extract]
  say:
    - I'm painting my nails.
    - Time for a manicure.
    - I'm doing my toenails.
    - I keep getting polish on my cuticles because I can't see.
    - Doing some nail art.
    - I'm about to put on a top coat.
    - Mummy's making my nails sparkly!
    - A little pink varnish on my nails, dear, if I can see them.
    - I am applying nail paint.
    - Doing my nails in the {room}.
    - We've set up a nail salon in the {room}.
    - The salon wanted forty quid, which is robbery, so I'm doing my own gels.
    - French tips need a steady hand and a good view.
    - I'm sticking tiny gems on my nails.
    - Giving my sister a mani.
    - Pedicure time.
    - How can I do my left hand when I can't see the brush?
    - Base coat's going on now.
    - Getting my claws painted for tonight.
    - Doing me nails before we head out.
    - painting my nails
    - um gonna do a manny pedi
    - doing my my nail polish
    - nail varnish time need to sea
    - putting on acrylics now
dough_rising:
  about: "dough needs a warmer kitchen to rise"
  rooms: [kitchen]
  do: [warm_up]
  may: [fan_off, windows_close]
  say:
    - My dough won't rise, it's too cold.
    - The bread needs somewhere warm to prove.
    - I'm leaving the dough to rise.
    - The kitchen's too chilly for the yeast.
    - My sourdough is sluggish in this cold.
    - The pizza dough needs warmth.
    - I'm proofing some rolls.
    - The dough hasn't budged in an hour.
    - Our bread's not getting big because it's cold!
    - A loaf likes a warm kitchen, dear.
    - The naan dough is not rising in this weather.
    - The dough's proving in the {room} and it's too cool.
    - The {room} is too cold for my starter.
    - I kneaded for twenty minutes, my arms are dead, and now the lump's just sitting there in the cold.
    - The recipe says leave in a warm place, and we haven't got one.
    - Wake the yeast up with a bit of heat.
    - Will these buns ever double in this chill?
    - Help my brioche rise.
    - The dough's flat as a tack, too nippy for it.
    - The focaccia is on its second rise and needs it cosy.
    - dough needs it warmer to rise
    - um my doe isnt rising
    - proving bread kitchens too cold
    - the the yeast needs some warmth
    - bread wont proof in this cold
chopping_onions:
  about: "onions are making their eyes sting"
  rooms: [kitchen]
  do: [extract]
  may: [extract_hard, window_open, air_out, fan_on, purify, close_work_light, work_lights]
  say:
    - These onions are making me cry.
    - My eyes are stinging from the onions.
    - I'm chopping onions and streaming.
    - The onion fumes are brutal.
    - I'm not sad, it's the onions.
    - I can't see for onion tears.
    - The onions are hurting my eyes, Mummy!
    - These shallots have set me weeping, dear.
    - Cutting two kilos of onions for biryani and my eyes are burning.
    - Onions are stinging my eyes in the {room}.
    - The whole {room} is making people cry, it's the onions.
    - I tried the spoon in the mouth and I tried the goggles, and these onions are still getting me.
    - It's like tear gas over this chopping board.
    - Get this onion vapour away from my face.
    - Why do I always buy the strongest onions?
    - Bawling my eyes out over a brown onion.
    - French onion soup was a mistake, my eyes are on fire.
    - My husband's sobbing over the onions.
    - Third onion in and I'm in floods.
    - This red onion's vicious.
    - onions making my eyes water
    - um crying from the onions
    - my ice are stinging chopping onions
    - these these onions are killing me
    - dicing onions cant stop tearing up
hair_dye:
  about: "is dyeing hair at home"
  rooms: [bathroom]
  do: [mirror_light, extract]
  may: [light_bright, all_bright, window_open, air_out, warm_if_cold, towels_warm, hot_water_if_off]
  say:
    - I'm dyeing my hair.
    - Time to do my roots.
    - I'm putting a colour on my hair.
    - I'm about to bleach my hair.
    - Covering the greys.
    - The box dye's mixed and I'm starting.
    - I need to see which strands I've missed, and this dye pongs.
    - My sister's making her hair blue!
    - I'm doing my rinse, dear.
    - I am applying hair colour now.
    - Dyeing my hair in the {room}.
    - We're doing highlights in the {room}.
    - The hairdresser can't fit me in till March, so it's gloves on and a box of chestnut brown.
    - Going blonde, wish me luck.
    - Goodbye grey, hello auburn.
    - I'm touching up my husband's beard with dye.
    - How hard can home balayage be? Starting now.
    - Chucking a colour through my hair.
    - Foils and peroxide time.
    - Toner's going on my hair.
    - dying my hair now
    - um doing my routes
    - putting hair die on
    - about to to colour my hair
    - box dye time in the bathroom
magic_show:
  about: "somebody is putting on a magic show at home"
  rooms: [here, living]
  do: [lights_dim]
  may: [lights_soft, lamp_dim, lamp_soft, accent_on, party_colour, blinds_close, room_pause]
  say:
    - The magic show is about to start.
    - I'm doing a magic show, make it mysterious.
    - Ladies and gentlemen, prepare to be amazed.
    - Set the stage for the magician.
    - I'm a wizard and my show's starting!
    - My grandson's about to do his conjuring, dear.
    - We need a mysterious mood for the tricks.
    - Magic show in the {room}.
    - The Great Alfredo is performing in the {room}.
    - She's practised with that kit since Christmas, and we're all finally sat down for her magic act.
    - Time to pull a rabbit out of a hat.
    - The audience mustn't see the strings too clearly.
    - Abracadabra, showtime.
    - A bit of theatre for my vanishing act, please.
    - Who's ready for some illusions?
    - The magician uncle is starting his show.
    - The young fella's doing his magic act for us.
    - Cape on, wand ready, the audience is seated.
    - Give it some atmosphere for the grand illusion.
    - And now, for my first trick.
    - magic show starting
    - um the kids are doing a magic show
    - make it mysterious for my slight of hand
    - time for the the magician
    - doing my magic act now
wine_tasting:
  about: "is holding a wine tasting and wants to judge colour and aroma"
  rooms: [here, dining, living]
  do: [light_on]
  may: [light_bright, lights_soft, lamp_soft, scent_off, music_play, sound_down]
  say:
    - We're having a wine tasting.
    - I need to see the colour of this wine.
    - The tasting's about to begin.
    - Six reds lined up and ready to judge.
    - Time to swirl, sniff and sip.
    - We're comparing a few bottles.
    - Is this garnet or ruby? I can't tell.
    - Wine tasting in the {room}.
    - The wine club's sitting down in the {room}.
    - We brought a case back from Bordeaux and swore we'd taste it properly, so the glasses and notepads are out.
    - I'm playing sommelier tonight.
    - We're sampling the sherries, dear.
    - Trying a flight of Barossa shiraz.
    - We are tasting the Nashik wines now.
    - I want to hold this up and check its legs.
    - First pour of the tasting is going round.
    - Let's assess these vintages.
    - My wife's practising her tasting notes.
    - How can I judge a rosé I can't see?
    - Set the room up for tasting wine.
    - wine tasting starting
    - um were doing a whine tasting
    - need to see the the colour of the pinot
    - tasting some reds and whites now
    - scoring wines with friends
exam_online:
  about: "is sitting a proctored online exam and needs quiet and light"
  rooms: [here, office]
  do: [desk_light, room_pause, vacuum_dock]
  may: [all_bright, home_sound_down, sound_pause, windows_close, computer_on, air_if_stale, cool_tone]
  say:
    - My online exam is starting.
    - I'm sitting a proctored test now.
    - The proctor says the room must be bright and silent.
    - I'm about to take my certification exam.
    - Exam conditions, please.
    - The invigilator needs to see my desk clearly.
    - Any noise and I'll be disqualified from this test.
    - My big sister's doing her exam on the computer now!
    - I'm sitting my Open University paper, dear.
    - I am giving my online entrance exam now.
    - I'm taking an exam in the {room}.
    - My son's proctored test is starting in the {room}.
    - I've revised for six months and paid three hundred dollars, and the exam check-in has just opened.
    - They're about to do the webcam room scan for my test.
    - Finals start in two minutes, on this laptop.
    - Turn this place into an exam hall.
    - Logging in for my uni exam.
    - Am I ready for the bar exam? Too late, it's starting.
    - Remote assessment, no sound allowed, face must be visible.
    - The clock's about to start on my paper.
    - online exam starting now
    - um ive got a proctored test
    - the procter cant see my face for the exam
    - about to to sit my exam
    - taking the gre at home right now
spider_hunt:
  about: "is trying to find and catch a spider"
  rooms: [here]
  do: [all_bright]
  may: [more_light, home_lights_bright]
  say:
    - There's a spider and I've lost sight of it.
    - I'm trying to catch a spider.
    - A huge spider just ran under the sofa.
    - Where did that spider go?
    - I've got a glass and a card, now I need to see the beast.
    - Something with eight legs just scuttled past.
    - There's a big hairy spider and I can't see where it is!
    - There's a daddy-long-legs somewhere, dear, and I want it found.
    - There's a huntsman loose in here, mate.
    - One big spider has gone behind the cupboard.
    - There's a spider somewhere in the {room}.
    - Spider hunt in the {room}.
    - I looked away for one second to get a shoe and now it's gone, and I'm not sitting down till that spider's caught.
    - I'm not sleeping until I find that spider.
    - My wife's on a chair and I'm on spider duty.
    - It's the size of a dinner plate and it's hiding.
    - Leave that spider no shadows to hide in.
    - Is that fluff or a spider?
    - The pet tarantula has escaped.
    - Operation catch the spider is on.
    - spider on the loose
    - um theres a massive spider somewhere
    - need to find the the spider
    - spied her ran under the bed need to catch it
    - hunting a spider cant see it
tarot_reading:
  about: "is doing a tarot reading and wants a mystical mood"
  rooms: [here, living]
  do: [lights_dim, lamp_dim]
  may: [lights_soft, lamp_soft, accent_on, warm_tone, blinds_close, room_pause, scent, party_colour]
  say:
    - I'm doing a tarot reading.
    - Time to read the cards.
    - Make it mystical for the tarot.
    - I'm laying out a Celtic cross.
    - Let's see what the cards foretell.
    - I'm about to tell her fortune.
    - We're playing fortune tellers and it has to be spooky!
    - I'm reading the cards for Mabel, dear.
    - Didi is doing tarot for all of us.
    - Tarot reading in the {room}.
    - Give the {room} a fortune teller's atmosphere.
    - Jo can't decide about the job, and the pros and cons list didn't help, so we're asking the tarot.
    - Shuffling the major arcana now.
    - I want a witchy mood for this spread.
    - Who can divine anything in this glare?
    - My tarot client has sat down.
    - The crystals are out and the deck's cut.
    - Pulling a few oracle cards.
    - Madame Zelda will see you now.
    - Having a crack at reading me mate's tarot.
    - tarot time
    - um doing a taro reading
    - gonna read the the tarot cards
    - mystic vibes for a card reading
    - three card spread past present future starting now
hot_flush:
  about: "is having a menopausal hot flush"
  rooms: [here]
  do: [fan_on]
  may: [cool_down, fan_high, heater_off, window_open]
  say:
    - Hot flash!
    - I can feel a flush rising up my face.
    - Here comes another flush.
    - The menopause is cooking me.
    - I'm having my own private summer.
    - A wave of heat just went up my neck.
    - My hormones have set me on fire.
    - Mummy's having one of her hot moments!
    - It's the change, dear, I've come over all hot.
    - I am getting hot flushes again, right now.
    - Hot flush in the {room}.
    - My wife's having a hot flash in the {room}.
    - I was perfectly fine a minute ago, halfway through an email, and now I'm scarlet and dripping, thanks, perimenopause.
    - Power surge, and I mean me.
    - Is it hot or is it my age?
    - My inner furnace has just kicked in.
    - Forgot my HRT patch and I'm paying for it.
    - Flushing like mad here.
    - These tablets give me flushes and one's starting.
    - I'm about to spontaneously combust, it's a flush.
    - hot flush coming on
    - um having a hot flash
    - men a pause heat again
    - another another flush help
    - flushing bad need air on me
model_railway:
  about: "is working on or running a model railway"
  rooms: [here, workshop, playroom, garage]
  do: [close_work_light]
  may: [work_lights, all_bright, more_light]
  say:
    - I'm working on my model railway.
    - Time to run the trains.
    - I'm laying track on the layout.
    - I'm wiring the points on my train set.
    - These N gauge couplings are tiny.
    - A carriage has derailed and I need to get the wheels back on.
    - Me and Grandpa are doing the little trains!
    - I'm off to potter with my Hornby, dear.
    - I'm ballasting the branch line.
    - Working on the model railroad in the {room}.
    - The train layout's in the {room} and I'm starting on it.
    - The new signal box came this morning after six weeks in the post, and I'm going to fit it to the layout.
    - I'm servicing a little locomotive.
    - Placing tiny passengers on the platform.
    - How can I rerail an engine I can barely see?
    - Dad's tinkering with his model trains.
    - I am assembling the miniature railway.
    - Having a fiddle with the train set.
    - The Lionel's coming out for a session.
    - Adding trees to my railway scenery.
    - model railway time
    - um working on my train lay out
    - fixing the the track on the model trains
    - doing my double o gage layout
    - soldering the model railroad
baby_massage:
  about: "is giving the baby a massage and wants it warm and calm"
  rooms: [nursery, kids, here]
  do: [warm_up, lights_soft]
  may: [lamp_soft, lights_dim, fan_off, windows_close, room_pause, sound_down, white_noise, warm_tone]
  say:
    - I'm giving the baby a massage.
    - Baby massage time.
    - She's undressed for her massage, keep her snug and calm.
    - I'm about to rub the baby down with oil.
    - Time for baby's maalish.
    - I'm massaging his tummy for the colic.
    - We're giving my baby sister a gentle rub!
    - I'm going to massage the little mite, dear, and he's only in his nappy.
    - Bub's having her massage.
    - Baby massage in the {room}.
    - Get the {room} ready for the baby's massage.
    - We learned the strokes at the class on Tuesday, and he's in a good mood for once, so I'm trying the massage now.
    - It's spa time for the baby.
    - Warm and gentle, please, for an infant massage.
    - The towel's down, the oil's out and the baby's bare.
    - Who's ready for a little leg massage?
    - Her grandmother is doing the baby's oil massage.
    - I'm starting the newborn's massage.
    - A soothing rub for the little one.
    - Doing baby's massage and bicycle legs.
    - baby massage now
    - um gonna massage the baby
    - doing the babys oil message
    - time for his his little massage
    - massaging the newborn keep it cosy
vr_headset:
  about: "is playing in virtual reality and the headset needs light to track"
  rooms: [here, living, playroom]
  do: [light_on]
  may: [light_bright, more_light, console_on, computer_on, fan_on, vacuum_dock, blinds_close_if_sunny, music_pause]
  say:
    - I'm putting on the VR headset.
    - Time for some virtual reality.
    - My headset says it's too dark to track.
    - The Quest keeps losing tracking.
    - I'm about to play Beat Saber.
    - The headset's cameras can't see the room.
    - It's my turn on the goggles game!
    - My grandson's strapping me into his virtual reality thing, dear.
    - I am starting the VR now.
    - VR session in the {room}.
    - The headset can't map the {room}.
    - I've moved the coffee table and shut the cat out, so I'm going into VR.
    - Entering the metaverse.
    - I'm drawing my play boundary.
    - Why do my virtual hands keep floating away?
    - Passthrough is all grainy.
    - Having a go on the Oculus.
    - The kids are starting on the VR.
    - Hand tracking needs a better view.
    - Goggles on, see you in another world.
    - going into vr
    - um putting the head set on
    - we are headset lost tracking
    - gonna play some some virtual reality
    - vr time controllers wont track
glow_sticks:
  about: "wants darkness to enjoy glow sticks or glowing toys"
  rooms: [here, living, kids]
  do: [lights_off]
  may: [blinds_close, lights_dim, night_light_off, music_play]
  say:
    - We've cracked the glow sticks.
    - Let's see these glow sticks glow.
    - Glow stick time.
    - The glow sticks don't show up in this light.
    - I want to see my glowy bracelet shine!
    - The children have those luminous sticks, dear, and want to see them work.
    - We're testing the glow-in-the-dark stars.
    - Glow sticks in the {room}.
    - The kids are waving glow sticks in the {room}.
    - I found a tube of fifty left over from the festival, and we've snapped them all and taped them to the kids.
    - We're doing the glowing stick man dance.
    - Only the glow sticks should be shining.
    - What's the point of glow sticks in a lit room?
    - Neon necklaces on, ready to glow.
    - The children want to see their radium stickers glow.
    - Glowies are cracked, let's see 'em.
    - We're playing glow stick ring toss.
    - Her pyjamas glow in the dark and she wants to show me.
    - Snap, shake, and now we need the dark.
    - Glow stick hide and seek is starting.
    - glow sticks are ready
    - um we wanna see the glow stix
    - cracked the the glowsticks
    - kids got glow sticks its to bright
    - glow in the dark slime time
house_viewing:
  about: "buyers are arriving to view the house"
  do: [home_lights_bright, home_blinds_open]
  may: [light_on, hall_on, porch_on, warm_if_cold, scent, purify, vacuum_dock, home_media_off, home_sound_down, fire_on, lamp_soft]
  say:
    - The buyers are coming to view the house.
    - We've got a viewing in five minutes.
    - Make the house look its best for the buyers.
    - The estate agent's outside with a couple.
    - The open house is starting.
    - The realtor's about to do a showing.
    - Every room needs to look bright and airy for the viewing.
    - People are coming to see if they want to buy our house!
    - Some young people are here to look round the house, dear.
    - The broker is bringing a party to see the flat now.
    - Open for inspection starts now.
    - It's been on the market since April and these are the first cash buyers, so it has to look wonderful, and they're parking.
    - Show home mode, please.
    - Help me sell this place, they're at the gate.
    - Who'd buy a dingy house? The viewers are nearly here.
    - Prospective tenants are about to tour the place.
    - Stage the house for a walkthrough.
    - Second viewing, they're on the drive.
    - I'm about to show buyers round.
    - First impressions count, the house hunters have arrived.
    - house viewing starting now
    - um the byers are nearly here
    - got a a showing in two minutes
    - agent bringing people to see the house
    - make the place look good for the viewing
moth_at_window:
  about: "insects are being drawn in by the light"
  rooms: [here]
  do: [windows_close, blinds_close]
  may: [less_light, lights_dim, lights_off, outside_off, bugs_off]
  say:
    - The light's attracting moths.
    - Moths keep coming in the window.
    - There are moths battering at the glass.
    - Every bug in the county is heading for our light.
    - The lamp's drawing insects in from outside.
    - We're a beacon for moths.
    - The flappy moths keep coming in to the light!
    - The moths have seen the lamp, dear, and in they come.
    - So many insects are coming inside because of the tube light.
    - The Christmas beetles are piling in after the light.
    - Moths are getting into the {room}.
    - The {room} light is pulling bugs in through the window.
    - I only wanted a bit of evening air, and now there are twelve moths doing laps round the bulb and more queuing up.
    - Stop the moths from seeing our light.
    - Did somebody invite every moth in town?
    - Crane flies keep blundering in towards the lamp.
    - The window's crawling with bugs drawn by the glow.
    - June bugs are bouncing off the pane.
    - My daughter's scared of the moths coming to the window.
    - Flying ants are swarming in to the light.
    - moths coming in cause of the light
    - um the light is bringing bugs in
    - theres moths at the window pain
    - big big moth trying to get in
    - insects flying in at the lamp
defrost_hands:
  about: "has frozen hands after a snowball fight"
  rooms: [here, living, none]
  do: [warm_up]
  may: [fire_on, hot_drink, towels_warm, fan_off, windows_close, hot_water_if_off]
  say:
    - My hands are frozen from the snowball fight.
    - We've been throwing snowballs and can't feel our fingers.
    - I need to defrost my hands.
    - Snowball fight's over and we're icicles.
    - The kids' hands are red raw from the snow.
    - Snowballs without gloves was a mistake.
    - My fingers hurt from the snowballs, Mummy!
    - I threw one snowball, dear, and my hands have gone quite dead.
    - We played in the snow and my hands have become ice.
    - First time chucking snowballs and me mitts are frozen.
    - We're thawing our hands in the {room}.
    - The snowball army is in the {room} with frozen fingers.
    - Next door started it, we finished it, and now none of us can undo our own zips for cold fingers.
    - I took a snowball down the neck and my hands are blue.
    - Will I ever feel my thumbs again after all that snow?
    - Ten little ice lollies where my fingers were.
    - Our mittens are caked in snow and our hands are numb.
    - We won the snow war but lost our fingers.
    - I can't hold a mug after making all those snowballs.
    - Get the blood back in our hands, we've been in a snow battle.
    - hands frozen from snowballs
    - um we had a snow ball fight fingers are numb
    - need to thaw my my hands after the snow
    - kids fingers are blew from throwing snow
    - snowball fight done hands like ice
