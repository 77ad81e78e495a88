"""Speed, breakdown and repair fluency features, from the Autorater, SpeechRater and DigiTala."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from dialogue_flows.contracts import Language
from scorers.lexical import tokenization
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.schemas.results import Pause
from scorers.speech.clause_boundaries import is_clause_boundary
from scorers.speech.pause_detection import find_speech_spans
from scorers.speech.pronunciation import AlignedWord
from scorers.speech.segment_analysis import SegmentAnalysis

# Fluent speakers also pause between clauses; only the excess over this counts as hesitation.
_MAX_CLAUSE_BREAK_S = 0.7


def compute_timing_features(
    analyses: Sequence[SegmentAnalysis], pauses: Sequence[Pause]
) -> dict[str, float | None]:
    """Return the fluency features that do not require a transcript."""
    speech_spans = find_speech_spans(analyses)
    duration_s = speech_spans[-1][1] - speech_spans[0][0]
    speaking_s = sum(end_s - start_s for start_s, end_s in speech_spans)
    nucleus_count = sum(len(analysis.acoustics.nuclei_s) for analysis in analyses)
    silences_s = [pause.length_s for pause in pauses if pause.kind == "silent"]
    fillers_s = [pause.length_s for pause in pauses if pause.kind == "filled"]
    return {
        "duration_s": duration_s,
        "speaking_s": speaking_s,
        "speech_rate": nucleus_count / duration_s,
        "articulation_rate": nucleus_count / speaking_s,
        "phonation_ratio": speaking_s / duration_s,
        "silence_count": len(silences_s),
        "silence_total_s": sum(silences_s),
        "silence_mean_s": float(np.mean(silences_s)) if silences_s else 0.0,
        "silence_sd_s": float(np.std(silences_s)) if silences_s else 0.0,
        "silences_per_s": len(silences_s) / duration_s,
        "filler_count": len(fillers_s),
        "fillers_per_s": len(fillers_s) / duration_s,
        "filled_share": sum(fillers_s) / duration_s,
    }


def _find_next_word_indexes(
    aligned_words: Sequence[AlignedWord], pauses: Sequence[Pause]
) -> list[int]:
    midpoints_s = [sum(aligned_word.evidence.span) / 2 for aligned_word in aligned_words]
    return [bisect_left(midpoints_s, pause.start) for pause in pauses]


def find_boundary_pauses(
    aligned_words: Sequence[AlignedWord], pauses: Sequence[Pause], language: Language
) -> list[Pause]:
    """Return the `pauses` that lie between clauses."""

    next_indexes = _find_next_word_indexes(aligned_words, pauses)
    texts = [aligned_word.text for aligned_word in aligned_words]
    mid_clause_indexes = {
        end
        for start, end in pairwise(sorted({0, *next_indexes} - {len(texts)}))
        if not is_clause_boundary(
            texts[start:end], texts[end], language, aligned_words[end].match is None
        )
    }
    pairs = zip(pauses, next_indexes, strict=True)
    return [pause for pause, index in pairs if index not in mid_clause_indexes]


def compute_word_features(
    aligned_words: Sequence[AlignedWord],
    pauses: Sequence[Pause],
    duration_s: float,
    language: Language,
) -> dict[str, float | None]:
    """Return the fluency features that require `aligned_words`, which must not be empty."""
    words = [normalize_word(aligned_word.text) for aligned_word in aligned_words]
    silences = [pause for pause in pauses if pause.kind == "silent"]
    fillers = [pause for pause in pauses if pause.kind == "filled"]
    boundary_pauses = find_boundary_pauses(aligned_words, silences, language)
    boundary_pauses_s = [pause.length_s for pause in boundary_pauses]
    mid_clause_pauses_s = [pause.length_s for pause in silences if pause not in boundary_pauses]
    run_ends = {*_find_next_word_indexes(aligned_words, pauses), len(words)} - {0}
    clause_break_s = sum(min(length_s, _MAX_CLAUSE_BREAK_S) for length_s in boundary_pauses_s)
    hesitation_s = sum(pause.length_s for pause in pauses) - clause_break_s
    disfluency_count = len(
        tokenization.find_disfluencies([word or "-" for word in words], language)
    )
    phone_count = sum(len(aligned_word.evidence.phones) for aligned_word in aligned_words)
    spoken_s = sum(
        end_s - start_s
        for start_s, end_s in (aligned_word.evidence.span for aligned_word in aligned_words)
    )
    return {
        "word_count": len(words),
        "token_count": len(words) + len(fillers),
        "type_count": len(set(words)),
        "types_per_token": len(set(words)) / (len(words) + len(fillers)),
        "utterance_count": 1
        + sum(aligned_word.text[-1] in ".?!" for aligned_word in aligned_words[:-1]),
        "words_per_s": len(words) / duration_s,
        "types_per_s": len(set(words)) / duration_s,
        "phones_per_s": phone_count / max(duration_s - clause_break_s, spoken_s)
        if phone_count
        else None,
        "phone_length_s": spoken_s / phone_count if phone_count else None,
        "phones_per_run": phone_count / len(run_ends),
        "silences_per_word": len(silences) / len(words),
        "mid_clause_pauses_per_word": len(mid_clause_pauses_s) / len(words),
        "mid_clause_pause_share": len(mid_clause_pauses_s) / len(silences) if silences else None,
        "hesitation_share": hesitation_s / duration_s,
        "repair_rate": disfluency_count / len(words),
        "disfluency_ratio": (len(mid_clause_pauses_s) + len(fillers) + disfluency_count)
        / len(words),
    }
