import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'drizzle-orm';
import type { HelpChoices, ImportReport } from '@/lib/contract/wordpress/calls';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import type { Caller } from '../../platform/http/caller';
import { findBodyProblem } from './body';
import { storeCategories } from './categories';
import { convertPost, sourceFor, type ImportedPost } from './convert';
import { oldUrlOf, reasonToSkip, titleOf } from './entry';
import { addRedirects } from './imported-items';
import { isPublic, scanExport, type ExportOverview } from './overview';
import { relinkPictures } from './pictures/relink';
import { planImport, siteRedirects } from './plan';
import { readExport, textOf } from './read-export';
import { forgetOldLines, refuseSecondRun, saveReport, storeLines } from './report';
import { finishInBackground } from './run';
import { storePosts } from './store';
import { wordpressImports } from './tables';

/** Batches are small because the embedded database cannot serve shoppers while a transaction is open. */
const POSTS_PER_TRANSACTION = 20;
const NOTES_PER_TRANSACTION = 500;

/**
 * Reads the export a second time to decide which posts are public and which are too large. The first pass,
 * `scanExport`, cannot be sure, because a post may include a reusable block or a table that comes later in
 * the file. Call this before planning the import, because categories and links depend on the result.
 */
async function recheckPosts(file: AsyncIterable<Uint8Array>, overview: ExportOverview): Promise<void> {
  let position = 0;
  for await (const entry of readExport(file)) {
    const post =
      entry.name === 'item' && !reasonToSkip(entry, overview) ? overview.posts[position++] : undefined;
    if (!post) continue;
    post.problem = findBodyProblem(
      textOf(entry, 'content:encoded'),
      sourceFor(entry, overview, new Map(), []),
    );
    post.isPublic = !post.problem && isPublic(entry, overview);
  }
}

async function importPosts(
  outer: Backend,
  id: number,
  copy: FileHandle,
  overview: ExportOverview,
  report: ImportReport,
): Promise<void> {
  const readAgain = (): AsyncIterable<Uint8Array> => copy.createReadStream({ start: 0, autoClose: false });
  await recheckPosts(readAgain(), overview);
  const run = await planImport(outer, overview, report);
  const batch: ImportedPost[] = [];
  let handled = 0;
  const step = (work: (backend: Backend) => Promise<void>): Promise<void> =>
    inTransaction(outer, async (backend) => {
      await work(backend);
      await storeLines(backend, id, run.notes.splice(0));
      await saveReport(backend, id, Object.assign(report, { handled }));
    });
  const storeBatch = (): Promise<void> => step((backend) => storePosts(backend, batch.splice(0), run));

  await step(async (backend) => {
    await storeCategories(backend, run);
    const redirects = siteRedirects(run);
    for (const { oldUrl, target } of redirects) run.addNewUrl(oldUrl, target);
    await addRedirects(backend, redirects);
  });
  for await (const entry of readExport(readAgain())) {
    if (entry.name !== 'item') continue;
    const skipped = reasonToSkip(entry, overview);
    const problem = skipped ? undefined : overview.posts[handled++]?.problem;
    const post = skipped ?? (problem ? `Skipped: ${problem}` : convertPost(entry, overview, run.newUrls));
    const detail = oldUrlOf(entry, overview.site.address);
    if (typeof post === 'string') run.notes.push({ reason: post, subject: titleOf(entry), detail });
    else batch.push(post);
    if (batch.length === POSTS_PER_TRANSACTION || run.notes.length >= NOTES_PER_TRANSACTION)
      await storeBatch();
  }
  await storeBatch();
  // Update the query planner's statistics. PGlite never does this itself, and would keep planning for the few
  // sample posts.
  await outer.db.execute(sql`vacuum analyze posts, post_categories, comments, redirects`);
  const { address, hosts, mediaHosts } = overview.site;
  await relinkPictures(outer, id, report, { address, hosts, mediaHosts });
}

/** Opens a temporary file and unlinks it, so that it disappears when closed or when the process dies. */
async function scratchFile({ settings }: Backend): Promise<FileHandle> {
  const name = path.join(settings.DATA_DIR, `import-${randomUUID()}`);
  const handle = await open(name, 'wx+', 0o600);
  await rm(name);
  return handle;
}

async function* copyWhileReading(
  copy: FileHandle,
  file: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  for await (const bytes of file) {
    await copy.appendFile(bytes);
    yield bytes;
  }
}

/**
 * Starts an import and returns its id. The upload is first read to the end, so that a bad file is refused
 * before anything changes. The posts are then imported in the background from a temporary copy.
 */
export async function startImport(
  backend: Backend,
  file: AsyncIterable<Uint8Array>,
  chosen: HelpChoices,
  caller: Caller,
): Promise<number> {
  const copy = await scratchFile(backend);
  try {
    const overview = await scanExport(copyWhileReading(copy, file), chosen);
    const added = { published: 0, drafts: 0, categories: 0, comments: 0 };
    const report: ImportReport = {
      state: 'running',
      total: overview.posts.length,
      handled: 0,
      added,
      notes: [],
    };
    const id = await inTransaction(backend, async (transaction) => {
      await refuseSecondRun(transaction);
      await logStaffAction(transaction, caller, 'Imported from WordPress', overview.site.name);
      const [row] = await transaction.db.insert(wordpressImports).values({ report }).returning();
      await forgetOldLines(transaction, row?.id ?? 0);
      return row?.id ?? 0;
    });
    const importing = importPosts(backend, id, copy, overview, report).finally(() => copy.close());
    finishInBackground(backend, id, report, importing);
    return id;
  } catch (error) {
    await copy.close();
    throw error;
  }
}
