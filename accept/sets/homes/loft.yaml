# A Chicago warehouse loft: Priya (a potter), Noah (a photographer), Mina (five), their lodger Samir, a cat, a greyhound and a reef tank. Model-written.
units: us
areas: {Living Room: Main Level, Kitchen: Main Level, Entry: Main Level, Studio: Main Level, Darkroom: Main Level, Bathroom: Main Level, "Samir's Room": Main Level, Bedroom: Mezzanine, "Mina's Room": Mezzanine, Gym: Mezzanine, Roof Deck: Roof}
entities:
  light.track: {name: Caseta track lights LR, area: Living Room, can: [brightness]}
  light.arc: {name: Arc floor lamp LIFX A19, area: Living Room, can: [brightness, color_temp, color]}
  media_player.lg: {name: LG OLED65C2 TV, area: Living Room, device_class: tv, volume: 25}
  media_player.sonos: {name: Sonos Five, area: Living Room, device_class: speaker, volume: 30}
  cover.shades: {name: Serena shades big windows, area: Living Room, state: open, position: 100, device_class: shade}
  climate.ecobee: {name: ecobee3 lite thermostat, area: Living Room, state: heat, temperature: 68, current_temperature: 68, modes: ["off", heat, cool]}
  fan.haiku: {name: Haiku L ceiling fan, area: Living Room, speeds: 5}
  fan.coway: {name: Coway Airmega air purifier, area: Living Room, speeds: 3}
  vacuum.roborock: {name: Roborock S7, aliases: [Kevin], area: Living Room}
  switch.mandir: {name: Puja mandir diya lamps, area: Living Room, device_class: outlet}
  switch.reef: {name: Reef tank return pump KEEP ON, area: Living Room, state: "on", device_class: outlet}
  switch.dog_bed: {name: Biscuit heated dog bed, area: Living Room, device_class: outlet}
  switch.technics: {name: Technics SL-1200 turntable, area: Living Room, device_class: outlet}
  light.island: {name: Island pendants, area: Kitchen, can: [brightness]}
  light.undercab: {name: under cabinet LED (Gledopto), area: Kitchen, can: [brightness, color_temp]}
  fan.zephyr: {name: Zephyr range hood, area: Kitchen, speeds: 3}
  media_player.nest: {name: Kitchen Nest Audio speaker, area: Kitchen, device_class: speaker, volume: 30}
  switch.espresso: {name: Rancilio Silvia espresso machine, area: Kitchen, device_class: outlet}
  switch.sous_vide: {name: Anova sous vide, area: Kitchen, device_class: outlet}
  switch.plata: {name: Shabbat hot plate (plata), area: Kitchen, device_class: outlet}
  switch.grinder: {name: Ultra wet grinder idli dosa, area: Kitchen, device_class: outlet}
  switch.rice: {name: Zojirushi rice cooker, area: Kitchen, device_class: outlet}
  switch.fountain: {name: PetKit cat water fountain, area: Kitchen, device_class: outlet}
  switch.ice: {name: GE Opal nugget ice maker, area: Kitchen, device_class: outlet}
  switch.fridge: {name: Fridge KP115 dont turn off, area: Kitchen, state: "on", device_class: outlet}
  light.entry: {name: Entry cage light, area: Entry}
  lock.august: {name: August front door, area: Entry}
  switch.modem: {name: Xfinity modem, area: Entry, state: "on", device_class: outlet}
  switch.bike: {name: RadWagon e-bike charger, area: Entry, device_class: outlet}
  light.studio: {name: Studio high bays, area: Studio, can: [brightness, color_temp]}
  cover.skylight: {name: Velux studio skylight shade, area: Studio, state: open, position: 100, device_class: shade}
  fan.exhaust: {name: AC Infinity T6 exhaust fan, area: Studio, speeds: 5}
  climate.studio_split: {name: Mitsubishi mini split studio, area: Studio, state: heat, temperature: 66, current_temperature: 66, modes: ["off", heat, cool]}
  switch.wheel: {name: Priya Shimpo VL pottery wheel, area: Studio, device_class: outlet}
  switch.wax: {name: Batik wax melting pot, area: Studio, device_class: outlet}
  switch.serger: {name: Juki MO-654 serger, area: Studio, device_class: outlet}
  switch.heat_press: {name: T-shirt heat press 15x15, area: Studio, device_class: outlet}
  light.darkroom: {name: Darkroom white overhead, area: Darkroom}
  switch.safelight: {name: Paterson red safelight, area: Darkroom, device_class: outlet}
  switch.film_dryer: {name: Film drying cabinet, area: Darkroom, device_class: outlet}
  light.vanity: {name: Vanity light Kasa HS220, area: Bathroom, can: [brightness]}
  fan.whisper: {name: Panasonic WhisperCeiling bath fan, area: Bathroom, speeds: 1}
  switch.floor_heat: {name: Nuheat heated floor, area: Bathroom}
  switch.towel_warmer: {name: Amba towel warmer, area: Bathroom}
  light.samir: {name: Samir overhead, area: "Samir's Room", can: [brightness, color_temp]}
  media_player.homepod: {name: Samirs HomePod mini, area: "Samir's Room", device_class: speaker, volume: 30}
  cover.samir_blind: {name: samir blind (2), area: "Samir's Room", state: open, position: 100, device_class: blind}
  switch.bakhoor: {name: Electric bakhoor incense burner, area: "Samir's Room", device_class: outlet}
  switch.solder: {name: Weller WE1010 soldering station, area: "Samir's Room", device_class: outlet}
  light.bedroom: {name: Bedroom cans, area: Bedroom, can: [brightness]}
  light.nightstand: {name: Nightstand lamp Hue Go, area: Bedroom, can: [brightness, color_temp, color]}
  cover.drapes: {name: Bedroom blackout drapes, area: Bedroom, state: open, position: 100, device_class: curtain}
  fan.vornado: {name: Vornado 660 fan, area: Bedroom, speeds: 4}
  humidifier.canopy: {name: Canopy humidifier, area: Bedroom, device_class: humidifier, humidity: 40}
  switch.heating_pad: {name: Sunbeam heating pad, area: Bedroom, device_class: outlet}
  switch.happylight: {name: Verilux HappyLight SAD therapy box, area: Bedroom, device_class: outlet}
  light.mina: {name: Mina cloud ceiling light, area: "Mina's Room", can: [brightness]}
  light.bunny: {name: Bunny night light, area: "Mina's Room", can: [brightness, color]}
  cover.mina_shade: {name: Mina shade, area: "Mina's Room", state: open, position: 100, device_class: shade}
  switch.dohm: {name: Yogasleep Dohm white noise, area: "Mina's Room", device_class: outlet}
  switch.stars: {name: Galaxy star projector, area: "Mina's Room", device_class: outlet}
  light.gym: {name: Gym panel light, area: Gym, can: [brightness]}
  fan.lasko: {name: Lasko floor fan, area: Gym, speeds: 3}
  switch.sauna: {name: HigherDOSE sauna blanket, area: Gym, device_class: outlet}
  light.string: {name: Costco string lights, area: Roof Deck}
  cover.awning: {name: SunSetter awning, area: Roof Deck, state: closed, position: 0, device_class: awning}
  switch.zapper: {name: DynaTrap mosquito trap, area: Roof Deck, device_class: outlet}
  switch.smoker: {name: Masterbuilt electric smoker, area: Roof Deck, device_class: outlet}
  switch.snow_mat: {name: HeatTrak snow melting stair mats, area: Roof Deck, device_class: outlet}
  switch.bounce: {name: Bounce house blower, area: Roof Deck, device_class: outlet}
  binary_sensor.priya_home: {name: Priya Pixel 8 home, state: "on", device_class: presence}
  binary_sensor.noah_home: {name: Noah home, state: "on", device_class: presence}
  binary_sensor.samir_home: {name: Samir iPhone home, state: "on", device_class: presence}
  todo.groceries: {name: Groceries}
