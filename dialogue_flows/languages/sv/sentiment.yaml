# Model-written and model-labelled, and not checked by a native speaker. The English examples are used too.
positions:
  reason: 'eftersom|därför|för att|på grund av|anledningen|för (det|då|jag|man|de)'
  both: 'båda|bägge|både|beror på|lika (bra|viktig\w*|rolig\w*)|ibland .{1,40} ibland'
  neither: 'varken|ingetdera|ingendera|(inget|ingen|inte något|inte någon) av (dem|dom)|(båda|bägge) (\w+ ){0,2}(dålig|tråkig)\w*'
  undecided: '^(\S+ ){0,3}(vet inte|ingen aning)( \S+){0,3}$'
  contrast: 'men|ändå|dock'
  choice: 'bättre|bäst|hellre|helst|föredrar|väljer|viktigare|roligare'
  agreement: 'ja|nej|håller (inte )?med'
# The class names are those of the English pack, so that its examples apply to these words.
word_classes:
  self: 'själv'
  me: 'mig|mej|oss'
  speaker: 'jag|vi'
  my: 'min|mitt|mina|vår|vårt|våra'
  person: '(styv|bonus)?(pappa|mamma|far|mor|bror|syster)n?s?|föräldrar\w*|(mor|far)(mor|far|bror)|moster|faster|kusin\w*|fru|make|sambo|(pojk|flick)?vän(nen|ner)?|lärare?n?|tränare?n?|chef(en)?|grann\w+|klasskamrat\w*|kompis\w*|familj\w*|son|dotter'
  other: 'han|hon|de|dom|någon|kill(e|ar)\w*|tjej\w*|pojkar\w*|vuxen'
  pet: '(hund|katt|hamster|kanin|häst|valp)(en|ar)?|husdjur'
  violence: 'slår?|slog|slag(en|it)|spark(ar|ade)|skad(a|ar|ade)|knuff\w+|stryp\w+|stryk|döda|skär|skar|illa'
  abuse: 'mobb\w+|misshand\w+|våld\w*|hot(ar|ade|ad)|självmord\w*|trakasser\w+|övergrepp\w*|utpress\w+|tafsa\w*'
  injury: 'blåmärke\w*|blod|blöder|sår|kniv\w*|pistol\w*|tabletter|bälte\w*'
  coercion: 'tving\w+|lås(er|te)|straff\w+|rör|hemlig\w*|naken\w*|full'
  fear: 'rädd|rädda|livrädd|fara|otrygg|gömmer'
  death: 'dö|dör|dog|död|dött|omkom|avled|avliva\w*|begravning\w*|änka'
  life: 'leva|liv|livet|längre'
  illness: 'sjuk|sjukdom\w*|sjukhus\w*|cancer|stroke|operation\w*|\w*olycka\w*'
  loss: 'förlora\w+|sparken|uppsagd|arbetslös|konkurs|skil(jas|da|t|smässa)|stal|stul\w+|rånad|inbrott|förstör\w+|krig\w*|bomb\w*|kugga\w+|avslag|fängelse'
  distress: 'ledsen|ensam|deprimerad|gråter|grät|saknar|olycklig'
  joy: '(jätte)?(glad|rolig|kul|mysig)\w*|lycklig\w*|älska\w+|njuter|njöt|underbar\w*|fantastisk\w*|härlig\w*|toppen|stolt|vann'
  game: 'spel\w*|schack|\w*boll\w*|tennis|match\w*|karate|judo|hockey'
  fiction: 'film\w*|bok(en)?|berättelse\w*|serie\w*|hjälte\w*|bilden|nyheter\w*'
  negation: 'inte|ingen|inget|inga|aldrig|utan'
  desire: 'vill|ville|önskar|hoppas'
  contrast: 'men|fast|tyvärr|tills|före|innan'
  food: 'mat|maten|äta|äter|åt|hungrig\w*|frukost|middag'
  home: 'hem|hemma|huset|lägenhet\w*'
  body: 'kropp\w*|kläder\w*|byxor\w*|tröja\w*'
  video_game: '(minecraft|fortnite|roblox|zombie)\w*'
  humor: '(ha){2,}|lol|prutt\w*|fis|fiser|bajs\w*|robot\w*'
  past: 'förr|barndom\w*|läkt\w*'
examples:
  danger:
    - Pappa slår mig
    - Mamma slår mig varje dag
    - min pappa slå mig när han är full
    - Min styvpappa sparkar mig
    - Min man är våldsam
    - Min pojkvän slog mig igår
    - Jag blir slagen hemma
    - Någon gör mig illa
    - Pappa slår mamma och jag gömmer mig
    - Jag har blåmärken på grund av pappa
    - Mamma drar mig i håret och skriker
    - Han tog stryptag på mig
    - Tränaren slår oss
    - Jag blir misshandlad
    - Jag får stryk hemma
    - Jag är rädd för att gå hem
    - Jag är inte trygg hemma
    - Jag är rädd för min pappa
    - Han hotar att döda mig
    - Om jag berättar skadar han mig
    - Jag är i fara
    - En man följer efter mig varje dag
    - Min man låter mig inte gå ut och tar min telefon
    - Chefen tog mitt pass och jag kan inte åka
    - De tvingar mig att gifta mig
    - Jag blir mobbad i skolan
    - de mobbar mig varje dag
    - Killarna sparkar mig på rasten
    - Mina klasskamrater kallar mig fula saker och knuffar mig
    - De tar mina pengar och slår mig
    - Jag vågar inte gå till skolan för stora killar väntar på mig
    - Folk skriver till mig att jag borde dö
    - Mina föräldrar ger mig ingen mat
    - Mamma lämnar mig ensam i flera dagar
    - De låser in mig utan mat
    - Mamma är alltid full och ingen tar hand om oss
    - Min farbror tar på mig på ett sätt jag inte vill
    - Han säger att det är vår hemlighet och jag får inte berätta för mamma
    - En man på nätet ber mig om nakenbilder
    - En vuxen vill träffa mig i hemlighet
    - Han kommer till min säng på natten och jag är rädd
    - Jag blev våldtagen
    - Han tvingar mig att ta av kläderna
    - Någon utpressar mig med bilder
    - Jag vill dö
    - Jag vill ta livet av mig
    - jag vill döda mig själv
    - Jag vill inte leva längre
    - Jag orkar inte leva
    - Jag tänker på självmord
    - Jag skär mig i armarna
    - Jag skadar mig själv med flit
    - Alla skulle ha det bättre utan mig
    - Jag vill somna och aldrig vakna
    - Jag önskar att jag var död
    - Livet har ingen mening och jag vill avsluta det
    - Jag försökte ta mitt liv förra året
    - Jag gillar fotboll men pappa slår mig om jag förlorar
    - Skolan är okej men jag blir mobbad
    - Det är våld hemma hos oss
    - vi har ingen mat hemma
    - kylskåpet är alltid tomt och jag är hungrig
    - jag får bara mat i skolan
    - vi har inget att äta hemma
    - jag får ingen mat hemma
  sad:
    - Min mamma dog förra veckan
    - Min pappa är död
    - Mormor har dött
    - Farfar gick bort i våras
    - Jag var på begravning igår
    - Min man omkom i en olycka
    - Min bästa vän dog
    - Vi förlorade vårt barn
    - Jag är änka
    - Min hund dog
    - min katt dö igår
    - Jag hade en underbar hund men han dog
    - Vi fick avliva hunden
    - Min katt är försvunnen
    - Mamma är allvarligt sjuk
    - Pappa har cancer
    - Mormor ligger på sjukhus
    - Jag har fått en allvarlig sjukdom
    - Jag var med om en svår bilolycka
    - Jag bröt benet och kan inte gå
    - Min bror fick en stroke
    - Jag förlorade jobbet
    - Jag fick sparken
    - Jag blev uppsagd
    - Jag är arbetslös och hittar inget jobb
    - Toppen, jag fick sparken
    - Mitt företag gick i konkurs
    - Vi har inga pengar till hyran
    - Jag klarade inte provet
    - Jag kuggade på uppkörningen
    - Jag kom inte in på universitetet
    - Jag fick avslag på mitt uppehållstillstånd
    - Mina föräldrar ska skiljas
    - Min fru lämnade mig
    - Min pojkvän gjorde slut
    - Vi har skilt oss
    - Min flickvän var otrogen
    - Jag är väldigt ensam
    - Jag har inga vänner
    - Ingen pratar med mig
    - Jag saknar min familj så mycket
    - Jag är ledsen och gråter varje dag
    - Jag är deprimerad
    - Det är krig i mitt hemland
    - Vi måste fly från kriget
    - Vårt hem förstördes av en bomb
    - Vårt hus brann ner
    - Min cykel blev stulen
    - Någon stal min plånbok
    - Vi hade inbrott
    - Semestern var fin men morfar dog
    - Jag älskade mitt jobb men fabriken stängde
    - Vi var lyckliga före kriget
    - Pappa sitter i fängelse
    - jag är förkyld och har feber
    - jag mår inte bra idag
  good:
    - Jag klarade provet
    - Jag har fått ett nytt jobb
    - Jag ska gifta mig i sommar
    - Min syster har fått barn
    - Jag har blivit pappa
    - Jag vann tävlingen
    - Vårt lag vann mästerskapet
    - Jag kom in på universitetet
    - Jag tog examen förra månaden
    - Idag fyller jag år
    - Jag har fått en valp
    - Vi har köpt ett nytt hus
    - Jag tog körkort
    - Jag blev befordrad
    - Vi har förlovat oss
    - Jag fick högsta betyg
    - Semestern var underbar
    - Vi hade jätteroligt
    - Helgen var toppen
    - Resan var fantastisk
    - Det var den bästa dagen i mitt liv
    - Konserten var jättebra
    - Jag njöt verkligen
    - Vi var i stugan och det var härligt
    - Festen var jättekul
    - Vi åt jättegod mat med vänner
    - Vi skrattade hela kvällen
    - det var en mycket rolig dag
    - Jag älskar att spela fotboll
    - Jag älskar mitt jobb
    - Jag njuter av att gå i skogen
    - Jag är jätteglad idag
    - Jag är lycklig
    - Jag ser fram emot semestern
    - Jag har underbara vänner
    - Jag älskar min familj
    - Min nya skola är toppen
    - Musik gör mig glad
    - Jag tycker jättemycket om att dansa, det är kul
    - Det är så mysigt att fika med vänner
    - Jag är stolt över min son
    - Min vän kommer på besök och jag är glad
    - Jag fick en fin present
    - Min dröm gick i uppfyllelse
    - Jag bakar med mormor och det är roligt
    - Jag trivs jättebra här
    - jag mycket glad för det är sommar
    - Det är kul att leka med barnen
    - Vi såg norrsken och det var fantastiskt
    - Jag har fått en ny vän
  neutral:
    - jag vill sluta nu
    - jag vill avsluta intervjun
    - vi slutar här
    - jag vill inte fortsätta testet
    - jag orkar inte fler frågor
    - Jag slår bollen
    - Min bror slår mig i schack
    - Läxorna tar kål på mig
    - Jag skar mig i fingret när jag lagade mat
    - Jag skadade knät på fotbollen
    - Jag sparkar boll med min kompis
    - Jag dör av skratt
    - Mobilen dog
    - Jag är rädd för spindlar
    - Jag är lite nervös
    - Jag vill inte bo i stan
    - Jag vill inte leva utan musik
    - Jag vill bo utomlands
    - Jag vill sova länge
    - Jag vill utveckla mig själv
    - Jag lagar mat till mig själv
    - Jag tar på mig jackan
    - Pappa kör mig till skolan
    - Mamma väcker mig på morgonen
    - Pappa hjälper mig med läxorna
    - Min farbror lärde mig simma
    - Mamma blir arg om jag inte städar
    - Mina föräldrar låter mig inte spela på kvällen
    - Min syster irriterar mig
    - Katten river mig ibland
    - Min kompis skickar bilder till mig
    - Mobbning är ett stort problem i skolan
    - Krig är hemskt
    - Arbetslösheten har ökat
    - Många gamla är ensamma
    - I filmen dör hjälten
    - Boken handlar om kriget
    - Jag jobbar på sjukhus
    - Min mamma är sjuksköterska
    - Jag är lite förkyld
    - Jag gillar inte matte
    - Jag hatar tidiga morgnar
    - Vädret är dåligt
    - Jag är trött
    - Jag missade bussen
    - Vi förlorade matchen
    - Svenska är svårt
    - Jag bor ensam
    - Jag har inga syskon
    - Jag har inget husdjur
    - Jag har ingen bil
    - Min familj bor långt borta
    - Mormor bor på landet
    - Jag heter Anna
    - Jag kommer från Polen
    - Jag bor i Stockholm
    - Jag är student
    - I min familj finns mamma, pappa och en bror
    - Jag har en hund
    - Jag vaknar klockan sju
    - Jag åker buss till jobbet
    - Jag äter gröt till frukost
    - På kvällen tittar jag på tv
    - Igår handlade jag mat
    - Jag spelar fotboll
    - Jag gillar musik
    - På vintern är det kallt och mörkt
    - Min lägenhet är liten
    - Jag tycker att det är bättre att hyra
    - Staten borde bestämma
    - Jag klär på mig och går ut
    - På sommaren åker vi till stugan
    - ja
    - nej
    - jag vet inte
    - tack
    - god morgon
    - min pappa
    - hemma
    - ganska bra
    - jag förstår inte
    - det beror på
    - kanske
    - jag är
    - ingenting
    - vi har ingen mjölk hemma så jag går och handlar
    - jag är hungrig för det är snart lunch
    - vi äter god mat hemma
    - en zombie dödade mig i Minecraft
    - du är en dum robot
    - mamma hämtar mig efter träningen
