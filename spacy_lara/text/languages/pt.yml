# Portuguese word lists, model-written for this project. en.yml explains each list.
# The lists cover Brazilian and European usage.

inflected: true
negation_follows: false

# "No" means "in the", so it is not a negator.
negator: >
  não nao ñ nunca jamais sem nada nem nenhum nenhuma ninguém ninguem tampouco raramente pouco
clause_start: >
  mas porém porem contudo todavia entretanto embora apesar enquanto exceto excepto infelizmente lamentavelmente
conjunction: >
  e ou &
alternative: >
  ou
intensifier: >
  muito mto mt muitíssimo bem super hiper mega tão tao realmente extremamente totalmente completamente
  absolutamente incrivelmente verdadeiramente especialmente altamente terrivelmente bastante demasiado imenso bué
diminisher: >
  meio pouquinho bocado bocadinho ligeiramente levemente relativamente razoavelmente quase parcialmente
excess: >
  demasiado demasiada demasiados demasiadas excessivamente exageradamente desnecessariamente
determiner: >
  o a os as um uma uns umas meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas
  vosso vossa este esta estes estas esse essa esses essas aquele aquela aqueles aquelas cada algum alguma alguns
  algumas todo toda todos todas ambos ambas qualquer
copula: >
  ser sou é eh somos são sao era eram foi foram sido sendo seja sejam será seria fosse estar estou está tá ta
  estamos estão estao estava estavam tava esteve estiveram ficar fica ficam ficava ficou ficaram fiquei ficamos
  ficámos parece parecem parecia pareciam pareceu continua continuam permanece tornou funciona funcionam
  funcionava funcionou cheira cheirava soa veio vieram
preposition: >
  a à ao às aos até ate após com contra de do da dos das dum duma desde em no na nos nas num numa entre para pra
  pro por pelo pela pelos pelas sem sob sobre durante perante neste nesta nesse nessa deste desta desse dessa
pronoun: >
  eu me mim comigo tu te ti você voce vc vocês vcs ele ela eles elas nós conosco connosco lhe lhes se si isto
  isso aquilo que quem qual tudo algo alguém
auxiliary: >
  pode podem posso podia poderia deve devem devia deveria deveriam vai vou vão vamos tem têm tenho tinha havia
subject: >
  eu tu ele ela nós você vocês eles elas
relative: >
  que cujo cuja qual quais
price: >
  preço preços preco precos custo custos valor valores dinheiro tarifa tarifas taxa taxas
comparative: >
  melhor melhores pior piores
degree: >
  mais tão tao tanto tanta igual assim suficiente menos
subordinator: >
  porque pq pois quando onde como com caso conforme
abbreviations: >
  sr. sra. srs. dr. dra. prof. eng. av. etc. ex. obs. aprox. tel. pág. min. máx. apto. ltda. lda.
adjective: >
  grande grandes enorme enormes maior menor longo longa longos longas curto curta alto alta altos altas baixo
  baixa baixos baixas largo larga novo nova novos novas velho velha velhos velhas antigo antiga quente quentes
  frio fria frios frias gelado gelada cheio cheia vazio vazia forte fortes duro dura duros fino fina leve doce
  amargo picante cru crua simples normal comum típico típica tradicional diferente diferentes mesmo mesma variado
  variada inteiro principal aberto fechado próximo próxima distante gratuito gratuita branco preto vermelho verde
  interno externo último possível necessário importante disponível elevado
adverb: >
  também tambem tb sempre ainda já ja mais menos só so apenas somente agora depois antes aqui ali lá aí logo
  então assim aliás talvez certamente provavelmente geralmente normalmente obviamente sinceramente honestamente
  francamente praticamente simplesmente literalmente finalmente principalmente sobretudo inclusive novamente
  constantemente frequentemente felizmente definitivamente
verb: >
  ir vou vai fui fomos vir vem fazer faço faz fazem fiz fez fizeram feito dar dou dá dão deu deram dado dizer
  digo diz disse disseram ver vejo vi visto saber sei sabe achar acho achei achamos pensar pensei querer quero
  quer queria precisar precisa precisei tentar tento tentei comprar comprei compramos pedir pedi pedimos trazer
  trouxe comer comi comemos deixar deixa deixou pagar paguei pagamos usar uso usei receber recebi chegar chega
  chegou chegamos colocar pôr pegar levar passar oferece oferecem servido falar ligar liguei conseguir consigo
generic: >
  coisa coisas vez vezes tempo momento momentos dia dias semana semanas mês meses ano anos hora horas minuto
  minutos hoje ontem jeito maneira forma modo tipo parte partes lado caso ponto pontos motivo razão fato facto
  fim resto monte gente pessoa pessoas outro outra outros outras esposa mulher marido filho filha filhos mãe pai
  amigo amiga amigos avaliação comentário estrela estrelas opinião exemplo ter tive teve há fazer dar dizer
opinion_verb: >
  adoro adorei adoramos adorámos adorou amo amei amamos amou gostei gostamos gostámos gostou gostaram recomendo
  recomendamos recomendaria aconselho curti apreciei aprovei faltou faltam faltava desaconselho evitem estragou
  arruinou odeio odiei detesto detestei
opinion_noun: >
  maravilha delícia delicia perfeição paraíso excelência espetáculo simpatia gentileza cordialidade amabilidade
  profissionalismo parabéns pechincha prazer vantagem desvantagem atraso atrasos demora problema problemas
  defeito defeitos falha falhas erro erros bug bugs decepção deceção desilusão transtorno sujeira sujidade mofo
  bolor caos lentidão bagunça grosseria desperdício descaso pesadelo desastre nojo vergonha fraude burla roubo
  lixo merda bosta porcaria percevejos assédio

opinions:
  3: >
    excelente exelente ótimo otimo óptimo optimo perfeito perfeitamente magnífico magnifico maravilhoso
    fantástico fantastico espetacular espectacular excepcional excecional extraordinário extraordinario fabuloso
    fenomenal genial incrível incrivel incríveis incriveis sensacional esplêndido esplendido sublime soberbo
    formidável magistral brilhante impecável impecavel impecáveis irrepreensível imbatível insuperável
    inigualável incomparável inesquecível inesquecivel imperdível imperdivel delicioso divino divinal mágico
    idílico paradisíaco deslumbrante encantador encantado apaixonado apaixonante estupendo primoroso imaculado
    exímio lindíssimo belíssimo gostosíssimo limpíssimo simpaticíssimo rapidíssimo agradabilíssimo
    recomendadíssimo satisfeitíssimo melhor melhores top topzera uau adoro adorei adoramos adorámos adorou amo
    amei amamos amou arrasou maravilha delícia delicia perfeição paraíso excelência espetáculo
  2: >
    bom boa bons boas bonito lindo belo legal bacana porreiro joia jóia agradável agradavel agradáveis agradaveis
    amável amavel amáveis simpático simpatico atencioso atento cordial cordiais gentil gentis cortês educado
    prestativo prestável prestavel prestáveis solícito solicito afável amigável amigavel acolhedor aconchegante
    hospitaleiro receptivo caloroso carinhoso sorridente competente eficiente eficaz pontual pontuais rápido
    rapido veloz ágil agil ágeis limpo limpinho asseado cheiroso confortável confortavel confortáveis
    confortaveis amplo arejado luminoso tranquilo sossegado silencioso relaxante gostoso apetitoso fresco
    fresquinho quentinho suculento macio tenro crocante estaladiço cremoso refrescante caprichado abundante
    generoso barato baratinho acessível acessivel acessíveis vantajoso recomendável confiável confiavel fiável
    robusto resistente durável duradouro potente fluido nítido intuitivo ergonômico ergonómico fácil facil fáceis
    útil util úteis versátil inovador luxuoso elegante charmoso requintado sofisticado estiloso ideal
    interessante divertido envolvente emocionante empolgante fascinante cativante comovente inspirador
    enriquecedor gratificante motivador estimulante convincente autêntico satisfeito contente feliz felizes
    respeitoso honesto cuidadoso meticuloso pitoresco romântico harmonioso colaborativo descontraído prazeroso
    memorável notável admirável adorável inteligente privilegiado saudável nutritivo fofo gostei gostamos
    gostámos gostou gostaram recomendo recomendamos recomendaria recomendado aconselho curti apreciei aprovei
    agradou simpatia gentileza cordialidade amabilidade profissionalismo parabéns parabens pechincha prazer
  1: >
    correto correcto aceitável aceitavel adequado decente digno razoável razoavel razoáveis suficiente
    satisfatório apropriado funcional moderno compacto suave estável estavel sólido legível compreensível
    coerente realista equilibrado flexível flexivel flexíveis positivo conveniente ok econômico económico
    economico calmo organizado arrumado renovado reformado inclusivo transparente promissor bonzinho vantagem
  -1: >
    pequeno pequenino minúsculo minusculo estreito acanhado antiquado desatualizado ultrapassado desgastado
    desbotado básico basico escasso morno seco ressecado fraco fraquinho pesado volumoso complicado trabalhoso
    repetitivo monótono previsível banal superficial impessoal escuro sombrio impreciso irregular incompleto
    estranho esquisito duvidoso questionável superestimado sobrevalorizado lotado abafado indiferente apressado
    distraído mediano medíocre mediocre insosso insonso ensosso oleoso enjoativo pegajoso cansativo inconsistente
    limitado desnecessário faltou faltam faltava desvantagem atraso atrasos atrasado demora demorado
    demorou inconveniente infelizmente esqueceram recusaram extraviado
  -2: >
    mau má maus mal ruim ruins pobre deficiente insuficiente decepcionante dececionante decepcionado dececionado
    desiludido desapontado insatisfeito descontente chateado arrependido arrependi desagradável desagradavel
    desagradáveis chato irritante frustrante frustrado incômodo incómodo incomodo sujo empoeirado manchado
    encardido descuidado desleixado degradado deteriorado decadente sucateado quebrado quebrou avariado
    danificado defeituoso enferrujado arranhado amassado rasgado descascado entupido frágil fragil frágeis
    instável instavel barulhento ruidoso ensurdecedor desconfortável desconfortavel desconfortáveis feio triste
    deprimente grosseiro rude ríspido malcriado antipático antipatico arrogante prepotente debochado desatento
    desrespeitoso hostil agressivo desorganizado caótico irresponsável ineficiente ineficaz inadequado
    inexistente despreparado inexperiente negligente incorreto errado falso enganoso enganado mentira mentiroso
    injusto desonesto lento lerdo interminável caro caríssimo carissimo excessivo exagerado exorbitante
    superfaturado insípido gorduroso engordurado borrachudo murcho queimado requentado azedo aguado indigesto
    entediante aborrecido maçante confuso incoerente incompreensível ilegível ridículo ridiculo absurdo estúpido
    perigoso inseguro estressante stressante exaustivo sufocante obsoleto precário precario negativo impossível
    impossivel difícil dificil difíceis inacessível incompatível invasivo desfocado sobrecarregado superlotado
    burocrático desmotivador constrangedor desaconselho evitem estragou arruinou problema problemas defeito
    defeitos falha falhas erro erros bug bugs bugado trava travando travamento crasha superaquece decepção
    decepcao deceção desilusão transtorno sujeira sujidade mofo bolor caos lentidão lentidao bagunça grosseria
    desperdício descaso desrespeito desorganização desconforto vazamento infiltração prejuízo
  -3: >
    péssimo pessimo horrível horrivel horríveis horriveis horroroso horrendo terrível terrivel terríveis medonho
    pavoroso tenebroso atroz pior piores lamentável lamentavel lastimável deplorável patético desastroso
    catastrófico nojento asqueroso repugnante nauseabundo intragável intragavel incomível imundo insalubre mofado
    bolorento rançoso podre infestado fedido fedorento fedor malcheiroso inaceitável inaceitavel inadmissível
    inadmissivel intolerável insuportável insuportavel imprestável inútil inutil inúteis inutilizável vergonhoso
    escandaloso revoltante indignado abominável miserável humilhante ofensivo abusivo desumano incompetente
    tóxico toxico racista fraudulento golpista vigarista ladrões odeio odiei detesto detestei horror pesadelo
    desastre inferno nojo vergonha fraude golpe burla roubo roubalheira cilada enganação palhaçada lixo merda
    bosta porcaria espelunca percevejos assédio incompetência intoxicação

# A single word among the idioms shares its stem with a neutral word (saboroso, sabor), so it matches exactly.
phrases:
  negators:
    - (longe de ser|tudo menos|nem um pouco|falta de|livre de|zero|em vez de|ao invés de)
  clause_starts:
    - (no entanto|só que|so que|mesmo assim|ainda que|se bem que|por outro lado|em compensação|fora isso)
  wishes:
    - (esperava|esperávamos|esperavamos) (muito|bem|um pouco|) (mais|melhor)
    - (seria|teria sido) (bom|ótimo|legal|útil|melhor|interessante) (se|ter|que|poder)
    - (precisa|precisam|deveria|deveriam|devia|deviam|poderia|poderiam|podia|podiam|pode) (melhorar|investir)
    - (precisa|precisando|necessita|a precisar) de (uma|) (reforma|manutenção|renovação|obras|melhorias)
    - (poderia|poderiam|podia|deveria|deveriam|devia) ter mais
    - por favor (corrijam|resolvam|arrumem|consertem|melhorem|adicionem|tirem)
    - (gostaria que|gostava que|quem dera|se ao menos|senti falta|sentimos falta|a melhorar)
    - já (comi|vi|fiquei em|tive) (melhor|melhores)
  unmet:
    - (poderia|poderiam|podia|podiam|deveria|deveriam|devia|deviam) (ser|estar|ter sido)
    - (já foi|costumava ser|antes era|era para ser|tinha tudo para ser)
  superlatives:
    - (não|nao) (poderia|podia|podíamos) (ser|estar|ter sido|pedir|ter escolhido|ter ficado)
    - nunca (vi|comi|provei|tive|fui|dormi|tinha visto|tinha comido)
    - (não há|não existe|não tem) (nada|)
  idioms:
    3:
      - (nota 10|nota dez|nota mil|nota 1000|show de bola|tudo de bom|dos deuses|de outro mundo|de sonho)
      - (de tirar o fôlego|de cortar a respiração|de comer rezando|de comer e chorar por mais|derrete na boca)
      - (superou|superaram|acima das|além das) (todas|) (as|) (minhas|nossas|) expectativas
      - vale cada (centavo|cêntimo|real|euro)
      - (bom|boa|gostoso|gostosa|lindo|linda) demais
    2:
      - (sem|nenhum|sem nenhum|sem qualquer|zero|nunca tive|não tive) (problema|problemas|defeitos|reclamações)
      - (nada a|nada para|não tenho do que|sem ter do que) (reclamar|apontar)
      - (vale|valeu|valem) (muito|bem|mesmo|) (a|à) pena
      - (voltarei|voltaremos|voltaria|compraria de novo|compraria novamente|a repetir)
      - (no horário|dentro do prazo|antes do prazo|em conta|perto de tudo|a poucos passos|mão na roda)
      - bem (localizado|localizada|situado|atendido|atendida|atendidos|recebido|recebidos|servido|servida)
      - bem (feito|feita|temperado|temperada|equipado|cuidado|conservado|embalado|decorado|tratados)
      - (funciona|funcionam|funcionou|correu|come se|comemos|dormi|dormimos|atende|atendeu) (muito|super|) bem
      - (muito bem|cumpre o que promete|de primeira qualidade|de alta qualidade|me senti em casa)
      - (saboroso|saborosa|saborosos|saborosas|espaçoso|espaçosa|espaçosos|espaçosas|fixe|farto|farta)
      - (muito|super|bem) (prático|prática|profissional|profissionais|giro|gira|show)
    1:
      - (nada|não é|não está|não foi) (mau|mal|ruim)
      - (dá para o gasto|dá pro gasto|quebra o galho|podia ser pior|poderia ser pior)
    0:
      - (não só|nao so|não apenas|não somente|sem dúvida|sem dúvidas|sem duvida|sem contar|sem falar|não sei)
      - (pequeno almoço|pequeno almoco|pequenos almoços|bom dia|boa tarde|boa noite|boa parte|ou melhor)
      - (um pouco|há pouco|pouco depois|pouco antes|pouco mais|sem glúten|sem lactose|sem fio|sem fios)
      - (o cara|um cara|os caras|de cara|mal passado|mal passada|não fumantes|não fumadores|best western)
      - (a|uma|as) (lente|lentes)
    -1:
      - (mais ou menos|assim assim|nada demais|nada de mais|nada de especial|sem graça|fora de mão)
      - (abaixo|aquém) (das expectativas|do esperado)
      - (uma pena|que pena|pena que|é pena|não é lá essas coisas|não é grande coisa)
      - (apertado|apertada|apertados|apertadas)
      - (muito|meio|demasiado|preço|preços) (salgado|salgada|salgados|salgadas)
      - (doce|salgado|salgada|alto|quente|grande|forte|duro) demais
    -2:
      - (deixa|deixam|deixou|deixaram|deixando) (muito|um pouco|bastante|) a desejar
      - (não|nao) (funciona|funcionam|funcionava|funcionou|abre|carrega|liga|conecta|presta|resolve|resolvem)
      - (parou|deixou|pararam) de (funcionar|carregar)
      - (nunca|não|nao|ainda não) (chegou|recebi|foi entregue|responderam|respondem)
      - (não|nao) consigo (entrar|acessar|aceder|abrir|usar|logar)
      - (esperei|esperamos|esperámos|esperar|esperando) (por|) (mais de|quase|) (uma hora|# horas|# minutos)
      - (uma hora|meia hora|# horas|# minutos) (de espera|de atraso|na fila|à espera|esperando)
      - (não|nao) (volto|voltarei|voltaremos|voltaria|comprem|compre|compensa)
      - (não|nao) (vale|valeu) (a pena|o preço|o que custa)
      - (fecha sozinho|fica fechando|fora do ar|fora de serviço|sem resposta|ninguém responde|ninguém atende)
      - (os olhos da cara|caindo aos pedaços|a cair aos pedaços|cobrança indevida|lata de sardinha|uma eternidade)
      - (sem sabor|sem gosto|sem tempero|gosto de nada|de baixa qualidade|pouco caso|má vontade|uma furada)
    -3:
      - (nunca mais|nota zero|nota 0|zero estrelas|perda de tempo|dinheiro jogado fora|falta de respeito)
      - (fujam|fuja|passem longe|passe longe|propaganda enganosa|publicidade enganosa|uma droga)
      - (tinha|havia|cheio de|encontrei|encontramos) (uma|) (barata|baratas)

subjects:
  food: >
    comida refeição prato culinária gastronomia | cozinha cardápio ementa menu cozinheiro chef sabor gostoso
    delicioso insosso insonso porção petisco aperitivo acompanhamento sobremesa lanche snack ingrediente receita
    almoço jantar buffet bufê rodízio couvert marmita molho tempero sopa caldo salada pão pães sanduíche sandes
    hambúrguer hamburguer burger pizza massa macarrão espaguete esparguete lasanha nhoque risoto arroz feijão
    feijoada farofa mandioca polenta sushi sashimi temaki yakisoba ramen caril curry kebab tacos paella carne bife
    filé picanha costela alcatra churrasco vitela porco leitão cordeiro borrego cabrito frango pato linguiça
    chouriço alheira salsicha bacon presunto peixe bacalhau salmão atum sardinha robalo tilápia polvo lula marisco
    frutos_do_mar camarão camarões lagosta caranguejo ostra amêijoas mexilhão moqueca cataplana açorda francesinha
    bifana bitoque strogonoff parmegiana escondidinho acarajé coxinha pastel pastéis empada esfiha croquete
    bolinho ovo ovos queijo catupiry legumes verdura tomate cebola cogumelos batata fritas purê puré fruta bolo
    torta tarte pudim mousse brigadeiro brownie cheesecake chocolate sorvete açaí crepe recheio frito grelhado
    assado cozido picante apimentado crocante estaladiço suculento gorduroso requentado intragável borrachudo
    vegano vegetariano
  breakfast: >
    café_da_manhã cafe_da_manha pequeno_almoço pequeno-almoço desjejum | croissant cereais iogurte omelete tapioca
    geleia compota torrada waffle pão_de_queijo
  drinks: >
    bebida drink drinque | vinho cerveja chope chopp coquetel cocktail café cafezinho chá suco sumo refrigerante
    limonada guaraná cappuccino caipirinha caipiroska cachaça sangria espumante champanhe licor gin vodka whisky
    uísque mojito martini ginjinha saquê
  staff: >
    atendimento serviço equipe equipa staff funcionário tripulação | funcionária funcionarios pessoal empregado
    garçom garçons garcom garçonete atendente recepcionista rececionista recepção receção porteiro concierge
    camareira mensageiro gerente dono proprietário anfitrião barman maitre comissário aeromoça hospedeira
    atendido atencioso simpático simpatia antipático educado mal_educado grosseiro grosseria rude ríspido gentil
    gentis gentileza cordial cordialidade cortês amável prestativo prestável solícito desatento profissionalismo
    competente incompetente despreparado hospitalidade hospitaleiro atitude arrogante ignorado descaso sorriso
    sorridente má_vontade
  waiting: serviço espera demora | demorado demorou fila aguardar lento lentidão agilidade
  price: >
    preço preco custo valor dinheiro | caro caríssimo barato baratinho econômico económico exorbitante
    superfaturado tarifa taxa desconto cobrança cobrar cobrado gastar euros pechincha bolso orçamento mensalidade
    custo_benefício qualidade_preço em_conta olhos_da_cara preço_justo low_cost grana centavo dispendioso
    inflacionado
  atmosphere: >
    ambiente atmosfera ambientação | decoração decorado iluminação música musica som_ambiente aconchegante
    acolhedor romântico intimista relaxante descontraído informal chique elegante requintado sofisticado charmoso
    charme pitoresco rústico barulhento barulho ruidoso ruído tranquilo sossegado silencioso lotado abafado
    esplanada terraço jardim pátio salão sala_de_jantar luz_de_velas acústica vibe astral animado badalado
  cleanliness: >
    limpeza limpo higiene sujo | limpinho limpíssimo sujeira sujidade imaculado asseado asseio imundo encardido
    poeira empoeirado pó mancha mofo mofado bolor fedor fedido mau_cheiro percevejos faxina higienizado
  room: >
    quarto acomodação | suíte suite cama colchão travesseiro almofada lençol lençóis edredom cobertor banheiro
    casa_de_banho chuveiro ducha duche banheira pia lavatório toalha secador mobília mobiliário varanda sacada
    armário roupeiro carpete alcatifa cortina ar_condicionado frigobar minibar cofre isolamento_acústico
  location: >
    localização localizacao localizado | situado bairro vizinhança arredores redondezas região zona
    centro_histórico no_centro do_centro a_pé perto_de próximo_a poucos_passos metrô metro estação atrações
    pontos_turísticos periferia afastado fora_de_mão beira_mar orla transporte_público
  seat: assento poltrona | espaço_para_as_pernas encosto apoio_de_braço apoio_de_cabeça reclinável reclinar
  baggage: bagagem bagagens | a_mala as_malas minha_mala mala_de_mão mochila esteira porão extravio
  punctuality: pontualidade atraso | atrasado pontual no_horário a_horas cancelado cancelamento remarcado
  entertainment: entretenimento | filme fones auscultadores auriculares multimídia multimédia animação
  internet: internet wifi wi-fi | wireless roteador router banda_larga net hotspot
  delivery: entrega envio frete | entregue entregador transportadora estafeta encomenda embalagem correios ctt
  durability: durabilidade durável resistência | resistente robusto frágil quebrou quebrado desgaste descascou
  reliability: confiabilidade fiabilidade crash bug | bugs bugado trava travamento erro falha instável
  speed: velocidade rapidez | lento rápido lentidão lerdo veloz lag ágil
  usability: usabilidade interface | intuitivo navegação navegar fácil_de_usar confuso layout
  ads: anúncio anuncio propaganda publicidade | comerciais banner popup pop_up ads
  login: login log-in autenticação | senha palavra_passe password logar deslogar biometria iniciar_sessão token
  support: suporte sac apoio_ao_cliente atendimento_ao_cliente | assistência call_center chatbot chat ouvidoria
  pay: salário salario remuneração | salarial bônus bónus plr holerite contracheque mal_pago comissão
  management: gestão gerência liderança chefia | chefe gestor supervisor diretoria coordenador patrão líder
  colleagues: colega colegas | companheiros companheirismo coleguismo camaradagem trabalho_em_equipe panelinha
  workload: carga_de_trabalho carga_horária jornada | horas_extras turno burnout sobrecarga folga expediente
  career: carreira progressão | crescimento ascensão meritocracia plano_de_carreira desenvolvimento_profissional

relative_words:
  food: grande grandes enorme quente variado variada variedade | frio fria frios cru crua duro dura congelado
  breakfast: variado variedade completo incluído incluso gratuito | frio
  drinks: gelada gelado extensa grátis | choca choco
  staff: paciente disponível disponíveis querido querida profissional | frio fria ausente grosso grossa
  waiting: curta curto mínima | longa longas longo enorme grande
  price: baixo baixos justo justos módico | alto altos elevado elevados salgado salgados
  atmosphere: familiar intimista animado | frio
  room: grande grandes enorme enormes | duro dura frio velho velha velhos antigo antigos úmido húmido barulho
  cleanliness: "| cabelo cabelos poeira pó cheiro baratas"
  location: perto próximo próxima central coração | longe distante afastado isolado
  seat: largo largos | duro duros dura
  internet: grátis gratuito gratuita forte | cai caía caindo oscila
  delivery: antecipada adiantada | perdida perdido
  baggage: "| perdida perdidas perderam"
  ads: poucos poucas | muitos muita muitas tantos constantes cada
  pay: alto acima | baixo baixos baixa abaixo
  workload: "| longa longas longos puxada puxado"

translations: {
  seat: assento poltrona, legroom: espaço_para_as_pernas, leg room: espaço_para_pernas,
  recline: reclinar reclinável, armrest: apoio_de_braço, headrest: apoio_de_cabeça, cramped: apertado,
  cushion: estofado, flat bed: poltrona_cama, service: atendimento serviço, crew: tripulação,
  staff: funcionários equipe equipa staff, attendant: comissário assistente_de_bordo,
  stewardess: aeromoça hospedeira, steward: comissário_de_bordo, purser: chefe_de_cabine,
  rude: grosseiro rude mal_educado, courteous: cortês educado gentil, helpful: prestativo prestável atencioso,
  food: comida, meal: refeição refeições, snack: lanche snack, drink: bebida drink, beverage: bebida,
  breakfast: café_da_manhã pequeno_almoço cafe_da_manha, lunch: almoço, dinner: jantar, wine: vinho,
  coffee: café, menu: menu cardápio ementa, catering: catering serviço_de_bordo, entertainment: entretenimento,
  movie: filme, film: filme, screen: tela ecrã, ife: "", tv: tv televisão, headphones: fones auscultadores,
  wifi: wifi, wi-fi: wi-fi, punctuality: pontualidade, delay: atraso, late: atrasado,
  on-time: pontual no_horário, cancelled: cancelado, schedule: horário, rescheduled: remarcado reagendado,
  missed connection: perdi_a_conexão perdemos_a_conexão perdi_a_ligação, check-in: check-in checkin,
  boarding: embarque, gate: portão porta_de_embarque, lounge: lounge sala_vip, terminal: terminal, queue: fila,
  counter: balcão guichê, baggage: bagagem, luggage: bagagens, bag: mochila, suitcase: a_mala as_malas minha_mala,
  carry-on: bagagem_de_mão mala_de_mão, carousel: esteira, value: custo_benefício qualidade_preço,
  price: preço preco valor, fare: tarifa, money: dinheiro, cost: custo, expensive: caro, cheap: barato,
  overpriced: caríssimo superfaturado, fee: taxa, affordable: em_conta econômico económico,
  usability: usabilidade, interface: interface, ui: ui, ux: ux, design: design, layout: layout,
  intuitive: intuitivo, user-friendly: fácil_de_usar, confusing: confuso, easy: fácil facil,
  feature: recurso função funções, functionality: funcionalidades, option: opção opções, tool: ferramenta,
  widget: widget, filter: filtro, notification: notificação notificações, reliability: confiabilidade fiabilidade,
  crash: crash crasha fecha_sozinho, bug: bug bugs, buggy: bugado, glitch: falha, freeze: trava travamento,
  error: erro, stable: estável, unstable: instável, performance: desempenho performance,
  speed: velocidade rapidez, slow: lento lentidão, fast: rápido rapido, lag: lag, laggy: lagado, sluggish: lerdo,
  battery: bateria, loading: carregamento, subscription: assinatura subscrição, premium: premium,
  paywall: paywall versão_paga, trial: teste_grátis período_de_teste, ads: anúncios anuncios, advert: propaganda,
  advertisement: publicidade, pop-up: pop-up, popup: popup, banner: banner, account: minha_conta cadastro,
  login: login, log-in: logar, sign-in: iniciar_sessão, password: senha palavra_passe password,
  verification: verificação autenticação, privacy: privacidade, security: segurança,
  customer service: atendimento_ao_cliente sac, customer support: apoio_ao_cliente suporte,
  support team: equipe_de_suporte equipa_de_apoio, tech support: suporte_técnico assistência_técnica,
  helpdesk: helpdesk, help desk: help_desk central_de_ajuda, pay: remuneração, salary: salário salario,
  wage: salarial, compensation: remuneração, bonus: bônus bónus plr, underpaid: mal_pago mal_remunerado,
  paycheck: holerite contracheque, commission: comissão, benefits: benefícios beneficios,
  perks: regalias vale_refeição vale_alimentação, insurance: seguro_de_saúde seguro_de_vida,
  pension: aposentadoria pensão, 401k: previdência_privada, healthcare: plano_de_saúde convênio,
  dental: odontológico, discount: desconto, parental leave: licença_maternidade licença_parental,
  work-life: vida_pessoal qualidade_de_vida, balance: equilíbrio, hours: carga_horária horário jornada,
  overtime: hora_extra horas_extras, workload: carga_de_trabalho sobrecarga, flexible: flexível flexibilidade,
  burnout: burnout esgotamento, weekend: fim_de_semana fins_de_semana, shift: turno, management: gestão gerência,
  leadership: liderança, boss: chefe chefia patrão, supervisor: supervisor coordenador, ceo: ceo,
  director: diretor diretoria, micromanagement: microgerenciamento microgestão, culture: cultura,
  colleague: colega, coworker: colega_de_trabalho, co-worker: companheiros, atmosphere: ambiente atmosfera,
  teamwork: trabalho_em_equipe trabalho_em_equipa, toxic: tóxico, diversity: diversidade,
  camaraderie: companheirismo camaradagem, career: carreira, promotion: promoção promovido, growth: crescimento,
  advancement: ascensão, progression: progressão, training: treinamento formação capacitação, mentor: mentor,
  learning: aprendizado aprendizagem, job security: estabilidade, layoff: demissão demissões despedimento layoff,
  laid off: demitido, redundancy: despedimento_coletivo, restructuring: reestruturação,
  downsizing: corte_de_pessoal, room: quarto, bed: cama, bedroom: dormitório, bathroom: banheiro casa_de_banho,
  suite: suíte suite, shower: chuveiro ducha duche, pillow: travesseiro almofada, mattress: colchão,
  furniture: mobília mobiliário móveis, spacious: amplo, air conditioning: ar_condicionado, clean: limpo,
  cleanliness: limpeza, dirty: sujo sujeira sujidade, spotless: limpíssimo limpinho, filthy: imundo,
  stain: mancha, dust: poeira pó, mould: bolor, mold: mofo, smell: cheiro fedor, immaculate: imaculado,
  hygiene: higiene, location: localização localizacao, neighbourhood: bairro, neighborhood: vizinhança,
  downtown: centro, central: central, station: estação, subway: metrô metro, airport: aeroporto,
  nearby: perto arredores, distance: distância, walk: a_pé caminhada, reception: recepção receção,
  receptionist: recepcionista rececionista, front desk: portaria, concierge: concierge, manager: gerente,
  porter: mensageiro bagageiro, buffet: buffet bufê, chef: chef cozinheiro, delicious: delicioso,
  tasty: saboroso gostoso, bargain: pechincha, pricey: dispendioso, worth: vale_a_pena,
  facilities: instalações comodidades, pool: piscina, gym: academia ginásio, internet: internet,
  parking: estacionamento garagem, spa: spa, sauna: sauna, elevator: elevador, fitness center: fitness,
  business center: business_center sala_de_reuniões, quality: qualidade, durability: durabilidade,
  sturdy: resistente robusto, flimsy: frágil, material: material, workmanship: acabamento,
  broke: quebrou avariou partiu_se, defective: defeito defeituoso, well-made: bem_feito, power: potência potente,
  efficient: eficiente, accurate: exato, accuracy: precisão, sound quality: qualidade_de_som qualidade_do_som,
  picture quality: qualidade_de_imagem qualidade_da_imagem, instructions: instruções manual,
  setup: configuração, set-up: configurar, install: instalar instalação, assembly: montagem,
  complicated: complicado, color: cor cores, colour: cor, style: estilo, stylish: estiloso, size: tamanho,
  shape: formato, weight: peso, sleek: elegante, bulky: volumoso trambolho, inexpensive: baratinho,
  delivery: entrega, shipping: frete envio portes, shipment: encomenda, packaging: embalagem,
  courier: transportadora entregador estafeta, arrived: chegou, warranty: garantia, refund: reembolso estorno,
  seller: vendedor, helpline: linha_de_apoio call_center, dish: prato, dessert: sobremesa,
  appetizer: petisco aperitivo, sauce: molho, flavor: sabor, flavour: tempero, portion: porção porções,
  bland: insosso insonso sem_sabor, beer: cerveja chope chopp, cocktail: coquetel cocktail caipirinha,
  martini: martini, margarita: margarita, champagne: champanhe espumante,
  waiter: garçom garçons empregado_de_mesa, waitress: garçonete empregada_de_mesa, server: atendente,
  waitstaff: empregados, hostess: hostess maitre, bartender: barman bartender, reservation: reserva,
  ambience: ambiente, ambiance: atmosfera, decor: decoração, music: música musica, interior: salão,
  vibe: vibe astral, cozy: aconchegante, cosy: acolhedor, noisy: barulhento ruidoso, romantic: romântico,
  patio: esplanada terraço pátio, cuisine: culinária gastronomia cozinha, personnel: pessoal,
  employee: funcionário empregado, waiting: espera demora, wait: esperar aguardar, located: localizado situado,
  seating comfort: conforto_dos_assentos, durable: durável duradouro, advertising: publicidade propaganda,
  support: suporte assistência, view: vista paisagem, close: perto, noise: barulho ruído, towel: toalha, bar: bar,
  beach: praia, garden: jardim, balcony: varanda sacada, table: mesa, restaurant: restaurante,
  hotel: hotel hotéis pousada, app: app aplicativo aplicação, update: atualização atualizações,
  card: cartão cartões, payment: pagamento, transfer: transferência pix, bank: banco, camera: câmera câmara,
  keyboard: teclado, sound: som áudio, picture: imagem foto, fit: caimento, fabric: tecido, story: história,
  character: personagem personagens, plot: enredo trama, graphics: gráficos, game: jogo, doctor: médico doutor,
  teacher: professor, course: curso, appointment: consulta agendamento, driver: motorista, shop: loja,
  order: pedido encomenda, return: devolução devolver, taste: sabor, help: ajuda, check: verificar conferir,
  comfort: conforto, safety: segurança, child: criança, pet: pet animal_de_estimação cachorro,
  sleep: dormir sono, toilet: vaso_sanitário sanita wc, pizza: pizza
}
