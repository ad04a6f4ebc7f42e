import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Service } from '@/lib/node/process/run-service';
import { StartupError } from '@/lib/node/startup-error';
import { freePorts } from './free-port';
import { findProgram } from './programs';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).reverse() : [];
  return findProgram(
    ['pg_ctl'],
    versions.map((version) => path.join(DEBIAN_VERSIONS, version, 'bin')),
  );
}

/**
 * Returns the ids of the user `nobody` if this process is root, because PostgreSQL refuses to run as root.
 */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

interface Postgres extends Service {
  url: string;
  processId(): number;
  /** Stops the server abruptly, like a crash, and starts it again. */
  restart(): Promise<void>;
}

/**
 * Starts a temporary PostgreSQL server on loopback. `options` are added to the server's command line. The
 * search for a free port starts at `firstPort`, or else at a random one.
 */
export async function startPostgres(options = '', firstPort?: number): Promise<Postgres> {
  const program = findPostgres();
  if (!program)
    throw new StartupError(
      'This needs a PostgreSQL server installed (on Debian: apt-get install postgresql).',
    );
  const folder = mkdtempSync(path.join(tmpdir(), 'shop-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePorts(1, firstPort);

  const control = async (...command: string[]): Promise<void> => {
    await promisify(execFile)(program, [...command, '--pgdata', 'data'], { cwd: folder, ...user });
  };
  const start = (): Promise<void> =>
    control('start', '--log', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder} ${options}`);
  const stop = (): Promise<void> => control('stop', '--mode', 'immediate');

  await control('init', '-o', '--username shop --auth trust --encoding UTF8 --locale C.UTF-8 --no-sync');
  await start();
  return {
    url: `postgres://shop@127.0.0.1:${port}/postgres`,
    processId: () => parseInt(readFileSync(path.join(folder, 'data/postmaster.pid'), 'utf8'), 10),
    restart: () => stop().then(start),
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
