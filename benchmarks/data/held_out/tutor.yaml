# Model-written after the methods were chosen, in the format of tutor_dev.yaml.
readings:
  near misses:
    - [The children walked home after school., The children walk home after school., substitution:walked]
    - [My father drives a blue van., My father drives a blue fan., substitution:van]
    - [Birds sing in the morning., Bird sing in the morning., substitution:Birds]
    - [She put the milk in the glass., She put the milk in the grass., substitution:glass]
    - [We had lunch on the beach., We had lunch on the bench., substitution:beach]
    - [He wants to learn French., He want to learn French., substitution:wants]
    - [The baby was sleeping upstairs., The baby saw sleeping upstairs., substitution:was]
    - [Three boys were waiting outside., Tree boys were waiting outside., substitution:Three]
    - [I need a clean shirt., I need a clean skirt., substitution:shirt]
    - [They opened all the boxes., They opened all the box., substitution:boxes]
    - [The mouse ran under the chair., The moose ran under the chair., substitution:mouse]
    - [Her brother is a doctor., Her brothers is a doctor., substitution:brother]
    - [The water was very cold., The water was very gold., substitution:cold]
    - [I eat a banana every day., "I eat a [[bˈɑːnənə]] every day.", substitution:banana]
    - [We sat by the fire., We sat by the., omission:fire]
  behaviors:
    - [The farmer fed his hungry chickens., "The farmer fed, the farmer fed his hungry chickens.", repeat]
    - [It rained all day on Sunday., "It rained all day, ... It rained all day on Sunday.", repeat]
    - [She found a coin in the street., "She found a corn, coin in the street.", self_correction]
    - [My friend lives near the station., "My friend like, lives near the station.", self_correction]
    - [That was an important question., "That was an im, import, important question.", sounding_out]
    - [We bought some bread., We bought some fresh bread., insertion]
  correct:
    - ["Row, row, row, row your boat down the stream."]
    - [vegetable]
    - [Brontavia met Okonkwela at the gate.]
    - [The children walked home after school.]
    - [My father drives a blue van.]
    - [She put the milk in the glass.]
    - [Three boys were waiting outside.]
    - [They opened all the boxes.]
  homographs:
    - [A tear ran down her face., "A [[tˈiə]] ran down her face."]
    - [A tear ran down her face., "A [[tˈeə]] ran down her face.", substitution:tear]
    - [The pipes are made of lead., "The pipes are made of [[lˈɛd]]."]
    - [The pipes are made of lead., "The pipes are made of [[lˈiːd]].", substitution:lead]
contrasts: [thick sick, three free, those doze, vote boat, vine wine, lock rock, leave live, share chair, man men, cat cut,
  pull pool, pear bear, fast past, zoo sue, jet yet, thing thin, late let, bird board, tin din, sell shell,
  three cats / three cat, she plays / she play, we cooked / we cook, an apple / the apple, on Monday / in Monday]
