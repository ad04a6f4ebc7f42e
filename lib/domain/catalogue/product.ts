import type { Amount } from '@/lib/domain/money/amount';
import type { Currency } from '@/lib/domain/money/currency';
import type { PlanTerms } from './plan';

/**
 * The code that identifies a product in keys, orders and the vendor's program. It never changes once the
 * product has been on sale.
 */
export type ProductSlug = string;

/** The number of computers that one licence covers. */
export type SeatCount = number;
export const LARGEST_LICENCE = 10_000;
/**
 * The default seat counts for a new product. They are the only ones that the older V1 API has price fields
 * for.
 */
export const V1_SEAT_COUNTS = [1, 3, 5, 10];

export interface Price {
  sale: Amount;
  /** This equals `sale` if the price is not reduced. */
  original: Amount;
  /** The price of extending the updates by another term. Only the `once-with-updates` plan has this price. */
  updates?: Amount;
}

/** A plan's prices, by currency and seat count. A combination with no price is not for sale. */
export type PriceList = Partial<Record<Currency, Record<SeatCount, Price>>>;

/** One way to buy a product, with its prices. */
export interface Plan extends PlanTerms {
  prices: PriceList;
}

/**
 * A bundle is a discount on a set of products. It applies when all of them are in the cart with the same
 * billing term and seat count. A bundle is not a product, and has no licence key of its own.
 */
export interface Bundle {
  id: number;
  name: string;
  percent: number;
  productIds: string[];
}

/**
 * A product with its plans. `slug` is not always unique, because a vendor's own API server may list several
 * products under one slug.
 */
export interface Product {
  id: string;
  slug: ProductSlug;
  title: string;
  image: string;
  /**
   * The plans that have a price, in the order that the owner chose. If no plan has a price, the list holds
   * just the first plan.
   */
  plans: [Plan, ...Plan[]];
  /** The bundles that include this product. Only our own backend supports bundles. */
  bundles?: Bundle[];
}

/**
 * Returns the plan with this id. If there is no id, or that plan is no longer sold, returns the first plan.
 */
export function planOf({ plans }: Product, id?: string | null): Plan {
  return plans.find((plan) => plan.id === id) ?? plans[0];
}

export function priceOf({ prices }: Plan, currency: Currency, size: SeatCount): Price | undefined {
  return prices[currency]?.[size];
}

/** Returns a plan's prices in `currency`, from the fewest seats to the most. */
export function pricesIn({ prices }: Plan, currency: Currency): (Price & { size: SeatCount })[] {
  return Object.entries(prices[currency] ?? {}).map(([size, price]) => ({ size: Number(size), ...price }));
}

/**
 * Returns, in ascending order, the seat counts that have a price in `currency`, or in any currency if none is
 * given.
 */
export function seatCountsOnSale({ prices }: Pick<Plan, 'prices'>, currency?: Currency): SeatCount[] {
  const bySize = currency ? [prices[currency] ?? {}] : Object.values(prices);
  return [...new Set(bySize.flatMap(Object.keys))].map(Number).sort((first, second) => first - second);
}

/**
 * Returns whether to display the billing term beside a product's price in places such as the cart. The term
 * is hidden if the product has only the standard plan, to match the screens in the specification.
 */
export const namesTerm = ({ plans }: Product): boolean => plans.some(({ id }) => id !== 'shop-period');

export const hasPrices = ({ plans }: Product): boolean => seatCountsOnSale(plans[0]).length > 0;

export function amountOff(price: Price): Amount {
  return Math.max(0, price.original - price.sale);
}

export function computersLabel(count: number): string {
  return `${count} ${count === 1 ? 'Computer' : 'Computers'}`;
}

/**
 * Returns the error message for a shopper who asks for a plan or a seat count that is not on sale, or null if
 * it is on sale.
 */
export function offerProblem(product: Product, size: SeatCount, planId?: string): string | null {
  const plan = planOf(product, planId);
  if (planId && plan.id !== planId)
    return `${product.title} is no longer sold on that plan. Please reload the page and choose again.`;
  const sizes = seatCountsOnSale(plan);
  if (sizes.includes(size)) return null;
  return sizes.length > 0
    ? `The licence size must be one of ${sizes.join(', ')}.`
    : `${product.title} is not for sale.`;
}
