import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { REQUEST_ID_HEADER } from '@/lib/node/logging/request-id';
import { singleton } from '@/lib/node/singleton';

interface Page {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/**
 * The cache in this file is bypassed for this long after a refresh request. Next expires its own cached pages
 * only once that request has ended. Until then it may serve an old page, which this cache must not store.
 */
const PAUSE_AFTER_REFRESH_MS = 2000;
/**
 * With these request headers, the response may be React's data, a byte range or a 304 instead of the page.
 */
const CHANGES_THE_RESPONSE = /^(rsc$|range$|if-)/;
/** Next sets this cookie in draft mode, where it renders pages afresh. */
export const PREVIEW_COOKIE = '__prerender_bypass';

const lastRefresh = singleton('last-refresh', () => ({ at: 0 }));

/** Pauses the cache of recent pages, so that a refresh takes effect on the very next request. */
export function noteRefresh(): void {
  lastRefresh.at = Date.now();
}

function isCacheableRequest({ method, url = '', headers }: IncomingMessage): boolean {
  return (
    method === 'GET' &&
    !url.includes('?') &&
    !headers.cookie?.includes(PREVIEW_COOKIE) &&
    !Object.keys(headers).some((name) => CHANGES_THE_RESPONSE.test(name))
  );
}

function isSameForEveryone(response: ServerResponse): boolean {
  return (
    response.statusCode === 200 &&
    !response.headersSent &&
    response.getHeader('x-nextjs-cache') === 'HIT' &&
    String(response.getHeader('cache-control')).startsWith('public') &&
    !response.hasHeader('set-cookie')
  );
}

/**
 * Returns a handler that caches each pre-rendered page until the current second ends. The handler returns
 * true if it served the request from that cache.
 *
 * This cache raises throughput. Next takes about a millisecond to serve a page from its own cache, and twice
 * as long if the request goes through `proxy.ts`.
 */
export function recentPages(): (request: IncomingMessage, response: ServerResponse) => boolean {
  let recent = { second: 0, pages: new Map<string, Page>() };

  return (request, response) => {
    if (!isCacheableRequest(request) || Date.now() - lastRefresh.at < PAUSE_AFTER_REFRESH_MS) return false;
    const second = Math.floor(Date.now() / 1000);
    if (second !== recent.second) recent = { second, pages: new Map() };
    const { pages } = recent;
    const isBehindProxy = Boolean(request.headers['x-forwarded-for']);
    const key = `${request.url} ${isBehindProxy} ${request.headers['accept-encoding']}`;

    const page = pages.get(key);
    if (page) {
      response.writeHead(200, page.headers).end(page.body);
      return true;
    }
    const { end } = response;
    response.end = (body?: unknown, ...rest: unknown[]) => {
      if (Buffer.isBuffer(body) && isSameForEveryone(response)) {
        const headers = response.getHeaders();
        delete headers[REQUEST_ID_HEADER];
        pages.set(key, { headers, body });
      }
      return Reflect.apply(end, response, [body, ...rest]);
    };
    return false;
  };
}
