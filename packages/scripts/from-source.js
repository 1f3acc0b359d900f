// For `node --import`. Unlike `--import tsx`, it lets worker threads run TypeScript too.
import { register } from 'tsx/esm/api';

register();
