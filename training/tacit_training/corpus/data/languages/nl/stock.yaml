# Model-written. What fills the blanks of the Dutch marked sentences, and the frames that vary them.
blanks:
  de_room: ["woonkamer", "woonkamer", "keuken", "keuken", "slaapkamer", "badkamer", "gang", "hal", "huiskamer", "living",
    "eetkamer", "werkkamer", "logeerkamer", "kinderkamer", "babykamer", "garage", "schuur", "berging", "bijkeuken", "kelder",
    "serre", "veranda", "wc", "wasplaats", "inkomhal", "dressing", "studeerkamer", "speelkamer", "tuin", "achtertuin", "mancave"]
  het_room: ["kantoor", "toilet", "washok", "tuinhuis", "atelier", "salon", "souterrain", "trappenhuis", "halletje", "bureau"]
  bare_room: ["{de_room}", "{de_room}", "{de_room}", "{de_room}", "{het_room}", "woonkamer", "keuken", "slaapkamer", "zolder",
    "overloop", "terras", "balkon", "oprit", "kamer {child}", "slaapkamer {child}", "slaapkamer 2", "eerste verdieping",
    "begane grond", "beneden", "boven"]
  the_room: ["de {de_room}", "de {de_room}", "de {de_room}", "de {de_room}", "het {het_room}", "de zolder", "de overloop",
    "de kamer van {child}", "onze slaapkamer", "de benedenverdieping"]
  in_room: ["in de {de_room}", "in de {de_room}", "in de {de_room}", "in de {de_room}", "in de {de_room}", "in de {de_room}",
    "in het {het_room}", "in de woonkamer", "in de keuken", "op zolder", "op de overloop", "op de gang", "op de slaapkamer",
    "op het terras", "op de kamer van {child}", "in de kamer van {child}", "boven", "beneden", "op de eerste verdieping",
    "op de begane grond", "op het gelijkvloers", "op mijn kamer", "op kantoor", "in {bare_room}"]
  of_room: ["van de {de_room}", "van de {de_room}", "van de {de_room}", "van de {de_room}", "van het {het_room}",
    "van de woonkamer", "van de keuken", "van de zolder", "van de overloop", "van het terras", "van het balkon",
    "van de kamer van {child}", "van boven", "van beneden", "van onze slaapkamer", "van de bovenverdieping",
    "van de achterkamer", "van de voorkamer", "van de nachthal", "van de traphal"]
  bare_light: ["plafondlamp", "leeslamp", "bureaulamp", "staande lamp", "eettafellamp", "hanglamp", "schemerlamp", "ledstrip",
    "buitenlamp", "vloerlamp", "tafellamp", "wandlamp", "kroonluchter", "luster", "booglamp", "spiegellamp", "plafonnière",
    "keukenlamp", "ganglamp", "lamp {bare_room}", "nachtlamp {child}", "tv lamp", "hoeklamp", "lamp dressoir", "zoutlamp"]
  the_light: ["de {bare_light}", "de {bare_light}", "de {bare_light}", "de {bare_light}", "de {bare_light}", "de {bare_light}",
    "het licht", "de lamp", "het licht {in_room}", "het licht {in_room}", "de lamp {in_room}", "het licht {of_room}",
    "het grote licht", "het nachtlampje", "het bedlampje van {person}", "de lamp boven de eettafel", "de lamp naast de bank",
    "het keukenlicht", "het badkamerlicht", "het buitenlicht", "de {de_room} lamp", "het {de_room} licht", "mijn leeslampje",
    "de lamp bij de zetel", "de Hue Go", "de Ikea bol", "spot {hour}", "de lamp van {child}", "{bare_light}", "de {light}",
    "de {light}", "{light}", "de {brand} lamp"]
  the_lights: ["de lampen", "de lichten", "alle lampen", "alle lichten", "de verlichting", "de lampen {in_room}",
    "de lampen {in_room}", "de lichten {in_room}", "alle lampen {in_room}", "de verlichting {in_room}", "de lichten {of_room}",
    "de spotjes", "de spots {in_room}", "de keukenspots", "de tuinverlichting", "de buitenverlichting", "de kerstverlichting",
    "de sfeerverlichting", "de trapverlichting", "de lampjes in de vensterbank", "de {de_room} lampen", "beide bedlampjes",
    "de Hue lampen", "de inbouwspots", "de {brand} spots"]
  the_cover: ["het rolluik", "de rolluiken", "de gordijnen", "het gordijn", "de gordijnen {in_room}", "het rolluik {in_room}",
    "de rolluiken {of_room}", "het rolgordijn", "de jaloezieën", "de luxaflex", "de lamellen", "het zonnescherm", "de screens",
    "de zonwering", "de blaffeturen", "de rolluik van {child}", "het dakraam", "de Velux", "het linker rolluik",
    "de overgordijnen", "alle rolluiken", "screen {hour}", "de Somfy achter", "het slaapkamergordijn", "de {cover}", "{cover}"]
  the_fan: ["de ventilator", "de ventilator", "de ventilator {in_room}", "de plafondventilator", "de afzuigkap", "de dampkap",
    "de afzuiging", "de mechanische ventilatie", "de ventilatie", "de wtw", "de badkamerventilator", "de torenventilator",
    "de luchtreiniger", "de Dyson", "de fan", "de Itho", "de ventilator van {child}", "de waaier", "het ventilatortje", "de {fan}", "{fan}"]
  bare_plug: ["waterkoker", "koffiemachine", "vijverpomp", "printer", "elektrische deken", "laadpaal", "boiler", "kerstboom",
    "stekkerdoos", "fietslader", "terrasverwarmer", "Quooker", "Senseo", "luchtontvochtiger", "sproeier", "fontein", "wasmachine",
    "droger", "vaatwasser", "droogkast", "friteuse", "oven", "3D printer", "zwembadpomp", "stijltang", "sauna", "handdoekradiator"]
  the_plug: ["de {bare_plug}", "de {bare_plug}", "de {bare_plug}", "de {bare_plug}", "de {bare_plug}", "de {bare_plug}",
    "het koffiezetapparaat", "de koffiezet", "het strijkijzer", "het stopcontact {in_room}", "de stekker van de tv",
    "de slimme stekker", "het kacheltje", "de prise {of_room}", "de pc van {person}", "het infraroodpaneel", "Shelly {hour}",
    "de schakelaar {in_room}", "het aquarium", "de {switch}", "{switch}"]
  the_player: ["de tv", "de tv", "de televisie", "de radio", "de muziek", "de muziek", "de speaker", "de Sonos", "de soundbar",
    "de tv {in_room}", "de speaker {in_room}", "de muziek {in_room}", "de keukenradio", "de stereo", "de versterker",
    "de Chromecast", "de Apple TV", "de box van {child}", "de teevee", "de Nest Mini", "de luidspreker {of_room}", "de {player}", "{player}"]
  the_heating: ["de verwarming", "de verwarming", "de thermostaat", "de thermostaat", "de kachel", "de cv", "de chauffage",
    "de vloerverwarming", "de verwarming {in_room}", "de thermostaat {of_room}", "de radiator {in_room}", "de warmtepomp",
    "de airco", "de airco {in_room}", "de Toon", "de Tado", "de Nest", "de pelletkachel", "de badkamerradiator", "de radiator van {child}"]
  the_door: ["de voordeur", "de voordeur", "de achterdeur", "de achterdeur", "de deur", "de garagedeur", "de schuurdeur",
    "de tuindeur", "de zijdeur", "de keukendeur", "de schuifpui", "de poort", "de tuinpoort", "de garagepoort", "het hek",
    "de deur {of_room}", "de balkondeur", "de kelderdeur", "de Nuki", "het poortje", "de {lock}"]
  the_window: ["het raam", "het raam {in_room}", "het keukenraam", "het badkamerraam", "het dakraam", "het venster {of_room}",
    "het zolderraam", "het slaapkamerraam"]
  the_robot: ["de stofzuiger", "de robotstofzuiger", "de robot", "de Roomba", "de Roborock", "Stoffel", "de dweilrobot",
    "de Dreame", "Sjakie", "de stofzuigrobot"]
  the_device: ["{the_light}", "{the_light}", "{the_light}", "{the_light}", "{the_light}", "{the_light}", "{the_light}",
    "{the_lights}", "{the_lights}", "{the_plug}", "{the_plug}", "{the_plug}", "{the_plug}", "{the_plug}", "{the_fan}", "{the_fan}",
    "{the_player}", "de tv", "de airco", "de verwarming"]
  bare_device: ["{bare_light}", "{bare_light}", "{bare_light}", "{bare_light}", "{bare_plug}", "{bare_plug}", "{bare_plug}",
    "licht", "lampen", "licht {bare_room}", "{bare_room} licht", "tv", "radio", "ventilator", "airco", "afzuigkap", "spotjes",
    "tuinverlichting", "{light}", "{switch}"]
  the_scene: ["de scène filmavond", "scène ontspannen", "de avondscène", "het ochtendscript", "de scene gezellig", "filmavond",
    "de nachtmodus", "de vakantiestand", "de gastenmodus", "het script welterusten", "de ochtendroutine", "scène diner",
    "de sfeer romantisch", "de feestmodus", "de bioscoopstand", "de automatisering buitenlicht", "scene {bare_room} helder",
    "de slaaproutine", "Movie Time", "de scène Savanna Sunset", "niet storen"]
  the_sensor: ["de luchtvochtigheid {in_room}", "de luchtvochtigheid", "de CO2 {in_room}", "de luchtkwaliteit", "het stroomverbruik",
    "het gasverbruik", "de opbrengst van de zonnepanelen", "de batterij van {the_door}", "de accu van de auto", "de stroomprijs",
    "de waterdruk", "de P1 meter", "de bodemvochtigheid", "de vriezertemperatuur", "het fijnstof", "de windsnelheid",
    "het niveau van de regenput", "de thuisbatterij", "het vermogen van {the_plug}", "de teruglevering", "de {brand} sensor"]
  the_list: ["de boodschappenlijst", "de boodschappenlijst", "het boodschappenlijstje", "mijn boodschappenlijstje", "de lijst",
    "het lijstje", "de takenlijst", "mijn to-do lijst", "de klusjeslijst", "de winkellijst", "de Albert Heijn lijst",
    "het Colruyt lijstje", "de Jumbo lijst", "de paklijst", "het verlanglijstje", "de lijst van {person}", "de Gamma lijst",
    "het lijstje voor de Kruidvat", "mijn taken", "de shopping list"]
  child: ["Daan", "Sem", "Fleur", "Lotte", "Noor", "Bram", "Saar", "Teun", "Fien", "Wout", "Lieke", "Jip", "Mees", "Tess",
    "Yassin", "Amira", "Luuk", "Sanne", "Stijn", "Roos", "Seppe", "Marie", "Jelle", "Evi"]
  person: ["{child}", "{child}", "{child}", "{child}", "papa", "mama", "oma", "opa", "Marieke", "Jeroen", "Henk", "Anouk", "Pieter",
    "Els", "Koen", "Fatima", "Maarten", "Griet", "Sjoerd", "Ingrid"]
  percent: ["{number}%", "{number}%", "{number} procent", "{number} procent", "{number} procent", "{number} %", "{number} percent"]
  degrees: ["{celsius} graden", "{celsius} graden", "{celsius} graden", "{celsius}", "{celsius}", "{celsius}°", "{celsius} °C",
    "{celsius} graden celsius", "19,5 graden", "20,5", "21,5 graden", "18,5", "{celsius} en een half", "{celsius} komma vijf",
    "{celsius} en een halve graad"]
  colour: ["rood", "groen", "blauw", "geel", "oranje", "paars", "roze", "wit", "rood", "blauw", "warm wit", "warmwit", "koel wit",
    "koud wit", "daglicht", "lichtblauw", "donkerblauw", "donkerrood", "turquoise", "lila", "goud", "magenta", "2700 kelvin", "4000K"]
  duration: ["{few} minuten", "{few} minuten", "{few} minuten", "{few} minuutjes", "{few} seconden", "{hour} uur", "een uur",
    "een uurtje", "een half uur", "een halfuurtje", "een kwartier", "een kwartiertje", "drie kwartier", "anderhalf uur",
    "een minuut", "twee en een half uur", "1 uur en {few} minuten", "{few} min"]
  clock: ["{hour} uur", "{hour} uur", "{hour24} uur", "half {hour}", "half {hour}", "kwart over {hour}", "kwart voor {hour}",
    "kwart na {hour}", "tien over {hour}", "vijf voor {hour}", "tien voor half {hour}", "vijf over half {hour}",
    "{hour} uur 's avonds", "{hour} uur 's ochtends", "{hour24} uur {minute}", "6:30", "7.15 uur", "22:00", "18u30", "23:15",
    "halfacht", "middernacht"]
  item: ["melk", "eieren", "brood", "boter", "kaas", "hagelslag", "pindakaas", "karnemelk", "vla", "aardappelen", "patatten", "uien",
    "knoflook", "witloof", "boerenkool", "rookworst", "gehakt", "kipfilet", "hesp", "choco", "appels", "bananen", "koffie", "thee",
    "stroopwafels", "beschuit", "wc-papier", "keukenrol", "afwasmiddel", "vaatwastabletten", "vuilniszakken", "tandpasta", "luiers",
    "kattenvoer", "halfvolle melk", "jong belegen kaas", "twee pakken yoghurt", "een krat bier", "zes pistolets", "olijfolie",
    "plattekaas", "AA batterijen", "tandarts bellen", "band plakken", "oud papier wegbrengen", "paspoort verlengen", "ramen lappen"]
  media: ["jazz", "wat jazz", "klassieke muziek", "Radio 2", "NPO Radio 1", "Studio Brussel", "Qmusic", "Sky Radio", "Radio 538",
    "Klara", "André Hazes", "Doe Maar", "Clouseau", "K3", "Kinderen voor Kinderen", "Suzan en Freek", "Taylor Swift", "de Beatles",
    "de Top 2000", "mijn sportplaylist", "iets van Bløf", "slaapliedjes", "regengeluiden", "het nieuws", "Bohemian Rhapsody", "Pommelien Thijs"]
  topic: ["een bad", "filmavond", "bedtijd", "koken", "lezen", "douchen", "het avondeten", "het ontbijt", "een dutje", "slapen",
    "opstaan", "sporten", "yoga", "thuiswerken", "huiswerk", "videobellen", "gamen", "feestjes", "visite", "tv kijken", "voetbal",
    "de borrel", "schoonmaken", "strijken", "thuiskomen", "hoofdpijn", "gourmetten", "voorlezen"]
  doing: ["ik lees", "ik aan het lezen ben", "we een film kijken", "ik in bad ga", "ik kook", "we eten", "we aan tafel zitten",
    "ik ga slapen", "ik opsta", "ik onder de douche sta", "ik sport", "ik yoga doe", "ik thuiswerk", "ik zit te bellen", "ik game",
    "we visite hebben", "we tv kijken", "ik een dutje doe", "de baby slaapt", "de kinderen huiswerk maken", "ik aan het kuisen ben",
    "ik het koud heb", "ik hoofdpijn heb", "we buiten zitten"]
  phrase: ["welterusten", "slaapwel", "goedemorgen", "filmtijd", "aan tafel", "ik ben thuis", "houdoe", "tot straks", "sesam open u",
    "hocus pocus", "code rood", "bakkie doen", "borreltijd", "oogjes dicht", "gezelligheid", "luilekkerland", "aan de slag",
    "we zijn weg", "bedtijd", "pannenkoek", "feestje", "de tent gaat dicht", "lumos", "plan B", "frietjesdag", "showtime"]

# A sentence that starts with one of these can stand for the "..." of any frame.
imperatives: ["doe", "zet", "schakel", "maak", "open", "sluit", "dim", "start", "stop", "pauzeer", "speel", "hervat", "demp",
  "verhoog", "verlaag", "draai", "gooi", "knip", "steek", "activeer", "deactiveer", "vergrendel", "ontgrendel", "stuur", "stel",
  "trek", "rol", "schuif", "haal", "verander", "wissel", "druk", "stofzuig", "zuig", "dweil", "maai", "verwarm", "koel", "sla",
  "voer", "doof", "mute", "skip"]

# A non-request that starts with one of these may be a question about the home.
question_words: ["is", "zijn", "was", "waren", "staat", "staan", "stond", "zit", "zitten", "brandt", "branden", "draait", "heeft",
  "hebben", "heb", "hoe", "hoeveel", "hoelang", "wat", "welke", "welk", "wie", "wanneer", "waar", "waarom", "waarop", "check",
  "controleer", "kijk", "vertel"]

# A goal that has one of these words may be read as a command instead.
device_words: ["licht", "lichten", "lamp", "lampen", "lampje", "lampjes", "verlichting", "spots", "spotjes", "helderheid", "feller",
  "dim", "dimmen", "gordijn", "gordijnen", "rolluik", "rolluiken", "jaloezieen", "luxaflex", "zonnescherm", "zonwering", "screens",
  "raam", "ramen", "deur", "deuren", "voordeur", "achterdeur", "poort", "hek", "garagedeur", "slot", "ventilator", "ventilatie",
  "afzuigkap", "dampkap", "luchtreiniger", "verwarming", "kachel", "chauffage", "cv", "radiator", "thermostaat", "temperatuur",
  "airco", "warmer", "kouder", "koeler", "tv", "televisie", "speaker", "muziek", "nummer", "volume", "harder", "zachter", "luider",
  "stiller", "radio", "pauze", "speel", "stofzuiger", "robot", "sproeier", "waterkoker", "koffiezetapparaat", "koffiemachine", "oven",
  "strijkijzer", "deken", "haard", "laadpaal", "printer", "computer", "wasmachine", "droger", "vaatwasser", "sauna", "pomp", "zet", "schakel"]

frames:
  padded: ["... alsjeblieft", "... alstublieft", "... dank je", "... graag", "hé ...", "oké ...", "eh ...", "hey tacit ...",
    "ok nabu ...", "... wil je", "zeg ...", "nou ...", "allez ...", "... merci", "o ja ..."]
  joined: ["en ...", "en ...", "en ...", "en ...", "en dan ...", "en daarna ...", "...", "o ja en ...", "en verder ...", "maar ...", "o en ..."]
  listed: ["on: [{bare_device}] aan", "on: [{the_device}] aan", "off: [{bare_device}] uit", "off: [{the_device}] uit",
    "set: [{bare_light}] op [={percent}]", "set: [{the_light}] op [={colour}]", "set: [{the_heating}] op [={degrees}]",
    "down: [{the_cover}] omlaag", "up: [{the_heating}] [+een graadje] hoger", "quieter: [{the_player}] zachter",
    "close: [{the_cover}] dicht", "open: [{the_cover}] open", "lock: [{the_door}] op slot", "pause: [{the_player}] op pauze",
    "add: [#{item}] op [{the_list}]"]
  timed: ["... [@over {duration}]", "... [@over {duration}]", "... [@om {clock}]", "... [@om {clock}]", "... [@voor {duration}]",
    "[@over {duration}] ...", "... [@tot {clock}]", "... [@morgen om {clock}]", "[@wacht {duration}] en ...",
    "... [@bij zonsondergang]", "... [@elke dag om {clock}]", "... [@als {person} thuiskomt]", "[@als er niemand thuis is] ...",
    "... [@zodra {the_plug} klaar is]", "... [@straks]"]
  idle: ["ik zei niet ...", "ik heb nooit gezegd ...", "niemand vroeg ...", "{person} roept altijd ...", "gisteren zei ik ...",
    "op het briefje staat ...", "in de handleiding staat ...", "wat gebeurt er als ik zeg ...", "stel dat iemand roept ...",
    "in die film schreeuwt hij ...", "ze appte me ...", "... zei {person} tegen mij", "wat je vooral niet moet doen is dit: ..."]
  drop: ["... laat maar", "... of nee laat maar", "... nee toch niet", "... nee wacht niet doen", "... vergeet het",
    "... ach laat ook maar zitten", "... hoeft al niet meer", "... of nee doe maar niet", "... grapje", "... nee laat maar zo"]
  avoid: ["dit wil ik [^nooit meer]: ...", "... dat moet je [^nooit] doen", "... dat mag je [^nooit meer] doen",
    "wat je [^nooit] mag doen is ...", "... dat doe je [^voortaan] niet meer"]
  objected: ["nee, ...", "nee ...", "nee nee, ...", "nee wacht, ...", "nee joh ...", "neen, ...", "of nee, ...", "laat maar, ...",
    "nee dank je, ...", "ho, nee, ...", "maar nee ..."]
  spared: ["off: laat [!{the_light}] aan maar doe [de rest] uit", "off: blijf van [!{the_device}] af en zet [al het andere] uit",
    "off: doe [alles] uit, maar laat [!{the_device}] aan", "off: [alle lampen] uit, alleen [!{the_light}] niet",
    "off: op [!{the_room}] na mogen [alle lichten] uit", "close: laat [!{the_cover}] open en doe [de rest] dicht",
    "open: hou [!{the_cover}] dicht en open [de andere]", "lock: doe [alle deuren] op slot maar [!{the_door}] niet",
    "on: laat [!{the_light}] uit en doe [de andere lampen] aan", "dimmer: laat [!{the_light}] zo en dim [de rest]"]
  twofold: [" en ", " en ", ", en ", ". ", ", ", ", en trouwens, ", ". O ja, en ", ", plus ", ". En nog iets: "]
  why: ["waarom deed je dat, ik zei toch niet ...", "waarom dacht je dat ik zei ...", "waarom deed je net alsof ik vroeg ...",
    "... waarom heb je dat net gedaan", "hoe kwam je erbij dat ik zei ..."]
  corrected: ["{first} nee wacht ...", "{first} of nee ...", "{first} sorry ik bedoel ...", "{first} herstel ...",
    "{first} nee fout ...", "{first} of liever ..."]
