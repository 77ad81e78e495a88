"""The commands and their options. Each imports its implementation lazily, so `--help` is fast.

Function names, parameter names and docstrings here are the command-line interface.
"""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from asr_adapters.errors import UserError
from asr_adapters.models.windows_runtime import check_visual_cpp_runtime

if TYPE_CHECKING:
    from agent.settings import Settings

app = typer.Typer(
    help="Viva, a speaking examiner that runs on your own machine.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

AsJson = Annotated[bool, Option("--json", help="Print one line of JSON per result.")]
Asr = Annotated[str | None, Option(help="Recogniser: whisper (default), wav2vec2, openai or none.")]
AsrModel = Annotated[str | None, Option(help="The recogniser's model: a name or a folder.")]
AsrUrl = Annotated[str | None, Option(help="Address of an OpenAI-compatible server, up to /v1.")]
CalibrationOption = Annotated[Path | None, Option("--model", help="A model from `viva calibrate`.")]
DataDir = Annotated[Path | None, Option(help="Where interviews and recordings are kept.")]
Flows = Annotated[
    list[str] | None,
    Option(
        "--flow", help="A flow's name or YAML file; repeat for more. Default: the shipped ones."
    ),
]
Items = Annotated[Path | None, Option(help="Difficulties from `viva calibrate --items`.")]
LanguageOption = Annotated[
    str | None, Option(help="The language spoken: en, fi, sv, or a pack's folder.")
]
Llm = Annotated[str | None, Option(help="The model that words follow-ups and feedback, or none.")]
LlmUrl = Annotated[str | None, Option(help="An OpenAI-compatible chat server, up to /v1.")]
LlmGetsAnswers = Annotated[
    bool, Option("--llm-gets-answers", help="Send the words of practice answers to --llm-url.")
]
HtmlPath = Annotated[Path, Option(help="Where to write the page with plots.")]
Scale = Annotated[str | None, Option(help="The dimension ratings' scale, such as 1-5.")]


def _build_settings(**options: object) -> Settings:
    """An option that is `None` falls back to its environment variable or default."""
    from pydantic import ValidationError

    from agent.settings import Settings
    from dialogue_flows.validation_errors import format_validation_errors

    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        messages = format_validation_errors(
            error.errors(), lambda location: ": ".join(map(str, location))
        )
        raise UserError(messages[0].replace("Value error, ", "", 1)) from error


@app.command()
def serve(
    host: Annotated[str | None, Option(help="Address to listen on. Default: 127.0.0.1.")] = None,
    port: Annotated[int | None, Option(help="Default: 8000.")] = None,
    classroom: Annotated[
        bool, Option("--classroom", help="Serve HTTPS to the local network.")
    ] = False,
    certificate: Annotated[Path | None, Option(help="The school's certificate, as PEM.")] = None,
    key: Annotated[Path | None, Option(help="That certificate's private key.")] = None,
    public_url: Annotated[str | None, Option(help="The address that learners use.")] = None,
    open_practice: Annotated[
        bool | None, Option(help="Let anyone practise without a code. Default: on loopback only.")
    ] = None,
    keep_audio_days: Annotated[
        int | None, Option(help="Delete recordings after this long.")
    ] = None,
    capacity: Annotated[
        int | None, Option(help="Interviews at once; the rest queue. Default: 6 per core.")
    ] = None,
    replicas: Annotated[int | None, Option(help="Run this many under Ray Serve.")] = None,
    data_dir: DataDir = None,
    flows: Flows = None,
    items: Items = None,
    llm: Llm = None,
    llm_url: LlmUrl = None,
    llm_gets_answers: LlmGetsAnswers = False,
    asr: Asr = None,
    asr_model: AsrModel = None,
    asr_url: AsrUrl = None,
    calibration: CalibrationOption = None,
    language: LanguageOption = None,
) -> None:
    """Start the examiner, for learners to open in a browser."""
    from agent.cli.commands.serve import run_server

    run_server(
        _build_settings(
            language=language,
            host=host,
            port=port,
            data_dir=data_dir,
            flows=flows,
            items=items,
            llm=llm,
            llm_url=llm_url,
            llm_gets_answers=llm_gets_answers or None,
            classroom=classroom or None,
            certificate=certificate,
            key=key,
            public_url=public_url,
            open_practice=open_practice,
            keep_audio_days=keep_audio_days,
            capacity=capacity,
            replicas=replicas,
            asr=asr,
            asr_model=asr_model,
            asr_url=asr_url,
            calibration=calibration,
        )
    )


@app.command()
def chat(
    flow: Annotated[str, Argument(help="A flow's name or YAML file.")],
    topic: Annotated[str | None, Option(help="Ask only about this topic.")] = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same prompts.")] = None,
    language: LanguageOption = None,
    as_json: AsJson = False,
    llm: Llm = None,
    llm_url: LlmUrl = None,
    llm_gets_answers: LlmGetsAnswers = False,
) -> None:
    """Take an interview by typing. Each line is one turn, and an empty line is silence."""
    from agent.cli.commands.chat import run_chat

    settings = _build_settings(
        flows=[flow],
        language=language,
        llm=llm,
        llm_url=llm_url,
        llm_gets_answers=llm_gets_answers or None,
    )
    run_chat(settings, topic, seed, as_json)


@app.command()
def score(
    files: Annotated[list[Path] | None, Argument(help="Recordings, or .json transcripts.")] = None,
    question: Annotated[str, Option(help="The question that was answered.")] = "",
    text: Annotated[str | None, Option(help="The text that was read aloud.")] = None,
    manifest: Annotated[Path | None, Option(help="A CSV file: file, question, text.")] = None,
    as_json: AsJson = False,
    language: LanguageOption = None,
    asr: Asr = None,
    asr_model: AsrModel = None,
    asr_url: AsrUrl = None,
    calibration: CalibrationOption = None,
) -> None:
    """Score recordings or transcripts."""
    from agent.cli.commands.score import score_files

    settings = _build_settings(
        language=language, asr=asr, asr_model=asr_model, asr_url=asr_url, calibration=calibration
    )
    raise typer.Exit(score_files(settings, files or [], question, text, manifest, as_json))


@app.command()
def interview(
    recordings: Annotated[list[Path], Argument(help="The answers, used in turn.")],
    url: Annotated[str, Option(help="The server's address.")] = "http://127.0.0.1:8000",
    flow: Annotated[str | None, Option(help="Default: the server's first, placement.")] = None,
    topic: Annotated[str | None, Option(help="The topic, in a flow that has a choice.")] = None,
    code: Annotated[str | None, Option(help="A learner's code, if the server needs one.")] = None,
    as_json: AsJson = False,
) -> None:
    """Take an interview on a running server, answering with recordings."""
    from agent.cli.commands.interview import run_recorded_interview

    run_recorded_interview(recordings, url, as_json, flow=flow, topic=topic, code=code)


@app.command()
def demo(
    data_dir: DataDir = None,
    browser: Annotated[bool, Option(help="Open the report in a browser.")] = True,
    language: LanguageOption = None,
) -> None:
    """Interview a synthetic learner and open the report. No microphone is needed."""
    from agent.cli.commands.demo import run_demo

    run_demo(
        _build_settings(
            language=language, data_dir=data_dir, host="127.0.0.1", port=0, open_practice=True
        ),
        browser,
    )


@app.command()
def learners(
    data_dir: DataDir = None,
    as_json: AsJson = False,
    language: LanguageOption = None,
) -> None:
    """List the named learners with their codes, and summarise each and all for a teacher."""
    from agent.cli.commands.learners import list_learners

    list_learners(_build_settings(language=language, data_dir=data_dir), as_json)


@app.command()
def password(
    username: str,
    new: Annotated[
        str, Option(prompt="New password", hide_input=True, confirmation_prompt=True, hidden=True)
    ],
    data_dir: DataDir = None,
    language: LanguageOption = None,
) -> None:
    """Set a new password for a teacher, administrator or rater, and sign them out everywhere."""
    from agent.cli.commands.maintenance import reset_password

    reset_password(_build_settings(language=language, data_dir=data_dir), username, new)


@app.command()
def doctor(
    data_dir: DataDir = None,
    flows: Flows = None,
    language: LanguageOption = None,
    asr: Asr = None,
    asr_model: AsrModel = None,
    asr_url: AsrUrl = None,
) -> None:
    """Check the set-up, and say how many learners this machine can hold."""
    from agent.cli.commands.doctor import run_checks

    settings = _build_settings(
        data_dir=data_dir,
        flows=flows,
        language=language,
        asr=asr,
        asr_model=asr_model,
        asr_url=asr_url,
    )
    raise typer.Exit(run_checks(settings))


@app.command()
def backup(
    file: Path,
    data_dir: DataDir = None,
    language: LanguageOption = None,
) -> None:
    """Save everything that is stored to one ZIP file. The server may be running."""
    from agent.cli.commands.maintenance import create_backup

    create_backup(_build_settings(language=language, data_dir=data_dir), file)


@app.command()
def restore(
    file: Path,
    data_dir: DataDir = None,
    replace: Annotated[
        bool, Option("--replace", help="Replace the data that is there, after backing it up.")
    ] = False,
    language: LanguageOption = None,
) -> None:
    """Bring back what a backup holds. The server may be running."""
    from agent.cli.commands.maintenance import restore_backup

    restore_backup(_build_settings(language=language, data_dir=data_dir), file, replace)


@app.command()
def rescore(
    data_dir: DataDir = None,
    language: LanguageOption = None,
    asr: Asr = None,
    asr_model: AsrModel = None,
    asr_url: AsrUrl = None,
    calibration: CalibrationOption = None,
) -> None:
    """Score again each stored answer that Viva failed on, and renew its report."""
    from agent.cli.commands.maintenance import rescore_interviews

    settings = _build_settings(
        data_dir=data_dir,
        language=language,
        asr=asr,
        asr_model=asr_model,
        asr_url=asr_url,
        calibration=calibration,
    )
    raise typer.Exit(rescore_interviews(settings))


@app.command()
def check(
    flows: Annotated[list[str], Argument(help="YAML files, or the names of shipped flows.")],
    language: LanguageOption = None,
) -> None:
    """Find the mistakes in a flow, each with its file, line and cure."""
    from agent.cli.commands.check import check_flows

    raise typer.Exit(check_flows(flows, _build_settings(language=language).pack))


@app.command()
def simulate(
    flow: Annotated[str, Argument(help="A YAML file, or a shipped flow's name.")] = "placement",
    learners: Annotated[int, Option(min=10, max=100_000)] = 1000,
    discrimination: Annotated[
        float, Option(min=0, max=5, help="How strongly level decides whether a prompt is met.")
    ] = 1.7,
    seed: Annotated[int, Option(min=0)] = 0,
    items: Items = None,
    html: HtmlPath = Path("viva-simulation.html"),
    as_json: AsJson = False,
    language: LanguageOption = None,
) -> None:
    """Run simulated learners through a flow, and plot bias, error, length and exposure."""
    from agent.cli.commands.simulate import run_simulation

    settings = _build_settings(language=language, flows=[flow], items=items)
    run_simulation(settings, learners, discrimination, seed, html, as_json)


@app.command()
def calibrate(
    ratings: Annotated[Path | None, Argument(help="A CSV file of rated recordings.")] = None,
    items: Annotated[
        bool, Option("--items", help="Re-estimate prompts' difficulties from stored interviews.")
    ] = False,
    out: Annotated[Path | None, Option(help="Default: viva-model.json or viva-items.json.")] = None,
    data_dir: DataDir = None,
    flows: Flows = None,
    scale: Scale = None,
    as_json: AsJson = False,
    asr: Asr = None,
    asr_model: AsrModel = None,
    asr_url: AsrUrl = None,
    language: LanguageOption = None,
) -> None:
    """Fit Viva's scores to your own raters, or its prompts' difficulties to your learners."""
    if items == bool(ratings):
        raise UserError("give either a ratings file or --items: see docs/calibration.md")
    settings = _build_settings(
        language=language,
        asr=asr,
        asr_model=asr_model,
        asr_url=asr_url,
        data_dir=data_dir,
        flows=flows,
    )
    if not ratings:
        from agent.cli.commands.calibrate_items import run_item_calibration

        run_item_calibration(settings, out or Path("viva-items.json"), as_json)
        return
    from agent.cli.commands.calibrate import run_calibration

    out = out or Path("viva-model.json")
    raise typer.Exit(run_calibration(settings, ratings, out, scale, as_json))


@app.command()
def evaluate(
    ratings: Annotated[
        Path, Argument(help="A CSV file of rated recordings: see docs/calibration.md.")
    ],
    html: HtmlPath = Path("viva-evaluation.html"),
    scale: Scale = None,
    by: Annotated[list[str] | None, Option(help="A column to report subgroups by.")] = None,
    as_json: AsJson = False,
    asr: Asr = None,
    asr_model: AsrModel = None,
    asr_url: AsrUrl = None,
    calibration: CalibrationOption = None,
    language: LanguageOption = None,
) -> None:
    """Measure how well Viva agrees with your raters."""
    from agent.cli.commands.evaluate import run_evaluation

    settings = _build_settings(
        language=language, asr=asr, asr_model=asr_model, asr_url=asr_url, calibration=calibration
    )
    run_evaluation(settings, ratings, html, scale, by, as_json)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows cannot encode every character of a name or a transcript.
        sys.stdout.reconfigure(errors="replace")
    try:
        check_visual_cpp_runtime()
        app(prog_name="viva")
    except UserError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(
            f"Error: {': '.join(map(str, filter(None, [error.filename, error.strerror or error])))}"
        )
