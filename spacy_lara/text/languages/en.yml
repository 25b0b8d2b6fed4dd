# English word lists, model-written for this project. To add a language, copy this file to <language code>.yml.
# Each list holds lower-case single words separated by white space: no phrases and no hyphens.

# Whether opinion words also match by Snowball stem. All other lists match by exact form.
inflected: false

# Whether a negator may come after the opinion verb that it negates, as in "gefiel mir nicht".
negation_follows: false

# Words that negate what follows.
negator: >
  not no never without hardly barely scarcely nothing neither nor none nobody nowhere cannot non rarely seldom
  wasn weren didn doesn isn aren hasn haven hadn couldn wouldn shouldn ain wasnt werent didnt doesnt dont isnt
  arent hasnt havent hadnt couldnt wouldnt shouldnt cant wont aint nt n't

# Contrast words that start a new clause.
clause_start: >
  but however although though tho altho whereas while whilst yet except unfortunately sadly nevertheless
  nonetheless otherwise albeit despite

# Words that join two items of the same kind.
conjunction: >
  and or & plus

# Conjunctions that a negation reaches across: "not clean or quiet".
alternative: >
  or

# Words that strengthen an opinion word.
intensifier: >
  very really extremely so too super incredibly absolutely totally completely utterly highly truly
  exceptionally especially particularly remarkably amazingly unbelievably insanely ridiculously seriously
  terribly awfully horribly extraordinarily immensely hugely deeply thoroughly entirely definitely most such
  extra ultra soo sooo realy verry downright genuinely exceedingly outrageously painfully

# Words that weaken an opinion word.
diminisher: >
  slightly somewhat bit little fairly rather kinda sorta tad mildly moderately relatively reasonably
  marginally partly partially almost occasionally sometimes

# Words that turn the following adjective into a complaint.
excess: >
  too overly excessively unnecessarily needlessly unreasonably

# Articles, possessives and demonstratives.
determiner: >
  a an the my our your his her its their this that these those some any each every all both either another

# Verbs that link a thing to an adjective (be, look, taste, become), in all forms.
copula: >
  be am is are was were been being 's 're 'm look looks looked looking feel feels felt feeling seem seems
  seemed seeming sound sounds sounded sounding taste tastes tasted tasting smell smells smelled smelt smelling
  work works worked working get gets got gotten getting become becomes became becoming appear appears appeared
  remain remains remained stays run runs ran

# Prepositions, with their contracted forms.
preposition: >
  about above across after against along among around as at before behind below beneath beside besides between
  beyond by down during for from in inside into near of off on onto out outside over per since than through
  throughout to toward towards under until till up upon versus via vs with within without like unlike

# Words that stand in for a person or thing.
pronoun: >
  i me myself mine we us ourselves ours you yourself yours he him himself she her herself hers it itself they
  them themselves theirs this that these those who whom whose which what there everything something anything
  everyone everybody someone somebody anyone anybody

# Words that go before a verb. One that is also a preposition marks an infinitive.
auxiliary: >
  can ca could may might must shall should will wo would 'll 'd do does did have has had 've cannot cant wont
  dont doesnt didnt couldnt wouldnt to

# Pronouns that a verb follows.
subject: >
  i we you he she they

# Words that open a clause about the noun before them.
relative: >
  which that who

# Nouns for what a thing costs. A suggested aspects file keeps them together, as an aspect of their own.
price: >
  price prices pricing cost costs value money rate rates fee fees fare fares

# Opinion words that a negated auxiliary strengthens: "could not be better".
comparative: >
  better happier nicer easier friendlier cleaner simpler faster fresher tastier smoother worse ruder slower
  dirtier

# Words that praise only in some places: one that is also a preposition as a verb ("I like"), any other as an
# adverb ("works well").
sometimes_praise: >
  like well

# Stop words that can be part of a term.
noun: >
  front side bottom call calls

# Common adjectives that are neither praise nor blame in themselves. A collection teaches the rest.
adjective: >
  big bigger biggest large larger largest huge enormous massive giant little long longer longest short shorter
  high higher highest low lower lowest wide wider narrow deep tall thick thicker thinner slim light lighter
  dark darker hot cold warm chilly new newer newest old older oldest young cheap cheaper cheapest free full
  empty busy packed hard harder firm strong stronger mild sweet sour bitter spicy plain simple complex fancy
  casual formal traditional classic typical standard normal regular usual unusual common rare special
  different similar same various varied extensive whole entire main major minor extra additional overall
  actual real original previous current recent next final early local nearby close open available ready able
  unable sure certain likely possible impossible necessary important essential obvious popular famous serious
  personal own single multiple total general particular specific several black white red blue green yellow
  brown grey gray pink wet raw flat round steady constant frequent minimal endless silent intimate private
  public true false second third last latest greater fewer complete numerous countless substantial
  considerable significant external internal outer inner upper outdoor indoor daily familiar aware interested
  willing natural organic diverse abundant subtle intense extreme severe steep bold vast modest moderate mere
  random sudden rapid sensitive relevant complimentary

# Common adverbs, which may stand between a verb and its adjective.
adverb: >
  also always usually often still just quite pretty even ever already again simply actually generally
  basically certainly probably maybe perhaps mostly much more less far overall equally consistently constantly
  surprisingly obviously clearly honestly frankly literally finally eventually immediately initially
  originally recently currently normally typically apparently exactly nearly fully now then here there indeed
  instead anyway either enough soon once twice ago away together else back sometimes personally hopefully
  luckily thankfully fortunately definately frequently regularly directly specifically mainly largely
  primarily merely suddenly instantly automatically continually continuously repeatedly previously lately
  possibly presumably supposedly seemingly essentially virtually practically naturally strongly greatly
  heavily lightly newly widely closely significantly considerably noticeably unusually oddly strangely
  increasingly plainly sufficiently similarly additionally ultimately later earlier yes yeah oh ah hey etc
  please plenty alot

# Common verbs that seldom name a feature, in all forms.
verb: >
  go goes went gone going come comes came coming make makes made making take takes took taken taking give
  gives gave given giving put puts putting say says said saying tell tells told think thinks thought thinking
  know knows knew known see sees saw seen seeing want wants wanted need needs needed try tries tried trying
  find finds found keep keeps kept let lets buy buys bought buying having doing done ask asks asked asking
  bring brings brought eat ate eaten leave leaves left leaving pay paid paying sit sat spend spent send sent
  serve serves served offer offers offered provide provides provided include includes included including allow
  allows allowed expect expects expected expecting believe decide decided arrive arrived receive received
  ordered purchased stayed staying visited returned called used uses using owned happen happens happened hear
  heard hope hoped wish guess suppose mean means meant mention mentioned notice noticed remember forget forgot
  understand consider considering compare compared seem start starts started begin began stop stops stopped
  turn turns turned hold holds held add adds added choose chose chosen learn learned write wrote written meet
  met lose lost sell sold suggest require requires required continue continues located situated have has had
  threw throw speak spoke spoken talk talked read reads wore wear drove fell fall falls stood stand stands
  sits caught taught led lead leads shown shows showed showing cause causes caused enable enables contain
  contains consist consists involve involves belong belongs deserve deserves prove proved imagine realize
  realized wonder agree admit assume explain explained describe described replace replaced receives

# Nouns and light verbs too vague to be a product feature, in all forms.
generic: >
  thing things time times way ways lot lots day days week weeks month months year years hour hours minute
  minutes moment today yesterday people person one ones stuff bit bits kind kinds sort sorts type types part
  parts fact reason reasons point end couple number rest other others wife husband son daughter mom dad mother
  father friend friends boyfriend girlfriend guy guys review reviews star stars opinion have has had having do
  does did done doing go goes went gone going come comes came coming make makes made making take takes took
  taken taking give gives gave given giving get gets got gotten getting put puts say says said saying tell
  tells told think thinks thought know knows knew known see sees saw seen want wants wanted need needs needed
  try tries tried trying find finds found keep keeps kept let lets buy buys bought buying moments mornings
  everytime anytime course example sense idea matter half piece pieces bunch ton tons dozen sister brother
  parents man men woman women lady issue issues

# The opinion words that are verbs whose target is their object, in all forms.
opinion_verb: >
  love loves loved loving luv adore adores adored enjoy enjoys enjoyed enjoying recommend recommends
  recommended recommending recomend recomended reccomend reccomended reccommend liked likes appreciate
  appreciates appreciated admire admired commend praise praised relish relished savored savoured cherish
  prefer prefers preferred lack lacks lacked dislike dislikes disliked regret regrets regretted regretting
  avoid ruin ruins ruined waste wastes wasted wasting hate hates hated hating loathe loathed detest detested
  despise despised

# The opinion words that are nouns, in all forms.
opinion_noun: >
  masterpiece masterpieces gem gems perfection paradise heaven bliss godsend lifesaver excellence brilliance
  delight triumph bargain bargains pleasure joy winner keeper highlight highlights standout kudos bravo charm
  elegance friendliness professionalism kindness generosity compliments masterclass advantage advantages
  improvement upside success drawback drawbacks downside downsides disadvantage disadvantages shortcoming
  shortcomings limitation limitations gripe gripes quibble quibbles niggle niggles weakness weaknesses gimmick
  gimmicks typo typos delay delays problem problems flaw flaws defect defects fault faults bug bugs glitch
  glitches error errors mistake mistakes failure failures trouble troubles hassle hassles headache headaches
  mess chaos complaint complaints disappointment disappointments dissapointment letdown bummer annoyance
  annoyances nuisance frustration frustrations inconvenience discomfort difficulty difficulties pain shame
  pity crash lag malfunction leak stain stains dirt grime mold mould mildew odor odour rudeness arrogance
  favoritism favouritism nepotism micromanagement mismanagement bureaucracy burnout bloatware spam nonsense
  dud slog nightmare nightmares disaster disasters disgrace catastrophe fiasco shambles travesty ordeal scam
  scams fraud ripoff garbage junk rubbish crap shit bullshit filth stench bedbugs cockroach cockroaches
  roaches incompetence harassment bullying discrimination insult drivel

# Opinion words by grade, from 3 (high praise) to -3 (strong blame). A word stands under one grade only.
# Leave out a word with a common neutral meaning (a magazine's issue, beauty products): the stars teach those.
opinions:
  3: >
    amazing amazingly amazin amzing awesome awsome awesomely astonishing astounding beautifully best
    breathtaking brilliant brilliantly delectable delicious deliciously delicous delish delightful
    delightfully delighted divine dreamy ecstatic enchanting enthralling excellent excellently excelent
    exellent excellant exceptional exemplary exquisite exquisitely extraordinary fab fabulous fabulously
    fantastic fantastically faultless finest flawless flawlessly glorious gorgeous greatest heavenly idyllic
    immaculate immaculately impeccable impeccably incredible magical magnificent marvelous marvellous
    marvelously masterful masterfully mesmerizing mesmerising mouthwatering outstanding outstandingly
    overjoyed peerless perfect perfectly perfet phenomenal phenomenally pristine riveting scrumptious
    sensational spectacular spellbinding splendid splendidly spotless spotlessly stellar stunning stunningly
    stupendous sublime superb superbly superlative terrific thrilled tremendous unbeatable unforgettable
    unmatched unparalleled unputdownable unrivaled unrivalled unsurpassed wonderful wonderfully wonderfull
    wondrous wow beautiful beautifull beatiful blissful great greatt gr8 love loves loved loving luv adore
    adores adored masterpiece masterpieces gem gems perfection paradise heaven bliss godsend lifesaver
    excellence brilliance delight triumph 😍 🤩 🥰 💯
  2: >
    accommodating accomodating accurate accurately admirable adorable affordable agile airy amiable appealing
    appetizing appetising approachable aromatic attentive attentively attractive authentic beneficial better
    breathable bright brighter capable captivating caring charismatic charming cheerful cheery chic classy
    clean cleaner cleanest clear clearer clever cleverly collaborative comfortable comfortably comfortble
    confortable comfy comfier comfiest comforting commendable compelling competent comprehensive considerate
    convenient conveniently convincing cool coolest cooperative cordial cosy cozy courteous courteously creamy
    creative crisp crispy cute cutest dependable desirable diligent durable easy easier easiest effective
    efficient efficiently effortless effortlessly elegant elegantly eloquent empowering encouraging energetic
    engaging engrossing enjoyable enlightening entertaining enthusiastic ergonomic evocative exciting excited
    fascinating fashionable fast faster fastest favorite favourite favorites favourites fave fav favorable
    favourable flattering flavorful flavourful flavorsome flavoursome flexible fluffy fragrant fresh fresher
    freshest freshly friendly friendlier friendliest freindly frendly fulfilling fun funny generous generously
    genial glad good goood gud graceful gracious graciously grateful gripping handsome handy happy happier
    happiest happily healthy heartfelt heartwarming hearty helpful helpfull hilarious homely homey honest
    hospitable hygienic ideal ideally illuminating imaginative immersive impressed impressive impressively
    indispensable inexpensive informative ingenious innovative insightful inspirational inspired inspiring
    intelligent interesting intriguing intuitive invaluable inviting juicy knowledgeable knowledgable likable
    likeable lively lovable loveable lovely lovley loveliest lovingly luscious lush luxurious memorable
    meticulous meticulously moist neat neatly nice nicely nicer nicest nifty nutritious obliging painless
    peaceful personable picturesque pleasant pleasantly plesant pleased pleasing pleasurable plentiful plush
    poignant polished polite politely powerful precise prettiest professional professionally proficient prompt
    promptly punctual quick quicker quickest quiet quieter recommendable refined refreshing relatable relaxed
    relaxing reliable reliably remarkable resourceful respectful responsive restful rewarding robust romantic
    roomy satisfied satisfying scenic seamless seamlessly serene silky skilful skillful skilled sleek slick
    smart smiling smooth smoother smoothest smoothly snappy soothing sophisticated spacious speedy sturdy
    sturdier stylish succulent sumptuous superior supportive suspenseful swift swiftly talented tasteful
    tastefully tasty tastier tastiest tender thankful thorough thoughtful thoughtfully thrilling tidy timeless
    tranquil trustworthy unbeaten uplifting useful usefull valuable velvety versatile vibrant vivid warmly
    welcoming wholesome witty worth worthwhile worthy yum yummy zippy enjoy enjoys enjoyed enjoying recommend
    recommends recommended recommending recomend recomended reccomend reccomended reccommend liked likes
    appreciate appreciates appreciated admire admired commend praise praised relish relished savored savoured
    cherish bargain bargains pleasure joy winner keeper highlight highlights standout kudos bravo charm
    elegance friendliness professionalism kindness generosity compliments masterclass 👍 😊 😀 😃 😁 😋 👌 👏 ❤
  1: >
    acceptable accessible adequate adequately agreeable alright ample appropriate balanced believable calm
    compact competitive consistent correct correctly decent decently delicate discreet drinkable easily
    economical fair fine functional gentle genuine improved inclusive lightweight logical manageable modern ok
    okay orderly organized organised portable positive practical presentable productive promising proper
    properly quaint quickly readable realistic reasonable refreshed renovated respectable rich safe
    satisfactory secure sensible serviceable sharp sharper shiny soft softer solid stable straightforward
    streamlined successful successfully sufficient suitable timely trendy uncluttered uncomplicated
    understandable unique unobtrusive unpretentious upscale usable useable walkable workable amusing colorful
    colourful crunchy educational stimulating prefer prefers preferred advantage advantages improvement upside
    success 🙂
  -1: >
    average awkward awkwardly basic boxy bulky bulkier bumpy cheaply chewy choppy cliche cliched clichéd
    clinical cloying cluttered complicated congested contrived costly cramped creaky crowded dated delayed
    derivative dim dimly disjointed drab drafty draughty dry dull faded fiddly finicky forgettable formulaic
    fussy generic gimmicky grainy hectic heavy heavier iffy impersonal imperfect implausible inconsistent
    indifferent lacking lackluster lacklustre late lengthy limited limp loose loud lukewarm lumpy meager
    meagre mediocre meh middling missing monotonous muddled muffled murky odd oily ordinary outdated overdone
    overlong overrated oversalted overhyped passable patchy pokey poky predictable pricey pricy pricier
    questionable rambling redundant repetitive restrictive rough rushed salty scant shaky shallow simplistic
    skimpy small smaller smallish soulless sparse spartan spotty sterile sticky stiff stodgy strange stuffy
    temperamental tepid thin tight tiny tired tiring tough tricky unclear uneven unexciting unfinished
    unimaginative uninspired uninspiring unimpressive unimpressed unnecessary unoriginal unrealistic
    unremarkable unsure vague verbose weak weaker weird wordy worn wrinkled baggy underwhelming underwhelmed
    underseasoned lack lacks lacked drawback drawbacks downside downsides disadvantage disadvantages
    shortcoming shortcomings limitation limitations gripe gripes quibble quibbles niggle niggles weakness
    weaknesses gimmick gimmicks typo typos delay delays 😕 😐
  -2: >
    abrupt absurd aggravating aggressive aloof amateurish angry annoyed annoying annoyingly anoying apathetic
    arrogant ashamed bad badly biased bland blander blandest bloated blocked blurry blurred bored boring broke
    broken brusque buggy bureaucratic burnt careless carelessly chaotic chintzy chipped clogged clueless
    clumsy clunky condescending confused confusing convoluted corrupt corrupted counterintuitive cracked
    crashed crashes crashing crude crummy cumbersome curt damaged damp dangerous dead deafening deceiving
    deceptive defective deficient demeaning demoralizing demoralising dented depressing deteriorated died
    difficult dilapidated dingy dirty dirtier disappoint disappoints disappointed disappointing
    disappointingly dissapointed dissapointing disapointed disapointing dissappointed dissappointing
    discolored discoloured discourteous dishonest disinterested dismissive disorganized disorganised
    displeased disrespectful dissatisfied distorted distracting disturbing dodgy dreary dusty dysfunctional
    embarrassed embarrassing erratic excessive exhausting exorbitant expensive extortionate fail fails failed
    failing fake faulty flavorless flavourless flawed flickering flimsy fragile frayed freezes froze frumpy
    frustrated frustrating frustratingly glitchy gloomy greasy greedy grimy gristly grubby grumpy harsh
    hostile ignorant ignored illegible illogical impatient impolite impossible impractical inaccessible
    inaccurate inadequate inappropriate inattentive inaudible incoherent incompatible incomplete
    incomprehensible inconsiderate inconvenient incorrect incorrectly ineffective inefficient inexperienced
    inferior inflexible insecure insensitive insipid insufficient intimidating intrusive irrelevant
    irresponsible irritated irritating itchy jerky laggy lagging lags lame laughable lazy leaked leaking leaks
    leaky lifeless malfunctioned malfunctioning malfunctions messy micromanaged micromanaging misleading
    misled mismanaged mushy musty negative neglected negligent noisy noisier nonexistent nonsensical obnoxious
    obsolete offensive overbooked overcharged overcooked overcrowded overheated overheating overheats
    overpowering overpriced overworked painful patronizing patronising peeling pixelated plasticky pointless
    poor poorer poorly preachy pretentious problematic pushy ridiculous ripped rickety rubbery rude rudely
    ruder rundown rusted rusty sad saggy scary scratched scratchy scruffy scuffed seedy shabby shady shoddy
    sketchy slimy sloppy slow slower slowest slowly sluggish smelly snobby snobbish snooty snotty soggy soiled
    spoiled stained stale stingy stressful stuck stupid subpar substandard surly tacky tasteless tattered
    tedious threadbare tinny tiresome torn trite ugly unappealing unappetizing unappetising unappreciated
    unattractive unavailable unbalanced uncaring unclean uncomfortable uncomfortably unconvincing
    uncooperative undercooked underpaid underpowered understaffed undervalued unfair unfairly unflattering
    unfriendly unhappy unhealthy unhelpful uninterested uninteresting unintuitive uninviting unkempt unlikable
    unlikeable unorganized unpleasant unprepared unprofessional unreadable unreasonable unreliable
    unresponsive unsafe unsatisfactory unsatisfied unsatisfying unsightly unstable unsuitable unsupportive
    untidy untrained untrustworthy unwelcoming unwelcome upset upsetting warped watery wilted wobbly wonky
    worse wrong wrongly yuck yucky dislike dislikes disliked regret regrets regretted regretting avoid ruin
    ruins ruined waste wastes wasted wasting problem problems flaw flaws defect defects fault faults bug bugs
    glitch glitches error errors mistake mistakes failure failures trouble troubles hassle hassles headache
    headaches mess chaos complaint complaints disappointment disappointments dissapointment letdown bummer
    annoyance annoyances nuisance frustration frustrations inconvenience discomfort difficulty difficulties
    pain shame pity crash lag malfunction leak stain stains dirt grime mold mould mildew odor odour rudeness
    arrogance favoritism favouritism nepotism micromanagement mismanagement bureaucracy burnout bloatware spam
    nonsense dud slog 👎 😞 😠 😒 🙁 😤
  -3: >
    abominable abusive abysmal appalled appalling appallingly atrocious awful aweful awfull crappy crappiest
    deplorable despicable diabolical dire dirtiest disastrous disgraceful disgusted disgusting disgustingly
    discusting dismal dreadful dreadfully excruciating filthy foul fraudulent furious ghastly godawful gross
    hateful hellish hideous hopeless horrendous horrible horribly horible horrid horrific horrified horrifying
    humiliating idiotic incompetent inedible inept inexcusable infested infuriating insufferable insulting
    intolerable lousy miserable miserably moldy mouldy nasty nauseating nightmarish outrageous pathetic
    pitiful poorest putrid racist rancid reeked reeks repulsive revolting rotten rudest scammed scandalous
    shameful shitty shocking sickening stank stinks stinky stunk suck sucks sucked sucky sux terrible terribly
    terible toxic unacceptable unbearable undrinkable unethical unforgivable unhygienic uninhabitable
    unplayable unsanitary unusable unuseable unwatchable unwearable useless usless vile woeful worst worthless
    wretched hate hates hated hating loathe loathed detest detested despise despised nightmare nightmares
    disaster disasters disgrace catastrophe fiasco shambles travesty ordeal scam scams fraud ripoff garbage
    junk rubbish crap shit bullshit filth stench bedbugs cockroach cockroaches roaches incompetence harassment
    bullying discrimination insult drivel 😡 🤬 🤮 🤢 💩
