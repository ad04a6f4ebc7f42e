import { addMonths, getDaysInMonth, isLastDayOfMonth, setDate } from 'date-fns';
import { millisecondsInDay } from 'date-fns/constants';
import { IN_UTC } from '../dates';
import { sumAmounts, type Amount } from '../money/amount';
import type { Currency } from '../money/currency';
import { smallestCardPayment } from '../money/smallest-payment';

/** A refund or chargeback of part of a payment. */
export interface PartRefund {
  at: Date;
  amount: Amount;
}

/** A period of a key's validity, and what was paid for it. */
export interface PaidTime {
  from: Date;
  /** The end of the period. Null means that it never ends. */
  to: Date | null;
  /** The payment for the period. Null for the time that a key had when it was imported or issued by staff. */
  paid: {
    amount: Amount;
    refunds: PartRefund[];
    currency: Currency;
    /** `fullPrice` is the price of one whole term, and `months` is the length of that term. */
    fullPrice: Amount;
    months: number | null;
  } | null;
}

/** The inputs for valuing a key's unused time. */
export interface Valuation {
  /**
   * The day of the valuation. All of that UTC day counts as unused, so the credit does not shrink while the
   * customer decides.
   */
  at: Date;
  currency: Currency;
  /** Today's price for the key's seats. It is used to value time that was not paid for in `currency`. */
  listPrice: Amount;
  /** The months that `listPrice` buys. Null means that the licence never expires. */
  months: number | null;
}

/**
 * Returns the smallest amount that must be left to pay after a credit. Providers refuse a payment of zero or
 * of a tiny amount.
 */
export const leastPayment = (currency: Currency): Amount => Math.max(100, smallestCardPayment(currency));

/**
 * Adds a number of terms to `from`, where each term lasts `months`. `terms` may be a fraction. If `terms` is
 * 1, the result is exactly `months` calendar months later.
 */
export function afterTerms(from: Date, months: number, terms: number): Date {
  const term = addMonths(from, months, IN_UTC).getTime() - from.getTime();
  return new Date(from.getTime() + Math.round(term * terms));
}

/**
 * Returns the end of a subscription's next term. A subscription that began on the 31st renews on the last day
 * of a shorter month, and then returns to the 31st. The key's expiry must follow the same dates, or the key
 * would expire before the next charge.
 */
export function nextTermEnd(from: Date, months: number, subscribedAt: Date): Date {
  const end = afterTerms(from, months, 1);
  const day = subscribedAt.getUTCDate();
  if (!isLastDayOfMonth(from, IN_UTC) || day <= from.getUTCDate()) return end;
  return new Date(setDate(end, Math.min(day, getDaysInMonth(end, IN_UTC)), IN_UTC).getTime());
}

function valueLeft({ from, to, paid }: PaidTime, { at, currency, listPrice, months }: Valuation): number {
  const today = at.getTime() - (at.getTime() % millisecondsInDay);
  const left = to && Math.max(0, to.getTime() - Math.max(today, from.getTime()));
  // A perpetual licence's price cannot value time that expires, and the reverse is also true. If the list
  // price is for the other kind of licence, use a price of zero.
  const price = (to === null) === (months === null) ? listPrice : 0;
  if (!paid)
    return left === null || !months ? price : (price * left) / ((365 * millisecondsInDay * months) / 12);

  const refunded = sumAmounts(paid.refunds.map((refund) => (refund.at <= at ? refund.amount : 0)));
  const unrefunded = Math.max(0, paid.amount - refunded);
  const share = to && left !== null ? left / Math.max(1, to.getTime() - from.getTime()) : 1;
  if (paid.currency === currency) return share * unrefunded;
  const terms = paid.months && months ? paid.months / months : 1;
  return (share * price * terms * unrefunded) / paid.fullPrice;
}

export function unusedValue(time: readonly PaidTime[], valuation: Valuation): Amount {
  return Math.round(time.reduce((sum, stretch) => sum + valueLeft(stretch, valuation), 0));
}

/**
 * Returns the credit to subtract from an upgrade's `price`, given the `value` of the key's unused time. The
 * credit is capped so that a minimum payment remains. Any value above the cap lengthens the new licence
 * instead.
 */
export function creditAgainst(price: Amount, value: Amount, currency: Currency): Amount {
  return Math.max(0, Math.min(value, price - leastPayment(currency)));
}
