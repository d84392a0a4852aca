# A family's house near Seville: Marisa, Paco, Lucía, Álvaro and the grandmother. Model-written and model-labelled, and written blind.
units: metric
areas: {Cocina: Planta baja, Salón: Planta baja, Comedor: Planta baja, Recibidor: Planta baja, Cuarto de la abuela: Planta baja, Lavadero: Planta baja, Garaje: Sótano, Trastero: Sótano, Dormitorio principal: Planta alta, Habitación de Lucía: Planta alta, Cuarto Álvaro: Planta alta, Despacho: Planta alta, Baño: Planta alta, Pasillo: Planta alta, Patio: null}
entities:
  light.cocina: {name: Fluorescente cocina, area: Cocina}
  light.encimera: {name: Tira LED encimera, area: Cocina, can: [brightness]}
  switch.horno: {name: Horno, area: Cocina}
  switch.cafetera: {name: Enchufe cafetera, area: Cocina, device_class: outlet}
  fan.campana: {name: Campana extractora, area: Cocina, speeds: 3}
  media_player.cocina: {name: Nest Mini, aliases: [Altavoz de la cocina], area: Cocina, device_class: speaker}
  light.salon: {name: Luz techo salón, area: Salón, can: [brightness, color_temp]}
  light.pie: {name: Lámpara de pie, area: Salón, can: [brightness, color_temp]}
  light.hue: {name: Hue Play 1, area: Salón, can: [brightness, color]}
  cover.salon: {name: Persiana salón, area: Salón, state: open, device_class: shutter}
  media_player.tele: {name: LG OLED TV, aliases: [Tele], area: Salón, device_class: tv}
  climate.aire: {name: A/A Daikin salón, aliases: [Aire acondicionado], area: Salón, state: cool, temperature: 26, current_temperature: 26, modes: ["off", cool, heat]}
  vacuum.conga: {name: Conga 7490, aliases: [Aspiradora], area: Salón}
  light.comedor: {name: Lámpara comedor, area: Comedor, can: [brightness, color_temp]}
  cover.comedor: {name: Estor del comedor, area: Comedor, state: open, device_class: blind}
  light.recibidor: {name: Aplique entrada, area: Recibidor}
  lock.puerta: {name: Puerta de la calle, aliases: [Cerradura Nuki], area: Recibidor}
  switch.router: {name: Router Movistar, area: Recibidor, state: "on", device_class: outlet}
  light.abuela: {name: Luz abuela, area: Cuarto de la abuela, can: [brightness]}
  climate.abuela: {name: Radiador de la yaya, area: Cuarto de la abuela, state: heat, temperature: 20, current_temperature: 20, modes: ["off", heat]}
  media_player.abuela: {name: Radio abuela, area: Cuarto de la abuela, device_class: speaker}
  light.lavadero: {name: Bombilla lavadero, area: Lavadero}
  switch.plancha: {name: Enchufe de la plancha, area: Lavadero, device_class: outlet}
  cover.garaje: {name: Puerta garaje, aliases: [Portón], area: Garaje, device_class: garage}
  light.garaje: {name: Luz cochera, area: Garaje}
  light.trastero: {name: luz trastero, area: Trastero}
  switch.arcon: {name: Arcón congelador, area: Trastero, state: "on", device_class: outlet}
  light.dormitorio: {name: Plafón dorm. ppal., area: Dormitorio principal, can: [brightness]}
  light.marisa: {name: Mesita Marisa, area: Dormitorio principal, can: [brightness, color_temp]}
  light.paco: {name: lamparita de paco, area: Dormitorio principal, can: [brightness]}
  cover.dormitorio: {name: Persiana matrimonio, area: Dormitorio principal, state: open, device_class: shutter}
  fan.dormitorio: {name: Ventilador de techo, area: Dormitorio principal, speeds: 5}
  light.lucia: {name: Luz hab. Lucía, area: Habitación de Lucía, can: [brightness]}
  light.flexo: {name: Flexo Lucía, area: Habitación de Lucía, can: [brightness]}
  cover.lucia: {name: Persiana Lucía, area: Habitación de Lucía, state: open, device_class: shutter}
  light.alvaro: {name: Techo Álvaro, area: Cuarto Álvaro, can: [brightness]}
  light.govee: {name: Govee Strip, aliases: [Leds de Álvaro], area: Cuarto Álvaro, can: [brightness, color]}
  media_player.alvaro: {name: Altavoz Álvaro, area: Cuarto Álvaro, device_class: speaker}
  cover.alvaro: {name: Persiana del niño, area: Cuarto Álvaro, state: open, device_class: shutter}
  light.despacho: {name: Lámpara escritorio, area: Despacho, can: [brightness, color_temp]}
  cover.despacho: {name: Persiana despacho, area: Despacho, state: open, device_class: shutter}
  climate.despacho: {name: Emisor térmico despacho, area: Despacho, state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  light.bano: {name: Focos baño, area: Baño, can: [brightness]}
  fan.bano: {name: Extractor baño, area: Baño, speeds: 1}
  switch.toallero: {name: Toallero eléctrico, area: Baño}
  light.pasillo: {name: Ojos de buey pasillo, area: Pasillo, can: [brightness]}
  light.patio: {name: Farolillos, area: Patio}
  cover.toldo: {name: Toldo, area: Patio, device_class: awning}
  cover.cancela: {name: Cancela, area: Patio, device_class: gate}
  switch.riego: {name: Riego macetas, area: Patio}
  sensor.exterior: {name: Temp. exterior, area: Patio, state: 23, device_class: temperature, unit: "°C"}
  sensor.humedad: {name: Humedad trastero, area: Trastero, state: 71, device_class: humidity, unit: "%"}
  binary_sensor.ventana: {name: Ventana cocina, area: Cocina, state: "on", device_class: window}
  todo.compra: {name: Lista de la compra, items: [Garbanzos, Lejía]}
  person.marisa: {name: Marisa, state: home}
  person.paco: {name: Paco, state: home}
  person.alvaro: {name: Álvaro, state: home}
