import { NOT_CHOSEN, type HelpChoices } from '@/lib/contract/wordpress/calls';
import type { PostKind } from '@/lib/domain/blog/post';
import { toLanguageTag } from '@/lib/domain/language';
import { isOwnPath } from '@/lib/domain/redirects/own-paths';
import { toSource } from '@/lib/domain/redirects/source';
import { textOf, type XmlElement } from './read-export';

/**
 * Matches the post types of documentation plugins. BetterDocs, weDocs, EazyDocs and DocsPress all use `docs`.
 * The others belong to Echo, Heroic, WebberZone, BasePress, WP Knowledgebase and the Manual theme.
 */
const DOCS_TYPE =
  /^(docs|epkb_post_type_\d+|ht_kb|wz_knowledgebase|knowledgebase|kbe_knowledgebase|manual_kb|manual_documentation)$/;

/** Matches the cart, checkout and account pages of WooCommerce and Easy Digital Downloads. */
const SHOP_PAGE =
  /^(<!--[^>]*-->|\s)*(\[(woocommerce_|edd_|download_(checkout|history)|purchase_history)|<!-- wp:(woocommerce|edd)\/)/;

export const HAS_NO_TEXT = 'Skipped: it has no text of its own';

/**
 * The import has two options that create help articles: `pages` for WordPress pages, and `docs` for a
 * documentation plugin's articles. Returns the option that covers this item, or null for any other item.
 */
export function choiceFor(item: XmlElement): keyof HelpChoices | null {
  const type = textOf(item, 'wp:post_type');
  if (type === 'page') return 'pages';
  return DOCS_TYPE.test(type) ? 'docs' : null;
}

export const kindOf = (item: XmlElement): PostKind => (choiceFor(item) ? 'help' : 'post');

/**
 * Returns the folder that an item's URL starts with, such as `/docs` or `/de/docs`, in a one-item list. The
 * list is empty if the URL has no folder, or if this site uses that path itself. `base` is the path that
 * WordPress was installed under.
 */
export function docsFolderOf(item: XmlElement, base: string): string[] {
  const segments = toSource(textOf(item, 'link')).slice(base.length).split('/').slice(1);
  const depth = toLanguageTag(segments[0] ?? '') ? 2 : 1;
  const folder = `${base}/${segments.slice(0, depth).join('/')}`;
  return segments.length > depth && !isOwnPath(folder) ? [folder] : [];
}

/**
 * Returns the reason for not making a help article of a page or a piece of documentation, or null if there is
 * none. `home` is the path of the old site's front page.
 */
export function reasonToSkipHelp(item: XmlElement, chosen: HelpChoices, home: string): string | null {
  const choice = choiceFor(item);
  if (!choice) return null;
  if (!chosen[choice]) return NOT_CHOSEN[choice];
  const link = textOf(item, 'link');
  const content = textOf(item, 'content:encoded');
  if (choice === 'pages' && link && (toSource(link) === home || isOwnPath(toSource(link))))
    return 'Skipped: this site has its own page for that URL';
  if (SHOP_PAGE.test(content.slice(0, 500))) return "Skipped: a page of the old shop's checkout or accounts";
  return content ? null : HAS_NO_TEXT;
}
