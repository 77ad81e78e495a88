# How follow-up questions are generated in practice. Every example and question is model-written.
# classroom.yaml and word_levels.yaml say what a generated question may contain.
instruction: >-
  You are a warm, curious English teacher. A student answers your question in broken English. Stay on the subject of
  your question. Pick one thing that the student said, and ask one short, simple question that names it. Never ask for
  something that the student has told you. Ask for the story, the feeling, an example or the next step.
request: "Teacher: {question}\nStudent: {answer}"
# A question, an answer and its follow-up. The model reads them all at each start, so keep them few.
examples:
  - ["What do you do in your free time?", "Free time? I like swim. I go pool every Sunday with my sister because it is good for health.", "How did you learn to swim?"]
  - ["What do you do?", "I am office worker. My work is, how to say, trading. I check the paper for ship. It is very busy.", "What is the hardest part of your job?"]
  - ["Do you like movies?", "No, I don't watch so much. Because ticket is expensive. I like reading better.", "What was the last book you read?"]
  - ["How are you today?", "Fine, but little tired because I studied late last night.", "What were you studying last night?"]
  - ["Why do you like your town?", "Because near the sea. And people is kind. So it is very, yes. I can relax.", "Where would you take a visitor in your town?"]
  - ["Have you been abroad?", "Yes, last year I go to Italy with friend. Food was very delicious, so I want go again.", "What was the best thing you ate in Italy?"]
  - ["Do you have plans for tonight?", "Tonight? Nothing special. I go home and maybe I cook the dinner. That's all.", "What are you going to cook?"]
  - ["Why did you choose that subject?", "Because my teacher recommend me. And I want to be, in future, nurse.", "What do you think makes a good nurse?"]
  - ["Who do you play tennis with?", "With company's people. We have club. But I am not good, I always lose the game.", "What would help you to play tennis better?"]
  - ["How was the concert?", "It was great. Many people is there and we sing together. I was so exciting.", "Which song did you enjoy most?"]
# The forced beginnings of the model's question, most reliable first. Without one, a small model often asks for what
# it was just told. An opening of one of the last two questions is skipped. With "", the model chooses its own.
# The model always gets an opening's first wording. The examiner says the wordings in turn.
openings:
  - [Can you tell me more about, Could you say a little more about, What else can you tell me about]
  - [What else]
  - [""]

# "Tell me more about X" becomes a specific question if `subject` matches all of X. The first match wins.
# {subject} is the pattern's first group, or else X. Questions that were asked less often, then earlier ones, are preferred.
refinements:
  - subject: 'your favou?rite (?:\w+ ){0,2}(?:band|singer|actor|actress|team|player|artist|writer|author|group)'
    questions: ["What makes {subject} special for you?", "How did you first hear about {subject}?"]
  - subject: 'your favou?rite (?!part|thing|way|hobby)(?:\w+ )?\w+'
    questions: ["What makes {subject} so good?", "How would you describe {subject} to a friend?"]
  - subject: '(?:your (?:first )?(?:time|stay|life|years?|experiences?) (?:in|at) (?:the )?\w+(?: school)?|your (?:school|university|college|student) days|your first (?:\w+ )?(?:guitar|car|job|trip|computer|bike|lesson|concert|day)|your (?:last|recent) (?:trip|holiday|vacation)(?: to \w+)?|your childhood|your travels)'
    questions: ["What do you remember best about {subject}?", "What did you enjoy most about {subject}?", "What did you learn from {subject}?"]
  - subject: 'your (\w+ing) (?:experiences?|trips)'
    questions: ["What do you enjoy most about {subject}?", "What is your best memory of {subject}?"]
  - subject: 'your (?:\w+ ){0,2}experiences?(?: (?:with|of) \w+(?: \w+)?)?'
    questions: ["What have you learned from {subject}?"]
  - subject: 'your (?:(?:big|little|younger|older|elder) )?(?:mother|father|mom|mum|dad|grandmother|grandfather)'
    questions: ["What do you like to do with {subject}?", "What have you learned from {subject}?", "What makes {subject} happy?"]
  - subject: 'your (?:(?:big|little|younger|older|elder|best) )?(?:sister|brother|husband|wife|son|daughter|cousin|friend)'
    questions: ["What do you and {subject} enjoy doing together?", "What makes {subject} laugh?", "What is {subject} good at?"]
  - subject: 'your (?:(?:big|little|younger|older|elder|best|new|two) )?(?:sisters|brothers|sons|daughters|children|cousins|friends|parents|grandparents|family)'
    questions: ["What do you and {subject} enjoy doing together?", "What do you and {subject} like to talk about?", "What makes {subject} laugh?"]
  - subject: 'your (?:\w+ )?(?:teacher|professor|coach|boss)'
    questions: ["What have you learned from {subject}?", "What is {subject} good at?"]
  - subject: 'your (?:dog|cat|rabbit|bird|hamster|horse|pet)'
    questions: ["What does {subject} like to do?", "What does {subject} look like?", "What is the funniest thing that {subject} does?"]
  - subject: 'your (?:two |three )?(?:dogs|cats|rabbits|birds|hamsters|horses|pets)'
    questions: ["What do {subject} like to do?", "What do {subject} look like?"]
  - subject: '(?:your )?(coffee|tea|breakfast|lunch|dinner)'
    questions: ["What makes a good {subject} for you?", "Who do you like to have {subject} with?"]
  - subject: 'your (?:hometown|city|town|village|area|neighbou?rhood|country)'
    questions: ["What would you show a visitor in {subject}?", "What is your favorite place in {subject}?", "What would you like to change about {subject}?"]
  - subject: 'your (?:new )?(?:house|home|apartment|flat)'
    questions: ["What do you like about the area around {subject}?", "What is your favorite place in {subject}?", "What would you like to change about {subject}?"]
  - subject: 'your (?:new )?(?:room|office|garden|company|workplace)'
    questions: ["What do you like most about {subject}?", "What would you like to change about {subject}?"]
  - subject: '(your (?:(?:new|part-time|current) )?(?:job|work))(?: (?:in|at|as) .+)?'
    questions: ["What is the most interesting part of {subject}?", "What is the hardest part of {subject}?", "What have you learned from {subject}?"]
  - subject: 'your (?:high )?(?:school|university|college)'
    questions: ["What is the best thing about {subject}?", "What would you like to change about {subject}?"]
  - subject: 'your (?!final|last|next|first)(?:\w+ )?(?:studies|class|classes|lessons|course|major|research|project)'
    questions: ["What is the most interesting part of {subject}?", "What is the hardest part of {subject}?"]
  - subject: '(?:your|the) (?:\w+ ){1,3}club|your (?:club|team|band)'
    questions: ["What made you choose {subject}?", "What is your best memory from {subject}?", "What have you learned in {subject}?"]
  - subject: 'your (?:new )?(?:car|bike|bicycle|motorcycle|camera|guitar|computer|phone)'
    questions: ["How did you choose {subject}?", "What do you like most about {subject}?"]
  - subject: 'your (?:\w+ )?(?:day|routine|schedule|weekends?|week|mornings?|evenings?|day off)'
    questions: ["What is the best part of {subject}?", "What would you like to change about {subject}?"]
  - subject: 'your (?:future )?plans?(?: for .+)?|your (?:next|upcoming) \w+'
    questions: ["What is the most exciting part of {subject}?"]
  - subject: '(?:the )?(?:piano|guitar|violin|drums|flute|trumpet|saxophone|cello)|(?:your )?(skiing|snowboarding|swimming|running|cycling|climbing|hiking|camping|fishing|dancing|painting|drawing|singing|cooking|baking|gardening|photography|yoga|tennis|soccer|football|baseball|basketball|volleyball|golf|badminton|hockey|chess|(?:classical|rock|pop) music|jazz)'
    questions: ["How did you get interested in {subject}?", "What do you enjoy most about {subject}?", "What would you tell someone who is new to {subject}?"]
  - subject: 'spring|summer|autumn|winter|your (spring|summer|autumn|winter)'
    questions: ["What is a perfect {subject} day for you?"]
  - subject: 'the (?:\w+ )?(?:park|beach|resort|museum|library|restaurant|cafe|lake|zoo|shop|store)'
    questions: ["What is special about {subject}?", "What would you tell a friend about {subject}?"]
  - subject: '(?:the|that) (?:\w+ )?(?:movie|film|book|game|show|story|novel)'
    questions: ["Which part of {subject} do you like best?", "What would you tell a friend about {subject}?"]

definition:
  instruction: You write a dictionary for children who learn English. Explain the word in a few very easy words. Never use the word itself.
  request: "Sentence: {sentence}\nWord: {word}"
  # A word, a sentence and the word's meaning.
  examples:
    - [purchase, "What did you purchase last week?", to buy something]
    - [enormous, Describe an enormous building., very big]
    - [pharmacy, "Is there a pharmacy near your home?", a shop where you buy medicine]

# Ready questions, for when the model is absent, busy or wrong. `keywords` is a regular expression for lowercase
# words of the answer, and {word} is what its first group matched. Of a subject's questions, earlier ones are preferred.
subjects:
  - keywords: (tennis|soccer|football|baseball|basketball|volleyball|golf|badminton|rugby|hockey|cricket|handball|softball|chess|table tennis|ice hockey|lacrosse|squash|billiards|floorball)
    questions: ["What do you like about {word}?", "How did you get interested in {word}?", "What is the hardest thing about {word}?"]
  - keywords: (swimming|skiing|snowboarding|skating|(?<!net )surfing|jogging|cycling|climbing|hiking|camping|fishing|diving|dancing|sailing|bowling|yoga|judo|karate|ballet|gardening|painting|drawing|singing|knitting|baking|photography|calligraphy|aerobics|karaoke|kendo|aikido|boxing|archery|pottery|sewing|skateboarding|programming|tea ceremony|flower arrangement|horse riding)
    questions: ["How did you get interested in {word}?", "What do you like most about {word}?", "What is the hardest thing about {word}?"]
  - keywords: (piano|guitar|violin|drums|flute|trumpet|saxophone|cello)
    questions: ["What do you like about the {word}?", "How did you get interested in the {word}?", "What music sounds best on the {word}?"]
  - keywords: i (?:\w+ )?(?:run|jog)|like running|marathons?
    questions: ["How did you start running?", "Where do you like to run?", "How do you feel after running?"]
  - keywords: gym|exercise|work out|fitness
    questions: ["What kind of exercise do you like best?", "How do you feel after you exercise?"]
  - keywords: sports?
    questions: ["Which sport do you like to watch?", "Which new sport would you like to try?"]
  - keywords: music|songs?|concerts?|jazz|singers?|band
    questions: ["Who is your favorite singer or band?", "When do you usually listen to music?", "How does that music make you feel?"]
  - keywords: movies?|films?|cinema|actors?|actress
    questions: ["What kind of movies do you like best?", "What makes a movie good for you?", "Which movie would you like to see next?"]
  - keywords: tv|television|dramas?|cartoons?|anime|videos
    questions: ["What do you like to watch most?", "When do you usually watch it?", "Which show would you tell a friend to watch?"]
  - keywords: (?<!text )books|a book|novels?|reading|comics|library
    questions: ["What kind of books do you like best?", "Where do you like to read?", "Which book would you like to read next?"]
  - keywords: (?:video|computer|tv|online|board|card) games?|gaming
    questions: ["Which game do you like best?", "What makes a game fun for you?", "Who do you like to play with?"]
  - keywords: internet|(?:use|using|my) (?:\w+ )?(?:computer|phone)|online|apps?
    questions: ["What do you use the internet for most?", "What would be hard without computers?"]
  - keywords: (?:going to|will|i'll|gonna) (?:cook|make) (?:\w+ )?(pasta|curry|soup|pizza|salad)
    questions: ["How do you usually make {word}?"]
  - keywords: i (?:\w+ )?cook|cooking
    questions: ["What do you like to cook most?", "How did you learn to cook?", "Which dish would you like to learn to make?"]
  - keywords: restaurants?|eat out
    questions: ["What kind of restaurant do you like best?", "What makes a restaurant good for you?"]
  - keywords: foods?|dish|dishes|delicious|pizza|pasta|sushi|curry|noodles|soup|rice
    questions: ["What is your favorite food?", "Which new food would you like to try?"]
  - keywords: (breakfast|lunch|dinner)
    questions: ["What do you like to have for {word}?", "Who do you usually have {word} with?"]
  - keywords: shopping|department stores?|mall
    questions: ["What do you like to shop for?", "Where do you like to go shopping?", "Who do you like to go shopping with?"]
  - keywords: clothes|fashion|shoes
    questions: ["What kind of clothes do you like to wear?", "How do you choose your clothes?"]
  - keywords: (?:my|our|have a|have one) (dog|cat|rabbit|bird|hamster|horse)
    questions: ["What does your {word} like to do?", "Who takes care of your {word}?", "What does your {word} look like?"]
  - keywords: (dogs|cats|birds|horses|animals|flowers|plants|cars|trains)
    questions: ["What do you like about {word}?", "How did you get interested in {word}?"]
  - keywords: travel\w*|(?<!business )(?<!to )trips?|(?:go|went|been|going) abroad|sightseeing|foreign countr\w+
    questions: ["Where would you like to travel next?", "What do you like most about traveling?", "Who do you like to travel with?"]
  - keywords: i (?:\w+ )?(?:went to|visited|been to|stayed in|stayed at) (?!bed|school|work|sleep|ski|see|buy|watch|play|eat|my|and|i\b|(?:the |a )?(?:hospital|doctor|office|university|college))\w+
    questions: ["What did you like most about that place?", "What do you remember best about that place?"]
  - keywords: (?:want|like|hope|plan|planning) to (?:go to|visit) (?!bed|school|work|sleep|my|(?:the |a )?(?:hospital|doctor|office))\w+
    questions: ["What would you like to do there?", "Who would you like to go with?"]
  - keywords: (?:my|our|summer|winter|spring|next) (?:holidays?|vacation)
    questions: ["What do you like to do most on holiday?", "What would your perfect holiday be like?"]
  - keywords: (?:i|i'm|we) (?:\w+ )?(?:live|living) (?:in|near|at)|my (?:town|city|village|area|neighbou?rhood)
    questions: ["What do you like about the area where you live?", "What is your favorite place near your home?", "What would you like to change about your area?"]
  - keywords: hometown|home town|i was born in|grew up|(?:i'm|i am) from(?! my)
    questions: ["What do you like most about your hometown?", "What should a visitor see in your hometown?"]
  - keywords: (?:my|an|our) (?:apartment|flat|room)|dormitory
    questions: ["What do you like most about your home?", "What would you like to change about your home?"]
  - keywords: (?<!to )live alone|living alone|(?<!to )live by myself
    questions: ["What is the best thing about living alone?", "What is the hardest thing about living alone?"]
  - keywords: (?:by|take the|take a|on the) (train|bus|subway)
    questions: ["What do you usually do on the {word}?", "How do you feel about traveling by {word}?"]
  - keywords: it (?:takes?|took) (?:\w+ ){1,3}(?:minutes?|hours?)|(?:minutes?|hours?) (?:from|by|on foot|walk)
    questions: ["What do you usually do on the way?", "How do you feel about the trip?"]
  - keywords: bicycle|bike
    questions: ["Where do you like to go by bike?", "What do you like about riding a bike?"]
  - keywords: i (?:\w+ )?drive|driving|my car
    questions: ["Where do you like to drive?", "What do you like about driving?"]
  - keywords: (?:i|i'm) (?:am |also |now |been )?(?:work|working)(?! out)|my (?:job|work|company|office|boss)|got a (?:new )?job|office worker|part time\w*|in charge of|(?:i'm|i am) an? (?:nurse|doctor|teacher|engineer|driver|cook|secretary|waiter|waitress|clerk|manager|salesman|programmer|designer|farmer)
    questions: ["What do you like most about your work?", "What is the hardest part of your work?", "How did you choose that job?"]
  - keywords: (?:i'm|i am) (?:an? )?(?:\w+ ){0,2}student|my (?:school|university|college|class|classes)
    questions: ["Which class do you enjoy most?", "What do you like about student life?", "What would you like to do after you finish your studies?"]
  - keywords: my major|majoring|i major|(?:i|i'm|i am) (?:study|studying)
    questions: ["What is the most interesting thing that you are learning?", "What is the hardest part of your studies?"]
  - keywords: (?:study|studying|learn|learning|speak|speaking|like|use) (english|french|spanish|german|chinese|japanese|swedish|finnish)
    questions: ["What is the hardest thing about learning {word}?", "How do you like to practice {word}?"]
  - keywords: (?:my|our|one|a good|favou?rite) (?:\w+ ){0,2}teacher
    questions: ["What is the best thing that you learned from that teacher?", "What makes a good teacher?"]
  - keywords: (?:i|we) (?:\w+ )?(?:make|made) (?:\w+ ){0,2}(?:cakes?|bread|salad|spaghetti|hamburgers?|cookies)
    questions: ["What do you enjoy making most?", "How did you learn to make that?"]
  - keywords: (?:i|i'm) (?:\w+ )?(?:teach|teaching)
    questions: ["What do you like about teaching?", "What is the hardest thing about teaching?"]
  - keywords: (?:get|got|wake|woke) up
    questions: ["What do you usually do first in the morning?", "Which part of the day do you like best?"]
  - keywords: exams?|examinations?|homework|presentation|tests
    questions: ["How do you usually prepare for that?", "What helps you to study well?"]
  - keywords: (?:my|our|belong to(?:\s\w+){0,2}|joined(?:\s\w+){0,2}) (club|team)
    questions: ["What do you like most about your {word}?", "Why did you join that {word}?"]
  - keywords: my (?:family|parents)
    questions: ["What do you like to do with your family?", "What do you and your family like to talk about?"]
  - keywords: (?:my|have a|have an|have one|have) (?:(?:younger|older|elder|little|big) )?(mother|father|sister|brother|wife|husband|grandmother|grandfather|son|daughter)(?! in law)
    questions: ["What do you like to do with your {word}?", "What does your {word} enjoy doing?"]
  - keywords: (?:my|have \w+) (?:children|kids|sons|daughters)
    questions: ["What do you like to do with your children?", "What do your children enjoy doing?"]
  - keywords: friends?
    questions: ["What do you like to do with your friends?", "What do you and your friends like to talk about?"]
  - keywords: (?:like|love|prefer|season is) (?:\w+ )?(summer|winter|spring|autumn)
    questions: ["What do you like to do in {word}?", "What is the best thing about {word}?"]
  - keywords: weather|rain|raining|rainy|sunny|(?:hot|cold|warm) (?:today|outside|day)
    questions: ["What do you like to do in that kind of weather?", "What kind of weather do you like best?"]
  - keywords: (?:go|goes|going|walk|play|playing|like|love) (?:\w+ ){0,3}(park|beach|sea|mountains|forest|lake|river)
    questions: ["What do you like most about the {word}?"]
  - keywords: museums?|art|paintings
    questions: ["What kind of art do you like best?", "Which museum would you like to visit?"]
  - keywords: my birthday|celebrat\w+|christmas|festival
    questions: ["What do you like most about that day?", "How do you like to celebrate?"]
  - keywords: busy|tired|sleepy|overtime|stress
    questions: ["What do you do to relax?", "What would you do with more free time?"]
  - keywords: nervous
    questions: ["What helps you when you feel nervous?"]
  - keywords: want to (?:be|become)|my dream|in the future
    questions: ["What do you need to do to make that happen?", "When did you first have that idea?"]
  - keywords: go home|go back (?:to my )?home|stay (?:at )?home
    questions: ["What do you like to do at home?", "How do you relax at home?"]
  - keywords: clean|cleaning|housework|laundry|wash\w*
    questions: ["Which job at home do you like best?", "Which job at home takes the most time?"]
  - keywords: i (?:\w+ )?(?:have|had|finished|ate) (?:my )?(breakfast|lunch|dinner)
    questions: ["What kind of food do you like for {word}?"]
  - keywords: (?:write|send|exchange|writing) (?:\w+ )?(?:e ?mails?|messages|letters)
    questions: ["Who do you like to write to?"]
  - keywords: ^(?:\w+\W+)?i (?:\w+ )?(?:like|love|enjoy) it
    questions: ["What do you like most about it?"]
  - keywords: (?:it's|it is|is) (?:very |so |really |a little )?(?:difficult|hard)(?! to (?:say|explain)| question)
    questions: ["What is the hardest part of it for you?"]
  - keywords: (?:take|taking|have|my) (?:\w+ ){0,2}(?:lessons?|classes)
    questions: ["What are you learning in your lessons now?"]
  - keywords: station|transfer\w*|commute
    questions: ["What do you usually do on the way?"]
  - keywords: (?:my|some|other) hobb(?:y|ies)|i'm interested in|i am interested in
    questions: ["How did you first get interested in that?", "What do you enjoy most about it?"]
  - keywords: (?:i'm|i am) (?:very |pretty |doing )?(?:fine|good|great|okay|well)|fine thanks?
    questions: ["What has been the best part of your day?", "What are your plans for the rest of the day?"]
  - keywords: nice to meet you|my name is
    questions: ["What would you like to tell me about yourself?"]
  - keywords: (?:major|majoring|study|studying|subject) (?:\w+ ){0,3}?(law|economics|literature|history|politics|psychology|sociology|education|engineering|chemistry|physics|biology|mathematics|math|medicine|philosophy|linguistics|architecture|marketing|accounting|business|science)
    questions: ["How did you get interested in {word}?", "What is the hardest thing about studying {word}?"]
  - keywords: essays?|thesis|reports?|assignments?
    questions: ["What is the hardest part of writing it?", "How much work do you still have to do on it?"]
  - keywords: job hunting|(?:look|looking) for (?:a |new )*job|find (?:a |new )+job|job interviews?
    questions: ["What is most important to you in a job?", "What kind of work would you like to do?"]
  - keywords: customers?|clients?
    questions: ["What is important when you talk to customers?", "What is the hardest thing about working with customers?"]
  - keywords: business trips?
    questions: ["What do you like about traveling for work?", "How often do you travel for work?"]
  - keywords: colleagues?|co ?workers?
    questions: ["What do you and your colleagues like to talk about?"]
  - keywords: (?:work|working) (?:at|from) home
    questions: ["What is the hardest thing about working at home?"]
  - keywords: my students|(?:teach|teaching) (?:\w+ ){0,3}(?:students?|children)
    questions: ["How do you keep your students interested?"]
  - keywords: want to (?:be|become) an? (nurse|doctor|teacher|lawyer|writer|translator|pilot|singer|designer|journalist|scientist|vet)
    questions: ["What do you need to do to become a {word}?", "What makes a good {word}?"]
  - keywords: (?:study|studying|studied) abroad|exchange student|home ?stay
    questions: ["What do you think is the best thing about studying abroad?"]
  - keywords: translat\w+|interpret\w+
    questions: ["What do you think is the hardest thing about translating?"]
  - keywords: i (?:\w+ )?volunteer|volunteering|volunteer work
    questions: ["How did you get interested in volunteering?"]
  - keywords: i (?:\w+ )?(?:ski|skied)|to ski
    questions: ["What do you like most about skiing?", "How did you learn to ski?"]
  - keywords: (?:i|to) (?:\w+ly )?(swim|dance|sing|draw|paint|skate|surf)
    questions: ["How did you learn to {word}?", "How do you feel when you {word}?"]
  - keywords: (?:take|taking) (?:\w+ )?(?:pictures?|photos?)|my camera
    questions: ["What do you like to take pictures of?"]
  - keywords: (?:take|taking|go for) a walk|like walking
    questions: ["Where do you like to walk?"]
  - keywords: my garden|grow (?:\w+ )?(?:vegetables|flowers|plants)
    questions: ["What do you like to grow?", "What is the hardest thing about growing plants?"]
  - keywords: motor ?(?:bikes?|cycles?)
    questions: ["What do you like about motorcycles?"]
  - keywords: theater|theatre|musicals?|opera
    questions: ["What is the best show that you have seen?"]
  - keywords: newspapers?|magazines?
    questions: ["What do you like to read about most?"]
  - keywords: (?:like|love|drink) (?:\w+ )?(coffee|tea)
    questions: ["How do you like your {word}?"]
  - keywords: shrines?|temples?|castles?|hot springs?|sauna
    questions: ["What do you like about places like that?"]
  - keywords: i (?:\w+ )?moved
    questions: ["What was the biggest change for you after you moved?"]
  - keywords: snow|snowing|snowy
    questions: ["What do you like to do when it snows?"]
  - keywords: (?:trains?|bus|roads?|station) (?:\w+ ){1,3}crowded|traffic jams?|rush hour
    questions: ["What do you do when it is very crowded?"]
  - keywords: (?:take|have) a nap|like (?:to sleep|sleeping)|(?:lack of|enough) sleep
    questions: ["How many hours do you usually sleep?"]
  - keywords: part(?:y|ies)
    questions: ["What makes a party fun for you?"]

# Ready questions by the examiner's last question, which `asked` must match. If the answer must match `keywords`
# too, they precede the subjects above. Otherwise they follow them. Earlier entries are preferred.
question_types:
  - asked: &plans plans?|planning|(?:are you|you're) going to do|will you do|going back to (?:work|your office)|after (?:this|the) (?:interview|test|lesson)
    keywords: (?:go|going|back|return|stay) (?:\w+ ){0,3}(?:office|company|work)|have to work|part time
    questions: ["What do you need to do at work?", "What will you do when you finish work?"]
  - asked: *plans
    keywords: shopping|buy
    questions: ["What are you hoping to buy?", "Where do you like to go shopping?"]
  - asked: *plans
    keywords: (?:meet|see|with) (?:\w+ ){0,2}friends?
    questions: ["What do you enjoy doing together?"]
  - asked: *plans
    keywords: (?:have|eat|cook|make) (?:\w+ )?(lunch|dinner)
    questions: ["What would you like to have for {word}?"]
  - asked: *plans
    keywords: (?:have|take|attend|go to) (?:\w+ ){0,2}(class|lesson)
    questions: ["What are you learning in that {word} at the moment?"]
  - asked: *plans
    keywords: (?:go|going|back|return) (?:\w+ ){0,3}(?:home|house)
    questions: ["What would you like to do when you get home?", "How do you like to relax at home?"]
  - asked: what do you usually do|hobby|hobbies|(?:free|spare) time
    keywords: traveling|travelling|to travel
    questions: ["What is the best trip that you have taken?"]
  - asked: &job what do you do(?:\s(?:now|here|then|for a living))?$|your (?:job|work|occupation)|at work|(?:this|your) company|do you work|(?:work|job) do you (?:do|have)
    keywords: student
    questions: ["What do you enjoy most about your studies?", "What would you like to do after you finish your studies?"]
  - asked: *job
    keywords: housewife|retired
    questions: ["What is a typical day like for you?"]
  - asked: *job
    keywords: work\w*|job|company|sell|charge|engineer|assistant|waiter|waitress|secretary|sales\w*|manager|clerk|department|section
    questions: ["What do you like most about your work?", "What is the hardest part of your work?", "What is a typical day at work like for you?"]
  - asked: &home where (?:do )?you live|do you live (?:now|near)|(?:area|part) do you live|like living (?:there|here|in)|your (?:town|city|area|neighbou?rhood)|place you live|are you in an? apartment
    keywords: live|living|near here
    questions: ["What do you like about the area where you live?", "What is your favorite place near your home?", "What would you like to change about your area?"]
  - asked: &commute is it far|how long (?:does|did) it take(?!(?:\syou)? to (?!come|go|get (?:here|there|to|home)))|how (?:do|did) you (?:usually )?(?:come|get|go|commute)(?! interested| to know| the| this| that| along)
    keywords: minutes?|hours?|train|bus|subway|walk\w*
    questions: ["What do you usually do on the way?", "How do you feel about the trip?"]
  - asked: &greeting how are you(?! (?:enjoy|going to|feeling about))|how have you been|how's it going
    keywords: nervous
    questions: ["What helps you when you feel nervous?"]
  - asked: &trip (?:been|go|went|travel\w*) abroad|last (?:trip|time you (?:went )?travel\w*)|(?:the|your|that) trip|did you travel|have you (?:ever )?been to
    keywords: went|been|visited|stayed
    questions: ["What do you remember best about that trip?", "Where would you like to travel next?"]
  - asked: &family your (?:family|parents)|brothers or sisters
    keywords: family|parents|father|mother|brothers?|sisters?|wife|husband|sons?|daughters?|children
    questions: ["What do you like to do with your family?", "What do you and your family like to talk about?"]
  - asked: (?:have|ask|what is|what's) your name|can i call you
    questions: ["What would you like to tell me about yourself?"]
  - asked: *greeting
    keywords: busy|tired|sleepy
    questions: ["What do you do to relax after a long day?"]
  - asked: *greeting
    questions: ["What have you been doing today?", "What are your plans for the rest of the day?"]
  - asked: *plans
    questions: ["What else are you planning to do?", "What would you do if you had a whole day free?"]
  - asked: *job
    questions: ["What is a typical day like for you?"]
  - asked: *home
    questions: ["What is your favorite place near your home?", "What would you like to change about your area?"]
  - asked: where are you from|where were you born|your home ?town
    questions: ["What do you like most about your hometown?", "What should a visitor see in your hometown?"]
  - asked: *commute
    questions: ["How do you feel about the trip?"]
  - asked: *trip
    questions: ["Which place would you most like to visit?"]
  - asked: *family
    questions: ["What do you like to do with your family?"]
  - asked: (?:do|did) you study|are you (?:studying|learning)|your (?:major|school|university|studies|class|classes)|favou?rite subject
    questions: ["What do you enjoy most about your studies?", "What is the hardest part of your studies?"]
  - asked: hobby|hobbies|(?:free|spare) time
    questions: ["Which new hobby would you like to try?", "What would you do with more free time?"]
  - asked: weather|(?:hot|cold|raining|warm) (?:outside|today)|seasons?|(?:rainy|sunny|hot|cold) days
    questions: ["What kind of weather do you like best?", "What do you like to do on a sunny day?"]
  - asked: weekends?|(?:satur|sun)days?|days? off
    questions: ["What would your perfect weekend be like?"]
  - asked: busy
    questions: ["What do you do to relax?"]
  - asked: difficult\w*|hardest|bad (?:point|thing)s?|problems?
    questions: ["What would make it easier?"]
  - asked: differences? between|compared?
    questions: ["Which one do you like better?"]
  - asked: differen\w+
    questions: ["How do you feel about that difference?"]
  - asked: who(?:'s| is) your favou?rite (?:actor|actress|singer|artist|composer|writer|author|musician)
    questions: ["What do you like most about their work?"]
  - asked: why (?:do|did) you (?:like|love|enjoy)|why are you interested|what(?:'s| is) (?:so )?(?:good|nice|special|interesting)|what do you (?:like|enjoy) (?:most |the most )?about
    questions: ["What else do you like about it?"]
  - asked: how did you (?:get|become) interested|why did you get interested
    questions: ["What do you enjoy most about it now?"]
  - asked: why (?:did|have) you (?:choose|chosen|decided?|start|join)
    questions: ["How do you feel about that choice now?"]
  - asked: how long have you (?:lived|been living)
    questions: ["What do you like most about living there?"]
  - asked: what do you sell
    questions: ["What is the hardest part of your work?"]
  - asked: how long have you
    questions: ["What has changed in that time?"]
  - asked: how (?:often|many times)
    questions: ["Would you like to do it more often?"]
  - asked: who (?:do|did) you (?:\w+ ){1,4}with|do you (?:\w+ ){1,4}with your (?:friends?|wife|husband|sister|brother)
    questions: ["What else do you like to do together?"]
  - asked: where do you (?:usually |often |like to )?(?:go|play|eat|have|buy|practi[cs]e)|which place
    questions: ["What do you like about that place?"]
  - asked: how was (?:it|your|the)|how did it go|how did you like|tell me about the last time
    questions: ["What do you remember best about it?"]
  - asked: your favou?rite|what kind of (?:\w+ ){1,2}do you like
    questions: ["What do you like most about it?", "How did you first get interested in it?"]
  - asked: what do you (?:usually|normally) do|how do you spend
    questions: ["Which part of your day do you enjoy most?"]
  - asked: do you think|your opinion
    questions: ["Can you give me an example?"]

# A follow-up, generated or ready, that matches `question` is dropped if the last exchange matches `cues`, because it
# is then answered or assumes something false. `cues` sees lowercase words, as "question: ... answer: ...".
exclusions:
  # The learner has just rejected the subject.
  - question: do you (?:like|enjoy|love)|get interested|your favou?rite
    cues: answer:\s(?:um )*(?:nothing|nowhere|never|none|very little|no (?:exercise|sport|music|hobby|hobbies))|answer:.* (?:not (?:really |very )?interested in|overrated|ban|banned|can't stand)
  - question: what do you (?:like|enjoy|love) (?:most |best |the most )?about|why do you (?:like|enjoy|love)
    cues: "why (?:do )?you (?:like|love|enjoy)|why are you interested|(?:so|what's|what is) (?:good|nice|special|fun)(?=.*answer:)|(?:best|good) (?:point|thing|part)|(?:like|enjoy) (?:most |the most )?about|answer:.* (?:like|love) (?:\\w+ ){1,4}because"
  - question: (?:like|enjoy) (?:most |best )?about (?:your|the) (?:work|job|area|town|city|neighbou?rhood)
    cues: (?:don't|not) (?:really )?(?:like|enjoy) (?:it|my|the|this)|want to quit|boring
  - question: (?:your|at) (?:work|job)|that job
    cues: (?:don't|not) (?:work|working|have a job)|no job|retired|unemployed|i quit|looking for a job|housewife
  - question: hardest|most (?:difficult|challenging)|challenges?
    cues: (?:difficult\w*|hardest|hard part)(?=.*answer:)|most difficult|hardest
  - question: get interested|how did you (?:start|learn|choose|begin)|why did you (?:choose|join|start|decide)|what made you
    cues: (?:why|how) (?:did|have) you(?=.*answer:)|why are you interested|i (?:started|began|chose)|taught me|recommended
  - question: who (?:do|would|did|will) you (?:\w+ ){1,6}with
    cues: with (?:my|a|some|our|him|her|them|friends?)|alone|by myself
  - question: where do you (?:like to|usually)
    cues: where(?=.*answer:)
  - question: what kinds? of
    cues: what (?:kinds?|types?|sorts?) of(?=.*answer:)|why (?:do you like|are you interested)|answer:.* especially
  - question: favou?rite (?:singer|band|musician|artist)
    cues: favou?rite (?:singer|band|musician|artist|group)|fan of
  - question: favou?rite (?:singer|band)
    cues: favou?rite (?:song|music)|answer:.* (?:songs? (?:by|of)|such as|for example)
  - question: your family
    cues: with (?:your )?(?:family|parents)(?=.*answer:\s(?:um )*no\b)|answer:.* (?:live|living) (?:alone|by myself)
  - question: what does your \w+ (?:enjoy doing|like to do)|what makes your \w+ happy|good at
    cues: answer:.* (?:he|she|son|daughter|brother|sister|wife|husband|father|mother|dog|cat) (?:likes?|loves?|plays?|is playing|is good)
  - question: (?:like|enjoy) (?:most )?about (?:your work|the area)|best thing about|special about|so good|special for you
    cues: how do you like|why(?=.*answer:)|answer:.* because
  - question: most interesting part
    cues: (?:enjoy\w*|interest\w*|like|fun)(?=.*answer:)
  - question: (?:best thing|like to change) about your (?:high )?(?:school|university|college)|part of your (?:job|work|studies)
    cues: answer:.* (?:when i was|graduated|used to|went to (?:\w+ )?(?:school|university))
  - question: favou?rite place in|show a visitor
    cues: answer:.* (?:famous|favou?rite)
  - question: what made you choose|how did you choose
    cues: why(?=.*answer:)|answer:.* (?:i wanted|because i (?:like|love))
  - question: (?:area around|place in|change about) your (?:house|home)
    cues: (?:plans?|going to do|will you do|how long|far)(?=.*answer:)|answer:.* (?:go|went|back) (?:\w+ ){0,2}(?:home|house)
  - question: area around your
    cues: your (?:house|home|room|flat|apartment)(?=.*answer:)|answer:.* (?:near|besides?|next to)
  - question: (?:best|most exciting|most interesting) part of your
    cues: answer:.* (?:busy|over ?time|worr\w+|tired|boring|stress\w*)
  - question: favou?rite food|food do you like
    cues: favou?rite (?:food|dish)|food do you like
  - question: what do you (?:like to |usually )?do (?:with|together)|enjoy doing together
    cues: (?:what do you|how do you spend) (?:\w+ ){0,7}(?:with|together)(?=.*answer:)|(?:rarely|seldom|never|don't) (?:talk|see|meet)
  - question: like to talk about
    cues: talk (?:about|with)|(?:rarely|seldom|never|don't) (?:talk|see|meet)
  - question: (?:like to|to|you) (?:have|eat) for (?:breakfast|lunch|dinner)
    cues: what (?:did|do) you (?:usually )?(?:eat|have)|answer:.* (?:rice|bread|sandwich\w*|noodles?|pasta|curry|pizza|salad|toast)
  - question: on the way
    cues: (?:five|few|two|three) minutes|on the (?:way|train|bus)|i (?:usually |always )?(?:read|listen|sleep)
  - question: hoping to buy
    cues: buy (?!something|anything)\w+|looking for
  - question: when you get home|(?:do|relax) at home
    cues: home (?:\w+ ){0,8}(?:relax|cook|watch|study|sleep|bed|read|write|clean|dinner)
  - question: to relax
    cues: relax\w*|free time|hobb(?:y|ies)
  - question: rest of the day|doing today
    cues: answer:.* (?:after this|this afternoon|tonight|this morning)
  - question: travel next|like to visit
    cues: (?:want|like|hope|plan|planning|going) to (?:go|visit|travel)
  - question: else are you planning|like to do there
    cues: (?:no|any|don't have) (?:special |particular )?plans?(?!.*answer:)|nothing|answer:\s(?:um )*no|hospital|doctor|dentist
  - question: like to do (?:there|in (?:summer|winter|spring|autumn))
    cues: answer:.* (?:ski|skiing|swim|swimming|snowboarding|hockey|to (?:watch|see|buy|study))
  - question: make it easier
    cues: answer:\s(?:\w+ ){0,6}(?:no|not|nothing)
  - question: which one do you like better
    cues: better|prefer|answer:\s(?:no|not)
  - question: an example
    cues: for (?:example|instance)|don't know|no idea
  - question: (?:like|enjoy) (?:most )?about (?:it|that place)|get interested(?:\sin it)?$|remember best|more often
    cues: answer:.* (?:don't (?:know|like|have|remember)|nothing|forget|forgot|terrible|bad)
  - question: (?:like|enjoy) (?:most )?about (?:the )?(?:tennis|soccer|football|baseball|basketball|volleyball|piano|guitar|violin)
    cues: used to|i quit|i stopped
  - question: what are you (?:doing|going to do|planning)|what (?:will|would) you do (?:after|today|tonight)|your plans?
    cues: (?:plans?|going to do|this (?:evening|afternoon)|tonight)(?=.*answer:)
  - question: like to do (?:with your|together)|usually do with your|enjoy doing together
    cues: answer:.* (?:my \w+ and i (?!have|live)\w+|we (?:often |usually |sometimes |always )?(?:go|goes|play|watch|talk)|together|(?:go|play) (?:\w+ ){1,4}with my)
  - question: what do you think (?:about|of)
    cues: answer:.* (?:i think|i like|i love|i prefer|is (?:very|so|too))
  - question: like to do when you(?:'re| are) (?:absent|sick|ill|not|\w+ing)
    cues: answer
  - question: do you usually do in (?:your )?free time|like to do in your free time|what do you like to do$
    cues: hobb(?:y|ies)|(?:free|spare) time
  - question: (?:living|live) in \w+$
    cues: answer:.* compared (?:with|to)
  - question: (?:what's|what is|how is|how's) the weather
    cues: answer:.* (?:rain\w*|sunny|hot|cold|snow\w*|cloudy)
  - question: best (?:part|thing) (?:of|about)
    cues: (?:(?:what's|what is) (?:so |especially )?(?:good|nice|special|comfortable)|best (?:point|thing|part))(?=.*answer:)
  - question: about it|interested in it
    cues: (?:who|him|her|them)(?=.*answer:)
  - question: perfect (?:holiday|weekend)|whole day free
    cues: answer:.* (?:would like to|i'd like to|but i have to)
  - question: (?:what|where|who) do you \w+ at (?:the|your) (?:\w+'s )?(?:wedding|party|meeting)
    cues: answer:.* (?:going|will|i'll)
