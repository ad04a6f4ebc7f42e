import { canStillCharge, describeRenewal, explainSecondSubscription } from '@/lib/domain/orders/renewal';
import type { MailBlock } from '@/lib/node/mail/mail';
import { providerProfiles } from '@/lib/node/payments/profiles';
import { changeOf, isKeyOfOrder } from '../../billing/licences/key-history';
import { loadLinkedLicences, type LinkedLicence } from '../../billing/licences/renewal-link';
import { replacedOrdersOf } from '../../billing/licences/replaced';
import type { Subscription } from '../../billing/payments/subscription';
import { subscriptionsOf } from '../../billing/payments/subscriptions';
import type { Backend } from '../../platform/backend';
import type { Order } from '../../sales/orders/order';
import { billingPathOf } from './billing-link';

type LinkedSubscription = Subscription & { billingPath: string | null };

/**
 * An order with its keys, which is the input for writing its emails. The keys are needed because the order
 * does not record that a key was revoked or extended.
 */
export type OrderWithKeys = Order & {
  keys: LinkedLicence[];
  /** True if the order renews or upgrades a key that the customer already had. */
  isChange: boolean;
  /** True if a later renewal or upgrade has replaced this order's subscription. */
  isReplaced: boolean;
  /** The subscription that pays for the order's keys comes first. */
  subscriptions: LinkedSubscription[];
};

export async function withKeys(backend: Backend, order: Order): Promise<OrderWithKeys> {
  const keys = await loadLinkedLicences(backend, isKeyOfOrder(order.id));
  const replaced: Order[] = [];
  for (const key of keys) replaced.push(...(await replacedOrdersOf(backend, key)));
  const isChange = Boolean(await changeOf(backend, order.id));
  const subscriptions: LinkedSubscription[] = [];
  for (const subscription of await subscriptionsOf(backend, order))
    subscriptions.push({ ...subscription, billingPath: await billingPathOf(backend, order, subscription) });
  return { ...order, keys, subscriptions, isChange, isReplaced: replaced.some(({ id }) => id === order.id) };
}

/** Returns the subscription that pays for the order's keys, if it has one. */
export const mainSubscription = ({ subscriptions }: OrderWithKeys): LinkedSubscription | undefined =>
  subscriptions.find(({ isSecond }) => !isSecond);

/**
 * Returns a warning for each duplicate subscription that can still charge. A duplicate comes from paying for
 * one order twice.
 */
export function explainSecondSubscriptions({ subscriptions }: OrderWithKeys): string[] {
  return subscriptions.filter((own) => own.isSecond && canStillCharge(own)).map(explainSecondSubscription);
}

function explainMainSubscription(order: OrderWithKeys, hasOpenSibling: boolean): string[] {
  const main = mainSubscription(order);
  if (!main) {
    if (hasOpenSibling) return [];
    // For a renewal or upgrade, do not promise that charges have ended. The key's earlier subscription may
    // still be open.
    return order.isChange
      ? ['Nothing in this order renews.']
      : ['Nothing in this order renews, so you will not be charged again.'];
  }
  // Do not promise that there will be no more charges, because the later order's subscription may still
  // charge.
  if (order.isReplaced)
    return canStillCharge(main)
      ? ['A later order has replaced this subscription, but it is still open. Please cancel it.']
      : ['A later order has replaced this subscription, which has stopped.'];
  const { displayName: paidThrough, alwaysRetries } = providerProfiles[main.provider];
  return [describeRenewal({ ...main, paidThrough, alwaysRetries }, hasOpenSibling)];
}

/** Returns sentences that say whether the customer will be charged again and, if so, how to stop it. */
export function explainRenewal(order: OrderWithKeys): string {
  const seconds = explainSecondSubscriptions(order);
  const howToCancel = order.subscriptions.some(canStillCharge)
    ? [providerProfiles[order.provider].howToCancel]
    : [];
  return [...explainMainSubscription(order, seconds.length > 0), ...seconds, ...howToCancel].join(' ');
}

/**
 * Returns the billing links for an email: one to pay a failed renewal, and one to the provider's billing
 * portal for each open subscription.
 */
export function billingLinks({ subscriptions, isReplaced }: OrderWithKeys, siteUrl: string): MailBlock[] {
  return subscriptions.flatMap(({ isSecond, providerId, paymentUrl, billingPath }) => {
    const links: MailBlock[] = [];
    if (paymentUrl && !isSecond && !isReplaced)
      links.push({ type: 'link', label: 'Approve or pay this renewal', url: paymentUrl });
    const label = isSecond
      ? `Billing: cancel the second subscription, ${providerId}`
      : 'Billing: change card or cancel';
    if (billingPath) links.push({ type: 'link', label, url: siteUrl + billingPath });
    return links;
  });
}
