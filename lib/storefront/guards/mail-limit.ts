import 'server-only';
import { emailKey } from '@/lib/domain/validation/fields';
import { mailboxOf } from '@/lib/domain/validation/mailbox';
import { countAttempt } from './rate-limit';

/**
 * Applies the email rate limits. Call this before sending to an email address that a visitor typed.
 *
 * Each `kind` is counted separately, so a flood of trial emails cannot block an email with lost keys. `topic`
 * divides a kind further: for a trial email, it is the product. Each topic has its own 15-minute limit, but
 * all of a kind's topics share one daily limit.
 */
export async function countMail(
  kind: 'code' | 'keys' | 'trial' | 'partner',
  to: string,
  topic = '',
): Promise<void> {
  await countAttempt('mailTo', `${kind}:${topic}:${emailKey(to)}`);
  await countAttempt('mailsInADay', `${kind}:${mailboxOf(to)}`);
}
