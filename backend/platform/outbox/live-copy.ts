import { eq } from 'drizzle-orm';
import { mailboxOf } from '@/lib/domain/validation/mailbox';
import type { Backend } from '../backend';
import { rememberOnce } from '../database/facts';
import { facts } from '../database/tables';

const HAS_BEEN_LIVE = 'has-been-live';

/** Records that this database holds real customers. Every copy and backup of it carries the record. */
export async function markAsLive({ db }: Backend): Promise<void> {
  await rememberOnce(db, HAS_BEEN_LIVE, true);
}

/**
 * Returns whether the shop may send mail to this address. A database that has been live and now runs in a
 * test mode is probably a copy, and must not mail the real customers in it. It may mail only ADMIN_EMAIL and
 * VENDOR_EMAIL, with or without a `+tag`.
 */
export async function mayMail({ db, settings }: Backend, to: string): Promise<boolean> {
  const { SMTP_URL, PAYMENT_MODE, ADMIN_EMAIL, VENDOR_EMAIL = ADMIN_EMAIL } = settings;
  if (!SMTP_URL || PAYMENT_MODE === 'live') return true;
  if ([ADMIN_EMAIL, VENDOR_EMAIL].map(mailboxOf).includes(mailboxOf(to))) return true;
  return (await db.$count(facts, eq(facts.name, HAS_BEEN_LIVE))) === 0;
}
