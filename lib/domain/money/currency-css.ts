import type { Currency, CurrencyChoice } from './currency';

// A pre-rendered page contains its prices in every currency, and CSS hides all but the visitor's. An element
// with `data-in="USD AUD"` is displayed only to visitors who use one of those currencies. An element with
// `data-not-in="USD AUD"` is displayed only to the other visitors.

const hideWithin = (root: string, currency: Currency): string =>
  `${root} :is([data-in]:not([data-in~=${currency}]),[data-not-in~=${currency}]){display:none}`;

/**
 * Returns the CSS that hides prices in other currencies. It goes in every page's `<head>`, where a script
 * sets `data-currency` on `<html>` before the first paint.
 */
export function currencyCss({ offered, initial }: CurrencyChoice): string {
  const marked = offered.map((currency) => hideWithin(`[data-currency=${currency}]`, currency));
  return hideWithin(':where(html:not([data-currency]))', initial) + marked.join('');
}

/** Returns CSS that overrides `currencyCss` for a visitor without JavaScript. */
export function visitorCurrencyCss(currency: Currency): string {
  return `html:root:root :is([data-in],[data-not-in]){display:revert-layer}${hideWithin('html:root:root', currency)}`;
}
