import { addDays, differenceInDays, subDays } from 'date-fns';
import { and, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import type { EventKind, PaymentEvent } from '@/backend/billing/payments/event';
import { restSubscriptions, subscriptions } from '@/backend/billing/payments/tables';
import type { Backend } from '@/backend/platform/backend';
import type { Settings } from '@/lib/node/settings/settings';
import { lockAndRecordEvents } from '../../after-payment/after-payment';
import { pollDueCheckouts, type Checkout } from '../polling';
import type { LoggedEvent } from '../provider';
import { callPayPal, isRefusal } from './api';
import {
  amount,
  nextChargeOf,
  restEvent,
  subscriptionEvent,
  subscriptionSchema,
  time,
  type RestSubscription,
} from './events';

const DAYS_TO_APPROVE = 3;
/** Polling continues this long after a subscription closes, since its last payment can still clear or be refunded. */
const DAYS_AFTER_CLOSING = 45;

const transactionSchema = z.object({
  id: z.string(),
  status: z.string().optional(),
  time,
  amount_with_breakdown: z.object({ gross_amount: z.object({ value: amount, currency_code: z.string() }) }),
});
const transactionsSchema = z.object({ transactions: z.array(transactionSchema).default([]) });

const KIND_BY_STATUS = new Map<string, EventKind>([
  ['SUSPENDED', 'suspended'],
  ['CANCELLED', 'cancelled'],
  ['EXPIRED', 'ended'],
]);

const KIND_BY_TRANSACTION_STATUS = new Map<string | undefined, EventKind>([
  ['COMPLETED', 'payment'],
  ['PARTIALLY_REFUNDED', 'payment'],
  ['REFUNDED', 'payment'],
  ['PENDING', 'payment-pending'],
  ['DECLINED', 'payment-failed'],
]);

function transactionEvents(
  transaction: z.output<typeof transactionSchema>,
  subscription: RestSubscription,
): PaymentEvent[] {
  const {
    id,
    status,
    time: occurredAt,
    amount_with_breakdown: { gross_amount: gross },
  } = transaction;
  const kind = KIND_BY_TRANSACTION_STATUS.get(status);
  if (!kind) return [];
  const details = { subscriptionId: subscription.id, amount: gross.value, currency: gross.currency_code };
  const nextChargeAt = kind === 'payment' ? nextChargeOf(subscription) : null;
  const payment = restEvent(kind, id, { ...details, occurredAt, transactionId: id, nextChargeAt });
  if (status !== 'REFUNDED') return [payment];
  // PayPal's transaction list marks a payment as refunded but has no entry for the refund, so add one for the
  // full amount. `storeEvents` subtracts the refunds that webhooks have already reported.
  return [
    payment,
    restEvent('refund', `rest-of-${id}`, { ...details, occurredAt: new Date(), parentTransactionId: id }),
  ];
}

/**
 * Converts a signup event to a 'reactivated' event if the subscription is active and was suspended earlier.
 * Otherwise returns the signup event unchanged. PayPal reports a first activation and a reactivation in the
 * same way.
 */
export async function signupOrReactivation(
  { db }: Backend,
  signup: PaymentEvent,
  subscription: RestSubscription,
): Promise<PaymentEvent> {
  const { id: subscriptionId, status } = subscription;
  const { occurredAt } = signup;
  const wasSuspended = and(
    eq(subscriptions.providerId, subscriptionId),
    eq(subscriptions.status, 'suspended'),
    lt(subscriptions.stoppedAt, occurredAt),
  );
  if (status !== 'ACTIVE' || (await db.$count(subscriptions, wasSuspended)) === 0) return signup;
  const identity = `${subscriptionId}:${occurredAt.toISOString()}`;
  return restEvent('reactivated', identity, {
    subscriptionId,
    occurredAt,
    nextChargeAt: nextChargeOf(subscription),
  });
}

export const isUnapproved = ({ status }: RestSubscription): boolean => status === 'APPROVAL_PENDING';
export const isClosed = ({ status }: RestSubscription): boolean =>
  status === 'CANCELLED' || status === 'EXPIRED';

/**
 * Fetches a subscription and its transactions from PayPal, and records any events that we have missed.
 * Returns null if PayPal no longer has the subscription, which happens when it was never approved.
 */
export async function reconcile(
  outer: Backend,
  { id, orderId, createdAt }: Checkout,
): Promise<RestSubscription | null> {
  const path = `/v1/billing/subscriptions/${id}`;
  const subscription = await callPayPal(outer.settings, path).then(
    subscriptionSchema.parse,
    (error: unknown) => (isRefusal(error, 404) ? null : Promise.reject(error)),
  );
  if (!subscription || isUnapproved(subscription)) return subscription;

  const now = new Date();
  const period = new URLSearchParams({
    start_time: subDays(createdAt, 1).toISOString(),
    end_time: addDays(now, 1).toISOString(),
  });
  const { transactions } = transactionsSchema.parse(
    await callPayPal(outer.settings, `${path}/transactions?${period}`),
  );
  const change = KIND_BY_STATUS.get(subscription.status);
  const { failed_payments_count: failures, last_failed_payment: failure } = subscription.billing_info ?? {};
  const events = [
    await signupOrReactivation(outer, subscriptionEvent('signup', subscription, now), subscription),
    ...transactions.flatMap((transaction) => transactionEvents(transaction, subscription)),
    ...(failures && failure ? [subscriptionEvent('renewal-failed', subscription, failure.time)] : []),
    ...(change ? [subscriptionEvent(change, subscription, now)] : []),
  ];

  await lockAndRecordEvents(outer, orderId, events);
  return subscription;
}

function isFinished(subscription: RestSubscription | null, createdAt: Date): boolean {
  if (!subscription || isUnapproved(subscription))
    return differenceInDays(new Date(), createdAt) >= DAYS_TO_APPROVE;
  return (
    isClosed(subscription) &&
    differenceInDays(new Date(), subscription.status_update_time ?? createdAt) >= DAYS_AFTER_CLOSING
  );
}

/** Reconciles the subscriptions that are due, in case a webhook never arrived. */
export function pollSubscriptions(backend: Backend): Promise<void> {
  return pollDueCheckouts(backend, restSubscriptions, async (checkout) => {
    if (!isFinished(await reconcile(backend, checkout), checkout.createdAt)) return;
    await backend.db
      .update(restSubscriptions)
      .set({ checkAt: null })
      .where(eq(restSubscriptions.id, checkout.id));
  });
}

const EVENT_LOG_PATH = '/v1/notifications/webhooks-events';
const PAGE_SIZE = 100;

const pageSchema = z.object({
  events: z.array(z.looseObject({ id: z.string() })).default([]),
  links: z.array(z.object({ rel: z.string(), href: z.string() })).default([]),
});

const toTheSecond = (time: Date): string => time.toISOString().replace(/\.\d+Z$/, 'Z');

/** Yields every webhook that PayPal created for us in a period, delivered or not, a page at a time. */
export async function* readEventLog(settings: Settings, from: Date, to: Date): AsyncGenerator<LoggedEvent[]> {
  const period = { start_time: toTheSecond(from), end_time: toTheSecond(to), page_size: String(PAGE_SIZE) };
  const requested = new Set<string>();
  let query: string | undefined = `?${new URLSearchParams(period)}`;
  while (query && !requested.has(query)) {
    requested.add(query);
    const { events, links } = pageSchema.parse(await callPayPal(settings, EVENT_LOG_PATH + query));
    if (events.length === 0) return;
    yield events.map((event) => ({ id: event.id, body: Buffer.from(JSON.stringify(event)) }));
    // Only the link's query string is used, so that our access token is never sent to another URL.
    const next = links.find(({ rel }) => rel === 'next');
    query = next && new URL(next.href).search;
  }
}
