import 'server-only';
import { headers } from 'next/headers';
import { Refusal } from '@/lib/domain/refusal';
import { issueCaptcha, type Captcha, type CaptchaKind } from '@/lib/storefront/guards/captcha';
import { countAttempt } from '@/lib/storefront/guards/rate-limit';
import { visitorIp } from './visitor-ip';

/**
 * Issues a captcha for a page that is rendered per request. If the visitor is over the rate limit, this
 * returns undefined instead of throwing, so that the page can still display what they typed.
 */
export async function captchaForPage(kind: CaptchaKind): Promise<Captcha | undefined> {
  const ip = visitorIp(await headers());
  try {
    await countAttempt('captcha', ip);
    return await issueCaptcha(kind);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
