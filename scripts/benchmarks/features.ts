import { execFile } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { createApiKey } from '@/lib/contract/api-keys/calls';
import { API_SCOPES } from '@/lib/contract/platform/api-scopes';
import { toDay } from '@/lib/domain/dates';
import type { Settings } from '@/lib/node/settings/settings';
import { startPostgres } from '../local-servers/postgres';
import { startStack } from '../stack/stack';
import { seed } from './desk-lists/seed';
import { CUSTOMER_EMAIL, seedFeatures, SIZES, type Size } from './features/seed';
import { signIn, staffCookie } from './support/admin';
import { benchEnvironment, cookieFrom } from './support/bench-shop';
import { median, printTable, ratio, timed } from './support/figures';
import { photograph } from './support/own-content';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

interface Case {
  name: string;
  path: string;
  /** A request with a body is a POST. A function gives each round a body of its own. */
  body?: object | ((round: number) => object);
  headers?: Record<string, string>;
  status?: number;
  /** The caches are emptied before each round, so that the time is a pre-rendered page's first render. */
  isRendered?: boolean;
  /** A slow case runs only once, with no warm-up. */
  isSlow?: boolean;
}

type Figures = Map<string, { ms: number; bytes: number }>;

async function send({ SITE_URL }: Settings, one: Omit<Case, 'name'>, round = 0): Promise<Response> {
  const body = typeof one.body === 'function' ? one.body(round) : one.body;
  const response = await fetch(SITE_URL + one.path, {
    method: body ? 'POST' : 'GET',
    headers: { origin: SITE_URL, ...one.headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
    redirect: 'manual',
  });
  if (response.status === (one.status ?? 200)) return response;
  throw new Error(`${one.path} responded with ${response.status}: ${(await response.text()).slice(0, 300)}`);
}

function emptyCaches(settings: Settings): Promise<Response> {
  const headers = { authorization: `Bearer ${settings.REVALIDATE_SECRET}` };
  return send(settings, { path: '/api/revalidate', body: { paths: [] }, headers });
}

/** Fills the shop, signs in as its customer, its owner and an integration, and returns their requests. */
async function prepareCases(settings: Settings, databaseUrl: string, size: Size): Promise<Case[]> {
  const order = await seed(databaseUrl, size.orders);
  const [email, password] = [CUSTOMER_EMAIL, 'only for a benchmark'];
  const person = { firstName: 'Sample', lastName: 'Customer', email, phoneNumber: '2025550100' };
  const account = { ...person, password, confirmPassword: password, privacyPolicy: true };
  const customer = {
    cookie: cookieFrom(await send(settings, { path: '/api/account/register', body: account })),
  };
  const key = await seedFeatures(databaseUrl, size);
  await emptyCaches(settings);

  const add = { path: '/api/cart/items', body: { productId: '1', size: 1 } };
  const cart = { cookie: cookieFrom(await send(settings, add)) };
  await send(settings, { ...add, body: { productId: '2', size: 1 }, headers: cart });
  const owner = { cookie: await staffCookie(settings) };
  const scopes = Object.fromEntries(API_SCOPES.map((scope) => [scope, true]));
  const apiKey = await (await signIn(settings))(createApiKey, { name: 'Benchmark', scopes });
  const program = { authorization: `Bearer ${apiKey.key}` };
  const dashboard = await (await send(settings, { path: '/UserDashboard', headers: customer })).text();
  const keyPage = new RegExp(`${key}.*?(/forms/renew/[\\w-]+)`).exec(dashboard)?.[1] ?? '/no-key-page';
  const picture = new Blob([new Uint8Array(await photograph(size.pictureWidth))]);

  const rendered = (name: string, path: string): Case => ({ name, path, isRendered: true });
  const admin = (name: string, call: string, input: object, more: Partial<Case> = {}): Case => ({
    name,
    path: `/admin/api/call/${call}?${new URLSearchParams({ input: JSON.stringify(input) })}`,
    headers: owner,
    isSlow: true,
    ...more,
  });
  const api = (name: string, path: string, body: Case['body']): Case => ({
    name: `API: ${name}`,
    path: `/api/${path}`,
    body,
    headers: program,
  });
  const product = 'privacy-shield';
  const withdrawal = { step: 'sent', name: 'Sample Customer', order: order.id, email: order.email };
  return [
    rendered('Support, with its help articles', '/support'),
    rendered('A help article', '/help/sample-2'),
    ...Object.entries({ Help: '/support/search', Blog: '/blog/search' }).flatMap(([name, path]) =>
      ['backup', 'router', 'AT&T', '暗号化'].map((q) => ({
        name: `${name} search for ${q}`,
        path: `${path}?${new URLSearchParams({ q })}`,
      })),
    ),
    rendered('A post with comments', '/blog/sample-1'),
    rendered('Sitemap', '/sitemap.xml'),
    rendered('RSS feed', '/blog/rss.xml'),
    { name: 'A redirect', path: '/old/7', status: 308 },
    { name: 'A missed URL', path: '/old/7/gone', status: 404 },
    { name: 'Admin: redirects', path: '/admin/redirects', headers: owner },
    { name: 'Admin: missed URLs', path: '/admin/redirects/not-found', headers: owner },
    rendered('Store, with bundles', '/Store'),
    { name: 'Add to cart', ...add, headers: cart },
    { name: 'Apply a coupon', path: '/api/cart/coupon', body: { code: 'SAMPLE7' }, headers: cart },
    { name: 'Cart', path: '/MyCart', headers: cart },
    { name: 'appcast.xml', path: `/updates/${product}/appcast.xml` },
    { name: 'latest.json', path: `/updates/${product}/latest.json` },
    { name: 'Download the newest release', path: `/download/${product}`, status: 302 },
    rendered('Release notes', '/anti-ransomware-release-notes'),
    { name: 'Admin: releases', path: `/admin/releases?product=${product}`, headers: owner },
    { name: 'Dashboard', path: '/UserDashboard', headers: customer },
    { name: "A key's page", path: keyPage },
    {
      name: 'Validate a key with many machines',
      path: '/api/licences/validate',
      body: { key, fingerprint: 'pc-1' },
    },
    { name: 'Send the withdrawal form', path: '/api/withdraw', body: withdrawal },
    api('issue a key', 'licences/issue', (round) => ({
      reference: `sale-${round}`,
      product,
      seats: 1,
      expiry: null,
    })),
    api("find a customer's keys", 'licences/find', { email }),
    api('extend a key', 'licences/extend', (round) => ({ key, expiry: `${2100 + round}-01-01` })),
    api('find a release', 'releases/find', { product, version: '1.1.0' }),
    ...['orders', 'customers', 'licences', 'subscriptions', 'trials', 'coupons'].map((list) =>
      admin(`CSV of ${list}`, `${list}/csv`, {}),
    ),
    admin('CSV of the books', 'books/csv', {
      from: `${new Date().getFullYear() - 3}-01-01`,
      to: toDay(new Date()),
    }),
    admin('Upload a picture', 'media/upload', {}, { body: picture }),
    admin('Upload a logo', 'media/upload', { isLogo: true }, { body: picture }),
  ];
}

async function timeCase(settings: Settings, one: Case): Promise<{ ms: number; bytes: number }> {
  const times: number[] = [];
  let bytes = 0;
  while (times.length < (one.isSlow ? 1 : 1 + ROUNDS)) {
    if (one.isRendered) await emptyCaches(settings);
    const request = async (): Promise<void> => {
      bytes = (await (await send(settings, one, times.length)).arrayBuffer()).byteLength;
    };
    times.push(await timed(request));
  }
  return { ms: median(times.slice(-ROUNDS)), bytes };
}

/** Starts and fills a new shop, and times every case in it. */
async function measure(size: Size): Promise<Figures> {
  const figures: Figures = new Map();
  const base = await benchEnvironment();
  const postgres = await startPostgres('', Number(base.PORT) + 3);
  const environment = { ...base, DATABASE_URL: postgres.url };
  const backupFile = path.join(base.DATA_DIR, 'benchmark-backup');

  async function timeCommand(command: string, ...options: string[]): Promise<void> {
    // An empty value stops the command from loading a real shop's host from `.env`.
    const env = { ...environment, NODE_ENV: 'production' as const, V1_HOST: '' };
    const words = ['scripts/run.mjs', command, backupFile, ...options];
    const ms = await timed(() => promisify(execFile)(process.execPath, words, { env }));
    figures.set(`npm run ${command}`, { ms, bytes: statSync(backupFile).size });
  }

  try {
    const stack = await startStack({ environment });
    try {
      for (const one of await prepareCases(stack.settings, postgres.url, size))
        figures.set(one.name, await timeCase(stack.settings, one));
      await timeCommand('backup');
    } finally {
      await stack.close();
    }
    await timeCommand('restore', '--replace');
    return figures;
  } finally {
    await postgres.close();
    rmSync(base.DATA_DIR, { recursive: true, force: true });
  }
}

/** Times the features that no other benchmark covers, in a small shop and in a large one, on PostgreSQL. */
export default async function features(): Promise<void> {
  const sizeAt = (column: 0 | 1): Size =>
    Object.fromEntries(Object.entries(SIZES).map(([name, sizes]) => [name, sizes[column]])) as Size;
  const [small, large] = [await measure(sizeAt(0)), await measure(sizeAt(1))];
  const kilobytes = (bytes: number): string => Math.round(bytes / 1000).toLocaleString('en');
  printTable(
    ['Case', 'Small (ms)', 'Large (ms)', 'Small (kB)', 'Large (kB)'],
    [...small].map(([name, baseline]) => {
      const { ms = NaN, bytes = NaN } = large.get(name) ?? {};
      return [
        name,
        ratio(baseline.ms, baseline.ms),
        ratio(ms, baseline.ms),
        kilobytes(baseline.bytes),
        kilobytes(bytes),
      ];
    }),
  );
}
