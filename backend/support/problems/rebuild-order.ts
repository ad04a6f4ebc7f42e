import { and, eq, inArray } from 'drizzle-orm';
import { draftLostOrder, rebuildLostOrder } from '@/lib/contract/problems/lost-orders';
import { planOf, priceOf } from '@/lib/domain/catalogue/product';
import { formatTotal, parseAmount, type Amount } from '@/lib/domain/money/amount';
import { scaledTo } from '@/lib/domain/money/shares';
import { priceCart, type PricedCart, type PricedLine } from '@/lib/domain/pricing/cart';
import { Refusal } from '@/lib/domain/refusal';
import { emailKey } from '@/lib/domain/validation/fields';
import { findLicence, type Licence } from '../../billing/licences/find-licence';
import type { PaymentEvent } from '../../billing/payments/event';
import { subscriptionsOf } from '../../billing/payments/subscriptions';
import { notifications } from '../../billing/payments/tables';
import { everSold } from '../../catalogue/products/products';
import { insertOrder } from '../../checkout/new-orders/create-order';
import { linkOrderToKey } from '../../checkout/renewals/link-order';
import { offerFor } from '../../checkout/renewals/offer';
import { logStaffAction } from '../../identity/staff/log';
import { recordEvents } from '../../payment-processing/after-payment/after-payment';
import { notificationJob } from '../../payment-processing/notifications/job';
import { isVerified, readInFull } from '../../payment-processing/notifications/notifications';
import { providers } from '../../payment-processing/providers/providers';
import { inTransaction, type Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { enqueue } from '../../platform/outbox/enqueue';
import type { Order } from '../../sales/orders/order';
import type { orders } from '../../sales/orders/tables';
import { attributionOf, couponCodeOf, invoiceDetailsOf, type Fields } from './checkout-details';
import { draftOf } from './draft-order';
import { requireLostOrder, type LostOrder } from './lost-order';

function refuseAsUnreachable(): never {
  throw new Refusal('The payment provider could not be reached to verify this payment. Try again.', 409);
}

/**
 * Verifies the payment with the provider again. The first verification may have happened in a test mode, and
 * a test payment must not buy a live key.
 */
async function requireGenuine(backend: Backend, { payment }: LostOrder): Promise<void> {
  const isGenuine = await isVerified(backend, payment).catch(refuseAsUnreachable);
  if (!isGenuine) throw new Refusal('The payment provider does not confirm this payment.', 409);
}

/**
 * Fetches the payment details that notifications omit, such as the card's country for the invoice. Returns
 * the completed payment events, indexed by event key.
 */
async function paymentsInFull(backend: Backend, { reports }: LostOrder): Promise<Map<string, PaymentEvent>> {
  const payments = new Map<string, PaymentEvent>();
  for (const { notification } of reports.filter(({ event }) => event.kind === 'payment')) {
    const parsed = await readInFull(backend, notification).catch(refuseAsUnreachable);
    if ('event' in parsed) payments.set(parsed.event.key, parsed.event);
  }
  return payments;
}

async function requireChangedKey(backend: Backend, key: string, lines: PricedLine[]): Promise<Licence> {
  const licence = await findLicence(backend, key);
  if (!licence)
    throw Refusal.ofField('key', 'There is no such key. If its own order was lost too, rebuild that first.');
  if (lines.length > 1 || lines[0]?.productId !== String(licence.productId))
    throw Refusal.ofField('key', `That key is for ${licence.title}, so choose that product alone.`);
  return licence;
}

/**
 * Splits `sum` between the lines in proportion to today's prices. Those prices serve only as weights, because
 * they may have changed since the order was placed.
 */
function splitByPrice(lines: PricedLine[], sum: Amount): PricedLine[] {
  const prices = scaledTo(
    sum,
    lines.map(({ price }) => price),
  );
  return lines.map((line, index) => ({ ...line, price: prices[index] ?? 0 }));
}

/**
 * Reconstructs a lost order's lines and subtotals. `today` is the same cart at today's prices, and `total` is
 * the amount of the order's first payment.
 */
function rebuiltCharges(
  today: PricedCart,
  total: Amount,
  renewalPrice: Amount,
): Pick<PricedCart, 'lines' | 'subtotal' | 'oneTime'> {
  const once = today.lines.filter(({ isOneTime }) => isOneTime);
  const renewing = today.lines.filter(({ isOneTime }) => !isOneTime);
  const recurring = renewing.length > 0 ? renewalPrice : 0;
  const oneTime = once.length > 0 ? Math.max(today.oneTime, total - recurring) : 0;
  if (recurring + oneTime < total) {
    const message = `A renewal cannot cost less than the first payment, ${formatTotal(total, today.currency)}.`;
    throw Refusal.ofField('renewalPrice', message);
  }
  const lines = [...splitByPrice(renewing, recurring), ...splitByPrice(once, oneTime)];
  return { lines, subtotal: recurring + oneTime, oneTime };
}

/**
 * Adjusts a rebuilt order that renewed or upgraded a key whose program updates are limited in time. If the
 * order has more seats than the key, it bought only the extra seats. Otherwise it bought another term of
 * updates, and `total` is taken as that term's price.
 */
function onKeyWithUpdates(cart: PricedCart, { seats }: Licence, total: Amount): PricedCart {
  const addsSeats = cart.lines.some(({ size }) => size > seats);
  const terms = addsSeats ? { updateMonths: 0 } : { isUpdatesOnly: true };
  const lines = cart.lines.map((line) => ({ ...line, ...terms }));
  return { ...cart, lines, oneTime: addsSeats ? cart.oneTime : total };
}

async function storeRebuiltOrder(backend: Backend, lost: LostOrder, fields: Fields): Promise<Order> {
  const { id, currency, total, payment, reports } = lost;
  const { firstName, lastName, sizes, renewalPrice } = fields;
  const products = await everSold(backend);
  const items = products.flatMap((product) => {
    const [seats, planId] = (sizes[product.slug] ?? '').split(':');
    const size = Number(seats);
    const plan = planOf(product, planId);
    if (size && !priceOf(plan, currency, size))
      throw Refusal.ofField(`sizes.${product.slug}`, `That number of seats has no price in ${currency}.`);
    return size ? { productId: product.id, size, plan: plan.id } : [];
  });
  if (items.length === 0) throw new Refusal('Choose at least one product.');
  const priced = priceCart({ items, products, coupon: null }, currency);
  const period = lost.period ?? priced.period ?? backend.settings.BILLING_PERIOD;
  const changed = fields.key ? await requireChangedKey(backend, fields.key, priced.lines) : null;
  const today = changed?.updatesUntil ? onKeyWithUpdates(priced, changed, total) : priced;
  const { lines, subtotal, oneTime } = rebuiltCharges(today, total, parseAmount(renewalPrice) ?? 0);
  // For a renewal or upgrade, mail goes to the key's holder, not the payer: it contains the key, and anyone
  // with the renewal link could have paid.
  const email = changed?.emailKey || fields.email;
  const earlier = changed && (await offerFor(backend, changed, currency)).lastOrder?.invoiceDetails;

  const values: typeof orders.$inferInsert = {
    id,
    currency,
    total,
    subtotal,
    oneTime,
    period,
    firstName,
    lastName,
    email,
    emailKey: emailKey(email),
    phoneNumber: '',
    cartId: '',
    fingerprint: '',
    couponCode: couponCodeOf(fields, total < subtotal, changed !== null),
    // Accept the coupon even if it has since been used up. The customer got their keys before the order was
    // lost, so the order must not be held for review.
    couponReview: fields.coupon ? 'accepted' : null,
    invoiceDetails: await invoiceDetailsOf(backend, fields, payment.provider, earlier),
    attribution: await attributionOf(backend, fields),
    provider: payment.provider,
    mode: backend.settings.PAYMENT_MODE,
    createdAt: reports[0]?.event.occurredAt,
  };
  const order = await insertOrder(backend, values, lines);
  if (!order) throw new Refusal(`Order ${id} exists already.`, 409);
  const product = products.find((candidate) => candidate.id === String(changed?.productId));
  const [line] = order.lines;
  if (changed && product && line) {
    const plan = planOf(product, line.plan);
    // Only upgrades get a credit for unused time, so a first payment below the full price also means that
    // this order is an upgrade.
    const isUpgrade =
      !line.isUpdatesOnly && (line.size > changed.seats || line.isOneTime || total < subtotal);
    const change = { orderId: id, licenceId: changed.id, size: line.size, isUpgrade };
    await linkOrderToKey(backend, change, { plan, currency, at: order.createdAt });
  }
  return order;
}

/**
 * Applies a rebuilt order's payment notifications. Those that contain the order's id are applied immediately.
 * Those that refer only to one of its payments or subscriptions are queued to be processed again.
 */
async function applyReports(
  backend: Backend,
  order: Order,
  { reports }: LostOrder,
  payments: Map<string, PaymentEvent>,
): Promise<void> {
  const { db } = backend;
  const events = reports.map(({ event }) => payments.get(event.key) ?? event);
  await recordEvents(backend, order, events);
  const applied = reports.map(({ notification }) => notification.id);
  await db
    .update(notifications)
    .set({ status: 'applied', reason: null })
    .where(inArray(notifications.id, applied));

  const references = events.flatMap((event) =>
    [event.subscriptionId ?? [], event.transactionId ?? []].flat(),
  );
  const waiting = await db
    .update(notifications)
    .set({ waitsFor: null })
    .where(and(eq(notifications.status, 'unmatched'), inArray(notifications.waitsFor, references)))
    .returning({ id: notifications.id });
  for (const notification of waiting) await enqueue(backend, notificationJob, notification);
}

export const lostOrderActions = [
  implement(draftLostOrder, async ({ id }, backend) => draftOf(backend, await requireLostOrder(backend, id))),

  implement(rebuildLostOrder, async (fields, outer, caller) => {
    const found = await requireLostOrder(outer, fields.id);
    await requireGenuine(outer, found);
    const payments = await paymentsInFull(outer, found);
    return inTransaction(outer, async (backend) => {
      const lost = await requireLostOrder(backend, fields.id);
      const order = await storeRebuiltOrder(backend, lost, fields);
      await applyReports(backend, order, lost, payments);
      for (const subscription of await subscriptionsOf(backend, order))
        await providers[order.provider].adopt?.(subscription, backend);
      await logStaffAction(backend, caller, 'Rebuilt order', order.id);
      return { orderId: order.id };
    });
  }),
];
