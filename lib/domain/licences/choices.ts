import { monthsBoughtPerPayment, monthsIn, type BillingPeriod } from '../catalogue/billing-period';
import type { PlanId, PlanTerms } from '../catalogue/plan';
import { pricesIn, type Plan } from '../catalogue/product';
import type { Amount } from '../money/amount';
import type { Currency } from '../money/currency';
import { coverOf, type Cover, type KeyOrder, type KeyStart } from './cover';
import { creditAgainst, unusedValue } from './paid-time';

/** One way to renew or upgrade a key, with the figures that the customer sees before paying. */
export interface RenewalChoice {
  /**
   * 'renewal' extends the key's time. 'upgrade' buys more seats or another plan, and the key's unused time is
   * credited against the price. 'updates' buys another term of updates.
   */
  kind: 'renewal' | 'upgrade' | 'updates';
  /**
   * The terms of the purchase. `updateMonths` is 0 for an upgrade of a key whose updates end on a set date.
   * That upgrade only adds seats, and does not move the date.
   */
  plan: PlanTerms;
  size: number;
  price: Amount;
  credit: Amount;
  total: Amount;
  /** When the key would expire after this purchase. Null means never. */
  until: Date | null;
  updatesUntil: Date | null;
}

export interface Quote {
  plan: Plan;
  currency: Currency;
  at: Date;
}

/**
 * Returns today's price for a number of seats. A seat count that is not on sale gets the price of the next
 * smaller licence. If there is no smaller licence, it gets a proportional share of the smallest one's price.
 */
export function listPriceOf(seats: number, { plan, currency }: Quote): Amount {
  const prices = pricesIn(plan, currency);
  const nearest = prices.findLast(({ size }) => size <= seats) ?? prices[0];
  return nearest ? Math.round(nearest.sale * Math.min(1, seats / nearest.size)) : 0;
}

/**
 * Returns the plans on which a key may be renewed or upgraded. `own` is the plan of the key's last payment,
 * or undefined if the key was never paid for in this shop.
 *
 * A key that never expires must keep its plan. An expired key, or a key with no `own` plan, may take any
 * plan. Any other key may move to a one-time plan or to a period at least as long, but not to a shorter
 * period.
 */
export function plansOpenTo(
  { until, updatesUntil }: Pick<Cover, 'until' | 'updatesUntil'>,
  own: { id: PlanId; period: BillingPeriod } | undefined,
  plans: Plan[],
  at: Date,
): Plan[] {
  if (until === null) return plans.filter(({ id }) => id === (updatesUntil ? 'once-with-updates' : 'once'));
  if (!own || until <= at) return plans;
  return plans.filter(
    ({ id, period }) => id === own.id || !period || monthsIn(period) >= monthsIn(own.period),
  );
}

/**
 * Returns the ways to renew or upgrade a key on one plan. If the key's updates end on a set date, the list
 * starts with another term of updates. It then has an entry for each seat count on sale, from the key's
 * current seats upwards.
 *
 * A key that never expires is not offered any plan that expires.
 */
export function renewalChoices(start: KeyStart, orders: readonly KeyOrder[], quote: Quote): RenewalChoice[] {
  const { plan, currency, at } = quote;
  const { id, period } = plan;
  const months = period && monthsBoughtPerPayment(period);
  const { seats, until, updatesUntil, time, current } = coverOf(start, orders);
  if (until === null && months !== null) return [];
  const listPrice = listPriceOf(seats, quote);
  const value = unusedValue(time, { at, currency, listPrice, months });

  function choose(kind: RenewalChoice['kind'], size: number, price: Amount): RenewalChoice {
    const credit = kind === 'upgrade' ? creditAgainst(price, value, currency) : 0;
    const updateMonths = kind === 'upgrade' && updatesUntil ? 0 : plan.updateMonths;
    const payments = [{ at, amount: price - credit, refunds: [], isFirst: true }];
    const change = { quotedAt: at, listPrice, seats: size, isUpgrade: kind === 'upgrade' };
    const order = { id: '', size, price, currency, months, updateMonths, payments, change };
    const paid = coverOf(start, [...orders, { ...order, isUpdatesOnly: kind === 'updates' }]);
    return {
      ...{ kind, plan: { id, period, updateMonths }, size, price, credit, total: price - credit },
      until: paid.until,
      updatesUntil: paid.updatesUntil,
    };
  }

  const prices = pricesIn(plan, currency);
  const updatesPrice = updatesUntil && prices.find(({ size }) => size >= seats)?.updates;
  const isNewPlan = months === null || (until !== null && until > at && months > (current?.months ?? months));
  return [
    ...(updatesPrice ? [choose('updates', seats, updatesPrice)] : []),
    ...prices
      .filter(({ size }) => (until === null ? size > seats : size >= seats))
      .map(({ size, sale }) => choose(size > seats || isNewPlan ? 'upgrade' : 'renewal', size, sale)),
  ];
}
