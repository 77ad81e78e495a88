# Model-written learner-style answers, with model-made labels.
learning-new-class:
  - {moves: [0], says: "The class is in which day?"}
  - {moves: [0], says: "When I can come for the lesson, Saturday?"}
  - {moves: [1], says: "How many dollars for one month?"}
  - {moves: [1], says: "Sorry, what is price of this course?"}
  - {moves: [2], says: "The teacher is man or woman?"}
  - {moves: [2], says: "I want know who will be my teacher."}
  - {moves: [0, 1], says: "When is the class and how much I pay?"}
  - {moves: [1, 2], says: "Tell me please the cost and the name of teacher."}
  - {moves: [], says: "Where is the toilet, please?"}
  - {moves: [], says: "My brother live in a big city."}
work-holiday-job:
  - {moves: [0], says: "From what time to what time is the work?"}
  - {moves: [0], says: "I need to work in the morning or all the day?"}
  - {moves: [1], says: "How much I will get for one week?"}
  - {moves: [1], says: "And the salary, it is how much?"}
  - {moves: [2], says: "I want to apply, what is the next step?"}
  - {moves: [2], says: "Can I send you my CV by email?"}
  - {moves: [0, 1], says: "Can you say me the hours and how much you pay?"}
  - {moves: [1, 2], says: "What is the wage, and how I can make application?"}
  - {moves: [], says: "Is there a place for park my bicycle?"}
  - {moves: [], says: "Sorry, one moment, my dog is barking."}
health-pharmacy:
  - {moves: [0], says: "How many time in one day I take this?"}
  - {moves: [0], says: "I should take it every four hours or only at night?"}
  - {moves: [1], says: "This bottle is how much?"}
  - {moves: [1], says: "It is expensive? What I have to pay?"}
  - {moves: [2], says: "I want see a doctor, where I can go?"}
  - {moves: [2], says: "You know some doctor in this street?"}
  - {moves: [0, 1], says: "How often I drink it and what is the cost?"}
  - {moves: [1, 2], says: "How much for the medicine, and where is a doctor near?"}
  - {moves: [], says: "Do you sell also shampoo?"}
  - {moves: [], says: "Today is very windy outside."}
tech-failed-repair:
  - {moves: [0], says: "Can you tell me what is the reason it happen again?"}
  - {moves: [0], says: "I don't understand how come the same fault is back after one week."}
  - {moves: [1], says: "I paid fifty dollars for nothing, so I want that you give it back."}
  - {moves: [1], says: "Is it possible to get refund for the repair?"}
  - {moves: [2], says: "I need computer for my study, can you lend me one until is fixed?"}
  - {moves: [2], says: "Maybe you have some old laptop what I can use this week?"}
  - {moves: [0, 1], says: "Why the problem came back, and can I get back my money?"}
  - {moves: [1, 2], says: "I would like you refund me and also borrow me another computer."}
  - {moves: [], says: "Do you also sell ink for printers?"}
  - {moves: [], says: "My cousin recommended me a good film yesterday."}
nature-tree-planting:
  - {moves: [0], says: "In which place we will meet?"}
  - {moves: [0], says: "Where I can find you and the other people?"}
  - {moves: [1], says: "I have to bring a spade or something?"}
  - {moves: [1], says: "What kind of equipments is necessary?"}
  - {moves: [2], says: "And if it will rain, what we do?"}
  - {moves: [2], says: "You cancel it when the weather is not good?"}
  - {moves: [0, 1], says: "Where we meet and what I should to bring?"}
  - {moves: [1, 2], says: "I need some tools? And what happen if there is big rain?"}
  - {moves: [], says: "Can my dog come also?"}
  - {moves: [], says: "I had a maths test last week."}
culture-concert:
  - {moves: [0], says: "The concert is at what hour?"}
  - {moves: [0], says: "Excuse me, when the show is starting?"}
  - {moves: [1], says: "How much I pay for two tickets?"}
  - {moves: [1], says: "The ticket is cheap or expensive?"}
  - {moves: [2], says: "What type of songs they sing?"}
  - {moves: [2], says: "It is classical music or what?"}
  - {moves: [0, 1], says: "What time it begin and how much cost the ticket?"}
  - {moves: [1, 2], says: "I want know the price and what style of music is."}
  - {moves: [], says: "Can I take my sandwich inside?"}
  - {moves: [], says: "My sister have a new bicycle."}
