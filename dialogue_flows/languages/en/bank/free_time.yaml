# Model-written prompts. Levels are estimates, not calibrated on learners.
format: 1
prompts:
  - id: free-like
    topic: free time
    level: 1.0
    kind: question
    use: both
    text: What do you like to do in your free time?
    easier: What do you do for fun?
    key_points:
      - What do you do in your free time?
    follow_ups:
      - Where do you go for fun? Who goes with you?
      - What is your favourite day of the week? Why?
      - What do you like to do in the evening?
    starter: In my free time I like
    sample: In my free time I like to play football with my friends. I also like music. In the evening I read books or watch television.

  - id: free-sport
    topic: free time
    level: 1.4
    kind: question
    use: test
    text: What sports or games do you like? When do you play them?
    easier: What games do you play? When do you play?
    key_points:
      - What sports or games do you like?
      - When do you play them?
    follow_ups:
      - What games do children play where you live?
      - What sport can people watch on television?
      - What new sport or game do you want to try?
    starter: I like to play
    sample: I like to play basketball. I play on Saturday mornings with my friends in the park. I also play computer games with my brother after dinner.

  - id: free-read-park
    topic: free time
    level: 1.5
    kind: read_aloud
    use: practice
    passage: On Saturday I go to the park with my friends. We play ball and sit under the trees. Then we walk home and listen to music. It is my favourite day.
    text: Please read this text aloud.
    easier: Read the words on the card.
    follow_ups:
      - What is your favourite day? What do you do on that day?

  - id: free-friend
    topic: free time
    level: 1.8
    kind: question
    use: practice
    text: Tell me about a friend. What do you like to do together?
    easier: Who is your friend? What do you do with your friend?
    key_points:
      - Who is your friend?
      - What do you do together?
    follow_ups:
      - Where do people meet their friends in your town?
      - What do friends like to talk about?
      - What is a good present for a friend?
    starter: My friend's name is
    sample: My friend's name is Sara. She lives near me and she is very funny. We like to ride our bikes together, and sometimes we go swimming.

  - id: free-weekend
    topic: free time
    level: 2.0
    kind: question
    use: test
    text: What did you do last weekend? What was the best part?
    easier: What did you do last Saturday and Sunday? What did you like best?
    key_points:
      - What did you do last weekend?
      - What was the best part?
    follow_ups:
      - What are you going to do next weekend?
      - How is your weekend different from other days?
      - What can people do at the weekend in your town?
    starter: Last weekend I
    sample: Last weekend I cleaned my room and then I met my friends in town. On Sunday we went to the river and had a picnic. That was the best part, because the weather was lovely.

  - id: free-club
    topic: free time
    level: 2.2
    kind: role_play
    use: both
    text: You want to join a swimming club, and I work there. Ask me about the things on the card.
    easier: This is my swimming club. You want to swim here. Ask me three questions.
    key_points:
      - When does the club meet?
      - How much does it cost?
      - What do I need to bring?
    role:
      opening: Hello, and welcome to the swimming club. How can I help you?
      moves:
        - goal: Ask when the club meets.
          says:
            - When does the club meet?
            - Which days can I swim?
            - what time is start the club
            - What time are the lessons?
          reply: We meet on Tuesdays and Thursdays at six in the evening.
        - goal: Ask about the price.
          says:
            - How much is it?
            - What does it cost to join?
            - how much money for one month
            - Do I have to pay?
          reply: It costs ten dollars a month.
        - goal: Ask what to bring.
          says:
            - What do I need to bring?
            - Should I bring a towel?
            - what things I must take with me
            - Do I need any special clothes?
          reply: Please bring swimming clothes, a towel and a swimming cap.
        - says:
            - Can beginners join?
            - Is there a teacher?
            - I not swim good, is problem
            - Do I need to be a good swimmer?
          reply: Everyone is welcome, and we have a teacher for beginners.
        - says:
            - Where is the pool?
            - Where can I change my clothes?
            - where we go for swim
            - How do I get to the pool?
          reply: The pool and the changing rooms are through the blue door.
        - says:
            - I want to join the club.
            - I would like to become a member.
            - I want learn swimming
          reply: Great. We are happy to have new members.
        - says:
            - How long is a lesson?
            - What time does it finish?
            - how many minutes we swim
          reply: Each lesson is one hour long.
        - says:
            - Can I bring a friend?
            - Can children join?
            - how old I must be
          reply: Friends are welcome, and we have groups for all ages.
        - says:
            - Is the water warm?
            - How deep is the pool?
            - the pool is big
          reply: The pool is warm and twenty-five metres long, and one end is not deep.
        - says:
            - Can I try it first?
            - Is there a trial lesson?
            - I can come one time for test
          reply: Yes, you can try your first lesson for free.
        - says:
            - Can I pay by card?
            - How can I pay?
            - you take cash
          reply: You can pay by card or with cash.
      closing: Thank you for coming. See you at the pool.
    follow_ups:
      - What kind of club would you like to join, and why?
    starter: Hello, I would like to join
    sample: Hello, I would like to join the swimming club. Which days does the club meet? How much does it cost for one month? And what do I need to bring with me?

  - id: free-indoors-outdoors
    topic: free time
    level: 2.3
    kind: opinion
    use: practice
    text: Is it better to spend your free time indoors or outdoors?
    easier: For fun, do you like to stay inside or go outside?
    key_points:
      - Is it better to spend free time indoors or outdoors?
    sides:
      - view: Spending free time indoors is better.
        follow_up: Why do you think being indoors is better?
      - view: Spending free time outdoors is better.
        follow_up: Why do you think being outdoors is better?
    follow_ups:
      - Why do you like spending your free time there?
      - What do you like to do on a rainy day?
      - What can people do in a park?
    starter: I prefer to spend my free time
    sample: I prefer to spend my free time outdoors. I sit inside all week, so I need fresh air. When I walk or run in the park, I feel happier and I sleep better.

  - id: free-hobby
    topic: free time
    level: 2.6
    kind: long_turn
    use: both
    prepare_s: 20
    text: Tell me about a hobby or an activity that you enjoy, and how you started it.
    easier: Tell me about something that you often do for fun. How did you start?
    key_points:
      - What is the hobby or activity?
      - How did you start?
      - Why do you enjoy it?
    follow_ups:
      - What new hobby would you like to try, and why?
      - Which hobbies are popular where you live?
      - What can people do for fun without spending money?
    starter: Something I really enjoy is
    sample: Something I really enjoy is drawing. I started three years ago, when my cousin gave me some pencils. At first my pictures were bad, but now I can draw animals and faces. I enjoy it because it helps me relax.

  - id: free-then-now
    topic: free time
    level: 3.0
    kind: question
    use: both
    text: How has the way you spend your free time changed since you were younger? Why has it changed?
    easier: What did you do for fun when you were small? What do you do now? Why is it different?
    key_points:
      - How has your free time changed?
      - Why has it changed?
    follow_ups:
      - If you had one extra free day every week, how would you use it?
      - Do you think people have enough free time? Why, or why not?
      - What do you think you will do for fun ten years from now?
    starter: When I was younger, I used to
    sample: When I was younger, I used to play outside until it got dark. These days I prefer quieter things, like cooking or chatting with friends online. I think it has changed because I am much busier now, so I often feel tired in the evening.

  - id: free-one-or-many
    topic: free time
    level: 3.3
    kind: opinion
    use: test
    text: Is it better to become really good at one hobby, or to try lots of different ones?
    easier: Is it better to have one hobby or many hobbies?
    key_points:
      - Is it better to have one hobby or many?
    sides:
      - view: Becoming good at one hobby is better.
        follow_up: Why do you think it is better to keep to one hobby?
      - view: Trying many different hobbies is better.
        follow_up: Why do you think it is better to try many hobbies?
    follow_ups:
      - Why do you think that is the better way to enjoy hobbies?
      - Why do people often give up a hobby after a short time?
      - Would you like to turn a hobby into a job? Why, or why not?
      - What can people learn from a hobby that they cannot learn at school?
    starter: Personally, I think it is better to
    sample: Personally, I think it is better to concentrate on one hobby. Most activities become more enjoyable when you have practised for a while and can see your progress. If you keep changing, you are always a beginner, and you never get that feeling of success.

  - id: free-summary-choir
    topic: free time
    level: 3.6
    kind: listen_summary
    use: test
    passage: Daniel loved singing, but every choir he tried to join turned him down. So he started his own, for people who thought they could not sing. Only three came at first, and they practised in a garage. After a neighbour shared a video of them, dozens more joined. They still make mistakes, but members say it has made them more confident and less lonely.
    text: Tell me about Daniel and his singing group in your own words.
    easier: What did Daniel do? What happened to his singing group?
    key_points:
      - Why did Daniel start his own choir?
      - How did the choir grow?
      - How has it helped its members?
    follow_ups:
      - What stops people from trying activities that they might enjoy?
    starter: Daniel started a singing group because
    sample: Daniel started a singing group because no other choir would accept him. It was meant for people who weren't good singers. It was tiny at the beginning, but lots of people joined after seeing a video. Although they aren't perfect, the members have gained confidence and made friends.

  - id: free-changed-plan
    topic: free time
    level: 3.8
    kind: long_turn
    use: both
    prepare_s: 40
    text: Describe a time when your plans for a free day went wrong. Explain how you dealt with it.
    easier: Tell me about a free day when you had a problem. What did you do?
    key_points:
      - What had you planned?
      - What went wrong?
      - How did you deal with it?
    follow_ups:
      - Looking back, what would you have done differently?
      - Why do some people cope with surprises better than others?
      - How much of your free time do you like to plan in advance?
    starter: I had been planning to
    sample: I had been planning to go hiking with some friends, but just as we were setting off, a huge storm started. At first everyone was disappointed, since we had already packed our lunch. In the end I suggested having the picnic on my floor, and it turned out to be a brilliant afternoon.

  - id: free-competition
    topic: free time
    level: 4.0
    kind: opinion
    use: both
    text: Some people say that competition makes hobbies more rewarding, while others feel it spoils them. Which view is closer to yours?
    easier: Does trying to win make a hobby better or worse?
    key_points:
      - Does competition make hobbies better or worse?
    sides:
      - view: Competition makes hobbies more rewarding.
        follow_up: Why do you think competition makes a hobby more rewarding?
      - view: Competition spoils hobbies.
        follow_up: Why do you think competition spoils a hobby?
    follow_ups:
      - What makes you feel that way about competition in hobbies?
      - What can people learn from losing that they cannot learn from winning?
      - Should every child who takes part get a prize? Why, or why not?
      - Why do you think people enjoy watching others compete?
    starter: I tend to think that competition
    sample: I tend to think that competition spoils hobbies. It can certainly motivate you to improve, but we are already judged constantly at school and at work. As soon as you start comparing your results with other people's, something that was supposed to be relaxing turns into yet another source of pressure.

  - id: free-boredom
    topic: free time
    level: 4.4
    kind: question
    use: practice
    text: Entertainment is now available at any moment. What might people gain or lose if they never had to experience boredom?
    easier: Imagine that people are never bored. What is good about that, and what is bad?
    key_points:
      - What would people gain if they were never bored?
      - What would they lose?
    follow_ups:
      - How would you distinguish between real rest and simply wasting time?
      - In what circumstances do you tend to have your best ideas?
      - How responsible are entertainment companies for the time we spend on their products?
    starter: If we were never bored, we would
    sample: If we were never bored, we would probably feel less restless, and long waits would be easier to put up with. However, boredom is often what pushes people to come up with ideas of their own. With constant distraction, we might lose the ability to reflect, or to stick with anything that isn't immediately enjoyable.

  - id: free-productive
    topic: free time
    level: 5.0
    kind: question
    use: test
    text: Leisure is increasingly treated as an opportunity for improving ourselves. What does this reveal about our values, and how would you defend doing something pointless?
    easier: Many people think free time must be useful. What does this say about us? Why can it be good to do things just for fun?
    key_points:
      - What does the wish to use leisure productively reveal about our values?
      - How can doing something pointless be defended?
    follow_ups:
      - If nobody needed to work, how might the meaning of leisure change?
      - How does sharing our hobbies online alter the experience of them?
      - To what extent has free time become a privilege rather than a right?
    starter: I think it reveals that
    sample: I think it reveals that we have come to measure our worth by our output, to the point where even a stroll has to be justified as exercise. I would defend pointless activities precisely because they serve no further purpose. If everything were merely a means to something else, we would be forever preparing for a life that we never actually got round to living.

glossary:
  activity: something that you do
  aloud: so that people can hear
  available: ready for you to use
  boredom: the feeling that nothing is interesting
  club: a group of people who meet to do something
  competition: trying to win or to be better than other people
  dealt with: did something about a problem
  describe: to say what something is like
  distinguish: to see how two things are different
  entertainment: things like films, music and games
  experience boredom: to feel that nothing is interesting
  extra: more than usual
  free time: time when you do not have to work or study
  fun: something that you enjoy
  gain: to get something good
  games: things that you play
  give up: to stop doing something
  hobbies: things that you often do for fun
  hobby: something that you often do for fun
  imagine: to make a picture in your head
  improving: making better
  increasingly: more and more
  indoors: inside a building
  leisure: free time
  looking back: thinking about the past
  opportunity: a chance to do something
  outdoors: outside, not in a building
  own words: your words, not the same words as the story
  pointless: having no use
  price: the money that you pay for something
  reveal: to show
  rewarding: making you feel that you did something good
  spend: to use time or money
  spoils: makes something bad
  sports: games like football and tennis
  together: with each other
  treated as: seen or used as
  wasting: using something badly
  weekend: Saturday and Sunday
  went wrong: had a problem
