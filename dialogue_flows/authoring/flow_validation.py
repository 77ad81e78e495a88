"""Checks of prompts and flows that involve several keys, and so are not part of their schemas."""

from collections.abc import Collection, Iterator

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import Prompt, PromptKind
from dialogue_flows.validation_errors import Location
from dialogue_flows.yaml_document import suggest_name

_REQUIRED_KEYS: dict[PromptKind, tuple[str, ...]] = {
    "opinion": ("sides", "follow_ups"),
    "picture": ("pictures", "characters"),
    "compare": ("pictures",),
    "role_play": ("role",),
    "phone_call": ("role",),
    "read_summary": ("passage",),
    "listen_summary": ("passage",),
    "read_aloud": ("passage",),
}
_KIND_SPECIFIC_KEYS = ("sides", "characters", "role", "passage")
# These would show a sentence, or give time to write it down.
_OPEN_ANSWER_KEYS = (
    "easier", "key_points", "follow_ups", "starter", "sample", "prepare_s", "pictures",
)  # fmt: skip
MIN_SENTENCE_WORDS = 2
MAX_SENTENCE_WORDS = 30
NO_PROMPTS_CODE = "no_prompts"
# The arguments of `YamlDocument.add_diagnostic`: location, message, hint and an optional code.
type _DiagnosticArguments = tuple[Location, str, str] | tuple[Location, str, str, str]


def find_missing_keys(prompt: Prompt) -> list[str]:
    """Return the empty keys that `prompt.kind` requires."""
    return [key for key in _REQUIRED_KEYS.get(prompt.kind, ()) if not getattr(prompt, key)]


def find_unsupported_keys(prompt: Prompt) -> list[str]:
    """Return the non-empty keys that only other kinds support."""
    required_keys = _REQUIRED_KEYS.get(prompt.kind, ())
    keys = (*_KIND_SPECIFIC_KEYS, *(_OPEN_ANSWER_KEYS if prompt.is_repetition else ()))
    return [key for key in keys if getattr(prompt, key) and key not in required_keys]


def has_invalid_sentence_length(prompt: Prompt) -> bool:
    word_count = sum(any(map(str.isalnum, word)) for word in prompt.text.split())
    return prompt.is_repetition and not MIN_SENTENCE_WORDS <= word_count <= MAX_SENTENCE_WORDS


def check_prompt(prompt: Prompt) -> Iterator[tuple[str, str, str]]:
    """Yield (key, message, hint) for each error in `prompt`."""
    kind = prompt.kind
    for key in find_missing_keys(prompt):
        yield "kind", f"a prompt of kind {kind} needs {key}", "Add it, or change the kind."
    for key in find_unsupported_keys(prompt):
        kinds = " or ".join(task_kind for task_kind, keys in _REQUIRED_KEYS.items() if key in keys)
        hint = (
            "Remove it. The sentence to repeat goes in text."
            if prompt.is_repetition
            else f"Remove it, or write kind: {kinds}."
        )
        yield key, f"a prompt of kind {kind} has no {key}", hint
    if has_invalid_sentence_length(prompt):
        message = f"a sentence to repeat has {MIN_SENTENCE_WORDS} to {MAX_SENTENCE_WORDS} words"
        yield "text", message, "Write only the sentence. The examiner gives the instruction."
    if kind == "compare" and len(prompt.pictures) == 1:
        yield "pictures", "there is only one picture to compare", "Add a second."
    if len(prompt.sides) == 1:
        yield "sides", "there is only one side to take", "Add the other."
    if prompt.role and not prompt.role.goals:
        yield "role", "the learner has nothing to ask for", "Give a move a goal."
    if prompt.passage and not any(map(str.isalnum, prompt.passage)):
        yield "passage", "the passage has no words", "Write its text."
    if prompt.calibrated:
        yield "calibrated", "calibrated is not a key here", "Use `viva calibrate --items`."


def check_flow(
    flow: Flow, declared_ids: Collection[str], valid_ids: Collection[str], has_errors: bool
) -> list[_DiagnosticArguments]:
    """Return a diagnostic for each error in the stems, plan and limits of `flow`.

    `declared_ids` has every prompt ID in the flow's files, and `valid_ids` those of the prompts that
    fit the schema. A shortage of prompts can result from another error, so it is reported only if
    `has_errors` is false and no earlier check fails.
    """
    rules = flow.rules
    errors: list[_DiagnosticArguments] = []
    references: list[tuple[Location, str]] = [
        (("stems", index), prompt_id) for index, prompt_id in enumerate(rules.stems)
    ]
    for index, step in enumerate(rules.plan):
        if step.prompt:
            references.append((("plan", index), step.prompt))
            continue
        required_count = sum(other.kind == step.kind for other in rules.plan[: index + 1])
        pool = flow.sentences if step.kind == "listen_repeat" else flow.pool
        if not (has_errors or errors) and sum(map(step.matches_prompt, pool)) < required_count:
            message = f"no prompt of kind {step.kind or 'any'} is left for this step"
            errors.append((("plan", index), message, "Add such a prompt, or remove the step."))
    usable_ids = {prompt.id for prompt in flow.prompts}
    for location, prompt_id in references:
        if prompt_id not in declared_ids:
            hint = suggest_name(prompt_id, declared_ids)
            errors.append((location, f"no prompt has the id {prompt_id}", hint))
        elif prompt_id in valid_ids and prompt_id not in usable_ids:
            message = f"{prompt_id} cannot be asked in this {rules.mode} flow"
            hint = "Change its use, or take its kind out of leave_out."
            errors.append((location, message, hint))
    if not (flow.prompts or has_errors or errors):
        hint = "Add some under prompts, or write banks: [viva]."
        message = f"there is no prompt for a {rules.mode} flow"
        errors.append((("prompts",), message, hint, NO_PROMPTS_CODE))
    errors += _check_sentences(flow, has_errors)
    limits = rules.limits
    if "min_prompts" in limits.model_fields_set and limits.min_prompts > limits.max_prompts:
        errors.append((("limits", "min_prompts"), "min_prompts is over max_prompts", "Lower it."))
    return errors


def _check_sentences(flow: Flow, has_errors: bool) -> Iterator[_DiagnosticArguments]:
    rules = flow.rules
    if rules.listen_repeat and rules.plan:
        hint = "Remove it, and add a step with kind: listen_repeat for each sentence."
        yield ("listen_repeat",), "a flow with a plan has no listen_repeat", hint
    elif rules.listen_repeat and not (
        flow.sentences or has_errors or "listen_repeat" in rules.leave_out
    ):
        hint = "Add prompts of kind listen_repeat, or remove this key."
        yield ("listen_repeat",), f"there is no sentence for a {rules.mode} flow", hint
    if len(flow.open_prompts) < len(flow.prompts) and "sentence_intro" not in flow.lines:
        hint = "Add sentence_intro and the other sentence lines to the pack's lines.yaml."
        yield ("prompts",), "this language has no instruction for listen_repeat", hint
