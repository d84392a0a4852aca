# A Welsh hill farm: Gwen, Huw, Nain (the grandmother), Tomos (fifteen), baby Efa, sheep, hens, collies and a snake. Model-written.
units: metric
areas: {Kitchen: Downstairs, Snug: Downstairs, Boot Room: Downstairs, Farm Office: Downstairs, "Nain's Room": Downstairs, Main Bedroom: Upstairs, "Tomos's Room": Upstairs, Nursery: Upstairs, Bathroom: Upstairs, Workshop: Outside, Lambing Shed: Outside, Yard: Outside, Greenhouse: Outside}
entities:
  light.beams: {name: Kitchen beam spots GU10 x6, area: Kitchen, can: [brightness, color_temp]}
  light.pendant: {name: table pendant (TRADFRI), area: Kitchen, can: [brightness]}
  fan.hood: {name: Rangemaster cooker hood, area: Kitchen, speeds: 3}
  media_player.radio: {name: Pure Evoke radio, area: Kitchen, device_class: speaker, volume: 30}
  cover.kitchen_blind: {name: Sink window blind AM43, area: Kitchen, state: open, position: 100, device_class: blind}
  climate.hive: {name: Hive kitchen heating, area: Kitchen, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  switch.kettle: {name: Kettle Tapo P110, area: Kitchen, device_class: outlet}
  switch.crockpot: {name: Crock-Pot slow cooker, area: Kitchen, device_class: outlet}
  switch.dehydrator: {name: Excalibur 9 tray dehydrator, area: Kitchen, device_class: outlet}
  switch.steriliser: {name: Tommee Tippee steriliser, area: Kitchen, device_class: outlet}
  light.snug_big: {name: Snug big light, area: Snug, can: [brightness]}
  light.standard_lamp: {name: Standard lamp Hue LCA001, area: Snug, can: [brightness, color_temp, color]}
  media_player.telly: {name: Panasonic TX-50 TV, aliases: [Telly], area: Snug, device_class: tv, volume: 30}
  cover.snug_curtains: {name: SwitchBot Curtain 3 snug, area: Snug, state: open, position: 100, device_class: curtain}
  climate.snug_trv: {name: Snug radiator TRV, area: Snug, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  switch.spinner: {name: Gwens Ashford e-Spinner spinning wheel, area: Snug, device_class: outlet}
  vacuum.eufy: {name: Eufy RoboVac 30C, aliases: [Dilys], area: Snug}
  light.boot_room: {name: Boot room light ZBMINI, area: Boot Room}
  lock.back_door: {name: Yale Conexis back door, area: Boot Room}
  switch.boot_dryer: {name: PEET boot dryer, area: Boot Room, device_class: outlet}
  switch.incubator: {name: Brinsea Ovation 28 incubator, area: Boot Room, device_class: outlet}
  switch.dog_dryer: {name: Dog blaster dryer, area: Boot Room, device_class: outlet}
  switch.airer: {name: "Dry:Soon heated airer", area: Boot Room, device_class: outlet}
  switch.honey: {name: Thorne honey extractor, area: Boot Room, device_class: outlet}
  switch.freezer: {name: Chest freezer NEVER OFF, area: Boot Room, state: "on", device_class: outlet}
  light.desk: {name: Office Anglepoise, area: Farm Office, can: [brightness, color_temp]}
  switch.ham: {name: Huw Yaesu FT-991A ham radio, area: Farm Office, device_class: outlet}
  switch.starlink: {name: Starlink router, area: Farm Office, state: "on", device_class: outlet}
  light.nain: {name: Nain ceiling light, area: "Nain's Room", can: [brightness, color_temp]}
  climate.nain_heater: {name: Rointe radiator Nain, area: "Nain's Room", state: heat, temperature: 21, current_temperature: 21, modes: ["off", heat]}
  media_player.nain_tv: {name: Nains little TV, area: "Nain's Room", device_class: tv, volume: 35}
  switch.nebuliser: {name: Omron C28P nebuliser, area: "Nain's Room", device_class: outlet}
  switch.foot_spa: {name: HoMedics foot spa, area: "Nain's Room", device_class: outlet}
  light.bed_ceiling: {name: Our bedroom ceiling, area: Main Bedroom, can: [brightness]}
  light.bedside: {name: Bedside lamp innr RB 279, area: Main Bedroom, can: [brightness, color_temp]}
  cover.bed_curtains: {name: Bedroom curtains, area: Main Bedroom, state: open, position: 100, device_class: curtain}
  fan.meaco: {name: MeacoFan 1056, area: Main Bedroom, speeds: 4}
  switch.blanket: {name: Silentnight electric blanket, area: Main Bedroom, device_class: outlet}
  light.tomos: {name: TOMOS LEDs H618A, area: "Tomos's Room", can: [brightness, color]}
  media_player.jbl: {name: Tomos JBL speaker, area: "Tomos's Room", device_class: speaker, volume: 40}
  switch.amp: {name: Boss Katana 50 guitar amp, area: "Tomos's Room", device_class: outlet}
  switch.snake: {name: Noodle corn snake heat mat, area: "Tomos's Room", device_class: outlet}
  light.nursery: {name: Efa main light, area: Nursery, can: [brightness]}
  light.moon: {name: Moon night light, area: Nursery, can: [brightness, color]}
  cover.blackout: {name: Nursery blackout blind FYRTUR, area: Nursery, state: open, position: 100, device_class: blind}
  humidifier.levoit: {name: Levoit 300S humidifier, area: Nursery, device_class: humidifier, humidity: 45}
  climate.nursery_rad: {name: Nursery radiator, area: Nursery, state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  light.bathroom: {name: Bathroom downlights, area: Bathroom, can: [brightness]}
  fan.bath_fan: {name: Vent-Axia extractor fan, area: Bathroom, speeds: 1}
  switch.towel_rail: {name: Towel rail Shelly 1PM, area: Bathroom}
  switch.immersion: {name: Immersion heater (hot water), area: Bathroom}
  light.workshop: {name: Workshop strip lights, area: Workshop}
  switch.shop_heater: {name: Clarke Devil workshop heater, area: Workshop, device_class: outlet}
  switch.dust: {name: Record Power dust extractor, area: Workshop, device_class: outlet}
  switch.compressor: {name: SIP 50L air compressor, area: Workshop, device_class: outlet}
  switch.ctek: {name: CTEK tractor battery charger, area: Workshop, device_class: outlet}
  light.shed: {name: Lambing shed lights, area: Lambing Shed, can: [brightness]}
  switch.lamb_lamp: {name: Lamb heat lamp pen 1, area: Lambing Shed, device_class: outlet}
  switch.milk: {name: Ewe2 lamb milk warmer, area: Lambing Shed, device_class: outlet}
  light.flood: {name: Yard floodlight 100W, area: Yard}
  switch.trough: {name: Water trough de-icer, area: Yard, device_class: outlet}
  switch.fence: {name: Gallagher electric fence energiser, area: Yard, state: "on", device_class: outlet}
  switch.sump: {name: Cellar sump pump, area: Yard, device_class: outlet}
  switch.moth: {name: Skinner moth trap, area: Yard, device_class: outlet}
  cover.hen_door: {name: ChickenGuard hen house door, area: Yard, state: open, can: [open, close]}
  switch.propagator: {name: Vitopod heated propagator, area: Greenhouse, device_class: outlet}
  switch.drip: {name: Hozelock drip watering pump, area: Greenhouse, device_class: outlet}
  cover.roof_vent: {name: Greenhouse roof vent, area: Greenhouse, state: closed, position: 0, device_class: window}
  binary_sensor.gwen_home: {name: Gwen iPhone home, state: "on", device_class: presence}
  binary_sensor.huw_home: {name: Huw CAT S62 home, state: "on", device_class: presence}
  binary_sensor.nain_home: {name: Nain home, state: "on", device_class: presence}
  binary_sensor.tomos_home: {name: Tomos home, state: "on", device_class: presence}
  todo.shopping: {name: Shopping List}
  todo.farm_jobs: {name: Farm Jobs}
