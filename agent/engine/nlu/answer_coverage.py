"""Decides whether a question is redundant, and selects the bank's follow-up that fits an answer."""

import re
from collections.abc import Sequence

from agent.engine.nlu.question_analysis import (
    ParsedQuestion,
    extract_content_lemmas,
    parse_question,
    split_words,
)
from agent.schemas.dialogue_records import Exchange
from dialogue_flows.contracts import ENGLISH_CODE, Language
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder
from scorers.schemas.results import ScoredWord
from scorers.text.relevance import normalize_vectors
from scorers.text.semantic_matching import split_sentences

# Cosine similarities.
_PARAPHRASE_SIMILARITY = 0.87
_RELATED_QUESTION_SIMILARITY = 0.65
_RESTATEMENT_SIMILARITY = 0.85
_MIN_PREMISE_SIMILARITY = 0.3
_MIN_FOLLOW_UP_SIMILARITY = 0.15
_MIN_ENTAILMENT_PROBABILITY = 0.8
# Older answers are compared by their lemmas only, which bounds the latency.
_ENTAILMENT_EXCHANGE_COUNT = 3
_MODAL_VERB = re.compile(r"\b(?:can|could|would|should|might)\b")
_MAIN_VERB = re.compile(
    r"\b(?:i|we|he|she|they) (?:(?:\w+ly|often|always|sometimes|likes?|to) )*(\w+)"
)
_NEGATED_CLAUSE = re.compile(
    r"(?:n't|\bnot|\bnever|\bcannot|\bhates?|\bdislikes?|\b(?:have|has|is|are) no)\b"
    r"(.*?)(?=\b(?:but|because|and|i)\b|$)"
)


def split_fluent_sentences(text: str, language: Language) -> list[str]:
    """Split `text` into sentences without fillers, pauses, repetitions and false starts."""
    words = [ScoredWord(text=word) for word in text.split()]
    sentences = split_sentences(words, language, "(?!)")
    return [" ".join(word.text for word in sentence) for sentence in sentences if sentence]


def _split_questions(text: str) -> list[str]:
    """Return the sentences of `text` that end in a question mark, or else all of `text`."""
    return [question.strip() for question in re.findall(r"[^.?!]+\?", text)] or [text]


class AnswerCoverage:
    def __init__(
        self, encoder: TextEncoder, entailment: EntailmentModel | None, language: Language
    ) -> None:
        self._encoder = encoder
        self._entailment = entailment
        self._language = language
        self._is_english = language.code == ENGLISH_CODE

    def is_answered(self, question: str, exchanges: Sequence[Exchange]) -> bool:
        """Whether each part of `question` was asked before, or answered without being asked."""
        # An instruction, as in "Who is it? Tell me about them.", asks for more than a brief mention.
        is_open_ended = "." in question
        return bool(exchanges) and all(
            self._is_asked(part, exchanges)
            or (not is_open_ended and self._is_told(part, exchanges))
            for part in _split_questions(question)
        )

    def select_follow_up(
        self, candidates: Sequence[str], exchanges: Sequence[Exchange]
    ) -> str | None:
        """Return the usable candidate that is most similar to the last exchange, if there is one."""
        if not exchanges:
            return None
        similarities = {text: self.compute_relevance(text, exchanges[-1]) for text in candidates}
        for candidate in sorted(similarities, key=similarities.__getitem__, reverse=True):
            if similarities[candidate] < _MIN_FOLLOW_UP_SIMILARITY:
                break
            if not (
                self.has_false_presupposition(candidate, exchanges)
                or self.is_answered(candidate, exchanges)
            ):
                return candidate
        return None

    def compute_relevance(self, question: str, exchange: Exchange) -> float:
        """Return the cosine similarity of `question` to `exchange`."""
        sentences = split_fluent_sentences(exchange.answer, self._language)
        return self.compute_similarity(question, " ".join([exchange.question, *sentences]))

    def has_false_presupposition(self, question: str, exchanges: Sequence[Exchange]) -> bool:
        """Whether `question` assumes something that the learner negated. English only."""
        parsed = parse_question(_split_questions(question)[0]) if self._is_english else None
        if (
            not parsed
            or _NEGATED_CLAUSE.search(question)
            or {"would", "instead"} & set(split_words(question))
        ):
            return False
        # A question in general terms assumes nothing about the learner.
        if not {"i", "my", "it", "he", "she", "they"} & set(split_words(parsed.presupposition)):
            return False
        for exchange in exchanges:
            sentences = split_fluent_sentences(exchange.answer, self._language)
            texts = [" ".join(split_words(sentence)) for sentence in sentences]
            negated = [clause for text in texts for clause in _NEGATED_CLAUSE.findall(text)]
            if texts and re.match(r"(no|not|never)\b", texts[0]):
                negated.append(_split_questions(exchange.question)[-1])
            for clause in negated:
                lemmas = extract_content_lemmas(clause)
                # Without an object, as in "I don't like it", the clause concerns this exchange only.
                objects = lemmas - {"like"} or (lemmas if exchange is exchanges[-1] else None)
                if objects and objects <= parsed.lemmas:
                    return True
        return False

    def compute_similarity(self, first: str, second: str) -> float:
        first_vector = normalize_vectors(self._encoder.embed(first))
        return float(first_vector @ normalize_vectors(self._encoder.embed(second)))

    def _is_asked(self, question: str, exchanges: Sequence[Exchange]) -> bool:
        parsed = parse_question(question) if self._is_english else None
        for exchange in exchanges:
            for previous in _split_questions(exchange.question):
                similarity = self.compute_similarity(question, previous)
                parsed_previous = parse_question(previous) if parsed else None
                if not (parsed and parsed_previous):
                    if similarity >= _PARAPHRASE_SIMILARITY:
                        return True
                # The encoder barely separates "Where do you play?" from "When do you play?".
                elif parsed.answer_type == parsed_previous.answer_type and (
                    similarity >= _PARAPHRASE_SIMILARITY
                    or (
                        similarity >= _RELATED_QUESTION_SIMILARITY
                        and parsed.lemmas <= parsed_previous.lemmas
                    )
                ):
                    return True
        return False

    def _is_told(self, question: str, exchanges: Sequence[Exchange]) -> bool:
        answers = [split_fluent_sentences(item.answer, self._language) for item in exchanges]
        recent_sentences = [
            sentence for answer in answers[-_ENTAILMENT_EXCHANGE_COUNT:] for sentence in answer
        ]
        if not self._is_english:
            return any(
                self.compute_similarity(question, sentence) >= _RESTATEMENT_SIMILARITY
                for sentence in recent_sentences
            )
        parsed = parse_question(question)
        if not parsed or _MODAL_VERB.search(parsed.presupposition):
            return False
        # A question without content words, such as "How often do you do it?", is anaphoric.
        in_scope = answers if parsed.lemmas - {"like", "go"} else answers[-1:]
        return any(
            _has_lexical_answer(parsed, " ".join(answer[index : index + 2]), sentence)
            for answer in in_scope
            for index, sentence in enumerate(answer)
        ) or self._has_entailed_answer(parsed, recent_sentences)

    def _has_entailed_answer(self, parsed: ParsedQuestion, sentences: Sequence[str]) -> bool:
        """Whether a sentence answers in other words: "I play tennis" for "What sport do you play?"."""
        if parsed.answer_type == "thing" and not parsed.category:
            return False
        category_lemmas = extract_content_lemmas(parsed.category)
        similarities = {
            sentence: self.compute_similarity(parsed.presupposition, sentence)
            for sentence in sentences
            if parsed.has_answer_phrase(sentence.lower())
            and not category_lemmas & extract_content_lemmas(sentence)
        }
        if not (self._entailment and similarities):
            return False
        premise = max(similarities, key=similarities.__getitem__)
        return (
            similarities[premise] >= _MIN_PREMISE_SIMILARITY
            and self._entailment.predict_inference(premise, parsed.presupposition).entailment
            >= _MIN_ENTAILMENT_PROBABILITY
        )


def _has_lexical_answer(parsed: ParsedQuestion, passage: str, sentence: str) -> bool:
    """Whether `sentence` has the question's lemmas, and an answer. `passage` adds the next sentence."""
    lemmas = extract_content_lemmas(sentence)
    if not parsed.lemmas <= lemmas:
        return False
    if parsed.answer_type == "polar":
        return bool(parsed.lemmas)
    if parsed.answer_type != "thing":
        is_local = parsed.answer_type in ("location", "quantity")
        return parsed.has_answer_phrase((sentence if is_local else passage).lower())
    if " about" in parsed.presupposition and "like" in parsed.lemmas:
        return "because" in passage.lower()
    if not parsed.category:
        if "do" in split_words(parsed.presupposition):
            # "What do you do in spring?" needs an activity, which "I like spring" lacks.
            lemmas = extract_content_lemmas(" ".join(_MAIN_VERB.findall(sentence.lower())))
        return bool(parsed.lemmas - {"like"} and lemmas - parsed.lemmas - {"like"})
    # The category needs a modifier, as in "rock music", or an instance, as in "my job is nursing".
    noun = re.escape(parsed.category.split()[-1].removesuffix("s"))
    text = sentence.lower()
    modifiers = " ".join(re.findall(rf"(\w+) {noun}s?\b", text))
    return bool(
        extract_content_lemmas(modifiers) - parsed.lemmas - {"like"}
        or re.search(rf"(?:my|favou?rite) {noun}s? (?:is|are)\b", text)
        or re.search(rf"{noun}s?,? (?:like|such as|especially|for example)\b", text)
    )
