# Model-written and model-labelled.
bedtime:
  about: "is going to bed now, says good night to the house"
  rooms: [bedroom]
  do: [day_lights_off, lights_dim, home_media_off, lock_up]
  may: [blinds_close, home_lights_off, lights_dim, lamp_dim, garage_close, heating_eco, fan_if_hot]
  routines: [Good Night, Bedtime, Night Night, House to Bed, Night Mode, Shut Down for the Night]
  say:
    - Good night
    - I'm going to bed
    - Time for bed
    - Bedtime
    - I'm off to bed
    - Night night, house
    - We're heading to bed
    - Get the house ready for the night
    - I'm calling it a night
    - Time to hit the hay
    - I'm turning in
    - Up the wooden hill to Bedfordshire
    - Gonna hit the sack
    - That's me done, see you in the morning
    - I shall retire for the night
    - Put the house to bed
    - Everyone's going up now, shut things down till morning
    - I can't stay up another minute, I'm going up
    - My bed is calling and I'm answering
    - Is that the time? Bed
    - Nighty night
    - Righto, I'm knackered, bed for me
    - I'm away to my bed
    - Last one up, and I'm going to bed too
    - Do the usual night-time rounds, I'm going up
    - Gonna crash for the night
    - Off to the land of Nod
    - No more episodes, we're going to bed
    - Sweet dreams, everybody, that's it for today
    - Close up shop, it's bedtime
    - I'm not staying up any longer
    - The dog's been out, the lunches are packed and I've an early train, so I'm off to bed
    - Well, that was a lovely evening but it's gone midnight and we're both going up
    - I was going to wait for the election results but they'll be there in the morning, good night
    - I've taken my tablets and filled my glass, so I'll say good night now, dear
    - I told myself one more level about two hours ago, and now I really am going to bed
    - We've got the airport at five so the whole family is turning in early
    - goodnight
    - going to bed now
    - ok bed time for me
    - um we're gonna head up to bed
    - night all
    - im done for the night see you tomorrow
    - off to sleep lock the place down
    - heading upstairs for the night
  not:
    - I'm not going to bed yet
    - I went to bed at nine last Tuesday
    - I'll have an early night tomorrow
    - We had a really good night at the pub last week
    - What's the ideal bedtime for an adult?
    - Let's put that rumour to bed
    - My parents go to bed ridiculously early
    - The flower bed looks good this year
    - don't shut anything down i'm staying up

sleep_now:
  about: "is already in bed and wants to fall asleep now"
  rooms: [bedroom, guest, kids]
  do: [lights_off, blinds_close, room_media_off, fan_if_hot]
  may: [lock_up, day_lights_off]
  routines: [Lights Out, Sleep Mode, Sleep Now, Tucked In, Dreamland, Eyes Shut]
  say:
    - I'm in bed and ready to sleep
    - I want to sleep now
    - Time to sleep
    - Sleep time
    - I'm going to sleep now
    - Let me sleep
    - I'm in bed, good night
    - Ready to fall asleep
    - I'm all tucked in
    - Head's on the pillow
    - I've put my book down, time to drift off
    - Closing my eyes now
    - I'm under the covers and not getting out again
    - I'm snuggled up and ready for dreamland
    - Phone's down, I'm going to sleep
    - We're both in bed and want to nod off
    - Make the bedroom right for sleeping, I'm already lying down
    - I can't sleep with all this still on
    - Snug as a bug, time for shut-eye
    - I'm under the doona and done
    - Don't make me get out of bed, I just want to sleep
    - That's my last chapter, sleep now
    - Earplugs in, mask on, over and out
    - I'm seconds from passing out on this pillow
    - I'm in my bed with teddy and I'm going to sleep
    - I've said my prayers and I'm settling down now
    - Enough scrolling, let's get some z's
    - Rolling over to sleep
    - Why is everything still on when I'm lying here ready to sleep?
    - I'm horizontal and I'm out for the night
    - Our guest is in bed and wants to go to sleep
    - I've only just got the duvet how I like it and the cat's on my feet, so sort the room out and let me sleep
    - We were watching something in bed but neither of us is following it, we're going to sleep now
    - I've set the alarm for half six and I'm lying down, so that's it, time to drop off
    - I've read the same line four times, so the glasses are off and I'm going to sleep
    - Okay, we've talked about the mortgage enough for one night, we're in bed, let's just sleep
    - My CPAP's on and I'm comfy at last, so I'd like to go off to sleep
    - in bed now gonna sleep
    - sleep now
    - im tucked up ready to sleep
    - ok going to sleep for real
    - um i'm lying in bed and i wanna doze off
    - done reading time to sleep
    - already in bed make it dark and quiet
    - about to drift off
  not:
    - I'm in bed but I don't want to sleep yet
    - I slept like a log on holiday
    - Let me sleep on it and tell you Friday
    - How many hours of sleep do I need?
    - My foot's gone to sleep
    - My brother can fall asleep anywhere
    - Tomorrow we'll be sleeping in a tent
    - Let sleeping dogs lie
    - why does my laptop keep going to sleep

nap:
  about: "is going to take a nap or lie down for a while"
  rooms: [here, bedroom]
  do: [blinds_close, lights_off, room_pause]
  may: [fan_if_hot, vacuum_dock]
  routines: [Nap Time, Power Nap, Siesta, Forty Winks, Afternoon Snooze, Quick Kip]
  say:
    - I'm going to take a nap
    - Nap time
    - I need a nap
    - I'm going to lie down for a bit
    - Time for a siesta
    - Power nap
    - I want to have a little snooze
    - Set things up for a nap
    - I'm napping in the {room}
    - Going for a lie-down in the {room}
    - Make the {room} good for a quick snooze
    - I'll grab forty winks in the {room}
    - I'm stretching out in the {room} for half an hour's sleep
    - Just resting my eyes for twenty minutes
    - Gonna have a quick kip
    - Time for a nanna nap
    - That roast has finished me off, I need to sleep it off for an hour
    - I'm going to conk out on the couch for a while
    - A catnap would do me the world of good
    - I won't make it to dinner without a short sleep
    - Let me catch a few z's before my shift
    - I'll have my afternoon doze now, dear
    - Who's going to stop me having a snooze?
    - Disco nap before we go out
    - Jet lag's got me, I'm putting my head down for an hour
    - I'm crashing for a bit this arvo
    - Grandpa's about to have his after-lunch sleep in the armchair
    - I need to shut my eyes for ten minutes
    - Food coma, lying down now
    - I can't go on without a bit of shut-eye this afternoon
    - Recliner back, blanket on, quick doze
    - I was up at four with the dog and my next meeting isn't till three, so I'm squeezing in a nap
    - They say sleep when the baby sleeps, so that's exactly what I'm going to do for the next hour
    - I've a long drive this evening and I think it's sensible to get a bit of sleep in first
    - The cricket's been rained off and there's nothing else to do, so I'm having a snooze
    - The doctor says I'm to lie down every day after lunch, and I've just had lunch
    - I've been revising since dawn and nothing's going in, I'm going to sleep for twenty minutes
    - gonna nap
    - taking a quick nap in the {room}
    - i could use a little lie down
    - um i'm gonna doze for a bit
    - quick snooze
    - having a siesta
    - need a half hour sleep
    - laying down for a while
  not:
    - I'm not going to nap after all
    - I had a great nap last Sunday
    - I'll have a siesta every day in Spain
    - How long should a power nap be?
    - The defence was caught napping
    - My uncle naps at his desk, apparently
    - If I napped now I'd never sleep tonight
    - You snooze, you lose
    - i won't take this lying down

sleepy:
  about: "feels sleepy in the evening and is winding down towards bed"
  rooms: [here, bedroom]
  do: [lights_dim]
  may: [blinds_close, lamp_dim, sound_down]
  routines: [Wind Down, Getting Sleepy, Almost Bedtime, Evening Fade, Pre-Bed, Slow Down]
  say:
    - I'm getting sleepy
    - I'm sleepy
    - Winding down for bed
    - It's nearly bedtime
    - I'll be going to bed soon
    - Help me wind down before bed
    - Feeling sleepy
    - I'm starting to nod off
    - I'm getting sleepy here in the {room}
    - We're winding down for the night in the {room}
    - Ease the {room} towards bedtime
    - Everyone in the {room} is yawning, it's getting late
    - Half an hour more in the {room} and then bed
    - I can't stop yawning tonight
    - My eyelids are getting heavy
    - I'm fading fast, bed's not far off
    - The sandman's on his way
    - I won't last much longer this evening
    - Not quite ready for bed, but nearly
    - I'm about to turn into a pumpkin
    - Getting a bit dozy, it's late
    - Let's start slowing down for the night
    - Why am I this sleepy at nine o'clock?
    - I keep dropping off over my knitting, it's almost time to go up
    - My eyes are all sleepy, Daddy
    - Getting pretty snoozy over here
    - I'm half asleep already and it's not even ten
    - That cocoa's made me lovely and drowsy
    - I'd like to ease into sleep mode gradually
    - Reckon I'm not far off bed
    - Big yawn, the evening's catching up with me
    - I'll just finish this cup of chamomile and then think about bed, I'm getting nicely sleepy
    - The sleep doctor said to take the last hour of the evening gently, and that hour starts about now
    - It must be all that sea air, because it's only just gone supper and I can feel myself drifting
    - I've got my pyjamas on and I'm pottering about for a few minutes before I turn in
    - We had a big dinner and a glass of red and now we're both going cross-eyed with sleep
    - I took my melatonin a little while ago and I can feel it starting to kick in
    - so sleepy
    - getting sleepy in the {room}
    - almost time for bed
    - um i'm kinda dozy gonna go to bed in a bit
    - start the wind down
    - yawning my head off tonight
    - nearly ready to turn in
    - its late and my eyes are drooping
  not:
    - I'm not sleepy in the slightest
    - I was so sleepy at the opera last month
    - Not much ever happens in that sleepy seaside town
    - Why does turkey make you sleepy?
    - They're winding down the company
    - My gran gets sleepy by seven at her care home
    - If I had wine I'd get sleepy
    - From next week I'll start winding down earlier
    - was sleepy one of the seven dwarfs

wake_up:
  about: "has just woken, is getting up, says good morning to the house"
  rooms: [here, bedroom]
  do: [blinds_open_by_day, light_if_dull]
  may: [blinds_open, coffee_only, warm_if_cold]
  routines: [Good Morning, Wake Up, Rise and Shine, Start My Day, Morning Routine, Up and At 'Em]
  say:
    - Good morning
    - I'm awake
    - I'm up
    - I just woke up
    - Time to get up
    - I'm getting up now
    - Morning, house
    - Let's start the day
    - I've just woken up in the {room}
    - Good morning from the {room}
    - Wake the {room} up, I'm getting up
    - I slept in the {room} and I'm awake now
    - Start the morning in the {room}
    - Rise and shine
    - Up and at 'em
    - The alarm's gone, here we go
    - Dragging myself out of bed
    - Top of the morning to you
    - G'day, I'm up and about
    - I've surfaced
    - Feet on the floor, ready for the day
    - I'm not asleep any more
    - No more snoozing, I'm getting out of bed
    - Oh no, I've overslept, I need to get moving
    - Is it morning already? Fine, I'm up
    - I waked up all by myself
    - Another day above ground, dear, I'm rising
    - Back in the land of the living
    - Help me get out of this bed and get going
    - Bright-eyed and bushy-tailed
    - Hello world, what a sleep that was
    - I had the strangest dream about a giraffe, anyway I'm awake and it's time to get on
    - The cat's been standing on my chest since six, so I give in, I'm getting up
    - That's the first full eight hours I've had in weeks and I'm ready to face the day
    - I've hit snooze three times and if I do it again I'll miss the train, so I'm up
    - It's my birthday and I don't intend to waste it in bed, good morning
    - We're both awake now thanks to the bin lorry, so we may as well begin the day
    - morning
    - just woke up
    - ok im getting out of bed
    - good morning i'm up in the {room}
    - um i'm awake now start my day
    - wakey wakey i'm up
    - begin the morning
    - rolling out of bed
  not:
    - I'm not getting up just yet, leave things as they are
    - I woke up at five every day in the army
    - I have to get up early next Thursday
    - That diagnosis was a wake-up call
    - How do you say good morning in Italian?
    - My sister wakes at dawn on her farm
    - Prices are on the rise
    - If I were a morning person I'd jog
    - what time did i wake up yesterday

lie_in:
  about: "wants to sleep longer although it is getting light"
  rooms: [bedroom, guest]
  do: [blinds_close, lights_off]
  routines: [Lie In, Sleep In, Five More Minutes, Lazy Sunday, Snooze, Weekend Morning]
  say:
    - I want to sleep in
    - Five more minutes
    - I'm having a lie-in
    - Let me sleep longer
    - I'm going back to sleep
    - Sleeping in today
    - It's too early, I want more sleep
    - I'm not ready to get up
    - The sunrise woke me and I'm not done sleeping
    - It's Saturday, I'm staying in bed
    - Make it night again
    - Go away, morning
    - Who let the daylight in? I'm still sleeping
    - No work today so I'm sleeping till noon
    - Dawn's creeping in and I need another two hours
    - I haven't had enough sleep to face that sun
    - Snooze the morning
    - I'm pulling the duvet over my head for another hour
    - Having a sleep-in, mate
    - I don't wanna get up, it's not a school day
    - It's getting light but I'd like to doze on, dear
    - Keep the bedroom dark a while longer
    - The birds can get up, I'm not
    - It can't be morning yet, let me sleep
    - I refuse to wake up at this hour on my day off
    - Lazy morning, more sleep
    - The light's coming through and it's only five
    - Just a bit longer under the covers
    - We're not surfacing before ten
    - Our guests want to sleep late and the sun's up
    - Rolling over for round two
    - I didn't get in until three and now the sun's coming up, I really need a few more hours
    - My first meeting has just been cancelled so I'm going to turn over and go back to sleep
    - The kids are at their gran's for the first time in months and we are absolutely sleeping in
    - This is the trouble with June, it's broad daylight at half four and I'm nowhere near finished sleeping
    - I've just come off nights and it's getting light, and I want to stay asleep till lunchtime
    - I forgot it was a bank holiday and woke up for nothing, so I'm going back to sleep
    - ten more minutes
    - let me sleep in
    - too early going back to sleep
    - ugh not yet i wanna keep sleeping
    - lie in please
    - its light out but im still tired let me sleep on
    - um another hour in bed
    - not getting up today need more sleep
  not:
    - I had a lovely lie-in last weekend
    - I'm going to sleep in next Sunday
    - Teenagers sleep in till noon, they say
    - Is sleeping in bad for you?
    - The answer may lie in the details
    - The pasta needs five more minutes
    - If I didn't have kids I'd sleep late
    - I've never been one for lie-ins
    - he told a lie in court

cannot_sleep:
  about: "cannot get to sleep and wants something soothing"
  rooms: [bedroom, guest]
  do: [white_noise, lights_dim]
  may: [blinds_close, fan_if_hot, lights_off]
  routines: [Can't Sleep, Insomnia, Sleep Sounds, Drift Off, Counting Sheep, Soothe Me]
  say:
    - I can't sleep
    - I can't fall asleep
    - Help me get to sleep
    - Can't drop off
    - I've got insomnia
    - I'm having trouble sleeping
    - I need something soothing to fall asleep to
    - Still awake, sadly
    - I've been tossing and turning for hours
    - My brain won't switch off and let me sleep
    - Counting sheep isn't working
    - I'm lying here staring at the ceiling
    - Why can't I just fall asleep?
    - It's two in the morning and I'm wide awake
    - Sleep just won't come
    - I haven't slept a wink
    - Lull me to sleep
    - I woke up and can't get back off
    - Too wired to sleep
    - That late espresso was a mistake, I can't nod off
    - Some rain sounds might send me off
    - My thoughts are racing and I need to be asleep
    - I'm so restless in this bed
    - I'd give anything to drift off
    - Can't get any kip
    - I'm buggered but I can't sleep
    - I tried and tried but my eyes won't go to sleep
    - I've heard the clock strike every hour, dear
    - The ringing in my ears is keeping me awake
    - Another sleepless night
    - Our guest can't get off to sleep
    - I've got the big presentation at nine and the more I think about needing sleep the more awake I get
    - I've had warm milk, I've flipped the pillow, I've done the breathing thing and I'm still lying here
    - My body thinks it's still in Tokyo so I've been in bed for three hours with my eyes open
    - I keep replaying that argument with my sister and there's no way I'll sleep without something calming
    - Ever since I retired I can't seem to get off at night and tonight's no different
    - If I fell asleep this second I'd get four hours, but it isn't happening
    - cant sleep
    - i just can't get to sleep
    - insomnia again
    - um i'm still awake help me doze off
    - something to help me sleep please
    - been lying awake forever
    - no luck falling asleep
    - struggling to sleep tonight
  not:
    - I have no trouble sleeping these days
    - I couldn't sleep the night before my wedding
    - My colleague suffers from insomnia
    - What causes insomnia?
    - I won't lose any sleep over it
    - Sleepless in Seattle is her favourite film
    - If I had coffee now I wouldn't sleep
    - New York is the city that never sleeps
    - no need for sleep sounds i'm fine

read_in_bed:
  about: "wants to read in bed"
  rooms: [bedroom, guest, kids]
  do: [bed_reading_light]
  may: [ceiling_off, lights_soft]
  routines: [Bedtime Reading, Read in Bed, One More Chapter, Book at Bedtime, Night Reader, Pillow Pages]
  say:
    - I want to read in bed
    - Reading in bed
    - I'm going to read before I sleep
    - Bedtime reading
    - Set the bedroom up for reading in bed
    - I'll read a few pages before sleep
    - I'm in bed with my book
    - One chapter before bed
    - Propped up on the pillows with a thriller
    - I can't see my book from under the duvet
    - Just enough light by the bed for my novel
    - Taking my Agatha Christie to bed
    - I'm tucked up and want to finish this chapter
    - Early night with a good book
    - I'm not sleeping yet, I want to read first
    - Time for my book at bedtime
    - Gonna curl up in bed with my Kindle
    - I'd like to read my Bible before I settle, dear
    - Can I read my comic in bed for a bit?
    - It's too dark on my side of the bed to read
    - How am I supposed to read in this bed without a lamp?
    - Under the doona with a paperback
    - I'll flick through a magazine till I nod off
    - A bit of Tolkien and then sleep
    - Reading glasses on, pillows plumped
    - Let me read myself to sleep
    - I'm using my phone torch to read under the covers
    - Got my manga and I'm climbing into bed
    - He's asleep but I want to keep reading on my side
    - Me, my blanket and this biography till I drop off
    - The print's too hard to make out lying here in bed
    - Book club is tomorrow and I've still got eighty pages, so I'm going to get through them in bed
    - I'm trying to stay off my phone at night, so I've brought a real book to bed for once
    - The library finally got the new Rankin in and I'm getting under the covers to start it
    - I have to know who did it before I can sleep, so I'm sitting up in bed with the last chapter
    - It's been a noisy sort of day and all I want is twenty minutes of poetry in bed
    - Maya's allowed to read to herself in bed for a quarter of an hour and she's just got in
    - gonna read in bed
    - book in bed
    - i wanna read a bit before sleeping
    - um reading my novel in bed now
    - need a little light to read in bed
    - few pages then sleep
    - lying in bed with a book
    - bedside reading time
  not:
    - I won't read in bed tonight
    - I used to read under the covers as a kid
    - I'm saving that novel for bedtime on holiday
    - Is reading in bed bad for your eyes?
    - My mother reads in bed till all hours at her place
    - What's a good book for bedtime?
    - I read that beds should be replaced every eight years
    - That chapter of my life is over
    - if i read in bed i'd only get a stiff neck

cold_bed:
  about: "the bed is cold, wants it warmed"
  rooms: [bedroom, guest]
  do: [bed_warm]
  routines: [Warm Bed, Toasty Bed, Bed Warmer, Preheat Bed, Electric Blanket, Cosy Sheets]
  say:
    - The bed is cold
    - Warm up the bed
    - My bed's freezing
    - Cold sheets
    - I want a warm bed
    - Preheat the bed
    - Get the bed nice and toasty
    - I'm cold in bed
    - These sheets are like ice
    - It's like climbing into a fridge under this duvet
    - I can't get warm under the covers
    - Take the chill off the mattress
    - I'm shivering under two blankets in bed
    - My side of the bed is arctic
    - I don't want to get into a cold bed
    - Who put the sheets in the freezer?
    - The bed isn't warm enough
    - This doona's not cutting it, I'm frozen
    - My bed's all chilly, Mummy
    - Would you air and warm the bed for me, dear
    - I'd love to slide into heated sheets
    - The guest bed feels cold and clammy
    - My toes can't find a warm spot in this bed
    - It's an electric blanket kind of night
    - The bed's Baltic
    - I'm wearing socks and a hoodie in bed and still shaking
    - Make it snug under the quilt
    - This comforter is cold as a slab
    - Nobody's here to warm the bed for me tonight
    - Brr, the bedding's perishing
    - Have the bed warm for when I get in
    - There's frost on the car already and I'm going up in ten minutes, so I'd like the bed warmed through
    - My hot water bottle has sprung a leak and these sheets are absolutely bitter
    - I left the window open all day and now the whole bed feels like a snowdrift
    - Nobody's slept in the spare bed since Easter and Auntie Jean will freeze in it unless it's warmed
    - I've been curled in a ball for a quarter of an hour because the rest of the mattress is too cold to touch
    - We bought these linen sheets in the summer and nobody told us how icy they'd be tonight
    - bed is freezing
    - heat the bed
    - sheets are so cold
    - um can you make my bed warm
    - freezing under the covers
    - warm bed please
    - the mattress is ice cold
    - need the bed toasty
  not:
    - The bed's lovely and warm
    - Don't warm the bed tonight
    - The beds at boarding school were freezing
    - Are electric blankets safe?
    - Revenge is best served cold
    - He's such a wet blanket
    - Gran says her bed at the hospital is cold
    - We'll want the bed warmed come December
    - i was in bed with a cold last month

night_walk:
  about: "is up in the night for water or a snack, wants a little light"
  rooms: [kitchen]
  do: [way_glow]
  may: [hall_glow]
  routines: [Midnight Snack, Night Wander, Fridge Raid, Glass of Water, Night Path, Kitchen Glow]
  say:
    - I'm up for a glass of water
    - Midnight snack
    - I woke up thirsty
    - Getting some water in the middle of the night
    - I'm sneaking to the kitchen, keep it dim
    - Late-night fridge raid
    - I woke up hungry and I'm going to the kitchen
    - Just a little light to get a drink
    - It's three a.m. and I'm parched
    - Tiptoeing down for a biscuit while everyone's asleep
    - My stomach's woken me up, off to the fridge
    - Don't blind me, I only want some milk
    - I can't get back to sleep without a drink of water
    - Guide me to the kitchen without waking the house
    - Night munchies have got me out of bed
    - Who else eats cheese at two in the morning? Here I go
    - Creeping to the pantry in the dark
    - My bedside glass is empty and I'm getting up to fill it
    - Dry as a dead dingo, getting up for a water, keep it low
    - I'm thirsty and it's still night time, I'm getting a drink
    - I'm just going down in the night for my tablets and a sip of water, dear
    - That leftover pizza is calling me out of bed
    - A faint glow in the kitchen, I'm half asleep
    - I don't want to tread on the cat on my way to the tap at this hour
    - Up in the small hours for a bowl of cereal
    - Quick drink then back to bed
    - Padding to the kitchen in my slippers in the dead of night
    - Heartburn woke me, I'm fetching some milk
    - I need to find the fridge without the big light
    - Secret cookie mission, everybody's sleeping
    - Stumbling out of bed for some juice
    - That takeaway was so salty I've woken up with a mouth like sandpaper, so I'm going down for water
    - My blood sugar's dipped in the night and I need to get to the kitchen for a snack, nothing too bright
    - I know I shouldn't, it's gone one and everyone's in bed, but there's a slice of cake down there
    - These pregnancy cravings don't care that it's four in the morning, I'm getting up for pickles
    - Last time I went for a drink in the night I broke a toe, so give me just enough to see by
    - I've been awake a while and I think I'll slip down quietly for a banana and come straight back to bed
    - getting up for water
    - middle of the night snack
    - woke up need a drink keep it dim
    - um just going to the kitchen dont wake anyone
    - its 3 am im raiding the fridge
    - night time water run
    - out of bed for a nibble low light please
    - thirsty half asleep going to the kitchen
  not:
    - I've got water by the bed, I'm not getting up
    - No midnight snack for me
    - We had midnight feasts at camp
    - Is eating at night bad for you?
    - My flatmate at uni used to raid the fridge at night
    - Why do people wake up thirsty?
    - We're doing a guided night walk next month
    - If I got up for a snack I'd regret it
    - he's been burning the midnight oil at the office

baby_to_bed:
  about: "is putting the baby down to sleep or for a nap"
  rooms: [nursery, kids]
  do: [blinds_close, lights_dim, white_noise]
  may: [night_light_only, lights_off, room_pause, vacuum_dock]
  routines: [Baby Bedtime, Baby Nap, Nursery Sleep, Lullaby Time, Put Baby Down, Hush Little Baby]
  say:
    - I'm putting the baby down
    - Baby's nap time
    - Time for the baby to sleep
    - I'm putting the baby to bed
    - Get the nursery ready for sleep
    - Baby bedtime
    - The baby needs a nap
    - Help me get the baby to sleep
    - She's rubbing her eyes, into the cot she goes
    - Laying him in the crib now
    - Bub's ready for a sleep
    - The little one's overtired and needs to go down
    - Swaddled and ready for the bassinet
    - I'm rocking her off to sleep
    - Time for beddy-byes, little man
    - His wake window's up
    - Drowsy but awake, here goes
    - She won't go down for her nap unless the nursery's dark and shushy
    - Sleep sack's on, dummy's in
    - Let's get this grizzly baby off to sleep
    - Who's a tired little baby then? Cot time
    - I'm settling my granddaughter in her Moses basket
    - The twins are due their morning nap
    - Mummy's putting my baby brother in his cot
    - Make it sleepy in the nursery for the newborn
    - One lullaby and then she's going in the crib
    - The baby can't stay up any longer
    - He's milk drunk, time to lay him down
    - About to attempt the cot transfer
    - Tucking the baby in for the night
    - Nap o'clock for the tiny human
    - She skipped her nap at daycare and screamed all the way home, so I'm putting her down early
    - We're on night three of sleep training and I'm about to take him up to his crib, wish me luck
    - My daughter left a list and it says the baby goes down at one, so that's what I'm doing now
    - He's had his bottle and a clean nappy and he's yawning away, so it's off to the cot
    - I've got a call in half an hour and I really need the baby napping by then, taking her in now
    - We've been at the park all morning and the little one can barely hold her head up, so down she goes
    - putting baby down for a nap
    - baby sleep time
    - gonna lay the baby in her crib
    - um it's time for the baby's nap
    - trying to get the baby off to sleep
    - nursery nap time
    - baby's going to bed now
    - taking the little guy to his cot
  not:
    - The baby's not going down yet
    - She dropped her morning nap months ago
    - We'll move him to the big cot next month
    - How many naps does a six-month-old need?
    - The baby naps at daycare on Tuesdays
    - I slept like a baby
    - My friend's baby goes down at six, lucky her
    - That project is my baby
    - don't set up the nursery we're skipping the nap

baby_asleep:
  about: "the baby or a child has fallen asleep and must not be woken"
  do: [home_sound_down, vacuum_dock]
  routines: [Baby Sleeping, Don't Wake the Baby, Quiet House, Shh Mode, Nap in Progress, Kids Asleep]
  say:
    - The baby's asleep
    - Baby's sleeping
    - Don't wake the baby
    - The kids are asleep
    - Shh, the baby just fell asleep
    - Keep it quiet, the baby is napping
    - The little one has finally dropped off
    - My toddler's asleep
    - She's down at last, not a sound
    - Bub's out like a light
    - If anything wakes that baby I will cry
    - The twins have both gone off, hush
    - He's just nodded off in his pram
    - We need to tiptoe, the newborn's sleeping
    - The baby's conked out on my chest
    - Sleeping child in the house
    - It's too noisy for a sleeping baby
    - Do you want to be the one who wakes the baby?
    - The cot transfer worked, nobody breathe
    - My grandson's fast asleep, so softly now
    - My baby sister is sleeping and we have to be quiet
    - The children are sound asleep and I'd like them to stay that way
    - The bairn's asleep, keep it down
    - I can't have any racket, the baby's only just settled
    - The kiddo crashed on the couch
    - Her little eyes have closed, whisper mode
    - The baby's stirring with all this noise
    - Our five-year-old's spark out
    - Nap in progress, the tiny boss must not be disturbed
    - The munchkins are away with the fairies, keep the house hushed
    - That's the baby off, thank goodness
    - It took ninety minutes of rocking and eleven verses of Twinkle Twinkle but she is finally asleep
    - He dozed off in the car seat and I've managed to carry him in without waking him, so keep everything low
    - My friend's come round with her newborn and he's just gone to sleep in his carrier
    - She's been teething for three days and this is the first proper sleep she's had, please don't let anything wake her
    - I've just looked at the monitor and both the boys are asleep, so let's keep the noise down
    - The poor little mite had her jabs this morning and she's only now cried herself to sleep
    - baby is asleep
    - shh baby napping
    - kids just fell asleep
    - um the baby's finally sleeping keep it down
    - quiet the toddler is sleeping
    - dont wake the kids
    - little one's out cold
    - got the baby to sleep
  not:
    - The baby's not asleep, no need to be quiet
    - The kids are sleeping over at their cousins'
    - She slept through a whole wedding as a baby
    - When do babies sleep through the night?
    - My sister texted that her baby's finally asleep
    - If the baby were asleep I'd be whispering
    - We're seeing Sleeping Beauty next week
    - The regulator was asleep at the wheel
    - the baby will be napping at nursery tomorrow

baby_feed:
  about: "is up to feed, change or settle the baby at night"
  rooms: [nursery, kids, bedroom]
  do: [night_light]
  routines: [Night Feed, Nursing Light, Nappy Change, 3am Feed, Dream Feed, Baby's Awake]
  say:
    - Time for the night feed
    - Night feed
    - I'm up feeding the baby
    - The baby woke up and needs a bottle
    - I need to change the baby, keep it dim
    - The baby's crying, I'm going in to settle her
    - Midnight diaper change
    - I'm nursing, just a little light
    - It's three a.m. and he's hungry again
    - Doing the dream feed
    - I can't see to get her latched in the dark
    - Bub's awake for a night feed
    - Wet nappy in the middle of the night
    - Enough glow to find the dummy in the cot
    - I don't want to wake him fully, just change him
    - My turn to get up with the baby
    - The milk bar's open again at this ungodly hour
    - Didn't I only just feed you? Here we go, second time tonight
    - She's leaked through her sleepsuit and it's pitch dark
    - Going in to resettle the little one
    - Breastfeeding in the small hours
    - The monitor's gone off, I'm getting up to him
    - I can't do these poppers up blind at two in the morning
    - Up burping the baby, go gentle on our eyes
    - The newborn's rooting, time for her night bottle
    - Both twins are up and want milk
    - I'm giving my grandson his night bottle, dear
    - Teething's woken her, I'm going to rock her back off
    - He's lost his pacifier and he's howling in the dark
    - On the night shift with the baby again
    - Poonami at four a.m.
    - I'd been asleep for all of forty minutes and now she wants feeding again, so here I am in the nursery
    - My wife did the last one so I'm up with the bottle, and I'd rather not wake her or dazzle the baby
    - The midwife said to keep night feeds dark and boring, but I do need to see what I'm doing
    - He's going through a growth spurt and this is the fourth time tonight I've been up to nurse
    - She's spat up all over the crib sheet and I've got to change it without her thinking it's morning
    - I can hear him grizzling and it's not going to stop by itself, so I'm getting out of bed to soothe him
    - feeding the baby keep it low
    - night nappy change
    - baby's up again needs milk
    - um 2 am feed
    - gotta change a diaper in the dark
    - up with the baby
    - nursing her back to sleep
    - baby woke up going to settle him
  not:
    - She's gone back off by herself, no feed needed
    - We stopped night feeds last spring
    - You're doing the night feed on Saturday
    - How often do newborns feed at night?
    - My cousin is up with her baby every two hours
    - My news feed is full of baby photos
    - If he woke I'd give him a bottle
    - Which nappies are best overnight?
    - the baby slept through for once

kids_bedtime:
  about: "it is the children's bedtime"
  rooms: [kids, nursery]
  do: [blinds_close, lights_dim, night_light_only, room_media_off]
  may: [lights_off]
  routines: [Kids Bedtime, Kids Lights Out, Tuck In, School Night, Little Ones to Bed, Sleepy Heads]
  say:
    - It's the kids' bedtime
    - Kids' bedtime
    - Time for the children to go to bed
    - I'm putting the kids to bed
    - Bedtime, kids
    - Get the kids' room ready for bed
    - The children need to go to sleep
    - I'm tucking the kids in
    - Right, you lot, bed
    - It's a school night and the boys should be asleep
    - Pyjamas on, teeth done, the girls are getting into bed
    - It's way past Ethan's bedtime
    - Why are the children still up?
    - Time to get the rugrats into their bunks
    - The ankle biters are off to bed
    - No more cartoons, you two, it's sleep time
    - Say good night, children
    - The grandchildren are going up to bed now
    - Mum says it's our bedtime
    - My daughter's ready to be tucked in
    - The kids won't settle with their room this lively
    - Herding the monsters to bed
    - Off to beddy-byes, the pair of you
    - Eight o'clock, kiddos, you know what that means, bed
    - The little ones can't stay up any later
    - Night night, sleep tight, don't let the bedbugs bite, kids
    - The sleepover gang need to call it a night
    - Time the weans were in their beds
    - Help me get my six-year-old to bed
    - The kids are overtired and it's straight to bed
    - Last kiss and cuddle, then the children sleep
    - They've had a drink, another wee and a long debate about sharks, and now the kids really are going to bed
    - We got back late from the birthday party and they're full of cake, but it's bedtime for the children
    - I'm babysitting and their parents said half seven, so I'm sending them to bed
    - Term starts tomorrow and we need to get back into the routine, so the boys are going to bed now
    - I'd like one hour of the evening to myself, so all three children are going to bed this minute
    - Sophie's got a swimming gala first thing and she needs her sleep, so I'm tucking her in
    - bedtime for the kids
    - kids are going to bed
    - time for bed children
    - um putting my son to bed now
    - get the girls settled for the night
    - children's sleep time
    - ok boys into bed
    - sending the kids up to bed
  not:
    - The kids can stay up late tonight
    - It's not the children's bedtime yet
    - My bedtime was seven when I was a kid
    - What time should an eight-year-old go to bed?
    - The kids are going to bed at Grandma's tonight
    - Next term we'll move their bedtime earlier
    - Their children never go to bed, I hear
    - We're ordering bunk beds for the kids
    - bedtime went so smoothly last week

bedtime_story:
  about: "is going to read a child a bedtime story"
  rooms: [kids, nursery]
  do: [lights_soft, lamp_soft]
  may: [blinds_close]
  routines: [Story Time, Bedtime Story, Once Upon a Time, Storybook, Read to the Kids, Snuggle and Read]
  say:
    - Story time
    - I'm going to read the kids a bedtime story
    - Time for a bedtime story
    - I'm reading to my daughter before she sleeps
    - Get the kids' room ready for a story
    - We're having a bedtime story
    - Let's read a story before bed, kids
    - Bedtime book with the little one
    - She's picked The Gruffalo again
    - Snuggle up, boys, Daddy's going to read
    - Daddy's reading me a story now
    - One story and then sleep, okay?
    - We're on the next chapter of Harry Potter with the children
    - Goodnight Moon for the hundredth time, here we go
    - Are you sitting comfortably, children? Then I'll begin
    - He won't sleep without his story
    - I can't see the picture book well enough to read it to her
    - Make it cosy for a fairy tale with the twins
    - Granny's going to read you Peter Rabbit
    - Time for a yarn and a picture book with the littlies
    - The kids are tucked in and waiting for their story
    - Who wants a bedtime story?
    - I promised my son two books tonight and he's holding them
    - About to do all the voices for Winnie the Pooh
    - Some Dr. Seuss before the kiddos sleep
    - Soft light for reading to the toddler, please
    - It's my turn to do stories
    - We're opening the big book of fairy tales
    - Reading Possum Magic to the grandkids in bed
    - Teddy's ready, blanket's ready, story's next
    - I'm going to read aloud till the children get drowsy
    - We left Charlie outside the chocolate factory last night and the kids are desperate to hear what happens, so here we go
    - I've been away all week and missed every bedtime, so tonight I'm the one reading the story
    - She brought a book about dinosaurs home from the school library and we're going to read it in her bed
    - This was my favourite when I was small, and now I'm about to read it to my grandson at bedtime
    - They got their pyjamas on without a fuss, so as promised they're getting an extra long story
    - I can practically recite The Very Hungry Caterpillar but he likes the pictures, so we're reading it now
    - bedtime story
    - reading the kids a story
    - story time for the little ones
    - um gonna read my son his book
    - mummy's going to read us a story
    - picture book before bed
    - set up for storytime
    - time to read to the children
  not:
    - No story tonight, it's too late
    - My dad read me The Hobbit when I was small
    - We'll start the new book with the kids tomorrow
    - What's a good bedtime story for a four-year-old?
    - That's the story of my life
    - The library does story time on Wednesdays
    - Their nanny reads to them, apparently
    - Long story short, we missed the train
    - the kids have outgrown bedtime stories

afraid_of_dark:
  about: "a child (speaking, or spoken of) is scared of the dark or had a nightmare"
  rooms: [kids, nursery, bedroom]
  do: [night_light]
  routines: [Night Light, Monster Patrol, Bad Dream, No More Monsters, Brave Light, Comfort Glow]
  say:
    - I'm scared of the dark
    - I had a nightmare
    - She's afraid of the dark
    - My son had a bad dream
    - It's too dark, I'm scared
    - Bad dream
    - The kids are scared of the dark
    - The little one's frightened in the dark
    - There's a monster under my bed
    - Mummy, I don't like the dark
    - Something's in my closet and it's going to get me
    - The shadows look like witches
    - Lily's woken up crying from a nightmare
    - He won't sleep in the pitch black, it frightens him
    - I can't see my teddy and I'm scared
    - Please don't leave me in the dark, Daddy
    - My room's all spooky
    - The twins think there's a ghost in their room
    - Can I have a little light so the monsters stay away?
    - She's having night terrors again
    - I dreamed a wolf was chasing me
    - My grandson's a bit nervous with no light at all
    - The boogeyman comes when it's dark
    - Give the poor kid a glow, he's terrified
    - What if there's a dragon behind the curtain?
    - I'm not brave enough for all the way dark
    - The little tacker's spooked by the dark
    - Max is hiding under the covers from the shadows
    - My dressing gown looks like a scary man
    - Our toddler keeps calling out that it's too dark
    - It was only a dream, sweetheart, let's make it less dark
    - His cousin showed him a zombie video this afternoon and now he's too frightened to lie in the dark
    - She's just come into our room sobbing about a dream with spiders and I'm taking her back to bed
    - It's my niece's first night away from home and she's whispered that she doesn't like it so dark
    - I woke up and it was all black and I didn't know where Mummy was and I'm scared
    - We've checked the wardrobe twice and under the bed, but he's still sure something's there in the dark
    - I knew that Halloween book was a mistake, both girls are now petrified of their own bedroom
    - im scared its dark
    - i had a scary dream
    - my daughter's scared of the dark
    - theres monsters in my room
    - um he had a nightmare and he's crying
    - dont like it dark mommy
    - kid's afraid to sleep in the dark
    - scary shadows
  not:
    - I'm not scared of the dark any more
    - I was terrified of the dark as a boy
    - The traffic was a nightmare
    - Why do children have nightmares?
    - Her classmate is afraid of the dark, she says
    - They kept us in the dark about the merger
    - Monsters Inc is a lovely film
    - If he had a bad dream he'd come and tell us
    - she doesn't want the night light she's a big girl now

wake_kids:
  about: "the children need to wake up now"
  rooms: [kids, nursery]
  do: [blinds_open_by_day, light_on]
  may: [blinds_open]
  routines: [Wake the Kids, School Morning, Kids Up, Wakey Wakey, Rise and Shine Kids, Sleepyheads Up]
  say:
    - Wake the kids up
    - The kids need to get up
    - Time for the children to wake up
    - Wake up, kids
    - Get the kids out of bed
    - Kids up
    - It's time the boys were up for school
    - Help me wake my daughter
    - Rise and shine, children
    - Wakey wakey, sleepyheads
    - The school bus comes in twenty minutes and they're still asleep
    - Why are the kids still in bed?
    - My teenager won't get up
    - The girls have overslept
    - Roust the troops, it's a school day
    - Up you get, you two
    - The children can't sleep any longer or we'll be late
    - Jack's dead to the world and he's got football at nine
    - Time to rouse the grandchildren
    - Get those lazybones moving, school's today
    - My brother's still sleeping and Mum says he has to get up
    - Make it morning in the kids' room
    - The toddler's napped long enough, time to wake her
    - I've called the kids three times and nobody's stirred
    - Get the ankle biters up for kindy
    - Good morning, my darlings, time to get up
    - It'd take a brass band to wake those children, do your best
    - The twins aren't awake yet and they should be
    - Breakfast's on the table and the kids are still snoring
    - Feet on the floor, boys, let's go
    - Drag my son out from under that duvet
    - We've got to leave for the airport in forty minutes and not one of the children has opened an eye
    - I let them stay up for the fireworks and now I'm paying for it, they need waking for school
    - If the baby sleeps any later she'll never go down tonight, so let's wake her up
    - It's the first day of term and I've done the lunches, so all that's left is getting the kids up
    - Emma has an exam at nine and she's slept right through her alarm, she has to wake up
    - I've got my hands full with the porridge, so could you get the children stirring for me
    - wake up the children
    - kids gotta get up for school
    - time to get the boys up
    - um the kids are still asleep and we're late
    - get my son up
    - school morning wake them up
    - children need waking
    - come on girls out of bed
  not:
    - No need to wake the kids, there's no school
    - The kids woke us at five last Christmas
    - The children will have to be up early next Monday
    - The kids are already up and dressed
    - How do you get a teenager out of bed?
    - My neighbour can never wake her boys
    - Kids these days need to wake up to reality
    - If it were a school day I'd be waking them
    - the kids got up by themselves yesterday

baby_cold:
  about: "the baby or the children are cold in their room"
  rooms: [nursery, kids]
  do: [warm_up]
  routines: [Warm Nursery, Cosy Baby, Kids Room Warm, Nursery Heat, Snug Kids, Nursery Boost]
  say:
    - The baby is cold
    - The kids are cold
    - The nursery's too cold
    - Baby's chilly
    - It's freezing in the kids' room
    - Warm up the nursery
    - The children's room needs to be warmer
    - My daughter says she's cold in her room
    - The baby's hands are like ice
    - His little chest feels cold in the cot
    - The kids are shivering in their bunks
    - It's not warm enough for the baby
    - The nursery thermometer has gone blue
    - Bub's freezing in there
    - The boys can see their breath in their room
    - Mummy, me and Sam are cold in our room
    - The poor little mite's perished
    - It's an icebox where the baby sleeps
    - Why is the nursery so chilly?
    - The twins keep asking for more blankets
    - I don't want the newborn getting cold, it's nippy in there
    - The girls are wearing coats in their room
    - She keeps waking because her nursery's so cold
    - My grandson's got goosebumps in his crib
    - The toddler's kicked off his covers and he's frozen
    - The kids' room is like the North Pole
    - Could the baby have a bit more heat?
    - The wee ones are chittering in their room
    - Her sleep sack isn't thick enough for this cold
    - The monitor says it's only fifteen Celsius by the cot
    - The children can't get warm in their beds
    - I just went in to check on the baby and the back of her neck is cold, that room needs warming
    - The kids' room is over the garage and on nights like this it gets bitter, they're both complaining
    - Someone left the nursery window open all afternoon and now it's far too cold to put him in there
    - I've put her in a vest, a sleepsuit and a cardigan and she still feels chilly in that room
    - My son has climbed into our bed for the second time saying his room's too cold
    - The health visitor said about eighteen degrees and the nursery is well under that
    - baby feels cold
    - kids room is freezing
    - nursery needs more heat
    - um the children are too cold in their room
    - make it warmer for the baby
    - little one is shivering
    - the boys are chilly in there
    - too cold for the baby
  not:
    - The baby isn't cold, she's just right
    - The kids say their room's fine
    - The nursery in our old house was freezing
    - How can you tell if a baby is cold?
    - My friend's baby has a cold
    - The kids say their classroom is chilly
    - Who sang Baby It's Cold Outside?
    - If the children were cold they'd tell us
    - don't warm the nursery it's fine

baby_hot:
  about: "the baby or the children are too hot in their room"
  rooms: [nursery, kids]
  do: [cool_down]
  may: [heater_off]
  routines: [Cool Nursery, Cool Baby, Kids Room Cool, Nursery Chill, Summer Nursery, Cool the Kids]
  say:
    - The baby is hot
    - The kids are too hot
    - The nursery's too warm
    - Baby's overheating
    - It's boiling in the kids' room
    - Cool down the nursery
    - The children's room needs to be cooler
    - My daughter says she's hot in her room
    - The baby's neck is all sweaty
    - His little chest feels hot in the cot
    - The kids are sweltering in their bunks
    - It's not cool enough for the baby
    - The nursery thermometer has gone red
    - Bub's roasting in there
    - The boys' pyjamas are soaked with sweat
    - Mummy, me and Sam are too hot in our room
    - The poor little mite's baking
    - It's an oven where the baby sleeps
    - Why is the nursery so warm?
    - The twins keep throwing off their blankets
    - I don't want the newborn overheating, it's very close in there
    - The girls are melting in their room
    - She keeps waking because her nursery's so hot
    - My grandson's all flushed and sticky in his crib
    - The toddler's down to his nappy and still too warm
    - The kids' room is like the Sahara
    - Could the baby have a bit less heat?
    - The littlies are cooking in that room
    - She's getting heat rash in that nursery
    - The monitor says it's twenty-eight Celsius by the cot
    - The children can't sleep for the heat
    - I just picked the baby up and her hair is plastered to her head, that room needs cooling
    - The kids' room is right under the roof and it's been holding the heat all day, they're miserable
    - Someone left the nursery radiator on full and now it's far too hot to put him in there
    - I've swapped her into the thinnest sleeping bag we own and she's still too warm in that room
    - My son has come down for the third time with a red face saying his room's too hot
    - The midwife said no more than twenty degrees and the nursery is well over that
    - baby feels too warm
    - kids room is boiling
    - nursery needs cooling
    - um the children are too hot in their room
    - make it cooler for the baby
    - little one is sweating
    - the boys are roasting in there
    - too hot for the baby
  not:
    - The baby isn't hot, she's comfortable
    - The nursery's a perfect temperature
    - The kids were boiling in the tent last August
    - How warm should a nursery be?
    - My sister says her baby's room gets too hot
    - That toy is hot with the kids this year
    - The kids think they're too cool for us
    - If the baby were sweaty I'd worry
    - no need to cool the kids room

partner_asleep:
  about: "another adult is asleep or resting nearby, so things should be quieter"
  rooms: [here]
  do: [sound_down, vacuum_dock]
  may: [lights_dim]
  routines: [Someone's Sleeping, Quiet Mode, Do Not Disturb, Night Shift Sleep, Tiptoe, Keep It Down]
  say:
    - My wife is asleep
    - My husband's sleeping
    - Someone's sleeping
    - Don't wake my partner
    - Keep it down, Dad's asleep
    - Shh, she's sleeping
    - My roommate is trying to sleep
    - Grandma's resting
    - My wife's asleep in the {room}
    - Grandad has nodded off in the {room}
    - Someone's having a nap in the {room}, keep it quiet
    - It's too noisy in the {room} with my boyfriend sleeping
    - Hush the {room}, Mum's having a lie-down
    - He's dozed off next to me
    - The missus is out for the count
    - Hubby's on nights and he's sleeping
    - My other half has crashed on the sofa
    - I don't want to disturb my girlfriend, she's just dropped off
    - Daddy's snoring and we mustn't wake him
    - My flatmate's having a kip
    - The old man's having a snooze, go easy
    - That racket will wake my husband
    - Do you want to wake my mother-in-law? She's napping
    - Our guest is sleeping off the jet lag
    - My Harold's resting his eyes, so softly please
    - Sleeping beauty here has conked out, keep it low
    - It's not quiet enough for my wife to sleep
    - She's still asleep and I'm up early, tiptoe mode
    - My mate's passed out on the couch
    - Let him sleep, he's shattered
    - Aunt Rosa's dozing in the armchair
    - My wife's just done a twelve-hour shift at the hospital and she's fallen asleep right beside me
    - He said he really wanted to watch this and ten minutes in he's snoring, so let's not wake him
    - Mum's only just home from her operation and she's finally resting, so keep things hushed
    - My partner has to be up at four for a flight and has already gone to sleep, so I need to be quiet
    - My brother drove through the night to get here and he's fast asleep with his boots on
    - She was up with the baby all night and now she's getting some sleep herself, don't let anything disturb her
    - wife's sleeping
    - my husband fell asleep in the {room}
    - quiet my partner is napping
    - um dad's dozed off keep the noise down
    - dont wake her up
    - boyfriend's asleep
    - grandpa is taking a nap
    - people are sleeping here
  not:
    - My wife's awake, no need to be quiet
    - He fell asleep at the cinema last week
    - My husband's sleeping at a hotel tonight
    - She'll be sleeping days when her rota changes next month
    - How do I stop my partner snoring?
    - He's a sleeping partner in the firm
    - If Dad were asleep we'd hear it
    - My colleague says her husband naps all day
    - i rest my case
