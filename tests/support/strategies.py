"""Hypothesis settings and strategies that several tests share."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

SEEDED = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

WORDS = st.sampled_from("I went to the beach a with my brother 25 weekend it's öö".split())

TURNS = st.integers(0, 3)
