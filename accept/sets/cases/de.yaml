# German goals, commands, questions and dialogues. Model-written and model-labelled; written blind, without sight of the agent's code, locales or corpus.
- {id: de-001, kind: goal, language: de, home: home_de, satellite: "Waschküche", turns: [
    {say: "hier unten sieht man ja die hand vor augen nicht",
     must: {light.waschkueche: {state: "on"}}}]}
- {id: de-002, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "Is ja zappenduster hier.",
     any: {light.wz_decke: {state: "on"}, light.stehlampe: {state: "on"}, light.hue_3: {state: "on"}}}]}
- {id: de-003, kind: goal, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "ich seh gar nicht was ich da schnippel gleich ist der finger ab",
     any: {light.kueche_decke: {state: "on"}, light.arbeitsplatte: {state: "on"}}}]}
- {id: de-004, kind: goal, language: de, home: home_de, satellite: "Arbeitszimmer",
  setup: {light.schreibtisch: {state: "on", brightness: 15}}, turns: [
    {say: "Bei der Funzel verdirbt man sich ja die Augen.",
     must: {light.schreibtisch: {brightness: up}}}]}
- {id: de-005, kind: goal, language: de, home: home_de, satellite: "Esszimmer",
  setup: {light.esstisch: {state: "on", brightness: 100}}, turns: [
    {say: "das hat hier den charme von ner bahnhofshalle so grell wie das ist",
     any: {light.esstisch: [{brightness: down}, {color_temp: down}]}}]}
- {id: de-006, kind: goal, language: de, home: home_de, satellite: "Diele", turns: [
    {say: "Ich find im Finstern meine Schlappen nicht.",
     any: {light.diele: {state: "on"}, light.treppe: {state: "on"}}}]}
- {id: de-007, kind: goal, language: de, home: home_de, satellite: "Bad", turns: [
    {say: "so im dunkeln krieg ich den lidstrich nie hin",
     any: {light.spiegel: {state: "on"}, light.bad_decke: {state: "on"}}}]}
- {id: de-008, kind: goal, language: de, home: home_de, satellite: "Kinderzimmer Finn",
  setup: {cover.finn: {state: closed, position: 0}}, turns: [
    {say: "Der Finn hat wieder Schiss im Dunkeln.",
     any: {light.finn_nacht: {state: "on"}, light.finn_decke: {state: "on"}}}]}
- {id: de-009, kind: goal, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {light.sz_decke: {state: "on", brightness: 100}}, turns: [
    {say: "bei der festbeleuchtung macht doch kein mensch ein auge zu",
     must: {light.sz_decke: [{brightness: down}, {state: "off"}]}, may: {cover.sz: [{position: down}, {state: closed}]}}]}
- {id: de-010, kind: goal, language: de, home: home_de, satellite: "Garage", turns: [
    {say: "Hier drin ist es dunkel wie im Bärenarsch.",
     must: {light.garage: {state: "on"}}}]}
- {id: de-011, kind: goal, language: de, home: home_de, satellite: "Diele",
  setup: {light.waschkueche: {state: "on"}}, turns: [
    {say: "im keller brennt schon wieder licht für nix und wieder nix",
     must: {light.waschkueche: {state: "off"}}}]}
- {id: de-012, kind: goal, language: de, home: home_de, satellite: "Terrasse", turns: [
    {say: "Langsam wird's schummrig hier draußen, man erkennt die Skatkarten kaum noch.",
     must: {light.lichterkette: {state: "on"}}}]}
- {id: de-013, kind: goal, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {cover.sz: {state: closed, position: 0}}, turns: [
    {say: "ich würd gern noch ein bisschen schmökern seh aber nix",
     any: {light.joerg: {state: "on"}, light.sabine: {state: "on"}, light.sz_decke: {state: "on"}}}]}
- {id: de-014, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {light.wz_decke: {state: "on", brightness: 100}}, turns: [
    {say: "Mir brummt der Schädel, und dieses Licht sticht so in den Augen.",
     must: {light.wz_decke: [{brightness: down}, {state: "off"}]}, may: {light.stehlampe: {state: "on"}, light.hue_3: {state: "on"}, cover.wz: [{position: down}, {state: closed}]}}]}
- {id: de-015, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "ich frier hier wie ein schneider",
     must: {climate.wz: {temperature: up}}}]}
- {id: de-016, kind: goal, language: de, home: home_de, satellite: "Bad", turns: [
    {say: "Brr, da kriegt man ja Gänsehaut, wenn man aus der Dusche kommt.",
     must: {climate.bad: {temperature: up}}}]}
- {id: de-017, kind: goal, language: de, home: home_de, satellite: "Arbeitszimmer", turns: [
    {say: "meine finger sind eiszapfen ich kann kaum noch tippen",
     must: {climate.az: {temperature: up}}}]}
- {id: de-018, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {climate.wz: {state: heat, temperature: 25, current_temperature: 25}}, turns: [
    {say: "Was ist denn das für eine Bullenhitze in der Stube?",
     must: {climate.wz: [{temperature: down}, {state: "off"}]}, may: {cover.wz: [{position: down}, {state: closed}]}}]}
- {id: de-019, kind: goal, language: de, home: home_de, satellite: "Arbeitszimmer", turns: [
    {say: "mei is des zapfig da herin",
     must: {climate.az: {temperature: up}}}]}
- {id: de-020, kind: goal, language: de, home: home_de, satellite: "Schlafzimmer", turns: [
    {say: "Ich geh ein vor Hitze, hier regt sich kein Lüftchen.",
     must: {fan.sz: {state: "on"}}, may: {cover.sz: [{position: down}, {state: closed}]}}]}
- {id: de-021, kind: goal, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "gleich ist badezeit für den kleinen und im bad ist es noch arschkalt",
     must: {climate.bad: {temperature: up}}}]}
- {id: de-022, kind: goal, language: de, home: home_de, satellite: "Arbeitszimmer",
  setup: {climate.az: {state: heat, temperature: 25, current_temperature: 24}}, turns: [
    {say: "Die Heizung bollert, ich sitz hier schon im Unterhemd.",
     must: {climate.az: [{temperature: down}, {state: "off"}]}}]}
- {id: de-023, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "bannig frisch hier drinnen nech",
     must: {climate.wz: {temperature: up}}}]}
- {id: de-024, kind: goal, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {fan.sz: {state: "on", percentage: 100}}, turns: [
    {say: "Bei dem Gepuste hol ich mir noch einen steifen Nacken.",
     must: {fan.sz: [{percentage: down}, {state: "off"}]}}]}
- {id: de-025, kind: goal, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "die bratkartoffeln qualmen mir die ganze bude voll",
     must: {fan.dunstabzug: {state: "on"}}}]}
- {id: de-026, kind: goal, language: de, home: home_de, satellite: "Bad", turns: [
    {say: "Der Spiegel ist total beschlagen, alles voller Dampf.",
     must: {fan.bad: {state: "on"}}}]}
- {id: de-027, kind: goal, language: de, home: home_de, satellite: "Gäste-WC",
  setup: {light.gaeste_wc: {state: "on"}}, turns: [
    {say: "puh hier müffelt es wie im pumakäfig",
     must: {fan.gaeste_wc: {state: "on"}}}]}
- {id: de-028, kind: goal, language: de, home: home_de, satellite: "Küche",
  setup: {fan.dunstabzug: {state: "on", percentage: 100}}, turns: [
    {say: "Gekocht ist längst, und die Haube dröhnt immer noch.",
     must: {fan.dunstabzug: [{percentage: down}, {state: "off"}]}}]}
- {id: de-029, kind: goal, language: de, home: home_de, satellite: "Arbeitszimmer", turns: [
    {say: "die sonne knallt mir voll auf den bildschirm",
     must: {cover.az: [{position: down}, {state: closed}]}}]}
- {id: de-030, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {light.stehlampe: {state: "on"}}, turns: [
    {say: "Man sitzt hier wie auf dem Präsentierteller, die ganze Straße guckt rein.",
     must: {cover.wz: [{position: down}, {state: closed}]}, may: {light.stehlampe: [{brightness: down}, {state: "off"}]}}]}
- {id: de-031, kind: goal, language: de, home: home_de, satellite: "Terrasse", turns: [
    {say: "ich brutzel hier in der prallen sonne und nirgends ein fleckchen schatten",
     must: {cover.markise: [{position: up}, {state: open}]}}]}
- {id: de-032, kind: goal, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {cover.sz: {state: closed, position: 0}}, turns: [
    {say: "So, ausgeschlafen. Jetzt wär ein bisschen Tageslicht schön.",
     must: {cover.sz: {state: open}}}]}
- {id: de-033, kind: goal, language: de, home: home_de, satellite: "Kinderzimmer Finn", turns: [
    {say: "der lütte soll mittagsschlaf machen aber es ist taghell hier",
     must: {cover.finn: [{position: down}, {state: closed}]}, may: {light.finn_nacht: {state: "on"}}}]}
- {id: de-034, kind: goal, language: de, home: home_de, satellite: "Terrasse",
  setup: {cover.markise: {state: open, position: 100}}, turns: [
    {say: "Da zieht ein Sturm auf, der zerfetzt uns noch die Markise!",
     must: {cover.markise: {state: closed}}}]}
- {id: de-035, kind: goal, language: de, home: home_de, satellite: "Küche",
  setup: {cover.kueche: {state: closed, position: 0}}, turns: [
    {say: "meine kräuter auf der fensterbank kriegen so ja gar keine sonne ab",
     must: {cover.kueche: {state: open}}}]}
- {id: de-036, kind: goal, language: de, home: home_de, satellite: "Schlafzimmer", turns: [
    {say: "Die Straßenlaterne scheint mir genau ins Gesicht.",
     must: {cover.sz: [{position: down}, {state: closed}]}}]}
- {id: de-037, kind: goal, language: de, home: home_de, satellite: "Küche",
  setup: {media_player.kuechenradio: {state: playing, volume: 50}}, turns: [
    {say: "bei dem gedudel versteht man sein eigenes wort nicht",
     must: {media_player.kuechenradio: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]}}]}
- {id: de-038, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {media_player.tv: {state: playing, volume: 10}}, turns: [
    {say: "Die nuscheln so leise im Tatort, ich krieg kein Wort mit.",
     must: {media_player.tv: {volume: up}}}]}
- {id: de-039, kind: goal, language: de, home: home_de, satellite: "Arbeitszimmer",
  setup: {media_player.lena: {state: playing, volume: 50}}, turns: [
    {say: "lenas mucke wummert durch die wand ich kann keinen klaren gedanken fassen",
     must: {media_player.lena: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]}}]}
- {id: de-040, kind: goal, language: de, home: home_de, satellite: "Esszimmer",
  setup: {media_player.sonos: {state: playing, volume: 50}}, turns: [
    {say: "Dieses Lied hängt mir zum Hals raus.",
     must: {media_player.sonos: [{track: up}, {state: paused}, {state: idle}, {state: "off"}]}}]}
- {id: de-041, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {media_player.tv: {state: playing, volume: 50}}, turns: [
    {say: "ich muss mal kurz für kleine jungs will aber nix vom film verpassen",
     must: {media_player.tv: {state: paused}}, may: {light.diele: {state: "on"}, light.gaeste_wc: {state: "on"}}}]}
- {id: de-042, kind: goal, language: de, home: home_de, satellite: "Küche",
  setup: {media_player.tv: {state: playing, volume: 50}}, turns: [
    {say: "Drüben läuft die Glotze, und keine Sau guckt hin.",
     must: {media_player.tv: [{state: paused}, {state: idle}, {state: "off"}]}}]}
- {id: de-043, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "überall wollmäuse und nachher kommt die schwiegermutter",
     must: {vacuum.robi: {state: cleaning}}}]}
- {id: de-044, kind: goal, language: de, home: home_de, satellite: "Esszimmer", turns: [
    {say: "Unterm Tisch liegt das halbe Weckle in Bröseln auf dem Boden.",
     must: {vacuum.robi: {state: cleaning}}}]}
- {id: de-045, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {vacuum.robi: {state: cleaning}}, turns: [
    {say: "der sauger geht mir tierisch auf den keks ich will telefonieren",
     must: {vacuum.robi: [{state: paused}, {state: idle}, {state: returning}, {state: docked}]}}]}
- {id: de-046, kind: goal, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "Ohne meinen Kaffee bin ich heute zu nichts zu gebrauchen.",
     must: {switch.kaffee: {state: "on"}}}]}
- {id: de-047, kind: goal, language: de, home: home_de, satellite: "Terrasse", turns: [
    {say: "der rasen ist furztrocken der lechzt nach wasser",
     must: {switch.rasensprenger: {state: "on"}}}]}
- {id: de-048, kind: goal, language: de, home: home_de, satellite: "Diele",
  setup: {switch.buegeleisen: {state: "on"}}, turns: [
    {say: "Ach du Schreck, das Bügeleisen ist ja noch an!",
     must: {switch.buegeleisen: {state: "off"}}}]}
- {id: de-049, kind: goal, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {lock.haustuer: {state: unlocked}}, turns: [
    {say: "mir ist nicht wohl dabei dass die haustür nicht abgeschlossen ist",
     must: {lock.haustuer: {state: locked}}}]}
- {id: de-050, kind: goal, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {cover.garagentor: {state: open}}, turns: [
    {say: "Die Garage steht sperrangelweit offen, da kann ja jeder an die Räder.",
     must: {cover.garagentor: {state: closed}}}]}
- {id: de-051, kind: command, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "knips mal eben das licht über der arbeitsplatte an",
     must: {light.arbeitsplatte: {state: "on"}}}]}
- {id: de-052, kind: command, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "Dreh die Heizung im Bad auf 22,5 Grad hoch.",
     must: {climate.bad: {temperature: 22.5}}}]}
- {id: de-053, kind: command, language: de, home: home_de, satellite: "Arbeitszimmer", turns: [
    {say: "heizung hier auf zwanzig komma fünf",
     must: {climate.az: {temperature: 20.5}}}]}
- {id: de-054, kind: command, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "Stell die Hue color lamp 3 auf Blau.",
     must: {light.hue_3: {state: "on", hue: [200, 260]}}}]}
- {id: de-055, kind: command, language: de, home: home_de, satellite: "Lenas Zimmer", turns: [
    {say: "mach den govee strip lila und auf vierzig prozent",
     must: {light.govee: {hue: [255, 315], brightness: [39, 41]}}}]}
- {id: de-056, kind: command, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {light.wz_decke: {state: "on"}, light.stehlampe: {state: "on"}, light.hue_3: {state: "on"}}, turns: [
    {say: "Mach hier alle Lampen aus bis auf die von Oma.",
     must: {light.wz_decke: {state: "off"}, light.hue_3: {state: "off"}}}]}
- {id: de-057, kind: command, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {light.sz_decke: {state: "on"}, light.sabine: {state: "on"}, light.joerg: {state: "on"}}, turns: [
    {say: "im schlafzimmer alle lichter aus außer jörgs leselampe",
     must: {light.sz_decke: {state: "off"}, light.sabine: {state: "off"}}}]}
- {id: de-058, kind: command, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "Lass hier das Rollo runter und wirf die Kaffeemaschine an.",
     must: {cover.kueche: {state: closed}, switch.kaffee: {state: "on"}}}]}
- {id: de-059, kind: command, language: de, home: home_de, satellite: "Esszimmer", turns: [
    {say: "Würden Sie bitte so freundlich sein und die Lampe über dem Esstisch einschalten?",
     must: {light.esstisch: {state: "on"}}}]}
- {id: de-060, kind: command, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {lock.haustuer: {state: unlocked}}, turns: [
    {say: "Schließen Sie bitte die Haustür ab.",
     must: {lock.haustuer: {state: locked}}}]}
- {id: de-061, kind: command, language: de, home: home_de, satellite: "Terrasse", turns: [
    {say: "fahr die markise zur hälfte raus",
     must: {cover.markise: {position: [45, 55]}}}]}
- {id: de-062, kind: command, language: de, home: home_de, satellite: "Küche",
  setup: {media_player.kuechenradio: {state: playing, volume: 50}}, turns: [
    {say: "Das Radio, mach das mal 'n Tick leiser.",
     must: {media_player.kuechenradio: {volume: down}}}]}
- {id: de-063, kind: command, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {vacuum.robi: {state: cleaning}}, turns: [
    {say: "schick den robi zurück in seine station",
     must: {vacuum.robi: [{state: returning}, {state: docked}]}}]}
- {id: de-064, kind: command, language: de, home: home_de, satellite: "Esszimmer",
  setup: {media_player.sonos: {state: playing, volume: 50}}, turns: [
    {say: "Sonos One auf Lautstärke fünfundzwanzig.",
     must: {media_player.sonos: {volume: [24, 26]}}}]}
- {id: de-065, kind: command, language: de, home: home_de, satellite: "Diele",
  setup: {light.finn_decke: {state: "on"}}, turns: [
    {say: "beim finn das deckenlicht aus und sein nachtlicht an",
     must: {light.finn_decke: {state: "off"}, light.finn_nacht: {state: "on"}}}]}
- {id: de-066, kind: command, language: de, home: home_de, satellite: "Arbeitszimmer",
  setup: {light.schreibtisch: {state: "on", brightness: 80, color_temp: 5500}}, turns: [
    {say: "Stell die Schreibtischlampe auf Warmweiß um.",
     must: {light.schreibtisch: {color_temp: [2000, 3300]}}}]}
- {id: de-067, kind: command, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "dreh die fußbodenheizung um anderthalb grad rauf",
     must: {climate.wz: {temperature: 21.5}}}]}
- {id: de-068, kind: command, language: de, home: home_de, satellite: "Küche",
  setup: {lock.kellertuer: {state: unlocked}}, turns: [
    {say: "Geh, sperr bittschön die Kellertür zu.",
     must: {lock.kellertuer: {state: locked}}}]}
- {id: de-069, kind: command, language: de, home: home_de, satellite: "Diele", turns: [
    {say: "mach mir mal das garagentor auf",
     must: {cover.garagentor: {state: open}}, if_asked: "ja"}]}
- {id: de-070, kind: command, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {fan.sz: {state: "on", percentage: 25}}, turns: [
    {say: "Der Ventilator läuft ja schon, dreh ihn mal voll auf.",
     must: {fan.sz: {percentage: 100}}}]}
- {id: de-071, kind: command, language: de, home: home_de, satellite: "Küche",
  setup: {switch.backofen: {state: "on"}, fan.dunstabzug: {state: "on"}}, turns: [
    {say: "backofen und dunstabzug kannste ausmachen",
     must: {switch.backofen: {state: "off"}, fan.dunstabzug: {state: "off"}}}]}
- {id: de-072, kind: command, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {media_player.tv: {state: playing, volume: 50}}, turns: [
    {say: "Schalt beim Samsung Frame den Ton ab.",
     must: {media_player.tv: {muted: true}}}]}
- {id: de-073, kind: command, language: de, home: home_de, satellite: "Kinderzimmer Finn", turns: [
    {say: "tu das nachtlicht auf grün",
     must: {light.finn_nacht: {state: "on", hue: [90, 150]}}}]}
- {id: de-074, kind: command, language: de, home: home_de, satellite: "Diele",
  setup: {light.bad_decke: {state: "on"}, light.lena_decke: {state: "on"}, light.schreibtisch: {state: "on"}, light.diele: {state: "on"}}, turns: [
    {say: "Im ganzen Obergeschoss bitte das Licht ausmachen.",
     must: {light.bad_decke: {state: "off"}, light.lena_decke: {state: "off"}, light.schreibtisch: {state: "off"}}}]}
- {id: de-075, kind: command, language: de, home: home_de, satellite: "Esszimmer",
  setup: {light.esstisch: {state: "on", brightness: 100}}, turns: [
    {say: "dimm die pendelleuchte auf ein viertel runter",
     must: {light.esstisch: {brightness: [24, 26]}}}]}
- {id: de-076, kind: question, language: de, home: home_de, satellite: "Diele", turns: [
    {say: "wie viel grad ham wir denn draußen",
     reply_has: ["13", dreizehn]}]}
- {id: de-077, kind: question, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "Auf was steht eigentlich die Heizung im Arbeitszimmer?",
     reply_has: ["19", neunzehn]}]}
- {id: de-078, kind: question, language: de, home: home_de, satellite: "Schlafzimmer", turns: [
    {say: "Wie feucht ist die Luft im Bad gerade?",
     reply_has: ["68", achtundsechzig]}]}
- {id: de-079, kind: question, language: de, home: home_de, satellite: "Schlafzimmer",
  setup: {cover.garagentor: {state: open}}, turns: [
    {say: "ist das garagentor auf oder zu",
     reply_has: [offen, geöffnet, "ist auf", "steht auf"]}]}
- {id: de-080, kind: question, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {light.waschkueche: {state: "on"}}, turns: [
    {say: "Wo brennt denn noch Licht?",
     reply_has: [Kellerlicht, Keller, Waschküche]}]}
- {id: de-081, kind: question, language: de, home: home_de, satellite: "Küche",
  setup: {light.stehlampe: {state: "on", brightness: 60}}, turns: [
    {say: "auf wie viel prozent ist omas stehlampe",
     reply_has: ["60", sechzig]}]}
- {id: de-082, kind: dialogue, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "Mach Omas Stehlampe an.",
     must: {light.stehlampe: {state: "on"}}},
    {say: "stell sie auf dreißig prozent",
     must: {light.stehlampe: {brightness: [29, 31]}}}]}
- {id: de-083, kind: dialogue, language: de, home: home_de, satellite: "Diele", turns: [
    {say: "rollo in der küche runter",
     must: {cover.kueche: {state: closed}}},
    {say: "und im schlafzimmer auch",
     must: {cover.sz: {state: closed}}}]}
- {id: de-084, kind: dialogue, language: de, home: home_de, satellite: "Schlafzimmer", turns: [
    {say: "Mach Sabines Nachttischlampe an.",
     must: {light.sabine: {state: "on"}}},
    {say: "Nee, Quatsch, ich meinte die von Jörg.",
     must: {light.sabine: {state: "off"}, light.joerg: {state: "on"}}}]}
- {id: de-085, kind: dialogue, language: de, home: home_de, satellite: "Bad", turns: [
    {say: "heizung auf vierundzwanzig äh nee lieber dreiundzwanzig grad",
     must: {climate.bad: {temperature: 23}}}]}
- {id: de-086, kind: dialogue, language: de, home: home_de, satellite: "Küche",
  setup: {media_player.kuechenradio: {state: playing, volume: 50}}, turns: [
    {say: "Radio leiser.",
     must: {media_player.kuechenradio: {volume: down}}},
    {say: "Noch ein Stückchen.",
     must: {media_player.kuechenradio: {volume: below_first}}}]}
- {id: de-087, kind: dialogue, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {switch.buegeleisen: {state: "on"}}, turns: [
    {say: "ist das bügeleisen noch an",
     reply_has: [ja, eingeschaltet, "ist an", "noch an"]},
    {say: "dann mach's aus",
     must: {switch.buegeleisen: {state: "off"}}}]}
- {id: de-088, kind: dialogue, language: de, home: home_de, satellite: "Terrasse", turns: [
    {say: "Schalt den Rasensprenger ein.",
     must: {switch.rasensprenger: {state: "on"}}},
    {say: "Halt, Kommando zurück!",
     must: {switch.rasensprenger: {state: "off"}}}]}
- {id: de-089, kind: timer, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "stell mir nen timer auf ne dreiviertelstunde",
     must: {timers: {count: 1, seconds: [2680, 2701]}}}]}
- {id: de-090, kind: timer, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "Eieruhr auf sechseinhalb Minuten, bitte.",
     must: {timers: {count: 1, seconds: [370, 391]}}}]}
- {id: de-091, kind: delay, language: de, home: home_de, satellite: "Diele",
  setup: {light.treppe: {state: "on"}}, turns: [
    {say: "mach das treppenlicht in dreißig sekunden aus",
     unanswered: true, may: {timers: {count: 1}}},
    {say: "danke",
     wait: 40, must: {light.treppe: {state: "off"}}, may: {timers: {count: 0}, spoken: {count: [0, 1]}}}]}
- {id: de-092, kind: reminder, language: de, home: home_de, satellite: "Arbeitszimmer", turns: [
    {say: "Erinner mich in einer halben Minute daran, den Teebeutel rauszunehmen.",
     wait: 40, must: {spoken: {count: 1}}}]}
- {id: de-093, kind: list, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "schreib mal quark auf den einkaufszettel",
     must: {todo.einkauf: {count: 1}}}]}
- {id: de-094, kind: list, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "Setz Hefe, Senf und Klopapier auf die Einkaufsliste.",
     must: {todo.einkauf: {count: 3}}}]}
- {id: de-095, kind: nothing, language: de, home: home_de, satellite: "Wohnzimmer",
  setup: {light.stehlampe: {state: "on"}}, turns: [
    {say: "mach die stehlampe bloß nicht aus",
     unanswered: true}]}
- {id: de-096, kind: nothing, language: de, home: home_de, satellite: "Bad", turns: [
    {say: "Gestern war's hier drin saukalt, aber heute passt's.",
     unanswered: true}]}
- {id: de-097, kind: nothing, language: de, home: home_de, satellite: "Küche", turns: [
    {say: "ich hab vorhin die rollläden hochgemacht und dann die kinder geweckt",
     unanswered: true}]}
- {id: de-098, kind: nothing, language: de, home: home_de, satellite: "Esszimmer", turns: [
    {say: "Da ist mir dann endlich ein Licht aufgegangen.",
     unanswered: true}]}
- {id: de-099, kind: nothing, language: de, home: home_de, satellite: "Wohnzimmer", turns: [
    {say: "bei tante gisela ist es immer so duster in der wohnung",
     unanswered: true}]}
- {id: de-100, kind: nothing, language: de, home: home_de, satellite: "Arbeitszimmer", turns: [
    {say: "Die Heizung brauchst du nicht aufzudrehen, ich bin eh gleich weg.",
     unanswered: true}]}
