import { sql } from 'drizzle-orm';
import { date, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Treatment } from '@/lib/domain/tax/assess';
import type { BuyerEvidence } from '@/lib/domain/tax/evidence';
import type { PaymentMode } from '@/lib/node/settings/settings';
import { column } from '../../platform/database/columns';
import { orders } from '../../sales/orders/tables';
import type { EventKind } from '../payments/event';
import type { Party, TaxDocument, TaxTerms } from './document';

/**
 * A `cancellation` is the adjustment note that cancels a wrongly taxed invoice, and a `correction` is the
 * invoice that replaces it. Both have the event key of their payment.
 */
export type EntryKind = EventKind | 'cancellation' | 'correction';

/** The kinds of entry that record a sale. All other kinds record a refund or a dispute. */
export const SALE_KINDS: EntryKind[] = ['payment', 'cancellation', 'correction'];

/**
 * The bookkeeping ledger has one row for each payment and each adjustment, such as a refund or chargeback.
 * Rows are never deleted, and only `link` is ever changed.
 */
export const bookEntries = pgTable(
  'book_entries',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    mode: text().$type<PaymentMode>().notNull(),
    kind: text().$type<EntryKind>().notNull(),
    eventKey: text().notNull(),
    /** The event key of the payment that this entry records or adjusts. */
    paymentKey: text().notNull(),
    transactionId: text(),
    occurredAt: column.moment().notNull(),
    /**
     * The day of `occurredAt` in the shop's time zone, as in '2025-09-25'. It is stored so that the entry stays
     * on its invoice's day if `SHOP_TIME_ZONE` changes.
     */
    day: date().notNull(),
    currency: text().notNull(),
    /** `gross` and `tax` are negative for a refund, a chargeback or a cancellation. */
    gross: integer().notNull(),
    tax: integer().notNull(),
    treatment: text().$type<Treatment>().notNull(),
    terms: jsonb().$type<TaxTerms>(),
    country: text(),
    evidence: jsonb().$type<BuyerEvidence>().notNull().default({}),
    /** `number` and `document` are null if the shop issued no document. */
    number: text().unique(),
    document: jsonb().$type<TaxDocument>(),
    /**
     * The secret in the URL of the entry's PDF. It is removed when the customer's personal data is erased.
     */
    link: text().unique(),
    issuedAt: column.now(),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.mode, table.day, table.occurredAt, table.id),
    index('corrected_payments')
      .on(table.orderId, table.paymentKey)
      .where(sql`kind = 'correction'`),
  ],
);

export type BookEntry = typeof bookEntries.$inferSelect;

/** Each row is a copy of a document with the buyer's details corrected. The amounts do not change. */
export const reissues = pgTable(
  'invoice_reissues',
  {
    entryId: integer()
      .notNull()
      .references(() => bookEntries.id),
    /** Reissues count from 1. The original document is revision 0. */
    revision: integer().notNull(),
    buyer: jsonb().$type<Party>().notNull(),
    /** The notice that is printed on the copy to say that it is a reissue. */
    mark: text().notNull(),
    issuedAt: column.now(),
  },
  (table) => [primaryKey({ columns: [table.entryId, table.revision] })],
);

/**
 * Holds the last number used for each prefix. A database sequence would skip a number whenever a transaction
 * is rolled back.
 */
export const invoiceCounters = pgTable('invoice_counters', {
  prefix: text().primaryKey(),
  last: integer().notNull(),
});
