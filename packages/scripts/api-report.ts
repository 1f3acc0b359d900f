// Checks each built entry against its recorded API in `packages/*/api`. With `--write`, records it.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { publishedPackages } from './packages';

const write = process.argv.includes('--write');
const quiet = { default: { logLevel: ExtractorLogLevel.None } };

for (const { folder, entries } of publishedPackages()) {
  mkdirSync(`${folder}/api`, { recursive: true });
  for (const entry of Object.keys(entries)) {
    const declarations = resolve(`${folder}/dist/${entry}.d.ts`);
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: resolve(`${folder}/package.json`),
      configObject: {
        projectFolder: resolve(folder),
        mainEntryPointFilePath: declarations,
        newlineKind: 'lf',
        compiler: {
          overrideTsconfig: {
            compilerOptions: {
              module: 'esnext',
              moduleResolution: 'bundler',
              target: 'es2022',
              skipLibCheck: true,
              types: [],
            },
            files: [declarations],
          },
        },
        apiReport: {
          enabled: true,
          reportFileName: entry,
          reportFolder: resolve(`${folder}/api`),
          reportTempFolder: resolve('node_modules/.cache/api'),
          includeForgottenExports: true,
        },
        messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
      },
    });
    const { succeeded, apiReportChanged } = Extractor.invoke(config, {
      localBuild: write,
      messageCallback: (message) => (message.handled = message.category === 'console'),
    });
    if (succeeded) continue;
    console.error(
      `${folder}/api/${entry}.api.md ${apiReportChanged ? 'is out of date. If the change breaks no user, run: npm run api -- --write' : 'cannot be made.'}`,
    );
    process.exitCode = 1;
  }
}
