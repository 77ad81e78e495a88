# Model-written, and not checked by a native speaker.
can_do:
  - Osaat sanoa yksittäisiä sanoja ja muutaman opitun lauseen itsestäsi.
  - Osaat kertoa lyhyesti, kuka olet ja mistä pidät, kun toinen puhuu hitaasti.
  - Osaat kertoa helpoilla lauseilla päivästäsi, menneistä asioista ja suunnitelmistasi. Osaat asioida kaupassa ja puhelimessa.
  - Osaat keskustella tutuista aiheista, kertoa tarinan ja perustella mielipiteesi.
  - Osaat puhua pitkään ja melko vaivattomasti monista aiheista, pohtia asian eri puolia ja puolustaa kantaasi.

dimensions:
  fluency: [Sujuvuus, Kuinka sujuvasti puhut]
  pronunciation: [Ääntäminen, Kuinka selvästi sanot sanat]
  prosody: [Rytmi ja intonaatio, Puheesi rytmi ja melodia]
  vocabulary: [Sanasto, Sanastosi laajuus muihin oppijoihin verrattuna]
  grammar: [Kielioppi, Kuinka vähän virheitä teet muihin oppijoihin verrattuna]
  task: [Tehtävä, Kuinka hyvin vastaat kysymykseen]
  interaction: [Vuorovaikutus, Miten osallistut keskusteluun]

notes:
  level: {point: "Puhumisesi taso on {level}."}
  no_level_yet: {point: "Minun täytyy kuulla lisää puhettasi, ennen kuin voin arvioida tasosi."}
  managed: {point: "En vielä osaa arvioida suomen kielen tasoa. Selvisit {managed} tehtävästä. Tehtäviä oli yhteensä {count}."}
  no_level: {point: En voi arvioida tasoasi näistä vastauksista.}
  unscored: {point: En voinut arvioida vastauksiasi. Tarkista mikrofoni ja yritä uudelleen.}

  good_fluency:
    point: Puhuit sujuvasti.
    evidence: Vastauksessa {turn} sanoit {count} sanaa peräkkäin ilman taukoa.
  good_pronunciation:
    point: Puhuit selvästi, ja sinua oli helppo ymmärtää.
    evidence: Sanoit esimerkiksi sanan ”{word}” selvästi vastauksessa {turn}.
  good_prosody:
    point: Puheesi rytmi ja melodia kuulostivat luontevilta.
    evidence: Sen kuulee vastauksessa {turn}.
  good_vocabulary:
    point: Käytit paljon erilaisia sanoja.
    evidence: Käytit esimerkiksi sanaa ”{word}” vastauksessa {turn}.
  good_grammar:
    point: Käytit kielen rakenteita hyvin.
    evidence: Sen kuulee vastauksessa {turn}.
  good_task:
    point: Vastasit kysymysten kaikkiin osiin.
    evidence: Vastaus {turn} on hyvä esimerkki.
  good_interaction:
    point: Osallistuit keskusteluun aktiivisesti.
    evidence: Sen kuulee vastauksessa {turn}.
  effort:
    point: Sanoit tänään {total} sanaa suomeksi.
    evidence: Vastauksessa {turn} sanoit {count} sanaa peräkkäin ilman taukoa.

  pauses:
    point: Yritä puhua ilman pitkiä taukoja.
    evidence: Pitkiä taukoja oli {count}. Vastauksessa {turn} olit hiljaa noin {seconds} sekuntia, kun olit sanonut ”{words}”.
    exercise: Vastaa samaan kysymykseen kolme kertaa, joka kerta vähän nopeammin.
  fillers:
    point: Yritä sanoa harvemmin ”öö” tai ”ää”.
    evidence: Kuulin tällaisen äänen {count} kertaa, esimerkiksi vastauksessa {turn}, kun olit sanonut ”{words}”.
    exercise: Sano vastaus uudelleen. Kun tarvitset aikaa, sano ”Hetki, mietin vähän” tai hengitä rauhassa.
  flow:
    point: Yritä liittää sanat toisiinsa sujuvammin.
    evidence: Kuuntele vastaus {turn}.
    exercise: Valitse siitä yksi lause. Sano se ensin hitaasti ilman taukoa ja sitten nopeammin.
  sound:
    point: Harjoittele äännettä {sound}.
    evidence: Se ei ollut aina selvä. Kuuntele sana ”{word}” vastauksesta {turn}.
    exercise: "{how} Sano sitten: ”{sentence}”"
  word:
    point: Yritä sanoa sanat selvemmin.
    evidence: Kuuntele sana ”{word}” vastauksesta {turn}.
    exercise: Kuuntele, miten minä sanon sen. Sano se sitten hitaasti kolme kertaa.
  clarity:
    point: Yritä sanoa sanat selvemmin.
    evidence: Kuuntele vastaus {turn}.
    exercise: Lue helppo teksti lukuharjoituksessa. Napsauta vaikeaa sanaa ja toista se. Huomaa lyhyet ja pitkät äänteet, kuten sanoissa ”tuli”, ”tuuli” ja ”tulli”.
  flat:
    point: Yritä korostaa tärkeitä sanoja enemmän.
    evidence: Äänesi pysyi melkein samalla korkeudella. Katso vastauksen {turn} sävelkäyrää.
    exercise: Aloita lause vähän korkeammalta ja laske ääntä lopussa. Korosta tärkeimmän sanan ensimmäistä tavua.
  rhythm:
    point: Harjoittele suomen kielen rytmiä.
    evidence: Kuuntele vastaus {turn}.
    exercise: Sano siitä yksi lause ja napauta pöytää jokaisen sanan ensimmäisellä tavulla. Pidä lyhyet äänteet lyhyinä ja pitkät pitkinä.
  correction:
    point: "{rule}"
    evidence: Vastauksessa {turn} sanoit ”{said}”. On parempi sanoa ”{better}”.
    exercise: Sano oikea muoto kolme kertaa. Tee sitten uusi samanlainen lause.
  grammar:
    point: Yritä rakentaa lauseet huolellisemmin.
    evidence: Kuuntele vastaus {turn}.
    exercise: Kirjoita siitä kaksi lausetta. Tarkista verbien muodot ja sanojen päätteet. Sano sitten lauseet uudelleen.
  range:
    point: Yritä käyttää uusia sanoja.
    evidence: Kuuntele vastaus {turn}.
    exercise: Opettele aiheesta viisi uutta sanaa. Vastaa sitten uudelleen ja käytä niitä.
  plain_word:
    point: Yritä valita tarkempia sanoja.
    evidence: Sanoit ”{word}” {count} kertaa, esimerkiksi vastauksessa {turn}.
    exercise: "Sano vastaus uudelleen. Kokeile näitä: {better}."
  off_question:
    point: Yritä vastata kysymyksen jokaiseen osaan.
    evidence: Lue vastauksen {turn} kysymys uudelleen.
    exercise: Aloita vastaus kysymyksen sanoilla. Kerro sitten jokaisesta osasta yksi asia lisää.
  longer:
    point: Yritä vastata pidemmin.
    evidence: Vastauksessa {turn} oli {count} sanaa.
    exercise: Vastaa kysymykseen uudelleen. Kerro syy sanalla ”koska” ja anna yksi esimerkki.
  linking:
    point: Yritä yhdistää lauseita uusilla tavoilla.
    evidence: Sanoit ”ja” {count} kertaa, esimerkiksi vastauksessa {turn}.
    exercise: "Sano vastaus uudelleen. Kokeile näitä: {better}."
  detail:
    point: Pääset eteenpäin, kun kerrot asioista tarkemmin.
    evidence: Kuuntele vastaus {turn}.
    exercise: Vastaa kysymykseen uudelleen. Kerro nyt myös, milloin, missä ja miksi.
  nuance:
    point: Pääset eteenpäin, kun katsot asiaa myös toiselta kannalta.
    evidence: Kuuntele vastaus {turn}.
    exercise: Vastaa kysymykseen uudelleen. Aloita yksi lause sanalla ”Vaikka” ja toinen sanoilla ”Se riippuu siitä”.

# The last is for level B1 and above.
links: ["”koska”, ”mutta” tai ”siksi”", "”vaikka”, ”sen vuoksi” tai ”lisäksi”"]

plain_words:
  hyvä: ["”hieno”, ”sopiva” tai ”mukava”", "”erinomainen”, ”hyödyllinen” tai ”onnistunut”"]
  kiva: ["”hauska”, ”mukava” tai ”ihana”", "”viihtyisä”, ”miellyttävä” tai ”innostava”"]
  tosi: ["”todella” tai ”oikein”", "”erittäin”, ”erityisen” tai ”yllättävän”"]
  iso: ["”suuri”, ”korkea” tai ”leveä”", "”valtava”, ”tilava” tai ”merkittävä”"]
  huono: ["”ikävä”, ”väärä” tai ”kamala”", "”haitallinen”, ”heikko” tai ”epäonnistunut”"]
  mielenkiintoinen: ["”jännittävä”, ”hauska” tai ”erikoinen”", "”kiehtova”, ”yllättävä” tai ”ajatuksia herättävä”"]
  paljon: ["”monta” tai ”usein”", "”runsaasti”, ”huomattavasti” tai ”valtavasti”"]
  ajattelen: ["”minusta” tai ”minun mielestäni”", "”sanoisin”, ”uskoisin” tai ”minusta vaikuttaa siltä”"]
  todella: ["”oikein” tai ”aika”", "”aidosti”, ”erityisen” tai ”poikkeuksellisen”"]

grammar: {}

habits:
  pauses: paljon pitkiä taukoja
  fillers: paljon epäröintiäänteitä
  flat: yksitoikkoinen intonaatio
  short: lyhyet vastaukset

sounds: {}

levels: {lowest: "alle A1", band: "noin {band}", highest: "vähintään {band}", plus: plus}
plainest_link: ja

# One of these follows each answer in practice.
tips:
  unscored: "En valitettavasti voinut arvioida vastaustasi. Voit yrittää uudelleen."
  missed: "Katso vielä sanaa ”{word}”. En kuullut sitä."
  off_question: "En ole varma, vastasitko kysymykseen. Lue se uudelleen ja käytä sen tärkeimpiä sanoja."
  longer: "Hyvä alku. Yritä kertoa lisää. Perustele sanalla ”koska” tai anna esimerkki."
  pauses: "Puheessasi oli pitkiä taukoja. Nyt tiedät, mitä haluat sanoa, joten yritä sanoa se pysähtymättä."
  fine: "Kiitos, hyvin meni."
  no_words: "Kiitos. Voit kuunnella vastauksesi."
