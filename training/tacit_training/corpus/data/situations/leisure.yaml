# Model-written and model-labelled.
film:
  about: "is about to watch a film"
  rooms: [cinema, living, bedroom]
  do: [film_light, blinds_close, tv_on, music_pause, screen_down]
  may: [accent_on, ceiling_off]
  routines: [Movie Night, Cinema Mode, Film Time, Popcorn Time, Big Screen, Home Theater]
  say:
    - Movie time
    - Let's watch a film
    - We're going to watch a movie
    - It's movie night
    - I want to watch a film
    - Get the room ready for a movie
    - The film's about to start
    - Set the scene for film night
    - I fancy a film
    - Make it feel like a cinema in here
    - Popcorn's ready and we've picked one
    - We've finally agreed on Jurassic Park
    - I'm in the mood for a horror flick
    - Give us the full multiplex experience
    - Who's up for a Star Wars marathon?
    - Can we watch Frozen now, pleeease?
    - I should like to see an old picture, a Hitchcock perhaps
    - Gonna chuck on a movie
    - Take your seats, the feature presentation is about to begin
    - This doesn't look much like a movie theater yet
    - You can't watch Dune with the place lit up like a supermarket
    - I've just rented the new Bond
    - The Blu-ray's in and everyone's on the sofa
    - Film night in the living room
    - We're watching a rom-com in the bedroom
    - Showtime in the home theater
    - Roll the opening credits
    - We're putting a DVD on
    - I need a weepie and a box of tissues
    - What's a Friday without a good western?
    - She's never seen The Godfather and we're fixing that right now
    - Two hours of explosions and car chases, here we come
    - I can't wait another minute to see this sequel
    - It's been a rotten week and the pizza has just turned up, so we're all going to pile on the couch and watch a movie
    - My brother keeps going on about this Korean thriller that won the Oscar, so I'm finally sitting down to see it
    - Right, the dishes can wait till morning, Grandad's in his chair and we're ready for the film
    - We were going to go to the pictures but the tickets are silly money, so we're doing it here instead
    - ok movie night everybody
    - were about to start the film
    - um can you set things up for a movie
    - i feel like watching a pixar movie
    - time for a double feature
    - settling in for lord of the rings extended edition
    - lets do the whole cinema thing
    - about to stream a film with the kids
  not:
    - We're not watching a film after all
    - Movie night is next Saturday
    - We saw that at the cinema years ago
    - My sister's watching a movie at her place
    - Who directed Jaws?
    - If we had three hours spare we'd watch Titanic
    - Honestly my life is like a bad movie
    - don't set up for the movie yet
    - What's a good film for a six-year-old?

watch_tv:
  about: "wants to watch television, a show or the news"
  rooms: [cinema, living, bedroom, kitchen]
  do: [tv_on, lights_soft, music_pause]
  may: [blinds_close]
  routines: [TV Time, Watch TV, Telly Time, Evening News, Binge Mode, Couch Potato]
  say:
    - TV time
    - I want to watch TV
    - Let's watch some telly
    - My show is about to start
    - Time for the news
    - I'm going to watch a bit of television
    - Let's see what's on
    - I'd like to catch the headlines
    - Get things ready for my programme
    - Bake Off's on in two minutes
    - I can't miss EastEnders
    - The new episode has just dropped
    - Time to binge Succession
    - Can I watch Bluey now?
    - It's nearly time for my stories, dear
    - Gonna veg out in front of the box
    - I feel like some trashy reality TV
    - Jeopardy is starting
    - Why am I sitting here staring at a blank screen when Strictly's on?
    - I'm three episodes behind and I need to catch up
    - The prime minister's on Channel 4 right now, I want to see this
    - A bit of channel surfing is in order
    - I'll watch the breakfast show in the kitchen
    - We'll have an episode of Friends in the bedroom
    - Reckon I'll watch Home and Away
    - I'll die if I don't see the season finale this instant
    - The kids want their cartoons
    - I'm just going to sit and watch whatever's on the BBC
    - Let's have a look at the gogglebox
    - I wouldn't mind a nature documentary
    - We're missing the start of Antiques Roadshow
    - Sitcom and sofa, that's me sorted
    - How am I meant to watch my quiz with the telly off?
    - Maureen just rang to say our street is on the local news, so I want to have a look before it finishes
    - Everybody at the office was talking about that detective series and I'm sick of dodging spoilers, so I'm starting it now
    - I've done the shopping and walked the dog and I think I've earned half an hour of daytime television
    - We left it on such a cliffhanger last night that we have to see the next episode straight away
    - i wanna watch something on tv
    - six oclock news is coming on
    - lets watch some netflix
    - uh my soap is starting
    - one episode of the office coming up
    - were gonna watch the late show
    - fancy a bit of telly
    - time for masterchef
  not:
    - I don't feel like watching TV
    - The new series starts next month
    - We never had a television when I was small
    - Gran watches her soaps all day at the care home
    - How many seasons of The Crown are there?
    - That's news to me
    - If there were anything decent on I'd watch it
    - He made a real show of himself at the wedding
    - never mind i'll catch the episode another day

sport:
  about: "a match or race is about to start on television"
  rooms: [cinema, living, bedroom]
  do: [tv_on, music_pause]
  may: [lights_soft]
  routines: [Game Day, Match Time, Football Mode, Kick Off, Race Day, Sports Night]
  say:
    - The match is starting
    - The game's on
    - Kick-off time
    - I want to watch the football
    - It's almost time for the big game
    - Get ready for the match
    - The race is about to start
    - Let's watch the rugby
    - Footy's on
    - The teams are coming out of the tunnel
    - Arsenal kick off in two minutes
    - They're lining up on the grid at Monaco
    - First pitch is any second now
    - It's tip-off for the Lakers
    - The Wimbledon final is just beginning
    - They're singing the anthems and I'm not seeing any of it
    - I can't miss the first ball of the Ashes
    - Super Bowl, baby, here we go
    - The puck's about to drop
    - They're under starter's orders at Aintree
    - Origin's about to kick off, mate
    - Dad says we can watch the World Cup game now
    - I'd like to see the snooker, it's just coming on
    - Are we really going to miss the penalty shootout?
    - The second half is getting under way
    - We're watching the derby in the living room
    - The fighters are doing their ring walks
    - The netball's just about to begin
    - It's the Olympic hundred metres final and they're in the blocks
    - The leaders are teeing off at the Masters
    - Next door just cheered, I need to see the game
    - Make this place a sports bar, the playoffs are starting
    - I won't forgive myself if I don't see the Tour finish live
    - The lads have all turned up with beers and Dave's brought his lucky scarf, so all we need now is the match
    - I've supported this lot for forty years and they've finally made a cup final, and it starts in a minute
    - Wings are done, the nachos are out and the Chiefs are about to take the field
    - I got up at five for this because of the time difference and the Grand Prix is on its formation lap
    - game time lets go
    - quick the crickets starting
    - its nearly kickoff
    - wanna catch the yankees game
    - the darts is on now
    - monday night football is starting
    - come on its the first bounce of the grand final
    - liverpool are playing right now i wanna watch
  not:
    - The match has been called off
    - Kick-off isn't until Sunday
    - Who won the game last night?
    - The lads are watching it down the pub
    - Those socks don't match
    - I saw the 1966 final as a boy
    - If we'd qualified I'd be watching
    - i'm not bothering with the race
    - I'm so tired of the rat race

film_over:
  about: "the film or show has ended"
  rooms: [cinema, living, bedroom]
  do: [more_light]
  may: [tv_off, blinds_open_by_day]
  routines: [Movie Over, End Credits, The End, House Lights, After the Film, Exit Cinema Mode]
  say:
    - The film's over
    - Movie's finished
    - That's the end of the movie
    - We've finished the film
    - The credits are rolling
    - The show has ended
    - Movie night is over
    - Back to normal, the film's done
    - The end
    - Well, that was a good film
    - That's all, folks
    - That was the last episode, time to get off this sofa
    - Film's done and I can't find my slippers
    - Why are we still sitting in the dark now it's finished?
    - What a rubbish ending, right, everybody up
    - Shrek's all finished, Mummy
    - The picture has ended and I'd like to see my way out of the chair
    - Flick's over, guys
    - There's no post-credits scene, we can move
    - We're done with cinema mode
    - Bring us back to the real world, the movie just ended
    - That's two hours I'll never get back
    - That horror film's over and I'm not sitting in the gloom a second longer
    - The movie in the living room has just wrapped up
    - We've got to the end of the film in the bedroom
    - Do what the cinema does when the credits come up
    - And they all lived happily ever after, that's the movie done
    - Okay, we've seen the whole thing, you can undo movie mode
    - Finale watched, I need to stretch my legs
    - Now it's ended I can't see where the popcorn went
    - The documentary has just finished
    - Dry your eyes, everyone, the film is over
    - So that's the trilogy done, I can't feel my backside
    - I still don't understand who the killer was supposed to be, but anyway it's finished and we need to find our shoes
    - That went on a lot longer than I remembered and Dad snored through half of it, but we've reached the credits
    - Okay, it's just the names of the stunt people now, so we can all get up and take the bowls out
    - I did enjoy that, they don't make musicals like it any more, anyhow it's over now
    - ok the movie just ended
    - films done
    - thats the end of the show
    - were done with the movie now
    - um its just the credits now
    - and thats the programme finished
    - screenings over everyone up
    - we just finished watching oppenheimer
  not:
    - The film isn't over yet
    - How does the movie end?
    - There's still an hour of this to go
    - That show ended back in the nineties
    - Their film finishes at ten and then they'll get the bus
    - I hope this movie never ends
    - Give him some credit
    - when it's over i'll let you know
    - I fell asleep before the end last week

gaming:
  about: "is about to play video games"
  rooms: [playroom, living, cinema, office, kids]
  do: [tv_on, console_on, lights_soft]
  may: [accent_on, blinds_close, computer_on]
  routines: [Game Mode, Gaming Time, PlayStation Time, Xbox Night, Player One, Game On]
  say:
    - Gaming time
    - I'm going to play video games
    - I want to play on the PlayStation
    - Let's play some Xbox
    - Set me up for gaming
    - Time for some Mario Kart
    - I'm about to game
    - Get everything ready for a gaming session
    - Fortnite time
    - The squad's online and waiting for me
    - I've got a raid starting in two minutes
    - The new Zelda has finally finished downloading
    - Can I play Minecraft now? I did all my spellings
    - Controller in hand, ready to go
    - Time to pwn some noobs
    - Anyone fancy getting thrashed at FIFA?
    - The grandchildren want a go on the Nintendo
    - Keen for a sesh on the PS5
    - I can't play Call of Duty on a black screen
    - That boss isn't going to beat itself
    - I need to shoot some zombies
    - Hopping into ranked
    - Battle stations, it's Halo night
    - We're gaming in the living room
    - The boys are going to play Smash Bros in the playroom
    - I'll do a few laps of Gran Turismo in the office
    - My Animal Crossing island needs me
    - I'm firing up the console
    - Player two has arrived, let's do some co-op
    - My thumbs are itching for some Street Fighter
    - Just got a new game and I'm dying to try it
    - How about a round of Wii bowling?
    - I haven't done my daily quests yet, let's go
    - My cousin's over from Leeds and reckons he can beat me at Rocket League, so we're settling it right now
    - I've got the house to myself for once and I intend to spend every minute of it in Elden Ring
    - I dug the old Sega out of a box at Mum's and it still works, so I'm going to have a go at Sonic
    - Headset's charged, snacks are stacked, and the guys are already spamming me with invites to the lobby
    - gonna play some gta
    - jumping on the xbox with the boys
    - i wanna play roblox
    - lets get our game on grab a controller
    - uh video game time
    - about to grind some levels
    - time to load up my skyrim save
    - im going on the playstation for a bit
  not:
    - No video games today
    - I'm not going to play after all
    - We've got a gaming night planned for Friday
    - Josh is playing Xbox at his friend's house
    - How much does a PS5 cost?
    - I used to play Tetris for hours at college
    - Stop playing games with me
    - he's just gaming the system
    - If I had a Switch I'd play Zelda

read:
  about: "is going to read"
  rooms: [here, living]
  do: [reading_light]
  may: [room_pause, light_on]
  routines: [Reading Time, Book Nook, Reading Mode, Bookworm, Quiet Read, Story and Sofa]
  say:
    - I'm going to read
    - Reading time
    - I want to read my book
    - Time for a good book
    - I'd like to read for a while
    - Set things up for reading
    - I need some light to read by
    - I'm sitting down with a novel
    - Book time
    - I'm going to read in the {room}
    - Make the {room} good for reading
    - I'm taking my Agatha Christie to the {room}
    - I'll be in the {room} with my nose in a book
    - Just a few chapters in the {room} armchair
    - I'll have a look at the newspaper
    - My library book's due back so I'd better crack on with it
    - The new Stephen King just came and I'm diving in
    - I want to look at my comics
    - I can't make out the print in this paperback
    - How am I supposed to read my novel like this?
    - I have to find out whodunnit, only thirty pages left
    - Going to flick through a magazine
    - I shall sit with my poetry for half an hour
    - Gonna have a squiz at the Sunday paper
    - Me and Jane Austen have an appointment
    - I'm about to lose myself in a story
    - Specs on, bookmark out
    - I'm going to dip into these short stories
    - This biography won't read itself
    - I haven't had a chance to open my book all day, until now
    - Bookworm mode, please
    - Finally tackling War and Peace
    - I'm curling up with a page-turner
    - Book club is on Thursday and I'm only on chapter two, so I'm going to sit here and plough through it
    - My daughter sent me a lovely long book about the Tudors for my birthday and I thought I'd make a start
    - I've been scrolling on my phone far too much lately so I'm putting it down and reading something on actual paper
    - The rain's set in and nobody needs me for an hour, so it's just me and this thriller
    - gonna read for a bit
    - im reading in the {room} now
    - time to get stuck into my book
    - i wanna read harry potter
    - um just going to do some reading
    - sitting down with the new yorker
    - got a stack of manga to get through
    - picking up my novel where i left off
  not:
    - I don't feel like reading
    - I'm saving that novel for the holiday
    - I read Moby Dick at school
    - Can you recommend a good book?
    - My mum reads three books a week
    - You read my mind
    - She's an open book
    - the light's fine for reading as it is
    - Don't read too much into it

music:
  about: "wants some music; it is too quiet"
  rooms: [here, living]
  do: [music_play]
  routines: [Music Time, Tunes, Background Music, Radio On, My Playlist, Jukebox]
  say:
    - I want some music
    - Music, please
    - It's too quiet in here
    - Let's have some tunes
    - I'd like to listen to something
    - How about some music?
    - I feel like listening to music
    - We need some background music
    - Some tunes
    - It's too quiet in the {room}
    - The {room} could do with some music
    - I'd love a few songs in the {room}
    - It's like a morgue in the {room}, not a sound
    - Give the {room} a soundtrack
    - This silence is deafening
    - You could hear a pin drop and I hate it
    - I can't stand how quiet the house is
    - I'm in the mood for a bit of jazz
    - I fancy hearing some Beatles
    - Hit me with some beats
    - I want the Baby Shark song
    - A little something on the wireless would be company
    - Chuck some tunes on, would ya
    - Why is there no music playing?
    - All I can hear is the clock ticking
    - My ears are bored
    - Take it away, maestro
    - Got any good songs?
    - There's not enough noise in this place
    - Taylor's new album is out and I need to hear it
    - I could go for some Motown
    - Give me something to hum along to
    - Fill the silence for me
    - Ever since the kids went off to university it's been so still around here, I'd like something to listen to
    - I heard a bit of Fleetwood Mac in the supermarket earlier and now I'm craving some proper seventies rock
    - Nobody's said a word for ten minutes and it's getting awkward, so a few songs might help
    - I'm only pottering about this afternoon, nothing special, but some Mozart would go down nicely
    - its way too quiet
    - could use some music in the {room}
    - i wanna hear some songs
    - lets get some music going
    - uh something to listen to please
    - bit of reggae would be nice
    - dj do your thing
    - its dead silent in here and its creeping me out
  not:
    - I don't want any music
    - It's lovely and quiet in here
    - The pay rise was music to his ears
    - Who wrote Bohemian Rhapsody?
    - We're going to a concert next week
    - My dad used to play records every Sunday
    - He'll have to face the music
    - work was really quiet last month
    - Apparently they have live music at the pub

party:
  about: "is starting a party or wants to dance"
  rooms: [here, living]
  do: [party_colour, music_play]
  may: [lights_soft, music_up]
  routines: [Party Mode, Dance Party, Disco Time, Let's Party, Club Night, Celebration]
  say:
    - Party time
    - Let's party
    - I want to dance
    - Let's get this party started
    - We're having a party
    - Time for a dance party
    - Make it feel like a disco
    - The party's starting
    - Give us some party vibes
    - Party in the {room}
    - Turn the {room} into a nightclub
    - We're dancing in the {room}
    - The {room} needs to be a dance floor right now
    - Get the {room} jumping
    - I feel like a boogie
    - Let's raise the roof
    - Everyone's here and nobody's dancing
    - Call this a party? It's more like a wake
    - I got the job, let's celebrate in style
    - Can we have a disco? I want to do my spinny dance
    - Let's have a good old knees-up
    - Time to cut a rug, my dear
    - Let's get lit
    - The birthday girl has arrived, go wild
    - I can't keep my feet still, I need to dance
    - This do isn't lively enough
    - Make it Ibiza in here
    - It's New Year's Eve and we're ready to tear it up
    - The champagne's popped and we're ready to rave
    - Who's ready to bust some moves?
    - Conga line, everybody
    - Let's get this shindig rolling
    - We're gonna have an absolute rager, mate
    - Exams are finally over and half my course has just come through the door with bottles, so it's going off
    - We've pushed the furniture back and rolled up the rug because Auntie Rosa wants to teach everybody salsa
    - There are twelve seven-year-olds here full of cake and I promised them a disco, so help me out
    - It's not every day you turn fifty, and the speeches are done, so I want everyone up and dancing
    - its party o clock
    - lets dance
    - dance off in the {room}
    - ok were throwing a party right now
    - time to shake some booty
    - the hen do starts now
    - i wanna get my groove on
    - pre drinks are kicking off make it a club
  not:
    - The party's been cancelled
    - We're having a party next month
    - I don't feel like dancing
    - Sophie's at a party across town
    - What should I wear to a birthday party?
    - We danced all night at our wedding
    - Which party won the election?
    - he keeps dancing around the question
    - If we had more space I'd throw a party

party_over:
  about: "the party is over, the guests have gone"
  rooms: [here, living]
  do: [sound_pause]
  may: [more_light, lock_up]
  routines: [Party Over, After Party Reset, Last Orders, Guests Gone, Closing Time, End the Party]
  say:
    - The party's over
    - Everyone's gone home
    - The guests have left
    - Party's finished
    - That's the end of the party
    - The last guest has just gone
    - We're done partying
    - Wrap the party up
    - No more dancing
    - The party in the {room} is over
    - Everybody's cleared out of the {room}, party's done
    - The {room} can stop being a nightclub now
    - No one's left on the dance floor in the {room}
    - Put the {room} back to normal, the guests are gone
    - The last taxi has just pulled away
    - Closing time, folks
    - Why is the disco still going when they've all left?
    - Thank goodness, I thought they'd never leave
    - All my friends went home, my birthday's finished
    - Our company has departed, and very nice it was too
    - The mob's all shot through
    - That's the shindig done and dusted
    - It's just us and the empty bottles now
    - The DJ can clock off
    - Fun's over, everybody out
    - I can't dance another step, we're calling the party off here
    - We've just waved off the stragglers
    - The housewarming has fizzled out and they've all got their coats
    - The rave has run its course
    - There isn't anybody here to party any more
    - The celebrations have wound up
    - Carriages have come, the ball is over
    - Shut this party down
    - Well, Uncle Pete has finally been poured into a cab and that's the lot of them gone
    - It was a brilliant night and I think everyone enjoyed it, but they've all headed off and the party stuff is still going
    - The parents have collected every last child and the party bags are gone, so we're finished
    - They've all moved on to some club in town and I'm too old for that, so that's it for the party here
    - ok partys done
    - everyones left the {room} the party is finished
    - guests are gone
    - thats it the last ones just left
    - um the bash is over now
    - they all went home so enough disco
    - party mode can end now
    - our visitors have all gone at last
  not:
    - The party's not over yet
    - Nobody's leaving, we're only getting started
    - The guests leave on Tuesday
    - Last year's party went on until four
    - I hear Jake's party ended early
    - How do you politely get guests to leave?
    - The party's over for tech stocks
    - if everyone left now i'd be gutted
    - What time should a children's party finish?

relax:
  about: "wants to relax or unwind"
  rooms: [here, living]
  do: [lights_soft, lamp_soft]
  may: [music_play, scent, blinds_close_late]
  routines: [Relax, Chill Out, Unwind, Me Time, Feet Up, Mellow Mood]
  say:
    - I want to relax
    - Time to unwind
    - Chill time
    - Let's chill out
    - Make it relaxing in here
    - I'm going to put my feet up
    - Help me unwind
    - I'd like a relaxing atmosphere
    - I'm just going to take it easy
    - I'm going to relax in the {room}
    - Make the {room} nice and mellow
    - We're chilling in the {room}
    - The {room} isn't very restful like this
    - I'll be lounging about in the {room}
    - Time to kick back
    - Give me some laid-back vibes
    - I'm due a bit of me time
    - Shoes off, wine poured, doing nothing
    - I just want to be a lazy sloth for a bit
    - I think I'll take the weight off and have a nice sit-down
    - Just gonna bludge on the couch this arvo
    - Time to chillax
    - How is anybody meant to unwind in this atmosphere?
    - It's not chilled enough in here for lazing about
    - Let my shoulders come down for an hour
    - I plan on melting into this recliner
    - I need to decompress
    - I'm going to lie back and watch the world go by
    - Slow things down, I'm taking a breather
    - Easy Sunday mood, please
    - Chores are done, so now I loaf
    - I'd like to recharge my batteries for a while
    - Something low-key and easygoing would suit me
    - The in-laws have been dropped at the station and there's nothing on the calendar, so I'm going to sprawl out and enjoy it
    - My doctor keeps telling me I ought to take more time for myself, so here I am, taking it
    - I've poured a little whisky and found the good cushion and I don't intend to move for some time
    - For once nobody needs a lift or a sandwich, so let's make it nice and easy in here
    - just wanna chill
    - time to relax a bit
    - unwinding in the {room} for a while
    - um make it kind of mellow
    - im gonna kick back with a beer
    - need some downtime
    - lets have some r and r
    - set a chill mood
  not:
    - I've no time to relax today
    - I'll put my feet up next weekend
    - I'm perfectly relaxed as it is
    - Mum's unwinding at a spa in Bath
    - What are some good ways to relax?
    - They've relaxed the rules on parking
    - That holiday in Crete was so relaxing
    - relax i was only joking
    - Chill the dough for an hour, it says here

cosy:
  about: "wants it cosy or snug"
  rooms: [here, living]
  do: [lights_soft, lamp_soft, warm_if_cold]
  may: [fire_on, blinds_close, warm_up]
  routines: [Cosy, Snug Mode, Hygge, Cozy Night In, Snuggle Time, Rainy Day]
  say:
    - Make it cosy
    - I want it cozy in here
    - Let's get snug
    - Cosy time
    - I'd like it nice and snug
    - We're having a cosy night in
    - Can you make it cozier?
    - Give it a warm, homely feel
    - Snuggle weather
    - Make the {room} cosy
    - I want the {room} all snug and inviting
    - The {room} doesn't feel very cozy
    - We're nesting in the {room} with blankets
    - A bit of hygge in the {room}, please
    - I want to be snug as a bug in a rug
    - Give me log cabin vibes
    - This place is about as homely as a bus station
    - It's not snug enough for an evening like this
    - I want it all cuddly like a bear cave
    - Let's have it nice and comfy, like my mother's cottage
    - Time to coorie in
    - I'm under the doona on the couch, make it cosy
    - Where's the cosiness in this house?
    - I'm turning into a blanket burrito
    - Wrap the room round me like a hug
    - Fluffy socks are on, now for the atmosphere
    - I feel like hibernating somewhere soft and glowy
    - Make us a warm little den
    - We're hunkering down for a snug afternoon
    - Go full autumn, comfy and golden
    - The cat's on my lap and all that's missing is a cosy glow
    - I can't get that snug feeling
    - Make it feel like a country pub in winter
    - It's blowing a gale out there and we've nowhere to be, so let's make it as cosy as we possibly can
    - I've been reading about how the Danes get through winter with candles and woolly things and I want that right now
    - We've just got into our pyjamas and dragged every quilt we own onto the sofa, so do the snug thing
    - My sister's place always feels so warm and inviting and ours feels so bare, can you cosy it up a bit
    - make it all cozy
    - lets cosy up
    - cozy vibes in the {room}
    - i wanna be snug and comfy
    - um something a bit more homey please
    - its a blankets and slippers kind of night
    - time to snuggle up
    - get it toasty and snug for us
  not:
    - It's cosy enough already
    - Don't bother making it cozy
    - That cabin we rented was so snug
    - These jeans are a bit snug
    - What does hygge mean?
    - We'll have a cosy night in next Friday
    - The minister's too cosy with the banks
    - her new flat is really cozy apparently
    - Nan knitted me a tea cosy

fire:
  about: "wants a fire lit"
  rooms: [living]
  do: [fire_on]
  routines: [Fireside, Light the Fire, Fireplace On, Roaring Fire, Hearth, Fire Night]
  say:
    - I'd like a fire
    - Let's have a fire
    - Fire, please
    - Get the fire going
    - A fire would be nice
    - Time to light the fire
    - I want to sit by the fire
    - Can we have the fireplace going?
    - Fireplace time
    - It's a night for a roaring fire
    - I fancy watching the flames
    - The hearth looks sad and empty
    - What's the point of a fireplace if it's never lit?
    - I want to toast my toes by the fire
    - Can we make the pretty flames come in the fireplace?
    - A nice blaze in the grate would do my old bones good
    - Spark up the fireplace, mate
    - I miss the crackle of logs
    - The fire's gone out and I wasn't done with it
    - We could do with a fire in the living room
    - The lounge fireplace should be blazing
    - The dog's lying on the hearth rug waiting for his fire
    - It isn't winter without the fire lit
    - I can't have a fireside brandy with no fire
    - Let's get the log burner on the go
    - Some flickering flames would be just the thing
    - We're all gathering round the hearth
    - The chestnuts are ready and all we lack is a fire
    - This is proper fireplace weather
    - Nothing beats an open fire, let's have one
    - Bring the gas fire to life
    - I want to warm my hands at the fireplace
    - The grate's stone cold and it shouldn't be
    - We've just been for a long tramp over the moor and all I thought about the whole way was sitting in front of the fire
    - We paid a fortune to have that fireplace put in and I'd like to actually see it burning this evening
    - Grandma's come round and she always likes the chair by the fire, only it isn't lit yet
    - First frost of the year, and in this family that means the first fire of the year, so let's have it
    - lets get a fire going
    - i want the fire lit
    - how about a nice fire
    - um fireplace would be good right now
    - could do with the wood stove going
    - fancy an evening by the fireside
    - why isnt the fire lit
    - we wanna sit in front of the flames
  not:
    - We don't need a fire tonight
    - We'll light the fire at Christmas
    - My grandparents always had a coal fire
    - They're going to fire him
    - That new song is fire
    - How often should a chimney be swept?
    - There was a fire at the old mill, I hear
    - the fire is just right
    - They get on like a house on fire

romance:
  about: "wants a romantic mood"
  rooms: [here, living]
  do: [lights_dim, lamp_dim]
  may: [music_play, blinds_close, scent]
  routines: [Romance, Date Night, Set the Mood, Love Mode, Just Us Two, Valentine]
  say:
    - Make it romantic
    - Set the mood
    - It's date night
    - I want a romantic atmosphere
    - Time for some romance
    - Romantic vibes, please
    - We'd like something more intimate
    - We're having a romantic evening
    - Love is in the air
    - Make the {room} romantic
    - Set the mood in the {room} for the two of us
    - The {room} needs to look seductive
    - My date and I are heading to the {room}
    - There's nothing romantic about the {room} right now
    - I'm about to propose, help me out
    - I want to sweep my wife off her feet
    - Things are getting a little flirty here
    - Give us the Barry White treatment
    - It's our anniversary and we're alone at last
    - I'd like to do a spot of courting with my good lady
    - Me and the missus are feeling loved up
    - It's sexy time
    - Who could feel amorous in this atmosphere?
    - This is a total passion killer, do something
    - I can't woo anybody with the place looking like this
    - Be my wingman, she's coming up the path
    - Play Cupid for us
    - My girlfriend's here and I want sparks to fly
    - The rose petals are down, you do the rest
    - We fancy a kiss and a cuddle
    - Make it feel like our honeymoon
    - Something sultry for Valentine's, please
    - It's not intimate enough for a third date
    - The children are at their grandmother's for the first time in months and my husband and I would like to remember we're a couple
    - I forgot her birthday and I've got flowers and a lot of making up to do, so make it as romantic as you can
    - He's been away on the rigs for six weeks and he's just parking, so I want it all dreamy and loving
    - Thirty years ago today we met at a bus stop, and I'd like things a bit special while we hold hands
    - make it kinda romantic
    - date night in the {room}
    - were feeling frisky
    - um set a sexy mood
    - i wanna impress my boyfriend with some romance
    - time to get smoochy
    - lovey dovey mode please
    - mood for two lovebirds
  not:
    - I'm not in the mood for romance
    - Date night's been cancelled
    - Our anniversary is next Thursday
    - Paris was so romantic
    - What's a romantic gift for a wife?
    - Tom's out on a date tonight
    - He has a romantic view of farming
    - what's the date today
    - If I had a girlfriend I'd set the mood

meditate:
  about: "is going to meditate, pray or do breathing exercises"
  rooms: [here, living]
  do: [lights_dim, room_pause]
  may: [lamp_dim, scent, blinds_close, vacuum_dock]
  routines: [Meditation, Zen Mode, Prayer Time, Mindful Moment, Breathe, Inner Peace]
  say:
    - I'm going to meditate
    - Meditation time
    - Time to pray
    - I want to do my breathing exercises
    - Get the room ready for meditation
    - I'm about to say my prayers
    - Let's do some mindfulness
    - I'd like to meditate for ten minutes
    - Zen time
    - I'm meditating in the {room}
    - Prepare the {room} for prayer
    - I'll do my breathwork in the {room}
    - Make the {room} feel like a temple so I can meditate
    - My meditation cushion's set up in the {room}
    - I'm going to close my eyes and follow my breath
    - It's time for Maghrib and my prayer mat is out
    - I'm going to say the rosary, dear
    - About to start my puja
    - Time to get my om on
    - We're doing our calm belly breaths like at school
    - I can't meditate with all this going on
    - How am I supposed to find inner peace like this?
    - I'm sitting zazen for half an hour
    - Off to find my centre
    - I need to empty my mind and just sit
    - In for four, hold for four, here I go
    - I'd like a few moments with the Lord
    - I'm going to kneel for a moment of quiet reflection
    - Starting my body scan
    - Legs crossed, mantra ready
    - It isn't still enough in here for contemplation
    - Enlightenment, attempt number two hundred, starting now
    - I'm about to daven
    - My therapist gave me these breathing drills to do twice a day and I've skipped them all week, so I'm doing them now
    - Since that retreat in Wales I've tried to sit for twenty minutes daily, and this is my twenty minutes
    - Before we do anything else the family is going to kneel and pray together for Auntie Grace
    - The singing bowl I ordered has come at last, so I'm going to try a proper meditation with it
    - gonna meditate for a bit
    - im going to pray in the {room}
    - time for my box breathing
    - um doing my mindfulness now
    - about to do some chanting
    - starting my daily devotions
    - lets align those chakras
    - its time for namaz
  not:
    - I'm skipping meditation today
    - How do I learn to meditate?
    - I used to pray every night as a girl
    - The meditation retreat is in March
    - My brother meditates on the train
    - They haven't got a prayer of winning
    - Don't hold your breath
    - i pray the bus isn't late tomorrow
    - That extra week gives us some breathing space

yoga:
  about: "is going to do yoga or stretch"
  rooms: [here, gym, living]
  do: [lights_soft, lamp_soft]
  may: [scent, music_play]
  routines: [Yoga, Yoga Time, Stretch, Morning Flow, Namaste, Pilates]
  say:
    - Yoga time
    - I'm going to do some yoga
    - Time to stretch
    - Set up for yoga
    - I want to do my stretches
    - I'm starting my yoga practice
    - Let's do some Pilates
    - I'm rolling out my mat
    - Get it ready for a stretching session
    - I'm doing yoga in the {room}
    - Turn the {room} into a yoga studio
    - I'll be stretching in the {room}
    - My mat's down in the {room}
    - The {room} needs the right feel for some yin
    - Sun salutations, here I come
    - Downward dog time
    - My hamstrings are so tight I have to stretch them out
    - I'm about to bend myself into a pretzel
    - We're doing animal yoga and I'm the cobra
    - Time for my chair yoga, it keeps the joints going
    - Gonna have a quick stretch, I'm stiff as
    - Let's flow
    - I can't touch my toes, so I'm going to work on it now
    - Who can hold tree pose in an atmosphere like this?
    - Blocks and bolster are out, ready to begin
    - I'm starting a gentle vinyasa
    - A bit of tai chi to limber up
    - I'm going to work on my splits
    - My hips are begging for pigeon pose
    - Getting on the foam roller for some mobility
    - It doesn't feel enough like a yoga class in here
    - Time to get bendy
    - About to run through my asanas
    - I've been hunched over a steering wheel since seven this morning and my back needs twenty minutes on the mat
    - The studio put its prices up again so I'm doing my hatha at home, starting now
    - The physio said if I don't do these stretches every day the shoulder will seize, so here goes
    - It's day nine of my thirty-day yoga challenge and I'm not breaking the streak
    - gonna do a bit of yoga
    - stretching time
    - yoga session in the {room}
    - um im about to do pilates
    - need to loosen up with some stretches
    - lets do some prenatal yoga
    - hitting the yoga mat
    - time for cat cow and childs pose
  not:
    - I'm not doing yoga today
    - Yoga class is on Wednesday
    - Is yoga good for a bad back?
    - I did Pilates for years before the kids
    - Priya's at her yoga retreat
    - That's a bit of a stretch
    - We can't stretch to a new car
    - if i were more flexible i'd try yoga
    - We're on the home stretch with the mortgage

workout:
  about: "is starting a workout at home"
  rooms: [here, gym, living]
  do: [fan_on, light_on]
  may: [music_play, cool_down, light_bright]
  routines: [Workout, Gym Mode, Beast Mode, Exercise Time, HIIT, Training Session]
  say:
    - Workout time
    - I'm going to work out
    - Time to exercise
    - I'm starting my workout
    - Get it ready for training
    - Let's lift some weights
    - I want to do some exercise
    - About to do a HIIT session
    - Leg day
    - I'm working out in the {room}
    - Get the {room} ready for my exercises
    - Circuits in the {room}, starting now
    - I'll be doing push-ups in the {room}
    - The {room} is about to become a boot camp
    - Time to pump some iron
    - Let's get swole
    - Fifty burpees, here we go
    - I'm about to work up a sweat
    - I'm doing star jumps to get big muscles
    - Time for my keep-fit, such as it is
    - Gonna smash out a few sets, mate
    - These abs won't build themselves
    - No pain, no gain, let's go
    - The kettlebells are calling
    - I can't put off my squats any longer
    - Gloves on, I'm going ten rounds with the punchbag
    - Who's ready to feel the burn?
    - Resistance bands are out, time to get fit
    - Pre-workout's just kicked in
    - I haven't moved enough today so I'm doing some aerobics
    - Warming up for deadlifts
    - My trainer's here and we're getting started
    - I'm about to destroy myself with a Tabata
    - I cancelled the membership because I never went, so now it's me and these dumbbells, starting right now
    - The wedding's in six weeks and the suit doesn't do up, so I'm about to do half an hour of cardio
    - After the amount of lasagne I put away at lunch I owe my body some serious sit-ups
    - I've got twenty-five minutes before the school run and I'm going to squeeze in some strength training
    - gonna get a workout in
    - time to train
    - lifting in the {room} now
    - um starting my exercise routine
    - lets get those gains
    - about to do planks and lunges
    - getting the skipping rope out for some cardio
    - beast mode lets go
  not:
    - I'm skipping my workout
    - Today's a rest day
    - I'll start exercising on Monday
    - What's the best exercise for abs?
    - Ben's working out at the leisure centre
    - I hope it all works out
    - I can't work out this crossword clue
    - i used to lift weights in my twenties
    - That's a weight off my mind

treadmill:
  about: "is going to run on the treadmill or ride the exercise bike"
  rooms: [gym, living, garage]
  do: [treadmill_on, fan_on]
  may: [light_on]
  routines: [Treadmill, Run Time, Spin Session, Indoor Run, Cardio Ride, Daily Miles]
  say:
    - Treadmill time
    - I'm going on the treadmill
    - I want to run on the treadmill
    - Time for the exercise bike
    - I'm going for an indoor run
    - Get the treadmill ready for me
    - I'm about to ride the stationary bike
    - Spin session
    - I'm hopping on the running machine
    - Five k on the belt, let's go
    - Time to face the dreadmill
    - Clipping into the Peloton
    - Gonna jump on the treadie
    - I'll have my little walk on the machine, doctor's orders
    - Dad said I can have a go on the running thing
    - I need to get my steps in on the walking pad
    - Back on the hamster wheel for half an hour
    - Time to pedal to nowhere
    - I'm going to run in the gym
    - I'll do ten miles on the bike in the garage
    - Jogging on the treadmill in the living room now
    - I can't run outside in this ice, so it's the machine
    - Laces tied and I'm standing on the belt
    - How can I run when the treadmill's dead?
    - My Zwift ride starts in a minute
    - Incline walk, thirty minutes, starting now
    - I'm doing sprint intervals indoors
    - I'm doing my cardio on the spin bike
    - That exercise bike has been a coat rack long enough
    - I haven't done enough miles this week, treadmill it is
    - About to run a marathon without leaving the house
    - Getting on the turbo trainer
    - My legs want a jog and I'm not going out for it
    - The half marathon is three weeks away and it's chucking it down, so today's long run is happening on the treadmill
    - Since they did my knee I'm meant to do fifteen minutes of gentle pedalling, and I'm just climbing on
    - My watch has been nagging me all day about closing my rings, so I'm getting on the running machine
    - I was going to meet Jen at the park but she's bailed, so I'll just do my run here
    - gonna hit the treadmill
    - time for a run indoors
    - getting on the exercise bike
    - um i wanna do a quick jog on the machine
    - couch to five k on the treadmill now
    - lets do a spin class
    - about to cycle on the indoor bike
    - ready to run get the belt going
  not:
    - I'm not going on the treadmill today
    - I'll use the exercise bike tomorrow
    - How many calories does a treadmill burn?
    - This job is a treadmill
    - We sold our old running machine years ago
    - Kate's at her spin class in town
    - I'm running a bit late with the tax return
    - if my knee was better i'd run
    - It's like riding a bike, you never forget

board_game:
  about: "is playing a board game, cards or a jigsaw"
  rooms: [here, dining, living]
  do: [light_bright]
  may: [all_bright]
  routines: [Game Night, Board Games, Puzzle Time, Poker Night, Card Table, Family Games]
  say:
    - We're playing a board game
    - Board game time
    - Let's play cards
    - I'm doing a jigsaw
    - It's family games night, get the board out
    - Set us up for Monopoly
    - We're starting a puzzle
    - Time for Scrabble
    - Poker night
    - We're playing cards in the {room}
    - Get the {room} ready for board games
    - I'm doing my jigsaw in the {room}
    - Chess match in the {room}
    - We can't see the board properly in the {room}
    - Deal me in
    - Shuffle up, we're playing rummy
    - I can't tell hearts from diamonds at this table
    - All these sky pieces look exactly the same
    - Grandpa's going to play snakes and ladders with me
    - The ladies are here for bridge
    - Who's up for a cheeky game of Uno?
    - The dice are out and Catan is set up
    - Time to bankrupt my own children
    - How are we meant to read the Trivial Pursuit cards?
    - Our Dungeons and Dragons session is starting
    - The mahjong tiles are on the table
    - We're having a round of dominoes
    - Pick your counter, we're starting Ludo
    - Just tipped out a thousand pieces
    - It's not bright enough to find the edge bits
    - I'm about to wipe the floor with Dad at backgammon
    - Let's find out if it was Colonel Mustard
    - Rolling for Yahtzee now
    - The internet's been down since lunch so we've dug out Risk and we're about to fall out for the evening
    - My aunt gave me this puzzle of Venice two Christmases ago and I'm finally spreading it out
    - Every week Harold comes over for cribbage and every week he cheats, and he's just sat down
    - It's taken forty minutes to explain the rules but I think we're ready to play Ticket to Ride
    - were gonna play a board game
    - jigsaw time
    - game of cards in the {room}
    - um setting up the chess board
    - lets play checkers
    - about to deal a hand of poker
    - were doing a puzzle together
    - im laying out a game of patience
  not:
    - We're not playing cards tonight after all
    - Board game night is next Thursday
    - How many points is Q in Scrabble?
    - We finished that jigsaw last winter
    - Dad's playing poker at Mike's
    - A promotion is on the cards
    - His attitude is a real puzzle
    - the board meets in june
    - They have a monopoly on broadband round here

craft:
  about: "is sewing, knitting, drawing or doing other fine handwork"
  rooms: [here, living, office]
  do: [close_work_light]
  may: [all_bright]
  routines: [Craft Time, Sewing Mode, Knitting Light, Hobby Time, Art Studio, Close Work]
  say:
    - I'm going to do some sewing
    - Craft time
    - I'm knitting
    - I want to do some drawing
    - Set me up for crafting
    - Time for my embroidery
    - I'm about to paint
    - I need good light for needlework
    - Crochet time
    - I'm sewing in the {room}
    - Get the {room} ready for arts and crafts
    - I'll be sketching in the {room}
    - I can't see my stitches in the {room}
    - I'm building my model kit in the {room}
    - I can't thread this needle
    - I keep dropping stitches in this navy wool
    - Painting the eyes on my Warhammer figures
    - These beads are microscopic and I've a necklace to string
    - I'm going to do colouring and sticking
    - I've some socks to darn and my eyes aren't what they were
    - Gonna have a crack at some macrame
    - How am I meant to follow a cross-stitch chart like this?
    - A button's just come off and I'm sewing it back on
    - Getting the watercolours out
    - This is really fiddly handwork
    - I'm pinning and cutting a dress pattern
    - Time to get crafty with the scrapbook
    - I'm doing some delicate paper cutting
    - It's not bright enough for quilting
    - I'm doing the calligraphy for the invitations
    - Folding some origami cranes
    - I'm tying fishing flies
    - These trousers won't hem themselves
    - My niece's baby is due any day and I've only done one sleeve of the cardigan, so I'm getting the needles out
    - School has just told us he needs a sheep costume by the morning, so I'm sitting down at the sewing machine
    - I've been at this ship in a bottle since Easter and now I'm on the rigging, which is the delicate part
    - I signed up for an art course on a whim and now I'm doing a very detailed pencil portrait
    - gonna do some knitting
    - im drawing in the {room}
    - time to do some crafts
    - um working on my tapestry
    - doing my diamond painting
    - about to make some earrings
    - i wanna do some sketching
    - gluing tiny bits on my airfix spitfire
  not:
    - I'm not going to sew tonight
    - My gran used to knit all our jumpers
    - The craft fair is next weekend
    - How do you cast on?
    - It's back to the drawing board
    - He had us in stitches
    - We're a close-knit family
    - ella is at her painting class
    - I can see my stitches perfectly well

practise:
  about: "is going to practise an instrument or sing"
  rooms: [here, living]
  do: [room_pause, light_on]
  may: [reading_light]
  routines: [Music Practice, Piano Time, Rehearsal, Guitar Session, Jam Time, Singing Practice]
  say:
    - I'm going to practise piano
    - Time for guitar practice
    - I want to sing
    - Music practice
    - I'm about to play my violin
    - Get it ready for my rehearsal
    - I need to practice my scales
    - I'm going to play my instrument
    - Piano time
    - I'm practising the cello in the {room}
    - Band rehearsal in the {room}
    - Get the {room} ready for my singing lesson
    - I'll be playing the flute in the {room}
    - I've set my music stand up in the {room}
    - Time to tickle the ivories
    - Gonna shred on my axe for a bit
    - I'm warming up my voice
    - I can't tune my guitar over that
    - I have to do my recorder now, Miss said
    - I'll just run through the hymns on the organ
    - Gonna have a bash on the drums
    - How can I play Chopin when I can't see the score?
    - Bow's rosined and I'm ready to play
    - The metronome's ticking, here come the arpeggios
    - Let's have a jam, grab your bass
    - I need to go over my choir part
    - Just put new strings on the ukulele and I want to try them
    - I'm going to learn this new tune on the accordion
    - My clarinet teacher's here and we're starting
    - I haven't practised enough, so out comes the trumpet
    - Carnegie Hall awaits, but first some études
    - Time to murder some jazz on the sax
    - I'm rehearsing my solo
    - Her grade five exam is on Monday and she's barely touched the oboe, so she's doing half an hour now
    - I've stupidly agreed to sing at my cousin's wedding and I need to go through the song a few times
    - I took up the banjo when I retired, much to my wife's dismay, and it's time for my daily go
    - We've a gig at the Red Lion coming up and I still don't know the chords, so I'm sitting down at the keyboard
    - gonna practice guitar
    - time to do my vocal exercises
    - piano practice in the {room}
    - um im about to play the harp
    - i wanna work on my riffs
    - getting the fiddle out
    - doing some sight reading on the viola
    - need to rehearse my audition song
  not:
    - I'm not practising today
    - My piano lesson is on Friday
    - I played the violin as a child
    - How do you tune a ukulele?
    - Max is at band practice at school
    - Practise what you preach
    - He's always blowing his own trumpet
    - let's play it by ear
    - If I could sing I'd join a choir

kids_play:
  about: "the children are going to play in their room"
  rooms: [playroom, kids, living]
  do: [light_on]
  may: [blinds_open_by_day]
  routines: [Playtime, Kids Play, Toy Time, Play Date, Playroom On, Lego Time]
  say:
    - Playtime
    - The kids are going to play
    - The children are off to play in their room
    - Get the playroom ready
    - The kids want to play with their toys
    - It's playtime for the little ones
    - They're heading to the playroom
    - Set up the kids' room for playing
    - Toy time
    - I want to play with my dollies
    - We're gonna build a fort in my room
    - Can me and Ollie go and play with the trains?
    - The twins are getting the Lego out
    - The grandchildren are off to the toy box
    - The ankle biters are going to muck around in their room
    - The munchkins need somewhere to play
    - Release the monsters into the playroom
    - Mia's friend has just arrived for a play date
    - They can't play in there if they can't see their toys
    - How are they meant to do dress-up in a gloomy room?
    - There's a teddy bears' picnic starting in the kids' room
    - The boys are setting up their Hot Wheels track
    - The toddler's going on the play mat in the living room
    - I've sent them off to amuse themselves with their blocks
    - The girls are going to play shops
    - My dinosaurs are going to have a battle
    - The wee ones are away to play
    - The kids are going to have a tea party with their stuffed animals
    - Hurricane children is about to hit the playroom
    - No more screens, they're going to play with real toys
    - The cousins are all going up to play
    - Noah wants his rocking horse and his puppets
    - It's Play-Doh o'clock for the kiddos
    - It's too wet for the park and they're climbing the walls, so I'm packing them off to their room to play
    - I need twenty minutes to get the dinner on, so the children are going to go and play with the doll's house
    - He got a huge pirate ship for his birthday and he's dragging his sister off to play with it
    - We grown-ups would like to finish our coffee, so all five of the kids are going to the playroom
    - kids are going to go play
    - i wanna play in my room
    - the little ones are off to play with their toys
    - um the children are playing in the playroom now
    - were going to play superheroes
    - time for the kids to have a play
    - shes going to play barbies in her room
    - the boys wanna build with their duplo
  not:
    - The kids aren't going to play in there today
    - The children are playing at Grandma's
    - The play date is next Tuesday
    - That exam was child's play
    - What toys are best for a three-year-old?
    - We played in the street when I was young
    - The school play was wonderful
    - if they behave they can play tomorrow
    - I'm toying with the idea of a new job

sit_outside:
  about: "is going to sit outside in the evening"
  rooms: [garden]
  do: [garden_light]
  may: [music_play]
  routines: [Patio Evening, Garden Night, Sundowners, Deck Time, Al Fresco, Terrace Mood]
  say:
    - We're going to sit outside
    - Let's sit in the garden this evening
    - Patio time
    - I'm going to sit out on the deck
    - Get the garden ready for the evening
    - We're having drinks outside
    - I want to sit out for a while
    - Evening on the terrace
    - We're moving out to the patio
    - It's too nice a night to stay indoors
    - Sundowners on the veranda
    - Let's take the wine outside
    - I'm off to the hammock for the rest of the evening
    - We're gonna have a few coldies out the back
    - I think I'll sit on the garden bench and take the night air
    - Can we stay up and sit outside with the grown-ups?
    - We're hanging out in the backyard tonight
    - Make the patio inviting, we're coming out
    - We can't see each other's faces out here on the deck
    - Who wants to be cooped up on a balmy night like this?
    - The deckchairs are out and so are we
    - Nightcap under the pergola
    - It's not welcoming enough out there to sit in
    - I'm going to listen to the crickets from the swing seat
    - We'll carry on this chat in the courtyard
    - It's finally cooled off enough to sit out
    - Give the yard that beer garden feel
    - We'll see the evening out on the loungers
    - Everybody's drifting out to the gazebo
    - I'm taking my cigar to the terrace
    - We're staying out here a while even though the sun's gone
    - Gin and tonic on the lawn, I think
    - Time to enjoy the garden furniture
    - We get about three warm evenings a year in this country and I'm not wasting this one inside
    - The neighbours have popped round with a bottle of rosé and we thought we'd all sit out the back
    - I spent the whole day laying that patio and now I'm going to sit on it and admire it
    - The jasmine smells wonderful after dark, so Ken and I are taking our chairs out for an hour
    - gonna sit outside for a bit
    - were chilling on the patio tonight
    - lets go sit in the garden
    - um were taking our drinks out to the deck
    - evening in the back yard
    - i wanna sit out on the terrace
    - heading out to lounge on the outdoor sofa
    - were sitting out tonight
  not:
    - We're not sitting outside after all
    - We'll have drinks on the patio on Saturday
    - We sat out every night in Spain
    - They're sitting in the pub garden
    - What's the best wood for decking?
    - I'll sit this one out
    - That's outside my area of expertise
    - if it were warmer we'd sit in the garden
    - It's perfect out here just as it is

stargaze:
  about: "wants to see the stars or fireworks, and outside lights spoil it"
  rooms: [garden]
  do: [outside_off]
  may: [lights_off]
  routines: [Stargazing, Dark Sky, Star Watch, Fireworks, Telescope Time, Meteor Night]
  say:
    - I want to see the stars
    - Stargazing time
    - We're going to watch the fireworks
    - Let's look at the night sky
    - I can't see the stars with the garden lit up
    - Get the garden ready for stargazing
    - The fireworks are starting
    - I'm taking the telescope out
    - Meteor shower
    - The outside lights are spoiling the sky
    - There's too much light out here to see the Milky Way
    - The Perseids are peaking right now
    - The northern lights are out, I need it dark outside
    - I want to find Orion
    - I wanna see a shooting star and make a wish
    - I'd like to show my grandson the Plough
    - Let's have a gander at the Southern Cross
    - The space station's coming over in two minutes
    - How can I see Saturn with that floodlight blazing?
    - We're our own light pollution
    - It isn't dark enough in the yard for the comet
    - The lunar eclipse has just begun
    - The patio lamps are ruining my night vision
    - I'm taking long exposures of the galaxy
    - The first rockets have just gone up over the park
    - Give me a proper dark sky
    - We're lying on the lawn counting constellations
    - Venus should be visible if the backyard would just go dark
    - The garden's like a football stadium and I'm trying to do astronomy
    - Not a cloud up there, let's see some planets
    - The Fourth of July display would look better without our deck lights
    - Time for some moon watching
    - The aurora's washed out by our lanterns
    - It said on the radio that Jupiter's the closest it's been in sixty years, so we're all out here with binoculars
    - It's nearly midnight and you can see the harbour fireworks from our back fence, if only it weren't so lit up
    - Leo's doing space at school and I promised we'd go out and spot stars, and it's finally clear
    - I've spent an hour lining up this telescope and all I'm getting is glare from the wall lights
    - were going stargazing
    - i wanna look at the stars
    - fireworks are about to go off lets watch
    - um too bright outside to see the meteors
    - going out to see the night sky
    - cant see any stars cause of the outdoor lights
    - lets try and spot mars
    - bonfire night display is starting and we want a good view
  not:
    - It's too cloudy, we're not stargazing
    - The meteor shower is next week
    - How far away is the nearest star?
    - We saw the northern lights in Iceland
    - That hotel has five stars
    - There'll be fireworks when her mother finds out
    - The kids are at the fireworks in town with their dad
    - you're a star
    - If I had a telescope I'd look at Saturn

swim:
  about: "is going for a swim in the home's pool, or the pool looks murky"
  rooms: [garden]
  do: [pool_on]
  may: [garden_light_late]
  routines: [Pool Time, Swim, Morning Laps, Pool Day, Night Swim, Pool Clean]
  say:
    - I'm going for a swim
    - Pool time
    - Let's go swimming
    - Get the pool ready
    - The pool looks murky
    - I want to take a dip
    - We're getting in the pool
    - The pool water's cloudy
    - Swim time
    - I'm going to do some lengths
    - Last one in is a rotten egg
    - Cannonball!
    - I've got my armbands on, can we go in?
    - I think I'll have a gentle bathe in the pool
    - Got my togs on, going for a dip
    - Cossie's on and I'm heading out the back
    - Time for my laps
    - The kids want to splash about in the pool
    - The pool's turning green
    - I can't see the bottom of the deep end
    - Is that a pool or a swamp?
    - The pool looks like pea soup
    - There's scum floating all over the pool
    - The pool water isn't clear enough to swim in
    - The storm's just filled the pool with muck
    - Algae's starting along the pool steps
    - The pool's gone stagnant, nothing's circulating
    - The pool's full of leaves and dead bugs
    - Fancy a midnight swim?
    - Goggles on, about to dive in
    - I'm off to float on the lilo
    - We're playing Marco Polo out in the pool
    - Going to work on my backstroke in the garden
    - We've been away a fortnight and I've just had a look at the pool and frogs would turn their noses up at it
    - The grandkids have turned up with their inflatable flamingo and they want to be in the water in five minutes
    - My hip's always better after some aqua aerobics, so I'm going out to the pool now
    - We had ten teenagers covered in sunscreen in there and now the pool's gone all milky
    - gonna jump in the pool
    - pools looking a bit gross
    - i wanna go swimming
    - um the swimming pool is kinda dirty
    - quick dip before lunch
    - were all going in for a swim
    - time to take the plunge in the pool
    - pool needs a good filter
  not:
    - I'm not swimming today
    - The pool is crystal clear
    - Swimming lessons are on Saturday
    - The kids are at the public baths with school
    - How much chlorine does a pool need?
    - We swam every day in Greece
    - Let's pool our money for her present
    - it all went swimmingly
    - He's playing pool at the bar

festive:
  about: "wants a Christmassy or festive feel"
  do: [festive_on]
  routines: [Christmas Mode, Festive, Holiday Lights, Deck the Halls, Christmas Magic, Winter Wonderland]
  say:
    - Make it Christmassy
    - It's Christmas!
    - Let's get festive
    - I want some holiday spirit
    - Give us a festive feel
    - Christmas time
    - Make it feel like the holidays
    - I'd like to see the tree lit up
    - Time for some Christmas cheer
    - Deck the halls
    - Ho ho ho, let's have some sparkle
    - The tree looks sad sitting there unlit
    - It doesn't feel like Christmas yet, fix that
    - Where's the Christmas magic?
    - Santa won't find our house if it isn't twinkling
    - Let's have it looking nice for Yuletide, dear
    - Get the Chrissie vibes going
    - It's Crimbo, let's look like it
    - We've just put the star on top
    - Go full Griswold
    - Turn this place into Santa's grotto
    - I want a winter wonderland
    - It's not nearly merry enough round here
    - We can't open presents under a dark tree
    - The carol singers are coming up the road and we look like Scrooge
    - "'Tis the season, show it"
    - Make everything merry and bright
    - The stockings are hung, now make the place glow
    - It's Diwali, let the house twinkle
    - First night of Hanukkah, make it festive
    - The mince pies are out and I'm feeling all Noel
    - I'm in the mood for fairy lights and tinsel
    - Enough bah humbug, bring on the jolly
    - We've spent all afternoon untangling and hanging the decorations and now we're ready for the big switch-on
    - Every other house in the street is glittering away with reindeer and icicles and ours is letting the side down
    - I'm about to wrap a mountain of gifts with a glass of eggnog and I'd like to feel a bit seasonal
    - The little ones have just opened the first door of the advent calendar and they want it to look like Christmas
    - make it festive
    - christmas vibes please
    - i want the tree all sparkly
    - um lets get in the christmas spirit
    - its beginning to look not at all like christmas
    - xmas mode
    - time for some holiday twinkle
    - its christmas eve make it magical
  not:
    - I'm not feeling festive, leave it
    - How many days until Christmas?
    - We'll put the tree up next weekend
    - Last Christmas was lovely
    - The lights on Oxford Street are supposed to be amazing
    - It's far too early for Christmas stuff
    - Her face lit up like a Christmas tree
    - it's christmassy enough in here
    - What should I get Dad for Christmas?
