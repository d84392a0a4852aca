# Model-written and model-labelled.
leaving:
  about: "is leaving the house now and nobody stays"
  do: [home_lights_off, home_media_off, lock_up]
  may: [home_fans_off, irons_off, heating_eco, garage_close, oven_off, home_windows_close]
  routines: [Leaving Home, Away Mode, Goodbye, Heading Out, Off to Work, Empty House]
  say:
    - I'm leaving
    - We're going out
    - Goodbye, house
    - I'm off to work
    - Heading out now
    - I'm leaving the house
    - See you later
    - Bye for now
    - We're all off to the shops
    - Last one out, that's me
    - Nobody will be in until six
    - Coat on, keys in hand, I'm gone
    - Right, school run, back in an hour
    - Look after the place while I'm at the dentist
    - I'm outta here
    - Ta-ra, I'm away to bingo
    - Ducking out to the servo, the place'll be empty
    - Gotta bounce or I'll miss my train
    - My Uber's here, so long
    - Time we hit the road, kickoff's at three
    - We're walking down to the pub for a couple of hours
    - Shut up shop, we're off to Nana's for lunch
    - I don't want anything left running while we're at church
    - There won't be a soul here this afternoon
    - Bye bye house, we're going to the zoo
    - Cheerio, dear, I'm just toddling along to the post office
    - Can you do the usual on my way out?
    - I haven't got time to go round checking everything, I'm late for my shift
    - Taking the dog to the beach, back by teatime
    - You've got the place to yourself till tonight
    - Everyone's got their shoes on and we're out the door
    - Off to run some errands
    - im going out now
    - ok we're leaving see ya
    - nobody home for the rest of the day
    - just popping into town for a bit
    - off to uni catch you tonight
    - headed to the office have a good one
    - thats everyone out of the house
    - um we're stepping out for dinner bye
    - It took twenty minutes to find Oliver's other trainer, but we are finally all leaving for the wedding
    - The surgery rang with a cancellation, so I'm dashing over there and there's no one else in
    - Well, the fridge is bare and it won't fill itself, so the whole gang's going to Costco
    - I was going to work from home, but the boss wants us all in, so I'm setting off this minute
    - Margaret's giving me a lift to choir and she hates waiting, so I'll say goodbye until this evening
  not:
    - I'm not going out after all
    - We're leaving early on Thursday
    - I left home when I was seventeen
    - What time should I leave to catch the 8:15?
    - My colleague is leaving the company
    - Tom's off to work but the rest of us are staying in
    - If we went out, where would you suggest?
    - How do you say goodbye in Italian?
    - Flares are going out of fashion again

holiday:
  about: "is leaving now for days or weeks"
  do: [home_lights_off, home_media_off, lock_up, heating_eco, home_fans_off, home_windows_close]
  may: [irons_off, garage_close, oven_off, hot_water_off, water_off, home_blinds_close]
  routines: [Vacation Mode, Holiday Mode, Long Trip, Away for the Week, Out of Town, Bon Voyage]
  say:
    - We're going on holiday
    - We're leaving for vacation
    - Vacation time!
    - I'm away for two weeks
    - See you in a fortnight
    - We're off on our trip now
    - I'll be out of town all week, leaving now
    - Holiday starts now
    - Get the house ready to stand empty for a month
    - Suitcases are in the taxi, Portugal here we come
    - Nobody will be living here till September
    - We won't be back for ten days
    - Mothball the place, we're wintering in Florida
    - Off on our hols, back on the twentieth
    - Caravan's hitched and we're heading up the coast for six weeks
    - No point heating an empty house while we're skiing all week, bye
    - Hold the fort until after New Year
    - Passports, tickets, sun cream, and we're away
    - Bye house, we're going to Disneyland for seven whole sleeps
    - I'm just leaving to stay with my daughter for a few weeks, dear
    - Our honeymoon begins the second this door shuts
    - The airport shuttle just pulled up, see you next month
    - Put everything into hibernation, I'm on the rigs for three weeks
    - We're closing up the cabin for the season
    - I don't want to lie on a beach for a week worrying about what we left on
    - Setting off for the cruise, home in twelve days
    - Road trip! Gone till the end of spring break
    - Going bush for a fortnight, hooroo
    - Can you keep things ticking over while we're abroad? We're off now
    - I'm being admitted today and won't be home for at least five days
    - Backpack's on, next stop Vietnam
    - Away for the long weekend, back Tuesday night
    - off on vacation bye
    - we are going away for a week
    - leaving on a business trip back in four days
    - house is gonna be empty all summer starting now
    - heading to the airport for our holidays
    - thats us away camping till the end of half term
    - flying home for thanksgiving week see ya
    - im going overseas for a while so shut it all down
    - The cat's at the cattery, the milk's cancelled and Jean has the spare key, so that's us gone for three weeks
    - We've been saving for this safari since the kids were small and I can't believe we're actually walking out the door
    - Work is sending me to Singapore at no notice, the cab's outside, and I doubt I'll be back this month
    - I've emptied the fridge and sat on the case to get it shut, so all that's left is to say goodbye until Easter
    - After all that fuss over the visas we're finally on our way to see the grandchildren in Canada
  not:
    - The holiday's been cancelled, we're staying put
    - We go on vacation in August
    - Last year we were away for a whole month
    - The Patels are off to Spain for a fortnight
    - What should I pack for a week in Iceland?
    - If I won the lottery I'd go travelling for a year
    - Is Monday a public holiday?
    - My brain is on vacation today
    - I've got two weeks off and I'm spending them right here

arriving:
  about: "has just come home"
  rooms: [hall, living, here]
  do: [light_on]
  may: [hall_on, warm_if_cold]
  routines: [Welcome Home, I'm Home, Arrival, Back Home, Home Sweet Home, Just Got In]
  say:
    - I'm home
    - We're back
    - Just got home
    - Honey, I'm home!
    - Hello house, I'm back
    - I've just walked in
    - Home at last
    - Back from work
    - Home sweet home
    - Guess who's back
    - Did you miss me?
    - That's me in from the shops
    - I've come through the door with six bags and no free hand
    - How about a proper welcome? I've just arrived
    - Wake the place up, the family's returned
    - Made it back in one piece
    - The wanderer returns
    - G'day, just rocked up home
    - Yo, I'm back at the crib
    - Hiya, it's only me
    - I'm home from school!
    - Here we are again, dear, back from the doctor's
    - Nothing worse than coming home to a dead house like this
    - We've this second got in from the airport
    - Shoes off, keys in the bowl, I'm in for the night
    - Oh, it's good to be back under my own roof
    - Shift's over and I'm finally through the front door
    - Dog's walked and we're both home
    - I'm not out any more, I've just let myself in
    - Daddy's home, everybody
    - Vacation's over, here we are with all the luggage
    - Do your coming-home thing
    - hey im back home
    - we just got in
    - i have arrived home
    - back from footy training
    - ok everyone is home again
    - just stepped in the door from the gym
    - hello hello anybody in its me
    - returned from grandmas just now
    - Two cancelled trains and a replacement bus, but I am at long last standing on my own doormat
    - The recital overran and then we stopped for tacos, so we're only just getting in
    - You wouldn't believe the queue at the chemist, anyway I'm back and hanging up my coat
    - I said I'd only stay for one drink and that was four hours ago, but look, I'm home now
    - The kids slept the whole way from the lake and we've just carried them in the front door
  not:
    - I'm not home yet and won't be for hours
    - I got home really late last Friday
    - We'll be back a week on Sunday
    - My sister has just got home to Perth
    - What time did I get in yesterday?
    - That speech really hit home
    - Vinyl is back in a big way
    - If I came home earlier I'd see more of the kids
    - I've been home all day and everything's fine

nearly_home:
  about: "is on the way home and wants it ready"
  rooms: [living]
  do: [warm_if_cold, porch_on]
  may: [hall_on, home_warmer]
  routines: [On My Way, Almost Home, Heading Home, Pre-Arrival, Commute Home, Home Soon]
  say:
    - I'm on my way home
    - Almost home
    - I'll be home in ten minutes
    - Heading home now
    - We're nearly back
    - Get the house ready, I'm coming home
    - Home soon
    - Leaving work now, see you shortly
    - Just got off the train, walking up from the station
    - I don't want to come back to a cold, dark house, I'm ten minutes off
    - Make it welcoming for when we get there
    - ETA fifteen minutes
    - Two stops to go on the bus
    - We've just come off the motorway, not long now
    - Homeward bound
    - Knocked off for the arvo, be back in a tick
    - I'm about five blocks from the house
    - Could you have the place toasty by the time I'm back?
    - Expect us within the half hour
    - We've landed and we're in the cab home
    - Cycling back now and I can't wait to be indoors
    - Mum says we're nearly home so get ready
    - I'm setting off from Doreen's now, dear, I shan't be long
    - Sat nav says we'll be at ours in twelve minutes
    - Not far now, have things nice for me
    - On the home stretch of the drive
    - The game just ended and we're making our way back
    - Roll out the red carpet, I'm a mile away
    - Guess who'll be walking through that door in a few minutes?
    - I'm coming home earlier than planned, like right now
    - Start waking the house up, we're crossing the bridge
    - Wrapping up at the checkout, then straight home
    - omw home
    - be home in twenty
    - im driving back from work now
    - nearly there get the place ready for us
    - on the tram should be back in a quarter of an hour
    - we're en route to the house
    - just left the gym coming home
    - back in five make it nice for when i get in
    - The meeting finished early for once and the traffic's light, so I should be with you in about a quarter of an hour
    - We've been standing on a touchline all morning and we're finally driving back, so have the house ready
    - I've picked up the twins and the dry cleaning, and there's only the roundabout left between us and home
    - The ferry docked late and everybody's grumpy, but we're only a few miles out now
    - I'm waiting on the pad thai at the place on the corner and then I'll be right home
  not:
    - I'm not coming home tonight after all
    - I'll be driving home next Wednesday
    - We were nearly home that time the tyre burst
    - Ben's on his way home to his own flat
    - How long does it take to get home from the airport?
    - This project is on the home stretch
    - If I were on my way I'd tell you
    - Don't get anything ready, I'm stuck here for hours
    - She's well on her way to a promotion

leave_room:
  about: "is done in this room and walking out of it"
  rooms: [here]
  do: [lights_off, room_media_off]
  may: [fan_off]
  routines: [Leaving the Room, Room Off, Done in Here, Empty Room, Clear Out, Room Shutdown]
  say:
    - I'm done in here
    - Leaving the room
    - Finished in here
    - I'm leaving this room now
    - We're all done with this room
    - Nobody's in here now
    - I'm done in the {room}
    - Leaving the {room} now
    - The {room} is empty, I was the last one out
    - That's me finished in the {room}
    - You can shut the {room} down, we've moved on
    - I won't be coming back in here
    - This room can go to sleep
    - No need to keep anything going in here once I'm out
    - I'm moving to another room
    - Close this room down behind me
    - We're clearing out of this room
    - That's all I needed in here
    - Got what I came for, I'm out of this room
    - Vacating the room
    - I shan't be wanting this room any more, thank you
    - We don't wanna be in this room anymore, we're going next door to the other one
    - Why keep this room running when I'm walking out of it?
    - Righto, all sorted in here, shifting to the other end of the house
    - I'm through with this room for the day
    - Wrap it up in here, I'm going to sit somewhere else
    - Everyone's filing out of this room
    - My hands are full, so see to this room as I go
    - I'm not staying in this room
    - Bye bye, room
    - That's a wrap for this room
    - We're taking our drinks through, so this one's not in use
    - im out of the {room} now
    - ok done with this room
    - walking out of here to a different room
    - all finished in the {room} thanks
    - this room is free now
    - no one is using this room anymore
    - heading out of the room for good
    - thats it for in here
    - I only came in to water the fern and got distracted for an hour, but now I really am leaving this room
    - The wifi's hopeless at this end of the house, so I'm taking my laptop elsewhere and won't be back
    - We've put the last of the photo albums away and there's no reason for anyone to be in here now
    - Grandad wants company in the other room, so we're all abandoning this one
    - My back's had enough of this chair, so I'm gathering my bits and leaving this room for the evening
  not:
    - I'm not done in here yet
    - I'm staying in the {room} a while longer
    - I left the {room} spotless last week
    - Leave room for dessert
    - We'll be finished decorating in here by June
    - Apparently the minister stormed out of the room
    - That leaves no room for doubt
    - Why do I forget things when I leave a room?
    - Don't shut anything down, Ella's still in here

enter_room:
  about: "is heading into a named room"
  rooms: [here]
  do: [light_on]
  routines: [Entering Room, Room On, Coming In, Room Ready, Walk In, Light My Way]
  say:
    - I'm going to the {room}
    - Heading into the {room}
    - Off to the {room}
    - I'm on my way to the {room}
    - Entering the {room}
    - Going into the {room} now
    - Get the {room} ready, I'm coming
    - I've just walked into the {room}
    - Next stop, the {room}
    - We're moving through to the {room}
    - I need to fetch something from the {room}
    - Just nipping into the {room}
    - "{room}, here I come"
    - Wake the {room} up for me
    - I'll be in the {room} in two seconds
    - I don't want to walk into a dark {room}
    - Meet me in the {room}
    - Ducking into the {room} for a sec
    - Gonna go hang out in the {room}
    - I'm carrying a box into the {room} and can't reach the switch
    - Let's take this into the {room}
    - Me and Teddy are going in the {room}
    - I'm just making my way along to the {room}, dear
    - Can you have the {room} ready for me to walk into?
    - About to step into the {room}
    - We're relocating to the {room}
    - Expect me in the {room} any moment
    - Time I went and had a look in the {room}
    - Shall we adjourn to the {room}?
    - I'm wanted in the {room}, so that's where I'm headed
    - Coming through to the {room} with a tray
    - Making a beeline for the {room}
    - im going in the {room}
    - headed to the {room} now
    - walking over to the {room}
    - just popping to the {room} to grab my cardigan
    - ok switching to the {room}
    - we're coming into the {room}
    - gotta check something in the {room}
    - im at the {room} door about to go in
    - I've been putting it off since lunch, but the parcel tape's in there, so I'm going to the {room}
    - The kids have taken over in here with their Lego, so I'm escaping to the {room}
    - Aunt Rosa wants to see the new wallpaper, so I'm taking her through to the {room} now
    - I can't remember what I wanted, but I know it was in the {room}, so in I go
    - Now that the crossword's beaten me I think I'll wander into the {room} for a change of scene
  not:
    - I'm not going to the {room} after all
    - I went into the {room} twice yesterday
    - The decorator is going into the {room} next Monday
    - How big is the {room}?
    - A lot of money went into the {room}
    - If I went in the {room} I'd only get distracted
    - My brother never sets foot in the {room} at his place
    - What colour would go in the {room}?
    - I'm already in the {room} and it's fine as it is

drive_out:
  about: "is about to take the car out"
  rooms: [garage]
  do: [garage_open]
  may: [light_on, gate_open]
  routines: [Car Out, Going for a Drive, Garage Exit, Drive Away, Backing Out, Let's Roll]
  say:
    - I'm taking the car out
    - I need to get the car out
    - Going for a drive
    - About to back out
    - Let the car out
    - I'm driving out now
    - Ready to reverse
    - I'm pulling out of the garage
    - Engine's running and the door's still down
    - I can't back out with the garage shut
    - Seatbelt's on, let me out
    - I'll take the car, it's too far to walk
    - Time to take the Mustang for a spin
    - Getting the ute out
    - The motorbike's coming out of the garage
    - Clear the way, the van's leaving
    - How am I meant to drive off through a closed door?
    - I'm behind the wheel and boxed in by the garage door
    - Kids are buckled in and we're ready to roll
    - Daddy's getting the car out now
    - I'm just fetching the motor out of the garage, dear
    - Get the garage ready, I'm about to drive off
    - I need the truck out on the driveway so I can wash it
    - Firing up the Jeep
    - There's a shut door in my rear-view mirror and I need to go
    - I'd rather not reverse through the garage door
    - I've unplugged the Tesla and I'm set to pull out
    - Grabbing the car keys, I'm driving to Sam's
    - Give me a way out, I'm in the car
    - The convertible deserves an outing, I'm bringing it round
    - I'm in reverse and waiting
    - Wheeling the scooter out for a ride
    - taking the car to work now
    - im in the car ready to go
    - backing the suv out
    - need out of the garage im driving
    - gonna drive to the store
    - car is coming out
    - about to pull the minivan out
    - just started the car let me get going
    - Priya's missed the last bus again, so muggins here is getting the car out to collect her
    - The boot's loaded with stuff for the tip and it shuts at four, so I need to drive out right now
    - It's the first dry Sunday in weeks and the old MG hasn't moved since March, so out she comes
    - My wife's staying in with the baby, but I've got a tee time, so I'm about to back the car out
    - I've scraped together enough change for the car wash and I'm sitting in the garage ready to leave
  not:
    - I'm not taking the car, I'll walk
    - I'll need the car out on Saturday morning
    - I scraped the mirror backing out last winter
    - The neighbour is getting his car out
    - The buyer is about to back out of the deal
    - What's the safest way to reverse out of a garage?
    - If I had a sports car I'd take it out every day
    - This paperwork is driving me out of my mind
    - The car can stay where it is today

drive_in:
  about: "is pulling up in the car and wants to park"
  rooms: [garage]
  do: [garage_open]
  may: [light_on, gate_open, porch_on]
  routines: [Pulling In, Park the Car, Car Arrival, Garage Entry, Driving In, Home by Car]
  say:
    - I'm pulling in
    - I want to park
    - Pulling up now
    - I'm in the driveway, let me into the garage
    - I need to put the car away
    - Coming up the drive
    - About to park the car
    - Let the car in
    - I'm outside the garage in the car
    - I can't park with the door down
    - Turning into our driveway now
    - Get the garage ready, here I come
    - Sitting here idling in front of a shut garage
    - Am I supposed to park on the lawn?
    - Bringing the ute in
    - The truck's going in the garage
    - I'd like to drive straight in without getting out
    - Rolling up on the Harley, need my spot
    - The clicker's dead and I want to get the car inside
    - We're in the car and we can see our garage, let us in
    - I've brought the motor round, dear, and I'd like it under cover
    - Coming in to land, clear the garage
    - I don't want to leave it on the street, I'm driving in
    - Lined up and ready to reverse into the garage
    - Make way for the minivan
    - Just swung onto the drive with a boot full of groceries
    - Time to tuck the Volvo in for the night
    - My bumper's a foot from the garage door and it's still closed
    - Here with the car, need to get in
    - Indicating into ours now, I'll be parking inside
    - Car's washed, so it can go back in the garage
    - Open sesame, I'm parking
    - pulling into the driveway
    - im here let me park
    - need to get the car in the garage
    - driving up to the garage now
    - just pulled up outside and want to park
    - car coming in
    - waiting on the drive to put the van away
    - ok im backing into the garage
    - The baby's finally dropped off in her car seat and I don't want to stop the engine, so let me roll right into the garage
    - After three hours on the interstate I'm at the bottom of the driveway and all I want is to park
    - They're saying it'll be icy by morning, so I'm moving the Honda off the road and inside now
    - I've got a flat-pack wardrobe hanging out the back and I'm just pulling up, so I need the garage
    - I left the remote in my other jacket, typical, and now I'm sat in the car outside my own garage
  not:
    - I'm not parking in the garage, I'll leave it on the street
    - I'll put the car away tomorrow
    - I'm pulling in at the services for petrol
    - We used to park in the garage before it filled with junk
    - Where can I park near the stadium?
    - That show is pulling in huge audiences
    - Let's park that idea for now
    - If the garage were wider I could drive straight in
    - Dad's just pulling up at his office

parked:
  about: "the car is in, or the garage or gate has been left open"
  do: [garage_close]
  routines: [Car's In, Parked Up, Garage Shut, Close Up Garage, Car Put Away, Gate and Garage]
  say:
    - The car's in
    - I've parked
    - All parked up
    - I left the garage open
    - The gate's been left open
    - The garage door is still up
    - Car's in the garage now
    - I forgot to shut the garage
    - I'm in, you can close up behind the car
    - Engine's off and the bumper's clear
    - Who left the garage wide open?
    - The whole street can see into our garage
    - Anyone could walk off with the bikes with that door up
    - The dog will get out with the gate like that
    - Ute's tucked away for the night
    - Finished parking
    - The garage shouldn't be standing open
    - I don't think I closed the gate behind me
    - Leaves are blowing into the garage
    - We're through the gate, no one else is coming
    - Next door just texted that our garage is gaping
    - Daddy forgot the big garage door again
    - The motor's safely put away, dear
    - That's the truck backed in and done
    - No more cars going in or out today
    - Why is the driveway gate still open?
    - The roller door's been up all arvo
    - I drove off without shutting the garage
    - We'll have raccoons in the garage if it stays open
    - The courier's gone and he never closed the gate
    - Motorbike's on its stand, I'm done with the garage door
    - The gates are hanging open for all and sundry
    - ok im parked
    - garage is still open
    - car is put away
    - oops the gate is wide open
    - i didnt close the garage door
    - both cars are inside now
    - kids left the garage up again
    - van is in and im done unloading
    - It took me three goes to get past the lawnmower, but the car is finally all the way in
    - I was so busy carrying the shopping that I never gave the garage door a thought, and it's still up
    - Just glanced out while I was on the phone to Mum and the gate's been open this whole time
    - Liam took his skateboard out an hour ago and of course the garage has been open ever since
    - The gardener's left with his trailer and there's no reason for the gates to be open any longer
  not:
    - The car's not in yet, hang on
    - I left the garage open on purpose, the paint's drying
    - We once left the gate open for a whole weekend
    - The neighbours have left their garage open again
    - I've parked at the supermarket
    - The car's in for its service on Friday
    - He's parked himself on the sofa
    - How wide is a standard garage door?
    - The garage is shut, all good

visitor_at_door:
  about: "a known person is at the door and should be let in"
  do: [unlock]
  may: [porch_on, hall_on]
  routines: [Let Them In, Buzz In, Open Up, Friend at the Door, Come On In, Cleaner Entry]
  say:
    - Let them in
    - Let her in
    - Mum's at the door, let her in
    - It's only Dave, he can come in
    - Buzz him in
    - My sister's outside and needs to get in
    - The cleaner's here, she can come on in
    - That's my friend at the door, open up for her
    - Jake's forgotten his key and he's on the doorstep
    - My husband's locked out
    - Don't leave Grandma standing on the step
    - The babysitter's arrived and I can't get to the door, so let her in
    - I'm in the bath and Tom's waiting to be let in
    - The kids are back from school and can't get in
    - It's the plumber I booked, he's fine to come in
    - That's my mate Davo at the front door, he's right to come in
    - Would you admit the district nurse? She's at the door
    - Daddy's outside and he hasn't got his keys, let him in
    - My carer's on the step, dear, and I can't get up to let her in
    - Is nobody going to let poor Uncle Raj in?
    - My roommate's stuck on the stoop without her key
    - Yes, I know her, she's welcome to come inside
    - The dog walker's at the door and needs access
    - Aunt Carol's freezing out there, get her inside
    - Our daughter just texted that she's outside and the door's locked
    - Tell Miguel to come straight in, and make sure he can
    - The piano teacher's knocking, let him through the door
    - I can see it's Grandpa on the camera, in he comes
    - My girlfriend's rattling the handle, she can't get in
    - Show the Hendersons in, they're on the porch
    - It's family at the door, no need to keep it locked on them
    - Save me the stairs and let my brother in
    - let him in please
    - its my mom at the door she can come in
    - sarah is here let her inside
    - my son is locked out front
    - thats the neighbour i asked over let her in
    - open up its just my dad
    - my wife is at the front door with no key
    - the lads are outside let em in
    - I'm up to my elbows in bread dough and that's Fiona at the door, so she'll have to be let in
    - Noah lost his key at swimming again, honestly that boy, and now he's on the doorstep waiting to come in
    - I'm stuck on a call for another ten minutes and my father-in-law is outside, so please let him into the house
    - The baby has just latched on and I'm not moving, but the midwife's at the door and needs to come in
    - Pat from number twelve has brought my prescription round, bless her, and she's waiting for me to let her in
  not:
    - Don't let him in
    - I don't know who that man is, he's not coming in
    - The cleaner will need letting in on Thursday
    - Jake got locked out last summer
    - My sister's locked out of her own flat in Leeds
    - The keeper let in three goals
    - Let me in on the secret
    - If Mum came round, could she get in without a key?
    - No need, I've already let her in myself

visitor_at_gate:
  about: "somebody is waiting at the gate to drive in"
  do: [gate_open]
  may: [porch_on]
  routines: [Open the Gate, Gate Entry, Visitor at Gate, Buzz the Gate, Driveway Access, Let the Car Through]
  say:
    - Someone's at the gate
    - There's a car waiting at the gate
    - Let them through the gate
    - Visitor at the gate
    - Dad's at the gate, let him drive in
    - Our guests are stuck at the gate
    - Buzz them through the gates
    - The delivery van needs to get through the gate
    - They can't drive in with the gate shut
    - That's the taxi honking at the gate
    - My sister's pulled up at the gates
    - The oil tanker's waiting to come up the drive
    - Let the builder's truck onto the property
    - Don't keep the vet sitting at the gate
    - Shazza's at the front gate in her ute
    - The pool guy doesn't have the gate code and he's out there now
    - Grandma's car is outside the big gate and she wants to come in
    - The gardener is at the gates with his trailer, dear
    - How is the tow truck supposed to get past the gate?
    - Mike just rang from the end of the drive, he can't get through
    - The movers are blocking the road until the gate lets them by
    - Gate intercom's buzzing, it's my cousin in her car
    - Wave the caterers' van through
    - Lower the drawbridge, the in-laws are at the gate
    - My Uber's on the wrong side of the gate
    - Could you let the farrier drive in?
    - There's a queue of our friends' cars at the entrance
    - The ambulance is at the gate and needs to get up to the house
    - Her gate fob isn't working and she's sat out there
    - I don't fancy walking down the drive to let the skip lorry in
    - That blue Subaru at the gate is ours, let it by
    - The grocery driver says he's at the barrier
    - somebody is waiting at the gate
    - let the car at the gate in
    - mum is at the gates
    - the electrician wants to drive in and the gates shut
    - courier at the gate needs to come up
    - friends just pulled up to the gate
    - can you let uncle joe through the gate
    - my wifes car is stuck outside the gate
    - I clean forgot the firewood was coming today, and now the man's sitting at the gate with his engine running
    - Helen's driven all the way from Bristol with two kids in the back, so let's not leave her outside the gate
    - The roofer says he's tried the keypad three times and he needs to get his ladders up the driveway
    - I'm still in my dressing gown and the hay delivery has turned up early at the gate
    - We changed the code last month and never told Grandad, who's now parked at the gate looking baffled
  not:
    - There's nobody at the gate after all
    - Don't let that van through the gate
    - The skip lorry will be at the gate on Monday
    - We're waiting at the gate to board our flight
    - The taxi sat at the gate for ages last time
    - Which gate does the Denver flight leave from?
    - The barbarians are at the gate, as my boss likes to say
    - If anyone came to the gate, would I hear it?
    - Lucy's waiting at the school gate for her friend

doorbell:
  about: "somebody is at the door or a delivery is arriving"
  rooms: [here]
  do: [porch_on]
  may: [sound_pause, hall_on]
  routines: [Doorbell, Someone's at the Door, Delivery, Ding Dong, Answer the Door, Parcel Arriving]
  say:
    - Someone's at the door
    - That's the doorbell
    - Somebody's knocking
    - The delivery's here
    - Pizza's here
    - There's a person at the front door
    - The bell just rang
    - Who's at the door?
    - I'd better go and answer the door
    - Ding dong, we've got a caller
    - The courier's coming up the path with my parcel
    - That'll be the takeaway
    - Was that a knock? I'll go and see
    - The postie needs a signature
    - UPS is dropping off a package right now
    - My DoorDash driver is walking up
    - The groceries have turned up on the doorstep
    - I can't make out who's ringing the bell
    - Hang on, there's somebody on the step
    - Mummy, a man's knocking on our door
    - I do believe that was the bell, dear
    - Now who could that be, ringing at this hour?
    - Trick-or-treaters at the door!
    - The driver says he's outside and can't find our door
    - Coming, coming, keep your hair on, I heard the bell
    - Looks like a salesman's come knocking
    - The florist is at the door with a bouquet
    - I heard the doorbell from the {room}
    - I'm in the {room} and someone's knocking at the front
    - The bell's going and I'm all the way in the {room}
    - Just leaving the {room} to get the door
    - Our curry's arriving, I can see the moped from the {room}
    - theres someone at the door
    - doorbell just went
    - amazon is here
    - i think somebody rang the bell
    - food delivery is outside
    - knock at the front door im in the {room}
    - parcel guy is on the doorstep
    - hold on need to get the door
    - I've waited in all day for this mattress and naturally they ring the moment I sit down
    - The app said forty minutes but the burrito guy is apparently already standing at our door
    - I'm not expecting anybody, as far as I know, but that's twice the bell has gone
    - The dog's going bananas the way he does for the mailman, and yes, there's the knock
    - It's probably the lady collecting for the lifeboats, but somebody's definitely ringing, so I'll go and look
  not:
    - Nobody's at the door, it was on the telly
    - The parcel's due next Tuesday
    - The doorbell rang nonstop last Halloween
    - That name rings a bell
    - Someone's at next door's, not ours
    - Which video doorbell is the best?
    - Opportunity is knocking
    - Tell me a knock knock joke
    - If the bell rang, would I hear it in the {room}?

guests_coming:
  about: "guests are about to arrive"
  rooms: [living]
  do: [light_on, porch_on]
  may: [hall_on, lights_soft, lamp_soft, music_play]
  routines: [Guests Arriving, Company's Coming, Welcome Guests, Entertaining, Visitors, Hosting Mode]
  say:
    - Guests are coming
    - We've got company on the way
    - Our visitors are almost here
    - Get the house ready for guests
    - Friends are coming over in a minute
    - People will be here any moment
    - Company's coming
    - The guests are about to arrive
    - Make the place look welcoming for the in-laws
    - Book club starts arriving in ten minutes
    - My parents are five minutes away
    - We're having the neighbours round and they're due now
    - The rellies are about to rock up
    - Got some buddies swinging by shortly
    - I want to make a good impression, my boss is nearly here
    - We can't have the house looking shut up when the Wilsons turn up
    - Brace yourself, the whole clan is about to descend
    - Grandma and Grandpa are nearly here, yay!
    - The vicar is calling round presently, dear
    - Is it seven already? They'll be here any second
    - Time to play host
    - Nadia just texted that they're round the corner
    - The couple viewing the house are due any minute
    - Put on a warm welcome, we're expecting people
    - It doesn't look very inviting and our friends are almost here
    - Best face on, house, visitors incoming
    - The girls are on their way over for wine
    - Our dinner guests have just left the station
    - Set things up for receiving visitors
    - My cousins are dropping in, like, now
    - The bridge four will be along in a tick
    - We're entertaining and the first lot are imminent
    - guests arriving soon
    - we have people coming over now
    - my mates are nearly here
    - get ready for visitors
    - expecting company in a few minutes
    - the family is about to show up
    - folks from work will be here in ten
    - my aunt and uncle are almost at ours
    - I've plumped the cushions and hidden the junk in the cupboard, and the Garcias should be here in five
    - We haven't seen our old college friends in nine years and they've just messaged from the end of the road
    - I completely forgot I'd invited the committee, and they're going to start turning up any minute
    - Our son's bringing his new boyfriend to meet us and they're almost here, so let's have the place looking friendly
    - The olives are out and I've changed my shirt, so all that's left is getting the house ready for everybody arriving
  not:
    - The guests aren't coming after all
    - We've got people coming over next weekend
    - We had twelve visitors last Christmas
    - My sister's expecting company at her place
    - What should I serve when guests come?
    - If anyone dropped by I'd be mortified
    - Who are the guests on the podcast this week?
    - The company is coming out with a new phone
    - No visitors tonight, just how I like it

guest_room:
  about: "an overnight guest needs their room made comfortable"
  rooms: [guest]
  do: [warm_if_cold, light_on]
  may: [warm_up, lamp_soft]
  routines: [Guest Room Ready, Overnight Guest, Spare Room, Guest Stay, Sleepover Prep, Guest Comfort]
  say:
    - Get the guest room ready
    - We have an overnight guest
    - Someone's staying over
    - Make the spare room comfortable
    - Mum's staying the night
    - Prepare the guest bedroom
    - My friend is sleeping in the spare room tonight
    - The guest room needs to be nice for Grandma
    - Dan's missed the last train, so he's stopping here
    - I'm about to show Aunt Lil to her room
    - My mate's crashing in the spare room
    - Our visitor wants to go up and unpack
    - The spare room's not fit for a guest as it is
    - I don't want Dad walking into a cold, dark guest room
    - Can you make the guest suite inviting?
    - We're putting my cousin up for the night
    - Nobody's used the spare room in months and it's needed now
    - The in-laws are taking their bags to the guest room
    - Give our house guest the five-star treatment in her bedroom
    - Nanna's having a sleepover at our house, make her room nice
    - My nephew is stopping over, dear, do see to his room
    - Bazza's had a few, so he's kipping in the spare
    - Is that any way for a guest room to greet someone? Sort it out for Joan
    - The exchange student's here and needs her room set up
    - Take the chill off the spare room for our visitor
    - I'd like the guest bedroom to feel lived in before Paul goes up
    - One extra for the night, ready the spare room
    - Our guests are ready to see where they're sleeping
    - The spare bed's made up, now the room needs to be welcoming
    - My brother's flight got cancelled, so he'll need the guest room
    - The lodger's about to move into the spare bedroom
    - Hotel Mum and Dad has a customer tonight
    - guest room for tonight please
    - set up the spare room for my sister
    - grandpa is sleeping over
    - we got someone spending the night
    - make the guest room cosy for them
    - my niece needs the spare bedroom now
    - sort the visitors room out shes staying
    - friend staying over get his room ready
    - We got talking and nobody noticed the time, so Anita's going to stay and will want the spare room shortly
    - My mother-in-law finds fault with everything, so please have the guest room perfect before she takes her case up
    - The roads are too icy for Ken to drive back, and I've told him he can have the spare bed
    - I've put out clean towels and a little chocolate, and now the guest room just needs making comfortable for Yuki
    - Their boiler's packed in, poor things, so the couple from next door are in our guest room tonight
  not:
    - Mum's not staying over after all
    - We'll need the guest room at Easter
    - My cousin slept in the spare room last year
    - I'm staying in their guest room on the trip
    - What size bed fits a small guest room?
    - If we had a bigger spare room, people could stay
    - Grandma says her room is just right
    - There's no spare room in my suitcase
    - Be my guest, have the last biscuit

noise_outside:
  about: "hears something outside at night, suspects a prowler"
  do: [outside_on, lock_up]
  may: [garage_close, home_blinds_close]
  routines: [Prowler Alert, Noise Outside, Who's There, Scare Them Off, Perimeter Check, Intruder Lights]
  say:
    - I heard something outside
    - There's someone in the garden
    - What was that noise outside?
    - I think there's a prowler
    - Someone's out there
    - Strange noise outside
    - Somebody's creeping around the house
    - There's a man lurking in the yard
    - I can hear footsteps on the gravel
    - Something just crashed by the bins
    - The dog's growling at the back door and staring into the dark
    - I saw a shadow go past the window
    - Someone's trying the car doors on our drive
    - There's a torch moving about behind the shed
    - Scare off whoever that is out back
    - Did you hear that? It came from the side of the house
    - That didn't sound like a fox
    - I swear somebody just climbed the fence
    - Some dodgy bloke's snooping round the backyard
    - There's a sketchy guy casing our place
    - Mummy, there's something scratching outside and I don't like it
    - I believe there's someone skulking in the shrubbery, dear
    - The side gate just creaked and we're all indoors
    - I can hear whispering under the window
    - Who's rattling the shed at two in the morning?
    - Something's rustling in the bushes and it's big
    - Glass just smashed out by the greenhouse
    - I can't see who's moving around out there
    - We may have a burglar on the patio
    - Let whoever's sneaking about know we're awake
    - My heart's pounding, there was a thud on the deck
    - The camera's just picked up a figure on the lawn
    - i hear someone outside
    - theres a weird sound in the backyard
    - somebody is walking around out there in the dark
    - i think someones trying to break in
    - heard a bang out the back
    - is that a person by the fence
    - voices in the garden and its not us
    - something just went bump outside
    - It might only be a possum, but something's knocked a pot over out there and I'm not going to look
    - I was just dropping off when I heard a twig snap right outside, and now there it is again
    - They had a break-in at number nine on Sunday, and I can hear somebody going down our side passage
    - I got up for a glass of water and I'm almost certain I saw a hood duck behind the hedge
    - I don't want to be dramatic, but the cat's in here with me, so what's making that noise on the porch?
  not:
    - Never mind, that noise was only the cat
    - We had a prowler years ago at the old house
    - Sue says she heard someone in her garden last week
    - What animal screams outside at night?
    - If I heard someone outside, who should I call?
    - It's lovely and quiet out there tonight
    - There's someone out there for everyone
    - The film's about a prowler in a small town
    - That's just Dad in the garden, nothing to worry about

feel_unsafe:
  about: "feels unsafe or wants the house secure"
  do: [lock_up, garage_close]
  may: [home_windows_close, outside_on, home_blinds_close]
  routines: [Secure the House, Lockdown, Fort Knox, Home Alone, Safe and Sound, Security Mode]
  say:
    - I don't feel safe
    - Secure the house
    - I feel unsafe
    - Make sure the house is secure
    - I'm scared someone could get in
    - I'm home alone and nervous
    - Keep me safe
    - I want everything secure
    - Make this place Fort Knox
    - Nobody should be able to get in here
    - I'd feel better with the house sealed up tight
    - There's been a burglary on our street and I'm on edge
    - The police are telling residents to stay in and secure their homes
    - I think someone followed me home
    - My ex is threatening to come round
    - That true crime show has me paranoid about intruders
    - I've got the heebie-jeebies being here by myself
    - Anyone could just walk in, couldn't they?
    - I can't settle until I know we're secure
    - Go into lockdown
    - I'm on my own and I'm scared of robbers
    - One feels rather vulnerable alone in the house, dear
    - Bit toey with all these break-ins, make the place safe
    - Pull up the drawbridge, I want no one getting in
    - This house doesn't feel protected enough
    - That cold caller gave me the creeps and he might come back
    - Protect the house
    - I'm frightened and I want every way in shut
    - There's a police helicopter circling and I don't like it
    - Keep the bad guys out
    - It's just me and the baby here and I'm uneasy
    - My skin's crawling, I feel like an easy target
    - i dont feel safe here right now
    - make the house safe
    - im freaked out being alone tonight
    - worried about burglars
    - need the whole place secured
    - kinda spooked can you keep everyone out
    - feeling really vulnerable in here
    - i want to know no one can break in
    - Mark's away at his conference until Friday and I never feel secure in this big house without him
    - The neighbourhood group is full of posts about a gang trying doors, and now I can't think about anything else
    - I know it's silly at my age, but I've had a funny feeling all evening and I'd like the house made safe
    - There's some kind of trouble kicking off in town and it's spreading this way, so let's get secured
    - I've got all the cash from the school fair in the house and it's making me jumpy about thieves
  not:
    - I feel perfectly safe here
    - I'm not nervous about being alone any more
    - I used to feel unsafe in my old flat
    - My aunt doesn't feel safe in her neighbourhood
    - How can I make my password more secure?
    - We managed to secure the contract
    - We're having an alarm fitted next month
    - If I lived alone I'd probably be scared
    - Is it safe to reheat rice?

step_outside:
  about: "is going out into the dark garden: bins, dog, shed"
  rooms: [garden, porch]
  do: [garden_light]
  may: [outside_on]
  routines: [Bin Run, Dog Out, Garden Lights, Stepping Outside, Trash Night, Backyard Trip]
  say:
    - I'm taking the bins out
    - Taking out the trash
    - Letting the dog out
    - I'm going into the garden
    - I need to go to the shed
    - Stepping out back
    - I'm going outside and it's dark
    - Heading out to the backyard
    - The dog needs his last wee
    - I can't see the garden path and I've got to go down it
    - Just nipping out to the compost heap
    - I have to fetch logs from the woodpile
    - The washing's still on the line, I'm going to grab it in the dark
    - Time to shut the chickens in
    - I don't want to tread on a slug on my way to the bins
    - Ducking out to the wheelie bin
    - Gotta haul the recycling to the curb
    - I left my bike on the lawn and I'm going to get it but it's all dark
    - I'm just going out to call the cat, dear
    - How am I meant to find the shed in this blackness?
    - Popping out for some rosemary from the veg patch
    - Light my way to the greenhouse
    - I'm going out on the porch for a quick smoke
    - The puppy's whining to go in the yard, so out we go
    - I'll break my neck crossing the patio at this hour
    - Off to check on the rabbits in their hutch
    - I need to see where I'm stepping out back
    - Bin night, here I go
    - Going out to put the cover on the barbie
    - Wellies on, I'm off down the garden
    - I've got to walk out to the mailbox and there's no moon
    - The beer's in the outside fridge and I'm going for it
    - putting the rubbish out
    - going out in the yard for a sec
    - dog wants out and im going with him
    - need to grab something from the shed
    - just going out the back its pitch black
    - running the garbage cans out
    - im off outside to bring the cushions in
    - popping into the garden with the food scraps
    - I've only just remembered they collect at six tomorrow, so I'm dragging the bins out in my pyjamas
    - They're forecasting a frost and my poor dahlias aren't covered, so I'm going out there now
    - Biscuit's been circling by the back door for ten minutes, so I'd better take him round the lawn
    - Ellie's left her reading book on the trampoline and guess who has to go out in the dark for it
    - The torch batteries are dead, of course, and I need the stepladder from the bottom of the garden
  not:
    - I'm not going out to the shed after all
    - The bins go out on Wednesday
    - I took the trash out this morning
    - Next door are letting their dog out
    - Which bin is it this week?
    - I need to step outside my comfort zone
    - If we had a dog I'd be in the garden every night
    - He's been leading you up the garden path
    - The dog's already been out, he's fine

back_inside:
  about: "has come back in from the garden for good"
  do: [outside_off]
  may: [lock_up]
  routines: [Back Inside, Garden Off, Done Outside, Yard Lights Out, All In, In for the Night]
  say:
    - I'm back inside
    - We're done outside
    - Back indoors now
    - I've come in from the garden
    - Finished in the yard
    - Everyone's inside now
    - The dog's back in
    - Bins are done and I'm in
    - Nobody's out in the garden any more
    - I won't be going out back again tonight
    - That's the chickens shut in and me indoors
    - The garden can go dark now
    - We've moved in off the patio for good
    - No need to light the lawn, we're all in
    - Trash is at the curb and I'm back in the house
    - Got the logs, wellies are off
    - Mozzies won, we've come inside
    - We came in from the trampoline and we're not going out again
    - I'm safely in from the garden, thank you, dear
    - Who are we lighting the yard for? We've all come in
    - Shed's shut and I'm through the back door
    - The cat's finally in, so that's it for outside
    - I've had my smoke and I'm in again
    - Washing's in and so am I
    - We've called it a night on the deck
    - I don't need to see out there any longer
    - The backyard's empty, you can wind it down
    - That was my last trip down the garden
    - Puppy's done her business and we're both indoors
    - The kids have all trooped in from the lawn
    - Barbie's over and we've headed in
    - Done with the outdoors for today
    - im back in from outside
    - ok we came inside
    - all done in the garden
    - dog is in and so am i
    - not going back out in the yard
    - just came in from the shed for good
    - finished out back thanks
    - everybody is in off the porch
    - It was lovely out there until the temperature dropped, but we've carried the glasses in and we're staying in
    - It took ages to find the tortoise under the hedge, but he's in his box and I'm indoors for the night
    - I've covered the tomatoes and coiled up the hose, and I've no plans to set foot out there again
    - Rufus sniffed every single fence post, as usual, but we're finally back in the warm
    - The recycling took three trips thanks to all those boxes, but that's the lot and I'm inside
  not:
    - I'm not back inside yet
    - I'm only in for a second, I'm going straight back out
    - We came in from the garden early last Sunday
    - The neighbours have gone back indoors
    - When should I bring my geraniums back inside?
    - I hear her cousin's back inside for fraud
    - If it got chilly we'd come in
    - I'll be finished with the garden by spring
    - The kids are still out in the yard

stairs:
  about: "is going up or down dark stairs or along a dark hallway"
  rooms: [hall]
  do: [light_on]
  routines: [Stair Lights, Going Upstairs, Hallway Path, Landing Light, Safe Steps, Coming Down]
  say:
    - I'm going upstairs
    - Coming downstairs
    - The stairs are dark
    - I can't see the steps
    - It's dark in the hallway
    - Heading down the stairs
    - I'm walking along the hall
    - Light my way up the stairs
    - I don't want to fall down the stairs
    - The landing is pitch black
    - I'm carrying a basket down and can't see my feet
    - Where's the top step?
    - Somebody's going to break their neck on this staircase
    - I'm feeling my way along the corridor
    - Just missed a stair in the gloom
    - Up the apples and pears I go
    - Nipping upstairs for my jumper
    - Gotta run downstairs real quick
    - The stairs are all dark and I need to go up
    - I'm starting down the stairs with my stick, dear
    - Grandad's on the staircase and he can't see a thing
    - The passage is as black as a coal mine
    - I'm clinging to the banister and guessing
    - There's not enough light to get down these steps
    - Can't see a bloody thing in this hallway, mate
    - I'd like to see the Lego on the stairs before I stand on it
    - Make the stairs safe for me, I'm on my way up
    - I'm at the foot of the stairs and can't reach the switch
    - Crossing the landing now
    - About to climb the stairs with two mugs
    - Why is this stairwell always so gloomy?
    - I nearly trod on the cat in the hall
    - going up the stairs now
    - im on my way downstairs
    - hallway is too dark to walk down
    - cant see where the stairs end
    - need to see the staircase
    - going down the corridor and its dark
    - taking the suitcase upstairs cant see
    - bit dark on the landing
    - Ever since my hip operation I've been wary of steps, and I'm about to go down them in the dark
    - I've got a toddler on one arm and a pile of towels on the other, and the stairs are completely black
    - Whoever built this house put the only switch at the far end, so here I am groping along the hallway
    - I left my charger up there again, third time today, so I'm trudging back up the dark stairs
    - We're about to carry the bookcase down between us and neither of us can make out the treads
  not:
    - I'm not going upstairs after all
    - I fell down the stairs as a child
    - We're carpeting the stairs next month
    - The stairs at Gran's flats are always dark
    - How many calories does climbing stairs burn?
    - I can see the steps perfectly well
    - He's been kicked upstairs to head office
    - What are the steps for renewing a passport?
    - If we lived in a bungalow there'd be no stairs

save_energy:
  about: "wants to save energy or money now"
  rooms: [here]
  do: [other_lights_off, heating_eco]
  may: [home_lights_off, home_media_off, home_fans_off]
  routines: [Eco Mode, Energy Saver, Power Saving, Cut the Bills, Green Mode, Peak Hours]
  say:
    - Save energy
    - Let's save some electricity
    - We need to cut the bills
    - Go eco
    - Help me save money on power
    - We're using too much energy
    - Stop wasting electricity
    - Use less power
    - The bill just came and I nearly fainted
    - Do you think I'm made of money? Everything's on
    - It's like Blackpool Illuminations in this house
    - The smart meter's in the red
    - Peak rates have just kicked in
    - We can't afford to run the whole house like this
    - Time to tighten our belts on the energy front
    - Trim whatever we don't need running
    - Let's do our bit for the planet right now
    - The power bill's costing a motza, ease off
    - We're burning dollars on rooms nobody's in
    - Teacher says we have to save energy for the polar bears
    - My pension won't stretch to all this electric, dear
    - There's only two quid left on the meter
    - The grid's asking everyone to cut back this hour
    - Run the house on the cheap for a while
    - I don't own shares in the power company
    - Shrink our carbon footprint a bit
    - The home battery's nearly drained, be frugal
    - I'm only using the {room}, so don't waste power elsewhere
    - We're all in the {room}, economise on the rest
    - Save what you can outside the {room}
    - Why pay for the whole house when I'm sat in the {room}?
    - Keep the {room} going and cut costs everywhere else
    - energy saving please
    - our electric bill is way too high
    - cut down our usage
    - im just in the {room} so save power
    - need to be more economical right now
    - this house is guzzling electricity
    - lets not waste so much energy tonight
    - money is tight keep the running costs down
    - I've just been through the bank statements with a highlighter, and the energy spending has to come down starting now
    - The supplier's running one of those saving sessions and it began two minutes ago, so let's use as little as we can
    - My dad used to follow us round muttering about waste, and looking at this meter I finally see his point
    - What with the car repair and the school trip this month, we really need the house to go easy on power
    - It's been cloudy all week and the panels have made next to nothing, so cut back wherever you can
  not:
    - Don't bother saving energy tonight
    - Our bills are pretty reasonable these days
    - We saved a lot on power last winter
    - We'll start cutting back in January
    - My brother's electric bill is enormous
    - Which appliances use the most electricity?
    - I'm saving my energy for the marathon
    - Would solar panels save us money?
    - How much does it cost to heat the {room}?

rain:
  about: "it has started to rain, or a storm or strong wind is here"
  do: [home_windows_close, awning_in, watering_off]
  routines: [Rain Mode, Storm Mode, Batten Down, Bad Weather, Storm Prep, High Wind]
  say:
    - It's raining
    - It's started to rain
    - There's a storm coming in right now
    - It's pouring outside
    - Here comes the rain
    - It's really windy out there
    - The storm's here
    - Rain's getting in
    - Batten down the hatches, it's blowing a gale
    - The heavens have just opened
    - It's chucking it down
    - Raining cats and dogs all of a sudden
    - It's bucketing down, mate
    - We've got a real gully washer out there
    - I just felt the first drops
    - That was thunder, and close
    - Hail's bouncing off the patio
    - The windowsills are getting soaked
    - This wind's going to rip the awning off
    - I don't want the rain blowing in on the carpets
    - Get the house ready for this downpour
    - Look, it's all splashy and rainy outside!
    - It's coming on to rain, dear
    - Where did this monsoon come from?
    - Lovely weather for ducks
    - The southerly's just hit
    - It's spitting and getting heavier
    - The trees are bent double in these gusts
    - Sleet's coming in sideways
    - The sky's gone black and there's lightning overhead
    - It isn't just drizzle any more
    - Keep this weather out of the house
    - its raining outside
    - just started pouring
    - big thunderstorm right on top of us
    - wind is picking up like crazy
    - its tipping down out there
    - oh no rain
    - a squall just blew in
    - its lashing against the glass
    - The forecast promised sunshine all day, which is why everything's open, and now it's absolutely hammering down
    - I was halfway through pegging out the sheets when it started coming down in stair rods
    - That storm they've been naming on the news all week has finally reached our street
    - The dog's hiding under the table, the trampoline's on the move and the rain has just arrived
    - I thought someone was throwing gravel on the roof, but no, it's a proper cloudburst
  not:
    - It's not raining after all
    - It's supposed to rain on Friday
    - We had a terrible storm last October
    - It's pouring where my sister lives
    - Will it rain this weekend?
    - I'll take a rain check
    - She took the office by storm
    - If it rained we'd have to cancel the picnic
    - Not a cloud in the sky and no wind at all

leak:
  about: "water is leaking or flooding"
  do: [water_off]
  routines: [Water Leak, Flood Stop, Water Shutoff, Burst Pipe, Leak Emergency, Stopcock]
  say:
    - There's a leak
    - A pipe has burst
    - We're flooding
    - Water's leaking everywhere
    - The kitchen is flooding
    - Water leak!
    - Stop the water, it's going all over the floor
    - There's water coming through the ceiling
    - The washing machine hose has come off and it's gushing
    - The toilet won't stop overflowing
    - The tap's snapped off in my hand
    - I've just drilled into a water pipe
    - It's like Niagara Falls under the sink
    - I'm ankle deep in the basement and it's rising
    - I can't find the stopcock and it's spraying everywhere
    - The water heater's split and it's emptying onto the floor
    - The hot water system's sprung a leak, mate
    - The faucet's blown and I'm getting drenched
    - Mummy, the floor's all wet and the pipe is squirting
    - There's water running down the wall from the tank, dear
    - Why is there a river in the hallway?
    - We're running out of buckets and towels
    - My socks are soaked, something's pouring out behind the dishwasher
    - The ceiling's bulging and dripping under the bathroom
    - We'll need an ark if this pipe keeps going
    - The shower valve's broken and the water won't stop
    - A puddle's spreading from the fridge's water line
    - That frozen pipe has just let go
    - Help, the plumbing's exploded
    - I can hear water gushing inside the wall
    - The joint under the basin is dripping fast
    - Do something before the whole downstairs is underwater
    - water is leaking
    - we have a burst pipe
    - bathroom is flooded and its still coming
    - theres water pouring out of the boiler
    - the pipe under the sink is spraying
    - laundry is flooding help
    - got a bad leak upstairs
    - water all over the place and i cant stop it
    - I only meant to change a washer, the video made it look easy, and now there's a fountain in the bathroom
    - We've just come down for breakfast and the carpet squelches, there's water streaming out of the airing cupboard
    - The plumber can't get here for two hours and meanwhile this pipe is filling a bucket every minute
    - I wondered why the meter was spinning, so I looked in the crawl space and there's water jetting out of the copper
    - Geoff was putting up a shelf, against my advice, and he's put a screw straight through the cold feed
  not:
    - It's not a leak, I just spilled my glass
    - We had a burst pipe three winters ago
    - My friend's basement is flooded
    - Does home insurance cover water leaks?
    - Someone leaked the ending online
    - My inbox is flooded
    - If a pipe burst, what should I do first?
    - The plumber's checking for leaks next week
    - I'm making leek and potato soup

leak_fixed:
  about: "a leak is mended and the water should come back"
  do: [water_on]
  routines: [Water Back On, Leak Fixed, Restore Water, Plumbing All Clear, Mains On, Repair Done]
  say:
    - The leak's fixed
    - The pipe is mended
    - We can have the water back
    - Leak's sorted
    - The plumber's finished
    - Restore the water
    - It's all repaired, we need water again
    - The plumbing's fixed now
    - No more leak, let it flow
    - New tap's fitted and ready for water
    - The plumber says it's safe to bring the supply back
    - I've replaced the hose, so let's have the mains again
    - All patched up, time to test it under pressure
    - The joint's soldered and cooled, water please
    - Flood's over and the pipe's good as new
    - The repair's done but the taps are still dry
    - We can't flush until the supply's back, and the leak's been dealt with
    - The tradie's fixed the pipe, she'll be right for water now
    - Faucet's swapped out, we're good to go
    - Daddy fixed the drippy pipe so can we have water now?
    - The nice young man has mended the leak, dear, and I'd like my water back
    - Why's there still no water when the pipe's been repaired?
    - False alarm on the leak, the water can come back
    - It isn't leaking any more, so no need to keep the water off
    - All clear on the plumbing
    - Everything's watertight again
    - I've tightened the nut and we're ready for the mains
    - The new toilet valve is in, let it fill
    - Burst section's been replaced, bring the supply back
    - Drought's over, the pipe's fixed
    - That's the washer changed, give us some water
    - You can undo the shutoff, the repair's complete
    - leak is repaired
    - ok pipe fixed water back please
    - plumber is done we can use the water
    - fixed the drip need the supply again
    - its all sealed up now let the water through
    - new water heater is plumbed in and ready to fill
    - the burst pipe has been sorted
    - done with the plumbing job
    - Three trips to the hardware store and a lot of swearing later, the sink no longer leaks and I'd like running water
    - The emergency plumber charged a fortune, but he's packing up his van and says we can have the mains back
    - We've been brushing our teeth with bottled water since yesterday, and the pipe has at last been mended
    - It turned out to be a tiny rubber seal behind the dishwasher, which I've replaced, so the water can come back
    - My brother-in-law has capped off the broken bit and reckons it'll hold, so let's get the supply going
  not:
    - The leak isn't fixed yet
    - The plumber's coming to mend it on Monday
    - We had that leak fixed years ago
    - Next door finally got their pipe repaired
    - How much does it cost to fix a leak?
    - Don't bring the water back, the glue's still setting
    - If it were mended we could have a shower
    - The developers fixed the memory leak
    - The water's been running fine since the repair

gas_smell:
  about: "smells gas"
  do: [gas_off]
  routines: [Gas Leak, Gas Shutoff, Gas Emergency, Cut the Gas, Gas Safety, Smell of Gas]
  say:
    - I smell gas
    - Gas leak!
    - It smells of gas in here
    - I think there's a gas leak
    - Can you smell gas? I can
    - There's gas escaping
    - Strong smell of gas in the kitchen
    - Something smells like gas
    - There's a rotten egg smell by the stove
    - The gas pipe is hissing
    - It reeks of gas near the boiler
    - The hob's been on with no flame and the room stinks
    - I'm getting a whiff of gas from the meter cupboard
    - Nobody strike a match, there's gas
    - The gas detector's going off
    - I've nicked the gas line with the drill
    - I feel dizzy and there's a gassy smell
    - It stinks of propane by the furnace
    - Strewth, it pongs of gas in here
    - Mummy, the cooker's hissing and it smells funny
    - I do believe I can smell gas, dear
    - Is that gas I'm smelling?
    - The pilot light's out and I can smell it leaking
    - That's not drains, that's gas
    - I can't stop the gas coming out of the burner
    - This place could blow, it's full of gas
    - Make the gas safe, something's leaking
    - The hose behind the range has split and I smell it
    - There's a sulphur stink coming from the gas fire
    - We've got gas fumes all through the house
    - The smell of gas is getting stronger
    - I don't like that gas odour round the water heater
    - smells like gas
    - i think the gas is leaking
    - theres a gas smell in the basement
    - help i can smell natural gas
    - gas is pouring out of the oven and its not lit
    - bit of a gassy whiff by the cooker
    - we have a gas leak stop it
    - hissing from the meter and it smells eggy
    - I've just got in from work and the smell of gas hit me before I'd even put my bag down
    - I thought I was imagining it, but my neighbour's just popped in and she can smell gas too
    - The men pushed the new stove into place an hour ago and ever since there's been a smell of gas
    - The dog must have knocked a knob jumping up for the chicken, because the whole kitchen stinks of gas
    - I don't want to make a fuss over nothing, but there's a definite gas smell under the stairs and I feel sick
  not:
    - I can't smell any gas, it's fine
    - We had a gas leak back in 2015
    - There was a gas leak across town, it's on the news
    - What does natural gas smell like?
    - The gas safety check is next Thursday
    - If I ever smelled gas, who would I ring?
    - I need to get gas for the car
    - Beans give me terrible gas
    - That party was a gas

dusk:
  about: "night is falling, the evening is drawing in"
  rooms: [here, living]
  do: [light_on]
  may: [blinds_close, lamp_soft]
  routines: [Sunset, Dusk, Evening Lights, Nightfall, Twilight, Sundown]
  say:
    - It's getting dark
    - The sun's going down
    - Night's falling
    - It's dusk
    - The evening's drawing in
    - The sun has set
    - We're losing the light
    - It's getting dark outside
    - Evening's here
    - The daylight's nearly gone
    - It's lighting-up time
    - The street lamps have just come on
    - Dark already? It's only half past four
    - Where did the daylight go?
    - Twilight's setting in
    - It's sundown, get the house ready for evening
    - The sun's dropped behind the hills
    - There's not much day left to see by
    - It's gone all dimpsy out
    - Arvo's over and the light's going
    - The sun's gone to bed and it's getting all dark
    - The nights are fair drawing in, dear, it's nearly dark now
    - I don't want to sit here in the gloaming
    - Time to switch the house over to evening
    - The shadows are swallowing the place
    - The last of the sunset has just faded
    - I can see the first stars and hardly my own hands
    - Dusk is creeping into the {room}
    - The {room} is getting dim now the sun's gone
    - Evening's closing in on the {room}
    - We've lost the daylight in the {room}
    - Set the {room} up for nightfall
    - its starting to get dark
    - sun is setting
    - light is fading fast out there
    - getting dark in the {room} now its evening
    - its almost night time outside
    - wow it gets dark early now
    - daylights going
    - night is coming on
    - I've been so wrapped up in these seed catalogues that I never noticed the sun going down
    - Ever since the clocks went back the day's over before I've had my tea, and there it goes again
    - The birds have gone quiet and the sky's turned purple, so I suppose that's the evening arriving
    - We sat down for a quick chat at three and now look, it's practically night out there
    - The cars going by have all got their headlights on, so it must be about time we faced the evening too
  not:
    - It's not getting dark yet
    - What time is sunset tomorrow?
    - It got dark so early when we lived in Norway
    - It's already night where my son is
    - The evenings will start drawing in come September
    - This series is getting really dark
    - He's in the twilight of his career
    - Leave everything, I'm enjoying the dusk just as it is
    - The {room} still has plenty of daylight
