import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { eq, like, sql } from 'drizzle-orm';
import fc from 'fast-check';
import { startingProgramme } from '@/lib/content/starting-point/partner-programme';
import { erasePerson, exportPerson } from '@/lib/contract/customers/calls';
import * as calls from '@/lib/contract/partners/calls';
import { exportDebts, recordPayout, removePayout } from '@/lib/contract/partners/payouts';
import { getProgramme, saveProgramme } from '@/lib/contract/partners/programme';
import { readPage, readSite } from '@/lib/contract/site/calls';
import { listContentTasks } from '@/lib/contract/upkeep/launch';
import { PAGE_SIZE } from '@/lib/domain/admin/list-query';
import { toDecimal } from '@/lib/domain/money/amount';
import { pageSchema } from '@/lib/domain/site/page';
import { indexablePaths } from '@/lib/domain/site/url-map';
import { pageWithoutPartners } from '@/lib/domain/site/without-partners';
import { eventually } from '@/scripts/testing/eventually';
import { staffLog } from '../../identity/staff/tables';
import { signInAsOwner } from '../../platform/lists/testing/owner-admin';
import { addOrder } from '../../testing/direct-order';
import { startTestBackend } from '../../testing/test-backend';
import { partners } from './tables';

let shop, admin;
beforeAll(async () => {
  shop = await startTestBackend({ GST_INCLUDED: 'on' });
  admin = await signInAsOwner(shop);
});
afterAll(() => shop.close());

const setProgramme = (changes = {}) => admin.call(saveProgramme, { ...startingProgramme, ...changes });
beforeEach(() => setProgramme());

const form = { firstName: 'Test', lastName: 'Partner', plan: 'A newsletter', privacyPolicy: true };
const stored = async (email) => (await shop.db.select().from(partners).where(eq(partners.email, email)))[0];

async function addPartner({ isApproved = true, ...typed } = {}) {
  const email = `${randomUUID()}@example.com`;
  await shop.call(calls.applyAsPartner, { ...form, email, ...typed });
  const { id } = await stored(email);
  if (isApproved) await admin.call(calls.decideOnPartner, { id, status: 'approved' });
  const partner = await stored(email);
  const refer = (order = {}) => addOrder(shop.backend, { attribution: { ref: partner.code }, ...order });
  const read = (month) => admin.call(calls.getPartner, { id, month });
  return {
    ...partner,
    refer,
    read,
    async sell(order, payment) {
      const added = await refer(order);
      await added.pay({ countryEvidence: { billing: 'US' }, ...payment });
      return added;
    },
    owed: async () =>
      Object.fromEntries((await read()).balances.map(({ currency, owed }) => [currency, owed])),
    payOut: (amount, more) => admin.call(recordPayout, { id, currency: 'USD', amount, ...more }),
  };
}

const readStatement = async (key) => (await shop.call(calls.readStatement, { key })).statement;

test('a payout above the balance is recorded only once it is confirmed', async () => {
  const partner = await addPartner();
  await partner.sell();
  await expect(partner.payOut('9,000')).rejects.toMatchObject({
    fields: { isMoreThanOwed: expect.stringContaining('$9,000.00 USD, but only $90.00 USD is owed') },
  });
  expect(await partner.owed()).toEqual({ USD: 9000 });
  await partner.payOut('100', { isMoreThanOwed: true });
  expect(await partner.owed()).toEqual({ USD: -1000 });
});

test('a statement comes in pages, for the partner and in the admin', async () => {
  const partner = await addPartner();
  for (let sold = 0; sold <= PAGE_SIZE; sold += 1) await partner.sell({ total: 1000 });
  const first = await readStatement(partner.statementKey);
  expect(first.sales).toHaveLength(PAGE_SIZE);
  expect(first.balances).toMatchObject([{ earned: 900 * (PAGE_SIZE + 1) }]);

  const { after } = first.next;
  const { statement: last } = await shop.call(calls.readStatement, { key: partner.statementKey, after });
  expect(last.next).toEqual({ after: null, payoutsAfter: null });
  expect(new Set([...first.sales, ...last.sales].map(({ id }) => id)).size).toBe(PAGE_SIZE + 1);
  expect((await admin.call(calls.getPartner, { id: partner.id, after })).sales).toMatchObject(last.sales);
});

test('approval mails a link and a statement, which tells nothing about a buyer', async () => {
  const partner = await addPartner();
  await shop.call(calls.applyAsPartner, { ...form, email: partner.email.toUpperCase(), firstName: 'Other' });
  await eventually(async () => expect(await shop.mailTo(partner.email)).toHaveLength(2));
  for (const { text } of await shop.mailTo(partner.email)) {
    expect(text).toContain(`/?ref=${partner.code}`);
    expect(text).toContain(`/partners/statement?key=${partner.statementKey}`);
  }

  const order = await partner.sell({ total: 4895 });
  const statement = await readStatement(partner.statementKey);
  expect(statement).toMatchObject({
    name: 'Test Partner',
    sales: [{ net: 4895, percent: 90, commission: 4406 }],
  });
  expect(JSON.stringify(statement)).not.toMatch(new RegExp(`${order.id}|${order.email}|Buyer`));

  await admin.call(calls.replaceStatementLink, { id: partner.id });
  for (const key of [partner.statementKey, partner.code, '']) expect(await readStatement(key)).toBeNull();
  await expect(shop.call(calls.getPartner, { id: partner.id })).rejects.toMatchObject({ status: 401 });
});

test('nothing is earned before approval, while suspended or off, or on a wrong amount', async () => {
  const partner = await addPartner({ isApproved: false });
  const early = await partner.sell();
  await admin.call(calls.decideOnPartner, { id: partner.id, status: 'approved' });
  await early.adjust('refund', 1);
  await partner.sell({}, { amount: 1 });
  await partner.sell({ mode: 'test' });
  const earning = await partner.sell();
  await admin.call(calls.decideOnPartner, { id: partner.id, status: 'suspended' });
  await partner.sell();
  await admin.call(calls.decideOnPartner, { id: partner.id, status: 'approved' });
  await setProgramme({ isOn: false });
  await partner.sell();
  await earning.adjust('refund', 1000);
  expect(await partner.owed()).toEqual({ USD: 8100 });
});

test('a partner’s own purchase earns nothing, however they write their address, nor does one that is withheld', async () => {
  const partner = await addPartner();
  await admin.call(calls.savePartner, {
    id: partner.id,
    email: partner.email,
    payoutEmail: 'my.wallet@gmail.com',
  });
  await partner.sell({ total: 600_000, email: partner.email.toUpperCase() });
  await partner.sell({ email: partner.email.replace('@', '+shop@') });
  await partner.sell({ email: 'MyWallet@gmail.com' });
  await partner.sell({ accountEmail: partner.email });
  await partner.sell();
  expect(await partner.owed()).toEqual({ USD: 9000 });

  const [sale, own] = (await partner.read()).sales;
  await expect(admin.call(calls.withholdCommission, { saleId: own.id, isWithheld: false })).rejects.toThrow(
    'own purchase',
  );
  await admin.call(calls.withholdCommission, { saleId: sale.id, isWithheld: true });
  expect(await partner.owed()).toEqual({ USD: 0 });
  await admin.call(calls.withholdCommission, { saleId: sale.id, isWithheld: false });
  expect(await partner.owed()).toEqual({ USD: 9000 });
});

test('renewals earn only if the owner says so, even one that is heard of first', async () => {
  const partner = await addPartner();
  const order = await partner.refer({ total: 5000, subtotal: 10_000 });
  const abroad = { countryEvidence: { billing: 'US' } };
  await order.happen('payment', { amount: 10_000, ...abroad });
  await order.pay({ occurredAt: new Date(Date.now() - 1000), ...abroad });
  expect(await partner.owed()).toEqual({ USD: 4500 });

  await setProgramme({ paysOnRenewals: true });
  await order.happen('payment', { amount: 10_000, ...abroad });
  expect(await partner.owed()).toEqual({ USD: 13_500 });
});

test('a payout is recorded once, and a refund after it comes off the next commission', async () => {
  const partner = await addPartner({ lastName: '=1+1' });
  const exported = async () =>
    parse(await (await admin.download(exportDebts)).text(), { columns: true }).filter(
      ({ Code }) => Code === partner.code,
    );
  const order = await partner.sell();
  expect(await exported()).toMatchObject([
    { 'Pay to': partner.email, Level: 'Entry', Owed: '90.00', Currency: 'USD', 'Last name': "'=1+1" },
  ]);

  const [{ version: seen }] = (await partner.read()).balances;
  const atOnce = await Promise.allSettled([1, 2].map(() => partner.payOut('90.00', { seen })));
  expect(atOnce.flatMap(({ reason }) => reason ?? [])).toMatchObject([{ status: 409 }]);
  await order.adjust('refund');
  expect([await partner.owed(), await exported()]).toEqual([{ USD: -9000 }, []]);

  await partner.sell({ total: 15_000 });
  expect(await exported()).toMatchObject([{ Owed: '45.00' }]);
  await admin.call(removePayout, { payoutId: (await partner.read()).payouts[0].id });
  expect(await partner.owed()).toEqual({ USD: 13_500 });
});

test('the owner credits an order that no link recorded, once, and its refunds follow', async () => {
  const [partner, other] = [await addPartner(), await addPartner()];
  const credit = ({ id }, orderId) => admin.call(calls.creditOrder, { id, orderId });
  const order = await addOrder(shop.backend);
  await expect(credit(partner, 'nothing')).rejects.toThrow('no such order');
  await expect(credit(partner, order.id)).rejects.toThrow('Only a paid order');
  await order.pay({ countryEvidence: { billing: 'AU' } });
  await order.adjust('refund', 4500);
  await credit(partner, ` ${order.id} `);
  expect(await partner.owed()).toEqual({ USD: 4500 });
  await expect(credit(other, order.id)).rejects.toThrow('already credited');
  await admin.call(calls.creditOrder, { id: other.id, orderId: order.id, mayMove: true });
  expect([await partner.owed(), await other.owed()]).toEqual([{}, { USD: 4500 }]);
  await order.adjust('refund', 5500);
  expect([await partner.owed(), await other.owed()]).toEqual([{}, { USD: 0 }]);
});

test('live commission is hidden in a test mode, but still stops an erasure', async () => {
  const partner = await addPartner();
  await partner.sell({ mode: 'live' });
  expect(await partner.owed()).toEqual({});
  await expect(admin.call(erasePerson, { email: partner.email })).rejects.toThrow('is owed $90.00 USD');
});

test('sales that arrive at once still reach their tier together', async () => {
  const partner = await addPartner();
  await Promise.all([1, 2, 3].map(() => partner.sell({ total: 200_000 })));
  expect(await partner.owed()).toEqual({ USD: 552_000 });
});

// These times are the last instant of March and the first instant of April in Sydney.
const TIMES = ['2026-03-31T12:59:59.999Z', '2026-03-31T13:00:00Z'].map((time) => new Date(time));
const CENTS_OF_USD = { USD: 100, AUD: 65, GBP: 130 };
const halfUp = (top, bottom) => Math.floor((2 * top + bottom) / (2 * bottom));

const anyStep = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constant('sale'),
      total: fc.integer({ min: 1, max: 600_000 }),
      currency: fc.constantFrom('USD', 'AUD', 'GBP'),
      month: fc.nat(1),
      isTaxed: fc.boolean(),
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constantFrom('refund', 'dispute won', 'dispute lost', 'dispute open'),
      of: fc.nat(),
      share: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 99 })),
    }),
  },
  fc.record({ kind: fc.constant('payout') }),
  fc.record({
    kind: fc.constant('edit'),
    percent: fc.integer({ min: 1, max: 80 }),
    over: fc.integer({ min: 1, max: 6000 }),
  }),
);

/**
 * Calculates the commission owed from the test's own record of sales and payouts, without using the backend's
 * code.
 */
function expectedOwed(sales, paid) {
  const netOf = ({ total, left, isTaxed }) => left - (isTaxed ? halfUp(halfUp(total, 11) * left, total) : 0);
  const owed = {};
  for (const sale of sales) {
    const volume = sales
      .filter(({ month }) => month === sale.month)
      .reduce((sum, other) => sum + netOf(other) * CENTS_OF_USD[other.currency], 0);
    const percent = Math.max(...sale.tiers.map((tier) => (volume > tier.over * 10_000 ? tier.percent : 0)));
    owed[sale.currency] =
      (owed[sale.currency] ?? 0 - (paid[sale.currency] ?? 0)) + halfUp(netOf(sale) * percent, 100);
  }
  return owed;
}

test('what is owed is right to the cent through any sales, refunds, chargebacks, payouts and edits', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 8, maxLength: 14 }), async (steps) => {
      let { tiers } = (await setProgramme()).programme;
      const partner = await addPartner();
      const [sales, paid] = [[], {}];
      for (const step of steps) {
        const sale = sales[step.of % sales.length];
        if (step.kind === 'sale') {
          const { total, currency, month, isTaxed } = step;
          const countryEvidence = { billing: isTaxed ? 'AU' : 'US' };
          const order = await partner.sell(
            { total, currency },
            { occurredAt: TIMES[month], countryEvidence },
          );
          sales.push({ ...step, order, tiers, left: total });
        } else if (step.kind === 'edit') {
          const { percent, over } = step;
          tiers = [
            { name: 'Low', over: 0, percent },
            { name: 'High', over, percent: percent + 7 },
          ];
          await setProgramme({ tiers });
        } else if (step.kind === 'payout') {
          for (const [currency, owed] of Object.entries(expectedOwed(sales, paid)).filter(
            ([, sum]) => sum > 0,
          )) {
            await partner.payOut(toDecimal(owed), { currency });
            paid[currency] = (paid[currency] ?? 0) + owed;
          }
        } else if (sale?.left > 0 && !sale.isDisputed) {
          const amount = Math.ceil((sale.left * step.share) / 100);
          const key = randomUUID();
          sale.isDisputed = step.kind !== 'refund';
          for (let repeat = 0; repeat < 2; repeat += 1)
            await sale.order.adjust(sale.isDisputed ? 'reversal' : 'refund', amount, { key });
          if (step.kind === 'dispute lost') await sale.order.adjust('chargeback-lost', amount);
          if (step.kind === 'dispute won') await sale.order.adjust('reversal-cancelled', amount);
          else sale.left -= amount;
        }
        expect(await partner.owed()).toEqual(expectedOwed(sales, paid));
      }
    }),
    { numRuns: 5 },
  );
});

test('switched off, the page leaves the sitemap and the terms, and nobody can apply', async () => {
  const { page } = await shop.call(readPage, { key: 'partners' });
  expect(pageSchema.parse(page)).toEqual(page);
  expect((await admin.call(getProgramme)).missingSections).toEqual([]);
  expect(indexablePaths(await shop.call(readSite))).toContain('/partners');

  await setProgramme({ isOn: false });
  expect(indexablePaths(await shop.call(readSite))).not.toContain('/partners');
  expect(JSON.stringify(await admin.call(listContentTasks))).not.toContain('Partners');
  await expect(addPartner()).rejects.toThrow('closed');
  const terms = (await shop.call(readPage, { key: 'terms' })).page;
  expect(JSON.stringify(terms)).toContain('/partners');
  expect(JSON.stringify(pageWithoutPartners(terms))).toContain('Members of the partner program must');
});

test('a partner’s data is exported, and erased once they are paid, while a buyer’s erasure changes no sum', async () => {
  const partner = await addPartner({ lastName: 'Zedlast', business: 'Zedshop', plan: 'Zedplan' });
  const order = await partner.sell();
  await admin.call(erasePerson, { email: order.email });
  await order.adjust('refund', 5000);
  await expect(admin.call(erasePerson, { email: partner.email })).rejects.toThrow('is owed $45.00 USD');
  await partner.payOut('45', { reference: 'Zedref' });

  const { partnerships } = await (await admin.download(exportPerson, { email: partner.email })).json();
  expect(partnerships).toMatchObject([
    { plan: 'Zedplan', sales: [{ commission: 4500 }], payouts: [{ amount: 4500 }] },
  ]);
  expect(JSON.stringify(partnerships)).not.toMatch(new RegExp(`${order.id}|${partner.statementKey}`));

  await admin.call(erasePerson, { email: partner.email });
  for (const table of ['partners', 'partner_payouts', 'referred_sales', 'jobs', 'staff_log']) {
    const holds = sql`whole::text ~* ${`Zed(last|shop|plan|ref)|${partner.email}`}`;
    expect([table, await shop.db.$count(sql`${sql.identifier(table)} as whole`, holds)]).toEqual([table, 0]);
  }
  expect(await readStatement(partner.statementKey)).toBeNull();
  expect((await partner.read()).balances).toMatchObject([{ earned: 4500, paid: 4500 }]);
});

test('erasure takes a partner’s earlier address out of the log too', async () => {
  const { id, code } = await addPartner();
  const email = `${randomUUID()}@example.com`;
  await admin.call(calls.savePartner, { id, email, payoutEmail: email });
  await admin.call(erasePerson, { email });
  const entries = await shop.db
    .select()
    .from(staffLog)
    .where(like(staffLog.subject, `%${code}%`));
  expect(entries.map(({ subject }) => subject)).toEqual([code, code]);
});

test('a partner is found by their name without its accents, and by where they are paid', async () => {
  const { id, email } = await addPartner({ lastName: 'Müller' });
  await admin.call(calls.savePartner, { id, email, payoutEmail: 'purse@example.com' });
  for (const q of ['muller', 'purse@example.com'])
    expect((await admin.call(calls.listPartners, { q })).rows).toMatchObject([{ id }]);
});
