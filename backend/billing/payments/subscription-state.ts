import { max } from 'date-fns';
import { monthsBoughtPerPayment } from '@/lib/domain/catalogue/billing-period';
import { nextTermEnd } from '@/lib/domain/licences/paid-time';
import { isWithheld } from '@/lib/domain/orders/coupon-review';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import type { OrderStatus } from '@/lib/domain/orders/status';
import { recurringOf, type Charges } from '@/lib/domain/pricing/charges';
import type { Order } from '../../sales/orders/order';
import { ofKind, type PaymentEvent } from './event';
import { findFlags, flagSecondSubscriptions, reviewFlags, type Review } from './flags';
import { deriveImported, flagImported, isImported } from './imported';
import { adjusts, takenBackBy } from './money';
import { deriveOutlook, type SubscriptionState } from './subscription';

export type Terms = Charges & Pick<Order, 'currency' | 'period'> & Partial<Pick<Order, 'imported'>>;
type State = Pick<Order, 'status' | 'paidAt' | 'flags'> & {
  /** The subscription that pays for the order's keys comes first. */
  subscriptions: SubscriptionState[];
};

/** Removes duplicate events and sorts the rest oldest first. */
function uniqueOldestFirst(events: readonly PaymentEvent[]): PaymentEvent[] {
  const unique = [...new Map(events.map((event) => [event.key, event])).values()];
  return unique.sort((a, b) => a.occurredAt.getTime() - b.occurredAt.getTime() || (a.key < b.key ? -1 : 1));
}

/**
 * Returns the payments whose currency and amount match the order: one payment of the order's initial price,
 * and every payment of its renewal price.
 */
function matchingPayments(
  order: Terms,
  events: PaymentEvent[],
  isUnrefunded: (payment: PaymentEvent) => boolean,
): PaymentEvent[] {
  const payments = ofKind(events, 'payment').filter(({ currency }) => currency === order.currency);
  const ofTotal = payments.filter(({ amount }) => amount === order.total);
  const recurring = recurringOf(order);
  // An order with nothing to renew needs only one payment. Choose the first that was not refunded or charged
  // back, or the earliest if they all were.
  if (recurring === null) return [ofTotal.find(isUnrefunded) ?? ofTotal[0] ?? []].flat();
  return payments.filter((payment) => payment === ofTotal[0] || payment.amount === recurring);
}

/**
 * Returns the charges that brought in no money. They include a pending payment that was rejected or returned,
 * which a provider reports as a reversal or a refund.
 */
export function failedCharges(events: PaymentEvent[]): PaymentEvent[] {
  const isTakenBackUnpaid = (pending: PaymentEvent): boolean =>
    events.some((event) => adjusts(event, pending)) &&
    !ofKind(events, 'payment').some(({ transactionId }) => transactionId === pending.transactionId);
  return [
    ...ofKind(events, 'payment-failed'),
    ...ofKind(events, 'renewal-failed'),
    ...ofKind(events, 'payment-pending').filter(isTakenBackUnpaid),
  ];
}

function statusWithoutPayment(events: PaymentEvent[]): OrderStatus {
  const settled = [...failedCharges(events), ...ofKind(events, 'payment')];
  const isOpen = (pending: PaymentEvent): boolean =>
    !settled.some(
      (event) =>
        event.kind !== 'renewal-failed' &&
        (event.parentTransactionId ?? event.transactionId) === pending.transactionId,
    );
  if (ofKind(events, 'payment-pending').some(isOpen)) return 'pending';
  // At this point, any event other than a signup means that no payment is on its way.
  if (events.some(({ kind }) => kind !== 'signup')) return 'failed';
  return events.length > 0 ? 'pending' : 'unpaid';
}

interface History {
  events: PaymentEvent[];
  /** The provider's id for the subscription that pays for the order's keys. */
  subscriptionId: string | null;
  /** The payments of subscription `subscriptionId` whose currency and amount match the order. */
  counted: PaymentEvent[];
  /** The payments in `counted` that have not been refunded or charged back in full. */
  unrefunded: PaymentEvent[];
}

export function readHistory(order: Terms, received: readonly PaymentEvent[]): History {
  const events = uniqueOldestFirst(received);
  const isUnrefunded = (payment: PaymentEvent): boolean => !takenBackBy(payment, events);
  if (order.imported) {
    // Count every payment, whatever its amount. The price in the imported file may leave out tax or a
    // discount, so real payments need not match it.
    const counted = ofKind(events, 'payment');
    const subscriptionId = order.imported.providerId;
    return { events, subscriptionId, counted, unrefunded: counted.filter(isUnrefunded) };
  }
  const eventsOf = (id: string | null): PaymentEvent[] =>
    events.filter((event) => event.subscriptionId === id);

  // A buyer can submit one order's payment form twice, which creates two subscriptions. The first
  // subscription with an unrefunded payment is the one that pays for the order's keys.
  const candidates = ofKind(events, 'payment').filter((payment) =>
    matchingPayments(order, eventsOf(payment.subscriptionId), isUnrefunded).includes(payment),
  );
  const chosen =
    candidates.find(isUnrefunded) ?? candidates[0] ?? events.findLast((event) => event.subscriptionId);
  const subscriptionId = chosen?.subscriptionId ?? null;
  const counted = matchingPayments(order, eventsOf(subscriptionId), isUnrefunded);
  return { events, subscriptionId, counted, unrefunded: counted.filter(isUnrefunded) };
}

function deriveSubscription(order: Terms, history: History, providerId: string): SubscriptionState {
  const isUnrefunded = (payment: PaymentEvent): boolean => !takenBackBy(payment, history.events);
  const events = history.events.filter(({ subscriptionId }) => subscriptionId === providerId);
  const counted = matchingPayments(order, events, isUnrefunded);
  const unrefunded = counted.filter(isUnrefunded);
  const firstPaidAt = counted[0]?.occurredAt ?? null;
  const months = monthsBoughtPerPayment(order.period);
  const agreed = { currency: order.currency, amount: recurringOf(order) ?? 0, period: order.period };
  return {
    ...deriveOutlook(agreed, { events, counted, failed: failedCharges(history.events) }),
    providerId,
    isSecond: providerId !== history.subscriptionId,
    isRefunded: firstPaidAt !== null && unrefunded.length === 0,
    firstPaidAt,
    paidUntil:
      firstPaidAt &&
      unrefunded.reduce(
        (until, { occurredAt }) => nextTermEnd(max([until, occurredAt]), months, firstPaidAt),
        firstPaidAt,
      ),
  };
}

/**
 * Derives the state of an order and of its subscriptions from its events alone. The result is the same even
 * if events arrive out of sequence or more than once.
 */
export function deriveState(order: Terms & Review, received: readonly PaymentEvent[]): State {
  const history = readHistory(order, received);
  const { events, subscriptionId, counted, unrefunded } = history;
  if (isImported(order))
    // An imported order stays paid even if all of its payments here are refunded, because the customer also
    // made earlier payments in the old shop.
    return {
      status: 'paid',
      paidAt: order.createdAt,
      flags: [...findFlags(order, events, subscriptionId, counted), ...flagImported(order, events)],
      subscriptions: [deriveImported(order, { ...history, failed: failedCharges(events) })],
    };
  const subscriptions = [
    ...new Set([subscriptionId, ...events.map((event) => event.subscriptionId)]),
  ].flatMap((id) => (id ? deriveSubscription(order, history, id) : []));
  const flags = [
    ...findFlags(order, events, subscriptionId, counted),
    ...flagSecondSubscriptions(subscriptions, events),
  ];
  const [first] = counted;
  const last = counted.at(-1);
  if (!first || !last) return { status: statusWithoutPayment(events), paidAt: null, flags, subscriptions };
  const paid = isWithheld(order) ? 'held' : 'paid';
  const status = unrefunded.length > 0 ? paid : (takenBackBy(last, events) ?? paid);
  flags.unshift(...reviewFlags(order, status, subscriptions.some(canStillCharge)));
  return { status, paidAt: first.occurredAt, flags, subscriptions };
}
