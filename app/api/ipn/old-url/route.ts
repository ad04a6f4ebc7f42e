import { senderAtIpn } from '@/lib/node/payments/notification-headers';
import { passOnNotification } from '@/lib/storefront/checkout/pass-on-notification';
import { route } from '@/lib/storefront/http/route';

/**
 * Providers keep posting payment notifications to the URLs of the vendor's previous shop software.
 * `proxy.ts` routes those requests here.
 */
export const POST = route({ allowsAnyOrigin: true, rateLimit: 'notification' }, (_input, { request }) =>
  passOnNotification(senderAtIpn(Object.fromEntries(request.headers)), request, { isAtOldUrl: true }),
);
