"""Terminal and file output. Results go to stdout, and all other messages to stderr."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pydantic_core import to_json
from rich import box
from rich.table import Table

from agent.feedback.grammar import explain_correction
from agent.web.templating import CLIENT_DIR, render_template
from asr_adapters.atomic_write import write_atomically
from asr_adapters.errors import UserError
from asr_adapters.terminal import stderr_console as stderr_console
from asr_adapters.terminal import stdout_console as stdout_console
from scorers.schemas.feature_catalog import FEATURES, GENERIC_FEATURES
from scorers.schemas.results import REASONS, Explanation, Result

_LOW_WORD_SCORE = 60


def print_json(record: Mapping[str, object]) -> None:
    print(to_json(record, ensure_ascii=True, inf_nan_mode="null").decode(), flush=True)


def _format_explanation(explanation: Explanation) -> str:
    parts = (("+", explanation.raised), ("-", explanation.lowered))
    return "  ".join(
        f"{sign} {FEATURES[contribution.measure].get_label(contribution.points > 0)}"
        for sign, contributions in parts
        for contribution in contributions[:1]
    )


def print_result(heading: str, result: Result, show_transcript: bool = True) -> None:
    stdout_console.print(heading, style="bold")
    if show_transcript and result.transcript:
        stdout_console.print(f'  "{result.transcript}"', style="italic")
    if not result.is_measured:
        label = "Error" if result.status == "error" else "Not scored"
        stdout_console.print(f"  {label}: {result.message}\n", style="yellow")
        return
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    if level := result.level:
        low, high = level.range
        table.add_row(
            "level",
            level.cefr,
            f"{level.value:.2f}, 90% range {low:.2f} to {high:.2f}",
            style="bold",
        )
    for name, score in result.scores.items():
        if score is not None:
            table.add_row(name, str(score), _format_explanation(result.explanations[name]))
    for feature in GENERIC_FEATURES if "not_calibrated" in result.reasons.values() else ():
        if (value := result.features.get(feature)) is not None:
            table.add_row(FEATURES[feature].label, f"{value:.2f}", FEATURES[feature].unit)
    stdout_console.print(table)
    dimensions_by_reason: dict[str, list[str]] = {}
    for dimension, reason in result.reasons.items():
        if reason != "no_conversation":
            dimensions_by_reason.setdefault(reason, []).append(dimension)
    corrections = result.corrections[:10]
    details = {
        "Least clear": [
            f"{word.text} ({word.score})"
            for word in result.words
            if word.score is not None and word.score < _LOW_WORD_SCORE
        ][:10],
        "Miscues": [
            f"{word.text} ({word.miscue})"
            for word in (*result.words, *result.extra_words)
            if word.miscue
        ][:20],
        "Picture": [sentence.better for sentence in result.sentences if sentence.better],
        "Corrections": [f"{correction.said} -> {correction.better}" for correction in corrections],
    }
    for label, items in details.items():
        if items:
            stdout_console.print(f"  {label}: {', '.join(items)}")
    for correction in corrections:
        stdout_console.print(
            f"    {correction.better}: {explain_correction(correction, level).reason}"
        )
    for reason, dimensions in dimensions_by_reason.items():
        stdout_console.print(f"  No {', '.join(dimensions)}: {REASONS[reason]}", style="dim")
    stdout_console.print()


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(
        *header,
        title=title,
        title_justify="left",
        title_style="bold",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
    )
    for row in rows:
        table.add_row(*row)
    stdout_console.print(table)


def write_page(path: Path, template_name: str, **context: object) -> None:
    """Render `template_name` to a self-contained HTML file, with inlined stylesheets."""
    stylesheets = (CLIENT_DIR / "static" / "css" / name for name in ("base.css", "evaluation.css"))
    html = render_template(
        template_name,
        styles="".join(stylesheet.read_text("utf-8") for stylesheet in stylesheets),
        **context,
    )
    try:
        path.write_text(html, "utf-8")
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
    stderr_console.print(f"Wrote {path}")


def check_path_is_unused(path: Path) -> None:
    if path.exists():
        raise UserError(
            f"{path} already exists, and results may depend on it. Choose another name with --out."
        )


def write_new_file(path: Path, text: str) -> None:
    check_path_is_unused(path)
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
