import type { Settings } from '@/lib/node/settings/settings';
import { mayReturnTo } from './sandbox-origins';

interface PayPalUrls {
  /** The URL to which the browser posts the subscription form. */
  form: string;
  /** The URL to which we post a notification back, to verify it. */
  verification: string;
  api: string;
  /** The page on which buyers manage their subscriptions. */
  subscriptions: string;
}

/**
 * Returns the URLs of PayPal, or of our sandbox in `local` mode. The settings alone decide between live and
 * test PayPal. A notification's `test_ipn` field claims to say which of them sent it, but can be forged.
 */
export function payPalUrls({ PAYMENT_MODE, SANDBOX_URL }: Settings): PayPalUrls {
  if (PAYMENT_MODE === 'local') {
    const form = `${SANDBOX_URL}/cgi-bin/webscr`;
    return { form, verification: form, api: SANDBOX_URL, subscriptions: `${SANDBOX_URL}/subscriptions` };
  }
  const domain = PAYMENT_MODE === 'live' ? 'paypal.com' : 'sandbox.paypal.com';
  return {
    form: `https://www.${domain}/cgi-bin/webscr`,
    verification: `https://ipnpb.${domain}/cgi-bin/webscr`,
    api: `https://api-m.${domain}`,
    subscriptions: `https://www.${domain}/myaccount/autopay/`,
  };
}

/**
 * Returns the URLs to which the provider sends the shopper back. They use the origin where checkout began,
 * because the shopper's cookies belong to that host name.
 *
 * `cancelOrder` includes the order's id, so that an old tab cannot cancel a newer order. PayPal Payments
 * Standard uses `cancel` instead, which has no id, so `/Cancel` reads the order from a cookie.
 */
export function returnUrls(
  { SITE_URL, PAYMENT_MODE }: Settings,
  orderId: string,
  returnOrigin: string = SITE_URL,
): { success: string; cancel: string; cancelOrder: string } {
  // The sandbox refuses a checkout whose return URL it does not recognise as the shop's, so fall back to
  // `SITE_URL`.
  const origin = PAYMENT_MODE !== 'local' || mayReturnTo(returnOrigin, [SITE_URL]) ? returnOrigin : SITE_URL;
  return {
    success: `${origin}/Success?unqlid=${orderId}`,
    cancel: `${origin}/Cancel`,
    cancelOrder: `${origin}/Cancel?unqlid=${orderId}`,
  };
}
