format: 1
prompts:
  - id: work-jobs
    topic: work
    level: 1.1
    kind: question
    use: both
    text: What jobs do you know? Where do these people work?
    easier: Name some jobs. Where do people do them?
    key_points: ["What jobs do you know?", "Where do these people work?"]
    follow_ups:
      - Which job do you like? Why?
      - What does a doctor do?
      - What jobs can people do outside?
    starter: I know some jobs
    sample: I know some jobs. A doctor works in a hospital. A teacher works in a school. A cook works in a restaurant, and a farmer works on a farm.

  - id: work-morning
    topic: work
    level: 1.3
    kind: question
    use: test
    text: What time do you start work or study? What do you do before that?
    easier: When does your day start? What do you do first?
    key_points: ["What time do you start work or study?", "What do you do before you start?"]
    follow_ups:
      - What do you do at the end of your day?
      - What do you do at lunch time?
      - What is your favourite day of the week? Why?
    starter: I start at
    sample: I start at eight o'clock. Before that, I have a shower and eat breakfast. Then I take my bag and walk to the bus stop.

  - id: work-aloud-baker
    topic: work
    level: 1.6
    kind: read_aloud
    use: practice
    text: Please read this text aloud.
    easier: Read the words on the card.
    passage: My friend is a baker. She gets up very early and makes bread. Her shop is small, but it is always busy. She goes home at two o'clock.
    follow_ups: ["Which people start work very early? What do they do?"]

  - id: work-someone
    topic: work
    level: 1.8
    kind: question
    use: practice
    text: Tell me about a person who has a job. What does this person do at work?
    easier: Think of a person you know. What is their job?
    key_points: ["What is the person's job?", "What does the person do at work?"]
    follow_ups:
      - What clothes do people wear for that job?
      - What is good about that job?
      - What job do you want to try?
    starter: I know a person who
    sample: I know a person who is a bus driver. He is my neighbour. He drives a big blue bus every day. He sells tickets and talks to people.

  - id: work-inside-outside
    topic: work
    level: 2.1
    kind: opinion
    use: both
    text: Is it better to work inside or outside?
    easier: Which do you like more, a job inside or a job outside?
    key_points: ["Is it better to work inside or outside?"]
    follow_ups:
      - Why is that a better place to work?
      - Which jobs are hard in bad weather? Why?
      - What do people need for a good day at work?
      - Would you like to work at night? Why, or why not?
    starter: I think it is better to work
    sample: I think it is better to work outside. I like fresh air and I don't like sitting all day. Sometimes it is cold, but you can move and see different things.
    sides:
      - view: Working inside, in a building, is better.
        follow_up: Why is it better to work inside?
      - view: Working outside, in the open air, is better.
        follow_up: Why is it better to work outside?

  - id: work-first-day
    topic: work
    level: 2.2
    kind: listen_summary
    use: both
    text: Tell me about Omar's first day at work in your own words.
    easier: What happened to Omar at his new job?
    passage: Yesterday was Omar's first day at a new job in a hotel kitchen. He took the wrong bus, so he arrived thirty minutes late. He was very worried, but his boss was kind. Omar washed vegetables and made soup all morning. Everybody loved the soup. Tomorrow he is going to go to work by bike.
    key_points: ["Where is Omar's new job?", "Why was Omar late?", "What did Omar do at work?"]
    follow_ups: ["How do you feel on your first day in a new place? Why?"]
    starter: Omar started a new job
    sample: Omar started a new job in a hotel kitchen. He was late because he got on the wrong bus, but the boss wasn't angry. He washed vegetables and cooked soup, and everyone liked it.

  - id: work-child-dream
    topic: work
    level: 2.5
    kind: question
    use: test
    text: What job did you want when you were a small child? Why did you like it?
    easier: Think of when you were little. What job did you want, and why?
    key_points: ["What job did you want as a child?", "Why did you like that job?"]
    follow_ups:
      - Which jobs do children like today? Why?
      - What job would you like to try for one day?
      - Which jobs are very important for a town? Why?
    starter: When I was small I wanted to be
    sample: When I was small I wanted to be a pilot. I saw planes in the sky every day and I thought they were amazing. I also liked the uniform, and I wanted to visit many countries.

  - id: work-busy-day
    topic: work
    level: 2.8
    kind: long_turn
    use: practice
    text: Tell me about a day when you worked very hard, at home, at school or in a job.
    easier: Talk about a very busy day. What did you do?
    prepare_s: 20
    key_points: ["What work did you have to do?", "Who was with you?", "How did you feel at the end?"]
    follow_ups:
      - What do you do when you have too many things to do?
      - How do you like to rest after a busy day?
      - What time of day is best for hard work? Why?
    starter: One day I worked very hard
    sample: One day I worked very hard because we painted our kitchen. First I moved all the furniture, and then I painted the walls with my cousin. We finished at ten at night. I was really tired, but I felt happy because it looked beautiful.

  - id: work-future
    topic: work
    level: 3.0
    kind: question
    use: both
    text: What job would you like to have in the future? Why would it suit you?
    easier: What job do you want one day? Why is it good for you?
    key_points: ["What job would you like?", "Why would that job suit you?"]
    follow_ups:
      - What would you need to learn first, and what might be difficult?
      - Would you like to work in another country? Why, or why not?
      - Which jobs do you think will disappear in the future?
    starter: In the future I would like to
    sample: In the future I would like to work as a nurse. I think it would suit me because I stay calm when there is a problem, and I enjoy looking after people. The hours are long, but I would feel that I was doing something useful.

  - id: work-holiday-job
    topic: work
    level: 3.3
    kind: phone_call
    use: test
    text: You want a holiday job in a bookshop, and you phone me, the manager. Ask me about the things on the card.
    easier: You want to work in my bookshop. Phone me and ask about the job.
    key_points: ["What are the working hours?", "How much is the pay?", "How do I apply for the job?"]
    follow_ups: ["What can young people learn from a holiday job?"]
    starter: I am calling about the holiday job
    sample: I am calling about the holiday job in your bookshop. Could you tell me what hours I would have to work? I'd also like to know how much the pay is. That sounds good. What do I need to do to apply?
    role:
      opening: Good afternoon, this is the bookshop. The manager speaking.
      moves:
        - goal: Ask about the working hours.
          says: ["What are the working hours?", "What time would I start and finish?", "how many hours I must work", "Could you tell me which days I would work?"]
          reply: The hours are nine to two, from Monday to Friday.
        - goal: Ask about the pay.
          says: ["How much is the pay?", "What would I earn?", "how much money you give for this job", "I would like to know about the salary."]
          reply: We pay twelve dollars an hour.
        - goal: Ask how to apply.
          says: ["How do I apply?", "Where should I send my application?", "what I must do for get this job", "Do I need to fill in a form?", "Should I come for an interview?"]
          reply: Fill in the form on our website, and we will invite you to an interview.
        - says: ["I am calling about the holiday job.", "Is the job still available?", "I want work in your shop", "I saw your advertisement for a job."]
          reply: Thank you for your interest. We are still looking for someone.
        - says: ["What would I have to do in the job?", "Do I need any experience?", "what is my duties", "What kind of work is it?"]
          reply: You would help customers and put books on the shelves. You need no experience.
        - says:
            - When would I start?
            - How many weeks does the job last?
            - which date is first day
          reply: The job starts on the first of July, and lasts six weeks.
        - says:
            - Where is the shop?
            - What is the address?
            - how I can get there
          reply: We are on Market Street, opposite the post office.
        - says:
            - What should I wear?
            - Is there a uniform?
            - I need special clothes
          reply: There is no uniform. Just wear something clean and comfortable.
        - says:
            - How old do I have to be?
            - Can students apply?
            - is okay if I am young
          reply: You need to be sixteen or older, and students are welcome.
        - says:
            - Is there a lunch break?
            - Do I get any time off?
            - I can have rest
          reply: You get a break of half an hour every day.
        - says:
            - Do staff get a discount?
            - Can I get cheaper books?
            - workers have free books
          reply: Our staff get twenty per cent off all books.
      closing: Thank you for calling. I hope to meet you soon. Goodbye.

  - id: work-pay-enjoy
    topic: work
    level: 3.5
    kind: opinion
    use: test
    text: When people choose a job, which is more important, high pay or enjoying the work?
    easier: What is more important in a job, good money or work that you like?
    key_points: ["Is high pay or enjoying the work more important?"]
    follow_ups:
      - Why does that matter more in a job?
      - How might people's ideas about work change as they get older?
      - Which jobs do you think should be paid more, and why?
      - What makes someone a good boss?
    starter: For me the most important thing is
    sample: For me the most important thing is enjoying the work. Of course everyone needs enough money to live, but we spend most of the day working. If I had a well paid job that I hated, I would be stressed all the time and I probably wouldn't do it well.
    sides:
      - view: Earning a high salary is more important.
        follow_up: Why is high pay more important to you?
      - view: Enjoying the work is more important.
        follow_up: Why is enjoying the work more important to you?

  - id: work-team
    topic: work
    level: 3.8
    kind: long_turn
    use: both
    text: Describe a time when you worked with other people and something went wrong. How did you deal with it?
    easier: Talk about a problem you had when you worked in a group. What did you do?
    prepare_s: 30
    key_points: ["What was the group trying to do?", "What went wrong?", "How did you deal with the problem?"]
    follow_ups:
      - If you were leading a team, how would you stop problems like that?
      - What kinds of task are better done alone?
      - What makes someone easy to work with?
    starter: I was once working in a group
    sample: I was once working in a group on a presentation, and the day before, we discovered that two of us had prepared the same part. At first everyone blamed each other. I suggested dividing the missing section between us, and we managed to finish just in time. Since then I've always written down who does what.

  - id: work-home-office
    topic: work
    level: 4.1
    kind: opinion
    use: practice
    text: Should companies let their staff work from home, or require everyone to come into the office?
    easier: Is it better for people to work at home or in an office?
    key_points: ["Should staff work from home or in the office?"]
    follow_ups:
      - Why is that the better place for staff to work?
      - If most people worked from home, how might towns and cities change?
      - How can people keep their work separate from their private life?
      - What might new employees miss if they never met their colleagues?
    starter: In my view companies should
    sample: In my view companies should let people work from home. Staff waste less time commuting, and they tend to concentrate better without constant interruptions. I accept that new employees may miss out on learning from colleagues, but that could be solved with occasional meetings. As long as the work gets done, the location shouldn't really matter.
    sides:
      - view: Companies should let staff work from home.
        follow_up: Why is working from home better, even if teams meet less often?
      - view: Companies should have everyone work in the office.
        follow_up: Why is the office better, even if people spend time travelling there?

  - id: work-short-week
    topic: work
    level: 4.5
    kind: question
    use: test
    text: Suppose that everyone worked only four days a week. Who would benefit most, and who might lose out?
    easier: Imagine that people work only four days a week. Who is this good for, and who is it bad for?
    key_points: ["Who would benefit from a shorter working week?", "Who might lose out?"]
    follow_ups:
      - How would you measure whether a shorter working week had been a success?
      - Why do you think being busy is so often seen as a sign of importance?
      - How might automation change the amount of work that people need to do?
    starter: The people who would benefit most are
    sample: The people who would benefit most are probably office workers and parents, since they could get the same tasks done and still have time for their families. On the other hand, anyone paid by the hour would see their income fall. Hospitals and small businesses might struggle too, because they would have to take on extra staff.

  - id: work-luck
    topic: work
    level: 5.0
    kind: question
    use: both
    text: To what extent is a successful career a matter of luck rather than effort, and what follows for how we reward people?
    easier: Do people do well at work because of luck or hard work? How should that change their pay?
    key_points: ["How much of career success comes from luck or effort?", "How should people be rewarded?"]
    follow_ups:
      - Why might successful people underestimate the help that they have received?
      - What would genuine equality of opportunity require?
      - How should success be defined, if not by income or status?
    starter: It seems to me that
    sample: It seems to me that effort is necessary but nowhere near sufficient. Plenty of people work tirelessly and never get a break, while others happen to be born with the right connections. If we took that seriously, we'd find enormous pay gaps much harder to justify. That said, I wouldn't do away with incentives altogether, since people need to feel that their choices make a difference.

glossary:
  aloud: with your voice, so that people can hear
  bookshop: a shop that sells books
  busy: having a lot to do
  career: the jobs that you do during your life
  companies: groups of people who make or sell things for money
  deal with: to do something about a problem
  describe: to say what something is like
  effort: hard work
  enjoying: liking what you do
  future: the time after now
  high pay: a lot of money for your work
  holiday job: work that you do for a short time when school is closed
  imagine: to make a picture of something in your head
  inside: in a building
  job: the work that a person does for money
  jobs: kinds of work that people do for money
  leading a team: being the boss of a group
  lose out: to not get the good things that others get
  luck: good or bad things that happen without a plan
  manager: the boss of a shop or a team
  office: a room where people work at desks
  outside: not in a building
  own words: your words, not the same words as the story
  rather than: and not
  staff: the people who work in a place
  start: to begin
  success: a good result
  successful: doing very well
  suppose: to think about something as if it is true
  team: a group of people who work together
  underestimate: to think that something is smaller than it really is
  wear: to have clothes on your body
  went wrong: did not go well
  what follows: what must also be true because of this
  working hours: the times when you work
