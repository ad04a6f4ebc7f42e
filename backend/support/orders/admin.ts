import { and, eq, inArray, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import { getOrder, listOrders } from '@/lib/contract/orders/calls';
import { toDecimal } from '@/lib/domain/money/amount';
import { isWithheld, statusForStaff } from '@/lib/domain/orders/coupon-review';
import { describeLines } from '@/lib/domain/pricing/cart';
import { recurringOf } from '@/lib/domain/pricing/charges';
import { bookEntries } from '../../billing/invoices/tables';
import { loadLicences, searchKeys } from '../../billing/licences/find-licence';
import { isKeyOfOrder } from '../../billing/licences/key-history';
import { licenceChanges, licences } from '../../billing/licences/tables';
import { withCreditNames } from '../../billing/partners/credit-names';
import { subscriptionsOf, withSubscriptions } from '../../billing/payments/subscriptions';
import { paymentEvents, subscriptions } from '../../billing/payments/tables';
import { emailVersion } from '../../payment-processing/after-payment/resend';
import type { Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { ATTRIBUTION_COLUMNS } from '../../platform/lists/attribution-columns';
import { csvTime, PERSON_COLUMNS } from '../../platform/lists/csv';
import { implementList } from '../../platform/lists/implement-list';
import { requireOrder, withLines, recipientOf, withoutOrderLabel } from '../../sales/orders/order';
import { orders, orderText } from '../../sales/orders/tables';
import { isOpenWithdrawal } from '../withdrawals/admin';
import { withdrawals } from '../withdrawals/tables';
import { historyOf } from './history';

/** Returns the last day of updates of each key that these orders bought, renewed or upgraded. */
async function readUpdateEnds(
  { db }: Backend,
  orderIds: string[],
): Promise<{ orderId: string | null; updatesUntil: Date | null }[]> {
  const { updatesUntil } = licences;
  const bought = await db
    .select({ orderId: licences.orderId, updatesUntil })
    .from(licences)
    .where(and(inArray(licences.orderId, orderIds), isNotNull(updatesUntil)))
    .orderBy(licences.id);
  const changed = await db
    .select({ orderId: licenceChanges.orderId, updatesUntil })
    .from(licenceChanges)
    .innerJoin(licences, eq(licences.id, licenceChanges.licenceId))
    .where(inArray(licenceChanges.orderId, orderIds));
  return [...bought, ...changed];
}

export const orderList = implementList(listOrders, {
  table: orders,
  id: orders.id,
  createdAt: orders.createdAt,
  searchText: orderText,
  /** Lets staff find an order by a licence key, a provider's transaction or subscription id, or an invoice number. */
  async translateSearch(backend, search) {
    const keys = await searchKeys(backend, search);
    const changes = await backend.db
      .select()
      .from(licenceChanges)
      .where(
        inArray(
          licenceChanges.licenceId,
          keys.map(({ id }) => id),
        ),
      );
    const orderIds = [...keys, ...changes].flatMap(({ orderId }) => orderId ?? []);
    if (orderIds.length > 0) return inArray(orders.id, orderIds);
    const ids = [search, search.toUpperCase()];
    const [event] = await backend.db
      .select({ orderId: paymentEvents.orderId })
      .from(paymentEvents)
      .where(or(inArray(paymentEvents.transactionId, ids), inArray(paymentEvents.subscriptionId, ids)))
      .limit(1);
    const [invoice] = await backend.db
      .select({ orderId: bookEntries.orderId })
      .from(bookEntries)
      .where(eq(bookEntries.number, search.toUpperCase()));
    const found = event ?? invoice;
    return found ? eq(orders.id, found.orderId) : withoutOrderLabel(search);
  },
  filter({ show }): SQL | undefined {
    if (show === 'flagged') return sql`${orders.flags} <> '[]'`;
    // `= any(array(...))` makes PostgreSQL find the few past-due subscriptions first. With `in (...)`, it
    // would test every order in turn until the page is full.
    if (show === 'past-due')
      return sql`${orders.id} = any(array(select ${subscriptions.orderId} from ${subscriptions} where ${eq(subscriptions.status, show)}))`;
    if (show === 'held')
      return and(eq(orders.status, show), sql`${orders.couponReview} is distinct from 'refused'`);
    return show && eq(orders.status, show);
  },
  async load(backend, isOnPage) {
    const found = await withLines(backend, await backend.db.select().from(orders).where(isOnPage));
    const ends = await readUpdateEnds(
      backend,
      found.map(({ id }) => id),
    );
    const rows = found.map((order) => ({
      ...order,
      updatesUntil: ends.flatMap(({ orderId, updatesUntil }) => (orderId === order.id && updatesUntil) || []),
    }));
    return withCreditNames(backend, await withSubscriptions(backend, rows));
  },
  csv: {
    Order: (order) => order.id,
    ...PERSON_COLUMNS,
    Phone: (order) => order.phoneNumber,
    Products: (order) => describeLines(order.lines),
    Currency: (order) => order.currency,
    'First payment': (order) => toDecimal(order.total),
    'Each renewal': (order) => {
      const recurring = recurringOf(order);
      return recurring === null ? null : toDecimal(recurring);
    },
    Coupon: (order) => order.couponCode,
    Status: statusForStaff,
    Renewal: (order) => order.subscriptions[0]?.status ?? 'none',
    'Paid until (UTC)': (order) => (isWithheld(order) ? null : (order.subscriptions[0]?.paidUntil ?? null)),
    Subscription: (order) => order.subscriptions.map(({ providerId }) => providerId).join(' '),
    Mode: (order) => order.mode,
    Flags: (order) => order.flags.join(' '),
    'Mail goes to': recipientOf,
    ...ATTRIBUTION_COLUMNS,
  },
  lastCsv: {
    Plan: (order) => order.lines.map(({ plan }) => plan).join(' '),
    'Updates until': (order) => order.updatesUntil.map(csvTime).join(', '),
  },
});

export const orderDetail = implement(getOrder, async ({ id }, backend) => {
  const order = await requireOrder(backend, id);
  const issued = await loadLicences(backend, isKeyOfOrder(id));
  const keys = order.lines.flatMap(({ productId, title }) =>
    issued
      .filter((licence) => licence.productId === productId)
      .map(({ key, status, expiresAt, updatesUntil }) => ({
        key,
        product: title,
        status,
        expiresAt,
        updatesUntil,
      })),
  );
  const [credited] = await withCreditNames(backend, [order]);
  return {
    ...order,
    postTitle: credited?.postTitle,
    partnerName: credited?.partnerName,
    keys,
    subscriptions: await subscriptionsOf(backend, order),
    isImported: order.imported !== null,
    version: emailVersion(order),
    hasOpenWithdrawal:
      (await backend.db.$count(withdrawals, and(eq(withdrawals.orderId, id), isOpenWithdrawal(backend)))) > 0,
    history: await historyOf(backend, order),
  };
});
