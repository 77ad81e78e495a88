"""A shallow parser of English questions: what one asks for, and what it presupposes."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lemminflect import getAllLemmas

_NUMBER = (
    r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)"
)
# By answer type: the start of such a question, and a phrase that can answer it.
_ANSWER_TYPES = {
    "frequency": (
        r"how often|how many times|how many days",
        rf"every ?\w+|always|never|daily|once|twice|{_NUMBER} (?:times|days)|on \w+days|weekends",
    ),
    "duration": (
        r"how long|how many (?:years|hours)|how much time",
        rf"(?:{_NUMBER}|an?|half|few) (?:minute|hour|month|year)s?(?! old)"
        rf"|{_NUMBER} (?:day|week)s?|since",
    ),
    "age": (r"how old", rf"years old|(?:am|i'm|is|he's|she's) {_NUMBER}"),
    "quantity": (r"how many|how much", _NUMBER),
    "time": (
        r"when|what time",
        r"ago|(?:last|next|this) (?:week|month|year|night|summer|winter|spring|autumn)|yesterday"
        r"|tomorrow|tonight|o'clock|when i was|since|\w+days?|weekends?|morning|evening|january"
        rf"|february|march|april|june|july|august|\w+ember|october|at {_NUMBER}",
    ),
    "reason": (r"why|how come|what makes|what made", r"because|that's why|that is why"),
    "location": (r"where", r"(?:in|at|near|from|(?:go|goes|went|going|been) to) \w+"),
    "person": (
        r"who",
        r"with (?:my|a|some)|alone|by myself|(?:mother|father|parent|sister|brother|wife|husband)s?",
    ),
    "manner": (r"how", r"by (?:train|bus|car|bike|bicycle|plane|subway)|on foot"),
    "thing": (r"what|which", r"\w+"),
}
_AUXILIARIES = "do|does|did|is|are|was|were|have|has|can|could|would|will|should|might"
_QUESTION_PATTERN = re.compile(
    rf"(?:(?:kinds?|types?|sorts?) of )?(?P<noun>.*?) ?\b(?P<auxiliary>{_AUXILIARIES})\b ?(?P<clause>.*)"
)
_FIRST_PERSON = {
    "you": "I",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
    "you've": "I have",
    "you're": "I am",
}
_FUNCTION_WORDS = frozenset(
    """a about all also am an and any anything are as at be because been best but by can could did
    do does doing don't else ever for from get had has have he he's her here him his how i i'm i've
    if in is it it's its just kind kinds lot many me more most much my no not now of oh often okay
    on one or other our please really she she's should so some something sometimes sort tell than
    that that's the their them then there these they thing things think this those to too type
    types us usually very was we well were what what's when where which who why will with would yes
    you your yourself""".split()
)
_PRONOUNS = frozenset("it there this that them they he she him her".split())
_SYNONYMS = {
    "love": "like",
    "enjoy": "like",
    "favorite": "like",
    "favourite": "like",
    "job": "work",
}


@dataclass(frozen=True)
class ParsedQuestion:
    # A key of `_ANSWER_TYPES`, or "polar" for a yes-no question.
    answer_type: str
    # The category that a "thing" question asks for, such as "music" in "What music do you like?".
    category: str
    # In the first person: "I like music".
    presupposition: str
    lemmas: frozenset[str]

    def has_answer_phrase(self, text: str) -> bool:
        """Whether lowercase `text` has a phrase of this question's answer type."""
        _, phrase_pattern = _ANSWER_TYPES.get(self.answer_type, _ANSWER_TYPES["thing"])
        return bool(re.search(rf"\b(?:{phrase_pattern})\b", text))


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.lower().replace("’", "'"))


def has_pronoun(question: str) -> bool:
    """Whether `question` may refer to something that it does not name."""
    return not _PRONOUNS.isdisjoint(split_words(question))


def convert_to_first_person(text: str) -> list[str]:
    """Return the words of `text` as the learner would say them, with "I" for "you"."""
    return [_FIRST_PERSON.get(word, word) for word in split_words(text)]


@lru_cache(maxsize=20_000)
def get_lemmas(word: str) -> frozenset[str]:
    """Return `word` and its lemma for each part of speech that it can be."""
    word = word.removesuffix("'s")
    rows = getAllLemmas(word).values() or [(word.removesuffix("s") or word,)]
    return frozenset({word, *(lemma for row in rows for lemma in row)})


def extract_content_lemmas(text: str) -> frozenset[str]:
    lemmas = (
        min(get_lemmas(word), key=lambda lemma: (len(lemma), lemma))
        for word in split_words(text)
        if word not in _FUNCTION_WORDS
    )
    return frozenset(_SYNONYMS.get(lemma, lemma) for lemma in lemmas)


def parse_question(question: str) -> ParsedQuestion | None:
    """Return None unless `question` has an auxiliary verb after at most a wh-phrase."""
    text = " ".join(split_words(re.sub(r"(?i)\b(what|who|where|how)['’]s", r"\1 is", question)))
    answer_type = "polar"
    for name, (start_pattern, _) in _ANSWER_TYPES.items():
        if start := re.match(rf"(?:{start_pattern})\b ?", text):
            answer_type = name
            text = text[start.end() :]
            break
    match = _QUESTION_PATTERN.fullmatch(text)
    if not match or (answer_type == "polar" and match["noun"]):
        return None
    category, auxiliary, clause = match.groups()
    if answer_type == "thing" and (
        attribute := re.fullmatch(
            r"your (favou?rite )?(?:(?:kind|type) of )?(\w+(?: (?!like)\w+)?)", clause
        )
    ):
        category = attribute[2]
        presupposition = f"I like {category}" if attribute[1] else f"I have a {category}"
    else:
        words = convert_to_first_person(clause)
        subject_length = 2 if words[:1] in (["my"], ["the"]) else 1
        if words[:1] == ["I"]:
            auxiliary = {"are": "am", "were": "was"}.get(auxiliary, auxiliary)
        if auxiliary != "do":
            words.insert(subject_length, auxiliary)
        presupposition = " ".join([*words, category]).strip()
    return ParsedQuestion(answer_type, category, f"{presupposition}.", extract_content_lemmas(text))
