# Phrases that hint at a page's kind, in the title, a heading, the address or the text. The model learns what each cue
# is worth in each place, and carries that over to the other languages. Case and diacritics do not matter.
about: >-
  about, about us, aboutus, about me, who we are, our story, our history, our team, our mission, meet the team, company profile, biography,
  despre noi, despre mine, cine suntem, echipa noastră, povestea noastră, istoric, sobre nosotros, quiénes somos, acerca de, sobre mí,
  nosotros, nuestra historia, o nás, o mně, o společnosti, o firmě, kdo jsme, náš tým, درباره ما, درباره من, معرفی شرکت, تاریخچه,
  über uns, ueber uns, über mich, ueber mich, wer wir sind, unser team, à propos, qui sommes nous, chi siamo, sobre nós, quem somos, over ons,
  o firmie, о нас, о компании, про нас, hakkımızda, om oss, om os, rólunk, meistä, tentang kami, giới thiệu, σχετικά με εμάς, من نحن,
  हमारे बारे में, 关于我们, 公司简介, 会社概要, 회사소개, за нас, о нама, o nama, apie mus, par mums, meist, qui som, אודות, kuhusu sisi, tungkol sa amin, เกี่ยวกับเรา,
  আমাদের সম্পর্কে, ہمارے بارے میں, எங்களைப் பற்றி
contact: >-
  contact, contacts, contact us, contactus, get in touch, contact form, contactați ne, contactează ne, date de contact, contacto, contáctenos,
  contáctanos, contactar, kontakt, kontakty, kontaktujte nás, napište nám, تماس با ما, ارتباط با ما, kontaktformular, contactez nous,
  nous contacter, contatti, contattaci, contato, contactos, fale conosco, контакты, контакти, iletişim, kontakta oss, kapcsolat, yhteystiedot,
  hubungi kami, kontak, liên hệ, επικοινωνία, اتصل بنا, संपर्क करें, 联系我们, お問い合わせ, 문의하기, контакт, kontaktai, kontakti, צור קשר, wasiliana nasi, ติดต่อเรา, যোগাযোগ, رابطہ کریں
login: >-
  login, log in, sign in, signin, logon, log on, forgot password, forgot your password, reset password, password reset, lost password,
  remember me, autentificare, conectare, intră în cont, ai uitat parola, iniciar sesión, inicio de sesión, inicia sesión, olvidaste tu contraseña,
  přihlášení, přihlásit se, zapomenuté heslo, ورود, ورود به حساب کاربری, فراموشی رمز عبور, anmelden, anmeldung, einloggen, passwort vergessen,
  connexion, se connecter, mot de passe oublié, accedi, entrar, iniciar sessão, inloggen, logowanie, zaloguj się, вход, войти, вхід, увійти,
  giriş yap, logga in, log ind, bejelentkezés, kirjaudu, masuk, đăng nhập, σύνδεση, تسجيل الدخول, लॉग इन, 登录, ログイン, 로그인
signup: >-
  signup, sign up, register, registration, create account, create an account, create your account, confirm password, înregistrare, cont nou,
  creează cont, confirmă parola, registro, regístrate, registrarse, crear cuenta, crear una cuenta, registrace, vytvořit účet, ثبت نام, عضویت,
  registrieren, registrierung, konto erstellen, inscription, créer un compte, registrati, registrazione, cadastro, criar conta, registreren,
  rejestracja, регистрация, реєстрація, kayıt ol, üye ol, skapa konto, opret konto, regisztráció, rekisteröidy, đăng ký, εγγραφή,
  إنشاء حساب, पंजीकरण, 注册, 会員登録, 회원가입
legal: >-
  privacy, privacy policy, privacy notice, privacy statement, terms, terms of use, terms of service, terms and conditions, terms conditions, tos,
  cookie policy, legal, legal notice, disclaimer, imprint, user agreement, eula, refund policy, termeni și condiții, politica de confidențialitate,
  confidențialitate, politica de cookies, aviso legal, política de privacidad, términos y condiciones, condiciones de uso, política de cookies,
  obchodní podmínky, ochrana osobních údajů, zásady ochrany osobních údajů, podmínky užití, قوانین و مقررات, حریم خصوصی, شرایط استفاده,
  impressum, datenschutz, datenschutzerklärung, datenschutzerklaerung, agb, allgemeine geschäftsbedingungen, nutzungsbedingungen,
  mentions légales, politique de confidentialité, conditions générales, cgv, cgu, note legali, termini e condizioni, informativa sulla privacy,
  política de privacidade, termos de uso, privacybeleid, algemene voorwaarden, regulamin, polityka prywatności, политика конфиденциальности,
  пользовательское соглашение, політика конфіденційності, gizlilik politikası, kullanım koşulları, integritetspolicy, privatlivspolitik,
  adatvédelem, ászf, tietosuojaseloste, kebijakan privasi, chính sách bảo mật, πολιτική απορρήτου, όροι χρήσης, سياسة الخصوصية, गोपनीयता नीति,
  隐私政策, 服务条款, 利用規約, プライバシーポリシー, 개인정보처리방침, 이용약관, общи условия, политика приватности, uvjeti korištenja, politika zasebnosti,
  privatumo politika, privātuma politika, privaatsuspoliitika, personvern, מדיניות פרטיות, תנאי שימוש, sera ya faragha, dasar privasi
legal-prose: >-
  personal data, personal information, you agree, third parties, liability, liable, applicable law, these terms, warranties, date cu caracter personal,
  datelor cu caracter personal, datele personale, răspunderea, datos personales, responsable del tratamiento, legislación aplicable, osobních údajů,
  osobní údaje, kupující, اطلاعات شخصی, personenbezogene daten, personenbezogenen daten, personenbezogener daten, haftung, dsgvo,
  données personnelles, dati personali, dados pessoais, persoonsgegevens, danych osobowych, персональных данных, kişisel veriler, 个人信息, 個人情報,
  osobných údajov, osobnih podataka, osebnih podatkov, лични данни, персональних даних, asmens duomenų, personas datu, isikuandmete, henkilötietoja,
  personuppgifter, personopplysninger, personoplysninger, személyes adatok, dades personals, data pribadi, προσωπικών δεδομένων, 개인정보
recipe: >-
  recipe, recipes, rețetă, rețete, receta, recetas, recept, recepty, طرز تهیه, دستور پخت, rezept, rezepte, recette, recettes, ricetta, ricette,
  receita, receitas, przepis, рецепт, tarifi, opskrift, resepti, resep, συνταγή, وصفة, रेसिपी, 食谱, レシピ, 레시피
cooking: >-
  ingredients, prep time, cook time, servings, tablespoons, teaspoon, tbsp, tsp, preheat, ingrediente, mod de preparare, linguri, linguriță, porții,
  ingredientes, cucharadas, cucharadita, raciones, suroviny, ingredience, lžíce, lžička, porce, مواد لازم, قاشق, پیمانه, zutaten, zubereitung,
  portionen, esslöffel, cuillères, ingredienti, cucchiai, modo de preparo, ingrediënten, składniki, ингредиенты, інгредієнти, malzemeler,
  ingredienser, hozzávalók, ainekset, nguyên liệu, المكونات, 用料, 作り方, съставки, sastojci, sestavine, ingredientai, sastāvdaļas, koostisosad,
  υλικά, מצרכים, bahan bahan, sangkap, ส่วนผสม, सामग्री, উপকরণ, தேவையான பொருட்கள், 재료
product: >-
  product, products, item, produs, producto, produkt, zboží, محصول, produit, prodotto, produto, товар, ürün, termék
buying: >-
  add to cart, add to bag, add to basket, buy now, in stock, out of stock, sku, quantity, product details, product description, adaugă în coș, în stoc,
  cod produs, añadir al carrito, añadir a la cesta, agregar al carrito, do košíku, skladem, افزودن به سبد خرید, in den warenkorb, artikelnummer,
  lieferzeit, ajouter au panier, aggiungi al carrello, adicionar ao carrinho, in winkelwagen, do koszyka, в корзину, до кошика, sepete ekle,
  kosárba, 加入购物车, カートに入れる, 장바구니
listing: >-
  category, categories, collections, collection, tag, tags, archive, archives, search, search results, catalog, catalogue, shop, browse, categorie,
  categorii, rezultatele căutării, categoría, resultados de búsqueda, kategorie, výsledky hledání, دسته بندی, نتایج جستجو, suchergebnisse,
  kategoria, каталог, kategori
browsing: >-
  sort by, filter, filters, results, load more, next page, per page, read more, view all, sortează, filtre, citește mai mult, ordenar por, filtrar,
  leer más, řadit podle, seřadit, číst dále, مرتب سازی, ادامه مطلب, sortieren, weiterlesen, trier par, lire la suite, ordina per, сортировать
forum: >-
  forum, forums, thread, threads, topic, viewtopic, showthread, questions, discussion, discussions, discuss, community, foro, foros, diskuze, انجمن,
  تالار گفتگو, форум, 论坛
posting: >-
  replies, reply, joined, posts, quote, answered, asked, upvote, răspunsuri, mesaje, respuestas, mensajes, odpovědi, příspěvky, پاسخ, antworten,
  beiträge, réponses, risposte, сообщений
documentation: >-
  docs, documentation, manual, reference, api, faq, help, support, getting started, frequently asked questions, documentație, ajutor,
  întrebări frecvente, documentación, ayuda, preguntas frecuentes, dokumentace, nápověda, časté dotazy, مستندات, سوالات متداول, dokumentation, hilfe,
  handbuch, aide, документация, 文档
service: >-
  services, service, solutions, features, consulting, servicii, soluții, servicios, soluciones, služby, řešení, خدمات, leistungen,
  dienstleistungen, lösungen, servizi, serviços, diensten, usługi, услуги, hizmetler
pricing: >-
  pricing, prices, plans, plans and pricing, plans pricing, pricing plans, pricing and plans, price list, pricelist, our prices, our rates, rates, fees,
  compare plans, choose your plan, choose a plan, subscription plans, membership plans, prețuri, tarife, abonamente, listă de prețuri, precios,
  planes, planes y precios, tarifas, ceník, ceny, tarify, cenník, قیمت ها, تعرفه, تعرفه ها, لیست قیمت, preise, preisliste, preise und tarife, tarifs,
  nos tarifs, abonnements, prezzi, listino prezzi, tariffe, piani e prezzi, preços, planos, planos e preços, preus, prijzen, tarieven, cennik,
  цены, тарифы, прайс лист, ціни, тарифи, цени, ценоразпис, ценовник, cjenik, cijene, cenik, fiyatlar, fiyatlandırma, fiyat listesi, priser,
  prislista, prisliste, árak, árlista, hinnat, hinnasto, hinnad, hinnakiri, kainos, cenas, cenrādis, harga, daftar harga, bảng giá, τιμές,
  τιμοκατάλογος, الأسعار, الباقات, מחירון, מחירים, मूल्य निर्धारण, قیمتیں, แพ็กเกจและราคา, 定价, 价格方案, 料金, 料金プラン, 요금제, 요금 안내
subscribing: >-
  per month, month, per user, per seat, per year, billed annually, billed monthly, billed yearly, monthly, yearly, free trial, most popular,
  cancel anytime, contact sales, choose plan, select plan, everything in, unlimited, starter, enterprise, pe lună, nelimitat, alege planul, al mes,
  por usuario, ilimitado, ilimitados, elegir plan, měsíčně, neomezený, neomezeně, ماهانه, نامحدود, pro monat, monatlich, unbegrenzt, unbegrenzte,
  par mois, par utilisateur, illimité, illimités, al mese, illimitati, por mês, per maand, onbeperkt, miesięcznie, bez limitu, в месяц, на місяць,
  на месец, mjesečno, aylık, sınırsız, per månad, per måned, om måneden, havonta, kuukaudessa, kuus, per mėnesį, mēnesī, per bulan, mỗi tháng,
  το μήνα, شهريا, לחודש, प्रति माह, ต่อเดือน, 每月, 月額
selling: >-
  get started, get a quote, request a quote, book a demo, request a demo, free consultation, why choose, our clients, we offer, we provide, we help,
  learn more, cere ofertă, oferim, solicita presupuesto, ofrecemos, nabízíme, nezávazná poptávka, مشاوره رایگان, wir bieten, mehr erfahren
article: >-
  blog, blogs, news, article, articles, post, story, wiki, guide, how to, review, știri, articol, noticias, artículo, zprávy, článek, clanky, اخبار,
  خبر, مقاله, nachrichten, artikel, actualités, notizie, новости, haber
home: >-
  home, homepage, home page, welcome, official site, official website, acasă, prima pagină, inicio, portada, úvod, hlavní stránka, صفحه اصلی, خانه,
  startseite, willkommen, accueil, главная, ana sayfa, 首页
