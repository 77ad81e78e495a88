"""`viva learners`."""

from agent.cli.console import print_json, stdout_console
from agent.feedback.teacher_summaries import summarize_class, summarize_learner
from agent.school.learners.learner_progress import LearnerProgress
from agent.server.store_factory import open_store
from agent.settings import Settings


def list_learners(settings: Settings, as_json: bool) -> None:
    store = open_store(settings)
    latest_results = []
    for learner in store.learners.list_named_profiles():
        interviews = LearnerProgress.load(store, learner.id).interviews[-1:]
        latest_results += [(interview.result.level, interview.findings) for interview in interviews]
        lines = [
            line
            for interview in interviews
            for line in summarize_learner(interview.result, interview.findings)
        ]
        if as_json:
            print_json({"name": learner.name, "code": learner.formatted_code, "summary": lines})
        else:
            _print_section(
                f"{learner.name} (code {learner.formatted_code})", lines or ["No interview yet."]
            )
    if as_json:
        print_json({"class": summarize_class(latest_results)})
    else:
        _print_section(
            "Everyone, from each learner's latest interview", summarize_class(latest_results)
        )


def _print_section(heading: str, lines: list[str]) -> None:
    stdout_console.print(heading, style="bold")
    stdout_console.print(*(f"  {line}" for line in lines), "", sep="\n")
