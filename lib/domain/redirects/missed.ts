import { isOwnPath } from './own-paths';
import { decodeUrl, parseUrl, toSource } from './source';

export const LONGEST_MISSED_PATH = 200;
/** A storefront reports at most this many different URLs in one call. */
export const MOST_MISSES_REPORTED = 100;
/** The backend stores this many of the most frequent 404 URLs, plus this many of the most recent. */
export const MISSES_STORED = 500;
export const MISS_RETENTION_DAYS = 90;

export interface Miss {
  path: string;
  count: number;
  referrer: string | null;
}

/** A path with any other character is an attack, a mangled query string or an email address. */
const PLAIN_PATH = /^[\p{L}\p{M}\p{N}/._~+,()' -]+$/u;
/** Matches hidden files, and the folders in which scanners look for other software. */
const PROBED_FOLDER =
  /\/(\.|_)|\/(wp-(admin|login|includes|json|config)|wp-content\/(plugins|themes)|xmlrpc|cgi-bin|phpmyadmin|phpinfo|administrator|actuator|autodiscover|owa|vendor|node_modules|server-status)\b/;
/** Matches files that are no page or download, such as a page's assets and a server's configuration. */
const NOT_A_PAGE =
  /\.(m?js|css|map|json|xml|txt|ico|png|jpe?g|gif|svg|webp|avif|woff2?|ttf|env|ini|ya?ml|conf(ig)?|log|sql|bak|old|key|pem|sh|py)$/;
/**
 * Matches scripts and archives, such as `.php` and `.zip` files. Scanners guess thousands of these URLs, but
 * an old site may have had real ones. A 404 for one is recorded only if the request has a referrer, which
 * suggests that someone followed a link.
 */
const SCRIPT_OR_ARCHIVE = /\.(php\d?|aspx?|jsp|cgi|zip|rar|7z|tar|t?gz)$/;

/** Matches the site's private links, even if a mail program has put something in front of them. */
const PRIVATE_LINK = /\/(receipts|preview|forms\/renew|api\/(unsubscribe|checkout|purchases))\//i;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}/i;
const LICENCE_KEY = /([A-Z\d]{4,}-){3}[A-Z\d]{4,}/;

/**
 * Returns whether a path segment looks like a random token. Tokens switch between lower case, upper case and
 * digits far more often than words do.
 */
function looksRandom(segment: string): boolean {
  const changes = segment.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
  return segment.length >= 16 && changes >= Math.min(8, segment.length / 4);
}

function isSafeToStore(path: string): boolean {
  if (path.length > LONGEST_MISSED_PATH || !PLAIN_PATH.test(path)) return false;
  return (
    ![PRIVATE_LINK, UUID, LICENCE_KEY].some((secret) => secret.test(path)) &&
    !path.split('/').some(looksRandom)
  );
}

/**
 * Returns the referrer's path if it is a public page of this site. Otherwise returns only the host name,
 * because the path may be private.
 */
function describeReferrer(referrer: string | null, siteUrl: string): string | null {
  if (!referrer || !/^https?:\/\//.test(referrer) || !URL.canParse(referrer)) return null;
  const { hostname, pathname } = new URL(referrer);
  const path = decodeUrl(pathname);
  const isPublicPage =
    hostname === new URL(siteUrl).hostname && !/^\/admin\b/.test(path) && isSafeToStore(path);
  return isPublicPage ? path : hostname.slice(0, LONGEST_MISSED_PATH);
}

/**
 * Returns what may be stored about a request that got a 404. Returns null for a scanner's guess, and for a
 * URL that may hold a secret. Query strings are never stored.
 */
export function toMiss(url: string, referrer: string | null, siteUrl: string): Miss | null {
  const { pathname } = parseUrl(url);
  const path = toSource(pathname);
  if (!isSafeToStore(decodeUrl(pathname)) || path.length > LONGEST_MISSED_PATH || isOwnPath(path))
    return null;
  if (PROBED_FOLDER.test(path) || NOT_A_PAGE.test(path) || (SCRIPT_OR_ARCHIVE.test(path) && !referrer))
    return null;
  return { path, count: 1, referrer: describeReferrer(referrer, siteUrl) };
}
