"""Interprets a learner's turn for the interview policy, whether it was spoken or typed."""
