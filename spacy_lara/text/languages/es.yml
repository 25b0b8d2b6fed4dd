# Spanish word lists, model-written for this project. en.yml explains each list.

inflected: true
negation_follows: false

negator: >
  no nunca jamás jamas sin nada ni ningún ningun ninguno ninguna ningunos ningunas nadie tampoco apenas

clause_start: >
  pero aunque sino embargo obstante excepto salvo mientras lamentablemente desafortunadamente desgraciadamente

conjunction: >
  y e o u &

intensifier: >
  muy realmente verdaderamente extremadamente sumamente tan totalmente completamente absolutamente
  increíblemente increiblemente especialmente tremendamente terriblemente altamente francamente súper super
  demasiado mucho muchísimo muchisimo absurdamente enormemente excepcionalmente extraordinariamente plenamente
  hiper mega

diminisher: >
  algo poco poquito pelín pelin ligeramente levemente relativamente bastante medianamente casi parcialmente

excess: >
  demasiado demasiada demasiados demasiadas excesivamente exageradamente innecesariamente

determiner: >
  el la los las un una unos unas mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros
  vuestras este esta estos estas ese esa esos esas aquel aquella aquellos aquellas cada algún algun alguna
  algunos algunas todo toda todos todas ambos ambas

copula: >
  ser soy eres es somos son era eran éramos fue fueron sido siendo sea sean será serán sería serían estar estoy
  está esta estamos están estan estaba estaban estábamos estuvo estuvieron estado esté estén parecer parece
  parecen parecía parecia parecían pareció parecio parecieron parecido resultar resulta resultan resultaba
  resultó resultaron quedar queda quedan quedaba quedó quedaron sabe saben sabía sabían huele huelen olía olia
  olían suena suenan sonaba siente sienten sentía sienta ve ven veía luce lucen funcionar funciona funcionan
  funcionaba funcionaban funcionó vuelve volvió

preposition: >
  a al ante bajo con contra de del desde durante en entre hacia hasta mediante para por según segun sin sobre
  tras cerca dentro junto

pronoun: >
  yo me mí conmigo tú te ti vos él ella ello ellos ellas usted ustedes nosotros nosotras nos vosotros vosotras
  os se le les lo esto eso aquello que qué quien quién quienes cual cuál cuales alguien

alternative: >
  o u

auxiliary: >
  puede pueden podía podría debe deben debería puedo puedes podemos pude pudo pudimos podrían deberían suele
  suelen

subject: >
  yo tú nosotros nosotras

relative: >
  que

adverb: >
  también siempre todavía ya más menos generalmente normalmente además aquí allí luego después tambien todavia
  aún mas ademas aqui alli ahí allá acá despues antes ahora hoy ayer entonces así solo sólo solamente
  simplemente finalmente sinceramente claramente obviamente seguramente quizá quizás incluso igualmente
  constantemente continuamente inmediatamente directamente actualmente últimamente personalmente prácticamente
  afortunadamente

adjective: >
  pequeño pequeña pequeños pequeñas largo larga largos largas corto corta cortos cortas alto alta altos altas
  nuevo nueva nuevos nuevas viejo vieja viejos viejas frío fría fríos frías lleno llena llenos llenas vacío
  vacía vacíos vacías grande grandes caliente calientes fuerte fuertes gran enorme enormes ancho ancha bajo baja
  bajos bajas grueso gruesa fino fina duro dura blando blanda antiguo antigua joven dulce salado picante
  sencillo sencilla simple clásico tradicional típico típica normal habitual diferente distinto variado variada
  principal local cercano cercana abierto abierta cerrado disponible gratis gratuito posible necesario
  importante entero primero primera último última blanco negro rojo azul elevado elevados

price: >
  precio precios coste costo costes dinero tarifa tarifas costos importe

generic: >
  cosa cosas vez veces tiempo momento momentos rato día días dia dias semana semanas mes meses año años hora
  horas minuto minutos manera maneras forma formas modo tipo tipos parte partes lado caso casos punto puntos
  razón razones motivo tema verdad fin resto montón gente persona personas uno otro otra otros otras mujer
  marido esposo esposa hijo hija hijos madre padre amigo amiga amigos amigas novio novia opinión opinion
  opiniones reseña reseñas comentario comentarios estrella estrellas haber he has ha hemos han hay había habia
  habían hubo tener tengo tiene tenemos tienen tenía tenia tenían tuve tuvo tuvimos tenido hacer hago hace hacen
  hacía hizo hicieron hecho ir voy va vamos van iba fui fuimos ido dar doy da dan dio dieron dado decir digo
  dice dicen dijo dijeron dicho ver vi visto poner pone puso venir viene comprar compré compre comprado gustaría
  gustaria razon aceptar acepta aceptan aceptado acepto aceptó

opinion_verb: >
  encanta encantan encantaba encantó encantaron encantar adoro adoramos adorar amo amé fascina fascinó gusta
  gustan gustaba gustaban gustó gustaron gustado gustar recomendar recomiendo recomienda recomiendan
  recomendamos recomendado recomendada recomendaría recomendaria disfrutar disfruto disfruta disfruté
  disfrutamos disfrutó disfrutado falta faltan faltaba faltaban faltó faltaron faltar carece carecen carecía
  arrepiento arrepentí arrepentimos desaconsejo desaconsejar arruinar arruina arruinó odiar odio odia odié
  odiamos detestar detesto detesté enamoró enamoré enamorado recomendaré recomendare recomendaríamos agradezco
  agradecemos felicito mola molan arruinaron estropea estropeó

opinion_noun: >
  maravilla maravillas delicia delicias gozada joya perfección paraíso manjar manjares ganga gangas chollo
  acierto aciertos placer amabilidad simpatía simpatia profesionalidad felicitaciones enhorabuena ventaja
  ventajas desventaja desventajas inconveniente inconvenientes carencia carencias retraso retrasos demora
  demoras problema problemas fallo fallos falla fallas defecto defectos error errores avería averia averías
  decepción decepciones decepcion desilusión chasco queja quejas molestia molestias suciedad moho caos lentitud
  lástima chapuza desperdicio horror pesadilla pesadillas desastre desastres catástrofe infierno asco vergüenza
  verguenza estafa estafas estafadores fraude engaño basura mierda bazofia bodrio mugre hedor cucarachas
  chinches incompetencia acoso excelencia cordialidad eficiencia eficacia comodidad tranquilidad rapidez
  elegancia satisfacción dificultad dificultades limitaciones tardanza desorganización desorden descontrol
  negligencia prepotencia grosería frustración mentira mentiras bug bugs sobreprecio favoritismo amiguismo
  estrés goteras porquería porqueria timo timadores ladrones fiasco calvario pocilga cuchitril asquerosidad
  intoxicación maltrato humillación discriminación sinvergüenzas

comparative: >
  mejor mejores peor peores mayor menor

degree: >
  más mas tan tanto tanta tal suficiente igual semejante menos

subordinator: >
  porque cuando si donde pues aun

abbreviations: >
  sr. sra. srta. dr. dra. ud. uds. etc. ej. aprox. av. avda. núm. pág. tel. hab. min. máx. dpto.

verb: >
  ir voy va vamos van iba fui fuimos venir viene vienen hacer hago hace hacen hizo hicieron tomar tomé tomamos
  dar da dan dio dieron poner pone puso pusieron decir digo dice dicen dijo dijeron pensar pienso pensé creo
  saber sé ver veo vi vimos querer quiero quiere quería necesito necesita probar probé probamos encontrar
  encontré encontramos dejar deja dejó dejaron comprar compré pedir pedí pedimos traer trae trajo trajeron comer
  comí comimos salir sale salió pagar pagué pagamos pasar pasa pasó pasamos enviar enviaron servir sirve sirven
  sirvieron ofrece ofrecen permite incluye llegar llega llegó llegamos recibir recibí usar utilizar elegir
  llamar llamé volver tener tengo tiene tienen tenía tuve tuvimos he ha hemos han hay había

opinions:
  3: >
    excelente perfecto perfectamente magnífico maravilloso fantástico estupendo espectacular excepcional
    extraordinario fabuloso fenomenal genial increíble sensacional espléndido sublime soberbio formidable
    magistral brillante sobresaliente impecable impoluto intachable inmejorable insuperable inigualable
    inolvidable delicioso exquisito riquísimo buenísimo bellísimo precioso divino mágico idílico paradisíaco
    alucinante encantado encantador mejor mejores colosal deslumbrante majestuoso apoteósico portentoso
    primoroso inmaculado suculento chulísimo comodísima facilísimo interesantísimo divertidísimo simpatiquísimo
    fresquísimo baratísimo encanta encantan encantaba encantó encantaron encantar adoro adoramos adorar amo amé
    fascina fascinó maravilla maravillas delicia delicias gozada joya perfección paraíso manjar manjares 😍 🤩 🥰 💯
    excelentes exelente excelentemente maravillosamente estupendamente magnifico fantastico increible esplendido
    riquisimo buenisimo buenísima deliciosa exquisitez espectaculares asombroso fabulosa fenomenales
    inmejorables padrísimo buenazo bacán wow enamoró enamoré enamorado excelencia
  2: >
    bueno buen bonito lindo hermoso bello agradable amable amabilísimo simpático atento cordial cortés servicial
    amigable majo acogedor profesional eficiente eficaz puntual rápido rapidísimo veloz ágil limpio limpísimo
    pulcro cómodo comodísimo confortable amplio luminoso tranquilo relajante rico sabroso fresco jugoso tierno
    crujiente cremoso apetecible refrescante abundante barato asequible recomendable fiable confiable robusto
    duradero potente fluido nítido intuitivo ergonómico fácil útil versátil innovador lujoso atractivo coqueto
    ideal interesante entretenido divertido ameno emocionante apasionante fascinante cautivador conmovedor
    emotivo entrañable trepidante inspirador enriquecedor gratificante convincente auténtico satisfecho contento
    feliz felices agradecido chulo guay chévere chido respetuoso transpirable favorecedor buena buenos buenas
    gentil afable risueño diligente meticuloso minucioso honesto pintoresco apacible placentero reconfortante
    reluciente nutritivo copioso mullido intrigante esclarecedor carismático sofisticado refinado gusta gustan
    gustaba gustaban gustó gustaron gustado gustar recomendar recomiendo recomienda recomiendan recomendamos
    recomendado recomendada recomendaría recomendaria disfrutar disfruto disfruta disfruté disfrutamos disfrutó
    disfrutado ganga gangas chollo acierto aciertos placer amabilidad simpatía simpatia profesionalidad
    felicitaciones enhorabuena 👍 😊 😀 😃 😁 😋 👌 👏 ❤ bien amables amablemente simpatico rapido facil util agil
    acogedora resolutivo detallista espacioso silencioso elegante apetitoso sabrosísimo generoso saludable
    económico economico resistente sólido ingenioso motivador fenomenalmente bacano chevere recomendadísimo
    recomendaré recomendare recomendaríamos agradezco agradecemos felicito mola molan cordialidad eficiencia
    eficacia comodidad tranquilidad rapidez elegancia satisfacción
  1: >
    correcto aceptable adecuado decente razonable suficiente satisfactorio apropiado digno funcional moderno
    compacto ligero liviano suave estable legible comprensible coherente creíble realista equilibrado céntrico
    flexible positivo conveniente ok ventaja ventajas 🙂 correctamente adecuadamente accesible aseado renovado
    manejable discreto centrico pasable
  -1: >
    pequeño diminuto minúsculo estrecho apretado viejo anticuado desactualizado desgastado regular normalito
    básico escaso justito flojo tibio seco débil voluminoso complicado difícil engorroso repetitivo monótono
    predecible previsible superficial simplón impersonal oscuro borroso impreciso irregular incompleto
    insuficiente raro extraño dudoso sobrevalorado costoso abarrotado masificado insustancial anodino farragoso
    enrevesado rebuscado trillado estereotipado lúgubre angosto vetusto avejentado raquítico rácano falta faltan
    faltaba faltaban faltó faltaron faltar carece carecen carecía desventaja desventajas inconveniente
    inconvenientes carencia carencias retraso retrasos demora demoras 😕 😐 pequeñito chiquito apretujado ajado
    soso sosa escueto mejorable lioso dificil basico debil saturado retrasado demorado indiferente innecesario
    redundante inconsistente meh dificultad dificultades limitaciones tardanza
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
    chirriante pegajoso roñoso cochambroso andrajoso descosido chicloso apelmazado indigesto intragable cansino
    fastidioso exasperante desesperante chapucero desaconsejable arrepiento arrepentí arrepentimos desaconsejo
    desaconsejar arruinar arruina arruinó problema problemas fallo fallos falla fallas defecto defectos error
    errores avería averia averías decepción decepciones decepcion desilusión chasco queja quejas molestia
    molestias suciedad moho caos lentitud lástima chapuza desperdicio 👎 😞 😠 😒 🙁 😤 decepcionada decepcionó
    desilusionado disgustado enfadado enojado cabreado harto incomodo antipatico descortes caotico carisimo
    lentisimo insipido ridiculo desconsiderado mentiroso tacaño agresivo hostil intrusivo invasivo desmotivador
    desmotivado dañado rayado agrietado atascado caducado chamuscado incomodísimo sucísimo ruidosísimo
    exorbitante inoperante inapropiado ineficiencia cutrez chafa arruinaron estropea estropeó desorganización
    desorden descontrol negligencia prepotencia grosería frustración mentira mentiras bug bugs sobreprecio
    favoritismo amiguismo estrés goteras
  -3: >
    horrible horroroso horrendo terrible espantoso pésimo malísimo nefasto fatal peor lamentable deplorable
    penoso patético desastroso catastrófico atroz asqueroso repugnante nauseabundo vomitivo incomible imbebible
    incomestible mugriento inmundo insalubre antihigiénico mohoso rancio infestado apestoso apesta maloliente
    inaceptable inadmisible intolerable insoportable insufrible inservible inútil inutilizable vergonzoso
    indignante indignado infame abusivo incompetente inepto tóxico racista fraudulento deleznable abominable
    aberrante bochornoso humillante denigrante repulsivo pestilente putrefacto inhabitable dantesco odiar odio
    odia odié odiamos detestar detesto detesté horror pesadilla pesadillas desastre desastres catástrofe
    infierno asco vergüenza verguenza estafa estafas estafadores fraude engaño basura mierda bazofia bodrio
    mugre hedor cucarachas chinches incompetencia acoso 😡 🤬 🤮 🤢 💩 pesimo pésima malisimo malísima patetico
    catastrofico asquerosa horripilante impresentable imperdonable inhumano insultante ofensivo denunciable
    podrido pútrido infumable infernal inutil toxico vergonzosa apestaba porquería porqueria timo timadores
    ladrones fiasco calvario pocilga cuchitril asquerosidad intoxicación maltrato humillación discriminación
    sinvergüenzas

phrases:
  negators:
    - lejos de (ser|estar)
    - (para nada|en absoluto|ni siquiera|todo menos|en vez de|en lugar de|cero|nada de)
    - (carente|falto|libre) de
    - (difícil|imposible) (de|) (recomendar|disfrutar)
  clause_starts:
    - (sin embargo|no obstante|a pesar de|a pesar del|pese a|pese al|eso sí|en cambio|si bien|aun así|aún así)
    - (por el contrario|por desgracia|aparte de|comparado con|en comparación con)
    - (compensa|compensan|compensó) (el|la|los|las)
    - (arruinado|empañado|compensado) por
  wishes:
    - (ojalá|ojala|si tan solo|se supone que|supuestamente)
    - (me|nos) (hubiera|hubiese|habría) (gustado|encantado)
    - (me|nos) (gustaría|gustaria|encantaría) (que|poder|más)
    - (sería|seria|estaría|hubiera sido|habría sido) (bueno|bien|mejor|genial|ideal|perfecto) (que|si|poder)
    - (debería|deberían|deberian|podría|podrían|tienen que|deben) (mejorar|arreglar|cambiar|renovar|cuidar|revisar)
    - (necesita|necesitan|pide) (una|un|) (reforma|renovación|remodelación|mejorar|mantenimiento|repaso)
    - (por favor|espero que) (lo|) (arreglen|solucionen|mejoren|corrijan|agreguen|añadan|quiten)
    - (esperaba|esperábamos|esperabamos) (mucho|algo|bastante|) (más|mas|mejor)
    - (eché|echamos|echo|echa|echan) (de menos|en falta)
    - (hay|he probado|he visto|he comido en) (sitios|lugares|opciones|hoteles|) (mucho|) mejores
    - (antes era mejor|era mejor antes|a mejorar|por mejorar|se agradecería|no estaría mal|no estaría de más)
  unmet:
    - (podría|podria|podrían|debería|deberia|deberían) (ser|estar|haber sido|haber estado)
    - (solía|solia|solían) (ser|estar|funcionar)
    - antes (era|eran|funcionaba)
    - (esperaba|esperábamos) (un|una)
  superlatives:
    - no (puede|podía|podría|pudo|puedo|podemos|pudimos) (ser|estar|haber sido|haber elegido|quedar)
    - no se puede (pedir|ser|estar|comer)
    - (nunca|jamás) (he|había|hemos|habíamos) (visto|probado|comido|tenido|estado|dormido) (un|una|algo|nada|)
    - (no hay|no encontrarás) (nada|otro|)
  idioms:
    3:
      - (de diez|un diez|10 de 10|10 sobre 10|5 de 5|de lujo|de primera calidad|de maravilla|de muerte)
      - (de escándalo|de ensueño|de otro mundo|una pasada|un encanto|obra maestra|a la perfección|lo máximo)
      - para chuparse los dedos
      - (superó|supero|supera|superaron|superado) (todas|) (mis|nuestras|las) expectativas
      - se (deshace|deshacía|derrite) en la boca
      - (nunca|no) (defrauda|decepciona|falla)
      - (como reyes|como un rey|como la seda|a las mil maravillas|vale cada centavo|vale cada euro)
      - (impresionante|impresionantes)
    2:
      - (sin|ningún|ningun|ninguna|sin ningún|cero) (problema|problemas|queja|quejas|pega|pegas|complicaciones)
      - nada que (objetar|reprochar|envidiar)
      - (vale|valió|valio|merece|mereció|valen|merecen) (mucho|) la pena
      - (a tiempo|en hora|en su punto|como en casa|con una sonrisa|a un paso|a dos pasos)
      - (en pleno centro|cerca de todo)
      - (volveremos|volveré|volvería|repetiremos|repetiré|repetiría) (seguro|sin duda|pronto)
      - sin duda (volveremos|volveré|volvería|repetiremos|repetiré)
      - (para repetir|muchas gracias|mil gracias|como nuevo|a gusto|gran calidad|gran servicio|8 de 10|4 de 5)
      - no (te|se|os) lo (pierdas|pierdan|perdáis)
      - (cumple|cumplió) (su función|con su función|lo que promete|con lo prometido|mis expectativas)
      - antes de lo (previsto|esperado)
      # These share a stem with a neutral word, so they match by exact form.
      - (práctico|prácticos|cálido|cálida|competente|competentes|educado|educada|educados)
      - (hospitalario|hospitalarios)
    1:
      - (no está|no esta|no estaba|no estuvo|nada) (nada|tan|) mal
      - (podría ser peor|hace el apaño|cumple sin más)
    0:
      - (no solo|no sólo|no solamente|sin duda|sin duda alguna|sin lugar a dudas|por no hablar|sin contar|cómo no)
      - (a lo mejor|mejor dicho|más bien|mas bien|o bien|pues bien|ahora bien|menos mal|más o menos)
      - (al menos|nada más)
      - (buenos días|buenas tardes|buenas noches|buenos aires|puerto rico|costa rica|un buen rato|buena parte)
      - (comida rápida|hora feliz|best western|no fumadores|sin gluten|sin lactosa|sin alcohol|sin escalas|o no)
      - (pero bueno|y bueno|hace falta|hizo falta|frutos secos|no sé si|no se si|al borde|el borde)
    -1:
      - (nada del otro mundo|nada especial|nada de especial|sin más|ni fu ni fa|sin pena ni gloria|del montón)
      - (se queda corto|se quedó corto|pasado de moda|2 de 5|4 de 10|5 de 10)
      - se (oye|oía|escucha|escuchaba) todo
      - (aguado|aguada|aceitoso|aceitosa)
    -2:
      - (deja|dejan|dejó|dejo|dejaba) (mucho|bastante|algo|) que desear
      - no (me|) (funciona|funcionan|funcionaba|funcionaban|funcionó|sirve|abre|carga|enciende|responde|contestan)
      - (dejó|dejo|deja|dejaron) de (funcionar|cargar|responder)
      - (nunca|todavía no|aún no) (me|) (llegó|llego|llegaron|ha llegado|respondieron|contestaron)
      - nadie (responde|contesta|respondió|se hace cargo|nos atendió)
      - (esperamos|esperé|esperando|esperar|tardaron|tardó) (más de|mas de|casi|) # (minutos|min|horas|días)
      - (esperamos|esperé|esperando|esperar|tardaron|tardó) (más de|casi|) (una hora|media hora|una eternidad)
      - (tardaron|tardó|tarda|tardan) (mucho|muchísimo|demasiado|siglos)
      - (# minutos|# horas|una hora|media hora) (de espera|esperando)
      - se (cuelga|traba|congela|bloquea|cierra sola|cierra solo|rompió|rompio|cae a pedazos)
      - no (volveré|volvere|volveremos|volvería|vuelvo|repetiré|repetiremos|repetiría)
      - no (vale|valió|merece|mereció) la pena
      - no (vayan|vayáis|lo compren|lo compréis|la descarguen|pierdan su tiempo|está a la altura|pude dormir)
      - (fuera de servicio|sin sabor|sin respuesta|un ojo de la cara|por las nubes|cargos ocultos|como sardinas)
      - (una pena|qué pena|malas caras|de mala gana|ni una disculpa|venido a menos|vuelo cancelado|1 de 10|2 de 10)
      - (brilla|brillan|brilló) por su ausencia
      - (perdieron|extraviaron) (mi|mis|la|el|nuestro|nuestras) (maleta|maletas|equipaje|pedido|paquete|reserva)
      - (cobraron|cobrado) (de más|de mas|dos veces|doble)
    -3:
      - (nunca más|nunca mas|un robo|un atraco|tomadura de pelo|de pena|ni regalado|ni loco)
      - (como ganado|para olvidar)
      - (pérdida|perdida) de (tiempo|dinero)
      - (tirar el dinero|dinero tirado|trampa para turistas|cero estrellas|0 estrellas|0 de 10|falta de respeto)
      - no (sirve|vale) para nada

subjects:
  food: >
    comida plato cocina gastronomía platillo | menú menu carta chef cocinero cocinado cocción sabor sabroso
    delicioso riquísimo exquisito insípido soso desabrido incomible apetitoso ración porción entrante aperitivo
    tapas pincho pintxo botana postre snack tentempié almuerzo cena merienda brunch buffet bufé degustación
    ingrediente receta guarnición aliño sazón condimento salsa alioli mayonesa sopa caldo gazpacho salmorejo
    ensalada ensaladilla pan bocadillo bocata sándwich sandwich hamburguesa pizza pasta espagueti lasaña ravioli
    risotto fideos fideuá arroz paella sushi sashimi ramen curry kebab tacos burrito quesadilla enchilada nachos
    guacamole tamales pozole arepa empanada ceviche tortilla croqueta carne filete bistec solomillo entrecot
    chuletón chuleta churrasco milanesa ternera cerdo cochinillo cordero pollo pato conejo costillas albóndigas
    jamón chorizo morcilla embutido salchicha tocino bacon foie carpaccio tartar pescado marisco salmón atún
    bacalao merluza lubina rodaballo anchoa boquerones gamba langostino camarón langosta bogavante cangrejo
    ostra mejillón almeja calamar pulpo sepia huevo queso verdura hortaliza tomate cebolla pimiento champiñón
    berenjena alcachofa aguacate lechuga frijoles lentejas garbanzos fabada patata papas_fritas fruta fresa
    tarta pastel bizcocho flan tiramisú torrija brownie chocolate helado sorbete vegetariano vegano picante
    salado crujiente jugoso cremoso grasiento frito asado parrilla brasa guiso estofado rebozado recalentado
    crudo empalagoso
  breakfast: >
    desayuno desayunar | cruasán croissant cereales tostada bollería mermelada yogur churros gofre
    huevos_revueltos
  drinks: >
    bebida trago | vino cerveza cóctel coctel cocktail café cafe infusión zumo jugo_de_naranja refresco gaseosa
    limonada espresso capuchino latte martini margarita mojito sake whisky ron vodka ginebra gin_tonic tequila
    mezcal pisco sangría sidra champán vermut licor chupito batido rioja
  staff: >
    personal servicio tripulación empleado staff atención atencion | camarero camarera mesero mesera mozo garzón
    barman bartender sumiller maître recepcionista recepción recepcion conserje botones portero azafata azafato
    auxiliar_de_vuelo sobrecargo anfitrión dependienta cajera gerente encargado dueño propietario trabajadores
    trato atendido atender atienden atendieron amable amabilidad simpático simpatía antipático atento desatento
    servicial cordial cortesía descortés grosero maleducado educado profesional profesionalidad incompetente
    hospitalidad actitud arrogante prepotente irrespetuoso sonrisa sonriente disculpas ignoraron
  waiting: servicio espera | tardar tardanza demora hacer_cola hacer_fila lento lentitud tiempo_de_espera
  price: >
    precio coste costo dinero tarifa | caro carísimo carisimo barato baratísimo económico economico asequible
    costoso desorbitado exorbitante sobreprecio calidad_precio ganga chollo descuento rebaja cobrar cobraron
    factura suplemento recargo presupuesto bolsillo euro dólares propina clavada sablazo estafa ojo_de_la_cara
  atmosphere: >
    ambiente atmósfera atmosfera ambientación | decoración decoracion decorado interior interiorismo entorno
    iluminación luz_tenue música musica hilo_musical acogedor romántico íntimo relajante relajado informal
    desenfadado chic elegante con_encanto pintoresco rústico coqueto hogareño animado ruidoso ruido bullicio
    acústica tranquilo tranquilidad silencioso abarrotado masificado agobiante terraza patio jardín chimenea
    comedor salón vibra de_moda
  cleanliness: >
    limpieza limpio higiene sucio | suciedad limpísimo impoluto inmaculado pulcro aseado mugre mugriento polvo
    polvoriento mancha moho mohoso pegajoso insalubre antihigiénico mal_olor maloliente hedor apesta cucaracha
    chinche telaraña pelos desinfectado
  room: >
    habitación habitacion dormitorio recámara | suite cama colchón colchon almohada sábanas edredón manta baño
    ducha bañera lavabo inodoro regadera mueble mobiliario balcón armario clóset espacioso aire_acondicionado
    calefacción minibar nevera moqueta cortina insonorización mesita_de_noche secador albornoz caja_fuerte
  location: >
    ubicación ubicacion localización ubicado situado | barrio zona vecindario céntrico centrico pleno_centro
    cerca_de cercano cercanía alejado alrededores a_pie caminando a_un_paso metro estación parada_de_autobús
    tranvía transporte_público bien_comunicado casco_antiguo casco_histórico monumentos primera_línea
  seat: >
    asiento butaca | reposabrazos apoyabrazos reposacabezas reposapiés reclinable reclinar respaldo
    espacio_para_las_piernas
  baggage: equipaje maleta valija | equipaje_de_mano cinta_de_equipaje carrusel mochila sobrepeso trolley
  punctuality: >
    puntualidad retraso demora | retrasado atraso puntual impuntual a_tiempo cancelado cancelación reprogramado
  entertainment: >
    entretenimiento | película pelicula auriculares audífonos pantalla_individual revistas videojuegos
  internet: internet wifi wi-fi | inalámbrico wlan banda_ancha fibra_óptica router 4g 5g
  delivery: >
    entrega envío envio | repartidor reparto paquete paquetería mensajería transportista embalaje empaque
  durability: durabilidad duradero | resistente robusto frágil endeble roto rompió desgaste vida_útil descosido
  reliability: >
    fiabilidad fallo bug | fiable confiable error inestable crash crashea se_cuelga se_traba se_congela avería
  speed: velocidad rapidez | lento lentitud rápido veloz lag latencia fluido ralentiza
  usability: >
    usabilidad interfaz | intuitivo navegación navegar fácil_de_usar facilidad_de_uso confuso engorroso manejo
  ads: publicidad anuncio propaganda | publicitario comerciales popup pop_up banner ventana_emergente spam
  login: >
    login iniciar_sesión inicio_de_sesión | contraseña clave autenticación verificación credenciales loguear
    nombre_de_usuario
  support: >
    soporte atención_al_cliente servicio_al_cliente | servicio_técnico asistencia posventa postventa
    teleoperador call_center chatbot
  pay: >
    sueldo salario remuneración | salarial nómina retribución bono bonus aguinaldo incentivos mal_pagado
    paga_extra
  management: >
    jefe gerencia liderazgo | gerente directivo supervisor jefatura mánager manager mandos_intermedios líder
    micromanagement
  colleagues: >
    colega los_compañeros compañeros_de_trabajo | compañerismo trabajo_en_equipo equipo_de_trabajo colaboradores
    camaradería
  workload: >
    carga_de_trabajo carga_laboral horario | horas_extra jornada turno conciliación sobrecarga burnout
    agotamiento
  career: carrera ascenso promoción | ascender crecimiento desarrollo_profesional progresión plan_de_carrera

relative_words:
  food: >
    grande grandes enorme enormes caliente variado variada casero casera caseros | frío fría fríos frías frio
    fria duro dura crudo cruda congelado congelada salado salada
  breakfast: variado completo incluido gratis gratuito casero | frío frio industrial limitado
  drinks: gratis gratuita cortesía | aguados aguadas
  staff: cercano cercana paciente pendiente pendientes dispuesto dispuestos | frío fría ausente distante
  waiting: corta corto breve | larga largo largas eterna eterno
  price: bajo bajos ajustado ajustados módico competitivo | alto altos alta elevado elevados elevada inflados
  atmosphere: íntimo familiar relajado animado | frío alta tenso
  room: grande grandes enorme enormes | duro dura fría frío antigua ruido olor humedad
  cleanliness: "| pelo pelos polvo manchas olor olía"
  location: cerca cercano cercana central | lejos alejado alejada aislado apartado
  seat: ancho anchos | duro duros
  internet: gratis gratuito incluido | cae caía corta
  delivery: adelantado adelantada | perdido extraviado tarde
  baggage: "| perdido perdida perdidas extraviado extraviada"
  ads: pocos poca | muchos mucha tantos tanta constantes demasiados demasiada
  pay: alto altos competitivo | bajo bajos baja
  workload: "| largas largos alta"

translations: {
  seat: asiento butaca, legroom: espacio_para_las_piernas, leg room: espacio_entre_asientos,
  recline: reclinar reclinable, armrest: reposabrazos apoyabrazos, headrest: reposacabezas,
  cramped: estrecho apretado, cushion: cojín, flat bed: asiento_cama, service: servicio atención,
  crew: tripulación, staff: personal staff, attendant: auxiliar_de_vuelo tripulante,
  stewardess: azafata aeromoza, steward: azafato, purser: jefe_de_cabina, rude: grosero maleducado antipático,
  courteous: amable educado, helpful: servicial atento, food: comida, meal: comida,
  snack: snack tentempié refrigerio, drink: bebida, beverage: bebida refresco, breakfast: desayuno,
  lunch: almuerzo, dinner: cena, wine: vino, coffee: café, menu: menú menu, catering: catering,
  entertainment: entretenimiento, movie: película, film: película peli, screen: pantalla, ife: "",
  tv: tv tele televisión televisor, headphones: auriculares audífonos, wifi: wifi, wi-fi: wi_fi,
  punctuality: puntualidad, delay: retraso demora atraso, late: con_retraso impuntual,
  on-time: puntual a_tiempo, cancelled: cancelado cancelación, schedule: horario, rescheduled: reprogramado,
  missed connection: conexión_perdida perdí_la_conexión, check-in: check_in checkin facturación,
  boarding: embarque abordaje, gate: puerta_de_embarque, lounge: sala_vip lounge, terminal: terminal,
  queue: cola fila, counter: mostrador, baggage: equipaje, luggage: equipaje, bag: bolso mochila,
  suitcase: maleta valija, carry-on: equipaje_de_mano maleta_de_mano, carousel: cinta_de_equipaje carrusel,
  value: calidad_precio, price: precio, fare: tarifa, money: dinero, cost: coste costo,
  expensive: caro carísimo costoso, cheap: barato, overpriced: sobreprecio desorbitado, fee: recargo suplemento,
  affordable: asequible económico, usability: usabilidad, interface: interfaz, ui: ui, ux: ux, design: diseño,
  layout: maquetación, intuitive: intuitivo, user-friendly: fácil_de_usar, confusing: confuso lioso,
  easy: fácil sencillo, feature: funcionalidad, functionality: funcionalidad, option: opción, tool: herramienta,
  widget: widget, filter: filtro, notification: notificación, reliability: fiabilidad confiabilidad,
  crash: se_cierra se_cuelga crash, bug: bug fallo, buggy: bugueado, glitch: falla glitch,
  freeze: se_congela se_traba, error: error, stable: estabilidad, unstable: inestable, performance: rendimiento,
  speed: velocidad rapidez, slow: lento lentitud, fast: rápido, lag: lag latencia, laggy: tirones,
  sluggish: ralentiza, battery: batería autonomía, loading: tiempo_de_carga tarda_en_cargar,
  subscription: suscripción, premium: premium, paywall: versión_de_pago muro_de_pago,
  trial: prueba_gratuita periodo_de_prueba, ads: anuncios publicidad, advert: anuncio,
  advertisement: publicidad propaganda, pop-up: pop_up ventana_emergente, popup: popup, banner: banner,
  account: mi_cuenta, login: login inicio_de_sesión, log-in: iniciar_sesión, sign-in: loguear,
  password: contraseña clave, verification: verificación autenticación, privacy: privacidad,
  security: seguridad, customer service: atención_al_cliente servicio_al_cliente, customer support: soporte,
  support team: equipo_de_soporte, tech support: soporte_técnico servicio_técnico, helpdesk: helpdesk,
  help desk: mesa_de_ayuda centro_de_ayuda, pay: sueldo, salary: salario salarial, wage: sueldo,
  compensation: remuneración retribución, bonus: bono bonus aguinaldo incentivos, underpaid: mal_pagado,
  paycheck: nómina, commission: comisión, benefits: beneficios prestaciones,
  perks: vales_de_despensa ticket_restaurante, insurance: seguro_de_vida, pension: pensión jubilación,
  401k: plan_de_pensiones, healthcare: seguro_médico obra_social, dental: dental, discount: descuento,
  parental leave: maternidad paternidad, work-life: conciliación vida_personal, balance: equilibrio,
  hours: horario jornada, overtime: horas_extra, workload: carga_de_trabajo carga_laboral,
  flexible: flexible flexibilidad, burnout: burnout agotamiento, weekend: fin_de_semana, shift: turno,
  management: gerencia directivos jefatura, leadership: liderazgo líder, boss: jefe, supervisor: supervisor,
  ceo: ceo, director: director, micromanagement: micromanagement microgestión, culture: cultura,
  colleague: colega los_compañeros, coworker: compañero_de_trabajo, co-worker: compañero_de_trabajo,
  atmosphere: ambiente atmósfera, teamwork: trabajo_en_equipo, toxic: tóxico, diversity: diversidad,
  camaraderie: compañerismo camaradería, career: carrera, promotion: ascenso promoción, growth: crecimiento,
  advancement: ascender, progression: progresión desarrollo_profesional, training: formación capacitación,
  mentor: mentor, learning: aprendizaje aprender, job security: estabilidad_laboral, layoff: despido,
  laid off: despidieron, redundancy: erte, restructuring: reestructuración,
  downsizing: recorte_de_personal reducción_de_plantilla, room: habitación habitacion, bed: cama,
  bedroom: dormitorio recámara, bathroom: baño, suite: suite, shower: ducha regadera, pillow: almohada,
  mattress: colchón, furniture: mobiliario muebles, spacious: espacioso amplio,
  air conditioning: aire_acondicionado, clean: limpio, cleanliness: limpieza, dirty: sucio suciedad,
  spotless: impoluto limpísimo, filthy: mugriento mugre, stain: mancha, dust: polvo, mould: moho, mold: moho,
  smell: olor, immaculate: inmaculado, hygiene: higiene, location: ubicación ubicacion localización,
  neighbourhood: barrio, neighborhood: vecindario zona, downtown: pleno_centro centro_de_la_ciudad,
  central: céntrico, station: estación, subway: metro subte, airport: aeropuerto, nearby: cerca cercano,
  distance: distancia, walk: a_pie caminando, reception: recepción, receptionist: recepcionista,
  front desk: recepción, concierge: conserje, manager: gerente encargado, porter: botones maletero,
  buffet: buffet bufé bufet, chef: chef cocinero, delicious: delicioso riquísimo exquisito, tasty: sabroso rico,
  bargain: ganga chollo, pricey: caro, worth: vale_la_pena merece_la_pena, facilities: instalaciones,
  pool: piscina alberca pileta, gym: gimnasio gym, internet: internet,
  parking: parking aparcamiento estacionamiento, spa: spa, sauna: sauna, elevator: ascensor,
  fitness center: fitness, business center: centro_de_negocios, quality: calidad, durability: durabilidad,
  sturdy: resistente robusto, flimsy: endeble frágil, material: material, workmanship: acabados,
  broke: roto rompió, defective: defectuoso, well-made: bien_construido, power: potencia potente,
  efficient: eficiente eficaz, accurate: exacto, accuracy: precisión exactitud,
  sound quality: calidad_de_sonido, picture quality: calidad_de_imagen, instructions: instrucciones manual,
  setup: configuración, set-up: configurar, install: instalar instalación, assembly: montaje ensamblaje,
  complicated: complicado, color: color, colour: color, style: estilo, stylish: elegante, size: tamaño talla,
  shape: "", weight: peso, sleek: estilizado, bulky: voluminoso aparatoso, inexpensive: económico,
  delivery: entrega, shipping: envío, shipment: paquete, packaging: embalaje empaque,
  courier: repartidor mensajería transportista, arrived: me_llegó, warranty: garantía, refund: reembolso,
  seller: vendedor, helpline: teléfono_de_atención, dish: plato platillo, dessert: postre,
  appetizer: entrante aperitivo, sauce: salsa, flavor: sabor, flavour: sabor, portion: ración porción,
  bland: insípido soso desabrido, beer: cerveza, cocktail: cóctel coctel cocktail, martini: martini,
  margarita: margarita, champagne: champán champagne cava, waiter: camarero mesero mozo,
  waitress: camarera mesera, server: camarero, waitstaff: personal_de_sala, hostess: anfitriona hostess,
  bartender: barman bartender, reservation: reserva reservación, ambience: ambiente, ambiance: ambientación,
  decor: decoración, music: música, interior: interior, vibe: vibra, cozy: acogedor, cosy: acogedor,
  noisy: ruidoso, romantic: romántico, patio: terraza patio, cuisine: cocina gastronomía, personnel: personal,
  employee: empleado, waiting: espera, wait: espera tardar, located: ubicado situado,
  seating comfort: comodidad_del_asiento, durable: duradero, advertising: publicidad,
  support: soporte asistencia, view: vistas, close: cerca, noise: ruido, towel: toalla, bar: bar, beach: playa,
  garden: jardín, balcony: balcón, table: la_mesa, restaurant: restaurante, hotel: hotel, app: app aplicación,
  update: actualización, card: tarjeta, payment: pago, transfer: transferencia traslado, bank: banco,
  camera: cámara, keyboard: teclado, sound: sonido audio, picture: imagen foto, fit: ajuste,
  fabric: tela tejido, story: historia, character: personaje, plot: trama argumento, graphics: gráficos,
  game: juego, doctor: médico doctor, teacher: profesor maestro, course: curso, appointment: cita,
  driver: conductor chófer chofer, shop: tienda, order: pedido, return: devolución, taste: sabor, help: ayuda,
  check: "", comfort: comodidad confort, safety: seguridad, child: niño, pet: mascota, sleep: dormir descanso,
  toilet: inodoro váter retrete, pizza: pizza,
}
