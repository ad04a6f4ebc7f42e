import 'server-only';
import type { Product } from '@/lib/domain/catalogue/product';
import type { ShopperCart } from '@/lib/domain/orders/repeat';
import { bundlesOf } from '@/lib/domain/pricing/cart';
import { readSession } from '@/lib/storefront/accounts/session';
import { getHost } from '@/lib/storefront/host/get-host';
import type { CartKey } from '../v1/cart';

async function findRetired(inCart: string[], catalogue: Product[]): Promise<ShopperCart['retired']> {
  const missing = inCart.filter((productId) => !catalogue.some(({ id }) => id === productId));
  const names = missing.length > 0 ? await getHost().listProductNames() : {};
  return missing.map((productId) => ({ productId, title: names[productId] }));
}

async function findBundledWith(key: CartKey, inCart: string[], catalogue: Product[]): Promise<Product[]> {
  const bundled = bundlesOf(catalogue.filter(({ id }) => inCart.includes(id))).flatMap(
    ({ productIds }) => productIds,
  );
  const others = catalogue.filter(({ id }) => bundled.includes(id) && !inCart.includes(id));
  if (others.length === 0) return [];
  const bought = await getHost().listBoughtProducts(key, (await readSession())?.userId ?? null);
  return others.filter(({ id }) => !bought.includes(id));
}

/**
 * Returns two lists. `retired` holds the cart's products that are no longer sold. `bundledWith` holds
 * products to suggest, because they share a bundle with a product in the cart.
 *
 * `inCart` holds the cart's product ids. The API is called only if there is a retired product to name or a
 * suggestion to check against earlier purchases.
 */
export async function findOtherProducts(
  key: CartKey,
  inCart: string[],
  catalogue: Product[],
): Promise<Pick<ShopperCart, 'retired' | 'bundledWith'>> {
  const [retired, bundledWith] = await Promise.all([
    findRetired(inCart, catalogue),
    findBundledWith(key, inCart, catalogue),
  ]);
  return { retired, bundledWith };
}
