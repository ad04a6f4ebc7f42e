import { hkdfSync } from 'node:crypto';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import { providerProfiles } from '@/lib/node/payments/profiles';
import { isSameSecret, sha256 } from '@/lib/node/secrets';
import { signingKey } from '../../billing/licences/token';
import type { Subscription } from '../../billing/payments/subscription';
import { subscriptionsOf } from '../../billing/payments/subscriptions';
import type { Backend } from '../../platform/backend';
import { findOrder, type Order } from '../../sales/orders/order';

/**
 * Derives the secret token for an order's billing link. The link needs one because the order's id is not
 * secret. The token depends on the order's email address, so correcting or erasing the address disables old
 * links.
 */
async function tokenFor(backend: Backend, { id, emailKey }: Order): Promise<string> {
  const secret = (await signingKey(backend)).export({ type: 'pkcs8', format: 'der' });
  return `${id}.${Buffer.from(hkdfSync('sha256', secret, 'billing-link', sha256(`${id} ${emailKey}`), 16)).toString('hex')}`;
}

/**
 * Returns a path that opens the provider's billing portal without signing in. Returns null unless the
 * provider has a portal and the subscription can still charge.
 */
export async function billingPathOf(
  backend: Backend,
  order: Order,
  subscription: Subscription,
): Promise<string | null> {
  const isOpen =
    providerProfiles[subscription.provider].hasPortal &&
    canStillCharge(subscription) &&
    subscription.mode === backend.settings.PAYMENT_MODE;
  if (!isOpen) return null;
  const which = subscription.isSecond ? `.${subscription.id}` : '';
  return `/api/purchases/billing?token=${await tokenFor(backend, order)}${which}`;
}

/**
 * Finds the subscription that a billing link is for. If the token contains no subscription id, it returns the
 * order's main subscription.
 */
export async function findLinkedSubscription(
  backend: Backend,
  token: string,
): Promise<{ order: Order; subscription: Subscription } | null> {
  const [orderId = '', proof, id] = token.split('.');
  const order = await findOrder(backend, orderId);
  if (!order || order.erasedAt || !isSameSecret(`${orderId}.${proof}`, await tokenFor(backend, order)))
    return null;
  const subscription = (await subscriptionsOf(backend, order)).find((own) => !id || String(own.id) === id);
  return subscription ? { order, subscription } : null;
}
