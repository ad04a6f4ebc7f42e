import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { BillingPeriod } from '@/lib/domain/catalogue/billing-period';
import type { Currency } from '@/lib/domain/money/currency';
import type { ProviderName } from '@/lib/domain/orders/provider-name';
import type { RenewalStatus } from '@/lib/domain/orders/status';
import type { CountryEvidence } from '@/lib/domain/tax/evidence';
import type { PaymentMode } from '@/lib/node/settings/settings';
import { column } from '../../platform/database/columns';
import { searchIndex, searchText } from '../../platform/lists/search';
import { orders } from '../../sales/orders/tables';
import type { EventKind, SignupTerms } from './event';

export const notificationText = searchText(
  'reason',
  "replace(left(encode(body, 'escape'), 4000), '%40', '@')",
);

/**
 * Stores the exact bytes of every notification that was posted to our payment webhook endpoints, or that we
 * found in a provider's event log.
 */
export const notifications = pgTable(
  'notifications',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    provider: text().$type<ProviderName>().notNull(),
    body: column.bytes().notNull(),
    headers: jsonb().$type<Record<string, string>>().notNull(),
    digest: text().notNull().unique(),
    status: text()
      .$type<'received' | 'applied' | 'ignored' | 'unmatched' | 'forged'>()
      .notNull()
      .default('received'),
    reason: text(),
    /**
     * Set if the notification refers to a subscription or transaction that we have not seen yet. It holds
     * that id, so that the notification can be matched to its order later.
     */
    waitsFor: text(),
    /**
     * The `PAYMENT_MODE` in which this notification was verified as genuine. Verification is skipped while
     * the shop is still in that mode.
     */
    verifiedIn: text().$type<PaymentMode>(),
    /**
     * The existing order that the notification named when it arrived, before verification. Naming an order
     * moves a notification ahead in the queue. Null if it named none, or if that order already had
     * `MOST_WITH_PRIORITY` unverified notifications.
     */
    claimedOrderId: text(),
    /** The email addresses and ids in the body, by which a customer's export and erasure find this row. */
    mentions: text().array().notNull().default([]),
    receivedAt: column.now(),
  },
  (table) => [
    index().on(table.status, table.id),
    index().using('gin', table.mentions).with({ fastupdate: 'off' }),
    searchIndex('notification_problems_search', notificationText).where(
      sql`status in ('unmatched', 'forged')`,
    ),
    index()
      .on(table.waitsFor)
      .where(sql`waits_for is not null`),
    index()
      .on(table.claimedOrderId)
      .where(sql`status in ('received', 'forged')`),
  ],
);

/** The payment events of every order. Rows are added, never removed. */
export const paymentEvents = pgTable(
  'payment_events',
  {
    key: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    kind: text().$type<EventKind>().notNull(),
    occurredAt: column.moment().notNull(),
    subscriptionId: text(),
    transactionId: text(),
    parentTransactionId: text(),
    amount: integer(),
    currency: text(),
    terms: jsonb().$type<SignupTerms>(),
    payerName: text(),
    disputedAt: column.moment(),
    clearedAt: column.moment(),
    countryEvidence: jsonb().$type<CountryEvidence>(),
    isSoldByProvider: boolean().notNull().default(false),
    nextChargeAt: column.moment(),
    paymentUrl: text(),
    isDisputeWon: boolean().notNull().default(false),
    recordedAt: column.now(),
  },
  (table) => [
    index().on(table.orderId),
    index().on(table.subscriptionId),
    index().on(table.transactionId),
    index().on(table.occurredAt),
    index()
      .on(table.clearedAt)
      .where(sql`cleared_at is not null`),
  ],
);

export const subscriptionText = searchText('provider_id', 'order_id');

/**
 * Each row is one recurring subscription at a payment provider. The rows are derived from payment events:
 * `saveSubscriptions` rewrites an order's rows whenever the order gets a new event.
 */
export const subscriptions = pgTable(
  'subscriptions',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    /** The order under which the subscription's payments are recorded, and whose keys it pays for. */
    orderId: text()
      .notNull()
      .references(() => orders.id, { onDelete: 'cascade' }),
    provider: text().$type<ProviderName>().notNull(),
    /** The provider's id for the subscription. Payment events hold it as `subscriptionId`. */
    providerId: text().notNull(),
    mode: text().$type<PaymentMode>().notNull(),
    /** When the subscription's order was placed. None of the subscription's payments is older. */
    createdAt: column.moment().notNull(),
    currency: text().$type<Currency>().notNull(),
    /** The amount of each renewal. */
    amount: integer().notNull(),
    period: jsonb().$type<BillingPeriod>().notNull(),
    status: text().$type<RenewalStatus>().notNull(),
    /**
     * True if this is a duplicate subscription, created by paying for one order twice. It pays for no key.
     */
    isSecond: boolean().notNull(),
    /** True if the subscription has payments, and all of them were refunded or charged back in full. */
    isRefunded: boolean().notNull(),
    firstPaidAt: column.moment(),
    /** The end of the time that the subscription's payments have bought. */
    paidUntil: column.moment(),
    /** Null unless the status is 'active'. */
    nextChargeAt: column.moment(),
    /** If a renewal has failed and is still unpaid, this is the time of its first failure. */
    failedAt: column.moment(),
    /**
     * The provider's page on which the customer can approve or pay a failed renewal, if there is such a page.
     */
    paymentUrl: text(),
    /** When the subscription was cancelled, ended or suspended. */
    stoppedAt: column.moment(),
  },
  (table) => [
    unique('one_row_per_subscription').on(table.orderId, table.providerId),
    index().on(table.providerId),
    index().on(table.createdAt, table.id),
    index().on(table.status, table.createdAt, table.id),
    index('second_subscriptions')
      .on(table.createdAt, table.id)
      .where(sql`is_second`),
    index().on(table.nextChargeAt),
    index().on(table.stoppedAt),
    searchIndex('subscriptions_search', subscriptionText),
  ],
);

/**
 * Every subscription that we have created through PayPal's REST API, whether or not the buyer approved it.
 */
export const restSubscriptions = pgTable(
  'rest_subscriptions',
  {
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id, { onDelete: 'cascade' }),
    /** The origin that the approval link returns the shopper to. Null means `SITE_URL`. */
    returnOrigin: text(),
    /** When to poll the subscription next. Null once it can no longer change. */
    checkAt: column.moment(),
    createdAt: column.now(),
  },
  (table) => [index().on(table.orderId), index().on(table.checkAt)],
);

/** Every Stripe Checkout Session that we have created, paid or not. */
export const stripeSessions = pgTable(
  'stripe_sessions',
  {
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id, { onDelete: 'cascade' }),
    /** The origin that the session returns the shopper to. */
    returnOrigin: text().notNull(),
    /** When to poll the session next. Null once it is complete or has expired. */
    checkAt: column.moment(),
    createdAt: column.now(),
  },
  (table) => [index().on(table.orderId), index().on(table.checkAt)],
);
