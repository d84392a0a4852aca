# Model-written and model-labelled.
dark:
  about: "it is dark, cannot see"
  rooms: [here]
  do: [more_light]
  may: [blinds_open_by_day, light_bright]
  routines: [Lights Up, Let There Be Light, Brighten Up, Light The Room, Room On, Full Light]
  say:
    - It's dark
    - It's too dark in here
    - I can't see
    - Too dark
    - I can't see a thing
    - It's so dark in this room
    - I need some light
    - It's pitch black
    - Why is it so dark?
    - Bit dark, isn't it?
    - it's pitch black in the {room}
    - The {room} is too dark
    - I can't see anything in the {room}
    - We could do with some light in the {room}
    - Grandpa's sitting in the {room} in the dark
    - how come the {room} is so dark
    - "{room} is in total darkness"
    - There's no light in the {room} and I need to find my way around
    - I can't see my hand in front of my face
    - It's like a cave in here
    - Are we living in a coal mine?
    - I'm not a bat, you know
    - Ow, I just walked into the coffee table, can't see where I'm going
    - I'm groping along the wall for the switch
    - Let there be light
    - Who turned out the lights?
    - Hey, I'm still in here and it's all gone black
    - Blimey, it's black as your hat in here
    - Can't see a bloody thing, mate
    - I can't see squat
    - It's darker than the inside of a cow
    - Mummy, it's all dark and I can't find my Lego
    - It's awfully dark, dear, I'm afraid I shall trip
    - I'd like to be able to see, please
    - I'm using my phone as a torch here
    - I shouldn't need a flashlight in my own house
    - Do I look like I have night vision?
    - Somebody's going to break their neck in this darkness
    - I can only make out shapes
    - Why are we all sitting in the dark?
    - I don't want to sit here in the dark
    - There isn't any light in here
    - Nearly trod on the cat, it's that dark
    - A little illumination would be nice
    - This place is a dungeon
    - its dark in here
    - cant see nothing
    - um its really really dark
    - i cant see where im going
    - need light
    - hey its kinda dark in here dont you think
    - way too dark i keep bumping into stuff
    - no light at all in here
    - oh its gone dark
    - we cant even see each other
    - I was on the phone to Auntie Jean for so long that I never noticed, and now I can't see across the room
    - So I've got a box of books in both arms, the switch is miles away and it's completely black in here
    - I only came in to get the stapler for Priya and I can't even tell where the shelves are
    - I don't know what happened to the weather, those clouds came out of nowhere and now it's like midnight indoors
    - Right, well, I've put my glasses on and it turns out that wasn't the problem, it's just dark
    - We've been nattering away about the wedding and I've just realised I can't see your face any more
    - Shed some light on things, would you?
    - I'm stumbling around blind
    - Could it be any darker?
    - So dark!
    - The lights timed out on me
    - Help me see in here
    - Strewth, it's dark as in here
    - I haven't eaten enough carrots to see in this
    - Everything's black and I can't find the door
  not:
    - It's not too dark after all
    - Leave it dark, I like it this way
    - It was pitch black in the cabin we rented last year
    - My sister says her new flat is really dark
    - What time does it get dark in December?
    - I can't see why he would say that
    - They kept me in the dark about the merger
    - I prefer dark chocolate
    - If it were dark in here I'd tell you

dim:
  about: "the light is on but too weak; straining to see"
  rooms: [here]
  do: [more_light]
  may: [blinds_open_by_day, all_bright]
  routines: [Brighter, More Light, Full Brightness, Bright Room, Light Boost, Max Light]
  say:
    - It's too dim
    - The light is too weak
    - It's not bright enough
    - I need more light
    - A bit dim in here
    - These lights are too low
    - I'm straining to see
    - Not enough light
    - The lamp's on but I can barely see
    - The {room} is too dim
    - it's not bright enough in the {room}
    - The lighting in the {room} is feeble
    - I'm squinting to make things out in the {room}
    - Could use more light in the {room}
    - Why is the {room} so poorly lit?
    - A candle would give more light than this
    - Is that all the light we've got?
    - I can't make out the label on this pill bottle
    - This bulb is about as much use as a glow-worm
    - It's a bit dingy in here
    - It's awfully murky with the lamps this low
    - My old eyes need more light than this
    - Mood lighting is all very well but I can't see what I'm doing
    - I can't tell navy from black in this light
    - Someone's left the dimmer right down
    - The light's only a tiny bit on and I want it big
    - I wish it were brighter
    - That's still too faint
    - You'll ruin your eyes in this half-light
    - Pretty pathetic light, I reckon
    - too dim
    - lights are kinda weak
    - i can hardly see with the light this low
    - could be brighter in here
    - its on but its barely doing anything
    - the small print is impossible in this light
    - you dimmed it too much
    - not very well lit is it
    - I've got the insurance letter here that came on Tuesday and I'm having to hold it right under the lamp to make it out
    - The kids had the lights way down for their den earlier and now I can hardly see what's in front of me
    - I know we said we'd keep it atmospheric but honestly I'm peering at everything like a mole
    - Dad's brought his old photos round to show us and the light's too poor to tell who's who
    - I had my eyes tested last month and they're fine, so it must be this miserable little light
    - Anyway, I was trying to check the date on this receipt and there just isn't quite enough light for it
    - These lamps need more oomph
  not:
    - It's not too dim, leave it
    - Don't make it any brighter
    - The restaurant last night was so dim we couldn't read the menu
    - Gran says the lights in her care home are weak
    - How many lumens does a reading lamp need?
    - He's a bit dim, bless him
    - The boss takes a dim view of that
    - I fancy dim sum next weekend
    - This low light is just right

too_bright:
  about: "the lights are too bright"
  rooms: [here]
  do: [less_light, blinds_close_if_sunny]
  routines: [Dim Down, Soft Lights, Low Light, Less Light, Tone It Down, Half Light]
  say:
    - It's too bright
    - Too bright
    - The lights are too bright
    - It's way too bright in here
    - That's blinding
    - So bright!
    - There's too much light
    - These lights are too strong
    - Why is it so bright?
    - It's a bit bright, isn't it?
    - The {room} is too bright
    - it's blinding in the {room}
    - The lights in the {room} are way over the top
    - We don't need this much light in the {room}
    - "{room} is lit up like a stadium"
    - why is it so bright in the {room}
    - I'd like it less bright in the {room}
    - The lamps are dazzling everyone in the {room}
    - I need sunglasses in here
    - It's like Blackpool Illuminations in here
    - Are we trying to land a plane?
    - You could see this room from space
    - I feel like I'm being interrogated
    - Whoa, who put the floodlights on?
    - The big light is a bit much
    - It's brighter than Times Square
    - Crikey, that's bright
    - It's like the MCG under lights in here
    - Argh, my retinas
    - I'm being dazzled by the ceiling light
    - The light's too shiny, make it smaller
    - Goodness me, that lamp is fierce
    - It's not dim enough
    - I can't stand it this bright
    - I don't need it on full blast, a bit of light will do
    - I wish the lights weren't so intense
    - Could it be any brighter? Jeez
    - Somebody's whacked the dimmer right up
    - I'm squinting, the bulbs are so powerful
    - Go easy on the lighting
    - Less light would be lovely
    - That chandelier is overkill
    - Is this a house or a lighthouse?
    - I feel like a rabbit in the headlights under these spots
    - Half this brightness would be plenty
    - its too bright in here
    - ugh so bright
    - lights are a bit much
    - whoa thats way too much light
    - bro these lights are blinding me
    - could be a little darker in here
    - um its kind of really bright
    - too much light
    - you made it too bright
    - that lamp is glaring
    - Derek changed all the bulbs at the weekend, and I'm grateful, I am, but now it's like staring into a welder
    - I had everything turned up to look for my earring, which was in my pocket, and now it's far brighter than I want
    - We've just walked back from the pub along the lane and after that these lights are absolutely dazzling
    - I don't want to be a pain, I know I asked for more light a minute ago, but this is too much
    - So I sat down with my sandwich, looked up, and now I'm seeing spots from how bright that fitting is
    - The cleaner always leaves every lamp at maximum and I feel like I'm on stage at the Palladium
    - That's still too bright
    - Take the edge off the brightness
    - Talk about a flashbang
    - I'm getting a tan off these bulbs
    - It's overlit in here
    - Does it have to be quite so bright?
    - I'm having to shield my face from the downlights
    - Far too light in here for my liking
    - Holy cow, that's a lot of wattage
  not:
    - It's not too bright after all
    - Don't dim anything, I like it bright
    - The lights at the concert last summer were blinding
    - Tom says it's too bright in his office
    - Are bright lights bad for cats?
    - She's too bright for that class
    - Look on the bright side
    - The brightness is just right
    - If it gets too bright I'll let you know

harsh_light:
  about: "the light is too cold, blue or clinical"
  rooms: [here]
  do: [warm_tone]
  may: [less_light]
  routines: [Warm Light, Warm White, Golden Glow, Soft White, Candle Tone, Amber Mode]
  say:
    - The light is too cold
    - This light is so harsh
    - It's too blue in here
    - The lighting feels clinical
    - Too white
    - I'd like a warmer light
    - Harsh lighting
    - The light isn't warm enough
    - It looks like a hospital in here
    - The light in the {room} is too cold
    - The {room} looks like an operating theatre
    - the bulbs in the {room} are so blue
    - I want a more golden light in the {room}
    - Why is the {room} lit like a morgue?
    - Such stark white light in the {room}
    - I feel like I'm at the dentist under this light
    - We all look like corpses in this light
    - It's like sitting inside a fridge with these bulbs
    - This lighting is giving supermarket aisle
    - I can't bear that icy white
    - I miss the glow of the old filament bulbs
    - These LEDs are so sterile
    - It's lit like a servo at midnight
    - Did we move into a Walmart? This light is awful and white
    - The light's all bluey and I don't like it
    - It's not yellow enough
    - Something more amber would be kinder
    - That daylight setting is really unflattering
    - It's like those horrid fluorescent tubes we had at school
    - The colour of the light is too cool
    - lights too blue
    - this white light is horrible
    - can the light be less cold looking
    - feels like a lab with this lighting
    - i want that soft yellowy light
    - too much blue light for this time of night
    - ugh this cold strip lighting look
    - the lamp has a steely tint i hate it
    - I spend all day under strip lights at the surgery and I really don't want the same cold white at home
    - We paid a fortune for that terracotta paint and this bluish light makes it look grey
    - Maya had the bulbs on cool white for her photos earlier and it still feels like a waiting room
    - It's not the brightness exactly, I've been trying to put my finger on it, it's that the light's so chilly and stark
    - My mother came in, took one look at the lamps and asked if we were performing surgery, and she has a point
    - You know how nice pubs have that honey-coloured light, well this is the exact opposite
    - This light has no warmth to it
  not:
    - The light isn't too cold, leave it
    - I like this crisp white light
    - The lighting in the ward was so clinical when I had my operation
    - Jo says her new bulbs are too blue
    - Does blue light really affect sleep?
    - That was a harsh thing to say
    - In the cold light of day it was a silly idea
    - I might buy warmer bulbs next month
    - The clinical trial starts in May

yellow_light:
  about: "the light is too yellow or orange"
  rooms: [here]
  do: [cool_tone]
  routines: [Cool White, Daylight White, Crisp Light, True Colour, Cool Light, Pure White]
  say:
    - The light is too yellow
    - It's too orange in here
    - Too yellow
    - I'd like a whiter light
    - The light is too warm
    - Everything looks yellow
    - The light isn't white enough
    - Such orange lighting
    - I want a cooler light
    - The light in the {room} is too yellow
    - The {room} looks all orange
    - i want whiter light in the {room}
    - Why do the bulbs in the {room} look like custard?
    - That amber tint in the {room} is too much
    - Everything in the {room} has a yellow cast
    - We all look jaundiced in this light
    - It's like living in a sepia photograph
    - I look like a Simpson under this lamp
    - I can't judge colours with the light this golden
    - My white shirt looks cream in this light
    - It's like sitting under a heat lamp, so orange
    - These bulbs make the walls look nicotine-stained
    - Are we lit by gas lamps? It's so yellowy
    - The light looks like orange juice
    - I do prefer a nice clean white to this amber, dear
    - It's not blue enough
    - Something crisper than this candle colour, please
    - The warm white is too much
    - My photos keep coming out orange under these lights
    - Reckon the light's a bit on the yellow side
    - lights too orange
    - this yellow light is horrible
    - can the light be less warm looking
    - i need proper white light
    - everythings got a mustard tinge
    - not a fan of this peachy light
    - make it look more like a daylight bulb
    - the lamp is way too golden
    - I've got six paint samples from the hardware store laid out and they all look the same under this yellow light
    - Sam set the bulbs to that sunset colour last night and now it's like being inside a pumpkin
    - I'm trying to photograph this jacket to sell online and the lamps are turning it a muddy orange
    - I know everybody says warm light is homely but to me it just looks grubby and I want it white
    - It's plenty bright, that isn't the trouble, it's that the whole place is the colour of weak tea
    - We had those old sodium lamps on our road when I was a boy and this room's the very same shade
    - This buttery glow isn't doing it for me
  not:
    - It's not too yellow after all
    - I love this golden light, don't touch it
    - The hotel lighting was really orange on our honeymoon
    - Mum thinks her lamps are too yellow
    - What colour temperature counts as cool white?
    - He drove straight through a yellow light
    - We're painting the shed orange next spring
    - These bananas are very yellow
    - If the bulbs were too orange I'd have said so

sore_eyes:
  about: "their eyes are tired or sore from the light"
  rooms: [here]
  do: [less_light]
  may: [warm_tone]
  routines: [Eye Rest, Easy On The Eyes, Gentle Light, Tired Eyes, Eye Comfort, Rest My Eyes]
  say:
    - My eyes hurt
    - My eyes are tired
    - The light is hurting my eyes
    - Sore eyes
    - My eyes are sore from the light
    - I've got eye strain
    - My eyes need a rest
    - This light stings my eyes
    - My eyes are aching
    - The light in the {room} hurts my eyes
    - my eyes are burning under the {room} lights
    - Make the {room} easier on my eyes
    - I'm in the {room} and my eyes are killing me
    - The {room} lamps are making my eyes water
    - My poor eyes can't take the {room} lighting
    - I keep rubbing my eyes under these lamps
    - My eyeballs feel fried
    - I've just had drops at the optician's and the light is painful
    - My eyes are really sensitive today
    - I can't keep my eyes open against this light, they smart so
    - Have mercy on my eyes
    - Me eyes are knackered
    - My eyes are cactus after all that screen time
    - The light makes my eyes go ouchy
    - These old peepers have had enough light for one day
    - Why do my eyes throb whenever I look up at the lamp?
    - Something gentler on the eyes, please
    - I'm wincing every time I open my eyes
    - My eyes aren't coping with the light
    - I've gone square-eyed and the lights aren't helping
    - eyes hurt
    - my eyes are so strained right now
    - ow my eyes
    - the lights making my eyes ache
    - tired eyes need a break from the light
    - my eyes feel raw with these lights on
    - im a bit light sensitive at the moment
    - ugh my eyes are shot
    - I've been staring at spreadsheets since eight this morning and now even the lamp makes my eyes ache
    - The surgeon said the cataract went fine but that light would bother me for a bit, and it certainly is
    - After six hours on the motorway my eyes are red raw and these bulbs are the last straw
    - I left my contacts in far too long again, I know, I know, and now the light really stings
    - We were at the swimming gala all afternoon and my eyes are so tender I can't face this lighting
    - I marked ninety essays today and my eyes are begging for softer light
    - My eyes could do with going easy for a while
  not:
    - My eyes don't hurt any more
    - My eyes are fine, leave the lights
    - I had terrible eye strain at my old job
    - Ben says the lights at school hurt his eyes
    - What causes tired eyes?
    - You're a sight for sore eyes
    - That car park is an eyesore
    - I'm getting my eyes tested next Thursday
    - The price was eye-watering

sun_glare:
  about: "the sun is in their eyes"
  rooms: [here]
  do: [shade]
  routines: [Sun Block, Shade Me, Low Sun, Sun Shield, No Glare, Afternoon Shade]
  say:
    - The sun is in my eyes
    - The sun's blinding me
    - Too much sun
    - The sun is too bright
    - Sun's in my face
    - I need some shade from this glare
    - The sun is shining right at me
    - I can't see for the sun
    - The sunlight is dazzling
    - The sun's blinding in the {room}
    - i've got the sun in my eyes in the {room}
    - The low sun is coming straight into the {room}
    - We're all squinting at the sun in the {room}
    - Get the sun out of my face in the {room}
    - The glare from the {room} window is fierce
    - The sun's just come round the corner and got me right in the eye
    - Do I have to wear shades indoors with this sun?
    - I keep moving my chair to dodge the sun
    - I'm holding a magazine up to block the sun
    - That sunset is lovely but it's blinding me
    - The sunshine's poking my eyes
    - The sun is rather in Grandma's eyes
    - This arvo sun is right in me eyes
    - Dang, that sun's like a laser
    - I can't look up without getting a faceful of sun
    - The sun's bouncing off the snow and dazzling me
    - You're just a silhouette with the sun behind you
    - I wish that sun would go behind a cloud
    - There's a sunbeam aimed straight at my eyeballs
    - I don't want the sun on my face
    - sun in my eyes
    - ugh the sun is so bright
    - cant see the suns right in my face
    - the sun is glaring through the window
    - blinded by the sun here
    - im squinting into the sun
    - morning sun is hitting me dead on
    - too sunny where im sitting
    - I finally got comfortable with the crossword and of course now the sun's dropped to exactly eye level
    - Ever since next door cut down their birch the sun comes straight in at this hour and I can't see a thing
    - Uncle Ray is too polite to say anything but he's been squinting into the sun for ten minutes
    - It was overcast all morning, wasn't it, and now it's broken through and it's going right in my eyes
    - Somebody's parked a van over the road and the sun is flashing off its windscreen into my face
    - I love this house in winter except for how low the sun gets, like now, I'm half blind
    - Could you do something about that sun?
  not:
    - The sun's not in my eyes any more
    - Leave it, I like the sun on my face
    - The sun was in my eyes the whole drive to Devon last year
    - Kate says the sun blinds her at her desk at work
    - Is it dangerous to look at the sun?
    - He thinks the sun shines out of her
    - She gave me such a glare
    - I'll need sunglasses for the trip next week
    - I read it in the Sun

screen_glare:
  about: "there is glare or reflection on a screen"
  rooms: [here, living]
  do: [blinds_close]
  may: [less_light]
  routines: [No Reflections, Screen Shade, Anti Glare, TV Glare, Clear Screen, Daytime Viewing]
  say:
    - There's glare on the TV
    - I can't see the screen for the glare
    - There's a reflection on the screen
    - Screen glare
    - The sun is on the telly
    - My monitor is all reflections
    - The window is reflecting in the TV
    - Too much glare on my laptop
    - The light's washing out the picture
    - There's glare on the screen in the {room}
    - the {room} tv is reflecting the window
    - I can't see my laptop for reflections in the {room}
    - The sun's hitting the monitor in the {room}
    - Sort out the screen glare in the {room}
    - Daylight is washing out the projector in the {room}
    - All I can see in the telly is myself
    - This screen's like a mirror right now
    - Am I watching the snooker or a reflection of the garden?
    - There's a big white patch of sun across the picture
    - I can't follow the ball with that shine on the screen
    - I keep tilting my iPad to get rid of the reflection
    - The dark scenes are just window reflections
    - I can't see Bluey, the TV's all shiny
    - There's a dreadful shine on the television, dear
    - Can't see the footy for the glare, mate
    - I keep dying in Zelda because of the glare
    - The subtitles have vanished under a sunbeam
    - My spreadsheet's unreadable with the light bouncing off it
    - I'd like to see the picture and not the patio doors
    - The display isn't visible with all that light falling on it
    - glare on the tv
    - cant see my screen the suns on it
    - theres a reflection right in the middle of the telly
    - laptop screen is super glary
    - light is bouncing off the monitor
    - the picture looks bleached with the window behind me
    - too many reflections on the tablet
    - ugh this glare i cant see my cursor
    - We bought the glossy one because the man in the shop said it was better and now all I see in it is the window
    - I've waited all week for this episode and there's a stripe of sunlight right over the detective's face
    - I've already put the laptop on full brightness and turned round twice and the glare's still there
    - I'm meant to be editing Nina's wedding photos but the reflections on the monitor make it hopeless
    - Grandad's trying to watch the racing and he says he can only see the window in the screen
    - It's fine in the mornings, but about now the light comes round and lands smack on the television
    - The screen's catching the light
  not:
    - There's no glare on the screen now
    - Don't bother, the reflection doesn't trouble me
    - Our old TV had awful glare
    - Raj gets reflections on his monitor at the office
    - Do anti-glare screen protectors work?
    - On reflection, it was a good film
    - That's a glaring mistake
    - The picture looks perfect from here
    - I'm ordering a matte monitor next month

sun_heat:
  about: "the sun is heating the room or patio"
  rooms: [here]
  do: [shade]
  may: [cool_down]
  routines: [Sun Shade, Keep The Sun Out, Heat Shield, Summer Shade, Midday Shade, Beat The Sun]
  say:
    - The sun is heating up the room
    - The sun's making it too hot
    - It's baking in the sun here
    - The sun is beating in
    - Hot sun
    - We need shade, it's scorching
    - Too much heat from the sun
    - Keep the sun's heat out
    - It's like a greenhouse with this sun
    - The sun is cooking the {room}
    - the {room} is roasting with the sun on it
    - The afternoon sun is turning the {room} into an oven
    - The {room} needs shade before it gets any hotter
    - So much heat is coming through the {room} glass
    - Sun's been pounding the {room} all day
    - I feel like an ant under a magnifying glass
    - The sofa's too hot to sit on where the sun's been
    - The chocolate is melting in the sun on the table
    - You could fry an egg on that windowsill
    - The sun's burning the back of my neck
    - This is a proper suntrap and I'm melting
    - The western sun's a scorcher this arvo
    - We're getting broiled by the sun out here
    - The sunshine's making me all hot and sticky
    - I can't sit in this hot sun at my age
    - There isn't enough shade and we're frying
    - Why are we letting the sun bake the place?
    - The dog's panting with the sun pouring in
    - I can feel the heat radiating off the windows
    - The clouds have cleared and the sun's warming this place up fast
    - sun is making it boiling in here
    - im roasting in this sun
    - need shade its so hot
    - the suns blazing through the glass and its sweltering
    - too hot with the sun coming in
    - no shade here im getting burnt
    - suns cooking us
    - the floor is scalding where the sun hits it
    - The estate agent went on and on about it being south-facing and never said the sun would roast us alive
    - I only sat down for ten minutes with a lemonade and the sun's so strong that my shirt is stuck to me
    - They said thirty-four today and the sun has just got round to this side, so it's heating up already
    - It was perfectly pleasant until lunch but with the sun on all that glass it's becoming a sauna
    - My orchids are wilting and frankly so am I with that sun hammering through the window
    - We've got the cousins sitting out here in full sun and everyone's going pink and sweaty
    - Stop the sun warming the room up
  not:
    - The sun isn't making it too hot
    - I'm enjoying the warmth of the sun, leave it
    - The sun baked our tent in Spain last August
    - Lou says her conservatory roasts in the sun
    - How hot is the surface of the sun?
    - Make hay while the sun shines
    - We'll want shade for the party next Saturday
    - I'd like sun-dried tomatoes on the shopping list some time
    - If we faced south the sun would cook this room

daylight:
  about: "wants daylight or sunshine let in"
  rooms: [here]
  do: [blinds_open]
  routines: [Let The Sun In, Daylight, Sunshine, Natural Light, Open Up, Hello Sun]
  say:
    - Let the sun in
    - I want some daylight
    - Let some light in from outside
    - Natural light, please
    - I'd love some sunshine in here
    - We need daylight
    - Some sunlight would be nice
    - It's sunny out, let it in
    - There's not enough natural light
    - Let the sunshine into the {room}
    - the {room} needs some daylight
    - I'd like natural light in the {room}
    - Get a bit of sun into the {room}
    - The {room} hasn't seen daylight all day
    - Why is the sun shut out of the {room}?
    - It's a gorgeous day and we're shutting it out
    - I'm starting to feel like a vampire, give me sun
    - I need my vitamin D
    - The cat wants her patch of sun
    - Why are the curtains still drawn at noon?
    - The sun's come out at last, let's have it in
    - I want to feel the sun on my face
    - Let the day in
    - It's a ripper day, let's get some of it inside
    - I want Mister Sun to come in
    - I do like a bit of God's own daylight
    - I can't stand being cooped up with no sunlight
    - Real light, not lamplight, please
    - Shame to waste all that sunshine
    - Flood this place with daylight
    - need some sun in here
    - let the daylight in
    - more natural light
    - its lovely out and the blinds are still down
    - i havent seen the sun all day
    - can we get some sunshine
    - bring the morning light in
    - want the sun coming in
    - It's rained for nine days straight and now there's finally some sun, so I'd like every bit of it in here
    - My doctor keeps telling me I should get more daylight and here I am behind closed shutters
    - We shut everything up for the slideshow earlier and forgot, and it's a beautiful afternoon out there
    - I was reading that people in Norway put up mirrors to get sun, and we've got it for free and block it out
    - The glare has moved round to the other side now so we can have the daylight back
    - I've put the new rug down and I'm dying to see how it looks in natural light
    - This room's crying out for sunlight
  not:
    - I don't want the sun in just now
    - There's just the right amount of daylight
    - Our old flat never got any sunshine
    - Anna wishes her office had natural light
    - How many hours of daylight are there today?
    - That's daylight robbery
    - You are my sunshine
    - When does daylight saving end?
    - We'll let the sun in when we get to the cottage next week

view:
  about: "wants to see outside"
  rooms: [here]
  do: [blinds_open]
  routines: [The View, Look Outside, Window View, Show The Garden, Panorama, Open View]
  say:
    - I want to see outside
    - I can't see out
    - Show me the view
    - Let me look outside
    - I'd like to look out of the window
    - The view, please
    - I want to see the garden
    - The blinds are blocking the view
    - Let's see what's going on out there
    - I want to see out of the {room}
    - can't see outside from the {room}
    - Let's have the view in the {room}
    - I'd like to watch the sunset from the {room}
    - The curtains are hiding the view in the {room}
    - Let me see the street from the {room} window
    - It's snowing, I want to watch!
    - There's supposed to be a rainbow, let me see
    - I'd like to watch the birds on the feeder
    - I need to keep an eye on the kids on the trampoline
    - We paid for a sea view and I'm looking at fabric
    - What's the point of a window you can't see through?
    - I wanna see the bin lorry!
    - I like to watch the world go by, dear
    - Give us a squiz outside
    - Let's have a butcher's at the garden
    - I'm tired of peeking through the slats
    - I feel boxed in with nothing to look out at
    - The parade's coming past and I can't see it
    - Let me get a look at those mountains
    - The dog wants to look out the window
    - wanna see outside
    - let me see out
    - i cant see the yard with the shades down
    - id like to look at the lake
    - i want to watch for the taxi from the window
    - lets see the city lights
    - theres a deer on the lawn i want to look
    - need to see out the window
    - Margaret rang to say the cherry tree is in full blossom and I can't see it from my chair with everything drawn
    - Our friends have come all the way from Ohio and I'd love to show them the view of the harbour
    - I spent the whole weekend on those flower beds so I'd at least like to sit here and look at them
    - There's a crane lifting something enormous over the road, apparently, and I want to have a nosy
    - I've been staring at this wall for hours and it'd do me good to gaze out at the trees
    - They said on the radio there are hot-air balloons going over, so let's have a look out
    - I'm missing the scenery
  not:
    - I don't need to see outside
    - I can see out perfectly well
    - The view from our hotel in Naples was stunning
    - Pete can't see out of his basement flat
    - Which floor of the Shard has the best view?
    - In my view that's a mistake
    - Try to think outside the box
    - That video has a million views
    - We'll watch the parade from the window next Sunday

privacy:
  about: "people can see in"
  rooms: [here]
  do: [blinds_close]
  routines: [Privacy, Privacy Mode, No Peeking, Nosy Neighbours, Hide Us, Private Time]
  say:
    - People can see in
    - I want some privacy
    - The neighbours can see me
    - Everyone can see inside
    - Privacy, please
    - Someone's looking in the window
    - I feel exposed
    - I don't want people looking in
    - We're visible from the street
    - People can see into the {room}
    - i need privacy in the {room}
    - The neighbours have a clear view of the {room}
    - The {room} is like a fishbowl
    - Stop people peering into the {room}
    - Anyone walking past can see me in the {room}
    - It's like living in a shop window
    - We're on display to the whole road
    - Are we putting on a show for the street?
    - The window cleaner's just turned up and he can see everything
    - That nosy woman opposite is staring again
    - The top deck of the bus can see right in
    - Next door's having a stickybeak
    - The whole block can see our business
    - That man can see me through the window, Mummy
    - I don't care to be gawped at by passers-by
    - It's not private enough in here
    - I can't relax with people able to look in
    - I just made eye contact with a jogger from my own couch
    - Keep prying eyes out
    - We're so overlooked here
    - they can see in
    - need a bit of privacy
    - the builders across the road can see straight in
    - i feel watched with the windows uncovered
    - dont want the neighbors seeing us
    - people keep looking in as they go by
    - hide us from the street
    - everybody outside can see what im doing
    - They've put scaffolding up on number twelve and now there are three blokes at eye level with me
    - I took the bins out just now and realised that with the lamps on you can see every single thing in here
    - There's a queue for the ice cream van right outside and they've all got nothing to do but look at us
    - Since the hedge was cut back we've had no cover at all and I feel like a zoo animal
    - I'm about to count the raffle money and I'd rather the whole village didn't watch through the window
    - School's just let out and every kid going past has a good long stare inside
    - Nobody out there needs to see this
  not:
    - Nobody can see in, it's fine
    - I don't mind if people look in
    - Everyone could see into our first flat
    - Jill says her neighbours can see into her house
    - Can people see through net curtains at night?
    - What's your privacy policy?
    - I can't see into the future
    - It's nice and private here
    - If they built flats opposite they'd be able to see in

street_light:
  about: "street lamps or headlights shine in"
  rooms: [here, bedroom]
  do: [blinds_close]
  routines: [Block The Street, Street Light Block, No Headlights, Night Shades, Outside Light Out, Lamp Post Blocker]
  say:
    - The street light is shining in
    - Headlights keep coming through the window
    - That street lamp is so bright
    - There's light coming in from the street
    - Streetlight's in my eyes
    - Car lights keep flashing in
    - Too much light from the road
    - Block out the street light
    - The lamp post is lighting up the room
    - The street light shines right into the {room}
    - headlights keep sweeping across the {room}
    - The {room} is glowing orange from the street lamp
    - Next door's floodlight is beaming into the {room}
    - Keep the car lights out of the {room}
    - That neon sign is lighting up the {room}
    - Every passing car lights up the ceiling
    - Somebody's parked outside with their high beams on
    - The neighbour's security light has come on again and it's right in my face
    - Who needs a lamp with that streetlight blazing in?
    - It's like a disco with all the headlights going past
    - The council's new LED lamp is shining on my pillow
    - I can't sleep with that street lamp glaring in
    - Some ute's got its spotties aimed at our window
    - The car lights are making shapes on my wall
    - That wretched lamp standard is shining in again
    - The parking lot lights are pouring in
    - The roadworks lights keep blinking through the glass
    - I don't want the street lighting in here
    - The traffic lights are turning my wall red and green
    - It's not dark enough with the street lamps coming in
    - street light is too bright
    - headlights in my face again
    - the light from the lamppost is bugging me
    - cars keep shining their lights in
    - streetlamp keeps flickering through the window
    - light from the gas station is coming in
    - ugh those headlamps
    - that billboard outside is so bright
    - We're right on the bend, you see, so every lorry that comes round puts its headlights straight through the window
    - They replaced the old lamp on the corner last week and the new one shines in here like a searchlight
    - I'd just got comfortable and then the street lights came on and one's pointing directly at me
    - The football club has left the floodlights on again and it's all coming in through my window
    - The man opposite is warming up his truck as usual and his lights are filling the whole room
    - I don't begrudge them their Christmas display across the road but it's flashing right in here
    - I could read by that street lamp and I'd rather not
  not:
    - The street light doesn't bother me
    - No headlights come in on this side, thankfully
    - A street lamp shone into my room all through college
    - Dan says headlights keep him awake at his place
    - Who do I report a broken street light to?
    - He froze like a deer in the headlights
    - I'm getting my headlights fixed on Friday
    - That's right up my street
    - If they put a lamp post there it would shine in

enough_daylight:
  about: "it is light enough without the lamps"
  rooms: [here]
  do: [lights_off]
  may: [blinds_open_by_day]
  routines: [Daylight Only, Lamps Off, Daytime Mode, Sun's Up, No Lamps Needed, Natural Light Only]
  say:
    - It's light enough without the lamps
    - We don't need the lights on
    - There's plenty of daylight
    - It's bright enough outside now
    - Daylight's enough
    - No need for lights
    - Why are the lights on in broad daylight?
    - The sun's doing the job now
    - I can see fine without the lights
    - There's enough daylight in the {room}
    - the {room} doesn't need lights on a day like this
    - The lamps are pointless in the {room} with this sun
    - The {room} is light enough by itself now
    - Why's the {room} lit in the middle of the day?
    - Natural light will do for the {room}
    - The clouds have cleared so the lamps can go
    - You can't even tell the lamp's on, it's so sunny
    - Are we trying to compete with the sun?
    - Silly having the big light on at noon
    - The window gives me all the light I need
    - We're burning bulbs for nothing on a sunny day
    - It's daytime, the lights can go to sleep
    - In my day we never had the electric on while the sun was up
    - Heaps of daylight, no need for the lights
    - The overheads are redundant now the fog's lifted
    - I don't need anything but the daylight
    - The sun's up, so the lamp has done its bit
    - It's brightened up enough to do without the lights
    - Sunshine's free and the lamps aren't needed
    - I'd rather just use the light from the window
    - plenty of light from outside
    - dont need the lamp anymore its light out
    - its daytime why are the lights on
    - suns out no need for lights
    - light enough now without them
    - the skylight is enough on its own
    - we can manage on daylight
    - lights are still on and its full daylight
    - I put the lamps on when I came down at six because it was black out, but it's broad day now
    - That storm made it so dark earlier, didn't it, but it's blown over and we can do without the lights
    - I've just looked up from my emails and noticed the sun's streaming in and every bulb's still burning
    - Now the clocks have gone forward there's really no call for lamps at this hour
    - The kids switch everything on out of habit even though there's more than enough sun coming in
    - Since we had the big window put in, the daylight's ample and that ceiling light is adding nothing
    - Who needs lamps with a sky like that?
  not:
    - Keep the lamps on even though it's sunny
    - Don't switch anything off, I still need the lamp
    - In Iceland last June we never needed the lights
    - Meg's studio gets enough daylight without lamps
    - How much daylight is enough to read by?
    - This bag is light enough to carry
    - It scared the living daylights out of me
    - By April we won't need the lamps at breakfast
    - If we had a skylight we wouldn't need the lights

total_dark:
  about: "wants it completely dark"
  rooms: [here]
  do: [lights_off, blinds_close]
  routines: [Blackout, Total Darkness, Pitch Black, Cave Mode, Go Dark, Dark Room]
  say:
    - I want it completely dark
    - Make it pitch black
    - Total darkness, please
    - Blackout
    - It's not dark enough
    - I want no light at all
    - I need it totally dark
    - Get it as dark as possible
    - Complete darkness
    - Make the {room} pitch black
    - i want the {room} totally dark
    - Black out the {room}
    - Not a speck of light in the {room}, please
    - The {room} isn't dark enough yet
    - I need full darkness in the {room}
    - Turn this place into a cave
    - I don't want to see my hand in front of my face
    - Plunge us into darkness
    - Not one chink of light, inside or out
    - I want it black as midnight
    - Give me the full bat cave
    - We need it really dark for the glow sticks
    - Make it all dark so my stars glow!
    - I should like it perfectly dark, as in the blackout
    - Dark as you can get it, mate
    - Can we get rid of every last bit of light?
    - I can still see, and I don't want to
    - I'm about to load film into the tank, so zero light
    - I just want to sit in the pitch dark
    - Shut out all the light
    - pitch black please
    - i want total darkness
    - make it super dark in here
    - no light whatsoever
    - go full dark
    - needs to be properly dark like completely
    - lets have it blacked out
    - i want it so dark i cant see anything
    - Ollie got a planetarium projector for his birthday and the box says it only works in total darkness
    - We're playing murder in the dark and it's no good if anybody can see anything, so black it all out
    - I tried one of those sensory deprivation tanks last month and I'd like that same utter blackness now
    - Dim won't do, I'm afraid, I've got photographic paper to unwrap and it has to be absolutely black
    - The lamps and the window are both letting light in and what I'm after is none, none at all
    - We're about to tell ghost stories with one torch so the rest of the room has to be pitch dark
    - Darkness, and lots of it
  not:
    - I don't want it completely dark
    - It's dark enough as it is
    - It was total darkness down the mine we toured last year
    - My brother can only sleep in pitch black
    - How do blackout curtains work?
    - I'm totally in the dark about their plans
    - There's a media blackout on the story
    - We'll need it pitch black for Halloween next month
    - Paint It Black is a great song

tv_loud:
  about: "the television is too loud"
  rooms: [here]
  do: [tv_down]
  routines: [Quiet TV, TV Down, Telly Down, Soft TV, Low Volume TV, Ad Break Hush]
  say:
    - The TV is too loud
    - The telly's too loud
    - TV's blaring
    - This show is so loud
    - The television is deafening
    - Loud TV!
    - The film's too loud
    - Why is the TV so loud?
    - These adverts are way too loud
    - The TV in the {room} is too loud
    - the telly's blasting in the {room}
    - I can hear the {room} TV from the other end of the house
    - That movie in the {room} is shaking the walls
    - The {room} television could be quieter
    - Those cartoons in the {room} are ear-splitting
    - The explosions are rattling my teeth
    - Why is the newsreader shouting at me?
    - The commercials just came on at twice the volume
    - I can't hear myself think over the television
    - We're not deaf, the TV doesn't need to be that high
    - The box is making a right racket
    - The footy commentary's doing my ears in
    - The dinosaur on the TV is too roary
    - That television is dreadfully loud, dear
    - It's like the front row of an IMAX in here
    - The TV isn't quiet enough
    - I want to watch it, not be deafened by it
    - The laugh track is hurting my ears
    - Netflix just started and I nearly jumped out of my skin at the volume
    - I'd like the programme a bit softer
    - tv too loud
    - the tvs way too loud
    - this movie is crazy loud
    - telly is a bit much volume wise
    - whoa that episode is loud
    - the game show is blasting my ears off
    - cant talk over the tv
    - youtube on the tv is so noisy
    - Grandad was round for the snooker and he's left the television at a volume you could hear in France
    - We had it up for the whispery bit and now the car chase has started and it's unbearable
    - I don't mind the kids watching Paw Patrol, I really don't, but not at this volume
    - I've just changed channel to get the weather and this one's far louder than the last
    - Somebody must have sat on the remote because the TV has suddenly gone through the roof
    - I've had a long enough day without the people on this soap screaming at full blast
    - Does the TV have to be at that volume?
  not:
    - The TV isn't too loud
    - Don't turn the telly down
    - The cinema was deafening last week
    - My dad always has his TV too loud at his house
    - Why are adverts louder than programmes in general?
    - That presenter's shirt is very loud
    - The TV volume is just right
    - If the film gets too loud I'll say
    - I laughed out loud at that show

tv_quiet:
  about: "cannot hear the television or its dialogue"
  rooms: [here]
  do: [tv_up]
  routines: [TV Up, Louder TV, Dialogue Boost, Hear The Telly, Clear Speech, Grandad's Volume]
  say:
    - I can't hear the TV
    - The TV is too quiet
    - The telly's too low
    - I can't hear what they're saying
    - TV's too soft
    - The dialogue is too quiet
    - I can barely hear the television
    - The TV isn't loud enough
    - Can't hear the show
    - This movie is so quiet
    - I can't hear the TV in the {room}
    - The {room} telly is too quiet
    - the tv in the {room} is barely audible
    - We can't make out the dialogue in the {room}
    - The {room} television needs more volume
    - Nan can't hear her programme in the {room}
    - The film in the {room} is too faint
    - why is the {room} tv so low
    - Why do all these actors mumble?
    - Is this a silent movie?
    - I'm having to lip-read the newsreader
    - I shouldn't need subtitles for a show in English
    - Everyone in this drama is whispering
    - I keep missing the lines
    - What did she say? I can't hear this episode at all
    - The commentary's too faint to follow
    - I can't hear the telly over my own crisps
    - The dishwasher's drowning out the TV
    - The rain's so heavy I can't hear the film
    - Their mouths are moving but I'm getting nothing
    - I can't hear Peppa!
    - The cartoon's too little, I can't hear it
    - My hearing aid's packed in and I can't catch the television
    - Speak up, young man, I can't hear the forecast
    - Can't hear the cricket, mate
    - I can't hear the ball game worth a darn
    - The box is a bit on the quiet side
    - I'm practically sitting on the TV to hear it
    - You'd need the ears of a bat to follow this documentary
    - I wish the TV were a bit louder
    - I've rewound this scene three times and still can't hear it
    - The voices are really low on this channel
    - Is the TV muted or what?
    - There's a picture but hardly any sound
    - I can't catch the quiz questions
    - cant hear the tv
    - tv too quiet
    - telly is really low i cant hear it
    - what are they saying its so quiet
    - netflix is super quiet
    - i can hardly hear the news
    - um the movie needs to be louder
    - the sound on this show is tiny
    - not loud enough i keep missing the jokes on the tv
    - cant make out a word of this film
    - We turned it down when your sister rang and now I can't hear a word of Bake Off
    - I've been looking forward to this finale all week and the detective's explaining everything in a murmur
    - I don't know if it's my ears or the way they make programmes these days but I can't hear the thing
    - I've moved over to the table to do the sprouts and from here the television's just a mumble
    - The adverts were so loud that we put it down, and now the film's back on it's far too quiet
    - Mum's come to stay and she won't say so, but she can't hear her soap at this volume
    - The TV's still too quiet
    - I'm straining to hear Attenborough
    - The television could do with a bit more welly
    - I'd like to actually hear the match
    - Quiet telly, that
    - I'm cupping my ear at the screen
    - The narrator's hardly audible
    - We at the back can't hear the movie
    - Somebody's left the TV volume on about two
  not:
    - I can hear the TV fine
    - Don't turn the telly up
    - We couldn't hear the film on the plane last summer
    - Gran can't hear the TV at her place
    - Why is dialogue so quiet in modern films?
    - I won't hear a word against that show
    - It's a quiet week for television
    - If I can't hear the match tomorrow I'll use headphones
    - Did you hear the TV licence is going up?

music_loud:
  about: "the music or radio is too loud"
  rooms: [here]
  do: [music_down]
  routines: [Music Down, Background Music, Soft Music, Quiet Tunes, Radio Low, Easy Listening]
  say:
    - The music is too loud
    - The radio's too loud
    - This song is so loud
    - Music's blaring
    - Loud music!
    - The stereo is deafening
    - The speaker's too loud
    - Why is the music so loud?
    - That's too much bass and volume
    - The music in the {room} is too loud
    - the radio's blasting in the {room}
    - The {room} sounds like a nightclub
    - The {room} speaker is hurting my ears
    - I'd like the tunes softer in the {room}
    - The bass in the {room} is rattling the glasses
    - I wanted background music, not a concert
    - Are we at Glastonbury?
    - I can feel the drums in my chest
    - This track came on way louder than the last
    - I can't hear you over the music
    - The wireless is frightfully loud
    - The song's too big for my ears
    - These tunes are a bit full on, mate
    - Dude, the subwoofer's shaking the floor
    - The music isn't quiet enough
    - I like Beethoven but not at this volume
    - That DJ is bellowing
    - The podcast is shouting at me
    - My ears are ringing from this playlist
    - Keep the song, just not so loud
    - music too loud
    - the musics way too loud
    - spotify is blasting
    - radio is a bit loud
    - whoa this album is loud
    - cant think with the music this high
    - the guitars are making my ears bleed
    - audiobook is too loud
    - I had it cranked while I was hoovering and now that I've stopped the music's ridiculous
    - Our Josh was playing his grime on here earlier and my Classic FM has come on at the same volume
    - I'm trying to tell Helen about the holiday and we're both having to yell over Abba
    - It started off as a nice gentle piano piece and now the whole orchestra's come in and it's far too much
    - I must be getting old, because I used to love this band flat out and now it just hurts
    - The picture frames are actually buzzing on the shelf from how loud this record is
    - The jazz could be more in the background
  not:
    - The music isn't too loud
    - Don't turn the radio down
    - The band at the wedding last year was deafening
    - Sue says her son plays his music too loud at uni
    - How loud can music be before it damages hearing?
    - That's music to my ears
    - The music's at a perfect level
    - Time to face the music
    - The gig next Friday is going to be so loud

music_quiet:
  about: "the music or podcast is too quiet, or they love this song"
  rooms: [here]
  do: [music_up]
  routines: [Crank It, Music Up, Pump It Up, My Jam, Louder Tunes, Full Blast]
  say:
    - The music is too quiet
    - I can't hear the music
    - I love this song!
    - The radio's too low
    - The podcast is too quiet
    - This is my jam
    - The music isn't loud enough
    - I can barely hear this song
    - What a tune!
    - The music in the {room} is too quiet
    - can't hear the radio in the {room}
    - The {room} speaker is barely audible
    - My podcast is too faint in the {room}
    - My favourite song's just come on in the {room}, let's hear it properly
    - The tunes in the {room} need more punch
    - This one deserves to be loud
    - I want to feel the bass
    - Oh, this is a banger
    - You can't play AC/DC at a whisper
    - Is the radio even on? I can hardly hear it
    - The audiobook narrator is too soft
    - I can't hear my playlist over the tap
    - It's the Frozen song, I want it big!
    - I can't quite catch The Archers on the wireless
    - Ripper song, give it some herbs
    - Here comes the guitar solo, let it rip
    - I can't make out the lyrics at this volume
    - They're playing our song!
    - I want to sing along without hearing myself
    - This track needs to go to eleven
    - music too quiet
    - omg i love this song
    - cant hear the podcast
    - this song slaps
    - spotify is really low
    - the radio is kinda faint
    - best song ever needs to be louder
    - i can hardly hear what the hosts are saying
    - I haven't heard this since the summer we drove to Cornwall and I want it filling the house
    - They're interviewing that historian I like but she's so softly spoken I'm missing half the podcast
    - We put the music down when the postman came and now it's just a faint tinkle
    - I've got the mixer going for the icing and the radio has completely disappeared under it
    - This is the slow movement, which is the best part, and I can hardly hear the cello at all
    - Say what you like about Dolly Parton but this one should never be played quietly
    - The stereo could use more oomph
  not:
    - I can hear the music fine
    - I love this song but don't turn it up
    - I used to love that song when I was at school
    - Mia says the radio in her car is too quiet
    - Why are some podcasts quieter than others?
    - The band's been quiet since their last album
    - The music's just loud enough
    - He sold the car for a song
    - We'll want the music loud at next week's party

too_loud:
  about: "it is too loud (source unnamed), or people cannot hear each other talk"
  rooms: [here]
  do: [sound_down]
  may: [sound_pause]
  routines: [Volume Down, Keep It Down, Quieter, Conversation Mode, Inside Voices, Less Noise]
  say:
    - It's too loud
    - Too loud
    - That's way too loud
    - It's so loud in here
    - It's too noisy
    - We can't hear each other
    - I can't hear myself think
    - That's deafening
    - Why is it so loud?
    - A bit loud, isn't it?
    - It's too loud in the {room}
    - We can't hear each other talk in the {room}
    - the {room} is so noisy
    - What a racket in the {room}
    - The volume in the {room} is ridiculous
    - We're having to shout in the {room}
    - I'd like it less loud in the {room}
    - "{room} is deafening"
    - My ears are bleeding
    - You'll burst my eardrums
    - I have to yell to be heard
    - We're trying to have a conversation here
    - What? I can't hear you over all this
    - It's loud enough to wake the dead
    - Is it a competition for who can be loudest?
    - What a din
    - Blimey, that's loud
    - Strewth, me ears
    - Jeez, that's a lot of decibels
    - It's too noisy, my ears are ouchy
    - It's making my hearing aid whistle, it's so loud
    - Must it be quite so loud, dear?
    - It isn't quiet enough to chat
    - I can't take this volume
    - It doesn't need to be that loud
    - The walls are shaking
    - It's like standing next to a jet engine
    - I've got my fingers in my ears
    - Whoa, that came on loud
    - The dog's hiding from the volume
    - Somebody's cranked it way too high
    - I'd like to talk without raising my voice
    - Half that volume would be plenty
    - I'm going hoarse talking over it
    - Easy on the volume
    - its too loud
    - so loud
    - ow thats loud
    - cant hear you its too loud in here
    - um thats kinda loud
    - we cant even talk with it this loud
    - bro my ears
    - way too much noise
    - its blasting
    - could be a bit quieter
    - Aunt Carol's trying to tell us about her hip and nobody can hear a word over that
    - I don't know who had it on last or what they were doing, but it's absolutely thundering
    - I've asked Tom the same question three times now and he still can't hear me across the table
    - I don't want it off, I'm quite enjoying it, it's only that it's far louder than it needs to be
    - I've just walked in from the garden where it was lovely and the volume in here hit me like a wall
    - We've got the man here about the mortgage and we're all leaning in and bellowing at each other
    - That's still too loud
    - You turned it up too far
    - I'll be deaf by teatime at this rate
    - It's drowning us all out
    - The sound's overpowering
    - Not so loud!
    - My watch is warning me about the noise level
    - It's louder than a pub on a Friday
    - I can feel it in my fillings
  not:
    - It's not too loud after all
    - Leave it, I like it loud
    - The restaurant last month was so loud we couldn't talk
    - Ali says it's too noisy in his office
    - How many decibels is too loud?
    - That tie is a bit too loud
    - I hear you loud and clear
    - We can hear each other perfectly
    - If it gets too loud I'll tell you

silence:
  about: "wants silence, peace and quiet"
  rooms: [here]
  do: [sound_pause]
  may: [vacuum_dock, sound_down]
  routines: [Silence, Peace And Quiet, Quiet Time, Hush, All Quiet, Sound Off]
  say:
    - I want silence
    - I need some peace and quiet
    - Silence, please
    - Quiet!
    - I just want it quiet
    - No more noise
    - Enough noise
    - Give me some peace
    - I don't want to hear anything
    - I want silence in the {room}
    - let's have some peace and quiet in the {room}
    - No sound in the {room}, please
    - The {room} needs to be totally quiet
    - I've had enough of the noise in the {room}
    - A bit of hush in the {room}
    - I'd like to hear a pin drop
    - Can't a person get a moment's peace?
    - Make it all stop, I want quiet
    - My ears need a holiday
    - I can't listen to anything else today
    - Shush, everything
    - Put a sock in it, the lot of you
    - Give it a rest, I'm after some quiet
    - I want no noises now
    - I should like to sit in silence for a while
    - Silence would be golden right now
    - I'm all listened out
    - Not quieter, silent
    - What I wouldn't give for five quiet minutes
    - I'd rather listen to nothing at all
    - need silence
    - peace and quiet please
    - i want it dead quiet
    - shh no more sound
    - can we just have nothing playing
    - too much going on i need total quiet
    - zero noise for a bit
    - hush now
    - I've had thirty six-year-olds shrieking at me since nine and all I want is no sound whatsoever
    - The grandchildren have just been collected, bless them, and now I'd like to hear nothing but the clock
    - There's been something chattering away in this house since breakfast and I'm ready for silence
    - It's nearly eleven and we'd like to keep the two minutes' silence properly
    - I was on the phones all day at the call centre so forgive me if I don't want one more voice
    - I think there's a blackbird singing somewhere and I'd love everything else to go quiet
    - Let's enjoy the sound of nothing
  not:
    - I don't need silence, leave it playing
    - It's lovely and peaceful as it is
    - The silence in the desert was amazing that year
    - My mum says she never gets any peace and quiet
    - Who sang The Sound of Silence?
    - Keep quiet about the surprise
    - It's been radio silence from the builder
    - I'll want some peace and quiet next weekend
    - War and Peace is very long

neighbours:
  about: "the neighbours are being disturbed by our noise"
  do: [home_sound_down]
  routines: [Good Neighbour, Quiet Hours, Neighbour Mode, Noise Complaint, Thin Walls, Keep The Peace]
  say:
    - The neighbours are complaining
    - We're disturbing the neighbours
    - The neighbors say we're too loud
    - Next door can hear us
    - Noise complaint
    - Think of the neighbours
    - We'll wake the neighbours
    - The neighbours are banging on the wall
    - I don't want to annoy next door
    - We're too loud for the people downstairs
    - Downstairs is thumping the ceiling with a broom
    - Next door just texted about the noise
    - The landlord rang about our music
    - Somebody's going to call the cops on us at this volume
    - The whole street can hear us
    - These walls are paper thin and it's late
    - We're going to get evicted for this racket
    - The super's at the door about the noise
    - The bloke next door's going crook about the music
    - We'll get an ASBO at this rate
    - Mrs Patel has come round in her dressing gown about the din
    - The lady next door says we're too noisy, Daddy
    - Whatever must the neighbours think of this volume?
    - It's past quiet hours in the building
    - Let's not start a war with number nine over the bass
    - Next door's baby can't sleep because of us
    - We aren't being quiet enough for the flat upstairs
    - Do we want another angry note under the door?
    - The police are here about the sound
    - Our TV is coming through their wall
    - neighbors are complaining about the noise
    - next door says keep it down
    - were being too loud for the neighbours
    - the guy downstairs is mad about our music
    - dont wanna wake the building
    - just got a noise complaint
    - neighbour is knocking on the wall again
    - the people upstairs asked us to be quieter
    - I just popped out to the car and you can hear our stereo from the end of the road, they must be livid
    - Geoff next door is on earlies this week, he did mention it, and we're blaring away
    - There's a message on the residents' group asking who's making all the noise and I'm afraid it's us
    - We've only lived here a fortnight and I'd rather not be known as the loud ones already
    - The old gentleman across the landing has been ever so polite but he says our sound is keeping him up
    - The strata manager said one more complaint and we get fined, and we're pretty loud right now
    - Keep us neighbour-friendly
  not:
    - The neighbours say they can't hear a thing
    - Next door are away so the noise doesn't matter
    - The neighbours complained once, years ago
    - My cousin's neighbours are always moaning about his music
    - What time do quiet hours legally start?
    - The neighbours are complaining about the potholes
    - I'll warn next door about the party next month
    - Is Neighbours still being made?
    - If we lived in a flat we'd disturb people

street_noise:
  about: "noise from outside is disturbing"
  rooms: [here]
  do: [windows_close]
  may: [white_noise]
  routines: [Shut Out The Noise, Street Quiet, Traffic Block, Seal The Windows, Quiet Inside, Block Outside]
  say:
    - It's noisy outside
    - The traffic is so loud
    - Too much noise from the street
    - The noise outside is bothering me
    - Noisy road
    - I can hear everything from outside
    - Keep the street noise out
    - The roadworks are driving me mad
    - There's a racket coming through the window
    - Street noise is filling the {room}
    - the traffic's too loud in the {room}
    - I can hear the builders outside from the {room}
    - All the outside noise is getting into the {room}
    - That leaf blower is deafening in the {room}
    - The {room} window is letting in all the din
    - Next door has started mowing
    - That dog across the road won't stop barking
    - Somebody's car alarm is going off again
    - It's like having the motorway in the room
    - Is that jackhammer ever going to stop?
    - The pub's chucking out and they're all yelling in the street
    - The hoons are doing burnouts out there
    - The garbage truck is making a heck of a noise
    - The digger outside is too loud
    - Those motorbikes do make a frightful row
    - I can't hear myself think with those sirens
    - The planes are coming over every two minutes
    - The cockatoos are screeching their heads off
    - I don't want to listen to the neighbours' barbecue
    - It's not quiet enough with the street coming in
    - so loud outside
    - traffic noise is doing my head in
    - construction outside is really loud
    - kids screaming in the street again
    - can you block out the noise from outside
    - the trains are so noisy with the window open
    - someones using a chainsaw out there
    - too much honking
    - I wanted a bit of air earlier but now it's rush hour and all I can hear is buses
    - They're digging up the pavement for the broadband again, third time this year, and the drilling goes right through me
    - It's bell-ringing practice at St Mary's tonight and much as I love them I've had enough
    - The school over the road has its sports day and the loudspeaker is coming straight in
    - There's a busker out there who knows exactly one song and I can't take hearing it again
    - The students opposite are having a do in their garden and every word carries in here
    - Shut the racket of the city out
  not:
    - The traffic doesn't bother me
    - Leave it, I like hearing the street
    - The road outside our hotel in Rome was so noisy
    - Liz says the builders outside her office are deafening
    - Does triple glazing cut traffic noise?
    - It's nice and quiet outside today
    - The roadworks start next month
    - Word on the street is they're moving
    - The website's getting a lot of traffic

short_break:
  about: "is stepping away for a moment and does not want to miss what is playing"
  rooms: [here]
  do: [sound_pause]
  routines: [Be Right Back, Intermission, Loo Break, Hold On, Quick Break, Snack Break]
  say:
    - Be right back
    - I'll be back in a minute
    - Hold on, I don't want to miss this
    - Quick break
    - Hang on a sec, I need to step out
    - Wait for me
    - Comfort break
    - Hold it there till I'm back
    - Don't let me miss anything
    - Hold what's playing in the {room}, I'll be right back
    - nipping out of the {room} for a sec, keep my place
    - I'm leaving the {room} for two minutes and don't want to miss the ending
    - Make the film in the {room} wait for me
    - Short intermission in the {room}
    - Popping out of the {room}, hold the show
    - I need a wee, don't let it carry on without me
    - Just nipping to the loo, hold the film
    - Gotta hit the restroom, save my spot in the episode
    - Ducking out for a tick, hang on to it
    - Wait, wait, I need a potty, don't let Bluey go on
    - I must just fetch my spectacles, don't let it run on
    - Nature calls and it's the best bit
    - I can't miss the penalty but I have to step away
    - Time out, I need a refill
    - Freeze it right there, back in a jiffy
    - The dog wants out, hold that scene
    - Can the podcast wait while I grab my sweater?
    - They'd better not reveal the killer while I'm gone
    - Give me two ticks, I'll be straight back
    - Let's take five and pick it up from here
    - brb
    - back in a sec hold it
    - hang on i gotta pee
    - one minute dont play it without me
    - just grabbing something dont wanna miss this
    - stepping away for a moment
    - hold up ill be right back
    - wait i need to run upstairs real quick
    - I've just remembered the washing's still on the line, I'll only be a moment and I don't want to lose the plot
    - That's the timer for the rice, typical, just as it gets exciting, so hold it for me
    - I knew I shouldn't have had that second mug of tea, keep it where it is until I get back
    - Dad's gone to move the car and he'll sulk if we watch any of it without him
    - This chapter's really good but I have to pop up and check on the kids, so keep my place
    - I've left my phone in my coat, I'll be thirty seconds, don't let the match go on
    - Interval time, back shortly
  not:
    - Let it run, I don't mind missing a bit
    - I'm not stepping out after all
    - I missed the ending last time because I went to the loo
    - Jo always pauses films at her house
    - How long is the interval in Hamilton?
    - We're taking a short break in Paris next month
    - Oh give me a break, that's nonsense
    - I really miss that show
    - If I need a break I'll say so

bad_song:
  about: "dislikes this song"
  rooms: [here]
  do: [next_track]
  routines: [Skip It, Next Song, Not This One, Veto, Skip Track, Something Else]
  say:
    - I hate this song
    - I don't like this song
    - Not this one
    - This song is awful
    - Ugh, this song
    - I'm sick of this track
    - Something else, please
    - This song sucks
    - Not this song again
    - I hate the song that's on in the {room}
    - this track in the {room} is terrible
    - Whatever's playing in the {room}, I'd like a different song
    - The {room} speaker has picked a stinker
    - Spare us this tune in the {room}
    - Who put this dreadful song on in the {room}?
    - Anything but Nickelback
    - If I hear Baby Shark once more I'll scream
    - This one reminds me of my ex, no thanks
    - I can't stand her voice
    - Who on earth added this to the playlist?
    - This tune's rubbish
    - What a shocker of a song
    - This track is straight trash
    - That's a yucky song, I want another one
    - Call this music? Let's have a different number, dear
    - I'm not feeling this one
    - It sounds like a cat in a blender
    - This ballad is killing the vibe
    - We've heard this three times already today
    - These lyrics aren't suitable for the kids, move on
    - hate this song
    - nah not this track
    - this song is so annoying
    - ew no different song
    - im bored of this one
    - this remix is terrible
    - not in the mood for this song
    - worst song on the album
    - They played this on a loop when I worked at the shoe shop and I never want to hear it again
    - The playlist has been great so far, honestly, but this one's a real dud
    - It's only October and I refuse to sit through a Christmas song, give me whatever comes after
    - I know everyone says it's a classic but eight minutes of this noodling is more than I can bear
    - We had this at Grandpa's funeral and I can't face it today, let's have another
    - I don't know why it thinks I like country, because this track is painful
    - Thumbs down for this tune
  not:
    - I don't hate this song, leave it
    - Don't skip this one
    - I hated that song as a teenager
    - My brother can't stand Coldplay
    - What's the worst song ever recorded?
    - Don't make a song and dance about it
    - This song's not bad at all
    - We need to hire a skip next week
    - If they play that at the wedding I'll leave

done_watching:
  about: "nobody is watching the television any more"
  rooms: [here]
  do: [tv_off]
  routines: [TV Off, Done Watching, Telly Off, Screen Off, No More TV, Screen Time Over]
  say:
    - Nobody's watching the TV
    - I'm done watching
    - We've finished with the telly
    - No one's watching this
    - Enough TV
    - I'm not watching any more
    - The TV's been left on
    - That's enough television for today
    - Done with the TV
    - Nobody's watching the TV in the {room}
    - the {room} telly is playing to an empty room
    - We're done with the TV in the {room}
    - Someone left the television going in the {room}
    - The kids have wandered off from the {room} TV
    - No need for the TV in the {room} now
    - The TV's talking to itself
    - Who's watching this, the cat?
    - Why is the telly still on?
    - There's nothing on worth watching, I give up
    - Screen time is over
    - I've had my fill of the box
    - We're all on our phones and ignoring the TV
    - I'm all done with cartoons
    - I've seen all I want of the television, thank you
    - Had a gutful of telly
    - The tube's just running for nothing
    - I can't watch another minute of TV
    - We don't need the television any more
    - The sofa's the only audience that TV has
    - I stopped paying attention to the TV an hour ago
    - nobodys watching
    - im done with tv
    - tv is still on and no ones there
    - were not watching it anymore
    - finished with the telly
    - no more tv
    - tvs on for no reason
    - ok thats enough netflix
    - I only put it on for the weather and somehow it's been burbling away to nobody ever since
    - The boys swore they were watching that and now they're both outside kicking a ball about
    - I've been through every channel twice and I think I'm just finished with television for tonight
    - We got talking about Lucy's new job and none of us has looked at the screen for ages
    - It's been showing the shopping channel since Nan went home and no one's even in there
    - I said one episode and it's been five, so that's me done with the TV
    - The telly can have a rest now
  not:
    - I'm still watching that
    - Leave the TV on, I'm not done
    - We left the telly on all weekend once
    - Nobody watches the TV at my gran's home
    - How much power does a TV use when nobody's watching?
    - Dance like nobody's watching
    - I'm done watching my weight
    - We're giving up TV for Lent next year
    - Nobody watches live television these days, they say
