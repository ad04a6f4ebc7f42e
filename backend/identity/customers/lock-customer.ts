import type { Backend } from '../../platform/backend';
import { takeLock } from '../../platform/database/locks';

/**
 * Makes one customer's new orders and their erasure run one at a time. Pass the account's id, or the normalised
 * email address of a guest or a key's holder. Call it before the transaction takes any other lock, to avoid a
 * deadlock.
 */
export function lockCustomer({ db }: Backend, accountIdOrEmailKey: number | string): Promise<void> {
  return takeLock(db, `customer:${accountIdOrEmailKey}`);
}
