format: 1
prompts:
  - id: tech-phone
    topic: technology
    level: 1.1
    kind: question
    use: both
    text: What can you do with a phone?
    easier: What do people do on a phone?
    key_points: ["What can you do with a phone?"]
    follow_ups:
      - Who do you like to talk to? What do you talk about?
      - What games can people play on a phone?
      - Where can people not use a phone?
    starter: With a phone I can
    sample: With a phone I can call my friends. I can take photos and listen to music. I can play games too. I like games very much.

  - id: tech-photos
    topic: technology
    level: 1.4
    kind: question
    use: test
    text: What do you like to take photos of? Who looks at your photos?
    easier: What photos do you like? What is in them?
    key_points: ["What is in the photos that you like?"]
    follow_ups:
      - Tell me about one photo. What can you see in it?
      - Where is a good place to take photos?
      - What do you like to draw?
    starter: I like to take photos of
    sample: I like to take photos of my cat and my friends. I take photos of flowers too. My sister looks at my photos. She likes them.

  - id: tech-videos
    topic: technology
    level: 1.6
    kind: question
    use: practice
    text: What do you watch on television or on the internet? When do you watch it?
    easier: What videos do you like? When do you watch them?
    key_points: ["What do you watch?", "When do you watch it?"]
    follow_ups:
      - What do your friends like to watch?
      - What do you not like to watch? Why?
      - Who is your favourite person on television or the internet?
    starter: I usually watch
    sample: I usually watch funny videos about animals on the internet. I watch them in the evening, after dinner. On Sunday I watch football on television.

  - id: tech-machine
    topic: technology
    level: 1.8
    kind: long_turn
    use: both
    text: Tell me about a machine that you often use, like a fridge, a radio or a computer.
    easier: Talk about one machine, like a phone or a radio. What do you do with it?
    prepare_s: 20
    key_points: ["What is the machine?", "What does it look like?", "What do you use it for?"]
    follow_ups:
      - What new machine do you want? Why?
      - What machines are there in a kitchen?
      - What do you do when a machine does not work?
    starter: I often use
    sample: I often use a computer. It is small and black, and it is on my table. I use it for my English lessons. I also write to my friends.

  - id: tech-call-message
    topic: technology
    level: 2.1
    kind: opinion
    use: test
    text: Is it better to call a friend or to send a message?
    easier: Which do you like more, phone calls or messages?
    key_points: ["Is it better to call a friend or send a message?"]
    follow_ups:
      - Why is that a better way to talk to a friend?
      - When is it better to meet a friend?
      - What do people like to send to their friends?
      - When should people turn off their phones?
    starter: I think it is better to
    sample: I think it is better to send a message. My friends are often busy, and they can answer later. I can also send photos, and I have time to think about my words.
    sides:
      - view: Calling a friend and talking is better.
        follow_up: Why do you think calling is better?
      - view: Writing a text message is better.
        follow_up: Why do you think a message is better?

  - id: tech-yesterday
    topic: technology
    level: 2.4
    kind: question
    use: both
    text: When did you last use the internet? What did you do online?
    easier: Think of the last time you were on the internet. What did you do?
    key_points: ["When did you last use the internet?", "What did you do online?"]
    follow_ups:
      - Which website or app is useful for you? Why?
      - How can the internet help people to learn English?
      - How can people stay safe online?
    starter: I last used the internet
    sample: I last used the internet this morning. First I checked the weather and read some messages from my friends. Then I watched a video about cooking, because I wanted to make a cake.

  - id: tech-no-screens
    topic: technology
    level: 2.7
    kind: question
    use: practice
    text: Tomorrow you will have no phone, computer or television. What are you going to do all day?
    easier: You have one day with no phone and no television. What will you do?
    key_points: ["What are you going to do on a day with no phone?"]
    follow_ups:
      - What will be difficult without a phone? What will be better?
      - What did people do for fun before television?
      - How can you find a new place without a phone?
    starter: Tomorrow I am going to
    sample: Tomorrow I am going to get up late and have a big breakfast. Then I will visit my friend and we will go to the park. In the evening I am going to read a book, because I never have time for that.

  - id: tech-aloud-robot
    topic: technology
    level: 2.9
    kind: read_aloud
    use: practice
    text: Please read this text aloud.
    easier: Read the words on the card.
    passage: Our neighbours have bought a small robot that cleans the floor. It works quietly while they are out. Yesterday it disappeared, and they finally found it under the sofa with a sock.
    follow_ups: ["What would you like a robot to do for you? Why?"]

  - id: tech-children
    topic: technology
    level: 3.2
    kind: opinion
    use: both
    text: Some people say that young children should have their own smartphones. Do you agree or disagree?
    easier: Is it good or bad for young children to have a phone?
    key_points: ["Should young children have their own smartphones?"]
    follow_ups:
      - Why do you feel that way about children and smartphones?
      - What rules about phones would you make for a child?
      - What can children learn from computer games?
      - How do phones change the time that families spend together?
    starter: I think that young children
    sample: I think that young children are better off without smartphones. I understand that parents want to contact them, but a simple phone is enough for that. If children have a screen all the time, they play outside less, and they might see things that aren't suitable.
    sides:
      - view: Young children should have their own smartphones.
        follow_up: Why do you think it is good for children to have smartphones?
      - view: Smartphones are bad for young children, who should wait until they are older.
        follow_up: Why do you think children should wait until they are older?

  - id: tech-repair-club
    topic: technology
    level: 3.4
    kind: listen_summary
    use: test
    text: Tell me about the repair club in your own words.
    easier: You heard about a club that fixes things. What do you remember?
    passage: When Nadia noticed how many people were throwing away broken phones and laptops, she started a repair club at the library. Every Saturday, volunteers show visitors how to fix their own machines. The help is free, although visitors pay for new parts. The club has become so popular that the room is too small, so next month it is moving to a school hall.
    key_points: ["Why did Nadia start the repair club?", "What happens at the club?", "Why is the club moving?"]
    follow_ups: ["Why do people often buy new things instead of repairing old ones?"]
    starter: Nadia started the club because
    sample: Nadia started the club because people were throwing out a lot of broken devices. On Saturdays, volunteers at the library teach people to repair them, and you only pay for the parts. So many people come that they need more space, so they're moving to a school.

  - id: tech-went-wrong
    topic: technology
    level: 3.6
    kind: long_turn
    use: test
    text: Describe a time when a machine or the internet stopped working just when you needed it. How did you manage?
    easier: Talk about a time when a phone or another machine did not work. What did you do?
    prepare_s: 30
    key_points: ["What stopped working?", "Why did you need it at that moment?", "How did you solve the problem?"]
    follow_ups:
      - In what ways do people depend too much on technology?
      - Which invention would you find it hardest to live without, and why?
      - Should everyone learn to repair simple machines? Why, or why not?
    starter: I remember a time when
    sample: I remember a time when my phone died while I was looking for a friend's new flat. I had been following the map and hadn't written down the address. Luckily, I remembered that she lived near a bakery, so I asked people for directions. I arrived an hour late, and now I always carry a charger.

  - id: tech-generations
    topic: technology
    level: 3.8
    kind: question
    use: both
    text: How do older and younger people use technology differently, and what could they learn from each other?
    easier: How do old people and young people use phones? What can they teach each other?
    key_points: ["How do older and younger people use technology differently?", "What could they learn from each other?"]
    follow_ups:
      - How would you explain the internet to someone who had never used it?
      - How could technology be made easier for everyone to use?
      - Which of today's devices do you think will disappear first, and why?
    starter: Younger people tend to
    sample: Younger people tend to use technology for everything, from studying to making friends, while older people mostly use it when they have a clear reason. Teenagers could show their grandparents how to stay safe online. In return, older people could teach us to put our phones away and really listen during a conversation.

  - id: tech-failed-repair
    topic: technology
    level: 4.2
    kind: phone_call
    use: both
    text: My shop repaired your computer, but it has the same problem again. Phone me and ask about the things on the card.
    easier: Your computer is broken again. Phone my shop and ask for help.
    key_points: ["Why has the fault come back?", "Can I have a refund?", "Can I borrow another computer?"]
    follow_ups: ["How should a business respond when a customer is disappointed?"]
    starter: I am calling because
    sample: I am calling because the computer you repaired last week has broken down again. Could you explain why the same fault has come back so soon? Given that the repair didn't work, I think I'm entitled to a refund. I also rely on it every day, so would it be possible to borrow a replacement in the meantime?
    role:
      opening: Good morning, computer repairs. What can I do for you?
      moves:
        - goal: Ask why the fault has come back.
          says: ["Could you explain why the fault has come back?", "What is causing the problem?", "why it is broken again", "I would like to know what went wrong with the repair."]
          reply: I am afraid the part we fitted was probably faulty. We have had trouble with several of them.
        - goal: Ask for a refund.
          says: ["I would like a refund, please.", "Could I have my money back?", "you must return me the money", "I don't think I should have to pay for a repair that failed."]
          reply: That is reasonable. We will refund the full cost of the repair.
        - goal: Ask to borrow another computer.
          says: ["Could I borrow another computer in the meantime?", "Would you be able to lend me a laptop?", "you can give me other computer for some days", "Do you have a spare one that I could use?"]
          reply: We can lend you a laptop until yours is ready.
        - says: ["My computer has stopped working again.", "I am calling about the computer you repaired.", "I have same problem with my computer", "I want to make a complaint."]
          reply: I am very sorry to hear that. We will put it right.
        - says: ["How long will it take to fix?", "When will it be ready?", "how many days I must wait", "When can I bring it in?"]
          reply: Bring it in at any time, and it will be ready in three days.
        - says:
            - Will I lose my files?
            - Is my data safe?
            - what about my photos and documents
          reply: Your files should be safe, and we will make a copy before we start.
        - says:
            - Is there a guarantee?
            - What if it breaks again?
            - Will I have to pay for the second repair?
          reply: The new repair is free, and it is guaranteed for a year.
        - says:
            - Could you collect it from my home?
            - Can you send someone to pick it up?
            - you can come to my house
          reply: We can collect it tomorrow morning, at no charge.
        - says:
            - Can I speak to the manager?
            - I want to talk to your boss.
            - give me the manager
          reply: The manager is out today, but I will do all I can to help.
        - says:
            - When are you open?
            - What time do you close?
            - Where is your shop?
          reply: We are on Bridge Street, and we are open from nine to six.
      closing: Thank you for letting us know, and sorry for the trouble. Goodbye.

  - id: tech-social-media
    topic: technology
    level: 4.5
    kind: opinion
    use: practice
    text: On balance, has social media brought people closer together or left them more isolated?
    easier: Does social media bring people together, or make them feel alone?
    key_points: ["Has social media brought people closer or made them more isolated?"]
    follow_ups:
      - Why do you think social media has had that effect?
      - If social media disappeared tomorrow, how would friendships change?
      - Who should decide what people are allowed to post online?
      - How has social media changed the way people find out about the news?
    starter: On balance I believe social media has
    sample: On balance I believe social media has left people more isolated. It certainly makes it easier to keep in touch over long distances, but much of that contact is fairly shallow. We scroll through other people's lives instead of meeting them, and constantly comparing ourselves with their best moments can make us feel left out.
    sides:
      - view: Social media has brought people closer together.
        follow_up: Why do you think it brings people closer, even though they may meet less?
      - view: Social media has made people more lonely and isolated.
        follow_up: Why do you think it isolates people, even though they have more contacts?

  - id: tech-decisions
    topic: technology
    level: 5.1
    kind: question
    use: test
    text: Suppose that computers made better decisions than doctors or judges, but could not explain them. How far should we trust them, and what might be lost?
    easier: A computer makes good choices but cannot say why. When should we trust it, and what do we lose?
    key_points: ["How far should we trust decisions made by computers?", "What might be lost if computers decide?"]
    follow_ups:
      - Who should be held responsible when an automatic system causes harm, and on what grounds?
      - Which decisions, if any, should always be left to a human being?
      - Why might we tolerate human error more readily than a machine's?
    starter: I think it hinges on
    sample: I think it hinges on the nature of the decision. In medicine, I'd probably settle for an accurate diagnosis, however mysterious. In a courtroom, though, the reasoning is inseparable from the verdict, because you can hardly appeal against something nobody understands. What we'd be sacrificing is accountability, and over time our own expertise might wither to the point where we could no longer detect the errors.

glossary:
  agree: to think the same
  aloud: with your voice, so that people can hear
  app: a program on a phone
  automatic system: a machine or program that works without a person
  borrow: to take something and give it back later
  decisions: things that you choose after thinking
  depend: to need something very much
  describe: to say what something is like
  differently: in another way
  disagree: to think something different
  disappeared: went away completely
  disappointed: sad because something was not as good as you hoped
  effect: a change that something makes
  fixes: makes broken things work again
  fridge: a machine that keeps food cold
  friendships: the good feelings between friends
  held responsible: named as the person who must answer for a problem
  internet: the thing that joins computers and phones all over the world
  isolated: alone and far from other people
  isolates: makes someone feel alone
  machine: a thing with power that does work for you
  message: a few words that you write to someone
  on balance: after thinking about both sides
  on what grounds: for what reasons
  online: on the internet
  own words: your words, not the same words as the story
  phone: a small machine for talking to people who are far away
  photos: pictures that you make with a camera or a phone
  refund: money that a shop gives back to you
  repair: to make a broken thing work again
  repaired: made a broken thing work again
  repairing: making a broken thing work again
  respond: to answer or do something about it
  robot: a machine that can move and work without a person
  rules: things that you must or must not do
  smartphones: phones that can use the internet
  social media: websites and apps where people share messages and photos
  suppose: to think about something as if it is true
  technology: machines like computers and phones
  trust: to believe that someone is good and right
  useful: helping you to do something
  videos: short films
  website: a place on the internet
