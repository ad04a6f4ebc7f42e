import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { eq } from 'drizzle-orm';
import { listHelpArticles } from '@/lib/contract/blog/calls';
import { listBundles } from '@/lib/contract/catalogue/bundles';
import { getPrices } from '@/lib/contract/catalogue/prices';
import { getPerson } from '@/lib/contract/customers/calls';
import { getOrderInvoices, openInvoiceInAdmin } from '@/lib/contract/invoices/calls';
import { getTax } from '@/lib/contract/invoices/tax';
import { listDebts } from '@/lib/contract/partners/payouts';
import { getReleaseFile, listPublishedReleases } from '@/lib/contract/releases/calls';
import { getAdminBrand } from '@/lib/contract/site/admin';
import { listCatalogue, readSite } from '@/lib/contract/site/calls';
import { listMissedUrls } from '@/lib/contract/site/missed-urls';
import { followRedirect } from '@/lib/contract/site/redirects';
import { listDeliveries } from '@/lib/contract/webhooks/calls';
import { indexablePaths } from '@/lib/domain/site/url-map';
import { bookEntries } from '../billing/invoices/tables';
import { licences } from '../billing/licences/tables';
import { moneyMoved } from '../billing/payments/money';
import { paymentEvents, subscriptions } from '../billing/payments/tables';
import { customerEmails } from '../identity/customers/tables';
import { signInAsOwner } from '../platform/lists/testing/owner-admin';
import { orders } from '../sales/orders/tables';
import { missedUrls } from '../site/missed-urls/tables';
import { withdrawals } from '../support/withdrawals/tables';
import { startTestBackend } from '../testing/test-backend';
import { writeBackup } from './backup';
import { readBackup } from './backup-format';
import { restoreBackup } from './restore';
import { CUSTOMER, openEmptyInstallation, startBusyShop } from './testing/busy-shop';
import { addLaterRecords, INSTALLER, PRODUCT, PROMISES } from './testing/later-records';

/**
 * This folder has one backup from each release. Never edit them: later releases must read them as they are.
 */
const DATA_SETS = 'backend/upkeep/testing/data-sets';

async function expectLaterRecords(shop) {
  const admin = await signInAsOwner(shop);
  expect((await admin.call(getAdminBrand)).brand.name).toBe('Sample Software');
  expect(indexablePaths(await shop.call(readSite))).toEqual(
    expect.arrayContaining([`/${PRODUCT}`, `/${PRODUCT}-release-notes`, '/sample-sale']),
  );
  const { plans } = (await shop.call(listCatalogue)).find(({ slug }) => slug === PRODUCT);
  expect(plans[0]).toMatchObject({ period: null, prices: { USD: { 1: { sale: 1995 } } } });
  const range = { product: PRODUCT, version: '2.1.0', start: 0, end: INSTALLER.length - 1 };
  expect(await (await admin.download(getReleaseFile, range)).text()).toBe(INSTALLER);
  expect(
    await shop.call(listPublishedReleases, { product: PRODUCT, channel: 'stable', limit: 9 }),
  ).toMatchObject([
    { files: [{ architecture: 'any', fileName: `${PRODUCT}-2.1.0.exe`, size: INSTALLER.length }] },
  ]);
  expect((await admin.call(getTax)).registrations).toMatchObject([{ country: 'AU', percent: 10 }]);
  expect((await admin.call(listDeliveries)).rows).toHaveLength(2);
  expect((await admin.call(listDebts)).rows).toMatchObject([{ currency: 'AUD', paid: 100, owed: 5051 }]);

  const [{ id }] = await shop.db.select().from(orders).where(eq(orders.provider, 'stripe'));
  const { entries } = await admin.call(getOrderInvoices, { id });
  expect(entries).toMatchObject([
    { gross: 7295, tax: 663, reissues: 1 },
    { gross: -1000, tax: -91, reissues: 1 },
  ]);
  expect(await (await admin.download(openInvoiceInAdmin, { id: entries[0].id })).text()).toMatch(/^%PDF/);
}

/** Checks the kinds of record that release 1.2.0 introduced. */
async function expectRecordsSince120(shop) {
  const admin = await signInAsOwner(shop);
  expect((await admin.call(getAdminBrand)).brand.promises).toEqual(PROMISES);
  expect((await admin.call(getPrices, { product: PRODUCT }))[0].plans).toMatchObject([
    { terms: { id: 'once-with-updates', updateMonths: 12 }, prices: { 'USD-1': { updates: '9.95' } } },
    { terms: { id: 'monthly' }, prices: { 'USD-1': { sale: '1.95' } } },
  ]);
  expect((await admin.call(listBundles)).rows).toContainEqual(
    expect.objectContaining({ name: 'Sample Pair', percent: 20, obstacle: null }),
  );
  expect(await shop.call(listHelpArticles, {})).toContainEqual(
    expect.objectContaining({ title: 'Anleitung', topic: 'Start', language: 'de' }),
  );
  expect((await admin.call(listMissedUrls)).rows).toMatchObject([{ path: '/old-manual', count: 2 }]);
  expect(await shop.call(followRedirect, { address: '/old-docs/start' })).toEqual({ target: '/help/start' });
  expect(await shop.db.select().from(withdrawals)).toMatchObject([{ name: 'Test Buyer', closedAt: null }]);

  const [beta] = await shop.call(listPublishedReleases, { product: PRODUCT, channel: 'beta', limit: 1 });
  expect(beta.files.map(({ architecture }) => architecture).sort()).toEqual(['arm64', 'x64']);
  for (const { architecture } of beta.files) {
    const range = { product: PRODUCT, version: '2.2.0', architecture, start: 0, end: INSTALLER.length - 1 };
    expect(await (await admin.download(getReleaseFile, range)).text()).toBe(INSTALLER);
  }

  const stored = await shop.db.select().from(subscriptions).orderBy(subscriptions.id);
  expect(stored).toMatchObject([
    { provider: 'paypal-standard', status: 'active' },
    { provider: 'stripe', status: 'active' },
    { providerId: 'I-MOVED1', status: 'active', amount: 4000, currency: 'AUD' },
    { provider: 'paypal-rest', status: 'active' },
  ]);
  expect(await shop.db.select().from(customerEmails)).toContainEqual(
    expect.objectContaining({ emailKey: 'moved@example.com' }),
  );
  expect((await admin.call(getPerson, { email: 'moved@example.com' })).records).toMatchObject({
    licences: [{ key: 'MOVED-1' }],
    subscriptions: [{ orderId: stored[2].orderId }],
  });
}

/** Returns one table's rows as the backup holds them, with each value as text. */
async function savedRows(file, table) {
  const rows = [];
  let current;
  for await (const line of readBackup(file)) {
    if (!Array.isArray(line)) current = line;
    else if (current.name === table)
      rows.push(Object.fromEntries(current.columns.map((name, at) => [name, line[at]])));
  }
  return rows;
}

const savedDate = (text) => text && new Date(text);

/** Checks that each order's subscription columns became a record. */
async function expectSubscriptions({ db }, file) {
  const subscribed = (await savedRows(file, 'orders')).filter((order) => order.subscription_id);
  expect(subscribed.length).toBeGreaterThan(0);
  expect(await db.$count(subscriptions)).toBe(subscribed.length);
  for (const order of subscribed)
    expect(await db.select().from(subscriptions).where(eq(subscriptions.orderId, order.id))).toMatchObject([
      {
        providerId: order.subscription_id,
        status: order.renewal,
        amount: order.subtotal - (order.one_time ?? 0),
        paidUntil: savedDate(order.paid_until),
        nextChargeAt: savedDate(order.next_charge_at),
      },
    ]);
}

/** Checks that no key's expiry and no book entry changed. */
async function expectKeysAndBooks({ db }, file) {
  const keys = await db.select().from(licences);
  expect(Object.fromEntries(keys.map(({ key, expiresAt }) => [key, expiresAt]))).toEqual(
    Object.fromEntries(
      (await savedRows(file, 'licences')).map((row) => [row.key, savedDate(row.expires_at)]),
    ),
  );
  const entries = await db.select().from(bookEntries);
  for (const { id, gross, tax } of await savedRows(file, 'book_entries'))
    expect(entries).toContainEqual(expect.objectContaining({ id: +id, gross: +gross, tax: +tax }));
}

if (process.env.SAVE_DATA_SET) {
  test("saves this release's data set", async () => {
    const shop = await startBusyShop();
    await addLaterRecords(shop);
    const { file, rows } = await writeBackup(shop.backend);
    mkdirSync(DATA_SETS, { recursive: true });
    copyFileSync(file, `${DATA_SETS}/${JSON.parse(readFileSync('package.json', 'utf8')).version}.jsonl.gz`);
    await shop.close();
    expect(rows).toBeGreaterThan(0);
  });
} else {
  test.each(readdirSync(DATA_SETS))('the data set %s is migrated and served', async (name) => {
    const machine = await openEmptyInstallation();
    const file = `${DATA_SETS}/${name}`;
    const isBefore120 = /^1\.[01]\./.test(name);
    try {
      await restoreBackup(machine, { file, mayReplace: false });
      // The backend prunes old missed URLs, so the sample gets today's date.
      if (!isBefore120) await machine.db.update(missedUrls).set({ lastMissedAt: new Date() });
    } finally {
      await machine.close();
    }
    const shop = await startTestBackend(machine.environment);
    try {
      const login = { EmailID: CUSTOMER.EmailId, Password: CUSTOMER.Password };
      const [{ id }] = await shop.v1('LoginUser', login);
      expect(await shop.v1('GetUserDetails', { ID: id })).toMatchObject([{ LastName: CUSTOMER.LastName }]);

      // A shop from before the help centre gets no sample articles.
      if (isBefore120) expect(await shop.call(listHelpArticles, {})).toEqual([]);

      const [order] = await shop.db.select().from(orders).orderBy(orders.createdAt);
      expect(await shop.v1('CheckPayment', { tns: order.id })).toMatchObject({ Code: '200' });
      const [{ key }] = await shop.db.select().from(licences);
      expect(await shop.v1('KeyRegistration', { ...CUSTOMER, PDKey: key, CheckBoxEntry: '1' })).toMatchObject(
        {
          Code: '200',
        },
      );
      expect(await shop.v1('GetProducts', { pdtype: 'ANT1' })).toHaveLength(1);

      const moved = moneyMoved(await shop.db.select().from(paymentEvents)).map(({ amount }) => amount);
      const booked = (await shop.db.select().from(bookEntries)).map(({ gross }) => gross);
      expect(booked).toContain(order.total);
      expect(booked.sort()).toEqual(moved.sort());
      if (isBefore120) await expectSubscriptions(shop, file);
      else await expectRecordsSince120(shop);
      await expectKeysAndBooks(shop, file);
      const known = (await shop.db.select().from(customerEmails)).map(({ emailKey }) => emailKey);
      expect(known).toEqual(expect.arrayContaining([order.emailKey, CUSTOMER.EmailId.toLowerCase()]));
      if (!name.startsWith('1.0.0')) await expectLaterRecords(shop);
    } finally {
      await shop.close();
      machine.remove();
    }
  });
}
