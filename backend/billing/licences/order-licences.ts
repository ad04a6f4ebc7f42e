import { max } from 'date-fns';
import { millisecondsInDay } from 'date-fns/constants';
import { and, eq, exists, isNotNull, ne, notExists, type SQL } from 'drizzle-orm';
import { coverOf, type Cover } from '@/lib/domain/licences/cover';
import { isWithheld } from '@/lib/domain/orders/coupon-review';
import { emailKey } from '@/lib/domain/validation/fields';
import { inTransaction, type Backend } from '../../platform/backend';
import { recipientOf, type Order } from '../../sales/orders/order';
import { orders } from '../../sales/orders/tables';
import { paymentEvents } from '../payments/tables';
import { deriveKey, toPlainKey } from './key';
import { changeOf, isKeyOfOrder, readKeyHistory, type StoredLicence } from './key-history';
import { freeSurplusSeats } from './set-seats';
import { licences } from './tables';
import { signingKey } from './token';

async function issueKeys(backend: Backend, order: Order): Promise<void> {
  const secret = await signingKey(backend);
  const { id: orderId, mode, erasedAt } = order;
  const holder = { emailKey: emailKey(recipientOf(order)), erasedAt };
  await backend.db
    .insert(licences)
    .values(
      order.lines.map(({ productId, size }) => {
        const key = deriveKey(secret, orderId, productId);
        return { key, plainKey: toPlainKey(key), productId, seats: size, orderId, mode, ...holder };
      }),
    )
    .onConflictDoNothing({ target: [licences.orderId, licences.productId] });
}

/** Returns the key's expiry: the paid-for date `until`, plus any extra time that the owner has granted. */
export function endWithGrants(
  { extraDays, extendedTo }: StoredLicence,
  until: Cover['until'],
  spentDays = 0,
): Date | null {
  const granted = until && new Date(until.getTime() + (extraDays - spentDays) * millisecondsInDay);
  return granted && max([granted, extendedTo ?? granted]);
}

/**
 * Recomputes the seats and expiry of the matching keys from their payments. Each key is locked before its
 * history is read, so that two orders paid at the same moment are both counted.
 */
export async function coverKeys(backend: Backend, where: SQL | undefined): Promise<void> {
  const { db } = backend;
  for (const licence of await db
    .select()
    .from(licences)
    .where(where)
    .orderBy(licences.id)
    .for('no key update')) {
    const history = await readKeyHistory(backend, licence);
    const cover = coverOf(history.start, history.orders);
    const current = history.orders.find((order) => order === cover.current);
    await db
      .update(licences)
      .set({
        seats: cover.seats,
        expiresAt: endWithGrants(licence, cover.until, current?.change?.spentDays),
        updatesUntil: cover.updatesUntil,
        renewedBy: current?.change?.orderId ?? null,
        isOneTime: current?.months === null,
      })
      .where(eq(licences.id, licence.id));
    if (cover.seats < licence.seats) await freeSurplusSeats(backend, licence.id, cover.seats);
  }
}

/**
 * Issues a key for each line of a paid order, unless the order renews or upgrades an existing key. Then
 * updates the seats and expiry of the order's keys to match their payments.
 */
export async function syncOrderLicences(backend: Backend, order: Order): Promise<void> {
  if (!order.paidAt || isWithheld(order)) return;
  if (!(await changeOf(backend, order.id))) await issueKeys(backend, order);
  await coverKeys(backend, isKeyOfOrder(order.id));
}

/** When the shop is live, removes any time or seats that test payments added to real keys. */
export async function undoTestRenewals(outer: Backend): Promise<void> {
  if (outer.settings.PAYMENT_MODE !== 'live') return;
  const { db } = outer;
  const isTestOrder = and(eq(orders.id, licences.renewedBy), ne(orders.mode, 'live'));
  const testOrder = db.select().from(orders).where(isTestOrder);
  // A trial import of subscriptions can link tens of thousands of keys to test orders, too many to recompute
  // one by one. An order without payment events has not changed its key, so those keys only need unlinking,
  // which takes one statement.
  const isUntouchedImport = and(
    isTestOrder,
    isNotNull(orders.imported),
    notExists(db.select().from(paymentEvents).where(eq(paymentEvents.orderId, orders.id))),
  );
  await db
    .update(licences)
    .set({ renewedBy: null })
    .where(exists(db.select().from(orders).where(isUntouchedImport)));
  await inTransaction(outer, (backend) =>
    coverKeys(backend, and(eq(licences.mode, 'live'), exists(testOrder))),
  );
}
