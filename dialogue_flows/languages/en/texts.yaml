# Model-written texts. Levels are estimates.
texts:
  - id: the-cat-and-the-box
    title: The cat and the box
    level: 1.0
    text: >-
      I have a small black cat. I buy her a new bed. The bed comes in a big box. It is soft and
      warm. My cat looks at the bed. Then she looks at the box. Now my cat sleeps in the box. My
      feet love the new bed.
  - id: a-bean-in-a-cup
    title: A bean in a cup
    level: 1.2
    text: >-
      A bean is a small seed. Put it in a cup of soil. Put the cup near a warm window. Give it some
      water every morning. First, a white root grows down. Then the plant grows up. Its new leaves
      are soft and green. Soon it is too big for the cup.
  - id: early-for-school
    title: Early for school
    level: 1.5
    text: >-
      Sam opens his eyes in the morning. He looks at the clock. He is late for school! He drinks a
      cup of water. He runs to the bus with his bag. The school door is closed. A man is watering
      the plants. He says that today is Sunday. Sam goes home and sleeps with his cat.
  - id: birds-in-the-morning
    title: Birds in the morning
    level: 1.8
    text: >-
      Many birds sing early in the morning. They do not need a clock. The light tells them it is
      day. Then they look for food and water. Some birds eat seeds from garden plants. Some find
      worms in the soil. They take food home to their babies. At night, many birds sleep in trees.
  - id: the-tomato-thief
    title: The tomato thief
    level: 2.0
    text: >-
      Anna grew tomatoes in her small garden. She watered the plants early every morning. But every
      night, one red tomato disappeared. She thought the birds were eating them. One evening, she
      waited by the window with her dog. Soon she was tired and closed her eyes. When she woke up,
      the dog was outside. He was sitting under the tree with seeds on his nose.
  - id: where-rain-comes-from
    title: Where rain comes from
    level: 2.3
    text: >-
      After rain, the water on the street soon disappears. The sun warms it, and it goes into the
      air. High in the sky, the air is much colder. There the water turns into very small drops.
      Millions of these drops make a cloud. The drops join together and grow heavy. Then they fall
      on our gardens, trees and rivers. The rain on your window was probably once in the sea.
  - id: the-lucky-umbrella
    title: The lucky umbrella
    level: 2.5
    text: >-
      My grandfather carried a heavy umbrella everywhere he went. But it never rained when he had
      it. One morning, the sky was full of dark clouds. I borrowed the umbrella and walked to the
      station. Soon cold drops began to fall on the street. I opened it and saw the sky through
      three big holes. I came home that evening wet and tired. Grandfather laughed and said it only
      worked when it was closed.
  - id: how-bees-make-honey
    title: How bees make honey
    level: 2.8
    text: >-
      On warm mornings, bees leave home to look for flowers. They collect a sweet liquid and carry
      it back. At first, this liquid is full of water. The bees move the air with their wings to dry
      it. Slowly it turns into thick, heavy honey. They store this food for cold and wet days. Bees
      also carry a yellow dust from flower to flower. This dust, called pollen, helps plants to make
      seeds.
  - id: the-secret-recipe
    title: The secret recipe
    level: 3.0
    text: >-
      Every winter, our neighbour brought us a wonderful honey cake. My mother often asked for the
      recipe, but he said it was a secret. For years she tried to make the same cake herself. Hers
      was always too dry, too heavy or too sweet. One wet evening, she went into a small bakery near
      the station. Our neighbour was there, collecting a box with his name on it. His face slowly
      turned red when he noticed her. She promised to keep his secret if he brought two cakes next
      year.
  - id: why-bread-rises
    title: Why bread rises
    level: 3.3
    text: >-
      The secret of soft bread is a tiny living thing called yeast. Most recipes begin by mixing it
      with flour, salt and warm water. The yeast feeds on sugars in the dough and produces a gas.
      This gas cannot escape easily, so it collects in thousands of bubbles. After an hour or two,
      you will notice that the dough has grown. In a cold kitchen, the same thing happens much more
      slowly. The heat of the oven kills the yeast and makes the bread firm. The holes in every
      slice show where the gas was trapped.
  - id: the-noise-in-the-kitchen
    title: The noise in the kitchen
    level: 3.5
    text: >-
      During her first winter in the flat, Maria noticed a strange noise. It sounded like a tiny
      bird trapped somewhere in the kitchen. She searched behind the oven and left the window open
      so it could escape. She even spread seeds and pieces of bread across the floor. After three
      freezing nights, she finally asked a neighbour for advice. He listened carefully, climbed on a
      chair and reached up to the ceiling. Then he explained that her smoke alarm needed a new
      battery. She was embarrassed, but she rather missed the bird once it had gone.
  - id: why-ice-floats
    title: Why ice floats
    level: 3.8
    text: >-
      Most liquids take up less space when they cool and become solid. Water behaves strangely,
      because it expands as it freezes. Its tiny particles join in a pattern that leaves extra space
      between them. This makes ice less dense than water, so it floats on the surface. It also
      explains why kitchen pipes sometimes burst during a hard winter. When a lake freezes, a solid
      layer spreads across the top. That layer stops heat from escaping quickly into the air above.
      As a result, fish can survive underneath until spring finally arrives.
  - id: the-expert-at-the-lake
    title: The expert at the lake
    level: 4.0
    text: >-
      My uncle considered himself an expert on wildlife, although he rarely left his flat. Last
      spring, he noticed an unusual bird floating on the surface of our local lake. He observed it
      for a week, carefully recording its behaviour in a notebook. Since it never seemed to feed, he
      concluded that it survived by hunting at night. Convinced that he had discovered a new
      species, he invited a scientist to examine the evidence. She had barely arrived when a
      gardener reached into the water and lifted the creature out. It was made of plastic, he
      explained, and it marked the end of a pipe. Far from being embarrassed, my uncle pointed out
      that it was certainly a new species to him.
  - id: a-master-of-disguise
    title: A master of disguise
    level: 4.5
    text: >-
      Few creatures can disappear into their surroundings as convincingly as the octopus. Just
      beneath the surface of its skin lie thousands of tiny bags of colour. When muscles make these
      expand, a completely different pattern can appear within a second. Some species can even alter
      their texture until they resemble rough rock or floating seaweed. This ability is essential
      for survival, since the animal has no shell to protect it. If it is discovered, it may release
      a dense cloud of ink and escape in the confusion. Curiously, the evidence suggests that these
      experts in disguise are probably colour blind. Scientists have observed their behaviour for
      decades, yet still debate how they match their surroundings so well.
  - id: the-trouble-with-memory
    title: The trouble with memory
    level: 5.0
    text: >-
      We tend to regard memory as a faithful recording, although decades of evidence suggest
      something considerably less reliable. Whenever we recall an event, the brain reconstructs it
      from fragments, filling the gaps with plausible assumptions. Scientists have discovered that
      even the wording of a question can subtly alter what witnesses believe they observed. In some
      experiments, volunteers became convinced that they remembered childhood incidents which the
      researchers had entirely invented. Curiously, such illusions can resemble genuine memories so
      closely that even experts struggle to distinguish between them. Yet this apparent weakness may
      be the price of an ability that is essential to our survival. A mind that can rearrange the
      past is also equipped to recognise patterns and anticipate unfamiliar situations. It is worth
      remembering this during the next family debate, assuming that you can remember it accurately.
