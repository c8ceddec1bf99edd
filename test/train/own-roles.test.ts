import { beforeAll, describe, expect, test } from "vitest";
import type { Model } from "../../src/core/model/model.js";
import { train } from "../../src/train/train.js";

const MENU = ["Home", "Pricing", "Careers", "About us", "Contact", "Log in"].map((name) => `<a href="/x">${name}</a>`);
const PROSE = "<p>Acme makes scheduling software for dentists, so that patients book their own appointments.</p>";

function page(path: string, title: string, body: string = PROSE) {
  const html = `<title>${title} | Acme</title><nav>${MENU.join(" ")}</nav><main><h1>${title}</h1>${body}</main>`;
  return { url: `https://acme.example${path}`, html };
}

const LOGIN_FORM = '<form><label>Email <input name="email"></label> <input type="password"><button>Go</button></form>';
const answerOf = (model: Model, row: object) => model.classify(row).topics[0]?.id;

describe("categories that are roles, from their names alone", () => {
  let model: Model;
  beforeAll(async () => {
    const names = ["Pricing", "Contact pages", "Login", "About us", "Careers", "How it works", "Cycling", "Other"];
    model = await train([], { taxonomy: names.map((name) => `${name}:`).join("\n") });
  });

  test.each([
    ["/pricing", "Pricing", "Pricing"],
    ["/de/preise", "Preise", "Pricing"],
    ["/kontakt", "Kontakt", "Contact pages"],
    ["/despre-noi", "Despre noi", "About us"],
    ["/careers", "Work with us", "Careers"],
    ["/de/karriere", "Karriere", "Careers"],
    ["/tour", "How it works", "How it works"],
    ["/blog/2024/05/fewer-missed-appointments", "Five ways to have fewer missed appointments", "Other"],
  ])("the page at %s, titled %j, is %s", (path, title, label) => {
    expect(answerOf(model, page(path, title))).toBe(label);
  });

  test("a form, a row of plain text and a subject count too", () => {
    expect(answerOf(model, page("/session/new", "Welcome back", LOGIN_FORM))).toBe("Login");
    expect(answerOf(model, { url: "https://acme.example/pricing", title: "Pricing", text: "Pick one." })).toBe(
      "Pricing",
    );
    const story = "<p>The cyclists rode their bicycles over the pass, and the peloton caught the leader.</p>";
    expect(answerOf(model, page("/blog/2024/07/stage-nine", "A long day in the saddle on stage nine", story))).toBe(
      "Cycling",
    );
  });

  test.each([
    ["/contact-lenses", "Contact lenses", "Soft lenses suit most eyes.", "Other"],
    ["/shop/contact-lenses", "Buy daily and monthly contact lenses online", "Soft lenses suit most eyes.", "Other"],
    ["/contact-dermatitis", "Contact dermatitis", "An itchy rash, which creams relieve.", "Other"],
    ["/about-diabetes", "About Diabetes", "With diabetes, blood sugar is too high. Insulin treats it.", "Other"],
    ["/contact", "Contact", "Questions on contact lenses? Call our opticians on 555 0100.", "Contact pages"],
    ["/contact-sales", "Contact sales", "Tell us about your company, and we will call you.", "Contact pages"],
    ["/contact-our-opticians", "Contact our opticians", "Call 555 0100 to book a test.", "Contact pages"],
    ["/contact-acme", "Contact Acme", "Call 555 0100, or write to hello@acme.example.", "Contact pages"],
    ["/about-smith-dental", "About Smith Dental", "We have cared for teeth in Leeds since 1990.", "About us"],
  ])("a name that tells a subject gives no role: %s, titled %j, saying %j, is %s", (path, title, text, label) => {
    expect(answerOf(model, page(path, title, `<p>${text}</p>`))).toBe(label);
  });

  test("a page with such a name has a role if the rest of it says so", () => {
    const body = `<p>Log in to your patient account.</p>${LOGIN_FORM}<a href="/reset">Forgot your password?</a>`;
    expect(answerOf(model, page("/patient-login", "Patient login", body))).toBe("Login");
  });

  test("the evidence is the page's name", () => {
    const { evidence } = model.classify(page("/kontakt", "Kontakt"), { explain: true });
    expect(evidence![0]!.text.toLowerCase()).toBe("kontakt");
  });
});

test("roles may be named in another language than the pages, or by their keywords", async () => {
  const model = await train([], { taxonomy: "Página de contacto:\nPreise:\nGate: [login, sign in]\nSonstiges:" });
  const rows = [page("/contact", "Contact us"), page("/plans", "Pricing"), page("/login", "Log in", LOGIN_FORM)];
  expect(
    [...rows, page("/blog/2024/news", "We have moved our servers to a new data centre")].map((row) =>
      answerOf(model, row),
    ),
  ).toEqual(["Página de contacto", "Preise", "Gate", "Sonstiges"]);
});

test("Home and Legal are subjects among subjects", async () => {
  const model = await train([], { taxonomy: "Home:\nLegal:\nSport:\nHealth:" });
  const club = page("/", "Rovers Football Club", "<p>Fixtures, results and tickets for the league's matches.</p>");
  expect(answerOf(model, club)).toBe("Sport");
  expect(answerOf(model, { text: "The judge ruled that the lawyer's appeal came too late" })).toBe("Legal");
});
