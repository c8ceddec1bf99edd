politics/government:
  tr: cumhurbaşkanı, cumhurbaşkanlığı, başbakan, başbakanı, hükümet, hükümetin, bakanı, bakanlar, tbmm, meclis, mecliste, meclisi, kabine, valisi, valiliği, kaymakam, belediye başkanı, kararname, resmi gazete, genel kurulu, erdoğan
politics/elections-parties:
  tr: chp, akp, ak parti, mhp, hdp, iyi parti, partisi, partinin, seçim, seçimleri, seçimlerde, seçmen, sandık, ysk, milletvekili, milletvekilleri, muhalefet, iktidar, ittifakı, kılıçdaroğlu, bahçeli, imamoğlu, kurultay, siyasi, siyaset, referandum, miting, genel başkanı
politics/international:
  tr: dışişleri, büyükelçi, büyükelçisi, diplomatik, birleşmiş milletler, beyaz saray, kremlin, putin, trump, biden, netanyahu, esad, yaptırımlar, müzakereler, mevkidaşı, avrupa birliği, güvenlik konseyi
politics/military:
  tr: tsk, msb, genelkurmay, askeri, askerler, ordusu, silahlı kuvvetleri, harekatı, füze, füzesi, siha, tatbikat, mühimmat, ateşkes, nato, komutanı, mehmetçik, aselsan, hava saldırısı
business/economy:
  tr: ekonomisi, ekonomide, enflasyon, enflasyonu, tüik, tüfe, ihracat, ihracatı, ithalat, cari açık, işsizlik, gsyh, imf, resesyon, büyüme oranı, asgari ücret, ekonomist, ekonomik, ekonominin, ihracatçı, dış ticaret, bütçe açığı, sanayi üretimi, zam, hazine
business:
  tr: şirketler, şirketin, holding, ciro, cirosu, kobi, girişimci, tüsiad, müsiad, tobb, kosgeb, ticaret odası, sanayici, iflas, konkordato, işletmeler, net kar, iş dünyası
business/agriculture:
  tr: tarım, tarımsal, çiftçi, çiftçiler, hasat, hasadı, rekolte, buğday, gübre, sulama, dekar, hayvancılık, büyükbaş, küçükbaş, tmo, hububat, ziraat odası
business/energy:
  tr: doğalgaz, doğal gaz, petrol, varil, brent, santrali, epdk, botaş, tüpraş, megavat, yenilenebilir, akkuyu, akaryakıt, opec, boru hattı
finance/banking:
  tr: banka, bankası, bankalar, bankacılık, mevduat, bddk, tcmb, akbank, halkbank, vakıfbank, eft, iban
finance/loans:
  tr: kredi, kredisi, kredileri, faiz, faizi, faizleri, vadeli, kefil
finance/investing:
  tr: borsa, borsada, bist, hisse, hisseleri, endeksi, yatırımcı, yatırımcılar, temettü, tahvil, spk, halka arz, ons, döviz, parite
finance/tax-accounting:
  tr: vergi, vergisi, kdv, ötv, mükellef, beyanname, stopaj, matrah, muhasebe, mali müşavir
law/crime:
  tr: gözaltına, gözaltı, tutuklandı, şüpheli, şüpheliler, zanlı, cinayet, cinayeti, hırsızlık, dolandırıcılık, emniyet, asayiş, jandarma, polisi, cezaevine, bıçaklı, gasp, kaçakçılık, firari, ele geçirildi, tutuklanan, tutuklu, yakalandı, adliyeye, soruşturma, hırsız, katil, tabanca, narkotik, şüphelinin, rüşvet, silahlı saldırı
law/legislation-courts:
  tr: mahkeme, mahkemesi, dava, davası, davada, duruşma, duruşmada, sanık, sanıklar, savcı, başsavcılığı, iddianame, yargıtay, danıştay, beraat, müebbet, hapis cezası, avukatı, tahliye
sports:
  tr: maç, maçı, maçta, maçında, şampiyon, şampiyonası, şampiyonluk, antrenör, antrenman, sporcu, madalya, turnuvası, galibiyet, mağlup, deplasmanda, taraftar, olimpiyat, milli takım, maçın, maçları, karşılaşmada, mağlubiyet, berabere, ligde, ligi, kupası, yarı final, hakem, sporcular, müsabaka
sports/football:
  tr: galatasaray, fenerbahçe, beşiktaş, trabzonspor, bursaspor, süper lig, tff, futbolcu, teknik direktör, gol, golü, penaltı, kaleci, forvet, bonservis, derbi
technology/phones:
  tr: akıllı telefon, telefonlar, iphone, samsung, xiaomi, huawei, android, ios, mah, ön kamera
technology/telecoms:
  tr: turkcell, vodafone, telekom, btk, gsm
technology/software:
  tr: yazılım, yazılımı, güncellemesi, sürümü, windows, microsoft, işletim sistemi, arayüz
technology/internet-hosting:
  tr: sunucu, alan adı, tarayıcı, barındırma, google
technology/security:
  tr: siber, hacker, şifreleme, güvenlik açığı, fidye yazılımı, antivirüs
technology/artificial-intelligence:
  tr: yapay zeka, yapay zekâ, makine öğrenimi, algoritma, chatgpt
science:
  tr: bilim insanları, bilim adamları, bilimsel, araştırmacılar, tübitak, deney, parçacık, molekül, fosil
science/space:
  tr: uzay, uzaya, nasa, gezegen, yörünge, astronot, gökbilimciler, teleskobu, asteroit
health/conditions:
  tr: hastalık, hastalığı, hastalığın, hastalıkları, tedavi, tedavisi, belirtileri, kanser, kanseri, diyabet, enfeksiyon, ağrısı, tansiyon, böbrek, damar, teşhis
health/providers:
  tr: hastanesi, hastalar, hastaların, hekim, başhekim, ameliyat, cerrahi, poliklinik
health/public-health:
  tr: aşı, aşısı, salgın, koronavirüs, grip, bulaşıcı
education/schools:
  tr: öğrenciler, öğrencilerin, öğretmen, öğretmenler, okullar, okullarda, lisesi, ilkokulu, ortaokulu, meb, milli eğitim, lgs, müfredat, karne, sınavı
education/universities:
  tr: üniversiteler, fakültesi, rektör, rektörü, yök, ösym, yks, akademisyen, önlisans
entertainment/film:
  tr: filmi, filmin, filmde, filmleri, sinema, yönetmen, yönetmenliğini, vizyona, başrol, gişe, altın portakal, yeşilçam
entertainment/television:
  tr: dizisi, dizinin, dizide, diziler, reyting, kanal d, atv, yeni bölüm, fragmanı, survivor
entertainment/music:
  tr: şarkı, şarkısı, şarkıları, şarkıcı, albüm, albümü, konseri, müziği, müzisyen, klibi, tarkan, türkü
arts:
  tr: sergi, sergisi, ressam, heykel, bienal, küratör, müzesi, tiyatro, tiyatrosu, sanatsal, bale
books:
  tr: kitap, kitabı, kitabın, kitapları, romanı, edebiyat, edebiyatı, şair, şiir, şiirleri, öykü, yayınevi, yayınları
religion/islam:
  tr: allah, peygamber, peygamberimiz, hz, namaz, namazı, ayet, suresi, hadis, diyanet, müftü, camii, oruç, dua, ibadet, iman, caiz, sevap, umre
travel:
  tr: tatil, turizm, turist, turistik, otel, oteller, konaklama, gezilecek, seyahat, plajı, thy, uçuş, havalimanı, turları, tatilciler, turistler, oteli, vize, kapadokya, pansiyon, rezervasyon
vehicles/cars:
  tr: otomobil, otomobili, otomotiv, togg, tofaş, renault, şanzıman, beygir, dizel, benzinli, tork, sedan, suv, lastik
real-estate:
  tr: konut, konutlar, emlak, gayrimenkul, satılık daire, kiralık, kiracı, arsa, tapu, toki, imar, rezidans, kentsel dönüşüm
politics:
  tr: siyasetçi, siyasetin, demokrasi, partili, partiler, vekil, parlamento, davutoğlu, akşener, demirtaş, hükümeti, grup başkanvekili, il başkanı, aday adayı, seçimlerinde
business/construction:
  tr: inşaat, müteahhit, şantiye, beton, çimento, hafriyat
finance/insurance:
  tr: sigorta, sigortası, kasko, poliçe, dask
news/disasters:
  tr: kazada, kazası, yangın, itfaiye, deprem, depremde, afad, enkaz, yaralandı
news/weather:
  tr: meteoroloji, sağanak, yağış, yağışlı, bulutlu, hava durumu
sports/basketball:
  tr: basketbol, ribaund, euroleague, anadolu efes, başantrenör
health:
  tr: sağlık, sağlığı, ilaç, ilaçlar, bağışıklık, akciğer, karaciğer, bağırsak, mide, kronik
technology/hardware:
  tr: işlemci, ekran kartı, anakart, dizüstü, bilgisayar, bellek
science/environment:
  tr: iklim değişikliği, küresel ısınma, atık, emisyon, kirliliği, geri dönüşüm
entertainment/celebrities:
  tr: magazin, ünlüler, ünlü oyuncu, manken, sosyete
jobs:
  tr: iş ilanları, işkur, personel alımı, özgeçmiş, mülakat, işveren, kıdem tazminatı
vehicles:
  tr: araba, vites, sürüş, motosiklet, silindirli, hatchback, fren
