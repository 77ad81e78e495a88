# Model-written, and not checked by a native speaker.
format: 1
title: Intervju
description: Svara på frågor på svenska. Frågorna blir lättare eller svårare beroende på dina svar.
mode: test
banks:
  - viva
stems:
  - sv-om-dig
  - sv-din-vecka
  - sv-din-dag
limits:
  min_prompts: 6
  max_prompts: 12
  max_minutes: 8
prompts:
  - id: sv-om-dig
    topic: du
    level: 1.5
    text: Berätta om dig själv. Var bor du, och vad gör du på dagarna?
    easier: Var bor du? Vad gör du på dagen?
    key_points:
      - Var bor du?
      - Vad gör du på dagarna?
    follow_ups:
      - Vad gör du gärna på kvällen?
    sample: Jag bor i en liten stad vid kusten med min familj. På morgonen cyklar jag till min kurs i svenska. På
      eftermiddagen arbetar jag på ett kafé. På kvällen lagar jag mat.
  - id: sv-din-vecka
    topic: du
    level: 1.6
    text: Hur ser en vanlig vecka ut för dig? Vad gör du på vardagarna, och vad gör du på lördag och söndag?
    easier: Vad gör du på måndagar? Vad gör du på söndagar?
    key_points:
      - Vad gör du på vardagarna?
      - Vad gör du på lördag och söndag?
    follow_ups:
      - Vilken dag är bäst? Varför?
    sample: Från måndag till fredag arbetar jag. På onsdagar går jag till simhallen. På lördagar handlar jag och
      städar. På söndagar sover jag länge och träffar mina vänner.
  - id: sv-din-dag
    topic: du
    level: 1.7
    text: Berätta om din dag. Vad gjorde du i morse, och vad ska du göra senare?
    easier: Vad gör du i dag?
    key_points:
      - Vad gjorde du i morse?
      - Vad ska du göra senare i dag?
    follow_ups:
      - Vad ska du göra i morgon?
    sample: I morse vaknade jag klockan sju. Jag åt gröt och drack kaffe. Sedan gick jag till skolan. Senare ska
      jag gå till biblioteket och ringa en vän.
glossary:
  vardagarna: dagarna från måndag till fredag
  i morse: på morgonen i dag
  senare: inte nu, utan efter en tid
  vanlig: som det brukar vara
