# Model-written, and not checked by a native speaker.
format: 1
title: Keskustelu
description: Puhu niin kauan kuin haluat. Voit vaihtaa aihetta ja kysyä myös Vivalta.
mode: practice
free_talk: true
banks: [viva]
stems: [talk-today]
leave_out: [long_turn, picture, compare, role_play, phone_call, read_summary, listen_summary, read_aloud]
lines:
  greeting: Hei! Minä olen Viva. Jutellaan. Voit kysyä minulta tai vaihtaa aihetta. Sano näkemiin, kun haluat lopettaa.
  closing: Kiitos. Oli mukava jutella. Nähdään taas!
prompts:
  - id: talk-today
    topic: sinä
    level: 1.2
    text: Mitä kuuluu? Mitä teit tänä aamuna?
    easier: Mitä kuuluu? Onko tänään hyvä päivä?
    follow_ups: ["Mitä teet myöhemmin tänään?", "Mikä on päivän paras hetki?", "Mitä teet yleensä illalla?"]
    starter: Tänä aamuna minä
    sample: Kiitos hyvää. Tänä aamuna söin aamiaista ja tulin tänne bussilla.
