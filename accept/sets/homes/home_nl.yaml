# A Dutch semi-detached family house. Model-written and model-labelled; written blind, without sight of the agent's code, locales or corpus.
units: metric
areas: {Woonkamer: Begane grond, Keuken: Begane grond, Hal: Begane grond, Toilet: Begane grond, Bijkeuken: Begane grond, Overloop: Eerste verdieping, Slaapkamer: Eerste verdieping, Kamer Fenna: Eerste verdieping, Babykamer: Eerste verdieping, Badkamer: Eerste verdieping, Werkkamer: Zolder, Kamer Daan: Zolder, Garage: null, Achtertuin: null}
entities:
  light.wk_spots: {name: Spotjes woonk., area: Woonkamer, can: [brightness, color_temp]}
  light.schemerlamp: {name: Schemerlamp bij de bank, area: Woonkamer, can: [brightness]}
  light.hue_play: {name: Hue Play 1, area: Woonkamer, can: [brightness, color_temp, color]}
  media_player.tv: {name: Philips Android TV, aliases: [Televisie], area: Woonkamer, device_class: tv}
  cover.gordijnen: {name: Gordijnen voorraam, area: Woonkamer, state: open, position: 100, device_class: curtain}
  climate.toon: {name: Toon thermostaat, area: Woonkamer, state: heat, temperature: 19, current_temperature: 18.5}
  vacuum.sjaak: {name: Roomba i7, aliases: [Sjaak], area: Woonkamer}
  light.eettafel: {name: Hanglamp eettafel, area: Keuken, can: [brightness, color_temp]}
  light.aanrecht: {name: Aanrechtverlichting, area: Keuken, can: [brightness]}
  switch.oven: {name: Oven, area: Keuken}
  switch.waterkoker: {name: Stekker waterkoker, area: Keuken, device_class: outlet}
  fan.afzuigkap: {name: Afzuigkap, area: Keuken, speeds: 3}
  media_player.sonos: {name: Sonos Era 100, area: Keuken, device_class: speaker}
  cover.luxaflex: {name: Luxaflex keuken, area: Keuken, state: open, position: 100, device_class: blind}
  light.hal: {name: Ganglamp, area: Hal, can: [brightness]}
  lock.voordeur: {name: Voordeur, area: Hal}
  light.wc: {name: Lampje wc, area: Toilet}
  light.bijkeuken: {name: Plafonnière bijkeuken, area: Bijkeuken}
  lock.achterdeur: {name: Slot achterdeur, area: Bijkeuken}
  switch.strijkijzer: {name: Stekker strijkijzer, area: Bijkeuken, device_class: outlet}
  switch.vriezer: {name: Vrieskist, area: Bijkeuken, state: "on", device_class: outlet}
  light.overloop: {name: Overlooplamp 1e verd., area: Overloop, can: [brightness]}
  light.slk_plafond: {name: Plafondlamp slpk, area: Slaapkamer, can: [brightness]}
  light.marloes: {name: Bedlampje Marloes, area: Slaapkamer, can: [brightness]}
  light.jeroen: {name: Jeroen z'n leeslamp, area: Slaapkamer, can: [brightness]}
  cover.rolluik: {name: Rolluik slaapkamer, area: Slaapkamer, state: open, position: 100, device_class: shutter}
  fan.duux: {name: Duux Whisper, aliases: [Ventilator], area: Slaapkamer, speeds: 10}
  switch.deken: {name: Elektr. deken, area: Slaapkamer, device_class: outlet}
  light.fenna: {name: Fenna's lamp, area: Kamer Fenna, can: [brightness, color]}
  climate.fenna: {name: Radiatorknop Fenna, area: Kamer Fenna, state: heat, temperature: 17, current_temperature: 17}
  light.nijntje: {name: Nijntje nachtlampje, area: Babykamer, can: [brightness]}
  cover.baby: {name: Rolgordijn babykamer, area: Babykamer, state: open, position: 100, device_class: blind}
  sensor.baby_temp: {name: Temp. babykamer, area: Babykamer, state: 18, device_class: temperature, unit: "°C"}
  light.badkamer: {name: Badkamerspots, area: Badkamer, can: [brightness]}
  fan.mv: {name: Mech. ventilatie, area: Badkamer, speeds: 3}
  climate.badkamer: {name: Vloerverwarming badk., area: Badkamer, state: heat, temperature: 19, current_temperature: 19}
  light.bureau: {name: Bureaulamp, area: Werkkamer, can: [brightness, color_temp]}
  cover.dakkapel: {name: Screen dakkapel, area: Werkkamer, state: open, position: 100, device_class: shade}
  climate.werkkamer: {name: Tado werkkamer, area: Werkkamer, state: heat, temperature: 18, current_temperature: 17}
  light.daan_strip: {name: WLED Gaming Strip, area: Kamer Daan, can: [brightness, color]}
  light.daan: {name: Grote lamp Daan, area: Kamer Daan}
  media_player.daan: {name: Nest Mini Daan, area: Kamer Daan, device_class: speaker}
  cover.garagedeur: {name: Garagedeur, area: Garage, device_class: garage}
  light.garage: {name: TL-balk garage, area: Garage}
  switch.fietslader: {name: Oplader e-bike, area: Garage, device_class: outlet}
  cover.poort: {name: Poort, area: Achtertuin, device_class: gate}
  cover.zonnescherm: {name: Zonnescherm, area: Achtertuin, state: closed, position: 0, device_class: awning}
  light.prikkabel: {name: Prikkabel overkapping, area: Achtertuin}
  switch.sproeier: {name: Tuinsproeier, area: Achtertuin}
  sensor.buiten: {name: Buitentemperatuur, area: Achtertuin, state: 9, device_class: temperature, unit: "°C"}
  sensor.zonnepanelen: {name: Opbrengst zonnepanelen, state: 840, device_class: power, unit: W}
  todo.boodschappen: {name: Boodschappenlijstje}
  person.marloes: {name: Marloes, state: home}
  person.jeroen: {name: Jeroen, state: home}
  person.daan: {name: Daan, state: home}
  person.fenna: {name: Fenna, state: home}
