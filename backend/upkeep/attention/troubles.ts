import { millisecondsInHour } from 'date-fns/constants';
import { and, eq, exists, isNotNull, isNull, lt, notInArray, notLike, or, sql, type SQL } from 'drizzle-orm';
import type { Trouble } from '@/lib/contract/upkeep/calls';
import { log } from '@/lib/node/logging/log';
import { lostKeysJob } from '../../billing/licences/lost-keys';
import { notifications } from '../../billing/payments/tables';
import { dropEmptyCustomerJob } from '../../identity/customers/record-customers';
import { followUpJob } from '../../marketing/follow-up/send';
import { notificationJob } from '../../payment-processing/notifications/job';
import type { Backend } from '../../platform/backend';
import { defineChoice } from '../../platform/database/choices';
import { databaseTime } from '../../platform/database/clock';
import { requireHealth } from '../../platform/health';
import { mailJob, visitorMailJob } from '../../platform/outbox/enqueue';
import { jobs } from '../../platform/outbox/tables';
import { webhookJob } from '../../platform/webhooks/enqueue-webhook';
import { withdrawalJob } from '../../support/withdrawals/request';

/**
 * A job counts as late after this long. With eight minutes, an uptime monitor that polls every five minutes
 * raises its alarm within a quarter of an hour.
 */
const LONGEST_WAIT_MS = 8 * 60_000;
/** A scheduled backup counts as overdue only once it is this many hours late. */
const BACKUP_SLACK_HOURS = 2;

/**
 * These kinds of job are left out of the general check for late jobs, because a visitor could queue enough of
 * them to raise a false alarm. Failing webhooks are listed on the admin's Problems page instead.
 */
const VISITORS_JOBS = [
  visitorMailJob,
  followUpJob,
  lostKeysJob,
  dropEmptyCustomerJob,
  withdrawalJob,
  webhookJob,
  notificationJob,
].map(({ kind }) => kind);

/** How the latest scheduled backup ended. `endedAt` is null until one has run. */
export const scheduledBackup = defineChoice('scheduled-backup', {
  endedAt: null as number | null,
  hasFailed: false,
});

/**
 * Tests a write that needs new disk space, because PostgreSQL can still read and change small rows on a full
 * disk. The test also fails if the server has become read-only.
 */
async function canWrite(backend: Backend): Promise<boolean> {
  try {
    await requireHealth(backend);
    if (backend.settings.DATABASE_URL)
      await backend.db.execute(
        sql`create temporary table write_test on commit drop as select repeat('x', 1000) from generate_series(1, 256)`,
      );
    return true;
  } catch (error) {
    log.error({ error }, 'the database cannot be written to');
    return false;
  }
}

async function hasLateJob({ db }: Backend, isChosen: SQL | undefined): Promise<boolean> {
  const isLate = and(
    isNull(jobs.doneAt),
    isNull(jobs.stoppedAt),
    lt(jobs.createdAt, databaseTime(-LONGEST_WAIT_MS)),
  );
  return (await db.select({ id: jobs.id }).from(jobs).where(and(isLate, isChosen)).limit(1)).length > 0;
}

/**
 * Matches the failing jobs that process a payment notification, if the notification is verified or names one
 * of our orders. A job that failed with a 4xx response from PayPal is left out, because a visitor could cause
 * that by posting a malformed notification.
 */
function isStuckPayment({ db }: Backend): SQL | undefined {
  const isOurs = db
    .select({ id: notifications.id })
    .from(notifications)
    .where(
      and(
        eq(notifications.status, 'received'),
        sql`${jobs.payload} -> 'id' = to_jsonb(${notifications.id})`,
        or(isNotNull(notifications.verifiedIn), isNotNull(notifications.claimedOrderId)),
      ),
    );
  return and(
    eq(jobs.kind, notificationJob.kind),
    notLike(jobs.lastError, 'The provider responded 4%'),
    exists(isOurs),
  );
}

async function lacksBackup({ db, settings: { BACKUP_EVERY_HOURS } }: Backend): Promise<boolean> {
  const { endedAt, hasFailed } = await scheduledBackup.read(db);
  if (endedAt === null || BACKUP_EVERY_HOURS === 0) return false;
  return hasFailed || Date.now() - endedAt > (BACKUP_EVERY_HOURS + BACKUP_SLACK_HOURS) * millisecondsInHour;
}

/**
 * Returns the current technical faults: failing database writes, late jobs, late emails or a missing backup.
 * The items on the admin's Problems page are counted separately.
 */
export async function findFaults(backend: Backend): Promise<Trouble[]> {
  const isOtherJob = notInArray(jobs.kind, [...VISITORS_JOBS, mailJob.kind]);
  const faults: [Trouble, boolean][] = [
    ['writes', !(await canWrite(backend))],
    ['queue', await hasLateJob(backend, or(isOtherJob, isStuckPayment(backend)))],
    ['mail', await hasLateJob(backend, eq(jobs.kind, mailJob.kind))],
    ['backup', await lacksBackup(backend)],
  ];
  return faults.flatMap(([trouble, isFound]) => (isFound ? trouble : []));
}
