import type { ReactNode } from 'react';
import { LazyPageViews } from '@/components/ads/ads-consent';
import { Consent } from '@/components/ads/consent';
import { Link } from '@/components/ui/link';
import { footerColumns } from '@/lib/content/navigation';
import { thisYear } from '@/lib/domain/dates';
import { asSentence } from '@/lib/domain/site/placeholders';
import { getSettings } from '@/lib/node/settings/settings';
import { getSite } from '@/lib/storefront/cache/site';
import { LogoOnDark } from '../header/logo';

/** Reports page views if Plausible or GA4 is set up. Otherwise the browser downloads no analytics code. */
function Analytics(): ReactNode {
  const { PLAUSIBLE_DOMAIN, PLAUSIBLE_URL, GA4_ID } = getSettings();
  return (PLAUSIBLE_DOMAIN || GA4_ID) && <LazyPageViews domain={PLAUSIBLE_DOMAIN} origin={PLAUSIBLE_URL} />;
}

export async function Footer(): Promise<ReactNode> {
  const site = await getSite();
  const { brand } = site;
  return (
    <footer className="on-ink print:hidden">
      <div className="page grid grid-cols-1 gap-10 py-14 lg:grid-cols-[1fr_3fr]">
        <div className="min-w-0">
          <LogoOnDark brand={brand} />
          <p className="text-ink-faint mt-2 max-w-60">{asSentence(brand.tagline)}</p>
          {brand.socialLinks.length > 0 && (
            <ul aria-label="Follow us" className="mt-2 flex flex-wrap gap-x-5">
              {brand.socialLinks.map(({ label, href }, index) => (
                <li key={index}>
                  <a href={href} rel="me" className="link inline-flex min-h-11 items-center">
                    {label}
                  </a>
                </li>
              ))}
            </ul>
          )}
        </div>
        <nav
          aria-label="Footer"
          className="grid grid-cols-[repeat(auto-fit,minmax(max(7rem,40%),1fr))] wrap-anywhere gap-x-6 gap-y-8 md:grid-cols-4"
        >
          {footerColumns(site).map(({ heading, links }) => (
            <div key={heading}>
              <h2 className="font-bold">{heading}</h2>
              <ul className="text-ink-faint mt-2 **:[a]:flex **:[a]:min-h-11 **:[a]:items-center **:[a]:py-2 **:[a]:hover:text-white lg:**:[a]:min-h-9 lg:**:[a]:py-1">
                {links.map(({ label, href }, index) => (
                  <li key={index}>
                    <Link href={href}>{label}</Link>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
      </div>
      <div className="border-t border-white/10">
        <div className="page text-ink-faint flex flex-wrap justify-between gap-x-8 gap-y-2 py-6 text-sm">
          <p>
            {`© ${[...new Set([brand.foundedYear, Number(thisYear())])].join('–')} ${asSentence(brand.legalName)}`}
            {brand.abn && ` ABN ${brand.abn}.`}
            {brand.isSample && ' A sample brand.'}
          </p>
          <Consent site={site} />
          <Analytics />
          <p>Windows is a trademark of Microsoft Corporation.</p>
        </div>
      </div>
    </footer>
  );
}
