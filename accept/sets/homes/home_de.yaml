# A detached German family house. Model-written and model-labelled; written blind, without sight of the agent's code, locales or corpus.
units: metric
areas: {Küche: Erdgeschoss, Wohnzimmer: Erdgeschoss, Esszimmer: Erdgeschoss, Diele: Erdgeschoss, Gäste-WC: Erdgeschoss, Schlafzimmer: Obergeschoss, Lenas Zimmer: Obergeschoss, Kinderzimmer Finn: Obergeschoss, Bad: Obergeschoss, Arbeitszimmer: Obergeschoss, Waschküche: Keller, Garage: null, Terrasse: null, Garten: null}
entities:
  light.kueche_decke: {name: Deckenspots Küche, area: Küche, can: [brightness]}
  light.arbeitsplatte: {name: LED-Leiste Arbeitspl., area: Küche, can: [brightness, color_temp]}
  switch.backofen: {name: Backofen, area: Küche}
  switch.kaffee: {name: Kaffeemaschine, area: Küche, device_class: outlet}
  fan.dunstabzug: {name: Dunstabzugshaube, area: Küche, speeds: 3}
  media_player.kuechenradio: {name: Küchenradio, area: Küche, device_class: speaker}
  cover.kueche: {name: Rollo Küche, area: Küche, state: open, position: 100, device_class: shutter}
  light.wz_decke: {name: WZ Deckenleuchte, area: Wohnzimmer, can: [brightness, color_temp]}
  light.stehlampe: {name: Omas Stehlampe, area: Wohnzimmer, can: [brightness]}
  light.hue_3: {name: Hue color lamp 3, area: Wohnzimmer, can: [brightness, color_temp, color]}
  media_player.tv: {name: Samsung Frame TV, aliases: [Fernseher], area: Wohnzimmer, device_class: tv}
  cover.wz: {name: Rollladen WZ Süd, area: Wohnzimmer, state: open, position: 100, device_class: shutter}
  climate.wz: {name: Fußbodenheizung WZ, area: Wohnzimmer, state: heat, temperature: 20, current_temperature: 20}
  vacuum.robi: {name: Roborock Q7, aliases: [Robi], area: Wohnzimmer}
  light.esstisch: {name: Pendelleuchte Esstisch, area: Esszimmer, can: [brightness, color_temp]}
  media_player.sonos: {name: Sonos One, area: Esszimmer, device_class: speaker}
  light.diele: {name: Dielenlicht, area: Diele, can: [brightness]}
  light.treppe: {name: Treppenlicht EG/OG, area: Diele}
  lock.haustuer: {name: Haustür, aliases: [Nuki], area: Diele}
  light.gaeste_wc: {name: Licht Gäste-WC, area: Gäste-WC}
  fan.gaeste_wc: {name: Lüfter Gäste-WC, area: Gäste-WC, speeds: 1}
  light.sz_decke: {name: SZ Decke, area: Schlafzimmer, can: [brightness]}
  light.sabine: {name: Nachttischlampe Sabine, area: Schlafzimmer, can: [brightness]}
  light.joerg: {name: Jörgs Leselampe, area: Schlafzimmer, can: [brightness]}
  cover.sz: {name: Schlafzimmerrollladen, area: Schlafzimmer, state: open, position: 100, device_class: shutter}
  fan.sz: {name: Standventilator, area: Schlafzimmer, speeds: 4}
  light.lena_decke: {name: Deckenlampe Lena, area: Lenas Zimmer, can: [brightness]}
  light.govee: {name: Govee LED Strip, area: Lenas Zimmer, can: [brightness, color]}
  media_player.lena: {name: Lenas Echo Dot, area: Lenas Zimmer, device_class: speaker}
  light.finn_decke: {name: KiZi Deckenlicht, area: Kinderzimmer Finn, can: [brightness]}
  light.finn_nacht: {name: Finns Nachtlicht, area: Kinderzimmer Finn, can: [brightness, color]}
  cover.finn: {name: Verdunkelungsrollo Finn, area: Kinderzimmer Finn, state: open, position: 100, device_class: blind}
  light.bad_decke: {name: Badlicht, area: Bad, can: [brightness]}
  light.spiegel: {name: Spiegelschrankleuchte, area: Bad}
  fan.bad: {name: Badlüfter, area: Bad, speeds: 1}
  climate.bad: {name: Heizkörper Bad, area: Bad, state: heat, temperature: 20, current_temperature: 19.5}
  sensor.bad_feuchte: {name: Luftfeuchte Bad, area: Bad, state: 68, device_class: humidity, unit: "%"}
  light.schreibtisch: {name: Schreibtischlampe, area: Arbeitszimmer, can: [brightness, color_temp]}
  cover.az: {name: Raffstore AZ, area: Arbeitszimmer, state: open, position: 100, device_class: blind}
  climate.az: {name: HK Thermostat Büro, area: Arbeitszimmer, state: heat, temperature: 19, current_temperature: 18}
  switch.drucker: {name: Steckd. Drucker, area: Arbeitszimmer, device_class: outlet}
  light.waschkueche: {name: Kellerlicht, area: Waschküche}
  switch.buegeleisen: {name: Steckdose Bügeleisen, area: Waschküche, device_class: outlet}
  switch.truhe: {name: Gefriertruhe, area: Waschküche, state: "on", device_class: outlet}
  lock.kellertuer: {name: Kellertür, area: Waschküche}
  cover.garagentor: {name: Garagentor, area: Garage, device_class: garage}
  light.garage: {name: Neonröhre Garage, area: Garage}
  cover.markise: {name: Markise, area: Terrasse, state: closed, position: 0, device_class: awning}
  light.lichterkette: {name: Lichterkette Terrasse, area: Terrasse}
  switch.rasensprenger: {name: Rasensprenger, area: Garten}
  cover.hoftor: {name: Hoftor, area: Garten, device_class: gate}
  sensor.aussen: {name: Außentemperatur, area: Garten, state: 13, device_class: temperature, unit: "°C"}
  todo.einkauf: {name: Einkaufszettel}
  person.sabine: {name: Sabine, state: home}
  person.joerg: {name: Jörg, state: home}
  person.lena: {name: Lena, state: home}
  person.finn: {name: Finn, state: home}
