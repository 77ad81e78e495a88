format: 1
prompts:
  - id: culture-music
    topic: culture
    level: 1.1
    kind: question
    use: test
    text: What music do you like? Where do you listen to it?
    easier: Tell me about music you like.
    key_points: ["What music do you like?"]
    follow_ups:
      - What music do your friends like?
      - What sounds do you like to hear?
      - How does music make you feel?
    starter: The music I like is
    sample: The music I like is pop. I like happy songs. I listen to music in my room and on the bus. I sing too.

  - id: culture-languages
    topic: culture
    level: 1.3
    kind: question
    use: both
    text: What languages do you speak? Who do you speak them with?
    easier: What language do you speak at home? Who do you talk to?
    key_points: ["What languages do you speak?", "Who do you speak them with?"]
    follow_ups:
      - What new language do you want to learn? Why?
      - What is your favourite word in English?
      - What languages can you hear in your town?
    starter: At home I speak
    sample: At home I speak Spanish with my family. I speak it with my friends too. I speak a little English with my teacher in class.

  - id: culture-films
    topic: culture
    level: 1.6
    kind: question
    use: practice
    text: What films do you like? Who do you watch them with?
    easier: Tell me about films you like.
    key_points: ["What films do you like?"]
    follow_ups:
      - Tell me about a person or an animal in a film.
      - What do people like to eat at the cinema?
      - What films do you not like? Why?
    starter: I like films
    sample: I like films about animals, and I like funny films. I watch them at home with my brother. We watch one film every Friday.

  - id: culture-party-clothes
    topic: culture
    level: 1.9
    kind: question
    use: both
    text: What do people in your country wear on special days? What colours are the clothes?
    easier: What clothes do people wear to a big party?
    key_points: ["What do people wear on special days?"]
    follow_ups:
      - What do people eat and do on special days?
      - What is your favourite day of the year? Why?
      - What music can you hear on special days?
    starter: On special days people wear
    sample: On special days people wear new clothes. Women wear long red or yellow dresses. Men wear white shirts and black trousers. Some children have small hats.

  - id: culture-concert
    topic: culture
    level: 2.1
    kind: phone_call
    use: test
    text: You want to go to a concert, and you phone me at the ticket office. Ask me about the things on the card.
    easier: You want to hear some music, and I sell the tickets. Phone me and ask about it.
    key_points: ["What time does the concert start?", "How much is a ticket?", "What kind of music is it?"]
    follow_ups: ["Where can people listen to music in your town? What is it like?"]
    starter: I want to go to the concert
    sample: I want to go to the concert on Saturday. What time does it start, please? How much is one ticket? And what kind of music do they play? Great, thank you for your help.
    role:
      opening: Hello, this is the ticket office. How can I help you?
      moves:
        - goal: Ask what time the concert starts.
          says: ["What time does the concert start?", "When does it begin?", "what time is start the concert", "Can you tell me the starting time?"]
          reply: It starts at seven on Saturday evening.
        - goal: Ask about the ticket price.
          says: ["How much is a ticket?", "What do the tickets cost?", "how much money for one ticket", "I want to know the price."]
          reply: A ticket is eight dollars.
        - goal: Ask about the kind of music.
          says: ["What kind of music is it?", "What will the band play?", "which music they play", "Is it pop or rock music?"]
          reply: It is dance music, with guitars and drums.
        - says: ["I want to go to the concert.", "I would like to buy a ticket.", "you have tickets for concert?", "I am calling about the concert."]
          reply: Good. We still have some tickets.
        - says: ["Where is the concert?", "How do I get there?", "what is address please", "Is it near the station?"]
          reply: It is in the town hall, next to the station.
        - says:
            - How long is the concert?
            - What time does it finish?
            - when is the end
          reply: It lasts two hours, and finishes at nine.
        - says:
            - Can I pay by card?
            - How can I pay?
            - Can I buy the ticket online?
          reply: You can pay by card or with cash, online or at the door.
        - says:
            - Can I bring my children?
            - Is it cheaper for children?
            - my little brother can come
          reply: Children are welcome, and their tickets are half price.
        - says:
            - Can I buy food there?
            - Can I bring a drink?
            - there is something for eat
          reply: You can buy drinks and snacks inside.
        - says:
            - Is there a car park?
            - Where can I park?
            - I can come with car
          reply: There is a free car park behind the hall.
        - says:
            - Who is playing?
            - What is the name of the band?
            - who is singer
          reply: The band is called Blue River.
      closing: Thank you for calling. Enjoy the concert. Goodbye.

  - id: culture-book-film
    topic: culture
    level: 2.4
    kind: opinion
    use: both
    text: Is it better to read a story in a book or to watch it in a film?
    easier: Which do you like more, books or films?
    key_points: ["Is it better to read a book or watch a film?"]
    follow_ups:
      - Why is that a better way to enjoy a story?
      - What kind of stories do you like best? Why?
      - Where is a good place to read?
      - Which story should become a film?
    starter: I think it is better to
    sample: I think it is better to watch a film. You can see the places and hear the music, so it is more exciting. A book takes a long time, but I can finish a film in one evening.
    sides:
      - view: Reading a book is better.
        follow_up: Why do you like reading a story more?
      - view: Watching a film is better.
        follow_up: Why do you like watching a film more?

  - id: culture-guest
    topic: culture
    level: 2.6
    kind: question
    use: both
    text: A visitor is coming to your country for the first time. What should the visitor do to be polite?
    easier: How do people say hello in your country? What must a good visitor do?
    key_points: ["How should a visitor be polite in your country?"]
    follow_ups:
      - What do people in your country do to welcome a guest?
      - What food should a visitor try?
      - What may surprise a visitor in your country?
    starter: In my country you should
    sample: In my country you should smile and shake hands when you meet someone. If you visit a home, you have to take off your shoes. It is also nice to bring a small present, like fruit or flowers.

  - id: culture-festival
    topic: culture
    level: 2.8
    kind: long_turn
    use: test
    text: Tell me about a festival or a public event that you enjoyed.
    easier: Talk about a big, happy day in your town or school. What did people do?
    prepare_s: 20
    key_points: ["What was the festival or event?", "What did people do there?", "Why did you enjoy it?"]
    follow_ups:
      - Why are festivals important for a town?
      - What new festival would you like in your town?
      - What problems can there be at a big event?
    starter: I really enjoyed
    sample: I really enjoyed the summer festival in my town last year. People danced in the streets and sold lots of different food. At night there were fireworks over the river. I enjoyed it because all my friends were there and everybody was happy.

  - id: culture-story
    topic: culture
    level: 3.1
    kind: long_turn
    use: practice
    text: Describe a story that has stayed in your memory, from a book, a film or someone you know. Why does it matter to you?
    easier: Talk about a story that you remember well. Why do you like it?
    prepare_s: 30
    key_points: ["Where did you find or hear the story?", "What happens in the story?", "Why is it important to you?"]
    follow_ups:
      - Why do you think some stories stay popular for hundreds of years?
      - Which character from a story would you like to meet, and why?
      - What makes a good ending for a story?
    starter: A story I will always remember is
    sample: A story I will always remember is one that my neighbour told me. It's about a poor fisherman who finds a gold ring and walks for days to return it. In the end, the owner becomes his best friend. It matters to me because it shows that being honest is worth it.

  - id: culture-live-recorded
    topic: culture
    level: 3.3
    kind: opinion
    use: practice
    text: Which is a better way to enjoy music, going to a live concert or listening to recordings at home?
    easier: Is music better at a concert or at home?
    key_points: ["Is it better to hear music at a live concert or at home?"]
    follow_ups:
      - Why is that a better way to enjoy music?
      - How has the way people listen to music changed over time?
      - Which musician would you most like to meet, and why?
      - Should every child learn to play an instrument? Why, or why not?
    starter: For me the best way to enjoy music is
    sample: For me the best way to enjoy music is at a live concert. Listening at home is cheaper and more comfortable, but the atmosphere isn't the same. When hundreds of people are singing together, you feel part of something, and you remember it for years.
    sides:
      - view: Going to a live concert is better.
        follow_up: Why do you think a live concert is better?
      - view: Listening to recorded music at home is better.
        follow_up: Why do you think listening at home is better?

  - id: culture-aloud-lanterns
    topic: culture
    level: 3.5
    kind: read_aloud
    use: practice
    text: Please read this text aloud.
    easier: Read the words on the card.
    passage: Every autumn, the villagers gather beside the river to celebrate the harvest. Children carry paper lanterns through the narrow streets, while musicians perform songs that their grandparents taught them many years ago.
    follow_ups: ["How do young people learn about traditions where you live?"]

  - id: culture-changing-customs
    topic: culture
    level: 3.8
    kind: question
    use: test
    text: Think of a tradition in your country that has changed over time. How was it different in the past, and why has it changed?
    easier: What did people in your country do in the past that is different now? Why did it change?
    key_points: ["Which tradition has changed?", "How was it different in the past?", "Why has it changed?"]
    follow_ups:
      - If you could bring back one old custom, which would you choose, and why?
      - How do children usually learn about traditions?
      - Which of today's habits might become a tradition in the future?
    starter: One tradition that has changed is
    sample: One tradition that has changed is the way we celebrate the new year. People used to spend days cooking and then visit every neighbour, whereas now they often order food and just send messages. I think it's because so many have moved to cities, where they work longer hours and hardly know each other.

  - id: culture-museum-labels
    topic: culture
    level: 4.1
    kind: listen_summary
    use: both
    text: Tell me about the change at the museum in your own words.
    easier: You heard about a museum. What did it do, and what happened?
    passage: Faced with falling visitor numbers, a small museum invited local residents to rewrite the labels on its exhibits, drawing on their own memories. Historians objected that personal stories could be unreliable. Nevertheless, attendance rose sharply, particularly among people who had never set foot in the building. As a compromise, each object now carries two labels, one written by an expert and the other by a resident.
    key_points: ["What did the museum ask local people to do?", "Why did historians object?", "What solution did the museum reach?"]
    follow_ups: ["What can personal memories tell us about the past that experts cannot?"]
    starter: The museum was losing visitors so
    sample: The museum was losing visitors, so it asked local people to describe the objects using their own memories. Historians weren't happy, as they felt those stories might not be accurate, but the idea attracted a lot of new visitors. Eventually they met halfway, and now everything is displayed with both an expert's description and a personal one.

  - id: culture-global
    topic: culture
    level: 4.6
    kind: opinion
    use: test
    text: Does the worldwide spread of the same films, music and fashions enrich local cultures or weaken them?
    easier: People everywhere like the same films and music. Is this good or bad for each country's culture?
    key_points: ["Does global culture enrich or weaken local cultures?"]
    follow_ups:
      - Why do you think it has that effect on local cultures?
      - Which traditions are worth keeping, and which could be allowed to disappear?
      - What is lost when a language stops being spoken?
      - Should governments protect local music and film from foreign competition?
    starter: I tend to think that it
    sample: I tend to think that it enriches them. There's certainly a risk that smaller traditions get pushed aside, but cultures have always borrowed from one another. Young musicians here, for instance, blend foreign styles with traditional instruments, and as a result they've revived songs that would otherwise have been forgotten. A culture that never changed would hardly be alive.
    sides:
      - view: Global films and music are good for local cultures and make them richer.
        follow_up: Why do you think local cultures gain, even if some traditions fade?
      - view: Global films and music are bad for local cultures and make them weaker.
        follow_up: Why do you think local cultures suffer, even though people have more choice?

  - id: culture-funding
    topic: culture
    level: 5.2
    kind: question
    use: both
    text: When money is scarce, how would you justify spending it on art and museums to someone who considers them a luxury?
    easier: Some people say that art is a waste of money. How can you show them that it is important?
    key_points: ["Why is it worth spending money on art and museums?", "How would you answer someone who calls art a luxury?"]
    follow_ups:
      - Who should decide what counts as great art, and what biases might shape their judgement?
      - How might private sponsors influence the art that gets made?
      - Should museums return objects to the countries they came from? On what grounds?
    starter: I would begin by conceding that
    sample: I would begin by conceding that no painting outweighs a hospital bed. But by that logic we'd fund nothing beyond bare survival, since there will always be a more pressing need. Museums hold a community's shared memory, and once a collection is dispersed, it's gone for good. Ironically, withdrawing support is precisely what turns art into a luxury, because only the wealthy retain access to it.

glossary:
  aloud: with your voice, so that people can hear
  biases: unfair ideas that you have before you know the facts
  clothes: things that you wear, like shirts and dresses
  concert: a show where people play music
  considers: thinks
  counts as: is seen as
  cultures: the art, music and ways of life of different peoples
  custom: something that people in a place usually do
  describe: to say what something is like
  disappear: to go away completely
  effect: a change that something makes
  enrich: to make something better and more interesting
  experts: people who know a lot about something
  fade: to go away slowly
  fashions: clothes and styles that are popular
  festival: a special time when many people enjoy music, food or dancing
  films: stories that you watch on television or at the cinema
  gain: to get something good
  guest: a person who visits your home
  judgement: what you decide after thinking
  justify: to give good reasons for something
  languages: the words that people in different countries speak
  listen: to use your ears to hear something
  live concert: a show where people play music in front of you
  local: from one place or area
  luxury: something nice and expensive that you do not need
  memories: things that you remember
  museum: a building where you can see old or important things
  music: sounds that people sing or play
  own words: your words, not the same words as the story
  polite: speaking and acting in a nice way
  price: the money that you pay for something
  public event: a show or a party that everyone can go to
  recordings: music that is saved so that you can play it again
  scarce: hard to find, because there is not enough
  special: more important than usual
  story: words that tell you what happened to someone
  suffer: to be hurt or get worse
  ticket: a paper that you buy to go into a place
  ticket office: the place where you buy tickets
  tradition: something that people have done in the same way for many years
  traditions: things that people have done in the same way for many years
  visitor: a person who comes to a place for a short time
  weaken: to make something less strong
  wear: to have clothes on your body
  worldwide: all over the world
  worldwide spread: moving to more and more places all over the world
  worth: good or useful enough
