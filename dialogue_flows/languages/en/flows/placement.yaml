format: 1
title: Placement interview
description: Find your level. The questions get easier or harder to fit you.
mode: test
banks: [viva]
stems: [about-you, about-your-week, about-your-plans]
# Reading aloud shows none of the learner's own language.
leave_out: [read_aloud]
listen_repeat: {after: 2, sentences: 5}

limits:
  min_prompts: 6
  max_prompts: 12
  max_minutes: 8

prompts:
  - id: about-you
    topic: you
    level: 1.5
    text: Tell me about yourself. Where do you live, and what do you do every day?
    easier: Where do you live? What do you do in the day?
    key_points: ["Where do you live?", "What do you do every day?"]
    follow_ups: ["What do you like to do in the evening?"]
    sample: >-
      I live in small town near the sea with my parents and my sister. I am student. Every day I go
      to the college by bus, and, um, after the class I work in a bakery for two hour. In the evening
      I usually cook dinner.
  - id: about-your-week
    topic: you
    level: 1.6
    text: Tell me about your week. What do you do from Monday to Friday, and at the weekend?
    easier: What do you do on Monday? What do you do on Sunday?
    key_points: ["What do you do on weekdays?", "What do you do at the weekend?"]
    follow_ups: ["Which day do you like best? Why?"]
    sample: From Monday to Friday I study and help at home. At the weekend I sleep late and meet my friends.
  - id: about-your-plans
    topic: you
    level: 1.7
    text: Tell me about today. What did you do this morning, and what will you do later?
    easier: What do you do today?
    key_points: ["What did you do this morning?", "What will you do later today?"]
    follow_ups: ["What will you do tomorrow?"]
    sample: This morning I got up at seven and walked to my class. Later I will cook dinner and call a friend.

glossary:
  yourself: you
  weekend: Saturday and Sunday
  later: after now
  every day: on all the days of the week
