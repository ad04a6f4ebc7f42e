import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { createApiKey } from '@/lib/contract/api-keys/calls';
import { MEGABYTE } from '@/lib/contract/platform/files';
import { readSettings } from '@/lib/node/settings/settings';
import { freePorts } from '../local-servers/free-port';
import { startNginx } from '../local-servers/nginx';
import { startBucket } from '../local-servers/seaweed';
import { ensureBuild } from '../stack/build';
import type { Environment } from '../stack/part';
import { startStack } from '../stack/stack';
import { signIn } from './support/admin';
import { benchEnvironment } from './support/bench-shop';
import { printTable } from './support/figures';
import { startPlainNext } from './support/plain-next';

const PRODUCT = 'privacy-shield';
const SIZE_MB = 500;
/**
 * The benchmark waits this long before measuring. A new process frees its start-up memory, which would hide
 * any growth.
 */
const SETTLE_MS = 120_000;
const STALL_MS = 8000;

interface Setup {
  name: string;
  hasBucket?: boolean;
  /** True to run the storefront with plain `next start`, behind nginx. */
  isPlainNext?: boolean;
}

const SETUPS: Setup[] = [
  { name: 'Disk' },
  { name: 'Bucket', hasBucket: true },
  { name: 'Disk, `next start` behind nginx', isPlainNext: true },
];

/** Reads a process's memory from Linux, in MB. `VmRSS` is the current value and `VmHWM` is its peak. */
function memoryOf(processId: number | undefined, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${processId}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1] ?? 0) / 1024;
}
const forgetPeak = (processId?: number): void => writeFileSync(`/proc/${processId}/clear_refs`, '5');

/** Writes a file of random bytes, and returns its SHA-256. */
function writeInstaller(file: string, megabytes: number): string {
  const hash = createHash('sha256');
  for (let written = 0; written < megabytes; written += 1) {
    const bytes = randomBytes(MEGABYTE);
    hash.update(bytes);
    appendFileSync(file, bytes);
  }
  return hash.digest('hex');
}

/** Runs the release command as a build server would, and returns the command's peak memory in MB. */
async function release(env: Environment, args: string[]): Promise<number> {
  const command = spawn(process.execPath, ['scripts/run.mjs', 'release', PRODUCT, ...args], {
    env: { ...env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let peak = 0;
  for (; command.exitCode === null && !command.signalCode; await sleep(20))
    peak = Math.max(peak, memoryOf(command.pid, 'VmHWM'));
  if (command.exitCode !== 0) throw new Error('The release was not published.');
  return peak;
}

/**
 * Downloads the installer, but reads nothing for the first `stallMs`. A server that ignores backpressure
 * would buffer the file in memory during that time.
 */
async function download(shopUrl: string, sha256: string, stallMs: number): Promise<void> {
  const { body } = await request(`${shopUrl}/download/${PRODUCT}`);
  await sleep(stallMs);
  const hash = createHash('sha256');
  for await (const chunk of body) hash.update(chunk);
  if (hash.digest('hex') !== sha256) throw new Error('The download is not the file that was published.');
}

async function measure(
  { hasBucket, isPlainNext }: Setup,
  folder: string,
  hashes: { small: string; large: string },
): Promise<number[]> {
  const base = await benchEnvironment();
  const stops: (() => unknown)[] = [() => rmSync(base.DATA_DIR, { recursive: true, force: true })];
  try {
    const bucket = hasBucket ? await startBucket() : null;
    if (bucket) stops.push(bucket.close);
    const BUILD_DIR = await ensureBuild(readSettings(base), base);
    const environment = { ...base, ...bucket?.environment, BUILD_DIR };
    const stack = await startStack({
      environment,
      parts: isPlainNext ? ['backend'] : ['backend', 'storefront'],
    });
    stops.push(stack.close);
    const next = isPlainNext ? await startPlainNext(environment) : null;
    if (next) stops.push(() => next.kill() && once(next, 'exit'));
    const nginx =
      next &&
      (await startNginx({
        port: await freePorts(1, stack.settings.PORT + 3),
        storefrontPorts: [stack.settings.PORT],
      }));
    if (nginx) stops.push(nginx.close);

    const SHOP_URL = nginx?.url ?? stack.settings.SITE_URL;
    const admin = await signIn(stack.settings);
    const { key } = await admin(createApiKey, { name: 'Benchmark', scopes: { 'releases:publish': true } });
    const publish = (name: string, version: string): Promise<number> =>
      release({ PATH: base.PATH, SHOP_URL, SHOP_API_KEY: key }, [
        ...[path.join(folder, `${name}.exe`), '--version', version],
        ...['--key', path.join(folder, 'key')],
      ]);

    // Run the command once before measuring it, because its first run also compiles it.
    await publish('small', '0.1');
    const commandAtRest = await publish('small', '0.2');
    await download(SHOP_URL, hashes.small, 0);
    await sleep(SETTLE_MS);
    const servers = [next?.pid ?? stack.part('storefront').processId(), stack.part('backend').processId()];
    let lowest = servers.map(() => Infinity);
    /**
     * Returns how far each server's memory use rises above its baseline during `transfer`. The baseline is
     * the lowest use measured before any transfer so far. A fresh reading could include memory that the
     * previous transfer has not freed, which would make the rise look too small.
     */
    async function addedBy(transfer: () => Promise<unknown>): Promise<number[]> {
      lowest = servers.map((id, place) => Math.min(memoryOf(id, 'VmRSS'), lowest[place] ?? Infinity));
      servers.forEach(forgetPeak);
      await transfer();
      return servers.map((id, place) => memoryOf(id, 'VmHWM') - (lowest[place] ?? 0));
    }

    let commandPeak = 0;
    const inward = await addedBy(async () => (commandPeak = await publish('large', '1.0')));
    const outward = await addedBy(() => download(SHOP_URL, hashes.large, STALL_MS));
    return [commandPeak - commandAtRest, ...inward, ...outward];
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

/** Measures how much more memory each process needs for a 500 MB installer than for a 1 MB installer. */
export default async function installersBenchmark(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'shop-installers-'));
  try {
    writeFileSync(path.join(folder, 'key'), randomBytes(32).toString('base64'));
    const hashes = {
      small: writeInstaller(path.join(folder, 'small.exe'), 1),
      large: writeInstaller(path.join(folder, 'large.exe'), SIZE_MB),
    };
    const rows = [];
    for (const setup of SETUPS)
      rows.push([setup.name, ...(await measure(setup, folder, hashes)).map(Math.round)]);
    printTable(
      ['MB added', 'In: command', 'In: storefront', 'In: backend', 'Out: storefront', 'Out: backend'],
      rows,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
