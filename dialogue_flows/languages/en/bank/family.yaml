# Model-written prompts. Levels are estimates, not calibrated on learners.
format: 1
prompts:
  - id: family-people
    topic: family
    level: 1.0
    kind: question
    use: both
    text: Who is in your family? Tell me about them.
    easier: Tell me about your family.
    key_points:
      - Who is in your family?
    follow_ups:
      - What do you like about your family?
      - Where does your family like to go?
      - What food do you like to eat with other people?
    starter: In my family there are
    sample: In my family there are four people. I have a mother and two brothers. My mother is very kind. My brothers are tall and funny.

  - id: family-person
    topic: family
    level: 1.3
    kind: question
    use: test
    text: Tell me about one person in your family. What does this person like?
    easier: Think of one person in your family. Who is it? What do they like?
    key_points:
      - Who is the person?
      - What does this person like?
    follow_ups:
      - What does this person do every day?
      - What does this person look like?
      - What is a good present for this person?
    starter: One person in my family is
    sample: One person in my family is my sister. She is twenty years old and she has long black hair. She likes music, cats and chocolate.

  - id: family-read-grandmother
    topic: family
    level: 1.4
    kind: read_aloud
    use: practice
    passage: My grandmother lives in a small house near us. She has a big brown dog. Every Sunday we visit her. We drink tea and look at old photos.
    text: Please read this text aloud.
    easier: Read the words on the card.
    follow_ups:
      - Who do you like to visit? What do you do there?

  - id: family-together
    topic: family
    level: 1.6
    kind: question
    use: practice
    text: What do you do with your family or friends at the weekend? Where do you go?
    easier: What do you do with family or friends on Saturday and Sunday?
    key_points:
      - What do you do with your family or friends at the weekend?
    follow_ups:
      - What do you like to talk about together?
      - What do you like to eat at the weekend?
      - What do you like to do alone?
    starter: At the weekend we usually
    sample: At the weekend we usually go to the park. We walk and play with our dog. In the evening we cook together and watch television.

  - id: family-size
    topic: family
    level: 2.1
    kind: opinion
    use: test
    text: Which is better, a big family or a small family?
    easier: Do you like big families or small families?
    key_points:
      - Is a big family or a small family better?
    sides:
      - view: A big family is better.
        follow_up: Why do you think a big family is better?
      - view: A small family is better.
        follow_up: Why do you think a small family is better?
    follow_ups:
      - Why do you think that size of family is better?
      - What games can a family play together?
      - How can children help at home?
    starter: I think it is better to have
    sample: I think it is better to have a big family. There is always someone to talk to, and everybody helps in the house. Sometimes it is noisy, but you never feel alone.

  - id: family-child
    topic: family
    level: 2.3
    kind: question
    use: both
    text: Who did you spend a lot of time with when you were a small child? What did you do together?
    easier: Think of when you were small. Who was with you? What did you do?
    key_points:
      - Who did you spend time with as a child?
      - What did you do together?
    follow_ups:
      - What did you learn from the people around you when you were small?
      - What was your favourite toy or game?
      - Which place did you like best when you were small?
    starter: When I was small I spent a lot of time with
    sample: When I was small I spent a lot of time with my grandfather. He took me to school every morning. In summer we went fishing together, and he told me funny stories about his village.

  - id: family-call-photo
    topic: family
    level: 2.5
    kind: phone_call
    use: both
    text: You want a family photo, so you phone my photo shop. Ask me about the things on the card.
    easier: Phone my shop. You want a photo of your family. Ask me three questions.
    key_points:
      - How much does a family photo cost?
      - Which day can we come?
      - Where is the shop?
    role:
      opening: Hello, this is the photo shop. How can I help you?
      moves:
        - goal: Ask about the price.
          says:
            - How much is it?
            - What does a family photo cost?
            - how much money for one photo
            - I want to know the price.
          reply: A large family photo costs fifteen dollars.
        - goal: Ask which day you can come.
          says:
            - Which day can we come?
            - When are you free?
            - what day is possible for come
            - Can we come on Saturday?
          reply: We have time on Friday or Saturday afternoon.
        - goal: Ask where the shop is.
          says:
            - Where is your shop?
            - What is the address?
            - where I can find you
            - How do we get there?
          reply: We are on Garden Street, next to the library.
        - says:
            - What should we wear?
            - Do we need special clothes?
            - which clothes is good for photo
            - What colours are best to wear?
          reply: You can wear anything you like. Bright colours look good.
        - says:
            - Can we bring our dog?
            - Are pets allowed?
            - my cat can be in photo
            - Is it all right to bring an animal?
          reply: Pets are welcome in all our photos.
        - says:
            - How long does it take?
            - How much time do we need?
            - how many minutes for make photo
          reply: It takes about half an hour.
        - says:
            - When will the photo be ready?
            - When can I collect the pictures?
            - Can you send it by email?
          reply: It is ready in two days, and we can email you a copy too.
        - says:
            - How many people can be in the photo?
            - Can my grandparents come too?
            - is okay for big family
          reply: There is room for up to twelve people.
        - says:
            - How big is the photo?
            - Do you have smaller sizes?
            - Does it come with a frame?
          reply: We have small and large photos, and both come with a frame.
        - says:
            - Can I pay by card?
            - How can I pay?
            - you take cash
          reply: You can pay by card or with cash on the day.
        - says:
            - What time do you open?
            - When do you close?
            - what is your opening hours
          reply: We are open from nine to six.
      closing: Thank you for calling. Goodbye.
    follow_ups:
      - When do you take photos of people? What do you do with the photos?
    starter: Hello, I would like a family photo
    sample: Hello, I would like a family photo for my grandmother's birthday. How much does it cost? Which day can we come? And can you tell me where your shop is, please?

  - id: family-celebration
    topic: family
    level: 2.7
    kind: long_turn
    use: both
    prepare_s: 30
    text: Tell me about a special day that you celebrated with family or friends.
    easier: Tell me about a happy day with your family or friends.
    key_points:
      - What was the special day?
      - Who was there?
      - What did you do?
    follow_ups:
      - Which special day is next for you? What are you going to do?
      - What food is good for a party?
      - How do people celebrate birthdays where you live?
    starter: The special day was
    sample: The special day was my aunt's birthday last year. All my cousins came to her house. We made a big cake, and after dinner we sang and danced in the garden. I was tired but very happy.

  - id: family-housework
    topic: family
    level: 3.0
    kind: opinion
    use: practice
    text: Should children get money for helping with housework, or should they help for free?
    easier: Children help at home. Is it better to give them money or no money?
    key_points:
      - Should children get money for helping at home?
    sides:
      - view: Children should get money for housework.
        follow_up: Why do you think children should get money for housework?
      - view: Children should help at home for free.
        follow_up: Why do you think children should help for free?
    follow_ups:
      - Why do you think that about money for housework?
      - What is a fair way to share the jobs in a home?
      - Which job in the home do you think is the hardest, and why?
      - How can children learn to be careful with money?
    starter: In my opinion, children should
    sample: In my opinion, children should help for free, because everyone who lives in a home should look after it. Nobody pays adults for cooking dinner. If children get money for every small job, they might stop helping when there is no reward.

  - id: family-similar
    topic: family
    level: 3.2
    kind: question
    use: both
    text: Think of someone in your family. In what ways are you similar, and in what ways are you different?
    easier: Think of one person in your family. How are you the same? How are you different?
    key_points:
      - How are you similar to this person?
      - How are you different from this person?
    follow_ups:
      - What would you like to learn from someone in your family, and why?
      - Is it easier to get on with people who are like you? Why, or why not?
      - How has your character changed as you have grown older?
    starter: I am quite similar to my
    sample: I am quite similar to my older brother, because we both enjoy being outdoors and we laugh at the same things. However, he is much more patient than I am. He thinks carefully before he decides anything, while I usually act first and worry later.

  - id: family-summary-recordings
    topic: family
    level: 3.4
    kind: read_summary
    use: test
    prepare_s: 45
    passage: When Mira's grandfather moved in with her family, the two of them had little to say to each other. Then a school project required her to interview an older person. She expected it to take ten minutes, but he talked all evening about his years as a ship's cook. After that, she recorded a new story every week. For his eightieth birthday, she turned the recordings into a small book. Now her cousins have started to collect stories from other relatives too.
    text: Read the text. Then tell me about Mira and her grandfather in your own words.
    easier: Read the story. What did Mira and her grandfather do?
    key_points:
      - Why did Mira interview her grandfather?
      - What did her grandfather talk about?
      - What did Mira do with the recordings?
    follow_ups:
      - What would you like to ask an older person about their life, and why?
    starter: The text is about a girl who
    sample: The text is about a girl who didn't talk much with her grandfather until she had to interview him for school. He told her about cooking on a ship, and she kept recording his stories. In the end she made them into a book for his birthday.

  - id: family-advice
    topic: family
    level: 3.7
    kind: long_turn
    use: test
    prepare_s: 40
    text: Tell me about a time when an older person gave you advice. Explain what happened and how it affected you.
    easier: An older person told you what to do. What did they say? What happened next?
    key_points:
      - What was the situation?
      - What advice did the person give you?
      - What happened as a result?
    follow_ups:
      - What makes people listen to advice, or ignore it?
      - What could older people learn from younger ones?
      - What advice would you give to someone five years younger than you?
    starter: I remember a time when
    sample: I remember a time when I had argued with my best friend and we hadn't spoken for weeks. My uncle advised me to apologise first, even though I was sure I was right. I finally called her, and we became close again. Since then I have tried to be less proud.

  - id: family-influence
    topic: family
    level: 4.1
    kind: opinion
    use: both
    text: Some people say that family shapes a teenager's character, while others believe friends have more influence. Which view is closer to yours?
    easier: Who changes a young person more, family or friends?
    key_points:
      - Who has more influence on a teenager, family or friends?
    sides:
      - view: Family has more influence on a teenager.
        follow_up: Why do you think family has more influence?
      - view: Friends have more influence on a teenager.
        follow_up: Why do you think friends have more influence?
    follow_ups:
      - What makes you say that about the influence of family and friends?
      - How does the influence of other people change as we get older?
      - How much do famous people influence what teenagers think?
      - When should young people be free to make their own decisions?
    starter: On balance, I would say that
    sample: On balance, I would say that family has the deeper influence. Admittedly, teenagers copy the way their friends dress and speak, but those habits tend to fade. Our basic values, such as how we handle conflict, are picked up at home, and they probably determine which friends we choose in the first place.

  - id: family-generations
    topic: family
    level: 4.5
    kind: question
    use: practice
    text: If three generations had to share one home, what would each gain, and what compromises would they need to make?
    easier: Children, parents and grandparents live in one home. What is good and what is hard for each of them?
    key_points:
      - What would each generation gain from sharing a home?
      - What compromises would they need to make?
    follow_ups:
      - Why do you think different generations sometimes misunderstand each other?
      - How should a society share the work of caring for older people?
      - How do you expect family life to change over the next fifty years?
    starter: If three generations lived together
    sample: If three generations lived together, the grandparents would feel less isolated, the parents could rely on help with childcare, and the children would get far more attention. On the other hand, everyone would have to give up some privacy, and the grandparents might need to accept that their ideas about discipline are no longer the rule.

  - id: family-duty
    topic: family
    level: 5.2
    kind: question
    use: test
    text: To what extent do we owe something to our relatives, given that we never chose them? Where should that obligation end?
    easier: We do not choose our family. How much must we do for them? When can we say no?
    key_points:
      - How much do we owe to our relatives?
      - Where should our duty to family end?
    follow_ups:
      - What might a society gain or lose if friendship replaced family as the main source of support?
      - When, if ever, should loyalty take priority over honesty?
      - How do ideas of duty differ from one culture to another?
    starter: It seems to me that what we owe our relatives
    sample: It seems to me that what we owe our relatives stems less from blood than from the care we have received. Had someone sacrificed years to raise me, I could hardly walk away when they became frail. That said, gratitude is easily turned into a means of control, so I would draw the line where loyalty demands that you give up any life of your own.

glossary:
  advice: ideas about what someone should do
  affected: changed someone or something
  aloud: so that people can hear
  celebrated: did something nice for an important day
  compromises: ways to agree when each person gets only part of what they want
  explain: to say how or why
  fair: right and good for everyone
  family: people like your parents, children, brothers and sisters
  family shapes: family helps to make someone the way they are
  for free: for no money
  friendship: being friends
  gain: to get something good
  generations: groups of people of about the same age, like children, parents and grandparents
  given that: because we know that
  housework: jobs at home, like cleaning and washing
  ignore: to not listen to something
  misunderstand: to understand in the wrong way
  obligation: something that you must do
  owe: to need to give something back to someone
  own words: your words, not the same words as the text
  photo: a picture that you take with a camera
  price: the money that you pay for something
  relatives: people in your family
  replaced: took the place of something
  similar: almost the same
  size: how big or small something is
  society: all the people who live together in a country
  special: different from usual, and important
  spend: to use time or money
  teenager: a person from thirteen to nineteen years old
  teenager's character: the kind of person that a teenager is
  to what extent: how much
  together: with each other
  visit: to go and see a person or a place
  weekend: Saturday and Sunday
