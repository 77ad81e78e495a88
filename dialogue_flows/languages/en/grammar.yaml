# The reason and the examples for each grammar correction. agent/feedback/grammar selects the rule.
#
# level         Where the rule is taught: 1 is A1, 2 is A2, 3 is B1.
# simple, full  The reason below B1, and from B1. {old} and {new} are the changed words, {word} is the
#               word that triggers the rule, {better} is the corrected phrase, and {change} is one of `changes`.
# variant_of    The rule that this one words for another context. A report shows both as that rule.
# replacements  Changes that select the rule, as old>new. A verb stands for all its forms.
changes:
  insert: add “{new}”
  delete: leave out “{old}”
  replace: say “{new}”, not “{old}”

rules:
  a_or_an:
    title: “A” or “an”
    level: 1
    simple: Before the first sound of “{word}”, use “{new}”.
    full: Use “an” before a vowel sound and “a” before a consonant sound, so say “{new} {word}”.
    examples: ["She has an umbrella.", "It is a university.", "We waited for an hour."]
  countable_article:
    title: “A” for one thing
    level: 1
    simple: Use “{new}” before one person or thing.
    full: A singular countable noun usually needs a word before it, so add “{new}”.
    examples: ["We have a small garden.", "She is eating an apple.", "I need a new coat."]
  job_article:
    title: “A” before a job
    level: 1
    simple: Use “a” or “an” before a word like “{word}”.
    full: To say what someone is or does, put “a” or “an” before a noun like “{word}”.
    examples: ["My aunt is a pilot.", "He works as an engineer."]
  quantity_article:
    title: “A lot”, “a few”, “a little”
    level: 1
    simple: "Here, “{word}” needs “a” before it: “a {word}”."
    full: Here, “a” is part of the expression “a {word}”.
    examples: ["We have a lot of time.", "I know a few songs.", "She speaks a little French.", "I am a bit tired.", "It costs a hundred euros."]
  frequency_article:
    title: “Twice a week”
    level: 2
    simple: Here, use “{new} {word}” to mean “each {word}”.
    full: In a rate or a frequency, “{new} {word}” means “each {word}”.
    examples: ["I swim twice a week.", "Take it three times a day."]
  known_article:
    title: “The” for a known thing
    level: 2
    simple: Use “the” when it is clear which one you mean, and in many fixed phrases.
    full: Use “the” when your listener can tell which person or thing you mean, and in many fixed phrases.
    examples: ["Please close the door.", "I liked the film that we saw."]
  unique_article:
    title: “The” for the only one
    level: 2
    simple: There is only one, so we say “the {word}”.
    full: We use “the” for something that there is only one of, such as “the {word}”.
    examples: ["The moon is bright tonight.", "I found it on the internet.", "She travelled around the world."]
  superlative_article:
    title: “The best”, “the first”, “the same”
    level: 2
    simple: Here, use “the” before “{word}”.
    full: "Superlatives, and words like “first” and “same”, usually take “the”: “the {word}”."
    examples: ["This is the best cake in town.", "We are in the same class.", "It was the first day of school.", "It is the most useful book here."]
  day_part_article:
    title: “In the morning”
    level: 1
    simple: We say “in the {word}”, with “the”.
    full: “In the {word}” is a fixed phrase, and always has “the”.
    examples: ["I run in the morning.", "We read in the evening."]
  name_with_article:
    title: Names with “the”
    level: 2
    simple: Some names of places need “the”.
    full: Seas, mountain ranges and countries with a plural name or “United” take “the”.
    examples: ["She lives in the United States.", "We went skiing in the Alps."]
  instrument_article:
    title: “Play the piano”
    level: 2
    simple: We usually say “play the {word}”.
    full: "A musical instrument usually takes “the” after “play”: “play the {word}”."
    examples: ["My uncle plays the violin.", "Can you play the flute?"]
  location_article:
    title: “The” for everyday places
    level: 2
    simple: We usually say “the {word}” for this place.
    full: "Everyday places usually take “the”, even if you do not say which one: “the {word}”."
    examples: ["I am going to the bank.", "We met at the cinema."]
  uncountable_article:
    title: No “a” with uncountable nouns
    level: 2
    simple: We do not count “{word}”, so do not use “{old}”.
    full: The word “{word}” is uncountable here, so it does not take “a” or “an”.
    examples: ["She gave me some good advice.", "We had lovely weather.", "I need some information."]
  plural_article:
    title: No “a” with plurals
    level: 1
    simple: We use “{old}” for one, but “{word}” is plural.
    full: “A” and “an” mean one, so they cannot go with the plural “{word}”.
    examples: ["He wears black shoes.", "They are good friends."]
  general_zero_article:
    title: No “the” for things in general
    level: 2
    simple: Do not use “the” when you talk about things in general.
    full: Plural and uncountable nouns take no “the” when you mean them in general.
    examples: ["Cats like milk.", "Music makes me happy."]
  activity_zero_article:
    title: Meals, sports and languages
    level: 1
    simple: We usually do not use “{old}” before a meal, a sport or a language.
    full: The names of meals, sports and languages usually take no article.
    examples: ["We have lunch at one, and then we play tennis.", "She studies Spanish after dinner."]
  name_zero_article:
    title: No “the” before most names
    level: 1
    simple: Most names do not have “{old}” before them.
    full: Most names, such as those of people, cities and countries, take no article.
    examples: ["Anna lives in Italy.", "We flew to Tokyo in May."]
  time_zero_article:
    title: “Last week”, “next year”
    level: 2
    simple: Here, say “{word}” without “{old}”.
    full: Here, the expression “{word}” takes no article.
    examples: ["I saw her last week.", "We are moving next year."]
  institution_zero_article:
    title: “To bed”, “at work”
    level: 2
    simple: We say “{word}”, without “{old}”.
    full: When you mean the usual activity there, “{word}” takes no article.
    examples: ["I go to bed at ten.", "My father is at work.", "The children walk to school."]
  double_determiner:
    title: No “the” before “my”
    level: 1
    simple: Do not use “{old}” before “{word}”.
    full: The word “{word}” already tells us which one, so it takes no article.
    examples: ["This is my bag.", "Their house is big."]
  uncountable_plural:
    title: Uncountable nouns
    level: 2
    simple: We do not count “{new}”, so it has no “s”.
    full: The word “{new}” is uncountable here, so it has no plural form.
    examples: ["We have a lot of homework.", "Thank you for the information.", "She gave me some advice.", "The furniture is new."]
  irregular_plural:
    title: Irregular plurals
    level: 1
    simple: The plural is “{new}”, not “{old}”.
    full: "This noun has an irregular plural: “{new}”, not “{old}”."
    examples: ["Three children are playing.", "Many people came.", "Two women and two men work here.", "My feet are cold."]
  plural_after_number:
    title: Plural for more than one
    level: 1
    simple: "After “{word}”, use the plural: “{new}”."
    full: "After “{word}”, a countable noun must be plural: “{new}”."
    examples: ["I bought three apples.", "She has many books.", "There are a lot of cars."]
  plural_after_one_of:
    title: Plural after “one of”
    level: 3
    simple: "After “one of”, use the plural: “{new}”."
    full: "“One of” picks one from a group, so the noun is plural: “{new}”."
    examples: ["One of my cousins is a vet.", "It is one of the oldest towns."]
  general_plural:
    title: Plural for things in general
    level: 2
    simple: "For things in general, use the plural: “{new}”."
    full: "To talk about a kind of thing in general, put a countable noun in the plural: “{new}”."
    examples: ["I love horses.", "She likes old films."]
  singular_after_one:
    title: Singular for one
    level: 1
    simple: "After “{word}”, use the singular: “{new}”."
    full: The word “{word}” goes with a singular noun, so say “{new}”.
    examples: ["I have one cousin.", "We swim every day.", "Each room has a window."]
  third_person:
    title: Verbs after “he”, “she”, “it”, or one person or thing
    level: 1
    simple: After “he”, “she” or “it”, use “{new}”.
    full: "In the present, “he”, “she” and “it” take the “s” form of the verb: “{new}”, not “{old}”."
    examples: ["She plays tennis on Sundays.", "He doesn't eat fish.", "It has four legs.", "He goes to work by bus."]
  singular_verb:
    variant_of: third_person
    simple: For one person or thing, like “he” or “it”, use “{new}”.
    full: "In the present, a singular or uncountable subject takes the “s” form: “{new}”, not “{old}”."
    examples: ["My neighbour plays the drums.", "The shop doesn't open on Sundays.", "Our town has two parks."]
  plural_verb:
    title: Verbs after “I”, “you”, “we” and “they”
    level: 1
    simple: With “I”, “you”, “we”, “they” or a plural, use “{new}”.
    full: "With “I”, “you”, “we”, “they” or a plural subject, the verb has no “s” ending: “{new}”."
    examples: ["My cousins play football.", "They don't eat meat.", "We have a garden."]
  singular_be:
    title: “Is” and “was” for one
    level: 1
    simple: With a singular subject, use “{new}”.
    full: A singular or uncountable subject takes “{new}”, not “{old}”.
    examples: ["The kitchen is small.", "The film was long."]
  plural_be:
    title: “Are” and “were” for more than one
    level: 1
    simple: With “you”, “we”, “they” or a plural, use “{new}”.
    full: “You”, “we”, “they” and plural subjects take “{new}”, not “{old}”.
    examples: ["My shoes are wet.", "The shops were closed."]
  there_agreement:
    title: “There is” and “there are”
    level: 1
    simple: Use “is” or “was” for one thing, and “are” or “were” for more.
    full: With “there”, the verb agrees with the noun that follows, so use “{new}” here.
    examples: ["There are two beds, and there is one desk.", "There was one bus, but there were many taxis."]
  indefinite_agreement:
    variant_of: third_person
    simple: After “{word}”, use “{new}”.
    full: The word “{word}” takes a singular verb, so say “{new}”.
    examples: ["Everybody likes holidays.", "Everyone is here.", "Nobody knows the answer."]
  people_agreement:
    title: “People” is plural
    level: 2
    simple: The word “{word}” is plural, so use “{new}”.
    full: The word “{word}” is plural although it has no “s”, so it takes “{new}”.
    examples: ["People are friendly here.", "The children play outside.", "The police are coming."]
  irregular_past:
    title: Irregular past forms
    level: 2
    simple: The past of “{word}” is “{new}”.
    full: "The word “{word}” is irregular: its past form is “{new}”, not “{old}”."
    examples: ["We went out and bought some bread.", "She taught me to swim.", "I sent a card and put a photo in it.", "We ate early and left at six."]
  past_with_time:
    title: Talking about the past
    level: 2
    simple: With “{word}”, use the past simple.
    full: The word “{word}” points to a finished time, so use the past simple.
    examples: ["I visited my aunt yesterday.", "We moved here two years ago.", "It was cold last week."]
  past_simple:
    variant_of: past_with_time
    simple: To talk about the past, use “{new}”.
    full: "When you describe the past, keep the verb in the past: “{new}”, not “{old}”."
    examples: ["We walked to the lake and had lunch.", "I was tired, so I went home.", "She didn't call, and I couldn't sleep."]
  reported_past:
    title: Reporting words and thoughts
    level: 3
    simple: "After “{word}”, we usually use a past form: “{new}”."
    full: "After a past verb like “{word}”, the next verb usually moves into the past too: “{new}”."
    examples: ["She said that she was busy.", "He told me that he would come."]
  unreal_past:
    title: Imagining with “if” and “wish”
    level: 3
    simple: For something that is not real, use “{new}”.
    full: After “if” or “wish”, a past form such as “{new}” shows that the situation is imagined.
    examples: ["If I had more time, I would paint.", "I wish I were taller."]
  present_after_if:
    title: No “will” after “if” or “when”
    level: 3
    simple: After “{word}”, use the present to talk about the future.
    full: In a condition or a time clause with “{word}”, use the present for the future, not “will”.
    examples: ["If it rains, we will stay at home.", "I will call you when I arrive."]
  present_perfect_duration:
    title: Present perfect with “for” and “since”
    level: 3
    simple: For something that started before and is still true, use “have” or “has” with “{word}”.
    full: With “{word}”, use the present perfect for something that began in the past and continues now.
    examples: ["I have known her for ten years.", "He has been here since Monday."]
  present_perfect_until_now:
    title: Present perfect for “until now”
    level: 3
    simple: With “{word}”, we usually use “have” or “has” to talk about the time until now.
    full: With “{word}”, we usually use the present perfect for the time up to now.
    examples: ["I have never been to India.", "She hasn't arrived yet.", "Have you ever flown?", "We have already eaten."]
  base_after_modal:
    title: Verbs after “can”, “will” and “must”
    level: 1
    simple: After “{word}”, use the simple verb, with no “to” and no ending.
    full: The word “{word}” is followed by the base form of the verb, without “to” or an ending.
    examples: ["She can swim well.", "You should rest.", "We must leave now.", "It will rain soon.", "He could help us."]
  base_after_do:
    title: Verbs after “do”, “does” and “did”
    level: 2
    simple: "After “{word}”, use the simple verb: “{new}”."
    full: "The word “{word}” already shows the tense and person, so the main verb is the base form: “{new}”."
    examples: ["I didn't see him.", "She doesn't drive.", "Did you sleep well?", "Does he cook?"]
  base_after_to:
    title: Verbs after “to”
    level: 2
    simple: "Here, use the simple verb after “to”: “to {new}”."
    full: "An infinitive is “to” and the base form, with no ending: “to {new}”."
    examples: ["She wants to travel.", "We decided to stay."]
  base_after_causative:
    title: “Make” and “let”
    level: 3
    simple: After “{word}” and a person, do not use “to”.
    full: The word “{word}” takes an object and then the base form, without “to”.
    examples: ["They let me stay late.", "Sad films make me cry."]
  infinitive_after_verb:
    title: “To” after “want” and “need”
    level: 2
    simple: After “{word}”, use “to” before the next verb.
    full: Here, “{word}” is followed by “to” and the base form of the next verb.
    examples: ["I want to learn Greek.", "We need to hurry.", "They decided to wait.", "I hope to see you.", "I would like to pay.", "Try to relax.", "We plan to move.", "She is learning to drive.", "Don't forget to call."]
  infinitive_with_to:
    title: “To” before a verb
    level: 2
    simple: Before the verb “{word}”, use “to”, not “for”.
    full: Use “to”, not “for”, before a base verb like “{word}”, for example to give a purpose.
    examples: ["I went out to buy milk.", "She called to say hello."]
  gerund_after_verb:
    title: “-ing” after “enjoy” and “finish”
    level: 2
    simple: "After “{word}”, use the “-ing” form: “{new}”."
    full: "When another verb follows “{word}”, it takes the “-ing” form: “{new}”."
    examples: ["We enjoy cooking together.", "I finished painting the door.", "Avoid driving at night.", "I don't mind waiting.", "She suggested taking a taxi.", "He keeps asking questions.", "They are considering moving."]
  gerund_after_like:
    title: “-ing” after “like” and “go”
    level: 2
    simple: "After “{word}”, you can use the “-ing” form for an activity: “{new}”."
    full: "To name an activity after “{word}”, you can use the “-ing” form: “{new}”."
    examples: ["I like reading.", "She loves dancing.", "He hates waiting.", "We go swimming on Fridays."]
  gerund_after_preposition:
    title: “-ing” after a preposition
    level: 3
    simple: "After “{word}”, use the “-ing” form: “{new}”."
    full: "A verb after a preposition takes the “-ing” form: “{word} {new}”."
    examples: ["She is good at drawing.", "He left without paying.", "Thank you for helping.", "I look forward to meeting you.", "Wash your hands before eating.", "I am interested in sailing.", "I am used to walking.", "I am tired of waiting."]
  continuous:
    title: “Be” with “-ing”
    level: 1
    simple: "This verb needs two parts: a form of “be”, and a verb with “-ing”."
    full: "The continuous has two parts: a form of “be”, and a verb with “-ing”."
    examples: ["The baby is sleeping.", "We were waiting outside.", "I am cooking now."]
  continuous_for_now:
    title: “-ing” for now
    level: 2
    simple: For something that is happening now, or planned, use “{new}”.
    full: "Use the present continuous for something in progress, temporary or arranged: “{new}”."
    examples: ["Look, it is raining.", "I am staying with a friend this week."]
  simple_for_habits:
    title: The present simple for habits and states
    level: 2
    simple: "For habits, facts and verbs like “know”, use the simple form: “{new}”."
    full: "Habits, facts and states take the present simple, not the continuous: “{new}”."
    examples: ["I know the answer.", "She walks to work every day."]
  participle_after_have:
    title: Verbs after “have”
    level: 3
    simple: After “have”, “has” or “had”, use “{new}”.
    full: Perfect tenses use “have” and the past participle, which is “{new}”.
    examples: ["I have seen that film.", "She has gone home."]
  participle_after_be:
    title: Past participles after “be”
    level: 3
    simple: After “{word}”, use the form “{new}” here.
    full: After “be”, the past participle “{new}” describes a state, or what is done to the subject.
    examples: ["The bridge was built in 1990.", "The shop is closed."]
  dependent_preposition:
    title: Words with their own preposition
    level: 2
    simple: "Here, “{word}” goes with “{new}”: “{word} {new}”."
    full: In this meaning, “{word}” takes the preposition “{new}”, so learn “{word} {new}” as one phrase.
    examples: ["We are waiting for the bus.", "Our plan depends on you."]
  direct_object:
    title: Verbs with no preposition
    level: 2
    simple: Here, do not use “{old}” after “{word}”.
    full: Here, “{word}” takes its object directly, without “{old}”.
    examples: ["We discussed the plan.", "She entered the room.", "I called my bank.", "Please answer the question.", "Ask your teacher.", "Tell me a story.", "He married a doctor.", "We visited the castle.", "I attend a class."]
  no_preposition_before_adverb:
    title: “Go home”, “go there”
    level: 1
    simple: Do not use “to” before “{word}”.
    full: Here, “{word}” already shows the direction, so it takes no “to”.
    examples: ["We walked home.", "I want to go there.", "She moved abroad."]
  no_preposition_before_time:
    title: No preposition before “last” or “next”
    level: 2
    simple: Do not use “{old}” before “{word}”.
    full: A time expression with “{word}” takes no “in”, “on” or “at”.
    examples: ["See you next Friday.", "I was ill last week.", "We run every morning.", "It is cold this winter."]
  for_duration:
    title: “For” with a length of time
    level: 2
    simple: Use “for” to say how long.
    full: Use “for”, not “{old}”, with a length of time.
    examples: ["We stayed for three days.", "I have had it for a year."]
  on_day:
    title: “On” with days
    level: 1
    simple: Use “on” with a day.
    full: Days and dates take “on”, even with a part of the day.
    examples: ["The class is on Tuesday.", "We met on Friday evening."]
  in_period:
    title: “In” with months, years and parts of the day
    level: 1
    simple: Use “in” with months, seasons, years and “the morning”, “the afternoon” or “the evening”.
    full: Months, seasons, years and the morning, afternoon or evening take “in”.
    examples: ["It gets dark early in the evening in December.", "We moved in 2019, in the spring."]
  at_time:
    title: “At” with times
    level: 1
    simple: Use “at” with clock times, and in “at night”.
    full: Clock times and ages take “at”, and so do “night”, “noon” and “midnight”.
    examples: ["The train leaves at six.", "Owls hunt at night."]
  to_destination:
    title: “To” for where you go
    level: 1
    simple: After “{word}”, use “to” for the place where you are going.
    full: With a verb of movement like “{word}”, “to” introduces the destination.
    examples: ["We go to the market.", "They moved to Canada.", "Come to my office.", "She travels to Rome."]
  transport:
    title: “By bus”, “by car”
    level: 1
    simple: To say how you travel, use “by {word}”.
    full: "For a means of transport, use “by” with no article: “by {word}”."
    examples: ["We came by train.", "She travels by bike."]
  on_surface:
    title: “On” for surfaces
    level: 1
    simple: Use “on” for a surface, like a table, a wall or a floor.
    full: Use “on” for a position on a surface, or on a floor of a building.
    examples: ["The keys are on the shelf.", "There is a map on the wall."]
  on_media:
    title: “On TV”, “on the phone”
    level: 2
    simple: Use “on” with TV, the phone and the internet.
    full: Media and devices, such as TV, the phone and the internet, usually take “on”.
    examples: ["I heard it on the radio.", "The match is on TV."]
  at_point:
    title: “At home”, “at work”
    level: 1
    simple: Use “at” for places like home, work, school or the station.
    full: Use “at” for a place seen as a point or an activity, such as home, work or a station.
    examples: ["She is at work today.", "We met at the station."]
  in_area:
    title: “In” for towns, countries and rooms
    level: 1
    simple: Use “in” for a place around you, like a town, a country or a room.
    full: Use “in” for a position inside an area or a space, such as a town, a country or a room.
    examples: ["My cousin lives in Madrid.", "We eat in the kitchen."]
  missing_be:
    title: Missing “am”, “is” or “are”
    level: 1
    simple: This sentence needs the verb “{new}”.
    full: English does not leave out the verb “be”, so this sentence needs “{new}”.
    examples: ["My room is small.", "They are at home.", "I am ready.", "It was late.", "We will be there."]
  extra_be:
    title: No “am” or “is” before a main verb
    level: 1
    simple: The word “{word}” is the verb here, so you do not need “{old}”.
    full: The word “{word}” is the main verb here, and does not need “{old}” before it.
    examples: ["I agree with you.", "We all agree about that.", "She works in a bank.", "It happened last night."]
  be_for_states:
    title: “Be” for age and feelings
    level: 1
    simple: For age, and words like “hungry” or “cold”, use a form of “be”, not “have”.
    full: English uses “be”, not “have”, for age and for states such as “hungry” or “cold”.
    examples: ["My son is six years old.", "I am thirsty."]
  missing_subject:
    title: Every sentence needs a subject
    level: 1
    simple: "The verb needs a subject here: “{new}”."
    full: An English clause needs a subject even when the meaning is clear, so add “{new}”.
    examples: ["It is cold today.", "I like Ben because he is funny."]
  missing_object:
    title: Verbs that need an object
    level: 2
    simple: "After “{word}”, say who or what: “{word} {new}”."
    full: "Here, “{word}” needs an object, even when the meaning is clear: “{word} {new}”."
    examples: ["This is my bike, and I love it.", "Please tell me the time.", "The shoes were cheap, so I bought them."]
  existential_there:
    title: “There is” for what exists
    level: 1
    simple: To say that something exists, use “there” with “is” or “are”.
    full: To say that something exists or is present, use “there” as the subject of “be”.
    examples: ["There is a park near here.", "There are two banks in town."]
  double_subject:
    title: One subject is enough
    level: 2
    simple: You already said the subject, so you do not need “{old}”.
    full: The clause already has a subject, so do not repeat it with “{old}”.
    examples: ["My uncle lives in Peru.", "The buses are slow."]
  double_conjunction:
    title: One linking word is enough
    level: 3
    simple: After “{word}”, you do not need “{old}”.
    full: The word “{word}” already links the two clauses, so leave out “{old}”.
    examples: ["Although it was late, we went on.", "Because it rained, we stayed in."]
  negative_with_do:
    title: Negatives with “don't”
    level: 1
    simple: To make this verb negative, use “don't”, “doesn't” or “didn't”.
    full: In the simple tenses, a main verb needs “do”, “does” or “did” with “not” to be negative.
    examples: ["I don't drink coffee.", "He doesn't drive.", "We didn't wait."]
  question_with_do:
    title: Questions with “do”
    level: 1
    simple: This question needs “{new}” before the subject.
    full: In the simple tenses, most questions need “do”, “does” or “did” before the subject.
    examples: ["Where do you work?", "What does she want?", "When did they leave?"]
  question_order:
    title: Word order in questions
    level: 1
    simple: In a question, put a verb like “is”, “can” or “do” before the subject.
    full: In a direct question, the auxiliary verb or “be” comes before the subject.
    examples: ["Where can I park?", "Why is she late?"]
  indirect_question_order:
    title: Questions inside a sentence
    level: 3
    simple: In a question inside a sentence, put the subject before the verb.
    full: "An indirect question has the order of a statement: the subject, then the verb."
    examples: ["Do you know where the bank is?", "I wonder what time it is."]
  adverb_order:
    title: Where “always” and “often” go
    level: 2
    simple: Words like “always” go before the main verb, but after “am”, “is” or “are”.
    full: Adverbs of frequency usually go before the main verb, but after “be” or an auxiliary.
    examples: ["I often walk, so I am never late.", "She always sings, and she is usually happy."]
  object_before_adverb:
    title: Where “very much” goes
    level: 2
    simple: Put words like “very much” after the object.
    full: Keep a verb next to its object, and put phrases like “very much” after them.
    examples: ["I like this song very much.", "She speaks German very well."]
  enough_order:
    title: Where “enough” goes
    level: 3
    simple: “Enough” goes after an adjective, but before a noun.
    full: “Enough” follows an adjective or an adverb, but comes before a noun.
    examples: ["The room is big enough.", "We have enough chairs."]
  adjective_order:
    title: Adjectives before nouns
    level: 1
    simple: "Put the describing word before the noun: “{new}”."
    full: "An adjective normally comes before its noun: “{new}”."
    examples: ["She has a red car.", "It is a quiet street."]
  comparative:
    title: Comparing two things
    level: 2
    simple: To compare, say “{new}”.
    full: "This word has its own comparative form: “{new}”, not “{old}”."
    examples: ["A train is faster than a bus.", "My new job is better than my old one."]
  comparative_with_more:
    title: “More” with long words
    level: 2
    simple: "To compare with this word, use “more”: “{new}”."
    full: "Most long adjectives form the comparative with “more”, not “-er”: “{new}”."
    examples: ["Gold is more expensive than silver.", "This chair is more comfortable."]
  superlative:
    title: “The biggest”, “the best”
    level: 2
    simple: For number one in a group, say “{new}”.
    full: "This word has its own superlative form: “{new}”, not “{old}”."
    examples: ["It is the tallest tree here.", "That was the best day."]
  double_comparative:
    title: No “more” with “-er”
    level: 2
    simple: The word “{word}” already compares, so you do not need “{old}”.
    full: The word “{word}” is already a comparing form, so it does not take “{old}”.
    examples: ["This bag is cheaper.", "Today I feel better."]
  than:
    title: “Than” in comparisons
    level: 2
    simple: To compare two things, use “than”.
    full: After a comparative, “than” introduces the second thing.
    examples: ["She is older than me.", "Gold costs more than silver."]
  adverb:
    title: Adverbs for how you do something
    level: 2
    simple: To say how someone does something, use “{new}”.
    full: To describe an action, use the adverb “{new}”, not the adjective “{old}”.
    examples: ["He drives carefully.", "She sings well."]
  adjective_after_verb:
    title: Adjectives after “be”, “feel” and “look”
    level: 3
    simple: After “{word}”, use “{new}” to describe a person or thing.
    full: Here, “{word}” links the subject to a description, so use the adjective “{new}”.
    examples: ["The soup smells good.", "You look happy."]
  feeling_adjective:
    title: “Bored” or “boring”
    level: 2
    simple: Use “-ed” for how you feel, and “-ing” for what makes you feel that way.
    full: An “-ed” adjective describes a feeling, and an “-ing” adjective describes its cause.
    examples: ["I was bored because the talk was boring.", "The trip was exciting, so we were excited."]
  possessive:
    title: “'s” for whose it is
    level: 1
    simple: To show whose it is, say “{new}”.
    full: "Add “'s” to show who or what something belongs to: “{new}”."
    examples: ["This is my sister's room.", "Tom's car is blue."]
  make_or_do:
    title: “Make” or “do”
    level: 2
    simple: "Here the verb is “{new}”: we often “do” work and “make” something new."
    full: “Do” usually goes with tasks and activities, and “make” with results, so here it is “{new}”.
    examples: ["I did my homework and made one mistake.", "We do the shopping, and then we make dinner."]
    replacements: [make>do, do>make]
  say_or_tell:
    title: “Say” or “tell”
    level: 2
    simple: We “tell” a person, a story or the truth, and we “say” words.
    full: “Tell” takes a person or a noun like “story” or “truth”, and “say” takes the words spoken.
    examples: ["She told me her name and said hello.", "He said that he would tell us a story."]
    replacements: [say>tell, tell>say, say to>tell, said to>told]
  much_or_many:
    title: “Much” or “many”
    level: 1
    simple: Use “many” with plurals, and “much” with things that we do not count.
    full: “Many” goes with plural nouns, and “much” with uncountable ones.
    examples: ["I don't have much time or many books.", "How many eggs and how much milk do we need?"]
    replacements: [much>many, many>much]
  a_lot_of:
    title: “A lot of”
    level: 2
    simple: “A lot of” works with plurals, and with things that we do not count.
    full: “A lot of” suits both plural and uncountable nouns, and is natural in positive sentences.
    examples: ["We had a lot of rain.", "She has a lot of cousins."]
    replacements: [much>a lot of, many>a lot of]
  few_or_little:
    title: “Few” or “little”
    level: 3
    simple: Use “few” and “fewer” with plurals, and “little” and “less” with things that we do not count.
    full: “Few” and “fewer” go with plural nouns, and “little” and “less” with uncountable ones.
    examples: ["I have a few coins and a little time.", "Fewer cars mean less noise."]
    replacements: [few>little, little>few, less>fewer, fewer>less]
  other_or_another:
    title: “Other” or “another”
    level: 2
    simple: Use “another” for one more, and “other” with plurals or after words like “the”.
    full: “Another” means one more or a different one, while “other” goes with plurals or follows a determiner.
    examples: ["Try another shop, because other shops are cheaper.", "I need another pen, because the other one is dry."]
    replacements: [other>another, another>other]
  this_or_these:
    title: “This” or “these”
    level: 1
    simple: Use “this” or “that” for one, and “these” or “those” for more.
    full: “This” and “that” go with singular or uncountable nouns, and “these” and “those” with plurals.
    examples: ["This bag is mine, and these bags are yours.", "That house is older than those houses."]
    replacements: [this>these, these>this, that>those, those>that]
  who_or_which:
    title: “Who” or “which”
    level: 2
    simple: Use “who” for people and “which” for things.
    full: A relative clause starts with “who” for people and “which” for things.
    examples: ["The man who called has a car which is red.", "I have a friend who sells toys which move."]
    replacements: [which>who, who>which]
  his_or_her:
    title: “His” or “her”
    level: 1
    simple: Use “he” and “his” for a man or a boy, and “she” and “her” for a woman or a girl.
    full: "The pronoun follows the person that it stands for: “he” and “his” are male, “she” and “her” female."
    examples: ["Anna loves her father, and Tom loves his mother.", "She lost her key, and he found his."]
    replacements: [his>her, her>his, he>she, she>he]
  it_or_them:
    title: “It” or “them”
    level: 1
    simple: Use “it” for one thing, and “they” or “them” for more.
    full: "A pronoun agrees with its noun: “it” for a singular or uncountable one, “they” or “them” for a plural."
    examples: ["I bought grapes and ate them.", "I have a bike and ride it daily."]
    replacements: [it>them, them>it, it>they, they>it]
  negative_any:
    title: “Any” in negative sentences
    level: 2
    simple: In a negative sentence or a question, we usually use “{new}”.
    full: Negative sentences and most questions take “any” words, such as “{new}”.
    examples: ["I didn't buy anything.", "We don't have any milk.", "I didn't see anybody."]
    replacements: [nothing>anything, no>any, some>any, nobody>anybody, something>anything, nowhere>anywhere, no one>anyone]
  so_or_such:
    title: “So” or “such”
    level: 3
    simple: Use “such” with a noun, and “so” with an adjective alone.
    full: “Such” goes before a noun phrase, and “so” before an adjective, an adverb, “much” or “many”.
    examples: ["It was such a long day, and I was so tired.", "They are so kind, and such good cooks."]
    replacements: [so>such, such>so, so>such a, so a>such a]
  lend_or_borrow:
    title: “Lend” or “borrow”
    level: 2
    simple: You “borrow” from someone, and you “lend” to someone.
    full: “Borrow” means to take for a time, and “lend” means to give for a time.
    examples: ["Can you lend me a pen?", "I borrowed a ladder from Sam."]
    replacements: [borrow>lend, lend>borrow]
  teach_or_learn:
    title: “Teach” or “learn”
    level: 2
    simple: A teacher “teaches”, and a student “learns”.
    full: “Teach” means to give knowledge, and “learn” means to gain it.
    examples: ["My aunt taught me chess.", "I learned to swim at six."]
    replacements: [learn>teach, teach>learn]
  during_or_while:
    title: “During” or “while”
    level: 3
    simple: Use “during” before a noun, and “while” before a subject and a verb.
    full: The preposition “during” goes before a noun, and “while” starts a clause.
    examples: ["He rang during dinner, while we were eating.", "I slept during the flight, while she read."]
    replacements: [while>during, during>while]
  by_or_until:
    title: “By” or “until”
    level: 3
    simple: “By” means “not later than”, and “until” means “up to that time”.
    full: “By” sets a deadline, while “until” says how long something continues.
    examples: ["Finish it by Friday.", "We waited until noon."]
    replacements: [until>by, by>until]

  # The general rules, one for each kind of correction. They claim no more than the correction does.
  article:
    title: Other articles
    level: 2
    simple: "Check the small word before the noun: here, {change}."
    full: "The article depends on the noun and on what you mean: here, {change}."
    examples: ["I saw a dog, and the dog saw me.", "We had an idea on the way home."]
  plural:
    title: Singular or plural
    level: 2
    simple: "Check if you mean one or more: here, {change}."
    full: "Check whether the word should be singular or plural: here, {change}."
    examples: ["I have one cat and two dogs.", "One shop is open, but the other shops are closed."]
  agreement:
    title: Subject and verb
    level: 2
    simple: "Check the verb with its subject: here, {change}."
    full: "Check the form of the verb against its subject: here, {change}."
    examples: ["I am ready, and they are ready too.", "She works here, and we work there."]
  tense:
    title: Other verb tenses
    level: 3
    simple: "Check the time of the verb: here, {change}."
    full: "The tense must fit the time and the rest of the sentence: here, {change}."
    examples: ["I walk every day, but yesterday I drove.", "I have been there, and I would go again."]
  verb_form:
    title: Other verb forms
    level: 3
    simple: "The verb needs another form here: {change}."
    full: "The form of a verb depends on the words around it: here, {change}."
    examples: ["I like swimming, and I want to swim today.", "We spent the day cleaning.", "She has eaten, and now she is reading."]
  preposition:
    title: Other prepositions
    level: 3
    simple: "Check the preposition: here, {change}."
    full: "Prepositions are best learned in phrases: here, {change}."
    examples: ["We sat in the shade.", "She is on holiday.", "Look at the sky.", "Give it to me.", "This is for you.", "I had a cup of tea.", "Come with us.", "He is from Chile.", "It was made by hand.", "The book is about birds.", "She jumped into the pool.", "I have been here since May.", "He slept during the film."]
  missing_word:
    title: Other missing words
    level: 3
    simple: This sentence needs “{new}”.
    full: To complete the sentence, add “{new}”.
    examples: ["I have to go now.", "It is the bus that goes to town.", "There is no time.", "He knows how to cook.", "She washed her hands.", "I will call later.", "They had already left.", "What do you think?", "She has been away."]
  extra_word:
    title: Other extra words
    level: 3
    simple: You do not need “{old}” here.
    full: The sentence is better without “{old}”.
    examples: ["This is the book that I bought.", "We came back early."]
  word_choice:
    title: Choosing words
    level: 3
    simple: "Another word fits better here: {change}."
    full: "Other wording fits this sentence better: {change}."
    examples: ["We took a photo and had a rest.", "She works as a guide.", "I really like it.", "Tell me what you need.", "There are two parks here.", "I run twice a week.", "She is good at tennis.", "I haven't seen it.", "Do you like tea?", "It is very cold."]
  word_order:
    title: Other word order
    level: 3
    simple: "These words go in another order: “{new}”."
    full: "English puts these words in a different order: “{new}”."
    examples: ["I met my friend in town yesterday.", "She gave him the keys."]
  word_form:
    title: Other word forms
    level: 3
    simple: "This word needs another form here: {change}."
    full: "A word's form depends on its job in the sentence: here, {change}."
    examples: ["She is a careful driver, and drives carefully.", "Health matters, so eat healthy food."]

# Words with a dependent preposition, and an example of each pair.
word_pairs:
  addicted to: He is addicted to games.
  afraid of: She is afraid of spiders.
  agree with: I agree with your sister.
  allergic to: I am allergic to nuts.
  angry with: She is angry with her brother.
  apologise for: He apologised for the delay.
  apply for: She applied for a visa.
  arrive at: We arrived at the hotel.
  arrive in: They arrived in Paris.
  ask for: He asked for water.
  aware of: I am aware of the risk.
  bad at: I am bad at chess.
  because of: We stopped because of the rain.
  believe in: I believe in hard work.
  belong to: This belongs to Sam.
  capable of: He is capable of more.
  care about: She cares about animals.
  care of: I take care of the garden.
  close to: We live close to the sea.
  complain about: They complained about the food.
  concentrate on: Concentrate on the road.
  consist of: The test consists of two parts.
  deal with: She deals with complaints.
  demand for: There is a demand for drivers.
  depend on: The price depends on the size.
  die of: The plant died of thirst.
  difference between: What is the difference between them?
  different from: Tea is different from coffee.
  dream about: I dreamed about the sea.
  dream of: She dreams of a quiet life.
  explain to: Explain to me how it works.
  famous for: The town is famous for its cheese.
  far from: It is far from the centre.
  focus on: Focus on one thing.
  fond of: He is fond of cats.
  front of: Wait in front of the shop.
  full of: The bus is full of tourists.
  good at: He is good at maths.
  good for: Walking is good for you.
  graduate from: He graduated from college.
  happen to: What happened to your arm?
  insist on: He insisted on paying.
  instead of: Take tea instead of coffee.
  interest in: He has an interest in art.
  interested in: She is interested in history.
  jealous of: She is jealous of her sister.
  keen on: She is keen on tennis.
  kind to: Be kind to animals.
  late for: I was late for class.
  laugh at: They laughed at my joke.
  listen to: We listen to the radio.
  look after: He looks after his niece.
  look at: Look at this photo.
  look for: I am looking for my keys.
  lot of: There is a lot of snow.
  married to: She is married to a pilot.
  next to: Sit next to me.
  participate in: We participated in a race.
  pay for: Who paid for the tickets?
  prepare for: I am preparing for an exam.
  proud of: We are proud of you.
  ready for: I am ready for bed.
  reason for: What is the reason for the delay?
  rely on: You can rely on her.
  reply to: Please reply to my email.
  responsible for: He is responsible for sales.
  satisfied with: We are satisfied with the result.
  scared of: He is scared of the dark.
  search for: We searched for the cat.
  shout at: Don't shout at me.
  similar to: Your bag is similar to mine.
  smile at: The baby smiled at us.
  solution to: We found a solution to the problem.
  speak to: May I speak to Ana?
  spite of: We went out in spite of the rain.
  succeed in: She succeeded in finding work.
  suffer from: He suffers from headaches.
  surprised by: I was surprised by the news.
  talk about: We talked about music.
  talk to: I talked to the manager.
  think about: Think about your answer.
  think of: What do you think of it?
  tired of: I am tired of this noise.
  wait for: She is waiting for a taxi.
  worried about: I am worried about the test.
  worry about: Don't worry about me.
