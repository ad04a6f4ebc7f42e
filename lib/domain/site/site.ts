import { isBoughtOnce } from '../catalogue/plan';
import { seatCountsOnSale, type Product, type ProductSlug } from '../catalogue/product';
import type { CurrencyChoice } from '../money/currency';
import type { Tiers } from '../partners/commission';
import { tierPlaceholders } from '../partners/tiers';
import { postalAddress, type Brand } from './brand';
import type { ConsumerLaw } from './consumer-law';
import type { PageKey } from './page';
import { inWords, type PlaceholderValues } from './placeholders';
import type { ProductListing } from './product-details';
import { promisePlaceholders } from './promises';

export interface PageLink {
  key: PageKey;
  path: string;
  isIndexable: boolean;
}

/** The shop-wide data that any page may need. Prices and each page's content are fetched separately. */
export interface Site {
  brand: Brand;
  currencies: CurrencyChoice;
  /** The list has on-sale and retired products, but no drafts. */
  products: ProductListing[];
  /** The list has every published page that has its own URL. */
  pages: PageLink[];
  /** The commission tiers of the partner programme. */
  commission: Tiers;
  /**
   * Only our backend supplies this. It is undefined when the shop runs on a vendor's own older API server.
   */
  consumerLaw?: ConsumerLaw;
}

/**
 * The part of the site data that the admin needs: the brand's name and logo, and the products and currencies
 * that its forms list.
 */
export interface AdminShop extends Pick<Site, 'currencies'>, Pick<Brand, 'name' | 'logo' | 'logoHasName'> {
  products: Pick<ProductListing, 'slug' | 'name' | 'status'>[];
}

export function toAdminShop({
  brand,
  currencies,
  products,
}: Pick<Site, 'brand' | 'currencies' | 'products'>): AdminShop {
  return {
    name: brand.name,
    logo: brand.logo,
    logoHasName: brand.logoHasName,
    currencies,
    products: products.map(({ slug, name, status }) => ({ slug, name, status })),
  };
}

export const productsOnSale = ({ products }: Pick<Site, 'products'>): ProductListing[] =>
  products.filter(({ status }) => status === 'on-sale');

export const hasPartners = ({ pages }: Pick<Site, 'pages'>): boolean =>
  pages.some(({ key }) => key === 'partners');

export const findProduct = (
  { products }: Pick<Site, 'products'>,
  slug: ProductSlug,
): ProductListing | undefined => products.find((product) => product.slug === slug);

/**
 * Returns the listing with only the seat counts and plans that have a price, so that page text never mentions
 * one that cannot be bought. Without `product`, the prices are unknown and the listing is returned unchanged.
 */
export function pricedListing(listing: ProductListing, product?: Product): ProductListing {
  if (!product) return listing;
  const priced = product.plans.flatMap((plan) => seatCountsOnSale(plan));
  const plans = listing.plans.filter(({ id }) => product.plans.some((plan) => plan.id === id));
  return {
    ...listing,
    sizes: listing.sizes.filter(({ computers }) => priced.includes(computers)),
    plans: plans.length > 0 ? plans : listing.plans,
  };
}

function sizesOf(products: ProductListing[]): string {
  const counts = new Set(products.flatMap(({ sizes }) => sizes.map(({ computers }) => computers)));
  return (
    inWords(
      [...counts].sort((a, b) => a - b),
      'or',
    ) || 'one or more'
  );
}

function trialPlaceholders(products: ProductListing[]): PlaceholderValues {
  const [days = 0, ...others] = new Set(products.map(({ trialDays }) => trialDays));
  const common = days > 0 && others.length === 0 ? String(days) : null;
  const varying =
    others.length > 0 ? 'Each product’s page says whether it has a free trial, and for how long.' : null;
  return {
    'common-trial-days': common,
    'trial-terms': common ? `You may try each product free for ${common} days.` : varying,
  };
}

/** Answers whether one key covers several computers. Returns null while the product has no price. */
function howManySeats(product: ProductListing): string | null {
  if (product.sizes.length === 0) return null;
  return product.sizes.some(({ computers }) => computers > 1)
    ? `Yes. Choose a licence for ${sizesOf([product])} computers and use the same key on each.`
    : 'No. Each licence covers one computer.';
}

/** A sentence names at most this many products. With more, it says '<company> programs' instead. */
const MOST_NAMED = 8;

function howLicencesLast(products: ProductListing[], term: string): string {
  const plans = products.flatMap((product) => product.plans);
  const subscriptions = plans.filter((plan) => !isBoughtOnce(plan));
  const lasts = subscriptions.every(({ id }) => id === 'shop-period')
    ? term
    : 'for the term beside its price';
  const renews = `lasts ${lasts}, includes updates and renews until you cancel`;
  if (subscriptions.length === plans.length) return `Every licence ${renews}.`;
  return subscriptions.length === 0
    ? 'You pay once, and your licence never ends.'
    : `A licence marked ‘paid once’ never ends. Any other ${renews}.`;
}

function howProductRenews({ plans }: ProductListing): string {
  if (plans.every(isBoughtOnce))
    return 'No. You pay once and the licence never ends, so there is nothing to cancel.';
  const subject = plans.some(isBoughtOnce) ? 'A licence marked ‘paid once’ never renews. Any other' : 'It';
  return `${subject} renews automatically, and the cart shows the amount and how often it is charged before you pay. Each payment extends the same key, and we e-mail you before any renewal of six months or more. Cancel whenever you like; the key works to the end of what you paid for.`;
}

/**
 * Returns the values of the placeholders that any page can use. `term` is the licence period that one
 * subscription payment buys.
 */
export function sitePlaceholders(site: Site, year: number | string, term = '1 year'): PlaceholderValues {
  const { brand, currencies } = site;
  const products = productsOnSale(site);
  const homePhone =
    brand.phones.find(({ region }) => region.startsWith(brand.address.countryCode)) ?? brand.phones[0];
  const names = (last: 'and' | 'or'): string =>
    products.length > 0 && products.length <= MOST_NAMED
      ? inWords(
          products.map(({ name }) => name),
          last,
        )
      : `${brand.name} programs`;
  return {
    company: brand.name,
    'company-slug': brand.slug,
    'legal-name': brand.legalName,
    'legal-name-and-abn': brand.abn ? `${brand.legalName} (ABN ${brand.abn})` : brand.legalName,
    abn: brand.abn,
    address: postalAddress(brand),
    city: brand.address.city,
    state: brand.address.state,
    country: brand.address.country,
    'or-call': homePhone ? `, or call ${homePhone.number}` : '',
    founded: String(brand.foundedYear),
    year: String(year),
    'support-email': brand.email.support,
    'sales-email': brand.email.sales,
    'privacy-email': brand.email.privacy,
    'partners-email': brand.email.partners,
    'all-products': names('and'),
    'any-product': names('or'),
    sizes: sizesOf(products),
    'licence-term': term,
    'how-licences-last': howLicencesLast(products, term),
    currencies: inWords(currencies.offered, 'or'),
    // `consumerLaw` is tested only to detect our backend, because no other host sets it. Our backend sends
    // renewal reminders 28 days ahead. A vendor's own API server sends them on its own schedule.
    'reminder-time': site.consumerLaw
      ? '28 days before each renewal of six months or more'
      : '14 days before each charge',
    ...tierPlaceholders(site.commission),
    ...promisePlaceholders(brand.promises),
    ...trialPlaceholders(products),
  };
}

export function productPlaceholders(product: ProductListing): PlaceholderValues {
  return {
    product: product.name,
    'product-slug': product.address,
    'product-conditions': product.legal.conditions,
    'product-removal': product.legal.removal,
    'product-renewal': howProductRenews(product),
    'product-seats': howManySeats(product),
    'and-add-computers': product.sizes.length > 1 ? ', and can add computers to it,' : '',
    'trial-days': product.trialDays > 0 ? String(product.trialDays) : null,
    sizes: sizesOf([product]),
  };
}
