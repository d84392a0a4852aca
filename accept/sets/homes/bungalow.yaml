# A seaside bungalow: Shona, Des, Kit (seven), Nana Pat and a whippet called Biscuit. Model-written.
units: metric
areas: {Front Room: Ground Floor, Kitchen: Ground Floor, Conservatory: Ground Floor, Hall: Ground Floor, Big Bedroom: Ground Floor, "Nana's Room": Ground Floor, "Kit's Room": Ground Floor, Bathroom: Ground Floor, Des Office: Ground Floor, Utility: Ground Floor, Porch: Outside, Back Garden: Outside}
entities:
  light.big: {name: The big light (Hue Enrave), area: Front Room, can: [brightness, color_temp]}
  light.lamp: {name: TRADFRI E27 806lm standard lamp, area: Front Room, can: [brightness, color_temp]}
  light.strip: {name: WLED behind telly, area: Front Room, can: [brightness, color]}
  media_player.tv: {name: "[LG] webOS TV OLED48C2", aliases: [Telly], area: Front Room, device_class: tv, volume: 30}
  media_player.sonos: {name: Sonos Era 100 bookcase, area: Front Room, device_class: speaker, state: paused, volume: 30}
  cover.curtains: {name: SwitchBot Curtain 3 bay window, area: Front Room, state: open, position: 100, device_class: curtain}
  climate.front: {name: Wiser iTRV front rm, area: Front Room, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  switch.fire: {name: Dimplex Optimyst electric fire, area: Front Room, device_class: outlet}
  fan.tower: {name: Dreo Cruiser T1 tower fan, area: Front Room, speeds: 4}
  switch.tank: {name: Fluval fish tank filter NEVER OFF, area: Front Room, state: "on", device_class: outlet}
  light.spots: {name: Kitchen GU10s Shelly Dimmer2, area: Kitchen, can: [brightness]}
  light.worktop: {name: under cupbd LEDs, area: Kitchen, can: [brightness]}
  light.pendant: {name: Pendant over dinner table, area: Kitchen, can: [brightness, color_temp]}
  fan.hood: {name: Neff D65 cooker hood, area: Kitchen, speeds: 3}
  switch.kettle: {name: Tapo P110 kettle, area: Kitchen, device_class: outlet}
  switch.coffee: {name: Moccamaster KBG coffee maker, area: Kitchen, device_class: outlet}
  switch.slow: {name: Crock-Pot slow cooker plug, area: Kitchen, device_class: outlet}
  media_player.radio: {name: Pure Evoke kitchen radio, area: Kitchen, device_class: speaker, state: paused, volume: 30}
  cover.kblind: {name: FYRTUR blind over sink, area: Kitchen, state: open, position: 100, device_class: blind}
  light.cons: {name: Consy wall lights, area: Conservatory, can: [brightness]}
  cover.roof: {name: Somfy roof blinds io, area: Conservatory, state: open, position: 100, device_class: blind}
  fan.cons: {name: Fantasia Viper ceiling fan, area: Conservatory, speeds: 3}
  climate.daikin: {name: DaikinAP48213, area: Conservatory, state: "off", temperature: 21, current_temperature: 21, modes: ["off", heat, cool]}
  light.hall: {name: Hallway 1+2, area: Hall, can: [brightness]}
  climate.house: {name: Wiser RoomStat central heating, area: Hall, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  lock.door: {name: Yale Conexis L2 front door, area: Hall}
  vacuum.robot: {name: Dusty Springfield (Roborock Q7), area: Hall}
  light.bed: {name: Our ceiling light, area: Big Bedroom, can: [brightness, color_temp]}
  light.shona: {name: Shonas bedside, area: Big Bedroom, can: [brightness, color_temp]}
  light.des: {name: Des side lamp innr RB285, area: Big Bedroom, can: [brightness]}
  cover.bblind: {name: Blackout roller AM43, area: Big Bedroom, state: open, position: 100, device_class: blind}
  climate.bed: {name: Wiser iTRV bed 1, area: Big Bedroom, state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  switch.blanket: {name: Silentnight electric blanket, area: Big Bedroom, device_class: outlet}
  fan.bed: {name: MeacoFan 1056, area: Big Bedroom, speeds: 4}
  media_player.btv: {name: Toshiba 32WF bedroom telly, area: Big Bedroom, device_class: tv, volume: 20}
  light.nana: {name: Nana main light, area: "Nana's Room", can: [brightness]}
  light.nread: {name: Pats Serious Readers lamp, area: "Nana's Room", can: [brightness]}
  climate.nana: {name: Rointe radiator Pat, area: "Nana's Room", state: heat, temperature: 20, current_temperature: 20, modes: ["off", heat]}
  media_player.ntv: {name: Nanas Panasonic TX-32, area: "Nana's Room", device_class: tv, volume: 40}
  cover.ncurt: {name: Aqara E1 curtains nana, area: "Nana's Room", state: open, position: 100, device_class: curtain}
  light.kit: {name: Kit ceiling LSC A60, area: "Kit's Room", can: [brightness]}
  light.night: {name: Stegosaurus night light, area: "Kit's Room", can: [brightness, color]}
  cover.kitblind: {name: kit blind NEW, area: "Kit's Room", state: open, position: 100, device_class: blind}
  climate.kit: {name: Wiser iTRV bed 3, area: "Kit's Room", state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  media_player.echo: {name: Kits Echo Dot (owl), area: "Kit's Room", device_class: speaker, state: paused, volume: 30}
  humidifier.kit: {name: Levoit Dual 200S humidifier, area: "Kit's Room", device_class: humidifier, humidity: 45}
  light.bath: {name: Bathroom downlights IP44, area: Bathroom, can: [brightness]}
  fan.xpel: {name: Xpelair C4 extractor, area: Bathroom, speeds: 1}
  switch.towel: {name: Towel rail Sonoff MINIR4, area: Bathroom}
  climate.floor: {name: Warmup 6iE underfloor, area: Bathroom, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  light.office: {name: Box room ceiling, area: Des Office, can: [brightness, color_temp]}
  light.desk: {name: Anglepoise desk lamp, area: Des Office, can: [brightness]}
  switch.heater: {name: DeLonghi Dragon oil heater, area: Des Office, device_class: outlet}
  fan.purifier: {name: Blueair 3210 air purifier, area: Des Office, speeds: 3}
  cover.oblind: {name: Office blind TS0601, area: Des Office, state: open, position: 100, device_class: blind}
  switch.nas: {name: Synology + router DONT, area: Des Office, state: "on", device_class: outlet}
  light.utility: {name: Utility batten, area: Utility}
  humidifier.dehum: {name: Ebac 4650 dehumidifier, area: Utility, device_class: dehumidifier, humidity: 50}
  switch.freezer: {name: Beko chest freezer, area: Utility, state: "on", device_class: outlet}
  switch.immersion: {name: Immersion (hot water boost), area: Utility}
  light.porch: {name: Porch lantern, area: Porch}
  light.garden: {name: Reolink floodlight back, area: Back Garden}
  cover.awning: {name: Patio awning Dooya, area: Back Garden, device_class: awning}
  binary_sensor.shona_home: {name: Shona Pixel 8 home, state: "on", device_class: presence}
  binary_sensor.des_home: {name: Des iPhone home, state: "on", device_class: presence}
  binary_sensor.pat_home: {name: Nana Pat home, state: "on", device_class: presence}
  binary_sensor.kit_home: {name: Kit home, state: "on", device_class: presence}
  todo.shopping: {name: Big Shop}
