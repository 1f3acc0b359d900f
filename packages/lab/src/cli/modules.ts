import { existsSync } from 'node:fs';
import { resolve as resolvePath } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RuleError } from '@houserules/core';
import { resolve } from 'import-meta-resolve';

export type Module = Record<string, unknown>;

export function isPath(name: string): boolean {
  return /^\.{0,2}[/\\]|^[a-z]:[/\\]|\.[cm]?[jt]s$/i.test(name);
}

/** Whether an import failed because that very module is absent, not something that it imports. */
function isAbsent(error: unknown, name: string): boolean {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  if (/PATH_NOT_EXPORTED|INVALID_MODULE_SPECIFIER|UNSUPPORTED_ESM_URL_SCHEME/.test(code)) return true;
  const packageName = /^(@[^/]+\/)?[^/]*/.exec(name)?.[0] ?? name;
  return code === 'ERR_MODULE_NOT_FOUND' && (message.split(' imported from ')[0] ?? '').includes(packageName);
}

async function importFile(name: string, folder: string): Promise<Module> {
  const path = resolvePath(folder, name);
  if (!existsSync(path)) throw new RuleError('noSuchFile', `There is no file ${path}.`);
  try {
    return (await import(pathToFileURL(path).href)) as Module;
  } catch (cause) {
    const hint = /\.[cm]?ts$/.test(path) ? ' If this Node cannot run TypeScript, compile it first.' : '';
    throw new RuleError('badModule', `${name} cannot be loaded: ${(cause as Error).message}.${hint}`, { cause });
  }
}

/** Imports a file, or a package that is installed beside the lab or in `folder`. `undefined` if there is no such package. */
export async function importModule(name: string, folder: string): Promise<Module | undefined> {
  if (isPath(name)) return importFile(name, folder);
  for (const locate of [() => name, () => resolve(name, pathToFileURL(`${folder}/`).href)]) {
    try {
      return (await import(locate())) as Module;
    } catch (error) {
      if (!isAbsent(error, name)) throw error;
    }
  }
  return undefined;
}

/** A module's exports, with those of a CommonJS module's `module.exports`. */
export function exportsOf(module: Module): [string, unknown][] {
  const { default: main, ...named } = module;
  const isBag = typeof main === 'object' && main !== null && !Array.isArray(main) && !('id' in main);
  return Object.entries(isBag ? { ...main, ...named } : module);
}
