import 'server-only';
import { randomUUID } from 'node:crypto';
import { placeRenewal } from '@/lib/contract/renewals/calls';
import { ORDER_SECONDS } from '@/lib/domain/orders/summary';
import { Refusal } from '@/lib/domain/refusal';
import { renewalPath } from '@/lib/domain/site/paths';
import type { RenewalRequest } from '@/lib/domain/validation/renewal';
import { readAttribution } from '@/lib/storefront/campaigns/campaign-cookies';
import { loadCart, loadCartAndSyncCookies, readCartKey } from '@/lib/storefront/cart/visitor-cart';
import { getHost } from '@/lib/storefront/host/get-host';
import { callExtension } from '@/lib/storefront/v1/call-extension';
import { removeCartLines } from '@/lib/storefront/v1/cart';
import { unlessHostFails } from '@/lib/storefront/v1/host-error';
import { orderCookie } from './order-cookie';
import { storeHandoff } from './stored-handoff';

/**
 * Removes a product from the cart when the shopper renews or upgrades their key for it. This applies only
 * while the cart is asking them whether they really want a second licence for that product. Renewing or
 * upgrading shows that they do not.
 */
async function removeHeldProduct(productId: string): Promise<void> {
  const repeat = (await loadCart()).repeats.find((each) => each.productId === productId);
  if (repeat?.reason !== 'held' || repeat.isConfirmed) return;
  await removeCartLines(await readCartKey(), (line) => line.productId === productId);
  await loadCartAndSyncCookies();
}

/** Places an order to renew or upgrade a key, and returns the URL where the browser goes to pay. */
export async function renewKey(form: RenewalRequest, returnOrigin: string): Promise<{ next: string }> {
  if (!getHost().records) throw new Refusal('Keys cannot be renewed on this site. Please contact us.', 404);
  const { company, address, postcode, country, taxNumber } = form;
  const result = await callExtension(placeRenewal, {
    ...form,
    id: randomUUID(),
    attribution: await readAttribution(),
    invoiceDetails: { company, address, postcode, country, taxNumber },
    returnOrigin,
  });
  const { order, handoff, productId } = result;
  await unlessHostFails(removeHeldProduct(productId));
  await orderCookie.write({ ...order, renewalPath: renewalPath(form.token) }, { seconds: ORDER_SECONDS });
  return {
    next: handoff.kind === 'link' ? handoff.url : await storeHandoff(result, { isNewAccount: false }),
  };
}
