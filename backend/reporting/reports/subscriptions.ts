import { sql, type SQL } from 'drizzle-orm';
import type { Period, SubscriptionFigures } from '@/lib/contract/reports/calls';
import { dayBegins, dayEnds } from '@/lib/domain/dates';
import { periodInMonths } from '../../billing/payments/subscriptions';
import type { Backend } from '../../platform/backend';
import { onlyRow, queryRows } from '../../platform/database/rows';

/** The reports allow this long for a payment provider to retry a failed charge. */
const RETRIES = sql`interval '14 days'`;

const IS_RUNNING = sql`subscriptions.status in ('active', 'past-due')`;

/**
 * The reports leave out duplicate subscriptions, which come from paying for one order twice. Staff refund and
 * cancel those.
 */
const isCounted = ({ settings }: Backend): SQL =>
  sql`subscriptions.mode = ${settings.PAYMENT_MODE} and first_paid_at is not null and not is_second`;

/**
 * Returns a SQL expression that is true if a later order replaced this subscription by renewing or upgrading
 * one of its keys. That order must have been paid by `time` plus `RETRIES`. The reports do not count a
 * replaced subscription as lost.
 */
const isReplacedBy = (time: SQL): SQL => sql`exists (
  select from licence_changes change join orders later on later.id = change.order_id
  where later.paid_at > first_paid_at and later.paid_at <= ${time} + ${RETRIES} and change.licence_id in (
    select id from licences where order_id = subscriptions.order_id
    union all select licence_id from licence_changes where order_id = subscriptions.order_id))`;

/** The totals of the subscriptions in one currency. */
interface Totals {
  currency: string;
  /** `count` and `monthly` cover the subscriptions that are running today. */
  count: number;
  monthly: number;
  /** How many were running when the period began. */
  atStart: number;
  longestMonths: number;
}

/**
 * Reads, in one pass, every figure that depends on all subscriptions. Rows are first grouped by billing
 * period, so that the period's JSON is read once for each group and not for each row.
 */
function totals(backend: Backend, from: SQL): Promise<Totals[]> {
  return queryRows(
    backend.db,
    sql`select currency, sum(running)::int as count, sum(at_start)::int as "atStart",
          round(sum(amount::numeric / ${periodInMonths}))::float8 as monthly, max(${periodInMonths}) as "longestMonths"
        from (
          select currency, period, count(*) filter (where ${IS_RUNNING}) as running,
            sum(amount) filter (where ${IS_RUNNING}) as amount,
            count(*) filter (where first_paid_at < ${from} and (stopped_at is null or stopped_at >= ${from})) as at_start
          from subscriptions where ${isCounted(backend)} group by currency, period
        ) subscriptions group by currency order by currency`,
  );
}

/**
 * Counts the renewals that fell due in the period, and how many of them were paid. A payment that was
 * refunded or charged back in full counts as unpaid.
 *
 * A renewal's due date is the earliest of these: one billing period after the previous payment, the
 * subscription's next charge date, and the day that it was paid.
 */
async function renewals(
  backend: Backend,
  from: SQL,
  to: SQL,
  longestMonths: number,
): Promise<SubscriptionFigures['renewals']> {
  // Skip payments older than the longest billing period, because their renewals fell due before `from`. The
  // four extra days allow for months of unequal length.
  const earliest = sql`${from} - make_interval(months => ${longestMonths}, days => 4)`;
  // Testing `next_key` first saves a lookup in the books for each renewal that was never paid.
  const isHeld = sql`next_key is not null
    and (select sum(gross) from book_entries where order_id = payment.order_id and payment_key = next_key) > 0`;
  const rows = await queryRows<SubscriptionFigures['renewals']>(
    backend.db,
    sql`select count(*)::int as due, count(case when ${isHeld} then 1 end)::int as paid
        from (
          select order_id, subscription_id, occurred_at,
            lead(occurred_at) over later as next_at, lead(key) over later as next_key
          from payment_events where kind = 'payment' and occurred_at >= ${earliest}
          window later as (partition by order_id collate "C", subscription_id collate "C" order by occurred_at)
        ) payment
        join subscriptions on subscriptions.order_id = payment.order_id and provider_id = payment.subscription_id,
        lateral (select least(next_at, next_charge_at, occurred_at + make_interval(months => ${periodInMonths})) as at) due
        where ${isCounted(backend)} and not is_refunded and due.at between ${from} and ${to}
          and case when next_at is not null then true
            when due.at > now() or (${IS_RUNNING} and due.at > now() - ${RETRIES}) then false
            else not ${isReplacedBy(sql`due.at`)} end`,
  );
  return onlyRow(rows);
}

/** Counts the subscriptions that were running when the period began, and stopped within it. */
async function countStopped(backend: Backend, from: SQL, to: SQL): Promise<number> {
  const rows = await queryRows<{ stopped: number }>(
    backend.db,
    sql`select count(*)::int as stopped from subscriptions
        where ${isCounted(backend)} and first_paid_at < ${from} and stopped_at between ${from} and ${to}
          and not ${isReplacedBy(sql`stopped_at`)}`,
  );
  return onlyRow(rows).stopped;
}

export async function subscriptionFigures(backend: Backend, period: Period): Promise<SubscriptionFigures> {
  const from = sql`${dayBegins(period.from).toISOString()}::timestamptz`;
  const to = sql`${dayEnds(period.to).toISOString()}::timestamptz`;
  const rows = await totals(backend, from);
  return {
    recurring: rows
      .filter(({ count }) => count > 0)
      .map(({ currency, count, monthly }) => ({ currency, count, monthly })),
    renewals: await renewals(
      backend,
      from,
      to,
      Math.max(0, ...rows.map(({ longestMonths }) => longestMonths)),
    ),
    churn: {
      atStart: rows.reduce((sum, { atStart }) => sum + atStart, 0),
      stopped: await countStopped(backend, from, to),
    },
  };
}
