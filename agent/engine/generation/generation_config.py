"""The schemas of a language pack's generation.yaml, classroom.yaml and word_levels.yaml."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from agent.engine.llm.chat_model import ChatMessage
from dialogue_flows.contracts import Pattern, StrictModel

GENERATION_FILE = "generation.yaml"
CLASSROOM_FILE = "classroom.yaml"
WORD_LEVELS_FILE = "word_levels.yaml"

# Interchangeable wordings of the start of a question.
type Opening = Annotated[tuple[str, ...], Field(min_length=1)]


class FewShotTask(StrictModel):
    """An example has the values of the two placeholders of `request`, and then the reply."""

    instruction: str
    request: str
    examples: tuple[tuple[str, str, str], ...]

    def build_preamble(self, placeholders: Sequence[str]) -> list[ChatMessage]:
        messages = [{"role": "system", "content": self.instruction}]
        for *values, reply in self.examples:
            request = self.request.format_map(dict(zip(placeholders, values, strict=True)))
            messages += [
                {"role": "user", "content": request},
                {"role": "assistant", "content": reply},
            ]
        return messages


class Subject(StrictModel):
    keywords: Pattern
    questions: tuple[str, ...]


class QuestionType(StrictModel):
    """Ready `questions` for an examiner's question that matches `asked`.

    With `keywords`, which the answer must match, they precede those of a `Subject`.
    """

    asked: Pattern
    keywords: Pattern | None = None
    questions: tuple[str, ...]


class Refinement(StrictModel):
    """Specific `questions` for a generated request to say more about a subject that matches `subject`."""

    subject: Pattern
    questions: tuple[str, ...] = Field(min_length=1)


class Exclusion(StrictModel):
    """Rejects a follow-up that matches `question`, if the last exchange matches `cues`."""

    question: Pattern
    cues: Pattern


class GenerationConfig(FewShotTask):
    openings: tuple[Opening, ...] = Field(min_length=1)
    definition: FewShotTask
    subjects: tuple[Subject, ...]
    question_types: tuple[QuestionType, ...] = ()
    refinements: tuple[Refinement, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()


class ClassroomConfig(StrictModel):
    """Each plain string is a list of words, separated by spaces."""

    unfit_words: str
    unfit_stems: Pattern
    unfit_patterns: tuple[Pattern, ...]
    instruction_patterns: tuple[Pattern, ...]
    loss_patterns: tuple[Pattern, ...]
    sensitive_words: str
    avoided_words: str
    avoided_patterns: tuple[Pattern, ...]
    harmless_patterns: tuple[Pattern, ...] = ()
    safe_words: str
    extra_words: str
    names: str
    unfit_examples: tuple[str, ...] = Field(min_length=1)
    fit_examples: tuple[str, ...] = Field(min_length=1)


class WordLevels(StrictModel):
    levels: dict[int, str]
