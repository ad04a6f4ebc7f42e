import 'server-only';
import { log } from '@/lib/node/logging/log';
import { getHost } from '../host/get-host';
import { emailVerificationCode, mailCode, passwordResetCode } from './code-mail';
import { revokeCode } from './mailed-code';

/**
 * Runs after a customer changes their email address. It invalidates any reset code sent to the old address.
 * If the account has verified an earlier address, this also mails a code to verify the new one, because keys
 * and receipts go to the earlier address until then.
 *
 * A failure is only logged, because the profile is already saved and the dashboard can send another code.
 */
export async function afterEmailChange(
  { userId, token }: { userId: string; token?: string },
  oldEmail: string,
  newEmail: string,
): Promise<void> {
  try {
    await revokeCode(passwordResetCode(oldEmail).purpose);
    const earlier = await getHost().records?.earlierEmails(token);
    if (earlier?.length) await mailCode(emailVerificationCode(userId, newEmail));
  } catch (error) {
    log.warn({ error }, 'could not mail a code for a changed email address');
  }
}
