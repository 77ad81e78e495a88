"""Selects the examiner's turn after a description of a picture.

A response's `follow_up` is the question of a character whom it described falsely, and its `remark`
is then a correction. Any other `remark` is a reaction to a comment.
"""

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import Task, Utterance
from dialogue_flows.interview.utterances import TaskAction, create_question

_MAX_FOLLOW_UPS = 2


def continue_picture(flow: Flow, task: Task) -> TaskAction:
    response = task.answers[-1].reply if task.answers else task.turns[-1].reply
    asked_questions = [turn.ask.question for turn in task.turns[1:] if turn.ask.manner == "first"]
    open_questions = [
        character.question
        for index, character in enumerate(task.prompt.characters)
        if index not in task.matched
    ]
    latest_response = task.turns[-1].reply
    remarks = [Utterance(text=text) for text in latest_response.remark.splitlines()]
    has_transcript = response.words is not None or bool(task.matched)
    can_ask = has_transcript and len(asked_questions) < _MAX_FOLLOW_UPS
    if retry_question := latest_response.follow_up:
        # Practice allows one more attempt at a character, even after the last follow-up.
        can_retry = (
            len(asked_questions) <= _MAX_FOLLOW_UPS and asked_questions.count(retry_question) < 2
        )
        if flow.is_practice and can_retry and retry_question in open_questions:
            return create_question(task, "left_out", *remarks, Utterance(text=retry_question))
        remarks = []
    # Falsely described characters come first. The sort is stable.
    retry_questions = {turn.reply.follow_up for turn in task.turns}
    questions = sorted(
        (question for question in open_questions if question not in asked_questions),
        key=lambda question: question not in retry_questions,
    )
    if can_ask and questions:
        return create_question(task, "left_out", *remarks, Utterance(text=questions[0]))
    return (*remarks,)
