import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { UPLOAD_TIMEOUT_MS } from '@/lib/contract/platform/files';
import { hasLinkKeys, withoutLinkKeys } from '@/lib/domain/campaigns/link';
import { nginxExpiry } from '@/lib/node/http/nginx-expiry';
import { dropSlowClient } from '@/lib/node/http/slow-clients';
import { enterRequestId, REQUEST_ID_HEADER, requestIdFrom } from '@/lib/node/logging/request-id';
import { compressWhenDone } from './compression';

/** A route handler sets this header instead of Content-Length. See `restoreFileLength`. */
export const FILE_LENGTH_HEADER = 'x-file-length';

/**
 * Sends a handler's `FILE_LENGTH_HEADER` as Content-Length. Next removes Content-Length from a route
 * handler's response, and without it browsers and updaters cannot display a download's progress.
 */
export function restoreFileLength(response: ServerResponse): void {
  const { writeHead } = response;
  response.writeHead = (...args: unknown[]) => {
    const length = response.getHeader(FILE_LENGTH_HEADER);
    if (length !== undefined) {
      response.removeHeader(FILE_LENGTH_HEADER);
      if (!response.hasHeader('content-encoding')) response.setHeader('content-length', String(length));
    }
    return Reflect.apply(writeHead, response, args);
  };
}

/**
 * Makes browsers and CDNs revalidate a pre-rendered page on every visit. Next's own Cache-Control lets them
 * serve a stale page, with old prices, for up to a year.
 *
 * Neither of Next's options solves this. With `expireTime`, a CDN can still serve its old copy after the page
 * has been refreshed. A `headers` rule matches by path alone, so it would also mark private pages as
 * `public`.
 */
function correctCacheControl(request: IncomingMessage, response: ServerResponse): void {
  const isBehindProxy = Boolean(request.headers['x-forwarded-for']);
  const isLink = hasLinkKeys(new URLSearchParams(request.url?.split('?')[1]));
  const setHeader = response.setHeader.bind(response);
  response.setHeader = (name, value) => {
    if (name.toLowerCase() !== 'cache-control' || !String(value).startsWith('s-maxage'))
      return setHeader(name, value);
    // The response to a campaign link sets cookies, such as the coupon, so no shared cache may store it.
    if (isLink) return setHeader(name, 'private, no-cache');
    if (isBehindProxy) setHeader(...nginxExpiry());
    return setHeader(name, 'public, max-age=0, must-revalidate');
  };
}

/**
 * Removes a link's coupon and campaign parameters from the request before a page renders. Next writes the
 * request's URL into the page that it caches for everyone, even when `proxy.ts` has rewritten that URL.
 * Without this, one visitor's coupon would be served to all the others.
 */
function hideLinkFromPage(request: IncomingMessage, response: ServerResponse): void {
  const [path, search = ''] = (request.url ?? '').split(/(\?.*)/);
  const rest = withoutLinkKeys(search);
  if (rest === search) return;
  const setHeader = response.setHeader.bind(response);
  response.setHeader = (name, value) => {
    // Next sets this header after `proxy.ts` has read the parameters, and before the page renders.
    if (name === 'x-middleware-rewrite') request.url = path + rest;
    return setHeader(name, value);
  };
}

/**
 * Gives every POST a Content-Type, so that the matcher in `proxy.ts` sees it. A matcher cannot test a
 * request's method, so it recognises a POST by that header. RFC 9110 lets a server assume this type when none
 * is sent.
 */
function assumeContentType({ method, headers }: IncomingMessage): void {
  if (method === 'POST') headers['content-type'] ||= 'application/octet-stream';
}

interface RequestStart {
  request: IncomingMessage;
  response: ServerResponse;
  server: Server;
}

/**
 * Gives every request an id and applies the wrappers above. Node publishes each request on a diagnostics
 * channel before Next sees it, so this works under `next start` too, and without the cost of `proxy.ts`.
 */
export function watchRequests({ compresses = false } = {}): void {
  subscribe('http.server.request.start', (message) => {
    const { request, response, server } = message as RequestStart;
    // Node's default of five minutes is too short for a large upload, and `next start` has no option for it.
    server.requestTimeout = UPLOAD_TIMEOUT_MS;
    dropSlowClient(request, response);
    const requestId = requestIdFrom(request.headers[REQUEST_ID_HEADER]);
    enterRequestId(requestId);
    response.setHeader(REQUEST_ID_HEADER, requestId);
    assumeContentType(request);
    correctCacheControl(request, response);
    restoreFileLength(response);
    hideLinkFromPage(request, response);
    if (compresses) compressWhenDone(request, response);
  });
}
