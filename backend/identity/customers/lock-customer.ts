import type { Backend } from '../../platform/backend';
import { takeLock } from '../../platform/database/locks';

/**
 * Locks a customer, so that placing their orders and erasing their data never run at the same time. Pass the
 * account's id, or the normalised email address of a guest or a key's holder. Call it before the transaction
 * takes any other lock, to avoid a deadlock.
 */
export function lockCustomer({ db }: Backend, accountIdOrEmailKey: number | string): Promise<void> {
  return takeLock(db, `customer:${accountIdOrEmailKey}`);
}
