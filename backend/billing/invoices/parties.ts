import { postalAddress, type Brand } from '@/lib/domain/site/brand';
import { plainPostcode, taxAreaOf, type Place } from '@/lib/domain/tax/areas';
import type { Registration } from '@/lib/domain/tax/assess';
import { vatNumberIn } from '@/lib/domain/tax/buyer';
import { toVatNumber } from '@/lib/domain/tax/check-digits';
import { toCountry } from '@/lib/domain/tax/countries';
import { placeOf, type BuyerEvidence } from '@/lib/domain/tax/evidence';
import { hasReverseCharge, withoutLabel } from '@/lib/domain/tax/vat-number';
import {
  addressLines,
  NO_INVOICE_DETAILS,
  type InvoiceDetails,
} from '@/lib/domain/validation/invoice-details';
import type { Order } from '../../sales/orders/order';
import type { Party } from './document';

export function placeOfSeller({ address: { countryCode, postcode } }: Brand): Place {
  return { country: toCountry(countryCode) ?? countryCode, postcode };
}

function labelledNumber({ country, taxName, number }: Registration): string {
  if (country === 'AU') return `ABN ${withoutLabel(number)}`;
  const name = hasReverseCharge(country) ? 'VAT' : taxName;
  return `${name} number ${toVatNumber(country, number) ?? withoutLabel(number)}`;
}

/**
 * Returns the seller's details for an invoice. The tax number of the seller's own country comes first. If the
 * seller is also registered in the buyer's country, pass that registration as `abroad` to add its number.
 */
export function sellerOf(brand: Brand, registrations: Registration[], abroad?: Registration): Party {
  const home = registrations.find(({ country }) => country === taxAreaOf(placeOfSeller(brand)));
  // Under the EU's One Stop Shop, every country's registration has the seller's own VAT number.
  const homeNumber = home && toVatNumber(home.country, home.number);
  const isHomeNumber = homeNumber && abroad && toVatNumber(home.country, abroad.number) === homeNumber;
  const listed = [home, isHomeNumber ? undefined : abroad].flatMap((each) => (each?.number ? each : []));
  const abn = brand.abn && !listed.some(({ country }) => country === 'AU') ? [`ABN ${brand.abn}`] : [];
  return {
    company: brand.legalName,
    name: '',
    address: `${postalAddress(brand)}\n${brand.email.sales}`,
    taxNumbers: [...new Set([...abn, ...listed.map(labelledNumber)])],
  };
}

/**
 * Fills in the parts of the postal address that the buyer did not type. The provider's billing address is
 * used only if it has the buyer's country and any postcode that they typed. Otherwise the invoice could mix
 * two different addresses.
 */
function completeAddress(typed: InvoiceDetails, evidence: BuyerEvidence): InvoiceDetails {
  const details = typed.country ? typed : { ...typed, ...placeOf(evidence) };
  const { billing, billingPostcode, billingLines } = evidence;
  const isSamePlace =
    details.country === billing &&
    (!details.postcode || plainPostcode(details.postcode) === plainPostcode(billingPostcode));
  if (details.address || !billingLines || !isSamePlace) return details;
  return { ...details, address: billingLines, postcode: billingPostcode };
}

/**
 * Returns the buyer's details for an invoice. If the buyer gave no postal address, it is taken from
 * `evidence`. The email address is left out, because invoices are preserved when a customer's personal data
 * is erased.
 */
export function buyerOf(
  order: Pick<Order, 'firstName' | 'lastName' | 'invoiceDetails'>,
  evidence: BuyerEvidence = {},
): Party {
  const details = order.invoiceDetails ?? NO_INVOICE_DETAILS;
  const vatNumber = vatNumberIn(details);
  const otherNumber = withoutLabel(details.taxNumber);
  const labelled = vatNumber
    ? `VAT number ${vatNumber}`
    : otherNumber && `${details.country === 'AU' ? 'ABN' : 'Tax number'} ${otherNumber}`;
  return {
    company: details.company,
    name: `${order.firstName} ${order.lastName}`.trim(),
    address: addressLines(completeAddress(details, evidence)).join('\n'),
    taxNumbers: labelled ? [labelled] : [],
  };
}

/** Returns the buyer's tax number without the label that `buyerOf` put in front of it. */
export function bareTaxNumber({ taxNumbers: [named = ''] }: Party): string {
  return named.replace(/^(?:ABN|(?:VAT|Tax) number) /, '');
}
