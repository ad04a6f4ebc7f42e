import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { OrderActions } from '@/lib/contract/refunds/calls';
import { acceptWithdrawal, closeWithdrawal, listWithdrawals } from '@/lib/contract/withdrawals/calls';
import { sumAmounts, toDecimal } from '@/lib/domain/money/amount';
import { Refusal } from '@/lib/domain/refusal';
import { daysBetween, withdrawnPayments } from '@/lib/domain/site/consumer-law';
import { ofKind } from '../../billing/payments/event';
import { readEvents } from '../../billing/payments/store-events';
import { logStaffAction } from '../../identity/staff/log';
import { actionsOf } from '../../payment-processing/refunds/actions';
import { cancel } from '../../payment-processing/refunds/cancel';
import { refund } from '../../payment-processing/refunds/refund';
import { inTransaction, type Backend } from '../../platform/backend';
import type { Caller } from '../../platform/http/caller';
import { implement } from '../../platform/http/extensions';
import { implementList } from '../../platform/lists/implement-list';
import { containsWords, searchText } from '../../platform/lists/search';
import { recipientOf, requireOrder, withoutOrderLabel, type Order } from '../../sales/orders/order';
import { orders, orderText } from '../../sales/orders/tables';
import { withdrawals, type Withdrawal } from './tables';

/**
 * Selects the withdrawal requests that the shop's owner has not dealt with yet. Requests from another payment
 * mode are left out.
 */
export function isOpenWithdrawal({ settings }: Backend): SQL | undefined {
  return and(
    isNull(withdrawals.closedAt),
    sql`exists (select from ${orders} where ${orders.id} = ${withdrawals.orderId} and ${orders.mode} = ${settings.PAYMENT_MODE})`,
  );
}

/**
 * For a customer's request to withdraw from a purchase, returns the payments still to be refunded and any
 * subscription still to be cancelled. `due` is the total amount still to be refunded.
 */
async function workLeft(
  backend: Backend,
  { orderId, requestedAt }: Withdrawal,
): Promise<OrderActions & { order: Order; due: number }> {
  const order = await requireOrder(backend, orderId);
  const actions = await actionsOf(backend, order);
  // Give `withdrawnPayments` all of the order's payments, even refunded ones. It always selects the last
  // payment before the request. Without the refunded payments, a second press of the refund button would
  // select an older payment and refund that too.
  const events = await readEvents(backend, orderId);
  const covered = withdrawnPayments(ofKind(events, 'payment'), requestedAt).map(
    (event) => event.transactionId,
  );
  const payments = actions.payments.filter(({ transactionId }) => covered.includes(transactionId));
  return { ...actions, order, payments, due: sumAmounts(payments.map(({ left }) => left)) };
}

const withdrawalText = searchText('order_id', 'name');

export const withdrawalList = implementList(listWithdrawals, {
  table: withdrawals,
  id: withdrawals.id,
  searchText: withdrawalText,
  /** Lets the owner also find a request by its order's details, such as the email address that the list displays. */
  async translateSearch({ db }, typed) {
    const search = withoutOrderLabel(typed);
    const found = db.select({ id: orders.id }).from(orders).where(containsWords(orderText, search));
    return sql`(${containsWords(withdrawalText, search)} or ${inArray(withdrawals.orderId, found)})`;
  },
  filter: (_query, backend) => isOpenWithdrawal(backend),
  async load(backend, isOnPage) {
    const rows = [];
    for (const request of await backend.db.select().from(withdrawals).where(isOnPage)) {
      const { order, due, provider, obstacle } = await workLeft(backend, request);
      const daysAfterPayment = Math.max(
        0,
        daysBetween(order.paidAt ?? request.requestedAt, request.requestedAt),
      );
      rows.push({
        ...request,
        email: recipientOf(order),
        currency: order.currency,
        daysAfterPayment,
        due,
        provider,
        obstacle,
      });
    }
    return rows;
  },
  csv: {
    'Requested (UTC)': (request) => request.requestedAt,
    Order: (request) => request.orderId,
    Name: (request) => request.name,
    Email: (request) => request.email,
    'Days after payment': (request) => request.daysAfterPayment,
    Currency: (request) => request.currency,
    'To refund': (request) => toDecimal(request.due),
  },
});

function close(outer: Backend, caller: Caller, id: number, action: string): Promise<Record<string, never>> {
  return inTransaction(outer, async (backend) => {
    const [closed] = await backend.db
      .update(withdrawals)
      .set({ closedAt: new Date() })
      .where(and(eq(withdrawals.id, id), isNull(withdrawals.closedAt)))
      .returning();
    if (closed) await logStaffAction(backend, caller, action, closed.orderId);
    return {};
  });
}

export const withdrawalActions = [
  // Accepting a withdrawal cancels and refunds the order, just as the buttons on the order's page do. Each
  // step is safe to repeat. If one fails, the request stays open and a retry does the rest.
  implement(acceptWithdrawal, async ({ id, due: seen }, backend, caller) => {
    const [request] = await backend.db.select().from(withdrawals).where(eq(withdrawals.id, id));
    if (!request || request.closedAt)
      throw new Refusal('That request has already been dealt with. Reload the page.', 409);
    const { order, due, provider, obstacle, payments, subscriptions } = await workLeft(backend, request);
    if (obstacle)
      throw new Refusal(`${obstacle} Refund and cancel at ${provider}, then close the request.`, 409);
    if (due > seen)
      throw new Refusal(
        'Another payment has arrived since you opened this page. Reload it to see the new amount.',
        409,
      );

    // Cancel first, so that the customer is not charged again if the provider refuses the refund.
    for (const subscription of subscriptions)
      await cancel({ id: order.id, subscriptionId: subscription.id }, backend, caller);
    if (order.status === 'pending')
      throw new Refusal(
        'Nothing will renew, but the payment is still pending. Try again once it has cleared.',
        409,
      );
    for (const { transactionId, left } of payments)
      await refund({ id: order.id, transactionId, left, amount: toDecimal(left) }, backend, caller);
    return close(backend, caller, id, 'Accepted a withdrawal from order');
  }),

  implement(closeWithdrawal, ({ id }, backend, caller) =>
    close(backend, caller, id, 'Closed a withdrawal from order'),
  ),
];
