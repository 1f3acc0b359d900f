import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** A package that we publish. Paths are relative to the repository's root. */
export interface PublishedPackage {
  name: string;
  folder: string;
  dependencies: string[];
  /** Source file by entry name: `index`, or a subpath such as `dice`. */
  entries: Record<string, string>;
  /** Source file by the name of its built command. */
  commands: Record<string, string>;
  /** Every source file but the commands. */
  modules: string[];
}

interface Manifest {
  name: string;
  private?: boolean;
  exports: Record<string, unknown>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** The paths of a folder's source files, from that folder, without tests or a `bin` folder. */
function sourcesIn(folder: string): string[] {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return files.filter((file) => file.endsWith('.ts') && !/\.test[.-]|^(testing|bin)\b/.test(file));
}

function sourceOf(folder: string, subpath: string): [entry: string, source: string] {
  const entry = subpath.slice(2);
  return entry ? [entry, `${folder}/src/${entry}/index.ts`] : ['index', `${folder}/src/index.ts`];
}

/** Each subpath `x` in a package's `exports` is built from `src/x/index.ts`, and each file in `src/bin` by itself. */
export function publishedPackages(): PublishedPackage[] {
  return readdirSync('packages').flatMap((name) => {
    const folder = `packages/${name}`;
    const manifest = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Manifest;
    if (manifest.private) return [];
    const subpaths = Object.keys(manifest.exports).filter((subpath) => typeof manifest.exports[subpath] === 'object');
    const bin = `${folder}/src/bin`;
    return {
      name: manifest.name,
      folder,
      dependencies: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
      entries: Object.fromEntries(subpaths.map((subpath) => sourceOf(folder, subpath))),
      commands: Object.fromEntries(
        sourcesIn(bin).map((file) => [`bin/${file.replace(/\.ts$/, '')}`, `${bin}/${file}`]),
      ),
      modules: sourcesIn(`${folder}/src`).map((file) => `${folder}/src/${file}`),
    };
  });
}
