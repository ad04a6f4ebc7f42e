import { addDays } from 'date-fns';
import { eq, sql, type SQL } from 'drizzle-orm';
import type { Backend } from '@/backend/platform/backend';
import { defineChoice } from '@/backend/platform/database/choices';
import { rememberOnce } from '@/backend/platform/database/facts';
import { orders } from '@/backend/sales/orders/tables';
import { licenceChanges, licences } from '../tables';

/**
 * An imported key's expiry reminder is held back until its subscription has been imported too. A shop may
 * have no subscriptions to import, so the wait normally ends after this many days.
 */
const LONGEST_WAIT_DAYS = 30;
/** The wait also ends this many days before the key expires, so that its holder has time to renew. */
const LAST_NOTICE_DAYS = 3;

// Both facts hold a time in milliseconds.
const LIVE_SINCE = 'live-since';
const liveSince = defineChoice(LIVE_SINCE, { at: 0 });
const subscriptionsImported = defineChoice('subscriptions-imported', { at: 0 });

/**
 * Records when the shop first started in live mode. For a key that was imported earlier, `LONGEST_WAIT_DAYS`
 * counts from this time.
 */
export async function noteGoingLive({ db, settings }: Backend): Promise<void> {
  if (settings.PAYMENT_MODE === 'live') await rememberOnce(db, LIVE_SINCE, { at: Date.now() });
}

export async function noteSubscriptionImport({ db, settings }: Backend): Promise<void> {
  if (settings.PAYMENT_MODE === 'live') await subscriptionsImported.save(db, { at: Date.now() });
}

/**
 * Returns an SQL condition that matches imported keys whose subscription may still be waiting to be imported.
 * These keys get no expiry reminder. It would ask the holder to renew while their subscription still charges,
 * so they might pay twice.
 */
export async function mayAwaitSubscription({ db }: Backend, now: Date): Promise<SQL> {
  const time = (at: Date | number): SQL => sql`${new Date(at).toISOString()}::timestamptz`;
  const inDays = (days: number): SQL => time(addDays(now, days));
  const lastImport = time((await subscriptionsImported.read(db)).at);
  const waitsSince = sql`greatest(${licences.importedAt}, ${time((await liveSince.read(db)).at)})`;

  // Subscriptions can come in several files, so every key waits for a day after each import.
  const isMovingIn = sql`greatest(${waitsSince}, ${lastImport}) > ${inDays(-1)}`;
  const canWait = sql`${waitsSince} > ${inDays(-LONGEST_WAIT_DAYS)} and ${licences.expiresAt} > ${inDays(LAST_NOTICE_DAYS)}`;
  // If a trial import in a test mode matched a running subscription to the key, the key is known to have one.
  // Its expiry reminder then waits for the live import of subscriptions, with no time limit.
  const wasJoined = sql`exists (
    select from ${licenceChanges} join ${orders} on ${eq(orders.id, licenceChanges.orderId)}
    where ${eq(licenceChanges.licenceId, licences.id)} and ${orders.mode} <> 'live'
      and ${orders.imported} ->> 'status' in ('active', 'past-due'))`;
  return sql`(${licences.importedAt} is not null and (${isMovingIn}
    or (${lastImport} < ${licences.importedAt} and (${canWait} or ${wasJoined}))))`;
}
