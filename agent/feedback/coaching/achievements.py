"""Describes what a learner managed to say: their subjects, and one sentence of theirs."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from lemminflect import getAllLemmas

from agent.engine.nlu.question_analysis import extract_content_lemmas, get_lemmas, split_words
from agent.feedback.coaching.coaching_config import SpeechFunction, load_coaching_config
from agent.feedback.coaching.report_context import ReportContext, Sentence
from agent.feedback.grammar import word_lists
from agent.feedback.sentence_form import is_complete_sentence
from dialogue_flows.contracts import ENGLISH_CODE, load_english
from scorers.lexical.negation import is_negated
from scorers.lexical.word_frequency import get_zipf_frequency

_MAX_SUBJECT_COUNT = 3
_MIN_QUOTED_WORDS = 4
_MAX_QUOTED_WORDS = 22
_MIN_ACHIEVEMENT_LEMMAS = 2
# Each costs one pass of the tagger.
_MAX_CHECKED_SENTENCES = 16
_MAX_SUBJECT_POSITION = 3
_MAX_ZIPF = 7
_BARE_NOUNS = word_lists.SPORTS | word_lists.UNCOUNTABLES
_SUBJECT_WORDS = word_lists.SUBJECT_PRONOUNS | word_lists.DETERMINERS | {"there"}
_SHORT_WORDS = word_lists.FUNCTION_WORDS | {"go", "no", "up", "tv"}


def list_complete_sentences(report: ReportContext) -> list[Sentence]:
    """Return the complete sentences, the most informative first. They may have errors or be unfit."""
    return sorted(filter(_is_complete, report.sentences), key=_compute_rank, reverse=True)


def list_quotable_sentences(
    report: ReportContext, is_candidate: Callable[[Sentence], bool] = lambda _: True
) -> Iterator[Sentence]:
    """Yield the well-formed sentences that may be quoted, the most informative first."""
    candidates = [
        sentence
        for sentence in list_complete_sentences(report)
        if not sentence.has_correction and is_candidate(sentence)
    ]
    for sentence in candidates[:_MAX_CHECKED_SENTENCES]:
        if report.is_well_formed(_punctuate_text(sentence)) and report.is_fit(sentence.text):
            yield sentence


def find_achievement(report: ReportContext) -> Sentence | None:
    def is_informative(sentence: Sentence) -> bool:
        return len(extract_content_lemmas(sentence.text)) >= _MIN_ACHIEVEMENT_LEMMAS

    return next(list_quotable_sentences(report, is_informative), None)


def find_function(sentence: Sentence) -> SpeechFunction | None:
    text = sentence.text.lower()
    functions = load_coaching_config().functions
    return next((entry for entry in functions if re.search(entry.pattern, text)), None)


def describe_sentence(report: ReportContext, sentence: Sentence) -> str:
    """Quote `sentence` with what it achieves. It is not called correct, as errors can be missed."""
    function = find_function(sentence)
    return report.format_text(
        "achievement",
        function=function.text if function else report.format_text("no_function"),
        quotation=sentence.text,
    )


def describe_subjects(report: ReportContext) -> str:
    """Name the nouns that the learner dwelt on, at most one per answer. It may return ""."""
    weights = Counter[str]()
    mention_counts = Counter(
        min(get_lemmas(word), key=len)
        for sentence in report.sentences
        for word in split_words(sentence.text)
    )
    sources: dict[str, tuple[str, Sentence]] = {}
    for sentence in report.sentences:
        if not sentence.is_confident or is_negated(sentence.text, load_english()):
            continue
        for noun, phrase in _extract_noun_phrases(sentence):
            lemma = min(get_lemmas(noun), key=len)
            rarity = _MAX_ZIPF - max(4, get_zipf_frequency(noun, ENGLISH_CODE))
            weights[lemma] += round(10 * rarity) * (1 + sentence.is_personal)
            sources.setdefault(lemma, (phrase, sentence))
    phrases_by_turn: dict[int, str] = {}
    for lemma, _ in weights.most_common():
        phrase, sentence = sources[lemma]
        # A common noun is often incidental, unless it is the learner's own or they returned to it.
        is_salient = phrase.startswith("your ") or phrase.istitle() or phrase in word_lists.SPORTS
        # A definite noun is often only a detail of the subject, as in "the width of the road".
        min_mention_count = 4 if phrase.startswith("the ") else 2
        is_incidental = not is_salient and mention_counts[lemma] < min_mention_count
        if not (is_incidental or sentence.turn in phrases_by_turn) and report.is_fit(sentence.text):
            phrases_by_turn[sentence.turn] = phrase
            if len(phrases_by_turn) == _MAX_SUBJECT_COUNT:
                break
    phrases = [phrases_by_turn[turn] for turn in sorted(phrases_by_turn)]
    return report.format_text("subjects", subjects=report.join_items(phrases)) if phrases else ""


def _punctuate_text(sentence: Sentence) -> str:
    return sentence.text if sentence.text.endswith("?") else f"{sentence.text}."


def _is_complete(sentence: Sentence) -> bool:
    words = split_words(sentence.text)
    return (
        sentence.is_confident
        and _MIN_QUOTED_WORDS <= len(words) <= _MAX_QUOTED_WORDS
        and any(word.partition("'")[0] in _SUBJECT_WORDS for word in words[:_MAX_SUBJECT_POSITION])
        and not any(len(word) < 3 and word.isalpha() and word not in _SHORT_WORDS for word in words)
        and is_complete_sentence(sentence.text)
        and bool(extract_content_lemmas(sentence.text))
    )


def _compute_rank(sentence: Sentence) -> tuple[bool, float]:
    """A sentence that was said without a repair is the likeliest to be well formed."""
    words = split_words(sentence.text)
    repair_count = sentence.text.count(",") + len(words) - len(set(words))
    penalty = repair_count + 0.5 * sentence.omitted_count + 0.3 * max(0, len(words) - 14)
    content_count = min(4, len(extract_content_lemmas(sentence.text)))
    starts_with_subject = words[0].partition("'")[0] in _SUBJECT_WORDS
    bonus = 2 * bool(find_function(sentence)) + sentence.is_personal + starts_with_subject
    return not sentence.has_correction, content_count + bonus - penalty


def _is_noun(word: str) -> bool:
    return word not in word_lists.FUNCTION_WORDS and "NOUN" in getAllLemmas(word)


def _extract_noun_phrases(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Yield (head noun, phrase) for each noun that is grammatical after "talked about"."""
    vague_nouns = {*load_coaching_config().vague_nouns.split(), *word_lists.TIME_NOUNS}
    tokens = ["", "", *re.findall(r"[\w'’-]+|[^\w\s]", sentence.text), ""]
    for index in range(2, len(tokens) - 1):
        token = tokens[index]
        word = token.lower()
        previous = tokens[index - 1].lower()
        following = tokens[index + 1]
        if get_lemmas(word) & vague_nouns or word in word_lists.FUNCTION_WORDS:
            continue
        is_phrase_end = not following.isalpha() or following.lower() in word_lists.FUNCTION_WORDS
        parts_of_speech = getAllLemmas(word)
        # After a person, a word that can be a noun or a verb is usually the verb.
        is_subject = word in load_coaching_config().person_nouns.split()
        if not (is_phrase_end or is_subject) and (
            following.istitle() or _is_noun(following.lower())
        ):
            continue
        if token.istitle():
            is_name = not (parts_of_speech.keys() - {"PROPN"} or word in word_lists.LANGUAGES)
            if is_name and previous in {"in", "to", "from"}:
                yield word, token
        elif not _is_noun(word) or "ADJ" in parts_of_speech:
            continue
        elif previous == "my" and sentence.is_personal:
            yield word, f"your {word}"
        elif word in _BARE_NOUNS and len(parts_of_speech) == 1:
            yield word, word
        elif previous in word_lists.ARTICLES and not word.endswith("ing"):
            is_plural = word not in parts_of_speech["NOUN"]
            yield word, word if is_plural else f"{previous} {word}"
        elif len(parts_of_speech) == 1 and word not in parts_of_speech["NOUN"]:
            yield word, word
