import type { NodemailerError } from 'nodemailer';
import { isLoopback } from '@/lib/node/settings/conflicts';

/**
 * RFC 5321 allows a server five minutes to send its greeting and ten to acknowledge a message. With shorter
 * timeouts, we could give up on a message that a slow server still delivers, and our retry would be a
 * duplicate.
 */
const TIMEOUTS = { connectionTimeout: 30_000, greetingTimeout: 5 * 60_000, socketTimeout: 10 * 60_000 };

type SmtpOptions = typeof TIMEOUTS & { url: string; requireTLS: boolean };

/**
 * Builds nodemailer's options. A remote server must use TLS, unless `allowsPlain` is set. Without
 * `requireTLS`, nodemailer would send the password unencrypted to a server that does not offer STARTTLS.
 */
export function smtpOptions(url: string, allowsPlain: boolean): SmtpOptions {
  const { protocol, hostname } = new URL(url);
  return { url, ...TIMEOUTS, requireTLS: protocol === 'smtp:' && !isLoopback(hostname) && !allowsPlain };
}

/**
 * Matches SMTP errors about our sending account, such as a quota or a failed login. Servers use varying
 * status codes for these, so the words are matched instead.
 */
const ABOUT_OUR_ACCOUNT =
  /\b(relay(ing)?|authenticat\w+|sender|sending|submission\w*|daily|hourly|per (hour|day)|rate|too many (e?mails|messages)|(block|black)list\w*)\b/i;
/**
 * These enhanced status codes (RFC 3463) blame the recipient's address, the mailbox, the message's size or
 * its content. 5.1.7 and 5.1.8 are left out, because they blame the sender's address.
 */
const ABOUT_THIS_MAIL = /^5\.(1\.([0-6]|10)|2\.\d+|3\.4|6\.\d+)$/;

/**
 * Returns true if the server permanently rejected this recipient or this message. It returns false for a
 * used-up quota, a refused relay or a wrong password. Those affect every email, so the email should be
 * retried once the fault is fixed.
 */
export function isRefusedForGood(error: unknown): boolean {
  const { responseCode = 0, command, response = '' } = error as NodemailerError;
  if (responseCode < 500 || (command !== 'RCPT TO' && command !== 'DATA')) return false;
  const status = /^\d{3}[ -]#?(5\.\d+\.\d+)/.exec(response)?.[1];
  if (status === '5.1.1') return true;
  // Addresses are removed first, so that one such as sales@relay.example is not read as the server's words.
  const words = response.replace(/\S+@\S+/g, '');
  if (ABOUT_OUR_ACCOUNT.test(words)) return false;
  if (status && status !== '5.0.0') return ABOUT_THIS_MAIL.test(status);
  if (/quota|limit/i.test(words) && !/mailbox|size/i.test(words)) return false;
  return (command === 'DATA' ? [552] : [501, 550, 551, 552, 553]).includes(responseCode);
}
