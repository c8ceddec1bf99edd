import { render } from "preact";
import { App } from "./app/app.js";
import { followLinks } from "./app/navigation.js";

followLinks();
render(<App />, document.getElementById("app")!);
