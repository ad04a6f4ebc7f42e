import type { CoveredRelease, KeyDownload } from '@/lib/contract/licences/downloads';
import { newestForMostPcs } from '@/lib/domain/releases/release';
import { shortVersion } from '@/lib/domain/releases/version';
import { downloadPath } from '@/lib/domain/site/paths';
import type { MailBlock } from '@/lib/node/mail/mail';
import {
  describeRelease,
  offeredIn,
  releasesWithoutNotes,
  type ReleaseRow,
} from '../../catalogue/releases/read';
import type { Backend } from '../../platform/backend';
import type { Licence } from './find-licence';

const stableReleases = async (backend: Backend, held: Licence[]): Promise<ReleaseRow[]> =>
  offeredIn(
    'stable',
    await releasesWithoutNotes(backend, [...new Set(held.map(({ productId }) => productId))]),
  );

const covers = ({ updatesUntil }: Licence, { publishedAt }: ReleaseRow): boolean =>
  !updatesUntil || (publishedAt !== null && publishedAt <= updatesUntil);

function newestCovered(backend: Backend, licence: Licence, rows: ReleaseRow[]): CoveredRelease | null {
  const covered = rows
    .filter((row) => covers(licence, row))
    .map((row) => ({ row, files: row.files.filter(({ isMissing }) => !isMissing) }))
    .filter(({ files }) => files.length > 0);
  const newest = newestForMostPcs(covered);
  if (!newest) return null;
  const { version, files } = describeRelease(backend, licence.product, newest.row);
  return {
    version,
    files: files
      .filter(({ isMissing }) => !isMissing)
      .map(({ architecture, url }) => ({ architecture, url })),
  };
}

/**
 * Returns the download for a key's holder. That is normally the product's latest release. If that release
 * came out after the key's updates ended, it would reject the key, so this returns the newest release that
 * the key covers.
 */
function downloadFor(backend: Backend, licence: Licence, stable: ReleaseRow[]): KeyDownload {
  const rows = stable.filter(({ productId }) => productId === licence.productId);
  const usual = newestForMostPcs(rows);
  if (!usual || covers(licence, usual)) return { url: downloadPath(licence.product), olderRelease: null };
  const olderRelease = newestCovered(backend, licence, rows);
  return { url: olderRelease?.files[0]?.url ?? null, olderRelease };
}

/** Adds each key's download. The releases are read once, however many keys there are. */
export async function withDownloads<Held extends Licence>(
  backend: Backend,
  held: Held[],
): Promise<(Held & { download: KeyDownload })[]> {
  const limited = held.filter(({ updatesUntil }) => updatesUntil);
  const stable = limited.length > 0 ? await stableReleases(backend, limited) : [];
  return held.map((licence) => ({ ...licence, download: downloadFor(backend, licence, stable) }));
}

/** Returns the email blocks that link to the keys' downloads. A key that covers no release gets none. */
export async function downloadLinks(backend: Backend, held: Licence[]): Promise<MailBlock[]> {
  return (await withDownloads(backend, held)).flatMap(
    ({ title, download: { url, olderRelease } }): MailBlock[] => {
      if (!url) return [];
      const label = `Download ${title}${olderRelease ? ` ${shortVersion(olderRelease.version)}` : ''}`;
      return [{ type: 'link', label, url: olderRelease ? url : backend.settings.SITE_URL + url }];
    },
  );
}
