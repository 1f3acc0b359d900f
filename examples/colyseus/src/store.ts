import { mkdir, open, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Presence } from '@colyseus/core';

/** Where matches outlive their process. */
export interface Store {
  read(matchId: string): Promise<string | undefined>;
  write(matchId: string, text: string): Promise<void>;
}

export function fileStore(folder: string): Store {
  const pathOf = (matchId: string): string => join(folder, `${matchId}.json`);
  return {
    read: (matchId) =>
      readFile(pathOf(matchId), 'utf8').catch((error: NodeJS.ErrnoException) =>
        error.code === 'ENOENT' ? undefined : Promise.reject(error),
      ),
    // Written beside the old one and then renamed, so a crash leaves one whole file or the other.
    async write(matchId, text) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const file = await open(`${pathOf(matchId)}.tmp`, 'w', 0o600);
      await file
        .writeFile(text)
        .then(() => file.sync())
        .finally(() => file.close());
      await rename(`${pathOf(matchId)}.tmp`, pathOf(matchId));
    },
  };
}

/** Keeps matches in Redis, so that any process can take one over. */
export function presenceStore(presence: Presence): Store {
  return {
    read: async (matchId) => (await presence.hget('houserules:matches', matchId)) ?? undefined,
    write: async (matchId, text) => void (await presence.hset('houserules:matches', matchId, text)),
  };
}
