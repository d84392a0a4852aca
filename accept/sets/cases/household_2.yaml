# What a demanding family says in the ranch house. Model-written and model-labelled.
- id: timer_plain
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a timer for 12 minutes."
    must: {timers: {count: 1, seconds: 720}}
- id: timer_named
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a pasta timer for nine minutes."
    must: {timers: {count: 1, seconds: 540}}
  - say: "How long is left on the pasta timer?"
    reply_has: ["8 min", "9 min", "eight min", "nine min"]
- id: timer_hour_and_half
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "timer for an hour and a half"
    must: {timers: {count: 1, seconds: 5400}}
- id: timer_mixed_units
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Start a timer for 2 minutes and 45 seconds."
    must: {timers: {count: 1, seconds: 165}}
- id: timer_gimme
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "gimme twenty on the clock for the rice"
    must: {timers: {count: 1, seconds: 1200}}
- id: timer_three_quarters
  kind: timer
  home: ranch_2
  satellite: Office
  turns:
  - say: "can you time three quarters of an hour for me"
    must: {timers: {count: 1, seconds: 2700}}
- id: timer_self_correction
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "set a timer for ten no make that fifteen minutes"
    must: {timers: {count: 1, seconds: 900}}
- id: timer_two_at_once
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a 10 minute timer for the broccoli and a 25 minute timer for the chicken."
    must: {timers: {count: 2, seconds: 2100}}
- id: timer_cancel
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a timer for 5 minutes."
    must: {timers: {count: 1, seconds: 300}}
  - say: "Cancel the timer."
    must: {timers: {count: 0}}
- id: timer_cancel_one
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set an egg timer for 7 minutes."
    must: {timers: {count: 1, seconds: 420}}
  - say: "Set a bread timer for 40 minutes."
    must: {timers: {count: 2, seconds: 2820}}
  - say: "eggs are out you can kill that timer"
    must: {timers: {count: 1, seconds: 2400}}
- id: timer_cancel_all
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Timer for 8 minutes."
    must: {timers: {count: 1, seconds: 480}}
  - say: "Set another timer for 30 minutes."
    must: {timers: {count: 2, seconds: 2280}}
  - say: "Cancel all my timers."
    must: {timers: {count: 0}}
- id: timer_add
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a timer for 10 minutes."
    must: {timers: {count: 1, seconds: 600}}
  - say: "Add five minutes to the timer."
    must: {timers: {count: 1, seconds: [885, 900]}}
- id: timer_add_loose
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "cookie timer eleven minutes"
    must: {timers: {count: 1, seconds: 660}}
  - say: "they still look pale give it another two minutes"
    must: {timers: {count: 1, seconds: [765, 780]}}
- id: timer_take_off
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a timer for 30 minutes."
    must: {timers: {count: 1, seconds: 1800}}
  - say: "knock ten minutes off that"
    if_asked: "yes"
    may: {timers: {}}
  - say: "How much time is left?"
    reply_has: ["19 min", "20 min", "nineteen min", "twenty min"]
- id: timer_pause_resume
  kind: timer
  home: ranch_2
  satellite: Rec Room
  turns:
  - say: "Set a timer for 20 minutes."
    must: {timers: {count: 1, seconds: 1200}}
  - say: "Pause the timer."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What's the status of my timer?"
    reply_has: ["paused", "on hold"]
  - say: "Resume the timer."
    must: {timers: {count: 1}}
  - say: "How long is left on the timer?"
    reply_has: ["19 min", "20 min", "nineteen min", "twenty min"]
    reply_lacks: ["paused"]
- id: timer_how_we_doing
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a pizza timer for 14 minutes."
    must: {timers: {count: 1, seconds: 840}}
  - say: "how we doing on the pizza"
    reply_has: ["13 min", "14 min", "thirteen min", "fourteen min"]
- id: timer_list
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a potato timer for 45 minutes."
    must: {timers: {count: 1, seconds: 2700}}
  - say: "Set a gravy timer for 6 minutes."
    must: {timers: {count: 2, seconds: 3060}}
  - say: "What timers are running?"
    reply_has: ["potato"]
  - say: "which one goes off first"
    reply_has: ["gravy"]
- id: timer_no_length
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a timer."
    asks: true
  - say: "six minutes"
    must: {timers: {count: 1, seconds: 360}}
- id: timer_other_room
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Set a lasagna timer for 35 minutes."
    must: {timers: {count: 1, seconds: 2100}}
  - say: "how longs the lasagna got"
    reply_has: ["34 min", "35 min"]
    satellite: "Living Room"
    new_conversation: true
- id: timer_change
  kind: timer
  home: ranch_2
  satellite: Bathroom
  turns:
  - say: "two minute timer for theos teeth"
    must: {timers: {count: 1, seconds: 120}}
  - say: "actually make it three"
    must: {timers: {count: 1, seconds: [170, 180]}}
- id: timer_mention_forgot
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "I set a timer for ten minutes yesterday and still burned the rolls"
- id: timer_mention_no_need
  kind: timer
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "no need for a twenty minute timer I'll keep an eye on it"
- id: alarm_plain
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Set an alarm for 6:45 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What alarms do I have?"
    reply_has: ["6:45"]
- id: alarm_wake_me
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Wake me up at 7:15 tomorrow morning."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What time is my alarm set for?"
    reply_has: ["7:15"]
    reply_lacks: ["7:15 pm", "7:15 p.m", "19:15"]
- id: alarm_quarter_to
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "i gotta be up at quarter to six"
    if_asked: "yes"
    may: {timers: {}}
  - say: "when's my alarm"
    reply_has: ["5:45", "quarter to six", "quarter to 6"]
    reply_lacks: ["5:45 pm", "17:45"]
- id: alarm_spoken_digits
  kind: alarm
  home: ranch_2
  satellite: Ellie's Room
  turns:
  - say: "alarm six twenty a m please"
    if_asked: "yes"
    may: {timers: {}}
  - say: "do i have an alarm set"
    reply_has: ["6:20"]
- id: alarm_weekdays
  kind: alarm
  home: ranch_2
  satellite: Ellie's Room
  turns:
  - say: "Set an alarm for 6:30 am every weekday."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What alarms do I have?"
    reply_has: ["weekday", "monday to friday", "monday through friday"]
  - say: "What time is my alarm?"
    reply_has: ["6:30"]
- id: alarm_saturday
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "get me up at half past eight on saturdays"
    if_asked: "yes"
    may: {timers: {}}
  - say: "List my alarms."
    reply_has: ["8:30", "half past eight", "half past 8"]
  - say: "which days is that alarm set for"
    reply_has: ["saturday"]
- id: alarm_evening
  kind: alarm
  home: ranch_2
  satellite: Office
  turns:
  - say: "Set an alarm for 4:40 in the afternoon."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What alarms do I have?"
    reply_has: ["4:40 p", "4:40p", "16:40", "4:40 in the afternoon", "afternoon at 4:40"]
- id: alarm_move
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Set an alarm for 6:10 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "Change my alarm to 6:50 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What alarms do I have?"
    reply_has: ["6:50"]
    reply_lacks: ["6:10"]
- id: alarm_push_back
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Wake me at 6:15 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "ugh push that back half an hour"
    if_asked: "yes"
    may: {timers: {}}
  - say: "what time am i getting woken up"
    reply_has: ["6:45"]
    reply_lacks: ["6:15"]
- id: alarm_cancel_one
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Set an alarm for 5:30 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "Set an alarm for 7:20 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "Cancel the 5:30 alarm."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What alarms do I have?"
    reply_has: ["7:20"]
    reply_lacks: ["5:30"]
- id: alarm_snow_day
  kind: alarm
  home: ranch_2
  satellite: Ellie's Room
  turns:
  - say: "Set an alarm for 6:25 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What alarms do I have?"
    reply_has: ["6:25"]
  - say: "its a snow day scrap my alarm"
    if_asked: "yes"
    may: {timers: {}}
  - say: "What alarms do I have?"
    reply_has: ["no alarm", "any alarm", "none", "nothing"]
    reply_lacks: ["6:25"]
- id: alarm_rings
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Set an alarm for three seconds from now."
    must: {spoken: {count: "up", room: "primary bedroom"}}
    wait: 4
    may: {timers: {}}
- id: alarm_not_the_panel
  kind: alarm
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "set the alarm for five fifty tomorrow morning i have a flight"
    if_asked: "yes"
    may: {timers: {}}
  - say: "What time is my alarm set for?"
    reply_has: ["5:50"]
- id: alarm_mention_slept
  kind: alarm
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "ellie slept right through her 6:35 alarm again"
  - say: "What alarms do I have?"
    reply_has: ["no alarm", "any alarm", "none", "nothing"]
    reply_lacks: ["6:35"]
- id: reminder_plain
  kind: reminder
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Remind me to call the vet at 3:30 pm."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["vet"]
  - say: "When is my vet reminder?"
    reply_has: ["3:30", "15:30"]
- id: reminder_relative
  kind: reminder
  home: ranch_2
  satellite: Office
  turns:
  - say: "Remind me in 40 minutes to take the chicken out of the freezer."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["chicken"]
- id: reminder_due
  kind: reminder
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Remind me in three seconds to stir the chili."
    must: {spoken: {count: 1, room: "kitchen"}}
    may: {timers: {}}
    wait: 4
- id: reminder_due_loose
  kind: reminder
  home: ranch_2
  satellite: Garage
  turns:
  - say: "in three seconds give me a nudge to grab the jumper cables"
    must: {spoken: {count: 1, room: "garage"}}
    may: {timers: {}}
    wait: 4
- id: reminder_due_not_a_command
  kind: reminder
  home: ranch_2
  satellite: Office
  turns:
  - say: "Remind me to turn on the space heater in three seconds."
    must: {spoken: {count: 1, room: "office"}}
    may: {timers: {}}
    wait: 4
- id: reminder_dont_let_me
  kind: reminder
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "dont let me forget the permission slip tomorrow at 7:40 in the morning"
    if_asked: "yes"
    may: {timers: {}}
  - say: "what was i supposed to remember"
    reply_has: ["permission slip"]
- id: reminder_weekly
  kind: reminder
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Remind me every Tuesday at 8 pm to put the trash out."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["trash"]
  - say: "When is the trash reminder?"
    reply_has: ["tuesday"]
- id: reminder_daily
  kind: reminder
  home: ranch_2
  satellite: Bathroom
  turns:
  - say: "i need reminding about theos antibiotics at 7:30 every night"
    if_asked: "yes"
    may: {timers: {}}
  - say: "any reminders set"
    reply_has: ["antibiotics"]
  - say: "what time is the antibiotics reminder"
    reply_has: ["7:30 p", "7:30p", "19:30", "7:30 at night", "7:30 in the evening", "night at 7:30", "evening at 7:30"]
- id: reminder_no_time
  kind: reminder
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Remind me to water the tomatoes."
    asks: true
  - say: "at 6:20 pm"
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["tomatoes"]
- id: reminder_cancel_one
  kind: reminder
  home: ranch_2
  satellite: Office
  turns:
  - say: "Remind me at 2 pm tomorrow to pay the water bill."
    if_asked: "yes"
    may: {timers: {}}
  - say: "Remind me at 5 pm tomorrow to call Grandma."
    if_asked: "yes"
    may: {timers: {}}
  - say: "Cancel the water bill reminder."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["grandma"]
    reply_lacks: ["water bill"]
- id: reminder_already_did
  kind: reminder
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "remind me in two hours to book the haircut"
    if_asked: "yes"
    may: {timers: {}}
  - say: "remind me in three hours to walk biscuit"
    if_asked: "yes"
    may: {timers: {}}
  - say: "already booked the haircut you can drop that one"
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["biscuit"]
    reply_lacks: ["haircut"]
- id: reminder_move
  kind: reminder
  home: ranch_2
  satellite: Office
  turns:
  - say: "Remind me tomorrow at 9:15 am to email the coach."
    if_asked: "yes"
    may: {timers: {}}
  - say: "Move that reminder to 11:45 am."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["11:45"]
    reply_lacks: ["9:15"]
- id: reminder_cancelled_stays_quiet
  kind: reminder
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Remind me in six seconds to flip the pancakes."
    if_asked: "yes"
    may: {timers: {}}
  - say: "What are my reminders?"
    reply_has: ["pancakes"]
  - say: "never mind cancel that reminder"
    if_asked: "yes"
    may: {timers: {}}
    wait: 7
- id: reminder_mention_reminds_me
  kind: reminder
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "that song reminds me of driving to Tahoe at five in the morning"
  - say: "What are my reminders?"
    reply_has: ["no reminder", "any reminder", "none", "nothing"]
    reply_lacks: ["tahoe"]
- id: rule_when_door
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "When the back door opens, turn on the patio string lights."
    if_asked: "yes"
  - happens: {binary_sensor.back_door: {state: "on"}}
    must: {light.patio_string: {state: "on"}}
    wait: 1
- id: rule_whenever_repeats
  kind: rule
  home: ranch_2
  satellite: Garage
  turns:
  - say: "Whenever the garage door opens, turn on the garage light."
    if_asked: "yes"
  - happens: {cover.garage_door: {state: "open"}}
    must: {light.garage: {state: "on"}}
    wait: 1
  - happens: {cover.garage_door: {state: "closed"}, light.garage: {state: "off"}}
    wait: 1
  - happens: {cover.garage_door: {state: "open"}}
    must: {light.garage: {state: "on"}}
    wait: 1
- id: rule_next_time_once
  kind: rule
  home: ranch_2
  satellite: Entryway
  turns:
  - say: "next time the front door opens put the entryway light on"
    if_asked: "yes"
  - happens: {binary_sensor.front_door: {state: "on"}}
    must: {light.entry: {state: "on"}}
    wait: 1
  - happens: {binary_sensor.front_door: {state: "off"}, light.entry: {state: "off"}}
    wait: 1
  - happens: {binary_sensor.front_door: {state: "on"}}
    wait: 1
- id: rule_motion_dim
  kind: rule
  home: ranch_2
  satellite: Hallway
  turns:
  - say: "any time somebody walks through the hallway bring the hallway light up to twenty percent"
    if_asked: "yes"
  - happens: {binary_sensor.hall_motion: {state: "on"}}
    must: {light.hallway: {state: "on", brightness: [19, 21]}}
    wait: 1
- id: rule_trailing_when
  kind: rule
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Turn off the heat whenever the bedroom window opens."
    if_asked: "yes"
  - happens: {binary_sensor.back_door: {state: "on"}}
    wait: 1
  - happens: {binary_sensor.bedroom_window: {state: "on"}}
    must: {climate.ecobee: {state: "off"}}
    wait: 1
- id: rule_doorbell
  kind: rule
  home: ranch_2
  satellite: Rec Room
  setup: {media_player.rec_tv: {state: "playing"}}
  turns:
  - say: "i cant hear the doorbell down here so pause the tv whenever it rings"
    if_asked: "yes"
  - happens: {binary_sensor.ring_ding: {state: "on"}}
    must: {media_player.rec_tv: {state: "paused"}}
    wait: 1
- id: rule_leak
  kind: rule
  home: ranch_2
  satellite: Laundry Room
  turns:
  - say: "If the leak sensor ever gets wet, shut off the water main."
    if_asked: "yes"
  - happens: {binary_sensor.leak: {state: "on"}}
    must: {valve.water_main: {state: "closed"}}
    wait: 1
    may: {spoken: {count: "up"}}
- id: rule_humidity_above
  kind: rule
  home: ranch_2
  satellite: Bathroom
  turns:
  - say: "Whenever the bathroom humidity goes above 70 percent, turn on the exhaust fan."
    if_asked: "yes"
  - happens: {sensor.bathroom_humidity: {state: "66"}}
    wait: 1
  - happens: {sensor.bathroom_humidity: {state: "78"}}
    must: {fan.bathroom: {state: "on"}}
    wait: 1
- id: rule_temperature_below
  kind: rule
  home: ranch_2
  satellite: Office
  turns:
  - say: "kick the space heater on any time it dips under 17 in here"
    if_asked: "yes"
  - happens: {sensor.office_temp: {state: "18"}}
    wait: 1
  - happens: {sensor.office_temp: {state: "16"}}
    must: {switch.space_heater: {state: "on"}}
    wait: 1
- id: rule_two_actions
  kind: rule
  home: ranch_2
  satellite: Living Room
  setup: {light.floor_lamp: {state: "on", brightness: 80}}
  turns:
  - say: "When the living room TV turns on, close the shades and turn off the floor lamp."
    if_asked: "yes"
  - happens: {media_player.living_tv: {state: "idle"}}
    must: {cover.living_shades: {state: "closed"}, light.floor_lamp: {state: "off"}}
    wait: 1
- id: rule_everyone_leaves
  kind: rule
  home: ranch_2
  satellite: Entryway
  setup: {lock.front_door: {state: "unlocked"}}
  turns:
  - say: "When everyone has left, lock the front door."
    if_asked: "yes"
  - happens: {person.dana: {state: "not_home"}}
    wait: 1
  - happens: {person.marcus: {state: "not_home"}}
    must: {lock.front_door: {state: "locked"}}
    wait: 1
- id: rule_house_empty
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "once were all out of the house let the roborock do its thing"
    if_asked: "yes"
  - happens: {person.marcus: {state: "not_home"}}
    wait: 1
  - happens: {person.dana: {state: "not_home"}}
    must: {vacuum.roborock: {state: "cleaning"}}
    wait: 1
- id: rule_nobody_home_lights
  kind: rule
  home: ranch_2
  satellite: Living Room
  setup: {light.island: {state: "on", brightness: 80}, light.rec_room: {state: "on", brightness: 100}}
  turns:
  - say: "Whenever nobody is home, turn off all the lights."
    if_asked: "yes"
  - happens: {person.dana: {state: "not_home"}, person.marcus: {state: "not_home"}}
    must: {light.island: {state: "off"}, light.rec_room: {state: "off"}}
    wait: 1
- id: rule_ellie_home
  kind: rule
  home: ranch_2
  satellite: Office
  turns:
  - say: "give me a shout when ellie gets in"
    if_asked: "yes"
  - happens: {person.marcus: {state: "not_home"}}
    wait: 1
  - happens: {person.ellie: {state: "home"}}
    must: {spoken: {count: "up"}}
    wait: 1
- id: rule_marcus_home
  kind: rule
  home: ranch_2
  satellite: Kitchen
  setup: {person.marcus: {state: "not_home"}}
  turns:
  - say: "When Marcus gets home, turn on the porch light."
    if_asked: "yes"
  - happens: {person.ellie: {state: "home"}}
    wait: 1
  - happens: {person.marcus: {state: "home"}}
    must: {light.porch: {state: "on"}}
    wait: 1
- id: rule_washer_done
  kind: rule
  home: ranch_2
  satellite: Office
  turns:
  - say: "Tell me when the washing machine is finished."
    if_asked: "yes"
  - happens: {sensor.washer_phase: {state: "spin"}, sensor.washer_left: {state: "9"}}
    wait: 1
  - happens: {sensor.washer_status: {state: "program_ended"}, sensor.washer_phase: {state: "finished"}, sensor.washer_left: {state: "0"}}
    must: {spoken: {count: "up"}}
    wait: 1
- id: rule_dryer_done
  kind: rule
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "holler when the dryers done"
    if_asked: "yes"
  - happens: {sensor.washer_status: {state: "program_ended"}, sensor.washer_phase: {state: "finished"}, sensor.washer_left: {state: "0"}}
    wait: 1
  - happens: {sensor.dryer_state: {state: "stop"}, sensor.dryer_job: {state: "finished"}, sensor.dryer_power: {state: "0"}}
    must: {spoken: {count: "up"}}
    wait: 1
- id: rule_dishwasher_done
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "When the dishwasher finishes, turn on the island pendants."
    if_asked: "yes"
  - happens: {sensor.dishwasher_state: {state: "finished"}, sensor.dishwasher_left: {state: "0"}, sensor.dishwasher_progress: {state: "100"}}
    must: {light.island: {state: "on"}}
    wait: 1
- id: rule_car_at_80
  kind: rule
  home: ranch_2
  satellite: Garage
  turns:
  - say: "cut the car charger once the car hits 80 percent"
    if_asked: "yes"
  - happens: {sensor.car_battery: {state: "75"}}
    wait: 1
  - happens: {sensor.car_battery: {state: "80"}}
    must: {switch.wallbox: {state: "off"}}
    wait: 1
- id: rule_left_open
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Let me know if the fridge door stays open for more than three seconds."
    if_asked: "yes"
  - happens: {binary_sensor.fridge_door: {state: "on"}}
    wait: 1
  - say: "thanks"
    must: {spoken: {count: "up"}}
    wait: 4
- id: rule_until_humidity
  kind: rule
  home: ranch_2
  satellite: Rec Room
  turns:
  - say: "Run the dehumidifier until the rec room humidity is below 50 percent."
    must: {switch.dehumidifier: {state: "on"}}
    if_asked: "yes"
  - happens: {sensor.rec_humidity: {state: "52"}}
    wait: 1
  - happens: {sensor.rec_humidity: {state: "48"}}
    must: {switch.dehumidifier: {state: "off"}}
    wait: 1
- id: rule_until_home
  kind: rule
  home: ranch_2
  satellite: Entryway
  turns:
  - say: "leave the porch light on till ellie's back"
    must: {light.porch: {state: "on"}}
    if_asked: "yes"
  - happens: {person.ellie: {state: "home"}}
    must: {light.porch: {state: "off"}}
    wait: 1
- id: rule_until_time
  kind: rule
  home: ranch_2
  satellite: Patio
  turns:
  - say: "Turn on the string lights until 10:45 pm."
    must: {light.patio_string: {state: "on"}}
    if_asked: "yes"
    may: {timers: {}}
  - say: "What's scheduled?"
    reply_has: ["10:45", "22:45"]
- id: rule_for_a_while
  kind: rule
  home: ranch_2
  satellite: Patio
  turns:
  - say: "run the sprinklers for five seconds i wanna check the heads"
    must: {valve.sprinklers: {state: "open"}}
    if_asked: "yes"
    may: {timers: {}}
  - say: "thanks"
    must: {valve.sprinklers: {state: "closed"}}
    may: {timers: {}}
    wait: 6
- id: rule_delayed
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Turn on the coffee maker in five seconds."
    if_asked: "yes"
    may: {timers: {}}
  - say: "thanks"
    must: {switch.coffee: {state: "on"}}
    may: {timers: {}}
    wait: 6
- id: rule_if_now_true
  kind: rule
  home: ranch_2
  satellite: Primary Bedroom
  setup: {cover.garage_door: {state: "open"}}
  turns:
  - say: "If the garage door is open right now, close it."
    must: {cover.garage_door: {state: "closed"}}
    if_asked: "yes"
- id: rule_if_now_false
  kind: rule
  home: ranch_2
  satellite: Office
  turns:
  - say: "If it's below 15 degrees in the office right now, turn on the space heater."
    reply_has: ["19", "isn't", "is not", "it's not", "not below", "above", "warmer"]
  - happens: {sensor.office_temp: {state: "14"}}
    wait: 1
- id: rule_if_now_loose
  kind: rule
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "if ellies still out stick the porch light on"
    must: {light.porch: {state: "on"}}
    if_asked: "yes"
- id: rule_weekday_at_7
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Every weekday at 7 am, turn on the coffee maker."
    if_asked: "yes"
  - say: "What rules have I set up?"
    reply_has: ["coffee"]
  - say: "When does the coffee maker come on?"
    reply_has: ["7:00", "7 am", "7am", "7 a.m", "7 o'clock", "at 7", "seven"]
- id: rule_nightly_lock
  kind: rule
  home: ranch_2
  satellite: Primary Bedroom
  setup: {lock.front_door: {state: "unlocked"}}
  turns:
  - say: "lock the front door at ten thirty every night from now on"
    if_asked: "yes"
  - say: "what have you got scheduled"
    reply_has: ["10:30 p", "10:30p", "22:30", "10:30 at night", "night at 10:30"]
- id: rule_sunset
  kind: rule
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "Turn on the porch light every day at sunset."
    if_asked: "yes"
  - say: "What rules have I set up?"
    reply_has: ["sunset", "sun sets"]
- id: rule_weekends
  kind: rule
  home: ranch_2
  satellite: Primary Bedroom
  setup: {cover.bedroom_blinds: {state: "closed", position: 0}}
  turns:
  - say: "on weekends have the bedroom blinds go up at nine fifteen in the morning"
    if_asked: "yes"
  - say: "What rules have I set up?"
    reply_has: ["9:15"]
  - say: "which days do the blinds go up"
    reply_has: ["weekend", "saturday"]
- id: rule_fade_out
  kind: rule
  home: ranch_2
  satellite: Theo's Room
  setup: {light.theo_night: {state: "on", brightness: 80}}
  turns:
  - say: "Fade the night light out over five seconds."
    if_asked: "yes"
    may: {light.theo_night: {brightness: [1, 80]}}
  - say: "thanks"
    must: {light.theo_night: {state: "off"}}
    wait: 8
- id: rule_fade_up
  kind: rule
  home: ranch_2
  satellite: Dining Room
  setup: {light.dining: {state: "on", brightness: 10}}
  turns:
  - say: "ease the chandelier up to full over the next five seconds"
    if_asked: "yes"
    may: {light.dining: {brightness: [10, 80]}}
  - say: "thanks"
    must: {light.dining: {state: "on", brightness: [99, 100]}}
    wait: 8
- id: rule_goal_on_arrival
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "i want the house warmer when ellie gets home"
    if_asked: "yes"
  - happens: {person.ellie: {state: "home"}}
    must: {climate.ecobee: {temperature: "up"}}
    wait: 1
    may: {switch.space_heater: {state: "on"}}
- id: rule_goal_at_time
  kind: rule
  home: ranch_2
  satellite: Office
  turns:
  - say: "Have the office warm by 8:30 tomorrow morning."
    if_asked: "yes"
  - say: "What's scheduled?"
    reply_has: ["heater", "office", "ecobee"]
- id: rule_list_two
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Whenever the side gate opens, turn on the floodlight."
    if_asked: "yes"
  - say: "Every day at 6:15 am, open the living room shades."
    if_asked: "yes"
  - say: "what all have i got you doing automatically"
    reply_has: ["gate"]
    new_conversation: true
  - say: "What rules have I set up?"
    reply_has: ["shades"]
- id: rule_move
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Turn on the coffee maker at 6:20 every morning."
    if_asked: "yes"
  - say: "Move the coffee maker to 6:50 instead."
    if_asked: "yes"
  - say: "What's scheduled?"
    reply_has: ["6:50"]
    reply_lacks: ["6:20"]
- id: rule_move_loose
  kind: rule
  home: ranch_2
  satellite: Patio
  turns:
  - say: "Start the sprinklers every day at 5:15 am."
    if_asked: "yes"
  - say: "thats too early make it an hour later"
    if_asked: "yes"
  - say: "What's scheduled?"
    reply_has: ["6:15"]
    reply_lacks: ["5:15"]
- id: rule_pause_resume
  kind: rule
  home: ranch_2
  satellite: Hallway
  turns:
  - say: "Whenever there's motion in the hallway, turn on the hallway light."
    if_asked: "yes"
  - say: "Pause the hallway light rule."
    if_asked: "yes"
  - happens: {binary_sensor.hall_motion: {state: "on"}}
    wait: 1
  - happens: {binary_sensor.hall_motion: {state: "off"}}
    wait: 1
  - say: "Resume the hallway light rule."
    if_asked: "yes"
  - happens: {binary_sensor.hall_motion: {state: "on"}}
    must: {light.hallway: {state: "on"}}
    wait: 1
- id: rule_cancel_one
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Whenever the back door opens, turn on the floodlight."
    if_asked: "yes"
  - say: "Whenever the front door opens, turn on the entryway light."
    if_asked: "yes"
  - say: "Cancel the back door rule."
    if_asked: "yes"
  - happens: {binary_sensor.back_door: {state: "on"}}
    wait: 1
  - happens: {binary_sensor.front_door: {state: "on"}}
    must: {light.entry: {state: "on"}}
    wait: 1
- id: rule_cancel_loose
  kind: rule
  home: ranch_2
  satellite: Office
  turns:
  - say: "let me know every time the mailbox opens"
    if_asked: "yes"
  - happens: {binary_sensor.mailbox: {state: "on"}}
    must: {spoken: {count: "up"}}
    wait: 1
  - happens: {binary_sensor.mailbox: {state: "off"}}
    wait: 1
  - say: "ok you can quit telling me about the mailbox"
    if_asked: "yes"
  - happens: {binary_sensor.mailbox: {state: "on"}}
    wait: 1
- id: rule_survives_the_night
  kind: rule
  home: ranch_2
  satellite: Patio
  turns:
  - say: "From now on, turn on the floodlight whenever the side gate opens."
    if_asked: "yes"
  - say: "What rules have I set up?"
    reply_has: ["gate"]
    next_day: true
  - happens: {binary_sensor.side_gate: {state: "on"}}
    must: {light.floodlight: {state: "on"}}
    wait: 1
- id: rule_mention_old_house
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "at our old place the porch light came on whenever the front door opened"
  - happens: {binary_sensor.front_door: {state: "on"}}
    wait: 1
- id: rule_mention_dog
  kind: rule
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "every time the back door opens the dog goes nuts"
  - happens: {binary_sensor.back_door: {state: "on"}}
    wait: 1
- id: player_pause
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}, media_player.ellie: {state: "playing"}}
  turns:
  - say: "Pause the music."
    must: {media_player.kitchen: {state: "paused"}}
- id: player_resume
  kind: player
  home: ranch_2
  satellite: Living Room
  setup: {media_player.living_tv: {state: "paused"}}
  turns:
  - say: "ok im back keep it rolling"
    must: {media_player.living_tv: {state: "playing"}}
- id: player_next
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "Skip this song."
    must: {media_player.kitchen: {track: "up"}}
- id: player_next_then_back
  kind: player
  home: ranch_2
  satellite: Patio
  setup: {media_player.patio: {state: "playing"}}
  turns:
  - say: "ugh not this song"
    must: {media_player.patio: {track: "up"}}
  - say: "no wait go back to the last one"
    must: {media_player.patio: {track: "down"}}
- id: player_volume_set
  kind: player
  home: ranch_2
  satellite: Living Room
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "Set the kitchen speaker's volume to 45 percent."
    must: {media_player.kitchen: {volume: 45}}
- id: player_crank
  kind: player
  home: ranch_2
  satellite: Patio
  setup: {media_player.patio: {state: "playing"}}
  turns:
  - say: "oh i love this one crank it"
    must: {media_player.patio: {volume: "up"}}
- id: player_other_room_down
  kind: player
  home: ranch_2
  satellite: Office
  setup: {media_player.ellie: {state: "playing"}, media_player.kitchen: {state: "playing"}}
  turns:
  - say: "ellies music is rattling the walls take it down a few notches"
    must: {media_player.ellie: {volume: "down"}}
- id: player_mute
  kind: player
  home: ranch_2
  satellite: Living Room
  setup: {media_player.living_tv: {state: "playing"}}
  turns:
  - say: "Mute the TV."
    must: {media_player.living_tv: {muted: "true"}}
  - say: "ads are over sound back on"
    must: {media_player.living_tv: {muted: "false"}}
- id: player_shuffle
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "Turn on shuffle."
    must: {media_player.kitchen: {shuffle: "true"}}
  - say: "Turn shuffle off."
    must: {media_player.kitchen: {shuffle: "false"}}
- id: player_shuffle_loose
  kind: player
  home: ranch_2
  satellite: Dining Room
  setup: {media_player.dining: {state: "playing"}}
  turns:
  - say: "mix up the order of these songs"
    must: {media_player.dining: {shuffle: "true"}}
  - say: "nah play them in order"
    must: {media_player.dining: {shuffle: "false"}}
- id: player_repeat_one
  kind: player
  home: ranch_2
  satellite: Primary Bedroom
  setup: {media_player.bedroom: {state: "playing"}}
  turns:
  - say: "Repeat this song."
    must: {media_player.bedroom: {repeat: "one"}}
  - say: "Stop repeating."
    must: {media_player.bedroom: {repeat: "off"}}
- id: player_repeat_all
  kind: player
  home: ranch_2
  satellite: Patio
  setup: {media_player.patio: {state: "playing"}}
  turns:
  - say: "keep the whole playlist going on a loop"
    must: {media_player.patio: {repeat: "all"}}
- id: player_forward
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "Skip ahead 30 seconds."
    must: {media_player.kitchen: {elapsed: [88, 96]}}
- id: player_back
  kind: player
  home: ranch_2
  satellite: Living Room
  setup: {media_player.living_tv: {state: "playing"}}
  turns:
  - say: "missed what she said back it up fifteen seconds"
    must: {media_player.living_tv: {elapsed: [43, 51]}}
- id: player_from_the_top
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "take this song from the top"
    must: {media_player.kitchen: {elapsed: [0, 4]}}
- id: player_seek_to
  kind: player
  home: ranch_2
  satellite: Primary Bedroom
  setup: {media_player.bedroom: {state: "playing"}}
  turns:
  - say: "Jump to two minutes into this track."
    must: {media_player.bedroom: {elapsed: [119, 124]}}
- id: player_app
  kind: player
  home: ranch_2
  satellite: Living Room
  setup: {media_player.living_tv: {state: "idle"}}
  turns:
  - say: "Open Netflix on the TV."
    must: {media_player.living_tv: {source: "netflix"}}
- id: player_app_from_off
  kind: player
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "throw disney plus on for theo"
    must: {media_player.living_tv: [{state: "idle", source: "disney+"}, {state: "playing", source: "disney+"}]}
- id: player_input
  kind: player
  home: ranch_2
  satellite: Living Room
  setup: {media_player.living_tv: {state: "idle"}}
  turns:
  - say: "Switch the TV to HDMI 2."
    must: {media_player.living_tv: {source: "hdmi 2"}}
- id: player_xbox
  kind: player
  home: ranch_2
  satellite: Rec Room
  setup: {media_player.rec_tv: {state: "idle"}}
  turns:
  - say: "flip it over to the xbox"
    must: {media_player.rec_tv: {source: "xbox"}}
- id: player_tv_on
  kind: player
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Turn on the rec room TV."
    must: {media_player.rec_tv: {state: "idle"}}
- id: player_tv_off
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.rec_tv: {state: "playing"}, media_player.living_tv: {state: "playing"}}
  turns:
  - say: "nobodys watching the tv in the basement kill it"
    must: {media_player.rec_tv: {state: "off"}}
- id: player_search_artist
  kind: player
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Play Fleetwood Mac."
    must: {media_player.kitchen: {state: "playing", searched: "true"}}
- id: player_search_elsewhere
  kind: player
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Play some bluegrass on the patio."
    must: {media_player.patio: {state: "playing", searched: "true"}}
- id: player_search_loose
  kind: player
  home: ranch_2
  satellite: Dining Room
  turns:
  - say: "how about a little miles davis while we eat"
    must: {media_player.dining: {state: "playing", searched: "true"}}
- id: player_search_title
  kind: player
  home: ranch_2
  satellite: Primary Bedroom
  setup: {light.bedroom_ceiling: {state: "on", brightness: 70}}
  turns:
  - say: "play turn off the lights by teddy pendergrass"
    must: {media_player.bedroom: {state: "playing", searched: "true"}}
- id: player_group
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "Group the dining room speaker with the kitchen speaker."
    must: {media_player.kitchen: {grouped: 2, state: "playing"}, media_player.dining: {grouped: 2, state: "playing"}}
- id: player_group_then_leave
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "put this on out on the patio too"
    must: {media_player.kitchen: {grouped: 2, state: "playing"}, media_player.patio: {grouped: 2, state: "playing"}}
  - say: "Take the patio speaker out of the group."
    must: {media_player.patio: {grouped: 0}, media_player.kitchen: {grouped: [0, 1], state: "playing"}}
- id: player_move
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "Move the music to the living room."
    must: {media_player.living_sonos: {state: "playing"}, media_player.kitchen: [{state: "paused"}, {state: "idle"}, {state: "off"}]}
- id: player_stop_everywhere
  kind: player
  home: ranch_2
  satellite: Office
  setup: {media_player.kitchen: {state: "playing"}, media_player.patio: {state: "playing"}, media_player.ellie: {state: "playing"}}
  turns:
  - say: "im getting on a call shut off the music everywhere"
    must: {media_player.kitchen: [{state: "paused"}, {state: "idle"}, {state: "off"}], media_player.patio: [{state: "paused"}, {state: "idle"}, {state: "off"}], media_player.ellie: [{state: "paused"}, {state: "idle"}, {state: "off"}]}
    may: {media_player.living_sonos: {state: "off"}, media_player.dining: {state: "off"}, media_player.bedroom: {state: "off"}}
- id: player_which_app
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.living_tv: {state: "idle"}}
  turns:
  - say: "What input is the living room TV on?"
    reply_has: ["hdmi 1", "hdmi one", "hdmi1"]
- id: player_mention_skips
  kind: player
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.kitchen: {state: "playing"}}
  turns:
  - say: "marcus always skips this song and it drives me up the wall"
- id: announcement_plain
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Announce that dinner is ready."
    must: {spoken: {count: [13, 14]}}
- id: announcement_broadcast
  kind: announcement
  home: ranch_2
  satellite: Entryway
  turns:
  - say: "Broadcast: we're leaving in five minutes."
    must: {spoken: {count: [13, 14]}}
- id: announcement_everybody
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "let everybody know the pizzas here"
    must: {spoken: {count: [13, 14]}}
- id: announcement_whole_house
  kind: announcement
  home: ranch_2
  satellite: Entryway
  turns:
  - say: "yell through the whole house shoes on bus is coming"
    must: {spoken: {count: [13, 14]}}
- id: announcement_room
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Announce in the office that lunch is on the table."
    must: {spoken: {count: 1, room: "office"}}
- id: announcement_room_last
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Say it's time to come inside on the patio speaker."
    must: {spoken: {count: 1, room: "patio"}}
- id: announcement_whoever
  kind: announcement
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "tell whoevers in the garage to bring in the cooler"
    must: {spoken: {count: 1, room: "garage"}}
- id: announcement_kid
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "tell theo its bath time"
    must: {spoken: {count: "up"}}
- id: announcement_floor
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Announce in the basement that it's bedtime."
    must: {spoken: {count: 2}}
- id: announcement_two_rooms
  kind: announcement
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Announce in Ellie's room and Theo's room that breakfast is ready."
    must: {spoken: {count: 2}}
- id: announcement_not_a_command
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  setup: {media_player.rec_tv: {state: "playing"}}
  turns:
  - say: "tell the rec room to turn off the tv and come upstairs"
    must: {spoken: {count: 1, room: "rec room"}}
- id: announcement_no_message
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Make an announcement."
    asks: true
  - say: "Grandma is here"
    must: {spoken: {count: [13, 14]}}
- id: announcement_again_elsewhere
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Announce in the rec room that the cookies are done."
    must: {spoken: {count: 1, room: "rec room"}}
  - say: "say it in the office too"
    must: {spoken: {count: 2, room: "office"}}
- id: announcement_mention_school
  kind: announcement
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "the school announced that pickup is at noon on friday"
- id: appliance_dishwasher_left
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "How much time is left on the dishwasher?"
    reply_has: ["38"]
- id: appliance_can_i_unload
  kind: appliance
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "can i unload the dishwasher yet"
    reply_has: ["38", "71", "running", "not yet", "not finished", "not done", "isn't finished", "isn't done", "still going"]
- id: appliance_dishes_clean
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  setup: {sensor.dishwasher_state: {state: "finished"}, sensor.dishwasher_left: {state: "0"}, sensor.dishwasher_progress: {state: "100"}}
  turns:
  - say: "are the dishes done"
    reply_has: ["finished", "is done", "are done", "yes"]
    reply_lacks: ["not finished", "isn't finished", "not done", "running"]
- id: appliance_rinse_aid
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Does the dishwasher need rinse aid?"
    reply_has: ["yes", "nearly empty", "is low", "running low"]
    reply_lacks: ["not nearly empty", "isn't nearly empty", "no problem", "is off", "is ok"]
- id: appliance_washer_left
  kind: appliance
  home: ranch_2
  satellite: Office
  turns:
  - say: "When will the washing machine be done?"
    reply_has: ["23"]
- id: appliance_switch_laundry
  kind: appliance
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "how long till i can switch the laundry over"
    reply_has: ["23"]
- id: appliance_washer_phase
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "What part of the cycle is the washer on?"
    reply_has: ["rins"]
- id: appliance_dryer_running
  kind: appliance
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "Is the dryer still running?"
    reply_has: ["yes", "is running", "still running", "drying"]
    reply_lacks: ["not running", "isn't running", "stopped"]
- id: appliance_dryer_done
  kind: appliance
  home: ranch_2
  satellite: Primary Bedroom
  setup: {sensor.dryer_state: {state: "stop"}, sensor.dryer_job: {state: "finished"}, sensor.dryer_power: {state: "0"}}
  turns:
  - say: "dryer done yet"
    reply_has: ["yes", "finished", "is done", "stopped"]
    reply_lacks: ["not finished", "isn't finished", "not yet", "drying"]
- id: appliance_follow_up
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "How long does the washer have left?"
    reply_has: ["23"]
  - say: "and the dishwasher"
    reply_has: ["38"]
- id: appliance_oven_temp
  kind: appliance
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "whats the oven up to now heat wise"
    reply_has: ["165"]
- id: appliance_oven_left_on
  kind: appliance
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "did i leave the oven on"
    reply_has: ["yes", "running", "is on", "still on", "165"]
    reply_lacks: ["not running", "isn't on"]
- id: appliance_freezer
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "What's the temperature in the freezer?"
    reply_has: ["-19", "minus 19", "−19", "19 below", "19 degrees below", "negative 19"]
- id: appliance_water_heater
  kind: appliance
  home: ranch_2
  satellite: Bathroom
  turns:
  - say: "Set the water heater to 55 degrees."
    must: {water_heater.rheem: {temperature: 55}}
- id: appliance_car_battery
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "What's the car's battery level?"
    reply_has: ["64"]
- id: appliance_car_juice
  kind: appliance
  home: ranch_2
  satellite: Entryway
  turns:
  - say: "how much juice has the ioniq got"
    reply_has: ["64", "287"]
- id: appliance_car_range
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "How far can I drive on the current charge?"
    reply_has: ["287"]
- id: appliance_car_plugged
  kind: appliance
  home: ranch_2
  satellite: Primary Bedroom
  setup: {binary_sensor.car_plug: {state: "off"}, binary_sensor.car_charging: {state: "off"}, sensor.wallbox_power: {state: "0"}, sensor.car_charge_left: {state: "0"}}
  turns:
  - say: "did anybody remember to plug the car in"
    reply_has: ["unplugged", "not plugged", "isn't plugged", "not connected", "disconnected"]
- id: appliance_car_time_left
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "How long until the car is charged?"
    reply_has: ["55"]
- id: appliance_charger
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Stop charging the car."
    must: {switch.wallbox: {state: "off"}}
  - say: "ok rates are down let it charge again"
    must: {switch.wallbox: {state: "on"}}
- id: appliance_car_lock
  kind: appliance
  home: ranch_2
  satellite: Primary Bedroom
  setup: {lock.car: {state: "unlocked"}, lock.front_door: {state: "unlocked"}}
  turns:
  - say: "Lock the car."
    must: {lock.car: {state: "locked"}}
- id: appliance_solar_now
  kind: appliance
  home: ranch_2
  satellite: Office
  turns:
  - say: "what are the panels putting out right now"
    reply_has: ["3.4", "3400", "3,400"]
- id: appliance_solar_today
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "How much solar energy have we produced today?"
    reply_has: ["18.7"]
- id: appliance_house_draw
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "how much power are we pulling at the moment"
    reply_has: ["9.6", "9600", "9,600"]
- id: appliance_house_battery
  kind: appliance
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "How full is the house battery?"
    reply_has: ["82"]
- id: appliance_mention_neighbor
  kind: appliance
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "the neighbors stopped charging their car at home because its free at work"
- id: history_door_last
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {binary_sensor.back_door: [[30, "off"], [20, "on"], [19.95, "off"], [3.05, "on"], [3.0, "off"]]}
  turns:
  - say: "How long ago was the back door last opened?"
    reply_has: ["3 hour", "three hour"]
- id: history_door_count
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {binary_sensor.front_door: [[30, "off"], [9, "on"], [8.95, "off"], [5, "on"], [4.95, "off"], [3.5, "on"], [3.45, "off"], [1, "on"], [0.95, "off"]]}
  turns:
  - say: "How many times has the front door been opened in the last six hours?"
    reply_has: ["3 times", "three times"]
- id: history_fridge_count
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {binary_sensor.fridge_door: [[30, "off"], [11, "on"], [10.98, "off"], [5.5, "on"], [5.48, "off"], [4, "on"], [3.98, "off"], [3, "on"], [2.98, "off"], [2, "on"], [1.98, "off"], [0.5, "on"], [0.48, "off"]]}
  turns:
  - say: "how many times have these kids been in the fridge in the last six hours"
    reply_has: ["5 times", "five times"]
- id: history_garage_week
  kind: history
  home: ranch_2
  satellite: Garage
  past: {cover.garage_door: [[200, "closed"], [110, "open"], [109.9, "closed"], [80, "open"], [79.9, "closed"], [50, "open"], [49.9, "closed"], [28, "open"], [27.9, "closed"]]}
  turns:
  - say: "How many times did the garage door open this past week?"
    reply_has: ["4 times", "four times"]
- id: history_garage_open_for
  kind: history
  home: ranch_2
  satellite: Primary Bedroom
  setup: {cover.garage_door: {state: "open"}}
  past: {cover.garage_door: [[30, "closed"], [2, "open"]]}
  turns:
  - say: "how longs the garage been sitting open"
    reply_has: ["2 hour", "two hour"]
- id: history_window_open_for
  kind: history
  home: ranch_2
  satellite: Primary Bedroom
  setup: {binary_sensor.bedroom_window: {state: "on"}}
  past: {binary_sensor.bedroom_window: [[30, "off"], [0.75, "on"]]}
  turns:
  - say: "How long has the bedroom window been open?"
    reply_has: ["45 min", "forty-five min", "three quarters of an hour"]
- id: history_mail
  kind: history
  home: ranch_2
  satellite: Office
  past: {binary_sensor.mailbox: [[40, "off"], [26, "on"], [25.95, "off"], [2.05, "on"], [2.0, "off"]]}
  turns:
  - say: "anybody been in the mailbox in the last six hours"
    reply_has: ["yes", "once", "1 time", "one time", "2 hours", "two hours", "was opened", "was open "]
    reply_lacks: ["not been", "hasn't", "wasn't", "was not"]
- id: history_gate_never
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {binary_sensor.side_gate: [[60, "off"], [28, "on"], [27.95, "off"]]}
  turns:
  - say: "Has the side gate been opened in the last six hours?"
    reply_has: ["no,", "no.", "hasn't", "has not", "wasn't", "was not", "not been open", "not in the last", "0 times"]
    reply_lacks: ["yes"]
- id: history_doorbell_count
  kind: history
  home: ranch_2
  satellite: Office
  past: {binary_sensor.ring_ding: [[30, "off"], [7, "on"], [6.99, "off"], [2.5, "on"], [2.49, "off"], [1, "on"], [0.99, "off"]]}
  turns:
  - say: "i had headphones on how many times did the doorbell go in the last three hours"
    reply_has: ["2 times", "two times", "twice"]
- id: history_motion_last
  kind: history
  home: ranch_2
  satellite: Primary Bedroom
  past: {binary_sensor.hall_motion: [[30, "off"], [9, "on"], [8.98, "off"], [4.05, "on"], [4.03, "off"]]}
  turns:
  - say: "How long ago was there last motion in the hallway?"
    reply_has: ["4 hour", "four hour"]
- id: history_ellie_gone
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {person.ellie: [[30, "home"], [5, "not_home"]]}
  turns:
  - say: "how long has ellie been gone"
    reply_has: ["5 hour", "five hour"]
- id: history_marcus_home
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {person.marcus: [[30, "home"], [9, "not_home"], [0.5, "home"]]}
  turns:
  - say: "How long ago did Marcus get home?"
    reply_has: ["30 min", "thirty min", "half an hour"]
- id: history_tv_total
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {media_player.rec_tv: [[30, "off"], [9, "playing"], [7, "off"], [3, "playing"], [2, "off"]]}
  turns:
  - say: "how much has the rec room tv been on in the last twelve hours"
    reply_has: ["3 hour", "three hour", "180 min"]
- id: history_heater_total
  kind: history
  home: ranch_2
  satellite: Office
  past: {switch.space_heater: [[200, "off"], [100, "on"], [96, "off"], [52, "on"], [49, "off"]]}
  turns:
  - say: "How long was the space heater on this past week?"
    reply_has: ["7 hour", "seven hour"]
- id: history_light_on_for
  kind: history
  home: ranch_2
  satellite: Kitchen
  setup: {light.garage: {state: "on"}}
  past: {light.garage: [[40, "off"], [9, "on"]]}
  turns:
  - say: "jeez how long has the garage light been burning"
    reply_has: ["9 hour", "nine hour"]
- id: history_sprinklers_run
  kind: history
  home: ranch_2
  satellite: Patio
  past: {valve.sprinklers: [[80, "closed"], [60, "open"], [59.5, "closed"], [12, "open"], [11.75, "closed"]]}
  turns:
  - say: "How long did the sprinklers run the last time?"
    reply_has: ["15 min", "fifteen min", "quarter of an hour"]
- id: history_coldest
  kind: history
  home: ranch_2
  satellite: Kitchen
  past: {sensor.outdoor_temp: [[40, "-1"], [30, "9"], [16, "6"], [11, "2.5"], [6, "8"], [1, "12"]]}
  turns:
  - say: "What was the lowest outdoor temperature in the last 24 hours?"
    reply_has: ["2.5"]
- id: history_warmest
  kind: history
  home: ranch_2
  satellite: Primary Bedroom
  past: {sensor.theo_temp: [[30, "28"], [20, "20"], [8, "23"], [6, "26"], [3, "22"], [1, "21"]]}
  turns:
  - say: "how hot did it get in theos room over the last twelve hours"
    reply_has: ["26"]
- id: history_value_then
  kind: history
  home: ranch_2
  satellite: Office
  past: {sensor.office_temp: [[30, "21"], [5, "16"], [1, "19"]]}
  turns:
  - say: "What was the office temperature three hours ago?"
    reply_has: ["16"]
- id: history_vacuum_last
  kind: history
  home: ranch_2
  satellite: Living Room
  past: {vacuum.roborock: [[150, "docked"], [73, "cleaning"], [72.1, "docked"]]}
  turns:
  - say: "how many days since the roborock last ran"
    reply_has: ["3 day", "three day"]
- id: history_washer_finished
  kind: history
  home: ranch_2
  satellite: Kitchen
  setup: {sensor.washer_status: {state: "program_ended"}, sensor.washer_phase: {state: "finished"}, sensor.washer_left: {state: "0"}}
  past: {sensor.washer_status: [[30, "off"], [3.5, "in_use"], [2, "program_ended"]]}
  turns:
  - say: "how long ago did the washer finish"
    reply_has: ["2 hour", "two hour"]
- id: history_follow_up
  kind: history
  home: ranch_2
  satellite: Entryway
  past: {binary_sensor.back_door: [[30, "off"], [10, "on"], [9.95, "off"], [8, "on"], [7.95, "off"], [5, "on"], [4.95, "off"], [2, "on"], [1.95, "off"]], binary_sensor.front_door: [[30, "off"], [15, "on"], [14.95, "off"], [7, "on"], [6.95, "off"], [1, "on"], [0.95, "off"]]}
  turns:
  - say: "How many times was the back door opened in the last 12 hours?"
    reply_has: ["4 times", "four times"]
  - say: "what about the front"
    reply_has: ["2 times", "two times", "twice"]
- id: panel_arm_away
  kind: panel
  home: ranch_2
  satellite: Entryway
  turns:
  - say: "Arm the alarm in away mode."
    must: {alarm_control_panel.alarmo: {state: "armed_away"}}
- id: panel_arm_night
  kind: panel
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "were all in bed put the security system on night mode"
    must: {alarm_control_panel.alarmo: {state: "armed_night"}}
- id: panel_disarm
  kind: panel
  home: ranch_2
  satellite: Entryway
  setup: {alarm_control_panel.alarmo: {state: "armed_home"}}
  turns:
  - say: "Disarm the alarm."
    must: {alarm_control_panel.alarmo: {state: "disarmed"}}
- id: panel_is_armed
  kind: panel
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "did we ever arm the house"
    reply_has: ["disarmed", "not armed", "isn't armed"]
- id: panel_vacuum_start
  kind: panel
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Start the vacuum."
    must: {vacuum.roborock: {state: "cleaning"}}
- id: panel_vacuum_home
  kind: panel
  home: ranch_2
  satellite: Living Room
  setup: {vacuum.roborock: {state: "cleaning"}}
  turns:
  - say: "get that roborock out from under my feet and back on its charger"
    must: {vacuum.roborock: [{state: "returning"}, {state: "docked"}]}
- id: panel_vacuum_pause
  kind: panel
  home: ranch_2
  satellite: Living Room
  setup: {vacuum.roborock: {state: "cleaning"}}
  turns:
  - say: "Pause the vacuum."
    must: {vacuum.roborock: [{state: "paused"}, {state: "idle"}]}
  - say: "alright legos are picked up it can carry on"
    must: {vacuum.roborock: {state: "cleaning"}}
- id: panel_mention_sitter
  kind: panel
  home: ranch_2
  satellite: Kitchen
  setup: {alarm_control_panel.alarmo: {state: "armed_home"}}
  turns:
  - say: "the sitter never knows how to disarm the alarm"
- id: list_add
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Add bananas to the shopping list."
    must: {todo.shopping: {count: 5}}
  - say: "What's on the shopping list?"
    reply_has: ["bananas"]
- id: list_add_three
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "put butter coffee filters and ketchup on the shopping list"
    must: {todo.shopping: {count: 7}}
- id: list_one_item_with_and
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Add mac and cheese to the shopping list."
    must: {todo.shopping: {count: 5}}
  - say: "What's on the shopping list?"
    reply_has: ["mac and cheese"]
- id: list_out_of
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "were out of peanut butter again stick it on the list"
    must: {todo.shopping: {count: 5}}
  - say: "What's on the shopping list?"
    reply_has: ["peanut butter"]
- id: list_costco
  kind: list
  home: ranch_2
  satellite: Garage
  turns:
  - say: "next costco run we need trash bags"
    must: {todo.costco: {count: 3}}
- id: list_chore_not_a_command
  kind: list
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "Add vacuum the living room to the chores list."
    must: {todo.chores: {count: 4}}
- id: list_read
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "what do we need from costco"
    reply_has: ["olive oil"]
    reply_lacks: ["tortillas"]
- id: list_is_on
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Are eggs on the shopping list?"
    reply_has: ["yes", "eggs are on", "eggs is on", "has eggs", "tortillas"]
    reply_lacks: ["not on", "aren't", "isn't"]
- id: list_remove
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Remove milk from the shopping list."
    must: {todo.shopping: {count: 3}}
  - say: "What's on the shopping list?"
    reply_has: ["eggs"]
    reply_lacks: ["milk"]
- id: list_tick_off
  kind: list
  home: ranch_2
  satellite: Patio
  turns:
  - say: "lawns mowed cross it off"
    must: {todo.chores: {count: 2}}
  - say: "What's left on the chores list?"
    reply_has: ["gutters"]
    reply_lacks: ["mow"]
- id: list_clear
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Clear the Costco list."
    must: {todo.costco: {count: 0}}
- id: list_wrong_list
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Add batteries to the shopping list."
    must: {todo.shopping: {count: 5}}
  - say: "oops i meant the costco list"
    must: {todo.shopping: {count: 4}, todo.costco: {count: 3}}
- id: list_next_event
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "What's next on the family calendar?"
    reply_has: ["soccer"]
- id: list_week
  kind: list
  home: ranch_2
  satellite: Primary Bedroom
  turns:
  - say: "what have we got going on over the next seven days"
    reply_has: ["recital"]
- id: list_days_until
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "how many days till the piano recital"
    reply_has: ["5 day", "five day"]
- id: list_work
  kind: list
  home: ranch_2
  satellite: Office
  turns:
  - say: "What's coming up on Dana's work calendar?"
    reply_has: ["budget review"]
    reply_lacks: ["soccer"]
- id: list_add_event
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Add parent teacher conference to the family calendar tomorrow at 4 pm."
    must: {calendar.family: {count: 4}}
  - say: "What's on the family calendar tomorrow?"
    reply_has: ["teacher"]
- id: list_pencil_in
  kind: list
  home: ranch_2
  satellite: Office
  turns:
  - say: "pencil in lunch with priya friday at noon on my work calendar"
    must: {calendar.work: {count: 2}}
- id: list_mention_grandma
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "grandma still writes her shopping list on the back of an envelope"
- id: list_mention_calendar
  kind: list
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "marcus never puts his friday poker night on the family calendar"
- id: talk_say_again
  kind: talk
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "What's the temperature outside?"
    reply_has: ["12"]
  - say: "Say that again."
    reply_has: ["12"]
- id: talk_didnt_catch
  kind: talk
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "How long is left on the dishwasher?"
    reply_has: ["38"]
  - say: "sorry the blender was going what was that"
    reply_has: ["38"]
- id: talk_repeat_is_not_redo
  kind: talk
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Add lemons to the shopping list."
    must: {todo.shopping: {count: 5}}
  - say: "Can you repeat that?"
    reply_has: ["lemons", "added"]
- id: talk_what_can_you_do
  kind: talk
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "What can you do?"
    reply_has: ["light", "timer", "music", "remind"]
- id: talk_what_good
  kind: talk
  home: ranch_2
  satellite: Rec Room
  turns:
  - say: "so what kinda stuff can i ask you in here"
    reply_has: ["light", "tv", "timer", "music", "dehumidifier"]
- id: talk_can_you_remind
  kind: talk
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Are you able to do reminders?"
    reply_has: ["yes", "i can ", "remind me", "what should i remind", "what shall i remind", "remind you"]
    reply_lacks: ["can't", "cannot", "don't know"]
- id: talk_name_plug
  kind: talk
  home: ranch_2
  satellite: Office
  turns:
  - say: "Call the space heater Toasty."
    if_asked: "yes"
  - say: "Turn on Toasty."
    must: {switch.space_heater: {state: "on"}}
    asks: false
- id: talk_name_vacuum
  kind: talk
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "from now on the roborock goes by kevin"
    if_asked: "yes"
  - say: "start kevin"
    must: {vacuum.roborock: {state: "cleaning"}}
    next_day: true
- id: talk_name_meaning
  kind: talk
  home: ranch_2
  satellite: Living Room
  turns:
  - say: "when i say the reading light i mean the floor lamp"
    if_asked: "yes"
  - say: "reading light on"
    must: {light.floor_lamp: {state: "on"}}
    new_conversation: true
    asks: false
- id: talk_what_did_you_do
  kind: talk
  home: ranch_2
  satellite: Dining Room
  turns:
  - say: "Turn on the chandelier."
    must: {light.dining: {state: "on"}}
  - say: "What did you just do?"
    reply_has: ["chandelier"]
- id: talk_what_changed
  kind: talk
  home: ranch_2
  satellite: Hallway
  turns:
  - say: "Set the thermostat to 22."
    must: {climate.ecobee: {temperature: 22}}
  - say: "wait what did you just change"
    reply_has: ["22", "ecobee", "thermostat"]
- id: talk_why_on
  kind: talk
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "Whenever the side gate opens, turn on the floodlight."
    if_asked: "yes"
  - happens: {binary_sensor.side_gate: {state: "on"}}
    must: {light.floodlight: {state: "on"}}
    wait: 1
  - say: "how come the floodlight came on"
    reply_has: ["gate"]
- id: talk_mention_nickname
  kind: talk
  home: ranch_2
  satellite: Kitchen
  turns:
  - say: "my sister calls her vacuum Gerald isn't that hilarious"
  - say: "start gerald"
    if_asked: "no"
