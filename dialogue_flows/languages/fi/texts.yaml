# Model-written, and not checked by a native speaker.
texts:
  - id: fi-punainen-lapanen
    title: Punainen lapanen
    level: 1.0
    text: On kylmä aamu. Minulla on vain yksi lapanen. Missä toinen on? Se ei ole taskussa. Se ei ole pöydällä.
      Katson sohvan alle. Siellä nukkuu pieni koira. Sillä on uusi punainen tyyny.
  - id: fi-mustikassa
    title: Mustikassa
    level: 1.7
    text: Aino ja isoisä menevät metsään. Heillä on kaksi ämpäriä. Metsässä on paljon mustikoita. Tunnin päästä
      isoisän ämpäri on täynnä. Ainon ämpäri on tyhjä. Isoisä kysyy, missä marjat ovat. Aino ei sano mitään. Hän
      vain hymyilee, ja hänen suunsa on sininen.
  - id: fi-ensimmainen-avanto
    title: Ensimmäinen avanto
    level: 2.4
    text: Viime talvena naapuri pyysi minut mukaan avantoon. Ensin sanoin ei, mutta lopulta lähdin. Istuimme pitkään
      kuumassa saunassa. Sitten kävelimme hitaasti laiturille. Vesi oli niin kylmää, että unohdin kaikki suomen
      sanat. Olin vedessä vain kolme sekuntia. Sen jälkeen olo oli ihana. Nyt minä pyydän naapuria mukaan joka sunnuntai.
  - id: fi-pihatalkoot
    title: Pihatalkoot
    level: 3.1
    text: Olin asunut talossa puoli vuotta, mutta en tuntenut vielä ketään. Toukokuussa ilmoitustaululle ilmestyi
      kutsu talkoisiin. En tiennyt, mitä sana tarkoittaa, joten menin pihalle parhaissa vaatteissani. Minulle ojennettiin
      heti harava. Kun olimme tehneet töitä kolme tuntia, joku sytytti grillin. Kenkäni olivat pilalla, mutta tiesin
      kaikkien naapureiden nimet. Seuraavana aamuna minua tervehdittiin hississä ensimmäistä kertaa.
  - id: fi-maa-nousee
    title: Maa nousee merestä
    level: 3.9
    text: Suomen länsirannikolla voi nähdä vanhoja venevajoja, jotka seisovat kaukana vedestä. Niitä ei ole siirretty,
      vaan ranta on siirtynyt. Jääkauden aikana paksu jää painoi maankuorta alaspäin. Kun jää suli, maa alkoi hitaasti
      kohota, ja sama liike jatkuu edelleen. Muutoksen ehtii huomata yhden ihmiselämän aikana. Lahdet madaltuvat
      ja saaret kasvavat kiinni toisiinsa. Moni kaupunki onkin joutunut rakentamaan satamansa uuteen paikkaan.
  - id: fi-hiljaisuus
    title: Mitä hiljaisuus kertoo
    level: 4.6
    text: Keskustelun taukoja tulkitaan eri kulttuureissa hämmästyttävän eri tavoin. Se, mikä yhdelle merkitsee
      kohteliasta harkintaa, saattaa toisesta vaikuttaa välinpitämättömyydeltä. Väärinkäsitys syntyy helposti, sillä
      harva tiedostaa omia tottumuksiaan. Nopeaan vuorotteluun tottunut puhuja kiirehtii täyttämään hiljaisuuden
      ja ihmettelee myöhemmin, miksei toinen sanonut mitään. Tämä puolestaan kokee, ettei saanut suunvuoroa. Kieltä
      opiskellessa ei siis riitä, että omaksuu sanaston ja rakenteet. On opittava myös, kuinka kauan vastausta kannattaa
      odottaa.
