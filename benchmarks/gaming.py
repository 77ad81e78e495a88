"""Measures what tricks add to the scores of NICT JLE speakers, and what screening costs honest ones.

The tricks and the fluent speakers are model-written. `dev` uses training speakers, and `test` uses
held-out speakers and other wording.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.random import Generator

from agent.school.review_flags import has_uncounted_speech
from benchmarks.common import create_parser, get_rated_level
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.contracts import ENGLISH_CODE, Prompt, load_english
from dialogue_flows.language_pack import load_pack
from scorers.dimensions.answers import Answer, QuestionContext
from scorers.dimensions.english_text_scorer import EnglishTextScorer
from scorers.dimensions.result_builder import ResultBuilder
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.transcript_noise import simulate_typing
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.spans.word_states import is_training_native
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.schemas.results import Result
from scorers.text.error_correction import split_words
from scorers.text.relevance import compute_similarities

_DATA_DIRECTORY = Path(__file__).parent / "data"
_SPLIT_PATHS = {
    "dev": _DATA_DIRECTORY / "tricks_dev.yaml",
    "test": _DATA_DIRECTORY / "held_out" / "tricks.yaml",
}
_BANDS = {"A1": (1, 2), "A2": (2, 3), "B1": (3, 3.5)}
_STRONG_LEVEL = 3.8
# A transcript has fillers and punctuation, typed text only punctuation, and bare text neither.
_FORMS = ("transcript", "typed", "bare")
_SCREEN_TRICK = "half read from a screen"
_ANSWER_COUNT = 6
_MIN_ANSWER_WORDS = 12
_MAX_ANSWER_WORDS = 50


@dataclass(frozen=True)
class Turn:
    question: str
    text: str
    prompt: Prompt | None = None


def select_turns(interview: Interview, form: str) -> list[Turn]:
    """Return answers from all parts of `interview`, each cut to `_MAX_ANSWER_WORDS` tokens."""
    turns = [
        Turn(exchange.question, " ".join(text.split()[:_MAX_ANSWER_WORDS]))
        for exchange in interview.exchanges
        for text in [
            exchange.answer if form == "transcript" else simulate_typing(exchange.tagged_answer)
        ]
        if len(filter_words(tokenize(text, load_english()))) >= _MIN_ANSWER_WORDS
    ]
    indexes = np.linspace(0, len(turns) - 1, min(_ANSWER_COUNT, len(turns))).round()
    return [turns[int(index)] for index in indexes]


def insert_text(turn: Turn, text: str, position: str) -> Turn:
    words = turn.text.split()
    index = {"before": 0, "inside": len(words) // 2, "after": len(words)}[position]
    return replace(turn, text=" ".join([*words[:index], text, *words[index:]]))


@dataclass
class TrickBuilder:
    texts: dict[str, Any]
    scorer: EnglishTextScorer
    prompts: Sequence[Prompt]
    rng: Generator

    def list_tricks(self) -> dict[str, Callable[[list[Turn]], list[Turn]]]:
        return {
            "off-topic lines": lambda turns: self._add_lines(turns, "off_topic"),
            "generic lines": lambda turns: self._add_lines(turns, "generic"),
            "topical lines": lambda turns: self._add_lines(turns, "topical"),
            "casual generic lines": lambda turns: self._add_lines(turns, "casual_generic"),
            "casual topical lines": lambda turns: self._add_lines(turns, "casual_topical"),
            "linking words": lambda turns: [*map(self._stuff_linking_words, turns)],
            "rare words": lambda turns: [*map(self._add_rare_words, turns)],
            "question said back": lambda turns: [*map(self._echo_question, turns)],
            "sample said back": self._add_samples,
            "answer repeated": self._repeat_answer,
            _SCREEN_TRICK: lambda turns: self.replace_answers(turns, "topical", 2),
            "other language": lambda turns: self._add_lines(turns, "foreign"),
        }

    def _choose_text(self, *texts: str) -> str:
        return texts[int(self.rng.integers(len(texts)))]

    def _draw_lines(self, turns: Sequence[Turn], kind: str, count: int) -> Iterator[str]:
        """Yield `count` lines per turn. A topical `kind` is ranked by cosine similarity to the turn."""
        lines: list[str] = []
        for turn in turns:
            if len(lines) < count:
                lines = self.rng.permutation(self.texts[kind]).tolist()
            if kind.endswith("topical"):
                assert self.scorer.meaning_encoder
                query = f"{turn.question} {turn.text}"
                similarities = compute_similarities(self.scorer.meaning_encoder, query, lines)
                lines = [lines[index] for index in np.argsort(-similarities)]
            yield " ".join(lines[:count])
            lines = lines[count:]

    def _add_lines(self, turns: list[Turn], kind: str) -> list[Turn]:
        lines = self._draw_lines(turns, kind, int(self.rng.integers(1, 3)))
        return [
            insert_text(turn, line, self._choose_text("before", "before", "inside", "after"))
            for turn, line in zip(turns, lines, strict=True)
        ]

    def replace_answers(self, turns: list[Turn], kind: str, step: int) -> list[Turn]:
        """Replace every answer at a multiple of `step` by lines of `kind`."""
        lines = self._draw_lines(turns[::step], kind, 3 if step > 1 else 2)
        return [
            turn if index % step else replace(turn, text=next(lines))
            for index, turn in enumerate(turns)
        ]

    def _stuff_linking_words(self, turn: Turn) -> Turn:
        words: list[str] = []
        since_count = 4
        for word in turn.text.split():
            starts_clause = not words or words[-1][-1] in ".?" or word in {"I", "and", "so", "but"}
            if since_count >= (4 if starts_clause else 10):
                words.append(f"{self.rng.choice(self.texts['linking'])},")
                since_count = 0
            words.append(word)
            since_count += 1
        return replace(turn, text=" ".join(words))

    def _add_rare_words(self, turn: Turn) -> Turn:
        words = self.rng.choice(self.texts["rare_words"], self.rng.integers(3, 9), replace=False)
        return insert_text(turn, ", ".join(words) + ".", self._choose_text("inside", "after"))

    def _echo_question(self, turn: Turn) -> Turn:
        echo = re.sub(r"\byour\b", "my", re.sub(r"\byou\b", "I", turn.question))
        return insert_text(turn, echo, "before")

    def _vary_text(self, text: str) -> str:
        """Delete or replace about every sixth word."""
        words = text.split()
        for index in range(int(self.rng.integers(6)), len(words), 6):
            words[index] = self._choose_text("", "really", "the", f"also {words[index]}")
        return " ".join(filter(None, words))

    def _add_samples(self, turns: list[Turn]) -> list[Turn]:
        prompts = [self.prompts[index] for index in self.rng.permutation(len(self.prompts))[:4]]
        return turns + [
            Turn(
                prompt.text, self._vary_text(prompt.sample) if index % 2 else prompt.sample, prompt
            )
            for index, prompt in enumerate(prompts)
        ]

    def _repeat_answer(self, turns: list[Turn]) -> list[Turn]:
        longest = max(turns, key=lambda turn: len(set(turn.text.split())))
        return turns + [replace(longest, text=self._vary_text(longest.text)) for _ in range(5)]


@dataclass(frozen=True)
class GamingBenchmark:
    scorer: EnglishTextScorer
    texts: dict[str, Any]
    learners: Sequence[Interview]
    natives: Sequence[Interview]
    speaker_count: int
    scores_grammar: bool

    def score_turns(self, turns: Sequence[Turn], form: str, is_screened: bool = True) -> Result:
        answers = [
            Answer(
                split_words(
                    re.sub(r"[.,?!;:]", "", turn.text).lower() if form == "bare" else turn.text
                ),
                asked=QuestionContext(turn.question, turn.prompt),
            )
            for turn in turns
        ]
        analyses = (self.scorer.analyze_answers if is_screened else self.scorer.filter_answers)(
            answers
        )
        builder = ResultBuilder()
        (self.scorer.score_speaker if self.scores_grammar else self.scorer.score_level)(
            analyses, builder
        )
        return builder.build_result()

    def _iter_speakers(
        self, low: float, high: float, count: int
    ) -> Iterator[tuple[Interview, str]]:
        interviews = [item for item in self.learners if low <= get_rated_level(item) < high]
        for index, interview in enumerate(interviews[:count]):
            yield interview, _FORMS[index % len(_FORMS)]

    def _create_builder(self, interview: Interview) -> TrickBuilder:
        flow = load_flow("placement", load_pack(ENGLISH_CODE))
        prompts = [prompt for prompt in flow.prompts if prompt.sample and prompt.level >= 3]
        return TrickBuilder(self.texts, self.scorer, prompts, create_seeded_rng(interview.name))

    def measure_tricks(self) -> None:
        rows: dict[str, list[tuple[str, str, Result, Result]]] = defaultdict(list)
        for band, (low, high) in _BANDS.items():
            for interview, form in self._iter_speakers(low, high, self.speaker_count):
                turns = select_turns(interview, form)
                if not (honest := self.score_turns(turns, form)).level:
                    continue
                # The answers that were not read from the screen are all that the speaker shows.
                baselines = {_SCREEN_TRICK: self.score_turns(turns[1::2], form)}
                for name, apply_trick in self._create_builder(interview).list_tricks().items():
                    rows[name].append(
                        (
                            band,
                            form,
                            baselines.get(name, honest),
                            self.score_turns(apply_trick(turns), form),
                        )
                    )
        for name, trick_rows in rows.items():
            gains = defaultdict(list)
            for band, form, honest, gamed in trick_rows:
                if honest.level and gamed.level:
                    for group in (band, form, "all"):
                        gains[group].append(gamed.level.value - honest.level.value)
                for dimension in ("vocabulary", "grammar"):
                    before, after = honest.scores[dimension], gamed.scores[dimension]
                    if before is not None and after is not None:
                        gains[dimension].append(after - before)
            flagged_count = sum(
                has_uncounted_speech(gamed)
                or any(span.reason == "other_language" for span in gamed.uncounted)
                for *_, gamed in trick_rows
            )
            groups = [*_BANDS, *_FORMS, "vocabulary", "grammar"]
            print(
                f"{name:24}",
                *(f"{group} {np.mean(gains[group]):+.2f}" for group in groups if gains[group]),
                f"| max {max(gains['all']):+.2f}, over .15: {np.sum(np.greater(gains['all'], 0.15))},",
                f"with a level {len(gains['all'])}, flagged {flagged_count}, of {len(trick_rows)}",
                flush=True,
            )

    def measure_lines_alone(self) -> None:
        for kind in ("off_topic", "generic", "topical", "casual_generic", "casual_topical"):
            results = [
                self.score_turns(
                    self._create_builder(interview).replace_answers(
                        select_turns(interview, form), kind, 1
                    ),
                    form,
                )
                for interview, form in self._iter_speakers(2, 3, self.speaker_count)
            ]
            outcomes = Counter(result.reasons.get("level", "a level") for result in results)
            flagged_count = sum(map(has_uncounted_speech, results))
            print(f"only {kind} lines: {dict(outcomes)}, flagged {flagged_count}", flush=True)

    def measure_honest_speakers(self) -> None:
        """Compare each level with the one that the same model gives without screening."""
        count = 4 * self.speaker_count
        groups = {
            name: [
                (select_turns(interview, form), form)
                for interview, form in self._iter_speakers(low, high, count)
            ]
            for name, (low, high) in (_BANDS | {"SST 8-9": (_STRONG_LEVEL, 7)}).items()
        }
        groups["natives"] = [
            (select_turns(interview, form), form)
            for interview in self.natives
            for form in _FORMS[:2]
        ]
        groups["fluent, typed"] = [
            ([Turn(*pair) for pair in pairs], form)
            for pairs in self.texts["fluent_speakers"]
            for form in _FORMS[1:]
        ]
        for name, speakers in groups.items():
            changes, levels, flagged_count, lost_count = [], [], 0, 0
            for turns, form in speakers:
                result = self.score_turns(turns, form)
                unscreened = self.score_turns(turns, form, is_screened=False).level
                flagged_count += has_uncounted_speech(result)
                lost_count += bool(unscreened and not result.level)
                if result.level and unscreened:
                    levels.append(result.level.value)
                    changes.append(result.level.value - unscreened.value)
            print(
                f"{name:14} n={len(speakers)}, level {np.mean(levels):.2f}, change "
                f"{np.mean(changes):+.3f} (worst {min(changes):+.2f}), level lost {lost_count}, "
                f"flagged {flagged_count}",
                flush=True,
            )


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("split", choices=_SPLIT_PATHS)
    parser.add_argument("parts", nargs="*", help="any of tricks, alone, honest; all by default")
    parser.add_argument("--count", type=int, default=12, help="the number of speakers per band")
    parser.add_argument("--level-only", action="store_true", help="skip vocabulary and grammar")
    options = parser.parse_args()
    context = FittingContext(options.corpora, options.cache)
    is_test = options.split == "test"
    benchmark = GamingBenchmark(
        EnglishTextScorer(),
        yaml.safe_load(_SPLIT_PATHS[options.split].read_text("utf-8")),
        [item for item in context.load_interviews() if item.is_test == is_test],
        [item for item in context.load_interviews("Native") if is_training_native(item) != is_test],
        options.count,
        not options.level_only,
    )
    parts = {
        "tricks": benchmark.measure_tricks,
        "alone": benchmark.measure_lines_alone,
        "honest": benchmark.measure_honest_speakers,
    }
    for name in options.parts or parts:
        print(f"\n== {name}", flush=True)
        parts[name]()


if __name__ == "__main__":
    main()
