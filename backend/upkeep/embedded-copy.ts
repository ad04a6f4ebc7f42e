import { cpSync } from 'node:fs';
import { mkdtemp, readdir, rm, stat, statfs, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readStoredSecrets, writeStoredSecrets } from '@/lib/node/settings/stored-secrets';
import { releaseFolder } from '../catalogue/releases/storage/disk';

/**
 * The free space that must remain after the database is copied. It leaves room for the copy's write-ahead
 * log, and for the shop's own writes if it runs on the same disk.
 */
const SPARE_BYTES = 128 * 1024 * 1024;

async function sizeOf(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  // A running database may delete a file between the listing and `stat`, so failures are ignored.
  const files = await Promise.all(names.map((name) => stat(path.join(folder, name)).catch(() => null)));
  return files.reduce((bytes, file) => bytes + (file?.size ?? 0), 0);
}

async function makeFolderWithRoom(parents: string[], bytes: number): Promise<string | null> {
  for (const parent of parents) {
    const disk = await statfs(parent).catch(() => null);
    if (!disk || disk.bavail * disk.bsize < bytes) continue;
    const folder = await mkdtemp(path.join(parent, 'shop-copy-')).catch(() => null);
    if (folder) return folder;
  }
  return null;
}

/**
 * Calls `read` with a temporary copy of the embedded database and the secrets. The copy goes in the system's
 * temporary folder, or else in `otherPlace`. Returns null if neither has room.
 */
export async function withEmbeddedCopy<Result>(
  dataDir: string,
  otherPlace: string,
  read: (copiedDataDir: string) => Promise<Result>,
): Promise<Result | null> {
  const database = path.join(dataDir, 'database');
  const copy = await makeFolderWithRoom([tmpdir(), otherPlace], (await sizeOf(database)) + SPARE_BYTES);
  if (!copy) return null;
  try {
    writeStoredSecrets(copy, readStoredSecrets(dataDir));
    // Installers never change, so they are linked instead of copied. On Windows, a junction needs no special
    // rights.
    await symlink(releaseFolder(dataDir), releaseFolder(copy), 'junction');
    // The database runs on this thread, so it cannot change during a synchronous copy. A synchronous copy is
    // also far quicker than an asynchronous one.
    cpSync(database, path.join(copy, 'database'), { recursive: true, dereference: true });
    return await read(copy);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
