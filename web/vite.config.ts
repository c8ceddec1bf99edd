import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The first versions with light-dark() and nesting.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
    license: { fileName: "licenses.txt" },
  },
});
