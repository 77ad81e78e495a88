"""`viva evaluate`."""

from collections.abc import Sequence
from pathlib import Path

from agent.cli.console import print_json, print_table, stdout_console, write_page
from agent.cli.ratings_reader import read_ratings
from agent.settings import Settings
from scorers.calibration.agreement import METRIC_LABELS
from scorers.calibration.evaluation import evaluate


def run_evaluation(
    settings: Settings,
    ratings_path: Path,
    html_path: Path,
    scale: str | None,
    subgroup_columns: Sequence[str] | None,
    as_json: bool,
) -> None:
    ratings = read_ratings(ratings_path, scale)
    recordings_by_target = ratings.score_recordings(
        settings, ratings.select_subgroup_columns(subgroup_columns)
    )
    evaluations = {
        target: evaluate(recordings, ratings.scales[target])
        for target, recordings in recordings_by_target.items()
    }
    for target, evaluation in evaluations.items():
        if as_json:
            print_json(
                {
                    "target": target,
                    "comparisons": evaluation.comparisons,
                    "unscored": evaluation.unscored,
                }
            )
            continue
        rows = (
            [
                comparison.label,
                str(comparison.count),
                *(
                    str(comparison.measures[key])
                    .replace(" [", "\n")
                    .replace(", ", "\n")
                    .rstrip("]")
                    for key in METRIC_LABELS
                ),
            ]
            for comparison in evaluation.comparisons
        )
        print_table(
            f"{target}: each value, then the ends of its 95% interval",
            ["", "n", *METRIC_LABELS.values()],
            rows,
        )
        for reason, count in evaluation.unscored.items():
            stdout_console.print(f"Not scored, {reason}: {count}")

    context = {"evaluations": evaluations, "scales": ratings.scales, "measures": METRIC_LABELS}
    write_page(html_path, "cli/evaluation.html", name=ratings_path.name, **context)
