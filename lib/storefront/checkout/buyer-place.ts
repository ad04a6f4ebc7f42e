import 'server-only';
import type { PaymentMethod } from '@/lib/domain/orders/payment-method';
import { isSplitByPostcode } from '@/lib/domain/tax/areas';
import { findPlaceFault, refuseUnusableVatNumber } from '@/lib/domain/tax/buyer';
import type { TypedPlace } from '@/lib/domain/validation/cart';
import { NO_INVOICE_DETAILS, placeSchema } from '@/lib/domain/validation/invoice-details';
import { parseOrRefuse } from '@/lib/domain/validation/parse';
import { methodsWithoutCountry, paymentMethods } from '@/lib/node/payments/profiles';
import { getSettings } from '@/lib/node/settings/settings';
import { getHost } from '@/lib/storefront/host/get-host';
import { readInvoiceDetails, storeInvoiceDetails } from './invoice-details';

/** Adds the country and postcode that the shopper entered in the cart to their stored invoice details. */
export async function rememberPlace(typed: TypedPlace): Promise<void> {
  const { country, postcode = '' } = parseOrRefuse(placeSchema, typed);
  if (!country) return;
  const stored = (await readInvoiceDetails()) ?? NO_INVOICE_DETAILS;
  // Use the typed postcode only if this country's tax depends on it. For any other country the postcode field
  // is hidden, and may still hold what the shopper typed before they changed the country.
  const earlier = country === stored.country ? stored.postcode : '';
  const details = { ...stored, country, postcode: isSplitByPostcode(country) ? postcode : earlier };
  refuseUnusableVatNumber(details);
  await storeInvoiceDetails(details);
}

/**
 * Stores the country and postcode from the cart. Throws if the chosen payment method needs them for tax and
 * they are incomplete. The backend checks this again when the order is placed.
 */
export async function requirePlace(typed: TypedPlace & { payWith?: PaymentMethod }): Promise<void> {
  await rememberPlace(typed);
  const settings = getSettings();
  const method = typed.payWith ?? paymentMethods(settings)[0];
  const isNeeded =
    typed.country !== undefined && methodsWithoutCountry(settings).some((each) => each === method);
  const details = typed.country ? await readInvoiceDetails() : null;
  const fault = isNeeded && findPlaceFault(details, await getHost().listTaxCountries());
  if (fault) throw fault;
}
