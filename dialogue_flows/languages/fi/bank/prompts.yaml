# Model-written, and not checked by a native speaker.
format: 1
prompts:
  - id: fi-koti-asunto
    topic: koti
    level: 1.0
    kind: question
    text: Millainen koti sinulla on? Mitä huoneita siellä on?
    easier: Onko kotisi iso vai pieni? Mitä siellä on?
    key_points:
      - Millainen kotisi on?
      - Mitä huoneita siellä on?
    follow_ups:
      - Mitä näet ikkunasta?
      - Mitä teet mielelläsi kotona?
      - Mitä kotisi lähellä on?
    starter: Minun kotini on
    sample: Minun kotini on pieni ja kaunis. Siellä on keittiö, olohuone ja yksi makuuhuone. Olohuoneessa on sininen
      sohva ja pöytä. Minulla on myös parveke. Se on kiva paikka kesällä.
  - id: fi-koti-kotityot
    topic: koti
    level: 1.7
    kind: question
    text: Mitä kotitöitä sinä teet? Milloin teet niitä?
    easier: Siivoatko sinä kotona? Milloin?
    key_points:
      - Mitä kotitöitä teet?
      - Milloin teet niitä?
    follow_ups:
      - Mistä kotityöstä et pidä? Miksi?
      - Mitä koneita kotona tarvitaan?
      - Miten lapset voivat auttaa kotona?
    starter: Kotona minä yleensä
    sample: Kotona minä yleensä tiskaan ja laitan ruokaa joka ilta. Lauantaina imuroin ja pesen pyykkiä. Aamulla
      vien roskat ulos, kun lähden töihin. Ikkunat pesen vain kerran vuodessa, keväällä.
  - id: fi-koti-muutto
    topic: koti
    level: 2.3
    kind: question
    text: Milloin muutit viimeksi? Kuka auttoi sinua, ja miten päivä meni?
    easier: Milloin muutit uuteen kotiin? Kuka auttoi?
    key_points:
      - Milloin muutit viimeksi?
      - Kuka auttoi sinua?
      - Miten muuttopäivä meni?
    follow_ups:
      - Mitä ostit ensimmäisenä uuteen kotiin?
      - Missä haluaisit asua tulevaisuudessa?
      - Mikä muuttamisessa on vaikeaa?
    starter: Muutin viimeksi
    sample: Muutin viimeksi kaksi vuotta sitten. Veljeni ja kaksi ystävää auttoivat minua. Päivä oli raskas, koska
      talossa ei ole hissiä ja sohva oli tosi painava. Illalla istuimme lattialla ja söimme pitsaa.
  - id: fi-koti-maalla
    topic: koti
    level: 3.0
    kind: opinion
    text: Onko parempi asua kaupungissa vai maalla? Mitä mieltä olet?
    easier: Haluatko asua kaupungissa vai maalla?
    key_points:
      - Kummassa on parempi asua, kaupungissa vai maalla?
    sides:
      - view: On parempi asua kaupungissa.
        follow_up: Miksi kaupungissa on mielestäsi parempi asua?
      - view: On parempi asua maalla.
        follow_up: Miksi maalla on mielestäsi parempi asua?
    follow_ups:
      - Miksi se olisi sinulle parempi paikka asua?
      - Mitä palveluja kodin lähellä pitäisi olla?
      - Millainen paikka on hyvä lapsille? Miksi?
    starter: Minun mielestäni on parempi asua
    sample: Minun mielestäni on parempi asua kaupungissa, koska palvelut ovat lähellä eikä autoa tarvita. Maalla
      olisi tietysti rauhallisempaa ja asuminen maksaisi vähemmän. Luulen kuitenkin, että tuntisin itseni siellä
      yksinäiseksi, varsinkin talvella.
  - id: fi-koti-naapuri
    topic: koti
    level: 3.6
    kind: question
    text: Naapurisi metelöi usein öisin. Mitä tekisit ensin, ja mitä tekisit, jos se ei auttaisi?
    easier: Naapuri soittaa yöllä musiikkia, etkä voi nukkua. Mitä teet?
    key_points:
      - Mitä tekisit ensin?
      - Mitä tekisit, jos se ei auttaisi?
    follow_ups:
      - Millaisia sääntöjä kerrostalossa tarvitaan?
      - Millainen on hyvä naapuri?
      - Miten uusi asukas voisi tutustua naapureihinsa?
    starter: Ensin minä
    sample: Ensin minä kävisin juttelemassa naapurin kanssa, sillä hän ei ehkä tiedä, kuinka hyvin äänet kuuluvat
      seinän läpi. Ehdottaisin, että hän käyttäisi öisin kuulokkeita. Jos meteli jatkuisi, kirjoittaisin kellonajat
      muistiin ja ottaisin yhteyttä isännöitsijään. Riitaa yrittäisin kuitenkin välttää.
  - id: fi-koti-yksin
    topic: koti
    level: 4.3
    kind: question
    text: Yhä useampi suomalainen asuu yksin. Mistä se mielestäsi johtuu, ja miten se vaikuttaa yhteiskuntaan?
    easier: Miksi moni asuu nykyään yksin? Mitä siitä seuraa?
    key_points:
      - Miksi yhä useampi asuu yksin?
      - Miten se vaikuttaa yhteiskuntaan?
    follow_ups:
      - Miten asuinalueiden suunnittelulla voisi vähentää yksinäisyyttä?
      - Mitä hyötyä ja haittaa yhteisöllisestä asumisesta voi olla?
      - Miten arvelet asumisen muuttuvan tulevina vuosikymmeninä?
    starter: Yksi syy on varmasti se, että
    sample: Yksi syy on varmasti se, että perhe perustetaan aiempaa myöhemmin ja ihmiset elävät pidempään. Monelle
      yksin asuminen on oma valinta, mutta kaikille se ei merkitse vapautta. Kun kuluja ei voi jakaa, talous on
      haavoittuvampi. Yhteiskunnan on puolestaan varauduttava siihen, että pieniä asuntoja ja kotihoitoa tarvitaan
      entistä enemmän.
  - id: fi-ruoka-kauppa
    topic: ruoka
    level: 1.1
    kind: question
    text: Mitä sinä ostat ruokakaupasta? Milloin käyt kaupassa?
    easier: Mitä ruokaa sinä ostat?
    key_points:
      - Mitä ostat ruokakaupasta?
      - Milloin käyt kaupassa?
    follow_ups:
      - Miten menet kauppaan?
      - Mikä on lempiruokasi?
      - Mikä ruoka on kallista?
    starter: Minä ostan kaupasta
    sample: Minä ostan kaupasta maitoa, leipää ja juustoa. Ostan myös omenoita ja kahvia. Käyn kaupassa maanantaina
      ja perjantaina. Kauppa on lähellä. Se on pieni, mutta siellä on hyvää kalaa.
  - id: fi-ruoka-kahvitauko
    topic: ruoka
    level: 1.8
    kind: question
    text: Kerro kahvitauosta. Mitä juot ja syöt, ja kenen kanssa olet?
    easier: Juotko kahvia vai teetä? Kenen kanssa?
    key_points:
      - Mitä juot ja syöt tauolla?
      - Kenen kanssa olet tauolla?
    follow_ups:
      - Mistä te puhutte tauolla?
      - Mitä syöt aamulla?
      - Millainen on hyvä kahvila?
    starter: Kahvitauolla minä
    sample: Kahvitauolla minä juon yleensä kahvia maidon kanssa. Joskus syön myös korvapuustin tai voileivän. Tauko
      alkaa kello kaksi. Istun keittiössä työkavereiden kanssa, ja me puhumme säästä ja lomasta.
  - id: fi-ruoka-resepti
    topic: ruoka
    level: 2.4
    kind: question
    text: Mitä ruokaa osaat tehdä hyvin? Mitä siihen tarvitaan, ja miten se tehdään?
    easier: Mitä ruokaa teet usein? Miten teet sen?
    key_points:
      - Mitä ruokaa osaat tehdä?
      - Mitä siihen tarvitaan?
      - Miten se tehdään?
    follow_ups:
      - Kuka opetti sinut laittamaan ruokaa?
      - Mitä ruokaa haluaisit oppia tekemään?
      - Mitä mieltä olet suomalaisesta ruoasta?
    starter: Osaan tehdä hyvää
    sample: Osaan tehdä hyvää lohikeittoa. Siihen tarvitaan lohta, perunoita, sipulia ja kermaa. Ensin kuorin perunat
      ja keitän ne sipulin kanssa. Sitten lisään kalan ja kerman. Lopuksi laitan keittoon suolaa ja paljon tilliä.
  - id: fi-ruoka-juhla
    topic: ruoka
    level: 3.1
    kind: long_turn
    prepare_s: 30
    text: Kerro juhlasta, jossa ruoalla oli tärkeä osa.
    easier: Kerro yhdestä juhlasta. Mitä siellä syötiin?
    key_points:
      - Mikä juhla se oli?
      - Mitä siellä tarjottiin?
      - Miksi juhla jäi mieleesi?
    follow_ups:
      - Mitä tarjoaisit omissa juhlissasi? Miksi?
      - Miksi ihmiset syövät mielellään yhdessä?
      - Mitä perinneruokaa kaikkien pitäisi maistaa? Miksi?
    starter: Muistan hyvin
    sample: Muistan hyvin ensimmäisen juhannukseni Suomessa. Ystäväni oli kutsunut minut mökilleen, jossa tarjottiin
      uusia perunoita, silliä ja mansikkakakkua. En ollut koskaan maistanut silliä, mutta yllätyin, kuinka hyvää
      se oli. Juhla jäi mieleeni, koska teimme kaiken yhdessä ja istuimme ulkona melkein aamuun asti.
  - id: fi-ruoka-koulu
    topic: ruoka
    level: 3.7
    kind: opinion
    text: Pitäisikö kouluruoan olla ilmaista kaikille, vai pitäisikö perheiden maksaa siitä?
    easier: Onko hyvä, että ruoka on koulussa ilmaista?
    key_points:
      - Pitäisikö kouluruoan olla ilmaista vai maksullista?
    sides:
      - view: Kouluruoan pitäisi olla ilmaista kaikille.
        follow_up: Miksi kouluruoan pitäisi mielestäsi olla ilmaista?
      - view: Perheiden pitäisi maksaa kouluruoasta.
        follow_up: Miksi perheiden pitäisi mielestäsi maksaa siitä?
    follow_ups:
      - Miksi se olisi mielestäsi reilu ratkaisu?
      - Miten kouluruokaa voisi parantaa?
      - Miten lapset saisi kokeilemaan uusia makuja?
    starter: Mielestäni kouluruoan pitäisi olla
    sample: Mielestäni kouluruoan pitäisi olla ilmaista, koska nälkäisenä on vaikea oppia. Joillekin lapsille se
      on päivän ainoa lämmin ateria. Se tulee tietysti kunnille kalliiksi, mutta maksujen kerääminenkin maksaisi.
      Lisäksi on tärkeää, ettei ruokapöydässä näy, kenen perheellä on rahaa.
  - id: fi-ruoka-havikki
    topic: ruoka
    level: 4.4
    kind: question
    text: Miksi syömäkelpoista ruokaa päätyy niin paljon roskiin? Miten vastuu pitäisi jakaa kauppojen ja kuluttajien
      kesken?
    easier: Miksi hyvää ruokaa heitetään pois? Mitä kaupat ja asiakkaat voivat tehdä?
    key_points:
      - Miksi ruokaa päätyy roskiin?
      - Mikä on kauppojen vastuu?
      - Mikä on kuluttajien vastuu?
    follow_ups:
      - Kumpi muuttaa ihmisten tapoja tehokkaammin, hinta vai tieto? Miksi?
      - Pitäisikö kaupat velvoittaa lahjoittamaan myymättä jäänyt ruoka? Miksi?
      - Mitä voisimme oppia aiempien sukupolvien suhtautumisesta ruokaan?
    starter: Ruokahävikki johtuu pitkälti siitä, että
    sample: Ruokahävikki johtuu pitkälti siitä, että ostoksia ei suunnitella ja päiväysmerkintöjä tulkitaan turhan
      tiukasti. Kaupat kantavat osan vastuusta, sillä paljousalennukset houkuttelevat ostamaan yli tarpeen. Toisaalta
      suuri osa hävikistä syntyy kodeissa, joten pelkkä kauppojen sääntely tuskin riittää. Kuluttajien olisi opittava
      hyödyntämään tähteet ja luottamaan omiin aisteihinsa.
  - id: fi-vapaa-ilta
    topic: vapaa-aika
    level: 1.2
    kind: question
    text: Mitä sinä teet illalla? Mihin aikaan menet nukkumaan?
    easier: Mitä teet illalla kotona?
    key_points:
      - Mitä teet illalla?
      - Mihin aikaan menet nukkumaan?
    follow_ups:
      - Mitä teet sunnuntaina?
      - Mitä teet aamulla?
      - Millaisesta musiikista pidät?
    starter: Illalla minä
    sample: Illalla minä olen kotona. Syön ja katson televisiota. Sitten soitan äidille. Joskus kävelen ulkona koiran
      kanssa. Minä luen myös vähän suomea. Menen nukkumaan kello kymmenen tai yksitoista.
  - id: fi-vapaa-harrastus
    topic: vapaa-aika
    level: 1.9
    kind: question
    text: Mitä sinä harrastat? Missä ja kuinka usein?
    easier: Mitä sinä tykkäät tehdä? Missä teet sitä?
    key_points:
      - Mitä harrastat?
      - Missä harrastat sitä?
      - Kuinka usein harrastat sitä?
    follow_ups:
      - Mitä uutta haluat kokeilla?
      - Mitä ystäväsi harrastavat?
      - Mitä voi harrastaa talvella?
    starter: Minä harrastan
    sample: Minä harrastan uintia. Käyn uimahallissa kaksi kertaa viikossa, tiistaina ja lauantaina. Menen sinne
      yleensä siskoni kanssa. Ensin uimme puoli tuntia, ja sitten menemme saunaan. Sen jälkeen nukun hyvin.
  - id: fi-vapaa-kirja
    topic: vapaa-aika
    level: 2.5
    kind: opinion
    text: Kumpi on mukavampaa, kirjan lukeminen vai elokuvan katsominen?
    easier: Pidätkö enemmän kirjoista vai elokuvista?
    key_points:
      - Kumpi on mukavampaa, lukeminen vai elokuvan katsominen?
    sides:
      - view: Kirjan lukeminen on mukavampaa.
        follow_up: Miksi lukeminen on sinusta mukavampaa?
      - view: Elokuvan katsominen on mukavampaa.
        follow_up: Miksi elokuvan katsominen on sinusta mukavampaa?
    follow_ups:
      - Miksi pidät siitä enemmän?
      - Millaisista tarinoista pidät?
      - Missä on hyvä paikka lukea?
    starter: Minusta on mukavampaa
    sample: Minusta on mukavampaa katsoa elokuva, koska voin tehdä sen yhdessä ystävien kanssa. Illalla olen usein
      väsynyt enkä jaksa lukea. Elokuvista opin myös uusia sanoja. Kirjoja luen vain lomalla.
  - id: fi-vapaa-ystavat
    topic: vapaa-aika
    level: 3.2
    kind: question
    text: Miten uudella paikkakunnalla voi saada ystäviä? Mikä siinä on vaikeaa?
    easier: Muutat uuteen kaupunkiin. Mistä löydät ystäviä?
    key_points:
      - Miten voi saada uusia ystäviä?
      - Mikä siinä on vaikeaa?
    follow_ups:
      - Miten tutustuit johonkin hyvään ystävääsi?
      - Millainen on hyvä ystävä?
      - Miten kaukana asuvaan ystävään voi pitää yhteyttä?
    starter: Ystäviä voi saada esimerkiksi
    sample: Ystäviä voi saada esimerkiksi harrastuksista, koska siellä tapaa samat ihmiset joka viikko. Itse liityin
      kuoroon, kun muutin tänne. Vaikeinta on se, että aikuisilla on usein kiire ja omat ystävät valmiina. Siksi
      pitää itse uskaltaa pyytää toista kahville.
  - id: fi-vapaa-kirjasto
    topic: vapaa-aika
    level: 3.8
    kind: question
    text: Kirjastosta voi nykyään lainata muutakin kuin kirjoja. Mihin kirjastoja tarvitaan, ja miten kehittäisit
      niitä?
    easier: Miksi kirjasto on tärkeä? Mitä uutta haluaisit sinne?
    key_points:
      - Mihin kirjastoja tarvitaan?
      - Miten kehittäisit niitä?
    follow_ups:
      - Mitä tapahtuisi, jos kirjastot muuttuisivat maksullisiksi?
      - Miten nuoria voisi innostaa lukemaan?
      - Luuletko, että painetut kirjat katoavat joskus? Miksi?
    starter: Kirjastoja tarvitaan, koska
    sample: Kirjastoja tarvitaan, koska ne ovat harvoja paikkoja, joissa saa viettää aikaa ostamatta mitään. Siellä
      voi opiskella, tavata muita ja saada apua esimerkiksi tietokoneen käytössä. Jos saisin päättää, pidentäisin
      aukioloaikoja ja lisäisin lainattavia työkaluja, jotta kaikkea ei tarvitsisi omistaa itse. Myös hiljaisia
      tiloja pitäisi olla enemmän.
  - id: fi-vapaa-suorittaminen
    topic: vapaa-aika
    level: 4.5
    kind: question
    text: Sanotaan, että vapaa-ajastakin on tullut suorittamista. Missä määrin väite pitää paikkansa, ja mistä ilmiö
      voisi johtua?
    easier: Yrittävätkö ihmiset tehdä liikaa myös vapaa-ajalla? Miksi?
    key_points:
      - Missä määrin väite pitää paikkansa?
      - Mistä ilmiö voisi johtua?
    follow_ups:
      - Mitä hyötyä tylsistymisestä voi olla?
      - Miten sosiaalinen media vaikuttaa siihen, mitä harrastamme?
      - Miten erottaisit levon ajan tuhlaamisesta?
    starter: Väite pitää mielestäni osittain paikkansa, sillä
    sample: Väite pitää mielestäni osittain paikkansa, sillä moni mittaa nykyään jopa untaan ja askeleitaan. Taustalla
      lienee sosiaalinen media, joka saa meidät vertaamaan arkeamme muiden kohokohtiin. Tavoitteissa ei sinänsä
      ole mitään vikaa, kunhan ne tuottavat iloa. Ongelma syntyy vasta silloin, kun lepäämisestäkin alkaa tuntea
      syyllisyyttä.
  - id: fi-luonto-saa
    topic: luonto ja sää
    level: 1.3
    kind: question
    text: Millainen sää tänään on? Mitä vaatteita sinulla on ulkona?
    easier: Onko tänään kylmä vai lämmin? Onko sinulla takki?
    key_points:
      - Millainen sää tänään on?
      - Mitä vaatteita sinulla on ulkona?
    follow_ups:
      - Millaisesta säästä sinä pidät?
      - Mitä teet, kun sataa?
      - Mikä on lempikuukautesi?
    starter: Tänään on
    sample: Tänään on kylmä päivä. Ulkona sataa lunta ja tuulee vähän. Aurinko ei paista. Minulla on ulkona lämmin
      takki ja punainen pipo. Minulla on myös mustat talvikengät ja hanskat.
  - id: fi-luonto-vuodenaika
    topic: luonto ja sää
    level: 2.0
    kind: question
    text: Mistä vuodenajasta pidät eniten? Mitä teet silloin ulkona?
    easier: Pidätkö kesästä vai talvesta? Mitä teet silloin?
    key_points:
      - Mistä vuodenajasta pidät eniten?
      - Mitä teet silloin ulkona?
    follow_ups:
      - Mistä vuodenajasta et pidä? Miksi?
      - Mitä ruokaa silloin syödään?
      - Missä on kaunis paikka kävellä?
    starter: Pidän eniten
    sample: Pidän eniten syksystä, koska metsä on silloin kaunis. Puut ovat keltaisia ja punaisia. Viikonloppuna
      menen perheen kanssa metsään. Me poimimme puolukoita ja sieniä. Sitten istumme kivellä ja juomme kuumaa teetä.
  - id: fi-luonto-retki
    topic: luonto ja sää
    level: 2.6
    kind: long_turn
    prepare_s: 30
    text: Kerro retkestä, jonka olet tehnyt luontoon.
    easier: Kerro päivästä, jolloin olit metsässä tai rannalla.
    key_points:
      - Missä kävit?
      - Kenen kanssa olit?
      - Mitä retkellä tapahtui?
    follow_ups:
      - Mitä retkelle kannattaa ottaa mukaan?
      - Minkä eläimen haluaisit nähdä luonnossa?
      - Miten luonnon voi pitää siistinä?
    starter: Kerran kävin retkellä
    sample: Kerran kävin retkellä kansallispuistossa kahden ystäväni kanssa. Kävelimme kymmenen kilometriä ja paistoimme
      makkaraa nuotiolla. Iltapäivällä alkoi sataa, eikä meillä ollut sadetakkeja. Kastuimme ihan märiksi, mutta
      päivä oli silti hauska, koska näimme hirven.
  - id: fi-luonto-pimeys
    topic: luonto ja sää
    level: 3.3
    kind: question
    text: Talvella on Suomessa pitkään pimeää. Miten pimeys vaikuttaa sinuun, ja mitä neuvoja antaisit tänne muuttavalle?
    easier: Miltä pimeä talvi tuntuu? Mikä auttaa jaksamaan?
    key_points:
      - Miten pimeys vaikuttaa sinuun?
      - Mitä neuvoja antaisit?
    follow_ups:
      - Miten valoisat kesäyöt muuttavat ihmisten elämää?
      - Millaisessa ilmastossa asuisit mieluiten? Miksi?
      - Miten kaupungeista voisi tehdä viihtyisämpiä talvella?
    starter: Pimeänä aikana minä
    sample: Pimeänä aikana minä olen tavallista väsyneempi, ja aamulla on vaikea herätä. Olen huomannut, että liikunta
      auttaa. Neuvoisin menemään ulos keskellä päivää, kun on vielä valoisaa. Kannattaa myös sopia tapaamisia ystävien
      kanssa, vaikka tekisi mieli jäädä kotiin.
  - id: fi-luonto-matkailu
    topic: luonto ja sää
    level: 3.9
    kind: opinion
    text: Pitäisikö suosittujen kansallispuistojen kävijämäärää rajoittaa, vai pitäisikö niihin päästä vapaasti?
    easier: Joissakin puistoissa käy todella paljon ihmisiä. Saavatko kaikki mennä sinne?
    key_points:
      - Pitäisikö kävijämäärää rajoittaa vai ei?
    sides:
      - view: Kävijämäärää pitäisi rajoittaa.
        follow_up: Miksi kävijämäärää pitäisi mielestäsi rajoittaa?
      - view: Kansallispuistoihin pitäisi päästä vapaasti.
        follow_up: Miksi vapaa pääsy on sinusta tärkeää?
    follow_ups:
      - Millä perusteella päädyit tähän kantaan?
      - Miten retkeilijät voisivat vähentää luonnolle aiheutuvaa haittaa?
      - Miksi luonnossa liikkuminen on niin suosittua?
    starter: Minun nähdäkseni
    sample: Minun nähdäkseni puistoihin pitäisi päästä vapaasti, sillä ihmiset haluavat suojella sitä, minkä he
      tuntevat. On totta, että polut kuluvat ja eläimet häiriintyvät ruuhka-aikoina. Haittoja voisi kuitenkin vähentää
      ohjaamalla retkeilijöitä vähemmän tunnetuille reiteille. Rajoituksia käyttäisin vasta viimeisenä keinona,
      esimerkiksi lintujen pesimäaikaan.
  - id: fi-luonto-metsat
    topic: luonto ja sää
    level: 4.6
    kind: question
    text: Metsät tuovat työtä ja tuloja, mutta niitä halutaan myös suojella. Miten nämä tavoitteet voisi sovittaa
      yhteen, ja kenen pitäisi maksaa kustannukset?
    easier: Miten metsää voi sekä käyttää että suojella? Kuka maksaa suojelun?
    key_points:
      - Miten metsien käytön ja suojelun voisi sovittaa yhteen?
      - Kenen pitäisi maksaa kustannukset?
    follow_ups:
      - Miten tulevien sukupolvien etu pitäisi ottaa huomioon?
      - Voiko luonnon arvoa mitata rahassa? Miksi?
      - Kuinka vapaasti omistajan pitäisi saada päättää metsästään?
    starter: Tavoitteet voisi sovittaa yhteen niin, että
    sample: Tavoitteet voisi sovittaa yhteen niin, että arvokkaimmat vanhat metsät suojeltaisiin ja muita hakattaisiin
      nykyistä maltillisemmin. Jos puusta valmistettaisiin pidemmälle jalostettuja tuotteita, pienempikin määrä
      riittäisi turvaamaan työpaikkoja. Kustannuksia ei pidä sälyttää yksin metsänomistajille, koska luonnon monimuotoisuudesta
      hyötyvät kaikki. Siksi valtion tulisi korvata menetetyt tulot ainakin osittain.
  - id: fi-tyo-paiva
    topic: työ ja opiskelu
    level: 1.4
    kind: question
    text: Oletko töissä vai opiskeletko? Mihin aikaan päiväsi alkaa ja loppuu?
    easier: Missä olet päivällä? Milloin menet kotiin?
    key_points:
      - Oletko töissä vai opiskeletko?
      - Mihin aikaan päiväsi alkaa ja loppuu?
    follow_ups:
      - Missä syöt lounasta?
      - Mikä on viikon paras päivä? Miksi?
      - Mitä teet, kun tulet kotiin?
    starter: Päivällä minä olen
    sample: Päivällä minä olen töissä ravintolassa. Olen kokki. Työ alkaa kello kahdeksan ja loppuu kello neljä.
      Minulla on usein kiire, mutta pidän työstä. Tiistaina opiskelen myös suomea kurssilla.
  - id: fi-tyo-suomi
    topic: työ ja opiskelu
    level: 2.1
    kind: question
    text: Miksi opiskelet suomea? Mikä on helppoa ja mikä vaikeaa?
    easier: Miksi haluat puhua suomea? Onko se vaikeaa?
    key_points:
      - Miksi opiskelet suomea?
      - Mikä on helppoa?
      - Mikä on vaikeaa?
    follow_ups:
      - Kenen kanssa puhut suomea?
      - Miten opit uusia sanoja?
      - Mikä on sinusta kaunis suomen sana?
    starter: Opiskelen suomea, koska
    sample: Opiskelen suomea, koska asun Suomessa ja haluan löytää työpaikan. Lukeminen on aika helppoa, koska voin
      lukea hitaasti. Puhekieli on vaikeaa. Ihmiset puhuvat nopeasti, enkä aina ymmärrä kaikkia sanoja.
  - id: fi-tyo-haave
    topic: työ ja opiskelu
    level: 2.7
    kind: question
    text: Mikä oli toiveammattisi lapsena? Mitä työtä haluaisit tehdä nyt, ja miksi?
    easier: Mitä työtä halusit tehdä lapsena? Entä nyt?
    key_points:
      - Mikä oli toiveammattisi lapsena?
      - Mitä työtä haluaisit tehdä nyt?
      - Miksi haluaisit tehdä sitä?
    follow_ups:
      - Mitä siinä työssä pitää osata?
      - Mitä työtä haluaisit kokeilla yhden päivän?
      - Millainen on hyvä työkaveri?
    starter: Lapsena halusin olla
    sample: Lapsena halusin olla lentäjä, koska halusin nähdä koko maailman. Myöhemmin hoidin isoäitiäni ja huomasin,
      että pidän ihmisten auttamisesta. Nyt haluaisin työskennellä sairaanhoitajana. Työ on raskasta mutta tärkeää,
      ja jokainen päivä on erilainen.
  - id: fi-tyo-eta
    topic: työ ja opiskelu
    level: 3.4
    kind: opinion
    text: Onko parempi tehdä töitä kotona vai työpaikalla?
    easier: Haluatko tehdä töitä kotona vai työpaikalla?
    key_points:
      - Kummassa on parempi tehdä töitä, kotona vai työpaikalla?
    sides:
      - view: On parempi tehdä töitä kotona.
        follow_up: Miksi kotona on mielestäsi parempi tehdä töitä?
      - view: On parempi tehdä töitä työpaikalla.
        follow_up: Miksi työpaikalla on mielestäsi parempi tehdä töitä?
    follow_ups:
      - Miksi se sopii sinulle paremmin?
      - Miten työn ja vapaa-ajan voi pitää erillään?
      - Miten kaupungit muuttuisivat, jos useimmat tekisivät etätyötä?
    starter: Minusta on parempi tehdä töitä
    sample: Minusta on parempi tehdä töitä työpaikalla, koska siellä saa apua heti, kun sitä tarvitsee. Etätyössä
      säästyy kyllä aikaa, mutta minun on vaikea lopettaa työpäivää, jos tietokone on koko ajan keittiön pöydällä.
      Lisäksi opin kieltä parhaiten, kun juttelen työkavereiden kanssa.
  - id: fi-tyo-virhe
    topic: työ ja opiskelu
    level: 4.0
    kind: long_turn
    prepare_s: 30
    text: Kerro tilanteesta, jossa opit virheestä jotakin tärkeää työssä tai opinnoissa.
    easier: Kerro virheestä, jonka teit töissä tai koulussa. Mitä opit?
    key_points:
      - Mitä tapahtui?
      - Miten ratkaisit tilanteen?
      - Miten kokemus muutti toimintaasi?
    follow_ups:
      - Miten hyvä esihenkilö suhtautuu virheisiin?
      - Miksi virheen myöntäminen on monelle vaikeaa?
      - Miten neuvoisit ihmistä, joka pelkää epäonnistumista?
    starter: Opin paljon, kun
    sample: Opin paljon, kun lupasin kerran hoitaa laajan raportin yksin, vaikka aikataulu oli selvästi liian tiukka.
      En kehdannut pyytää apua, joten työ myöhästyi. Lopulta kerroin tilanteen rehellisesti, ja jaoimme jäljellä
      olevat tehtävät. Sen jälkeen olen ottanut ongelmat puheeksi ajoissa, sillä vaikeneminen heikentää luottamusta
      enemmän kuin itse virhe.
  - id: fi-tyo-tekoaly
    topic: työ ja opiskelu
    level: 4.7
    kind: question
    text: Tekoäly muuttaa monia ammatteja. Mitkä taidot säilyttävät arvonsa, ja miten koulutuksen pitäisi vastata
      muutokseen?
    easier: Koneet tekevät yhä enemmän töitä. Mitä ihmisen pitää osata, ja mitä koulussa pitäisi opettaa?
    key_points:
      - Mitkä taidot säilyttävät arvonsa?
      - Miten koulutuksen pitäisi muuttua?
    follow_ups:
      - Kenen vastuulla on kouluttaa ne, joiden työ katoaa?
      - Mitä päätöksiä ei pitäisi koskaan jättää koneen tehtäväksi?
      - Miten työn merkitys muuttuisi, jos sitä ei riittäisi kaikille?
    starter: Uskoisin, että arvonsa säilyttävät
    sample: Uskoisin, että arvonsa säilyttävät ennen kaikkea harkintakyky ja taito kohdata ihmisiä. Vaikka kone
      laatisi tekstin hetkessä, jonkun on arvioitava sen luotettavuus ja kannettava vastuu seurauksista. Koulutuksessa
      pitäisi siksi painottaa kriittistä ajattelua, perustietoja unohtamatta. Lisäksi opiskelun tulisi olla mahdollista
      läpi työuran, jotteivät muutoksen hyödyt kasaudu vain harvoille.
  - id: fi-matka-keskusta
    topic: matkustaminen
    level: 1.5
    kind: question
    text: Miten sinä menet keskustaan? Kuinka kauan matka kestää?
    easier: Menetkö keskustaan bussilla, autolla vai kävellen?
    key_points:
      - Miten menet keskustaan?
      - Kuinka kauan matka kestää?
    follow_ups:
      - Mitä teet keskustassa?
      - Mitä näet matkalla?
      - Missä on kiva kävellä?
    starter: Menen keskustaan yleensä
    sample: Menen keskustaan yleensä bussilla. Pysäkki on kotini lähellä. Matka kestää noin kaksikymmentä minuuttia.
      Bussissa kuuntelen musiikkia. Kesällä menen pyörällä, jos ei sada. Minulla ei ole omaa autoa.
  - id: fi-matka-loma
    topic: matkustaminen
    level: 2.2
    kind: question
    text: Missä olit viimeksi lomalla? Mitä teit siellä?
    easier: Kerro lomasta. Missä olit?
    key_points:
      - Missä olit lomalla?
      - Mitä teit siellä?
    follow_ups:
      - Minne haluat matkustaa seuraavaksi?
      - Mitä matkalle pitää ottaa mukaan?
      - Mitä lomalla voi tehdä kotona?
    starter: Viimeksi olin lomalla
    sample: Viimeksi olin lomalla Turussa. Matkustin sinne junalla ystäväni kanssa. Kävimme linnassa ja kävelimme
      joen rannalla. Illalla söimme kalaa pienessä ravintolassa. Sää oli lämmin, ja loma oli tosi mukava.
  - id: fi-matka-juna
    topic: matkustaminen
    level: 2.8
    kind: opinion
    text: Kumpi on parempi pitkällä matkalla, juna vai auto?
    easier: Matkustatko mieluummin junalla vai autolla?
    key_points:
      - Kumpi on parempi pitkällä matkalla, juna vai auto?
    sides:
      - view: Juna on parempi.
        follow_up: Miksi juna on mielestäsi parempi?
      - view: Auto on parempi.
        follow_up: Miksi auto on mielestäsi parempi?
    follow_ups:
      - Miksi matkustat mieluummin sillä tavalla?
      - Mitä pitkällä matkalla voi tehdä?
      - Minne Suomessa haluaisit matkustaa?
    starter: Pitkällä matkalla valitsen
    sample: Pitkällä matkalla valitsen junan, koska siellä voin lukea, nukkua tai käydä ravintolavaunussa. Talvella
      tiet ovat liukkaita, joten juna tuntuu myös turvallisemmalta. Liput ovat joskus kalliita, mutta ostan ne yleensä
      ajoissa.
  - id: fi-matka-ongelma
    topic: matkustaminen
    level: 3.5
    kind: long_turn
    prepare_s: 30
    text: Kerro matkasta, jolla kaikki ei mennyt suunnitelmien mukaan.
    easier: Kerro matkasta, jolla sinulla oli ongelma.
    key_points:
      - Minne olit menossa?
      - Mikä meni pieleen?
      - Miten selvisit tilanteesta?
    follow_ups:
      - Mitä tekisit nyt toisin?
      - Miten matkaan kannattaa valmistautua?
      - Mitä matkustamisesta voi oppia?
    starter: Olin kerran matkalla
    sample: Olin kerran matkalla Rovaniemelle, kun juna pysähtyi lumimyrskyn takia keskelle metsää. Odotimme kolme
      tuntia, joten myöhästyin viimeisestä bussista. Onneksi olin jutellut vieressä istuvan naisen kanssa, ja hän
      tarjosi minulle kyydin hotellille. Siitä lähtien olen aina varannut vaihtoihin enemmän aikaa.
  - id: fi-matka-joukkoliikenne
    topic: matkustaminen
    level: 4.1
    kind: question
    text: Mitä hyötyä ja haittaa olisi siitä, että joukkoliikenne olisi maksutonta? Kannattaisitko sitä itse?
    easier: Mitä tapahtuisi, jos bussit olisivat ilmaisia? Olisiko se hyvä asia?
    key_points:
      - Mitä hyötyä siitä olisi?
      - Mitä haittaa siitä olisi?
      - Kannattaisitko sitä?
    follow_ups:
      - Miten liikkuminen pitäisi järjestää harvaan asutuilla alueilla?
      - Mikä saisi useammat ihmiset pyöräilemään?
      - Miten arvelet liikenteen muuttuvan kolmessakymmenessä vuodessa?
    starter: Suurin hyöty olisi se, että
    sample: Suurin hyöty olisi se, että myös pienituloiset pääsisivät liikkumaan vapaasti ja ruuhkat saattaisivat
      vähentyä. Toisaalta lipputulot pitäisi korvata verovaroilla, ja vaarana olisi palvelun heikkeneminen. Itse
      kannattaisin mieluummin edullisia lippuja ja tiheämpiä vuoroja, sillä autoilija tuskin vaihtaa bussiin, jota
      joutuu odottamaan tunnin.
  - id: fi-matka-lappi
    topic: matkustaminen
    level: 4.8
    kind: question
    text: Matkailu tuo Lappiin rahaa, mutta muuttaa myös paikallisten elämää. Milloin haitat ylittävät hyödyt, ja
      miten kasvua pitäisi ohjata?
    easier: Milloin turisteja on liikaa? Mitä asialle voi tehdä?
    key_points:
      - Milloin matkailun haitat ylittävät hyödyt?
      - Miten kasvua pitäisi ohjata?
    follow_ups:
      - Voiko kulttuuria esitellä matkailijoille ilman, että se muuttuu pelkäksi tuotteeksi?
      - Millainen vastuu matkailijalla itsellään on?
      - Mitä riskejä syntyy, jos alue on riippuvainen yhdestä elinkeinosta?
    starter: Haitat ylittävät hyödyt viimeistään silloin, kun
    sample: Haitat ylittävät hyödyt viimeistään silloin, kun paikallisilla ei ole enää varaa asua kotiseudullaan
      ja voitot valuvat muualle. Matkailua ei silti kannata tuomita, sillä ilman sitä moni kylä autioituisi. Kasvua
      voisi ohjata rajoittamalla lyhytaikaista vuokrausta ja perimällä maksun, jonka tuotto käytettäisiin luonnon
      hoitoon. Olennaista on, että asukkaat pääsevät aidosti vaikuttamaan päätöksiin.
  - id: fi-lue-sauna
    topic: koti
    level: 1.3
    kind: read_aloud
    text: Lue tämä teksti ääneen.
    easier: Lue sanat kortista.
    passage: Tänään on lauantai. Aamulla me siivoamme kodin. Illalla menemme saunaan. Sitten istumme parvekkeella
      ja juomme kylmää mehua.
    follow_ups:
      - Mitä sinä teet lauantaina?
  - id: fi-lue-tori
    topic: ruoka
    level: 2.3
    kind: read_aloud
    text: Lue tämä teksti ääneen.
    easier: Lue sanat kortista.
    passage: Kävin eilen torilla ja ostin litran mansikoita. Halusin leipoa niistä kakun. Kotimatka oli kuitenkin
      pitkä, ja bussissa minulle tuli nälkä. Kotona rasia oli jo tyhjä.
    follow_ups:
      - Mitä sinä ostaisit torilta?
  - id: fi-lue-yojuna
    topic: matkustaminen
    level: 3.3
    kind: read_aloud
    text: Lue tämä teksti ääneen.
    easier: Lue sanat kortista.
    passage: Yöjuna lähti asemalta, kun kaupungissa satoi vettä. Nukahdin nopeasti, vaikka vaunu heilui ja kolisi.
      Kun aamulla avasin verhon, maisema oli muuttunut valkoiseksi ja radan vieressä seisoi poro.
    follow_ups:
      - Miten saat ajan kulumaan pitkällä matkalla?
  - id: fi-lue-jaat
    topic: luonto ja sää
    level: 4.3
    kind: read_aloud
    text: Lue tämä teksti ääneen.
    easier: Lue sanat kortista.
    passage: Vaikka kevätjää näyttää rannalta katsottuna kestävältä, aurinko on saattanut haurastuttaa sen sisältäpäin.
      Kokeneinkaan retkeilijä ei siksi luota pelkkiin silmiinsä, vaan varautuu yllätyksiin ja kääntyy tarvittaessa
      takaisin.
    follow_ups:
      - Miksi ihmiset ottavat riskejä, vaikka tuntevat vaarat?
glossary:
  kotitöitä: siivousta, tiskaamista ja muuta työtä kotona
  maalla: kaukana kaupungista
  naapuri: ihminen, joka asuu lähellä sinua
  metelöi: pitää kovaa ääntä
  yhteiskuntaan: kaikkien ihmisten yhteiseen elämään yhdessä maassa
  tauolla: silloin, kun lepäät vähän työn välissä
  ilmaista: sellaista, mikä ei maksa mitään
  syömäkelpoista: sellaista, mitä voi vielä syödä
  kuluttajien: niiden ihmisten, jotka ostavat tuotteita
  vastuu: se, että sinun täytyy huolehtia jostakin asiasta
  harrastat: teet usein vapaa-ajalla, koska pidät siitä
  paikkakunnalla: kaupungissa tai kylässä
  suorittamista: sitä, että yrittää koko ajan saada paljon aikaan
  ilmiö: asia, joka tapahtuu ja jonka voi huomata
  sää: millainen ilma ulkona on
  vuodenajasta: keväästä, kesästä, syksystä tai talvesta
  retkestä: lyhyestä matkasta, esimerkiksi metsään
  pimeys: se, että ei ole valoa
  rajoittaa: päättää, että jotakin ei saa olla liikaa
  suojella: pitää turvassa
  kustannukset: raha, joka johonkin tarvitaan
  toiveammattisi: työ, jota haluat tehdä kaikkein eniten
  tekoäly: tietokoneohjelma, joka osaa esimerkiksi kirjoittaa ja vastata kysymyksiin
  joukkoliikenne: bussit, junat, raitiovaunut ja metro
  haitat: huonot puolet
  hyödyt: hyvät puolet
  ääneen: niin, että muut kuulevat
