import required from "./core/required.cjs";

export { packageFile } from "./core/platform.js";

/** From the package's own `package.json`. */
export const PACKAGE: { version: string; description: string } = required.manifest();
