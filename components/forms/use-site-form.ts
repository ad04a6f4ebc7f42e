import { useState } from 'react';
import {
  createFormControl,
  type ChangeHandler,
  type FieldErrors,
  type FieldValues,
  type Path,
  type PathValue,
} from 'react-hook-form';
import { useTimedValue } from '@/lib/browser/use-timed-value';
import { failureOf, repliedField, type FormReply, type NamesInPage } from '@/lib/domain/form-reply';
import { useReply } from './reply-context';
import { useApiForm, type ApiForm, type ApiFormOptions, type RegisteredField } from './use-api-form';

interface SiteFormOptions<Input extends FieldValues, Output, Result> extends Omit<
  ApiFormOptions<Input, Output, Result>,
  'formControl' | 'initialFailure'
> {
  /**
   * The page to redirect back to after a form post without JavaScript. That page must render this form inside
   * `WithReply`.
   */
  page: string;
  /**
   * Maps schema keys to the inputs' `name` attributes, where they differ. Pass the same map to the route
   * handler.
   */
  namesInPage?: NamesInPage;
  /** How long `done` stays set after a success. By default, it stays set until the next edit or submit. */
  doneMs?: number;
  /** Empties the text fields after a success. Checkboxes stay as they are. */
  clearsOnSuccess?: boolean;
}

export interface SiteForm<Input extends FieldValues = FieldValues, Output = Input> extends ApiForm<
  Input,
  Output
> {
  props: ApiForm<Input>['props'] & { onInput(): void };
  /**
   * The values that were sent successfully. This is null before a success, and again after the next edit or
   * submit.
   */
  done: FieldValues | null;
  /** True if the page was loaded after this form was posted without JavaScript. */
  hasReply: boolean;
  /** `Form` renders these as hidden inputs. */
  extra: ApiFormOptions<Input, Output, unknown>['extra'];
}

/**
 * Preserves text that was typed into a textarea before JavaScript loaded. Hydration resets a textarea to its
 * default value, which comes from `reply`. So this copies each textarea's current text into `reply`.
 */
function withEarlyEdits(reply: FormReply): FormReply {
  if (typeof document === 'undefined') return reply;
  const areas = document.querySelectorAll<HTMLTextAreaElement>(`form[action^="${reply.action}?"] textarea`);
  const edits = Object.fromEntries([...areas].map(({ name, value }) => [name, value]));
  return { ...reply, values: { ...reply.values, ...edits } };
}

function errorsOf<Input extends FieldValues>(reply: FormReply | null): FieldErrors<Input> {
  const fields = Object.entries(reply?.refusal?.fields ?? {});
  return Object.fromEntries(fields.map(([name, message]) => [name, { message }])) as FieldErrors<Input>;
}

/**
 * Extends `useApiForm` for a public form, which must also work without JavaScript. Submitting without
 * JavaScript reloads the page, and the form then starts with the values and errors that the server sent back
 * (the reply). Neither `onSuccess` nor `onRefusal` runs in that case.
 */
export function useSiteForm<Input extends FieldValues, Output extends object = Input, Result = object>(
  options: SiteFormOptions<Input, Output, Result>,
): SiteForm<Input, Output> {
  const { action, page, extra, namesInPage, clearsOnSuccess } = options;
  const posted = useReply(action);
  const [reply] = useState(() => posted && withEarlyEdits(posted));
  const [done, setDone] = useTimedValue<FieldValues>(reply && !reply.refusal ? reply.values : null);
  // The initial errors go to `createFormControl`, because `useForm` would move the focus to them at
  // hydration, while the visitor may be typing.
  //
  // `shouldUnregister` drops the value of a field that is no longer rendered, as a native form post would.
  const [{ formControl }] = useState(() =>
    createFormControl<Input, unknown, Output>({ errors: errorsOf<Input>(reply), shouldUnregister: true }),
  );

  const form = useApiForm<Input, Output, Result>({
    ...options,
    formControl,
    initialFailure: failureOf(reply, Object.keys(extra ?? {})),
    async onSuccess(result, values) {
      const typed = formControl.getValues();
      if (clearsOnSuccess)
        for (const [name, value] of Object.entries(typed))
          if (typeof value === 'string')
            formControl.setValue(name as Path<Input>, '' as PathValue<Input, Path<Input>>);
      await options.onSuccess?.(result, values);
      // Resetting the submitted state stops the fields from being validated at every keystroke.
      formControl.reset(undefined, { keepValues: true });
      setDone(typed, options.doneMs);
    },
  });

  function field(key: Path<Input>): RegisteredField {
    const registered = form.field(key);
    const { defaultValue, autoFocus } = repliedField(reply, key);
    const restoresValues = reply && (reply.refusal || !clearsOnSuccess);
    const restored =
      'defaultChecked' in registered
        ? { defaultChecked: defaultValue !== undefined }
        : { defaultValue: defaultValue ?? registered.defaultValue };

    // react-hook-form identifies a field by the event's `target.name`, and expects the field's key in the
    // schema. `namesInPage` may have given the input a different name, so pass the key explicitly.
    const onChange: ChangeHandler = async ({ type, target }) => {
      await registered.onChange({ type, target: { name: key, type: target.type } });
      // Revalidate a field that has an error. react-hook-form revalidates only after it has handled a submit
      // itself. It would therefore never clear an error that the server rendered after a submit without
      // JavaScript.
      if (type === 'change' && registered.error) await formControl.trigger(key);
    };

    return {
      ...registered,
      ...(restoresValues && restored),
      name: namesInPage?.[key] ?? key,
      autoFocus,
      onChange,
      onBlur: onChange,
    };
  }

  return {
    ...form,
    props: {
      ...form.props,
      action: `${action}?${new URLSearchParams({ page })}`,
      onInput: () => setDone(null),
      onSubmit(event) {
        setDone(null);
        form.props.onSubmit(event);
      },
    },
    field,
    done,
    hasReply: Boolean(reply),
    extra,
  };
}
