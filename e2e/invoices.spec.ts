import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { expectAccessible } from './support/accessibility';
import { signInToAdmin } from './support/admin';
import { expect, open, test, waitForMail } from './support/fixtures';
import { callAdmin } from './support/own-shop';
import { addToCart, checkOutAsGuest, fillPerson, payNow } from './support/shopping';

const textOf = async (pdf) => (await extractText(new Uint8Array(pdf), { mergePages: true })).text;

async function download(page, name) {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name }).click();
  return readFile(await (await started).path());
}

test.describe('a shop that is registered in the EU @own-shop', () => {
  // A registration adds a question to every cart and switches on the consent banner, so none may stay.
  test.afterEach(async ({ page }) => {
    for (const { country, version } of (await callAdmin(page, 'tax/get')).registrations)
      await callAdmin(page, 'tax/delete', { country, seen: version });
  });

  test('asks for the country, and its owner corrects an invoice and finds it in the books', async ({
    page,
    browser,
    request,
    person,
    extraHTTPHeaders,
  }) => {
    const dialog = page.getByRole('dialog');
    await signInToAdmin(page);
    await addToCart(page);
    await expect(page.getByLabel('Your country')).toHaveCount(0);
    await open(page, '/admin/tax');
    await page.getByRole('button', { name: 'Add all EU countries' }).click();
    await dialog.getByLabel('Registration number').fill('EU372000000');
    for (const code of ['USD', 'AUD', 'GBP']) await dialog.getByLabel(`1 ${code} in EUR`).fill('0,9');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('row', { name: /Finland/ })).toContainText('VAT at 25.5%');

    await test.step('without JavaScript, a buyer in the Canary Islands pays no VAT', async () => {
      const plain = await browser.newPage({ javaScriptEnabled: false, extraHTTPHeaders });
      await plain.goto('/Store');
      await plain.getByRole('button', { name: 'Buy Now' }).first().click();
      await expect(plain.getByLabel('Your postcode')).toBeHidden();
      await plain.getByLabel('Your country').selectOption('Spain');
      await plain.getByRole('button', { name: 'Guest check out' }).click();
      await expect(plain.getByText('Please enter your five-digit postcode')).toBeVisible();
      await plain.getByLabel('Your postcode').fill('35001');
      await plain.getByRole('button', { name: 'Guest check out' }).click();
      await fillPerson(plain, { ...person, email: `islands.${person.email}` });
      await plain.getByRole('button', { name: 'Next' }).click();
      await payNow(plain);
      const { attachments } = await waitForMail(`islands.${person.email}`, /receipt/);
      expect(await textOf(attachments[0].content)).toMatch(/^Invoice.*Canary Islands \(Spain\)/s);
      await plain.close();
    });

    await open(page, '/MyCart');
    await page.getByRole('radio', { name: 'Card' }).check();
    await expect(page.getByLabel('Your country')).toBeHidden();
    await page.getByRole('radio', { name: 'PayPal' }).check();
    await page.getByRole('button', { name: 'Guest check out' }).click();
    await expect(page.getByText('Please choose your country')).toBeVisible();
    await page.getByRole('button', { name: 'Add a company or tax number' }).click();
    await page.getByLabel('Company name').fill('Esimerkki Oy');
    await page.getByLabel('Country').selectOption('Finland');
    await page.getByLabel('Tax number').fill('FI20774741');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('That is not a VAT number of this country.').first()).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Tax number').clear();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('On your invoice: Esimerkki Oy, Finland')).toBeVisible();
    await open(page, '/MyCart');
    await page.getByLabel('Your postcode').fill('00100');
    await checkOutAsGuest(page, person);
    const id = await payNow(page);

    const mail = await waitForMail(person.email, /receipt/);
    const [{ filename, content }] = mail.attachments;
    const number = filename.replace('.pdf', '');
    expect(await textOf(content)).toMatch(/^Tax invoice.*Esimerkki Oy.*VAT at 25.5%.*1 USD = 0.9 EUR/s);
    const [link] = mail.text.match(/http\S+\/receipts\/pdf\/\w+/);
    expect(await (await request.get(link)).body()).toEqual(content);
    expect((await request.get(link.slice(0, -1))).status()).toBe(404);
    await open(page, mail.text.match(/http\S+\/forms\/renew\/[\w-]+/)[0]);
    await expect(page.getByLabel('Company name')).toHaveValue('Esimerkki Oy');

    await open(page, `/admin/orders/${id}`);
    await expect(page.getByText('Company details: Esimerkki Oy, 00100 Finland')).toBeVisible();
    await page.getByRole('button', { name: 'Correct company details' }).click();
    await dialog.getByLabel('Company name').fill('株式会社エグザンプル');
    await dialog.getByRole('button', { name: 'Reissue' }).click();
    await expect(page.getByRole('link', { name: 'Original' })).toBeVisible();
    expect(await textOf(await download(page, number))).toMatch(/Reissue 1.*株式会社エグザンプル/s);

    await open(page, '/admin/books');
    await expect(page.getByRole('region', { name: 'VAT for Finland' })).toContainText('EUR');
    expect(String(await download(page, 'Export CSV'))).toContain(`,Payment,${number},FI,USD,`);

    await open(page, `/admin/orders/${id}`);
    const otherTab = await page.context().newPage();
    await open(otherTab, `/admin/orders/${id}`);
    await otherTab.getByRole('button', { name: 'Correct the tax' }).click();
    await otherTab.getByRole('dialog').getByLabel('Country').selectOption('France');
    await page.getByRole('button', { name: 'Correct the tax' }).click();
    await dialog.getByLabel('Address').fill('Esimerkkikatu 1\nHelsinki');
    await dialog.getByLabel('Tax number').fill('2077474-0');
    await dialog.getByRole('button', { name: 'Replace invoice' }).click();
    await expect(page.getByRole('row', { name: new RegExp(number) })).toContainText('Cancelled');
    const { attachments } = await waitForMail(person.email, /corrected tax/);
    expect(await textOf(attachments[1].content)).toMatch(/VAT number FI20774740.*Reverse charge/s);

    // The other tab's form is for the invoice that has just been cancelled, so the reload removes that form.
    await otherTab.getByRole('button', { name: 'Replace invoice' }).click();
    await otherTab
      .getByRole('dialog', { name: 'Nothing was saved' })
      .getByRole('button', { name: 'Close' })
      .click();
    await expect(otherTab.getByRole('row', { name: new RegExp(number) })).toContainText('Cancelled');
    await expect(otherTab.getByRole('row', { name: /France/ })).toHaveCount(0);
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });
  test('invoice details keep what was typed, and can be removed', async ({ page }) => {
    await page.goto('/forms/invoice-details');
    await page.getByLabel('Address').fill('1 Example Street\nSydney');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Choose the country of this address')).toBeVisible();
    await page.getByLabel('Country').selectOption('Australia');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page).toHaveURL('/MyCart');

    await page.goto('/forms/invoice-details');
    await expect(page.getByLabel('Address')).toHaveValue('1 Example Street\nSydney');
    await expect(page.getByLabel('Country')).toHaveValue('AU');
    await page.getByLabel('Address').clear();
    await page.getByLabel('Country').selectOption('');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page).toHaveURL('/MyCart');
    expect((await page.context().cookies()).map(({ name }) => name)).not.toContain('invoice_details');
  });
});
