import { isOwnPath } from './own-paths';
import { LONGEST_SOURCE, parseUrl, sourcesFor, toSource } from './source';

/** Matches the `/*` that ends a URL's path, as in `/help/*` or `/help/*?from=docs`. */
const WILDCARD = /(?<=^[^?#]*)\/\*(?=$|[?#])/;

/** Returns whether a redirect's source or target stands for a whole folder, as `/docs/*` does. */
export const isFolder = (url: string): boolean => WILDCARD.test(url);

/**
 * Returns every redirect source that could match a URL, in order of priority: the exact sources, then the
 * folders from the deepest up. A folder such as `/docs/*` also matches `/docs` itself. No folder matches a
 * path that has its own route in `app/`.
 */
export function sourcesWithFolders(href: string): string[] {
  const path = toSource(href).replace(/\?.*/, '');
  const ends = isOwnPath(path) ? [] : [...`${path}/`.slice(0, LONGEST_SOURCE).matchAll(/(?<=.)\//g)];
  return [...sourcesFor(href), ...ends.map(({ index }) => `${path.slice(0, index)}/*`).reverse()];
}

/**
 * Returns the URL to which a redirect sends `href`. For a redirect from `/docs/*` to `/help/*`, the URL
 * `/docs/Setup` goes to `/help/Setup`. The copied part keeps its letter case and encoding.
 */
export function targetFor(href: string, { source, target }: { source: string; target: string }): string {
  if (!isFolder(source) || !isFolder(target)) return target;
  const segments = parseUrl(href).pathname.split('/').filter(Boolean);
  if (segments[0] === 'index.php') segments.shift();
  const rest = segments.slice(source.split('/').length - 2).join('/');
  // The slash stays if it is the whole path, as in the target `/*`.
  return target.replace(WILDCARD, (_, offset: number) => (rest || offset === 0 ? `/${rest}` : ''));
}
