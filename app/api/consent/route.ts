import { z } from 'zod';
import { readPurposes, writePurposes } from '@/lib/domain/campaigns/consent';
import { COOKIE, YEAR_SECONDS } from '@/lib/domain/cookie-names';
import { parseUrl } from '@/lib/domain/redirects/source';
import { getSite } from '@/lib/storefront/cache/site';
import { campaignCookies, LINK_SECONDS, mayStoreCampaign } from '@/lib/storefront/campaigns/campaign-cookies';
import { deleteCookie, writeCookie } from '@/lib/storefront/http/cookies';
import { route } from '@/lib/storefront/http/route';

const schema = z.object({
  choice: z.enum(['granted', 'denied'], 'The choice must be granted or denied.'),
  /**
   * The purposes that the visitor's banner listed, such as 'campaigns.ads'. Consent is stored for these
   * purposes only. If the shop has added another since the page loaded, the visitor has not agreed to it.
   */
  asked: z.string().optional(),
  /** The URL at which the visitor arrived. The default is the page that the form was on. */
  link: z.string().optional(),
});

export const POST = route({ schema }, async ({ choice, asked, link }, { request: { headers } }) => {
  const consent = (choice === 'granted' && writePurposes(readPurposes(asked))) || choice;
  await writeCookie(COOKIE.consent, consent, { seconds: YEAR_SECONDS, needsJavaScript: true });
  if (choice === 'denied') {
    await Promise.all([deleteCookie(COOKIE.campaign), deleteCookie(COOKIE.referral)]);
  } else if (mayStoreCampaign(await getSite(), headers, consent)) {
    const { searchParams } = parseUrl(link ?? headers.get('referer') ?? '/');
    for (const [name, value] of await campaignCookies(searchParams))
      await writeCookie(name, value, { seconds: LINK_SECONDS });
  }
  return { choice };
});
