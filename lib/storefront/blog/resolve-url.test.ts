import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { getHost } from '@/lib/storefront/host/get-host';
import { outdateCachedResponses } from '@/lib/storefront/stores/response-cache';
import { fetchAverageRating } from '@/lib/storefront/v1/blog/feedback';
import { fetchAds } from '@/lib/storefront/v1/blog/sidebar';
import { resolveBlogUrl } from './resolve-url';

const record = (number, fields = {}) => ({
  id: String(number),
  Title: `Post ${number}`,
  Slug: `post-${number}`,
  SeoSlug: null,
  Seoindexing: '1',
  DateTime: `9/${number}/2025 2:05:00 PM`,
  Content: '"<p>Words</p>"',
  ...fields,
});
const records = [
  record(1, { SeoSlug: 'for-engines', Tag: 'a, b', Image: 'up/1.png' }),
  record(2, { Tag: 'B', Seoindexing: null, Content: '<p class="x">A quokka at the <b>caf</b>é</p>' }),
  { id: 99, Title: null },
  ...Array.from({ length: 11 }, (_, index) => record(index + 3)),
];
const categories = [{ Name: 'Tips', Slug: 'tips' }];

let isDown = false;
/** This mock V1-only host uses the loosest response formats that the client must accept. */
const host = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url!, 'http://host');
  const slug = searchParams.get('ID')?.toLowerCase();
  const responses = {
    'all-blog': records,
    'single-blog': records.filter((each) => 'Slug' in each && each.Slug === slug),
    AllCategory: categories,
    CategoriesRealtedPost: { Message: 'No data' },
    GetReviewus: [{ Ratings: '4.3333' }],
    Allads: [{ URL: 'javascript:run()' }, { URL: 'www.example.com', Image: null, Content: 'Ad' }],
  };
  response.writeHead(isDown ? 503 : 200).end(JSON.stringify(responses[pathname.split('/')[3]!]));
});
const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'shop-test-'));

beforeAll(async () => {
  await new Promise<void>((resolve) => host.listen(0, '127.0.0.1', resolve));
  const V1_HOST = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
  Object.assign(process.env, { DATA_DIR, V1_HOST, V1_TOKEN: 'token' });
});
afterEach(() => {
  isDown = false;
  outdateCachedResponses();
});
afterAll(() => {
  host.closeAllConnections();
  host.close();
  rmSync(DATA_DIR, { recursive: true });
});

const slugsOf = (cards) => cards.map(({ slug }) => slug);

it("reads a V1-only host's loose records", async () => {
  expect(await getHost().posts.find('post-1')).toMatchObject({
    html: '<p>Words</p>',
    tags: ['a', 'b'],
    image: `${process.env.V1_HOST}/up/1.png`,
    publishedAt: '2025-09-01T04:05:00.000Z',
    isIndexable: true,
  });
  expect(await fetchAverageRating('1')).toBe(4.3);
  expect(await fetchAds()).toEqual([{ url: 'https://www.example.com', image: '', text: 'Ad' }]);
});

it('pages, searches and relates its posts, skipping the bad record', async () => {
  const posts = getHost().posts;
  expect(await posts.list({ page: 2 })).toMatchObject({
    total: 13,
    cards: [{ slug: 'post-2' }, { slug: 'post-1' }],
  });
  expect(await posts.list({ page: 1, category: 'tips' })).toEqual({ total: 0, cards: [] });
  expect(slugsOf((await posts.list({ page: 1, search: 'QUOK post' })).cards)).toEqual(['post-2']);
  expect(slugsOf((await posts.list({ page: 1, search: 'cafe' })).cards)).toEqual(['post-2']);
  expect(slugsOf(await posts.related((await posts.find('post-1'))!))).toEqual([
    'post-2',
    'post-13',
    'post-12',
  ]);
  expect(slugsOf(await posts.indexable())).not.toContain('post-2');
});

it.each([
  ['/blog/post-1', '/blog/post-1'],
  ['/blog/POST-1', '/blog/post-1'],
  ['/blog/for-engines', '/blog/post-1'],
  ['/blog/comments/post-1', '/blog/comments/post-1'],
  ['/blog/comments/for-engines', '/blog/comments/post-1'],
  ['/blog/page/1', '/blog'],
  ['/blog/page/2', '/blog/page/2'],
  ['/categories/tips', '/categories/tips'],
  ['/blog/category/parent/tips', '/categories/tips'],
  ...[
    '/blog/page/3',
    '/blog/page/02',
    '/blog/%zz',
    '/blog/%00',
    '/blog/a/b',
    '/blog/comments/none',
    '/categories/none',
    '/categories/tips/page/2',
  ].map((address) => [address, null]),
])('resolves %s to %s', async (address, canonical) => {
  expect(await resolveBlogUrl(address!)).toBe(canonical);
});

it('lets a category take over from its stub', async () => {
  const stub = '/blog/category/computer-optimizer/slow-pc-solution';
  expect(await resolveBlogUrl(stub)).toBe(stub);
  categories.push({ Name: 'Slow PC', Slug: 'slow-pc-solution' });
  expect(await resolveBlogUrl(stub)).toBe('/categories/slow-pc-solution');
});

it('remembers a post while the host is down, and keeps nothing for unknown slugs', async () => {
  const cachedFiles = () => readdirSync(path.join(DATA_DIR, 'cache'));
  await Promise.all(['/blog/post-3', '/categories/tips'].map(resolveBlogUrl));
  const before = cachedFiles();
  expect(await resolveBlogUrl('/blog/unknown')).toBeNull();
  expect(cachedFiles()).toEqual(before);
  isDown = true;
  expect(await resolveBlogUrl('/blog/post-3')).toBe('/blog/post-3');
  expect(await resolveBlogUrl('/categories/unknown')).toBeNull();
  await expect(resolveBlogUrl('/blog/post-4')).rejects.toThrow('answered 503');
});
