# Model-written, and not checked by a native speaker.
format: 1
title: Haastattelu
description: Vastaa kysymyksiin suomeksi. Kysymykset helpottuvat tai vaikeutuvat vastaustesi mukaan.
mode: test
banks:
  - viva
stems:
  - fi-sina-itse
  - fi-sinun-viikkosi
  - fi-sinun-paivasi
limits:
  min_prompts: 6
  max_prompts: 12
  max_minutes: 8
prompts:
  - id: fi-sina-itse
    topic: sinä
    level: 1.5
    text: Kerro itsestäsi. Missä asut, ja mitä teet päivisin?
    easier: Missä sinä asut? Mitä teet päivällä?
    key_points:
      - Missä asut?
      - Mitä teet päivisin?
    follow_ups:
      - Mitä teet mielelläsi illalla?
    sample: Asun pienessä kaupungissa järven lähellä. Minulla on mies ja yksi lapsi. Aamulla menen bussilla suomen
      kurssille. Iltapäivällä olen töissä kaupassa. Illalla laitan ruokaa ja leikin lapsen kanssa.
  - id: fi-sinun-viikkosi
    topic: sinä
    level: 1.6
    text: Millainen on tavallinen viikkosi? Mitä teet arkena ja mitä viikonloppuna?
    easier: Mitä teet maanantaina? Mitä teet sunnuntaina?
    key_points:
      - Mitä teet arkena?
      - Mitä teet viikonloppuna?
    follow_ups:
      - Mikä on viikon paras päivä? Miksi?
    sample: Arkena herään aikaisin ja menen töihin. Tiistaina ja torstaina opiskelen illalla suomea. Lauantaina
      siivoan ja käyn saunassa. Sunnuntaina nukun pitkään, ja sitten tapaan ystäviä tai kävelen metsässä.
  - id: fi-sinun-paivasi
    topic: sinä
    level: 1.7
    text: Kerro tästä päivästä. Mitä teit aamulla, ja mitä aiot tehdä myöhemmin?
    easier: Mitä sinä teet tänään?
    key_points:
      - Mitä teit aamulla?
      - Mitä aiot tehdä myöhemmin?
    follow_ups:
      - Mitä teet huomenna?
    sample: Tänään heräsin kello seitsemän. Söin puuroa ja join kahvia. Sitten kävelin kouluun. Myöhemmin aion käydä
      kirjastossa ja kaupassa. Illalla teen ruokaa ja soitan hyvälle ystävälle.
glossary:
  itsestäsi: sinusta
  päivisin: yleensä päivällä
  arkena: maanantaista perjantaihin
  viikonloppuna: lauantaina ja sunnuntaina
  myöhemmin: ei nyt, vaan tämän jälkeen
