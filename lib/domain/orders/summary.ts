import { DAY_SECONDS } from '../cookie-names';
import type { Amount } from '../money/amount';
import type { Currency } from '../money/currency';

/** How long a browser remembers its latest order. */
export const ORDER_SECONDS = 7 * DAY_SECONDS;

/**
 * The order fields that the V1 API's `/EmailSend/` call needs. The storefront stores them in a cookie,
 * because that older API has no call that reads an order back.
 */
export interface OrderSummary {
  id: string;
  fullName: string;
  email: string;
  description: string;
  lastSize: number;
  total: Amount;
  currency: Currency;
}

/** Shortens an order's id for display. */
export const shortId = (id: string): string => id.slice(0, 8);
