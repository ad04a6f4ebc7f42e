import { and, eq, isNull, sql } from 'drizzle-orm';
import { erasePerson, exportPerson } from '@/lib/contract/customers/calls';
import { getOrder } from '@/lib/contract/orders/calls';
import { countProblems } from '@/lib/contract/problems/calls';
import { readPage, readSite } from '@/lib/contract/site/calls';
import {
  acceptWithdrawal,
  closeWithdrawal,
  listWithdrawals,
  requestWithdrawal,
} from '@/lib/contract/withdrawals/calls';
import { FIRST_CURRENCIES } from '@/lib/domain/money/currency';
import { eventually } from '@/scripts/testing/eventually';
import { saveRegistrations } from '../../billing/invoices/registrations';
import { bookEntries } from '../../billing/invoices/tables';
import { paymentEvents } from '../../billing/payments/tables';
import { currencyChoice } from '../../catalogue/products/currencies';
import { jobs } from '../../platform/outbox/tables';
import { setUpPaymentRig } from '../../testing/payment-rig';
import { settle, startPurchase } from '../../testing/purchase';
import { countOpenProblems } from '../problems/count';
import { withdrawals } from './tables';

const ACKNOWLEDGED = 'We have received your withdrawal';
const { rig, shop, owner } = setUpPaymentRig();

const buy = async (provider = 'stripe', how = {}) => (await startPurchase(rig, provider)).pay(how);
const openRequests = async ({ placed }) => (await owner.call(listWithdrawals, { q: placed.id })).rows;
const acknowledgements = async (purchase) =>
  (await purchase.mails()).filter(({ heading }) => heading === ACKNOWLEDGED);

async function withdraw({ placed }, typed = {}) {
  const request = { name: 'Test Buyer', order: placed.id, email: placed.email, ...typed };
  expect(await shop.call(requestWithdrawal, request)).toEqual({});
  const isWaiting = and(eq(jobs.kind, 'withdrawal'), isNull(jobs.doneAt));
  await eventually(async () => expect(await shop.db.$count(jobs, isWaiting)).toBe(0));
}

test.each(['stripe', 'paypal-rest'])(
  'with %s, a request is acknowledged once, then refunded and cancelled once',
  async (provider) => {
    const purchase = await buy(provider);
    const { id, email, total } = purchase.placed;
    await Promise.all([withdraw(purchase), withdraw(purchase, { email: email.toUpperCase() })]);

    const mails = await acknowledgements(purchase);
    expect(mails).toHaveLength(1);
    expect(Object.fromEntries(mails[0].blocks[0].rows)).toMatchObject({
      Name: 'Test Buyer',
      'Order id': id,
      Received: expect.stringMatching(/\d{4}, \d\d:\d\d GMT/),
    });
    // The owner's mail repeats the whole statement, because it is their only copy if a restore loses the request.
    const toOwner = await shop.db
      .select()
      .from(jobs)
      .where(sql`payload ->> 'replyTo' = ${email}`);
    expect(toOwner.map(({ payload }) => payload.blocks[0])).toEqual([mails[0].blocks[0]]);
    const [request] = await openRequests(purchase);
    expect(request).toMatchObject({ email, due: total, daysAfterPayment: 0, obstacle: null });
    expect(await owner.call(countProblems)).toMatchObject({ withdrawals: 1 });
    expect(await owner.call(getOrder, { id })).toMatchObject({ status: 'paid', hasOpenWithdrawal: true });

    await Promise.allSettled([owner.call(acceptWithdrawal, request), owner.call(acceptWithdrawal, request)]);
    await settle(rig);
    const order = await owner.call(getOrder, { id });
    expect(order).toMatchObject({
      status: 'refunded',
      subscriptions: [{ status: 'cancelled' }],
      hasOpenWithdrawal: false,
    });
    expect(
      order.history
        .map(({ what }) => what)
        .filter((what) => /Withdrawal|Refund/.test(what))
        .sort(),
    ).toEqual(['Refund', 'Withdrawal closed', 'Withdrawal requested']);
    expect(await purchase.years()).toBe(0);
    expect(await owner.call(countProblems)).toMatchObject({ withdrawals: 0 });
  },
);

test('a request that matches no paid order of that address stores nothing and mails nobody', async () => {
  const [purchase, other, unpaid] = [await buy(), await buy(), await startPurchase(rig, 'stripe')];
  const counts = async () => [
    await shop.db.$count(withdrawals),
    await shop.db.$count(jobs, eq(jobs.kind, 'mail')),
  ];
  const before = await counts();
  await withdraw(purchase, { email: 'stranger@example.com' });
  await withdraw(purchase, { email: other.placed.email });
  await withdraw(purchase, { order: '%' });
  await withdraw(unpaid);
  expect(await counts()).toEqual(before);
});

test('an order is found by whatever its receipt shows', async () => {
  const purchase = await buy();
  const { id } = purchase.placed;
  const [invoice] = await shop.db.select().from(bookEntries).where(eq(bookEntries.orderId, id));
  const { transactionId } = (await purchase.events()).find(({ kind }) => kind === 'payment');
  const [{ key }] = await purchase.licences();
  for (const order of [
    `Order ${id.slice(0, 8).toUpperCase()}`,
    invoice.number,
    transactionId,
    key.replaceAll('-', ' '),
  ]) {
    await withdraw(purchase, { order });
    const requests = await openRequests(purchase);
    expect(requests).toHaveLength(1);
    await owner.call(closeWithdrawal, requests[0]);
  }
  expect((await purchase.order()).status).toBe('paid');
});

test('a late request refunds only the last payment, and never more than the owner saw', async () => {
  const purchase = await buy();
  const { id, total } = purchase.placed;
  await shop.db
    .update(paymentEvents)
    .set({ occurredAt: sql`occurred_at - interval '335 days'` })
    .where(eq(paymentEvents.orderId, id));
  await purchase.happen('renewal');
  await shop.db
    .update(paymentEvents)
    .set({ occurredAt: sql`least(occurred_at, now() - interval '1 minute')` })
    .where(eq(paymentEvents.orderId, id));
  await withdraw(purchase);
  const [request] = await openRequests(purchase);
  expect(request).toMatchObject({ due: total, daysAfterPayment: expect.closeTo(335, -1) });

  await expect(owner.call(acceptWithdrawal, { ...request, due: total - 1 })).rejects.toThrow(
    'Another payment',
  );
  await owner.call(acceptWithdrawal, request);
  await settle(rig);
  expect((await purchase.events()).filter(({ kind }) => kind === 'refund')).toHaveLength(1);
});

test('a request stays open while its payment is pending, and where the provider has no API', async () => {
  for (const [purchase, reason] of [
    [await buy('paypal-rest', { choice: 'pending' }), 'still pending'],
    [await buy('paypal-standard'), 'Refund and cancel at PayPal'],
  ]) {
    await withdraw(purchase);
    const [request] = await openRequests(purchase);
    await expect(owner.call(acceptWithdrawal, request)).rejects.toThrow(reason);
    expect(await openRequests(purchase)).toHaveLength(1);
  }
});

test('the receipt has the notice when the shop sells in pounds or is registered in Europe', async () => {
  const state = async () => ({
    ...(await shop.call(readSite, {})).consumerLaw,
    hasNotice: JSON.stringify(await (await buy()).mails()).includes('/forms/withdraw'),
  });
  expect(await state()).toEqual({ isInEurope: false, offersWithdrawal: true, hasNotice: true });
  await currencyChoice.save(shop.db, { ...FIRST_CURRENCIES, offered: ['USD', 'AUD'] });
  expect(await state()).toEqual({ isInEurope: false, offersWithdrawal: false, hasNotice: false });
  await saveRegistrations(rig.backend, [
    {
      country: 'FR',
      taxName: 'TVA',
      percent: 20,
      number: '',
      currency: 'EUR',
      rates: { USD: 0.9, AUD: 0.6 },
    },
  ]);
  expect(await state()).toEqual({ isInEurope: true, offersWithdrawal: true, hasNotice: true });
});

test('the sample policies link to the withdrawal form and the cookies page', async () => {
  const textOf = async (key) => (await shop.call(readPage, { key })).page.sections[0].content;
  expect(await textOf('refund-policy')).toContain('href="/forms/withdraw"');
  expect(await textOf('privacy-policy')).toContain('href="/privacy-policy/cookies"');
});

test('a request is found by what the list displays, is exported, and stays open without its name', async () => {
  const purchase = await buy();
  const { id, email } = purchase.placed;
  await withdraw(purchase, { name: 'Quilla Numbat' });
  for (const q of [email, 'quilla', `Order ${id.slice(0, 8)}`])
    expect((await owner.call(listWithdrawals, { q })).rows).toMatchObject([{ orderId: id }]);
  expect(await owner.exported(listWithdrawals, { q: email })).toMatchObject([{ Name: 'Quilla Numbat' }]);
  const exported = await (await owner.download(exportPerson, { email })).json();
  expect(exported.withdrawals).toMatchObject([{ name: 'Quilla Numbat' }]);

  await owner.call(erasePerson, { email });
  expect(await openRequests(purchase)).toMatchObject([{ name: '', email: '' }]);
  expect(await shop.db.$count(jobs, sql`payload::text like '%Quilla%'`)).toBe(0);
});

test('what a stranger typed in the form can be exported and erased', async () => {
  const email = 'no-order@example.com';
  await withdraw({ placed: { id: 'mistyped', email } }, { name: 'Wren Dunnart' });
  const { requests } = await (await owner.download(exportPerson, { email })).json();
  expect(requests).toMatchObject([{ form: 'withdrawal', typed: { name: 'Wren Dunnart' } }]);
  await owner.call(erasePerson, { email });
  expect(await shop.db.$count(jobs, sql`payload::text like '%Dunnart%'`)).toBe(0);
});

test('a request about a test order is no problem of a live shop', async () => {
  await withdraw(await buy());
  const live = { ...rig.backend, settings: { ...rig.backend.settings, PAYMENT_MODE: 'live' } };
  expect((await countOpenProblems(rig.backend)).withdrawals).toBeGreaterThan(0);
  expect((await countOpenProblems(live)).withdrawals).toBe(0);
});
