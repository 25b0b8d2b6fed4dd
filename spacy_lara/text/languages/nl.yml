# Dutch word lists, model-written for this project. en.yml explains each list.

inflected: true
negation_follows: true
compounds: true

negator: >
  niet geen nooit niets niks zonder nauwelijks amper nergens niemand noch zelden weinig allesbehalve geenszins
  allerminst

clause_start: >
  maar echter hoewel alhoewel terwijl behalve helaas ondanks desondanks daarentegen niettemin ofschoon

conjunction: >
  en of & plus alsook

alternative: >
  of

intensifier: >
  heel hele erg zeer echt enorm ontzettend uiterst extreem absoluut totaal volledig helemaal compleet bijzonder
  ongelooflijk ongelofelijk onwijs hartstikke buitengewoon uitermate zo mega ronduit werkelijk kei heeel zeker

diminisher: >
  beetje ietwat iets vrij redelijk tamelijk nogal enigszins relatief ietsje tikje tikkeltje soms bijna deels

excess: >
  te overdreven onnodig overmatig

determiner: >
  de het een mijn jouw uw haar ons onze hun deze die dit dat elk elke ieder iedere alle beide sommige enkele

copula: >
  zijn ben bent is was waren geweest worden wordt werd werden geworden blijven blijft bleef bleven lijken lijkt
  leek leken blijkt bleek bleken oogt oogde ziet zag zagen voelt voelde voelen klinkt klonk smaken smaakt smaakte
  smaakten ruikt rook werkt werken werkte werkten zit zitten zat zaten

preposition: >
  aan achter bij binnen boven buiten door in langs met na naar naast om onder op over per rond sinds tegen
  tegenover tijdens tot tussen uit van vanaf vanwege via voor zonder qua

pronoun: >
  ik me mij mezelf jij je jou u hij hem zij ze haar het wij we ons jullie hen hun zich men dit dat die wie wat er
  alles iedereen iemand

auxiliary: >
  kan kun kunt kunnen kon konden moet moeten moest moesten mag mogen mocht wil willen wilde wilden zal zullen zou
  zouden heb hebt heeft hebben had hadden

subject: >
  ik jij hij wij we zij ze

relative: >
  die dat welke

price: >
  prijs prijzen kosten geld tarief tarieven bedrag prijskwaliteitverhouding

comparative: >
  beter mooier leuker fijner lekkerder vriendelijker schoner makkelijker sneller verser rustiger slechter erger
  trager goedkoper groter ruimer blijer

degree: >
  zo zulke zulk meer genoeg minder

subordinator: >
  omdat als wanneer toen doordat zodat totdat tenzij nadat voordat waardoor waar want aangezien

abbreviations: >
  bijv. bv. o.a. enz. etc. ca. incl. excl. evt. i.p.v. i.v.m. m.b.t. d.w.z. t.o.v. p.p. nr. dhr. mevr. max. min.

adjective: >
  groot grote groter grootste lang lange langer kort korte hoog hoge hoger laag lage breed brede smal smalle diep
  dik dikke licht lichte donker donkere heet hete koud koude warm warme nieuw nieuwe oud oude jong jonge vol volle
  leeg lege druk drukke hard harde sterk sterke zwaar zware zoet zuur bitter pittig mild gewoon gewone normaal
  normale standaard klassiek typisch speciaal verschillende andere eigen extra vorige volgende laatste eerste open
  dicht gratis goedkoop goedkope mogelijk nodig belangrijk bekend zwart wit rood blauw groen nat rauw plat ver
  enige

adverb: >
  ook altijd vaak meestal nog al alweer weer gewoon eigenlijk even net pas toch wel best nu dan toen hier daar
  gisteren vandaag meteen direct gelijk natuurlijk misschien waarschijnlijk uiteindelijk eindelijk inmiddels verder
  bovendien daarna eerst later vooral zelfs steeds telkens regelmatig opnieuw samen alleen graag overal ooit eens
  terug gelukkig

verb: >
  gaan ga gaat ging gingen gegaan komen kom komt kwam kwamen gekomen maken maak maakt maakte gemaakt nemen neem
  neemt nam genomen geven geef geeft gaf gegeven zeggen zegt zei gezegd denken denk dacht weten weet wist zien
  gezien vinden vind vindt vond vonden gevonden krijgen krijg krijgt kreeg kregen gekregen kopen koop kocht gekocht
  doen doe doet deed gedaan vragen vroeg gevraagd brengen bracht gebracht gegeten aten drinken gedronken betalen
  betaald bestellen besteld boeken geboekt gebruiken gebruik gebruikt proberen geprobeerd laten laat liet staan
  staat stond liggen ligt lag ontvangen verwacht bezocht verbleven gezeten vergeten meten

generic: >
  ding dingen zaak zaken keer keren tijd tijden dag dagen week weken maand maanden jaar jaren uur uren minuut
  minuten moment manier soort deel beetje feit reden punt punten einde aantal rest mens mensen persoon personen man
  vrouw zoon dochter moeder vader vriend vriendin vrienden review recensie beoordeling ster sterren mening geval
  voorbeeld idee stuk paar gehad

opinion_verb: >
  aanbid aanraden aanbevelen aanbevolen aangeraden genieten geniet genoten genoot waarderen waardeer gewaardeerd
  bevalt beviel bevallen smullen gesmuld mis miste misten ontbreekt ontbrak ontbreken ontbraken afraden afgeraden
  vermijd vermijden verpest betreur haat haten

opinion_noun: >
  topper toppers meesterwerk pareltje parel juweeltje paradijs droom perfectie topklasse wereldklasse smaakexplosie
  aanrader aanraders koopje genot plezier compliment complimenten pluim pluspunt pluspunten hoogtepunt gastvrijheid
  vriendelijkheid uitkomst verademing voordeel voordelen verbetering nadeel nadelen minpunt minpunten minpuntje
  minpuntjes vertraging vertragingen gebrek tekortkoming kanttekening probleem problemen fouten foutmelding storing
  storingen bug bugs crash klacht klachten teleurstelling tegenvaller afknapper afrader miskoop ergernis frustratie
  gedoe chaos rommel herrie lawaai overlast geluidsoverlast schimmel vlekken lekkage spijt onzin verspilling
  vriendjespolitiek ramp drama nachtmerrie fiasco schande aanfluiting oplichting oplichters afzetterij bedrog
  fraude troep rotzooi bagger prul puinhoop stank ongedierte kakkerlakken bedwantsen uitbuiting discriminatie
  voedselvergiftiging wanbeleid

opinions:
  3: >
    uitstekend uitmuntend voortreffelijk excellent perfect fantastisch geweldig prachtig schitterend magnifiek
    subliem briljant geniaal fenomenaal sensationeel spectaculair fabuleus formidabel grandioos weergaloos
    verrukkelijk heerlijk overheerlijk zalig hemels goddelijk onberispelijk vlekkeloos smetteloos brandschoon
    kraakhelder onvergetelijk adembenemend betoverend sprookjesachtig paradijselijk idyllisch wonderschoon
    onovertroffen ongeëvenaard onverslaanbaar meesterlijk voorbeeldig eersteklas top toppie super supergoed
    superlekker superleuk superfijn supermooi supervriendelijk keigoed beste allerbeste lekkerste mooiste optimaal
    dolblij laaiend tiptop piekfijn wauw wow aanbid topper toppers meesterwerk pareltje parel juweeltje paradijs
    droom perfectie topklasse wereldklasse smaakexplosie
  2: >
    goed goede goeie beter prima mooi fraai leuk fijn lekker lekkere smakelijk smaakvol vers verse knapperig
    krokant sappig mals malse romig verfrissend fris rijkelijk royaal overvloedig gevarieerd vriendelijk aardig
    lief lieve hartelijk gastvrij behulpzaam hulpvaardig attent beleefd hoffelijk sympathiek charmant
    klantvriendelijk gebruiksvriendelijk kindvriendelijk deskundig vakkundig kundig bekwaam professioneel
    enthousiast betrokken geduldig zorgzaam zorgvuldig betrouwbaar stipt snel snelle vlot vlotte razendsnel
    supersnel efficiënt efficient effectief schoon schone proper netjes nette keurig verzorgd hygiënisch hygienisch
    gezellig sfeervol knus knusse comfortabel gerieflijk aangenaam prettig plezierig ruim ruime rustig ontspannen
    relaxed romantisch pittoresk betaalbaar voordelig gunstig degelijk stevig robuust duurzaam hoogwaardig stijlvol
    elegant chique luxueus aantrekkelijk handig praktisch nuttig makkelijk gemakkelijk intuïtief intuitief
    overzichtelijk duidelijk probleemloos moeiteloos soepel krachtig nauwkeurig interessant boeiend spannend
    meeslepend indrukwekkend overtuigend geslaagd grappig vermakelijk inspirerend leerzaam origineel creatief
    innovatief authentiek tevreden blij dankbaar ideaal tof gaaf cool collegiaal respectvol flexibel uitdagend
    veelzijdig aanraden aanbevelen aanbevolen aangeraden genieten geniet genoten genoot waarderen waardeer
    gewaardeerd bevalt beviel bevallen smullen gesmuld aanrader aanraders koopje genot plezier compliment
    complimenten pluim pluspunt pluspunten hoogtepunt gastvrijheid vriendelijkheid uitkomst verademing
  1: >
    oké oke ok okay acceptabel aanvaardbaar voldoende toereikend correct fatsoenlijk schappelijk bruikbaar
    functioneel modern compact zuinig stabiel solide veilig eerlijk logisch begrijpelijk realistisch evenwichtig
    positief positieve geschikt zacht tijdig gerenoveerd toegankelijk uniek gemoedelijk informatief voordeel
    voordelen verbetering
  -1: >
    klein kleine piepklein krap krappe gedateerd verouderd ouderwets versleten matig middelmatig karig schaars
    summier sober mager lauw droog droge waterig dun dunne slap slappe zwak prijzig ingewikkeld lastig moeilijk
    onhandig log hectisch onrustig rumoerig onpersoonlijk afstandelijk eentonig voorspelbaar langdradig
    oppervlakkig overbodig overgewaardeerd onduidelijk onnauwkeurig vaag vreemd raar twijfelachtig somber benauwd
    stijf stug vertraagd wazig beperkt wisselvallig rommelig jammer spijtig sfeerloos kil tochtig geannuleerd
    stroef mis miste misten ontbreekt ontbrak ontbreken ontbraken nadeel nadelen minpunt minpunten minpuntje
    minpuntjes vertraging vertragingen gebrek tekortkoming kanttekening
  -2: >
    slecht slechte slechter gebrekkig onvoldoende ondermaats teleurstellend teleurgesteld tegenvallend
    tegengevallen ontevreden irritant geïrriteerd geirriteerd ergerlijk vervelend hinderlijk storend frustrerend
    gefrustreerd boos onaangenaam onprettig lelijk vies vieze vuil vuile onfris stoffig plakkerig muf muffe sjofel
    verwaarloosd vervallen aftands uitgewoond doorgezakt gehorig lawaaierig luidruchtig oncomfortabel ongemakkelijk
    ongezellig onvriendelijk klantonvriendelijk gebruiksonvriendelijk onbeleefd arrogant hautain neerbuigend bot
    botte nors norse chagrijnig brutaal respectloos ongeïnteresseerd ongeinteresseerd onverschillig laks
    onprofessioneel ondeskundig onbetrouwbaar oneerlijk ongeorganiseerd chaotisch slordig amateuristisch traag
    trage langzaam sloom duur dure duurder peperduur overprijsd overvol smakeloos smaakloos flauw taai klef kleffe
    zompig vettig aangebrand verbrand overgaar ongaar onsmakelijk kapot kapotte defect beschadigd gescheurd
    gebroken lekt verstopt roestig wiebelig gammel krakkemikkig instabiel onstabiel fout foute foutief verkeerd
    onjuist onvolledig onpraktisch onoverzichtelijk onbegrijpelijk onlogisch omslachtig verwarrend misleidend saai
    vermoeiend stressvol zinloos dom domme stom onveilig gevaarlijk pijnlijk crasht crashte hapert vastgelopen
    onbereikbaar onderbetaald onderbezet overwerkt negatief negatieve onmogelijk ongeschikt triest genegeerd
    afraden afgeraden vermijd vermijden verpest betreur probleem problemen fouten foutmelding storing storingen bug
    bugs crash klacht klachten teleurstelling tegenvaller afknapper afrader miskoop ergernis frustratie gedoe chaos
    rommel herrie lawaai overlast geluidsoverlast schimmel vlekken lekkage spijt onzin verspilling
    vriendjespolitiek
  -3: >
    verschrikkelijk vreselijk afschuwelijk afgrijselijk gruwelijk rampzalig dramatisch desastreus belabberd beroerd
    erbarmelijk abominabel bedroevend slechtste ergste waardeloos nutteloos hopeloos onbruikbaar walgelijk smerig
    goor gore ranzig oneetbaar ondrinkbaar bedorven beschimmeld onhygiënisch onhygienisch stinkt stonk stinken
    ondraaglijk onacceptabel onaanvaardbaar schandalig schandelijk belachelijk schofterig onbeschoft onbeschaamd
    incompetent onbekwaam giftig toxisch racistisch opgelicht kut klote ruk haat haten ramp drama nachtmerrie
    fiasco schande aanfluiting oplichting oplichters afzetterij bedrog fraude troep rotzooi bagger prul puinhoop
    stank ongedierte kakkerlakken bedwantsen uitbuiting discriminatie voedselvergiftiging wanbeleid

phrases:
  negators:
    - (verre van|alles behalve|minder|niet bepaald|niet echt|niet zo|vrij van|in plaats van)
    - (moeilijk|onmogelijk) te noemen
  clause_starts:
    - (afgezien van|los van|ook al|zelfs als|in tegenstelling tot|vergeleken met|in vergelijking met)
    - (alleen|wel) (is|was|zijn|waren) (de|het)
  wishes:
    - zou (het|) (wel|erg|heel|) (fijn|mooi|handig|leuk|beter|prettig) zijn (als|om|)
    - (had|hadden) (ik|we|wij|) (wel|toch|) (meer|beter|iets anders) (van|) (verwacht|gehoopt)
    - (had|hadden) (ik|we|wij|) (liever|graag)
    - (toe aan|behoefte aan) (een|) (renovatie|opknapbeurt|vervanging|vernieuwing|update)
    - (voor verbetering vatbaar|ruimte voor verbetering|ik wou dat|was het maar)
    - (kan|kon|moet|mag) (echt|veel|wel|een stuk|) beter
    - (graag|aub|alsjeblieft) (snel|) (oplossen|aanpassen|verbeteren|fixen|toevoegen)
    - (wel eens|weleens|elders|ergens anders) (beter|lekkerder)
    - er zijn (veel|) (betere|goedkopere)
  unmet:
    - (mag|mogen|mocht|mochten|kan|kon|had|zou) (wel|best|) (wat|iets|een stuk)
    - (vroeger|voorheen) (was|waren|altijd|werkte)
  superlatives:
    - (kan|kon|konden|had|hadden) (het|ons|me|) (niet|geen|nauwelijks)
    - (nog nooit|nooit eerder|zelden|nergens)
  idioms:
    3:
      - (boven verwachting|in de watten|om van te smullen|tot in de puntjes|om door een ringetje te halen)
      - om je vingers bij af te likken
      - (vijf|5) sterren
      - (10 uit 10|10 van de 10|dikke 10|dikke tien|tien met een griffel)
      - (elke|iedere) (cent|euro) waard
      - (overtrof|overtreft) (al|) (onze|mijn|alle|de) verwachtingen
      - (niets|niks) (is|was) (ze|hen|) (te veel|teveel)
      - (smelt|smolt) (op|in) (de|je) (tong|mond)
    2:
      - (niets|niks) (op aan te merken|te klagen|mis mee)
      - (geen|zonder|nooit|geen enkel|geen enkele) (problemen|probleem|klachten|klacht|gedoe)
      - (komen|kom|gaan) (hier|er|) (zeker|graag|beslist) (nog eens|weer|) terug
      - (voor herhaling vatbaar|de moeite waard|waar voor je geld|dik in orde|petje af|ga zo door)
      - (aan te raden|aan te bevelen|op tijd|op loopafstand|zoals beschreven|naar wens|met een glimlach)
      - (raad|raden|beveel) (ik|we|wij|) (dit|het|deze|) (zeker|iedereen|) aan
      - doet wat (het|hij|ie|ze) (moet doen|belooft)
      - (beter|mooier|groter) dan verwacht
      - (het|zijn|z n) geld waard
    1:
      - niet (slecht|verkeerd|onaardig|mis)
      - (in orde|valt mee|viel mee|goed te doen)
    0:
      - (niet alleen|zonder twijfel|geen wonder|niet te vergeten|of niet|zo niet|min of meer|niets dan)
      - (zo goed als|met vriendelijke groet|happy hour|best western|eerlijk gezegd|om eerlijk te zijn|maar goed)
      - "(ruim|een kleine) # (minuten|uur|jaar|euro|meter|km)"
      - (maar liefst|alleen maar|zo snel mogelijk|beste lezer)
    -1:
      - (niets|niks|niet) (bijzonders|speciaals)
      - (kan ermee door|zo zo|niet om over naar huis te schrijven|twee sterren|2 sterren|vergane glorie)
      - aan de (dure|kleine|hoge|krappe|prijzige|harde|koude|zoute) kant
      - beste tijd (wel|) gehad
    -2:
      - te wensen over
      - (valt|viel|vielen|vallen) (erg|wat|zwaar|flink|een beetje|) tegen
      - (werkt|werkte|werken|laadt|opent|start|reageert) (helemaal|gewoon|nog steeds|) niet (meer|)
      - (doet|deed) het niet (meer|)
      - (nooit|niet) (aangekomen|ontvangen|geleverd|bezorgd|schoongemaakt|teruggebeld)
      - geen (reactie|antwoord|excuses|gehoor|smaak|aanrader)
      - "(lang|uren|eindeloos|een uur|half uur|# minuten|# uur) (moeten|) (wachten|gewacht)"
      - (duurde|duurt) (erg|heel|te|veel te|) (lang|eeuwen|uren|een eeuwigheid)
      - (loopt|liep) (steeds|vaak|constant|regelmatig|) vast
      - (ging|gaat|was|is) (al|snel|) stuk
      - (onder de maat|buiten gebruik|verborgen kosten|af te raden|geen oog dicht|kraak noch smaak|ver te zoeken)
      - van het kastje naar de muur
      - niet (voor herhaling vatbaar|aan te raden|de moeite waard|vooruit te branden)
    -3:
      - (nooit meer|nooit weer|eens maar nooit meer|weggegooid geld|blijf weg|1 ster|nul sterren|0 sterren)
      - zonde van (het|je|mijn|de) (geld|tijd)
      - niet te (eten|vreten|drinken|harden|doen)

subjects:
  food: >
    eten maaltijd gerecht keuken | menu menukaart kok gekookt smaak smaakte smakelijk smakeloos lekker flauw portie
    voorgerecht hoofdgerecht nagerecht bijgerecht toetje dessert amuse hapje snack lunch diner avondeten buffet
    ingrediënt recept saus dressing jus soep bouillon salade brood stokbrood broodje sandwich tosti burger pizza
    pasta spaghetti lasagne risotto noedels rijst nasi bami saté sate rijsttafel loempia sushi curry tapas taco
    shoarma kebab falafel tofu steak biefstuk entrecote ossenhaas vlees schnitzel spareribs gehakt stoofvlees
    stamppot rund varken lamsvlees kip eend vis zeevruchten garnaal garnalen gamba zalm tonijn kabeljauw kibbeling
    haring paling kreeft krab mosselen oesters spek bacon ham worst kaas groente fruit aardappel friet frites patat
    puree kroket bitterballen frikandel asperges champignons paddenstoelen tomaat knoflook komkommer spinazie
    witlof bonen kruiden mayonaise taart gebak cake chocolade ijs slagroom tiramisu pannenkoek poffertjes deeg
    korst carpaccio tartaar uitsmijter pittig gekruid zout vettig taai klef gaar overgaar ongaar aangebrand
    oneetbaar knapperig krokant sappig mals romig gegrild gebakken gefrituurd gerookt huisgemaakt vegetarisch vegan
    glutenvrij culinair voedsel
  breakfast: ontbijt ontbijtbuffet | ontbijten croissant muesli cornflakes omelet roerei beleg jam yoghurt wafel
  drinks: >
    drank drankje drinken | wijn wijnkaart huiswijn bier biertje pils cocktail koffie thee sap frisdrank cola
    limonade espresso cappuccino latte champagne prosecco cava whisky gin jenever likeur aperitief smoothie
    chocolademelk mojito wijnarrangement
  staff: >
    personeel service bediening medewerker crew | medewerkster werknemer bemanning ober serveerster kelner barman
    gastvrouw gastheer receptie receptionist receptioniste balie conciërge portier kamermeisje manager
    bedrijfsleider eigenaar eigenaresse uitbater steward stewardess caissière verkoopster vriendelijk onvriendelijk
    klantvriendelijk klantonvriendelijk behulpzaam hulpvaardig beleefd onbeleefd onbeschoft attent hoffelijk
    professioneel onprofessioneel deskundig gastvrij gastvrijheid hartelijk arrogant nors chagrijnig
    ongeïnteresseerd houding ontvangst onthaal begroet verwelkomd bediend behandeld geholpen genegeerd excuses
    glimlach
  waiting: service wachttijd wachten | gewacht wachtte wachtrij in_de_rij duurde vlot traag
  price: >
    prijs kosten geld prijzen | duur dure duurder peperduur goedkoop goedkoper spotgoedkoop prijzig overprijsd
    betaalbaar onbetaalbaar voordelig schappelijk koopje afzetterij toeslag tarief korting aanbieding portemonnee
    kostte prijskaartje prijsklasse prijsverhoging prijs_kwaliteit prijskwaliteitverhouding kwaliteitverhouding
    kwaliteitsverhouding bijbetalen meerprijs woekerprijs
  atmosphere: >
    sfeer ambiance atmosfeer vibe | decor decoratie inrichting ingericht interieur aankleding entourage uitstraling
    verlichting muziek gezellig ongezellig gezelligheid sfeervol sfeerloos knus huiselijk romantisch intiem
    ontspannen relaxed gemoedelijk informeel hip trendy chic chique elegant stijlvol lawaai lawaaierig rumoerig
    luidruchtig herrie akoestiek rustig overvol drukte terras tuin eetzaal kaarsen open_haard
  cleanliness: >
    schoon schone hygiëne netheid vies | vieze vuil smerig goor brandschoon kraakhelder proper hygiënisch
    onhygiënisch stoffig vlek schimmel beschimmeld muf stank stinkt stonk kakkerlak bedwants ongedierte spinnenweb
    schoonmaak schoongemaakt gepoetst
  room: >
    kamer slaapkamer | suite appartement bed bedden matras kussen dekbed beddengoed lakens boxspring badkamer
    douche douchekop ligbad wastafel sanitair meubels meubilair balkon kledingkast nachtkastje airco
    airconditioning verwarming minibar koelkast föhn gordijn tapijt vloerbedekking gehorig waterkoker
  location: >
    locatie ligging gelegen | buurt wijk omgeving centrum binnenstad centraal dichtbij vlakbij nabij loopafstand
    wandelafstand minuten_lopen metro tram station halte openbaar_vervoer bezienswaardigheden afgelegen
    uitvalsbasis bereikbaarheid steenworp
  seat: stoel zitplaats zitcomfort | beenruimte armleuning hoofdsteun rugleuning zitting zetel
  baggage: bagage koffer | handbagage ruimbagage bagageband bagagevak reistas trolley
  punctuality: stiptheid vertraging punctualiteit | vertraagd te_laat op_tijd stipt geannuleerd annulering
  entertainment: entertainment vermaak | film filmaanbod koptelefoon hoofdtelefoon oortjes amusement
  internet: internet wifi wi-fi | internetverbinding draadloos wlan hotspot breedband
  delivery: >
    levering bezorging verzending | geleverd bezorgd verzonden levertijd bezorger koerier pakket pakketje
    verpakking verpakt
  durability: duurzaamheid levensduur duurzaam | stevig degelijk robuust gammel kapot gebroken gescheurd slijtage
  reliability: betrouwbaarheid crash bug | crasht storing foutmelding vastgelopen loopt_vast instabiel onstabiel
  speed: snelheid | traag snel langzaam sloom hapert laadtijd razendsnel
  usability: >
    gebruiksgemak gebruiksvriendelijkheid interface | gebruiksvriendelijk intuïtief navigatie navigeren
    overzichtelijk onoverzichtelijk omslachtig verwarrend
  ads: reclame advertentie | ads reclamefilmpje spotje banner popup pop_up
  login: inloggen login aanmelden | inlog wachtwoord toegangscode authenticatie verificatie uitgelogd ingelogd
  support: klantenservice support helpdesk | klantendienst callcenter chatbot hulplijn servicedesk ondersteuning
  pay: >
    salaris loon beloning | bonus onderbetaald loonsverhoging salarisverhoging vakantiegeld verloning
    dertiende_maand
  management: >
    management manager leiding | baas leidinggevende directie directeur teamleider leiderschap micromanagement
  colleagues: collega | collegas collegiaal collegialiteit teamgenoot teamgeest teamspirit samenwerking
  workload: werkdruk werktijden werk_privé | overuren overwerk burnout burn_out overwerkt rooster ploegendienst
  career: >
    carrière loopbaan promotie | carriere doorgroeien doorgroeimogelijkheden groeimogelijkheden opleiding
    ontwikkelingsmogelijkheden

relative_words:
  food: groot grote flink flinke warm keuze variatie | koud koude rauw hard zout vet diepvries magnetron opgewarmd
  breakfast: groot uitgebreid uitgebreide keuze inbegrepen gratis | koud koude
  drinks: sterk sterke uitgebreid uitgebreide gratis | verschaald aangelengd
  staff: warm warme spontaan | koud koel afwezig
  waiting: kort korte | lang lange langer eindeloos
  price: laag lage goedkoop goedkoper redelijk redelijke | hoog hoge hoger fors forse pittig verborgen
  atmosphere: warm warme intiem | kaal kitscherig luid
  room: groot grote enorme licht lichte | hard harde koud donker donkere oud oude geur
  cleanliness: "| haren stof geur rook"
  location: dichtbij vlakbij nabij centraal centrale hartje | ver afgelegen
  seat: breed brede | smal smalle hard harde
  internet: gratis sterk | wegvallen
  delivery: eerder | kwijt zoek zoekgeraakt
  baggage: "| kwijt zoek zoekgeraakt kwijtgeraakt"
  ads: enkele | veel constant continu steeds
  pay: hoog hoge marktconform | laag lage
  workload: laag lage | hoog hoge lang lange

translations: {
  seat: stoel zitplaats zetel, legroom: beenruimte, leg room: been_ruimte, recline: rugleuning,
  armrest: armleuning, headrest: hoofdsteun, cramped: krap, cushion: zitting zitkussen, flat bed: ligstoel flatbed,
  service: service bediening, crew: crew bemanning, staff: personeel medewerker, attendant: cabinepersoneel,
  stewardess: stewardess, steward: steward, purser: purser, rude: onbeleefd onbeschoft onvriendelijk,
  courteous: beleefd hoffelijk, helpful: behulpzaam hulpvaardig, food: eten voedsel, meal: maaltijd,
  snack: snack hapje, drink: drankje drinken, beverage: drank, breakfast: ontbijt, lunch: lunch,
  dinner: diner avondeten, wine: wijn, coffee: koffie, menu: menu menukaart, catering: catering,
  entertainment: entertainment vermaak, movie: film, film: film, screen: scherm, ife: ife, tv: tv televisie,
  headphones: koptelefoon hoofdtelefoon oortjes, wifi: wifi, wi-fi: wi_fi, punctuality: stiptheid punctualiteit,
  delay: vertraging vertraagd, late: te_laat, on-time: op_tijd stipt, cancelled: geannuleerd gecanceld,
  schedule: vluchtschema dienstregeling, rescheduled: omgeboekt verzet,
  missed connection: aansluiting_gemist overstap_gemist, check-in: inchecken check_in incheck,
  boarding: boarding boarden instappen, gate: gate, lounge: lounge, terminal: terminal, queue: wachtrij in_de_rij,
  counter: balie, baggage: bagage, luggage: bagage ruimbagage, bag: tas, suitcase: koffer, carry-on: handbagage,
  carousel: bagageband, value: prijs_kwaliteit prijskwaliteitverhouding, price: prijs prijzen,
  fare: tarief ticketprijs, money: geld, cost: kosten kostte, expensive: duur dure, cheap: goedkoop,
  overpriced: overprijsd te_duur peperduur, fee: toeslag, affordable: betaalbaar,
  usability: gebruiksgemak gebruiksvriendelijkheid, interface: interface, ui: ui, ux: ux,
  design: design ontwerp vormgeving, layout: layout lay_out indeling, intuitive: intuïtief,
  user-friendly: gebruiksvriendelijk, confusing: verwarrend onoverzichtelijk,
  easy: makkelijk gemakkelijk eenvoudig, feature: functie feature, functionality: functionaliteit, option: optie,
  tool: tool, widget: widget, filter: filter, notification: melding notificatie, reliability: betrouwbaarheid,
  crash: crash crasht, bug: bug, buggy: "", glitch: storing glitch, freeze: loopt_vast vastlopen vastgelopen,
  error: foutmelding error, stable: stabiel, unstable: instabiel onstabiel, performance: prestaties performance,
  speed: snelheid, slow: traag langzaam, fast: snel, lag: hapering, laggy: hapert, sluggish: sloom,
  battery: batterij accu, loading: laden laadtijd, subscription: abonnement, premium: premium,
  paywall: betaalmuur paywall, trial: proefperiode proefabonnement, ads: reclame ads, advert: advertentie,
  advertisement: advertentie reclame, pop-up: pop_up, popup: popup, banner: banner, account: account,
  login: login inlog, log-in: inloggen, sign-in: aanmelden, password: wachtwoord, verification: verificatie,
  privacy: privacy, security: beveiliging, customer service: klantenservice klantendienst,
  customer support: klantenondersteuning, support team: supportteam,
  tech support: technische_ondersteuning technische_dienst, helpdesk: helpdesk, help desk: servicedesk,
  pay: loon verloning, salary: salaris, wage: loon uurloon, compensation: beloning vergoeding, bonus: bonus,
  underpaid: onderbetaald, paycheck: loonstrook, commission: commissie provisie,
  benefits: arbeidsvoorwaarden extralegale_voordelen, perks: extraatjes, insurance: verzekering, pension: pensioen,
  401k: "", healthcare: zorgverzekering, dental: tandartsverzekering, discount: korting,
  parental leave: ouderschapsverlof, work-life: werk_privé work_life, balance: balans, hours: werktijden werkuren,
  overtime: overuren overwerk, workload: werkdruk, flexible: flexibel, burnout: burnout burn_out, weekend: weekend,
  shift: ploegendienst rooster shift, management: management directie, leadership: leiding leiderschap, boss: baas,
  supervisor: leidinggevende teamleider, ceo: ceo, director: directeur, micromanagement: micromanagement,
  culture: cultuur bedrijfscultuur, colleague: collega, coworker: collega, co-worker: teamgenoot,
  atmosphere: sfeer werksfeer, teamwork: teamwork samenwerking, toxic: toxisch giftig, diversity: diversiteit,
  camaraderie: collegialiteit saamhorigheid, career: carrière loopbaan, promotion: promotie, growth: groei,
  advancement: doorgroeien, progression: doorgroeimogelijkheden, training: training opleiding, mentor: mentor,
  learning: leren leerzaam, job security: baanzekerheid werkzekerheid, layoff: ontslag ontslagronde,
  laid off: ontslagen, redundancy: boventallig, restructuring: reorganisatie herstructurering,
  downsizing: inkrimping bezuinigingen, room: kamer, bed: bed bedden, bedroom: slaapkamer, bathroom: badkamer,
  suite: suite, shower: douche, pillow: kussen, mattress: matras, furniture: meubels meubilair, spacious: ruime,
  air conditioning: airco airconditioning, clean: schoon schone proper, cleanliness: netheid schoonmaak,
  dirty: vies vieze vuil, spotless: brandschoon, filthy: smerig goor, stain: vlek, dust: stof stoffig,
  mould: schimmel, mold: schimmel, smell: geur stank, immaculate: kraakhelder smetteloos, hygiene: hygiëne,
  location: locatie ligging, neighbourhood: buurt, neighborhood: wijk omgeving, downtown: centrum binnenstad,
  central: centraal, station: station, subway: metro, airport: vliegveld luchthaven, nearby: dichtbij vlakbij,
  distance: afstand, walk: loopafstand wandelafstand minuten_lopen, reception: receptie,
  receptionist: receptionist receptioniste, front desk: balie, concierge: conciërge,
  manager: manager bedrijfsleider, porter: portier, buffet: buffet, chef: kok chef_kok,
  delicious: verrukkelijk overheerlijk, tasty: lekker smakelijk, bargain: koopje, pricey: prijzig,
  worth: geld_waard, facilities: faciliteiten voorzieningen, pool: zwembad, gym: sportschool fitness gym,
  internet: internet, parking: parkeren parkeerplaats parking, spa: spa wellness, sauna: sauna, elevator: lift,
  fitness center: fitnessruimte, business center: businesscenter vergaderruimte, quality: kwaliteit,
  durability: duurzaamheid levensduur, sturdy: stevig robuust, flimsy: gammel fragiel, material: materiaal,
  workmanship: afwerking, broke: kapot gebroken, defective: defect, well-made: degelijk goed_gemaakt,
  power: vermogen kracht, efficient: efficiënt zuinig, accurate: nauwkeurig, accuracy: nauwkeurigheid,
  sound quality: geluidskwaliteit, picture quality: beeldkwaliteit,
  instructions: handleiding gebruiksaanwijzing instructies, setup: instellen, set-up: setup,
  install: installeren installatie, assembly: montage monteren, complicated: ingewikkeld omslachtig, color: kleur,
  colour: kleur, style: stijl, stylish: stijlvol, size: maat formaat, shape: vorm, weight: gewicht, sleek: strak,
  bulky: lomp log, inexpensive: voordelig goedkoop, delivery: levering bezorging, shipping: verzending,
  shipment: zending pakket, packaging: verpakking, courier: koerier bezorger, arrived: geleverd bezorgd,
  warranty: garantie, refund: terugbetaling geld_terug, seller: verkoper, helpline: hulplijn, dish: gerecht,
  dessert: dessert nagerecht toetje, appetizer: voorgerecht, sauce: saus, flavor: smaak, flavour: smaak,
  portion: portie, bland: flauw smakeloos, beer: bier biertje, cocktail: cocktail, martini: martini,
  margarita: margarita, champagne: champagne, waiter: ober kelner, waitress: serveerster, server: bediening,
  waitstaff: bedienend_personeel, hostess: gastvrouw, bartender: barman,
  reservation: reservering gereserveerd reservatie, ambience: sfeer, ambiance: ambiance, decor: decor aankleding,
  music: muziek, interior: interieur inrichting, vibe: vibe, cozy: gezellig, cosy: knus,
  noisy: lawaaierig rumoerig, romantic: romantisch, patio: terras, cuisine: keuken, personnel: personeel,
  employee: medewerker werknemer, waiting: wachttijd, wait: wachten gewacht, located: gelegen,
  seating comfort: zitcomfort, durable: duurzaam, advertising: reclame, support: support ondersteuning,
  view: uitzicht, close: dichtbij, noise: lawaai herrie geluidsoverlast, towel: handdoek, bar: bar, beach: strand,
  garden: tuin, balcony: balkon, table: tafel, restaurant: restaurant, hotel: hotel, app: app, update: update,
  card: kaart creditcard pinpas, payment: betaling, transfer: overboeking overschrijving transfer, bank: bank,
  camera: camera, keyboard: toetsenbord, sound: geluid, picture: beeld foto, fit: pasvorm, fabric: stof,
  story: verhaal, character: personage, plot: plot, graphics: graphics, game: spel game, doctor: arts dokter,
  teacher: docent leraar, course: cursus, appointment: afspraak, driver: chauffeur, shop: winkel,
  order: bestelling, return: retour retourneren, taste: smaak, help: hulp, check: "", comfort: comfort,
  safety: veiligheid, child: kind kinderen, pet: huisdier hond, sleep: slapen geslapen, toilet: toilet wc,
  pizza: pizza,
}
