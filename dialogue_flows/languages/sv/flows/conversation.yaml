# Model-written, and not checked by a native speaker.
format: 1
title: Samtal
description: Prata så länge du vill. Du kan byta ämne och ställa frågor till Viva.
mode: practice
free_talk: true
banks: [viva]
stems: [talk-today]
leave_out: [long_turn, picture, compare, role_play, phone_call, read_summary, listen_summary, read_aloud]
lines:
  greeting: Hej! Jag heter Viva. Nu pratar vi. Du kan fråga mig eller byta ämne. Säg hej då när du vill sluta.
  closing: Tack. Det var roligt att prata. Vi ses!
prompts:
  - id: talk-today
    topic: du
    level: 1.2
    text: Hur mår du? Vad gjorde du i morse?
    easier: Hur mår du? Är det en bra dag?
    follow_ups: ["Vad ska du göra senare i dag?", "Vilken tid på dagen tycker du bäst om?", "Vad brukar du göra på kvällen?"]
    starter: I morse
    sample: Jag mår bra, tack. I morse åt jag frukost och åkte hit med buss.
