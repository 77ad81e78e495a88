"""Agreement metrics between machine scores and human ratings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from scorers.calibration.cross_validation import Numbers

METRIC_LABELS = {
    "r": "Pearson r",
    "qwk": "QWK",
    "exact": "Exact",
    "adjacent": "Adjacent",
    "rmse": "RMSE",
    "smd": "SMD",
}
_RESAMPLE_COUNT = 1000


@dataclass(frozen=True)
class Estimate:
    """A metric's value and its 95% bootstrap interval. An undefined value or bound is NaN."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        if np.isnan(self.value):
            return "-"
        return f"{self.value:.2f}" + (
            "" if np.isnan(self.low) else f" [{self.low:.2f}, {self.high:.2f}]"
        )


def _divide_or_nan(numerator: float, denominator: float) -> float:
    return float(numerator / denominator) if denominator > 1e-12 else float("nan")


def compute_pearson(first: Numbers | Sequence[float], second: Numbers | Sequence[float]) -> float:
    """Return Pearson's r, or NaN if `first` or `second` has zero variance."""
    covariance = np.cov(first, second)
    return _divide_or_nan(covariance[0, 1], np.sqrt(covariance[0, 0] * covariance[1, 1]))


def compute_qwk(machine: Numbers, human: Numbers) -> float:
    """Return the quadratic weighted kappa of `machine` (M) and `human` (H).

    It is 1 - E[(M - H)²] / (Var M + Var H + (E M - E H)²), which equals Cohen's for integer scores.
    """
    expected_disagreement = machine.var() + human.var() + (machine.mean() - human.mean()) ** 2
    return 1 - _divide_or_nan(np.square(machine - human).mean(), expected_disagreement)


def compute_agreement(
    machine: Numbers, human: Numbers, human_sd: float | None = None
) -> dict[str, float]:
    """Return every metric in `METRIC_LABELS`.

    `machine` and `human` are in steps of the rating scale. They are rounded for QWK and for exact
    and adjacent agreement. The standardized mean difference is (machine - human) / `human_sd`. For
    a subgroup, pass the whole group's standard deviation: a subgroup's low variance would inflate
    the difference.
    """
    machine_steps = np.floor(machine + 0.5)
    human_steps = np.floor(human + 0.5)
    step_differences = np.abs(machine_steps - human_steps)
    return {
        "r": compute_pearson(machine, human),
        "qwk": compute_qwk(machine_steps, human_steps),
        "exact": float(np.mean(step_differences == 0)),
        "adjacent": float(np.mean(step_differences <= 1)),
        "rmse": float(np.sqrt(np.square(machine - human).mean())),
        "smd": _divide_or_nan(
            machine.mean() - human.mean(), human.std() if human_sd is None else human_sd
        ),
    }


def _resample_speakers(speakers: Sequence[str] | Numbers) -> Iterator[Numbers]:
    """Yield, per bootstrap resample of whole speakers, the repeat count of each item of `speakers`."""
    speaker_indexes = np.unique(speakers, return_inverse=True)[1]
    speaker_count = int(speaker_indexes.max()) + 1
    rng = np.random.default_rng(0)
    for _ in range(_RESAMPLE_COUNT if speaker_count > 1 else 0):
        yield np.bincount(rng.integers(speaker_count, size=speaker_count), minlength=speaker_count)[
            speaker_indexes
        ]


def bootstrap_rmse_reduction(
    baseline: Numbers, candidate: Numbers, human: Numbers, speakers: Sequence[str]
) -> Estimate:
    """Return the RMSE of `baseline` less that of `candidate`, with a paired bootstrap interval.

    `speakers` must have at least two distinct values.
    """
    squared_errors = np.square(np.array([baseline, candidate]) - human)

    def compute_reduction(repeat_counts: Numbers) -> float:
        baseline_rmse, candidate_rmse = np.sqrt(
            squared_errors @ repeat_counts / repeat_counts.sum()
        )
        return float(baseline_rmse - candidate_rmse)

    reductions = [*map(compute_reduction, _resample_speakers(speakers))]
    return Estimate(
        compute_reduction(np.ones(len(human))), *np.percentile(reductions, [2.5, 97.5]).tolist()
    )


def bootstrap_agreement(
    machine: Numbers,
    human: Numbers,
    speakers: Sequence[str] | Numbers,
    human_sd: float | None = None,
) -> dict[str, Estimate]:
    """Return the metrics of `compute_agreement` with bootstrap intervals.

    Resampling is clustered by `speakers`, because one speaker's recordings have correlated errors.
    """
    resampled_metrics = [
        compute_agreement(
            np.repeat(machine, repeat_counts), np.repeat(human, repeat_counts), human_sd
        )
        for repeat_counts in _resample_speakers(speakers)
    ]
    estimates = {}
    for name, value in compute_agreement(machine, human, human_sd).items():
        defined_values = [
            metrics[name] for metrics in resampled_metrics if not np.isnan(metrics[name])
        ] or [np.nan]
        estimates[name] = Estimate(value, *np.percentile(defined_values, [2.5, 97.5]).tolist())
    return estimates
