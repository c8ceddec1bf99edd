import { expect, test } from "vitest";
import { loadModel } from "../../src/core/model/load-model.js";
import { failedResult } from "../../src/core/result.js";
import { Result } from "../../src/server/schemas/result.js";
import { pageAbout } from "../support/sample-pages.js";

// The type checker holds the fields' names and types. This holds their values.
test("the API's schema takes the library's results and drops none of their fields", async () => {
  const row = { id: 1, url: "https://soup.example/", html: pageAbout("food") };
  const full = (await loadModel()).classify(row, { top: 3, explain: true, iab: true, httpStatus: 200 });
  const failed = failedResult(row, "mine", { code: "timeout", message: "It took too long." });
  for (const result of [full, failed]) expect(Result.parse(result)).toEqual(result);
});
