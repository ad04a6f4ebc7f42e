import { request } from 'undici';
import type { Cart } from '@/lib/domain/pricing/cart';
import type { Settings } from '@/lib/node/settings/settings';
import { Shopper } from '../../simulation/shopper';
import { staffCookie } from '../support/admin';
import { activateSampleKey } from '../support/sample-key';

type Step = () => Promise<unknown>;

export interface Operation {
  name: string;
  timesPerRound: number;
  /** Runs the operation's setup, which is not measured, and returns the step to measure. */
  prepare(): Promise<Step>;
}

export const ITEM = { productId: '1', size: 3 };

/** Sends a request, and throws unless the response's status is 200. The body is not decompressed. */
async function send(url: string, options: Parameters<typeof request>[1]): Promise<void> {
  const { statusCode, body } = await request(url, options);
  await body.arrayBuffer();
  if (statusCode !== 200) throw new Error(`${url} responded with ${statusCode}.`);
}

/**
 * Returns the operations to measure on a running shop. The checkout operation also creates the orders for the
 * admin's list.
 *
 * A checkout request must state the total that the shop will charge, and an earlier release may have other
 * prices. So the total comes from `cart`, which must be a cart from this shop that contains `ITEM`.
 */
export async function operationsOn(settings: Settings, cart: Cart): Promise<Operation[]> {
  const url = settings.SITE_URL;
  const body = await activateSampleKey(settings);
  const headers = { cookie: await staffCookie(settings), 'accept-encoding': 'br' };
  return [
    {
      name: 'Licence check',
      timesPerRound: 600,
      prepare: async () => () => send(`${url}/api/licences/validate`, { method: 'POST', body }),
    },
    {
      name: 'Add to cart',
      timesPerRound: 150,
      prepare: async () => () => new Shopper(url).addToCart(ITEM),
    },
    {
      name: 'Checkout',
      timesPerRound: 100,
      async prepare() {
        const shopper = new Shopper(url);
        await shopper.addToCart(ITEM);
        return () => shopper.checkOut(cart, 'USD');
      },
    },
    {
      name: 'Admin list page',
      timesPerRound: 30,
      prepare: async () => () => send(`${url}/admin/orders`, { headers }),
    },
  ];
}
