# Model-written, and not checked by a native speaker.
texts:
  - id: sv-var-ar-glasogonen
    title: Var är glasögonen?
    level: 1.0
    text: Mormor vill läsa en bok. Men var är hennes glasögon? De är inte på bordet. De är inte i väskan. Hon går
      till badrummet. Där ser hon sig i spegeln. Nu skrattar hon. Glasögonen är på hennes huvud.
  - id: sv-snogubben
    title: Snögubben
    level: 1.7
    text: Det snöar hela natten. På morgonen går Elin ut på gården. Hon gör en stor snögubbe. Han får en mössa och
      en morot som näsa. Nästa dag är näsan borta. Elin ser små spår i snön. Bakom ett träd sitter en glad hare.
  - id: sv-loppmarknaden
    title: På loppmarknaden
    level: 2.4
    text: I våras städade jag mina skåp. Jag gav bort en gammal grön tröja som jag aldrig använde. På hösten gick
      min syster på loppmarknad. Hon letade efter en present till mig. På min födelsedag öppnade jag ett mjukt paket.
      Där låg min gröna tröja. Min syster sa att den var precis min stil. Nu använder jag den varje vecka.
  - id: sv-stromavbrottet
    title: Strömavbrottet
    level: 3.1
    text: Stormen kom en kväll i november, och plötsligt blev hela byn mörk. Först blev vi irriterade, eftersom
      vi just hade börjat se en film. Sedan tände pappa en brasa och hämtade en gammal kortlek. Grannarna, som inte
      hade någon ved, kom över med bröd och ost. Vi spelade och pratade i flera timmar. När strömmen äntligen kom
      tillbaka blev alla tysta. Då reste sig min lillebror och släckte lampan.
  - id: sv-vagen-over-isen
    title: Vägen över isen
    level: 3.9
    text: Under kalla vintrar kan öborna i skärgården köra bil över havet. Innan en isväg öppnas mäts isens tjocklek
      noggrant på många ställen. Förarna måste hålla avstånd och köra långsamt, eftersom bilens tyngd sätter vattnet
      under isen i rörelse. För dem som annars är beroende av färjans tidtabell innebär vägen en ovanlig frihet.
      Men i takt med att vintrarna blir mildare förkortas säsongen. Vissa år kan vägen inte öppnas över huvud taget.
  - id: sv-tva-sprak
    title: Att leva på två språk
    level: 4.6
    text: Många som lever med två språk upplever att de förändras en aning när de växlar mellan dem. Ett skämt som
      faller sig naturligt på det ena språket kan kännas ansträngt på det andra. Förklaringen ligger förmodligen
      mindre i grammatiken än i de sammanhang där orden en gång lärdes in. Barndomens språk är laddat med känslor,
      medan ett senare inlärt språk kan erbjuda ett befriande avstånd. Det behöver alltså inte vara en brist att
      uttrycka sig annorlunda. Snarare får man tillgång till ytterligare en sida av sig själv.
