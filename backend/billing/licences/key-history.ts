import { millisecondsInDay } from 'date-fns/constants';
import { eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { monthsBoughtPerPayment } from '@/lib/domain/catalogue/billing-period';
import type { KeyOrder, KeyPayment, KeyStart } from '@/lib/domain/licences/cover';
import { recurringOf } from '@/lib/domain/pricing/charges';
import type { Backend } from '../../platform/backend';
import { withLines, type Order } from '../../sales/orders/order';
import { orders } from '../../sales/orders/tables';
import type { PaymentEvent } from '../payments/event';
import { moneyMoved } from '../payments/money';
import { readHistory } from '../payments/subscription-state';
import { paymentEvents } from '../payments/tables';
import { licenceChanges, licences } from './tables';

export type StoredLicence = typeof licences.$inferSelect;

/** An order that pays for a key. It combines the input that `coverOf` needs with the stored rows. */
export interface OrderOfKey extends KeyOrder {
  order: Order;
  change?: typeof licenceChanges.$inferSelect;
}

export interface KeyHistory {
  start: KeyStart;
  /** The order that bought the key, if any, followed by its renewals and upgrades, oldest first. */
  orders: OrderOfKey[];
}

/** Returns the SQL condition that selects the keys an order bought, or the key that it renews or upgrades. */
export function isKeyOfOrder(orderId: string): SQL | undefined {
  const changed = sql`(select licence_id from ${licenceChanges} where ${licenceChanges.orderId} = ${orderId})`;
  return or(eq(licences.orderId, orderId), eq(licences.id, changed));
}

export async function changeOf({ db }: Backend, orderId: string): Promise<OrderOfKey['change']> {
  const [change] = await db.select().from(licenceChanges).where(eq(licenceChanges.orderId, orderId));
  return change;
}

/**
 * Returns how much of each payment was for one order line. A payment covers the whole order, so it is divided
 * among the lines in proportion to their prices before any coupon. Partial refunds are divided the same way.
 */
function paymentsFor(order: Order, line: Order['lines'][number], events: PaymentEvent[]): KeyPayment[] {
  const { counted, unrefunded } = readHistory(order, events);
  const first = counted.find(({ amount }) => amount === order.total);
  const moved = moneyMoved(events);
  return unrefunded.flatMap((payment) => {
    const isFirst = payment === first;
    if (line.isOneTime && !isFirst) return [];
    const whole = (!isFirst && recurringOf(order)) || order.subtotal;
    const share = (amount: number): number => Math.round((amount * line.price) / whole);
    const refunds = moved
      .filter((movement) => movement.payment === payment && movement.event !== payment)
      .map(({ event, amount }) => ({ at: event.occurredAt, amount: share(-amount) }));
    return { at: payment.occurredAt, amount: share(payment.amount ?? 0), refunds, isFirst };
  });
}

export async function readKeyHistory(backend: Backend, licence: StoredLicence): Promise<KeyHistory> {
  const { db, settings } = backend;
  const changes = await db.select().from(licenceChanges).where(eq(licenceChanges.licenceId, licence.id));
  const ids = [licence.orderId ?? [], changes.map(({ orderId }) => orderId)].flat();
  const found = await withLines(backend, await db.select().from(orders).where(inArray(orders.id, ids)));
  const events = await db.select().from(paymentEvents).where(inArray(paymentEvents.orderId, ids));

  const history = found.flatMap((order): OrderOfKey[] => {
    const { id, currency, period, mode } = order;
    const line = order.lines.find(({ productId }) => productId === licence.productId);
    const change = changes.find(({ orderId }) => orderId === id);
    // A live shop ignores renewals and upgrades that were paid with test money. A real key can have such an
    // order, because keys are imported as live keys even while the shop is in a test mode.
    if (!line || (change && settings.PAYMENT_MODE === 'live' && mode !== 'live')) return [];
    // Ignore a subscription that was imported in a test mode, unless the shop is still in that mode.
    if (order.imported && mode !== 'live' && mode !== settings.PAYMENT_MODE) return [];
    const months = line.isOneTime ? null : monthsBoughtPerPayment(period);
    const payments = paymentsFor(
      order,
      line,
      events.filter(({ orderId }) => orderId === id),
    );
    const { size, price, updateMonths, isUpdatesOnly } = line;
    const terms = { size, price, currency, months, updateMonths, isUpdatesOnly };
    return [
      { id, ...terms, paidAt: order.paidAt, isImported: order.imported !== null, payments, change, order },
    ];
  });
  const quoted = ({ change }: OrderOfKey): number => change?.quotedAt.getTime() ?? 0;
  history.sort((first, second) => quoted(first) - quoted(second) || (first.id < second.id ? -1 : 1));

  const bought = history.find(({ change }) => !change)?.order;
  const until = bought ? (bought.paidAt ?? bought.createdAt) : originalExpiry(licence);
  return {
    start: {
      seats: licence.startSeats ?? licence.seats,
      until,
      hasTime: !bought,
      updatesUntil: licence.startUpdatesUntil,
    },
    orders: history,
  };
}

/**
 * Returns the original expiry of a key that no order bought, such as an imported key, without any
 * `extraDays`.
 */
function originalExpiry({ startSeats, startEnd, expiresAt, extraDays }: StoredLicence): Date | null {
  if (startSeats !== null) return startEnd;
  return expiresAt && new Date(expiresAt.getTime() - extraDays * millisecondsInDay);
}
