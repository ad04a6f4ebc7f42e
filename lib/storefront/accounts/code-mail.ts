import 'server-only';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, TooManyAttempts } from '@/lib/domain/refusal';
import type { Brand } from '@/lib/domain/site/brand';
import { emailKey } from '@/lib/domain/validation/fields';
import { log } from '@/lib/node/logging/log';
import { sendMail } from '@/lib/node/mail/send';
import { isRefusedForGood } from '@/lib/node/mail/smtp';
import { getSettings } from '@/lib/node/settings/settings';
import { getBrand } from '@/lib/storefront/cache/site';
import { countMail } from '@/lib/storefront/guards/mail-limit';
import { countAttempt } from '@/lib/storefront/guards/rate-limit';
import { getHost } from '@/lib/storefront/host/get-host';
import { CODE_MINUTES, issueCode, withdrawCode } from './mailed-code';

/**
 * The request waits this long for the mail server. After that the visitor sees the code form while sending
 * continues.
 */
const LONGEST_WAIT_MS = 8000;

interface CodeRequest {
  /** Identifies the one action that the code authorises. */
  purpose: string;
  to: string;
  heading: string;
}

export const passwordResetCode = (email: string): CodeRequest => ({
  purpose: `reset:${emailKey(email)}`,
  to: email,
  heading: 'Reset your password',
});

/**
 * Describes the code that verifies an account's email address. `purpose` includes the user id, so the code
 * works only for that account.
 */
export const emailVerificationCode = (userId: string, email: string): CodeRequest => ({
  purpose: `proof:${userId}:${emailKey(email)}`,
  to: email,
  heading: 'Confirm your e-mail address',
});

function explainFailure(error: unknown, brand: Brand): never {
  log.error({ error }, 'could not mail a code');
  throw isRefusedForGood(error)
    ? new Refusal(
        `Mail to that address was refused, so we could not send a code. Please write to ${brand.email.support}.`,
      )
    : new Refusal('We cannot send mail just now. Please try again in a few minutes.', 503);
}

/**
 * Emails a new code. Pass `knownBrowserIp` if the browser has signed in to the account before. That browser
 * can request a few more codes after the mailbox's rate limit is reached. Otherwise a stranger could lock the
 * customer out by using up that limit.
 */
export async function mailCode(
  { purpose, to, heading }: CodeRequest,
  knownBrowserIp?: string,
): Promise<void> {
  await countMail('code', to).catch(async (error: unknown) => {
    if (knownBrowserIp === undefined || !(error instanceof TooManyAttempts)) throw error;
    await countAttempt('ownResetCode', emailKey(to));
    // Count per IP address too. Otherwise an attacker could register victim+1@, victim+2@ and so on, and send
    // each account's extra codes to the same mailbox.
    await countAttempt('ownResetCode', knownBrowserIp);
  });
  const brand = await getBrand();
  const settings = getSettings();
  const isWithheld = Boolean(settings.SMTP_URL) && !(await getHost().mayMail(to));
  const code = await issueCode(purpose);
  const sending = sendMail(
    {
      to,
      subject: `${heading} at ${brand.name}`,
      heading,
      blocks: [
        { type: 'code', label: 'Your code', value: code },
        {
          type: 'text',
          text: `It works once, within ${CODE_MINUTES} minutes. Tell it to nobody. If you did not ask for it, you need do nothing.`,
        },
      ],
    },
    brand,
    settings,
    { isWithheld },
  );
  const sent = sending.catch(async (error: unknown) => {
    await withdrawCode(purpose, code);
    explainFailure(error, brand);
  });
  await Promise.race([sent, sleep(LONGEST_WAIT_MS, null, { ref: false })]);
}
