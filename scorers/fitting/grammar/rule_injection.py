"""Generates short examples of each error rule, so that rare error types are as frequent as any."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from scorers.fitting.grammar.annotations import AnnotatedTurn, TurnBuilder
from scorers.fitting.grammar.error_injection import Phrase
from scorers.fitting.grammar.error_rules import ErrorRule, find_rules
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.text.grammar.text_chunks import ends_sentence

_PUNCTUATION = ".,?!"
_MAX_SENTENCE_WORDS = 14
_CORRECT_COPY_RATE = 0.35


def generate_rule_turns(turns: Iterable[AnnotatedTurn], seed: int) -> Iterator[AnnotatedTurn]:
    """Yield corrected sentences of `turns` with one injected error each, and some also without it."""
    random = Random(seed)
    examples: dict[ErrorRule, list[AnnotatedTurn]] = defaultdict(list)
    for sentence in dict.fromkeys(_split_sentences(turns)):
        for rule, example in _apply_rules(sentence):
            examples[rule].append(example)
    for rule, matches in examples.items():
        for example in random.sample(matches, min(len(matches), rule.max_example_count)):
            yield example
            if random.random() < _CORRECT_COPY_RATE:
                yield AnnotatedTurn("", example.apply_corrections())


def _split_sentences(turns: Iterable[AnnotatedTurn]) -> Iterator[Phrase]:
    for turn in turns:
        words = turn.apply_corrections()
        start = 0
        for end, word in enumerate(words, 1):
            if ends_sentence(word) or end == len(words):
                if end - start <= _MAX_SENTENCE_WORDS:
                    yield tuple(words[start:end])
                start = end


def _apply_rules(words: Phrase) -> Iterator[tuple[ErrorRule, AnnotatedTurn]]:
    normalized = [*map(normalize_word, words)]
    clause_end = len(words)
    for index in reversed(range(len(words))):
        if words[index][-1] in _PUNCTUATION:
            clause_end = index + 1
        is_clause_start = not index or words[index - 1][-1] in _PUNCTUATION
        for rule in find_rules(normalized[index]):
            if error := rule.corrupt_words(normalized[index:clause_end], is_clause_start):
                length, wrong = error
                builder = TurnBuilder("")
                builder.add_words(words[:index])
                _add_error(builder, words[index : index + length], wrong, is_clause_start)
                builder.add_words(words[index + length :])
                yield rule, builder.turn


def _add_error(
    builder: TurnBuilder, original: Sequence[str], wrong: Phrase, is_clause_start: bool
) -> None:
    """Add `wrong` in place of `original`, with an error span that omits their common prefix."""
    right = [*map(normalize_word, original)]
    # Names keep their capitals, which a sentence's first word cannot be told from.
    spellings = {
        normalize_word(word): word.rstrip(_PUNCTUATION) for word in original[is_clause_start:]
    }
    spelled = [spellings.get(word, word) for word in wrong]
    prefix_length = 0
    while prefix_length < min(len(right), len(wrong)) and (
        right[prefix_length] == wrong[prefix_length]
    ):
        prefix_length += 1
    builder.add_words(spelled[:prefix_length])
    start = len(builder.turn.words)
    builder.add_words(spelled[prefix_length:])
    builder.add_error(start, " ".join(right[prefix_length:]))
    if original[-1][-1] in _PUNCTUATION:
        builder.add_words([original[-1][-1]])
