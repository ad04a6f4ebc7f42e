import 'server-only';
import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { DAY_SECONDS } from '@/lib/domain/cookie-names';
import { TooManyAttempts } from '@/lib/domain/refusal';
import { sha256 } from '@/lib/node/secrets';
import { getSettings } from '@/lib/node/settings/settings';
import { singleton } from '@/lib/node/singleton';
import { getStore, type ExpiringStore } from '@/lib/storefront/stores/expiring-store';
import { createMemoryStore } from '@/lib/storefront/stores/memory';

interface RateLimit {
  tries: number;
  minutes: number;
  /** A second limit, for 24 hours. Set it if an attempt adds a row to the database. */
  perDay?: number;
  /**
   * If true, each storefront counts attempts in its own memory while Redis is down. If false, requests get a
   * 503 while Redis is down.
   */
  outlastsRedis?: boolean;
}

/**
 * Each limit allows `tries` attempts in `minutes`. Attempts are counted per IP address, unless a comment says
 * otherwise.
 */
const RATE_LIMITS = {
  cart: { tries: 240, minutes: 1, perDay: 5000, outlastsRedis: true },
  coupon: { tries: 20, minutes: 5 },
  /** Counts the different coupon codes that arrive in links. */
  linkCoupon: { tries: 20, minutes: 5, outlastsRedis: true },
  checkout: { tries: 30, minutes: 5, perDay: 500, outlastsRedis: true },
  paymentStatus: { tries: 300, minutes: 1, outlastsRedis: true },
  notification: { tries: 1200, minutes: 1, outlastsRedis: true },
  login: { tries: 30, minutes: 5, perDay: 2000 },
  /** Counted per account. A correct password resets the count. */
  passwordGuess: { tries: 10, minutes: 10 },
  register: { tries: 15, minutes: 10, perDay: 200 },
  account: { tries: 60, minutes: 5 },
  code: { tries: 20, minutes: 10 },
  /** Counted per email address, so that the shop cannot be used to flood an inbox. */
  mailTo: { tries: 5, minutes: 15 },
  /**
   * Counted per mailbox and kind of email. Each emailed code allows five guesses, so this also limits the
   * guesses in a day.
   */
  mailsInADay: { tries: 15, minutes: 24 * 60 },
  /**
   * Allows extra reset codes once `mailTo` or `mailsInADay` is used up, so that a stranger cannot lock the
   * customer out. Only a browser that has signed in to the account before gets them. They are counted both
   * per account and per IP address.
   */
  ownResetCode: { tries: 5, minutes: 24 * 60 },
  trial: { tries: 15, minutes: 10, perDay: 200 },
  contact: { tries: 10, minutes: 10, perDay: 100 },
  keyRegistration: { tries: 15, minutes: 10, perDay: 200 },
  /**
   * Counts the form submissions without JavaScript whose typed values are too long for a cookie. Those values
   * are stored on the server instead, where they take up space.
   */
  longFormReply: { tries: 30, minutes: 10 },
  captcha: { tries: 120, minutes: 5 },
  comment: { tries: 15, minutes: 10, perDay: 100 },
  rating: { tries: 20, minutes: 10, perDay: 200 },
  search: { tries: 120, minutes: 1, outlastsRedis: true },
  /** Limits how many of a visitor's 404s are counted. The 404 page itself is never refused. */
  missedUrl: { tries: 60, minutes: 10, perDay: 1000, outlastsRedis: true },
  wrongLicenceKey: { tries: 120, minutes: 1, outlastsRedis: true },
  /** Counted per licence key, because a whole office may share one IP address. */
  licenceKey: { tries: 1200, minutes: 1, outlastsRedis: true },
  publicKey: { tries: 1200, minutes: 1, outlastsRedis: true },
  machineTrial: { tries: 1200, minutes: 1, outlastsRedis: true },
  /**
   * Each new trial adds a permanent row and sends a webhook, so this limit is strict. It still allows for a
   * classroom of PCs.
   */
  newMachineTrial: { tries: 100, minutes: 60, perDay: 1000, outlastsRedis: true },
  apiKey: { tries: 1200, minutes: 1, outlastsRedis: true },
  invoice: { tries: 60, minutes: 1, outlastsRedis: true },
  partner: { tries: 10, minutes: 10, perDay: 100 },
  /**
   * This limit is high because a mailbox provider sends all its users' unsubscribe requests from its own
   * servers.
   */
  unsubscribe: { tries: 1200, minutes: 1, outlastsRedis: true },
  findLicence: { tries: 10, minutes: 10, perDay: 200 },
  /** Each step of the form counts as an attempt. */
  withdrawal: { tries: 30, minutes: 10, perDay: 500, outlastsRedis: true },
} satisfies Record<string, RateLimit>;

export type RateLimitName = keyof typeof RATE_LIMITS;

/**
 * Returns an IPv6 address's /64 prefix. One subscriber can use any address in a /64, so they all count as one
 * visitor.
 */
function networkOf(ip: string): string {
  const { parts } = ipaddr.IPv6.parse(ip.replace(/%.*/, ''));
  return parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':');
}

const counterKey = (name: RateLimitName, who: string): string =>
  `rate:${name}:${isIPv6(who) ? networkOf(who) : who}`;

function describeWait(minutes: number): string {
  if (minutes > 60) return `${minutes / 60} hours`;
  return minutes === 1 ? 'a minute' : `${minutes} minutes`;
}

export function tooManyAttempts(name: RateLimitName, minutes = RATE_LIMITS[name].minutes): TooManyAttempts {
  const message = `Too many attempts. Please wait ${describeWait(minutes)} and try again.`;
  return new TooManyAttempts(message, minutes * 60);
}

async function withCounters<T>(name: RateLimitName, work: (store: ExpiringStore) => Promise<T>): Promise<T> {
  const limit: RateLimit = RATE_LIMITS[name];
  try {
    return await work(await getStore());
  } catch (error) {
    if (!limit.outlastsRedis) throw error;
    return work(singleton('local-counters', createMemoryStore));
  }
}

export async function countAttempt(name: RateLimitName, who: string): Promise<void> {
  if (!getSettings().RATE_LIMITS) return;
  const { tries, minutes, perDay }: RateLimit = RATE_LIMITS[name];
  const key = counterKey(name, who);
  const count = await withCounters(name, (store) => store.increment(key, minutes * 60));
  if (count > tries) throw tooManyAttempts(name);
  if (!perDay) return;
  const today = await withCounters(name, (store) => store.increment(`daily-${key}`, DAY_SECONDS));
  if (today > perDay) throw tooManyAttempts(name, DAY_SECONDS / 60);
}

/**
 * Counts an attempt only if `value` has not been tried in the last hour. For example, a coupon code counts
 * once even if a whole office follows the same link.
 */
export async function countDistinctAttempt(name: RateLimitName, who: string, value: string): Promise<void> {
  if (!getSettings().RATE_LIMITS) return;
  const key = `${counterKey(name, who)}:${sha256(value)}`;
  if (await withCounters(name, (store) => store.get(key))) return;
  await countAttempt(name, who);
  await withCounters(name, (store) => store.set(key, '1', 60 * 60));
}

/**
 * Checks a limit without counting an attempt. Use this when the outcome decides whether the attempt counts.
 */
export async function hasNoTriesLeft(name: RateLimitName, who: string): Promise<boolean> {
  if (!getSettings().RATE_LIMITS) return false;
  const count = await withCounters(name, (store) => store.get(counterKey(name, who)));
  return Number(count) >= RATE_LIMITS[name].tries;
}

export async function forgetAttempts(name: RateLimitName, who: string): Promise<void> {
  await (await getStore()).take(counterKey(name, who));
}
