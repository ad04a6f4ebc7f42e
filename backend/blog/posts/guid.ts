import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Backend } from '../../platform/backend';
import { posts } from './tables';

type PostRow = typeof posts.$inferSelect;

/**
 * Returns whether a post is or has ever been published. A published post gets a stored `guid` (its id in the
 * RSS feed) when it is unpublished or its slug changes, so a draft with a `guid` was once public.
 */
export function wasPublic({ status, guid }: Pick<PostRow, 'status' | 'guid'>): boolean {
  return status === 'published' || guid !== null;
}

/**
 * Returns the guid to store before a post is unpublished or its slug changes, so that feed readers still
 * recognise the post.
 */
export function guidToKeep({ status, guid, slug }: Pick<PostRow, 'status' | 'guid' | 'slug'>): string | null {
  return guid ?? (status === 'published' ? slug : null);
}

/**
 * Returns the guid (the post's id in the RSS feed) to store when a post is published at `slug`. Null means
 * that the slug serves as the guid. If another post already has that guid, this post gets a random one, so
 * that feed readers do not mistake it for the other post.
 */
export async function guidToPublishWith(
  { db }: Backend,
  post: PostRow,
  slug: string,
): Promise<string | null> {
  if (wasPublic(post)) return guidToKeep(post);
  return (await db.$count(posts, eq(posts.guid, slug))) ? `urn:uuid:${randomUUID()}` : null;
}
