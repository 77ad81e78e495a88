format: 1
prompts:
  - id: picture-park
    topic: free time
    level: 1.4
    kind: picture
    use: both
    text: Look at the picture of a park. What is each person doing?
    easier: Look at the people in the park. What are they doing?
    key_points: ["What are the people in the park doing?"]
    follow_ups: ["Tell me about a park or an open place that you know. What do people do there?"]
    starter: In this picture I can see
    sample: An old man is reading a newspaper. A woman is riding a bike. A boy is playing football. A girl has a kite. A man is walking his dog.
    pictures: [{file: pictures/park.svg, title: A park}]
    facts:
      - This is a park.
      - It is a sunny day.
      - There is a yellow sun.
      - The sky is blue, with one white cloud.
      - There are three green trees and a lot of green grass.
      - There are five people outside.
      - There is a brown bench and a path.
      - There is a small brown dog.
      - There is a kite in the sky.
    characters:
      - name: the old man on the bench
        question: What is the old man on the bench doing?
        answers: ["A man is reading a newspaper.", "An old man is sitting on a bench and reading.",
                  "The grandfather with glasses is looking at the news.", "The man with grey hair is holding a paper."]
        facts: ["The old man is wearing a dark green jumper, grey trousers and black shoes.", "He has glasses and a white moustache.",
                "He is bald, with some grey hair.", "He is sitting on a brown bench on the left.",
                "He has a black and white newspaper in his hands."]
      - name: the woman in the yellow top
        question: What is the woman in the yellow top doing?
        answers: ["A woman is riding a bicycle.", "A young woman is cycling along the path.",
                  "The woman in the yellow top is on a red bike.", "A cyclist with a helmet is riding through the park."]
        facts: ["The young woman is wearing a yellow top, dark blue trousers and black shoes.", "She has a dark green helmet.",
                "She has long black hair in a ponytail.", "She has a red bike.", "She is at the back, on the left.",
                "She is smiling and doing exercise."]
      - name: the boy in the red shirt
        question: What is the boy in the red shirt doing?
        answers: ["A boy is playing football.", "The boy in the red shirt is kicking a ball.",
                  "A child is playing with a ball on the grass.", "The boy in the middle is practising soccer."]
        facts: ["The boy is wearing a red shirt, white shorts and blue shoes.", "He has short, curly black hair.",
                "He is running after a black and white ball.", "He is in the middle.", "He is smiling and doing sport."]
      - name: the girl in the pink dress
        question: What is the girl in the pink dress doing?
        answers: ["A girl is flying a kite.", "The girl in the pink dress is playing with a kite.",
                  "A little girl is holding the string of a red and yellow kite.", "A child with red hair is looking up at her kite in the sky."]
        facts: ["The girl is wearing a pink dress and black shoes.", "She has red hair in two ponytails.",
                "She has a red and yellow kite.", "She is walking on the path and smiling.", "She is at the back, on the right."]
      - name: the man in the blue jumper
        question: What is the man in the blue jumper doing?
        answers: ["A man is walking his dog.", "The man with a beard is taking a dog for a walk.",
                  "The man in the blue jumper has a brown dog on a lead.", "A man on the right is walking with his pet."]
        facts: ["The man is wearing a blue jumper, dark blue trousers and black shoes.", "He has brown hair and a brown beard.",
                "He has a small brown dog.", "He is holding a red lead.", "He is walking on the grass and smiling."]
  - id: picture-kitchen
    topic: food
    level: 1.6
    kind: picture
    use: both
    text: Look at the picture of a kitchen. What is each person doing?
    easier: Look at the people in the kitchen. What are they doing?
    key_points: ["What are the people in the kitchen doing?"]
    follow_ups: ["What jobs do you do in the kitchen? Which one do you like best?"]
    starter: In this picture I can see
    sample: A man is cooking. A woman is washing the dishes. An old woman is cutting a carrot. A boy is drinking juice, and a girl is cleaning the floor.
    pictures: [{file: pictures/kitchen.svg, title: A kitchen}]
    facts:
      - This is a kitchen in a house.
      - There are five people in the room.
      - There is a clock on the wall.
      - There is a window, and it is daytime.
      - There is a white fridge, a cooker and a sink.
      - There is a wooden table with vegetables on it.
      - There are green cupboards.
      - There is a red apple on the table.
      - Everyone is indoors.
    characters:
      - name: the man with the beard
        question: What is the man with the beard doing?
        answers: ["A man is cooking.", "The man with the beard is stirring a red pot.",
                  "The father is making soup on the cooker.", "A man in a white apron is cooking dinner at the stove."]
        facts: ["The man is wearing an orange shirt, a white apron and dark blue trousers.", "He has black hair and a black beard.",
                "He is standing by the oven, on the left.", "He is preparing hot food in a big red pot.",
                "He is holding a wooden spoon."]
      - name: the woman in the purple top
        question: What is the woman in the purple top doing?
        answers: ["A woman is washing the dishes.", "The woman in the purple top is doing the washing up.",
                  "The mother is cleaning a plate in the sink.", "A woman with blonde hair is washing plates with soap and water."]
        facts: ["The young woman is wearing a purple top, dark blue trousers and black shoes.",
                "She has long blonde hair in a ponytail.", "She is standing at the sink, on the right.",
                "She is holding a white plate and a yellow sponge.", "She is smiling and doing housework."]
      - name: the boy in the blue shirt
        question: What is the boy in the blue shirt doing?
        answers: ["A boy is drinking juice.", "The boy in the blue shirt is having a drink.",
                  "A child is drinking from a glass.", "The boy on the left has a glass of orange juice."]
        facts: ["The boy is wearing a blue shirt, dark blue shorts and black shoes.", "He has short black hair.",
                "He is standing with his eyes closed.", "He is holding a glass in his hand."]
      - name: the old woman at the table
        question: What is the old woman at the table doing?
        answers: ["An old woman is cutting a carrot.", "The grandmother is chopping vegetables at the table.",
                  "The woman with grey hair is cutting food with a knife.", "An old lady with glasses is slicing a carrot on a board."]
        facts: ["The old woman is wearing a red top, a dark green skirt and black shoes.", "She has grey hair and glasses.",
                "She is standing at a brown table in the middle.", "She is preparing food.",
                "She has an orange carrot and a big knife in her hands."]
      - name: the girl in the yellow dress
        question: What is the girl in the yellow dress doing?
        answers: ["A girl is sweeping the floor.", "The girl in the yellow dress is cleaning the floor.",
                  "A little girl is holding a broom.", "The child on the right is sweeping up dust with a brush."]
        facts: ["The girl is wearing a yellow dress and red shoes.", "She has black hair in two buns.",
                "She has a yellow broom in her hands.", "She is standing near the fridge.", "She is helping with the housework."]
  - id: picture-classroom
    topic: learning
    level: 1.8
    kind: picture
    use: test
    text: Look at the picture of a classroom. What is each person doing?
    easier: Look at the people in the classroom. What are they doing?
    key_points: ["What are the people in the classroom doing?"]
    follow_ups: ["Tell me about a lesson that you like. What do you do in it?"]
    starter: In this picture I can see
    sample: The teacher is pointing at a map. A boy is putting up his hand. One girl is writing and one girl is painting. A boy is sleeping.
    pictures: [{file: pictures/classroom.svg, title: A classroom}]
    facts:
      - This is a classroom in a school.
      - "There are five people: a teacher and four children."
      - There is a map of the world on the wall.
      - There is a clock on the wall.
      - There is a dark green board with a triangle, a circle and a square on it.
      - There is a window, and it is daytime.
      - There are three desks and three chairs.
    characters:
      - name: the woman in the red top
        question: What is the woman in the red top doing?
        answers: ["The teacher is pointing at a map.", "A woman is teaching geography to the class.",
                  "The woman in the red top is showing a map of the world.", "A teacher with glasses is explaining the lesson with a stick in her hand."]
        facts: ["The teacher is wearing a red top, a dark blue skirt and black shoes.", "She has black hair and glasses.",
                "She is standing next to the map, on the left.", "She is holding a long brown stick.",
                "She is talking to the children."]
      - name: the girl in the purple dress
        question: What is the girl in the purple dress doing?
        answers: ["A girl is painting a picture.", "The girl in the purple dress is painting a house.",
                  "A girl with blonde hair is holding a brush and some paints.", "A student is standing at an easel and making a picture."]
        facts: ["The girl is wearing a purple dress and black shoes.", "She has blonde hair in two ponytails.",
                "She is drawing a pink and red house and a yellow sun.", "She is standing near the window, on the right.",
                "She is smiling and doing art."]
      - name: the boy in the yellow shirt
        question: What is the boy in the yellow shirt doing?
        answers: ["A boy is raising his hand.", "The boy in the yellow shirt has his hand up.",
                  "A student wants to ask a question.", "The boy on the left is putting up his hand to answer."]
        facts: ["The boy is wearing a yellow shirt, dark blue trousers and black shoes.", "He has short black hair.",
                "He is sitting at his desk on a dark green chair.", "He has one hand in the air.", "He has a blue book on his desk."]
      - name: the girl on the red chair
        question: What is the girl on the red chair doing?
        answers: ["A girl is writing in her notebook.", "The girl on the red chair is writing with a pencil.",
                  "A student is taking notes at her desk.", "The girl in the middle is doing an exercise in her book."]
        facts: ["The girl is wearing a dark green top and a dark blue skirt.", "She has black hair in two buns.",
                "She is sitting at her desk on a red chair.", "She is holding a yellow pencil.", "She is studying and smiling."]
      - name: the boy in the green jumper
        question: What is the boy in the green jumper doing?
        answers: ["A boy is sleeping.", "The boy in the green jumper is asleep at his desk.",
                  "A tired student is resting his head on his arms.", "The boy with red hair has his eyes closed and is dreaming."]
        facts: ["The boy is wearing a green jumper, grey trousers and black shoes.", "He has short red hair.",
                "He is sitting on a dark green chair, on the right.", "He is sleeping in class with his head on the desk."]
  - id: picture-beach
    topic: nature
    level: 2.0
    kind: picture
    use: practice
    text: Look at the picture of a beach. What is each person doing?
    easier: Look at the people at the beach. What are they doing?
    key_points: ["What are the people at the beach doing?"]
    follow_ups: ["What do you like to do outside on a hot day? Why?"]
    starter: In this picture I can see
    sample: A boy is swimming in the sea and a man is surfing. A woman is taking a photo. A girl is building a sandcastle. An old man is eating an ice cream under an umbrella.
    pictures: [{file: pictures/beach.svg, title: A beach}]
    facts:
      - This is a beach by the sea.
      - It is a sunny summer day.
      - There is a yellow sun.
      - The sky is blue, with two white clouds.
      - The sea is blue, and there is a big wave.
      - There are five people outside.
      - There is a red and white umbrella.
      - There is a sandcastle and a bucket on the yellow sand.
    characters:
      - name: the boy in the yellow shirt
        question: What is the boy in the yellow shirt doing?
        answers: ["A boy is swimming.", "A boy is swimming in the sea.",
                  "The child with goggles is having a swim.", "The boy in the yellow shirt is in the water."]
        facts: ["The boy is wearing a yellow shirt and red shorts.", "He has black hair and dark green goggles.",
                "He is at the back, on the left."]
      - name: the man in the red shirt
        question: What is the man in the red shirt doing?
        answers: ["A man is surfing.", "The man in the red shirt is riding a wave.",
                  "A man with a beard is standing on a surfboard.", "A surfer is balancing on a yellow board in the sea."]
        facts: ["The man is wearing a red shirt and dark blue shorts.", "He has curly black hair and a black beard.",
                "He has a yellow surfboard.", "He is doing a water sport on a big blue wave.", "He is at the back, on the right."]
      - name: the woman in the green dress
        question: What is the woman in the green dress doing?
        answers: ["A woman is taking a photo.", "The woman in the green dress is holding a camera.",
                  "A woman with long hair is taking pictures of the beach.", "The woman on the left is photographing something."]
        facts: ["The woman is wearing a dark green dress and red shoes.", "She has long brown hair.",
                "She is looking through a black camera.", "She is standing on the sand and smiling."]
      - name: the girl in pink
        question: What is the girl in pink doing?
        answers: ["A girl is building a sandcastle.", "The girl in pink is playing in the sand.",
                  "A child is making a castle with a bucket and spade.", "A little girl is kneeling next to her sandcastle."]
        facts: ["The girl is wearing a pink dress.", "She has black hair in two buns.", "She has a blue bucket and a red spade.",
                "She is building a sandcastle with a red flag.", "She is sitting on the sand in the middle and smiling."]
      - name: the old man under the umbrella
        question: What is the old man under the umbrella doing?
        answers: ["An old man is eating an ice cream.", "The man under the umbrella is holding an ice cream cone.",
                  "The grandfather is sitting in a chair and enjoying an ice cream.", "A man with grey hair is relaxing in the shade with an ice cream."]
        facts: ["The old man is wearing a yellow shirt and blue shorts.", "He has a white moustache.",
                "He is bald, with some grey hair.", "He has a pink and white ice cream.",
                "He is sitting in a dark green deckchair on the right.", "He is resting under a red and white umbrella."]
  - id: picture-garden
    topic: home
    level: 2.2
    kind: picture
    use: practice
    text: Look at the picture of a garden. What is each person doing?
    easier: Look at the people in the garden. What are they doing?
    key_points: ["What are the people in the garden doing?"]
    follow_ups: ["What would you like to grow in a garden? Why?"]
    starter: In this picture I can see
    sample: An old woman is watering the flowers, and a man is digging a hole. Another man is on a ladder, picking apples. A woman is hanging out the washing, and a girl is playing on a swing.
    pictures: [{file: pictures/garden.svg, title: A garden}]
    facts:
      - This is a garden.
      - It is a fine, dry day.
      - The sky is blue, with one white cloud.
      - There is a big tree with red apples.
      - There are flowers and green grass.
      - There is a white fence.
      - There are five people outside.
      - There is a swing, a ladder and a washing line with clothes.
    characters:
      - name: the man in the blue shirt
        question: What is the man in the blue shirt doing?
        answers: ["A man is picking apples.", "The man on the ladder is taking fruit from the tree.",
                  "A man with a beard is collecting apples in a basket.", "The man in the blue shirt is standing on a ladder by the apple tree."]
        facts: ["The man is wearing a blue shirt, dark blue trousers and black shoes.", "He has black hair and a black beard.",
                "He is holding a brown basket.", "He has climbed a brown ladder on the left.",
                "He is working in the garden and reaching for a red apple."]
      - name: the woman in the red top
        question: What is the woman in the red top doing?
        answers: ["A woman is hanging out the washing.", "The woman in the red top is hanging clothes on a line.",
                  "The mother is putting the laundry out to dry.", "A woman is drying shirts and trousers outside."]
        facts: ["The woman is wearing a red top, a dark blue skirt and black shoes.", "She has black hair.",
                "She is hanging up a white shirt, blue trousers and a pink shirt.", "She has a brown basket of wet clothes.",
                "She is standing at the back, on the right."]
      - name: the old woman in the purple dress
        question: What is the old woman in the purple dress doing?
        answers: ["An old woman is watering the flowers.", "The grandmother is giving water to the plants.",
                  "The woman in the purple dress is holding a watering can.", "An old lady with glasses is looking after her flowers."]
        facts: ["The old woman is wearing a purple dress and black shoes.", "She has grey hair and glasses.",
                "She has a dark green watering can.", "She is watering four red, pink and orange flowers.",
                "She is standing on the left and smiling.", "She is working in the garden."]
      - name: the man in the hat
        question: What is the man in the hat doing?
        answers: ["A man is digging a hole.", "The man in the hat is digging with a spade.",
                  "A gardener is working in the soil with a shovel.", "The man in the yellow shirt is making a hole in the ground."]
        facts: ["The young man is wearing a yellow shirt, dark green trousers and brown boots.", "He has a light brown hat.",
                "He is holding a grey spade.", "He is standing in the middle.", "He is working in the garden."]
      - name: the girl in the pink shirt
        question: What is the girl in the pink shirt doing?
        answers: ["A girl is playing on a swing.", "The girl in the pink shirt is swinging.",
                  "A child is sitting on a swing and having fun.", "The little girl on the right is going up and down on the swing."]
        facts: ["The girl is wearing a pink shirt, blue trousers and white shoes.", "She has black hair in two ponytails.",
                "She is sitting on a red swing.", "She is smiling."]
  - id: picture-market
    topic: shopping
    level: 2.4
    kind: picture
    use: both
    text: Look at the picture of a market. What is each person doing?
    easier: Look at the people at the market. What are they doing?
    key_points: ["What are the people at the market doing?"]
    follow_ups: ["Where do people buy food in your area? What is good about that place?"]
    starter: In this picture I can see
    sample: A man is weighing apples at his stall, and another man is pushing a cart full of watermelons. An old woman is carrying two shopping bags. A young man is playing the guitar, and a girl is eating a banana.
    pictures: [{file: pictures/market.svg, title: A market}]
    facts:
      - This is a street market in a town.
      - It is a fine, dry day.
      - The sky is blue.
      - There are two stalls with a lot of fruit.
      - There are apples, oranges and watermelons.
      - There are buildings behind the stalls.
      - There are five people outside.
    characters:
      - name: the man with the beard
        question: What is the man with the beard doing?
        answers: ["A man is selling fruit.", "The man with the beard is weighing apples.",
                  "A seller in a green apron is putting an apple on the scales.", "The man at the stall is selling apples and oranges."]
        facts: ["The seller is wearing a white shirt and a green apron.", "He has black hair and a black beard.",
                "He is standing behind his stall, on the left.", "He is holding a red apple.",
                "He is working in his fruit shop and smiling."]
      - name: the young man in the blue shirt
        question: What is the young man in the blue shirt doing?
        answers: ["A man is playing the guitar.", "The young man in the blue shirt is singing a song.",
                  "A musician is playing music in the street.", "A young man with curly hair is singing and playing an instrument."]
        facts: ["The young man is wearing a blue shirt, black trousers and black shoes.", "He has curly black hair.",
                "He is holding an orange and brown guitar.", "He is standing at the back, on the right."]
      - name: the old woman in the purple dress
        question: What is the old woman in the purple dress doing?
        answers: ["An old woman is carrying two bags.", "The woman in the purple dress is doing her shopping.",
                  "A grandmother is holding shopping bags full of food.", "The old lady with glasses has bought bread and vegetables."]
        facts: ["The old woman is wearing a purple dress and black shoes.", "She has grey hair and glasses.",
                "She has a yellow bag and a dark green bag in her hands.", "She is standing on the left and smiling.",
                "She is walking with her shopping."]
      - name: the man in the cap
        question: What is the man in the cap doing?
        answers: ["A man is pushing a cart.", "The man in the cap is moving some watermelons.",
                  "A worker is pushing a red trolley full of melons.", "The man in the yellow shirt is bringing watermelons in a wheelbarrow."]
        facts: ["The young man is wearing a yellow shirt, dark blue trousers and black shoes.", "He has a dark green cap.",
                "He has five big green watermelons in a red cart.", "He is walking in the middle.",
                "He is working and carrying fruit."]
      - name: the girl in the pink shirt
        question: What is the girl in the pink shirt doing?
        answers: ["A girl is eating a banana.", "The girl in the pink shirt is having a snack.",
                  "A child is holding a banana and taking a bite.", "The little girl on the right is eating some fruit."]
        facts: ["The girl is wearing a pink shirt, blue trousers and red shoes.", "She has black hair in two ponytails.",
                "She has a yellow banana in her hand.", "She is standing and smiling."]
  - id: picture-station
    topic: travel
    level: 2.6
    kind: picture
    use: test
    text: Look at the picture of a train station. What is each person doing?
    easier: Look at the people at the station. What are they doing?
    key_points: ["What are the people at the station doing?"]
    follow_ups: ["How do you like to travel? What do you do while you wait?"]
    starter: In this picture I can see
    sample: A man in a suit is running because he is late for the train. A cleaner is mopping the floor. One woman is pulling a red suitcase, and another is talking on the phone. An old man is drinking coffee on a bench.
    pictures: [{file: pictures/station.svg, title: A station}]
    facts:
      - This is a train station.
      - There is a red and white train with yellow doors.
      - There is a clock.
      - There are five people on the platform.
      - There is a bench.
      - It is daytime.
    characters:
      - name: the man with the red tie
        question: What is the man with the red tie doing?
        answers: ["A man is running to catch the train.", "The man with the red tie is late and is hurrying.",
                  "A businessman is running with a briefcase.", "A man in a suit is rushing along the platform."]
        facts: ["The man is wearing a dark blue suit, a white shirt and a red tie.", "He has grey trousers and black shoes.",
                "He has short black hair.", "He is carrying a brown briefcase.",
                "He is running fast next to the train, in the middle."]
      - name: the man in the cap
        question: What is the man in the cap doing?
        answers: ["A man is cleaning the floor.", "The man in the cap is mopping the platform.",
                  "A cleaner is washing the floor with a mop.", "A worker in an orange top is using a mop and a bucket."]
        facts: ["The young man is wearing an orange top, dark green trousers and black shoes.", "He has a dark green cap.",
                "He has a yellow bucket of water.", "He is holding a blue and white mop.",
                "He is standing near the train, on the right.", "He is working."]
      - name: the woman in the yellow top
        question: What is the woman in the yellow top doing?
        answers: ["A woman is pulling a suitcase.", "The woman in the yellow top is walking with her luggage.",
                  "A traveller has a big red case on wheels.", "The woman on the left is going on a trip with a red bag."]
        facts: ["The young woman is wearing a yellow top, a dark green skirt and black shoes.", "She has black hair.",
                "She has a red suitcase.", "She is walking on the platform and smiling."]
      - name: the old man on the bench
        question: What is the old man on the bench doing?
        answers: ["An old man is drinking coffee.", "The man on the bench is having a cup of tea.",
                  "A grandfather with glasses is sitting and holding a hot drink.", "The man in the green jumper is drinking from a cup while he waits."]
        facts: ["The old man is wearing a green jumper, dark blue trousers and black shoes.", "He has glasses and a white moustache.",
                "He is bald, with some grey hair.", "He is holding a white cup and a saucer.",
                "He is sitting on a brown bench in the middle.", "He is waiting for the train."]
      - name: the woman in the purple top
        question: What is the woman in the purple top doing?
        answers: ["A woman is talking on the phone.", "The woman in the purple top is making a call.",
                  "A woman with long red hair is speaking on her mobile.", "The young woman on the right is calling someone."]
        facts: ["The young woman is wearing a purple top, dark blue trousers and black shoes.", "She has long red hair.",
                "She is holding a black and blue phone.", "She is standing on the platform and smiling."]
  - id: picture-library
    topic: culture
    level: 2.8
    kind: picture
    use: both
    text: Look at the picture of a library. What is each person doing?
    easier: Look at the people in the library. What are they doing?
    key_points: ["What are the people in the library doing?"]
    follow_ups: ["Where do you like to read or study? Why is it a good place for you?"]
    starter: In this picture I can see
    sample: The librarian is putting a book on the shelf, while a young man is carrying a tall pile of books. A girl is reading on a beanbag. An old man is typing on a computer, and a boy is listening to music with his eyes closed.
    pictures: [{file: pictures/library.svg, title: A library}]
    facts:
      - This is a library.
      - There are a lot of books on two big bookshelves.
      - There are five people in the room.
      - There is a clock on the wall.
      - There is a window, and it is daytime.
      - There is a green plant.
      - There is a computer on a desk.
    characters:
      - name: the woman in the yellow skirt
        question: What is the woman in the yellow skirt doing?
        answers: ["A woman is putting a book on the shelf.", "The librarian is tidying the shelves.",
                  "The woman in the yellow skirt is taking a book from the bookcase.", "A woman with glasses is reaching up to choose a book."]
        facts: ["The woman is wearing a dark green top, a yellow skirt and black shoes.", "She has black hair and glasses.",
                "She is holding a red book and a blue book.", "She is standing by the bookshelf on the left."]
      - name: the young man in the orange shirt
        question: What is the young man in the orange shirt doing?
        answers: ["A man is carrying a pile of books.", "The young man in the orange shirt is holding a lot of books.",
                  "A student with red hair is walking with a heavy stack of books.", "A young man is moving many books across the room."]
        facts: ["The young man is wearing an orange shirt, dark blue trousers and black shoes.", "He has short red hair.",
                "He has seven books in his hands.", "He is walking at the back, on the right.", "He is smiling."]
      - name: the girl on the purple seat
        question: What is the girl on the purple seat doing?
        answers: ["A girl is reading a book.", "The girl on the purple seat is reading a story.",
                  "A child is sitting on a beanbag and reading.", "The little girl on the left is looking at an open red book."]
        facts: ["The girl is wearing a yellow top, blue trousers and red shoes.", "She has black hair in two ponytails.",
                "She is holding a big red book.", "She is sitting on a purple beanbag and smiling."]
      - name: the old man in the blue jumper
        question: What is the old man in the blue jumper doing?
        answers: ["An old man is using a computer.", "The man in the blue jumper is typing on a keyboard.",
                  "A grandfather with glasses is looking at the screen.", "A man is sitting at a desk and working on the computer."]
        facts: ["The old man is wearing a blue jumper, grey trousers and black shoes.", "He has glasses and a white moustache.",
                "He is bald, with some grey hair.", "He is sitting on a dark green chair in the middle.",
                "He has a black computer on a brown desk."]
      - name: the boy in the green shirt
        question: What is the boy in the green shirt doing?
        answers: ["A boy is listening to music.", "The boy in the green shirt is wearing red headphones.",
                  "A boy is enjoying a song on his phone with his eyes closed.", "The child in the yellow armchair is relaxing with some music."]
        facts: ["The boy is wearing a green shirt, dark blue trousers and black shoes.", "He has red headphones and curly black hair.",
                "He is holding a black phone.", "He is sitting in a yellow armchair on the right.", "He is smiling."]
  - id: compare-park-beach
    topic: free time
    level: 2.8
    kind: compare
    use: practice
    text: Look at the park and the beach. What is the same and what is different? Where would you like to spend a day?
    easier: Look at the park and the beach. How are they different? Which place do you like more?
    key_points: ["What is the same in the two pictures?", "What is different about the park and the beach?", "Where would you like to spend a day?"]
    follow_ups: ["Why is it good for people to spend time outside?"]
    starter: In both pictures people are
    sample: In both pictures people are having fun outside in the sun. In the park they are cycling and playing football, but at the beach they are swimming and surfing. I would like to go to the beach because I love the water.
    pictures: [{file: pictures/park.svg, title: A park}, {file: pictures/beach.svg, title: A beach}]
  - id: compare-kitchen-garden
    topic: home
    level: 3.2
    kind: compare
    use: practice
    text: Look at the kitchen and the garden. Compare the jobs that people are doing. Which jobs would you prefer, and why?
    easier: Look at the kitchen and the garden. How is the work different? Which work do you like more?
    key_points: ["What jobs are people doing in the kitchen?", "How are the jobs in the garden different?", "Which jobs would you prefer, and why?"]
    follow_ups: ["What is a fair way to share the jobs in a home?"]
    starter: Both pictures show people who are
    sample: Both pictures show people who are helping at home. In the kitchen they are cooking and cleaning, while in the garden they are digging, picking apples and watering flowers. The garden work looks harder, but I would prefer it because I enjoy being in the fresh air.
    pictures: [{file: pictures/kitchen.svg, title: A kitchen}, {file: pictures/garden.svg, title: A garden}]
  - id: compare-classroom-library
    topic: learning
    level: 3.7
    kind: compare
    use: test
    text: Look at the classroom and the library. Compare how people learn in these places. Where do people learn more, and why?
    easier: Look at the classroom and the library. How is learning different there? Which place is better for learning?
    key_points: ["How are people learning in the classroom?", "How is learning in the library different?", "Where do people learn more, and why?"]
    follow_ups: ["What can people learn better alone than with a teacher?"]
    starter: Both pictures show people learning, but
    sample: Both pictures show people learning, but in different ways. In the classroom a teacher is leading the lesson, whereas in the library everyone chooses what to do, like reading or using a computer. I think people learn more in a classroom, because they can ask questions when something is difficult.
    pictures: [{file: pictures/classroom.svg, title: A classroom}, {file: pictures/library.svg, title: A library}]
  - id: compare-market-station
    topic: travel
    level: 4.2
    kind: compare
    use: test
    text: Look at the market and the station. Compare how the people might be feeling. Why are these places important to a town?
    easier: Look at the market and the station. How do the people feel in each place? Why does a town need these places?
    key_points: ["How might the people at the market be feeling?", "How might the people at the station feel differently?", "Why are markets and stations important to a town?"]
    follow_ups: ["How might places like these change in the future?"]
    starter: The people at the market seem
    sample: The people at the market seem fairly relaxed, perhaps because there is music and nobody has a timetable to follow. The station looks more stressful, especially for the man who is about to miss his train. A town needs both, since a market brings neighbours together and supports local farmers, while a station connects people to jobs elsewhere.
    pictures: [{file: pictures/market.svg, title: A market}, {file: pictures/station.svg, title: A station}]
glossary:
  alone: with no other people
  area: the part of a town or country where you live
  beach: the land next to the sea, often with sand
  beard: the hair on the lower part of a man's face
  bench: a long seat for two or more people
  buy: to get something by paying money
  cap: a soft hat with a part that sticks out at the front
  classroom: a room in a school where you have lessons
  compare: to say what is the same and what is different
  different: not the same
  each: every one
  fair: right and equal for everyone
  future: the time after now
  garden: a place next to a house where flowers and plants grow
  hat: a thing that you wear on your head
  important: needed very much
  jobs: pieces of work that you need to do
  jumper: a warm top with long arms
  kitchen: the room where people cook
  learn: to get to know something new
  lesson: a time when a teacher teaches you something
  library: a place where you can read books or take them home for a short time
  market: a place, often outside, where people buy and sell things
  open place: a place outside with no buildings on it
  outside: not in a building
  park: a place with grass and trees where people walk and play
  person: a man, a woman or a child
  picture: a drawing or a photo
  prefer: to like one thing more than another
  purple: the colour that you get from red and blue
  same: not different
  seat: a thing that you sit on
  shirt: a light top that you wear
  skirt: clothes that hang down from the middle of the body, around the legs
  spend: to use time for something
  town: a place with many houses and shops, smaller than a city
  travel: to go from one place to another
  umbrella: a thing that keeps the rain or the sun off you
  wait: to stay in a place until something happens
