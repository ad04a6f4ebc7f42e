import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility';
import { signInToAdmin } from './support/admin';
import { expect, mailsTo, open, test } from './support/fixtures';
import { controlJavaScript } from './support/javascript-modes';
import {
  addToCart,
  buyAsGuest,
  cartTotal,
  checkOutAsGuest,
  chooseCurrency,
  createAccount,
  offer,
  submitLogin,
} from './support/shopping';

async function download(page, name) {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name }).click();
  return readFile(await (await started).path(), 'utf8');
}

async function search(page, words) {
  await page.getByRole('searchbox').fill(words);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/[?&]q=/);
}

test("the owner finds a guest's order, resends its mail, then exports and erases their data", async ({
  page,
  person,
}) => {
  const id = await buyAsGuest(page, person);
  await signInToAdmin(page);
  await open(page, '/admin/orders');
  await search(page, person.email);
  await expect(page.getByRole('row')).toHaveCount(2);
  expect(await download(page, 'Export CSV')).toContain(`${id},`);
  await expectAccessible(page);

  await page.getByRole('link', { name: `Order ${id.slice(0, 8)}` }).click();
  await expect(page.getByRole('row', { name: /Payment received/ })).toContainText('USD');
  await page.getByRole('button', { name: 'Resend mail' }).click();
  await expect.poll(() => mailsTo(person.email, /receipt/)).toHaveLength(2);

  const corrected = `corrected.${person.email}`;
  await page.getByRole('button', { name: 'Correct email' }).click();
  await page.getByRole('dialog').getByLabel('Email').fill(corrected);
  await page.getByRole('button', { name: 'Save and resend' }).click();
  await expect(page.getByRole('link', { name: corrected })).toBeVisible();
  await expect.poll(() => mailsTo(corrected, /receipt/)).toHaveLength(1);

  await open(page, '/admin/customers');
  await page.getByRole('button', { name: 'Find by email' }).click();
  await page.getByRole('dialog').getByLabel('Email').fill(corrected);
  await page.keyboard.press('Enter');
  expect(JSON.parse(await download(page, 'Export data')).orders).toMatchObject([{ id }]);
  await page.getByRole('button', { name: 'Erase data' }).click();
  await expect(page.getByRole('dialog')).toContainText('PayPal will go on charging');
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText('There are no orders with this email address.')).toBeVisible();
  await expect(page.getByText('Their data has been erased.')).toBeVisible();
  await expect(page.getByText('is not cancelled. Cancel it at PayPal.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('We hold nothing about this email address.')).toBeVisible();

  await open(page, `/admin/orders?q=${id}`);
  await expect(page.getByRole('row', { name: /Erased customer/ })).toContainText('Paid');
  await open(page, `/admin/log?q=${id}`);
  await expect(page.getByRole('row', { name: /Erased a customer's data/ })).toBeVisible();

  await open(page, '/admin/overview?currency=USD');
  const revenue = page.getByRole('region', { name: 'Revenue in USD' });
  await revenue.getByText('Show as a table').click();
  await expect(revenue.getByRole('row')).toHaveCount(31);
  await expect(revenue.getByRole('row').last()).toContainText(/\$[1-9]/);
  await expectAccessible(page);
});

test('a changed price reaches the store, and a mistyped one is refused', async ({ page, context }) => {
  await signInToAdmin(page);
  await open(page, '/admin/prices');
  const form = page.getByRole('form', { name: 'Privacy Shield' });
  // This test changes a price that no other test buys at, because other tests run in parallel.
  const price = form.getByLabel('Sale price in GBP for 10 Computers');
  const before = await price.inputValue();
  async function save(amount) {
    await price.fill(amount);
    await form.getByRole('button', { name: 'Save prices' }).click();
  }

  await save('123.456');
  await expect(price).toHaveAccessibleDescription('Enter an amount from 0.01 to 99,999.99, such as 19.50.');
  await expectAccessible(page);

  const store = await context.newPage();
  await open(store, '/Store');
  await chooseCurrency(store, 'GBP');
  try {
    await save('£123,45');
    await expect(form.getByRole('status')).toContainText('Saved');
    await expect(async () => {
      await store.reload();
      await expect(offer(store, 'Privacy Shield', 10)).toContainText('£123.45', { timeout: 500 });
    }).toPass({ timeout: 15_000 });
  } finally {
    await save(before);
    await expect(form.getByRole('status')).toContainText('Saved');
  }
});

test('a price that is typed before JavaScript loads is kept', async ({ page }) => {
  await signInToAdmin(page);
  const scripts = await controlJavaScript(page, 'late');
  await scripts.open('/admin/prices');
  const form = page.getByRole('form', { name: 'Privacy Shield' });
  const price = form.getByLabel('Sale price in AUD for 10 Computers');
  await price.fill('123.456');
  await scripts.arrive();
  await form.getByRole('button', { name: 'Save prices' }).click();
  await expect(price).toHaveAccessibleDescription(/^Enter an amount/);
  await expect(price).toHaveValue('123.456');
  await expect(price).toBeFocused();
});

test('an older tab keeps what was typed in it, and undoes no newer price', async ({ page, context }) => {
  await signInToAdmin(page);
  const older = await context.newPage();
  const formIn = (tab) => tab.getByRole('form', { name: 'Computer Optimizer' });
  const price = (tab, size) => formIn(tab).getByLabel(`Original price in GBP for ${size} Computers`);
  const save = (tab) => formIn(tab).getByRole('button', { name: 'Save prices' }).click();
  for (const tab of [older, page]) await open(tab, '/admin/prices');
  const before = [await price(page, 5).inputValue(), await price(page, 10).inputValue()];

  await price(page, 5).fill('901.00');
  await price(page, 10).fill('902.00');
  await save(page);
  await expect(formIn(page).getByRole('status')).toContainText('Saved');

  await price(older, 10).fill(`1${before[1]}`);
  await save(older);
  await expect(formIn(older).getByText('The form now shows their change')).toBeVisible();
  await expect(price(older, 5)).toHaveValue('901.00');
  await expect(price(older, 10)).toHaveValue(`1${before[1]}`);
  await expect(price(older, 10)).toHaveAccessibleDescription('They saved: 902.00');

  await price(older, 5).fill(before[0]);
  await price(older, 10).fill(before[1]);
  await save(older);
  await expect(formIn(older).getByRole('status')).toContainText('Saved');
});

test('the owner chooses whether an address that an account only typed is erased too', async ({
  page,
  request,
  person,
}) => {
  const { firstName, lastName, email: typed, phone: phoneNumber, password } = person;
  const email = `new.${typed}`;
  await createAccount(request, person);
  await request.post('/api/account/login', { data: { email: typed, password } });
  const profile = { firstName, lastName, email, phoneNumber, currentPassword: password };
  const blank = { address: '', city: '', state: '', country: '', pincode: '' };
  await expect(await request.post('/api/account/profile', { data: { ...blank, ...profile } })).toBeOK();

  await signInToAdmin(page);
  await open(page, `/admin/customers/data?${new URLSearchParams({ email })}`);
  expect(JSON.parse(await download(page, 'Export data')).addressesCovered).toEqual([email]);
  await page.getByRole('checkbox', { name: typed }).check();
  await expect(page).toHaveURL(/including=/);
  expect(JSON.parse(await download(page, 'Export data')).addressesCovered).toEqual([email, typed]);
  await page.getByRole('button', { name: 'Erase data' }).click();
  await expect(page.getByRole('dialog')).toContainText(`${email} and ${typed}`);
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText('Their data has been erased.', { exact: true })).toBeVisible();
});

test('a coupon made in the admin works in the cart', async ({ page }) => {
  const code = `DESK-${Date.now()}`;
  await signInToAdmin(page);
  await open(page, '/admin/coupons');
  await page.getByRole('button', { name: 'New coupon' }).click();
  await page.getByLabel('Code').fill(code.toLowerCase());
  await page.getByLabel('Discount').selectOption('A fixed amount');
  await page.getByRole('button', { name: 'Save coupon' }).click();
  await expect(page.getByText('Enter an amount in at least one currency.')).toBeVisible();
  await page.getByLabel('USD off').fill('5');
  await page.getByLabel('Every product').uncheck();
  await expect(page.getByLabel('Privacy Shield')).not.toBeChecked();
  await page.getByLabel('Anti-Ransomware').check();
  await page.getByLabel('Computer Optimizer').check();
  await page.getByRole('button', { name: 'Save coupon' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const row = page.getByRole('row', { name: code });
  await row.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Use limit').fill('3');
  await page.getByLabel('Limit per customer').fill('1');
  await page.getByRole('button', { name: 'Save coupon' }).click();
  await expect(row).toContainText('0 of 3');
  await expect(row).toContainText('$5.00 USD off Anti-Ransomware and Computer Optimizer, 1 per customer');

  await addToCart(page, 'Anti-Ransomware', 1);
  await page.getByLabel('Coupon code').fill(code);
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(cartTotal(page)).toContainText('$43.95');
});

test('a deactivated customer cannot log in', async ({ page, request, person }) => {
  await createAccount(request, person);
  await signInToAdmin(page);
  await open(page, `/admin/customers?q=${encodeURIComponent(person.email)}`);
  await page.getByRole('button', { name: 'Deactivate' }).click();
  await expect(page.getByRole('row', { name: person.email })).toContainText('Deactivated');

  await open(page, '/Login');
  await submitLogin(page, person);
  await expect(page.getByText('Your email id currently is not processed!')).toBeVisible();
});

test('the owner rebuilds the order of a payment that has none', async ({ page, person }) => {
  const id = randomUUID();
  await page.route('**/cgi-bin/webscr', (route) =>
    route.continue({
      postData: String(new URLSearchParams({ ...route.request().postDataJSON(), custom: id })),
    }),
  );
  await addToCart(page);
  await checkOutAsGuest(page, person);
  await page.getByRole('button', { name: 'Pay now' }).click();
  await page.waitForURL(/Success/);
  await signInToAdmin(page);
  const rebuild = page.getByRole('button', { name: 'Rebuild order' });
  await expect(async () => {
    await open(page, `/admin/problems?kind=unmatched&q=${id}`);
    await expect(page.getByRole('button', { name: 'Retry' })).toHaveCount(2, { timeout: 500 });
  }).toPass({ timeout: 15_000 });

  await expect(page.getByRole('link', { name: /^Problems \d+\+? open$/ })).toBeVisible();
  await rebuild.click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Anti-Ransomware')).toHaveValue('3');
  await dialog.getByLabel('Privacy Shield').selectOption('1');
  await expect(dialog.getByText('a buyer can edit the payment form')).toBeVisible();
  await dialog.getByLabel('Privacy Shield').selectOption('');
  await dialog.getByLabel('Email').fill(person.email);
  await dialog.getByLabel('Country').selectOption('NZ');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Rebuild and mail keys' }).click();
  await expect(page.getByRole('heading', { name: 'No notifications match' })).toBeVisible();
  await expect.poll(async () => (await mailsTo(person.email))[0]?.text).toContain(id);
});

test('a false notification shows under Problems until it is dismissed', async ({ page, request }) => {
  const transaction = `MADEUP${Date.now()}`;
  await request.post('/Ipn', { form: { txn_id: transaction, payment_status: 'Completed' } });
  await signInToAdmin(page);
  const retry = page.getByRole('button', { name: 'Retry' });
  await expect(async () => {
    await open(page, `/admin/problems?kind=forged&q=${transaction}`);
    await expect(retry).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 15_000 });

  expect(await (await request.get('/api/health/attention')).json()).toEqual({ status: 'ok', troubles: [] });
  await retry.click();
  await expect(page.getByRole('table').getByRole('alert')).toContainText('It still cannot be applied');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('heading', { name: 'No notifications match' })).toBeVisible();
});
