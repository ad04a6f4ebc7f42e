import { messages } from '@/lib/content/messages';
import type { ShopperCart } from '@/lib/domain/orders/repeat';
import { api } from './api';

// The state lives in this module instead of a component, so that it survives navigation. A shopper can leave
// the cart page while a change is being saved, and the page must display that change when they return.

/**
 * An optimistic update. It predicts which of the cart's fields a change will alter, such as a line's seat
 * count. The page displays that prediction until the server responds.
 */
export type ExpectedChange = (cart: ShopperCart) => Partial<ShopperCart>;

export interface CartState {
  /** The cart in the server's latest response. */
  saved?: ShopperCart;
  /** The changes that the server has not responded to yet, oldest first. */
  unsaved: { expected?: ExpectedChange }[];
  /** True while Buy Now is opening the cart page. `saved` is then the response to that press. */
  isJustAdded?: boolean;
}

export const UNKNOWN_CART: CartState = { unsaved: [] };

let state = UNKNOWN_CART;
let queue: Promise<unknown> = Promise.resolve();
const listeners = new Set<() => void>();

export const getCartState = (): CartState => state;

export function onCartChanged(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function update(changed: Partial<CartState>): void {
  state = { ...state, ...changed };
  listeners.forEach((listener) => listener());
}

export const setJustAdded = (isJustAdded: boolean): void => update({ isJustAdded });

/**
 * Makes `state.saved` take precedence over the given cart, by raising its `readAt` time to match.
 *
 * Buy Now sends the add-to-cart request and the cart page's request together. The page's cart can therefore
 * have a later `readAt` and still lack the new product, so it must not be treated as the newer cart.
 */
export function supersede({ readAt }: ShopperCart): void {
  if (state.saved && state.saved.readAt < readAt) update({ saved: { ...state.saved, readAt } });
}

const request = (url: string, body?: object): Promise<ShopperCart> =>
  api(url, { body, failureMessage: messages.hostDown });

/**
 * Waits for pending changes to be saved, and then refetches the cart. If another request updates the cart
 * during the fetch, the fetched cart is discarded, because it may be the older of the two.
 */
export async function refreshCart(): Promise<void> {
  await queue;
  const before = state.saved;
  const saved = await request('/api/cart');
  if (state.saved === before) update({ saved });
}

/**
 * Posts a change to a route under `/api/cart/`. Requests go one at a time, so that the server applies the
 * changes in the order they were made.
 */
export function saveCartChange(path: string, body: object, expected?: ExpectedChange): Promise<void> {
  const change = { expected };
  const others = (): CartState['unsaved'] => state.unsaved.filter((each) => each !== change);
  update({ unsaved: [...state.unsaved, change] });
  const saving = queue
    .then(() => request(`/api/cart/${path}`, body))
    .then(
      (saved) => update({ saved, unsaved: others() }),
      (error: unknown) => {
        update({ unsaved: others() });
        throw error;
      },
    );
  queue = saving.catch(() => null);
  return saving;
}
