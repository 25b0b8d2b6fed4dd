# Italian word lists, model-written for this project. en.yml explains each list.

inflected: true
negation_follows: false

negator: >
  non mai senza niente nulla né nè nessun nessuno nessuna neanche nemmeno neppure affatto nn poco raramente
clause_start: >
  ma però pero tuttavia sebbene benché nonostante malgrado seppur seppure mentre invece eppure purtroppo
  sfortunatamente tranne eccetto anzi bensì
conjunction: >
  e ed o oppure &
alternative: >
  o oppure
intensifier: >
  molto davvero veramente estremamente assolutamente decisamente totalmente completamente particolarmente
  incredibilmente terribilmente eccezionalmente straordinariamente altamente vivamente caldamente proprio
  così tanto troppo super parecchio moltissimo tantissimo stra
diminisher: >
  po pò pochino tantino leggermente lievemente abbastanza piuttosto relativamente quasi parzialmente talvolta
excess: >
  troppo troppa troppi troppe eccessivamente esageratamente inutilmente
determiner: >
  il lo la i gli le l un uno una mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre
  vostro vostra vostri vostre loro questo questa questi queste quest quel quello quella quei quegli quelle
  quell ogni qualche alcuni alcune tutto tutta tutti tutte entrambi entrambe
copula: >
  essere è é sono sei siamo siete era ero erano eravamo fu furono stato stata stati state sarà saranno sarebbe
  sia siano fosse fossero sembra sembrano sembrava sembravano sembrato sembrata pare pareva appare risulta
  risultano risultava risultato risultata resta restano rimane rimangono rimasto rimasta rimasti diventa
  diventano diventato diventata rivelato rivelata funziona funzionano funzionava suona
preposition: >
  di a ad da in con su per tra fra d del dello della dei degli delle dell al allo alla ai agli alle all dal
  dallo dalla dai dagli dalle dall nel nello nella nei negli nelle nell sul sullo sulla sui sugli sulle sull
  col coi senza sotto sopra dentro fuori verso contro durante presso dopo dietro davanti tramite
pronoun: >
  io me mi tu te ti lui lei egli esso essa noi ci voi vi loro essi si ne ce c li ciò questo quello che chi cui
  qualcosa qualcuno ognuno chiunque
auxiliary: >
  ho hai ha abbiamo avete hanno avevo aveva avevamo avevano avrei avrebbe posso può puoi possiamo possono
  poteva potrebbe devo deve devono doveva dovrebbe dovrebbero
subject: >
  io tu lui lei noi voi
relative: >
  che cui quale quali
price: >
  prezzo prezzi costo costi soldi denaro tariffa tariffe
comparative: >
  meglio migliore migliori peggio peggiore peggiori
degree: >
  più piu così cosi tanto abbastanza talmente simile meno
subordinator: >
  perché perchè perche poiché siccome quando se finché dove come con quindi
abbreviations: >
  sig. sigg. dott. dr. prof. ing. avv. ecc. etc. es. ca. pag. tel. min. max. nr. num.
adjective: >
  grande grandi grosso grossa enorme enormi lungo lunga lunghi lunghe corto corta corti corte breve brevi alto
  alta alti alte basso bassa bassi basse largo larga nuovo nuova nuovi nuove vecchio vecchia vecchi vecchie
  caldo calda caldi calde freddo fredda freddi fredde pieno piena vuoto vuota forte forti duro dura duri dure
  sottile leggero leggera piccante amaro crudo cruda semplice semplici normale classico classica tipico tipica
  tipici tradizionale diverso diversa diversi stesso stessa vario varia vari varie intero principale aperto
  chiuso vicino vicina lontano lontana gratuito gratuita bianco nero rosso verde interno esterno ultimo
  possibile necessario importante disponibile disponibili elevato elevati
adverb: >
  anche sempre spesso ancora già più piu meno solo soltanto appena ormai poi ora adesso qui qua lì là subito
  comunque inoltre infatti forse sicuramente certamente probabilmente generalmente solitamente normalmente
  ovviamente sinceramente onestamente francamente praticamente semplicemente letteralmente finalmente
  soprattutto addirittura persino pure almeno insieme complessivamente costantemente continuamente
verb: >
  andare vado va andiamo vanno andato andata andati venire viene vengono venuto fare faccio fa fanno faceva
  fatto fatta dare danno dato dire dico dice dicono detto prendere prendo prende preso presa mettere metto mette
  messo vedere vedo vede visto sapere so sa pensare penso pensavo credo volere voglio vuole volevo voluto
  trovare trovo trova trovato trovati provare provato comprare comprato acquistato chiedere chiesto portare
  portato mangiare mangia mangiato lasciare lasciato pagare pagato usare uso usato utilizzato ordinato ricevuto
  arrivare arriva arrivato arrivati soggiornato deciso scelto offre offrono servito chiamato capire parlare
generic: >
  cosa cose volta volte tempo momento momenti giorno giorni giornata settimana settimane mese mesi anno anni
  ora ore minuto minuti oggi ieri modo maniera tipo parte parti caso punto motivo fatto fine resto paio sacco
  gente persona persone altro altra altri altre moglie marito figlio figlia figli madre padre amico amica amici
  recensione recensioni stella stelle opinione esempio avere avuto fare dare dire andare
opinion_verb: >
  adoro adoriamo adorato amo amiamo amato consiglio consigliamo consiglierei raccomando raccomandiamo apprezzo
  apprezzato piace piacciono piaciuto piaciuta piaciuti piaciute gradito manca mancano mancava sconsiglio
  sconsigliamo evitate rovinato odio odiato detesto
opinion_noun: >
  capolavoro meraviglia delizia gioiello perfezione paradiso eccellenza incanto gentilezza cortesia cordialità
  simpatia professionalità complimenti gioia pregio vantaggio mancanza carenza pecca pecche svantaggio ritardo
  ritardi problema problemi difetto difetti errore errori bug crash delusione disagio disservizio sporcizia
  muffa caos lentezza maleducazione scortesia spreco lamentela fastidio malfunzionamento incubo disastro schifo
  schifezza vergogna truffa fregatura furto spazzatura merda porcheria scarafaggi cimici blatte mobbing

opinions:
  3: >
    ottimo eccellente eccezionale perfetto perfettamente magnifico meraviglioso fantastico stupendo spettacolare
    straordinario favoloso fenomenale geniale sensazionale splendido sublime superbo superlativo strepitoso
    formidabile magistrale impeccabile ineccepibile insuperabile imbattibile ineguagliabile impareggiabile
    indimenticabile delizioso squisito prelibato divino magico idilliaco paradisiaco incantevole mozzafiato
    grandioso eccelso esemplare immacolato fiabesco sbalorditivo strabiliante stratosferico galattico mitico
    imperdibile entusiasta entusiasmante estasiato innamorato migliore top wow buonissimo bellissimo benissimo
    bravissimo gentilissimo pulitissimo comodissimo consigliatissimo soddisfattissimo contentissimo felicissimo
    gustosissimo freschissimo velocissimo rapidissimo cordialissimo simpaticissimo disponibilissimo utilissimo
    facilissimo puntualissimo fighissimo strabuono straconsigliato straconsiglio adoro adoriamo adorato amo
    amiamo amato capolavoro meraviglia delizia gioiello perfezione paradiso eccellenza incanto figata goduria
  2: >
    buono buon bello bel bei begli bene meglio bravo carino carinissimo grazioso piacevole piacevolissimo
    gradevole gentile cortese cordiale simpatico affabile amabile amichevole premuroso attento accogliente
    ospitale caloroso sorridente educato garbato professionale competente efficiente efficace puntuale
    tempestivo celere rapido veloce scattante reattivo pulito lindo profumato comodo confortevole ampio spazioso
    spaziosissimo luminoso arioso tranquillo tranquillissimo silenzioso silenziosissimo rilassante riposante
    gustoso fresco succoso succulento tenerissimo croccante cremoso fragrante soffice appetitoso sfizioso
    invitante goloso genuino abbondante generoso conveniente vantaggioso affidabile robusto resistente durevole
    duraturo potente performante fluido nitido intuitivo ergonomico facile agevole maneggevole utile versatile
    innovativo lussuoso elegante raffinato curato curatissimo ideale interessante divertente coinvolgente
    avvincente emozionante affascinante appassionante commovente stimolante gratificante appagante convincente
    autentico soddisfatto soddisfacente contento felice lieto figo rispettoso traspirante onesto scrupoloso
    meticoloso accurato pittoresco suggestivo romantico sereno armonioso affiatato collaborativo meritocratico
    esauriente esaustivo notevole memorabile pregevole lodevole encomiabile ammirevole adorabile brillante
    intelligente centralissimo strategico salutare nutriente consiglio consigliamo consiglierei consigliato
    consigliabile raccomando raccomandiamo apprezzo apprezzato piace piacciono piaciuto piaciuta piaciuti
    piaciute gradito coccolato gentilezza cortesia cordialità cordialita simpatia professionalità
    professionalita complimenti gioia pregio bontà bonta chicca
  1: >
    corretto accettabile adeguato decente dignitoso decoroso discreto ragionevole sufficiente appropriato
    funzionale moderno compatto morbido stabile solido leggibile comprensibile coerente credibile realistico
    equilibrato flessibile positivo valido ok okay accessibile abbordabile economico capiente delicato inclusivo
    ristrutturato rinnovato trasparente promettente vivace digeribile intrigante vantaggio
  -1: >
    piccolo piccolissimo minuscolo stretto strettissimo angusto vecchiotto antiquato usurato logoro consunto
    sbiadito spartano scarno striminzito risicato tiepido asciutto debole fiacco ingombrante pesante complicato
    difficoltoso macchinoso ripetitivo monotono prevedibile banale superficiale impersonale anonimo buio cupo
    impreciso incompleto strano discutibile sopravvalutato costoso caruccio affollato dispersivo prolisso
    sbrigativo frettoloso indifferente distratto svogliato approssimativo altalenante discontinuo migliorabile
    passabile mediocre insipido sciapo scialbo scondito oleoso stucchevole appiccicoso faticoso stancante
    perplesso boh mah manca mancano mancava mancante mancanza carenza pecca pecche svantaggio ritardo ritardi
    inconveniente peccato purtroppo dimenticato rifiutato smarrito
  -2: >
    cattivo male malfatto malissimo brutto scarso scarsissimo scadente carente insufficiente deludente deluso
    insoddisfatto insoddisfacente scontento amareggiato arrabbiato pentito sgradevole spiacevole fastidioso
    irritante frustrante snervante esasperante sporco polveroso impolverato macchie incrostato trascurato
    trasandato malandato malridotto fatiscente decadente squallido rotto rompe guasto danneggiato difettoso
    arrugginito graffiato ammaccato strappato scucito scrostato intasato otturato traballante cigolante fragile
    instabile rumoroso rumorosissimo assordante chiassoso scomodo scomodissimo triste deprimente scortese
    maleducato sgarbato scorbutico antipatico arrogante presuntuoso supponente altezzoso scontroso cafone
    strafottente menefreghista disattento irrispettoso ostile aggressivo disorganizzato disordinato caotico
    irresponsabile inefficiente inefficace inadeguato inaffidabile inesistente irreperibile impreparato
    inesperto negligente errato sbagliato scorretto falso ingannevole fuorviante ingiusto disonesto lento
    lentissimo interminabile estenuante caro carissimo costosissimo eccessivo esagerato esorbitante spropositato
    esoso insapore unto gommoso stopposo molliccio bruciato scotto stracotto stantio raffermo annacquato
    indigesto noioso confuso confusionario incoerente incomprensibile illeggibile ridicolo assurdo stupido
    pericoloso insicuro stressante opprimente soffocante obsoleto precario negativo impossibile difficile
    inaccessibile incompatibile invadente invasivo sfocato sgranato sottopagato sfruttato sovraffollato misero
    imbarazzante peggio sconsiglio sconsigliamo sconsigliato evitate rovinato problema problemi difetto difetti
    errore errori bug buggato crash crasha lagga impalla surriscalda delusione disagio disservizio sporcizia
    muffa caos lentezza maleducazione scortesia spreco sprecato lamentela fastidio malfunzionamento
    malfunzionante disorganizzazione spifferi frastuono
  -3: >
    pessimo orribile orrendo orripilante terribile tremendo spaventoso atroce peggiore penoso pietoso patetico
    disastroso catastrofico disgustoso schifoso ripugnante rivoltante nauseante nauseabondo stomachevole
    vomitevole immangiabile imbevibile lurido lercio sudicio sporchissimo bruttissimo ammuffito rancido avariato
    infestato puzza puzzolente maleodorante inaccettabile inammissibile intollerabile insopportabile
    inqualificabile inservibile inutile inutilizzabile invivibile inguardabile indecente indegno ignobile osceno
    vergognoso scandaloso deplorevole abominevole allucinante raccapricciante umiliante offensivo incompetente
    incapace tossico razzista truffaldino truffatori ladri delusissimo maleducatissimo scortesissimo
    sconsigliatissimo odio odiato odioso detesto orrore incubo disastro schifo schifezza vergogna truffa
    fregatura furto spazzatura merda cagata porcheria ciofeca topaia bettola scarafaggi cimici blatte mobbing
    incompetenza intossicazione fetore tanfo

# A single word among the idioms shares its stem with a neutral word (salato, sala), so it matches by exact form.
phrases:
  negators:
    - (tutt altro che|lontano dall essere|per niente|per nulla|privo di|priva di|privi di|prive di|zero)
    - (invece di|anziché|al posto di)
  clause_starts:
    - (anche se|a parte|se non fosse|rispetto a|in compenso|al contrario|solo che)
  wishes:
    - (avrei|avremmo) (preferito|gradito|voluto|apprezzato)
    - (mi|ci) (aspettavo|aspettavamo) (molto|qualcosa|) (di più|di piu|di meglio|meglio)
    - (sarebbe|sarebbe stato) (bello|utile|meglio|comodo|gradito|opportuno) (se|avere|poter|aggiungere)
    - (dovrebbero|dovreste|dovete|devono|bisognerebbe) (migliorare|sistemare|risolvere|cambiare|aggiungere)
    - da (migliorare|rivedere|rinnovare|ristrutturare|sistemare|rifare)
    - (avrebbe|avrebbero) bisogno di
    - (per favore|vi prego) (risolvete|sistemate|aggiungete|togliete)
    - (se solo|mi piacerebbe che|margini di miglioramento|si può fare di meglio|c è di meglio)
    - (ho|abbiamo) (mangiato|visto|provato) di meglio
  unmet:
    - (potrebbe|potrebbero|poteva|potevano|dovrebbe|dovrebbero|doveva) essere
    - (avrebbe|avrebbero) (potuto|dovuto) essere
    - (una volta|un tempo|prima) era
  superlatives:
    - non (potevo|potevamo|potrei|si può|si poteva) (chiedere|desiderare|scegliere|trovare|sperare) (di|)
    - non (poteva|potrebbe|potrei) (essere|andare)
    - mai (visto|vista|mangiato|provato|trovato|dormito|avuto|assaggiato)
    - (niente|nulla|non c è niente|non c è) di
  idioms:
    3:
      - (da favola|da sogno|da urlo|da paura|a regola d arte|dieci e lode|10 e lode|la fine del mondo)
      - (da leccarsi i baffi|si scioglie in bocca|il non plus ultra|10 su 10|5 su 5|numero uno)
      - (oltre|superato|al di sopra delle) (le|ogni|le mie|le nostre|) (aspettative|aspettativa)
      - vale ogni (centesimo|euro)
      - non delude mai
    2:
      - (nessun|senza|senza alcun|mai un|zero|mai avuto|mai avuto un) (problema|problemi|intoppo|intoppi|difetto)
      - (niente|nulla) da (dire|ridire|eccepire)
      - (vale|valeva|valsa|valgono) (davvero|proprio|) la pena
      - (torneremo|tornerò|ritorneremo|ritornerò|tornerei|ricomprerei|ricomprerò)
      - (in orario|a due passi|a pochi passi|come a casa|a buon mercato|da non perdere|da provare|alla mano)
      - (fa il suo dovere|come da descrizione|alla grande|di prima qualità|di alta qualità|a proprio agio)
      - (saporito|saporita|saporiti|saporite)
      - (molto|sempre|super|davvero) (disponibile|disponibili|pratico|pratica|preparato|preparati|preciso)
    1:
      - (niente|non|non è|non era|mica) (affatto|) male
      - (poteva andare peggio|all altezza)
    0:
      - (non solo|senza dubbio|senza ombra di dubbio|senz altro|più o meno|se non altro|non appena|non so)
      - (buon giorno|buona sera|buona notte|buona parte|meno male|o meglio|a dir poco|da poco|poco dopo|tra poco)
      - (poco prima|poco più|poco distante|non fumatori|senza glutine|senza lattosio|senza fili|best western)
      - (la|sulla|questa|della|una) rotta
      - (su|un|il|unico) consiglio
      - (la|una|le) (lente|lenti)
      - (mio|miei|mia) (piccolo|piccola|piccoli|cari)
    -1:
      - (così così|cosi cosi|senza infamia e senza lode|alti e bassi|fuori mano|sotto le aspettative)
      - (niente|nulla) di (speciale|che|eccezionale|particolare)
      - non (è|era|) (un granché|un granchè|un gran che|il massimo)
      - (datato|datata|datati|datate)
      - (troppo|molto|po|conto|prezzo|prezzi) (salato|salata|salati|salate)
    -2:
      - (lascia|lasciano|lasciava|lasciavano) (molto|un po|parecchio|alquanto|) a desiderare
      - non (funziona|funzionano|funzionava|funzionavano|funzionante|ha funzionato|ha mai funzionato)
      - non si (apre|accende|carica|connette|collega|avvia|riesce)
      - (smesso di funzionare|si blocca|si chiude da sola|si spegne da solo|continua a bloccarsi|fuori uso)
      - (mai|non è mai|non è ancora) (arrivato|arrivata|consegnato|consegnata)
      - (non rispondono|nessuno risponde|nessuna risposta|non riesco ad accedere|non ho chiuso occhio)
      - (aspettato|atteso|aspettare|attendere) (per|) (oltre|più di|quasi|ben|) (un ora|mezz ora|# ore|# minuti)
      - (un ora|# ore|mezz ora|# minuti) di (attesa|ritardo|coda|fila)
      - non (ci|) (torneremo|tornerò|tornerei|ritorneremo|ritornerò)
      - non (ne|) (vale|valeva) la pena
      - (da evitare|da dimenticare|un occhio della testa|costi nascosti|come sardine|cade a pezzi|un eternità)
      - (non sa di niente|non sapeva di niente|di bassa qualità|non all altezza|presa in giro|lasciate perdere)
    -3:
      - (mai più|mai piu|soldi buttati|perdita di tempo|zero stelle|da denuncia|da cani|da incubo)
      - (state|stare|statene|starne) (alla larga|lontani|lontano)

subjects:
  food: >
    cibo pasto piatto cucina pietanza | menu menù cuoco chef sapore gusto gustoso delizioso squisito insipido
    sciapo porzione antipasto contorno dessert dolce spuntino snack stuzzichini ingrediente ricetta pranzo cena
    buffet degustazione salsa sugo ragù pesto zuppa minestra minestrone brodo vellutata insalata pane panino
    tramezzino piadina focaccia bruschetta hamburger burger pizza impasto calzone pasta spaghetti tagliatelle
    linguine paccheri rigatoni pappardelle orecchiette tagliolini lasagne ravioli tortellini gnocchi carbonara
    amatriciana cacio risotto riso polenta noodles ramen sushi sashimi tempura curry kebab tacos paella carne
    bistecca filetto manzo vitello maiale agnello pollo anatra cinghiale coniglio cotoletta polpette arrosto
    brasato tartare carpaccio costine salsiccia salumi prosciutto mortadella pancetta guanciale affettati pesce
    frutti_di_mare gamberi gamberoni scampi salmone tonno branzino baccalà polpo calamari seppie cozze vongole
    aragosta astice ostriche acciughe uova uovo frittata formaggio mozzarella burrata parmigiano pecorino ricotta
    gorgonzola verdura pomodoro melanzane zucchine carciofi funghi porcini tartufo fagioli cipolla patate patatine
    frutta torta crostata tiramisù tiramisu cannolo cheesecake panna cioccolato pistacchio gelato sorbetto
    semifreddo arancini supplì frittura fritto grigliata cottura scotto crudo piccante speziato croccante succoso
    unto gommoso stopposo immangiabile surgelato condimento vegano vegetariano
  breakfast: colazione breakfast | cornetto brioche croissant cereali marmellata yogurt omelette waffle pancake
  drinks: >
    bevanda bibita drink | vino birra cocktail caffè caffe tè tisana succo spremuta espresso cappuccino spritz
    aperitivo prosecco spumante champagne bollicine grappa limoncello liquore digestivo negroni mojito martini
    gin whisky rum sake chianti alcolici analcolico
  staff: >
    personale servizio staff equipaggio dipendente | cameriere cameriera caposala maitre sommelier barista barman
    receptionist reception portiere concierge facchino direttore titolare proprietario gestore hostess steward
    assistente_di_volo cassiere addetto impiegato gentile gentilissimo gentilezza cortese cortesia scortese
    cordiale cordialità simpatico antipatico educato maleducato maleducazione sgarbato scorbutico premuroso
    attento disattento professionale professionalità competente incompetente disponibilissimo affabile ospitale
    ospitalità accoglienza accolto atteggiamento arrogante cafone scontroso svogliato ignorato scuse sorriso
    sorridente coccolato
  waiting: servizio attesa aspettare | attendere coda fila lento lentezza celere tempistiche
  price: >
    prezzo costo soldi denaro | caro carissimo costoso economico conveniente convenienza abbordabile esoso
    esorbitante tariffa sconto supplemento sovrapprezzo rincaro spesa spendere euro scontrino portafoglio
    risparmio addebito listino qualità_prezzo buon_mercato il_conto conto_salato low_cost occhio_della_testa
    salasso spennati dispendioso
  atmosphere: >
    atmosfera ambiente ambientazione | arredamento arredo decorazioni illuminazione musica sottofondo accogliente
    romantico intimo rilassante informale chic elegante raffinato suggestivo pittoresco rustico rumoroso rumore
    chiassoso chiasso frastuono baccano tranquillo silenzioso affollato angusto terrazza veranda dehors giardino
    cortile pergolato sala_da_pranzo lume_di_candela luci_soffuse acustica fascino vivace conviviale mood trendy
  cleanliness: >
    pulizia pulito igiene sporco | pulitissimo sporchissimo sporcizia immacolato lindo lurido lercio sudicio
    polvere polveroso macchie muffa ammuffito incrostato ragnatele puzza maleodorante fetore scarafaggi cimici
    blatte igienizzato
  room: >
    camera stanza | suite letto materasso cuscino lenzuola piumone bagno doccia vasca lavandino bidet wc
    asciugamani accappatoio phon asciugacapelli mobilio balcone armadio comodino scrivania moquette tende
    spazioso aria_condizionata condizionatore climatizzatore minibar frigobar cassaforte insonorizzazione
    matrimoniale
  location: >
    posizione ubicazione situato | ubicato quartiere zona dintorni vicinanze paraggi centrale centralissimo
    centro_storico in_centro dal_centro pieno_centro a_piedi due_passi pochi_passi vicino_a metro metropolitana
    stazione attrazioni periferia raggiungibile fuori_mano lungomare mezzi_pubblici
  seat: sedile poltrona seduta | spazio_per_le_gambe bracciolo poggiatesta poggiapiedi schienale reclinabile
  baggage: bagaglio valigia | valigie valige trolley stiva zaino nastro_bagagli bagaglio_a_mano
  punctuality: puntualità ritardo | puntuale puntualissimo in_orario in_anticipo cancellato cancellazione
  entertainment: intrattenimento | film cuffie cuffiette auricolari serie_tv multimediale animazione
  internet: internet wifi wi-fi | wireless connessione router banda_larga fibra_ottica hotspot
  delivery: consegna spedizione | spedito consegnato corriere pacco imballaggio imballo tracking fattorino
  durability: durabilità resistenza durevole | resistente robusto fragile rotto rompe usura duraturo scucito
  reliability: affidabilità crash bug | crasha buggato glitch errore instabile impalla si_blocca malfunzionamento
  speed: velocità | lento veloce lentezza lentissimo velocissimo lag lagga scattante reattivo
  usability: usabilità interfaccia | intuitivo user_friendly navigazione facile_da_usare macchinoso confusionario
  ads: pubblicità pubblicita annunci | pubblicitario spot banner popup pop_up inserzioni ads
  login: login log-in autenticazione | password credenziali accedere otp pin spid codice_di_verifica loggare
  support: assistenza servizio_clienti helpdesk | operatore call_center numero_verde chatbot customer_care ticket
  pay: stipendio retribuzione salario | busta_paga ral bonus sottopagato tredicesima quattordicesima provvigioni
  management: dirigenza management manager | capo dirigente supervisore superiori vertici leadership caporeparto
  colleagues: collega colleghi | colleghe collaboratori compagni_di_lavoro team squadra affiatato
  workload: carico_di_lavoro orario_di_lavoro work-life | turni burnout ore_di_straordinario ritmi ferie stress
  career: carriera avanzamento | crescita progressione meritocrazia scatti_di_livello sviluppo_professionale

relative_words:
  food: grande grandi enorme enormi caldo calda vario varia varietà ricco | freddo fredda freddi crudo duro secco
  breakfast: ricca ricco varia varietà inclusa compresa gratuita | fredda povera industriale
  drinks: vasta fornita offerto gratis | sgasata sgasato
  staff: disponibile disponibili paziente preparato preparati solare | freddo fredda assente assenti
  waiting: breve brevi minima | lunga lunghe lungo lunghi infinita eterna
  price: basso bassi contenuto contenuti giusto giusti modico | alto alti elevato elevati salato salati nascosti
  atmosphere: caldo calda intimo intima familiare | freddo fredda
  room: grande grandi enorme enormi | duro duri fredda freddo vecchio vecchia vecchi umida rumore odore
  cleanliness: "| capelli peli polvere odore"
  location: vicino vicina vicinissimo centrale cuore | lontano lontana distante isolato isolata
  seat: largo larghi | duro duri rigido rigidi
  internet: gratuito gratis forte | assente cade
  delivery: anticipo | perso disperso
  baggage: "| perso persa persi"
  ads: poca poche | tanta tante molta continua continue ogni
  pay: alto alta | basso bassa bassi
  workload: "| lunghi massacranti elevato"

translations: {
  seat: sedile poltrona, legroom: spazio_per_le_gambe, leg room: spazio_gambe, recline: reclinabile reclinare,
  armrest: bracciolo, headrest: poggiatesta, cramped: stretto angusto, cushion: imbottitura,
  flat bed: poltrona_letto, service: servizio, crew: equipaggio, staff: personale staff,
  attendant: assistente_di_volo assistenti_di_volo, stewardess: hostess, steward: steward, purser: capocabina,
  rude: scortese maleducato sgarbato, courteous: cortese gentile cordiale, helpful: premuroso disponibilissimo,
  food: cibo, meal: pasto, snack: snack spuntino, drink: drink bibita, beverage: bevanda, breakfast: colazione,
  lunch: pranzo, dinner: cena, wine: vino, coffee: caffè caffe, menu: menu menù, catering: catering ristorazione,
  entertainment: intrattenimento, movie: film, film: film, screen: schermo monitor, ife: "",
  tv: tv televisione televisore, headphones: cuffie auricolari, wifi: wifi, wi-fi: wi-fi,
  punctuality: puntualità, delay: ritardo, late: in_ritardo, on-time: puntuale in_orario,
  cancelled: cancellato annullato, schedule: orario, rescheduled: riprogrammato posticipato,
  missed connection: coincidenza, check-in: check-in checkin, boarding: imbarco, gate: gate, lounge: lounge,
  terminal: terminal, queue: coda fila, counter: sportello banco_check_in, baggage: bagaglio, luggage: bagagli,
  bag: borsa zaino, suitcase: valigia valigie, carry-on: bagaglio_a_mano trolley, carousel: nastro_bagagli,
  value: qualità_prezzo, price: prezzo, fare: tariffa, money: soldi denaro, cost: costo,
  expensive: caro costoso, cheap: economico, overpriced: carissimo esoso, fee: supplemento sovrapprezzo,
  affordable: conveniente abbordabile, usability: usabilità, interface: interfaccia, ui: ui, ux: ux,
  design: design, layout: layout, intuitive: intuitivo, user-friendly: user-friendly facile_da_usare,
  confusing: confusionario confuso, easy: facile, feature: feature funzionalità, functionality: funzionalità,
  option: opzione, tool: strumento, widget: widget, filter: filtro, notification: notifica,
  reliability: affidabilità, crash: crash crasha, bug: bug, buggy: buggato, glitch: glitch malfunzionamento,
  freeze: si_blocca impalla, error: errore, stable: stabile, unstable: instabile,
  performance: prestazioni performance, speed: velocità, slow: lento, fast: veloce rapido, lag: lag,
  laggy: lagga a_scatti, sluggish: lentissimo, battery: batteria, loading: tempi_di_caricamento,
  subscription: abbonamento, premium: premium, paywall: paywall a_pagamento,
  trial: prova_gratuita periodo_di_prova, ads: pubblicità pubblicita, advert: spot, advertisement: annuncio,
  pop-up: pop-up, popup: popup, banner: banner, account: account, login: login, log-in: log-in accedere,
  sign-in: autenticazione, password: password, verification: codice_di_verifica otp, privacy: privacy,
  security: sicurezza, customer service: servizio_clienti, customer support: assistenza_clienti,
  support team: team_di_supporto, tech support: assistenza_tecnica supporto_tecnico, helpdesk: helpdesk,
  help desk: help_desk, pay: retribuzione, salary: stipendio ral, wage: salario, compensation: remunerazione,
  bonus: bonus premio_di_produzione, underpaid: sottopagato, paycheck: busta_paga, commission: provvigioni,
  benefits: benefit welfare, perks: buoni_pasto agevolazioni, insurance: assicurazione, pension: pensione,
  401k: fondo_pensione, healthcare: assistenza_sanitaria assicurazione_sanitaria, dental: cure_dentistiche,
  discount: sconto, parental leave: congedo_parentale maternità, work-life: work-life vita_privata,
  balance: equilibrio, hours: orari orario_di_lavoro, overtime: ore_di_straordinario ore_extra,
  workload: carico_di_lavoro, flexible: flessibile, burnout: burnout, weekend: weekend fine_settimana,
  shift: turno, management: management dirigenza, leadership: leadership vertici, boss: capo,
  supervisor: supervisore caporeparto, ceo: ceo amministratore_delegato, director: direttore dirigente,
  micromanagement: micromanagement, culture: cultura, colleague: colleghi, coworker: collega,
  co-worker: collaboratore, atmosphere: atmosfera ambiente, teamwork: lavoro_di_squadra teamwork, toxic: tossico,
  diversity: diversità inclusione, camaraderie: affiatamento, career: carriera, promotion: promozione,
  growth: crescita, advancement: avanzamento, progression: progressione, training: formazione training,
  mentor: mentore tutor, learning: apprendimento imparare, job security: posto_fisso tempo_indeterminato,
  layoff: licenziamento, laid off: licenziato, redundancy: esubero cassa_integrazione,
  restructuring: riorganizzazione, downsizing: tagli_al_personale, room: camera stanza, bed: letto,
  bedroom: camera_da_letto, bathroom: bagno, suite: suite, shower: doccia, pillow: cuscino, mattress: materasso,
  furniture: mobilio arredi, spacious: spazioso, air conditioning: aria_condizionata condizionatore,
  clean: pulito pulitissimo, cleanliness: pulizia, dirty: sporco sporcizia, spotless: lindo,
  filthy: lurido lercio, stain: macchie, dust: polvere, mould: muffa, mold: muffa, smell: odore puzza,
  immaculate: immacolato, hygiene: igiene, location: posizione ubicazione, neighbourhood: quartiere,
  neighborhood: zona, downtown: centro_storico in_centro, central: centrale centralissimo, station: stazione,
  subway: metro metropolitana, airport: aeroporto, nearby: vicinanze dintorni, distance: distanza, walk: a_piedi,
  reception: reception, receptionist: receptionist, front desk: front_desk portineria,
  concierge: concierge portiere, manager: manager direttore gestore, porter: facchino, buffet: buffet,
  chef: chef cuoco, delicious: delizioso squisito, tasty: gustoso, bargain: un_affare, pricey: caruccio,
  worth: vale_la_pena, facilities: attrezzature, pool: piscina, gym: palestra, internet: internet,
  parking: parcheggio garage, spa: spa centro_benessere, sauna: sauna, elevator: ascensore,
  fitness center: centro_fitness sala_fitness, business center: business_center sala_riunioni,
  quality: qualità qualita, durability: durabilità resistenza, sturdy: robusto resistente, flimsy: fragile,
  material: materiale, workmanship: rifiniture finiture, broke: rotto, defective: difettoso,
  well-made: ben_fatto ben_costruito, power: potenza potente, efficient: efficiente, accurate: accurato,
  accuracy: precisione, sound quality: qualità_audio qualità_del_suono,
  picture quality: qualità_video qualità_dell_immagine, instructions: istruzioni, setup: configurazione setup,
  set-up: configurare, install: installare installazione, assembly: montaggio assemblaggio,
  complicated: complicato, color: colore, colour: colore, style: stile estetica, stylish: elegante,
  size: dimensioni taglia, shape: sagoma, weight: peso, sleek: slanciato, bulky: ingombrante,
  inexpensive: buon_mercato, delivery: consegna, shipping: spedizione, shipment: pacco,
  packaging: imballaggio imballo confezione, courier: corriere, arrived: arrivato, warranty: garanzia,
  refund: rimborso, seller: venditore, helpline: numero_verde call_center, dish: piatto pietanza,
  dessert: dessert dolce, appetizer: antipasto, sauce: salsa sugo, flavor: sapore, flavour: gusto,
  portion: porzione, bland: insipido sciapo, beer: birra, cocktail: cocktail spritz, martini: martini,
  margarita: margarita, champagne: champagne spumante prosecco, waiter: cameriere, waitress: cameriera,
  server: camerieri, waitstaff: personale_di_sala, hostess: caposala maitre, bartender: barista barman,
  reservation: prenotazione, ambience: atmosfera, ambiance: ambiente, decor: arredamento, music: musica,
  interior: arredi, vibe: mood, cozy: accogliente, cosy: intimo, noisy: rumoroso chiassoso, romantic: romantico,
  patio: dehors terrazza veranda, cuisine: cucina, personnel: personale, employee: dipendente impiegato addetto,
  waiting: attesa, wait: aspettare attendere, located: situato ubicato, seating comfort: comodità_dei_sedili,
  durable: durevole duraturo, advertising: pubblicità, support: assistenza, view: panorama vista_mare,
  close: vicino, noise: rumore, towel: asciugamano, bar: bar, beach: spiaggia, garden: giardino,
  balcony: balcone, table: tavolo, restaurant: ristorante trattoria, hotel: hotel albergo, app: app applicazione,
  update: aggiornamento, card: carta_di_credito bancomat, payment: pagamento, transfer: bonifico trasferimento,
  bank: banca, camera: fotocamera telecamera, keyboard: tastiera, sound: suono audio, picture: immagine foto,
  fit: vestibilità, fabric: tessuto stoffa, story: storia racconto, character: personaggio, plot: trama,
  graphics: grafica, game: gioco, doctor: medico dottore, teacher: insegnante docente professore,
  course: corso, appointment: appuntamento, driver: autista conducente, shop: negozio, order: ordine,
  return: restituzione restituire, taste: sapore gusto, help: aiuto, check: controllo,
  comfort: comfort comodità, safety: sicurezza, child: bambino bimbo, pet: animali cane, sleep: dormire sonno,
  toilet: wc toilette gabinetto, pizza: pizza
}
