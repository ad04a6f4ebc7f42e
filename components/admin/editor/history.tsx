import { useEffect, useState, type ReactNode } from 'react';
import type { z } from 'zod';
import { Badge } from '@/components/admin/kit/badge';
import { ShopTime } from '@/components/admin/kit/local-time';
import { useAdminAction } from '@/components/admin/kit/use-admin-action';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Spinner } from '@/components/ui/spinner';
import { callAdmin } from '@/lib/browser/admin';
import { messageOf } from '@/lib/browser/api';
import type { AnyDraft, Difference, DraftCalls } from '@/lib/contract/blog/drafts';
import { countOf } from '@/lib/domain/count-of';
import type { OpenDraft } from './open-draft';

function Differences({ differences }: { differences: Difference[] }): ReactNode {
  if (differences.length === 0) return null;
  return (
    <details className="mt-1">
      <summary className="cursor-pointer py-1 font-semibold">
        {differences.length === 1 ? '1 setting differs' : `${differences.length} settings differ`}
      </summary>
      <dl className="grid gap-2 wrap-anywhere">
        {differences.map(({ label, was, is }) => (
          <div key={label}>
            <dt className="font-semibold">{label}</dt>
            <dd>Then: {was || 'none'}</dd>
            <dd className="text-ink-muted">Now: {is || 'none'}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function History<Draft extends AnyDraft>({
  opened,
  close,
}: {
  opened: OpenDraft<Draft>;
  close(): void;
}): ReactNode {
  const [versions, setVersions] = useState<z.output<DraftCalls<Draft>['versions']['output']>>();
  const [loadFailure, setLoadFailure] = useState<string>();
  const { run, isBusy, failure } = useAdminAction({ reloads: false });

  useEffect(() => {
    // Save first, because the backend compares each version with the saved draft.
    opened
      .save()
      .catch(() => null)
      .then(() => callAdmin(opened.kind.calls.versions, { id: opened.getState().id }))
      .then(setVersions, (error) => setLoadFailure(messageOf(error)));
  }, [opened]);

  return (
    <div className="mt-2 grid gap-4">
      <p className="text-ink-muted">
        {versions?.length === 0
          ? 'Nothing yet. A version is kept every few minutes as you write, and each time you publish.'
          : `Restoring brings back the title and the text in your draft. The settings and the live ${opened.kind.noun} stay as they are. What you have now is kept here too.`}
      </p>
      <Alert>{failure ?? loadFailure}</Alert>
      {!versions && !loadFailure && <Spinner />}
      <ol className="max-h-[50dvh] overflow-y-auto empty:hidden">
        {versions?.map(({ id, title, opening, words, wasPublished, savedBy, savedAt, differences }) => (
          <li key={id} className="border-line flex items-start gap-3 border-t py-3 pr-1">
            <div className="min-w-0 grow text-sm">
              <p className="font-semibold">
                <ShopTime date={savedAt} /> {wasPublished && <Badge tone="success">Published</Badge>}
              </p>
              <p className="text-ink-muted">
                {savedBy}, {countOf(words, 'word')}
              </p>
              <p className="line-clamp-2 wrap-anywhere">
                {title || 'Untitled'}: {opening}
              </p>
              <Differences differences={differences} />
            </div>
            <Button
              variant="outline"
              disabled={isBusy}
              onClick={async () => (await run(() => opened.restore(id))) && close()}
            >
              Restore
            </Button>
          </li>
        ))}
      </ol>
      <Button variant="outline" className="justify-self-end" onClick={close}>
        Close
      </Button>
    </div>
  );
}
