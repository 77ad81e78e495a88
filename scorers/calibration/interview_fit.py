"""The result of fitting one target on whole interviews. Importing it does not load scikit-learn."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from scorers.calibration.agreement import Estimate
from scorers.calibration.cross_validation import Numbers
from scorers.dimensions.calibration_model import TargetModel

# The speakers that a band above B2, and the band below it, each need before it is labelled.
MIN_SPEAKERS_PER_BAND = 5

Verdict = Literal["better", "in_use", "no_signal", "not_better", "inconclusive"]


@dataclass(frozen=True)
class InterviewFit:
    """Arrays have one item per recording, in score units. Metrics are in steps of the scale.

    "Before" is the model in use, and is `None` if no model gives this score. "After" is the out-of-fold
    prediction. `rmse_reduction` compares them, or "after" with a constant if there is no "before".
    """

    verdict: Verdict
    model: TargetModel
    fair_scores: Numbers
    scores_before: Numbers | None
    scores_after: Numbers
    agreement_before: dict[str, float] | None
    agreement_after: dict[str, float]
    rmse_reduction: Estimate
    # Whether "before" is a calibration model, which may have been fitted on the same recordings.
    is_before_calibrated: bool
    rater_agreement: dict[str, float] | None
    # With the verdict "inconclusive": the estimated count of further recordings that would decide it.
    additional_recording_count: int | None

    def count_band_matches(self, band: int) -> tuple[int, int]:
        """For the level, return how many recordings rated at `band` are predicted there, and their total."""
        rated_bands, predicted_bands = np.minimum(
            np.floor([self.fair_scores, self.scores_after]), self.model.top_band
        )
        is_rated = rated_bands == band
        return int(np.sum(predicted_bands[is_rated] == band)), int(is_rated.sum())
