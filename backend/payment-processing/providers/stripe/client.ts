import type Stripe from 'stripe';
import type { Settings } from '@/lib/node/settings/settings';

/**
 * The time limit of one Stripe request. A request and its one retry must fit in the 25 seconds that the
 * storefront waits for a cancellation or a portal link. Checkout allows longer: see `PAY_PAGE_TIMEOUT_MS`.
 */
const TIMEOUT_MS = 10_000;

const clients = new WeakMap<Settings, Stripe>();

function sandboxConfig({ SANDBOX_URL }: Settings): Stripe.StripeConfig {
  const { hostname, port, protocol } = new URL(SANDBOX_URL);
  const isSecure = protocol === 'https:';
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? 'https' : 'http',
  };
}

/** Returns a cached Stripe client. The SDK is large, so it is imported only on first use. */
export async function stripeClient(settings: Settings): Promise<Stripe> {
  if (!settings.STRIPE_SECRET_KEY) throw new Error('Stripe cannot be called: STRIPE_SECRET_KEY is not set');
  const { default: Client } = await import('stripe');
  const client =
    clients.get(settings) ??
    new Client(settings.STRIPE_SECRET_KEY, {
      timeout: TIMEOUT_MS,
      maxNetworkRetries: 1,
      telemetry: false,
      ...(settings.PAYMENT_MODE === 'local' && sandboxConfig(settings)),
    });
  clients.set(settings, client);
  return client;
}

/** Whether the error is a response from Stripe with one of these HTTP statuses. */
export function isRefusal(error: unknown, ...statuses: number[]): error is Error {
  return error instanceof Error && 'statusCode' in error && statuses.includes(Number(error.statusCode));
}
