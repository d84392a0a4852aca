# Model-written and model-labelled.
work:
  about: "is starting work at a desk"
  rooms: [office]
  do: [desk_light, air_if_stale]
  may: [light_bright, computer_on, blinds_open_by_day, room_pause]
  routines: [Work Mode, Office Hours, Start Work, Desk Time, WFH, Clock In]
  say:
    - Time to work
    - I'm starting work
    - Work time
    - I'm sitting down at my desk
    - Get the office ready
    - I'm working from home today, starting now
    - Let's get to work
    - Set up my desk for the day
    - Back to work
    - Clocking in
    - Back to the grind
    - Another day, another dollar
    - Nose to the grindstone
    - These emails won't answer themselves
    - I've a pile of invoices to get through
    - Time to earn a living
    - Lunch is over, back to the spreadsheets
    - Time for some hard yakka at the computer
    - I'm going to my bureau to see to the accounts
    - Mummy's starting her work in the office now
    - I can't put this report off any longer
    - Who's ready for eight hours of slide decks? Not me, but here goes
    - My shift starts in two minutes
    - The boss has just sent something urgent, I need to get to my desk
    - I'm about to write some code
    - Open for business in the study
    - My desk isn't ready for a working day
    - I'm settling in at my workstation
    - I've got nine million tickets in the queue, let's go
    - Better crack on with the paperwork
    - Logging on for the day
    - I'm off down the salt mines, meaning my desk
    - Time to tackle the tax return
    - The trains are on strike again so I'm doing the whole day from the home office, and I'm about to begin
    - Kids are dropped off, the dog's been out, I've no excuses left and that proposal needs writing
    - I know it's Sunday but the client wants the figures first thing, so I'm putting in a few hours at the desk
    - My editor's been chasing me for a week, so I'm sitting down at the computer to get the article done
    - ok starting my work day
    - gotta get some work done
    - im at my desk now
    - um time to do some admin
    - nine to five here we go
    - about to dig into my inbox
    - lets get down to business in the office
    - signing in to work
  not:
    - I'm not working today
    - I go back to work on the fifth
    - My wife's at her desk in the city by seven
    - I worked in an office for thirty years
    - How do I set up an ergonomic desk?
    - That works for me
    - He's a real piece of work
    - if i worked from home i'd save a fortune
    - How does a heat pump work?

study:
  about: "is going to study or do homework"
  rooms: [here, office, kids]
  do: [desk_light, room_pause]
  may: [light_bright]
  routines: [Study Time, Homework, Revision Mode, Hit the Books, Exam Prep, Homework Club]
  say:
    - Homework time
    - I'm going to study
    - Time to revise
    - I need to do my homework
    - Set things up for studying
    - The kids are starting their homework
    - Study session
    - I have to prepare for my exam
    - Time to hit the books
    - I'm studying in the {room}
    - Get the {room} ready for homework
    - Amir's doing his maths in the {room}
    - I'll be revising in the {room}
    - Our study group is starting in the {room}
    - I've got to cram for chemistry
    - I have to do my times tables and my spellings
    - This essay isn't going to write itself
    - Flashcards out, French verbs, here we go
    - Time to swot up
    - I'm doing my Open University coursework, at my age
    - Gotta smash out this uni assignment
    - I can't fail this midterm, so I'm getting stuck in
    - How am I meant to learn algebra with the room like this?
    - I haven't revised nearly enough, starting now
    - Pulling an all-nighter on my dissertation
    - I'm about to sit a practice paper
    - She's just opened her science workbook
    - I've got a vocab test to learn for
    - I need the entire Cold War in my head by morning
    - Going over my lecture notes
    - SAT prep starts now
    - The tutor's arrived for Lily's lesson
    - Time to bone up on anatomy
    - He's had his snack and he's had his moan and now he's finally sitting down to his geography worksheet
    - My driving theory test is on Friday and I don't know a single road sign, so I'm going to learn them now
    - I've reorganised my highlighters twice and run out of ways to stall, so it's time to actually study
    - The teacher emailed to say the project's overdue, so the two of us are doing it this minute
    - gonna study for a bit
    - doing homework in the {room}
    - i need to revise for my gcses
    - um time to do my schoolwork
    - finals are coming gotta study now
    - starting my problem set
    - i gotta do my fractions
    - lets do some revision
  not:
    - There's no homework tonight
    - I'll revise at the weekend
    - I studied law at Durham
    - Emma's studying at the library
    - What's the best way to memorise dates?
    - A new study says coffee is good for you
    - The buyers clearly did their homework
    - i'm not going to study after all
    - They've revised the bus timetable

focus:
  about: "needs to concentrate; noise distracts"
  rooms: [here, office]
  do: [room_pause, vacuum_dock]
  may: [desk_light]
  routines: [Focus Mode, Deep Work, Concentration, No Distractions, In the Zone, Heads Down]
  say:
    - I need to concentrate
    - Focus time
    - I can't focus with this noise
    - Help me focus
    - No distractions, please
    - I'm trying to concentrate
    - The noise is distracting me
    - I need to think
    - Deep work
    - I need to concentrate in the {room}
    - There's too much going on in the {room} for me to focus
    - Make the {room} distraction-free
    - I'm trying to think something through in the {room}
    - I keep getting distracted by the sound in the {room}
    - I keep losing my train of thought
    - I've read the same sentence five times with that going on
    - Time to lock in
    - Heads down for the next hour
    - It's too noisy and my brain can't do the thinking
    - I can't keep my mind on these figures with that din, dear
    - Can't get my head around this with all the yabbering
    - How is anyone meant to concentrate in this?
    - I need every brain cell I've got for this bit
    - Get me in the zone
    - Starting a Pomodoro
    - I've just lost count again because of the background chatter
    - This needs my undivided attention
    - I'm doing tricky sums and that babble keeps putting me off
    - It isn't quiet enough to think straight
    - The lyrics keep getting tangled up with what I'm writing
    - My attention's all over the place with that playing
    - Let me get my thinking cap on
    - I have to knuckle down without interruptions
    - There's a mistake somewhere in these three hundred rows and I'll never find it while my ears are being pulled elsewhere
    - I've got ADHD and every little sound is yanking me off task today, so please help me stay on it
    - This contract's full of small print and I have to sign by five, so I really must be able to concentrate
    - Normally I like a bit of something in the background but this problem's a beast and I need a clear head
    - i really need to focus
    - cant concentrate
    - trying to focus in the {room}
    - um too distracting in here
    - gotta get into flow
    - i need to zero in on this
    - brain needs zero distractions right now
    - all this racket is breaking my concentration
  not:
    - I'm concentrating fine, thanks
    - The noise doesn't distract me at all
    - How can I improve my focus?
    - I couldn't concentrate at school
    - This photo is out of focus
    - Is this juice from concentrate?
    - I'll need to focus next week
    - sam says he can't focus at his new job
    - She drives a Ford Focus

video_call:
  about: "has a video call or online meeting starting"
  rooms: [here, office]
  do: [desk_light, room_pause, vacuum_dock]
  may: [light_bright]
  routines: [Meeting Mode, Video Call, Zoom Time, On Camera, Teams Call, Conference Mode]
  say:
    - I have a video call
    - My meeting's starting
    - Zoom time
    - I'm about to join a Teams meeting
    - Get me ready for a video call
    - I've got an online meeting now
    - I'm going on camera
    - Set things up for my Zoom
    - Stand-up's starting
    - I'm taking a video call in the {room}
    - Make the {room} fit for a Zoom
    - My online interview is starting in the {room}
    - I'll be on webcam in the {room}
    - We're FaceTiming Grandma from the {room}
    - I look like I'm in witness protection on this webcam
    - They say they can't see my face on the call
    - I'm presenting to the board online in one minute
    - The host is just letting me in
    - My online class is starting and the teacher wants cameras on
    - I'm about to do the Skype with my son in Canada
    - Gotta jump on a quick Zoom, mate
    - Make me look professional, the client's joining
    - Why do I look like a shadow on Google Meet?
    - Another meeting that could have been an email, joining now
    - My webinar goes live in thirty seconds
    - The doctor's video appointment is now
    - I'm late for my one-to-one
    - My colleagues are waiting for me in the Slack huddle
    - I'm not well enough lit for this conference call
    - Shirt on top, pyjamas below, camera about to go on
    - The all-hands is kicking off
    - Dialling in to the Webex
    - My manager's just sent a meeting link and wants me on it
    - I completely forgot they'd moved the quarterly review and now there are fourteen people waiting for me online
    - It's the second round for that job in Berlin and it's over video, starting any moment, so I need to come across well
    - The whole family does a group video chat on Sundays and my sister's just started it
    - Parents' evening is virtual this year and our slot with Mr Davies is coming up right now
    - hopping on a zoom
    - video meeting in two minutes
    - got a teams call in the {room}
    - um my meeting is about to start
    - joining the team sync now
    - camera on in a sec
    - about to video chat with my therapist
    - im doing a virtual pitch right now
  not:
    - My meeting's been cancelled
    - The Zoom is tomorrow at ten
    - How do I share my screen on Teams?
    - Raj is on video calls all day at his firm
    - We did Zoom quizzes all through lockdown
    - It was lovely meeting your parents
    - The years just zoom by
    - no meetings today thank goodness
    - If it were a video call I'd have brushed my hair

phone_call:
  about: "the phone is ringing or a call is being taken"
  rooms: [here]
  do: [sound_pause, vacuum_dock]
  may: [sound_down]
  routines: [Phone Call, On the Phone, Incoming Call, Take a Call, Call Mode, Hush for Phone]
  say:
    - The phone's ringing
    - I'm on the phone
    - I need to take this call
    - Phone call
    - Someone's calling me
    - I have to make a call
    - Hang on, I've got a call
    - I'm answering the phone
    - Mum's ringing
    - I'm on the phone in the {room}
    - I'll take this call in the {room}
    - My mobile's going off in the {room}
    - I can't hear the caller in the {room}
    - I need the {room} hushed while I ring the bank
    - That's my ringtone
    - It's the surgery calling back, I must get this
    - Shh, it's my boss on the line
    - I can't hear what she's saying on the phone
    - Daddy's on the phone and I want to talk to him
    - There goes the telephone
    - I'm on the blower
    - Just giving Shazza a bell
    - How am I supposed to have a phone conversation over this?
    - Hello? Sorry, hold on, I can barely hear you
    - The school's number just came up on my cell
    - I'm finally through to a human being
    - Gotta pick this up
    - Quiet a second, I'm speaking to the pharmacy
    - The man on the line thinks I'm in a nightclub
    - It's not quiet enough to phone the dentist
    - The landline's going
    - I'm dialling the plumber now
    - Incoming from the recruiter
    - I've been on hold with the gas company for fifty minutes and somebody has just this second answered
    - It's my aunt ringing from Jamaica and the line's always terrible, so I need to catch every word
    - I don't recognise the number but it might be the hospital about Dad, so I'm going to answer
    - I promised I'd ring Gran before her tea and she speaks ever so softly, so I'm calling her now
    - phones ringing
    - im getting a call
    - taking a phone call in the {room}
    - uh hold on someones phoning me
    - gotta call my landlord real quick
    - my cell is buzzing i need to answer
    - about to ring the vet
    - wait wait its the insurance people on the phone
  not:
    - Let it ring, I'm not answering
    - I'll call her tomorrow
    - The bank rang last week
    - Dad's always on the phone at work
    - What's the number for the dentist?
    - That was a close call
    - Her story doesn't ring true
    - it's your call
    - If he phones I'll let you know

call_over:
  about: "a call or interruption is over, wants to carry on with what was playing"
  rooms: [here]
  do: [resume]
  routines: [Resume, Call Ended, Carry On, Back to It, Where Were We, Off the Phone]
  say:
    - I'm off the phone
    - Call's over
    - I've hung up, carry on
    - Where were we?
    - Okay, I'm back
    - The call's finished
    - Let's pick up where we left off
    - You can carry on now
    - Done talking
    - I'm off the phone, carry on in the {room}
    - I'm back in the {room}, let's continue
    - Call's done, the {room} can have its music back
    - Pick up where we stopped in the {room}
    - Interruption over in the {room}
    - Sorry about that, as you were
    - It was only a cold caller, on with the show
    - Wrong number, back to my podcast
    - That's the courier dealt with, I want the rest of my episode
    - I'm back from the toilet, make it go again
    - I've put the receiver down, dear, do go on
    - Righto, done yakking, back to it
    - False alarm, keep going
    - Why's it still paused? I hung up ages ago
    - I'm not on the call any more
    - Meeting's ended, I'd like my album back
    - Now, what was about to happen before we were so rudely interrupted?
    - She's finally rung off
    - I've said my goodbyes, so the radio can come back
    - Everybody's back on the sofa, let's see the rest
    - I can't wait to hear how that chapter ends, and I'm free again
    - Normal service may resume
    - Crisis handled, roll it
    - Break's over, on we go
    - That was my mother, who took forty minutes to tell me about her neighbour's hedge, anyway I'm ready to go on listening
    - It was just somebody at the door selling windows, I've got rid of him, so let's have the rest of it
    - The baby's settled again and I've topped up my drink, so we can continue from where it stopped
    - Well, the bank has sorted it out at long last and I'm off the line, so back to what I had on
    - ok im done with the call
    - just hung up
    - finished my call in the {room} keep playing
    - um im back you can continue
    - right thats the phone call over
    - zooms finished back to my tunes
    - alright go on from where it was
    - sorry had to take that im good now
  not:
    - I'm still on the call
    - Don't carry on yet
    - The call should be over by four
    - She hung up on me last week
    - How do I end a call on this phone?
    - He's really hung up on his ex
    - Can I take this bag as a carry-on?
    - tom says his meeting overran
    - I need to update my resume

work_done:
  about: "has finished work for the day"
  rooms: [office]
  do: [lights_off]
  routines: [Clock Off, End of Workday, Office Closed, Done for the Day, Log Off, Quitting Time]
  say:
    - I'm done with work
    - Finished for the day
    - Work's over
    - I'm clocking off
    - That's it for work today
    - I'm logging off
    - The workday is done
    - Close up the office
    - Quitting time
    - Calling it a day
    - Laptop shut, I'm out
    - Last email sent
    - Time to knock off
    - It's beer o'clock, no more work
    - Daddy's all finished working
    - That's the accounts put away, I shan't need the study again today
    - Down tools, the desk can wait till morning
    - I'm shutting up shop
    - I can't look at one more spreadsheet, I'm finished
    - Why am I still at this desk? I'm off
    - My shift has just ended
    - Out of office is on
    - They don't pay me enough to stay past five, I'm done
    - The weekend starts now, goodbye desk
    - Free at last from the inbox
    - Report submitted, and that's me
    - I'm not doing another minute of work today
    - I've filed my timesheet and I'm finished
    - Signing off until tomorrow
    - Punching out
    - The office is closed for business
    - That's a wrap on the nine to five
    - Stick a fork in me, this working day is over
    - It took eleven hours and three rewrites but the tender's gone in, and I'm walking away from this desk
    - I promised the family I'd stop at six for once and it's one minute past, so that's me finished
    - There's plenty left on the list but none of it's going to get done tonight, so I'm packing it in
    - My last client has just cancelled, which means I get to finish early and leave the office
    - done working
    - ok thats me finished for today
    - im off the clock
    - um wrapping up work now
    - knocking off for the arvo
    - end of the work day
    - no more work im leaving my desk
    - all done in the office for today
  not:
    - I'm not done with work yet
    - I finish at six on Fridays
    - I've still got hours to go
    - My husband's just clocked off at the factory
    - When does the average person finish work?
    - We're having some work done on the roof in May
    - I wish I could call it a day
    - i finished early last tuesday
    - A mother's work is never done

recording:
  about: "is recording audio and needs silence"
  rooms: [here, office]
  do: [room_pause, any_fan_off, vacuum_dock]
  routines: [Recording, On Air, Podcast Mode, Studio Silence, Mic Live, Quiet on Set]
  say:
    - I'm recording
    - Recording time
    - I'm about to record a podcast
    - I need silence for a recording
    - Quiet on set
    - Get it ready for recording
    - The mic is live
    - I'm doing a voiceover
    - We're rolling
    - I'm recording in the {room}
    - Make the {room} as silent as a studio
    - We're taping an episode in the {room}
    - The mic's picking up a hum in the {room}
    - I'm laying down vocals in the {room}
    - We're on air in three, two, one
    - I can't get a clean take with all this background noise
    - Every little whirr ends up on the track
    - Time to narrate the next audiobook chapter
    - I'm making my YouTube video so everything has to be shush
    - I'm going to tape my memoirs for the grandchildren
    - Gonna bang out a demo on the mic
    - How can I record with that droning in my headphones?
    - The noise floor isn't low enough
    - That take was ruined, going again
    - I'm about to hit record
    - Red light's on, not a sound
    - I need thirty seconds of room tone
    - I'm dubbing some lines and I need total hush
    - Doing a self-tape for an audition
    - This microphone could hear a gnat sneeze, and I'm starting
    - I'm tracking acoustic guitar
    - Starting my ASMR session
    - I'm recording the narration for my slides
    - My co-host has driven two hours to be here and the levels are set, so we need dead silence for the episode
    - Last time I spent a whole evening editing a buzz out of the audio, so this time I want nothing running while I record
    - It's only a voice message for my friend's wedding video but I'd like it to sound clean, and I'm doing it now
    - The radio station wants my piece by noon, so I'm under a duvet with the microphone ready to go
    - about to record
    - im recording a podcast in the {room}
    - mics hot
    - um need it silent for a take
    - starting the voice recording now
    - take two rolling
    - gonna record some audio
    - were taping an interview right now
  not:
    - I'm not recording today
    - We record the next episode on Monday
    - What's a good microphone for podcasts?
    - She's recording at a studio in Nashville
    - For the record, I never said that
    - He broke the school record
    - We taped that album in 1998
    - the recording came out really clean
    - If I had a podcast nobody would listen

print:
  about: "needs to print or scan"
  do: [printer_on]
  routines: [Print, Printer On, Scan Documents, Print Job, Paperwork Station, Copy and Scan]
  say:
    - I need to print something
    - I have to scan a document
    - Printing time
    - Get the printer ready
    - I want to print this
    - I need the printer
    - I'm going to make a photocopy
    - Something to scan
    - I've got a few pages to print
    - I need my boarding pass on paper
    - This return label has to be printed
    - They want a hard copy
    - I need to run off twenty flyers
    - Can I print a unicorn colouring page?
    - I should like that letter on paper so I can read it properly
    - Gotta print me tickets
    - My laptop says the printer's offline
    - I can't print, the thing's asleep
    - Why is nothing coming out of the printer?
    - I've just sent a job to the inkjet
    - The solicitor needs a scan of my passport
    - Time to wake the paper-eating beast
    - I have to sign this form and scan it back
    - I'm digitising these old photos on the flatbed
    - The essay has to be handed in on paper
    - I need a copy of my birth certificate
    - The scanner isn't showing up and I need it
    - The sheet music is a PDF and I need it on paper
    - There are three documents stuck in the print queue
    - Let's kill some trees, I've a sixty-page PDF
    - I'm about to xerox these receipts
    - I'd like a printout of the recipe
    - My CV needs printing before I go
    - The school has sent yet another permission slip by email and of course they want it signed in ink, so I need to print it
    - I don't trust my phone not to die at the airport, so I'm going to print the whole itinerary
    - The insurance people say they never got my claim, so now I've got to scan the lot again
    - It's my turn to bring the agendas to the parish meeting and I need eight copies before I leave
    - need to print
    - gotta scan something real quick
    - i wanna print some photos
    - um im about to print a shipping label
    - can i get the printer going
    - have to photocopy my licence
    - printing out the contract now
    - i need this in black and white on a4
  not:
    - I don't need to print it after all
    - I'll scan it at work tomorrow
    - Which printer has the cheapest ink?
    - I printed the tickets last week
    - Always read the small print
    - Her scan is at the hospital on Tuesday
    - That book is out of print
    - dad prints everything at the library
    - I love that leopard print coat

diy:
  about: "is going to do repairs or tinker in the garage or workshop"
  rooms: [workshop, garage]
  do: [work_lights]
  routines: [Workshop Mode, DIY Time, Tinker Time, Workbench, Garage Project, Fix It]
  say:
    - DIY time
    - I'm going to do some DIY
    - I'm going to tinker in the garage
    - Get the workshop ready
    - I've got some repairs to do at the workbench
    - Time for some woodworking
    - I'm going to work on the car
    - Workshop time
    - I'm off to fix something in the garage
    - I'm getting the power tools out
    - Time to make some sawdust
    - The bike's got a puncture and I'm going to mend it
    - I'm changing the oil on the truck
    - Me and Grandpa are building a birdhouse
    - I'm off to potter at my bench
    - Gonna have a tinker in the shed
    - Going to do some wrenching on the Harley
    - I've a chair leg to glue and clamp
    - I can't see what I'm drilling in the garage
    - How can I use a table saw in this gloom?
    - It's not bright enough in the workshop for soldering
    - That mower won't repair itself
    - The parts have just come, so I'm fitting the brake pads
    - I'm about to sand down the dresser
    - Measure twice, cut once, here I go
    - Overalls on, I'm going under the bonnet
    - Time to play handyman
    - I'm going to rewire this old lamp at the bench
    - I'm turning a bowl on the lathe
    - I'd like to keep all ten fingers while I cut this plywood
    - Got a bit of welding to do
    - I'm sharpening my chisels
    - I'm knocking together some shelves in the workshop
    - The man wanted two hundred quid to fix it and I've watched a video, so I'm taking it to the garage to do it myself
    - I've been promising to finish that bookcase since the spring and today's the day, I'm heading to the workshop
    - The old MG has developed a rattle again, so I'll be out there with the spanners for the afternoon
    - The toaster's packed in and before we bin it I want to have it apart on the bench
    - gonna do some diy
    - working on my project in the garage
    - time to get the toolbox out
    - um im going to fix the bike in the workshop
    - doing some carpentry
    - about to strip the carburettor
    - i wanna build something at the workbench
    - off to do some repairs in the garage
  not:
    - I'm not doing any DIY this weekend
    - I'll fix the bike next Sunday
    - The car's at the garage being repaired
    - How do I cut a dovetail joint?
    - Dad built this table in his workshop in 1980
    - I've signed up for a writing workshop
    - You hit the nail on the head
    - that really threw a spanner in the works
    - If I had the tools I'd fix it myself

clean_room:
  about: "is going to tidy or clean a room personally"
  rooms: [here, living]
  do: [light_bright]
  may: [blinds_open_by_day, all_bright, vacuum_start]
  routines: [Cleaning Time, Tidy Up, Spring Clean, Chores, Housework Mode, Deep Clean]
  say:
    - I'm going to clean
    - Time to tidy up
    - Cleaning time
    - I'm doing the housework
    - Let's clean this room
    - I'm about to do some dusting
    - Set things up for cleaning
    - I'm starting the spring clean
    - Tidy-up time
    - I'm going to clean the {room}
    - Time to tidy the {room}
    - I'm giving the {room} a good going-over
    - The {room} is a tip and I'm about to tackle it
    - We're decluttering the {room}
    - Rubber gloves on
    - I need to see the dirt if I'm going to scrub it
    - This pigsty is getting sorted right now, by me
    - Time for some elbow grease
    - Mum says I have to put my stuff away now
    - I'll just go round with the duster and a bit of polish
    - Gonna give the joint a once-over
    - I'm going full Marie Kondo
    - I can't tell which shelves I've wiped
    - How can I clean what I can't see?
    - Looks like a bomb went off, so I'm rolling up my sleeves
    - I've got the mop and bucket out
    - I'm going after the cobwebs
    - I'm about to clean the windows and wipe the surfaces
    - I can't live in this mess another day, I'm clearing it
    - Chores, here I come
    - I'm washing down the skirting boards
    - Let's get this place spick and span, I've got the spray
    - I'm picking up all this clutter
    - The landlord's doing an inspection in the morning and I want my deposit back, so I'm scrubbing every inch
    - My mother-in-law always runs her finger along the mantelpiece, so I'm going to dust the whole thing properly
    - I don't know what's come over me but I've got a bin bag in each hand and I'm having a big clear-out
    - We've all agreed to do a fifteen-minute blitz before anybody's allowed any fun, and it starts now
    - gonna tidy up a bit
    - im cleaning the {room} now
    - time to do a deep clean
    - um about to wipe everything down
    - lets straighten this place up
    - i need to clean up in here
    - starting on the dusting and polishing
    - were having a tidy
  not:
    - I'm not cleaning today
    - I'll tidy up at the weekend
    - The place is spotless
    - How do you clean a suede sofa?
    - Anna's cleaning her flat
    - It's time he came clean
    - They made a tidy profit
    - we did the spring clean in april
    - She cleaned up at the awards

dirty_floor:
  about: "the floor is dirty: crumbs, dust, pet hair"
  rooms: [here]
  do: [vacuum_start]
  routines: [Vacuum, Clean the Floor, Crumb Patrol, Quick Hoover, Robot Clean, Floor Sweep]
  say:
    - The floor is dirty
    - There are crumbs everywhere
    - The carpet needs vacuuming
    - There's dog hair all over the floor
    - The floor's filthy
    - This floor needs a clean
    - Dusty floor
    - It needs hoovering in here
    - Crumbs again
    - The floor in the {room} is dirty
    - There are crumbs all over the {room}
    - The {room} needs a vacuum
    - The {room} carpet is covered in cat fur
    - Somebody's tracked sand through the {room}
    - I've just spilled rice all over the floor
    - It crunches when I walk
    - The dust bunnies are breeding
    - You could knit a second Labrador from this rug
    - Uh-oh, I tipped my Cheerios on the floor
    - The carpet could do with the sweeper, dear
    - Floor's feral, mate
    - When was this floor last swept?
    - I can't walk barefoot without bits sticking to me
    - My white socks have gone black underneath
    - The toddler threw more toast than he ate
    - There's glitter all over the floorboards
    - The cat's kicked litter everywhere
    - The hamster's flung sawdust all over the carpet
    - The floor isn't clean enough for the baby to crawl on
    - Pine needles all over the rug
    - This looks like a job for the robot vac
    - There's fluff in every corner of the laminate
    - You definitely couldn't eat off this floor
    - The boys came in from football and walked straight through in their boots, and now there's dried mud all over the place
    - I brushed the husky indoors, which I now see was a mistake, and the carpet has vanished
    - We had croissants and I think about half of each one ended up under the table
    - The electrician's been drilling all morning and he's left plaster dust right across the floor
    - floors a mess
    - so much pet hair on the carpet
    - the {room} floor is covered in bits
    - um i dropped popcorn all over the rug
    - the tiles are all gritty
    - could use a vacuum in here
    - theres crushed crisps in the carpet
    - this floor is gross
  not:
    - The floor's nice and clean
    - Don't vacuum, I'll deal with the crumbs later
    - How do you get pet hair out of a carpet?
    - The floor at that hostel was filthy
    - My brother's carpet is covered in dog hair
    - Let's wait until the dust settles
    - He gave me a dirty look
    - they swept the whole scandal under the carpet
    - We'll do the floors on Saturday

vacuum_nuisance:
  about: "the robot vacuum is noisy or in the way"
  do: [vacuum_dock]
  routines: [Dock the Robot, Vacuum Home, Stop Vacuum, Robot Go Home, Park the Roomba, Not Now Robot]
  say:
    - The vacuum is too loud
    - The robot's in my way
    - That vacuum is annoying
    - Not now, Roomba
    - I've had enough of the hoover
    - The robot vacuum keeps bumping into me
    - Enough vacuuming
    - Get this robot out from under my feet
    - Noisy vacuum
    - I nearly tripped over the robot
    - The dog's terrified of the vacuum
    - That thing is eating my shoelaces
    - The robot's chasing me and I don't like it
    - That little round contraption will have me over
    - The robo vac's giving me the irrits
    - Does it have to hoover right now?
    - I can't hear a thing over the vacuum
    - It's rammed my chair leg for the tenth time
    - The Roomba's about to swallow the Lego
    - I'm going to throw that robot out of the window
    - This isn't a good time for the floors to be done
    - The cat's hiding from the robot again
    - The hoover sounds like a jet engine
    - Somebody tell the vacuum to go home
    - It's tangled in the charger cables and still going
    - The robot's heading straight for the dog's water bowl
    - We have company and the vacuum's circling their ankles
    - The robot cleaner is being a pest
    - I can't get past with that thing trundling about
    - The floor bot is doing my head in
    - Why does the vacuum always follow me?
    - That droning hockey puck needs a rest
    - The vac's just started up at the worst moment
    - I've laid all my papers out on the carpet in the right order and the robot is making a beeline for them
    - I know it's only doing its job but it's been grinding round and round for an hour and I can't take any more
    - Grandma's trying to get across with her walking frame and the vacuum keeps cutting her up
    - I'm carrying boxes in and out and every time I turn round that wretched robot is right behind me
    - the roomba is driving me nuts
    - vacuums in the way
    - robot go away
    - ugh that hoover is so noisy
    - the robot keeps hitting my feet
    - um can the vacuum do this later
    - sick of listening to the robovac
    - the vacuum is scaring the baby
  not:
    - The vacuum isn't bothering me
    - Let the robot finish
    - Our old hoover was deafening
    - Which robot vacuum is the quietest?
    - My sister's Roomba terrifies her dog
    - His resignation left a power vacuum
    - This new vacuum is so quiet
    - he talks like a robot
    - If it gets in the way I'll tell you

laundry:
  about: "is going to sort or fold the laundry"
  rooms: [utility]
  do: [light_on]
  routines: [Laundry Time, Folding, Sort the Washing, Laundry Day, Fold and Sort, Sock Pairing]
  say:
    - I'm going to fold the laundry
    - Laundry time
    - Time to sort the washing
    - I'm folding clothes
    - I need to sort the laundry
    - Get the laundry room ready for me
    - I'm off to fold the towels
    - Folding time
    - I'm going to the utility room to sort clothes
    - Time to pair up some socks
    - I'm separating the whites from the darks
    - Off to climb Mount Washmore
    - These sheets won't fold themselves
    - I'm helping Mummy match the socks
    - I'll just go and fold the linens
    - Gonna sort the clobber in the laundry
    - I can't tell navy socks from black in the utility room
    - Three baskets of clean clothes are waiting for me
    - Who's folding all this? Me, apparently, right now
    - I'm about to wrestle a fitted sheet
    - The load's just come out dry and I'm going to fold it
    - I'm going through the hamper
    - It's not light enough in the laundry room to spot stains
    - I'm making piles of everybody's clean things
    - Time to check pockets and pick out the delicates
    - I can't put off the folding any longer
    - I'm hunting through the basket for odd socks
    - I'm going to divide the wash into loads
    - There's a decade's worth of T-shirts to fold and I'm going in
    - I'm sorting the school uniforms
    - Let me get these baby clothes folded
    - I need to read the care labels while I sort this lot
    - I'm putting the clean shirts on hangers in the utility
    - We came back from camping with five bags of dirty clothes and I'm going to sort them into heaps before I do anything else
    - Everyone's been dressing out of the basket for a week, so I'm finally going to fold it all
    - I've just brought everything in off the line and I'm taking it to the utility room to fold
    - Last time a red sock turned everything pink, so I'm going through this pile very carefully
    - gonna fold some laundry
    - sorting the washing now
    - time to do the folding
    - um heading to the laundry room to sort stuff
    - i gotta fold all these clothes
    - about to sort colours and whites
    - tackling the laundry pile
    - folding the bedding in the utility
  not:
    - I'm not folding anything tonight
    - The laundry can wait until Sunday
    - How do you fold a fitted sheet?
    - I sorted all the washing yesterday
    - Jack takes his laundry to his mum's
    - Don't air your dirty laundry in public
    - He had a laundry list of complaints
    - the company folded last year
    - If I had the energy I'd do the folding

washer_loaded:
  about: "the washing machine is loaded and should run"
  do: [washer_on]
  routines: [Start the Wash, Wash Cycle, Washer On, Run a Load, Wash Day, Laundry Go]
  say:
    - The washing machine is loaded
    - The washer's ready to go
    - Let's get the wash going
    - I've put a load in
    - The washing's in
    - Time to run the wash
    - Washer's full
    - These clothes in the machine need washing
    - The laundry's ready to be washed
    - Detergent's in and the door's shut
    - The whites are in the drum
    - I've just stuffed the dirty towels in the washer
    - The muddy football kit's in, off you go
    - I put my dirty clothes in the washy machine all by myself
    - I've put my smalls in and done the powder
    - Chucked a load in the washer, she's good to go
    - Why isn't the washing machine going? It's full
    - I forgot to press start on the washer
    - That load won't wash itself
    - I can't fit another sock in the washing machine
    - I've no clean shirts until that wash has run
    - The pod's in, the darks are in, do your thing
    - The bedding's in the machine waiting for a wash
    - Time for some suds, the front loader's packed
    - The washer's just sitting there full of dirty clothes
    - Softener's in the drawer, all set
    - The wash hasn't started and it should have
    - Everything from the hamper is in the washing machine now
    - The gym gear in the washer could walk by itself, get it clean
    - The delicates are bagged and in the machine
    - One load of colours ready for a wash
    - The top loader's filled and the lid's down
    - The nappies are in and want a hot wash
    - Ruby's been sick on her duvet cover and I've bundled it all into the washing machine, so it needs to go now
    - I loaded the washer this morning and then the phone rang and I never actually set it off
    - It's a good drying day for once, so I want that load I've put in washed as soon as possible
    - The electricity's cheap for the next two hours and the washer's full, so now's the moment
    - washer is loaded
    - ok the wash can start
    - clothes are in the washing machine
    - um ive loaded the washer get it going
    - dirty laundrys in and soaps in
    - lets put a wash on
    - jeans are in the machine ready to wash
    - washing machines all set
  not:
    - The washer isn't loaded yet
    - Don't start the wash, I've more to add
    - I'll put a load on tomorrow
    - What temperature should I wash wool at?
    - I did three loads last Sunday
    - Mum's washing machine is always on
    - It'll all come out in the wash
    - her new boyfriend is loaded
    - The tap needs a new washer

dryer_loaded:
  about: "the tumble dryer is loaded and should run"
  do: [dryer_on]
  routines: [Start the Dryer, Tumble Dry, Dry Cycle, Dryer On, Dry the Load, Fluff and Dry]
  say:
    - The dryer is loaded
    - The tumble dryer's ready to go
    - Let's get the dryer going
    - The wet clothes are in the dryer
    - Time to tumble dry
    - I've moved the wash to the dryer
    - Dryer's full
    - This load in the dryer needs drying
    - The laundry's ready to be tumbled
    - Lint filter's clean and the door's shut
    - The towels are in the tumbler
    - I've just switched the load over to the dryer
    - Dryer sheet's in, off you go
    - Teddy's in the dryer and he's all soggy
    - I've put my nighties in the tumble, dear
    - Bunged it all in the dryer, good to go
    - Why isn't the dryer turning? It's full
    - I forgot to press start on the dryer
    - That load won't dry itself in the drum
    - I can't fit another thing in the tumble dryer
    - The jeans in the dryer aren't dry enough, they need another go
    - Give the sheets a tumble
    - The bedding's in the machine waiting to be dried
    - The dryer's just sitting there full of wet clothes
    - The wool balls are in with the duvet, all set to dry
    - The drying cycle hasn't started and it should have
    - I've nothing to wear until that dryer has run
    - The wet blankets are loaded for drying
    - It'll all go musty if the dryer doesn't get moving
    - The uniforms are in the condenser dryer
    - One damp load ready for a tumble
    - Out of the washer and into the dryer, your turn
    - I want those bath sheets tumbled till they're fluffy
    - It started pouring the minute I'd pegged out, so I've dragged it all back in and shoved it in the tumble dryer
    - He needs his kit in an hour and it's only just finished washing, so I've thrown it in the dryer
    - I filled the dryer before lunch and got sidetracked, and it's all still in there sopping
    - We've only got the one set of sheets for that bed and they're in the dryer, so it had better get on with it
    - dryer is loaded
    - ok the dryer can start
    - clothes are in the tumble dryer
    - um ive loaded the dryer get it going
    - wet stuffs in the dryer now
    - lets run the dryer
    - socks are in and ready to tumble
    - tumble dryers all set
  not:
    - The dryer isn't loaded yet
    - Don't run the dryer, there's wool in it
    - I'll tumble them tomorrow
    - Can you tumble dry a down jacket?
    - The dryer shrank my jumper last year
    - Our neighbours run their dryer all night
    - Shares took a tumble
    - everything in the dryer is already dry
    - Grandad took a tumble years ago and still talks about it

drying_clothes:
  about: "has hung wet washing indoors"
  rooms: [here, utility]
  do: [dehumidify]
  may: [extract]
  routines: [Drying Laundry, Indoor Drying, Airer Mode, Dry the Washing, Clothes Horse, Drying Rack]
  say:
    - I've hung the washing up indoors
    - There's wet laundry on the rack
    - I'm drying clothes inside
    - Help the washing dry
    - The clothes are on the airer
    - I've just hung up the wet clothes
    - Laundry's hanging
    - I need these clothes on the rack to dry
    - The clothes horse is full
    - I've hung the washing in the {room}
    - There are wet clothes drying in the {room}
    - The airer's up in the {room}
    - The {room} is full of damp sheets
    - Help the laundry in the {room} dry faster
    - These jeans have been hanging for two days and they're still wet
    - There's a soggy sock on every radiator
    - I don't want the washing to go musty on the rack
    - It's like a jungle of wet shirts in here
    - My swimming things are hanging up all drippy
    - I've put the woollens on the maiden to dry
    - Had to bring the washing in off the Hills hoist and hang it inside
    - How is anything meant to dry indoors in this weather?
    - The washing on the stand isn't drying fast enough
    - I can't tumble these, so they're drip-drying
    - I've draped the duvet cover over the door
    - All this hanging laundry is fogging up the windows
    - The jumpers are laid flat and dripping
    - The rack's covered in wet baby clothes
    - The pulley's loaded with wet towels
    - My blouse on the hanger has to be dry by morning
    - I'm air-drying a whole load in here
    - The hand-washing is strung up over my head
    - Our soaked coats are hanging up to dry
    - It's rained for nine days straight so I've given up on the line and hung the lot indoors
    - We don't have a dryer in this flat and I've just put two loads on the racks, so there's a lot of water to shift
    - Last winter we got mould from drying things inside and I've just hung up another load, so let's not repeat that
    - The whole team's shirts were my job this week and all fifteen are now hanging wet around the place
    - just hung the laundry inside
    - wet washing on the airer
    - drying rack is up in the {room}
    - um got clothes hanging up to dry
    - the washing is taking forever to dry indoors
    - ive pegged everything on the indoor line
    - damp clothes hanging everywhere
    - line drying inside today
  not:
    - The washing on the rack is dry now
    - I hung it all outside in the sun
    - I'm not going to dry it indoors after all
    - Is it bad to dry clothes inside?
    - My student son dries his socks on the radiator
    - They hung him out to dry
    - I'll hang the washing tomorrow
    - we always had a clothes horse by the range
    - Don't be such a wet blanket

ironing:
  about: "is going to iron"
  do: [iron_on]
  routines: [Ironing, Ironing Time, Press Shirts, Iron On, Crease Buster, Sunday Ironing]
  say:
    - I'm going to iron
    - Ironing time
    - Time to do the ironing
    - I need to iron a shirt
    - Get the iron ready
    - I want to press my trousers
    - I've got some ironing to do
    - I need the iron hot
    - The ironing board's up
    - This shirt is all creased
    - My dress is too wrinkled to wear
    - I look like I slept in this suit
    - I can't go to an interview in a crumpled blouse
    - Mum's going to iron my Scout badge on
    - I'll just run the iron over these hankies
    - Gotta give me work shirt a quick iron
    - Who's going to flatten this pile? Me, now
    - These pleats won't press themselves
    - The tablecloth's come out of the drawer full of folds
    - This collar isn't crisp enough
    - Time to get the creases out
    - My linen pants are more wrinkled than a prune
    - I'm about to press some seams
    - The ironing basket's overflowing and I'm making a start
    - Five school shirts to press, here we go
    - I've got the starch out
    - The iron's stone cold and I need it
    - I can't hang these curtains until I've ironed them
    - I'm going to steam-press my kurta
    - Everything's just come out of the suitcase rumpled
    - I want a sharp crease in these slacks
    - Let's do battle with the ironing mountain
    - I'm pressing the pillowcases
    - The taxi's coming in twenty minutes and I've only now noticed the state of this shirt, so I have to iron it
    - I always do the week's ironing on a Sunday while the house is empty, and I'm just getting the board out
    - The christening gown has been in a box for thirty years and it needs a careful press before we go
    - I left the clean things in a heap for three days and now every one of them needs ironing, so let's begin
    - gonna do some ironing
    - need to iron my uniform
    - time to press my suit
    - um i have to get the wrinkles out of this skirt
    - about to iron
    - can i get the iron warmed up
    - my tops all crumpled need to iron it
    - doing the ironing now
  not:
    - I'm not ironing today
    - This shirt doesn't need ironing
    - I'll do the ironing on Sunday
    - Can you iron silk?
    - My mother even ironed the socks
    - We've a few details to iron out
    - The doctor says I'm low on iron
    - strike while the iron is hot as they say
    - The dry cleaner is pressing my suit

left_iron_on:
  about: "fears that the iron or straighteners were left on"
  do: [irons_off]
  routines: [Iron Off, Iron Check, Straighteners Off, Hot Tools Off, Peace of Mind, Did I Leave It On]
  say:
    - I think I left the iron on
    - Did I leave the iron on?
    - I left my straighteners on
    - The iron's still on
    - I forgot to turn off the iron
    - Make sure the iron is off
    - I'm worried the curling iron is on
    - I'm not sure I switched the straighteners off
    - Iron's on, help
    - Oh no, the iron!
    - Oh God, my straighteners
    - I can't remember unplugging the iron
    - I've a horrible feeling the flat iron's still hot
    - Mummy went out and the iron light is still red
    - My memory's not what it was and I may have left the iron going
    - Reckon I left the bloody iron on
    - My GHDs are probably melting the dresser
    - What if the iron's still heating on the board?
    - I don't want the curling wand burning the house down
    - My stomach just dropped, I never switched off the iron
    - My daughter's left her straighteners on again
    - I can smell scorched cotton, it must be the iron
    - Please tell me the tongs aren't still on
    - Nobody turned the iron off
    - I walked away from the ironing and forgot all about it
    - Put my mind at rest about the iron
    - The crimpers have been on since breakfast
    - The hot brush is still switched on and I've gone out
    - I won't relax until I know that iron's dead
    - The steam iron's still hissing with no one there
    - Better safe than sorry with those hair straighteners
    - The cat could knock that hot iron over, I left it plugged in
    - Did anyone unplug the hot rollers?
    - I'm halfway down the motorway and it's just hit me that I pressed my shirt and don't recall switching anything off
    - We were in such a rush this morning and I did my hair last thing, and I bet the straighteners are still cooking
    - It's probably nothing, I always think this, but I've got a nagging doubt about the iron
    - The doorbell went while I was doing the pillowcases, that was an hour ago, and I never went back to the iron
    - i left the iron on
    - did i turn my straighteners off
    - think the curler is still on
    - um i might have forgotten the iron
    - crap the flat iron is still plugged in
    - not sure if the irons off
    - pretty sure i left the hair iron on
    - im on the bus and panicking about the iron
  not:
    - I definitely turned the iron off
    - Leave the iron on, I'm still using it
    - I once left the iron on for a whole weekend
    - My friend left her straighteners on and burnt her carpet
    - Do modern irons switch themselves off?
    - He's got too many irons in the fire
    - It's fine, the straighteners are in my bag
    - i left my nine iron at the golf club
    - What would happen if someone left an iron on?

lost_item:
  about: "has dropped or lost something small and is searching"
  rooms: [here]
  do: [all_bright]
  routines: [Find It, Search Mode, Lost and Found, Search Party, Full Beam, Treasure Hunt]
  say:
    - I've lost my keys
    - I dropped something
    - I can't find my earring
    - Help me look for my ring
    - I'm searching for my glasses
    - I've dropped a tiny screw
    - Lost my contact lens
    - I'm looking for something small
    - Where's that pin gone?
    - I've lost my keys somewhere in the {room}
    - I dropped an earring in the {room}
    - I'm hunting for the remote in the {room}
    - My ring's rolled off somewhere in the {room}
    - I'm turning the {room} upside down for my wallet
    - Nobody move, I've dropped a needle
    - One of my tablets has just bounced onto the carpet
    - It's like looking for a needle in a haystack down here
    - I'm on my hands and knees after an earbud
    - My tooth fell on the floor and I need it for the tooth fairy
    - I've mislaid my hearing aid, it must be by this chair
    - Can't find me sunnies anywhere
    - Where on earth did that button go?
    - The SIM card just pinged out of my fingers
    - I'll never spot a clear bead on this rug
    - I can't see well enough to find the back of my stud
    - The sofa's swallowed my bank card and I'm going in
    - It can't have just vanished, it fell right here
    - A drawing pin's fallen somewhere and I'm barefoot
    - We need a search party for this memory stick
    - I'm rummaging under the furniture for a coin
    - My cufflink has gone walkabout
    - I've looked everywhere for that little key and I'm looking again
    - A watch battery's on the floor and I must find it before the dog does
    - I was only tightening the arm on my specs and the screw shot off and now it could be anywhere
    - It was my grandmother's locket and the chain snapped as I walked through, so it has to be down here somewhere
    - We're already late and the car key isn't on the hook, so everybody's searching
    - He won't stop crying until we find the tiny helmet off his Lego man, and it's somewhere on this floor
    - i dropped my pill
    - cant find my keys
    - lost an airpod in the {room}
    - um my contact fell out somewhere
    - trying to find my wedding ring
    - where did that screw go
    - im looking for my hair clip on the floor
    - something just rolled under the couch
  not:
    - Never mind, I've found my keys
    - I lost that ring years ago
    - Gemma dropped her earring at the restaurant
    - We lost three nil
    - I've lost my appetite
    - I dropped French after year nine
    - What should you do if you lose a passport?
    - i'm looking for a new job
    - I'll look for it tomorrow

dry_garden:
  about: "the lawn or garden plants need water"
  do: [water_garden]
  routines: [Water the Garden, Sprinklers On, Lawn Watering, Irrigation, Garden Drink, Evening Soak]
  say:
    - The garden needs water
    - The lawn is dry
    - The grass needs watering
    - Time to water the garden
    - The flower beds are parched
    - The plants outside are thirsty
    - Give the lawn a drink
    - The grass is going brown
    - Thirsty lawn
    - The tomatoes are wilting out there
    - The soil's cracked in the borders
    - It hasn't rained for three weeks
    - The lawn's like straw
    - The flowers outside are all droopy and sad
    - My poor roses are gasping
    - Yard's dry as a dead dingo's donger
    - The backyard looks like the Sahara
    - When did the vegetable patch last get a drop?
    - The new turf won't take without a soaking
    - I've just sown grass seed and it needs wetting
    - The hydrangeas have flopped in this heat
    - The garden hasn't had enough water
    - I can't let the runner beans die of thirst
    - The grass crunches underfoot
    - The raised beds are dust
    - That shower barely touched the ground, the beds need more
    - The hedge we planted is shrivelling
    - The fruit trees need irrigating
    - The lettuces could do with a good drenching
    - Make it rain on the lawn
    - I've put fertiliser down and it has to be watered in
    - The veggie patch is crying out for a drink
    - The shrubs are curling up at the edges
    - The forecast promised rain all week and we didn't get a spot, and now the whole garden's keeling over
    - I spent a fortune on bedding plants at the weekend and I'm not going to stand here and watch them frazzle
    - My back's too bad to lug the watering can about and the dahlias really do need some
    - The sun's off the grass now, which they say is the best time, and it's been baking all day
    - lawn needs water
    - the garden is bone dry
    - grass is looking crispy
    - um the plants in the yard are dying of thirst
    - time for the sprinklers
    - flower beds could use a soak
    - the strawberries are drying out
    - my lawns turning yellow from the drought
  not:
    - The garden doesn't need watering
    - The lawn's looking lovely and green
    - How often should you water roses?
    - We'll water the beds on Thursday
    - The lawn died in the drought of 1976
    - Next door's grass is completely brown
    - The grass is always greener on the other side
    - they watered down the proposal
    - If it doesn't rain next week the garden will need water

wet_garden:
  about: "the garden has had enough water, or the sprinklers are soaking someone"
  do: [watering_off]
  routines: [Sprinklers Off, Stop Watering, Rain Delay, Garden Watered, Irrigation Off, Enough Water]
  say:
    - The garden's had enough water
    - The lawn is soaked
    - That's enough watering
    - The sprinklers are getting me wet
    - The grass is waterlogged
    - The flower beds are drenched
    - No more water on the lawn
    - The sprinkler's been on too long
    - Soggy lawn
    - The tomatoes are drowning out there
    - There are puddles in the borders
    - The lawn's like a swamp
    - The postman's getting sprayed
    - Aaah, the sprinkler's squirting me
    - My poor roses will rot at this rate
    - The yard's a bog, mate, ease off
    - Are we growing rice out there?
    - Why are the sprinklers going in the rain?
    - The washing on the line is getting a soaking from the sprinkler
    - I can't reach the gate without a shower
    - The water's running off the grass and down the street
    - The garden has had too much water
    - The grass squelches underfoot
    - The raised beds are pure mud
    - Our guests are being hosed down on the patio
    - The grass seed is washing away
    - The irrigation has just come on and I'm standing in it
    - The garden's saturated
    - The lettuces don't need another drop
    - We'll need an ark if that watering carries on
    - The dog's rolling in the spray and turning into a mudball
    - The veggie patch has had a good drink, that'll do
    - The sprinkler's spraying in through the car window
    - I set the watering going after lunch and clean forgot, and now there's practically a pond by the shed
    - Mrs Patel from next door has just leaned over the fence to say we're watering her and her newspaper
    - We'd only just laid the picnic out on the grass when the jets popped up and now the sandwiches are floating
    - There's a hosepipe ban as of today and our sprinklers are out there going for all to see
    - lawns had enough
    - the garden is sopping wet
    - im getting soaked by the sprinklers
    - um were overwatering the yard
    - the beds are wet enough now
    - sprinklers are hitting the kids
    - the strawberries are sitting in water
    - ok the grass is done watering
  not:
    - Leave the sprinklers going, the kids love it
    - The sprinklers aren't reaching me, it's fine
    - Can you overwater a lawn?
    - The garden flooded three winters ago
    - Dave got soaked by the sprinklers at the golf course
    - I'm swamped at work
    - We soaked up the sun in Portugal
    - don't stop the watering yet
    - That's all water under the bridge

plants_light:
  about: "house plants or seedlings need more light"
  do: [grow_light_on]
  may: [blinds_open_by_day]
  routines: [Grow Lights, Plant Light, Seedling Boost, Plant Sunshine, Indoor Garden, Grow Time]
  say:
    - The plants need more light
    - My seedlings need light
    - The house plants aren't getting enough sun
    - Give the plants some light
    - It's too dark for the seedlings
    - Time for the grow lamp
    - My herbs need some sunshine
    - Plants need light
    - The indoor plants are starved of light
    - The tomato seedlings are going leggy
    - My monstera's sulking in that dark corner
    - The succulents are stretching out
    - The basil is pale and leaning at the window
    - My bean for school needs sunshine to grow
    - My African violets won't flower in this gloom
    - The chilli babies need a few rays, mate
    - How's a fern meant to photosynthesise in this?
    - The orchids haven't seen the sun in days
    - The seeds have just sprouted and they need light now
    - Give my leafy friends some fake sun
    - My cuttings can't grow in the dark
    - The fiddle-leaf fig is dropping leaves for want of light
    - The microgreens are coming up yellow and spindly
    - It's so overcast the pot plants are getting nothing
    - My cactus thinks it lives in a cave
    - The lemon tree needs a few extra hours of daylight
    - The propagator's in shadow
    - The cress on the windowsill needs a brighter day than this
    - Let the indoor jungle have its dose of light
    - The bonsai is not getting enough brightness
    - The hydroponic lettuce is due its light
    - These sprouts are falling over reaching for the sun
    - The pothos is losing its colour in the shade
    - I started the peppers far too early again and with these short days they're nothing but long white threads
    - This flat faces north and gets about ten minutes of sun, and my poor plants are really showing it
    - I'm minding my neighbour's orchids and she was very firm that they need extra light every afternoon
    - We brought the geraniums in for the winter and they look miserable, I think they're missing the sun
    - plants need some sun
    - seedlings are too leggy
    - my houseplants want more light
    - um the herbs arent getting any light
    - grow light time
    - the seed trays are in the dark
    - my aloe needs more rays
    - not enough daylight for the plants today
  not:
    - The plants are getting plenty of light
    - The seedlings don't need the lamp today
    - How much light does a monstera need?
    - I'll start the seedlings in March
    - My last fern died in a dark flat
    - Mum's tomatoes always go leggy
    - He works at the power plant
    - that planted a seed of doubt
    - If I bought an orchid it would need more light

charge_car:
  about: "the car's battery is low"
  do: [car_charge]
  routines: [Charge the Car, EV Charge, Car Top-Up, Overnight Charge, Juice the Tesla, Full Range]
  say:
    - The car needs charging
    - The car's battery is low
    - The car's nearly flat
    - Time to charge the car
    - The EV needs a top-up
    - I've plugged the car in
    - Car's almost empty
    - I need the car charged
    - The Tesla's on ten percent
    - I've only got twelve miles of range
    - The Leaf needs some juice
    - I won't make it to work on that charge
    - The car's running on fumes, or whatever electric ones run on
    - Daddy's car is hungry for electricity
    - The motor car wants its battery filling, dear
    - The ute's battery is nearly cactus
    - Why isn't the car charging? The cable's in
    - I've got range anxiety just looking at the dashboard
    - I just crawled home in turtle mode
    - There isn't enough in the car for the school run
    - Fill her up with electrons
    - I can't drive to Mum's on eight percent
    - The hybrid's used up all its battery
    - The van's hooked up to the wallbox and waiting
    - I want a full battery in the car before we set off
    - The low charge warning came on as I was driving back
    - Give the Kia a boost
    - The car says it needs charging before the commute
    - The car couldn't get to the end of the road right now
    - My Polestar's down to the last bar
    - The cold has eaten the car's range
    - Feed the EV
    - The electric car is drained
    - We're driving to Cornwall first thing and I've just seen the car's on a quarter, so it had better start filling
    - My son borrowed the car all weekend and of course he's brought it back with nothing in the battery
    - Every charger at the services was broken so we only just limped home, and it's plugged in now
    - The cheap rate has just kicked in and the car's pretty low, so let's make the most of it
    - car needs a charge
    - ev battery is low
    - the cars down to five percent
    - um get some charge into the car
    - not much range left
    - teslas plugged in and nearly dead
    - need to top up the car
    - my car is out of juice
  not:
    - The car's fully charged
    - Don't charge the car tonight
    - How long does it take to charge an EV?
    - I'll charge the car at work on Monday
    - My boss's Tesla died on the motorway
    - They charge a fortune for car parking
    - The car ran flat once last winter
    - there's plenty of range left
    - If we bought an electric van we'd need another charger

charge_phone:
  about: "a phone, laptop or bike battery is low"
  rooms: [here]
  do: [charger_on]
  routines: [Charge Up, Phone Charging, Charger On, Top Up Devices, Battery Boost, Charging Station]
  say:
    - My phone's dying
    - My battery is low
    - I need to charge my phone
    - My laptop's about to die
    - Phone's dead
    - The tablet needs charging
    - My e-bike needs a charge
    - I'm on two percent
    - Low battery
    - My phone's plugged in in the {room} and needs power
    - I need to charge my laptop in the {room}
    - The charger in the {room} isn't giving me anything
    - The bike battery's in the {room} and it's flat
    - My tablet's dying here in the {room}
    - My phone needs some juice
    - I'm in the red on my iPhone
    - The MacBook just warned me it's going to sleep unless it gets power
    - My mobile's on its last legs, battery-wise
    - The iPad's got no battery and I want it
    - My telephone's beeping and showing an empty battery
    - Phone's about to cark it
    - Why isn't my phone charging? It's plugged in
    - I haven't got enough battery to last the evening
    - I can't ride to work with a flat bike battery
    - My cell's hanging on by a thread
    - I've just put my watch on the charging pad
    - My headphones have run out of charge
    - My work phone is down to its last sliver of battery
    - The power bank's empty
    - One more percent and I lose this whole document
    - The scooter battery wants topping up
    - Feed my phone before it faints
    - My Kindle's gone flat
    - I've had the maps running all day and now my phone's down to nothing and I'm expecting a message
    - I'm off out in half an hour and my tickets are on this phone, which has about four percent left
    - The hill on the way home finished off the bike's battery, so I've carried it in and hooked it up
    - I left the Chromebook open all night like an idiot and now it won't even wake, so it needs power
    - phone needs charging
    - my laptop battery is nearly gone
    - gotta charge my phone in the {room}
    - um my phones almost out of battery
    - need some power for my tablet
    - ebike is out of juice
    - my android is at one percent
    - plugged my phone in but nothings happening
  not:
    - My phone's fully charged
    - I don't need to charge it yet
    - How can I make my battery last longer?
    - My phone died at the festival last summer
    - Ellie's phone is always flat
    - Who's in charge here?
    - I'll charge the bike on Friday
    - the bank charged me twice
    - I'm dying to see the new iPhone
