# A converted barge: Marit (a jeweller), Olly (who brews), Fen (nine), a tortoise and a parrot. Model-written.
units: metric
areas: {Saloon: Below Deck, Galley: Below Deck, Aft Cabin: Below Deck, "Fen's Cabin": Below Deck, Shower Room: Below Deck, Workshop: Below Deck, Engine Room: Below Deck, Wheelhouse: Top Deck, Foredeck: Top Deck}
entities:
  light.saloon_spots: {name: Saloon 12V spots (Shelly RGBW2), area: Saloon, can: [brightness, color_temp]}
  light.brass_lamp: {name: Grandads brass lamp, area: Saloon, can: [brightness]}
  light.govee: {name: Govee H6159 gunwale strip, area: Saloon, can: [brightness, color]}
  media_player.cello_tv: {name: Cello C3220 TV, aliases: [Telly], area: Saloon, device_class: tv, volume: 30}
  media_player.marshall: {name: Marshall Stanmore II, area: Saloon, device_class: speaker, volume: 35}
  cover.skylight_blind: {name: Skylight blind MB-01, area: Saloon, state: open, position: 100, device_class: blind}
  climate.webasto: {name: Webasto heating, area: Saloon, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  fan.caframo: {name: Caframo Sirocco fan, area: Saloon, speeds: 3}
  vacuum.bosun: {name: The Bosun, area: Saloon}
  switch.tortoise: {name: Gordon tortoise basking lamp, area: Saloon, device_class: outlet}
  switch.parrot_mister: {name: Parrot mister (Captain), area: Saloon, device_class: outlet}
  switch.turntable: {name: Rega Planar 2 turntable, area: Saloon, device_class: outlet}
  light.galley: {name: galley downlighters, area: Galley, can: [brightness]}
  fan.galley_vent: {name: Vetus galley extractor, area: Galley, speeds: 3}
  switch.kettle: {name: Kettle (shore power only), area: Galley, device_class: outlet}
  switch.fridge: {name: Shoreline fridge LEAVE ON, area: Galley, state: "on", device_class: outlet}
  media_player.roberts: {name: Roberts Stream 94i radio, area: Galley, device_class: speaker, volume: 30}
  switch.proofer: {name: Brod & Taylor dough proofer, area: Galley, device_class: outlet}
  switch.brew_belt: {name: Ollys fermenter heat belt, area: Galley, device_class: outlet}
  light.aft_ceiling: {name: Aft deckhead light, area: Aft Cabin, can: [brightness, color_temp]}
  light.marit_reading: {name: Marit reading lamp, area: Aft Cabin, can: [brightness]}
  cover.aft_blind: {name: Porthole blinds aft, area: Aft Cabin, state: open, position: 100, device_class: blind}
  switch.blanket: {name: Dreamland electric blanket, area: Aft Cabin, device_class: outlet}
  humidifier.ecoair: {name: EcoAir DD1 dehumidifier, area: Aft Cabin, device_class: dehumidifier, humidity: 55}
  switch.back_pad: {name: Beurer HK55 back heat pad, area: Aft Cabin, device_class: outlet}
  light.fen: {name: Fen big light, area: "Fen's Cabin", can: [brightness]}
  light.puffin: {name: Puffin night light, area: "Fen's Cabin", can: [brightness, color]}
  cover.fen_blind: {name: fen blind v2, area: "Fen's Cabin", state: open, position: 100, device_class: blind}
  climate.fen_panel: {name: Mill panel heater Fen, area: "Fen's Cabin", state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  switch.tumbler: {name: NatGeo rock tumbler, area: "Fen's Cabin", device_class: outlet}
  light.shower: {name: Wet room light IP65, area: Shower Room, can: [brightness]}
  fan.shower_fan: {name: Mushroom vent fan, area: Shower Room, speeds: 1}
  switch.towel_rail: {name: Towel rail 150W, area: Shower Room}
  light.bench: {name: Marit bench light, area: Workshop, can: [brightness, color_temp]}
  switch.shop_heater: {name: Dimplex fan heater, area: Workshop, device_class: outlet}
  switch.pickle: {name: Silver pickle pot, area: Workshop, device_class: outlet}
  switch.ultrasonic: {name: Ultrasonic cleaner GT-3, area: Workshop, device_class: outlet}
  switch.solder_fume: {name: Hakko FA-400 solder fume absorber, area: Workshop, device_class: outlet}
  light.engine: {name: Sonoff Mini engine hole light, area: Engine Room}
  switch.calorifier: {name: Calorifier (hot water), area: Engine Room}
  switch.bilge: {name: Rule 2000 bilge pump manual, area: Engine Room, device_class: outlet}
  switch.victron: {name: Victron MultiPlus DO NOT TOUCH, area: Engine Room, state: "on"}
  light.wheelhouse: {name: Wheelhouse dome, area: Wheelhouse, can: [brightness, color_temp, color]}
  lock.nuki: {name: Nuki 3.0 wheelhouse door, area: Wheelhouse}
  cover.wheel_shades: {name: Wheelhouse sun shades, area: Wheelhouse, state: open, position: 100, device_class: shade}
  switch.router: {name: Teltonika 4G router, area: Wheelhouse, state: "on", device_class: outlet}
  light.festoon: {name: Deck festoon, area: Foredeck}
  light.gangplank: {name: Gangplank light, area: Foredeck}
  cover.awning: {name: Somfy deck awning, area: Foredeck, device_class: awning}
  switch.deicer: {name: Kasco hull de-icer bubbler, area: Foredeck, device_class: outlet}
  switch.ebike: {name: Olly e-bike charger, area: Foredeck, device_class: outlet}
  binary_sensor.marit_home: {name: Marit Fairphone home, state: "on", device_class: presence}
  binary_sensor.olly_home: {name: Olly aboard, state: "on", device_class: presence}
  binary_sensor.fen_home: {name: Fen home, state: "on", device_class: presence}
  todo.groceries: {name: Groceries}
  todo.boat_jobs: {name: Boat Jobs}
