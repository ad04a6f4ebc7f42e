import type { Schema } from '@/lib/domain/validation/parse';
import type { StaffRole } from '@/lib/domain/validation/staff';
import type { ApiScope } from './api-scopes';

/**
 * The kinds of caller. 'staff' means any staff member. An owner may also make the calls of every other staff
 * role. An 'operator' is a command-line script that has `OPERATOR_SECRET`.
 */
type Role = 'storefront' | 'customer' | 'staff' | StaffRole | 'operator';

/**
 * Defines who may make a call. Every caller also needs the API's shared access token (the `utoken`).
 *
 * A list allows a caller who matches any entry. An `ApiScope` entry matches an API key that has that scope. A
 * call that allows a staff role can also be made from the admin in a browser.
 */
export type Access = Role | [ApiScope] | ['editor' | 'owner', 'operator', ApiScope?];

export function roleMayCall(role: StaffRole, access: Access): boolean {
  const admitted = role === 'owner' ? ['editor', 'support', 'owner'] : [role];
  return [access].flat().some((entry) => entry === 'staff' || admitted.includes(entry ?? ''));
}

export const DEFAULT_MAX_BYTES = 128 * 1024;

/**
 * An extension is a call that our backend offers in addition to the older V1 API. It is a POST with a JSON
 * request and response. The backend validates the input, and the storefront validates the output.
 */
export interface Extension<Input extends Schema = Schema, Output extends Schema = Schema> {
  name: string;
  access: Access;
  input: Input;
  output: Output;
  /** Set this if the call is safe to retry. The backend logs such a call only at the debug level. */
  isRead?: boolean;
  /** Set this if the call checks a password or a code. The storefront then rate-limits wrong attempts. */
  checksSecret?: boolean;
  timeoutMs?: number;
  maxBytes?: number;
}

export function defineExtension<Input extends Schema, Output extends Schema>(
  extension: Extension<Input, Output>,
): Extension<Input, Output> {
  return extension;
}
