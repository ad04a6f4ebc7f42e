import 'server-only';
import { open, stat } from 'node:fs/promises';
import path from 'node:path';
import { startingProducts } from '@/lib/content/starting-point/products';
import { getReleaseFile, type PublishedRelease } from '@/lib/contract/releases/calls';
import { Refusal } from '@/lib/domain/refusal';
import { unavailablePath } from '@/lib/domain/site/paths';
import type { ProductListing } from '@/lib/domain/site/product-details';
import { toWebStream } from '@/lib/node/http/web-stream';
import { log } from '@/lib/node/logging/log';
import { sha256 } from '@/lib/node/secrets';
import { installerFor, isWebUrl } from '@/lib/node/settings/installers';
import { getSettings } from '@/lib/node/settings/settings';
import { fetchFile } from '../v1/transfer-file';
import { channelOf, getNewestRelease, getReleaseByFile } from './published';
import { sendDownload } from './send-file';

const NO_STORE = { 'cache-control': 'no-store' };

const redirectTo = (location: string, status: number): Response =>
  new Response(null, { status, headers: { location, ...NO_STORE } });

/**
 * Responds to a download that cannot be served. A browser is redirected to a page that explains why. Other
 * clients get an error status, because they would save that page as the installer.
 */
function unavailable(request: Request, { slug, name }: ProductListing, status: 404 | 503): Response {
  if (request.headers.get('accept')?.includes('text/html') && !request.headers.has('range'))
    return redirectTo(encodeURI(unavailablePath(slug)) + (status === 404 ? '?version=gone' : ''), 303);
  const text =
    status === 404
      ? `That version of ${name} is not offered.\n`
      : `The ${name} download is unavailable just now. Please try again later.\n`;
  return new Response(text, {
    status,
    headers: { 'content-type': 'text/plain; charset=utf-8', ...NO_STORE },
  });
}

async function sendRelease(
  request: Request,
  release: PublishedRelease,
  fileName?: string,
): Promise<Response> {
  const { product, version } = release;
  const file = release.files.find((each) => each.fileName === fileName) ?? release;
  if (!file.isHosted) return redirectTo(file.url, 302);
  const { architecture, fileName: name, size, sha256: tag } = file;
  return sendDownload(request, {
    ...{ name, size, tag },
    read: async (start, end) =>
      (
        await fetchFile(
          getReleaseFile,
          { product, version, architecture, start, end },
          undefined,
          request.signal,
        )
      ).body,
  });
}

/**
 * Serves the download of a product that has no release, from the file or URL in its installer setting. If
 * that setting is empty, the download is unavailable. The exception is a sample product that has never had a
 * release, which gets a placeholder text file.
 */
async function sendInstaller(request: Request, listing: ProductListing): Promise<Response> {
  const { slug, name, wasReleased } = listing;
  const { setting, source } = installerFor(slug, getSettings());
  if (!source && (wasReleased || !startingProducts.has(slug))) return unavailable(request, listing, 503);
  if (!source) {
    const text = `This is a placeholder, not the ${name} installer.\r\nThe shop's owner supplies the real one as a release, or with the ${setting} setting.\r\n`;
    const note = new Blob([text]);
    return sendDownload(request, {
      ...{ name: `${slug}-placeholder.txt`, size: note.size, tag: sha256(text) },
      type: 'text/plain; charset=utf-8',
      read: async (start, end) => note.slice(start, end + 1),
    });
  }
  if (isWebUrl(source)) return redirectTo(new URL(source).href, 302);

  const file = await stat(/* turbopackIgnore: true */ source);
  if (!file.isFile()) throw new Error(`${setting} names a folder.`);
  return sendDownload(request, {
    ...{ name: path.basename(source), size: file.size, tag: `${file.size}-${file.mtimeMs}` },
    async read(start, end) {
      const opened = await open(/* turbopackIgnore: true */ source);
      return toWebStream(opened.createReadStream({ start, end }), request.signal);
    },
  });
}

/** Serves the file called `fileName`. Without a name, it serves the newest release's main file. */
export async function downloadResponse(
  request: Request,
  listing: ProductListing,
  fileName?: string,
): Promise<Response> {
  const channel = channelOf(request);
  try {
    if (fileName) {
      const release = await getReleaseByFile(listing.slug, fileName);
      return release ? await sendRelease(request, release, fileName) : unavailable(request, listing, 404);
    }
    // Ignore a failed API call if the cached product has no release. Such a product's installer is named in a
    // setting, so it can be served without the API.
    const newest = await getNewestRelease(listing.slug, channel).catch((error: unknown) =>
      listing.release ? Promise.reject(error) : undefined,
    );
    return await (newest ? sendRelease(request, newest) : sendInstaller(request, listing));
  } catch (error) {
    if (error instanceof Refusal && error.status === 400) throw error;
    log.error({ error, product: listing.slug }, 'a download failed');
    return unavailable(request, listing, 503);
  }
}
