"""The summary of a learner that a teacher sees."""

from agent.feedback.finding_extraction import extract_findings
from agent.feedback.teacher_summaries import summarize_learner
from tests.support.factories.result_factories import create_interview_results


def test_summary_reports_level_interval_and_word_count():
    overall, evidence, _ = create_interview_results(level=3.46)
    overall = overall.model_copy(update={"features": {"own_word_count": 60}})
    expected = "B1 (3.46, 90% range 2.97 to 3.95), from 60 words that count."
    assert summarize_learner(overall, extract_findings(overall, evidence))[0] == expected
