"""The wording of report summaries. Each tuple holds interchangeable variants, without pronouns."""

from agent.schemas.feedback_records import Habit
from scorers.schemas.results import Dimension

Variants = tuple[str, ...]

# By CEFR band, from below A1.
CAN_DO: tuple[Variants, ...] = (
    (
        "say single words and a few learned phrases",
        "give some personal details in single words and set phrases",
    ),
    (
        "give personal details and talk about likes in short, simple sentences",
        "answer simple questions about home and daily life when they are asked slowly",
        "use short, simple sentences about familiar people and things",
    ),
    (
        "talk simply about daily life, past events and plans",
        "describe everyday routines and experiences in simple sentences",
        "manage a short conversation on everyday subjects",
    ),
    (
        "keep a conversation going on familiar topics and give reasons for an opinion",
        "tell a story, describe experiences and explain a point of view",
        "use connected sentences on familiar subjects, with reasons and examples",
    ),
    (
        "talk at length on many topics and weigh up both sides of a question",
        "develop a point in detail and defend a view with little effort",
        "discuss a wide range of subjects clearly and in detail",
    ),
    (
        "speak fluently and precisely on complex subjects",
        "build a well-organised argument on a demanding subject",
    ),
    ("express fine shades of meaning with ease on almost any subject",),
)
LEVEL: Variants = (
    "{name} speaks at {level} and can {can_do}.",
    "{name} can {can_do}, which corresponds to {level}.",
    "In speaking, {name} is working at {level} and is able to {can_do}.",
    "At {level} in speaking, {name} can {can_do}.",
    "The speaking interview places {name} at {level}, where a learner can {can_do}.",
)
TEACHER_LEVEL: Variants = (
    "{name} has been assessed at {level} in speaking and can {can_do}.",
    "{name} can {can_do}, and has been assessed at {level}.",
)
TOO_FEW_WORDS = "{name} has made a start in speaking, but has not yet said enough for a level."
NO_LEVEL = "{name} took part in a speaking interview, which did not give a level."
PROVISIONAL = "The interview was not finished, so this level is provisional."
PARTLY_SCORED = "One part of the interview could not be scored, so this level is provisional."

STRENGTHS: dict[Dimension, Variants] = {
    "fluency": ("a smooth flow of speech", "a steady, easy pace"),
    "pronunciation": ("clear pronunciation", "speech that is easy to understand"),
    "prosody": ("natural intonation", "a good sense of rhythm"),
    "vocabulary": ("a good range of words", "a varied vocabulary"),
    "grammar": ("good control of grammar", "well-formed sentences"),
    "task": ("relevant, complete answers",),
    "interaction": ("an active part in the conversation", "a ready response to questions"),
}
STRENGTH: Variants = (
    "The interview showed {strengths}.",
    "It was a pleasure to hear {strengths}.",
    "There is much to build on, especially {strengths}.",
    "Particular credit is due for {strengths}.",
    "{name} can be proud of {strengths}.",
)
EFFORT: Variants = (
    "{name} kept going to the end of the interview, which deserves credit.",
    "It was good to hear {name} work through the whole interview.",
    "Seeing the whole interview through gives a good base to build on.",
)

GRAMMAR_POINT: Variants = (
    "The main point to work on is {point}",
    "In grammar, the point that most needs practice is {point}",
    "One grammar point that is still developing is {point}",
    "A useful focus in grammar is {point}",
)
MINOR_GRAMMAR_POINT: Variants = (
    "A small point to polish is {point}",
    "One detail that is worth a second look is {point}",
)
SENTENCE_EXAMPLE: Variants = (
    ": in “{sentence}”, for example, the correct form is “{better}”.",
    ", as in “{sentence}”, where “{better}” is needed.",
)
PHRASE_EXAMPLE: Variants = (
    ": for example, “{said}” should be “{better}”.",
    ", as in “{said}” instead of “{better}”.",
)
SECOND_GRAMMAR_POINT: Variants = (
    "Another point to watch is {point}.",
    "After that comes {point}.",
    "A second area for practice is {point}.",
)
ADVICE: Variants = (
    "It would {also}help to {advice}.",
    "A {further}goal is to {advice}.",
    "It is {also}worth trying to {advice}.",
)
NEXT_STEP: Variants = (
    "A good next step for {name} is to {step}.",
    "To move forward, {name} could {step}.",
    "Next, {name} is encouraged to {step}.",
    "A practical way to keep improving is to {step}.",
)

# The dimension whose override can cancel a habit, the advice, and a next step.
HABITS: dict[Habit, tuple[Dimension, Variants, Variants]] = {
    "pauses": (
        "fluency",
        ("keep going with a simpler word instead of making a long pause", "make fewer long pauses"),
        (
            "tell the same short story three times, a little faster each time",
            "note three key words before speaking, and then talk without stopping",
        ),
    ),
    "fillers": (
        "fluency",
        ("use fewer fillers such as “um”", "rely less on “um” and “er” while thinking"),
        (
            "record a one-minute answer, listen to it, and then give it again more smoothly",
            "practise phrases that give time to think, such as “let me see”",
        ),
    ),
    "flat": (
        "prosody",
        ("let the voice rise and fall more", "speak with livelier intonation"),
        (
            "listen to short recordings and copy the speaker’s tune",
            "read short dialogues aloud with plenty of expression",
        ),
    ),
    "short": (
        "task",
        ("give longer answers", "say a little more in each answer"),
        (
            "add a reason and an example to every answer in class",
            "aim for three sentences in reply to each question",
        ),
    ),
}
# The advice for a weak dimension, and a next step.
WEAKNESSES: dict[Dimension, tuple[Variants, Variants]] = {
    "fluency": (
        ("speak in longer stretches", "build up a steadier flow of speech"),
        ("talk for a minute each day on a familiar topic", "retell a familiar story each week"),
    ),
    "pronunciation": (
        ("pronounce words more clearly",),
        ("read a short text aloud each day", "listen to new words and repeat them slowly"),
    ),
    "prosody": (
        ("stress the important words", "develop a more natural rhythm"),
        ("repeat short recordings, copying their rhythm", "read aloud along with a recording"),
    ),
    "vocabulary": (
        ("use a wider range of words", "try out new words more often"),
        ("learn five new words a week and use them aloud", "collect useful phrases for each topic"),
    ),
    "grammar": (
        ("build sentences more accurately",),
        ("practise short, correct sentences aloud", "learn a few model sentences by heart"),
    ),
    "task": (
        ("answer each question more fully", "keep closer to the question"),
        ("begin each answer with the question’s key words",),
    ),
    "interaction": (
        ("take a more active part", "join in the conversation more"),
        ("ask a partner one question after each answer", "practise short dialogues in pairs"),
    ),
}
GRAMMAR_STEPS: Variants = (
    "say the corrected sentences aloud, then make up new ones on the same pattern",
    "practise “{better}” and similar phrases aloud for a few minutes each day",
    "record a short answer each week and listen back for this pattern",
    "use “{better}” as a model for five new spoken sentences",
)
# For levels below B1, and from B1.
EXTENSION_STEPS: tuple[Variants, Variants] = (
    (
        "join ideas with “because” and “but” to make longer answers",
        "talk for a minute each day about something that happened",
    ),
    (
        "argue both sides of an unfamiliar question",
        "give a two-minute talk on a new subject, using some less common words",
    ),
)

LEVEL_RISE: Variants = (
    "This is real progress from {level} in {month}.",
    "The level has clearly risen since {month}, when it was {level}.",
    "That is a clear step up from {level} in {month}.",
)
LEVEL_FALL = "This result is below the {level} of {month}, so another interview would be useful."
SCORE_RISE: Variants = (
    "There has been clear progress in {dimension} since {month}.",
    "Since {month}, the score for {dimension} has clearly improved.",
)
