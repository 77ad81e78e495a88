# Model-written learner-style sentences, with model-made labels.
# character: index into the prompt's characters. better: the smallest correction, absent if none is needed.
picture-park:
  - {character: 0, says: "old man read newspaper on bench", better: "An old man is reading a newspaper on a bench."}
  - {character: 0, says: "grandpa is read the paper", better: "Grandpa is reading the paper."}
  - {character: 1, says: "the girl drive a bicycle", better: "The girl is riding a bicycle."}
  - {character: 1, says: "I can see a lady on her bike"}
  - {character: 2, says: "boy play the football", better: "A boy is playing football."}
  - {character: 2, says: "a kid is kicking the ball"}
  - {character: 3, says: "little girl play with kite", better: "A little girl is playing with a kite."}
  - {character: 3, says: "she has a kite"}
  - {character: 4, says: "man is walk with dog", better: "A man is walking with a dog."}
  - {character: 4, says: "this guy is out with his puppy"}
picture-kitchen:
  - {character: 0, says: "father cooking the soup", better: "The father is cooking the soup."}
  - {character: 0, says: "he is preparing lunch for the family"}
  - {character: 1, says: "she wash the plates", better: "She is washing the plates."}
  - {character: 1, says: "mother is clean dishes with water", better: "The mother is cleaning dishes with water."}
  - {character: 2, says: "the boy drink orange juice", better: "The boy is drinking orange juice."}
  - {character: 2, says: "the son is drinking something"}
  - {character: 3, says: "grandma cut the carrot", better: "Grandma is cutting the carrot."}
  - {character: 3, says: "she is preparing vegetables for a salad"}
  - {character: 4, says: "girl is clean the floor", better: "A girl is cleaning the floor."}
  - {character: 4, says: "the daughter is sweeping"}
picture-classroom:
  - {character: 0, says: "teacher show the map", better: "The teacher is showing the map."}
  - {character: 0, says: "she is talking about the countries"}
  - {character: 1, says: "the girl is draw a house", better: "The girl is drawing a house."}
  - {character: 1, says: "one girl is doing a painting"}
  - {character: 2, says: "boy put his hand up", better: "A boy is putting his hand up."}
  - {character: 2, says: "one student is raise the hand", better: "One student is raising his hand."}
  - {character: 3, says: "she write in the book", better: "She is writing in the book."}
  - {character: 3, says: "a girl is doing her homework"}
  - {character: 4, says: "the boy is sleep in class", better: "The boy is sleeping in class."}
  - {character: 4, says: "he is very tired and he is sleeping"}
picture-beach:
  - {character: 0, says: "boy swim in the sea", better: "A boy is swimming in the sea."}
  - {character: 0, says: "someone is swimming"}
  - {character: 1, says: "the man is do surf", better: "The man is surfing."}
  - {character: 1, says: "a guy is surfing on a big wave"}
  - {character: 2, says: "woman make a photo", better: "A woman is taking a photo."}
  - {character: 2, says: "she has a camera"}
  - {character: 3, says: "girl make a castle of sand", better: "A girl is making a castle of sand."}
  - {character: 3, says: "she building a house with the sand", better: "She is building a house with the sand."}
  - {character: 4, says: "old man eat ice cream", better: "An old man is eating ice cream."}
  - {character: 4, says: "grandpa is having an ice cream"}
picture-garden:
  - {character: 0, says: "man take apples from tree", better: "A man is taking apples from a tree."}
  - {character: 0, says: "he is getting some fruit"}
  - {character: 1, says: "woman put the clothes for dry", better: "A woman is putting the clothes out to dry."}
  - {character: 1, says: "she is doing the laundry"}
  - {character: 2, says: "grandma give water to flowers", better: "Grandma is giving water to the flowers."}
  - {character: 2, says: "she is watering her plants"}
  - {character: 3, says: "the man make a hole", better: "The man is making a hole."}
  - {character: 3, says: "a farmer is digging"}
  - {character: 4, says: "girl play in the swing", better: "A girl is playing on the swing."}
  - {character: 4, says: "she is swing and she is happy", better: "She is swinging and she is happy."}
picture-market:
  - {character: 0, says: "the man sell apples", better: "The man is selling apples."}
  - {character: 0, says: "seller put the apple on the balance", better: "The seller is putting the apple on the scales."}
  - {character: 1, says: "boy play guitar", better: "A boy is playing the guitar."}
  - {character: 1, says: "a guy is making music"}
  - {character: 2, says: "old woman carry the bags", better: "An old woman is carrying the bags."}
  - {character: 2, says: "grandma is going home with her shopping"}
  - {character: 3, says: "man push the watermelons", better: "A man is pushing the watermelons."}
  - {character: 3, says: "he is transporting big green fruit"}
  - {character: 4, says: "girl eat banana", better: "A girl is eating a banana."}
  - {character: 4, says: "the kid is eating"}
picture-station:
  - {character: 0, says: "the man run to the train", better: "The man is running to the train."}
  - {character: 0, says: "he is late for work"}
  - {character: 1, says: "man clean the floor", better: "A man is cleaning the floor."}
  - {character: 1, says: "he is wash the ground with water", better: "He is washing the ground with water."}
  - {character: 2, says: "woman carry a big baggage", better: "A woman is carrying a big bag."}
  - {character: 2, says: "she is travelling with a suitcase"}
  - {character: 3, says: "old man drink a tea", better: "An old man is drinking tea."}
  - {character: 3, says: "he is sitting and having a coffee"}
  - {character: 4, says: "she talk by the phone", better: "She is talking on the phone."}
  - {character: 4, says: "a lady is phoning her friend"}
picture-library:
  - {character: 0, says: "woman take a book from shelf", better: "A woman is taking a book from a shelf."}
  - {character: 0, says: "she is looking for a book"}
  - {character: 1, says: "the boy carry many books", better: "The boy is carrying many books."}
  - {character: 1, says: "a guy has lots of books in his hands"}
  - {character: 2, says: "girl read a book", better: "A girl is reading a book."}
  - {character: 2, says: "she is sit and read a story", better: "She is sitting and reading a story."}
  - {character: 3, says: "old man use computer", better: "An old man is using a computer."}
  - {character: 3, says: "he is searching for something on the internet"}
  - {character: 4, says: "boy listen music", better: "A boy is listening to music."}
  - {character: 4, says: "he has headphones on"}
