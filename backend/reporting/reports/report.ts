import { differenceInDays, eachDayOfInterval, eachMonthOfInterval, format } from 'date-fns';
import { and, between, count, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Period, Report } from '@/lib/contract/reports/calls';
import { dayBegins, dayEnds, IN_UTC } from '@/lib/domain/dates';
import { machineTrials } from '../../billing/licences/tables';
import type { Backend } from '../../platform/backend';
import { readFigures, type Sum } from './figures';
import { readFunnel } from './funnel';
import { revenueByProduct } from './products';
import { subscriptionFigures } from './subscriptions';

const MOST_DAILY_INTERVALS = 92;

/** Splits a period into days, or into months if it is long, and returns the first date of each interval. */
function intervalsOf({ from, to }: Period): Pick<Report, 'step' | 'starts'> {
  const interval = { start: new Date(from), end: new Date(to) };
  const step =
    differenceInDays(interval.end, interval.start, IN_UTC) < MOST_DAILY_INTERVALS ? 'day' : 'month';
  const starts = (step === 'day' ? eachDayOfInterval : eachMonthOfInterval)(interval, IN_UTC).map((start) =>
    format(start, 'yyyy-MM-dd', IN_UTC),
  );
  return { step, starts };
}

/**
 * Counts the trials that installed programs started, and how many of those machines later activated a key.
 * Both are counted on the day that the trial began.
 */
function machineFigures(
  { db, settings }: Backend,
  { from, to }: Period,
  groupOf: (time: SQLWrapper) => SQL<string>,
): Promise<{ group: string; all: number; activated: number }[]> {
  const group = groupOf(machineTrials.createdAt);
  return db
    .select({ group, all: count(), activated: count(machineTrials.activatedAt) })
    .from(machineTrials)
    .where(
      and(
        between(machineTrials.createdAt, dayBegins(from), dayEnds(to)),
        eq(machineTrials.mode, settings.PAYMENT_MODE),
      ),
    )
    .groupBy(group);
}

export async function buildReport(backend: Backend, period: Period): Promise<Report> {
  const { step, starts } = intervalsOf(period);
  // `positionOf` gives the index in `starts` of the interval that contains a time. It uses `width_bucket`,
  // which is several times faster than converting every row's time to the shop's time zone. The boundaries
  // are written into the SQL, because a GROUP BY expression cannot have bound parameters.
  const boundaries = starts.slice(1).map((start) => dayBegins(start).toISOString());
  const boundaryArray = sql`${`{${boundaries.join()}}`}::timestamptz[]`.inlineParams();
  const positionOf = (time: SQLWrapper): SQL<string> => sql`width_bucket(${time}, ${boundaryArray})::text`;
  const [{ currencies, paid, takenBack, orders, trials }, subscriptions] = await Promise.all([
    readFigures(backend, period, ({ time }) => positionOf(time)),
    subscriptionFigures(backend, period),
  ]);
  const productsIn = await revenueByProduct(backend, period, takenBack);
  const machines = await machineFigures(backend, period, positionOf);
  const series = <Row extends { group: string }>(rows: Row[], figureOf: (row: Row) => number): number[] =>
    starts.map((_, at) =>
      rows.reduce((sum, row) => (Number(row.group) === at ? sum + figureOf(row) : sum), 0),
    );

  return {
    step,
    starts,
    revenue: currencies.map((currency) => {
      const seriesOf = (sums: Sum[]): number[] =>
        series(sums, (sum) => (sum.currency === currency ? sum.amount : 0));
      const [payments, taken] = [seriesOf(paid), seriesOf(takenBack)];
      return {
        currency,
        payments,
        takenBack: taken,
        net: payments.map((sum, at) => sum - (taken[at] ?? 0)),
        products: productsIn(currency),
      };
    }),
    orders: series(orders, (row) => row.count),
    trials: series(trials, (row) => row.count),
    trialsBought: series(trials, (row) => (row.hasBought ? row.count : 0)),
    machines: series(machines, (row) => row.all),
    machinesActivated: series(machines, (row) => row.activated),
    funnel: await readFunnel(backend, period),
    subscriptions,
  };
}
