export interface BillingPeriod {
  count: number;
  unit: 'M' | 'Y';
  /**
   * Overrides the months of licence that one payment buys. Orders from before version 1.2.0 have this field,
   * because each of their payments buys at least a year. An imported 11-month subscription also has it,
   * because its payments buy 11 months instead of 12.
   */
  buysMonths?: number;
}

const LONGEST = { M: 24, Y: 5 };

/** Parses a period such as '11 M' or '1 Y'. Returns null if it is malformed or longer than PayPal allows. */
export function parseBillingPeriod(text: string): BillingPeriod | null {
  const match = /^(\d{1,2}) ?([MY])$/.exec(text.trim().toUpperCase());
  if (!match) return null;
  const period: BillingPeriod = { count: Number(match[1]), unit: match[2] === 'Y' ? 'Y' : 'M' };
  return period.count >= 1 && period.count <= LONGEST[period.unit] ? period : null;
}

export function monthsIn(period: BillingPeriod): number {
  return period.unit === 'Y' ? period.count * 12 : period.count;
}

/**
 * Returns how many months of licence one payment buys. This is normally the length of the period. The
 * exception is the specification's 11-month period, where each payment buys 12 months.
 */
export function monthsBoughtPerPayment(period: BillingPeriod): number {
  return period.buysMonths ?? (monthsIn(period) === 11 ? 12 : monthsIn(period));
}

/** Describes a period in words, such as 'every 11 months' or 'every year'. */
export function describePeriod({ count, unit }: BillingPeriod): string {
  const noun = unit === 'Y' ? 'year' : 'month';
  return count === 1 ? `every ${noun}` : `every ${count} ${noun}s`;
}

/** Describes a length of time, such as '1 month', '18 months' or '1 year'. */
export function describeMonths(months: number): string {
  const [count, noun] = months % 12 === 0 ? [months / 12, 'year'] : [months, 'month'];
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Describes the licence time that one payment buys, such as '1 year' or '18 months'. */
export function describeLicenceTerm(period: BillingPeriod): string {
  return describeMonths(monthsBoughtPerPayment(period));
}

/**
 * Explains to a shopper how often a licence renews. If we charge before the paid time is up, as when a year
 * is billed every 11 months, the text also says why.
 */
export function describeRenewal(period: BillingPeriod): string {
  const months = monthsBoughtPerPayment(period);
  const rhythm = months === 12 ? 'yearly' : describePeriod(period);
  const rule = `Subscriptions renew ${rhythm}: each payment adds ${describeMonths(months)} to your licence.`;
  return monthsIn(period) < months
    ? `${rule} We charge before the year is up, so that a late payment does not stop your program, and you keep the time that is left.`
    : rule;
}
