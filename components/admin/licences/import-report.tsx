import type { ReactNode } from 'react';
import { Table } from '@/components/admin/kit/table';
import { SelectField } from '@/components/ui/field';
import { newCountIn } from '@/lib/contract/licences/import-summary';
import { LEAVE_OUT, type ImportOptions, type ImportReport } from '@/lib/contract/licences/key-import';
import { countOf } from '@/lib/domain/count-of';

const ROWS_LISTED = 1000;

export function RowList({ label, rows }: { label: string; rows: ImportReport['errors'] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section>
      <h2 className="mb-2 font-semibold">{label}</h2>
      <ul aria-label={label} className="divide-line border-line divide-y border-y">
        {rows.slice(0, ROWS_LISTED).map(({ row, message }) => (
          <li key={`${row} ${message}`} className="flex gap-4 py-2.5">
            <b className="w-20 shrink-0">Row {row}</b>{' '}
            <span className="min-w-0 wrap-anywhere">{message}</span>
          </li>
        ))}
      </ul>
      {rows.length > ROWS_LISTED && (
        <p className="text-ink-muted mt-2">
          And {countOf(rows.length - ROWS_LISTED, 'other')}. The import command lists them all.
        </p>
      )}
    </section>
  );
}

const code = (text: string): ReactNode => <code className="font-semibold wrap-anywhere">{text}</code>;

export function Sample({ report }: { report: ImportReport }): ReactNode {
  const others = newCountIn(report) - report.sample.length;
  return (
    <>
      {'newKeys' in report ? (
        <Table
          label={report.changedKeys > 0 ? 'New and updated keys' : 'New keys'}
          rows={report.sample}
          rowKey={({ row }) => row}
          empty={null}
          columns={[
            { header: 'Key', cell: ({ key }) => code(key) },
            { header: 'Product', cell: ({ product }) => product },
            { header: 'Seats', cell: ({ seats }) => seats },
            { header: 'Expires', cell: ({ expires, isRevoked }) => (isRevoked ? 'Revoked' : expires) },
            {
              header: 'Holder',
              cell: ({ name, email }) => (
                <span className="wrap-anywhere">{[name, email].filter(Boolean).join(', ')}</span>
              ),
            },
          ]}
        />
      ) : (
        <Table
          label="New subscriptions"
          rows={report.sample}
          rowKey={({ row }) => row}
          empty={null}
          columns={[
            { header: 'Subscription', cell: ({ subscription }) => code(subscription) },
            { header: 'Email', cell: ({ email }) => <span className="wrap-anywhere">{email}</span> },
            {
              header: 'Key',
              cell: ({ product, key }) => (
                <span className="wrap-anywhere">
                  {product}, {key}
                </span>
              ),
            },
            { header: 'Charges', cell: ({ charges }) => charges },
            { header: 'Next charge', cell: ({ next }) => next },
          ]}
        />
      )}
      {others > 0 && <p className="text-ink-muted">And {countOf(others, 'other')}.</p>}
    </>
  );
}

export type Meanings = Required<Pick<ImportOptions, 'columns' | 'products'>>;

interface QuestionProps {
  report: ImportReport;
  meanings: Meanings;
  onAnswer(kind: keyof Meanings, name: string, meaning: string): void;
}

/** Asks the owner what the file's unknown products and headings mean. */
export function Questions({
  report: { unknown, choices, errorCount },
  meanings,
  onAnswer,
}: QuestionProps): ReactNode {
  const ask = (kind: keyof Meanings, name: string, label: string, options: string[][]): ReactNode => (
    <SelectField
      key={name}
      label={label}
      value={meanings[kind][name] ?? ''}
      onChange={(event) => onAnswer(kind, name, event.target.value)}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  );
  const products = [
    ['', 'Choose a product'],
    ...choices.products.map(({ slug, title }) => [slug, title]),
    [LEAVE_OUT, 'None: leave these rows out'],
  ];
  const columns = [['', 'Ignore it'], ...choices.columns.map((column) => [column, column])];
  const grid = 'grid gap-4 sm:grid-cols-2 lg:grid-cols-3';
  return (
    <>
      {unknown.products.length > 0 && (
        <div className={grid}>
          {unknown.products.map((name) => ask('products', name, `Product ‘${name}’ is`, products))}
        </div>
      )}
      {unknown.columns.length > 0 && (
        <details
          open={(errorCount > 0 && unknown.products.length === 0) || Object.keys(meanings.columns).length > 0}
        >
          <summary className="cursor-pointer py-2.5 font-semibold">Say what a column means</summary>
          <div className={grid}>
            {unknown.columns.map((name) => ask('columns', name, `Column ‘${name}’ is`, columns))}
          </div>
        </details>
      )}
    </>
  );
}
