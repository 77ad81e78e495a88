"""Language packs: directories with the templates, intent patterns and content of one language."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from dialogue_flows.contracts import (
    ENGLISH_CODE,
    LANGUAGES_DIR,
    Language,
    Pattern,
    Sentence,
    StrictModel,
)
from dialogue_flows.yaml_document import Diagnostic, FlowError, YamlDocument, suggest_name

Intent = Literal[
    "slower", "repeat", "reword", "meaning", "dont_know", "starter", "sample", "change_topic", "wait",
    "question", "word_request", "grammar_question", "stop",
]  # fmt: skip

_MAX_INTENT_WORDS = 16
_MAX_TERM_WORDS = 3
# Former template keys, which stored turns, snapshots and flow files may still contain.
_TEMPLATE_KEY_ALIASES = {"use_english": "wrong_language"}
# Flow files and packs may still contain this former key, which is ignored.
_RETIRED_TEMPLATE_KEY = "pick_up"
# The keys that packs had to have in Viva 0.2. Any later key is optional, so those packs stay valid.
_REQUIRED_TEMPLATE_KEYS = frozenset(
    "greeting closing giving_up see_report sound_check not_heard too_noisy too_loud wrong_language "
    "off_script server_fault encourage reword move_on say_more repeat meaning no_help starter "
    "sample your_turn retry carry_on prepare read_first listen_first character read_well read_on "
    "read_word read_phrase read_paused drill_passed drill_again role_more role_unknown".split()
)


def resolve_template_key(key: str) -> str:
    """Return the current name of the template `key`, which is also an input error's kind."""
    return _TEMPLATE_KEY_ALIASES.get(key, key)


def migrate_template_keys(templates: Mapping[str, str]) -> dict[str, str]:
    """Return a copy of `templates` with every key under its current name."""
    return {resolve_template_key(key): template for key, template in templates.items()}


class DialogueTemplates(StrictModel):
    """The examiner's utterance templates, and the patterns that match a learner's intents."""

    lines: dict[str, Sentence]
    politeness: Pattern
    requests: dict[Intent, tuple[Pattern, ...]]
    # Found anywhere in a short turn in which the learner gives up on a sentence to repeat.
    forgotten: Pattern = "(?!)"

    def is_sentence_forgotten(self, transcript: str) -> bool:
        text = transcript.lower().replace("’", "'")
        return len(text.split()) <= _MAX_INTENT_WORDS and bool(re.search(self.forgotten, text))

    def detect_intent(self, transcript: str) -> tuple[Intent, str] | None:
        """Return the intent and the queried term, if `transcript` consists only of requests."""
        if len(transcript.split()) > _MAX_INTENT_WORDS:
            return None
        if intent_match := self._match_intent(transcript):
            return intent_match
        # The last clause decides, as in "I don't understand. Can you say that again?"
        clause_matches = [
            self._match_intent(clause) for clause in re.findall(r"[^.?!,]*\w[^.?!,]*", transcript)
        ]
        return clause_matches[-1] if clause_matches and all(clause_matches) else None

    def _match_intent(self, text: str) -> tuple[Intent, str] | None:
        normalized_text = " ".join(re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'")))
        prefix = f"(?:(?:{self.politeness}) )*"
        suffix = f"(?: (?:{self.politeness}))*"
        for intent, patterns in self.requests.items():
            for pattern in patterns:
                if match := re.fullmatch(f"{prefix}(?:{pattern}){suffix}", normalized_text):
                    term = match.groupdict().get("word", "")
                    if len(term.split()) <= _MAX_TERM_WORDS:
                        return intent, term
        return None


class AnswerContext(StrictModel):
    """After a question that matches `asked`, text that matches `answer` is none of `intents`."""

    asked: Pattern
    answer: Pattern
    intents: frozenset[Intent]


class IntentExamples(StrictModel):
    """The contents of `intents.yaml`: the intent classifier's training set, and its word lists."""

    # Square brackets mark the term, as in "what does [hobby] mean".
    requests: dict[Intent, Annotated[tuple[str, ...], Field(min_length=1)]] = Field(min_length=2)
    answers: tuple[str, ...] = Field(min_length=1)
    asides: tuple[str, ...] = ()
    disclosures: tuple[str, ...] = ()
    role_play_lines: tuple[str, ...] = ()
    discourse_markers: frozenset[str] = frozenset()
    yes_no_words: frozenset[str] = frozenset()
    negation_words: frozenset[str] = frozenset()
    reporting_words: frozenset[str] = frozenset()
    alternative_words: frozenset[str] = frozenset()
    vague_alternatives: frozenset[str] = frozenset()
    echo_fillers: frozenset[str] = frozenset()
    open_question_pattern: Pattern | None = None
    clarification_pattern: Pattern | None = None
    hedge_pattern: Pattern = "(?!)"
    addressing_pattern: Pattern = "(?!)"
    answer_contexts: tuple[AnswerContext, ...] = ()


@dataclass(frozen=True, eq=False)
class LanguagePack:
    directory: Path
    language: Language
    dialogue: DialogueTemplates

    @property
    def lines(self) -> dict[str, str]:
        return self.dialogue.lines

    @property
    def flows(self) -> dict[str, Path]:
        """The shipped flows' paths by name. Placement is first, because the first is the default."""
        paths = sorted(
            (self.directory / "flows").glob("*.yaml"),
            key=lambda path: (path.stem != "placement", path),
        )
        return {path.stem: path for path in paths}

    def load_file[M: BaseModel](self, name: str, model: type[M]) -> M:
        return _validate_document(YamlDocument(self.directory / name), model)

    def load_intent_examples(self) -> IntentExamples | None:
        """Load `intents.yaml`, or return `None` if the pack has no such file."""
        name = "intents.yaml"
        return self.load_file(name, IntentExamples) if (self.directory / name).is_file() else None


def _validate_document[M: BaseModel](document: YamlDocument, model: type[M]) -> M:
    if (value := document.validate(model)) is None or document.diagnostics:
        raise FlowError(document.diagnostics)
    return value


def validate_templates(
    templates: Mapping[str, str], reference: Mapping[str, str]
) -> Iterator[tuple[str, str, str]]:
    """Yield (key, message, hint) for each template whose key or placeholders differ from `reference`."""
    for key, template in templates.items():
        if key == _RETIRED_TEMPLATE_KEY:
            continue
        if key not in reference:
            yield key, f"{key} is not one of the lines", suggest_name(key, reference)
        elif (placeholders := set(re.findall(r"{\w+}", reference[key]))) != set(
            re.findall(r"{\w+}", template)
        ):
            hint = (
                f"Use exactly {' and '.join(sorted(placeholders))}."
                if placeholders
                else "Take them out."
            )
            yield key, f"{key} has the wrong words in curly brackets", hint


@cache
def load_pack(name: str) -> LanguagePack:
    """Load a shipped pack by language code, such as `fi` or `sv-FI`, or any pack by its directory."""
    shipped_directories = {path.name: path for path in LANGUAGES_DIR.iterdir()}
    directory = shipped_directories.get(
        re.sub(r"^(\w+)[-_][a-z]{2}$", r"\1", name.lower()), Path(name)
    )
    if not (directory / "language.yaml").is_file():
        hint = f"Give a pack's folder, or one of: {', '.join(sorted(shipped_directories))}."
        raise FlowError([Diagnostic(directory, 1, "there is no such language", hint)])
    language = _validate_document(YamlDocument(directory / "language.yaml"), Language)
    document = YamlDocument(directory / "lines.yaml")
    dialogue = _validate_document(document, DialogueTemplates)
    if directory != shipped_directories[ENGLISH_CODE]:
        reference = load_pack(ENGLISH_CODE).lines
        for key, message, hint in validate_templates(dialogue.lines, reference):
            document.add_diagnostic(("lines", key), message, hint)
        for key in _REQUIRED_TEMPLATE_KEYS - dialogue.lines.keys():
            document.add_diagnostic(("lines",), f"{key} is missing", f'Add a line "{key}: ...".')
    if document.diagnostics:
        raise FlowError(document.diagnostics)
    return LanguagePack(directory, language, dialogue)
