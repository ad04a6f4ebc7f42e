import { useEffect, useState, useSyncExternalStore } from 'react';
import useSWR from 'swr';
import { messageOf } from '@/lib/browser/api';
import {
  getCartState,
  onCartChanged,
  refreshCart,
  saveCartChange,
  supersede,
  UNKNOWN_CART,
  type ExpectedChange,
} from '@/lib/browser/cart-store';
import { getCookie } from '@/lib/browser/cookies';
import { COOKIE } from '@/lib/domain/cookie-names';
import type { ShopperCart } from '@/lib/domain/orders/repeat';
import type { CartItem } from '@/lib/domain/pricing/cart';
import type { TypedCoupon } from '@/lib/domain/validation/cart';

export interface CartActions {
  setItem(item: CartItem): void;
  remove(productId: string): void;
  /** Restores a removed item, and the coupon `code` that went with it. */
  putBack(item: CartItem & { code?: string }): void;
  clear(): void;
  wantSecondLicence(productId: string): void;
  /**
   * `applyCoupon` and `proceed` throw if the code is refused, so that the coupon field can display the
   * reason.
   */
  applyCoupon(code: string): Promise<unknown>;
  proceed(form: TypedCoupon & { as: 'guest' | 'login' }): Promise<unknown>;
  removeCoupon(): void;
  reload(): void;
}

interface LiveCart {
  /** The cart is undefined until it has been read successfully. */
  cart: ShopperCart | undefined;
  failure: string;
  isSaving: boolean;
  actions: CartActions;
}

/** Returns the cart stored in the browser if it is older than `fromServer`, and otherwise undefined. */
function findOutdated(fromServer: ShopperCart | undefined): ShopperCart | undefined {
  const { saved } = getCartState();
  return saved && fromServer && saved.readAt < fromServer.readAt ? saved : undefined;
}

/**
 * Holds the cart and updates it optimistically. A change that the server refuses is rolled back, with a
 * message.
 */
export function useCart(fromServer: ShopperCart | undefined, refusedBecause = ''): LiveCart {
  const { saved, unsaved } = useSyncExternalStore(onCartChanged, getCartState, () => UNKNOWN_CART);
  // After Buy Now, display the cart that the add-to-cart request returned. `fromServer` was read at the same
  // time, so it may lack the new product.
  const [{ isJustAdded }] = useState(getCartState);
  const [raced] = useState(isJustAdded && fromServer);
  useEffect(() => void (raced && supersede(raced)), [raced]);
  // Use the newer of `saved` and `fromServer`. After Back or Forward, Next restores the page with its
  // original `fromServer`, which may be out of date.
  const [outdated] = useState(() => (isJustAdded ? undefined : findOutdated(fromServer)));
  const latest = saved && saved !== outdated ? saved : fromServer;
  const cart = latest && unsaved.reduce((sum, { expected }) => ({ ...sum, ...expected?.(sum) }), latest);

  // SWR refetches the cart on focus, on reconnection and after a failure. Each visit to the cart page gets
  // its own SWR key. With a shared key, SWR could skip this visit's request as a duplicate of the last
  // visit's.
  const [visit] = useState(Math.random);
  const { mutate } = useSWR(['cart', visit], refreshCart, {
    // Refetch on mount, because Back or Forward can restore an old page and another tab may have changed the
    // cart since. Skip that after Buy Now, or if both the cart and the item-count cookie say that the cart is
    // empty.
    revalidateOnMount:
      !isJustAdded &&
      (latest?.items.length !== 0 ||
        (typeof document !== 'undefined' && Boolean(getCookie(COOKIE.cartCount)))),
    errorRetryInterval: 2000,
  });
  const reload = (): void => void mutate();

  // Refetch the cart when the browser restores the page from its back/forward cache. The component does not
  // mount again in that case, so SWR's fetch on mount does not run.
  useEffect(() => {
    const reloadIfRestored = ({ persisted }: PageTransitionEvent): unknown => persisted && mutate();
    addEventListener('pageshow', reloadIfRestored);
    return () => removeEventListener('pageshow', reloadIfRestored);
  }, [mutate]);

  const [failure, setFailure] = useState(refusedBecause);

  function save(path: string, body: object, expected?: ExpectedChange): Promise<void> {
    setFailure('');
    return saveCartChange(path, body, expected);
  }

  function change(path: string, body: object, expected?: ExpectedChange): void {
    save(path, body, expected).catch((error: unknown) => {
      setFailure(messageOf(error));
      reload();
    });
  }

  return {
    cart,
    failure,
    isSaving: unsaved.length > 0,
    actions: {
      setItem: (changed) =>
        change('items', changed, ({ items }) => ({
          items: items.map((item) => (item.productId === changed.productId ? changed : item)),
        })),
      remove: (productId) =>
        change('remove', { productId }, ({ items, retired }) => ({
          items: items.filter((item) => item.productId !== productId),
          retired: retired?.filter((item) => item.productId !== productId),
        })),
      putBack: (item) => change('put-back', item),
      clear: () => change('clear', {}, () => ({ items: [], retired: [] })),
      wantSecondLicence: (productId) => change('second-licence', { productId }),
      proceed: (form) => save('proceed', form),
      applyCoupon: (code) => save('coupon', { code }),
      removeCoupon: () => change('coupon/remove', {}, () => ({ coupon: null, notice: undefined })),
      reload,
    },
  };
}
