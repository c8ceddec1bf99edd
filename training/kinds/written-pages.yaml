# Short pages of the kinds that the labelled pages lack, each as its title and its text.
about:
  - [
      About us,
      "We are a family firm, founded in 1987. Our team of twenty shares one mission: honest work for our neighbours. Over the years we have grown, but our values have stayed the same.",
    ]
  - [
      Our story,
      "It began in a garage, with two friends and one idea. Today we are proud to serve customers in twelve countries, and we still believe in doing things by hand.",
    ]
  - [
      Despre noi,
      "Suntem o companie înființată în 2004, cu capital românesc. Echipa noastră are peste douăzeci de ani de experiență, iar misiunea și valorile noastre au rămas aceleași.",
    ]
  - [
      Cine suntem,
      "Asociația noastră a fost fondată de un grup de voluntari. Ne dorim o comunitate mai unită și credem că fiecare om poate schimba ceva.",
    ]
  - [
      Quiénes somos,
      "Somos una empresa familiar fundada en 1992. Nuestro equipo cuenta con años de experiencia, y nuestra misión y nuestros valores siguen siendo los del primer día.",
    ]
  - [
      Sobre nosotros,
      "Nacimos como un pequeño taller y hoy somos más de cincuenta personas. Creemos en el trabajo bien hecho y en el trato cercano.",
    ]
  - [
      O nás,
      "Jsme rodinná firma založená v roce 1995. Náš tým má dlouholeté zkušenosti a naším posláním je poctivá práce. Naše společnost sídlí v Brně.",
    ]
  - [
      درباره ما,
      "شرکت ما در سال ۱۳۸۰ تاسیس شد. تیم ما با سال‌ها تجربه فعالیت خود را آغاز کرد و هدف و ماموریت ما جلب رضایت مشتریان است.",
    ]
  - [
      Über uns,
      "Wir sind ein Familienunternehmen, das 1978 gegründet wurde. Unser Team steht seit vielen Jahren für Qualität, und unsere Werte sind dieselben geblieben.",
    ]
  - [
      Qui sommes-nous,
      "Fondée en 1990, notre entreprise familiale réunit une équipe de passionnés. Notre mission et nos valeurs n'ont pas changé.",
    ]
  - [
      О компании,
      "Наша компания основана в 2001 году. Наша команда имеет многолетний опыт, а наша миссия остаётся прежней.",
    ]
legal:
  - [
      Privacy policy,
      "This policy explains how we collect and use your personal data. We share personal information with third parties only as applicable law requires. You may ask us to erase it.",
    ]
  - [
      Terms of use,
      "By using this site you agree to these terms. We give no warranties and accept no liability for any loss. These terms are governed by applicable law.",
    ]
  - [
      Termeni și condiții,
      "Prin utilizarea site-ului sunteți de acord cu prezentele condiții. Răspunderea societății este limitată conform legii. Prelucrarea datelor cu caracter personal respectă regulamentul.",
    ]
  - [
      Politica de confidențialitate,
      "Operatorul prelucrează date cu caracter personal în scopul executării contractului. Aveți dreptul de acces și de ștergere. Datele personale nu sunt transmise terților.",
    ]
  - [
      Aviso legal,
      "El acceso a este sitio implica que el usuario acepta las presentes condiciones. El titular no responde de los daños. Los datos personales se tratan según la legislación aplicable.",
    ]
  - [
      Política de privacidad,
      "El responsable del tratamiento recoge sus datos personales con su consentimiento. Puede ejercer sus derechos de acceso, rectificación y supresión.",
    ]
  - [
      Obchodní podmínky,
      "Tyto podmínky upravují práva a povinnosti smluvních stran. Kupující může odstoupit od smlouvy do čtrnácti dnů. Zpracování osobních údajů se řídí zákonem.",
    ]
  - [
      Ochrana osobních údajů,
      "Správce zpracovává osobní údaje na základě souhlasu. Máte právo na přístup a na výmaz osobních údajů podle nařízení.",
    ]
  - [
      قوانین و مقررات,
      "استفاده از این سایت به معنای پذیرش شرایط آن است. کاربر متعهد به رعایت قوانین است و اطلاعات شخصی کاربران نزد ما محفوظ می‌ماند.",
    ]
  - [
      Impressum,
      "Angaben gemäß Gesetz. Vertreten durch die Geschäftsführung. Registergericht und Umsatzsteuer-Identifikationsnummer. Für die Inhalte verlinkter Seiten übernehmen wir keine Haftung.",
    ]
  - [
      Datenschutzerklärung,
      "Wir verarbeiten personenbezogene Daten nach der DSGVO. Sie haben das Recht auf Auskunft und Löschung Ihrer personenbezogenen Daten.",
    ]
  - [
      Mentions légales,
      "Le présent site est édité par la société. Les données personnelles sont traitées conformément à la loi, et l'éditeur décline toute responsabilité.",
    ]
contact:
  - [
      Contact us,
      "Call or write to us. Address: 4 Mill Lane. Phone: 0123 456 789. Email us at any time. Opening hours: Monday to Friday, 9 to 5.",
    ]
  - [
      Contact,
      "Ne puteți scrie sau suna. Adresa: Strada Morii 4. Telefon: 0256 000 000. Program: luni - vineri. Nume, e-mail, mesaj. Trimite.",
    ]
  - [
      Contacto,
      "Escríbenos o llámanos. Dirección: Calle del Molino 4. Teléfono: 910 000 000. Horario: de lunes a viernes. Nombre, correo, mensaje. Enviar.",
    ]
  - [
      Kontakty,
      "Napište nám nebo zavolejte. Adresa: Mlýnská 4. Telefon: 500 000 000. Otevírací doba: pondělí až pátek. Jméno, e-mail, zpráva. Odeslat.",
    ]
  - [تماس با ما, "آدرس: خیابان آزادی، پلاک ۴. تلفن: ۰۲۱۰۰۰۰. ساعات کاری: شنبه تا چهارشنبه. نام، ایمیل، پیام. ارسال."]
  - [
      Kontakt,
      "Schreiben Sie uns oder rufen Sie an. Anschrift: Mühlweg 4. Telefon: 030 000000. Öffnungszeiten: Montag bis Freitag. Name, E-Mail, Nachricht. Senden.",
    ]
login:
  - [Autentificare, "Intră în cont. E-mail. Parolă. Ține-mă minte. Ai uitat parola?"]
  - [Iniciar sesión, "Correo electrónico. Contraseña. Recordarme. ¿Olvidaste tu contraseña?"]
  - [Přihlášení, "Uživatelské jméno. Heslo. Přihlásit se. Zapomenuté heslo."]
  - [ورود, "نام کاربری. رمز عبور. مرا به خاطر بسپار. فراموشی رمز عبور."]
  - [Anmelden, "Benutzername. Passwort. Angemeldet bleiben. Passwort vergessen?"]
signup:
  - [Înregistrare, "Creează cont. Nume. Prenume. E-mail. Parolă. Confirmă parola."]
  - [Crear cuenta, "Nombre. Apellidos. Correo electrónico. Contraseña. Repite la contraseña. Regístrate."]
  - [Registrace, "Jméno. Příjmení. E-mail. Heslo. Heslo znovu. Vytvořit účet."]
  - [ثبت نام, "نام. نام خانوادگی. ایمیل. رمز عبور. تکرار رمز عبور. عضویت."]
  - [Registrieren, "Vorname. Nachname. E-Mail. Passwort. Passwort wiederholen. Konto erstellen."]
recipe:
  - [
      Rețetă de clătite,
      "Ingrediente. 2 ouă. 200 g făină. 2 linguri de zahăr. O linguriță de sare. Mod de preparare. Se amestecă totul și se coace în tigaie 2 minute. 4 porții.",
    ]
  - [
      Receta de tortilla,
      "Ingredientes. 4 huevos. 3 patatas. 2 cucharadas de aceite. Una cucharadita de sal. Preparación. Freír las patatas 15 minutos y añadir los huevos. 4 raciones.",
    ]
  - [
      Recept na bramboráky,
      "Suroviny. 1 kg brambor. 2 vejce. 3 lžíce mouky. 1 lžička soli. Postup. Brambory nastrouháme, smícháme a smažíme 5 minut. 4 porce.",
    ]
  - [
      طرز تهیه کوکو سبزی,
      "مواد لازم. ۴ عدد تخم مرغ. ۲ پیمانه سبزی. ۱ قاشق نمک. ۲ قاشق روغن. مواد را مخلوط کنید و ۲۰ دقیقه سرخ کنید.",
    ]
  - [
      Rezept für Pfannkuchen,
      "Zutaten. 3 Eier. 250 g Mehl. 2 Esslöffel Zucker. Zubereitung. Alles verrühren und in der Pfanne 3 Minuten backen. 4 Portionen.",
    ]
# Without these, every short page in one of the languages above would look like one of the kinds above.
article:
  - [
      Storm closes the coast road for a week,
      "The road will stay shut until Friday, officials said, after waves tore away part of the sea wall. Residents were told to use the inland route. Repairs are expected to cost two million.",
    ]
  - [
      Why tomatoes split after heavy rain,
      "When a dry spell ends, the fruit swells faster than its skin can grow. Steady watering prevents it, and a layer of straw keeps the soil from drying out between showers.",
    ]
  - [
      Primăria a anunțat închiderea podului vechi,
      "Podul va fi închis de luni, a declarat primarul, după ce experții au găsit fisuri. Lucrările vor dura șase luni, iar traficul va fi deviat, potrivit unui comunicat.",
    ]
  - [
      El Gobierno aprueba la reforma de las becas,
      "La medida entrará en vigor en septiembre, según explicó la ministra este martes. Los sindicatos han criticado que el texto no recoja sus propuestas.",
    ]
  - [
      Vláda schválila opravu staré železnice,
      "Práce začnou příští rok a potrvají tři roky, uvedl ve středu ministr. Podle odborníků se cesta zkrátí o dvacet minut, což obce vítají.",
    ]
  - [
      بارش برف جاده‌های شمال کشور را بست,
      "به گزارش خبرنگار ما، رئیس پلیس راه روز شنبه گفت که این جاده‌ها تا اطلاع بعدی بسته است. وی افزود که بارش تا پایان هفته ادامه دارد.",
    ]
product:
  - [
      Oak desk lamp with linen shade,
      "$49. In stock. Quantity. Add to cart. Product details. Height: 40 cm. Free delivery.",
    ]
  - [Rucsac de drumeție 30 litri, "199 lei. În stoc. Cantitate. Adaugă în coș. Cod produs: 1042. Livrare în 2 zile."]
  - [Cafetera italiana de 6 tazas, "24 €. Disponible. Cantidad. Añadir al carrito. Descripción. Envío gratis."]
  - [Dětské kolo se zvonkem, "3 490 Kč. Skladem. Množství. Do košíku. Popis. Doprava zdarma."]
  - [کتری برقی استیل دو لیتری, "۹۵۰۰۰۰ تومان. موجود در انبار. افزودن به سبد خرید. مشخصات. ارسال رایگان."]
service:
  - [
      Servicii de contabilitate pentru firme,
      "Oferim evidență contabilă, salarizare și consultanță. Ne ocupăm de declarații ca tu să te ocupi de afacere. Cere ofertă.",
    ]
  - [
      Servicios de mudanzas y guardamuebles,
      "Ofrecemos embalaje, transporte y montaje con seguro incluido. Nos ocupamos de todo. Solicita presupuesto.",
    ]
  - [
      Úklidové služby pro kanceláře,
      "Nabízíme pravidelný úklid, mytí oken a čištění koberců. O vše se postaráme. Nezávazná poptávka.",
    ]
  - [خدمات طراحی و نصب کابینت, "ما طراحی، ساخت و نصب را با ضمانت انجام می‌دهیم. برای مشاوره رایگان درخواست دهید."]
pricing:
  - [
      Pricing,
      "Simple, transparent pricing. Monthly. Yearly. Free. $0 per month. 1 project. Community support. Get started. Pro. Most popular. $12 per user per month, billed annually. Unlimited projects. Start free trial. Enterprise. Custom. Everything in Pro. Single sign-on. Contact sales",
    ]
  - [
      Plans and pricing,
      "Choose the plan that fits your team. Starter. $9/month. 5 GB storage. Email support. Choose plan. Business. $29/month. 100 GB storage. Priority support. Choose plan. Compare plans. Frequently asked questions. Can I cancel anytime? Yes, and you keep access until the end of the billing period",
    ]
  - [
      Pricing plans,
      "Start with a 14-day free trial, no credit card required. Basic. €19 / month. Up to 500 contacts. Standard. €49 / month. Up to 5,000 contacts. Automations. Premium. €99 / month. Unlimited contacts. Save 20% with yearly billing. All prices exclude VAT",
    ]
  - [
      Membership plans,
      "Off-peak. £22 per month. Gym access before 4 pm. Join now. Full. £35 per month. Unlimited classes. Pool and sauna. Join now. Family. £60 per month. Day pass £8. No joining fee. Cancel anytime",
    ]
  - [
      Our prices,
      "Cut and finish £38. Colour from £55. Highlights from £70. Children under 12 £15. Package of five visits £160. Prices include VAT and may vary with length",
    ]
  - [
      Price list,
      "First consultation, 60 minutes $90. Follow-up, 30 minutes $50. Ten sessions $450. Home visit $120. Fees are due on the day",
    ]
  - [
      Compare plans,
      "Hobby. Free forever. 10,000 requests per month. Team. $20 per seat. 1 million requests, then $0.50 per thousand. Scale. $250 per month. Uptime guarantee. Upgrade or downgrade at any time. Contact sales",
    ]
  - [
      Choose your plan,
      "Individual. $10.99 a month. One account. Duo. $14.99 a month. Two accounts. Family. $16.99 a month. Up to six accounts. Student. $5.99 a month. First month free. Cancel anytime",
    ]
  - [
      Prețuri,
      "Alege abonamentul potrivit. Start. 29 lei pe lună. 1 utilizator. Alege planul. Pro. 79 lei pe lună. Facturi în număr nelimitat. Alege planul. Prețurile nu includ TVA",
    ]
  - [
      Planes y precios,
      "Básico. 9 € al mes. 1 usuario. Elegir plan. Profesional. 24 € al mes por usuario. Proyectos ilimitados. Elegir plan. Empresa. A medida. Prueba gratis de 30 días, sin permanencia",
    ]
  - [
      Ceník,
      "Základní tarif. 190 Kč měsíčně. 1 uživatel. Vybrat. Firemní tarif. 490 Kč měsíčně. Neomezený počet dokladů. Vybrat. Ceny jsou uvedeny bez DPH",
    ]
  - [
      تعرفه ها,
      "پلن پایه. ماهانه ۹۹۰۰۰ تومان. یک کاربر. انتخاب پلن. پلن حرفه‌ای. ماهانه ۲۹۰۰۰۰ تومان. کاربر نامحدود. انتخاب پلن. هفت روز رایگان",
    ]
  - [
      Preise,
      "Der passende Tarif für jedes Team. Basis. 8 € pro Monat. 3 Nutzer. Jetzt testen. Plus. 19 € pro Monat. Unbegrenzte Projekte. Jetzt testen. Monatlich kündbar. Alle Preise zuzüglich MwSt",
    ]
  - [
      Nos tarifs,
      "Essentiel. 12 € par mois. 1 utilisateur. Choisir cette offre. Premium. 29 € par mois et par utilisateur. Stockage illimité. Essai gratuit, sans engagement. Prix hors taxes",
    ]
  - [
      Piani e prezzi,
      "Base. 7 € al mese. Un utente. Scegli il piano. Completo. 18 € al mese. Documenti illimitati. Prova gratis per 30 giorni. IVA esclusa",
    ]
  - [
      Planos e preços,
      "Inicial. R$ 39 por mês. Um usuário. Assinar. Avançado. R$ 99 por mês. Pedidos ilimitados. Assinar. Cancele quando quiser",
    ]
  - [
      Tarieven,
      "Basis. € 10 per maand. Eén gebruiker. Kies dit pakket. Compleet. € 25 per maand. Onbeperkt facturen. Maandelijks opzegbaar. Prijzen exclusief btw",
    ]
  - [
      Cennik,
      "Pakiet Start. 29 zł miesięcznie. Jeden użytkownik. Wybieram. Pakiet Firma. 89 zł miesięcznie. Faktury bez limitu. Wybieram. Ceny netto",
    ]
  - [
      Тарифы,
      "Базовый. 490 руб в месяц. Один пользователь. Выбрать тариф. Бизнес. 1490 руб в месяц. Без ограничений. Выбрать тариф. Скидка 20% при оплате за год",
    ]
  - [
      Fiyatlandırma,
      "Başlangıç. Aylık 199 TL. Tek kullanıcı. Paketi seç. Profesyonel. Aylık 499 TL. Sınırsız ürün. Paketi seç. Fiyatlara KDV dahil değildir",
    ]
  - [
      Priser,
      "Bas. 99 kr per månad. En användare. Välj paket. Plus. 249 kr per månad. Obegränsat antal projekt. Ingen bindningstid",
    ]
  - [
      Daftar harga,
      "Paket Dasar. Rp 49.000 per bulan. Satu pengguna. Pilih paket. Paket Bisnis. Rp 149.000 per bulan. Produk tanpa batas. Pilih paket",
    ]
  - [
      料金プラン,
      "フリー. 月額 ¥0. 1ユーザー. スタンダード. 月額 ¥980. 容量無制限. 30日間無料トライアル. 価格は税込です",
    ]
  - [定价, "免费版. 每月 ¥0. 1个项目. 专业版. 每月 ¥68. 不限项目. 企业版. 联系销售. 按年付费享八折"]
