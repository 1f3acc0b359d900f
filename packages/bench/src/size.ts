import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { report } from './measure';

/** Prints the size of what a module exports, with its dependencies, minified and gzipped. */
export function reportSize(what: string, contents: string, most: number): void {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: process.cwd(), loader: 'ts' },
    tsconfig: 'tsconfig.json',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  report(what, gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length / 1000, ' KB gzipped', { most });
}
