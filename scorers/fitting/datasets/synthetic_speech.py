"""Synthetic speech with exact phone labels.

Trained only on learners' readings, the phone head would predict phones from word identity. It is
therefore also trained on Piper voices that speak random words, with substituted phones, shifted
stress and inserted fillers.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator
from piper_tts import PiperVoice, SynthesisConfig
from wordfreq import top_n_list

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.models.piper_loader import HELD_OUT_VOICE, load_voice
from scorers.lexical import pronunciation_dictionary

TRAINING_VOICES = (
    "en_US-ljspeech-medium",
    "en_US-kristin-medium",
    "en_US-bryce-medium",
    "en_US-norman-medium",
)

FILLER_IPA = ("ˈʌː", "ˈʌm", "ˈʌːm", "ˈɜː", "ˈɜːm", "ˈɑː", "ˈɛːm", "mːm", "ˈəː")
_SUBSTITUTION_PROBABILITY = 0.12
_CONFUSION_PROBABILITY = 0.25
# Substitutions for each phone that are common across many first languages.
_CONFUSIONS = {
    "TH": "S S T F", "DH": "D D Z V", "V": "W B F", "W": "V", "R": "L W", "L": "R N", "F": "P HH",
    "Z": "S JH", "S": "SH TH", "SH": "S CH", "CH": "SH", "JH": "Y ZH", "NG": "N", "P": "B F",
    "B": "P V", "G": "K", "IH": "IY", "IY": "IH", "AE": "EH AA", "EH": "EY AE", "UH": "UW",
    "ER": "AA AO", "EY": "EH", "OW": "AO",
}  # fmt: skip


@dataclass(frozen=True)
class Script:
    """Input for synthesis. `chunks` are (IPA, is_filler) pairs."""

    chunks: list[tuple[str, bool]]

    @property
    def symbols(self) -> list[str]:
        return [
            symbol
            for ipa, is_filler in self.chunks
            for symbol in (("FILLER",) if is_filler else pronunciation_dictionary.parse_ipa(ipa))
        ]


@cache
def _load_vocabulary() -> list[str]:
    return [word for word in top_n_list("en", 6000) if word.isalpha() and len(word) > 1]


def create_random_script(rng: Generator) -> Script:
    """Return random words with substituted phones, shifted stress and fillers."""

    def substitute_phone(match: re.Match[str]) -> str:
        stress_mark, phone_ipa = match.groups()
        is_vowel = pronunciation_dictionary.parse_ipa(phone_ipa)[0][-1].isdigit()
        if rng.random() < _SUBSTITUTION_PROBABILITY:
            phone = rng.choice(
                pronunciation_dictionary.VOWELS if is_vowel else pronunciation_dictionary.CONSONANTS
            )
            phone_ipa = pronunciation_dictionary.IPA[phone].split()[0]
        return stress_mark + phone_ipa

    def shift_stress(word: str) -> str:
        unstressed = re.sub("[ˈˌ]", "", word)
        matches = pronunciation_dictionary.IPA_PHONE_PATTERN.finditer(unstressed)
        vowel_offsets = [
            match.start()
            for match in matches
            if pronunciation_dictionary.parse_ipa(match[0])[0][-1].isdigit()
        ]
        if len(vowel_offsets) < 2 or rng.random() > 0.2:
            return word
        offset = rng.choice(vowel_offsets)
        return f"{unstressed[:offset]}ˈ{unstressed[offset:]}"

    chunks = []
    for _ in range(rng.integers(2, 4)):
        # Log-uniform ranks approximate the word frequency distribution of speech.
        ranks = np.exp(rng.uniform(0, np.log(len(_load_vocabulary())), rng.integers(3, 8))).astype(
            int
        )
        accent = "en-us" if rng.random() < 0.8 else "en-gb-x-rp"
        ipa = pronunciation_dictionary.phonemize_text(
            " ".join(_load_vocabulary()[rank - 1] for rank in ranks), accent
        )
        ipa = " ".join(
            map(
                shift_stress,
                pronunciation_dictionary.IPA_PHONE_PATTERN.sub(substitute_phone, ipa).split(),
            )
        )
        chunks.append((ipa + str(rng.choice([".", ",", ""])), False))
        if rng.random() < 0.45:
            chunks.append((rng.choice(FILLER_IPA) + ",", True))
    return Script(chunks)


def create_confused_script(sentence: str, rng: Generator) -> Script:
    """Return `sentence` with typical learner substitutions, which lexical context tends to mask."""

    def substitute_phone(match: re.Match[str]) -> str:
        (phone,) = pronunciation_dictionary.strip_stress(
            pronunciation_dictionary.parse_ipa(match[2])
        )
        probability = (
            2 * _CONFUSION_PROBABILITY if phone in {"TH", "DH"} else _CONFUSION_PROBABILITY
        )
        if phone not in _CONFUSIONS or rng.random() > probability:
            return match[0]
        return (
            match[1]
            + pronunciation_dictionary.IPA[rng.choice(_CONFUSIONS[phone].split())].split()[0]
        )

    ipa = pronunciation_dictionary.phonemize_text(f"{sentence}.", "en-us")
    return Script([(pronunciation_dictionary.IPA_PHONE_PATTERN.sub(substitute_phone, ipa), False)])


def join_with_gaps(clips: Sequence[Floats], gaps_s: Sequence[float]) -> Floats:
    """Concatenate `clips`, each followed by the corresponding duration of silence in `gaps_s`."""
    pairs = zip(clips, gaps_s, strict=True)
    return np.concatenate([np.pad(clip, (0, round(gap_s * SAMPLE_RATE))) for clip, gap_s in pairs])


class SpeechGenerator:
    """Synthesizes speech with Piper. An instance loads each voice on first use, and keeps it."""

    def __init__(self) -> None:
        self._load_voice = cache(load_voice)

    def phonemize_text(self, voice_name: str, text: str, accent: str | None = None) -> str:
        """Return the IPA of `text`. `accent` defaults to the one that the voice was trained on.

        The `en_US` voices were trained on British phonemes, so they omit the "ɚ" of an "en-us"
        "teacher" and distort several vowels.
        """
        accent = accent or self._load_voice(voice_name).config.espeak_voice
        return pronunciation_dictionary.phonemize_text(text, accent)

    def synthesize_ipa(self, voice_name: str, ipa: str, length_scale: float = 1.0) -> Floats:
        """Synthesize `ipa` deterministically. A `length_scale` above 1 gives slower speech."""
        voice: PiperVoice = self._load_voice(voice_name)
        config = SynthesisConfig(length_scale=length_scale, noise_scale=0.0, noise_w_scale=0.0)
        samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(ipa)), config)
        assert isinstance(samples, np.ndarray)
        return codec.resample(0.6 * samples / np.abs(samples).max(), voice.config.sample_rate)

    def synthesize_script(self, script: Script, rng: Generator) -> Floats:
        """Synthesize `script` with a random training voice, speaking rate and pitch."""
        voice_name = str(rng.choice(TRAINING_VOICES))
        length_scale = rng.uniform(0.8, 1.2)
        clips = [
            self.synthesize_ipa(
                voice_name, ipa, rng.uniform(1.0, 3.0) if is_filler else length_scale
            )
            for ipa, is_filler in script.chunks
        ]
        speech = join_with_gaps(clips, rng.exponential(0.12, len(clips)).tolist())
        # Speed perturbation simulates speakers with longer and shorter vocal tracts.
        return codec.resample(speech, int(rng.integers(14, 20)) * 1000)

    def synthesize_transcript(
        self, text: str, voice_name: str = HELD_OUT_VOICE, accent: str | None = None
    ) -> Floats:
        """Synthesize `text`, in which "um" marks a filled pause and "..." a long silent pause."""
        clips = [np.zeros(0, np.float32)]
        gaps_s = [0.2]
        for chunk in map(
            str.strip, re.split(r"(\.\.\.|\b[Uu]m\b[,.]?(?!\.)|(?<=[^.][.?!])\s)", text)
        ):
            if chunk == "...":
                gaps_s[-1] += 2.2
            elif re.search(r"\w", chunk):
                length_scale = (
                    1.8 if pronunciation_dictionary.normalize_word(chunk) == "um" else 1.0
                )
                clips.append(
                    self.synthesize_ipa(
                        voice_name,
                        self.phonemize_text(voice_name, chunk, accent),
                        length_scale,
                    )
                )
                gaps_s.append(0.25 if chunk[-1] in ".?!" else 0.05)
        return join_with_gaps(clips, gaps_s)
