/**
 * WordPress identifies a page by these query parameters, as in `/?p=12`. `proxy.ts` has a matcher for each.
 */
export const PAGE_KEYS = ['p', 'page_id', 'cat', 'tag', 'feed'];
/**
 * The maximum length of a redirect's source URL. This many characters fit in a database index even if each
 * takes several bytes.
 */
export const LONGEST_SOURCE = 600;

/**
 * Matches the suffixes that WordPress adds to a URL for another view of the same page, such as `/amp` or
 * `/page/2`.
 */
const OTHER_VIEW = /(?<=.)\/(amp|embed|trackback|feed(\/\w+)?|page\/\d+|comment-page-\d+)$/;
const ANY_SITE = 'https://site.invalid';

/** Decodes a percent-encoded URL, or returns it unchanged if the encoding is invalid. */
export function decodeUrl(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/** Parses a path or an absolute URL. Invalid input is treated as '/'. */
export function parseUrl(href: string): URL {
  const whole = href.startsWith('/') ? ANY_SITE + href : href;
  return new URL(URL.canParse(whole, ANY_SITE) ? whole : '/', ANY_SITE);
}

/**
 * Normalises a URL to the form stored as a redirect's source: a decoded, lower-case path with no trailing
 * slash. The query is dropped, except for one parameter that identifies a WordPress page, such as `?p=12`. If
 * the URL has several, the one that comes first in `PAGE_KEYS` is used.
 */
export function toSource(href: string): string {
  const { pathname, searchParams } = parseUrl(href);
  const segments = decodeUrl(pathname).split('/').filter(Boolean);
  if (segments[0] === 'index.php') segments.shift();
  const key = PAGE_KEYS.find((each) => searchParams.get(each));
  return `/${segments.join('/')}${key ? `?${key}=${searchParams.get(key)}` : ''}`
    .replace(/\p{Cc}/gu, '')
    .toLowerCase()
    .normalize();
}

/** Returns the redirect sources that could match a URL, most specific first. */
export function sourcesFor(href: string): string[] {
  const source = toSource(href);
  const path = source.replace(/\?.*/, '');
  return [...new Set([source, path, path.replace(OTHER_VIEW, '')])].filter(
    (each) => each.length <= LONGEST_SOURCE,
  );
}

/**
 * Returns `target` with the query parameters of `from` added, so that campaign tags survive a redirect.
 * WordPress's `PAGE_KEYS` are not copied.
 */
export function withQueryOf(from: URL, target: string): URL {
  const url = new URL(target, from);
  const own = new Set([...PAGE_KEYS, ...url.searchParams.keys()]);
  for (const [key, value] of from.searchParams) if (!own.has(key)) url.searchParams.append(key, value);
  return url;
}
