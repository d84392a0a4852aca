# Model-written and model-labelled.
work:
  about: "is starting work at a desk"
  rooms: [office]
  do: [desk_light, air_if_stale]
  may: [light_bright, computer_on, blinds_open_by_day, room_pause]

study:
  about: "is going to study or do homework"
  rooms: [here, office, kids]
  do: [desk_light, room_pause]
  may: [light_bright]

focus:
  about: "needs to concentrate; noise distracts"
  rooms: [here, office]
  do: [room_pause, vacuum_dock]
  may: [desk_light]

video_call:
  about: "has a video call or online meeting starting"
  rooms: [here, office]
  do: [desk_light, room_pause, vacuum_dock]
  may: [light_bright]

phone_call:
  about: "the phone is ringing or a call is being taken"
  rooms: [here]
  do: [sound_pause, vacuum_dock]
  may: [sound_down]

call_over:
  about: "a call or interruption is over, wants to carry on with what was playing"
  rooms: [here]
  do: [resume]

work_done:
  about: "has finished work for the day"
  rooms: [office]
  do: [lights_off]

recording:
  about: "is recording audio and needs silence"
  rooms: [here, office]
  do: [room_pause, any_fan_off, vacuum_dock]

print:
  about: "needs to print or scan"
  do: [printer_on]

diy:
  about: "is going to do repairs or tinker in the garage or workshop"
  rooms: [workshop, garage]
  do: [work_lights]

clean_room:
  about: "is going to tidy or clean a room personally"
  rooms: [here, living]
  do: [light_bright]
  may: [blinds_open_by_day, all_bright, vacuum_start]

dirty_floor:
  about: "the floor is dirty: crumbs, dust, pet hair"
  rooms: [here]
  do: [vacuum_start]

vacuum_nuisance:
  about: "the robot vacuum is noisy or in the way"
  do: [vacuum_dock]

laundry:
  about: "is going to sort or fold the laundry"
  rooms: [utility]
  do: [light_on]

washer_loaded:
  about: "the washing machine is loaded and should run"
  do: [washer_on]

dryer_loaded:
  about: "the tumble dryer is loaded and should run"
  do: [dryer_on]

drying_clothes:
  about: "has hung wet washing indoors"
  rooms: [here, utility]
  do: [dehumidify]
  may: [extract]

ironing:
  about: "is going to iron"
  do: [iron_on]

left_iron_on:
  about: "fears that the iron or straighteners were left on"
  do: [irons_off]

lost_item:
  about: "has dropped or lost something small and is searching"
  rooms: [here]
  do: [all_bright]

dry_garden:
  about: "the lawn or garden plants need water"
  do: [water_garden]

wet_garden:
  about: "the garden has had enough water, or the sprinklers are soaking someone"
  do: [watering_off]

plants_light:
  about: "house plants or seedlings need more light"
  do: [grow_light_on]
  may: [blinds_open_by_day]

charge_car:
  about: "the car's battery is low"
  do: [car_charge]

charge_phone:
  about: "a phone, laptop or bike battery is low"
  rooms: [here]
  do: [charger_on]
