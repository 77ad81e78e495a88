# Model-written, and not checked by a native speaker. The English facts.yaml describes each key.
articles: "en|ett"
suffixes: "n|en|et|r|ar|er|or"
clause_breaks: "men|eftersom|fast|(och|så)(?= (jag|min|mitt|vi|han|hon|den|det))"
short_answer_openers: "ja|jo|det|är|jag|i|spelar?"
negations: "inte|ej|nej|ingen|inget|inga|aldrig|hatar|slutade|slutat|utan|tråkigt?"
hedges: "om (jag|vi)(?! (har tid|kan))|var|hade|förut|förr|kanske|skojar|sa|sade|säger|(har|är|gillar) du"
hypothetical_questions: "föreställ dig|tänk dig|låtsas|om du (kunde|var|vore|fick)"
gap_breaks: "han|hon|de|du|hans|hennes|deras|din|som|när|än|tror|vän|kompis\\w*|mamma|pappa|bror|syster|granne|vill"
sensitive: "död\\w*|dog|dött|dör|begravning\\w*|gick bort|avliva\\w+|rymde|sjuk|sjuka|sjukdom\\w*|(ligger|är|var) på sjukhus\\w*|cancer|diabetes|allergi\\w*|deprimerad|ångest|\
  terapi|operation\\w*|olycka\\w*|gravid|kyrka\\w*|moské\\w*|gud|religi\\w+|muslim\\w*|kristen|jude|ramadan|halal|skilsmässa|skild\\w*|homosexuell|lesbisk|\
  fängelse\\w*|berusad|droger|asyl\\w*|flykting\\w*|krig\\w*|skulder|arbetslös|sparken|slår|slog|mobba\\w+|rädd|skriker|bråkar|hemlighet"

kinds:
  pet:
    entities: [pets]
    text: Du har {entity}.
    question: Du berättade att du har {entity}. Hur mår den?
    patterns: ["((jag|vi) (har|ha)|har (jag|vi)) ~ @", "(min|vår)( lilla)? @"]
    asked_by: "husdjur"
    unless: "vill|äter"
  family:
    entities: [relatives]
    is_person: true
    text: Du berättade om din {entity}.
    question: Du berättade om din {entity}. Hur mår din {entity}?
    patterns: ["jag (har|ha) (en|ingen) @", "(jag bor?|bor jag) ~ med ~ @", "(jag bor?|bor jag) ~ med min \\w+ och( min)? @", "min @ (är|heter|bor|jobbar|arbetar|gillar|studerar)"]
    unless: "arg|sträng|elak"
  job:
    entities: [jobs]
    text: Du arbetar som {entity}.
    question: Du berättade att du är {entity}. Hur går det på jobbet?
    patterns: ["jag( är)?( inte| också)?( en)? @", "(jag (jobbar?|arbetar?)|(jobbar|arbetar) jag) ~ som( en)? @", "mitt (jobb|yrke) är @"]
    asked_by: "(jobbar|arbetar) du|yrke"
  studies:
    entities: [subjects]
    text: Du studerar {entity}.
    question: Du berättade att du studerar {entity}. Vad har du lärt dig på sistone?
    patterns: ["(jag (studerar?|pluggar?|läser)|(studerar|pluggar) jag)( inte)? @"]
    asked_by: "vad (studerar|pluggar) du"
  hobby:
    entities: [hobbies]
    text: Du tycker om {entity}.
    question: Du berättade att du tycker om {entity}. Har du haft tid med det på sistone?
    patterns:
      - "(jag (gillar?|älskar?|tyck(er|a)|spelar?|tränar?|brukar)|(gillar|älskar|tycker|spelar|tränar|brukar) jag) ~ @"
      - "(min hobby|mitt intresse|min favoritsport) ~ @"
      - "@ är min (hobby|favoritsport)"
    asked_by: "hobby|fritid\\w*|intressen?"
    unless: "skulle|i går|igår"
  food:
    entities: [foods]
    text: Du tycker om {entity}.
    question: Du berättade att du tycker om {entity}. När åt du det senast?
    patterns: ["(jag (gillar?|älskar?|tyck(er|a))|(gillar|älskar|tycker) jag) ~ @", "min favorit ?(mat|rätt) ~ @", "@ är min favorit ?(mat|rätt)"]
    asked_by: "favorit(mat|rätt)"
  town:
    entities: [towns]
    text: Du bor i {entity}.
    question: Du berättade att du bor i {entity}. Vad är nytt där?
    patterns: ["((jag|vi) bor?|bor (jag|vi))( inte| nu| här)?( i| på)? @"]
    asked_by: "var bor du"
  trip:
    entities: [countries, towns]
    text: Du vill resa till {entity}.
    question: Du berättade att du vill resa till {entity}. Vad vill du göra där?
    patterns: ["((jag|vi) (vill|ska|tänker|skulle vilja)|(vill|ska) (jag|vi)) ~ (resa|åka|besöka)( till)? @"]
    asked_by: "vart (vill du|skulle du vilja) (resa|åka)"
  ambition:
    entities: [jobs]
    text: Du vill bli {entity}.
    question: Du berättade att du vill bli {entity}. Vad gillar du med det yrket?
    patterns: ["(jag (vill|ska|tänker|skulle vilja)|(vill|ska) jag) ~ (bli|jobba som|arbeta som)( en)? @", "mitt drömjobb är @"]
    asked_by: "vill du bli|drömjobb"

entities:
  pets: [en hund/valp, en katt/kattunge, en kanin, en hamster, en papegoja, en undulat, en fågel, en guldfisk, en sköldpadda, en häst, en ponny, en ödla, en orm]
  relatives: [
    mamma/mor, pappa/far, syster/lillasyster/storasyster, bror/lillebror/storebror, mormor, morfar, farmor, farfar, fru, man, son, dotter, moster, faster, kusin,
  ]
  jobs: [
    lärare, läkare, sjuksköterska, undersköterska, ingenjör, kock, försäljare/säljare, städare, servitör, servitris, chaufför, busschaufför, polis, brandman, frisör,
    bagare, programmerare, forskare, journalist, jurist, ekonom, elektriker, mekaniker, snickare, arkitekt, musiker, konstnär, veterinär, tandläkare, pilot,
    sekreterare, tolk, översättare, bonde, fotograf, skådespelare, förskollärare,
  ]
  subjects: [
    historia, matematik/matte, fysik, kemi, biologi, medicin, juridik, ekonomi, datavetenskap, psykologi, musik, konst, litteratur, engelska, finska, tyska, franska, spanska,
  ]
  hobbies: [
    fotboll, ishockey/hockey, basket, volleyboll, handboll, innebandy, tennis, padel, badminton, golf, schack, yoga, musik, film, datorspel/tv-spel,
    att simma/simma/simning, att springa/springa/löpning/jogga, att åka skidor/åka skidor/skidåkning, att åka skridskor/åka skridskor, att cykla/cykla/cykling,
    att promenera/promenera/promenad, att vandra/vandra/vandring, att dansa/dansa/dans, att sjunga/sjunga, att läsa/läsa/läsning, att rita/rita, att måla/måla,
    att laga mat/laga mat/matlagning, att baka/baka, att fiska/fiska/fiske, att sticka/sticka, att fotografera/fotografera, att resa/resa, att rida/rida/ridning,
    att spela piano/piano, att spela gitarr/gitarr, att spela fiol/fiol, att spela trummor/trummor,
  ]
  foods: [
    pizza, pasta, sushi, fisk, lax, kyckling, ris, soppa, sallad, choklad, glass, kanelbullar, gröt, ost, köttbullar, pannkakor, tacos, lasagne, kebab, hamburgare,
    korv, jordgubbar, falafel,
  ]
  towns: [
    Stockholm, Göteborg, Malmö, Uppsala, Västerås, Örebro, Linköping, Helsingborg, Jönköping, Norrköping, Lund, Umeå, Gävle, Borås, Södertälje, Eskilstuna,
    Halmstad, Växjö, Karlstad, Sundsvall, Luleå, Helsingfors, Åbo, Vasa, Oslo, Köpenhamn, London, Paris, Berlin,
  ]
  countries: [
    Italien, Spanien, Frankrike, Tyskland, Finland, Norge, Danmark, Island, Grekland, England, Japan, Kina, Indien, Thailand, Australien, Kanada, USA/Amerika, Brasilien,
  ]
