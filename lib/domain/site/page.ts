import { z } from 'zod';
import { choice, findGaps, infoOf, line, OPTIONAL, paragraph, picture, tick } from '../admin/fields';
import { languageOptions } from '../language';
import { Refusal } from '../refusal';
import { isOpening, schemaOfSection, sectionSchema, takesSections } from './sections';

export const MOST_SECTIONS = 20;

export const pageSettings = z.object({
  title: line('Title', { hint: 'For the browser’s tab and for search results.' }),
  slug: line('Slug', {
    hint: 'The page’s URL, after the /. Left empty, it is made from the title.',
    ...OPTIONAL,
  }),
  description: paragraph('Description', {
    hint: 'What a search result shows, in about 150 characters.',
    ...OPTIONAL,
  }),
  socialImage: picture('Picture for shared links'),
  isIndexable: tick('Let search engines list this page'),
  /** A page with no language is in the site's language. */
  language: choice('Language', languageOptions(), {
    hint: 'The language of this page’s text. Menus and forms stay in English.',
  }).optional(),
});

export const pageSchema = pageSettings.extend({
  sections: z
    .array(sectionSchema)
    .min(1)
    .max(MOST_SECTIONS, `A page holds up to ${MOST_SECTIONS} sections.`)
    .refine(
      (sections) =>
        sections.every((section, index) => isOpening(section) === (index === 0)) &&
        (sections.length === 1 || takesSections(sections)),
      'A page has one opening section, which comes first.',
    ),
});

export type Page = z.output<typeof pageSchema>;

/**
 * Maps each built-in page to its path. Four pages have no single path. `terms` and `uninstall` have a URL for
 * each product, and `testimonials` and `assurances` appear inside other pages.
 */
export const BUILT_IN_PATHS = {
  home: '/',
  store: '/Store',
  about: '/about-us',
  support: '/support',
  partners: '/partners',
  'licence-agreement': '/end-user-license-agreement',
  'privacy-policy': '/privacy-policy',
  'refund-policy': '/refund-policy',
  disclaimer: '/Disclaimer',
  terms: null,
  uninstall: null,
  testimonials: null,
  assurances: null,
} as const;

export type BuiltInKey = keyof typeof BUILT_IN_PATHS;
export const BUILT_IN_KEYS = Object.keys(BUILT_IN_PATHS) as BuiltInKey[];

export const LEGAL_KEYS: BuiltInKey[] = [
  'licence-agreement',
  'terms',
  'privacy-policy',
  'refund-policy',
  'disclaimer',
];

export const isLegalPage = (key: BuiltInKey | null): boolean => key !== null && LEGAL_KEYS.includes(key);

/** A page is identified by its key if it is built in, or by its id if it is a landing page. */
export type PageKey = BuiltInKey | number;

/**
 * Throws a `Refusal` if the page is not complete enough to publish. Its message names the section at fault,
 * because many sections have fields with the same label.
 */
export function refusePageGaps(page: Page): void {
  const parts = [
    { place: '', gaps: findGaps(pageSettings, page) },
    ...page.sections.map((section, index) => {
      const schema = schemaOfSection(section.kind);
      return {
        place: `Section ${index + 1} (${infoOf(schema).label}): `,
        gaps: findGaps(schema, section, `sections.${index}`),
      };
    }),
  ];
  const [first] = parts.flatMap(({ place, gaps }) => Object.values(gaps).map((message) => place + message));
  if (first) throw new Refusal(first, 422, Object.assign({}, ...parts.map(({ gaps }) => gaps)));
}
