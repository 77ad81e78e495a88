"""Checks each sentence about a picture, and selects the examiner's reaction to the turn."""

from collections.abc import Sequence
from functools import partial

from agent.engine.nlu.reactions.reaction_catalog import ReactionCatalog, load_act_classifier
from dialogue_flows.contracts import Language, Prompt
from dialogue_flows.interview.turn_history import AskAction, LearnerResponse
from scorers.lexical.tokenization import tokenize
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder
from scorers.schemas.results import ScoredWord
from scorers.text.error_correction import split_words
from scorers.text.semantic_matching import (
    Description,
    SceneRemark,
    SemanticMatcher,
    find_asked_character,
    join_words,
    split_claims,
)

_MIN_COMMENT_PROBABILITY = 0.5
_MAX_BRIEF_SCENE_WORDS = 4
_MAX_SENTENCES = 24
# A turn gets one reaction: the first of these that a sentence calls for.
_COMMENT_KEYS = ("scene_false", "aside", "guess", "unsure", "opinion", "scene_true", "scene")


class PictureReactor:
    def __init__(
        self,
        catalog: ReactionCatalog,
        language: Language,
        encoder: TextEncoder,
        entailment: EntailmentModel | None,
    ) -> None:
        self._catalog = catalog
        self._language = language
        self._matcher = SemanticMatcher(encoder, language, lambda: entailment)
        self._classifier = load_act_classifier(catalog.picture_examples, language, encoder)

    def react_to_turn(
        self, ask: AskAction, text: str, response: LearnerResponse
    ) -> LearnerResponse:
        characters = ask.prompt.characters
        asked_index = find_asked_character(characters, ask.question)
        descriptions: list[Description] = []
        comment_keys = set()
        for sentence in split_claims(split_words(text), self._language)[:_MAX_SENTENCES]:
            # After a description of somebody else, a pronoun may refer to that person.
            is_on_subject = all(other.character == asked_index for other in descriptions)
            outcome = self._interpret_sentence(
                sentence, ask.prompt, asked_index if is_on_subject else None
            )
            if isinstance(outcome, str):
                comment_keys.add(outcome)
            else:
                descriptions.append(outcome)
        matched = tuple(
            dict.fromkeys(
                description.character for description in descriptions if description.has_support
            )
        )
        retry_questions = [
            characters[description.character].question
            for description in descriptions
            if description.character not in matched
        ]
        if matched:
            # "Yes, that's right" would also seem to confirm the rest of the turn.
            comment_keys -= {"scene", "scene_true", "scene_false"}
        key = next((key for key in _COMMENT_KEYS if key in comment_keys), "")
        remark = self._catalog.select_line("look_again" if retry_questions else key, ask, text)
        return response.model_copy(
            update={
                "matched": matched,
                "remark": remark,
                "follow_up": next(iter(retry_questions), ""),
            }
        )

    def _interpret_sentence(
        self, sentence: Sequence[ScoredWord], prompt: Prompt, asked_index: int | None
    ) -> Description | str:
        """Return the description in `sentence`, or else the key of the line that reacts to it."""
        text = join_words(sentence)
        probabilities = self._classifier.predict_probabilities(text)
        act = max(probabilities, key=probabilities.__getitem__)
        is_comment = act != "description" and probabilities[act] >= _MIN_COMMENT_PROBABILITY
        check_sentence = partial(
            self._matcher.check_sentence, sentence, prompt.characters, prompt.facts
        )
        has_pronoun = not self._catalog.pronouns.isdisjoint(tokenize(text, self._language)[:1])
        checked = check_sentence(asked_index if has_pronoun or self._matcher.can_verify else None)
        if not (checked or is_comment or asked_index is None):
            # An elliptical answer, such as "Sleeping", has no subject.
            checked = check_sentence(asked_index)
        if isinstance(checked, SceneRemark):
            return f"scene_{checked.verdict}" if act in {"scene", "description"} else act
        # "There is a path" follows from the answers about a cyclist, but does not describe her.
        is_brief_scene = act == "scene" and len(sentence) <= _MAX_BRIEF_SCENE_WORDS
        # In English, the matcher has already rejected a sentence in the first person.
        can_describe = (act != "aside" or self._language.is_fitted) and not is_brief_scene
        if checked and (checked.has_support or checked.verdict == "false"):
            is_certain = checked.verdict != "unverified" and can_describe
            return checked if is_certain or not is_comment else act
        return act
