import { max, subDays, subHours, subSeconds } from 'date-fns';
import { and, gte, inArray, sql } from 'drizzle-orm';
import type { ProviderName } from '@/lib/domain/orders/provider-name';
import { notifications, paymentEvents } from '../../billing/payments/tables';
import { inTransaction, type Backend } from '../../platform/backend';
import { defineChoice } from '../../platform/database/choices';
import { facts } from '../../platform/database/tables';
import { enqueue } from '../../platform/outbox/enqueue';
import type { LoggedEvent } from '../providers/provider';
import { providers } from '../providers/providers';
import { notificationJob } from './job';
import { mentionsIn } from './notification-fields';

/** Events newer than this are left for the next run, because their webhooks are probably still on the way. */
const SECONDS_TO_ARRIVE = 30;
/** Each run re-reads this much of the previous period, in case the provider listed an event late. */
const HOURS_OF_OVERLAP = 1;
const MOST_DAYS_BACK = 30;

/**
 * Filters a page of the provider's event log. It keeps the payment events that we have not recorded. It also
 * keeps the entries that the owner must review, such as one that cannot be parsed.
 */
async function withUnknownEvents(
  backend: Backend,
  provider: ProviderName,
  page: LoggedEvent[],
): Promise<LoggedEvent[]> {
  const keyed = page.flatMap((logged): (LoggedEvent & { key?: string })[] => {
    const parsed = providers[provider].read(
      { body: logged.body, headers: {}, receivedAt: new Date() },
      backend,
    );
    if ('event' in parsed) return [{ ...logged, key: parsed.event.key }];
    return parsed.status === 'unmatched' ? [logged] : [];
  });
  const keys = keyed.flatMap(({ key }) => key ?? []);
  const known = await backend.db
    .select({ key: paymentEvents.key })
    .from(paymentEvents)
    .where(inArray(paymentEvents.key, keys));
  return keyed.filter(({ key }) => !known.some((event) => event.key === key));
}

/**
 * Stores an event from the provider's log as a verified notification, and queues it. The event is skipped if
 * its webhook is already stored as 'unmatched' or 'ignored', because the owner would otherwise see it twice.
 */
function storeLoggedEvent(
  outer: Backend,
  provider: ProviderName,
  { id, body }: LoggedEvent,
  since: Date,
): Promise<void> {
  return inTransaction(outer, async (backend) => {
    const { db, settings } = backend;
    const isItsDelivery = and(
      inArray(notifications.status, ['unmatched', 'ignored']),
      gte(notifications.receivedAt, since),
      sql`position(convert_to(${JSON.stringify(id)}, 'UTF8') in ${notifications.body}) > 0`,
    );
    if ((await db.$count(notifications, isItsDelivery)) > 0) return;
    const [stored] = await db
      .insert(notifications)
      .values({
        provider,
        body,
        headers: {},
        mentions: mentionsIn({ provider, body }),
        digest: `listed:${id}`,
        verifiedIn: settings.PAYMENT_MODE,
      })
      .onConflictDoNothing()
      .returning({ id: notifications.id });
    if (stored) await enqueue(backend, notificationJob, stored);
  });
}

/** Reads a provider's event log since the last run, and queues each event whose webhook never arrived. */
export async function findLostWebhooks(
  backend: Backend,
  provider: ProviderName,
  now = new Date(),
): Promise<void> {
  const { eventLog } = providers[provider];
  if (!eventLog) return;
  const { db, settings } = backend;
  const name = `${eventLog.name}-events-read-until:${settings.PAYMENT_MODE}`;
  const readUntil = defineChoice(name, { time: new Date(0).toISOString() });
  const { time } = await readUntil.read(db);
  const from = max([subHours(time, HOURS_OF_OVERLAP), subDays(now, MOST_DAYS_BACK)]);
  const to = subSeconds(now, SECONDS_TO_ARRIVE);

  const lost: LoggedEvent[] = [];
  for await (const page of eventLog.read(settings, from, to))
    lost.push(...(await withUnknownEvents(backend, provider, page)));
  // The log lists the newest event first, but a payment should be applied before its refund.
  for (const logged of lost.reverse()) await storeLoggedEvent(backend, provider, logged, from);

  await readUntil.save(db, { time: to.toISOString() });
}

/**
 * Runs `findLostWebhooks` if it is due for this provider. The time of the last run is stored in the database,
 * so running more backends, or restarting one, causes no extra calls to the provider.
 */
export async function readEventLogIfDue(
  backend: Backend,
  provider: ProviderName,
  now = new Date(),
): Promise<void> {
  const { eventLog } = providers[provider];
  if (!eventLog || !(await eventLog.isInUse(backend))) return;
  const name = `${eventLog.name}-events-read-at:${backend.settings.PAYMENT_MODE}`;
  const value = { time: now.toISOString() };
  const dueIfReadBy = subSeconds(now, await eventLog.secondsBetweenReads(backend, now)).toISOString();
  const claimed = await backend.db
    .insert(facts)
    .values({ name, value })
    .onConflictDoUpdate({
      target: facts.name,
      set: { value },
      setWhere: sql`(${facts.value} ->> 'time')::timestamptz <= ${dueIfReadBy}`,
    })
    .returning();
  if (claimed.length > 0) await findLostWebhooks(backend, provider, now);
}
