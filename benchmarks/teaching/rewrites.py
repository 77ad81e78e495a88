"""Prints a seeded sample of "say it better" versions of NICT JLE answers, for a reader to judge.

The language model's replies are cached by request.
"""

import hashlib
import json
import logging
import random
from functools import cache, partial

from agent.engine.dialogue_models import DialogueModels
from agent.engine.llm.chat_model import ChatRequest
from agent.engine.llm.local_model import LocalChatModel
from agent.feedback.evidence_extraction import Evidence
from agent.feedback.finding_extraction import extract_findings
from agent.feedback.generator import CoachingGenerator
from agent.feedback.rewriting.better_answers import write_better_answers
from agent.schemas.interview_records import StoredTurn
from agent.settings import Settings
from benchmarks.common import BenchmarkContext, create_sample_parser
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.contracts import Level
from dialogue_flows.interview import next_action
from dialogue_flows.interview.turn_history import AskAction, Setup
from scorers.fitting.datasets.nict_jle import Interview
from scorers.schemas.results import Result
from scorers.text.error_correction import split_words

_ANSWERS_PER_INTERVIEW = 5
_ANSWER_WORD_COUNTS = range(12, 71)


def create_turns(
    context: BenchmarkContext, interview: Interview, ask: AskAction
) -> list[StoredTurn]:
    """Return a sample of the answers of `interview`, with the corrector's corrections."""
    exchanges = [
        exchange
        for exchange in interview.exchanges
        if len(exchange.answer.split()) in _ANSWER_WORD_COUNTS
    ]
    random.Random(interview.name).shuffle(exchanges)
    turns = []
    for number, exchange in enumerate(exchanges[:_ANSWERS_PER_INTERVIEW], 1):
        words = split_words(exchange.answer)
        corrections = context.text_scorer.grammar.find_corrections(words, exchange.question)
        result = Result(
            status="scored", transcript=exchange.answer, words=words, corrections=corrections
        )
        turn_ask = ask.model_copy(update={"question": exchange.question})
        turns.append(StoredTurn(number=number, ask=turn_ask, result=result))
    return turns


def main() -> None:
    parser = create_sample_parser(__doc__, "versions")
    parser.add_argument("--no-llm", action="store_true", help="use only the corrector")
    parser.add_argument("--verbose", action="store_true", help="print every reply and rejection")
    options = parser.parse_args()
    if options.verbose:
        logging.basicConfig(format="      %(message)s")
        logging.getLogger("agent.feedback.rewriting").setLevel(logging.DEBUG)
    context = BenchmarkContext(options.corpora, options.cache)
    settings = Settings()
    models = DialogueModels(settings.pack, context.scorer, has_words=True)
    generator = CoachingGenerator(models)
    load_model = cache(partial(LocalChatModel, settings.llm))
    ask = next_action(load_flow("placement", settings.pack), Setup(seed=0), [])
    assert isinstance(ask, AskAction)

    def generate_reply(request: ChatRequest) -> str:
        digest = hashlib.sha256(json.dumps([settings.llm, request.messages]).encode()).hexdigest()
        reply = context.get_or_compute(
            f"rewrites/{digest}", lambda: load_model().complete_chat(request, lambda: False)
        )
        if options.verbose:
            print(f"      {request.text}\n      Reply: {reply}", flush=True)
        return reply

    version_count = answer_count = interview_count = covered_interview_count = 0
    for interview in context.sample_interviews(options):
        if version_count >= options.count:
            break
        turns = create_turns(context, interview, ask)
        overall = Result(status="scored", level=Level(value=interview.level or 0, se=0.3))
        results = {turn.number: turn.result for turn in turns if turn.result}
        findings = extract_findings(overall, Evidence(results, "en"))
        report = generator.create_context(overall, findings, turns, {})
        assert report
        answers = write_better_answers(report, None if options.no_llm else generate_reply, models)
        for answer in answers:
            version_count += 1
            print(f"{version_count}. {interview.name}, level {interview.level}")
            print(f"   Answer: {results[answer.turn].transcript}")
            print(f"   Said:   {answer.original}\n   Better: {answer.better}", flush=True)
        answer_count += len(turns)
        interview_count += 1
        covered_interview_count += bool(answers)
    print(f"{version_count} of {answer_count} answers got a version (at most 3 per interview).")
    print(f"{covered_interview_count} of {interview_count} interviews got at least one.")


if __name__ == "__main__":
    main()
