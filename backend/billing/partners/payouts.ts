import { and, desc, eq, inArray } from 'drizzle-orm';
import {
  exportDebts,
  listDebts,
  recordPayout,
  removePayout,
  type Debt,
} from '@/lib/contract/partners/payouts';
import { formatTotal, parseAmount, toDecimal } from '@/lib/domain/money/amount';
import { Refusal } from '@/lib/domain/refusal';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction, type Backend } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { implementDownload } from '../../platform/http/files';
import { refuseUnseenChange } from '../../platform/http/versions';
import { csvFile } from '../../platform/lists/csv';
import { readPageByOffset } from '../../platform/lists/read-page';
import { isOf, readBalances } from './balances';
import { lockPartner, logNameOf } from './partner';
import { partners, payouts, referredSales } from './tables';

async function latestLevels(backend: Backend, ids: number[]): Promise<Map<number, string | undefined>> {
  const { partnerId, terms, percent, day, id } = referredSales;
  const latest = await backend.db
    .selectDistinctOn([partnerId], { partnerId, terms, percent })
    .from(referredSales)
    .where(and(isOf(backend, referredSales), inArray(partnerId, ids)))
    .orderBy(partnerId, desc(day), desc(id));
  return new Map(
    latest.map((sale) => [
      sale.partnerId,
      sale.terms.tiers.find((tier) => tier.percent === sale.percent)?.name,
    ]),
  );
}

/**
 * Returns every non-zero balance, including negative ones where a partner was overpaid. Erased partners are
 * left out.
 */
async function readDebts(backend: Backend): Promise<Debt[]> {
  const open = (await readBalances(backend)).filter(({ owed }) => owed !== 0);
  const ids = [...new Set(open.map(({ partnerId }) => partnerId))];
  const found = await backend.db.select().from(partners).where(inArray(partners.id, ids));
  const byId = new Map(found.map((partner) => [partner.id, partner]));
  const levels = await latestLevels(backend, ids);
  return open.flatMap((balance) => {
    const partner = byId.get(balance.partnerId);
    return partner && partner.status !== 'erased'
      ? { ...balance, partner, level: levels.get(partner.id) ?? '' }
      : [];
  });
}

export const debtsFile = implementDownload(exportDebts, async (_input, backend) =>
  csvFile(
    'commission-owed',
    (await readDebts(backend)).filter(({ owed }) => owed > 0),
    {
      'Pay to': ({ partner }) => partner.payoutEmail,
      Owed: ({ owed }) => toDecimal(owed),
      Currency: ({ currency }) => currency,
      Code: ({ partner }) => partner.code,
      'First name': ({ partner }) => partner.firstName,
      'Last name': ({ partner }) => partner.lastName,
      Status: ({ partner }) => partner.status,
      Level: ({ level }) => level,
      Earned: ({ earned }) => toDecimal(earned),
      'Paid so far': ({ paid }) => toDecimal(paid),
    },
  ),
);

export const payoutCalls = [
  implement(listDebts, ({ after }, backend) =>
    readPageByOffset(after, async ({ limit, offset }) =>
      (await readDebts(backend)).slice(offset, offset + limit),
    ),
  ),

  // The owner enters the amount that they actually sent. It can differ from the balance if a sale or refund
  // arrived after they exported the amounts owed.
  implement(recordPayout, ({ id, currency, amount: typed, reference, isMoreThanOwed, seen }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const partner = await lockPartner(backend, id);
      const balance = (await readBalances(backend, id)).find((each) => each.currency === currency);
      if (!balance) throw new Refusal(`This partner has earned nothing in ${currency}.`, 409);
      refuseUnseenChange(seen, balance.version, 'What this partner has been paid');
      const amount = parseAmount(typed) ?? 0;
      if (amount > balance.owed && !isMoreThanOwed) {
        const owed = balance.owed > 0 ? `only ${formatTotal(balance.owed, currency)}` : 'nothing';
        throw Refusal.ofField(
          'isMoreThanOwed',
          `You entered ${formatTotal(amount, currency)}, but ${owed} is owed. Correct the amount, or confirm that you sent it.`,
        );
      }
      const mode = backend.settings.PAYMENT_MODE;
      await backend.db.insert(payouts).values({ partnerId: id, mode, currency, amount, reference });
      const subject = `${formatTotal(amount, currency)} to ${logNameOf(partner)}`;
      await logStaffAction(backend, caller, 'Recorded a payout of', subject);
      return {};
    }),
  ),

  implement(removePayout, ({ payoutId }, outer, caller) =>
    inTransaction(outer, async (backend) => {
      const [payout] = await backend.db.delete(payouts).where(eq(payouts.id, payoutId)).returning();
      if (!payout) throw new Refusal('That payout is already gone. Reload the page.', 409);
      const partner = await lockPartner(backend, payout.partnerId);
      if (partner.status === 'erased') throw new Refusal('An erased partner’s payouts cannot change.', 409);
      const subject = `${formatTotal(payout.amount, payout.currency)} to ${logNameOf(partner)}`;
      await logStaffAction(backend, caller, 'Removed a payout of', subject);
      return {};
    }),
  ),
];
