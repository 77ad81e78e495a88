"""Checks a summary against its transcript and results. It shares no code with the product's validator."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from scorers.schemas.results import Result

_SKILL_NAMES = {"rhythm and intonation": "prosody"}
_QUOTATION = "“([^“”]*)”"
_LEARNER_QUOTATION = re.compile(
    rf"(?:\b[Yy]ou (?:also )?said |for example (?:after|in) |, after |Change |\bYou [\w “”]+: ){_QUOTATION}"
)
_CORRECTION = re.compile(
    rf"{_QUOTATION}(?: to |: make it |, where |\. It is better to say ){_QUOTATION}"
)
_MODEL_SENTENCE = re.compile(rf"whole sentence: {_QUOTATION}")
_RECAP = re.compile(r"You (?:told me|also said) that ([^.]+\.)")


def _split_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def list_learner_quotations(text: str) -> list[str]:
    return _LEARNER_QUOTATION.findall(text)


def list_recaps(text: str) -> list[str]:
    return _RECAP.findall(text)


def _is_subsequence(quotation: str, turn: Result) -> bool:
    """A quotation omits the learner's fillers and repetitions."""
    remaining_words = iter(_split_words(" ".join(word.text for word in turn.words)))
    return all(word in remaining_words for word in _split_words(quotation))


def _is_corrected_quotation(sentence: str, turn: Result) -> bool:
    """Whether the words of `sentence` that no correction of `turn` has are a quotation of it."""
    corrected_words = _split_words(" ".join(entry.better for entry in turn.corrections))
    other_words = [word for word in _split_words(sentence) if word not in corrected_words]
    return _is_subsequence(" ".join(other_words), turn)


def find_inventions(text: str, overall: Result, turns: Sequence[Result]) -> Iterator[str]:
    """Yield each quotation, correction, subject and number in `text` that has no source."""
    for quotation in list_learner_quotations(text):
        if not any(_is_subsequence(quotation, turn) for turn in turns):
            yield f"quotation {quotation}"
    corrections = [(entry.said, entry.better) for turn in turns for entry in turn.corrections]
    for pair in _CORRECTION.findall(text):
        if pair not in corrections:
            yield f"correction {pair}"
    for sentence in _MODEL_SENTENCE.findall(text):
        if not any(_is_corrected_quotation(sentence, turn) for turn in turns):
            yield f"model sentence {sentence}"
    spoken_words = [word.text.lower().strip(".,?!") for turn in turns for word in turn.words]
    for subjects in re.findall(r"You talked about ([^.:]+)\.", text):
        for subject in re.split(", | and ", subjects):
            if not any(_is_subsequence(subject.replace("your ", "my "), turn) for turn in turns):
                yield f"subject {subject}"
    for word, count in re.findall(rf"said {_QUOTATION} (\d+) times", text):
        if int(count) != Counter(spoken_words)[word]:
            yield f"count {count} of {word}"
    pauses = [pause for turn in turns for pause in turn.pauses]
    scores: dict[str, int | None] = {str(name): score for name, score in overall.scores.items()}
    unquoted_text = re.sub(rf"said {_QUOTATION} \d+ times|{_QUOTATION}", "", text)
    for sentence in re.split(r"(?<=[.!?]) ", unquoted_text):
        valid_numbers: set[int | None] = set()
        if match := re.match(r"Your (rhythm and intonation|\w+)", sentence):
            valid_numbers = {scores.get(_SKILL_NAMES.get(match[1], match[1])), 100}
        elif "long pauses" in sentence:
            valid_numbers = {
                sum(pause.kind == "silent" and pause.length_s >= 1.5 for pause in pauses)
            }
        elif "a sound like" in sentence:
            valid_numbers = {sum(pause.kind == "filled" for pause in pauses)}
        elif "words in English" in sentence:
            valid_numbers = {len(spoken_words)}
        elif "kind of mistake" in sentence:
            # The grouping is the product's, so only its upper bound can be checked.
            valid_numbers = {*range(len(corrections) + 1)}
        for number in re.findall(r"\d+", sentence):
            if int(number) not in valid_numbers and number not in spoken_words:
                yield f"number {number}"
