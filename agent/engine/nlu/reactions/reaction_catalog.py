"""The schema of a language pack's reactions.yaml, and the classifiers fitted on its examples."""

import zlib
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from agent.engine.nlu.example_classifier import ExampleClassifier, load_classifier
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import Language, Sentence, StrictModel
from dialogue_flows.interview.turn_history import AskAction
from dialogue_flows.language_pack import LanguagePack
from scorers.lexical.tokenization import tokenize
from scorers.models.text_encoders import TextEncoder
from scorers.text.semantic_matching import embed_sentence

DialogueAct = Literal[
    "greeting", "thanks", "goodbye", "agreement", "completion", "acknowledgement", "approval", "apology",
    "rudeness", "wellbeing", "personal_question", "small_talk", "choice", "booking", "need", "details",
    "payment", "refusal", "hesitation", "price_complaint", "complaint", "haggling", "confirmation",
    "question", "price_question", "time_question", "place_question",
]  # fmt: skip
PictureAct = Literal["description", "scene", "guess", "aside", "opinion", "unsure", "other"]
LineKey = Literal[
    "greeting", "thanks", "apology", "rudeness", "wellbeing", "personal_question", "small_talk", "approval",
    "choice", "booking", "need", "details", "payment", "refusal", "hesitation", "price_complaint",
    "complaint", "haggling", "question", "confirmed", "restated", "unclear", "anything_else", "go_ahead",
    "hint", "last_hint", "look_again", "scene_true", "scene_false", "scene", "guess", "aside", "opinion",
    "unsure",
]  # fmt: skip
_Sentences = Annotated[tuple[Sentence, ...], Field(min_length=1)]

_FILE_NAME = "reactions.yaml"
_HASH_BUCKET_COUNT = 1024
_NGRAM_WEIGHT = 0.6
_QUESTION_MARK_WEIGHT = 0.5
_INVERSE_PENALTY = 30.0


class ReactionCatalog(StrictModel):
    # Words that frame a confirmation check, as "so" and "right" do in "So at six, right?".
    confirmation_words: frozenset[str] = frozenset()
    # A sentence that starts with one of these is about the character whom she asked about.
    pronouns: frozenset[str] = frozenset()
    number_words: dict[str, str] = Field(default_factory=dict)
    lines: dict[LineKey, _Sentences]
    role_play_examples: dict[DialogueAct, _Sentences] = Field(min_length=3)
    picture_examples: dict[PictureAct, _Sentences] = Field(min_length=3)

    def select_line(self, key: str, ask: AskAction, text: str) -> str:
        """Return a variant of the line `key` other than the one in `ask`, or "" if there is none.

        If `ask` has no variant of `key`, a hash of the learner's `text` selects one.
        """
        variants = next((lines for name, lines in self.lines.items() if name == key), ("",))
        spoken_texts = list_spoken_texts(ask)
        index = next(
            (index + 1 for index, variant in enumerate(variants) if variant in spoken_texts),
            zlib.crc32(text.encode()),
        )
        return variants[index % len(variants)]


def list_spoken_texts(ask: AskAction) -> list[str]:
    return [utterance.text for utterance in (*ask.lead_in, *ask.lines)]


def load_catalog(pack: LanguagePack) -> ReactionCatalog | None:
    has_file = (pack.directory / _FILE_NAME).is_file()
    return pack.load_file(_FILE_NAME, ReactionCatalog) if has_file else None


def load_act_classifier[Act: str](
    examples: Mapping[Act, Sequence[str]], language: Language, encoder: TextEncoder
) -> ExampleClassifier:
    """Fit on a sentence embedding and hashed word n-grams. The latter carry negation and word order."""

    def extract_features(text: str) -> Floats:
        tokens = tokenize(text, language)
        ngram_counts = np.zeros(_HASH_BUCKET_COUNT, np.float32)
        for ngram in (*tokens, *map(" ".join, pairwise(["^", *tokens, "$"]))):
            ngram_counts[zlib.crc32(ngram.encode()) % _HASH_BUCKET_COUNT] += 1
        return np.concatenate(
            [
                embed_sentence(encoder, language, text),
                _NGRAM_WEIGHT * ngram_counts / np.linalg.norm(ngram_counts),
                [_QUESTION_MARK_WEIGHT * text.endswith("?")],
            ]
        )

    # Learners and recognizers often omit the question mark.
    augmented_examples: dict[str, list[str]] = {
        act: [*texts, *(text.removesuffix("?") for text in texts)]
        for act, texts in examples.items()
    }
    feature_version = repr(
        (encoder.signature, language.code, _HASH_BUCKET_COUNT, _NGRAM_WEIGHT, _QUESTION_MARK_WEIGHT)
    )
    return load_classifier(augmented_examples, extract_features, feature_version, _INVERSE_PENALTY)
