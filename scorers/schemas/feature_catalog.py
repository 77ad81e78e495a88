"""The catalog of features in a result, with units and definitions. docs/features.md lists them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Feature:
    """Metadata of a feature.

    `label` is shown to learners. An `is_total` feature grows with answer length, so no shipped
    score uses it.
    """

    label: str
    unit: str
    meaning: str
    is_total: bool = False
    as_strength: str | None = None

    def get_label(self, raised: bool) -> str:
        """Return the label. If a negative feature `raised` the score, use `as_strength` ("few pauses")."""
        return (self.as_strength if raised else None) or self.label


def _create_total_feature(label: str, unit: str, meaning: str) -> Feature:
    return Feature(label, unit, meaning, is_total=True)


# fmt: off
FEATURE_GROUPS: dict[str, dict[str, Feature]] = {
    "Timing, from the sound alone": {
        "duration_s": _create_total_feature("length", "s", "From the first sound of speech to the last"),
        "speaking_s": _create_total_feature("time speaking", "s", "The duration less the silences"),
        "speech_rate": Feature("speed", "syllables/s", "Syllable nuclei over the duration"),
        "articulation_rate": Feature("speed between pauses", "syllables/s", "Syllable nuclei over the time speaking"),
        "phonation_ratio": Feature("time spent speaking", "share", "Time speaking over the duration"),
        "silence_count": _create_total_feature("silences", "count", "Silences of 0.25 s or more inside the answer"),
        "silence_total_s": _create_total_feature("total silence", "s", "Their total length"),
        "silence_mean_s": Feature("length of pauses", "s", "Their mean length, or 0 with none", as_strength="short pauses"),
        "silence_sd_s": Feature("uneven pauses", "s", "The standard deviation of their length"),
        "silences_per_s": Feature("number of pauses", "1/s", "Silences over the duration", as_strength="few pauses"),
        "filler_count": _create_total_feature("fillers", "count", "Filled pauses, such as um and er"),
        "fillers_per_s": Feature("fillers", "1/s", "Filled pauses over the duration"),
        "filled_share": Feature("time in fillers", "share", "Length of filled pauses over the duration", as_strength="few fillers"),
    },
    "Pitch and rhythm, from the sound alone": {
        "f0_range": Feature("pitch range", "semitones", "10th to 90th percentile of pitch, averaged over phrases"),
        "f0_slope": Feature("pitch movement", "semitones/s", "Mean absolute change of pitch, without octave jumps"),
        "syllable_sd_s": Feature("uneven syllables", "s", "Standard deviation of the time between nuclei", as_strength="even syllables"),
        "npvi": Feature("rhythm", "0 to 200", "Normalised pairwise variability of the time between nuclei"),
    },
    "Fluency, from words and sound": {
        "word_count": _create_total_feature("words", "count", "Words, without fillers"),
        "token_count": _create_total_feature("words and fillers", "count", "Words plus filled pauses"),
        "type_count": _create_total_feature("different words", "count", "Different words"),
        "types_per_token": _create_total_feature("share of different words", "share", "Types over tokens, which falls with length"),
        "utterance_count": _create_total_feature("sentences", "count", "Sentences, as the recogniser punctuates them"),
        "words_per_s": Feature("speed in words", "1/s", "Words over the duration"),
        "types_per_s": _create_total_feature("new words per second", "1/s", "Types over the duration, which falls with length"),
        "phones_per_s": Feature("speed", "1/s", "Phones over the duration, less up to 0.7 s of each break between clauses"),
        "phone_length_s": Feature("length of sounds", "s", "Time inside words over their phones"),
        "silences_per_word": Feature("number of pauses", "1/word", "Silences over words"),
        "mid_clause_pauses_per_word": Feature("pauses inside sentences", "1/word", "Silences that are not at punctuation or before a conjunction, over words", as_strength="few pauses inside sentences"),
        "mid_clause_pause_share": Feature("where pauses fall", "share", "Those silences over all silences"),
        "hesitation_share": Feature("hesitation", "share", "Silent and filled pauses, less up to 0.7 s of each break between clauses, over the duration", as_strength="little hesitation"),
        "repair_rate": Feature("repeated words", "1/word", "Repeated and broken-off words over words"),
        "disfluency_ratio": Feature("stumbles", "1/word", "Mid-clause silences, fillers and repairs over words", as_strength="few stumbles"),
        "wrong_language_share": Feature("other languages", "share", "Time speaking in phrases of another language, or words in one if their share is larger"),
    },
    "Pronunciation": {
        "word_accuracy": Feature("clear words", "0 to 100", "Mean word score"),
        "phone_accuracy": Feature("clear sounds", "0 to 100", "Mean phone score"),
        "weak_phone_share": Feature("unclear sounds", "share", "Phones that score under 70"),
        "stress_accuracy": Feature("word stress", "0 to 100", "Mean stress score of words with two or more syllables"),
        "phone_likelihood": Feature("match with the expected sounds", "log chance", "The acoustic-model score: mean peak log chance of each expected phone"),
        "phone_clarity": Feature("distinct sounds", "0 to 1", "How sure the phone head is of what it hears, whatever the words"),
        "word_confidence": Feature("how easy you are to understand", "0 to 1", "The language-model score: Whisper's mean chance for each recognised word"),
        "pronunciation_impression": Feature("overall sound of the words", "0 to 100", "Kernel regression on the encoder's states, of the rated accuracy that the measures above leave unexplained"),
        "fluency_impression": Feature("overall flow", "0 to 100", "The same, of fluency"),
        "prosody_impression": Feature("overall melody and rhythm", "0 to 100", "The same, of prosody"),
        "pronunciation_sequence": Feature("sounds of the whole phrase", "0 to 100", "The rated accuracy, as predicted by the sequence model over each phrase's phones and words"),
        "fluency_sequence": Feature("flow from word to word", "0 to 100", "The same, of fluency"),
        "prosody_sequence": Feature("melody from word to word", "0 to 100", "The same, of prosody"),
    },
    "Reading aloud": {
        "text_match": Feature("match with the text", "share", "The text's phones that are in the recognised words"),
        "reading_accuracy": Feature("words read correctly", "share", "The text's words that were neither left out nor changed"),
        "extra_words_per_word": Feature("added words", "1/word", "Recognised words whose sound belongs to no word of the text, over the text's words", as_strength="few added words"),
    },
    "Language, over all own words so far": {
        "own_word_count": _create_total_feature("own words", "count", "Words less stumbles, and less the spans that are not counted"),
        "word_variety": Feature("variety of words", "share", "Moving-average type-token ratio, over 40 words"),
        "less_common_share": Feature("less common words", "share", "Types with a Zipf frequency under 4.7, per word of the same windows"),
        "long_word_share": Feature("longer words", "share", "Types of seven or more letters, per word of the same windows"),
        "fillers_per_word": Feature("fillers", "1/word", "Runs of filled pauses over own words; null for text that marks almost no hesitation", as_strength="few fillers"),
        "long_pauses_per_word": Feature("long pauses", "1/word", "Silences of 2 s or more over own words; null for the same text", as_strength="few long pauses"),
        "sentence_form": Feature("how sentences are built", "level", "Rated level, regressed on RoBERTa's states"),
        "word_patterns": Feature("patterns of small words", "level", "Rated level, regressed on runs of common words and word endings"),
        "errors_per_100_words": Feature("errors", "per 100 words", "The error detector's expected count", as_strength="few errors"),
    },
    "Task": {
        "relevance": Feature("staying on the question", "0 to 1", "The chance that this answer was given to this question"),
        "key_point_coverage": Feature("points covered", "share", "The prompt's key points that the answer is relevant to, or a picture's characters that it describes"),
        "brevity": Feature("length of the answer", "0 to 1", "Own words over the question's words (at most 15), capped at 1"),
        "own_word_share": Feature("using your own words", "share", "Own words over all words; 0 if every word is the question's"),
        "connected_speech": Feature("speaking in sentences", "0 to 1", "The chance that the words are speech and not a list or a shuffle"),
    },
    "Interaction, over a live interview": {
        "response_delay_s": Feature("time before you answer", "s", "Median time from a question's end to the first speech, without preparation or tap-to-talk", as_strength="answering promptly"),
        "uptake": Feature("responding to what was asked", "share", "Answers with a task score of 50 or more"),
        "elaboration": Feature("adding detail", "0 to 1", "Own words over the number that meets the prompt, capped at 1, averaged over prompts"),
        "repair_share": Feature("asking when you are unsure", "share", "Requests to repeat, slow down or explain, over those plus silences and each \"I don't know\""),
        "questions_asked": Feature("asking questions", "share", "Role-play goals that the learner asked about"),
    },
    "Only in a school's own model": {
        "shipped_score": Feature("Viva's own score", "as the score", "What the shipped model gave for the same dimension"),
        "content_overlap": _create_total_feature("likeness to other answers", "count", "Inner product of the answer's word counts with the mean counts of the rated answers to the prompt"),
        "content_per_word": Feature("likeness to other answers", "1/word", "That product over the answer's words"),
        "content_score": Feature("likeness to good answers", "as the score", "The score whose rated answers have the most similar word counts, by the normalised product"),
    },
    # Add new groups last: the order here is also the column order of exports.
    "Role-plays and picture cards": {
        "move_matched": Feature("doing what the role-play asks", "share", "Role-play answers that make one of the role's moves"),
        "character_matched": Feature("describing the people in the picture", "share", "Picture-card answers that describe one of the characters"),
    },
    "Listen and repeat": {
        "repetition_accuracy": Feature("words kept", "share", "The sentence's words that were repeated in order, with half for another form of a word, less a little for added words"),
    },
    "Run length": {
        "phones_per_run": Feature("speaking without stopping", "count", "Phones over the runs of words between silent or filled pauses"),
    },
    "Further measures of language": {
        "word_usage": Feature("how words are used", "level", "Rated level, predicted by a small network from each word's state in RoBERTa"),
        "error_likelihood": Feature("likely errors", "0 to 1", "Mean probability that an own word needs a correction, from the level's own encoder", as_strength="few likely errors"),
        "written_style_share": Feature("sentences like written text", "share", "Own words in spans that the word classifier takes for composed text"),
    },
}
# fmt: on

FEATURES = {name: feature for group in FEATURE_GROUPS.values() for name, feature in group.items()}

# Features displayed instead of scores in a language with no scoring model.
GENERIC_FEATURES = (
    "speech_rate", "articulation_rate", "phonation_ratio", "silence_mean_s", "filled_share", "f0_range",
    "npvi", "reading_accuracy", "word_variety", "less_common_share", "wrong_language_share",
)  # fmt: skip
