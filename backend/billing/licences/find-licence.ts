import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { ProductSlug } from '@/lib/domain/catalogue/product';
import { standingOf, type Standing } from '@/lib/domain/licences/status';
import { products } from '../../catalogue/products/tables';
import type { Backend } from '../../platform/backend';
import type { Database } from '../../platform/database/database';
import { preparedQuery } from '../../platform/database/prepared';
import { containsWords } from '../../platform/lists/search';
import { subscriptions } from '../payments/tables';
import { isPartOfKey, toPlainKey } from './key';
import { licenceChanges, licences, licenceText } from './tables';

export type Licence = typeof licences.$inferSelect &
  Standing & {
    product: ProductSlug;
    title: string;
    /** The expiry as stored. `expiresAt` also includes the grace period while a renewal is awaited. */
    storedExpiry: Date | null;
  };

/** This SQL condition joins a key to the subscription that now pays for it. */
export const isSubscriptionOfKey = sql`${subscriptions.orderId} = coalesce(${licences.renewedBy}, ${licences.orderId}) and not ${subscriptions.isSecond} and not ${licences.isOneTime}`;

/**
 * Finds subscriptions that are still charging although their order was refunded, and copies their status and
 * next charge date to each key's `renewal` and `renewsAt`.
 *
 * A renewal or upgrade order can start a subscription. If that order is refunded or charged back, the
 * subscription keeps charging the customer until someone cancels it. `isSubscriptionOfKey` no longer joins it
 * to the key, so this function looks it up separately.
 */
async function addOpenSubscriptions({ db, settings }: Backend, keys: Licence[]): Promise<Licence[]> {
  const ids = keys.flatMap(({ id, startSeats, renewal }) =>
    startSeats === null || renewal === 'active' || renewal === 'past-due' ? [] : id,
  );
  if (ids.length === 0) return keys;
  const open = await db
    .select({
      id: licenceChanges.licenceId,
      renewal: subscriptions.status,
      renewsAt: subscriptions.nextChargeAt,
    })
    .from(licenceChanges)
    .innerJoin(subscriptions, eq(subscriptions.orderId, licenceChanges.orderId))
    .where(
      and(
        inArray(licenceChanges.licenceId, ids),
        eq(subscriptions.isRefunded, true),
        eq(subscriptions.status, 'active'),
        eq(subscriptions.mode, settings.PAYMENT_MODE),
      ),
    )
    .orderBy(desc(subscriptions.nextChargeAt));
  const soonest = new Map(open.map((subscription) => [subscription.id, subscription]));
  return keys.map((key) => ({ ...key, ...soonest.get(key.id) }));
}

const selectLicences = (db: Database, where: SQL | undefined) =>
  db
    .select({
      licence: licences,
      product: products.slug,
      title: products.title,
      subscription: {
        status: subscriptions.status,
        isRefunded: subscriptions.isRefunded,
        nextChargeAt: subscriptions.nextChargeAt,
      },
    })
    .from(licences)
    .innerJoin(products, eq(products.id, licences.productId))
    .leftJoin(subscriptions, isSubscriptionOfKey)
    .where(where)
    .orderBy(licences.id);

const selectByKey = preparedQuery((db) => selectLicences(db, eq(licences.plainKey, sql.placeholder('key'))));

/**
 * Adds each key's current status, expiry and renewal state to its row. Every lookup passes through here, so
 * that pages, emails and the licence API agree.
 */
function withStanding(
  backend: Backend,
  rows: Awaited<ReturnType<typeof selectLicences>>,
): Promise<Licence[]> {
  const keys = rows.map(({ licence, subscription, ...named }) => ({
    ...licence,
    ...named,
    storedExpiry: licence.expiresAt,
    ...standingOf(licence, subscription),
  }));
  return addOpenSubscriptions(backend, keys);
}

/** Returns the matching keys from every payment mode, including test keys in a live shop. */
export async function loadLicences(backend: Backend, where: SQL | undefined): Promise<Licence[]> {
  return withStanding(backend, await selectLicences(backend.db, where));
}

/** Returns the SQL condition that hides test keys in a live shop. In a test mode, every key is usable. */
export function isUsable({ settings }: Backend): SQL | undefined {
  return settings.PAYMENT_MODE === 'live' ? eq(licences.mode, 'live') : undefined;
}

export function findLicences(backend: Backend, where: SQL | undefined): Promise<Licence[]> {
  return loadLicences(backend, and(where, isUsable(backend)));
}

/**
 * Finds a key however it was typed, ignoring case, spaces and dashes. A live shop does not find test keys.
 */
export async function findLicence(backend: Backend, typedKey: string): Promise<Licence | undefined> {
  const found = await withStanding(
    backend,
    await selectByKey(backend.db).execute({ key: toPlainKey(typedKey) }),
  );
  return found.find(({ mode }) => mode === 'live' || backend.settings.PAYMENT_MODE !== 'live');
}

/**
 * Finds the keys that match an admin search. The search text is either a whole key, in any case or spacing,
 * or two or more of a key's five-character groups.
 */
export function searchKeys(
  { db }: Backend,
  search: string,
): Promise<{ id: number; orderId: string | null }[]> {
  const plainKey = toPlainKey(search);
  return db
    .select({ id: licences.id, orderId: licences.orderId })
    .from(licences)
    .where(isPartOfKey(search) ? containsWords(licenceText, plainKey) : eq(licences.plainKey, plainKey));
}
