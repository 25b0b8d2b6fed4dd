# English word lists, model-written for this project. To add a language, copy this file to <language code>.yml.
# Each list holds lower-case single words separated by white space. Phrases come at the end.

# Whether opinion words also match by Snowball stem. All other lists match by exact form.
inflected: false

# Whether a negator may come after the opinion verb that it negates, as in "gefiel mir nicht".
negation_follows: false

# Other files may also have these. English needs none.
#   compounds: true    An unlisted word counts as the longest listed word that it ends in, or else begins with.
#   suffixing: true    An unlisted word counts as the longest listed word that it begins with.
#   negative_suffix    A regular expression for the rest of such a word that turns its polarity round.
#   prefixes           Attached articles and particles, longest first.
#   negator_after      Words that negate the words before them.
#   abbreviations      Words whose full stop ends no sentence.
#   translations       For each English review word, its own. Presets and users' seeds carry over by these.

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
  dirtier cheaper bigger quieter comfier kinder greater quicker wider larger softer warmer longer stronger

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
    elegance friendliness professionalism kindness generosity compliments masterclass 👍 😊 😀 😃 😁 😋 👌 👏 ❤ :) :-) :d :-d =) ;) ;-) <3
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
    success kind kinder kindest cheerfully patiently inventive abundant thanked 🙂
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
    weaknesses gimmick gimmicks typo typos delay delays unfortunately sadly forgot forgotten refused refuses spilled cancelled canceled unable
    deteriorating suffers grouchy minuscule miniscule outage outages unanswered unresolved stranded stolen lied
    lies yelled shouted argued denied flooded drains drained disconnects 😕 😐 :/ :-/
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
    nonsense dud slog 👎 😞 😠 😒 🙁 😤 :( :-( :'( =( 😢 😭 ☹ 😔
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

# The lists below hold phrases, with contractions spelt out ("do not") and hyphens as spaces. (a|b) gives a choice,
# which may be empty, and # stands for any number. Where phrases overlap, the first and longest counts.

# Words that a phrase in `superlatives` needs after it, beside the comparatives.
degree: >
  more so such enough as this less

# Opinion words that "too" only strengthens: "too good".
never_excessive: >
  good tasty yummy delicious awesome cute cool funny amazing

# Words that open a part of a clause, which may judge something else.
subordinator: >
  because when if since until unless with which where so as

phrases:
  # They negate what follows.
  negators:
    - (far from|anything but|less than|less|least|the least|nowhere near|short of|devoid of|free of|free from|zero)
    - (fail|fails|failed) to (be|impress|deliver)
    - (hard|difficult|impossible) to (recommend|enjoy|like|love|call)
    - (instead of|rather than)
  # They start a clause.
  clause_starts:
    - (make|makes|made|making) up for
    - (compensate|compensates|compensated) for
    - (ruined|spoiled|spoilt|marred|overshadowed|offset) by
    - (apart from|aside from|other than|in spite of|even if|even with|only to|compared to|compared with)
  # A complaint, whatever follows.
  wishes:
    - (wish|wished) (the|they|it|there|i|we|you|our|my|that|this|he|she|for)
    - (if only|would be better|would have been better|would be even better)
    - (it|that|which|this) would (be|have been) (really|so|very|much|) (nice|great|good|helpful|useful|lovely|nicer|better|handy|perfect) (if|to)
    - would (have been|be) (really|so|very|much|) (nice|helpful|useful|nicer|handy|appreciated|welcome)
    - would (be|have been) (great|good|perfect|wonderful|fine) (if|without)
    - would (not|) have (liked|preferred|appreciated|expected|hurt|helped|welcomed)
    - would (prefer|appreciate|benefit from|like to see|love to see|expect|not hurt|help)
    - (could|can) (really|definitely|certainly|) (use|do with|benefit from) (some|more|better|a bit|a little|a good|a lot|an update|an upgrade|a refresh|updating)
    - could (really|definitely|certainly|) (use|do with|have used|have done with|benefit from|improve|stand)
    - (could|should|must|can|has to|have to|ought to) be (improved|fixed|updated|replaced|renovated|upgraded|trained|ashamed)
    - (should|ought to) (really|) (improve|fix|learn|invest|replace|train|hire|work on|lower|reduce|at least)
    - (please|kindly|pls|plz) (do|) (improve|fix|add|make|bring|change|stop|remove|reduce|train|update|give|provide|allow|work|sort|clean|hire|replace|put|lower|increase|resolve|solve|look into|be more|keep the)
    - (needs|need|needed) to (be|get|improve|learn|work on|train|fix|invest|hire|replace|step up|up)
    - (needs|needed|need) (some|a lot of|serious|major|urgent|a|an|a good|a bit of|a little|much|) (work|improvement|improving|updating|update|upgrade|upgrading|attention|renovation|renovating|refurbishment|refurbishing|replacing|cleaning|clean|training|overhaul|facelift|makeover|repair|fixing|better)
    - (needs|needed) more
    - (in|in dire|in desperate|in serious|in bad|in urgent) need of
    - should (have|of) been
    - (room for improvement|bring back|supposed to|meant to be|so called)
    - (i|we|was|were) (had|was|were|) (expected|expecting|hoped for|hoping for|promised)
    - (expected|expecting|expect|hoped for|hoping for|deserve|deserved) (much|far|a lot|a bit|way|something|) (more|better)
    - (you|one) would (think|expect|hope)
    - (hope|hoping) (they|you) (will|can|) (fix|improve|add|change|bring)
    - (have|had|'ve|has) (had|seen|eaten|tasted|used|found|gotten|stayed in|stayed at|been to|flown|slept in|met) (much|far|way|) (better|nicer|cleaner|friendlier|tastier|cheaper|fresher)
    - there (are|is|'s|must be) (much|far|way|many|plenty of|so many|lots of|) (better|cheaper|nicer|cleaner|tastier)
    - (can|could|will) (get|find|have|do|make|buy) (much|far|way|a|a much|) (better|cheaper|nicer|tastier)
    - (better|cheaper|nicer) (elsewhere|off|before|last time|last year|at home)
    - (was|were) (much|far|way|so much) better (before|last time|in the past)
  # Praise after them is what the reviewer did not get.
  unmet:
    - (could|might|should|ought to) (really|definitely|certainly|) (be|have been|of been)
    - (could|should) have (had|made|done|provided|offered|used)
    - used to (be|love|like|enjoy|work|have)
    - (looked|looks|sounded|sounds) (good|great|nice|better) (on paper|online|in the photos|in the pictures)
  # Before a comparative or a word of degree, they negate nothing: "could not be better".
  superlatives:
    - (could|can) (not|never|hardly) (possibly|) (be|have been|ask for|have asked for|wish for|have wished for|have had|have been any|have picked|have chosen|imagine|think of|get any|find a|have found a|beat)
    - (could|can) not (recommend|praise|thank|say|speak|do|have done|have gone|rate)
    - never (before|ever|) (had|seen|been|slept|met|tasted|eaten|experienced|felt|stayed|used|encountered|received|known|flown|come across|have i|in my life|dealt with)
    - (have|has|had) not (had|seen|tasted|met|eaten)
    - not (expecting|expect|get any|get much|come any)
    - (nothing|none|nowhere|nobody|no one) (is|was|could be|does it)
    - will not find (a|)
  # By grade, as for opinion words. Under 0 are those that only look like an opinion or a negation.
  idioms:
    3:
      - (second to none|out of this world|to die for|above and beyond|over the moon|blew me away|blew us away|blown away|top notch|first class service|first rate|world class|nothing short of|hit the spot|spot on|to perfection|like a dream|like a charm|like royalty|like family|like a baby|like a log|home away from home|a cut above|five stars|5 stars|game changer|life saver|mind blowing|mouth watering|the bomb|off the charts|must try)
      - nothing (was|is|seemed) (ever|) too much (trouble|bother|effort|of a problem|)
      - (can|could) not (be beat|be beaten|be topped|be faulted|fault|beat|go wrong|get enough|do enough|stop eating|put it down)
      - (hard|impossible) to (beat|fault|top)
      - worth every (penny|cent|dollar|euro|pound|dime|bite|minute)
      - (melt|melts|melted) in (your|my|the|our) mouth
      - (exceeded|exceeds|surpassed|beyond|above) (all|all of|) (my|our|) expectations
      - (go|goes|went|going|gone) (the|that) extra mile
      - (go|goes|went|going|gone) out of (their|his|her|the) way
      - (bent|bend|bends) over (backwards|backward)
      - not a (speck|spot|trace) of (dust|dirt)
      - (9|10) out of 10
      - 5 out of 5
      - ★ ★ ★ ★ ★
      - ⭐ ⭐ ⭐ ⭐ ⭐
      - (nine|ten) out of ten
      - (never|not) (disappoints|fails to|lets me down|let me down|lets us down)
    2:
      - (no|zero|without|without any|not a single|never any|never had any|never had a|not have any|not had any|never a) (complaints|complaint|problems|problem|issues|issue|trouble|hassle|fuss|glitches|bugs|crashes|delays)
      - (can|could) not complain
      - nothing to complain about
      - without a (hitch|fuss|hiccup)
      - (on time|on point|on the house|a breeze|a steal|a treat|a must|must have|a plus|a bonus|a hit|thumbs up|well done|above average|value for money|bang for the buck|bang for your buck|money well spent|as advertised|a cinch|piece of cake|no nonsense|as it should be|like new|four stars|4 stars|user friendly|hassle free|trouble free|stress free|bug free|ad free|with a smile|all smiles|ahead of schedule|plenty of room|plenty of space|plenty of legroom|looked after|took care of|taken care of|thank you|hats off|keep it up|keep up the)
      - (within|easy|short) (walking distance|walk)
      - (a stone 's throw|stone 's throw|stones throw|on the doorstep|on your doorstep|in the heart of|close to everything|centrally located|steps from|steps away)
      - not (too|very|that|) far (from|away)
      - (not|never) (break|breaks) the bank
      - easy on the (wallet|pocket|eye|eyes)
      - (does|did|gets|got) the (job|trick)
      - (upgraded|spoiled|spoilt|pampered) (us|me|rotten)
      - (us|me|got|received|given) (a free|an|a complimentary) upgrade
      - (was|were|got) upgraded
      - (made|make|makes) (us|me|you) feel (right|very|so|) (welcome|at home|special)
      - (do not|not to) miss
      - not to be missed
      - (can|could) not wait to (go|come|return|be|try|visit|stay|use|read)
      - (not|never) be sorry
      - (7|8) out of 10
      - 4 out of 5
      - (lived|lives|live) up to
      - (terribly|awfully|ridiculously|insanely|crazy|damn|wicked|sinfully|dangerously|stupid|stupidly) (good|tasty|delicious|nice|friendly|comfortable|easy)
      - (better|nicer|cleaner|bigger|cheaper|more) than (i|we|) (had|) (expected|hoped|imagined|anticipated)
    1:
      - not (half|too|that|at all|so|) (bad|shabby)
      - (could be|could have been|have had|have seen|had) worse
    0:
      - (not only|not just|no doubt|without a doubt|without doubt|without question|no wonder|no matter|not to mention|not least|if not|or not|why not|at least|more or less|no less|none other|nothing but|nothing else|no longer than|no more than|less than #|less than a|less than an|as well|pretty much|good for you|a good few|a good deal of|a great deal of|for good|good thing|to be fair|to be honest|fair enough|as good as gone|best western|happy hour|fast food|fine dining|kind regards|best regards|good morning|good night|of course|in order to|do not get me wrong|not sure|non smoking|non stop|would be great for|would be good for|would be nice for|could be because|could be due|should be noted|should be fine|might be|need to be aware|anything you need|all you need|everything you need|no need to|not need to)
      - (as|than|what|everything|all|like) (i|we) (had|was|were|) (expected|expecting|hoped for|hoping for)
      - (all|everything|anything) (you|we|i|one) could (wish for|want|ask for|need)
    -1:
      - (so so|hit or miss|hit and miss|nothing special|nothing to write home about|nothing great|not much|run of the mill|on the small side|on the expensive side|on the pricey side|on the high side|a bit much|a bit steep|two stars|2 stars|at best|just ok|just okay|only ok|only okay|out of the way|paper thin)
      - (4|5) out of 10
      - 2 out of 5
      - seen better days
      - (below|under) (my|our|) (expectation|expectations)
      - (came|comes) up short
      - (lost|misplaced) (my|our)
      - could hear (every|everything|the|our|people)
    -2:
      - (leave|leaves|left) (a lot|much|something|a bit|a little|plenty|a great deal) to be desired
      - (steer clear|stay away|stay clear|look elsewhere|go elsewhere|think twice|give it a miss|do not bother|save your money|too bad|good luck|a joke|no flavor|no flavour|no taste|a let down|let down|thumbs down|below par|sub par|below average|run down|worn out|falling apart|fell apart|out of order|out of service|out of date|out of stock|ran out|run out|broke down|gone downhill|went downhill|going downhill|fell short|falls short|fall short|fell flat|down the drain|an arm and a leg|through the nose|through the roof|nickel and dime|nickel and dimed|over the top|over priced|over rated|over cooked|under cooked|hidden fees|hidden charges|hidden fee|stone cold|rock hard|hard as a rock|like cardboard|like rubber|like a prison|like sardines|like cattle|a shoebox|a closet|the runaround|the run around|hung up on|on hold|fed up|no go|with attitude|lukewarm at best|middle of nowhere|too good to be true|rolled her eyes|rolled his eyes|with an attitude|an attitude|no thanks|thanks for nothing|out of their depth|past its prime|past its best|dead on arrival|locked out|logged out|logs me out|kicked out|kicks me out|charged twice|double charged)
      - (let|lets) (us|me|it|the place|you) down
      - (do not|not|never) waste
      - (could|can) not care less
      - could care less
      - (can|could) not be bothered
      - not (all|) (that|what) it is cracked up to be
      - not up to (par|scratch|standard|the mark|much)
      - (took|takes|take|taking|waited|wait|waiting) (for|) (forever|ages|hours|an age|an eternity|days|weeks|months|too long|so long|a long time|a while)
      - (waited|waiting|wait|queued|stood) (for|) (over|almost|nearly|about|more than|another|) (# minutes|# mins|# min|# hours|# days|# weeks|an hour|half an hour|a week|a month)
      - (took|takes) (them|) (over|almost|nearly|more than) (# minutes|# hours|# days|an hour|half an hour|a week)
      - (still|kept) waiting
      - (kept|keeps|keep) (on|) (dropping|crashing|freezing|cutting|disconnecting|logging|closing|stopping|asking|breaking|failing|falling|turning off|me awake|us awake|me up|us up|popping)
      - (stopped|stops|quit) (working|charging|responding)
      - (not|never) (work|working|worked|works|arrive|arrived|came|showed up|show up|turn up|turned up|load|loading|open|respond|reply|replied|answer|answered)
      - (had|have) to (ask|beg|chase|call|wait|remind|flag) (twice|again|repeatedly|three times|several times|multiple times|down)
      - (sent|send) (it|them|the dish|the food) back
      - (3|2|1|0) out of 10
      - (zero|one|two|three) out of ten
    -3:
      - (rip off|ripped off|highway robbery|daylight robbery|never again|from hell|one star|1 star|zero stars|0 stars|no stars|zero star|food poisoning|bed bugs|a dump|waste of)
      - avoid (like the plague|at all costs)
      - (1|0) out of 5

# What reviewers talk about. A seed from before the | brings in the other words, unless the corpus uses them otherwise.
# Words match by stem, and _ joins a phrase. Every language uses the same names.
subjects:
  food: >
    food meal dish cuisine | menu cooking cook chef flavor flavour taste tasty tasteless delicious yummy bland
    portion appetizer starter entree dessert snack ingredient recipe sauce soup salad bread sandwich burger
    pizza pasta noodle rice sushi curry steak meat beef pork lamb chicken duck fish seafood shrimp salmon tuna
    crab lobster oyster egg bacon sausage cheese vegetable veggie fruit potato fries cake pastry pie chocolate
    ice_cream pancake dumpling taco bagel toast crust spicy salty greasy soggy overcooked undercooked
    inedible crispy juicy seasoned grilled roasted buffet
  breakfast: breakfast | croissant cereal omelette waffle
  drinks: drink beverage | wine beer cocktail coffee tea juice soda espresso latte martini margarita sake whisky
  staff: >
    staff service personnel crew employee | waiter waitress server waitstaff hostess bartender receptionist
    reception front_desk concierge doorman bellman porter manager management owner attendant stewardess cashier
    friendly unfriendly helpful unhelpful rude polite impolite courteous attentive inattentive professional
    unprofessional welcoming accommodating knowledgeable hospitality attitude arrogant greeted treated ignored
    apology apologize smile
  waiting: service waiting wait | waited queue seated prompt slow
  price: >
    price cost value money | expensive inexpensive cheap cheaper cheapest overpriced pricey pricy costly affordable bargain
    rip_off ripoff fee overcharged discount wallet bang_for good_deal great_deal reasonable_rate good_rate
    great_rate
  atmosphere: >
    atmosphere ambience ambiance vibe | decor decoration interior surroundings environment lighting
    music cozy cosy romantic intimate relaxing relaxed casual trendy chic elegant charming quaint noisy
    loud quiet crowded cramped patio terrace garden dining_room space laid_back
  cleanliness: >
    clean cleanliness hygiene dirty | spotless immaculate filthy unclean tidy dust dusty stain mould mold moldy
    cleaner cleanest dirtiest
    mildew grime grimy smelly stink cockroach roach bedbug bed_bug
  room: >
    room bedroom | suite bed mattress pillow bathroom shower bathtub furniture balcony closet spacious
    air_conditioning minibar
  location: >
    location located | neighborhood neighbourhood downtown central nearby walking_distance
    close_to subway metro attractions
  seat: seat seating_comfort | legroom leg_room armrest headrest recline
  baggage: baggage luggage | suitcase carousel
  punctuality: punctuality delay | delayed late on_time punctual cancelled
  entertainment: entertainment | movie film headphones
  internet: internet wifi wi-fi | wireless wlan broadband
  delivery: delivery shipping | shipment shipped delivered courier parcel packaging
  durability: durability durable | sturdy flimsy broke broken fell_apart wear_out
  reliability: reliability crash bug | buggy glitch freeze error unstable
  speed: speed | slow fast lag laggy sluggish
  usability: usability interface | intuitive user_friendly navigate navigation easy_to_use confusing clunky
  ads: ads advert advertising advertisement | commercials popup pop_up
  login: login log-in sign-in | password passcode authentication verification logged_out locked_out
  support: support customer_service helpdesk | representative agent helpline call_center chatbot
  pay: pay salary compensation | wage bonus underpaid raise paycheck
  management: management manager leadership | boss supervisor micromanagement executives
  colleagues: colleague coworker | teammate co-worker
  workload: workload hours work-life | overtime burnout overworked shifts
  career: career promotion | advancement growth progression

# Words that judge only in a clause about one of the subjects: those before the | praise it, and the others blame it.
relative_words:
  food: big large huge enormous generous hot plenty variety varied | cold raw burned frozen canned microwaved
  breakfast: big large huge plenty variety varied included complimentary free | cold
  drinks: strong extensive free | flat watered
  staff: warm sweet patient | cold absent nowhere
  waiting: short | long longer endless
  price: low lower cheap cheaper cheapest modest | high higher steep hefty hidden
  atmosphere: warm intimate inviting relaxing | louder cheesy
  room: big large huge enormous massive bigger | hard cold dark old noise smell smelled
  cleanliness: "| hair hairs dust smell smelled smells"
  location: close near nearby central steps heart | far remote isolated
  seat: wide plenty | narrow hard
  internet: free complimentary strong | down dropped
  delivery: early | lost
  baggage: "| lost"
  ads: few | many constant endless every
  pay: high | low
  workload: "| long"
