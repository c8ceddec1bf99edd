import { render } from "preact";
import { App } from "./app/app.js";
import { followLinks } from "./app/navigation.js";
import { ignoreDoubleClicks } from "./app/single-clicks.js";

followLinks();
ignoreDoubleClicks();
render(<App />, document.getElementById("app")!);
