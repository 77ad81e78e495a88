# Model-written sentences about the pictures, with model-made labels. Thresholds were tuned on them.
# correct: true and grammatical. faulty: true, with a grammar error. untrue: contradicted by the picture.
# guess: neither confirmed nor contradicted by the picture.
picture-park:
  correct: [On the left there is an old man with a newspaper., The grandpa is checking today's news., A lady is pedalling past., Her bicycle is red., The kid in red is running after a ball.,
    The girl's kite is up in the air., A guy is out with his puppy., A bearded man is holding a dog lead., The old man has a white moustache., She is wearing a yellow T-shirt and jeans.,
    A man is relaxing on a bench., The children are playing., Somebody is exercising on a bicycle., The sun is shining., A girl with two ponytails is smiling., The man and his dog are going for a walk.]
  faulty: [In the picture have a man he reading news., The girl drive a bicycle., Boy is shoot the ball., The girl she make fly a kite., A man bring his dog to the park., The kite are red and yellow.]
  untrue: [The man is reading a menu., The old man is sitting on the grass., A woman is driving a car., The woman is pushing her bike., The boy is throwing a ball., The boy kick a stone.,
    The girl is flying a plane., The girl fly a blue kite., The man is carrying his dog., The man has a black dog., There are two dogs., The boy is wearing a hat., The man with the beard is reading a newspaper.,
    The old man is sitting on a bench and eating a sandwich., There is no dog in the park., The old woman is reading a newspaper., The girl has two kites., It is snowing., The boy's shirt is green., The dog is chasing a cat.]
  guess: [The boy is having a good time., Maybe she is going to work., The man loves his dog., He looks tired.]
picture-kitchen:
  correct: [Dad is preparing something hot in a pan., The mum is rinsing the plates., A little boy is sipping orange juice., Granny is chopping up a carrot., The daughter is brushing the floor.,
    She is at the sink doing the dishes., The man is standing in front of the oven., The old woman is making a salad., The boy is holding a glass., The girl is helping with the housework.,
    A man in an orange shirt is mixing the food., The fridge is white., The woman has a ponytail., The boy wears blue shorts., Two people are preparing food., The woman is using a sponge.]
  faulty: [Father make a food., The woman she cleaning the plate., Boy have a drink., Grandmother is cook the carrot., The small girl clean the room., There is five person in kitchen.]
  untrue: [The man is frying an egg., The man is cutting a carrot., The woman is washing her clothes., The woman is breaking the dishes., The boy is drinking coffee., The boy eat a cookie.,
    The old woman is cutting an onion., The old woman is eating a carrot., The girl is lying on the floor., The girl is use a vacuum cleaner., The woman has black hair and is washing the dishes., The man wears a black apron.,
    The boy is drinking two glasses of juice., The man isn't cooking., Nobody is cleaning the floor., The fridge is red., The girl on the left is sweeping., The boy is sitting at the table., A cat is under the table., The man is cooking with his son.]
  guess: [The soup smells good., Perhaps guests are coming., The girl doesn't like cleaning., The grandmother is proud of them.]
picture-classroom:
  correct: [The teacher is giving a geography lesson., A woman is standing next to the map., The girl is drawing a house and the sun., A boy wants to say something., The girl is studying at her desk.,
    A red-haired boy is taking a nap., The teacher is holding a long stick., The boy in yellow is lifting his arm., A girl is copying something into her notebook., The boy's eyes are closed.,
    Three children are sitting at their desks., There are four students., The board is green., The teacher is talking to the children., One girl is doing art., The boy in green is not listening.]
  faulty: [The teacher explain about map., Girl making a paint., The boy hand is up., She is write the homework., He sleep in the class., Teacher have a red sweater and blue skirt.]
  untrue: [The teacher is pointing at the clock., The teacher is tearing the map., The teacher teach mathematics., The girl is painting the wall., The girl is painting a car., The boy in the yellow shirt is sleeping.,
    A boy is jumping on the desk., The girl is typing on a laptop., The boy is sleeping on the floor., The boy in the green jumper is wide awake., The girl in the pink dress is painting., There are ten students.,
    Two girls are painting., A girl is not painting a picture., The boy look out the window., The girl is cutting paper., The teacher has blonde hair., The boy is waving a flag., The children are singing a song., The teacher is old man.]
  guess: [The boy knows the answer., The lesson is boring for him., She is a good student., Probably it is a primary school.]
picture-beach:
  correct: [Someone is swimming., A guy is surfing on a big wave., The woman is a photographer., A child is digging in the sand., The old man is licking an ice cream.,
    The boy is wearing goggles., The man is keeping his balance on the board., There is a flag on the castle., The girl has a blue bucket., An old man is resting in a deckchair.,
    The woman has long brown hair., Two people are in the sea., A woman is looking through her camera., The sky is blue., The girl is sitting on the sand., The man is doing a water sport.]
  faulty: [Boy is swim with glasses., The man do surfing., Woman make a photo., She building a house with the sand., Grandpa enjoy the ice cream., The old man sit under umbrella.]
  untrue: [The boy is swimming in a pool., The boy is drowning., The man is sailing a boat., The man fall from the surfboard., The woman is painting a picture., The woman is sunbathing.,
    The girl is destroying a sandcastle., The girl is building a snowman., The old man is eating a hamburger., The old man is selling ice cream., The old man has two ice creams., The umbrella is blue.,
    The man in the green shirt is surfing., The woman is surfing., The boy never swims., The girl has a yellow bucket., The woman is wearing a hat., A dog is running on the beach., The boy play volleyball., It is a rainy day.]
  guess: [The water is probably cold., The girl is proud of her castle., He might be her grandfather., The boy is a good swimmer.]
picture-garden:
  correct: [A man is harvesting apples., He is getting some fruit., She is doing the laundry., The old lady is taking care of the flowers., A farmer is digging.,
    The girl is enjoying the swing., The man is holding a basket., The woman is putting a white shirt on the line., The man in green trousers has a shovel., There are four flowers.,
    The fence is white., A man is climbing a ladder., The grandmother is pouring water on the flowers., Two men are working in the garden., The girl is wearing blue jeans., A man is reaching for an apple.]
  faulty: [Man take apples from tree., Woman put the clothes for dry., Grandma is water the flower., The man make a hole in ground., Girl play in the swing., The man have a hat.]
  untrue: [The man is cutting down the tree., The man is picking pears., The man throw the apples., The woman is ironing clothes., The woman is hanging a picture., The old woman is picking the flowers.,
    The old woman is watering the tree., The man is digging with his hands., The man is filling a bottle., The girl is falling off the swing., The girl is riding a bike., A boy is playing on the swing.,
    The man in the red shirt is picking apples., There are three apple trees., The woman doesn't hang out the washing., The swing is blue., The man in the hat is on the ladder., The old woman smell the roses., Three men are digging., The girl is crying.]
  guess: [They will make an apple pie., The old woman loves flowers., He seems to be tired., The man is looking for treasure maybe.]
picture-market:
  correct: [The shopkeeper is checking the weight of the apples., A guy is making music., Grandma is going home with her shopping., He is transporting big green fruit., The kid is eating.,
    A street musician is performing., The man in the green cap has five watermelons., The old lady is holding a bag in each hand., The girl has peeled a banana., The cart is red.,
    A man is standing behind the counter., The woman has bought some food., There are oranges on the stall., A boy is singing., The girl is wearing a pink top and red shoes., A man is delivering melons.]
  faulty: [Seller put the apple on the balance., Boy play guitar., Old woman carry the bags., Man push the watermelons., The girl she eat banana., The man selling many fruits.]
  untrue: [The man is stealing apples., The man is selling flowers., The man is weighing meat., The young man is playing the piano., The young man is dancing., The old woman is carrying one bag.,
    The old woman is carrying an umbrella., The man in the cap is driving a truck., The man is pulling a cart., The man is cutting a watermelon., There are two watermelons in the cart., The girl is eating an ice cream.,
    The girl is throwing a banana., The girl is eating three bananas., The old woman in the green dress is shopping., The old woman is not carrying anything., A woman is selling fruit., The man play the drum., The seller wears a blue apron., The girl is drinking water.]
  guess: [The fruit is cheap., I suppose she will cook dinner., The song is beautiful., The girl was hungry.]
picture-station:
  correct: [A man is trying to catch his train., He is late for work., A janitor is wiping the floor., She is travelling with a suitcase., He is sitting and having a coffee.,
    A lady is phoning her friend., The running man has a brown bag., The cleaner has a yellow bucket., An old man is waiting for the train., A woman is dragging a suitcase behind her.,
    The doors of the train are yellow., A woman is chatting on her cell phone., The old man is bald., The woman in the green skirt is walking., There are two women., A man is in a hurry.]
  faulty: [The man run to the train., He is wash the ground with water., Woman carry a big baggage., Old man drink a tea., She talk by the phone., The grandfather is sit in the bench.]
  untrue: [The man in the suit is sleeping., The man is getting off the train., The man is running with a dog., The cleaner is painting the floor., The man clean the windows., The woman is opening her suitcase.,
    The woman is sitting on her suitcase., The woman has a green suitcase., The old man is drinking beer., The old man is running., The old man is smoking., The woman is dropping her phone.,
    The woman is listening to the radio., The woman isn't talking on the phone., Two men are sitting on the bench., There are three trains., The woman in the yellow top is talking on the phone., A woman is mopping the floor., The man is waiting for a bus., The old man wear a red jumper.]
  guess: [He is afraid of losing his job., She is probably going to Paris., The coffee is delicious., The cleaner is unhappy.]
picture-library:
  correct: [She is looking for a book., A guy has lots of books in his hands., A child is enjoying a book., He is searching for something on the internet., He has headphones on.,
    The woman is arranging the books., The man with ginger hair is bringing some books., The girl is sitting on a purple cushion., The old man is looking at a monitor., The boy has closed his eyes.,
    There are two bookcases., A woman is returning a book., The boy is holding a phone., The old man is in the middle., Three people are sitting., A teenager is relaxing in an armchair.]
  faulty: [Woman take a book from shelf., The boy carry many books., She is sit and read a story., Old man use computer., Boy listen music., The librarian wear glasses.]
  untrue: [The woman is burning a book., The woman is putting a vase on the shelf., The young man is carrying a box., The young man is carrying three books., The young man is reading a book., The girl is reading a newspaper.,
    The girl is tearing a book., The girl is standing and reading., The old man is breaking a computer., The old man is repairing a clock., The boy is playing the drums., The boy is dancing to music.,
    The boy talk on the phone., The girl is using a computer., The girl is not reading., The woman in the red skirt is taking a book., The boy is sitting in a blue armchair., The old man is drinking tea., There are no books., Two girls are reading.]
  guess: [The books are too heavy for him., The boy likes rock music., It might be a school library., The old man is confused.]
