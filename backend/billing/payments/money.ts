import { addDays } from 'date-fns';
import { sumAmounts, type Amount } from '@/lib/domain/money/amount';
import { ofKind, type EventKind, type PaymentEvent } from './event';

/**
 * The kinds of event that return a payment's money to the buyer, or back to us. Events with the same
 * timestamp are applied in the sequence listed here.
 */
export const ADJUSTMENT_KINDS: EventKind[] = [
  'reversal',
  'reversal-cancelled',
  'refund',
  'refund-failed',
  'chargeback-lost',
];

export const isAdjustment = ({ kind }: PaymentEvent): boolean => ADJUSTMENT_KINDS.includes(kind);
export const isTakeBack = (event: PaymentEvent): boolean =>
  isAdjustment(event) && event.kind !== 'reversal-cancelled' && event.kind !== 'refund-failed';

/** Returns the refunds that have not failed. A failure has the same transaction id as its refund. */
export function refundsInForce(events: readonly PaymentEvent[]): PaymentEvent[] {
  const failed = ofKind(events, 'refund-failed').map(({ transactionId }) => transactionId);
  return ofKind(events, 'refund').filter(({ transactionId }) => !failed.includes(transactionId));
}

/**
 * Whether `event` is a refund, reversal or other adjustment of `payment`. Returns false if their currencies
 * differ, because the amounts cannot be compared.
 */
export function adjusts(event: PaymentEvent, payment: PaymentEvent): boolean {
  return (
    isAdjustment(event) &&
    event.parentTransactionId !== null &&
    event.parentTransactionId === payment.transactionId &&
    (event.currency ?? payment.currency) === payment.currency
  );
}

const oldestFirst = (a: PaymentEvent, b: PaymentEvent): number =>
  a.occurredAt.getTime() - b.occurredAt.getTime() ||
  Number(a.isDisputeWon ?? false) - Number(b.isDisputeWon ?? false) ||
  ADJUSTMENT_KINDS.indexOf(a.kind) - ADJUSTMENT_KINDS.indexOf(b.kind) ||
  (a.key < b.key ? -1 : 1);

/** Returns how much of a payment the provider is holding for disputes, given all its adjustments. */
function heldBack(paid: Amount, related: PaymentEvent[]): Amount {
  return related.toSorted(oldestFirst).reduce((held, { kind, amount, isDisputeWon }) => {
    if (kind === 'reversal') return held + (amount ?? paid);
    if (kind !== 'reversal-cancelled') return held;
    // Do not let a won dispute take `held` below zero. The provider may never have reported a reversal for
    // that dispute, in which case there is nothing to subtract. A negative total would hide the reversal of a
    // later dispute.
    return held - (isDisputeWon ? Math.min(amount ?? paid, Math.max(0, held)) : (amount ?? paid));
  }, 0);
}

/**
 * PayPal sends the same 'reversal cancelled' event in two cases: just after we lose a dispute, when it lifts
 * its hold on the money, and later, if we win an appeal. So the event counts as a won appeal only if it comes
 * at least this many days after the loss.
 */
const DAYS_BEFORE_APPEAL = 2;

/** Whether a lost dispute was later won, given all the adjustments of its payment. */
function isOverturned(loss: PaymentEvent, related: PaymentEvent[]): boolean {
  return ofKind(related, 'reversal-cancelled').some(({ isDisputeWon, occurredAt, transactionId }) => {
    if (occurredAt < (isDisputeWon ? loss.occurredAt : addDays(loss.occurredAt, DAYS_BEFORE_APPEAL)))
      return false;
    // If another reversal came after the loss, the returned money belongs to that new dispute.
    const isNewDispute = (reversal: PaymentEvent): boolean =>
      reversal.occurredAt > loss.occurredAt && reversal.occurredAt <= occurredAt;
    return transactionId === loss.transactionId || !ofKind(related, 'reversal').some(isNewDispute);
  });
}

/**
 * Returns how much of a payment was refunded or charged back (`total`), and how much of that was refunds
 * (`refunded`). Neither exceeds the amount paid.
 *
 * A provider can report one disputed amount up to three times: as a reversal, as a refund, and as a lost
 * dispute. To count it once, a lost dispute adds only the amount that the other two have not already
 * reported.
 */
export function takenBack(
  payment: PaymentEvent,
  events: readonly PaymentEvent[],
): { total: Amount; refunded: Amount } {
  const paid = payment.amount ?? 0;
  const related = events.filter((event) => adjusts(event, payment));
  const refundedIf = (counts: (refund: PaymentEvent) => boolean): Amount =>
    sumAmounts(refundsInForce(related).map((refund) => (counts(refund) ? (refund.amount ?? 0) : 0)));

  const refunded = refundedIf(() => true);
  const held = heldBack(paid, related);
  const losses = ofKind(related, 'chargeback-lost').filter((loss) => !isOverturned(loss, related));
  const lost = sumAmounts([...new Set(losses.map(({ amount }) => amount ?? paid))]);
  const lostAsRefunds = refundedIf(({ occurredAt }) =>
    losses.some((loss) => loss.disputedAt && occurredAt > loss.disputedAt && occurredAt <= loss.occurredAt),
  );
  return {
    total: Math.min(paid, refunded + Math.max(0, held, lost - lostAsRefunds)),
    refunded: Math.min(paid, refunded),
  };
}

export interface Movement<Event extends PaymentEvent> {
  event: Event;
  /** The payment that the event adjusts, or the event itself if it is a payment. */
  payment: Event;
  /** The amount is positive when we receive money, and negative when it returns to the buyer. */
  amount: Amount;
}

/**
 * Lists the movements of money in one order's events. Every total and screen must use this list. It omits
 * events that moved no money, such as a refund of a payment that never completed, or a second report of the
 * same chargeback.
 */
export function moneyMoved<Event extends PaymentEvent>(received: readonly Event[]): Movement<Event>[] {
  const events = [...new Map(received.map((event) => [event.key, event])).values()].sort(oldestFirst);
  return ofKind(events, 'payment').flatMap((payment) => {
    const related = events.filter((event) => adjusts(event, payment));
    const takenAfter = (count: number): Amount => takenBack(payment, related.slice(0, count)).total;
    const adjustments = related
      .map((event, index) => ({ event, payment, amount: takenAfter(index) - takenAfter(index + 1) }))
      .filter(({ amount }) => amount !== 0);
    return [{ event: payment, payment, amount: payment.amount ?? 0 }, ...adjustments];
  });
}

/** Returns 'refunded' or 'reversed' if the whole payment has gone back to the buyer, and null otherwise. */
export function takenBackBy(
  payment: PaymentEvent,
  events: readonly PaymentEvent[],
): 'refunded' | 'reversed' | null {
  const { total, refunded } = takenBack(payment, events);
  if (total < (payment.amount ?? 0)) return null;
  return refunded === total ? 'refunded' : 'reversed';
}
