/** @jest-environment jsdom */
import '@testing-library/jest-dom';
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { api } from '@/lib/browser/api';
import { goOnFromCheckout } from '@/lib/browser/hand-off';
import { messages } from '@/lib/content/messages';
import { repeatRefusal } from '@/lib/domain/orders/repeat';
import { Refusal } from '@/lib/domain/refusal';
import { CartView } from './cart-view';

jest.mock('../../lib/browser/api', () => ({
  ...jest.requireActual('../../lib/browser/api'),
  api: jest.fn(),
}));
jest.mock('../../lib/browser/hand-off');
jest.mock('next/navigation', () => ({ useRouter: () => ({ push: jest.fn(), refresh: jest.fn() }) }));
beforeEach(() => jest.resetAllMocks());

const price = (sale) => ({ sale, original: sale + 1000 });
const CART = {
  items: [{ productId: '1', size: 1 }],
  products: [
    {
      id: '1',
      slug: 'sample',
      title: 'Sample',
      image: '/art/sample.svg',
      plans: [
        {
          id: 'shop-period',
          period: { count: 11, unit: 'M' },
          prices: { USD: { 1: price(2000), 3: price(5000), 5: price(7000) } },
        },
      ],
    },
  ],
  coupon: null,
  repeats: [],
};

let clock = 0;
let calls = [];
/** The cart that a read returns. A read never resolves while this is null. */
let onServer;

const read = (cart) => ({ ...cart, readAt: ++clock });

// The queue of changes outlives a page, so each test must leave it empty.
afterEach(async () => {
  for (const call of calls) await call.refuse(new Refusal('The test has ended.'));
});

const renderCart = (cart, props) =>
  render(
    <CartView
      cart={cart}
      reply={null}
      currency="USD"
      isSignedIn
      payment={{ methods: ['paypal'] }}
      leadingProducts={[]}
      tints={{}}
      {...props}
    />,
  );

/**
 * Renders the cart. Reads resolve at once, and every other request waits in `calls` until the test settles
 * it.
 */
async function showCart(cart = CART, props = {}) {
  calls = [];
  onServer = cart;
  api.mockImplementation((url, { body }) =>
    url === '/api/cart'
      ? new Promise((resolve) => onServer && resolve(read(onServer)))
      : new Promise((resolve, reject) =>
          calls.push({
            url,
            body,
            answer(value) {
              if (value.items) onServer &&= value;
              return act(async () => resolve(value.items ? read(value) : value));
            },
            refuse: (error) => act(async () => reject(error)),
          }),
        ),
  );
  renderCart(read(cart), props);
  await waitFor(() => expect(api).toHaveBeenCalled());
  return calls;
}

const total = () => screen.getByRole('status', { name: 'Total' });
const button = (name) => screen.getByRole('button', { name });
const press = (name) => act(async () => fireEvent.click(button(name)));
const chooseSize = (value) =>
  act(async () => fireEvent.change(screen.getByRole('combobox'), { target: { value } }));

function expectOneNotice(words) {
  expect(screen.getAllByText(words)).toHaveLength(1);
  expect(screen.getByRole('alert')).toHaveTextContent(words);
}

const withSize = (size) => ({ ...CART, items: [{ productId: '1', size }] });

test('a new size shows at once, and checkout waits until it is saved', async () => {
  const calls = await showCart();
  await chooseSize('3');
  expect(total()).toHaveTextContent('$50.00');
  expect(button('Checkout')).toBeDisabled();

  await calls[0].answer(withSize(3));
  await press('Checkout');
  expect(calls[1]).toMatchObject({
    url: '/api/checkout',
    body: { currency: 'USD', total: 5000, lines: '1x3:11' },
  });
  await calls[1].answer({ next: '/pay' });
  expect(goOnFromCheckout).toHaveBeenCalledWith({ next: '/pay' });
});

test('a change that the server does not take is undone, with the reason', async () => {
  const calls = await showCart();
  await press('Remove Sample');
  expect(screen.getByText('Your cart is empty')).toBeVisible();

  await calls[0].refuse(new Refusal(messages.hostDown, 503));
  expect(screen.getByText(messages.hostDown)).toBeVisible();
  expect(total()).toHaveTextContent('$20.00');
});

test("a refused checkout's reason stays until the cart is changed", async () => {
  const calls = await showCart();
  await press('Checkout');
  await calls[0].refuse(new Refusal(messages.cartChanged, 409));
  expect(screen.getByText(messages.cartChanged)).toBeVisible();
  await chooseSize('3');
  expect(screen.queryByText(messages.cartChanged)).toBeNull();
});

test('quick changes reach the server one at a time, in order', async () => {
  const calls = await showCart();
  await chooseSize('3');
  await chooseSize('5');
  expect(calls.map(({ body }) => body.size)).toEqual([3]);

  await calls[0].answer(withSize(3));
  expect(calls.map(({ body }) => body.size)).toEqual([3, 5]);
  expect(total()).toHaveTextContent('$70.00');
});

test('a shopper who leaves and returns while changes are being saved never sees an old total', async () => {
  const calls = await showCart();
  await chooseSize('3');
  await chooseSize('5');
  cleanup();
  renderCart(read(CART));
  expect(total()).toHaveTextContent('$70.00');
  expect(button('Checkout')).toBeDisabled();

  await calls[0].answer(withSize(3));
  expect(total()).toHaveTextContent('$70.00');
  await calls[1].answer(withSize(5));
  expect(total()).toHaveTextContent('$70.00');
  expect(button('Checkout')).toBeEnabled();
});

test('a page that Back restores displays the saved cart at once, and a newer page displays its own', async () => {
  const firstRendered = read(CART);
  const calls = await showCart();
  await chooseSize('3');
  await calls[0].answer(withSize(3));
  onServer = null;
  cleanup();
  renderCart(firstRendered);
  expect(total()).toHaveTextContent('$50.00');

  cleanup();
  renderCart(read(withSize(5)));
  expect(total()).toHaveTextContent('$70.00');
});

test('a refused coupon does not undo the change that was saved just before it', async () => {
  const calls = await showCart();
  await chooseSize('3');
  await press('Apply');
  await calls[0].answer(withSize(3));
  await calls[1].refuse(new Refusal('No such coupon.', 400, { code: 'No such coupon.' }));
  expect(total()).toHaveTextContent('$50.00');
});

test('a refused coupon stays in its field with the reason, and a good one lowers the total', async () => {
  const calls = await showCart();
  const field = screen.getByRole('textbox', { name: 'Coupon code' });
  const reason = 'Coupon OLD has expired.';
  fireEvent.input(field, { target: { value: 'OLD' } });
  await press('Apply');
  await calls[0].refuse(new Refusal(reason, 400, { code: reason }));
  expect(field).toHaveValue('OLD');
  expect(field).toHaveAccessibleDescription(reason);

  fireEvent.input(field, { target: { value: 'TEN' } });
  await press('Apply');
  await calls[1].answer({ ...CART, coupon: { code: 'TEN', percent: 10, amounts: {}, productIds: null } });
  expect(total()).toHaveTextContent('$18.00');
  expect(field).toHaveValue('');
});

test('a product whose payment is pending cannot be checked out unasked', async () => {
  const calls = await showCart({
    ...CART,
    repeats: [{ productId: '1', reason: 'pending', isConfirmed: false }],
  });
  expect(screen.queryByRole('alert')).toBeNull();
  await press('Checkout');
  expectOneNotice(/is still pending/);
  expect(document.activeElement).toContainElement(screen.getByRole('alert'));
  expect(calls).toEqual([]);
});

const HELD = { ...CART, repeats: [{ productId: '1', reason: 'held', isConfirmed: false }] };

test('a repeat that only the server knew of is explained once', async () => {
  const calls = await showCart();
  await press('Checkout');
  onServer = HELD;
  await calls[0].refuse(new Refusal(repeatRefusal('Sample', 'held'), 409));
  await screen.findByRole('button', { name: 'I want a second licence' });
  expectOneNotice(/already has a licence/);
});

test('a repeat that stopped a form post without JavaScript is explained once', async () => {
  const refusal = { message: repeatRefusal('Sample', 'held') };
  await showCart(HELD, { reply: { action: '/api/checkout', values: {}, refusal } });
  expectOneNotice(/already has a licence/);
});

const PAIR = { id: 1, name: 'Pair', percent: 25, productIds: ['1', '2'] };
const TEN = { code: 'TEN', percent: 10, amounts: {}, productIds: null };
const TWO = {
  ...CART,
  items: [...CART.items, { productId: '2', size: 1 }],
  products: [CART.products[0], { ...CART.products[0], id: '2', title: 'Other' }],
};
const tap = (name, clientY = 100) => act(async () => fireEvent.click(button(name), { detail: 1, clientY }));

test('a double tap removes one line, which can be put back in its place', async () => {
  const calls = await showCart(TWO);
  await tap('Remove Sample');
  await tap('Remove Other');
  await calls[0].answer({ ...TWO, items: [TWO.items[1]] });
  expect(calls).toHaveLength(1);
  expect(screen.getAllByRole('row')[1]).toHaveTextContent('Sample was removed.');

  await tap('Put it back', 160);
  expect(calls[1]).toMatchObject({ url: '/api/cart/put-back', body: { productId: '1', size: 1 } });
  await calls[1].answer({ ...TWO, items: [TWO.items[1], TWO.items[0]] });
  expect(total()).toHaveTextContent('$40.00');
  expect(screen.queryByText(/was removed/)).toBeNull();
  expect(screen.getAllByRole('rowheader')[0]).toHaveTextContent('Sample');

  await press('Remove Sample');
  expect(screen.getAllByText('Sample was removed.')).toHaveLength(1);
});

test('plans that renew at different intervals stop checkout, and are explained once', async () => {
  const [sample, other] = TWO.products;
  const plans = [{ ...other.plans[0], id: 'yearly', period: { count: 1, unit: 'Y' } }];
  const calls = await showCart({ ...TWO, products: [sample, { ...other, plans }] });
  await press('Checkout');
  expectOneNotice(/interval/);
  expect(calls).toEqual([]);
});

test("the Discount column includes the coupon's share, and the last line comes back with its coupon", async () => {
  const calls = await showCart({ ...CART, coupon: TEN });
  const [discount, , price] = within(screen.getAllByRole('row')[1]).getAllByRole('cell').slice(-3);
  expect(discount).toHaveTextContent('$12.00');
  expect(price).toHaveTextContent('$18.00');

  await press('Remove Sample');
  await calls[0].answer({ ...CART, items: [] });
  await press('Put it back');
  expect(calls[1].body).toMatchObject({ productId: '1', code: 'TEN' });
});

test("a bundle's products renew at their lowered prices", async () => {
  await showCart({ ...TWO, products: TWO.products.map((product) => ({ ...product, bundles: [PAIR] })) });
  expect(screen.getAllByRole('listitem', { hidden: true }).map((item) => item.textContent)).toEqual([
    'Sample (1 PC) $15.00',
    'Other (1 PC) $15.00',
  ]);
});

test('a retired product and a removed seat count are explained, with a way on', async () => {
  const calls = await showCart({ ...withSize(4), retired: [{ productId: '9', title: 'Old' }] });
  expect(screen.getByText('Old is no longer sold, so it is not in your total.')).toBeVisible();
  expect(screen.getByText(/Sample is no longer sold for 4 PC/)).toBeVisible();
  await press('Choose 5 PC at $70.00');
  expect(calls[0].body).toMatchObject({ productId: '1', size: 5 });
  expect(total()).toHaveTextContent('$70.00');
});

test('a cart whose currency was switched off is priced in one that is offered', async () => {
  await showCart({ ...CART, currencies: { offered: ['USD'], initial: 'USD' } }, { currency: 'AUD' });
  expect(screen.getByText('Your cart is now in USD, because AUD is no longer offered.')).toBeVisible();
  expect(document.cookie).toContain('currency=USD');
  document.cookie = 'currency=; Path=/; Max-Age=0';
  expect(total()).toHaveTextContent('$20.00 USD');
});
