# Model-written, and not checked by a native speaker. The English facts.yaml describes each key.
# An entity's first form is inflected for its kind's templates. The others are stems.
articles: "yksi"
suffixes: "a|ä|t|n|ta|tä|ja|jä|(ss|st|ll|lt)[aä]|lle|ksi|n[aä]|an|en|in|on|un|än|ni|mme"
clause_breaks: "mutta|koska|vaikka|(ja|sitten)(?= (minä|mä|minulla|mulla|minun|mun|hän|hänellä|se|me|meillä|en|olen|asun|pidän|tykkään|haluan))"
short_answer_openers: "joo|kyllä|no|se|on|minä|mä|olen"
negations: "ei|en|emme|eivät|enkä|eikä|enää|vihaan|inhoan|lopetin|ilman|tylsää?"
hedges: "jos|oli|olin|olisi|olisin|ennen|lapsena|ehkä|vitsi|sanoi?|sanoo|\\w{2,}t(ko|kö)|onko"
hypothetical_questions: "kuvittele|leikitään|jos (voisit|olisit|saisit)"
gap_breaks: "hän|hänellä|hänen|he|heillä|sinä|sinulla|sinun|joka|että|kun|kuin|ystävä\\w*|kaveri\\w*|äiti\\w*|isä\\w*|veli|velje\\w+|sisko\\w*|naapuri\\w*"
sensitive: "kuol\\w+|hautaj\\w+|haudal\\w+|tapp\\w+|karka\\w+|lopetettiin|saira(s|an\\b|ana|st\\w+|u\\w+|alassa|alaan)|kipeä\\w*|syöpä\\w*|diabet\\w+|allergi\\w+|masen\\w+|\
  ahdist\\w+|terapi\\w+|leikkau\\w+|onnettomuu\\w+|raskaana|vammai\\w+|kirkk\\w+|kirko\\w+|moskeij\\w+|rukoil\\w+|jumal\\w+|uskonn\\w+|uskonto\\w*|muslim\\w*|kristit\\w+|\
  juutalai\\w+|ramadan\\w*|halal\\w*|avioero\\w*|eros\\w+|eronn\\w+|homo\\w*|lesbo\\w*|seksi\\w*|vankil\\w+|humala\\w+|huume\\w*|turvapaik\\w+|pakolai\\w+|\
  sota|sodan|sodassa|velka\\w*|työtön|potkut|lyö|löi|hakkaa|satutt\\w+|kiusa\\w+|pelkä\\w+|huutaa|salaisuus"

kinds:
  pet:
    entities: [pets]
    text: Sinulla on {entity}.
    question: Kerroit, että sinulla on {entity}. Mitä sille kuuluu?
    patterns: ["(minulla|mulla|meillä|minä) ~ (on|ole|olla) ~ @", "(minun|mun|meidän) @", "^@ (nimi )?on"]
    asked_by: "lemmik\\w+"
    unless: "halua\\w+|syö\\w*|^@ on (?!\\w+ vuot)"
  family:
    entities: [relatives]
    is_person: true
    text: Kerroit {entity}.
    question: Kerroit {entity}. Mitä hänelle kuuluu?
    patterns: ["(minulla|mulla) (on|ei ole)( yksi)? @", "(asun|minä asua?) ~ @ kanssa", "(^|minun |mun )@ (on|asuu|pitää|tykkää|tekee|työskentelee|opiskelee)"]
    unless: "vihainen|ankara|paha"
  job:
    entities: [jobs]
    text: Olet {entity}.
    question: Kerroit, että olet {entity}. Miten työt sujuvat?
    patterns: ["(olen|oon|en ole|minä on|minä olla)( nyt| myös| ammatiltani| töissä| työssä)? @", "(työskentelen|ammattini on|minun ammatti on) ~ @"]
    asked_by: "ammatti\\w*|työksesi"
    unless: "halua\\w+|isona"
  studies:
    entities: [subjects]
    text: Opiskelet {entity}.
    question: Kerroit, että opiskelet {entity}. Mitä olet oppinut viime aikoina?
    patterns: ["(opiskelen|en opiskele|minä opiskel+a|minä opiskelee|pääaineeni on) ~ @"]
    asked_by: "mitä opiskelet"
  hobby:
    entities: [hobbies]
    text: Pidät {entity}.
    question: Kerroit, että pidät {entity}. Onko sinulla ollut sille aikaa?
    patterns:
      - "(pidän|tykkään|rakastan|harrastan|pelaan|soitan|en (pidä|tykkää|harrasta|pelaa)|(minä|mä) (pitää|tykkää|tykätä|pelaa|pelata|harrastaa)) ~ @"
      - "(harrastukseni|lempiharrastukseni|(minun|mun) harrastus) ~ @"
      - "käyn (usein )?@"
    asked_by: "harrast\\w+|vapaa aj\\w+"
    unless: "halua\\w+|eilen"
  food:
    entities: [foods]
    text: Pidät {entity}.
    question: Kerroit, että pidät {entity}. Milloin söit sitä viimeksi?
    patterns:
      - "(pidän|tykkään|rakastan|en (pidä|tykkää)|(minä|mä) (pitää|tykkää|tykätä)) ~ @"
      - "(lempiruokani|lempiruokaani|(minun|mun) lempiruoka) ~ @"
      - "@ on (minun |mun )?lempiruoka\\w*"
    asked_by: "lempiruo\\w+"
  town:
    entities: [towns]
    text: Asut {entity}.
    question: Kerroit, että asut {entity}. Mitä sinne kuuluu?
    patterns: ["(asun|asumme|en asu|(minä|mä) (asua|asuu))( nyt| nykyään| täällä| enää)? @", "kotikaupunkini on @"]
    asked_by: "missä (sinä )?asut"
  trip:
    entities: [countries]
    text: Haluat matkustaa {entity}.
    question: Kerroit, että haluat matkustaa {entity}. Mitä haluaisit tehdä siellä?
    patterns: ["(haluan|haluaisin|aion|en halua|minä haluaa) ~ (matkustaa|mennä|lähteä|käydä) ~ @"]
    asked_by: "(minne|mihin) haluaisit matkustaa"
  ambition:
    entities: [jobs]
    text: Haaveammattisi on {entity}.
    question: Kerroit, että haaveammattisi on {entity}. Mikä siinä työssä kiinnostaa sinua?
    patterns: ["(haluan|haluaisin|aion|en halua|minä haluaa)( isona)? (olla|tulla|opiskella) @", "(haaveammattini|unelma ammattini) on @"]

entities:
  pets: [koira/koiranpentu, kissa/kissanpentu, kani/pupu, hamsteri, marsu, papukaija, undulaatti, lintu, kultakala, kilpikonna, hevonen, poni, lisko, käärme]
  relatives: [
    äidistäsi/äiti/äidi, isästäsi/isä, siskostasi/sisko, veljestäsi/veli/velje, isoäidistäsi/isoäiti/isoäidi/mummo/mummi, isoisästäsi/isoisä/ukki/vaari,
    vaimostasi/vaimo, miehestäsi/aviomies/mieheni, pojastasi/poikani, tyttärestäsi/tytär/tyttäre, tädistäsi/täti/tädi, sedästäsi/setä/sedä, serkustasi/serkku/serku,
  ]
  jobs: [
    opettaja, lääkäri, sairaanhoitaja, lähihoitaja, insinööri, kokki/koki, myyjä, siivooja, tarjoilija, kuljettaja, bussinkuljettaja, poliisi, palomies/palomiehe,
    kampaaja, leipuri, ohjelmoija/koodari, tutkija, toimittaja, juristi, kirjanpitäjä, sähköasentaja, mekaanikko/mekaaniko, rakentaja, arkkitehti/arkkitehdi,
    muusikko/muusiko, taiteilija, eläinlääkäri, hammaslääkäri, lentäjä, yrittäjä, sihteeri, tulkki/tulki, kääntäjä, maanviljelijä, valokuvaaja, näyttelijä,
  ]
  subjects: [
    historiaa/historia, matematiikkaa/matematiikka, fysiikkaa/fysiikka, kemiaa/kemia, biologiaa/biologia, lääketiedettä/lääketiede, oikeustiedettä/oikeustiede,
    taloustiedettä/taloustiede, tietotekniikkaa/tietotekniikka, psykologiaa/psykologia, musiikkia/musiikki, taidetta/taide, kirjallisuutta/kirjallisuus,
    englantia/englanti, ruotsia/ruotsi, saksaa/saksa, ranskaa/ranska, espanjaa/espanja,
  ]
  hobbies: [
    jalkapallosta/jalkapallo/futis, jääkiekosta/jääkiekko, koripallosta/koripallo, lentopallosta/lentopallo, pesäpallosta/pesäpallo, salibandysta/salibandy/sähly,
    tenniksestä/tennis, sulkapallosta/sulkapallo, golfista/golf/golfi, shakista/shakki, uimisesta/uinti/uinni/uida/uima, juoksemisesta/juoksu/juosta/lenkkeily,
    hiihtämisestä/hiihto/hiihdo/hiihtää, luistelusta/luistelu/luistella, laskettelusta/laskettelu, pyöräilystä/pyöräily/pyöräillä, kävelystä/kävely/kävellä,
    tanssimisesta/tanssi, laulamisesta/laulu/laulaa, lukemisesta/lukeminen/lukea, piirtämisestä/piirtäminen/piirtää, maalaamisesta/maalaus/maalata,
    ruoanlaitosta/ruoanlaitto/laittaa ruokaa/kokata, leipomisesta/leipominen/leipoa, kalastuksesta/kalastus/kalastaa, neulomisesta/neulominen/neuloa,
    valokuvauksesta/valokuvaus, matkustamisesta/matkustaminen/matkailu, ratsastuksesta/ratsastus/ratsastaa, joogasta/jooga, musiikista/musiikki,
    elokuvista/elokuva/elokuvi, videopeleistä/videopeli/videopelejä, pianon soittamisesta/piano, kitaran soittamisesta/kitara, viulun soittamisesta/viulu,
  ]
  foods: [
    pitsasta/pitsa/pizza, pastasta/pasta, sushista/sushi, kalasta/kala, lohesta/lohi, kanasta/kana, riisistä/riisi, keitosta/keitto, salaatista/salaatti,
    suklaasta/suklaa, jäätelöstä/jäätelö, pullasta/pulla, puurosta/puuro, juustosta/juusto, ruisleivästä/ruisleipä, makaronilaatikosta/makaronilaatikko,
    lasagnesta/lasagne, kebabista/kebab, makkarasta/makkara, lohikeitosta/lohikeitto,
  ]
  towns: [
    Helsingissä/Helsinki, Espoossa/Espoo, Vantaalla/Vantaa, Tampereella/Tampere, Turussa/Turku, Oulussa/Oulu, Jyväskylässä/Jyväskylä, Kuopiossa/Kuopio,
    Lahdessa/Lahti, Porissa/Pori, Joensuussa/Joensuu, Vaasassa/Vaasa, Rovaniemellä/Rovaniemi, Lappeenrannassa/Lappeenranta, Kotkassa/Kotka, Kouvolassa/Kouvola,
    Hämeenlinnassa/Hämeenlinna, Seinäjoella/Seinäjoki, Mikkelissä/Mikkeli, Porvoossa/Porvoo, Tukholmassa/Tukholma, Tallinnassa/Tallinna,
  ]
  countries: [
    Italiaan/Italia, Espanjaan/Espanja, Ranskaan/Ranska, Saksaan/Saksa, Ruotsiin/Ruotsi, Norjaan/Norja, Tanskaan/Tanska, Islantiin/Islanti/Islanni, Viroon/Viro,
    Kreikkaan/Kreikka/Kreika, Englantiin/Englanti/Englanni, Japaniin/Japani, Kiinaan/Kiina, Intiaan/Intia, Thaimaahan/Thaimaa, Australiaan/Australia,
    Kanadaan/Kanada, Amerikkaan/Amerikka/Amerika, Brasiliaan/Brasilia, Lappiin/Lappi/Lapi,
  ]
