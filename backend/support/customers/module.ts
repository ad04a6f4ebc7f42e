import { erasePerson, exportPerson, getPerson, MOST_SHOWN } from '@/lib/contract/customers/calls';
import { toDay } from '@/lib/domain/dates';
import { Refusal } from '@/lib/domain/refusal';
import { withSubscriptions } from '../../billing/payments/subscriptions';
import { latestVerifiedEmail } from '../../identity/accounts/emails';
import { logStaffAction } from '../../identity/staff/log';
import { inTransaction } from '../../platform/backend';
import { implement } from '../../platform/http/extensions';
import { implementDownload } from '../../platform/http/files';
import type { BackendModule } from '../../platform/module';
import { withLines } from '../../sales/orders/order';
import { accountSwitch, toAccountRow } from './accounts';
import { supportActions } from './actions';
import { emptyRecordHandler } from './empty-records';
import { erase, findPersonToErase } from './erase';
import { personalData } from './export';
import { holdingsOf } from './holdings';
import { customerList } from './list';
import { findPerson } from './person';
import { recordsOf } from './records';
import {
  awaitCancellations,
  cancellationHandler,
  liveSubscriptions,
  queueCancellations,
} from './subscriptions';

export const customers: BackendModule = {
  name: 'customers',
  lists: [customerList],
  jobs: [cancellationHandler, emptyRecordHandler],
  extensions: [
    accountSwitch,
    ...supportActions,

    implement(getPerson, async (input, backend) => {
      const person = await findPerson(backend, input);
      const { key, keys, customer, account, emails, orders } = person;
      const subscriptions = await liveSubscriptions(backend, orders);
      return {
        customer: customer ?? null,
        emails: keys,
        records: await recordsOf(backend, person),
        account: account ? toAccountRow(account) : null,
        mailsTo: (await latestVerifiedEmail(backend, account?.id ?? null))?.email ?? null,
        verifiedEmails: emails.verified,
        otherEmails: emails.others.filter(({ email }) => email !== key || input.id),
        orders: await withSubscriptions(
          backend,
          await withLines(backend, orders.slice(-MOST_SHOWN).reverse()),
        ),
        subscriptions,
        ...(await holdingsOf(backend, person)),
      };
    }),

    implement(erasePerson, async (input, outer, caller) => {
      const { subscriptions, leftOut } = await inTransaction(outer, async (backend) => {
        const person = await findPersonToErase(backend, input);
        if (!(await holdingsOf(backend, person)).isHeld)
          throw new Refusal(`We hold nothing about ${input.email}, so there was nothing to erase.`, 404);
        await erase(backend, person);
        const subscriptions = await liveSubscriptions(backend, person.orders);
        await queueCancellations(backend, subscriptions);
        const orderIds = person.orders.map(({ id }) => id).join(', ');
        await logStaffAction(backend, caller, "Erased a customer's data", orderIds && `on order ${orderIds}`);
        const others = person.emails.others.map(({ email }) => email);
        return { subscriptions, leftOut: others.filter((email) => !person.keys.includes(email)) };
      });
      const stillCharging = await awaitCancellations(outer, subscriptions);
      return { cancelled: subscriptions.length - stillCharging.length, stillCharging, leftOut };
    }),
  ],

  files: [
    implementDownload(exportPerson, async (input, backend) => {
      const person = await findPerson(backend, input);
      const body = JSON.stringify(await personalData(backend, person), null, 2);
      const logEntry = { action: 'Exported the data of', subject: person.key };
      return { type: 'application/json', name: `personal-data-${toDay(new Date())}.json`, logEntry, body };
    }),
  ],
};
