# A demanding family's week in the manse. Model-written and model-labelled.
- id: timer-ten
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for ten minutes.
    must: {timers: {count: 1, seconds: [580, 601]}}
- id: timer-ninety-seconds
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Start a 90 second timer.
    must: {timers: {count: 1, seconds: [70, 91]}}
- id: timer-hour-twenty
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 1 hour and 20 minutes.
    must: {timers: {count: 1, seconds: [4780, 4801]}}
- id: timer-two-and-a-half
  kind: timer
  home: manse
  satellite: Bathroom
  turns:
  - say: 'Timer for two and a half minutes, please.'
    must: {timers: {count: 1, seconds: [130, 151]}}
- id: timer-three-quarters
  kind: timer
  home: manse
  satellite: Study
  turns:
  - say: give me three quarters of an hour on the clock
    must: {timers: {count: 1, seconds: [2680, 2701]}}
- id: timer-stick
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: stick twenty five minutes on for the flapjacks would you
    must: {timers: {count: 1, seconds: [1480, 1501]}}
- id: timer-hour-half
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: chicken's just gone in can you time an hour and a half
    must: {timers: {count: 1, seconds: [5380, 5401]}}
- id: timer-self-correct
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: timer for fifteen no make that eighteen minutes
    must: {timers: {count: 1, seconds: [1060, 1081]}}
- id: timer-teeth
  kind: timer
  home: manse
  satellite: Bathroom
  turns:
  - say: count down two minutes for Rory's teeth
    must: {timers: {count: 1, seconds: [100, 121]}}
- id: timer-bare
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: eggs six minutes
    must: {timers: {count: 1, seconds: [340, 361]}}
- id: timer-named
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a pasta timer for 11 minutes.
    must: {timers: {count: 1, seconds: [640, 661]}}
  - say: 'What timers are running?'
    may: {timers: {}}
    reply_has: [pasta]
    new_conversation: true
- id: timer-called
  kind: timer
  home: manse
  satellite: Utility Room
  turns:
  - say: Set a 40 minute timer called hair dye.
    must: {timers: {count: 1, seconds: [2380, 2401]}}
  - say: 'How long is left on the hair dye timer?'
    may: {timers: {}}
    reply_has: [39 min, thirty-nine min, thirty nine min, 40 min, forty min]
    new_conversation: true
- id: timer-device-name
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set an oven timer for 35 minutes.
    must: {timers: {count: 1, seconds: [2080, 2101]}}
- id: timer-xbox-name
  kind: timer
  home: manse
  satellite: Snug
  setup: {switch.xbox: {state: 'on'}}
  turns:
  - say: Rory gets half an hour of xbox start a timer
    must: {timers: {count: 1, seconds: [1780, 1801]}}
- id: timer-two-in-one
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a rice timer for 12 minutes and a salmon timer for 18 minutes.
    must: {timers: {count: 2}}
  - say: 'How long is left on the salmon?'
    may: {timers: {}}
    reply_has: [17 min, seventeen min, 18 min, eighteen min]
- id: timer-three-in-one
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: right I need three timers potatoes forty minutes carrots twenty five and peas four
    must: {timers: {count: 3}}
  - say: how are the carrots doing for time
    may: {timers: {}}
    reply_has: [24 min, twenty-four min, twenty four min, 25 min, twenty-five min, twenty five min]
- id: timer-another
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 8 minutes.
    must: {timers: {count: 1, seconds: [460, 481]}}
  - say: and another one for twenty
    must: {timers: {count: 2}}
- id: timer-list-two
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a bread timer for 50 minutes.
    must: {timers: {count: 1, seconds: [2980, 3001]}}
  - say: Set a tea timer for 4 minutes.
    must: {timers: {count: 2}}
  - say: List my timers.
    may: {timers: {}}
    reply_has: [bread]
    new_conversation: true
  - say: which timer goes off first
    may: {timers: {}}
    reply_has: [tea]
    new_conversation: true
- id: timer-left
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 14 minutes.
    must: {timers: {count: 1, seconds: [820, 841]}}
  - say: 'How much time is left?'
    may: {timers: {}}
    reply_has: [13 min, thirteen min, 14 min, fourteen min]
    new_conversation: true
- id: timer-longer
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: twenty two minute timer
    must: {timers: {count: 1, seconds: [1300, 1321]}}
  - say: how much longer
    may: {timers: {}}
    reply_has: [21 min, twenty-one min, twenty one min, 22 min, twenty-two min, twenty two min]
    new_conversation: true
- id: timer-nearly
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: put a timer on for the pizza thirteen minutes
    must: {timers: {count: 1, seconds: [760, 781]}}
  - say: is the pizza nearly done
    may: {timers: {}}
    reply_has: [12 min, twelve min, 13 min, thirteen min]
    new_conversation: true
- id: timer-other-room
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a cake timer for 45 minutes.
    must: {timers: {count: 1, seconds: [2680, 2701]}}
  - say: 'How long is left on the cake timer?'
    may: {timers: {}}
    reply_has: [44 min, forty-four min, forty four min, 45 min, forty-five min, forty five min]
    new_conversation: true
    satellite: Living Room
- id: timer-none
  kind: timer
  home: manse
  satellite: Living Room
  turns:
  - say: 'Are there any timers running?'
    reply_has: [no timer, any timer, none, nothing, no active timer, no running timer, isn't a timer, isn't an timer, have a timer, have an timer]
- id: timer-add
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 10 minutes.
    must: {timers: {count: 1, seconds: [580, 601]}}
  - say: Add five minutes to the timer.
    must: {timers: {count: 1, seconds: [880, 901]}}
- id: timer-needs-more
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: brownie timer twenty minutes
    must: {timers: {count: 1, seconds: [1180, 1201]}}
  - say: brownies are still gooey give them another four minutes
    must: {timers: {count: 1, seconds: [1420, 1441]}}
    new_conversation: true
- id: timer-knock-off
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for half an hour.
    must: {timers: {count: 1, seconds: [1780, 1801]}}
  - say: knock ten minutes off that
    must: {timers: {count: 1, seconds: [1180, 1201]}}
- id: timer-extend-named
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a rice timer for 10 minutes.
    must: {timers: {count: 1, seconds: [580, 601]}}
  - say: Set a curry timer for 30 minutes.
    must: {timers: {count: 2}}
  - say: Extend the rice timer by 3 minutes.
    must: {timers: {count: 2}}
  - say: Cancel the curry timer.
    must: {timers: {count: 1, seconds: [760, 781]}}
- id: timer-make-it
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: timer for five minutes
    must: {timers: {count: 1, seconds: [280, 301]}}
  - say: actually make it seven
    must: {timers: {count: 1, seconds: [400, 421]}}
- id: timer-change-to
  kind: timer
  home: manse
  satellite: Study
  turns:
  - say: Set a homework timer for 30 minutes.
    must: {timers: {count: 1, seconds: [1780, 1801]}}
  - say: Change the homework timer to 45 minutes.
    must: {timers: {count: 1, seconds: [2680, 2701]}}
    new_conversation: true
- id: timer-restart
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 3 minutes.
    must: {timers: {count: 1, seconds: [160, 181]}}
  - say: Add two minutes.
    must: {timers: {count: 1, seconds: [280, 301]}}
  - say: Take one minute off.
    must: {timers: {count: 1, seconds: [220, 241]}}
- id: timer-no-length
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer.
    asks: true
  - say: Twelve minutes.
    must: {timers: {count: 1, seconds: [700, 721]}}
- id: timer-no-length-named
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: can I have a timer for the sausages
    asks: true
  - say: oh about quarter of an hour
    must: {timers: {count: 1, seconds: [880, 901]}}
  - say: what timers have I got
    may: {timers: {}}
    reply_has: [sausage]
    new_conversation: true
- id: timer-no-length-drop
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Start a timer, please.'
    asks: true
  - say: oh never mind
    asks: false
- id: timer-no-length-number
  kind: timer
  home: manse
  satellite: Isla's Room
  turns:
  - say: I need a revision timer
    asks: true
  - say: um let's say fifty minutes
    must: {timers: {count: 1, seconds: [2980, 3001]}}
- id: timer-cancel
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 20 minutes.
    must: {timers: {count: 1, seconds: [1180, 1201]}}
  - say: Cancel the timer.
    must: {timers: {count: 0}}
    new_conversation: true
- id: timer-bin-named
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: noodle timer five minutes
    must: {timers: {count: 1, seconds: [280, 301]}}
  - say: dumpling timer nine minutes
    must: {timers: {count: 2}}
  - say: noodles are out you can bin that timer
    must: {timers: {count: 1, seconds: [520, 541]}}
- id: timer-cancel-all
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 5 minutes.
    must: {timers: {count: 1, seconds: [280, 301]}}
  - say: Set a timer for 15 minutes.
    must: {timers: {count: 2}}
  - say: Set a timer for an hour.
    must: {timers: {count: 3}}
  - say: Cancel all the timers.
    must: {timers: {count: 0}}
- id: timer-cancel-which
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a soup timer for 25 minutes.
    must: {timers: {count: 1, seconds: [1480, 1501]}}
  - say: Set a toast timer for 3 minutes.
    must: {timers: {count: 2}}
  - say: Cancel the timer.
    must: {timers: {count: 2}}
    asks: true
    new_conversation: true
  - say: The soup one.
    must: {timers: {count: 1, seconds: [160, 181]}}
- id: timer-cancel-by-length
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 10 minutes.
    must: {timers: {count: 1, seconds: [580, 601]}}
  - say: Set a timer for 40 minutes.
    must: {timers: {count: 2}}
  - say: get rid of the ten minute one
    must: {timers: {count: 1, seconds: [2380, 2401]}}
- id: timer-pause
  kind: timer
  home: manse
  satellite: Study
  turns:
  - say: Set a timer for 25 minutes.
    must: {timers: {count: 1, seconds: [1480, 1501]}}
  - say: Pause the timer.
    may: {timers: {}}
    reply_has: [pause, on hold]
  - say: Resume the timer.
    must: {timers: {count: 1, seconds: [1480, 1501]}}
    reply_has: [resum, running, going, continu, unpause, started, carr]
- id: timer-cancel-missing
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a pasta timer for 9 minutes.
    must: {timers: {count: 1, seconds: [520, 541]}}
  - say: Cancel the laundry timer.
    must: {timers: {count: 1, seconds: [520, 541]}}
    if_asked: 'no'
- id: timer-with-fan
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: hood fan on and a seven minute timer for the steak
    must: {timers: {count: 1, seconds: [400, 421]}, fan.hood: {state: 'on'}}
- id: timer-mention-past
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: I set a timer for twenty minutes yesterday and still burnt the lot
- id: timer-mention-dont
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Don''t bother with a timer, I''ll keep an eye on it.'
- id: timer-mention-keep
  kind: timer
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a timer for 30 minutes.
    must: {timers: {count: 1, seconds: [1780, 1801]}}
  - say: Rory keeps trying to cancel my timers the wee monkey
    must: {timers: {count: 1, seconds: [1780, 1801]}}
    if_asked: 'no'
    new_conversation: true
- id: alarm-plain
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Set an alarm for 6:45 am.'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['6:45', '6.45', 6 45, six forty-five, quarter to 7, quarter to seven]
    new_conversation: true
- id: alarm-wake
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Wake me up at 7:15 tomorrow morning.'
    if_asked: 'yes'
  - say: 'What time is my alarm set for?'
    reply_has: ['7:15', '7.15', 7 15, seven fifteen, quarter past 7, quarter past seven]
    new_conversation: true
- id: alarm-half-six
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: I need to be up at half six tomorrow
    if_asked: 'yes'
  - say: when's my alarm
    reply_has: ['6:30', '6.30', 6 30, six thirty, half past 6, half past six, half six]
    reply_lacks: ['6:30 pm', '18:30']
    new_conversation: true
- id: alarm-quarter-to
  kind: alarm
  home: manse
  satellite: Isla's Room
  turns:
  - say: get me up at quarter to eight will you
    if_asked: 'yes'
  - say: have I got an alarm on
    reply_has: ['7:45', '7.45', 7 45, seven forty-five, quarter to 8, quarter to eight]
    reply_lacks: ['7:45 pm', '19:45']
    new_conversation: true
- id: alarm-weekdays
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Set an alarm for 6:20 every weekday.'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['6:20', '6.20', 6 20, six twenty]
    new_conversation: true
  - say: 'Which days does my alarm go off?'
    reply_has: [weekday, week day, monday to friday, monday through friday, mondays to fridays, 'monday, tuesday']
    new_conversation: true
- id: alarm-saturdays
  kind: alarm
  home: manse
  satellite: Rory's Room
  turns:
  - say: alarm for ten past eight on saturdays for football
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: [saturday]
    new_conversation: true
  - say: what time's my alarm
    reply_has: ['8:10', '8.10', 8 10, eight ten, ten past eight, 10 past 8]
    new_conversation: true
- id: alarm-daily
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Set an alarm for 7:30 am every day.'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: [every day, daily, each day, every morning, each morning, every night, each night, every evening, each evening, nightly]
    next_day: true
- id: alarm-afternoon
  kind: alarm
  home: manse
  satellite: Study
  turns:
  - say: 'Set an alarm for 2:50 pm.'
    if_asked: 'yes'
  - say: List my alarms.
    reply_has: ['2:50 pm', '2:50pm', '2:50 p.m', '14:50', '2:50 in the afternoon', '2:50 this afternoon', ten to three]
    new_conversation: true
- id: alarm-no-time
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: Set an alarm.
    asks: true
  - say: Five forty in the morning.
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['5:40', '5.40', 5 40, five forty]
    new_conversation: true
- id: alarm-move
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Set an alarm for 6:30 am.'
    if_asked: 'yes'
  - say: 'Move my alarm to 7:15.'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['7:15', '7.15', 7 15, seven fifteen, quarter past 7, quarter past seven]
    reply_lacks: ['6:30']
    new_conversation: true
- id: alarm-push-back
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: alarm for 6 15 tomorrow morning
    if_asked: 'yes'
  - say: ugh no push it back half an hour
    if_asked: 'yes'
  - say: what time am I getting woken
    reply_has: ['6:45', '6.45', 6 45, six forty-five, quarter to 7, quarter to seven]
    reply_lacks: ['6:15']
    new_conversation: true
- id: alarm-cancel
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Set an alarm for 5:45 am.'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['5:45', '5.45', 5 45, five forty-five, quarter to 6, quarter to six]
    new_conversation: true
  - say: Cancel my alarm.
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: [no alarm, any alarm, none, nothing, no active alarm, no running alarm, isn't a alarm, isn't an alarm, have a alarm, have an alarm]
    reply_lacks: ['5:45']
    new_conversation: true
- id: alarm-cancel-one
  kind: alarm
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Set an alarm for 6:10 am.'
    if_asked: 'yes'
  - say: 'Set another alarm for 8:30 am.'
    if_asked: 'yes'
  - say: 'Delete the 6:10 alarm.'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['8:30', '8.30', 8 30, eight thirty, half past 8, half past eight, half eight]
    reply_lacks: ['6:10']
    new_conversation: true
- id: alarm-lie-in
  kind: alarm
  home: manse
  satellite: Main Bedroom
  setup: {alarm_control_panel.alarmo: {state: armed_night}}
  turns:
  - say: 'wake me at 6:40 tomorrow'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['6:40', '6.40', 6 40, six forty]
    new_conversation: true
  - say: school's shut so scrap the alarm I'm having a lie in
    if_asked: 'yes'
    new_conversation: true
  - say: 'What alarms are set?'
    reply_lacks: ['6:40']
    new_conversation: true
- id: alarm-cancel-all
  kind: alarm
  home: manse
  satellite: Isla's Room
  turns:
  - say: 'Set alarms for 7:05 and 7:20 in the morning.'
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['7:20', '7.20', 7 20, seven twenty]
    new_conversation: true
  - say: Cancel all my alarms.
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: [no alarm, any alarm, none, nothing, no active alarm, no running alarm, isn't a alarm, isn't an alarm, have a alarm, have an alarm]
    reply_lacks: ['7:05', '7:20']
    new_conversation: true
- id: alarm-for-isla
  kind: alarm
  home: manse
  satellite: Kitchen
  turns:
  - say: set an alarm in Isla's room for seven fifteen tomorrow she's got an exam
    if_asked: 'yes'
  - say: 'What alarms are set?'
    reply_has: ['7:15', '7.15', 7 15, seven fifteen, quarter past 7, quarter past seven]
    new_conversation: true
    satellite: Isla's Room
- id: alarm-nap
  kind: alarm
  home: manse
  satellite: Snug
  turns:
  - say: I'm having forty winks wake me in twenty minutes
    may: {timers: {}}
    reply_has: [20 min, twenty min, 20-min, alarm set, alarm for, alarm is set, wake you]
    if_asked: 'yes'
- id: alarm-not-the-panel
  kind: alarm
  home: manse
  satellite: Hall
  turns:
  - say: 'put the alarm on for 5:30 tomorrow morning I''ve a flight to catch'
    if_asked: 'yes'
  - say: what time is my wake up alarm
    reply_has: ['5:30', '5.30', 5 30, five thirty, half past 5, half past five, half five]
    new_conversation: true
- id: alarm-mention-slept
  kind: alarm
  home: manse
  satellite: Kitchen
  turns:
  - say: 'my alarm went off at 6:15 and I slept right through it'
  - say: 'What alarms are set?'
    reply_lacks: ['6:15']
    new_conversation: true
- id: alarm-mention-callum
  kind: alarm
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Callum always sets his alarm for 5:30, it drives me mad.'
  - say: 'What alarms are set?'
    reply_lacks: ['5:30']
    new_conversation: true
- id: reminder-due
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: Remind me in three seconds to stir the soup.
    must: {spoken: {count: 1, room: kitchen}}
    if_asked: 'yes'
    wait: 4
- id: reminder-due-study
  kind: reminder
  home: manse
  satellite: Study
  turns:
  - say: in three seconds give me a nudge to stand up
    must: {spoken: {count: 1, room: study}}
    if_asked: 'yes'
    wait: 4
- id: reminder-due-once
  kind: reminder
  home: manse
  satellite: Main Bedroom
  turns:
  - say: Remind me to take my tablet in three seconds.
    must: {spoken: {count: 1, room: main bedroom}}
    if_asked: 'yes'
    wait: 4
  - happens: {sensor.pressure: {state: '1013'}}
    wait: 4
- id: reminder-cancel-before-due
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: Remind me in six seconds to check the grill.
    may: {timers: {}}
    if_asked: 'yes'
  - say: Cancel that reminder.
    must: {timers: {count: 0}}
    if_asked: 'yes'
  - happens: {sensor.pressure: {state: '1013'}}
    wait: 7
- id: reminder-at
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Remind me to call the vet at 4:30 pm.'
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [vet]
    new_conversation: true
  - say: 'When is my reminder about the vet?'
    reply_has: ['4:30', '16:30', '4.30', 4 30, four thirty, half past 4, half past four, half four]
    new_conversation: true
- id: reminder-tomorrow
  kind: reminder
  home: manse
  satellite: Hall
  turns:
  - say: Remind me tomorrow at 8 am to sign Rory's permission slip.
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [permission]
    next_day: true
- id: reminder-dont-let
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: don't let me forget the lasagne needs to come out the freezer at five tomorrow
    if_asked: 'yes'
  - say: what am I meant to be remembering
    reply_has: [lasagne]
    new_conversation: true
- id: reminder-weekly
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: Remind me every Tuesday at 7 pm to put the bins out.
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [bins]
    new_conversation: true
  - say: 'When is the bins reminder?'
    reply_has: [tuesday]
    new_conversation: true
- id: reminder-daily
  kind: reminder
  home: manse
  satellite: Bathroom
  turns:
  - say: every night at half nine remind me about my inhaler
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [inhaler]
    new_conversation: true
  - say: when's the inhaler reminder
    reply_has: ['9:30', '21:30', '9.30', 9 30, nine thirty, half past 9, half past nine, half nine]
    new_conversation: true
- id: reminder-weekday
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Set a reminder for 8:15 am on weekdays to pack the lunch boxes.'
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [weekday, week day, monday to friday, monday through friday, mondays to fridays, 'monday, tuesday']
    new_conversation: true
- id: reminder-no-time
  kind: reminder
  home: manse
  satellite: Study
  turns:
  - say: Remind me to renew the car insurance.
    asks: true
  - say: Tomorrow at ten in the morning.
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [insurance]
    new_conversation: true
- id: reminder-no-subject
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: Set a reminder for 6 pm tomorrow.
    if_asked: To ring Granny.
  - say: 'What reminders do I have?'
    reply_has: [granny, '6:00', '18:00', 6 pm, 6pm, 6 p.m, 6 o'clock, 6 in the, at 6, at six, for six, six o'clock, six pm, six in the]
    new_conversation: true
- id: reminder-move
  kind: reminder
  home: manse
  satellite: Study
  turns:
  - say: 'Remind me to email the school at 2:15 pm tomorrow.'
    if_asked: 'yes'
  - say: 'Move that reminder to 3:45 pm.'
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: ['3:45', '15:45', '3.45', 3 45, three forty-five, quarter to 4, quarter to four]
    reply_lacks: ['2:15']
    new_conversation: true
- id: reminder-shift
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: remind me at half four tomorrow afternoon to pick up Isla
    if_asked: 'yes'
  - say: hockey's running late make the Isla reminder an hour later
    if_asked: 'yes'
    new_conversation: true
  - say: 'What reminders do I have?'
    reply_has: ['5:30', '17:30', '5.30', 5 30, five thirty, half past 5, half past five, half five]
    reply_lacks: ['4:30', '16:30']
    new_conversation: true
- id: reminder-cancel-one
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: Remind me to water the tomatoes at 6 pm tomorrow.
    if_asked: 'yes'
  - say: Remind me to book the chimney sweep at 9 am tomorrow.
    if_asked: 'yes'
  - say: Cancel the reminder about the tomatoes.
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [chimney]
    reply_lacks: [tomato]
    new_conversation: true
- id: reminder-done-already
  kind: reminder
  home: manse
  satellite: Living Room
  turns:
  - say: give me a shout at eight tomorrow night to pay the window cleaner
    if_asked: 'yes'
  - say: 'What reminders do I have?'
    reply_has: [window cleaner]
    new_conversation: true
  - say: I've paid the window cleaner so you can drop that reminder
    if_asked: 'yes'
    new_conversation: true
  - say: 'What reminders do I have?'
    reply_lacks: [window cleaner]
    new_conversation: true
- id: reminder-device-words
  kind: reminder
  home: manse
  satellite: Isla's Room
  setup: {switch.straighteners: {state: 'on'}}
  turns:
  - say: remind me in three seconds to turn off the straighteners
    must: {spoken: {count: 1, room: isla's room}}
    if_asked: 'yes'
    wait: 4
- id: reminder-none
  kind: reminder
  home: manse
  satellite: Living Room
  turns:
  - say: 'Do I have any reminders?'
    reply_has: [no reminder, any reminder, none, nothing, no active reminder, no running reminder, isn't a reminder, isn't an reminder, have a reminder, have an reminder]
- id: reminder-mention-reminds
  kind: reminder
  home: manse
  satellite: Living Room
  turns:
  - say: that song reminds me of our holiday on Skye
  - say: 'What reminders do I have?'
    reply_lacks: [skye]
    new_conversation: true
- id: reminder-mention-text
  kind: reminder
  home: manse
  satellite: Kitchen
  turns:
  - say: The optician sent me a reminder at nine this morning.
  - say: 'What reminders do I have?'
    reply_lacks: [optician]
    new_conversation: true
- id: rule-door-each
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: 'Whenever the front door opens, turn on the hall light.'
    if_asked: 'yes'
  - happens: {binary_sensor.back_door: {state: 'on'}}
  - happens: {binary_sensor.front_door: {state: 'on'}}
    must: {light.hall: {state: 'on'}}
  - happens: {binary_sensor.front_door: {state: 'off'}, light.hall: {state: 'off'}}
  - happens: {binary_sensor.front_door: {state: 'on'}}
    must: {light.hall: {state: 'on'}}
- id: rule-door-once
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: 'The next time the back door opens, turn on the garden floodlight.'
    if_asked: 'yes'
  - happens: {binary_sensor.back_door: {state: 'on'}}
    must: {light.flood: {state: 'on'}}
  - happens: {binary_sensor.back_door: {state: 'off'}, light.flood: {state: 'off'}}
  - happens: {binary_sensor.back_door: {state: 'on'}}
- id: rule-landing-dim
  kind: rule
  home: manse
  satellite: Main Bedroom
  turns:
  - say: any time there's movement on the landing put the landing light on at twenty percent
    if_asked: 'yes'
  - happens: {binary_sensor.hall_motion: {state: 'on'}}
  - happens: {binary_sensor.landing_motion: {state: 'on'}}
    must: {light.landing: {state: 'on', brightness: [19, 21]}}
- id: rule-garage-light
  kind: rule
  home: manse
  satellite: Garage
  turns:
  - say: Turn on the garage light every time the garage door opens.
    if_asked: 'yes'
  - happens: {cover.garage: {state: open}}
    must: {light.garage: {state: 'on'}}
  - happens: {cover.garage: {state: closed}, light.garage: {state: 'off'}}
  - happens: {cover.garage: {state: open}}
    must: {light.garage: {state: 'on'}}
- id: rule-window-heat
  kind: rule
  home: manse
  satellite: Main Bedroom
  turns:
  - say: from now on if the bedroom window's open knock the heating off in here
    if_asked: 'yes'
  - happens: {binary_sensor.bedroom_window: {state: 'on'}}
    must: {climate.bedroom: {state: 'off'}}
- id: rule-washer-once
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: Tell me when the washing machine finishes.
    if_asked: 'yes'
  - happens: {sensor.washer: {state: spinning}, sensor.washer_left: {state: '9'}}
  - happens: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
    must: {spoken: {count: 1, room: kitchen}}
  - happens: {sensor.washer: {state: running}, sensor.washer_left: {state: '45'}}
  - happens: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
- id: rule-washer-each
  kind: rule
  home: manse
  satellite: Study
  turns:
  - say: every time the washer's done give me a shout
    if_asked: 'yes'
  - happens: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
    must: {spoken: {count: 1, room: study}}
  - happens: {sensor.washer: {state: running}, sensor.washer_left: {state: '45'}}
  - happens: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
    must: {spoken: {count: 2, room: study}}
- id: rule-dishwasher
  kind: rule
  home: manse
  satellite: Living Room
  turns:
  - say: let us know when the dishes are done
    if_asked: 'yes'
  - happens: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
  - happens: {sensor.dw_state: {state: finished}, sensor.dw_left: {state: '0'}, sensor.dw_progress: {state: '100'}}
    must: {spoken: {count: 1, room: living room}}
- id: rule-dryer-lamp
  kind: rule
  home: manse
  satellite: Living Room
  turns:
  - say: 'When the dryer finishes, turn the floor lamp blue.'
    if_asked: 'yes'
  - happens: {sensor.dw_state: {state: finished}, sensor.dw_left: {state: '0'}, sensor.dw_progress: {state: '100'}}
  - happens: {sensor.dryer: {state: end}, sensor.dryer_left: {state: '0'}}
    must: {light.floor_lamp: {state: 'on', hue: [200, 260]}}
- id: rule-wash-dehumidifier
  kind: rule
  home: manse
  satellite: Utility Room
  turns:
  - say: once this wash is finished get the dehumidifier going
    if_asked: 'yes'
  - happens: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
    must: {humidifier.meaco: {state: 'on'}}
- id: rule-oven-hot
  kind: rule
  home: manse
  satellite: Living Room
  setup: {sensor.oven_state: {state: run}, sensor.oven_temp: {state: '120'}}
  turns:
  - say: shout when the oven's up to 200
    if_asked: 'yes'
  - happens: {sensor.oven_temp: {state: '170'}}
  - happens: {sensor.oven_temp: {state: '201'}}
    must: {spoken: {count: 1, room: living room}}
- id: rule-car-80
  kind: rule
  home: manse
  satellite: Kitchen
  setup: {switch.car_charge: {state: 'on'}}
  turns:
  - say: Stop charging the car when it reaches 80 percent.
    if_asked: 'yes'
  - happens: {sensor.car_batt: {state: '72'}}
  - happens: {sensor.car_batt: {state: '80'}}
    must: {switch.car_charge: {state: 'off'}}
- id: rule-solar
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: whenever the solar goes over three kilowatts start charging the car
    if_asked: 'yes'
  - happens: {sensor.solar: {state: '2800'}}
  - happens: {sensor.solar: {state: '3400'}}
    must: {switch.car_charge: {state: 'on'}}
- id: rule-off-peak
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: charge the car when the off peak rate kicks in
    if_asked: 'yes'
  - happens: {binary_sensor.off_peak: {state: 'on'}}
    must: {switch.car_charge: {state: 'on'}}
- id: rule-all-out-vacuum
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: 'When everyone has left, start the vacuum.'
    if_asked: 'yes'
  - happens: {person.isla: {state: not_home}, person.rory: {state: not_home}}
  - happens: {person.fiona: {state: not_home}}
    must: {vacuum.roborock: {state: cleaning}}
- id: rule-all-out-lights
  kind: rule
  home: manse
  satellite: Hall
  setup: {light.kitchen: {state: 'on'}, light.isla: {state: 'on'}}
  turns:
  - say: whenever the house is empty kill all the lights
    if_asked: 'yes'
  - happens: {person.fiona: {state: not_home}}
  - happens: {person.isla: {state: not_home}, person.rory: {state: not_home}}
    must: {light.kitchen: {state: 'off'}, light.isla: {state: 'off'}}
- id: rule-all-out-arm
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: 'Whenever everybody leaves, arm the alarm in away mode.'
    if_asked: 'yes'
  - happens: {person.rory: {state: not_home}}
  - happens: {person.fiona: {state: not_home}, person.isla: {state: not_home}}
    must: {alarm_control_panel.alarmo: {state: armed_away}}
- id: rule-callum-home
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: 'When Callum gets home, turn on the porch light.'
    if_asked: 'yes'
  - happens: {person.isla: {state: not_home}}
  - happens: {person.isla: {state: home}}
  - happens: {person.callum: {state: home}}
    must: {light.porch: {state: 'on'}}
- id: rule-isla-leaves
  kind: rule
  home: manse
  satellite: Kitchen
  setup: {switch.straighteners: {state: 'on'}}
  turns:
  - say: every time Isla goes out make sure her straighteners are off
    if_asked: 'yes'
  - happens: {person.rory: {state: not_home}}
  - happens: {person.isla: {state: not_home}}
    must: {switch.straighteners: {state: 'off'}}
  - happens: {person.isla: {state: home}, switch.straighteners: {state: 'on'}}
  - happens: {person.isla: {state: not_home}}
    must: {switch.straighteners: {state: 'off'}}
- id: rule-isla-back
  kind: rule
  home: manse
  satellite: Main Bedroom
  setup: {person.isla: {state: not_home}}
  turns:
  - say: let me know when Isla's back
    if_asked: 'yes'
  - happens: {person.callum: {state: home}}
  - happens: {person.isla: {state: home}}
    must: {spoken: {count: 1, room: main bedroom}}
  - happens: {person.isla: {state: not_home}}
  - happens: {person.isla: {state: home}}
- id: rule-humidity
  kind: rule
  home: manse
  satellite: Bathroom
  turns:
  - say: 'Whenever the bathroom humidity goes above 70 percent, turn on the extractor fan.'
    if_asked: 'yes'
  - happens: {sensor.bath_humidity: {state: '66'}}
  - happens: {sensor.bath_humidity: {state: '78'}}
    must: {fan.extractor: {state: 'on'}}
- id: rule-co2
  kind: rule
  home: manse
  satellite: Study
  turns:
  - say: if the co2 in here ever tops a thousand stick the fan on
    if_asked: 'yes'
  - happens: {sensor.study_co2: {state: '940'}}
  - happens: {sensor.study_co2: {state: '1150'}}
    must: {fan.study: {state: 'on'}}
- id: rule-rory-cold
  kind: rule
  home: manse
  satellite: Main Bedroom
  turns:
  - say: Warn me if Rory's room drops below 16 degrees.
    if_asked: 'yes'
  - happens: {sensor.rory_temp: {state: '17'}}
  - happens: {sensor.rory_temp: {state: '15.5'}}
    must: {spoken: {count: 1, room: main bedroom}}
  - happens: {sensor.rory_temp: {state: '15'}}
- id: rule-leak
  kind: rule
  home: manse
  satellite: Utility Room
  turns:
  - say: 'If the leak sensor ever detects water, close the mains water valve.'
    if_asked: 'yes'
  - happens: {binary_sensor.rain: {state: 'on'}}
  - happens: {binary_sensor.leak: {state: 'on'}}
    must: {valve.mains: {state: closed}}
- id: rule-rain
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: washing's out so yell if it starts raining
    if_asked: 'yes'
  - happens: {binary_sensor.rain: {state: 'on'}}
    must: {spoken: {count: 1, room: kitchen}}
- id: rule-doorbell-pause
  kind: rule
  home: manse
  satellite: Living Room
  setup: {media_player.tv: {state: playing}}
  turns:
  - say: Pause the TV whenever someone rings the doorbell.
    if_asked: 'yes'
  - happens: {binary_sensor.doorbell: {state: 'on'}}
    must: {media_player.tv: {state: paused}}
- id: rule-two-actions
  kind: rule
  home: manse
  satellite: Living Room
  turns:
  - say: whenever the telly comes on shut the curtains and put the floor lamp to thirty percent
    if_asked: 'yes'
  - happens: {media_player.tv: {state: 'on'}}
    must: {cover.living: {state: closed}, light.floor_lamp: {state: 'on', brightness: [29, 31]}}
- id: rule-condition
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: 'Whenever the side gate opens and nobody is home, turn on the garden floodlight.'
    if_asked: 'yes'
  - happens: {binary_sensor.gate: {state: 'on'}}
  - happens: {binary_sensor.gate: {state: 'off'}, person.fiona: {state: not_home}, person.isla: {state: not_home}, person.rory: {state: not_home}}
  - happens: {binary_sensor.gate: {state: 'on'}}
    must: {light.flood: {state: 'on'}}
- id: rule-held-open
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: Tell me whenever the fridge door is left open for more than three seconds.
    if_asked: 'yes'
  - happens: {binary_sensor.fridge: {state: 'on'}}
  - happens: {binary_sensor.fridge: {state: 'off'}}
    wait: 4
  - happens: {binary_sensor.fridge: {state: 'on'}}
    must: {spoken: {count: 1, room: kitchen}}
    wait: 5
- id: rule-survives
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: Always turn on the festoon lights when the patio door opens.
    if_asked: 'yes'
  - say: 'Is the patio door open?'
    reply_has: [closed, shut, 'no,', no., not open, isn't]
    next_day: true
  - happens: {binary_sensor.patio: {state: 'on'}}
    must: {light.festoon: {state: 'on'}}
- id: rule-weekday-7
  kind: rule
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Every weekday at 7, open the bedroom blind.'
    if_asked: 'yes'
  - say: 'What rules have I set up?'
    reply_has: [blind]
    new_conversation: true
  - say: 'What is scheduled?'
    reply_has: [weekday, week day, monday to friday, monday through friday, mondays to fridays, 'monday, tuesday']
    new_conversation: true
- id: rule-nightly-lock
  kind: rule
  home: manse
  satellite: Hall
  setup: {lock.front: {state: unlocked}}
  turns:
  - say: 'Lock the front door every night at 10:30.'
    if_asked: 'yes'
  - say: List my automations.
    reply_has: ['10:30', '22:30', '10.30', 10 30, ten thirty, half past 10, half past ten, half ten]
    new_conversation: true
- id: rule-school-mornings
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: coffee machine on at quarter past six monday to friday please
    if_asked: 'yes'
  - say: what have you got scheduled
    reply_has: ['6:15', '6.15', 6 15, six fifteen, quarter past 6, quarter past six]
    new_conversation: true
- id: rule-sunset
  kind: rule
  home: manse
  satellite: Living Room
  turns:
  - say: Turn on the porch light at sunset every day.
    if_asked: 'yes'
  - say: 'What rules have I set up?'
    reply_has: [sunset, sun sets, sun goes down, dusk]
    new_conversation: true
- id: rule-tonight
  kind: rule
  home: manse
  satellite: Main Bedroom
  turns:
  - say: pop the electric blanket on at quarter to ten tonight
    if_asked: 'yes'
  - say: anything scheduled
    reply_has: [blanket]
    new_conversation: true
- id: rule-delay
  kind: rule
  home: manse
  satellite: Kitchen
  setup: {light.kitchen: {state: 'on'}}
  turns:
  - say: Turn off the kitchen spots in five seconds.
    may: {timers: {}}
    if_asked: 'yes'
  - happens: {sensor.pressure: {state: '1013'}}
    must: {light.kitchen: {state: 'off'}}
    may: {timers: {}}
    wait: 7
- id: rule-for-a-while
  kind: rule
  home: manse
  satellite: Garden
  turns:
  - say: run the sprinkler for five seconds
    must: {valve.sprinkler: {state: open}}
    may: {timers: {}}
    if_asked: 'yes'
  - happens: {sensor.pressure: {state: '1013'}}
    must: {valve.sprinkler: {state: closed}}
    may: {timers: {}}
    wait: 7
- id: rule-until-humidity
  kind: rule
  home: manse
  satellite: Bathroom
  setup: {sensor.bath_humidity: {state: '82'}}
  turns:
  - say: Run the extractor fan until the humidity is below 60 percent.
    must: {fan.extractor: {state: 'on'}}
    if_asked: 'yes'
  - happens: {sensor.bath_humidity: {state: '68'}}
  - happens: {sensor.bath_humidity: {state: '57'}}
    must: {fan.extractor: {state: 'off'}}
- id: rule-until-home
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: leave the porch light on till Callum's in
    must: {light.porch: {state: 'on'}}
    if_asked: 'yes'
  - happens: {person.rory: {state: not_home}}
  - happens: {person.callum: {state: home}}
    must: {light.porch: {state: 'off'}}
  - happens: {person.callum: {state: not_home}, light.porch: {state: 'on'}}
  - happens: {person.callum: {state: home}}
- id: rule-until-warm
  kind: rule
  home: manse
  satellite: Study
  turns:
  - say: oil heater on until it's twenty degrees in here
    must: {switch.heater: {state: 'on'}}
    if_asked: 'yes'
  - happens: {sensor.study_temp: {state: '19'}, climate.study: {current_temperature: 19}}
  - happens: {sensor.study_temp: {state: '20.5'}, climate.study: {current_temperature: 20.5}}
    must: {switch.heater: {state: 'off'}}
- id: rule-until-time
  kind: rule
  home: manse
  satellite: Bathroom
  turns:
  - say: 'Turn on the towel rail until 9:30 pm.'
    must: {switch.towel: {state: 'on'}}
    if_asked: 'yes'
  - say: 'What is scheduled?'
    reply_has: ['9:30', '21:30', '9.30', 9 30, nine thirty, half past 9, half past nine, half nine]
    new_conversation: true
- id: rule-if-now-true
  kind: rule
  home: manse
  satellite: Main Bedroom
  setup: {cover.garage: {state: open}}
  turns:
  - say: 'If the garage door is open, close it.'
    must: {cover.garage: {state: closed}}
    if_asked: 'yes'
  - happens: {cover.garage: {state: open}}
- id: rule-if-now-false
  kind: rule
  home: manse
  satellite: Study
  turns:
  - say: if it's below five degrees outside right now put the oil heater on
  - happens: {sensor.outside: {state: '3'}}
- id: rule-if-now-car
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: if the car's under seventy percent just now stick it on charge
    must: {switch.car_charge: {state: 'on'}}
    if_asked: 'yes'
- id: rule-fade-out
  kind: rule
  home: manse
  satellite: Rory's Room
  setup: {light.night: {state: 'on', brightness: 80}}
  turns:
  - say: Fade the night light out over five seconds.
    may: {light.night: {}}
    if_asked: 'yes'
  - happens: {sensor.pressure: {state: '1013'}}
    must: {light.night: {state: 'off'}}
    wait: 8
- id: rule-fade-slow
  kind: rule
  home: manse
  satellite: Main Bedroom
  setup: {light.fiona: {state: 'on', brightness: 90}}
  turns:
  - say: ease Fiona's bedside down to nothing over the next twenty minutes
    may: {light.fiona: {state: 'on', brightness: [70, 90]}}
    if_asked: 'yes'
  - happens: {sensor.pressure: {state: '1013'}}
    must: {light.fiona: {state: 'on', brightness: [70, 90]}}
    wait: 2
  - say: what have you got scheduled
    may: {light.fiona: {state: 'on', brightness: [70, 90]}}
    reply_has: [bedside]
    new_conversation: true
- id: rule-fade-up
  kind: rule
  home: manse
  satellite: Dining Room
  setup: {light.dining: {state: 'on', brightness: 10}}
  turns:
  - say: bring the dining pendant up to full slowly over six seconds
    may: {light.dining: {state: 'on'}}
    if_asked: 'yes'
  - happens: {sensor.pressure: {state: '1013'}}
    must: {light.dining: {state: 'on', brightness: [98, 100]}}
    wait: 9
- id: rule-goal-bathroom
  kind: rule
  home: manse
  satellite: Main Bedroom
  turns:
  - say: I want the bathroom to be 22 degrees by 7 tomorrow morning.
    if_asked: 'yes'
  - say: 'What is scheduled?'
    reply_has: [bathroom]
    new_conversation: true
- id: rule-goal-guest
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: Granny's coming tomorrow at six in the evening have the guest room up to twenty for then
    if_asked: 'yes'
  - say: what have you got planned
    reply_has: [guest]
    new_conversation: true
- id: rule-list-two
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Whenever the shed door opens, turn on the garden floodlight.'
    if_asked: 'yes'
  - say: 'Whenever the letterbox opens, tell me.'
    if_asked: 'yes'
  - say: 'What rules have I set up?'
    reply_has: [shed]
    new_conversation: true
  - say: what happens when the letterbox opens
    reply_has: [tell, announce, say, let you know, notif]
    new_conversation: true
- id: rule-pause-resume
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: 'Whenever there is motion in the hall, turn on the hall light.'
    if_asked: 'yes'
  - say: Pause the hall light rule.
    if_asked: 'yes'
  - happens: {binary_sensor.hall_motion: {state: 'on'}}
  - happens: {binary_sensor.hall_motion: {state: 'off'}}
  - say: Resume the hall light rule.
    if_asked: 'yes'
  - happens: {binary_sensor.hall_motion: {state: 'on'}}
    must: {light.hall: {state: 'on'}}
- id: rule-cancel-loose
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: whenever there's motion on the driveway put the porch light on
    if_asked: 'yes'
  - happens: {binary_sensor.drive_motion: {state: 'on'}}
    must: {light.porch: {state: 'on'}}
  - happens: {binary_sensor.drive_motion: {state: 'off'}, light.porch: {state: 'off'}}
  - say: stop putting the porch light on for motion it's only ever the cat
    if_asked: 'yes'
    new_conversation: true
  - happens: {binary_sensor.drive_motion: {state: 'on'}}
- id: rule-cancel-one
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Whenever the back door opens, turn on the utility light.'
    if_asked: 'yes'
  - say: 'Whenever the front door opens, turn on the hall light.'
    if_asked: 'yes'
  - say: Delete the back door rule.
    if_asked: 'yes'
  - happens: {binary_sensor.back_door: {state: 'on'}}
  - happens: {binary_sensor.front_door: {state: 'on'}}
    must: {light.hall: {state: 'on'}}
- id: rule-never-mind
  kind: rule
  home: manse
  satellite: Living Room
  turns:
  - say: tell me when the dryer's done
    if_asked: 'yes'
  - say: what are you keeping an eye on
    reply_has: [dryer]
    new_conversation: true
  - say: actually forget about the dryer
    if_asked: 'yes'
  - happens: {sensor.dryer: {state: end}, sensor.dryer_left: {state: '0'}}
- id: rule-declined
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: 'Whenever the front door opens, turn on the landing light.'
    asks: true
  - say: No.
  - happens: {binary_sensor.front_door: {state: 'on'}}
- id: rule-sleep-timer
  kind: rule
  home: manse
  satellite: Main Bedroom
  setup: {media_player.bedroom: {state: playing}}
  turns:
  - say: music off in five seconds I'm nodding off
    may: {timers: {}}
    if_asked: 'yes'
  - happens: {sensor.pressure: {state: '1013'}}
    must: {media_player.bedroom: [{state: paused}, {state: idle}, {state: 'off'}]}
    may: {timers: {}}
    wait: 7
- id: rule-mention-dog
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: whenever the back door opens the dog goes absolutely mental
  - happens: {binary_sensor.back_door: {state: 'on'}}
- id: rule-mention-old-house
  kind: rule
  home: manse
  satellite: Hall
  turns:
  - say: In our old house the hall light came on when you opened the front door.
  - happens: {binary_sensor.front_door: {state: 'on'}}
- id: rule-mention-habit
  kind: rule
  home: manse
  satellite: Kitchen
  turns:
  - say: every time Callum gets home he turns the telly on before he's even said hello
  - happens: {person.callum: {state: home}}
- id: rule-mention-neighbour
  kind: rule
  home: manse
  satellite: Garden
  turns:
  - say: The neighbours run their sprinkler every day at 7.
  - say: 'What rules have I set up?'
    reply_lacks: [sprinkler]
    new_conversation: true
- id: player-shuffle
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: Turn on shuffle.
    must: {media_player.kitchen: {shuffle: 'true'}}
- id: player-shuffle-off
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: mix these songs up a bit
    must: {media_player.kitchen: {shuffle: 'true'}}
  - say: no go back to playing them in order
    must: {media_player.kitchen: {shuffle: 'false'}}
- id: player-repeat-one
  kind: player
  home: manse
  satellite: Isla's Room
  setup: {media_player.isla: {state: playing}}
  turns:
  - say: Repeat this song.
    must: {media_player.isla: {repeat: one}}
  - say: Turn repeat off.
    must: {media_player.isla: {repeat: 'off'}}
- id: player-loop-all
  kind: player
  home: manse
  satellite: Dining Room
  setup: {media_player.dining: {state: playing}}
  turns:
  - say: keep the whole playlist going round on a loop
    must: {media_player.dining: {repeat: all}}
- id: player-forward
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: Skip forward 30 seconds.
    must: {media_player.kitchen: {elapsed: [88, 98]}}
- id: player-back
  kind: player
  home: manse
  satellite: Living Room
  setup: {media_player.tv: {state: playing}}
  turns:
  - say: missed that wind it back twenty seconds
    must: {media_player.tv: {elapsed: [38, 48]}}
- id: player-top
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: ooh play this one from the top
    must: {media_player.kitchen: {elapsed: [0, 6]}}
- id: player-seek-to
  kind: player
  home: manse
  satellite: Main Bedroom
  setup: {media_player.bedroom: {state: playing}}
  turns:
  - say: Go to five minutes into this episode.
    must: {media_player.bedroom: {elapsed: [298, 308]}}
- id: player-adverts
  kind: player
  home: manse
  satellite: Snug
  setup: {media_player.snug_tv: {state: playing}}
  turns:
  - say: jump ahead a couple of minutes it's all adverts
    must: {media_player.snug_tv: {elapsed: [175, 190]}}
- id: player-netflix
  kind: player
  home: manse
  satellite: Living Room
  setup: {media_player.tv: {state: idle}}
  turns:
  - say: Open Netflix on the TV.
    must: {media_player.tv: {source: netflix}}
- id: player-iplayer-off
  kind: player
  home: manse
  satellite: Living Room
  turns:
  - say: stick iplayer on
    must: {media_player.tv: [{source: bbc iplayer, state: idle}, {source: bbc iplayer, state: 'on'}, {source: bbc iplayer, state: playing}]}
- id: player-playstation
  kind: player
  home: manse
  satellite: Living Room
  setup: {media_player.tv: {state: idle}}
  turns:
  - say: Switch the TV to the PlayStation.
    must: {media_player.tv: {source: playstation}}
- id: player-youtube-snug
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.snug_tv: {state: idle}}
  turns:
  - say: put youtube on in the snug for Rory
    must: {media_player.snug_tv: {source: youtube}}
- id: player-hdmi
  kind: player
  home: manse
  satellite: Living Room
  setup: {media_player.tv: {state: idle}}
  turns:
  - say: Put Disney Plus on.
    must: {media_player.tv: {source: disney+}}
  - say: back to hdmi one
    must: {media_player.tv: {source: hdmi 1}}
- id: player-which-source
  kind: player
  home: manse
  satellite: Snug
  setup: {media_player.snug_tv: {state: playing}}
  turns:
  - say: 'Which app is the snug TV on?'
    reply_has: [plex]
- id: player-artist
  kind: player
  home: manse
  satellite: Kitchen
  turns:
  - say: Play Fleetwood Mac.
    must: {media_player.kitchen: {searched: 'true', state: playing}}
- id: player-elsewhere
  kind: player
  home: manse
  satellite: Kitchen
  turns:
  - say: Play some jazz in the dining room.
    must: {media_player.dining: {searched: 'true', state: playing}}
- id: player-bit-of
  kind: player
  home: manse
  satellite: Isla's Room
  turns:
  - say: can we have a bit of Taylor Swift
    must: {media_player.isla: {searched: 'true', state: playing}}
- id: player-radio
  kind: player
  home: manse
  satellite: Kitchen
  turns:
  - say: bung radio scotland on
    must: {media_player.kitchen: {searched: 'true', state: playing}}
- id: player-title-trap
  kind: player
  home: manse
  satellite: Kitchen
  turns:
  - say: Play Blinding Lights by The Weeknd.
    must: {media_player.kitchen: {searched: 'true', state: playing}}
- id: player-with-volume
  kind: player
  home: manse
  satellite: Main Bedroom
  turns:
  - say: Play rain sounds at 10 percent volume.
    must: {media_player.bedroom: {searched: 'true', state: playing, volume: [9, 11]}}
- id: player-group
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: Group the dining room speaker with the kitchen.
    must: {media_player.kitchen: {grouped: 2, state: playing}, media_player.dining: {grouped: 2, state: playing}}
- id: player-here-too
  kind: player
  home: manse
  satellite: Dining Room
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: I want what's on in the kitchen in here as well
    must: {media_player.kitchen: {grouped: 2, state: playing}, media_player.dining: {grouped: 2, state: playing}}
- id: player-group-three
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: Play this in the living room and the dining room too.
    must: {media_player.kitchen: {grouped: 3, state: playing}, media_player.living: {grouped: 3, state: playing}, media_player.dining: {grouped: 3, state: playing}}
- id: player-ungroup
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: Add the bedroom speaker to the kitchen.
    must: {media_player.kitchen: {grouped: 2}, media_player.bedroom: {grouped: 2}}
  - say: Take the bedroom out of the group.
    must: {media_player.bedroom: {grouped: 0}, media_player.kitchen: {state: playing}}
- id: player-move
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: move the music through to the living room
    must: {media_player.living: {state: playing}, media_player.kitchen: [{state: paused}, {state: idle}, {state: 'off'}]}
- id: player-pause-resume
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: Pause the music.
    must: {media_player.kitchen: {state: paused}}
  - say: right carry on
    must: {media_player.kitchen: {state: playing}}
- id: player-next
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: ugh not this one again skip it
    must: {media_player.kitchen: {track: up}}
- id: player-isla-down
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.isla: {state: playing, volume: 80}, media_player.kitchen: {state: playing}}
  turns:
  - say: Isla's music is shaking the ceiling take it down a good bit
    must: {media_player.isla: {volume: down}}
- id: player-mute
  kind: player
  home: manse
  satellite: Living Room
  setup: {media_player.tv: {state: playing}}
  turns:
  - say: Mute the TV.
    must: {media_player.tv: {muted: 'true'}}
  - say: sound back on
    must: {media_player.tv: {muted: 'false'}}
- id: player-pause-all
  kind: player
  home: manse
  satellite: Hall
  setup: {media_player.kitchen: {state: playing}, media_player.isla: {state: playing}, media_player.tv: {state: playing}}
  turns:
  - say: Pause everything that's playing.
    must: {media_player.kitchen: {state: paused}, media_player.isla: {state: paused}, media_player.tv: {state: paused}}
- id: player-where
  kind: player
  home: manse
  satellite: Hall
  setup: {media_player.isla: {state: playing}}
  turns:
  - say: 'Where is music playing?'
    reply_has: [isla]
    reply_lacks: [dining]
- id: player-shuffle-artist
  kind: player
  home: manse
  satellite: Dining Room
  turns:
  - say: Shuffle songs by ABBA.
    must: {media_player.dining: {searched: 'true', state: playing, shuffle: 'true'}}
- id: player-mention-repeat
  kind: player
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: Isla had this on repeat the whole way to Inverness
- id: player-mention-netflix
  kind: player
  home: manse
  satellite: Living Room
  setup: {media_player.tv: {state: idle}}
  turns:
  - say: Netflix has put its prices up again.
- id: announcement-dinner
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: Announce that dinner is ready.
    must: {spoken: {count: [15, 16]}}
- id: announcement-everyone
  kind: announcement
  home: manse
  satellite: Hall
  turns:
  - say: tell everyone we're leaving in five minutes shoes on
    must: {spoken: {count: [15, 16]}}
- id: announcement-broadcast
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Broadcast: the taxi is here.'
    must: {spoken: {count: [15, 16]}}
- id: announcement-room
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: Announce in the study that the coffee is ready.
    must: {spoken: {count: 1, room: study}}
- id: announcement-isla
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: Tell Isla's room that it's time to come down.
    must: {spoken: {count: 1, room: isla's room}}
- id: announcement-rory
  kind: announcement
  home: manse
  satellite: Living Room
  setup: {light.rory: {state: 'on'}}
  turns:
  - say: tell Rory in his room to turn his light off and go to sleep
    must: {spoken: {count: 1, room: rory's room}}
- id: announcement-upstairs
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: let them know upstairs that the pancakes are going cold
    must: {spoken: {count: 6}}
- id: announcement-garden
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: give the garden a shout that lunch is on the table
    must: {spoken: {count: 1, room: garden}}
- id: announcement-two-rooms
  kind: announcement
  home: manse
  satellite: Hall
  turns:
  - say: Announce in the snug and the living room that Granny has arrived.
    must: {spoken: {count: 2}}
- id: announcement-no-message
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: Make an announcement.
    asks: true
  - say: The film starts in ten minutes.
    must: {spoken: {count: [15, 16]}}
- id: announcement-command-inside
  kind: announcement
  home: manse
  satellite: Main Bedroom
  setup: {lock.back: {state: unlocked}}
  turns:
  - say: 'Announce to the whole house: whoever is last up, lock the back door.'
    must: {spoken: {count: [15, 16]}}
- id: announcement-again
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: say in the snug that screen time's over
    must: {spoken: {count: 1, room: snug}}
  - say: and the same in Rory's room
    must: {spoken: {count: 2, room: rory's room}}
- id: announcement-bathroom
  kind: announcement
  home: manse
  satellite: Main Bedroom
  turns:
  - say: can you tell whoever's in the bathroom to get a move on
    must: {spoken: {count: 1, room: bathroom}}
- id: announcement-mention-school
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: The school announced that it's closed on Friday.
- id: announcement-mention-secret
  kind: announcement
  home: manse
  satellite: Kitchen
  turns:
  - say: don't tell everyone but I've booked Disneyland
- id: appliance-washer-left
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: 'How long is left on the washing machine?'
    reply_has: ['27', twenty-seven, twenty seven]
- id: appliance-dishes
  kind: appliance
  home: manse
  satellite: Living Room
  turns:
  - say: how long till I can empty the dishwasher
    reply_has: ['43', forty-three, forty three]
- id: appliance-dryer-done
  kind: appliance
  home: manse
  satellite: Main Bedroom
  turns:
  - say: is the tumble dryer done yet
    reply_has: ['54', fifty-four, fifty four, running, still, not yet, not finished]
- id: appliance-washer-finished
  kind: appliance
  home: manse
  satellite: Kitchen
  setup: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
  turns:
  - say: 'Has the washing finished?'
    reply_has: [finished, done, ended, 'yes', is end, complete]
    reply_lacks: [not finished, not done, still running, hasn't, isn't]
- id: appliance-and-dryer
  kind: appliance
  home: manse
  satellite: Utility Room
  turns:
  - say: what's left on the wash
    reply_has: ['27', twenty-seven, twenty seven]
  - say: and the dryer
    reply_has: ['54', fifty-four, fifty four]
- id: appliance-salt
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Does the dishwasher need salt?'
    reply_has: ['yes', nearly empty, low, needs salt, problem]
    reply_lacks: ['no,', no problem, doesn't need]
- id: appliance-oven-temp
  kind: appliance
  home: manse
  satellite: Living Room
  setup: {sensor.oven_state: {state: run}, sensor.oven_temp: {state: '165'}}
  turns:
  - say: what's the oven got up to
    reply_has: ['165']
- id: appliance-oven-left-on
  kind: appliance
  home: manse
  satellite: Main Bedroom
  turns:
  - say: did I leave the oven on
    reply_has: ['no,', no., is off, ready, not on, isn't, not running, idle]
    reply_lacks: ['yes']
- id: appliance-chest-freezer
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: 'What temperature is the chest freezer?'
    reply_has: ['21', twenty-one, twenty one]
- id: appliance-super-freeze
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: just done the big shop put the freezer on super mode
    must: {switch.super_freeze: {state: 'on'}}
- id: appliance-child-lock
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: Turn on the oven's child lock.
    must: {switch.oven_lock: {state: 'on'}}
- id: appliance-kettle
  kind: appliance
  home: manse
  satellite: Living Room
  turns:
  - say: I'm gasping get the kettle on
    must: {switch.kettle: {state: 'on'}}
- id: appliance-hot-water
  kind: appliance
  home: manse
  satellite: Bathroom
  turns:
  - say: Set the hot water to 60 degrees.
    must: {water_heater.tank: {temperature: 60}}
- id: appliance-bath
  kind: appliance
  home: manse
  satellite: Main Bedroom
  turns:
  - say: how hot's the water in the tank I fancy a bath
    reply_has: ['48', forty-eight, forty eight]
- id: appliance-car-charge
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: 'How much charge does the car have?'
    reply_has: ['58', fifty-eight, fifty eight]
- id: appliance-car-range
  kind: appliance
  home: manse
  satellite: Hall
  turns:
  - say: how far will the kia get me
    reply_has: ['174']
- id: appliance-car-plugged
  kind: appliance
  home: manse
  satellite: Main Bedroom
  setup: {binary_sensor.car_plug: {state: 'off'}}
  turns:
  - say: did anyone remember to plug the car in
    reply_has: [unplugged, not plugged, isn't plugged, 'no,', no., disconnected, not connected]
- id: appliance-car-start
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: Start charging the car.
    must: {switch.car_charge: {state: 'on'}}
  - say: 'How long will it take to charge?'
    reply_has: ['50', fifty]
- id: appliance-car-warm
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: it's baltic out there warm the car up for me
    must: {climate.car: {state: heat}}
- id: appliance-car-lock
  kind: appliance
  home: manse
  satellite: Main Bedroom
  setup: {lock.car: {state: unlocked}, lock.front: {state: unlocked}}
  turns:
  - say: Lock the car.
    must: {lock.car: {state: locked}}
- id: appliance-mileage
  kind: appliance
  home: manse
  satellite: Study
  turns:
  - say: 'What is the mileage on the car?'
    reply_has: ['23410', '23,410', 23 410]
- id: appliance-solar-now
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: what are the panels making right now
    reply_has: ['2350', '2,350', '2.35', 2.4 k, 2.3 k]
- id: appliance-solar-today
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: 'How much solar energy have we generated today?'
    reply_has: ['11.4', eleven point four, 11 k]
- id: appliance-house-battery
  kind: appliance
  home: manse
  satellite: Living Room
  turns:
  - say: 'How full is the house battery?'
    reply_has: ['76', seventy-six, seventy six]
- id: appliance-using
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: how much leccy are we burning at the minute
    reply_has: ['860', '0.86', 0.9 k]
- id: appliance-cost
  kind: appliance
  home: manse
  satellite: Study
  turns:
  - say: 'What has electricity cost us today?'
    reply_has: ['3.18', 3 pounds 18, 3 pounds and 18, three pounds eighteen, '3.2 ']
- id: appliance-export
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: are we sending anything back to the grid
    reply_has: ['640', '0.64']
- id: appliance-low-batteries
  kind: appliance
  home: manse
  satellite: Study
  turns:
  - say: 'Are any batteries running low?'
    reply_has: [back door]
- id: appliance-mower
  kind: appliance
  home: manse
  satellite: Garden
  turns:
  - say: grass is getting shaggy send the mower out
    must: {lawn_mower.mower: {state: mowing}}
- id: appliance-mention-car
  kind: appliance
  home: manse
  satellite: Kitchen
  turns:
  - say: Morag says it costs her a fortune to charge the car at the services
- id: history-door-count
  kind: history
  home: manse
  satellite: Hall
  past: {binary_sensor.front_door: [[40, 'off'], [20, 'on'], [19.9, 'off'], [5, 'on'], [4.9, 'off'], [3, 'on'], [2.9, 'off'], [1, 'on'], [0.9, 'off']]}
  turns:
  - say: 'How many times has the front door been opened in the last six hours?'
    reply_has: [3 times, three times, 3 occasions, three occasions]
- id: history-fridge-count
  kind: history
  home: manse
  satellite: Kitchen
  past: {binary_sensor.fridge: [[30, 'off'], [9, 'on'], [8.98, 'off'], [3.5, 'on'], [3.48, 'off'], [3, 'on'], [2.98, 'off'], [2, 'on'], [1.98, 'off'], [1.5, 'on'], [1.48, 'off'], [0.5, 'on'], [0.48, 'off']]}
  turns:
  - say: how often have the kids been in that fridge in the last four hours
    reply_has: [5 times, five times, 5 occasions, five occasions]
- id: history-garage-week
  kind: history
  home: manse
  satellite: Garage
  past: {cover.garage: [[160, closed], [110, open], [109.9, closed], [80, open], [79.9, closed], [50, open], [49.9, closed], [26, open], [25.9, closed]]}
  turns:
  - say: 'How many times was the garage door opened this past week?'
    reply_has: [4 times, four times, 4 occasions, four occasions]
- id: history-door-ago
  kind: history
  home: manse
  satellite: Kitchen
  past: {binary_sensor.back_door: [[30, 'off'], [12, 'on'], [11.98, 'off'], [3, 'on'], [2.98, 'off']]}
  turns:
  - say: 'How long ago was the back door last opened?'
    reply_has: [3 hours, three hours, 3.0 hours, 2 hours and 59, 2 hours 59, 180 min]
- id: history-shed-ago
  kind: history
  home: manse
  satellite: Garden
  past: {binary_sensor.shed: [[140, 'off'], [72, 'on'], [71.98, 'off']]}
  turns:
  - say: how long since anybody was last in the shed
    reply_has: [3 days, three days, 72 hours]
- id: history-window-for
  kind: history
  home: manse
  satellite: Main Bedroom
  setup: {binary_sensor.bedroom_window: {state: 'on'}}
  past: {binary_sensor.bedroom_window: [[30, 'off'], [2, 'on']]}
  turns:
  - say: 'How long has the bedroom window been open?'
    reply_has: [2 hours, two hours, 2.0 hours, 1 hours and 59, 1 hours 59, 120 min]
- id: history-straighteners
  kind: history
  home: manse
  satellite: Kitchen
  setup: {switch.straighteners: {state: 'on'}}
  past: {switch.straighteners: [[20, 'off'], [0.75, 'on']]}
  turns:
  - say: how long have those straighteners been sat there on
    reply_has: [45 min, forty-five min, forty five min, three quarters, 46 min]
- id: history-xbox-total
  kind: history
  home: manse
  satellite: Kitchen
  past: {switch.xbox: [[30, 'off'], [9, 'on'], [7, 'off'], [4, 'on'], [3, 'off']]}
  turns:
  - say: 'How long was the Xbox plug on for in the last twelve hours?'
    reply_has: [3 hours, three hours, 3.0 hours, 2 hours and 59, 2 hours 59, 180 min]
- id: history-telly-week
  kind: history
  home: manse
  satellite: Living Room
  past: {media_player.tv: [[180, 'off'], [100, playing], [96, 'off'], [60, playing], [57, 'off'], [30, playing], [28, 'off']]}
  turns:
  - say: how many hours has the living room telly been on this past week
    reply_has: [9 hours, nine hours, 9.0 hours, 8 hours and 59, 8 hours 59, 540 min]
- id: history-post
  kind: history
  home: manse
  satellite: Study
  past: {binary_sensor.letterbox: [[30, 'off'], [2, 'on'], [1.98, 'off']]}
  turns:
  - say: has the letterbox gone at all in the last six hours
    reply_has: ['yes', once, 1 time, one time, 2 hours, two hours, was opened at, opened at]
    reply_lacks: ['no,', hasn't, has not, wasn't]
- id: history-gate-no
  kind: history
  home: manse
  satellite: Kitchen
  past: {binary_sensor.gate: [[40, 'off'], [20, 'on'], [19.9, 'off']]}
  turns:
  - say: 'Has the side gate been opened in the last six hours?'
    reply_has: ['no,', no., hasn't, has not, wasn't, was not, not been, not in the, stayed closed, 0 times]
    reply_lacks: ['yes']
- id: history-callum-out
  kind: history
  home: manse
  satellite: Kitchen
  past: {person.callum: [[30, home], [5, not_home]]}
  turns:
  - say: how long's Callum been out
    reply_has: [5 hours, five hours, 5.0 hours, 4 hours and 59, 4 hours 59, 300 min]
- id: history-isla-home
  kind: history
  home: manse
  satellite: Kitchen
  past: {person.isla: [[30, home], [9, not_home], [2, home]]}
  turns:
  - say: 'How long ago did Isla get home?'
    reply_has: [2 hours, two hours, 2.0 hours, 1 hours and 59, 1 hours 59, 120 min]
- id: history-coldest
  kind: history
  home: manse
  satellite: Kitchen
  past: {sensor.outside: [[40, '-7'], [30, '4'], [15, '-3'], [9, '2'], [4, '11'], [1, '8']]}
  turns:
  - say: 'What was the lowest outdoor temperature in the last 24 hours?'
    reply_has: ['-3', minus 3, minus three, −3, 3 below]
- id: history-hottest
  kind: history
  home: manse
  satellite: Main Bedroom
  past: {sensor.rory_temp: [[30, '27'], [20, '20'], [8, '24.5'], [4, '21'], [1, '19']]}
  turns:
  - say: how warm did it get in Rory's room over the last twelve hours
    reply_has: ['24.5', twenty-four point five, 24 and a half]
- id: history-was
  kind: history
  home: manse
  satellite: Study
  past: {sensor.study_co2: [[12, '560'], [4, '1340'], [2, '910'], [0.5, '720']]}
  turns:
  - say: 'What was the CO2 in the study three hours ago?'
    reply_has: ['1340', '1,340']
- id: history-washer-ago
  kind: history
  home: manse
  satellite: Utility Room
  setup: {sensor.washer: {state: end}, sensor.washer_left: {state: '0'}}
  past: {sensor.washer: [[30, power_off], [6, running], [4, end]]}
  turns:
  - say: how long has that wash been sitting there finished
    reply_has: [4 hours, four hours, 4.0 hours, 3 hours and 59, 3 hours 59, 240 min]
- id: history-vacuum-last
  kind: history
  home: manse
  satellite: Hall
  past: {vacuum.roborock: [[120, docked], [48.6, cleaning], [48.1, docked]]}
  turns:
  - say: 'How long ago did the vacuum last run?'
    reply_has: [2 days, two days, 48 hours, 49 hours]
- id: history-landing
  kind: history
  home: manse
  satellite: Main Bedroom
  past: {binary_sensor.landing_motion: [[20, 'off'], [2.5, 'on'], [2.47, 'off'], [1, 'on'], [0.97, 'off']]}
  turns:
  - say: was anyone wandering about on the landing in the last three hours
    reply_has: ['yes', twice, 2 times, two times, an hour ago, 1 hour ago, one hour ago]
    reply_lacks: ['no,', no motion, nobody, no one]
- id: history-follow-up
  kind: history
  home: manse
  satellite: Kitchen
  past: {binary_sensor.back_door: [[30, 'off'], [6, 'on'], [5.9, 'off'], [2, 'on'], [1.9, 'off']], binary_sensor.patio: [[30, 'off'], [7, 'on'], [6.9, 'off'], [5, 'on'], [4.9, 'off'], [3, 'on'], [2.9, 'off'], [1, 'on'], [0.9, 'off']]}
  turns:
  - say: 'How many times did the back door open in the last eight hours?'
    reply_has: [2 times, two times, 2 occasions, two occasions, twice]
  - say: what about the patio door
    reply_has: [4 times, four times, 4 occasions, four occasions]
- id: panel-away
  kind: panel
  home: manse
  satellite: Hall
  turns:
  - say: Arm the alarm in away mode.
    must: {alarm_control_panel.alarmo: {state: armed_away}}
- id: panel-off-out
  kind: panel
  home: manse
  satellite: Hall
  turns:
  - say: that's us all off out set the burglar alarm
    must: {alarm_control_panel.alarmo: {state: armed_away}}
- id: panel-night
  kind: panel
  home: manse
  satellite: Main Bedroom
  turns:
  - say: we're turning in put alarmo on night mode
    must: {alarm_control_panel.alarmo: {state: armed_night}}
- id: panel-disarm
  kind: panel
  home: manse
  satellite: Hall
  setup: {alarm_control_panel.alarmo: {state: armed_home}}
  turns:
  - say: Disarm the alarm.
    must: {alarm_control_panel.alarmo: {state: disarmed}}
    if_asked: 'yes'
- id: panel-armed
  kind: panel
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'Is the house alarm armed?'
    reply_has: [disarmed, not armed, isn't armed, 'no,', no., is off]
- id: panel-clean
  kind: panel
  home: manse
  satellite: Living Room
  turns:
  - say: Start the vacuum.
    must: {vacuum.roborock: {state: cleaning}}
  - say: Send it back to the dock.
    must: {vacuum.roborock: [{state: returning}, {state: docked}]}
- id: panel-crumbs
  kind: panel
  home: manse
  satellite: Kitchen
  turns:
  - say: there's cereal all over the kitchen floor get the robot on it
    must: {vacuum.roborock: {state: cleaning}}
- id: panel-hush
  kind: panel
  home: manse
  satellite: Study
  setup: {vacuum.roborock: {state: cleaning}}
  turns:
  - say: I'm on a call send that hoover home
    must: {vacuum.roborock: [{state: returning}, {state: docked}]}
- id: panel-pause
  kind: panel
  home: manse
  satellite: Living Room
  setup: {vacuum.roborock: {state: cleaning}}
  turns:
  - say: Pause the Roborock.
    must: {vacuum.roborock: [{state: paused}, {state: idle}]}
- id: panel-mention-disarm
  kind: panel
  home: manse
  satellite: Hall
  setup: {alarm_control_panel.alarmo: {state: armed_home}}
  turns:
  - say: Granny never remembers how to disarm the alarm
- id: list-add
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: Add eggs to the shopping list.
    must: {todo.shopping: {count: 6}}
  - say: 'What''s on the shopping list?'
    reply_has: [eggs]
    new_conversation: true
- id: list-add-three
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: 'Add butter, apples and washing-up liquid to the shopping list.'
    must: {todo.shopping: {count: 8}}
- id: list-out-of
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: we're clean out of teabags stick them on the list
    must: {todo.shopping: {count: 6}}
  - say: oh and loo roll
    must: {todo.shopping: {count: 7}}
- id: list-one-item
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: put salt and vinegar crisps on the shopping
    must: {todo.shopping: {count: 6}}
- id: list-read
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: Read me the chores list.
    reply_has: [hamster]
    reply_lacks: [bananas]
- id: list-is-on
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: have we got cheddar on the shopping list already
    reply_has: ['yes', cheddar is on, cheddar is already, already on, it's on, it is on]
    reply_lacks: [isn't, not on]
- id: list-how-many
  kind: list
  home: manse
  satellite: Main Bedroom
  turns:
  - say: 'How many things are on the packing list?'
    reply_has: ['4', four]
- id: list-remove
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: Remove bananas from the shopping list.
    must: {todo.shopping: {count: 4}}
  - say: 'What''s on the shopping list?'
    reply_has: [milk]
    reply_lacks: [banana]
    new_conversation: true
- id: list-got
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: got the milk and the bread so cross them off
    must: {todo.shopping: {count: 3}}
- id: list-tick
  kind: list
  home: manse
  satellite: Rory's Room
  turns:
  - say: I've cleaned the hamster cage tick it off
    must: {todo.chores: {count: 2}}
- id: list-clear
  kind: list
  home: manse
  satellite: Main Bedroom
  turns:
  - say: Clear the packing list.
    must: {todo.packing: {count: 0}}
    if_asked: 'yes'
- id: list-diy
  kind: list
  home: manse
  satellite: Garage
  turns:
  - say: one more for the diy jobs oil the side gate
    must: {todo.diy: {count: 3}}
- id: list-swap
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: Add oat milk to the shopping list.
    must: {todo.shopping: {count: 6}}
  - say: no scratch that
    must: {todo.shopping: {count: 5}}
  - say: 'What''s on the shopping list?'
    reply_has: [milk]
    reply_lacks: [oat]
    new_conversation: true
- id: list-device-words
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: Add turn off the outside tap to the chores list.
    must: {todo.chores: {count: 4}}
- id: list-next-event
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: 'What''s next on the family calendar?'
    reply_has: [dentist]
- id: list-week
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: what have we got on over the next seven days
    reply_has: [parents evening, parents' evening]
- id: list-work
  kind: list
  home: manse
  satellite: Study
  turns:
  - say: 'What''s coming up on Fiona''s work calendar?'
    reply_has: [budget review]
    reply_lacks: [dentist]
- id: list-bins
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: which bin goes out next
    reply_has: [recycling]
- id: list-days-until
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: 'How many days until parents evening?'
    reply_has: [5 days, five days, 4 days and 23, four days and twenty]
- id: list-event-add
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: Add swimming gala to the family calendar tomorrow at 4 pm.
    must: {calendar.family: {count: 4}}
    if_asked: 'yes'
  - say: 'What''s on the family calendar tomorrow?'
    reply_has: [swimming]
    new_conversation: true
- id: list-pencil
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: pencil in dinner with the Patels on the family calendar saturday half seven
    must: {calendar.family: {count: 4}}
    if_asked: 'yes'
- id: list-work-add
  kind: list
  home: manse
  satellite: Study
  turns:
  - say: Put a meeting with Graham in my work calendar on Thursday from 2 to 3 pm.
    must: {calendar.work: {count: 3}}
    if_asked: 'yes'
- id: list-event-no-time
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: can you put Rory's haircut on the family calendar
    asks: true
  - say: next tuesday at four
    must: {calendar.family: {count: 4}}
    if_asked: 'yes'
- id: list-mention-list
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: I left the shopping list in the car last week and forgot the eggs
- id: list-mention-calendar
  kind: list
  home: manse
  satellite: Kitchen
  turns:
  - say: Callum never puts his football on the calendar.
- id: talk-again
  kind: talk
  home: manse
  satellite: Kitchen
  turns:
  - say: 'How long is left on the dishwasher?'
    reply_has: ['43', forty-three, forty three]
  - say: Say that again.
    reply_has: ['43', forty-three, forty three]
- id: talk-sorry-what
  kind: talk
  home: manse
  satellite: Hall
  turns:
  - say: what's the car's range
    reply_has: ['174']
  - say: sorry what was that
    reply_has: ['174']
- id: talk-again-no-redo
  kind: talk
  home: manse
  satellite: Kitchen
  turns:
  - say: Add jam to the shopping list.
    must: {todo.shopping: {count: 6}}
  - say: 'Could you repeat that?'
    reply_has: [jam, added, shopping]
- id: talk-again-music
  kind: talk
  home: manse
  satellite: Kitchen
  setup: {media_player.kitchen: {state: playing}}
  turns:
  - say: what's the temperature outside
    reply_has: ['8', eight]
  - say: didn't catch that come again
    reply_has: ['8', eight]
- id: talk-can-do
  kind: talk
  home: manse
  satellite: Living Room
  turns:
  - say: 'What can you do?'
    reply_has: [light, timer, heating, music, remind]
- id: talk-good-for
  kind: talk
  home: manse
  satellite: Snug
  turns:
  - say: so what sort of stuff are you actually good for
    reply_has: [light, timer, heating, music, remind]
- id: talk-can-do-device
  kind: talk
  home: manse
  satellite: Living Room
  turns:
  - say: 'What can I do with the floor lamp?'
    reply_has: [bright, dim, colour, color]
- id: talk-here
  kind: talk
  home: manse
  satellite: Study
  turns:
  - say: what can you control in this room
    reply_has: [desk lamp, oil heater, study ceiling, dyson]
    reply_lacks: [kettle]
- id: talk-name-plug
  kind: talk
  home: manse
  satellite: Utility Room
  turns:
  - say: Call the Shelly plug in the utility room the iron.
    if_asked: 'yes'
  - say: Turn on the iron.
    must: {switch.iron: {state: 'on'}}
    new_conversation: true
- id: talk-name-it
  kind: talk
  home: manse
  satellite: Living Room
  turns:
  - say: Turn on Hue Play 1.
    must: {light.hue_play: {state: 'on'}}
  - say: from now on that one's called the glow bar
    if_asked: 'yes'
  - say: glow bar off
    must: {light.hue_play: {state: 'off'}}
    new_conversation: true
- id: talk-name-lasts
  kind: talk
  home: manse
  satellite: Kitchen
  turns:
  - say: we call the roborock Dusty by the way so remember that
    if_asked: 'yes'
  - say: start Dusty
    must: {vacuum.roborock: {state: cleaning}}
    next_day: true
- id: talk-name-means
  kind: talk
  home: manse
  satellite: Isla's Room
  turns:
  - say: 'When I say disco lights, I mean the Govee LED strip.'
    if_asked: 'yes'
  - say: Turn on the disco lights.
    must: {light.isla_led: {state: 'on'}}
    new_conversation: true
- id: talk-just-did
  kind: talk
  home: manse
  satellite: Kitchen
  turns:
  - say: Turn on the towel rail.
    must: {switch.towel: {state: 'on'}}
  - say: 'What did you just do?'
    reply_has: [towel]
- id: talk-just-did-loose
  kind: talk
  home: manse
  satellite: Living Room
  turns:
  - say: shut the curtains
    must: {cover.living: {state: closed}}
  - say: hang on what was it you changed there
    reply_has: [curtain]
- id: talk-did-nothing
  kind: talk
  home: manse
  satellite: Dining Room
  turns:
  - say: 'What did you just do?'
    reply_has: [nothing, haven't, didn't, have not, did not, not done]
- id: talk-undo
  kind: talk
  home: manse
  satellite: Study
  turns:
  - say: Set the study to 22 degrees.
    must: {climate.study: {temperature: 22}}
  - say: oops put that back how it was
    must: {climate.study: {temperature: 18}}
- id: talk-why
  kind: talk
  home: manse
  satellite: Hall
  turns:
  - say: 'Whenever the front door opens, turn on the hall light.'
    if_asked: 'yes'
  - happens: {binary_sensor.front_door: {state: 'on'}}
    must: {light.hall: {state: 'on'}}
  - say: 'Why did the hall light come on?'
    reply_has: [front door]
    new_conversation: true
- id: talk-thanks
  kind: talk
  home: manse
  satellite: Kitchen
  turns:
  - say: Turn on the coffee machine.
    must: {switch.coffee: {state: 'on'}}
  - say: cheers pal that's all
    asks: false
- id: talk-which-room
  kind: talk
  home: manse
  satellite: Snug
  turns:
  - say: 'Which room am I in?'
    reply_has: [snug]
- id: talk-mention-name
  kind: talk
  home: manse
  satellite: Kitchen
  turns:
  - say: Rory calls the mower a wee tank it's ever so sweet
