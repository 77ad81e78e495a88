"""Builds synthetic scoring results, for tests of the code that consumes them."""

from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from dialogue_flows.contracts import Level
from scorers.lexical import pronunciation_dictionary
from scorers.schemas.results import DIMENSIONS, Correction, Pause, Result, ScoredPhone, ScoredWord

TEXT = (
    "I think the weather is very good and my brother think it is very good and we go to three "
    "museums and he go to the harbour with them and it was very good and we walk and talk"
)
CORRECTION = Correction(
    said="he go", better="he goes", kind="agreement", confidence=0.9, start=11, end=11.6
)


def create_answer_result(score=80, weak_phone=None, pause_count=0, corrections=(), text=TEXT):
    words = []
    for index, word in enumerate(text.split()):
        start_s = index / 2
        end_s = start_s + 0.45
        phones = [
            ScoredPhone(
                phone=phone, score=20 if phone == weak_phone else 95, start=start_s, end=end_s
            )
            for phone in pronunciation_dictionary.strip_stress(
                pronunciation_dictionary.get_pronunciations(word)[0]
            )
        ]
        min_score = min(phone.score for phone in phones)
        words.append(
            ScoredWord(
                text=word, start=start_s, end=end_s, score=min_score, confidence=0.9, phones=phones
            )
        )
    return Result(
        status="scored",
        transcript=text,
        scores=dict.fromkeys(DIMENSIONS, score),
        words=words,
        pauses=[
            Pause(start=1.47 + 3 * index, end=3.5 + 3 * index, kind="silent")
            for index in range(pause_count)
        ],
        corrections=corrections,
        features={"relevance": 0.9, "brevity": 1, "duration_s": 30},
    )


def create_interview_results(score=70, level=2.6, turn=None, **scores):
    """Return the overall result, evidence and findings of three identical answers."""
    overall = Result(
        status="scored",
        level=Level(value=level, se=0.3),
        scores=dict.fromkeys(DIMENSIONS, score) | scores,
    )
    evidence = Evidence(dict.fromkeys((1, 2, 3), turn or create_answer_result(score)), "en")
    return overall, evidence, extract_findings(overall, evidence)


RESULT_KEYS = {
    "source", "status", "reason", "transcript", "level", "scores", "words", "pauses",
    "corrections", "features",
}  # fmt: skip
