/** @jest-environment jsdom */
import { render, screen } from '@testing-library/react';
import { RenewalPanel } from './renewal-panel';

test('a replaced subscription names the keys that nothing renews any more', () => {
  const subscription = { status: 'cancelled', isSecond: false, cancelling: null };
  const key = { status: 'active', expiresAt: new Date('2030-01-01'), renewsAt: null };
  const licences = [
    { ...key, key: 'A', title: 'Left' },
    { ...key, key: 'B', title: 'Renewed', renewsAt: key.expiresAt },
    { ...key, key: 'C', title: 'Perpetual', expiresAt: null },
    { ...key, key: 'D', title: 'Refunded', status: 'expired' },
  ];
  render(
    <RenewalPanel
      order={{ isReplaced: true, licences, subscriptions: [subscription] }}
      subscription={subscription}
    />,
  );
  expect(screen.getByText(/no longer renews/).textContent).toContain('Your Left key');
});
