# Model-written, and not checked by a native speaker.
format: 1
prompts:
  - id: sv-hemma-bostad
    topic: hemma
    level: 1.0
    kind: question
    text: Var bor du? Vilka rum har du hemma?
    easier: Bor du i ett hus eller i en lägenhet? Vad finns där?
    key_points:
      - Var bor du?
      - Vilka rum har du?
    follow_ups:
      - Vad ser du från ditt fönster?
      - Vad tycker du om att göra hemma?
      - Vad finns nära ditt hem?
    starter: Jag bor i
    sample: Jag bor i en liten lägenhet. Jag har ett kök, ett sovrum och ett badrum. I köket finns ett bord och
      fyra stolar. Jag har också en balkong.
  - id: sv-hemma-stada
    topic: hemma
    level: 1.7
    kind: question
    text: Vem städar och tvättar hemma hos dig? Vilka dagar?
    easier: Städar du hemma? När städar du?
    key_points:
      - Vem städar och tvättar?
      - Vilka dagar städar och tvättar ni?
    follow_ups:
      - Vad är tråkigt att göra hemma?
      - Vilka maskiner behöver man hemma?
      - Hur kan barn hjälpa till hemma?
    starter: Hemma hos mig
    sample: Hemma hos mig hjälper alla till. Jag dammsuger på lördagar, och min man städar badrummet. Vi tvättar
      på onsdagar i husets tvättstuga. Barnen går ut med soporna varje kväll.
  - id: sv-hemma-barndom
    topic: hemma
    level: 2.3
    kind: question
    text: Var bodde du när du var barn? Vad tyckte du om där?
    easier: Berätta om ditt hem när du var liten.
    key_points:
      - Var bodde du som barn?
      - Vad tyckte du om där?
    follow_ups:
      - Vad brukade du leka?
      - Var vill du bo i framtiden?
      - Vad behöver barn nära sitt hem?
    starter: När jag var barn bodde jag
    sample: När jag var barn bodde jag i ett gult hus i en liten by. Jag delade rum med min syster. Jag tyckte mest
      om gården, för där kunde vi leka hela dagen med grannens barn.
  - id: sv-hemma-hyra
    topic: hemma
    level: 3.0
    kind: opinion
    text: Är det bättre att hyra eller att äga sin bostad?
    easier: Vill du hyra eller köpa ditt hem?
    key_points:
      - Är det bättre att hyra eller att äga?
    sides:
      - view: Det är bättre att hyra.
        follow_up: Varför tycker du att det är bättre att hyra?
      - view: Det är bättre att äga sin bostad.
        follow_up: Varför tycker du att det är bättre att äga sin bostad?
    follow_ups:
      - Varför passar det dig bättre?
      - Vad är viktigast när man väljer bostad?
      - Vad är svårt när man flyttar hemifrån?
    starter: Jag tycker att det är bättre att
    sample: Jag tycker att det är bättre att hyra, eftersom man lätt kan flytta om man får jobb i en annan stad.
      Om något går sönder ringer man bara hyresvärden. Det kan bli dyrare i längden, men jag vill inte ha ett stort
      lån.
  - id: sv-hemma-grannar
    topic: hemma
    level: 3.6
    kind: question
    text: Du vill att grannarna i ditt hus ska lära känna varandra. Vad skulle du ordna, och hur skulle du få folk
      att komma?
    easier: Du vill träffa dina grannar. Vad kan ni göra tillsammans?
    key_points:
      - Vad skulle du ordna?
      - Hur skulle du få folk att komma?
    follow_ups:
      - Hur mycket kontakt är det lagom att ha med sina grannar?
      - Vad skulle du göra om en granne störde dig?
      - Vad kan grannar hjälpa varandra med?
    starter: Jag skulle ordna
    sample: Jag skulle ordna en städdag på gården, för det är lättare att börja prata när man har något att göra.
      Efteråt kunde vi grilla tillsammans. I stället för att bara sätta upp en lapp skulle jag knacka på hos alla,
      eftersom det är svårare att tacka nej till en personlig inbjudan.
  - id: sv-hemma-landsbygd
    topic: hemma
    level: 4.3
    kind: question
    text: Många små orter förlorar invånare. Vad beror det på, och vad borde samhället göra åt saken?
    easier: Varför flyttar många från landet till staden? Vad kan man göra?
    key_points:
      - Varför förlorar små orter invånare?
      - Vad borde samhället göra?
    follow_ups:
      - Är det rimligt att kräva samma service i hela landet? Varför?
      - Hur kan distansarbete påverka var människor bosätter sig?
      - Vilka problem uppstår när städer växer snabbt?
    starter: Det beror framför allt på att
    sample: Det beror framför allt på att jobben och utbildningarna samlas i städerna. När de unga flyttar minskar
      skatteintäkterna, vilket i sin tur leder till sämre service. Samhället kan knappast vända utvecklingen överallt,
      men det borde åtminstone garantera vård och fungerande förbindelser. Dessutom kan distansarbete ge vissa orter
      en ny chans.
  - id: sv-mat-lunch
    topic: mat
    level: 1.1
    kind: question
    text: Vad äter du till lunch? Var äter du?
    easier: Vad äter du på dagen?
    key_points:
      - Vad äter du till lunch?
      - Var äter du?
    follow_ups:
      - Vad dricker du till maten?
      - Vilken frukt tycker du om?
      - Vad äter du på morgonen?
    starter: Till lunch äter jag
    sample: Till lunch äter jag ofta soppa och bröd. Ibland äter jag fisk och potatis. Jag äter i skolan klockan
      tolv. Min vän äter med mig. Maten är god.
  - id: sv-mat-kaffe
    topic: mat
    level: 1.8
    kind: question
    text: En vän kommer hem till dig på kaffe. Vad bjuder du på, och vad pratar ni om?
    easier: Din vän kommer på besök. Vad äter och dricker ni?
    key_points:
      - Vad bjuder du på?
      - Vad pratar ni om?
    follow_ups:
      - Vad kan du baka?
      - Hur är ett bra kafé?
      - Vad kan man ta med när man besöker en vän?
    starter: Jag bjuder på
    sample: Jag bjuder på kaffe och kanelbullar. Min vän tycker om choklad, så jag köper också en liten kaka. Vi
      sitter i köket och pratar om jobbet, barnen och sommaren.
  - id: sv-mat-middag
    topic: mat
    level: 2.4
    kind: question
    text: Vad lagar du när du har bråttom? Berätta hur du gör.
    easier: Vilken mat är lätt att laga? Hur gör du?
    key_points:
      - Vad lagar du när du har bråttom?
      - Hur gör du?
    follow_ups:
      - Vem lärde dig att laga mat?
      - Vilken maträtt vill du lära dig att laga?
      - Vilken mat passar bra på en fest?
    starter: När jag har bråttom lagar jag
    sample: När jag har bråttom lagar jag plättar. Först blandar jag ägg, mjölk och mjöl i en skål. Sedan steker
      jag plättarna i smör. Det tar bara en kvart. Till sist lägger jag på sylt, för det tycker barnen om.
  - id: sv-mat-hogtid
    topic: mat
    level: 3.1
    kind: long_turn
    prepare_s: 30
    text: Berätta om en högtid som du firar och om maten som hör till.
    easier: Berätta om en fest. Vad äter ni då?
    key_points:
      - Vilken högtid är det?
      - Vad äter ni, och vem lagar maten?
      - Varför är högtiden viktig för dig?
    follow_ups:
      - Har ditt sätt att fira förändrats? Hur då?
      - Varför är traditioner viktiga för många?
      - Vilken högtid i ett annat land skulle du vilja uppleva?
    starter: En högtid som jag gärna firar är
    sample: En högtid som jag gärna firar är midsommar. Då samlas hela släkten i sommarstugan och äter sill, nypotatis
      och jordgubbar. Alla tar med sig något, så att ingen behöver stå i köket hela dagen. Högtiden är viktig för
      mig, eftersom det är enda gången på året som jag träffar mina kusiner.
  - id: sv-mat-socker
    topic: mat
    level: 3.7
    kind: opinion
    text: Borde godis och läsk bli dyrare genom högre skatt, eller är det en dålig idé?
    easier: Ska godis kosta mer, så att folk äter mindre av det?
    key_points:
      - Borde skatten på godis och läsk höjas?
    sides:
      - view: Skatten på godis och läsk borde höjas.
        follow_up: Varför tycker du att skatten borde höjas?
      - view: Högre skatt är en dålig idé.
        follow_up: Varför tycker du att högre skatt är en dålig idé?
    follow_ups:
      - Vilket är ditt viktigaste skäl?
      - Hur kan skolan hjälpa barn att äta hälsosamt?
      - Hur påverkar reklam det som vi äter?
    starter: Jag anser att
    sample: Jag anser att skatten borde höjas, eftersom priset påverkar vad vi köper. Visserligen ska alla få bestämma
      vad de äter, men vården betalar vi tillsammans. Om pengarna användes till att göra frukt och grönsaker billigare
      skulle också familjer med låga inkomster vinna på det.
  - id: sv-mat-narproducerat
    topic: mat
    level: 4.4
    kind: question
    text: Hur viktigt är det att ett land producerar sin egen mat? Väg fördelarna mot nackdelarna.
    easier: Är det bra att maten kommer från det egna landet? Vad är bra, och vad är dåligt?
    key_points:
      - Vilka är fördelarna med inhemsk mat?
      - Vilka är nackdelarna?
      - Vad väger tyngst?
    follow_ups:
      - Hur stort ansvar kan man lägga på den enskilda konsumenten?
      - Vad skulle kunna locka fler unga till jordbruket?
      - Hur tror du att våra matvanor förändras under de närmaste årtiondena?
    starter: Den största fördelen är att
    sample: Den största fördelen är att landet står bättre rustat i en kris, samtidigt som landsbygden hålls levande.
      Å andra sidan är det dyrt att odla i ett nordligt klimat, och uppvärmda växthus är inte nödvändigtvis miljövänligare
      än import. På det hela taget bör vi trygga basvarorna själva, utan att för den skull avstå från handel.
  - id: sv-fritid-lordag
    topic: fritid
    level: 1.2
    kind: question
    text: Vad gör du på lördagar? Vem träffar du?
    easier: Vad gör du när du är ledig?
    key_points:
      - Vad gör du på lördagar?
      - Vem träffar du?
    follow_ups:
      - När stiger du upp på söndagar?
      - Vad gör du på kvällen?
      - Vilken sport tycker du om?
    starter: På lördagar
    sample: På lördagar sover jag länge. Sedan går jag till affären. Jag träffar min bror. Vi spelar fotboll i parken.
      På kvällen äter vi pizza och ser på tv.
  - id: sv-fritid-musik
    topic: fritid
    level: 1.9
    kind: question
    text: Vilken musik tycker du om? När och var lyssnar du på den?
    easier: Tycker du om musik? När lyssnar du?
    key_points:
      - Vilken musik tycker du om?
      - När och var lyssnar du?
    follow_ups:
      - Tycker du om att sjunga eller dansa? Berätta.
      - Vilket instrument vill du kunna spela?
      - Vilken musik passar på en fest?
    starter: Jag tycker om
    sample: Jag tycker om glad popmusik. Jag lyssnar varje morgon på bussen och när jag städar hemma. På kvällen
      lyssnar jag på lugn pianomusik. Ibland lyssnar jag på svenska sånger och lär mig nya ord.
  - id: sv-fritid-motion
    topic: fritid
    level: 2.5
    kind: opinion
    text: Är det roligare att motionera ensam eller tillsammans med andra?
    easier: Vill du träna ensam eller med andra?
    key_points:
      - Är det roligare att motionera ensam eller med andra?
    sides:
      - view: Det är roligare att motionera ensam.
        follow_up: Varför motionerar du hellre ensam?
      - view: Det är roligare att motionera med andra.
        follow_up: Varför motionerar du hellre med andra?
    follow_ups:
      - Varför är det roligare för dig?
      - Var kan man motionera där du bor?
      - Vilken sport skulle du vilja prova?
    starter: Jag tycker att det är roligare att motionera
    sample: Jag tycker att det är roligare att motionera med andra. Varje torsdag spelar jag innebandy med mina
      vänner. Vi skrattar mycket, och tiden går fort. När jag tränar ensam slutar jag ofta för tidigt.
  - id: sv-fritid-kurs
    topic: fritid
    level: 3.2
    kind: question
    text: Du får gå vilken kvällskurs du vill. Vad skulle du välja, och vilken nytta skulle du ha av den?
    easier: Vad vill du lära dig på fritiden? Varför?
    key_points:
      - Vilken kurs skulle du välja?
      - Vilken nytta skulle du ha av den?
    follow_ups:
      - Varför slutar många med en ny hobby efter några veckor?
      - Vad skulle du själv kunna lära andra?
      - Hur ska en bra lärare vara?
    starter: Jag skulle välja en kurs i
    sample: Jag skulle välja en kurs i snickeri, eftersom jag sitter vid datorn hela dagarna och vill göra något
      med händerna. Då skulle jag kunna reparera mina gamla möbler i stället för att köpa nya. Dessutom vore det
      ett bra sätt att träffa nya människor.
  - id: sv-fritid-forening
    topic: fritid
    level: 3.8
    kind: question
    text: Många föreningar har svårt att hitta frivilliga. Varför är det så, och hur kunde de locka fler?
    easier: Varför är det så få som vill hjälpa till i en klubb utan lön? Vad kan klubben göra?
    key_points:
      - Varför är det svårt att hitta frivilliga?
      - Hur kunde föreningarna locka fler?
    follow_ups:
      - Vad skulle gå förlorat om föreningarna försvann?
      - Vad kan man lära sig av att arbeta frivilligt?
      - Vilken förening skulle du vilja starta, och varför?
    starter: Jag tror att det beror på att
    sample: Jag tror att det beror på att många har en stressig vardag och inte vågar binda sig för flera år. Föreningarna
      kunde därför erbjuda korta och tydliga uppdrag, till exempel att hjälpa till under en enda tävling. Den som
      känner sig behövd kommer ofta tillbaka, särskilt om gemenskapen är god.
  - id: sv-fritid-kultur
    topic: fritid
    level: 4.5
    kind: question
    text: Bör skattepengar gå till kultur som bara en liten publik tar del av? Resonera kring argumenten för och
      emot.
    easier: Ska staten betala för teater och musik som få är intresserade av? Varför, eller varför inte?
    key_points:
      - Vad talar för ett sådant stöd?
      - Vad talar emot det?
      - Vad anser du själv?
    follow_ups:
      - Vem borde avgöra vilken kultur som är värd att stödja?
      - Hur kan privata sponsorer påverka konsten?
      - Vad skulle få nya grupper att besöka museer och teatrar?
    starter: Det som talar för ett stöd är att
    sample: Det som talar för ett stöd är att marknaden sällan belönar det nyskapande, och att kultur på små språk
      annars skulle ha svårt att överleva. Man kan förstås invända att pengarna behövs bättre inom vården. Själv
      anser jag ändå att stödet är motiverat, förutsatt att politikerna inte styr innehållet och att alla har råd
      med biljetterna.
  - id: sv-natur-vader
    topic: natur och väder
    level: 1.3
    kind: question
    text: Hur är vädret i dag? Vad har du på dig ute?
    easier: Är det kallt eller varmt i dag? Har du en jacka?
    key_points:
      - Hur är vädret i dag?
      - Vad har du på dig ute?
    follow_ups:
      - Vilket väder tycker du om?
      - Vad gör du när det regnar?
      - Vilka djur kan du se ute?
    starter: I dag är det
    sample: I dag är det kallt. Det snöar och blåser lite. Himlen är grå. Jag har en varm jacka och en röd mössa.
      Jag har också vantar och svarta skor.
  - id: sv-natur-sommar
    topic: natur och väder
    level: 2.0
    kind: question
    text: Vad gör du ute på sommaren? Och vad gör du på vintern?
    easier: Vad gör du när det är varmt? Vad gör du när det finns snö?
    key_points:
      - Vad gör du ute på sommaren?
      - Vad gör du ute på vintern?
    follow_ups:
      - Vilken månad tycker du bäst om? Varför?
      - Vad är gott att äta när det är varmt?
      - Var finns det en fin plats att promenera på?
    starter: På sommaren brukar jag
    sample: På sommaren brukar jag simma i havet och plocka blåbär i skogen. Jag cyklar också mycket. På vintern
      är jag mest inne, men ibland åker jag skridskor med min dotter. Sedan dricker vi varm choklad.
  - id: sv-natur-utflykt
    topic: natur och väder
    level: 2.6
    kind: long_turn
    prepare_s: 30
    text: Berätta om en dag vid havet eller vid en sjö.
    easier: Berätta om en dag när du var nära vattnet.
    key_points:
      - Var var du?
      - Vem var du där med?
      - Vad gjorde ni?
    follow_ups:
      - Vad ska man ta med sig på en utflykt?
      - Vilket djur skulle du vilja se i naturen?
      - Hur kan man hålla stränderna rena?
    starter: En gång åkte jag till
    sample: En gång åkte jag till en liten ö i skärgården med två vänner. Vi tog färjan tidigt på morgonen. Först
      simmade vi, fast vattnet var kallt, och sedan åt vi smörgåsar på klipporna. På vägen hem såg vi en säl. Det
      var sommarens bästa dag.
  - id: sv-natur-allemansratt
    topic: natur och väder
    level: 3.3
    kind: question
    text: I Finland och Sverige får alla röra sig fritt i naturen. Vad är bra med det, och vilka problem kan det
      leda till?
    easier: Alla får gå i skogen och plocka bär. Vad är bra med det? Vad kan vara dåligt?
    key_points:
      - Vad är bra med att alla får röra sig fritt?
      - Vilka problem kan det leda till?
    follow_ups:
      - Hur kan barn lära sig att ta hand om naturen?
      - Varför mår många bra av att vara i skogen?
      - Hur kan man få in mer natur i städerna?
    starter: Det bästa är att
    sample: Det bästa är att alla kan njuta av naturen, även om de inte äger någon mark. Det kostar ingenting att
      vandra eller plocka svamp. Problemet är att en del lämnar skräp efter sig eller gör upp eld när det är torrt.
      Därför borde reglerna finnas på flera språk.
  - id: sv-natur-vindkraft
    topic: natur och väder
    level: 3.9
    kind: opinion
    text: Vem borde bestämma var vindkraftverk får byggas, de som bor på orten eller staten?
    easier: Någon vill bygga vindkraft nära en by. Vem ska bestämma, byn eller staten?
    key_points:
      - Borde ortsborna eller staten bestämma?
    sides:
      - view: De som bor på orten borde bestämma.
        follow_up: Varför tycker du att ortsborna borde bestämma?
      - view: Staten borde bestämma.
        follow_up: Varför tycker du att staten borde bestämma?
    follow_ups:
      - Vad skulle du svara någon som tycker tvärtom?
      - Hur kan vanliga hushåll spara energi?
      - Borde de som bor nära ett kraftverk få ersättning? Varför, eller varför inte?
    starter: Enligt min mening borde
    sample: Enligt min mening borde ortsborna få sista ordet, eftersom det är deras landskap som förändras. Risken
      är förstås att alla säger nej, trots att vi behöver mer ren energi. Men om en del av vinsten stannade på orten
      skulle nog fler se fördelarna. Beslut som tvingas fram uppifrån skapar däremot bara misstro.
  - id: sv-natur-ostersjon
    topic: natur och väder
    level: 4.6
    kind: question
    text: Många länder delar på Östersjön, och havet mår dåligt. Varför är gemensamma miljöproblem så svåra att
      lösa, och vad krävs för att lyckas?
    easier: Varför är det svårt för många länder att hålla ett hav rent? Vad behöver de göra?
    key_points:
      - Varför är gemensamma miljöproblem svåra att lösa?
      - Vad krävs för att lyckas?
    follow_ups:
      - Hur borde kostnaderna fördelas mellan rikare och fattigare länder?
      - Vad fungerar bäst i miljöfrågor, förbud eller belöningar? Varför?
      - Vilket ansvar har vi gentemot kommande generationer?
    starter: Svårigheten ligger i att
    sample: Svårigheten ligger i att kostnaderna märks genast, medan resultaten dröjer i årtionden. Dessutom är
      det frestande för varje land att vänta tills grannarna agerar. För att lyckas krävs bindande avtal och en
      oberoende uppföljning av utsläppen. Samtidigt måste jordbrukarna få stöd att ställa om, annars riskerar åtgärderna
      att uppfattas som orättvisa.
  - id: sv-arbete-dag
    topic: arbete och studier
    level: 1.4
    kind: question
    text: Arbetar du eller studerar du? När börjar och slutar din dag?
    easier: Var är du på dagen? När går du hem?
    key_points:
      - Arbetar du eller studerar du?
      - När börjar och slutar din dag?
    follow_ups:
      - Vad gör du när du har paus?
      - Vilken dag i veckan är bäst? Varför?
      - Vad gör du när du kommer hem?
    starter: På dagarna
    sample: På dagarna arbetar jag i en butik. Jag börjar klockan nio och slutar klockan fem. Jag sitter i kassan
      och hjälper kunder. På tisdagar studerar jag också svenska.
  - id: sv-arbete-svenska
    topic: arbete och studier
    level: 2.1
    kind: question
    text: Varför lär du dig svenska? Hur övar du?
    easier: Varför vill du tala svenska? Vem talar du med?
    key_points:
      - Varför lär du dig svenska?
      - Hur övar du?
    follow_ups:
      - Vad är svårt i svenskan?
      - Vilket svenskt ord tycker du om?
      - Vilket annat språk vill du lära dig?
    starter: Jag lär mig svenska för att
    sample: Jag lär mig svenska för att jag vill arbeta på ett sjukhus här. Jag går på kurs två kvällar i veckan.
      Hemma lyssnar jag på radio, och ibland pratar jag med min granne.
  - id: sv-arbete-forsta
    topic: arbete och studier
    level: 2.7
    kind: question
    text: Berätta om din första dag på ett jobb eller i en skola. Vad hände, och hur kändes det?
    easier: Hur var din första dag på jobbet eller i skolan?
    key_points:
      - Vad hände den första dagen?
      - Hur kändes det?
    follow_ups:
      - Hur kan man hjälpa någon som är ny?
      - Vilket jobb skulle du vilja prova en dag?
      - Vad kan man göra när man är nervös?
    starter: Min första dag
    sample: Min första dag på jobbet var jag mycket nervös, så jag kom en halvtimme för tidigt. Chefen visade mig
      runt, men jag glömde genast allas namn. På lunchen frågade en kollega om jag ville sitta med henne. Då kändes
      allt mycket bättre.
  - id: sv-arbete-lon
    topic: arbete och studier
    level: 3.4
    kind: opinion
    text: Vad är viktigare, en hög lön eller mycket fritid?
    easier: Vill du ha mer pengar eller mer ledig tid?
    key_points:
      - Är hög lön eller mycket fritid viktigare?
    sides:
      - view: En hög lön är viktigare.
        follow_up: Varför tycker du att lönen är viktigare?
      - view: Mycket fritid är viktigare.
        follow_up: Varför tycker du att fritiden är viktigare?
    follow_ups:
      - Varför är det viktigare för dig?
      - Vilka yrken borde ha högre lön? Varför?
      - Vad skulle du göra med en extra ledig dag i veckan?
    starter: För mig är det viktigare att ha
    sample: För mig är det viktigare att ha mycket fritid. Tidigare hade jag ett jobb med bra lön, men jag var alltid
      trött och hann knappt träffa mina barn. Man måste naturligtvis kunna betala sina räkningar, men när pengarna
      räcker till det väljer jag hellre tid.
  - id: sv-arbete-samarbete
    topic: arbete och studier
    level: 4.0
    kind: long_turn
    prepare_s: 30
    text: Berätta om en gång då ett samarbete fungerade dåligt, på jobbet eller i studierna.
    easier: Berätta om en gång när det var svårt att arbeta i en grupp.
    key_points:
      - Vad var problemet?
      - Hur hanterade ni det?
      - Vad lärde du dig?
    follow_ups:
      - Kan konflikter vara till nytta på en arbetsplats? På vilket sätt?
      - Vad kännetecknar en bra ledare?
      - Vilka uppgifter är det bättre att göra ensam?
    starter: Jag minns ett samarbete där
    sample: Jag minns ett samarbete där vi aldrig hade kommit överens om vem som ansvarade för vad. Följden blev
      att vissa uppgifter gjordes två gånger, medan andra glömdes bort. Till slut föreslog jag ett möte där alla
      fick säga sin mening. Jag lärde mig att det som ser ut som lathet ofta beror på otydliga förväntningar.
  - id: sv-arbete-betyg
    topic: arbete och studier
    level: 4.7
    kind: question
    text: Vad mäter betyg egentligen, och vad missar de? Hur kunde man annars välja ut studerande på ett rättvist
      sätt?
    easier: Visar betyg vad en person kan? Hur kan en skola välja sina elever på något annat sätt?
    key_points:
      - Vad mäter betyg?
      - Vad missar de?
      - Hur kunde man annars välja ut studerande?
    follow_ups:
      - Kan ett urval någonsin bli helt rättvist?
      - Hur påverkar ständig bedömning lusten att lära sig?
      - Vad skulle hända om skolan avskaffade betygen helt?
    starter: Betyg mäter i första hand
    sample: Betyg mäter i första hand kunskaper och uthållighet, men de speglar också vilket stöd eleven har fått
      hemifrån. Däremot säger de ganska lite om kreativitet och omdöme. Intervjuer kunde ge en mer nyanserad bild,
      fast de öppnar samtidigt för godtycke. Rimligast vore därför att erbjuda flera vägar in, så att ingen enskild
      metod blir avgörande.
  - id: sv-resor-vardag
    topic: resor
    level: 1.5
    kind: question
    text: Hur kommer du till jobbet eller skolan? Hur lång tid tar det?
    easier: Går du, cyklar du eller åker du buss?
    key_points:
      - Hur kommer du till jobbet eller skolan?
      - Hur lång tid tar det?
    follow_ups:
      - Vad ser du på vägen?
      - Vad kan man göra på bussen eller tåget?
      - Vart vill du resa?
    starter: På morgonen åker jag
    sample: På morgonen åker jag buss till skolan. Först går jag till hållplatsen. Bussen kommer klockan halv åtta.
      Resan tar tjugo minuter. På sommaren cyklar jag, om det inte regnar.
  - id: sv-resor-besok
    topic: resor
    level: 2.2
    kind: question
    text: En vän besöker din hemort. Vart går ni, och vad gör ni där?
    easier: Din vän kommer till din stad. Vad vill du visa?
    key_points:
      - Vart går ni?
      - Vad gör ni där?
    follow_ups:
      - Var kan man äta gott där du bor?
      - Vilken årstid är bäst för ett besök? Varför?
      - Vad kan en turist köpa där du bor?
    starter: Först går vi till
    sample: Först går vi till torget och köper jordgubbar. Sedan promenerar vi till hamnen och tittar på båtarna.
      Om det regnar går vi på museum. På kvällen ska vi äta på min favoritrestaurang.
  - id: sv-resor-stuga
    topic: resor
    level: 2.8
    kind: opinion
    text: Vad är bättre på semestern, en stuga på landet eller ett hotell i en storstad?
    easier: Vill du vara på landet eller i en stor stad när du är ledig?
    key_points:
      - Är en stuga eller ett hotell i en storstad bättre?
    sides:
      - view: En stuga på landet är bättre.
        follow_up: Varför väljer du hellre en stuga?
      - view: Ett hotell i en storstad är bättre.
        follow_up: Varför väljer du hellre en storstad?
    follow_ups:
      - Varför trivs du bättre där?
      - Vad kan man göra på semestern när det regnar?
      - Vad är viktigt att packa?
    starter: På semestern väljer jag helst
    sample: På semestern väljer jag helst en stuga, eftersom jag bor i stan och behöver lugn och ro. Där kan jag
      fiska, läsa och bada bastu. En storstad är spännande, men efter några dagar blir jag bara trött.
  - id: sv-resor-overraskning
    topic: resor
    level: 3.5
    kind: long_turn
    prepare_s: 30
    text: Berätta om en resa där något överraskade dig.
    easier: Berätta om en resa. Vad var nytt för dig?
    key_points:
      - Vart reste du?
      - Vad överraskade dig?
      - Hur påverkade det dig?
    follow_ups:
      - Är det bäst att planera en resa noga? Varför, eller varför inte?
      - Vad kan man lära sig av att resa?
      - Vilket råd skulle du ge någon som reser ensam för första gången?
    starter: Jag blev överraskad när jag reste till
    sample: Jag blev överraskad när jag reste till norra Norge i november. Jag hade trott att mörkret skulle göra
      allt dystert, men ljuset var otroligt vackert och kaféerna var fulla av folk. En familj bjöd mig till och
      med på middag. Sedan dess reser jag gärna när det inte är högsäsong.
  - id: sv-resor-bilfritt
    topic: resor
    level: 4.1
    kind: question
    text: Vad skulle hända om bilar förbjöds i stadens centrum? Vem skulle vinna och vem skulle förlora på det?
    easier: Tänk dig ett centrum utan bilar. För vem är det bra, och för vem är det dåligt?
    key_points:
      - Vad skulle förändras?
      - Vem skulle vinna på det?
      - Vem skulle förlora på det?
    follow_ups:
      - Hur kan man få fler att cykla också på vintern?
      - Borde kollektivtrafiken vara gratis? Varför, eller varför inte?
      - Hur tror du att trafiken ser ut om trettio år?
    starter: Om bilarna förbjöds skulle
    sample: Om bilarna förbjöds skulle luften bli renare och gatorna tryggare, vilket framför allt skulle gynna
      barn och cyklister. Däremot skulle vardagen bli krångligare för dem som pendlar från landsbygden eller har
      svårt att gå. En del butiker skulle också kunna förlora kunder. Därför borde kollektivtrafiken byggas ut innan
      ett förbud införs.
  - id: sv-resor-flyg
    topic: resor
    level: 4.8
    kind: question
    text: Många oroar sig för klimatet men fortsätter att flyga. Hur förklarar du den motsägelsen, och var går gränsen
      för individens ansvar?
    easier: Varför flyger folk fast det är dåligt för klimatet? Vem har ansvaret?
    key_points:
      - Hur kan motsägelsen förklaras?
      - Var går gränsen för individens ansvar?
    follow_ups:
      - Vad skulle vi gå miste om ifall långa resor blev en lyx för ett fåtal?
      - I vilken mån kan ny teknik lösa problemet åt oss?
      - Är det befogat att kritisera andras val av klimatskäl? Varför, eller varför inte?
    starter: Motsägelsen beror nog på att
    sample: Motsägelsen beror nog på att nyttan av en resa är påtaglig, medan skadan känns avlägsen och delas av
      alla. Individen har visserligen ett ansvar, men det förutsätter att det finns rimliga alternativ. Så länge
      flyget är både snabbare och billigare än tåget räcker det knappast att vädja till samvetet. Det krävs politiska
      beslut.
  - id: sv-las-koket
    topic: hemma
    level: 1.3
    kind: read_aloud
    text: Läs den här texten högt.
    easier: Läs orden på kortet.
    passage: Det är söndag morgon. Jag sitter i köket och dricker te. Min katt sover på en stol. Ute är det kallt,
      men här är det varmt.
    follow_ups:
      - Vad gör du på söndagar?
  - id: sv-las-bullar
    topic: mat
    level: 2.3
    kind: read_aloud
    text: Läs den här texten högt.
    easier: Läs orden på kortet.
    passage: I går bakade jag tjugo bullar. Det luktade så gott att grannen knackade på. Sedan kom barnen hem från
      skolan. På kvällen fanns det bara en bulle kvar.
    follow_ups:
      - Vad tycker du om att äta till kaffe eller te?
  - id: sv-las-farjan
    topic: resor
    level: 3.3
    kind: read_aloud
    text: Läs den här texten högt.
    easier: Läs orden på kortet.
    passage: När färjan lämnade hamnen låg dimman tät över skärgården. Vi stod kvar på däck, fastän det var kyligt.
      Efter en stund bröt solen igenom, och plötsligt såg vi hundratals små öar omkring oss.
    follow_ups:
      - Hur får du tiden att gå på en lång resa?
  - id: sv-las-varisen
    topic: natur och väder
    level: 4.3
    kind: read_aloud
    text: Läs den här texten högt.
    easier: Läs orden på kortet.
    passage: Även om vårisen ser pålitlig ut från stranden kan solen ha försvagat den inifrån. Erfarna skridskoåkare
      nöjer sig därför aldrig med en hastig bedömning, utan undersöker sträckan noggrant och vänder vid minsta tvekan.
    follow_ups:
      - Varför tar människor risker, trots att de känner till farorna?
glossary:
  lägenhet: ett hem i ett hus med många andra hem
  städar: gör rent hemma
  hyra: att betala varje månad för att få bo någonstans
  bostad: ett hus eller en lägenhet där man bor
  grannar: människor som bor nära dig
  invånare: människor som bor på en plats
  samhället: alla människor i ett land, och staten och kommunerna
  bjuder: ger mat eller dryck till en gäst
  bråttom: lite tid
  högtid: en viktig dag som många firar
  skatt: pengar som man betalar till staten eller kommunen
  fördelarna: de bra sidorna
  nackdelarna: de dåliga sidorna
  ledig: fri från jobb och skola
  motionera: att röra på sig för att må bra
  föreningar: grupper av människor som har samma intresse
  frivilliga: människor som hjälper till utan lön
  utflykt: en kort resa, ofta ut i naturen
  vindkraftverk: höga maskiner som gör el av vind
  lön: pengar som du får för ditt arbete
  samarbete: att arbeta tillsammans
  betyg: siffror eller bokstäver som visar hur det har gått i skolan
  hemort: staden eller byn där du bor
  stuga: ett litet hus, ofta på landet
  motsägelsen: att två saker inte passar ihop
  ansvar: att det är du som måste ta hand om något
