import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { describeRepeat, type CartRepeat } from '@/lib/domain/orders/repeat';
import type { PricedLine } from '@/lib/domain/pricing/cart';
import { CartForm } from './cart-form';
import type { CartActions } from './use-cart';

interface RepeatNoticesProps {
  lines: PricedLine[];
  repeats: CartRepeat[];
  /** The tone of the notices that the shopper has not answered yet. */
  tone: 'info' | 'error';
  actions: CartActions;
}

/** Asks the shopper to confirm each product that they would be buying a second time. */
export function RepeatNotices({ lines, repeats, tone, actions }: RepeatNoticesProps): ReactNode {
  return lines.map(({ productId, title, isOneTime }) => {
    const repeat = repeats.find((candidate) => candidate.productId === productId);
    if (!repeat) return null;
    return (
      <Alert key={productId} tone={repeat.isConfirmed ? 'info' : tone}>
        {repeat.isConfirmed ? (
          `You are buying a second licence for ${title}, with a key ${isOneTime ? '' : 'and a subscription '}of its own.`
        ) : (
          <>
            <p>{describeRepeat(title, repeat.reason)}</p>
            {repeat.reason === 'held' && (
              <Link href="/UserDashboard" className="link">
                Upgrade that licence
              </Link>
            )}
            <div className="mt-3 mb-1 flex flex-wrap gap-2 max-sm:*:grow">
              <CartForm path="remove" productId={productId} onSubmit={() => actions.remove(productId)}>
                <Button type="submit" variant="ink" className="w-full">
                  Take it out of my cart
                </Button>
              </CartForm>
              <CartForm
                path="second-licence"
                productId={productId}
                onSubmit={() => actions.wantSecondLicence(productId)}
              >
                <Button type="submit" variant="outline" className="w-full">
                  I want a second licence
                </Button>
              </CartForm>
            </div>
          </>
        )}
      </Alert>
    );
  });
}
