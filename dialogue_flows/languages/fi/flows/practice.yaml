# Model-written, and not checked by a native speaker.
format: 1
title: Harjoittelu
description: Valitse aihe. Saat vinkin jokaisen vastauksen jälkeen. Voit kuunnella vastauksesi ja yrittää uudelleen.
mode: practice
banks:
  - viva
by_topic: true
lines:
  greeting: Hei! Harjoitellaan yhdessä. Jos tarvitset apua, paina nappia.
  closing: Kiitos. Harjoitus loppuu tähän.
limits:
  min_prompts: 4
  max_prompts: 4
  max_minutes: 10
