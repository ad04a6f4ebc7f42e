import { startingBrand } from '@/lib/content/starting-point/brand';
import { BUILT_IN_PAGES } from '@/lib/content/starting-point/pages';
import { startingProducts } from '@/lib/content/starting-point/products';
import { startingSite } from '@/lib/content/starting-point/site';
import type { ContentTasks, LaunchTask } from '@/lib/contract/upkeep/launch';
import { CURRENCIES, type Currency } from '@/lib/domain/money/currency';
import { BUILT_IN_KEYS, type BuiltInKey, type Page } from '@/lib/domain/site/page';
import { inWords } from '@/lib/domain/site/placeholders';
import { findProduct, hasPartners, type Site } from '@/lib/domain/site/site';

export interface ShopContent {
  site: Site;
  /** Only the products that are on sale are listed. */
  products: { id?: number; slug: string; isBuiltIn: boolean; pricedIn: Currency[] }[];
  pages: { id?: number; key: BuiltInKey; page: Page; isBuiltIn: boolean }[];
  samplePosts: number;
  /** The number of published sample help articles whose text is unchanged. */
  sampleHelp?: number;
  sampleAds: number;
}

type Finding = LaunchTask | false | undefined;

/**
 * Patterns that find the sample shop's made-up claims, which an owner might forget to remove when editing a
 * page.
 */
const SAMPLE_CLAIMS: [RegExp, string][] = [
  [/\b90%/, 'names the sample 90% commission in its text'],
  [/Antimalware|Antivirus-Pro/, 'names the sample ‘Antimalware or Antivirus-Pro’'],
  [/Wattlesoft/i, 'names Wattlesoft'],
  [/These are sample links/, 'has the sample affiliate links'],
  [/sample figure and sample reviews/, 'has the sample reviews and their count'],
];

/** Finds the sample sentences that place the company in Australia, which are false for a shop elsewhere. */
const AUSTRALIAN_CLAIMS =
  /made in Australia|based in Australia|an Australian maker|Australian tax law|Australian sanctions/;

function brandTasks({ brand }: Site): Finding[] {
  const href = '/admin/brand';
  const samples = [
    brand.isSample && 'name',
    startingBrand.isSample && brand.logo?.url === startingBrand.logo?.url && 'logo',
    startingBrand.isSample && brand.tagline === startingBrand.tagline && 'tagline',
    startingBrand.isSample && brand.blog.title === startingBrand.blog.title && 'blog title',
    startingBrand.isSample && brand.blog.description === startingBrand.blog.description && 'blog description',
    startingBrand.isSample &&
      brand.blogIntroduction === startingBrand.blogIntroduction &&
      'blog introduction',
    startingBrand.isSample &&
      brand.foundedYear === startingBrand.foundedYear &&
      !brand.confirmsFoundedYear &&
      'founding year',
    /^[0 ]+$/.test(brand.abn) && 'ABN',
    /Example Street/.test(brand.address.street) && 'postal address',
    Object.values(brand.email).some((address) => address.endsWith('@example.com')) && 'e-mail addresses',
    brand.phones.some(({ number }) => /555 ?0|7946 0/.test(number)) && 'phone numbers',
  ].filter((part) => part !== false);
  const needsIcon = !brand.icon && brand.logo !== null && brand.logo.width > 2 * brand.logo.height;
  return [
    samples.length > 0 && { text: `The brand still has the sample ${inWords(samples, 'and')}`, href },
    needsIcon && { text: 'The logo is too wide for a browser’s tab: add a square icon', href },
    !brand.correctsWording && {
      text: 'Some messages are in broken English: tick Show corrected English',
      href,
    },
  ];
}

/**
 * Returns a task if the refund period, the help desk hours or 'Where a key is entered' still has its sample
 * value. The owner's real value may equal the sample, so ticking 'These promises are ours' also clears the
 * task.
 */
function promiseTasks({ brand }: Site): Finding[] {
  if (!startingBrand.isSample || brand.confirmsPromises) return [];
  const sample = startingBrand.promises;
  const { refundDays, helpDeskHours, activationPlace } = brand.promises;
  const samples = [
    refundDays === sample.refundDays && `${refundDays}-day refund`,
    helpDeskHours === sample.helpDeskHours && `${helpDeskHours} help desk`,
    activationPlace === sample.activationPlace && `‘${activationPlace}’`,
  ].filter((part) => part !== false);
  return [
    samples.length > 0 && {
      text: `Promises still has the sample ${inWords(samples, 'and')}: enter your own, or tick These promises are ours`,
      href: '/admin/brand',
    },
  ];
}

function productTasks({ site, products }: ShopContent): Finding[] {
  if (products.length === 0) return [{ text: 'No product is on sale', href: '/admin/products' }];
  const { initial } = site.currencies;
  const isSoldInDefault = products.some(({ pricedIn }) => pricedIn.includes(initial));
  const findings = products.flatMap(({ id, slug, isBuiltIn, pricedIn }) => {
    const { name = slug, box, window, seo } = findProduct(site, slug) ?? {};
    const href = `/admin/products/${id ?? ''}`;
    const hasSampleArt =
      startingBrand.isSample && [box, window].some((picture) => picture?.url.startsWith('/art/'));
    const sampleSeo = startingBrand.isSample && startingProducts.get(slug)?.seo;
    const seoSamples = (['title', 'description'] as const).filter(
      (part) => sampleSeo && seo?.[part] && seo[part] === sampleSeo[part],
    );
    return [
      !hasSampleArt &&
        seoSamples.length > 0 && { text: `${name} has the sample ${inWords(seoSamples, 'and')}`, href },
      hasSampleArt && {
        text: `${name} has the sample box art${isBuiltIn ? ' and claims' : ''}: change or retire it`,
        href,
      },
      !box && { text: `${name} has no box picture`, href },
      pricedIn.length === 0 && { text: `${name} has no price`, href: `${href}#prices` },
      isSoldInDefault &&
        pricedIn.length > 0 &&
        !pricedIn.includes(initial) && {
          text: `${name} has no price in ${initial}, the default currency`,
          href: `${href}#prices`,
        },
    ];
  });
  return [
    !isSoldInDefault && {
      text: `Nothing has a price in ${initial}, the default currency, so new visitors see nothing to buy`,
      href: '/admin/prices',
    },
    ...findings,
  ];
}

function partnerTasks({ site }: ShopContent): Finding[] {
  const isSample =
    hasPartners(site) && site.commission.tiers[0]?.percent === startingSite.commission.tiers[0]?.percent;
  return [
    isSample && { text: 'Partners promises the sample 90% commission', href: '/admin/partners/programme' },
  ];
}

/**
 * Returns which of a page's title, description and pictures are still samples. Sample text that suits any
 * shop is not reported. That applies to titles such as 'About Us', and to the descriptions of the Store and
 * the legal pages.
 */
function samplePartsOf(key: BuiltInKey, page: Page): string[] {
  if (!startingBrand.isSample) return [];
  const sample = BUILT_IN_PAGES[key].page;
  const pictures = [
    page.socialImage,
    ...page.sections.map((section) => 'picture' in section && section.picture),
  ];
  return [
    key === 'home' && page.title === sample.title && 'title',
    ['home', 'about', 'support', 'partners'].includes(key) &&
      page.description === sample.description &&
      'description',
    pictures.some((picture) => picture && picture.url.startsWith('/art/')) && 'picture',
  ].filter((part) => part !== false);
}

function pageTasks({ site, pages }: ShopContent): Finding[] {
  const shown = pages.filter(({ key }) => key !== 'partners' || hasPartners(site));
  const isAustralian = site.brand.address.countryCode.toUpperCase() === 'AU';
  return shown.map(({ id, key, page, isBuiltIn }) => {
    const text = JSON.stringify(page);
    const isLegal = page.sections[0]?.kind === 'document' && key !== 'uninstall';
    const claims = SAMPLE_CLAIMS.filter(([pattern]) => pattern.test(text)).map(([, claim]) => claim);
    const isUnread =
      isBuiltIn && startingBrand.isSample && ['home', 'about', 'support', 'assurances'].includes(key);
    const samples = [...(isUnread ? ['copy'] : []), ...samplePartsOf(key, page)];
    const faults = [
      ...(isBuiltIn && isLegal
        ? ['is sample legal text: have it reviewed, set its date, then press Update']
        : []),
      ...(samples.length > 0 ? [`has the sample ${inWords(samples, 'and')}`] : []),
      ...claims,
      ...(!isAustralian && AUSTRALIAN_CLAIMS.test(text) ? ['describes an Australian company'] : []),
    ];
    return (
      faults.length > 0 && {
        text: `${BUILT_IN_PAGES[key].name} ${inWords(faults, 'and')}`,
        href: `/admin/pages/${id ?? ''}`,
      }
    );
  });
}

export function findContentTasks(content: ShopContent): ContentTasks {
  const { samplePosts, sampleHelp = 0, sampleAds } = content;
  const findings = [
    ...brandTasks(content.site),
    ...promiseTasks(content.site),
    ...productTasks(content),
    ...pageTasks(content),
    ...partnerTasks(content),
    samplePosts > 0 && { text: `${samplePosts} sample posts in the blog`, href: '/admin/posts' },
    sampleHelp > 0 && { text: `${sampleHelp} sample help articles on Support`, href: '/admin/help' },
    sampleAds > 0 && { text: `${sampleAds} sample ads beside the blog`, href: '/admin/ads' },
  ];
  return {
    tasks: findings.filter((finding) => !!finding),
    onSale: content.products
      .map(({ slug }) => slug)
      .filter((slug) => !findProduct(content.site, slug)?.release),
    hasSampleBlog: samplePosts + sampleHelp + sampleAds > 0,
  };
}

/**
 * The content to check when there is no database to read: on a V1-only host, or before the shop's first
 * start.
 */
export const builtInContent: ShopContent = {
  site: startingSite,
  products: [...startingProducts.keys()].map((slug) => ({
    slug,
    isBuiltIn: true,
    pricedIn: [...CURRENCIES],
  })),
  pages: BUILT_IN_KEYS.map((key) => ({ key, page: BUILT_IN_PAGES[key].page, isBuiltIn: true })),
  samplePosts: 0,
  sampleAds: 0,
};
