# Model-written, and not checked by a native speaker.
format: 1
prompts:
  - id: fi-kuva-puisto
    topic: vapaa-aika
    level: 1.4
    kind: picture
    text: Katso kuvaa puistosta. Mitä kukin ihminen tekee?
    easier: Ihmiset ovat puistossa. Mitä he tekevät?
    key_points:
      - Mitä ihmiset tekevät puistossa?
    follow_ups:
      - Mitä sinä teet puistossa?
    starter: Kuvassa on
    sample: Kuvassa on puisto. Vanha mies istuu penkillä ja lukee lehteä. Nainen ajaa pyörällä. Poika pelaa jalkapalloa,
      ja tyttö lennättää leijaa. Yksi mies kävelee ruskean koiran kanssa.
    pictures:
      - file: pictures/park.svg
        title: Puisto
    characters:
      - name: penkillä istuva vanha mies
        question: Mitä penkillä istuva vanha mies tekee?
        answers:
          - Mies lukee sanomalehteä.
          - Vanha mies istuu penkillä ja lukee.
          - Isoisä lukee uutisia lehdestä.
      - name: keltapaitainen nainen
        question: Mitä keltapaitainen nainen tekee?
        answers:
          - Nainen ajaa pyörällä.
          - Keltapaitainen nainen pyöräilee puistossa.
          - Naisella on kypärä ja punainen polkupyörä.
      - name: punapaitainen poika
        question: Mitä punapaitainen poika tekee?
        answers:
          - Poika pelaa jalkapalloa.
          - Punapaitainen poika potkaisee palloa.
          - Lapsi leikkii pallolla nurmikolla.
      - name: pinkkimekkoinen tyttö
        question: Mitä pinkkimekkoinen tyttö tekee?
        answers:
          - Tyttö lennättää leijaa.
          - Pieni tyttö leikkii leijalla.
          - Tytöllä on punainen ja keltainen leija.
      - name: sinipaitainen mies
        question: Mitä sinipaitainen mies tekee?
        answers:
          - Mies ulkoiluttaa koiraa.
          - Sinipaitainen mies kävelee koiran kanssa.
          - Parrakas mies taluttaa ruskeaa koiraa.
  - id: fi-kuva-keittio
    topic: ruoka
    level: 1.8
    kind: picture
    text: Katso kuvaa keittiöstä. Mitä kukin ihminen tekee?
    easier: Ihmiset ovat keittiössä. Mitä he tekevät?
    key_points:
      - Mitä ihmiset tekevät keittiössä?
    follow_ups:
      - Mitä sinä teet mielelläsi keittiössä?
    starter: Kuvassa on
    sample: Kuvassa on perhe keittiössä. Mies laittaa ruokaa, ja nainen tiskaa lautasia. Vanha nainen leikkaa porkkanaa
      pöydän ääressä. Poika juo mehua lasista. Pieni tyttö auttaa ja lakaisee lattiaa.
    pictures:
      - file: pictures/kitchen.svg
        title: Keittiö
    characters:
      - name: parrakas mies
        question: Mitä parrakas mies tekee?
        answers:
          - Mies laittaa ruokaa.
          - Parrakas mies sekoittaa ruokaa punaisessa kattilassa.
          - Isä keittää keittoa liedellä.
      - name: violettipaitainen nainen
        question: Mitä violettipaitainen nainen tekee?
        answers:
          - Nainen tiskaa.
          - Violettipaitainen nainen pesee astioita.
          - Äiti pesee lautasta tiskialtaassa.
      - name: sinipaitainen poika
        question: Mitä sinipaitainen poika tekee?
        answers:
          - Poika juo mehua.
          - Lapsi juo lasista.
          - Sinipaitaisella pojalla on lasi appelsiinimehua.
      - name: vanha nainen
        question: Mitä vanha nainen tekee?
        answers:
          - Vanha nainen leikkaa porkkanaa.
          - Isoäiti pilkkoo vihanneksia pöydän ääressä.
          - Mummo paloittelee porkkanaa veitsellä.
      - name: keltamekkoinen tyttö
        question: Mitä keltamekkoinen tyttö tekee?
        answers:
          - Tyttö lakaisee lattiaa.
          - Keltamekkoinen tyttö siivoaa.
          - Pienellä tytöllä on harja kädessä.
  - id: fi-kuva-puutarha
    topic: koti
    level: 2.3
    kind: picture
    text: Katso kuvaa puutarhasta. Mitä kukin ihminen tekee?
    easier: Ihmiset ovat pihalla. Mitä he tekevät?
    key_points:
      - Mitä ihmiset tekevät puutarhassa?
    follow_ups:
      - Mitä haluaisit kasvattaa omalla pihalla? Miksi?
    starter: Kuvassa on
    sample: Kuvassa on puutarha. Yksi mies seisoo tikkailla ja poimii omenoita, ja toinen kaivaa kuoppaa lapiolla.
      Vanha nainen kastelee kukkia. Nuorempi nainen ripustaa pyykkiä narulle, ja tyttö keinuu.
    pictures:
      - file: pictures/garden.svg
        title: Puutarha
    characters:
      - name: sinipaitainen mies
        question: Mitä sinipaitainen mies tekee?
        answers:
          - Mies poimii omenoita.
          - Mies seisoo tikkailla ja ottaa omenoita puusta.
          - Sinipaitainen mies kerää hedelmiä koriin.
      - name: punapaitainen nainen
        question: Mitä punapaitainen nainen tekee?
        answers:
          - Nainen ripustaa pyykkiä.
          - Punapaitainen nainen laittaa vaatteita narulle.
          - Äiti laittaa pyykit kuivumaan.
      - name: vanha nainen
        question: Mitä vanha nainen tekee?
        answers:
          - Vanha nainen kastelee kukkia.
          - Isoäiti antaa kasveille vettä.
          - Mummolla on kastelukannu kädessä.
      - name: hattupäinen mies
        question: Mitä hattupäinen mies tekee?
        answers:
          - Mies kaivaa kuoppaa.
          - Hattupäinen mies kaivaa maata lapiolla.
          - Keltapaitainen mies tekee kuoppaa maahan.
      - name: pinkkipaitainen tyttö
        question: Mitä pinkkipaitainen tyttö tekee?
        answers:
          - Tyttö keinuu.
          - Lapsi istuu keinussa.
          - Pieni tyttö leikkii keinussa pihalla.
