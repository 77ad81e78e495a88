# Model-written, and not checked by a native speaker. docs/flows.md describes each key.
confirmation_words: [siis, eli, se, "on", onko, oli, niinkö, niin, vai, sanoitko, sanoit, että, anteeksi, vain, eikö, joo, ai]
pronouns: [hän]
number_words: {1: yksi, 2: kaksi, 3: kolme, 4: neljä, 5: viisi, 6: kuusi, 7: seitsemän, 8: kahdeksan, 9: yhdeksän, 10: kymmenen}

lines:
  greeting:
    - Hei!
    - Hei vaan!
  thanks:
    - Ole hyvä.
    - Ei kestä.
  apology:
    - Ei se mitään.
    - Ei haittaa.
  rudeness:
    - Puhutaan kohteliaasti. Haluan auttaa sinua.
    - Ole kiltti, älä puhu noin.
  wellbeing:
    - Hyvää kuuluu, kiitos kysymästä.
    - Oikein hyvää, kiitos.
  personal_question:
    - Olen Viva, ja autan sinua tänään.
    - Ei puhuta nyt minusta. Olen täällä sinua varten.
  small_talk:
    - Ai, vai niin.
    - Kiitos, kun kerroit.
  approval:
    - Kiva, että se sopii.
    - Mukava kuulla.
  choice:
    - Totta kai. Hyvä valinta.
    - Selvä, se sopii.
  booking:
    - Totta kai. Kirjoitan sen muistiin.
    - Selvä, merkitsen sen ylös.
  need:
    - Ymmärrän. Katsotaan, mitä voin tehdä.
    - Selvä, yritän auttaa.
  details:
    - Kiitos tiedosta.
    - Kiitos, laitan sen muistiin.
  payment:
    - Kiitos paljon.
    - Selvä, kiitos.
  refusal:
    - Selvä, ei ole pakko.
    - Hyvä on, jätetään se.
  hesitation:
    - Mieti vain rauhassa.
    - Ei ole mitään kiirettä.
  price_complaint:
    - Ymmärrän, mutta minusta hinta on kohtuullinen.
    - Olen pahoillani. Tiedän, että hinta on tärkeä asia.
  complaint:
    - Voi, olen pahoillani.
    - Ymmärrän. Se on ikävä kuulla.
  haggling:
    - Valitettavasti en voi muuttaa hintaa.
    - Parempaan en valitettavasti pysty.
  question:
    - Valitettavasti en ole siitä varma.
    - Hyvä kysymys. Se minun pitäisi tarkistaa.
    - Siihen en osaa nyt vastata.
  confirmed:
    - Kyllä, juuri niin.
    - Aivan oikein.
  restated:
    - Sanon sen vielä uudelleen.
    - Kerron vielä kerran.
  unclear:
    - Anteeksi, en ole varma, mitä tarvitset.
    - Anteeksi, en ihan ymmärtänyt.
  anything_else:
    - Haluatko tietää vielä jotain?
    - Voinko auttaa vielä jossain?
    - Onko sinulla muuta kysyttävää?
  go_ahead:
    - Mitä haluaisit tietää?
    - Miten voin auttaa?
  hint:
    - Voin auttaa asiassa, joka on kortissasi.
    - Kokeile vaikka tätä kortin kohtaa.
  last_hint:
    - Ennen kuin lähdet, kortissasi on vielä jotain.
    - Hetkinen, kortissasi on vielä asiaa.
  look_again:
    - Ei ihan. Katso uudelleen.
    - Katso vielä kerran, ihan rauhassa.
  scene:
    - Selvä, kiitos.
    - Vai niin, kiitos.
  guess:
    - Niin voi olla.
    - Ehkä! Se on hyvä arvaus.
  aside:
    - Kiitos, kun kerroit.
    - Ai, kiitos tiedosta.
  opinion:
    - Ymmärrän, mitä tarkoitat.
    - Kiitos mielipiteestäsi.
  unsure:
    - Ei se mitään.
    - Kerro vain se, minkä osaat.

role_play_examples:
  greeting: [
    "Hei", "Moi", "Terve", "Hyvää huomenta", "Hyvää päivää", "Päivää", "Hyvää iltaa", "Huomenta", "Hauska tavata",
  ]
  thanks: [
    "Kiitos", "Kiitos paljon", "Kiitti", "Kiitos avusta", "Kiitoksia", "Olet tosi ystävällinen", "Tuhannet kiitokset",
  ]
  goodbye: [
    "Näkemiin", "Hei hei", "Moi moi", "Heippa", "Nähdään", "Hyvää päivänjatkoa", "Minun täytyy lähteä", "Kuulemiin",
  ]
  agreement: [
    "Kyllä", "Joo", "Kyllä kiitos", "Minulla on kysymys", "Vielä yksi asia", "Saanko kysyä jotain?", "Voitko auttaa?",
  ]
  completion: [
    "Ei", "Ei kiitos", "Ei muuta", "Siinä kaikki", "Ei ole muuta kysyttävää", "Se riittää", "En tarvitse muuta",
  ]
  acknowledgement: [
    "Selvä", "Okei", "Ymmärrän", "Ai jaa", "Aivan", "No niin", "Vai niin",
  ]
  approval: [
    "Hienoa", "Kuulostaa hyvältä", "Se on halpa", "Loistavaa", "Se sopii minulle", "Tosi kiva", "Hyvä hinta",
  ]
  apology: [
    "Anteeksi", "Olen pahoillani", "Anteeksi, että olen myöhässä", "Se oli minun vikani", "Sori", "Anteeksi häiriö",
  ]
  rudeness: [
    "Olet tyhmä", "Ole hiljaa", "Mene pois", "Vihaan sinua", "Idiootti", "Turpa kiinni", "Sinä et osaa mitään",
    "Oletko hullu?",
  ]
  wellbeing: [
    "Mitä kuuluu?", "Miten menee?", "Kuinka voit?", "Miten päiväsi on mennyt?", "Mitä sinulle kuuluu?",
  ]
  personal_question: [
    "Mikä sinun nimesi on?", "Kuka sinä olet?", "Kuinka vanha olet?", "Pidätkö työstäsi?", "Mistä olet kotoisin?",
    "Onko sinulla lapsia?",
  ]
  small_talk: [
    "Tänään on kaunis ilma", "Ulkona on kylmä", "Pidän jalkapallosta", "Siskoni asuu Turussa",
    "Kävin eilen elokuvissa", "Minulla on kaksi kissaa", "Olen tänään väsynyt", "Onpa kova sade",
  ]
  choice: [
    "Otan sen", "Otan keiton", "Yksi kahvi, kiitos", "Haluaisin teetä", "Saisinko salaatin?",
    "Minä haluan tämä sininen", "Kaksi lippua, kiitos", "Ostan tämän", "Minulle kalaa", "Valitsen pienemmän",
  ]
  booking: [
    "Haluaisin varata pöydän", "Varaan ajan maanantaille", "Tulen perjantaina", "Keskiviikko sopii minulle",
    "Laita nimeni listaan", "Haluan ilmoittautua", "Voinko tehdä varauksen?",
  ]
  need: [
    "Etsin hotellia", "Soitan ilmoituksesta", "Minulla on nälkä", "Päätäni särkee", "Tarvitsen uuden puhelimen",
    "Haluan oppia uimaan", "Olen kiinnostunut kurssista",
  ]
  details: [
    "Nimeni on Maria", "Olen Ahmed", "Numeroni on 040 123", "Olen kaksikymmentä vuotta vanha", "Meitä on neljä",
    "Olen opiskelija", "Osoitteeni on Puistotie 2", "Olen allerginen pähkinälle",
  ]
  payment: [
    "Ole hyvä", "Tässä on rahat", "Maksan kortilla", "Tässä on kymmenen euroa", "Maksan käteisellä",
  ]
  refusal: [
    "En halua jälkiruokaa", "En tarvitse kassia", "Minä ei halua kahvi", "En välitä hinnasta", "En tule maanantaina",
    "En ole kiinnostunut", "Peru tilaukseni", "En halua tietää aikaa", "En ota sitä", "En halua ostaa mitään",
  ]
  hesitation: [
    "Mietin hetken", "Hetkinen", "En ole vielä varma", "Odota vähän", "En osaa päättää", "Ehkä myöhemmin",
  ]
  price_complaint: [
    "Se on liian kallis", "Onpa kallista", "Minulla ei ole varaa", "Hinta on liian korkea", "Se maksaa liikaa",
    "Minulla ei ole tarpeeksi rahaa",
  ]
  complaint: [
    "Tämä on kylmää", "Se ei toimi", "Se on liian myöhään", "Olen odottanut tunnin", "Sain väärän tuotteen",
    "Se on rikki", "Haluan valittaa", "Se on liian pieni", "Olen pettynyt",
  ]
  haggling: [
    "Saanko alennusta?", "Voitko laskea hintaa?", "Annan kolme euroa", "Käykö kymmenen euroa?", "Saako halvemmalla?",
    "Onko opiskelija-alennusta?",
  ]
  confirmation: [
    "Yhdeksän euroa?", "Sanoitko maanantaina?", "Siis kolmelta?", "Eli kaksi viikkoa, niinkö?", "Keskiviikkona?",
    "Viisikymmentä?", "Tarkoitatko punaista?",
  ]
  price_question: [
    "Paljonko se maksaa?", "Mikä on hinta?", "Mitä tämä maksaa?", "kuinka paljon minä maksaa",
    "Haluaisin tietää hinnan", "Onko se ilmainen?", "Onko se kallis?",
  ]
  time_question: [
    "Milloin se alkaa?", "Mihin aikaan suljette?", "Minä päivänä se on?", "Koska voin tulla?",
    "Monelta bussi lähtee?", "Oletteko auki sunnuntaina?",
  ]
  place_question: [
    "Missä se on?", "Miten pääsen sinne?", "Mikä on osoite?", "Onko se kaukana?", "Mistä löydän sen?",
    "Minne minun pitää mennä?",
  ]
  question: [
    "Onko teillä nettiä?", "Voinko maksaa kortilla?", "Mitä teillä on?", "Mitä suosittelet?",
    "Mitä pitää ottaa mukaan?", "Kuka on opas?", "Kuinka kauan se kestää?", "Tarvitsenko passin?",
    "Saako koiran tuoda?", "Miksi se on kiinni?", "Millaisia kakkuja on?", "Eikö teillä ole muuta?",
    "Kerro huoneista", "Mitä voin syödä?", "Onko teillä maitoa?",
  ]

picture_examples:
  description: [
    "Mies istuu tuolilla", "Nainen pitää kuppia", "Hän juoksee", "poika leikkiä lelu", "Tytöllä on punainen hattu",
    "Mummo neuloo", "Lapsi hyppää", "Näen miehen, jolla on laatikko", "Isä korjaa autoa", "Nukkuu",
    "Äiti pesee vauvaa", "Kuvassa nainen laulaa", "Mies ei tanssi", "Hän syö omenaa", "Tyttö leikkii ulkona",
    "Vanha mies katsoo kelloa",
  ]
  scene: [
    "Tämä on katu", "On aurinkoinen päivä", "Kuvassa on paljon puita", "Taivas on sininen",
    "Kuvassa on viisi ihmistä", "Huone on iso", "Seinällä on kello", "On kesä", "Sää on hyvä", "Kuvassa on talo",
  ]
  guess: [
    "Ehkä he ovat perhe", "Luulen, että on sunnuntai", "Hän on varmaan väsynyt", "He ovat luultavasti ystäviä",
    "Hän näyttää iloiselta", "Ehkä on aamu", "He taitavat olla lomalla",
  ]
  aside: [
    "Minäkin pidän uimisesta", "Äitini on hoitaja", "Minulla on myös koira", "Käyn siellä usein",
    "Lapsena minulla oli leija", "Minun maassani on paljon toreja", "Minä en koskaan laita ruokaa",
    "Meillä on kotona puutarha",
  ]
  opinion: [
    "Pidän tästä kuvasta", "Kaunis paikka", "Kuva on tylsä", "Näyttää hauskalta", "Kiva kuva",
  ]
  unsure: [
    "En näe kunnolla", "En tiedä sitä sanaa", "En ole varma, mikä tämä on", "Vaikea sanoa",
    "En muista, miten se sanotaan",
  ]
  other: [
    "Okei", "Siinä kaikki", "Joo", "Kiitos", "No", "Valmis", "Hei",
  ]
