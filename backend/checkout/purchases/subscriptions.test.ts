import { addDays, addMonths, subDays, subMonths } from 'date-fns';
import { eq, sql } from 'drizzle-orm';
import { markEmailVerified } from '@/lib/contract/accounts/calls';
import { erasePerson, getPerson } from '@/lib/contract/customers/calls';
import { listLicences } from '@/lib/contract/licences/admin';
import { getLicenceSubscriptions, listOrders, listSubscriptions } from '@/lib/contract/orders/calls';
import { cancelOwnRenewal, listPurchases, openBillingPortal } from '@/lib/contract/purchases/calls';
import { getOrderActions, refundPayment } from '@/lib/contract/refunds/calls';
import { getReport } from '@/lib/contract/reports/calls';
import { IN_UTC, toDay } from '@/lib/domain/dates';
import { listing, press, trigger } from '@/sandbox/testing/client';
import { licences } from '../../billing/licences/tables';
import { createSession } from '../../identity/accounts/sessions';
import { users } from '../../identity/accounts/tables';
import {
  remindOfComingRenewals,
  remindOfUnpaidRenewals,
} from '../../payment-processing/after-payment/reminders';
import { providers } from '../../payment-processing/providers/providers';
import { jobs } from '../../platform/outbox/tables';
import { addOrder } from '../../testing/direct-order';
import { setUpPaymentRig } from '../../testing/payment-rig';
import { readOrder, settle, startPurchase } from '../../testing/purchase';
import { buy } from '../renewals/testing/keys';

const { rig, owner } = setUpPaymentRig();

async function signUp(email) {
  const person = { firstName: 'Test', lastName: 'Buyer', phoneNumber: '5550100', passwordHash: '' };
  const [user] = await rig.backend.db
    .insert(users)
    .values({ ...person, email, emailKey: email })
    .returning();
  const token = await createSession(rig.backend, user.id, 600);
  const call = (extension, input = {}) => rig.service.call(extension, input, token);
  await call(markEmailVerified, { email });
  return call;
}

const lastMail = async (purchase) => JSON.stringify((await purchase.mails()).at(-1));
const statusesAtProvider = async ({ placed }) =>
  (await listing(rig.sandboxUrl, placed.id)).subscriptions.map(({ status }) => status).sort();

/** Opens two pay pages for one order, as two of the shop's origins do, and then pays on both. */
async function payTwice(provider) {
  const purchase = await startPurchase(rig, provider);
  const other = await providers[provider].beginCheckout(
    purchase.placed,
    rig.backend,
    rig.backend.settings.hostUrl,
  );
  for (const page of [await purchase.payPage(), other.url]) await press(page, 'pay');
  await settle(rig);
  const [main, second] = await purchase.subscriptions();
  expect([main, second]).toMatchObject([
    { isSecond: false, status: 'active' },
    { isSecond: true, status: 'active' },
  ]);
  return { purchase, main, second };
}

describe.each(['stripe', 'paypal-rest'])('an order that is paid twice with %s', (provider) => {
  test('has both subscriptions named and cancelled by an erasure', async () => {
    const { purchase, main, second } = await payTwice(provider);
    const { email } = purchase.placed;
    const { subscriptions } = await owner.call(getPerson, { email });
    expect(subscriptions.map(({ subscriptionId }) => subscriptionId)).toEqual([
      main.providerId,
      second.providerId,
    ]);
    expect(await owner.call(erasePerson, { email })).toMatchObject({ cancelled: 2, stillCharging: [] });
    expect(await statusesAtProvider(purchase)).toEqual(['cancelled', 'cancelled']);
  });

  test('is promised no more charges only once the customer has cancelled both', async () => {
    const { purchase, main, second } = await payTwice(provider);
    const call = await signUp(purchase.placed.email);
    const cancel = ({ id }) => call(cancelOwnRenewal, { orderId: main.orderId, subscription: id });
    await expect(cancel({ id: main.id + 1000 })).rejects.toMatchObject({ status: 404 });

    await cancel(main);
    expect(await statusesAtProvider(purchase)).toEqual(['active', 'cancelled']);
    expect(await lastMail(purchase)).toContain(
      `second subscription, ${second.providerId}, which pays for no key`,
    );
    expect(await lastMail(purchase)).not.toContain('You will not be charged again');
    const [{ subscriptions }] = (await call(listPurchases)).orders;
    expect(subscriptions.map(({ cancelling }) => cancelling)).toEqual([null, { by: 'us' }]);
    if (provider === 'stripe') {
      const token = subscriptions[1].billingPath.split('=')[1];
      expect((await rig.service.call(openBillingPortal, { token })).url).toContain(second.providerId);
    }

    await cancel(second);
    expect(await lastMail(purchase)).toMatch(
      /second subscription, \S+ will not charge you again.*You will not be charged again/,
    );
  });

  test('stays flagged after a refund of the second payment, until that subscription stops', async () => {
    const { purchase, second } = await payTwice(provider);
    const flagsAfter = async (event) => {
      await trigger(rig.sandboxUrl, second.providerId, { event });
      await settle(rig);
      return (await purchase.order()).flags;
    };
    expect(await flagsAfter('full-refund')).toEqual([
      expect.stringMatching(`${second.providerId}.*can still charge`),
    ]);
    expect(await lastMail(purchase)).toContain('can still charge you');
    const { rows } = await owner.call(listSubscriptions, { show: 'second', q: purchase.placed.email });
    expect(rows).toMatchObject([{ providerId: second.providerId, cancelling: { by: 'us' } }]);
    expect(await flagsAfter('cancellation')).toEqual([]);
  });
});

test('a key is listed once, with the subscription that now pays for it, and staff see all of its subscriptions', async () => {
  const [first, key] = await buy(rig, 'paypal-standard');
  const upgrade = await (await key.order(5)).pay();
  const { email, subscriptionId } = await first.read();
  expect((await (await signUp(email))(listPurchases)).orders).toMatchObject([
    { id: upgrade.id, licences: [{ key: key.key }], subscriptions: [{ status: 'active' }] },
    { id: first.id, licences: [], hasKeys: true, isReplaced: true },
  ]);
  const both = [
    { orderId: upgrade.id, unwanted: null, cancelling: { by: 'us' } },
    { orderId: first.id, unwanted: 'replaced', cancelling: { by: 'provider', provider: 'PayPal' } },
  ];
  expect(await owner.call(getLicenceSubscriptions, { id: key.id })).toMatchObject(both);
  for (const q of [key.key, email])
    expect((await owner.call(listSubscriptions, { q })).rows).toMatchObject(both);
  expect(await owner.exported(listSubscriptions, { q: subscriptionId })).toMatchObject([
    { Order: first.id, Renews: 'every 11 months' },
  ]);
  expect((await owner.call(listOrders, { q: subscriptionId })).rows).toMatchObject([{ id: first.id }]);
});

test.each(['renewal-needs-approval', 'declined-renewal'])(
  'after %s, the customer gets a link to pay, and a reminder',
  async (event) => {
    const purchase = await (await startPurchase(rig, 'stripe')).pay();
    await purchase.happen(event);
    const [{ paymentUrl, paidUntil }] = await purchase.subscriptions();
    expect(await lastMail(purchase)).toContain(paymentUrl);
    expect(await lastMail(purchase)).not.toContain('try again');

    await remindOfUnpaidRenewals(rig.backend, subDays(paidUntil, 15));
    expect(await purchase.laterMails()).toEqual(['Your renewal payment did not go through']);
    for (const days of [13, 5]) await remindOfUnpaidRenewals(rig.backend, subDays(paidUntil, days));
    expect((await purchase.laterMails()).slice(1)).toEqual(['Your renewal is still unpaid']);
    expect(await lastMail(purchase)).toContain(paymentUrl);

    await fetch(rig.sandboxUrl + new URL(paymentUrl).pathname, { method: 'POST' });
    await settle(rig);
    expect(await purchase.subscriptions()).toMatchObject([
      { status: 'active', paymentUrl: null, failedAt: null },
    ]);
    expect(await purchase.years()).toBe(2);
  },
);

test.each(['stripe', 'paypal-rest'])(
  'the next charge is the date that %s states with a payment',
  async (provider) => {
    const purchase = await (await startPurchase(rig, provider)).pay();
    await purchase.happen('renewal');
    const { paidAt, nextChargeAt } = await purchase.order();
    expect(+nextChargeAt).toBe(+addMonths(paidAt, 22, IN_UTC));
    expect(await purchase.events()).toContainEqual(
      expect.objectContaining({ kind: 'payment', nextChargeAt }),
    );
  },
);

const remindersOf = ({ email }) =>
  rig.backend.db.$count(jobs, sql`payload ->> 'to' = ${email} and payload ->> 'heading' like '%renews on%'`);

test('a renewal that is paid 12 days late moves neither the next charge nor its reminder', async () => {
  const order = await addOrder(rig.backend, { period: { count: 1, unit: 'Y' } });
  await order.pay({ occurredAt: new Date('2040-03-10T10:00:00Z') });
  await order.happen('payment', { occurredAt: new Date('2041-03-22T10:00:00Z') });
  expect((await readOrder(rig.backend, order.id)).nextChargeAt).toEqual(new Date('2042-03-10T10:00:00Z'));
  await remindOfComingRenewals(rig.backend, new Date('2042-02-10T09:00:00Z'));
  expect(await remindersOf(order)).toBe(0);
  await remindOfComingRenewals(rig.backend, new Date('2042-02-10T11:00:00Z'));
  expect(await remindersOf(order)).toBe(1);
});

test.each([
  [1, 0],
  [5, 0],
  [6, 1],
])('a period of %i months gets %i reminders', async (count, reminders) => {
  const order = await addOrder(rig.backend, { period: { count, unit: 'M' } });
  await order.pay();
  await remindOfComingRenewals(
    rig.backend,
    subDays((await readOrder(rig.backend, order.id)).nextChargeAt, 9),
  );
  expect(await remindersOf(order)).toBe(reminders);
});

test.each(['stripe', 'paypal-rest'])(
  'of two different refunds at once with %s, one is refused',
  async (provider) => {
    const { placed } = await (await startPurchase(rig, provider)).pay();
    const { id } = placed;
    const paymentNow = async () => (await owner.call(getOrderActions, { id })).payments[0];
    const payment = await paymentNow();
    const amounts = ['10.00', '20.00'];
    const tries = await Promise.allSettled(
      amounts.map((amount) => owner.call(refundPayment, { ...payment, id, amount })),
    );
    expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      expect.stringContaining('has changed'),
    ]);
    await settle(rig);
    const after = await paymentNow();
    expect(payment.left - after.left).toBe(100 * amounts[tries.findIndex(({ reason }) => !reason)]);
    await owner.call(refundPayment, { ...after, id, amount: '1.00' });
  },
);

test('the renewal rate counts a renewal as paid unless all of it was refunded or charged back', async () => {
  const due = subMonths(new Date(), 30);
  for (const [kind, amount] of [[], ['refund', 100], ['refund', 10_000], ['chargeback-lost', 10_000]]) {
    const order = await addOrder(rig.backend);
    await order.pay({ occurredAt: subMonths(due, 11) });
    await order.happen('payment', { key: `renewal-${order.id}`, occurredAt: due });
    if (kind) await order.adjust(kind, amount, { parentTransactionId: `renewal-${order.id}` });
  }
  const report = await owner.call(getReport, { from: toDay(subDays(due, 9)), to: toDay(addDays(due, 9)) });
  expect(report.subscriptions.renewals).toEqual({ due: 4, paid: 2 });
});

test('the list of orders can be filtered to those whose renewal is past due', async () => {
  const [failing, paying] = [await addOrder(rig.backend), await addOrder(rig.backend)];
  for (const order of [failing, paying]) await order.pay({ occurredAt: subMonths(new Date(), 11) });
  await failing.happen('renewal-failed', { occurredAt: new Date() });
  const ids = (await owner.call(listOrders, { show: 'past-due' })).rows.map(({ id }) => id);
  expect(ids).toContain(failing.id);
  expect(ids).not.toContain(paying.id);
});

test('the exports of orders and keys end with the plan and the last day of updates', async () => {
  const [order, key] = await buy(rig, 'stripe');
  const updatesUntil = new Date('2031-05-06T07:08:09.000Z');
  await rig.backend.db.update(licences).set({ updatesUntil }).where(eq(licences.id, key.id));
  for (const list of [listOrders, listLicences]) {
    const [row] = await owner.exported(list, { q: order.id });
    expect(Object.values(row).slice(-2)).toEqual(['shop-period', '2031-05-06 07:08:09']);
  }
});
