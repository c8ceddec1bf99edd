import { expect, test } from "vitest";
import { describeOnDatabases } from "../support/databases.js";
import { answering, found, MODEL, store, topicOfSite } from "./pages.js";

describeOnDatabases((database) => {
  test("a stored page is found, browsed and corrected", async () => {
    const directory = await database.open();
    await store(directory, "https://www.uvt.ro/", "education/universities", "Facultăți și studenți", {
      language: "ro",
    });
    await store(directory, "https://b.example/x", "sports/tennis", "Tennis rackets", { links: ["https://uvt.ro"] });
    await store(directory, "https://b.example/x", "sports/tennis", "Tennis balls", { links: ["https://uvt.ro"] });
    expect(await found(directory, "facultati")).toEqual(["https://www.uvt.ro/"]);
    expect(await found(directory, "racket")).toEqual([]);
    expect(await found(directory, "ball", { topics: ["Sports"], report: true })).toEqual(["https://b.example/x"]);
    expect(await found(directory, "universitate", { model: answering("education") })).toEqual(["https://www.uvt.ro/"]);
    expect((await directory.sites("education")).items).toMatchObject([{ host: "uvt.ro", pages: 1 }]);
    expect((await directory.topicTree())[0]).toMatchObject({ sites: 1, pages: 1 });
    await directory.correct("WWW.uvt.ro/", ["poker"]);
    expect(await topicOfSite(directory, "uvt.ro:443")).toBe("gambling/poker");
    expect((await directory.pages({ review: true })).total).toBe(1);
    await directory.undo("uvt.ro");
    expect(await topicOfSite(directory, "uvt.ro:443")).toBe("education/universities");
    expect(String((await directory.content(1))!.row.html)).toContain("Facultăți");
    await directory.keepModel({ ...MODEL, toBytes: () => new Uint8Array(5) });
    expect(await directory.keptModels()).toMatchObject([{ id: MODEL.id }]);
  });
});
