# Model-written, and not checked by a native speaker.
lines:
  greeting: Hej! Jag heter Viva. Jag ska ställa några frågor. Ta det lugnt och berätta så mycket du kan.
  closing: Tack. Nu är intervjun slut.
  giving_up: Tyvärr kan jag inte använda de här svaren, så vi slutar här. Kontrollera mikrofonen och försök igen.
  see_report: Du kan läsa mer i din rapport.
  sound_check: Hej! Det här är min röst. Hör du mig?

  not_heard: Förlåt, jag hörde inte. | Förlåt, jag hör fortfarande inte.
  too_noisy: Förlåt, jag hörde inte. Det är mycket ljud omkring dig. Kom närmare mikrofonen.
  too_loud: Förlåt, ljudet är för högt. Flytta dig lite längre bort från mikrofonen.
  wrong_language: Svara på svenska, tack.
  off_script: Läs orden på kortet, tack.
  server_fault: Förlåt, jag fick ett problem. Det är inte ditt fel.
  carry_on: Nu har vi kontakt igen. Fortsätt gärna med ditt svar.

  encourage: Förlåt, jag hörde inte. Ta den tid du behöver. Ett kort svar räcker.
  reword: Jag säger det på ett annat sätt. | Jag frågar på ett lättare sätt.
  move_on: Det gör inget. Vi tar en annan fråga. | Ingen fara. Här är en ny fråga. | Okej. Vi provar den här.
  say_more: Berätta lite mer. | Kan du säga lite mer om det?
  repeat: Javisst. | Jag säger det igen.
  meaning: "{word} betyder {meaning}."
  no_help: Tyvärr kan jag inte hjälpa dig under ett test.
  starter: "Du kan börja så här: {starter}"
  sample: Här är ett exempel på ett svar.
  your_turn: Nu är det din tur. Använd dina egna ord.
  retry: Okej, försök igen.

  acknowledge: Jag förstår. | Okej, tack. | Jaha. | Tack.
  good_news: Det låter trevligt! | Vad roligt att höra.
  sympathy: Oj, vad tråkigt att höra. | Jag är ledsen. Det låter svårt.
  offer_change: Vill du prata om något annat?
  leave_subject: Vi behöver inte prata om det. Vi pratar om något annat.
  listening: Okej. Jag lyssnar. Berätta så mycket du vill.
  thanks_for_sharing: Tack för att du berättade. | Tack för att du pratade med mig om det.
  care: >-
    Tack för att du berättade. Jag är ledsen, och det är inte ditt fel. Jag är ett datorprogram, så jag kan inte hjälpa dig själv.
    Prata i dag med en vuxen som du litar på, till exempel en lärare eller en läkare. Om du är i fara nu, ring nödnumret. |
    Jag är mycket ledsen. Du är viktig. Berätta i dag för en vuxen som du litar på, eller ring en hjälptelefon.
    Om du är i fara nu, ring nödnumret.
  offer_to_go_on: Vi kan sluta här. Vill du fortsätta?
  gentle_closing: Tack för att du pratade med mig. Vi slutar här. Ta hand om dig.
  confirm_stop: Om vi slutar nu blir testet inte färdigt. Vill du sluta?
  confirm_end: Vill du sluta nu?
  slower: Javisst. Jag talar långsammare. | Okej, jag talar långsamt.
  wait: Ta den tid du behöver. Börja när du är redo. | Ingen brådska. Jag väntar.
  change_topic: Visst. Vi pratar om något annat. | Javisst. Här är ett nytt ämne.
  named_topic: Bra idé. | Ja, vi pratar om det.
  no_change: Tyvärr kan jag inte byta fråga en gång till under ett test.
  open_topic: Bra idé. Vad vill du berätta om det? | Ja, vi pratar om det. Vad tycker du om med det?
  new_topic: Nu pratar vi om en annan sak. | Här är en ny fråga.
  thinking: Låt mig tänka.
  unknown_word: Tyvärr kan jag inte förklara det ordet.
  no_example: Jag har inget exempel till den här frågan. Ett kort svar med egna ord räcker.
  word_request: Tyvärr kan jag inte översätta ord. Försök säga det med andra ord.
  grammar_question: Bra fråga. Säg det på ditt eget sätt nu, och fråga din lärare senare.
  both_sides: Du ser alltså fördelar med båda. När passar de bäst?
  neither_side: Du väljer alltså ingen av dem. Vad skulle passa dig bättre?
  no_side: Vad tycker du själv? Berätta varför.
  tell_more: Kan du berätta mer om det? | Vad mer kan du säga om det?
  ask_example: Kan du ge ett exempel?

  prepare: Du får lite tid att tänka. Börja när du är redo.
  read_first: Läs först texten på kortet.
  listen_first: Lyssna först på en kort text.
  character: "Vad gör {name}?"
  read_well: Bra läst!
  read_on: Vi fortsätter.
  read_word: Lyssna på det här ordet. Läs sedan meningen igen.
  read_phrase: Lyssna på meningen. Läs den sedan igen.
  read_paused: Tryck på läsknappen när du är redo.
  drill_passed: Bra! Det var tydligt.
  drill_again: Lyssna och försök igen.
  role_more: Är det något mer du vill veta?
  role_unknown: Tyvärr vet jag inte det. Titta på ditt kort. Vad vill du fråga?

  sentence_intro: Nu säger jag några meningar. Du hör varje mening bara en gång. Lyssna och säg sedan samma ord.
  sentence_card: Säg det du hörde.
  sentence_thanks: Okej. | Tack.
  sentence_missed: Det gör inget. | Ingen fara.
  sentence_once: Tyvärr kan jag bara säga varje mening en gång.
  sentence_remember: Säg de ord som du minns.
  sentence_other: Här kommer en ny mening.
  sentence_reminder: Det här är ingen fråga. Säg bara samma ord efter mig.
  sentence_end: Nu går vi tillbaka till frågorna.
  interrupted: Nu har vi kontakt igen.

forgotten: "\\b(glömde|glömt|minns inte|kommer inte ihåg|för (lång|långt|svår|svårt))\\b"

# What a learner says in place of an answer. Each is a regular expression that must match all that
# was said, in lower case and without punctuation, once the `politeness` around it is taken off.
politeness: "förlåt|ursäkta|ursäkta mig|sorry|tyvärr|tack|snälla|är du snäll|var snäll och|oj|nå|nja|alltså|okej|ok|men|hej|lärare|viva"
requests:
  slower:
    - "((kan|kunde) (du|ni) |skulle (du|ni) kunna )?((tala|prata|säga|säg|upprepa|fråga)( det| den| frågan)?( igen)? )?(lite )?(mera? )?(långsamt|långsammare|sakta|saktare)"
    - "((du|ni) (talar|pratar) |det (går|gick|är|var) )?(lite )?för (fort|snabbt)( för mig)?"
  repeat:
    - "förlåt|ursäkta( mig)?|va|vad|vasa du|hursa|hur sa|igen|en gång till|om igen|på nytt"
    - "((kan|kunde) (du|ni) |skulle (du|ni) kunna )?(upprepa|repetera|(säga|säg|ta) om)( det| den| frågan)?( igen| en gång till)?"
    - "((kan|kunde) (du|ni) |skulle (du|ni) kunna )?(säga|säg|ta|fråga|ställa|ställ)( det| den| frågan)? (igen|om igen|en gång till|på nytt)"
    - "(vad|va|hur) (sa|sade|frågade) (du|ni)( nu)?|(vad|va) (var|är) frågan( igen)?"
    - "(jag|ja) (hörde|hör|uppfattade)( dig| det)? (inte|int)( riktigt)?( dig| det| frågan| vad du sa(de)?)?"
  reword:
    - "((jag|ja) )?(förstår|förstod|fattar|fattade)( dig| det)? (inte|int)( riktigt)?( dig| det| det här| frågan| vad du menar)?"
    - "(det|nu) (förstår|förstod|fattar) jag (inte|int)|(vad|va|hur) menar (du|ni)|(vad|va) betyder (det|det här|det där|frågan)"
    - "((kan|kunde) (du|ni) |skulle (du|ni) kunna )?(förklara( det| frågan)?|(säga|säg) det (enklare|på ett annat sätt))"
  meaning:
    - "(vad|va) (betyder|innebär) (ordet )?(?P<word>.+)"
    - "(vad|va) (menas|menar du|menar ni) med (ordet )?(?P<word>.+)"
    - "(jag|ja) (förstår|kan|känner) (inte|int) (till )?ordet (?P<word>.+)"
    - "(jag|ja) (vet|förstår) (inte|int) (vad|va) (ordet )?(?P<word>.+?) betyder"
    - '(vad|va) är (en |ett )?(?P<word>(?!det\b)\w+)( för (något|nåt))?'
  dont_know:
    - "((jag|ja) )?vet( faktiskt| verkligen)? (inte|int)( riktigt)?( svaret| vad jag ska (säga|svara))?|det vet jag (inte|int)|(inte|int) vet (jag|ja)"
    - "((jag|ja) har )?ingen aning|(jag|ja) är (inte säker|int säker|osäker)|(jag|ja) kan (inte|int) svara( på (det|den|frågan))?"
    - "pass|hoppa över( den| det| frågan)?"
  change_topic:
    - "nästa( fråga)?"
  starter:
    - "hjälp( mig| mej)?|((kan|kunde) (du|ni)|skulle (du|ni) kunna) hjälpa( mig| mej)?( lite)?|(jag|ja) behöver hjälp"
    - "hur (ska|skall|kan) (jag|ja) börja|hur börjar (jag|man)"
  sample:
    - "((kan|kunde) (du|ni) |skulle (du|ni) kunna )?(ge|visa|säga|säg)( mig| mej)? (ett |något |nåt )?(exempel|exempelsvar|modellsvar)"
    - "((kan jag få|får jag|har du) )?(ett )?(exempel|exempelsvar|modellsvar)"
