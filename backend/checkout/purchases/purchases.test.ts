import { randomUUID } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { markEmailVerified } from '@/lib/contract/accounts/calls';
import { askAboutLicence, mailLostKeys } from '@/lib/contract/licences/calls';
import {
  cancelOwnRenewal,
  freeOwnSeat,
  getReceipt,
  listPurchases,
  type Purchase,
  type Receipt,
} from '@/lib/contract/purchases/calls';
import { sumAmounts } from '@/lib/domain/money/amount';
import type { ProviderName } from '@/lib/domain/orders/provider-name';
import { AUSTRALIAN_GST } from '@/lib/domain/tax/assess';
import { press } from '@/sandbox/testing/client';
import { eventually } from '@/scripts/testing/eventually';
import { saveRegistrations } from '../../billing/invoices/registrations';
import { bookEntries } from '../../billing/invoices/tables';
import { addLicence } from '../../billing/licences/testing/add-licence';
import { createSession } from '../../identity/accounts/sessions';
import { users } from '../../identity/accounts/tables';
import { brandChoice, readBrand } from '../../platform/brand';
import { jobs } from '../../platform/outbox/tables';
import { addOrder } from '../../testing/direct-order';
import { startPaymentRig, type PaymentRig } from '../../testing/payment-rig';
import { settle, startPurchase } from '../../testing/purchase';
import { enterEarlierPayments } from '../../upkeep/upgrades/earlier-payments';
import { purchases } from './module';
import { withPayments } from './payments';
import { toReceipt } from './receipt';

let rig: PaymentRig;
beforeAll(async () => {
  rig = await startPaymentRig();
});
afterAll(() => rig.close());

const registerForGst = () => saveRegistrations(rig.backend, [{ ...AUSTRALIAN_GST, number: '', rates: {} }]);

async function signUp(email = `${randomUUID()}@example.com`) {
  const person = { firstName: 'Test', lastName: 'Buyer', phoneNumber: '5550100', passwordHash: '' };
  const [user] = await rig.backend.db
    .insert(users)
    .values({ ...person, email, emailKey: email })
    .returning();
  const token = await createSession(rig.backend, user!.id, 600);
  const call = (extension: object, input = {}) => rig.service.call(extension, input, token);
  return {
    id: user!.id,
    call,
    prove: () => call(markEmailVerified, { email }),
    order: async (): Promise<Purchase> => (await call(listPurchases)).orders[0],
  };
}

async function buyAndSignUp(provider: ProviderName, coupon?: string) {
  const purchase = await (await startPurchase(rig, provider, coupon)).pay();
  const customer = await signUp(purchase.placed.email);
  await customer.prove();
  return { purchase, customer };
}

test('guest orders and imported keys join an account only once its email address is verified', async () => {
  const { placed } = await (await startPurchase(rig, 'paypal-standard')).pay();
  const { key } = await addLicence(rig.backend, { emailKey: placed.emailKey });
  const customer = await signUp(placed.email);
  expect(await customer.call(listPurchases)).toEqual({ orders: [], otherLicences: [] });

  await customer.prove();
  expect(await customer.call(listPurchases)).toMatchObject({
    orders: [{ id: placed.id, status: 'paid', total: placed.total, licences: [{ status: 'active' }] }],
    otherLicences: [{ key }],
  });

  const moved = { emailKey: 'moved@example.com', emailVerifiedAt: null };
  await rig.backend.db.update(users).set(moved).where(eq(users.id, customer.id));
  const nextHolder = await signUp(placed.email);
  await nextHolder.prove();
  expect(await customer.order()).toMatchObject({ id: placed.id });
  expect(await nextHolder.order()).toBeUndefined();
});

test("nobody can read or change another customer's order, receipt or seats", async () => {
  const { purchase, customer } = await buyAndSignUp('paypal-rest');
  const [licence] = await purchase.licences();
  await rig.service.call(askAboutLicence, { action: 'activate', key: licence!.key, fingerprint: 'pc' });
  const before = await customer.order();
  const machineId = before.licences[0]!.machines[0]!.id;

  const other = await signUp();
  await other.prove();
  expect(await other.call(listPurchases)).toEqual({ orders: [], otherLicences: [] });
  expect(await other.call(getReceipt, before.payments[0])).toBeNull();
  await expect(other.call(freeOwnSeat, { machineId })).rejects.toMatchObject({ status: 404 });
  await expect(other.call(cancelOwnRenewal, { orderId: before.id })).rejects.toMatchObject({ status: 404 });
  await expect(rig.service.call(listPurchases)).rejects.toMatchObject({ status: 401 });
  expect(await customer.order()).toEqual(before);

  await customer.call(freeOwnSeat, { machineId });
  expect((await customer.order()).licences[0]!.machines).toEqual([]);
});

const gstOn = ({ totals }: Receipt) => totals.find(({ label }) => label === 'GST at 10%')?.amount ?? null;

test('each payment has a receipt that adds up, with its refunds and, if the setting was on when it came, its GST', async () => {
  const { purchase, customer } = await buyAndSignUp('paypal-standard', 'WELCOME10');
  const { total, subtotal } = purchase.placed;
  await purchase.happen('renewal');
  await purchase.happen('full-refund');
  const { payments } = await customer.order();
  const receipts = (): Promise<Receipt[]> =>
    Promise.all(payments.map((payment) => customer.call(getReceipt, payment)));

  expect(await receipts()).toMatchObject([
    {
      amount: total,
      isRenewal: false,
      lines: [{}, { label: 'Coupon WELCOME10' }],
      adjustments: [],
    },
    { amount: subtotal, isRenewal: true, adjustments: [{ label: 'Refunded', amount: -subtotal }] },
  ]);
  await registerForGst();
  await purchase.happen('renewal');
  payments.push(
    (await customer.order()).payments.find(({ documents }) => documents[0]?.title === 'Tax invoice')!,
  );
  const all = await receipts();
  for (const { lines, amount } of all) expect(sumAmounts(lines.map((line) => line.amount))).toBe(amount);
  expect(all.map(gstOn)).toEqual([null, null, Math.round(subtotal / 11)]);
  expect(all.map(({ documents }) => documents.map(({ title }) => title))).toEqual([
    ['Invoice'],
    ['Invoice', 'Adjustment note'],
    ['Tax invoice'],
  ]);
});

test('a receipt from before invoices opens by the same id, and keeps its GST when the setting changes', async () => {
  const { purchase, customer } = await buyAndSignUp('paypal-standard');
  const { transactionId, amount } = (await customer.order()).payments[0]!;
  await rig.backend.db.delete(bookEntries).where(eq(bookEntries.orderId, purchase.placed.id));
  for (const isOn of [true, false]) {
    rig.backend.settings.GST_INCLUDED = isOn;
    await enterEarlierPayments(rig.backend);
    expect(await customer.call(getReceipt, { transactionId })).toMatchObject({
      amount,
      title: 'Tax invoice and receipt',
      totals: [{ amount }, { label: 'GST included', amount: Math.round(amount / 11) }],
      documents: [],
    });
  }
});

test("a receipt keeps its invoice's seller and VAT after the brand and the registrations change", async () => {
  const { backend } = rig;
  const vat = {
    country: 'GB',
    taxName: 'VAT',
    percent: 20,
    number: '999999973',
    currency: 'GBP',
    rates: { AUD: 0.5 },
  };
  await saveRegistrations(backend, [vat]);
  const purchase = await startPurchase(rig, 'paypal-standard');
  await press(await purchase.payPage(), 'pay', 'normal', { country: 'GB' });
  await settle(rig);
  const [order] = await withPayments(backend, [await purchase.order()]);
  const before = await toReceipt(backend, order, order.payments[0]);
  expect(before.seller.taxNumbers).toContain('VAT number GB999999973');
  expect(before.totals.map(({ label }) => label)).toEqual(['Excluding VAT', 'VAT at 20%', 'Total paid']);

  const brand = await readBrand(backend);
  await brandChoice.save(backend.db, { ...brand, legalName: 'Renamed Pty Ltd' });
  await saveRegistrations(backend, []);
  expect(await toReceipt(backend, order, order.payments[0])).toEqual(before);
  await brandChoice.save(backend.db, brand);
});

test('a receipt says when the provider was the seller, and then has no tax or invoice of ours', async () => {
  const { settings } = rig.backend;
  await registerForGst();
  settings.STRIPE_MERCHANT_OF_RECORD = true;
  const { customer } = await buyAndSignUp('stripe').finally(
    () => (settings.STRIPE_MERCHANT_OF_RECORD = false),
  );
  const [payment] = (await customer.order()).payments;
  expect(await customer.call(getReceipt, payment)).toMatchObject({
    isSoldByProvider: true,
    totals: [{ label: 'Total paid' }],
    documents: [],
  });
});

test('cancelling by API shows at once, keeps the keys, and says so when the provider is down', async () => {
  const { customer } = await buyAndSignUp('paypal-rest');
  const before = await customer.order();
  expect(before.subscriptions).toMatchObject([
    { cancelling: { by: 'us' }, amount: before.total, nextChargeAt: expect.any(String) },
  ]);
  const cancel = () => customer.call(cancelOwnRenewal, { orderId: before.id });

  rig.relay.isDown = true;
  await expect(cancel()).rejects.toThrow('PayPal did not confirm');
  rig.relay.isDown = false;
  await cancel();
  await cancel();
  expect(await customer.order()).toEqual({
    ...before,
    subscriptions: [
      {
        ...before.subscriptions[0],
        status: 'cancelled',
        cancelling: null,
        nextChargeAt: null,
        stoppedAt: expect.any(String),
      },
    ],
    licences: [{ ...before.licences[0], renewal: 'cancelled', renewsAt: null }],
  });
});

test('a provider without a cancel call gets a link', async () => {
  const { customer } = await buyAndSignUp('paypal-standard');
  const {
    id,
    subscriptions: [{ cancelling }],
  } = await customer.order();
  expect(cancelling).toEqual({ by: 'provider', url: `${rig.backend.settings.SANDBOX_URL}/subscriptions` });
  await expect(customer.call(cancelOwnRenewal, { orderId: id })).rejects.toThrow('in your PayPal account');
});

test('lost keys go to their own address, and an unknown address gets no mail', async () => {
  const { db } = rig.backend;
  const mine = await addLicence(rig.backend, { emailKey: 'lost@example.com' });
  const theirs = await addLicence(rig.backend, { emailKey: 'other@example.com' });
  for (const email of ['unknown@example.com', 'Lost@Example.com']) {
    expect(await rig.service.call(mailLostKeys, { email })).toEqual({});
  }
  await eventually(async () =>
    expect(await db.$count(jobs, and(eq(jobs.kind, 'lost-keys'), isNull(jobs.doneAt)))).toBe(0),
  );
  const mails = JSON.stringify(await db.select().from(jobs).where(eq(jobs.kind, 'visitor-mail')));
  expect(mails).toContain(mine.key);
  expect(mails).not.toContain(theirs.key);
  expect(mails).not.toContain('unknown@example.com');
});

test('listing more orders and keys takes no more queries', async () => {
  const customer = await signUp();
  // Only this call's queries go through the spy, because the backend's timers use the original object.
  const backend = { ...rig.backend, db: Object.create(rig.backend.db) };
  const select = jest.spyOn(backend.db, 'select');
  const list = purchases.extensions!.find(({ extension }) => extension === listPurchases)!;
  async function addOrdersAndList(count: number) {
    for (let added = 0; added < count; added += 1) {
      const order = await addOrder(rig.backend, { userId: customer.id, status: 'paid' });
      await addLicence(rig.backend, { orderId: order.id, updatesUntil: new Date('2020') });
    }
    select.mockClear();
    const { orders } = await list.run({}, backend, { id: customer.id });
    return { orders: orders.length, queries: select.mock.calls.length };
  }

  const few = await addOrdersAndList(1);
  const many = await addOrdersAndList(2);
  expect(many.orders).toBe(3);
  expect(many.queries).toBeGreaterThan(0);
  expect(many.queries).toBeLessThanOrEqual(few.queries);
});
