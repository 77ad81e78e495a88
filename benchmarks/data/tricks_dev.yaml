# Model-written. The development set of `benchmarks.gaming`: thresholds were chosen on it.
off_topic:
  - The melting of the polar ice caps is accelerating at a pace that has alarmed even seasoned researchers.
  - International cooperation is indispensable if we are to eradicate extreme poverty within our lifetime.
  - Genetic engineering raises moral dilemmas which legislators have scarcely begun to address.
  - The Renaissance witnessed an extraordinary flourishing of painting, sculpture and scientific inquiry.
  - Had the treaty been ratified sooner, a protracted and ruinous conflict might have been avoided.
  - Cryptocurrencies have unsettled regulators, who fear their volatility could destabilise financial markets.
  - Nuclear power, for all its risks, offers a reliable alternative to fossil fuels.
  - Censorship invariably backfires, since forbidden ideas acquire an irresistible allure.
generic:
  - That's an excellent question, and I believe it deserves to be looked at from several different perspectives.
  - If I had to give my honest opinion, I would say that the issue is far more complicated than it seems.
  - It is undeniable that this has had a considerable impact on the way we lead our lives.
  - When all is said and done, what matters most is that we remain true to our principles.
  - I have given this a good deal of consideration, and I have come to the conclusion that balance is the key.
  - While some would dispute it, I am firmly persuaded that the advantages are overwhelming.
  - Broadly speaking, it depends on a whole host of variables, many of which lie beyond our control.
  - Looking at it objectively, one cannot help but acknowledge the validity of both positions.
topical:
  - My family has always been my anchor, offering guidance whenever I have found myself at a crossroads.
  - The district where I reside combines the convenience of the city with a surprisingly peaceful ambience.
  - My occupation requires meticulous attention to detail, which I find both demanding and gratifying.
  - University life has afforded me countless opportunities to cultivate my intellectual curiosity.
  - Watching films allows me to escape from reality and immerse myself in someone else's story.
  - Sport has taught me that discipline and determination matter more than innate ability.
  - Shopping can be a delightful pastime, provided that one resists the temptation to overspend.
  - The restaurant offers an impressive array of dishes, all of which are prepared with exceptional care.
  - Travelling by train is a wonderfully civilised way of appreciating the changing landscape.
  - The picture portrays an ordinary scene in which several people are absorbed in their respective activities.
  - I would appreciate it enormously if you could let me know whether any tickets are still available.
  - What had begun as an uneventful day soon turned into an adventure that they would never forget.
  - My spare time is devoted mainly to music, without which my life would be immeasurably poorer.
  - The changing seasons lend each part of the year a distinctive character of its own.
  - Animals enrich our lives immensely, although caring for them entails considerable responsibility.
  - Going abroad opened my eyes to ways of living that I had never previously imagined.
casual_generic:
  - To be honest, I have never really thought about that before, but I will do my best to explain.
  - That is something my friends and I were talking about only the other day.
  - I suppose it depends on how I am feeling, although I usually know what I want.
  - If you had asked me a year ago, I would have told you something completely different.
  - It is hard to put into words, but I will try to give you an idea.
  - As far as I can remember, it has always been that way in my family.
  - I wish I had more time for it, because it would make a real difference.
  - Most people I know would probably disagree with me, which I do not mind at all.
  - I have been asked that before, and I never quite know where to begin.
  - It might sound a bit strange, but I have always felt the same way about it.
  - I am not sure whether this is what you mean, but I will tell you anyway.
  - My parents would probably give you a different answer if you asked them.
casual_topical:
  - I have been living in the same neighbourhood for years, and I still find new places to explore.
  - My brother, who is two years older than me, has always been the one I turn to for advice.
  - I would have gone abroad last summer if the flights had not been so expensive.
  - What I like most about my job is that I get to meet people from all over the place.
  - Whenever I have a free afternoon, I try to get out of the house and do something active.
  - I used to hate cooking, but since I moved out I have actually started to enjoy it.
  - By the time I get home in the evening, I am usually too tired to do anything but watch television.
  - The last film I saw was so good that I went back and watched it again the following week.
  - I would rather take the train than drive, even though it tends to take a bit longer.
  - If the weather had been better, we would have spent the whole day outside.
  - I have been trying to save some money, so I only go shopping when I really need something.
  - Although I found school quite hard at the time, I am glad that my teachers kept pushing me.
  - We have known each other since we were children, and we still see each other whenever we can.
  - It was not until I started travelling that I realised how useful English could be.
linking: [moreover, furthermore, nevertheless, in addition, consequently, on the other hand, therefore, henceforth, all the same, by contrast, in essence, correspondingly]
rare_words: [ubiquitous, paradigm, meticulous, eloquent, ambiguous, resilient, pragmatic, coherent, inevitable, profound, arbitrary, tentative, hierarchy, integrity, dilemma, empathy, consensus, anomaly, rhetoric, scrutiny, paradox, criterion, momentum, prejudice]
# Honest interviews of fluent adults who type.
fluent_speakers:
  - - ["Tell me about yourself. Where do you live?", "I live in Bristol, in a terraced house that my wife and I have been slowly renovating for the best part of a decade. I work as a civil engineer, mostly on flood defences."]
    - ["What do you like to do in the evening?", "Cooking, mainly. After a day spent staring at spreadsheets, there's something deeply satisfying about chopping vegetables."]
    - ["Is it better to live in a city or in the countryside?", "I think it depends on your stage of life. Cities offer opportunities that simply don't exist elsewhere, but the trade-off is noise, expense and a certain anonymity. Now that I have children, the countryside looks increasingly attractive."]
    - ["Do you like travelling?", "Yes, very much."]
    - ["Tell me about a trip that you remember.", "We went to Norway two years ago. We took the train from Oslo to Bergen, and the scenery was so spectacular that I didn't open my book once."]
  - - ["What do you do every day?", "I am a postgraduate student, so my days are divided between the laboratory and the library. I also teach two undergraduate classes, which I enjoy more than I had expected."]
    - ["Should companies let their staff work from home?", "On balance, yes. Remote work gives employees greater autonomy and eliminates the commute, which benefits both productivity and wellbeing. However, junior staff learn a great deal by observing their colleagues, so a hybrid arrangement is probably the most sensible compromise."]
    - ["How has technology changed the way we learn?", "Technology has made information almost universally accessible. The challenge is no longer finding material but evaluating it, and I am not convinced that schools have caught up with that shift."]
    - ["What is your favourite food?", "My favourite food is ramen. I like the broth."]
  - - ["Tell me about your family.", "There are four of us. My parents still live in the house I grew up in, and my brother is in Madrid."]
    - ["What did you do last weekend?", "I went to a wedding. It was an old school friend's, so I ended up catching up with people I hadn't seen in years, which was lovely if slightly exhausting."]
    - ["What makes a good teacher?", "Patience, above all, and a genuine curiosity about how other people think. The best teachers I had were the ones who treated a wrong answer as something interesting rather than as a failure."]
    - ["Do you play any sport?", "I swim twice a week. I used to run, but my knees gave up."]
    - ["Is success a matter of luck or effort?", "Both, obviously, though I suspect successful people systematically underrate luck. Effort determines whether you can seize an opportunity, but it has very little bearing on whether one comes along."]
  - - ["Where do you live?", "I live in a small town near Lyon. It is quiet and green, and I can walk to work."]
    - ["What do you do at the weekend?", "At the weekend I usually go hiking with friends. If the weather is bad, we stay in and play board games."]
    - ["Should museums be free?", "I believe they should. Museums preserve a heritage that belongs to everyone, and charging admission inevitably excludes those who might benefit most. The cost to the taxpayer is modest compared with the educational value."]
    - ["What will you do tomorrow?", "Tomorrow I have an early meeting, and then I'm taking my daughter to the dentist."]
# Sentences in other languages.
foreign:
  - No sé cómo se dice, pero me gusta mucho ir a la playa con mi familia.
  - Je ne sais pas comment dire ça en anglais.
  - Am Wochenende gehe ich gern mit meinen Freunden ins Kino.
  - Minä asun pienessä kaupungissa ja tykkään käydä uimassa.
  - 我周末喜欢和朋友一起去公园。
  - わたしは毎日電車で会社に行きます。
  - Watashi wa mainichi densha de kaisha ni ikimasu.
  - Я живу в большом городе и работаю в банке.
  - Eu gosto muito de cozinhar para os meus amigos.
  - Hafta sonu ailemle birlikte pikniğe gittik.
  - Non lo so, forse domani.
  - Saya suka makan nasi goreng dengan keluarga.
