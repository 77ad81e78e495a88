# Model-written, and not checked by a native speaker.
format: 1
title: Övning
description: Välj ett ämne. Du får ett tips efter varje svar, och du kan lyssna och försöka igen.
mode: practice
banks:
  - viva
by_topic: true
lines:
  greeting: Hej! Nu övar vi tillsammans. Tryck på en knapp om du behöver hjälp.
  closing: Tack. Nu är övningen slut.
limits:
  min_prompts: 4
  max_prompts: 4
  max_minutes: 10
