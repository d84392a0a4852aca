# Model-written and model-labelled.
living: ["Living Room", "Lounge", "Living", "Sitting Room", "Family Room", "Front Room", "Livingroom", "Den", "Snug",
  "Great Room", "Living Area", "Lounge Room", "Drawing Room", "Parlor", "Reception Room", "TV Room", "Main Living Room",
  "Upstairs Lounge", "Formal Living", "Living Room 2", "Living/Dining", "Sunroom", "Conservatory", "living_room",
  "LOUNGE", "Wohnzimmer", "Woonkamer", "Huiskamer", "Salon", "Séjour", "Sala de estar", "Vardagsrum", "Stue",
  "Olohuone"]
kitchen: ["Kitchen", "Kitchenette", "Kitchen Area", "Main Kitchen", "The Kitchen", "Kitchen Diner", "Kitchen/Dining",
  "Kitchen & Breakfast", "Open Kitchen", "Eat-in Kitchen", "Galley", "Galley Kitchen", "Back Kitchen", "Prep Kitchen",
  "Scullery", "Kitchen Island", "Cooking Area", "Upstairs Kitchen", "Basement Kitchen", "Annex Kitchen", "Kitchen 2",
  "Nan's Kitchen", "KITCHEN", "Küche", "Kueche", "Keuken", "Cuisine", "Cocina", "Kök", "Kjøkken", "Køkken", "Keittiö"]
dining: ["Dining Room", "Dining", "Dining Area", "Diningroom", "Diner", "Dinette", "Dining Table", "Dining Hall",
  "Dining Nook", "Formal Dining", "Formal Dining Room", "Family Dining", "Breakfast Room", "Breakfast Nook",
  "Breakfast Area", "Eating Area", "Meals Area", "Dinner Room", "Dinning Room", "Dining Room 2", "dining_room",
  "Esszimmer", "Essbereich", "Eetkamer", "Eethoek", "Salle à manger", "Comedor", "Matsal", "Spisestue", "Ruokailutila"]
bedroom: ["Bedroom", "Master Bedroom", "Main Bedroom", "Primary Bedroom", "Our Bedroom", "Our Room", "My Bedroom",
  "Master", "Master Suite", "Primary Suite", "Owner's Suite", "Bed Room", "Bedroom 1", "Bedroom 2", "Bedroom 3",
  "Front Bedroom", "Back Bedroom", "Loft Bedroom", "Upstairs Bedroom", "Parents' Room", "Mum and Dad's Room",
  "Mom & Dad Bedroom", "Tom & Sarah's Bedroom", "Grandma's Bedroom", "MBR", "master_bedroom", "Schlafzimmer",
  "Elternschlafzimmer", "Slaapkamer", "Chambre", "Chambre parentale", "Dormitorio", "Sovrum", "Soverom", "Makuuhuone"]
kids: ["Kids Room", "Kids Bedroom", "Kid's Room", "Kids' Room", "Kids", "Children's Room", "Children's Bedroom",
  "Child's Bedroom", "Boys Room", "Girls Room", "Boy's Bedroom", "Girls' Bedroom", "Twins' Room", "Son's Room",
  "Daughter's Room", "Teen Room", "Bunk Room", "Kids Room 2", "Emma's Room", "Oliver's Room", "Jack's Bedroom",
  "Sophie's Bedroom", "Liams Room", "Mia & Ella's Room", "Noah Room", "kids_bedroom", "Kinderzimmer", "Jugendzimmer",
  "Kinderkamer", "Chambre enfant", "Chambre de Léa", "Habitación niños", "Barnrum", "Børneværelse", "Lastenhuone"]
nursery: ["Nursery", "Baby Room", "Baby's Room", "Babys Room", "Baby", "Baby Bedroom", "Baby Nursery", "The Nursery",
  "Babyroom", "Newborn Room", "Infant Room", "Toddler Room", "Cot Room", "Crib Room", "Little One's Room",
  "Baby Girl's Room", "Baby Boy Room", "Twins Nursery", "Ava's Nursery", "Theo's Nursery", "Baby Leo's Room",
  "Nursery 2", "Upstairs Nursery", "NURSERY", "Babyzimmer", "Babykamer", "Chambre bébé", "Cuarto del bebé", "Bebisrum",
  "Babyrom", "Vauvan huone"]
guest: ["Guest Room", "Guest Bedroom", "Spare Room", "Spare Bedroom", "Guest", "Guests", "Guestroom", "Guest Suite",
  "Guest Room 1", "Guest Bedroom 2", "Visitor Room", "Visitors' Bedroom", "Spare Bed", "Extra Bedroom", "Guest House",
  "Guest Quarters", "Guest Cottage", "In-law Suite", "Airbnb Room", "Basement Guest Room", "Upstairs Guest",
  "Small Spare Room", "guest_room", "Gästezimmer", "Logeerkamer", "Chambre d'amis", "Habitación de invitados",
  "Gästrum", "Gjesterom", "Vierashuone"]
bathroom: ["Bathroom", "Bath", "Main Bathroom", "Master Bathroom", "Master Bath", "Primary Bath", "Family Bathroom",
  "Ensuite", "En-suite", "En Suite Bathroom", "Master Ensuite", "Shower Room", "Shower", "Wet Room", "Guest Bathroom",
  "Guest Bath", "Kids Bathroom", "Upstairs Bathroom", "Downstairs Bathroom", "Hall Bath", "Jack and Jill Bath",
  "Bathroom 2", "Emma's Bathroom", "Washroom", "bath room", "Badezimmer", "Bad", "Badkamer", "Salle de bain",
  "Salle d'eau", "Baño", "Badrum", "Badeværelse", "Kylpyhuone"]
toilet: ["Toilet", "WC", "W.C.", "Loo", "Downstairs Toilet", "Downstairs Loo", "Upstairs Toilet", "Downstairs WC",
  "Guest Toilet", "Guest WC", "Powder Room", "Half Bath", "Half Bathroom", "1/2 Bath", "Cloakroom", "Lavatory",
  "Restroom", "Water Closet", "Small Toilet", "Outside Toilet", "Toilet 2", "powder_room", "Gäste-WC", "Gästeklo",
  "Toilette", "Toilet beneden", "Toilettes", "Aseo", "Toalett", "Gjestetoalett", "Vessa"]
office: ["Office", "Study", "Home Office", "Workspace", "Work Room", "Computer Room", "Library", "Desk Area",
  "Study Nook", "Office 2", "Upstairs Office", "Basement Office", "Garden Office", "Loft Office", "Small Office",
  "My Office", "Dad's Office", "Mum's Study", "Sarah's Office", "James Office", "His Office", "WFH Room",
  "Writing Room", "home_office", "Büro", "Arbeitszimmer", "Kantoor", "Werkkamer", "Bureau", "Despacho", "Oficina",
  "Kontor", "Arbetsrum", "Työhuone"]
hall: ["Hall", "Hallway", "Entrance", "Entrance Hall", "Entry", "Entryway", "Foyer", "Lobby", "Vestibule", "Landing",
  "Upstairs Landing", "Stairs", "Staircase", "Stairway", "Stairwell", "Corridor", "Passage", "Mudroom", "Mud Room",
  "Boot Room", "Front Hall", "Back Hall", "Upstairs Hallway", "Downstairs Hall", "Basement Stairs", "Hallway 2", "Flur",
  "Diele", "Treppenhaus", "Gang", "Overloop", "Entrée", "Couloir", "Pasillo", "Recibidor", "Eteinen"]
utility: ["Utility", "Utility Room", "Laundry", "Laundry Room", "Laundry Area", "Laundry Closet", "Laundryroom",
  "Washing Room", "Washer Dryer Room", "Drying Room", "Ironing Room", "Upstairs Laundry", "Basement Laundry",
  "Utility/Laundry", "Utility Area", "Boiler Room", "Furnace Room", "Mechanical Room", "Plant Room", "Laundry 2",
  "utility_room", "Waschküche", "Hauswirtschaftsraum", "HWR", "Bijkeuken", "Wasruimte", "Buanderie", "Lavadero",
  "Tvättstuga", "Vaskerom", "Bryggers"]
garage: ["Garage", "The Garage", "Main Garage", "Double Garage", "Single Garage", "Detached Garage", "Attached Garage",
  "Two Car Garage", "Garage 1", "Garage 2", "Left Garage", "Back Garage", "Garage Bay", "Garage Interior",
  "Underground Garage", "Parking Garage", "Carport", "Car Port", "Car Bay", "RV Garage", "Motorbike Garage",
  "Dad's Garage", "GARAGE", "Tiefgarage", "Doppelgarage", "Garagebox", "Garaje", "Cochera", "Garasje", "Autotalli"]
workshop: ["Workshop", "Shed", "Shop", "Work Shop", "Garden Shed", "Tool Shed", "Potting Shed", "Wood Shop",
  "Woodworking Shop", "Metal Shop", "Machine Shop", "Tool Room", "Workbench", "Maker Space", "Craft Room", "Hobby Room",
  "Sewing Room", "Electronics Lab", "3D Print Room", "Barn", "Basement Workshop", "Dad's Shed", "Pete's Workshop",
  "Shed 2", "Werkstatt", "Schuppen", "Werkplaats", "Schuur", "Atelier", "Taller", "Verkstad", "Værksted"]
storage: ["Storage", "Storage Room", "Store Room", "Storeroom", "Attic", "Loft", "Basement", "Cellar", "Wine Cellar",
  "Crawl Space", "Pantry", "Larder", "Closet", "Walk-in Closet", "Master Closet", "Walk-in Wardrobe", "Linen Closet",
  "Coat Closet", "Cupboard", "Airing Cupboard", "Under Stairs", "Box Room", "Cold Room", "Storage 2", "Keller",
  "Dachboden", "Abstellraum", "Zolder", "Berging", "Grenier", "Cellier", "Trastero", "Despensa", "Förråd", "Bod"]
gym: ["Gym", "Home Gym", "Exercise Room", "Workout Room", "Fitness Room", "Fitness", "Weight Room", "Weights",
  "Training Room", "Yoga Room", "Yoga Studio", "Pilates Studio", "Cardio Room", "Peloton Room", "Treadmill Room",
  "Pain Cave", "Garage Gym", "Basement Gym", "Garden Gym", "Workout Area", "Mark's Gym", "home_gym", "Fitnessraum",
  "Sportraum", "Sportkamer", "Fitnessruimte", "Salle de sport", "Gimnasio", "Träningsrum", "Kuntosali"]
cinema: ["Cinema", "Cinema Room", "Home Cinema", "Theater", "Theatre", "Home Theater", "Home Theatre", "Theater Room",
  "Theatre Room", "Media Room", "Movie Room", "Movie Theater", "Screening Room", "Film Room", "Projector Room",
  "AV Room", "Entertainment Room", "Basement Theater", "Loft Cinema", "Media Lounge", "Dave's Cinema", "media_room",
  "Heimkino", "Kino", "Thuisbioscoop", "Home cinéma", "Salle de cinéma", "Sala de cine", "Hemmabio", "Kotiteatteri"]
playroom: ["Playroom", "Play Room", "Play Area", "Kids Playroom", "Children's Playroom", "Toy Room", "Games Room",
  "Game Room", "Gameroom", "Gaming Room", "Rec Room", "Recreation Room", "Rumpus Room", "Rumpus", "Activity Room",
  "Lego Room", "Kids Den", "Billiard Room", "Arcade", "Basement Playroom", "Upstairs Playroom", "Boys' Playroom",
  "Ella's Playroom", "play_room", "Spielzimmer", "Speelkamer", "Salle de jeux", "Cuarto de juegos", "Lekrum", "Legerum"]
garden: ["Garden", "Back Garden", "Backyard", "Back Yard", "Yard", "Patio", "Balcony", "Deck", "Decking", "Terrace",
  "Roof Terrace", "Courtyard", "Outside", "Outdoors", "Lawn", "Side Yard", "Back Deck", "Pool", "Pool Area", "Pergola",
  "Gazebo", "Lanai", "Alfresco", "BBQ Area", "Vegetable Garden", "Greenhouse", "Balcony 2", "Garten", "Terrasse",
  "Balkon", "Tuin", "Achtertuin", "Jardin", "Terraza", "Trädgård", "Hage"]
porch: ["Porch", "Front Porch", "Front Door", "Driveway", "Drive", "Front Yard", "Front Garden", "Front Lawn",
  "Front Steps", "Front Path", "Front Walk", "Front Gate", "Front of House", "Outside Front", "Front Exterior",
  "Doorstep", "Stoop", "Portico", "Front Veranda", "Covered Porch", "Side Porch", "Forecourt", "Parking Space",
  "front_porch", "Einfahrt", "Vorgarten", "Oprit", "Voortuin", "Perron", "Porche", "Uppfart", "Indkørsel"]
other: ["Room", "Room 1", "Room 2", "Annex", "Zone B", "Zone 1", "Area 3", "Misc", "Miscellaneous", "System", "Other",
  "General", "Default", "Default Room", "Unassigned", "Unknown", "Home", "House", "Whole House", "Upstairs",
  "Downstairs", "Ground Floor", "East Wing", "Extension", "Blue Room", "Virtual", "Test", "Devices", "Network",
  "Energy", "New Area", "Sonstiges", "Raum 4", "Overig", "Divers", "Otros", "Övrigt"]
