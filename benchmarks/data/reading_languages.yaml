# Model-written, and not checked by a native speaker. In "{a|b}" the text has a, and the misreading has b.
fi:
  dev:
    - Minä {asun|asut} pienessä talossa.
    - Hän menee huomenna {kouluun|koulusta} bussilla.
    - Me ostamme kaupasta {leipää|kahvia} ja maitoa.
    - Kesäloma alkaa {ensi|} viikolla.
    - Minulla on 2 {kissaa|koiraa} ja hevonen.
    - Lapset {leikkivät|leikkivätkö} ulkona koko päivän.
    - Isä lukee kirjaa {keittiössä|keittiöstä} joka ilta.
    - Tänään on {todella|} kaunis ilma.
    - Sinä {puhut|puhun} hyvin suomea.
    - Juna lähtee {asemalta|asemalle} kello 7.
  test:
    - Minä {ostan|ostat} uuden puhelimen.
    - Opettaja tulee {luokkaan|luokasta} aamulla.
    - Tämä kirja maksaa 20 {euroa|dollaria}.
    - Me käymme {usein|} kirjastossa.
    - Sisareni asuu {Helsingissä|Helsingistä} perheensä kanssa.
    - Talvella on {kylmä|kuuma} ja pimeää.
    - Te {olette|olemme} hyviä ystäviä.
    - Jalkapallo on {minun|sinun} harrastukseni.
    - Äiti tekee {hyvää|} ruokaa sunnuntaina.
    - He matkustavat {kesällä|kesäksi} Ruotsiin.
    - Koira nukkuu {pöydän|pöydät} alla.
    - Meidän luokassa on 15 {oppilasta|opettajaa}.
sv:
  dev:
    - Jag {bor|bodde} i ett litet hus.
    - Hon {läser|läste} en bok varje kväll.
    - Vi köper {bröd|kaffe} och mjölk i affären.
    - Sommarlovet börjar {nästa|} vecka.
    - Jag har 2 {katter|hundar} och en häst.
    - "{Barnen|Barnet} leker ute hela dagen."
    - Pappa lagar {maten|mat} i köket.
    - Det är {mycket|} varmt i dag.
    - Du {talar|talade} svenska med mig.
    - Tåget går från {stationen|stationer} klockan 7.
  test:
    - Jag {köper|köpte} en ny telefon.
    - "{Läraren|Lärarna} kommer till skolan på morgonen."
    - Den här boken kostar 20 {kronor|dollar}.
    - Vi går {ofta|} till biblioteket.
    - Min syster {arbetar|arbetade} i Stockholm.
    - På vintern är det {kallt|varmt} och mörkt.
    - Ni är mina bästa {vänner|vännerna}.
    - Han {spelar|spelade} fotboll på lördagar.
    - Mamma bakar {goda|} bullar på söndag.
    - De reser till Finland på {sommaren|sommar}.
    - "{Hunden|Hundarna} sover under bordet."
    - Det finns 15 {elever|lärare} i klassen.
