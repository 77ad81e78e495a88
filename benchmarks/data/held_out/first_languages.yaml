# Model-written transcripts that imitate learners of seven first languages. The levels are model-labelled.
- language: "Spanish"
  level: 1.3
  turns:
    - ["Tell me about your home.", "um my house is ... is small. I live with um my mother and my two son. have kitchen, have two um two room for sleep. is color white"]
    - ["What is your job?", "I work in ... um fabrica, fabric of shoes. all the days. I start seven of the morning. is um is much work"]
    - ["Tell me about your children.", "one have ten years and the other um ... six, no, seven. the big like football. the small no, he like the the television"]
    - ["What did you do last Sunday?", "Sunday ... um I go to the house of my sister. we eat rice with chicken. and after um ... after walk, and sleep"]
    - ["Describe this picture of a beach.", "is the beach. um a woman, a man, three childrens. the woman have a ... how you say ... hat. the dog is in the water. is sun"]
    - ["What food do you like?", "I like much the fish. and um the fruit, orange, banana. the milk no. I no like"]
    - ["Do you like your town?", "yes, yes. is tranquil. the people is um good. have one park very ... very big. but the bus is bad"]
    - ["Why are you learning English?", "for the work. and um my brother live in Canada. I want ... I want go. but is difficult for me, speak"]
- language: "Spanish"
  level: 1.8
  turns:
    - ["Tell me about your school.", "my institute is near of my house, I go walking with my cousin. is very big and is old, have like thirty class. I like the biology because the teacher is very sympathetic but the mathematics no, I suspend always"]
    - ["What do you do after school?", "I eat in my house and then I make the homeworks, and the Tuesdays I go to dance with my friends. in the night I see videos in the mobile and my mother say me stop, stop, go to the bed"]
    - ["What did you do last summer?", "I go, I went to the village of my grandparents. is in the mountain. all the days we go to the river with the bicycle and one day my brother fall and he break the arm"]
    - ["Describe this picture of a kitchen.", "there is a family in the kitchen. the father is cook um eggs I think, and the girl put the plates in the table. they are content. there is two cats"]
    - ["Tell me about your best friend.", "she have fourteen years, the same that me. is tall and have the hair long. we speak all the time"]
    - ["Are school uniforms a good idea?", "for me no, because is ugly and all the people is equal. I prefer put my clothes, is more comfortable"]
- language: "Spanish"
  level: 2.3
  turns:
    - ["Where do you live?", "actually I live in Valencia, in a flat with two um two companions of work. is not very big but has a terrace and I like it because ... because has a lot of light. before I lived with my parents"]
    - ["Tell me about your work.", "I am nurse in a residence for old people. I give the medicines and I help them to to eat. sometimes I have to work in the night and this is um ... is hard, because after I can't sleep"]
    - ["Tell me about a celebration you remember.", "the last year I assisted to the wedding of my cousin. was in a restaurant near the sea. came a lot of people, um two hundred more or less. we danced until the five and I ... I lost my shoes, I don't know where"]
    - ["Describe this picture of a station.", "I can see a station of train. there are many persons waiting. a man is running with a um ... a big bag, I think he is going to lose the train. in the left a woman is buying a coffee"]
    - ["Is it better to live in a city or in the country?", "um depends. for the young people is better the city because there is more work and more things for do. but when I am old I want a little house in the country, with um with chickens"]
- language: "Spanish"
  level: 2.8
  turns:
    - ["What do you study?", "I'm studying the third year of architecture. is a long career and we have to present a project every month, so I don't have much free time. but I like it, because since I was a child I always liked to draw buildings"]
    - ["Tell me about a time something went wrong.", "two years ago I was travelling to Lima with a friend and when we arrived my suitcase wasn't there. I explained the problem to a woman of the company and she said me that it was in other country. so I had to use the clothes of my friend during four days"]
    - ["Describe this picture of a market.", "it's a market in the street, seems a Saturday because is full of people. in the middle there's an old man who is selling vegetables, and a woman is discussing with him, maybe for the price. behind of them I can see a church"]
    - ["Should public transport be free?", "I am agree, because in my city there is a lot of contamination and if the bus is free, the people will leave the car at home. the problem is who pays. maybe it can be free only for students and um for people that don't win much money"]
    - ["What are your plans for next year?", "I would like to do the practices in Italy, but first I need to approve all my exams"]
- language: "Spanish"
  level: 3.4
  turns:
    - ["Tell me about your job.", "well, I've been working in an insurance company for, um, for six years now. basically I attend the clients who have had an accident and I ... I check if we have to pay or not. it can be quite stressful, because normally they're already angry when they call"]
    - ["Tell me about an important decision you made.", "um, probably when I decided to leave my town. I had never lived alone and my parents didn't want that I moved so far. the first months were, uh, were horrible, I was about to come back, but little by little I got used to it and now I don't regret"]
    - ["Describe this picture of an office.", "it looks like a meeting which is not going very well. the woman who is standing is trying to explain some graphics, but the others aren't, um, aren't paying attention. one of them is even looking at his phone under the table, so I suppose they've been there a long time"]
    - ["Is tourism good for a town?", "it has advantages, of course, because it generates a lot of jobs. but where I live the rents have increased so much that the ... the neighbours have to go to the outskirts. so I think it should be more controlled, although I recognize that when I travel I do exactly the same"]
- language: "Spanish"
  level: 4.3
  turns:
    - ["Tell me about your neighbourhood.", "it used to be an industrial area, so it's not exactly picturesque, but in the last decade most of the warehouses have been turned into studios and cafés. what I appreciate is that it hasn't lost its character yet. you still bump into people who've lived there all their lives"]
    - ["Tell me about a challenge at work.", "a couple of years ago I was put in charge of a laboratory that was about to lose its funding. we had three months to come up with results, and the team was, um, completely demotivated. we managed in the end, but looking back, I should have delegated much more, because I ended up exhausted"]
    - ["Describe this picture of a flooded street.", "it must have been taken just after a storm, since the cars are half covered by water. in the foreground some volunteers are helping an elderly woman into a boat. what calls my attention is how calm she seems, as if it wasn't the first time"]
    - ["Should university be free?", "in principle yes, because your opportunities shouldn't depend of your parents' income. having said that, the ones who benefit most tend to be middle class anyway. so if the budget was limited, I'd rather invest it in early education, which is where the inequality really begins"]
- language: "Arabic"
  level: 1.3
  turns:
    - ["Tell me about your family.", "my family big. I have wife and four children, three boy and one girl, and my mother she live with me, and my brother also"]
    - ["What is your job?", "I driver. taxi. I go airport and I go hotel and I go market, all day. and the car not my car, for my uncle"]
    - ["Tell me about your home.", "my home in floor three. three room and kitchen and uh balcony. it nice but small, and the children too much noise"]
    - ["What did you do yesterday?", "yesterday Friday, no work. I go mosque and after I eat with family, meat and rice, and drink tea, and I sleep. very good day"]
    - ["Describe this picture of a park.", "this garden. and boy he play ball, and girl small, and the father he sit. and tree, tree, many tree. and this uh ... bird, white bird in water"]
    - ["What do you do in the evening?", "I go coffee with my friend and see football in television. and talk, talk. eleven o'clock I come home, my wife angry"]
    - ["Do you like hot weather?", "no, no like. my country very very hot, forty, forty-five. in car big problem. I like uh ... cold, and rain. rain beautiful"]
    - ["Is English difficult?", "speak little okay, my friend. write no. I new in school, two month only. and the teacher she good"]
- language: "Arabic"
  level: 1.8
  turns:
    - ["Tell me about your home.", "I live in Amman with my family. our house um ... it is old and there is garden small. in the garden we have tree of lemon and tree of olive"]
    - ["Tell me about your school day.", "I wake up six o'clock and I ... I wear my clothes and go by the bus. we have seven lesson. my favourite um the art, because I love the drawing"]
    - ["What did you do in the last holiday?", "in the Eid I was go to my grandmother. um ... she make sweets and I help her. and my uncle he gave me money and I buy ... I buy bag"]
    - ["Describe this picture of a classroom.", "this is class. the teacher she is stand and um writing. there is six student. one boy he is ... sleeping. and the window open"]
    - ["Who is your best friend?", "she is my neighbour. I know her from, from five years. she is kind and she help me in the um ... in the math"]
    - ["Are mobile phones good for children?", "um ... good and not good. good for the study. but my brother small, he play too much and his eyes um ... his eyes tired"]
    - ["What job would you like?", "I want to be doctor for the, for the teeth. same my aunt. but I need um marks very high"]
- language: "Arabic"
  level: 2.3
  turns:
    - ["Tell me about your work.", "I am working in shop for the mobiles since four years, and I sell and also I fix, and the people they come and say my phone it's broken and I open it and change the screen. and the man who I work with him he is like my brother"]
    - ["Tell me about a trip you took.", "before two years I went to Aswan with my friends and we took the train and it was very long, thirteen hours, and we didn't sleep. and when we arrived we ride a boat in the Nile and we ate fish and we made many photos, and really it was the best trip I made it"]
    - ["Describe this picture of a restaurant.", "there is a restaurant and it's very crowded, and the waiter he is carrying many plates and I think he will fall, because there is a bag on the floor and he don't see it. and the family they are waiting the food"]
    - ["Is it important to do sport?", "yes sure, the sport is very important for the health and for the mind also. but me, I finish my work late and I am tired, so I don't make sport too much. only on Thursday I play football, and after it we eat shawarma, so no benefit"]
- language: "Arabic"
  level: 2.8
  turns:
    - ["Tell me about your studies.", "I study pharmacy, I am in the second year. um at first I wanted medicine but my marks were not enough. now I think it's better for me. the only subject that I don't like it is the chemistry, because we must ... we must memorize a lot"]
    - ["Tell me about a day you will not forget.", "um the day of my driving test. I was very afraid from the officer, and when I started the car I forgot to, to close the door. he looked at me and he didn't say anything. I was sure that I failed, but in the end he told me congratulations"]
    - ["Describe this picture of a family at home.", "I see a family sitting in the living room, and it looks like a birthday. the mother is holding a cake and the children are um ... trying to open the presents. there is an old man, maybe he is the grandfather, and he is taking a picture for them"]
    - ["Is online learning as good as a classroom?", "in my opinion no. we tried it for one year and most of the students were opening the laptop and going back to sleep. it's useful if you live far from the university, but um when the teacher is in front of you, you can ask and you understand more"]
- language: "Arabic"
  level: 3.4
  turns:
    - ["Tell me about the place where you grew up.", "I grew up in a small city on the coast, and it's the kind of place that everybody knows everybody in it, and if you do something wrong your mother will hear about it before you reach home. I used to hate that, but since I moved abroad I really miss it"]
    - ["What does your job involve?", "I'm a site engineer, so I'm responsible about the workers and their safety, and I have to make sure that we follow the drawings. the project which I'm working on it now is a hospital, and we're already two months late because the materials were delayed"]
    - ["Tell me about a time someone helped you.", "once I was driving through the desert at night and the car suddenly stopped, and there was no signal, and I had nearly finished my water. after two hours a truck driver saw me and he pulled my car until the next village, and when I tried to pay him he refused completely and invited me for dinner instead"]
    - ["Should adult children look after their parents?", "for me it's a duty, because they spent their life taking care of us. but I understand that it's becoming harder, especially when both husband and wife are working, so the government should give some support, like a nurse who visits them at home"]
- language: "Arabic"
  level: 4.3
  turns:
    - ["What do you do for a living?", "I work for a, um, a charity that helps refugees to get their qualifications recognized. so you might have someone who was a surgeon back home and who's now delivering pizzas, and my role is to ... to guide him through the paperwork. it's rewarding, although the bureaucracy can be, uh, incredibly frustrating"]
    - ["Tell me about a time you changed your mind.", "um, I'd always assumed that I would take over my father's business, and I never really questioned it. then I volunteered at a camp one summer, mainly to, to fill a gap in my CV, and it turned everything upside down. if I hadn't gone, I would probably be selling furniture now, and resenting it"]
    - ["Describe this picture of a library.", "it appears to be a university library, presumably during the exams, judging by the piles of notes. there's a student in the front who has, um ... dozed off on her keyboard, and the one beside her seems to be hesitating whether to wake her up"]
    - ["Does social media bring people together?", "to some extent. my relatives are scattered over four countries, and without it we would have lost touch. but it also gives you the, the illusion of closeness, and it rewards the outrage more than the honest discussion. so on balance I'm, um, I'm rather sceptical"]
- language: "Mandarin"
  level: 1.3
  turns:
    - ["Tell me about your family.", "my family have uh three people. my husband, my daughter and me. my daughter ... he is eight year old. he very like draw"]
    - ["Where do you live?", "I live Chengdu. uh in a ... very tall, twenty floor. my home not big. have two room, one uh one cat"]
    - ["What is your job?", "I in supermarket work. uh ... sell, sell fruit. apple, banana, many many. every day stand, very tired. eight hour"]
    - ["What did you do last weekend?", "weekend uh ... I go my mother home. we together cook, eat dumpling. and uh watch TV. night I ... I go back, by bus"]
    - ["Describe this picture of a street.", "uh have many car. have one man, she ... he ride bike. this is shop. two old woman uh talk. today is ... is rain. they have um ... I don't know this"]
    - ["What do you do in the morning?", "I six o'clock get up. uh make egg, make ... milk. then I and daughter go school. then go work"]
    - ["Which season do you like?", "I like uh spring. not cold, not hot. have flower, very beautiful. can go park, uh take, take photo. summer I no like"]
    - ["Would you like to travel?", "yes, I want go uh ... see sea. I no see before. but no time, and uh money too ... too many"]
- language: "Mandarin"
  level: 1.8
  turns:
    - ["Tell me about your school.", "my school is very big, have three thousand student. I live in school, one room six people. Friday I can go home. the food is not delicious"]
    - ["What is your favourite subject?", "I like P.E., because can play basketball. I also like physics. my physics teacher is a woman, he is very funny, we all like him"]
    - ["What did you do on your last birthday?", "that day I have class, so no party. but my classmate buy a cake give me. we eat it in the room. my father call me and give me two hundred yuan. I am very happy"]
    - ["Describe this picture of a farm.", "this is a farm. there have some cow and five chicken. a man is drive the car, the farm car. a girl give the horse eat apple. the sky is blue"]
    - ["What do you do in your free time?", "my free time is very little. sometimes I play computer game with my friend. sometimes listen music. my mother don't let me play long time"]
    - ["Do students get too much homework?", "yes, too much. every day I write homework to eleven o'clock. I think one hour is okay. student need sleep"]
    - ["What will you do next holiday?", "I will go to Xi'an see my grandpa. she will take me climb the mountain. I very want to go"]
- language: "Mandarin"
  level: 2.3
  turns:
    - ["Tell me about your job.", "I am a accountant in a small company, we sell the uh the toy to other country. I work there three year already. usually is not busy, but the end of month I must uh work overtime, sometimes I can't catch the last subway"]
    - ["Tell me about your hometown.", "my hometown is a small city in the south. there have a lot of mountain and the air is more fresh than here. although it is small, but the food is very famous. uh every Spring Festival I will go back"]
    - ["Tell me about something you lost.", "last month I take a taxi and I forgot my phone in the car. I was very worry, because my money, my ticket, everything is inside. so I borrow my colleague phone to call. the driver is very kind, she, uh he drive back and give it to me"]
    - ["Describe this picture of a hospital waiting room.", "some people are waiting the doctor. a mother is holding his baby and the baby is crying. next to them have a young man, his leg is uh ... is hurt. they look like very boring"]
    - ["Do you prefer shopping online or in shops?", "I prefer online, because it's cheap and very convenient, only one day can arrive. but if I buy shoes I will go to the shop, because I need to try"]
- language: "Mandarin"
  level: 2.8
  turns:
    - ["What are you studying?", "my major is um computer science. actually it's not my choice, my parents choose it because they think it's easy to find a job. at the beginning I ... I didn't like it, but after I made a small game by myself, I feel it's quite interesting"]
    - ["Tell me about a person who influenced you.", "um my high school teacher. at that time my grade was very bad and I want to give up. she stayed with me after class every day, and he, she told me don't compare with other people. because of her I ... I passed the exam. now I still send her message every year"]
    - ["Describe this picture of a campsite.", "there are four young people camping beside a lake. two boy are trying to um ... to build the tent, but it seems they don't know how to do. a girl is cooking something. the cloud is very dark, so I guess it's going to rain soon"]
    - ["Is it better to rent or to buy a home?", "in China most people think you must buy, um otherwise you can't get married. but the price is too high for young people, they need to pay for thirty years. so I think rent is more ... more free. if I change my job, I can just move to another city"]
- language: "Mandarin"
  level: 3.4
  turns:
    - ["Tell me about your work.", "I'm in charge of purchasing for a company that makes electric bikes. most of the time I negotiate with supplier and compare their prices. it suits me, because I'm a careful person, but I have to travel more often than I expected"]
    - ["Tell me about a misunderstanding you had.", "when I first went to Australia, my landlady asked me if I wanted some dinner. I said no, because in my culture you should refuse once to be polite. I thought she would ask again, but she just said okay and took the plate away. I was hungry the whole night. later I explain it to her and we both laughed"]
    - ["Describe this picture of a park.", "it's probably early morning. a group of retired people are doing exercise under the trees, following a woman who seems to be the leader. on the right a man in a suit is rushing to work. he's the only one who doesn't look relaxed"]
    - ["Will machines replace many jobs?", "some of them, yes. in our factory half of the worker have already been replaced by robots. new jobs will appear, but the problem is that a fifty-year-old worker can't easily learn those skill. so I think companies should provide training instead of just letting them go"]
- language: "Mandarin"
  level: 4.3
  turns:
    - ["Tell me about your research.", "I'm doing a PhD in urban planning, looking at what happens to elderly residents when their neighbourhood gets redeveloped. on paper they're better off, because they're relocated to modern apartments, but a lot of them end up quite isolated, and that's something the official statistic simply doesn't capture"]
    - ["Tell me about a time you failed at something.", "oh, my first round of interviews was a disaster. I'd prepared this very formal questionnaire, and people were so suspicious that they barely said a word. eventually one lady took pity on me and suggest I join their card game. it turned out I learned more in that afternoon than I had in the whole previous month"]
    - ["Describe this picture of a commuter train.", "it's a packed carriage, I'd say at rush hour, and nearly everyone is absorbed in their phone. the exception is a little boy who's pressing his face against the window. I suppose the photographer is making a point about how we lose our curiosity as we grow up"]
    - ["Are exams a fair way to select students?", "they're fairer than the alternatives, I'd say. admittedly wealthy families can afford private tutor, so it's hardly a level playing field. but once you rely on interviews or recommendations, connections start to matter even more. what I would change is having your entire future decided by a single attempt"]
- language: "Russian"
  level: 1.3
  turns:
    - ["Tell me about yourself.", "I from Samara. me fifty-eight years. I um ... pensioner, no work. I have husband, daughter and um one, one grandson"]
    - ["Tell me about your home.", "we have flat. two room. kitchen small, but um ... window big. floor five, lift no. it is hard"]
    - ["What do you do every day?", "morning I drink tea. I go in magazine, um shop, buy bread, milk. I cook soup. evening I read book or ... look television"]
    - ["What did you do last summer?", "summer I ... was dacha. it is little house. I have tomato, potato, um ... many flower. I work, work. husband go fish. very good"]
    - ["Describe this picture of a winter day.", "it is winter. snow. um children play, two boy and girl. here dog, black. mother stand and ... and look. she cold, I think. house, tree. all"]
    - ["Tell me about your grandson.", "he five years. he very um ... quick. run, run, not sit. he love car and ice cream. Saturday he come to me"]
    - ["Do you like big cities?", "no. Moscow beautiful, yes, but um many people, many car. I not like. I like ... forest, river. um quiet"]
    - ["Why do you study English?", "daughter now live in London. I want um ... go to she. I want speak in shop, in bus. but I words ... forget"]
- language: "Russian"
  level: 1.8
  turns:
    - ["What is your job?", "I work on factory, I am master of machines. when machine not work, I come and make repair. work is normal, money is normal, but chief is very nervous man"]
    - ["Tell me about your town.", "my town not big, it is near Ural mountains. in town there is lake, theatre and two factory. in winter very cold, minus thirty, but for us it is not problem"]
    - ["Tell me about your last holiday.", "we was in Turkey with wife and son. hotel was good, sea was warm. first day I sleep on beach three hours and I was all red, and after I sit in room and only eat"]
    - ["Describe this picture of a cafe.", "on picture I see cafe. man and woman sit and drink coffee. he give her flowers, maybe she have birthday. near door stand waiter, he is not happy"]
    - ["What are your hobbies?", "I very like hockey. before I play, now only watch, because my leg is ill. and I have old car, every weekend I with friends in garage"]
    - ["Is it good to have a pet?", "yes, I think it is good for children. we have big dog. son must go with him on street every morning, and he not sit in telephone all day"]
- language: "Russian"
  level: 2.3
  turns:
    - ["Tell me about your school.", "I study in ninth class. it is usual school, um not special. we have six or seven lessons every day. most of all I like literature, because teacher tells very interesting. um chemistry I don't understand"]
    - ["Describe your room.", "my room is small but cosy. there is bed, table and big um ... shelf with books. on the wall I have photos of my friends. earlier I lived there with sister, but now she is student and I am alone"]
    - ["Tell me about a competition you took part in.", "in April I played on piano in other city. we went there on train with my teacher. I was very afraid and my hands was cold. I did one mistake in the end, but I ... I took third place. parents were glad"]
    - ["Describe this picture of an airport.", "it is airport. I see family with three um suitcases. father is looking for something in his bag, maybe he lost passports. mother is angry on him. little girl is sitting on floor and eating the chocolate"]
    - ["Should teenagers have part-time jobs?", "um I think yes, but only in summer. it is good when you have own money and don't ask parents. but when we study we have no time. my friend worked in cafe, and she always wanted to sleep on lessons"]
- language: "Russian"
  level: 2.8
  turns:
    - ["What do you do?", "I'm working as manager in logistic company already five years. we bring different goods from Asia, and I must control that everything comes in time. uh it's nervous job, because always something happens on the border, but I like that every day is not the same"]
    - ["Tell me about a time you moved house.", "last autumn we moved to new apartment. we decided to do everything ourselves, to uh to economize, and it was big mistake. when we brought the sofa, we understood that it doesn't go in the lift. so my husband and neighbour carried it on eleventh floor, and after this they became best friends"]
    - ["Describe this picture of a gym.", "it's a gym, quite modern. on the first plan there is woman who is running and listening music. behind her uh trainer is showing to old man how to do exercise. I think he came first time, because he looks a little bit uh ... confused"]
    - ["Do people read less than they used to?", "it depends from person. I think we read even more, but it's short texts, news, messages. for serious book you need to concentrate, and people already can't. I feel it on myself, I started one novel in January and I still didn't finish it"]
- language: "Russian"
  level: 3.4
  turns:
    - ["Tell me about your job.", "I'm a software tester. um, my task is to find problems before the customers find them, so developers are not always ... happy to see me. I've been working remotely for three years. it saves time, although sometimes I don't leave apartment for several days"]
    - ["Tell me about a memorable journey.", "um ... a few years ago I went hiking in Altai with two colleagues. on third day the fog was so thick that we lost the path, and it turned out that nobody had charged the, the navigator. we had to spend the night near some river. nothing terrible happened, but since then I always take paper map"]
    - ["Describe this picture of a museum.", "this is a gallery of modern art. a couple is standing in front of huge painting, which consists of, um, one red line. the woman seems to be really impressed, while the man is ... is checking his watch. I suppose it wasn't his idea to come"]
    - ["Does money make people happy?", "um, until certain level, yes. if you can't afford a doctor or normal food, it's difficult to be happy. but then you get used to it. I earn twice more than five years ago, and I can't say that my, my mood has changed a lot. probably relationships are more important"]
- language: "Russian"
  level: 4.3
  turns:
    - ["Tell me about where you live.", "at the moment I'm renting a place in the old part of Tbilisi. the building is practically falling apart, and the plumbing has a mind of its own, but it overlooks a courtyard where all the neighbours gather in the evening, so I'm willing to put up with quite a lot"]
    - ["Tell me about a turning point in your career.", "I was trained as a lawyer, and I spent eight years drafting contracts that nobody ever read. then a friend asked me to help out with subtitles for documentary, and I realized I hadn't enjoyed anything that much for ages. it meant taking a serious pay cut, but, uh, I only wish I had done it sooner"]
    - ["Describe this picture of a protest.", "a crowd has gathered outside what looks like a town hall. judging by the banners, they're objecting to some construction project. the atmosphere doesn't strike me as aggressive, people have even brought their kids along, and the policemen look more bored than concerned"]
    - ["Should governments fund the arts?", "I have mixed feelings. without subsidies, regional theatres would hardly survive, and we'd be left only with whatever is commercially successful. on the other hand, whoever provides the money sooner or later starts dictating the content. so I'd support it, provided that decisions are made by independent body"]
- language: "German"
  level: 1.3
  turns:
    - ["Tell me about yourself.", "I am twelve years old and I come from Kassel. I have one brother. he is nine. I have uh two ... two mouses"]
    - ["Tell me about your home.", "we have a house with garden. my room is uh ... up. it is green. I have a bed and a ... a table and many Lego"]
    - ["How do you get to school?", "I drive with the bus. at seven clock. my friend drive also with. it is uh twenty minutes"]
    - ["What do you like at school?", "sport is good. and the uh ... pause. math like I not. the teacher is loud and we have much uh ... much homeworks"]
    - ["What did you do at the weekend?", "I was by my grandma. we have uh ... cake eat. and I have football play. on Sunday uh ... nothing. I sleep long"]
    - ["Describe this picture of a zoo.", "that is a zoo. I see a elephant and two uh ... apes. a man give the elephant eat. a child have a ice. the sun uh ... the sun is there"]
    - ["What is your favourite food?", "pizza with cheese. and noodles. my father cook good. fish is uh ... no. I drink water or apple uh ... apple juice"]
    - ["What would you like for your birthday?", "I will a dog. but my mother say no. so I become a ... a handy. my birthday is in May"]
- language: "German"
  level: 1.8
  turns:
    - ["What is your job?", "I am baker. I work since thirty years in a little bakery. I must very early stand up, at three o'clock. we make bread and cakes. the work is hard but it makes fun"]
    - ["Where do you live?", "I live in a village in the near from Dresden. it gives a church and one shop, more not. my wife and I have there a old house"]
    - ["Tell me about your last holiday.", "last year we are to Denmark driven, with the camping car. the weather was not so good, every day rain. but we have much um much fish eaten and we go with the bike"]
    - ["Describe this picture of a supermarket.", "here is a supermarket. a woman stands at the um ... where you pay. she has many things in the wagon. behind her wait three people. the child want chocolate, but he become it not"]
    - ["What do you do in the evening?", "in the evening I am tired. I eat with my wife and we look the news. at eight I go in the bed"]
    - ["Do you think people need a car?", "in the city not, there can you take the tram. but by us comes the bus only two times in the day. without car I can not to work come"]
- language: "German"
  level: 2.3
  turns:
    - ["Tell me about your school.", "I go in the eighth class and my school is um quite big. my favourite subject is history, because the teacher can good explain. on Wednesday have we school until four, that find I too long"]
    - ["What do you do in your free time?", "I ride since five years. I don't have a own horse, but I can take the horse from our neighbour. I must clean him and give him food. and at the weekend I meet me with my friends and we go in the city"]
    - ["Tell me about a school trip.", "in June we were with the class in Hamburg. we have made a tour with a ship and then we went in a musical. in the night we didn't slept, we have only talked, and um then came the teacher and was really angry"]
    - ["Describe this picture of a garden party.", "on the picture are some people in a garden. a man makes sausages on the grill and two women sit on a bank and talk. the children play with water. I think it's hot, because all have short trousers on"]
    - ["Should phones be allowed at school?", "I think in the break it's okay, but not in the lesson, because then nobody hears to the teacher. and when I am ill or the bus don't come, I need it to call my parents"]
- language: "German"
  level: 2.8
  turns:
    - ["Tell me about your work.", "I'm making an apprenticeship as electrician. three days in the week I'm in the company and the other days I have school. um, mostly we install solar systems on the roofs. my chef is quite strict, but I have already learned very much from him"]
    - ["Tell me about an accident you had.", "um, that was for two years, when I was skiing in Austria. I drove too fast and I didn't see that there was ice. then I ... I fell and broke my shoulder, and they had to bring me with the helicopter in the hospital. after that could I six weeks not work"]
    - ["Describe this picture of a traffic jam.", "you can see a long traffic jam on the highway. some people are already, um, got out of their cars, so they wait probably since a long time. one family is having a picnic next to the street. in the background stands a truck, eventually it has a ... a problem with the motor"]
    - ["Should people eat less meat?", "I mean, it would be better for the climate, that's clear. I try it also, I eat only at the weekend meat. but I don't find it good when the government says what we have to eat. everybody should decide that, um, for himself"]
- language: "German"
  level: 3.4
  turns:
    - ["Tell me about your home.", "we live since last year in a kind of shared house with three other families. everybody has their own flat, but we share the garden and a workshop. it's very practical with small children, because there is always someone who can look after them. only the endless discussions go sometimes on my nerves"]
    - ["What does your job involve?", "I work in the personnel department of a middle-sized company, where I'm responsible for finding new employees. that has become much more difficult in the last years. earlier we got fifty applications for one job, and now we can be glad if we get five"]
    - ["Tell me about an experience abroad.", "after school I spent a year on a farm in New Zealand. I had imagined it very romantic, but actually I was repairing fences the whole day. in the beginning I wanted to give up, but the family was so warm that I stayed. I made there the experience that I can manage more than I thought"]
    - ["Would a four-day week be a good idea?", "for office jobs I can imagine it well, because people would waste less time in meetings. but I don't see how it should function in a hospital, where they have already now too few staff. if only some people would profit from it, it would be quite unfair"]
- language: "German"
  level: 4.3
  turns:
    - ["What do you do?", "I'm a vet, mainly for livestock. so, um, less cuddling puppies than people imagine, and more standing in freezing barns at night. increasingly the job is about prevention, that is, advising farmers how to ... how to cut down on antibiotics without going bankrupt"]
    - ["Tell me about a difficult conversation you had.", "I once had to inform a farmer that his entire herd would have to be, um, put down. his family had been breeding those animals for generations. I'd rehearsed all the legal details, but when it came to it, they seemed completely irrelevant. in hindsight, the most useful thing I did was to, to sit in his kitchen and keep quiet"]
    - ["Describe this picture of a village street.", "it shows a village that has clearly seen better days. several shops are boarded up, and apart from one pensioner at the bus stop it's, um, deserted. it could be almost anywhere in my region, where the young people tend to move away as soon as they have the possibility"]
    - ["Are consumers responsible for protecting the environment?", "only partly. everyone claims to care, but at the checkout decides, um, it's the price that decides. and you can hardly blame someone on a tight budget for that. I'm convinced that binding regulations would achieve far more than appealing to people's conscience, even if they're unpopular at first"]
- language: "Turkish"
  level: 1.3
  turns:
    - ["Tell me about yourself.", "I am nineteen years. I am student. I am from Konya but now uh ... Ankara. I have two sister. my father farmer, my mother uh house woman"]
    - ["Where do you live?", "I am stay dormitory. room uh ... four person. small. there is bed, table. kitchen there isn't. my friends good"]
    - ["What do you do every day?", "I eight o'clock get up. breakfast, uh cheese, olive, tea. after I go to school. lesson, lesson. after uh ... I am come room, sleep"]
    - ["What did you do last weekend?", "I with my friend uh cinema go. film is very ... very funny. after we eat kebab. Sunday I uh wash my ... my T-shirts"]
    - ["Describe this picture of a picnic.", "uh family. they are picnic. mother, father, three child. there is bread, uh tomato. boy is ... ball. weather is sunny. they happy. and uh one cat, under tree"]
    - ["What music do you like?", "I like Turkish pop. every day listen, in bus. I play guitar but uh ... little. my sister, he sing very beautiful"]
    - ["Do you like Ankara?", "uh so-so. very crowded, very expensive. and cold. I love Konya, because my family uh ... there. I miss"]
    - ["What do you want to do in the future?", "I want engineer. uh big company. and I want car, red car. and ... go to Germany, maybe. my uncle is there"]
- language: "Turkish"
  level: 1.8
  turns:
    - ["What is your job?", "I am hairdresser, I have small shop in Izmir. every day I am cutting hair, I am making colour. customers are coming, we are drinking tea and talking. I love my job but my foots are very tired"]
    - ["Tell me about your home.", "my house is near to sea. there is three room and one big balcony. in summer we are always eating in balcony. my husband's mother is living in down floor"]
    - ["Tell me about a wedding you went to.", "last month my brother married. five hundred people came, very crowded. I made all girls hair. we dance to morning and everybody give gold. my mother too much cried"]
    - ["Describe this picture of a bus stop.", "people are waiting bus. weather is rainy. one woman has umbrella but man hasn't, he is very wet. there is student, he is looking to telephone. bus is not coming"]
    - ["Can you cook?", "yes, of course. I am making very good soup and uh börek, you know? I learn from my grandmother. my children every day want"]
    - ["Is television good for children?", "little is good, much is bad. my son is coming from school and open the television. I say go outside, play. he is not listen me"]
- language: "Turkish"
  level: 2.3
  turns:
    - ["Tell me about your work.", "I am working in a bank for two years. I help to customers, for example they want um credit or new card. it is not difficult job. but my office is far, so I spend two hours in traffic every day"]
    - ["What do you do at weekends?", "generally I wake up late and make a long breakfast with my wife. if weather is good, we go to um ... seaside for walking. sometimes I go to fishing. I don't catch many fish but it is relaxing"]
    - ["Tell me about a place you visited.", "last spring we went to Cappadocia. we stayed in hotel, it was inside of the rock. we wanted to ride balloon, but there was um too much wind and they cancelled. my wife was very sad. so we will go again, I promised to her"]
    - ["Describe this picture of a shop.", "this is clothes shop. a woman is trying a red coat and she is looking to mirror. her friend is ... is showing another one. there is a man near the door, he is carrying bags. I think he bored"]
    - ["Is it important to learn languages?", "yes, according to me it is very important. if you know English you can find more good job. um I studied it ten years at school, but we did only grammar. because of this I can't speak um fast"]
- language: "Turkish"
  level: 2.8
  turns:
    - ["Tell me about your school.", "I'm in last year of high school, so this year is really stressful, because we will enter the university exam in June. after school I go to a course and solve tests until nine. I used to play volleyball in school team but I had to leave it"]
    - ["Tell me about a time you were frightened.", "three years ago there was an earthquake in my city. I was doing my homework and suddenly lamp started to move. I took my little brother and we went under the table, like they taught us. our building didn't get damage, but we slept in the car for two nights, because we were afraid from going inside"]
    - ["Describe this picture of an animal shelter.", "I think this is a place for the street animals. a girl who is wearing gloves is giving food to dogs, maybe she is volunteer. on the right side there is a family, and they are trying to decide which one they will take to home"]
    - ["Should parents choose their child's career?", "no, I don't think so. they can give advices, because they have more experience than us. but I will do this job for forty years, not them. for example my cousin became lawyer because of his father wanted, and now he hates from his job"]
- language: "Turkish"
  level: 3.4
  turns:
    - ["What do you do?", "I teach science at a secondary school in, uh, in a village near Kars. I was sent there by the ministry, so it wasn't my choice. we don't have a proper laboratory, which means I have to, uh, create experiments from whatever I can find in kitchen"]
    - ["Tell me about something you are proud of.", "last year my students joined to a national competition with a, a water filter they had designed. most of them had never been outside of the village. we didn't win, but, uh ... when I saw them explaining their project to professors so confidently, I nearly cried"]
    - ["Describe this picture of a harbour.", "it's a small harbour, and it must be very early, because sun is just rising. some fishermen are, uh, repairing their nets, while the others are carrying boxes to a truck. there are also a few cats waiting around, probably hoping that, that something will fall down"]
    - ["Why do young people leave villages?", "mainly because of the unemployment. farming doesn't bring enough income any more, and they see a different life on social media. I can't blame them, but, uh, life in Istanbul is not as easy as they expect. if there were better opportunities in their region, I believe most of them would prefer to ... to stay"]
- language: "Turkish"
  level: 4.3
  turns:
    - ["Tell me about your profession.", "I restore historical buildings, mostly wooden mansions. it's painstaking work, and a good deal of it involves undoing the damage caused by previous repairs. ideally, when I've finished, nobody should be able to tell that I was there"]
    - ["Tell me about an unexpected discovery.", "we were stripping the plaster off a ceiling when we came across a painting that wasn't mentioned in any of the records. the owner was far from delighted, since it would hold up his hotel project for months. it took a lot of persuasion, but he eventually gave in. ironically, it's now the main attraction of the place"]
    - ["Describe this picture of a city skyline.", "there's a striking contrast here. in the foreground you have a row of modest houses with laundry hanging between them, and right behind, glass towers are going up. I'd guess the residents are under considerable pressure to sell, and that street won't exist in ten years' time"]
    - ["Should old buildings always be preserved?", "not at any cost. a city isn't a museum, and in earthquake zone safety has to take priority. what bothers me is that this argument is often used as an excuse by developers. um, as long as a building can be strengthened and given a new function, demolishing it seems short-sighted to me"]
- language: "Hindi"
  level: 1.3
  turns:
    - ["Tell me about yourself.", "I am from village, near Kanpur. my age twenty-four. now Delhi living. father, mother, two sister, all in village. I am no marriage"]
    - ["What is your job?", "I hotel working, kitchen. vegetable cutting, plate washing. morning nine to night ten. Monday holiday. boss is good man"]
    - ["Tell me about your home.", "one room only. three friend and me. fan is there, TV no. water problem, uh morning coming, then finish. rent is two thousand"]
    - ["What did you do on your last day off?", "Monday I am sleeping, late late. then cloth washing. then market going, one shirt buy, blue colour. night mother phone talking"]
    - ["Describe this picture of a playground.", "this is children. playing, four five children. one girl is uh ... up going, down coming. one madam is sitting, book reading. big tree is there. nice photo"]
    - ["What sport do you like?", "cricket. very very like. I am bowling, fast. in village daily playing. here no ground, no time. mobile only watching"]
    - ["Which is better, the city or the village?", "village good. air good, milk good, all people my people. but job no. Delhi money is there, so uh ... so I am here"]
    - ["What do you want to do next year?", "I want waiter job. waiter English speaking, more money. so I am class coming. after, my small shop, tea shop"]
- language: "Hindi"
  level: 1.8
  turns:
    - ["Tell me about your family.", "we are joint family, um nine members. my husband is having one cloth shop. I am having two daughter. big one is in class five and small one is um ... only three years"]
    - ["What do you do every day?", "I am getting up five o'clock. first I make tea, then tiffin for all. after that um cleaning. afternoon time I am doing some ... some stitching work in home"]
    - ["Tell me about a festival you enjoyed.", "last Diwali my brother is come from Pune. we make many sweets and put the um ... small small lights. children was very happy. I got one new sari, green colour"]
    - ["Describe this picture of a railway platform.", "this is station. train is standing and um so many people is there. one man is selling tea. one old lady is sit on her bag. she is ... she is waiting, maybe her son"]
    - ["Do you like films?", "yes, I am liking old films, songs are very nice. new films um too much fighting. we are not going to hall, ticket is costly"]
    - ["Is school important for girls?", "yes, very important. I study only um ... eight class. I am telling my daughter, you read, you do job. she is wanting to become teacher"]
- language: "Hindi"
  level: 2.3
  turns:
    - ["Tell me about your work.", "I am doing delivery job since two years. order is coming on the app, then I am going to restaurant, taking the parcel and giving to customer. daily twenty, twenty-five orders I am doing. in rainy season it is very difficult, but that time they are giving extra money"]
    - ["Tell me about your hometown.", "I belong to Gwalior. it is not so big like Mumbai but it is very nice place. one old fort is there, many tourists are coming to see it. my parents are staying there only. every three four months I go and meet them"]
    - ["Tell me about a problem you had recently.", "last week my bike got puncture in the night and no shop was open. I called to customer and said sorry sir, I will be late. first he was shouting, but then he came in his car and took the food. I didn't got any tip, but he dropped me home"]
    - ["Describe this picture of a doctor's office.", "here one doctor is checking a small boy. the boy is having fever I think, and he is not opening his mouth. his mother is standing backside and she is looking very tension"]
    - ["Is it better to save money or spend it?", "saving is must, because any time problem can come. my friends are buying costly phones on loan, I am not liking that. first family, then enjoyment"]
- language: "Hindi"
  level: 2.8
  turns:
    - ["Tell me about your studies.", "I am in eleventh class and I have taken commerce. um, economics is my favourite, because it is connected with daily life. accounts I am finding little difficult, so I go for tuition in the evening. after school I want to do, um, some business course"]
    - ["Tell me about a time you got lost.", "when I was eight years old we had gone to a big fair. I stopped to see the toys, and when I turned, my parents were not there. I was ... I was crying so much. then one policeman asked me what is your father's name, and he announced it on the mike. after ten minutes they came running"]
    - ["Describe this picture of a river bank.", "in this picture some students are cleaning the side of a river. they are wearing gloves and collecting the, um, plastic bottles in big bags. the water is looking very dirty. one lady is explaining them something, so she must be their teacher"]
    - ["Are video games a waste of time?", "not fully. they make our mind sharp, and we can play with friends who are living far. but there should be a limit. my cousin brother is playing whole night, and because of that he, um, he failed in two subjects. so one hour is enough, I feel"]
- language: "Hindi"
  level: 3.4
  turns:
    - ["What does your job involve?", "I'm working as a team leader in a customer support centre, so basically I'm handling twelve people, and whenever a customer is not satisfied the call gets transferred to me. it has taught me a lot of patience. the only drawback is the night shift, because it's affecting my health and I hardly get to see my family"]
    - ["Tell me about learning something new.", "last year I finally learnt swimming. I was always having a fear of water, and it was quite embarrassing, because all the others in my batch were small kids. for two weeks I didn't leave the wall only. but the coach kept on encouraging me, and the day I crossed the pool I felt like I had won some medal"]
    - ["Describe this picture of a family meal.", "three generations are having dinner together, and it seems to be some special occasion, since everyone is nicely dressed up. the grandmother is forcing the boy to take one more helping, and he's trying to cover his plate. the same thing happens at my place also"]
    - ["How could traffic in cities be improved?", "see, building more flyovers is not the solution, because more cars will come. the metro is good, but reaching the station itself is a headache. if they provide proper buses and footpaths, then people like me would happily leave the vehicle at home"]
- language: "Hindi"
  level: 4.3
  turns:
    - ["Tell me about your work.", "I'm with a small firm that gives loans to rural women who wouldn't qualify at a regular bank. my job is to assess whether their business plans are, uh, viable. I'm spending roughly half the month on the road, which is draining, but it keeps me from treating people as figures on a spreadsheet"]
    - ["Tell me about a mistake you learned from.", "early on I turned down an applicant because she had no written accounts whatsoever. I took it for granted that she was disorganized. later I came to know that she'd been tracking some sixty customers entirely from memory, and a rival lender had snapped her up. it was, uh, quite humbling, and it made me rethink how we measure competence"]
    - ["Describe this picture of a dry field.", "a farmer is crouching in a field where the soil has completely cracked, so evidently the rains have failed. you can't make out his expression, but his posture suggests that he's more or less resigned to it. in the distance there's a tanker, with a queue already forming"]
    - ["Should we stop using cash?", "I'd be wary of doing away with it altogether. digital payments have no doubt been transformative, even roadside vendors are accepting them. but that assumes you own a phone and can read it. unless we address that gap first, we'll end up excluding the very people who were supposed to benefit"]
