"""Classifies each clause of a role-play turn as a dialogue act, and selects the examiner's replies.

A clause triggers one of the role's moves if it is similar to the move's examples and performs the
same kind of act. Any other clause gets the language pack's line for its act.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from agent.engine.nlu.reactions.reaction_catalog import (
    ReactionCatalog,
    list_spoken_texts,
    load_act_classifier,
)
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import Language, Move, Role
from dialogue_flows.interview.role_play_policy import GOAL_PLACEHOLDER
from dialogue_flows.interview.turn_history import AskAction, LearnerResponse
from scorers.lexical.negation import is_negated
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models.text_encoders import TextEncoder
from scorers.text.error_correction import split_words
from scorers.text.relevance import extract_content_words
from scorers.text.semantic_matching import embed_sentence, split_sentences

# Tuned on the development split of benchmarks/data/role_play_turns.yaml.
_MIN_MOVE_SCORE = 0.72
# The multilingual encoder's similarities are higher. This is a rough value from a dozen questions.
_MIN_MULTILINGUAL_MOVE_SCORE = 0.85
_ACT_AGREEMENT_WEIGHT = 0.3
_SUBJECT_AGREEMENT_WEIGHT = 0.2
_SPECIFIC_ACT_BONUS = 0.25
_REPLY_OVERLAP_WEIGHT = 0.15
_GOAL_BONUS = 0.15
_UNRELATED_WORD_PENALTY = 0.35
_UNRELATED_WORD_GOAL_PENALTY = 0.05
_MIN_NEGATED_REFUSAL_PROBABILITY = 0.15
_MIN_RELATED_WORD_SIMILARITY = 0.33
_MAX_TOPIC_WORD_ZIPF = 5.0
_MIN_ACT_PROBABILITY = 0.25
_MIN_FORMULA_PROBABILITY = 0.5
_MAX_FORMULA_WORDS = 5
_MAX_CLAUSES = 8
_MIN_COUNTED_WORDS = 3
_MAX_GENERIC_REPLIES = 2

# Short set phrases, which a comma separates from the rest of a sentence.
_FORMULA_ACTS = frozenset(
    "greeting thanks goodbye agreement completion acknowledgement approval apology".split()
)
# One move may be worded as any act of a group.
_SUBJECT_ACTS = ("price_question", "time_question", "place_question")
_ACT_GROUPS = dict.fromkeys(_SUBJECT_ACTS, "question") | {
    "confirmation": "question",
    "booking": "need",
    "choice": "need",
    "price_complaint": "complaint",
}
# A move with one of these acts fits almost any wording of that act.
_SPECIFIC_ACTS = frozenset({"haggling", "greeting", "thanks", "goodbye", "apology"})
_OPENING_ACTS = frozenset({"greeting", "wellbeing", "agreement"})
_HINTED_ACTS = frozenset({"question", "unclear", "small_talk", "personal_question", "rudeness"})


@dataclass(frozen=True)
class _Clause:
    text: str
    act: str
    act_probability: float
    group_probabilities: Floats
    subject_probabilities: Floats
    embedding: Floats


class RolePlayReactor:
    def __init__(self, catalog: ReactionCatalog, language: Language, encoder: TextEncoder) -> None:
        self._catalog = catalog
        self._language = language
        self._encoder = encoder
        self._classifier = load_act_classifier(catalog.role_play_examples, language, encoder)
        groups = np.array([_ACT_GROUPS.get(act, act) for act in self._classifier.labels])
        self._groups: list[str] = np.unique(groups).tolist()
        self._group_matrix = np.array(self._groups)[:, None] == groups
        self._example_words = {
            word
            for act, texts in catalog.role_play_examples.items()
            if act in _SUBJECT_ACTS
            for word in self._extract_words(" ".join(texts))
        }
        # A role's examples are compared with every clause.
        self._analyze_clause = lru_cache(maxsize=2048)(self._compute_clause)

    def prepare_role(self, role: Role) -> None:
        for move in role.moves:
            for text in move.says:
                self._analyze_clause(text)

    def react_to_turn(
        self, ask: AskAction, text: str, response: LearnerResponse
    ) -> LearnerResponse:
        role = ask.prompt.role
        assert role, f"prompt {ask.prompt.id} has no role"
        clauses = [*self._split_clauses(text)][-_MAX_CLAUSES:]
        # Each step is the index of a move, or the name of an act or a line.
        steps = [step for clause in clauses for step in self._interpret_clause(clause, role, ask)]
        steps = _prune_steps([*dict.fromkeys(steps)])
        if not steps:
            return response
        utterances = [
            role.moves[step].reply
            if isinstance(step, int)
            else self._catalog.select_line(step, ask, text)
            for step in steps
        ]
        matched = tuple(step for step in steps if isinstance(step, int))
        if not matched and (response.words or 0) < _MIN_COUNTED_WORDS:
            # "No, thanks" is a complete turn. Without a word count, it is not asked to be longer.
            response = response.model_copy(update={"kind": "answer", "words": None})
        return response.model_copy(
            update={
                "matched": matched,
                "remark": "\n".join(filter(None, utterances)),
                "follow_up": self._select_continuation(steps, role, ask, text),
            }
        )

    def _compute_clause(self, text: str) -> _Clause:
        probabilities = self._classifier.predict_probabilities(text)
        group_probabilities = self._group_matrix @ np.array([*probabilities.values()])
        group = self._groups[int(group_probabilities.argmax())]
        is_denial = is_negated(text, self._language) and not text.endswith("?")
        if is_denial and group in {"question", "need"}:
            is_refusal = probabilities.get("refusal", 0.0) >= _MIN_NEGATED_REFUSAL_PROBABILITY
            group = "refusal" if is_refusal else group
        act = max(
            (act for act in probabilities if _ACT_GROUPS.get(act, act) == group),
            key=probabilities.__getitem__,
        )
        return _Clause(
            text,
            "question" if act in _SUBJECT_ACTS else act,
            float(group_probabilities.max()),
            group_probabilities,
            np.array([probabilities.get(act, 0.0) for act in _SUBJECT_ACTS]),
            embed_sentence(self._encoder, self._language, text),
        )

    def _split_clauses(self, text: str) -> Iterator[_Clause]:
        conjunctions = "|".join(self._language.joining_words)
        for words in split_sentences(split_words(text), self._language, f"({conjunctions}) "):
            parts = re.split(r"(?<=[,;]) ", " ".join(word.text for word in words))
            while len(parts) > 1 and self._is_formula(parts[0]):
                yield self._analyze_clause(parts.pop(0))
            trailing_parts = []
            # A final "right?" or "yes?" is a question tag, which belongs to its clause.
            while len(parts) > 1 and parts[-1][-1] != "?" and self._is_formula(parts[-1]):
                trailing_parts.append(parts.pop())
                if self._analyze_clause(trailing_parts[-1]).act == "acknowledgement":
                    parts.append(trailing_parts.pop())
                    break
            yield from map(self._analyze_clause, [" ".join(parts), *reversed(trailing_parts)])

    def _is_formula(self, text: str) -> bool:
        if len(text.split()) > _MAX_FORMULA_WORDS:
            return False
        clause = self._analyze_clause(text)
        return clause.act in _FORMULA_ACTS and clause.act_probability >= _MIN_FORMULA_PROBABILITY

    def _interpret_clause(self, clause: _Clause, role: Role, ask: AskAction) -> list[int | str]:
        spoken_texts = list_spoken_texts(ask)
        spoken_indices = [
            index for index, move in enumerate(role.moves) if move.reply in spoken_texts
        ]
        is_question = _ACT_GROUPS.get(clause.act, clause.act) == "question"
        if (is_question or clause.text.endswith("?")) and any(
            self._is_stated_in(clause.text, role.moves[index].reply) for index in spoken_indices
        ):
            return ["confirmed"]
        scores = [self._score_move(clause, move) for move in role.moves]
        best_index = int(np.argmax(scores))
        is_match = self._is_match(scores[best_index], clause, role, role.moves[best_index])
        if clause.act == "confirmation" and spoken_indices and not is_match:
            return ["restated", max(spoken_indices, key=scores.__getitem__)]
        if is_match and best_index not in spoken_indices:
            return [best_index]
        if is_match and is_question:
            return ["restated", best_index]
        if is_question:
            return ["question"]
        return [clause.act if clause.act_probability >= _MIN_ACT_PROBABILITY else "unclear"]

    def _is_match(self, score: float, clause: _Clause, role: Role, move: Move) -> bool:
        if not self._language.is_fitted:
            # An inflected form of a known word would count as unrelated.
            return score >= _MIN_MULTILINGUAL_MOVE_SCORE
        # A missed goal lowers the learner's result, so it costs more than a false match.
        penalty = _UNRELATED_WORD_GOAL_PENALTY if move.goal else _UNRELATED_WORD_PENALTY
        return score >= _MIN_MOVE_SCORE + penalty or (
            score >= _MIN_MOVE_SCORE and not self._has_unrelated_word(clause.text, role)
        )

    def _extract_words(self, text: str) -> list[str]:
        tokens = filter_words(tokenize(text, self._language))
        return " ".join(self._catalog.number_words.get(token, token) for token in tokens).split()

    def _is_stated_in(self, text: str, reply: str) -> bool:
        """Return whether `text` has words besides `confirmation_words`, and all are in `reply`."""
        words, reply_words = (
            {
                word.removesuffix("s")
                for word in self._extract_words(source)
                if word not in self._catalog.confirmation_words
            }
            for source in (text, reply)
        )
        return bool(words) and words <= reply_words

    def _has_unrelated_word(self, text: str, role: Role) -> bool:
        """Return whether `text` names a topic outside `role`, as in "When does the museum open?"."""
        examples = [example for move in role.moves for example in move.says]
        replies = [move.reply for move in role.moves]
        known_words = set(self._extract_words(" ".join([*examples, *replies])))
        embeddings = np.array([self._analyze_clause(example).embedding for example in examples])
        return any(
            (embeddings @ embed_sentence(self._encoder, self._language, word)).max()
            < _MIN_RELATED_WORD_SIMILARITY
            for word in self._extract_words(text)
            if word not in known_words | self._example_words
            and 0 < get_zipf_frequency(word, self._language.code) < _MAX_TOPIC_WORD_ZIPF
        )

    def _score_move(self, clause: _Clause, move: Move) -> float:
        examples = [self._analyze_clause(text) for text in move.says]
        similarity = max(float(clause.embedding @ example.embedding) for example in examples)
        agreement = max(
            float(clause.group_probabilities @ example.group_probabilities) for example in examples
        )
        # An embedding barely changes under negation.
        is_refusal = clause.act == "refusal" or (
            clause.act != "question" and is_negated(clause.text, self._language) and agreement < 0.5
        )
        if is_refusal and not any(
            example.act == clause.act and is_negated(example.text, self._language)
            for example in examples
        ):
            return 0.0
        words, reply_words = (
            extract_content_words(self._extract_words(text), self._language.code)
            for text in (clause.text, move.reply)
        )
        reply_overlap = len(words & reply_words) / max(len(words), 1)
        subject_agreement = clause.subject_probabilities @ np.mean(
            [example.subject_probabilities for example in examples], axis=0
        )
        bonus = (
            _ACT_AGREEMENT_WEIGHT
            + _REPLY_OVERLAP_WEIGHT * reply_overlap
            + _GOAL_BONUS * bool(move.goal)
            + _SPECIFIC_ACT_BONUS * (clause.act in _SPECIFIC_ACTS)
        )
        return similarity + agreement * bonus + _SUBJECT_AGREEMENT_WEIGHT * float(subject_agreement)

    def _select_continuation(
        self, steps: Sequence[int | str], role: Role, ask: AskAction, text: str
    ) -> str:
        last_step = steps[-1]
        if "goodbye" in steps or "completion" in steps:
            was_reminded = set(self._catalog.lines.get("last_hint", ())) & {*list_spoken_texts(ask)}
            if was_reminded:
                return role.closing
            key = "last_hint"
        elif last_step in _HINTED_ACTS and not any(isinstance(step, int) for step in steps):
            key = "hint"
        elif last_step in _OPENING_ACTS or (ask.part == "prompt" and last_step not in role.goals):
            key = "go_ahead"
        else:
            key = "anything_else"
        line = self._catalog.select_line(key, ask, text)
        return f"{line}\n{GOAL_PLACEHOLDER}".strip() if key.endswith("hint") else line


def _prune_steps(steps: Sequence[int | str]) -> list[int | str]:
    """Drop the steps that others make redundant, such as "sorry" and "no" before a question."""
    has_move = any(isinstance(step, int) for step in steps)
    has_content = any(step not in _FORMULA_ACTS for step in steps)
    redundant_steps = {"acknowledgement", "unclear"}
    if has_content:
        redundant_steps |= {"agreement", "apology"}
        # A final "that's all" still ends the exchange.
        redundant_steps |= {"completion"} - {steps[-1]}
    if has_move:
        redundant_steps |= {"small_talk", "need", "approval", "hesitation"}
    if "completion" in steps and not has_content:
        redundant_steps.add("thanks")
    if "confirmed" in steps or "restated" in steps:
        redundant_steps.add("question")
    kept_steps = [step for step in steps if step not in redundant_steps] or [*steps[-1:]]
    generic_steps = [
        step for step in kept_steps if isinstance(step, str) and step not in _FORMULA_ACTS
    ]
    return [step for step in kept_steps if step not in generic_steps[:-_MAX_GENERIC_REPLIES]]
