import type { ReactNode } from 'react';
import { describeDetails } from '@/lib/domain/validation/invoice-details';
import { readInvoiceDetails } from '@/lib/storefront/checkout/invoice-details';
import { getHost } from '@/lib/storefront/host/get-host';
import { formPostAction } from './cart-form';
import { COUPON_FORM } from './coupon-form-id';

/**
 * Displays the buyer's invoice details, with a button that opens the page for editing them. The button
 * submits the coupon form, so that a typed coupon code and the chosen payment method are saved before the
 * shopper leaves the cart.
 */
export async function InvoiceDetailsButton(): Promise<ReactNode> {
  if (!getHost().issuesInvoices) return null;
  const details = await readInvoiceDetails();
  return (
    <div className="mt-2 -mb-2 text-sm">
      {details && (
        <p className="text-ink-muted pt-2 wrap-anywhere">
          On your invoice: <bdi className="text-ink font-medium">{describeDetails(details)}</bdi>
        </p>
      )}
      <button
        form={COUPON_FORM}
        formAction={formPostAction('/api/cart/to-invoice-details')}
        className="link min-h-11 text-left"
      >
        {details?.company || details?.address || details?.taxNumber
          ? 'Change invoice details'
          : 'Add a company or tax number'}
      </button>
    </div>
  );
}
