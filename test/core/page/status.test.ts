import { describe, expect, it } from "vitest";
import { declaresAdult } from "../../../src/core/page/declares-adult.js";
import { readPage } from "../../../src/core/page/read-page.js";
import { htmlPage, limitedReader } from "../../support/read-document.js";

const statusOf = (html: string) => limitedReader.read({ html, url: "https://example.org/some/long/page/name" }).status;
const MENU = "<nav><a href=/>Home</a> <a href=/bikes>Bikes</a> <a href=/parts>Parts and repair</a></nav>";
const APP = '<div id="root"></div><script src="/app.js"></script>';
const COOKIES = `<div class="cookie-banner">${"We and our partners store cookies to measure and personalise advertising. ".repeat(3)}</div>`;
const BREAD =
  "<p>Sourdough rises slowly, so mix flour, water and starter the evening before you want to bake the loaf.</p>";

describe("a page that stands in for another", () => {
  it.each([
    ["error-page", "Bike Barn", `${MENU}<h1>Sorry, we can't find the page</h1><p>It may have been moved.</p>`],
    ["error-page", "502 Bad Gateway", "<center><h1>502 Bad Gateway</h1></center><hr><center>nginx</center>"],
    ["error-page", "Pagina nu a fost gasita - Magazin", `${MENU}<p>Încearcă o căutare.</p>`],
    ["error-page", "Bike Barn", "<p>Our site has moved. Please update your bookmarks.</p>"],
    ["error-page", "Tienda", "<h1>Página no encontrada</h1><p>Vuelve al inicio de la tienda.</p>"],
    ["error-page", "Obchod", "<p>Požadovaná stránka bohužel neexistuje.</p>"],
    ["error-page", "فروشگاه", "<h2>صفحه مورد نظر یافت نشد</h2>"],
    ["error-page", "Laden", "<h1>404</h1><p>Hier gibt es leider nichts zu sehen.</p>"],
    ["error-page", "商店", "<p>抱歉，您访问的页面不存在</p>"],
    ["blocked", "Just a moment...", "<noscript>Enable JavaScript and cookies to continue</noscript><script></script>"],
    ["blocked", "example.org", '<script src="https://ct.captcha-delivery.com/c.js"></script>'],
    ["blocked", "Magazin", "<h1>Acces interzis</h1><p>Contactați administratorul.</p>"],
    ["blocked", "Zprávy", "<p>Potvrďte prosím, že nejste robot.</p>"],
    ["blocked", "The Daily Post", COOKIES],
    [
      "blocked",
      "Bike Barn: bikes and helmets",
      `${MENU}<p>Before you shop, please show us that you are a real person.</p>`,
    ],
    ["blocked", "Bike Barn", '<h1>Bike Barn</h1><p>Nearly there.</p><form><div class="g-recaptcha"></div></form>'],
    ["blocked", "Bike Barn", `${MENU}<p>We are sorry, but our shop cannot be accessed from your current location.</p>`],
    ["blocked", "Radladen", "<h1>Radladen</h1><p>Unser Shop ist in Ihrem Land leider nicht verfügbar.</p>"],
    ["blocked", "Why can I not order?", "<p>We do not accept orders from your country.</p><textarea></textarea>"],
    ["parked", "Account Suspended", "<h1>This account has been suspended</h1><p>Contact your hosting provider.</p>"],
    ["parked", "bikes.example", "<h1>This domain is for sale</h1><a href=/1>Mountain bikes</a><a href=/2>Helmets</a>"],
    ["parked", "Welcome to nginx!", "<h1>Welcome to nginx!</h1><p>Further configuration is required.</p>"],
    ["parked", "Index of /", "<h1>Index of /</h1><a href=cgi-bin/>cgi-bin/</a>"],
    ["parked", "firma.example", "<p>Hier entsteht eine neue Internetpräsenz.</p>"],
    ["parked", "دامنه", "<p>این دامنه به فروش می‌رسد</p>"],
    ["needs-rendering", "React App", `<noscript>You need to enable JavaScript to run this app.</noscript>${APP}`],
    ["needs-rendering", "Portal", `<p>Se încarcă, vă rugăm așteptați...</p>${APP}`],
    ["empty", "", ""],
    ["empty", "Untitled", "<img src=logo.png><p>2024</p>"],
  ])("is %s: %s", (status, title, body) => {
    expect(statusOf(htmlPage(title, body))).toBe(status);
  });

  it("is known from its text alone", () => {
    const text =
      "Page not found\nSorry, the page you are looking for does not exist. Go back to the home page and try again.";
    expect(limitedReader.read({ text }).status).toBe("error-page");
  });
});

describe("a page with something to classify", () => {
  it.each([
    '<h1>Account suspended</h1><p>Your account has been suspended. Sign in to appeal.</p><input type="password">',
    '<h1>Newsletter</h1><p>New bikes every month.</p><input type="email"><div class="g-recaptcha"></div>',
    "<h1>Write to us</h1><textarea></textarea><p>Please confirm that you are a real person.</p>",
  ])("may be a form: %s", (body) => {
    expect(statusOf(htmlPage("Bike Barn", body))).toBe("ok");
  });

  it.each([
    [
      "How to fix a 404 Not Found error",
      "<h1>How to fix a 404 Not Found error</h1><p>Check the rewrite rules first.</p>",
    ],
    [
      "404 Not Found - HTTP reference",
      "<h1>404 Not Found</h1><p>This status code indicates that a server has nothing at an address. Search engines " +
        "usually drop such links, and visitors leave. For example, a renamed file causes it.</p>",
    ],
    ["Captchas and the blind", '<p>A box that says "verify you are human" shuts out many who use a screen reader.</p>'],
    ["Domain auctions", "<p>Short names fetch the highest prices, and a registrar takes a tenth of each sale.</p>"],
    ["Sourdough", COOKIES + BREAD],
    ["Sourdough", `${BREAD}<h3>Coming soon to our shop: rye starters</h3>`],
    ["Login", '<form><input name="user"><input type="password"></form><script src="/a.js"></script>'],
    ["Contact", "<form>Your message <textarea></textarea> Confirm that you are not a robot</form>"],
    ["Shop", `<noscript>Handmade leather boots, sandals and slippers for women and men</noscript>${APP}`],
    ["", "<p>足球比赛今晚在北京举行</p>"],
  ])("is ok: %s", (title, body) => {
    expect(statusOf(htmlPage(title, body))).toBe("ok");
  });

  it.each([
    '<meta name="description" content="Learn JavaScript with short lessons and exercises in your browser">',
    '<script type="application/ld+json">{"description": "Flats and houses to rent in every town"}</script>',
  ])("may be a script shell that describes itself: %s", (head) => {
    expect(statusOf(htmlPage("Acme", APP, head))).toBe("ok");
    expect(statusOf(htmlPage("Acme", APP))).toBe("needs-rendering");
  });

  it.each(["tennis", "javascript", "404 page not found", "domain for sale", "足球"])("may be the query %s", (text) => {
    expect(limitedReader.read({ text }).status).toBe("ok");
  });

  it("is not blank text", () => {
    expect(limitedReader.read({ text: " 12 … " }).status).toBe("empty");
  });
});

describe("declaresAdult", () => {
  const rated = (rating: string, body = "") => htmlPage("Enter", body, `<meta name="RATING" content="${rating}">`);

  it.each(["RTA-5042-1996-1400-1577-RTA", "adult", "Mature"])("trusts the rating %s, even on a bare gate", (rating) => {
    for (const body of ["", APP, COOKIES, "<h1>Access restricted</h1>"]) {
      expect(declaresAdult(readPage({ html: rated(rating, body) }))).toBe(true);
      expect(statusOf(rated(rating, body))).toBe("ok");
    }
  });

  it.each(["general", "safe for kids", "4.5"])("is false for the rating %s", (rating) => {
    expect(declaresAdult(readPage({ html: rated(rating) }))).toBe(false);
  });

  it.each([
    [true, "This site holds sexually explicit material. <button>I am 18 or older</button>"],
    [true, "Acest site are conținut pentru adulți. <button>Am peste 18 ani</button>"],
    [false, "Welcome to the brewery. Are you over 18? Please drink responsibly."],
    [false, "A new law makes sites with adult content check that visitors have turned 18."],
  ])("is %s for: %s", (expected, body) => {
    expect(declaresAdult(readPage({ html: htmlPage("Welcome", body) }))).toBe(expected);
  });
});
