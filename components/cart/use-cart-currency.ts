import { useEffect, useState } from 'react';
import { setCookie } from '@/lib/browser/cookies';
import { useCurrency } from '@/lib/browser/use-currency';
import { COOKIE, YEAR_SECONDS } from '@/lib/domain/cookie-names';
import { currencyOrDefault, type Currency, type CurrencyChoice } from '@/lib/domain/money/currency';

/**
 * Returns the currency to price the cart in.
 *
 * The owner may have switched off the visitor's currency since the page loaded. The hook then uses the
 * default currency and returns the old one as `dropped`. It also updates the cookie, so that the header
 * displays the new currency too.
 */
export function useCartCurrency(
  onServer: Currency,
  choice?: CurrencyChoice,
): { currency: Currency; dropped?: Currency } {
  const chosen = useCurrency(onServer);
  const currency = choice ? currencyOrDefault(chosen, choice) : chosen;
  const [dropped, setDropped] = useState<Currency>();
  if (currency !== chosen && dropped !== chosen) setDropped(chosen);
  useEffect(() => {
    if (currency !== chosen) setCookie(COOKIE.currency, currency, YEAR_SECONDS);
  }, [currency, chosen]);
  return { currency, dropped: dropped === currency ? undefined : dropped };
}
