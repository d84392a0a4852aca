# Model-written and model-labelled.
lights_on:
  about: "loosely worded command: lights on, here or in a named room"
  rooms: [here]
  do: [light_on]
  routines: [Lights On, Light Up, Let There Be Light, Illuminate, Lumos, Room On]
  say:
    - Lights on.
    - Turn on the lights.
    - Switch the light on.
    - Put the lights on.
    - Lights, please.
    - Can you turn the lights on?
    - Give me some light.
    - Light on in here.
    - Pop the light on, would you?
    - Stick the lights on.
    - Whack the lights on, mate.
    - Flip on the lights.
    - Flick the light on for us.
    - Let there be light.
    - Light this place up.
    - Illuminate the room.
    - Fire up the lights.
    - Lumos!
    - Make the lights come on!
    - Would you be so kind as to put the light on, dear?
    - How about getting some lights on?
    - Why don't you switch the lights on?
    - Don't leave me in the dark, lights on.
    - I want the lights back on.
    - Activate the lighting.
    - Bung a light on.
    - Shed some light in here.
    - I said on, not off. Lights on.
    - Turn the {room} lights on.
    - Light up the {room}.
    - Could we get some lights going in the {room}?
    - "{room} lights on, please."
    - I've got my arms full of shopping and can't reach the switch, so get the lights on for me.
    - I don't know why we're all sitting here like mushrooms, put the lights on.
    - Sorry to bother you, I never know how to talk to this thing, but could you switch on the light?
    - My grandson says I only have to ask, so here goes, lights on please.
    - Right, where was I, oh yes, be a pal and turn the lights on in the {room}.
    - um yeah hi could you just like turn the lights on for me thanks
    - lights on please
    - chuck the lights on
    - gimme lights
    - can i get the light on
    - open the lights
    - put the light on in the {room}
    - go ahead and power up the lights
  not:
    - Don't turn the lights on.
    - No need to put the light on.
    - do not switch on the {room} lights
    - Are the lights on?
    - Is the light on in the {room}?
    - Who turned the lights on?
    - I switched the lights on myself.
    - The lights came on by themselves yesterday.
    - The lights are on but nobody's home with that guy.

lights_off:
  about: "loosely worded command: lights off, here or in a named room"
  rooms: [here]
  do: [lights_off]
  routines: [Lights Off, Lights Out, Room Off, Go Dark, Nox, Kill the Lights]
  say:
    - Lights off.
    - Turn off the lights.
    - Switch the light off.
    - Put the lights out.
    - Lights out.
    - Can you turn the lights off?
    - Kill the lights.
    - Light off in here.
    - Cut the lights.
    - Shut the lights off.
    - Knock the light off, would you?
    - Douse the lights.
    - Lose the lights, mate.
    - Flick the light off for us.
    - Out with the lights.
    - No more lights, thanks.
    - Extinguish the lighting.
    - Nox!
    - Make the lights go away!
    - Would you be so kind as to put out the light, dear?
    - How about switching these lights off?
    - Why don't you turn out the lights?
    - Don't leave the lights on.
    - I want the lights back off.
    - Deactivate the lights.
    - Ditch the lights.
    - Enough with the lights, shut them off.
    - I said off, not on. Lights off.
    - Turn the {room} lights off.
    - Kill the light in the {room}.
    - Could we have the lights out in the {room}?
    - "{room} lights off, please."
    - I've only just got comfortable and the switch is miles away, so get the lights off for me.
    - I don't know who thinks we're made of money, switch this light off.
    - Sorry, me again, I know I keep changing my mind, but could you turn the light out?
    - My daughter set this up and says you'll understand, so lights off please.
    - Oh, and another thing I nearly forgot, be a pal and shut off the lights in the {room}.
    - um yeah hi could you just like turn the lights off for me thanks
    - lights off please
    - nix the lights
    - flip the lights off
    - can i get the light off
    - close the lights
    - put the light out in the {room}
    - go ahead and power down the lights
  not:
    - Don't turn the lights off.
    - Please don't kill the lights.
    - never mind switching off the {room} light
    - Are the lights off?
    - Did the light get turned off in the {room}?
    - Who switched the lights off?
    - I've already put the lights out.
    - Dad turned off the lights earlier.
    - He was out like a light.

all_lights_off:
  about: "loosely worded command: every light in the house off"
  do: [home_lights_off]
  routines: [All Off, All Lights Off, Blackout, House Dark, Everything Dark, Master Off]
  say:
    - All lights off.
    - Turn off all the lights.
    - Switch every light off.
    - Lights off everywhere.
    - Turn off the lights in the whole house.
    - Kill all the lights.
    - Every light out, please.
    - Can you shut off all of the lights?
    - Black out the whole house.
    - Cut the lights throughout the house.
    - Put out every last light.
    - Douse the lights, the whole lot of them.
    - Lights out in every room.
    - Upstairs and downstairs, lights off.
    - Don't leave a single light on.
    - I don't want any lights on anywhere.
    - Knock all the lights off, mate.
    - Make all the lights in the whole wide house go off!
    - Would you kindly put all the lights out, dear?
    - Power down the entire home's lighting.
    - Sweep the house and switch off the lights.
    - Whole house, lights out.
    - No lights anywhere, thanks.
    - How about turning every light off?
    - Why don't you shut all the lights down?
    - Plunge the entire place into darkness.
    - Off with all the lights.
    - Not just in here, turn the lights off all over.
    - Get the lights off from top to bottom.
    - Extinguish each and every light.
    - Lose the lights across the apartment.
    - Flick off all the lights in the flat.
    - This place is lit up like Blackpool and I'm the one paying for it, so turn every light off.
    - The kids have been through every room flicking switches, so please put all the lights out.
    - I'm not traipsing up and down those stairs with my knees, just switch off all the lights.
    - I've no idea which ones are on and frankly I don't care, kill the lights everywhere.
    - Okay, I think that's everything, oh, one more job, shut off the lights in the entire house.
    - um could you go round and like turn off all the lights in the house thanks
    - all the lights out
    - every single light off
    - house lights all off
    - shut off every light we have
    - turn out the lights everywhere
    - lights off in all rooms
    - go ahead and cut all the lights
  not:
    - Don't turn all the lights off.
    - Do not black out the whole house.
    - no need to switch every light off
    - Are all the lights off?
    - Are any lights still on in the house?
    - Who turned off all the lights?
    - I went round and put every light out myself.
    - All the lights went off in last week's storm.
    - Why did every light go out yesterday?

lights_up:
  about: "loosely worded command: brighten the lights, no number"
  rooms: [here]
  do: [more_light]
  routines: [Brighter, Brighten Up, More Light, Lights Up, Bright Mode, Boost Lights]
  say:
    - Brighter.
    - Lights up.
    - Brighten the lights.
    - Turn the lights up.
    - Make it brighter.
    - More light, please.
    - Increase the brightness.
    - Can you brighten it up in here?
    - Bring the lights up a bit.
    - Raise the lights.
    - Bump up the lighting.
    - Crank the lights up.
    - Whack the brightness up, mate.
    - Nudge the lights a touch higher.
    - Give the lights a boost.
    - Undim the lights.
    - A tad brighter, thanks.
    - Make the lights more shiny!
    - Would you turn the light up a little, dear?
    - How about a bit more brightness?
    - Why don't you push the lights up some?
    - Don't keep the lights so low, raise them.
    - Not dimmer, brighter.
    - Slide the dimmer up.
    - Give these lights some more oomph.
    - I want the lighting stronger.
    - Ramp up the lights.
    - Keep going, brighter still.
    - Brighten the {room}.
    - Turn the {room} lights up a little.
    - Could we have it brighter in the {room}?
    - More brightness in the {room}, please.
    - I don't know who's been fiddling with the dimmer, but bring the lights back up.
    - The optician says it's just my age, cheeky man, anyway make the lights brighter.
    - It's all very atmospheric and I appreciate the effort, but turn the lights up.
    - Sorry, I know I only just asked for them lower, could you brighten them again?
    - Hang on, let me put this box down, right, bump the lights up in the {room}.
    - um could you maybe make the lights like a little bit brighter please
    - brighter please
    - up the lights
    - lights a bit higher
    - turn up the brightness
    - jack the lights up
    - make the {room} lights brighter
    - lighten it up in here
  not:
    - Don't brighten the lights.
    - Don't make it any brighter.
    - no need to turn the {room} lights up
    - How bright are the lights?
    - Are the lights turned all the way up in the {room}?
    - Who turned the lights up?
    - I brightened the lights already.
    - Somebody raised the brightness earlier.
    - Her visit really brightened my day.

lights_down:
  about: "loosely worded command: dim the lights, no number"
  rooms: [here]
  do: [less_light]
  routines: [Dim, Dim the Lights, Lights Down, Low Light, Softer Light, Dimmer]
  say:
    - Dimmer.
    - Lights down.
    - Dim the lights.
    - Turn the lights down.
    - Make it dimmer.
    - Less light, please.
    - Decrease the brightness.
    - Can you dim it in here?
    - Bring the lights down a bit.
    - Lower the lights.
    - Tone down the lighting.
    - Dial the lights back.
    - Knock the brightness down, mate.
    - Nudge the lights a touch lower.
    - Take the edge off the lights.
    - Soften the lights.
    - A tad darker, thanks.
    - Make the lights not so shiny!
    - Would you turn the light down a little, dear?
    - How about a bit less brightness?
    - Why don't you drop the lights some?
    - Don't keep the lights so high, lower them.
    - Not brighter, dimmer.
    - Slide the dimmer down.
    - Ease off on the lights.
    - I want the lighting weaker.
    - Fade the lights down a little.
    - Keep going, dimmer still.
    - Dim the {room}.
    - Turn the {room} lights down a little.
    - Could we have it dimmer in the {room}?
    - Less brightness in the {room}, please.
    - I don't know who's been playing with the switches, but take the lights back down a bit.
    - These new bulbs were on offer and now I see why, anyway make the lights dimmer.
    - I don't want them off, that would be silly, just bring the lights lower.
    - Sorry, I know I only just asked for them higher, could you dim them again?
    - Hang on, let me find my slippers, right, lower the lights in the {room}.
    - um could you maybe make the lights like a little bit dimmer please
    - dim please
    - dip the lights
    - lights a bit lower
    - turn down the brightness
    - reduce the lighting
    - make the {room} lights less bright
    - darken it a smidge in here
  not:
    - Don't dim the lights.
    - Don't make it any darker.
    - no need to turn the {room} lights down
    - Are the lights dimmed?
    - How low are the lights in the {room}?
    - Who dimmed the lights?
    - I turned the lights down already.
    - They lowered the lights at the theatre just as we arrived.
    - I take a dim view of that.

blinds_open:
  about: "loosely worded command: open the blinds or curtains"
  rooms: [here]
  do: [blinds_open]
  routines: [Blinds Up, Open Curtains, Open Blinds, Shades Up, Open Up, Curtains Back]
  say:
    - Open the blinds.
    - Open the curtains.
    - Blinds up.
    - Raise the shades.
    - Curtains open, please.
    - Can you open the blinds?
    - Pull the blinds up.
    - Draw back the curtains.
    - Open the drapes.
    - Roll up the shutters.
    - Lift the blinds.
    - Throw the curtains open.
    - Whip the curtains back, mate.
    - Get those shades up.
    - Part the drapes.
    - Hoist the blinds.
    - Up with the blinds.
    - Make the curtains go open!
    - Would you be so good as to pull back the curtains, dear?
    - How about opening the shades?
    - Why don't you put the blinds up?
    - Don't keep the curtains shut.
    - I want the blinds open.
    - Not closed, open the curtains.
    - Uncover the windows.
    - Retract the shades.
    - Get the curtains out of the way.
    - Wind the roller blinds up.
    - Open the {room} blinds.
    - Pull the curtains back in the {room}.
    - Could you raise the shades in the {room}?
    - "{room} curtains open, please."
    - I can't get past the sofa since we moved it, so open the curtains for me.
    - The neighbours will think somebody's died in here, get the blinds up.
    - I paid a small fortune for these motors, so let's see them work, raise the shades.
    - Sorry, I know I had you shut them, but could you open the drapes again?
    - Now what did I come in for, oh yes, put the blinds up in the {room}.
    - um could you just like open up the blinds for me thanks
    - shades up
    - open curtains
    - blinds open please
    - slide the curtains apart
    - can i get the shutters open
    - roll the {room} blinds up
    - fling open the drapes
  not:
    - Don't open the blinds.
    - Do not pull the curtains back.
    - no need to raise the {room} shades
    - Are the curtains open?
    - Are the blinds up in the {room}?
    - Who opened the blinds?
    - I opened the curtains myself.
    - The cleaner put the shades up yesterday.
    - That documentary pulls back the curtain on the industry.

blinds_close:
  about: "loosely worded command: close the blinds or curtains"
  rooms: [here]
  do: [blinds_close]
  routines: [Blinds Down, Close Curtains, Close Blinds, Shades Down, Draw the Curtains, Shutters Shut]
  say:
    - Close the blinds.
    - Close the curtains.
    - Blinds down.
    - Lower the shades.
    - Curtains closed, please.
    - Can you shut the blinds?
    - Pull the blinds down.
    - Draw the curtains.
    - Shut the drapes.
    - Roll down the shutters.
    - Drop the blinds.
    - Pull the curtains to.
    - Whip the curtains across, mate.
    - Get those shades down.
    - Bring the drapes together.
    - Let the blinds down.
    - Down with the blinds.
    - Make the curtains go shut!
    - Would you be so good as to draw the curtains, dear?
    - How about closing the shades?
    - Why don't you put the blinds down?
    - Don't leave the curtains open.
    - I want the blinds shut.
    - Not open, close the curtains.
    - Cover the windows.
    - Pull the shades.
    - Get the curtains drawn.
    - Wind the roller blinds down.
    - Close the {room} blinds.
    - Pull the curtains shut in the {room}.
    - Could you lower the shades in the {room}?
    - "{room} curtains closed, please."
    - I've got the cat on my knee and daren't move, so shut the curtains for me.
    - That cord always tangles on me and I've given up on it, get the blinds down.
    - The man who fitted them said I could just ask, so close the shades please.
    - Sorry, I know I had you open them, but could you shut the drapes again?
    - There was something else I wanted, oh yes, put the blinds down in the {room}.
    - um could you just like close up the blinds for me thanks
    - shades down
    - shut curtains
    - blinds closed please
    - slide the curtains closed
    - can i get the shutters shut
    - roll the {room} blinds down
    - yank the drapes shut
  not:
    - Don't close the blinds.
    - Do not draw the curtains.
    - no need to lower the {room} shades
    - Are the curtains closed?
    - Are the blinds down in the {room}?
    - Who shut the blinds?
    - I drew the curtains myself.
    - Mum put the shades down earlier.
    - It's curtains for that manager.

heat_up:
  about: "loosely worded command: heating or temperature up, no number"
  rooms: [here, none]
  do: [warm_up]
  routines: [Heat Up, Warmer, Heating Boost, Warm It Up, More Heat, Toasty]
  say:
    - Heating up.
    - Warmer, please.
    - Turn up the heat.
    - Turn the heating up.
    - Make it warmer.
    - Raise the temperature.
    - Turn the thermostat up.
    - Can you warm it up in here?
    - Put the heating on.
    - Crank the heat.
    - Whack the heating up.
    - Bump up the thermostat.
    - Pump the heater up, mate.
    - Give the heating a boost.
    - Nudge the temperature higher.
    - Increase the heat a bit.
    - More heat.
    - Make the radiator go hotter!
    - Would you put the heating up a little, dear?
    - How about turning the radiator up?
    - Why don't you kick the furnace up a notch?
    - Don't keep the heating so low, raise it.
    - Not cooler, warmer.
    - I want the thermostat higher.
    - Get some heat going.
    - Jack up the temp.
    - Stoke up the heating.
    - Dial the warmth up a touch.
    - Warm up the {room}.
    - Turn the heating up in the {room}.
    - Could you raise the {room} temperature?
    - "{room} heat up, please."
    - I know what your father says about jumpers, but he isn't here, so turn the heating up.
    - Never mind the gas bill, you can't take it with you, put the thermostat up.
    - I can't make head nor tail of that little dial on the wall, just make it warmer.
    - Sorry, I know I had you lower it, but could you put the heat back up?
    - Right, that's the shopping put away, now bump the heat up in the {room}.
    - um could you maybe turn the heat up like a little bit thanks
    - heat up
    - temperature up
    - thermostat higher please
    - up the heating
    - ramp the radiator up
    - make the {room} a bit warmer
    - heat this place up
  not:
    - Don't turn the heating up.
    - Do not make it any warmer.
    - no need to raise the {room} temperature
    - Is the heating turned up?
    - What's the thermostat set to in the {room}?
    - Who turned the heat up?
    - I've already put the heating up.
    - Gran cranked the thermostat up last time she stayed.
    - The press are turning up the heat on the minister.

heat_down:
  about: "loosely worded command: heating or temperature down, no number"
  rooms: [here, none]
  do: [heating_down]
  may: [cool_down]
  routines: [Heat Down, Cooler, Less Heat, Heating Low, Thermostat Down, Ease the Heating]
  say:
    - Heating down.
    - Cooler, please.
    - Turn down the heat.
    - Turn the heating down.
    - Make it cooler.
    - Lower the temperature.
    - Turn the thermostat down.
    - Can you bring the temperature down in here?
    - Ease off the heating.
    - Cut back the heat.
    - Knock the heating down.
    - Drop the thermostat.
    - Back the heater off a bit, mate.
    - Rein the heating in.
    - Nudge the temperature lower.
    - Decrease the heat a bit.
    - Less heat.
    - Make the radiator not so hot!
    - Would you put the heating down a little, dear?
    - How about turning the radiator down?
    - Why don't you take the furnace down a notch?
    - Don't keep the heating so high, lower it.
    - Not warmer, cooler.
    - I want the thermostat lower.
    - Go easy on the heat.
    - Reduce the temp.
    - Tone the heating down.
    - Dial the warmth back a touch.
    - Lower the heat in the {room}.
    - Turn the heating down in the {room}.
    - Could you drop the {room} temperature?
    - "{room} heat down, please."
    - I don't know who thinks we're growing orchids in here, turn the heating down.
    - I've just opened the gas bill and had to sit down, so put the thermostat lower.
    - I can never work that panel without my glasses, just take the temperature down a bit.
    - Sorry, I know I had you raise it, but could you put the heat back down?
    - Right, that's the post sorted, now knock the heat down in the {room}.
    - um could you maybe turn the heat down like a little bit thanks
    - heat down
    - temperature down
    - thermostat lower please
    - bump the heating down
    - wind the radiator back
    - make the {room} a bit less warm
    - throttle back the heating
  not:
    - Don't turn the heating down.
    - Do not make it any cooler.
    - no need to lower the {room} temperature
    - Is the heating turned down?
    - Has the thermostat been lowered in the {room}?
    - Who turned the heat down?
    - I've already put the heating down.
    - The landlord dropped the thermostat last winter.
    - Both sides should lower the temperature of this debate.

fan_on:
  about: "loosely worded command: fan on or faster"
  rooms: [here]
  do: [fan_on]
  routines: [Fan On, Fan Boost, Breeze, Fan Up, Spin Up, Fan Time]
  say:
    - Fan on.
    - Turn on the fan.
    - Switch the fan on.
    - Start the fan.
    - Fan, please.
    - Turn the fan up.
    - Fan faster.
    - Can you put the fan on?
    - Speed up the fan.
    - Get the fan going.
    - Crank the fan.
    - Stick the fan on.
    - Chuck the fan on, mate.
    - Fire up the fan.
    - Give the fan a whirl.
    - Spin up the ceiling fan.
    - Increase the fan speed.
    - Make the fan go round and round!
    - Would you set the fan going, dear?
    - How about running the fan?
    - Why don't you kick the fan up a notch?
    - Don't leave the fan off, start it.
    - Not slower, make the fan faster.
    - I want the fan back on.
    - Give me more fan.
    - Let the fan rip.
    - Make the fan blow harder.
    - Get those blades turning.
    - Turn the {room} fan on.
    - Run the fan in the {room}.
    - Could you speed the fan up in the {room}?
    - "{room} fan on, please."
    - We bought the thing and it just stands there gathering dust, so switch the fan on.
    - I can't reach the pull cord without a chair and I'm not risking it, start the fan for me.
    - It's going round so lazily I can count the blades, turn the fan up.
    - Sorry, I know I had you stop it, but could you put the fan on again?
    - Right, that's my emails dealt with, now get the fan spinning in the {room}.
    - um could you just like turn the fan on for me thanks
    - fan up
    - fan on please
    - boost the fan
    - pop the fan on
    - can i get the fan higher
    - put the fan on in the {room}
    - activate the fan
  not:
    - Don't turn the fan on.
    - Do not speed the fan up.
    - no need to start the {room} fan
    - Is the fan on?
    - How fast is the fan going in the {room}?
    - Who switched the fan on?
    - I put the fan on myself.
    - We had the fan running all last summer.
    - I'm a big fan of hers.

fan_off:
  about: "loosely worded command: fan off"
  rooms: [here]
  do: [any_fan_off]
  routines: [Fan Off, Stop the Fan, No Breeze, Still Air, Kill the Fan, Fan Stop]
  say:
    - Fan off.
    - Turn off the fan.
    - Switch the fan off.
    - Stop the fan.
    - Kill the fan.
    - Shut the fan off.
    - No more fan.
    - Can you turn the fan off?
    - Cut the fan.
    - Knock the fan off, would you?
    - Lose the fan, mate.
    - Give the fan a rest.
    - Shut down the ceiling fan.
    - Power the fan off.
    - That's enough fan, thanks.
    - Halt the fan.
    - Off with the fan.
    - Make the fan stop going round!
    - Would you put the fan off, dear?
    - How about stopping the fan?
    - Why don't you shut that fan off?
    - Don't leave the fan running.
    - Not slower, I want the fan right off.
    - I want the fan back off.
    - Ditch the fan.
    - Pull the plug on the fan.
    - Quit running the fan.
    - Stop those blades spinning.
    - Turn the {room} fan off.
    - Stop the fan in the {room}.
    - Could you shut off the fan in the {room}?
    - "{room} fan off, please."
    - It's been whirring away all day and I think it's earned a break, so switch the fan off.
    - The remote's vanished down the sofa again, stop the fan for me.
    - I don't know who started it and I'm not pointing fingers, just turn the fan off.
    - Sorry, I know I asked for it, but could you shut the fan off again?
    - Oh, there was one more thing, yes, kill the fan in the {room}.
    - um could you just like turn the fan off for me thanks
    - fan stop
    - fan off please
    - nix the fan
    - flick the fan off
    - can i get the fan off
    - cut the fan in the {room}
    - deactivate the fan
  not:
    - Don't turn the fan off.
    - Do not stop the fan.
    - no need to shut off the {room} fan
    - Is the fan off?
    - Has the fan stopped in the {room}?
    - Who switched the fan off?
    - I turned the fan off myself.
    - The fan cut out once last week.
    - The stewards stopped a fan at the gate.

volume_up:
  about: "loosely worded command: volume up, no number"
  rooms: [here]
  do: [tv_up]
  may: [music_up]
  routines: [Louder, Volume Up, Pump It Up, Crank It, Turn It Up, Sound Boost]
  say:
    - Louder.
    - Volume up.
    - Turn it up.
    - Turn up the volume.
    - Make it louder.
    - Raise the volume.
    - Increase the volume.
    - Can you turn the sound up?
    - Crank it up.
    - Pump up the volume.
    - Whack the sound up.
    - Bump the volume a bit higher.
    - Give it some welly on the volume.
    - Boost the audio.
    - A touch louder, thanks.
    - More volume, mate.
    - Turn the telly up.
    - Make it go really loud!
    - Would you put the sound up a little, dear?
    - How about a bit more volume?
    - Why don't you kick the volume up a notch?
    - Don't keep the sound so low, raise it.
    - Not quieter, louder.
    - I want the TV louder.
    - Jack up the sound.
    - Nudge the volume upwards.
    - Amp it up a little.
    - Keep going, louder still.
    - Turn the volume up in the {room}.
    - Make it louder in the {room}.
    - Could you raise the sound in the {room}?
    - "{room} volume up, please."
    - The remote's over there and I'm over here under a blanket, so turn the volume up.
    - My hearing aid's on the charger, wouldn't you know it, put the sound up for me.
    - I don't know who had it on a whisper, but bring the volume back up.
    - Sorry, I know I had you lower it, but could you make it louder again?
    - Okay, I've got my drink and my seat, now bump up the sound in the {room}.
    - um could you maybe turn the volume up like a little bit thanks
    - louder please
    - sound up
    - up the volume
    - bit louder
    - can i get the volume higher
    - crank the volume in the {room}
    - ramp the sound up
  not:
    - Don't turn it up.
    - Do not make it any louder.
    - no need to raise the volume in the {room}
    - What's the volume at?
    - Is the sound turned up in the {room}?
    - Who turned the volume up?
    - I've already turned it up.
    - Grandad put the sound up earlier.
    - Actions speak louder than words.

volume_down:
  about: "loosely worded command: volume down, no number"
  rooms: [here]
  do: [sound_down]
  routines: [Quieter, Volume Down, Hush, Turn It Down, Keep It Down, Low Volume]
  say:
    - Quieter.
    - Volume down.
    - Turn it down.
    - Turn down the volume.
    - Make it quieter.
    - Lower the volume.
    - Decrease the volume.
    - Can you turn the sound down?
    - Keep it down.
    - Drop the volume.
    - Knock the sound down.
    - Take the volume a bit lower.
    - Ease off on the volume.
    - Reduce the audio.
    - A touch softer, thanks.
    - Less volume, mate.
    - Turn the telly down.
    - Make it not so loud!
    - Would you put the sound down a little, dear?
    - How about a bit less volume?
    - Why don't you take the volume down a notch?
    - Don't keep the sound so high, lower it.
    - Not louder, quieter.
    - I want the TV quieter.
    - Dial back the sound.
    - Nudge the volume downwards.
    - Turn that racket down.
    - Keep going, quieter still.
    - Turn the volume down in the {room}.
    - Make it quieter in the {room}.
    - Could you lower the sound in the {room}?
    - "{room} volume down, please."
    - The dog's lying on the remote and won't budge, so turn the volume down.
    - I don't want it off, I'm still half listening, just put the sound lower.
    - I don't know who had it at stadium level, but bring the volume back down.
    - Sorry, I know I had you raise it, but could you make it quieter again?
    - Hold on, let me put these plates somewhere, right, drop the sound in the {room}.
    - um could you maybe turn the volume down like a little bit thanks
    - quieter please
    - sound down
    - tone the volume down
    - bit quieter
    - can i get the volume lower
    - bring the volume down in the {room}
    - wind the sound back
  not:
    - Don't turn it down.
    - Do not make it any quieter.
    - no need to lower the volume in the {room}
    - Is the volume turned down?
    - How low is the sound in the {room}?
    - Who turned the volume down?
    - I've already turned it down.
    - Mum put the sound down earlier.
    - They offered her the job and she turned it down.

lock_up:
  about: "loosely worded command: lock the doors"
  do: [lock_up]
  routines: [Lock Up, Lock the Doors, Secure House, Lockdown, Fort Knox, All Locked]
  say:
    - Lock up.
    - Lock the doors.
    - Lock the door.
    - Lock all the doors.
    - Lock the house.
    - Can you lock up?
    - Doors locked, please.
    - Secure the doors.
    - Bolt the doors.
    - Lock everything.
    - Lock the place down.
    - Throw the deadbolts.
    - Engage the locks.
    - Get the doors locked.
    - Make sure the doors are locked.
    - Lock the whole house up tight.
    - Lock up for us, mate.
    - Make the doors go locked!
    - Would you be so kind as to lock the doors, dear?
    - How about locking up?
    - Why don't you do the locks?
    - Don't leave the doors unlocked.
    - Not unlock, lock the doors.
    - I want every door locked.
    - Turn the key on all the doors.
    - Put the locks on.
    - Bar the doors.
    - Go full Fort Knox on the doors.
    - Deadlock the doors.
    - Lock us in.
    - Relock the doors.
    - See to it that the house is locked.
    - I've no idea where I put my keys, they'll turn up, just lock the doors for me.
    - People have been in and out all day like it's a railway station, so lock everything up.
    - I've taken my shoes off and I'm not going back down there, please lock the doors.
    - My son keeps nagging me about it, and I suppose he's right, so lock up the house.
    - Right, that's the recycling sorted and the plants watered, now bolt all the doors.
    - um could you just like lock all the doors for me thanks
    - lock doors
    - lock up please
    - lock it all up
    - can i get the doors locked
    - go ahead and lock the house up
    - set the locks
    - fasten the locks on the doors
  not:
    - Don't lock the doors.
    - Do not lock up.
    - no need to bolt the door
    - Are the doors locked?
    - Did I lock up?
    - Who locked the door?
    - I've already locked up.
    - Dad locked all the doors earlier.
    - They ought to lock that crook up.
