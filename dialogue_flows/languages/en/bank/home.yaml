# Model-written prompts. Levels are estimates, not calibrated on learners.
format: 1
prompts:
  - id: home-rooms
    topic: home
    level: 1.1
    kind: question
    use: both
    text: Tell me about your home. What rooms are there?
    easier: What rooms are in your home?
    key_points:
      - What rooms are in your home?
    follow_ups:
      - Where do you like to sit at home? What do you do there?
      - What colours do you like in a home?
      - What can you see from your window?
    starter: In my home there is
    sample: In my home there is a kitchen, a bathroom and a living room. There are two bedrooms. It is a small flat, but I like it.

  - id: home-bedroom
    topic: home
    level: 1.3
    kind: question
    use: practice
    text: Tell me about the room where you sleep. What is in it?
    easier: What is in your bedroom?
    key_points:
      - What is in the room where you sleep?
    follow_ups:
      - What is your favourite thing at home? Tell me about it.
      - What new thing do you want for this room?
      - What can you hear at night?
    starter: In my room there is
    sample: In my room there is a bed, a table and a chair. The walls are white. I have a blue lamp and some books near the window.

  - id: home-street
    topic: home
    level: 1.6
    kind: question
    use: test
    text: What is near your home? What can you see in your street?
    easier: You go out of your home. What can you see?
    key_points:
      - What is near your home?
    follow_ups:
      - Which place near your home do you like? What do you do there?
      - Where can children play near your home?
      - What is your street like at night?
    starter: Near my home there is
    sample: Near my home there is a school and a small shop. In my street I can see trees, buses and a lot of people. It is busy.

  - id: home-read-flat
    topic: home
    level: 1.8
    kind: read_aloud
    use: practice
    passage: We live in a flat on the third floor. The kitchen is small, but it is warm and sunny. From my window, I can see a river and an old stone bridge.
    text: Please read this text aloud.
    easier: Read the words on the card.
    follow_ups:
      - What can you see from your window?

  - id: home-town
    topic: home
    level: 2.2
    kind: question
    use: test
    text: Tell me about your town or village. What can a visitor see and do there?
    easier: What can people see and do in your town?
    key_points:
      - What is your town or village like?
      - What can a visitor see and do there?
    follow_ups:
      - What new thing does your town or village need, and why?
      - How do people travel around where you live?
      - What is the best time of year to visit, and why?
    starter: I live in a
    sample: I live in a small town near the mountains. It is quiet and the people are friendly. Visitors can see the old castle and walk by the lake. On Saturdays they can buy food at the market.

  - id: home-city-country
    topic: home
    level: 2.5
    kind: opinion
    use: both
    text: Is it better to live in a big city or in the countryside?
    easier: Which is better for you, a big city or a small village?
    key_points:
      - Is it better to live in a city or in the countryside?
    sides:
      - view: Living in a city is better.
        follow_up: Why do you think a city is better?
      - view: Living in the countryside is better.
        follow_up: Why do you think the countryside is better?
    follow_ups:
      - Why do you think that is a better place to live?
      - What can young people do for fun where you live?
      - Which other place would you like to live in for a year?
    starter: I think it is better to live in
    sample: I think it is better to live in a city. There are more schools and jobs, and it is easy to travel by bus. The countryside is beautiful, but it is too quiet for me.

  - id: home-summary-roof
    topic: home
    level: 2.6
    kind: read_summary
    use: both
    prepare_s: 45
    passage: Omar lives in a tall building in the city. Last year he did not know any of his neighbours. One day he went up to the roof and saw that it was empty, so he decided to grow tomatoes there. Soon other people came with their own plants. An old man made some chairs, and the children painted the walls. Now the neighbours meet on the roof every Friday. They cook their vegetables and eat dinner together.
    text: Read the text. Then tell me about Omar and the roof in your own words.
    easier: Read the story. What did Omar and the other people do?
    key_points:
      - What did Omar do on the roof?
      - How did the other people help?
      - What do the neighbours do every Friday?
    follow_ups:
      - What do people do together where you live?
    starter: The story is about a man who
    sample: The story is about a man who started growing tomatoes on his roof. His neighbours brought more plants, made chairs and painted the walls. Now they are friends, and they have dinner there every Friday.

  - id: home-dream
    topic: home
    level: 2.9
    kind: long_turn
    use: practice
    prepare_s: 30
    text: Describe a home that you would like to live in one day.
    easier: Tell me about the home that you want in the future.
    key_points:
      - Where would the home be?
      - What would it look like?
      - Why would you like to live there?
    follow_ups:
      - What is the most important thing when people choose a home, and why?
      - Who would you like to invite to that home first?
      - How are old houses different from new ones?
    starter: One day I would like to live in
    sample: One day I would like to live in a white house near the sea. It would have big windows, three bedrooms and a garden with lemon trees. I would like it because I love swimming, and my friends could come and stay.

  - id: home-neighbour
    topic: home
    level: 3.1
    kind: question
    use: both
    text: What makes someone a good neighbour? What would you do if a neighbour kept making a lot of noise?
    easier: What does a good neighbour do? What can you do about a noisy neighbour?
    key_points:
      - What makes someone a good neighbour?
      - What would you do about a noisy neighbour?
    follow_ups:
      - Why do people in some places know their neighbours better than in others?
      - How could people welcome someone who is new to their street?
      - What could neighbours do together to improve their area?
    starter: For me, a good neighbour is someone who
    sample: For me, a good neighbour is someone who is friendly and helps when you need it. If my neighbour kept making noise, I would knock on the door and explain the problem politely, because they might not know that I can hear them.

  - id: home-call-room
    topic: home
    level: 3.4
    kind: phone_call
    use: test
    text: You want to rent a room, and you phone me because I have one. Ask me about the things on the card.
    easier: You need a room, and I have one. Phone me and ask three questions.
    key_points:
      - How much is the rent?
      - Who else lives in the house?
      - When can I see the room?
    role:
      opening: Hello. Yes, the room is still free. What would you like to know?
      moves:
        - goal: Ask about the rent.
          says:
            - How much is the rent?
            - What does it cost each month?
            - how much I must pay for room
            - Could you tell me the price?
          reply: It is three hundred dollars a month, including water and electricity.
        - goal: Ask who else lives there.
          says:
            - Who else lives there?
            - How many people would I share with?
            - who is living in this house
            - Could you tell me about the other people in the house?
          reply: Two students and a nurse live here. They are quiet and friendly.
        - goal: Ask when you can see the room.
          says:
            - When can I see the room?
            - Could I come and have a look tomorrow?
            - what time I can come for see
            - I would like to arrange a visit.
          reply: You can come and see it any evening after six.
        - says:
            - Where is the house?
            - What is the address?
            - it is near to bus stop
            - How far is it from the centre?
          reply: It is on Mill Road, near the bus stop, ten minutes from the centre.
        - says:
            - Does the room have furniture?
            - Is there a bed and a desk?
            - what things is inside the room
            - How big is the room?
          reply: It is a large room with a bed, a desk and a cupboard.
        - says:
            - I am calling about the room.
            - I would like to rent the room.
            - I look for a room
          reply: Good. I am happy to tell you about it.
        - says:
            - Is there a deposit?
            - Do I have to pay anything in advance?
            - I must give money before
          reply: The deposit is one month's rent.
        - says:
            - When can I move in?
            - When is the room available from?
            - How long can I stay?
          reply: You can move in next month, and stay as long as you like.
        - says:
            - Can I bring my cat?
            - Are pets allowed?
            - Can I smoke?
            - What are the house rules?
          reply: Small pets are fine, but there is no smoking in the house.
        - says:
            - Can I use the kitchen?
            - Do I have my own bathroom?
            - Is there a washing machine?
          reply: Everyone shares the kitchen, the bathroom and the washing machine.
        - says:
            - Is there wifi?
            - Does the house have internet?
            - internet is included
          reply: There is fast internet, at no extra cost.
      closing: Thanks for calling about the room. Goodbye.
    follow_ups:
      - What rules would you make if you shared a home, and why?
    starter: Hello, I am calling about the room
    sample: Hello, I am calling about the room that you advertised. Could you tell me how much the rent is each month? I would also like to know who else lives in the house. If it is still available, when could I come and have a look?

  - id: home-alone
    topic: home
    level: 3.6
    kind: opinion
    use: practice
    text: When young adults leave home, is it better for them to live alone or to share with other people?
    easier: Is it better for a young adult to live alone or with other people?
    key_points:
      - Is it better for young adults to live alone or to share?
    sides:
      - view: Living alone is better for young adults.
        follow_up: Why do you think living alone is better?
      - view: Sharing a home is better for young adults.
        follow_up: Why do you think sharing a home is better?
    follow_ups:
      - Why do you think that way of living suits young adults?
      - What do people find hardest when they first leave home?
      - What rules would help people to share a home happily?
      - What is the right age to leave home, and why?
    starter: I would say it is better to
    sample: I would say it is better to share, at least for the first few years. Apart from saving money on rent, you have someone to talk to when things go wrong. Although there may be arguments about cleaning, learning to solve them is part of growing up.

  - id: home-area-change
    topic: home
    level: 3.9
    kind: long_turn
    use: test
    prepare_s: 40
    text: Describe how an area that you know well has changed over the years, and how this has affected the people living there.
    easier: Think of a place that you know well. How is it different now? How is life different for people there?
    key_points:
      - What did the area use to be like?
      - What has changed?
      - How have the changes affected people?
    follow_ups:
      - If you could reverse one change in your area, which would it be, and why?
      - What do you think that area will be like in twenty years?
      - How could local people have more say in decisions about their area?
    starter: The area I know best used to be
    sample: The area I know best used to be mostly fields, with just one narrow road. Since a railway station was built, blocks of flats have appeared everywhere. Young people have benefited because it is easier to find work, whereas older residents often complain that rents have risen and they hardly recognise anyone.

  - id: home-old-buildings
    topic: home
    level: 4.3
    kind: opinion
    use: both
    text: When a town is short of housing, should it preserve its old buildings or replace them with modern homes?
    easier: A town needs more homes. Is it better to keep old buildings or build new ones in their place?
    key_points:
      - Should a town keep its old buildings or replace them?
    sides:
      - view: Towns should preserve their old buildings.
        follow_up: Why should old buildings be kept when people need homes?
      - view: Towns should replace old buildings with modern homes.
        follow_up: Why do new homes matter more than old buildings?
    follow_ups:
      - What are your reasons for that view on old buildings?
      - Whose needs should come first when an area is rebuilt, and why?
      - What makes a building worth protecting?
      - How else could a town make housing more affordable?
    starter: Although I can see both sides, I think
    sample: Although I can see both sides, I think old buildings should be preserved wherever possible. They give a town its identity, and once they have been knocked down, they are gone for good. The housing shortage is clearly urgent, but it could be tackled by converting empty factories and offices rather than demolishing them.

  - id: home-design
    topic: home
    level: 4.7
    kind: question
    use: test
    text: How does the design of homes and streets influence the way people treat one another? What would you change to reduce loneliness?
    easier: How can homes and streets help people to meet? What would you change so that people feel less alone?
    key_points:
      - How does the design of homes and streets affect people?
      - What would you change to reduce loneliness?
    follow_ups:
      - How should designers balance people's need for privacy with their need for company?
      - Why do some public spaces attract people while others stay empty?
      - How might homes have to adapt as the climate changes?
    starter: I think design has an influence because
    sample: I think design has an influence because relationships grow out of casual encounters. If residents go straight from a lift to a locked door, they remain strangers, however close together they live. I would introduce shared courtyards and restrict traffic, so that people had a reason to linger outside without feeling forced to socialise.

  - id: home-belonging
    topic: home
    level: 5.3
    kind: question
    use: both
    text: To what extent does a sense of belonging depend on being rooted in one place? What might a highly mobile society sacrifice?
    easier: Must people stay in one place to feel at home? What do we lose when everyone moves often?
    key_points:
      - How far does belonging depend on staying in one place?
      - What is lost when people move often?
    follow_ups:
      - Why might nostalgia for a childhood home be misleading?
      - Can an online community offer the same sense of belonging as a physical one?
      - What do newcomers and established residents owe to each other?
    starter: I suspect that belonging has less to do with
    sample: I suspect that belonging has less to do with geography than with being known, which admittedly takes time. Moving can be liberating, particularly for those who felt stifled where they grew up. Yet if everyone regards their address as temporary, nobody has much incentive to invest in it. What gets eroded is that unspoken trust between neighbours, which we tend to notice only once it has vanished.

glossary:
  affected: changed someone or something
  aloud: so that people can hear
  area: a part of a town or a country
  bedroom: the room where you sleep
  childhood: the time when you are a child
  countryside: land outside towns, with farms and trees
  depend on: to need
  describe: to say what something is like
  designers: people who plan how things look and work
  highly mobile: moving very often
  housing: homes for people
  loneliness: the sad feeling of being alone
  misleading: giving a wrong idea
  near: not far
  need for company: the need to be with other people
  neighbour: a person who lives near you
  noise: loud sound that you do not like
  nostalgia: a warm, sad feeling about the past
  own words: your words, not the same words as the text
  preserve: to keep something safe, as it is
  privacy: being where other people cannot see or hear you
  rebuilt: built again
  reduce: to make less
  replace: to put a new thing in the place of an old thing
  reverse: to change something back
  roof: the top of a building
  rooms: parts of a home, like the kitchen
  rooted: living in one place for a long time, and feeling part of it
  rules: things that you must or must not do
  sense of belonging: the feeling that a place or a group is your home
  short of: not having enough of something
  society: all the people who live together in a country
  street: a road with houses or shops
  to what extent: how much
  village: a very small town
  visitor: a person who comes to see a place
