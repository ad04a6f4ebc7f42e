import 'server-only';
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '@/lib/contract/platform/files';
import { log } from '@/lib/node/logging/log';
import { sha256 } from '@/lib/node/secrets';
import { getSettings } from '@/lib/node/settings/settings';
import { singleton } from '@/lib/node/singleton';

interface CacheOptions {
  /** How long a cached response is used without calling the API. A refresh ends this period early. */
  maxAgeMs?: number;
  /** How long to wait for a slow API call before returning an older cached response. */
  patienceMs?: number;
  /**
   * Also stores the response on disk, so that it survives a restart. Never set this if a visitor can make up
   * keys that get a non-null response, because each such key would leave a file on disk.
   */
  isSaved?: boolean;
}

/**
 * An entry counts as at most this many bytes towards the cache's size limit. A vendor's older API server
 * returns all its posts in one response, which must be cached even if it is larger than the whole limit.
 */
const LARGEST_COUNTED = 8 * MEGABYTE;

const memory = singleton('cached-responses', () => ({
  responses: new LRUCache<string, { value: unknown; cachedAt: number; refreshes: number }>({
    max: 20_000,
    maxSize: 4 * LARGEST_COUNTED,
  }),
  underWay: new Map<string, Promise<unknown>>(),
  refreshes: 0,
}));

function fileFor(key: string): string {
  return path.join(/* turbopackIgnore: true */ getSettings().DATA_DIR, 'cache', `${sha256(key)}.json`);
}

async function save(file: string, json: string): Promise<void> {
  if (json === 'null') return rm(file, { force: true });
  const temporary = `${file}.${randomUUID()}`;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(temporary, json);
  await rename(temporary, file);
}

async function readAndCache<T>(key: string, read: () => Promise<T>, isSaved?: boolean): Promise<T> {
  const { refreshes } = memory;
  const value = await read();
  const json = JSON.stringify(value);
  const size = Math.min(key.length + json.length, LARGEST_COUNTED);
  // A null result is not cached, so made-up URLs use no memory and a new post is found at once.
  if (value === null) memory.responses.delete(key);
  else memory.responses.set(key, { value, cachedAt: Date.now(), refreshes }, { size });
  if (isSaved) {
    await save(fileFor(key), json).catch((error: unknown) => log.warn({ error }, 'could not save host data'));
  }
  return value;
}

async function readOrUseLast<T>(key: string, read: () => Promise<T>, isSaved?: boolean): Promise<T> {
  try {
    return await readAndCache(key, read, isSaved);
  } catch (error) {
    const last =
      memory.responses.get(key)?.value ??
      (isSaved ? await readFile(fileFor(key), 'utf8').then(JSON.parse, () => undefined) : undefined);
    if (last === undefined) throw error;
    log.warn({ error }, 'using the last good response');
    return last as T;
  }
}

/** Lets concurrent callers with the same key share one API request. */
function readOnce<T>(key: string, load: () => Promise<T>): Promise<T> {
  const earlier = memory.underWay.get(key);
  if (earlier) return earlier as Promise<T>;
  const loading: Promise<T> = load().finally(() => {
    if (memory.underWay.get(key) === loading) memory.underWay.delete(key);
  });
  memory.underWay.set(key, loading);
  return loading;
}

/**
 * Calls the API through `read` and caches the response, which must be JSON-serialisable. This throws only if
 * the call fails and nothing is cached for `key`.
 *
 * Next's own cache is not enough: `proxy.ts` cannot use it, it rejects entries over 2 MB, and after a refresh
 * it has no old value to fall back on.
 */
export async function cachedResponse<T>(
  key: string,
  read: () => Promise<T>,
  { maxAgeMs, patienceMs, isSaved }: CacheOptions,
): Promise<T> {
  const load = (): Promise<T> => readOrUseLast(key, read, isSaved);
  if (!maxAgeMs) return load();
  const cached = memory.responses.get(key);
  if (cached?.refreshes === memory.refreshes && Date.now() - cached.cachedAt < maxAgeMs)
    return cached.value as T;
  const loading = readOnce(key, load);
  return cached && patienceMs ? Promise.race([loading, sleep(patienceMs, cached.value as T)]) : loading;
}

/** Marks every cached response as out of date. Each is then used only if the API server fails or is slow. */
export function outdateCachedResponses(): void {
  memory.refreshes += 1;
  memory.underWay.clear();
}
