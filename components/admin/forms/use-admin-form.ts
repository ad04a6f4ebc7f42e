import { useRouter } from 'next/navigation';
import { useEffect, useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { createFormControl, useWatch, type DeepPartial, type FieldValues } from 'react-hook-form';
import { z } from 'zod';
import { useApiForm } from '@/components/forms/use-api-form';
import { adminUrl, callAdmin } from '@/lib/browser/admin';
import type { Extension } from '@/lib/contract/platform/extension';
import { emptyValue } from '@/lib/domain/admin/fields';
import type { Schema } from '@/lib/domain/validation/parse';
import type { FormState } from './form-context';
import { isSame, mergeChange } from './merge-change';
import { useReloadAfterRefusal } from './removed-form-notice';
import { useUnsavedWork } from './unsaved-work';

export type Call<Input, Output> = Extension<Schema<unknown, Input>, Schema<Output>>;

export interface AdminFormOptions<Input, Output> {
  /**
   * Input values that have no field in the form, such as a row's id. They are read once, when the form opens.
   */
  input?: Partial<Input>;
  /** The values that the fields start with. */
  values?: DeepPartial<Input>;
  /**
   * The version of the record that is being edited. The form sends it as `seen`, and the backend refuses the
   * save if the record has changed since.
   */
  version?: string;
  /** Replaces the validation and the request, for a form that does more than make one call. */
  send?(values: FieldValues): Promise<Output>;
  /** The form stays busy until a returned promise settles. */
  onSuccess?(response: Output, sent: Input): unknown;
}

interface AdminForm {
  /** Spread these on the `<form>`. */
  props: ComponentProps<'form'>;
  /** Give this to a `FormContext` around the fields. */
  state: FormState;
  isBusy: boolean;
  /** An error message for the whole form, as opposed to one field. */
  failure: string | null;
  isUnsaved(): boolean;
  /** Displays the values that a save stored. A field that was edited during the save keeps its edit. */
  showSaved(values: FieldValues): void;
}

/** The stored record that the form's values are based on. */
interface Basis {
  version?: string;
  values?: unknown;
  /**
   * The record's earlier values. They are set only if someone else changed the record while the form was
   * open.
   */
  replaced?: unknown;
}

const MERGED =
  'Nothing was saved, because someone changed this after you opened it. The form now shows their change and keeps what you typed. Check it, then send it again.';

/** Flattens react-hook-form's nested errors into one message for each field name. */
function messagesOf(errors: object, path: string[] = []): [string, string][] {
  return Object.entries(errors).flatMap(([key, inner]): [string, string][] => {
    if (key === 'message' && typeof inner === 'string') return [[path.join('.'), inner]];
    return inner && typeof inner === 'object' ? messagesOf(inner, [...path, key]) : [];
  });
}

/**
 * Extends `useApiForm` for one admin call. It validates with the call's schema, makes the call, and reloads
 * the page's data. If someone else has changed the record in the meantime, their change is merged into the
 * form. The user is asked before unsaved work is lost.
 */
export function useAdminForm<Input, Output>(
  call: Call<Input, Output>,
  { input, values, version, send, onSuccess }: NoInfer<AdminFormOptions<Input, Output>>,
): AdminForm {
  const router = useRouter();
  const reloadAfterRefusal = useReloadAfterRefusal();
  const element = useRef<HTMLFormElement>(null);

  const [fixed] = useState(input);

  const [basis, setBasis] = useState<Basis>({ version, values });
  const [refusedVersion, setRefusedVersion] = useState<string | null>(null);
  // Adopt a newer version of the record only after the backend has refused a save as stale. The page's data
  // can reload at any time, and a reload alone must not change an open form.
  if (refusedVersion === basis.version && version !== basis.version)
    setBasis({ version, values, replaced: basis.values });

  const [defaultValues] = useState<FieldValues>(() => ({
    ...(emptyValue(call.input) as FieldValues),
    ...values,
  }));
  const [{ formControl }] = useState(() => createFormControl<FieldValues>({ defaultValues }));
  // These are the values that the form opened with, or that it last saved.
  const savedValues = useRef(defaultValues);
  const isUnsaved = (): boolean => !call.isRead && !isSame(formControl.getValues(), savedValues.current);
  useUnsavedWork(isUnsaved, element);

  const extra = { ...fixed, seen: basis.version };
  const form = useApiForm<FieldValues, FieldValues, Output>({
    formControl,
    schema: (send ? z.any() : call.input) as Schema<FieldValues, FieldValues>,
    action: adminUrl(call),
    extra,
    // The typed values are sent instead of the parsed ones, because the backend parses them again.
    async send() {
      const sent = structuredClone(formControl.getValues());
      const typed = { ...sent, ...extra };
      const response = await (send ? send(typed) : callAdmin(call, typed as Input));
      savedValues.current = sent;
      return response;
    },
    async onSuccess(response, parsed) {
      setRefusedVersion(null);
      await onSuccess?.(response, parsed as Input);
      // Store the record's new version, so that a second save from this form is not refused as stale.
      const saved = response as { version?: string };
      if (version && saved.version) setBasis({ version: saved.version, values: savedValues.current });
      router.refresh();
    },
    onRefusal({ fields }) {
      setRefusedVersion(fields?.seen ? (basis.version ?? null) : null);
      if (fields?.seen) reloadAfterRefusal();
    },
  });
  const { hookForm, failure, isBusy } = form;
  const current = useWatch({ control: hookForm.control });
  const { errors, isSubmitted, submitCount } = hookForm.formState;

  // Keeps what was typed into a server-rendered form before JavaScript loaded.
  useLayoutEffect(() => {
    for (const box of element.current?.querySelectorAll('input') ?? [])
      if (box.type === 'text' && box.name && box.value !== box.defaultValue)
        hookForm.setValue(box.name, box.value);
  }, [hookForm]);

  useEffect(() => {
    if (basis.replaced) mergeChange(hookForm, basis.replaced, basis.values);
  }, [basis, hookForm]);

  useEffect(() => element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus(), [submitCount]);

  const isMerged = refusedVersion !== null && refusedVersion !== basis.version;
  return {
    props: { ...form.props, ref: element },
    state: {
      schema: call.input,
      values: current,
      errors: Object.fromEntries(messagesOf(errors)),
      setValue(name, value) {
        hookForm.setValue(name, value);
        if (isSubmitted) void hookForm.trigger(name);
      },
    },
    isBusy,
    failure: failure && isMerged ? MERGED : failure,
    isUnsaved,
    showSaved(stored) {
      const editedSince = Object.entries(formControl.getValues()).filter(
        ([name, value]) => !isSame(value, savedValues.current[name]),
      );
      savedValues.current = structuredClone(stored);
      hookForm.reset({ ...stored, ...Object.fromEntries(editedSince) });
    },
  };
}
