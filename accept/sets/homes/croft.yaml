# A Hebridean croft: Morag (a weaver), Calum (sheep, hens and bees), Eilidh (twelve) and their lodger Yusuf, a vet. Model-written.
units: metric
areas: {Sitting Room: Downstairs, Kitchen: Downstairs, Back Porch: Downstairs, Bathroom: Downstairs, Big Bedroom: Upstairs, "Eilidh's Room": Upstairs, "Yusuf's Room": Upstairs, Stairs: Upstairs, Loom Shed: Outbuildings, Byre: Outbuildings, Polytunnel: Outbuildings, Yard: null}
entities:
  light.sitting_main: {name: Sitting rm big light, area: Sitting Room, can: [brightness]}
  light.standard_lamp: {name: Granny Peigi standard lamp, area: Sitting Room, can: [brightness, color_temp]}
  media_player.panasonic: {name: Panasonic TX-43 TV, aliases: [Telly], area: Sitting Room, device_class: tv, volume: 25}
  cover.sitting_curtains: {name: Sea side curtains, area: Sitting Room, state: open, position: 100, device_class: curtain}
  climate.ecodan: {name: Ecodan heat pump, area: Sitting Room, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  light.kitchen: {name: Kitchen spots GU10 x6, area: Kitchen, can: [brightness, color_temp]}
  fan.hood: {name: Rangemaster hood, area: Kitchen, speeds: 3}
  switch.kettle: {name: Tapo kettle, area: Kitchen, device_class: outlet}
  media_player.wireless: {name: The Wireless (Echo Dot), area: Kitchen, device_class: speaker, volume: 35}
  switch.sad_lamp: {name: Lumie SAD therapy box, area: Kitchen, device_class: outlet}
  switch.honey: {name: Honey warming cabinet, area: Kitchen, device_class: outlet}
  vacuum.hamish: {name: Wee Hamish, area: Kitchen}
  light.porch: {name: back porch bulb, area: Back Porch}
  lock.back_door: {name: Ultion back door, area: Back Porch}
  switch.boot_dryer: {name: Peet boot dryer, area: Back Porch, device_class: outlet}
  switch.freezer: {name: MUTTON FREEZER, area: Back Porch, state: "on", device_class: outlet}
  humidifier.ebac: {name: Ebac 3850e dehumidifier, area: Back Porch, device_class: dehumidifier, humidity: 55}
  light.bath: {name: Bathroom ceiling, area: Bathroom, can: [brightness]}
  fan.manrose: {name: Manrose extractor, area: Bathroom, speeds: 1}
  switch.towel_rail: {name: Towel radiator, area: Bathroom}
  switch.immersion: {name: Immersion boost, area: Bathroom}
  light.bed_ceiling: {name: Bedroom pendant, area: Big Bedroom, can: [brightness]}
  light.morag_lamp: {name: Morag lamp innr E14, area: Big Bedroom, can: [brightness, color_temp]}
  cover.velux: {name: Velux blackout KLF200, area: Big Bedroom, state: open, position: 100, device_class: blind}
  switch.blanket: {name: Silentnight leccy blanket, area: Big Bedroom, device_class: outlet}
  climate.bed_trv: {name: tado bedroom radiator, area: Big Bedroom, state: heat, temperature: 17, current_temperature: 17, modes: ["off", heat]}
  light.eilidh: {name: Eilidh ceiling, area: "Eilidh's Room", can: [brightness]}
  light.fairy: {name: Twinkly fairy lights, area: "Eilidh's Room", can: [brightness, color]}
  cover.eilidh_blind: {name: Eilidh blind, area: "Eilidh's Room", state: open, position: 100, device_class: blind}
  media_player.eilidh_echo: {name: "Eilidh's Echo Pop", area: "Eilidh's Room", device_class: speaker, volume: 35}
  light.yusuf: {name: Spare room light (Yusuf), area: "Yusuf's Room", can: [brightness, color_temp]}
  climate.yusuf_trv: {name: tado VA0291 radiator, area: "Yusuf's Room", state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  switch.bakhoor: {name: Bakhoor incense burner, area: "Yusuf's Room", device_class: outlet}
  light.stairs: {name: Stair light, area: Stairs, can: [brightness]}
  switch.starlink: {name: Starlink, area: Stairs, state: "on", device_class: outlet}
  light.loom: {name: Hattersley overheads, area: Loom Shed, can: [brightness, color_temp]}
  switch.shed_heater: {name: Clarke workshop heater, area: Loom Shed, device_class: outlet}
  fan.shed_fan: {name: Shed extractor fan, area: Loom Shed, speeds: 3}
  switch.dye_vat: {name: Burco dye boiler, area: Loom Shed, device_class: outlet}
  switch.winder: {name: Bobbin winder, area: Loom Shed, device_class: outlet}
  light.byre: {name: Byre strip lights, area: Byre}
  switch.lamb_box: {name: Lamb warming box, area: Byre, device_class: outlet}
  switch.incubator: {name: Brinsea Ovation egg incubator, area: Byre, device_class: outlet}
  switch.trough: {name: Water trough de-icer, area: Byre, device_class: outlet}
  switch.fence: {name: Rutland electric fence energiser, area: Byre, state: "on", device_class: outlet}
  switch.propagator: {name: Vitopod heated propagator, area: Polytunnel, device_class: outlet}
  valve.tunnel_water: {name: Polycrub drip line, area: Polytunnel, device_class: water}
  cover.tunnel_vent: {name: Polycrub vent, area: Polytunnel, device_class: window}
  light.yard: {name: Yard flood 50W, area: Yard}
  light.old_gate: {name: Gate light (storm damaged), area: Yard, state: unavailable}
  switch.midge: {name: Predator midge machine, area: Yard, device_class: outlet}
  switch.smoker: {name: Bradley fish smoker, area: Yard, device_class: outlet}
  binary_sensor.morag_home: {name: Morag home, state: "on", device_class: presence}
  binary_sensor.calum_home: {name: Calum CAT S62 home, state: "on", device_class: presence}
  binary_sensor.eilidh_home: {name: Eilidh home, state: "on", device_class: presence}
  binary_sensor.yusuf_home: {name: Yusuf home, state: "on", device_class: presence}
  todo.messages: {name: Shopping}
  todo.croft_jobs: {name: Croft Jobs}
