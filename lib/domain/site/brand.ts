import { z } from 'zod';
import {
  colour,
  emailField,
  findGaps,
  group,
  line,
  list,
  logo,
  OPTIONAL,
  paragraph,
  picture,
  tick,
  wholeNumber,
} from '../admin/fields';
import type { FieldMessages } from '../refusal';
import { contrastProblem, readableInk } from './colour';
import { promisesField } from './promises';
import { linkItem } from './sections';
import { verificationField } from './verification';

export const brandSchema = z.object({
  name: line('Name', { max: 60 }),
  tagline: line('Tagline', { hint: 'This line appears in the footer of every page.', ...OPTIONAL }),
  logo: logo(
    'Logo',
    'light',
    'The logo appears in the header, in emails and on invoices. In an SVG, turn any text into outlines first.',
  ),
  darkLogo: logo(
    'Logo for dark backgrounds',
    'dark',
    'Add a light version if your logo is hard to see on the dark footer.',
  ),
  logoHasName: tick('The logo includes the name', {
    hint: 'Tick this to show the logo without the shop’s name beside it.',
  }),
  icon: logo(
    'Icon',
    'light',
    'This square picture appears in the browser’s tab. Without one, the logo is used.',
  ),
  socialImage: picture(
    'Picture for shared links',
    'Social networks show this picture with links to your site. Without one, the logo is used.',
  ),
  colours: group('Colours', {
    ink: colour('Dark colour', { hint: 'This is the colour of text, banners and the footer.' }),
    accent: colour('Accent colour', {
      hint: 'This is the colour of the main buttons. The shop chooses white or dark text to suit it.',
    }),
  }),
  legalName: line('Legal name'),
  promises: promisesField,
  confirmsPromises: tick('These promises are ours', {
    hint: 'Until you tick this, the checklist lists each promise that still has its sample value.',
  }),
  correctsWording: tick('Show corrected English', {
    hint: 'Visitors read ‘Enter a valid email address.’ in place of ‘Enter email should be an valid email!’, and so on.',
  }),
  blogIntroduction: paragraph('Introduction on the blog', OPTIONAL),
  notFoundPicture: picture('Picture for a missing page', 'Without one, an icon is shown.'),
  emptyCartPicture: picture('Picture for an empty cart', 'Without one, an icon is shown.'),
  contactDescription: paragraph('Description of Contact Us', {
    hint: 'Search results show this text. If you leave it empty, the shop writes it from your phone numbers and help desk hours.',
    ...OPTIONAL,
  }),
  abn: line('ABN', {
    hint: 'Leave it empty outside Australia. A VAT or GST number goes under Tax.',
    ...OPTIONAL,
    max: 40,
  }),
  foundedYear: wholeNumber('Year founded', 1900, 2100),
  confirmsFoundedYear: tick('This year is correct', {
    hint: 'The sample brand has the same year, so the checklist lists it until you change it or tick this.',
  }),
  address: group('Postal address', {
    street: line('Street'),
    city: line('City'),
    state: line('State', OPTIONAL),
    postcode: line('Postcode', { ...OPTIONAL, max: 20 }),
    country: line('Country'),
    countryCode: line('Country code', { hint: 'Two letters, such as AU.', max: 2 }),
  }),
  email: group('E-mail addresses', {
    support: emailField('Support e-mail'),
    sales: emailField('Sales e-mail'),
    privacy: emailField('Privacy e-mail'),
    partners: emailField('Partners e-mail'),
  }),
  phones: list(
    'Phones',
    group('Phone', { region: line('Region', { max: 40 }), number: line('Number', { max: 30 }) }),
    6,
    OPTIONAL,
  ),
  menuLinks: list(
    'Extra links in the menu',
    group('Menu link', { ...linkItem('').shape, label: line('Text', { max: 16 }) }),
    2,
    OPTIONAL,
  ),
  footerLinks: list('Extra links in the footer', linkItem('Footer link'), 8, OPTIONAL),
  googleVerification: verificationField(
    'Google Search Console',
    'Choose the HTML tag method there, and paste the tag.',
  ),
  bingVerification: verificationField(
    'Bing Webmaster Tools',
    'Choose the HTML meta tag method there, and paste the tag.',
  ),
  socialLinks: list('Social links', linkItem('Social link'), 8, OPTIONAL),
  allowsRatings: tick('Let readers rate posts'),
  allowsComments: tick('Let readers comment on posts', {
    hint: 'Switching ratings or comments off hides the existing ones too. None is deleted.',
  }),
  showsEmptyAds: tick('Show the Ads box even when there are no ads'),
  blog: group('Blog', { title: line('Blog title'), description: paragraph('Blog description') }),
});

export type BrandFields = z.output<typeof brandSchema>;

export interface Brand extends BrandFields {
  /**
   * The slug appears in the URLs of the company's terms and uninstall guide. It is made from the brand's
   * name.
   */
  slug: string;
  isSample: boolean;
}

/** These countries write the postcode before the city, as in '10115 Berlin'. */
const POSTCODE_FIRST =
  `AD AL AR AT BA BE BG CH CL CY CZ DE DK EE ES FI FO FR GR HR HU IL IS IT LI LT LU MC MD ME MK MX MY
  NL NO PL PT RO RS SE SI SK SM TR UY`.split(/\s+/);

export function postalAddress({
  address: { street, city, state, postcode, country, countryCode },
}: Pick<Brand, 'address'>): string {
  const place = POSTCODE_FIRST.includes(countryCode.toUpperCase())
    ? [`${postcode} ${city}`.trim(), state]
    : [city, `${state} ${postcode}`.trim()];
  return [street, ...place, country].filter(Boolean).join(', ');
}

export function findBrandFaults(brand: BrandFields): FieldMessages {
  const { ink } = brand.colours;
  const faint = contrastProblem(ink, readableInk(ink), 'with white');
  return { ...findGaps(brandSchema, brand), ...(faint && { 'colours.ink': faint }) };
}
