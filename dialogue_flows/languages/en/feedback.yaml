# The wording of the feedback notes and tips.
can_do:
  - You can say single words and a few learned phrases about yourself.
  - You can say who you are and what you like in short, simple sentences, when the other person speaks slowly.
  - You can talk simply about your day, your past and your plans, and ask for things in shops or on the phone.
  - You can keep a conversation going on familiar topics, tell a story, and give reasons for your opinion.
  - You can talk at length and with little effort on many topics, weigh up both sides, and defend your view.

dimensions:
  fluency: [Fluency, How smoothly you speak]
  pronunciation: [Pronunciation, How clear your words are]
  prosody: [Rhythm and intonation, The music of your speech]
  vocabulary: [Vocabulary, "Your range of words, among other learners"]
  grammar: [Grammar, "How few errors you make, among other learners"]
  task: [Task, How well you answer the question]
  interaction: [Interaction, How you take part in the conversation]

notes:
  level: {point: "Your speaking level is {level}."}
  no_level_yet: {point: I need to hear more from you before I can give you a level.}
  managed: {point: "I cannot give a level in this language yet. You managed {managed} of {count} tasks."}
  no_level: {point: I cannot give you a level from these answers.}
  unscored: {point: I could not score your answers. Please try again. If you spoke, check your microphone first.}

  good_fluency:
    point: You spoke smoothly.
    evidence: In answer {turn} you said {count} words in a row without a pause.
  good_pronunciation:
    point: Your words were clear and easy to understand.
    evidence: For example, you said “{word}” clearly in answer {turn}.
  good_prosody:
    point: Your rhythm and intonation sounded natural.
    evidence: You can hear this in answer {turn}.
  good_vocabulary:
    point: You used many different words.
    evidence: For example, you said “{word}” in answer {turn}.
  good_grammar:
    point: You used grammar well.
    evidence: You can hear this in answer {turn}.
  good_task:
    point: You gave full answers to the questions.
    evidence: Answer {turn} is a good example.
  good_interaction:
    point: You took an active part in our conversation.
    evidence: You can hear this in answer {turn}.
  effort:
    point: You said {total} words in English today.
    evidence: In answer {turn} you said {count} words in a row without a pause.

  pauses:
    point: Try to keep talking without long pauses.
    evidence: You made {count} long pauses. In answer {turn} you stopped for about {seconds} seconds after “{words}”.
    exercise: Answer that question three times, a little faster each time.
  fillers:
    point: Try to use fewer sounds like “um”.
    evidence: I heard {count} of them, for example after “{words}” in answer {turn}.
    exercise: Say that answer again. When you need time, say “Let me think” or take a short breath.
  flow:
    point: Try to join your words together more smoothly.
    evidence: Listen to answer {turn}.
    exercise: Choose one sentence from it. Say it slowly in one breath, then say it faster.
  sound:
    point: Practise the {sound} sound.
    evidence: It was not always clear. Listen to “{word}” in answer {turn}.
    exercise: "{how} Then say: “{sentence}”"
  word:
    point: Try to say your words more clearly.
    evidence: Listen to “{word}” in answer {turn}.
    exercise: Listen to me say it. Then say it three times, slowly.
  clarity:
    point: Try to say your words more clearly.
    evidence: Listen to answer {turn}.
    exercise: Read an easy text with the reading tutor. Click each difficult word, and copy it.
  flat:
    point: Try to move your voice up and down more.
    evidence: It stayed near one note. Look at the pitch line of answer {turn}.
    exercise: Choose the most important word in each sentence, and say it higher and longer.
  rhythm:
    point: Practise the rhythm of English sentences.
    evidence: Listen to answer {turn}.
    exercise: Say one sentence from it, and tap the table on each important word. Make the small words short.
  correction:
    point: "{rule}"
    evidence: In answer {turn} you said “{said}”. It is better to say “{better}”.
    exercise: Say the correct words three times. Then make a new sentence like it.
  grammar:
    point: Try to build your sentences more carefully.
    evidence: Listen to answer {turn}.
    exercise: Write down two sentences from it. Check each verb, and check “a” and “the”. Then say them again.
  range:
    point: Try to use some new words.
    evidence: Listen to answer {turn}.
    exercise: Learn five new words about that topic. Then answer the question again with them.
  plain_word:
    point: Try to choose more exact words.
    evidence: You said “{word}” {count} times, for example in answer {turn}.
    exercise: Say that answer again with {better}.
  off_question:
    point: Try to answer every part of the question.
    evidence: Read the question of answer {turn} again.
    exercise: Start your answer with words from the question. Then add one detail for each part.
  longer:
    point: Try to give longer answers.
    evidence: Answer {turn} had {count} words.
    exercise: Answer that question again. Add a reason with “because”, and one example.
  linking:
    point: Try to join your ideas in new ways.
    evidence: You said “and” {count} times, for example in answer {turn}.
    exercise: Say that answer again with {better}.
  detail:
    point: To go further, add more detail to your ideas.
    evidence: Listen to answer {turn}.
    exercise: Answer that question again. This time, also say when, where and why.
  nuance:
    point: To go further, look at each question from another side.
    evidence: Listen to answer {turn}.
    exercise: Answer that question again. Add one sentence with “Although” and one with “It depends on”.

# The last is for level B1 and above.
links: ["“because”, “but” or “so”", "“although”, “as a result” or “on top of that”"]

plain_words:
  good: ["“great”, “useful” or “fun”", "“excellent”, “valuable” or “impressive”"]
  nice: ["“kind”, “pretty” or “comfortable”", "“pleasant”, “thoughtful” or “charming”"]
  very: ["“really” or “quite”", "“extremely”, “fairly” or “remarkably”"]
  big: ["“large”, “tall” or “wide”", "“huge”, “spacious” or “major”"]
  bad: ["“terrible”, “wrong” or “dangerous”", "“harmful”, “disappointing” or “unpleasant”"]
  interesting: ["“exciting”, “funny” or “surprising”", "“fascinating”, “unusual” or “thought-provoking”"]
  many: ["“a lot of” or “lots of”", "“plenty of”, “numerous” or “a wide range of”"]
  think: ["“I feel” or “in my opinion”", "“I would say”, “I suspect” or “it seems to me”"]
  really: ["“so” or “quite”", "“genuinely”, “truly” or “particularly”"]

# What the learner hears, and what the teacher reads.
grammar:
  article: [Check the small words before your nouns., articles]
  plural: [Check if each noun is singular or plural., singular and plural nouns]
  agreement: [Try to match each verb to its subject., subject-verb agreement]
  tense: [Try to choose the right tense for each verb., verb tenses]
  verb form: [Try to choose the right form of each verb., verb forms]
  preposition: [Try to choose the right prepositions., prepositions]
  missing word: [Check your sentences for missing words., missing words]
  extra word: [Check your sentences for extra words., extra words]
  word choice: [Try to choose the right words., word choice]
  word order: [Check the order of your words., word order]
  word form: [Try to choose the right form of each word., word forms]

habits:
  pauses: frequent long pauses
  fillers: frequent fillers
  flat: flat intonation
  short: short answers

# A name, how to make the sound, and a sentence to practise it.
sounds:
  AA: [“ar”, Open your mouth wide and keep the sound long., My father parks his car in the garden.]
  AE: [short “a”, Open your mouth wide and spread your lips., The black cat sat on my hat.]
  AH: [short “u”, Relax your mouth and keep the sound short., My brother runs to the bus.]
  AO: [“or”, Round your lips and keep the sound long., We all walk to the small door.]
  AW: [“ow”, "Start with your mouth open, then round your lips.", Our house is down in the town.]
  AY: [long “i”, "Start with your mouth open, then smile.", I like to ride my bike at night.]
  EH: [short “e”, Open your mouth a little and keep the sound short., Ten red pens are on the desk.]
  ER: [“er”, Keep your tongue in the middle and your lips relaxed., The first girl learns a new word.]
  EY: [long “a”, "Start like the “e” in “bed”, then smile.", They play a game every day.]
  IH: [short “i”, Relax your lips and keep the sound short., This big fish swims in the river.]
  IY: [“ee”, Smile and keep the sound long., We see three green trees.]
  OW: [long “o”, "Start relaxed, then round your lips.", We go home on the old road.]
  OY: [“oy”, "Start with round lips, then smile.", The boy enjoys his noisy toy.]
  UH: [short “oo”, Round your lips a little and keep the sound short., Look at this good book.]
  UW: [long “oo”, Push your lips forward and keep the sound long., Two blue shoes are in the room.]
  B: [“b”, "Close your lips, then open them with your voice on.", My brother buys a big blue bag.]
  CH: [“ch”, Start with “t” and end with “sh”., The children choose cheese for lunch.]
  D: [“d”, "Touch your tongue behind your top teeth, with your voice on.", My dad drives down the road.]
  DH: [soft “th”, "Put your tongue between your teeth, with your voice on.", This is my mother and that is my brother.]
  F: [“f”, Put your top teeth on your lower lip and blow., Five friends find fresh fish.]
  G: [“g”, "Lift the back of your tongue, with your voice on.", The girl gets a big green bag.]
  HH: [“h”, "Breathe out softly, as if you are cleaning a mirror.", He has a happy home.]
  JH: [“j”, "Make the “ch” sound, with your voice on.", I enjoy a large orange juice.]
  K: [“k”, Lift the back of your tongue and let out a little air., Can you cook a quick cake?]
  L: [“l”, Press the tip of your tongue behind your top teeth., I like the little yellow lamp.]
  M: [“m”, Close your lips and hum., My mother makes warm milk.]
  N: [“n”, Put your tongue behind your top teeth and hum., Nine new friends run in the sun.]
  NG: [“ng”, Lift the back of your tongue and hum., We sing a long song in the morning.]
  P: [“p”, "Close your lips, then open them with a little air.", Please put the paper in my pocket.]
  R: [“r”, Pull your tongue back. Do not touch the top of your mouth., The red train runs in the rain.]
  S: [“s”, "Keep your tongue behind your teeth and blow, like a snake.", My sister sees six small stars.]
  SH: [“sh”, Push your lips forward and blow., She washes her shoes and shirts.]
  T: [“t”, Touch your tongue behind your top teeth and let out a little air., Take two tickets to town.]
  TH: [“th”, Put your tongue between your teeth and blow., I think three things are in the bath.]
  V: [“v”, "Put your top teeth on your lower lip, with your voice on.", We visit five very old villages.]
  W: [“w”, Round your lips. Your teeth do not touch them., We walk to work when it is warm.]
  Y: [“y”, Start with a very short “ee”., You wore yellow yesterday.]
  Z: [“z”, "Make the “s” sound, with your voice on.", These boys love the zoo.]
  ZH: [“zh”, "Make the “sh” sound, with your voice on.", I usually watch television for pleasure.]

levels: {lowest: "below A1", band: "about {band}", highest: "{band} or above", plus: plus}
plainest_link: and

# One of these follows each answer in practice.
tips:
  unscored: "Sorry, I could not score that answer. You can try again."
  missed: "Look at the word “{word}” again. I did not hear it."
  off_question: "I am not sure that this answers the question. Read it again, and use its main words."
  sentence: "You can say it like this: “{better}”"
  correction: "You said “{said}”. It is better to say “{better}”."
  longer: "Good start. Try to say more. Add a reason with “because”, or an example."
  word: "Practise the word “{word}”. Say it slowly and clearly."
  pauses: "You had some long pauses. Now you know your ideas, so try to say them again without stopping."
  fine: "Well done. That was clear."
  no_words: "Thank you. You can listen to your answer."
