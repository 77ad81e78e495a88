format: 1
title: First format
mode: test
lines:
  use_english: English, please.
limits: {max_minutes: 5}
plan:
  - prompt: weekend
  - prompt: town
glossary:
  weekend: Saturday and Sunday
prompts:
  - id: weekend
    topic: free time
    level: 2
    text: What did you do last weekend?
    key_points: ["Where did you go?"]
  - id: town
    topic: home
    level: 1.5
    text: Tell me about your town.
