# Model-written prompts. Levels are estimates, not calibrated on learners.
format: 1
prompts:
  - id: shopping-buy
    topic: shopping
    level: 1.1
    kind: question
    use: both
    text: What shops do you go to? What do you buy there?
    easier: Where do you go shopping? What do you buy?
    key_points:
      - What shops do you go to?
      - What do you buy there?
    follow_ups:
      - When do you go shopping? Who goes with you?
      - What is your favourite shop? Why?
      - What can people buy at a market?
    starter: I often go to
    sample: I often go to a small shop near my home. I buy bread, milk and eggs there. Sometimes I go to the supermarket for rice.

  - id: shopping-clothes
    topic: shopping
    level: 1.3
    kind: question
    use: test
    text: What clothes do you like? What colours do you like to wear?
    easier: Tell me about your clothes. What colours are they?
    key_points:
      - What clothes do you like?
      - What colours do you wear?
    follow_ups:
      - What are you wearing today?
      - Where can people buy clothes in your town?
      - What do you wear when it is cold?
    starter: I like to wear
    sample: I like to wear jeans and a shirt. My favourite colours are blue and green. I have a black jacket and white shoes too.

  - id: shopping-want
    topic: shopping
    level: 1.6
    kind: question
    use: practice
    text: What new thing do you want? Where can you buy it?
    easier: What do you want to buy? What shop has it?
    key_points:
      - What new thing do you want?
      - Where can you buy it?
    follow_ups:
      - What things are cheap where you live? What things are expensive?
      - What is a good present for a friend?
      - What old thing do you like? Tell me about it.
    starter: I want a new
    sample: I want a new bag for my books. My bag is old and very small. I can buy a big one at the market in town.

  - id: shopping-favourite-shop
    topic: shopping
    level: 1.9
    kind: question
    use: both
    text: Tell me about a shop or a market that you like. Where is it, and what does it sell?
    easier: What shop do you like? Where is it? What is in it?
    key_points:
      - Which shop or market do you like?
      - Where is it?
      - What does it sell?
    follow_ups:
      - What are the people in the shops near you like?
      - What new shop do you want in your town?
      - When is a good time to go shopping? Why?
    starter: My favourite shop is
    sample: My favourite shop is a bookshop next to the station. It sells books, pens and birthday cards. It is small and quiet, and the people are friendly.

  - id: shopping-last-time
    topic: shopping
    level: 2.2
    kind: question
    use: test
    text: Tell me about the last time you went to a shop. What did you look for, and what happened?
    easier: When did you last go to a shop? What did you want? What did you do there?
    key_points:
      - What did you look for in the shop?
      - What happened there?
    follow_ups:
      - What do you like or dislike about shopping?
      - What are you going to buy next?
      - Who is a good person to go shopping with? Why?
    starter: The last time I went to a shop
    sample: The last time I went to a shop was on Monday. I was looking for some shoes. I tried two pairs, but the first pair was too small. I bought the second pair and went home by bus.

  - id: shopping-read-shoes
    topic: shopping
    level: 2.4
    kind: read_aloud
    use: practice
    passage: Yesterday I went to town to buy some shoes. The first shop was too expensive, and the second was closed. In the end, I found a comfortable pair at the market for half the price.
    text: Please read this text aloud.
    easier: Read the words on the card.
    follow_ups:
      - How do you decide where to buy something?

  - id: shopping-online
    topic: shopping
    level: 2.7
    kind: opinion
    use: both
    text: Which is better, shopping online or going to a shop?
    easier: Is it better to buy things on the internet or in a shop?
    key_points:
      - Is it better to shop online or in a shop?
    sides:
      - view: Shopping online is better.
        follow_up: Why do you think shopping online is better?
      - view: Going to a shop is better.
        follow_up: Why do you think going to a shop is better?
    follow_ups:
      - Why do you think that way of shopping is better?
      - What things are difficult to buy online?
      - What can you do if you buy something and it is broken?
    starter: I think it is better to
    sample: I think it is better to go to a shop, because you can see things and try them before you pay. Shopping online is easier, but sometimes the size is wrong and you have to send things back.

  - id: shopping-present
    topic: shopping
    level: 2.9
    kind: long_turn
    use: test
    prepare_s: 30
    text: Tell me about a present that you chose or made for someone.
    easier: Tell me about something nice that you gave to someone.
    key_points:
      - What was the present, and who was it for?
      - Why did you choose it?
      - How did the person feel about it?
    follow_ups:
      - What makes something a really good present?
      - When do people give presents in your country?
      - Is money a good present? Why, or why not?
    starter: I once gave a present to
    sample: I once gave a present to my best friend before she moved to another town. It was a warm red scarf. I chose it because red is her favourite colour and she always feels cold. When she opened it, she was so happy that she cried.

  - id: shopping-advice
    topic: shopping
    level: 3.2
    kind: question
    use: practice
    text: A friend keeps buying things they do not need. Why might this happen, and what advice would you give?
    easier: Your friend buys too many things. Why? What can your friend do to stop?
    key_points:
      - Why do people buy things they do not need?
      - What advice would you give your friend?
    follow_ups:
      - How do shops encourage people to spend more?
      - What is a good way to save money?
      - What do you think is worth spending money on, and why?
    starter: I think my friend might do this because
    sample: I think my friend might do this because shopping makes her feel better when she is stressed. I would tell her to write a list before she goes out. If she sees something else that she wants, she should wait a week before deciding.

  - id: shopping-used
    topic: shopping
    level: 3.4
    kind: opinion
    use: test
    text: Is it better to buy things new, or to buy used things whenever you can?
    easier: Is it better to buy new things or things that other people had before?
    key_points:
      - Is it better to buy new things or used things?
    sides:
      - view: Buying new things is better.
        follow_up: Why do you think buying new things is better?
      - view: Buying used things is better.
        follow_up: Why do you think buying used things is better?
    follow_ups:
      - What are your reasons for that choice between new and used things?
      - What should people do with things they no longer use?
      - Why do people often replace things instead of repairing them?
      - What would you be happy to borrow instead of buying?
    starter: In general, I prefer to buy
    sample: In general, I prefer to buy used things. They are usually much cheaper, and it is better for the environment because less gets thrown away. Of course, you have to check them carefully, but I have had a used bike for years without any problems.

  - id: shopping-disappointment
    topic: shopping
    level: 3.6
    kind: long_turn
    use: both
    prepare_s: 40
    text: Describe something you bought or received that turned out to be disappointing. Explain what you did about it.
    easier: Tell me about a new thing that was not as good as you hoped. What did you do?
    key_points:
      - What was it, and what had you expected?
      - Why was it disappointing?
      - What did you do about it?
    follow_ups:
      - How can people find out whether something is worth buying?
      - What should a shop do when a customer complains?
      - Do you think expensive things are usually better? Why, or why not?
    starter: I was really disappointed with
    sample: I was really disappointed with some headphones that I had saved up for. The advert promised excellent sound, but one side stopped working after a week. When I took them back, the assistant refused to help, so I wrote to the manager and eventually got my money back.

  - id: shopping-call-wrong-order
    topic: shopping
    level: 3.8
    kind: phone_call
    use: both
    text: You ordered a jacket, but my shop sent the wrong size. Phone me and ask about the things on the card.
    easier: Your new jacket is the wrong size. Phone my shop and ask three questions.
    key_points:
      - How can I send the jacket back?
      - When will the right jacket arrive?
      - Can I have a discount?
    role:
      opening: Hello, this is customer service. How can I help you?
      moves:
        - goal: Ask how to send the jacket back.
          says:
            - How do I send it back?
            - Could you tell me how to return the jacket?
            - how I can give back this jacket
            - Where should I post it?
          reply: Put it in the same box and take it to any post office. Returns are free.
        - goal: Ask when the right jacket will arrive.
          says:
            - When will the new one arrive?
            - How long will the replacement take?
            - when come the correct jacket
            - Could you tell me when I will get the right size?
          reply: The right jacket will reach you in three working days.
        - goal: Ask for a discount.
          says:
            - Can I have a discount?
            - Could you reduce the price?
            - you can make more cheap for me
            - Would you give me some money off?
          reply: We will take twenty per cent off the price, as it was our mistake.
        - says:
            - You sent me the wrong size.
            - I have a problem with my order.
            - the jacket is too much small
            - The jacket I ordered does not fit.
          reply: I am very sorry about that. We will put it right.
        - says:
            - Can I have a different colour?
            - Do you have it in black?
            - I want change colour also
            - What other colours are there?
          reply: We have that jacket in black, blue and green.
        - says:
            - Do you need my order number?
            - What details do you need?
            - Do I need the receipt?
          reply: Your name is enough. I can find the order here.
        - says:
            - Why did this happen?
            - How did you make this mistake?
            - why you send wrong one
          reply: I am afraid we put the wrong label on the box.
        - says:
            - Do you have my size?
            - Is a larger one in stock?
            - Can I exchange it for a medium?
          reply: Yes, we have all sizes, so we can change it.
        - says:
            - Can I have a refund instead?
            - I want my money back.
            - I want cancel the order
          reply: If you prefer, we can give you your money back when the jacket reaches us.
        - says:
            - Can I speak to the manager?
            - I want to talk to your boss.
            - give me the manager
          reply: The manager is out today, but I will do all I can to help.
      closing: Thank you for calling, and sorry again for the mistake. Goodbye.
    follow_ups:
      - How should a shop treat its customers when it has made a mistake?
    starter: Hello, I am calling because
    sample: Hello, I am calling because the jacket I ordered has arrived in the wrong size. Could you explain how I should send it back? I would also like to know when the replacement will get here. And since it wasn't my mistake, would you be able to offer me a discount?

  - id: shopping-advertising
    topic: shopping
    level: 4.2
    kind: opinion
    use: practice
    text: Does advertising mainly help people make informed choices, or does it mainly manipulate them into buying things?
    easier: Do adverts help people to choose, or do they push people to buy?
    key_points:
      - Does advertising mainly inform people or manipulate them?
    sides:
      - view: Advertising helps people make informed choices.
        follow_up: Why do you think advertising helps people to choose?
      - view: Advertising manipulates people into buying things.
        follow_up: Why do you think advertising manipulates people?
    follow_ups:
      - What leads you to that view of advertising?
      - How would everyday life change if all advertising disappeared?
      - Should advertising aimed at children be restricted? Why, or why not?
      - What makes an advertisement memorable?
    starter: As I see it, advertising mainly
    sample: As I see it, advertising mainly manipulates us. It may occasionally draw our attention to something useful, but most adverts contain hardly any facts. Instead, they suggest that we would be more popular or successful if we owned the product, which creates a need that didn't exist until we saw them.

  - id: shopping-summary-lending
    topic: shopping
    level: 4.5
    kind: read_summary
    use: both
    prepare_s: 45
    passage: 'Facing competition from online retailers, a small hardware shop began lending tools instead of merely selling them. The owner''s colleagues predicted that the scheme would undermine sales, and initially they were proved right. Gradually, however, borrowers started buying paint and timber during their visits, and profits recovered. The experiment has not been an unqualified success: tools frequently come back damaged, and maintaining them occupies much of the staff''s time. Nevertheless, the owner intends to continue, arguing that customer loyalty is the one advantage her larger rivals cannot easily imitate.'
    text: Read the text. Then tell me about the shop that lends tools in your own words.
    easier: Read about the shop. What new thing did it try, and what happened?
    key_points:
      - Why did the shop start lending tools?
      - How did lending affect sales and profits?
      - Why will the owner continue despite the problems?
    follow_ups:
      - What would the consequences be if most people borrowed things instead of owning them?
    starter: The text describes a shop that
    sample: The text describes a shop that started lending tools in order to compete with online sellers. Sales dropped at first, but profits picked up again because borrowers bought materials too. Even though repairing the tools takes up a lot of time, the owner is carrying on, as she believes loyal customers give her an edge over bigger businesses.

  - id: shopping-choice
    topic: shopping
    level: 5.4
    kind: question
    use: test
    text: Unlimited consumer choice is often equated with freedom. How well does that assumption stand up to scrutiny, and whose interests does it serve?
    easier: People say that having more things to choose from makes us free. How true is this? Who does this idea help?
    key_points:
      - How far does more consumer choice mean more freedom?
      - Who benefits from that idea?
    follow_ups:
      - How far can individual shoppers be held responsible for the hidden costs of what they buy?
      - In what sense do the things we own come to define who we are?
      - When, if ever, is a government justified in restricting what people may buy?
    starter: That assumption seems to me
    sample: That assumption seems to me rather flimsy. Granted, having no alternatives is oppressive, but beyond a certain point, abundance breeds anxiety rather than autonomy. Besides, much of the variety is illusory, with virtually identical products competing on packaging alone. The notion chiefly suits those doing the selling, since as long as we are preoccupied with which one to buy, we seldom question whether to buy at all.

glossary:
  advertising: pictures, words and videos that try to sell things
  adverts: pictures or short videos that try to sell things
  advice: ideas about what someone should do
  aloud: so that people can hear
  assumption: something that people think is true without checking
  borrowed: took something for a short time, and then gave it back
  buy: to get something with money
  cheap: costing little money
  clothes: things that you wear, like shirts and trousers
  consequences: things that happen because of something
  consumer: a person who buys things
  customers: people who buy things
  describe: to say what something is like
  disappeared: went away
  disappointing: not as good as you hoped
  discount: money off the usual price
  dislike: to not like
  encourage: to make someone want to do something
  equated with: seen as the same as
  expensive: costing a lot of money
  freedom: being able to do what you want
  held responsible: seen as the person who made a problem
  hidden costs: bad results that are not easy to see
  individual: one person, not a group
  informed choices: things that you decide when you know the facts
  lends: gives something for a short time
  mainly: most of the time
  manipulate: to make someone do what you want in a secret, unfair way
  market: a place where many people sell things, often outside
  online: on the internet
  own words: your words, not the same words as the text
  received: got from someone
  sell: to give something for money
  stand up to scrutiny: to still look true when you check carefully
  tools: things that you use to make or fix something
  turned out: was, in the end
  unlimited: with no end
  used things: things that other people had before
  wear: to have clothes on your body
  whose interests: what is good for which person or group
  worth: good enough for the money or time
