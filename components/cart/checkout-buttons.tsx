import { useRouter } from 'next/navigation';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button, type ButtonProps } from '@/components/ui/button';
import { DialogButton } from '@/components/ui/dialog-button';
import { Worded } from '@/components/ui/worded';
import { api, messageOf } from '@/lib/browser/api';
import { goOnFromCheckout } from '@/lib/browser/hand-off';
import { useLeaving } from '@/lib/browser/use-leaving';
import { formPages } from '@/lib/content/form-pages';
import { messages } from '@/lib/content/messages';
import { shownOf, withCheckout } from '@/lib/domain/orders/checkout-intent';
import type { PricedCart } from '@/lib/domain/pricing/cart';
import { recurringOf } from '@/lib/domain/pricing/charges';
import { Refusal } from '@/lib/domain/refusal';
import type { Buyer } from '@/lib/domain/validation/accounts';
import { formPostAction } from './cart-form';
import { COUPON_FORM } from './coupon-form-id';
import { savePaymentChoice, PaymentChoice, type PaymentOffer } from './payment-choice';
import type { CartActions } from './use-cart';
import type { CouponField } from './use-coupon-field';

const loadGuestForm = () => import('./guest-dialog');

/** Without JavaScript, a checkout button submits the coupon form, so that a typed code is sent with it. */
function submitsAs(as: string, route: string): ButtonProps {
  return { type: 'submit', form: COUPON_FORM, formAction: formPostAction(route), name: 'as', value: as };
}

/**
 * Sends the shopper's country to the server, if the cart has a country field. The server refuses the request
 * if it needs a country and none is chosen.
 */
async function sendPlace(): Promise<void> {
  const typed = new FormData(document.getElementById(COUPON_FORM) as HTMLFormElement);
  if (typed.has('country')) await api('/api/cart/place', { body: Object.fromEntries(typed) });
}

interface CheckoutButtonsProps {
  cart: PricedCart;
  /** Why checkout is blocked, if one of the cart's notices has a question that the shopper must answer. */
  unanswered?: string;
  /** Called with the reason whenever checkout is blocked or refused. */
  onStopped(reason: string): void;
  coupon: CouponField;
  actions: CartActions;
  isSignedIn: boolean;
  guest?: Buyer;
  payment: PaymentOffer;
  /** True while a change to the cart is being saved, when the displayed total may not be final. */
  isSaving: boolean;
}

export function CheckoutButtons(props: CheckoutButtonsProps): ReactNode {
  const { cart, coupon, actions, guest, payment, isSaving, unanswered, onStopped } = props;
  const router = useRouter();
  const [failure, setFailure] = useState('');
  const [wasStopped, setStopped] = useState(false);
  const [isLeaving, setLeaving] = useLeaving();
  // Clear the checkout error when the shopper changes the cart, because it was about the earlier contents.
  if (isSaving && failure) setFailure('');
  const isEmpty = cart.lines.length === 0;

  function showRefusal(error: unknown): void {
    const { fields, status } = error instanceof Refusal ? error : { fields: undefined, status: 500 };
    setLeaving(false);
    if (fields?.code) {
      coupon.refuse(fields.code, true);
      return coupon.focus();
    }
    setFailure(messageOf(error));
    onStopped(messageOf(error));
    actions.reload();
    // A 401 means that the session has ended, so refresh to display the guest's buttons. Do not refresh after
    // other failures, because a refresh while offline would open the browser's error page.
    if (status === 401) router.refresh();
  }

  function onCartInDoubt(message = ''): void {
    setFailure((shown) => shown || message);
    actions.reload();
  }

  /** Runs `step` unless something blocks checkout. Returns whether it ran and succeeded. */
  async function attempt(step: () => Promise<unknown>): Promise<boolean> {
    setFailure('');
    setStopped(isEmpty);
    if (unanswered) onStopped(unanswered);
    if (isEmpty || unanswered) return false;
    savePaymentChoice();
    return sendPlace()
      .then(step)
      .then(
        () => true,
        (error: unknown) => (showRefusal(error), false),
      );
  }

  async function applyTypedCoupon(as: 'guest' | 'login'): Promise<void> {
    const typed = coupon.read();
    // Stop here when offline, because navigating would open the browser's error page.
    if (!navigator.onLine) throw new Refusal(messages.somethingWentWrong, 503);
    if (!typed.code.trim() || typed.code === typed.refusedCode) return;
    await actions.proceed({ ...typed, as });
    coupon.clear();
  }

  async function checkOut(): Promise<void> {
    setLeaving(true);
    goOnFromCheckout(
      await api('/api/checkout', { body: { as: 'account', ...shownOf(cart), ...coupon.read() } }),
    );
  }

  async function goToLogin(): Promise<void> {
    await applyTypedCoupon('login');
    router.push(withCheckout('/Login', true));
  }

  const inPlace = (step: () => Promise<void>) => (event: MouseEvent) => {
    event.preventDefault();
    void attempt(step);
  };

  return (
    <div className="group/checkout grid gap-3">
      {cart.lines.length > 0 && <PaymentChoice {...payment} isOneTime={recurringOf(cart) === null} />}
      {cart.lines.length > 0 && recurringOf(cart) !== null && payment.placeFields}
      <Alert>{wasStopped && isEmpty ? messages.emptyCart : failure !== unanswered && failure}</Alert>
      {props.isSignedIn ? (
        <>
          {Object.entries(shownOf(cart)).map(([name, value]) => (
            <input key={name} type="hidden" form={COUPON_FORM} name={name} value={value} />
          ))}
          <Button
            {...submitsAs('account', '/api/checkout')}
            isLarge
            isBusy={isLeaving}
            disabled={isSaving}
            onClick={inPlace(checkOut)}
          >
            Checkout
          </Button>
        </>
      ) : (
        <>
          <DialogButton
            isLarge
            disabled={isSaving}
            href={formPages.guest}
            submits={submitsAs('guest', '/api/cart/proceed')}
            load={loadGuestForm}
            isLikelyNext={cart.lines.length > 0}
            dialogTitle="Fill Details"
            formProps={{ cart, guest, methods: payment.methods, onCartInDoubt }}
            mayOpen={() => attempt(() => applyTypedCoupon('guest'))}
          >
            <Worded>Guest check out</Worded>
          </DialogButton>
          <Button
            {...submitsAs('login', '/api/cart/proceed')}
            variant="outline"
            disabled={isSaving}
            onClick={inPlace(goToLogin)}
          >
            <Worded>check out with login</Worded>
          </Button>
        </>
      )}
    </div>
  );
}
