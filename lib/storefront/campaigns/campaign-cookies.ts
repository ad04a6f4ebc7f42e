import 'server-only';
import { headers } from 'next/headers';
import { checkPartnerCode } from '@/lib/contract/partners/calls';
import type { Attribution } from '@/lib/domain/campaigns/attribution';
import { acceptedPurposes, type Purpose } from '@/lib/domain/campaigns/consent';
import { readLink, readUtm, refValue } from '@/lib/domain/campaigns/link';
import { COOKIE, DAY_SECONDS } from '@/lib/domain/cookie-names';
import { looksLikePartnerCode } from '@/lib/domain/partners/partner';
import type { Site } from '@/lib/domain/site/site';
import { getSettings } from '@/lib/node/settings/settings';
import { getSite } from '../cache/site';
import { getHost } from '../host/get-host';
import { readCookie } from '../http/cookies';
import { callExtension } from '../v1/call-extension';

// The campaign cookies are not encrypted, because anyone can put any value in a link anyway. Their values are
// validated on each read, just as a link's are.

export const LINK_SECONDS = 90 * DAY_SECONDS;

/**
 * Encodes a cookie's value as base64. Percent-encoding would make a link in a non-Latin alphabet too long for
 * a cookie.
 */
const pack = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString('base64url');

function unpack(cookie = ''): unknown {
  try {
    return JSON.parse(Buffer.from(cookie, 'base64url').toString());
  } catch {
    return undefined;
  }
}

/**
 * Returns whether campaign cookies need the visitor's consent. By default they need it if the shop is in the
 * EU or the UK, and `CAMPAIGN_CONSENT` overrides that. The result is undefined until the backend has reported
 * where the shop is.
 */
export function asksAboutCampaigns({ consumerLaw }: Site): boolean | undefined {
  return getHost().hasAdmin && (getSettings().CAMPAIGN_CONSENT ?? consumerLaw?.isInEurope);
}

/**
 * Returns what the banner of release 1.1.0 asked about. That banner never mentioned analytics, and mentioned
 * campaign cookies only with `CAMPAIGN_CONSENT=on`.
 */
export const purposesAskedEarlier = (): Purpose[] =>
  getSettings().CAMPAIGN_CONSENT ? ['campaigns', 'ads'] : ['ads'];

/**
 * Returns whether campaign cookies may be used. `consent` is the value of the visitor's consent cookie. The
 * result is always false if the browser sends Global Privacy Control. It is also false with a vendor's older
 * API server, which cannot record an order's campaign.
 */
export function mayStoreCampaign(site: Site, request: Pick<Headers, 'get'>, consent?: string): boolean {
  const isAllowed =
    asksAboutCampaigns(site) === false ||
    acceptedPurposes(consent, purposesAskedEarlier()).includes('campaigns');
  return isAllowed && getHost().hasAdmin && request.get('sec-gpc') !== '1';
}

/**
 * Returns the `ref` that is an approved partner's code, if any. If the backend is down, any `ref` in the
 * format of a partner's code is accepted, so that partners lose no sales during an outage.
 */
async function partnerAmong(refs: string[]): Promise<string | undefined> {
  const [candidate] = refs.filter(looksLikePartnerCode);
  if (!candidate) return;
  const { isPartner } = await callExtension(checkPartnerCode, { code: candidate }).catch(() => ({
    isPartner: true,
  }));
  return isPartner ? candidate : undefined;
}

/**
 * Returns the cookies to set for a campaign or partner link.
 *
 * The partner's code has its own cookie, so that a later campaign link does not change the 90 days in which
 * the partner earns commission.
 *
 * Blog platforms add `ref=their.domain` to every link. So a `ref` that is not a partner's code never replaces
 * the partner's cookie. It only stands in for a missing `utm_source`.
 */
export async function campaignCookies(query: URLSearchParams): Promise<[name: string, value: string][]> {
  const { utm, refs } = readLink(query);
  const partner = await partnerAmong(refs);
  const source = refs.find((ref) => ref !== partner);
  const campaign = source ? { source, ...utm } : utm;
  return Object.entries({ [COOKIE.campaign]: campaign, [COOKIE.referral]: partner }).flatMap(
    ([name, value]) => (value ? [[name, pack(value)]] : []),
  );
}

/** Returns the campaign and the `ref` of the latest links that this browser followed. */
export async function readAttribution(): Promise<Attribution> {
  if (!mayStoreCampaign(await getSite(), await headers(), await readCookie(COOKIE.consent))) return {};
  const utm: Record<string, unknown> = Object(unpack(await readCookie(COOKIE.campaign)));
  const ref = refValue(unpack(await readCookie(COOKIE.referral)));
  return { ...readUtm((name) => utm[name]), ...(ref && { ref }) };
}
