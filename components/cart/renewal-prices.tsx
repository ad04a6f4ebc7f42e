import type { ReactNode } from 'react';
import { planName } from '@/lib/domain/catalogue/plan';
import { namesTerm, priceOf, type Product } from '@/lib/domain/catalogue/product';
import { formatPrice, type Amount } from '@/lib/domain/money/amount';
import type { Currency } from '@/lib/domain/money/currency';
import { describeLines, type PricedCart } from '@/lib/domain/pricing/cart';

interface PriceListProps {
  heading: string;
  rows: { title: string; price: Amount }[];
  currency: Currency;
}

function PriceList({ heading, rows, currency }: PriceListProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div>
      <p className="font-semibold">{`${heading}, in ${currency}`}</p>
      <ul className="mt-1">
        {rows.map(({ title, price }, index) => (
          <li key={index} className="flex justify-between gap-4">
            <span className="min-w-0">{title}</span> {formatPrice(price, currency)}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface RenewalPricesProps {
  cart: PricedCart;
  /** A product that appears twice is listed once, with the prices of its last entry. */
  products: Product[];
}

/**
 * Lists each product's renewal price for 1 PC. A product that is in the cart as part of a bundle is listed at
 * its discounted cart price instead, because its renewals keep the bundle discount.
 */
export function RenewalPrices({ cart: { lines, currency }, products }: RenewalPricesProps): ReactNode {
  const bundled = lines.filter(({ bundle, period }) => bundle && period);
  const usual = [...new Map(products.map((product) => [product.id, product])).values()]
    .filter(({ id }) => !bundled.some(({ productId }) => productId === id))
    .flatMap((product) =>
      product.plans.flatMap((plan) => {
        const price = plan.period && priceOf(plan, currency, 1);
        const title = namesTerm(product)
          ? `${product.title}, ${planName(plan).toLowerCase()}`
          : product.title;
        return price ? { title, price: price.sale } : [];
      }),
    );
  return (
    <>
      <PriceList
        heading="Renewal prices with your bundle"
        rows={bundled.map((line) => ({ title: describeLines([line]), price: line.price }))}
        currency={currency}
      />
      <PriceList heading="Renewal prices for 1 PC" rows={usual} currency={currency} />
    </>
  );
}
