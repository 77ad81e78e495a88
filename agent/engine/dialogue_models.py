"""The models with which the examiner of one language understands a turn and words a reply."""

from collections.abc import Iterator

from agent.engine.generation.generator_slot import GeneratorSlot
from agent.engine.generation.validated_generator import ValidatedGenerator, can_generate
from agent.engine.nlu.answer_coverage import AnswerCoverage
from agent.engine.nlu.intent.intent_recognition import IntentRecognizer
from agent.engine.nlu.reactions.task_reactions import TaskReactor, list_reaction_utterances
from agent.engine.nlu.reply_retrieval import ReplyRetriever
from agent.engine.nlu.sentiment.sentiment_detection import SentimentClassifier
from agent.engine.nlu.sentiment.stance_detection import PositionClassifier
from agent.engine.nlu.word_lookup import WordLookup
from agent.schemas.dialogue_records import Exchange, FollowUpContext
from dialogue_flows.contracts import PRIOR_MEAN
from dialogue_flows.interview.utterances import list_variants
from dialogue_flows.language_pack import LanguagePack
from scorers.scorer import Scorer


class DialogueModels:
    """They share the encoders of `scorer`. A backend without them gets only the pack's patterns."""

    def __init__(self, pack: LanguagePack, scorer: Scorer, has_words: bool) -> None:
        text_scorer = scorer.backend.text_scorer if has_words else None
        encoder = text_scorer.meaning_encoder if text_scorer else None
        entailment = text_scorer.entailment if text_scorer else None
        self.pack = pack
        self.scorer = scorer
        self.encoder = encoder
        self.intents = IntentRecognizer(pack, encoder)
        self.dictionary = WordLookup(pack)
        self.replies = ReplyRetriever(pack, encoder)
        self.sentiment = SentimentClassifier(pack, encoder, entailment) if encoder else None
        self.coverage = AnswerCoverage(encoder, entailment, pack.language) if encoder else None
        self.positions = PositionClassifier(pack, encoder, entailment) if encoder else None
        self.reactor = TaskReactor(pack, encoder, entailment) if encoder else None
        self.generator = None
        if encoder and self.coverage and can_generate(pack):
            self.generator = ValidatedGenerator(pack, encoder, self.coverage)
        self.generator_slot = GeneratorSlot(self.generator)

    def warm_up(self) -> None:
        """Trigger lazy loading, so that the first learner does not wait for it."""
        text = self.pack.lines["greeting"]
        self.intents.detect_request(text, text, is_role_play=False)
        self.replies.select_template(text, text)
        if self.sentiment and self.coverage:
            self.sentiment.classify_sentiment(text, text)
            self.coverage.is_answered(self.pack.lines["role_more"], [Exchange(text, text)])
        if self.generator:
            self.generator.select_ready_follow_up(
                FollowUpContext([Exchange(text, text)], PRIOR_MEAN)
            )

    def list_cacheable_utterances(self) -> Iterator[str]:
        for template in self.replies.templates:
            yield from list_variants(template)
        yield from list_reaction_utterances(self.pack)
