"""The closed classes of English words that the rule matchers test for."""

from scorers.lexical import inflection

ARTICLES = inflection.ARTICLES
INDEFINITE_ARTICLES = ARTICLES - {"the"}
POSSESSIVES = frozenset("my your his her its our their".split())
DETERMINERS = ARTICLES | POSSESSIVES | {"this", "that", "these", "those", "some"}
# These are also adverbs or conjunctions, so they need no noun phrase.
ADVERBIAL_PREPOSITIONS = frozenset(
    "by about since until till than after before over under without through between near off".split()
)
PREPOSITIONS = inflection.PREPOSITIONS | ADVERBIAL_PREPOSITIONS | {"among", "onto", "against"}
# The negative words that `scorers.lexical.negation` does not count as sentential negation.
NEGATIVE_WORDS = frozenset("cannot nothing nobody none neither without".split())
SINGULAR_PRONOUNS = frozenset("he she it".split())
BASE_FORM_PRONOUNS = frozenset("i you we they".split())
INDEFINITE_PRONOUNS = frozenset(
    "everybody everyone everything somebody someone something nobody nothing anybody anyone".split()
)
OBJECT_PRONOUNS = frozenset("me you him her it us them".split())
BE_FORMS = frozenset("am is are was were".split())
HAVE_FORMS = frozenset("have has had haven't hasn't hadn't i've we've you've they've".split())
DO_FORMS = frozenset("do does did don't doesn't didn't".split())
MODALS = frozenset(
    "can can't cannot could couldn't will won't would wouldn't should shouldn't must mustn't may "
    "might shall i'll we'll".split()
)
QUESTION_WORDS = frozenset("what where when why how who which".split())
FREQUENCY_ADVERBS = frozenset("always often never usually sometimes rarely seldom normally".split())
MID_ADVERBS = frozenset(
    "always often never usually sometimes rarely seldom normally also really just only still "
    "already ever not even".split()
)
CLAUSE_BOUNDARIES = frozenset(", . ; : ? ! and but because so or when if while although".split())
NUMBERS = frozenset(
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred "
    "thousand million".split()
)
IRREGULAR_PLURALS = frozenset(
    "people children men women feet teeth mice geese sheep fish knives wives lives leaves shelves "
    "wolves thieves".split()
)
UNCOUNTABLES = frozenset(
    "advice information homework housework furniture luggage baggage equipment knowledge news "
    "money music weather traffic bread rice water milk research progress evidence feedback "
    "software fun luck pollution rubbish garbage scenery accommodation transport vocabulary "
    "jewellery clothing snow rain health happiness electricity sugar meat stuff nature".split()
)
MEALS = frozenset("breakfast lunch dinner supper".split())
SPORTS = frozenset(
    "football soccer tennis basketball baseball volleyball golf chess badminton hockey cricket "
    "rugby cards".split()
)
INSTRUMENTS = frozenset("piano guitar violin drums flute trumpet cello saxophone".split())
LANGUAGES = frozenset(
    "english spanish french german chinese japanese korean italian russian arabic portuguese "
    "finnish swedish polish turkish".split()
)
JOBS = frozenset(
    "teacher student doctor nurse engineer driver lawyer manager waiter waitress cook chef farmer "
    "pilot dentist accountant architect programmer designer artist actor singer writer journalist "
    "mechanic officer worker assistant scientist secretary housewife businessman developer "
    "electrician pharmacist translator cashier".split()
)
UNIQUE_NOUNS = frozenset("sun moon sky world internet earth environment universe".split())
EVERYDAY_LOCATIONS = frozenset(
    "cinema gym bank supermarket beach doctor dentist library theatre park station airport toilet "
    "mountains countryside".split()
)
NAMES_WITH_THE = frozenset(
    "usa us uk united netherlands philippines alps pacific atlantic mediterranean sahara "
    "himalayas".split()
)
WEEKDAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
MONTHS_AND_SEASONS = frozenset(
    "january february march april may june july august september october november december spring "
    "summer autumn winter".split()
)
DAY_PARTS = frozenset("morning afternoon evening".split())
TIME_UNITS = frozenset(
    "second minute hour day night week weekend month year time semester term".split()
)
VEHICLES = frozenset("bus car train plane bike bicycle taxi boat ship subway metro tram".split())
MOTION_VERBS = frozenset("go come travel move return walk drive fly run ride".split())
GERUND_VERBS = frozenset(
    "enjoy finish avoid mind suggest keep practise practice consider imagine miss recommend quit "
    "deny admit dislike risk".split()
)
INFINITIVE_VERBS = frozenset(
    "want need decide hope plan learn promise agree refuse forget try offer manage afford expect "
    "choose".split()
)
TRANSITIVE_VERBS = frozenset(
    "discuss enter call phone answer ask tell marry visit reach attend contact meet join help "
    "thank".split()
)
SUBJECT_PRONOUNS = SINGULAR_PRONOUNS | BASE_FORM_PRONOUNS
TIME_NOUNS = TIME_UNITS | WEEKDAYS | DAY_PARTS | MONTHS_AND_SEASONS
AUXILIARIES = BE_FORMS | HAVE_FORMS | DO_FORMS | MODALS
FUNCTION_WORDS = (
    DETERMINERS | PREPOSITIONS | SUBJECT_PRONOUNS | OBJECT_PRONOUNS | AUXILIARIES | QUESTION_WORDS
    | MID_ADVERBS | CLAUSE_BOUNDARIES
    | {"every", "last", "next", "yesterday", "today", "tomorrow", "now", "here", "there", "like", "as"}
)  # fmt: skip
