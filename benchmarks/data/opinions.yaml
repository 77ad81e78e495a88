# Model-written learner-style answers, with model-made labels. `side` is null where no side is taken.
learning-alone-friends:
  - {side: 0, says: "Alone, because I need silence for concentrate."}
  - {side: 0, says: "With friends is funny but we don't study nothing, only talk. So I prefer by myself."}
  - {side: 1, says: "Yes, with friends, they can explain me when I not understand."}
  - {side: 1, says: "I don't like study alone, is very boring for me."}
  - {side: both, says: "It depends. For math alone, for English with friends."}
  - {side: neither, says: "None of them, I don't like study."}
  - {side: null, says: "My favourite food is pizza with cheese."}
  - {side: null, says: "My friends live near the station and they have a dog."}
learning-online-class:
  - {side: 0, says: "I think online, because I can stop the video and watch again many times."}
  - {side: 0, says: "No, classroom is not good for me, too much noise. In my house with computer I learn more."}
  - {side: 1, says: "Online is comfortable, yes, but I think in the classroom we learn more because teacher is there."}
  - {side: 1, says: "In internet lesson I can't pay attention. Is better go to school."}
  - {side: both, says: "I think both is good for learn."}
  - {side: neither, says: "Neither, people learn more from the real life."}
  - {side: null, says: "Yesterday I went to the market with my aunt."}
  - {side: null, says: "Hmm, it is difficult question, I never think about it."}
learning-exams:
  - {side: 0, says: "Exam is more fair because everybody have same questions and same time."}
  - {side: 0, says: "Projects are interesting but maybe your brother do it for you, so I choose the final test."}
  - {side: 1, says: "No, exams is not fair, I get nervous and forget all."}
  - {side: 1, says: "I prefer the project because you work all the year and teacher see your real level."}
  - {side: both, says: "We need exam and also project, the two together."}
  - {side: neither, says: "I think both are unfair."}
  - {side: null, says: "I have two brothers and both of them play football."}
  - {side: null, says: "I have an exam on Tuesday."}
work-inside-outside:
  - {side: 0, says: "I like work in office, there is air conditioner."}
  - {side: 0, says: "Outside is nice in the spring but in winter is too cold, so inside."}
  - {side: 1, says: "Yes outside, I like the sun and the fresh air."}
  - {side: 1, says: "I don't want stay in a room all the day. I want work in farm or in street."}
  - {side: both, says: "Sometimes inside, sometimes outside, I like change."}
  - {side: neither, says: "I don't like either of them."}
  - {side: null, says: "I like pizza and my cat is called Tom."}
  - {side: null, says: "Yes."}
work-pay-enjoy:
  - {side: 0, says: "For me the money, because I must to help my family."}
  - {side: 0, says: "Enjoy is good but you can't pay the rent with happy. Salary is first."}
  - {side: 1, says: "No, money is not the most important. You need love your job."}
  - {side: 1, says: "High pay is nice, of course, but if I am boring every day is terrible, so I choose enjoy the work."}
  - {side: both, says: "They are equally important for me."}
  - {side: neither, says: "Not the pay and not the enjoy. The important is free time."}
  - {side: null, says: "The weather today is very cold and windy."}
  - {side: null, says: "I don't know."}
work-home-office:
  - {side: 0, says: "Yes, they should let work from home, because people lose many time in the traffic."}
  - {side: 0, says: "I think is not necessary go to office. We have internet and can do everything in the house."}
  - {side: 1, says: "At home is comfortable but people is lazy there. I think everybody must come to office."}
  - {side: 1, says: "Office is better, you can see your colleagues and ask them quickly."}
  - {side: both, says: "Half and half, two days at home and three in office."}
  - {side: neither, says: "Neither is right, the company should not decide this."}
  - {side: null, says: "My sister is getting a new bicycle."}
  - {side: null, says: "Um, well, I am a student."}
health-morning-evening:
  - {side: 0, says: "In the morning, because after I have energy for all day."}
  - {side: 0, says: "Not in evening, I am very tired. I run before the breakfast."}
  - {side: 1, says: "Morning is good for some people but I like sleep, so I prefer evening."}
  - {side: 1, says: "Yes, I go to gym at night, after my class is finish."}
  - {side: both, says: "Morning or evening is same for me, any time is okay."}
  - {side: neither, says: "No one of them, I never do exercise."}
  - {side: null, says: "I bought new shoes, they are red."}
  - {side: null, says: "What is your favourite colour?"}
health-diet-exercise:
  - {side: 0, says: "I think the food, we need eat vegetables and not much sugar."}
  - {side: 0, says: "Both is important, exercise and eating, but if I must choose I say eating well."}
  - {side: 1, says: "Doing sport, because it make strong your heart and your body."}
  - {side: 1, says: "No, only good food is not enough. If you don't move you will be sick."}
  - {side: both, says: "You need both, because only one is not enough."}
  - {side: neither, says: "Neither. Sleep is the most important."}
  - {side: null, says: "I watched a film about space last night."}
  - {side: null, says: "My uncle lives in Canada and neither of his sons is married."}
health-responsibility:
  - {side: 0, says: "It is personal choice. I decide what I eat and if I do sport."}
  - {side: 0, says: "The place is important a little, but poor people also can walk and don't smoke, so it depend of you."}
  - {side: 1, says: "I think conditions, because if the air and water is dirty you get ill."}
  - {side: 1, says: "No, is not our choice. Many people haven't money for good food or doctor."}
  - {side: both, says: "I think it's a mix of the two things."}
  - {side: neither, says: "None of these, it is only luck."}
  - {side: null, says: "I play the guitar on Saturdays."}
  - {side: null, says: "I'm not sure, I have no opinion."}
tech-call-message:
  - {side: 0, says: "I like call because I can hear the voice of my friend."}
  - {side: 0, says: "Message is easy but I write very slow, so is better to phone."}
  - {side: 1, says: "Yes, send message, it is more quick and cheap."}
  - {side: 1, says: "I don't like speak by phone. I always texting."}
  - {side: both, says: "Depends on the situation. If urgent I call, if not I write."}
  - {side: neither, says: "I don't like call and I don't like message, I prefer meet."}
  - {side: null, says: "We have a big garden with apple trees."}
  - {side: null, says: "My phone is black and it is three years old."}
tech-children:
  - {side: 0, says: "Yes I agree, because the parents can know where is the child."}
  - {side: 0, says: "Some people say is dangerous, but I think is not a problem, kids can learn many things with phone."}
  - {side: 1, says: "No, I am not agree. They are too small."}
  - {side: 1, says: "Yes, phone is useful sometimes, but for little children is bad for the eyes and they don't play. They shouldn't have."}
  - {side: both, says: "Yes and no. It is useful but also dangerous."}
  - {side: neither, says: "I neither agree nor disagree."}
  - {side: null, says: "I usually eat rice for breakfast."}
  - {side: null, says: "My bus was late this morning."}
tech-social-media:
  - {side: 0, says: "I think more close, because I can talk every day with my cousin in other country."}
  - {side: 0, says: "No, it don't make us alone. I found many friends there."}
  - {side: 1, says: "We have many friends in internet but it is not real, so I think people is more lonely now."}
  - {side: 1, says: "More isolated. In the dinner everybody look the phone and nobody speak."}
  - {side: both, says: "A bit of both, I think."}
  - {side: neither, says: "Neither, people are the same like before."}
  - {side: null, says: "My grandmother makes very good soup."}
  - {side: null, says: "Okay, thank you."}
nature-sea-mountains:
  - {side: 0, says: "The sea, I like very much swim."}
  - {side: 0, says: "Mountains is beautiful but I don't like climb, so I go to beach."}
  - {side: 1, says: "Yes, mountains, because the air is clean and is quiet."}
  - {side: 1, says: "Not the sea, I can't swim. I prefer walk in the hills."}
  - {side: both, says: "I love the sea and I love the mountains too."}
  - {side: neither, says: "I hate both, I stay at home."}
  - {side: null, says: "I am studying to be an accountant."}
  - {side: null, says: "Sorry, I have no idea about this."}
nature-zoos:
  - {side: 0, says: "Yes, I agree, in zoo they have food and doctor every day."}
  - {side: 0, says: "The cage is small, it's true, but outside the hunters kill them, so I think zoo is good."}
  - {side: 1, says: "No, is like a prison for them."}
  - {side: 1, says: "I don't think is good. For children it's fun, but the lions are not happy, they need be in the nature."}
  - {side: both, says: "It depends on the zoo, some are good and some are bad."}
  - {side: neither, says: "Neither good nor bad, I think."}
  - {side: null, says: "I need to buy a new laptop for school."}
  - {side: null, says: "My brother is taller than me."}
nature-responsibility:
  - {side: 0, says: "I think all of us, normal people, because we throw many rubbish every day."}
  - {side: 0, says: "Companies make pollution, yes, but we buy their things. So the people must change first."}
  - {side: 1, says: "The big companies, because factories put smoke and dirty water in the river."}
  - {side: 1, says: "No, not ordinary people. One person can't do nothing, but the business have money and power."}
  - {side: both, says: "Both of them have responsibility."}
  - {side: neither, says: "Neither of them, it is the government's job."}
  - {side: null, says: "I like to dance salsa on Fridays."}
  - {side: null, says: "It's a hard question for me."}
culture-book-film:
  - {side: 0, says: "I prefer read, because I can imagine the persons in my head."}
  - {side: 0, says: "Film is more fast but it don't have all the story, so book is better."}
  - {side: 1, says: "Yes, movie is better, I like see the actors."}
  - {side: 1, says: "I don't like books, they are too long. I go to cinema."}
  - {side: both, says: "I like both, I can't choose."}
  - {side: neither, says: "None, I prefer video games."}
  - {side: null, says: "My father works in a bank."}
  - {side: null, says: "Tomorrow I will go swimming, it depends on the weather."}
culture-live-recorded:
  - {side: 0, says: "Concert, because you can see the singer and dance with many people."}
  - {side: 0, says: "At home is cheap but is not exciting. I prefer the live music."}
  - {side: 1, says: "No, I don't like concerts, too many people and very loud."}
  - {side: 1, says: "Concert is good one time, but I like more listen in my room with headphones."}
  - {side: both, says: "Each one has good points, concert is exciting and home is relaxing."}
  - {side: neither, says: "I don't like any of them, I don't listen music."}
  - {side: null, says: "The train to my city takes two hours."}
  - {side: null, says: "No."}
culture-global:
  - {side: 0, says: "I think is good, we can learn from other countries and mix with our music."}
  - {side: 0, says: "No, it doesn't make weak. We watch foreign films but our culture get new ideas."}
  - {side: 1, says: "Yes, it weaken, because young people forget our traditional songs and clothes."}
  - {side: 1, says: "It is interesting to see other films, but now every country is same and we lose our culture. Is not good."}
  - {side: both, says: "It does both, it gives something and it takes something."}
  - {side: neither, says: "I think neither, the cultures don't change."}
  - {side: null, says: "I have a small dog and he likes to run."}
  - {side: null, says: "Let me think, um, I don't really know."}
