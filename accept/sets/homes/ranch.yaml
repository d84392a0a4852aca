# A US ranch house: two adults, a grandfather (Pop) and a baby, Mateo. Model-written.
units: us
areas: {Family Room: Main Level, Kitchen: Main Level, Dining Room: Main Level, Foyer: Main Level, Primary Bedroom: Main Level, Primary Bath: Main Level, Nursery: Main Level, "Pop's Room": Main Level, Garage: Main Level, Home Gym: Basement, Office: Basement, Back Deck: null}
entities:
  light.fr_cans: {name: FR Cans, area: Family Room, can: [brightness]}
  light.recliner_lamp: {name: Lamp by recliner, area: Family Room, can: [brightness, color_temp]}
  fan.fr_ceiling: {name: Hunter Ceiling Fan, area: Family Room, speeds: 4}
  media_player.roku: {name: 65" TCL Roku TV, area: Family Room, device_class: tv}
  cover.fr_shades: {name: Serena Shades West, area: Family Room, state: open, device_class: shade}
  climate.ecobee: {name: My ecobee, area: Family Room, state: cool, temperature: 74, current_temperature: 74}
  light.island: {name: Island Pendants, area: Kitchen, can: [brightness]}
  light.kitchen_main: {name: Kitchen Main Lights 1, area: Kitchen, can: [brightness]}
  switch.mr_coffee: {name: Mr. Coffee, aliases: [Coffee Maker], area: Kitchen, device_class: outlet}
  fan.range_hood: {name: Range Hood, area: Kitchen, speeds: 3}
  media_player.echo_show: {name: "Dana's Echo Show", area: Kitchen, device_class: speaker}
  light.chandelier: {name: Chandelier, area: Dining Room, can: [brightness]}
  light.foyer: {name: Foyer Light, area: Foyer, can: [brightness]}
  light.front_porch: {name: Front Porch Coach Lights, area: Foyer}
  lock.schlage: {name: Schlage Encode Front, area: Foyer}
  vacuum.roomba: {name: Roomba j7, area: Foyer}
  light.primary_overhead: {name: MBR Overhead, area: Primary Bedroom, can: [brightness]}
  light.nightstand: {name: Nightstand Lamp L, area: Primary Bedroom, can: [brightness, color_temp]}
  fan.primary: {name: MBR Fan, area: Primary Bedroom, speeds: 4}
  cover.primary_shades: {name: MBR Blackout Shades, area: Primary Bedroom, state: open, device_class: shade}
  humidifier.levoit: {name: Levoit Classic 300S, area: Primary Bedroom, device_class: humidifier, humidity: 40}
  switch.cpap: {name: Luis CPAP, area: Primary Bedroom, state: "on", device_class: outlet}
  light.vanity: {name: Vanity, area: Primary Bath, can: [brightness, color_temp]}
  fan.bath_exhaust: {name: Exhaust Fan, area: Primary Bath, speeds: 1}
  climate.nuheat: {name: Nuheat Floor, area: Primary Bath, state: heat, temperature: 70, current_temperature: 70}
  light.nursery_overhead: {name: Mateo Overhead, area: Nursery, can: [brightness]}
  light.hatch: {name: Hatch Night Light, area: Nursery, can: [brightness, color]}
  switch.sound_machine: {name: White noise machine, area: Nursery, device_class: outlet}
  cover.nursery_shade: {name: Nursery Shade, area: Nursery, state: open, device_class: shade}
  switch.nanit: {name: Nanit baby monitor, area: Nursery, state: "on", device_class: outlet}
  light.pop_lamp: {name: Pops lamp, area: "Pop's Room", can: [brightness]}
  media_player.pop_tv: {name: Vizio (Pop), area: "Pop's Room", device_class: tv}
  switch.kasa_ep25_3: {name: Oxygen Concentrator, area: "Pop's Room", state: "on", device_class: outlet}
  climate.pop_minisplit: {name: Mini Split, area: "Pop's Room", state: heat, temperature: 72, current_temperature: 72}
  light.shop_lights: {name: Shop Lights, area: Garage}
  cover.ratgdo: {name: ratgdo Garage Door, area: Garage, device_class: garage}
  switch.deep_freeze: {name: Deep Freeze, area: Garage, state: "on", device_class: outlet}
  light.gym: {name: Gym LEDs, area: Home Gym, can: [brightness]}
  fan.lasko: {name: Lasko box fan, area: Home Gym, speeds: 3}
  media_player.gym_speaker: {name: Gym Speaker, area: Home Gym, device_class: speaker}
  switch.sump: {name: Sump Pump, area: Home Gym, state: "on", device_class: outlet}
  light.office: {name: Office Overhead, area: Office, can: [brightness, color_temp]}
  light.key_light: {name: Elgato Key Light, area: Office, can: [brightness, color_temp]}
  switch.space_heater: {name: Vornado space heater, area: Office, device_class: outlet}
  fan.purifier: {name: Coway Air Purifier, area: Family Room, speeds: 3}
  switch.network_rack: {name: Modem + Unifi, area: Office, state: "on", device_class: outlet}
  switch.kasa_smart_plug_7f2a: {name: TP-LINK_Smart Plug_7F2A, area: Office, state: "on", device_class: outlet}
  light.deck_string: {name: String Lights, area: Back Deck}
  switch.bug_zapper: {name: Bug Zapper, area: Back Deck, device_class: outlet}
  valve.rachio: {name: Rachio Back Lawn Sprinklers, area: Back Deck, device_class: water}
  binary_sensor.dana_home: {name: Dana iPhone home, state: "on", device_class: presence}
  binary_sensor.luis_home: {name: Luis Pixel home, state: "on", device_class: presence}
  binary_sensor.pop_home: {name: Pop home, state: "on", device_class: presence}
  binary_sensor.crib: {name: Crib Occupied, area: Nursery, device_class: occupancy}
