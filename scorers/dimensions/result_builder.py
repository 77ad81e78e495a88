"""Collects scores, the reasons for missing ones and their explanations into a `Result`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from dialogue_flows.contracts import Level
from scorers.models.additive import Features
from scorers.schemas.results import (
    DIMENSIONS,
    REASONS,
    Basis,
    Contribution,
    Dimension,
    Explanation,
    Result,
    UncountedSpan,
)

_MAX_CONTRIBUTIONS = 3


@dataclass
class ResultBuilder:
    features: dict[str, float | None] = field(default_factory=dict)
    level: Level | None = None
    calibration: str | None = None
    shipped_scores: dict[str, float | None] = field(default_factory=dict)
    scores: dict[Dimension, int | None] = field(default_factory=lambda: dict.fromkeys(DIMENSIONS))
    reasons: dict[str, str] = field(default_factory=lambda: {"interaction": "no_conversation"})
    explanations: dict[str, Explanation] = field(default_factory=dict)
    uncounted: list[UncountedSpan] = field(default_factory=list)
    # Unpublished values that replace those of `features` as inputs of a calibration model.
    credited_features: dict[str, float | None] = field(default_factory=dict)

    def add_features(self, features: Features) -> None:
        self.features.update(features)

    def set_score(
        self,
        name: Dimension,
        value: float,
        basis: Basis,
        contributions: Mapping[str, float],
        features: Features | None = None,
    ) -> None:
        self.scores[name] = round(min(max(value, 0), 100))
        self.set_explanation(name, basis, contributions, features)

    def set_explanation(
        self,
        name: str,
        basis: Basis,
        contributions: Mapping[str, float],
        features: Features | None = None,
    ) -> None:
        """Record the largest `contributions` to `name`. `features` overrides `self.features` as their
        values.
        """
        values = features or self.features
        min_points = 0.02 if name == "level" else 0.5
        self.reasons.pop(name, None)
        ranked = [
            Contribution(
                measure=feature_name,
                value=round(values[feature_name] or 0, 3),
                points=round(points, 2),
            )
            for feature_name, points in sorted(
                contributions.items(), key=lambda contribution: -abs(contribution[1])
            )
            if abs(points) >= min_points
        ]
        self.explanations[name] = Explanation(
            basis=basis,
            raised=[contribution for contribution in ranked if contribution.points > 0][
                :_MAX_CONTRIBUTIONS
            ],
            lowered=[contribution for contribution in ranked if contribution.points < 0][
                :_MAX_CONTRIBUTIONS
            ],
        )

    def withhold(self, reason: str, *names: str) -> None:
        self.reasons.update(dict.fromkeys(names, reason))

    def build_result(self, **evidence: Any) -> Result:
        is_scored = self.level is not None or any(
            score is not None for score in self.scores.values()
        )
        reason = "not_calibrated" if self.reasons.get("level") == "not_calibrated" else "too_short"
        return Result(
            status="scored" if is_scored else "unscorable",
            reason=None if is_scored else reason,
            message=None if is_scored else REASONS[reason],
            level=self.level,
            calibration=self.calibration,
            shipped_scores=self.shipped_scores,
            scores=self.scores,
            reasons=self.reasons,
            explanations=self.explanations,
            uncounted=self.uncounted,
            features={
                name: None if value is None else round(float(value), 4)
                for name, value in self.features.items()
            },
            **evidence,
        )
