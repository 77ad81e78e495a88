"""`viva check`."""

from collections.abc import Sequence

from agent.cli.console import stdout_console
from agent.schemas.feedback_templates import load_feedback_templates
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import format_cefr_label
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.tutor.reading_texts import load_shipped_texts
from dialogue_flows.yaml_document import FlowError

_MIN_PROMPTS_PER_BAND = 3


def check_flows(flow_names: Sequence[str], pack: LanguagePack) -> int:
    """Return the exit status, which is 1 if any flow is invalid."""
    has_failed = False
    for name in flow_names:
        try:
            flow = load_flow(name, pack)
            load_feedback_templates(pack)
            load_shipped_texts(pack)
            pack.load_intent_examples()
        except FlowError as error:
            stdout_console.print(str(error), soft_wrap=True)
            has_failed = True
        else:
            stdout_console.print(f"{name}: no mistakes. {_describe_flow(flow)}", soft_wrap=True)
    return int(has_failed)


def _describe_flow(flow: Flow) -> str:
    if not flow.open_prompts:
        return f"It is a {flow.rules.mode}. {_describe_sentences(flow)} Alone, they give no level."
    prompt_counts = {
        format_cefr_label(band, top=6): sum(
            min(max(int(prompt.level), 1), 4) == band for prompt in flow.open_prompts
        )
        for band in range(1, 5)
    }
    formatted_counts = ", ".join(f"{count} at {band}" for band, count in prompt_counts.items())
    count = len(flow.open_prompts)
    text = f"It is a {flow.rules.mode} with {count} prompts: {formatted_counts} and above."
    sparse_bands = [band for band, count in prompt_counts.items() if count < _MIN_PROMPTS_PER_BAND]
    if sparse_bands and not flow.rules.plan:
        text += f" It can adapt better with more prompts at {', '.join(sparse_bands)}."
    return f"{text} {_describe_sentences(flow)}" if count < len(flow.prompts) else text


def _describe_sentences(flow: Flow) -> str:
    levels = [prompt.level for prompt in flow.prompts if prompt.is_repetition]
    text = (
        f"It has {len(levels)} sentence{'' if len(levels) == 1 else 's'} to repeat, "
        f"from level {min(levels):g} to {max(levels):g}."
    )
    is_adaptive = not (flow.rules.plan or flow.rules.free_talk)
    if is_adaptive and flow.pool and flow.repetition_block.after >= flow.limits.max_prompts:
        text += " None is asked, because max_prompts ends the interview first."
    return text
