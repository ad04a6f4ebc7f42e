import 'server-only';
import { randomUUID } from 'node:crypto';
import { messages } from '@/lib/content/messages';
import { TAGS } from '@/lib/contract/platform/cache-tags';
import { currencyOrDefault } from '@/lib/domain/money/currency';
import { linesKey } from '@/lib/domain/orders/checkout-intent';
import { priceCart, refuseMixedPeriods } from '@/lib/domain/pricing/cart';
import { totalChangedMessage } from '@/lib/domain/pricing/total-changed';
import { Refusal } from '@/lib/domain/refusal';
import type { CheckoutRequest } from '@/lib/domain/validation/checkout';
import { requireCatalogue } from '@/lib/storefront/cache/catalogue';
import { refreshCache } from '@/lib/storefront/cache/refresh';
import { readAttribution } from '@/lib/storefront/campaigns/campaign-cookies';
import { readPayWith, rememberPayWith } from '@/lib/storefront/cart/pay-with';
import { applyTypedCoupon } from '@/lib/storefront/cart/typed-coupon';
import {
  loadCart,
  readCartKey,
  readCurrencyChoice,
  refuseOtherCurrency,
  refuseUnreadyCart,
  setCartItem,
} from '@/lib/storefront/cart/visitor-cart';
import type { OrderDraft } from '@/lib/storefront/v1/orders';

/**
 * Builds an order from the cart at live, uncached prices. Throws a 409 if its lines or total differ from what
 * the shopper saw.
 */
export async function draftOrder(
  request: CheckoutRequest,
  ip: string,
  returnOrigin: string,
): Promise<OrderDraft> {
  const { currency, total, lines } = request;
  if (request.as === 'account') await rememberPayWith(request.payWith);
  // A request has `lines` only if it comes from a page that displayed the cart. If the currency has since
  // been withdrawn or the cart emptied, respond 409, which makes that page display the current cart.
  if (lines && currency !== currencyOrDefault(currency, await readCurrencyChoice()))
    throw new Refusal(`We no longer take ${currency}. Please check your new total and try again.`, 409);
  await refuseOtherCurrency(currency);
  const cartKey = await readCartKey();
  if (!cartKey) throw new Refusal(messages.emptyCart);
  const stored = await loadCart({ hasLivePrices: true });
  if (lines && stored.items.length === 0)
    throw new Refusal(stored.retired?.length ? messages.cartChanged : messages.cartEmptied, 409);
  refuseUnreadyCart(stored);

  const cart = priceCart(stored, currency);
  const hasOtherLines = lines !== undefined && lines !== linesKey(cart.lines);
  if (cart.total !== total || hasOtherLines) {
    const onDisplay = priceCart({ ...stored, products: await requireCatalogue() }, currency);
    if (onDisplay.total !== cart.total || linesKey(onDisplay.lines) !== linesKey(cart.lines))
      await refreshCache({ tags: [TAGS.products] });
    if (cart.total === total) throw new Refusal(messages.cartChanged, 409);
    throw new Refusal([stored.notice, totalChangedMessage(cart)].filter(Boolean).join(' '), 409);
  }
  refuseMixedPeriods(cart);
  // `priceCart` replaces a plan that is no longer sold with one that is. Save the replacement in the cart
  // too. Otherwise the cart's line would not match the order's line, and would stay in the cart after
  // payment.
  for (const { productId, size, plan } of cart.lines)
    if (stored.items.some((item) => item.productId === productId && (item.plan ?? plan) !== plan))
      await setCartItem({ productId, size, plan });

  const hasNewCoupon = request.as === 'account' && (await applyTypedCoupon(request, ip));
  const { coupon } = hasNewCoupon ? await loadCart() : stored;
  return {
    id: randomUUID(),
    cartKey,
    cart: priceCart({ ...stored, coupon }, currency),
    secondLicences: stored.repeats.filter(({ isConfirmed }) => isConfirmed).map(({ productId }) => productId),
    payWith: request.payWith ?? (await readPayWith()),
    returnOrigin,
    attribution: await readAttribution(),
  };
}
