"""Matches a learner's sentences to picture characters or role-play moves."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import Character, Language, Role
from scorers.lexical.negation import is_negated, remove_negation
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.tokenization import find_disfluencies, is_filler, tokenize
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder
from scorers.schemas.results import ScoredWord, Verdict
from scorers.text.error_correction import split_words
from scorers.text.pictures.claim_parsing import find_clause_starts
from scorers.text.pictures.claim_verification import ClaimVerifier
from scorers.text.pictures.scene_vocabulary import FUNCTION_WORDS
from scorers.text.pictures.support_model import SupportModel
from scorers.text.relevance import extract_content_words, normalize_vectors

# Cosine similarities, tuned on the development half of benchmarks/data.
_CHARACTER_SIMILARITY_THRESHOLD = 0.22
_MOVE_SIMILARITY_THRESHOLD = 0.42
_NAMED_CHARACTER_SIMILARITY_THRESHOLD = 0.4
_PARAPHRASE_SIMILARITY = 0.8
# Below this confidence, the recognizer may have misheard a word.
MIN_ASR_CONFIDENCE = 0.3
# "I walk my dog" is about the learner, whereas "I can see a dog" is about the picture.
_FIRST_PERSON_PATTERN = re.compile(
    r"(?i)(i|we|my|our)\b(?!.*\b(see|saw|think|guess|notice|believe|suppose|find|opinion)\b)"
)
_SENTENCE_GAP_S = 1.5
_MAX_SENTENCE_WORDS = 25
_MIN_WORDS_BEFORE_SPLIT = 3


@dataclass(frozen=True)
class Description:
    """A sentence about a character, with the closest of that character's model answers.

    `evidence` is the card's sentence that decides `verdict`. Task credit requires `has_support`.
    """

    words: Sequence[ScoredWord]
    character: int
    model_answer: str
    verdict: Verdict = "unverified"
    evidence: str = ""
    has_support: bool = True


@dataclass(frozen=True)
class SceneRemark:
    """A sentence about no character, which the card's sentence `evidence` confirms or refutes."""

    words: Sequence[ScoredWord]
    verdict: Verdict
    evidence: str


def split_sentences(
    words: Sequence[ScoredWord], language: Language, boundary_pattern: str = ""
) -> list[list[ScoredWord]]:
    """Split `words` into sentences, dropping fillers and disfluencies.

    Splits at sentence-final punctuation, at long pauses if `words` is unpunctuated, and at
    `boundary_pattern`, which defaults to `language.new_subject`.
    """
    words = [
        word
        for word in words
        if normalize_word(word.text) and not is_filler(normalize_word(word.text), language)
    ]
    disfluent_indices = find_disfluencies([normalize_word(word.text) for word in words], language)
    words = [word for index, word in enumerate(words) if index not in disfluent_indices]
    normalized_words = [normalize_word(word.text) for word in words]
    is_punctuated = any(word.text[-1] in ".?!" for word in words)
    sentences: list[list[ScoredWord]] = [[]]
    for index, word in enumerate(words):
        current_sentence = sentences[-1]
        is_boundary = len(current_sentence) >= _MIN_WORDS_BEFORE_SPLIT and re.match(
            boundary_pattern or language.new_subject, " ".join(normalized_words[index : index + 4])
        )
        gap_s = (word.start or 0) - (current_sentence[-1].end or 0) if current_sentence else 0
        if current_sentence and (
            is_boundary
            or current_sentence[-1].text[-1] in ".?!"
            or len(current_sentence) >= _MAX_SENTENCE_WORDS
            or (gap_s >= _SENTENCE_GAP_S and not is_punctuated)
        ):
            sentences.append([])
        if sentences[-1] or normalized_words[index] not in language.joining_words:
            sentences[-1].append(word)
    return [sentence for sentence in sentences if sentence]


def split_claims(words: Sequence[ScoredWord], language: Language) -> list[list[ScoredWord]]:
    """Split `words` into clauses, and a negated one also at commas, which end a negation's scope."""
    claims: list[list[ScoredWord]] = []
    for sentence in split_sentences(words, language):
        has_negation = is_negated(join_words(sentence), language)
        for index, word in enumerate(sentence):
            if not index or (has_negation and sentence[index - 1].text.endswith(",")):
                claims.append([])
            claims[-1].append(word)
    return [clause for claim in claims for clause in _split_clauses(claim, language)]


def _split_clauses(words: list[ScoredWord], language: Language) -> Iterator[list[ScoredWord]]:
    normalized_words = [normalize_word(word.text) for word in words]
    starts = find_clause_starts(normalized_words) if language.is_fitted else ()
    for start, end in pairwise([0, *starts, len(words)]):
        is_joined = end - start > 1 and normalized_words[end - 1] in language.joining_words
        if start < end:
            yield words[start : end - is_joined]


def join_words(words: Sequence[ScoredWord]) -> str:
    return " ".join(word.text for word in words)


def find_asked_character(characters: Sequence[Character], question: str) -> int | None:
    questions = [character.question for character in characters]
    return questions.index(question) if question in questions else None


def _has_doubted_content_word(words: Sequence[ScoredWord]) -> bool:
    return any(
        normalize_word(word.text) not in FUNCTION_WORDS
        for word in words
        if not word.has_confidence(MIN_ASR_CONFIDENCE)
    )


def _find_closest_character(similarities: Sequence[Floats]) -> int | None:
    """Return the index of the character whose answers have the highest mean similarity, if any."""
    means = np.array([values.mean() for values in similarities])
    best_index = int(means.argmax())
    # Require a margin, because "This is a park" is weakly similar to every character.
    margin = means[best_index] - (np.delete(means, best_index).mean() if len(means) > 1 else 0)
    threshold = _CHARACTER_SIMILARITY_THRESHOLD
    return best_index if means[best_index] >= threshold and margin >= threshold / 2 else None


def embed_sentence(encoder: TextEncoder, language: Language, text: str) -> Floats:
    """Return the unit embedding of `text`, ignoring case and punctuation."""
    return normalize_vectors(encoder.embed(" ".join(tokenize(text, language))))


class SemanticMatcher:
    """Without an entailment model, only a negation makes a sentence about a picture false.

    `load_entailment` is called at the first picture, so other tasks never load that model.
    """

    def __init__(
        self,
        encoder: TextEncoder,
        language: Language,
        load_entailment: Callable[[], EntailmentModel | None] = lambda: None,
    ) -> None:
        self._encoder = encoder
        self._language = language
        self._load_entailment = load_entailment

    def _compute_similarities(self, words: Sequence[ScoredWord], texts: Sequence[str]) -> Floats:
        vectors = np.array(
            [
                embed_sentence(self._encoder, self._language, text)
                for text in (join_words(words), *texts)
            ]
        )
        cosines: Floats = vectors[1:] @ vectors[0]
        return cosines

    def check_sentences(
        self,
        words: Sequence[ScoredWord],
        characters: Sequence[Character],
        facts: Sequence[str] = (),
        question: str = "",
    ) -> Iterator[Description | SceneRemark]:
        """Yield the sentences of `words` that are about the picture. `facts` describe its scene."""
        asked_index = find_asked_character(characters, question)
        for sentence in split_claims(words, self._language) if characters else ():
            if checked := self.check_sentence(sentence, characters, facts, asked_index):
                # After a description of somebody else, a pronoun may refer to that person.
                if isinstance(checked, Description) and checked.character != asked_index:
                    asked_index = None
                yield checked

    def match_descriptions(
        self,
        words: Sequence[ScoredWord],
        characters: Sequence[Character],
        facts: Sequence[str] = (),
        question: str = "",
    ) -> list[Description]:
        """Return the sentences of `words` that earn credit for describing one of `characters`."""
        return [
            checked
            for checked in self.check_sentences(words, characters, facts, question)
            if isinstance(checked, Description) and checked.has_support
        ]

    def remove_false_claims(
        self,
        words: Sequence[ScoredWord],
        characters: Sequence[Character],
        facts: Sequence[str] = (),
        question: str = "",
    ) -> list[ScoredWord]:
        """Return `words` without the sentences that are false of the picture."""
        false_word_ids = {
            id(word)
            for checked in self.check_sentences(words, characters, facts, question)
            if checked.verdict == "false"
            for word in checked.words
        }
        # Typed words have no timestamps, so equal words differ only in identity.
        return [word for word in words if id(word) not in false_word_ids]

    def check_sentence(
        self,
        sentence: Sequence[ScoredWord],
        characters: Sequence[Character],
        facts: Sequence[str] = (),
        asked_index: int | None = None,
    ) -> Description | SceneRemark | None:
        """Return what `sentence` is about and whether it is true, or `None` if the card cannot say.

        `asked_index` is the character that a pronoun in `sentence` refers to, if that is known.
        """
        text = join_words(sentence)
        if self._language.is_fitted and _FIRST_PERSON_PATTERN.match(text):
            return None
        if not (entailment := self._load_entailment()):
            return self._match_by_similarity(sentence, characters, asked_index)
        model = SupportModel(self._encoder, entailment)
        judgment = ClaimVerifier(model, characters, facts).verify_sentence(text, asked_index)
        verdict = judgment.verdict
        if verdict == "false" and _has_doubted_content_word(sentence):
            verdict = "unverified"
        if judgment.character is None:
            is_decided = verdict != "unverified"
            return SceneRemark(sentence, verdict, judgment.evidence) if is_decided else None
        answers = characters[judgment.character].answers
        model_answer = answers[int(model.compute_similarities(text, answers).argmax())]
        return Description(
            sentence,
            judgment.character,
            model_answer,
            verdict,
            judgment.evidence,
            judgment.has_support,
        )

    @property
    def can_verify(self) -> bool:
        """Whether sentences are checked by more than their similarity to the model answers."""
        return self._load_entailment() is not None

    def _match_by_similarity(
        self,
        sentence: Sequence[ScoredWord],
        characters: Sequence[Character],
        subject_index: int | None,
    ) -> Description | None:
        text = join_words(sentence)
        if is_negated(text, self._language):
            # The denial of a false claim is true, but describes nobody.
            affirmation = split_words(remove_negation(text, self._language))
            denied = self._match_by_similarity(affirmation, characters, subject_index)
            if denied and denied.verdict == "true":
                return replace(denied, words=sentence, verdict="false", has_support=False)
            return None
        similarities = [
            self._compute_similarities(sentence, character.answers) for character in characters
        ]
        closest_index = _find_closest_character(similarities)

        def describe_character(index: int) -> Description:
            answer = characters[index].answers[int(similarities[index].argmax())]
            is_paraphrase = similarities[index].max() >= _PARAPHRASE_SIMILARITY
            return Description(
                sentence, index, answer, "true" if is_paraphrase else "unverified", answer
            )

        if subject_index is not None:
            closest_index = subject_index if closest_index == subject_index else None
        else:
            subject_index = self._find_named_character(text, characters)
        closest = None if closest_index is None else describe_character(closest_index)
        if subject_index in {None, closest_index} or (closest and closest.verdict == "true"):
            return closest
        assert subject_index is not None
        named = describe_character(subject_index)
        if named.verdict != "unverified":
            return named
        is_similar = similarities[subject_index].max() >= _NAMED_CHARACTER_SIMILARITY_THRESHOLD
        return closest or (named if is_similar else None)

    def _find_named_character(self, text: str, characters: Sequence[Character]) -> int | None:
        """Return the one character whose name best matches the first content words of `text`."""
        code = self._language.code
        names = [
            extract_content_words(tokenize(character.name, self._language), code)
            for character in characters
        ]
        subject_words: set[str] = set()
        for token in tokenize(text, self._language):
            content_words = extract_content_words([token], code)
            if not any(content_words <= name for name in names):
                break
            subject_words |= content_words
        indices = [index for index, name in enumerate(names) if subject_words <= name]
        return indices[0] if subject_words and len(indices) == 1 else None

    def match_moves(self, words: Sequence[ScoredWord], role: Role) -> list[int]:
        """Return the indices in `role.moves` that `words` match, in order of first occurrence."""
        move_indices = []
        boundary_pattern = f"({'|'.join(self._language.joining_words)}) "
        for request in split_sentences(words, self._language, boundary_pattern):
            similarities = [
                float(self._compute_similarities(request, move.says).max()) for move in role.moves
            ]
            if max(similarities) >= _MOVE_SIMILARITY_THRESHOLD:
                move_indices.append(int(np.argmax(similarities)))
        return list(dict.fromkeys(move_indices))
