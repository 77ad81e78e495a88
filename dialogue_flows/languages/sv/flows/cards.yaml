# Model-written, and not checked by a native speaker.
format: 1
title: Intervju med bildkort
description: Beskriv ett bildkort och säg sedan vad du tycker.
mode: test
banks:
  - viva
stems:
  - sv-kort-hej
keeps_card: true
plan:
  - kind: picture
    say: Här är ditt kort.
  - kind: opinion
    say: Nu ska jag fråga vad du tycker.
  - kind: opinion
lines:
  greeting: Hej! Jag heter Viva. Det här är en intervju med bildkort.
  closing: Nu är intervjun slut. Jag tar tillbaka kortet. Tack och hej då!
limits:
  max_minutes: 7
prompts:
  - id: sv-kort-hej
    topic: du
    level: 1.0
    text: Hur mår du i dag? Vad gjorde du i morse?
    easier: Hur mår du?
    sample: Tack, jag mår bra. I morse åt jag en smörgås och drack te. Sedan åkte jag buss hit.
