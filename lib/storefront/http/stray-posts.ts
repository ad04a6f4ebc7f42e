import 'server-only';
import { NextResponse } from 'next/server';

/** Only route handlers under these paths accept a POST. The matcher in `proxy.ts` excludes the same paths. */
const HANDLER_PATH = /^\/(admin\/)?api\//;

const isStrayPost = ({ method, url }: Request): boolean =>
  method === 'POST' && !HANDLER_PATH.test(new URL(url).pathname);

/** WooCommerce and Easy Digital Downloads take notifications at paths that end like this. */
const PATH_END =
  /\/(wc-api\/(wc_gateway_paypal|wc_stripe)|wp-json\/(edd\/webhooks\/v1\/paypal|paypal\/v1\/incoming))\/?$/i;
/** Both plugins also take notifications on any page whose query has one of these parameters. */
const PARAMETER = /^(edd-listener=(ipn|eppe|stripe)|wc-api=(wc_gateway_paypal|wc_stripe)\/?)$/i;

/**
 * Returns whether this is a URL at which a WordPress shop receives payment notifications.
 *
 * PayPal sends a subscription's notifications to the URL that was set when the subscription began. So the old
 * URLs must still work after a vendor moves their domain from WordPress to this shop. WordPress may have been
 * in a subfolder, so the start of the path is ignored.
 */
function isOldNotificationUrl({ pathname, searchParams }: URL): boolean {
  return (
    PATH_END.test(pathname) || [...searchParams].some(([name, value]) => PARAMETER.test(`${name}=${value}`))
  );
}

/** Hands a POST at an earlier shop's notification URL to our handler. Providers do not follow redirects. */
export function rewriteOldNotification(request: Request): Response | undefined {
  if (!isStrayPost(request) || !isOldNotificationUrl(new URL(request.url))) return;
  return NextResponse.rewrite(new URL('/api/ipn/old-url', request.url));
}

/**
 * Responds 405 to a POST to a page. Next would render the page with a 200, which tells a payment provider
 * that its notification was delivered.
 */
export function refusePostToPage(request: Request): Response | undefined {
  if (!isStrayPost(request)) return;
  return new Response('This page does not accept a POST.', { status: 405, headers: { allow: 'GET, HEAD' } });
}
