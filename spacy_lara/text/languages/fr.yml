# French word lists, model-written for this project. en.yml explains each list.

inflected: true
negation_follows: true

negator: >
  pas jamais aucun aucune aucuns aucunes aucunement sans rien ni guère guere non nullement rarement

clause_start: >
  mais cependant toutefois pourtant néanmoins neanmoins malheureusement hélas helas sauf hormis excepté malgré
  malgre quoique tandis revanche sinon

conjunction: >
  et ou &

intensifier: >
  très tres trés vraiment extrêmement extremement tellement si trop hyper ultra absolument totalement
  complètement completement particulièrement particulierement incroyablement franchement vachement terriblement
  exceptionnellement fortement vivement hautement profondément entièrement réellement énormément beaucoup
  infiniment remarquablement sacrément carrément horriblement affreusement méga archi

diminisher: >
  peu assez plutôt plutot légèrement legerement relativement moyennement presque parfois partiellement tantinet
  modérément globalement

excess: >
  trop excessivement exagérément inutilement

determiner: >
  le la les l un une des du mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cet cette ces
  chaque quelques plusieurs tout toute tous toutes

copula: >
  être etre suis es est sommes êtes sont étais était étions étiez étaient etais etait etaient été ete étant fut
  furent sera seront serait seraient soit soient sembler semble semblent semblait semblaient semblé paraître
  paraît parait paraissent paraissait paru rester reste restent restait restaient resté restée devenir devient
  deviennent devenait devenu devenue devenus devenues demeure demeurent avère avèrent avéré avérée sentir sent
  sentent sentait sentaient sonne sonnent fonctionner fonctionne fonctionnent fonctionnait fonctionnaient
  fonctionné marche marchent marchait

preposition: >
  à au aux de d du des dans en sur sous avec sans pour par chez vers entre contre avant après apres pendant
  durant depuis dès devant derrière près pres autour parmi selon envers jusque jusqu via hors lors

pronoun: >
  je j me m moi tu te t toi il elle on nous vous ils elles se s soi lui eux y ce c ça ca cela ceci celui celle
  ceux celles qui que qu quoi dont lequel laquelle lesquels lesquelles chacun chacune

alternative: >
  ou

auxiliary: >
  peut peuvent pouvait pourrait doit doivent devrait faut peux pouvons pouvez pourra pourraient dois devons
  devez devraient fallait faudrait

subject: >
  je j tu il ils on

relative: >
  qui

adverb: >
  aussi toujours souvent encore déjà vraiment plus moins généralement également ici là parfois ensuite enfin
  surtout ne n même déja deja quasiment quasi juste simplement seulement finalement heureusement honnêtement
  clairement certainement sûrement évidemment apparemment normalement habituellement régulièrement constamment
  systématiquement immédiatement directement récemment actuellement maintenant désormais hier alors puis ainsi
  notamment personnellement pratiquement longtemps partout ailleurs

adjective: >
  grand grande grands grandes petit petite petits petites court courte courts courtes haut haute hauts hautes
  chaud chaude chauds chaudes froid froide froids froides fort forte forts fortes lourd lourde lourds lourdes
  plein pleine pleins pleines long longue longs longues nouveau nouvelle nouveaux nouvelles vieux vieille gros
  grosse bas basse large larges énorme énormes immense immenses vaste épais épaisse mince dur dure durs dures
  mou molle neuf neuve ancien ancienne jeune vide vides simple simples classique traditionnel traditionnelle
  normal normale habituel différent différente varié variée variés principal principale local locale proche
  ouvert ouverte fermé fermée disponible gratuit gratuite possible nécessaire important importante entier
  entière seul seule premier première dernier dernière blanc blanche noir noire rouge bleu sucré épicé élevé
  élevée élevés

price: >
  prix tarif tarifs coût coûts argent cout couts tarification

generic: >
  chose choses truc trucs machin fois temps moment moments jour jours journée journées semaine semaines mois an
  ans année années heure heures minute minutes façon façons facon manière manières sorte sortes genre type
  partie parties côté point points niveau cas raison raisons fin gens personne personnes monde autre autres
  femme mari épouse fils fille mère père ami amie amis amies copain copine avis commentaire commentaires étoile
  étoiles avoir ai as a avons avez ont avais avait avaient eu aurait faire fais fait faisons faites font faisait
  aller vais va allons vont allait allé allés venir vient venu prendre prend prends pris mettre met mis donner
  donne donné dire dis dit voir vois voit vu trouver trouve trouvé acheter achète acheté moyens aimerais
  aimerait aimerions peter abord aborder aborde abordé accepter accepte accepté acceptée acceptent acceptés

opinion_verb: >
  adorer adore adores adorons adorez adorent adorais adorait adoré adorée adorés aimer aime aimes aimons aimez
  aiment aimais aimait aimé aimée aimee aimés apprécier apprecier apprécie apprécions apprécient apprécié
  appréciée appréciés apprecie recommander recommande recommandons recommandez recommandent recommandé manquer
  manque manquent manquait manquaient manqué regretter regrette regrettons regrettent regretté déconseiller
  déconseille déconseillons déconseillé deconseille gâcher gacher gâche gâché détester detester déteste
  détestons détestent detestent détesté deteste haïr hair hais raffole régalé régalés régalée regalé kiffe kiffé
  recommanderai recommanderais recommanderons recommende recommandée félicite remercie remercions regrettais
  gâchent gâchée déconseillerais

opinion_noun: >
  merveille merveilles délice délices delice régal regal tuerie pépite pépites perfection paradis bonheur
  plaisir aubaine atout atouts bravo félicitations felicitations gentillesse amabilité professionnalisme
  réussite reussite amélioration amelioration améliorations bémol bémols bemol faiblesse faiblesses lacune
  lacunes retard retards hic problème problèmes probleme problemes souci soucis défaut défauts defaut defauts
  erreur erreurs panne pannes bug bugs plantage plantages dysfonctionnement dysfonctionnements déception
  déceptions deception saleté moisissure moisissures nuisance nuisances vacarme lenteur désagrément désagréments
  gâchis gachis horreur horreurs cauchemar catastrophe désastre desastre calvaire enfer honte scandale arnaque
  arnaques escroquerie escroc escrocs camelote daube merde puanteur cafards incompétence harcèlement
  enchantement ravissement émerveillement excellence convivialité bienveillance courtoisie efficacité générosité
  élégance satisfaction inconvénient inconvénients inconvenient difficulté difficultés coupure coupures lourdeur
  galère galere bazar bordel pagaille chaos mépris impolitesse arrogance négligence désorganisation frustration
  mensonge mensonges inconfort anomalie anomalies ralentissements crash brouhaha boucan favoritisme burnout
  fiasco taudis nullité crasse voleur voleurs arnaqueurs foutage intoxication humiliation discrimination blattes
  punaises

comparative: >
  mieux meilleur meilleure meilleurs meilleures pire pires moindre

degree: >
  plus aussi si autant assez tel telle tels telles pareil pareille tant moins

subordinator: >
  car parce puisque quand lorsque lorsqu où dont comme donc

abbreviations: >
  m. mme. mlle. mm. dr. etc. ex. cf. env. av. bd. st. ste. tél. min. max. réf. hab. p.s.

verb: >
  aller vais va allons allez vont allé allée allés venir vient viennent venu venus faire fais fait faisons font
  faisait prendre prend prends prenons pris donner donne donné mettre met mis dire dis dit disent penser pense
  pensais pensé savoir sais sait su voir vois voit vu vouloir veux veut voulais voulait voulu essayer essaie
  essayé trouver trouve trouvé garder laisser laisse laissé acheter achète acheté demander demande demandé
  apporter apporté manger mange mangé partir parti payer payé passer passe passé envoyer envoyé servir sert
  servi servis proposer propose proposent proposé permettre permet arriver arrive arrivé recevoir reçoit reçu
  commandé réservé séjourné utiliser utilise utilisé choisir choisi appeler appelé répondre répond répondu
  commencer commence commencé parler parle parlé croire crois décidé espère ai a avons avez ont avais avait
  avaient eu

opinions:
  3: >
    excellent parfait parfaitement magnifique superbe merveilleux merveilleusement fantastique formidable génial
    genial géniaux exceptionnel extraordinaire fabuleux sublime splendide somptueux sensationnel spectaculaire
    phénoménal incroyable admirable impeccable irréprochable délicieux delicieux succulent exquis divin
    savoureux magique féerique idyllique paradisiaque inoubliable époustouflant éblouissant épatant bluffant
    grandiose magistral imbattable incomparable exemplaire ravi enchanté émerveillé super top nickel meilleur
    excellentissime meilleure meilleurs meilleures adorer adore adores adorons adorez adorent adorais adorait
    adoré adorée adorés merveille merveilles délice délices delice régal regal tuerie pépite pépites perfection
    paradis bonheur 😍 🤩 🥰 💯 prodigieux fantastiquement magnifiquement superbement délicieusement divinement
    admirablement impeccablement inégalable insurpassable sublimissime parfaite delicieuse geniale phenomenal
    feerique irreprochable epoustouflant immaculé majestueux envoûtant waouh wow topissime raffole régalé
    régalés régalée regalé kiffe kiffé enchantement ravissement émerveillement excellence
  2: >
    bon bonne beau bel belle beaux joli mignon agréable agreable plaisant charmant adorable aimable gentil
    gentille sympa sympathique souriant serviable attentionné courtois amical bienveillant convivial
    professionnel efficace réactif ponctuel rapide rapidement propre soigné confortable douillet cosy spacieux
    lumineux calme tranquille paisible silencieux relaxant frais fraîche fraiche goûteux gouteux moelleux
    croustillant onctueux juteux gourmand copieux raffiné rafraîchissant rafraichissant abordable fiable robuste
    solide durable fluide intuitif ergonomique pratique facile facilement utile maniable polyvalent astucieux
    ingénieux innovant élégant elegant chic luxueux esthétique idéal ideal idéalement captivant passionnant
    palpitant haletant fascinant intéressant interessant émouvant bouleversant drôle drole amusant divertissant
    enrichissant stimulant épanouissant inspirant impressionnant convaincant authentique satisfait content
    heureux cool chouette respectueux impec plaît plait bons bonnes propres aimer aime aimes aimons aimez aiment
    aimais aimait aimé aimée aimee aimés apprécier apprecier apprécie apprécions apprécient apprécié appréciée
    appréciés apprecie recommander recommande recommandons recommandez recommandent recommandé plaisir aubaine
    atout atouts bravo félicitations felicitations gentillesse amabilité professionnalisme réussite reussite 👍 😊
    😀 😃 😁 😋 👌 👏 ❤ bien agréablement aimablement gentiment joliment efficacement compétent competent affable
    jovial dévoué consciencieux méticuleux accommodant coquet ravissant pittoresque dépaysant apaisant cocooning
    appétissant appetissant alléchant goutu goûtu généreux genereux qualitatif increvable réactive reactif
    sympas sympatique comfortable douillette inventif valorisant gratifiant ludique hilarant avantageux
    indispensable satisfaite miam recommanderai recommanderais recommanderons recommende recommandée félicite
    remercie remercions convivialité bienveillance courtoisie efficacité générosité élégance satisfaction
  1: >
    correct convenable acceptable satisfaisant suffisant raisonnable honnête honnete honorable décent potable
    adéquat moderne compact léger souple doux douce stable précis lisible compréhensible accessible cohérent
    crédible credible réaliste realiste équilibré equilibre abondant original flexible discret ok mieux
    amélioration amelioration améliorations 🙂 correcte correctement convenablement fonctionnel rénové aéré
    rassurant pertinent économique economique prometteur sain adequat decent
  -1: >
    petit minuscule étroit exigu vieillot démodé désuet défraîchi usé moyen passable quelconque banal basique
    sommaire spartiate tiède sec sèche gras grasse faible lourd encombrant compliqué difficile fastidieux
    laborieux répétitif monotone prévisible superficiel simpliste caricatural impersonnel sombre terne flou
    imprécis approximatif insuffisant incomplet bizarre douteux mitigé perfectible surcoté onéreux coûteux
    couteux dommage bof manquer manque manquent manquait manquaient manqué bémol bémols bemol faiblesse
    faiblesses lacune lacunes retard retards hic 😕 😐 riquiqui rikiki etroit étriqué exiguë bondé surpeuplé
    vieillissant vieillotte defraichi demode tristounet fadasse tiede tiédasse filandreux aqueux maigre inégal
    irrégulier aléatoire capricieux superflu redondant longuet brouillon austère kitsch excentré surfait
    surestimé surévalué onereux chérot contraignant fatigant indisponible retardé indifférent mouais
    inconvénient inconvénients inconvenient difficulté difficultés coupure coupures lourdeur
  -2: >
    mauvais mal médiocre mediocre piètre décevant déçu déçue déçus déçues decu decue decus déçoit insatisfait
    mécontent désagréable déplaisant pénible penible agaçant énervant irritant frustrant gênant genant sale
    malpropre poussiéreux crade vétuste délabré abîmé abime abimé cassé déchiré rayé raye rouillé endommagé
    défectueux défaillant fragile instable bancal bruyant assourdissant inconfortable moche laid triste glauque
    impoli malpoli antipathique hautain arrogant méprisant condescendant agressif grossier irrespectueux
    désinvolte négligé bâclé désorganisé chaotique injoignable inefficace inutile inadapté inexistant incorrect
    erroné trompeur malhonnête injuste lent interminable cher chère chers chères excessif exorbitant fade
    insipide caoutchouteux pâteux huileux ramolli brûlé brule cramé rassis écœurant écoeurant indigeste ennuyeux
    soporifique confus incohérent incompréhensible illisible inaudible invraisemblable ridicule absurde stupide
    dangereux douloureux stressant épuisant saccadé bugué obsolète négatif negatif impossible regretter regrette
    regrettons regrettent regretté déconseiller déconseille déconseillons déconseillé deconseille gâcher gacher
    gâche gâché problème problèmes probleme problemes souci soucis défaut défauts defaut defauts erreur erreurs
    panne pannes bug bugs plantage plantages dysfonctionnement dysfonctionnements déception déceptions deception
    saleté moisissure moisissures nuisance nuisances vacarme lenteur désagrément désagréments gâchis gachis 👎 😞
    😠 😒 🙁 😤 mauvaise mauvaises decevant décue deçu deçue déplu desagreable mecontent agacant enervant exaspérant
    horripilant navrant affligeant consternant déprimant démotivant malodorant moisi poisseux graisseux coriace
    desséché carbonisé périmé perime vetuste delabre décrépit miteux sordide lugubre défoncé fissuré ébréché
    defectueux inopérant inexploitable incompatible intrusif envahissant intempestif insolent irresponsable
    inexpérimenté dédaigneux désobligeant blasé malhonnete mensonger menteur radin abusif prohibitif chiant
    relou naze bidon cheap foireux beugue beug bugue bugge buggé regrettais gâchent gâchée déconseillerais
    galère galere bazar bordel pagaille chaos mépris impolitesse arrogance négligence désorganisation
    frustration mensonge mensonges inconfort anomalie anomalies ralentissements crash brouhaha boucan
    favoritisme burnout
  -3: >
    horrible affreux atroce épouvantable effroyable abominable exécrable lamentable déplorable pitoyable minable
    pathétique catastrophique désastreux nul nulle pire immonde ignoble infâme infame odieux détestable
    dégoûtant dégoutant dégueulasse degueulasse dégueu degueu répugnant immangeable imbuvable insalubre crasseux
    avarié infesté nauséabond inadmissible inacceptable intolérable insupportable inutilisable scandaleux
    honteux aberrant incompétent toxique raciste merdique fuyez détester detester déteste détestons détestent
    detestent détesté deteste haïr hair hais horreur horreurs cauchemar catastrophe désastre desastre calvaire
    enfer honte scandale arnaque arnaques escroquerie escroc escrocs camelote daube merde puanteur cafards
    incompétence harcèlement 😡 🤬 🤮 🤢 💩 execrable deplorable epouvantable desastreux pathetique degoutant
    dégeulasse degeulasse infect abject hideux furieux révoltant revoltant humiliant insultant indigne inhumain
    invivable inhabitable impardonnable inqualifiable inexcusable intolerable incompetent frauduleux pourri
    nullissime nuls nulles calamiteux cauchemardesque puant puait beurk fuir fiasco taudis nullité crasse voleur
    voleurs arnaqueurs foutage intoxication humiliation discrimination blattes punaises

phrases:
  negators:
    - loin d (être|etre)
    - (tout sauf|au lieu de|au lieu d|plutôt que|zéro|pas du tout|même pas)
    - (dépourvu|dépourvue|dénué|dénuée) (de|d)
    - n (est|était|sont|étaient) plus
    - (difficile|impossible) (de recommander|d apprécier|d aimer)
  clause_starts:
    - (par contre|en revanche|bien que|bien qu|même si|même s|alors que|alors qu|à part|mis à part|en dépit)
    - (compense|compensent|rattrape|rattrapent) (le|la|les|l)
    - (gâché|gâchée|compensé|compensée|terni) par
    - par rapport (à|au|aux)
  wishes:
    - (aurais|aurions|aurait) (bien|vraiment|) (aimé|apprécié|préféré|souhaité|voulu|mérité)
    - (aimerais|aimerions|aimerait|souhaiterais) (bien|vraiment|) (que|qu|pouvoir|avoir|plus)
    - (serait|aurait été) (bien|mieux|sympa|top|super|parfait|pratique|utile|agréable) (de|d|que|qu|si|s|avec)
    - (serait|seraient|aurait été) (le|la|les|) (bienvenu|bienvenue|bienvenus|apprécié|appréciable|un plus)
    - (mériterait|mériteraient|gagnerait à|gagneraient à|si seulement|soi disant)
    - (aurait|auraient|a|ont) (bien|grand|vraiment|) besoin d (être|un rafraîchissement|une rénovation)
    - (à|a) (revoir|améliorer|rénover|rafraîchir|corriger|refaire)
    - (merci de|veuillez|il faudrait|devrait|devraient|devriez) (corriger|régler|améliorer|revoir|ajouter|former)
    - (attendais|attendions|attendait) (à|a) (beaucoup|bien|) (mieux|plus|autre chose)
    - (connu|vu|mangé|trouve|trouver|il y a) (bien|beaucoup|largement) (mieux|meilleur)
    - (mieux|meilleur|moins cher) (ailleurs|avant)
    - (peut|peuvent|pourrait) (mieux faire|faire mieux)
  unmet:
    - (aurait|auraient) (pu|dû|du) (être|etre)
    - (pourrait|pourraient|devrait|devraient) (être|etre)
    - (censé|censée|censés|supposé|supposée) (être|etre)
    - (espérais|espérions|attendais à|attendions à) (un|une)
  superlatives:
    - ne (peut|pouvait|pouvais|pouvions|pourrait) (pas|) (rêver|espérer|demander|trouver|faire|être|imaginer)
    - (jamais|rarement) (vu|mangé|goûté|eu|connu|dormi|été|rencontré|reçu) (un|une|de|d|)
    - rien de
  idioms:
    3:
      - (à tomber|à tomber par terre|à couper le souffle|à se damner|coup de cœur|coup de coeur|hors pair)
      - (aux petits soins|au petit soin|au top|les yeux fermés|à merveille|haut de gamme|sans faute)
      - (chef d œuvre|chef d oeuvre|comme des rois|comme un bébé|comme un charme|fond dans la bouche)
      - (rien|pas grand chose) (à|a) (redire|reprocher|jeter)
      - (au delà de|au dessus de|dépassé|dépasse) (toutes|) (nos|mes) (attentes|espérances)
      - (10 sur 10|9 sur 10|20 sur 20|5 sur 5|sans fausse note|ne changez rien)
      - jamais (déçu|déçue|déçus|decu)
      - (trop|terriblement) (bon|bonne|bons|bien|beau|belle|cool|sympa|mignon|top)
    2:
      - (aucun|sans|sans aucun|pas de|jamais de|jamais eu de|pas eu de) (problème|problèmes|souci|soucis|bug)
      - (à l heure|dans les temps|dans les délais|avec le sourire|à l écoute|comme à la maison|comme chez soi)
      - (fait|faite|faits|faites) maison
      - (vaut|valait|valent) (vraiment|largement|) (le coup|le détour|la peine|son prix)
      - (à deux pas|en plein centre|en plein cœur|en plein coeur|proche de tout|bon marché|petit prix|petits prix)
      - (pas|peu) (très|trop|) (cher|chère|chers|chères)
      - (fait|font) (bien|très bien|) (le job|le taf|le travail|l affaire|son travail)
      - (à|a) ne pas (manquer|rater|louper)
      - (hâte de|hâte d y) (revenir|retourner)
      - (reviendrons|reviendrai|retournerons|retournerai) (avec plaisir|sans hésiter|sans hésitation|volontiers)
      - (n hésitez pas|allez y|foncez|un grand merci|merci beaucoup|valeur sûre|un vrai plus|jeu d enfant)
      - (je conseille|je le conseille|je la conseille|nous conseillons|beaucoup plu|comme neuf|8 sur 10|4 sur 5)
      - (simple|simples) (d utilisation|à utiliser|à installer|à monter)
      # These share a stem with a neutral word, so they match by exact form.
      - (accueillant|accueillante|accueillants|accueillantes|chaleureux|chaleureuse|chaleureusement)
      - (performant|performante|performants|attentif|attentive|attentifs|prévenant|remarquable|reposant)
    1:
      - pas (si|trop|) (mal|mauvais|mauvaise)
      - (conforme|conformes|fidèle) (à la description|aux photos|à mes attentes)
      - (pas loin|non loin|vu pire|connu pire)
    0:
      - (petit|petits|ptit|p tit) (déjeuner|déjeuners|dejeuner|dejeuners|déj|dej)
      - (non seulement|pas seulement|sans doute|sans aucun doute|sans parler|sans compter)
      - (sans oublier|pourquoi pas)
      - (bien sûr|bien sur|bien entendu|bien évidemment|ou bien|eh bien|et bien|bel et bien|bien plus|bien des)
      - (pas mal de|pas mal d|plus ou moins|au moins|non plus|rien que|rien qu|n importe où|nulle part|ou pas)
      - (non fumeur|non fumeurs|non stop|sans gluten|sans fil|sans contact|sans plomb|best western|fast food)
      - (bon de commande|bon d achat|bon de réduction|bonne journée|bonne soirée|de bonne heure|mais bon|bon ben)
      - (mon|ma|mes|son|sa|ses|notre|nos|votre|vos|leur|leurs) (propre|propres)
      - (belle mère|beau père|beau frère|belle sœur|beaux parents|en moyenne|moyen de|moyen d|frais de|des frais)
    -1:
      - (sans plus|sans intérêt|sans charme|sans âme|pas terrible|pas top|pas fameux|pas ouf|pas donné|2 sur 5)
      - rien (d exceptionnel|d extraordinaire|de spécial|de fou|de transcendant)
      - (dans son jus|a fait son temps|ne casse pas trois pattes|à l étroit|un peu juste|4 sur 10|5 sur 10)
      - on entend (tout|les voisins)
    -2:
      - (laisse|laissent|laissait|laissaient) (vraiment|un peu|fortement|) (à|a) désirer
      - (ne|) (fonctionne|fonctionnent|fonctionnait|marche|marchent|marchait) (pas|plus|jamais|toujours pas)
      - ne (s ouvre|se lance|charge|s allume|répond|démarre|se connecte) (pas|plus|jamais)
      - (jamais|toujours pas) (reçu|reçue|arrivé|arrivée|livré|livrée|remboursé|remboursée|répondu)
      - (aucune|pas de|sans) (réponse|excuse|excuses|nouvelles|saveur|goût|considération|reconnaissance)
      - (attendu|attendre|patienté|patienter) (plus de|près de|presque|pendant|) # (minutes|min|mn|heures|h|jours)
      - (attendu|attendre|patienté|patienter) (plus d|près d|presque|) (une heure|une demi heure|une éternité)
      - (# minutes|# min|# heures|une heure|des heures) d attente
      - (plante|rame|se ferme|se bloque|coupe) (tout le temps|sans arrêt|sans cesse|souvent|constamment|beaucoup)
      - (hors service|hors de prix|bas de gamme|frais cachés|peau des fesses|coup de fusil)
      - (n importe quoi|bien trop)
      - (trop|pas assez) (cuit|cuite|cuits|cuites|salé|salée)
      - (passez votre chemin|allez ailleurs|à éviter|a éviter|a eviter|pas à la hauteur|comme des sardines)
      - ne (reviendrai|reviendrons|reviendra|vaut|valait) (pas|plus|jamais)
      - n y (retournerai|retournerons|retournera|remettrai|remettrons) (pas|plus|jamais)
      - (bagage|bagages|valise|valises|colis) (perdu|perdus|perdue|perdues|égaré|égarée)
      - (pas fermé l œil|pas fermé l oeil|raccroché au nez|débité deux fois|rendu l âme|sous payé|sous payés)
      - (sous effectif|porte de prison|vol annulé|je désinstalle|1 sur 10|2 sur 10|3 sur 10)
    -3:
      - (plus jamais|jamais plus|à fuir|a fuir|à vomir|attrape touristes|piège à touristes|du vol)
      - perte (de temps|d argent)
      - (zéro pointé|zéro étoile|0 étoile|0 sur 10|0 sur 5|1 sur 5|comme du bétail|comme des chiens|à la poubelle)
      - se (moque|moquent|fout|foutent) (du monde|de nous|des clients)

subjects:
  food: >
    nourriture repas plat cuisine bouffe restauration | menu chef cuisinier cuisson cuit saveur goût goûteux
    savoureux délicieux succulent fade insipide immangeable appétissant copieux portion assiette entrée dessert
    hors_d_œuvre amuse_bouche encas collation snack déjeuner dîner souper brunch buffet gastronomie
    gastronomique culinaire ingrédient recette garniture assaisonnement assaisonné sauce vinaigrette mayonnaise
    soupe potage velouté bouillon salade crudités pain baguette sandwich burger hamburger pizza pâtes spaghetti
    lasagne ravioli gnocchi risotto nouilles riz sushi sashimi maki ramen nems curry couscous tajine kebab tacos
    tapas paella falafel steak entrecôte bavette tartare carpaccio viande bœuf boeuf veau porc agneau poulet
    volaille canard magret lapin gibier foie_gras terrine rillettes charcuterie jambon saucisse saucisson
    lardons bacon boudin andouillette brochette grillade poisson fruits_de_mer saumon thon cabillaud dorade
    daurade truite crevette gambas homard langoustine crabe huître moules saint_jacques calamar poulpe escargot
    œuf oeuf fromage mozzarella burrata camembert raclette tartiflette choucroute cassoulet bourguignon
    blanquette bouillabaisse ratatouille gratin quiche galette crêpe légume tomate champignon truffe haricot
    épinard courgette aubergine oignon ail pomme_de_terre patate frites fruit fraise framboise gâteau pâtisserie
    tarte tiramisu macaron chocolat vanille caramel sorbet crème_brûlée profiteroles végétarien vegan épicé
    sucré croustillant juteux onctueux saignant grillé rôti mijoté surgelé réchauffé caoutchouteux rassis
    indigeste
  breakfast: >
    petit_déjeuner petit_dejeuner petit_déj petit_dej pdj | croissant viennoiserie céréales omelette gaufre
    confiture tartine brioche yaourt pain_au_chocolat œufs_brouillés
  drinks: >
    boisson breuvage | vin bière biere cocktail café thé tisane jus_de_fruit jus_d_orange soda coca limonade
    expresso espresso cappuccino latte martini margarita mojito spritz saké whisky rhum vodka gin champagne
    cidre apéritif apéro digestif sangria kir pinte pichet smoothie alcool
  staff: >
    personnel service équipage staff les_employés | serveur serveuse barman barmaid sommelier maître_d_hôtel
    réceptionniste receptionniste réception accueil accueillant concierge portier bagagiste voiturier
    veilleur_de_nuit hôtesse hotesse steward pnc vendeur vendeuse caissier caissière patron patronne
    propriétaire le_gérant la_gérante directeur directrice manager l_équipe aimable amabilité gentil gentille
    gentillesse sympathique antipathique souriant sourire serviable attentionné courtois courtoisie impoli
    malpoli politesse impolitesse professionnalisme compétent incompétent bienveillant hospitalité attitude
    arrogant hautain méprisant condescendant irrespectueux dévoué aux_petits_soins à_l_écoute excuses
  waiting: >
    service attente attendre | attendu patienter file_d_attente faire_la_queue lent lenteur interminable
    poireauter
  price: >
    prix tarif coût cout argent | cher chère onéreux coûteux couteux abordable exorbitant prohibitif bon_marché
    hors_de_prix qualité_prix addition facture surfacturé supplément surcoût tarification budget euro économique
    aubaine bonne_affaire arnaque réduction ristourne promo rabais porte_monnaie portefeuille frais_cachés
    frais_supplémentaires payant dépense coup_de_fusil
  atmosphere: >
    ambiance atmosphère atmosphere cadre | décor décoration déco deco intérieur environnement éclairage lumière
    tamisé musique musical fond_sonore cosy douillet cocooning romantique intime intimiste feutré convivial
    décontracté détendu relaxant apaisant branché chic élégant charme pittoresque rustique kitsch dépaysant
    festif bruyant bruit brouhaha vacarme calme paisible tranquille bondé terrasse patio jardin véranda cheminée
    salle_à_manger glauque
  cleanliness: >
    propreté proprete propre hygiène hygiene sale | saleté immaculé malpropre crasse crasseux crade insalubre
    poussière poussiéreux tache moisi moisissure ménage nettoyage nettoyé puanteur malodorant nauséabond
    mauvaise_odeur cafard blatte punaise toile_d_araignée poils calcaire
  room: >
    chambre | lit literie matelas sommier oreiller couette drap salle_de_bain salle_d_eau sdb douche baignoire
    lavabo toilettes wc meuble mobilier balcon placard penderie armoire spacieux climatisation clim chauffage
    minibar mini_bar moquette rideau insonorisation table_de_chevet sèche_cheveux peignoir kitchenette
  location: >
    emplacement localisation situé situation_géographique | quartier centre_ville plein_centre central excentré
    proximité proche à_deux_pas à_pied métro metro tramway tram gare arrêt_de_bus transports_en_commun commerces
    alentours vieille_ville monuments sites_touristiques bien_placé idéalement_placé bord_de_mer
  seat: >
    siège siege fauteuil | accoudoir appui_tête repose_pieds inclinable inclinaison place_pour_les_jambes
    espace_pour_les_jambes hublot
  baggage: bagage valise | soute bagage_à_main bagage_cabine tapis_roulant carrousel sac_de_voyage excédent
  punctuality: >
    ponctualité retard | retardé ponctuel à_l_heure annulé annulation reprogrammé correspondance_ratée
  entertainment: divertissement | film écouteurs casque écran_individuel vidéo séries_tv magazine
  internet: internet wifi wi-fi | wlan haut_débit connexion_internet fibre ethernet adsl 4g 5g
  delivery: >
    livraison expédition | livreur colis expédié envoi emballage transporteur point_relais colissimo chronopost
    frais_de_port
  durability: >
    durabilité solidité durable | solide robuste fragile cassé usure résistant increvable durée_de_vie longévité
    déchiré
  reliability: >
    fiabilité plantage bug | fiable bugué beug bogue crash planter erreur instable panne dysfonctionnement figé
  speed: vitesse rapidité | lent lenteur rapide lag latence ralentissement fluide temps_de_chargement
  usability: >
    ergonomie interface | ergonomique intuitif navigation naviguer prise_en_main facile_à_utiliser
    facile_d_utilisation simple_d_utilisation confus
  ads: publicité publicite pub | publicitaire popup pop_up bannière sponsorisé spam
  login: >
    identification login me_connecter se_connecter | mot_de_passe mdp identifiant authentification vérification
    déconnecté code_secret
  support: >
    service_client sav assistance support | service_après_vente service_clientèle hotline conseiller_client
    téléconseiller centre_d_appel chatbot interlocuteur
  pay: >
    salaire rémunération remuneration | rémunéré salarial prime bonus smic sous_payé fiche_de_paie augmentation
    treizième_mois
  management: >
    management manager hiérarchie la_direction | patron boss supérieur_hiérarchique chef_d_équipe encadrement
    dirigeant superviseur managérial micromanagement pdg
  colleagues: >
    collègue collegue | coéquipier équipier collaborateur esprit_d_équipe entraide camaraderie confrère
  workload: >
    charge_de_travail horaires | heures_supplémentaires heures_sup surcharge surmenage burnout burn_out cadence
    sous_effectif vie_privée vie_perso
  career: carrière carriere promotion | avancement évolution évoluer progression perspectives mobilité_interne

relative_words:
  food: >
    gros grosse grandes énorme énormes chaud chaude chauds varié variée variés | froid froide froids froides dur
    dure surgelé surgelés congelé réchauffé industriel industriels
  breakfast: varié complet inclus compris gratuit offert | froid industriel limité
  drinks: offert offerte offerts gratuit gratuites | éventé dilué bouchonné
  staff: >
    disponible disponibles patient patiente poli polie polis | froid froide absent absente invisible distant
  waiting: court courte | long longue longs longues
  price: bas mini modique modéré modérés attractif attractifs | élevé élevée élevés haut salée gonflés cachés
  atmosphere: intime intimiste feutrée familiale détendue | froid froide forte tendue pesante
  room: >
    grand grande grands grandes vaste immense énorme | dur dure mou froid froide vieux vieille humide bruit
    odeur
  cleanliness: "| cheveux poils poussière tache taches traces odeur odeurs"
  location: proche près central centrale proximité | loin éloigné éloignée isolé isolée
  seat: large larges | dur durs serré serrés
  internet: gratuit gratuite inclus puissant | payant coupe
  delivery: avance | perdu perdue long longue
  baggage: "| perdu perdue perdus perdues égaré égarée"
  ads: rares | nombreuses constantes incessantes omniprésentes trop
  pay: élevé élevés attractif attractive | bas basse
  workload: "| longues élevée énorme"

translations: {
  seat: siège fauteuil, legroom: place_pour_les_jambes, leg room: espace_pour_les_jambes,
  recline: inclinable inclinaison, armrest: accoudoir, headrest: appui_tête, cramped: exigu étroit,
  cushion: coussin, flat bed: siège_lit, service: service, crew: équipage, staff: personnel staff,
  attendant: pnc personnel_de_bord, stewardess: hôtesse, steward: steward, purser: chef_de_cabine,
  rude: impoli malpoli, courteous: courtois aimable, helpful: serviable, food: nourriture bouffe, meal: repas,
  snack: collation snack encas, drink: boisson, beverage: boisson,
  breakfast: petit_déjeuner petit_dejeuner petit_déj pdj, lunch: déjeuner, dinner: dîner souper, wine: vin,
  coffee: café, menu: menu, catering: restauration, entertainment: divertissement, movie: film, film: film,
  screen: écran, ife: "", tv: tv télé télévision, headphones: écouteurs casque, wifi: wifi, wi-fi: wi_fi,
  punctuality: ponctualité ponctuel, delay: retard, late: en_retard, on-time: à_l_heure,
  cancelled: annulé annulation, schedule: horaire, rescheduled: reprogrammé décalé,
  missed connection: correspondance_ratée correspondance_manquée, check-in: enregistrement check_in,
  boarding: embarquement, gate: porte_d_embarquement, lounge: lounge salon, terminal: aérogare le_terminal,
  queue: file_d_attente queue, counter: comptoir guichet, baggage: bagage, luggage: bagage, bag: sac,
  suitcase: valise, carry-on: bagage_à_main bagage_cabine, carousel: carrousel tapis_à_bagages,
  value: qualité_prix, price: prix, fare: tarif, money: argent, cost: coût, expensive: cher onéreux coûteux,
  cheap: bon_marché, overpriced: hors_de_prix exorbitant, fee: supplément frais_supplémentaires,
  affordable: abordable, usability: ergonomie, interface: interface, ui: ui, ux: ux, design: design,
  layout: mise_en_page agencement, intuitive: intuitif, user-friendly: ergonomique facile_d_utilisation,
  confusing: confus déroutant, easy: facile, feature: fonctionnalité, functionality: fonctionnalité,
  option: option, tool: outil, widget: widget, filter: filtre, notification: notification notif,
  reliability: fiabilité fiable, crash: plantage planter crash, bug: bug beug bogue, buggy: bugué buggé,
  glitch: dysfonctionnement, freeze: figé freeze, error: erreur, stable: stable, unstable: instable,
  performance: performance, speed: vitesse rapidité, slow: lent lenteur, fast: rapide, lag: lag latence,
  laggy: saccadé, sluggish: ralentissement, battery: batterie autonomie, loading: chargement,
  subscription: abonnement, premium: premium, paywall: version_payante paywall,
  trial: essai_gratuit période_d_essai, ads: pub publicité, advert: pub, advertisement: publicité,
  pop-up: pop_up, popup: popup, banner: bannière, account: mon_compte un_compte, login: identifiant login,
  log-in: me_connecter se_connecter, sign-in: identification, password: mot_de_passe mdp,
  verification: vérification authentification, privacy: confidentialité données_personnelles,
  security: sécurité, customer service: service_client service_clientèle,
  customer support: sav service_après_vente, support team: assistance,
  tech support: support_technique service_technique, helpdesk: helpdesk, help desk: centre_d_aide,
  pay: rémunération, salary: salaire, wage: salaire smic, compensation: rémunération, bonus: prime bonus,
  underpaid: sous_payé mal_payé, paycheck: fiche_de_paie, commission: commission, benefits: avantages_sociaux,
  perks: tickets_restaurant comité_d_entreprise cse, insurance: assurance prévoyance, pension: retraite,
  401k: épargne_salariale, healthcare: mutuelle, dental: dentaire, discount: réduction rabais,
  parental leave: congé_parental congé_maternité, work-life: vie_privée vie_perso vie_personnelle,
  balance: équilibre, hours: horaires, overtime: heures_supplémentaires heures_sup, workload: charge_de_travail,
  flexible: flexible flexibilité, burnout: burnout burn_out surmenage, weekend: week_end weekend,
  shift: horaires_décalés travail_de_nuit, management: management la_direction hiérarchie,
  leadership: dirigeant leadership, boss: patron boss, supervisor: superviseur chef_d_équipe, ceo: pdg,
  director: directeur directrice, micromanagement: micromanagement flicage, culture: culture,
  colleague: collègue, coworker: collègue, co-worker: coéquipier, atmosphere: ambiance atmosphère,
  teamwork: esprit_d_équipe travail_d_équipe, toxic: toxique, diversity: diversité,
  camaraderie: camaraderie entraide, career: carrière, promotion: promotion, growth: évolution,
  advancement: avancement, progression: progression, training: formation, mentor: mentor tuteur,
  learning: apprentissage, job security: sécurité_de_l_emploi précarité, layoff: licenciement,
  laid off: licencié, redundancy: plan_social, restructuring: restructuration réorganisation,
  downsizing: réduction_d_effectifs suppression_de_postes, room: chambre, bed: lit literie, bedroom: chambre,
  bathroom: salle_de_bain salle_d_eau sdb, suite: suite_junior suite_parentale, shower: douche,
  pillow: oreiller, mattress: matelas, furniture: mobilier meuble, spacious: spacieux,
  air conditioning: climatisation clim, clean: propre, cleanliness: propreté ménage, dirty: sale saleté,
  spotless: très_propre, filthy: crasseux crade, stain: tache, dust: poussière, mould: moisissure, mold: moisi,
  smell: odeur, immaculate: immaculé, hygiene: hygiène, location: emplacement localisation,
  neighbourhood: quartier, neighborhood: quartier, downtown: centre_ville, central: central, station: gare,
  subway: métro, airport: aéroport, nearby: proximité proche, distance: distance, walk: à_pied,
  reception: réception accueil, receptionist: réceptionniste, front desk: réception, concierge: concierge,
  manager: manager le_gérant la_gérante, porter: bagagiste portier, buffet: buffet, chef: chef cuisinier,
  delicious: délicieux succulent, tasty: savoureux goûteux, bargain: aubaine bonne_affaire, pricey: cher chérot,
  worth: vaut_le_coup vaut_son_prix, facilities: équipements infrastructures, pool: piscine,
  gym: salle_de_sport, internet: internet, parking: parking stationnement, spa: spa, sauna: sauna hammam,
  elevator: ascenseur, fitness center: fitness, business center: centre_d_affaires, quality: qualité,
  durability: durabilité solidité, sturdy: solide robuste, flimsy: fragile, material: matériau matière,
  workmanship: finition, broke: cassé, defective: défectueux, well-made: bien_conçu, power: puissance puissant,
  efficient: efficace, accurate: précis, accuracy: précision, sound quality: qualité_sonore qualité_du_son,
  picture quality: qualité_d_image, instructions: notice instructions mode_d_emploi, setup: configuration,
  set-up: mise_en_route paramétrage, install: installer installation, assembly: assemblage le_montage,
  complicated: compliqué, color: couleur, colour: coloris, style: style look, stylish: élégant,
  size: taille dimensions, shape: la_forme, weight: poids, sleek: épuré, bulky: encombrant,
  inexpensive: pas_cher économique, delivery: livraison, shipping: expédition frais_de_port,
  shipment: colis envoi, packaging: emballage, courier: livreur transporteur, arrived: "", warranty: garantie,
  refund: remboursement rembourser, seller: vendeur, helpline: hotline, dish: plat, dessert: dessert,
  appetizer: entrée amuse_bouche, sauce: sauce, flavor: saveur, flavour: saveur, portion: portion,
  bland: fade insipide, beer: bière, cocktail: cocktail, martini: martini, margarita: margarita,
  champagne: champagne, waiter: serveur, waitress: serveuse, server: serveur, waitstaff: personnel_de_salle,
  hostess: hôtesse, bartender: barman barmaid, reservation: réservation, ambience: ambiance,
  ambiance: ambiance cadre, decor: décor décoration déco, music: musique, interior: intérieur, vibe: atmosphère,
  cozy: cosy douillet, cosy: cosy, noisy: bruyant, romantic: romantique, patio: terrasse patio,
  cuisine: cuisine, personnel: personnel, employee: les_employés, waiting: attente, wait: attendre patienter,
  located: situé, seating comfort: confort_des_sièges, durable: durable résistant, advertising: publicité,
  support: assistance support, view: vue panorama, close: proche, noise: bruit, towel: serviette, bar: bar,
  beach: plage, garden: jardin, balcony: balcon, table: table, restaurant: restaurant resto, hotel: hôtel hotel,
  app: application appli app, update: mise_à_jour maj, card: carte, payment: paiement,
  transfer: virement transfert, bank: banque, camera: appareil_photo caméra, keyboard: clavier,
  sound: audio sonore le_son, picture: image photo, fit: la_coupe, fabric: tissu, story: histoire récit,
  character: personnage, plot: intrigue scénario, graphics: graphismes, game: jeu jeux, doctor: médecin docteur,
  teacher: professeur prof enseignant, course: le_cours, appointment: rendez_vous rdv,
  driver: chauffeur conducteur, shop: magasin boutique, order: commande, return: retour, taste: goût,
  help: aide, check: "", comfort: confort, safety: sécurité, child: enfant, pet: animaux chien,
  sleep: sommeil dormir, toilet: toilettes wc, pizza: pizza,
}
