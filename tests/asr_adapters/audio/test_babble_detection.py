import numpy as np
import pytest

from asr_adapters.audio.babble_detection import BabbleDetector

SYLLABLE_LEVELS_DB = [-14, -4, 0, 0, -3, -10]


def detect_final_pause(levels_db):
    detector = BabbleDetector()
    for level_db in levels_db:
        detector.add_frame(np.array([10 ** (level_db / 20)]), is_speech=True)
    return detector.detect_pauses(len(levels_db))[-30:].all()


@pytest.mark.parametrize(
    ("ending_db", "is_pause"),
    [([-10, -9, -11, -12, -10, -8], True), ([level - 6 for level in SYLLABLE_LEVELS_DB], False)],
    ids=["steady_babble", "softer_speech"],
)
def test_only_a_steady_quiet_stretch_is_a_pause(ending_db, is_pause):
    assert detect_final_pause(SYLLABLE_LEVELS_DB * 10 + ending_db * 8) == is_pause
