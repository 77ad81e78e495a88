# The examiner's stock lines, in A2 English. A flow may replace any of them under `lines`.
# Variants, separated by " | ", are used in turn.
lines:
  greeting: Hello! I am Viva. I will ask you some questions. Take your time, and say as much as you can.
  closing: Thank you. That is the end of our interview.
  giving_up: Sorry, I cannot use these answers, so we will stop here. Please check your microphone and try again.
  see_report: You can read more in your report.
  sound_check: Hello! This is my voice. Can you hear me?

  not_heard: Sorry, I couldn't hear you. | Sorry, I still can't hear you.
  too_noisy: Sorry, I couldn't hear you. It is noisy there. Please come closer to the microphone.
  too_loud: Sorry, the sound is too loud. Please move back a little from the microphone.
  wrong_language: Please answer in English.
  off_script: Please read the words on the card.
  server_fault: Sorry, I had a problem. It is not your mistake.

  encourage: Sorry, I couldn't hear you. Take your time. A short answer is fine.
  reword: I will say it another way. | Let me make it easier.
  move_on: That is okay. Let's try a different question. | No problem. Here is another question. | That is fine. Let's try this one. | Don't worry. We will go on to something else.
  say_more: Please tell me a little more. | Can you say a bit more about that?
  repeat: Of course. | Here it is again. | Sure.
  meaning: "{word} means {meaning}."
  no_help: Sorry, I cannot help you in a test.
  starter: "You can start like this: {starter}"
  sample: Here is an example answer.
  your_turn: Now you try. Use your own words.
  retry: Okay, try again.
  carry_on: We are connected again. Please go on with your answer.

  acknowledge: I see. | Okay, thank you. | Right. | Thank you. | All right.
  good_news: That sounds nice! | Oh, that is good to hear. | How lovely!
  sympathy: Oh, I am sorry to hear that. | I am so sorry. That sounds very hard.
  offer_change: Would you like to talk about something else?
  leave_subject: We do not have to talk about that. Let's talk about something else.
  listening: Okay. I am listening. Tell me as much as you like.
  thanks_for_sharing: Thank you for telling me. | Thank you for sharing that with me.
  care: >-
    Thank you for telling me. I am sorry, and it is not your fault. I am a computer program, so I cannot help you myself.
    Please talk today to an adult you trust, like a teacher or a doctor. If you are in danger now, call your local emergency number. |
    I am very sorry. You matter, and you should be safe. Please tell an adult you trust today, or call a local help line.
    If you are in danger now, call your local emergency number.
  offer_to_go_on: We can stop here if you like. Do you want to go on?
  gentle_closing: Thank you for talking with me. We will stop here. Please take care of yourself.
  confirm_stop: If we stop now, the test is not finished. Do you want to stop?
  confirm_end: Do you want to stop now?
  slower: Of course. I will speak more slowly. | Yes, I will go slowly.
  wait: Take your time. Start when you are ready. | That is fine. I will wait.
  change_topic: Sure. Let's talk about something else. | Of course. Here is a new subject.
  named_topic: Good idea. | Yes, let's talk about that.
  no_change: Sorry, in a test I cannot change the question again.
  open_topic: Good idea. What would you like to tell me about it? | Yes, let's talk about that. What do you like about it?
  new_topic: Let's talk about something different. | Now, here is another question. | I would like to ask about something else.
  thinking: Let me think. | Now, I have a question about that.
  looking_up: That is a hard word. Give me a moment to think about it.
  unknown_word: Sorry, I cannot explain that word.
  no_example: I have no example for this question. A short answer in your own words is fine.
  word_request: Sorry, I cannot give you that word. Try to say it with other words, and I will follow.
  grammar_question: Good question. Say it your way for now. Your report can show you a better way.
  both_sides: So you see good points on both sides. When is each one better?
  neither_side: So you do not choose either of them. What would be better for you?
  no_side: What is your own opinion about it? Tell me why. | Which one would you choose, and why? | And what do you think about my question?
  tell_more: Could you tell me more about that? | What else can you tell me about that?
  ask_example: Can you give me an example?

  prepare: You have some time to think. Start when you are ready.
  read_first: First, read the text on the card.
  listen_first: First, listen to a short text.
  character: "What is {name} doing?"
  read_well: Well read!
  read_on: Let's go on.
  read_word: Listen to this word. Then read the sentence again.
  read_phrase: Listen to the sentence. Then read it again.
  read_paused: Press Read when you are ready.
  drill_passed: Well done! That was clear.
  drill_again: Listen, and try again.
  role_more: Is there anything else you want to know?
  role_unknown: Sorry, I don't know about that. Look at your card. What do you want to ask?

  sentence_intro: Now, listen and repeat. I will say each sentence only once. Then you say the same words.
  sentence_card: Say what you heard.
  sentence_thanks: Okay. | Thank you. | All right.
  sentence_missed: That is okay. | No problem.
  sentence_once: Sorry, I can say each sentence only once.
  sentence_remember: Say the words that you remember.
  sentence_other: Here is a new one.
  sentence_reminder: This is not a question. Just say the same words after me.
  sentence_end: Now, back to the questions.
  interrupted: We are connected again.

# Found anywhere in a short turn, this means that the learner gives up on a sentence to repeat.
forgotten: "\\b(forg[eo]t|forgotten|(n't|not|no) (\\w+ )?(remember|repeat)|(too|very|so) (long|hard|difficult)|can('t|not) (say|do) (it|that|this))\\b"

# What a learner says in place of an answer. Each is a regular expression that must match all that
# was said, in lower case and without punctuation, once the `politeness` around it is taken off.
politeness: "sorry|i'm sorry|i am sorry|excuse me|please|thank you|thanks|oh|well|okay|ok|so|but|teacher|viva"
requests:
  slower:
    - "((can|could|would|will) you )?(please )?((speak|talk|say( it| that| this)?|repeat( it| that| the question)?|ask)( again)? )?(it )?(a (little )?(bit )?)?(more )?(slow|slowly|slower|slow down)( a (little|bit))?( again)?"
    - "(you (are speaking|speak|talk) |(that|it)('s| is| was) )?too (fast|quick|quickly)( for me)?"
  repeat:
    - "sorry|i'm sorry|excuse me|what|pardon( me)?|i beg your pardon|come again|(once |one )?(again|more time)|once more"
    - "((can|could|would|will) you )?(please )?(repeat|say|ask)( me)?( it| that| this| (the |your )?question)?( again| (once|one) more( time)?| once again)?"
    - "what (did you (just )?(say|ask)|was (that|the question)|is the question)( again)?"
    - "i (didn't|did not|couldn't|can't|cannot) (hear|catch)( you| that| it| the question)?"
  reword:
    - "i (don't|do not|didn't|can't|cannot) understand( you| that| it| this| (the |your |this )?question)?"
    - "what (do you|does (it|that|this|the question)) mean"
  meaning:
    - "what (does |do |is |did )?(the word )?(?P<word>.+?) means?"
    - "what('s| is| does) (the )?(meaning|mean)( of)? (?P<word>.+)"
    - "what (do you )?means?( by)? (?P<word>.+)"
    - "i (don't|do not) (know|understand) (the word|the meaning of) (?P<word>.+)"
  dont_know:
    - "(i )?(really )?(don't|do not|dont) (really )?know( (it|that|this|the answer|what to say))?|(i )?dunno"
    - "(i have )?no idea|(i'm|i am) not sure|i (can't|cannot) answer( that| this| it| (the|this) question)?"
    - "pass|skip( it| this)?"
  change_topic:
    - "next( question)?"
  starter:
    - "((can|could) you )?help( me)?|i need help|how (do|can) i (start|begin)"
  sample:
    - "((can|could) you )?(give|show) me an? (example|sample)( answer)?|(an )?example"
