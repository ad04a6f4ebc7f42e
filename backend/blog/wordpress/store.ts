import { eq, inArray, sql } from 'drizzle-orm';
import { postPath } from '@/lib/domain/blog/paths';
import { isOwnPath } from '@/lib/domain/redirects/own-paths';
import { toSource } from '@/lib/domain/redirects/source';
import type { Backend } from '../../platform/backend';
import { postDrafts } from '../admin/tables';
import { comments, postCategories, posts } from '../posts/tables';
import { trailOf } from './categories';
import type { ImportedPost } from './convert';
import type { Note } from './entry';
import { addRedirects, firstTimeOnly, inBatches, type NewRedirect } from './imported-items';
import type { ImportState } from './plan';
import { importedItems } from './tables';

function addNotes({ notes }: ImportState, { row }: ImportedPost, ...added: (Note | Note[])[]): void {
  for (const note of added.flat()) notes.push({ ...note, subject: row.title });
}

function notesOnUrl({ row, oldSlug, permalinks }: ImportedPost, slug: string): Note[] {
  const own = permalinks.find(isOwnPath);
  return [
    slug !== row.slug && { reason: 'Changed: its slug was taken, so it has a new one', detail: slug },
    slug === row.slug &&
      oldSlug &&
      oldSlug !== slug && { reason: 'Changed: its slug was tidied', detail: slug },
    own && {
      reason: "To check: its old URL is one of this site's own, so it cannot redirect",
      detail: own,
    },
  ].filter((note) => typeof note === 'object');
}

async function addPosts(backend: Backend, fresh: Map<ImportedPost, string>, run: ImportState): Promise<void> {
  const { db } = backend;
  const rows = [...fresh].map(([{ row }, slug]) => ({ ...row, slug }));
  const stored = await db.insert(posts).values(rows).returning({ id: posts.id, key: posts.importKey });
  await firstTimeOnly(backend, stored, ({ key }) => `post:${key}`);
  const links: (typeof postCategories.$inferInsert)[] = [];

  for (const [post, slug] of fresh) {
    const postId = stored.find(({ key }) => key === post.row.importKey)?.id ?? 0;
    // Link the post to its categories' ancestors too, because a WordPress category also lists the posts of
    // its subcategories.
    const slugs = post.categorySlugs.flatMap((each) => trailOf(each, run.overview));
    const ids = new Set(slugs.flatMap((each) => run.categoryIds.get(each) ?? []));
    links.push(...[...ids].map((categoryId) => ({ postId, categoryId })));

    const counter =
      post.row.status !== 'published' ? 'drafts' : post.row.kind === 'help' ? 'helpArticles' : 'published';
    run.report.added[counter] = (run.report.added[counter] ?? 0) + 1;
    addNotes(run, post, post.notes, notesOnUrl(post, slug));
    for (const detail of post.categorySlugs.filter((each) => !run.categoryIds.has(each)))
      addNotes(run, post, {
        reason: 'Left out: a category that had no public post, or was deleted here',
        detail,
      });
  }
  await inBatches(links, (batch) => db.insert(postCategories).values(batch).returning());
}

function redirectsOf(post: ImportedPost, postId: number, path: string, run: ImportState): NewRedirect[] {
  // Skip a post's former URL if another post in the export now has it.
  const former = post.formerUrls.filter((oldUrl) => !run.permalinks.has(toSource(oldUrl)));
  return [...post.permalinks, ...(post.row.status === 'published' ? former : [])].map((oldUrl) => ({
    oldUrl,
    postId,
    isUnmoved: toSource(oldUrl) === toSource(path),
  }));
}

/**
 * Stores a batch of posts with their redirects and comments. A post from an earlier import is not
 * overwritten, but new comments and redirects are added to it.
 */
export async function storePosts(backend: Backend, batch: ImportedPost[], run: ImportState): Promise<void> {
  const { db } = backend;
  const keys = batch.map(({ row }) => row.importKey);
  const fresh = new Map<ImportedPost, string>();
  for (const post of batch) {
    const slug = run.newSlugs.get(post.row.importKey);
    if (slug) fresh.set(post, slug);
    run.newSlugs.delete(post.row.importKey);
  }
  if (fresh.size > 0) await addPosts(backend, fresh, run);

  const here = await db
    .select({
      id: posts.id,
      key: posts.importKey,
      slug: posts.slug,
      kind: posts.kind,
      language: posts.language,
      title: posts.title,
      isIndexable: posts.isIndexable,
      revision: postDrafts.revision,
      recordedAt: importedItems.recordedAt,
    })
    .from(posts)
    .leftJoin(postDrafts, eq(postDrafts.ownerId, posts.id))
    .innerJoin(importedItems, eq(importedItems.key, sql`'post:' || ${posts.importKey}`))
    .where(inArray(posts.importKey, keys));
  const redirects: NewRedirect[] = [];
  const allComments: (typeof comments.$inferInsert)[] = [];

  for (const post of batch) {
    const stored = here.find(({ key }) => key === post.row.importKey);
    if (!stored) {
      addNotes(run, post, {
        reason: 'Skipped: it was imported before, and deleted here',
        detail: post.oldUrl,
      });
      continue;
    }
    if (!fresh.has(post)) {
      // The admin displays only the latest import's report, so list this post's warnings again. Skip a post
      // that someone has edited, because they may have fixed it.
      if (stored.revision === null) addNotes(run, post, post.notes);
      // Version 1.1.0 imported no language, so a repeat import sets it on each post that nobody has edited.
      const { language = stored.language } = post.row;
      if (stored.revision === null && language !== stored.language)
        await db.update(posts).set({ language }).where(eq(posts.id, stored.id));
      addNotes(run, post, { reason: 'Skipped: it has been imported before', detail: post.oldUrl });
      if (stored.isIndexable && !post.row.isIndexable)
        addNotes(run, post, { reason: 'To check: it is noindex in WordPress, but not here' });
    }
    redirects.push(...redirectsOf(post, stored.id, postPath(stored.slug, stored.kind), run));
    for (const comment of post.comments) {
      // The shop has tracked this post's deleted comments only since `recordedAt`. An older comment may be
      // one that staff deleted before then, so a repeat import leaves it for approval instead of publishing
      // it.
      const isApproved = fresh.has(post) || Number(comment.createdAt) > Number(stored.recordedAt);
      allComments.push({ ...comment, postId: stored.id, isApproved });
    }
  }

  await addRedirects(backend, redirects);
  const newComments = await firstTimeOnly(backend, allComments, ({ importKey }) => `comment:${importKey}`);
  const added = await inBatches(newComments, (rows) =>
    db
      .insert(comments)
      .values(rows)
      .onConflictDoNothing()
      .returning({ postId: comments.postId, isApproved: comments.isApproved }),
  );
  run.report.added.comments += added.length;
  for (const { id, title } of here)
    if (added.some(({ postId, isApproved }) => postId === id && !isApproved))
      run.notes.push({
        reason: 'To check: an older comment that was missing here waits for approval',
        subject: title,
      });
}
