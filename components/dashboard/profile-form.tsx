'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { EmailField, NameFields, PasswordField, PhoneField } from '@/components/forms/person-fields';
import { useReply } from '@/components/forms/reply-context';
import { useSiteForm } from '@/components/forms/use-site-form';
import { TextField } from '@/components/ui/field';
import { messages } from '@/lib/content/messages';
import { profileFormSchema, type Profile } from '@/lib/domain/validation/accounts';
import { PROFILE_NAMES } from '@/lib/domain/validation/names-in-page';
import { SavingForm } from './saving-form';

const ACTION = '/api/account/profile';
const FAILURE_MS = 1500;

export function ProfileForm({
  profile,
  alwaysNeedsPassword,
}: {
  profile: Profile;
  alwaysNeedsPassword: boolean;
}): ReactNode {
  const router = useRouter();
  const form = useSiteForm({
    schema: profileFormSchema,
    action: ACTION,
    page: '/UserDashboard?tab=profile',
    defaultValues: profile,
    namesInPage: PROFILE_NAMES,
    failureMs: FAILURE_MS,
    onSuccess() {
      setPasswordTyped(false);
      router.refresh();
    },
  });
  const { control, formState } = form.hookForm;
  const initialEmail = useReply(ACTION)?.values.email ?? profile.email;
  const typedEmail = useWatch({ control, name: 'email', defaultValue: initialEmail });
  const [isPasswordTyped, setPasswordTyped] = useState(false);
  const isNewEmail = typedEmail.trim().toLowerCase() !== profile.email.toLowerCase();
  // Display the password field when the email address is edited, because changing it requires the password.
  // Without JavaScript we cannot detect that edit, so also display the field when the server returns an error
  // for it.
  const needsPassword =
    alwaysNeedsPassword || isNewEmail || isPasswordTyped || Boolean(formState.errors.currentPassword);

  return (
    <SavingForm form={form} submitLabel="Save profile" success={messages.profileUpdated}>
      <NameFields first={form.field('firstName')} last={form.field('lastName')} />
      <div className="grid gap-4 sm:grid-cols-2">
        <EmailField label="Email id" {...form.field('email')} />
        <PhoneField {...form.field('phoneNumber')} />
        <TextField
          label="Address"
          autoComplete="street-address"
          className="sm:col-span-2"
          {...form.field('address')}
        />
        <TextField label="City" autoComplete="address-level2" {...form.field('city')} />
        <TextField label="State" autoComplete="address-level1" {...form.field('state')} />
        <TextField label="Country" autoComplete="country-name" {...form.field('country')} />
        <TextField label="Pincode" autoComplete="postal-code" {...form.field('pincode')} />
      </div>
      {needsPassword && (
        <PasswordField
          label="Current password"
          hint="To confirm that it is you."
          {...form.field('currentPassword')}
          onInput={() => setPasswordTyped(true)}
        />
      )}
    </SavingForm>
  );
}
