# A timber house on stumps in Brisbane: Priya (a physio), Macca (who surfs and fishes), Kiran (seven), Nani, a python and an old dog. Model-written.
units: metric
areas: {Lounge: Upstairs, Kitchen: Upstairs, Main Bedroom: Upstairs, "Kiran's Room": Upstairs, "Nani's Room": Upstairs, Bathroom: Upstairs, Sleepout: Upstairs, Verandah: Upstairs, Clinic: Downstairs, Under the House: Downstairs, Yard: null}
entities:
  light.lounge_pendant: {name: Lounge pendant, area: Lounge, can: [brightness]}
  light.lifx: {name: LIFX A60 3F21C0, aliases: [Tripod Lamp], area: Lounge, can: [brightness, color_temp, color]}
  fan.lounge_fan: {name: Big Fan lounge, area: Lounge, speeds: 4}
  climate.daikin: {name: Daikin Cora aircon, area: Lounge, state: cool, temperature: 25, current_temperature: 25}
  media_player.hisense: {name: Hisense 65U7 TV, area: Lounge, device_class: tv, volume: 25}
  cover.lounge_blinds: {name: West blinds (Luxaflex), area: Lounge, state: open, position: 100, device_class: blind}
  vacuum.deebot: {name: Sucky McSuckface, area: Lounge}
  lock.igloo: {name: igloohome front door, area: Lounge}
  light.kitchen: {name: Kitchen oyster light, area: Kitchen, can: [brightness]}
  fan.schweigen: {name: Schweigen rangehood, area: Kitchen, speeds: 3}
  switch.jug: {name: Breville kettle, area: Kitchen, device_class: outlet}
  media_player.nest_hub: {name: Kitchen Nest Hub, area: Kitchen, device_class: speaker, volume: 35}
  switch.wet_grinder: {name: Ultra dosa wet grinder, area: Kitchen, device_class: outlet}
  switch.dehydrator: {name: Sunbeam food dehydrator, area: Kitchen, device_class: outlet}
  switch.yoghurt: {name: Luvele yoghurt maker, area: Kitchen, device_class: outlet}
  light.bed_main: {name: Bedroom downlights, area: Main Bedroom, can: [brightness]}
  light.priya_lamp: {name: Priya bedside, area: Main Bedroom, can: [brightness, color_temp]}
  fan.bed_fan: {name: Mercator Ikuu bedroom fan, area: Main Bedroom, speeds: 4}
  climate.fujitsu: {name: Fujitsu ASTG09, area: Main Bedroom, state: cool, temperature: 25, current_temperature: 25}
  cover.bed_curtains: {name: Blockout curtains, area: Main Bedroom, state: open, position: 100, device_class: curtain}
  light.kiran: {name: Kiran light, area: "Kiran's Room", can: [brightness]}
  light.bluey: {name: Bluey night light, area: "Kiran's Room"}
  fan.kiran_fan: {name: Kizzas fan, area: "Kiran's Room", speeds: 3}
  switch.nebuliser: {name: Omron asthma nebuliser, area: "Kiran's Room", device_class: outlet}
  switch.python: {name: Noodle python heat mat, area: "Kiran's Room", device_class: outlet}
  light.nani: {name: Nani ceiling, area: "Nani's Room", can: [brightness]}
  fan.nani_fan: {name: Kmart pedestal fan, area: "Nani's Room", speeds: 3}
  switch.nani_heater: {name: DeLonghi column heater, area: "Nani's Room", device_class: outlet}
  switch.diya: {name: Mandir electric diya, area: "Nani's Room", device_class: outlet}
  switch.foot_massager: {name: Revitive foot and leg massager, area: "Nani's Room", device_class: outlet}
  light.bath: {name: IXL Tastic light, area: Bathroom, can: [brightness]}
  fan.bath_fan: {name: IXL Tastic exhaust, area: Bathroom, speeds: 1}
  switch.bath_heat: {name: IXL Tastic heater, area: Bathroom}
  light.sleepout: {name: Sleepout batten (study), area: Sleepout, can: [brightness, color_temp]}
  cover.louvres: {name: Breezway louvre windows, area: Sleepout, device_class: window}
  humidifier.ausclimate: {name: Ausclimate dehumidifier, area: Sleepout, device_class: dehumidifier, humidity: 55}
  switch.nbn: {name: NBN box, area: Sleepout, state: "on", device_class: outlet}
  light.verandah: {name: Verandah festoons, area: Verandah, can: [brightness]}
  fan.verandah_fan: {name: Outdoor fan, area: Verandah, speeds: 3}
  cover.ziptrak: {name: Ziptrak outdoor blind, area: Verandah, state: open, position: 100, device_class: blind}
  media_player.yamaha: {name: Yamaha verandah speakers, area: Verandah, device_class: speaker, volume: 35}
  switch.mozzie: {name: Mozzie trap, area: Verandah, device_class: outlet}
  switch.dog_bed: {name: Bundy heated dog bed, area: Verandah, device_class: outlet}
  light.clinic: {name: Clinic LED panel, area: Clinic, can: [brightness, color_temp]}
  climate.clinic_ac: {name: Kelvinator clinic AC, area: Clinic, state: cool, temperature: 23, current_temperature: 23}
  switch.hydrocollator: {name: Hydrocollator hot pack tank, area: Clinic, device_class: outlet}
  light.under: {name: Under house fluoros, area: Under the House}
  cover.roller_door: {name: B&D roller door, area: Under the House, device_class: garage}
  switch.beer_fridge: {name: Maccas beer fridge, area: Under the House, state: "on", device_class: outlet}
  switch.aerator: {name: Live bait tank aerator, area: Under the House, device_class: outlet}
  switch.wetsuit: {name: Surflogic wetsuit dryer, area: Under the House, device_class: outlet}
  light.yard_flood: {name: Arlec Grid floodlight, area: Yard}
  valve.sprinkler: {name: Holman WX1 lawn sprinkler, area: Yard, device_class: water}
  binary_sensor.priya_home: {name: Priya home, state: "on", device_class: presence}
  binary_sensor.macca_home: {name: Macca S23 home, state: "on", device_class: presence}
  binary_sensor.nani_home: {name: Nani home, state: "on", device_class: presence}
  todo.woolies: {name: Woolies}
  todo.bunnings: {name: Bunnings}
