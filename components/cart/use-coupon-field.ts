import { useEffect, useState } from 'react';
import type { FormReply } from '@/lib/domain/form-reply';
import type { TypedCoupon } from '@/lib/domain/validation/cart';
import { COUPON_FORM } from './coupon-form-id';

export interface CouponField {
  /** The reason for the last refusal. It stays on the screen while the shopper corrects the code. */
  error?: string;
  /** Props that refill and focus the input after a form post without JavaScript. */
  initial: { defaultValue?: string; autoFocus: boolean };
  /** The code that the server last refused. Checkout ignores this code instead of trying it again. */
  refusedCode?: string;
  /** Stores a code that has not been sent yet, so that it survives a reload or a visit to another page. */
  storeDraft(code: string): void;
  dropDraft(): void;
  /** Returns what to send with a checkout, and drops the draft. */
  read(): TypedCoupon & { code: string };
  /** Displays `problem` under the field. `isFinal` is false when the server could not check the code. */
  refuse(problem: string, isFinal: boolean): void;
  clear(): void;
  focus(): void;
}

const findInput = (): HTMLInputElement | null => document.querySelector(`#${COUPON_FORM} [name=code]`);

const DRAFT_KEY = 'typed-coupon';

/** Runs `task` on this tab's storage. The browser may block storage, and then nothing is stored. */
function withStorage(task: (storage: Storage) => void): void {
  try {
    task(sessionStorage);
  } catch {}
}

const storeDraft = (code: string): void => withStorage((storage) => storage.setItem(DRAFT_KEY, code));
const dropDraft = (): void => withStorage((storage) => storage.removeItem(DRAFT_KEY));

/**
 * Holds the coupon field's state. The Apply button and the checkout buttons share this state, because any of
 * them can apply a typed code.
 *
 * This form uses neither react-hook-form nor zod, because only the server can check a coupon code. The Store
 * page prefetches the cart's JavaScript, so those libraries would also put it over its size budget.
 */
export function useCouponField(reply: FormReply | null): CouponField {
  const message = reply?.refusal?.fields?.code;
  const [error, setError] = useState(message);
  const [refusedCode, setRefusedCode] = useState(message && reply.values.code);
  const typedCode = (): string => findInput()?.value ?? '';

  useEffect(() => {
    withStorage((storage) => {
      const input = findInput();
      if (input) input.value ||= storage.getItem(DRAFT_KEY) ?? '';
    });
  }, []);

  return {
    error,
    initial: { defaultValue: reply?.values.code, autoFocus: Boolean(message) },
    refusedCode,
    storeDraft,
    dropDraft,
    read() {
      dropDraft();
      return { code: typedCode(), refusedCode };
    },
    refuse(problem, isFinal) {
      setError(problem);
      setRefusedCode(isFinal ? typedCode() : undefined);
    },
    clear() {
      const input = findInput();
      if (input) input.value = '';
      setError(undefined);
      setRefusedCode(undefined);
    },
    focus: () => findInput()?.focus(),
  };
}
