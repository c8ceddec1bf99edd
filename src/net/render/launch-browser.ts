import type { Browser } from "playwright-core";
import { explainMissing, messageOf, WebtaxonError } from "../../core/errors.js";
import { importInstalled } from "../../import-installed.js";
import { findBrowser } from "./find-browser.js";
import { RENDER_LIMITS } from "./limits.js";

/**
 * The browser has no network of its own: no name or address resolves, no proxy is asked, and WebRTC may not send
 * datagrams. So whatever the request router does not answer fails, be it a WebSocket, a prefetch or a pop-up.
 */
const WITHOUT_NETWORK = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-pings",
];

/** Chromium heeds only the last such list, so this one must also name what Playwright's would turn off. */
const DISABLED_FEATURES = [
  // Each profile would get an address bar and a spare process, which take much of a page's time.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"],
  // These go to the network unasked.
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"],
  // These change how a page loads or closes.
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "AvoidCorsURLLoaderRestartOnRedirect", "PaintHolding"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "LensOverlay"],
];

export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await importInstalled<typeof import("playwright-core")>("playwright-core").catch(
    explainMissing("Rendering", "playwright-core"),
  );
  const executablePath = findBrowser(chromium.executablePath());
  try {
    return await chromium.launch({
      executablePath,
      args: [
        ...WITHOUT_NETWORK,
        "--disable-gpu",
        `--disable-features=${DISABLED_FEATURES.join()}`,
        `--js-flags=--max-old-space-size=${RENDER_LIMITS.scriptHeapMegabytes}`,
      ],
      ignoreDefaultArgs: ["--disable-popup-blocking", "--disable-ipc-flooding-protection"],
      // Chromium refuses to start as root with its sandbox on.
      chromiumSandbox: process.getuid?.() !== 0 && process.env.WEBTAXON_BROWSER_SANDBOX !== "off",
      timeout: RENDER_LIMITS.launchMs,
      // Signals are the program's to handle. The browser ends with the process in any case.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (cause) {
    const reason = messageOf(cause);
    throw new WebtaxonError("browser-failed", `${executablePath} did not start (${reason.split("\n")[0]}).`, {
      value: executablePath,
      remedy: /sandboxing failed|usable sandbox/i.test(reason)
        ? "Its sandbox cannot run here. Allow user namespaces or, in a container, set WEBTAXON_BROWSER_SANDBOX=off."
        : "Check that it is a Chromium, Chrome or Edge that runs, or name another in WEBTAXON_BROWSER.",
      cause,
    });
  }
}
