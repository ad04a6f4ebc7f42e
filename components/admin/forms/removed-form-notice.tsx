'use client';

import { useRouter } from 'next/navigation';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useState,
  useTransition,
  type ReactNode,
} from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';

const SetNoticeOpen = createContext<((isOpen: boolean) => void) | null>(null);

/** Wraps the admin's pages, and tells the user when `useReloadAfterRefusal` has removed their form. */
export function RemovedFormNotice({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <SetNoticeOpen value={setOpen}>
      {children}
      {isOpen && (
        <Dialog title="Nothing was saved" onClosed={() => setOpen(false)}>
          {(close) => (
            <div className="mt-2 space-y-6">
              <p className="text-ink-muted">
                Someone changed this after you opened it, so your form no longer applies. The page now shows
                their change.
              </p>
              <Button variant="ink" onClick={close}>
                Close
              </Button>
            </div>
          )}
        </Dialog>
      )}
    </SetNoticeOpen>
  );
}

/**
 * Returns a function that reloads the page's data after the backend has refused a form as out of date.
 *
 * The reloaded page may no longer contain the form. For example, an invoice that someone else has replaced
 * has no form for correcting it. The form's error message then disappears too, which would look like a
 * successful save. In that case, this hook opens `RemovedFormNotice`.
 */
export function useReloadAfterRefusal(): () => void {
  const router = useRouter();
  const setNoticeOpen = use(SetNoticeOpen);
  const [isReloading, startReload] = useTransition();
  const onRemoved = useEffectEvent(() => {
    if (isReloading) setNoticeOpen?.(true);
  });
  useEffect(() => () => onRemoved(), []);
  return () => startReload(() => router.refresh());
}
