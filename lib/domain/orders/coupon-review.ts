import type { OrderStatus } from './status';

/**
 * An unpaid order reserves one use of its coupon for a limited time. An order needs a review if it is paid after
 * that reservation has ended and the coupon has no uses left. Other orders have no review.
 *
 * - `late`: the payment is still pending. The order reserves no use, and is checked again when the payment clears.
 * - `held`: the payment has cleared, and the owner must accept or refuse the order.
 * - `accepted` and `refused`: the owner has decided.
 */
export const COUPON_REVIEWS = ['late', 'held', 'accepted', 'refused'] as const;
export type CouponReview = (typeof COUPON_REVIEWS)[number];

/**
 * Whether an order's keys and partner commission are withheld. That happens if it was paid after its coupon
 * ran out, and the shop's owner has not accepted it. Its payments are still invoiced.
 */
export function isWithheld({ couponReview }: { couponReview?: CouponReview | null }): boolean {
  return couponReview === 'held' || couponReview === 'refused';
}

/**
 * Returns the order status that staff see. An order that the owner has refused keeps the stored status 'held'
 * until its refund arrives. Staff see 'refused' instead, because 'held' would suggest that it still needs a
 * decision.
 */
export function statusForStaff({
  status,
  couponReview,
}: {
  status: OrderStatus;
  couponReview: CouponReview | null;
}): OrderStatus | 'refused' {
  return status === 'held' && couponReview === 'refused' ? 'refused' : status;
}
