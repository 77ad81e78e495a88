# Model-written, and not checked by a native speaker.
lines:
  greeting: Hei! Minä olen Viva. Kysyn sinulta muutaman kysymyksen. Vastaa rauhassa ja kerro niin paljon kuin osaat.
  closing: Kiitos. Haastattelu loppuu tähän.
  giving_up: Valitettavasti en voi käyttää näitä vastauksia, joten lopetamme nyt. Tarkista mikrofoni ja yritä uudelleen.
  see_report: Voit lukea lisää raportista.
  sound_check: Hei! Tämä on minun ääneni. Kuuletko minua?

  not_heard: Anteeksi, en kuullut. | Anteeksi, en kuule vieläkään.
  too_noisy: Anteeksi, en kuullut. Siellä on paljon melua. Tule lähemmäs mikrofonia.
  too_loud: Anteeksi, ääni on liian kova. Mene vähän kauemmas mikrofonista.
  wrong_language: Vastaa suomeksi, kiitos.
  off_script: Lue sanat kortista, kiitos.
  server_fault: Anteeksi, minulla oli ongelma. Se ei ole sinun vikasi.
  carry_on: Yhteys toimii taas. Voit jatkaa vastaustasi.

  encourage: Anteeksi, en kuullut. Ei ole kiire. Lyhyt vastaus riittää.
  reword: Sanon sen toisella tavalla. | Kysyn helpommin.
  move_on: Ei se mitään. Otetaan toinen kysymys. | Ei haittaa. Tässä on uusi kysymys. | Selvä. Kokeillaan tätä.
  say_more: Kerro vähän lisää. | Voitko kertoa siitä enemmän?
  repeat: Totta kai. | Sanon sen uudelleen.
  meaning: "Sana {word} tarkoittaa tätä: {meaning}."
  no_help: Valitettavasti en voi auttaa sinua testissä.
  starter: "Voit aloittaa näin: {starter}"
  sample: Tässä on esimerkki.
  your_turn: Nyt on sinun vuorosi. Kerro omin sanoin.
  retry: Selvä, yritä uudelleen.

  acknowledge: Selvä. | Hyvä on, kiitos. | Ymmärrän. | Kiitos.
  good_news: Kuulostaa mukavalta! | Onpa hauska kuulla.
  sympathy: Voi, ikävä kuulla. | Olen pahoillani. Se kuulostaa raskaalta.
  offer_change: Haluatko puhua jostakin muusta?
  leave_subject: Siitä ei tarvitse puhua. Puhutaan jostakin muusta.
  listening: Selvä. Minä kuuntelen. Kerro niin paljon kuin haluat.
  thanks_for_sharing: Kiitos, että kerroit. | Kiitos, että puhuit siitä minulle.
  care: >-
    Kiitos, että kerroit. Olen pahoillani, eikä se ole sinun vikasi. Olen tietokoneohjelma, joten en voi itse auttaa.
    Puhu tänään aikuiselle, johon luotat, esimerkiksi opettajalle tai lääkärille. Jos olet nyt vaarassa, soita hätänumeroon. |
    Olen hyvin pahoillani. Sinä olet tärkeä. Kerro tänään aikuiselle, johon luotat, tai soita auttavaan puhelimeen.
    Jos olet nyt vaarassa, soita hätänumeroon.
  offer_to_go_on: Voimme lopettaa tähän. Haluatko jatkaa?
  gentle_closing: Kiitos, että kerroit minulle. Lopetamme tähän. Voi hyvin.
  confirm_stop: Jos lopetamme nyt, testi jää kesken. Haluatko lopettaa?
  confirm_end: Haluatko lopettaa nyt?
  slower: Totta kai. Puhun hitaammin. | Selvä, puhun hitaasti.
  wait: Ei ole kiire. Aloita, kun olet valmis. | Mieti rauhassa. Minä odotan.
  change_topic: Selvä. Puhutaan jostakin muusta. | Totta kai. Tässä on uusi aihe.
  named_topic: Hyvä idea. | Selvä, puhutaan siitä.
  no_change: Valitettavasti en voi enää vaihtaa kysymystä testissä.
  open_topic: Hyvä idea. Mitä haluat kertoa siitä? | Puhutaan siitä. Mikä siinä on hyvää?
  new_topic: Puhutaan nyt toisesta asiasta. | Tässä on uusi kysymys.
  thinking: Hetki, mietin vähän.
  unknown_word: Valitettavasti en osaa selittää sitä sanaa.
  no_example: Minulla ei ole esimerkkiä tähän kysymykseen. Lyhyt vastaus omin sanoin riittää.
  word_request: Valitettavasti en osaa kääntää sanoja. Yritä sanoa se toisilla sanoilla.
  grammar_question: Hyvä kysymys. Sano se nyt omalla tavallasi, ja kysy myöhemmin opettajalta.
  both_sides: Molemmissa on siis hyviä puolia. Milloin kumpikin sopii paremmin?
  neither_side: Et siis valitse kumpaakaan. Mikä sopisi sinulle paremmin?
  no_side: Mitä mieltä itse olet? Kerro, miksi.
  tell_more: Voitko kertoa siitä vielä jotain? | Mitä muuta voit kertoa siitä?
  ask_example: Voitko antaa esimerkin?

  prepare: Saat vähän aikaa miettiä. Aloita, kun olet valmis.
  read_first: Lue ensin teksti kortista.
  listen_first: Kuuntele ensin lyhyt teksti.
  character: "Mitä {name} tekee?"
  read_well: Hyvin luettu!
  read_on: Jatketaan.
  read_word: Kuuntele tämä sana. Lue sitten lause uudelleen.
  read_phrase: Kuuntele lause. Lue se sitten uudelleen.
  read_paused: Paina lukunappia, kun olet valmis.
  drill_passed: Hienoa! Sanoit sen selvästi.
  drill_again: Kuuntele ja yritä uudelleen.
  role_more: Haluatko tietää vielä jotain muuta?
  role_unknown: Anteeksi, sitä en tiedä. Katso korttia. Mitä haluat kysyä?

  sentence_intro: Nyt sanon muutaman lauseen. Kuulet jokaisen vain kerran. Kuuntele ja sano sitten samat sanat.
  sentence_card: Sano, mitä kuulit.
  sentence_thanks: Selvä. | Kiitos.
  sentence_missed: Ei se mitään. | Ei haittaa.
  sentence_once: Valitettavasti voin sanoa jokaisen lauseen vain kerran.
  sentence_remember: Sano ne sanat, jotka muistat.
  sentence_other: Tässä on uusi lause.
  sentence_reminder: Tämä ei ole kysymys. Sano vain samat sanat perässäni.
  sentence_end: Palataan nyt kysymyksiin.
  interrupted: Yhteys toimii taas.

forgotten: "\\b(unohdin|unohtui|en (\\w+ )?muista|liian (pitkä|vaikea))\\b"

# What a learner says in place of an answer. Each is a regular expression that must match all that
# was said, in lower case and without punctuation, once the `politeness` around it is taken off.
politeness: "anteeksi|anteeks|sori|sorry|pahoittelen|valitettavasti|kiitos|kiitti|ole hyvä|olkaa hyvä|no|ai|siis|tuota|tota|niinku|okei|ok|mutta|mut|hei|opettaja|ope|viva"
requests:
  slower:
    - "(voi(si)?t(ko|ko sä|ko sinä|sä| sä|teko)|voi(si)?ks?( sä)?) (puhua|puhuu|sanoa|sanoo|toistaa|kysyä|kysyy)( sen| kysymyksen)?( uudelleen| uudestaan)?( vähän| hieman)? (hitaammin|hitaasti)"
    - "((puhu|puhukaa|puhutko|puhuisitko|sano|sanokaa|sanotko|sanoisitko|toista|toistatko)( se| sen)? )?((uudelleen|uudestaan) )?((vähän|hieman) )?(hitaammin|hitaasti)"
    - "(((sinä|sä) )?puhut |(te )?puhutte )?(vähän )?liian (nopeasti|nopeesti|nopeaa|nopeeta)"
  repeat:
    - "anteeksi|anteeks|sori|mitä|mitä että|täh|häh|uudelleen|uudestaan|(vielä )?(yhden )?kerran|kerran vielä"
    - "(voi(si)?t(ko|ko sä|ko sinä|sä| sä|teko)|voi(si)?ks?( sä)?) (toistaa|sanoa|sanoo|kysyä|kysyy)( (sen|tuon|ton))?( kysymyksen)?( vielä)?( uudelleen| uudestaan| kerran)?"
    - "(toista|toistakaa|toistatko|toistaisitko|sano|sanokaa|sanotko|sanoisitko|kysy|kysytkö)( se| sen)?( kysymys| kysymyksen)?( vielä)?( uudelleen| uudestaan| kerran)?"
    - "mitä ((sinä|sä|te) )?(sanoit|sanoitte|kysyit|kysyitte)|mikä (se )?(kysymys oli|oli kysymys)"
    - "((minä|mä) )?en( mä| minä)?( oikein)? (kuullut|kuullu|kuule|saanut selvää|saanu selvää)( sinua| sua| sitä| kysymystä| hyvin| kunnolla)?"
  reword:
    - "((minä|mä) )?(en( mä| minä)?|emmä)( nyt)?( oikein| ihan)? (ymmärrä|ymmärtänyt|ymmärtäny|tajua|tajuu|tajunnut|tajunnu)( sinua| sua| sitä| tätä)?( kysymystä)?"
    - "mitä ((sinä|sä|te) )?(tarkoitat|tarkotat|tarkoitatte|meinaat)|mitä (se|tämä|tää|tuo|toi|((se|tämä|tää) )?kysymys) (tarkoittaa|tarkottaa|meinaa)"
    - "(voi(si)?t(ko|ko sä|ko sinä|sä| sä|teko)|voi(si)?ks?( sä)?) (selittää( sen| kysymyksen)?|(sanoa|sanoo|kysyä)( sen)? (toisin|toisella tavalla|helpommin))"
  meaning:
    - "mitä (tarkoittaa|tarkottaa|meinaa|merkitsee) (sana )?(?P<word>.+)"
    - "mitä (sana )?(?P<word>.+?) (tarkoittaa|tarkottaa|meinaa|merkitsee)"
    - "((minä|mä) )?en (ymmärrä|tiedä|tiiä|tunne) sanaa (?P<word>.+)"
    - "((minä|mä) )?en (ymmärrä|tiedä|tiiä) mitä (sana )?(?P<word>.+?) (tarkoittaa|tarkottaa)"
    - '(mikä|mitä) on (?P<word>\w+)'
  dont_know:
    - "((minä|mä) )?(en( mä| minä)?|emmä)( oikein| yhtään)? (tiedä|tiiä|tiä|tie)( vastausta| mitä sanoa| mitä sanoisin)?"
    - "((minä|mä) )?(en( mä| minä)?|emmä) (osaa (sanoa|sanoo|vastata)( tähän)?|(ole|oo) varma|keksi mitään)|ei (mitään )?(aavistusta|hajua|tietoa)(kaan)?"
    - "ohita|ohitetaan|passaan"
  change_topic:
    - "seuraava( kysymys)?"
  starter:
    - "apua|auta( minua| mua)?|autatko( minua| mua)?|((minä|mä) )?(tarvitsen|tarvin|tarviin) apua"
    - "(voi(si)?t(ko|ko sä|ko sinä|sä| sä|teko)|voi(si)?ks?( sä)?) auttaa( minua| mua)?( vähän)?"
    - "(miten|kuinka) ((minä|mä) )?(aloitan|alotan|voin (aloittaa|alottaa))"
  sample:
    - "(voi(si)?t(ko|ko sä|ko sinä|sä| sä|teko)|voi(si)?ks?( sä)?) (antaa|näyttää|sanoa|sanoo)( minulle| mulle)? (esimerkin|esimerkkivastauksen|mallivastauksen)"
    - "((anna|näytä|sano)( minulle| mulle)? )?(esimerkki|esimerkkivastaus|mallivastaus)|(saanko|saisinko|annatko) (esimerkin|mallivastauksen)"
