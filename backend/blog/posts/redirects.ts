import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { categoryPath, postPath } from '@/lib/domain/blog/paths';
import { POST_NOUNS, type PostKind } from '@/lib/domain/blog/post';
import { slugProblem } from '@/lib/domain/blog/slug';
import { sourcesWithFolders, targetFor } from '@/lib/domain/redirects/folders';
import { toSource } from '@/lib/domain/redirects/source';
import { Refusal } from '@/lib/domain/refusal';
import type { Backend } from '../../platform/backend';
import { guidToKeep, wasPublic } from './guid';
import { categories, posts, redirects } from './tables';

export type Destination = Omit<typeof redirects.$inferInsert, 'source'>;

export interface Redirect {
  source: string;
  target: string;
  /** This is false while the redirect points to an unpublished post. */
  isLive: boolean;
}

export async function readRedirects(
  { db }: Backend,
  where?: SQL,
  { limit = Number.MAX_SAFE_INTEGER, offset = 0 }: { limit?: number; offset?: number } = {},
): Promise<Redirect[]> {
  const rows = await db
    .select({
      source: redirects.source,
      target: redirects.target,
      post: posts.slug,
      kind: posts.kind,
      status: posts.status,
      category: categories.slug,
    })
    .from(redirects)
    .leftJoin(posts, eq(posts.id, redirects.postId))
    .leftJoin(categories, eq(categories.id, redirects.categoryId))
    .where(where)
    .orderBy(redirects.source)
    .limit(limit)
    .offset(offset);
  return rows.map(({ source, target, post, kind, status, category }) => ({
    source,
    target: target ?? (category ? categoryPath(category) : postPath(post ?? '', kind ?? undefined)),
    isLive: status === null || status === 'published',
  }));
}

/**
 * Returns the target of the redirect from `url`, or null if there is none. Call this only when no page exists
 * at `url`, because a page takes priority over a redirect.
 */
export async function findRedirect(backend: Backend, url: string): Promise<string | null> {
  const sources = sourcesWithFolders(url);
  const found = await readRedirects(backend, inArray(redirects.source, sources));
  const [closest] = sources.flatMap((source) => found.filter((each) => each.source === source));
  return closest?.isLive ? targetFor(url, closest) : null;
}

/** Adds a redirect, replacing any existing redirect from the same URL. */
export async function setRedirect({ db }: Backend, url: string, destination: Destination): Promise<void> {
  const set = { postId: null, categoryId: null, target: null, ...destination };
  await db
    .insert(redirects)
    .values({ source: toSource(url), ...set })
    .onConflictDoUpdate({ target: redirects.source, set });
}

export async function removeRedirect({ db }: Backend, url: string): Promise<void> {
  await db.delete(redirects).where(eq(redirects.source, toSource(url)));
}

/** Returns the validation error for a slug that cannot be used, because its URL (`path`) is redirected. */
export function redirectInTheWay(field: string, path: string): Refusal {
  const message = `The URL ${path} redirects to another page. Choose another slug, or delete the redirect under Redirects.`;
  return Refusal.ofField(field, message, 409);
}

/** Returns whether `path` already redirects to something other than this post. */
export async function redirectsElsewhere({ db }: Backend, path: string, postId: number): Promise<boolean> {
  const [redirect] = await db
    .select()
    .from(redirects)
    .where(eq(redirects.source, toSource(path)));
  return redirect !== undefined && redirect.postId !== postId;
}

export const hasSlug = (slug: string, kind: PostKind): SQL | undefined =>
  and(eq(posts.slug, slug), eq(posts.kind, kind));

/**
 * Changes a post's slug, and its kind if `newKind` is given. It redirects the old URL if the post has ever
 * been public. Call this inside a transaction, then call `refreshBlog`.
 */
export async function changeSlug(
  backend: Backend,
  postId: number,
  slug: string,
  newKind?: PostKind,
): Promise<void> {
  const { db } = backend;
  const [post] = await db
    .select({ slug: posts.slug, kind: posts.kind, status: posts.status, guid: posts.guid })
    .from(posts)
    .where(eq(posts.id, postId))
    .for('update');
  if (!post) return;
  const kind = newKind ?? post.kind;
  if (post.slug === slug && post.kind === kind) return;

  const problem = slugProblem(slug, kind);
  if (problem) throw Refusal.ofField('slug', problem);
  if (await db.$count(posts, hasSlug(slug, kind))) {
    throw Refusal.ofField('slug', `Another ${POST_NOUNS[kind]} already has this slug.`, 409);
  }
  // A post or help article may not take over a redirected URL, because that would break existing links.
  if (await redirectsElsewhere(backend, postPath(slug, kind), postId))
    throw redirectInTheWay('slug', postPath(slug, kind));

  await db
    .update(posts)
    .set({ slug, kind, guid: guidToKeep(post) })
    .where(eq(posts.id, postId));
  await removeRedirect(backend, postPath(slug, kind));
  if (wasPublic(post)) await setRedirect(backend, postPath(post.slug, post.kind), { postId });
}
