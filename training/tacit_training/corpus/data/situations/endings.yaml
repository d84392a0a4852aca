# Model-written and model-labelled.
workout_done:
  about: "has finished a workout or a run at home"
  rooms: [here, gym, living]
  do: [treadmill_off]
  may: [fan_off, music_pause, room_pause]
  routines: [Workout Done, Gym Closed, End Session, After Training]
  say:
    - I've finished my workout.
    - Workout done.
    - I'm done exercising.
    - That's my run finished.
    - I'm off the treadmill now.
    - Training's over for today.
    - Last rep done.
    - That was the final set, thank goodness.
    - Five k in the bag.
    - I'm done with the running machine.
    - Cardio complete.
    - That's enough exercise for one day.
    - I've racked the weights and I'm calling it.
    - Leg day is officially over.
    - Hit my ten thousand steps, so I'm hopping off.
    - My spin class just ended.
    - Not one more burpee, I'm finished.
    - Gym session's over, mate.
    - I have completed my exercise for today.
    - I've done my twenty minutes of walking like the doctor said, dear.
    - Dad's finished on the treadmill.
    - Mummy's all done with her running!
    - Smashed it, that's the session done.
    - Why is the belt still going when I've finished my run?
    - We're through with our circuits.
    - I've done my miles.
    - Finished on the exercise bike.
    - I meant to do an hour but my knee has other ideas, so the workout ends here.
    - That's a wrap on today's training.
    - Cooled down, stretched, done.
    - I won't be needing the treadmill any more today.
    - Personal best, and I'm stopping there.
    - Exercise is over and done with.
    - I've finished working out in the {room}.
    - My run in the {room} is over.
    - Just wrapped up my intervals.
    - ok work out finished
    - um i'm done with the tread mill
    - thats me done lifting waits
    - phew okay so that's the that's the end of my run
    - just got off the bike training done
    - done with cardio
    - yeah no more reps im finished
    - all done exercising for the day i think
    - gym is over yaar
    - Kettlebells are racked and I'm a puddle
    - That's the last burpee I'll ever do today
    - Ten k on the belt and I've stepped off
    - Rings closed, trainers off
    - Last rep done, I'm jelly.
    - That's my miles in, stepping off.
    - sweat sesh over
    - weights are racked and im finished
    - Cooled down, stretched, never again.
    - Rings closed, that's my exercise done.
    - I've suffered enough cardio for one day.
    - smashed it trainers are coming off
    - Five k in the bag, hopping off the belt.
    - That's the burn well and truly felt, done now.
  not:
    - I haven't finished my workout yet.
    - Keep the treadmill going, I've two miles left.
    - I finished a marathon in 2015.
    - Priya's just finished her class at the leisure centre.
    - What should I eat after a workout?
    - I'm done trying to work out what he meant.
    - I'll be done training by seven tomorrow.
    - My brother's just run his first ten k in the park
gaming_done:
  about: "has finished playing video games"
  rooms: [here, playroom, living, cinema, kids]
  do: [console_off, tv_off]
  may: [more_light, accent_off, blinds_open_by_day]
  routines: [Game Over, Done Gaming, Console Off, Save and Quit]
  say:
    - I'm done gaming.
    - Finished playing video games.
    - That's enough PlayStation for today.
    - I'm done with the Xbox.
    - Gaming session's over.
    - I've saved and quit.
    - That was my last match of Fortnite.
    - I'm putting the controller down.
    - No more Mario Kart, we're finished.
    - Beat the final boss, so that's me done.
    - GG, I'm off.
    - I rage quit.
    - The kids have finished on the console.
    - Their gaming time is up.
    - Nobody's playing the Xbox any more.
    - I've had enough of FIFA.
    - We're all done with the Switch.
    - My squad's gone offline so I'm stopping too.
    - I finished my Minecraft, Mummy said I have to stop.
    - The grandchildren are through with their computer games, dear.
    - Lost five in a row, I'm done with this stupid game.
    - My thumbs are sore, no more gaming.
    - I said one more level three hours ago, and this time I really have finished.
    - Reckon that's enough Call of Duty for the arvo.
    - We have finished with the video game only now.
    - Why's the PlayStation still running when we've stopped playing?
    - Controllers are back on the shelf.
    - That's game over for tonight.
    - Raid's finished and so am I.
    - I'm through playing Zelda.
    - Time I got off the console.
    - Ollie's walked away from his game and he isn't coming back to it.
    - We've stopped gaming in the {room}.
    - The boys are done with the Xbox in the {room}.
    - Last race run, we're packing the Nintendo in.
    - I've reached a save point and I'll leave it there.
    - done gaming
    - ok im finished with the play station
    - um we're done playing fort night
    - thats it no more x box for me
    - so yeah i'm i'm coming off the ps5 now
    - bro im done with this game
    - kids finished there video games
    - alright last round's over i quit
    - enough gaming for one night
    - Final boss is dead and the controller's down
    - The squad's all logged off, so that's me too
    - Got relegated on FIFA, I'm hanging up the pad
    - Crops watered, farm saved, back to real life
  not:
    - I'm not done gaming.
    - Leave the console on, I haven't saved.
    - I finished Skyrim years ago.
    - Max has stopped playing Xbox over at his cousin's.
    - How long does it take to finish Elden Ring?
    - I'm done playing games with that estate agent.
    - If I lose again I might quit.
    - It took me a whole winter to beat that boss
reading_done:
  about: "has finished reading"
  rooms: [here, living]
  do: [lamps_off]
  may: [desk_lamp_off]
  routines: [Done Reading, Book Closed, Bookmark, Last Page]
  say:
    - I'm done reading.
    - I've finished reading.
    - Finished my book.
    - That's enough reading for now.
    - I've put my book down.
    - End of the chapter, I'll stop there.
    - Bookmark's in.
    - I'm closing my book.
    - I don't need the reading light any more.
    - That was the last page.
    - No more reading for me.
    - I've read the paper from front to back and I'm done.
    - I'm through with my magazine.
    - Kindle's away.
    - Reading time is over.
    - I've read the same paragraph three times, so I'm giving up.
    - I've had my read, thank you, dear.
    - I readed my whole book and now I'm finished!
    - Gran has finished with her novel.
    - So the butler did it, and that's the book done.
    - I have completed my reading for today.
    - Reckon that's enough pages for one sitting.
    - Why have the lamp on when I've stopped reading?
    - Book's back on the shelf.
    - I'll leave the rest of the story for another day.
    - I've got as far as book club needs, so I'm stopping.
    - My reading glasses are off and the book is shut.
    - I'm all read out.
    - Not another page, I'm done.
    - We've both finished our chapters.
    - The library wants it back tomorrow and I've just this minute got to the end.
    - I've dog-eared the page and that's me finished.
    - Done with my comic.
    - I've finished reading in the {room}.
    - Nobody's reading in the {room} any more.
    - Just wrapped up my novel.
    - done reading
    - ok i've finished my chapter
    - um i'm not reading any more
    - i've red enough for today
    - so that's the the end of the book
    - putting the kindle down now
    - yeah im finished with the newspaper
    - books shut im done
    - right enough of this book for now
    - So the butler did it, back on the shelf with you
    - Tolstoy's had all he's getting from me today
    - Specs folded, ribbon in at chapter twelve
    - That's the magazine finished, even the small ads
    - Bookmark's in, that'll do.
    - Turned the last page, what an ending.
    - shutting the book for now
    - That's the paper read front to back.
    - Specs off, novel down.
    - enough chapters for one sitting
    - My nose is out of the book.
    - paperback is going back on the shelf
    - I've read my fill.
    - Putting Dickens away for today.
  not:
    - I haven't finished reading.
    - Just one more chapter, leave the lamp.
    - I finished that trilogy last summer.
    - My sister says she's finished the book I lent her.
    - How long does it take to read War and Peace?
    - That chapter of my life is closed.
    - I should finish this novel by the weekend.
meal_over:
  about: "a meal has ended and people are leaving the table"
  rooms: [dining, kitchen, here]
  do: [more_light]
  may: [vacuum_by_day, dishwasher_on, music_pause]
  routines: [Dinner Over, After Dinner, Table Cleared, Meal Done]
  say:
    - We've finished eating.
    - Dinner's over.
    - We're done with dinner.
    - Lunch is finished.
    - The meal's over.
    - Everyone's finished their food.
    - That's supper done.
    - We're getting up from the table.
    - Plates are empty, we're done.
    - Time to clear the table.
    - I couldn't eat another bite, that's dinner finished.
    - Pudding's gone and so is everyone's appetite.
    - We've had our tea and we're leaving the table.
    - All done, I ate all my peas!
    - That was a lovely meal, dear, and we've quite finished.
    - We have had our food just now.
    - Tucker's all gone, we're done.
    - The kids have been excused and the meal is over.
    - Knives and forks are down.
    - Nobody wants seconds, so that's that.
    - We've polished off the whole lasagne.
    - Breakfast is over.
    - We're through eating.
    - Mealtime's finished.
    - Dessert's done, let's clear away.
    - Three hours to cook and ten minutes to eat, but there we are, dinner's done.
    - Has everybody finished? Right, that's the meal over.
    - The feast has come to an end.
    - Grandad's finally finished his plate, so we're all done.
    - Nothing left but the bones, we've finished.
    - That's Sunday lunch over for another week.
    - We've just had the last course.
    - Let's get these empty plates off the table.
    - We've finished eating in the {room}.
    - Dinner in the {room} is over.
    - We're fed and watered and pushing our chairs back.
    - done eating
    - ok dinners finished
    - um we've we've finished lunch
    - everyones had there desert so we're done
    - right that's the meal over with
    - so yeah supper's done time to clear the plates
    - just finished dinner
    - were all done at the table
    - food's over everyone has eaten
    - Nothing left of the turkey but the wishbone, let's clear
    - Belts are loosened and chairs are scraping back
    - The saunf has gone round and everyone's getting up
    - Plates licked clean, the kids have asked to get down
    - I'm full as a goog. We're all done.
    - That filled a hole. Everyone's getting down.
    - I've had an elegant sufficiency, and so have we all.
    - plates are clean were leaving the table
    - im full as a tick suppers over
    - Pet bhar gaya. Everyone has got up.
    - We've licked the platter clean.
    - Belts are loosened and chairs pushed back.
    - we demolished that dinners done
    - Please may we leave the table? Yes, you may.
    - That's us stappit fu.
    - The locusts have finished and moved on.
    - Nothing left but the wishbone.
    - ate and left no crumbs literally were done
    - Compliments to the chef. We're rising.
    - That was grand. We're all finished eating.
    - Clean plate club, all four of us.
    - Knives and forks together, that's tea over.
    - everyones stuffed and wandering off
    - We're waddling away from the table.
    - Plates are clean and I'm full as a goog.
    - That hit the spot, let's clear the table.
    - couldnt eat another bite were done
    - Yes, you may all get down from the table.
    - nothing left but the bones
    - Knives and forks together, that's supper finished.
    - I'm stuffed, time to stack the dishes.
    - everyone has had their food
    - Pudding's demolished and we're getting up.
    - I've had an elegant sufficiency, we all have.
  not:
    - We haven't finished eating.
    - There's still dessert to come.
    - Dinner went on until midnight last Christmas.
    - They've just finished eating at the restaurant.
    - How long after a meal can I swim?
    - He made a real meal of that parking.
    - We'll be done with lunch by two tomorrow.
    - There wasn't a crumb left at Priya's reception
music_done:
  about: "has finished listening to music or the radio"
  rooms: [here, living]
  do: [music_pause]
  may: [room_media_off]
  routines: [Music Off, Done Listening, No More Tunes, Jukebox Closed]
  say:
    - I'm done listening to music.
    - That's enough music.
    - I've finished with the music.
    - No more music, thanks.
    - I'm not listening to this any more.
    - I've had enough of the radio.
    - We're done with the playlist.
    - That's the album finished, I don't want another.
    - Nobody's listening to the music.
    - Enough tunes for today.
    - I've had my fill of jazz.
    - Music time is over.
    - I don't need the background music now.
    - The radio's playing to itself.
    - I'm all musicked out.
    - Who's the stereo playing for? We've stopped listening.
    - I've finished with the wireless, dear.
    - No more songs, I'm all done!
    - Mum's had enough of her records.
    - That'll do for Spotify.
    - The DJ can take the rest of the day off.
    - I only wanted to hear that one symphony and now I've heard it.
    - It was nice while I did the ironing but I'm finished with the music now.
    - Enough of songs for now, please.
    - Reckon we've had enough tunes, mate.
    - I'm through with the radio.
    - The concert's over as far as I'm concerned.
    - Let that be the last song.
    - I'm no longer in the mood for music.
    - We can do without the soundtrack now.
    - Three hours of Taylor Swift is plenty, I'm done listening.
    - My listening session's finished.
    - I've finished with the speaker.
    - We're done with the music in the {room}.
    - No one's listening to the radio in the {room}.
    - The band can pack up now.
    - done with the music
    - ok thats enough radio
    - um i don't want music any more
    - i've herd enough songs for today
    - so yeah we're we're finished listening
    - no more play list
    - nobodys listening to the stereo now
    - alright im over the music
    - music can stop now i'm finished
    - Side B's run out and I've had my fill
    - That's enough Wagner for one lifetime
    - The Archers is over and I don't want what comes next
    - I've learned the harmony now, no need for the album
  not:
    - I'm still listening to this.
    - Don't stop the music.
    - I gave up listening to the charts in my thirties.
    - Dad's had enough of the radio at his work.
    - When did the Beatles stop making music?
    - It's time he faced the music.
    - I could never get tired of this album.
hot_tub_done:
  about: "has finished in the hot tub"
  do: [hot_tub_off]
  routines: [Hot Tub Done, Bubbles Off, Tub Closed, After the Soak]
  say:
    - We're done in the hot tub.
    - I'm out of the hot tub.
    - Finished with the jacuzzi.
    - Hot tub time is over.
    - We're getting out of the hot tub now.
    - That's enough jacuzzi for tonight.
    - Everyone's out of the spa.
    - The cover's back on the hot tub.
    - Nobody's using the hot tub any more.
    - I've gone all wrinkly, I'm done with the hot tub.
    - We won't be going back in the jacuzzi.
    - The jets can have a rest, we're out.
    - We've had our soak in the hot tub.
    - Why is the hot tub bubbling away with no one in it?
    - I'm cooked like a lobster, no more hot tub.
    - The kids have climbed out of the jacuzzi.
    - I've finished in the whirlpool, dear, it did my hip good.
    - We're all done in the big bubbly tub outside!
    - We're out of the spa, mate.
    - We are finished with the jacuzzi, no need to keep it on.
    - Robes on, hot tub's done.
    - Last one's out of the hot tub.
    - It started spitting and we ran out of wine, so that's the end of the hot tub.
    - No sense heating the hot tub now we've finished.
    - I'm through with the hot tub.
    - That was a lovely soak, the jacuzzi can shut down.
    - Our hot tub session has ended.
    - Sarah's finished in the hot tub.
    - Hot tub's empty, we're drying off.
    - We've had enough of the jets.
    - Calling it a night on the jacuzzi.
    - The hot tub has done its job.
    - I don't need the hot tub any longer.
    - Just stepped out of the jacuzzi.
    - Half an hour in the hot tub is my limit and I've had it.
    - The lid's strapped down on the spa.
    - done with the hot tub
    - ok were out of the jacuzzi
    - um we've finished in the hottub
    - so that's that's it for the hot tub
    - no ones in the jacuzzi now
    - just got out the hot tub
    - yeah hot tubs over for tonight
    - all pruney getting out of the spa now
    - we're threw with the whirlpool
    - We're wrinkled as prunes and the lid's going back on the spa
    - Everyone's in robes and the jets are frothing for nobody
    - I've been poached long enough, climbing out of the jacuzzi
    - Last one's out of the bubbles and dripping across the deck
  not:
    - We're not done in the hot tub.
    - Keep the jacuzzi going, we're getting back in.
    - We got rid of our old hot tub years ago.
    - The neighbours have just got out of their hot tub.
    - How long is it safe to stay in a jacuzzi?
    - We'll be out of the hot tub by ten.
    - I could stay in this hot tub for ever.
sauna_done:
  about: "has finished in the sauna"
  do: [sauna_off]
  routines: [Sauna Done, Sauna Off, Last Löyly, After Sauna]
  say:
    - I'm done in the sauna.
    - Finished my sauna.
    - We're out of the sauna.
    - Sauna's over.
    - That's enough sauna for today.
    - That was my last round in the sauna.
    - Nobody's using the sauna now.
    - The sauna can cool down, we've finished.
    - I've sweated enough, I'm out of the sauna.
    - No more water on the stones, we're done.
    - Everybody's had their turn in the sauna.
    - I won't be going back in the sauna.
    - Sauna session complete.
    - Why is the sauna still heating when we're all out?
    - I'm well done on both sides, no more sauna.
    - I've had my sauna, dear, and very nice too.
    - Daddy's come out of the hot wooden room and he's finished.
    - Done with the sauna, mate.
    - I have taken my sauna, it is not needed now.
    - The last löyly's been thrown.
    - Three rounds and a cold plunge, that's the sauna done.
    - The sauna's standing empty.
    - Mikko has finished in the sauna.
    - I'm through with the sauna.
    - No need to keep the sauna hot any longer.
    - I was aiming for twenty minutes, managed eight, and I'm not going back in that sauna.
    - The sauna stove has done its work.
    - Just stepped out of the sauna for good.
    - We've wrapped up sauna night.
    - Bucket's emptied, benches wiped, sauna finished.
    - I can't take any more sauna.
    - That's my sweat session in the sauna over.
    - We're calling time on the sauna.
    - I'm finished with the infrared cabin.
    - The sauna isn't wanted any more tonight.
    - I was the last one in the sauna and I'm out.
    - sauna done
    - ok im out of the sauna
    - um we've finished with the sawna
    - so yeah that's that's the sauna over
    - no ones going back in the sauna
    - just had my sauna all finished
    - enough sauna
    - were done sweating in the sauna
    - right i've had it with the sauna for tonight
    - Last ladle's been on the stones and I'm out
    - Birch whisk's hung up, the benches are empty
    - Three rounds and a cold plunge, the rocks can cool now
    - I'm lobster red and finished with the sweat box
  not:
    - I'm not finished in the sauna.
    - Keep the sauna hot, I've another round to go.
    - We rolled in the snow after the sauna in Lapland.
    - Tom's just out of the sauna at his gym.
    - What should you drink after a sauna?
    - I'll be done with the sauna in an hour or so.
    - This sauna is just perfect.
    - In Finland they roll in the snow afterwards
swim_done:
  about: "has finished swimming in the home's pool"
  rooms: [garden, none]
  do: [pool_off]
  routines: [Swim Over, Pool Closed, Out of the Pool, After Swim]
  say:
    - I'm done swimming.
    - We're out of the pool.
    - Finished my swim.
    - Swim's over.
    - That's enough swimming for today.
    - Everyone's out of the water.
    - I've done my lengths.
    - Last lap done.
    - The pool's closed for the day.
    - Nobody's in the pool any more.
    - The kids have finished swimming.
    - We're done with the pool.
    - The cover's going back on the pool.
    - I've had my dip.
    - Pool time is over.
    - We're towelling off and we won't be getting back in the pool.
    - Why's the pool pump running when we've all got out?
    - I've had my little paddle, dear, and that will do.
    - I got out of the pool all by myself and I'm finished!
    - Togs are on the line, we're done swimming.
    - Swimming is finished for today, all have come out.
    - Goggles off, swim done.
    - Forty lengths and I'm calling it.
    - The floats are put away and the pool's deserted.
    - Their lips were going blue so I've hauled them out of the pool for the day.
    - I'm through with my laps.
    - No more swimming today.
    - That's the last cannonball, everybody's out.
    - I've just climbed out of the pool.
    - Grandma's finished her aqua exercises.
    - We won't need the pool again today.
    - Back on dry land, swim complete.
    - The pool can rest now.
    - We've wrapped up in the pool.
    - I'll grow gills if I stay in, so I'm done swimming.
    - That's my morning swim out of the way.
    - done swimming
    - ok were all out of the pool
    - um i've finished my lapse in the pool
    - so the the kids are done in the pool
    - swim finished
    - no ones swimming now
    - just got out the pool
    - yeah thats it for the pool today
    - had my swim all done
    - Goggles off, floaties stacked, everybody's out
    - The inflatable flamingo has the water to himself now
    - Marco Polo's over and the kids are in towels
    - That's my laps done, I'm wringing out my togs
  not:
    - I haven't finished swimming.
    - The kids are still in the pool.
    - I gave up swimming when I left school.
    - She's just finished her swim at the lido.
    - Should you shower after swimming?
    - He's out of the pool of candidates.
    - We'll be done swimming by five.
ironing_done:
  about: "has finished ironing"
  do: [irons_off]
  routines: [Ironing Done, All Pressed, Board Away, Finished Ironing]
  say:
    - I've finished ironing.
    - The ironing's done.
    - I'm done with the iron.
    - That's the last shirt pressed.
    - All the clothes are ironed.
    - No more ironing.
    - I've got to the bottom of the ironing basket.
    - I'm folding up the ironing board.
    - The iron can cool down now.
    - Everything's pressed and on hangers.
    - I don't need the iron any more.
    - Ironing finished, hallelujah.
    - That's the school uniforms ironed for the week.
    - Not a crease left, I'm done.
    - I've conquered the ironing mountain.
    - That's enough ironing for one day.
    - The rest can stay wrinkled, I'm stopping.
    - I've done the pillowcases and that's my ironing finished, dear.
    - Mummy's finished making the clothes flat.
    - Pressing of the clothes is over.
    - Ironing's knocked over, mate.
    - Why keep the iron hot when I've finished?
    - Mark's done ironing his suit.
    - I'm through pressing my pants.
    - It took two whole episodes of Vera but the ironing is finally done.
    - I only had the one blouse to iron and I've done it.
    - The iron's done its bit.
    - Board's back in the cupboard.
    - I've wrapped up the ironing.
    - My sari is ironed, nothing else to press.
    - Last collar done, last cuff done.
    - I refuse to iron one more thing.
    - The ironing pile is no more.
    - I've finished the ironing in the {room}.
    - I'm done with the iron in the {room}.
    - Finished with the steam iron.
    - ironing done
    - ok i'm finished with the iron
    - um that's all the all the shirts ironed
    - ive ironed all the close
    - no more ironing today thank god
    - just finished pressing everything
    - so yeah the ironings all done
    - dont need the iron now
    - right thats the hole basket ironed
    - Five school shirts on hangers and not a crease among them
    - The last pleat's pressed and the board's folded
    - Kurta's crisp, that was the only thing to press
    - I've flattened every pillowcase we own
  not:
    - I haven't finished the ironing.
    - Three shirts to go, keep the iron hot.
    - I did all the ironing last Sunday.
    - Mum says she's finished her ironing.
    - How long does an iron take to cool?
    - We've finally ironed out our differences.
    - I wish the ironing were done.
diy_done:
  about: "has finished repairs or tinkering in the garage or workshop"
  rooms: [workshop, garage]
  do: [tools_off]
  may: [lights_off, extractor_off, heater_off, music_pause]
  routines: [Tools Down, Workshop Closed, DIY Done, Bench Off]
  say:
    - I'm done with the DIY.
    - Finished in the workshop.
    - Tools down.
    - I've finished with the power tools.
    - That's the repair done.
    - I'm packing my tools away.
    - No more sawing today.
    - I'm done with the drill.
    - The shelf's built and I'm finished at the bench.
    - That's enough tinkering for one day.
    - The last cut's made.
    - I've finished sanding.
    - Bike's fixed, spanners away.
    - The workshop's closed for the day.
    - I'm hanging up my tool belt.
    - I won't need the table saw again.
    - Glue's drying, so there's nothing more I can do at the bench.
    - Why's the compressor still on when I've finished the job?
    - I've finished pottering at my lathe, dear.
    - Daddy's all done with his noisy tools.
    - Done mucking about in the shed, mate.
    - The carpentry work is completed.
    - Soldering's finished.
    - I'm through wrenching on the truck.
    - Woodworking's over for today.
    - Four trips to the hardware store later, the project is finally finished.
    - I've still got all ten fingers and I'm quitting the saw while I'm ahead.
    - Grandad's finished his woodwork.
    - Sawdust swept, toolbox shut.
    - Last screw's in, job done.
    - I'm calling it a day on the DIY.
    - The grinder's not needed any more.
    - That's the flat-pack together and the drill back in its case.
    - I've finished the repairs in the {room}.
    - I'm done with the tools in the {room}.
    - I've wrapped up at the workbench.
    - diy done
    - ok im finished with the saw
    - um that's the the drilling all done
    - done in the work shop
    - so yeah i've finished cutting the would
    - putting the tools away now
    - no more tinkering im done
    - right d i y is over for today
    - all fixed dont need the tools now
    - The birdhouse has a roof and I'm hanging up my apron
    - Bowl's off the lathe, that's me finished
    - Carburettor's back in and I'm scrubbing my hands
    - Last dovetail's glued, nothing to do but let it set
  not:
    - I'm not done with the saw yet.
    - Leave the tools on, I'm only fetching a pencil.
    - I finished that bookcase two years ago.
    - The builders have packed up their tools next door.
    - What's the best finish for oak?
    - The union has threatened to down tools.
    - I should have the shelves done by Sunday.
    - The birdhouse should be finished by Easter
printing_done:
  about: "has finished printing or scanning"
  do: [printer_off]
  routines: [Printing Done, Printer Off, Last Page Printed, Print Finished]
  say:
    - I've finished printing.
    - Printing's done.
    - I'm done with the printer.
    - That's everything printed.
    - The last page has come out.
    - Nothing more to print.
    - I've finished scanning.
    - The print job's complete.
    - I don't need the printer any more.
    - Got my boarding passes printed, that's all I needed.
    - All the copies are made.
    - The printer can have a rest now.
    - I've got my printout, thanks.
    - No more printing today.
    - Why is the printer still humming when I've finished with it?
    - That's the last document scanned.
    - I've run off the parish newsletter, dear, so I'm finished with the machine.
    - My colouring page came out and I don't need any more!
    - Printing's all sorted, mate.
    - I have taken the printouts, the work is over.
    - Emma's finished printing her essay.
    - The print queue's empty and I'm done.
    - Two paper jams and a new cartridge later, it's all printed.
    - I'm through with the scanner.
    - The labels are all printed.
    - Photocopying's finished.
    - That's enough trees killed, I've finished printing.
    - The printer has done its job.
    - I've got the hard copy in my hand, we're done.
    - We won't be printing anything else.
    - I've wrapped up the printing.
    - All sixty pages are out and stapled.
    - The 3D print has finished.
    - I'm done with the printer in the {room}.
    - Finished printing in the {room}.
    - The tickets have printed and that was the lot.
    - printing done
    - ok im finished with the printer
    - um that's that's all my prince done nothing else to print
    - everythings printed
    - so yeah i've scanned the lot
    - dont need to print anything else
    - just got the last sheet off the printer
    - all done with the copier
    - right the forms printed im done
    - Boarding passes are in my hand, that's all I needed off it
    - All ninety pages of the thesis are in the tray
    - That's the last of Gran's slides through the scanner
    - Got my return label, the inkjet can stand down
  not:
    - It hasn't finished printing.
    - Leave the printer on, there's more to come.
    - I printed all that last month.
    - They've finished printing the invitations at the shop.
    - Is it bad to switch a printer off every day?
    - That book is out of print.
    - The printing should be done by tomorrow.
car_charged:
  about: "the car has charged enough"
  do: [car_charged]
  routines: [Car Full, Stop Car Charge, EV Done, End Charging]
  say:
    - The car's charged.
    - The car has finished charging.
    - The car's battery is full.
    - The car's at a hundred percent.
    - That's enough charge for the car.
    - The EV is topped up.
    - The Tesla's full.
    - The car's got plenty of range now.
    - The car doesn't need any more charge.
    - We've hit eighty percent on the car, that'll do.
    - Car charging's complete.
    - The car's had enough juice.
    - No need to keep charging the car.
    - Why are we still charging a full car?
    - The Leaf's done charging.
    - There's enough in the car to get me to work and back, so that's plenty.
    - The motor car is all charged up, dear.
    - The car's tummy is full of electric!
    - The ute's chockers with charge.
    - Car charging is over, battery is full.
    - The app says the car's finished.
    - I'm done charging the car.
    - The wallbox has done its job.
    - Three hundred miles showing on the dash, it's charged.
    - The cheap rate's ended and the car has as much as it needs.
    - Dad's car is fully topped off.
    - The van's battery is brimming.
    - The car can't take any more charge.
    - I'm about to unplug the car, it's full.
    - The hybrid's charged right up.
    - We're finished with the car charger.
    - It's been on the wallbox all night, the car's full by now.
    - The car's reached its charge limit.
    - The car in the {room} has finished charging.
    - The electric car's all juiced up.
    - Full bars on the car.
    - car charged
    - ok the cars battery is full now
    - um the e v has finished charging
    - so the the tesla's at a hundred per cent
    - car doesnt need anymore charging
    - yeah thats plenty in the car now
    - car is done charging
    - the cars all topped up
    - enough charge in the car i think
    - Three hundred miles of range is plenty for Tesco
    - The Leaf's at eighty percent, and that's where I like it
    - Dashboard says we'd make it to Cork and back now
    - The Tesla's drunk its fill
  not:
    - The car hasn't finished charging.
    - Keep the car charging, I've a long drive.
    - The car was full when I set off last week.
    - My boss's car has finished charging at the office.
    - Is it bad to charge an EV to a hundred percent?
    - The car's full of camping gear.
    - The car should be charged by morning.
    - The new model does four hundred miles on a charge
phone_charged:
  about: "a phone, laptop or bike battery has charged enough"
  rooms: [here]
  do: [charger_off]
  routines: [Fully Charged, Charger Off, Battery Full, Stop Charging]
  say:
    - My phone's charged.
    - My phone has finished charging.
    - My battery's full.
    - Phone's at a hundred percent.
    - The laptop's fully charged.
    - I'm done with the charger.
    - The tablet's topped up.
    - That's enough charge for my phone.
    - The e-bike battery is full.
    - My phone doesn't need any more charging.
    - The power bank's all charged up.
    - I've got plenty of battery now.
    - The iPad's done charging.
    - Eighty percent will do for my phone.
    - Why's the charger still on when my phone's full?
    - The little light on my mobile has gone green, dear, so it's charged.
    - My tablet's all full up!
    - Phone's all juiced up, mate.
    - Mobile is fully charged now.
    - My watch has finished charging.
    - I've taken my phone off charge.
    - Nothing's on the charger any more.
    - The headphones are charged.
    - I read that it wrecks the battery to leave it on, and my phone's full now.
    - The charger has done its job.
    - Mia's phone is back to a hundred.
    - My cell is topped off.
    - The scooter's finished charging.
    - Full bars on the laptop battery.
    - I don't need the phone charger now.
    - My phone's had all the juice it can hold.
    - The camera batteries are done.
    - The toothbrush is charged up.
    - The phone in the {room} is fully charged.
    - I've finished with the charger in the {room}.
    - My Kindle's battery is full again.
    - phone charged
    - ok my phones at a hundred per cent
    - um the lap top's done charging
    - so my my battery is full now
    - dont need the charger anymore
    - i pad is all charged
    - yeah the bike batteries finished charging
    - mobiles full now
    - thats enough charge on the tablet
    - The drill battery's showing four green bars
    - My e-bike pack's brimming, no sense cooking it
    - Hundred percent on the iPad, it's only getting warm now
    - All the dots on the power bank are solid
  not:
    - My phone hasn't finished charging.
    - Leave the charger on, it's only at half.
    - My phone was full this morning.
    - Ben says his laptop's charged at college.
    - Does overcharging damage a battery?
    - My phone's full of photos.
    - He's been charged with fraud.
fire_too_much:
  about: "the fireplace is too hot or no longer wanted"
  rooms: [living]
  do: [fire_off]
  routines: [Fire Out, Fireplace Off, Douse the Fire, Hearth Off]
  say:
    - The fire's too hot.
    - The fire is too much.
    - That's enough of the fire.
    - We're done with the fireplace.
    - I'm roasting next to this fire.
    - We don't need the fire any more.
    - The fireplace is overdoing it.
    - The fire's scorching my legs.
    - I've had to move my chair away from the fire.
    - My face is burning from the fireplace.
    - The fire can go out now.
    - It's too warm for the fire.
    - Why have we still got the fire going?
    - The gas fire's making it unbearable.
    - That fire's throwing out far too much heat.
    - I feel like a chestnut in front of this fire.
    - The fire's a bit fierce for me, dear.
    - The fireplace is making my cheeks all hot!
    - Strewth, that fireplace is cooking me.
    - Too much heat is coming from the fireplace.
    - Even the cat's moved away from the fire.
    - Grandad's sweating beside the fire.
    - The fire was lovely an hour ago but now I can hardly breathe for the heat.
    - Nobody's sitting by the fire now.
    - We've finished with the fire for tonight.
    - The electric fire has done its job.
    - The fireplace has turned this room into a furnace.
    - Lighting the fire was a mistake, I'm boiling.
    - No more fire, thanks.
    - I'm getting toasted by the hearth.
    - The chocolates are melting from the heat of the fireplace.
    - Time to let the fire die.
    - I've had enough of the fireplace.
    - The fire in the {room} is too hot.
    - We're done with the fireplace in the {room}.
    - The log-effect fire's too much now.
    - fires too hot
    - ok thats enough fire place
    - um the fire is is a bit much now
    - im baking by this fire
    - dont need the fire anymore
    - so yeah the fireplace is way to warm
    - were finished with the fire
    - god that gas fire is sweltering
    - too much heat off the fire
    - Even the cat's backed away from the hearth
    - My shins are going mottled from those flames
    - The candles on the mantelpiece are drooping
    - I feel like Joan of Arc in this armchair
  not:
    - The fire's just right.
    - Don't put the fire out.
    - The fire at the pub was far too hot.
    - Gran always has her fire up too high.
    - How hot does a gas fireplace get?
    - He's been playing with fire for years.
    - We'll stop using the fireplace in April.
    - We got roasted by the hearth in that pub
bed_too_hot:
  about: "the bed or its electric blanket is too hot"
  rooms: [bedroom, guest]
  do: [blanket_off]
  may: [fan_on]
  routines: [Cool Bed, Blanket Off, Bed Warm Enough, Cool Sheets]
  say:
    - The bed's too hot.
    - The electric blanket is too hot.
    - My bed is too warm.
    - I'm roasting in this bed.
    - The bed's warm enough now.
    - I don't need the electric blanket any more.
    - The heated blanket is too much.
    - The mattress is boiling.
    - These sheets are scorching.
    - I'm being cooked by this blanket.
    - The bed's like a toaster.
    - That's enough of the bed warmer.
    - I've kicked the duvet off and the bed's still baking.
    - Why is the bed so hot?
    - My back's sweating from the heated mattress pad.
    - The underblanket's a bit fierce, dear.
    - My bed's all hot and yucky!
    - This leccy blanket's cooking me, mate.
    - The bed has become too much hot.
    - My wife says her side of the bed is too hot.
    - I feel like a panini in this bed.
    - The blanket's done its job.
    - There isn't a cool patch left in this bed.
    - I put the blanket on at eight and forgot about it, and now the bed's like an oven.
    - The bed has overheated.
    - It's sweltering under the electric blanket.
    - My legs are burning on this mattress.
    - The bed doesn't need any more warming.
    - I'm done with the heated blanket.
    - You could fry an egg on these sheets.
    - Too much heat in this bed.
    - We're both melting in this bed.
    - The bed warmer's overdoing it.
    - The bed in the {room} is too hot.
    - The electric blanket in the {room} is too much.
    - I can't lie on a mattress this hot.
    - beds too hot
    - um the electric blanket's way to warm
    - im boiling in this bed
    - ok the the bed is hot enough now
    - dont need the heated blanket anymore
    - ugh this mattress is roasting
    - so yeah the blanket is cooking me
    - bed is to hot
    - enough with the electric blanket
    - I'm a toasted sandwich between these sheets
    - This mattress has turned into a tawa
    - I only wanted the chill off the bed, not slow cooking
    - Both legs are out of the covers and the underblanket's still grilling me
  not:
    - The bed isn't too hot.
    - Leave the electric blanket on.
    - The bed at the hotel was far too hot.
    - Mum says her electric blanket gets too warm.
    - How hot does an electric blanket get?
    - That town is a hotbed of gossip.
    - The bed's exactly how I like it.
floor_too_hot:
  about: "the heated floor is too hot"
  rooms: [here]
  do: [floor_down]
  routines: [Cooler Floor, Floor Down, Ease the Underfloor, Cool Tiles]
  say:
    - The floor's too hot.
    - The underfloor heating is too high.
    - The tiles are too warm.
    - The floor is burning my feet.
    - The heated floor is too much.
    - The floor's warm enough now.
    - I can't stand barefoot on this floor, it's so hot.
    - It's like walking on hot coals in here.
    - The underfloor's overdoing it.
    - My soles are cooking on these tiles.
    - Why is the floor so hot?
    - The dog won't lie on the floor, it's that warm.
    - We don't need the floor this warm.
    - The floor heating's a bit fierce, dear.
    - Ow, the floor's all hot on my toes!
    - These tiles are like Bondi sand in January.
    - Too much heat is coming from the floor.
    - I can feel the floor through my slippers and it's baking.
    - You could bake a pizza on this floor.
    - The radiant floor is way too warm.
    - That's enough underfloor heating.
    - The floorboards are roasting.
    - I dropped a chocolate button and it melted on the tiles.
    - I'm hopping from foot to foot, the floor's so hot.
    - The baby's crawling about and the floor feels too hot for her.
    - Somebody must have been fiddling with the dial, because this floor is scorching.
    - The floor's making my feet sweat.
    - It's too warm underfoot.
    - The floor could be a bit cooler.
    - The heated tiles have done their job.
    - I don't need the warm floor any more.
    - The floor is like a griddle.
    - The floor in the {room} is too hot.
    - The {room} tiles are scorching.
    - The underfloor heating in the {room} is too much.
    - Grandma finds the floor uncomfortably warm.
    - floors too hot
    - um the under floor heating is way to high
    - these tiles are boiling
    - the the floor is burning my souls
    - ok the floor is hot enough
    - so yeah the heated floor's a bit much
    - my feet are roasting on this floor
    - floor is to warm
    - ouch hot tiles
    - I'm doing a firewalk just to reach the sink
    - The shopping I left on the tiles has defrosted from below
    - You could prove dough on this floor
    - My soles are cooking through my socks
  not:
    - The floor isn't too hot.
    - Don't touch the underfloor heating.
    - The tiles round the pool in Spain were scorching.
    - My sister's heated floor is always too warm.
    - How warm should underfloor heating be?
    - The dance floor was on fire last night.
    - The floor feels just right.
towels_done:
  about: "the towels are warm or dry enough, the rail is no longer needed"
  rooms: [bathroom]
  do: [towels_off]
  routines: [Towels Done, Rail Off, Towels Dry, Towel Warmer Off]
  say:
    - The towels are dry now.
    - The towels are warm enough.
    - I'm done with the towel rail.
    - The towels have dried.
    - We don't need the towel warmer any more.
    - The towel rail's too hot.
    - I've taken my towel off the rail.
    - There's nothing on the towel rail now.
    - The towel warmer has done its job.
    - The towels are done.
    - That's enough heat for the towels.
    - Why's the towel rail still on with no towels on it?
    - The towels are bone dry at last.
    - I nearly burnt my hand on the towel rail.
    - The towels are practically toast.
    - I've had my warm towel, thank you, dear.
    - My towel's too hot now!
    - Towels are dry as a chip, mate.
    - The towels have dried fully, rail is not required.
    - Everyone's had their warm towel.
    - No need to keep heating the towels.
    - The heated rack is scorching.
    - The bath sheets have finished drying.
    - They've been on the rail since breakfast, so the towels are well and truly dry.
    - The towels are going crispy on that rail.
    - I've folded the towels and the rail's bare.
    - We're through with the towel heater.
    - Dad's finished with the towel warmer.
    - The towels don't need any longer.
    - The towel rail can cool off now.
    - My robe's warmed through, so I'm finished with the rail.
    - The towel radiator's heating nothing but air.
    - The last damp towel has dried out.
    - The towels in the {room} are dry now.
    - I've finished with the towel rail in the {room}.
    - These towels are hot enough already.
    - towels done
    - ok the towels are all dried
    - um i'm finished with the towel warmer
    - the towel rails way to hot
    - so the the towels are warm enough now
    - dont need the towel rail anymore
    - yeah towels have dried off
    - nothing left on the towel warmer
    - thats the towels dry
    - The flannels on the rail are crisp as poppadoms
    - My swimsuit's bone dry, the rail's done its bit
    - Those bars are heating nothing but air, I've taken the towels
    - The bath mat's toasted through on the warmer
  not:
    - The towels aren't ready, leave them be.
    - Leave the towel rail on.
    - The towels dried in no time on holiday.
    - Mum's towel rail is always too hot.
    - How much does a towel warmer cost to run?
    - He's finally thrown in the towel.
    - The towels should be dry by tonight.
nap_over:
  about: "has woken from a nap or a daytime rest"
  rooms: [here, bedroom]
  do: [blinds_open_by_day, white_noise_off]
  may: [light_if_dull, blinds_open, night_light_off]
  routines: [Nap Over, End Nap, After Siesta, Back Up]
  say:
    - My nap's over.
    - I'm up from my nap.
    - I've finished my nap.
    - Nap time's over.
    - I'm done napping.
    - That was a good snooze, I'm up now.
    - Siesta's finished.
    - I've had my forty winks.
    - Just woke from my power nap.
    - I've had my lie-down.
    - That's enough napping.
    - I'm back from the land of nod, nap done.
    - I'm awake again after my rest.
    - Catnap complete.
    - I must have dozed off, but I'm up now.
    - I've had my little rest, dear, and I feel much better.
    - I did my nap, can I get up now?
    - Had my arvo kip, I'm up.
    - My afternoon sleep is over.
    - Grandpa's woken from his nap.
    - I meant to have twenty minutes and slept for two hours, so I'm getting up.
    - How long was I out? Anyway, nap's done.
    - Batteries recharged, nap finished.
    - I'm through with my snooze.
    - Rest time is over.
    - I'm getting up off the couch after my doze.
    - We've both woken from our siesta.
    - I needed that nap, now back to it.
    - No more dozing, I've things to do this afternoon.
    - The nap did the trick and I'm wide awake.
    - I've slept off my lunch.
    - Just surfaced from a kip.
    - Eye mask's off, nap's finished.
    - I'm up from my nap in the {room}.
    - Nap time's over in the {room}.
    - That's my afternoon shut-eye done.
    - nap over
    - ok im awake from my nap
    - um just woke up from a a little snooze
    - done with my knap
    - so yeah i've had my siesta
    - finished napping
    - right thats my rest done im getting up
    - woke up from my nap just now
    - alright power naps over
    - I've a cushion print on my cheek and it's four in the afternoon
    - What year is it? I only lay down after lunch
    - Rip Van Winkle has left the sofa
    - That siesta did the trick, on with the afternoon
    - That was a lovely forty winks, back in business.
    - Siesta concluded.
    - meant to doze ten minutes and its been two hours im up
    - surfacing from my afternoon kip
    - Cushion marks on my face, but the snooze is done.
    - Right, eyes rested, on with the afternoon.
    - Back from my nana nap.
    - had my wee lie down and im on my feet again
    - Power nap complete, batteries full.
    - Afternoon sleep is over, getting up now.
  not:
    - My nap isn't over yet.
    - Give me ten more minutes of napping.
    - I woke from my nap with a stiff neck yesterday.
    - Leo's just up from his nap at daycare.
    - Why do I feel groggy after a nap?
    - The defence was caught napping.
    - I'll be up from my nap by four.
festive_over:
  about: "has had enough of the Christmas or festive lights"
  do: [festive_off]
  routines: [Christmas Over, Festive Off, Tree Off, Twelfth Night]
  say:
    - Christmas is over.
    - That's enough Christmas.
    - We're done with the Christmas lights.
    - The festivities are over.
    - I've had enough of the festive lights.
    - We're taking the tree down.
    - The decorations are coming down.
    - No more twinkling, thanks.
    - I'm all Christmassed out.
    - It's Twelfth Night, the lights have had their day.
    - The holidays are over.
    - We don't need the tree lit any more.
    - Nobody's looking at the Christmas tree.
    - Why are the Christmas lights still on in January?
    - Bah humbug, enough of the festive lights.
    - That's Christmas done for another year, dear.
    - Santa's gone home so the tree can go to sleep.
    - Chrissie's over, mate.
    - Diwali is over, the decoration lights are not needed.
    - The flashing tree is getting on my nerves.
    - Time to pack the tinsel away.
    - The festive season has ended.
    - I'm sick of the sight of those Christmas lights.
    - We've eaten the last mince pie and the relatives have gone, so that's Christmas finished.
    - The tree's twinkled enough for one night.
    - I'm through with the holiday lights.
    - The light-up reindeer can retire now.
    - I'm boxing up the baubles.
    - Dad's had enough of the Christmas display.
    - The grotto is closed.
    - I've run out of Christmas spirit, we're done with the lights.
    - The Halloween lights have had their run.
    - We've finished being festive.
    - We're done with the Christmas lights in the {room}.
    - The tree in the {room} is coming down.
    - Enough of the winter wonderland.
    - christmas is done
    - ok thats enough of the xmas lights
    - um we're we're taking the decorations down now
    - im over the christmas tree lights
    - so yeah the holiday season's finished
    - no more festive stuff
    - dont need the tree lights anymore
    - right christmas is threw for this year
    - festival is over enough of the lights
    - The wise men have been and gone, no more twinkling
    - It's nearly February and the reindeer's still flashing
    - Diwali was last week, the strings on the balcony can rest
    - The tree's bald and I'm all out of ho ho ho
  not:
    - Christmas isn't over yet.
    - Leave the tree lit.
    - We took the decorations down early last year.
    - The council has taken down the lights in town.
    - When should Christmas decorations come down?
    - We'll take the tree down next weekend.
    - I never get tired of the Christmas lights.
    - Number twelve kept their reindeer up till March
coffee_done:
  about: "has finished with the coffee machine or kettle"
  do: [coffee_off]
  routines: [Coffee Done, Last Cup, Cafe Closed, Machine Off]
  say:
    - I'm done with the coffee machine.
    - I've finished making coffee.
    - The coffee's made.
    - That was my last cup.
    - We're finished with the coffee maker.
    - The coffee pot's empty and nobody wants more.
    - Everyone's had their coffee.
    - I've poured my coffee, the machine can rest.
    - The espresso machine isn't needed any more.
    - I'm done with the kettle.
    - The kettle's boiled and I've made my tea.
    - Coffee's finished brewing.
    - No need to keep the pot warm.
    - Why's the coffee machine still on when we've all finished?
    - The coffee's just stewing on the hotplate now.
    - The cafe is closed for the day.
    - I've had my cup, dear, and I shan't want the percolator again.
    - Mummy's finished with her coffee machine.
    - Got my flat white, I'm done with the machine, mate.
    - Coffee is prepared, machine is not required now.
    - That's the last espresso pulled.
    - The barista's going off duty.
    - I'm through with the Keurig.
    - Three cups in and my hands are shaking, so I'm finished with the coffee maker.
    - Coffee break's over.
    - I've filled my travel mug and that's all the coffee we need.
    - The Nespresso has done its job.
    - Dad's finished making his latte.
    - I've rinsed the portafilter, all done.
    - We've drained the pot and that's it for coffee.
    - I won't be brewing any more today.
    - The teas are all poured, finished with the kettle.
    - The coffee maker can cool down now.
    - I'm done with the coffee machine in the {room}.
    - Finished with the kettle in the {room}.
    - That's the coffee round done.
    - coffee done
    - ok im finished with the coffee maker
    - um i've i've made my expresso that's all
    - dont need the coffee machine anymore
    - so yeah everyones got there coffee
    - done brewing
    - thats the last coffee made
    - kettles done its job
    - right were finished with the coffee pot
    - Any more espresso and I'll see through time, the barista can knock off
    - Flask's filled, nobody else wants a brew
    - Puck's knocked out and the milk wand's wiped
    - Everyone's had their flat white, cafe's shut
  not:
    - The coffee hasn't finished brewing.
    - Keep the pot warm, I'll have another later.
    - I gave up coffee for Lent once.
    - They've finished with the coffee machine at the office.
    - How long can coffee sit on a hotplate?
    - This coffee is delicious.
    - I'll be done with the machine in a bit.
air_clear:
  about: "a smell, smoke or steam has gone and the extractor is no longer needed"
  rooms: [here, kitchen, bathroom]
  do: [extractor_off]
  may: [purifier_less, windows_close]
  routines: [Air Clear, All Aired, Extractor Off, Smell Gone]
  say:
    - The smell's gone.
    - The air's clear now.
    - The steam has gone.
    - The smoke has cleared.
    - It's aired out enough.
    - We don't need the extractor any more.
    - The mirror's cleared.
    - The extractor has done its job.
    - I can't smell the fish any more.
    - The fumes have gone.
    - It smells fine in here now.
    - That's enough ventilation.
    - The fog has lifted in the bathroom.
    - No trace of burnt toast left.
    - Why's the extractor still going when the steam's gone?
    - The pong has gone, dear.
    - It's not stinky any more!
    - Stink's cleared, mate.
    - The smell has gone fully, exhaust is not needed.
    - The cooker hood has nothing left to suck up.
    - It's safe to breathe in here again.
    - All the cooking smells have cleared.
    - The condensation's dried off the mirror.
    - It took half an hour, but you'd never know I'd fried onions in here.
    - The haze has gone from the kitchen.
    - The odor's finally gone.
    - The vent has cleared it all.
    - The air's fresh again.
    - The whiff has worn off.
    - The room has had a good enough airing.
    - Mum says the smell's cleared now.
    - The {room} doesn't smell any more.
    - The steam's cleared in the {room}.
    - The air in the {room} is clear again.
    - The {room} has aired out.
    - smells gone
    - ok the smoke's all cleared now
    - um it's it's not steamy anymore
    - the heir is clear now
    - so yeah the stink has gone
    - dont need the exhaust fan anymore
    - mirrors not foggy now
    - yeah its aired out
    - no more fumes in here
    - You'd never know we had kippers now
    - I can see my face in the mirror again, fog's all gone
    - The tadka's cleared and nobody's coughing any more
    - Not a trace of the cremated toast left
  not:
    - Keep the extractor going a while yet.
    - The smell took days to go last time.
    - Jo says the smoke has cleared at her place.
    - How long does paint smell take to go?
    - We had a chat and cleared the air.
    - The project has run out of steam.
    - The smell should be gone by morning.
laundry_done:
  about: "the washing or drying has finished"
  do: [laundry_off]
  routines: [Laundry Done, Wash Finished, Machines Off, Last Load]
  say:
    - The laundry's done.
    - The washing has finished.
    - The washer's done.
    - The dryer has finished.
    - That's the last load done.
    - I've emptied the washing machine.
    - The clothes are dry, the dryer can stop.
    - I'm done with the washer and dryer.
    - The cycle's finished.
    - No more loads today.
    - Wash day is over.
    - I've taken everything out of the tumble dryer.
    - The washing machine's beeping because it's finished.
    - All the washing's done.
    - Why's the dryer still turning when the clothes are dry?
    - The spin has ended and I've unloaded it.
    - That's my smalls done, dear, I've finished with the machine.
    - The washing machine sang its all-done song!
    - Washing's done and on the Hills Hoist.
    - Clothes washing is over, machine is free.
    - I'm through with the laundry.
    - The machines have done their bit.
    - Five loads, two football kits and a duvet, and the laundry is finally finished.
    - The sheets have tumbled long enough.
    - The drum's empty and there's nothing else to wash.
    - Sam's finished with the washing machine.
    - We won't need the dryer again today.
    - The laundry basket's empty at last, all washed.
    - The launderette is closed for the day.
    - The display on the washer says End.
    - I've wrapped up the washing.
    - The towels are out of the dryer and that was the lot.
    - The wash has run its course.
    - The washing in the {room} has finished.
    - I'm done with the dryer in the {room}.
    - Everything's washed and dried.
    - laundry done
    - ok the washings finished
    - um the the drier is done
    - all the close are washed and out
    - so yeah that was the last load of washing
    - dont need the washing machine anymore
    - just unloaded the dryer all finished
    - washer has finished its cycle
    - right no more laundry im done
    - The drum's empty and the sheets are pegged out
    - That little jingle means the spin's finished
    - Last pair of socks is out of the dryer
    - I can see the bottom of the hamper and the final load's folded
  not:
    - The washing hasn't finished.
    - Don't stop the dryer, they're still damp.
    - I got all the laundry done last weekend.
    - Her washing's done at the launderette.
    - How long does a cotton cycle take?
    - They hung him out to dry.
    - The wash will be done in an hour.
warm_enough:
  about: "has warmed up, and a heater is no longer needed"
  rooms: [here]
  do: [heater_off]
  may: [heating_down]
  routines: [Warm Enough, Heater Off, Thawed Out, End Heat Boost]
  say:
    - I'm warm enough now.
    - I've warmed up.
    - I don't need the heater any more.
    - It's warm enough in here now.
    - The heater has done its job.
    - I've thawed out.
    - That's enough heat, thanks.
    - The room's warmed up, the heater can stop.
    - I'm done with the space heater.
    - The chill's gone, no need for the heater.
    - I can feel my fingers again, that'll do.
    - We've reached a decent temperature, no more heat needed.
    - The fan heater can have a rest.
    - Why's the heater still going when it's warmed up?
    - I'm quite warm enough now, dear, don't waste the electric.
    - I'm all warmed up, no more heater!
    - Warmed up now, mate, heater's done its bit.
    - Room has become warm, heater is not required.
    - Grandma says she's warm enough now.
    - I've taken my jumper off, so the heater's not needed.
    - That's taken the chill off, that's plenty.
    - I've stopped shivering, we can do without the heater.
    - It costs a fortune to run that little heater and I'm fine now anyway.
    - No need for the extra heat now.
    - I'm fully defrosted.
    - We're finished with the patio heater.
    - The oil heater's been on long enough.
    - Any warmer would be too much, that's enough.
    - I'm through with the heater.
    - The sun's come round, so we can manage without the heater.
    - It's up to temperature in here now.
    - My feet have warmed through, I'm finished with the blow heater.
    - The {room} is warm enough now.
    - We don't need the heater in the {room} any more.
    - The {room} has warmed up plenty.
    - The heater in the {room} has done enough.
    - warm enough now
    - ok ive warmed up
    - um i don't don't need the heater now
    - thats plenty of heat
    - so yeah the rooms warm enough now
    - done with the heater
    - im thawed out now thanks
    - no kneed for the heater anymore
    - heater can stop im warm now
    - I can feel my toes again, the little blower can rest
    - Cardigan's off, so I've officially defrosted
    - My teeth have stopped chattering, that'll do
    - The chill's out of my bones, save the rest for later
  not:
    - Leave the heater on, I'm enjoying it.
    - We didn't need a heater at all last winter.
    - Dad says his flat has warmed up now.
    - How much does a fan heater cost per hour?
    - The crowd has warmed up nicely.
    - I've warmed to the idea.
    - It'll be warm enough by lunchtime.
kids_gone_out:
  about: "the children have gone out and their room is empty, while an adult stays"
  rooms: [kids, playroom]
  do: [lights_off, room_media_off]
  may: [fan_off, night_light_off, white_noise_off]
  routines: [Kids Out, Kids at School, Empty Nest, Kids' Room Off]
  say:
    - The kids have gone out.
    - The children have left for school.
    - The kids are out, their room's empty.
    - The children have gone off to the park.
    - The boys have just left.
    - The girls have gone out and left everything on.
    - Nobody's in the kids' room now.
    - The school bus has just taken them.
    - The little ones have gone to nursery.
    - The kids have headed out to play.
    - That's the children out of the door.
    - It's just me now, the kids have gone.
    - Their dad's just picked the kids up for the weekend.
    - The twins have gone off to football.
    - Why is everything on in the kids' room when they've gone out?
    - The grandchildren have gone off to the swings, dear.
    - My brother's gone to school and he left his light on.
    - The ankle biters have nicked off to school.
    - Children have left for tuition.
    - I've packed the kids off to Grandma's.
    - The monsters have left the building.
    - The kids have run off outside and their room's lit up like Blackpool.
    - After two lost shoes and a tantrum, the children have finally left for school.
    - My daughter's gone out, so her room's empty.
    - My son has just left for practice.
    - The kids just took off on their bikes.
    - The children won't be in their room for hours, they've gone out.
    - I've waved the kids off.
    - Child-free at last, they've just gone.
    - The kids have left for their sleepover.
    - The carpool just collected the children.
    - The youngsters have cleared off for the day.
    - The kids are off to camp, they just left.
    - The kids have gone out and left the {room} empty.
    - The children have left the {room} and gone to school.
    - All three kids are out of the house now.
    - kids have gone
    - ok the kids just left for school
    - um the children are are out now
    - the kids went out and there room is empty
    - so yeah the boys have gone to the park
    - kids are off to school im staying in
    - just saw the little ones off
    - childrens gone out to play
    - right thats the kids gone
    - The school bus has swallowed all three of them
    - Scouts have collected the boys and their room's still going full tilt
    - Nana's taken the girls to the zoo, it's only me here
    - Both are off to tuition and their room is lying empty
    - The weans are away to school and I've the place to myself.
    - The rugrats have cleared off to the park. I'm still here.
    - The school bus has swallowed them. Just me now.
    - kids are at grandmas im home alone
    - The nest's empty till three, bar me.
    - The ankle-biters are at kindy and I'm having a cuppa.
    - Children have gone for tuition. Only I am at home.
    - The young'uns lit out for the creek. Their room's deserted.
    - the gremlins left for practice im staying in
    - The bairns are out playing and their room's like the Mary Celeste.
    - I've packed the monsters off to Scouts.
    - Their dad's taken them swimming. Peace for me.
    - the teenagers left his cave and gone to town
    - kiddos are off at camp just us grownups
    - The small ones are gone to training and I'm holding the fort.
    - The wrecking crew's at a birthday party.
    - Nobody in the kids' room but the teddies. They're at school.
    - The girls have flown off to a sleepover.
    - munchkins are out for the day im not
    - The troops have marched off to class without me.
  not:
    - The kids haven't left yet.
    - The children are still in their room.
    - The kids go back to school next week.
    - Next door's children have gone out.
    - At what age can children go out alone?
    - Our kids left home twenty years ago.
    - If the kids went out I might get something done.
guest_left:
  about: "an overnight guest has gone and their room is empty"
  rooms: [guest]
  do: [lights_off, room_eco]
  may: [fan_off, heater_off, room_media_off, blinds_open_by_day]
  routines: [Guest Checkout, Spare Room Empty, Guest Room Off, Close the Spare Room]
  say:
    - Our overnight guest has left.
    - The guest room's empty now.
    - The spare room is free again.
    - Our house guest has gone home.
    - Nobody's staying in the guest room any more.
    - We're done with the guest room.
    - Mum's gone home after her stay.
    - The in-laws have packed up and left the spare room.
    - Our guest has checked out.
    - The lodger has moved out.
    - I've stripped the spare bed, they've gone.
    - The Airbnb guests have just checked out.
    - No one's sleeping in the spare room now.
    - My sister's stay is over and she's left.
    - Why are we heating the guest room when he's gone?
    - My nephew's gone back after his week with me, dear.
    - Granny's not sleeping at our house any more, she went home.
    - The rellies have cleared out of the spare room.
    - The guests have vacated the room.
    - The guest bedroom won't be needed now.
    - Hotel Mum and Dad has a vacancy again, the spare room's empty.
    - I've just dropped our house guest at the airport.
    - He came for two nights and stayed for nine, but the spare room is ours again.
    - The suitcases are gone from the guest room.
    - Our weekend visitor has headed home.
    - The friend who stayed over has left.
    - The guest room can go back to sleep.
    - Uncle Ravi has left, so his room's unoccupied.
    - The visit's over and the spare bed's empty.
    - We've got our spare room back.
    - The exchange student has flown home.
    - The people staying with us have just driven off.
    - The guest suite is vacant.
    - Our guest has moved out of the {room}.
    - The visitor who was sleeping in the {room} has gone home.
    - That's the end of Dad's stay, he's left.
    - guest room is empty now
    - ok our house guest just left
    - um the the spare rooms free now she's gone
    - our overnight guessed has gone home
    - so yeah the in laws have finished their stay
    - no ones using the guest room anymore
    - air b and b people checked out
    - mother in law has vacated the spare room
    - right the lodgers gone
    - Mother-in-law's on the train and the spare bed's stripped
    - Our exchange student has flown back to Osaka
    - The cousins have taken their suitcases and gone back to Pune
    - The backpacker's left the spare room key on the pillow
  not:
    - Our guest hasn't left yet.
    - Mum's staying in the spare room another week.
    - Our house guest leaves on Friday.
    - My sister's lodger has moved out.
    - What time is checkout at most hotels?
    - We had a guest who left at dawn once.
    - I wish he'd move out of the spare room.
    - The exchange student flies home next month
sun_gone:
  about: "the glare has passed and they want the blinds back"
  rooms: [here]
  do: [blinds_open]
  may: [awning_in]
  routines: [Sun's Gone, Glare Over, Blinds Back, Shade Off]
  say:
    - The sun's gone in.
    - The glare has gone.
    - The sun has moved round.
    - We don't need the shade now.
    - It's clouded over, we can have the blinds back up.
    - The sun's off the window now.
    - No more glare.
    - The sun's gone behind the trees.
    - We don't need the blinds down any more.
    - The sun is off my screen now.
    - The dazzle has passed.
    - The sun's moved to the other side of the house.
    - Why are the blinds still down when the sun's gone?
    - The sun's gone behind a cloud, dear, no need for the curtains.
    - The sun's hiding now, so we don't need the blinds!
    - Sun's buggered off, no need for the shades.
    - Sunlight is not coming directly now, curtains are not needed.
    - The worst of the sun is over.
    - There's nothing to shade us from now.
    - The blinds have done their job.
    - This side's in shadow now, so the blinds can go back.
    - I shut everything at lunch because of the glare, but it's quite gone now.
    - It's gone overcast, no point sitting behind the blinds.
    - The sun has dropped behind the building opposite.
    - The reflection's gone off the telly now the sun's moved.
    - I can stop squinting, the sun's moved on.
    - Nan says the sun isn't bothering her any more.
    - It's safe to have the curtains back, the glare's over.
    - The sun's stopped beating on the glass.
    - We're out of the direct sun now.
    - The sun's no longer a problem in here.
    - The sun has moved off the {room}.
    - No more glare in the {room}.
    - The {room} doesn't need shading any more.
    - The clouds have rolled in and taken the glare with them.
    - suns gone in
    - ok the glare's gone now
    - um the son has moved off the window
    - dont need the shades down anymore
    - so the the sun's gone round the corner
    - its clouded over no more glare
    - yeah suns not shining in now
    - glare is over blinds can go back
    - sun has shifted off my desk
    - It's dropped behind the gum trees, no need to hide any more
    - Clouds have rolled in, we can come out from behind the slats
    - The tower block's shading us now, so we needn't
    - That beam's off my desk at last, I'll have my window back
  not:
    - The sun's gone in but leave the blinds down.
    - The sun moves off this window at about four.
    - The sun went in just as we reached the beach.
    - Kate says it's clouded over in Leeds.
    - Why does the sun move across the sky?
    - His day in the sun is over.
    - If the glare goes I'll let you know.
