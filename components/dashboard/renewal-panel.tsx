import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Icon } from '@/components/ui/icon';
import type { HeldSubscription, Purchase } from '@/lib/contract/purchases/calls';
import { needsRenewing } from '@/lib/domain/licences/status';
import { describeRenewal, explainSecondSubscription } from '@/lib/domain/orders/renewal';
import { ConfirmedAction } from './confirmed-action';

interface Props {
  order: Purchase;
  subscription: HeldSubscription;
}

function describe({ order, subscription }: Props, hasOpenSibling: boolean): string {
  if (subscription.isSecond && !subscription.cancelling)
    return `The second subscription, ${subscription.providerId}, has stopped.`;
  if (subscription.isSecond) return explainSecondSubscription(subscription);
  return order.isReplaced && !subscription.cancelling
    ? 'A later order has replaced this subscription, which has stopped.'
    : describeRenewal(subscription, hasOpenSibling);
}

export function RenewalPanel({ order, subscription }: Props): ReactNode {
  const { paidThrough, cancelling, billingPath, paymentUrl, isSecond } = subscription;
  const hasOpenSibling = order.subscriptions.some((other) => other !== subscription && other.cancelling);
  const paysForKeys = !isSecond && !order.isReplaced;
  const hasGoodKey = paysForKeys && order.licences.some(({ status }) => status === 'active');
  // A later order renews only one key, so the other keys of a replaced subscription are left to expire.
  const leftBehind =
    order.isReplaced && !isSecond && !cancelling
      ? order.licences.filter((licence) => licence.status === 'active' && needsRenewing(licence))
      : [];
  const noMore =
    hasOpenSibling || order.isReplaced
      ? 'This subscription will not charge you again.'
      : 'You will not be charged again.';
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 px-5 py-4 sm:px-6">
      <div className="min-w-0 grow basis-64">
        <p aria-live="polite" className="font-semibold">
          {describe({ order, subscription }, hasOpenSibling)}
        </p>
        {cancelling && order.isReplaced && !isSecond && (
          <p className="text-danger text-sm font-medium">
            A later order has replaced this subscription. Please cancel it, or you pay for both.
          </p>
        )}
        {leftBehind.map(({ key, title }) => (
          <p key={key} className="text-ink-muted text-sm">
            Your {title} key no longer renews by itself. To keep it, renew it before it expires.
          </p>
        ))}
        {cancelling && hasGoodKey && (
          <p className="text-ink-muted text-sm">
            If you cancel, your keys last to the end of the time you have paid for.
          </p>
        )}
      </div>
      {paymentUrl && paysForKeys && (
        <a href={paymentUrl} className={buttonClass({ variant: 'ink' })}>
          Approve or pay
          <Icon name="external" className="size-4" />
        </a>
      )}
      {billingPath && !isSecond && (
        <a href={billingPath} className={buttonClass({ variant: 'outline' })}>
          Change card
          <Icon name="external" className="size-4" />
        </a>
      )}
      {cancelling?.by === 'provider' && (
        <a href={cancelling.url} className={buttonClass({ variant: 'outline' })}>
          Cancel renewal at {paidThrough}
          <Icon name="external" className="size-4" />
        </a>
      )}
      {cancelling?.by === 'us' && (
        <ConfirmedAction
          variant="outline"
          label={isSecond ? 'Cancel second subscription' : 'Cancel renewal'}
          question="Cancel renewal?"
          explanation={`${noMore}${hasGoodKey ? ' Your keys keep working to the end of the time you have paid for.' : ''}`}
          yes="Yes, cancel renewal"
          no="Keep renewing"
          action="/api/purchases/cancel-renewal"
          body={{ orderId: order.id, subscription: subscription.id }}
        />
      )}
    </div>
  );
}
