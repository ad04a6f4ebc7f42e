import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { PaymentMode } from '@/lib/node/settings/settings';
import { products } from '../../catalogue/products/tables';
import { column } from '../../platform/database/columns';
import { searchIndex, searchText } from '../../platform/lists/search';
import { orders } from '../../sales/orders/tables';

/** A key's details as a file of keys gave them. The dates are ISO text. */
export interface FileDetails {
  productId: number;
  seats: number;
  expiresAt: string | null;
  updatesUntil: string | null;
  emailKey: string;
  isDisabled: boolean;
}

export const licenceText = searchText('key', 'plain_key', 'email_key', 'order_id', 'label', 'reference');

export const licences = pgTable(
  'licences',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    key: text().notNull(),
    /** The key in upper case, without spaces or dashes. Lookups compare this column. */
    plainKey: text().notNull().unique(),
    productId: integer()
      .notNull()
      .references(() => products.id),
    seats: integer().notNull(),
    /**
     * Null means that the key never expires. For a key with paid orders, this is the paid-for date plus
     * `extraDays`, or `extendedTo` if that is later.
     */
    expiresAt: column.moment(),
    /**
     * Free days that the owner granted. They are stored separately so that a renewal or refund does not erase
     * them.
     */
    extraDays: integer().notNull().default(0),
    /**
     * The key stays valid until at least this date. It is set in two cases: the owner extends a key that has
     * already expired, or the vendor API extends a key that has orders.
     */
    extendedTo: column.moment(),
    revokedAt: column.moment(),
    /**
     * When the holder's personal data was erased. After that, activations do not store the machine's name.
     */
    erasedAt: column.moment(),
    /**
     * The order that bought the key. Null if the key was imported, or issued by staff or through the vendor
     * API.
     */
    orderId: text().references(() => orders.id),
    /**
     * The id of the renewal or upgrade order that currently sets the key's terms. It is not a foreign key,
     * because writing one would lock that order's row.
     */
    renewedBy: text(),
    /**
     * True if the key was a one-time purchase. Any subscription on the same order pays only for the order's
     * other keys.
     */
    isOneTime: boolean().notNull().default(false),
    /**
     * The key is valid for program versions released up to this time. Null means that there is no such limit.
     */
    updatesUntil: column.moment(),
    /**
     * The seat count that the key returns to if every renewal and upgrade is refunded. Null until the first
     * renewal or upgrade is ordered.
     */
    startSeats: integer(),
    /**
     * The first expiry of a key that was not bought here, such as an imported key. It excludes `extraDays`.
     * The key returns to this expiry if all of its renewals and upgrades are refunded.
     */
    startEnd: column.moment(),
    /** The `updatesUntil` that the key was imported with. Updates that are bought here extend it. */
    startUpdatesUntil: column.moment(),
    /**
     * The email address that the key is sent to. It changes when the holder's account verifies a new address.
     */
    emailKey: text().notNull(),
    /** The name of the reseller batch that the key was issued in, if any. */
    label: text(),
    /** The id that the vendor's own system supplied when it issued the key through the vendor API. */
    reference: text(),
    /**
     * True if the key has no order and was issued or extended through the vendor API. The vendor's own system
     * may be charging the customer for it.
     */
    isBilledElsewhere: boolean().notNull().default(false),
    /** When an import stored the key, if known. An imported key's `createdAt` is the day of its purchase. */
    importedAt: column.moment(),
    /**
     * If the key came from a trial import in a test mode, this holds its details from that file. A later
     * import compares its own file with them, and applies whatever the old shop has changed since.
     */
    rehearsedWith: jsonb().$type<FileDetails>(),
    mode: text().$type<PaymentMode>().notNull(),
    createdAt: column.now(),
  },
  (table) => [
    unique('one_licence_per_order_line').on(table.orderId, table.productId),
    check('licence_has_a_seat', sql`seats > 0`),
    index().on(table.emailKey),
    index().on(table.expiresAt),
    index('revoked_licences')
      .on(table.id)
      .where(sql`revoked_at is not null`),
    index()
      .on(table.label)
      .where(sql`label is not null`),
    index()
      .on(table.reference)
      .where(sql`reference is not null`),
    searchIndex('licences_search', licenceText),
  ],
);

/** Each row marks an order that renews or upgrades an existing key. Such an order issues no new key. */
export const licenceChanges = pgTable(
  'licence_changes',
  {
    orderId: text()
      .primaryKey()
      .references(() => orders.id, { onDelete: 'cascade' }),
    licenceId: integer()
      .notNull()
      .references(() => licences.id, { onDelete: 'cascade' }),
    isUpgrade: boolean().notNull(),
    /**
     * The seat count that this renewal or upgrade bought. If staff change the key's seats while this is its
     * current order, the new count is stored here.
     */
    seats: integer().notNull(),
    /**
     * An upgrade's price is reduced by a credit for the key's unused time. `quotedAt` is when that credit was
     * calculated, and `listPrice` is what the key's seats cost then. The credit is based on `listPrice` if
     * the unused time was not paid for in this order's currency, as with an imported key.
     */
    quotedAt: column.moment().notNull(),
    listPrice: integer().notNull(),
    /**
     * How many of the key's `extraDays` were already used up at `quotedAt`. They are not added to the new
     * expiry.
     */
    spentDays: integer().notNull(),
  },
  (table) => [index().on(table.licenceId)],
);

/** Each row is an activated machine, which occupies one of its licence's seats. */
export const machines = pgTable(
  'machines',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    licenceId: integer()
      .notNull()
      .references(() => licences.id, { onDelete: 'cascade' }),
    fingerprint: text().notNull(),
    name: text().notNull().default(''),
    activatedAt: column.now(),
  },
  (table) => [unique('one_seat_per_machine').on(table.licenceId, table.fingerprint)],
);

export const machineTrialText = searchText('fingerprint');

/**
 * Each row is one machine's trial of one product. Rows contain no personal details and are never pruned, so a
 * machine cannot start the same trial twice.
 */
export const machineTrials = pgTable(
  'machine_trials',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    fingerprint: text().notNull(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    mode: text().$type<PaymentMode>().notNull(),
    createdAt: column.now(),
    expiresAt: column.moment().notNull(),
    /** When the machine first activated a licence key for the product, if it has. */
    activatedAt: column.moment(),
  },
  (table) => [
    unique('one_trial_per_machine').on(table.fingerprint, table.productId, table.mode),
    index().on(table.createdAt),
    searchIndex('machine_trials_search', machineTrialText),
  ],
);
