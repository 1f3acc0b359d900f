import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['{packages,examples}/**/*.test.ts'],
    // The packages hold no global state, so test files can share loaded modules.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
