# Model-written prompts. Levels are estimates, not calibrated on learners.
format: 1
prompts:
  - id: food-breakfast
    topic: food
    level: 1.0
    kind: question
    use: test
    text: What do you eat for breakfast? What do you drink?
    easier: What do you eat and drink in the morning?
    key_points:
      - What do you eat for breakfast?
      - What do you drink?
    follow_ups:
      - What time do you first eat in the day? Where do you eat?
      - What is your favourite drink?
      - What do you like to eat for lunch?
    starter: For breakfast I usually eat
    sample: For breakfast I usually eat bread and an egg. Sometimes I have a banana too. I drink tea with milk. I like it very hot.

  - id: food-fruit
    topic: food
    level: 1.2
    kind: question
    use: practice
    text: What fruit and vegetables do you like? When do you eat them?
    easier: What fruit do you like? When do you eat it?
    key_points:
      - What fruit or vegetables do you like?
      - When do you eat them?
    follow_ups:
      - What food do you not like? Tell me about it.
      - What fruit grows in your country?
      - Where can you buy good vegetables?
    starter: My favourite fruit is
    sample: My favourite fruit is mango. I like oranges too. I eat fruit after lunch. I also like carrots and tomatoes. I eat them for dinner.

  - id: food-dinner
    topic: food
    level: 1.5
    kind: question
    use: both
    text: Tell me about dinner in your home. Who cooks, and what do you eat?
    easier: What do you eat in the evening? Who makes it?
    key_points:
      - Who cooks your dinner?
      - What do you eat for dinner?
    follow_ups:
      - What do you do after dinner?
      - What is your favourite sweet food?
      - What food can you make?
    starter: In my home we often eat
    sample: In my home we often eat rice with fish or beans. My sister cooks, and I help her. We have dinner at seven in the kitchen.

  - id: food-cafe
    topic: food
    level: 1.7
    kind: role_play
    use: both
    text: You are in my cafe, and you want some lunch. Ask me about the things on the card.
    easier: This is my cafe. You want to eat. Ask me three questions.
    key_points:
      - What food do you have?
      - What drinks do you have?
      - How much is lunch?
    role:
      opening: Hello, and welcome to the cafe. How can I help you?
      moves:
        - goal: Ask about the food.
          says:
            - What food do you have?
            - What can I eat?
            - what you have for eat
            - Do you have any sandwiches?
            - Can I see the menu?
          reply: Today we have vegetable soup, rice with beans, and egg sandwiches.
        - goal: Ask about the drinks.
          says:
            - What drinks do you have?
            - What is there to drink?
            - you have something for drink
            - Do you have tea or juice?
          reply: We have tea, coffee, water and orange juice.
        - goal: Ask about the price.
          says:
            - How much is it?
            - What does lunch cost?
            - how much money I need pay
            - I want to know the price.
          reply: Lunch with a drink is five dollars.
        - says:
            - Where can I sit?
            - Is there a free table?
            - I can sit here
            - A table for one, please.
          reply: The table by the window is free.
        - says:
            - I would like the soup, please.
            - I will take a sandwich.
            - I want rice please
            - I will have that one.
          reply: Good choice. It will be ready in five minutes.
        - says:
            - What do you recommend?
            - What is good today?
            - which one is the best
          reply: The vegetable soup is very good today.
        - says:
            - Do you have vegetarian food?
            - Is there meat in it?
            - Is it spicy?
            - what is inside the soup
          reply: There is no meat in our food today, and nothing is spicy.
        - says:
            - Do you have any cake?
            - What is for dessert?
            - you have something sweet
          reply: We have apple cake. It is two dollars.
        - says:
            - Can I pay by card?
            - How can I pay?
            - you take cash
          reply: You can pay by card or with cash.
        - says:
            - Where is the toilet?
            - Can I wash my hands?
            - you have bathroom
          reply: The toilet is at the back, on the left.
        - says:
            - Can I take it away?
            - Can I have it to go?
            - I can take food to home
          reply: Yes, I can put it in a box for you.
        - says:
            - I would like a pizza.
            - A hamburger and chips, please.
            - I want chicken
            - I will have the steak.
            - A cola, please.
            - I want a beer.
          reply: Sorry, we don't have that today.
        - says:
            - A coffee, please.
            - I will have some tea.
            - I want orange juice
            - Some water, please.
          reply: Of course. I will bring your drink now.
      closing: Thank you. Enjoy your lunch.
    follow_ups:
      - Where do you usually have lunch? What do you eat?
    starter: Hello, what food do you
    sample: Hello, what food do you have today? I am very hungry. What drinks do you have? And how much is lunch, please? Thank you.

  - id: food-home-or-out
    topic: food
    level: 2.0
    kind: opinion
    use: both
    text: Which is better, eating at home or eating in a restaurant?
    easier: Do you like to eat at home or in a restaurant?
    key_points:
      - Is it better to eat at home or in a restaurant?
    sides:
      - view: Eating at home is better.
        follow_up: Why do you think eating at home is better?
      - view: Eating in a restaurant is better.
        follow_up: Why do you think eating in a restaurant is better?
    follow_ups:
      - Why do you like eating in that place?
      - What food is good for a birthday meal?
      - What can people eat in the restaurants near you?
    starter: I think it is better to eat
    sample: I think it is better to eat at home. It is cheaper than a restaurant, and the food is healthier. I can make what I like, and I don't have to wait for a table.

  - id: food-summary-bakery
    topic: food
    level: 2.2
    kind: listen_summary
    use: both
    passage: Lena has a small bakery near the station. Every evening she had a lot of old bread, and she did not want to throw it away. Last month she had an idea. Now she puts the bread in a box outside her door, and anyone can take it for free. Sometimes people leave flowers to say thank you.
    text: Tell me about Lena and her bread in your own words.
    easier: What did Lena do with her bread?
    key_points:
      - What problem did Lena have?
      - What does Lena do with the bread now?
      - How do people say thank you?
    follow_ups:
      - What do you do with food that you cannot finish?
    starter: Lena has a bakery, and
    sample: Lena has a bakery, and she had too much bread at the end of the day. Now she leaves it outside in a box, and people don't have to pay. Some people bring her flowers.

  - id: food-make
    topic: food
    level: 2.4
    kind: question
    use: test
    text: Tell me about a simple dish or drink that you can make. What do you need, and how do you make it?
    easier: What food or drink can you make? How do you make it?
    key_points:
      - What can you make?
      - What do you need for it?
      - How do you make it?
    follow_ups:
      - What would you like to learn to cook, and why?
      - What food from your country should I try?
      - How can people learn to cook?
    starter: I know how to make
    sample: I know how to make an omelette. You need two eggs, an onion and some oil. First I cut the onion and fry it. Then I add the eggs and cook them for about three minutes.

  - id: food-special-meal
    topic: food
    level: 2.8
    kind: long_turn
    use: practice
    prepare_s: 30
    text: Tell me about a meal that you really enjoyed and still remember.
    easier: Tell me about one very good lunch or dinner that you had.
    key_points:
      - Where did you have the meal?
      - What did you eat?
      - Why did you enjoy it?
    follow_ups:
      - What meal would you make for a special guest, and why?
      - What food did you like when you were small?
      - Why do people like to eat together?
    starter: I remember a meal that I had
    sample: I remember a meal that I had at my friend's house last summer. We ate outside under a tree. Her father made fish with lemon and fresh bread. I enjoyed it because everything was delicious and we laughed a lot.

  - id: food-read-market
    topic: food
    level: 3.1
    kind: read_aloud
    use: practice
    passage: Although the market closes at midday, the smell of fresh bread and roasted spices stays in the air for hours. Farmers arrive before sunrise, hoping to sell their vegetables while they are still cool and crisp.
    text: Please read this text aloud.
    easier: Read the words on the card.
    follow_ups:
      - What makes a market a good or bad place to buy food?

  - id: food-changes
    topic: food
    level: 3.3
    kind: question
    use: test
    text: How is the food people eat today different from what they ate in the past? Why do you think it has changed?
    easier: What did people eat in the past? What do they eat now? Why is it different?
    key_points:
      - How is food today different from food in the past?
      - Why has it changed?
    follow_ups:
      - How do you think people's eating habits will change in the future?
      - Why do you think fast food is so popular?
      - Which traditional dish should never disappear, and why?
    starter: In the past, people used to
    sample: In the past, people used to grow their own vegetables and cook everything at home. Nowadays we eat more fast food and try dishes from other countries. I think it has changed because people work longer hours, so they have less time to spend in the kitchen.

  - id: food-school-cooking
    topic: food
    level: 3.5
    kind: opinion
    use: both
    text: Should children learn to cook at school, or is it better for them to learn at home?
    easier: Where is it best for children to learn to cook, at school or at home?
    key_points:
      - Should children learn to cook at school or at home?
    sides:
      - view: Children should learn to cook at school.
        follow_up: Why do you think school is the right place to learn to cook?
      - view: Children should learn to cook at home.
        follow_up: Why do you think home is the right place to learn to cook?
    follow_ups:
      - Why do you think that is the best place to learn to cook?
      - What problems might people have if they never learn to cook?
      - Which dish should everyone know how to make?
      - How could school meals be improved?
    starter: I believe children should learn to cook
    sample: I believe children should learn to cook at school, because not every family has enough time to teach them. It is a skill that everybody needs, just like reading. If they practised with their classmates, they would probably be more interested in trying healthy food as well.

  - id: food-first-taste
    topic: food
    level: 3.8
    kind: long_turn
    use: test
    prepare_s: 40
    text: Describe a time when you tried a food for the first time. Compare what you expected with what it was really like.
    easier: Tell me about a new food that you tried. What did you think before and after?
    key_points:
      - What food did you try, and where?
      - What had you expected?
      - What was it really like?
    follow_ups:
      - Why are some people more willing than others to try unfamiliar food?
      - What can you learn about a country from its food?
      - How would you persuade a child to try something new?
    starter: The first time I tried
    sample: The first time I tried seaweed soup, I was visiting a neighbour who had made it specially for me. I had expected it to be slimy and far too salty, so I only accepted to be polite. To my surprise, it was light and full of flavour, and I ended up asking for the recipe.

  - id: food-local
    topic: food
    level: 4.2
    kind: opinion
    use: test
    text: Should we mainly eat food grown locally, even if that limits our choice, or make the most of food from around the world?
    easier: Is it better to eat food from near your home or food from all over the world?
    key_points:
      - Should we eat mainly local food or food from around the world?
    sides:
      - view: We should mainly eat local food.
        follow_up: Why do you think local food is worth having less choice?
      - view: We should eat food from around the world.
        follow_up: Why do you think we should eat food from around the world?
    follow_ups:
      - What are your reasons for that view on where our food should come from?
      - What would happen if your area had to produce all its own food?
      - How much should labels tell us about the way food is produced?
      - What might encourage more young people to become farmers?
    starter: All things considered, I think we should
    sample: All things considered, I think we should rely mainly on local food. It would mean going without certain fruit for part of the year, which some people would find frustrating. However, we would be supporting nearby farmers and cutting down on transport, and to my mind those benefits outweigh the loss of variety.

  - id: food-waste
    topic: food
    level: 4.6
    kind: question
    use: practice
    text: Why is so much food wasted, and which measures would be most effective in changing the behaviour of shops and households?
    easier: Why do shops and people throw food away? What is the best way to stop this?
    key_points:
      - Why is so much food wasted?
      - What would reduce food waste most effectively?
    follow_ups:
      - What might the unintended effects be if people were charged for the food they threw away?
      - Should shops be required to give away unsold food? Why, or why not?
      - What could we learn from the way earlier generations treated food?
    starter: I think food is wasted mainly because
    sample: I think food is wasted mainly because we are encouraged to buy more than we need, while shops reject anything that looks imperfect. Awareness campaigns rarely change habits on their own. It would be far more effective to make shops donate unsold stock and sell smaller portions, so that avoiding waste becomes the easiest option for households.

  - id: food-authentic
    topic: food
    level: 5.1
    kind: question
    use: both
    text: Recipes constantly change as they travel. In what sense, if any, can a dish be called authentic, and who is entitled to decide?
    easier: People change dishes all the time. What makes a dish the real one? Who can say?
    key_points:
      - What makes a dish authentic?
      - Who has the right to decide?
    follow_ups:
      - What does a community lose when its traditional food is adapted for a mass market?
      - How far is taste a matter of upbringing rather than personal choice?
      - Can cooking be considered an art in the same sense as music or painting?
    starter: I would argue that authenticity is
    sample: I would argue that authenticity is largely a comforting myth, since most supposedly traditional dishes depend on ingredients that were once foreign novelties. Still, the word captures something real, namely an understanding of why a dish is made as it is. If anyone is entitled to judge, it is those who grew up cooking it, though even they would struggle to agree on a definitive version.

glossary:
  adapted: changed for a new use
  aloud: so that people can hear
  authentic: real, and made in the true old way
  behaviour: the things that people do
  breakfast: the first meal of the day
  cafe: a small place where you buy drinks and simple food
  community: a group of people who live in one place or live in the same way
  compare: to say how things are the same or different
  constantly: all the time
  describe: to say what something is like
  dinner: the meal that you eat in the evening
  effective: working well
  effects: changes that something makes
  entitled: allowed to do something
  fruit: sweet food like apples and bananas
  guest: a person who visits your home
  habits: things that you do often
  households: groups of people who live in one home
  in what sense: in what way
  local: from near where you live
  locally: near where you live
  lunch: the meal in the middle of the day
  mainly: most of the time
  make the most of: to use and enjoy as much as you can
  mass market: a very large number of buyers
  meal: breakfast, lunch or dinner
  own words: your words, not the same words as the story
  price: the money that you pay for something
  recipes: instructions for making food
  restaurant: a place where you pay to sit and eat
  traditional: done in the same way for a very long time
  unfamiliar: new to you
  unintended: not planned
  vegetables: plants that we eat, like carrots and onions
  wasted: not used, and thrown away
  were charged: were asked to pay
  which measures: which things that people do to fix a problem
  willing: happy to do something
  worth: good enough for what you give or lose
