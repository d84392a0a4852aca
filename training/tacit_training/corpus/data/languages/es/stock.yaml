# Model-written. What fills the blanks of the Spanish marked sentences, and the frames that vary them.
blanks:
  bare_room: ["salón", "salón", "cocina", "cocina", "comedor", "dormitorio", "baño", "pasillo", "entrada", "recibidor",
    "despacho", "estudio", "garaje", "terraza", "jardín", "patio", "living", "sala", "recámara", "cochera", "pieza",
    "habitación", "dormitorio principal", "cuarto de {person}", "habitación invitados", "baño pequeño", "aseo",
    "lavadero", "trastero", "sótano", "buhardilla", "porche", "escalera", "vestidor", "oficina", "quincho", "balcón"]
  room_m: ["salón", "salón", "salón", "comedor", "dormitorio", "dormitorio", "baño", "baño", "pasillo", "recibidor",
    "despacho", "estudio", "garaje", "jardín", "patio", "living", "cuarto", "cuarto de {person}", "cuarto de los niños",
    "dormitorio principal", "dormitorio de matrimonio", "baño de arriba", "baño grande", "aseo", "lavadero", "trastero",
    "sótano", "desván", "porche", "vestidor", "quincho", "balcón", "taller", "gimnasio", "cuarto de lavado", "hall",
    "cuarto de juegos", "salón comedor", "piso de arriba", "primer piso", "galpón", "zaguán", "dormitorio 2", "ático"]
  room_f: ["cocina", "cocina", "cocina", "sala", "sala", "habitación", "habitación", "entrada", "terraza", "recámara",
    "recámara principal", "cochera", "pieza", "pieza de {person}", "habitación de {person}", "habitación de invitados",
    "habitación del bebé", "salita", "sala de estar", "oficina", "escalera", "despensa", "bodega", "buhardilla", "azotea",
    "galería", "planta baja", "planta de arriba", "lavandería", "alcoba", "sala de tele", "biblioteca", "estancia"]
  the_room: ["el {room_m}", "la {room_f}"]
  in_room: ["en el {room_m}", "en el {room_m}", "en el {room_m}", "en el {room_m}", "en la {room_f}", "en la {room_f}",
    "en la {room_f}", "en la {room_f}", "en mi cuarto", "en mi habitación"]
  of_room: ["del {room_m}", "del {room_m}", "del {room_m}", "del {room_m}", "del {room_m}", "de la {room_f}",
    "de la {room_f}", "de la {room_f}", "de la {room_f}", "de la {room_f}", "de mi cuarto", "de arriba", "de abajo"]
  the_light: ["la luz {of_room}", "la luz {of_room}", "la luz {of_room}", "la luz {of_room}", "la lámpara {of_room}",
    "la lámpara {of_room}", "el foco {of_room}", "la luz", "la lámpara", "la lámpara de pie", "la lamparita", "el flexo",
    "el velador", "el plafón", "el aplique del espejo", "la tira led", "la tira led de la tele", "la luz del techo",
    "la luz de la mesilla", "la lámpara del buró", "la luz de la encimera", "la luz de la mesada", "el candil",
    "la bombilla {hour}", "el bombillo {of_room}", "la ampolleta {of_room}", "la lámpara de {person}", "la guirnalda",
    "el farol del porche", "el reflector", "la luz de lectura", "la lámpara de sal", "la luz {bare_room}", "la araña",
    "la lámpara {brand}", "la Hue Go", "el colgante de la isla", "la luz del acuario", "mi lámpara", "la {light}",
    "{light}", "la luz {light}", "el quitamiedos", "la lámpara del rincón", "el downlight izquierdo"]
  the_lights: ["las luces", "las luces", "las luces {of_room}", "las luces {of_room}", "las luces {of_room}",
    "las luces {of_room}", "todas las luces", "todas las luces {of_room}", "los focos {of_room}", "las lámparas",
    "las lámparas {of_room}", "los halógenos", "los ojos de buey", "las dicroicas", "los leds del mueble", "los apliques",
    "las luces de fuera", "las luces de afuera", "las luces del árbol", "los veladores", "las balizas del camino",
    "los spots {of_room}", "las luces {brand}", "las luces de la alberca", "las bombillas {of_room}"]
  the_cover: ["la persiana", "la persiana {of_room}", "la persiana {of_room}", "las persianas", "las persianas {of_room}",
    "todas las persianas", "la cortina {of_room}", "las cortinas", "las cortinas {of_room}", "el estor", "el toldo",
    "los estores {of_room}", "el toldo de la terraza", "la persiana grande", "la persiana {hour}", "la veneciana",
    "la cortina roller", "el blackout", "la persiana de {person}", "las contraventanas", "la persiana del ventanal",
    "la persiana {brand}", "la Velux", "la {cover}", "{cover}", "los visillos", "la persiana {bare_room}"]
  the_gate: ["el portón", "el garaje", "la puerta del garaje", "la puerta del garaje", "la cochera", "la cancela",
    "la verja", "la reja", "el portón eléctrico", "el portón de la calle", "la puerta corredera", "la tranquera"]
  the_fan: ["el ventilador", "el ventilador", "el ventilador {of_room}", "el ventilador {of_room}", "el extractor",
    "el ventilador de techo", "el ventilador de pie", "el abanico {of_room}", "el extractor del baño", "la campana",
    "el purificador", "el purificador de aire", "el ventilador de torre", "el turbo", "el ventilador de {person}",
    "el ventilador {brand}", "el Dyson", "el {fan}", "la ventilación", "el ventilador {hour}"]
  the_plug: ["el enchufe {of_room}", "el enchufe de la tele", "el enchufe {hour}", "el contacto {of_room}", "la regleta",
    "la zapatilla del escritorio", "la cafetera", "la cafetera", "el termo", "el calentador", "el bóiler", "el calefón",
    "el termotanque", "la pava eléctrica", "el hervidor", "la depuradora", "la bomba de la pileta", "la bomba de agua",
    "el toallero", "la manta eléctrica", "el brasero", "el humidificador", "el deshumidificador", "el antimosquitos",
    "la impresora", "el cargador del coche", "el ordenador", "la compu", "la plancha", "el horno", "la freidora de aire",
    "el lavavajillas", "la lavadora", "el lavarropas", "la secadora", "el riego", "los aspersores", "la fuente",
    "el belén", "el difusor", "el enchufe {brand}", "el Shelly {of_room}", "el {switch}", "la {switch}", "{switch}"]
  the_player: ["la tele", "la tele", "la tele {of_room}", "el televisor", "la televisión", "la pantalla {of_room}",
    "el altavoz", "el altavoz {of_room}", "la bocina {of_room}", "el parlante", "el parlante {of_room}", "la radio",
    "el equipo de música", "la barra de sonido", "el estéreo", "el proyector", "el Sonos", "el Sonos {of_room}",
    "el Chromecast", "el Fire TV", "la tele de {person}", "la tele {brand}", "el {player}", "el ampli", "el Echo Dot"]
  the_heating: ["la calefacción", "la calefacción", "la calefacción {of_room}", "la calefa", "el termostato",
    "el termostato {of_room}", "el radiador {of_room}", "los radiadores", "el suelo radiante", "la losa radiante",
    "la caldera", "la estufa", "la estufa de pellets", "el calefactor", "la bomba de calor", "la aerotermia",
    "el radiador de {person}", "el Netatmo", "el termostato {brand}", "el calentón"]
  the_ac: ["el aire", "el aire", "el aire acondicionado", "el aire {of_room}", "el aire acondicionado {of_room}",
    "el clima", "el clima {of_room}", "el minisplit", "el split {of_room}", "el climatizador", "el Daikin", "la refrigeración"]
  the_door: ["la puerta", "la puerta", "la puerta principal", "la puerta de la calle", "la puerta de casa",
    "la puerta de entrada", "la puerta de atrás", "la puerta trasera", "la puerta {of_room}", "la puerta {of_room}",
    "la puerta de servicio", "la puerta del fondo", "la puerta de enfrente", "la puerta lateral", "la puerta del depa",
    "la cerradura", "la cerradura {of_room}", "la chapa de la entrada", "la Nuki", "la cerradura {brand}", "la {lock}"]
  the_robot: ["la aspiradora", "el robot", "la Roomba", "la Conga", "el aspirador", "el robot aspirador", "la Roborock",
    "la aspiradora {of_room}", "el cortacésped", "la aspiradora {brand}"]
  the_device: ["{the_light}", "{the_light}", "{the_light}", "{the_plug}", "{the_plug}", "{the_plug}", "{the_fan}",
    "{the_player}", "{the_heating}", "{the_ac}"]
  bare_device: ["luz {bare_room}", "luz {bare_room}", "luces {bare_room}", "luz {of_room}", "luces {of_room}", "luces",
    "lámpara {bare_room}", "lámpara de pie", "ventilador", "ventilador {bare_room}", "tele", "cafetera", "calefacción",
    "aire", "enchufe {bare_room}", "tira led", "foco {bare_room}", "extractor", "termo", "riego", "{light}", "{switch}"]
  the_scene: ["la escena cine", "la escena cena", "la escena relax", "la escena lectura", "la escena buenas noches",
    "la escena atardecer", "la escena {phrase}", "el modo noche", "el modo fiesta", "el modo vacaciones", "el modo cine",
    "el modo invitados", "el modo siesta", "la rutina de mañana", "la rutina salir de casa", "el script {phrase}",
    "el ambiente romántico", "la escena Movie Night", "la automatización {of_room}", "el modo no molestar"]
  the_sensor: ["la humedad {of_room}", "la humedad {of_room}", "el CO2 {of_room}", "la calidad del aire", "el consumo",
    "el consumo de la lavadora", "la batería del coche", "la batería de la cerradura", "el nivel del tinaco",
    "el nivel del depósito", "la producción solar", "el sensor de movimiento {of_room}", "el detector de humo",
    "el sensor de fugas", "el contador del agua", "el medidor de gas", "la presión de la caldera", "el pluviómetro",
    "la velocidad del viento", "el precio de la luz", "el sensor {brand}", "la temperatura del congelador"]
  the_list: ["la lista de la compra", "la lista de la compra", "la lista de compras", "la lista del súper", "la lista",
    "mi lista", "la lista del mandado", "la lista de tareas", "mis pendientes", "la lista del Mercadona", "la compra",
    "la lista de la farmacia", "la lista de {person}", "la lista de la ferretería", "las tareas de casa",
    "la lista del Costco", "la lista del viaje", "la lista de Reyes", "la shopping list", "la lista de la verdulería"]
  person: ["Lucía", "Pablo", "Carmen", "Javi", "Sofía", "Mateo", "Lupita", "Nacho", "Valentina", "Pepe", "Marta", "Santi",
    "Iker", "Ximena", "Facu", "Rocío", "Diego", "Camila", "Paco", "Ainhoa", "Jordi", "Chema", "Inés", "Beto", "Agus",
    "María José", "Juan Carlos", "Nuria", "Emiliano", "Pilar", "mamá", "papá", "Hugo", "Martina", "Toño", "Maite"]
  percent: ["{number}%", "{number} %", "{number} por ciento", "{number} por ciento", "{number} por ciento", "{number}"]
  degrees: ["{celsius} grados", "{celsius} grados", "{celsius} grados", "{celsius}", "{celsius}", "{celsius}°",
    "{celsius} °C", "{celsius} y medio", "{celsius} grados y medio", "{celsius} coma cinco", "21,5 grados", "19,5",
    "22,5 grados", "20,5", "{celsius} grados centígrados", "{celsius} punto cinco"]
  colour: ["rojo", "verde", "azul", "amarillo", "naranja", "morado", "rosa", "blanco", "rojo", "azul", "violeta", "lila",
    "celeste", "turquesa", "fucsia", "ámbar", "dorado", "anaranjado", "rosado", "azul oscuro", "azul claro", "verde lima",
    "blanco cálido", "blanco frío", "blanco neutro", "magenta", "2700 kelvin"]
  duration: ["{few} minutos", "{few} minutos", "{few} minutos", "{few} minutos", "{few} minutitos", "{few} segundos",
    "{hour} horas", "una hora", "un minuto", "media hora", "hora y media", "una hora y media", "un cuarto de hora",
    "tres cuartos de hora", "un par de horas", "dos horas y media", "una hora y {few} minutos", "{few} min"]
  clock: ["las {hour}", "las {hour}", "las {hour} y media", "las {hour} y cuarto", "las {hour} menos cuarto",
    "las {hour} menos diez", "las {hour} y veinte", "las {hour} en punto", "las {hour} de la mañana", "las {hour} de la tarde",
    "las diez de la noche", "las once y media de la noche", "la una", "la una y media", "las {hour24} horas",
    "las {hour24} y {minute}", "las 7:30", "las 22:00", "las 6:45", "las 18:15", "medianoche", "mediodía", "las {hour} pm"]
  item: ["leche", "huevos", "pan", "mantequilla", "queso", "manzanas", "plátanos", "arroz", "harina", "azúcar", "café",
    "cebollas", "ajo", "patatas", "papas", "jitomates", "limones", "yogures", "pollo", "jamón serrano", "lentejas",
    "frijoles", "tortillas", "aguacates", "palta", "yerba", "dulce de leche", "cerveza", "champú", "pilas", "pañales",
    "lejía", "lavandina", "aceite de oliva", "papel higiénico", "bolsas de basura", "pasta de dientes", "zumo de naranja",
    "comida para el gato", "leche sin lactosa", "tomate frito", "pan de molde", "una docena de huevos", "bombillas",
    "dos kilos de naranjas", "pastillas del lavavajillas", "agua con gas", "{task}", "{task}", "{task}"]
  task: ["llamar al dentista", "pagar la luz", "sacar la basura", "regar las plantas", "tender la ropa", "pasar la ITV",
    "recoger el paquete", "renovar el pasaporte", "tomar la pastilla", "llamar a {person}", "comprar pan", "pagar la renta",
    "sacar al perro", "descongelar el pollo", "apagar el horno", "cerrar el garaje", "pedir turno con el médico"]
  dish_m: ["arroz", "horno", "té", "pollo", "bizcocho", "pan", "pescado", "guiso", "flan", "tinte"]
  dish_f: ["pasta", "pizza", "colada", "tarta", "sopa", "olla", "masa", "carne", "lasaña", "paella"]
  dish: ["{dish_m}", "{dish_f}", "huevos", "lentejas", "fideos"]
  media: ["jazz", "algo de flamenco", "música clásica", "las noticias", "la Cadena SER", "Los 40", "Rosalía", "Bad Bunny",
    "Soda Stereo", "Luis Miguel", "Joaquín Sabina", "cumbia", "reguetón", "boleros", "rancheras", "rock nacional",
    "canciones infantiles", "mi lista de correr", "los Beatles", "Bohemian Rhapsody", "el último de Shakira",
    "sonido de lluvia", "música de los ochenta", "un tango", "Radio 3", "Mediterráneo de Serrat", "Peppa Pig"]
  topic: ["leer", "cocinar", "dormir", "cenar", "la cena", "la siesta", "el desayuno", "ver una peli", "las películas",
    "ver la tele", "la ducha", "bañarme", "trabajar", "estudiar", "los deberes", "hacer yoga", "entrenar", "las visitas",
    "las fiestas", "el fútbol", "las videollamadas", "relajarme", "salir de casa", "planchar", "el asado", "las migrañas"]
  doing: ["leo", "estoy leyendo", "cocino", "estoy cocinando", "cenamos", "vemos una peli", "me ducho", "me baño",
    "me voy a dormir", "me levanto", "trabajo", "estudio", "hago yoga", "entreno", "hay visita", "tengo frío", "tengo calor",
    "me duele la cabeza", "duerme el bebé", "me echo la siesta", "vemos el partido", "tomamos mate", "estoy en una reunión"]
  phrase: ["buenas noches", "buenos días", "a dormir", "a la cama", "hora de cine", "me piro", "ya llegué", "ya me voy",
    "ábrete sésamo", "abracadabra", "modo cueva", "a currar", "a chambear", "a mimir", "hágase la luz", "zafarrancho",
    "a cenar", "fiesta", "apagón", "lo de siempre", "chau casa", "alerta roja", "palomitas", "hora del mate", "se acabó",
    "arriba todos", "al lío", "planazo", "patata", "showtime", "hasta mañana", "sofá y manta"]

# A sentence that starts with one of these can stand for the "..." of any frame.
imperatives: ["enciende", "enciéndeme", "encendé", "encienda", "encender", "prende", "préndeme", "prendé", "prenda", "prender",
  "apaga", "apágame", "apagá", "apague", "apagar", "pon", "ponme", "ponle", "poné", "ponga", "poner", "quita", "quítame", "quítale",
  "sube", "súbeme", "súbele", "subí", "suba", "subir", "baja", "bájame", "bájale", "bajá", "baje", "bajar", "abre", "ábreme",
  "abrí", "abra", "abrir", "cierra", "ciérrame", "cerrá", "cierre", "cerrar", "activa", "activá", "active", "activar",
  "desactiva", "desactivá", "desactive", "desactivar", "conecta", "desconecta", "arranca", "inicia", "ejecuta", "lanza",
  "corta", "cortá", "deja", "dejá", "ajusta", "cambia", "cambiá", "regula", "aumenta", "reduce", "atenúa", "ilumina",
  "calienta", "enfría", "refresca", "acelera", "bloquea", "bloquear", "desbloquea", "desbloquear", "echa", "échale", "trabá",
  "destrabá", "asegura", "arma", "desarma", "para", "pará", "detén", "pausa", "reanuda", "reproduce", "silencia", "salta",
  "pasa", "aspira", "limpia", "friega", "manda", "corre", "descorre", "levanta", "levantá", "recoge", "alterna", "pulsa", "dale"]

# A non-request that starts with one of these may be a question about the home.
question_words: ["que", "cual", "cuales", "cuanto", "cuanta", "cuantos", "cuantas", "como", "cuando", "donde", "quien",
  "quienes", "esta", "estan", "hay", "sigue", "siguen", "queda", "quedo", "dime", "decime", "comprueba", "revisa", "fijate", "checa"]

# A goal that has one of these words may be read as a command instead.
device_words: ["luz", "luces", "lampara", "lamparas", "lamparita", "foco", "focos", "bombilla", "velador", "flexo", "brillo",
  "persiana", "persianas", "cortina", "cortinas", "estor", "toldo", "ventana", "ventanas", "puerta", "puertas", "porton",
  "garaje", "cochera", "cerradura", "cerrojo", "llave", "ventilador", "abanico", "extractor", "campana", "purificador",
  "humidificador", "deshumidificador", "calefaccion", "calefa", "calefactor", "estufa", "radiador", "radiadores", "caldera",
  "termostato", "temperatura", "aire", "acondicionado", "clima", "minisplit", "tele", "television", "televisor", "altavoz",
  "bocina", "parlante", "musica", "cancion", "volumen", "radio", "pausa", "aspiradora", "roomba", "robot", "riego",
  "aspersores", "cafetera", "hervidor", "pava", "horno", "plancha", "manta", "chimenea", "cargador", "impresora", "ordenador",
  "lavadora", "secadora", "lavavajillas", "termo", "boiler", "enchufe", "enciende", "prende", "apaga", "sube", "baja"]

frames:
  padded: ["... por favor", "por favor ...", "... porfa", "... gracias", "oye ...", "a ver ...", "venga ...", "che ...",
    "eh ...", "oye tacit ...", "ok nabu ...", "... ahora mismo", "bueno ...", "... anda", "pues ..."]
  joined: ["y ...", "y ...", "y ...", "y ...", "y luego ...", "y también ...", "...", "y de paso ...", "ah y ...",
    "y ya que estás ...", "y ... también", "además ..."]
  listed: ["on: [{bare_device}] on", "on: [la tele] encendida", "on: [{bare_device}] en marcha", "off: fuera [{the_device}]",
    "off: [luces {of_room}] apagadas", "set: [{the_light}] al [={percent}]", "set: [{the_light}] en [={colour}]",
    "set: [{the_heating}] a [={degrees}]", "set: [{the_ac}] a [={degrees}]", "down: [{the_cover}] abajo",
    "up: [{the_cover}] arriba", "close: [las cortinas] cerradas", "lock: [{the_door}] con llave",
    "pause: [{the_player}] en pausa", "add: [#{item}] a [{the_list}]"]
  timed: ["... [@en {duration}]", "... [@dentro de {duration}]", "... [@a {clock}]", "... [@a {clock}]", "[@a {clock}] ...",
    "[@en {duration}] ...", "... [@durante {duration}]", "... [@por {duration}]", "... [@hasta {clock}]",
    "... [@mañana a {clock}]", "... [@al anochecer]", "... [@todos los días a {clock}]", "... [@cuando llegue {person}]",
    "[@si no hay nadie en casa] ...", "... [@más tarde]"]
  idle: ["no he dicho ...", "yo no dije ...", "nadie te ha dicho ...", "mi madre siempre me decía ...", "la nota dice ...",
    "{person} me gritó ...", "qué pasa si digo ...", "ayer te dije ...", "en la peli el tipo dice ...", "en el cartel pone ...",
    "ni se te ocurra lo de ...", "no hace falta lo de ...", "nada de ...", "iba a decir ... pero ya lo hago yo"]
  drop: ["... no déjalo", "... bueno no", "... mejor no", "... no no olvídalo", "... ay no nada", "... no dejá", "... cancela eso",
    "... pensándolo bien no", "... espera no lo hagas", "... es broma", "... no ya no", "... nada déjalo como está"]
  avoid: ["lo de ... no lo hagas [^nunca]", "eso de ... [^nunca más]", "[^nunca] hagas lo de ...", "[^jamás] hagas eso de ...",
    "[^a partir de ahora] nada de ...", "[^de ahora en adelante] nada de ..."]
  objected: ["no, ...", "no, ...", "no no, ...", "que no, ...", "no, mejor ...", "no espera, ...", "no hombre, ...",
    "nada, ...", "olvídalo, ...", "no gracias, ...", "ay no, ...", "no, solo ...", "no, pará, ..."]
  spared: ["off: deja [!{the_light}] y apaga [lo demás]", "off: no toques [!{the_device}] pero apaga [todo lo demás]",
    "off: apaga [todo] menos [!{the_device}]", "off: apagá [todas las luces] salvo [!{the_light}]",
    "off: quitando [!{the_room}], apaga [todas las luces]", "off: apaga [las luces] pero no [!{the_light}]",
    "close: cierra [todas las persianas] excepto [!la {of_room}]", "open: abre [las cortinas] menos [!las {of_room}]",
    "lock: cierra con llave [todas las puertas] menos [!{the_door}]", "on: prende [todas las luces] menos [!{the_light}]",
    "pause: pausa [todos los altavoces] salvo [!{the_player}]", "dimmer: deja [!{the_light}] como está y atenúa [el resto]"]
  twofold: [" y ", " y ", ", y ", ", y además ", ", y encima ", ". ", ", ", ". Ah, y ", ", y para colmo ", " y aparte "]
  why: ["por qué hiciste lo de ...", "por qué has hecho eso de ...", "a qué vino lo de ...", "a santo de qué has hecho lo de ...",
    "explícame por qué hiciste eso de ..."]
  corrected: ["{first} no espera ...", "{first} no mejor ...", "{first} perdón quiero decir ...", "{first} digo ...",
    "{first} mejor dicho ...", "{first} ay no ..."]
