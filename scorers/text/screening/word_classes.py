"""The classes that the form model assigns to each word."""

from enum import IntEnum


class WordClass(IntEnum):
    # Spontaneous speech of a learner, at any level.
    LEARNER = 0
    # Correct, everyday English.
    FLUENT = 1
    # Advanced, composed English about some subject.
    POLISHED = 2
    # Advanced, composed English that would fit any question.
    GENERIC = 3
    # A linking expression that is inserted where it links nothing.
    LINKING = 4
    # A rare word that belongs to no sentence.
    LISTED = 5
