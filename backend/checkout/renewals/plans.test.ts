import { readdirSync, readFileSync } from 'node:fs';
import { addMonths } from 'date-fns';
import { eq, sql } from 'drizzle-orm';
import { decodeJwt } from 'jose';
import { getReport } from '@/lib/contract/reports/calls';
import { IN_UTC, toDay } from '@/lib/domain/dates';
import { entriesOf } from '../../billing/invoices/issue';
import { sellOn } from '../../catalogue/products/testing/plans';
import { releaseFiles, releases } from '../../catalogue/releases/tables';
import { signInAsOwner } from '../../platform/lists/testing/owner-admin';
import { orders } from '../../sales/orders/tables';
import { startPaymentRig } from '../../testing/payment-rig';
import { buy } from './testing/keys';

const [SUBSCRIBED, STANDARD, LIMITED] = [1, 2, 3];
const DAY = 86_400_000;

let rig, owner;
beforeAll(async () => {
  rig = await startPaymentRig();
  owner = await signInAsOwner(rig.service);
  await sellOn(owner, 'anti-ransomware', { yearly: 1, monthly: 0.1, once: 4 });
  await sellOn(owner, 'privacy-shield', { 'once-with-updates': 2 });
});
afterAll(() => rig.close());

const monthsAfter = (date, months) => new Date(addMonths(date, months, IN_UTC).getTime());
const invoiced = async ({ id }) =>
  (await entriesOf(rig.backend, id)).map(({ document }) =>
    document.lines.map(({ label, amount }) => `${label} ${amount}`),
  );
const buyMonthly = (provider) => buy(rig, provider, { [SUBSCRIBED]: 1 }, { [SUBSCRIBED]: 'monthly' });

test('the provider, the key, the invoices and Overview agree on a monthly plan, also after a year', async () => {
  const [order, key] = await buyMonthly('stripe');
  const { paidAt } = await order.read();
  expect((await key.mails())[0]).toMatch(/1 Computer, monthly.*renews every month/);
  for (let month = 1; month < 12; month += 1) await order.happen('renewal');

  expect((await key.read()).expiresAt).toEqual(monthsAfter(paidAt, 12));
  expect((await order.subscription()).payments.map(({ amount }) => amount)).toEqual(Array(12).fill(730));
  expect(await invoiced(order)).toEqual(Array(12).fill(['Anti-Ransomware, 1 Computer, monthly 730']));
  const today = toDay(new Date());
  const { subscriptions } = await owner.call(getReport, { from: today, to: today });
  expect(subscriptions.recurring).toEqual([{ currency: 'AUD', count: 1, monthly: 730 }]);
}, 30_000);

test.each(['paypal-standard', 'paypal-rest', 'stripe'])(
  'a monthly key at %s moves to yearly with a credit, and cannot move back',
  async (provider) => {
    const [first, key] = await buyMonthly(provider);
    expect(await first.read()).toMatchObject({ total: 730, flags: [] });
    expect((await first.subscription()).recurring).toMatchObject({
      amount: 730,
      count: 1,
      unit: 'M',
    });
    expect((await key.read()).expiresAt).toEqual(monthsAfter((await first.read()).paidAt, 1));

    const move = await (await key.order(1, provider, { plan: 'yearly' })).pay();
    const { total, paidAt } = await move.read();
    expect(total).toBe(7295 - 730);
    expect((await move.subscription()).recurring.amount).toBe(7295);
    expect(await key.ask()).toMatchObject({
      expiry: monthsAfter(paidAt, 12).toISOString(),
      updatesUntil: null,
    });
    const { choices } = await key.offer();
    expect([...new Set(choices.map(({ plan }) => plan.id))]).toEqual(['yearly', 'once']);
  },
);

test('a move to a plan that is paid once does not promise an end to charges while PayPal can still charge', async () => {
  const [, key] = await buyMonthly('paypal-standard');
  await (await key.order(1, 'stripe', { plan: 'once' })).pay();
  const receipt = (await key.mails()).at(-1);
  expect(receipt).toMatch(/it will go on charging.*Nothing in this order renews/);
  expect(receipt).not.toContain('not be charged again');
});

test('subscriptions with different periods cannot share an order, but one can with a purchase', async () => {
  const plans = { [SUBSCRIBED]: 'monthly' };
  await expect(buy(rig, 'stripe', { [SUBSCRIBED]: 1, [STANDARD]: 1 }, plans)).rejects.toThrow(
    'same interval',
  );
  const [order, monthly, limited] = await buy(
    rig,
    'paypal-standard',
    { [SUBSCRIBED]: 1, [LIMITED]: 1 },
    plans,
  );
  await order.happen('renewal');
  const { paidAt, flags } = await order.read();
  expect(flags).toEqual([]);
  expect((await monthly.read()).expiresAt).toEqual(monthsAfter(paidAt, 2));
  expect(await limited.read()).toMatchObject({ expiresAt: null, updatesUntil: monthsAfter(paidAt, 12) });
});

test('a key with a year of updates buys more of them, and seats leave the date as it is', async () => {
  const [first, key] = await buy(rig, 'stripe', { [LIMITED]: 1 });
  const { paidAt, total } = await first.read();
  const after = (months) => monthsAfter(paidAt, months).toISOString();
  const response = await key.ask();
  expect(response).toMatchObject({ code: 'VALID', expiry: null, updatesUntil: after(12) });
  expect(decodeJwt(response.token).updatesUntil).toBe(after(12));
  expect(await invoiced(first)).toEqual([
    [`Privacy Shield, 1 Computer, paid once, with 1 year of updates ${total}`],
  ]);

  for (const [version, days, channel, ...architectures] of [
    ['1.9', 10, 'stable', 'any'],
    ['1.10', 300, 'stable', 'arm64', 'x64'],
    ['1.11', 301, 'beta', 'any'],
    ['2.0', 400, 'stable', 'any'],
  ]) {
    const publishedAt = new Date(Date.now() + days * DAY);
    const [{ id: releaseId }] = await rig.backend.db
      .insert(releases)
      .values({ productId: LIMITED, version, channel, status: 'published', publishedAt })
      .returning();
    for (const architecture of architectures) {
      const url = `https://example.com/${version}-${architecture}.exe`;
      await rig.backend.db
        .insert(releaseFiles)
        .values({ releaseId, architecture, url, ending: '.exe', size: 1, sha256: '' });
    }
  }
  expect((await key.offer()).download.olderRelease).toEqual({
    version: '1.10',
    files: [
      { architecture: 'x64', url: 'https://example.com/1.10-x64.exe' },
      { architecture: 'arm64', url: 'https://example.com/1.10-arm64.exe' },
    ],
  });

  const updates = await (await key.order(1)).pay();
  expect(await invoiced(updates)).toEqual([
    [`Privacy Shield, 1 Computer, 1 year of further updates ${total / 2}`],
  ]);
  const extended = (await key.ask()).updatesUntil;
  expect(extended).toBe(monthsAfter(new Date(after(12)), 12).toISOString());
  expect((await key.offer()).download).toEqual({ url: '/download/privacy-shield', olderRelease: null });

  const seats = await (await key.order(3)).pay();
  expect(await key.ask()).toMatchObject({ seats: 3, updatesUntil: extended });
  expect((await invoiced(seats))[0][0]).toMatch(/^Privacy Shield, 3 Computers, paid once \d+$/);
  await updates.happen('full-refund');
  expect(await key.ask()).toMatchObject({ code: 'VALID', seats: 3, updatesUntil: after(12) });
  for (const order of [first, updates, seats]) expect((await order.read()).flags).toEqual([]);
});

test("BILLING_PERIOD='1 M' buys a month, and an order from before 1.2.0 keeps its year", async () => {
  rig.backend.settings.BILLING_PERIOD = { count: 1, unit: 'M' };
  const [order, key] = await buy(rig, 'stripe', { [STANDARD]: 1 });
  const { paidAt } = await order.read();
  expect((await key.read()).expiresAt).toEqual(monthsAfter(paidAt, 1));

  // The migration's statement turns this order into one that was placed before the upgrade.
  const folder = 'backend/platform/database/migrations';
  const migration = readFileSync(
    `${folder}/${readdirSync(folder).find((name) => name.endsWith('_plans.sql'))}`,
    'utf8',
  );
  await rig.backend.db.execute(sql.raw(migration.match(/UPDATE "orders".*/)[0]));
  await order.happen('renewal');
  expect((await key.read()).expiresAt).toEqual(monthsAfter(monthsAfter(paidAt, 12), 12));
  const [{ period }] = await rig.backend.db.select().from(orders).where(eq(orders.id, order.id));
  expect(period).toMatchObject({ count: 1, unit: 'M' });
});
