# Model-written. What fills the blanks of the Italian marked sentences, and the frames that vary them.
blanks:
  bare_room: ["cucina", "salotto", "soggiorno", "sala", "camera", "camera da letto", "cameretta", "bagno", "bagno piccolo",
    "bagno di servizio", "antibagno", "corridoio", "ingresso", "disimpegno", "studio", "ufficio", "taverna", "mansarda",
    "cantina", "garage", "box", "lavanderia", "ripostiglio", "sgabuzzino", "tinello", "cucinino", "sala da pranzo",
    "veranda", "terrazzo", "balcone", "giardino", "cortile", "portico", "scale", "soppalco", "cabina armadio",
    "camera ospiti", "camera {person}", "zona giorno", "zona notte", "primo piano", "piano terra", "matrimoniale", "open space"]
  the_room: ["la cucina", "il salotto", "il soggiorno", "la sala", "la camera", "la camera da letto", "la cameretta", "il bagno",
    "il bagno grande", "il corridoio", "l'ingresso", "lo studio", "l'ufficio", "la taverna", "la mansarda", "la cantina",
    "la lavanderia", "il tinello", "la sala da pranzo", "la veranda", "il salone", "la stanza di {person}",
    "la camera degli ospiti", "la zona giorno", "la zona notte", "il piano di sopra", "il piano terra", "l'anticamera"]
  in_room: ["in cucina", "in cucina", "in salotto", "in soggiorno", "in sala", "nel salone", "in camera", "in camera da letto",
    "in cameretta", "in bagno", "nel bagno piccolo", "nel bagno di sopra", "in corridoio", "nel corridoio", "all'ingresso",
    "nell'ingresso", "in entrata", "nel disimpegno", "in studio", "nello studio", "in ufficio", "in taverna", "in mansarda",
    "in cantina", "in garage", "nel box", "in lavanderia", "nel ripostiglio", "nello sgabuzzino", "in tinello",
    "nel cucinotto", "in sala da pranzo", "in veranda", "sul terrazzo", "in terrazza", "sul poggiolo", "in giardino",
    "sul soppalco", "in camera di {person}", "nella stanza di {person}", "nella camera degli ospiti", "in camera dei bimbi",
    "nella zona giorno", "in zona notte", "al piano di sopra", "al primo piano", "al piano terra", "di sopra", "di sotto",
    "nel seminterrato", "in anticamera", "in palestra", "nella stanza dei giochi", "in camera mia", "in soffitta"]
  of_room: ["della cucina", "della cucina", "del salotto", "del soggiorno", "della sala", "del salone", "della camera",
    "della camera da letto", "della cameretta", "del bagno", "del bagno grande", "del bagnetto", "del bagno di servizio",
    "del corridoio", "dell'ingresso", "dell'entrata", "del disimpegno", "dello studio", "dell'ufficio", "della taverna",
    "della mansarda", "della cantina", "del garage", "della lavanderia", "dello stanzino", "del tinello",
    "della sala da pranzo", "della veranda", "del terrazzo", "del balcone", "del portico", "delle scale", "del sottotetto",
    "della camera di {person}", "della stanza degli ospiti", "della camera dei ragazzi", "della matrimoniale",
    "della zona notte", "della zona giorno", "del piano di sopra", "del piano terra", "del secondo piano", "dell'antibagno",
    "della tavernetta", "del laboratorio", "della dépendance"]
  the_light: ["la luce {of_room}", "la luce {of_room}", "la luce {of_room}", "la luce {in_room}", "la luce {in_room}",
    "la luce {bare_room}", "la luce", "la lampada", "la lampada {of_room}", "il lampadario", "il lampadario {of_room}",
    "la plafoniera", "la plafoniera {bare_room}", "la piantana", "la piantana vicino al divano", "l'abat-jour",
    "l'abat-jour di {person}", "l'applique", "l'applique {of_room}", "la striscia led", "la strip led della tv",
    "il sottopensile", "la luce dello specchio", "la luce del comodino", "il comodino di {person}", "il comodino destro",
    "la lampada da lettura", "la lampada della scrivania", "la lampada di sale", "la lucina notturna", "il lume",
    "il neon del garage", "il faro del cortile", "il lampione", "il faretto {few}", "la sospensione sul tavolo",
    "la luce della penisola", "la luce esterna", "la Tolomeo", "la lampada Arco", "la lampadina {brand}",
    "la lampada Ikea", "la veletta", "il punto luce {few}", "la luce scale", "la lanterna del portico",
    "la Hue Go", "la {light}", "la {light}", "il {light}", "la luce {light}", "la lampada di {person}"]
  the_lights: ["le luci", "le luci {of_room}", "le luci {of_room}", "le luci {in_room}", "le luci {in_room}", "le luci {bare_room}",
    "tutte le luci", "tutte le luci {of_room}", "tutte le luci {in_room}", "le lampade {of_room}", "i faretti",
    "i faretti {of_room}", "i faretti del cartongesso", "i led", "i led dietro la tv", "i segnapasso", "le applique",
    "le luci esterne", "le luci del vialetto", "i lampioncini", "le lucine dell'albero", "le luci del presepe",
    "le luci del gazebo", "gli spot {bare_room}", "le luci dei comodini", "le strisce led", "le Hue Play", "i Nanoleaf",
    "le luci {brand}", "le luci di {person}"]
  the_cover: ["la tapparella", "la tapparella {of_room}", "la tapparella {of_room}", "la tapparella {bare_room}",
    "le tapparelle", "le tapparelle {of_room}", "le tapparelle {in_room}", "tutte le tapparelle", "la serranda",
    "la serranda {of_room}", "le serrande", "l'avvolgibile {of_room}", "gli avvolgibili", "le persiane",
    "le persiane {of_room}", "gli scuri", "la tenda", "le tende {of_room}", "la tenda da sole", "la tenda a rullo",
    "la veneziana", "le veneziane {of_room}", "il frangisole", "la zanzariera", "l'oscurante del Velux",
    "la tapparella della portafinestra", "la tapparella di {person}", "la tapparella {few}", "la tenda Somfy",
    "le tapparelle lato strada", "il tendone", "la saracinesca", "la {cover}", "la tenda {brand}"]
  one_cover: ["la tapparella {of_room}", "la tapparella {bare_room}", "la serranda {of_room}", "la tenda da sole",
    "la veneziana {in_room}", "la persiana {of_room}", "la finestra {of_room}", "la portafinestra", "la basculante", "la {cover}"]
  the_gate: ["il cancello", "il cancello", "il cancello carraio", "il cancelletto", "il cancello pedonale", "il cancello grande",
    "il cancello scorrevole", "il garage", "il box", "il basculante", "il portone del garage", "il portone sezionale",
    "il passo carraio", "il cancello sul retro", "il lucernario", "il Velux", "il cancello Came", "il garage di {person}"]
  the_fan: ["il ventilatore", "il ventilatore {of_room}", "il ventilatore {in_room}", "il ventilatore {bare_room}",
    "il ventilatore a soffitto", "il ventilatore a piantana", "il ventilatore a colonna", "la ventola", "la ventola del bagno",
    "l'aspiratore", "l'aspiratore {of_room}", "la cappa", "la cappa della cucina", "la VMC", "il purificatore",
    "il purificatore d'aria", "il Vortice", "il Dyson", "il ventilatore di {person}", "la pala {of_room}",
    "il ventilatore {brand}", "il {fan}"]
  the_plug: ["la presa {of_room}", "la presa {few}", "la presa della tv", "la presa smart {bare_room}", "la ciabatta",
    "la ciabatta della scrivania", "la macchina del caffè", "la macchinetta", "la moka elettrica", "il bollitore", "il boiler",
    "lo scaldabagno", "lo scaldino", "lo scaldasonno", "la stufetta", "lo scaldasalviette", "il deumidificatore",
    "l'umidificatore", "il ferro da stiro", "la piastra", "la stampante", "il computer di {person}", "il caricabatterie",
    "la wallbox", "la pompa della piscina", "l'autoclave", "l'irrigazione", "il fornelletto antizanzare", "il diffusore",
    "l'albero di Natale", "il presepe", "il filtro dell'acquario", "la lavatrice", "l'asciugatrice", "la lavastoviglie",
    "il forno", "la friggitrice ad aria", "lo Shelly {bare_room}", "la presa {brand}", "il {switch}", "la {switch}", "il relè {few}"]
  the_player: ["la tv", "la tv {of_room}", "la tv {in_room}", "la tele", "la televisione", "il televisore", "il televisore {of_room}",
    "la tivù", "lo stereo", "la radio", "la radio {in_room}", "la cassa", "la cassa {of_room}", "la cassa di {person}",
    "le casse {of_room}", "l'altoparlante {bare_room}", "la soundbar", "l'amplificatore", "il proiettore", "il Sonos",
    "il Sonos {bare_room}", "la filodiffusione", "il decoder", "la musica", "la musica {in_room}", "l'impianto",
    "il Chromecast", "la Fire Stick", "lo speaker {brand}", "il {player}", "la {player}"]
  on_player: ["sulla tv", "sulla tv {of_room}", "sullo stereo", "sulla cassa {of_room}", "sul Sonos", "sulla soundbar",
    "sull'altoparlante {bare_room}", "sulla cassa di {person}", "sul televisore", "sull'impianto", "sul {player}", "sull'Echo {of_room}"]
  of_player: ["della tv", "della tele", "dello stereo", "della radio", "della cassa {of_room}", "del Sonos", "della soundbar",
    "del televisore {in_room}", "della musica", "dell'amplificatore", "del {player}"]
  the_heating: ["il riscaldamento", "il riscaldamento", "il riscaldamento {in_room}", "il riscaldamento {of_room}", "il termostato",
    "il termostato {of_room}", "il termostato {bare_room}", "il termosifone {of_room}", "il calorifero {in_room}",
    "il termo {of_room}", "il radiatore {bare_room}", "il termoarredo", "la caldaia", "la stufa a pellet", "la pompa di calore",
    "il riscaldamento a pavimento", "la termovalvola {of_room}", "il cronotermostato", "il fancoil {bare_room}",
    "il Netatmo", "il Tado {bare_room}", "il termosifone di {person}"]
  the_cooling: ["il condizionatore", "il condizionatore {of_room}", "il condizionatore {in_room}", "il clima", "il clima {bare_room}",
    "il climatizzatore", "l'aria condizionata", "l'aria condizionata {in_room}", "lo split {of_room}", "il pinguino", "il Daikin"]
  the_door: ["la porta", "la porta di casa", "la porta d'ingresso", "la porta blindata", "la blindata", "la porta sul retro",
    "la porta {of_room}", "la porta {bare_room}", "la porta di servizio", "la porta del giardino", "la porta principale",
    "la serratura", "la serratura {of_room}", "la serratura del portoncino", "la porta laterale", "la porta del box",
    "la serratura Nuki", "la serratura {brand}", "la porta di {person}", "la {lock}"]
  the_vacuum: ["il robot", "il robottino", "l'aspirapolvere", "il robot aspirapolvere", "il Roomba", "il Roborock", "il Dreame",
    "il lavapavimenti", "Ambrogio", "Gennarino", "il robot di sopra", "il tagliaerba", "il robot {brand}"]
  the_valve: ["l'acqua", "il gas", "la valvola dell'acqua", "la valvola del gas", "l'elettrovalvola dell'orto",
    "il rubinetto del giardino", "la valvola generale", "l'acqua del prato", "la valvola {few}"]
  the_alarm: ["l'allarme", "l'allarme", "l'antifurto", "l'allarme di casa", "l'impianto d'allarme", "l'allarme {of_room}", "l'antifurto Ajax"]
  the_device: ["{the_light}", "{the_light}", "{the_light}", "{the_lights}", "{the_plug}", "{the_plug}", "{the_fan}", "{the_player}", "{the_cooling}"]
  bare_light: ["luce {bare_room}", "luce {bare_room}", "luci {bare_room}", "lampada {bare_room}", "faretti {bare_room}", "piantana",
    "lampadario", "abat-jour", "led tv", "sottopensile", "luce specchio", "comodino {person}", "plafoniera", "luci esterne", "{light}"]
  bare_device: ["{bare_light}", "{bare_light}", "{bare_light}", "{bare_light}", "ventilatore", "ventola bagno", "cappa", "tv {bare_room}",
    "stereo", "radio", "presa {bare_room}", "macchina caffè", "boiler", "stufetta", "deumidificatore", "condizionatore {bare_room}",
    "clima", "scaldasonno", "irrigazione", "stampante", "pompa piscina", "albero di Natale", "{switch}", "{fan}"]
  the_scene: ["la scena cinema", "la scena relax", "la scena cena", "la scena lettura", "lo scenario notte", "lo scenario esco di casa",
    "lo scenario rientro", "la scena buongiorno", "la scena aperitivo", "la scena tramonto {bare_room}", "la routine del mattino",
    "la routine della nanna", "lo script buonanotte", "la scena luci soffuse", "la scena partita", "lo scenario festa",
    "la scena cena romantica", "la scena Movie Night", "la scena Chill", "la scena compiti di {person}"]
  the_mode: ["la modalità ospiti", "la modalità vacanza", "la modalità notte", "il non disturbare", "la simulazione di presenza",
    "l'automazione delle luci scale", "il blocco bambini", "la modalità ferie", "l'automazione {bare_room}", "il Party Mode"]
  the_sensor: ["l'umidità {of_room}", "l'umidità {in_room}", "la temperatura del freezer", "la temperatura della piscina", "la CO2 {in_room}",
    "la qualità dell'aria", "il sensore {of_room}", "il sensore di movimento {bare_room}", "il consumo di casa", "la produzione del fotovoltaico",
    "la batteria dell'auto", "la batteria d'accumulo", "la batteria della serratura", "il livello della cisterna", "il livello del pellet",
    "la pressione della caldaia", "il contatore del gas", "il pluviometro", "la velocità del vento", "l'umidità del terreno",
    "il PM2.5", "il prelievo dalla rete", "la potenza istantanea", "il sensore {brand}"]
  list_name: ["della spesa", "della spesa", "della spesa", "spesa", "delle cose da fare", "dell'Esselunga", "della Coop", "Lidl", "della farmacia",
    "del ferramenta", "dei regali", "dei lavoretti", "della valigia", "di {person}", "del mercato", "delle commissioni", "Conad",
    "delle faccende", "to do", "Shopping List"]
  the_list: ["la lista {list_name}"]
  to_list: ["alla lista {list_name}", "alla lista {list_name}", "nella lista {list_name}", "sulla lista {list_name}", "alla spesa", "in lista"]
  from_list: ["dalla lista {list_name}", "dalla lista {list_name}", "dalla spesa", "dalla lista"]
  person: ["Giulia", "Marco", "Francesca", "Luca", "Chiara", "Matteo", "Sofia", "Lorenzo", "Alessandro", "Martina", "Beppe", "Ciro", "Gennaro",
    "Concetta", "Salvo", "Nino", "Federica", "Ale", "Vale", "Tommaso", "Ginevra", "Niccolò", "Aurora", "Edo", "Pietro", "Anna", "Bea",
    "Gavino", "Alvise", "Rocco", "Elena", "Davide", "Amina", "Youssef", "Irina", "mamma", "papà", "nonna", "nonno", "zia Pina"]
  percent: ["{number}%", "{number}%", "{number} per cento", "{number} per cento", "{number} percento"]
  degrees: ["{celsius} gradi", "{celsius} gradi", "{celsius} gradi", "{celsius}", "{celsius}°", "{celsius}°C", "{celsius} gradi e mezzo",
    "{celsius} e mezzo", "{celsius} virgola cinque", "19,5 gradi", "20,5", "21,5°", "22,5 gradi", "{celsius} gradi centigradi"]
  colour: ["rosso", "verde", "blu", "giallo", "arancione", "viola", "rosa", "bianco", "azzurro", "celeste", "fucsia", "lilla", "turchese",
    "ambra", "oro", "indaco", "magenta", "verde acqua", "blu notte", "rosso", "blu", "verde", "bianco caldo", "bianco freddo"]
  duration: ["{few} minuti", "{number} minuti", "{number} minuti", "cinque minuti", "dieci minuti", "venti minuti", "un minuto", "mezz'ora",
    "mezzora", "una mezz'oretta", "un quarto d'ora", "tre quarti d'ora", "un'ora", "un'oretta", "un'ora e mezza", "{few} ore",
    "un paio d'ore", "un'ora e dieci", "{number} secondi", "due minuti e mezzo", "una decina di minuti"]
  clock: ["{hour}", "{hour24}", "{hour24}:{minute}", "{hour24} e {minute}", "{hour} e {minute}", "{hour} e mezza", "{hour} e mezzo",
    "{hour} e un quarto", "{hour} meno un quarto", "{hour} meno dieci", "{hour} e tre quarti", "{hour} di sera", "{hour} di mattina",
    "tre del pomeriggio", "{hour} in punto", "7.30", "ventidue e trenta", "sette meno venti"]
  at_clock: ["alle {clock}", "alle {clock}", "alle {clock}", "alle {clock}", "alle {clock}", "alle {clock}", "alle {clock}", "all'una",
    "a mezzogiorno", "a mezzanotte", "all'una e mezza", "verso le {clock}"]
  day: ["domani", "dopodomani", "lunedì", "martedì", "mercoledì", "giovedì", "venerdì", "sabato", "domenica", "sabato prossimo"]
  item: ["latte", "il latte", "le uova", "pane", "il parmigiano", "la passata", "pelati", "due mozzarelle", "l'olio", "caffè", "le cialde",
    "carta igienica", "lo scottex", "il detersivo per i piatti", "un etto di crudo", "mezzo chilo di macinato", "guanciale", "basilico",
    "le fette biscottate", "acqua frizzante", "sale grosso", "lievito di birra", "le zucchine", "yogurt greco", "i pannolini",
    "la tachipirina", "pile stilo", "i sacchetti dell'umido", "croccantini", "farina 00", "lo stracchino", "taralli", "dentifricio"]
  task: ["chiamare l'idraulico", "pagare la bolletta", "portare fuori l'umido", "stendere i panni", "prendere la pastiglia",
    "ritirare il pacco", "scongelare il pollo", "chiamare {person}", "pagare il bollo", "prenotare la revisione", "spostare la macchina",
    "bagnare le piante", "spegnere il forno", "chiudere il gas", "comprare {item}", "passare in farmacia"]
  media: ["Vasco", "Lucio Battisti", "De André", "i Måneskin", "Mina", "Pino Daniele", "un po' di jazz", "musica classica", "Radio Deejay",
    "Rai Radio 2", "RTL 102.5", "Radio Italia", "lo Zecchino d'Oro", "la playlist di Sanremo", "l'ultimo di Marracash", "Nessun dorma",
    "Volare", "Il cielo in una stanza", "i Pink Floyd", "Taylor Swift", "Bohemian Rhapsody", "la mia playlist Relax", "rumore bianco",
    "il podcast di Barbero", "qualcosa di Einaudi", "musica anni ottanta", "i Pinguini Tattici Nucleari", "Albachiara di Vasco Rossi"]
  topic: ["il bagno", "la doccia", "la cena", "il film", "la serata cinema", "la lettura", "i compiti", "la partita", "lo yoga", "la nanna",
    "il pisolino", "la pennichella", "la colazione", "l'aperitivo", "le pulizie", "le videochiamate", "la notte", "gli ospiti", "leggere", "cucinare"]
  doing: ["leggo", "cucino", "ceniamo", "guardo un film", "guardiamo la tv", "faccio la doccia", "faccio il bagno", "lavoro", "studio",
    "vado a letto", "mi alleno", "stiro", "ho freddo", "ho caldo", "ho mal di testa", "abbiamo gente", "sono in call", "mi rilasso", "friggo"]
  phrase: ["buonanotte", "buongiorno", "si mangia", "a tavola", "tutti a nanna", "si va in scena", "esco", "sono a casa", "ciao casa", "il solito",
    "ciak si gira", "abracadabra", "apriti sesamo", "forza Napoli", "daje Roma", "ora dello spritz", "pausa caffè", "coprifuoco", "fiat lux",
    "baracca e burattini", "modalità orso", "piano B", "codice rosso", "arriva la suocera", "sogni d'oro", "al lavoro", "party time", "carciofo"]

# A sentence that starts with one of these can stand for the "..." of any frame.
imperatives: ["accendi", "spegni", "spengi", "accendimi", "spegnimi", "riaccendi", "rispegni", "metti", "mettimi", "rimetti", "imposta", "regola",
  "setta", "porta", "fai", "apri", "aprimi", "riapri", "chiudi", "chiudimi", "richiudi", "socchiudi", "spalanca", "serra", "blocca", "sblocca",
  "alza", "alzami", "abbassa", "abbassami", "aumenta", "diminuisci", "riduci", "tira", "cala", "solleva", "attiva", "disattiva", "abilita",
  "disabilita", "avvia", "lancia", "esegui", "premi", "attacca", "stacca", "togli", "leva", "ferma", "stoppa", "interrompi", "riprendi",
  "riproduci", "suona", "salta", "silenzia", "muta", "inserisci", "disinserisci", "arma", "disarma", "scalda", "riscalda", "raffredda",
  "rinfresca", "attenua", "smorza", "schiarisci", "rallenta", "accelera", "pulisci", "aspira", "lava", "passa", "manda", "rimanda", "richiama",
  "cambia", "colora", "inverti", "commuta", "accendila", "accendilo", "spegnila", "spegnilo", "spegnile", "aprila", "chiudila", "alzala", "abbassala"]

# A non-request that starts with one of these may be a question about the home.
question_words: ["e", "sono", "c'e", "ci", "che", "cosa", "cos'e", "chi", "come", "com'e", "quanto", "quant'e", "quanta", "quanti", "quante", "qual",
  "quale", "quali", "quando", "dove", "dov'e", "perche", "ho", "hai", "ha", "abbiamo", "era", "sta", "dimmi", "controlla", "verifica", "sai"]

# A goal that has one of these words may be read as a command instead.
device_words: ["luce", "luci", "lampada", "lampade", "lampadario", "lampadina", "faretti", "led", "piantana", "plafoniera", "applique", "luminosita",
  "tapparella", "tapparelle", "serranda", "serrande", "persiana", "persiane", "tenda", "tende", "veneziana", "veneziane", "avvolgibile", "scuri",
  "finestra", "finestre", "porta", "porte", "portone", "cancello", "garage", "serratura", "chiave", "ventilatore", "ventola", "cappa", "aspiratore",
  "purificatore", "umidificatore", "deumidificatore", "riscaldamento", "termosifone", "termosifoni", "calorifero", "caloriferi", "termostato",
  "caldaia", "stufa", "stufetta", "temperatura", "condizionatore", "condizionata", "climatizzatore", "clima", "tv", "tivu", "tele", "televisione",
  "televisore", "cassa", "casse", "stereo", "radio", "musica", "canzone", "brano", "volume", "muto", "pausa", "aspirapolvere", "robot", "robottino",
  "roomba", "irrigazione", "bollitore", "macchina", "forno", "ferro", "boiler", "scaldabagno", "presa", "stampante", "computer", "lavatrice",
  "asciugatrice", "lavastoviglie", "pompa", "allarme", "antifurto", "accendi", "spegni", "accendere", "spegnere", "alza", "abbassa", "apri", "chiudi"]

frames:
  padded: ["... per favore", "per favore ...", "... per piacere", "... grazie", "senti ...", "dai ...", "... dai", "allora ...", "ehm ...",
    "ehi tacit ...", "ok nabu ...", "... va'", "scusa ...", "ascolta ...", "... subito"]
  joined: ["e ...", "e ...", "e ...", "poi ...", "e poi ...", "...", "...", "ah e ...", "e già che ci sei ...", "e intanto ...", "e ... pure", "inoltre ..."]
  listed: ["on: [{bare_device}] on", "on: accendi [{bare_device}]", "on: [luce {bare_room}] accesa", "off: [{bare_device}] off",
    "off: via [{the_device}]", "off: [luci {bare_room}] spente", "set: [{bare_light}] al [={percent}]", "set: [{bare_light}] [={colour}]",
    "set: [termostato] a [={degrees}]", "down: giù [{the_cover}]", "up: su [{the_cover}]", "close: [tende] chiuse",
    "lock: [porta] chiusa a chiave", "pause: [{the_player}] in pausa", "add: [#{item}] [{to_list}]"]
  timed: ["... [@tra {duration}]", "... [@fra {duration}]", "... [@{at_clock}]", "... [@per {duration}]", "[@tra {duration}] ...", "[@{at_clock}] ...",
    "... [@fino alle {clock}]", "... [@domani {at_clock}]", "... [@al tramonto]", "... [@più tardi]", "... [@tutti i giorni {at_clock}]",
    "... [@quando torna {person}]", "[@se non c'è nessuno] ...", "[@aspetta {duration}] e poi ...", "[@appena finisce la lavatrice] ..."]
  idle: ["non ti ho detto ...", "non ho mai detto ...", "mica ho detto ...", "{person} mi dice sempre ...", "ieri ti ho detto ...",
    "sul biglietto c'è scritto ...", "il manuale dice ...", "che succede se dico ...", "nel film lui urla ...", "non ti sto dicendo ...",
    "se qualcuno ti dice ... tu ignoralo", "{person} mi ha scritto ...", "di solito basta dire ...", "la vicina gridava ..."]
  drop: ["... anzi no", "... anzi no lascia stare", "... no niente", "... lascia perdere", "... come non detto", "... no aspetta non farlo",
    "... anzi lascia così", "... no scherzavo", "... no annulla", "... vabbè no fa niente", "... no ci ho ripensato"]
  avoid: ["..., questo non farlo [^mai]", "non eseguire [^mai] ...", "... è una cosa che non devi fare [^mai]",
    "[^d'ora in poi] non fare più questo: ...", "non fare [^mai più] ..."]
  objected: ["no, ...", "no ...", "no no, ...", "ma no, ...", "no aspetta, ...", "anzi, ...", "anzi no, ...", "macché, ...", "no grazie, ...",
    "lascia stare, ...", "no, piuttosto ...", "no scusa ..."]
  spared: ["off: lascia accesa [!{the_light}] e spegni [il resto]", "off: non toccare [!{the_device}] ma spegni [tutto il resto]",
    "off: spegni [tutto], però lascia stare [!{the_device}]", "off: a parte [!{the_room}], spegni [tutte le luci]",
    "off: spegni [le luci] ma non [!{the_light}]", "close: lascia aperta [!{one_cover}] e chiudi [le altre]",
    "open: apri [tutte le tapparelle] tranne [!quella {of_room}]", "lock: lascia stare [!{the_door}] ma chiudi a chiave [le altre porte]",
    "on: accendi [tutte le luci] meno [!{the_light}]", "dimmer: lascia com'è [!{the_light}] e attenua [le altre]"]
  twofold: [" e ", " e ", ", e ", ", e in più ", ", e poi ", ". ", ", ", ", e per giunta ", ". Ah, e ", ", e come se non bastasse "]
  why: ["perché hai eseguito ...", "perché hai appena fatto ...", "come mai hai eseguito ...", "per quale motivo hai fatto ...", "perché hai deciso per ..."]
  corrected: ["{first} anzi ...", "{first} anzi no ...", "{first} no aspetta ...", "{first} scusa volevo dire ...", "{first} cioè no ...", "{first} o meglio ..."]
