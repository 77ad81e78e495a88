format: 1
title: Card interview
description: Describe a picture card, then give your opinion.
mode: test
banks: [viva]
stems: [cards-hello]
keeps_card: true

plan:
  - kind: picture
    say: Here is your card.
  - kind: opinion
    say: Now I will ask what you think.
  - kind: opinion

lines:
  greeting: Hello! I am Viva. This is the card interview.
  closing: That is the end of the interview. I will take the card back now. Thank you, and goodbye.

limits:
  max_minutes: 7

prompts:
  - id: cards-hello
    topic: you
    level: 1.0
    text: How are you today? What did you do this morning?
    easier: How are you?
    sample: I am fine, thank you. This morning I had breakfast and came here by bus.
