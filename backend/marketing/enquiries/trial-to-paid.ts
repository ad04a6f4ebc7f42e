import { and, eq, exists, gte, sql, type SQL } from 'drizzle-orm';
import { products } from '../../catalogue/products/tables';
import type { Backend } from '../../platform/backend';
import { orderLines, orders } from '../../sales/orders/tables';
import { trialLeads } from './tables';

/**
 * Returns a SQL expression that is true if the lead later bought the product that they tried, and the order
 * was not refunded or charged back. `since` speeds up the query by skipping orders placed before that time.
 * Pass it only if every lead in the query was created at or after that time.
 */
export function hasBought({ db, settings }: Backend, since?: Date): SQL<boolean> {
  const purchases = db
    .select({ id: orders.id })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(
      and(
        eq(orders.emailKey, trialLeads.emailKey),
        eq(orderLines.slug, trialLeads.product),
        eq(orders.status, 'paid'),
        eq(orders.mode, settings.PAYMENT_MODE),
        gte(orders.createdAt, trialLeads.createdAt),
        since && gte(orders.createdAt, since),
      ),
    );
  return exists(purchases).mapWith(Boolean);
}

/** Names a lead's product, in a query that left-joins `products`. A deleted sample product has only its code. */
export const trialProductName = sql<string>`coalesce(${products.title}, ${trialLeads.product})`;
