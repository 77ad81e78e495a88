"""Selects the feedback notes. Each is supported by evidence."""

from collections.abc import Iterator, Sequence
from itertools import chain

from agent.feedback.drills import create_correction_drill, create_phone_drill, create_word_drill
from agent.feedback.evidence_extraction import Evidence, WordOccurrence, create_correction_span
from agent.feedback.grammar.explanations import MIN_ADVANCED_LEVEL as MIN_ADVANCED_LEVEL
from agent.schemas.feedback_records import AudioSpan, Drill, Findings, Note, NoteKind
from agent.schemas.feedback_templates import FeedbackTemplates
from dialogue_flows.contracts import Prompt
from dialogue_flows.interview.turn_history import Outcome
from scorers.schemas.results import Dimension, Result
from scorers.text import relevance_thresholds
from scorers.text.relevance import apply_match_credit

_MAX_STRENGTH_COUNT = 2
_MIN_ADVICE_COUNT = 2
_MAX_ADVICE_COUNT = 3
_MIN_REPEAT_COUNT = 4
_MIN_REPEAT_FRACTION = 0.012
_MIN_CONJUNCTION_FRACTION = 0.05
_MIN_RUN_WORDS = 4
_SHORT_ANSWER_WORDS = 15


def select_notes(
    overall: Result,
    evidence: Evidence,
    findings: Findings,
    templates: FeedbackTemplates,
    outcomes: Sequence[tuple[Prompt, Outcome]] = (),
) -> list[Note]:
    """Return a level note, then the strengths, then up to `_MAX_ADVICE_COUNT` notes of advice."""
    selector = _NoteSelector(overall, evidence, findings, templates)
    if not (overall.is_measured or overall.corrections):
        return [selector.create_note("level", "unscored")]
    strengths = [
        note for dimension in findings.strong if (note := selector.select_strength_note(dimension))
    ]
    advice = [
        note for dimension in findings.weak if (note := selector.select_weakness_note(dimension))
    ][:_MAX_ADVICE_COUNT]
    for note in chain(selector.generate_error_notes(), selector.generate_enrichment_notes()):
        max_count = _MAX_ADVICE_COUNT if note.drill else _MIN_ADVICE_COUNT
        if len(advice) < max_count and note.point not in {selected.point for selected in advice}:
            advice.append(note)
    return [
        selector.create_level_note(overall, outcomes),
        *(strengths[:_MAX_STRENGTH_COUNT] or selector.create_effort_notes()),
        *advice,
    ]


def _create_span(words: list[WordOccurrence], end_s: float | None = None) -> AudioSpan:
    return words[0].span.model_copy(update={"end": end_s or words[-1].span.end})


class _NoteSelector:
    def __init__(
        self, overall: Result, evidence: Evidence, findings: Findings, templates: FeedbackTemplates
    ) -> None:
        self._evidence = evidence
        self._findings = findings
        self._templates = templates
        self._level = overall.level
        self._is_advanced = bool(overall.level and overall.level.value >= MIN_ADVANCED_LEVEL)
        # Read-aloud turns have no relevance, and are no evidence of the learner's own language.
        self._open_turns = [
            turn
            for turn in evidence.rank_turns("vocabulary")
            if "relevance" in evidence.turns[turn].features
        ]

    def create_note(
        self,
        kind: NoteKind,
        template_key: str,
        span: AudioSpan | None = None,
        topic: Dimension | None = None,
        drill: Drill | None = None,
        **values: object,
    ) -> Note:
        values["turn"] = span and span.turn
        texts = {
            field: text.format(**values) for field, text in self._templates.notes[template_key]
        }
        return Note(kind=kind, topic=topic, moment=span, drill=drill, **texts)

    def create_level_note(
        self, overall: Result, outcomes: Sequence[tuple[Prompt, Outcome]]
    ) -> Note:
        if overall.level:
            return self.create_note(
                "level", "level", level=self._templates.levels.format_level(overall.level)
            )
        if (reason := overall.reasons.get("level")) == "not_calibrated" and outcomes:
            met_count = sum(outcome == Outcome.MET for _, outcome in outcomes)
            return self.create_note("level", "managed", managed=met_count, count=len(outcomes))
        return self.create_note(
            "level", "no_level_yet" if reason == "too_few_words" else "no_level"
        )

    def select_strength_note(self, dimension: Dimension) -> Note | None:
        evidence = self._evidence
        key = f"good_{dimension}"
        if dimension == "fluency":
            run = evidence.find_longest_run()
            has_evidence = len(run) >= _MIN_RUN_WORDS and not {"pauses", "fillers"} & {
                *self._findings.habits
            }
            return (
                self.create_note("strength", key, _create_span(run), dimension, count=len(run))
                if has_evidence
                else None
            )
        # A beginner's list of nouns also has high lexical diversity.
        if dimension == "vocabulary" and "grammar" in self._findings.weak:
            return None
        if dimension in {"pronunciation", "vocabulary"}:
            occurrence = (
                evidence.find_clearest_word()
                if dimension == "pronunciation"
                else evidence.find_rarest_word()
            )
            return (
                self.create_note("strength", key, occurrence.span, dimension, word=occurrence.text)
                if occurrence
                else None
            )
        turns = evidence.rank_turns(dimension)
        if dimension == "grammar":
            turns = [turn for turn in turns if not evidence.turns[turn].corrections]
        if dimension == "task" and ("short" in self._findings.habits or not self._open_turns):
            return None
        return (
            self.create_note("strength", key, evidence.get_turn_span(turns[-1]), dimension)
            if turns
            else None
        )

    def create_effort_notes(self) -> list[Note]:
        run = self._evidence.find_longest_run()
        word_count = self._findings.words
        if len(run) < 2:
            return []
        return [
            self.create_note(
                "strength", "effort", _create_span(run), count=len(run), total=word_count
            )
        ]

    def select_weakness_note(self, dimension: Dimension) -> Note | None:
        evidence = self._evidence
        habits = self._findings.habits
        ranked_turns = evidence.rank_turns(dimension)
        worst_span = evidence.get_turn_span(ranked_turns[0])
        longest_span = evidence.get_turn_span(ranked_turns[-1])
        note: Note | None = None
        match dimension:
            case "fluency":
                note = self._create_hesitation_note() or self.create_note(
                    "advice", "flow", worst_span
                )
            case "pronunciation":
                note = (
                    self._create_phone_note()
                    or self._create_word_note()
                    or self.create_note("advice", "clarity", worst_span)
                )
            case "prosody":
                note = self.create_note(
                    "advice", "flat" if "flat" in habits else "rhythm", worst_span
                )
            case "vocabulary":
                note = self._create_overused_word_note() or self.create_note(
                    "advice", "range", longest_span
                )
            case "grammar":
                note = self._create_correction_note() or self.create_note(
                    "advice", "grammar", longest_span
                )
            case "task" if worst_span.turn in self._open_turns:
                features = apply_match_credit(evidence.turns[worst_span.turn].features)
                is_off_topic = (
                    features["relevance"] or 0
                ) < relevance_thresholds.FEEDBACK_NOTE_THRESHOLD
                note = (
                    self.create_note("advice", "off_question", worst_span)
                    if is_off_topic
                    else self._create_short_answer_note()
                )
            case "interaction" if "task" not in self._findings.weak:
                note = self._create_short_answer_note()
        return note and note.model_copy(update={"topic": dimension})

    def generate_error_notes(self) -> Iterator[Note]:
        """Yield notes on reliably detected errors, even if their dimension is not weak."""
        notes = [
            self._create_correction_note(),
            self._create_phone_note(),
            self._create_hesitation_note(),
            self._create_short_answer_note() if "short" in self._findings.habits else None,
        ]
        yield from filter(None, notes)

    def generate_enrichment_notes(self) -> Iterator[Note]:
        """Yield advice on range and precision, for learners with few errors."""
        if not self._open_turns:
            return
        if note := self._create_overused_word_note():
            yield note
        conjunctions = self._evidence.find_occurrences(self._templates.plainest_link)
        if len(conjunctions) >= max(
            2 * _MIN_REPEAT_COUNT, _MIN_CONJUNCTION_FRACTION * self._findings.words
        ):
            better = self._templates.links[self._is_advanced]
            yield self.create_note(
                "advice", "linking", conjunctions[0].span, count=len(conjunctions), better=better
            )
        shortest_span = self._evidence.get_turn_span(self._open_turns[0])
        longest_span = self._evidence.get_turn_span(self._open_turns[-1])
        if self._is_advanced:
            yield self.create_note("advice", "nuance", longest_span)
        yield self.create_note(
            "advice", "detail", shortest_span if self._is_advanced else longest_span
        )
        if "vocabulary" not in self._findings.strong:
            yield self.create_note("advice", "range", longest_span)

    def _create_hesitation_note(self) -> Note | None:
        for habit, kind in (("pauses", "silent"), ("fillers", "filled")):
            pauses = self._evidence.find_pauses(kind) if habit in self._findings.habits else []
            for turn, pause in pauses:
                if preceding_words := self._evidence.find_words_before(turn, pause.start):
                    words = " ".join(occurrence.word.text for occurrence in preceding_words).rstrip(
                        ".,?!"
                    )
                    values = {
                        "count": len(pauses),
                        "seconds": round(pause.length_s),
                        "words": words,
                    }
                    return self.create_note(
                        "advice",
                        habit,
                        _create_span(preceding_words, pause.end + 1),
                        None,
                        None,
                        **values,
                    )
        return None

    def _create_phone_note(self) -> Note | None:
        for phone, occurrence in self._evidence.find_weak_phones().items():
            label, articulation, sentence = self._templates.sounds[phone]
            values = {
                "sound": label,
                "how": articulation,
                "sentence": sentence,
                "word": occurrence.text,
            }
            return self.create_note(
                "advice", "sound", occurrence.span, None, create_phone_drill(phone), **values
            )
        return None

    def _create_word_note(self) -> Note | None:
        for occurrence in self._evidence.find_weak_words():
            return self.create_note(
                "advice",
                "word",
                occurrence.span,
                None,
                create_word_drill(occurrence.text),
                word=occurrence.text,
            )
        return None

    def _create_correction_note(self) -> Note | None:
        for group in self._evidence.group_corrections(self._level):
            item = group.items[0]
            correction = item.correction
            # The corrector takes the "to" of an infinitive for a preposition.
            is_infinitive = item.explanation.rule.startswith(("infinitive_", "base_after_"))
            kind = (
                "verb form"
                if is_infinitive and correction.kind == "preposition"
                else correction.kind
            )
            note = self.create_note(
                "advice",
                "correction",
                create_correction_span(item.source, correction),
                drill=create_correction_drill(correction),
                rule=self._templates.get_grammar_advice(kind),
                said=correction.said,
                better=correction.better,
            )
            # The reason is no placeholder, because users' packs must keep their placeholders.
            evidence = f"{note.evidence} {item.explanation.reason}"
            return note.model_copy(update={"evidence": evidence})
        return None

    def _create_overused_word_note(self) -> Note | None:
        alternatives = self._templates.plain_words
        occurrences = max(map(self._evidence.find_occurrences, alternatives), key=len, default=[])
        if len(occurrences) < max(_MIN_REPEAT_COUNT, _MIN_REPEAT_FRACTION * self._findings.words):
            return None
        word = occurrences[0].text
        better = alternatives[word][self._is_advanced]
        return self.create_note(
            "advice",
            "plain_word",
            occurrences[0].span,
            word=word,
            count=len(occurrences),
            better=better,
        )

    def _create_short_answer_note(self) -> Note | None:
        turns = self._evidence.turns
        # A request in a role-play is appropriately short, and gets full credit for length.
        for turn in self._open_turns:
            brevity = apply_match_credit(turns[turn].features).get("brevity") or 0
            if brevity < 1 and 1 < (count := len(turns[turn].words)) < _SHORT_ANSWER_WORDS:
                return self.create_note(
                    "advice", "longer", self._evidence.get_turn_span(turn), count=count
                )
        return None
