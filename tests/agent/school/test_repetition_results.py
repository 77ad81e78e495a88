import pytest

from agent.school.repetition_results import add_repetition_evidence
from dialogue_flows.contracts import Level
from scorers.dimensions.result_builder import ResultBuilder
from tests.dialogue_flows.interview.test_repetition_policy import advance_to_block, repeat_all


def score_interview(written_style_share, repetition_score):
    driver = advance_to_block(4)
    repeat_all(driver, repetition_score)
    builder = ResultBuilder({"written_style_share": written_style_share}, Level(value=3.8, se=0.4))
    for name in ("vocabulary", "grammar", "fluency"):
        builder.set_score(name, 90, "proxy", {})
    return add_repetition_evidence(builder.build_result(), driver.turns)


def test_written_style_with_failed_sentences_gets_no_level():
    result = score_interview(0.9, 20)
    assert (result.level, result.reasons["level"]) == (None, "unconfirmed")
    assert [name for name, score in result.scores.items() if score] == ["fluency"]
    assert [*result.explanations] == ["fluency"]


@pytest.mark.parametrize(("written_style_share", "repetition_score"), [(0.9, 100), (0.2, 20)])
def test_one_sign_alone_keeps_the_level(written_style_share, repetition_score):
    assert score_interview(written_style_share, repetition_score).level.value >= 3.5
