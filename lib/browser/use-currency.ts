import { COOKIE } from '@/lib/domain/cookie-names';
import type { Currency } from '@/lib/domain/money/currency';
import { useCookie } from './use-cookie';

/**
 * Returns the visitor's currency. `onServer` is the currency that the server rendered. A cookie that differs
 * from it may be invalid, so the hook then reads `data-currency` on `<html>`, where the script in the page's
 * head puts the validated value.
 */
export function useCurrency(onServer: Currency): Currency {
  const cookie = useCookie(COOKIE.currency, onServer);
  return cookie === onServer
    ? onServer
    : ((document.documentElement.dataset.currency as Currency | undefined) ?? onServer);
}
