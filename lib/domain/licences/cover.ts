import { max, subDays } from 'date-fns';
import { IN_UTC } from '../dates';
import { sumAmounts, type Amount } from '../money/amount';
import type { Currency } from '../money/currency';
import {
  afterTerms,
  leastPayment,
  nextTermEnd,
  unusedValue,
  type PaidTime,
  type PartRefund,
} from './paid-time';

/**
 * A payment that has not been refunded or charged back in full. Its amounts are this key's share of the
 * order.
 */
export interface KeyPayment {
  at: Date;
  amount: Amount;
  refunds: PartRefund[];
  /** True for the order's first payment, which a coupon or a credit may have lowered. */
  isFirst: boolean;
}

/** An order that pays for a key: either the original purchase, or a later renewal or upgrade. */
export interface KeyOrder {
  id: string;
  size: number;
  price: Amount;
  currency: Currency;
  /** The months that a full payment buys. Null means that the licence never expires. */
  months: number | null;
  /** The months of updates that the order buys. It is unset if the order's plan does not limit updates. */
  updateMonths?: number | null;
  /** True if the order buys only another term of updates. */
  isUpdatesOnly?: boolean;
  /** When the order was first paid, even if that payment has been refunded since. */
  paidAt?: Date | null;
  /**
   * True for a subscription imported from another shop. Its terms apply even before its first payment here.
   */
  isImported?: boolean;
  payments: KeyPayment[];
  /**
   * Set on a renewal or upgrade, but not on the order that bought the key. `seats` is the seat count that the
   * order gives the key. It equals the `size` that was bought, unless staff later changed the key's seats.
   */
  change?: { quotedAt: Date; listPrice: Amount; seats: number; isUpgrade?: boolean };
}

/**
 * A key's state before any payment. Only a key that was imported or issued by staff starts with time on it.
 */
export interface KeyStart {
  seats: number;
  until: Date | null;
  hasTime: boolean;
  updatesUntil?: Date | null;
}

/** A key's cover is the seats and the time that all its payments have bought. */
export interface Cover {
  seats: number;
  until: Date | null;
  /** The key is entitled to releases published up to this time. Null means that updates are not limited. */
  updatesUntil: Date | null;
  /** The order whose terms apply now. */
  current: KeyOrder | null;
  time: PaidTime[];
  /**
   * Maps an order's id to the amount that it overpaid, or to a negative amount if it underpaid. An amount is
   * recorded only when the key has no end date to adjust. Otherwise, paying more or less than the price buys
   * more or less time.
   */
  overpaid: Record<string, Amount>;
}

/**
 * The number of days for which an upgrade's quoted credit is honoured. That is long enough for a pending
 * payment to clear. A payment form that is submitted months later does not get the old credit.
 */
const QUOTE_HOLDS_DAYS = 14;

function addTime(
  cover: Cover,
  { currency, price, months }: KeyOrder,
  payment: KeyPayment,
  end: (from: Date) => Date,
): Cover {
  const from = max([cover.until ?? payment.at, payment.at]);
  const to = end(from);
  const paid = { ...payment, currency, fullPrice: price, months };
  return { ...cover, until: to, time: [...cover.time, { from, to, paid }] };
}

function noteOverpaid(cover: Cover, { id }: KeyOrder, amount: Amount): Cover {
  return { ...cover, overpaid: { ...cover.overpaid, [id]: (cover.overpaid[id] ?? 0) + amount } };
}

const refundedOf = ({ refunds }: KeyPayment): Amount => sumAmounts(refunds.map(({ amount }) => amount));

/**
 * Converts an unexpected payment into extra time, at the key's current seat count. For example, a replaced
 * subscription may have charged again, or the customer may have paid for two checkouts.
 */
function addInProportion(cover: Cover, order: KeyOrder, payment: KeyPayment): Cover {
  const { current } = cover;
  if (!current?.months || !cover.until)
    return noteOverpaid(cover, order, payment.amount - refundedOf(payment));
  const { months } = current;
  const terms =
    order.currency === current.currency
      ? payment.amount / current.price
      : (payment.amount / order.price) *
        Math.min(1, order.size / current.size) *
        ((order.months ?? months) / months);
  return addTime(cover, order, payment, (from) => afterTerms(from, months, terms));
}

/**
 * Returns the date on which the key's updates end after this order. If the key is already perpetual, the
 * order only adds seats, so the date does not change.
 */
function updatesAfter(cover: Cover, { updateMonths = null }: KeyOrder, { at }: KeyPayment): Date | null {
  if (updateMonths === null) return null;
  return cover.until === null ? cover.updatesUntil : afterTerms(at, updateMonths, 1);
}

/**
 * Adds another term of updates. The new term starts when the current one ends, or at the payment if the
 * current one has already ended.
 */
function addUpdates(cover: Cover, order: KeyOrder, payment: KeyPayment): Cover {
  if (!cover.updatesUntil) return noteOverpaid(cover, order, payment.amount - refundedOf(payment));
  const from = max([cover.updatesUntil, payment.at]);
  return { ...cover, updatesUntil: afterTerms(from, order.updateMonths ?? 0, 1) };
}

/**
 * Applies an upgrade. The value of the key's unused time is added to the payment, and that sum buys time at
 * the price of the new seat count or plan.
 */
function exchangeTime(cover: Cover, order: KeyOrder, payment: KeyPayment): Cover {
  const { currency, price, months, change } = order;
  const quotedAt = payment.isFirst && change ? change.quotedAt : payment.at;
  const at = max([quotedAt, subDays(payment.at, QUOTE_HOLDS_DAYS, IN_UTC)]);
  const amount =
    payment.amount + unusedValue(cover.time, { at, currency, months, listPrice: change?.listPrice ?? 0 });
  const to = months === null ? null : afterTerms(payment.at, months, amount / price);
  const paid = {
    ...payment,
    currency,
    fullPrice: price,
    months,
    amount: to ? amount : Math.min(amount, price),
  };
  const updatesUntil = updatesAfter(cover, order, payment);
  const exchanged = { ...cover, until: to, updatesUntil, time: [{ from: payment.at, to, paid }] };
  if (to) return exchanged;
  if (amount < price) return noteOverpaid(exchanged, order, amount - price);
  const excess = Math.min(amount - price, payment.amount - leastPayment(currency));
  return noteOverpaid(exchanged, order, Math.max(0, excess - refundedOf(payment)));
}

function applyPayment(cover: Cover, order: KeyOrder, payment: KeyPayment): Cover {
  const { change, months, size, currency, price } = order;
  if (order.isUpdatesOnly) return addUpdates(cover, order, payment);
  if (order === cover.current) {
    if (months !== null)
      return addTime(cover, order, payment, (from) => nextTermEnd(from, months, order.paidAt ?? from));
    const paid = { ...payment, currency, fullPrice: price, months };
    const updatesUntil = updatesAfter(cover, order, payment);
    return { ...cover, until: null, updatesUntil, time: [{ from: payment.at, to: null, paid }] };
  }
  const isOutdone =
    (cover.current?.change && size < cover.seats) || (cover.until === null && months !== null);
  if (!change || isOutdone || payment !== order.payments[0]) return addInProportion(cover, order, payment);

  const isLongerPlan = change.isUpgrade && months !== null && months > (cover.current?.months ?? months);
  const next =
    size > cover.seats || months === null || isLongerPlan
      ? exchangeTime(cover, order, payment)
      : addTime(cover, order, payment, (from) => afterTerms(from, months, payment.amount / price));
  return { ...next, seats: change.seats, current: order };
}

/**
 * Calculates a key's seats and expiry from scratch, by applying all its payments in order. A refund or a
 * repeated notification therefore needs no special handling. `orders` and their payments must be sorted
 * oldest first.
 */
export function coverOf(
  { seats, until, hasTime, updatesUntil = null }: KeyStart,
  orders: readonly KeyOrder[],
): Cover {
  const imported = orders.findLast(({ isImported }) => isImported);
  const start: Cover = {
    seats: imported?.change?.seats ?? seats,
    until,
    updatesUntil,
    current: imported ?? orders.find(({ change }) => !change) ?? null,
    time: hasTime ? [{ from: new Date(0), to: until, paid: null }] : [],
    overpaid: {},
  };
  // A provider's clock counts whole seconds and may be behind ours, so a payment can seem older than its
  // order's quote. Sort such a payment by the time of the quote. Otherwise it could be applied before an
  // earlier payment that the quote took into account.
  const madeAt = (order: KeyOrder, { at }: KeyPayment): number =>
    max([at, order.change?.quotedAt ?? at]).getTime();
  return orders
    .flatMap((order) => order.payments.map((payment) => ({ order, payment, at: madeAt(order, payment) })))
    .sort((first, second) => first.at - second.at)
    .reduce((cover, { order, payment }) => applyPayment(cover, order, payment), start);
}

/** Returns the orders whose subscriptions have been replaced by a renewal or an upgrade. */
export function replacedOrders<Order extends KeyOrder>(
  { current }: Cover,
  orders: readonly Order[],
): Order[] {
  if (!current?.change) return [];
  const isEarlier = (index: number): boolean => index < orders.findIndex((order) => order === current);
  return orders.filter(
    (order, index) =>
      order !== current && order.months !== null && (isEarlier(index) || order.payments.length > 0),
  );
}
