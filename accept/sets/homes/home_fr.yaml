# A family's house near Nantes: Sandrine, Thierry, Léa and Hugo. Model-written and model-labelled, and written blind.
units: metric
areas: {Cuisine: Rez-de-chaussée, Salon: Rez-de-chaussée, Salle à manger: Rez-de-chaussée, Entrée: Rez-de-chaussée, WC: Rez-de-chaussée, Buanderie: Rez-de-chaussée, Garage: Rez-de-chaussée, Chambre parents: Étage, Chambre de Léa: Étage, Chambre Hugo: Étage, Bureau: Étage, Salle de bain: Étage, Palier: Étage, Jardin: null}
entities:
  light.cuisine: {name: Spots cuisine, area: Cuisine, can: [brightness, color_temp]}
  light.plan: {name: LED plan de travail, area: Cuisine, can: [brightness]}
  switch.four: {name: Four, area: Cuisine}
  switch.cafe: {name: Prise cafetière, aliases: [Senseo], area: Cuisine, device_class: outlet}
  fan.hotte: {name: Hotte, area: Cuisine, speeds: 3}
  cover.cuisine: {name: VR cuisine, aliases: [Volet cuisine], area: Cuisine, state: open, device_class: shutter}
  media_player.radio: {name: Radio cuisine, area: Cuisine, device_class: speaker}
  light.salon: {name: Plafonnier salon, area: Salon, can: [brightness, color_temp]}
  light.lampadaire: {name: Lampadaire, area: Salon, can: [brightness]}
  light.hue: {name: Hue color lamp 3, area: Salon, can: [brightness, color_temp, color]}
  cover.baie: {name: Volet baie vitrée, area: Salon, state: open, device_class: shutter}
  media_player.tv: {name: Samsung TV, aliases: [Télé], area: Salon, device_class: tv}
  media_player.sonos: {name: Sonos One, area: Salon, device_class: speaker}
  climate.salon: {name: Thermostat Netatmo, area: Salon, state: heat, temperature: 19, current_temperature: 19, modes: ["off", heat]}
  light.sam: {name: Suspension SAM, area: Salle à manger, can: [brightness, color_temp]}
  cover.sam: {name: Volet salle à manger, area: Salle à manger, state: open, device_class: shutter}
  light.entree: {name: Lumière entrée, area: Entrée}
  lock.entree: {name: "Porte d'entrée", area: Entrée}
  switch.box: {name: Prise Freebox, area: Entrée, state: "on", device_class: outlet}
  light.wc: {name: Lumière WC, area: WC}
  light.buanderie: {name: Néon buanderie, area: Buanderie}
  switch.fer: {name: Prise fer à repasser, area: Buanderie, device_class: outlet}
  vacuum.robot: {name: Roborock S8, aliases: [Aspirateur, Nestor], area: Buanderie}
  cover.garage: {name: Porte de garage, area: Garage, device_class: garage}
  light.garage: {name: Réglette garage, area: Garage}
  switch.congel: {name: Congélo, area: Garage, state: "on", device_class: outlet}
  light.parents: {name: Plafonnier ch. parents, area: Chambre parents, can: [brightness]}
  light.sandrine: {name: Chevet Sandrine, area: Chambre parents, can: [brightness, color_temp]}
  light.thierry: {name: lampe de chevet thierry, area: Chambre parents, can: [brightness]}
  cover.parents: {name: Volet parents, area: Chambre parents, state: open, device_class: shutter}
  fan.parents: {name: Ventilo, area: Chambre parents, speeds: 4}
  light.lea: {name: Plafonnier Léa, area: Chambre de Léa, can: [brightness]}
  light.ruban: {name: Ruban LED Léa, area: Chambre de Léa, can: [brightness, color]}
  media_player.lea: {name: Echo Dot de Léa, area: Chambre de Léa, device_class: speaker}
  cover.lea: {name: Volet Léa, area: Chambre de Léa, state: open, device_class: shutter}
  light.hugo: {name: Plafonnier Hugo, area: Chambre Hugo, can: [brightness]}
  light.veilleuse: {name: Veilleuse, area: Chambre Hugo, can: [brightness, color]}
  cover.hugo: {name: Volet Hugo, area: Chambre Hugo, state: open, device_class: shutter}
  climate.hugo: {name: Radiateur Hugo, area: Chambre Hugo, state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  light.bureau: {name: Lampe bureau IKEA, area: Bureau, can: [brightness, color_temp]}
  cover.bureau: {name: Store bureau, area: Bureau, state: open, device_class: blind}
  switch.imprimante: {name: Imprimante, area: Bureau, device_class: outlet}
  climate.bureau: {name: Radiateur bureau, area: Bureau, state: heat, temperature: 18, current_temperature: 18, modes: ["off", heat]}
  light.sdb: {name: Spots SdB, area: Salle de bain, can: [brightness]}
  fan.vmc: {name: VMC, area: Salle de bain, speeds: 2}
  switch.serviettes: {name: Sèche-serviettes, area: Salle de bain}
  light.escalier: {name: Applique escalier, area: Palier, can: [brightness]}
  light.guirlande: {name: Guirlande terrasse, area: Jardin}
  cover.portail: {name: Portail, area: Jardin, device_class: gate}
  switch.arrosage: {name: Arrosage potager, area: Jardin}
  sensor.dehors: {name: Température ext., area: Jardin, state: 12, device_class: temperature, unit: "°C"}
  sensor.humidite: {name: Humidité SdB, area: Salle de bain, state: 68, device_class: humidity, unit: "%"}
  binary_sensor.velux: {name: Velux bureau, area: Bureau, state: "on", device_class: window}
  todo.courses: {name: Liste de courses}
  person.sandrine: {name: Sandrine, state: home}
  person.thierry: {name: Thierry, state: home}
  person.lea: {name: Léa, state: home}
