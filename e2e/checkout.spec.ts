import { expect, hydrated, mailsTo, open, test, waitForMail } from './support/fixtures';
import { shop } from './support/shop';
import {
  addToCart,
  askForResetCode,
  cartTotal,
  checkOutAsGuest,
  chooseCurrency,
  createAccount,
  KEY_PATTERN,
  offer,
  fillPerson,
  payNow,
  readMailedCode,
  register,
  submitLogin,
  submitNewPassword,
  submitRegistration,
} from './support/shopping';

const RECEIPT = /receipt/;

/** Records, as text, every request that the browser sends and every response that it receives. */
function recordTraffic(page) {
  const records = [];
  page.on('requestfinished', (request) => {
    const read = async () => {
      const response = await request.response();
      const parts = [
        request.url(),
        request.postData(),
        await request.allHeaders(),
        await response.allHeaders(),
      ];
      return JSON.stringify(parts) + (await response.text().catch(() => ''));
    };
    records.push(read().catch(() => ''));
  });
  return async () => (await Promise.all(records)).join('\n');
}

test.describe('checkout @flow @checkout', () => {
  test('a guest buys two products in AUD and gets one mail with both keys', async ({ page, person }) => {
    const readTraffic = recordTraffic(page);
    await open(page, '/');
    await page.getByRole('link', { name: 'Buy Products' }).click();
    await chooseCurrency(page, 'AUD');
    await expect(
      offer(page, 'Anti-Ransomware', 3).getByText('$149.95').filter({ visible: true }),
    ).toBeVisible();
    await offer(page, 'Anti-Ransomware', 3).getByRole('button', { name: 'Buy Now' }).click();
    await expect(cartTotal(page)).toHaveText('$149.95 AUD');

    await page.getByRole('link', { name: 'Continue Shopping' }).click();
    await offer(page, 'Privacy Shield', 1).getByRole('button', { name: 'Buy Now' }).click();
    await expect(cartTotal(page)).toHaveText('$207.90 AUD');
    await expect(page.getByRole('link', { name: 'My Cart 2 items' })).toBeVisible();

    await page.getByLabel('Coupon code').fill('welcome10');
    await page.getByRole('button', { name: 'Apply' }).click();
    const total = shop.hasExtensions ? '187.11' : '207.90';
    if (!shop.hasExtensions) await expect(page.getByText('does not take coupon codes')).toBeVisible();
    await expect(
      page.getByText(`You pay $${total} AUD today, then $207.90 AUD every 11 months`),
    ).toBeVisible();

    await checkOutAsGuest(page, person);
    await expect(page.getByText(total).first()).toBeVisible();
    const orderId = await payNow(page);
    await expect(page.getByRole('link', { name: 'My Cart', exact: true })).toBeVisible();
    expect(page.url()).not.toContain('example.com');

    const mail = await waitForMail(person.email, RECEIPT);
    expect(new Set(mail.text.match(KEY_PATTERN)).size).toBe(2);
    for (const fact of [
      `Total: $${total} AUD`,
      'Anti-Ransomware, 3 Computers',
      '/download/privacy-shield',
      'Transaction id',
      orderId,
    ]) {
      expect(mail.text).toContain(fact);
    }
    expect(mail.html).toContain(mail.text.match(KEY_PATTERN)[0]);

    await page.reload();
    await expect(page.getByRole('heading', { name: 'Thank you for your order' })).toBeVisible();
    await open(page, '/MyCart');
    await expect(page.getByText('Your cart is empty')).toBeVisible();
    expect(await mailsTo(person.email)).toHaveLength(1);

    const traffic = await readTraffic();
    expect(traffic).toContain(orderId);
    expect(traffic).not.toContain(shop.environment.V1_TOKEN);
  });

  test('a signed-in customer goes straight to payment', async ({ page, person }) => {
    await register(page, person);
    await addToCart(page);
    await expect(page.getByRole('button', { name: 'Guest check out' })).toBeHidden();
    await page.getByRole('button', { name: 'Checkout' }).click();
    await payNow(page);
    expect((await waitForMail(person.email, RECEIPT)).text).toContain('Total: $99.95 USD');
  });

  test('check out with login survives a forgotten password', async ({ page, request, person }) => {
    await createAccount(request, person);
    await addToCart(page, 'Computer Optimizer', 5);
    await page.getByRole('button', { name: 'check out with login' }).click();
    await expect(page.getByRole('region', { name: 'Your order' })).toContainText('Computer Optimizer (5 PC)');

    await page.getByRole('link', { name: 'Forgot Password' }).click();
    await expect(page.getByRole('heading', { name: 'Forgot Password' })).toBeVisible();
    await askForResetCode(page, person.email);
    await submitNewPassword(page, await readMailedCode(person.email, /Reset/), 'a new password');
    await expect(page.getByText('Password has been successfully changed!')).toBeVisible();
    await page.getByRole('main').getByRole('link', { name: 'Login' }).click();
    await expect(cartTotal(page)).toHaveText('$118.95 USD');
    await chooseCurrency(page, 'GBP');
    await expect(cartTotal(page)).toHaveText('£94.95 GBP');

    await submitLogin(page, { ...person, password: 'a new password' });
    await payNow(page);
    expect((await waitForMail(person.email, RECEIPT)).text.match(KEY_PATTERN)).toHaveLength(1);
  });

  test('registering during checkout shows the hand-off, then pays', async ({ page, person }) => {
    await addToCart(page, 'Privacy Shield', 10);
    await page.getByRole('button', { name: 'check out with login' }).click();
    await page.getByRole('link', { name: 'New Account' }).click();
    await submitRegistration(page, person);

    const handoff = await page.getByRole('form', { name: 'Payment hand-off' }).innerText();
    const orderId = await payNow(page);
    for (const detail of ['Privacy Shield (10 PC)', 'Sample Shopper', person.email, orderId])
      expect(handoff).toContain(detail);
    await open(page, '/UserDashboard');
    await expect(page.getByRole('heading', { name: 'Hello, Sample' })).toBeVisible();
  });

  test('cancelling and a decline both keep the cart', async ({ page, person }) => {
    await addToCart(page);
    for (const button of ['Cancel', 'Decline']) {
      await checkOutAsGuest(page, person);
      await page.getByRole('button', { name: button }).click();
      await expect(page.getByRole('heading', { name: 'Your transaction was cancelled' })).toBeVisible();
      await hydrated(page);
      await page.getByRole('link', { name: 'Try Again' }).click();
      await expect(cartTotal(page)).toHaveText('$99.95 USD');
    }
    expect(await mailsTo(person.email, RECEIPT)).toHaveLength(0);
  });

  test('a pending payment is explained, and is not paid again unless that is meant', async ({
    page,
    person,
  }) => {
    await page.clock.install();
    await addToCart(page);
    await checkOutAsGuest(page, person);
    const asked = page.waitForResponse('**/api/checkout/payment');
    await page.getByRole('button', { name: 'Pay later (pending)' }).click();
    await asked;
    if (!shop.hasExtensions) {
      await expect(page.getByRole('heading', { name: 'Confirming your payment' })).toBeVisible();
      await page.clock.fastForward(30_000);
      await expect(page.getByRole('heading', { name: 'We have heard nothing yet' })).toBeVisible();
    }
    await expect(page.getByText('please do not pay again')).toBeVisible();
    expect(await mailsTo(person.email, RECEIPT)).toHaveLength(0);
    if (!shop.hasExtensions) return;
    await expect(page.getByRole('heading', { name: 'Your payment is pending' })).toBeVisible();
    await waitForMail(person.email, /pending/);

    const retyped = { ...person, email: person.email.toUpperCase(), phoneNumber: '+61491570156' };
    const data = { as: 'guest', ...retyped, currency: 'USD', total: 9995 };
    expect(await (await page.request.post('/api/checkout', { data })).text()).toContain('still pending');

    await addToCart(page, 'Privacy Shield', 1);
    await expect(page.getByRole('rowheader').first()).toContainText('Payment pending');
    await page.getByRole('button', { name: 'Guest check out' }).click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('is still pending');
    await page.getByRole('button', { name: 'I want a second licence' }).click();
    await expect(page.getByText('You are buying a second licence for Anti-Ransomware')).toBeVisible();
    await checkOutAsGuest(page, person);
  });
});

test('the payment form carries the order, and a coupon lowers only the first payment', async ({
  page,
  person,
}) => {
  await addToCart(page, 'Anti-Ransomware', 5);
  await page.getByLabel('Coupon code').fill('WELCOME10');
  await page.getByLabel('Coupon code').press('Enter');
  await expect(cartTotal(page)).toHaveText('$134.95 USD');

  const posted = page.waitForRequest('**/cgi-bin/webscr');
  await checkOutAsGuest(page, person);
  const form = (await posted).postDataJSON();
  expect(form).toMatchObject({
    cmd: '_xclick-subscriptions',
    item_name: 'Anti-Ransomware (5 PC)',
    item_number: '5',
    currency_code: 'USD',
    a1: '134.95',
    p1: '11',
    t1: 'M',
    a3: '149.95',
    p3: '11',
    t3: 'M',
    src: '1',
    notify_url: `${shop.url}/Ipn`,
    cancel_return: `${shop.url}/Cancel`,
    return: `${shop.url}/Success?unqlid=${form.custom}`,
  });
  await payNow(page);
  expect((await waitForMail(person.email, RECEIPT)).text).toContain('Total: $134.95 USD');
});

test('a foreign phone number buys, or on a plain host is told what to change @flow', async ({
  page,
  person,
}) => {
  await addToCart(page);
  await page.getByRole('button', { name: 'Guest check out' }).click();
  await fillPerson(page, { ...person, firstName: '李', phone: '+49 151 23456789' });
  await page.getByRole('button', { name: 'Next' }).click();
  if (shop.hasExtensions) await payNow(page);
  else await expect(page.getByLabel('Phone no.')).toHaveAccessibleDescription(/leave out the country code/);
});

test('a whole purchase can be made by keyboard alone', async ({ page, person }) => {
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 60; presses += 1) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reached ${target}`);
  }
  async function activate(target) {
    await tabTo(target);
    await page.keyboard.press('Enter');
  }

  await open(page, '/Store');
  await activate(page.getByRole('button', { name: /^Currency/ }));
  await activate(page.getByRole('button', { name: 'GBP', exact: true }));
  await activate(offer(page, 'Computer Optimizer', 1).getByRole('button', { name: 'Buy Now' }));
  await activate(page.getByRole('button', { name: 'Guest check out' }));
  await expect(page.getByLabel('First name')).toBeFocused();
  await page.keyboard.type(person.firstName);
  for (const value of [person.lastName, person.email, person.phone]) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(value);
  }
  await page.keyboard.press('Enter');
  await activate(page.getByRole('button', { name: 'Pay now' }));
  await expect(page.getByRole('heading', { name: 'Thank you for your order' })).toBeVisible();
  expect((await waitForMail(person.email, RECEIPT)).text).toContain('Total: £30.95 GBP');
});
