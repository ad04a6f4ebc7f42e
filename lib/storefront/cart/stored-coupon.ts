import 'server-only';
import { headers } from 'next/headers';
import { COOKIE } from '@/lib/domain/cookie-names';
import type { StoredCoupon } from '@/lib/domain/pricing/choose-coupon';
import { Refusal } from '@/lib/domain/refusal';
import { couponSchema } from '@/lib/domain/validation/cart';
import { parseOrRefuse } from '@/lib/domain/validation/parse';
import { countDistinctAttempt } from '@/lib/storefront/guards/rate-limit';
import { getHost } from '@/lib/storefront/host/get-host';
import { deleteCookie, readCookie, encryptedCookie } from '@/lib/storefront/http/cookies';
import { visitorIp } from '@/lib/storefront/http/visitor-ip';
import type { CartKey } from '../v1/cart';

export const TAKES_NO_COUPONS = 'This shop does not take coupon codes at the moment.';

/**
 * The coupon cookie is encrypted. Otherwise a visitor could edit it to try codes without hitting the rate
 * limit.
 */
export const couponCookie = encryptedCookie<string>(COOKIE.coupon);

export async function forgetCoupons(): Promise<void> {
  await Promise.all([couponCookie.delete(), deleteCookie(COOKIE.linkCoupon)]);
}

function asNotice(error: unknown): StoredCoupon {
  if (!(error instanceof Refusal)) throw error;
  return { coupon: null, notice: error.message };
}

async function findTyped(key: CartKey | null): Promise<StoredCoupon> {
  const { findCoupon } = getHost();
  const code = await couponCookie.read();
  return { coupon: code && findCoupon ? await findCoupon(code, key) : null };
}

/**
 * Looks up the coupon that came from a link. The link's code was put in a cookie without being checked, so an
 * attacker could use links to guess codes. Each different code therefore counts against a rate limit.
 */
async function findLinked(key: CartKey | null): Promise<StoredCoupon> {
  const { findCoupon } = getHost();
  const linked = await readCookie(COOKIE.linkCoupon);
  if (!linked) return { coupon: null };
  if (!findCoupon) throw new Refusal(TAKES_NO_COUPONS);
  const { code } = parseOrRefuse(couponSchema, { code: linked });
  await countDistinctAttempt('linkCoupon', visitorIp(await headers()), code.toUpperCase());
  return { coupon: await findCoupon(code, key) };
}

export async function readStoredCoupons(
  key: CartKey | null,
): Promise<{ typed: StoredCoupon; linked: StoredCoupon }> {
  const [typed, linked] = await Promise.all([
    findTyped(key).catch(asNotice),
    findLinked(key).catch(asNotice),
  ]);
  return { typed, linked };
}
