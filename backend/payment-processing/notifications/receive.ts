import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { MEGABYTE } from '@/lib/contract/platform/files';
import type { ProviderName } from '@/lib/domain/orders/provider-name';
import { Refusal } from '@/lib/domain/refusal';
import { signatureOf, storedHeaders } from '@/lib/node/payments/notification-headers';
import { sha256 } from '@/lib/node/secrets';
import { notifications } from '../../billing/payments/tables';
import { inTransaction, type Backend } from '../../platform/backend';
import { onlyRow } from '../../platform/database/rows';
import { enqueue, enqueueWithLowPriority } from '../../platform/outbox/enqueue';
import { orders } from '../../sales/orders/tables';
import type { Notification } from '../providers/provider';
import { providers } from '../providers/providers';
import { findOrderId } from './find-order';
import { notificationJob } from './job';
import { mentionsIn } from './notification-fields';

/** Anyone can post a notification, so the shop stores at most this much that no provider has confirmed. */
export const UNVERIFIED_CAP = { rows: 2000, bytes: 16 * MEGABYTE };

/**
 * A notification that names one of our orders gets priority: it is processed first, and is stored even past
 * `UNVERIFIED_CAP`. Only this many unverified notifications per order get priority. Otherwise a visitor could
 * place an order and flood the shop with forged notifications that name it.
 */
export const MOST_WITH_PRIORITY = 3;

const isUnverified = inArray(notifications.status, ['received', 'forged']);

export async function isCapReached({ db }: Backend): Promise<boolean> {
  const { body, headers } = notifications;
  const stored = db
    .select({ size: sql`octet_length(${body}) + pg_column_size(${headers})`.as('size') })
    .from(notifications)
    .where(isUnverified)
    .limit(UNVERIFIED_CAP.rows)
    .as('stored');
  const { rows, bytes } = onlyRow(
    await db
      .select({ rows: sql`count(*)`.mapWith(Number), bytes: sql`coalesce(sum(size), 0)`.mapWith(Number) })
      .from(stored),
  );
  return rows >= UNVERIFIED_CAP.rows || bytes >= UNVERIFIED_CAP.bytes;
}

/**
 * Throws a 503 if `UNVERIFIED_CAP` leaves no room for another notification. It first deletes forged
 * notifications that are over a day old. That frees room soon enough for a real notification that was refused
 * to be stored on one of the provider's retries.
 */
async function requireRoom(backend: Backend): Promise<void> {
  if (!(await isCapReached(backend))) return;
  const isDayOld = lt(notifications.receivedAt, sql`now() - interval '1 day'`);
  await backend.db.delete(notifications).where(and(eq(notifications.status, 'forged'), isDayOld));
  if (await isCapReached(backend))
    throw new Refusal('Too many notifications are unverified. Send this one again later.', 503);
}

/**
 * Returns the id of the order that an unverified notification names. The caller then gives the notification
 * priority. Returns null if no such order exists, or if the order already has `MOST_WITH_PRIORITY` unverified
 * notifications with priority.
 */
async function findClaimedOrder(
  backend: Backend,
  provider: ProviderName,
  notification: Notification,
): Promise<string | null> {
  const { db } = backend;
  let parsed;
  try {
    parsed = providers[provider].read(notification, backend);
  } catch {
    return null;
  }
  // No real id contains NUL, and PostgreSQL would reject a query with one.
  if (!('event' in parsed) || JSON.stringify(parsed).includes('\\u0000')) return null;
  const orderId = await findOrderId(backend, parsed);
  if (!orderId || (await db.$count(orders, eq(orders.id, orderId))) === 0) return null;
  const earlier = await db.$count(
    notifications,
    and(eq(notifications.claimedOrderId, orderId), isUnverified),
  );
  return earlier < MOST_WITH_PRIORITY ? orderId : null;
}

/**
 * Stores a notification's bytes and queues a job to process them. A duplicate is ignored, unless the first
 * copy failed verification. A notification that names a known order or subscription is processed first, and
 * is stored even past `UNVERIFIED_CAP`.
 */
export async function receiveNotification(
  outer: Backend,
  provider: ProviderName,
  body: Buffer,
  sent: Record<string, string>,
): Promise<void> {
  const headers = storedHeaders(provider, sent);
  // The digest includes the signature, so a copy with a bad signature cannot make the real webhook look like
  // a duplicate.
  const digest = sha256(Buffer.concat([body, Buffer.from(signatureOf(provider, headers) ?? '')]));
  const [earlier] = await outer.db
    .select({ status: notifications.status })
    .from(notifications)
    .where(eq(notifications.digest, digest));
  if (earlier && earlier.status !== 'forged') return;

  const claimedOrderId = await findClaimedOrder(outer, provider, { body, headers, receivedAt: new Date() });
  if (!claimedOrderId) await requireRoom(outer);
  const mentions = mentionsIn({ provider, body });
  await inTransaction(outer, async (backend) => {
    const [stored] = await backend.db
      .insert(notifications)
      .values({ provider, body, headers, digest, claimedOrderId, mentions })
      .onConflictDoUpdate({
        target: notifications.digest,
        // The first copy may have failed verification because it was posted to another provider's endpoint.
        set: { status: 'received', reason: null, provider, body, headers, mentions },
        setWhere: eq(notifications.status, 'forged'),
      })
      .returning({ id: notifications.id });
    if (!stored) return;
    // A repeat of a forged notification gets no priority, or one body could be posted over and over.
    await (claimedOrderId && !earlier ? enqueue : enqueueWithLowPriority)(backend, notificationJob, stored);
  });
}
