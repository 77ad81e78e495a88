"""Measures grammar corrections on held-out learners, native speakers and spoken textbook errors."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from asr_adapters.audio.segmentation import segment_audio
from benchmarks.common import BenchmarkContext, run_benchmark
from scorers.fitting.datasets.synthetic_speech import TRAINING_VOICES
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.fitting.grammar import training_turns
from scorers.fitting.grammar.annotations import AnnotatedTurn
from scorers.fitting.grammar.correction_metrics import is_improvement
from scorers.fitting.grammar.written_errors import parse_line
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.schemas.results import Correction
from scorers.speech.encoder_output import encode_and_transcribe
from scorers.text.grammar.correction_wording import create_corrections

_TEXTBOOK_ERRORS_PATH = Path(__file__).parents[1] / "data" / "held_out" / "textbook_errors.txt"
_SAMPLE_SIZE = 100
# The wrong choice of a content word is a vocabulary error.
_LEXICAL_TAG_PATTERN = re.compile(r"<(?:(?:n|v|aj|av|o)_lxc|o_je|o_uk|o_uit) ")


def _find_corrections(
    context: BenchmarkContext, turns: Sequence[AnnotatedTurn]
) -> Iterator[tuple[Correction, bool]]:
    """Yield each correction, and whether it brings the words nearer the annotators'."""
    for turn in turns:
        model = context.text_scorer.grammar
        for chunk, proposals in model.find_confident_edits(turn.scored_words, turn.question):
            for proposal in proposals:
                for correction in create_corrections(chunk, [proposal]):
                    yield correction, is_improvement(turn, chunk, proposal)


def _print_agreement(context: BenchmarkContext, turns: Sequence[AnnotatedTurn]) -> float:
    """Return the recall."""
    matches = [is_match for _, is_match in _find_corrections(context, turns)]
    error_count = sum(len(turn.errors) for turn in turns)
    print(
        f"{len(matches)} corrections, {error_count} errors: "
        f"precision {sum(matches) / len(matches):.3f}, recall {sum(matches) / error_count:.3f}"
    )
    return sum(matches) / error_count


def _load_test_turns(context: BenchmarkContext, subset: str) -> list[AnnotatedTurn]:
    return training_turns.parse_interviews(context.load_test_interviews(subset))


def measure_corpus(context: BenchmarkContext) -> None:
    turns = _load_test_turns(context, "LearnerErrortagged")
    recall = _print_agreement(context, turns)
    error_count = sum(len(turn.errors) for turn in turns)
    lexical_count = sum(
        len(_LEXICAL_TAG_PATTERN.findall(exchange.tagged_answer))
        for interview in context.load_test_interviews("LearnerErrortagged")
        for exchange in interview.exchanges
    )
    print(
        f"Recall of grammar errors: at most {recall * error_count / (error_count - lexical_count):.3f}"
    )


def measure_written(context: BenchmarkContext) -> None:
    _print_agreement(context, training_turns.load_split(context, is_development=True).written)


def measure_natives(context: BenchmarkContext) -> None:
    """Use the three speakers that are not trained on, since the test split holds only one."""
    turns = _load_test_turns(context, "Native")
    turns += training_turns.load_split(context, is_development=True).natives
    word_count = sum(len(turn.fluent_words) for turn in turns)
    correction_count = len([*_find_corrections(context, turns)])
    print(f"{300 * correction_count / word_count:.2f} corrections per 300 of {word_count} words")


def print_sample(context: BenchmarkContext) -> None:
    """Print corrections for a reader to judge."""
    corrections = [*_find_corrections(context, _load_test_turns(context, "LearnerErrortagged"))]
    for index in create_seeded_rng("sample").permutation(len(corrections))[:_SAMPLE_SIZE]:
        correction, is_match = corrections[index]
        print(
            f"{'=' if is_match else '?'} {correction.said} > {correction.better} | {correction.sentence}"
        )


def measure_spoken(context: BenchmarkContext) -> None:
    """Count the errors whose corrected sentence, from synthetic speech, equals the intended one."""
    lines = _TEXTBOOK_ERRORS_PATH.read_text("utf-8").splitlines()[1:]
    turns = [parse_line(line) for line in lines]
    _print_agreement(context, turns)
    heard_count = corrected_count = 0
    for index, turn in enumerate(turns):
        voice_name = TRAINING_VOICES[index % len(TRAINING_VOICES)]
        samples = context.speech_generator.synthesize_transcript(" ".join(turn.words), voice_name)
        result = context.score_segments(
            encode_and_transcribe(segment, context.whisper, True)
            for segment in segment_audio(samples)
        )
        corrected = result.transcript
        for correction in result.corrections:
            corrected = corrected.replace(correction.said, correction.better, 1)
        (error,) = turn.errors
        # The error with one word on each side, since the recognizer may respell a number elsewhere.
        before = turn.get_fluent_span(error.start - 1, error.start)
        after = turn.get_fluent_span(error.end, error.end + 1)
        is_heard = _has_words(
            result.transcript, turn.get_fluent_span(error.start - 1, error.end + 1)
        )
        heard_count += is_heard
        corrected_count += corrected != result.transcript and _has_words(
            corrected, [*before, *error.correction, *after]
        )
    print(
        f"Of {len(turns)} spoken errors, {heard_count} were heard and {corrected_count} corrected"
    )


def _has_words(text: str, words: Sequence[str]) -> bool:
    return f" {' '.join(words).lower()} " in f" {' '.join(map(normalize_word, text.split()))} "


if __name__ == "__main__":
    run_benchmark(
        __doc__,
        {
            "corpus": measure_corpus,
            "sample": print_sample,
            "natives": measure_natives,
            "written": measure_written,
            "spoken": measure_spoken,
        },
    )
