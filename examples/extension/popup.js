import { loadModel } from "webtaxon/core";

/** Undefined for the browser's own pages, its store and others that are closed to extensions. */
async function readCurrentTab() {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  try {
    const [{ result }] = await chrome.scripting.executeScript({
      target: { tabId: tab.id },
      func: () => ({ url: location.href, html: document.documentElement.outerHTML }),
    });
    return result;
  } catch {
    return undefined;
  }
}

async function describeCurrentTab() {
  const page = await readCurrentTab();
  if (!page) return "The browser does not let extensions read this page.";
  const model = await loadModel(chrome.runtime.getURL("general.model"));
  const { status, topics } = model.classify(page, { top: 1 });
  if (status === "ok") return `${topics[0].name} (${Math.round(100 * topics[0].score)}%)`;
  if (status === "unsure") return `No topic is likely enough. The nearest is ${topics[0].name}.`;
  return `This page has no content to classify (${status}).`;
}

const output = document.querySelector("output");
output.textContent = await describeCurrentTab().catch((error) => error.message);
output.ariaBusy = "false";
