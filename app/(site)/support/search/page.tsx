import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Pager } from '@/components/blog/pager';
import { HelpSearchForm } from '@/components/help/help-links';
import { Link } from '@/components/ui/link';
import { PageIntro } from '@/components/ui/page-intro';
import { HELP_LIST_PATH, HELP_SEARCH_PATH, postPath, SUPPORT_PATH } from '@/lib/domain/blog/paths';
import { pageCount, type PostCard } from '@/lib/domain/blog/post';
import { countOf } from '@/lib/domain/count-of';
import { languageAttributes } from '@/lib/domain/language';
import { searchPosts } from '@/lib/storefront/blog/search';
import { getHost } from '@/lib/storefront/host/get-host';
import { pageMetadata } from '@/lib/storefront/seo/metadata';

const title = 'Search the help articles';

export const generateMetadata = (): Promise<Metadata> =>
  pageMetadata({
    title,
    description: 'Find an answer in the help articles of {company}.',
    path: HELP_SEARCH_PATH,
    isIndexable: false,
  });

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

function HelpResults({ cards }: { cards: PostCard[] }): ReactNode {
  return (
    <ol className="divide-line mt-4 divide-y">
      {cards.map(({ slug, title, excerpt, language }) => (
        <li key={slug} {...languageAttributes(language)}>
          <Link href={postPath(slug, 'help')} className="group block py-5 wrap-anywhere">
            <h2 className="text-subheading group-hover:underline">{title}</h2>
            <p className="text-ink-muted mt-1 line-clamp-3">{excerpt}</p>
          </Link>
        </li>
      ))}
    </ol>
  );
}

export default async function HelpSearchPage({ searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  const help = getHost().help ?? redirect(SUPPORT_PATH);
  const { words, page, posts, problem } = await searchPosts({ q: query.q, page: query.page }, help.search);
  const pages = pageCount(posts.total);
  const pathOf = (number: number): string =>
    `${HELP_SEARCH_PATH}?${new URLSearchParams({ q: words, page: String(number) })}`;
  if (!problem && page > pages) redirect(pathOf(pages));
  return (
    <>
      <PageIntro eyebrow="Support" title={title}>
        {problem ?? `${countOf(posts.total, 'article')} found for “${words}”`}
      </PageIntro>
      <div className="page pt-8 pb-14">
        <div className="max-w-measure">
          <HelpSearchForm words={words} />
          {posts.total > 0 && <HelpResults cards={posts.cards} />}
          <Pager page={page} pages={pages} pathOf={pathOf} />
          <p className="text-ink-muted mt-8">
            You can also{' '}
            <Link href={HELP_LIST_PATH} className="link">
              browse all help articles
            </Link>{' '}
            or{' '}
            <Link href="/contact-us" className="link">
              contact us
            </Link>
            .
          </p>
        </div>
      </div>
    </>
  );
}
