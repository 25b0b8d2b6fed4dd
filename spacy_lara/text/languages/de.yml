# German word lists, model-written for this project. To add a language, copy this file to <language code>.yml.
# Each list holds lower-case single words separated by white space: no phrases and no hyphens.

# Whether opinion words also match by Snowball stem. All other lists match by exact form.
inflected: true

# Whether a negator may come after the opinion verb that it negates, as in "gefiel mir nicht".
negation_follows: true

# Words that negate what follows.
negator: >
  nicht nichts nix nie niemals kein keine keiner keinen keinem keines keins keinerlei keineswegs keinesfalls
  ohne kaum weder niemand nirgends nirgendwo selten wenig garnicht

# Contrast words that start a new clause.
clause_start: >
  aber jedoch allerdings obwohl obgleich wohingegen hingegen dagegen sondern dennoch trotzdem leider außer
  ausser wobei andererseits ansonsten

# Words that join two items of the same kind.
conjunction: >
  und oder & sowie plus bzw

# Words that strengthen an opinion word.
intensifier: >
  sehr wirklich echt extrem äußerst äusserst absolut total völlig vollkommen besonders überaus unglaublich
  wahnsinnig ausgesprochen außerordentlich höchst so richtig komplett mega enorm unheimlich rundum durchweg
  stets

# Words that weaken an opinion word.
diminisher: >
  etwas bisschen bißchen bissel ziemlich relativ eher recht einigermaßen halbwegs teilweise teils manchmal
  fast geringfügig

# Words that turn the following adjective into a complaint.
excess: >
  allzu übermäßig übertrieben unnötig

# Articles, possessives and demonstratives.
determiner: >
  der die das den dem des ein eine einer einen einem eines mein meine meiner meinen meinem meines dein deine
  deiner deinen deinem deines sein seine seiner seinen seinem seines ihr ihre ihrer ihren ihrem ihres unser
  unsere unserer unseren unserem unseres euer eure eurer euren eurem eures dies diese dieser diesen diesem
  dieses jene jener jenen jenem jenes jede jeder jeden jedem jedes alle aller allen beide beiden einige
  einigen

# Verbs that link a thing to an adjective (be, look, taste, become), in all forms.
copula: >
  sein bin bist ist sind seid war warst waren wart gewesen sei wäre wären werden wird wurde wurden geworden
  bleiben bleibt blieb blieben geblieben wirken wirkt wirkte wirkten scheinen scheint schien schienen
  erscheint erschien aussehen aussieht aussah sieht sah sahen klingen klingt klang klangen schmecken schmeckt
  schmeckte schmeckten geschmeckt riechen riecht roch rochen gerochen fühlen fühlt fühlte fühlten
  funktionieren funktioniert funktionierte funktionierten läuft laufen lief liefen sitzt sitzen saß

# Prepositions, with their contracted forms.
preposition: >
  ab am an ans auf aufs aus außerhalb bei beim bis durch für fürs gegen gegenüber hinter im in ins innerhalb
  mit nach neben ohne per pro seit statt trotz über um unter vom von vor während wegen zu zum zur zwischen

# Words that stand in for a person or thing.
pronoun: >
  ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch sich man das dies wer wen wem was welche
  welcher welches welchen welchem alles jemand jemanden jemandem

# Conjunctions that a negation reaches across.
alternative: >
  oder

# Words that go before a verb.
auxiliary: >
  kann können konnte konnten könnte muss müssen musste sollte sollten soll will wollen wollte würde würden

# Common adverbs, which may stand between a verb and its adjective.
adverb: >
  auch immer noch schon eigentlich einfach meist meistens oft stets insgesamt ebenfalls ebenso sogar wieder
  hier dort da dann jetzt heute gestern direkt sofort natürlich sicher sicherlich bestimmt irgendwie halt eben
  mal gar ganz unbedingt nochmal draußen drinnen gerne gern zumindest jedenfalls allerdings durchweg alle

# Common adjectives that are neither praise nor blame in themselves.
adjective: >
  groß große großen großer großes großem klein kleine kleinen kleiner kleines kleinem lang lange langen langer
  langes langem kurz kurze kurzen kurzer kurzes kurzem neu neue neuen neuer neues neuem alt alte alten alter
  altes altem warm warme warmen warmer warmes warmem kalt kalte kalten kalter kaltes kaltem heiß heiße heißen
  heißer heißes heißem voll volle vollen voller volles vollem leer leere leeren leerer leeres leerem stark
  starke starken starker starkes starkem leicht leichte leichten leichter leichtes leichtem schwer schwere
  schweren schwerer schweres schwerem

# Nouns for what a thing costs.
price: >
  preis preise preisen preislich kosten geld gebühr gebühren leistungsverhältnis

# Nouns and light verbs too vague to be a product feature, in all forms.
generic: >
  ding dinge dingen sache sachen zeug zeit zeiten mal male tag tage tagen tages woche wochen monat monate
  monaten jahr jahre jahren stunde stunden minute minuten moment art weise teil teile fall fälle grund gründe
  punkt punkte ende menge rest leute leuten mensch menschen person personen frau mann sohn tochter mutter
  vater freund freunde freunden freundin stern sterne sternen bewertung bewertungen rezension rezensionen
  meinung fazit haben habe hab hast hat hatte hatten gehabt hätte hätten machen mache macht machte machten
  gemacht tun tut tat getan geben gebe gibt gab gaben gegeben gehen gehe geht ging gingen gegangen kommen
  komme kommt kam kamen gekommen nehmen nehme nimmt nahm genommen sagen sage sagt sagte gesagt finden finde
  findet fand fanden gefunden bekommen bekomme bekommt bekam kaufen kaufe kauft kaufte gekauft lassen lässt
  ließ lautet lauten lautete lieber möchte möchten verstehen verstanden schon

# The opinion words that are verbs whose target is their object, in all forms.
opinion_verb: >
  lieben liebe liebt liebte liebten geliebt empfehlen empfehle empfiehlt empfahl empfohlen weiterempfehlen
  weiterempfohlen genießen genieße genießt geniessen genoss genossen mögen mag gemocht loben lobe lobt gelobt
  vermissen vermisse vermisst vermisste vermissten bereuen bereue bereut bereute abraten abzuraten meiden
  meide ruinieren ruiniert hassen hasse hasst hasste gehasst gefällt gefiel lohnt

# The opinion words that are nouns, in all forms.
opinion_noun: >
  traum träume meisterwerk meisterwerke volltreffer juwel paradies spitzenklasse extraklasse gaumenschmaus
  schnäppchen genuss vergnügen highlight highlights empfehlung empfehlungen kaufempfehlung leseempfehlung
  geheimtipp lob kompliment spaß spass freundlichkeit herzlichkeit gastfreundschaft wertschätzung pluspunkt
  pluspunkte vorteil vorteile vorteilen verbesserung verbesserungen nachteil nachteile nachteilen manko mankos
  minuspunkt minuspunkte kritikpunkt kritikpunkte wermutstropfen abstriche verspätung verspätungen mittelmaß
  problem probleme problemen fehler fehlern mangel mängel mängeln enttäuschung enttäuschungen ärger ärgernis
  frust chaos lärm krach dreck schmutz schimmel absturz abstürze störung störungen panne pannen wackelkontakt
  schwierigkeiten fehlkauf reinfall flop zeitverschwendung geldverschwendung unsinn quatsch blödsinn
  vetternwirtschaft katastrophe albtraum alptraum horror desaster zumutung frechheit unverschämtheit abzocke
  betrug schrott mist scheiße ramsch fraß gestank ungeziefer kakerlaken bettwanzen mobbing ausbeutung schande

# Opinion words by grade, from 3 (high praise) to -3 (strong blame). A word stands under one grade only.
opinions:
  3: >
    ausgezeichnet hervorragend exzellent perfekt fantastisch phantastisch großartig grossartig wunderbar
    wundervoll wunderschön traumhaft herrlich genial grandios brillant erstklassig sensationell spektakulär
    phänomenal fabelhaft sagenhaft überragend herausragend vorzüglich köstlich himmlisch makellos tadellos
    einwandfrei unschlagbar unübertroffen unvergesslich atemberaubend überwältigend bezaubernd zauberhaft
    hinreißend begeistert blitzsauber blitzblank picobello meisterhaft exquisit famos bombastisch spitze
    spitzenmäßig klasse super top toll beste bestens optimal superlecker supernett paradiesisch besten bester
    bestes lieben liebe liebt liebte liebten geliebt traum träume meisterwerk meisterwerke volltreffer juwel
    paradies spitzenklasse extraklasse gaumenschmaus 😍 🤩 🥰 💯
  2: >
    gut besser prima schön hübsch nett freundlich herzlich höflich hilfsbereit zuvorkommend aufmerksam
    gastfreundlich liebevoll liebenswert liebenswürdig sympathisch charmant kompetent professionell engagiert
    kulant zuverlässig pünktlich schnell zügig rasch flott prompt blitzschnell sauber gepflegt hygienisch
    gemütlich bequem komfortabel behaglich kuschelig angenehm geräumig großzügig ruhig leise erholsam
    entspannend idyllisch malerisch lecker schmackhaft frisch knusprig saftig zart aromatisch cremig süffig
    erfrischend reichhaltig reichlich üppig abwechslungsreich vielfältig vielseitig günstig preiswert
    erschwinglich lohnenswert empfehlenswert lesenswert sehenswert hochwertig wertig robust stabil langlebig
    strapazierfähig edel elegant stilvoll geschmackvoll luxuriös attraktiv praktisch nützlich hilfreich
    handlich intuitiv benutzerfreundlich bedienerfreundlich kinderfreundlich familienfreundlich
    kundenfreundlich kinderleicht unkompliziert problemlos reibungslos mühelos fehlerfrei durchdacht effizient
    effektiv leistungsstark präzise ergonomisch spannend fesselnd packend mitreißend unterhaltsam kurzweilig
    interessant faszinierend beeindruckend überzeugend gelungen witzig lustig humorvoll einfühlsam
    inspirierend informativ lehrreich originell kreativ innovativ authentisch zufrieden glücklich erfreulich
    dankbar ideal cool geil kollegial wertschätzend respektvoll flexibel sorgfältig atmungsaktiv flauschig
    passgenau gefällt gefiel lohnt gute guten guter gutes gutem empfehlen empfehle empfiehlt empfahl empfohlen
    weiterempfehlen weiterempfohlen genießen genieße genießt geniessen genoss genossen mögen mag gemocht loben
    lobe lobt gelobt schnäppchen genuss vergnügen highlight highlights empfehlung empfehlungen kaufempfehlung
    leseempfehlung geheimtipp lob kompliment spaß spass freundlichkeit herzlichkeit gastfreundschaft
    wertschätzung pluspunkt pluspunkte 👍 😊 😀 😃 😁 😋 👌 👏 ❤
  1: >
    ok okay ordentlich solide anständig akzeptabel annehmbar angemessen ausreichend brauchbar passabel
    vernünftig zufriedenstellend zweckmäßig funktional fair korrekt modern kompakt sparsam verständlich
    nachvollziehbar glaubwürdig realistisch stimmig ausgewogen sinnvoll positiv bezahlbar geeignet weich
    zeitnah renoviert familiär vorteil vorteile vorteilen verbesserung verbesserungen 🙂
  -1: >
    klein winzig eng beengt veraltet altmodisch altbacken abgewohnt abgenutzt renovierungsbedürftig
    durchschnittlich mittelmäßig mäßig dürftig spärlich spartanisch karg mickrig lauwarm trocken salzig
    wässrig dünn schwach gewöhnungsbedürftig verbesserungswürdig ausbaufähig kompliziert fummelig klobig
    sperrig unhandlich wuchtig hektisch unruhig unpersönlich eintönig vorhersehbar klischeehaft langatmig
    holprig belanglos überbewertet überflüssig unklar ungenau seltsam merkwürdig komisch fragwürdig düster
    stickig steif verspätet unscharf unrealistisch schade naja fehlt lückenhaft kleine kleinen kleiner kleines
    vermissen vermisse vermisst vermisste vermissten nachteil nachteile nachteilen manko mankos minuspunkt
    minuspunkte kritikpunkt kritikpunkte wermutstropfen abstriche verspätung verspätungen mittelmaß 😕 😐
  -2: >
    schlecht schlimm übel mangelhaft ungenügend unzureichend minderwertig enttäuschend enttäuscht unzufrieden
    unbefriedigend ärgerlich verärgert nervig nervt genervt lästig störend frustrierend unangenehm unschön
    hässlich schmutzig dreckig unsauber verschmutzt schmuddelig ungepflegt staubig fleckig klebrig muffig
    schäbig heruntergekommen marode durchgelegen hellhörig laut unbequem ungemütlich unfreundlich unhöflich
    unaufmerksam arrogant überheblich herablassend patzig pampig schroff mürrisch frech respektlos
    desinteressiert gleichgültig lustlos lieblos überfordert unprofessionell unzuverlässig unpünktlich
    unflexibel unfair unorganisiert chaotisch schlampig langsam teuer teurer überteuert überfüllt fad
    geschmacklos zäh matschig pappig labbrig fettig versalzen verkocht verbrannt angebrannt abgestanden
    unappetitlich kaputt defekt beschädigt zerkratzt zerbrochen gerissen undicht rostig wackelig wacklig
    klapprig instabil fehlerhaft falsch unvollständig unpraktisch unübersichtlich unverständlich verwirrend
    irreführend unlogisch unglaubwürdig unsympathisch langweilig öde ermüdend mühsam anstrengend stressig
    sinnlos peinlich blöd dumm doof unsicher kratzig schmerzhaft ruckelt stürzt abgestürzt überhitzt verpixelt
    unterbezahlt unterbesetzt überlastet negativ unmöglich ungeeignet traurig bereuen bereue bereut bereute
    abraten abzuraten meiden meide ruinieren ruiniert problem probleme problemen fehler fehlern mangel mängel
    mängeln enttäuschung enttäuschungen ärger ärgernis frust chaos lärm krach dreck schmutz schimmel absturz
    abstürze störung störungen panne pannen wackelkontakt schwierigkeiten fehlkauf reinfall flop
    zeitverschwendung geldverschwendung unsinn quatsch blödsinn vetternwirtschaft 👎 😞 😠 😒 🙁 😤
  -3: >
    schrecklich furchtbar fürchterlich entsetzlich entsetzt grauenhaft grauenvoll grausam grausig grässlich
    scheußlich katastrophal desaströs miserabel mies erbärmlich grottig grottenschlecht unterirdisch ekelhaft
    eklig ekelig ekelerregend abscheulich ungenießbar unerträglich unzumutbar inakzeptabel unverschämt dreist
    skandalös unbrauchbar nutzlos wertlos unfähig inkompetent unhygienisch verdreckt versifft verschimmelt
    vergammelt verdorben ranzig stinkt stinken stank beschissen toxisch betrügerisch hassen hasse hasst hasste
    gehasst katastrophe albtraum alptraum horror desaster zumutung frechheit unverschämtheit abzocke betrug
    schrott mist scheiße ramsch fraß gestank ungeziefer kakerlaken bettwanzen mobbing ausbeutung schande 😡 🤬 🤮
    🤢 💩
