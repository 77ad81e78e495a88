"""Language packs. The Finnish and Swedish speech is synthesized by espeak-ng."""

import io
import re
import shutil
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from agent.engine.factory import build_scorer, load_flows
from agent.engine.tts.espeak import EspeakSynthesizer
from agent.schemas.feedback_templates import load_feedback_templates
from agent.server.store_factory import open_serving_store
from agent.settings import Settings
from asr_adapters.audio import codec
from asr_adapters.errors import UserError
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import (
    AskAction,
    LearnerResponse,
    Setup,
    Turn,
    get_required_word_count,
)
from dialogue_flows.language_pack import load_pack
from dialogue_flows.tutor.reading_texts import load_shipped_texts
from dialogue_flows.yaml_document import FlowError
from scorers.scorer import TurnContext
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import (
    SENTENCE,
    generate_silence,
    generate_white_noise,
    synthesize_speech,
    write_wav,
)
from tests.support.websocket_client import connect_learner

# Fewer than `viva calibrate` requires, because Whisper takes 2 s for each.
RATED_RECORDING_COUNT = 16

for_each_language = pytest.mark.parametrize("code", ["fi", "sv"])


@cache
def synthesize_with_espeak(code, text, slow=False):
    return codec.decode_audio(io.BytesIO(EspeakSynthesizer(code).synthesize(text, slow).wav))


@cache
def load_placement_flow(code):
    return load_flows(Settings(language=code))["placement"]


@pytest.fixture(scope="module")
def get_scorer():
    return cache(lambda code: build_scorer(Settings(language=code)))


@for_each_language
def test_pack_has_prompts_from_a1_to_b2_texts_and_cards(code):
    prompts = load_placement_flow(code).prompts
    assert len({prompt.text for prompt in prompts}) >= 30
    assert min(Counter(int(prompt.level) for prompt in prompts)[band] for band in range(1, 5)) >= 6
    assert {"read_aloud", "picture"} <= {prompt.kind for prompt in prompts}
    assert len(load_shipped_texts(load_pack(code))) >= 6


@for_each_language
def test_task_outcomes_drive_item_selection_without_a_level_model(code):
    def compute_final_prompt_level(theta):
        turns = []
        setup = Setup(seed=1, has_level_model=False)
        while isinstance(ask := next_action(load_placement_flow(code), setup, turns), AskAction):
            is_successful = ask.prompt.level <= theta
            words = round(get_required_word_count(ask.prompt.level) + 1) if is_successful else 3
            turns.append(
                Turn(
                    ask=ask,
                    reply=LearnerResponse(
                        kind="answer", words=words, task_score=95 if is_successful else 10
                    ),
                )
            )
        return np.mean([turn.ask.prompt.level for turn in turns[-5:]])

    assert (
        compute_final_prompt_level(1.6)
        < 2
        < compute_final_prompt_level(3)
        < 3.5
        < compute_final_prompt_level(5)
    )


@pytest.mark.real_models
@for_each_language
def test_answer_gets_features_but_no_score_from_english_weights(code, get_scorer):
    prompt = next(
        prompt
        for prompt in load_placement_flow(code).pool
        if prompt.kind == "question" and 2 < prompt.level < 3
    )
    samples = synthesize_with_espeak(code, prompt.sample)
    result = score_audio(get_scorer(code), samples, TurnContext(prompt.text))
    assert result.level is None
    assert [name for name, score in result.scores.items() if score is not None] == ["task"]
    assert result.reasons["level"] == result.reasons["pronunciation"] == "not_calibrated"
    assert not any(word.score or word.phones for word in result.words)
    assert 0.7 < len(result.words) / len(prompt.sample.split()) < 1.4
    assert all(
        result.features[name] > 0 for name in ("speech_rate", "f0_range", "npvi", "word_variety")
    )
    assert result.features["wrong_language_share"] == 0
    other_prompt = next(
        candidate for candidate in load_placement_flow(code).pool if candidate.topic != prompt.topic
    )
    assert (
        score_audio(get_scorer(code), samples, TurnContext(other_prompt.text)).scores["task"]
        < result.scores["task"]
    )

    mixed_samples = np.concatenate([samples, generate_silence(2), synthesize_speech(SENTENCE)])
    assert (
        0.05
        < score_audio(get_scorer(code), mixed_samples, TurnContext()).features[
            "wrong_language_share"
        ]
        < 0.4
    )
    assert (
        score_audio(get_scorer(code), synthesize_speech(SENTENCE), TurnContext()).reason
        == "other_language"
    )
    assert (
        score_audio(get_scorer(code), generate_white_noise(5), TurnContext()).reason == "no_speech"
    )


@pytest.mark.real_models
@for_each_language
def test_reading_accuracy_decreases_with_omissions(code, get_scorer):
    text, other_text = [
        prompt.passage for prompt in load_placement_flow(code).prompts if prompt.passage
    ][:2]

    def score_reading(words):
        return score_audio(
            get_scorer(code), synthesize_with_espeak(code, words), TurnContext(text=text)
        )

    full_result = score_reading(text)
    half_result = score_reading(" ".join(text.split()[: len(text.split()) // 2]))
    assert full_result.features["reading_accuracy"] > 0.6 > half_result.features["reading_accuracy"]
    assert half_result.words[-2].miscue == "omission"
    assert score_reading(other_text).reason == "off_script"


@pytest.mark.parametrize(
    ("code", "text", "expected_intent"),
    [
        ("fi", "Anteeksi, voitko toistaa?", "repeat"),
        ("sv", "Jag vet inte.", "dont_know"),
        ("fi", "I don't know", None),
    ],
)
def test_intents_are_detected_only_in_the_pack_language(code, text, expected_intent):
    assert (load_pack(code).dialogue.detect_intent(text) or [None])[0] == expected_intent


@pytest.fixture(scope="module")
def ratings_path(tmp_path_factory):
    """Simulated raters, who give lower ratings to slow and disfluent speech."""
    directory = tmp_path_factory.mktemp("ratings")
    rows = ["file,question,level,fluency,pronunciation,grammar,vocabulary,task"]
    for index, prompt in enumerate(
        [prompt for prompt in load_placement_flow("fi").prompts if prompt.sample][
            :RATED_RECORDING_COUNT
        ]
    ):
        rating = index % 4
        words = re.findall(r"\w+", prompt.sample)[:6]
        parts = (
            np.pad(
                synthesize_with_espeak("fi", " ".join(words[offset : offset + 2]), rating < 2),
                (0, 4000 * (3 - rating)),
            )
            for offset in (0, 2, 4)
        )
        write_wav(directory / f"{index}.wav", np.concatenate([*parts]))
        rows.append(
            f'{index}.wav,"{prompt.text}",{1.2 + rating},' + ",".join([str(20 + 20 * rating)] * 5)
        )
    (directory / "ratings.csv").write_text("\n".join(rows), "utf-8")
    return directory / "ratings.csv"


@pytest.mark.real_models
@pytest.mark.parametrize("asr", ["whisper", "none"])
def test_calibration_enables_dimensions_and_level(
    run_cli, ratings_path, tmp_path, monkeypatch, asr
):
    monkeypatch.setattr("scorers.calibration.calibrator.MIN_RECORDINGS", RATED_RECORDING_COUNT)
    model_path = tmp_path / "model.json"
    options = ("--language", "fi", "--asr", asr)
    weak_path = ratings_path.with_name("0.wav")
    strong_path = ratings_path.with_name("3.wav")
    (uncalibrated_result,) = run_cli("score", strong_path, "--json", *options)[1]
    assert (uncalibrated_result["level"], uncalibrated_result["reason"]) == (None, "not_calibrated")
    assert "speed between pauses" in run_cli("score", strong_path, *options)[1]
    assert run_cli("calibrate", ratings_path, "--out", model_path, *options)[0] == 0
    weak_result, strong_result = run_cli(
        "score",
        weak_path,
        strong_path,
        "--json",
        "--question",
        "Missä asut?",
        "--model",
        model_path,
        *options,
    )[1]
    assert weak_result["level"]["value"] + 1.5 < strong_result["level"]["value"]
    for name in ("fluency", "pronunciation", "vocabulary", "grammar", "task"):
        assert weak_result["scores"][name] + 25 < strong_result["scores"][name]
        assert strong_result["explanations"][name]["basis"] == "rated"
    assert "was fitted on fi" in run_cli("score", weak_path, "--model", model_path)[0]


@pytest.mark.real_models
def test_documented_steps_add_a_language(tmp_path, client, replace_engine, run_cli):
    manual = (Path(__file__).parents[3] / "docs" / "languages.md").read_text("utf-8")
    directory = shutil.copytree(
        load_pack("en").directory,
        tmp_path / "de",
        ignore=shutil.ignore_patterns("bank", "flows", "texts.yaml"),
    )
    (directory / "flows").mkdir()
    for name, content in re.findall(r"```yaml\n# de/(\S+)\n(.*?)```", manual, re.DOTALL):
        (directory / name).write_text(content, "utf-8")
    lines_yaml = (directory / "lines.yaml").read_text("utf-8")
    (directory / "lines.yaml").write_text(
        re.sub("greeting: .*", "greeting: Guten Tag!", lines_yaml), "utf-8"
    )
    assert "no mistakes" in run_cli("check", "placement", "--language", directory)[1]

    settings = Settings(language=str(directory), data_dir=tmp_path)
    flows = client.app.state.services.flows
    flows.clear()
    flows.update(load_flows(settings))
    services = replace_engine(pack=settings.pack, scorer=build_scorer(settings))
    client.portal.call(services.results.load_chat_model)
    client.app.state.settings = settings
    assert "Speak German" in client.get("/").text
    with connect_learner(client) as learner:
        assert learner.greeting == ["Guten Tag!", "Wo wohnst du?"]
        learner.answer_turn(
            synthesize_with_espeak(
                "de",
                "Ich wohne mit meiner Familie in einer kleinen Stadt. Wir haben ein Haus mit Garten.",
            )
        )
        interview = learner.stop()
    assert "Familie" in interview.turns[0].result.transcript
    assert interview.result.level is None
    assert re.search(r'id="managed".*Wo wohnst du', client.get(learner.report_url).text, re.DOTALL)
    assert [client.get(page).status_code for page in ("/", "/progress", "/read")] == [200] * 3
    with pytest.raises(UserError, match="are in de, not en"):
        open_serving_store(Settings(data_dir=tmp_path))


@pytest.mark.parametrize(
    ("file_name", "old_text", "new_text", "expected_message"),
    [
        ("language.yaml", "fillers: ", "fillers: (\nx: ", "not a regular expression"),
        ("lines.yaml", "  closing:", "  # closing:", "closing is missing"),
        ("lines.yaml", "{starter}", "{alku}", "wrong words in curly brackets"),
        ("feedback.yaml", "{managed}", "{x}", "wrong words in curly brackets"),
    ],
)
def test_invalid_pack_error_names_file_and_cause(
    tmp_path, file_name, old_text, new_text, expected_message
):
    path = shutil.copytree(load_pack("fi").directory, tmp_path / "fi") / file_name
    path.write_text(path.read_text("utf-8").replace(old_text, new_text), "utf-8")
    with pytest.raises(FlowError, match=f"{file_name}.*{expected_message}"):
        load_feedback_templates(load_pack(str(path.parent)))
