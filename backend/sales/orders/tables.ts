import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Attribution } from '@/lib/domain/campaigns/attribution';
import type { BillingPeriod } from '@/lib/domain/catalogue/billing-period';
import { STANDARD_PLAN, type PlanId } from '@/lib/domain/catalogue/plan';
import type { SeatCount, ProductSlug } from '@/lib/domain/catalogue/product';
import type { Currency } from '@/lib/domain/money/currency';
import type { CouponReview } from '@/lib/domain/orders/coupon-review';
import type { ImportedSubscription } from '@/lib/domain/orders/imported';
import type { ProviderName } from '@/lib/domain/orders/provider-name';
import type { OrderStatus } from '@/lib/domain/orders/status';
import type { InvoiceDetails } from '@/lib/domain/validation/invoice-details';
import type { PaymentMode } from '@/lib/node/settings/settings';
import { products } from '../../catalogue/products/tables';
import { users } from '../../identity/accounts/tables';
import { column } from '../../platform/database/columns';
import { PLAIN_NAME, searchIndex, searchText } from '../../platform/lists/search';

export const orderText = searchText(
  'id',
  'first_name',
  'last_name',
  'email_key',
  'coupon_code',
  'phone_number',
  'account_email',
  "invoice_details ->> 'company'",
  PLAIN_NAME,
);

export const orders = pgTable(
  'orders',
  {
    id: text().primaryKey(),
    cartId: text('cart_address').notNull(),
    /** A hash of everything that the shopper agreed to, for recognising an unchanged order. */
    fingerprint: text().notNull(),
    /** The account is null for a guest's order. */
    userId: integer().references(() => users.id, { onDelete: 'set null' }),
    firstName: text().notNull(),
    lastName: text().notNull(),
    email: text().notNull(),
    emailKey: text().notNull(),
    /**
     * The email address that the order's account verified most recently, if any. `recipientOf` prefers it to
     * `email`.
     */
    accountEmail: text(),
    phoneNumber: text().notNull(),
    invoiceDetails: jsonb().$type<InvoiceDetails>(),
    currency: text().$type<Currency>().notNull(),
    /** The sum of the order's lines. */
    subtotal: integer().notNull(),
    /**
     * The part of `subtotal` that is paid only once. The remainder is the price of each renewal, which
     * `recurringOf` returns.
     */
    oneTime: integer().notNull().default(0),
    /** What the first payment costs, after any coupon or credit: see `reductionOf`. */
    total: integer().notNull(),
    couponCode: text(),
    /** An unpaid order reserves one use of its coupon until this time. */
    couponHeldUntil: column.moment(),
    period: jsonb().$type<BillingPeriod>().notNull(),
    provider: text().$type<ProviderName>().notNull(),
    mode: text().$type<PaymentMode>().notNull(),
    attribution: jsonb().$type<Attribution>().notNull().default({}),
    createdAt: column.now(),
    /** When the buyer's details were erased at their request. */
    erasedAt: column.moment(),
    /** When the shopper came back through `/Cancel`. A payment that still arrives is honoured. */
    cancelledAt: column.moment(),
    /** When a newer order from the same cart, or for the same key, took the place of this unpaid one. */
    replacedAt: column.moment(),
    /** When the shopper reached `/Success` before any notification had arrived. They have probably paid. */
    returnedAt: column.moment(),
    /** The ids of the products for which the shopper confirmed that they want a second licence. */
    secondLicences: jsonb().$type<string[]>().notNull().default([]),
    /** The id of another paid order that this one probably repeats by mistake. */
    duplicateOf: text(),
    couponReview: text().$type<CouponReview>(),
    /** Set if the order had no checkout, and holds a subscription that was imported from another shop. */
    imported: jsonb().$type<ImportedSubscription>(),

    // The remaining columns are derived from the order's payment events, and are rewritten whenever one
    // arrives.
    status: text().$type<OrderStatus>().notNull().default('unpaid'),
    paidAt: column.moment(),
    flags: jsonb().$type<string[]>().notNull().default([]),
  },
  (table) => [
    check('order_total_makes_sense', sql`total > 0 and total <= subtotal`),
    index().on(table.fingerprint),
    index().on(table.cartId),
    index().on(table.userId),
    index().on(table.emailKey),
    index().on(table.createdAt, table.id),
    index().on(table.status, table.createdAt, table.id),
    index().on(table.paidAt),
    index('flagged_orders')
      .on(table.createdAt, table.id)
      .where(sql`flags <> '[]'`),
    searchIndex('orders_search', orderText),
    // The last four columns let PostgreSQL count a coupon's uses and holds without reading each of its orders.
    index('orders_with_coupons')
      .on(table.couponCode, table.mode, table.status, table.couponHeldUntil, table.paidAt, table.couponReview)
      .where(sql`coupon_code is not null`),
  ],
);

export const orderLines = pgTable(
  'order_lines',
  {
    orderId: text()
      .notNull()
      .references(() => orders.id, { onDelete: 'cascade' }),
    productId: integer()
      .notNull()
      .references(() => products.id),
    position: integer().notNull(),
    slug: text().$type<ProductSlug>().notNull(),
    title: text().notNull(),
    size: integer().$type<SeatCount>().notNull(),
    price: integer().notNull(),
    /** The plan that was bought. If the line renews, its billing period is the order's `period`. */
    plan: text().$type<PlanId>().notNull().default(STANDARD_PLAN.id),
    /** A one-time line is charged only in the first payment, and its key never expires. */
    isOneTime: boolean().notNull().default(false),
    /**
     * How many months of program updates the line buys. Null means unlimited updates. Zero means that the
     * line only adds seats to a key whose updates are limited.
     */
    updateMonths: integer(),
    /** True if the line buys another term of updates for an existing key, and no licence. */
    isUpdatesOnly: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.productId] })],
);
