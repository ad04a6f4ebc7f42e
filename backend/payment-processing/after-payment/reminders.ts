import { addDays, subDays } from 'date-fns';
import { and, between, eq, exists, gte, isNull, lte, ne, notExists, or, sql } from 'drizzle-orm';
import { GRACE_MS } from '@/lib/domain/licences/status';
import { isSubscriptionOfKey } from '../../billing/licences/find-licence';
import { licences } from '../../billing/licences/tables';
import { periodInMonths } from '../../billing/payments/subscriptions';
import { subscriptions } from '../../billing/payments/tables';
import type { Backend } from '../../platform/backend';
import { enqueueNotice } from '../../platform/outbox/enqueue';
import { jobs } from '../../platform/outbox/tables';
import { requireOrder } from '../../sales/orders/order';
import { orders } from '../../sales/orders/tables';
import { withKeys } from './order-standing';
import { comingRenewalMail, needsPaying, unpaidRenewalMail } from './reminder-mails';

/**
 * California and New York require a reminder 15 to 45 days before a long subscription period, such as a year,
 * renews.
 */
const DAYS_OF_NOTICE = 28;
const SHORTEST_PERIOD_IN_MONTHS = 6;

/**
 * Skip subscriptions that were imported in a test mode. They belong to real customers, who must get no
 * reminder from a trial run.
 */
const mayBeReminded = or(isNull(orders.imported), eq(orders.mode, 'live'));

/** Queues one reminder for each charge that is 28 days away or less, unless its period is under six months. */
export async function remindOfComingRenewals(backend: Backend, now = new Date()): Promise<void> {
  const { db, settings } = backend;
  const { orderId, isSecond, providerId, nextChargeAt } = subscriptions;
  const onceKey = sql<string>`'coming-renewal:' || case when ${isSecond} then ${providerId} else ${orderId} end || to_char(${nextChargeAt} at time zone 'UTC', ':YYYY-MM-DD')`;
  const due = await db
    .select({ subscription: subscriptions, onceKey })
    .from(subscriptions)
    .innerJoin(orders, eq(orders.id, orderId))
    .where(
      and(
        between(nextChargeAt, now, addDays(now, DAYS_OF_NOTICE)),
        gte(periodInMonths, SHORTEST_PERIOD_IN_MONTHS),
        ne(orders.status, 'held'),
        mayBeReminded,
        eq(subscriptions.mode, settings.PAYMENT_MODE),
        notExists(db.select({ id: jobs.id }).from(jobs).where(eq(jobs.onceKey, onceKey))),
      ),
    );
  for (const { subscription, onceKey } of due) {
    const order = await withKeys(backend, await requireOrder(backend, subscription.orderId));
    if (subscription.nextChargeAt)
      await enqueueNotice(
        backend,
        comingRenewalMail(order, subscription, subscription.nextChargeAt, settings.SITE_URL),
        { mode: order.mode, onceKey },
      );
  }
}

/**
 * A failed renewal gets a reminder after this many days. For a key that expired on the day of the failure,
 * the reminder comes halfway through the key's grace period.
 */
const DAYS_UNPAID = 7;
const DAYS_BEFORE_KEY_ENDS = 14;

/**
 * Queues one reminder for each renewal that has been unpaid for a week, once its key is about to end. Stripe does
 * not retry a hard decline or a payment that needs 3-D Secure, so the key would otherwise end with no warning.
 */
export async function remindOfUnpaidRenewals(backend: Backend, now = new Date()): Promise<void> {
  const { db, settings } = backend;
  const onceKey = sql<string>`'unpaid-renewal:' || ${subscriptions.id} || to_char(${subscriptions.failedAt} at time zone 'UTC', ':YYYY-MM-DD')`;
  const endsSoon = between(
    licences.expiresAt,
    new Date(now.getTime() - GRACE_MS),
    addDays(now, DAYS_BEFORE_KEY_ENDS),
  );
  const due = await db
    .select({ subscription: subscriptions, onceKey })
    .from(subscriptions)
    .innerJoin(orders, eq(orders.id, subscriptions.orderId))
    .where(
      and(
        mayBeReminded,
        eq(subscriptions.status, 'past-due'),
        lte(subscriptions.failedAt, subDays(now, DAYS_UNPAID)),
        eq(subscriptions.mode, settings.PAYMENT_MODE),
        exists(db.select({ id: licences.id }).from(licences).where(and(isSubscriptionOfKey, endsSoon))),
        notExists(db.select({ id: jobs.id }).from(jobs).where(eq(jobs.onceKey, onceKey))),
      ),
    );
  for (const { subscription, onceKey } of due) {
    const order = await withKeys(backend, await requireOrder(backend, subscription.orderId));
    if (needsPaying(order, subscription))
      await enqueueNotice(backend, unpaidRenewalMail(order, subscription, settings.SITE_URL), {
        mode: order.mode,
        onceKey,
      });
  }
}
