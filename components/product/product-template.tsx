import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Band } from '@/components/content/band';
import { FaqBand } from '@/components/content/faq-band';
import { FeatureGrid } from '@/components/content/feature-grid';
import { PageBreadcrumb } from '@/components/content/page-breadcrumb';
import { StepList } from '@/components/content/step-list';
import { JsonLd } from '@/components/seo/json-ld';
import { Picture } from '@/components/ui/picture';
import { productColours } from '@/lib/content/palette';
import { startingProducts } from '@/lib/content/starting-point/products';
import { boxUrl, type ProductListing } from '@/lib/domain/site/product-details';
import type { Intro } from '@/lib/domain/site/sections';
import { getSite } from '@/lib/storefront/cache/site';
import { pageMetadata } from '@/lib/storefront/seo/metadata';
import { productPicture } from '@/lib/storefront/seo/share-picture';
import { productData } from '@/lib/storefront/seo/structured-data';
import type { ProductView } from '@/lib/storefront/site/product-view';
import { PriceBand } from './price-band';
import { ProductActions } from './product-actions';
import { ProductHero } from './product-hero';
import { SetupBand } from './setup-band';

const descriptionOf = ({ details: { seo, hero, tagline, name } }: ProductView): string =>
  seo.description || hero.lead || tagline || name;
const headed = (intro: Intro, heading: string): Intro => ({ ...intro, heading: intro.heading || heading });

function ClosingOffer({ listing, closing }: { listing: ProductListing; closing: string }): ReactNode {
  return (
    <section className="bg-product-soft print:hidden">
      <div className="page flex items-center justify-center gap-x-14 gap-y-6 py-14 max-md:flex-col max-md:text-center">
        <Picture
          src={boxUrl(listing)}
          width={192}
          height={240}
          className="aspect-4/5 shrink-0 object-contain"
        />
        <div className="max-w-full min-w-0 md:max-w-xl">
          <h2 className="text-heading">{closing || `Get ${listing.name}`}</h2>
          <div className="mt-7 flex flex-wrap gap-3 max-md:*:grow">
            <ProductActions listing={listing} />
          </div>
        </div>
      </div>
    </section>
  );
}

/**
 * Returns a product page's metadata. A product can have several versions of its page, which all share one
 * canonical URL.
 */
export function productMetadata(view: ProductView): Promise<Metadata> {
  const { listing, details } = view;
  return pageMetadata({
    title: details.seo.title || [listing.name, listing.tagline].filter(Boolean).join(': '),
    description: descriptionOf(view),
    path: listing.path,
    image: productPicture(listing, details.hero.windowAlt),
    isIndexable: details.seo.isIndexable,
  });
}

/** `pricesFirst` is for a landing page whose visitors have already decided to buy. */
export async function ProductTemplate({
  view,
  pricesFirst,
}: {
  view: ProductView;
  pricesFirst?: boolean;
}): Promise<ReactNode> {
  const { listing, product } = view;
  const { hero, benefits, howItWorks, details, requirements, faqs, closing } = view.details;
  // The FAQ's introduction promises to say what the product does not do. Make that promise only for a sample
  // product, because we cannot know whether the answers that the owner writes will say so.
  const coversLimits = startingProducts.has(listing.slug);
  const prices = <PriceBand listing={listing} product={product} />;
  const data =
    product &&
    productData(
      await getSite(),
      listing,
      product,
      descriptionOf(view),
      productPicture(listing, view.details.hero.windowAlt),
    );
  return (
    <div style={productColours(listing)}>
      <ProductHero listing={listing} hero={hero} product={product} />
      {pricesFirst && prices}
      {benefits.features.length > 0 && (
        <Band intro={headed(benefits, 'What it does')}>
          <FeatureGrid features={benefits.features} hasCards />
        </Band>
      )}
      {howItWorks.steps.length > 0 && (
        <Band intro={headed(howItWorks, 'How it works')} isTinted>
          <StepList steps={howItWorks.steps} />
        </Band>
      )}
      {details.features.length > 0 && (
        <Band intro={headed(details, 'And there is more')}>
          <FeatureGrid features={details.features} />
        </Band>
      )}
      {pricesFirst ? <hr className="border-line" /> : prices}
      <SetupBand listing={listing} requirements={requirements} />
      {faqs.length > 0 && <hr className="border-line" />}
      <FaqBand
        faqs={faqs}
        lead={`Straight answers about ${listing.name}${coversLimits ? ', including what it does not do' : ''}.`}
      />
      <ClosingOffer listing={listing} closing={closing} />
      {data && <JsonLd data={data} />}
      <PageBreadcrumb title={listing.name} path={listing.path} />
    </div>
  );
}
