'use client';

import { useRef, useState, type ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { Button, ButtonLink } from '@/components/ui/button';
import { messages } from '@/lib/content/messages';
import type { Product } from '@/lib/domain/catalogue/product';
import type { FormReply } from '@/lib/domain/form-reply';
import { formatTotal } from '@/lib/domain/money/amount';
import type { Currency } from '@/lib/domain/money/currency';
import { unansweredRepeat, type ShopperCart } from '@/lib/domain/orders/repeat';
import { describeLines, periodProblem, priceCart } from '@/lib/domain/pricing/cart';
import type { Buyer } from '@/lib/domain/validation/accounts';
import { BundleSuggestion } from './bundle-suggestion';
import { CartForm } from './cart-form';
import { CartTable } from './cart-table';
import { ChargeSentence, RenewalNote } from './charge-terms';
import { CheckoutButtons } from './checkout-buttons';
import { ApplyOnEnter, CouponForm } from './coupon-form';
import type { PaymentOffer } from './payment-choice';
import { PeriodNotice } from './period-notice';
import { removalsIn, RemovedLine, type Removal } from './removed-line';
import { RenewalPrices } from './renewal-prices';
import { RepeatNotices } from './repeat-notices';
import { Totals } from './totals';
import { UnavailableNotices } from './unavailable-notices';
import { useCart } from './use-cart';
import { useCartCurrency } from './use-cart-currency';
import { useCouponField } from './use-coupon-field';
import { useDoubleTapGuard } from './use-double-tap-guard';

interface CartViewProps {
  /** The cart is undefined when the API server did not respond. */
  cart: ShopperCart | undefined;
  /**
   * The errors and typed values from a form that was submitted without JavaScript and failed. Null otherwise.
   */
  reply: FormReply | null;
  /** The details that a guest entered before cancelling the guest form or the payment. */
  guest?: Buyer;
  currency: Currency;
  isSignedIn: boolean;
  payment: PaymentOffer;
  /** Extra products to list under the renewal prices, besides the products in the cart. */
  leadingProducts: Product[];
  /** The background colour of each product's picture, by product slug. */
  tints: Record<string, string>;
  /** The invoice details button. It is rendered on the server, so it adds no JavaScript. */
  invoiceDetails: ReactNode;
  /** The notes on tax, refunds and withdrawal, also rendered on the server. */
  promises: ReactNode;
  emptyPicture: ReactNode;
}

function EmptyCart({ picture }: { picture: ReactNode }): ReactNode {
  return (
    <div className="card px-6 py-8 text-center">
      {picture}
      <p className="text-subheading mt-2">Your cart is empty</p>
      <p className="text-ink-muted mt-1">Choose a program in the store, and it will wait for you here.</p>
    </div>
  );
}

/**
 * Renders the notices, the total with its checkout buttons, and then the lines. The total and the buttons
 * come before the lines so that they fit on a phone's first screen. A wide screen has two columns.
 */
export function CartView({
  reply,
  guest,
  isSignedIn,
  payment,
  leadingProducts,
  tints,
  invoiceDetails,
  promises,
  emptyPicture,
  ...fromServer
}: CartViewProps): ReactNode {
  const coupon = useCouponField(reply);
  const refusedBecause = reply?.refusal?.fields?.code ? undefined : reply?.refusal?.message;
  const { cart, failure, isSaving, actions } = useCart(fromServer.cart, refusedBecause);
  const { currency, dropped } = useCartCurrency(fromServer.currency, cart?.currencies);
  const [removed, setRemoved] = useState(() => removalsIn(reply));
  const [stoppedBy, setStoppedBy] = useState(refusedBecause);
  const notices = useRef<HTMLDivElement>(null);
  const guardDoubleTap = useDoubleTapGuard();
  if (!cart) return <Alert>{messages.hostDown}</Alert>;

  const priced = priceCart(cart, currency);
  const hasLines = priced.lines.length > 0;
  const isEmpty = cart.items.length === 0 && !cart.retired?.length;
  const unanswered = unansweredRepeat(cart) ?? periodProblem(priced);
  // A notice that has stopped checkout turns into the error, so that the page does not say it twice.
  const tone = unanswered && unanswered === stoppedBy ? 'error' : 'info';
  // A product that is back in the cart but cannot be bought has a notice instead of a row.
  const removals = removed
    .filter(({ productId }) => {
      const isSame = (other: { productId: string }): boolean => other.productId === productId;
      return priced.lines.some(isSame) || !cart.items.some(isSame);
    })
    .sort((first, second) => first.row - second.row);

  function onStopped(reason: string): void {
    setStoppedBy(reason);
    if (reason === unanswered) notices.current?.focus();
  }

  function remove(removal: Removal): void {
    setRemoved([...removals.filter(({ productId }) => productId !== removal.productId), removal]);
    actions.remove(removal.productId);
  }

  function clear(): void {
    setRemoved([]);
    actions.clear();
  }

  return (
    <div
      onClickCapture={guardDoubleTap}
      className="grid grid-cols-1 items-start xl:grid-cols-[1fr_23rem] xl:grid-rows-[auto_1fr] xl:gap-x-8"
    >
      <div ref={notices} tabIndex={-1} className="outline-none *:mb-4">
        <Alert>{failure !== unanswered && failure}</Alert>
        <Alert tone="info">
          {dropped && `Your cart is now in ${currency}, because ${dropped} is no longer offered.`}
        </Alert>
        <RepeatNotices lines={priced.lines} repeats={cart.repeats} tone={tone} actions={actions} />
        <PeriodNotice cart={priced} products={cart.products} tone={tone} actions={actions} />
        <UnavailableNotices cart={cart} currency={currency} actions={actions} />
        {!hasLines &&
          removals.map((removal) => (
            <div key={removal.productId} className="card">
              <RemovedLine removal={removal} actions={actions} />
            </div>
          ))}
        {isEmpty && <EmptyCart picture={emptyPicture} />}
      </div>

      <section
        aria-label="Order summary"
        className="checkout-column card relative mb-4 flex flex-col gap-4 p-5 sm:p-6 xl:row-span-2"
      >
        <ApplyOnEnter />
        <div className="space-y-2">
          {hasLines && <p className="text-ink-muted text-sm xl:hidden">{describeLines(priced.lines)}</p>}
          <Totals cart={priced} />
          <ChargeSentence cart={priced} />
        </div>
        <Alert tone="info" className="text-sm">
          {cart.notice ?? priced.couponProblem}
        </Alert>
        <CheckoutButtons
          cart={priced}
          isSignedIn={isSignedIn}
          payment={payment}
          isSaving={isSaving}
          unanswered={unanswered}
          onStopped={onStopped}
          coupon={coupon}
          guest={guest}
          actions={actions}
        />
        {hasLines && promises}
        <RenewalNote cart={priced} usualPeriod={leadingProducts[0]?.plans[0].period}>
          <RenewalPrices cart={priced} products={[...leadingProducts, ...cart.products]} />
        </RenewalNote>
      </section>

      <div className="space-y-4">
        {hasLines && (
          <CartTable
            cart={cart}
            priced={priced}
            tints={tints}
            removals={removals}
            onRemove={remove}
            actions={actions}
          />
        )}
        <BundleSuggestion cart={cart} currency={currency} actions={actions} />
        <div className="card p-5" onSubmit={coupon.dropDraft}>
          <CouponForm field={coupon} onApply={actions.applyCoupon} />
          {(cart.coupon || cart.notice) && (
            <CartForm
              path="coupon/remove"
              onSubmit={actions.removeCoupon}
              className="mt-1 -mb-2 flex flex-wrap items-center gap-x-3 text-sm"
            >
              {priced.couponCode && (
                <p className="text-success pt-2 font-medium sm:pt-0">{`With your coupon, the total is ${formatTotal(priced.total, currency)}.`}</p>
              )}
              <button className="link text-ink-muted min-h-11">Remove coupon</button>
            </CartForm>
          )}
          {/* Disable the button while cart changes are being saved, because it leaves the page and unsent
              changes would be lost. */}
          {hasLines && (
            <fieldset disabled={isSaving} className="min-w-0">
              {invoiceDetails}
            </fieldset>
          )}
        </div>
        <CartForm
          path="clear"
          onSubmit={clear}
          className="flex flex-wrap justify-between gap-x-3 gap-y-1 max-sm:*:grow"
        >
          <ButtonLink href="/Store" variant="outline">
            Continue Shopping
          </ButtonLink>
          <Button type="submit" variant="quiet" disabled={isEmpty}>
            Clear Shopping Cart
          </Button>
        </CartForm>
      </div>
    </div>
  );
}
