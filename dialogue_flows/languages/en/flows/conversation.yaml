# Model-written prompts. Levels are estimates, not calibrated on learners.
format: 1
title: Conversation
description: Just talk, for as long as you like. You can change the subject, and ask Viva questions too.
mode: practice
free_talk: true
banks: [viva]
stems: [talk-today, talk-news, talk-week, talk-like]
leave_out: [long_turn, picture, compare, role_play, phone_call, read_summary, listen_summary, read_aloud]

lines:
  greeting: Hello! I am Viva. Let's talk. You can ask me questions, or change the subject. Say goodbye when you want to stop.
  closing: Thank you. I enjoyed our talk. Goodbye, and see you next time!
  acknowledge: >-
    Oh, okay, I see. | All right, thank you. | Right, I follow you. | Okay, I understand. |
    I see what you mean. | Okay, thanks for telling me. | Ah, right, I understand.
  good_news: >-
    Oh, that sounds really nice! | That is good to hear! | Oh, I like the sound of that! | Oh, good for you! |
    Oh, that sounds great!
  new_topic: >-
    Now, something different. | Here is a new question for you. | I am curious about something else. |
    Let's try a new subject. | Now, I want to ask you this. | There is something else I want to know.
  say_more: Tell me a little more. | Go on, I am listening. | Can you say a bit more?
  tell_more: >-
    Could you tell me more about that? | What else can you tell me about that? | Can you say a bit more about that? |
    What else should I know about that?

prompts:
  - id: talk-today
    topic: you
    level: 1.2
    text: How are you today? What did you do this morning?
    easier: How are you? Is today a good day?
    follow_ups: ["What are you going to do later?", "What is your favourite part of the day?", "Who do you see on a normal day?"]
    starter: This morning I
    sample: I am fine, thank you. This morning I had breakfast with my family, and then I took the bus.
  - id: talk-news
    topic: you
    level: 1.6
    text: What is new with you? Tell me about your day.
    easier: What did you do today?
    follow_ups: ["What was the best part of your day?", "What are you going to do tomorrow?", "What do you usually do in the evening?"]
    starter: Today I
    sample: Today I got up early and cleaned my room. After that I met a friend, and we had lunch.
  - id: talk-week
    topic: you
    level: 1.7
    text: How is your week going? What have you been doing?
    easier: Is this a good week? What did you do?
    follow_ups: ["What are your plans for the weekend?", "Which day of the week do you like best?", "What do you do to relax?"]
    starter: This week I
    sample: This week I am quite busy. I studied a lot, but yesterday I went swimming.
  - id: talk-like
    topic: you
    level: 1.3
    text: What do you like to talk about? Tell me about something you love.
    easier: Tell me one thing that you like.
    follow_ups: ["What do you like most about it?", "When did you start to like it?", "Who else likes it?"]
    starter: I really like
    sample: I really like music. I listen to it every day, and I sing with my sister.
  - id: talk-animals
    topic: animals
    level: 1.0
    text: What animals do you like? Do you have a pet?
    easier: Do you like cats or dogs?
    follow_ups: ["Which animals can you see near your home?", "What do you like about animals?", "Which animal would you like to see one day?"]
    starter: My favourite animal is
    sample: My favourite animal is the cat. I have no pet, but my friend has two cats.
  - id: talk-sport
    topic: sport
    level: 1.2
    text: What sport do you like? Do you play it or watch it?
    easier: Do you like football? Do you like swimming?
    follow_ups: ["Which sports are popular in your country?", "Which new sport would you like to try?", "Which team or player do you like?"]
    starter: My favourite sport is
    sample: My favourite sport is basketball. I play it with my friends on Saturday.
  - id: talk-music
    topic: music
    level: 1.2
    text: What music do you like? When do you listen to it?
    easier: Do you like music? What songs do you like?
    follow_ups: ["Who is your favourite singer?", "Which instrument would you like to play?", "How does music make you feel?"]
    starter: I like listening to
    sample: I like listening to pop music. I listen to it on the bus and in my room.
  - id: talk-games
    topic: games
    level: 1.3
    text: What games do you like to play? Who do you play with?
    easier: Do you play games? Which games?
    follow_ups: ["What makes a game fun for you?", "Which game did you like when you were younger?", "Do you like games on a screen or games outside more?"]
    starter: I like to play
    sample: I like to play card games with my brother. Sometimes I play video games too.
  - id: talk-food
    topic: food
    level: 0.8
    text: What is your favourite food?
    easier: What do you like to eat?
    follow_ups: ["What do you eat for breakfast?", "What food do you not like?", "What can you cook?"]
    starter: My favourite food is
    sample: My favourite food is rice with chicken. My father cooks it on Sunday.
  - id: talk-town
    topic: home
    level: 1.1
    text: Tell me about your town. What can you do there?
    easier: Is your town big or small? What is in it?
    follow_ups: ["What is your favourite place there?", "What would you like to change there?", "How do you get around your town?"]
    starter: My town is
    sample: My town is small. There is a river, a park and a good market.
  - id: talk-school
    topic: learning
    level: 1.2
    text: Do you work or study? Tell me about it.
    easier: Do you go to school? Do you have a job?
    follow_ups: ["What do you like most about it?", "What is difficult about it?", "What time does your day start?"]
    starter: Every day I go to
    sample: I study at a college. I have four classes every day, and I like maths best.
  - id: talk-books
    topic: books
    level: 1.8
    text: What do you like to read? Tell me about a book or a story.
    easier: Do you like books? Which books?
    follow_ups: ["Where do you like to read?", "Which story did you love as a small child?", "What makes a story good for you?"]
    starter: I like reading
    sample: I like reading comics. My favourite is about a girl who travels in space.
  - id: talk-art
    topic: art
    level: 1.9
    text: Do you like to draw, dance or make things? Tell me about it.
    easier: Do you like to draw? Do you like to dance?
    follow_ups: ["What would you like to learn to make?", "What kind of pictures do you like?", "Who do you know that is good at art?"]
    starter: I like to make
    sample: I like to draw animals. I am not very good, but it helps me to relax.
  - id: talk-birthday
    topic: celebrations
    level: 2.0
    text: What is your favourite holiday or special day? What do you do then?
    easier: What do you do on your birthday?
    follow_ups: ["What do people eat on that day?", "What is the best present you have had?", "Who do you spend that day with?"]
    starter: My favourite special day is
    sample: My favourite special day is New Year. We visit my grandparents and eat a big meal.
  - id: talk-cars
    topic: transport
    level: 2.1
    text: How do you like to travel, by car, train, bike or plane? Why?
    easier: Do you like cars or trains?
    follow_ups: ["What was your longest trip?", "What do you do on a long trip?", "How will people travel in the future?"]
    starter: I like to travel by
    sample: I like to travel by train, because I can read and look out of the window.
  - id: talk-interview
    topic: job interview
    level: 2.6
    text: Imagine that this is a job interview. What are you good at, and why do you want the job?
    easier: What job do you want? What are you good at?
    follow_ups: ["Tell me about a problem that you solved.", "How do you work in a team?", "Where do you see yourself in five years?"]
    starter: I am good at
    sample: I am good at talking to people, and I learn fast. I want this job because I like helping customers.
  - id: talk-proud
    topic: you and your life
    level: 2.9
    text: Tell me about something you did that you are proud of.
    easier: What did you do well? Tell me about it.
    follow_ups: ["What was the hardest part?", "Who helped you along the way?", "What would you like to achieve next?"]
    starter: I am proud that I
    sample: I am proud that I learned to swim last year. I was afraid at first, but I practised every week.
  - id: talk-science
    topic: science
    level: 3.2
    text: What would you most like to understand about space, nature or science? Why?
    easier: Do you like science? What do you want to know?
    follow_ups: ["Which invention has changed your life most?", "Would you travel to space if you could?", "What should scientists work on next?"]
    starter: I would like to understand
    sample: I would like to understand how the brain works, because we still know so little about memory.
  - id: talk-history
    topic: history
    level: 3.5
    text: If you could visit any time in history, where would you go, and what would you want to see?
    easier: Which time in the past would you like to see?
    follow_ups: ["What would you miss about life today?", "Which person from history would you like to meet?", "What can we learn from the past?"]
    starter: I would go to
    sample: I would go to ancient Egypt, because I want to see how they built the pyramids without machines.
  - id: talk-mind
    topic: opinions
    level: 3.9
    text: Tell me about something that you have changed your mind about. What made you see it differently?
    easier: What do you think now that you did not think before?
    follow_ups: ["Why do people find it hard to change their minds?", "Whose advice do you trust most?", "How has that affected the choices you make?"]
    starter: I used to think
    sample: I used to think that living in a city was the only exciting option, but a year in a village showed me how much I value quiet.
  - id: talk-decision
    topic: you and your life
    level: 4.3
    text: Looking back, which decision has shaped your life most, and how might things have turned out otherwise?
    easier: What was an important choice in your life?
    follow_ups: ["How do you usually go about making a hard decision?", "What advice would you give your younger self?", "How much of life do you think comes down to chance?"]
    starter: The decision that mattered most was
    sample: The decision that mattered most was studying abroad. If I had stayed at home, I would probably be far less independent.
  # In these she contributes a fact or a game, so that the talk is not only questions.
  - id: talk-be-animal
    topic: animals
    level: 0.9
    text: Let's play. You can be an animal for one day. What animal are you?
    easier: Do you want to be a cat, a bird or a fish?
    follow_ups: ["What do you do all day as this animal?", "What do you eat as this animal?"]
    starter: I want to be a
    sample: I want to be a bird. I can fly, and I can see my town.
  - id: talk-party
    topic: celebrations
    level: 1.0
    text: Let's plan a party. What food do we need?
    easier: What do you eat at a party?
    follow_ups: ["What music do we play at the party?", "Who can come to the party?"]
    starter: We need
    sample: We need pizza and a big cake. We need juice too.
  - id: talk-robot
    topic: technology
    level: 1.3
    text: Let's play. You have a robot at home. What does it do for you?
    easier: A robot can cook and clean. What do you want?
    follow_ups: ["What does your robot look like?", "What job is too hard for a robot?"]
    starter: My robot
    sample: My robot cleans my room. It makes my breakfast too.
  - id: talk-fly
    topic: imagination
    level: 1.5
    text: Today you can fly like a bird. Where do you go first?
    easier: You can fly. Where do you want to go?
    follow_ups: ["What can you see from the sky?", "Who do you want to fly with?"]
    starter: First I fly to
    sample: First I fly to the sea. Then I visit my grandmother.
  - id: talk-one-meal
    topic: food
    level: 1.9
    text: Here is a game. You can eat only one meal for a whole year. What do you choose, and why?
    easier: What food can you eat every day?
    follow_ups: ["Which food would you miss most?", "Who makes that meal best?"]
    starter: I choose
    sample: I choose noodle soup, because it is warm and I can put different things in it.
  - id: talk-island
    topic: imagination
    level: 2.2
    text: Imagine a month on a small island. You can take three things. What do you take, and why?
    easier: You go to an island. What do you take?
    follow_ups: ["What would you do on your first day on the island?", "What would you miss most on the island?"]
    starter: I would take
    sample: I would take a tent, a pan and a long book, because I need to sleep, eat and relax.
  - id: talk-octopus
    topic: nature
    level: 2.5
    text: An octopus has three hearts, and it can open a jar. Which animal do you find amazing, and why?
    easier: Which animal is very clever?
    follow_ups: ["What would you ask that animal if it could talk?", "What could people learn from animals?"]
    starter: I think the most amazing animal is
    sample: I think bees are amazing, because they dance to tell each other where the flowers are.
  - id: talk-skill
    topic: imagination
    level: 2.8
    text: Imagine that you wake up tomorrow with one new skill. Which one would you choose, and what would you do with it?
    easier: What do you want to be good at?
    follow_ups: ["Who would you show your new skill to first?", "Which skill took you a long time to learn?"]
    starter: I would choose
    sample: I would choose playing the piano. I would play for my family, and maybe write a song.
  - id: talk-word
    topic: languages
    level: 3.3
    text: Swedish has a word, fika, for a coffee break with friends. Which word from your language should English borrow, and why?
    easier: What is a good word in your language? What does it mean?
    follow_ups: ["When would you use that word?", "Which English word do you like most?"]
    starter: English should borrow
    sample: We have a word for the first warm day of spring. English should borrow it, because everyone knows that feeling.
  - id: talk-dinner-guest
    topic: people
    level: 3.6
    text: Suppose you could have dinner with anyone, from today or from history. Who would you invite, and what would you ask?
    easier: Which famous person would you like to meet?
    follow_ups: ["What do you think would surprise you about that person?", "What would you serve at that dinner?"]
    starter: I would invite
    sample: I would invite a great scientist from the past, and ask how she kept going when so few people believed in her.
  - id: talk-overrated
    topic: opinions
    level: 4.0
    text: What is something that everyone seems to love, but that you think is overrated? Try to convince me.
    easier: What is popular, but not so good for you?
    follow_ups: ["Why do you think it is so popular?", "And what deserves more attention than it gets?"]
    starter: I have never understood why people love
    sample: I have never understood why people love camping. You work hard all year, and then pay to sleep on the ground.
  - id: talk-time-capsule
    topic: history
    level: 4.4
    text: Suppose you could leave one everyday object for people to find in five hundred years. What would you pick, and what would it tell them about us?
    easier: Which thing shows how we live today?
    follow_ups: ["What might they get completely wrong about us?", "Which of our habits do you think will seem strangest to them?"]
    starter: I would leave
    sample: I would leave a tangle of charging cables, since nothing shows better how dependent we have become on our devices.
