import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { subDays } from 'date-fns';
import { Client } from 'pg';
import { request } from 'undici';
import { getBooks } from '@/lib/contract/books/calls';
import { exportPerson, getPerson } from '@/lib/contract/customers/calls';
import { getPartner, readStatement } from '@/lib/contract/partners/calls';
import { getReport } from '@/lib/contract/reports/calls';
import { extensionPath, SESSION_HEADER } from '@/lib/contract/v1/calls';
import type { ListQuery } from '@/lib/domain/admin/list-query';
import { toDay } from '@/lib/domain/dates';
import type { Service } from '@/lib/node/process/run-service';
import { freePorts } from '../local-servers/free-port';
import { startPostgres } from '../local-servers/postgres';
import { startStack } from '../stack/stack';
import { BUSY_PARTNER, ONE_OFF, seed, SURNAMES } from './desk-lists/seed';
import { interleaved, median, printTable } from './support/figures';

const SMALL = 10_000;
const LARGE = 100_000;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 21;
const ALLOWED_RATIO = 2;

/** Maps the name of each admin list to the filters that are measured on it. */
const LISTS: Record<string, ListQuery[]> = {
  orders: ['paid', 'reversed', 'past-due', 'flagged'].map((show) => ({ show })),
  customers: [{ status: 'deactivated' }],
  licences: ['expired', 'revoked'].map((status) => ({ status })),
  trials: [{ product: 'privacy-shield' }],
  messages: [],
  registrations: [],
  log: [],
  notifications: [],
  'unsent-mail': [],
  subscriptions: ['active', 'past-due'].map((show) => ({ show })),
  partners: [{ status: 'applied' }],
  'webhook-deliveries': [{ status: 'problem' }],
};

interface Shop {
  oldest: Awaited<ReturnType<typeof seed>>;
  call(name: string, input: object): Promise<{ rows?: unknown[]; token?: string }>;
}

interface Case {
  list: string;
  /** The name of the call, if it is not the list's own. Such a call reports no count of rows. */
  call?: string;
  label: string;
  input(shop: Shop): object;
}

async function openShop(serverUrl: string, orders: number, running: Service[]): Promise<Shop> {
  const server = new Client(serverUrl);
  await server.connect();
  await server.query(`create database shop_${orders}`).finally(() => server.end());

  const DATABASE_URL = new URL(`shop_${orders}`, serverUrl).href;
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'shop-benchmark-'));
  running.push({ close: async () => rmSync(DATA_DIR, { recursive: true, force: true }) });
  const owner = { email: 'owner@example.com', password: 'benchmark-password' };
  const stack = await startStack({
    parts: ['backend'],
    environment: {
      DATABASE_URL,
      DATA_DIR,
      PORT: String(await freePorts(3)),
      ADMIN_EMAIL: owner.email,
      ADMIN_PASSWORD: owner.password,
      LOG_LEVEL: 'error',
    },
  });
  running.push(stack);

  const { hostUrl, V1_TOKEN } = stack.settings;
  async function send(name: string, input: object, token?: string): ReturnType<Shop['call']> {
    const url = `${hostUrl}${extensionPath(name)}`;
    const [json, headers, query] = [JSON.stringify(input), { [SESSION_HEADER]: token }, { utoken: V1_TOKEN }];
    // The export is a download, so it takes its input in the query.
    const { statusCode, body } = await (name === exportPerson.name
      ? request(url, { headers, query: { ...query, input: json } })
      : request(url, { method: 'POST', headers, query, body: json }));
    if (statusCode !== 200) throw new Error(`${name} responded with ${statusCode}: ${await body.text()}`);
    return body.json() as ReturnType<Shop['call']>;
  }
  const { token } = await send('staff/sign-in', owner);
  return { oldest: await seed(DATABASE_URL, orders), call: (name, input) => send(name, input, token) };
}

function allCases(): Case[] {
  const fixed = (list: string, label: string, input: ListQuery): Case => ({
    list,
    label,
    input: () => input,
  });
  const searches = [
    ['word in every row', 'example'],
    ...Object.entries(SURNAMES).map(([name, share]) => [`word in ${share * 100}% of rows`, name]),
    ['word in one row', ONE_OFF],
    ['word in no row', 'nowhere'],
    ['two letters', 'ze'],
  ];
  const yearsAgo = Date.now() - 2.5 * 365 * 86_400_000;
  const dayAgo = (days: number): string => toDay(subDays(new Date(), days));
  const reports = Object.entries({ overview: getReport.name, invoices: getBooks.name }).flatMap(
    ([list, call]) =>
      [30, 365].map((days): Case => ({
        list,
        call,
        label: `last ${days} days`,
        input: () => ({ from: dayAgo(days), to: dayAgo(0) }),
      })),
  );
  const statements = Object.entries({
    statement: readStatement.name,
    "partner's page": getPartner.name,
  }).flatMap(([list, call]): Case[] => [
    { list, call, label: 'first page', input: () => BUSY_PARTNER },
    { list, call, label: 'a late page', input: () => ({ ...BUSY_PARTNER, after: '900' }) },
  ]);
  return [
    ...reports,
    ...statements,
    // Use the newest buyer as the typical customer. The oldest buyer is not typical: they are also the
    // partner who referred a tenth of all orders, so their data grows with the shop.
    ...Object.entries({ page: getPerson.name, export: exportPerson.name }).map(([label, call]): Case => ({
      list: 'one customer',
      call,
      label,
      input: ({ oldest }) => ({ email: oldest.newestEmail }),
    })),
    ...Object.entries(LISTS).flatMap(([list, filters]): Case[] => [
      fixed(list, 'first page', {}),
      ...filters.map((filter) => fixed(list, `filter: ${Object.values(filter)}`, filter)),
      ...searches.map(([label = '', q]) => fixed(list, label, { q })),
      { list, label: 'whole email', input: ({ oldest }) => ({ q: oldest.email }) },
    ]),
    fixed('orders', 'a late page', { after: `${yearsAgo}_0` }),
    fixed('orders', 'rare filter, common word', { show: 'reversed', q: 'example' }),
    fixed('orders', 'common filter, rare word', { show: 'paid', q: ONE_OFF }),
    { list: 'orders', label: 'order id', input: ({ oldest }) => ({ q: oldest.id }) },
    { list: 'orders', label: 'transaction id', input: ({ oldest }) => ({ q: oldest.transaction }) },
    fixed('coupons', 'first page', {}),
    fixed('coupons', 'code', { q: 'welcome' }),
  ];
}

async function measure({ list, call, input }: Case, shops: Shop[]): Promise<{ ms: number; rows: number }[]> {
  const runs = await interleaved(shops, WARM_UP_ROUNDS + ROUNDS, async (shop) => {
    const start = performance.now();
    const { rows = [] } = await shop.call(call ?? `${list}/list`, input(shop));
    return { ms: performance.now() - start, rows: rows.length };
  });
  return runs.map((calls) => ({
    rows: calls[0]?.rows ?? 0,
    ms: median(calls.slice(WARM_UP_ROUNDS).map(({ ms }) => ms)),
  }));
}

/** Measures how much slower each admin list and search becomes with ten times the data, on PostgreSQL. */
export default async function adminLists(): Promise<void> {
  const postgres = await startPostgres();
  const running: Service[] = [postgres];
  try {
    const shops = [
      await openShop(postgres.url, SMALL, running),
      await openShop(postgres.url, LARGE, running),
    ];
    const lines = [];
    const ratios = [];
    for (const one of allCases()) {
      const [small, large] = await measure(one, shops);
      if (!small || !large) continue;
      const ratio = large.ms / small.ms;
      ratios.push(ratio);
      const rows = one.call ? '' : `${small.rows}, ${large.rows}`;
      lines.push([
        one.list,
        one.label,
        rows,
        small.ms.toFixed(1),
        large.ms.toFixed(1),
        `${ratio.toFixed(2)}×`,
      ]);
    }
    printTable(['List', 'Case', 'Rows', '10,000 orders (ms)', '100,000 orders (ms)', 'Ratio'], lines);
    const over = ratios.filter((ratio) => ratio > ALLOWED_RATIO).length;
    const highest = Math.max(...ratios).toFixed(2);
    console.log(`The highest of ${ratios.length} ratios is ${highest}×; ${over} are over ${ALLOWED_RATIO}×.`);
  } finally {
    for (const service of running.reverse()) await service.close();
  }
}
