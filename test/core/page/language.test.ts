import { expect, it } from "vitest";
import { LanguageDetector } from "../../../src/core/page/language-detector.js";
import { readWords } from "../../../src/core/page/page-words.js";
import { readPage } from "../../../src/core/page/read-page.js";
import { buildLanguageProfile } from "../../../src/core/text/language-profile.js";

const detector = new LanguageDetector(buildLanguageProfile());
const languageOf = (html) => {
  const page = readPage({ html });
  return detector.detect(page, readWords(page));
};

const SENTENCES = {
  en: "The shop is closed on Sundays, but you can order from our site at any time.",
  ro: "Magazinul este inchis duminica, dar puteti comanda de pe site in orice moment al zilei.",
  es: "La tienda cierra los domingos, pero puede hacer su pedido en la web a cualquier hora del día.",
  pt: "A loja não abre aos domingos, mas você pode fazer uma encomenda no site a qualquer hora.",
  cs: "Obchod je v neděli zavřený, ale objednat si můžete na našem webu kdykoli.",
  de: "Der Laden ist am Sonntag geschlossen, aber Sie können jederzeit auf der Website bestellen.",
  fr: "Le magasin est fermé le dimanche, mais vous pouvez commander sur le site à toute heure.",
  tr: "Mağaza pazar günleri kapalı, ancak sitemizden her zaman sipariş verebilirsiniz.",
  fa: "فروشگاه در روزهای جمعه تعطیل است، اما می\u200cتوانید از سایت سفارش دهید.",
  ar: "المتجر مغلق في يوم الجمعة، لكن يمكنك الطلب من الموقع في أي وقت على مدار الساعة.",
  ru: "По воскресеньям магазин закрыт, но вы можете сделать заказ на сайте в любое время.",
  uk: "У неділю крамниця зачинена, але ви можете зробити замовлення на сайті будь-коли.",
  zh: "商店周日休息，但您可以随时在网站上下单。",
  ja: "日曜日は休業ですが、ウェブサイトからいつでも注文できます。",
  ko: "일요일은 쉬지만 웹사이트에서 언제든지 주문할 수 있습니다.",
  th: "ร้านปิดทุกวันอาทิตย์",
};

it.each(Object.entries(SENTENCES))("tells %s from one sentence", (language, sentence) => {
  expect(languageOf(`<p>${sentence}`)).toBe(language);
});

it("believes the text over a template's declaration", () => {
  expect(languageOf(`<html lang=en><p>${SENTENCES.de}`)).toBe("de");
  expect(languageOf(`<html lang=en><p>${SENTENCES.fa}`)).toBe("fa");
});

it("believes the declaration where the text cannot tell", () => {
  expect(languageOf("<html lang=nb-NO><p>Kontakt Oslo")).toBe("no");
  expect(languageOf("<p>Kontakt Oslo")).toBeUndefined();
});

it.each(["Fed holds rates steady", "Los Angeles Lakers", "Die Hard review"])(
  "gives no wrong language to %s",
  (text) => {
    expect(["en", undefined]).toContain(languageOf(`<p>${text}`));
  },
);

it("takes lorem ipsum for Latin", () => {
  expect(languageOf("<p>Lorem ipsum dolor sit amet, consectetur adipiscing elit")).toBe("la");
});
