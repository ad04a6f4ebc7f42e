import type { Place } from './areas';
import { isCountry } from './countries';

/** What a provider says about where a payer lives. Each country is a two-letter ISO code, in capitals. */
export interface CountryEvidence {
  /** The billing address given to the provider. */
  billing?: string;
  billingPostcode?: string;
  /** The street, city and state of the billing address, each on its own line. Invoices print them. */
  billingLines?: string;
  /** The country of the payer's account with the provider. */
  account?: string;
  /** The country in which the card was issued. */
  card?: string;
}

/** The provider's evidence, together with what the buyer told us. */
export interface BuyerEvidence extends CountryEvidence {
  /** The country that the shop's owner has confirmed for this buyer. It outweighs all other evidence. */
  owner?: string;
  ownerPostcode?: string;
  /** The country chosen at checkout. */
  checkout?: string;
  checkoutPostcode?: string;
  /** The country in the buyer's profile in our shop. */
  profile?: string;
  profilePostcode?: string;
}

/** The label of each source of evidence, with the strongest source first. */
const SOURCES = {
  owner: 'confirmed by the owner',
  billing: 'billing address',
  checkout: 'chosen at checkout',
  account: 'payment account',
  card: 'card',
  profile: 'customer profile',
};

function piecesOf(evidence: BuyerEvidence): (Place & { source: string })[] {
  return Object.entries(SOURCES).flatMap(([name, source]) => {
    const country = evidence[name as keyof typeof SOURCES];
    const postcode = evidence[`${name}Postcode` as keyof BuyerEvidence];
    return isCountry(country) ? { source, country, postcode } : [];
  });
}

/**
 * Returns the country that most of the evidence names, or null if there is no evidence. A tie goes to the
 * evidence that comes first in `SOURCES`. The postcode is the first one, in `SOURCES` order, that was given
 * with the winning country. A place that the shop's owner has confirmed overrides all other evidence.
 */
export function placeOf(evidence: BuyerEvidence): Place | null {
  if (evidence.owner) return { country: evidence.owner, postcode: evidence.ownerPostcode };
  const pieces = piecesOf(evidence);
  const naming = (country: string): Place[] => pieces.filter((piece) => piece.country === country);
  const [winner] = pieces.toSorted((a, b) => naming(b.country).length - naming(a.country).length);
  if (!winner) return null;
  return {
    country: winner.country,
    postcode: naming(winner.country).find(({ postcode }) => postcode)?.postcode,
  };
}

/** Returns text such as 'billing address AU 2000, card NZ'. */
export function describeEvidence(evidence: BuyerEvidence): string {
  return piecesOf(evidence)
    .map(({ source, country, postcode }) => [source, country, postcode].filter(Boolean).join(' '))
    .join(', ');
}
