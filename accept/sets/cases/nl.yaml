# Dutch goals, commands, questions and dialogues. Model-written and model-labelled; written blind, without sight of the agent's code, locales or corpus.
- {id: nl-001, kind: goal, language: nl, home: home_nl, satellite: "Garage", turns: [
    {say: "ik sta hier op de tast mijn band te plakken",
     must: {light.garage: {state: "on"}}}]}
- {id: nl-002, kind: goal, language: nl, home: home_nl, satellite: "Toilet", turns: [
    {say: "Ik zie geen moer op deze plee.",
     must: {light.wc: {state: "on"}}}]}
- {id: nl-003, kind: goal, language: nl, home: home_nl, satellite: "Overloop", turns: [
    {say: "straks donder ik nog met die wasmand van de trap zo donker is het",
     must: {light.overloop: {state: "on"}}, may: {light.hal: {state: "on"}}}]}
- {id: nl-004, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {light.wk_spots: {state: "on", brightness: 100}}, turns: [
    {say: "Het lijkt hier wel een tandartspraktijk, niks gezelligs aan dat licht.",
     must: {light.wk_spots: [{brightness: down}, {color_temp: down}, {state: "off"}]}, may: {light.schemerlamp: {state: "on"}, light.hue_play: {state: "on"}}}]}
- {id: nl-005, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {light.schemerlamp: {state: "on", brightness: 15}}, turns: [
    {say: "ik kan mijn breisteken niet tellen bij dit armzalige pitje",
     any: {light.schemerlamp: {brightness: up}, light.wk_spots: {state: "on"}, light.hue_play: {state: "on"}}}]}
- {id: nl-006, kind: goal, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "We zien niet eens wat er op ons bord ligt.",
     any: {light.eettafel: {state: "on"}, light.aanrecht: {state: "on"}}}]}
- {id: nl-007, kind: goal, language: nl, home: home_nl, satellite: "Bijkeuken", turns: [
    {say: "tis hier stikkedonker",
     must: {light.bijkeuken: {state: "on"}}}]}
- {id: nl-008, kind: goal, language: nl, home: home_nl, satellite: "Babykamer",
  setup: {cover.baby: {state: closed, position: 0}}, turns: [
    {say: "Haar speen is gevallen en ik zie geen steek.",
     must: {light.nijntje: {state: "on"}}}]}
- {id: nl-009, kind: goal, language: nl, home: home_nl, satellite: "Badkamer",
  setup: {light.badkamer: {state: "on", brightness: 100}}, turns: [
    {say: "auw net wakker en dan die bouwlampen in je gezicht",
     must: {light.badkamer: {brightness: down}}}]}
- {id: nl-010, kind: goal, language: nl, home: home_nl, satellite: "Keuken",
  setup: {light.garage: {state: "on"}}, turns: [
    {say: "Het licht in de garage staat weer voor Jan met de korte achternaam te branden.",
     must: {light.garage: {state: "off"}}}]}
- {id: nl-011, kind: goal, language: nl, home: home_nl, satellite: "Achtertuin", turns: [
    {say: "we zitten onder de overkapping en zien elkaar amper nog",
     must: {light.prikkabel: {state: "on"}}}]}
- {id: nl-012, kind: goal, language: nl, home: home_nl, satellite: "Kamer Fenna",
  setup: {light.fenna: {state: "on", brightness: 100}}, turns: [
    {say: "Fenna is eindelijk onder zeil, maar haar lamp brandt nog volop.",
     must: {light.fenna: [{brightness: down}, {state: "off"}]}}]}
- {id: nl-013, kind: goal, language: nl, home: home_nl, satellite: "Werkkamer",
  setup: {light.bureau: {state: "on", brightness: 10}}, turns: [
    {say: "mijn collega's zien alleen een donkere schim van me in teams",
     must: {light.bureau: {brightness: up}}}]}
- {id: nl-014, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "Ik zit hier te vernikkelen.",
     must: {climate.toon: {temperature: up}}}]}
- {id: nl-015, kind: goal, language: nl, home: home_nl, satellite: "Werkkamer", turns: [
    {say: "ik zit met mijn jas aan te werken en nog zit ik te blauwbekken",
     must: {climate.werkkamer: {temperature: up}}}]}
- {id: nl-016, kind: goal, language: nl, home: home_nl, satellite: "Badkamer", turns: [
    {say: "Die tegels zijn steenkoud aan je blote pootjes.",
     must: {climate.badkamer: {temperature: up}}}]}
- {id: nl-017, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {climate.toon: {state: heat, temperature: 24, current_temperature: 24}}, turns: [
    {say: "pff ik zweet me hier het apezuur",
     must: {climate.toon: [{temperature: down}, {state: "off"}]}}]}
- {id: nl-018, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "Fenna zegt dat ze boven op haar kamer zit te rillen.",
     must: {climate.fenna: {temperature: up}}}]}
- {id: nl-019, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "amai het is hier precies een frigo",
     must: {climate.toon: {temperature: up}}}]}
- {id: nl-020, kind: goal, language: nl, home: home_nl, satellite: "Werkkamer",
  setup: {climate.werkkamer: {state: heat, temperature: 24, current_temperature: 23}}, turns: [
    {say: "We stoken ons hier blauw, en ik heb het nog te warm ook.",
     must: {climate.werkkamer: [{temperature: down}, {state: "off"}]}}]}
- {id: nl-021, kind: goal, language: nl, home: home_nl, satellite: "Slaapkamer", turns: [
    {say: "ik lig te plakken in bed een briesje zou lekker zijn",
     must: {fan.duux: {state: "on"}}}]}
- {id: nl-022, kind: goal, language: nl, home: home_nl, satellite: "Slaapkamer", turns: [
    {say: "Het bed is net een ijsklomp, daar kruip ik zo niet in.",
     must: {switch.deken: {state: "on"}}, may: {climate.toon: {temperature: up}}}]}
- {id: nl-023, kind: goal, language: nl, home: home_nl, satellite: "Slaapkamer",
  setup: {fan.duux: {state: "on", percentage: 100}}, turns: [
    {say: "ik waai zowat mijn nest uit",
     must: {fan.duux: [{percentage: down}, {state: "off"}]}}]}
- {id: nl-024, kind: goal, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "Het hele huis meurt naar spruitjes.",
     must: {fan.afzuigkap: {state: "on"}}, may: {fan.mv: {state: "on"}}}]}
- {id: nl-025, kind: goal, language: nl, home: home_nl, satellite: "Badkamer", turns: [
    {say: "daan heeft weer een half uur gedoucht het vocht druipt van de muren",
     must: {fan.mv: {state: "on"}}}]}
- {id: nl-026, kind: goal, language: nl, home: home_nl, satellite: "Keuken",
  setup: {fan.afzuigkap: {state: "on", percentage: 33}}, turns: [
    {say: "Het staat hier blauw van de oliebollen, die kap trekt het zo niet.",
     must: {fan.afzuigkap: {percentage: up}}, may: {fan.mv: {state: "on"}}}]}
- {id: nl-027, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "iedereen die de hond uitlaat staat hier naar binnen te gluren",
     must: {cover.gordijnen: [{position: down}, {state: closed}]}}]}
- {id: nl-028, kind: goal, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "Die laagstaande zon, ik sta met dichtgeknepen ogen te koken.",
     must: {cover.luxaflex: [{position: down}, {state: closed}]}, may: {cover.zonnescherm: {state: open}}}]}
- {id: nl-029, kind: goal, language: nl, home: home_nl, satellite: "Achtertuin", turns: [
    {say: "opa's kale kop verbrandt levend hier op het terras",
     must: {cover.zonnescherm: [{position: up}, {state: open}]}}]}
- {id: nl-030, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {cover.gordijnen: {state: closed, position: 0}}, turns: [
    {say: "De optocht komt langs en zo kunnen we niet naar buiten kijken.",
     must: {cover.gordijnen: {state: open}}}]}
- {id: nl-031, kind: goal, language: nl, home: home_nl, satellite: "Babykamer", turns: [
    {say: "met al dat daglicht gaat die uk nooit een dutje doen",
     must: {cover.baby: [{position: down}, {state: closed}]}, may: {light.nijntje: {state: "on"}}}]}
- {id: nl-032, kind: goal, language: nl, home: home_nl, satellite: "Achtertuin",
  setup: {cover.zonnescherm: {state: open, position: 100}}, turns: [
    {say: "Het begint te hozen en het zonnescherm hangt nog uit!",
     must: {cover.zonnescherm: {state: closed}}}]}
- {id: nl-033, kind: goal, language: nl, home: home_nl, satellite: "Slaapkamer", turns: [
    {say: "ik wil me omkleden maar de overbuurman kijkt zo naar binnen",
     must: {cover.rolluik: [{position: down}, {state: closed}]}, may: {light.slk_plafond: {state: "on"}}}]}
- {id: nl-034, kind: goal, language: nl, home: home_nl, satellite: "Werkkamer",
  setup: {cover.dakkapel: {state: closed, position: 0}}, turns: [
    {say: "De zon is allang weg, ik mis mijn uitzicht.",
     must: {cover.dakkapel: {state: open}}}]}
- {id: nl-035, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {media_player.daan: {state: playing, volume: 50}}, turns: [
    {say: "wat een takkeherrie komt er van daan zijn kamer",
     must: {media_player.daan: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]}}]}
- {id: nl-036, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {media_player.tv: {state: playing, volume: 8}}, turns: [
    {say: "Oma verstaat geen snars van het journaal.",
     must: {media_player.tv: {volume: up}}}]}
- {id: nl-037, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {media_player.tv: {state: playing, volume: 50}}, turns: [
    {say: "die reclames tetteren de baby nog wakker",
     must: {media_player.tv: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]}}]}
- {id: nl-038, kind: goal, language: nl, home: home_nl, satellite: "Keuken",
  setup: {media_player.sonos: {state: playing, volume: 12}}, turns: [
    {say: "Dit is mijn lievelingsnummer en je hoort het amper!",
     must: {media_player.sonos: {volume: up}}}]}
- {id: nl-039, kind: goal, language: nl, home: home_nl, satellite: "Keuken",
  setup: {media_player.sonos: {state: paused, volume: 30}}, turns: [
    {say: "wat een dooie boel zo zonder muziek",
     must: {media_player.sonos: {state: playing}}}]}
- {id: nl-040, kind: goal, language: nl, home: home_nl, satellite: "Keuken",
  setup: {media_player.sonos: {state: playing, volume: 50}}, turns: [
    {say: "Ik heb de huisarts aan de lijn en ik hoor haar niet door de muziek.",
     must: {media_player.sonos: [{volume: down}, {muted: true}, {state: paused}, {state: idle}, {state: "off"}]}}]}
- {id: nl-041, kind: goal, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "de hele vloer ligt bezaaid met hagelslag",
     must: {vacuum.sjaak: {state: cleaning}}}]}
- {id: nl-042, kind: goal, language: nl, home: home_nl, satellite: "Hal", turns: [
    {say: "Ze hebben het halve strand mee naar binnen gelopen, het knarst onder je sokken.",
     must: {vacuum.sjaak: {state: cleaning}}}]}
- {id: nl-043, kind: goal, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {vacuum.sjaak: {state: cleaning}}, turns: [
    {say: "help sjaak vreet zo alle lego op",
     must: {vacuum.sjaak: [{state: paused}, {state: idle}, {state: returning}, {state: docked}]}}]}
- {id: nl-044, kind: goal, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "Ik snak naar een kop thee.",
     must: {switch.waterkoker: {state: "on"}}}]}
- {id: nl-045, kind: goal, language: nl, home: home_nl, satellite: "Garage", turns: [
    {say: "de accu van mijn fiets hangt aan de lader maar er komt geen prik op en ik moet zo weg",
     must: {switch.fietslader: {state: "on"}}}]}
- {id: nl-046, kind: goal, language: nl, home: home_nl, satellite: "Achtertuin",
  setup: {switch.sproeier: {state: "on"}}, turns: [
    {say: "Het gras staat zowat blank, dat heeft nou wel genoeg gehad.",
     must: {switch.sproeier: {state: "off"}}}]}
- {id: nl-047, kind: goal, language: nl, home: home_nl, satellite: "Achtertuin",
  setup: {cover.poort: {state: open}}, turns: [
    {say: "de poort staat wagenwijd open zo gaat de hond ervandoor",
     must: {cover.poort: {state: closed}}}]}
- {id: nl-048, kind: goal, language: nl, home: home_nl, satellite: "Keuken",
  setup: {switch.oven: {state: "on"}}, turns: [
    {say: "De appeltaart is er al uit, die oven staat voor niks te loeien.",
     must: {switch.oven: {state: "off"}}}]}
- {id: nl-049, kind: goal, language: nl, home: home_nl, satellite: "Slaapkamer",
  setup: {lock.achterdeur: {state: unlocked}}, turns: [
    {say: "de achterdeur is nog los zo kan iedereen binnenlopen",
     must: {lock.achterdeur: {state: locked}}}]}
- {id: nl-050, kind: goal, language: nl, home: home_nl, satellite: "Hal", turns: [
    {say: "Waar zijn m'n sleutels nou? Het is hier ook zo duuster.",
     must: {light.hal: {state: "on"}}}]}
- {id: nl-051, kind: command, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "doe dat schemerlampje eens effe aan",
     must: {light.schemerlamp: {state: "on"}}}]}
- {id: nl-052, kind: command, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "Zet de Toon op 20,5.",
     must: {climate.toon: {temperature: 20.5}}}]}
- {id: nl-053, kind: command, language: nl, home: home_nl, satellite: "Slaapkamer", turns: [
    {say: "vloerverwarming in de badkamer op eenentwintig en een half",
     must: {climate.badkamer: {temperature: 21.5}}}]}
- {id: nl-054, kind: command, language: nl, home: home_nl, satellite: "Werkkamer", turns: [
    {say: "Mag de kachel hier een graadje hoger?",
     must: {climate.werkkamer: {temperature: 19}}}]}
- {id: nl-055, kind: command, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "maak de hue play oranje",
     must: {light.hue_play: {state: "on", hue: [15, 45]}}}]}
- {id: nl-056, kind: command, language: nl, home: home_nl, satellite: "Kamer Daan", turns: [
    {say: "Gooi de WLED Gaming Strip op paars.",
     must: {light.daan_strip: {state: "on", hue: [255, 315]}}}]}
- {id: nl-057, kind: command, language: nl, home: home_nl, satellite: "Hal",
  setup: {light.wk_spots: {state: "on"}, light.eettafel: {state: "on"}, light.wc: {state: "on"}, light.hal: {state: "on"}}, turns: [
    {say: "doe op de begane grond alle lampen uit behalve de ganglamp",
     must: {light.wk_spots: {state: "off"}, light.eettafel: {state: "off"}, light.wc: {state: "off"}}}]}
- {id: nl-058, kind: command, language: nl, home: home_nl, satellite: "Slaapkamer",
  setup: {light.slk_plafond: {state: "on"}, light.marloes: {state: "on"}, light.jeroen: {state: "on"}}, turns: [
    {say: "Alle lampen hier uit, op die van Marloes na.",
     must: {light.slk_plafond: {state: "off"}, light.jeroen: {state: "off"}}}]}
- {id: nl-059, kind: command, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {light.wk_spots: {state: "on", brightness: 100}}, turns: [
    {say: "trek de gordijnen dicht en dim de spotjes naar twintig procent",
     must: {cover.gordijnen: {state: closed}, light.wk_spots: {brightness: [19, 21]}}}]}
- {id: nl-060, kind: command, language: nl, home: home_nl, satellite: "Slaapkamer", turns: [
    {say: "Zou u het rolluik willen laten zakken, alstublieft?",
     must: {cover.rolluik: {state: closed}}}]}
- {id: nl-061, kind: command, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "Wilt u de waterkoker even voor mij aanzetten?",
     must: {switch.waterkoker: {state: "on"}}}]}
- {id: nl-062, kind: command, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {lock.voordeur: {state: unlocked}}, turns: [
    {say: "draai de voordeur maar op slot",
     must: {lock.voordeur: {state: locked}}}]}
- {id: nl-063, kind: command, language: nl, home: home_nl, satellite: "Bijkeuken", turns: [
    {say: "Haal de achterdeur even van het slot.",
     must: {lock.achterdeur: {state: unlocked}}, if_asked: "ja"}]}
- {id: nl-064, kind: command, language: nl, home: home_nl, satellite: "Keuken",
  setup: {fan.afzuigkap: {state: "on"}}, turns: [
    {say: "die afzuigkap zet 'm maar uit",
     must: {fan.afzuigkap: {state: "off"}}}]}
- {id: nl-065, kind: command, language: nl, home: home_nl, satellite: "Slaapkamer", turns: [
    {say: "Zet de Duux Whisper op dertig procent.",
     must: {fan.duux: {percentage: [29, 31]}}}]}
- {id: nl-066, kind: command, language: nl, home: home_nl, satellite: "Keuken",
  setup: {media_player.sonos: {state: playing, volume: 50}}, turns: [
    {say: "sla dit nummer maar over",
     must: {media_player.sonos: {track: up}}}]}
- {id: nl-067, kind: command, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "Laat Sjaak maar een rondje stofzuigen.",
     must: {vacuum.sjaak: {state: cleaning}}}]}
- {id: nl-068, kind: command, language: nl, home: home_nl, satellite: "Keuken",
  setup: {media_player.daan: {state: playing, volume: 50}}, turns: [
    {say: "zet daan z'n nest mini op volume vijftien",
     must: {media_player.daan: {volume: [14, 16]}}}]}
- {id: nl-069, kind: command, language: nl, home: home_nl, satellite: "Werkkamer", turns: [
    {say: "Doe het screen voor de helft naar beneden.",
     must: {cover.dakkapel: {position: [45, 55]}}}]}
- {id: nl-070, kind: command, language: nl, home: home_nl, satellite: "Keuken",
  setup: {light.aanrecht: {state: "on"}}, turns: [
    {say: "licht boven het aanrecht uit en boven de eettafel aan",
     must: {light.aanrecht: {state: "off"}, light.eettafel: {state: "on"}}}]}
- {id: nl-071, kind: command, language: nl, home: home_nl, satellite: "Overloop", turns: [
    {say: "Doe Fenna d'r lamp aan en maak hem groen.",
     must: {light.fenna: {state: "on", hue: [90, 150]}}}]}
- {id: nl-072, kind: command, language: nl, home: home_nl, satellite: "Werkkamer",
  setup: {light.bureau: {state: "on", brightness: 70, color_temp: 2700}}, turns: [
    {say: "bureaulamp op koel wit graag",
     must: {light.bureau: {color_temp: [4000, 7000]}}}]}
- {id: nl-073, kind: command, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {media_player.tv: {state: playing, volume: 50}}, turns: [
    {say: "Zet de teevee effe op pauze, wil je?",
     must: {media_player.tv: {state: paused}}}]}
- {id: nl-074, kind: command, language: nl, home: home_nl, satellite: "Hal",
  setup: {switch.strijkijzer: {state: "on"}, switch.fietslader: {state: "on"}}, turns: [
    {say: "schakel het strijkijzer en de oplader van de e-bike allebei uit",
     must: {switch.strijkijzer: {state: "off"}, switch.fietslader: {state: "off"}}}]}
- {id: nl-075, kind: command, language: nl, home: home_nl, satellite: "Keuken",
  setup: {cover.garagedeur: {state: open}}, turns: [
    {say: "Doet ge de garagedeur efkes toe?",
     must: {cover.garagedeur: {state: closed}}}]}
- {id: nl-076, kind: question, language: nl, home: home_nl, satellite: "Slaapkamer", turns: [
    {say: "hoe warm is het op de babykamer",
     reply_has: ["18", achttien]}]}
- {id: nl-077, kind: question, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "Wat leveren de zonnepanelen nu op?",
     reply_has: ["840", achthonderdveertig]}]}
- {id: nl-078, kind: question, language: nl, home: home_nl, satellite: "Hal", turns: [
    {say: "hoe koud is het buiten eigenlijk",
     reply_has: ["9", negen]}]}
- {id: nl-079, kind: question, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "Op hoeveel graden staat de Toon ingesteld?",
     reply_has: ["19", negentien]}]}
- {id: nl-080, kind: question, language: nl, home: home_nl, satellite: "Slaapkamer",
  setup: {lock.achterdeur: {state: unlocked}}, turns: [
    {say: "welke deur zit er nog niet op slot",
     reply_has: [achterdeur]}]}
- {id: nl-081, kind: question, language: nl, home: home_nl, satellite: "Keuken",
  setup: {media_player.daan: {state: playing, volume: 65}}, turns: [
    {say: "Hoe hard staat de Nest Mini van Daan?",
     reply_has: ["65", vijfenzestig]}]}
- {id: nl-082, kind: dialogue, language: nl, home: home_nl, satellite: "Kamer Daan", turns: [
    {say: "zet de gaming strip aan",
     must: {light.daan_strip: {state: "on"}}},
    {say: "maak 'm maar blauw",
     must: {light.daan_strip: {hue: [200, 260]}}}]}
- {id: nl-083, kind: dialogue, language: nl, home: home_nl, satellite: "Hal", turns: [
    {say: "Doe het licht in de garage aan.",
     must: {light.garage: {state: "on"}}},
    {say: "Nee, sorry, ik bedoelde de bijkeuken.",
     must: {light.garage: {state: "off"}, light.bijkeuken: {state: "on"}}}]}
- {id: nl-084, kind: dialogue, language: nl, home: home_nl, satellite: "Keuken",
  setup: {light.eettafel: {state: "on", brightness: 100}}, turns: [
    {say: "hanglamp wat zachter",
     must: {light.eettafel: {brightness: down}}},
    {say: "nog een tikkie",
     must: {light.eettafel: {brightness: below_first}}}]}
- {id: nl-085, kind: dialogue, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "Zet de verwarming in de werkkamer op twintig.",
     must: {climate.werkkamer: {temperature: 20}}},
    {say: "En bij Fenna ook.",
     must: {climate.fenna: {temperature: 20}}}]}
- {id: nl-086, kind: dialogue, language: nl, home: home_nl, satellite: "Overloop", turns: [
    {say: "doe het rolluik dicht of nee wacht het rolgordijn van de babykamer",
     must: {cover.baby: {state: closed}}}]}
- {id: nl-087, kind: dialogue, language: nl, home: home_nl, satellite: "Keuken",
  setup: {cover.poort: {state: open}}, turns: [
    {say: "Staat de poort nog open?",
     reply_has: [ja, open, geopend]},
    {say: "Doe die dan maar dicht.",
     must: {cover.poort: {state: closed}}}]}
- {id: nl-088, kind: dialogue, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "gordijnen dicht",
     must: {cover.gordijnen: {state: closed}}},
    {say: "hè nee doe toch maar weer open",
     must: {cover.gordijnen: {state: open}}}]}
- {id: nl-089, kind: timer, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "zet de kookwekker op een kwartiertje",
     must: {timers: {count: 1, seconds: [880, 901]}}}]}
- {id: nl-090, kind: timer, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "Timer van anderhalf uur voor het draadjesvlees.",
     must: {timers: {count: 1, seconds: [5380, 5401]}}}]}
- {id: nl-091, kind: delay, language: nl, home: home_nl, satellite: "Garage",
  setup: {light.garage: {state: "on"}}, turns: [
    {say: "doe over een halve minuut het licht hier uit",
     unanswered: true, may: {timers: {count: 1}}},
    {say: "dank je",
     wait: 40, must: {light.garage: {state: "off"}}, may: {timers: {count: 0}, spoken: {count: [0, 1]}}}]}
- {id: nl-092, kind: reminder, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "Help me over veertig seconden herinneren dat de kliko buiten moet.",
     wait: 50, must: {spoken: {count: 1}}}]}
- {id: nl-093, kind: list, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "de pindakaas is op zet die even op het boodschappenlijstje",
     must: {todo.boodschappen: {count: 1}}}]}
- {id: nl-094, kind: list, language: nl, home: home_nl, satellite: "Bijkeuken", turns: [
    {say: "Zet luiers en beschuit op de boodschappenlijst.",
     must: {todo.boodschappen: {count: 2}}}]}
- {id: nl-095, kind: nothing, language: nl, home: home_nl, satellite: "Woonkamer", turns: [
    {say: "de gordijnen hoeven nog niet dicht hoor",
     unanswered: true}]}
- {id: nl-096, kind: nothing, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "Op de camping hebben we vorig jaar zó liggen bibberen.",
     unanswered: true}]}
- {id: nl-097, kind: nothing, language: nl, home: home_nl, satellite: "Keuken", turns: [
    {say: "nou toen ging er bij mij wel een lampje branden",
     unanswered: true}]}
- {id: nl-098, kind: nothing, language: nl, home: home_nl, satellite: "Woonkamer",
  setup: {media_player.tv: {state: playing, volume: 50}}, turns: [
    {say: "Niet de tv uitzetten, ik zit te kijken.",
     unanswered: true}]}
- {id: nl-099, kind: nothing, language: nl, home: home_nl, satellite: "Achtertuin", turns: [
    {say: "de buurman heeft gisteren de hele dag de sproeier aan laten staan",
     unanswered: true}]}
- {id: nl-100, kind: nothing, language: nl, home: home_nl, satellite: "Werkkamer", turns: [
    {say: "Zo, het is hier nu precies lekker van temperatuur.",
     unanswered: true}]}
