# Spanish word lists, model-written for this project. To add a language, copy this file to <language code>.yml.
# Each list holds lower-case single words separated by white space: no phrases and no hyphens.

# Whether opinion words also match by Snowball stem. All other lists match by exact form.
inflected: true

# Whether a negator may come after the opinion verb that it negates, as in "gefiel mir nicht".
negation_follows: false

# Words that negate what follows.
negator: >
  no nunca jamás jamas sin nada ni ningún ningun ninguno ninguna ningunos ningunas nadie tampoco apenas

# Contrast words that start a new clause.
clause_start: >
  pero aunque sino embargo obstante excepto salvo mientras lamentablemente desafortunadamente desgraciadamente

# Words that join two items of the same kind.
conjunction: >
  y e o u &

# Words that strengthen an opinion word.
intensifier: >
  muy realmente verdaderamente extremadamente sumamente tan totalmente completamente absolutamente
  increíblemente increiblemente especialmente tremendamente terriblemente altamente francamente súper super
  demasiado mucho muchísimo muchisimo

# Words that weaken an opinion word.
diminisher: >
  algo poco poquito pelín pelin ligeramente levemente relativamente bastante medianamente casi parcialmente

# Words that turn the following adjective into a complaint.
excess: >
  demasiado demasiada demasiados demasiadas excesivamente exageradamente innecesariamente

# Articles, possessives and demonstratives.
determiner: >
  el la los las un una unos unas mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra
  vuestros vuestras este esta estos estas ese esa esos esas aquel aquella aquellos aquellas cada algún algun
  alguna algunos algunas todo toda todos todas ambos ambas

# Verbs that link a thing to an adjective (be, look, taste, become), in all forms.
copula: >
  ser soy eres es somos son era eran éramos fue fueron sido siendo sea sean será serán sería serían estar
  estoy está esta estamos están estan estaba estaban estábamos estuvo estuvieron estado esté estén parecer
  parece parecen parecía parecia parecían pareció parecio parecieron parecido resultar resulta resultan
  resultaba resultó resultaron quedar queda quedan quedaba quedó quedaron sabe saben sabía sabían huele huelen
  olía olia olían suena suenan sonaba siente sienten sentía sienta ve ven veía luce lucen funcionar funciona
  funcionan funcionaba funcionaban funcionó vuelve volvió

# Prepositions, with their contracted forms.
preposition: >
  a al ante bajo con contra de del desde durante en entre hacia hasta mediante para por según segun sin sobre
  tras cerca dentro junto

# Words that stand in for a person or thing.
pronoun: >
  yo me mí conmigo tú te ti vos él ella ello ellos ellas usted ustedes nosotros nosotras nos vosotros vosotras
  os se le les lo esto eso aquello que qué quien quién quienes cual cuál cuales alguien

# Conjunctions that a negation reaches across.
alternative: >
  o u

# Words that go before a verb.
auxiliary: >
  puede pueden podía podría debe deben debería

# Pronouns that a verb follows.
subject: >
  yo tú nosotros nosotras

# Words that open a clause about the noun before them.
relative: >
  que

# Common adverbs, which may stand between a verb and its adjective.
adverb: >
  también siempre todavía ya más menos generalmente normalmente además aquí allí luego después

# Common adjectives that are neither praise nor blame in themselves.
adjective: >
  pequeño pequeña pequeños pequeñas largo larga largos largas corto corta cortos cortas alto alta altos altas
  nuevo nueva nuevos nuevas viejo vieja viejos viejas frío fría fríos frías lleno llena llenos llenas vacío
  vacía vacíos vacías grande grandes caliente calientes fuerte fuertes

# Nouns for what a thing costs.
price: >
  precio precios coste costo costes dinero tarifa tarifas

# Nouns and light verbs too vague to be a product feature, in all forms.
generic: >
  cosa cosas vez veces tiempo momento momentos rato día días dia dias semana semanas mes meses año años hora
  horas minuto minutos manera maneras forma formas modo tipo tipos parte partes lado caso casos punto puntos
  razón razones motivo tema verdad fin resto montón gente persona personas uno otro otra otros otras mujer
  marido esposo esposa hijo hija hijos madre padre amigo amiga amigos amigas novio novia opinión opinion
  opiniones reseña reseñas comentario comentarios estrella estrellas haber he has ha hemos han hay había habia
  habían hubo tener tengo tiene tenemos tienen tenía tenia tenían tuve tuvo tuvimos tenido hacer hago hace
  hacen hacía hizo hicieron hecho ir voy va vamos van iba fui fuimos ido dar doy da dan dio dieron dado decir
  digo dice dicen dijo dijeron dicho ver vi visto poner pone puso venir viene comprar compré compre comprado
  gustaría gustaria razon aceptar acepta aceptan aceptado acepto aceptó

# The opinion words that are verbs whose target is their object, in all forms.
opinion_verb: >
  encanta encantan encantaba encantó encantaron encantar adoro adoramos adorar amo amé fascina fascinó gusta
  gustan gustaba gustaban gustó gustaron gustado gustar recomendar recomiendo recomienda recomiendan
  recomendamos recomendado recomendada recomendaría recomendaria disfrutar disfruto disfruta disfruté
  disfrutamos disfrutó disfrutado falta faltan faltaba faltaban faltó faltaron faltar carece carecen carecía
  arrepiento arrepentí arrepentimos desaconsejo desaconsejar arruinar arruina arruinó odiar odio odia odié
  odiamos detestar detesto detesté

# The opinion words that are nouns, in all forms.
opinion_noun: >
  maravilla maravillas delicia delicias gozada joya perfección paraíso manjar manjares ganga gangas chollo
  acierto aciertos placer amabilidad simpatía simpatia profesionalidad felicitaciones enhorabuena ventaja
  ventajas desventaja desventajas inconveniente inconvenientes carencia carencias retraso retrasos demora
  demoras problema problemas fallo fallos falla fallas defecto defectos error errores avería averia averías
  decepción decepciones decepcion desilusión chasco queja quejas molestia molestias suciedad moho caos
  lentitud lástima chapuza desperdicio horror pesadilla pesadillas desastre desastres catástrofe infierno asco
  vergüenza verguenza estafa estafas estafadores fraude engaño basura mierda bazofia bodrio mugre hedor
  cucarachas chinches incompetencia acoso

# Opinion words by grade, from 3 (high praise) to -3 (strong blame). A word stands under one grade only.
opinions:
  3: >
    excelente perfecto perfectamente magnífico maravilloso fantástico estupendo espectacular excepcional
    extraordinario fabuloso fenomenal genial increíble sensacional espléndido sublime soberbio formidable
    magistral brillante sobresaliente impecable impoluto intachable inmejorable insuperable inigualable
    inolvidable delicioso exquisito riquísimo buenísimo bellísimo precioso divino mágico idílico paradisíaco
    alucinante encantado encantador mejor mejores colosal deslumbrante majestuoso apoteósico portentoso
    primoroso inmaculado suculento chulísimo comodísima facilísimo interesantísimo divertidísimo
    simpatiquísimo fresquísimo baratísimo encanta encantan encantaba encantó encantaron encantar adoro
    adoramos adorar amo amé fascina fascinó maravilla maravillas delicia delicias gozada joya perfección
    paraíso manjar manjares 😍 🤩 🥰 💯
  2: >
    bueno buen bonito lindo hermoso bello agradable amable amabilísimo simpático atento cordial cortés
    servicial amigable majo acogedor profesional eficiente eficaz puntual rápido rapidísimo veloz ágil limpio
    limpísimo pulcro cómodo comodísimo confortable amplio luminoso tranquilo relajante rico sabroso fresco
    jugoso tierno crujiente cremoso apetecible refrescante abundante barato asequible recomendable fiable
    confiable robusto duradero potente fluido nítido intuitivo ergonómico fácil útil versátil innovador lujoso
    atractivo coqueto ideal interesante entretenido divertido ameno emocionante apasionante fascinante
    cautivador conmovedor emotivo entrañable trepidante inspirador enriquecedor gratificante convincente
    auténtico satisfecho contento feliz felices agradecido chulo guay chévere chido respetuoso transpirable
    favorecedor buena buenos buenas gentil afable risueño diligente meticuloso minucioso honesto pintoresco
    apacible placentero reconfortante reluciente nutritivo copioso mullido intrigante esclarecedor carismático
    sofisticado refinado gusta gustan gustaba gustaban gustó gustaron gustado gustar recomendar recomiendo
    recomienda recomiendan recomendamos recomendado recomendada recomendaría recomendaria disfrutar disfruto
    disfruta disfruté disfrutamos disfrutó disfrutado ganga gangas chollo acierto aciertos placer amabilidad
    simpatía simpatia profesionalidad felicitaciones enhorabuena 👍 😊 😀 😃 😁 😋 👌 👏 ❤
  1: >
    correcto aceptable adecuado decente razonable suficiente satisfactorio apropiado digno funcional moderno
    compacto ligero liviano suave estable legible comprensible coherente creíble realista equilibrado céntrico
    flexible positivo conveniente ok ventaja ventajas 🙂
  -1: >
    pequeño diminuto minúsculo estrecho apretado viejo anticuado desactualizado desgastado regular normalito
    básico escaso justito flojo tibio seco débil voluminoso complicado difícil engorroso repetitivo monótono
    predecible previsible superficial simplón impersonal oscuro borroso impreciso irregular incompleto
    insuficiente raro extraño dudoso sobrevalorado costoso abarrotado masificado insustancial anodino
    farragoso enrevesado rebuscado trillado estereotipado lúgubre angosto vetusto avejentado raquítico rácano
    falta faltan faltaba faltaban faltó faltaron faltar carece carecen carecía desventaja desventajas
    inconveniente inconvenientes carencia carencias retraso retrasos demora demoras 😕 😐
  -2: >
    malo mal mala malos malas mediocre pobre deficiente decepcionante decepcionado defraudado insatisfecho
    descontento desagradable molesto irritante frustrante sucio polvoriento manchado descuidado deteriorado
    destartalado cutre roto rota estropeado averiado oxidado defectuoso frágil endeble inestable ruidoso
    ensordecedor incómodo feo fea feos feas triste deprimente grosero maleducado antipático descortés borde
    prepotente arrogante desatento irrespetuoso desorganizado desordenado caótico impuntual irresponsable
    ineficiente ineficaz inadecuado inexistente incorrecto erróneo equivocado falso engañoso injusto lento
    lentísimo interminable caro carísimo excesivo desorbitado insípido insulso desabrido grasiento grasoso
    gomoso correoso reseco quemado recalentado empalagoso aburrido tedioso soporífero confuso incoherente
    incomprensible ilegible inverosímil ridículo absurdo estúpido peligroso inseguro estresante agotador
    agobiante obsoleto precario negativo imposible deshonesto despectivo déspota altanero apático desganado
    malhumorado impertinente negligente inexperto inflexible inaccesible incompatible inaudible pixelado
    chirriante pegajoso roñoso cochambroso andrajoso descosido chicloso apelmazado indigesto intragable
    cansino fastidioso exasperante desesperante chapucero desaconsejable arrepiento arrepentí arrepentimos
    desaconsejo desaconsejar arruinar arruina arruinó problema problemas fallo fallos falla fallas defecto
    defectos error errores avería averia averías decepción decepciones decepcion desilusión chasco queja
    quejas molestia molestias suciedad moho caos lentitud lástima chapuza desperdicio 👎 😞 😠 😒 🙁 😤
  -3: >
    horrible horroroso horrendo terrible espantoso pésimo malísimo nefasto fatal peor lamentable deplorable
    penoso patético desastroso catastrófico atroz asqueroso repugnante nauseabundo vomitivo incomible
    imbebible incomestible mugriento inmundo insalubre antihigiénico mohoso rancio infestado apestoso apesta
    maloliente inaceptable inadmisible intolerable insoportable insufrible inservible inútil inutilizable
    vergonzoso indignante indignado infame abusivo incompetente inepto tóxico racista fraudulento deleznable
    abominable aberrante bochornoso humillante denigrante repulsivo pestilente putrefacto inhabitable dantesco
    odiar odio odia odié odiamos detestar detesto detesté horror pesadilla pesadillas desastre desastres
    catástrofe infierno asco vergüenza verguenza estafa estafas estafadores fraude engaño basura mierda
    bazofia bodrio mugre hedor cucarachas chinches incompetencia acoso 😡 🤬 🤮 🤢 💩
