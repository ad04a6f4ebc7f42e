import { sql } from 'drizzle-orm';
import type { Period, ProductRevenue } from '@/lib/contract/reports/calls';
import { paymentEvents } from '../../billing/payments/tables';
import { products } from '../../catalogue/products/tables';
import type { Backend } from '../../platform/backend';
import { queryRows } from '../../platform/database/rows';
import { currencyPaid, isPaymentIn, movedAt, type TakeBack } from './figures';

/** A product's part of the revenue in one currency. The amount can include a fraction of a cent. */
interface Share extends ProductRevenue {
  currency: string;
}

/**
 * Rounds shares to whole cents without changing their sum. It rounds the running total, so each share's
 * rounding error carries over to the next.
 */
function roundShares(shares: Share[]): ProductRevenue[] {
  let exact = 0;
  return shares.map(({ name, amount }) => {
    const before = Math.round(exact);
    exact += amount;
    return { name, amount: Math.round(exact) - before };
  });
}

/**
 * Returns a function that lists a currency's revenue by product, highest first. Each payment, refund and
 * chargeback is divided among its order's lines in proportion to their prices. A renewal is divided only
 * among the lines that renew.
 */
export async function revenueByProduct(
  backend: Backend,
  period: Period,
  takenBack: TakeBack[],
): Promise<(currency: string) => ProductRevenue[]> {
  const recurring = sql`(orders.subtotal - orders.one_time)`;
  // A payment is a renewal if it equals the renewal price and is not the order's first payment. Renewals do
  // not pay for one-time lines, here or on an invoice (see `linesPaidBy`).
  const isRenewal = sql`coalesce(${paymentEvents.amount} = nullif(${recurring}, 0)
    and (${paymentEvents.amount} <> orders.total or ${movedAt} > orders.paid_at), false)`;
  const columns = sql`orders.id as order_id, ${currencyPaid} as currency, ${isRenewal} as is_renewal,
    case when ${isRenewal} then ${recurring} else orders.subtotal end as whole`;
  const payments = sql`payment_events join orders on orders.id = payment_events.order_id`;
  const taken = JSON.stringify(takenBack.map(({ paymentKey, amount }) => ({ key: paymentKey, amount })));
  const shares = await queryRows<Share>(
    backend.db,
    sql`select currency, ${products.title} as name, amount from (
          select currency, product_id, sum(moved.amount::float8 * price / whole) as amount
          from (
            select ${columns}, payment_events.amount from ${payments} where ${isPaymentIn(backend, period)}
            union all
            select ${columns}, -taken.amount from ${payments}
            join jsonb_to_recordset(${taken}::text::jsonb) as taken(key text, amount int) on taken.key = payment_events.key
          ) moved join order_lines using (order_id)
          where not (is_renewal and is_one_time) and moved.amount is not null
          group by currency, product_id
        ) shares join products on products.id = product_id
        order by amount desc, product_id`,
  );
  return (currency) => roundShares(shares.filter((share) => share.currency === currency));
}
