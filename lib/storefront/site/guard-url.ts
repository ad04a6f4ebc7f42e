import 'server-only';
import { NextResponse, type NextRequest } from 'next/server';
import { startingSite } from '@/lib/content/starting-point/site';
import { HELP_FOLDER, HELP_LIST_PATH } from '@/lib/domain/blog/paths';
import { isOwnPath, isOwnRoute } from '@/lib/domain/redirects/own-paths';
import { decodeUrl, parseUrl, toSource, withQueryOf } from '@/lib/domain/redirects/source';
import { BUILT_IN_PATHS } from '@/lib/domain/site/page';
import type { Site } from '@/lib/domain/site/site';
import { urlMap } from '@/lib/domain/site/url-map';
import { nginxExpiry } from '@/lib/node/http/nginx-expiry';
import { getSettings } from '@/lib/node/settings/settings';
import { isDecidedByHost, resolveBlogUrl } from '../blog/resolve-url';
import { SITE_KEY } from '../cache/keys';
import { getHost } from '../host/get-host';
import { showNotFound } from '../http/not-found';
import { cachedResponse } from '../stores/response-cache';
import { countMiss } from './count-miss';

/**
 * A request waits at most this long for a slow API call, and then uses an older cached response if there is
 * one.
 */
const PATIENCE_MS = 1000;

function readCached<T>(key: string, read: () => Promise<T>, isSaved = false): Promise<T> {
  return cachedResponse(key, read, {
    maxAgeMs: getSettings().REFRESH_SECONDS * 1000,
    patienceMs: PATIENCE_MS,
    isSaved,
  });
}

export const cachedSite = (): Promise<Site> =>
  readCached(SITE_KEY, getHost().site.read, true).catch(() => startingSite);

/** Returns the canonical path of the requested page, or null if there is no such page. */
async function findPage(path: string): Promise<string | null> {
  // If the API call fails, assume that the page exists and let Next handle the request. Next either serves
  // its cached copy, or fails to render and caches nothing.
  if (isDecidedByHost(path))
    return readCached(`canonical-path:${path}`, () => resolveBlogUrl(path)).catch(() => path);
  const target = urlMap(await cachedSite()).get(decodeUrl(path));
  if (!target) return null;
  return target.kind === 'redirect' ? encodeURI(target.to) : path;
}

async function findOneRedirect(pathAndQuery: string): Promise<string | null> {
  const source = toSource(pathAndQuery);
  if (isOwnPath(source)) return null;
  // The cache key includes the path in its original letter case, because a wildcard redirect such as
  // `/docs/*` copies the rest of the path into its target.
  const key = `redirect:${parseUrl(pathAndQuery).pathname} ${source}`;
  return readCached(key, () => getHost().findRedirect(pathAndQuery)).catch(() => null);
}

/** Browsers give up after about this many redirects. */
const LONGEST_CHAIN = 20;

/**
 * Returns the target of a URL's redirect, or null if it has none or the redirects never end.
 *
 * The admin refuses to save a loop, but one can appear later. For example, `/docs/*` may redirect to the page
 * `/docs/start`. If that page is deleted, its URL matches the wildcard and redirects to itself.
 */
async function findRedirect(pathAndQuery: string): Promise<string | null> {
  const first = await findOneRedirect(pathAndQuery);
  let url = first;
  for (let hops = 0; hops < LONGEST_CHAIN; hops += 1) {
    if (!url?.startsWith('/') || (await findPage(parseUrl(url).pathname))) return first;
    url = await findOneRedirect(url);
  }
  return null;
}

const withSingleSlashes = (pathname: string): string => `/${pathname.split('/').filter(Boolean).join('/')}`;

/**
 * Returns whether a URL currently leads to a page or a redirect. The site's fixed routes are assumed to work.
 */
export async function leadsSomewhere({ pathname, search }: URL): Promise<boolean> {
  const path = withSingleSlashes(pathname);
  return isOwnPath(path) || Boolean((await findPage(path)) ?? (await findRedirect(path + search)));
}

function redirectTo(url: URL): Response {
  // Browsers must not cache this redirect. If a post later got its old slug back, a cached redirect would
  // cause a loop.
  const headers = new Headers([nginxExpiry(), ['cache-control', 'no-cache']]);
  return NextResponse.redirect(url, { status: 308, headers });
}

/**
 * Returns a redirect or a 404 if the URL needs one, and undefined to let Next render the page. Next must not
 * handle an unknown slug itself, because it would send an empty 404 page and cache it on disk for ever.
 */
export async function guardUrl(request: NextRequest): Promise<Response | undefined> {
  const url = new URL(request.url);
  const { pathname, search } = request.nextUrl;
  // API calls are never redirected, because many clients follow a redirect with a GET and drop the body.
  if (pathname.startsWith('/api/')) return;
  const path = withSingleSlashes(pathname);

  const page = await findPage(path);
  // Redirects are looked up for Home too, because WordPress links to posts and feeds with URLs such as
  // `/?p=12`.
  const target = page && path !== '/' ? null : await findRedirect(path + search);
  if (target) return redirectTo(withQueryOf(url, target));
  // Redirect `/help` to the list of help articles, unless the owner has a page or redirect at that URL.
  if (!page && path === HELP_FOLDER && getHost().help) return redirectTo(withQueryOf(url, HELP_LIST_PATH));
  if ((page || path) !== pathname) return redirectTo(new URL((page || path) + search, url));
  if (!page && !isOwnPath(path)) countMiss(request);
  const couldBeRendered =
    isDecidedByHost(path) ||
    path === BUILT_IN_PATHS.partners ||
    (path.lastIndexOf('/') === 0 && !isOwnRoute(path));
  // Let nginx cache this 404, so that it replaces any old page that nginx has cached for the URL.
  if (couldBeRendered && !page) return showNotFound(request, [nginxExpiry()]);
}
