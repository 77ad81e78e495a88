format: 1
prompts:
  - id: learning-classroom
    topic: learning
    level: 1.0
    kind: question
    use: both
    text: What is in a classroom? What colour are these things?
    easier: What things can you see at school?
    key_points: ["What is in a classroom?", "What colour are the things in the classroom?"]
    follow_ups:
      - What do students do in a classroom?
      - What do you put in your bag for a lesson?
      - What does a teacher do every day?
    starter: In a classroom there are
    sample: In a classroom there are tables and chairs. They are brown. There is a big white board and a green door. The books are red and blue.

  - id: learning-aloud-class
    topic: learning
    level: 1.3
    kind: read_aloud
    use: practice
    text: Please read this text aloud.
    easier: Read the words on the card.
    passage: I go to my English class in the morning. My teacher is very nice. We read, we write and we play games. I like my class.
    follow_ups: ["What do you like to do in an English class?"]

  - id: learning-study-place
    topic: learning
    level: 1.4
    kind: question
    use: test
    text: Where do you study English? When do you study?
    easier: Where and when do you learn English?
    key_points: ["Where do you study English?", "When do you study English?"]
    follow_ups:
      - Who helps you with English? What do you do together?
      - How do you learn new words?
      - What do you like to read or watch in English?
    starter: I study English
    sample: I study English at school on Monday and Thursday. I also study at home in the evening. I sit in the kitchen and read my book.

  - id: learning-new-class
    topic: learning
    level: 1.7
    kind: role_play
    use: both
    text: You want an English class, and I work at a language school. Ask me about the things on the card.
    easier: You want to learn English at my school. Ask me about the class.
    key_points: ["What day is the class?", "How much does the class cost?", "Who is the teacher?"]
    follow_ups: ["What do you like to do in a class? Why?"]
    starter: I want an English class
    sample: I want an English class, please. What day is the class? How much is it? And who is the teacher? Thank you very much.
    role:
      opening: Hello. Welcome to our school. How can I help you?
      moves:
        - goal: Ask about the day of the class.
          says: ["What day is the class?", "When are the lessons?", "which day I come to school", "I want to know the day and time.", "Is the class on Monday?"]
          reply: The class is on Tuesday, at six in the evening.
        - goal: Ask about the price.
          says: ["How much is it?", "What does the class cost?", "how much money I must pay", "Can you tell me the price?", "Is it expensive?"]
          reply: It is five dollars for one lesson.
        - goal: Ask about the teacher.
          says: ["Who is the teacher?", "What is the teacher's name?", "who teach this class", "Please tell me about the teacher."]
          reply: The teacher is Anna. She is very friendly.
        - says: ["I want an English class.", "I would like to study English here.", "I want learn English", "I am looking for an English course."]
          reply: Good. We have a new English class.
        - says: ["Do I need a book?", "What should I bring?", "I must buy book?", "Do I need a pen and paper?"]
          reply: Just bring a pen. We give you the book.
        - says:
            - How long is the lesson?
            - What time does it finish?
            - how many hours is one class
          reply: Each lesson is one hour long.
        - says:
            - How many students are there?
            - Is it a big class?
            - how many people in the group
          reply: There are eight students in the class.
        - says:
            - Where is the classroom?
            - Which room is it in?
            - Is the class online?
          reply: The class is here, in room three.
        - says:
            - Is it for beginners?
            - What level is the class?
            - is difficult for me
          reply: The class is for beginners. It is not difficult.
        - says:
            - Is there any homework?
            - Will there be a test?
            - we have exam
          reply: There is a little homework, but there is no test.
        - says:
            - Can I pay by card?
            - How can I pay?
            - you take cash
          reply: You can pay by card or with cash.
      closing: Thank you for coming. See you in class.

  - id: learning-subject
    topic: learning
    level: 2.0
    kind: question
    use: practice
    text: Think about subjects at school. Which one do you like best, and why?
    easier: What school lesson do you like? Why?
    key_points: ["Which school subject do you like best?", "Why do you like that subject?"]
    follow_ups:
      - Which subject is difficult for you? Why?
      - What new subject would you like to learn?
      - What can students do between lessons?
    starter: My favourite subject is
    sample: My favourite subject is science, because I like learning about animals and plants. The lessons are never boring. Sometimes we work in groups and make things, and that is really fun.

  - id: learning-alone-friends
    topic: learning
    level: 2.3
    kind: opinion
    use: both
    text: Is it better to study alone or with friends?
    easier: Do you like to study alone, or with friends?
    key_points: ["Is it better to study alone or with friends?"]
    follow_ups:
      - Why do you like to study that way?
      - What do you do when your homework is difficult?
      - Where is a good place to study?
      - What is the best time of day to study? Why?
    starter: I think it is better to study
    sample: I think it is better to study alone. When I am with my friends, we talk a lot and I forget my homework. In my room it is quiet, so I finish faster.
    sides:
      - view: Studying alone is better.
        follow_up: Why is it better to study alone?
      - view: Studying together with friends is better.
        follow_up: Why is it better to study with friends?

  - id: learning-teacher
    topic: learning
    level: 2.6
    kind: long_turn
    use: test
    text: Tell me about a teacher that you remember well. What did you learn from this person?
    easier: Talk about a good teacher. Why was this teacher good?
    prepare_s: 20
    key_points: ["Who was the teacher?", "What did you learn from the teacher?", "Why do you remember this teacher?"]
    follow_ups:
      - What can a teacher do to make lessons interesting?
      - What would you like to teach other people?
      - What is difficult about a teacher's job?
    starter: I remember my
    sample: I remember my maths teacher from primary school. She was tall and she always smiled. She taught us numbers with songs and games. I remember her because she stayed after class and helped me when I didn't understand.

  - id: learning-english
    topic: learning
    level: 2.8
    kind: question
    use: both
    text: Why are you learning English? What is easy for you, and what is difficult?
    easier: Why do you learn English? What is hard for you?
    key_points: ["Why are you learning English?", "What is difficult about English?"]
    follow_ups:
      - What are you going to do to improve your English this year?
      - How is English different from your own language?
      - Which other language would you like to learn, and why?
    starter: I am learning English because
    sample: I am learning English because I want to talk to people from other countries. Reading is quite easy for me, because I can use a dictionary. Listening is more difficult. People speak very fast and I miss some words.

  - id: learning-online-class
    topic: learning
    level: 3.1
    kind: opinion
    use: practice
    text: Do people learn more in online lessons or in a classroom?
    easier: Which is better, lessons on the internet or lessons in a classroom?
    key_points: ["Do people learn more online or in a classroom?"]
    follow_ups:
      - Why do you think people learn more in that kind of lesson?
      - How could online lessons be improved?
      - Which subjects are the hardest to learn online, and why?
      - What do you think schools will be like in the future?
    starter: I think people learn more
    sample: I think people learn more in a classroom. Online lessons save time, but it is easy to stop listening when nobody is watching you. In a classroom the teacher notices if you are confused, and you can practise with the other students.
    sides:
      - view: People learn more in online lessons.
        follow_up: Why do you think people learn more online?
      - view: People learn more in a classroom, face to face.
        follow_up: Why do you think people learn more in a classroom?

  - id: learning-mistake
    topic: learning
    level: 3.3
    kind: question
    use: test
    text: Tell me about a mistake that taught you something. What would you do differently now?
    easier: Talk about a time when you did something wrong. What did you learn?
    key_points: ["What mistake did you make?", "What did you learn from the mistake?"]
    follow_ups:
      - How should a teacher help a student who is afraid of making mistakes?
      - Why do some people find it hard to say sorry?
      - What can we learn from other people's mistakes?
    starter: I once made a mistake when
    sample: I once made a mistake when I was preparing for an exam. I left everything until the last night, and I was so tired that I couldn't remember anything. It taught me to plan my time. Now I would start earlier and study a little every day.

  - id: learning-student-teachers
    topic: learning
    level: 3.6
    kind: read_summary
    use: both
    text: Read about a school where students teach. Then tell me about it in your own words.
    easier: Read the text about the school. What does it say?
    passage: Last year, a village school noticed that its youngest pupils were falling behind in reading. It could not afford another teacher, so it asked older students to read with them for twenty minutes each morning. Some parents worried that the older ones would lose study time. By summer, however, both groups were getting better marks, because explaining a story had helped the older students to think more clearly. The school now plans to try the same idea in maths.
    prepare_s: 45
    key_points: ["What problem did the school have?", "What did the older students do?", "What was the result of the plan?"]
    follow_ups: ["What could you teach a younger person? How would you do it?"]
    starter: The text is about a school where
    sample: The text is about a school where the small children had problems with reading. There was no money for a new teacher, so older students read with them every morning. Although some parents were worried, both groups improved, and now the school wants to do it in maths too.

  - id: learning-skill
    topic: learning
    level: 3.8
    kind: long_turn
    use: practice
    text: Describe a skill that took you a long time to learn. What kept you going when it was hard?
    easier: Talk about something that was hard to learn. Why did you not stop?
    prepare_s: 30
    key_points: ["What skill did you learn?", "What was difficult about learning it?", "What helped you to continue?"]
    follow_ups:
      - What advice would you give to someone who wants to give up learning something?
      - Which matters more, talent or practice? Why?
      - Which skills do you think people will need most in the future?
    starter: It took me a long time to learn
    sample: It took me a long time to learn to swim, because I had always been afraid of deep water. For months I made hardly any progress, and I nearly gave up. What kept me going was my cousin, who practised with me every week. When I finally crossed the pool, I felt incredibly proud.

  - id: learning-exams
    topic: learning
    level: 4.2
    kind: opinion
    use: test
    text: Which is a fairer way to judge students, final exams or projects completed during the year?
    easier: Which shows better what a student knows, exams or projects?
    key_points: ["Are exams or projects a fairer way to judge students?"]
    follow_ups:
      - Why is that a fairer way to judge students?
      - What would happen if schools stopped giving marks altogether?
      - Which important abilities are the hardest to measure?
      - How could schools reduce the pressure that students feel?
    starter: On balance I think
    sample: On balance I think projects are fairer. Exams do put everyone under the same conditions, but they tend to reward memory and speed, and one bad morning can ruin a whole year's effort. Projects show how you research and improve your ideas over time, which is much closer to what you need in adult life.
    sides:
      - view: Final exams are the fairer way to judge students.
        follow_up: Why are exams fairer, even for students who get nervous?
      - view: Projects during the year are the fairer way to judge students.
        follow_up: Why are projects fairer, even though some students get more help at home?

  - id: learning-redesign
    topic: learning
    level: 4.6
    kind: question
    use: both
    text: If you could design a school from scratch, what would you do differently, and what problems might your changes cause?
    easier: You can make a new school. What will you change, and what could go wrong?
    key_points: ["How would your school be different?", "What problems might the changes cause?"]
    follow_ups:
      - How would you persuade people who prefer traditional schools to try something new?
      - How much say should students have in what they learn?
      - How would you judge whether a school was successful?
    starter: If I could design a school I would
    sample: If I could design a school I would group students by ability rather than age, and let them spend afternoons solving real problems. That would probably keep them more motivated. The drawback is that slower learners might feel embarrassed among younger classmates, and teachers would need far more preparation time, so it could turn out to be expensive.

  - id: learning-knowledge
    topic: learning
    level: 5.2
    kind: question
    use: test
    text: When almost any fact can be looked up in seconds, what is still worth knowing by heart, and how does that change the purpose of education?
    easier: We can find facts quickly on the internet. What must we still remember, and what is school for?
    key_points: ["What knowledge is still worth remembering?", "What should the purpose of education be now?"]
    follow_ups:
      - How would you distinguish someone who is well informed from someone who is well educated?
      - How can people be taught to judge the reliability of what they read?
      - Is there any value in learning something that will never be of practical use?
    starter: I would argue that
    sample: I would argue that easy access to facts makes background knowledge more valuable, not less. Without a basic grasp of history or science, you can't even frame a sensible question, let alone spot a misleading answer. Admittedly, memorising endless dates seems pointless now. So education should shift towards cultivating judgement, while recognising that judgement doesn't develop in a vacuum; it needs something to work on.

glossary:
  advice: ideas that you give to help someone
  alone: with no other people
  aloud: with your voice, so that people can hear
  altogether: completely
  by heart: so well that you can say it without looking
  classroom: a room where students have lessons
  completed: finished
  describe: to say what something is like
  differently: in another way
  difficult: hard to do
  distinguish: to see how two things are different
  education: teaching and learning
  fact: something that is true
  fairer: more right and equal for everyone
  final exams: big tests at the end of the year
  from scratch: from the very start
  give up: to stop trying
  giving marks: giving numbers or letters that show how good your work is
  homework: school work that you do at home
  improve: to make something better
  improved: made better
  kept you going: made you continue
  language: the words that people in a country speak, like English
  looked up: found in a book or on the internet
  mistake: something that you do wrong
  nervous: worried and a little afraid
  online: on the internet
  own words: your words, not the same words as the text
  persuade: to make someone agree with you
  price: the money that you pay for something
  projects: pieces of school work that take many days
  purpose: the reason for something
  remember: to keep something in your head
  skill: something that you learn to do well
  subjects: things that you learn at school, like maths or music
  taught: helped you to learn
  teacher: a person who helps you learn
  traditional: done in the old way
  well educated: having learned and understood a lot
  well informed: knowing a lot of facts and news
  worth: good or useful enough for your time
