import path from 'node:path';
import { singleton } from '@/lib/node/singleton';
import { StartupError } from '@/lib/node/startup-error';
import { stripeKeys } from './cards';
import { findConflict, isLoopback } from './conflicts';
import { INSTALLER_PREFIX, settingsSchema, type GivenSettings } from './schema';
import { storedSecret } from './stored-secrets';

type Defaulted =
  | 'V1_PORT'
  | 'SANDBOX_PORT'
  | 'LISTEN_ADDRESS'
  | 'SITE_URL'
  | 'STOREFRONT_URL'
  | 'SANDBOX_URL'
  | 'V1_EXTENSIONS'
  | 'V1_TOKEN'
  | 'SESSION_SECRET'
  | 'REVALIDATE_SECRET'
  | 'OPERATOR_SECRET'
  | 'PAYPAL_BUSINESS'
  | 'PAYPAL_CLIENT_ID'
  | 'PAYPAL_CLIENT_SECRET'
  | 'PAYPAL_WEBHOOK_ID'
  | 'IPN_URL';

export type Settings = GivenSettings &
  Required<Pick<GivenSettings, Defaulted>> & {
    /** The V1 host's URL, which is `V1_HOST` or else that of our own backend. */
    hostUrl: string;
  };

export type PaymentMode = Settings['PAYMENT_MODE'];

const badSetting = (problem: string): StartupError => new StartupError(`Bad setting: ${problem}.`);

/** Returns the URL at which this machine reaches a server that listens on `listenAddress`. */
export function localUrl(listenAddress: string, port: number): string {
  const host = ['0.0.0.0', '::'].includes(listenAddress) ? '127.0.0.1' : listenAddress;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/**
 * Returns the default for `LISTEN_ADDRESS`. This is normally loopback, because a reverse proxy is expected in
 * front. Loopback also stops a new shop from exposing its admin pages by accident. If `SITE_URL` is plain
 * HTTP and not loopback, such as `http://192.168.1.5:3000`, browsers are assumed to connect directly, so the
 * default is all interfaces.
 */
function defaultListenAddress(siteUrl: string): string {
  const { protocol, hostname } = new URL(siteUrl);
  const isIPv6 = hostname.startsWith('[');
  if (protocol === 'http:' && !isLoopback(hostname)) return isIPv6 ? '::' : '0.0.0.0';
  return hostname === '[::1]' ? '::1' : '127.0.0.1';
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const filledIn = Object.entries(environment).filter(([, value]) => value?.trim());
  const parsed = settingsSchema.safeParse(Object.fromEntries(filledIn));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw badSetting(`${String(issue?.path[0])} ${issue?.message}`);
  }
  const installers = Object.fromEntries(filledIn.filter(([name]) => name.startsWith(INSTALLER_PREFIX)));
  const given: GivenSettings = { ...parsed.data, installers };

  const V1_EXTENSIONS = given.V1_EXTENSIONS ?? !given.V1_HOST;
  const conflict = findConflict(given, V1_EXTENSIONS);
  if (conflict) throw badSetting(conflict);

  const { V1_PORT = given.PORT + 1, SANDBOX_PORT = given.PORT + 2 } = given;
  if (new Set([given.PORT, V1_PORT, SANDBOX_PORT]).size < 3 || Math.max(V1_PORT, SANDBOX_PORT) > 65535) {
    throw badSetting('PORT, V1_PORT and SANDBOX_PORT must be three different ports, up to 65535');
  }

  const DATA_DIR = path.resolve(/* turbopackIgnore: true */ given.DATA_DIR);
  const SITE_URL = given.SITE_URL ?? `http://localhost:${given.PORT}`;
  const LISTEN_ADDRESS = given.LISTEN_ADDRESS ?? defaultListenAddress(SITE_URL);
  const hostUrl = given.V1_HOST ?? localUrl(given.V1_LISTEN_ADDRESS, V1_PORT);
  return {
    ...given,
    V1_PORT,
    SANDBOX_PORT,
    V1_EXTENSIONS,
    DATA_DIR,
    SITE_URL,
    LISTEN_ADDRESS,
    hostUrl,
    STOREFRONT_URL: given.STOREFRONT_URL ?? localUrl(LISTEN_ADDRESS, given.PORT),
    SANDBOX_URL: given.SANDBOX_URL ?? `http://${new URL(SITE_URL).hostname}:${SANDBOX_PORT}`,
    IPN_URL: given.IPN_URL ?? `${V1_EXTENSIONS ? SITE_URL : hostUrl}/Ipn`,
    V1_TOKEN: given.V1_TOKEN ?? storedSecret(DATA_DIR, 'v1-token'),
    SESSION_SECRET: given.SESSION_SECRET ?? storedSecret(DATA_DIR, 'session-secret'),
    REVALIDATE_SECRET: given.REVALIDATE_SECRET ?? storedSecret(DATA_DIR, 'revalidate-secret'),
    OPERATOR_SECRET: given.OPERATOR_SECRET ?? storedSecret(DATA_DIR, 'operator-secret'),
    // These defaults are only ever sent to our sandbox, because the other payment modes require real values.
    PAYPAL_BUSINESS: given.PAYPAL_BUSINESS ?? 'merchant@example.com',
    PAYPAL_CLIENT_ID: given.PAYPAL_CLIENT_ID ?? 'sandbox-client',
    PAYPAL_CLIENT_SECRET: given.PAYPAL_CLIENT_SECRET ?? 'sandbox-secret',
    PAYPAL_WEBHOOK_ID: given.PAYPAL_WEBHOOK_ID ?? 'SANDBOXWEBHOOK',
    ...stripeKeys(given, V1_EXTENSIONS),
  };
}

/** Returns this process's settings, which are validated on first use. */
export function getSettings(): Settings {
  return singleton('settings', () => readSettings(process.env));
}
