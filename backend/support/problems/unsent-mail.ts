import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { discardMail, listUnsentMail, retryAllMail, retryMail } from '@/lib/contract/problems/calls';
import { Refusal } from '@/lib/domain/refusal';
import { logStaffAction } from '../../identity/staff/log';
import { ALL_MAIL_KINDS } from '../../marketing/follow-up/send';
import { inTransaction, type Backend } from '../../platform/backend';
import { databaseTime } from '../../platform/database/clock';
import type { Caller } from '../../platform/http/caller';
import { implement } from '../../platform/http/extensions';
import { implementList } from '../../platform/lists/implement-list';
import { noteQueued } from '../../platform/outbox/queued-kinds';
import { failedMailText, isFailing, jobs } from '../../platform/outbox/tables';

export const isUnsentMail = and(inArray(jobs.kind, ALL_MAIL_KINDS), isFailing);

/**
 * Reads one field of a mail job in SQL, without validating the payload, so that the owner can see and discard
 * even a corrupt email.
 */
const mailField = (name: 'to' | 'subject'): SQL<string> =>
  sql`coalesce(${jobs.payload} ->> ${name}::text, '')`;

export const unsentMailList = implementList(listUnsentMail, {
  table: jobs,
  id: jobs.id,
  createdAt: jobs.createdAt,
  searchText: failedMailText,
  hasFewRows: true,
  filter: () => isUnsentMail,
  load: ({ db }, isOnPage) =>
    db
      .select({
        id: jobs.id,
        to: mailField('to'),
        subject: mailField('subject'),
        reason: sql<string>`coalesce(${jobs.lastError}, '')`,
        attempts: jobs.attempts,
        isStopped: sql<boolean>`${jobs.stoppedAt} is not null`,
        createdAt: jobs.createdAt,
      })
      .from(jobs)
      .where(isOnPage),
  csv: {
    'Queued (UTC)': (mail) => mail.createdAt,
    To: (mail) => mail.to,
    Subject: (mail) => mail.subject,
    Reason: (mail) => mail.reason,
    Attempts: (mail) => mail.attempts,
    Stopped: (mail) => mail.isStopped,
  },
});

function changeMail(
  outer: Backend,
  caller: Caller,
  id: string,
  action: string,
  change: PgUpdateSetSource<typeof jobs>,
): Promise<Record<string, never>> {
  return inTransaction(outer, async (backend) => {
    const [job] = await backend.db
      .update(jobs)
      .set(change)
      .where(and(eq(jobs.id, id), isUnsentMail))
      .returning({ to: mailField('to'), kind: jobs.kind });
    if (!job) throw new Refusal('That mail is no longer waiting. Reload the page.', 409);
    noteQueued(job.kind);
    await logStaffAction(backend, caller, action, job.to);
    return {};
  });
}

/**
 * These values make a job due now. `runAt` is left alone while a worker is running the job, because it then
 * holds the time at which that worker's claim expires. Resetting it would let a second worker claim the job
 * and send the email twice.
 */
const RETRY = {
  runAt: sql`case when ${jobs.isClaimed} then ${jobs.runAt} else ${databaseTime()} end`,
  lastError: null,
  stoppedAt: null,
};

export const unsentMailActions = [
  implement(retryMail, ({ id }, backend, caller) =>
    changeMail(backend, caller, id, 'Retried a mail to', RETRY),
  ),
  implement(retryAllMail, (_input, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const retried = await backend.db
        .update(jobs)
        .set(RETRY)
        .where(isUnsentMail)
        .returning({ kind: jobs.kind });
      for (const { kind } of retried) noteQueued(kind);
      if (retried.length > 0)
        await logStaffAction(backend, caller, 'Retried all unsent mail', `${retried.length} in all`);
      return {};
    }),
  ),
  implement(discardMail, ({ id }, backend, caller) =>
    changeMail(backend, caller, id, 'Discarded a mail to', { doneAt: new Date() }),
  ),
];
