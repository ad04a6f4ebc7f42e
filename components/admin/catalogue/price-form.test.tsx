/** @jest-environment jsdom */
import { act, fireEvent, render, screen } from '@testing-library/react';
import { api } from '@/lib/browser/api';
import { setPlans } from '@/lib/contract/catalogue/prices';
import { PriceForm } from './price-form';

jest.mock('../../../lib/browser/api', () => ({
  ...jest.requireActual('../../../lib/browser/api'),
  api: jest.fn(async () => ({})),
}));
jest.mock('../../../lib/contract/admin-calls', () => ({ findAdminCall: () => setPlans }));
jest.mock('../kit/shop-context', () => ({ useShop: () => ({ products: [] }) }));
jest.mock('next/navigation', () => ({ useRouter: () => ({ refresh() {} }) }));

// jsdom implements the `<dialog>` element, but not its methods.
HTMLDialogElement.prototype.showModal = function showModal() {
  this.open = true;
};

// jsdom lacks `structuredClone`, which the form uses to copy its values.
globalThis.structuredClone = (value) => JSON.parse(JSON.stringify(value));

const plans = [
  { terms: { id: 'yearly', period: { count: 1, unit: 'Y' } }, prices: {}, version: '1' },
  { terms: { id: 'once', period: null }, prices: {}, version: '1' },
];

test.each([
  ['the removed plan', 'tidy', 'once', true],
  ['a plan that stays', 'tidy', 'yearly', false],
  ['another product', 'other', 'once', false],
])('Change plans with an unsaved price in %s', async (_name, edited, plan, asks) => {
  api.mockClear();
  window.confirm = jest.fn(() => false);
  const shared = { currencies: ['USD'], sizes: [1], plans, version: '1' };
  render(['tidy', 'other'].map((slug) => <PriceForm key={slug} product={slug} name={slug} {...shared} />));
  const price = document.querySelector(`[data-product=${edited}][data-plan=${plan}] input`);
  fireEvent.change(price, { target: { value: '150' } });

  await act(async () => fireEvent.click(screen.getAllByText('Change plans')[0]));
  fireEvent.change(screen.getByLabelText('Second plan'), { target: { value: '' } });
  await act(async () => fireEvent.click(screen.getByText('Save plans')));

  expect(window.confirm).toHaveBeenCalledTimes(asks ? 1 : 0);
  expect(api).toHaveBeenCalledTimes(asks ? 0 : 1);
});
