"""Grades each word of a sentence about a picture, and corrects it with minimal edits.

Follows Sawayama and Matsuoka: an encoder-decoder, conditioned on the closest model answer and the
learner's preceding words, gives the probability of each next word. Small grammatical edits are
tried at improbable words, and accepted if they greatly increase the sentence's likelihood. Nouns
and verbs may be inflected but are never replaced, so differing from the model answer is not an
error. Only a true sentence is corrected, so no correction repeats a false claim.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np
from scipy.special import expit

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, Character
from scorers.lexical.inflection import (
    ARTICLES,
    BASIC_PREPOSITIONS,
    THIRD_PERSON_BE_FORMS,
    get_word_classes,
)
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models.seq2seq import Seq2SeqScorer
from scorers.schemas.results import GradedSentence, GradedWord, ScoredWord
from scorers.text.error_correction import GrammarModel, split_words
from scorers.text.grammar import edit_operations
from scorers.text.semantic_matching import MIN_ASR_CONFIDENCE, Description, SceneRemark

# Log probabilities, tuned on the development half of benchmarks/data.
_EDIT_LOG_PROBABILITY_THRESHOLD = -1.0
_MIN_FIRST_EDIT_GAIN = 2.5
_DELETION_COST = 6.0
# After the first edit a lower gain suffices, because a partial correction would mislead.
_MIN_LATER_EDIT_GAIN = 0.3
_MIN_UNPLANNED_LOG_PROBABILITY = -8.0
_MAX_EDITS = 4
_MAX_EDIT_POSITIONS = 4
_MIN_GRADABLE_CONFIDENCE = 0.05
# The grade of a word that only `GrammarModel` corrects, near that of an edit with the minimum gain.
_CORRECTED_WORD_GRADE = 25
_SCENE_NAME = "the picture"
_KINSHIP_NAMES = {"grandpa", "grandma", "mum", "mom", "dad"}


def is_gradable(description: Description | SceneRemark) -> bool:
    """Return whether every word is known and reliably recognized, so a correction repeats no ASR error."""
    return all(
        word.has_confidence(_MIN_GRADABLE_CONFIDENCE)
        and get_zipf_frequency(normalize_word(word.text), ENGLISH_CODE)
        for word in description.words
    )


@dataclass(frozen=True)
class _WordSlot:
    """The current text for one of the learner's words. If `is_fixed`, it cannot be edited."""

    text: str
    is_fixed: bool


class PictureGrader:
    def __init__(self, model: Seq2SeqScorer, grammar: GrammarModel) -> None:
        self._model = model
        self._grammar = grammar

    def grade_descriptions(
        self, descriptions: Iterable[Description | SceneRemark], characters: Sequence[Character]
    ) -> list[GradedSentence]:
        """Grade `descriptions`, except those in which a word was probably misrecognized."""
        sentences = []
        for description in filter(is_gradable, descriptions):
            sentence = self.grade(description, characters)
            if not sentence.better or (
                all(word.has_confidence(MIN_ASR_CONFIDENCE) for word in description.words)
                and self._is_plausible(sentence, _list_card_sentences(description, characters))
            ):
                sentences.append(sentence)
        return sentences

    def _is_plausible(self, sentence: GradedSentence, card_sentences: Sequence[str]) -> bool:
        """Return whether each word of the corrected `sentence` is on the card, or else is probable.

        No grammatical edit repairs "is pointy a book", so its correction would be nonsense too.
        """
        words = [normalize_word(word) for word in (sentence.better or "").split()]
        (log_probabilities,) = self._score_candidates(
            _create_llm_prompt(sentence.model_answer), [[_WordSlot(word, True) for word in words]]
        )
        planned_words = {*map(normalize_word, " ".join(card_sentences).split()), *_KINSHIP_NAMES}
        return all(
            word in planned_words or log_probability >= _MIN_UNPLANNED_LOG_PROBABILITY
            for word, log_probability in zip(words, log_probabilities[:-1], strict=True)
        )

    def grade(
        self, description: Description | SceneRemark, characters: Sequence[Character]
    ) -> GradedSentence:
        """The words of a sentence that is not true are not graded, and a false one scores 0."""
        name, model_answer = (
            (characters[description.character].name, description.model_answer)
            if isinstance(description, Description)
            else (_SCENE_NAME, description.evidence)
        )
        is_false = description.verdict == "false"
        grades, correction = (
            self._correct_words(description.words, model_answer)
            if description.verdict == "true"
            else ([100] * len(description.words), None)
        )
        return GradedSentence(
            character=name,
            model_answer=model_answer,
            words=[
                GradedWord(text=word.text, grade=grade)
                for word, grade in zip(description.words, grades, strict=True)
            ],
            score=0 if is_false else round(float(np.mean(grades))),
            better=correction,
            start=description.words[0].start,
            verdict=description.verdict,
            picture_shows=description.evidence if is_false else None,
        )

    def _correct_words(
        self, words: Sequence[ScoredWord], model_answer: str
    ) -> tuple[list[int], str | None]:
        """Return a grade for each of `words`, and their correction if they need one."""
        llm_prompt = _create_llm_prompt(model_answer)
        slots = [
            _WordSlot(normalize_word(word.text), not word.has_confidence(MIN_ASR_CONFIDENCE))
            for word in words
        ]
        (log_probabilities,) = self._score_candidates(llm_prompt, [slots])
        # The log-likelihood gain of the edit at each word. An unedited word is correct.
        edit_gains = np.zeros(len(slots))
        for min_gain in [_MIN_FIRST_EDIT_GAIN] + [_MIN_LATER_EDIT_GAIN] * (_MAX_EDITS - 1):
            replacements = [
                *dict.fromkeys(_propose_replacements(slots, log_probabilities, model_answer))
            ]
            if not replacements:
                break
            candidates = [
                [*slots[:index], _WordSlot(text, True), *slots[index + 1 :]]
                for index, text in replacements
            ]
            results = self._score_candidates(llm_prompt, candidates)
            gains = [
                # A deletion removes the word's whole cost even if it was correct, so it is
                # penalized.
                result.sum() - log_probabilities.sum() - (0 if text else _DELETION_COST)
                for result, (_, text) in zip(results, replacements, strict=True)
            ]
            best_index = int(np.argmax(gains))
            if gains[best_index] < min_gain:
                break
            edit_gains[replacements[best_index][0]] = gains[best_index]
            slots = candidates[best_index]
            log_probabilities = results[best_index]
        grades = [
            round(100 * float(expit(-gain / _MIN_FIRST_EDIT_GAIN))) if gain else 100
            for gain in edit_gains
        ]
        original_words = [normalize_word(word.text) for word in words]
        if [slot.text for slot in slots] == original_words:
            return grades, None
        text = self._apply_corrections(" ".join(filter(None, _render_words(slots))))
        matcher = SequenceMatcher(None, original_words, [*map(normalize_word, text.split())])
        changes = [opcode for opcode in matcher.get_opcodes() if opcode[0] != "equal"]
        for _, start, end, _, _ in changes:
            # An insertion counts against the word after it.
            indices = range(min(start, len(words) - 1), min(max(end, start + 1), len(words)))
            if all(grades[index] == 100 for index in indices):
                grades[indices[0]] = _CORRECTED_WORD_GRADE
        return (grades, text) if changes else ([100] * len(words), None)

    def _apply_corrections(self, text: str) -> str:
        """Fix what the small edits leave in `text`, such as word order or a doubled subject."""
        for correction in self._grammar.find_corrections(split_words(text)):
            if match := re.search(rf"(?i)\b{re.escape(correction.said)}(?!\w)", text):
                text = text[: match.start()] + correction.better + text[match.end() :]
        return text[:1].upper() + text[1:]

    def _score_candidates(
        self, llm_prompt: str, candidates: Sequence[Sequence[_WordSlot]]
    ) -> list[Floats]:
        """Return, for each of `candidates`, one log probability per slot and one for EOS."""
        return self._model.score_words(
            llm_prompt, [_render_words(candidate) for candidate in candidates]
        )


def _list_card_sentences(
    description: Description | SceneRemark, characters: Sequence[Character]
) -> list[str]:
    if isinstance(description, SceneRemark):
        return [description.evidence]
    character = characters[description.character]
    return [*character.answers, *character.facts]


def _create_llm_prompt(model_answer: str) -> str:
    return f"Write this sentence in other words: {model_answer}"


def _render_words(slots: Sequence[_WordSlot]) -> list[str]:
    texts = [slot.text for slot in slots]
    texts = ["I" + text[1:] if text.split("'")[0] == "i" else text for text in texts]
    texts[0] = texts[0][:1].upper() + texts[0][1:]
    texts[-1] += "."
    return texts


def _propose_replacements(
    slots: Sequence[_WordSlot], log_probabilities: Floats, model_answer: str
) -> Iterator[tuple[int, str]]:
    """Yield (index, text) replacements for the least probable words in `slots`."""
    words = [slot.text for slot in slots]
    prepositions = BASIC_PREPOSITIONS & set(map(normalize_word, model_answer.split()))
    editable_indices = [
        index
        for index, slot in enumerate(slots)
        if not slot.is_fixed and log_probabilities[index] < _EDIT_LOG_PROBABILITY_THRESHOLD
    ]
    for index in sorted(editable_indices, key=lambda index: log_probabilities[index])[
        :_MAX_EDIT_POSITIONS
    ]:
        word = words[index]
        previous_word = words[index - 1].rpartition(" ")[2] if index else ""
        classes = get_word_classes(word)
        edits = []
        if word in THIRD_PERSON_BE_FORMS:
            edits += [f"replace {be_form}" for be_form in THIRD_PERSON_BE_FORMS]
        elif word in ARTICLES:
            edits += [f"insert {preposition}" for preposition in sorted(prepositions)]
            edits += ["replace a"] * (word != "the")
            edits += ["delete"] * (0 < index < len(words) - 1)
        elif word in BASIC_PREPOSITIONS:
            edits += [f"replace {preposition}" for preposition in sorted(prepositions)]
            edits += ["delete"] * (0 < index < len(words) - 1)
        else:
            if (
                classes & {"NOUN", "ADJ"}
                and previous_word not in ARTICLES
                and word not in _KINSHIP_NAMES
            ):
                edits += ["insert a", "insert the"]
                edits += [f"insert {preposition}" for preposition in sorted(prepositions) if index]
            if "NOUN" in classes and index:
                edits += ["inflect NN" if previous_word in {"a", "an", "one"} else "inflect NNS"]
            if "VERB" in classes and index and previous_word not in ARTICLES:
                edits += _propose_verb_edits(word, previous_word)
        for edit in edits:
            auxiliary, _, edit = edit.rpartition("+")
            if (
                text := edit_operations.apply_edit(
                    edit, word, "".join(words[index + 1 : index + 2])
                )
            ) is not None:
                yield index, f"{auxiliary} {text}".strip()


def _propose_verb_edits(word: str, previous_word: str) -> list[str]:
    if word.endswith("ing"):
        return [] if previous_word in THIRD_PERSON_BE_FORMS else ["insert is", "insert are"]
    if previous_word in THIRD_PERSON_BE_FORMS or previous_word == "and":
        return ["inflect VBG", "inflect VBZ"]
    # "A man reads" and "A man is reading" are both correct.
    return [] if word.endswith("s") else ["inflect VBZ", "is+inflect VBG"]
