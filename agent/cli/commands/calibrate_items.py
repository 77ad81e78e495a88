"""`viva calibrate --items`."""

from collections.abc import Iterator
from pathlib import Path

from agent.cli.console import (
    print_json,
    print_table,
    stdout_console,
    write_new_file,
)
from agent.engine.factory import build_scorer, load_flows
from agent.schemas.interview_records import StoredInterview, select_measured_results
from agent.school.turn_contexts import extract_answers
from agent.server.store_factory import open_serving_store
from agent.settings import Settings
from asr_adapters.errors import UserError
from asr_adapters.terminal import track_progress
from dialogue_flows.contracts import MIN_WORDS_FOR_LEVEL, Observation, Prompt
from dialogue_flows.interview.turn_history import group_into_tasks
from dialogue_flows.psychometrics.item_calibration import (
    CalibrationError,
    ItemResponse,
    calibrate_items,
)
from scorers.scorer import Scorer


def run_item_calibration(settings: Settings, output_path: Path, as_json: bool) -> None:
    anchor_ids = {
        prompt.id
        for flow in load_flows(settings).values()
        for prompt in flow.prompts
        if prompt.anchor
    }
    store = open_serving_store(settings, may_be_new=False)
    scorer = build_scorer(settings, needs_audio=False)
    if not (
        scorer.language.is_fitted or (scorer.calibration and "level" in scorer.calibration.targets)
    ):
        raise UserError(
            f"--items needs each learner's level, and {scorer.language.name} has no level model. Fit "
            "one with `viva calibrate RATINGS`, and set VIVA_CALIBRATION to its path."
        )
    responses = [
        response
        for interview_id in track_progress(
            store.list_interview_ids(is_practice=False), "Reading the interviews"
        )
        for response in extract_item_responses(store.get_interview(interview_id), scorer)
    ]
    try:
        model = calibrate_items(responses, anchor_ids)
    except CalibrationError as error:
        raise UserError(f"no prompt was calibrated: {error}.") from error
    write_new_file(output_path, model.model_dump_json(indent=1))
    if as_json:
        print_json({"model": str(output_path), **model.model_dump()})
        return
    rows = (
        [item.id, str(item.answers), f"{item.level:.1f}", f"{item.difficulty:.2f} ± {item.se:.2f}"]
        for item in model.items
    )
    title = f"Discrimination {model.discrimination}"
    print_table(title, ["prompt", "answers", "author's level", "difficulty"], rows)
    stdout_console.print(
        f"Wrote {output_path}. Use it with `viva serve --items {output_path}`", soft_wrap=True
    )


def extract_item_responses(interview: StoredInterview, scorer: Scorer) -> Iterator[ItemResponse]:
    is_english = scorer.language.is_fitted
    analyses = (
        scorer.backend.text_scorer.analyze_answers(extract_answers(interview.turns))
        if is_english
        else []
    )
    for task in group_into_tasks(interview.history):
        if is_english:
            other_analyses = [
                analysis for analysis in analyses if analysis.answer.asked.prompt != task.prompt
            ]
            observation = scorer.backend.text_scorer.compute_observation(other_analyses)
        else:
            observation = _estimate_level(interview, task.prompt, scorer)
        if task.outcome is not None and observation and observation.words >= MIN_WORDS_FOR_LEVEL:
            yield ItemResponse(task.prompt, task.outcome, observation)


def _estimate_level(
    interview: StoredInterview, excluded_prompt: Prompt, scorer: Scorer
) -> Observation | None:
    """Estimate the level with the calibration model, from all turns except those of `excluded_prompt`."""
    turns = [turn for turn in interview.turns if turn.ask.prompt != excluded_prompt]
    results = [*select_measured_results(turns).values()]
    interview_result = scorer.score_interview(extract_answers(turns), results)
    if not interview_result.level:
        return None
    word_count = interview_result.features.get("own_word_count") or 0
    return Observation(
        value=interview_result.level.value,
        words=round(word_count * scorer.language.word_worth),
        # `se` is rounded to 0.01, and a variance of 0 would cause a division by zero.
        speaker_variance=max(interview_result.level.se, 0.01) ** 2,
        word_variance=0,
    )
