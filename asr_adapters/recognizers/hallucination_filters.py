"""Detects text that a generative recognizer produced without hearing it: loops and prompt echoes."""

import re

from asr_adapters.recognizers.base import UntimedWord

LOOP_PATTERN = re.compile(r"\b(.{2,80}?)(?:\W+\1\b){3,}|(\w{1,4}?)\2{7,}", re.IGNORECASE)
WORD_LOOP_PATTERN = re.compile(r"\b(\w+)(?:\W+\1\b){7,}", re.IGNORECASE)
_MIN_REPEATED_WORDS = 4
_MAX_REFRAIN_COPIES = 7
_MAX_WORDS_PER_S = 4.5


def has_loop_text(text: str, speech_s: float) -> bool:
    """A refrain or a stutter repeats too, but in no more words than `speech_s` can hold."""
    if not (match := LOOP_PATTERN.search(text)):
        return False
    is_refrain = match[1] and match[0].lower().count(match[1].lower()) <= _MAX_REFRAIN_COPIES
    return not is_refrain or len(text.split()) > _MAX_WORDS_PER_S * speech_s


def is_prompt_echo(text: str, asr_prompt: str, filler_pattern: str) -> bool:
    """Whether `text` shares a word trigram with `asr_prompt`, ignoring fillers."""
    return bool(_find_trigrams(text, filler_pattern) & _find_trigrams(asr_prompt, filler_pattern))


def _find_trigrams(text: str, filler_pattern: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    words = [word for word in words if not re.fullmatch(filler_pattern, word)]
    return set(zip(words, words[1:], words[2:], strict=False))


def remove_loop(words: list[UntimedWord]) -> list[UntimedWord]:
    """Keep one copy of text that the decoder repeated until its token limit."""
    # The last word may be truncated.
    keys = [re.sub(r"\W", "", word.text.lower()) for word in words[:-1]]
    for end in range(1, len(keys)):
        suffix = keys[end:]
        if len(suffix) >= _MIN_REPEATED_WORDS and any(
            suffix == keys[start : start + len(suffix)] for start in range(end)
        ):
            words = words[:end]
            break
    confidences = {word.text: word.confidence for word in reversed(words)}
    text = " ".join(word.text for word in words)
    text = LOOP_PATTERN.sub(lambda match: match[1] or match[2], text)
    return [UntimedWord(word, confidences.get(word, 0.0)) for word in text.split()]
