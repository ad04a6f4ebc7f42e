import { useEffect, useEffectEvent, useState, type FormEvent, type ReactNode } from 'react';
import { messages } from '@/lib/content/messages';
import { bySchemaKeys } from '@/lib/domain/form-reply';
import type { Refusal } from '@/lib/domain/refusal';
import type { Buyer } from '@/lib/domain/validation/accounts';
import { GUEST_NAMES } from '@/lib/domain/validation/names-in-page';
import GuestForm, { type GuestFormProps } from './guest-form';

interface GuestDialogProps extends Omit<GuestFormProps, 'onRefusal' | 'onOrder'> {
  /** Reads the cart again. `message` says what has changed, if the dialog is closing because of it. */
  onCartInDoubt(message?: string): void;
}

/**
 * The guest's typed details. They are stored outside the dialog, so that the shopper can close it, change the
 * cart and reopen it without retyping. They are only in memory, so none are left on a shared computer.
 */
let draft: Partial<Buyer> | undefined;

function storeDraft({ target }: FormEvent): void {
  const { form } = target as HTMLInputElement;
  if (form)
    draft = bySchemaKeys(Object.fromEntries(new FormData(form)) as Record<string, string>, GUEST_NAMES);
}

function dropDraft(): void {
  draft = undefined;
}

/**
 * Renders the guest checkout form in a dialog over the cart. The dialog closes if the cart becomes empty, or
 * if the server refuses the order with a 409 that is not about one of the form's fields.
 */
export default function GuestDialog({ onCartInDoubt, ...props }: GuestDialogProps): ReactNode {
  const { cart, close } = props;
  const [guest] = useState(draft ?? props.guest);
  // If the cart becomes empty, keep displaying the original cart until the dialog has finished closing.
  const [firstCart] = useState(cart);
  const isEmpty = cart.lines.length === 0;

  function returnToCart(message: string): void {
    onCartInDoubt(message);
    if (typeof close === 'function') close();
  }
  const leaveEmptyCart = useEffectEvent(() => returnToCart(messages.cartChanged));
  useEffect(() => {
    if (isEmpty) leaveEmptyCart();
  }, [isEmpty]);

  const onRefusal = ({ status, fields, message }: Refusal): void =>
    status === 409 && !fields ? returnToCart(message) : onCartInDoubt();

  return (
    <div onInput={storeDraft}>
      <GuestForm
        {...props}
        cart={isEmpty ? firstCart : cart}
        guest={guest}
        onRefusal={onRefusal}
        onOrder={dropDraft}
      />
    </div>
  );
}
