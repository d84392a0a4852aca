# Model-written. What fills the blanks of the French marked sentences, and the frames that vary them.
blanks:
  the_light: ["la lumière", "la lumière {of_room}", "la lumière {of_room}", "la lumière {of_room}", "la lampe {of_room}",
    "la lampe {of_room}", "le plafonnier", "le plafonnier {of_room}", "le lustre", "le lampadaire", "la lampe de chevet",
    "la lampe de chevet de {person}", "la lampe de bureau", "l'applique {of_room}", "la suspension", "la liseuse",
    "la veilleuse", "la veilleuse de {person}", "le ruban LED", "le bandeau led de la télé", "la guirlande",
    "la guirlande guinguette", "l'halogène", "le néon", "l'éclairage {of_room}", "l'éclairage du plan de travail",
    "le spot {hour}", "l'ampoule {brand}", "la lampe du canapé", "la petite lampe", "la grande lumière", "la torchère",
    "le projecteur du jardin", "la lanterne du porche", "la réglette", "la lampe à sel", "la loupiote", "le luminaire {of_room}",
    "la lumière {bare_room}", "le chevet gauche", "la lampe Ikea", "ma lampe", "l'abat-jour", "la lumière du miroir",
    "la Hue Go", "le {light}", "la lampe {light}", "le Lightstrip", "la lumière {in_room}", "la lampe de {person}"]
  the_lights: ["les lumières", "les lumières {of_room}", "les lumières {of_room}", "les lumières {in_room}", "les lampes",
    "les lampes {of_room}", "les spots", "les spots {of_room}", "les appliques", "les appliques {of_room}", "les leds",
    "les guirlandes", "toutes les lumières", "toutes les lumières {of_room}", "toutes les lampes", "les lampes de chevet",
    "les lumières extérieures", "les lumières du bas", "les lumières d'en haut", "les lumières de l'étage", "les néons",
    "les encastrés", "les suspensions de l'îlot", "les bornes de l'allée", "les plafonniers", "les Hue Play", "les spots {brand}",
    "les éclairages {of_room}", "les lumières du rez-de-chaussée"]
  the_cover: ["le volet", "le volet {of_room}", "le volet {of_room}", "le volet roulant {of_room}", "le store", "le store {of_room}",
    "le store banne", "le rideau", "le rideau {of_room}", "le Velux", "le volet de la baie vitrée", "le volet de {person}",
    "le brise-soleil", "le BSO", "le volet {hour}", "le volet côté rue", "le store vénitien", "la toile {of_room}",
    "le volet de la porte-fenêtre", "le store Somfy", "le volet {bare_room}", "le {cover}", "le store {brand}", "la persienne",
    "le volet sud", "le store occultant"]
  the_covers: ["les volets", "les volets", "les volets {of_room}", "les volets {of_room}", "les stores", "les stores {of_room}",
    "les rideaux", "les rideaux {of_room}", "tous les volets", "tous les stores", "les volets roulants", "les volets du bas",
    "les volets de l'étage", "les tentures", "les persiennes", "les volets côté jardin", "les brise-soleil", "les voilages",
    "les volets {in_room}", "tous les volets du rez-de-chaussée"]
  the_gate: ["le portail", "le portail", "la porte du garage", "la porte de garage", "le garage", "le portail coulissant",
    "la barrière", "la grille", "le portail électrique", "la porte du poulailler", "le grand portail", "la porte du garage {hour}"]
  the_fan: ["le ventilateur", "le ventilo", "le ventilateur {of_room}", "le ventilo {of_room}", "le ventilateur de plafond",
    "la VMC", "la hotte", "l'extracteur", "le purificateur", "le purificateur d'air", "le brasseur d'air", "la ventilation",
    "la fan {of_room}", "l'échangeur d'air", "le ventilo de {person}", "le ventilateur colonne", "le Dyson", "le {fan}",
    "le ventilateur {brand}", "l'aérateur", "la VMC double flux", "le petit ventilo"]
  the_plug: ["la prise", "la prise {of_room}", "la prise {hour}", "la multiprise", "la multiprise du bureau", "la cafetière",
    "la machine à café", "la bouilloire", "le grille-pain", "le fer à repasser", "le sèche-serviettes", "le chauffe-eau",
    "le cumulus", "le boiler", "la pompe de la piscine", "la filtration", "le sapin", "l'imprimante", "l'imprimante 3D", "l'ordi",
    "le PC de {person}", "le chargeur", "le chargeur du vélo", "la borne de recharge", "le déshumidificateur", "l'humidificateur",
    "le diffuseur", "la couverture chauffante", "l'aquarium", "la fontaine", "le lisseur", "le spa", "l'anti-moustique",
    "le lave-linge", "le lave-vaisselle", "la sécheuse", "la plogue du char", "le chauffe-biberon", "la Nespresso", "la Senseo",
    "la prise {brand}", "le {switch}", "la prise {switch}", "le Shelly {hour}", "la console", "le percolateur", "le four"]
  the_player: ["la télé", "la télé", "la télé {of_room}", "la télévision", "la TV", "l'enceinte", "l'enceinte {of_room}",
    "l'enceinte {of_room}", "la radio", "la chaîne hi-fi", "l'ampli", "la barre de son", "le Sonos", "la Sonos {of_room}",
    "le Chromecast", "la Freebox", "l'Apple TV", "le HomePod", "le haut-parleur {of_room}", "le home cinéma", "le vidéoprojecteur",
    "la téloche", "le poste", "l'enceinte de {person}", "le {player}", "l'enceinte {brand}", "la sono", "le système de son"]
  the_heating: ["le chauffage", "le chauffage", "le chauffage {of_room}", "le chauffage {in_room}", "le thermostat", "le thermostat",
    "le thermostat {of_room}", "le radiateur", "le radiateur {of_room}", "le radiateur de {person}", "la chaudière", "la pompe à chaleur",
    "la PAC", "le poêle", "le poêle à granulés", "le plancher chauffant", "le convecteur", "la thermopompe", "la plinthe {of_room}",
    "le Netatmo", "le thermostat {brand}", "la chaufferette", "le chauffage au sol", "le chauffage d'appoint"]
  the_cooling: ["la clim", "la clim", "la clim {of_room}", "la climatisation", "le climatiseur", "l'air climatisé", "l'airco",
    "le split {of_room}", "la Daikin", "la clim de {person}", "la clim réversible"]
  the_door: ["la porte", "la porte d'entrée", "la porte d'entrée", "la porte de derrière", "la porte {of_room}", "la serrure",
    "la serrure de l'entrée", "la porte de service", "le portillon", "la porte du jardin", "la porte d'en avant", "la porte d'en arrière",
    "la porte patio", "la porte palière", "la Nuki", "la serrure {brand}", "la {lock}", "la porte principale", "la porte de côté",
    "la porte du cabanon", "la serrure connectée"]
  the_window: ["la fenêtre", "la fenêtre {of_room}", "la fenêtre {of_room}", "la baie vitrée", "la porte-fenêtre", "la fenêtre de toit",
    "la lucarne", "la fenêtre de {person}"]
  the_vacuum: ["l'aspirateur", "l'aspi", "le robot", "l'aspirateur robot", "le Roomba", "le Roborock", "la balayeuse", "le robot aspirateur",
    "le Dreame", "l'aspi du haut", "le robot laveur", "l'aspirateur {brand}"]
  the_valve: ["la vanne", "la vanne d'arrosage", "l'arrivée d'eau", "la vanne du potager", "l'électrovanne {hour}", "le robinet du jardin",
    "la vanne de gaz", "la valve d'eau", "la vanne principale"]
  the_device: ["{the_light}", "{the_light}", "{the_light}", "{the_plug}", "{the_plug}", "{the_plug}", "{the_fan}", "{the_player}"]
  the_scene: ["la scène {scene}", "la scène {scene}", "le scénario {scene}", "l'ambiance {scene}", "le mode {scene}",
    "la routine {scene}", "le script {scene}"]
  scene: ["cinéma", "soirée", "lecture", "détente", "dîner", "apéro", "nuit", "bonne nuit", "réveil", "départ", "retour maison",
    "cosy", "romantique", "télétravail", "fête", "Noël", "coucher de soleil", "concentration", "petit déj", "sieste", "Relax",
    "Movie Night", "Chill", "soirée foot", "cocooning"]
  the_mode: ["le mode invité", "le mode vacances", "le mode absence", "le mode nuit", "la simulation de présence", "le mode baby-sitter",
    "l'automatisation {of_room}", "la sécurité enfant", "le mode télétravail", "la détection de mouvement", "le wifi invité"]
  the_sensor: ["l'humidité {of_room}", "l'humidité {in_room}", "le taux d'humidité", "le CO2 {of_room}", "la qualité de l'air",
    "la consommation électrique", "la conso", "la production solaire", "la batterie de la voiture", "la batterie de la serrure",
    "le niveau de la cuve", "le niveau de fioul", "le compteur d'eau", "le Linky", "la pression", "la vitesse du vent",
    "le pluviomètre", "la luminosité extérieure", "le pH de la piscine", "la température du congélateur", "la sonde {of_room}",
    "le capteur {brand}", "l'hygrométrie de la cave", "la puissance de la borne"]
  the_list: ["la liste de courses", "la liste de courses", "la liste des courses", "ma liste de courses", "la liste", "ma liste",
    "la liste d'épicerie", "la liste des commissions", "la liste de tâches", "ma to-do", "la to-do list", "la liste Leclerc",
    "la liste du drive", "la liste Carrefour", "la liste Colruyt", "la liste Migros", "la liste bricolage", "la liste de {person}",
    "la liste pharmacie", "la liste de Noël", "la liste des choses à faire", "notre liste de courses"]
  the_room: ["le salon", "le salon", "la cuisine", "la cuisine", "la chambre", "la chambre", "la salle de bain", "le bureau", "le couloir",
    "l'entrée", "la salle à manger", "le séjour", "la chambre de {person}", "la chambre d'amis", "la chambre des enfants", "la buanderie",
    "la véranda", "le sous-sol", "la mezzanine", "la salle de jeux", "l'atelier", "le living", "le palier", "l'étage", "la terrasse"]
  in_room: ["dans le salon", "au salon", "dans la cuisine", "à la cuisine", "dans la chambre", "dans la salle de bain", "dans le bureau",
    "dans {the_room}", "dans {the_room}", "dans {the_room}", "dans {the_room}", "dans {the_room}", "dans ma chambre", "aux toilettes",
    "dans les WC", "au garage", "à la cave", "au grenier", "sur la terrasse", "à l'étage", "en bas", "en haut", "au rez-de-chaussée",
    "dans le cellier", "dans le dressing", "dans la chambre de {person}", "au sous-sol", "dans le hall", "dans la suite parentale", "au premier"]
  of_room: ["du salon", "du salon", "de la cuisine", "de la cuisine", "de la chambre", "de la chambre", "de la salle de bain", "du bureau",
    "du couloir", "de l'entrée", "de la salle à manger", "du séjour", "de la chambre de {person}", "de la chambre d'amis",
    "de la chambre des enfants", "de la chambre parentale", "de ma chambre", "des toilettes", "des WC", "du garage", "de la cave", "du grenier",
    "de la buanderie", "du cellier", "de la véranda", "de la terrasse", "du jardin", "du palier", "de l'escalier", "du dressing",
    "de la salle d'eau", "de la mezzanine", "du sous-sol", "du hall de nuit", "du living", "du corridor", "du galetas", "du réduit",
    "de la salle de lavage", "de l'arrière-cuisine", "de la chambre {hour}", "de l'atelier", "du balcon", "de la chambre des maîtres"]
  bare_room: ["salon", "salon", "cuisine", "cuisine", "chambre", "chambre", "salle de bain", "bureau", "couloir", "entrée", "salle à manger",
    "séjour", "chambre {person}", "chambre d'amis", "chambre parents", "chambre enfants", "WC", "toilettes", "cave", "buanderie", "terrasse",
    "véranda", "palier", "sous-sol", "dressing", "chambre {hour}"]
  bare_device: ["lumière", "lumière {bare_room}", "lampe {bare_room}", "plafonnier", "plafonnier {bare_room}", "lampadaire", "spots {bare_room}",
    "guirlande", "veilleuse", "télé", "ventilo", "ventilateur {bare_room}", "cafetière", "prise {bare_room}", "sèche-serviettes", "radio",
    "VMC", "hotte", "lampe de chevet", "pompe piscine", "{light}", "{switch}"]
  percent: ["{number} %", "{number}%", "{number} pour cent", "{number} pour cent", "{number} pourcent", "{number} %", "{number}%",
    "{number} pour cent", "septante pour cent", "nonante pour cent", "quatre-vingts pour cent", "cinquante pour cent"]
  degrees: ["{celsius} degrés", "{celsius} degrés", "{celsius} degrés", "{celsius}", "{celsius}", "{celsius}°", "{celsius} °C",
    "{celsius} et demi", "{celsius} degrés et demi", "{celsius} virgule cinq", "19,5", "20,5 degrés", "21,5°", "18,5 degrés",
    "{celsius} degrés Celsius"]
  colour: ["rouge", "bleu", "vert", "jaune", "orange", "violet", "rose", "blanc", "rouge", "bleu", "vert", "mauve", "turquoise", "cyan",
    "magenta", "ambre", "doré", "fuchsia", "bleu ciel", "bleu foncé", "vert pomme", "rose pâle", "lavande", "corail", "blanc chaud",
    "blanc froid", "blanc neutre", "2700 K", "4000 kelvins"]
  duration: ["{few} minutes", "{few} minutes", "{few} minutes", "{few} min", "{few} secondes", "{hour} heures", "une heure", "une minute",
    "une demi-heure", "un quart d'heure", "trois quarts d'heure", "une heure et demie", "deux heures", "1 h 30", "une heure {few}",
    "deux minutes trente", "dix minutes", "cinq minutes", "vingt minutes"]
  clock: ["{hour} heures", "{hour24} heures", "{hour24} h", "{hour24} heures {minute}", "{hour} heures et demie", "{hour} heures et quart",
    "{hour} heures moins le quart", "{hour} heures moins dix", "{hour} heures du matin", "{hour} heures du soir", "{hour} heures trente",
    "midi", "minuit", "midi et demi", "7h", "6h45", "7h30", "22h", "18h30", "21 h 15", "23:00", "vingt heures trente", "huit heures pile"]
  item: ["du lait", "des œufs", "du pain", "du beurre demi-sel", "du gruyère râpé", "des pommes", "des pâtes", "de la farine", "du sucre",
    "du café", "des oignons", "de l'ail", "des patates", "des yaourts", "du jambon", "des lardons", "de la crème fraîche", "de la moutarde",
    "de l'huile d'olive", "du jus d'orange", "du papier toilette", "du PQ", "du sopalin", "des sacs poubelle", "de la lessive", "du dentifrice",
    "des piles", "des couches", "des croquettes pour le chat", "du liquide vaisselle", "des chicons", "du sirop d'érable", "des bleuets",
    "deux baguettes", "six œufs", "un kilo de carottes", "une pâte feuilletée", "un pack d'eau", "du Nutella", "des ampoules",
    "{bare_item}", "{bare_item}", "{bare_item}", "{bare_item}"]
  the_item: ["le lait", "les œufs", "le pain", "le beurre", "le café", "les tomates", "la farine", "le riz", "les yaourts", "l'huile d'olive",
    "le papier toilette", "la lessive", "les piles", "le jambon", "la crème fraîche", "les pommes de terre", "le shampoing", "les bières",
    "le fromage à raclette", "les éponges", "l'eau gazeuse", "la litière"]
  bare_item: ["lait", "œufs", "pain de mie", "beurre", "café", "tomates", "farine", "riz", "compotes", "camembert", "courgettes", "bananes",
    "gel douche", "pastilles lave-vaisselle", "cornichons", "lait d'avoine", "chocolat noir", "poireaux", "steaks hachés", "confiture"]
  task: ["appeler le plombier", "sortir les poubelles", "arroser les plantes", "payer la cantine", "prendre mes médicaments",
    "rappeler maman", "étendre le linge", "passer à la pharmacie", "réserver le resto", "poster le courrier", "changer les draps",
    "faire le plein", "nourrir le chat", "rendre les livres"]
  chore: ["sortir les poubelles", "payer la cantine", "prendre mes médicaments", "rappeler maman", "passer à la pharmacie", "faire le plein",
    "nourrir le chat", "vider le lave-vaisselle", "chercher {person} à l'école", "téléphoner au garagiste", "sortir le poulet du congélo",
    "fermer les volets", "couper le four", "déclarer les impôts", "descendre le verre"]
  dish: ["pâtes", "œufs", "riz", "pizza", "gâteau", "thé", "four", "lessive", "poulet", "quiche", "gratin", "frites", "devoirs", "pain"]
  media: ["du jazz", "du classique", "du rap français", "de la musique douce", "de la chanson française", "France Inter", "France Info", "FIP",
    "RTL", "Nostalgie", "Radio-Canada", "La Première", "Couleur 3", "Stromae", "Angèle", "du Brassens", "du Goldman", "Céline Dion", "Daft Punk",
    "Aya Nakamura", "les Cowboys Fringants", "les Beatles", "ma playlist du matin", "la playlist apéro", "le dernier album d'Orelsan",
    "La Vie en rose", "Bohemian Rhapsody", "des comptines", "le podcast Affaires sensibles", "un bruit de pluie", "du Chopin", "Taylor Swift"]
  person: ["Léa", "Hugo", "Chloé", "Lucas", "Manon", "Jules", "Camille", "Théo", "Inès", "Louis", "Zoé", "Gabriel", "Margaux", "Nathan",
    "Yasmine", "Karim", "Fatou", "Mehdi", "Sophie", "Thomas", "Nathalie", "Jean-Pierre", "Marie-Ève", "Maëlle", "Gaspard", "Benoît", "Clémence",
    "maman", "papa", "mamie", "papi", "Titouan", "Noé", "Romane", "Sylvie", "Félix"]
  day: ["demain", "ce soir", "demain matin", "cet après-midi", "après-demain", "lundi", "mardi", "mercredi après-midi", "jeudi", "vendredi soir",
    "samedi", "dimanche", "ce week-end", "la semaine prochaine"]
  topic: ["le bain", "la lecture", "les films", "la soirée télé", "le dîner", "le souper", "la sieste", "le coucher", "le réveil", "le yoga",
    "les devoirs", "le télétravail", "l'apéro", "le ménage", "la douche", "le sport", "les visios", "le petit déj", "les jeux vidéo", "la nuit"]
  doing: ["je lis", "je cuisine", "je travaille", "je prends un bain", "je regarde un film", "je me couche", "je fais du sport",
    "nous dînons", "on mange", "on regarde la télé", "je bosse", "j'ai froid", "j'ai trop chaud", "je fais la sieste", "je joue",
    "les enfants dorment", "je suis en visio", "je bouquine", "je repasse", "je médite"]
  phrase: ["bonne nuit", "au dodo", "à table", "c'est l'heure de l'apéro", "mode cinoche", "je file", "me voilà", "debout là-dedans",
    "extinction des feux", "abracadabra", "soirée pyjama", "au boulot", "c'est parti mon kiki", "branle-bas de combat", "rideau",
    "tout le monde au lit", "mode grotte", "pause café", "ciao la compagnie", "bon matin", "sésame", "game on", "plan canapé"]

# A sentence that starts with one of these can stand for the "..." of any frame.
imperatives: ["allume", "allumez", "rallume", "éteins", "éteint", "éteignez", "mets", "met", "mettez", "remets", "ouvre", "ouvrez", "rouvre",
  "ferme", "fermez", "referme", "baisse", "baissez", "monte", "montez", "remonte", "descends", "descendez", "lève", "relève", "augmente",
  "augmentez", "diminue", "diminuez", "réduis", "règle", "réglez", "passe", "passez", "coupe", "coupez", "arrête", "arrêtez", "stoppe",
  "lance", "lancez", "relance", "démarre", "démarrez", "active", "activez", "désactive", "désactivez", "enclenche", "verrouille",
  "verrouillez", "déverrouille", "déverrouillez", "barre", "débarre", "tamise", "tamisez", "éclaire", "chauffe", "réchauffe", "rafraîchis",
  "refroidis", "accélère", "ralentis", "pousse", "tire", "bascule", "inverse", "change", "fais", "faites", "joue", "reprends", "arme",
  "désarme", "nettoie", "aspire", "renvoie", "envoie", "branche", "débranche", "entrouvre", "appuie", "atténue", "déroule", "replie"]

# A non-request that starts with one of these may be a question about the home.
question_words: ["est", "qu'est", "qu", "que", "quel", "quelle", "quels", "quelles", "lequel", "laquelle", "lesquels", "lesquelles", "qui",
  "quoi", "quand", "ou", "pourquoi", "comment", "combien", "depuis", "y", "verifie", "dis", "dites", "c'est", "reste"]

# A goal that has one of these words may be read as a command instead.
device_words: ["lumiere", "lumieres", "lampe", "lampes", "lampadaire", "plafonnier", "lustre", "spot", "spots", "ampoule", "l'ampoule",
  "eclairage", "l'eclairage", "luminosite", "veilleuse", "guirlande", "led", "leds", "tamise", "volet", "volets", "store", "stores", "rideau",
  "rideaux", "fenetre", "fenetres", "velux", "porte", "portes", "portail", "garage", "serrure", "verrouille", "deverrouille", "ventilateur",
  "ventilo", "ventilation", "vmc", "hotte", "purificateur", "humidificateur", "deshumidificateur", "chauffage", "radiateur", "radiateurs",
  "chaudiere", "poele", "thermostat", "temperature", "clim", "climatisation", "climatiseur", "tele", "television", "tv", "enceinte",
  "l'enceinte", "enceintes", "musique", "chanson", "morceau", "volume", "radio", "sourdine", "pause", "aspirateur", "l'aspirateur", "aspi",
  "l'aspi", "robot", "roomba", "arrosage", "l'arrosage", "bouilloire", "cafetiere", "machine", "four", "prise", "chargeur", "imprimante",
  "l'imprimante", "ordinateur", "l'ordi", "console", "pompe", "diffuseur", "allume", "allumer", "eteins", "eteindre", "baisse", "augmente"]

frames:
  padded: ["... s'il te plaît", "... s'il te plait", "... stp", "... merci", "s'il te plaît ...", "euh ...", "bon ...", "dis ...", "tiens ...",
    "ok nabu ...", "allez ...", "... tu veux", "alors ...", "... tout de suite", "vas-y ..."]
  joined: ["et ...", "et ...", "et ...", "et ...", "puis ...", "et puis ...", "ensuite ...", "...", "...", "et ... aussi", "pis ...",
    "ah et ...", "et au passage ...", "et tant que t'y es ..."]
  listed: ["on: [{bare_device}] en marche", "on: allume [{the_device}]", "on: [{bare_device}] on", "off: [{bare_device}] off",
    "off: [lumière {bare_room}] éteinte", "off: coupe [{the_plug}]", "set: [{the_light}] à [={percent}]", "set: [{the_light}] en [={colour}]",
    "set: [{the_heating}] à [={degrees}]", "close: [volets] fermés", "open: [volets {bare_room}] ouverts", "quieter: [{the_player}] moins fort",
    "lock: [{the_door}] verrouillée", "pause: [{the_player}] en pause", "add: [#{item}] sur [{the_list}]"]
  timed: ["... [@dans {duration}]", "... [@dans {duration}]", "... [@à {clock}]", "... [@à {clock}]", "... [@pendant {duration}]",
    "[@dans {duration}] ...", "[@à {clock}] ...", "... [@jusqu'à {clock}]", "... [@demain à {clock}]", "... [@au coucher du soleil]",
    "... [@tous les jours à {clock}]", "... [@quand {person} rentre]", "[@s'il n'y a personne] ...", "... [@tout à l'heure]",
    "... [@si {the_window} est ouverte]"]
  idle: ["je n'ai pas dit ...", "j'ai jamais dit ...", "je t'ai pas dit ...", "{person} m'a dit ...", "hier je t'ai dit ...",
    "sur le mot c'est écrit ...", "dans le film il crie ...", "la notice dit ...", "imagine que quelqu'un dise ...",
    "il se passe quoi si je dis ...", "personne ne t'a dit ...", "ma mère me répétait toujours ...", "{person} m'a écrit ...",
    "le type à la radio a dit ..."]
  drop: ["... non laisse tomber", "... ah non en fait", "... non non oublie", "... non rien", "... euh non annule", "... finalement non",
    "... non c'est bon laisse", "... je rigole", "... ah non pas la peine", "... non laisse faire", "... attends non"]
  avoid: ["ne fais [^plus jamais] ça : ...", "[^plus jamais] de ...", "je ne veux [^plus jamais] de ...",
    "[^à l'avenir] évite le coup du ...", "ne refais [^jamais] ça : ..."]
  objected: ["non, ...", "non ...", "non non, ...", "mais non, ...", "nan ...", "non attends, ...", "ah non, ...", "non merci, ...",
    "laisse tomber, ...", "non, ... plutôt", "en fait non, ...", "non pardon, ..."]
  spared: ["off: laisse [!{the_light}] mais éteins [le reste]", "off: touche pas à [!la télé] mais coupe [tout le reste]",
    "off: garde [!{the_light}] et éteins [toutes les autres lumières]", "off: éteins [tout], mais laisse [!{the_device}]",
    "off: à part [!{the_room}], éteins [toutes les lumières]", "off: éteins [les lumières] mais pas [!{the_light}]",
    "close: laisse [!{the_cover}] et ferme [les autres]", "open: ouvre [tous les volets] sauf [!{the_room}]",
    "lock: laisse [!{the_door}] mais verrouille [les autres portes]", "on: allume [toutes les lumières] excepté [!{the_light}]",
    "dimmer: laisse [!{the_light}] comme ça et tamise [le reste]"]
  twofold: [" et ", " et ", ", et ", ", et en plus ", ". En plus ", ". ", ", ", " et puis ", " pis ", ", et par-dessus le marché "]
  why: ["pourquoi tu as compris ...", "pourquoi t'as fait comme si j'avais dit ...", "pourquoi tu viens d'exécuter ...",
    "qu'est-ce qui t'a fait comprendre ...", "pourquoi avoir lancé la commande ..."]
  corrected: ["{first} non attends ...", "{first} non en fait ...", "{first} pardon je veux dire ...", "{first} ou plutôt ...",
    "{first} euh non ...", "{first} non ... plutôt"]
