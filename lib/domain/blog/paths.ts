import type { PostKind } from './post';

export const BLOG_PATH = '/blog';
export const FEED_PATH = '/blog/rss.xml';
export const SEARCH_PATH = '/blog/search';

/** Help articles live in this folder. The folder has no page of its own, because Support lists them. */
export const HELP_FOLDER = '/help';
export const SUPPORT_PATH = '/support';
export const HELP_LIST_PATH = '/support#help-articles';
export const HELP_SEARCH_PATH = '/support/search';

export const folderOf = (kind: PostKind = 'post'): string => (kind === 'help' ? HELP_FOLDER : BLOG_PATH);

export const postPath = (slug: string, kind?: PostKind): string =>
  `${folderOf(kind)}/${encodeURIComponent(slug)}`;

/** The first page of a post's comments is on the post itself. This path serves the later pages. */
export const laterCommentsPath = (slug: string): string =>
  `${BLOG_PATH}/comments/${encodeURIComponent(slug)}`;

export const commentsPath = (slug: string, page: number): string =>
  page === 1 ? `${postPath(slug)}#comments` : `${laterCommentsPath(slug)}?page=${page}`;

export const categoryPath = (slug: string): string => `/categories/${encodeURIComponent(slug)}`;

/** Returns the path of one page of the blog's post list, or of a category's post list. */
export function listPath(page: number, category?: string): string {
  const first = category ? categoryPath(category) : BLOG_PATH;
  return page === 1 ? first : `${first}/page/${page}`;
}

/** Returns the path of the search results for some words or for one tag. */
export function searchPath(query: { q: string } | { tag: string }, page = 1): string {
  return `${SEARCH_PATH}?${new URLSearchParams({ ...query, ...(page > 1 && { page: String(page) }) })}`;
}
