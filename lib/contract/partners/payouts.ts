import { z } from 'zod';
import { described, line } from '@/lib/domain/admin/fields';
import { CURRENCIES } from '@/lib/domain/money/currency';
import { typedAmount } from '@/lib/domain/validation/money';
import { defineExtension } from '../platform/extension';
import { defineDownload } from '../platform/files';
import { seen } from '../platform/versions';
import { balance, cursor, partner } from './calls';

const nothing = z.object({});

/**
 * `level` is the partner's commission tier in their latest month. The list includes it because an owner may
 * choose to pay partners in higher tiers more often.
 */
const debt = balance.extend({ partner, level: z.string() });
export type Debt = z.output<typeof debt>;

export const listDebts = defineExtension({
  name: 'partners/owed',
  access: 'owner',
  isRead: true,
  input: z.object({ after: cursor }),
  output: z.object({ rows: z.array(debt), next: z.string().nullable() }),
});

export const exportDebts = defineDownload({ name: 'partners/owed-csv', access: 'owner', input: nothing });

export const recordPayout = defineExtension({
  name: 'partners/record-payout',
  access: 'owner',
  input: z.object({
    id: z.int32(),
    currency: z.enum(CURRENCIES),
    amount: described(typedAmount, {
      label: 'Amount sent',
      control: 'decimal',
      hint: 'The shop moves no money. If the balance has changed since your export, type what you really sent.',
    }),
    reference: line('Reference', { max: 100, hint: 'Optional. The partner sees it.' }).default(''),
    /** Confirms an amount above the balance, which is otherwise refused as a likely typing mistake. */
    isMoreThanOwed: z.boolean().default(false),
    seen,
  }),
  output: nothing,
});

export const removePayout = defineExtension({
  name: 'partners/remove-payout',
  access: 'owner',
  input: z.object({ payoutId: z.int32() }),
  output: nothing,
});
