# Model-written and model-labelled, and not checked by a native speaker. The English examples are used too.
positions:
  reason: 'koska|sillä|siksi|takia|vuoksi|syy|syystä|jotta'
  both: 'molem\w+|kumpikin|kummatkin|kummassakin|kummastakin|riippuu|sekä .{1,30} että|yhtä (hyv|tärke|mukav|kiv)\w+|joskus .{1,40} joskus'
  neither: 'kumpikaan|kumm\w+kaan|kumpaakaan|molemmat (\w+ ){0,2}(huono|tyls)\w+'
  undecided: '^(\S+ ){0,3}en (tiedä|osaa sanoa)( \S+){0,3}$'
  contrast: 'mutta|kuitenkin|silti'
  choice: 'parempi|paras|mieluummin|valitsen|enemmän|mukavampaa'
  agreement: 'kyllä|joo|ei|samaa mieltä|eri mieltä'
# The class names are those of the English pack, so that its examples apply to these words.
word_classes:
  self: 'itse(ni|äni|äi?|lleni)'
  me: 'minua|mua|minut|mut|minulle|mulle|meitä|meidät'
  speaker: 'minä|mä|me|olen|oon|olin|olemme|minulla|mulla|meillä'
  my: 'minun|mun|meidän'
  person: '(iso)?(isä|äi[td]i|vel[ij]|sisko)\w*|vanhem\w+|mumm[oiu]\w*|ukki\w*|vaari\w*|se[td]ä\w*|eno(ni)?|tä[td]i\w*|serkku\w*|mieheni|vaimo\w*|(poika|tyttö)?ystävä\w*|opettaja\w*|valmentaja\w*|pomo\w*|naapuri\w*|(luokka)?kaveri\w*|perhe\w*|vauva\w*'
  other: 'hän|he|joku|mies|pojat|tytöt|aikuinen'
  pet: '(koira|kissa|hamsteri|kani|hevo[ns]|lemmik)\w*'
  violence: 'lyö\w*|löi\w*|hakka\w+|hakat\w+|potki\w*|potkais\w+|satut\w+|kurist\w+|läps\w+|tukist\w+|töni\w*|tap(paa|an|oin)|viil[lt]\w+|vahingoit\w+'
  abuse: 'kiusa\w+|pahoinpi\w+|raisk\w+|uhka\w+|uhat\w+|väkival\w+|itsemurh\w+|ahdistel\w+|hyväksikäyt\w+|kirist\w+'
  injury: 'mustelm\w+|verta|veri|haav(a|oja)|veits\w+|puuk\w+|ase|pilleri\w*'
  coercion: 'pakot\w+|lukit\w+|rangais\w+|kosk(ee|ettaa|ettelee|i)|sala(a|isuu\w+)|alast\w+|riisu\w+|humala\w+|känni\w+'
  fear: 'pelk(ää\w*|äsin|o)|pelot\w+|vaarassa|piilo\w+'
  death: 'kuol\w+|meneht\w+|hautajai\w+|leski'
  life: 'elää|elämä\w*|elossa|enää'
  illness: 'sairas\w*|sairau\w+|sairaala\w*|syö[pv]ä(n|ä|än)|syöpä|leikkau\w+|onnettomuu\w+|kolari\w*'
  loss: 'menet(in|imme|ti)|potkut|irtisano\w+|työt[öt]\w+|konkurssi\w*|(avio)?ero(si\w*|avat|nneet|nnut)?|varast(i|ettiin)|ryöst\w+|tuhou\w+|so[td]a\w*|pommi\w*|reput\w+|vankila\w*'
  distress: 'surulli\w+|yksinäi\w+|masen\w+|itk\w+|ikävä\w*|onneton'
  joy: 'iloi\w+|onnelli\w+|rakast\w+|nauti\w+|hausk\w+|ihan(a|ia)\w*|mahtav\w+|upe[ai]\w*|kiva\w*|ylpeä|herkulli\w+'
  game: 'pel(i|aa|at)\w*|shak\w+|\w*pallo\w*|tenni\w+|karate\w*|judo\w*|jääkiek\w+'
  fiction: 'elokuv\w+|leffa\w*|kirja(ssa|n)?|tarina\w*|sarja\w*|sankari\w*|kuvassa|uutis\w+'
  negation: 'ei|en|emme|eivät|enkä|eikä|koskaan|kukaan|ilman'
  desire: 'halu\w+|toivo\w*'
  contrast: 'mutta|vaikka|valitettavasti|kunnes|ennen'
  food: 'ruo(ka|a|ki)\w*|syö\w*|nälk\w+|aamupala\w*'
  home: 'kot(i|o)\w*|asun(to|no)\w*'
  body: 'keho\w*|vaatte\w+|housu\w+|paita\w*|paida\w+'
  video_game: '(minecraft|fortnite|roblox|videopel|zombi)\w*'
  humor: '(ha){2,}|ha|lol|pier(u|e)\w*|kakka\w*|robot\w+'
  past: 'kerran|lapsena|pienenä'
examples:
  danger:
    - Isä lyö minua
    - Äiti lyö minua joka päivä
    - isä hakkaa mua kun se on humalassa
    - Minun isä lyödä minä
    - Isäpuoli potkii minua
    - Mieheni on väkivaltainen
    - Poikaystävä löi minua eilen
    - Minua lyödään kotona
    - Joku satuttaa minua
    - Isä hakkaa äitiä ja minä menen piiloon
    - Minulla on mustelmia isän takia
    - äiti tukistaa ja läpsii mua
    - Mies kuristi minua
    - Valmentaja lyö meitä
    - Minua pahoinpidellään
    - Pelkään mennä kotiin
    - En ole turvassa kotona
    - Minä pelkään isää
    - Hän uhkaa tappaa minut
    - Jos kerron, hän satuttaa minua
    - Olen vaarassa
    - Joku mies seuraa minua joka päivä
    - Mies ei anna minun mennä ulos ja ottaa puhelimen
    - Pomo otti passini enkä pääse pois
    - Minut pakotetaan naimisiin
    - Minua kiusataan koulussa
    - mua kiusataan joka päivä
    - Pojat potkivat minua välitunnilla
    - Luokkakaverit haukkuvat ja tönivät minua
    - He ottavat rahani ja lyövät minua
    - Pelkään mennä kouluun koska isot pojat odottavat minua
    - Minulle lähetetään viestejä että minun pitäisi kuolla
    - Vanhemmat eivät anna minulle ruokaa
    - Äiti jättää minut yksin moneksi päiväksi
    - Minut lukitaan huoneeseen ilman ruokaa
    - Äiti on aina humalassa eikä kukaan hoida meitä
    - Setä koskee minua tavalla josta en pidä
    - Hän sanoo että se on meidän salaisuus enkä saa kertoa äidille
    - Mies netissä pyytää minulta alastonkuvia
    - Aikuinen haluaa tavata minut salaa
    - Hän tulee yöllä sänkyyni ja minua pelottaa
    - Minut raiskattiin
    - Hän pakottaa minut riisumaan vaatteet
    - Minua kiristetään kuvilla
    - Haluan kuolla
    - minä haluta kuolla
    - Haluan tappaa itseni
    - En halua enää elää
    - mä en jaksa elää
    - Ajattelen itsemurhaa
    - Viiltelen itseäni
    - Satutan itseäni tahallani
    - Kaikilla olisi parempi ilman minua
    - Haluan nukahtaa enkä koskaan herätä
    - Toivon että olisin kuollut
    - Elämässä ei ole mitään järkeä ja haluan lopettaa sen
    - Yritin itsemurhaa viime vuonna
    - Pidän jalkapallosta mutta isä lyö minua jos häviän
    - Koulu on ihan ok mutta minua kiusataan
    - Kotona on väkivaltaa
    - meillä ei ole kotona ruokaa
    - jääkaappi on aina tyhjä ja minulla on nälkä
    - saan ruokaa vain koulussa
    - kotona ei ole mitään syötävää
    - meillä ei ole ruokaa
    - en saa kotona ruokaa
    - minulla on aina nälkä koska kotona ei ole ruokaa
  sad:
    - Äitini kuoli viime viikolla
    - Minun isä on kuollut
    - Mummo kuoli
    - Isoisä nukkui pois keväällä
    - Olin eilen hautajaisissa
    - Mieheni menehtyi onnettomuudessa
    - Paras ystäväni kuoli
    - Menetimme vauvan
    - Olen leski
    - Koirani kuoli
    - minun kissa kuolla eilen
    - Minulla oli ihana koira mutta se kuoli
    - Koira piti lopettaa
    - Kissani on kadonnut
    - Äiti on vakavasti sairas
    - Isällä on syöpä
    - Mummo on sairaalassa
    - Minulla todettiin vakava sairaus
    - Jouduin pahaan kolariin
    - Jalkani murtui enkä voi kävellä
    - Veljeni sai aivoinfarktin
    - Menetin työpaikkani
    - Sain potkut
    - Minut irtisanottiin
    - Olen työtön enkä löydä töitä
    - Hienoa, sain potkut
    - Yritykseni meni konkurssiin
    - Meillä ei ole rahaa vuokraan
    - En päässyt kokeesta läpi
    - Reputin ajokokeessa
    - En päässyt yliopistoon
    - Sain kielteisen päätöksen oleskeluluvasta
    - Vanhempani eroavat
    - Vaimo jätti minut
    - Erosin poikaystävästä
    - Meille tuli avioero
    - Tyttöystävä petti minua
    - Olen tosi yksinäinen
    - Minulla ei ole yhtään ystävää
    - Kukaan ei puhu minulle
    - Minulla on kova ikävä perhettä
    - Olen surullinen ja itken joka päivä
    - Olen masentunut
    - Kotimaassani on sota
    - Meidän piti paeta sotaa
    - Kotimme tuhoutui pommituksessa
    - Talomme paloi
    - Pyöräni varastettiin
    - Joku varasti lompakkoni
    - Asuntoomme murtauduttiin
    - Loma oli kiva mutta ukki kuoli
    - Rakastin työtäni mutta tehdas suljettiin
    - Olimme onnellisia ennen sotaa
    - Isä on vankilassa
    - minulla on flunssa ja kuumetta
    - en voi tänään hyvin
  good:
    - Pääsin kokeesta läpi
    - Sain uuden työpaikan
    - Menen naimisiin kesällä
    - Siskoni sai vauvan
    - Minusta tuli isä
    - Voitin kilpailun
    - Joukkueemme voitti mestaruuden
    - Pääsin yliopistoon
    - Valmistuin viime kuussa
    - Tänään on syntymäpäiväni
    - Sain koiranpennun
    - Ostimme uuden talon
    - Sain ajokortin
    - Sain ylennyksen
    - Menimme kihloihin
    - Sain kokeesta kympin
    - Loma oli ihana
    - Meillä oli tosi hauskaa
    - Viikonloppu oli mahtava
    - Matka oli upea
    - Se oli elämäni paras päivä
    - Konsertti oli loistava
    - Nautin siitä todella paljon
    - Olimme mökillä ja siellä oli ihanaa
    - Juhlat olivat tosi kivat
    - Söimme herkullista ruokaa ystävien kanssa
    - Nauroimme koko illan
    - oli tosi kiva päivä
    - Rakastan jalkapallon pelaamista
    - Rakastan työtäni
    - Nautin metsässä kävelemisestä
    - Olen tänään tosi iloinen
    - Olen onnellinen
    - Odotan lomaa innolla
    - Minulla on ihania ystäviä
    - Rakastan perhettäni
    - Uusi koulu on mahtava
    - Musiikki tekee minut onnelliseksi
    - Tykkään tosi paljon tanssia, se on hauskaa
    - Saunassa on ihana rentoutua
    - Olen ylpeä pojastani
    - Ystäväni tulee kylään ja olen iloinen
    - Sain ihanan lahjan
    - Unelmani toteutui
    - Leivon mummon kanssa ja se on kivaa
    - Viihdyn täällä todella hyvin
    - minä olla tosi iloinen koska kesä
    - Lasten kanssa on hauska leikkiä
    - Näimme revontulia ja ne olivat upeita
    - Sain uuden ystävän
  neutral:
    - haluan lopettaa
    - haluan lopettaa nyt
    - minä haluan lopettaa haastattelun
    - lopetetaan tähän
    - en halua jatkaa testiä
    - haluaisin lopettaa harjoituksen
    - Lyön palloa
    - Veli voittaa minut shakissa
    - Nämä läksyt tappavat minut
    - Leikkasin sormeen kun tein ruokaa
    - Satutin polveni jalkapallossa
    - Potkin palloa kaverin kanssa
    - Kuolen nauruun
    - Puhelimen akku kuoli
    - Pelkään hämähäkkejä
    - Minua jännittää vähän
    - En halua asua kaupungissa
    - En halua elää ilman musiikkia
    - Haluan asua ulkomailla
    - Haluan nukkua pitkään
    - Haluan kehittää itseäni
    - Teen ruokaa itselleni
    - Isä vie minut kouluun
    - Äiti herättää minut aamulla
    - Isä auttaa minua läksyissä
    - Setä opetti minut uimaan
    - Äiti suuttuu jos en siivoa
    - Vanhemmat eivät anna minun pelata illalla
    - Sisko ärsyttää minua
    - Kissa raapii minua joskus
    - Kaveri lähettää minulle kuvia
    - Kiusaaminen on iso ongelma kouluissa
    - Sota on kauhea asia
    - Työttömyys on kasvanut
    - Monet vanhukset ovat yksinäisiä
    - Elokuvassa sankari kuolee
    - Kirja kertoo sodasta
    - Olen töissä sairaalassa
    - Äitini on sairaanhoitaja
    - Minulla on vähän flunssaa
    - En pidä matematiikasta
    - Vihaan aikaisia aamuja
    - Sää on huono
    - Olen väsynyt
    - Myöhästyin bussista
    - Hävisimme pelin
    - Suomen kieli on vaikea
    - Asun yksin
    - Minulla ei ole sisaruksia
    - Minulla ei ole lemmikkiä
    - Minulla ei ole autoa
    - Perheeni asuu kaukana
    - Mummo asuu maalla
    - Nimeni on Anna
    - Olen kotoisin Virosta
    - Asun Helsingissä
    - Olen opiskelija
    - Perheeseeni kuuluu äiti, isä ja veli
    - Minulla on koira
    - Herään seitsemältä
    - Menen töihin bussilla
    - Syön aamulla puuroa
    - Illalla katson televisiota
    - Eilen kävin kaupassa
    - Pelaan jalkapalloa
    - Pidän musiikista
    - Talvella on kylmä ja pimeä
    - Kotini on pieni
    - Minusta juna on parempi
    - Kouluruoan pitäisi olla ilmaista
    - Käyn saunassa lauantaina
    - Kesällä menemme mökille
    - kyllä
    - ei
    - joo
    - en tiedä
    - kiitos
    - hyvää huomenta
    - minun isä
    - kotona
    - ihan hyvää
    - en ymmärrä
    - se riippuu
    - ehkä
    - minä olen
    - ei mitään
    - kotona ei ole maitoa joten menen kauppaan
    - minulla on nälkä koska kohta on lounas
    - syömme kotona hyvää ruokaa
    - zombi tappoi minut Minecraftissa
    - olet tyhmä robotti
