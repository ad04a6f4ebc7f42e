import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import type { GoogleTagSettings } from '@/lib/browser/ads';
import { saveChoice, setCookie } from '@/lib/browser/cookies';
import { startGoogleTag } from '@/lib/browser/google-tag';
import { useCookie } from '@/lib/browser/use-cookie';
import { acceptedPurposes, hasAnswered, writePurposes, type Purpose } from '@/lib/domain/campaigns/consent';
import { COOKIE, YEAR_SECONDS } from '@/lib/domain/cookie-names';
import type { TextLink } from '@/lib/domain/site/linked-text';

/** The landing URL is held in memory, because nothing may be stored until the visitor consents. */
const link = location.href;

interface BannerProps extends GoogleTagSettings {
  question: string;
  /** The link to the page that describes the cookies. */
  details: TextLink;
  /** What `question` asks about. */
  asked: Purpose[];
  /** The purposes that count as accepted if the cookie is 'granted', as releases up to 1.1.0 wrote it. */
  askedEarlier: Purpose[];
}

/**
 * Displays the consent banner until the visitor chooses, and then a footer link that reopens it. The banner
 * returns if the shop adds a service that the visitor has not accepted.
 */
export default function ConsentBanner({
  question,
  details,
  asked,
  askedEarlier,
  visitLabel,
  purchaseLabel,
  ...ids
}: BannerProps): ReactNode {
  const consent = useCookie(COOKIE.consent);
  const [isReopened, setReopened] = useState(false);
  const accepted = acceptedPurposes(consent, askedEarlier);
  const adsId = accepted.includes('ads') ? ids.adsId : undefined;
  const ga4Id = accepted.includes('analytics') ? ids.ga4Id : undefined;

  useEffect(() => {
    if (adsId || ga4Id) return startGoogleTag({ adsId, ga4Id, visitLabel, purchaseLabel });
  }, [adsId, ga4Id, visitLabel, purchaseLabel]);

  function choose(choice: 'granted' | 'denied'): void {
    setCookie(COOKIE.consent, choice === 'granted' ? writePurposes(asked) : choice, YEAR_SECONDS);
    setReopened(false);
    // Tell the server, which sets or deletes the campaign cookies. A failed request is ignored. After a
    // 'yes', the worst result is that a sale is not credited to its campaign. A 'no' still takes effect,
    // because the server also reads the consent cookie that was set above.
    if (asked.includes('campaigns'))
      saveChoice('/api/consent', { choice, asked: writePurposes(asked), link });
  }

  if (hasAnswered(consent, asked, askedEarlier) && !isReopened) {
    return (
      <button type="button" className="link" onClick={() => setReopened(true)}>
        Cookie choices
      </button>
    );
  }
  // The bar is the page's last element and sticks to the bottom of the window. It is `sticky` instead of
  // `fixed`, so it takes up its own space and never hides the end of the page.
  return createPortal(
    <section
      aria-label="Cookie choices"
      className="consent-bar border-line shadow-float sticky bottom-0 z-40 border-t bg-white print:hidden"
    >
      <div className="page flex items-center justify-between gap-x-8 gap-y-3 py-3 max-sm:flex-col">
        <p className="text-sm">
          {question}{' '}
          <Link href={details.href} className="link">
            {details.label}
          </Link>
        </p>
        <div className="grid shrink-0 grid-cols-2 gap-3 max-sm:w-full">
          <Button variant="ink" onClick={() => choose('denied')}>
            No thanks
          </Button>
          <Button variant="ink" onClick={() => choose('granted')}>
            Accept
          </Button>
        </div>
      </div>
    </section>,
    document.body,
  );
}
