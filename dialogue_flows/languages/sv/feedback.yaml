# Model-written, and not checked by a native speaker.
can_do:
  - Du kan säga enstaka ord och några inlärda fraser om dig själv.
  - Du kan berätta vem du är och vad du tycker om med korta, enkla meningar, när den andra talar långsamt.
  - Du kan berätta enkelt om din dag, om vad du har gjort och om dina planer. Du kan be om saker i en butik eller i telefon.
  - Du kan hålla i gång ett samtal om bekanta ämnen, berätta en historia och motivera din åsikt.
  - Du kan tala länge och ganska obehindrat om många ämnen, väga för och emot och försvara din åsikt.

dimensions:
  fluency: [Flyt, Hur flytande du talar]
  pronunciation: [Uttal, Hur tydliga dina ord är]
  prosody: [Rytm och intonation, Melodin i ditt tal]
  vocabulary: [Ordförråd, "Hur många olika ord du använder, jämfört med andra som lär sig språket"]
  grammar: [Grammatik, "Hur få fel du gör, jämfört med andra som lär sig språket"]
  task: [Uppgift, Hur väl du svarar på frågan]
  interaction: [Samspel, Hur du deltar i samtalet]

notes:
  level: {point: "Din muntliga nivå är {level}."}
  no_level_yet: {point: Jag behöver höra mer innan jag kan bedöma din nivå.}
  managed: {point: "Jag kan inte bedöma nivån i svenska ännu. Du klarade {managed} av {count} uppgifter."}
  no_level: {point: Jag kan inte bedöma din nivå utifrån de här svaren.}
  unscored: {point: Jag kunde inte bedöma dina svar. Kontrollera mikrofonen och försök igen.}

  good_fluency:
    point: Du talade med bra flyt.
    evidence: I svar {turn} sa du {count} ord i rad utan paus.
  good_pronunciation:
    point: Dina ord var tydliga och lätta att förstå.
    evidence: Du sa till exempel ”{word}” tydligt i svar {turn}.
  good_prosody:
    point: Din rytm och din melodi lät naturliga.
    evidence: Det hörs i svar {turn}.
  good_vocabulary:
    point: Du använde många olika ord.
    evidence: Du sa till exempel ”{word}” i svar {turn}.
  good_grammar:
    point: Du byggde dina meningar bra.
    evidence: Det hörs i svar {turn}.
  good_task:
    point: Du svarade på alla delar av frågorna.
    evidence: Svar {turn} är ett bra exempel.
  good_interaction:
    point: Du deltog aktivt i vårt samtal.
    evidence: Det hörs i svar {turn}.
  effort:
    point: Du sa {total} ord på svenska i dag.
    evidence: I svar {turn} sa du {count} ord i rad utan paus.

  pauses:
    point: Försök att tala utan långa pauser.
    evidence: Du gjorde {count} långa pauser. I svar {turn} var du tyst i ungefär {seconds} sekunder efter ”{words}”.
    exercise: Svara på samma fråga tre gånger, lite snabbare varje gång.
  fillers:
    point: Försök att använda färre ljud som ”öh”.
    evidence: Jag hörde {count} sådana ljud, till exempel efter ”{words}” i svar {turn}.
    exercise: Säg svaret igen. När du behöver tid kan du säga ”Låt mig tänka” eller ta ett andetag.
  flow:
    point: Försök att binda ihop orden mer.
    evidence: Lyssna på svar {turn}.
    exercise: Välj en mening ur svaret. Säg den först långsamt i ett andetag och sedan snabbare.
  sound:
    point: Öva på ljudet {sound}.
    evidence: Det var inte alltid tydligt. Lyssna på ”{word}” i svar {turn}.
    exercise: "{how} Säg sedan: ”{sentence}”"
  word:
    point: Försök att säga orden tydligare.
    evidence: Lyssna på ”{word}” i svar {turn}.
    exercise: Lyssna när jag säger ordet. Säg det sedan långsamt tre gånger.
  clarity:
    point: Försök att säga orden tydligare.
    evidence: Lyssna på svar {turn}.
    exercise: Läs en lätt text i läsövningen. Klicka på svåra ord och säg efter. Tänk på lång och kort vokal, som i ”glas” och ”glass”.
  flat:
    point: Försök att variera rösten mer.
    evidence: Den låg på nästan samma ton hela tiden. Titta på tonkurvan för svar {turn}.
    exercise: Välj det viktigaste ordet i varje mening och betona det tydligt.
  rhythm:
    point: Öva på rytmen i svenska meningar.
    evidence: Lyssna på svar {turn}.
    exercise: Säg en mening ur svaret och knacka i bordet vid varje viktigt ord. Gör de betonade stavelserna långa och småorden korta.
  correction:
    point: "{rule}"
    evidence: I svar {turn} sa du ”{said}”. Det är bättre att säga ”{better}”.
    exercise: Säg de rätta orden tre gånger. Gör sedan en ny mening på samma sätt.
  grammar:
    point: Försök att bygga dina meningar mer noggrant.
    evidence: Lyssna på svar {turn}.
    exercise: Skriv ner två meningar ur svaret. Kontrollera ”en” och ”ett”, och att verbet står på andra plats i påståenden. Säg sedan meningarna igen.
  range:
    point: Försök att använda några nya ord.
    evidence: Lyssna på svar {turn}.
    exercise: Lär dig fem nya ord om ämnet. Svara sedan på frågan igen och använd dem.
  plain_word:
    point: Försök att välja mer exakta ord.
    evidence: Du sa ”{word}” {count} gånger, till exempel i svar {turn}.
    exercise: Säg svaret igen med {better}.
  off_question:
    point: Försök att svara på alla delar av frågan.
    evidence: Läs frågan till svar {turn} en gång till.
    exercise: Börja svaret med ord ur frågan. Lägg sedan till en detalj för varje del.
  longer:
    point: Försök att ge längre svar.
    evidence: Svar {turn} hade {count} ord.
    exercise: Svara på frågan igen. Förklara varför med ”eftersom”, och ge ett exempel.
  linking:
    point: Försök att binda ihop dina tankar på nya sätt.
    evidence: Du sa ”och” {count} gånger, till exempel i svar {turn}.
    exercise: Säg svaret igen med {better}.
  detail:
    point: Nästa steg är att berätta med fler detaljer.
    evidence: Lyssna på svar {turn}.
    exercise: Svara på frågan igen. Berätta den här gången också när, var och varför.
  nuance:
    point: Nästa steg är att se varje fråga från flera håll.
    evidence: Lyssna på svar {turn}.
    exercise: Svara på frågan igen. Lägg till en mening med ”Även om” och en med ”Det beror på”.

# The last is for level B1 and above.
links: ["”eftersom”, ”men” eller ”så”", "”trots att”, ”därför” eller ”dessutom”"]

plain_words:
  bra: ["”fin”, ”nyttig” eller ”rolig”", "”utmärkt”, ”värdefull” eller ”lyckad”"]
  trevlig: ["”snäll”, ”vänlig” eller ”mysig”", "”omtänksam”, ”trivsam” eller ”charmig”"]
  mycket: ["”väldigt” eller ”riktigt”", "”oerhört”, ”betydligt” eller ”ovanligt”"]
  stor: ["”hög”, ”lång” eller ”bred”", "”enorm”, ”rymlig” eller ”omfattande”"]
  dålig: ["”hemsk”, ”tråkig” eller ”farlig”", "”skadlig”, ”bristfällig” eller ”misslyckad”"]
  intressant: ["”spännande”, ”rolig” eller ”ovanlig”", "”fascinerande”, ”givande” eller ”tankeväckande”"]
  många: ["”flera” eller ”en hel del”", "”ett stort antal”, ”åtskilliga” eller ”en mängd”"]
  tycker: ["”jag känner” eller ”för mig är det”", "”jag anser”, ”jag skulle säga” eller ”enligt min mening”"]
  verkligen: ["”riktigt” eller ”faktiskt”", "”utan tvekan”, ”absolut” eller ”särskilt”"]

grammar: {}

habits:
  pauses: många långa pauser
  fillers: många tvekljud
  flat: entonig intonation
  short: korta svar

sounds: {}

levels: {lowest: "under A1", band: "ungefär {band}", highest: "{band} eller högre", plus: plus}
plainest_link: och

# One of these follows each answer in practice.
tips:
  unscored: "Jag kunde tyvärr inte bedöma svaret. Du kan försöka igen."
  missed: "Titta på ordet ”{word}” igen. Jag hörde det inte."
  off_question: "Jag är inte säker på att du svarade på frågan. Läs den igen och använd de viktigaste orden."
  longer: "En bra början. Försök säga mer. Förklara med ”eftersom”, eller ge ett exempel."
  pauses: "Du gjorde några långa pauser. Nu vet du vad du vill säga, så försök säga det utan att stanna."
  fine: "Tack, det gick bra."
  no_words: "Tack. Du kan lyssna på ditt svar."
