import type { HelpChoices, OldSite } from '@/lib/contract/wordpress/calls';
import type { PostKind } from '@/lib/domain/blog/post';
import { htmlToText } from '@/lib/domain/blog/text';
import { toLanguageTag } from '@/lib/domain/language';
import { toSource } from '@/lib/domain/redirects/source';
import { isPartlyHidden } from './body';
import type { Attachment, StoredTable } from './content/source';
import { withStoredContent } from './content/stored-content';
import {
  basePathOf,
  importKeyOf,
  metaValues,
  permalinksOf,
  reasonToImportAsDraft,
  reasonToSkip,
  termSlug,
  termsOf,
  titleOf,
  toPlainTextLine,
  wantedSlug,
} from './entry';
import { choiceFor, docsFolderOf, HAS_NO_TEXT, kindOf } from './help-items';
import { hostOf, webUrl } from './old-site';
import { readExport, textOf, type XmlElement } from './read-export';

interface ScannedPost {
  key: string;
  kind: PostKind;
  slug: string;
  isPublic: boolean;
  /** The limit that the post exceeds, if any. Such a post is skipped. */
  problem?: string;
  /** The post's WordPress URLs, normalised by `toSource`. */
  permalinks: string[];
  categorySlugs: string[];
  /** Each `nicename` is the tag's slug in WordPress. */
  tags: Record<'nicename' | 'name', string>[];
}

export interface OldCategory {
  name: string;
  /** The category's slug as it appeared in WordPress URLs. */
  nicename: string;
  parent?: string;
  id?: string;
}

/**
 * The facts that a first pass collects from the whole export. They are needed before any post can be
 * imported.
 */
export interface ExportOverview {
  site: OldSite & { name: string; tagline: string };
  /** The language of the whole site, if the export states one. */
  language: string | null;
  chosen: HelpChoices;
  posts: ScannedPost[];
  /**
   * Maps the id of each public page or documentation article to its title. The title becomes the help topic
   * of its child pages.
   */
  helpTitles: Map<string, string>;
  /** The ids of the pages and pieces of documentation that have children. */
  helpParents: Set<string>;
  /** The old URLs that only listed documentation, normalised by `toSource`. They redirect to Support. */
  helpLists: Set<string>;
  /** Maps each author's login to their display name. */
  authors: Map<string, string>;
  /**
   * `attachments` is keyed by the attachment's id, and `attachedTo` by the id of the post that it was
   * uploaded to.
   */
  attachments: Map<string, Attachment>;
  attachedTo: Map<string, Attachment[]>;
  /** Maps the URL of each WordPress attachment page, normalised by `toSource`, to the URL of its file. */
  attachmentPages: Map<string, string>;
  reusableBlocks: Map<string, string>;
  tables: Map<string, StoredTable>;
  /** Categories are keyed by slug. */
  categories: Map<string, OldCategory>;
}

/**
 * Strings are copied before they are stored. In V8, a substring keeps the parser's whole chunk of text in
 * memory, and a copy does not.
 */
const copyOf = structuredClone;

function addHost(hosts: string[], href: string): void {
  const url = webUrl(href);
  if (url && !hosts.includes(hostOf(url)) && hosts.length < 20) hosts.push(hostOf(url));
}

function scanAttachment(item: XmlElement, overview: ExportOverview): void {
  const { id, parent, pages, ...file } = copyOf({
    id: textOf(item, 'wp:post_id'),
    parent: textOf(item, 'wp:post_parent'),
    pages: [textOf(item, 'link')].filter(Boolean).map(toSource),
    url: textOf(item, 'wp:attachment_url') || textOf(item, 'guid'),
    alt: toPlainTextLine(metaValues(item, '_wp_attachment_image_alt')[0] ?? ''),
    caption: htmlToText(textOf(item, 'excerpt:encoded')),
    order: Number(textOf(item, 'wp:menu_order')) || 0,
  });
  if (!/^(https?:)?\//.test(file.url)) return;
  overview.attachments.set(id, file);
  if (!overview.attachedTo.get(parent)?.push(file)) overview.attachedTo.set(parent, [file]);
  for (const page of pages) if (page !== '/') overview.attachmentPages.set(page, file.url);
  addHost(overview.site.mediaHosts, file.url);
}

function scanTable(item: XmlElement, { tables }: ExportOverview): void {
  const table = copyOf({
    rows: textOf(item, 'content:encoded'),
    options: metaValues(item, '_tablepress_table_options')[0] ?? '',
    visibility: metaValues(item, '_tablepress_table_visibility')[0] ?? '',
  });
  for (const id of metaValues(item, '_tablepress_export_table_id')) tables.set(copyOf(id), table);
}

/** Returns whether a post will be published, given the reusable blocks and tables that are known so far. */
export function isPublic(item: XmlElement, { reusableBlocks, tables }: ExportOverview): boolean {
  const footnotes = metaValues(item, 'footnotes')[0] ?? '';
  const stored = { reusableBlocks, tables, footnotes, note: () => undefined };
  return !reasonToImportAsDraft(
    item,
    isPartlyHidden(withStoredContent(textOf(item, 'content:encoded'), stored)),
  );
}

function scanHelpItem(item: XmlElement, skipped: string | null, overview: ExportOverview): void {
  if (reasonToImportAsDraft(item, false)) return;
  overview.helpTitles.set(copyOf(textOf(item, 'wp:post_id')), copyOf(titleOf(item)));
  overview.helpParents.add(copyOf(textOf(item, 'wp:post_parent')));
  if (choiceFor(item) !== 'docs' || !overview.chosen.docs) return;
  // Collect the URLs of the old site's index pages, so that they can redirect to Support. An index page only
  // lists articles: it is the documentation's root, such as `/docs`, or a section with no text of its own.
  const { address } = overview.site;
  const lists = [
    ...docsFolderOf(item, basePathOf(address)),
    ...(skipped === HAS_NO_TEXT ? permalinksOf(item, address) : []),
  ];
  for (const url of lists) overview.helpLists.add(copyOf(url));
}

function scanItem(item: XmlElement, overview: ExportOverview): void {
  const type = textOf(item, 'wp:post_type');
  const content = textOf(item, 'content:encoded');
  if (type === 'attachment') scanAttachment(item, overview);
  if (type === 'tablepress_table') scanTable(item, overview);
  if (type === 'wp_block' && textOf(item, 'wp:status') === 'publish' && !textOf(item, 'wp:post_password'))
    overview.reusableBlocks.set(copyOf(textOf(item, 'wp:post_id')), copyOf(content));
  const kind = kindOf(item);
  const skipped = reasonToSkip(item, overview);
  if (kind === 'help') scanHelpItem(item, skipped, overview);
  if (skipped) return;

  const categories = kind === 'post' ? termsOf(item, 'category') : [];
  for (const { slug, ...category } of categories)
    if (!overview.categories.has(slug)) overview.categories.set(copyOf(slug), copyOf(category));
  overview.posts.push(
    copyOf({
      key: importKeyOf(item, overview.site.address),
      kind,
      slug: wantedSlug(item),
      isPublic: isPublic(item, overview),
      permalinks: permalinksOf(item, overview.site.address),
      categorySlugs: categories.map(({ slug }) => slug),
      tags:
        kind === 'post' ? termsOf(item, 'post_tag').map(({ nicename, name }) => ({ nicename, name })) : [],
    }),
  );
}

function scanCategory(entry: XmlElement, { categories }: ExportOverview): void {
  const name = toPlainTextLine(textOf(entry, 'wp:cat_name'));
  const nicename = textOf(entry, 'wp:category_nicename');
  const parent = termSlug(textOf(entry, 'wp:category_parent'), '');
  const slug = termSlug(nicename, name);
  if (name && slug)
    categories.set(copyOf(slug), copyOf({ name, nicename, parent, id: textOf(entry, 'wp:term_id') }));
}

/** Reads the whole export and returns an overview of it. Throws if the file is invalid or incomplete. */
export async function scanExport(
  file: AsyncIterable<Uint8Array>,
  chosen: HelpChoices = {},
): Promise<ExportOverview> {
  const site: ExportOverview['site'] = { address: '', name: '', tagline: '', hosts: [], mediaHosts: [] };
  const overview: ExportOverview = {
    site,
    language: null,
    chosen,
    posts: [],
    helpTitles: new Map(),
    helpParents: new Set(),
    helpLists: new Set(),
    authors: new Map(),
    attachments: new Map(),
    attachedTo: new Map(),
    attachmentPages: new Map(),
    reusableBlocks: new Map(),
    categories: new Map(),
    tables: new Map(),
  };
  for await (const entry of readExport(file)) {
    if (entry.name === 'item') scanItem(entry, overview);
    if (entry.name === 'wp:category') scanCategory(entry, overview);
    if (entry.name === 'link') site.address = entry.text.trim();
    if (entry.name === 'link' || entry.name === 'wp:base_blog_url') addHost(site.hosts, entry.text.trim());
    if (entry.name === 'language') overview.language = toLanguageTag(entry.text);
    if (entry.name === 'title') site.name = toPlainTextLine(entry.text);
    if (entry.name === 'description') site.tagline = toPlainTextLine(entry.text);
    if (entry.name === 'wp:author') {
      overview.authors.set(
        textOf(entry, 'wp:author_login'),
        toPlainTextLine(textOf(entry, 'wp:author_display_name')),
      );
    }
  }
  // WordPress.com serves the uploads of `name.wordpress.com` from `name.files.wordpress.com`.
  const hosted = site.hosts.filter((host) => host.endsWith('.wordpress.com'));
  site.hosts.push(...hosted.map((host) => host.replace(/wordpress\.com$/, 'files.$&')));
  site.mediaHosts.push(...site.hosts);
  return overview;
}
