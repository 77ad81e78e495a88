# Model-written, and not checked by a native speaker.
format: 1
title: Korttihaastattelu
description: Kerro, mitä kuvakortissa tapahtuu. Kerro sitten mielipiteesi.
mode: test
banks:
  - viva
stems:
  - fi-kortti-tervehdys
keeps_card: true
plan:
  - kind: picture
    say: Tässä on korttisi.
  - kind: opinion
    say: Nyt kysyn, mitä mieltä sinä olet.
  - kind: opinion
lines:
  greeting: Hei! Minä olen Viva. Tämä on korttihaastattelu.
  closing: Haastattelu loppuu tähän. Otan nyt kortin takaisin. Kiitos ja näkemiin!
limits:
  max_minutes: 7
prompts:
  - id: fi-kortti-tervehdys
    topic: sinä
    level: 1.0
    text: Mitä sinulle kuuluu? Mitä teit tänä aamuna?
    easier: Mitä kuuluu?
    sample: Kiitos, hyvää. Aamulla söin leipää ja join teetä. Sitten tulin tänne bussilla.
