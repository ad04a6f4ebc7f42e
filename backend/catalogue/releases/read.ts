import { and, eq, getTableColumns, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { AdminRelease, ReleaseFile } from '@/lib/contract/releases/calls';
import {
  ARCHITECTURES,
  formatSize,
  newestForMostPcs,
  releaseFileName,
  type Channel,
} from '@/lib/domain/releases/release';
import { compareVersions } from '@/lib/domain/releases/version';
import { releaseFilePath } from '@/lib/domain/site/paths';
import type { ProductListing } from '@/lib/domain/site/product-details';
import type { Backend } from '../../platform/backend';
import { versionOf } from '../../platform/http/versions';
import type { ProductRecord } from '../products/products';
import { releaseFiles, releases } from './tables';

export type FileRow = typeof releaseFiles.$inferSelect;
/** A release and its files, with the main file first. */
export type ReleaseRow = typeof releases.$inferSelect & { files: [FileRow, ...FileRow[]] };

export const isPublished = eq(releases.status, 'published');

/** Returns the matching releases, newest first. Without `hasNotes`, their notes are not read and are empty. */
async function readReleases(
  { db }: Backend,
  where: SQL | undefined,
  hasNotes: boolean,
): Promise<ReleaseRow[]> {
  const notes = hasNotes ? releases.notes : sql<string>`''`;
  const joined = await db
    .select({ release: { ...getTableColumns(releases), notes }, file: releaseFiles })
    .from(releases)
    .innerJoin(releaseFiles, eq(releaseFiles.releaseId, releases.id))
    .where(where);
  const placeOf = ({ architecture }: FileRow): number => ARCHITECTURES.indexOf(architecture);
  const rows = new Map<number, ReleaseRow>();
  for (const { release, file } of joined.toSorted((a, b) => placeOf(a.file) - placeOf(b.file))) {
    const row = rows.get(release.id);
    if (row) row.files.push(file);
    else rows.set(release.id, { ...release, files: [file] });
  }
  return [...rows.values()].toSorted((first, second) => compareVersions(second.version, first.version));
}

export const releasesOf = (backend: Backend, productId: number): Promise<ReleaseRow[]> =>
  readReleases(backend, eq(releases.productId, productId), true);

/** Returns the releases of these products, newest first, with empty notes. The notes are most of the bytes. */
export const releasesWithoutNotes = (backend: Backend, productIds: number[]): Promise<ReleaseRow[]> =>
  readReleases(backend, inArray(releases.productId, productIds), false);

/**
 * Returns the published releases in a channel. The beta channel includes stable releases, so that testers are
 * offered the final version.
 */
export const offeredIn = (channel: Channel, rows: ReleaseRow[]): ReleaseRow[] =>
  rows.filter((row) => row.status === 'published' && (channel === 'beta' || row.channel === 'stable'));

export const revisionOf = ({ channel, status, notes, minimumWindows, files }: ReleaseRow): string =>
  versionOf([
    channel,
    status,
    notes,
    minimumWindows,
    files.map((file) => [file.architecture, file.signature, file.sha256]),
  ]);

export function describeRelease({ settings }: Backend, product: string, row: ReleaseRow): AdminRelease {
  const { version, channel, status, notes, minimumWindows } = row;
  function describeFile(file: FileRow): ReleaseFile {
    const { architecture, signature, size, sha256, isMissing } = file;
    const fileName = releaseFileName(product, version, file);
    const url = file.url ?? new URL(releaseFilePath(product, fileName), settings.SITE_URL).href;
    return { architecture, signature, fileName, size, sha256, url, isHosted: !file.url, isMissing };
  }
  return {
    ...{ product, version, channel, status, notes, minimumWindows },
    ...describeFile(row.files[0]),
    files: row.files.map(describeFile),
    publishedAt: row.publishedAt?.toISOString() ?? null,
    revision: revisionOf(row),
  };
}

/**
 * Returns each product's listing with its newest stable release. The size of the release's main file replaces
 * the size typed in the admin.
 */
export async function listingsWithReleases(
  backend: Backend,
  records: ProductRecord[],
): Promise<ProductListing[]> {
  const ids = records.map(({ id }) => id);
  const everPublished = and(isNotNull(releases.publishedAt), inArray(releases.productId, ids));
  const rows = await readReleases(backend, everPublished, false);
  return records.map(({ id, listing }) => {
    const own = rows.filter(({ productId }) => productId === id);
    const row = newestForMostPcs(offeredIn('stable', own));
    if (!row?.publishedAt) return own.length > 0 ? { ...listing, wasReleased: true } : listing;
    const { version, minimumWindows, size, files } = describeRelease(backend, listing.slug, row);
    const release = {
      ...{ version, minimumWindows, size, publishedAt: row.publishedAt.toISOString() },
      files: files.map(({ architecture, fileName, size, sha256 }) => ({
        architecture,
        fileName,
        size,
        sha256,
      })),
    };
    return { ...listing, fileSize: formatSize(size), release, wasReleased: true };
  });
}
