import { addSeconds, subDays } from 'date-fns';
import { and, eq, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { RETRY_DAYS } from '@/lib/contract/webhooks/calls';
import type { Backend } from '../backend';
import { postWebhook } from './post';
import { webhookDeliveries as deliveries, webhookEndpoints as endpoints } from './tables';

const TIMEOUT_MS = 15_000;

/**
 * Sends one webhook delivery, and throws to make the outbox retry it. An endpoint that hangs is paused for a
 * while. All endpoints share one worker loop, so waiting for each of that endpoint's deliveries to time out
 * would delay the other endpoints.
 */
export async function deliverWebhook(
  { db, settings }: Backend,
  { deliveryId, round }: { deliveryId: number; round: number },
  stopping: AbortSignal,
  timeoutMs = TIMEOUT_MS,
): Promise<void> {
  const isThisRound = and(eq(deliveries.id, deliveryId), eq(deliveries.round, round));
  const [found] = await db
    .select({ delivery: deliveries, endpoint: endpoints })
    .from(deliveries)
    .innerJoin(endpoints, eq(endpoints.id, deliveries.endpointId))
    .where(and(isThisRound, eq(deliveries.status, 'waiting')));
  if (!found) return;
  const { delivery, endpoint } = found;
  const isLastTry = delivery.type === 'test' || delivery.queuedAt < subDays(new Date(), RETRY_DAYS);
  async function record(change: PgUpdateSetSource<typeof deliveries>): Promise<void> {
    await db.update(deliveries).set(change).where(isThisRound);
  }

  // An endpoint gets events only in the payment mode in which it was switched on. That stops a copy of the
  // live database, run in a test mode, from calling the real endpoints.
  if (endpoint.activeIn !== settings.PAYMENT_MODE)
    return record({ status: 'failed', outcome: 'Not sent: the endpoint is off' });
  if (endpoint.restsUntil && endpoint.restsUntil > new Date() && delivery.type !== 'test') {
    const outcome = delivery.outcome ?? 'Held back: the endpoint is slow or busy';
    if (isLastTry) return record({ status: 'failed', outcome });
    if (!delivery.outcome) await record({ outcome });
    throw new Error('The endpoint is resting.');
  }

  const timeout = AbortSignal.timeout(timeoutMs);
  const { outcome, isDelivered, isGone, restSeconds } = await postWebhook(endpoint, delivery, {
    allowsPrivate: settings.WEBHOOK_ALLOW_PRIVATE,
    signal: AbortSignal.any([stopping, timeout]),
  });
  // An attempt that a shutdown interrupted is not recorded. Reading `timeout` here also stops it from being
  // garbage-collected before it fires.
  if (!isDelivered && !timeout.aborted) stopping.throwIfAborted();

  const now = new Date();
  await db
    .update(endpoints)
    .set({ restsUntil: restSeconds ? addSeconds(now, restSeconds) : null, ...(isGone && { activeIn: null }) })
    .where(and(eq(endpoints.id, endpoint.id), eq(endpoints.url, endpoint.url)));
  const tried = { outcome, triedAt: now, tries: sql`${deliveries.tries} + 1` };
  if (isDelivered || isGone || isLastTry)
    return record({ ...tried, status: isDelivered ? 'delivered' : 'failed' });
  await record(tried);
  throw new Error(outcome);
}
