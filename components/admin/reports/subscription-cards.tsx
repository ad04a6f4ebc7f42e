import type { ReactNode } from 'react';
import type { SubscriptionFigures } from '@/lib/contract/reports/calls';
import { countOf } from '@/lib/domain/count-of';
import { formatReceived } from '@/lib/domain/money/any-currency';

export const whole = (count: number): string => count.toLocaleString('en-AU');

export const shareOf = (part: number, all: number): string =>
  all > 0 ? (part / all).toLocaleString('en-AU', { style: 'percent', maximumFractionDigits: 1 }) : 'None yet';

export function PlainCard({
  title,
  figures,
  note,
}: {
  title: string;
  figures: string[];
  note: string;
}): ReactNode {
  return (
    <section aria-label={title} className="border-line min-w-0 rounded-2xl border px-5 py-4">
      <h2 className="text-ink-muted text-sm font-semibold">{title}</h2>
      {figures.map((figure) => (
        <p key={figure} className="text-2xl font-bold tracking-tight tabular-nums">
          {figure}
        </p>
      ))}
      <p className="text-ink-muted text-sm">{note}</p>
    </section>
  );
}

export function SubscriptionCards({ recurring, renewals, churn }: SubscriptionFigures): ReactNode {
  const running = recurring.reduce((sum, { count }) => sum + count, 0);
  const sums = recurring.map(({ monthly, currency }) => formatReceived(monthly, currency));
  return (
    <div className="mt-4 grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
      <PlainCard
        title="Monthly recurring revenue"
        figures={sums.length > 0 ? sums : ['None yet']}
        note={`From ${countOf(running, 'subscription')} running today, with tax.`}
      />
      <PlainCard
        title="Renewal rate"
        figures={[shareOf(renewals.paid, renewals.due)]}
        note={`Renewals paid, of those that fell due in the period: ${whole(renewals.paid)} of ${whole(renewals.due)}.`}
      />
      <PlainCard
        title="Churn"
        figures={[shareOf(churn.stopped, churn.atStart)]}
        note={`Subscriptions that stopped, of those running when the period began: ${whole(churn.stopped)} of ${whole(churn.atStart)}.`}
      />
    </div>
  );
}
