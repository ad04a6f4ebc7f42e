import 'server-only';
import { Refusal } from '@/lib/domain/refusal';
import { couponSchema, type TypedCoupon } from '@/lib/domain/validation/cart';
import { parseOrRefuse } from '@/lib/domain/validation/parse';
import { countAttempt } from '@/lib/storefront/guards/rate-limit';
import { addCoupon } from './visitor-cart';

/**
 * Applies a coupon code that the shopper typed without pressing Apply. That button is easy to miss, so they
 * may press another one, such as checkout. Returns whether a coupon was applied.
 *
 * A rejected code stops the checkout only once: the next attempt continues without it.
 */
export async function applyTypedCoupon(
  { code, refusedCode }: TypedCoupon,
  ip: string,
  advice = 'Check out again to go on without it.',
): Promise<boolean> {
  if (!code?.trim() || code === refusedCode) return false;
  try {
    await countAttempt('coupon', ip);
    await addCoupon(parseOrRefuse(couponSchema, { code }).code);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal) || error.status >= 500) throw error;
    throw Refusal.ofField('code', `${error.message} ${advice}`, error.status);
  }
}
