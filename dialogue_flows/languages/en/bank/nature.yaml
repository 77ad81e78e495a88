format: 1
prompts:
  - id: nature-weather
    topic: nature
    level: 1.0
    kind: question
    use: both
    text: What is the weather like today? What weather do you like?
    easier: Tell me about the weather today.
    key_points: ["What is the weather like today?"]
    follow_ups:
      - What do you do when it rains?
      - What do you wear on a cold day?
      - What is your favourite month? Why?
    starter: Today it is
    sample: Today it is cold and cloudy. It is not a nice day. I like hot weather. I like the sun and the blue sky.

  - id: nature-animal
    topic: nature
    level: 1.2
    kind: question
    use: test
    text: What animal do you like? What does it look like?
    easier: Tell me about an animal you like.
    key_points: ["What animal do you like?", "What does the animal look like?"]
    follow_ups:
      - Where does this animal live? What does it eat?
      - What animals can you see near your home?
      - What animal is a good pet? Why?
    starter: My favourite animal is
    sample: My favourite animal is the horse. It is big and brown. It has long legs and a long tail. It can run very fast.

  - id: nature-window
    topic: nature
    level: 1.5
    kind: question
    use: practice
    text: Think of a window in your home. What can you see outside?
    easier: What can you see from your window?
    key_points: ["What can you see from your window?"]
    follow_ups:
      - What can you hear outside in the morning?
      - Where can you see trees or flowers in your town?
      - What can you see in the sky at night?
    starter: From my window I can see
    sample: From my window I can see a street and two big trees. There are some small birds in the trees. I can see the sky and many houses.

  - id: nature-hot-day
    topic: nature
    level: 1.8
    kind: question
    use: both
    text: What do you do on a very hot day? What do you wear?
    easier: It is very hot. What do you do?
    key_points: ["What do you do on a hot day?"]
    follow_ups:
      - What do you do on a cold day?
      - What is good to eat or drink in hot weather?
      - Which months are hot in your country?
    starter: On a hot day I
    sample: On a hot day I drink a lot of water and eat ice cream. I sit under a tree with my friends. I wear shorts and a big hat.

  - id: nature-sea-mountains
    topic: nature
    level: 2.0
    kind: opinion
    use: test
    text: Which is a better place for a day outside, the sea or the mountains?
    easier: Which do you like more, the sea or the mountains?
    key_points: ["Do you prefer the sea or the mountains?"]
    follow_ups:
      - Why is that a good place for a day outside?
      - What do you take with you for a day outside?
      - What animals can people see there?
      - What food is good for a picnic?
    starter: I prefer the
    sample: I prefer the sea, because I love swimming and playing on the beach. The mountains are beautiful too, but walking up is hard. At the sea I can relax all day.
    sides:
      - view: A day by the sea, on the beach, is better.
        follow_up: Why do you like the sea more?
      - view: A day in the mountains is better.
        follow_up: Why do you like the mountains more?

  - id: nature-season
    topic: nature
    level: 2.3
    kind: question
    use: practice
    text: Which season do you like best? What do you do at that time of year?
    easier: What time of year do you like? What do you do then?
    key_points: ["Which season do you like?", "What do you do in that season?"]
    follow_ups:
      - How is your town different at other times of the year?
      - What food do people eat at that time of year?
      - What kind of weather do you not like? Why?
    starter: The season I like best is
    sample: The season I like best is spring, because it is warmer and the days are longer. There are flowers everywhere. I often ride my bike by the river, and sometimes we have a picnic.

  - id: nature-roof-garden
    topic: nature
    level: 2.7
    kind: read_summary
    use: test
    text: Read about a garden on a roof. Then tell me about it in your own words.
    easier: Read the text about the garden. What does it say?
    passage: Lina lives in a tall building in a busy city. There was no park near her home, so last spring she made a garden on the roof. At first the plants died because it was too windy. Then her neighbours helped her to build a small wall. Now they grow tomatoes, beans and flowers together. Birds and bees visit every day, and on Sundays everyone meets there for lunch.
    prepare_s: 45
    key_points: ["Why did Lina make a garden on the roof?", "What problem did the plants have?", "What is the garden like now?"]
    follow_ups: ["What would you like to grow in a garden? Why?"]
    starter: Lina made a garden
    sample: Lina made a garden on her roof because she didn't have a park. The wind killed the first plants, so she built a wall with her neighbours. Now they have vegetables and flowers, and they eat there every Sunday.

  - id: nature-place
    topic: nature
    level: 2.9
    kind: long_turn
    use: both
    text: Tell me about a beautiful place outdoors that you visited, like a park, a river or a forest.
    easier: Talk about a nice place outside. What did you see and do there?
    prepare_s: 20
    key_points: ["Where did you go?", "What did you see and do there?", "Why did you like the place?"]
    follow_ups:
      - How can visitors keep places like that clean and beautiful?
      - Which place in nature would you like to see one day?
      - Why do people like to spend time outside?
    starter: Last year I visited
    sample: Last year I visited a lake near my town with two friends. We walked around it and saw ducks and very old trees. Then we had lunch on the grass and took photos. I liked it because it was so quiet and the water was really clear.

  - id: nature-storm
    topic: nature
    level: 3.2
    kind: long_turn
    use: practice
    text: Describe a time when the weather changed your plans. What happened, and how did the day end?
    easier: Talk about a day with bad weather. What did you want to do, and what did you do?
    prepare_s: 30
    key_points: ["What had you planned to do?", "What was the weather like?", "What did you do in the end?"]
    follow_ups:
      - How does the weather affect the way people live in your area?
      - How can people prepare for very bad weather?
      - If you could live in any climate, which would you choose, and why?
    starter: I had planned to
    sample: I had planned to have a picnic for my birthday, but while we were walking to the park, the sky went dark and a storm began. We got completely wet, so we ran back and ate on the kitchen floor. In the end it was more fun than the park.

  - id: nature-zoos
    topic: nature
    level: 3.4
    kind: opinion
    use: both
    text: Some people say that zoos are good for wild animals. Do you agree or disagree?
    easier: Are zoos good or bad for animals?
    key_points: ["Are zoos good or bad for wild animals?"]
    follow_ups:
      - Why do you feel that way about zoos?
      - What else could people do to protect wild animals?
      - What can children learn from looking after an animal?
      - Which wild animal would you most like to see in nature, and why?
    starter: In my opinion zoos are
    sample: In my opinion zoos are bad for most animals. They get food and medicine there, but they don't have enough space to run or hunt, and they often look bored. It would be better to spend the money on protecting the places where they really live.
    sides:
      - view: Zoos are good for wild animals and protect them.
        follow_up: Why do you think zoos are good for animals?
      - view: Zoos are bad for wild animals, which should live free.
        follow_up: Why do you think zoos are bad for animals?

  - id: nature-tree-planting
    topic: nature
    level: 3.6
    kind: role_play
    use: both
    text: You want to help plant trees on Saturday, and I am the group leader. Ask me about the things on the card.
    easier: You want to plant trees with my group. Ask me about the day.
    key_points: ["Where does the group meet?", "What equipment should I bring?", "What happens if the weather is bad?"]
    follow_ups: ["Why do some people give their free time to help nature?"]
    starter: I would like to help
    sample: I would like to help with the tree planting on Saturday. Could you tell me where the group is meeting? I haven't done this before, so I was wondering what equipment I should bring. And what will happen if the weather turns out to be bad?
    role:
      opening: Hello! I hear you are interested in our tree planting day. What would you like to know?
      moves:
        - goal: Ask where the group meets.
          says: ["Where does the group meet?", "Could you tell me where the meeting point is?", "where I must go on Saturday", "Which place should I come to?"]
          reply: We meet at the wooden bridge, by the entrance to the forest.
        - goal: Ask what equipment to bring.
          says: ["What equipment should I bring?", "Do I need my own tools?", "what things I need take with me", "Should I bring gloves or boots?"]
          reply: Bring strong shoes and some gloves. We provide all the tools.
        - goal: Ask what happens in bad weather.
          says: ["What happens if the weather is bad?", "Will it be cancelled if it rains?", "if is raining we still go?", "What is the plan if there is a storm?"]
          reply: We work in light rain, but if there is a storm, we move to Sunday.
        - says: ["What time does it start?", "How long will it take?", "when we finish", "How many hours will we work?"]
          reply: We start at nine and finish at about one.
        - says: ["I would like to help plant trees.", "Can I join the group?", "I want be volunteer", "I am interested in helping on Saturday."]
          reply: Wonderful. We always need more people.
        - says:
            - Should I bring lunch?
            - Will there be any food?
            - you give us something for eat
          reply: We provide sandwiches and hot drinks.
        - says:
            - Can I bring a friend?
            - Can children take part?
            - my family can come also
          reply: Everyone is welcome, and children can come with an adult.
        - says:
            - Do I need any experience?
            - Is the work hard?
            - Will someone show me what to do?
          reply: You need no experience. We will show you what to do.
        - says:
            - What kind of trees will we plant?
            - How many trees are we planting?
            - which trees is it
          reply: We hope to plant two hundred young oak trees.
        - says:
            - Do I have to pay?
            - Does it cost anything?
            - Will I be paid?
          reply: It costs nothing, and we are all volunteers.
        - says:
            - Is there a bus?
            - Can I park there?
            - you have transport for us
          reply: Bus number five stops nearby, and there is a small car park.
      closing: Thank you for offering to help. See you there.

  - id: nature-local-problem
    topic: nature
    level: 3.9
    kind: question
    use: test
    text: What is the biggest environmental problem where you live? Explain what causes it and how it could be solved.
    easier: What is bad for nature where you live? Why does it happen, and what can people do?
    key_points: ["What is the biggest environmental problem in your area?", "What causes it?", "How could it be solved?"]
    follow_ups:
      - Why do people who care about nature sometimes fail to change their habits?
      - What could schools do to help protect the environment?
      - What do you think your area will be like in thirty years?
    starter: The biggest problem where I live is
    sample: The biggest problem where I live is air pollution, which is mainly caused by traffic. Most people drive because the buses are slow and unreliable. If public transport were cheaper and there were safe cycle paths, I think many of them would leave their cars at home, and the air would improve quite quickly.

  - id: nature-aloud-wetlands
    topic: nature
    level: 4.2
    kind: read_aloud
    use: practice
    text: Please read this text aloud.
    easier: Read the words on the card.
    passage: Although wetlands are frequently dismissed as worthless, they absorb floodwater, filter pollution and shelter an extraordinary variety of creatures. Once they have been drained, restoring them requires considerable patience, and the results are rarely guaranteed.
    follow_ups: ["Why do people often value a natural place only after it has been damaged?"]

  - id: nature-responsibility
    topic: nature
    level: 4.4
    kind: opinion
    use: test
    text: Who bears more responsibility for protecting the environment, ordinary people or large companies?
    easier: Who should do more to help nature, people like us or big companies?
    key_points: ["Are ordinary people or large companies more responsible for protecting the environment?"]
    follow_ups:
      - Why should they take more responsibility for the environment?
      - What would persuade people to accept higher prices for greener products?
      - How far can we rely on new technology to solve environmental problems?
      - Should richer countries be expected to do more than poorer ones? Why, or why not?
    starter: I believe the main responsibility lies with
    sample: I believe the main responsibility lies with large companies. Individuals can recycle and cut down on waste, but their impact is tiny compared with that of a single factory. Besides, we can only buy what's on offer. If manufacturers designed products to last and used less packaging, millions of people would become greener without even trying.
    sides:
      - view: Ordinary people have more responsibility for the environment.
        follow_up: Why should ordinary people do more, when each person has so little effect?
      - view: Large companies have more responsibility for the environment.
        follow_up: Why should companies do more, when they only make what customers want?

  - id: nature-growth
    topic: nature
    level: 5.4
    kind: question
    use: both
    text: How far can economic growth be reconciled with protecting the planet, and which sacrifices would you be prepared to defend?
    easier: How can people get richer and still look after nature? What should we give up?
    key_points: ["How far can the economy grow without harming the planet?", "Which sacrifices would be justified?"]
    follow_ups:
      - What, if anything, do we owe to generations that have not yet been born?
      - What would be a better measure of a country's progress than its wealth?
      - Does nature have a value of its own, regardless of its usefulness to us?
    starter: The two can be reconciled
    sample: The two can be reconciled up to a point, insofar as growth comes from ideas rather than raw materials. The catch is that efficiency gains tend to be swallowed up by greater consumption. So I'd defend making disposable goods considerably dearer, provided the burden fell on those best able to shoulder it. It would be indefensible to demand restraint from people who have barely enough.

glossary:
  accept: to say yes to something
  affect: to change something
  agree: to think the same
  aloud: with your voice, so that people can hear
  animal: a living thing like a dog, a bird or a fish
  area: a part of a town or a country
  bears more responsibility: has more of the job to do
  damaged: hurt or broken
  describe: to say what something is like
  disagree: to think something different
  economic growth: a country making and selling more each year
  effect: a change that something makes
  environment: the air, water and land around us
  environmental: about the air, water and land around us
  equipment: the things that you need for a job
  forest: a place with a lot of trees
  garden: a place where people grow flowers or vegetables
  generations: groups of people born at about the same time
  give up: to stop having or doing something
  greener products: things to buy that are better for nature
  habits: things that you do often, without thinking
  leader: the boss of a group
  mountains: very high hills
  nature: plants, animals, land and water
  ordinary: normal, not special
  outdoors: not in a building
  outside: not in a building
  owe: to have to give something to someone
  own words: your words, not the same words as the text
  persuade: to make someone agree with you
  planet: the world that we live on
  prepared to: ready to
  protect: to keep something safe
  protecting: keeping something safe
  rains: drops water from the sky
  reconciled: made to work well together
  responsibility: something that it is your job to do
  river: a long line of water that moves to the sea
  roof: the top of a building
  sacrifices: good things that you give up for something more important
  sea: the big salt water where ships go
  season: a part of the year, like summer or the rainy time
  solved: made right, so there is no more problem
  wear: to have clothes on your body
  weather: sun, rain, wind and how hot or cold it is
  wild: living in nature, not with people
  window: the glass in a wall that you look through
  zoos: parks where people go to see animals
