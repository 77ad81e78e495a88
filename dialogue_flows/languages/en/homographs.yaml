# Model-written. docs/miscues.md describes each key. "_" stands for the word.
frames:
  noun:
    - The _ was very good.
    - She told me about her _.
    - It is a new _ for the school.
    - What a big _!
    - They talked about the _ of the old town.
    - _ is important to everybody.
    - We had no _ last year.
    - My father's _ made us laugh.
    - I saw some local _ there.
  verb:
    - They will _ it tomorrow.
    - Please _ the other one.
    - I want to _ them again.
    - We often _ at home.
    - Did you _ yesterday?
    - _ your work every day.
    - Many people _ when they are tired.
    - The children _ a lot of things.
    - Stay here and _ with us.
  plural:
    - The _ were very good.
    - She told me about their _.
    - We have many new _ here.
    - _ are important to everybody.
    - Two _ changed last year.
    - He likes old _.
    - Other people's _ matter too.
  third_person:
    - She _ it every day.
    - He often _ at home.
    - My brother _ the other one.
    - Nobody _ there now.
    - Anna _ with her friends.
    - I know a man who _ a lot.
    - The old dog _ in the garden.
  adjective:
    - It is a _ room.
    - They were very _.
    - She seems _ now.
    - We need two _ answers.
    - The weather was _ for us.
    - He looked _ and calm.
    - Keep them _.

words:
  live:
    - {spelling: livv, frames: [verb], examples: [We _ in a small flat., "Where do your parents _?", Lions _ in Africa., Long _ the king!]}
    - spelling: lyve
      examples: [We went to a _ concert., The match is shown _ on television., Never touch a _ wire., They sell _ fish at the market.,
        The band played _ last night., I like _ music., The website is now _., We are _ from the stadium.]
  lives:
    - {spelling: livz, frames: [third_person]}
    - {spelling: lyves, frames: [plural], examples: [Doctors save _., It changed our _ forever.]}
  wind:
    - spelling: winned
      examples: [The _ blew my hat off., A cold _ came from the north., They use _ power., There was rain and _ all day.,
        _ and snow closed the road., The flute is a _ instrument., She ran like the _.]
    - {spelling: wined, frames: [verb], examples: [_ the wool into a ball., The paths _ through the hills., I forgot to _ my watch.]}
  winds:
    - {spelling: winnds, frames: [plural], examples: [Strong _ hit the coast.]}
    - {spelling: whinds, frames: [third_person], examples: [The road _ up the hill.]}
  read:
    - spelling: reed
      examples: [I _ the news every morning., We _ a lot these days., They often _ in bed., _ the next page., I like to swim and _.,
        Children _ more when they are happy.]
      cues:
        - ^(now |first )?_ (?!by\b)
        - \b(to|can|cannot|could|will|would|shall|should|must|may|might|do|does|did|please|let's|\w+'ll|(ca|wo|do|does|did|could|would|should|must)n't)( (not|never|always|often|just|also|still|ever|really))? _
        - \b(can|could|will|would|shall|should|may|do|does|did|(ca|wo|do|does|did)n't) (i|you|he|she|it|we|they)( \w+ly| ever| often)? _
        - \b(a|an) (good|great|easy|long|quick) _
    - spelling: red
      examples: [I _ the news and went out., We _ a lot when we were young., They _ it and laughed., The book was _ by millions.,
        My sister _ me a story., The teacher sat down and _ the names.]
      cues:
        - \b(have|has|had|having|was|were|is|are|be|been|being|\w+'ve|(have|has|had|was|were)n't)( (not|never|already|just|ever|also|often|widely|all))? _
        - (?<!to )\b(have|has|had|(have|has|had)n't) (i|you|he|she|we|they)( (ever|already|not|never))? _
        - \b(he|she)( (never|always|often|just|also|then|\w+ly))? _
        - \b(yesterday|ago|last (night|week|weekend|month|year|summer|winter|\w+day)),? (i|you|we|they|(my|our|the) \w+) _
        - \b(i|you|we|they) _[^,;]*(?<!from)(?<!about)(?<!of) (yesterday(?!')|ago|last (night|week|weekend|month|year|summer|winter|\w+day)(?!'))
  lead:
    - spelling: leed
      examples: [She will _ the team., All roads _ to the sea., Our side took the _., Keep the dog on a _., He is the _ singer.,
        Stress can _ to illness., They have a two goal _., _ the way!]
    - spelling: led
      examples: [The pipes are made of _., _ is a soft grey metal., Old paint contains _., My legs felt as heavy as _.,
        The pencil _ broke., They found _ in the water., He died of _ poisoning., It had a _ roof.]
  tear:
    - spelling: teer
      examples: [A _ ran down her cheek., He wiped a _ from his eye., She did not shed a single _., The police used _ gas.,
        One salty _ fell on the letter., There was a _ in his eye.]
    - spelling: tair
      examples: [Do not _ the paper., _ off a piece of bread., They will _ down the old house., There is a _ in my shirt.,
        She mended the _ in the sail., Thin bags _ easily., He has a muscle _.]
  tears:
    - {spelling: teers, examples: [She burst into _., _ ran down his face., Her eyes were full of _., He cried _ of joy., Dry your _.]}
    - {spelling: tairs, frames: [third_person], examples: [Wet paper _ easily., The coat has two _ in its sleeve.]}
  close:
    - {spelling: kloze, frames: [verb], examples: [_ the door., The shops _ at six., The day came to a _., _ your eyes and sleep.]}
    - spelling: kloce
      examples: [My house is _ to the park., She is a _ friend., That was _!, Stay _ to me., Do not come too _.,
        We live _ by., It was a _ race., The two sisters are very _.]
  use:
    - {spelling: yooz, frames: [verb]}
    - {spelling: yooce, frames: [noun], examples: [It is no _ crying., The lift is not in _., Make good _ of your time.]}
  uses:
    - {spelling: yoozes, frames: [third_person]}
    - {spelling: yoosses, frames: [plural]}
  minute:
    - spelling: minnit
      examples: [Wait a _., It takes one _ to cook., He came at the last _., It is a ten _ walk., The _ hand of the clock moved.,
        Every _ counts., A _ later she left.]
    - spelling: my-newt
      examples: [It holds a _ amount of salt., The insects are _., She described it in _ detail., _ particles float in the air.,
        The difference was _., We saw _ creatures under the microscope.]
  bow:
    - spelling: beau
      examples: [He shot an arrow from his _., She wore a red _ in her hair., Tie the ribbon in a _., A violin needs a _.,
        He has a black _ tie., They hunted with _ and arrow.]
    - spelling: bough
      examples: [The actors _ to the audience., You must _ before the queen., The singer took a _., _ your head.,
        He stood at the _ of the ship., She greeted us with a deep _., They will not _ to pressure.]
  row:
    - spelling: roe
      examples: [We sat in the front _., They _ the boat across the lake., She won three games in a _., He planted a _ of trees.,
        I learned to _ last summer., Add a _ to the table.]
    - spelling: rau
      examples: [They had a terrible _ about money., A _ broke out between the neighbours., I had a _ with my sister.,
        The political _ continues., Stop making such a _!]
  wound:
    - {spelling: woond, examples: [The nurse cleaned the _., He had a deep _ in his leg., The _ healed slowly., Words can _ people., It was a knife _.]}
    - {spelling: wownd, examples: [She _ the scarf round her neck., He _ up the clock., The river _ through the valley., The rope was _ tightly., We _ down the window.]}
  dove:
    - {spelling: duv, examples: [A white _ sat on the roof., The _ is a sign of peace., She fed the _., I heard a _ cooing.]}
    - {spelling: doave, examples: [He _ into the pool., The whale _ deep., She _ for the ball., We _ under the table.]}
  bass:
    - {spelling: base, examples: [He plays _ in a band., She bought a _ guitar., Turn down the _., He has a deep _ voice.]}
    - {spelling: basse, examples: [We caught a _ in the lake., I ordered grilled sea _., The _ is a common fish., They went fishing for _.]}
  sow:
    - {spelling: soe, frames: [verb], examples: [Farmers _ seeds in spring.]}
    - {spelling: sau, frames: [noun], examples: [The _ fed her piglets.]}
  record: [{spelling: reckard, frames: [noun], examples: [She broke the world _., They came in _ time.]}, {spelling: recoard, frames: [verb]}]
  records: [{spelling: reckards, frames: [plural]}, {spelling: recoards, frames: [third_person]}]
  present:
    - {spelling: prezzent, frames: [noun], examples: [Everybody was _ today., He is busy at _., What is your _ address?, All those _ agreed.]}
    - {spelling: prezent, frames: [verb]}
  presents: [{spelling: prezzents, frames: [plural]}, {spelling: prezents, frames: [third_person]}]
  object: [{spelling: obbject, frames: [noun]}, {spelling: abjecked, frames: [verb], examples: [I _ to that.]}]
  objects: [{spelling: obbjects, frames: [plural]}, {spelling: abjeckts, frames: [third_person]}]
  project: [{spelling: prodject, frames: [noun]}, {spelling: projeckt, frames: [verb]}]
  produce: [{spelling: preduce, frames: [verb]}, {spelling: prohdooce, frames: [noun]}]
  desert: [{spelling: dezzert, frames: [noun], examples: [They found a _ island.]}, {spelling: dessert, frames: [verb]}]
  refuse: [{spelling: refuze, frames: [verb]}, {spelling: reffuce, frames: [noun]}]
  conduct: [{spelling: condukt, frames: [verb]}, {spelling: kondukt, frames: [noun]}]
  contest: [{spelling: kontest, frames: [noun]}, {spelling: contesst, frames: [verb]}]
  contract: [{spelling: contrakt, frames: [noun]}, {spelling: conntract, frames: [verb]}]
  convert: [{spelling: convurt, frames: [verb]}, {spelling: konvert, frames: [noun]}]
  convict: [{spelling: konvict, frames: [noun]}, {spelling: convicked, frames: [verb]}]
  conflict: [{spelling: konflict, frames: [noun]}, {spelling: conflicked, frames: [verb]}]
  permit: [{spelling: permitt, frames: [verb]}, {spelling: purmit, frames: [noun]}]
  rebel: [{spelling: rebbel, frames: [noun]}, {spelling: rebell, frames: [verb]}]
  progress: [{spelling: proggress, frames: [noun]}, {spelling: progresse, frames: [verb]}]
  suspect: [{spelling: suspecked, frames: [verb]}, {spelling: susspect, frames: [noun]}]
  insult: [{spelling: innsult, frames: [noun]}, {spelling: insullt, frames: [verb]}]
  increase: [{spelling: incrreese, frames: [verb]}, {spelling: increese, frames: [noun]}]
  excuse: [{spelling: excuze, frames: [verb], examples: [_ me!]}, {spelling: excuce, frames: [noun]}]
  abuse: [{spelling: abuce, frames: [noun]}, {spelling: abuze, frames: [verb]}]
  content: [{spelling: kontent, frames: [noun]}, {spelling: contennt, frames: [adjective], examples: [I am _ with my life.]}]
  separate: [{spelling: sepperit, frames: [adjective]}, {spelling: sepperate, frames: [verb]}]
  estimate: [{spelling: estimit, frames: [noun]}, {spelling: estimait, frames: [verb]}]
  graduate: [{spelling: gradjooit, frames: [noun]}, {spelling: gradjooate, frames: [verb]}]
