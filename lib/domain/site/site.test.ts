import fc from 'fast-check';
import { brandPalette, productPalette } from '@/lib/content/palette';
import { startingBrand } from '@/lib/content/starting-point/brand';
import { BUILT_IN_PAGES, startingPage } from '@/lib/content/starting-point/pages';
import { startingProducts } from '@/lib/content/starting-point/products';
import { startingSite } from '@/lib/content/starting-point/site';
import { brandSchema, findBrandFaults } from './brand';
import { contrast, READABLE, readableInk, readableProductColour, WHITE } from './colour';
import { splitAtLinks } from './linked-text';
import { BUILT_IN_KEYS, pageSchema, refusePageGaps } from './page';
import { fillPlaceholders } from './placeholders';
import { findProductFaults, productSchema } from './product-details';
import { productPlaceholders, sitePlaceholders } from './site';

const anyColour = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`);
const PAPER = '#faf8f3';

test('whatever colours are typed, those that are suggested pass, and every shade made from them is readable', () => {
  fc.assert(
    fc.property(anyColour, anyColour, anyColour, (typedInk, typedAccent, typedProduct) => {
      const colours = {
        ink: readableInk(typedInk),
        accent: typedAccent,
      };
      expect(findBrandFaults({ ...startingBrand, colours })).toEqual({});
      const { ink, wattle } = brandPalette({ colours });
      const product = productPalette(readableProductColour(typedProduct));
      const pairs = [
        [WHITE, ink.raised],
        [ink.faint, ink.DEFAULT],
        [ink.muted, PAPER],
        [ink.muted, product.soft],
        [wattle.label, wattle.DEFAULT],
        [wattle.label, wattle.bright],
        [wattle.light, ink.DEFAULT],
        [ink.DEFAULT, wattle.soft],
        [ink.muted, wattle.soft],
        [wattle.deep, wattle.soft],
        [wattle.deep, PAPER],
        [product.DEFAULT, product.soft],
        [product.DEFAULT, PAPER],
        [product.bright, ink.DEFAULT],
      ];
      for (const [text, background] of pairs)
        expect(contrast(text, background)).toBeGreaterThanOrEqual(READABLE);
    }),
  );
});

test.each([
  ['#0078d4', WHITE],
  ['#fdf3c4', startingBrand.colours.ink],
])('a button in %s has its text in %s', (accent, label) => {
  const { wattle } = brandPalette({ colours: { ...startingBrand.colours, accent } });
  expect(wattle).toMatchObject({ DEFAULT: accent, label });
});

test('all built-in content can be saved in the admin unchanged', () => {
  expect(startingBrand).toMatchObject(brandSchema.parse(startingBrand));
  expect(findBrandFaults(startingBrand)).toEqual({});
  for (const details of startingProducts.values()) {
    expect(productSchema.parse(details)).toEqual(details);
    expect(findProductFaults(details)).toEqual({});
  }
  for (const { page } of Object.values(BUILT_IN_PAGES)) {
    expect(pageSchema.parse(page)).toEqual(page);
    expect(() => refusePageGaps(page)).not.toThrow();
  }
});

test('every built-in page can be published once the sample products are gone', () => {
  for (const key of BUILT_IN_KEYS) expect(() => refusePageGaps(startingPage(key, []))).not.toThrow();
});

test('the built-in copy names the company only through placeholders, and each has a value', () => {
  const values = {
    ...sitePlaceholders(startingSite, 2026),
    ...productPlaceholders(startingSite.products[0]),
    ...{ subject: '', program: '', 'licence-term': '' },
  };
  const copy = [Object.values(BUILT_IN_PAGES), [...startingProducts.values()]];
  expect(JSON.stringify(copy)).not.toMatch(/wattlesoft|example\.com/i);
  expect(JSON.stringify(fillPlaceholders(copy, values))).not.toMatch(/\{[a-z-]+\}/);
});

test('a value is not searched for placeholders, and other braces stay', () => {
  expect(fillPlaceholders('{a} {b} {constructor} {A}', { a: '{b} $&', b: '2' })).toBe(
    '{b} $& 2 {constructor} {A}',
  );
});

test.each([
  ['See [the store](/Store).', ['See ', { label: 'the store', href: '/Store' }, '.']],
  ['[mail](mailto:a@example.com)', [{ label: 'mail', href: 'mailto:a@example.com' }]],
  ['[run](javascript:alert`1`)', ['[run](javascript:alert`1`)']],
  ['[away](//example.com)', ['[away](//example.com)']],
  ['A [note] (in brackets) <b>', ['A [note] (in brackets) <b>']],
])('links in %s', (text, parts) => {
  expect(splitAtLinks(text)).toEqual(parts);
});

test('a company without a state leaves no gap in its address or its legal pages', () => {
  const address = {
    street: '1 High St',
    city: 'Cork',
    state: '',
    postcode: '',
    country: 'Ireland',
    countryCode: 'IE',
  };
  const brand = { ...startingSite.brand, address };
  expect(findBrandFaults(brand)).toEqual({});
  const values = sitePlaceholders({ ...startingSite, brand }, 2027);
  expect(fillPlaceholders(['{address}', 'The law of {state}, {country}'], values)).toEqual([
    '1 High St, Cork, Ireland',
    'The law of Ireland',
  ]);
});

test('the refusal of an incomplete page names the section, and marks each empty field', () => {
  const page = startingPage('about', []);
  const sections = [page.sections[0], { kind: 'prices', product: '' }];
  expect(() => refusePageGaps({ ...page, sections })).toThrow(
    "Section 2 (One product's prices): Product should not be empty!",
  );
  expect(() => refusePageGaps({ ...page, title: '', sections })).toThrow(
    expect.objectContaining({
      message: 'Title should not be empty!',
      fields: { title: 'Title should not be empty!', 'sections.1.product': 'Product should not be empty!' },
    }),
  );
});
