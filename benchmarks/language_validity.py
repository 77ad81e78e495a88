"""Measures level and relevance, and whether recognizers keep errors, on NICT JLE's held-out interviews."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import yaml
from sklearn.metrics import roc_auc_score

from asr_adapters.audio.segmentation import SpeechSegment, segment_audio
from asr_adapters.recognizers.base import Recognizer
from asr_adapters.recognizers.wav2vec2 import Wav2Vec2Recognizer
from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext, compare_scores, get_rated_level, run_benchmark
from dialogue_flows.contracts import Level, load_english
from scorers.calibration.agreement import compute_pearson
from scorers.dimensions.answers import Answer
from scorers.dimensions.result_builder import ResultBuilder
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.transcript_noise import add_recognition_errors, simulate_typing
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.fitting.grammar.annotations import label_words
from scorers.fitting.grammar.training_turns import parse_interviews
from scorers.fitting.recipes import task_recipe
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.speech.encoder_output import load_whisper
from scorers.text.grammar.edit_operations import WordEdit, apply_edit
from scorers.text.grammar.text_chunks import ends_sentence, split_into_chunks

SYNTHESIZED_INTERVIEW_COUNT = 60
SYNTHESIZED_ERROR_COUNT = 60
DEGRADED_TOKEN_COUNT = 300
WORD_ERROR_RATE = 0.15
FIRST_LANGUAGES_PATH = Path(__file__).parent / "data" / "held_out" / "first_languages.yaml"


def sample_answers(
    interview: Interview,
    max_words: int | None,
    stages: Container[int] = (1, 2, 3, 4, 5),
    random_start: bool = True,
) -> list[Answer]:
    """Return the answers in `stages`, truncated to `max_words` consecutive words unless it is None."""
    indexed_words = [
        (exchange_index, word)
        for exchange_index, exchange in enumerate(interview.exchanges)
        if exchange.stage in stages
        for word in exchange.answer.split()
    ]
    cumulative_counts = np.cumsum(
        [len(filter_words(tokenize(word, load_english()))) for _, word in indexed_words]
    )
    if max_words and cumulative_counts[-1] > max_words:
        start = (
            create_seeded_rng(interview.name).integers(cumulative_counts[-1] - max_words)
            if random_start
            else 0
        )
        indexed_words = indexed_words[
            slice(*np.searchsorted(cumulative_counts, [start, start + max_words], "right"))
        ]
    words_by_exchange: dict[int, list[str]] = {}
    for exchange_index, word in indexed_words:
        words_by_exchange.setdefault(exchange_index, []).append(word)
    return [
        Answer.from_text(interview.exchanges[exchange_index].question, " ".join(words))
        for exchange_index, words in words_by_exchange.items()
    ]


def estimate_level(context: BenchmarkContext, answers: Sequence[Answer]) -> Level | None:
    builder = ResultBuilder()
    context.text_scorer.score_level(context.text_scorer.analyze_answers(answers), builder)
    return builder.level


def measure_level(context: BenchmarkContext, sizes: Sequence[int | None]) -> None:
    """`sizes` are word counts, with `None` for the whole interview."""
    estimates_by_size: dict[int | None, list[tuple[Level | None, Interview]]] = {
        size: [] for size in sizes
    }
    for interview in track_progress(context.load_test_interviews(), "Scoring"):
        for max_words, estimates in estimates_by_size.items():
            answers = sample_answers(interview, max_words, random_start=max_words != 600)
            estimates.append((estimate_level(context, answers), interview))
    for max_words, estimates in estimates_by_size.items():
        scored = [(level, interview) for level, interview in estimates if level]
        # Levels are converted to scale steps, so that exact agreement means the same CEFR band.
        rows = [
            (level.value - 0.5, get_rated_level(interview) - 0.5, interview.name)
            for level, interview in scored
        ]
        coverage = np.mean(
            [
                level.range[0] <= get_rated_level(interview) <= level.range[1]
                for level, interview in scored
            ]
        )
        print(
            f"{max_words or 'all'} words, n={len(scored)} of {len(estimates)}, "
            f"covered {coverage:.1%}:",
            *(f"{metric} {estimate};" for metric, estimate in compare_scores(rows).items()),
            flush=True,
        )
        if max_words == 300:
            human_sd = float(np.std([human for _, human, _ in rows]))
            for sex in ("female", "male"):
                group_rows = [
                    row
                    for row, (_, interview) in zip(rows, scored, strict=True)
                    if interview.sex == sex
                ]
                print(f"   SMD, {sex}: {compare_scores(group_rows, human_sd)['smd']}")


def measure_degraded_text(context: BenchmarkContext) -> None:
    """Compare levels from the same turns as transcribed, as if typed, and with simulated ASR errors."""
    rows = []
    for interview in track_progress(context.load_test_interviews()[::3], "Scoring"):
        rng = create_seeded_rng(interview.name)
        word_counts = np.cumsum([len(item.answer.split()) for item in interview.exchanges])
        exchanges = interview.exchanges[: np.searchsorted(word_counts, DEGRADED_TOKEN_COUNT) + 1]
        versions = (
            [item.answer for item in exchanges],
            [simulate_typing(item.tagged_answer) for item in exchanges],
            [add_recognition_errors(item.answer, WORD_ERROR_RATE, rng) for item in exchanges],
        )
        questions = [item.question for item in exchanges]
        levels = [
            estimate_level(context, [*map(Answer.from_text, questions, texts, strict=True)])
            for texts in versions
        ]
        if all(levels):
            rows.append([get_rated_level(interview), *(level.value for level in levels if level)])
    human, *estimates = np.array(rows).T
    for name, machine in zip(("transcript", "typed", "ASR errors"), estimates, strict=True):
        print(
            f"{name}, n={len(human)}: r = {compute_pearson(machine, human):.3f}, shift "
            f"{np.mean(machine - estimates[0]):+.2f}"
        )


def measure_first_languages(context: BenchmarkContext) -> None:
    """Compare with the intended levels of model-written speakers of seven first languages."""
    rng = create_seeded_rng("first_languages")
    speakers = yaml.safe_load(FIRST_LANGUAGES_PATH.read_text("utf-8"))
    for error_rate in (0, WORD_ERROR_RATE):
        rows_by_language = defaultdict[str, list[tuple[float, float]]](list)
        for speaker in speakers:
            answers = [
                Answer.from_text(question, add_recognition_errors(text, error_rate, rng))
                for question, text in speaker["turns"]
            ]
            if level := estimate_level(context, answers):
                for language in ("All", speaker["language"]):
                    rows_by_language[language].append((level.value, speaker["level"]))
        print(f"Word error rate {error_rate:.0%}, {len(speakers)} speakers:")
        for language, rows in rows_by_language.items():
            machine, intended = np.array(rows).T
            print(
                f"   {language}, n={len(rows)}: r = {compute_pearson(machine, intended):.2f}, "
                f"bias {np.mean(machine - intended):+.2f}"
            )


def measure_native_speakers(context: BenchmarkContext) -> None:
    levels = []
    for interview in context.load_interviews("Native"):
        level = estimate_level(context, sample_answers(interview, None))
        assert level, f"interview {interview.name} got no level"
        levels.append(level)
    print(
        dict(Counter(level.cefr for level in levels)),
        f"lowest {min(level.value for level in levels)}",
    )


def measure_topic_bias(context: BenchmarkContext) -> None:
    """Estimate the same speakers' levels from 150 words of personal talk, role-play and narration."""
    for stage in (1, 3, 4):
        interviews = [
            interview
            for interview in context.load_test_interviews()[::2]
            if any(exchange.stage == stage for exchange in interview.exchanges)
        ]
        estimates = [
            (estimate_level(context, sample_answers(interview, 150, (stage,))), interview.level)
            for interview in interviews
        ]
        machine, human = np.array([(level.value, rating) for level, rating in estimates if level]).T
        print(
            f"stage {stage}, n={len(human)}: r = {compute_pearson(machine, human):.2f}, bias "
            f"{np.mean(machine - human):+.2f}"
        )


def measure_audio_path(context: BenchmarkContext) -> None:
    """Compare the level estimated from a transcript with that from its synthesized audio."""
    rows = []
    interviews = context.load_test_interviews()[:SYNTHESIZED_INTERVIEW_COUNT]
    for interview in track_progress(interviews, "Synthesizing"):
        text = " ".join(answer.text for answer in sample_answers(interview, 300))
        segments = context.encode_recording(
            f"spoken/{interview.name}",
            partial(context.speech_generator.synthesize_transcript, text),
        )
        text_level = estimate_level(context, [Answer.from_text("", text)])
        audio_level = context.score_segments(segments).level
        if text_level and audio_level:
            rows.append((interview.level, text_level.value, audio_level.value))
    human, text_levels, audio_levels = np.array(rows).T
    print(
        f"n={len(rows)}: text r = {compute_pearson(text_levels, human):.3f}, audio r = "
        f"{compute_pearson(audio_levels, human):.3f}, shift {np.mean(audio_levels - text_levels):+.2f}"
    )


def measure_relevance(context: BenchmarkContext) -> None:
    pairs = task_recipe.extract_pairs(context.load_test_interviews())
    model = context.text_scorer.task
    negatives = [pairs[index] for index in task_recipe.sample_negative_indexes(len(pairs))]
    rows = [
        (label, model.compute_relevance(pair.question, answer_words), len(answer_words))
        for pair, negative in zip(pairs, negatives, strict=True)
        for label, answer_words in ((1, pair.answer_words), (0, negative.answer_words))
    ]
    for min_words in (5, 20):
        labels, scores, _ = np.array([row for row in rows if row[2] >= min_words]).T
        print(
            f"answers of {min_words} words or more, n={len(labels)}: AUC "
            f"{roc_auc_score(labels, scores):.3f}"
        )


def extract_error_sentences(interview: Interview) -> Iterator[tuple[str, str, str]]:
    """Yield (sentence, erroneous words, corrected words) for each sentence with exactly one error.

    Only inflection errors and missing articles are included.
    """
    for turn in parse_interviews([interview]):
        labels = label_words(turn)
        for chunk in split_into_chunks(turn.words):
            sentence_ends = [
                index + 1 for index, word in enumerate(chunk.words) if ends_sentence(word)
            ]
            for start, end in pairwise([0, *sentence_ends]):
                errors = [
                    (index, label)
                    for index in range(start, end)
                    if (label := labels[chunk.positions[index]]) != WordEdit()
                ]
                if len(errors) != 1 or not 5 <= end - start <= 14 or errors[0][0] == start:
                    continue
                error_index, label = errors[0]
                edit = f"insert {label.insertion}" if label.insertion else label.operation
                previous_word, word = (
                    normalize_word(chunk.words[index]) for index in (error_index - 1, error_index)
                )
                if (edit.startswith("inflect") or label.insertion in {"a", "the"}) and (
                    correction := apply_edit(edit, word)
                ):
                    yield (
                        " ".join(chunk.words[start:end]).replace("...", ""),
                        f"{previous_word} {word}",
                        f"{previous_word} {correction}",
                    )


def measure_asr_autocorrection(context: BenchmarkContext) -> None:
    """Count the synthesized learner errors that each recognizer corrects in its transcript.

    The corrected sentences are also synthesized, to count the errors that it introduces.
    """
    cases = [
        case
        for interview in context.load_test_interviews("LearnerErrortagged")
        for case in extract_error_sentences(interview)
    ]
    cases = [
        cases[index]
        for index in create_seeded_rng("mending").permutation(len(cases))[:SYNTHESIZED_ERROR_COUNT]
    ]
    erroneous_audio = [
        segment_audio(context.speech_generator.synthesize_transcript(text)) for text, _, _ in cases
    ]
    corrected_audio = [
        segment_audio(
            context.speech_generator.synthesize_transcript(
                re.sub(error, correction, text, count=1, flags=re.I)
            )
        )
        for text, error, correction in cases
    ]
    recognizers: dict[str, Recognizer] = {
        "Whisper, as shipped": context.whisper,
        "Whisper, no style text": load_whisper(load_english().model_copy(update={"style": ""})),
        "wav2vec2": Wav2Vec2Recognizer(),
    }
    for name, recognizer in recognizers.items():
        counts = Counter[str]()
        for erroneous, corrected, (_, error, correction) in zip(
            erroneous_audio, corrected_audio, cases, strict=True
        ):
            counts[f"error {classify_transcript(recognizer, erroneous, error, correction)}"] += 1
            counts[
                f"correct form {classify_transcript(recognizer, corrected, correction, error)}"
            ] += 1
        print(name, sorted(counts.items()), flush=True)


def classify_transcript(
    recognizer: Recognizer, segments: Sequence[SpeechSegment], expected: str, alternative: str
) -> str:
    """Return "kept" if the transcript has `expected`, "swapped" if `alternative`, or "misheard"."""
    transcript = " ".join(
        word.text for segment in segments for word in recognizer.transcribe(segment)
    )
    normalized = f" {' '.join(filter_words(tokenize(transcript, load_english())))} "
    if f" {expected} " in normalized:
        return "kept"
    return "swapped" if f" {alternative} " in normalized else "misheard"


if __name__ == "__main__":
    run_benchmark(
        __doc__,
        {
            "level": partial(measure_level, sizes=(300,)),
            "whole": partial(measure_level, sizes=(None,)),
            "lengths": partial(measure_level, sizes=(100, 600)),
            "degraded": measure_degraded_text,
            "first_languages": measure_first_languages,
            "natives": measure_native_speakers,
            "topics": measure_topic_bias,
            "relevance": measure_relevance,
            "mending": measure_asr_autocorrection,
            "spoken": measure_audio_path,
        },
    )
