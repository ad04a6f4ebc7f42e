import { and, eq, exists, inArray, lte, ne, notExists, or, sql } from 'drizzle-orm';
import type { CouponReview } from '@/lib/domain/orders/coupon-review';
import { restateOrder, type OrderChange } from '../../billing/payments/store-events';
import { paymentEvents } from '../../billing/payments/tables';
import type { Backend } from '../../platform/backend';
import { takeLock } from '../../platform/database/locks';
import { mayUseCoupon } from '../../sales/coupons/usable-coupon';
import type { Order } from '../../sales/orders/order';
import { orderLines, orders } from '../../sales/orders/tables';

async function reviewCoupon(backend: Backend, before: Order, order: Order): Promise<CouponReview | null> {
  // When the owner rebuilds a lost order, its coupon is marked as accepted in advance. Do not check it again.
  if (order.couponReview === 'accepted') return 'accepted';
  const heldWhilePending = before.status === 'pending' && before.couponReview === null;
  if (heldWhilePending || (await mayUseCoupon(backend, order))) return null;
  return order.paidAt ? 'held' : 'late';
}

/**
 * Returns the id of a paid order that this order probably duplicates, or null. The two orders must share a
 * product, and a cart or an account. The other order must also have been unpaid when this one was placed. A
 * product is ignored if the shopper confirmed that they wanted a second licence for it.
 */
async function findDuplicated({ db }: Backend, order: Order): Promise<string | null> {
  const { id, cartId, userId, createdAt, lines, secondLicences, mode } = order;
  // Skip an order without a cart id. It is a renewal, or its buyer's personal data has been erased.
  if (!cartId) return null;
  // This lock makes the second of two simultaneous payments wait, so that it sees the first.
  await takeLock(db, `paying:${userId ?? cartId}`);
  const productIds = lines
    .map(({ productId }) => productId)
    .filter((each) => !secondLicences.includes(String(each)));
  const sharedLines = db
    .select()
    .from(orderLines)
    .where(
      and(
        eq(orderLines.orderId, orders.id),
        inArray(orderLines.productId, productIds),
        sql`not ${orders.secondLicences} @> to_jsonb(${orderLines.productId}::text)`,
      ),
    );
  const earlierPayments = db
    .select()
    .from(paymentEvents)
    .where(
      and(
        eq(paymentEvents.orderId, orders.id),
        eq(paymentEvents.kind, 'payment'),
        lte(paymentEvents.recordedAt, createdAt),
      ),
    );
  const [other] = await db
    .select({ id: orders.id })
    .from(orders)
    .where(
      and(
        or(eq(orders.cartId, cartId), userId === null ? undefined : eq(orders.userId, userId)),
        and(ne(orders.id, id), ne(orders.cartId, ''), eq(orders.status, 'paid'), eq(orders.mode, mode)),
        exists(sharedLines),
        notExists(earlierPayments),
      ),
    )
    .limit(1);
  return other?.id ?? null;
}

/**
 * Checks an order's first payment, which can come long after checkout if the provider's page was left open.
 * If the coupon has run out by then, the order waits for review by the shop's owner. If the order duplicates
 * another, the owner is warned. Both results are stored, so later events do not change them.
 */
export async function reviewFirstPayment(backend: Backend, change: OrderChange): Promise<OrderChange> {
  const { before, after } = change;
  const { order } = after;
  if (before.order.paidAt || (!order.paidAt && order.status !== 'pending')) return change;

  const couponReview = await reviewCoupon(backend, before.order, order);
  const duplicateOf = order.paidAt && !couponReview ? await findDuplicated(backend, order) : null;
  if (couponReview === order.couponReview && !duplicateOf) return change;
  return { before, after: await restateOrder(backend, order, { couponReview, duplicateOf }) };
}
