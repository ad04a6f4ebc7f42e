import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings, type Settings } from '@/lib/node/settings/settings';
import { earlierBuilds, ensureBuild } from '../../stack/build';
import { startStack } from '../../stack/stack';
import { signIn, type Admin } from './admin';
import { benchEnvironment } from './bench-shop';
import { printTable, timed } from './figures';

const PATIENCE_MS = 30_000;

export interface GrowingShop {
  settings: Settings;
  admin: Admin;
  record(measure: string, size: number, value: number): void;
}

interface Growth {
  /** The name of what is being counted, such as 'posts', for the table's headings. */
  things: string;
  /**
   * The numbers of `things` to report on, one for each column. The first is the number in the sample content.
   * `measure` runs only at the first and the largest, each after a new build. `grow` may record figures for
   * the sizes in between.
   */
  sizes: [number, ...number[]];
  measure(shop: GrowingShop, size: number): Promise<void>;
  grow(shop: GrowingShop): Promise<void>;
}

export const pageText = async (url: string): Promise<string> => (await fetch(url)).text();

/** Returns the milliseconds from calling `publish` until every URL shows `text`. */
export async function timeUntilShown(
  urls: string[],
  text: string,
  publish: () => Promise<unknown>,
): Promise<number> {
  // Each URL is requested first so that it is cached, as it would be on a site with visitors.
  for (const url of urls) await pageText(url);
  const deadline = Date.now() + PATIENCE_MS;
  return timed(async () => {
    await publish();
    for (const url of urls) {
      while (!(await pageText(url)).includes(text)) {
        if (Date.now() > deadline) throw new Error(`'${text}' never showed on ${url}.`);
        await sleep(10);
      }
    }
  });
}

/**
 * Builds and measures the shop with its sample content, then again after `grow`. Prints how each figure
 * changed.
 */
export async function compareAsItGrows({ things, sizes, measure, grow }: Growth): Promise<void> {
  const environment = await benchEnvironment();
  const settings = readSettings(environment);
  const table: Record<string, Record<number, string>> = {};
  const baselines: Record<string, number> = {};
  const record: GrowingShop['record'] = (name, size, value) => {
    const ratio = value / (baselines[name] ??= value);
    (table[name] ??= {})[size] = `${value.toFixed(value < 100 ? 1 : 0)} (${ratio.toFixed(2)}×)`;
  };

  const backend = await startStack({ environment, parts: ['backend'] });
  try {
    for (const size of [sizes[0], Math.max(...sizes)]) {
      for (const build of earlierBuilds(settings)) rmSync(build, { recursive: true });
      let BUILD_DIR = '';
      const buildMs = await timed(async () => (BUILD_DIR = await ensureBuild(settings, environment)));
      record('Build, s', size, buildMs / 1000);
      const storefront = await startStack({
        environment: { ...environment, BUILD_DIR },
        parts: ['storefront'],
      });
      try {
        const shop = { settings, admin: await signIn(settings), record };
        await measure(shop, size);
        if (size === sizes[0]) await grow(shop);
      } finally {
        await storefront.close();
        rmSync(BUILD_DIR, { recursive: true, force: true });
      }
    }
  } finally {
    await backend.close();
    rmSync(environment.DATA_DIR, { recursive: true, force: true });
  }
  printTable(
    ['', ...sizes.map((size) => `${size.toLocaleString('en')} ${things}`)],
    Object.entries(table).map(([name, row]) => [name, ...sizes.map((size) => row[size] ?? '')]),
  );
}
