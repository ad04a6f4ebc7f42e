import type { LostOrderDraft } from '@/lib/contract/problems/lost-orders';
import { monthsIn } from '@/lib/domain/catalogue/billing-period';
import { planName } from '@/lib/domain/catalogue/plan';
import { computersLabel, pricesIn, type Product } from '@/lib/domain/catalogue/product';
import { toDecimal, type Amount } from '@/lib/domain/money/amount';
import type { Currency } from '@/lib/domain/money/currency';
import { bundleOffers } from '@/lib/domain/pricing/bundle-offers';
import { bundlesOf, describeLines, type CartItem } from '@/lib/domain/pricing/cart';
import { everSold } from '../../catalogue/products/products';
import type { PurchaseDetails } from '../../payment-processing/providers/provider';
import { providers } from '../../payment-processing/providers/providers';
import type { Backend } from '../../platform/backend';
import type { LostOrder } from './lost-order';

type Sizes = LostOrderDraft['fields']['sizes'];

const MOST_CARTS_TRIED = 5000;

type Licence = LostOrderDraft['products'][number]['licences'][number] & { size: number; isLikely: boolean };
type Candidate = Pick<Product, 'slug' | 'title'> & { licences: Licence[] };

/**
 * Lists a product's licences, one for each plan and number of seats. `isLikely` marks those with the same
 * billing period as the lost order. If the order has no period, it marks the one-time licences.
 */
function candidateOf({ slug, title, plans }: Product, lost: LostOrder): Candidate {
  const licences = plans.flatMap((plan, index) =>
    pricesIn(plan, lost.currency).map(({ size, sale }) => ({
      value: index === 0 ? String(size) : `${size}:${plan.id}`,
      label: computersLabel(size) + (plans.length > 1 ? `, ${planName(plan)}` : ''),
      price: sale,
      isOneTime: !plan.period,
      size,
      isLikely:
        plan.period && lost.period
          ? monthsIn(plan.period) === monthsIn(lost.period)
          : !plan.period && !lost.period,
    })),
  );
  return { slug, title, licences };
}

/**
 * Finds the licences that a payment's description lists. A licence must match a whole item in that list, so
 * that 'Computer Optimizer (1 PC)' does not also match a product called 'Optimizer'.
 */
function seatCountsNamedIn(items: string, products: Candidate[], { total, recurring }: LostOrder): Sizes {
  // A first payment above the renewal price shows that the subscription came with a licence that is bought once.
  const hasOneTime = total > (recurring ?? total);
  return Object.fromEntries(
    products.flatMap(({ slug, title, licences }) => {
      const named = licences.filter(({ size }) =>
        `), ${items}`.includes(`), ${describeLines([{ title, size }])}`),
      );
      const licence =
        named.find(({ isLikely }) => isLikely) ??
        named.find(({ isOneTime }) => isOneTime && hasOneTime) ??
        named[0];
      return licence ? [[slug, licence.value]] : [];
    }),
  );
}

function bundlesCosting(price: Amount, currency: Currency, catalogue: Product[]): Sizes[] {
  const valueOf = ({ productId, size, plan }: CartItem): [string, string][] =>
    catalogue
      .filter(({ id }) => id === productId)
      .map(({ slug, plans }) => [slug, plan === plans[0].id ? String(size) : `${size}:${plan}`]);
  return bundlesOf(catalogue)
    .flatMap((bundle) => bundleOffers(bundle, catalogue))
    .filter(({ prices }) => prices.some((each) => each.currency === currency && each.together === price))
    .map(({ items }) => Object.fromEntries(items.flatMap(valueOf)));
}

/**
 * Guesses what was bought by finding the cart whose price today equals the order's subtotal. Returns no
 * products unless exactly one cart matches.
 */
function seatCountsCosting(
  { subtotal, currency }: LostOrder,
  products: Candidate[],
  catalogue: Product[],
): Sizes {
  let carts = [{ sizes: {} as Sizes, price: 0 }];
  for (const product of products) {
    // Give up if there are too many possible carts. Their number multiplies with each product, and a unique
    // match becomes unlikely.
    if (carts.length > MOST_CARTS_TRIED) return {};
    const larger = carts.flatMap(({ sizes, price }) =>
      product.licences.map((licence) => ({
        sizes: { ...sizes, [product.slug]: licence.value },
        price: price + licence.price,
      })),
    );
    carts = [...carts, ...larger.filter(({ price }) => price <= subtotal)];
  }
  const matches = [
    ...carts.filter(({ price }) => price === subtotal).map(({ sizes }) => sizes),
    ...bundlesCosting(subtotal, currency, catalogue),
  ];
  return matches.length === 1 ? (matches[0] ?? {}) : {};
}

/** Fills in the form that rebuilds a lost order, with what its notifications say or suggest. */
export async function draftOf(backend: Backend, lost: LostOrder): Promise<LostOrderDraft> {
  const catalogue = await everSold(backend);
  const products = catalogue.map((product) => candidateOf(product, lost));
  const purchases = lost.reports.map(({ notification }) =>
    providers[notification.provider].readPurchase(notification.body),
  );
  const detail = (name: keyof PurchaseDetails): string => purchases.find((each) => each[name])?.[name] ?? '';
  const items = detail('items');
  const sizes = items
    ? seatCountsNamedIn(items, products, lost)
    : seatCountsCosting(lost, products, catalogue);
  const hasOneTime = products.some(({ slug, licences }) =>
    licences.some(({ value, isOneTime }) => isOneTime && value === sizes[slug]),
  );
  return {
    orderId: lost.id,
    currency: lost.currency,
    paid: lost.total,
    products,
    fields: {
      firstName: detail('firstName'),
      lastName: detail('lastName'),
      email: detail('email'),
      sizes,
      renewalPrice: toDecimal((hasOneTime && lost.recurring) || lost.subtotal),
    },
  };
}
