"""Detection of other languages inside an English answer. It uses word lists, and no model."""

import pytest

from scorers.text.screening.foreign_words import count_words, find_foreign_words


def extract_foreign_text(text):
    words = tuple(text.split())
    return " ".join(words[index] for index in sorted(find_foreign_words(words)))


@pytest.mark.parametrize(
    "sentence",
    [
        "Mi hermano trabaja en una tienda cerca de la casa.",
        "J'aime beaucoup jouer avec mes amis le dimanche.",
        "Ich weiß nicht, wie man das sagt.",
        "En tiedä miten se sanotaan englanniksi.",
        "Kore wa totemo oishii desu.",
        "Wo hen xihuan chi zhongguo cai.",
        "我不知道怎么说。",
        "えいごでなんといいますか。",
        "Я не знаю, как это сказать.",
    ],
)
@pytest.mark.parametrize("has_punctuation", [True, False])
def test_foreign_sentence_is_found_between_english_ones(sentence, has_punctuation):
    text = f"I like my school very much. {sentence} Then we walk home."
    if not has_punctuation:
        text, sentence = (
            item.lower().replace(".", "").replace(",", "") for item in (text, sentence)
        )
    assert extract_foreign_text(text) == sentence


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I like sushi, tempura, okonomiyaki and ramen.",
        "My friend Jose Garcia lives in Rio de Janeiro and cooks feijoada.",
        "I visited Shinjuku, Shibuya and Ikebukuro with Hiroshi.",
        "my freind is realy beatiful becuase she allways smile",
        "The café has a certain naïve charm.",
    ],
)
def test_names_dishes_and_typos_are_english(text):
    assert extract_foreign_text(text) == ""


def test_word_count_estimates_unspaced_scripts_and_omits_markers():
    assert [*map(count_words, ["我不知道怎么说。", "house,", "um", "..."])] == [3, 1, 0, 0]
