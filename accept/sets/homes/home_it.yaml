# A family's house near Bologna: Paola, Stefano, Giulia, Matteo and the grandfather. Model-written and model-labelled, and written blind.
units: metric
areas: {Cucina: Piano terra, Soggiorno: Piano terra, Ingresso: Piano terra, Camera del nonno: Piano terra, Taverna: Seminterrato, Lavanderia: Seminterrato, Cantina: Seminterrato, Garage: Seminterrato, Camera matrimoniale: Primo piano, Camera Giulia: Primo piano, Cameretta: Primo piano, Studio: Primo piano, Bagno: Primo piano, Corridoio: Primo piano, Giardino: null}
entities:
  light.cucina: {name: Lampadario cucina, area: Cucina, can: [brightness]}
  light.sottopensile: {name: LED sottopensile, area: Cucina, can: [brightness]}
  switch.forno: {name: Forno, area: Cucina}
  switch.caffe: {name: Macchina del caffè, area: Cucina, device_class: outlet}
  fan.cappa: {name: Cappa, area: Cucina, speeds: 3}
  cover.cucina: {name: Tapp. cucina, aliases: [Tapparella cucina], area: Cucina, state: open, device_class: shutter}
  media_player.echo: {name: Echo Show, area: Cucina, device_class: speaker}
  light.faretti: {name: Faretti sala, area: Soggiorno, can: [brightness, color_temp]}
  light.piantana: {name: Piantana, area: Soggiorno, can: [brightness, color_temp]}
  light.hue: {name: Hue Go 2, area: Soggiorno, can: [brightness, color]}
  cover.sala: {name: Tapparella portafinestra, area: Soggiorno, state: open, device_class: shutter}
  media_player.tv: {name: Sony Bravia, aliases: [TV, Televisione], area: Soggiorno, device_class: tv}
  climate.termostato: {name: Termostato BTicino, area: Soggiorno, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  vacuum.roomba: {name: Roomba i7, aliases: [Robottino], area: Soggiorno}
  light.ingresso: {name: Applique ingresso, area: Ingresso}
  lock.porta: {name: Porta blindata, aliases: [Porta di casa], area: Ingresso}
  switch.modem: {name: Presa modem TIM, area: Ingresso, state: "on", device_class: outlet}
  light.nonno: {name: Luce nonno Gino, area: Camera del nonno, can: [brightness]}
  climate.nonno: {name: Termosifone nonno, area: Camera del nonno, state: heat, temperature: 20, current_temperature: 20, modes: ["off", heat]}
  light.taverna: {name: Plafoniera taverna, area: Taverna, can: [brightness, color_temp]}
  media_player.stereo: {name: Stereo taverna, area: Taverna, device_class: speaker}
  switch.deumidificatore: {name: Deumidificatore, area: Taverna, device_class: outlet}
  light.lavanderia: {name: luce lavanderia, area: Lavanderia}
  switch.ferro: {name: Presa ferro da stiro, area: Lavanderia, device_class: outlet}
  light.cantina: {name: Lampadina cantina, area: Cantina}
  cover.garage: {name: Basculante garage, aliases: [Porta del box], area: Garage, device_class: garage}
  light.garage: {name: Neon box, area: Garage}
  light.camera: {name: Lampadario camera matr., area: Camera matrimoniale, can: [brightness]}
  light.paola: {name: Abat-jour Paola, area: Camera matrimoniale, can: [brightness]}
  light.stefano: {name: comodino ste, aliases: [Abat-jour di Stefano], area: Camera matrimoniale, can: [brightness]}
  cover.camera: {name: Tapparella matrimoniale, area: Camera matrimoniale, state: open, device_class: shutter}
  climate.split: {name: Split Daikin, aliases: [Condizionatore], area: Camera matrimoniale, state: cool, temperature: 26, current_temperature: 26, modes: ["off", cool, heat]}
  light.giulia: {name: Luce Giulia, area: Camera Giulia, can: [brightness]}
  light.strip: {name: Tapo Light Strip, aliases: [Striscia LED], area: Camera Giulia, can: [brightness, color]}
  media_player.giulia: {name: Cassa di Giulia, area: Camera Giulia, device_class: speaker}
  cover.giulia: {name: Tapparella Giulia, area: Camera Giulia, state: open, device_class: shutter}
  light.matteo: {name: Plafoniera Matteo, area: Cameretta, can: [brightness]}
  light.lucina: {name: Lucina notte, area: Cameretta, can: [brightness, color]}
  cover.matteo: {name: Tapparella cameretta, area: Cameretta, state: open, device_class: shutter}
  light.studio: {name: Lampada scrivania, area: Studio, can: [brightness, color_temp]}
  cover.studio: {name: Veneziana studio, area: Studio, state: open, device_class: blind}
  fan.studio: {name: Ventilatore, area: Studio, speeds: 4}
  light.bagno: {name: Specchio bagno, area: Bagno, can: [brightness]}
  fan.bagno: {name: Aspiratore bagno, area: Bagno, speeds: 1}
  switch.scaldasalviette: {name: Scaldasalviette, area: Bagno}
  light.corridoio: {name: Luce corridoio 1P, area: Corridoio, can: [brightness]}
  light.giardino: {name: Lampioncini vialetto, area: Giardino}
  cover.tenda: {name: Tenda da sole, area: Giardino, device_class: awning}
  cover.cancello: {name: Cancello carraio, area: Giardino, device_class: gate}
  switch.irrigazione: {name: Irrigazione prato, area: Giardino}
  sensor.esterna: {name: Temp. esterna, area: Giardino, state: 14, device_class: temperature, unit: "°C"}
  sensor.umidita: {name: Umidità taverna, area: Taverna, state: 74, device_class: humidity, unit: "%"}
  sensor.consumo: {name: Consumo casa Shelly EM, area: Ingresso, state: 850, device_class: power, unit: W}
  todo.spesa: {name: Lista della spesa, items: [Parmigiano, Zucchine]}
  person.paola: {name: Paola, state: home}
  person.stefano: {name: Stefano, state: home}
  person.giulia: {name: Giulia, state: home}
