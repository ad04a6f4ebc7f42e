import 'server-only';
import { cookies } from 'next/headers';
import { messages } from '@/lib/content/messages';
import { offerProblem } from '@/lib/domain/catalogue/product';
import { COOKIE, DAY_SECONDS } from '@/lib/domain/cookie-names';
import { currencyOrDefault, type Currency, type CurrencyChoice } from '@/lib/domain/money/currency';
import { unansweredRepeat, type ShopperCart } from '@/lib/domain/orders/repeat';
import { bundleOffers } from '@/lib/domain/pricing/bundle-offers';
import { bundlesOf, priceCart, type CartItem } from '@/lib/domain/pricing/cart';
import { chooseCoupon } from '@/lib/domain/pricing/choose-coupon';
import { Refusal } from '@/lib/domain/refusal';
import { randomToken } from '@/lib/node/secrets';
import { readSession } from '@/lib/storefront/accounts/session';
import { requireCatalogue } from '@/lib/storefront/cache/catalogue';
import { getSite } from '@/lib/storefront/cache/site';
import { getHost } from '@/lib/storefront/host/get-host';
import { deleteCookie, readCookie, writeCookie } from '@/lib/storefront/http/cookies';
import { cartKeyFor, type CartKey } from '../v1/cart';
import { findOtherProducts } from './other-products';
import { withConfirmations } from './repeats';
import { couponCookie, readStoredCoupons, TAKES_NO_COUPONS } from './stored-coupon';

const CART_SECONDS = 90 * DAY_SECONDS;

const choiceByRequest = new WeakMap<object, CurrencyChoice>();

/**
 * Returns the shop's currencies, and caches them for the rest of the request. `getSite` uses React's `cache`,
 * but that works only while a page renders. In a route handler, every call to `getSite` would parse the whole
 * site's data again.
 */
export async function readCurrencyChoice(): Promise<CurrencyChoice> {
  const request = await cookies();
  const choice = choiceByRequest.get(request) ?? (await getSite()).currencies;
  choiceByRequest.set(request, choice);
  return choice;
}

export async function readCurrency(): Promise<Currency> {
  return currencyOrDefault(await readCookie(COOKIE.currency), await readCurrencyChoice());
}

export async function refuseOtherCurrency(currency: string): Promise<void> {
  const { offered } = await readCurrencyChoice();
  if (!offered.some((each) => each === currency))
    throw Refusal.ofField(
      'currency',
      `The currency must be one of ${offered.join(', ')}. Please reload the page.`,
    );
}

export async function readCartKey(): Promise<CartKey | null> {
  const id = await readCookie(COOKIE.cart);
  return id ? cartKeyFor(id) : null;
}

async function ensureCartKey(): Promise<CartKey> {
  const id = (await readCookie(COOKIE.cart)) ?? randomToken(18);
  await writeCookie(COOKIE.cart, id, { seconds: CART_SECONDS });
  return cartKeyFor(id);
}

/**
 * Loads the visitor's cart, with cached prices unless `hasLivePrices` is set. If there is no cart cookie, it
 * makes no API call.
 */
export async function loadCart({ hasLivePrices = false } = {}): Promise<ShopperCart> {
  const key = await readCartKey();
  const readAt = Date.now();
  if (!key) return { items: [], products: [], coupon: null, repeats: [], readAt };

  const userId = (await readSession())?.userId ?? null;
  const [stored, coupons] = await Promise.all([
    getHost().readCart(key, userId, hasLivePrices),
    readStoredCoupons(key),
  ]);
  const { lines, catalogue = await requireCatalogue() } = stored;
  const repeats = await withConfirmations(stored.repeats);
  // A vendor's own API server may return two lines for one product. Use the later one.
  const latest = new Map(lines.map((line) => [line.productId, line]));
  const products = catalogue.filter(({ id }) => latest.has(id));
  const items = [...latest.values()].map(({ productId, size, plan }) => ({ productId, size, plan }));
  const goods = {
    items: items.filter(({ productId }) => products.some(({ id }) => id === productId)),
    products,
  };
  return {
    ...goods,
    ...chooseCoupon(coupons, goods, await readCurrency()),
    ...(await findOtherProducts(key, [...latest.keys()], catalogue)),
    currencies: await readCurrencyChoice(),
    repeats,
    readAt,
  };
}

/**
 * Loads the cart and updates the cookie that holds the header's item count. Only a route handler can call
 * this, because pages cannot set cookies. If the cart is empty, a typed coupon is removed, but a coupon from
 * a link stays.
 */
export async function loadCartAndSyncCookies(): Promise<ShopperCart> {
  const cart = await loadCart();
  const count = cart.items.length;
  if (count > 0)
    await writeCookie(COOKIE.cartCount, String(count), { seconds: CART_SECONDS, needsJavaScript: true });
  else await Promise.all([deleteCookie(COOKIE.cartCount), couponCookie.delete()]);
  return cart;
}

export function refuseUnreadyCart(cart: ShopperCart): void {
  if (cart.items.length === 0) throw new Refusal(messages.emptyCart);
  const problem = unansweredRepeat(cart);
  if (problem) throw new Refusal(problem, 409);
}

export async function setCartItem({ post, ...item }: CartItem & { post?: string }): Promise<void> {
  const product = (await requireCatalogue()).find(({ id }) => id === item.productId);
  if (!product) throw Refusal.ofField('productId', 'That product is not in our store.', 404);
  const problem = offerProblem(product, item.size, item.plan);
  if (problem) throw Refusal.ofField('size', problem);
  const key = await ensureCartKey();
  // Send the plan only if the product has several. Only our backend has such products, and a vendor's older
  // API server would not know the plan parameter.
  const plan = product.plans.length > 1 ? item.plan : undefined;
  await getHost().saveCartItem(key, { ...item, plan });
  if (post) await getHost().creditPost(key, item.productId, post);
}

/** Puts each of a bundle's products in the cart, replacing any line that the product already has. */
export async function addBundle({ bundleId, offer }: { bundleId: string; offer: string }): Promise<void> {
  const catalogue = await requireCatalogue();
  const bundle = bundlesOf(catalogue).find(({ id }) => String(id) === bundleId);
  const chosen = bundle && bundleOffers(bundle, catalogue).find(({ value }) => value === offer);
  if (!chosen)
    throw new Refusal('That bundle is no longer on offer. Please reload the page and choose again.', 404);
  for (const item of chosen.items) await setCartItem(item);
}

export async function addCoupon(code: string): Promise<void> {
  const { findCoupon } = getHost();
  if (!findCoupon) throw Refusal.ofField('code', TAKES_NO_COUPONS);
  const [key, cart] = await Promise.all([readCartKey(), loadCart()]);
  if (!key || cart.items.length === 0)
    throw Refusal.ofField('code', 'Add a product to your cart first, then apply the coupon.');

  const coupon = await findCoupon(code, key);
  const { couponProblem } = priceCart({ ...cart, coupon }, await readCurrency());
  if (couponProblem) throw Refusal.ofField('code', couponProblem);
  await couponCookie.write(coupon.code, { seconds: CART_SECONDS });
  await deleteCookie(COOKIE.linkCoupon);
}
