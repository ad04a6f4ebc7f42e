import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Spinner } from '@/components/ui/spinner';
import { Worded } from '@/components/ui/worded';
import { withCheckout } from '@/lib/domain/orders/checkout-intent';

/** Renders a form's heading. If the form has failed, the error message replaces the heading's text. */
export function FormHeading({ failure, children }: { failure: string | null; children: string }): ReactNode {
  return (
    <h1 aria-live="assertive" className={failure ? 'text-subheading text-danger py-1' : 'text-heading'}>
      <Worded>{failure ?? children}</Worded>
    </h1>
  );
}

/** Covers the nearest positioned ancestor with a spinner while a request is in flight. */
export function BusyOverlay({ isBusy }: { isBusy: boolean }): ReactNode {
  if (!isBusy) return null;
  return (
    <div
      role="status"
      className="rounded-card absolute inset-0 m-0 grid cursor-progress place-items-center bg-white/70"
    >
      <Spinner className="size-9" />
      <span className="sr-only">Please wait</span>
    </div>
  );
}

const LABELS = { '/Login': 'Login', '/Register': 'New Account', '/ForgotPassword': 'Forgot Password' };

/**
 * Renders links to the other account pages. During checkout each link ends in `?checkout=1`, so that the
 * shopper returns to checkout afterwards.
 */
export function AccountLinks({
  to,
  isCheckingOut,
}: {
  to: (keyof typeof LABELS)[];
  isCheckingOut: boolean;
}): ReactNode {
  return (
    <p className="flex justify-between gap-4">
      {to.map((path) => (
        <Link key={path} href={withCheckout(path, isCheckingOut)} className="link flex min-h-11 items-center">
          {LABELS[path]}
        </Link>
      ))}
    </p>
  );
}
