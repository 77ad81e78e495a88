import pytest

from scorers.dimensions.interaction import score_interaction
from scorers.dimensions.result_builder import ResultBuilder


@pytest.mark.parametrize(("uptake", "is_scored"), [(None, False), (1.0, True)])
def test_delay_and_repairs_alone_give_no_score(uptake, is_scored):
    builder = ResultBuilder()
    score_interaction({"response_delay_s": 7.0, "repair_share": 0.0, "uptake": uptake}, builder)
    assert ("interaction" not in builder.reasons) == is_scored
