import type { ReactNode } from 'react';
import { byTopic, type HelpTopic } from '@/lib/domain/blog/help';
import { countOf } from '@/lib/domain/count-of';
import { SITE_LANGUAGE } from '@/lib/domain/language';
import { getHelpArticles } from '@/lib/storefront/cache/blog';
import { HelpLinks, HelpSearchForm } from './help-links';

/** A topic lists this many articles and collapses the rest, which keeps the Support page short. */
const MOST_SHOWN = 6;

function Topic({ name, articles }: HelpTopic): ReactNode {
  const folded = articles.slice(MOST_SHOWN);
  return (
    <div className="card min-w-0 px-6 pt-5 pb-3">
      <h3
        lang={articles[0]?.topic ? articles[0].language : undefined}
        className="text-subheading mb-3 wrap-anywhere"
      >
        {name}
      </h3>
      <HelpLinks articles={articles.slice(0, MOST_SHOWN)} />
      {folded.length > 0 && (
        <details>
          <summary className="link border-line flex min-h-11 items-center border-t">
            {countOf(folded.length, 'more article')}
          </summary>
          <HelpLinks articles={folded} />
        </details>
      )}
    </div>
  );
}

/** Renders the search box and the help articles by topic, or nothing if the shop has no articles. */
export async function HelpCentre(): Promise<ReactNode> {
  const topics = byTopic(await getHelpArticles());
  if (topics.length === 0) return null;
  return (
    <section
      id="help-articles"
      aria-labelledby="help-heading"
      lang={SITE_LANGUAGE}
      dir="ltr"
      className="section bg-paper -scroll-mt-10"
    >
      <div className="page">
        <div className="grid items-center gap-5 md:grid-cols-2">
          <h2 id="help-heading" className="text-heading">
            Help articles
          </h2>
          <HelpSearchForm />
        </div>
        <div className="mt-8 grid grid-cols-1 items-start gap-5 md:grid-cols-[repeat(auto-fit,minmax(20rem,1fr))]">
          {topics.map((topic) => (
            <Topic key={topic.name} {...topic} />
          ))}
        </div>
      </div>
    </section>
  );
}
