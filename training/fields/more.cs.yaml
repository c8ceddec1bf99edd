politics/government:
  cs: vláda, vlády, vládě, vládní, premiér, ministr, ministryně, ministerstvo, sněmovna, sněmovny, sněmovně, poslanci, poslanec, poslanců, senátoři, zastupitelé, zastupitelstvo, radnice, hejtman, primátor, starosta, demisi
politics/elections-parties:
  cs: ods, čssd, ksčm, spd, kdu-čsl, lidovci, hnutí ano, volby, voleb, volbách, volební, voliči, voličů, koalice, koaliční, opozice, babiš, babiše, zeman, zemana, kalousek, okamura, politici, kandidátky
politics/international:
  cs: osn, kreml, putin, putina, trump, biden, zelenskyj, bílý dům, velvyslanec, diplomacie, diplomatické, summit, sankcí, evropská komise, ministr zahraničí, unijní
politics/military:
  cs: armáda, armády, armádě, vojáci, vojáků, vojenské, vojenský, vojska, tanky, munice, ofenziva, příměří, aliance, pentagon, stíhačky, ostřelování, povstalci
business/economy:
  cs: ekonomika, ekonomiky, ekonomice, inflace, hdp, meziročně, meziroční, recese, schodek, nezaměstnanost, eurozóny, čsú, ekonomové, vývoz, zdražování, ekonomický, ekonomické, hospodářství, inflaci, mezd, státního rozpočtu, spotřebitelských cen
business:
  cs: podnikatelé, podnikatelů, podnikání, podniky, tržby, čistý zisk, akcionáři, akvizice, insolvence, fúze, holding, živnostníci, ppf, agrofert, představenstva
business/agriculture:
  cs: zemědělci, zemědělců, zemědělství, zemědělské, farmáři, sklizeň, úroda, pšenice, řepky, obilí, hektarů, skotu, plodin, agrární, traktory
business/energy:
  cs: čez, elektřiny, elektrárna, elektrárny, temelín, dukovany, plynu, ropy, barel, uhlí, energetiky, fotovoltaika, obnovitelných, erú, mwh, plynovod
finance/banking:
  cs: banka, banky, bank, bankovní, čnb, čsob, spořitelna, spořicí, vklady, bankomatu, bankovnictví
finance/loans:
  cs: hypotéka, hypotéky, hypoték, úvěr, úvěru, úvěry, půjčka, půjčky, úrokové, splátky, rpsn
finance/investing:
  cs: akcie, akcií, akciové, burza, burze, investoři, investorů, dluhopisy, dividendy, výnosy, investování
finance/tax-accounting:
  cs: daň, daně, daní, daňové, daňového, dph, eet, poplatník, účetnictví, odvody, osvč
law/crime:
  cs: policie, policisté, policejní, kriminalisté, pachatel, pachatele, vražda, vraždy, krádež, krádeže, zloděj, loupež, obvinění, obviněný, vězení, trestného činu, zadrželi, strážníci, ukradl, vazbě, policii, policistů, vyšetřovatelé, trestní, stíhání, podezřelý, znásilnění, podvodník, vloupání, vrah, lupič, korupce
law/legislation-courts:
  cs: soud, soudu, soudce, soudkyně, soudní, rozsudek, obžalovaný, obžaloby, žalobce, žalobu, odsoudil, odvolání, zákoníku, státní zástupce, verdikt, ústavní
sports:
  cs: zápas, zápasu, zápase, utkání, trenér, kouč, turnaj, turnaje, mistrovství, šampionát, semifinále, čtvrtfinále, soupeře, porazil, prohráli, reprezentace, medaili, olympijské, zápasy, trenéra, soupeř, vítězství, porážka, remíza, brankář, góly, sportovci, olympiády, světového poháru, ligy
sports/football:
  cs: fotbalisté, fotbalista, fotbalové, sparta, sparty, slavia, slavie, baník, záložník, poločas, penaltu, fačr, ligy mistrů, gól
sports/hockey:
  cs: hokejisté, hokejový, extraliga, extraligy, nhl, jágr, puk, přesilovku, nájezdy
technology/phones:
  cs: mobil, mobilu, mobily, smartphonu, smartphony, iphonu, androidu, samsung, xiaomi, displejem, chytré telefony
technology/software:
  cs: aplikace, aplikaci, softwaru, windows, microsoftu, linuxu, soubory, aktualizace, rozhraní, operační systém
technology/internet-hosting:
  cs: internetu, doména, domény, webhosting, servery, prohlížeč, googlu
technology/security:
  cs: hackeři, kybernetické, kybernetický, núkib, šifrování, zranitelnost, antivirus, malwaru
technology/artificial-intelligence:
  cs: umělá inteligence, umělé inteligence, umělou inteligenci, neuronové, strojové učení, algoritmy
science:
  cs: vědci, vědců, vědecké, výzkumníci, výzkumu, akademie věd, objev, částice, molekuly, fyzikové
science/space:
  cs: vesmíru, vesmírné, kosmické, astronomové, sonda, galaxie, planetky, marsu, dalekohled
health/conditions:
  cs: nemoc, nemoci, onemocnění, příznaky, léčba, léčby, léčbě, rakoviny, cukrovka, zánět, bolesti, nádor, krevní, cév
health/providers:
  cs: nemocnice, nemocnici, lékař, lékaři, lékaře, lékařů, pacienti, pacientů, ordinace, primář, zdravotnictví, vzp
health/public-health:
  cs: očkování, vakcíny, chřipky, nákazy, nakažených, hygienici, epidemie
education/schools:
  cs: škola, školy, škole, škol, školní, žáci, žáků, žáky, učitelé, učitelů, výuka, výuky, maturity, gymnázium, zš, mšmt, školství
education/universities:
  cs: univerzita, univerzity, fakulta, fakulty, fakultě, rektor, děkan, studentů, bakalářské, čvut, semestru
entertainment/film:
  cs: filmu, filmy, filmů, filmový, režisér, režie, herec, herečka, kin, kinech, natáčení, oscara, čsfd
entertainment/television:
  cs: seriál, seriálu, seriály, televizní, moderátorka, epizody, sledovanost, reality show
entertainment/music:
  cs: kapela, kapely, zpěvák, zpěvačka, koncertu, hudební, hudby, písně, písničky, skladby, turné, kytarista
arts:
  cs: výstava, výstavy, malíř, malby, sochař, umělce, umění, výtvarné, muzeum, muzea, divadlo, divadla, inscenace, vernisáž
books:
  cs: kniha, knihy, knize, knih, knížka, román, románu, spisovatel, spisovatelka, nakladatelství, básně, povídky, literární
religion/christianity:
  cs: církev, církve, bůh, boha, boží, ježíš, krista, papež, biskup, kněz, farnost, mše, modlitba, bohoslužby, věřící
travel:
  cs: dovolená, dovolenou, zájezd, zájezdy, turisté, turistů, ubytování, hotelu, penzion, letenky, pláže, letovisko, výlety, cestovní, dovolené, cestování, destinace, letiště, polopenze, apartmány, památky
vehicles/cars:
  cs: vůz, vozu, vozy, vozů, automobilka, automobilky, octavia, fabia, motoru, převodovka, karoserie, podvozek, ojetiny, pneumatiky, tdi
real-estate:
  cs: byty, bytu, bytů, nemovitosti, nemovitostí, realitní, pronájem, nájemné, pozemek, pozemku, novostavba, katastru
politics:
  cs: politika, politiky, politické, politických, politik, ministra, ministři, vládu, parlamentu, senátu, poslankyně, prezidenta, prezidentské, opoziční, komunisté, sobotka, topolánek, paroubek, místopředseda
business/construction:
  cs: stavebnictví, stavební, betonu, staveniště, řsd
finance/insurance:
  cs: pojištění, pojistné, pojistka, povinné ručení, havarijní, kooperativa
news/disasters:
  cs: nehoda, nehodě, hasiči, hasičů, požár, požáru, záchranáři, povodně, zemětřesení
news/weather:
  cs: počasí, meteorologové, čhmú, přeháňky, bouřky, sněžení, oblačno
sports/tennis:
  cs: tenista, tenistka, kvitová, berdych, wimbledonu, dvouhry
health:
  cs: zdraví, zdravotní, léky, léků, imunity, plic, jater, ledvin, kloubů, srdeční
technology/hardware:
  cs: procesor, procesoru, notebooku, počítače, grafická karta, intelu
science/environment:
  cs: emisí, odpadů, ovzduší, klimatu, oteplování, ekologové, recyklace
entertainment/celebrities:
  cs: celebrity, modelka, showbyznysu, bulvár
jobs:
  cs: zaměstnavatel, zaměstnání, mzda, úvazek, životopis, brigáda
vehicles:
  cs: auta, aut, automobil, vozidel, řidiči, stk, brzdy, motocykl
