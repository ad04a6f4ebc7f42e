import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';
import { headersOfEveryResponse } from '@/lib/node/http/security-headers';
import { REQUEST_ID_HEADER } from '@/lib/node/logging/request-id';
import { buildFolder } from '@/lib/node/process/earlier-builds';
import type { Settings } from '@/lib/node/settings/settings';

/**
 * Returns the folder that holds a build's static files and a copy of `public/`, laid out by URL, with their
 * `.br` and `.gz` versions.
 */
export const assetsFolder = (buildDir: string): string => path.join(buildDir, 'assets');

/**
 * Returns true if sirv can serve the request. sirv mishandles ranges and ignores preconditions, so those
 * requests go to Next.
 */
function isForWholeFile({ method, headers }: IncomingMessage): boolean {
  return (
    (method === 'GET' || method === 'HEAD') &&
    !headers.range &&
    !headers['if-match'] &&
    !headers['if-unmodified-since']
  );
}

/**
 * Drops the headers that a file with a hash in its name does not need, which saves over 1 kB on a first
 * visit. ETag and Last-Modified go because the file never changes, so browsers do not revalidate it. The
 * request id goes because the request is not logged.
 */
function dropNeedlessHeaders(response: ServerResponse): void {
  response.removeHeader(REQUEST_ID_HEADER);
  // sirv has no option to leave out Last-Modified, and passes its own headers straight to `writeHead`.
  const { writeHead } = response;
  response.writeHead = (status: number, headers?: unknown) => {
    const needed = Object.entries(headers ?? {}).filter(([name]) => !/^(etag|last-modified)$/i.test(name));
    return Reflect.apply(writeHead, response, [status, Object.fromEntries(needed)]);
  };
}

/**
 * Returns a handler that serves the build's static files. The handler returns true if it served the request.
 */
export function staticFiles(
  settings: Settings,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  const headers = headersOfEveryResponse(settings);
  const serve = sirv(assetsFolder(buildFolder(settings)), {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders(response, pathname) {
      const hasHashInName = pathname.startsWith('/_next/static/');
      if (hasHashInName) dropNeedlessHeaders(response);
      response.setHeader(
        'cache-control',
        hasHashInName ? 'public, max-age=31536000, immutable' : 'public, max-age=86400',
      );
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    },
  });
  return (request, response) => {
    let isServed = isForWholeFile(request);
    if (isServed) serve(request, response, () => void (isServed = false));
    return isServed;
  };
}
