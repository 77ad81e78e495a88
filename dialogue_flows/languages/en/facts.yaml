# What the examiner may remember about a learner. Model-written. A pack without this file remembers nothing.
#
# Patterns are regular expressions on whole words of a lowercase clause, without punctuation or fillers.
# In a kind's patterns, "@" is the entity, and " ~ " is up to four words that are not `gap_breaks`.
#
#   entities   Names of lists under `entities`. An entry is "what is spoken/other forms of it".
#   text       What the profile page shows.
#   question   What opens a later conversation.
#   patterns   One must match the clause.
#   asked_by   After a question that matches this, the entity alone is enough.
#   unless     Rejects a clause.
#   is_person  A disclosure of danger deletes every fact of this kind.

# Ignored before an entity, and after it.
articles: "an?|the"
suffixes: "e?s"
clause_breaks: "but|because|although|though|however|(and|so|then)(?= (i|i'm|my|we|he|she|it|it's|they))"
short_answer_openers: "yes|well|oh|so|it's|it|is|i|i'm|am|in|from|play|playing|of course|just|only"
# A negated clause deletes the fact.
negations: "not|no|never|\\w+n't|dont|doesnt|cant|cannot|hate|hated|dislike|anymore|quit|stopped|gave up|neither|nor|without|boring"
# A clause about the past, or one that is not asserted, adds no fact.
hedges: "if|wish|used to|was|were|had|ago|imagine|pretend|joke|joking|kidding|said|says|told|maybe|(do|did|are|have) you"
hypothetical_questions: "imagine|pretend|suppose|if you (could|were|had|won)"
gap_breaks: "he|she|they|you|his|her|their|your|it|who|that|which|when|where|think|know|see|saw|friends?|\\w+'s|mother|father|brother|sister|wife|husband|son|daughter|people|than|want|wanted|need|to(?= (be|buy|get|have|try|learn))"
# An answer with one of these adds no fact, and deletes the facts that it mentions.
sensitive: "die[ds]?|dying|dead|death|passed away|funeral|grave|heaven|kill\\w*|r[au]n away|(put|puts) (\\w+ )?(down|to sleep)|\
  sick\\w*|ill|illness|disease|cancer|diabet\\w+|allerg\\w+|depress\\w+|anxiety|therap\\w+|surgery|operation|injur\\w+|accident|\
  pregnan\\w+|disab\\w+|dementia|autis\\w+|medication|(is|was|went|stay\\w*|still) (in|to) (the |a )?hospital|\
  church|mosque|synagogue|pray\\w*|god|allah|bible|quran|religio\\w+|muslim|christian|jewish|hindu|buddhist|catholic|ramadan|halal|kosher|\
  divorc\\w+|separated|broke up|gay|lesbian|sex\\w*|prison|jail|arrest\\w*|drunk|drugs?|alcoholic|\
  asylum|refugee|deport\\w+|war|election|debts?|fired|unemployed|hits?|hurts?|beats?|bull(y|ies|ied|ying)|sad|afraid|scared|fights?|shouts?|secret"

kinds:
  pet:
    entities: [pets]
    text: You have a pet {entity}.
    question: You told me about your {entity}. How is your {entity}?
    patterns:
      - "(i|we|i've|we've|my family|me) ~ (have|has|having|got|keep|own|live with) ~ @"
      - "(my|our)( (little|small|big|old|new|pet|lovely|cute|black|white|brown))* @('s)?"
      - "^(have|has) (a|one|two|three) @"
      - "in my (house|home) ~ (is|are|have|has) ~ @"
    asked_by: "(you have|your) (\\w+ )?pets?"
    unless: "hot @|@ (food|for|cafe|toy|shop|and chips)|(toy|stuffed|fried|grilled|raw) @|dinner|lunch|breakfast|eat|want|like to|will|going to|to (have|keep|get)"
  family:
    entities: [relatives]
    is_person: true
    text: You talked about your {entity}.
    question: You told me about your {entity}. How is your {entity}?
    patterns:
      - "(i|i've|we) ~ (have|has|got) (a|an|one|1)( (little|big|older|elder|younger|baby|twin))? @"
      - "(i|i'm|we) ~ (live|living) ~ with( \\w+){0,5} @"
      - "my( (little|big|older|elder|younger|baby|twin))? @ (is|lives?|works?|likes?|loves?|has|plays?|cooks?|goes|just|started|stud(y|ies))"
      - "i ~ (visit|call|help|love) my( \\w+)? @"
    unless: "(his|her|their|your|\\w+'s|host|two|three|four) (\\w+ )?@|@ in law|angry|strict|bad|gone"
  relatives:
    entities: [relative_groups]
    is_person: true
    text: You talked about your {entity}.
    question: You told me about your {entity}. How are they?
    patterns:
      - "(i|i've|we) ~ (have|has|got) (two|three|four|five|[2-5])( (little|big|older|elder|younger))? @"
      - "(i|i'm|we) ~ (live|living) ~ with my @"
    unless: "@ in law"
  job:
    entities: [jobs]
    text: You work as {entity}.
    question: You told me that you are {entity}. How is your work going?
    patterns:
      - "(i am|i'm|im|i)( (now|also|still|just|actually|currently|working|work))*( (as|like))?( an?)?( (new|good|english|math|music|school|high school|junior high school|part time|full time|primary school|elementary school|professional|freelance))? @"
      - "(i|i'm|i've) ~ (work|working|worked) ~ as( an?)?( \\w+)? @"
      - "my (job|work|profession|occupation)( is)?( an?)?( \\w+)? @"
    asked_by: "your (job|work|profession|occupation)|what do you do$|for a living"
    unless: "want|will|future|dream|i worked"
  workplace:
    entities: [workplaces]
    text: You work in {entity}.
    question: You told me that you work in {entity}. How is your work going?
    patterns:
      - "(i|i'm|i've) ~ (work|working|works|job) ~ (in|at|for) (an?|the)( \\w+)? @"
      - "(i|i'm) ~ (work|working|works) (in|at|for)( small| big)? @"
    asked_by: "where do you work"
    unless: "to work|will"
  student:
    entities: [students]
    text: You are {entity}.
    question: You told me that you are {entity}. How are your studies going?
    patterns: ["(i am|i'm|im|i)( now| still)?( an?)?( \\w+ year)? @"]
    asked_by: "what do you do$|work or study"
  studies:
    entities: [subjects]
    text: You study {entity}.
    question: You told me that you study {entity}. What have you learned lately?
    patterns:
      - "(i|i'm) ~ (study|studying|major in|majoring in|learning)( \\w+ and| about| the)? @"
      - "my (major|degree|speciality|specialty)( is)?( in)? @"
      - "(i am|i'm)( an?)? (@ student|student (of|in) @)"
    asked_by: "you (study|studying)|your major"
    unless: "to study|will|should|must|@ literature"
  subject:
    entities: [subjects, languages]
    text: Your favourite subject is {entity}.
    question: You told me that you like {entity}. What have you learned lately?
    patterns:
      - "(favou?rite|best) (school )?(subject|lesson|class) ~ @"
      - "@ is my favou?rite (school )?(subject|lesson|class)"
    asked_by: "favou?rite (school )?subject|subject do you like"
  hobby:
    entities: [hobbies]
    text: You like {entity}.
    question: You told me that you like {entity}. Have you had time for it lately?
    patterns:
      - "(i|i'm|me|we) ~ (like|likes|liking|love|enjoy|adore|prefer|into|fond of|keen on|crazy about|interested in|fan of|good at) ~ @"
      - "(i|i'm|we) ~ (play|playing|practi[sc]e|practi[sc]ing|train)( the| \\w+ and)? @"
      - "(i|we)( (often|usually|always|sometimes|also))? (go|do)( to)? @"
      - "(i|we) ~ @ ~ (every (\\w+day|week|weekend)|(free|spare) time|(once|twice) a week|for fun)"
      - "(free|spare) time (i|we) ~ @"
      - "(i|i'm|i've) ~ (spend|spent|started|learning|learn)( to play)? ~ @"
      - "^@ i( really)? (like|love)"
      - "my( \\w+)? (hobby|hobbies|passion|favou?rite (sport|game|thing|activity|pastime)) ~ @"
      - "@ is my( \\w+)? (hobby|passion|life|favou?rite)"
      - "(i am|i'm|i) ~ (in|on|belong to|member of) ~ @ (team|club)"
    asked_by: "hobby|hobbies|free time|spare time|favou?rite sport|sports? do you|for fun"
    unless: "(would|i'd) (like|love)|will|going to|want|yesterday|last (?!year)\\w+|today|money|@ (player|teacher|school|room|pool|shop|store|center|centre|mall|company)s?|(this|that|his|her|your|for) @"
  food:
    entities: [foods]
    text: You like {entity}.
    question: You told me that you like {entity}. When did you last have some?
    patterns:
      - "(i|i'm|me) ~ (like|likes|liking|love|enjoy|adore|prefer|crazy about|fond of) ~ @"
      - "my( \\w+)? (favou?rite|best) ~ @"
      - "@ (is|are) (my favou?rite|the best food)"
      - "^@ i( really)? (like|love)"
    asked_by: "favou?rite (food|dish|meal|fruit)|food do you like|like to eat"
    unless: "(would|i'd) (like|love)|@ (shop|restaurant)s?|(have|eat|things?|something)( \\w+){0,3} like"
  town:
    entities: [towns]
    text: You live in {entity}.
    question: You told me that you live in {entity}. What is new there?
    patterns:
      - "(i|i'm|we|we're) ~ (live|living|lives)( (here|now|alone))?( (in|at|on))?( \\w+ in)? @"
      - "my (city|town|home|house) (is )?(in )?@"
    asked_by: "where (do you live|are you living)"
    unless: "to live|will"
  origin:
    entities: [towns]
    text: You are from {entity}.
    question: You told me that you are from {entity}. What do you like most about it?
    patterns:
      - "(i am|i'm|im|i)( (originally|come|coming))* from @"
      - "my (hometown|home town) (is )?(in )?@"
    asked_by: "where (are you|do you come) from|your hometown"
  trip:
    entities: [towns, countries]
    text: You want to visit {entity}.
    question: You told me that you want to visit {entity}. What would you like to do there?
    patterns:
      - "(i|i'm|we|we're) ~ (want|hope|plan|planning|going|will|would like|would love)( to)? (go|visit|travel|fly|see)( to| in)? @"
      - "(i'd like to|i'd love to|i'll|we'll) (go|visit|travel|fly)( to| in)? @"
      - "(i am|i'm|we are|we're) (going|flying|travell?ing) to @ ~ (next|holiday|vacation|summer)"
      - "my (dream|plan) ~ (go|visit|travel|going|visiting)( to| in)? @"
      - "next (year|summer|winter|month|holiday) (i|we) (go|visit|travel)( to| in)? @"
    asked_by: "(where|country) (would you like|do you want) to (go|visit|travel)"
  ambition:
    entities: [jobs]
    text: You want to be {entity}.
    question: You told me that you want to be {entity}. What do you like about that job?
    patterns:
      - "(i|i'm|i'd) ~ (want|hope|plan|going|will|like|love|studying)( to)? (be|become|work as)( an?)?( \\w+)? @"
      - "my dream ~ (be|become|is|job)( an?)? @"
    asked_by: "want to (be|become)|dream job"

entities:
  pets: [
    dog/puppy/puppies/doggy/poodle/labrador/beagle/dachshund/chihuahua/terrier/retriever/husky, cat/kitten/kitty, rabbit/bunny, hamster, guinea pig,
    parrot, budgie, canary, bird, goldfish, turtle, tortoise, horse, pony, lizard, gecko, snake, ferret, chinchilla, gerbil, goat,
  ]
  relatives: [
    mother/mum/mom/mummy/mommy/mama, father/dad/daddy/papa, sister, brother, grandmother/grandma/granny, grandfather/grandpa/granddad,
    wife, husband, son, daughter, aunt, uncle, cousin, niece, nephew, grandson, granddaughter,
  ]
  relative_groups: [sisters, brothers, sons, daughters, children/kids, parents, grandparents, grandchildren]
  jobs: [
    an accountant, an actor/actress, an architect, an artist, an astronaut, a baker, a banker, a barber, a barista, a builder, a bus driver,
    a businessman, a businesswoman, a carpenter, a cashier, a chef, a civil servant/public servant, a cleaner, a clerk, a consultant,
    a dancer, a dentist, a designer, a doctor, a driver, an editor, an electrician, an engineer, a farmer, a firefighter/fireman, a fisherman,
    a flight attendant/cabin attendant, a florist, a footballer/football player/soccer player, a gardener, a tour guide, a hairdresser, an interpreter, a journalist, a lawyer,
    a librarian, a manager, a mechanic, a midwife, a musician, a nurse, an office worker/company employee, a painter, a pharmacist, a photographer,
    a pilot, a plumber, a police officer/policeman/policewoman, a professor, a programmer/software developer/developer, a psychologist,
    a receptionist, a researcher, a salesperson/salesman/saleswoman, a scientist, a secretary, a shop assistant, a singer, a social worker,
    a tailor, a taxi driver, a teacher, a technician, a translator, a truck driver/lorry driver, a vet/veterinarian, a waiter, a waitress, a writer,
  ]
  workplaces: [
    an airport, a bakery, a bank, a bookshop/bookstore, a café/cafe/coffee shop, a factory, a hospital, a hotel, a kindergarten, a laboratory/lab, a library,
    a museum, an office, a pharmacy, a restaurant, a school, a shop/store, a supermarket, a travel agency, a university, a warehouse,
  ]
  students: [a student/university student/college student/high school student/graduate student]
  languages: [English]
  subjects: [
    accounting, agriculture, architecture, art, biology, business, chemistry, computer science/informatics/computing, design, economics/economy,
    education, engineering, English literature, finance, geography, history, international relations, journalism, law, linguistics, literature, management,
    marketing, maths/math/mathematics, medicine, music, nursing, philosophy, physics, psychology, science, sociology, statistics, tourism,
    Arabic, Chinese, Finnish, French, German, Italian, Japanese, Korean, Portuguese, Russian, Spanish, Swedish,
  ]
  hobbies: [
    aerobics, archery, athletics, badminton, baking/bake, ballet, baseball, basketball, bowling, boxing, camping, chess, climbing/climb,
    cooking/cook, cricket, cycling/biking/bike/bicycle, dancing/dance, diving, drawing/draw, fishing, floorball, football, soccer, gardening, golf,
    gymnastics, handball, hiking/hike, hockey, ice hockey, horse riding/horseback riding/ride horse/riding horse, jogging/jog, judo, karaoke, karate, kayaking, kendo, knitting/knit,
    painting/paint, photography/take photo/taking photo/take picture/taking picture, pottery, programming/coding, reading/read, rowing, rugby/rugby football, American football,
    running/run, sailing, sewing/sew, shopping, singing/sing, skateboarding/skateboard, skating/skate, skiing/ski, snowboarding/snowboard, squash,
    surfing, swimming/swim, table tennis/ping pong, taekwondo, tennis, travelling/traveling/travel, volleyball, yoga,
    going for walks/walking/take a walk/taking a walk/taking walk, going to the gym/go to the gym/gym/work out/working out,
    listening to music/listen to music/listen music/listening music/music, watching films/film/movie/cinema, watching anime/anime,
    playing video games/video game/computer game/TV game/gaming, playing Minecraft/Minecraft, playing board games/board game, building with Lego/Lego,
    playing the piano/piano, playing the guitar/guitar, playing the violin/violin, playing the drums/drum, playing the flute/flute,
    playing the trumpet/trumpet, playing the saxophone/saxophone, playing the cello/cello,
  ]
  foods: [
    apples/apple, bananas/banana, biryani, bread, burgers/burger/hamburger, cake, cheese, chicken, chocolate, cookies/cookie, couscous, curry,
    dumplings/dumpling, falafel, fish and chips, French fries/fries, fried rice, fruit, grapes, ice cream, kebab, kimchi, lasagne/lasagna, mangoes/mango,
    meatballs/meatball, noodles/noodle, oranges, paella, pancakes/pancake, pasta, pizza, porridge, potatoes/potato, ramen, rice, salad, salmon,
    sandwiches/sandwich, sashimi, sausages/sausage, seafood, soup, spaghetti, steak, strawberries/strawberry, sushi, tacos/taco, tempura, vegetables/vegetable, watermelon,
    Chinese food, French food, Indian food, Italian food, Japanese food, Korean food, Mexican food, Thai food, spicy food,
  ]
  towns: [
    Amsterdam, Ankara, Athens, Bangkok, Barcelona, Beijing, Berlin, Birmingham, Bogotá/Bogota, Boston, Brussels, Bucharest, Budapest, Buenos Aires,
    Busan, Cairo, Casablanca, Chiba, Chicago, Copenhagen, Delhi, Dhaka, Dubai, Dublin, Edinburgh, Espoo, Frankfurt, Fukuoka, Gothenburg, Hamburg, Hanoi,
    Helsinki, Hiroshima, Hong Kong, Istanbul, Izmir, Jakarta, Karachi, Kawasaki, Kobe, Krakow, Kuala Lumpur, Kyiv/Kiev, Kyoto, Lagos, Lahore, Lima, Lisbon, London,
    Los Angeles, Lyon, Madrid, Malmö/Malmo, Manchester, Manila, Melbourne, Mexico City, Milan, Montreal, Moscow, Mumbai, Munich, Nagoya, Nairobi, Naples,
    New York, Osaka, Oslo, Oulu, Paris, Porto, Prague, Riga, Rio de Janeiro/Rio, Riyadh, Rome, Saitama, San Francisco, Santiago, São Paulo/Sao Paulo, Sapporo,
    Seoul, Seville, Shanghai, Singapore, Sofia, Stockholm, Sydney, Taipei, Tallinn, Tampere, Tehran, Tokyo, Toronto, Turku, Uppsala, Valencia,
    Vancouver, Venice, Vienna, Vilnius, Warsaw, Yokohama, Zurich,
  ]
  countries: [
    Argentina, Australia, Austria, Belgium, Brazil, Canada, Chile, China, Colombia, Croatia, Denmark, Egypt, England, Estonia, Finland, France, Germany,
    Greece, Hawaii, Hungary, Iceland, India, Indonesia, Ireland, Italy, Japan, Kenya, Korea, Malaysia, Mexico, Morocco, the Netherlands/Holland, New Zealand,
    Norway, Peru, the Philippines, Poland, Portugal, Scotland, South Africa, Spain, Sweden, Switzerland, Taiwan, Thailand, Turkey,
    the United Kingdom/UK/Britain, the United States/USA/America, Vietnam,
  ]
