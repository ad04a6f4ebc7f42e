import 'server-only';
import { cache } from 'react';
import { TAGS } from '@/lib/contract/platform/cache-tags';
import type { HelpLink } from '@/lib/domain/blog/help';
import type {
  Ad,
  Category,
  IndexablePost,
  Post,
  PostCard,
  PostComment,
  PostPage,
} from '@/lib/domain/blog/post';
import { STUB_POSTS } from '@/lib/domain/blog/stubs';
import { log } from '@/lib/node/logging/log';
import { getHost } from '@/lib/storefront/host/get-host';
import { fetchAverageRating, fetchComments } from '@/lib/storefront/v1/blog/feedback';
import { fetchAds, fetchCategories } from '@/lib/storefront/v1/blog/sidebar';
import { cachedRead, emptyOnFailure } from './cached-read';
import { CATEGORIES_KEY, helpKey, postKey } from './keys';

const blogRead = <T>(key: string, read: () => Promise<T>): Promise<T> => cachedRead(key, [TAGS.blog], read);

export const requireCategories = cache((): Promise<Category[]> => blogRead(CATEGORIES_KEY, fetchCategories));

export function getListedCategories(): Promise<Category[]> {
  return emptyOnFailure(blogRead('listed-categories', getHost().posts.listedCategories));
}

export function getAds(): Promise<Ad[]> {
  return emptyOnFailure(blogRead('ads', fetchAds));
}

export function getPostPage(page: number, category?: string): Promise<PostPage> {
  return blogRead(`posts:${page}:${category ?? ''}`, () => getHost().posts.list({ page, category })).catch(
    (error: unknown) => {
      // If the API call fails, only page 1 falls back to an empty list. If later pages did too, Next would
      // cache an empty page for any page number that a visitor made up.
      if (page > 1) throw error;
      log.warn({ error }, 'no posts to show yet');
      return { cards: [], total: 0 };
    },
  );
}

export const getPost = cache((slug: string): Promise<Post | null> =>
  blogRead(postKey(slug), () => getHost().posts.find(slug)).catch((error: unknown) => {
    // A slug in `STUB_POSTS` has a placeholder page, which can render while the API server is down.
    if (STUB_POSTS.includes(slug)) return null;
    throw error;
  }),
);

export function getRelatedPosts(post: Post): Promise<PostCard[]> {
  return emptyOnFailure(blogRead(`related:${post.id}`, () => getHost().posts.related(post)));
}

export function getIndexablePosts(): Promise<IndexablePost[]> {
  return emptyOnFailure(blogRead('indexable-posts', () => getHost().posts.indexable()));
}

export const getHelpArticles = cache(async (): Promise<HelpLink[]> => {
  const { help } = getHost();
  return help ? emptyOnFailure(blogRead('help-articles', help.all)) : [];
});

export const getHelpArticle = cache(async (slug: string): Promise<Post | null> => {
  const { help } = getHost();
  return help && blogRead(helpKey(slug), () => help.find(slug));
});

export function getComments({ id }: Post): Promise<PostComment[]> {
  return emptyOnFailure(cachedRead(`comments:${id}`, [TAGS.feedback(id)], () => fetchComments(id)));
}

export function getAverageRating({ id }: Post): Promise<number> {
  // If the rating cannot be read, the post is shown as unrated.
  return cachedRead(`rating:${id}`, [TAGS.feedback(id)], () => fetchAverageRating(id)).catch(() => 0);
}
