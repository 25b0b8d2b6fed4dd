# German word lists, model-written for this project. en.yml explains each list.

inflected: true
negation_follows: true
compounds: true

negator: >
  nicht nichts nix nie niemals kein keine keiner keinen keinem keines keins keinerlei keineswegs keinesfalls ohne
  kaum weder niemand nirgends nirgendwo selten wenig garnicht nich

clause_start: >
  aber jedoch allerdings obwohl obgleich wohingegen hingegen dagegen sondern dennoch trotzdem leider außer ausser
  wobei andererseits ansonsten

conjunction: >
  und oder & sowie plus bzw

intensifier: >
  sehr wirklich echt extrem äußerst äusserst absolut total völlig vollkommen besonders überaus unglaublich
  wahnsinnig ausgesprochen außerordentlich höchst so richtig komplett mega enorm unheimlich rundum durchweg stets
  viel zutiefst ungemein unfassbar dermaßen derart vollends soo sooo

diminisher: >
  etwas bisschen bißchen bissel ziemlich relativ eher recht einigermaßen halbwegs teilweise teils manchmal fast
  geringfügig minimal stellenweise gelegentlich vergleichsweise

excess: >
  allzu übermäßig übertrieben unnötig

determiner: >
  der die das den dem des ein eine einer einen einem eines mein meine meiner meinen meinem meines dein deine deiner
  deinen deinem deines sein seine seiner seinen seinem seines ihr ihre ihrer ihren ihrem ihres unser unsere unserer
  unseren unserem unseres euer eure eurer euren eurem eures dies diese dieser diesen diesem dieses jene jener jenen
  jenem jenes jede jeder jeden jedem jedes alle aller allen beide beiden einige einigen

copula: >
  sein bin bist ist sind seid war warst waren wart gewesen sei wäre wären werden wird wurde wurden geworden bleiben
  bleibt blieb blieben geblieben wirken wirkt wirkte wirkten scheinen scheint schien schienen erscheint erschien
  aussehen aussieht aussah sieht sah sahen klingen klingt klang klangen schmecken schmeckt schmeckte schmeckten
  geschmeckt riechen riecht roch rochen gerochen fühlen fühlt fühlte fühlten funktionieren funktioniert
  funktionierte funktionierten läuft laufen lief liefen sitzt sitzen saß

preposition: >
  ab am an ans auf aufs aus außerhalb bei beim bis durch für fürs gegen gegenüber hinter im in ins innerhalb mit
  nach neben ohne per pro seit statt trotz über um unter vom von vor während wegen zu zum zur zwischen

pronoun: >
  ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch sich man das dies wer wen wem was welche
  welcher welches welchen welchem alles jemand jemanden jemandem

alternative: >
  oder

auxiliary: >
  kann können konnte konnten könnte muss müssen musste sollte sollten soll will wollen wollte würde würden

adverb: >
  auch immer noch schon eigentlich einfach meist meistens oft stets insgesamt ebenfalls ebenso sogar wieder hier
  dort da dann jetzt heute gestern direkt sofort natürlich sicher sicherlich bestimmt irgendwie halt eben mal gar
  ganz unbedingt nochmal draußen drinnen gerne gern zumindest jedenfalls allerdings durchweg alle stattdessen
  währenddessen inzwischen mittlerweile bereits bisher zunächst später danach außerdem zudem vielleicht überhaupt
  nur

adjective: >
  groß große großen großer großes großem klein kleine kleinen kleiner kleines kleinem lang lange langen langer
  langes langem kurz kurze kurzen kurzer kurzes kurzem neu neue neuen neuer neues neuem alt alte alten alter altes
  altem warm warme warmen warmer warmes warmem kalt kalte kalten kalter kaltes kaltem heiß heiße heißen heißer
  heißes heißem voll volle vollen voller volles vollem leer leere leeren leerer leeres leerem stark starke starken
  starker starkes starkem leicht leichte leichten leichter leichtes leichtem schwer schwere schweren schwerer
  schweres schwerem hoch hohe hohen hoher niedrig niedrige breit schmal tief dick hell dunkel hart süß sauer scharf
  mild rund flach normal üblich typisch klassisch verschieden verschiedene weitere eigene gesamte nächste letzte
  offen nah weit wichtig möglich nötig kostenlos billig schwarz weiß rot blau grün

price: >
  preis preise preisen preislich kosten geld gebühr gebühren leistungsverhältnis

generic: >
  ding dinge dingen sache sachen zeug zeit zeiten mal male tag tage tagen tages woche wochen monat monate monaten
  jahr jahre jahren stunde stunden minute minuten moment art weise teil teile fall fälle grund gründe punkt punkte
  ende menge rest leute leuten mensch menschen person personen frau mann sohn tochter mutter vater freund freunde
  freunden freundin stern sterne sternen bewertung bewertungen rezension rezensionen meinung fazit haben habe hab
  hast hat hatte hatten gehabt hätte hätten machen mache macht machte machten gemacht tun tut tat getan geben gebe
  gibt gab gaben gegeben gehen gehe geht ging gingen gegangen kommen komme kommt kam kamen gekommen nehmen nehme
  nimmt nahm genommen sagen sage sagt sagte gesagt finden finde findet fand fanden gefunden bekommen bekomme
  bekommt bekam kaufen kaufe kauft kaufte gekauft lassen lässt ließ lautet lauten lautete lieber möchte möchten
  verstehen verstanden schon

opinion_verb: >
  lieben liebe liebt liebte liebten geliebt empfehlen empfehle empfiehlt empfahl empfohlen weiterempfehlen
  weiterempfohlen genießen genieße genießt geniessen genoss genossen mögen mag gemocht loben lobe lobt gelobt
  vermissen vermisse vermisst vermisste vermissten bereuen bereue bereut bereute abraten abzuraten meiden meide
  ruinieren ruiniert hassen hasse hasst hasste gehasst gefällt gefiel lohnt

opinion_noun: >
  traum träume meisterwerk meisterwerke volltreffer juwel paradies spitzenklasse extraklasse gaumenschmaus
  schnäppchen genuss vergnügen highlight highlights empfehlung empfehlungen kaufempfehlung leseempfehlung
  geheimtipp lob kompliment spaß spass freundlichkeit herzlichkeit gastfreundschaft wertschätzung pluspunkt
  pluspunkte vorteil vorteile vorteilen verbesserung verbesserungen nachteil nachteile nachteilen manko mankos
  minuspunkt minuspunkte kritikpunkt kritikpunkte wermutstropfen abstriche verspätung verspätungen mittelmaß
  problem probleme problemen fehler fehlern mangel mängel mängeln enttäuschung enttäuschungen ärger ärgernis frust
  chaos lärm krach dreck schmutz schimmel absturz abstürze störung störungen panne pannen wackelkontakt
  schwierigkeiten fehlkauf reinfall flop zeitverschwendung geldverschwendung unsinn quatsch blödsinn
  vetternwirtschaft katastrophe albtraum alptraum horror desaster zumutung frechheit unverschämtheit abzocke betrug
  schrott mist scheiße ramsch fraß gestank ungeziefer kakerlaken bettwanzen mobbing ausbeutung schande wucht
  sorgfalt bug bugs fehlermeldung fehlermeldungen wucher verarsche saftladen drecksloch bruchbude servicewüste
  lebensmittelvergiftung

subject: >
  ich du er wir man

relative: >
  welche welcher welches

comparative: >
  besser schöner netter freundlicher sauberer leckerer einfacher schneller frischer bequemer ruhiger schlechter
  schlimmer unfreundlicher langsamer günstiger billiger größer zufriedener glücklicher zentraler

degree: >
  so mehr genug solch solche solchen solches derart dermaßen

subordinator: >
  weil wenn falls dass daß sodass nachdem bevor sobald solange wo weshalb denn

abbreviations: >
  z.b. bzw. ca. usw. etc. evtl. ggf. inkl. exkl. zzgl. d.h. u.a. bspw. vgl. nr. std. min. max. dr. mind.

verb: >
  essen isst aß gegessen trinken trank getrunken bestellen bestellt bestellte buchen gebucht buchte zahlen bezahlen
  bezahlt gezahlt fragen fragte gefragt bringen bringt brachte gebracht sehen gesehen wissen wusste denken denke
  dachte gedacht glauben glaube brauchen braucht brauchte versuchen versucht probieren probiert nutzen nutze
  genutzt benutzen benutzt verwenden verwendet bieten bietet bot geboten angeboten erhalten erhielt erwarten
  erwartet stehen steht stand standen liegen liegt lag lagen gelegen fahren fuhr gefahren fliegen flog geflogen
  besuchen besucht zeigen zeigt stellen gestellt halten hält hielt gehalten suchen gesucht hören gehört schreiben
  geschrieben sprechen gesprochen gesessen messen gemessen vergessen serviert reisen

opinions:
  3: >
    ausgezeichnet hervorragend exzellent perfekt fantastisch phantastisch großartig grossartig wunderbar wundervoll
    wunderschön traumhaft herrlich genial grandios brillant erstklassig sensationell spektakulär phänomenal
    fabelhaft sagenhaft überragend herausragend vorzüglich köstlich himmlisch makellos tadellos einwandfrei
    unschlagbar unübertroffen unvergesslich atemberaubend überwältigend bezaubernd zauberhaft hinreißend begeistert
    blitzsauber blitzblank picobello meisterhaft exquisit famos bombastisch spitze spitzenmäßig klasse super top
    toll beste bestens optimal superlecker supernett paradiesisch besten bester bestes lieben liebe liebt liebte
    liebten geliebt traum träume meisterwerk meisterwerke volltreffer juwel paradies spitzenklasse extraklasse
    gaumenschmaus 😍 🤩 🥰 💯 hammer hammermäßig megagut saugut saulecker oberlecker superschön superfreundlich
    supergut tiptop tipptopp weltklasse vorbildlich fulminant umwerfend wucht
  2: >
    gut besser prima schön hübsch nett freundlich herzlich höflich hilfsbereit zuvorkommend aufmerksam
    gastfreundlich liebevoll liebenswert liebenswürdig sympathisch charmant kompetent professionell engagiert
    kulant zuverlässig pünktlich schnell zügig rasch flott prompt blitzschnell sauber gepflegt hygienisch gemütlich
    bequem komfortabel behaglich kuschelig angenehm geräumig großzügig ruhig leise erholsam entspannend idyllisch
    malerisch lecker schmackhaft frisch knusprig saftig zart aromatisch cremig süffig erfrischend reichhaltig
    reichlich üppig abwechslungsreich vielfältig vielseitig günstig preiswert erschwinglich lohnenswert
    empfehlenswert lesenswert sehenswert hochwertig wertig robust stabil langlebig strapazierfähig edel elegant
    stilvoll geschmackvoll luxuriös attraktiv praktisch nützlich hilfreich handlich intuitiv benutzerfreundlich
    bedienerfreundlich kinderfreundlich familienfreundlich kundenfreundlich kinderleicht unkompliziert problemlos
    reibungslos mühelos fehlerfrei durchdacht effizient effektiv leistungsstark präzise ergonomisch spannend
    fesselnd packend mitreißend unterhaltsam kurzweilig interessant faszinierend beeindruckend überzeugend gelungen
    witzig lustig humorvoll einfühlsam inspirierend informativ lehrreich originell kreativ innovativ authentisch
    zufrieden glücklich erfreulich dankbar ideal cool geil kollegial wertschätzend respektvoll flexibel sorgfältig
    atmungsaktiv flauschig passgenau gefällt gefiel lohnt gute guten guter gutes gutem empfehlen empfehle empfiehlt
    empfahl empfohlen weiterempfehlen weiterempfohlen genießen genieße genießt geniessen genoss genossen mögen mag
    gemocht loben lobe lobt gelobt schnäppchen genuss vergnügen highlight highlights empfehlung empfehlungen
    kaufempfehlung leseempfehlung geheimtipp lob kompliment spaß spass freundlichkeit herzlichkeit gastfreundschaft
    wertschätzung pluspunkt pluspunkte 👍 😊 😀 😃 😁 😋 👌 👏 ❤ gemuetlich schoen hoeflich puenktlich zuverlaessig
    grosszügig fürsorglich warmherzig entgegenkommend unbürokratisch übersichtlich selbsterklärend fachkundig
    lobenswert wohlgefühlt einladend preisgünstig sorgfalt
  1: >
    ok okay ordentlich solide anständig akzeptabel annehmbar angemessen ausreichend brauchbar passabel vernünftig
    zufriedenstellend zweckmäßig funktional fair korrekt modern kompakt sparsam verständlich nachvollziehbar
    glaubwürdig realistisch stimmig ausgewogen sinnvoll positiv bezahlbar geeignet weich zeitnah renoviert familiär
    vorteil vorteile vorteilen verbesserung verbesserungen 🙂 fein lichtdurchflutet unaufdringlich transparent
  -1: >
    klein winzig eng beengt veraltet altmodisch altbacken abgewohnt abgenutzt renovierungsbedürftig
    durchschnittlich mittelmäßig mäßig dürftig spärlich spartanisch karg mickrig lauwarm trocken salzig wässrig
    dünn schwach gewöhnungsbedürftig verbesserungswürdig ausbaufähig kompliziert fummelig klobig sperrig unhandlich
    wuchtig hektisch unruhig unpersönlich eintönig vorhersehbar klischeehaft langatmig holprig belanglos
    überbewertet überflüssig unklar ungenau seltsam merkwürdig komisch fragwürdig düster stickig steif verspätet
    unscharf unrealistisch schade naja fehlt lückenhaft kleine kleinen kleiner kleines vermissen vermisse vermisst
    vermisste vermissten nachteil nachteile nachteilen manko mankos minuspunkt minuspunkte kritikpunkt kritikpunkte
    wermutstropfen abstriche verspätung verspätungen mittelmaß 😕 😐 happig überschaubar unspektakulär ausgefallen
    zugig lasch gummiartig
  -2: >
    schlecht schlimm übel mangelhaft ungenügend unzureichend minderwertig enttäuschend enttäuscht unzufrieden
    unbefriedigend ärgerlich verärgert nervig nervt genervt lästig störend frustrierend unangenehm unschön hässlich
    schmutzig dreckig unsauber verschmutzt schmuddelig ungepflegt staubig fleckig klebrig muffig schäbig
    heruntergekommen marode durchgelegen hellhörig laut unbequem ungemütlich unfreundlich unhöflich unaufmerksam
    arrogant überheblich herablassend patzig pampig schroff mürrisch frech respektlos desinteressiert gleichgültig
    lustlos lieblos überfordert unprofessionell unzuverlässig unpünktlich unflexibel unfair unorganisiert chaotisch
    schlampig langsam teuer teurer überteuert überfüllt fad geschmacklos zäh matschig pappig labbrig fettig
    versalzen verkocht verbrannt angebrannt abgestanden unappetitlich kaputt defekt beschädigt zerkratzt zerbrochen
    gerissen undicht rostig wackelig wacklig klapprig instabil fehlerhaft falsch unvollständig unpraktisch
    unübersichtlich unverständlich verwirrend irreführend unlogisch unglaubwürdig unsympathisch langweilig öde
    ermüdend mühsam anstrengend stressig sinnlos peinlich blöd dumm doof unsicher kratzig schmerzhaft ruckelt
    stürzt abgestürzt überhitzt verpixelt unterbezahlt unterbesetzt überlastet negativ unmöglich ungeeignet traurig
    bereuen bereue bereut bereute abraten abzuraten meiden meide ruinieren ruiniert problem probleme problemen
    fehler fehlern mangel mängel mängeln enttäuschung enttäuschungen ärger ärgernis frust chaos lärm krach dreck
    schmutz schimmel absturz abstürze störung störungen panne pannen wackelkontakt schwierigkeiten fehlkauf
    reinfall flop zeitverschwendung geldverschwendung unsinn quatsch blödsinn vetternwirtschaft 👎 😞 😠 😒 🙁 😤
    umständlich enttaeuschend enttaeuscht unhoeflich ueberteuert verbuggt laggt unmotiviert ignoriert ignorant
    unterkühlt verwohnt verkalkt verstopft zerkocht verraucht unseriös intransparent nervtötend abweisend bug bugs
    fehlermeldung fehlermeldungen wucher
  -3: >
    schrecklich furchtbar fürchterlich entsetzlich entsetzt grauenhaft grauenvoll grausam grausig grässlich
    scheußlich katastrophal desaströs miserabel mies erbärmlich grottig grottenschlecht unterirdisch ekelhaft eklig
    ekelig ekelerregend abscheulich ungenießbar unerträglich unzumutbar inakzeptabel unverschämt dreist skandalös
    unbrauchbar nutzlos wertlos unfähig inkompetent unhygienisch verdreckt versifft verschimmelt vergammelt
    verdorben ranzig stinkt stinken stank beschissen toxisch betrügerisch hassen hasse hasst hasste gehasst
    katastrophe albtraum alptraum horror desaster zumutung frechheit unverschämtheit abzocke betrug schrott mist
    scheiße ramsch fraß gestank ungeziefer kakerlaken bettwanzen mobbing ausbeutung schande 😡 🤬 🤮 🤢 💩 scheisse
    ungeniessbar widerlich widerwärtig bodenlos menschenunwürdig verarsche saftladen drecksloch bruchbude
    servicewüste lebensmittelvergiftung

phrases:
  negators:
    - (alles andere als|weit entfernt von|weniger|frei von|null|nicht gerade|nicht wirklich|nicht besonders)
    - (alles andere|weit davon entfernt) (wie|als)
  clause_starts:
    - (abgesehen von|abgesehen davon|bis auf|auch wenn|selbst wenn|nur dass|im gegensatz zu|im vergleich zu)
    - (dafür|doch|nur) (ist|war|sind|waren) (der|die|das)
  wishes:
    - (ich|wir) (wünschte|wünschten)
    - (hätte|hätten|würde|würden) (ich mir|wir uns|mir|uns) (mehr|etwas mehr|) (gewünscht|wünschen|erhofft)
    - (wäre|wären) (es|) (sehr|echt|noch|) (schön|toll|gut|besser|super|hilfreich|nett) (wenn|gewesen)
    - (schön|toll|gut|besser|super|hilfreich|nett) (wäre|wären)
    - (wünschenswert|luft nach oben|verbesserungsbedarf|verbesserungspotenzial|nachholbedarf)
    - bitte (dringend|schnell|endlich|) (beheben|verbessern|ändern|fixen|nachbessern|reparieren|behebt)
    - (mehr|besseres|etwas anderes|was anderes) (erwartet|erhofft|versprochen)
    - (sollte|sollten|müsste|müssten|muss) (dringend|mal|) (renoviert|verbessert|erneuert|überarbeitet) werden
    - schon (deutlich|viel|) besser (gegessen|geschlafen|erlebt|gesehen)
    - es gibt (deutlich|viel|weitaus|) (bessere|besseres|günstigere)
  unmet:
    - (könnte|könnten|hätte|hätten|sollte|sollten|dürfte|dürften) (ruhig|etwas|deutlich|ein bisschen|gerne)
    - (früher|sonst) (war|waren|immer|mal)
  superlatives:
    - (könnte|könnten|hätte|hätten|kann) (es|) (nicht|kaum)
    - (noch nie|selten|nirgends|nirgendwo)
  idioms:
    3:
      - (erste sahne|vom feinsten|der hammer|ein gedicht|eine wucht|auf den punkt|volle punktzahl)
      - (fünf|5) (sterne|von 5|von fünf)
      - 10 von 10
      - (jeden|jedes) (cent|euro|geld) wert
      - (keine wünsche|kein wunsch|keinen wunsch) (offen|übrig)
      - (besser|schöner|leckerer) (geht|gehts|geht s|geht es) (nicht|kaum)
      - (erwartungen|erwartung) (weit|bei weitem|mehr als|) übertroffen
      - (nicht|kaum) zu (toppen|übertreffen|schlagen)
      - (zergeht|zerging) auf der zunge
    2:
      - (nichts|nix) (zu meckern|auszusetzen|zu beanstanden|zu bemängeln)
      - (keine|keinerlei|ohne|nie|kein) (probleme|problem|beanstandungen|mängel|abstürze)
      - (gerne|gern|jederzeit|immer gerne|definitiv|bestimmt) wieder
      - (kommen|komme) (sicher|gerne|bestimmt|) wieder
      - (wohl gefühlt|daumen hoch|weiter so|hut ab|vielen dank|wie beschrieben|wie zu hause|wie zuhause)
      - (sein|ihr|das|den) (geld|preis) wert
      - (zu fuß|fußläufig) (gut|schnell|) (erreichbar|zu erreichen)
      - (tut|macht) was (er|sie|es) soll
      - (kann|können) (mich|uns|man|) nicht (klagen|meckern|beklagen)
      - besser als (erwartet|gedacht)
      - (auf augenhöhe|offenes ohr|hält was es verspricht)
    1:
      - (nicht|gar nicht) (schlecht|übel|verkehrt)
      - (in ordnung|erfüllt seinen zweck|erfüllt ihren zweck|geht klar)
    0:
      - (nicht nur|ohne zweifel|ohne frage|keine frage|kein wunder|nicht zuletzt|wenn nicht sogar|nichts als)
      - (guten tag|guten morgen|guten abend|gute nacht|so gut wie|happy hour|best western|ein wenig)
      - (mit freundlichen grüßen|liebe grüße|liebes team|mehr oder weniger|am besten|zu guter letzt)
      - (business|economy|erste|ersten|zweite|zweiten) klasse
      - "(gut|gute) # (minuten|stunden|meter|km)"
    -1:
      - (nichts|nix) (besonderes|weltbewegendes)
      - (geht so|so lala|na ja|in die jahre gekommen|zwei sterne|2 sterne|weit ab vom schuss)
      - zu (kalt|warm|heiß|hart|weich|süß|scharf|kurz|lang|lange|groß|hoch|schmal|dunkel|wenig|wenige|schwer)
    -2:
      - zu wünschen (übrig|)
      - (funktioniert|funktionierte|funktionieren|klappt|lädt|startet|öffnet|reagiert) (leider|gar|überhaupt|)
        nicht
      - (geht|ging) (gar nicht|nicht mehr|überhaupt nicht)
      - (nicht|nie) (funktioniert|angekommen|geliefert|erstattet|geantwortet|gereinigt|geputzt)
      - (kam|kamen) (nie|nicht) an
      - keine (antwort|reaktion|rückmeldung|entschuldigung|erstattung|hilfe)
      - "(ewig|lange|stundenlang|vergeblich|eine stunde|halbe stunde|# minuten|# stunden) (gewartet|warten)"
      - "(warteten|wartete|dauerte|dauert) (über|fast|) (ewig|eine stunde|eine ewigkeit|# stunden)"
      - (hängt sich|hing sich) (ständig|immer|oft|dauernd|) auf
      - (außer betrieb|versteckte kosten|ein witz|nein danke|viel zu|von oben herab|hire and fire)
      - (schmeckt|schmeckte|schmeckten) nach nichts
      - den geist (aufgegeben|auf)
      - (kein auge|kaum ein auge) (zugemacht|zugetan|zubekommen)
    -3:
      - (nie wieder|nie mehr|finger weg|hände weg|unter aller sau|unter aller kanone|das allerletzte)
      - (einmal und nie wieder|null sterne|0 sterne|1 stern|schade ums geld|schade um das geld)
      - (rausgeschmissenes|rausgeworfenes) geld

subjects:
  food: >
    essen mahlzeit gericht speise küche | speisekarte menü koch gekocht geschmack schmeckt schmeckte geschmeckt
    lecker köstlich schmackhaft fad portion vorspeise hauptgang hauptspeise nachspeise nachtisch dessert beilage
    snack imbiss zutat rezept mittagessen abendessen mittagstisch buffet büffet soße sosse sauce dressing suppe
    eintopf brühe salat brot baguette brezel sandwich burger pizza pasta nudeln spaghetti lasagne risotto gnocchi
    sushi curry döner kebab gyros falafel tapas taco ramen tofu steak fleisch filet schnitzel braten gulasch
    roulade frikadelle haxe rippchen kotelett rind schwein lamm hähnchen hühnchen huhn geflügel pute ente gans
    fisch meeresfrüchte garnele scampi lachs thunfisch forelle zander hummer muscheln austern calamari speck
    schinken wurst würstchen salami käse gemüse obst früchte kartoffel pommes kroketten püree knödel kloß spätzle
    maultaschen sauerkraut rotkohl spargel pilze champignons pfifferlinge tomate zwiebel knoblauch gurke spinat
    bohnen kräuter gewürz kuchen torte gebäck strudel schokolade eiscreme eisbecher tiramisu pudding sahne
    pfannkuchen kaiserschmarrn flammkuchen teig kruste panade antipasti carpaccio würzig gewürzt salzig versalzen
    fettig matschig zäh verkocht zerkocht angebrannt ungenießbar knusprig saftig gegrillt gebraten frittiert
    paniert hausgemacht vegetarisch vegan glutenfrei verpflegung kulinarisch
  breakfast: >
    frühstück frühstücksbuffet | frühstücken brötchen semmel croissant müsli rührei spiegelei omelett marmelade
    aufschnitt waffel
  drinks: >
    getränk drink | wein weinkarte getränkekarte bier pils weizen radler cocktail longdrink kaffee tee saft
    limonade limo cola schorle espresso cappuccino latte macchiato sekt prosecco champagner schnaps likör whisky
    gin aperitif aperol mineralwasser smoothie kakao riesling ouzo
  staff: >
    personal service bedienung mitarbeiter crew | mitarbeiterin mitarbeiterinnen angestellte kellner kellnerin
    servicekraft serviceteam barkeeper rezeption rezeptionist rezeptionistin empfang concierge portier
    zimmermädchen inhaber inhaberin besitzer wirt wirtin gastgeber gastgeberin geschäftsführer manager
    flugbegleiter flugbegleiterin stewardess steward besatzung kassierer kassiererin verkäuferin freundlich
    unfreundlich hilfsbereit höflich unhöflich zuvorkommend aufmerksam unaufmerksam professionell unprofessionell
    kompetent inkompetent herzlich gastfreundlich gastfreundschaft arrogant patzig pampig mürrisch herablassend
    begrüßt begrüßung bedient behandelt ignoriert entschuldigung lächeln beratung betreuung
  waiting: service wartezeit warten | gewartet wartete warteschlange schlange anstehen zügig prompt langsam
  price: >
    preis kosten geld leistungsverhältnis | preislich teuer teurer überteuert günstig preiswert preisgünstig billig
    kostspielig erschwinglich bezahlbar schnäppchen abzocke wucher gebühr aufpreis zuschlag aufschlag rabatt
    ermäßigung geldbeutel portemonnaie happig kostet kostete gekostet tarif preis_leistung preisniveau preisklasse
    preiserhöhung spottbillig sauteuer
  atmosphere: >
    atmosphäre ambiente stimmung flair | athmosphäre deko dekoration dekoriert einrichtung eingerichtet interieur
    beleuchtung musik gemütlich ungemütlich gemütlichkeit romantisch urig rustikal heimelig behaglich entspannt
    locker leger trendig schick elegant stilvoll charme laut lärm lärmpegel geräuschkulisse lautstärke ruhig
    überfüllt beengt hektisch terrasse garten biergarten gastraum speisesaal außenbereich räumlichkeiten kerzen
    kamin einladend vibe
  cleanliness: >
    sauber sauberkeit hygiene schmutzig | blitzsauber blitzblank dreckig dreck schmutz unsauber verschmutzt
    verdreckt versifft schmuddelig hygienisch unhygienisch staub staubig fleck fleckig schimmel verschimmelt muffig
    gestank stinkt kakerlake bettwanze ungeziefer spinnweben geputzt gereinigt reinigung
  room: >
    zimmer schlafzimmer | suite apartment appartement bett matratze kissen bettdecke bettwäsche laken bad
    badezimmer dusche duschkopf wanne waschbecken möbel mobiliar balkon schrank nachttisch geräumig klimaanlage
    heizung minibar kühlschrank föhn fön vorhang gardine teppich hellhörig durchgelegen wasserkocher sofa
  location: >
    lage standort gelegen | umgebung gegend stadtteil nachbarschaft innenstadt altstadt zentrum zentral nähe
    fußläufig gehminuten zu_fuß entfernung anbindung u_bahn s_bahn metro straßenbahn bahnhof haltestelle
    sehenswürdigkeiten abgelegen ausgangspunkt strandnah
  seat: >
    sitz sitzplatz sitzkomfort | beinfreiheit sitzabstand fußraum armlehne kopfstütze rückenlehne sitzreihe
    bestuhlung
  baggage: gepäck koffer | handgepäck gepäckband gepäckausgabe gepäckstück übergepäck reisetasche trolley
  punctuality: >
    pünktlichkeit verspätung | verspätet pünktlich unpünktlich annulliert annullierung flugausfall verzögerung
    planmäßig
  entertainment: >
    unterhaltung entertainment | bordunterhaltung unterhaltungsprogramm film filmauswahl kopfhörer bordprogramm
  internet: internet wlan wifi | w_lan wi_fi internetverbindung internetzugang hotspot breitband
  delivery: >
    lieferung versand | geliefert lieferzeit zustellung zugestellt kurier paket päckchen verpackung verpackt
    paketbote dhl
  durability: >
    haltbarkeit langlebigkeit langlebig | robust haltbar lebensdauer kaputt zerbrochen gerissen verschleiß klapprig
    strapazierfähig
  reliability: >
    zuverlässigkeit absturz bug | stürzt abgestürzt fehler fehlermeldung verbuggt instabil störung hängt_sich
    friert_ein
  speed: geschwindigkeit tempo | langsam schnell ruckelt laggt träge ladezeit performance
  usability: >
    bedienbarkeit benutzerfreundlichkeit oberfläche | handhabung intuitiv benutzerfreundlich bedienerfreundlich
    navigation menüführung übersichtlich unübersichtlich umständlich selbsterklärend
  ads: werbung reklame | werbeanzeige werbespot werbebanner werbevideo werbefrei popup pop_up ads
  login: >
    login anmeldung einloggen | anmelden passwort kennwort zugangsdaten authentifizierung verifizierung ausgeloggt
    abgemeldet
  support: support kundenservice kundendienst | hotline kundenbetreuung callcenter chatbot warteschleife helpdesk
  pay: >
    gehalt bezahlung vergütung lohn | bonus prämie unterbezahlt gehaltserhöhung weihnachtsgeld urlaubsgeld
    entlohnung einkommen
  management: >
    management führung vorgesetzte | chef chefin führungskraft geschäftsführung geschäftsleitung teamleiter
    abteilungsleiter vorstand mikromanagement führungsstil
  colleagues: kollege kollegin | kolleginnen kollegial kollegium zusammenhalt teamgeist teamarbeit
  workload: >
    arbeitsbelastung arbeitszeit work_life | überstunden burnout überlastet schichtarbeit schichtdienst
    arbeitspensum gleitzeit zeitdruck
  career: >
    karriere beförderung | aufstieg aufstiegschancen aufstiegsmöglichkeiten weiterbildung fortbildung
    entwicklungsmöglichkeiten

relative_words:
  food: >
    groß große großen riesig riesige heiß auswahl vielfalt | kalt kalte kaltes roh hart tiefgekühlt aufgewärmt
    mikrowelle
  breakfast: groß große großes riesig auswahl umfangreich inklusive kostenlos | kalt kalte kalter
  drinks: stark umfangreich kostenlos gratis | schal verwässert
  staff: warm lieb geduldig | kalt kühl abwesend
  waiting: kurz kurze kurzen | lang lange langen länger endlos ewig
  price: niedrig niedrige billig moderat moderate | hoch hohe hohen höher gesalzen saftig versteckte
  atmosphere: warm warme intim | lauter kitschig kahl steril
  room: groß große großes großen riesig riesiges hell helles | hart harte kalt dunkel dunkles alt alte altes geruch
  cleanliness: "| haar haare staub flecken geruch roch"
  location: nah nahe zentral zentrale mitten | weit abgelegen abseits außerhalb
  seat: breit breite | schmal schmale hart harte
  internet: kostenlos kostenloses gratis stark | kostenpflichtig abbrüche
  delivery: früher | verloren verschollen
  baggage: "| verloren verschwunden verschollen"
  ads: wenige | viel viele ständig ständige dauernd permanent
  pay: hoch hohes überdurchschnittlich | niedrig niedriges gering unterdurchschnittlich
  workload: "| lang lange hoch hohe viele"

translations: {
  seat: sitz sitzplatz, legroom: beinfreiheit, leg room: beinraum fußraum sitzabstand,
  recline: rückenlehne zurücklehnen, armrest: armlehne, headrest: kopfstütze, cramped: eng beengt,
  cushion: polster polsterung, flat bed: liegesitz flat_bed, service: service, crew: crew besatzung,
  staff: personal mitarbeiter, attendant: flugbegleiter flugbegleiterin, stewardess: stewardess, steward: steward,
  purser: purser kabinenchef, rude: unfreundlich unhöflich patzig, courteous: höflich zuvorkommend,
  helpful: hilfsbereit, food: essen speisen verpflegung, meal: mahlzeit, snack: snack imbiss, drink: getränk drink,
  beverage: getränk, breakfast: frühstück, lunch: mittagessen, dinner: abendessen dinner, wine: wein,
  coffee: kaffee, menu: speisekarte menü, catering: catering, entertainment: unterhaltung entertainment,
  movie: film spielfilm, film: film, screen: bildschirm monitor display, ife: bordunterhaltung ife,
  tv: tv fernseher, headphones: kopfhörer, wifi: wlan wifi, wi-fi: w_lan wi_fi, punctuality: pünktlichkeit,
  delay: verspätung verzögerung, late: verspätet unpünktlich, on-time: pünktlich,
  cancelled: annulliert gestrichen storniert, schedule: flugplan, rescheduled: umgebucht verschoben,
  missed connection: anschlussflug anschluss_verpasst, check-in: check_in checkin einchecken,
  boarding: boarding einsteigen, gate: gate flugsteig, lounge: lounge, terminal: terminal,
  queue: schlange warteschlange, counter: schalter, baggage: gepäck, luggage: gepäck gepäckstück, bag: tasche,
  suitcase: koffer, carry-on: handgepäck, carousel: gepäckband gepäckausgabe,
  value: preis_leistung leistungsverhältnis, price: preis preislich, fare: tarif flugpreis, money: geld,
  cost: kosten kostet, expensive: teuer, cheap: billig günstig, overpriced: überteuert, fee: gebühr aufpreis,
  affordable: erschwinglich bezahlbar, usability: bedienung bedienbarkeit benutzerfreundlichkeit,
  interface: oberfläche interface, ui: ui, ux: ux, design: design gestaltung, layout: layout, intuitive: intuitiv,
  user-friendly: benutzerfreundlich bedienerfreundlich, confusing: verwirrend unübersichtlich,
  easy: kinderleicht unkompliziert, feature: funktion feature, functionality: funktionalität funktionsumfang,
  option: option, tool: tool werkzeug, widget: widget, filter: filter, notification: benachrichtigung,
  reliability: zuverlässigkeit, crash: absturz stürzt abgestürzt, bug: bug, buggy: verbuggt fehlerhaft,
  glitch: glitch störung, freeze: friert_ein hängt_sich eingefroren, error: fehler fehlermeldung, stable: stabil,
  unstable: instabil, performance: leistung performance, speed: geschwindigkeit, slow: langsam, fast: schnell,
  lag: ruckeln lags, laggy: laggt ruckelt, sluggish: träge, battery: akku batterie, loading: ladezeit lädt,
  subscription: abo abonnement, premium: premium, paywall: paywall bezahlschranke,
  trial: testphase probeabo testversion, ads: werbung, advert: werbeanzeige werbespot,
  advertisement: werbung reklame, pop-up: pop_up, popup: popup, banner: banner, account: konto account,
  login: login anmeldung, log-in: einloggen, sign-in: anmelden, password: passwort kennwort,
  verification: verifizierung authentifizierung, privacy: datenschutz privatsphäre, security: sicherheit,
  customer service: kundenservice kundendienst, customer support: kundensupport kundenbetreuung,
  support team: supportteam support_team, tech support: technischer_support, helpdesk: helpdesk,
  help desk: hotline, pay: bezahlung, salary: gehalt, wage: lohn, compensation: vergütung entlohnung,
  bonus: bonus prämie, underpaid: unterbezahlt, paycheck: gehaltsabrechnung lohnabrechnung, commission: provision,
  benefits: benefits sozialleistungen, perks: zusatzleistungen vergünstigungen, insurance: versicherung,
  pension: altersvorsorge betriebsrente, 401k: "", healthcare: krankenversicherung gesundheitsförderung,
  dental: zahnzusatzversicherung, discount: rabatt, parental leave: elternzeit, work-life: work_life,
  balance: balance vereinbarkeit, hours: arbeitszeit, overtime: überstunden,
  workload: arbeitsbelastung arbeitspensum, flexible: flexibel gleitzeit, burnout: burnout, weekend: wochenende,
  shift: schicht schichtarbeit, management: management geschäftsführung, leadership: führung führungskraft,
  boss: chef chefin, supervisor: vorgesetzte teamleiter, ceo: ceo geschäftsführer, director: direktor vorstand,
  micromanagement: mikromanagement micromanagement, culture: kultur unternehmenskultur,
  colleague: kollege kollegin, coworker: arbeitskollege, co-worker: kolleginnen,
  atmosphere: atmosphäre stimmung betriebsklima, teamwork: teamarbeit teamwork zusammenarbeit, toxic: toxisch,
  diversity: diversität gleichberechtigung, camaraderie: zusammenhalt teamgeist, career: karriere,
  promotion: beförderung, growth: weiterentwicklung, advancement: aufstieg aufstiegschancen,
  progression: entwicklungsmöglichkeiten, training: weiterbildung schulung fortbildung, mentor: mentor,
  learning: lernen, job security: arbeitsplatzsicherheit sicherer_arbeitsplatz, layoff: entlassung,
  laid off: entlassen gekündigt, redundancy: kündigungswelle, restructuring: umstrukturierung,
  downsizing: stellenabbau personalabbau, room: zimmer, bed: bett, bedroom: schlafzimmer, bathroom: bad badezimmer,
  suite: suite, shower: dusche, pillow: kissen, mattress: matratze, furniture: möbel mobiliar, spacious: geräumig,
  air conditioning: klimaanlage, clean: sauber, cleanliness: sauberkeit, dirty: schmutzig dreckig,
  spotless: blitzsauber, filthy: verdreckt versifft, stain: fleck, dust: staub, mould: schimmel, mold: schimmel,
  smell: geruch gestank, immaculate: blitzblank picobello, hygiene: hygiene, location: lage standort,
  neighbourhood: gegend umgebung, neighborhood: nachbarschaft stadtteil, downtown: innenstadt zentrum,
  central: zentral, station: bahnhof haltestelle, subway: u_bahn metro, airport: flughafen, nearby: nähe,
  distance: entfernung, walk: zu_fuß gehminuten fußläufig, reception: rezeption empfang,
  receptionist: rezeptionist rezeptionistin, front desk: rezeption, concierge: concierge,
  manager: manager geschäftsführer, porter: portier, buffet: buffet büffet, chef: koch küchenchef,
  delicious: köstlich lecker, tasty: schmackhaft lecker, bargain: schnäppchen, pricey: kostspielig happig,
  worth: geld_wert preiswert, facilities: ausstattung, pool: pool schwimmbad, gym: fitnessraum fitnessstudio,
  internet: internet, parking: parkplatz parken tiefgarage, spa: spa wellness, sauna: sauna,
  elevator: aufzug fahrstuhl lift, fitness center: fitnesscenter fitnessbereich,
  business center: businesscenter tagungsraum, quality: qualität, durability: haltbarkeit langlebigkeit,
  sturdy: robust stabil, flimsy: klapprig wackelig, material: material, workmanship: verarbeitung,
  broke: kaputt zerbrochen, defective: defekt, well-made: hochwertig gut_verarbeitet, power: leistung power,
  efficient: effizient, accurate: präzise, accuracy: genauigkeit präzision,
  sound quality: klangqualität tonqualität, picture quality: bildqualität, instructions: anleitung,
  setup: einrichten inbetriebnahme, set-up: setup, install: installieren installation, assembly: montage aufbau,
  complicated: kompliziert umständlich, color: farbe, colour: farbe, style: stil optik, stylish: stylisch schick,
  size: größe, shape: form, weight: gewicht, sleek: elegant, bulky: klobig sperrig, inexpensive: preiswert günstig,
  delivery: lieferung zustellung, shipping: versand, shipment: sendung paket, packaging: verpackung,
  courier: kurier paketbote, arrived: angekommen geliefert, warranty: garantie gewährleistung,
  refund: erstattung rückerstattung, seller: verkäufer händler, helpline: hotline, dish: gericht speise,
  dessert: dessert nachtisch nachspeise, appetizer: vorspeise, sauce: soße sauce, flavor: geschmack,
  flavour: geschmack aroma, portion: portion, bland: fad geschmacklos, beer: bier, cocktail: cocktail,
  martini: martini, margarita: "", champagne: champagner sekt, waiter: kellner, waitress: kellnerin,
  server: bedienung servicekraft, waitstaff: servicepersonal, hostess: gastgeberin wirtin, bartender: barkeeper,
  reservation: reservierung reserviert, ambience: ambiente, ambiance: atmosphäre, decor: deko dekoration,
  music: musik, interior: einrichtung interieur, vibe: flair stimmung, cozy: gemütlich, cosy: urig heimelig,
  noisy: laut, romantic: romantisch, patio: terrasse biergarten, cuisine: küche, personnel: personal,
  employee: mitarbeiter angestellte, waiting: wartezeit, wait: warten gewartet, located: gelegen,
  seating comfort: sitzkomfort, durable: langlebig haltbar, advertising: werbung, support: support,
  view: aussicht ausblick, close: nah nähe, noise: lärm geräusch, towel: handtuch, bar: bar, beach: strand,
  garden: garten, balcony: balkon, table: tisch, restaurant: restaurant, hotel: hotel, app: app,
  update: update aktualisierung, card: karte, payment: zahlung, transfer: überweisung transfer, bank: bank,
  camera: kamera, keyboard: tastatur, sound: klang ton sound, picture: bild foto, fit: passform, fabric: stoff,
  story: geschichte story, character: charakter figur, plot: handlung plot, graphics: grafik, game: spiel,
  doctor: arzt ärztin, teacher: lehrer lehrerin dozent, course: kurs, appointment: termin, driver: fahrer,
  shop: laden geschäft shop, order: bestellung, return: rücksendung rückgabe retoure, taste: geschmack,
  help: hilfe, check: "", comfort: komfort, safety: sicherheit, child: kind, pet: haustier hund,
  sleep: schlaf geschlafen, toilet: toilette wc, pizza: pizza,
}
