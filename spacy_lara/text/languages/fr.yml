# French word lists, model-written for this project. To add a language, copy this file to <language code>.yml.
# Each list holds lower-case single words separated by white space: no phrases and no hyphens.

# Whether opinion words also match by Snowball stem. All other lists match by exact form.
inflected: true

# Whether a negator may come after the opinion verb that it negates, as in "gefiel mir nicht".
negation_follows: true

# Words that negate what follows.
negator: >
  pas jamais aucun aucune aucuns aucunes aucunement sans rien ni guère guere non nullement rarement

# Contrast words that start a new clause.
clause_start: >
  mais cependant toutefois pourtant néanmoins neanmoins malheureusement hélas helas sauf hormis excepté malgré
  malgre quoique tandis revanche sinon

# Words that join two items of the same kind.
conjunction: >
  et ou &

# Words that strengthen an opinion word.
intensifier: >
  très tres trés vraiment extrêmement extremement tellement si trop hyper ultra absolument totalement
  complètement completement particulièrement particulierement incroyablement franchement vachement
  terriblement exceptionnellement fortement vivement hautement profondément entièrement réellement énormément
  beaucoup

# Words that weaken an opinion word.
diminisher: >
  peu assez plutôt plutot légèrement legerement relativement moyennement presque parfois partiellement

# Words that turn the following adjective into a complaint.
excess: >
  trop excessivement exagérément inutilement

# Articles, possessives and demonstratives.
determiner: >
  le la les l un une des du mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cet cette ces
  chaque quelques plusieurs tout toute tous toutes

# Verbs that link a thing to an adjective (be, look, taste, become), in all forms.
copula: >
  être etre suis es est sommes êtes sont étais était étions étiez étaient etais etait etaient été ete étant
  fut furent sera seront serait seraient soit soient sembler semble semblent semblait semblaient semblé
  paraître paraît parait paraissent paraissait paru rester reste restent restait restaient resté restée
  devenir devient deviennent devenait devenu devenue devenus devenues demeure demeurent avère avèrent avéré
  avérée sentir sent sentent sentait sentaient sonne sonnent fonctionner fonctionne fonctionnent fonctionnait
  fonctionnaient fonctionné marche marchent marchait

# Prepositions, with their contracted forms.
preposition: >
  à au aux de d du des dans en sur sous avec sans pour par chez vers entre contre avant après apres pendant
  durant depuis dès devant derrière près pres autour parmi selon envers jusque jusqu via hors lors

# Words that stand in for a person or thing.
pronoun: >
  je j me m moi tu te t toi il elle on nous vous ils elles se s soi lui eux y ce c ça ca cela ceci celui celle
  ceux celles qui que qu quoi dont lequel laquelle lesquels lesquelles chacun chacune

# Conjunctions that a negation reaches across.
alternative: >
  ou

# Words that go before a verb.
auxiliary: >
  peut peuvent pouvait pourrait doit doivent devrait faut

# Pronouns that a verb follows.
subject: >
  je j tu il ils on

# Words that open a clause about the noun before them.
relative: >
  qui

# Common adverbs, which may stand between a verb and its adjective.
adverb: >
  aussi toujours souvent encore déjà vraiment plus moins généralement également ici là parfois ensuite enfin
  surtout ne n

# Common adjectives that are neither praise nor blame in themselves.
adjective: >
  grand grande grands grandes petit petite petits petites court courte courts courtes haut haute hauts hautes
  chaud chaude chauds chaudes froid froide froids froides fort forte forts fortes lourd lourde lourds lourdes
  plein pleine pleins pleines long longue longs longues nouveau nouvelle nouveaux nouvelles vieux vieille gros
  grosse bas basse

# Nouns for what a thing costs.
price: >
  prix tarif tarifs coût coûts argent

# Nouns and light verbs too vague to be a product feature, in all forms.
generic: >
  chose choses truc trucs machin fois temps moment moments jour jours journée journées semaine semaines mois
  an ans année années heure heures minute minutes façon façons facon manière manières sorte sortes genre type
  partie parties côté point points niveau cas raison raisons fin gens personne personnes monde autre autres
  femme mari épouse fils fille mère père ami amie amis amies copain copine avis commentaire commentaires
  étoile étoiles avoir ai as a avons avez ont avais avait avaient eu aurait faire fais fait faisons faites
  font faisait aller vais va allons vont allait allé allés venir vient venu prendre prend prends pris mettre
  met mis donner donne donné dire dis dit voir vois voit vu trouver trouve trouvé acheter achète acheté moyens
  aimerais aimerait aimerions peter abord aborder aborde abordé accepter accepte accepté acceptée acceptent
  acceptés

# The opinion words that are verbs whose target is their object, in all forms.
opinion_verb: >
  adorer adore adores adorons adorez adorent adorais adorait adoré adorée adorés aimer aime aimes aimons aimez
  aiment aimais aimait aimé aimée aimee aimés apprécier apprecier apprécie apprécions apprécient apprécié
  appréciée appréciés apprecie recommander recommande recommandons recommandez recommandent recommandé manquer
  manque manquent manquait manquaient manqué regretter regrette regrettons regrettent regretté déconseiller
  déconseille déconseillons déconseillé deconseille gâcher gacher gâche gâché détester detester déteste
  détestons détestent detestent détesté deteste haïr hair hais

# The opinion words that are nouns, in all forms.
opinion_noun: >
  merveille merveilles délice délices delice régal regal tuerie pépite pépites perfection paradis bonheur
  plaisir aubaine atout atouts bravo félicitations felicitations gentillesse amabilité professionnalisme
  réussite reussite amélioration amelioration améliorations bémol bémols bemol
  faiblesse faiblesses lacune lacunes retard retards hic problème problèmes
  probleme problemes souci soucis défaut défauts defaut defauts erreur erreurs panne pannes bug bugs plantage
  plantages dysfonctionnement dysfonctionnements déception déceptions deception saleté moisissure moisissures
  nuisance nuisances vacarme lenteur désagrément désagréments gâchis gachis horreur horreurs cauchemar
  catastrophe désastre desastre calvaire enfer honte scandale arnaque arnaques escroquerie escroc escrocs
  camelote daube merde puanteur cafards incompétence harcèlement

# Opinion words by grade, from 3 (high praise) to -3 (strong blame). A word stands under one grade only.
opinions:
  3: >
    excellent parfait parfaitement magnifique superbe merveilleux merveilleusement fantastique formidable
    génial genial géniaux exceptionnel extraordinaire fabuleux sublime splendide somptueux sensationnel
    spectaculaire phénoménal incroyable admirable impeccable irréprochable délicieux delicieux succulent
    exquis divin savoureux magique féerique idyllique paradisiaque inoubliable époustouflant éblouissant
    épatant bluffant grandiose magistral imbattable incomparable exemplaire ravi enchanté émerveillé super top
    nickel meilleur excellentissime meilleure meilleurs meilleures adorer adore adores adorons adorez adorent
    adorais adorait adoré adorée adorés merveille merveilles délice délices delice régal regal tuerie pépite
    pépites perfection paradis bonheur 😍 🤩 🥰 💯
  2: >
    bon bonne beau bel belle beaux joli mignon agréable agreable plaisant charmant adorable aimable gentil
    gentille sympa sympathique souriant serviable attentionné courtois amical bienveillant convivial
    professionnel efficace réactif ponctuel rapide rapidement propre soigné confortable douillet cosy spacieux
    lumineux calme tranquille paisible silencieux relaxant frais fraîche fraiche goûteux gouteux moelleux
    croustillant onctueux juteux gourmand copieux raffiné rafraîchissant rafraichissant abordable fiable
    robuste solide durable fluide intuitif ergonomique pratique facile facilement utile maniable polyvalent
    astucieux ingénieux innovant élégant elegant chic luxueux esthétique idéal ideal idéalement captivant
    passionnant palpitant haletant fascinant intéressant interessant émouvant bouleversant drôle drole amusant
    divertissant enrichissant stimulant épanouissant inspirant impressionnant convaincant authentique
    satisfait content heureux cool chouette respectueux impec plaît plait bons bonnes propres aimer aime aimes
    aimons aimez aiment aimais aimait aimé aimée aimee aimés apprécier apprecier apprécie apprécions
    apprécient apprécié appréciée appréciés apprecie recommander recommande recommandons recommandez
    recommandent recommandé plaisir aubaine atout atouts bravo félicitations felicitations gentillesse
    amabilité professionnalisme réussite reussite 👍 😊 😀 😃 😁 😋 👌 👏 ❤
  1: >
    correct convenable acceptable satisfaisant suffisant raisonnable honnête honnete honorable décent potable
    adéquat moderne compact léger souple doux douce stable précis lisible compréhensible accessible cohérent
    crédible credible réaliste realiste équilibré equilibre abondant original flexible discret ok mieux
    amélioration amelioration améliorations 🙂
  -1: >
    petit minuscule étroit exigu vieillot démodé désuet défraîchi usé moyen passable quelconque banal basique
    sommaire spartiate tiède sec sèche gras grasse faible lourd encombrant compliqué difficile fastidieux
    laborieux répétitif monotone prévisible superficiel simpliste caricatural impersonnel sombre terne flou
    imprécis approximatif insuffisant incomplet bizarre douteux mitigé perfectible surcoté onéreux coûteux
    couteux dommage bof manquer manque manquent manquait manquaient manqué bémol bémols bemol
    faiblesse faiblesses lacune lacunes retard retards hic 😕 😐
  -2: >
    mauvais mal médiocre mediocre piètre décevant déçu déçue déçus déçues decu decue decus déçoit insatisfait
    mécontent désagréable déplaisant pénible penible agaçant énervant irritant frustrant gênant genant sale
    malpropre poussiéreux crade vétuste délabré abîmé abime abimé cassé déchiré rayé raye rouillé endommagé
    défectueux défaillant fragile instable bancal bruyant assourdissant inconfortable moche laid triste
    glauque impoli malpoli antipathique hautain arrogant méprisant condescendant agressif grossier
    irrespectueux désinvolte négligé bâclé désorganisé chaotique injoignable inefficace inutile inadapté
    inexistant incorrect erroné trompeur malhonnête injuste lent interminable cher chère chers chères excessif
    exorbitant fade insipide caoutchouteux pâteux huileux ramolli brûlé brule cramé rassis écœurant écoeurant
    indigeste ennuyeux soporifique confus incohérent incompréhensible illisible inaudible invraisemblable
    ridicule absurde stupide dangereux douloureux stressant épuisant saccadé bugué obsolète négatif negatif
    impossible regretter regrette regrettons regrettent regretté déconseiller déconseille déconseillons
    déconseillé deconseille gâcher gacher gâche gâché problème problèmes probleme problemes souci soucis
    défaut défauts defaut defauts erreur erreurs panne pannes bug bugs plantage plantages dysfonctionnement
    dysfonctionnements déception déceptions deception saleté moisissure moisissures nuisance nuisances vacarme
    lenteur désagrément désagréments gâchis gachis 👎 😞 😠 😒 🙁 😤
  -3: >
    horrible affreux atroce épouvantable effroyable abominable exécrable lamentable déplorable pitoyable
    minable pathétique catastrophique désastreux nul nulle pire immonde ignoble infâme infame odieux
    détestable dégoûtant dégoutant dégueulasse degueulasse dégueu degueu répugnant immangeable imbuvable
    insalubre crasseux avarié infesté nauséabond inadmissible inacceptable intolérable insupportable
    inutilisable scandaleux honteux aberrant incompétent toxique raciste merdique fuyez détester detester
    déteste détestons détestent detestent détesté deteste haïr hair hais horreur horreurs cauchemar
    catastrophe désastre desastre calvaire enfer honte scandale arnaque arnaques escroquerie escroc escrocs
    camelote daube merde puanteur cafards incompétence harcèlement 😡 🤬 🤮 🤢 💩
