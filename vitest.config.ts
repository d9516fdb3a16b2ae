import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig({
  test: {
    globalSetup: "test/support/scratch.ts",
    testTimeout: 2 * MINUTE,
    hookTimeout: 5 * MINUTE,
    expect: { poll: { timeout: MINUTE / 2 } },
    projects: [
      {
        extends: true,
        test: { name: "default", include: ["{shared,services,infra}/**/*.test.ts", "test/e2e/**/*.test.ts"] },
      },
      { extends: true, test: { name: "real", include: ["test/real/**/*.test.ts"], testTimeout: 15 * MINUTE } },
      { extends: true, test: { name: "browser", include: ["test/browser/**/*.test.ts"] } },
      { extends: true, test: { name: "install", include: ["test/install/**/*.test.ts"], testTimeout: 15 * MINUTE } },
    ],
  },
});
