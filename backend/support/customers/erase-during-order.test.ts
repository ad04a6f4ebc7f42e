import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { placeOrder } from '@/lib/contract/checkout/calls';
import { erasePerson, getPerson } from '@/lib/contract/customers/calls';
import { placeRenewal } from '@/lib/contract/renewals/calls';
import { priceCart } from '@/lib/domain/pricing/cart';
import { choiceValue } from '@/lib/domain/validation/renewal';
import { listProducts } from '../../catalogue/products/products';
import { createOrder } from '../../checkout/new-orders/create-order';
import { createRenewalOrder } from '../../checkout/renewals/place-renewal';
import { buy } from '../../checkout/renewals/testing/keys';
import { createUser, findUserByEmail } from '../../identity/accounts/users';
import { recordTrial } from '../../marketing/enquiries/start-trial';
import { cartLines } from '../../sales/carts/tables';
import { orders } from '../../sales/orders/tables';
import { setUpPaymentRig } from '../../testing/payment-rig';
import { erase, findPersonToErase } from './erase';
import { actAs } from './testing/accounts';
import { overlap, testOnPostgres } from './testing/overlap';

const { rig, shop, owner } = setUpPaymentRig();

const ordersWithId = (id) => shop.db.select().from(orders).where(eq(orders.id, id));
const erasing = (email) => async (backend) => erase(backend, await findPersonToErase(backend, { email }));

/** Creates a customer who has bought a key, and returns the requests for their next order and their renewal. */
async function addCustomer(kind = 'guest') {
  const [first, key] = await buy(rig, 'stripe');
  await first.happen('cancellation');
  const { email } = await first.read();
  const buyer = { firstName: 'Ann', lastName: 'Lee', phoneNumber: '2025550100', email };
  let userId = null;
  if (kind === 'account') {
    await createUser(shop.backend, buyer, 'secret');
    userId = (await findUserByEmail(shop.backend, email)).id;
    await (await actAs(shop, userId)).verify(email);
  }
  const id = randomUUID();
  const item = { productId: '2', size: 1 };
  await shop.db.insert(cartLines).values({ ...item, cartId: id, browser: 'test' });
  const { total } = priceCart({ items: [item], products: await listProducts(shop.backend) }, 'AUD');
  const { currency, choices } = await key.offer();
  return {
    ...{ id, email, buyer },
    order: { id, cartId: id, buyer, userId, currency: 'AUD', couponCode: null, total },
    renewal: { id, token: key.token, currency, choice: choiceValue(choices[0]) },
  };
}

testOnPostgres.each(['guest', 'account', 'renewal'])(
  'an erasure covers an order that is being stored (%s)',
  async (kind) => {
    const { id, email, order, renewal } = await addCustomer(kind);
    await overlap(
      shop,
      (backend) =>
        kind === 'renewal'
          ? createRenewalOrder(backend, renewal)
          : createOrder(backend, order, { mayReuse: true }),
      () => owner.call(erasePerson, { email }),
    );
    expect(await ordersWithId(id)).toMatchObject([
      { firstName: '', email: '', accountEmail: null, erasedAt: expect.any(Date) },
    ]);
  },
);

testOnPostgres('an erasure covers a trial that is being stored', async () => {
  const { email, buyer } = await addCustomer();
  const trial = { ...buyer, productName: 'Privacy Shield', hasConsented: false, ip: '', browser: '' };
  await overlap(
    shop,
    (backend) => recordTrial(backend, trial),
    () => owner.call(erasePerson, { email }),
  );
  expect(await owner.call(getPerson, { email })).toMatchObject({ isHeld: false });
});

testOnPostgres('a guest who orders during their erasure becomes a new customer', async () => {
  const { id, email, order } = await addCustomer();
  await overlap(shop, erasing(email), () => shop.call(placeOrder, order));
  expect(await owner.call(getPerson, { email })).toMatchObject({
    customer: { firstName: 'Ann' },
    orders: [{ id, email }],
  });
});

testOnPostgres.each([
  ['account', 401],
  ['renewal', 404],
])('an order that needs the data being erased is refused (%s)', async (kind, status) => {
  const { id, email, order, renewal } = await addCustomer(kind);
  const place = () => (kind === 'renewal' ? shop.call(placeRenewal, renewal) : shop.call(placeOrder, order));
  await expect(overlap(shop, erasing(email), place)).rejects.toMatchObject({ status });
  expect(await ordersWithId(id)).toEqual([]);
});
