# Model-written, and not checked by a native speaker.
titles:
  esim: [esimerkiksi]
  mm: [muun muassa]
  ns: [niin sanottu, niin sanotut, niin sanottua]
  ks: [katso]
  prof: [professori]
  tri: [tohtori]
  klo: [kello]
  puh: [puhelin]
abbreviations:
  jne: [ja niin edelleen]
  ym: [ynnä muuta, ynnä muut]
  yms: [ynnä muuta sellaista]
  tms: [tai muuta sellaista]
  eaa: [ennen ajanlaskun alkua]
  eKr: [ennen kristusta]
  jKr: [jälkeen kristuksen]
  nro: [numero]
  kpl: [kappaletta]
number_prefixes:
  "n": [noin]
  s: [sivu, sivulla, sivulta, syntynyt]
  v: [vuonna, vuoden]
units:
  kg: [kiloa, kilo]
  e: [euroa, euro]
  °c: [astetta]
symbols:
  "&": [ja, et]
  "%": [prosenttia]
  "+": [plus]
  "=": ["on", on yhtä kuin]
  "−": [miinus]
  "@": [at, ät]
  "€": [euroa]
number_symbols:
  "000": [tuhatta]
  ",": [pilkku, "", euroa]
  "-": ["", viiva, miinus]
address_symbols:
  ".": [piste]
sentence_openers: [minä, sinä, hän, se, me, te, he, ne, tämä, sitten, mutta, kun, jos, nyt, siellä]
