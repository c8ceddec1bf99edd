import { describe, expect, test } from "vitest";
import { loadModel, train } from "../../../src/index.js";

const model = await loadModel();
const VAGUE = "Thanks a lot, see you on Tuesday";

describe("the bundled model", () => {
  test.each([VAGUE, "Welcome to our website", "Hallo, wie geht es dir?", "of the and to it", "test 123"])(
    "gives no topic to %j, which has no subject",
    (text) => {
      expect(model.classify({ text })).toMatchObject({ status: "unsure", topics: [] });
    },
  );

  test.each([
    ["la", "Nulla vitae elit libero, a pharetra augue. Donec id elit non mi porta gravida at eget metus."],
    ["ha", "Gwamnatin jihar Kano ta ce za ta gina sababbin makarantu domin yara su samu ilimi mai kyau a bana."],
    ["ka", "ჩვენი რესტორანი ღიაა ყოველდღე, გვაქვს ხინკალი და ხაჭაპური. Pizza, pasta"],
  ])("gives no topic to a text in %s, which it does not read", (language, text) => {
    const unread = { language, warnings: ["unsupported-language"] };
    expect(model.classify({ text }, { minScore: 0.01 })).toMatchObject({ status: "unsure", topics: [], ...unread });
    expect(model.classify({ text }, { minScore: 0 })).toMatchObject({ status: "ok", ...unread });
  });

  test("names the right topic or none for a query whose words say little", () => {
    const { topics } = model.classify({ text: "How to center a div" });
    expect(topics.filter(({ id }) => !id.startsWith("technology"))).toEqual([]);
  });

  test("gives only runners-up when it is unsure, and the first of them at a least score of 0", () => {
    const { topics } = model.classify({ text: VAGUE }, { top: 3 });
    expect(topics.map(({ runnerUp }) => runnerUp)).toEqual([true, true, true]);
    expect(model.classify({ text: VAGUE }, { minScore: 0 }).topics[0]).toEqual({ ...topics[0], runnerUp: undefined });
  });

  test("holds the least score against the root, not the child", () => {
    const text = "Tennis and golf results";
    const [{ id, score }] = model.classify({ text }).topics;
    expect(id).toMatch(/^sports\//);
    expect(model.classify({ text }, { minScore: score + 0.02 }).status).toBe("ok");
    expect(model.classify({ text }, { minScore: 1 }).status).toBe("unsure");
  });

  test("asks for rendering where a script shell's metadata tells no topic", () => {
    const shell = (title) => ({ html: `<title>${title}</title><div id=app></div><script src=app.js></script>` });
    expect(model.classify(shell(VAGUE))).toMatchObject({ status: "needs-rendering", topics: [] });
    expect(model.classify(shell("Cheap flights and hotel deals for your next holiday")).status).toBe("ok");
  });

  test("tells the kind of plain text, but not of a few words", () => {
    const text =
      "Ingredients: 200 g flour, 2 eggs, 1 tsp salt, 100 ml milk. Preheat the oven to 180 C. " +
      "Mix the flour and eggs, add milk and bake for 25 minutes. Serves 4.";
    expect(model.classify({ text }).kind.id).toBe("recipe");
    expect(model.classify({ text: "football" }).kind).toBeUndefined();
    expect(model.classify({ text: "football" }, { minScore: 0 }).kind).toBeDefined();
  });
});

describe("a user's model", () => {
  const rows = ["soup onion garlic", "onion bread soup", "goal match team", "team cup goal"].map((text, at) => ({
    text,
    labels: [at < 2 ? "Cooking" : "Sport"],
  }));

  test.each(["svm", "bayes", "knn", "tree"])(
    "of the learner %s is unsure of a text with no known word",
    async (learner) => {
      const own = await train(rows, { learner });
      expect(own.classify({ text: "mortgage interest rates" })).toMatchObject({ status: "unsure", topics: [] });
      expect(own.classify({ text: "mortgage interest rates" }, { minScore: 0 }).status).toBe("ok");
      expect(own.classify({ text: "onion soup" }).status).toBe("ok");
    },
  );

  test("of written rules answers such a text only where they say what else to answer", async () => {
    const rules = 'if "soup" then Cooking\nif "goal" then Sport\n';
    const [strict, lenient] = [await train([], { rules }), await train([], { rules: `${rules}otherwise Other` })];
    expect(strict.classify({ text: "mortgage rates" }).status).toBe("unsure");
    expect(lenient.classify({ text: "mortgage rates" }).topics[0].id).toBe("Other");
  });

  test("of a taxonomy is unsure of a language that the word table lacks", async () => {
    const own = await train([], { taxonomy: { Cooking: ["soup", "bread"], Sport: ["goal", "team"] } });
    const text = "Gwamnatin jihar Kano ta ce za ta gina sababbin makarantu domin yara su samu ilimi mai kyau a bana.";
    expect(own.classify({ text })).toMatchObject({ status: "unsure", warnings: ["unsupported-language"] });
  });
});
