import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { LiveSubscription } from '@/lib/contract/customers/calls';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import { providerProfiles } from '@/lib/node/payments/profiles';
import { subscriptionsOf } from '../../billing/payments/subscriptions';
import { cancelRenewal } from '../../checkout/purchases/subscriptions';
import { providers } from '../../payment-processing/providers/providers';
import type { Backend } from '../../platform/backend';
import { enqueue } from '../../platform/outbox/enqueue';
import { defineJob, implementJob } from '../../platform/outbox/job';

const WAIT = { tries: 20, ms: 200 };

const cancellationJob = defineJob('cancel-after-erasure', z.object({ orderId: z.string() }));

export const cancellationHandler = implementJob(cancellationJob, async ({ orderId }, backend) => {
  for (const subscription of await subscriptionsOf(backend, { id: orderId }))
    await cancelRenewal(backend, subscription);
});

/**
 * Returns the subscriptions that can still charge. A live shop leaves out test subscriptions, because they
 * charge no real money. `canCancel` is false for a subscription from another payment mode, because the
 * provider's test and live systems do not share subscriptions.
 */
export async function liveSubscriptions(
  backend: Backend,
  orders: { id: string }[],
): Promise<LiveSubscription[]> {
  const isLive = backend.settings.PAYMENT_MODE === 'live';
  const open = (await subscriptionsOf(backend, ...orders)).filter(
    (own) => canStillCharge(own) && (own.mode === 'live' || !isLive),
  );
  return open.map(({ orderId, providerId, provider, mode }) => ({
    orderId,
    subscriptionId: providerId,
    provider: providerProfiles[provider].displayName,
    canCancel: Boolean(providers[provider].cancelRenewal) && mode === backend.settings.PAYMENT_MODE,
  }));
}

/**
 * Queues a cancellation for each subscription that can be cancelled. The outbox retries them, so an outage at
 * the provider neither delays the erasure nor leaves a subscription running.
 */
export async function queueCancellations(backend: Backend, subscriptions: LiveSubscription[]): Promise<void> {
  const orderIds = new Set(subscriptions.flatMap(({ orderId, canCancel }) => (canCancel ? orderId : [])));
  for (const orderId of orderIds) await enqueue(backend, cancellationJob, { orderId });
}

/** Waits a few seconds for the queued cancellations, and returns the subscriptions that can still charge. */
export async function awaitCancellations(
  backend: Backend,
  subscriptions: LiveSubscription[],
): Promise<LiveSubscription[]> {
  const orders = subscriptions.map(({ orderId }) => ({ id: orderId }));
  let left = subscriptions;
  for (let tries = 0; tries < WAIT.tries && left.some(({ canCancel }) => canCancel); tries += 1) {
    await sleep(WAIT.ms);
    left = await liveSubscriptions(backend, orders);
  }
  return left;
}
