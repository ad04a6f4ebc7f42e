/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { BundleCard } from './bundle-card';

const bundle = { id: 1, name: 'Pair', percent: 25, productIds: ['1', '2'] };
const prices = { USD: { 1: { sale: 2000, original: 2000 } } };
const SHOP_PERIOD = { id: 'shop-period', period: { count: 11, unit: 'M' }, prices };
const YEARLY = { id: 'yearly', period: { count: 1, unit: 'Y' }, prices };

test.each([
  [['for 1 year'], [SHOP_PERIOD]],
  [
    ['Every 11 months', 'Yearly'],
    [SHOP_PERIOD, YEARLY],
  ],
])("a bundle's choices are labelled %j", (terms, plans) => {
  const catalogue = bundle.productIds.map((id) => ({
    id,
    title: id,
    image: '/art/sample.svg',
    plans,
    bundles: [bundle],
  }));
  render(<BundleCard bundle={bundle} catalogue={catalogue} />);
  expect(screen.getAllByRole('radio').map((radio) => radio.closest('label').textContent)).toEqual(
    terms.map((term) => expect.stringContaining(`1 Computer ${term}$30.00`)),
  );
});
