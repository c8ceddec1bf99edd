import { defineConfig } from "vitest/config";

export default defineConfig({
  // By default, .cts files are not compiled.
  oxc: { include: /\.[cm]?tsx?$/ },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
