import { describe } from "vitest";
import { describeOnDatabases } from "../support/databases.js";
import { correctionTests } from "./corrections.suite.js";
import { exportTests } from "./export.suite.js";
import { fieldTests } from "./fields.suite.js";
import { hitTests } from "./hits.suite.js";
import { listTests } from "./lists.suite.js";
import { outageTests } from "./outage.suite.js";
import { privacyTests } from "./privacy.suite.js";
import { reclassifyTests } from "./reclassify.suite.js";
import { safetyTests } from "./safety.suite.js";
import { searchTests } from "./search.suite.js";
import { similarTests } from "./similar.suite.js";
import { storeTests } from "./store.suite.js";
import { upgradeTests } from "./upgrade.suite.js";

// One file, so that each server starts once.
describeOnDatabases((database) => {
  describe("storing", () => storeTests(database));
  describe("corrections", () => correctionTests(database));
  describe("search", () => searchTests(database));
  describe("hits", () => hitTests(database));
  describe("like pages", () => similarTests(database));
  describe("upgrading", () => upgradeTests(database));
  describe("export", () => exportTests(database));
  describe("imported lists", () => listTests(database));
  describe("lexical fields", () => fieldTests(database));
  describe("reclassifying", () => reclassifyTests(database));
  describe("privacy", () => privacyTests(database));
  describe("outages", () => outageTests(database));
  describe("safety", () => safetyTests(database));
});
