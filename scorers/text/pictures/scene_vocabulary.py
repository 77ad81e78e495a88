"""The closed word classes of English sentences about a picture."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from scorers.lexical import inflection

_MIN_CONFUSABLE_SIMILARITY = 0.8


def _create_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _map_to_first(*groups: str) -> dict[str, str]:
    return {word: group.split()[0] for group in groups for word in group.split()}


BE_FORMS = inflection.FINITE_BE_FORMS | {"be", "been"}
AUXILIARIES = BE_FORMS | _create_set("has have had got does do can will")
SINGULAR_DETERMINERS = _create_set("a an his her another")
DETERMINERS = SINGULAR_DETERMINERS | _create_set("the this that these those some their its other")
PREPOSITIONS = (inflection.PREPOSITIONS - inflection.ABSTRACT_PREPOSITIONS) | _create_set(
    "near under behind beside next onto through along across around between inside"
)
FUNCTION_WORDS = (
    AUXILIARIES
    | DETERMINERS
    | PREPOSITIONS
    | _create_set(
        "'s and or also too very really just now there here it he she they him them who which "
        "something anything thing things many much lot lots up out so"
    )
)
# These rarely make a sentence false, and a card rarely states them.
VAGUE_MODIFIERS = _create_set(
    "big large small little long short tall nice beautiful pretty cute lovely fresh delicious "
    "colourful colorful colour color carefully happily quietly together alone dark light bright"
)
NUMBERS = {
    word: number
    for number, words in enumerate(
        "one two three four five six seven eight nine ten eleven twelve".split(), 1
    )
    for word in (words, str(number))
} | {"both": 2, "twenty": 20, "20": 20}
COLORS = _map_to_first(
    *"red orange green blue pink brown black white".split(),
    "yellow blonde blond golden gold",
    "purple violet",
    "grey gray silver",
) | {"ginger": "red", "navy": "blue"}
POSITIONS = _map_to_first("left", "right", "middle centre center")
CLOTHES = _map_to_first(
    "top shirt tshirt jumper sweater pullover sweatshirt blouse vest",
    "jacket coat",
    "trousers trouser pants jeans",
    "shoes shoe boots trainers sneakers",
    "clothes clothing outfit",
    "hat cap helmet",
    "glasses goggles spectacles eyeglasses",
    "headphones headphone earphones headset",
    "moustache mustache",
    "tie necktie",
    *"dress skirt shorts suit apron scarf beard hair".split(),
)
WEARING_VERBS = _create_set("wear wears wearing wore dressed")
HEDGES = _create_set(
    "maybe perhaps probably possibly might may must could would will guess suppose seem seems"
)
# A picture cannot settle a claim about a mental state, a relationship or a value.
SUBJECTIVE_WORDS = _create_set(
    "happy unhappy sad angry tired bored bore boring excited excite worried worry afraid scared "
    "nervous proud lonely hungry thirsty confused confuse surprised surprise calm relaxed glad "
    "interested interest interesting feel like love hate want hope think know prefer need wish "
    "favourite favorite fun kind friendly clever smart lazy brave rich poor busy good bad nice "
    "beautiful cute delicious tasty cheap expensive difficult easy heavy married friend family "
    "wife husband year usually often always every yesterday tomorrow"
)
# Each is a distinct action, which the entailment model often confuses with others on the same object.
SPECIFIC_ACTIONS = _create_set(
    "push pull hold throw catch kick drop break open close cut sell buy steal eat drink feed read "
    "write paint wash repair iron fold burn hit chase pick dance jump sleep swim cry fall talk sing"
)
_SYNONYMS = _map_to_first(
    "bike bicycle",
    "football soccer",
    "dog puppy",
    "lead leash",
    "sea ocean",
    "photo photograph",
    "phone mobile telephone cellphone smartphone",
    "bag suitcase luggage baggage case briefcase",
    "cart trolley wheelbarrow",
    "spade shovel",
    "umbrella parasol",
    "pot pan saucepan",
    "chair armchair deckchair seat",
    "table desk",
    "cup mug",
    "board blackboard chalkboard surfboard",
    "castle sandcastle",
    "shelf bookshelf bookshelves bookcase bookcases",
    "fridge refrigerator",
    "floor ground",
    "watermelon melon",
    "talk speak chat",
    "hold carry",
    "book notebook",
    "pull drag",
    "cut chop slice",
    "wash clean rinse wipe",
    "paint draw",
    "repair fix mend",
    "drink sip",
)


def get_concept(word: str) -> str:
    """Return a key that the inflections and common synonyms of `word` share."""
    stem = inflection.get_stem(word)
    return _SYNONYMS.get(word) or _SYNONYMS.get(stem, stem)


def is_confusable(word: str, known_words: Iterable[str]) -> bool:
    """Return whether `word` is spelled much like one of `known_words`: kit and kite, motorbike and bike."""
    return any(
        word.endswith(known_word)
        or SequenceMatcher(None, word, known_word).ratio() >= _MIN_CONFUSABLE_SIMILARITY
        for known_word in known_words
    )
