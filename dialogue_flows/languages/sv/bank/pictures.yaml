# Model-written, and not checked by a native speaker.
format: 1
prompts:
  - id: sv-bild-parken
    topic: fritid
    level: 1.4
    kind: picture
    text: Titta på bilden av en park. Vad gör de olika personerna?
    easier: Människorna är i en park. Vad gör de?
    key_points:
      - Vad gör människorna i parken?
    follow_ups:
      - Vad brukar du göra i en park?
    starter: På bilden ser jag
    sample: På bilden ser jag en park. En gammal man läser en tidning. En kvinna cyklar. En pojke spelar fotboll,
      och en flicka flyger drake. En man går med sin hund.
    pictures:
      - file: pictures/park.svg
        title: En park
    characters:
      - name: den gamla mannen på bänken
        question: Vad gör den gamla mannen på bänken?
        answers:
          - En man läser en tidning.
          - En gammal man sitter på en bänk och läser.
          - Farfar läser nyheterna i tidningen.
      - name: kvinnan i den gula tröjan
        question: Vad gör kvinnan i den gula tröjan?
        answers:
          - En kvinna cyklar.
          - Kvinnan i den gula tröjan åker på en röd cykel.
          - En cyklist med hjälm cyklar genom parken.
      - name: pojken i den röda tröjan
        question: Vad gör pojken i den röda tröjan?
        answers:
          - En pojke spelar fotboll.
          - Pojken i den röda tröjan sparkar en boll.
          - Ett barn leker med en boll på gräset.
      - name: flickan i den rosa klänningen
        question: Vad gör flickan i den rosa klänningen?
        answers:
          - En flicka flyger drake.
          - Flickan i den rosa klänningen leker med en drake.
          - En liten flicka har en röd och gul drake.
      - name: mannen i den blå tröjan
        question: Vad gör mannen i den blå tröjan?
        answers:
          - En man går ut med sin hund.
          - Mannen med skägg promenerar med en hund.
          - Mannen i den blå tröjan har en brun hund i koppel.
  - id: sv-bild-koket
    topic: mat
    level: 1.8
    kind: picture
    text: Titta på bilden av ett kök. Vad gör de olika personerna?
    easier: Människorna är i ett kök. Vad gör de?
    key_points:
      - Vad gör människorna i köket?
    follow_ups:
      - Vad gör du helst i köket?
    starter: På bilden ser jag
    sample: På bilden ser jag en familj i ett kök. En man lagar mat, och en kvinna diskar. En gammal kvinna skär
      en morot. En pojke dricker juice, och en flicka sopar golvet.
    pictures:
      - file: pictures/kitchen.svg
        title: Ett kök
    characters:
      - name: mannen med skägg
        question: Vad gör mannen med skägg?
        answers:
          - En man lagar mat.
          - Mannen med skägg rör i en röd kastrull.
          - Pappan kokar soppa på spisen.
      - name: kvinnan i den lila tröjan
        question: Vad gör kvinnan i den lila tröjan?
        answers:
          - En kvinna diskar.
          - Kvinnan i den lila tröjan står vid diskbänken och diskar.
          - Mamman diskar en tallrik.
      - name: pojken i den blå tröjan
        question: Vad gör pojken i den blå tröjan?
        answers:
          - En pojke dricker juice.
          - Ett barn dricker saft ur ett glas.
          - Pojken i den blå tröjan har ett glas apelsinjuice.
      - name: den gamla kvinnan vid bordet
        question: Vad gör den gamla kvinnan vid bordet?
        answers:
          - En gammal kvinna skär en morot.
          - Mormor hackar grönsaker vid bordet.
          - Kvinnan med grått hår skär mat med en kniv.
      - name: flickan i den gula klänningen
        question: Vad gör flickan i den gula klänningen?
        answers:
          - En flicka sopar golvet.
          - Flickan i den gula klänningen städar.
          - En liten flicka håller i en sopborste.
  - id: sv-bild-stranden
    topic: natur och väder
    level: 2.3
    kind: picture
    text: Titta på bilden av en strand. Vad gör de olika personerna?
    easier: Människorna är på en strand. Vad gör de?
    key_points:
      - Vad gör människorna på stranden?
    follow_ups:
      - Vad gör du helst en varm dag? Varför?
    starter: På bilden ser jag
    sample: På bilden ser jag en strand. En pojke simmar i havet, och en man surfar. En kvinna fotograferar, medan
      en flicka bygger ett sandslott. En gammal man sitter under ett parasoll och äter glass.
    pictures:
      - file: pictures/beach.svg
        title: En strand
    characters:
      - name: pojken i den gula tröjan
        question: Vad gör pojken i den gula tröjan?
        answers:
          - En pojke simmar.
          - Pojken i den gula tröjan badar i havet.
          - Ett barn med simglasögon är i vattnet.
      - name: mannen i den röda tröjan
        question: Vad gör mannen i den röda tröjan?
        answers:
          - En man surfar.
          - Mannen i den röda tröjan åker på en våg.
          - En man med skägg står på en gul surfbräda.
      - name: kvinnan i den gröna klänningen
        question: Vad gör kvinnan i den gröna klänningen?
        answers:
          - En kvinna fotograferar.
          - Kvinnan i den gröna klänningen håller i en kamera.
          - En kvinna tar bilder på stranden.
      - name: flickan i rosa
        question: Vad gör flickan i rosa?
        answers:
          - En flicka bygger ett sandslott.
          - Flickan i rosa leker i sanden.
          - Ett barn gör ett slott med hink och spade.
      - name: den gamla mannen under parasollet
        question: Vad gör den gamla mannen under parasollet?
        answers:
          - En gammal man äter glass.
          - Mannen under parasollet håller i en glasstrut.
          - Morfar sitter i skuggan och äter en glass.
