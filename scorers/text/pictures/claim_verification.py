"""Decides whether a sentence about a picture is true, false, or beyond what the card says.

Rules compare the subject and the attributes. `SupportModel` judges the actions and objects. A sentence
is true only if each of its phrases is true of one character, and false only if no character fits.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from dialogue_flows.contracts import Character
from scorers.schemas.results import Verdict
from scorers.text.pictures.attributes import (
    check_attribute,
    extract_attributes,
    is_asserted,
)
from scorers.text.pictures.card_knowledge import (
    Profile,
    build_character_profile,
    build_scene_profile,
    extract_concepts,
    format_phrases,
    is_subjective,
)
from scorers.text.pictures.claim_parsing import Claim, Phrase, is_participle, parse_claim
from scorers.text.pictures.scene_vocabulary import VAGUE_MODIFIERS, get_concept, is_confusable
from scorers.text.pictures.subjects import Subject
from scorers.text.pictures.support_model import SupportModel

# Probabilities of `SupportModel`, tuned on benchmarks/data/picture_claims_dev.yaml.
_MIN_TRUE_PROBABILITY = 0.7
_MAX_FALSE_PROBABILITY = 0.3
# Model answers alone omit much that is true.
_MAX_FALSE_PROBABILITY_WITHOUT_FACTS = 0.2
_MIN_CREDITED_PROBABILITY = 0.5
# Below this cosine, no sentence of the card is about the same thing as a remark on the scene.
_MIN_SCENE_SIMILARITY = 0.45
_MIN_SCENE_EVENT_SIMILARITY = 0.25
_MAX_CANDIDATES = 2
_MAX_PHRASES = 6
_VERDICT_RANKS = {"false": 0, "unverified": 1, "true": 2}


@dataclass(frozen=True)
class Judgment:
    """`evidence` is the card's sentence that decides `verdict`. The scene has no `character`.

    If `has_support`, the card bears out some of the claim and refutes none of it.
    """

    verdict: Verdict
    evidence: str = ""
    has_support: bool = False
    character: int | None = None


def _combine_judgments(judgments: Sequence[Judgment]) -> Judgment:
    """Return the judgment on the conjunction of the claims that `judgments` are about."""
    worst = min(judgments, key=lambda judgment: _VERDICT_RANKS[judgment.verdict])
    has_support = worst.verdict != "false" and any(judgment.has_support for judgment in judgments)
    return replace(worst, has_support=has_support)


def _withhold_verdict(judgment: Judgment) -> Judgment:
    return replace(judgment, verdict="unverified", evidence="")


class ClaimVerifier:
    def __init__(
        self, model: SupportModel, characters: Sequence[Character], facts: Sequence[str]
    ) -> None:
        """`facts` are about the scene."""
        self._model = model
        self._characters = characters
        self._profiles = [build_character_profile(character) for character in characters]
        self._facts = facts
        self._scene = build_scene_profile(tuple(facts))

    def verify_sentence(self, text: str, asked_index: int | None = None) -> Judgment:
        """`asked_index` is the character that a pronoun in `text` refers to, if that is known."""
        claim = parse_claim(text)
        claim = replace(claim, phrases=claim.phrases[:_MAX_PHRASES])
        if not (subject := claim.subject):
            return self._verify_scene(claim.phrases[0]) if claim.phrases else Judgment("unverified")
        indices = self._find_candidates(subject)
        if subject.is_pronoun and claim.phrases and asked_index in indices:
            return self._verify_character(claim, asked_index)
        if indices and subject.count == 1 and not claim.phrases:
            # "There is a boy" only introduces him.
            return Judgment("unverified")
        if not indices:
            return self._verify_absent_subject(text, claim, subject)
        if subject.count != 1:
            return self._verify_group(claim, subject, indices)
        concepts = frozenset().union(*map(extract_concepts, claim.phrases))
        judgments: list[Judgment] = []
        for index in self._rank_candidates(text, claim, indices)[:_MAX_CANDIDATES]:
            if judgments and concepts.isdisjoint(self._profiles[index].concepts):
                break
            judgment = self._verify_character(claim, index)
            if judgment.verdict != "false" and self._is_age_ambiguous(subject, index, indices):
                judgment = _withhold_verdict(judgment)
            judgments.append(judgment)
            # A denial of what one character does is false, although another does not do it.
            if judgment.has_support or any(phrase.is_negated for phrase in claim.phrases):
                break
        return max(
            judgments, key=lambda judgment: (_VERDICT_RANKS[judgment.verdict], judgment.has_support)
        )

    def _find_candidates(self, subject: Subject) -> list[int]:
        """Return the indices of the characters whom `subject` can denote."""
        indices = [
            index
            for index, profile in enumerate(self._profiles)
            if profile.subjects
            and _has_gender(profile, subject.gender)
            and profile.age in {"", *subject.ages}
        ]
        role_indices = [
            index
            for index in indices
            if subject.role in {known.noun for known in self._profiles[index].subjects}
        ]
        return role_indices or indices

    def _is_age_ambiguous(self, subject: Subject, index: int, indices: Sequence[int]) -> bool:
        """Return whether "the girl" would mean a young woman, although there is a child too."""
        ages = {self._profiles[other].age for other in indices}
        is_young_adult = self._profiles[index].age == "young"
        return is_young_adult and "adult" not in subject.ages and "child" in ages

    def _rank_candidates(self, text: str, claim: Claim, indices: Sequence[int]) -> list[int]:
        """Sort `indices` by fit, and drop those whom the modifiers rule out, unless all are."""
        modifiers = [phrase for phrase in claim.phrases if phrase.is_modifier]
        fitting_indices = [
            index
            for index in indices
            if all(
                judgment.verdict != "false"
                for phrase in modifiers
                for judgment in self._check_attributes(phrase, self._profiles[index])
            )
        ]
        if len(fitting_indices or indices) == 1:
            return [*(fitting_indices or indices)]
        concepts = frozenset().union(*map(extract_concepts, claim.phrases))

        def compute_fit(index: int) -> tuple[int, float]:
            profile = self._profiles[index]
            confirmed_count = sum(
                judgment.verdict == "true"
                for phrase in claim.phrases
                for judgment in self._check_attributes(phrase, profile)
            )
            similarities = self._model.compute_similarities(text, self._characters[index].answers)
            return confirmed_count + len(concepts & profile.concepts), float(similarities.mean())

        return sorted(fitting_indices or indices, key=compute_fit, reverse=True)

    def _verify_absent_subject(self, text: str, claim: Claim, subject: Subject) -> Judgment:
        """Judge a claim about somebody whom the card does not have."""
        index = self._rank_candidates(text, claim, range(len(self._profiles)))[0]
        profile = self._profiles[index]
        if not any(phrase.is_negated or phrase.is_guess for phrase in claim.phrases):
            if profile.has_facts:
                return Judgment("false", self._characters[index].answers[0], character=index)
            # Model answers need not state an age, or mention everybody.
            judgment = self._verify_character(claim, index)
            if judgment.has_support and not _has_gender(profile, subject.gender):
                return Judgment("false", self._characters[index].answers[0], character=index)
            if judgment.has_support:
                return _withhold_verdict(judgment)
        return Judgment("unverified")

    def _verify_group(self, claim: Claim, subject: Subject, indices: Sequence[int]) -> Judgment:
        if all(
            phrase.is_modifier and set() < extract_concepts(phrase) <= self._scene.concepts
            for phrase in claim.phrases
        ):
            return self._verify_head_count(subject, indices)
        if any(phrase.is_negated for phrase in claim.phrases):
            return Judgment("unverified")
        text = format_phrases(claim.phrases, True)
        required_count = subject.count or 2
        ranked_indices = self._rank_candidates(text, claim, indices)[:required_count]
        judgments = [self._verify_character(claim, index) for index in ranked_indices]
        best = max(judgments, key=lambda judgment: _VERDICT_RANKS[judgment.verdict])
        index = ranked_indices[judgments.index(best)]
        if self._profiles[index].count != 1:
            is_miscounted = len({subject.count, self._profiles[index].count} - {None}) > 1
        else:
            best = best if best.verdict == "false" else _withhold_verdict(best)
            verdicts = [judgment.verdict for judgment in judgments]
            if verdicts.count("true") == required_count:
                return judgments[0]
            # A plural without a number may be a grammar error or a loose summary.
            is_miscounted = bool(subject.count) and (
                len(verdicts) - verdicts.count("false") < required_count
            )
            if not subject.count and not best.has_support and best.verdict != "false":
                return Judgment("unverified")
        if is_miscounted:
            evidence = self._characters[index].answers[0]
            return Judgment("false", evidence, character=index)
        return best

    def _verify_head_count(self, subject: Subject, indices: Sequence[int]) -> Judgment:
        """Judge "There are four children", which needs a fact that counts everybody."""
        totals = [
            (counted.count, fact)
            for fact in self._facts
            if (counted := parse_claim(fact).subject) and counted.is_anybody and counted.count
        ]
        if not (totals and subject.count):
            return Judgment("unverified")
        total, fact = totals[0]
        if subject.is_anybody:
            possible_counts = {total}
        elif total == len(self._profiles):
            # A young adult may be counted as a girl or a boy, or not.
            ages = [self._profiles[index].age for index in indices]
            optional_count = 0 if "adult" in subject.ages else ages.count("young")
            possible_counts = {len(ages), len(ages) - optional_count}
        else:
            return Judgment("unverified")
        return Judgment("true" if subject.count in possible_counts else "false", fact)

    def _verify_character(self, claim: Claim, index: int) -> Judgment:
        profile = self._profiles[index]
        judgments = [
            self._verify_phrase(phrase, profile, self._characters[index].answers[0])
            for phrase in claim.phrases
        ]
        judgment = _combine_judgments(judgments or [Judgment("unverified")])
        # "The man in the hat" says who is meant, but does not yet describe him.
        predicates = [
            judgment
            for phrase, judgment in zip(claim.phrases, judgments, strict=True)
            if not phrase.is_modifier
        ]
        has_support = judgment.has_support and (
            not predicates or any(predicate.has_support for predicate in predicates)
        )
        return replace(judgment, character=index, has_support=has_support)

    def _verify_phrase(self, phrase: Phrase, profile: Profile, main_action: str) -> Judgment:
        judgments = [*self._check_attributes(phrase, profile)]
        if extract_concepts(phrase) and all(judgment.verdict != "false" for judgment in judgments):
            judgment = self._judge_content(phrase, profile, has_person=True)
            if judgment.verdict == "false" and phrase.is_modifier:
                judgment = self._check_setting(phrase, profile, judgment)
            evidence = judgment.evidence or _select_evidence(phrase, profile, main_action)
            judgments.append(replace(judgment, evidence=evidence))
        return _apply_modality(phrase, _combine_judgments(judgments or [Judgment("unverified")]))

    def _check_setting(self, phrase: Phrase, profile: Profile, refuted: Judgment) -> Judgment:
        """Keep `refuted` unless `phrase` locates the person by the scene, as "near the tree" does."""
        is_setting = extract_concepts(phrase) <= self._scene.concepts | profile.concepts
        is_loose = phrase.words[0] not in {"on", "with", "under"}
        return Judgment("unverified") if is_setting and is_loose else refuted

    def _check_attributes(self, phrase: Phrase, profile: Profile) -> Iterable[Judgment]:
        for attribute in filter(is_asserted, extract_attributes(phrase)):
            verdict, source = check_attribute(attribute, profile.attributes, profile.has_facts)
            if verdict == "unverified" and not attribute.is_worn and attribute.noun:
                verdict, source = check_attribute(attribute, self._scene.attributes, False)
            yield Judgment(verdict, source, verdict == "true")

    def _judge_content(self, phrase: Phrase, profile: Profile, has_person: bool) -> Judgment:
        """Judge the actions and objects of `phrase`. A false one is left without evidence."""
        if not profile.statements:
            return Judgment("unverified")
        concepts = extract_concepts(phrase)
        probability, statement = self._model.predict_support(phrase, profile, has_person)
        has_support = probability >= _MIN_CREDITED_PROBABILITY
        if (phrase.is_guess or is_subjective(phrase)) and not (
            concepts <= statement.concepts and phrase.words[-1] not in VAGUE_MODIFIERS
        ):
            return Judgment("unverified", "", has_support and bool(concepts & profile.concepts))
        if probability <= (
            _MAX_FALSE_PROBABILITY if profile.has_facts else _MAX_FALSE_PROBABILITY_WITHOUT_FACTS
        ):
            return Judgment("false")
        is_true = probability >= _MIN_TRUE_PROBABILITY and not _has_overlooked_word(phrase, profile)
        return Judgment("true" if is_true else "unverified", statement.source, has_support)

    def _verify_scene(self, phrase: Phrase) -> Judgment:
        """Judge a sentence whose subject is a thing, or a person by a word that no list has."""
        concepts = extract_concepts(phrase)
        # The weather and the place are judged without the characters, whose statements would be noise.
        profiles = [self._scene, *(item for item in self._profiles if concepts & item.concepts)]
        card = Profile(
            (),
            tuple(statement for profile in profiles for statement in profile.statements),
            tuple(attribute for profile in profiles for attribute in profile.attributes),
            False,
        )
        if not card.statements:
            return Judgment("unverified")
        judgments = [*self._check_attributes(phrase, self._scene)]
        if any(judgment.verdict != "true" for judgment in judgments):
            judgments = [*self._check_attributes(phrase, card)]
        similarities = self._model.compute_similarities(
            " ".join(phrase.words), [statement.source for statement in card.statements]
        )
        topic = next((item for item in map(get_concept, phrase.words) if item in concepts), "")
        mentions_topic = [topic in statement.concepts for statement in card.statements]
        closest = card.statements[int((similarities + mentions_topic).argmax())]
        has_action = any(map(is_participle, phrase.words))
        # "The sky is blue" claims only an attribute.
        is_decided = judgments and (
            len(concepts) == 1 or (concepts <= card.concepts and not has_action)
        )
        min_similarity = _MIN_SCENE_EVENT_SIMILARITY if has_action else _MIN_SCENE_SIMILARITY
        if concepts and not is_decided:
            judgment = Judgment("unverified")
            if similarities.max() >= min_similarity:
                judgment = self._judge_content(phrase, card, has_person=False)
            judgments.append(replace(judgment, evidence=closest.source))
        judgment = _apply_modality(
            phrase, _combine_judgments(judgments or [Judgment("unverified")])
        )
        # "There is a path" follows from the answers about a cyclist, but does not describe her.
        for index, profile in enumerate(self._profiles):
            is_described = not profile.subjects or (has_action and judgment.has_support)
            if is_described and closest in profile.statements:
                return replace(judgment, character=index)
        return judgment


def _select_evidence(phrase: Phrase, profile: Profile, main_action: str) -> str:
    """Return the sentence that shares most with `phrase`, preferring `main_action`."""
    concepts = extract_concepts(phrase)
    shared_counts = {main_action: 0} | {
        statement.source: len(concepts & statement.concepts)
        for statement in profile.statements
        # A character's name is not a sentence.
        if statement.source[-1] in ".!" or statement.source == main_action
    }
    return max(shared_counts, key=shared_counts.__getitem__)


def _has_overlooked_word(phrase: Phrase, profile: Profile) -> bool:
    """Return whether `phrase` has a kind of new word that the entailment model tends to accept.

    One is an added tool or companion, as in "with his son". The other resembles a word of the card.
    """
    new_concepts = extract_concepts(phrase) - profile.concepts
    return ("with" in phrase.words[1:] and get_concept(phrase.words[-1]) in new_concepts) or any(
        is_confusable(concept, profile.concepts) for concept in new_concepts
    )


def _has_gender(profile: Profile, gender: str) -> bool:
    return len({profile.gender, gender} - {""}) < 2


def _apply_modality(phrase: Phrase, judgment: Judgment) -> Judgment:
    """Return the judgment on `phrase`, given the `judgment` on its plain affirmation."""
    if phrase.is_negated:
        # The denial of a false claim is true, but describes nothing.
        is_denied = judgment.verdict == "true"
        judgment = Judgment("false", judgment.evidence) if is_denied else Judgment("unverified")
    return Judgment("unverified") if phrase.is_guess and judgment.verdict == "false" else judgment
