"""The rate limiter's state is stored in the database."""

import pytest

from agent.storage.repositories.rate_limit_repository import RateLimitError
from agent.storage.store import Store


def test_replicas_share_attempt_count(tmp_path):
    limiters = [Store(tmp_path).rate_limiter for _ in range(2)]
    for limiter in limiters * 4:
        limiter.record_attempt("address", "name")
    with pytest.raises(RateLimitError):
        limiters[0].record_attempt("address", "name")
    limiters[1].reset_attempts("address", "name")
    limiters[0].record_attempt("address", "name")
