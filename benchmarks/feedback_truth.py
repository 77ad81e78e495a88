"""Checks the feedback notes on real recordings and transcripts.

Each report covers one speechocean762 test speaker's recordings, scored as open speech, or one held-out
NICT JLE interview. Numbers, quotations and levels are verified against the results.
`benchmarks.teaching.verbal_feedback` checks the summaries.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.note_selection import select_notes
from agent.schemas.feedback_records import FeedbackPoint
from agent.schemas.feedback_templates import load_english_templates
from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext
from benchmarks.language_validity import sample_answers
from scorers.dimensions.answers import Answer
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.schemas.results import Pause, Result
from scorers.scorer import TurnContext
from scorers.speech.encoder_output import EncodedSegment

TRANSCRIPT_COUNT = 140
PAUSE_KINDS: dict[str, Literal["silent", "filled"]] = {"...": "silent", "um": "filled"}

# An interview's overall result, and the result of each turn.
InterviewResults = tuple[Result, list[Result]]


def score_recordings(context: BenchmarkContext, start_index: int) -> InterviewResults:
    """Score 20 test utterances from `start_index` as four answers, with random pauses between them."""
    results = []
    answers: list[Answer] = []
    for answer_start in range(start_index, start_index + 20, 5):
        analyses = []
        start_s = 0.0
        for utterance in context.test_utterances[answer_start : answer_start + 5]:
            if not (segments := context.encode_utterance(utterance)):
                continue
            offset_s = start_s - segments[0].segment.start_s
            analyses += context.analyze_segments(
                [shift_segment(encoded, offset_s) for encoded in segments]
            )
            pause_s = create_seeded_rng(utterance.name).exponential(0.5)
            start_s = segments[-1].segment.end_s + offset_s + pause_s
        results.append(
            context.scorer.score(analyses, TurnContext("Tell me more.", previous_answers=answers))
        )
        answers = [*answers, Answer(results[-1].words, results[-1].pauses)]
    scored_results = [result for result in results if result.status == "scored"]
    return context.scorer.score_interview(answers, scored_results), scored_results


def shift_segment(encoded: EncodedSegment, offset_s: float) -> EncodedSegment:
    return replace(
        encoded, segment=replace(encoded.segment, start_s=encoded.segment.start_s + offset_s)
    )


def score_transcript(
    context: BenchmarkContext, interview: Interview, is_truncated: bool = True
) -> InterviewResults:
    """Score `interview` with synthetic timestamps: 0.4 s per word and 2.2 s per marked pause."""
    max_words = int(create_seeded_rng(interview.name).integers(80, 400)) if is_truncated else None
    answers = sample_answers(interview, max_words)
    turns = []
    for answer in answers:
        words = []
        pauses = []
        end_s = 0.0
        for word in answer.words:
            kind = PAUSE_KINDS.get(word.text.strip(".,?").lower() or word.text)
            start_s = end_s
            end_s += 2.2 if kind == "silent" else 0.4
            if kind:
                pauses.append(Pause(kind=kind, start=start_s, end=end_s))
            elif re.search(r"\w", word.text):
                words.append(word.model_copy(update={"start": start_s, "end": end_s}))
        if len(words) > 1:
            result = context.scorer.score_interview([Answer(words, pauses, answer.asked)])
            turns.append(result.model_copy(update={"words": words, "pauses": pauses}))
    return context.scorer.score_interview(answers), turns


def find_unsupported_claims(
    point: FeedbackPoint, overall: Result, turns: Sequence[Result]
) -> Iterator[str]:
    """Yield each level, number, quotation or judgment in `point` that the results do not support."""
    text = f"{point.point} {point.evidence}"
    words = [re.sub(r"\W", "", word.text.lower()) for turn in turns for word in turn.words]
    pauses = [pause for turn in turns for pause in turn.pauses]
    for level in re.findall(r"\b(?:pre-)?[ABC][12]\+?", point.text):
        actual_level = overall.level and overall.level.cefr.split()[0]
        if actual_level != ("pre-A1" if "below A1" in point.point else level):
            yield f"level {level}"
    cited_turn = (
        turns[int(match[1]) - 1] if (match := re.search(r"[Aa]nswer (\d+)", text)) else None
    )
    valid_numbers = {len(words), *Counter(words).values()}
    valid_numbers |= {sum(pause.kind == "filled" for pause in pauses)}
    valid_numbers |= {sum(pause.kind == "silent" and pause.length_s >= 1.5 for pause in pauses)}
    if cited_turn:
        span = point.moment
        assert span, f"a point that cites an answer has no audio span: {text}"
        span_words = [
            word
            for word in cited_turn.words
            if word.start is not None and span.start <= word.start < span.end
        ]
        valid_numbers |= {
            len(span_words),
            len(cited_turn.words),
            *(round(pause.length_s) for pause in cited_turn.pauses),
        }
    for number in re.findall(r"(?<![Aa]nswer )(?<![ABC\d])\d+", re.sub("“.*?”", "", text)):
        if int(number) not in valid_numbers:
            yield f"number {number}"
    # The better form and its reason are not the learner's words.
    for quote in re.findall("“(.*?)”", point.evidence.partition("It is better to say")[0]):
        assert cited_turn, f"a point with a quotation cites no answer: {text}"
        remaining_words = (re.sub(r"\W", "", word.text.lower()) for word in cited_turn.words)
        # A subsequence test, because a quotation omits the learner's repetitions.
        if not all(re.sub(r"\W", "", word) in remaining_words for word in quote.lower().split()):
            yield f"quotation {quote}"
    if point.topic:
        score = overall.scores[point.topic]
        midpoint = 50 if point.topic in {"vocabulary", "grammar"} else 65
        if score is None or (
            score < midpoint if point.kind == "strength" else score > midpoint + 5
        ):
            yield f"{point.kind} for {point.topic} {score}"


def check_reports(cases: Sequence[InterviewResults], print_count: int) -> None:
    counts = Counter[str]()
    for case_index, (overall, turns) in enumerate(cases):
        evidence = Evidence(dict(enumerate(turns, 1)), "en")
        notes = select_notes(
            overall, evidence, extract_findings(overall, evidence), load_english_templates()
        )
        points = [FeedbackPoint(**dict(note)) for note in notes]
        advice_count = sum(point.kind == "advice" for point in points)
        counts[f"reports with {advice_count} pieces of advice"] += 1
        for point in points:
            counts["notes"] += point.kind != "level"
            for claim in find_unsupported_claims(point, overall, turns):
                counts["faults"] += 1
                print(f"FAULT {claim}: {point.text}")
        if print_count and case_index % (len(cases) // print_count) == 0:
            scores = {name: score for name, score in overall.scores.items() if score is not None}
            print(scores, *(point.text for point in points), sep="\n   ")
    print(f"{len(cases)} reports: {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--show", type=int, default=0, help="the number of reports to print")
    options = parser.parse_args()
    context = BenchmarkContext(options.corpora, options.cache)

    def score_cases() -> list[InterviewResults]:
        cases = [
            score_recordings(context, start_index)
            for start_index in track_progress(
                range(0, len(context.test_utterances), 20), "Recordings"
            )
        ]
        return cases + [
            score_transcript(context, interview)
            for interview in track_progress(
                context.load_test_interviews()[:TRANSCRIPT_COUNT], "Transcripts"
            )
        ]

    check_reports(context.get_or_compute("reports", score_cases), options.show)


if __name__ == "__main__":
    main()
