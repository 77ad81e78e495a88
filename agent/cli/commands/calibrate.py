"""`viva calibrate`."""

from pathlib import Path

from agent.cli.console import (
    check_path_is_unused,
    print_json,
    print_table,
    stdout_console,
    write_new_file,
)
from agent.cli.ratings_reader import read_ratings
from agent.settings import Settings
from scorers.calibration.agreement import METRIC_LABELS
from scorers.calibration.calibrator import Calibration, calibrate, describe_insufficient_data
from scorers.dimensions.calibration_model import CalibrationModel, Target


def run_calibration(
    settings: Settings, ratings_path: Path, output_path: Path, scale: str | None, as_json: bool
) -> int:
    """Return the exit status, which is 1 if no model was written."""
    ratings = read_ratings(ratings_path, scale)
    check_path_is_unused(output_path)
    outcomes: dict[Target, Calibration] = {
        target: Calibration(
            len(ratings_by_job),
            declined=describe_insufficient_data(
                [*map(ratings.get_speaker, ratings_by_job)], [*ratings_by_job.values()]
            ),
        )
        for target, ratings_by_job in ratings.ratings.items()
    }
    # Scoring takes minutes, so it is skipped if no target has enough ratings.
    if not all(outcome.declined for outcome in outcomes.values()):
        recordings_by_target = ratings.score_recordings(
            settings.model_copy(update={"calibration": None})
        )
        outcomes = {
            target: calibrate(recordings, ratings.scales[target], settings.pack.language)
            for target, recordings in recordings_by_target.items()
        }
    model = CalibrationModel(
        language=settings.pack.language.code,
        targets={target: outcome.model for target, outcome in outcomes.items() if outcome.model},
    )
    if model.targets:
        write_new_file(output_path, model.model_dump_json())

    for target, outcome in outcomes.items():
        if as_json:
            model_fields = (
                {
                    "model": str(output_path),
                    "version": model.version,
                    "method": outcome.model.method,
                }
                if outcome.model
                else {}
            )
            print_json({"target": target, **vars(outcome), "model": None, **model_fields})
        else:
            _print_calibration(target, outcome)
    if not as_json:
        message = f"Wrote {output_path}, version {model.version}. Use it with --model {output_path}"
        stdout_console.print(message if model.targets else "No model was written.", soft_wrap=True)
    return int(not model.targets)


def _print_calibration(target: Target, outcome: Calibration) -> None:
    if outcome.agreement:
        rows = (
            [name, *(f"{row[key]:.2f}" for key in METRIC_LABELS)]
            for name, row in outcome.agreement.items()
        )
        print_table(
            f"{target}: {outcome.recordings} recordings, cross-validated by speaker",
            ["", *METRIC_LABELS.values()],
            rows,
        )
        if len(outcome.severity) > 1:
            stdout_console.print(
                "Rater severity in logits: "
                + ", ".join(f"{name} {value:+.2f}" for name, value in outcome.severity.items())
            )
        stdout_console.print("The tree:", *(f"  {line}" for line in outcome.tree), sep="\n")
    summary = (
        f"Chose for {target}: {outcome.model.method}"
        if outcome.model
        else f"Declined {target}: {outcome.declined}."
    )
    stdout_console.print(f"{summary}\n", style="bold")
