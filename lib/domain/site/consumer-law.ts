import { millisecondsInDay } from 'date-fns/constants';
import { toDay } from '../dates';
import type { Currency } from '../money/currency';
import { EU_COUNTRIES } from '../tax/areas';
import { toCountry } from '../tax/countries';

export const WITHDRAWAL_DAYS = 14;

/**
 * The countries where EU or UK consumer law applies. The list includes the parts of France and Finland that
 * have their own country codes, although they are outside the EU's VAT area.
 */
const EUROPE = new Set(['GB', ...EU_COUNTRIES, 'AX', 'GF', 'GP', 'MF', 'MQ', 'RE', 'YT']);

/** The parts of EU and UK law that apply to a shop. */
export interface ConsumerLaw {
  /** Whether the shop is based or registered for tax in the EU or the UK. */
  isInEurope: boolean;
  /** Whether the shop tells buyers of their right to withdraw. */
  offersWithdrawal: boolean;
}

/**
 * Returns the parts of EU and UK consumer law that apply to a shop. `countries` are the shop's own country
 * and those in which it is registered for tax.
 */
export function consumerLawFor(countries: string[], currencies: Currency[]): ConsumerLaw {
  const isInEurope = countries.some((country) => EUROPE.has(toCountry(country) ?? ''));
  const sellsToEurope = currencies.includes('EUR') || currencies.includes('GBP');
  return { isInEurope, offersWithdrawal: isInEurope || sellsToEurope };
}

/** Returns the calendar days from one instant to another, in the shop's time zone. */
export function daysBetween(from: Date, to: Date): number {
  return (Date.parse(toDay(to)) - Date.parse(toDay(from))) / millisecondsInDay;
}

/**
 * Returns the payments to refund when a buyer withdraws from a purchase. These are the payments made in the
 * `WITHDRAWAL_DAYS` before the request, and any made after the request. The last payment before the request
 * is always included, however old it is.
 */
export function withdrawnPayments<Payment extends { occurredAt: Date }>(
  payments: Payment[],
  requestedAt: Date,
): Payment[] {
  const ageOf = ({ occurredAt }: Payment): number => daysBetween(occurredAt, requestedAt);
  const earlier = payments.filter(({ occurredAt }) => occurredAt <= requestedAt);
  const oldest = Math.max(WITHDRAWAL_DAYS, Math.min(...earlier.map(ageOf)));
  return payments.filter((payment) => ageOf(payment) <= oldest);
}
