import { accessSync, constants, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import { readJson } from '@houserules/core/files';
import cliProgress from 'cli-progress';
import { Command, InvalidArgumentError } from 'commander';
import { type Comparison, comparisonOf, merge } from '../comparison';
import { htmlReport } from '../report/html';
import { failureLines, textReport } from '../report/text';
import { loadExperiment, type Request } from './load';
import { playInPool } from './pool';

interface Output {
  json?: boolean;
  html?: string | true;
  out?: string;
}

type Flags = Omit<Request, 'sides' | 'folder' | 'setup'> & Output & { workers: number; setup?: string };

function count(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Expected a whole number, ${least} or more.`);
    return Number(text);
  };
}

function collect(value: string, earlier: string[] = []): string[] {
  // Commas part names, except inside settings.
  return [...earlier, ...(value.includes('=') ? [value] : value.split(','))];
}

function jsonFile(path: string, what: string): unknown {
  return readJson(readFileSync(path), `${what} ${path}`).value;
}

function htmlPath({ html }: Output): string | undefined {
  return html === true ? 'houserules-report.html' : html;
}

function publish(result: Comparison, output: Output): void {
  const json = JSON.stringify(result, null, 2);
  const html = htmlPath(output);
  console.log(output.json ? json : textReport(result));
  if (output.out) writeFileSync(output.out, `${json}\n`);
  if (html) {
    writeFileSync(html, htmlReport(result));
    console.error(`The report is in ${resolve(html)}`);
  }
  if (result.failed === 0) return;
  console.error(failureLines(result).join('\n'));
  process.exitCode = 1;
}

async function run(flags: Flags, sides: 1 | 2, workerUrl: string): Promise<void> {
  // Find out now, and not after an hour, that the results cannot be written.
  for (const path of [flags.out, htmlPath(flags)]) if (path) accessSync(dirname(resolve(path)), constants.W_OK);
  const setup = flags.setup === undefined ? undefined : (jsonFile(flags.setup, 'setup file') as Request['setup']);
  const request: Request = { ...flags, sides, setup, folder: process.cwd() };
  const { conditions } = await loadExperiment(request);
  const stop = new AbortController();
  process.on('SIGINT', () => stop.abort());
  const bar = new cliProgress.SingleBar(
    { clearOnComplete: true, format: '{bar} {value}/{total} games, {eta_formatted} left' },
    cliProgress.Presets.shades_classic,
  );
  bar.start(request.games, 0);
  const options = {
    workerUrl,
    workers: flags.workers,
    signal: stop.signal,
    onProgress: (games: number) => bar.update(games),
  };
  const result = comparisonOf(conditions, await playInPool(request, options).finally(() => bar.stop()));
  publish(result, flags);
  if (!stop.signal.aborted) return;
  console.error(`Stopped after ${result.games + result.failed} of ${request.games} games. The results cover those.`);
  process.exitCode = 130;
}

function withOutput(command: Command): Command {
  return command
    .option('--json', 'print JSON in place of a table')
    .option('--out <file>', 'write the JSON to a file as well, for merge')
    .option('--html [file]', 'write one self-contained report with charts (houserules-report.html unless named)');
}

function withExperiment(command: Command): Command {
  return withOutput(command)
    .requiredOption('--game <package or file>', 'such as @houserules/roborally')
    .option(
      '--with <house rule>',
      'a name, preset, file or package, with optional settings: turnCap=\'{"turns":12}\'; may be repeated',
      collect,
      [],
    )
    .option('--base <house rule>', 'a house rule for both sides; may be repeated', collect, [])
    .option('--games <count>', 'games on each side', count(1), 100)
    .option('--seed <seed>', 'game n is set up with "<seed>/<n>"', '1')
    .option('--from <number>', 'the first game, to run one range of a larger experiment', count(0), 0)
    .option('--seats <count>', 'players in each game (default: 4, if the game allows)', count(1))
    .option(
      '--bot <bot>',
      'game, search, random or a file; one for all seats, or one for each (default: game)',
      collect,
    )
    .option('--iterations <count>', "the search bot's playouts for each decision", count(1), 200)
    .option('--limit <actions>', 'a game that takes longer counts as unfinished', count(1), 20_000)
    .option('--setup <file>', 'a JSON file of options for setup')
    .option('--metrics <file>', 'a module whose exported functions each measure a game')
    .option('--workers <count>', 'threads', count(1), availableParallelism());
}

export async function runCli(workerUrl: string): Promise<void> {
  const program = new Command('houserules-lab')
    .description('Find out what a house rule does before game night.')
    .showHelpAfterError('(--help lists the options)');
  withExperiment(program.command('compare'))
    .description(
      'play the game without (A) and with (B) some house rules; without --with, the same rules on other seeds',
    )
    .action((flags: Flags) => run(flags, 2, workerUrl));
  withExperiment(program.command('simulate'))
    .description('play one rule set, and report each mean')
    .action((flags: Flags) => run(flags, 1, workerUrl));
  withOutput(program.command('merge <results...>'))
    .description('join the JSON results of separate ranges of games')
    .action((files: string[], output: Output) =>
      publish(merge(...files.map((file) => jsonFile(file, 'result') as Comparison)), output),
    );
  try {
    await program.parseAsync();
  } catch (error) {
    console.error(error instanceof Error ? error.message : String(error));
    process.exitCode = 2;
  }
}
