import { z } from 'zod';
import { described, emailField } from '@/lib/domain/admin/fields';
import { email, secretText } from '@/lib/domain/validation/fields';
import {
  signInSchema,
  staffName,
  staffPassword,
  staffRole,
  twoStepCode,
  type StaffRole,
} from '@/lib/domain/validation/staff';
import { defineExtension } from '../platform/extension';
import { seen, version } from '../platform/versions';

const nothing = z.object({});
const currentPassword = described(secretText('Current password'), {
  label: 'Current password',
  control: 'password',
  autoComplete: 'current-password',
});
const name = described(staffName, { label: 'Name' });

const ROLE_OPTIONS: Record<StaffRole, string> = {
  editor: 'Editor: the blog and pages',
  support: 'Support: customers and their messages',
  owner: 'Owner: everything, including staff',
};
const role = described(staffRole, { label: 'Role', control: 'choice', options: ROLE_OPTIONS });

const staffMember = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  role: staffRole,
  isSuspended: z.boolean(),
  hasTwoStep: z.boolean(),
  recoveryCodesLeft: z.int(),
  signedInAt: z.string().nullable(),
  version,
});

export type StaffMember = z.output<typeof staffMember>;

/**
 * Signs a staff member in. The token is null if the password is right but the account also needs a two-step
 * code.
 */
export const openStaffSession = defineExtension({
  name: 'staff/sign-in',
  access: 'storefront',
  input: signInSchema,
  output: z.object({ token: z.string().nullable() }),
});

/**
 * Returns a value that changes whenever the staff member's password does. The storefront counts failed
 * sign-ins separately for each value, so resetting the password restarts the count and ends a lockout.
 */
export const getPasswordVersion = defineExtension({
  name: 'staff/password-version',
  access: 'storefront',
  isRead: true,
  input: z.object({ email }),
  output: z.object({ passwordVersion: z.string() }),
});

export const closeStaffSession = defineExtension({
  name: 'staff/sign-out',
  access: 'storefront',
  input: z.object({ token: z.string() }),
  output: nothing,
});

export const getOwnAccount = defineExtension({
  name: 'staff/own-account',
  access: 'staff',
  isRead: true,
  input: nothing,
  output: staffMember,
});

export const renameSelf = defineExtension({
  name: 'staff/rename-self',
  access: 'staff',
  input: z.object({ name: described(staffName, { label: 'Name', autoComplete: 'name' }), seen }),
  output: nothing,
});

/** Changes the caller's password, and ends their other sessions. */
export const changeOwnPassword = defineExtension({
  name: 'staff/change-password',
  access: 'staff',
  checksSecret: true,
  input: z.object({
    currentPassword,
    password: described(staffPassword, {
      label: 'New password',
      control: 'password',
      autoComplete: 'new-password',
      hint: 'At least 8 characters.',
    }),
  }),
  output: nothing,
});

/** Creates a two-step secret. Sign-in does not ask for a code until `confirmTwoStep` succeeds. */
export const startTwoStep = defineExtension({
  name: 'staff/two-step/start',
  access: 'staff',
  checksSecret: true,
  input: z.object({ currentPassword }),
  output: z.object({ secret: z.string(), qrCode: z.string() }),
});

const newRecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const confirmTwoStep = defineExtension({
  name: 'staff/two-step/confirm',
  access: 'staff',
  checksSecret: true,
  input: z.object({
    code: described(twoStepCode, { label: 'Code', control: 'digits', autoComplete: 'one-time-code' }),
  }),
  output: newRecoveryCodes,
});

/** Creates new recovery codes, and invalidates the old ones. */
export const renewRecoveryCodes = defineExtension({
  name: 'staff/two-step/renew-recovery-codes',
  access: 'staff',
  checksSecret: true,
  input: z.object({ currentPassword }),
  output: newRecoveryCodes,
});

export const stopTwoStep = defineExtension({
  name: 'staff/two-step/stop',
  access: 'staff',
  checksSecret: true,
  input: z.object({ currentPassword }),
  output: nothing,
});

export const listStaff = defineExtension({
  name: 'staff/list',
  access: 'owner',
  isRead: true,
  input: nothing,
  output: z.array(staffMember),
});

const newPassword = z.object({ password: z.string() });

export const addStaff = defineExtension({
  name: 'staff/add',
  access: 'owner',
  input: z.object({ name, email: emailField('Email'), role }),
  output: newPassword,
});

export const changeStaffRole = defineExtension({
  name: 'staff/change-role',
  access: 'owner',
  input: z.object({ id: z.int32(), role, seen }),
  output: nothing,
});

/**
 * Helps a staff member who is locked out. It sets a new password, turns off two-step sign-in and ends their
 * sessions. From the command line, it also lifts a suspension.
 */
export const resetStaffSignIn = defineExtension({
  name: 'staff/reset',
  access: ['owner', 'operator'],
  input: z.object({ email }),
  output: newPassword,
});

/**
 * Reactivates a staff account that was suspended when a backup was restored. Its password is the one in the
 * backup.
 */
export const reinstateStaff = defineExtension({
  name: 'staff/reinstate',
  access: 'owner',
  input: z.object({ id: z.int32() }),
  output: nothing,
});

export const removeStaff = defineExtension({
  name: 'staff/remove',
  access: 'owner',
  input: z.object({ id: z.int32(), seen }),
  output: nothing,
});
