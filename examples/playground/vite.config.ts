import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // The packages run from source, so nothing has to be built first.
  resolve: { tsconfigPaths: true },
  worker: { format: 'es' },
  build: { chunkSizeWarningLimit: 1200 },
});
