import { formatDate } from '@/lib/domain/dates';
import type { RenewalStatus } from '@/lib/domain/orders/status';

export const LICENCE_STATUSES = ['active', 'expired', 'revoked'] as const;
export type LicenceStatus = (typeof LICENCE_STATUSES)[number];

/**
 * A key's standing says whether it is valid, until when, and whether it will renew. Emails, pages and the
 * licence API all use it.
 */
export interface Standing {
  status: LicenceStatus;
  /** When the key expires, including any grace period. Null means never. */
  expiresAt: Date | null;
  /** The status of the subscription that pays for the key, or 'none' if it has none. */
  renewal: RenewalStatus;
  /** The date of the next charge, or null if none is scheduled. Revoking a key does not stop its charges. */
  renewsAt: Date | null;
}

/**
 * The grace period. A key stays valid for this long after its paid time ends, while a renewal is due or is
 * being retried.
 */
export const GRACE_MS = 14 * 24 * 60 * 60 * 1000;

interface Subscription {
  status: RenewalStatus;
  isRefunded: boolean;
  nextChargeAt: Date | null;
}

/**
 * An expired key gets the grace period if its next charge is at most this far away. A provider may charge at
 * any hour of the billing day, so a key can expire shortly before its renewal is charged.
 */
const DUE_WITHIN_MS = 2 * 24 * 60 * 60 * 1000;

function isRenewalAwaited({ status, isRefunded, nextChargeAt }: Subscription, now: Date): boolean {
  return (
    !isRefunded &&
    (status === 'past-due' ||
      (nextChargeAt !== null && nextChargeAt.getTime() <= now.getTime() + DUE_WITHIN_MS))
  );
}

export function standingOf(
  { revokedAt, expiresAt: end }: { revokedAt: Date | null; expiresAt: Date | null },
  subscription: Subscription | null,
  now = new Date(),
): Standing {
  const hasGrace = end && end <= now && subscription && isRenewalAwaited(subscription, now);
  const expiresAt = hasGrace ? new Date(end.getTime() + GRACE_MS) : end;
  const byDate = expiresAt && expiresAt <= now ? 'expired' : 'active';
  return {
    status: revokedAt ? 'revoked' : byDate,
    expiresAt,
    renewal: subscription?.status ?? 'none',
    renewsAt: subscription?.nextChargeAt ?? null,
  };
}

type Validity = Pick<Standing, 'status' | 'expiresAt'> & { updatesUntil?: Date | null };

const updatesOf = ({ updatesUntil }: Validity): string =>
  updatesUntil ? `, with updates until ${formatDate(updatesUntil)}` : '';

/** Returns a short label, such as 'Valid until Dec 25, 2027'. */
export function describeValidity(key: Validity): string {
  const { status, expiresAt } = key;
  if (status === 'revoked') return 'Revoked';
  if (!expiresAt) return `Never expires${updatesOf(key)}`;
  return `${status === 'expired' ? 'Expired on' : 'Valid until'} ${formatDate(expiresAt)}`;
}

function predicateOf(key: Validity): string {
  const { status, expiresAt } = key;
  if (status === 'revoked') return 'has been revoked';
  if (status === 'expired') return 'has ended';
  return expiresAt ? `is valid until ${formatDate(expiresAt)}` : `never expires${updatesOf(key)}`;
}

/**
 * Returns a sentence such as 'Your licence is valid until Dec 25, 2027.' If the keys differ in validity, each
 * key gets its own sentence.
 */
export function explainValidity(keys: (Validity & { title: string })[]): string {
  const predicates = [...new Set(keys.map(predicateOf))];
  if (predicates.length === 1) return `Your licence ${predicates[0]}.`;
  return keys.map((key) => `Your ${key.title} licence ${predicateOf(key)}.`).join(' ');
}

type Outlook = Pick<Standing, 'status' | 'expiresAt' | 'renewsAt'>;

/**
 * Returns whether a key will lapse unless its holder renews it by hand. Usually that is because no charge is
 * scheduled. A refund can also shorten a key so that it expires before the next charge.
 */
export function needsRenewing({ status, expiresAt, renewsAt }: Outlook): boolean {
  if (!expiresAt) return false;
  return !renewsAt || status === 'expired' || renewsAt.getTime() > expiresAt.getTime() + GRACE_MS;
}

/**
 * Returns the label of a key's renewal link, which names what the holder can buy. 'Upgrade' covers
 * both more computers and a longer plan. A key that never expires cannot change its plan.
 */
export function renewalLabel(key: Outlook & Validity): string {
  if (key.updatesUntil) return 'Add updates or computers';
  if (!key.expiresAt) return 'Add computers';
  return needsRenewing(key) ? 'Renew or upgrade licence' : 'Upgrade licence';
}
