import 'server-only';
import {
  categoryPath,
  FEED_PATH,
  laterCommentsPath,
  listPath,
  postPath,
  SEARCH_PATH,
} from '@/lib/domain/blog/paths';
import { pageCount } from '@/lib/domain/blog/post';
import { STUB_CATEGORIES, STUB_POSTS } from '@/lib/domain/blog/stubs';
import { MAX_LENGTH } from '@/lib/domain/validation/limits';
import { getHost } from '@/lib/storefront/host/get-host';
import { cachedResponse } from '@/lib/storefront/stores/response-cache';
import { fetchCategories } from '@/lib/storefront/v1/blog/sidebar';
import { CATEGORIES_KEY, helpKey, postKey } from '../cache/keys';

/** A page's canonical path, or null if the page does not exist. */
type CanonicalPath = string | null;

// These reads use the same cache keys as the blog's pages, so the proxy and the pages see the same data while
// the API server is down. For example, if a read here finds that a post was deleted, the page's cached
// response is replaced too.
const SAVED = { isSaved: true };

async function resolvePost(slug: string): Promise<CanonicalPath> {
  if (await cachedResponse(postKey(slug), () => getHost().posts.find(slug), SAVED)) return postPath(slug);
  const current = await getHost().posts.follow(slug);
  if (current) return postPath(current);
  return STUB_POSTS.includes(slug) ? postPath(slug) : null;
}

/** A post's later comments exist wherever the post does, and follow it to a new slug. */
async function resolveComments(slug: string): Promise<CanonicalPath> {
  const path = await resolvePost(slug);
  return path && laterCommentsPath(decodeURIComponent(path.slice(path.lastIndexOf('/') + 1)));
}

async function resolveHelpArticle(slug: string): Promise<CanonicalPath> {
  const { help } = getHost();
  const article = help && (await cachedResponse(helpKey(slug), () => help.find(slug), SAVED));
  return article && postPath(slug, 'help');
}

async function hasCategory(slug: string): Promise<boolean> {
  return (await cachedResponse(CATEGORIES_KEY, fetchCategories, SAVED)).some(
    (category) => category.slug === slug,
  );
}

async function resolveList(page: number, category?: string): Promise<CanonicalPath> {
  if (category && !(await hasCategory(category))) return null;
  if (page > 1 && page > pageCount((await getHost().posts.list({ page, category })).total)) return null;
  return listPath(page, category);
}

/** Resolves a WordPress-style category URL, such as /blog/category/parent/child. */
async function resolveNestedCategory(trail: string): Promise<CanonicalPath> {
  const slug = trail.slice(trail.lastIndexOf('/') + 1);
  if (await hasCategory(slug)) return categoryPath(slug);
  if (!STUB_CATEGORIES.includes(trail)) return null;
  return (await resolvePost(slug)) ?? `/blog/category/${trail}`;
}

const PAGE = String.raw`/page/([1-9]\d{0,5})`;
const ROUTES: [RegExp, (first: string, second?: string) => Promise<CanonicalPath>][] = [
  [new RegExp(`^/blog${PAGE}$`), (page) => resolveList(Number(page))],
  [new RegExp(`^/categories/([^/]+)(?:${PAGE})?$`), (slug, page = '1') => resolveList(Number(page), slug)],
  [/^\/blog\/category\/(.+)$/, resolveNestedCategory],
  [/^\/blog\/comments\/([^/]+)$/, resolveComments],
  [/^\/blog\/([^/]+)$/, resolvePost],
  [/^\/help\/([^/]+)$/, resolveHelpArticle],
];

function decodeSlug(encoded: string): string | null {
  try {
    const slug = decodeURIComponent(encoded);
    return slug.length <= MAX_LENGTH.slug && !/\p{Cc}/u.test(slug) ? slug : null;
  } catch {
    return null;
  }
}

/**
 * Returns true if it takes an API call to know whether this path exists, as for a post or a help article.
 */
export function isDecidedByHost(path: string): boolean {
  return /^\/(blog|categories|help)\/.*[^/]$/.test(path) && path !== FEED_PATH && path !== SEARCH_PATH;
}

export async function resolveBlogUrl(path: string): Promise<CanonicalPath> {
  for (const [pattern, find] of ROUTES) {
    const [, encoded, page] = pattern.exec(path) ?? [];
    if (!encoded) continue;
    const slug = decodeSlug(encoded);
    return slug ? find(slug, page) : null;
  }
  return null;
}
