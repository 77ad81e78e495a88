# The words that a generated question may use, by level: 1 is A1 and 4 is B2. classroom.yaml excludes some, and adds others.
# From the CEFR-J Wordlist Version 1.5, compiled by Yukio Tono, Tokyo University of Foreign Studies, and distributed by
# Open Language Profiles. It is free for research and commercial use if cited. Each single word is listed at its lowest level.
levels:
  1: >-
    a about above action activity actor add address aeroplane afraid after afternoon again age ago agree airplane
    airport album all almost alone along already also always am an and angry animal another answer any anybody anyone
    anything apple april apron are arm around arrive art article as ask at august aunt autumn awake away baby back bad
    bag ball banana band bank bar baseball basketball bat bath bathroom be beach bean bear beautiful because become bed
    bedroom bee beef before begin behind believe bell below beside best better between bicycle big bike bird birth
    birthday biscuit black blank block blow blue board boat body bone book bookstore boring borrow both bottle bottom
    bowl box boy boyfriend brain bread break breakfast breathe bridge bright bring broken brother brown brush bucket
    build building burger bus business busy but butter butterfly button buy by bye cafe cake call camera camp can candy
    cap car card care careful carefully carry cartoon case cat catch cd celebrate celebration chair change character
    check cheese chicken child chocolate choose church cinema circle city class classmate classroom clean clever climb
    clock close closed cloth clothes cloud cloudy club coach coat code coffee coke cold collect collection college color
    colour come computer concert contest conversation cook cookie cool cop copy corn corner correct couch could course
    cousin cover cow cream cry culture cup cut cute dad daddy dance dancing dark date daughter day dear december
    delicious describe design desk dictionary did difference different difficult dig dinner dirty discuss dish do doctor
    does dog doing doll dollar door down dr drama draw dream dress drink drive driver drop drum dry due dvd each ear
    early easy eat egg eight eighteen eighty either elementary eleven else email end engineer enjoy evening event every
    everybody everyday everyone everything everywhere example excellent excited exciting excuse exercise expensive eye
    face factory fair fairy false family famous fan farm farmer fast fat father favorite favourite february feed feel
    feeling festival fever field fifteen fifty fight file fill find fine finish fire first fish fishing five flag flat
    floor flower fly focus foggy following food football for foreign foreigner forget form forty four fourteen free
    friday friend frog from front fruit full fun funny future game garbage garden get ghost gift girl girlfriend give
    glad glass glasses go goal gold good grade grammar grandfather grandma grandmother grandpa grandparent grape grass
    gray great green greet grey ground group grow guess guest guitar guy habit had hair haircut half hall hamburger hand
    handsome happen happy hard has hat have he head headache health healthy hear heart heavy hello help her here hers hi
    hide high hill him his history hobby hold hole holiday home hometown homework hope horse hospital hot hotel hour
    house how hungry hurry hurt husband i ice idea ideal if imagine important in information inside interested
    interesting internet interview interviewer into introduce is island it item its jacket january jeans jet jewellery
    jewelry job join judge juice july jump june just keep key kick kid kill kind king kiss kitchen kite knee knife know
    lady language large late later laugh lazy leader leaf learn leave left leg lesson let letter library life light like
    lily line lion list listen little live living lonely long look lot love lovely luck lucky lunch machine magazine
    mail make man many map march match math maths matter may maybe me meal mean meat medicine meet meeting memory merry
    message middle milk mind mine minute miss mobile mom moment mommie mommy monday money monkey month moon more morning
    most mother mountain mouse mouth move movie mr mrs much mum music musician must my name nationality near neck need
    neighbor neighbour never new news newspaper nice night nine nineteen ninety no noise nose not note notebook nothing
    november now number nurse october of off office officer often ok okay old olympics on once one only open opera or
    orange order other our ours out outside over own owner page paint painting pair palace pants paper paragraph pardon
    parent park partner party past pay peace pen pencil people period person personal pet phone photo piano pick picnic
    picture piece pig pink pizza place plan plane play player please pleasure pm pocket poem point pollution pool poor
    pop post poster potato practice practise pray present pretty price prince princess problem program programme purple
    push put quarter question quickly quiet rabbit radio rain rainy rat read reader reading ready real really reason red
    remember repeat reporter restaurant result review ribbon rice rich ride right ring river role room rose row rude
    rule ruler run sad sailor salad sale same sandwich saturday save saw say school science scientist sea seat second
    section see self sell sentence september set seven seventeen seventy shake share she sheep shelf ship shirt shoe
    shop shopping short should shoulder show shower shy sick side sight sign sing singer sir sister sit site six sixteen
    sixty size skill skirt sky sleep slow small smart smell smile smith smoke smoking snake snow snowy so soccer social
    sofa solve some someone something son song soon sorry soup speak special speech spell spend sport spot spring spy
    stage stand star start station stay step still stone stop store story straight strange street strict strong student
    study subject subway successful sugar suggestion sum summer sun sunday sunny sunshine super supermarket sure surf
    surprise survey sweet swim swimming table take talk tall taxi tea teach teacher team technology telephone television
    tell temple ten tennis terrible test than thank thanks that the theater theatre their them then there these they
    thick thin thing think thirteen thirty this those three through throw thursday ticket tiger tight time tired to
    today together toilet tomato tomorrow tonight too tool tooth top topic touch towel tower town toy train travel tree
    trip trousers truck true try tube tuesday turkey turn tv twelve twenty two type ugly umbrella uncle under underline
    until up us use usually vacation vase vegetable very video visit volleyball vote wait waiter waitress wake walk wall
    want war warm was wash watch water way we wear weather wednesday week weekend welcome well were what wheel when
    where which white who whose why wife will win wind window winter wish with woman wonderful word work worker world
    worry would write writer wrong yard year yellow yes yesterday yet yoghurt yogurt you young your yours yourself zoo
  2: >-
    ability abroad accept acceptable accident account achieve across act actually addition additional adjective adjust
    admire admit adult advanced advantage adventure advertisement advertising advice advise affair against aged agency
    agent ahead air aisle alarm alive allow alright although ambition among amused amusement ancestor ancient angel
    angrily ankle anniversary annoy annoying anxious anymore anyway anywhere apart apartment apologise apologize
    apparently appear appearance apply appointment appreciate appropriate architecture area argue argument armchair
    armed artificial asleep assistant association astronaut athlete atom attack attempt attention attitude attractive
    audience audio author automatic automatically average avoid award awful background badly badminton bake balcony
    balloon banking barbecue barber bargain base basic basically basket batch battery bay beauty been beer beg beginner
    beginning behavior behaviour being belly belong belt bench bend besides beyond bill bit bite blackboard blame
    blanket blonde blood bloom boil boiled bonus bookcase bookshelf bookshop bored boss bother bra brainstorm brake
    branch brand brave breeze bride brilliant budget bug bulb burn bury bush businessman businesswoman cab cafeteria
    calendar camping campus capital captain carrot cash cassette castle cause cent center centimeter centimetre centre
    century cereal certain certainly chain chairman challenge champagne championship chance chapter chart chat cheap
    cheek cheer chef chemical cheque chess chest childhood chili chilli chimpanzee chin chirp choice cigarette citizen
    claim classic cleaner clear clearly clerk click climbing clone clown clue coast coin cola colorful colourful column
    comb comfortable comic commitment committee common communicate communication company comparative compare competition
    complain complaint complete composer concentrate concern condition confident confuse confused consequence consider
    consist contact container context continent continue contrast control convenience convenient cooker cooking cooler
    correctly cost count country countryside couple court crazy create creative creativity creature credit cricket crime
    crisp criticise criticize cross crowd crowded crown cruise cupboard curry curse custom customer cycling daily dam
    dancer danger dangerous daylight dead deal death debate decide deep deeply degree delay dentist depend description
    desert dessert destroy detail develop developed diamond diary die diet differently difficulty dinosaur direct
    direction director disadvantage disagree disappear disappointed disappointing disco discover discussion dishonest
    dislike display disturb divide dizzy done double doubt download downstairs downtown drawer drawing dressed drill
    drug drugstore duck during dust earn earring earth earthquake easily east editor education educational effect effort
    elderly electric elephant elevator elsewhere embarrassing emergency empty encourage endangered ending energetic
    enormous enough enter entertainment entrance envelope envy episode error escalator escape especially essay establish
    euro even ever evidence exactly exam except exchange exhibition exist expect experience expert explain explanation
    explore express expression extra extremely fact fail fairly fall familiar fancy fantastic far fare fascinating
    fashion fault favor favour fear feather feature fee female fence few fiction fighter figure film final finally
    fisherman fit fix flea flight float flood flour fog folder follow fool footballer forbid force forest forever fork
    fortunately fortune forward frame frank freedom freeze fresh fridge fried friendship frighten frightened frightening
    fry fully function furniture further gallery garage garlic gas gate gather gender generation gentle given globe
    glove golden golf government grace gradually graduate gram gramme grandchild granddad granddaughter grandson granny
    grateful greatly greedy grilled guard guidebook gun ham handbag handicapped handle happily happiness hardly harm
    harmful harmony harvest hate headphone headteacher heat heating heavily helpful hero herself hey highway hike hiking
    himself hiphop hit hockey honey honor honour horror host however hug human hundred hunter id ill illegal image
    imagination impact impatient importance importantly impossible impress improve inch include increase indeed
    independence indicate indoor inexpensive influence injure inner insect inspiration instant instead instrument
    intelligence intelligent interest international invade invent invention invite issue itself jam jelly joke journey
    joy junior junk killer kilo kilogram kilogramme kilometer kilometre kindly kingdom kit knock knowledge labor labour
    lack lake lamp land landscape lane last latest latter law lawyer laziness lead learner least leather leisure lemon
    lemonade lend less level liberty licence license lie lifestyle likely lip liter litre lively load local lock logical
    loose lose lost loudly lover low luckily lunchtime lyric mad magic mainly major maker male mall manage manager
    manner mark market married marry marvellous marvelous material max meaning medal medical melon member mention menu
    metal meter method metre midday midnight might military million mirror missing mistake mix model modern mood mosque
    mostly motorway ms mug murder museum mushroom musical myself mysterious mystery napkin nation national native
    natural nature nearly necessary negative nervous net next nobody noisy noon normal north notice noun novel nowadays
    oak occupation offer official oil olympic omelet omelette onion online operate opinion opportunity oppose opposite
    organise organised organize organized original orphan ourselves oven overseas overweight pacific pack painter pal
    pan panic part partly pass passage passenger pasta path patient pc pea peaceful pear pence penfriend pepper perfect
    perfectly perform performance perfume perhaps permission personality petrol photograph photographer photography
    physical physically pile pilgrim pill pilot pity planet plant plastic plate playful playground pleasant pleased
    pleasing plenty plural plus police policeman policewoman polite political pollute popular population portrait
    position possible possibly pour power powerful precise predict prediction prefer prepare pressure pretend prevent
    pride principal print printer private pro probably produce product production professional progressive promise
    pronounce pronunciation proper provide psychologist public publish pull punctuation purpose pursue quality queen
    quick quietly quit quite quiz racket raincoat raise range rap rate rather rating raw ray reach realise realize
    receipt receive recent recently receptionist record recycle refer reflect refrigerator regret regular regularly
    relax relaxed release remain remind remote rent repair replace reply report represent request research response
    retire retired return reunion reveal rhythm road roast rob robbery robin rock roll romance romantic roof root rope
    roughly round roundabout royal rugby ruin rumor rumour runner running rush sadly safe sailing sake salt sample sandy
    satisfy sauce sausage scale scarf scene scenery schedule schoolchild schoolwork scientific scissors scream screen
    screw script seafood search seaside secret secretary seed seek seem semester send senior sense separate seriously
    serve several sew shade shadow shall shampoo shape shell shine shock shoot shore shorts shot shout shut sightseeing
    significant silence silently silly silver similar simple simply since singing single singular sink situation skate
    skateboarding skating ski skiing slave sleepless sleepy slice slide slim slowly smooth smoothly snack snowboarding
    soap society sock soda soft softly software soldier solution somebody someday somewhere sound source south space
    spaceship spaghetti speaker specific speed spill splash split spoon spread square stadium staff stair stamp state
    statement statue steak steal stomach stomachache storm stove stranger strategy strength strike string strongly
    structure stuff style succeed success successfully such sudden suggest suit suitable suitcase summary sunflower
    sunglasses sunlight superlative superstar supper support surfing surname surprised surprising survive swallow sweat
    sweater sweetheart swimsuit symbol symphony system tablespoon talent tap tape target task tear teenage teenager
    temperature terrify terrorist text textbook theirs themselves therefore thief third thirsty though thought thousand
    thunderstorm tidy tie tights till timetable tip title toast toe tone toothache toothbrush tour tourist toward
    towards track trade tradition traditional traffic training tram trap traveler traveller treasure trick trouble truly
    trust truth tune twice uncertain uncomfortable understand underwater uneasy unfair unforgettable unfortunately
    unhappy unhealthy uniform unimportant unit university unknown unlike unnecessary unpleasant unusual upon upset
    upstairs used useful usual valley value verb view village violent violin visitor vocabulary voice walking wallet
    wander wave weak wealth web website wedding weekday weekly weep weigh weight west wet whatever wheelchair while
    whole whom wide widely wild windy wine winner wisdom wise within without wonder wood wooden wool worldwide worried
    worse worst writing yeah youth zone
  3: >-
    abandon able abnormal aboard aborigine absence absent absolute absolutely absorb abstract abundance abundant
    academic academy accent acceptance access accessible accessory accidental accidentally accompany accomplish
    accountant accuracy accurate accurately accuse accustom ache achievement acknowledge acknowledgement acknowledgment
    acquaintance acquire active actress ad adapt addressee administration admiration admission adopt adorable advance
    adverb adverbial advert advertise adviser advisor aerobics affect affection afford afterward afterwards agenda
    aggressive agreement agricultural agriculture aid aim airline alcohol alcoholic alike allergic allowance aloud
    alphabet alternative altogether amazed amazing ambitious ambulance amount amusing analyse analysis analyze anger
    angle animated animation announce announcement annoyance annoyed annual annually ant anti antique antonym anxiety
    anxiously anyhow ape apology apparent appeal appetite applaud applause application appoint appreciation approach
    approval approve approximately architect arise arithmetic army arrange arrangement arrest arrival arrow artist
    artistic ashamed aside aspect aspirin assign assignment assist assistance associate assume astronomer athletic
    atlantic atmosphere atomic attach attachment attain attend attract attraction authority auxiliary available avenue
    aware awareness awesome awkward babysit babysitter backache backpack backpacker backpacking bacon baggage baker
    bakery balance bald bandage bang bare barely bark barman barrel basement basin basis bathe battle beard beast beat
    beautifully beaver bedside behalf behave belief beloved beneath benefit bent bet bilingual bin biochemistry
    biography biology bishop bitter bleed blend bless blessing blind blog blogger blush boast bold boldly bomb bond
    booking boom boot border bore boredom bounce bound bow boxing bracelet brainstorming brass bravely breakthrough
    breast breath breathless breed breeding brick brief briefly brightly broad broadcast broccoli bronze brotherhood
    bubble buddy builder bull bullet bulletin bump bunch burden bureau burglar burning burst bust butcher buyer cabbage
    cabin cage calculate calculation calculator calf caller calm calmness camel campsite canal cancel cancer candle
    canned canteen capable capacity capsule capture career careless carelessly carelessness carpet carriage carton
    cashpoint casual categorise categorize category cattle caution cautious cave celebrity cell central ceremony
    certainty challenging champion channel chaos characterise characteristic characterize charge chariot charity charm
    chase checkout cheerful chemist chemistry cherish chief choir choke christian chronological chuckle circular circus
    citizenship civil civilisation civilization classical classify cliff climate climber clinic clip closely coal
    coastal cod coffin collapse collar columnist combination combine comedian comedy comet comfort comma command comment
    commercial commit commonly companion comparison compete competitive competitor complement completely complex
    complicate complicated compliment compose composition compound compromise concentration concept concerned conclude
    conclusion conduct confidence confirm confirmation conflict confusing confusion congratulate connect connection
    connexion conquer conscious consequently conservation conservative considerable consideration consonant constantly
    constitute constitution construct construction consume consumer consumption contain content continual continually
    continuous continuously contrary contribute contribution controversial convey convince copyright correction cotton
    cough council counseling counselling counter countless county courage courageous courgette craft crash creator
    criminal crisis critic critical crop crossing crossroads crow cruel crush cucumber cultivate cultural cure curiosity
    curious curiously curly currency current currently curriculum curtain curve cushion customs cv cycle daisy damage
    damaged damp dangerously dare darkness dating daze dazzle deadline deadly deaf dealer debris debt decision
    declaration declare decline decrease dedicate deed defeat defence defend defender defense deficiency define definite
    definitely definition delete delicate delight delighted delightful deliver delivery demand democracy democratic
    demonstrate demonstration deny depart department departure dependent deposit depressed depressing depression deprive
    depth derive deserve designer desire despair desperate despite destination destruction destructive detective
    determination determine devastate devastating development device devotion diagram dial dialog dialogue diameter
    diaper differ digital diligence diligent dioxide directly dirt disability disable disabled disagreement disappoint
    disappointment disaster disastrous disc discomfort discount discourage discovery discrimination disease disgusting
    dishwasher disk dissolve distance distant distinction distinctly distinguish distribute distribution district
    disturbance dive diver diverse divine diving divorced dj doc document documentary dolphin dot downward doze dozen
    drag dramatic drown drunk dude dull dump dustbin dusty duty duvet dynasty eager eagerness earache earnest eastern
    easygoing eco ecological ecology economic economics economy ecosystem ecstasy edge edition educate effective
    efficiency efficient elbow election electrical electricity electron electronic element eliminate embarrass
    embarrassed embarrassment emerge emotion emotional emotionally emperor emphasis emphasize empire employment enable
    enclose encounter encouragement encouraging encyclopaedia encyclopedia endanger endless endure enemy engage engaged
    engine engineering englishman enjoyable enjoyment enquiry enrich ensure entertain entertainer enthusiasm enthusiast
    enthusiastic entire entirely entry environmental environmentalist equal equality equally equipment era essence
    essential establishment estimate eternal eternity evenly eventually evident exact examination examine examiner
    excellence excess excitedly excitement exclusive exhausted existence exit expand expense experienced experiment
    exploration explosion expose extend extensively extent extinct extinction extraordinary extreme eyesight facility
    fade failure faint faithful fake fallen fantasy faraway farewell farming farmland farther farthest fascinate
    fashionable fasten favorable favourable fax feast fellow ferry festive fetch feverishly fifth filling filter finance
    financial finding finger firefighter firework firm firmly fitness flash flavor flavour flock flow flu fluent
    fluently flunk flute fold folk fond fondness foolish foot forbidden forecast forehead forgive formal formally format
    former formula forth fortnight fortunate foundation fountain fragment freely freezer freezing frequency frequent
    frequently freshman friendliness fright frost frozen frustrated frustration fuel fund funeral fur furnish
    furthermore furthest fuss gain gall gallon gaol gap gardening garment gay gee gene general generally generate
    generous genetic genetically genetics gentleman geographical geography geology gesture giant gifted giggle ginger
    giraffe glance glide glimpse glint global glorious glory goalkeeper goddess golfer goodness goods gorgeous gorilla
    gossip govern governor gown grab graceful graduation grant graph graphic graphics gratitude grave gravy greenhouse
    greeting grill groom grouping growth guarantee guidance guide guilt guilty guitarist gym gymnastics habitat
    hairdresser hairdryer hammer handball handkerchief handshake handwriting handy hang hanging harbor harbour hardship
    harness hasty hatch hatred haunt haven hazard headline heal healing hearing hearted hearty heater heaven heavenly
    heel height helmet helpless herd hesitate hidden highlight highly hip hire historian historic historical hiv holy
    homeless honest honestly honesty honeymoon hop hopeful hopefully hopeless horizon horn horrible horrify hostel
    household housework huge humanity humid humor humorous humour hunger hunt hurriedly hut identity idiom idol ignore
    illegally illness illuminate imaginary imitate immediate immediately immigrate immigration impair impression
    impressive improper improvement incident including income inconvenient incorrect increasingly incredible incredibly
    independent indirect indirectly individual indoors industrial industry inevitable infection infinitive inform
    informative ingredient inhabitant inhale initial initially inject injury ink innermost innocent innovator inquiry
    insane inscribe inscription insight insist inspection inspire instal install instance institute instruction
    instructor insurance intend intense intensive intention intentionally interact interaction intermediate intermission
    internal internationally interrupt interval interviewee introduction invasion invest investigation invitation
    involuntarily involve involved iron ironing irregular irritate isle isolation ivory jade jail jar jazz jealous jewel
    jog jogging joint journal journalist judgement judgment jug juicy jumper jungle justice kettle keyboard killing
    kindness kitten knit lab laboratory ladder lamb landlord largely lasting latecomer lately laughter launch lawful lay
    layer leadership leading league lean leap lecture legal legally length lessen lettuce liar liberate liberation
    librarian lifeguard lifelong lift lighter lightly lightning likeness limit limitation limited limp link liquid
    literary literature liver loaf locate location lodge log logic logo lorry loss lottery loud loudspeaker lovingly
    loyal loyalty luggage lung luxury magical magician magnificent mailbox main maintain maintenance majority management
    mankind maple marble marine marked marriage mash mass massive mathematician mathematics maximum mayor meaningful
    meanwhile measure measurement mechanic mechanical meditate meditation mediterranean medium melt membership memorable
    memorise memorize mend mental mentally merchant mere merely mess messy mild mile mineral minimise minimize minimum
    minor minority minus miracle mischief miserable misery mislead mission misty misunderstanding modal modem moderate
    modify moisture molecule monitor monk monster monthly monument moral moreover mosquito moss motherland motionless
    motivate motivation motive motor motorcycle motto mount mountaintop mourn movement mud mule murderer muscle mustard
    mutual myth nail naked nap narrate narrative narrow nasty nationalist naturally nearby necklace nectar needle
    negotiate negotiation neighborhood neighbourhood nephew nervousness ness network neutral nevertheless newborn
    newcomer newly nickname niece nightlife nod noisily none nonetheless nonsense nor normally northeast northeastern
    northern northwest northwestern noticeable noticeboard notion notorious novelist nowhere nuclear nucleus numerous
    nutrient nutrition nutritious object objection objective observation observe obstacle obtain obvious obviously
    occasion occasional occasionally occupy occur ocean offensive officially oily oneself onstage onto opening operation
    opposition oppress oppression option oral orbit orchestra orderly ordinary organ organic organisation organism
    organization origin otherwise outdoor outdoors outer outlaw outline outstanding outward outweigh overcome overjoyed
    overnight overwhelm overwhelming overwork owe owing oxygen pace package packing paddle paid pain painful pale palm
    parachute paradise paralyse paralyze parcel parental parking parrot partial participant participate participle
    particularly passion passive passport password patience patrol pattern pause peanut peculiar penniless penny per
    percent performer permanent permanently permit personally persuade persuasive phantom pharmacy phenomenon
    philosopher philosophy phoenix photocopy phrase physics pie piety pillow pin pineapple pipe pit plain platform
    pleasantly plug poet poetry poison poisonous pole policy politely politician politics pollutant pond popcorn pork
    port positive positively possess possession possessive possibility postcard postman pot potential pottery pound
    poverty powder practical praise prayer precious preference prefix pregnant prejudice preparation prepared
    preposition preschool prescription presence presentation preservation preserve president press previous priest
    primarily primitive principle prison prisoner privacy prize probability proceed process proclaim procrastination
    producer productive profession professor progress prohibition prominent promote promotion pronoun proof properly
    property proportion proposal propose prosperity prosperous protect protection protective protest proud prove proverb
    provided psychological pub publicly publisher pullover pump punish punishment pupil puppy pure purify purse puzzle
    quake qualified qualify quantity questionnaire queue race racial radiation rage rail railroad railway rainfall
    rainforest rank rapid rapidly rare rarely raspberry ration rational razor react realistic reality rearrange
    reasonable rebuild recall reception recite reclaim recognise recognize recommend recording recover recovery recycled
    recycling reduce reduction reef referee reflection refreshments refund refusal refuse regain regard regarding region
    regional register registration regulation reject relate relation relationship relative relatively relaxing reliable
    religion religious rely remainder remark remarkable remedy remembrance remove renew repay repeatedly representative
    reproduce republic reputation require requirement rescue researcher resemble reservation reserve resident
    residential resist resolve resort resource respect respectable respond responsibility responsible rest restore
    restrict retail retain retell retrospect reunification reunify revise revision reward rewrite rid riddle ridiculous
    ripe rise risk roadside robot rolling rotten rough routine rubber rubbish rudely runaway runway sacred sadness
    safari safeguard safely safety salesman salmon sand sandal satellite satisfaction satisfied saucepan saucer scan
    scare scared scary scatter scenic scholar scholarship schoolmate schoolteacher scold scope score scratch sculpture
    season seawater seaweed secretly secure security seize select selection selfish sensation separation sequence series
    serious server service session setting settle settlement settler severe severely sex shadowy shallow shame shameful
    sharp shave sheer sheet shelter sheriff shift shiny shiver shocked shocking shopper shortage shortly shrimp sickness
    sidewalk sigh signal signature significance signpost silent silk similarity similarly simplify simultaneously
    skeleton skin skyscraper slavery sleeve slight slightly slip slogan slope slot smoker sneeze snowboard snowstorm
    socially soil solid somehow someplace sometime sometimes soothe sophomore sore sorrow sort soul sour southeast
    southern southwest souvenir sparkle specialise specialist specialize specially spectacular spectator spelling sphere
    spice spicy spider spinach spiral spirit spiritual spoil sponge sponsor sports sportsmanship stable stall standard
    stare status steadily steady steam steel steep stem stick sticker sticky stir storage stormy storyteller strain
    strangely strategic straw strawberry stream strengthen stress stressed stressful stretch stricken strip stripe
    struggle stubborn stuck studio stuffed stumble stun stunning stupid stylish subconscious submarine substantial
    substitute suddenly suffer sufficient suffix suicide summarise summarize summit sunbathe sundial sunrise sunset
    superior superstition supply supporter supportive suppose supposedly surely surface surgeon surgery surprisingly
    surround surrounding survival survivor suspect suspicion swarm swear sweatshirt swell swimmer switch swollen sword
    sympathy symptom syndrome systematic tablet takeaway takeoff tale talented talkative tank taste tasteless tasty tax
    teaching teammate teamwork tease technique technological teen telecommunications telegram teller temper temporary
    tempt tend tendency tense tension tent term terminal terribly terrific terrified terror terrorism thankful theft
    theory thirst thorough threat threatening thriller throughout thumb thump thunder thunderous thus tick tide tighten
    tightly tile timely tin tiny tire tiring tissue tobacco tongue toothpaste tornado toss total totally tourism
    tournament trace tracksuit traditionally tragedy tragic trail transfer transform transformation transitional
    translate transport transportation trash treat treatment tremble tremendous trend trigger trim triumph tropical
    trumpet trustworthy tumble tuna turbulence turning turtle twin twist typical typically unable unafraid unbelievable
    uncertainty unclear uncontrollable uncover underage undergo underneath underpants undo undress unemployed
    unemployment unexpected unexpectedly unfairly unfit unfold unfortunate unfriendly unheard unify uninterested
    uninteresting union unique unite universe unless unlikely unlucky unpack unpredictable unrelated untidy unusually
    unwanted unwell update uplifted upload upper upward urge urgent usage useless vacancy vague vain valuable van
    variety various vary vast vegetarian vehicle vein vessel vet via vice victim victory viewpoint violence violently
    virtual virus visa visible vision visual visually vivid vividly volcano volume volunteer vowel voyage wagon ward
    wardrobe warmly warmth warn warning warranty warrior washbowl waste wasteful waterfall wax weakness weapon webcam
    weird westward wetland whale whenever wherever whether whichever whisper whistle whoever widespread wildlife wildly
    willingness windscreen windsurfing wing wire wither witness wizard working workout workplace workshop worn worth
    worthwhile worthy wound wrap wrapping wrist wristwatch written yell yoga
  4: >-
    abandoned abnormally abolish aboriginal abruptly absentee absurd abuse accessibility accommodation accordingly
    accumulate accusation achievable acid acquisition actively actual acute adaptable addict addicted addiction
    additionally adequate adequately adjustment administrative admirable admiringly admittedly adopted adoption adore
    adorn advancement advent adventurous adverse adversely adversity affectionate affectionately affordable ageless
    aggressively agonise agonize agony aircraft aircrew alcoholism alert allegation alliance ally alongside alphabetical
    altar alter alternate alternatively altitude aluminium aluminum amaze amazement amazingly ambassador ambiguity
    ambiguous ammonia amongst ample amplifier amplify amuse analogy analyst anchor anchorage anchorman anchorperson
    anguish animate anonymous antiaircraft antibacterial anticancer anticipate anticipation antipollution antistatic
    antivirus apostrophe applicant appreciative appropriately approximate arch archaeologist archeologist arctic arena
    aristocracy armful arouse arrogant artery articulate artificially artistry ash aspiration aspire assault assemble
    assembly assert assess assessment assumption assurance assure astonish astonished astonishing astonishment astronomy
    athletics attached attainable attainment attendance attentive attentively attractiveness attribute atypical
    aubergine audit audition authorise authoritative authorize availability await awe ax axe axis backup backward
    backwards backyard badge balanced balky ballad ballet ballot ban banker bankrupt bankruptcy barbershop barley barn
    barometer barren barrier bartender bathhouse battlefield beagle beak beam bearing beautify bellow belongings
    beneficial benevolence benevolent berry bestow bestseller betray bewilder bewilderment bid bidding bikini billion
    bind bio biological biotechnology birdcage birthplace bitterly bizarre blade blast blaze blindly blindness blink
    bloodstream bloody blooming blossom blur blurt boiling bolt bombard bomber bombing bony bookish booklet bookmark
    boost booth bossy botany bothered bothersome bourbon boxer bracket brag bravery breakable breakdown breakup
    breathtaking breezy brewery brilliantly broadband broadcaster broaden broadly brochure browse browser bruise bud
    bulimia bully bum bumper bun burdensome bureaucracy burglary burgle burial bustle bustling buzz cabinet cable calmly
    campaign candidate cane cannonball canon capability caption captive caravan carbon cardboard cardigan carefree
    caring carnival carpool carve cascade cast casually catalog catalogue catalyst catastrophe catastrophic catchy
    categorisation categorization catering cathedral cease ceiling cellar cellist cello cemetery centigrade certificate
    certification certify chancellor chaotic charming cheat checkpoint cheeky cheerfully cheerfulness chemotherapy
    cherished cherry chew childish chimney chip chop chunk circuit circuitry circumstance citywide clam clap clarify
    classification clause clearness clerical client clog closure clothing clumsy coaching coalition coarse coastline
    cocktail cocoa coconut coherence coherent coincide coincidence colleague collector collocation colon colonial coma
    comfortably commander commemorate commerce commission commonwealth communicative community commute compassion
    compassionate compatible compensate compensation competence competent compile completion complexion complexity
    component comprehension comprehensive compress compression compulsory compute conceal concede conceit conceivable
    conceive conception concerning concession concrete condemn conductor cone conference conferencing confess confession
    confidently confine confront conjunction conquest conscience consciousness consensus consent considerably
    considering consistent consolation console constant consult consultant contaminate contemporary contempt contract
    contradict contradiction contradictory controversy conveniently convention conventional converse conversely
    conversion convert convinced cooperate cooperation cooperative cope copper coral core cornerstone cornet corona
    corporal corporate corporation correctness correspond correspondence correspondent corresponding corridor corrupt
    corruption cosiness costly costume cosy cottage countryman countrywide courtesy coward cowardly coziness cozy crab
    crack craftsman crater crawl crease creation creatively creek creepy crew cripple critically criticism crocodile
    crossly crucial cruelly cruelty crystallise crystallize cube cubism cuff culmination culturally curl cursor
    cyberaddict cybercafe cybercrime cyberpet cyberschool cyberspace cyclist daft damn dandelion darling dash data
    database dated dawn daytime dearly debit decade decay deceive decent deceptive decisive deck decomposition decorate
    decoration decorative dedication deduce deduction deem deer deficit deforestation defy dehumanise dehumanize
    delegate deliberate deliberately delicacy delicately demanding demolish denim dense densely dental dependable deputy
    descend descriptive desirable desktop desolation desperately desperation despise destiny detach detachment detailed
    detect determined determiner developing devil devote devoted diarrhea diarrhoea dictator digest dignify dignity
    dilemma dim dime dimension dip diphtheria diploma diplomat disappearance disapproval disapprove discharge disciple
    discipline disconnect discredit discriminate disgrace disguise dishonesty disillusion dismiss disorder disorderly
    disorganised disorganized dispensable displace displeasure disposal disposition dispute disqualify disregard disrupt
    dissatisfaction dissatisfied dissident distinguished distortion distract distraction distressing distributor
    diversion divert divided division divorce dna dock domestic dominate donate donation donkey doom doorkeeper doorway
    dorm dormitory dose doubly doubtful dove downfall downsize dowry draft drain dramatically drapery draught dread
    dreadful dreamy drinkable droop dropout drought duel dumb duplicate duplication dwarf dye dynamic eagerly eagle
    earnings ease eastward ecologically ecologist economical economist ecstatic edit editorial educated educator
    effectively effectiveness elect elective electrician electronically electronics elegance elegant elegantly elemental
    eligible elite eloquence eloquent embassy embrace emergence emphatically employ employee employer endeavor endeavour
    endlessly endorse endurance enduring energy enforce engagement engulf enhance enquire enrol enroll enterprise
    entertaining enthusiastically entitle entrepreneur environment environmentally equation equip equity erect erupt
    eruption essayist essentially estate estimated eternally ethic ethnic evacuate evacuation evaluate evaluation
    everlasting evidently evil evolution evolve exactness exaggerate exaggeration exalt examinee exceed excel exception
    exceptional exceptionally excessive exclaim exclude exclusion exclusively excursion execute execution executive
    exhaust exhausting exhaustion exhibit exile existing exotic expansion expectation expected expedition explode
    exploit explorer explosive export expressive exquisite extension extensive external extract extraordinarily exultant
    eyebrow eyelash eyelid fabric fabulous facilitate facilities factor faculty faith falter fame familiarise
    familiarize fantastically fascinated fascination fatal fate faulty fearsome feat federal feedback ferryboat fiber
    fibre fictional fierce fighting figurative filial financially finely fingernail firearm fireplace firmness firstly
    fiscal fixed flame flap flaw flawless flax flee fleet flesh flexibility flexible flexibly flip fluency fluid flutter
    follower folly fondly foolishly footnote forcefully foreman foresee forestry formation formerly formidable
    forthcoming foul found fox fragrance frankly frantically fraud freak friendly frigate frontier frugal fulfil fulfill
    fume functional functionality fundamental funk funky furious furiously furor furore gaiety gambling gang gangster
    gardener gasp gateway gaudy gaze gear generalisation generalise generalization generalize generosity generously
    genius genre gently genuine genuinely geographic germ getaway ghetto giveaway glacis glamorous glamourous glare
    gleam glee globally glocal gloomy glorify glow goat god godly goodwill gook gorge governmental gracefulness gradual
    grain grand graphically grasp gravestone gravitation greatness grief grieve grim grin grip gross growing guerrilla
    guideline gulp gum gunshot guts gymnastic habitant hail hairy handicap handicraft handout handrail hardware harmless
    harrow haste hastily hatching haunting hay hazardous headquarters heap heartbreaking heartwarming hedge helicopter
    hell helper hemp herb heritage hesitation hijack hilarious hint holder hollow holocaust homeward hone honorable
    honourable hood hook hospice hospitable hospitalise hospitality hospitalize hourly housekeeper housemaster housewife
    hover hugely humane humanise humanist humanize humble humbug humiliate humiliating humiliation hunting hush hybrid
    hygiene hyperbole hyphen iceman icon icy ideally identical identification identify ideology idiot idle idolise
    idolize ignorance ignorant illustrate illustration imagery imitation immerse immigrant immoral immortal immortality
    impartial impatiently imperative impermanent implement implication imply impolite impolitely import impose
    impossibility impractical impressed impressionism impressionist imprison imprisonment improbable improperly improved
    impulse impulsive inaccurate inadequate inanimate inborn incense incentive incur incurable indebted indent
    independently indescribable index indifferent indignity indispensable indulge indulgent industrialise industrialize
    ineffective inert inexperienced infant infect infected infectious infer inference inflammation inflammatory inflate
    inflation influential influenza informal infringe infringement inhabit inherit initiative injection injured innate
    innocently innovation innovative input inquire inseparable inspect inspector inspirational instantly instil instill
    instinct institution instruct insufficient insult integrate intellectual intent interactive interfere interior
    interpersonal interpret interpretation interpreter interruption intersection intimate intransitive intravenous
    intrude intruder intrusion invariable invariably inventor investigate investigator investment investor invisible
    invitingly invoke involvement ironically irrational irresistible irresistibly irresponsible irritated irritating
    irritation islander italicise italicize itch jaw jealously jeopardise jeopardize jeweler jeweller journalism judo
    juror jury justify kangaroo karaoke keen keeper kerosene keystroke kneel knot knowingly known label laborer labourer
    lame lance landing landlady landslide lap laptop lark laser lastly laundry lava lawmaker lawn lawsuit layabout
    leaflet leak learning lease leash lecturer leek legend legendary legislate legislation legislative legislator
    legislature legitimate leisurely lengthen lengthy leopard lest liberal lick lid lifeless lifetime lighten lighting
    likewise limb linen liner ling linger listener literal literally litter loan lobby loneliness loosely lousy lower
    lowland lucrative lush luxurious lyrics madam madame madness maestro magnify malady malaria mama mamma mango
    manipulate mansion manual manufacture manufacturer manufacturing marathon margin marketing mask massacre massage
    masseur master masterpiece mastery mate mathematical mature mausoleum means mechanise mechanize media mediaeval
    medication medieval mediocre melody memorial mentor merchandise mercy merge merger messenger metaphor metric micro
    microbe microcomputer micrometer micrometre microorganism microphone microscope microscopic microscopy microwave
    midst mighty migration mill millimeter millimetre millionaire mimic miniature minister mint misconception misfortune
    misleading missile mist mistreat mistrustful misunderstand mixture mobility mock modernisation modernise
    modernization modernize modest modification mogul mold momentarily momentary monastery moody moonlight moonscape
    morality morally mortal mortar mortgage mortify motion motivated motorbike motorist mould mournful moustache mover
    moving muddy multiple multiply mumble murmur muse mustache mutability mutable mutter mutton mystify nano
    narcissistic narrator narrowly nationwide naughty naval navigate navigation navy neat necessarily necessity needless
    needy negatively neglect neighboring neighbouring neither nerve nerves nervously netsurfer neurosis newscaster
    newsworthy nicely nightclub nightmare nobility noble nobleman nomad nomination nominee nonprofessional northward
    nostril nought nourish nourishment novelty nuisance numerical nursery nut nutshell oath obedience obedient obey
    obituary obligation observer obsess obsession obsessive odd offence offend offender offense offhand offshore
    ointment olive olympia olympiad openly operator opponent optimism optimist optimistic optional orator orchestral
    orchid organiser organizer originality originally originate ornament ounce outback outbreak outcome outdistance
    outdo outfit outgrow outing outlet outlive outlook outpatient output outrage outrageous outshine outsider outskirts
    outwardly oval overall overboard overbook overcoat overemphasise overemphasize overestimate overhear overlap
    overlook overly overshadow oversize overstep overtake overthrow overtime overturn ow owl ox ozone pa packed packet
    pad paintbrush pajamas pallet pancake pandemic panel papaya paperless paperwork parade paradox paralysis paramedic
    paratrooper parliament participation particle particular partisan partnership passionate passionately pastor
    pastoral patch patiently patriot patriotic patriotism patron pave pavement paw pawnbroker pawnshop payment
    peacefully peach peak pearl pebble pedal pedantic pedestrian pee peel peep peer peg penalise penalize penalty
    penetrate penguin penicillin pension pentagon perceive percentage perception permanence permeate perseverance
    persist persistence persistent personification personify personnel perspective perspiration persuasion pessimist
    pessimistic petrified petty ph pharmacist phase philosophical physician pi pickle picky picturesque pillowcase pine
    pint piracy pirate pitch plague planning playmate playwright plead plot pluck plum plumber pneumonia pointless polio
    polish politeness politically polity polo ponder popularise popularity popularize porch portion pose posh possessed
    postal postpone potent potentially powerfully practicality practically prance prawn precede precisely predicament
    predicate predicative predictable predictive predictor prefect preferable preferably prehistoric prehuman
    preindustrial prejudge preliminary preoccupy prescribe presenter presidency presidential prestige prestigious
    presumably prevail prevention preventive previously priceless prick primary prime prior priority privately privilege
    probable probe procedure profile profit profitable programmer programming prohibit project projection prom
    prominence prompt promptly proponent proposed prose prosecute prospect prosper proudly proven province provision
    proximity psychologically psychology publication publicise publicity publicize pudding pulse pumpkin punch punctual
    punctuality purchase purposeful pursuit puzzled pyjamas qualification quantify quarantine quarrel quarrelsome queer
    query quotable quotation quote racism racist rack radar radiate radical radically radium rafter rag rainbow
    rainstorm rally ram ramp ranger rape rash rattle ravage reaction readily realisation realization rear reasonably
    rebel rebellious recession recipe reckon recognition recollect recollection recommendable recommendation reconsider
    recreation recruit rectangular redo redundant reed reference referent refinery reflective reform refrain refresh
    refuge refugee refute regardless reggae regime regrettably regulate rehearsal reinforce reinforcement rejection
    rejoin related relativity relaxation relay relevant relic relief relieve relieved reluctant remaining remains
    remarkably reminder rental reorganise reorganize repaint repertoire repetition replacement replica repress
    repression reprint reprove residence resign resignation resistance resolution resonant respectably respected
    respiration respiratory restriction resume retailer retard retina retirement retreat retrieve revelation revenge
    revenue reverence reverse revival revive revolution revolutionary revolutionise revolutionize revolve rhinoceros
    rhyme rhythmic rib rider ridge righteousness rightly rim rip risky rite ritual rival roam roar rocket rocky roommate
    rosy route royalty rub rubble rug ruinous rural rusty sack sag sage sail salary salesmanship salesperson saleswoman
    salon salsa salty sandstone sanitary sanitation satisfactory saving savings scandal scar scarcely scarlet scent
    scheduled scheme scholasticism schoolgirl scientifically scooter scramble scribble scrooge scuba scythe seal
    seasonal secondary secondly sector seesaw segment seldom selfless seller semicolon seminar senator sensible
    sensitive separately serene serial servant setback sexism sexual sexy shabby shaken shakespearean shaky sharply
    shatter shed shield shipping shipwreck shooting shopkeeper shoplift shoplifter shoplifting shortness showbiz
    showcase shrink shrug significantly signify silverware simplification simultaneous sincere sincerity skateboard
    skateboarder sketch skilful skilfully skilled skillful skillfully skim skip skylark skyward slam slang slap slash
    slaughter sliver sloppy smash smokestack snap sneak sneer sniff snore snowball soak soaked soaking soar sob sociable
    socialise socialize softness solar solidity soliloquy solo solvent somewhat sonnet sophisticated soundtrack
    southward soviet soybean spa span spare sparerib spark sparkling sparrow specialty species specifically specify
    spectacle speeder spellbound spin spite splatter spokesman spokeswoman spray spreadsheet sprint spur squad squash
    squeeze stab stability stack stagger stain stake stammer standby standstill stanza startle starvation starve
    starving statesman statewide statistics steely steer stepfather stepmother stereotype stern stew stiff stimulant
    stimulate stimulation stingy stink stitch stock stockpile stonework stool stopover stopwatch straighten
    straightforward strait strand strangle strictly stride striking strive stroke stubbornly stylist subcontinent
    subculture subdivision subjunctive submit subplot subside substance subtitle subtle subtract suburb successive suck
    sue suffering sufficiently suitably sulfur sulphur sunbeam superb superintendent supernatural supervise supervision
    supervisor supplement supplier suppress surge surrender surroundings surveillance suspend suspicious suspiciously
    sustain swan sweep swift swing syllable symbolic sympathetic sympathise sympathize synonym tablecloth tabloid tack
    tackle tactile tag tail tame tan tanned tatter tattoo taunt teaspoon technical technically telescope temperate
    temporarily temptation tender tenderly tenderness terrace terrifying territory testify testimony theme theorist
    therapist therapy thereafter thermometer thesis thickly thickness thigh thinker thirdly thoroughly thoughtful
    thoughtless thread threaten thrill thrilled thrilling throat tickle tightrope timeless timeliness times timing
    tiptoe tiredness tiresome toenail toil tolerant tolerate toll tomb ton torch tortoiseshell torture tough toxic
    trader trailer trainee trainer trait traitor tramp trample transcript transfusion transient transistor transition
    transitive translation translator transmission transmit transparent traverse tray tread treaty trek tremendously
    tremor trial triangle tribe tricky trio trivial trolley troop trophy tropic troublesome trunk trusty truthful
    truthfulness tub tuberculosis tug tuition tulip tumor tumour tunnel turbulent tutor twinkle twisted typhoid tyranny
    tyrant ultimate ultimately unacceptable unashamedly unattractive unauthorised unauthorized unavailable unaware
    unbearable unbeatable unchanged uncharacteristic unclearly uncomfortably uncommon unconcerned unconscious
    underestimate undergraduate underground undersea understandable understanding undertake underwear undoubtedly
    undreamed undressed unease uneasily unenthusiastic uneven unfamiliar unfashionable unforeseen ungodly unhappiness
    unhelpful unimaginable unimaginably united universal unjustly unkind unlimited unload unlock unmistakable
    unmistakably unnatural unofficial unpopular unrealistic unreasonable unreliable unrest unsafe unsatisfactory
    unselfish unstoppable unsuccessful unsuitable unsure untalented unthinkably untie unto untreated untrimmed
    unusualness unwilling unwise unworldly upbringing upgrade upright urban urgently user usher utilise utility utilize
    utter utterly vacant vaccine valentine valid vanish vanity variation varied venture venue verbal verbally verse
    version versus veteran vibrate vibration viewer vigor vigorous vigorously vigour villa villager vinegar violate
    virtually virtue visibly vital vitamin vocalist vomit voter vow wage waist waistcoat walkabout walker wallboard
    walnut warship wartime wasp waterproof weaken weakly wealthy wearisome weary weave wed weed welfare western wheat
    whereas whip whiskey whisky widen widow width wilderness willing willingly winding windshield wink wipe wit withdraw
    withdrawal witty wolf wondrous woodcarving wordlessly workaholic workbench workman worktable worldly worldview worm
    wornout worrying worsen worship worthless wreck wrongly yacht yawn yearn yield youthful yummy zebra zip zoom
