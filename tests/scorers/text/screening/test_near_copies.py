"""Detection of lightly varied copies."""

from scorers.text.screening.near_copies import find_near_copies

SOURCE = "last summer we drove to the coast and stayed in a small hotel near the harbor".split()


def test_varied_copy_is_found_without_the_words_around_it():
    copy = "last summer we all drove to the sea and stayed in a hotel near the harbor".split()
    words = ["well", "okay", *copy, "it", "rained"]
    assert find_near_copies(words, SOURCE, 12) == set(range(2, 2 + len(copy)))


def test_shared_phrases_in_another_order_are_no_copy():
    words = "near the harbor is a small hotel and we drove to the town last summer".split()
    assert find_near_copies(words, SOURCE, 10) == set()


def test_question_is_found_after_a_change_of_person():
    question = "what do you usually do in your free time".split()
    assert find_near_copies(
        "what do i usually do in my free time i swim".split(), question, 6
    ) == set(range(9))


def test_only_the_second_occurrence_within_the_words_is_a_copy():
    expected_indices = set(range(len(SOURCE), 2 * len(SOURCE)))
    assert find_near_copies(SOURCE * 2, (), 12, within_words=True) == expected_indices
    assert find_near_copies(SOURCE * 2, (), 12) == set()
