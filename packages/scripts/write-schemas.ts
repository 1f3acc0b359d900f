// Writes a JSON Schema for each `…Schema` that a package exports. `--check` fails if one is out of date instead.
// Package folders may be named, to do only those.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { publishedPackages } from './packages';

const check = process.argv.includes('--check');
const only = process.argv.slice(2).filter((argument) => argument !== '--check');

function jsonSchemaOf(schema: GenericSchema, title: string): string {
  const json = toJsonSchema(schema, { errorMode: 'ignore', typeMode: 'input' });
  // Editors find a file's schema through this field.
  if (json.properties ?? json.additionalProperties)
    json.properties = { $schema: { type: 'string' }, ...json.properties };
  return `${JSON.stringify({ title, ...json }, null, 2)}\n`;
}

for (const { name, folder, entries } of publishedPackages()) {
  if (only.length > 0 && !only.includes(basename(folder))) continue;
  for (const source of Object.values(entries)) {
    const exported = (await import(pathToFileURL(source).href)) as Record<string, GenericSchema>;
    for (const [key, schema] of Object.entries(exported).filter(([key]) => key.endsWith('Schema'))) {
      const format = key.replace(/Schema$/, '').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      const file = `${folder}/schemas/${format}.json`;
      const text = jsonSchemaOf(schema, `${name} ${format}`);
      if (!check) {
        mkdirSync(`${folder}/schemas`, { recursive: true });
        writeFileSync(file, text);
      } else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
        console.error(`${file} is out of date. Run: npm run schemas`);
        process.exitCode = 1;
      }
    }
  }
}
