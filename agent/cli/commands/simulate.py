"""`viva simulate`."""

from pathlib import Path

from agent.cli.console import print_json, print_table, stdout_console, write_page
from agent.engine.factory import load_flows
from agent.settings import Settings
from asr_adapters.terminal import track_progress
from dialogue_flows.psychometrics.simulation import (
    Simulation,
    SimulationParameters,
    compute_exposure_rates,
    summarize_interviews,
)
from scorers.models.weight_files import load_error_variances

_BANDS = ("pre-A1", "A1", "A2", "B1", "B2 and up")
_FORMATS = {
    "learners": ".0f", "bias": "+.2f", "rmse": ".2f", "coverage": ".0%", "prompts": ".1f",
    "sentences": ".1f", "minutes": ".1f",
}  # fmt: skip


def run_simulation(
    settings: Settings,
    learner_count: int,
    discrimination: float,
    seed: int,
    html_path: Path,
    as_json: bool,
) -> None:
    (flow,) = load_flows(settings).values()
    parameters = SimulationParameters(*load_error_variances(), discrimination, seed=seed)
    simulation = Simulation(flow, parameters)
    interviews = [
        simulation.run_interview(index)
        for index in track_progress(range(learner_count), "Simulating")
    ]
    by_band = {
        band: summarize_interviews(band_interviews)
        for band_index, band in enumerate(_BANDS)
        if (
            band_interviews := [
                interview
                for interview in interviews
                if min(int(interview.level), len(_BANDS) - 1) == band_index
            ]
        )
    }
    rows = by_band | {"all": summarize_interviews(interviews)}
    exposure_rates = compute_exposure_rates(flow, interviews)
    table = [
        [band, *(format(row[key], format_spec) for key, format_spec in _FORMATS.items())]
        for band, row in rows.items()
    ]
    if as_json:
        print_json(
            {
                "simulated": True,
                "by_level": rows,
                "exposure": {prompt.id: rate for prompt, rate in exposure_rates},
            }
        )
    else:
        print_table(f"{flow.rules.title}: simulated learners", ["true level", *_FORMATS], table)
        for prompt, rate in sorted(exposure_rates, key=lambda pair: -pair[1])[:1]:
            stdout_console.print(
                f"Asked most after the stem: {prompt.id}, in {rate:.0%} of interviews."
            )
    write_page(
        html_path,
        "cli/simulation.html",
        flow=flow,
        parameters=parameters,
        by_band=by_band,
        header=["true level", *_FORMATS],
        table=table,
        exposure_rates=exposure_rates,
    )
