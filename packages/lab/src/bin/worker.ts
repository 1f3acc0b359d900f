import { workerData } from 'piscina';
import { loadExperiment, type Request } from '../cli/load';
import type { Batch } from '../cli/pool';
import { type Experiment, playRange } from '../run';
import type { Tally } from '../tally';

let experiment: Promise<Experiment> | undefined;

export default async function playBatch({ from, games }: Batch): Promise<Tally> {
  return playRange(await (experiment ??= loadExperiment(workerData as Request)), from, games);
}
