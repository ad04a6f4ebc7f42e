import { MAX_NOTIFICATION_BYTES, storeNotification } from '@/lib/contract/checkout/calls';
import { PROVIDER_NAMES, type ProviderName } from '@/lib/domain/orders/provider-name';
import { Refusal } from '@/lib/domain/refusal';
import { readLimited } from '@/lib/node/http/request-body';
import { senderAtIpn } from '@/lib/node/payments/notification-headers';
import { providerProfiles } from '@/lib/node/payments/profiles';
import type { Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import type { BackendModule } from '../../platform/module';
import { implementJob } from '../../platform/outbox/job';
import type { Timer } from '../../platform/timers';
import type { Notification } from '../providers/provider';
import { providers } from '../providers/providers';
import { notificationJob } from './job';
import { readEventLogIfDue } from './lost-webhooks';
import { processNotification, resumeWaitingNotifications } from './notifications';
import { receiveNotification } from './receive';

/** Returns the timers that find a provider's late or lost webhooks. Separate timers keep one outage from delaying the rest. */
function timersOf(name: ProviderName): Timer[] {
  const { poll, eventLog } = providers[name];
  const readLog: Timer['run'] = (backend) => readEventLogIfDue(backend, name);
  return [
    ...(poll ? [{ name: `${name}-poll`, everySeconds: 2, run: poll }] : []),
    ...(eventLog ? [{ name: `${name}-event-log`, everySeconds: 60, run: readLog }] : []),
  ];
}

/**
 * Checks a webhook that arrived at the URL of the owner's previous shop. Throws a 410, which the owner sees
 * in the provider's dashboard, unless the webhook is signed with this shop's secret. A PayPal IPN message has
 * no signature, so it is always let through.
 *
 * The provider signs webhooks for the old endpoint with a different secret. If we stored them, every renewal
 * would be listed as forged. Refusing them loses nothing, because our own endpoint receives the same events.
 */
async function refuseOldEndpoint(
  backend: Backend,
  provider: ProviderName,
  notification: Notification,
): Promise<void> {
  const { signatureHeader, webhookPath } = providerProfiles[provider];
  if (!signatureHeader || (await providers[provider].isGenuine(notification, backend))) return;
  const url = backend.settings.SITE_URL + webhookPath;
  throw new Refusal(`This endpoint belonged to an earlier shop. Register ${url}, then delete this one.`, 410);
}

export const notifications: BackendModule = {
  name: 'notifications',
  extensions: [
    implement(storeNotification, async ({ provider, isAtOldUrl, base64Body, headers }, backend) => {
      const body = Buffer.from(base64Body, 'base64');
      if (isAtOldUrl) await refuseOldEndpoint(backend, provider, { body, headers, receivedAt: new Date() });
      await receiveNotification(backend, provider, body, headers);
      return {};
    }),
  ],

  /**
   * This route is for `V1_EXTENSIONS=off`, where the backend imitates a vendor's older API server. PayPal
   * posts its IPN messages straight to such a server, not through the storefront.
   */
  routes(app, backend) {
    app.post('/Ipn', async (context) => {
      await receiveNotification(
        backend,
        senderAtIpn(context.req.header()),
        await readLimited(context.req.raw, MAX_NOTIFICATION_BYTES),
        context.req.header(),
      );
      return context.body(null, 200);
    });
  },

  jobs: [implementJob(notificationJob, ({ id }, backend) => processNotification(backend, id))],
  timers: [
    { name: 'waiting-notifications', everySeconds: 2, run: resumeWaitingNotifications },
    ...PROVIDER_NAMES.flatMap(timersOf),
  ],
};
