import { eq } from 'drizzle-orm';
import { startingProgramme } from '@/lib/content/starting-point/partner-programme';
import * as calls from '@/lib/contract/partners/calls';
import { saveProgramme } from '@/lib/contract/partners/programme';
import { buy } from '../../checkout/renewals/testing/keys';
import { signInAsOwner } from '../../platform/lists/testing/owner-admin';
import { startPaymentRig } from '../../testing/payment-rig';
import { partners, referredSales } from './tables';

let rig, admin, partner;
beforeAll(async () => {
  rig = await startPaymentRig();
  admin = await signInAsOwner(rig.service);
  const form = { firstName: 'Test', lastName: 'Partner', email: 'p@example.com', plan: 'A shop' };
  await rig.service.call(calls.applyAsPartner, { ...form, privacyPolicy: true });
  [partner] = await rig.backend.db.select().from(partners);
  await admin.call(calls.decideOnPartner, { id: partner.id, status: 'approved' });
});
afterAll(() => rig.close());

const salesOf = ({ id }) => rig.backend.db.select().from(referredSales).where(eq(referredSales.orderId, id));
const credit = ({ id }) => admin.call(calls.creditOrder, { id: partner.id, orderId: id });

test('an upgrade earns on what was paid for it, and only through the link', async () => {
  const [first, key] = await buy(rig, 'stripe', { 1: 1 });
  await credit(first);
  const upgrade = await (await key.order(3, 'stripe', { attribution: { ref: partner.code } })).pay();
  const { total, subtotal } = await upgrade.read();
  expect(total).toBeLessThan(subtotal);
  expect(await salesOf(upgrade)).toMatchObject([{ net: total, commission: Math.round((total * 90) / 100) }]);
  expect(await salesOf(await (await key.order(5)).pay())).toEqual([]);
});

test('a renewal from the key’s own page keeps its partner, who earns only if the owner says so', async () => {
  const [first, key] = await buy(rig, 'stripe');
  await credit(first);
  async function renew(last) {
    await last.happen('cancellation');
    return (await key.order(3)).pay();
  }
  const unpaid = await renew(first);
  await expect(credit(unpaid)).rejects.toThrow('pays nothing on renewals');
  await admin.call(saveProgramme, { ...startingProgramme, paysOnRenewals: true });
  expect(await salesOf(await renew(unpaid))).toMatchObject([{ partnerId: partner.id, percent: 90 }]);
  expect(await salesOf(unpaid)).toEqual([]);
});
