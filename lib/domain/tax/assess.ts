import type { Amount } from '@/lib/domain/money/amount';
import { shareOf } from '../money/shares';
import { taxAreaOf, type Place } from './areas';

/** A country where the shop collects tax. */
export interface Registration {
  country: string;
  /** The name of the tax, such as GST or VAT. */
  taxName: string;
  percent: number;
  number: string;
  /** The currency that the tax is paid in. */
  currency: string;
  /** The value of one unit of each other currency, in the tax's currency. */
  rates: Record<string, number>;
}

export const AUSTRALIAN_GST = { country: 'AU', taxName: 'GST', percent: 10, currency: 'AUD' };

/**
 * The ways in which a sale can be taxed.
 *
 * `outside-area` means that the buyer lives in a territory where their country's tax does not apply.
 * `provider` means that the payment provider was the legal seller (merchant of record). `earlier` means that
 * the sale was made before the shop started to issue invoices.
 */
export const TREATMENTS = [
  'taxed',
  'reverse-charge',
  'untaxed',
  'outside-area',
  'provider',
  'earlier',
] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** Returns the tax that is included in a price. At 10%, that is an eleventh of the price. */
export function taxWithin(gross: Amount, percent: number): Amount {
  const thousandths = Math.round(percent * 1000);
  return shareOf(gross, thousandths, 100_000 + thousandths);
}

export const converted = (amount: Amount, rate: number): Amount =>
  shareOf(amount, Math.round(rate * 1e6), 1e6);

interface Sale {
  gross: Amount;
  buyer: Place;
  seller: Place;
  /** The VAT area in which the buyer has shown that it is a business, if any. */
  businessArea: string | null;
}

export interface Assessment {
  /** The country whose tax applies, which is France for a buyer in Monaco. */
  country: string;
  treatment: Treatment;
  tax: Amount;
  /** The shop's registration in the buyer's tax area, if it has one. */
  registration: Registration | undefined;
}

export function assessTax(sale: Sale, registrations: readonly Registration[]): Assessment {
  const country = taxAreaOf(sale.buyer);
  if (!country)
    return { country: sale.buyer.country, registration: undefined, treatment: 'outside-area', tax: 0 };
  const registration = registrations.find((each) => each.country === country);
  if (sale.businessArea === country && country !== taxAreaOf(sale.seller))
    return { country, registration, treatment: 'reverse-charge', tax: 0 };
  return registration
    ? { country, registration, treatment: 'taxed', tax: taxWithin(sale.gross, registration.percent) }
    : { country, registration, treatment: 'untaxed', tax: 0 };
}

/**
 * Lists the currencies on sale for which a tax registration still needs an exchange rate. The rate is needed
 * because an invoice must state its tax in the currency of the tax return. Australia needs no rates, because
 * an invoice there may name the source of the exchange rate instead.
 */
export function missingRates<Code extends string>(
  { country, currency, rates }: Pick<Registration, 'country' | 'currency' | 'rates'>,
  onSale: readonly Code[],
): Code[] {
  return country === 'AU' ? [] : onSale.filter((code) => code !== currency && !rates[code]);
}
