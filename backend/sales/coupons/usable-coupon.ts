import { and, eq, isNotNull, isNull, ne, or, type SQL } from 'drizzle-orm';
import { formatDate } from '@/lib/domain/dates';
import type { CouponTerms } from '@/lib/domain/pricing/coupon';
import { couponStatus, type CouponStatus } from '@/lib/domain/pricing/coupon-status';
import { Refusal } from '@/lib/domain/refusal';
import type { Backend } from '../../platform/backend';
import type { Order } from '../orders/order';
import { orders } from '../orders/tables';
import { coupons } from './tables';
import { countUsage, isOrderOf } from './uses';

type Coupon = typeof coupons.$inferSelect;

const NOT_COUNTED = { uses: 0, held: 0 };

function explain(status: Exclude<CouponStatus, 'usable'>, { startsAt, endsAt }: Coupon): string {
  return {
    off: 'is no longer offered',
    expired: `expired on ${endsAt && formatDate(endsAt)}`,
    'used-up': 'has been used up',
    scheduled: `starts on ${startsAt && formatDate(startsAt)}`,
    held: 'is used up for now: an order that is being paid for holds its last use. Please try it again later',
  }[status];
}

/** Returns the terms of a coupon that this cart can use now. Otherwise throws a refusal that says why not. */
export async function requireUsableCoupon(
  backend: Backend,
  typedCode: string,
  cartId?: string,
): Promise<CouponTerms> {
  const code = typedCode.toUpperCase();
  const refuse = (reason: string): Refusal => Refusal.ofField('code', `Coupon ${code} ${reason}.`);
  const [coupon] = await backend.db.select().from(coupons).where(eq(coupons.code, code));
  if (!coupon) throw refuse('is not one that we know. Please check the spelling');

  const usage = coupon.useLimit === null ? NOT_COUNTED : await countUsage(backend, code, cartId);
  const status = couponStatus({ ...coupon, ...usage });
  if (status !== 'usable') throw refuse(explain(status, coupon));
  const { percent, amounts, productIds, planIds } = coupon;
  return { code, percent, amounts, productIds, planIds };
}

/**
 * Locks and returns a coupon if it has a limit. The lock makes simultaneous checkouts and payments run one at
 * a time, so that two of them cannot both take the coupon's last use.
 */
async function lockLimitedCoupon({ db }: Backend, code: string): Promise<Coupon | undefined> {
  const isLimited = or(isNotNull(coupons.useLimit), isNotNull(coupons.customerLimit));
  const [limited] = await db
    .select()
    .from(coupons)
    .where(and(eq(coupons.code, code), isLimited))
    .for('update');
  return limited;
}

/**
 * Checks a coupon for a new order, including its limit per customer. Call this in the transaction that goes
 * on to call `holdCoupon`.
 */
export async function claimCoupon(
  backend: Backend,
  typedCode: string,
  customer: Pick<Order, 'cartId' | 'userId' | 'emailKey'>,
): Promise<CouponTerms> {
  // Checkout will update this cart's unpaid orders, so lock them now, before the coupon. A payment locks its
  // order first and the coupon second, and taking the locks in the opposite sequence could deadlock.
  await backend.db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.cartId, customer.cartId), isNull(orders.paidAt)))
    .orderBy(orders.id)
    .for('no key update');
  const limited = await lockLimitedCoupon(backend, typedCode.toUpperCase());
  const terms = await requireUsableCoupon(backend, typedCode, customer.cartId);
  if (!limited || limited.customerLimit === null) return terms;

  const { code, customerLimit: limit } = limited;
  const ownUsage = await countUsage(backend, code, customer.cartId, isOrderOf(customer));
  const status = couponStatus({ ...limited, ...ownUsage, useLimit: limit });
  if (status !== 'used-up' && status !== 'held') return terms;
  const reason =
    status === 'used-up'
      ? 'you have reached that limit'
      : 'another order of yours is waiting to be paid with it';
  throw new Refusal(
    `Coupon ${code} can be used ${limit === 1 ? 'once' : `${limit} times`} per customer, and ${reason}. Remove the coupon from your cart to go on.`,
    409,
  );
}

/**
 * Whether an order that has just been paid may keep its coupon discount. It may if its reservation of a
 * coupon use is still valid, or if the coupon has uses left. The coupon's dates and `isActive` are not
 * checked again. Call this in the transaction that records the payment.
 */
export async function mayUseCoupon(backend: Backend, order: Order): Promise<boolean> {
  const coupon = order.couponCode && (await lockLimitedCoupon(backend, order.couponCode));
  if (!coupon) return true;
  // Count the other orders' uses and reservations, but not reservations from this order's cart. A shopper may
  // check out twice and then pay the first order, and their second order's reservation must not cost them the
  // discount.
  const countOthers = async (among?: SQL): Promise<number> => {
    const isOther = and(ne(orders.id, order.id), among);
    const { uses, held } = await countUsage(backend, coupon.code, order.cartId, isOther);
    return uses + held;
  };

  const isHolding = !order.cancelledAt && order.couponHeldUntil && order.couponHeldUntil > new Date();
  // Honour this order's reservation only if no other order from the same cart has used the coupon. Such an
  // order may have consumed the reserved use.
  if (isHolding && (await countOthers(eq(orders.cartId, order.cartId))) === 0) return true;

  const { useLimit, customerLimit } = coupon;
  if (useLimit !== null && (await countOthers()) >= useLimit) return false;
  return customerLimit === null || (await countOthers(isOrderOf(order))) < customerLimit;
}
