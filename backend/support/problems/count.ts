import { and, eq, isNotNull, ne, notInArray, notLike, or, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { MOST_COUNTED, type ProblemKind } from '@/lib/contract/problems/calls';
import { findLackingRates } from '../../billing/invoices/registrations';
import { notifications } from '../../billing/payments/tables';
import { findMissingFiles } from '../../catalogue/releases/missing-files';
import { apiKeys } from '../../identity/api-keys/tables';
import { staffMembers } from '../../identity/staff/tables';
import { isUndelivered } from '../../integrations/webhooks/deliveries';
import type { Backend } from '../../platform/backend';
import { preparedSql } from '../../platform/database/prepared';
import { onlyRow } from '../../platform/database/rows';
import { mailJob } from '../../platform/outbox/enqueue';
import { jobs } from '../../platform/outbox/tables';
import { webhookDeliveries } from '../../platform/webhooks/tables';
import { isOpenWithdrawal } from '../withdrawals/admin';
import { withdrawals } from '../withdrawals/tables';
import { isUnsentMail } from './unsent-mail';

const hasField = (name: string): SQL =>
  sql`position(convert_to(${`&${name}=`}, 'UTF8') in '&'::bytea || ${notifications.body}) > 0`;

/**
 * This SQL condition excludes PayPal notifications (IPNs) that report no payment in the shop's own account.
 * Anyone can make PayPal send the shop a genuine IPN at no cost, such as one about a free signup or a payment
 * to another seller. Counting those would let a stranger raise false alarms.
 */
const isAboutOurAccount = or(
  ne(notifications.provider, 'paypal-standard'),
  and(
    hasField('payment_status'),
    hasField('receiver_email'),
    notLike(notifications.reason, 'The receiver %'),
    notLike(notifications.reason, 'PayPal adjusted %'),
  ),
);

/** Builds the statement that counts the kinds of problem which are rows of a table. */
function countingSql(backend: Backend, withoutVisitors: boolean, withoutJunk: boolean): SQL {
  function count(table: PgTable, isOpen: SQL | undefined, isOurs?: SQL): SQL {
    const condition = and(isOpen, withoutVisitors ? isOurs : undefined);
    return sql`(select count(*)::int from (select from ${table} where ${condition} limit ${MOST_COUNTED}) as counted)`;
  }
  function countNotifications(status: 'unmatched' | 'received' | 'forged', isOurs?: SQL): SQL {
    return count(
      notifications,
      and(eq(notifications.status, status), withoutJunk ? isOurs : undefined),
      isOurs,
    );
  }
  const counts: Record<keyof RowCounts, SQL> = {
    withdrawals: count(withdrawals, isOpenWithdrawal(backend)),
    suspended: sql`${count(staffMembers, isNotNull(staffMembers.suspendedAt))} + ${count(apiKeys, isNotNull(apiKeys.suspendedAt))}`,
    unmatched: countNotifications('unmatched', isAboutOurAccount),
    received: countNotifications('received', sql`false`),
    forged: countNotifications('forged', sql`false`),
    webhooks: count(
      webhookDeliveries,
      isUndelivered(backend),
      notInArray(webhookDeliveries.type, ['trial', 'unsubscribe']),
    ),
    mail: count(jobs, isUnsentMail, eq(jobs.kind, mailJob.kind)),
  };
  const columns = Object.entries(counts).map(([kind, query]) => sql`${query} as ${sql.identifier(kind)}`);
  // The values are written into the SQL, so that a stored plan can use the partial indexes.
  return sql`select ${sql.join(columns, sql`, `)}`.inlineParams();
}

type RowCounts = Record<Exclude<ProblemKind, 'files' | 'rates'>, number>;
const statements = new Map<string, ReturnType<typeof preparedSql<RowCounts>>>();

/**
 * Counts each kind of open problem.
 *
 * `withoutVisitors` leaves out every problem that an anonymous visitor could have caused, so that visitors
 * cannot trigger alerts to the owners. `withoutJunk` applies the same filter to payment notifications only.
 *
 * If you add a kind of problem that visitors can cause, give it an `isOurs` condition in `countingSql`.
 */
export async function countOpenProblems(
  backend: Backend,
  { withoutVisitors = false, withoutJunk = false } = {},
): Promise<Record<ProblemKind, number>> {
  const variant = `${backend.settings.PAYMENT_MODE} ${withoutVisitors} ${withoutJunk}`;
  const countRows =
    statements.get(variant) ?? preparedSql<RowCounts>(countingSql(backend, withoutVisitors, withoutJunk));
  statements.set(variant, countRows);
  return {
    ...onlyRow(await countRows(backend.db)),
    files: (await findMissingFiles(backend)).length,
    rates: (await findLackingRates(backend)).length,
  };
}
