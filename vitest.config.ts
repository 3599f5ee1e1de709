import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,lib,operations,test}/**/*.test.ts'],
    maxWorkers: '100%',
    setupFiles: ['test/support/setup.ts'],
    // These only catch a hang. No test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
