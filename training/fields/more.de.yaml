politics/government:
  de: regierung, bundesregierung, landesregierung, bundestag, bundesrat, landtag, kanzler, kanzlerin, bundeskanzler, ministerpräsident, minister, ministerin, abgeordnete, abgeordneten, kabinett, bürgermeister, stadtrat, gemeinderat, nationalrat, gesetzentwurf
politics/elections-parties:
  de: cdu, csu, spd, fdp, afd, övp, spö, fpö, svp, partei, parteien, koalition, fraktion, opposition, wahlkampf, wähler, wahlen, bundestagswahl, landtagswahl, parteitag, politiker, merkel, scholz, merz, söder, habeck
politics/international:
  de: außenminister, außenministerin, außenpolitik, diplomaten, sanktionen, kreml, putin, trump, biden, selenskyj, us-präsident, eu-kommission, sicherheitsrat, vereinten nationen
politics/military:
  de: bundeswehr, soldaten, armee, truppen, streitkräfte, militär, militärische, nato, panzer, luftangriffe, waffenruhe, kampfjets, wehrpflicht, rebellen, verteidigungsminister, luftwaffe, munition, waffenlieferungen, artillerie, gefechte, milizen
business/economy:
  de: konjunktur, inflation, rezession, bip, bruttoinlandsprodukt, wirtschaftswachstum, ökonomen, ifo, iwf, exporte, zölle, arbeitslosenquote, eurozone, wirtschaft, volkswirtschaft, verbraucherpreise, teuerung, staatsschulden, aufschwung, kaufkraft, binnennachfrage
business:
  de: konzern, konzerns, umsatz, unternehmer, mittelstand, insolvenz, geschäftsjahr, vorstandschef, aufsichtsrat, stellenabbau, ihk, ebit, tochtergesellschaft, konzerne, firmen, umsätze, quartalszahlen, geschäftsführung, mittelständische, kmu, gründer, marktanteil
business/agriculture:
  de: landwirte, landwirt, bauern, landwirtschaftliche, bauernverband, ernte, hektar, weizen, raps, getreide, ackerbau, tierhaltung, saatgut, milchpreis
business/energy:
  de: energiewende, strompreis, erdgas, ölpreis, kraftwerk, kraftwerke, windkraft, photovoltaik, erneuerbaren, rwe, enbw, eeg, megawatt, netzbetreiber
finance/banking:
  de: banken, sparkasse, volksbank, commerzbank, ezb, bundesbank, bafin, girokonto, tagesgeld, festgeld
finance/loans:
  de: kredit, kredite, darlehen, zinsen, zinssatz, tilgung, schufa, baufinanzierung
finance/investing:
  de: aktie, aktien, anleger, börse, dax, dividende, anleihen, rendite, fonds, etf, kursziel, analysten, wertpapiere
finance/tax-accounting:
  de: finanzamt, steuererklärung, steuerlich, einkommensteuer, umsatzsteuer, steuerberater, freibetrag, buchhaltung
law/crime:
  de: polizei, polizisten, täter, tatverdächtige, festgenommen, ermittler, ermittlungen, mord, diebstahl, einbrecher, gestohlen, kripo, mutmaßliche, untersuchungshaft, körperverletzung, betrüger, polizeibeamte, festnahme, haftbefehl, einbruch, diebe, überfall, straftaten, gefängnis, totschlag, razzia, fahndung, zeugenaufruf, beschuldigte
law/legislation-courts:
  de: urteil, richter, landgericht, amtsgericht, bgh, olg, bundesverfassungsgericht, angeklagte, angeklagten, anklage, staatsanwaltschaft, kläger, beklagte, verurteilt, bewährung, bgb
sports:
  de: mannschaft, sieg, niederlage, spieltag, meisterschaft, halbfinale, viertelfinale, turnier, weltmeister, wm, olympia, tabellenführer, cheftrainer, heimspiel, weltcup, tsv, sportler, athleten, wettkampf, halbzeit, unentschieden, schiedsrichter, klassenerhalt, auswärtsspiel, titelverteidiger, olympischen, pokal, siege, bestzeit
sports/football:
  de: bundesliga, dfb, bvb, schalke, borussia, fc bayern, werder, hsv, vfb, elfmeter, stürmer, strafraum, torwart, mittelfeldspieler, kreisliga
technology/phones:
  de: handy, handys, smartphones, iphone, android, ios, samsung, xiaomi, mah
technology/software:
  de: windows, microsoft, linux, betriebssystem, dateien, installieren, anwender, benutzeroberfläche
technology/internet-hosting:
  de: domains, webhosting, webspace, router, wordpress
technology/security:
  de: hacker, cyberangriff, sicherheitslücke, schadsoftware, trojaner, bsi, passwörter
technology/artificial-intelligence:
  de: ki, künstliche intelligenz, künstlicher intelligenz, sprachmodell, algorithmen, neuronale
science:
  de: forscher, forschende, forschenden, wissenschaftler, forscherteam, experimente, teilchen, moleküle, fossilien, fachjournal
science/space:
  de: nasa, raumfahrt, astronomen, weltall, raumsonde, galaxie, teleskop, umlaufbahn
health/conditions:
  de: krankheit, erkrankung, erkrankungen, symptome, schmerzen, beschwerden, entzündung, tumor, diabetes, blutdruck, chronische, diagnose
health/providers:
  de: arzt, ärzte, patienten, klinik, klinikum, krankenhaus, krankenhäuser, facharzt, hausarzt, chirurgie
health/public-health:
  de: impfung, impfstoff, rki, grippe, neuinfektionen, gesundheitsamt
education/schools:
  de: schüler, schülerinnen, schülern, schulen, lehrer, lehrkräfte, unterricht, grundschule, gymnasium, abitur, schuljahr, schulleiter
education/universities:
  de: studierende, studierenden, hochschule, hochschulen, studiengang, studium, semester, fakultät, bafög
entertainment/film:
  de: filme, films, kino, kinos, kinostart, regisseur, schauspieler, schauspielerin, hauptrolle, drehbuch, dreharbeiten, berlinale
entertainment/television:
  de: staffel, fernsehen, rtl, zdf, ard, prosieben, moderatorin, einschaltquoten, dschungelcamp
entertainment/music:
  de: album, songs, sänger, sängerin, musiker, konzert, lieder, tournee, gitarrist, schlager, orchester, rapper
arts:
  de: ausstellung, künstler, künstlerin, gemälde, malerei, skulpturen, bildhauer, kunsthalle, museen, theater, inszenierung, oper
books:
  de: buch, bücher, buches, romane, schriftsteller, schriftstellerin, gedichte, lyrik, taschenbuch, buchmesse, erzählungen, leseprobe
religion/christianity:
  de: gott, gottes, jesus, christus, kirche, gottesdienst, pfarrer, bischof, bistum, papst, bibel, gebet, kirchengemeinde, christen
travel:
  de: urlaub, urlauber, reisende, touristen, reiseziel, sehenswürdigkeiten, ferienwohnung, unterkunft, flüge, lufthansa, tui, kreuzfahrt, strände, reisen, tourismus, hotels, anreise, halbpension, rundreise, ausflüge, flughafen, übernachtung
vehicles/cars:
  de: autos, vw, bmw, audi, mercedes, opel, porsche, limousine, getriebe, hubraum, allradantrieb, kofferraum, gebrauchtwagen, elektroauto, adac
real-estate:
  de: immobilie, immobilien, wohnungen, mieter, vermieter, kaltmiete, wohnfläche, eigentumswohnung, einfamilienhaus, grundstück, makler, wohnungsmarkt
politics:
  de: politik, politische, politischen, politikerin, parlament, demokratie, grünen, sozialdemokraten, liberalen, parteichef, innenminister, finanzminister, ministerium, rücktritt, steinmeier, seehofer, lindner, baerbock, republikaner, demokraten, volksabstimmung, neuwahlen
business/construction:
  de: baustelle, bauunternehmen, tiefbau, hochbau, rohbau, beton, bauherren
finance/insurance:
  de: versicherung, versicherungen, versicherer, haftpflicht, versicherte, selbstbeteiligung
news/disasters:
  de: feuerwehr, unfall, verletzte, einsatzkräfte, erdbeben, hochwasser, flammen, rettungskräfte
news/weather:
  de: wetterdienst, dwd, gewitter, regenschauer, bewölkt, sturmböen, schneefall
sports/winter-sports:
  de: biathlon, skispringen, slalom, riesenslalom, dsv, ösv
health:
  de: gesundheit, medikamente, nebenwirkungen, immunsystem, therapie, darm, lunge, herzinfarkt, schlaganfall, infektion, krankheiten
technology/hardware:
  de: prozessor, grafikkarte, arbeitsspeicher, festplatte, mainboard, ssd
science/environment:
  de: klimawandel, klimaschutz, emissionen, naturschutz, artenvielfalt, erderwärmung
entertainment/celebrities:
  de: promi, promis, royals, herzogin, liebes-aus
jobs:
  de: bewerbung, arbeitgeber, stellenangebote, vollzeit, teilzeit, lebenslauf, gehalt
religion/islam:
  de: moschee, muslime, koran, imam
vehicles:
  de: fahrzeuge, pkw, neuwagen, fahrwerk, karosserie, bremsen, drehmoment, motorrad, autohaus
