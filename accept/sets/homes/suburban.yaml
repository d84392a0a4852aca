# Model-written.
units: us
areas: {Kitchen: First Floor, Family Room: First Floor, Entryway: First Floor, Laundry Room: First Floor, Garage: First Floor, Master Bedroom: Second Floor, "Mateo's Room": Second Floor, Nursery: Second Floor, Guest Room: Second Floor, Basement: null, Patio: null, Front Porch: null}
entities:
  light.kitchen_cans: {name: Kitchen Can Lights, area: Kitchen, can: [brightness]}
  light.island: {name: Island Pendants, area: Kitchen, can: [brightness, color_temp]}
  light.sink: {name: Sink light, area: Kitchen}
  switch.coffee: {name: Coffee Maker, area: Kitchen, device_class: outlet}
  switch.toaster_oven: {name: Toaster Oven, area: Kitchen, device_class: outlet}
  media_player.kitchen_speaker: {name: Speaker, area: Kitchen, device_class: speaker}
  light.family_overhead: {name: Overhead Light, area: Family Room, can: [brightness]}
  light.family_floor: {name: Floor Lamp, area: Family Room, can: [brightness, color_temp, color]}
  light.govee_h6199: {name: Govee H6199, aliases: [Accent Strip], area: Family Room, can: [brightness, color]}
  fan.family: {name: Ceiling Fan, area: Family Room, speeds: 3}
  cover.family_shades: {name: Shades, area: Family Room, state: open, device_class: shade}
  media_player.roku: {name: Family Room TV, aliases: [Roku], area: Family Room, device_class: tv}
  climate.downstairs: {name: Downstairs Thermostat, area: Family Room, state: heat, temperature: 68, current_temperature: 68}
  switch.kasa_4: {name: Kasa Plug 4, aliases: [Diffuser], area: Family Room, device_class: outlet}
  light.chandelier: {name: Chandelier, area: Entryway, can: [brightness]}
  lock.front: {name: Front Door, area: Entryway}
  light.laundry: {name: Laundry Rm Light, area: Laundry Room}
  lock.side: {name: Side Door Deadbolt, area: Laundry Room}
  vacuum.roomba: {name: Roomba, area: Laundry Room}
  cover.ratgdo: {name: Garage Door, area: Garage, device_class: garage}
  light.shop: {name: Shop Lights, area: Garage}
  switch.deep_freezer: {name: Deep Freezer, area: Garage, state: "on", device_class: outlet}
  light.master_overhead: {name: Overhead Light, area: Master Bedroom, can: [brightness]}
  light.master_nightstand: {name: Nightstand Lamp, area: Master Bedroom, can: [brightness, color_temp]}
  fan.master: {name: Ceiling Fan, area: Master Bedroom, speeds: 3}
  cover.master_shades: {name: Shades, area: Master Bedroom, state: open, device_class: shade}
  media_player.master_tv: {name: Bedroom TV, area: Master Bedroom, device_class: tv}
  climate.upstairs: {name: Upstairs Thermostat, area: Master Bedroom, state: cool, temperature: 74, current_temperature: 75}
  light.mateo_led: {name: LED Strip, area: "Mateo's Room", can: [brightness, color]}
  light.mateo_desk: {name: desk lamp, area: "Mateo's Room", can: [brightness]}
  fan.mateo: {name: Box Fan, area: "Mateo's Room", speeds: 1}
  media_player.mateo_speaker: {name: Speaker, area: "Mateo's Room", device_class: speaker}
  light.nursery: {name: Nursery Lamp, area: Nursery, can: [brightness, color_temp]}
  switch.sound_machine: {name: Sound Machine, area: Nursery, device_class: outlet}
  humidifier.nursery: {name: Levoit Humidifier, area: Nursery}
  cover.nursery_blinds: {name: Nursery Blinds, area: Nursery, state: open, device_class: blind}
  light.guest_nightstand: {name: Nightstand Lamp, area: Guest Room, can: [brightness]}
  light.basement: {name: Basement Lights, area: Basement, can: [brightness]}
  switch.space_heater: {name: Space Heater, area: Basement, device_class: outlet}
  switch.router: {name: WiFi Router, area: Basement, state: "on", device_class: outlet}
  light.string: {name: String Lights, area: Patio}
  lock.patio: {name: Patio Door, area: Patio}
  switch.fountain: {name: Fountain, area: Patio}
  light.porch: {name: Porch Light, area: Front Porch, can: [brightness]}
  binary_sensor.porch_motion: {name: Porch Motion, area: Front Porch, device_class: motion}
  todo.grocery: {name: Grocery List}
