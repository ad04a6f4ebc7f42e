import { openBillingPortal, type HeldSubscription } from '@/lib/contract/purchases/calls';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import { Refusal } from '@/lib/domain/refusal';
import { log } from '@/lib/node/logging/log';
import { providerProfiles } from '@/lib/node/payments/profiles';
import type { Subscription } from '../../billing/payments/subscription';
import { subscriptionsOf } from '../../billing/payments/subscriptions';
import { billingPathOf, findLinkedSubscription } from '../../payment-processing/after-payment/billing-link';
import {
  enqueueMilestoneMail,
  failedFirstChargeJob,
} from '../../payment-processing/after-payment/mail-milestones';
import { providers } from '../../payment-processing/providers/providers';
import type { Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { implementJob } from '../../platform/outbox/job';
import { findOrder, requireOrder, type Order } from '../../sales/orders/order';

export function howToCancel(
  { settings }: Backend,
  subscription: Subscription,
): HeldSubscription['cancelling'] {
  if (!canStillCharge(subscription)) return null;
  return providers[subscription.provider].cancelRenewal
    ? { by: 'us' }
    : { by: 'provider', url: providerProfiles[subscription.provider].cancelUrl(settings) };
}

export async function cancelRenewal(backend: Backend, subscription: Subscription): Promise<void> {
  if (!canStillCharge(subscription)) return;
  const provider = providers[subscription.provider];
  const { displayName, customerAccount } = providerProfiles[subscription.provider];
  if (!provider.cancelRenewal)
    throw new Refusal(`This renewal can only be cancelled in ${customerAccount}.`, 409);
  try {
    await provider.cancelRenewal(subscription, backend);
  } catch (error) {
    log.error({ error, order: subscription.orderId }, 'could not cancel a renewal');
    throw new Refusal(
      `${displayName} did not confirm the cancellation. Please try again, or cancel in ${customerAccount}.`,
      409,
    );
  }
}

export const billingPortal = implement(openBillingPortal, async ({ token }, backend) => {
  const linked = await findLinkedSubscription(backend, token);
  if (!linked)
    throw new Refusal(
      'This billing link does not work. Use the one in our latest e-mail, or contact us.',
      404,
    );
  const { order, subscription } = linked;
  const { openPortal } = providers[order.provider];
  if (!openPortal || !(await billingPathOf(backend, order, subscription)))
    throw new Refusal('This subscription has stopped, so your card will not be charged for it again.', 409);
  try {
    return { url: await openPortal(subscription, backend) };
  } catch (error) {
    log.error({ error, order: order.id }, 'could not open the billing portal');
    throw new Refusal(
      `${providerProfiles[order.provider].displayName} did not open its billing page. Please try again.`,
      409,
    );
  }
});

async function cancelUnlessPaid(backend: Backend, order: Order): Promise<void> {
  const provider = providers[order.provider];
  const [failed] = await subscriptionsOf(backend, order);
  if (!failed) return;
  // Fetch missed events before cancelling. The first payment may have succeeded and its webhook been lost.
  // The charge that failed is then a renewal, and the subscription must not be cancelled.
  await provider.catchUp?.(failed, backend);
  const known = await requireOrder(backend, order.id);
  const [current] = await subscriptionsOf(backend, order);
  if (known.status === 'failed' && current && canStillCharge(current))
    await provider.cancelRenewal?.(current, backend);
}

/**
 * Cancels a subscription whose first charge failed, then emails the buyer. The provider would otherwise retry
 * the charge, and a buyer who ordered again would have two subscriptions.
 */
export const failedFirstCharge = implementJob(failedFirstChargeJob, async ({ orderId }, backend) => {
  const order = await findOrder(backend, orderId);
  if (order?.status !== 'failed') return;
  // If the cancellation fails, do not retry it. The email below tells the buyer that the subscription is
  // still open, and a later retry would make that untrue.
  await cancelUnlessPaid(backend, order).catch((error: unknown) =>
    log.warn({ error, orderId }, 'could not cancel a subscription whose first charge failed'),
  );
  const after = await requireOrder(backend, orderId);
  if (after.status === 'failed')
    await enqueueMilestoneMail(backend, after, { type: 'failed-payment', key: 'failed-payment' });
});
