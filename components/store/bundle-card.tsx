import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Picture } from '@/components/ui/picture';
import { describeTerm, planName } from '@/lib/domain/catalogue/plan';
import { computersLabel, type Bundle, type Product } from '@/lib/domain/catalogue/product';
import { formatPrice, formatTotal } from '@/lib/domain/money/amount';
import { bundleOffers, type BundleOffer } from '@/lib/domain/pricing/bundle-offers';
import { inWords } from '@/lib/domain/site/placeholders';

const currenciesOf = (...offers: BundleOffer[]): string =>
  [...new Set(offers.flatMap(({ prices }) => prices.map(({ currency }) => currency)))].join(' ');

interface OfferChoiceProps {
  offer: BundleOffer;
  term: string;
  isFirst: boolean;
}

function OfferChoice({ offer, term, isFirst }: OfferChoiceProps): ReactNode {
  return (
    <label
      data-in={currenciesOf(offer)}
      className="border-line-strong has-checked:border-ink has-checked:bg-paper rounded-control hover:border-ink flex cursor-pointer items-center gap-3 border px-3 py-2.5"
    >
      <input
        type="radio"
        name="offer"
        value={offer.value}
        defaultChecked={isFirst}
        className="accent-ink size-5 shrink-0"
      />
      <span className="min-w-0 grow">
        <b className="block">{computersLabel(offer.size)}</b>{' '}
        <span className="text-ink-muted block text-sm">{term}</span>
      </span>
      {offer.prices.map(({ currency, together, apart }) => (
        <span key={currency} data-in={currency} className="text-right">
          <b className="block whitespace-nowrap">{formatTotal(together, currency)}</b>{' '}
          <span className="text-ink-muted block text-sm">{formatPrice(apart, currency)} separately</span>
        </span>
      ))}
    </label>
  );
}

/**
 * Offers a bundle with a single Buy Now button. The form is plain HTML, so it adds no JavaScript to the
 * Store.
 */
export function BundleCard({ bundle, catalogue }: { bundle: Bundle; catalogue: Product[] }): ReactNode {
  const offers = bundleOffers(bundle, catalogue);
  if (offers.length === 0) return null;
  const products = catalogue.filter(({ id }) => bundle.productIds.includes(id));
  const titles = products.map(({ title }) => title);
  // Name the plans if there are several, because a yearly plan and an 11-month plan are both 'for 1 year'.
  const describe = new Set(offers.map(({ plan }) => plan.id)).size > 1 ? planName : describeTerm;
  const id = `bundle-${bundle.id}`;
  return (
    <section aria-labelledby={id} data-in={currenciesOf(...offers)} className="card p-4 sm:p-8">
      <div className="grid grid-cols-1 items-center gap-6 lg:grid-cols-2 lg:gap-12">
        <div>
          <div className="mb-4 flex flex-wrap gap-3">
            {products.map(({ id: productId, image }) => (
              <Picture
                key={productId}
                src={image}
                width={96}
                height={120}
                className="aspect-4/5 w-16 object-contain sm:w-24"
              />
            ))}
          </div>
          <h2 id={id} className="text-heading">
            {bundle.name}
          </h2>
          <p className="text-ink-muted mt-1 sm:mt-2 sm:text-lg">
            {inWords(titles, 'and')} together, at <b className="text-success">{bundle.percent}% off</b>. Each
            has its own licence key.
          </p>
        </div>
        <form action="/api/cart/bundle" method="post">
          <input type="hidden" name="bundleId" value={bundle.id} />
          <fieldset className="grid grid-cols-1 gap-2">
            <legend className="sr-only">Licence for {bundle.name}</legend>
            {offers.map((offer, index) => (
              <OfferChoice
                key={offer.value}
                offer={offer}
                term={describe(offer.plan)}
                isFirst={index === 0}
              />
            ))}
          </fieldset>
          <Button type="submit" aria-describedby={id} className="mt-4 w-full">
            Buy Now
          </Button>
        </form>
      </div>
    </section>
  );
}
