import { defineConfig } from 'tsup';
import { publishedPackages } from './packages/scripts/packages';

export default defineConfig(
  publishedPackages().map(({ name, folder, entries, commands, dependencies }) => ({
    name,
    entry: { ...entries, ...commands },
    outDir: `${folder}/dist`,
    format: ['esm', 'cjs'],
    target: 'es2022',
    clean: true,
    // Without splitting, each CommonJS subpath gets its own RuleError and `instanceof` fails.
    splitting: true,
    shims: Object.keys(commands).length > 0,
    external: [/^@houserules\//, ...dependencies],
    // `npm run typecheck` checks the types, and doing so again here would slow every install from git.
    dts: { entry: entries, compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
  })),
);
