politics/government:
  ro: guvernul, guvernului, premierul, premierului, ministrul, miniștrii, executivul, parlamentul, parlamentului, deputații, deputaților, senatul, senatorii, plenul, ordonanța, oug, cotroceni, palatul victoria, primarul, primăria, prefectul, consiliul local, consiliul județean, remaniere, demisia, guvernare
politics/elections-parties:
  ro: psd, pnl, usr, udmr, pdl, pmp, partidul, partidului, alegerile, alegerilor, electorală, voturi, votul, alegători, scrutin, urne, coaliția, opoziția, liberalii, moțiune, referendum, prezidențiale, candidatura, iohannis, băsescu, ponta, dragnea, ciolacu, politicieni
politics/international:
  ro: onu, kremlin, kremlinul, putin, trump, biden, zelenski, casa albă, externe, ambasadorul, diplomatic, diplomați, summit, sancțiunile, bruxelles, comisia europeană, schengen, bilaterale, omologul
politics/military:
  ro: armata, armatei, militari, militare, soldați, trupe, trupele, nato, rachete, bombardamente, ofensiva, mapn, pentagon, tancuri, muniție, armistițiu, forțele aeriene
business/economy:
  ro: economiei, inflația, inflației, pib, deficitul, bugetar, recesiune, fmi, eurostat, exporturile, importurile, șomajului, creșterea economică, economiști, scumpiri, datoria publică, economie, economică, economice, consumului, austeritate, macroeconomic, salariul minim, zona euro
business:
  ro: afaceri, afacerilor, companiile, antreprenori, antreprenorii, imm, profitul, profit net, insolvență, faliment, acționarii, fuziune, subsidiara, patronate, retailer, director general
business/agriculture:
  ro: fermieri, fermierii, fermierilor, agricultorii, agricole, agricol, apia, afir, hectare, recolta, grâu, porumb, rapiță, cereale, irigații, ovine, bovine, erbicide, utilaje agricole
business/energy:
  ro: energetic, energetică, gaze naturale, gazelor, petrol, țiței, baril, anre, petrom, romgaz, hidroelectrica, transgaz, gazprom, mwh, fotovoltaice, eoliene, regenerabile, cărbune
finance/banking:
  ro: băncile, băncii, băncilor, bancar, bancare, bnr, bcr, brd, raiffeisen, isărescu, depozite, bancomat, curs valutar
finance/loans:
  ro: creditul, credite, creditelor, dobânda, dobânzi, dobânzile, robor, ircc, împrumut, ipotecar, refinanțare
finance/investing:
  ro: bursa, bursei, bvb, bursier, investitorii, dividende, obligațiuni, tranzacționare, randament, capitalizare, brokeri
finance/tax-accounting:
  ro: anaf, impozitul, impozite, tva, fiscal, fiscală, fiscale, contribuabili, accize, fiscul, contabile
law/crime:
  ro: polițiștii, polițiștilor, poliția, arestat, reținut, suspectul, percheziții, diicot, crimă, omor, furt, hoții, tâlhărie, înjunghiat, mită, infracțiuni, dosar penal, anchetatorii, agresorul, închisoare, arestare, arest preventiv, flagrant, evaziune, contrabandă, violat, ucis, furat, jaf, penitenciar, jandarmii, ipj, înșelăciune
law/legislation-courts:
  ro: instanța, instanței, judecătorii, judecătoria, tribunalul, procurorii, parchetul, dna, iccj, ccr, csm, condamnat, inculpatul, sentința, recurs, magistrați, judecată, achitat
sports:
  ro: meciul, meciuri, meciului, antrenorul, campionatul, campioana, sportivi, semifinale, sferturi, turneul, medalia, olimpice, clasament, suporterii, înfrângere, învins, campionatului, antrenor, calificare, calificat, tricolorii, stadionul, deplasare, sportiva, campion, amical
sports/football:
  ro: fotbalul, fotbalist, fotbalistul, fcsb, steaua, dinamo, cfr cluj, becali, hagi, frf, lpf, goluri, mijlocașul, fundașul, atacantul, selecționerul, repriza, penalty, liga campionilor
sports/tennis:
  ro: halep, wta, atp, setul, zgură, djokovic, nadal
technology/phones:
  ro: telefoane, telefoanele, smartphone-ul, smartphone-uri, iphone, samsung, huawei, xiaomi, android, mah
technology/software:
  ro: aplicația, aplicații, actualizare, windows, microsoft, instalați, fișiere, fișierul, interfața
technology/internet-hosting:
  ro: internetul, găzduire, servere, serverul, domenii web, browserul, google
technology/security:
  ro: hackeri, hackerii, cibernetic, cibernetică, cibernetice, bitdefender, vulnerabilitate, criptare, parolele
technology/artificial-intelligence:
  ro: inteligența artificială, inteligenței artificiale, algoritmi, roboți, chatgpt, neuronale
science:
  ro: cercetătorii, cercetătorilor, științific, științifice, savanții, experimentul, descoperirea, particule, molecule, fosile
science/space:
  ro: nasa, astronomii, astronauți, spațială, orbita, galaxie, asteroid, telescopul, marte
health/conditions:
  ro: boala, bolii, boli, bolilor, simptomele, cancerul, diabet, infecții, afecțiuni, dureri, tratamentul, sângelui, inflamație, cronice
health/providers:
  ro: spitalul, spitale, spitalului, medicii, medicul, medicilor, pacienții, pacienților, chirurgie, cnas, internat
health/public-health:
  ro: vaccinul, vaccinare, gripă, pandemie, virusul, dsp, rujeolă, infectate
education/schools:
  ro: elevii, elevilor, școli, școlii, școlar, liceul, licee, bacalaureat, profesorii, învățământ, didactice, evaluarea națională, gimnaziu, grădiniță
education/universities:
  ro: studenții, studenților, facultatea, universității, rectorul, admitere, masterat, universitar
entertainment/film:
  ro: filmul, filmului, filme, regizorul, regizat, actorul, actrița, cinematografe, lungmetraj, oscar, filmările
entertainment/television:
  ro: serialul, seriale, emisiunea, emisiunii, episodul, pro tv, tvr, prezentatoarea, telespectatori
entertainment/music:
  ro: albumul, piesa, melodia, trupa, cântărețul, cântăreața, concertul, videoclip, muzicale, solistul, manele
arts:
  ro: expoziția, vernisaj, pictorul, picturi, sculptorul, brâncuși, muzeul, muzeului, teatrul, teatrului, artei, balet
books:
  ro: cartea, cărții, cărți, cărților, romanul, scriitorul, scriitori, editura, poezii, poetul, literară, eminescu, proză
religion/christianity:
  ro: biserica, bisericii, dumnezeu, hristos, iisus, sfântul, sfinții, preotul, patriarhul, mănăstirea, ortodoxă, rugăciune, credincioși, liturghie, moaștele
travel:
  ro: turiști, turiștii, turistice, vacanța, sejur, stațiunea, litoral, cazare, pensiunea, hoteluri, zboruri, tarom, plaje, excursii, călătorie, călătorii, destinații, vacanțe, croazieră, pasageri, aeroportul, wizz
vehicles/cars:
  ro: mașina, mașini, autoturisme, dacia, renault, motorul, benzină, cai putere, tracțiune, volan, caroserie, înmatriculări, anvelope
real-estate:
  ro: apartamente, apartamentul, garsonieră, imobiliare, imobiliară, chirie, chirii, locuințe, decomandat, intravilan, rezidențial, cadastru
politics:
  ro: politică, politice, politician, politicienii, guvernamental, parlamentari, parlamentare, deputat, senator, vicepremierul, ministerului, consilierii, legislativ, democrației, grindeanu, ciucă, boc, tăriceanu, iliescu
business/construction:
  ro: șantier, constructorul, beton, cnair, asfaltare, antrepriză
finance/insurance:
  ro: asigurări, asigurare, rca, casco, polița, asigurători, asf
news/disasters:
  ro: accidentul, incendiu, incendiul, pompierii, isu, smurd, cutremur, inundații, răniți, flăcări
news/weather:
  ro: meteorologii, anm, ninsori, averse, viscol, caniculă, cod galben, precipitații
health:
  ro: sănătate, sănătății, medicală, medicale, medicamente, pastile, imunitar, ficat, plămâni, rinichi, tensiunea arterială
technology/hardware:
  ro: procesor, procesorul, placa video, laptopuri, stocare, intel, nvidia
science/environment:
  ro: poluare, poluarea, deșeuri, reciclare, emisii, climatice, biodiversitate
entertainment/celebrities:
  ro: vedeta, vedete, vedetele, showbiz, paparazzi, artista
jobs:
  ro: angajatori, angajatorul, recrutare, angajare, salariați, candidatul ideal, concediu
vehicles:
  ro: autovehicule, șoferii, rabla, ambreiaj, frâne, kilometraj, motorizare, motociclete
