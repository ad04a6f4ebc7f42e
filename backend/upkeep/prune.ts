import { subDays } from 'date-fns';
import { and, eq, isNotNull, isNull, lt, ne, or } from 'drizzle-orm';
import { LOG_DAYS } from '@/lib/contract/webhooks/calls';
import { MISS_RETENTION_DAYS } from '@/lib/domain/redirects/missed';
import { notifications } from '../billing/payments/tables';
import { sessions } from '../identity/accounts/tables';
import type { Backend } from '../platform/backend';
import { jobs } from '../platform/outbox/tables';
import { webhookDeliveries } from '../platform/webhooks/tables';
import { cartLines } from '../sales/carts/tables';
import { missedUrls } from '../site/missed-urls/tables';

const RETENTION_DAYS = { cartLines: 90, doneJobs: 30, forgedNotifications: 30 };

/**
 * Deletes expired and old records. Orders are never pruned, even unpaid ones, because a payment can arrive
 * late.
 */
export async function prune({ db }: Backend): Promise<void> {
  const now = new Date();
  await db.delete(sessions).where(lt(sessions.expiresAt, now));
  await db.delete(cartLines).where(lt(cartLines.updatedAt, subDays(now, RETENTION_DAYS.cartLines)));
  await db.delete(missedUrls).where(lt(missedUrls.lastMissedAt, subDays(now, MISS_RETENTION_DAYS)));
  await db
    .delete(notifications)
    .where(
      and(
        eq(notifications.status, 'forged'),
        lt(notifications.receivedAt, subDays(now, RETENTION_DAYS.forgedNotifications)),
      ),
    );
  await db
    .delete(webhookDeliveries)
    .where(
      and(lt(webhookDeliveries.queuedAt, subDays(now, LOG_DAYS)), ne(webhookDeliveries.status, 'waiting')),
    );

  // Any visitor can cause these jobs by the thousand, so they are deleted as soon as they are done.
  await db.delete(jobs).where(and(eq(jobs.isLowPriority, true), isNotNull(jobs.doneAt)));

  const isLongDone = lt(jobs.doneAt, subDays(now, RETENTION_DAYS.doneJobs));
  await db.delete(jobs).where(and(isLongDone, isNull(jobs.onceKey)));
  // A job with a `onceKey` is emptied instead of deleted, because without its row the same job could be
  // queued again. Its last error is cleared too, since that can contain a recipient's email address.
  await db
    .update(jobs)
    .set({ payload: {}, lastError: null })
    .where(and(isLongDone, or(ne(jobs.payload, {}), isNotNull(jobs.lastError))));
}
