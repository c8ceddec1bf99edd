import { loadModel } from "webtaxon/core";
import modelUrl from "webtaxon/general.model?url";

const model = await loadModel(modelUrl);
const field = document.querySelector("textarea");

function show() {
  const { status, topics } = model.classify({ text: field.value });
  document.querySelector("output").textContent = status === "ok" ? `${topics[0].name} (${topics[0].score})` : status;
}

field.addEventListener("input", show);
show();
