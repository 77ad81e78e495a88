"""Formats what was heard in an attempt at a drill, consistently with its grade."""

from agent.schemas.feedback_records import Drill
from scorers.schemas.results import Result


def format_heard_text(drill: Drill, result: Result, has_passed: bool) -> str:
    """Return `drill.text` with the miscues of `result`, or else the recognizer's transcript.

    The transcript is only a fallback, because it may misspell a word that was said correctly.
    """
    if has_passed and not any(word.miscue for word in result.words):
        return drill.text
    has_unnamed_word = any(word.miscue == "substitution" and not word.said for word in result.words)
    has_deviation = any(word.miscue or word.said for word in result.words)
    if has_unnamed_word or (drill.kind == "sentence" and not has_deviation):
        return result.transcript
    if drill.kind != "sound" and not has_deviation:
        # The sound failed the attempt, so the drill's own word was not what was heard.
        is_rival = any((word.rivals or {}).get(drill.focus, 0) > 0 for word in result.words)
        return drill.focus if is_rival else ""
    spoken_words = [word for word in result.words if word.miscue != "omission"]
    spoken_words = sorted([*spoken_words, *result.extra_words], key=lambda word: word.start or 0)
    return " ".join(word.said or word.text for word in spoken_words)
