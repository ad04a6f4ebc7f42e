import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { CommentList } from '@/components/blog/comment-list';
import { Link } from '@/components/ui/link';
import { PageIntro } from '@/components/ui/page-intro';
import { commentsPath, postPath } from '@/lib/domain/blog/paths';
import { COMMENTS_PER_PAGE, pageCount } from '@/lib/domain/blog/post';
import { getComments, getPost } from '@/lib/storefront/cache/blog';
import { getBrand } from '@/lib/storefront/cache/site';

export const metadata: Metadata = { title: 'Comments', robots: { index: false } };

interface Props {
  params: Promise<{ slug: string }>;
  searchParams: Promise<{ page?: string }>;
}

/** Shows the comments that do not fit on the post's own page, which holds the first page of them. */
export default async function CommentsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const slug = decodeURIComponent((await params).slug);
  const post = await getPost(slug);
  if (!post || !(await getBrand()).allowsComments) redirect(postPath(slug));
  const comments = await getComments(post);
  // A link may name a page that no longer exists, because staff have deleted comments since.
  const lastPage = pageCount(comments.length, COMMENTS_PER_PAGE);
  const page = Math.min(parseInt(String((await searchParams).page), 10) || 1, lastPage);
  if (page < 2) redirect(commentsPath(slug, 1));
  return (
    <>
      <PageIntro eyebrow={`Blog · Page ${page}`} title={`Comments (${comments.length})`}>
        On{' '}
        <Link href={postPath(slug)} className="link">
          <bdi lang={post.language}>{post.title}</bdi>
        </Link>
      </PageIntro>
      <div className="page pt-4 pb-14">
        <div className="max-w-measure">
          <CommentList slug={slug} comments={comments} page={page} />
        </div>
      </div>
    </>
  );
}
