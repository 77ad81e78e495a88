# Model-written prompts. Levels are estimates, not calibrated on learners.
format: 1
prompts:
  - id: travel-everyday
    topic: travel
    level: 1.1
    kind: question
    use: test
    text: Where do you go every day? How do you get there?
    easier: Where do you go in the day? How do you go there?
    key_points:
      - Where do you go every day?
      - How do you get there?
    follow_ups:
      - What do you see on the way?
      - Where do you like to walk?
      - What is good about buses or trains?
    starter: Every day I go to
    sample: Every day I go to school. I walk to the bus stop and I take the bus. It is not far. Sometimes I go by bike.

  - id: travel-bag
    topic: travel
    level: 1.4
    kind: question
    use: practice
    text: You are going away for two days. What do you put in your bag?
    easier: You have a bag for a trip. What is in it?
    key_points:
      - What do you put in your bag for a trip?
    follow_ups:
      - Where do you want to go for two days? Who can go with you?
      - What food is good for a trip?
      - What can you do on a long bus or train ride?
    starter: In my bag I put
    sample: In my bag I put two shirts, some socks and my toothbrush. I take my phone and a book. I take water and some apples too.

  - id: travel-visit
    topic: travel
    level: 1.7
    kind: question
    use: both
    text: What place do you want to visit? What do you want to do there?
    easier: Where do you want to go? What can you do there?
    key_points:
      - What place do you want to visit?
      - What do you want to do there?
    follow_ups:
      - Who do you like to travel with? Tell me why.
      - How can you get to that place?
      - What is the weather like there?
    starter: I want to visit
    sample: I want to visit a small town by the sea. I want to swim and play on the beach. I also want to eat fish and take photos.

  - id: travel-station
    topic: travel
    level: 1.9
    kind: role_play
    use: test
    text: You want to take a train to the beach, and I work at the station. Ask me about the things on the card.
    easier: I sell train tickets. You want to go to the beach. Ask me three questions.
    key_points:
      - What time is the next train?
      - How much is a ticket?
      - Where does the train leave from?
    role:
      opening: Good morning. How can I help you?
      moves:
        - goal: Ask the time of the next train.
          says:
            - What time is the next train?
            - When does the train leave?
            - what time train go
            - When is the train to the beach?
          reply: The next train to the beach leaves at half past ten.
        - goal: Ask the price of a ticket.
          says:
            - How much is a ticket?
            - What does it cost?
            - how much money for ticket
            - I want to know the price.
          reply: A ticket is six dollars.
        - goal: Ask where to find the train.
          says:
            - Where is the train?
            - Which platform is it?
            - where I go for take train
            - Where does the train leave from?
          reply: It leaves from platform two, over the bridge.
        - says:
            - How long does it take?
            - Is it a long journey?
            - how many minutes to beach
            - Is the beach far from here?
          reply: The journey takes forty minutes.
        - says:
            - I want to go to the beach.
            - One ticket, please.
            - I need ticket for beach
            - I would like to buy a ticket.
          reply: Of course. I can help you with that.
        - says:
            - How much is a return ticket?
            - Can I come back with this ticket?
            - I need ticket for go and back
          reply: A return ticket is ten dollars.
        - says:
            - When is the last train back?
            - What time can I come home?
            - there is train in the evening
          reply: The last train back is at nine in the evening.
        - says:
            - Do I need to change trains?
            - Is it a direct train?
            - the train stop many times
          reply: It goes straight to the beach. You do not need to change.
        - says:
            - Can I pay by card?
            - How can I pay?
            - you take cash
          reply: You can pay by card or with cash.
        - says:
            - Where is the toilet?
            - Where can I buy some food?
            - Is there a cafe here?
            - Where can I wait?
          reply: The cafe, the toilets and the waiting room are just behind you.
        - says:
            - Can I take my bike?
            - Are dogs allowed on the train?
            - I can bring big bag
          reply: Bikes, bags and dogs all travel for free.
      closing: Thank you. Have a good trip.
    follow_ups:
      - What do you like to do on a train or a bus?
    starter: Hello, I want to go to
    sample: Hello, I want to go to the beach. What time is the next train? How much is a ticket? And where does the train leave from, please?

  - id: travel-holiday-plans
    topic: travel
    level: 2.1
    kind: question
    use: both
    text: What are you going to do in your next holiday? Who will you spend it with?
    easier: What are your plans for your next holiday? Who will be with you?
    key_points:
      - What are you going to do in your next holiday?
      - Who will you be with?
    follow_ups:
      - What is the best time of year for a holiday, and why?
      - What can people do on a holiday at home?
      - Where do people in your country like to go on holiday?
    starter: In my next holiday I am going to
    sample: In my next holiday I am going to visit my cousins. They live on a farm, so we will help with the animals and swim in the river. My sister is going to come with me.

  - id: travel-sea-mountains
    topic: travel
    level: 2.3
    kind: opinion
    use: test
    text: Which is better for a holiday, the sea or the mountains?
    easier: Do you want a holiday by the sea or in the mountains?
    key_points:
      - Is the sea or the mountains better for a holiday?
    sides:
      - view: A holiday by the sea is better.
        follow_up: Why do you think the sea is better for a holiday?
      - view: A holiday in the mountains is better.
        follow_up: Why do you think the mountains are better for a holiday?
    follow_ups:
      - Why do you think that place is better for a holiday?
      - What do people need to take to that place?
      - What can people do on holiday when it rains?
    starter: For a holiday I prefer
    sample: For a holiday I prefer the mountains. They are quieter than the beach, and it isn't so hot there. I like walking in the forest and taking photos of the beautiful views.

  - id: travel-trip
    topic: travel
    level: 2.5
    kind: long_turn
    use: both
    prepare_s: 20
    text: Tell me about a trip that you enjoyed. It can be near your home or far away.
    easier: Tell me about a good day when you went to another place.
    key_points:
      - Where did you go?
      - How did you get there?
      - What did you do on the trip?
    follow_ups:
      - Which place would you like to see again, and why?
      - What do you like to do on a long journey?
      - What do people often bring home from a trip?
    starter: I once went on a trip to
    sample: I once went on a trip to a lake with my class. We travelled by bus for two hours. When we arrived, we went out in a small boat and then cooked lunch on a fire. It was a wonderful day.

  - id: travel-getting-around
    topic: travel
    level: 2.8
    kind: question
    use: practice
    text: What is the best way for a visitor to travel around your area? What should they be careful about?
    easier: A friend visits your town. How can they go from place to place? What problems can they have?
    key_points:
      - What is the best way to travel around your area?
      - What should a visitor be careful about?
    follow_ups:
      - What would make travelling around your area easier?
      - Which place near you should every visitor see?
      - What is good or bad about travelling by bicycle?
    starter: The best way to travel around here is
    sample: The best way to travel around here is by bus, because it is cheaper than a taxi and goes almost everywhere. Visitors should be careful in the morning, when the buses are crowded. They should also remember that the last one leaves at nine.

  - id: travel-planning
    topic: travel
    level: 3.1
    kind: opinion
    use: practice
    text: Is it better to plan a trip carefully, or to decide what to do when you arrive?
    easier: Is it better to make a plan before a trip, or to go with no plan?
    key_points:
      - Is it better to plan a trip or to decide when you arrive?
    sides:
      - view: Planning a trip carefully is better.
        follow_up: Why do you think it is better to plan carefully?
      - view: Deciding when you arrive is better.
        follow_up: Why do you think it is better to decide when you arrive?
    follow_ups:
      - Why do you think that is the better way to organise a trip?
      - What should people find out before they visit a new place?
      - How have phones changed the way people travel?
      - What is a good way to travel without spending much money?
    starter: For me, it is better to
    sample: For me, it is better to plan carefully. If you book early, tickets are cheaper and you don't waste time looking for somewhere to stay. I once went away without a plan, and the only museum I wanted to see was closed.

  - id: travel-alone-group
    topic: travel
    level: 3.3
    kind: question
    use: both
    text: How is travelling alone different from travelling in a group? What kind of person would enjoy each?
    easier: Some people travel alone, and some travel with others. How is it different? Who likes each way?
    key_points:
      - How is travelling alone different from travelling in a group?
      - What kind of person would enjoy each?
    follow_ups:
      - What would you do if the people travelling with you disagreed about where to go?
      - How can travellers get to know local people?
      - If you could travel anywhere for a month, where would you go, and why?
    starter: When you travel alone, you
    sample: When you travel alone, you can change your plans whenever you want, but you have to solve every problem yourself. In a group it is safer, although you often wait for others. Independent people would enjoy going alone, while sociable people would probably prefer a group.

  - id: travel-read-night-train
    topic: travel
    level: 3.5
    kind: read_aloud
    use: practice
    passage: As the train climbed slowly through the valley, the passengers gathered at the windows. Nobody had expected such an extraordinary view, and for several minutes even the children were silent, watching the sun rise behind the mountains.
    text: Please read this text aloud.
    easier: Read the words on the card.
    follow_ups:
      - What can make a long journey enjoyable rather than tiring?

  - id: travel-problem
    topic: travel
    level: 3.7
    kind: long_turn
    use: test
    prepare_s: 40
    text: Describe a time when you got lost or were delayed on a journey. Explain how you coped and what you learnt.
    easier: Tell me about a time when you were late or could not find your way. What did you do?
    key_points:
      - What went wrong on the journey?
      - How did you cope?
      - What did you learn?
    follow_ups:
      - Why do difficult journeys often make the best stories?
      - How should transport companies help passengers when things go wrong?
      - What advice would you give to someone travelling alone for the first time?
    starter: I was on my way to
    sample: I was on my way to an exam when I realised that I had got on the wrong bus. My phone had died, so I asked the driver, who kindly showed me where to change. I arrived just in time, and it taught me to check my route the night before.

  - id: travel-summary-island
    topic: travel
    level: 4.1
    kind: listen_summary
    use: both
    passage: A small island was overwhelmed by visitors who stayed for just a few hours, blocking the roads while spending very little. Residents therefore introduced an entry fee, which is refunded to anyone staying overnight. Although visitor numbers have fallen sharply, local businesses are earning more than before. Critics, however, argue that the island has become a luxury which poorer families can no longer afford.
    text: Tell me about the island and its visitors in your own words.
    easier: What problem did the island have? What did it do, and what happened?
    key_points:
      - What problem did the island have?
      - What did the residents do about it?
      - What were the good and bad results?
    follow_ups:
      - What would be the fairest way to limit visitors to a popular place?
    starter: The island had a problem with
    sample: The island had a problem with crowds of day visitors who caused traffic jams but hardly spent anything. To deal with this, residents brought in a charge, which you get back if you stay the night. As a result, fewer people come and businesses are better off, though some feel it shuts out families on low incomes.

  - id: travel-tourism
    topic: travel
    level: 4.6
    kind: opinion
    use: both
    text: On balance, does tourism strengthen local communities, or does it do them more harm than good?
    easier: Are tourists good or bad for the people who live in a place?
    key_points:
      - Is tourism good or bad for local communities?
    sides:
      - view: Tourism strengthens local communities.
        follow_up: Why do you think the benefits of tourism outweigh the drawbacks?
      - view: Tourism harms local communities.
        follow_up: Why do you think the drawbacks of tourism outweigh the benefits?
    follow_ups:
      - What leads you to that conclusion about tourism?
      - How could the benefits of tourism be shared more fairly?
      - Should popular destinations limit the number of visitors? Why, or why not?
      - What responsibilities do tourists have towards the places they visit?
    starter: On balance, I believe tourism
    sample: On balance, I believe tourism strengthens communities, provided that it is properly managed. There is no denying that it can drive up rents and put pressure on resources. Nevertheless, in remote areas it is often the only industry that keeps young people from leaving, and it gives them a reason to maintain crafts that would otherwise die out.

  - id: travel-broadens
    topic: travel
    level: 5.1
    kind: question
    use: test
    text: It is often claimed that travel broadens the mind. Under what circumstances might it merely reinforce our prejudices, and what makes the difference?
    easier: People say that travel helps us understand others. When does it not help? What makes it help?
    key_points:
      - When might travel reinforce prejudices?
      - What decides whether travel changes someone's thinking?
    follow_ups:
      - If technology could perfectly simulate any destination, what reasons would remain for going there?
      - Is the distinction between a traveller and a tourist anything more than snobbery?
      - How should the benefits of travel be weighed against its environmental cost?
    starter: I would say travel reinforces prejudice when
    sample: I would say travel reinforces prejudice when we are so insulated from daily life that we see only what we came expecting to find. Worse still, a fleeting visit lends our stereotypes the authority of personal experience. What makes the difference is not so much the distance covered as a willingness to be unsettled, and to concede that our own habits might look equally peculiar to an outsider.

glossary:
  alone: with no other people
  aloud: so that people can hear
  area: a part of a town or a country
  beach: the sand next to the sea
  benefits: the good things about something
  broadens the mind: helps you understand new ideas
  circumstances: the things that are happening at a time
  claimed: said to be true
  conclusion: what you decide after thinking
  coped: did what you needed to do in a hard time
  delayed: made late
  describe: to say what something is like
  destination: the place that you are going to
  disagreed: had different ideas
  drawbacks: the bad things about something
  fairest: the most right for everyone
  fairly: in a way that is right for everyone
  got lost: could not find the way
  holiday: days when you do not work or study
  island: land with water all around it
  journey: going from one place to another
  local communities: the groups of people who live in a place
  merely: only
  mountains: very high hills
  on balance: after thinking about the good and the bad
  organise: to plan something and get it ready
  outweigh: to be more important than
  own words: your words, not the same words as the story
  prejudices: unfair ideas about people that you do not know
  price: the money that you pay for something
  reinforce: to make stronger
  remain: to still be there
  simulate: to make a copy that feels real
  strengthen: to make stronger
  ticket: a paper that shows you paid to travel
  tourism: people visiting places on holiday
  tourists: people who visit a place on holiday
  travel: to go from one place to another
  trip: going to a place and coming back
  visit: to go and see a person or a place
  visitor: a person who comes to see a place
