import { randomUUID } from 'node:crypto';
import { addDays, subDays } from 'date-fns';
import { eq, like } from 'drizzle-orm';
import { decodeJwt } from 'jose';
import { readOrderOutcome } from '@/lib/contract/checkout/calls';
import { erasePerson } from '@/lib/contract/customers/calls';
import {
  extendLicence,
  getLicence,
  listLicences,
  setLicenceEmail,
  setRevoked,
  setSeats,
} from '@/lib/contract/licences/admin';
import { correctOrderEmail, listOrders } from '@/lib/contract/orders/calls';
import { listNotifications } from '@/lib/contract/problems/calls';
import { draftLostOrder, rebuildLostOrder } from '@/lib/contract/problems/lost-orders';
import { readRenewalOffer } from '@/lib/contract/renewals/calls';
import { getAdminProduct, saveProduct } from '@/lib/contract/site/admin';
import { listContentTasks } from '@/lib/contract/upkeep/launch';
import { toDay } from '@/lib/domain/dates';
import { bookEntries } from '../../billing/invoices/tables';
import { importKeyFile } from '../../billing/licences/import/import-keys';
import { syncOrderLicences, undoTestRenewals } from '../../billing/licences/order-licences';
import { licences } from '../../billing/licences/tables';
import { addLicence } from '../../billing/licences/testing/add-licence';
import { notifications, paymentEvents } from '../../billing/payments/tables';
import { sellOn } from '../../catalogue/products/testing/plans';
import { staffLog } from '../../identity/staff/tables';
import { confirmationMail } from '../../payment-processing/after-payment/confirmation-mail';
import { OPERATOR } from '../../platform/http/caller';
import { signInAsOwner } from '../../platform/lists/testing/owner-admin';
import { orders } from '../../sales/orders/tables';
import { startPaymentRig } from '../../testing/payment-rig';
import { settle } from '../../testing/purchase';
import { remindOfEndingKeys } from './ending-keys';
import { buy, holdKey } from './testing/keys';

const NAME = { firstName: 'Test', lastName: 'Holder' };
const ONE_TIME = 3;

let rig, owner, db;
async function editProduct(id, changes) {
  const { details } = await owner.call(getAdminProduct, { id });
  await owner.call(saveProduct, { id, ...details, ...changes });
}
beforeAll(async () => {
  rig = await startPaymentRig();
  owner = await signInAsOwner(rig.service);
  db = rig.backend.db;
  await sellOn(owner, 'privacy-shield', { once: 1 });
});
afterAll(() => rig.close());

const daysLeft = async (key) => Math.round(((await key.read()).expiresAt - Date.now()) / 86_400_000);
const importKey = async (changes) =>
  holdKey(rig, (await addLicence(rig.backend, { emailKey: `${randomUUID()}@example.com`, ...changes })).id);
const YEAR = expect.closeTo(365.5, -0.2);

test.each([
  ['paypal-rest', 'stripe'],
  ['stripe', 'paypal-rest'],
])('an upgrade from %s to %s keeps the key and cancels the old subscription', async (before, after) => {
  const [first, key] = await buy(rig, before);
  const offer = await key.offer();
  expect(offer).toMatchObject({
    currency: 'AUD',
    download: { url: '/download/anti-ransomware', olderRelease: null },
    replacements: [expect.stringContaining('we cancel as soon as')],
  });
  expect(offer.choices).toMatchObject([
    { size: 5, price: 22_495, credit: 14_995, total: 7500 },
    { size: 10 },
  ]);
  expect(JSON.stringify(offer)).not.toMatch(new RegExp(`${key.key}|example.com`));

  const upgrade = await key.order(5, after);
  expect((await key.order(5, after)).id).toBe(upgrade.id);
  await upgrade.pay();
  expect(await key.ask()).toMatchObject({ code: 'VALID', seats: 5, renewal: 'active' });
  expect(await daysLeft(key)).toEqual(YEAR);
  expect(await db.$count(licences, eq(licences.orderId, upgrade.id))).toBe(0);
  expect(await first.read()).toMatchObject({ renewal: 'cancelled', flags: [] });
  expect(await upgrade.read()).toMatchObject({ total: 7500, renewal: 'active', flags: [] });
  expect(await key.mails()).toEqual([
    expect.stringContaining(key.token),
    expect.stringMatching(new RegExp(`stays the same.*${key.key}.*Credit for your licence`)),
    expect.stringContaining('Your earlier subscription has stopped'),
  ]);

  await upgrade.happen('renewal');
  expect(await daysLeft(key)).toBeGreaterThanOrEqual(730);
  expect((await upgrade.subscription()).payments.map(({ amount }) => amount)).toEqual([7500, 22_495]);
});

test('mail about a replaced order does not promise an end to charges, since the upgrade renews', async () => {
  const [first, key] = await buy(rig, 'stripe');
  await (await key.order(5, 'stripe')).pay();
  await first.happen('partial-refund');
  const refund = (await key.mails()).at(-1);
  const receipt = JSON.stringify(await confirmationMail(rig.backend, await first.read()));
  expect(refund).toContain('Your refund is on its way');
  for (const mail of [refund, receipt]) {
    expect(mail).toContain('A later order has replaced this subscription, which has stopped.');
    expect(mail).not.toContain('not be charged again');
  }
});

test('before an upgrade stops the subscription of a retired product, the customer is told that its key will end', async () => {
  const [, key] = await buy(rig, 'stripe', { 1: 3, 2: 1 });
  await editProduct(2, { status: 'retired' });
  const { replacements } = await key.offer().finally(() => editProduct(2, { status: 'on-sale' }));
  expect(replacements).toEqual([
    expect.stringMatching(/Optimizer is no longer sold.*cannot be renewed.*before you pay/),
  ]);
  expect(replacements[0]).not.toContain('a link to renew');
});

test('a subscription that we cannot cancel is reported and flagged until it stops, and its charge buys time', async () => {
  const [first, key, other] = await buy(rig, 'paypal-standard', { 1: 3, 2: 1 });
  const { subscriptionId } = await first.read();
  const warning = new RegExp(`cannot cancel for you.*${subscriptionId}.*also renews Computer Optimizer`);
  expect((await key.offer()).replacements).toEqual([expect.stringMatching(warning)]);
  const upgrade = await (await key.order(5, 'paypal-standard')).pay();
  expect((await key.mails()).at(-1)).toMatch(warning);
  const { change } = await rig.service.call(readOrderOutcome, {
    id: upgrade.id,
    cartId: '',
    userId: null,
  });
  expect(change.replaced).toEqual([{ text: expect.stringMatching(warning), cancelUrl: expect.any(String) }]);
  const flags = async () => [...(await first.read()).flags, ...(await upgrade.read()).flags];
  expect(await flags()).toEqual(Array(2).fill(expect.stringContaining('can still charge')));

  await first.happen('renewal');
  expect(await key.read()).toMatchObject({ seats: 5 });
  expect(await daysLeft(key)).toBeCloseTo(365.5 * (1 + 14_995 / 22_495), -0.5);
  expect(await daysLeft(other)).toBeGreaterThanOrEqual(730);
  expect((await key.mails()).at(-1)).toMatch(/Please cancel it.*has charged again/);
  expect(await flags()).toHaveLength(2);

  await first.happen('cancellation');
  expect(await flags()).toEqual([]);
  expect(await key.read()).toMatchObject({ renewal: 'active' });
  expect((await other.offer()).choices[0]).toMatchObject({ size: 1, kind: 'renewal' });
});

test('an upgrade does nothing while pending, stands after a part refund, and is undone by a chargeback', async () => {
  const [first, key] = await buy(rig, 'paypal-rest');
  const { expiresAt } = await key.read();
  const upgrade = await (await key.order(5, 'paypal-standard')).pay('pending');
  expect(await key.read()).toMatchObject({ seats: 3, expiresAt });
  expect((await first.read()).renewal).toBe('active');
  await expect(key.order(10)).rejects.toThrow('still pending');

  await upgrade.happen('clear-pending');
  for (const name of 'abcde') expect((await key.ask(name)).code).toBe('VALID');
  await first.happen('partial-refund');
  await upgrade.happen('partial-refund');
  expect([(await key.read()).seats, await daysLeft(key)]).toEqual([5, YEAR]);

  await upgrade.happen('chargeback-lost');
  expect(await key.read()).toMatchObject({ seats: 3, expiresAt });
  expect(await key.ask('c', 'validate')).toMatchObject({ code: 'VALID', seatsUsed: 3 });
  expect((await key.ask('d')).code).toBe('TOO_MANY_MACHINES');
});

test('the subscription of a refunded upgrade is reported and flagged until it is cancelled', async () => {
  const [, key] = await buy(rig, 'stripe');
  const upgrade = await (await key.order(5)).pay();
  await upgrade.happen('full-refund');
  const { nextChargeAt, flags } = await upgrade.read();
  expect(flags).toEqual([expect.stringMatching(/was refunded or charged back.*can still charge/)]);
  expect(await key.ask()).toMatchObject({
    seats: 3,
    renewal: 'active',
    renewsAt: nextChargeAt.toISOString(),
  });

  await upgrade.happen('cancellation');
  expect((await upgrade.read()).flags).toEqual([]);
  expect(await key.ask()).toMatchObject({ seats: 3, renewal: 'cancelled', renewsAt: null });
});

test('a key that a refund ends before its next charge is reminded, and can be renewed', async () => {
  const [first, key] = await buy(rig, 'stripe');
  const upgrade = await (await key.order(5)).pay();
  await first.happen('full-refund');
  expect(await daysLeft(key)).toBeCloseTo((365.5 * 7500) / 22_495, -0.5);
  await remindOfEndingKeys(rig.backend, addDays(new Date(), 115));
  expect((await key.mails()).at(-1)).toMatch(/ends before its subscription next charges.*Renew or upgrade/);

  await (await key.order(5)).pay();
  expect(await upgrade.read()).toMatchObject({ renewal: 'cancelled', flags: [] });
  expect(await daysLeft(key)).toBeCloseTo(365.5 * (1 + 7500 / 22_495), -0.5);
});

test('a refunded key can be bought back at its own size, though its subscription is open', async () => {
  const [first, key] = await buy(rig, 'paypal-rest', { 1: 10 });
  await first.happen('full-refund');
  expect(await key.ask()).toMatchObject({ code: 'EXPIRED', renewal: 'active' });
  await (await key.order(10)).pay();
  expect([await daysLeft(key), (await first.read()).renewal]).toEqual([YEAR, 'cancelled']);
});

test('a corrected email address moves all orders of a key, and an erasure then finds them all', async () => {
  const [first, key, other] = await buy(rig, 'stripe', { 1: 3, 2: 1 });
  const all = [first, await (await key.order(5)).pay(), await (await other.order(3)).pay()];
  const email = `${randomUUID()}@example.com`;
  const readAll = () => Promise.all(all.map((order) => order.read()));
  await owner.call(correctOrderEmail, { id: all[1].id, email });
  expect(await readAll()).toMatchObject(Array(3).fill({ email }));
  expect([await key.offer(), await other.offer()]).toEqual([null, null]);

  const moved = await holdKey(rig, other.id);
  expect(await owner.call(erasePerson, { email })).toMatchObject({ cancelled: 2, stillCharging: [] });
  expect(await readAll()).toMatchObject(Array(3).fill({ email: '', firstName: '' }));
  expect(await moved.offer()).toBeNull();
  await remindOfEndingKeys(rig.backend, addDays(new Date(), 355));
  expect(await moved.mails()).toEqual([]);
  expect(await moved.ask()).toMatchObject({ code: 'VALID', seats: 3, renewal: 'cancelled' });
});

test('a key that came without an email address is given one and upgraded, and its file still imports', async () => {
  const [code, email] = [randomUUID(), `${randomUUID()}@example.com`];
  const row = `key,product,seats,expires,email\n${code},Anti-Ransomware,3,${toDay(addDays(new Date(), 50))},`;
  const run = (text) => importKeyFile(rig.backend, Buffer.from(text), { apply: true }, OPERATOR);
  await run(row);
  const [{ id }] = await db.select().from(licences).where(eq(licences.key, code));
  await owner.call(setLicenceEmail, { id, email });
  const key = await holdKey(rig, id);
  expect(await key.mails()).toEqual([expect.stringContaining(key.token)]);

  expect((await key.offer()).replacements).toEqual([expect.stringContaining('a subscription elsewhere')]);
  await (await key.order(5, 'stripe', NAME)).pay();
  expect((await key.mails()).at(-1)).toContain('a subscription elsewhere');
  expect(await run(row + email)).toMatchObject({ errors: [], isApplied: false });
  expect((await key.read()).seats).toBe(5);
  const [, bought] = await buy(rig, 'stripe');
  await expect(owner.call(setLicenceEmail, { id: bought.id, email })).rejects.toThrow('on its order');
});

test("erasure takes a key's earlier email addresses out of the log, and leaves another key's", async () => {
  const [own, other] = [await addLicence(rig.backend), await addLicence(rig.backend)];
  const [earlier, email] = [`${randomUUID()}@example.com`, `${randomUUID()}@example.com`];
  await owner.call(setLicenceEmail, { id: own.id, email: earlier });
  await owner.call(setLicenceEmail, { id: own.id, email });
  await owner.call(setLicenceEmail, { id: other.id, email: 'other@example.com' });
  await owner.call(erasePerson, { email });
  const logOf = ({ key }) =>
    db
      .select()
      .from(staffLog)
      .where(like(staffLog.subject, `${key}%`));
  expect(await logOf(own)).toMatchObject([{ subject: own.key }, { subject: own.key }]);
  expect(await logOf(other)).toMatchObject([{ subject: `${other.key} to other@example.com` }]);
});

test("Licences finds a key by the order id on its upgrade's receipt", async () => {
  const [, key] = await buy(rig, 'stripe');
  const upgrade = await (await key.order(5)).pay();
  for (const q of [upgrade.id, `Order id: ${upgrade.id.toUpperCase()}`])
    expect((await owner.call(listLicences, { q })).rows).toMatchObject([{ key: key.key }]);
});

test('two tabs that are paid at once leave the larger size, one subscription and all the value', async () => {
  const [first, key] = await buy(rig, 'stripe');
  const [five, ten] = [await key.order(5), await key.order(10, 'paypal-rest')];
  await Promise.all([ten.press(), five.press()]);
  await settle(rig);
  const all = await Promise.all([first, five, ten].map((order) => order.read()));
  expect(all.map(({ renewal, flags }) => [renewal, flags])).toEqual([
    ['cancelled', []],
    ['cancelled', []],
    ['active', []],
  ]);
  expect((await key.read()).seats).toBe(10);
  expect(await daysLeft(key)).toBeCloseTo(365.5 * (1 + all[1].total / all[2].subtotal), -0.5);
});

test('an expired, imported key is renewed from today, and test money does not follow it into a live shop', async () => {
  const expiresAt = subDays(new Date(), 40);
  const key = await importKey({ expiresAt, extraDays: 30 });
  expect(await key.offer('GBP')).toMatchObject({ currency: 'GBP', needsName: true, replacements: [] });
  await expect(key.order(3)).rejects.toMatchObject({ fields: { firstName: expect.any(String) } });
  await expect(key.order(1, 'stripe', NAME)).rejects.toThrow('no longer on offer');
  await expect(key.order(3, 'stripe', { ...NAME, choice: 'shop-period.11.3:100' })).rejects.toThrow(
    'is now $99.95 USD',
  );

  const renewal = await (await key.order(3, 'stripe', NAME)).pay();
  expect(await key.ask()).toMatchObject({ code: 'VALID', seats: 3, renewal: 'active' });
  expect(await daysLeft(key)).toEqual(YEAR);
  await owner.call(extendLicence, { id: key.id, days: 10 });
  await renewal.happen('partial-refund');
  expect((await daysLeft(key)) - 10).toEqual(YEAR);

  await undoTestRenewals({ db, settings: { ...rig.backend.settings, PAYMENT_MODE: 'live' } });
  expect(await key.read()).toMatchObject({
    status: 'expired',
    expiresAt: addDays(expiresAt, 10),
    renewal: 'none',
  });
});

test('a link needs its whole proof, and says why a key cannot be renewed', async () => {
  const key = await importKey({ productId: 2, expiresAt: addDays(new Date(), 99) });
  const open = (token) => rig.service.call(readRenewalOffer, { token, currency: 'USD' });
  for (const token of ['', key.token.slice(0, -1), key.token.replace(/^\d+/, '1'), '99999999999-a'])
    expect(await open(token)).toBeNull();

  await editProduct(2, { status: 'retired' });
  await expect(key.order(3, 'stripe', NAME)).rejects.toThrow('no longer sold');
  await editProduct(2, { status: 'on-sale' });
  await owner.call(setSeats, { id: key.id, seats: 25 });
  expect((await key.offer()).obstacle).toContain('more computers than any size');
  await owner.call(setRevoked, { id: key.id, isRevoked: true });
  expect((await key.offer()).obstacle).toContain('revoked');
  await db.update(licences).set({ emailKey: 'moved@example.com' }).where(eq(licences.id, key.id));
  expect(await key.offer()).toBeNull();
});

test('only a key that nothing renews is reminded of its end, once', async () => {
  const [first, key] = await buy(rig, 'stripe');
  const expiresAt = addDays(new Date(), 360);
  const [byHand, real] = [await importKey({ expiresAt, mode: 'local' }), await importKey({ expiresAt })];
  async function reminders(days) {
    await remindOfEndingKeys(rig.backend, addDays(new Date(), days));
    const isReminder = (held) => (mail) => mail.includes('licence ends on') && mail.includes(held.token);
    return Promise.all(
      [key, byHand, real].map(async (held) => (await held.mails()).filter(isReminder(held)).length),
    );
  }
  expect(await reminders(300)).toEqual([0, 0, 0]);
  expect(await reminders(355)).toEqual([0, 1, 0]);
  await first.happen('cancellation');
  expect(await reminders(356)).toEqual([1, 1, 0]);

  await (await key.order(3)).pay();
  expect(await daysLeft(key)).toBeGreaterThanOrEqual(730);
});

test('seats that staff set outlast later payments, and free the newest machines', async () => {
  const [first, key] = await buy(rig, 'stripe');
  for (const name of 'abc') await key.ask(name);
  await owner.call(setSeats, { id: key.id, seats: 2 });
  await first.happen('renewal');
  expect(await key.ask('c')).toMatchObject({ code: 'TOO_MANY_MACHINES', seats: 2, seatsUsed: 2 });

  const upgrade = await (await key.order(5)).pay();
  await owner.call(setSeats, { id: key.id, seats: 6 });
  await upgrade.happen('partial-refund');
  expect(await owner.call(getLicence, { id: key.id })).toMatchObject({
    seats: 6,
    changes: [{ isUpgrade: true, size: 5 }],
  });
  await upgrade.happen('full-refund');
  expect((await key.read()).seats).toBe(2);
  await expect(owner.call(setSeats, { id: key.id, seats: 0 })).rejects.toThrow('whole number');
});

test.each(['paypal-standard', 'paypal-rest', 'stripe'])(
  'a mixed cart through %s renews only its subscription',
  async (provider) => {
    const [order, renewing, forEver] = await buy(rig, provider, { 1: 1, [ONE_TIME]: 1 });
    await order.happen('renewal');
    expect((await order.subscription()).payments.map(({ amount }) => amount)).toEqual([7295 + 5795, 7295]);
    expect(await order.read()).toMatchObject({ status: 'paid', flags: [] });
    expect(await daysLeft(renewing)).toBeGreaterThanOrEqual(730);

    const answer = await forEver.ask();
    expect(answer).toMatchObject({ code: 'VALID', expiry: null, renewal: 'none', renewsAt: null });
    const { expiry, exp, iat } = decodeJwt(answer.token);
    expect([expiry, exp - iat]).toEqual([null, 30 * 86_400]);
    const [receipt, renewed] = await forEver.mails();
    expect(receipt).toMatch(/paid once.*Privacy Shield licence never expires.*Next charge: A?\$72.95/);
    expect(renewed).not.toContain('Privacy Shield');
    expect(await owner.exported(listLicences, { q: forEver.key })).toMatchObject([{ Expires: 'never' }]);
    expect(await owner.exported(listOrders, { q: order.id })).toMatchObject([{ 'Each renewal': '72.95' }]);
  },
);

test('what is bought once is paid by card, grows for the difference, and ends when it is refunded', async () => {
  const [order, key] = await buy(rig, 'paypal-standard', { [ONE_TIME]: 3 });
  expect(await order.read()).toMatchObject({
    provider: 'stripe',
    renewal: 'none',
    paidUntil: null,
    flags: [],
  });
  expect((await key.mails())[0]).toMatch(/never expires.*Nothing in this order renews/);

  const upgrade = await (await key.order(5)).pay();
  expect((await upgrade.read()).total).toBe(17_895 - 11_895);
  expect(await key.read()).toMatchObject({ seats: 5, expiresAt: null });
  await order.happen('full-refund');
  expect((await upgrade.read()).flags).toEqual([
    expect.stringContaining('has since been refunded or charged back'),
  ]);
  await upgrade.happen('full-refund');
  expect((await key.ask()).code).toBe('EXPIRED');
  expect((await upgrade.read()).flags).toEqual([]);
});

test('without cards, a one-time product is refused clearly and holds up the launch', async () => {
  const { settings } = rig.backend;
  const { STRIPE_SECRET_KEY } = settings;
  const tasks = async () =>
    (await owner.call(listContentTasks, {})).tasks.filter(({ text }) => text.includes('bought once'));
  try {
    expect(await tasks()).toHaveLength(1);
    settings.STRIPE_SECRET_KEY = 'sk_live_own';
    expect(await tasks()).toEqual([]);
    settings.STRIPE_SECRET_KEY = undefined;
    await expect(buy(rig, 'paypal-rest', { [ONE_TIME]: 1 })).rejects.toThrow('cannot take cards');
    expect(await tasks()).toMatchObject([{ isBlocking: true }]);
  } finally {
    Object.assign(settings, { STRIPE_SECRET_KEY });
  }
});

/** Deletes an order, as restoring an earlier backup would, and rebuilds it from its notifications. */
async function loseAndRebuild(order, fields, then = async () => {}) {
  const { createdAt } = await order.read();
  await db.delete(licences).where(eq(licences.orderId, order.id));
  await db.delete(bookEntries).where(eq(bookEntries.orderId, order.id));
  await db.delete(paymentEvents).where(eq(paymentEvents.orderId, order.id));
  await db.delete(orders).where(eq(orders.id, order.id));
  await db.delete(notifications);
  await then();
  await fetch(`${rig.sandboxUrl}/api/resend`, { method: 'POST', body: JSON.stringify({ since: createdAt }) });
  await settle(rig);
  const { id } = (await owner.call(listNotifications, {})).rows.find(({ canRebuild }) => canRebuild);
  await owner.call(rebuildLostOrder, { id, ...(await owner.call(draftLostOrder, { id })).fields, ...fields });
  await settle(rig);
}

test('an upgrade that a restore lost is rebuilt onto the same key', async () => {
  const [first, key] = await buy(rig, 'paypal-standard');
  const upgrade = await (await key.order(5)).pay();
  await loseAndRebuild(upgrade, { key: key.key }, async () => {
    await syncOrderLicences(rig.backend, await first.read());
    expect((await key.read()).seats).toBe(3);
  });
  expect([(await key.read()).seats, await daysLeft(key)]).toEqual([5, YEAR]);
  expect(await upgrade.read()).toMatchObject({ total: 7500, subtotal: 22_495, couponCode: null });
  expect(await db.$count(licences, eq(licences.orderId, upgrade.id))).toBe(0);
});

test("a rebuilt upgrade is its key's holder's, and does not mail the key to whoever paid", async () => {
  const [first, key] = await buy(rig, 'paypal-standard');
  const upgrade = await (await key.order(5)).pay();
  const payer = `${randomUUID()}@example.com`;
  await loseAndRebuild(upgrade, { key: key.key, email: payer });
  expect(await upgrade.read()).toMatchObject({ status: 'paid', email: (await first.read()).email });
});

test.each([[{ 1: 1, [ONE_TIME]: 1 }], [{ [ONE_TIME]: 1 }]])(
  'a lost order of %j keeps what was bought once',
  async (sizes) => {
    const [order, ...keys] = await buy(rig, 'stripe', sizes);
    const { total, subtotal, oneTime, renewal } = await order.read();
    await loseAndRebuild(order, {});
    expect(await order.read()).toMatchObject({
      status: 'paid',
      total,
      subtotal,
      oneTime,
      renewal,
      flags: [],
    });
    expect(await keys.at(-1).ask()).toMatchObject({ code: 'VALID', expiry: null });
  },
);
