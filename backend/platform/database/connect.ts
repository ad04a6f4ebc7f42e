import { mkdir } from 'node:fs/promises';
import { hostname } from 'node:os';
import path from 'node:path';
import type { Pool, PoolClient } from 'pg';
import { DISK_IS_FULL, isDiskFull } from '@/lib/node/disk';
import { log } from '@/lib/node/logging/log';
import { lockDataFolder } from '@/lib/node/process/lock';
import { sha256 } from '@/lib/node/secrets';
import type { Settings } from '@/lib/node/settings/settings';
import { StartupError } from '@/lib/node/startup-error';
import { DRIZZLE_OPTIONS, type Database } from './database';
import { migrate } from './migrations';
import { allowNamedStatements } from './prepared';
import { setTimeLimits } from './time-limits';

interface Connection {
  db: Database;
  close(): Promise<void>;
}

export class UnreadableDatabase extends StartupError {}

/** Our connections appear in `pg_stat_activity` under a name that starts with this. */
export const APPLICATION_NAME = 'shop';

/**
 * Returns this backend's connection name. The name ends in a hash of the host name and `DATA_DIR`, so that a
 * backend can detect another backend's connections.
 */
const applicationName = (dataDir: string): string =>
  `${APPLICATION_NAME}:${sha256(`${hostname()}:${dataDir}`).slice(0, 16)}`;

/**
 * Returns whether connections go straight to PostgreSQL, and not through a pooler such as PgBouncer. Named
 * statements fail behind a pooler, which can run each query on a different connection. A pooler reports a
 * made-up process id to its clients, so this compares the reported id with the real one.
 */
async function isDirect(pool: Pool): Promise<boolean> {
  const client = await pool.connect();
  const { rows } = await client.query('select pg_backend_pid() as id').finally(() => client.release());
  return 'processID' in client && client.processID === rows[0].id;
}

/**
 * Switches off PostgreSQL's JIT compiler, because compiling a report's query takes longer than running it.
 *
 * Also lowers `random_page_cost` to the usual value for an SSD, unless the server's administrator has set it.
 * The default suits spinning disks, and makes a report on one month read every order instead of using an index.
 */
const TUNE_PLANNER = `set jit = off;
  select set_config(name, '1.1', false) from pg_settings where name = 'random_page_cost' and source = 'default'`;

async function connectToServer(
  connectionString: string,
  timeoutMs: number,
  dataDir: string,
): Promise<Connection> {
  const [{ Pool }, { drizzle }] = await Promise.all([import('pg'), import('drizzle-orm/node-postgres')]);
  const pool = new Pool({
    connectionString,
    application_name: applicationName(dataDir),
    max: 10,
    // Keep idle connections open for a long time. Each new connection starts a PostgreSQL process with cold
    // caches, so on a quiet shop a short timeout would slow every visit.
    idleTimeoutMillis: 10 * 60_000,
    connectionTimeoutMillis: 5000,
    onConnect: (client) => client.query(`${TUNE_PLANNER}; ${setTimeLimits(timeoutMs)}`),
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // Without error listeners, a restart of the database server would crash this process. The pool reconnects
  // by itself.
  pool.on('error', () => null);
  pool.on('connect', (client) =>
    client.on('error', (error) => log.warn({ error }, 'lost a database connection')),
  );
  const mayNameStatements = await isDirect(pool).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot connect to DATABASE_URL: ${error.message || error.code}.`);
  });

  function wrap(client: Pool | PoolClient): Database {
    const wrapped = drizzle(client, DRIZZLE_OPTIONS);
    if (mayNameStatements) allowNamedStatements(wrapped);
    return wrapped;
  }
  const db = wrap(pool);
  // Each connection keeps its Drizzle instance, because prepared queries are cached for each instance.
  const wrappedClients = new WeakMap<PoolClient, Database>();
  // Override `transaction` so that it always releases its connection. Drizzle's version leaks the connection
  // if BEGIN fails, so restarts of the database server would drain the pool.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const wrapped = wrappedClients.get(client) ?? wrap(client);
    wrappedClients.set(client, wrapped);
    return wrapped.transaction(work, config).finally(() => client.release());
  };
  return { db, close: () => pool.end() };
}

async function openEmbedded(dataDir: string): Promise<Connection> {
  await mkdir(dataDir, { recursive: true });
  // Check for a full disk first. PGlite would otherwise fail as if the database were damaged, or open it and
  // crash soon after.
  if (await isDiskFull(dataDir)) throw new StartupError(DISK_IS_FULL);
  const [{ PGlite }, { pg_trgm }, { drizzle }] = await Promise.all([
    import('@electric-sql/pglite'),
    import('@electric-sql/pglite/contrib/pg_trgm'),
    import('drizzle-orm/pglite'),
  ]);
  // The folder is locked because PGlite lets a second process open it, and then loses rows.
  const unlock = await lockDataFolder(dataDir, 'database');
  const folder = path.join(dataDir, 'database');
  // Make the folder readable only by this system user. It holds password hashes and the signing key, and an
  // existing DATA_DIR may be world-readable.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const client = await PGlite.create(folder, {
    extensions: { pg_trgm },
    startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=24MB'],
  }).catch(async () => {
    await unlock();
    // PGlite's error is replaced, because it names no cause and Node would print PGlite's whole minified
    // source with it.
    throw new UnreadableDatabase(
      `The database in ${folder} cannot be opened. ` +
        'If it is damaged, run npm run restore -- <backup file> --replace.',
    );
  });
  return { db: drizzle(client, DRIZZLE_OPTIONS), close: () => client.close().then(() => unlock()) };
}

/**
 * Opens the database without migrating it. With `DATABASE_URL`, this connects to a PostgreSQL server.
 * Otherwise it opens the embedded PGlite database in `DATA_DIR`.
 */
export function openDatabase({ DATABASE_URL, DATABASE_TIMEOUT_MS, DATA_DIR }: Settings): Promise<Connection> {
  return DATABASE_URL ? connectToServer(DATABASE_URL, DATABASE_TIMEOUT_MS, DATA_DIR) : openEmbedded(DATA_DIR);
}

/** Opens the database and applies any missing migrations. */
export async function connect(settings: Settings): Promise<Connection> {
  // Live payments need a PostgreSQL server. `readSettings` skips this check when V1_HOST is set, because the
  // process may then be a storefront with no database. A separately hosted backend has V1_HOST set too, so
  // the check is repeated here.
  if (settings.PAYMENT_MODE === 'live' && !settings.DATABASE_URL) {
    throw new StartupError('Bad setting: with PAYMENT_MODE=live, the backend needs DATABASE_URL.');
  }
  const connection = await openDatabase(settings);
  try {
    await migrate(connection.db);
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}
