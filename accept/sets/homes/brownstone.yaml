# A Brooklyn brownstone: Miriam (a cellist), Josh (who prints photographs), Talia (fifteen), baby Ezra and Bubbe. Model-written.
units: us
areas: {Parlor: Parlor Floor, Kitchen: Parlor Floor, Dining Room: Parlor Floor, Vestibule: Parlor Floor, Main Bedroom: Third Floor, "Ezra's Room": Third Floor, Bathroom: Third Floor, "Talia's Room": Top Floor, Music Room: Top Floor, "Bubbe's Room": Garden Level, Cellar: null, Backyard: null}
entities:
  light.parlor_chandelier: {name: Caseta Parlor Chandelier, area: Parlor, can: [brightness]}
  light.arco: {name: Fake Arco lamp, area: Parlor, can: [brightness, color_temp, color]}
  media_player.frame: {name: Samsung The Frame 55 TV, area: Parlor, device_class: tv, volume: 25}
  media_player.era: {name: Sonos Era 300, area: Parlor, device_class: speaker, volume: 30}
  cover.parlor_shades: {name: Street side shades, area: Parlor, state: open, position: 100, device_class: shade}
  climate.nest: {name: Nest (boiler), area: Parlor, state: heat, temperature: 68, current_temperature: 68, modes: ["off", heat]}
  fan.blueair: {name: Blueair 211i purifier, area: Parlor, speeds: 3}
  vacuum.moishe: {name: Moishe the Roborock, area: Parlor}
  light.kitchen_cans: {name: Kitchen cans 1-6, area: Kitchen, can: [brightness]}
  light.counter: {name: Counter strip, area: Kitchen, can: [brightness]}
  fan.zephyr: {name: Zephyr range hood, area: Kitchen, speeds: 3}
  switch.gaggia: {name: Gaggia espresso machine, area: Kitchen, device_class: outlet}
  switch.plata: {name: Shabbos hot plate, area: Kitchen, device_class: outlet}
  switch.sous_vide: {name: Anova sous vide, area: Kitchen, device_class: outlet}
  switch.bottle_warmer: {name: Avent bottle warmer, area: Kitchen, device_class: outlet}
  light.dining: {name: Nelson bubble pendant, area: Dining Room, can: [brightness, color_temp]}
  light.vestibule: {name: Vestibule Light 2, area: Vestibule, can: [brightness]}
  light.stoop: {name: Stoop lantern, area: Vestibule}
  lock.august: {name: August Front Door, area: Vestibule}
  switch.snow_mats: {name: HeatTrak stoop snow mats, area: Vestibule, device_class: outlet}
  light.bed_overhead: {name: BR overhead, area: Main Bedroom, can: [brightness]}
  light.josh_lamp: {name: Josh side lamp, area: Main Bedroom, can: [brightness, color_temp]}
  cover.bed_shades: {name: Lutron blackout shades, area: Main Bedroom, state: open, position: 100, device_class: shade}
  climate.midea: {name: Midea U window AC, area: Main Bedroom, state: cool, temperature: 74, current_temperature: 74, modes: ["off", cool]}
  fan.haiku: {name: Haiku L ceiling fan, area: Main Bedroom, speeds: 4}
  light.ezra: {name: Ezzie cloud lamp, area: "Ezra's Room", can: [brightness, color_temp]}
  cover.ezra_shade: {name: Ezra shade, area: "Ezra's Room", state: open, position: 100, device_class: shade}
  switch.dohm: {name: Dohm white noise, area: "Ezra's Room", device_class: outlet}
  humidifier.canopy: {name: Canopy humidifier, area: "Ezra's Room", device_class: humidifier, humidity: 45}
  switch.owlet: {name: Owlet baby cam, area: "Ezra's Room", state: "on", device_class: outlet}
  light.bath: {name: Bath sconces, area: Bathroom, can: [brightness]}
  fan.whisper: {name: Panasonic WhisperCeiling exhaust, area: Bathroom, speeds: 1}
  climate.ditra: {name: Ditra heated floor, area: Bathroom, state: heat, temperature: 70, current_temperature: 70, modes: ["off", heat]}
  light.talia: {name: TALIAS LIGHT keep out, area: "Talia's Room", can: [brightness, color]}
  media_player.homepod: {name: "Talia's HomePod mini", area: "Talia's Room", device_class: speaker, volume: 40}
  switch.nail_lamp: {name: SUNUV gel nail curer, area: "Talia's Room", device_class: outlet}
  switch.flat_iron: {name: ghd hair straightener, area: "Talia's Room", device_class: outlet}
  switch.cricut: {name: Cricut T-shirt heat press, area: "Talia's Room", device_class: outlet}
  light.music: {name: Music room track lights, area: Music Room, can: [brightness, color_temp]}
  fan.vornado: {name: Vornado 660, area: Music Room, speeds: 3}
  switch.cello_humid: {name: Cello cabinet humidifier, area: Music Room, device_class: outlet}
  switch.on_air: {name: RECORDING door sign, area: Music Room, device_class: outlet}
  light.bubbe: {name: Bubbe floor lamp, area: "Bubbe's Room", can: [brightness]}
  media_player.bubbe_tv: {name: Insignia TV (Ruth), area: "Bubbe's Room", device_class: tv, volume: 45}
  climate.bubbe_split: {name: Mitsubishi MSZ-FS09, area: "Bubbe's Room", state: heat, temperature: 72, current_temperature: 72}
  switch.paraffin: {name: Therabath paraffin hand bath, area: "Bubbe's Room", device_class: outlet}
  switch.magnifier: {name: Merlin video magnifier, area: "Bubbe's Room", device_class: outlet}
  switch.insulin: {name: Insulin mini fridge, area: "Bubbe's Room", state: "on", device_class: outlet}
  light.cellar: {name: Cellar fluorescents, area: Cellar}
  switch.safelight: {name: Darkroom safelight, area: Cellar, device_class: outlet}
  switch.fios: {name: Fios ONT + eero, area: Cellar, state: "on", device_class: outlet}
  humidifier.frigidaire: {name: Frigidaire 50pt dehumidifier, area: Cellar, device_class: dehumidifier, humidity: 50}
  light.bistro: {name: Costco bistro lights, area: Backyard}
  valve.bhyve: {name: B-hyve planter drip, area: Backyard, device_class: water}
  binary_sensor.miriam_home: {name: Miriam iPhone 14 home, state: "on", device_class: presence}
  binary_sensor.josh_home: {name: Josh home, state: "on", device_class: presence}
  binary_sensor.talia_home: {name: Talia home, state: "on", device_class: presence}
  binary_sensor.ruth_home: {name: Bubbe home, state: "on", device_class: presence}
  todo.coop: {name: Co-op Shopping}
  todo.house: {name: House Stuff}
