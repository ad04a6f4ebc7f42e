import { z } from 'zod';
import type { Extension } from '@/lib/contract/platform/extension';
import { listNotifications } from '@/lib/contract/problems/calls';
import { draftLostOrder, rebuildLostOrder } from '@/lib/contract/problems/lost-orders';
import { decideOnOrder } from '@/lib/contract/refunds/calls';
import { openStaffSession, resetStaffSignIn } from '@/lib/contract/staff/calls';
import { extensionPath, SESSION_HEADER } from '@/lib/contract/v1/calls';
import type { Schema } from '@/lib/domain/validation/parse';
import type { Sale } from './stories';
import type { ThrowawayShop } from './throwaway-shop';

export type OwnerCall = <Input extends Schema, Output extends Schema>(
  extension: Extension<Input, Output>,
  input: z.input<Input>,
) => Promise<z.output<Output>>;

function callWith({ stack }: ThrowawayShop, credential: string): OwnerCall {
  const { hostUrl, V1_TOKEN } = stack.settings;
  return async ({ name, output }, input) => {
    const response = await fetch(`${hostUrl}${extensionPath(name)}?utoken=${V1_TOKEN}`, {
      method: 'POST',
      headers: { [SESSION_HEADER]: credential },
      body: JSON.stringify(input),
    });
    if (!response.ok) throw new Error(`${name} responded with ${response.status}: ${await response.text()}`);
    return z.parse(output, await response.json());
  };
}

/** Signs in as the owner, and returns a function that makes admin calls directly to the backend. */
export async function signInAsOwner(shop: ThrowawayShop): Promise<OwnerCall> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password = '' } = shop.stack.settings;
  const { token } = await callWith(shop, '')(openStaffSession, { email, password });
  return callWith(shop, token ?? '');
}

/** Reinstates the owner after a restore, as `npm run reset-staff` does, and remembers the new password. */
export async function reinstateOwner(shop: ThrowawayShop): Promise<void> {
  const { settings } = shop.stack;
  const asOperator = callWith(shop, settings.OPERATOR_SECRET);
  settings.ADMIN_PASSWORD = (await asOperator(resetStaffSignIn, { email: settings.ADMIN_EMAIL })).password;
}

/**
 * Rebuilds every lost order that the admin's Problems page offers to rebuild. Returns the number of orders.
 */
export async function rebuildLostOrders(owner: OwnerCall, sales: Sale[]): Promise<number> {
  let rebuilt = 0;
  for (let after: string | undefined; ;) {
    const { rows, next } = await owner(listNotifications, { after });
    const payment = rows.find(({ canRebuild }) => canRebuild);
    if (payment) {
      const { orderId, fields } = await owner(draftLostOrder, { id: payment.id });
      // Use the shopper's real email address. The one in the draft comes from the sandbox, which may report
      // its sample payer instead.
      const email = sales.find((sale) => sale.orderId === orderId)?.email ?? fields.email;
      await owner(rebuildLostOrder, { ...fields, id: payment.id, email });
      rebuilt += 1;
    } else if (next) after = next;
    else return rebuilt;
  }
}

/**
 * Accepts every held order, and returns how many there were. An order is held for the owner's decision if it
 * was paid after its coupon had run out of uses.
 *
 * `faults` lists any held order that already had keys, and any coupon that gave keys to more orders than its
 * limit allows.
 */
export async function acceptHeldOrders(shop: ThrowawayShop): Promise<{ count: number; faults: string[] }> {
  const overused = await shop.query<{ code: string }>(
    `select code from coupons join orders on coupon_code = code
     where exists (select from licences where order_id = orders.id)
     group by code having count(*) > use_limit`,
  );
  const held = await shop.query<{ id: string; keys: number }>(
    `select id, (select count(*) from licences where order_id = orders.id)::int as keys
     from orders where status = 'held'`,
  );
  const owner = await signInAsOwner(shop);
  for (const { id } of held) await owner(decideOnOrder, { id, decision: 'accepted' });
  const faults = [
    ...overused.map(({ code }) => `Coupon ${code} passed its limit.`),
    ...held.filter(({ keys }) => keys > 0).map(({ id }) => `Order ${id} had keys while it was held.`),
  ];
  return { count: held.length, faults };
}
