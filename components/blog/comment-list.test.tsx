import { renderToStaticMarkup } from 'react-dom/server';
import { CommentList } from './comment-list';

function show(count: number, page: number) {
  const comments = Array.from({ length: count }, (_, index) => ({
    name: '',
    text: `Comment ${index + 1}`,
    postedAt: null,
  }));
  const html = renderToStaticMarkup(<CommentList slug="café" comments={comments} page={page} />);
  const all = (pattern: RegExp) => [...html.matchAll(pattern)].map(([, found]) => found);
  return { numbers: all(/Comment (\d+)/g).map(Number), links: [...new Set(all(/href="(.*?)"/g))] };
}

it('shows up to 50 comments with no links to pages', () => {
  const { numbers, links } = show(50, 1);
  expect(numbers).toHaveLength(50);
  expect(links).toEqual([]);
});

it('shows each comment on exactly one page, in order', () => {
  const pages = [1, 2, 3].map((page) => show(101, page).numbers);
  expect(pages.map(({ length }) => length)).toEqual([50, 50, 1]);
  expect(pages.flat()).toEqual(Array.from({ length: 101 }, (_, index) => index + 1));
});

it('links to the post for the first page, and to the next and last pages', () => {
  expect(show(5000, 1).links).toEqual([
    '/blog/caf%C3%A9#comments',
    '/blog/comments/caf%C3%A9?page=2',
    '/blog/comments/caf%C3%A9?page=100',
  ]);
});
