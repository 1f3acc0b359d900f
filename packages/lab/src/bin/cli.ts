import { runCli } from '../cli/commands';

void runCli(import.meta.url.replace(/cli(\.\w+)$/, 'worker$1'));
