'use client';

import { useRef, useState, type ReactNode } from 'react';
import { useUnsavedWork } from '@/components/admin/forms/unsaved-work';
import { useAdminAction } from '@/components/admin/kit/use-admin-action';
import { Alert } from '@/components/ui/alert';
import { Button, ButtonLink } from '@/components/ui/button';
import { SelectField, TextField } from '@/components/ui/field';
import { uploadToAdmin } from '@/lib/browser/admin';
import { newCountIn, summariseImport, type ImportNoun } from '@/lib/contract/licences/import-summary';
import {
  DATE_ORDERS,
  importKeys,
  type DateOrder,
  importSubscriptions,
  type FileImport,
  type ImportReport,
} from '@/lib/contract/licences/key-import';
import { refuseLargeFile } from '@/lib/contract/platform/files';
import { countOf } from '@/lib/domain/count-of';
import { Refusal } from '@/lib/domain/refusal';
import { Questions, RowList, Sample, type Meanings } from './import-report';

const IMPORTS = {
  key: { upload: importKeys, list: '/admin/licences', listLabel: 'See the licences' },
  subscription: {
    upload: importSubscriptions,
    list: '/admin/subscriptions',
    listLabel: 'See the subscriptions',
  },
};

const NO_MEANINGS: Meanings = { columns: {}, products: {} };

/**
 * Copies the chosen file into memory. A browser cannot read a file that changed after it was chosen, as
 * happens when the user fixes errors in it. In that case, this asks the user to choose the file again.
 */
async function copyOfChosenFile(upload: FileImport, picker: HTMLInputElement | null): Promise<Blob> {
  const file = picker?.files?.[0];
  if (!file) throw new Refusal('Choose a file.');
  refuseLargeFile(upload, file.size);
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    picker.value = '';
    throw new Refusal('The file has changed since you chose it. Choose it again.');
  }
}

export function ImportForm({ noun }: { noun: ImportNoun }): ReactNode {
  const { list, listLabel } = IMPORTS[noun];
  const upload: FileImport = IMPORTS[noun].upload;
  const picker = useRef<HTMLInputElement>(null);
  const previewed = useRef(new Blob());
  const [dateOrder, setDateOrder] = useState<DateOrder>();
  const [report, setReport] = useState<ImportReport>();
  const [meanings, setMeanings] = useState(NO_MEANINGS);
  const [isImported, setImported] = useState(false);
  const { run, isBusy, failure } = useAdminAction({ reloads: false });
  useUnsavedWork(() => !isImported && Object.keys({ ...meanings.columns, ...meanings.products }).length > 0);

  async function send(apply: boolean, given = meanings): Promise<void> {
    const latest = await uploadToAdmin(upload, { apply, dateOrder, ...given }, previewed.current);
    setReport(latest);
    setMeanings(given);
    setImported(latest.isApplied);
  }

  async function preview(): Promise<void> {
    setReport(undefined);
    previewed.current = await copyOfChosenFile(upload, picker.current);
    await send(false);
  }

  function answer(kind: keyof Meanings, name: string, meaning: string): void {
    const answers = Object.entries({ ...meanings[kind], [name]: meaning }).filter(([, value]) => value);
    void run(() => send(false, { ...meanings, [kind]: Object.fromEntries(answers) }));
  }

  const isReady = report && !report.isApplied && report.errorCount === 0 && newCountIn(report) > 0;
  return (
    <div className="grid gap-5">
      <form
        // Any change clears the preview, so that nothing is imported without being previewed.
        onChange={() => setReport(undefined)}
        onSubmit={(event) => {
          event.preventDefault();
          void run(preview);
        }}
      >
        <fieldset disabled={isBusy} className="grid min-w-0 items-end gap-4 lg:grid-cols-[1fr_auto_auto]">
          <TextField
            label="CSV file"
            type="file"
            accept=".csv,.tsv,.txt"
            required
            className="min-w-0 [&_input]:file:mr-3 [&_input]:file:font-semibold"
            ref={picker}
            // When another file is chosen, reset the column mappings, because its headings may differ. The
            // product mappings still apply.
            onChange={() => setMeanings({ ...meanings, columns: {} })}
          />
          <SelectField
            label="Read 03/04/2027 as"
            onChange={(event) => setDateOrder(DATE_ORDERS.find((order) => order === event.target.value))}
          >
            <option value="">Stop if a date is ambiguous</option>
            <option value="day-first">3 April (day first)</option>
            <option value="month-first">March 4 (month first)</option>
          </SelectField>
          <Button type="submit" variant="ink" isBusy={isBusy && !report}>
            Preview
          </Button>
        </fieldset>
      </form>
      <Alert>{failure}</Alert>
      {report && (
        <>
          <Alert tone={report.errorCount > 0 ? 'error' : report.isApplied ? 'success' : 'info'}>
            {summariseImport(report)}
          </Alert>
          {report.notes.length > 0 && (
            <ul aria-label="Notes" className="text-ink-muted list-disc space-y-1 pl-5 wrap-anywhere">
              {report.notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          )}
          {!report.isApplied && (
            <fieldset disabled={isBusy} className="grid min-w-0 gap-4 empty:hidden">
              <Questions report={report} meanings={meanings} onAnswer={answer} />
            </fieldset>
          )}
          <RowList label="Errors" rows={report.errors} />
          {isReady && <Sample report={report} />}
          <div>
            {isReady && (
              <Button isBusy={isBusy} onClick={() => run(() => send(true))}>
                Import {countOf(newCountIn(report), noun)}
              </Button>
            )}
            {report.isApplied && <ButtonLink href={list}>{listLabel}</ButtonLink>}
          </div>
          <RowList label="Skipped" rows={report.skipped} />
        </>
      )}
    </div>
  );
}
