format: 1
prompts:
  - id: health-sleep
    topic: health
    level: 1.0
    kind: question
    use: test
    text: What time do you go to bed? What time do you get up?
    easier: When do you sleep? When do you get up?
    key_points: ["What time do you go to bed?", "What time do you get up?"]
    follow_ups:
      - What do you do before you go to bed?
      - What do you do first in the morning?
      - What is your favourite time of day? Why?
    starter: I go to bed at
    sample: I go to bed at ten o'clock. I get up at seven in the morning. On Sunday I get up at nine. I like to sleep.

  - id: health-tired
    topic: health
    level: 1.3
    kind: question
    use: both
    text: When are you tired? What do you do then?
    easier: What do you do when you are tired?
    key_points: ["What do you do when you are tired?"]
    follow_ups:
      - Where do you like to rest? What is there?
      - What do you like to drink in the evening?
      - What makes you happy?
    starter: I am tired
    sample: I am tired in the evening, after my class. I sit on the sofa and drink some tea. I listen to music. Then I go to bed.

  - id: health-exercise
    topic: health
    level: 1.6
    kind: question
    use: practice
    text: What exercise do you do? Where do you do it?
    easier: How do you move your body? Tell me about a walk or a sport.
    key_points: ["What exercise do you do?", "Where do you exercise?"]
    follow_ups:
      - How do you feel after exercise? What do you do next?
      - Where is a good place to walk in your town?
      - What sport do you want to learn?
    starter: For exercise I
    sample: For exercise I walk in the park every day. On Saturday I play football with my friends near my house. Sometimes I dance in my room.

  - id: health-healthy-day
    topic: health
    level: 1.9
    kind: long_turn
    use: both
    text: Tell me about a healthy day for you, from morning to night.
    easier: What do you do in a day that is good for your body?
    prepare_s: 20
    key_points: ["What healthy food do you eat?", "What exercise do you do?", "When do you sleep?"]
    follow_ups:
      - What things are bad for your body? Why?
      - What food is good for you?
      - What helps you to sleep well?
    starter: On a healthy day I
    sample: On a healthy day I eat fruit for breakfast. I drink a lot of water. In the afternoon I ride my bike. I go to bed early, at ten.

  - id: health-morning-evening
    topic: health
    level: 2.2
    kind: opinion
    use: practice
    text: Is it better to exercise in the morning or in the evening?
    easier: What is a good time for sport, morning or evening?
    key_points: ["Is it better to exercise in the morning or in the evening?"]
    follow_ups:
      - Why is that a good time to exercise?
      - What exercise would you like to try? Why?
      - Where can people exercise in your town?
      - What do you do to relax?
    starter: I think it is better to exercise
    sample: I think it is better to exercise in the morning. It is cool and the streets are quiet. After a run I feel good all day. In the evening I am too tired.
    sides:
      - view: Exercising early, in the morning, is better.
        follow_up: Why is the morning a good time to exercise?
      - view: Exercising later, in the evening, is better.
        follow_up: Why is the evening a good time to exercise?

  - id: health-aloud-walk
    topic: health
    level: 2.4
    kind: read_aloud
    use: practice
    text: Please read this text aloud.
    easier: Read the words on the card.
    passage: Last month I started walking every evening. At first my legs hurt and I wanted to stop. Now I sleep much better, and I have more energy in the morning.
    follow_ups: ["What helps you to sleep well?"]

  - id: health-pharmacy
    topic: health
    level: 2.5
    kind: role_play
    use: test
    text: You have a cough, and you come to my pharmacy for some medicine. Ask me about the things on the card.
    easier: You are ill, and I sell medicine. Ask me about the medicine.
    key_points: ["How often should I take the medicine?", "How much does the medicine cost?", "Where can I find a doctor?"]
    follow_ups: ["How can you help a friend who is ill?"]
    starter: I have a cough and I need
    sample: I have a cough and I need some medicine, please. How often should I take it? How much does it cost? I would also like to see a doctor. Where can I find one?
    role:
      opening: Good morning. How can I help you today?
      moves:
        - goal: Ask how often to take the medicine.
          says: ["How often should I take it?", "How many times a day do I take the medicine?", "when I must drink this medicine", "Do I take it every morning?"]
          reply: Take it twice a day, after meals.
        - goal: Ask about the price.
          says: ["How much is it?", "What does the medicine cost?", "how much money I need pay", "Can you tell me the price?"]
          reply: The medicine costs four dollars.
        - goal: Ask where to find a doctor.
          says: ["Where can I find a doctor?", "Is there a doctor near here?", "where is doctor please", "How do I get to the nearest clinic?"]
          reply: There is a doctor across the road, next to the bank.
        - says: ["I have a cough.", "I need some medicine, please.", "I am sick and my throat is pain", "Have you got something for a cough?"]
          reply: I am sorry you are ill. This cough medicine should help.
        - says: ["What does it taste like?", "Is the medicine sweet?", "it have bad taste?", "What flavour is it?"]
          reply: It is sweet, and it tastes of lemon.
        - says:
            - Are there any side effects?
            - Will it make me sleepy?
            - Can I drive after taking it?
            - this medicine is dangerous
          reply: It can make you a little sleepy. Please read the paper in the box.
        - says:
            - How many days should I take it for?
            - When will I feel better?
            - when I can stop
          reply: Take it for five days. If you are not better, see a doctor.
        - says:
            - Can children take it?
            - Can I take it with other medicine?
            - is okay for my baby
          reply: Please ask a doctor about that first.
        - says:
            - Do I need a prescription?
            - Can I buy it without a doctor's note?
            - I need paper from doctor
          reply: You do not need a prescription for this one.
        - says:
            - Is it a tablet or a syrup?
            - Is it a liquid?
            - this is pills
          reply: It is a syrup, and there is a spoon in the box.
        - says:
            - Can I pay by card?
            - How can I pay?
            - you take cash
          reply: You can pay by card or with cash.
      closing: I hope you feel better soon. Goodbye.

  - id: health-cold
    topic: health
    level: 2.7
    kind: question
    use: both
    text: Think about the last time you had a cold. What did you do to feel better?
    easier: You were a little ill. What helped you?
    key_points: ["What did you do to feel better when you had a cold?"]
    follow_ups:
      - What can people do to stay well in cold or wet weather?
      - How can you help a friend who is ill?
      - What makes someone a good doctor?
    starter: The last time I had a cold
    sample: The last time I had a cold was in winter. I had a headache, so I stayed in bed for two days. I drank hot tea with lemon and ate some soup. After that I felt much better.

  - id: health-advice
    topic: health
    level: 3.1
    kind: question
    use: test
    text: A friend is always tired and wants to be healthier. What advice would you give, and why?
    easier: Your friend is always tired. What should your friend do, and why?
    key_points: ["What should a tired friend do to be healthier?", "Why would that help?"]
    follow_ups:
      - Why do people often find it hard to follow good advice?
      - How do phones and screens affect people's sleep?
      - What is a good way to relax after a difficult day?
    starter: I would tell my friend to
    sample: I would tell my friend to go to bed at the same time every night and switch off the phone, because screens keep you awake. It's also a good idea to walk outside every day. If that didn't help, I would suggest seeing a doctor.

  - id: health-diet-exercise
    topic: health
    level: 3.4
    kind: opinion
    use: both
    text: Which is more important for staying healthy, eating well or doing exercise?
    easier: What is better for your body, good food or sport?
    key_points: ["Is eating well or doing exercise more important for health?"]
    follow_ups:
      - Why does that matter more for your health?
      - How could schools help young people to live more healthily?
      - Why do some people find it hard to eat well?
      - How important is sleep, compared with food and exercise?
    starter: I think the more important one is
    sample: I think the more important one is eating well. Exercise is useful too, but we eat several times a day, so food has a bigger effect. Even if you run every morning, you won't feel healthy if you only eat sweets and fried food.
    sides:
      - view: Eating healthy food is more important.
        follow_up: Why do you think eating well matters more?
      - view: Doing exercise and sport is more important.
        follow_up: Why do you think exercise matters more?

  - id: health-habit
    topic: health
    level: 3.6
    kind: long_turn
    use: test
    text: Describe a time when you tried to change a habit. How did it go, and what did you learn about yourself?
    easier: Talk about something you often did and tried to change. What happened?
    prepare_s: 30
    key_points: ["What habit did you try to change?", "What happened when you tried?", "What did you learn about yourself?"]
    follow_ups:
      - Why do some people manage to change their habits while others give up?
      - How can friends help someone who is trying to change?
      - Which good habit should children learn early, and why?
    starter: I once tried to
    sample: I once tried to stop staying up late, because I kept falling asleep during the day. The first week went well, but then I started watching videos in bed again. In the end I left my phone in another room, which really worked. I learned that I need simple rules, not just good plans.

  - id: health-past-present
    topic: health
    level: 3.9
    kind: question
    use: both
    text: Compare life today with life fifty years ago. In what ways are people healthier now, and in what ways less healthy?
    easier: How is people's health better now than in the past? How is it worse?
    key_points: ["In what ways are people healthier today?", "In what ways are people less healthy than in the past?"]
    follow_ups:
      - How do you expect people's health to change over the next fifty years?
      - Which medical discovery do you think has made the biggest difference?
      - How can people tell whether health advice on the internet is reliable?
    starter: Compared with fifty years ago
    sample: Compared with fifty years ago, we have much better medicine, so people live longer and survive illnesses that used to be dangerous. However, our grandparents were more active and ate fresher food. Nowadays many of us sit in front of screens all day, and I think we suffer more from stress as well.

  - id: health-responsibility
    topic: health
    level: 4.3
    kind: opinion
    use: test
    text: Is good health mainly the result of personal choices, or of the conditions in which people live?
    easier: What makes people healthy, the things they choose to do or the place where they live?
    key_points: ["Does health depend more on personal choices or on living conditions?"]
    follow_ups:
      - Why do you think that has the greater influence on health?
      - How could a town be designed to make healthy choices easier?
      - Should unhealthy food be taxed more heavily? Why, or why not?
      - What part should schools and employers play in keeping people well?
    starter: I would say that health depends mainly on
    sample: I would say that health depends mainly on living conditions. Obviously we all make choices, but those choices are limited by what's available. If you live in a polluted area and work long shifts, being told to go jogging isn't much help. People in safer, greener neighbourhoods stay fit without needing nearly as much willpower.
    sides:
      - view: Health depends mainly on a person's own choices and habits.
        follow_up: Why do personal choices matter more, even for people with difficult lives?
      - view: Health depends mainly on living conditions and surroundings.
        follow_up: Why do living conditions matter more, when neighbours can have such different habits?

  - id: health-step-counters
    topic: health
    level: 4.8
    kind: read_summary
    use: both
    text: Read about a company that counted its workers' steps. Then tell me about it in your own words.
    easier: Read the text about walking at work. What does it say?
    passage: Hoping to reduce sick leave, an insurance firm issued step counters to its employees and offered bonuses to the most active. Participation was initially enthusiastic, yet absence barely changed. An internal review revealed that the rewards had gone overwhelmingly to people who were already fit, while those who stood to gain most felt exposed by the public rankings and quietly withdrew. The firm has since abandoned the competition in favour of longer breaks and informal group walks. Early signs are encouraging, although managers concede that it is too soon to attribute any improvement to the change.
    prepare_s: 45
    key_points: ["Why did the company give out step counters?", "Why did the competition fail?", "What does the company do now instead?"]
    follow_ups: ["When do rewards change people's behaviour, and when might they have the opposite effect?"]
    starter: The text describes a company that
    sample: The text describes a company that tried to cut sickness by paying staff to walk more. It backfired, because the money mostly went to people who were in good shape anyway, whereas the less active ones were embarrassed and dropped out. The company has now switched to longer breaks and group walks, which look promising, though nobody can be certain yet.

  - id: health-longer-life
    topic: health
    level: 5.3
    kind: question
    use: practice
    text: If medicine allowed people to live twice as long, how might that reshape society, and which of our assumptions would we have to abandon?
    easier: Imagine that people live two times as long. How will life change, and which ideas must change?
    key_points: ["How would much longer lives change society?", "Which of our ideas about life would have to change?"]
    follow_ups:
      - How should we weigh the length of a life against its quality?
      - If such a treatment were scarce, how could it be allocated fairly?
      - Where would you draw the line between curing people and enhancing them?
    starter: The most profound change would be
    sample: The most profound change would be to the balance between generations. We take it for granted that older people eventually step aside, passing on their jobs and property. Were that to be delayed by decades, the young could find themselves permanently shut out. We'd also have to abandon the notion of a single career followed by retirement, and instead reinvent ourselves several times over.

glossary:
  abandon: to leave something or stop using it
  advice: ideas that you give to help someone
  aloud: with your voice, so that people can hear
  assumptions: things that we think are true without checking
  behaviour: the things that a person does
  compare: to say how things are the same or different
  cough: air that comes out of your mouth with a loud noise when you are ill
  describe: to say what something is like
  designed: planned and made
  doctor: a person who helps you when you are ill
  exercise: moving your body to stay strong, like walking or swimming
  expect: to think that something will happen
  get up: to leave your bed
  give up: to stop trying
  habit: something that you do often, without thinking
  had a cold: had a small illness in your nose and throat
  health: how well your body is
  healthier: more well and strong
  healthily: in a way that is good for your body
  healthy: well and strong, or good for your body
  ill: not well
  imagine: to make a picture of something in your head
  length: how long something is
  mainly: more than anything else
  opposite effect: a change that goes the other way from the one you wanted
  own words: your words, not the same words as the text
  personal choices: things that you decide for yourself
  pharmacy: a shop that sells medicine
  price: the money that you pay for something
  reshape: to change something a lot
  result: something that happens because of another thing
  society: all the people who live together in a country
  tired: needing to sleep or rest
