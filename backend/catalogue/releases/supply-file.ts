import { createHash, randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { refuseLargeFile } from '@/lib/contract/platform/files';
import { linkRelease, uploadRelease, type AdminRelease } from '@/lib/contract/releases/calls';
import { Refusal } from '@/lib/domain/refusal';
import { findFileConflict } from '@/lib/domain/releases/file-conflict';
import { endingOf, fileTitle, type Architecture } from '@/lib/domain/releases/release';
import { isPreRelease } from '@/lib/domain/releases/version';
import { logStaffAction } from '../../identity/staff/log';
import type { Backend } from '../../platform/backend';
import { APPLICATION_NAME } from '../../platform/database/connect';
import { onlyRow } from '../../platform/database/rows';
import type { Caller } from '../../platform/http/caller';
import { implement } from '../../platform/http/extensions';
import { implementUpload } from '../../platform/http/files';
import { enqueue } from '../../platform/outbox/enqueue';
import { announceRelease } from './announce';
import {
  changeRelease,
  openRelease,
  refreshReleases,
  requireRow,
  type OpenRelease,
  type ReleaseName,
} from './open-release';
import { describeRelease, type FileRow } from './read';
import { mainStore, removeFileJob } from './storage/stores';
import { releaseFiles, releases } from './tables';

type StoredFile = Pick<FileRow, 'ending' | 'size' | 'sha256' | 'fileKey' | 'url'>;
type FileName = ReleaseName & { architecture?: Architecture; signature?: string };

/**
 * Throws if the file differs from a published file that it would replace, or if its build (the part of the
 * version after '+') differs from that of the release's other files. Supplying an identical file again is
 * allowed, so that staff can restore a missing copy or move the file to or from a CDN.
 */
function refuseOtherFile(
  { row, title }: OpenRelease,
  file: FileName & { size: number; sha256?: string },
): void {
  const conflict = row && findFileConflict(title, row, file);
  if (conflict) throw Refusal.ofField('version', conflict, 409);
}

/**
 * Creates a draft release. A pre-release such as 2.2.0-beta.1 starts in the beta channel, so that it reaches
 * all users only if staff move it to the stable channel.
 */
async function addDraft({ db }: Backend, productId: number, version: string): Promise<{ id: number }> {
  const channel = isPreRelease(version) ? 'beta' : 'stable';
  return onlyRow(await db.insert(releases).values({ productId, version, channel }).returning());
}

function supplyFile(outer: Backend, name: FileName, file: StoredFile, caller: Caller): Promise<AdminRelease> {
  return changeRelease(outer, name, async (backend, opened) => {
    const { db } = backend;
    const { product, row: old, title } = opened;
    const { version, architecture = 'any' } = name;
    refuseOtherFile(opened, { ...name, ...file });
    const replaced = old?.files.find((each) => each.architecture === architecture);
    const { id: releaseId } = old ?? (await addDraft(backend, product.id, version));
    // One version can be spelt several ways, such as 2.1 and 2.1.0. When a draft's only file is replaced, the
    // draft takes the new file's spelling. A published release keeps its spelling and file extensions, so
    // that its download URLs do not change.
    if (old?.status === 'draft' && replaced && old.files.length === 1)
      await db.update(releases).set({ version }).where(eq(releases.id, releaseId));
    const changes = {
      ...file,
      ending: old?.publishedAt && replaced ? replaced.ending : file.ending,
      isMissing: false,
      // A new file invalidates the old signature.
      signature: name.signature || (replaced?.sha256 === file.sha256 ? replaced.signature : ''),
    };
    if (replaced) await db.update(releaseFiles).set(changes).where(eq(releaseFiles.id, replaced.id));
    else await db.insert(releaseFiles).values({ ...changes, releaseId, architecture });
    if (replaced?.fileKey) await enqueue(backend, removeFileJob, { key: replaced.fileKey });

    const row = requireRow(await openRelease(backend, name));
    if (row.status === 'published') {
      await refreshReleases(backend, product);
      const hasNewUrl = !replaced || replaced.url !== file.url;
      if (hasNewUrl) await announceRelease(backend, product.listing, row, false);
    }
    const action = old ? 'Supplied the file of release' : 'Added release';
    await logStaffAction(backend, caller, action, fileTitle(title, architecture));
    return describeRelease(backend, product.listing.slug, row);
  });
}

export const linkHandler = implement(linkRelease, ({ url, size, sha256, ...name }, backend, caller) => {
  const ending = endingOf(new URL(url).pathname);
  return supplyFile(backend, name, { url, size, sha256, ending, fileKey: null }, caller);
});

/** Throws if the file would go to this backend's own disk while another backend is using the database. */
async function refuseUnsharedDisk({ db, settings }: Backend): Promise<void> {
  if (settings.S3_URL || !settings.DATABASE_URL) return;
  const isOtherBackend = sql`datname = current_database() and application_name like ${`${APPLICATION_NAME}:%`}
    and application_name <> current_setting('application_name')`;
  if ((await db.$count(sql`pg_stat_activity`, isOtherBackend)) > 0)
    throw new Refusal(
      'This shop has several backends, and only one would have the file. Set S3_URL, or link to the file on a CDN.',
      409,
    );
}

/**
 * Stores an uploaded installer. The database row is written last, so a failed upload leaves neither a file
 * nor a draft release.
 */
export const uploadHandler = implementUpload(uploadRelease, async (input, file, backend, caller) => {
  const { size } = input;
  refuseLargeFile(uploadRelease, size);
  refuseOtherFile(await openRelease(backend, input), input);
  await refuseUnsharedDisk(backend);

  const hash = createHash('sha256');
  async function* measured(): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const chunk of file) {
      bytes += chunk.length;
      if (bytes > size) throw new Refusal(`The file is longer than its stated ${size} bytes.`, 400);
      hash.update(chunk);
      yield chunk;
    }
    if (bytes < size) throw new Refusal(`The upload was cut short, at ${bytes} of ${size} bytes.`, 400);
  }

  const fileKey = randomUUID();
  try {
    await mainStore(backend.settings).put(fileKey, measured(), size);
    const sha256 = hash.digest('hex');
    if (input.sha256 && input.sha256 !== sha256)
      throw new Refusal('The file that arrived does not have the stated SHA-256. Send it again.', 400);
    const ending = endingOf(input.fileName);
    return await supplyFile(backend, input, { fileKey, size, sha256, ending, url: null }, caller);
  } catch (error) {
    // Remove the file only if no release refers to it. The commit may have succeeded even though its response
    // was lost.
    if ((await backend.db.$count(releaseFiles, eq(releaseFiles.fileKey, fileKey))) === 0)
      await mainStore(backend.settings)
        .remove(fileKey)
        .catch(() => enqueue(backend, removeFileJob, { key: fileKey }));
    throw error;
  }
});
