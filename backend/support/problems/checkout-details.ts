import { eq, or } from 'drizzle-orm';
import type { z } from 'zod';
import type { rebuildLostOrder } from '@/lib/contract/problems/lost-orders';
import { Refusal } from '@/lib/domain/refusal';
import { findPlaceFault, refuseUnusableVatNumber } from '@/lib/domain/tax/buyer';
import { emailKey } from '@/lib/domain/validation/fields';
import { describeDetails, type InvoiceDetails } from '@/lib/domain/validation/invoice-details';
import { providerProfiles } from '@/lib/node/payments/profiles';
import { readTaxCountries } from '../../billing/invoices/registrations';
import { partners } from '../../billing/partners/tables';
import type { Backend } from '../../platform/backend';
import type { Order } from '../../sales/orders/order';
import { programmeChoice } from '../../site/pages/partner-programme';

// These functions check what the owner enters about a lost order, where its notifications say nothing.

export type Fields = z.output<typeof rebuildLostOrder.input>;

/**
 * A rebuilt order gets this coupon code if its first payment was discounted and the owner does not know which
 * coupon was used.
 */
const UNKNOWN_COUPON = '(not known)';

/**
 * Returns the invoice details that staff typed for a rebuilt order, or `earlier` if they typed none. As at
 * checkout, a country is required if the tax depends on it and the provider does not report one.
 */
export async function invoiceDetailsOf(
  backend: Backend,
  { details }: Fields,
  provider: Order['provider'],
  earlier?: InvoiceDetails | null,
): Promise<InvoiceDetails | null> {
  const typed = details && describeDetails(details) ? details : null;
  if (typed) refuseUnusableVatNumber(typed, 'details.');
  const chosen = typed ?? earlier ?? null;
  if (!providerProfiles[provider].reportsCountry && findPlaceFault(chosen, await readTaxCountries(backend)))
    throw chosen?.country
      ? Refusal.ofField(
          'details.postcode',
          "Enter the customer's five-digit postcode, which decides the tax.",
        )
      : Refusal.ofField('details.country', "Choose the customer's country, which decides the tax.");
  return chosen;
}

/** Returns the order's coupon code. The coupon need not exist, because the restore may have lost it too. */
export function couponCodeOf({ coupon }: Fields, isDiscounted: boolean, changesKey: boolean): string | null {
  if (coupon && !isDiscounted)
    throw Refusal.ofField(
      'coupon',
      'The first payment was not discounted. Check the renewal price, or leave this empty.',
    );
  return coupon?.toUpperCase() || (isDiscounted && !changesKey ? UNKNOWN_COUPON : null);
}

/** Returns the attribution that earns the named partner their commission. */
export async function attributionOf(
  { db }: Backend,
  { partner: typed }: Fields,
): Promise<Order['attribution']> {
  if (!typed) return {};
  const [partner] = await db
    .select()
    .from(partners)
    .where(or(eq(partners.code, typed), eq(partners.emailKey, emailKey(typed))));
  if (partner?.status !== 'approved')
    throw Refusal.ofField('partner', 'No approved partner has this code or email address.');
  if (!(await programmeChoice.read(db)).isOn)
    throw Refusal.ofField('partner', 'The partner programme is switched off.');
  return { ref: partner.code };
}
