import { exportBooks, getBooks } from '@/lib/contract/books/calls';
import { correctInvoiceDetails, correctTax, getOrderInvoices } from '@/lib/contract/invoices/calls';
import { getTax, saveEuRegistrations, saveRegistration } from '@/lib/contract/invoices/tax';
import { applyAsPartner, decideOnPartner } from '@/lib/contract/partners/calls';
import { countProblems } from '@/lib/contract/problems/calls';
import { getReport } from '@/lib/contract/reports/calls';
import { listContentTasks } from '@/lib/contract/upkeep/launch';
import { extensionPath, SESSION_HEADER } from '@/lib/contract/v1/calls';
import { formatDate, toDay } from '@/lib/domain/dates';
import { sumAmounts } from '@/lib/domain/money/amount';
import { AUSTRALIAN_GST } from '@/lib/domain/tax/assess';
import { launchNotes } from '@/lib/node/launch/setting-tasks';
import { eventually } from '@/scripts/testing/eventually';
import { readBrand } from '../../platform/brand';
import { signInAsOwner } from '../../platform/lists/testing/owner-admin';
import { startTestBackend } from '../../testing/test-backend';
import { partners, referredSales } from '../partners/tables';
import { saveRegistrations } from './registrations';
import { addSale, baseShopIn } from './testing/sales';

const GST = { ...AUSTRALIAN_GST, number: '', rates: {} };
const UK = {
  country: 'GB',
  taxName: 'VAT',
  percent: 20,
  number: 'GB999999973',
  currency: 'GBP',
  rates: { AUD: 0.5 },
};
const BUSINESS = { company: 'Sample Ltd', address: 'London', country: 'GB', taxNumber: 'GB980780684' };

let shop, owner;
beforeAll(async () => {
  shop = await startTestBackend();
  owner = await signInAsOwner(shop);
});
beforeEach(async () => {
  await baseShopIn(shop.backend, { countryCode: 'AU' }, 'ABN 51 824 753 556');
  await saveRegistrations(shop.backend, [GST, UK]);
});
afterEach(() => delete process.env.SHOP_TIME_ZONE);
afterAll(() => shop.close());

const sale = (fields) => addSale(shop.backend, fields);
const on = (day) => ({ from: day, to: day });
const correct = (order, { id: entryId }, details) =>
  owner.call(correctTax, { id: order.id, entryId, details });
const sumOf = (entries, figure) => sumAmounts(entries.map((entry) => entry[figure]));

describe('correcting the tax', () => {
  test('cancels the invoice and issues a right one today, once, and later renewals follow it', async () => {
    const order = await sale();
    const evidence = { countryEvidence: { billing: 'AU', card: 'AU' } };
    const wrong = await order.happen('payment', { ...evidence, occurredAt: new Date('2024-03-10T02:00Z') });
    const earlier = await owner.call(getBooks, on('2024-03-10'));
    const presses = await Promise.allSettled([1, 2].map(() => correct(order, wrong, { country: 'GB' })));
    expect(presses.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

    const today = toDay(new Date());
    const [original, note, right, ...more] = await order.entries();
    expect([original, more]).toEqual([wrong, []]);
    expect(note).toMatchObject({
      day: today,
      country: 'AU',
      gross: -14_995,
      tax: -1363,
      number: 'LOCAL-ADJ-000001',
    });
    expect(right).toMatchObject({
      day: today,
      country: 'GB',
      gross: 14_995,
      tax: 2499,
      number: 'LOCAL-INV-000002',
    });
    expect(Object.fromEntries(right.document.facts)).toMatchObject({
      Replaces: `Invoice ${wrong.number}`,
      'Date paid': 'Mar 10, 2024',
    });
    expect(await owner.call(getBooks, on('2024-03-10'))).toEqual(earlier);
    const { owed, totals } = await owner.call(getBooks, on(today));
    expect(owed).toMatchObject([
      { country: 'AU', amount: -1363 },
      { country: 'GB', amount: 1250 },
    ]);
    expect([sumOf(totals, 'paid'), sumOf(totals, 'takenBack')]).toEqual([0, 0]);
    await eventually(async () => {
      const mail = (await shop.mailTo(order.email)).find(({ subject }) => /corrected tax/.test(subject));
      expect(mail.attachments.map(({ filename }) => filename)).toEqual([
        `${note.number}.pdf`,
        `${right.number}.pdf`,
      ]);
    });
    expect((await owner.call(getOrderInvoices, order)).entries).toMatchObject([
      { isCancelled: true, canBeCorrected: false },
      { isCancelled: false, canBeCorrected: false },
      { isCancelled: false, canBeCorrected: true },
    ]);

    await expect(correct(order, right, { country: 'GB' })).rejects.toThrow('the same tax');
    expect(
      await owner.call(correctInvoiceDetails, {
        id: order.id,
        details: { company: 'Sample', country: 'GB' },
      }),
    ).toEqual({ reissued: 1 });
    expect(await order.happen('payment', evidence)).toMatchObject({ country: 'GB', tax: 2499 });
  });

  test('changes a partner’s commission, which is a share of the payment without tax', async () => {
    const form = { firstName: 'Test', lastName: 'Partner', email: 'partner@example.com', plan: 'A blog' };
    await shop.call(applyAsPartner, { ...form, privacyPolicy: true });
    const [partner] = await shop.db.select().from(partners);
    await owner.call(decideOnPartner, { id: partner.id, status: 'approved' });
    const order = await sale({ attribution: { ref: partner.code } });
    const wrong = await order.happen('payment', { countryEvidence: { billing: 'AU', card: 'AU' } });
    const earned = () => shop.db.select().from(referredSales);
    expect(await earned()).toMatchObject([{ sold: 13_632, net: 13_632, commission: 12_269 }]);

    await correct(order, wrong, { country: 'GB' });
    expect(await earned()).toMatchObject([{ sold: 12_496, net: 12_496, commission: 11_246 }]);
    await order.happen('refund');
    expect(await earned()).toMatchObject([{ sold: 12_496, net: 0, commission: 0 }]);
  });

  test('leaves out what was refunded, and a later refund returns the rest of the new tax', async () => {
    const order = await sale();
    const wrong = await order.happen('payment');
    await order.happen('refund', { amount: 2995 });
    await correct(order, wrong, { country: 'GB' });
    const right = (await order.entries()).at(-1);
    expect([right.gross, right.tax, sumOf(right.document.lines, 'amount')]).toEqual([12_000, 2000, 10_000]);

    const refund = await order.happen('refund', { amount: 12_000 });
    expect(refund.document.lines).toEqual([{ label: `Refund: invoice ${right.number}`, amount: -10_000 }]);
    for (const country of ['AU', 'GB']) {
      const there = (await order.entries()).filter((entry) => entry.country === country);
      expect([sumOf(there, 'gross'), sumOf(there, 'tax')]).toEqual([0, 0]);
    }
    await expect(correct(order, right, BUSINESS)).rejects.toThrow('returned in full');
  });
});

test('a reverse-charge invoice is not reissued without its VAT number or for another country', async () => {
  const order = await sale({ invoiceDetails: BUSINESS });
  const invoice = await order.happen('payment');
  const reissue = (changes) =>
    owner.call(correctInvoiceDetails, { id: order.id, details: { ...BUSINESS, ...changes } });
  for (const changes of [{ taxNumber: '' }, { address: '' }, { country: 'FR', taxNumber: 'FR40303265045' }])
    await expect(reissue(changes)).rejects.toThrow(
      `${invoice.number} has no VAT because of the reverse charge`,
    );
  expect(await reissue({ company: 'Renamed Ltd' })).toEqual({ reissued: 1 });

  await correct(order, invoice, { country: 'GB' });
  expect(await reissue({ taxNumber: '' })).toEqual({ reissued: 1 });
});

test("the brand's ABN has one label, wherever it is printed", async () => {
  expect((await readBrand(shop.backend)).abn).toBe('51 824 753 556');
  expect((await (await sale()).happen('payment')).document.seller.taxNumbers).toEqual(['ABN 51 824 753 556']);
});

test('a pending payment that clears after its quarter is dated when it cleared, in Books and Overview', async () => {
  const order = await sale({ currency: 'NZD' });
  const began = { transactionId: 'echeck', occurredAt: new Date('2023-03-30T02:00Z') };
  await order.happen('payment-pending', began);
  const invoice = await order.happen('payment', began);
  expect(invoice.document.facts).toContainEqual(['Date paid', formatDate(new Date())]);

  const figuresOn = async (day) => [
    (await owner.call(getBooks, on(day))).totals.find(({ currency }) => currency === 'NZD')?.paid,
    (await owner.call(getReport, on(day))).revenue.find(({ currency }) => currency === 'NZD')?.net[0],
  ];
  expect(await figuresOn('2023-03-30')).toEqual([undefined, undefined]);
  expect(await figuresOn(invoice.day)).toEqual([14_995, 14_995]);
});

test('an entry keeps its day when the time zone changes, and the checklist asks for one', async () => {
  const invoice = await (await sale()).happen('payment', { occurredAt: new Date('2022-06-30T14:30Z') });
  expect(launchNotes(shop.backend.settings, true).join()).toContain('SHOP_TIME_ZONE');
  process.env.SHOP_TIME_ZONE = 'Europe/Dublin';
  expect(launchNotes(shop.backend.settings, true).join()).not.toContain('SHOP_TIME_ZONE');

  expect((await owner.call(getBooks, on('2022-06-30'))).count).toBe(0);
  const input = JSON.stringify(on('2022-07-01'));
  const csv = await fetch(shop.url(extensionPath(exportBooks.name), { input }), {
    headers: { [SESSION_HEADER]: owner.token },
  });
  expect(await csv.text()).toContain(`2022-07-01,Payment,${invoice.number}`);
});

test('Books counts the payments whose country was assumed, in all currencies, until each is corrected', async () => {
  const occurredAt = new Date('2020-08-08T02:00Z');
  const order = await sale();
  const guessed = await order.happen('payment', { occurredAt, countryEvidence: null });
  await (await sale({ currency: 'USD' })).happen('payment', { occurredAt, countryEvidence: null });
  await (await sale()).happen('payment', { occurredAt, countryEvidence: { billing: 'AU' } });
  expect(await owner.call(getBooks, on('2020-08-08'))).toMatchObject({ count: 3, assumed: 2 });

  await correct(order, guessed, { country: 'GB' });
  expect(await owner.call(getBooks, on('2020-08-08'))).toMatchObject({ count: 3, assumed: 1 });
});

test("Books lists a merchant of record's sales by country, since it does not cover them all", async () => {
  const details = {
    isSoldByProvider: true,
    countryEvidence: { billing: 'BO' },
    occurredAt: new Date('2021-05-05T02:00Z'),
  };
  await (await sale({ provider: 'stripe' })).happen('payment', details);
  const { soldByProvider, latest } = await owner.call(getBooks, on('2021-05-05'));
  expect(soldByProvider).toEqual([{ country: 'BO', currency: 'AUD', gross: 14_995 }]);
  expect(latest[0].treatment).toContain('tax is yours');
});

test('a registration outside Australia needs a rate for each currency, and Problems counts one that lacks it', async () => {
  const lacking = async () => (await owner.call(countProblems)).rates;
  expect(await lacking()).toBe(1);
  const { version: seen } = (await owner.call(getTax)).registrations.find(({ country }) => country === 'GB');
  const save = (rates) => owner.call(saveRegistration, { ...UK, percent: '20', rates, seen });
  await expect(save({ AUD: '0.5', USD: '' })).rejects.toMatchObject({
    fields: { 'rates.USD': 'Enter what 1 USD is worth in GBP.' },
  });
  await save({ AUD: '0.5', USD: '0.8', EUR: '0.85' });
  expect(await lacking()).toBe(0);
});

test("the EU is added in one step, keeps the seller's national return, and shares its exchange rates", async () => {
  await baseShopIn(shop.backend, { countryCode: 'PL' });
  const tasks = async () => (await owner.call(listContentTasks)).tasks.map(({ text }) => text).join();
  expect(await tasks()).toContain('Poland is not listed under Tax');
  const home = {
    country: 'PL',
    taxName: 'VAT',
    percent: 23,
    number: 'PL8567346215',
    currency: 'PLN',
    rates: {},
  };
  await saveRegistrations(shop.backend, [home]);
  expect(await tasks()).not.toContain('Poland');

  const { euPercents, euVersion: seen } = await owner.call(getTax);
  expect(euPercents).toMatchObject({ DE: 19, FI: 25.5, HU: 27 });
  const percents = {
    ...Object.fromEntries(Object.entries(euPercents).map(([code, rate]) => [code, String(rate)])),
    HU: '26',
  };
  const rates = { USD: '0.9', AUD: '0.6', GBP: '1.2' };
  const save = (more) =>
    owner.call(saveEuRegistrations, { number: home.number, percents, rates, seen, ...more });
  await expect(save({ rates: {} })).rejects.toThrow('exchange rate');
  await save();
  await expect(save()).rejects.toMatchObject({ status: 409 });

  const listed = async () =>
    Object.fromEntries((await owner.call(getTax)).registrations.map((each) => [each.country, each]));
  const { FR } = await listed();
  await owner.call(saveRegistration, {
    ...FR,
    percent: '20',
    rates: { ...rates, USD: '0.95' },
    seen: FR.version,
  });
  expect(Object.keys(await listed())).toHaveLength(27);
  expect(await listed()).toMatchObject({
    PL: home,
    HU: { percent: 26, currency: 'EUR', rates: { USD: 0.95 } },
  });
});
