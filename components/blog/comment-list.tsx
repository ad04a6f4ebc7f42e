import type { ReactNode } from 'react';
import { commentsPath } from '@/lib/domain/blog/paths';
import { COMMENTS_PER_PAGE, pageCount, type PostComment } from '@/lib/domain/blog/post';
import { Pager } from './pager';
import { PostDate } from './post-date';

interface CommentListProps {
  slug: string;
  /** All of the post's approved comments, in the host's order. */
  comments: PostComment[];
  page: number;
}

/** Renders one page of a post's comments, with links to the other pages if there are any. */
export function CommentList({ slug, comments, page }: CommentListProps): ReactNode {
  const shown = comments.slice((page - 1) * COMMENTS_PER_PAGE, page * COMMENTS_PER_PAGE);
  return (
    <>
      <ol className="divide-line divide-y">
        {shown.map(({ name, text, postedAt }, position) => (
          <li key={position} className="py-5">
            <p className="text-ink-muted text-sm">
              <bdi className="text-ink mr-2 text-base font-bold">{name || 'A reader'}</bdi>{' '}
              <PostDate date={postedAt} />
            </p>
            <p dir="auto" className="mt-1.5 leading-relaxed whitespace-pre-line">
              {text}
            </p>
          </li>
        ))}
      </ol>
      <Pager
        page={page}
        pages={pageCount(comments.length, COMMENTS_PER_PAGE)}
        pathOf={(number) => commentsPath(slug, number)}
      />
    </>
  );
}
