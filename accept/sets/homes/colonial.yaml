# Model-written.
units: us
areas: {Kitchen: Main floor, Family Room: Main floor, Entry: Main floor, Garage: Main floor, Primary Bedroom: Second floor, Bathroom: Second floor, Office: Second floor, Basement: Lower level, Backyard: null}
entities:
  lock.schlage_encode: {name: Front Door Deadbolt, aliases: [Front Door], area: Entry}
  lock.kwikset_914: {name: Side Door, area: Kitchen}
  lock.node_17: {name: basement door lock, aliases: [Basement Door], area: Basement}
  lock.safe: {name: Gun Safe, area: Office}
  lock.pool_gate: {name: Pool Gate, area: Backyard}
  cover.ratgdov25_door: {name: Garage Door ratgdo, aliases: [Garage Door], area: Garage, device_class: garage}
  cover.mighty_mule: {name: Driveway Gate, area: Backyard, device_class: gate}
  cover.window_actuator: {name: Bedroom Window, area: Primary Bedroom, device_class: window}
  cover.shade_1: {name: Family Rm Shade, area: Family Room, state: open, device_class: shade}
  valve.gas_shutoff: {name: Gas Valve, area: Basement, device_class: gas}
  valve.bhyve_zone_1: {name: Sprinkler Valve, area: Backyard, device_class: water}
  switch.kasa_oven: {name: Oven, area: Kitchen, device_class: outlet}
  switch.kasa_mini_3: {name: Crock Pot, area: Kitchen, device_class: outlet}
  switch.curling_iron: {name: Tasha's Curling Iron, aliases: [Curling Iron], area: Bathroom, device_class: outlet}
  switch.space_heater: {name: Space Heater Plug, area: Office, device_class: outlet}
  switch.fireplace_relay: {name: Fireplace, area: Family Room}
  switch.harvia: {name: Sauna, area: Basement}
  switch.nordictrack: {name: Treadmill, area: Basement, device_class: outlet}
  switch.shop_outlet_b: {name: Band Saw, area: Garage, device_class: outlet}
  switch.jacuzzi: {name: Jacuzzi, aliases: [Hot Tub], area: Backyard}
  switch.chest_freezer: {name: Chest Freezer DO NOT TURN OFF, aliases: [Freezer, Deep Freeze], area: Garage, state: "on", device_class: outlet}
  switch.fridge: {name: Fridge, area: Kitchen, state: "on", device_class: outlet}
  switch.strip_1: {name: Router Plug, area: Office, state: "on", device_class: outlet}
  switch.strip_2: {name: Plex Server, area: Office, state: "on", device_class: outlet}
  switch.strip_3: {name: Marcus Computer, area: Office, state: "on", device_class: outlet}
  switch.resmed: {name: CPAP, area: Primary Bedroom, state: "on", device_class: outlet}
  switch.washer_s31: {name: Washer, area: Basement, state: "on", device_class: outlet}
  switch.boiler: {name: Boiler Power, area: Basement, state: "on"}
  light.island: {name: Island Pendants, area: Kitchen, state: "on", can: [brightness]}
  light.cans: {name: Can Lights, area: Family Room, state: "on", can: [brightness]}
  light.porch_2: {name: Porch Light NEW, area: Entry}
  light.nightstand: {name: nightstand, area: Primary Bedroom, can: [brightness, color_temp]}
  light.vanity: {name: Vanity, area: Bathroom, can: [brightness]}
  light.govee_h6159: {name: Govee H6159, area: Office, can: [brightness, color]}
  light.shop: {name: Shop Lights, area: Garage}
  fan.bedroom: {name: Ceiling Fan, area: Primary Bedroom, speeds: 3}
  media_player.roku: {name: Roku TV, area: Family Room, state: playing, device_class: tv}
  media_player.kitchen: {name: Kitchen Speaker, area: Kitchen, state: paused, device_class: speaker}
  climate.ecobee: {name: ecobee, area: Entry, state: heat, temperature: 68, current_temperature: 68}
  todo.honey_do: {name: To-do List, aliases: [Honey Do List], items: [clean gutters]}
