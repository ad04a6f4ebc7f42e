import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { column } from '../database/columns';
import { typedEmailKey } from '../database/typed-email';
import { searchIndex, searchText } from '../lists/search';

export const isFailing = sql`done_at is null and last_error is not null`;
export const failedMailText = searchText("payload ->> 'to'", "payload ->> 'subject'", 'last_error');

export const mailRecipient = typedEmailKey("payload ->> 'to'");
export const mailReplyTo = typedEmailKey("payload ->> 'replyTo'");
export const isMail = sql`kind in ('mail', 'visitor-mail')`;
/**
 * Lists every value in a job's payload that could be an id, at any depth. Searching this list for an order's
 * id finds the mails about that order.
 */
export const idsInPayload = sql`jsonb_path_query_array(payload, 'strict $.** ? (@ like_regex "^[-_.A-Za-z0-9]+$")')`;

/** The outbox: work that must happen after a transaction commits, however many attempts it takes. */
export const jobs = pgTable(
  'jobs',
  {
    id: uuid().primaryKey().defaultRandom(),
    kind: text().notNull(),
    payload: jsonb().notNull(),
    /** A job with the same key is never queued again. */
    onceKey: text().unique(),
    runAt: column.now(),
    /**
     * A low-priority job runs only while no other job of its kind is due. It is for jobs that any visitor can
     * trigger, so that a flood of them cannot delay the others.
     */
    isLowPriority: boolean().notNull().default(false),
    /**
     * True while a worker is running the job. During that time, `runAt` holds the time at which the claim
     * expires and another worker may take over.
     */
    isClaimed: boolean().notNull().default(false),
    attempts: integer().notNull().default(0),
    lastError: text(),
    /** Set when an automatic retry cannot help. The job then waits for the shop's owner to retry it. */
    stoppedAt: column.moment(),
    doneAt: column.moment(),
    createdAt: column.now(),
  },
  (table) => [
    index()
      .on(table.kind, table.isLowPriority, table.runAt)
      .where(sql`done_at is null`),
    index('jobs_by_recipient').on(mailRecipient),
    index('jobs_by_reply_to').on(mailReplyTo),
    index('mail_by_ids').using('gin', idsInPayload).with({ fastupdate: 'off' }).where(isMail),
    index('failing_jobs').on(table.createdAt, table.id).where(isFailing),
    searchIndex('failing_jobs_search', failedMailText).where(isFailing),
  ],
);
