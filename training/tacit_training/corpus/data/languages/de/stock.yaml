# Model-written. What fills the blanks of the German marked sentences, and the frames that vary them.
# A name has its article: the_x is accusative, nom_x nominative and dat_x dative.
# The endings _f, _m and _n hold bare nouns of one gender.
blanks:
  room_mn: ["Wohnzimmer", "Wohnzimmer", "Schlafzimmer", "Schlafzimmer", "Bad", "Bad", "Badezimmer", "Flur", "Flur", "Kinderzimmer", "Büro",
    "Arbeitszimmer", "Esszimmer", "Gästezimmer", "Keller", "Garten", "Treppenhaus", "Wintergarten", "Hobbyraum", "Gäste-WC", "Gästebad",
    "Hauswirtschaftsraum", "HWR", "Vorzimmer", "Gang", "Stiegenhaus", "Windfang", "Abstellraum", "Heizungskeller", "Partykeller", "Carport",
    "Schuppen", "Gartenhaus", "Spielzimmer", "Nähzimmer", "Atelier", "Kabinett", "Estrich", "Reduit", "Elternbad", "Essbereich",
    "Eingangsbereich", "Erdgeschoss", "Obergeschoss", "Dachgeschoss", "EG", "OG", "Flur oben", "Kinderzimmer 2", "Heimkino", "Homeoffice", "Anbau"]
  room_f: ["Küche", "Küche", "Küche", "Küche", "Garage", "Diele", "Werkstatt", "Waschküche", "Speisekammer", "Stube", "Ankleide", "Wohnküche",
    "Einfahrt", "Toilette", "Garderobe", "Abstellkammer", "Speis", "Laube", "Bibliothek", "Einliegerwohnung", "Leseecke", "Loggia"]
  owner: ["Lenas", "Pauls", "Omas", "Opas", "Mamas", "Papas", "Emils", "Mias", "Finns", "Hannas", "Jürgens", "Elifs", "Leons", "Fridas", "Antons", "Sabines", "Retos", "Vronis"]
  bare_room: ["{room_mn}", "{room_mn}", "{room_mn}", "{room_mn}", "{room_mn}", "{room_mn}", "{room_f}", "{room_f}", "{room_f}", "Terrasse", "Balkon", "Dachboden", "Klo", "{owner} Zimmer"]
  in_room: ["im {room_mn}", "im {room_mn}", "im {room_mn}", "im {room_mn}", "im {room_mn}", "im {room_mn}", "im {room_mn}", "im {room_mn}",
    "im {room_mn}", "im {room_mn}", "im {room_mn}", "in der {room_f}", "in der {room_f}", "in der {room_f}", "in der {room_f}", "in der {room_f}",
    "auf der Terrasse", "auf dem Balkon", "auf dem Dachboden", "aufm Klo", "in {owner} Zimmer", "im Zimmer von {person}", "im ersten Stock", "im oberen Flur", "im kleinen Bad"]
  of_room: ["vom {room_mn}", "vom {room_mn}", "vom {room_mn}", "von der {room_f}", "der {room_f}", "des Wohnzimmers", "des Schlafzimmers", "von {owner} Zimmer"]
  the_room: ["das Wohnzimmer", "das Schlafzimmer", "das Bad", "den Flur", "das Kinderzimmer", "das Büro", "den Keller", "das Esszimmer", "den Gang",
    "das Vorzimmer", "das Erdgeschoss", "den Wintergarten", "das Gästezimmer", "den Hobbyraum", "{owner} Zimmer", "die {room_f}", "die {room_f}", "die {room_f}", "die {room_f}", "die {room_f}"]
  to_room: ["ins Wohnzimmer", "ins Schlafzimmer", "ins Bad", "in den Flur", "ins Büro", "in den Keller", "ins Kinderzimmer", "auf die Terrasse", "in die {room_f}", "in die {room_f}", "in {owner} Zimmer"]
  make: ["Hue", "Ikea", "Shelly", "Osram", "Paulmann", "Homematic", "Tuya", "Govee", "Fritz", "{brand}"]
  light_f: ["Stehlampe", "Stehlampe", "Deckenlampe", "Deckenleuchte", "Lampe", "Nachttischlampe", "Schreibtischlampe", "Leselampe", "Esstischlampe",
    "Lichterkette", "Wandleuchte", "Außenbeleuchtung", "Pendelleuchte", "Hängelampe", "Küchenlampe", "Flurlampe", "Bogenlampe", "Salzlampe", "Lavalampe",
    "Spiegelleuchte", "Unterschrankbeleuchtung", "Ständerlampe", "Tischleuchte", "Gartenbeleuchtung", "Lichtleiste", "Funzel", "Wohnzimmerlampe",
    "Vitrinenbeleuchtung", "Hue Play", "{make} Lampe", "Lampe {hour}", "Sofalampe"]
  light_m: ["Deckenfluter", "Strahler", "Kronleuchter", "Luster", "LED-Streifen", "Lightstrip", "Spot", "Herrnhuter Stern", "Schwibbogen", "Weihnachtsbaum", "Dimmer", "Deckenstrahler"]
  light_n: ["Licht", "Licht", "Licht", "Deckenlicht", "Nachtlicht", "Küchenlicht", "Flurlicht", "Wohnzimmerlicht", "Badlicht", "Außenlicht", "Spiegellicht",
    "Hoflicht", "Treppenlicht", "Kellerlicht", "Ambilight", "LED-Band", "Schlafzimmerlicht", "Ganglicht", "Leselicht", "{bare_room} Licht", "Licht {bare_room}"]
  the_light: ["die {light_f}", "die {light_f}", "die {light_f}", "die {light_f}", "die {light_f}", "das {light_n}", "das {light_n}", "das {light_n}", "den {light_m}", "den {light_m}",
    "das Licht {in_room}", "das Licht {in_room}", "das Licht {in_room}", "die {light_f} {in_room}", "die Lampe {of_room}", "{owner} {light_f}", "meine {light_f}",
    "die kleine {light_f}", "das große Licht", "die Lampe neben dem Sofa", "das Licht überm Esstisch", "die {light_f} links", "die {light}", "das {light}"]
  nom_light: ["die {light_f}", "die {light_f}", "die {light_f}", "das {light_n}", "das {light_n}", "der {light_m}", "das Licht {in_room}", "das Licht {in_room}", "die {light_f} {in_room}", "{owner} {light_f}", "die {light}"]
  dat_light: ["der {light_f}", "der {light_f}", "dem {light_n}", "dem {light_m}", "dem Licht {in_room}"]
  bare_light: ["{light_f}", "{light_f}", "{light_f}", "{light_n}", "{light_n}", "{light_m}", "Licht {in_room}", "{light_f} {bare_room}", "{owner} Lampe", "{light}"]
  the_lights: ["die Lichter", "die Lampen", "alle Lichter", "alle Lampen", "die Lichter {in_room}", "die Lichter {in_room}", "die Lampen {in_room}", "alle Lichter {in_room}",
    "alle Lampen {in_room}", "die Spots", "die Deckenspots", "die Strahler {in_room}", "die Leuchten {of_room}", "sämtliche Lichter", "die ganzen Lampen", "beide Nachttischlampen",
    "die Außenlichter", "die Lichter oben", "alle Lichter unten", "die LEDs", "die {make} Lampen", "die Wegleuchten", "die Küchenlichter", "die Downlights"]
  cover_m: ["Rollladen", "Rollladen", "Rolladen", "Vorhang", "Raffstore", "Küchenrollladen", "Sonnenschutz", "Rollladen Süd", "Fensterladen", "Rollladen {hour}"]
  cover_f: ["Jalousie", "Jalousie", "Jalousie", "Gardine", "Store", "Beschattung", "Außenjalousie", "Verdunkelung", "Terrassenjalousie"]
  the_cover: ["den {cover_m}", "den {cover_m}", "den {cover_m} {in_room}", "den {cover_m} {in_room}", "die {cover_f}", "die {cover_f} {in_room}", "das Rollo", "das Rollo {in_room}",
    "das Plissee", "das Dachfensterrollo", "{the_covers}", "{the_covers}", "{the_covers}", "{the_covers}", "den linken Rollladen", "das Rollo zur Straße", "{owner} Rollo", "das Velux Rollo", "die {cover}", "das {cover}"]
  the_covers: ["die Rollläden", "die Rolläden", "die Rollos", "die Jalousien", "die Vorhänge", "die Storen", "die Raffstores", "alle Rollläden", "alle Rollos", "die Rollläden {in_room}", "die Jalousien {in_room}", "die Rollos {in_room}", "die Läden", "die Gardinen"]
  nom_cover: ["der {cover_m}", "der {cover_m} {in_room}", "die {cover_f}", "die {cover_f} {in_room}", "das Rollo", "das Rollo {in_room}", "das Garagentor", "die Markise"]
  bare_cover: ["{cover_m}", "{cover_f}", "Rollo", "Rollos", "Rollläden", "Jalousien", "Storen", "Rollo {bare_room}", "Rollläden {in_room}", "{cover_m} {bare_room}"]
  the_gate: ["das Garagentor", "das Garagentor", "die Garage", "das Hoftor", "das Tor", "das Einfahrtstor", "das Gartentor", "das Schiebetor", "das Rolltor", "das linke Garagentor", "die Hühnerklappe", "das Dachfenster", "das Oberlicht"]
  fan_m: ["Ventilator", "Ventilator", "Ventilator", "Lüfter", "Lüfter", "Deckenventilator", "Standventilator", "Turmventilator", "Badlüfter", "Luftreiniger", "Dunstabzug", "Dyson", "Venti", "Miefquirl", "Tischventilator"]
  the_fan: ["den {fan_m}", "den {fan_m}", "den {fan_m}", "den {fan_m}", "den {fan_m}", "den {fan_m} {in_room}", "den {fan_m} {in_room}", "die Lüftung", "die Lüftung {in_room}", "die Dunstabzugshaube", "die Abluft", "das Gebläse", "{owner} Ventilator", "den {fan}"]
  nom_fan: ["der {fan_m}", "der {fan_m}", "der {fan_m} {in_room}", "die Lüftung", "die Abzugshaube"]
  plug_f: ["Kaffeemaschine", "Kaffeemaschine", "Steckdose", "Steckdose", "Waschmaschine", "Spülmaschine", "Teichpumpe", "Poolpumpe", "Heizdecke", "Wallbox", "Steckerleiste", "Sauna",
    "Zirkulationspumpe", "Bewässerung", "Außensteckdose", "Siebträgermaschine", "Infrarotheizung", "Playstation", "Steckdose {hour}", "{make} Steckdose", "Mehrfachsteckdose"]
  plug_m: ["Wasserkocher", "Drucker", "3D-Drucker", "Trockner", "Geschirrspüler", "Boiler", "Heizlüfter", "Luftbefeuchter", "Entfeuchter", "Rasensprenger", "Springbrunnen", "Rechner", "PC",
    "Tumbler", "Handtuchwärmer", "Zwischenstecker", "Kamin", "Whirlpool", "Smart Plug", "Heizstrahler", "Backofen", "Monitor"]
  plug_n: ["Bügeleisen", "Ladegerät", "Aquarium", "Glätteisen", "Babyphone", "Gäste-WLAN", "Heizkissen", "Laufband", "Warmwasser", "NAS", "Relais"]
  the_plug: ["die {plug_f}", "die {plug_f}", "die {plug_f}", "die {plug_f}", "den {plug_m}", "den {plug_m}", "den {plug_m}", "das {plug_n}", "die Steckdose {in_room}", "den {plug_m} {in_room}", "{owner} {plug_m}", "den {switch}"]
  nom_plug: ["die {plug_f}", "die {plug_f}", "der {plug_m}", "der {plug_m}", "das {plug_n}", "die Steckdose {in_room}"]
  player_m: ["Fernseher", "Fernseher", "Fernseher", "Lautsprecher", "Lautsprecher", "Verstärker", "Receiver", "Beamer", "Sonos", "Echo", "HomePod", "Chromecast", "TV", "Fire TV"]
  player_f: ["Anlage", "Box", "Soundbar", "Stereoanlage", "Glotze", "Sonos Box", "Teufel Box", "Küchenbox"]
  the_player: ["den {player_m}", "den {player_m}", "den {player_m}", "den {player_m} {in_room}", "die {player_f}", "die {player_f}", "die {player_f} {in_room}", "das Radio", "das Küchenradio", "das Radio {in_room}", "{owner} Box", "den {player}"]
  nom_player: ["der {player_m}", "der {player_m}", "der {player_m} {in_room}", "die {player_f}", "das Radio"]
  dat_player: ["dem {player_m}", "dem {player_m}", "dem {player_m} {in_room}", "der {player_f}", "dem Küchenradio", "{owner} Box", "dem {player}"]
  the_heating: ["die Heizung", "die Heizung", "die Heizung", "die Heizung {in_room}", "die Heizung {in_room}", "die Heizung {in_room}", "das Thermostat", "den Thermostat", "das Thermostat {in_room}",
    "den Heizkörper", "den Heizkörper {in_room}", "die Fußbodenheizung", "die Bodenheizung {in_room}", "die Klimaanlage", "die Klima", "die Klimaanlage {in_room}", "die Wärmepumpe", "die Therme",
    "den Radiator", "das Tado", "die Badheizung", "{owner} Heizung", "das Wandthermostat", "den Pelletofen"]
  nom_heating: ["die Heizung", "die Heizung {in_room}", "das Thermostat", "das Thermostat {in_room}", "der Heizkörper {in_room}", "die Fußbodenheizung", "die Klimaanlage", "die Wärmepumpe"]
  the_door: ["die Haustür", "die Haustür", "die Haustür", "die Haustüre", "die Tür", "die Wohnungstür", "die Hintertür", "die Kellertür", "die Terrassentür", "die Eingangstür", "die Nebeneingangstür",
    "die Balkontür", "die Gartenpforte", "das Gartentürl", "das Türschloss", "das Nuki", "die Werkstatttür", "die Tür zur Garage", "die Tür {of_room}", "die Vordertür", "das Smart Lock", "die {lock}"]
  the_window: ["das Fenster", "das Fenster {in_room}", "das Fenster {in_room}", "das Küchenfenster", "das Badfenster", "das Dachfenster", "das Kellerfenster", "die Balkontür", "die Terrassentür", "{owner} Fenster"]
  the_device: ["{the_light}", "{the_light}", "{the_light}", "{the_plug}", "{the_plug}", "{the_plug}", "{the_fan}", "{the_player}"]
  nom_device: ["{nom_light}", "{nom_light}", "{nom_plug}", "{nom_plug}", "{nom_fan}", "{nom_player}"]
  bare_device: ["{bare_light}", "{bare_light}", "{bare_light}", "{plug_f}", "{plug_f}", "{plug_m}", "{plug_m}", "{plug_n}", "{fan_m}", "{player_m}", "Radio", "{switch}"]
  robot: ["Staubsauger", "Staubsauger", "Saugroboter", "Saugroboter", "Sauger", "Robbi", "Roborock", "Roomba", "Wischroboter", "Saugi", "Staubsaugerroboter", "Dreame"]
  mower: ["Mähroboter", "Rasenmäher", "Mäher", "Automower", "Rasenroboter"]
  scene_name: ["Kinoabend", "Gemütlich", "Abendessen", "Entspannen", "Lesen", "Gute Nacht", "Guten Morgen", "Feierabend", "Party", "Konzentration", "Sonnenuntergang", "Fernsehen", "Putzlicht",
    "Romantik", "Nordlichter", "Kaminfeuer", "Aufstehen", "Weihnachten", "Movie Night", "Chill"]
  the_scene: ["die Szene {scene_name}", "die Szene {scene_name}", "die Szene {scene_name}", "Szene {scene_name}", "die {scene_name} Szene", "das Skript {scene_name}", "die Routine {scene_name}", "die Morgenroutine", "die Abendstimmung", "die Kinoszene"]
  the_mode: ["den Gästemodus", "den Urlaubsmodus", "den Nachtmodus", "den Partymodus", "die Anwesenheitssimulation", "die Kindersicherung", "die Bewegungsautomatik", "den Klingelton", "die Automation Flurlicht", "den Heizplan"]
  the_sensor: ["die Luftfeuchtigkeit {in_room}", "die Luftfeuchtigkeit", "die Luftfeuchte {in_room}", "der CO2-Wert", "der CO2-Wert {in_room}", "der Stromverbrauch", "die PV-Leistung", "der Akkustand vom Auto",
    "der Füllstand der Zisterne", "die Bodenfeuchte", "der Luftdruck", "die Windgeschwindigkeit", "der Strompreis", "die Einspeisung", "der Ladestand vom Speicher", "die Vorlauftemperatur",
    "die Pooltemperatur", "der Feinstaubwert", "der Ölstand", "die Leistung vom Balkonkraftwerk", "der Gasverbrauch", "der Netzbezug", "die Batterie vom Türschloss", "der Grid Import"]
  list_name: ["Einkaufsliste", "Einkaufsliste", "Einkaufsliste", "Einkaufsliste", "Liste", "To-do-Liste", "Aufgabenliste", "Aldi-Liste", "Baumarktliste", "Packliste", "Wunschliste", "dm Liste", "Billa Liste", "Migros Liste", "Bring Liste", "Liste Haushalt"]
  the_list: ["die {list_name}", "die {list_name}", "die {list_name}", "die {list_name}", "meine {list_name}", "unsere {list_name}", "den Einkaufszettel", "den Postizettel", "{owner} Liste"]
  dat_list: ["der {list_name}", "der {list_name}", "der {list_name}", "meiner {list_name}", "unserer {list_name}", "dem Einkaufszettel"]
  person: ["Anna", "Lena", "Paul", "Jonas", "Mama", "Papa", "Oma", "Opa", "Mutti", "Stefan", "Sabine", "Jürgen", "Mia", "Finn", "Emil", "Elif", "Mehmet", "Katrin", "Uwe", "Lotta", "Sepp", "Vroni",
    "Reto", "Urs", "Heike", "Matthias", "Svenja", "Piotr", "Ida", "Moritz", "Jule", "Basti", "Franzi", "Nele", "Hauke"]
  percent: ["{number}%", "{number} %", "{number} Prozent", "{number} Prozent", "{number} prozent"]
  degrees: ["{celsius} Grad", "{celsius} Grad", "{celsius} Grad", "{celsius} grad", "{celsius}", "{celsius}°", "{celsius} °C", "{celsius} Grad Celsius", "21,5 Grad", "19,5 Grad", "22,5", "20,5°", "{celsius} Komma fünf", "{celsius} Komma fünf Grad", "zwanzigeinhalb Grad"]
  colour: ["rot", "grün", "blau", "gelb", "orange", "lila", "rosa", "pink", "weiß", "Rot", "Blau", "Grün", "türkis", "violett", "hellblau", "dunkelblau", "dunkelrot", "gold", "magenta",
    "warmweiß", "warmweiß", "kaltweiß", "neutralweiß", "warm weiß", "Tageslichtweiß", "weiss"]
  duration: ["{few} Minuten", "{few} Minuten", "{few} Minuten", "{few} Minuten", "{few} Sekunden", "{hour} Stunden", "zwei Stunden", "anderthalb Stunden", "eineinhalb Stunden", "zweieinhalb Minuten", "{few} min", "90 Sekunden", "2 Stunden und {few} Minuten"]
  clock: ["{hour24} Uhr", "{hour24} Uhr", "{hour} Uhr", "{hour}", "halb {hour}", "halb {hour}", "halb acht", "Viertel nach {hour}", "viertel vor {hour}", "dreiviertel {hour}", "{hour24} Uhr {minute}",
    "6:30", "22:15 Uhr", "7.45 Uhr", "18:30", "{hour} Uhr abends", "{hour} Uhr früh", "zehn nach {hour}", "fünf vor halb {hour}", "Mitternacht"]
  day: ["morgen", "morgen", "übermorgen", "am Montag", "am Dienstag", "am Mittwoch", "Donnerstag", "am Freitag", "am Samstag", "Sonntag", "nächsten Dienstag", "heute"]
  item: ["Milch", "Eier", "Brot", "Butter", "Käse", "Äpfel", "Nudeln", "Mehl", "Zucker", "Kaffee", "Zwiebeln", "Kartoffeln", "Erdäpfel", "Paradeiser", "Topfen", "Quark", "Schlagobers", "Sahne",
    "Semmeln", "Brötchen", "Rüebli", "Klopapier", "Zahnpasta", "Spülmittel", "Hafermilch", "Katzenfutter", "Müllbeutel", "gelbe Säcke", "Batterien", "Glühbirnen", "Windeln", "Leberwurst", "Senf",
    "saure Gurken", "passierte Tomaten", "rote Linsen", "zwei Zitronen", "500 Gramm Hack", "eine Kiste Sprudel", "sechs Flaschen Bier", "Backpulver", "Teelichter", "Steuererklärung",
    "Zahnarzt anrufen", "Reifen wechseln", "Blumen gießen", "Fenster putzen", "Paket abholen", "Altglas wegbringen", "Heizung entlüften"]
  errand: ["den Müll rauszubringen", "Oma anzurufen", "die Wäsche aufzuhängen", "meine Tabletten zu nehmen", "die Blumen zu gießen", "das Fenster zuzumachen", "den Herd auszuschalten", "die Haustür abzuschließen", "{person} abzuholen", "die Miete zu überweisen", "die gelbe Tonne rauszustellen"]
  dish: ["Nudeln", "Pizza", "Eier", "Tee", "Reis", "Kuchen", "Wäsche", "Kartoffeln", "Braten", "Brot", "Auflauf", "Hausaufgaben"]
  media: ["Jazz", "klassische Musik", "die Nachrichten", "Deutschlandfunk", "WDR 2", "Bayern 3", "Ö3", "SRF 3", "1Live", "die Ärzte", "Helene Fischer", "Rammstein", "Herbert Grönemeyer", "Wanda",
    "Taylor Swift", "die Beatles", "Kinderlieder", "Bibi Blocksberg", "die drei Fragezeichen", "meine Sport-Playlist", "Schlager", "99 Luftballons", "Regengeräusche", "Mozart", "Lage der Nation", "Achtziger Hits", "Atemlos durch die Nacht"]
  topic: ["Lesen", "Kochen", "Baden", "Duschen", "Fernsehen", "Schlafen", "Einschlafen", "Aufstehen", "Arbeiten", "Essen", "Frühstück", "Abendessen", "Yoga", "Training", "Zocken", "Lernen", "Putzen",
    "Bügeln", "Filmschauen", "Mittagsschlaf", "Vorlesen", "Stillen", "Backen", "Entspannen", "Filmabend", "Meditieren"]
  doing: ["ich lese", "ich koche", "wir essen", "ich bade", "ich dusche", "wir einen Film gucken", "wir fernsehen", "ich ins Bett gehe", "ich aufstehe", "ich arbeite", "ich Sport mache", "ich Yoga mache",
    "wir Besuch haben", "das Baby schläft", "mir kalt ist", "ich Kopfweh habe", "ich müde bin", "ich zocke", "die Kinder Hausaufgaben machen", "ich mich schminke", "wir frühstücken", "ich telefoniere"]
  phrase: ["gute Nacht", "guten Morgen", "Feierabend", "Kinozeit", "Schotten dicht", "Sesam öffne dich", "Simsalabim", "es werde Licht", "ab in die Heia", "Mahlzeit", "bin daheim", "wir sind weg",
    "tschüss Haus", "Moin", "Servus", "Tatort", "Anpfiff", "roter Alarm", "Kuschelzeit", "Schicht im Schacht", "Zapfenstreich", "Ende Gelände", "das Übliche", "Kaffeeklatsch", "Pustekuchen", "Showtime",
    "Plan B", "Oma kommt", "mir ist kalt", "Ruhe im Karton", "Sandmännchen", "pfiat di"]

# A sentence that starts with one of these can stand for the "..." of any frame.
imperatives: ["mach", "mache", "schalt", "schalte", "stell", "stelle", "setz", "setze", "dreh", "drehe", "knips", "öffne", "schließ", "schließe", "schliess", "sperr", "sperre", "verriegle", "verriegel",
  "entriegle", "entsperre", "dimm", "dimme", "starte", "stopp", "stoppe", "pausier", "pausiere", "spiel", "spiele", "fahr", "fahre", "zieh", "lass", "aktiviere", "aktivier", "deaktiviere", "erhöhe", "erhöh",
  "senk", "senke", "reduzier", "reduziere", "verringere", "schick", "schicke", "saug", "sauge", "wisch", "mäh", "heiz", "heize", "kühl", "kühle", "wärm", "wechsel", "wechsle", "ändere", "färb", "schmeiß",
  "wirf", "lösch", "lösche", "tu", "gib", "nimm", "regel", "drück", "führ", "führe", "halt", "überspring", "beende", "entschärfe", "reinige", "drossel", "hol", "bring", "schalten", "machen", "stellen",
  "öffnen", "schließen", "fahren", "drehen"]

# A non-request that starts with one of these may be a question about the home.
question_words: ["ist", "sind", "war", "waren", "hat", "haben", "hab", "habe", "wie", "was", "wer", "wo", "wann", "warum", "wieso", "weshalb", "welche", "welcher", "welches", "wieviel", "wieviele",
  "gibt", "gibts", "lauft", "laufen", "brennt", "steht", "wurde", "seit", "sag", "schau", "guck", "pruf", "prufe", "check"]

# A goal that has one of these words may be read as a command instead.
device_words: ["licht", "lichter", "lampe", "lampen", "leuchte", "leuchten", "beleuchtung", "stehlampe", "deckenlampe", "deckenlicht", "nachtlicht", "lichterkette", "helligkeit", "heller", "dunkler", "dimm", "dimme", "dimmen",
  "rollladen", "rolladen", "rollo", "rollos", "jalousie", "jalousien", "vorhang", "vorhange", "gardine", "gardinen", "storen", "markise", "fenster", "tur", "ture", "turen", "haustur", "tor", "garage", "garagentor",
  "schloss", "abschließen", "abschliessen", "zusperren", "aufsperren", "ventilator", "lufter", "luftung", "dunstabzug", "luftreiniger", "luftbefeuchter", "entfeuchter", "heizung", "heizen", "heiz", "heizkorper", "heizlufter",
  "thermostat", "temperatur", "klima", "klimaanlage", "warmer", "kuhler", "kalter", "fernseher", "glotze", "tv", "lautsprecher", "box", "anlage", "musik", "lied", "lautstarke", "lauter", "leiser", "radio", "stumm",
  "pause", "spiel", "spiele", "staubsauger", "saugroboter", "sauger", "roboter", "rasensprenger", "bewasserung", "wasserkocher", "kaffeemaschine", "ofen", "backofen", "bugeleisen", "heizdecke", "kamin", "steckdose",
  "drucker", "rechner", "pc", "waschmaschine", "trockner", "spulmaschine", "sauna", "pumpe", "schalt", "schalte", "einschalten", "ausschalten", "anmachen", "ausmachen"]

frames:
  padded: ["... bitte", "bitte ...", "... danke", "hey ...", "ok ...", "also ...", "äh ...", "ähm ...", "hey tacit ...", "okay nabu ...", "du ...", "ach und ...", "so ...", "... danke dir", "na ..."]
  joined: ["und ...", "und ...", "und ...", "und ...", "und dann ...", "dann ...", "...", "außerdem ...", "ach und ...", "und bitte ...", "aber ...", "und danach ..."]
  listed: ["on: [{bare_device}] an", "on: [{bare_device}] ein", "off: [{bare_device}] aus", "off: [{bare_light}] aus", "set: [{bare_light}] auf [={number}]", "set: [{bare_light}] [={colour}]",
    "set: [Heizung] auf [={degrees}]", "down: [{bare_cover}] runter", "up: [{bare_cover}] hoch", "close: [{bare_cover}] zu", "open: [{bare_cover}] auf", "quieter: [{player_m}] leiser",
    "brighter: [{bare_light}] heller", "lock: [Haustür] abschließen", "add: [#{item}] auf [{the_list}]"]
  timed: ["... [@in {duration}]", "[@in {duration}] ...", "... [@um {clock}]", "[@um {clock}] ...", "... [@für {duration}]", "... [@bis {clock}]", "... [@morgen um {clock}]", "... [@bei Sonnenuntergang]",
    "... [@jeden Tag um {clock}]", "... [@wenn {person} heimkommt]", "[@wenn keiner zu Hause ist] ...", "... [@sobald {nom_plug} aus ist]", "[@warte {duration}] und dann ...", "... aber erst [@später]", "[@falls es regnet] ..."]
  idle: ["ich hab nicht gesagt ...", "niemand hat gesagt ...", "{person} sagt immer ...", "gestern hab ich gesagt ...", "auf dem Zettel steht ...", "was passiert wenn ich sage ...", "im Film ruft er ...",
    "angenommen jemand sagt ...", "... hat {person} gestern gesagt", "... stand in der Anleitung", "ich würde nie sagen ...", "früher hieß es immer ...", "der Nachbar meinte zu seiner Frau ..."]
  drop: ["... ach nee doch nicht", "... nein lass mal", "... ach vergiss es", "... oder nee lass", "... halt doch nicht", "... hat sich erledigt", "... war nur Spaß", "... ach egal lass es so", "... nein warte lieber nicht", "... abbrechen"]
  avoid: ["... will ich [^nie wieder] erleben", "..., das machst du bitte [^nie wieder]", "das hier bitte [^niemals]: ...", "... ist [^ab jetzt] tabu", "... ist [^in Zukunft] verboten"]
  objected: ["nein, ...", "nein ...", "nee, ...", "nee ...", "nein nein, ...", "nö ...", "halt, nein, ...", "nee warte ...", "ach nein, ...", "Quatsch, ...", "vergiss es, ...", "nein danke, ..."]
  spared: ["off: lass [!{the_light}] an und mach [den Rest] aus", "off: mach [alles] aus bis auf [!{the_device}]", "off: [alle Lichter] aus, nur [!{the_light}] nicht",
    "off: außer [!{in_room}] [alle Lampen] ausschalten", "off: schalte [{the_lights}] aus, aber nicht [!{the_light}]", "close: lass [!{the_cover}] offen und mach [die anderen] zu",
    "down: [alle Rollläden] runter außer [!{in_room}]", "lock: schließ [alle Türen] ab, nur [!{the_door}] nicht", "on: mach [alle Lichter] an außer [!{dat_light}]", "dimmer: lass [!{the_light}] so und dimm [den Rest]"]
  twofold: [" und ", " und ", ", und ", ", außerdem ", ". Und ", ". ", ", ", ", und dazu kommt: ", ". Ach ja, und "]
  why: ["wieso hast du das gemacht, ich hab nie gesagt ...", "warum das denn, keiner hat gesagt ...", "wie kommst du auf ...", "warum hast du verstanden ...", "weshalb hast du gerade ... ausgeführt"]
  corrected: ["{first} nein warte ...", "{first} ach nee ...", "{first} äh ich meine ...", "{first} Quatsch ...", "{first} nein stattdessen ...", "{first} oder nee lieber ..."]
