import { and, eq, inArray, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Handoff } from '@/lib/contract/checkout/calls';
import type { PaymentState } from '@/lib/domain/orders/outcome';
import { log } from '@/lib/node/logging/log';
import { changeOf } from '../../billing/licences/key-history';
import { licenceChanges } from '../../billing/licences/tables';
import { closePayPages } from '../../billing/payments/pay-pages';
import { providers } from '../../payment-processing/providers/providers';
import { inTransaction, type Backend } from '../../platform/backend';
import { preparedSql } from '../../platform/database/prepared';
import { findOrder, type Order } from '../../sales/orders/order';
import { orders } from '../../sales/orders/tables';
import { outcomeOf } from './outcome';

const isUnpaid = eq(orders.status, 'unpaid');

/** Matches the orders from the same cart or, for a renewal or upgrade, those for the same key. */
async function isAlternativeTo(backend: Backend, order: Order): Promise<SQL> {
  const change = await changeOf(backend, order.id);
  if (!change) return eq(orders.cartId, order.cartId);
  const ofKey = backend.db
    .select({ id: licenceChanges.orderId })
    .from(licenceChanges)
    .where(eq(licenceChanges.licenceId, change.licenceId));
  return inArray(orders.id, ofKey);
}

/**
 * A quick check for whether this order could replace an earlier unpaid order. The query returns a row if the
 * order renews or upgrades a key, or if its cart has another unpaid order.
 */
const selectAlternative = preparedSql(sql`
  select 1 where exists (select from ${licenceChanges} where ${eq(licenceChanges.orderId, sql.placeholder('id'))})
  or exists (select from ${orders} where ${and(eq(orders.cartId, sql.placeholder('cartId')), isUnpaid, ne(orders.id, sql.placeholder('id')))})`);

async function replaceEarlierOrders(outer: Backend, order: Order): Promise<void> {
  const { id, cartId, replacedAt } = order;
  // Most orders have nothing to replace, and need no transaction.
  if (!replacedAt && (await selectAlternative(outer.db, { id, cartId })).length === 0) return;
  await inTransaction(outer, async (backend) => {
    const isThisOrder = eq(orders.id, order.id);
    // One UPDATE marks the other orders as replaced and this order as not replaced. With two statements, two
    // simultaneous checkouts could each replace the other.
    const changed = await backend.db
      .update(orders)
      .set({ replacedAt: sql`case when ${isThisOrder} then null else now() end` })
      .where(and(await isAlternativeTo(backend, order), isUnpaid, or(isThisOrder, isNull(orders.replacedAt))))
      .returning({ id: orders.id });
    await closePayPages(
      backend,
      changed.map((each) => each.id).filter((other) => other !== id),
    );
  });
}

/**
 * Returns the link or form that leads to an order's pay page. Also closes the pay pages of the unpaid orders
 * that this order replaces.
 */
export async function openPayPage(backend: Backend, order: Order, returnOrigin?: string): Promise<Handoff> {
  await replaceEarlierOrders(backend, order);
  return providers[order.provider].beginCheckout(order, backend, returnOrigin);
}

/**
 * Records that the shopper reached `/Success` before the payment provider sent any notification for the
 * order.
 */
export async function recordReturn({ db }: Backend, id: string): Promise<void> {
  await db
    .update(orders)
    .set({ returnedAt: new Date() })
    .where(and(eq(orders.id, id), isUnpaid, isNull(orders.returnedAt)));
}

/**
 * Cancels an unpaid order, releases its coupon and closes its pay pages. Returns the order's real state,
 * because it may have been paid or declined in another tab.
 */
export async function cancelUnpaidOrder(backend: Backend, id: string): Promise<PaymentState> {
  const order = await findOrder(backend, id);
  if (order?.status === 'unpaid' && !order.returnedAt) {
    await backend.db
      .update(orders)
      .set({ cancelledAt: new Date() })
      .where(and(eq(orders.id, id), isUnpaid));
    await providers[order.provider].checkPayPages?.(order, backend).catch(async (error: unknown) => {
      log.warn({ error, orderId: id }, 'could not ask the provider about a cancelled order');
      await closePayPages(backend, [id]);
    });
  }
  // A shopper who has reached `/Success` has probably paid, even if they pressed Cancel first.
  if (order?.status === 'unpaid' && order.returnedAt) return 'waiting';
  return (await outcomeOf(backend, id, { cartId: '', userId: null })).state;
}
