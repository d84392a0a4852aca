# Model-written and model-labelled.
use_computer:
  about: "is going to use the computer for email, browsing or shopping"
  rooms: [office, here]
  do: [computer_on, desk_light]
  may: [light_on, light_bright]
  routines: [Computer Time, Boot Up, Go Online, Inbox Time]
  say:
    - I'm going to use the computer.
    - I need to check my email.
    - Computer time.
    - I'm going on the PC.
    - I want to do some online shopping.
    - I'm going to browse the web for a bit.
    - I need the desktop.
    - Time to clear my personal inbox.
    - I'm about to do the online grocery order.
    - I want to look something up on the computer.
    - I'm sitting down at the computer.
    - Let me get on the Mac.
    - I've got to book our flights on the big computer.
    - I'm off to surf the net.
    - I'd like to do my electronic mail, dear.
    - It's my turn on the computer!
    - Gonna jump on the computer and suss out Gumtree.
    - I have to check my mails on the system.
    - Grandad wants to go on the internet.
    - I'm about to fall down a Wikipedia hole on the PC.
    - My auction ends in ten minutes and I need the computer.
    - This website's useless on my phone, so I'll do it on the desktop.
    - Where else would I sort out my photo folders but at the computer? Off I go.
    - I'm going to update the family tree on the computer.
    - Time for some retail therapy at the keyboard.
    - I need to get online and compare car insurance.
    - I'm going to have a look at Facebook on the PC.
    - I've a few emails to send.
    - I'm going to back up my files.
    - Just popping on the computer for five minutes.
    - My wife needs the PC to order a birthday present.
    - I'm settling in to browse house listings on the big monitor.
    - The tickets go on sale any minute, I need to be at the computer.
    - I'm going to use the computer in the {room}.
    - I'll be checking my email in the {room} now.
    - I want to go online.
    - need the computer
    - um i'm gonna check my e mail
    - going on the p c for a bit
    - so i i need to order some stuff on the computer
    - wanna browse amazon on the desktop
    - ok time to go threw my emails
    - hopping on the pc
    - i need to use the the computer real quick
    - gonna do some internet shopping
    - The eBay auction ends in five and I want a real keyboard
    - Going to trace Great-grandad on the census website
    - Tatkal booking opens in two minutes, I need the big machine
    - I've three hundred photos to drag into folders
    - Off to renew the rego online at the desk
  not:
    - I don't need the computer today.
    - I'll check my email tomorrow.
    - We got our first computer in 1995.
    - Gran uses the computer at the library.
    - Which desktop should I buy?
    - His brain is like a computer.
    - I already did the online shop.
    - My first machine ran on floppies
paperwork:
  about: "is going to do bills, forms, letters or a diary by hand"
  rooms: [here, office]
  do: [desk_light]
  may: [light_on, light_bright, reading_light, room_pause]
  routines: [Paperwork, Life Admin, Bills Time, Letter Writing, Journal Time]
  say:
    - I'm going to do some paperwork.
    - Time to pay the bills.
    - I need to fill in a form.
    - I'm going to write a letter.
    - I want to write in my diary.
    - Paperwork time.
    - I'm sitting down to do my tax return.
    - I've got to go through the post.
    - Time for some life admin.
    - I'm about to sort my receipts.
    - I'm doing the household accounts.
    - I'm going to do my journaling.
    - I've a stack of thank-you cards to write.
    - I need to balance the checkbook.
    - Let's tackle this pile of bank statements.
    - I'm going to drop a line to my sister in Canada, dear, with a proper pen.
    - I'm writing my letter to Santa!
    - Better sort the rego papers and the rates.
    - I have to fill up the passport application.
    - Mum's sitting down to do her pension forms.
    - These bills won't pay themselves, will they?
    - Time to wrestle with some red tape.
    - I've ignored the brown envelopes for three weeks and today's the day I open them.
    - I'm addressing the wedding invitations.
    - I'm about to do the filing.
    - I've got a contract to go over and sign.
    - I'm working out the monthly budget on paper.
    - Pen's out, it's diary time.
    - I'm making a start on the insurance claim.
    - Time to write the birthday cards.
    - I'm going through the mortgage documents.
    - The school has sent home four permission slips and I'm filling them in now.
    - I'm getting my papers in order.
    - I'm doing the bills in the {room}.
    - I'm going to write some letters in the {room}.
    - I'm sitting down with my planner to write up the week.
    - doing paperwork
    - um i need to sort out the bills
    - gonna right a letter
    - so i'm i'm filling in these forms now
    - time for my journal
    - ok doing my taxes
    - got some paper work to get through
    - writing a few checks for the bills
    - right lets do the admin
    - Twelve pages in block capitals, black ink only, here goes
    - Sitting down to the thank-you notes from the wedding
    - Shoebox of receipts, meet calculator
    - The pension people want it all filled in by biro
    - Chequebook's out, I'm settling the month's accounts
    - Shoebox of receipts, here I come.
    - Sitting down to do battle with the tax return.
    - life admin hour
    - This heap of brown envelopes needs facing.
    - balancing the chequebook
    - Forms in triplicate, black ink, wish me luck.
    - Better sit and do the books.
    - wading through the insurance bumf
    - Calculator out, bank statements everywhere.
    - Tackling the red tape for Mum's pension.
  not:
    - I'm not doing any paperwork today.
    - The bills can wait until next week.
    - I kept a diary as a teenager.
    - My accountant is doing the forms at her office.
    - When is the tax return due?
    - That fits the bill.
    - Police work is mostly paperwork.
    - The visa forms took me all last weekend
karaoke:
  about: "is starting karaoke or a singalong"
  rooms: [here, living, cinema]
  do: [tv_on, party_colour]
  may: [lights_soft, accent_on, music_play, music_up, windows_close]
  routines: [Karaoke, Karaoke Night, Singalong, Open Mic]
  say:
    - Karaoke time!
    - Let's do karaoke.
    - We're going to sing karaoke.
    - I want to do some karaoke.
    - It's karaoke night.
    - Get the room ready for karaoke.
    - We're having a singalong.
    - Pass me the mic, it's my song.
    - The karaoke machine's coming out.
    - Who's up first on the karaoke?
    - We're about to murder some ABBA.
    - Time to belt out a few power ballads with the lyrics on screen.
    - Let's turn this place into a karaoke bar.
    - I'm doing Bohemian Rhapsody, all the parts, hand me the microphone.
    - We're having a good old sing-song with the words on the telly, dear.
    - I wanna sing Let It Go with the microphone!
    - Time for some Barnesy on the karaoke, mate.
    - We are starting Bollywood karaoke now.
    - The girls want to do karaoke.
    - Dad's had two beers and he's asking for the karaoke mic.
    - Nobody here can hold a tune, but that's never stopped us, so karaoke it is.
    - Let the karaoke commence.
    - We're doing duets on SingStar.
    - The mics are plugged in and we've picked our songs.
    - It's lip sync battle time.
    - Shall we have a bit of karaoke?
    - Set the stage, I'm doing my Whitney.
    - We're starting the sing-off.
    - I feel a karaoke session coming on.
    - Open mic in our front room starts now.
    - We've got the backing tracks queued and the lyrics ready.
    - Family karaoke is kicking off.
    - My inner pop star needs a karaoke fix.
    - We're doing karaoke in the {room}.
    - Singalong in the {room}, everyone!
    - Time to follow the bouncing ball and sing.
    - karaoke
    - um we're gonna do some carry okie
    - lets sing karaoke guys
    - ok who's who's got the mike its karaoke time
    - doing a sing along now
    - kids wanna do karaoke
    - so yeah karaoke night is starting
    - time for kareoke
    - alright im up next on the karaoke
    - Dad's got the mic and he's threatening My Way
    - Follow the bouncing ball, everyone, Dancing Queen's first
    - Tita's warming up for videoke
    - Put the words up, we're murdering Bohemian Rhapsody
    - Duet time, you be Kenny and I'll be Dolly
  not:
    - No karaoke tonight.
    - Karaoke night is next Friday.
    - We did karaoke in Tokyo once.
    - They're doing karaoke down at the pub.
    - What does karaoke mean in Japanese?
    - You'd never get me doing karaoke.
    - He's singing a different tune now.
    - We sang till four in a booth in Osaka
listen_spoken:
  about: "wants to listen to a podcast, an audiobook or talk radio"
  rooms: [here, living]
  do: [music_play]
  may: [vacuum_dock, lights_soft]
  routines: [Podcast Time, Audiobook, Radio News, Listening Hour]
  say:
    - I want to listen to a podcast.
    - Podcast time.
    - I'm going to listen to my audiobook.
    - Let's hear the news on the radio.
    - I'd like some talk radio.
    - Time for my audiobook.
    - There's a new episode of my podcast and I want to hear it.
    - I fancy a radio play.
    - It's time for The Archers.
    - I want to catch the headlines on the radio.
    - I'm in the mood for a true crime podcast.
    - I'd like to be read to by my Audible book.
    - Let's have some NPR.
    - I'm settling down with a talking book.
    - I'd like the shipping forecast on the wireless, dear.
    - I want to listen to my story on the speaker!
    - Let's have a bit of talkback, mate.
    - I want to hear the news bulletin on All India Radio.
    - Grandma wants her radio programme.
    - I could do with some voices for company, a podcast or something.
    - My eyes are too tired for print, so I'll listen to the book instead.
    - I've got a heap of socks to pair and a history podcast would help.
    - Isn't it time for the radio news? I want to hear it.
    - I want to hear the next chapter of my audiobook.
    - Let's listen to that interview.
    - I'm going to catch up on my podcasts.
    - Time for Radio 4.
    - I'd like to hear the cricket commentary on the radio.
    - I'm going to listen to a lecture.
    - My phone-in show is starting on the radio.
    - Something spoken, please, not songs.
    - We're going to listen to an audio drama together.
    - I need my daily news podcast.
    - I want to listen to my podcast in the {room}.
    - Audiobook time in the {room}.
    - I'm ready for my Spanish listening lesson.
    - podcast please
    - um i wanna listen to my audio book
    - lets here the radio news
    - so i'm i'm gonna listen to a pod cast
    - time for some talk radio
    - need a podcast on
    - ok audiobook time
    - wanna hear the morning show on the radio
    - gonna listen to an episode of my pod
    - It's nearly time for The Archers
    - I'd like Stephen Fry to read to me while I peel these
    - Let's have the shipping forecast
    - My ears want the next instalment of that cold case
    - I could do with some talkback for company
  not:
    - I don't feel like a podcast.
    - I'm saving that audiobook for the drive.
    - I heard it on the radio news yesterday.
    - My brother listens to podcasts at work.
    - What's a good history podcast?
    - He never listens to a word I say.
    - It's been radio silence from the plumber.
    - I heard a good programme about eels once
drinks_with_friends:
  about: "is having drinks and a chat with friends at home"
  rooms: [here, living]
  do: [lights_soft, music_play]
  may: [lamp_soft, accent_on, blinds_close_late, vacuum_dock]
  routines: [Drinks, Cocktail Hour, Happy Hour, Wine Night, Friends Round]
  say:
    - We're having drinks with friends.
    - It's cocktail hour.
    - We're having a few drinks.
    - The girls are here for wine.
    - The lads are round for a few beers.
    - Happy hour has started.
    - We're opening a bottle with the neighbours.
    - Drinks time, everyone's here.
    - I'm mixing cocktails for our friends.
    - We're sitting down for a drink and a catch-up.
    - It's wine o'clock with my besties.
    - The bar is open, folks.
    - Gin and tonics all round.
    - Marjorie and Ken are here for a sherry, dear.
    - The grown-ups are having their fizzy wine with their friends.
    - Mates are here for a few coldies.
    - Friends have come, we are sitting for drinks.
    - My husband's got his pals in for a whisky.
    - Who's for a margarita? We're all settling in.
    - Set the mood for drinks with friends.
    - We haven't all been in one room since university, so we're cracking open the prosecco.
    - Nothing wild, just a few friends and a bottle of red.
    - We're having aperitifs with our guests.
    - Time for a nightcap with the gang.
    - Let's make it feel like a nice wine bar for everyone.
    - We're raising a glass with old friends.
    - My buddies and I are kicking back with some brews.
    - Drinks and nibbles are starting.
    - We're putting the world to rights over a bottle.
    - The book club has moved on to the wine.
    - Cheers, everybody, first round's poured.
    - A couple of colleagues came back for a drink.
    - We're having drinks in the {room}.
    - Cocktails with friends in the {room}.
    - Spritzes are poured and we're all sitting down for a natter.
    - drinks with friends
    - um we're having a few beers with the guys
    - girls are here its whine night
    - so we're we're doing cocktails now
    - having some mates round for drinks right now
    - ok happy hour everybody
    - just opened a bottle with some friends
    - were all having a drink and a chat
    - cock tail time with the neighbours
    - Cork's out and Siobhan has gossip
    - The old batchmates have settled in with their pegs
    - Four of us, one single malt and a lot of catching up
    - I'm shaking margaritas for the neighbours on the sofa
    - The lads have cracked the tinnies and we're having a yarn
    - The girls are here and the prosecco's open.
    - Having a few bevvies with the lads in the lounge.
    - cracking some cold ones with the neighbours
    - Sun's over the yardarm and our pals have glasses.
    - a wee swally with friends at ours
    - Shaker's out, margaritas all round.
    - We're having a few scoops, the gang's all in.
    - wine and a natter with my besties
    - Having a dop with the chommies.
    - Cheers, everybody, good to have you round.
  not:
    - We're not having drinks after all.
    - Friends are coming for drinks next Saturday.
    - We had too many cocktails last night.
    - Anna's out having drinks with her friends.
    - What goes in a negroni?
    - That man would drive anyone to drink.
    - I'm meeting the lads at the pub.
    - We put the world to rights at Mulligan's last night
scary_film:
  about: "is about to watch a horror film"
  rooms: [cinema, living, bedroom, here]
  do: [film_light, blinds_close, tv_on, music_pause, screen_down]
  may: [ceiling_off, lights_off, accent_on]
  routines: [Horror Night, Fright Night, Scary Movie, Spooky Cinema]
  say:
    - We're watching a horror film.
    - Scary movie time.
    - Let's watch something scary.
    - It's horror night.
    - I want to watch a horror movie.
    - We're about to put on The Exorcist.
    - Make it spooky, we're watching a ghost film.
    - Time for a slasher.
    - We're starting a zombie movie.
    - Fright night begins now.
    - Let's scare ourselves silly with a film.
    - I'm in the mood for jump scares.
    - We're doing a Halloween movie marathon.
    - I've got my cushion to hide behind, start the horror film.
    - We're going to watch one of those old Hammer horrors, dear.
    - We're watching the spooky monster movie and I'm not even scared!
    - Chucking on Wolf Creek, mate.
    - We are going to watch one ghost picture.
    - The teenagers want to watch The Conjuring.
    - Who needs sleep? We're watching Hereditary.
    - A horror film's no good unless the room's creepy, and we're starting one.
    - Everyone at work says it's terrifying and I'll regret it, but I'm watching it now.
    - Let's have a creepy thriller on.
    - Time for some blood and gore on the big screen.
    - We're settling in for a haunted house movie.
    - I'm about to watch The Shining.
    - Set the room up for a horror flick.
    - Vampire film, starting now.
    - I fancy a film that'll give me nightmares.
    - We're having a creature feature.
    - My boyfriend's picked a horror and we're about to start it.
    - Bring on the scary film.
    - Popcorn's ready and so is Freddy Krueger.
    - We're watching a scary film in the {room}.
    - Horror movie in the {room}, right now.
    - Let's watch Scream.
    - horror movie time
    - um we're gonna watch a scary film
    - lets watch some thing really creepy
    - ok it's it's fright knight
    - putting on a slasher flick
    - wanna watch a ghost movie
    - so yeah were starting a horror
    - spooky film now
    - about to watch that scary clown movie
    - Cushion ready to hide behind, roll The Exorcist
    - We're about to watch teenagers go down to the cellar and die
    - Zombies, gore and jump scares, starting now
    - Time for the one with the clown in the drain
    - Bhoot picture is starting, everybody hold hands
    - Cushion ready to hide behind, we're starting The Conjuring.
    - Slasher night, bring on the chainsaws.
    - about to scare ourselves silly with a zombie flick
    - Jump scares and popcorn, here we go.
    - were finally braving the exorcist
    - Time for a creature feature.
    - Halloween marathon begins, hold my hand.
    - got a proper creepy one lined up on the sofa
    - Ghost picture is starting, come sit close.
    - Two hours of gore coming right up, everyone's seated.
  not:
    - No horror films for me.
    - We'll watch a scary one at Halloween.
    - That film terrified me as a child.
    - Jake's watching a horror movie at his friend's.
    - What's the scariest film ever made?
    - The traffic was a horror show.
    - If I watched that I'd never sleep.
    - The Ring gave me nightmares for a year
cartoons:
  about: "the children want to watch television"
  rooms: [here, living, playroom, kids]
  do: [tv_on]
  may: [music_pause, lights_soft, light_on]
  routines: [Cartoons, Kids TV, Cartoon Time, Saturday Morning]
  say:
    - The kids want to watch cartoons.
    - I want to watch cartoons!
    - Can I watch Peppa Pig?
    - The children want the telly.
    - It's time for Bluey.
    - The kids can have some TV now.
    - I want Paw Patrol!
    - Let's put some cartoons on for the little ones.
    - Their screen time starts now.
    - The toddler's asking for CBeebies.
    - Mummy said I can watch my programme.
    - Please can we have SpongeBob?
    - The children have earned half an hour of television.
    - The grandchildren would like their cartoons, dear.
    - The littlies want ABC Kids.
    - The children are wanting to see Chhota Bheem.
    - I need twenty minutes to make a start on dinner, so the kids are getting cartoons.
    - Time for the electric babysitter.
    - It's Saturday morning cartoons.
    - She's been begging for Cocomelon and I give in.
    - The boys are on the sofa waiting for their show.
    - I tidied my toys so now I get telly!
    - Can't the kids watch a bit of Disney Channel? Go on then.
    - Kids' TV, please.
    - We wanna see Tom and Jerry!
    - My son wants his dinosaur show.
    - It's raining and they're climbing the walls, cartoons it is.
    - The twins are ready for Sesame Street.
    - Me want Thomas on the telly.
    - Homework's done, so they can watch Pokemon.
    - Let the children watch something.
    - One episode of Hey Duggee for the little man.
    - The kids want cartoons in the {room}.
    - Cartoon time in the {room}.
    - My little sister wants to watch Scooby-Doo.
    - cartoons please
    - um the kids wanna watch pepper pig
    - i want i want bluey on
    - can we watch car tunes
    - ok kids tv time
    - so the little one wants paw patrol
    - kids are asking for there show
    - i wanna watch mickey mouse
    - let them have some cartoons
    - The small dictator demands Bluey
    - Twenty minutes of Paw Patrol would save my sanity
    - Homework's done so they've earned their Doraemon
    - I want the talking trains, Daddy!
    - He's on his beanbag chanting for SpongeBob
    - The small one is demanding Bluey, and I've caved.
    - Peppa time, heaven help me.
    - kids are lined up on the rug for paw patrol
    - Twenty minutes of CBeebies would save my life now.
    - theyve earned their toons
    - Cereal bowls and SpongeBob for the boys.
    - Time for the electric babysitter and some Tom and Jerry.
    - she can have her chhota bheem now
    - The littlies are ready for their Scooby-Doo.
    - Okay kids, one episode of Octonauts.
  not:
    - No cartoons today.
    - The kids can watch TV after their bath, not now.
    - I loved cartoons when I was little.
    - They're watching Bluey at Grandma's.
    - How much television should a toddler watch?
    - There's a funny cartoon in the newspaper.
    - Who does the voice of Peppa Pig?
    - We grew up on Tom and Jerry
pamper:
  about: "is having a massage, a face mask or a spa evening"
  rooms: [here, bedroom, living]
  do: [lights_soft, lamp_soft, scent]
  may: [music_play, warm_if_cold, blinds_close, towels_warm, vacuum_dock]
  routines: [Pamper Time, Home Spa, Massage, Self Care, Face Mask]
  say:
    - It's pamper time.
    - I'm having a spa evening.
    - I'm about to have a massage.
    - I'm doing a face mask.
    - Time for some self-care.
    - I want to pamper myself.
    - Make it feel like a spa.
    - I'm giving my wife a back rub.
    - The massage therapist is setting up her table.
    - Cucumber slices are going on my eyes.
    - We're having a pamper night.
    - I'm treating myself to a home facial.
    - Robe on, mask on, spa mode.
    - I'm going to soak my feet and be spoilt.
    - The lady's here to do my reflexology, dear.
    - Me and Mummy are playing spa with the goopy face stuff!
    - Having a bit of a pamper sesh this arvo.
    - I am going to have an oil massage now.
    - Mum's getting her Mother's Day pampering.
    - Don't I deserve a spa night? I'm having one.
    - The real spa wanted two hundred quid, so I'm doing it myself right here.
    - I'm lying back with a sheet mask for twenty minutes.
    - My husband's about to massage my shoulders.
    - Time for an aromatherapy session.
    - The hot stones are ready and so am I.
    - I'm having a beauty evening.
    - We're doing mud masks and foot rubs.
    - I'd like a massage-room atmosphere.
    - Welcome to the home spa, treatments start now.
    - I'm about to be kneaded like dough.
    - I've got the oils out for a massage.
    - It's my self-care Sunday, starting now.
    - I'm going to lie here while my hair mask and eye patches do their thing.
    - I'm having a massage in the {room}.
    - Spa evening in the {room}.
    - A bit of pampering is in order.
    - pamper night
    - um i'm gonna do a face masque
    - spa time
    - so i'm i'm getting a massage now
    - doing some self care
    - time to pamper my self
    - ok having a little home spa thing
    - about to get a foot rub
    - girls and i are doing facials
    - Clay's on my face and my feet are in Epsom salts
    - Hot stones are ready and I'm face down on the towel
    - Amma's about to give me a warm oil champi
    - Robe, jade roller, eye patches, do not disturb
    - He's offered to knead the knots out of my shoulders
  not:
    - I've no time for pampering today.
    - My massage is booked for Thursday.
    - I had a lovely facial on holiday.
    - My sister's at a spa for the day.
    - How long should you leave a face mask on?
    - They've been massaging the figures.
    - That dog is thoroughly pampered.
    - I've a voucher for a facial in June
tv_dinner:
  about: "is going to eat in front of the television"
  rooms: [living, here]
  do: [tv_on, lights_soft]
  may: [lamp_soft, light_on, music_pause, blinds_close_late]
  routines: [TV Dinner, Sofa Supper, Takeaway Night, Dinner and a Show]
  say:
    - We're eating in front of the TV.
    - TV dinner tonight, we're sitting down now.
    - I'm having dinner in front of the telly.
    - Let's eat on the sofa and watch something.
    - It's tea on our laps with the telly.
    - Pizza and TV time.
    - The takeaway's here and we're eating it in front of the box.
    - I'm going to watch a show while I eat.
    - Trays out, we're dining with the television.
    - Dinner on the couch with Netflix.
    - I'm taking my plate to the TV.
    - We're skipping the table and eating by the telly.
    - I need something to watch with my noodles.
    - Supper and a sitcom.
    - I'll have my soup on a tray with my programme, dear.
    - We're allowed to eat our nuggets in front of the TV!
    - Having a parma in front of the telly, mate.
    - We will take dinner while watching the serial.
    - Dad wants his lunch in front of the news.
    - Who needs a table? We're eating with the TV.
    - The table's covered in homework and I can't face moving it, so it's dinner by the telly.
    - Fish and chips in front of the box.
    - My microwave meal's ready and I want TV with it.
    - We're having a carpet picnic with a show on.
    - Takeout and television, right now.
    - Plates on knees, time for our episode.
    - I'm eating my cereal in front of breakfast TV.
    - Curry and a box set.
    - We're setting up the TV trays.
    - Food's dished up and we're watching while we eat.
    - It's a sofa supper with the soaps.
    - I'm having a sandwich with the afternoon quiz show.
    - Burgers on the coffee table and something on the screen.
    - We're eating in front of the TV in the {room}.
    - TV dinner in the {room}.
    - The kids and I are having tacos with our show.
    - tv dinner
    - um we're gonna eat in front of the t v
    - dinner and telly
    - so i'm i'm having my tea in front of the tv
    - eating on the couch and watching something
    - pizzas here lets watch while we eat
    - ok food and netflix time
    - gonna have my stake in front of the telly
    - lunch with a show on
    - Trays on laps for the quiz
    - Pizza box on the coffee table, find us something to watch
    - Taking my thali to the sofa for the serial
    - Beans on toast on my knee with Emmerdale
    - Parma on the couch, eyes on the box
  not:
    - We're not eating in front of the TV tonight.
    - We'll have a TV dinner on Friday.
    - We were never allowed to eat in front of the telly.
    - Grandad eats in front of the TV at the home.
    - Who invented the TV dinner?
    - Eating while watching television is supposed to be bad for you.
    - That TV chef's dinners look awful.
    - We were never allowed to eat on the settee
slideshow:
  about: "is showing photos or a presentation on the projector or television"
  rooms: [cinema, living, here]
  do: [tv_on, screen_down, film_light, blinds_close]
  may: [ceiling_off, music_pause]
  routines: [Slideshow, Presentation, Photo Show, Projector Time]
  say:
    - Slideshow time.
    - I'm going to show the holiday photos.
    - Let's look at the pictures on the big screen.
    - I'm giving a presentation on the projector.
    - I want to show my slides.
    - We're going to watch a slideshow.
    - Let's see the wedding photos on the TV.
    - I need the projector for my PowerPoint.
    - Gather round for the vacation pictures.
    - I'm about to run through my deck on the big screen.
    - Get the room ready for a slideshow.
    - We're putting the baby photos up on the telly.
    - Time to bore everyone with four hundred pictures of Peru.
    - I'm going to project some photos.
    - I've got the old slide carousel out to show you all, dear.
    - I wanna show my school project on the big screen!
    - Gonna chuck the Bali pics up on the telly.
    - I have to show my PPT on the projector now.
    - Grandpa's ready to show his slides.
    - Who wants to see our trip on the big screen? Everyone sit down.
    - The pitch is on Monday and I want to try the slides on the projector right now.
    - We're going through the family album on the TV.
    - I'm casting my photos for everyone to see.
    - The photo show is about to begin.
    - First slide, please.
    - I'm presenting to the committee here, slides and all.
    - We're taking a trip down memory lane with the projector.
    - I've made a birthday montage and I'm showing it now.
    - It's PowerPoint night.
    - The camera club's here to view everyone's shots on the screen.
    - Let's flick through the safari snaps on the television.
    - My talk's starting and they need to see the slides.
    - My daughter's about to show us her graduation pictures on the projector.
    - I'm showing a slideshow in the {room}.
    - Presentation on the big screen in the {room}.
    - Clicker's in hand, slides are loaded.
    - slide show time
    - um i wanna show the photos on the projector
    - lets see the holiday pics on the tv
    - so i'm i'm gonna present my slides now
    - doing a power point on the big screen
    - ok everyone photo slideshow
    - time to sea the wedding pictures on the telly
    - showing my presentation now
    - gonna put our pictures up on the wall with the projector
    - Gather round for four hundred snaps of Peru, up big
    - The relatives are seated to see the shaadi photos on the wall
    - I'm pitching my charts to the family on the big screen
    - Grandpa's carousel of old transparencies is loaded
    - Putting the safari pictures up for everyone now
  not:
    - We're skipping the slideshow.
    - My presentation is next Wednesday.
    - Uncle Bob's slideshows used to last for hours.
    - She's presenting her slides at the conference.
    - How do I add a video to PowerPoint?
    - I'll let it slide this time.
    - The photos came out really well.
    - The Hendersons' holiday slides lasted three hours
live_stream:
  about: "is about to stream live or film themselves"
  rooms: [here, office]
  do: [desk_light, room_pause]
  may: [computer_on, light_bright, accent_on, party_colour, vacuum_dock, blinds_close]
  routines: [Go Live, Stream Mode, Streaming, Twitch Time, Creator Mode]
  say:
    - I'm going live.
    - I'm about to start streaming.
    - Stream time.
    - My live stream is starting.
    - I'm going live on Twitch.
    - Set me up for my stream.
    - I'm starting a YouTube live.
    - I'm about to do an Instagram live.
    - Chat's waiting, time to stream.
    - We're live in thirty seconds.
    - I'm filming a video for my channel.
    - I'm going to shoot a TikTok.
    - The Starting Soon screen is up.
    - I need to look good for my viewers, I'm streaming now.
    - I'm doing my knitting broadcast on the Facebook, dear.
    - I'm making a video for my subscribers, like and subscribe!
    - Firing up the stream, mate.
    - I am going live on my channel now only.
    - My son's about to start his stream.
    - Lights, camera, live stream.
    - All six of my followers are waiting, so I'd better go live.
    - I said eight o'clock on Discord and it's five past, so the stream's starting now.
    - OBS is open and I'm about to hit Go Live.
    - Time to make some content on camera.
    - I'm streaming my speedrun to my followers.
    - I'm hosting a live Q and A for my audience.
    - I'm about to vlog.
    - The charity stream kicks off now.
    - I'm doing an unboxing live.
    - Facecam's on, here we go.
    - Ready for the broadcast? I'm going on stream.
    - Get the streaming setup ready.
    - I'm about to broadcast my painting tutorial.
    - I'm streaming from the {room}.
    - Going live in the {room}.
    - My webcast begins right now.
    - going live
    - um i'm about to go live on twitch
    - starting my live stream
    - ok chat were were going live
    - gonna film a you tube video
    - time to stream for my viewers
    - so yeah streams starting now
    - doing a tick tock live
    - about to go on stream guys
    - Unboxing for my followers in ten seconds
    - Two hundred viewers are waiting on the starting soon screen
    - Shooting a get-ready-with-me, camera's on the tripod
    - About to film my piece to camera for the channel
    - Doing my self-tape, I need to be seen and heard
  not:
    - I'm not streaming today.
    - My next stream is on Sunday.
    - I used to stream every night in lockdown.
    - My favourite YouTuber went live yesterday.
    - How do I get more viewers on Twitch?
    - The new website goes live in March.
    - We had a picnic by the stream.
    - Her nephew makes a living on Twitch
teen_hangout:
  about: "teenagers are hanging out with their friends"
  rooms: [here, playroom, kids, living]
  do: [party_colour, music_play]
  may: [lights_soft, accent_on, tv_on, console_on]
  routines: [Hangout, Squad Mode, Teen Den, Friends Over]
  say:
    - My friends are here and we're hanging out.
    - The teenagers are hanging out.
    - The squad's here.
    - We're just chilling with the gang.
    - My mates have come round after school.
    - Hangout time.
    - Me and my friends are gonna hang in here.
    - Give us a vibe, my friends are over.
    - The teens have taken over the den.
    - My daughter's got her friends round to hang out.
    - My son and his buddies are hanging out.
    - The crew just pulled up, we're hanging.
    - We're vibing in here, me and the boys.
    - Make it look cool, my friends are here.
    - My grandson has his young friends in, dear, and they want it how teenagers like it.
    - My big sister's friends are here and they're doing teenager stuff.
    - The young fella's mates have rocked up to hang out.
    - My college friends have come, we are just doing timepass.
    - The sleepover crew is here and we're hanging out.
    - Can you make it less lame in here? My friends just came.
    - Exams are finally over, so everyone's come back to mine to hang.
    - There are six fifteen-year-olds sprawled on the beanbags.
    - The besties are over and we're just gonna chat and scroll.
    - It's a hangout, not a party, but we need the vibes.
    - The sixth formers have descended to hang about.
    - The group chat has assembled in real life.
    - We've got snacks and no parents in the room, time to hang.
    - Teen hangout is on.
    - The homies are here.
    - The kids from my class are over to chill.
    - Our teenager's entertaining her pals.
    - Me and Maya are hanging out in my room.
    - The youth have gathered and want their usual setup.
    - We're hanging out with friends in the {room}.
    - The teenagers are all in the {room} with their mates.
    - The whole friend group's here to kick it.
    - squad is here
    - um me and my friends are like hanging out
    - bro the boys are here were chilling
    - so my my mates are over to hang
    - teens are hanging out in they're den
    - friends over need vibes
    - ok the girls are here were just gonna hang
    - hang out mode my friends came
    - yo everyones here lets chill
    - Half of Year Ten has just trooped in to loll about
    - There's a heap of giant trainers in the hall and they want a vibe
    - My besties are over, make it less cringe in here
    - His college gang has come to chill
    - The sophomores have taken over the den with their snacks
  not:
    - My friends aren't coming to hang out.
    - We're hanging out next weekend.
    - We used to hang out at the mall.
    - The teenagers are hanging out at the skate park.
    - Where do teens hang out these days?
    - My daughter's friends are so polite.
    - Hang in there, it'll get better.
    - We used to loiter at the mall at that age
