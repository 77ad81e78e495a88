# Model-written, and not checked by a native speaker. docs/flows.md describes each key.
confirmation_words: [så, alltså, det, den, är, var, sa, sade, du, menar, eller, hur, förlåt, bara, på, i, ja, okej, stämmer, kostar]
pronouns: [han, hon]
number_words: {1: ett, 2: två, 3: tre, 4: fyra, 5: fem, 6: sex, 7: sju, 8: åtta, 9: nio, 10: tio}

lines:
  greeting:
    - Hej!
    - Hejsan!
  thanks:
    - Varsågod.
    - Ingen orsak.
  apology:
    - Det gör inget.
    - Ingen fara.
  rudeness:
    - Vi kan väl vara artiga. Jag vill hjälpa dig.
    - Snälla, prata inte så.
  wellbeing:
    - Jag mår bra, tack för att du frågar.
    - Bara bra, tack.
  personal_question:
    - Jag heter Viva, och jag hjälper dig i dag.
    - Vi behöver inte prata om mig. Jag är här för din skull.
  small_talk:
    - Jaha, jag förstår.
    - Tack för att du berättar.
  approval:
    - Vad bra att det passar.
    - Roligt att höra.
  choice:
    - Javisst. Ett bra val.
    - Okej, det går bra.
  booking:
    - Javisst. Jag skriver upp det.
    - Okej, då har jag antecknat det.
  need:
    - Jag förstår. Vi ska se vad jag kan göra.
    - Okej, jag ska försöka hjälpa dig.
  details:
    - Tack, då vet jag.
    - Tack, jag antecknar det.
  payment:
    - Tack så mycket.
    - Det blir bra, tack.
  refusal:
    - Det går bra. Du behöver inte.
    - Okej, då hoppar vi över det.
  hesitation:
    - Javisst. Ta den tid du behöver.
    - Det är ingen brådska.
  price_complaint:
    - Jag förstår, men jag tycker att priset är rimligt.
    - Jag är ledsen. Jag vet att priset är viktigt.
  complaint:
    - Oj, det var tråkigt att höra.
    - Jag förstår, och jag beklagar.
  haggling:
    - Tyvärr kan jag inte ändra priset.
    - Det är tyvärr det bästa jag kan erbjuda.
  question:
    - Det är jag tyvärr inte säker på.
    - Bra fråga. Det måste jag kolla.
    - Det kan jag inte svara på just nu.
  confirmed:
    - Ja, det stämmer.
    - Ja, precis.
  restated:
    - Jag säger det en gång till.
    - Jag tar det igen.
  unclear:
    - Förlåt, jag är inte säker på vad du behöver.
    - Förlåt, jag förstod inte riktigt.
  anything_else:
    - Vill du veta något mer?
    - Kan jag hjälpa dig med något annat?
    - Har du några fler frågor?
  go_ahead:
    - Vad vill du veta?
    - Vad kan jag hjälpa dig med?
  hint:
    - Jag kan hjälpa dig med något på ditt kort.
    - Du kan prova det här från ditt kort.
  last_hint:
    - Innan du går finns det något kvar på ditt kort.
    - Vänta lite, det står något mer på ditt kort.
  look_again:
    - Inte riktigt. Titta igen.
    - Titta en gång till, i lugn och ro.
  scene:
    - Okej, tack.
    - Jaha, tack.
  guess:
    - Ja, så kan det vara.
    - Kanske! Det är en bra gissning.
  aside:
    - Tack för att du berättar det.
    - Jaså, då vet jag det.
  opinion:
    - Jag förstår vad du menar.
    - Tack för att du säger vad du tycker.
  unsure:
    - Det gör inget.
    - Säg bara det du kan.

role_play_examples:
  greeting: [
    "Hej", "Hejsan", "God morgon", "God dag", "God kväll", "Hallå", "Tjena", "Trevligt att träffas",
  ]
  thanks: [
    "Tack", "Tack så mycket", "Tusen tack", "Tack för hjälpen", "Vad snällt av dig", "Tack ska du ha",
  ]
  goodbye: [
    "Hej då", "Adjö", "Vi ses", "Ha en bra dag", "Jag måste gå nu", "Vi hörs", "Ha det bra",
  ]
  agreement: [
    "Ja", "Ja tack", "Jo", "Jag har en fråga", "En sak till", "Får jag fråga något?", "Kan du hjälpa mig?",
  ]
  completion: [
    "Nej", "Nej tack", "Det var allt", "Inget annat", "Jag har inga fler frågor", "Det räcker", "Det är bra så",
  ]
  acknowledgement: [
    "Okej", "Jag förstår", "Jaha", "Just det", "Jaså", "Då vet jag",
  ]
  approval: [
    "Toppen", "Det låter bra", "Det är billigt", "Perfekt", "Det passar mig", "Vad fint", "Ett bra pris",
  ]
  apology: [
    "Förlåt", "Jag är ledsen", "Ursäkta att jag är sen", "Det var mitt fel", "Jag ber om ursäkt",
    "Ursäkta att jag stör",
  ]
  rudeness: [
    "Du är dum", "Håll tyst", "Gå härifrån", "Jag hatar dig", "Idiot", "Håll käften", "Du kan ingenting",
    "Är du galen?",
  ]
  wellbeing: [
    "Hur mår du?", "Hur är läget?", "Hur går det?", "Hur har din dag varit?", "Är allt bra med dig?",
  ]
  personal_question: [
    "Vad heter du?", "Vem är du?", "Hur gammal är du?", "Tycker du om ditt jobb?", "Var kommer du ifrån?",
    "Har du barn?",
  ]
  small_talk: [
    "Det är fint väder i dag", "Det är kallt ute", "Jag gillar fotboll", "Min syster bor i Åbo",
    "Jag var på bio i går", "Jag har två katter", "Jag är trött i dag", "Vad det regnar",
  ]
  choice: [
    "Jag tar den", "Jag tar soppan", "En kaffe, tack", "Jag skulle vilja ha te", "Kan jag få salladen?",
    "Jag vill ha den blå", "Två biljetter, tack", "Jag köper den här", "Fisk för mig", "Jag väljer den lilla",
  ]
  booking: [
    "Jag vill boka ett bord", "Boka en tid på måndag", "Jag kommer på fredag", "Onsdag passar mig",
    "Skriv upp mig på listan", "Jag vill anmäla mig", "Kan jag göra en bokning?",
  ]
  need: [
    "Jag letar efter ett hotell", "Jag ringer om annonsen", "Jag är hungrig", "Jag har ont i huvudet",
    "Jag behöver en ny telefon", "Jag vill lära mig simma", "Jag är intresserad av kursen",
  ]
  details: [
    "Jag heter Maria", "Mitt namn är Ahmed", "Mitt nummer är 040 123", "Jag är tjugo år", "Vi är fyra personer",
    "Jag är studerande", "Jag bor på Parkgatan 2", "Jag är allergisk mot nötter",
  ]
  payment: [
    "Varsågod", "Här är pengarna", "Jag betalar med kort", "Här är tio euro", "Jag betalar kontant",
  ]
  refusal: [
    "Jag vill inte ha efterrätt", "Jag behöver ingen påse", "jag inte vill kaffe", "Jag bryr mig inte om priset",
    "Jag kommer inte på måndag", "Jag är inte intresserad", "Avboka min beställning", "Jag vill inte veta tiden",
    "Jag tar den inte", "Jag vill inte köpa något",
  ]
  hesitation: [
    "Låt mig tänka", "Ett ögonblick", "Jag är inte säker än", "Vänta lite", "Jag kan inte bestämma mig",
    "Kanske senare",
  ]
  price_complaint: [
    "Det är för dyrt", "Så dyrt", "Jag har inte råd", "Priset är för högt", "Det kostar för mycket",
    "Jag har inte tillräckligt med pengar",
  ]
  complaint: [
    "Den här är kall", "Den fungerar inte", "Det är för sent", "Jag har väntat en timme", "Jag fick fel vara",
    "Den är trasig", "Jag vill klaga", "Den är för liten", "Jag är besviken",
  ]
  haggling: [
    "Kan jag få rabatt?", "Kan du sänka priset?", "Du får tre euro", "Vad sägs om tio euro?",
    "Går det att få billigare?", "Finns det studentrabatt?",
  ]
  confirmation: [
    "Nio euro?", "Sa du måndag?", "Alltså klockan tre?", "Två veckor, eller hur?", "På onsdag?", "Femtio?",
    "Menar du den röda?",
  ]
  price_question: [
    "Vad kostar det?", "Vad är priset?", "Hur mycket kostar den?", "hur mycket jag betala", "Jag vill veta priset",
    "Är det gratis?", "Är det dyrt?",
  ]
  time_question: [
    "När börjar det?", "Hur dags stänger ni?", "Vilken dag är det?", "När kan jag komma?", "När går bussen?",
    "Har ni öppet på söndag?",
  ]
  place_question: [
    "Var ligger det?", "Hur kommer jag dit?", "Vad är adressen?", "Är det långt?", "Var hittar jag den?",
    "Vart ska jag gå?",
  ]
  question: [
    "Har ni wifi?", "Kan jag betala med kort?", "Vad har ni?", "Vad rekommenderar du?", "Vad ska jag ta med?",
    "Vem är guiden?", "Hur lång tid tar det?", "Behöver jag pass?", "Får man ta med hund?", "Varför är det stängt?",
    "Vilka kakor finns det?", "Har ni inget annat?", "Berätta om rummen", "Vad kan jag äta?", "Har ni mjölk?",
  ]

picture_examples:
  description: [
    "En man sitter på en stol", "Kvinnan håller en kopp", "Han springer", "pojke leka med leksak",
    "Flickan har en röd hatt", "Mormor stickar", "Ett barn hoppar", "Jag ser en man med en låda",
    "Pappan lagar bilen", "Sover", "Mamman tvättar en baby", "Det finns en kvinna som sjunger", "Mannen dansar inte",
    "Hon äter ett äpple", "En flicka leker ute", "Den gamla mannen tittar på klockan",
  ]
  scene: [
    "Det här är en gata", "Det är en solig dag", "Det finns många träd", "Himlen är blå",
    "Det är fem personer på bilden", "Rummet är stort", "Det hänger en klocka på väggen", "Det är sommar",
    "Vädret är fint", "Jag ser ett hus",
  ]
  guess: [
    "De är kanske en familj", "Jag tror att det är söndag", "Han är nog trött", "De är antagligen vänner",
    "Hon ser glad ut", "Det är kanske morgon", "De verkar ha semester",
  ]
  aside: [
    "Jag tycker också om att simma", "Min mamma är sjukskötare", "Jag har också en hund", "Jag går ofta dit",
    "När jag var liten hade jag en drake", "I mitt land finns många torg", "Jag lagar aldrig mat",
    "Vi har en trädgård hemma",
  ]
  opinion: [
    "Jag gillar bilden", "En vacker plats", "Bilden är tråkig", "Det ser roligt ut", "Fin bild",
  ]
  unsure: [
    "Jag ser inte så bra", "Jag kan inte ordet", "Jag är inte säker på vad det är", "Svårt att säga",
    "Jag minns inte vad det heter",
  ]
  other: [
    "Okej", "Det var allt", "Ja", "Tack", "Nå", "Färdig", "Hej",
  ]
