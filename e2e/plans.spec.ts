import { newProduct } from '@/lib/content/starting-point/products';
import { expectAccessible } from './support/accessibility';
import { signInToAdmin } from './support/admin';
import { expect, open, test, waitForMail } from './support/fixtures';
import { callAdmin, changeProduct } from './support/own-shop';
import {
  checkOutAsGuest,
  chooseCurrency,
  fillPerson,
  KEY_PATTERN,
  offer,
  payNow,
  submitKeyRegistration,
} from './support/shopping';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Adds a product for one computer, and returns its id. `prices` maps each of its plans to a price in AUD. */
async function addProduct(page, name, prices) {
  const details = { ...newProduct, name, status: 'on-sale', sizes: [{ computers: 1, audience: '' }] };
  const { id, listing } = await callAdmin(page, 'desk/products/save', details);
  const product = listing.slug;
  await callAdmin(page, 'prices/set-plans', { product, plans: Object.keys(prices), updateMonths: '12' });
  for (const [plan, price] of Object.entries(prices))
    await callAdmin(page, 'prices/set', { product, plan, prices: { 'AUD-1': price } });
  return id;
}

test.describe('plans @own-shop', () => {
  test('an owner adds plans, and a shopper without JavaScript chooses between them', async ({
    page,
    browser,
    request,
    extraHTTPHeaders,
    baseURL,
  }) => {
    await signInToAdmin(page);
    await addProduct(page, 'Tab Keeper', { yearly: { sale: '20' } });
    const id = await addProduct(page, 'Note Vault', { yearly: { sale: '50' } });
    await open(page, `/admin/products/${id}`);
    await page.getByLabel('Tagline').fill('Keeps your notes');
    await page.getByLabel('Second plan').selectOption('Monthly');
    await page.getByLabel('Third plan').selectOption('Once, with months of updates');
    await page.getByLabel('Months of updates', { exact: true }).fill('24');
    await page.getByRole('group', { name: 'Monthly' }).getByLabel('Sale price in AUD').fill('5');
    const once = page.getByRole('group', { name: 'Once, with 2 years of updates' });
    await once.getByLabel('Sale price in AUD').fill('120');
    await button(page, 'Save product').click();
    await expect(once.getByLabel('Updates price in AUD')).toHaveAccessibleDescription(
      'Enter an updates price.',
    );
    await once.getByLabel('Updates price in AUD').fill('40');
    await button(page, 'Save product').click();
    await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
    await expect(once.getByLabel('Sale price in AUD')).toHaveValue('120.00');
    await expect(page.getByLabel('Tagline')).toHaveValue('Keeps your notes');
    // A saved form lets the owner leave without a question, which Playwright would dismiss.
    await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name: 'Prices' }).click();
    await expect(page.getByRole('form', { name: 'Note Vault, Monthly' })).toBeVisible();
    await expect.poll(async () => (await request.get('/Store')).text()).toContain('$120.00');

    const shopper = await browser.newPage({ javaScriptEnabled: false, extraHTTPHeaders, baseURL });
    await shopper.context().addCookies([{ name: 'currency', value: 'AUD', url: baseURL }]);
    await shopper.goto('/Store');
    await button(offer(shopper, 'Tab Keeper', 1), 'Buy Now').click();
    await shopper.goto('/Store');
    const card = offer(shopper, 'Note Vault', 1);
    await expect(card).toContainText('$50.00 AUD for 1 year');
    await shopper.locator('#note-vault').getByRole('radio', { name: 'Monthly' }).check();
    await expect(card).toContainText('$5.00 AUD for 1 month');
    await button(card, 'Buy Now').click();
    await button(shopper, 'Guest check out').click();
    await expect(shopper.getByRole('main').getByRole('alert')).toContainText(
      'can renew at only one interval',
    );
    await button(shopper, 'Pay $50.00 every year for Note Vault').click();
    await expect(
      shopper.getByText('You pay $70.00 AUD today, then $70.00 AUD every year until'),
    ).toBeVisible();
    await shopper.close();

    await open(page, '/note-vault');
    await expectAccessible(page);
  });

  test('a key that is bought once gets more updates, and registers after its product is retired', async ({
    page,
    person,
  }) => {
    await signInToAdmin(page);
    const price = { sale: '90', updates: '30' };
    const id = await addProduct(page, 'Clip Tray', { 'once-with-updates': price });
    await expect.poll(async () => (await page.request.get('/Store')).text()).toContain('$90.00');
    await open(page, '/Store');
    await chooseCurrency(page, 'AUD');
    await button(offer(page, 'Clip Tray', 1), 'Buy Now').click();
    await expect(page.getByText('You pay $90.00 AUD today, and nothing renews.')).toBeVisible();

    await button(page, 'Guest check out').click();
    const dialog = page.getByRole('dialog', { name: 'Fill Details' });
    await fillPerson(dialog, person);
    const terms = { product: 'clip-tray', plans: ['once-with-updates'], updateMonths: '6' };
    await callAdmin(page, 'prices/set-plans', terms);
    await button(dialog, 'Next').click();
    await expect(dialog).toBeHidden();
    await expect(page.getByText('Your cart has changed')).toBeVisible();
    await open(page, '/MyCart');
    await expect(page.getByText('paid once, with 6 months of updates')).toBeVisible();
    await checkOutAsGuest(page, person);
    await payNow(page);

    const { text } = await waitForMail(person.email, /receipt/);
    await open(page, text.match(/http\S+\/forms\/renew\/[\w-]+/)[0]);
    await page.getByRole('radio', { name: /^Add 6 months of updates \$30.00 AUD today/ }).check();
    await button(page, 'Go to payment').click();
    await payNow(page);
    await expect(page.getByText('never expires, with updates until')).toBeVisible();

    await changeProduct(page, id, { status: 'retired' });
    await expect.poll(async () => (await page.request.get('/Store')).text()).not.toContain('$90.00');
    await open(page, '/key-registration');
    await page.getByLabel('Product type').selectOption('A product that is no longer sold');
    await submitKeyRegistration(page, person, text.match(KEY_PATTERN)[0]);
    await expect(page).toHaveURL('/thankyou-for-key-registration');
  });
});
