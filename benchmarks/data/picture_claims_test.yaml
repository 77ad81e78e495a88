# Model-written sentences about the pictures, with model-made labels. Only for evaluation.
# correct: true and grammatical. faulty: true, with a grammar error. untrue: contradicted by the picture.
# guess: neither confirmed nor contradicted by the picture.
picture-park:
  correct: [An elderly gentleman is reading the paper on a bench., The lady is going through the park by bike., A kid in white shorts is kicking a football.,
    The girl has a colourful kite., I can see a man who is walking a little dog., The cyclist is wearing a helmet., The dog is brown.]
  faulty: [Grandfather sit on the bench with newspaper., The woman ride a red bicycle., One boy he is play soccer., Small girl playing with her kite.,
    The man with beard walk with the dog., There is three tree in the park.]
  untrue: [The old man is reading a book., The woman ride a horse., A boy is playing basketball., The girl is holding a balloon., The man is feeding the dog.,
    The woman is riding a blue bike., The man walk with two dogs., The girl in the green dress is flying a kite., The boy doesn't play football.,
    Old man is sleep on the bench., The girl is kicking the ball., The dog is white., Three boys are playing football.]
  guess: [The old man is probably retired., The girl feels very happy., Maybe the boy wants to be a footballer.]
picture-kitchen:
  correct: [The dad is making dinner., A blonde woman is washing a plate., The little boy is having some juice., The grandma is cutting up a carrot with a big knife.,
    A girl is cleaning with a broom., The man is wearing an apron., There is a clock on the kitchen wall.]
  faulty: [The man cook something in the red pot., Woman is wash dishes in sink., The boy drinking a orange juice., Old lady cut the vegetables on table.,
    The girl in yellow dress sweep the floor., She have a knife in her hand.]
  untrue: [The man is eating soup., The woman is drying her hair., The boy drink milk., The old woman is cutting bread., The girl is dancing in the kitchen.,
    The man is stirring a green pot., The girl wears a blue dress., Two women are washing the dishes., The grandmother is not cutting anything.,
    The boy is sweep the floor., The woman open the fridge., The man is baking a cake., There are eight people in the kitchen.]
  guess: [I think they are a family., The boy must be thirsty after school., The mother is a bit bored.]
picture-classroom:
  correct: [The teacher is showing the class a map., A blonde girl is painting a little house., One of the boys has put his hand up., A girl is writing something in a book.,
    The boy on the right has fallen asleep., The teacher wears glasses., A pupil is sleeping during the lesson.]
  faulty: [Teacher point the map with stick., The girl is paint a picture of house., A boy raise the hand., The girl write with pencil.,
    One boy sleeping on the desk., The woman teach about the world.]
  untrue: [The teacher is writing on the board., The girl is painting a cat., The boy is raising both hands., The girl is reading a comic., A boy is eating in class.,
    The teacher wear a yellow top., The girl in the purple dress is sleeping., Three students are sleeping., The teacher isn't pointing at the map.,
    The boy play with his phone., A man is teaching the class., The girl is sitting on a blue chair., The teacher is sitting at her desk.]
  guess: [Perhaps the boy went to bed late., The teacher is very kind., The girl loves art.]
picture-beach:
  correct: [A kid is swimming in the ocean., A bearded man is surfing a big wave., A lady is taking a picture with her camera., The little girl is making a sand castle.,
    The old man is sitting under a parasol., The grandpa has got an ice cream., The umbrella is red and white.]
  faulty: [The boy swim in the water., Man is surf on the wave., The woman take photo., A girl build a castle with sand.,
    Old man eating a ice cream on the chair., The woman wear green dress.]
  untrue: [The boy is fishing., The man is riding a jet ski., The woman is talking on her phone., The girl is collecting shells., The old man drink a beer.,
    The woman in the red dress is taking a photo., The girl has built three sandcastles., The man is not surfing., The old man is swimming in the sea.,
    The girl play with a ball., The surfboard is green., Two men are surfing., The old man is lying on a towel.]
  guess: [They are probably on holiday., The surfer is very brave., Maybe the woman is the girl's mother.]
picture-garden:
  correct: [A man is up a ladder picking fruit., A lady is hanging up some clothes., The granny is watering her plants., A man with a hat is digging in the garden.,
    A little girl is on the swing., The old lady has a purple dress., The apples are red.]
  faulty: [The man pick apple from the tree., Woman hanging the wet clothes., The grandmother give water for the flowers., He is dig a hole with shovel.,
    The girl sit on swing., A man stand on the ladder.]
  untrue: [The man is picking oranges., The woman is folding towels., The old woman is cutting the grass., The man in the hat is painting the fence., The girl is going down a slide.,
    The old woman in the yellow dress is watering flowers., Two girls are playing on the swing., The man does not dig., The girl climb the tree.,
    The woman is wash the car., The man is eating an apple., The apples are green., The old woman is standing on the ladder.]
  guess: [The man may want to plant a tree., The girl is excited., I guess it is the weekend.]
picture-market:
  correct: [A man is selling fresh fruit at his stall., A young guy is playing a guitar and singing., An elderly lady is carrying her groceries., A man is pushing a cart with watermelons in it.,
    A small girl is having a banana., The seller has a black beard., The old woman has two bags.]
  faulty: [The man weigh some apple., He play guitar in the street., Old woman have two shopping bag., The man with cap push the cart.,
    Girl is eat the banana., The seller wear green apron.]
  untrue: [The man is selling fish., The young man is playing the violin., The old woman is carrying four bags., The man is pushing a cart of potatoes., The girl eat an apple.,
    The man is pushing a blue cart., The girl is not eating., The old woman is sitting on a chair., The man in the cap is playing the guitar.,
    The girl is buy a toy., The seller is sleeping., The musician is wearing a red shirt., The old lady carry a baby.]
  guess: [The bags are probably heavy., The musician hopes to earn some money., The girl likes sweet things.]
picture-station:
  correct: [A man in a suit is hurrying to the train., A worker is mopping the ground., A lady is pulling her red luggage., An elderly man is sitting with a cup of coffee.,
    A woman with red hair is on the phone., The businessman is carrying a briefcase., The train is red and white.]
  faulty: [The man is run very fast., Cleaner clean the platform with mop., The woman have a red suitcase., Old man sit on bench and drink tea.,
    She speaking with her mobile phone., A man wear a red tie.]
  untrue: [The man in the suit is walking slowly., The cleaner is washing the train., The woman is pulling a black suitcase., The old man is reading a newspaper., The woman is taking a selfie.,
    The woman has three suitcases., The old man isn't drinking anything., A child is running to the train., The man with the blue tie is running.,
    Old man eat a sandwich., The woman is buy a ticket., The train is green., The old man is standing next to the train.]
  guess: [The man is worried about his meeting., She might be calling her husband., The old man is lonely.]
picture-library:
  correct: [A lady is putting a book back on a shelf., A young man is holding a big pile of books., A little girl is reading a red book., An elderly man is working at a computer.,
    A boy with headphones is listening to a song., The librarian has a yellow skirt., There are many books on the shelves.]
  faulty: [The woman take one book from the shelf., Man carry a lot of book., The girl sit and read story., Grandfather is type on computer.,
    The boy listen the music., He wear red headphone.]
  untrue: [The woman is cleaning the window., The young man is dropping the books., The girl is writing a letter., The old man is watching television., The boy is playing a guitar.,
    The girl is reading a green book., The young man is carrying two books., The boy is not listening to music., The old man is read a book.,
    The girl sleep on the floor., The boy has blue headphones., Two old men are using computers., The woman is climbing a ladder.]
  guess: [The young man is probably a student., The story is very interesting for her., Maybe he is writing to his son.]
