import { readFile } from "node:fs/promises";
import { loadModel } from "webtaxon/core";

const model = await loadModel(new URL("general.model", import.meta.url));
console.log(JSON.stringify(model.classify({ html: await readFile(process.argv[2]) })));
