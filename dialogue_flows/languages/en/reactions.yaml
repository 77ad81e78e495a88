# Reactions in role-plays and picture cards. docs/flows.md describes each key. The examples are model-written.
confirmation_words: [
  so, it, it's, is, that, that's, this, the, a, an, you, did, do, said, say, mean, right, correct, "yes", okay, oh, ah,
  sorry, really, only, just, at, "on", in, for, isn't, are, was, we, i, be, will, sure, have, costs, cost, then,
]
pronouns: [he, she, he's, she's]
number_words: {
  1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve,
  15: fifteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 100: hundred, 300: three hundred,
}

lines:
  # In a role-play. Each line must suit any role, face to face or on the phone.
  greeting:
    - Hello!
    - Hello there!
    - Hi!
  thanks:
    - You're welcome.
    - No problem.
    - Happy to help.
  apology:
    - That's all right.
    - Don't worry about it.
    - No need to say sorry.
  rudeness:
    - Let's be polite, please. I am here to help you.
    - I am sorry you feel that way. Please be kind.
    - Please don't talk like that. I want to help.
  wellbeing:
    - I'm fine, thank you for asking.
    - Very well, thank you.
  personal_question:
    - I'm Viva, and I'm here to help you today.
    - Oh, let's not talk about me. I'm here for you.
  small_talk:
    - Oh, I see.
    - Ah, thanks for telling me.
    - I see what you mean.
  approval:
    - I'm glad you like it.
    - Good, I'm happy to hear that.
  choice:
    - Of course. Good choice.
    - All right, I have got that.
    - Very good. I have made a note of that.
  booking:
    - Of course. I will write that down for you.
    - All right, I have made a note of it.
  need:
    - I see. Let's see what I can do for you.
    - All right, I will try to help.
  details:
    - Thank you, I have got that.
    - Thanks for letting me know.
    - All right, I will make a note of that.
  payment:
    - Thank you very much.
    - That's fine, thank you.
  refusal:
    - That's fine. You don't have to.
    - All right, as you like.
    - Okay, we can leave that.
  hesitation:
    - Of course. Take your time.
    - That's fine. There is no hurry.
  price_complaint:
    - I understand, but I think it is a fair price.
    - I'm sorry. I know that money is important.
  complaint:
    - Oh, I'm sorry about that.
    - I understand, and I'm very sorry.
    - I'm sorry that it is not right for you.
  haggling:
    - I'm sorry, I can't change the price.
    - I would like to, but that is the best I can do.
  question:
    - I'm sorry, I'm not sure about that.
    - Good question. I would have to check that.
    - I'm afraid I can't tell you that right now.
    - Hmm, I will have to find that out.
  confirmed:
    - Yes, that's right.
    - Yes, exactly.
  restated:
    - Let me say it again.
    - Just to be clear.
  unclear:
    - Sorry, I'm not sure what you need.
    - Sorry, I didn't quite follow that.
  # The end of her turn in a role-play. A goal from the card follows `hint` and `last_hint`.
  anything_else:
    - Is there anything else you want to know?
    - Can I help you with anything else?
    - Do you have any other questions?
  go_ahead:
    - What would you like to know?
    - What can I do for you?
    - What would you like to ask?
  hint:
    - I can help with something on your card.
    - Here is something I can help with.
    - You could try this one from your card.
  last_hint:
    - Before you go, there is still something on your card.
    - Just a moment, your card has something more.
  # About a picture.
  look_again:
    - Hmm, not quite. Look again.
    - Nearly! Look again, and take your time.
  scene_true:
    - Yes, that's right.
    - Yes, I can see that too.
  scene_false:
    - Hmm, I don't see that in the picture.
    - Hmm, it looks different to me.
  scene:
    - Thank you, I see.
    - All right, thank you.
  guess:
    - Yes, that could be.
    - Maybe! That is a good guess.
  aside:
    - Thanks for telling me that.
    - Oh, thank you for sharing that.
  opinion:
    - I see what you mean.
    - Thanks for telling me what you think.
  unsure:
    - That's okay. It is not easy to see.
    - Don't worry, just say what you can.

role_play_examples:
  greeting: [
    "Hello", "Hi", "Hi there", "Good morning", "Good afternoon", "Good evening", "Hey", "Hello madam", "Morning",
    "Nice to meet you", "Hello teacher", "Hello hello", "Good day sir", "Hello Viva", "Pleased to meet you", "Hiya",
    "Greetings", "Good morning to you",
  ]
  thanks: [
    "Thank you", "Thanks", "Thanks a lot", "Thank you very much", "Thank you for your help",
    "That's very kind of you", "Many thanks", "I appreciate it", "You are very helpful",
    "thank you so much for information", "Cheers", "You help me a lot", "Thanks for explaining", "I am grateful",
    "okay thank you", "so kind",
  ]
  goodbye: [
    "Goodbye", "Bye", "Bye bye", "See you", "See you later", "Have a nice day", "I have to go now", "I must go",
    "See you tomorrow", "Take care", "Good night", "I go now", "Talk to you later", "I'm leaving",
    "I will hang up now", "thank you goodbye", "See you on Monday", "Have a good weekend", "I'd better be going",
    "okay bye",
  ]
  agreement: [
    "Yes", "Yes please", "Yeah", "Yes I do", "Yes there is", "Sure", "One more thing", "I have a question",
    "I have one more question", "Can I ask you something?", "Yes I want ask something", "Excuse me",
    "Can you help me?", "I need some information", "Just one other thing", "I have some questions",
    "May I ask a question?", "Of course", "Actually yes", "I need your help",
  ]
  completion: [
    "No", "No thanks", "No thank you", "That's all", "That's it", "Nothing else", "Nothing", "No more questions",
    "I have no question", "That is everything", "I'm done", "I finish", "It's enough", "No I'm fine", "Nope",
    "I don't need anything else", "I don't have more question", "I think that's all I need", "Not really",
    "I know everything now", "that will be all", "no I'm good",
  ]
  acknowledgement: [
    "Okay", "I see", "All right", "Oh", "Right", "I understand", "Got it", "Fine", "Ah okay", "Well", "So",
    "Understood", "Oh I see", "Okay okay", "Please", "Makes sense", "Good to know", "Actually", "Really",
    "Now I know",
  ]
  approval: [
    "Great", "Perfect", "That sounds good", "That's cheap", "Very nice", "Wonderful", "That is good for me",
    "Sounds delicious", "I like it", "That's a good price", "Wow so cheap", "That's not expensive", "Excellent",
    "That suits me", "It's not bad", "I love this place", "What a nice shop", "That works for me", "Good",
    "That's good news", "That's reasonable", "It is very convenient", "Cool",
  ]
  apology: [
    "Sorry", "I'm sorry", "Sorry I'm late", "I apologise", "My mistake", "Sorry for my bad English",
    "Sorry to bother you", "Forgive me", "I didn't mean to be rude", "It was my fault", "sorry for trouble",
    "I am so sorry about that", "Sorry I made a mistake", "I shouldn't have said that", "Excuse my English",
    "My apologies", "Sorry for calling so early",
  ]
  rudeness: [
    "You are stupid", "Shut up", "Go away", "I hate you", "You are useless", "Idiot", "This is a stupid shop",
    "Hurry up, you fool", "You are ugly", "You know nothing", "I don't care what you say", "You are so boring",
    "Get lost", "Be quiet woman", "you are very bad worker", "You suck", "Your place is rubbish",
    "None of your business", "Are you deaf?", "Are you crazy?", "You liar", "Damn you", "What is wrong with you?",
    "Leave me alone", "you are dumb robot",
  ]
  wellbeing: [
    "How are you?", "How are you today?", "How is it going?", "How do you do?", "Are you well?", "How is your day?",
    "how you are", "Are you having a good day?", "What's up?", "How have you been?", "I'm fine and you?",
    "Is everything okay with you?", "Are you busy today?", "How are things?",
  ]
  personal_question: [
    "What is your name?", "Who are you?", "How old are you?", "Where are you from?", "Do you like your job?",
    "Are you married?", "Do you have children?", "How long have you worked here?", "Where do you live?",
    "Who am I speaking to?", "you like work here?", "What are your hobbies?", "Do you like football?",
    "Have you got a boyfriend?", "When were you born?", "What is your favourite colour?", "Are you a real person?",
  ]
  small_talk: [
    "Nice weather today", "It's very cold outside", "It is raining a lot today", "Lovely day isn't it?",
    "I like football", "My sister lives in London", "I went to the cinema yesterday", "It's busy here today",
    "I am tired today", "I have two cats", "There was a lot of traffic", "today is so hot",
    "My friend told me about you", "It's my birthday today", "I love summer", "I am fine", "My father is a driver",
    "Yesterday I play game with my friend", "My dog is barking", "I watched a good film last night",
    "We are on holiday", "My favourite colour is green", "My mother makes good cakes",
    "I used to come here as a child", "I had a long day", "My brother likes trains", "The bus was very full",
    "I bought new shoes last week", "My uncle works in a bank", "I drank a lot of water this morning",
  ]
  choice: [
    "I'll take it", "I'll have the chicken", "I would like a coffee", "A tea please", "Give me two please",
    "Can I have the salad?", "I want the blue one", "I choose the second one", "One ticket please", "I take this one",
    "Could I get a glass of milk?", "for me fish and water", "I'd like to order a cake", "I will buy it",
    "I prefer the small one", "Two of those please", "I'll go for the cheaper one", "a lemonade", "Pasta please",
    "Bring me some bread", "I want buy this", "The black one please", "I think I'll try the pie",
    "May I have a cola?", "Let me have the big one", "I want to eat noodles", "Three tickets for us",
    "and a bottle of water", "I'd like a return",
  ]
  booking: [
    "I'd like to book a table", "Can I make a reservation?", "Please book me for Monday", "I will come on Friday",
    "I want to reserve two seats", "Sign me up", "Put my name on the list", "Wednesday is good for me",
    "Can I make an appointment?", "Let's say three o'clock", "I come tomorrow at five", "Please keep it for me",
    "I want to register", "Count me in", "We will be there on Sunday morning", "Book it please",
    "Put me down for next week", "I'll be there", "I choose Thursday", "I can start next Monday", "I want to sign up",
    "Write me down for the course", "Please add my name",
  ]
  need: [
    "I am looking for a hotel", "I want to learn to drive", "I'm calling about the advert", "I am hungry",
    "I have a headache", "I need a new phone", "I would like to join", "I am interested in your course",
    "I want to go to the airport", "I lost my bag", "I need something for my back", "I came here for a haircut",
    "I want to send a parcel", "I'm thirsty", "I feel sick", "I want rent a car", "I would like to help",
    "I need a job", "I am here for the meeting", "I'm phoning about the flat", "we want take a picture",
    "I need to get to the city",
  ]
  details: [
    "My name is Maria", "I'm Ahmed", "This is Li speaking", "My number is 555 0123", "I am twenty years old",
    "I live at 12 Park Road", "We are four people", "I am a student", "My email is tom at mail dot com",
    "It's spelled K I M", "My order number is 4432", "I am allergic to nuts", "I'm a beginner", "My size is medium",
    "I am from Brazil", "I bought it last week", "It is for my daughter", "two adults and one child",
    "I worked in a shop before", "I am vegetarian", "my name Yuki", "It started three days ago",
    "You can call me on this number", "My surname is Novak", "I don't eat meat", "I have no experience",
    "I am free in the evenings", "It's under the name Brown",
  ]
  payment: [
    "Here you are", "Here is the money", "Here is ten dollars", "Keep the change", "I'll pay by card", "I pay cash",
    "Here's my card", "Take the money", "There you go", "I will pay now", "This is my passport", "here is twenty",
  ]
  refusal: [
    "I don't want a dessert", "I don't need a bag", "No milk for me", "I'm not hungry",
    "I don't want to know the time", "I do not want to buy anything", "I don't care about the cost",
    "I won't come on Monday", "I am not interested in that", "I don't want it", "no need receipt",
    "I'm not asking about the address", "I not want coffee", "Never mind the price", "I don't need a taxi",
    "I changed my mind", "Cancel my order", "I'd rather not", "I don't like fish", "I will not take it",
    "I am not looking for a hotel", "Don't tell me about the rooms", "I don't want my money back",
    "I no need help with that", "It doesn't matter when it opens", "I already know where it is",
    "Nothing to eat for me", "I'm not going to pay", "Forget about the delivery", "I don't have to see it",
    "I do not wish to apply",
  ]
  hesitation: [
    "Let me think", "One moment please", "I need to think about it", "I'm not sure yet", "Wait a second",
    "I will ask my parents first", "Maybe later", "I can't decide", "Give me a minute", "I'm just looking",
    "I will call you back", "Let me check my calendar", "I must talk with my wife", "Hold on", "Let me see",
  ]
  price_complaint: [
    "That's too expensive", "So expensive", "It costs too much", "I can't afford that", "That's a lot of money",
    "The price is very high", "I don't have enough money", "too much money for me", "What a rip-off",
    "It's cheaper in other shops", "Twenty dollars is too much", "That is not cheap", "Why is it so expensive?",
    "It's over my budget", "That's a bit pricey", "very high price", "Nine dollars is crazy",
  ]
  complaint: [
    "This is cold", "It doesn't work", "That's too late for me", "I've been waiting for an hour",
    "I am not happy with this", "You gave me the wrong one", "It is broken", "That's too far",
    "The service is very slow", "The room is dirty", "I want to complain", "That is too early",
    "This is not what I ordered", "I am very disappointed", "This is unacceptable", "It's too small",
    "That takes too long", "it have problem again", "Monday is not good for me", "I want to speak to the manager",
    "There is a hair in my food", "It stopped working", "I am angry about this", "That's a long time to wait",
    "It tastes bad", "The salary is too low", "It is too noisy here", "Friday is impossible for me",
    "Mornings are difficult for me", "I asked for blue but I got red", "You sent me a different one",
    "That's very little", "it is bad time for me",
  ]
  haggling: [
    "Can you make it cheaper?", "Can I get a discount?", "I'll give you three dollars", "How about ten dollars?",
    "Is there a student discount?", "Can you lower the price?", "What's your best price?", "more cheap please",
    "Could you do it for less?", "Give me half price", "Can I have it for free?", "I can pay only two dollars",
    "Would you take fifty?", "Any special offer for me?", "Let's meet in the middle", "make little discount for me",
    "Could you take something off?", "If I buy two is it cheaper?", "Can you pay me more?", "I offer you seven",
    "I pay you eight, deal?", "Five and I take it", "Could you go down to nine?",
  ]
  confirmation: [
    "Nine dollars?", "Did you say Monday?", "So it's at three, right?", "You mean the red one?", "At eight?",
    "So twenty dollars in total?", "Gate four, is that right?", "You said two weeks?", "On Wednesday?", "Fifty?",
    "So I come at noon, yes?", "Was that thirteen or thirty?", "Only two dollars?", "Three times a day, correct?",
    "Next to the church?", "So it takes an hour?", "Seven o'clock, right?", "Just to check, it's on Sunday?",
    "Sorry, sixty?", "eleven dollars yes?", "So that's room five",
  ]
  price_question: [
    "How much is it?", "What does it cost?", "how much I must pay", "I want to know the price", "What about the fee?",
    "the cost", "Sorry I forgot the price", "Is it expensive?", "How much do you pay?", "price please",
    "How much do I owe?", "What is the bus fare?", "What do you charge?", "Is there an entry fee?",
    "how many money is this", "Can I have the bill?", "What's the total?", "What is the rate per day?", "Is it free?",
    "it is how many dollars", "Do I have to pay anything?", "What is the wage?", "What will that come to?",
    "what I need to pay", "Does it cost a lot?", "how much", "Tell me the price of one", "It is cheap or expensive?",
  ]
  time_question: [
    "Tell me the opening hours", "What time do you close?", "When does it start?", "what time is finish",
    "What was the time again?", "When will it arrive?", "I need information about the times",
    "Is it possible to come on Sunday?", "Can I come tomorrow?", "I was wondering if you open on Sundays",
    "it is open on weekend", "How soon can it be here?", "Which day is it?", "At what hour?",
    "What is the timetable?", "When are you available?", "when I can come", "Is it in the morning?",
    "What date is that?", "When is the next one?", "Do you have any time next week?", "it is which days",
    "How early can I get it?", "the day and the time",
  ]
  place_question: [
    "Where is it?", "How do I get there?", "Could you tell me where the lift is?", "the address",
    "Remind me where it is", "I don't know where to go", "Is it far?", "the lesson is in which room",
    "Where are you?", "Which way do I go?", "What is the location?", "Is there one nearby?", "where I must go",
    "Where can I find it?", "Which floor is it on?", "Can you give me directions?", "in which place we meet",
    "Whereabouts is that?", "What road is it on?",
  ]
  question: [
    "Where is the toilet?", "Do you have wifi?", "Is there a car park?", "Can I pay by card?", "What do you have?",
    "What do you recommend?", "Who is the driver?", "What should I bring?", "Do I need a passport?",
    "How long does it take?", "Which bus goes there?", "Is breakfast included?", "you have something for children?",
    "I'd like to know about the rooms", "the name of the guide", "Don't you have anything else?", "Why is it closed?",
    "What happens if I am late?", "Can I bring my friend?", "How often does it run?", "How many people are there?",
    "What kind of cakes are there?", "Can I see the list?", "Do you sell stamps?", "Could I borrow a pen?",
    "How can I return it?", "Is it spicy?", "I can use my phone here?", "Please explain how it works",
    "What is the capital of Peru?", "Are dogs allowed?", "Have you got any milk?", "Must I wear a uniform?",
    "Why did it break?", "Any vegetarian options?", "How do I sign up?", "Can I have my deposit back?",
    "What if it snows?", "Will there be a break?", "What can I get to eat?", "Is it okay if I come alone?",
    "Should I take it with water?", "Who else is coming?", "Is the guide a man or a woman?",
    "Can I send it by email?", "What is there to choose from?", "You close it when there is snow?",
    "I have to wear something special?", "How does the process work?", "What are the steps?", "Is there anyone else?",
    "What sort of thing is it?", "they speak English or not", "What went wrong?", "Could you lend me one?",
    "What are my options?",
  ]

picture_examples:
  description: [
    "A man is sitting on a chair", "The woman is holding a cup", "He is running", "She is writing a letter",
    "boy play with toy", "A girl has a red hat", "The old lady is knitting", "One child is jumping",
    "I can see a man with a box", "There is a woman who is singing", "The man wears a green coat",
    "A kid is climbing a tree", "Sleeping", "she cook something", "The teacher is talking",
    "The grandfather is fixing a car", "I think he is eating", "A man is not dancing",
    "The girl is breaking a window", "Somebody is driving", "The mother washes a baby",
    "in the left a boy drink milk", "I see a lady on a horse", "He has a beard", "They are playing cards",
    "the guy is checking his watch",
  ]
  scene: [
    "This is a street", "It is a sunny day", "There are many trees", "The sky is blue", "There are five people",
    "I can see a house", "It's raining", "The room is big", "There is a clock on the wall",
    "This picture shows a farm", "People are in a shop", "The weather is good", "It is night",
    "in the picture there is a table", "The grass is green", "Everybody is busy", "There are some birds",
    "The door is open", "I see flowers and clouds", "It is summer", "They are outside", "There are no cars",
    "The sun is shining", "The dog is small", "A cat is under the table",
  ]
  guess: [
    "Maybe they are a family", "Perhaps it is Sunday", "I think he is tired", "She might be a student",
    "They are probably friends", "I guess it's morning", "He must be hungry", "It looks like a holiday",
    "She seems happy", "maybe she is his mother", "I think they live near here", "He could be waiting for his wife",
    "Probably he is going to work", "I suppose they are on vacation", "They look happy", "I think it is the weekend",
    "He is about sixty years old", "Maybe it will rain later",
  ]
  aside: [
    "I also like swimming", "My mother is a nurse", "I have a dog too", "I often go there with my friends",
    "When I was a child I had a kite", "In my country we have many markets", "My grandfather reads every day",
    "I play football on Saturdays", "It reminds me of my home", "I never cook", "I went to the sea last year",
    "My sister has the same dress", "I don't like cleaning", "We have a garden at home", "I want to go there",
    "I can't ride a bike", "my school is more big", "I take the train every day", "My dad does that too",
    "I love ice cream",
  ]
  opinion: [
    "I like this picture", "It is a beautiful place", "What a nice picture", "This picture is boring", "It looks fun",
    "The colours are pretty", "It's a funny drawing", "I don't like this picture", "very nice place",
    "That looks dangerous", "So cute", "It is a peaceful scene",
  ]
  unsure: [
    "I can't see it well", "I don't know the word", "I'm not sure what this is", "The picture is too small",
    "It is hard to say", "I don't know what he is doing", "I forgot how to say it", "I can't find her",
    "difficult to explain", "I can't tell",
  ]
  other: [
    "Okay", "That's all", "Yes", "Let me see", "Thank you", "Well", "Finished", "Hello", "That is everything", "So",
    "No", "And then", "Sorry",
  ]
