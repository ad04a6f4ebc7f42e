import { emptyValue } from '@/lib/domain/admin/fields';
import { STANDARD_PLAN, type PlanChoice } from '@/lib/domain/catalogue/plan';
import { V1_SEAT_COUNTS, type ProductSlug } from '@/lib/domain/catalogue/product';
import {
  listingOf,
  productSchema,
  type ProductDetails,
  type ProductListing,
} from '@/lib/domain/site/product-details';
import { colours } from '@/tailwind.config';
import { productFeatures } from '../home';
import { productConditions } from '../legal/terms';
import { antiRansomware } from '../product-pages/anti-ransomware';
import { computerOptimizer } from '../product-pages/computer-optimizer';
import { privacyShield } from '../product-pages/privacy-shield';
import type { ProductPage } from '../product-pages/product-page';
import { buyingFaqs, licenceAudiences } from '../product-pages/shared-copy';
import { allProductFacts, TRIAL_DAYS, type ProductFacts } from '../products';
import { whatChanges } from '../uninstall';
import { artwork } from './artwork';

const BUILT_IN: Record<ProductSlug, { page: ProductPage; colour: string }> = {
  'anti-ransomware': { page: antiRansomware, colour: colours.ransomware.DEFAULT },
  'computer-optimizer': { page: computerOptimizer, colour: colours.optimizer.DEFAULT },
  'privacy-shield': { page: privacyShield, colour: colours.privacy.DEFAULT },
};

/** The admin's New product form starts with these values. */
export const newProduct: ProductDetails = {
  ...(emptyValue(productSchema) as ProductDetails),
  colour: colours.optimizer.DEFAULT,
  sizes: V1_SEAT_COUNTS.map((computers) => ({ computers, audience: licenceAudiences[computers] ?? '' })),
  trialDays: TRIAL_DAYS,
  faqs: buyingFaqs({ name: '{product}', slug: '{product-slug}' }),
  seo: { title: '', description: '', isIndexable: true },
};

function fieldsOfPage(page: ProductPage): Partial<ProductDetails> {
  const { title, description, hero, benefits, howItWorks, details, requirements, faqs, closing } = page;
  return {
    ...{ hero, benefits, howItWorks, details, faqs, closing },
    requirements: { ...requirements, windows: `Windows ${requirements.windows.join(', ')} (32 and 64 bit)` },
    seo: { title, description, isIndexable: true },
  };
}

function detailsOf({ slug, name, tagline, fileSize }: ProductFacts): ProductDetails {
  const builtIn = BUILT_IN[slug];
  const { eyebrow, title, text, points } =
    productFeatures.find((feature) => feature.slug === slug) ?? newProduct.highlight;
  return {
    ...newProduct,
    ...{ name, address: slug, status: 'on-sale', tagline, fileSize },
    ...(builtIn && { ...fieldsOfPage(builtIn.page), colour: builtIn.colour }),
    box: artwork(`${slug}-box.svg`, 320, 400, `social/${slug}.png`),
    window: artwork(`${slug}-window.svg`, 720, 500, `social/${slug}.png`),
    highlight: { eyebrow, title, text, points },
    legal: { conditions: productConditions[slug] ?? '', removal: whatChanges[slug] ?? '' },
  };
}

/** Each built-in product has these details until it is first saved in the admin. */
export const startingProducts = new Map(allProductFacts.map((facts) => [facts.slug, detailsOf(facts)]));

/**
 * Only a draft or a sample product can be deleted. Any other product can only be retired, because installed
 * programs may depend on its product code.
 */
export const canBeDeleted = ({ slug, status }: ProductListing): boolean =>
  status === 'draft' || startingProducts.has(slug);

/**
 * Builds a product's listing. A built-in product keeps its original path, such as /PrivacyShield, until the
 * owner changes its URL slug.
 */
export function toListing(
  slug: ProductSlug,
  details: ProductDetails,
  plans: PlanChoice[] = [STANDARD_PLAN],
): ProductListing {
  const builtIn = allProductFacts.find((facts) => facts.slug === slug && slug === details.address);
  return listingOf(details, { slug, path: builtIn?.path ?? `/${details.address}`, plans });
}

/**
 * Returns the details to display on an alternative version (variant) of a product's page. It starts from
 * `details`, and overrides only the fields in which `variant` differs from the built-in main page.
 */
export function asVariant(details: ProductDetails, variant: ProductPage): ProductDetails {
  const base: Record<string, unknown> = startingProducts.get(variant.slug) ?? {};
  const differences = Object.entries(fieldsOfPage(variant)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name]),
  );
  const varied: ProductDetails = { ...details, ...Object.fromEntries(differences) };
  return { ...varied, seo: { ...varied.seo, isIndexable: details.seo.isIndexable } };
}
