import type { ReactNode } from 'react';
import type { Post, PostComment } from '@/lib/domain/blog/post';
import { getAverageRating, getComments } from '@/lib/storefront/cache/blog';
import { getBrand } from '@/lib/storefront/cache/site';
import { CommentFormLoader } from './comment-form-loader';
import { CommentList } from './comment-list';
import { Rating } from './rating';

function Comments({ slug, comments }: { slug: string; comments: PostComment[] }): ReactNode {
  return (
    <section aria-labelledby="comments" className="mt-12 first:mt-4">
      <h2 id="comments" className="text-heading">
        {comments.length > 0 ? `Comments (${comments.length})` : 'Comments'}
      </h2>
      <CommentList slug={slug} comments={comments} page={1} />
      <h3 className="text-subheading mt-6">Leave a comment</h3>
      <p className="text-ink-muted mt-1 mb-5">
        We read each comment before it appears. Your e-mail address is never shown.
      </p>
      <CommentFormLoader slug={slug} />
    </section>
  );
}

export async function PostFeedback({ post }: { post: Post }): Promise<ReactNode> {
  const { allowsRatings, allowsComments } = await getBrand();
  const [average, comments] = await Promise.all([
    allowsRatings ? getAverageRating(post) : null,
    allowsComments ? getComments(post) : null,
  ]);
  return (
    <div className="page pb-10">
      <div className="max-w-measure mx-auto">
        {average !== null && <Rating slug={post.slug} average={average} />}
        {comments && <Comments slug={post.slug} comments={comments} />}
      </div>
    </div>
  );
}
