"""The schema of the English pack's coaching.yaml."""

from functools import cache

from agent.engine.llm.chat_model import ChatMessage
from dialogue_flows.contracts import ENGLISH_CODE, Pattern, StrictModel
from dialogue_flows.language_pack import load_pack
from scorers.schemas.results import Dimension


class LlmPrompt(StrictModel):
    """One preamble serves both kinds of request, so that the model caches it across them."""

    instruction: str
    examples: tuple[tuple[str, str], ...]
    recap_request: str
    recap_prefixes: tuple[str, ...]
    skill_request: str
    # The words that a sentence about skills may have, besides those of `Skill.keywords`.
    skill_words: str
    advice_cue: Pattern

    def build_preamble(self) -> list[ChatMessage]:
        messages = [{"role": "system", "content": self.instruction}]
        for request, reply in self.examples:
            messages += [
                {"role": "user", "content": request},
                {"role": "assistant", "content": reply},
            ]
        return messages


class Skill(StrictModel):
    name: str
    keywords: Pattern
    # Everyday words that refer to the skill in a question.
    question_keywords: Pattern = "(?!)"
    meaning: str
    advice: str


class SpeechFunction(StrictModel):
    """`text` describes what a sentence that matches `pattern` achieves.

    `extension` tells the learner how to continue such a sentence.
    """

    pattern: Pattern
    text: str
    extension: str


class GrammarTopic(StrictModel):
    """A question that matches `pattern` gets `answer`, and the corrections of `rules` or `kinds`."""

    pattern: Pattern
    answer: str
    rules: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()


class QuestionConfig(StrictModel):
    """In `examples`, by intent, "grammar" stands for any skill and "B1" for any level."""

    examples: dict[str, tuple[str, ...]]
    topics: tuple[GrammarTopic, ...]
    progress_cue: Pattern
    synonym_cue: Pattern
    low_premise: Pattern
    high_premise: Pattern


class CoachingConfig(StrictModel):
    # A pair has the wording below B1, and the wording from B1.
    texts: dict[str, str | tuple[str, str]]
    skills: dict[Dimension, Skill]
    functions: tuple[SpeechFunction, ...]
    # Practice that leads to each level, from A1.
    level_advice: tuple[str, ...]
    vague_nouns: str
    person_nouns: str
    llm_prompt: LlmPrompt
    questions: QuestionConfig


@cache
def load_coaching_config() -> CoachingConfig:
    """Load the shipped file, so that a user's copy of the English pack needs none."""
    return load_pack(ENGLISH_CODE).load_file("coaching.yaml", CoachingConfig)
