import { monthsIn, type BillingPeriod } from '@/lib/domain/catalogue/billing-period';
import { toDecimal } from '@/lib/domain/money/amount';
import { canStillCharge } from '@/lib/domain/orders/renewal';
import type { OrderStatus } from '@/lib/domain/orders/status';
import { recurringOf, type Charges } from '@/lib/domain/pricing/charges';
import type { Order } from '../../sales/orders/order';
import { ofKind, type EventKind, type PaymentEvent, type SignupTerms } from './event';
import { adjusts, isTakeBack, takenBack, takenBackBy } from './money';
import type { SubscriptionState } from './subscription';

type Terms = Charges & Pick<Order, 'currency' | 'period'> & Partial<Pick<Order, 'imported'>>;

const TAKE_BACK_NAMES: Partial<Record<EventKind, string>> = {
  refund: 'A refund',
  reversal: 'A reversal',
  'chargeback-lost': 'A lost dispute',
};

/**
 * If a dispute leaves less than this share of a payment, the owner is warned. So small a remainder may be
 * only the provider's fee, in which case the buyer was repaid in full but their keys still work.
 */
const FEE_SIZED_SHARE = 0.1;

const sumOf = ({ amount, currency }: PaymentEvent): string => `${toDecimal(amount ?? 0)} ${currency}`;

function agreesWith(order: Terms, terms: SignupTerms, currency: string | null): boolean {
  const isOurs = (period: BillingPeriod | null): boolean =>
    period !== null && monthsIn(period) === monthsIn(order.period);
  const amountsAgree = terms.firstAmount === order.total && terms.renewalAmount === recurringOf(order);
  return (
    currency === order.currency && amountsAgree && isOurs(terms.firstPeriod) && isOurs(terms.renewalPeriod)
  );
}

function isAccountedFor(takeBack: PaymentEvent, events: PaymentEvent[]): boolean {
  const payments = [...ofKind(events, 'payment'), ...ofKind(events, 'payment-pending')];
  const hasParent = (event: PaymentEvent): boolean => payments.some((payment) => adjusts(event, payment));
  // A reversal does not always say which payment it reverses. It still belongs to this order if a lost
  // dispute has the same amount and names one of the order's payments.
  const isItsOutcome = (lost: PaymentEvent): boolean =>
    takeBack.kind === 'reversal' && lost.amount === takeBack.amount && hasParent(lost);
  return hasParent(takeBack) || ofKind(events, 'chargeback-lost').some(isItsOutcome);
}

function isNearlyAllDisputed(payment: PaymentEvent, events: PaymentEvent[]): boolean {
  const paid = payment.amount ?? 0;
  const { total, refunded } = takenBack(payment, events);
  return total > refunded && paid - total < paid * FEE_SIZED_SHARE;
}

/**
 * Returns warnings for the owner about events that do not fit the order. `subscriptionId` is the subscription
 * that pays for the order's keys, and `counted` holds its payments that match the order. Both come from
 * `readHistory`.
 */
export function findFlags(
  order: Terms,
  events: PaymentEvent[],
  subscriptionId: string | null,
  counted: PaymentEvent[],
): string[] {
  return events.flatMap((event) => {
    const { kind, terms, transactionId } = event;
    if (kind === 'signup' && terms && !order.imported && !agreesWith(order, terms, event.currency)) {
      return `Subscription ${event.subscriptionId} was signed up on terms other than the order's.`;
    }
    if (isTakeBack(event) && !isAccountedFor(event, events)) {
      return `${TAKE_BACK_NAMES[kind]} of ${sumOf(event)} (${event.parentTransactionId ?? transactionId}) fits no payment that we know, so it is not counted. Look it up at the provider, and revoke the keys if the money is gone.`;
    }
    if (kind !== 'payment' || takenBackBy(event, events)) return [];
    if (counted.includes(event)) {
      return isNearlyAllDisputed(event, events)
        ? `A dispute took nearly all of payment ${transactionId}, and the keys still work. Revoke them if only the fee is left.`
        : [];
    }
    if (recurringOf(order) === null && counted.length > 0)
      return `Payment ${transactionId} is a second one for this order: refund it.`;
    return event.subscriptionId === subscriptionId
      ? `Payment ${transactionId} of ${sumOf(event)} does not match the order.`
      : `Payment ${transactionId} is from a second subscription, ${event.subscriptionId}: refund and cancel it.`;
  });
}

/**
 * Returns a warning for each of an order's duplicate subscriptions that can still charge the buyer. A
 * duplicate with an unrefunded payment is skipped, because `findFlags` already warns about it.
 */
export function flagSecondSubscriptions(
  subscriptions: SubscriptionState[],
  events: PaymentEvent[],
): string[] {
  const unrefunded = ofKind(events, 'payment').filter((payment) => !takenBackBy(payment, events));
  return subscriptions
    .filter((subscription) => subscription.isSecond && canStillCharge(subscription))
    .filter(({ providerId }) => !unrefunded.some(({ subscriptionId }) => subscriptionId === providerId))
    .map(
      ({ providerId }) =>
        `Subscription ${providerId} is a second one for this order, and can still charge: cancel it.`,
    );
}

export type Review = Partial<Pick<Order, 'couponCode' | 'couponReview' | 'duplicateOf'>>;

/**
 * Returns warnings for the owner if an order is waiting for a coupon review, was refused in that review, or
 * is a likely duplicate. The warnings remain until the order is fully refunded and its subscription can no
 * longer charge.
 */
export function reviewFlags(order: Review, status: OrderStatus, canCharge: boolean): string[] {
  if (status !== 'paid' && status !== 'held' && !canCharge) return [];
  const { couponCode, couponReview, duplicateOf } = order;
  if (couponReview === 'held')
    return [
      `Coupon ${couponCode} had no use left when this order was paid, so it has no keys. Accept or refuse it.`,
    ];
  if (couponReview === 'refused')
    return ['This order was refused, and is not yet both refunded in full and cancelled.'];
  return duplicateOf
    ? [
        `The same customer also paid for one of these products in order ${duplicateOf}, probably by mistake. Refund and cancel this order, or accept it.`,
      ]
    : [];
}
