import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ListView } from '@/components/blog/list-view';
import { SEARCH_PATH, searchPath } from '@/lib/domain/blog/paths';
import { pageCount } from '@/lib/domain/blog/post';
import { countOf } from '@/lib/domain/count-of';
import { searchPosts } from '@/lib/storefront/blog/search';
import { getBrand } from '@/lib/storefront/cache/site';
import { pageMetadata } from '@/lib/storefront/seo/metadata';

export const generateMetadata = async (): Promise<Metadata> =>
  pageMetadata({
    title: 'Search the blog',
    description: (await getBrand()).blog.description,
    path: SEARCH_PATH,
    isIndexable: false,
  });

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function SearchPage({ searchParams }: Props): Promise<ReactNode> {
  const { words, isTag, page, posts, problem } = await searchPosts(await searchParams);
  const pathOf = (number: number): string => searchPath(isTag ? { tag: words } : { q: words }, number);
  if (!problem && page > pageCount(posts.total)) redirect(pathOf(pageCount(posts.total)));
  return (
    <ListView
      eyebrow="Blog"
      title="Search"
      lead={
        problem ? undefined : `${countOf(posts.total, 'post')} ${isTag ? 'tagged' : 'found for'} “${words}”`
      }
      posts={posts}
      emptyMessage={problem ?? 'No blogs found.'}
      page={page}
      pathOf={pathOf}
      search={isTag ? '' : words}
    />
  );
}
