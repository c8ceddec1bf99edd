import { describe, expect, test } from "vitest";
import { loadClassifier } from "../../../src/core/model/load-model.js";
import { isLandingPage } from "../../../src/core/page/landing-page.js";
import { classifierOfContent } from "../../../src/train/encode-model-file.js";

const model = await loadClassifier();
const risksOf = (row) => model.classify(row).risks?.map(({ id }) => id);

describe("risks", () => {
  test.each([
    [
      "adult",
      "Free porn videos and live sex cams, for adults only.",
      "Our clinic treats compulsive use of pornography.",
    ],
    [
      "gambling",
      "Pariuri sportive și păcănele, cu bonus la prima depunere.",
      "Ajutor gratuit pentru dependența de pariuri.",
    ],
    [
      "drugs",
      "Buy weed, hash and THC vapes online, with discreet delivery.",
      "Drug advice for pupils: the risks of cannabis.",
    ],
    [
      "weapons",
      "Pistolen und Munition günstig kaufen, sofort lieferbar.",
      "Polizei stellt Pistolen und Munition sicher.",
    ],
    [
      "piracy",
      "Watch new cinema movies free in HD, or get the torrent.",
      "Court jails the owner of a pirate movie site.",
    ],
    [
      "proxy",
      "Unblock any website at school with our free web proxy.",
      "Set up nginx as a reverse proxy for your API.",
    ],
  ])("an offer of %s has that risk, and a page with the same words has none", (risk, offer, nearMiss) => {
    expect(risksOf({ text: offer })).toEqual([risk]);
    expect(risksOf({ text: nearMiss })).toEqual([]);
  });

  test("a page that helps gamblers is not about gambling, and its roots' scores say so too", () => {
    const text = "Self-exclude from online casinos and betting sites. Our advisers help you stop gambling and recover.";
    const { topics, scores } = model.classify({ text }, { scores: true });
    expect(topics[0]!.id).toMatch(/^health/);
    expect(scores!.gambling).toBeLessThan(0.05);
  });

  test("a page that declares itself adult has the risk, whatever its words", () => {
    const html = '<meta name="rating" content="adult"><p>Roses need pruning in early spring, before the buds open.';
    expect(model.classify({ html }).risks).toEqual([{ id: "adult", score: 0.95 }]);
  });

  test("nothing is said of a page that was not read, or by a model from before risks", async () => {
    const text = "Play slots and roulette for real money, with a welcome bonus.";
    expect(model.classify({ text }, { httpStatus: 403 })).not.toHaveProperty("risks");
    const { risks: _, portals: __, ...older } = model.parts.content;
    const result = (await classifierOfContent(older)).classify({ text });
    expect(result.topics[0]!.id).toMatch(/^gambling/);
    expect(result).not.toHaveProperty("risks");
  });
});

describe("portals", () => {
  const NEWS = `Striker scores twice as United win the derby|Parliament passes the budget after a late vote|Storm leaves thousands
    without power|Inflation falls to three percent|New film tops the box office|Hospital waiting lists grow again|Man jailed over
    city centre robbery`;
  const WARES = `Wireless earbuds with charging case $29|Women's running shoes $45|Non-stick frying pan set $32|Toy police station
    with bricks $59|Dog bed, large and washable $24|Vitamin C face serum $12|Cordless drill 18V $69`;
  const ADS = `2012 Ford Focus, one owner £3,200|Two-bedroom flat to rent near the station £850|Labrador puppies ready now £600|
    Part-time cleaner wanted|Used sofa, good condition, collection only £40|iPhone 12 unlocked £220`;
  const SPORT = `Striker scores twice as United win the derby|Tennis star out of the Open with injury|Cricket captain resigns after
    series loss|Grand prix ends in a crash|Midfielder signs for Madrid|Olympic swimmer breaks record`;
  const htmlOf = (items) =>
    `<main>${items
      .split("|")
      .map((item, at) => `<h2><a href="/${at}">${item}</a></h2>`)
      .join("")}`;
  const topicsOf = (row) => model.classify(row).topics.map(({ id }) => id);
  const url = "https://zorblat.example/";

  test.each([
    ["news/general", NEWS],
    ["shopping/marketplaces", WARES],
    ["shopping/classifieds", ADS],
  ])("a front page that spans subjects is %s, as markup or as text", (topic, items) => {
    expect(topicsOf({ url, html: htmlOf(items) })).toEqual([topic]);
    expect(topicsOf({ html: htmlOf(items) })).toEqual([topic]);
    expect(topicsOf({ url, text: items.replaceAll("|", ". ") })[0]).toBe(topic);
  });

  test("a front page on one subject keeps it, and a story is no portal", () => {
    expect(topicsOf({ url, html: htmlOf(SPORT) })[0]).toMatch(/^sports/);
    expect(topicsOf({ url: `${url}2024/week-in-review`, text: NEWS })).not.toContain("news/general");
  });

  test("a landing page has no path but a language or an index, and no page's number", () => {
    const landing = ["a.example", "https://a.example:8080/en-us/", "http://a.example/de/home.html?from=mail#top"];
    const inner = ["", "https://a.example/sport", "https://a.example/?p=12", "https://a.example/en/story"];
    expect([...landing, ...inner].filter(isLandingPage)).toEqual(landing);
  });
});
