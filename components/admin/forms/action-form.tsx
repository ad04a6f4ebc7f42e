import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { DialogForm } from '@/components/admin/kit/form-dialog';
import { fieldsOf } from '@/lib/domain/admin/fields';
import { Fields } from './fields';
import { FormContext } from './form-context';
import { mayCloseDialog, mayResetPage } from './unsaved-work';
import { useAdminForm, type AdminFormOptions, type Call } from './use-admin-form';

export interface ActionFormOptions<Input, Output> extends AdminFormOptions<Input, Output> {
  /** Text at the top of the dialog. */
  description?: ReactNode;
  /**
   * A confirmation question, for a call whose success resets the forms on the page behind the dialog. The
   * question is asked before the call, and only if one of those forms has unsaved work.
   */
  resetQuestion?: string;
  /** Returns a CSS selector that limits `resetQuestion` to the forms that these values would reset. */
  formsReset?(values: FieldValues): string;
  /** The default is 'Save' for a form, and the button's own label for a confirmation. */
  submitLabel?: string | ((values: FieldValues) => string);
  /**
   * Returns content to display in the dialog after a success, such as a new secret. If this is omitted, the
   * dialog closes after a success.
   */
  result?(response: Output, close: () => void): ReactNode;
  /**
   * The form's fields. By default, the form renders every field of the call that the `input` prop does not
   * supply.
   */
  children?: ReactNode;
}

interface ActionFormProps<Input, Output> extends ActionFormOptions<NoInfer<Input>, NoInfer<Output>> {
  call: Call<Input, Output>;
  close(): void;
}

/** The form inside an `Action`'s dialog. Use it directly for a dialog that has several steps. */
export function ActionForm<Input, Output>({
  call,
  description,
  resetQuestion,
  formsReset,
  submitLabel = 'Save',
  result,
  children,
  close,
  ...options
}: ActionFormProps<Input, Output>): ReactNode {
  const [shownResult, setShownResult] = useState<ReactNode>();
  const form = useAdminForm(call, {
    ...options,
    async onSuccess(response, sent) {
      await options.onSuccess?.(response, sent);
      const content = result?.(response, close);
      if (content) setShownResult(content);
      else close();
    },
  });
  if (shownResult) return shownResult;

  const onSubmit: typeof form.props.onSubmit = (event) => {
    if (!resetQuestion || mayResetPage(resetQuestion, formsReset?.(form.state.values)))
      form.props.onSubmit?.(event);
    else event.preventDefault();
  };

  const names = fieldsOf(call.input).map(([name]) => name);
  return (
    <DialogForm
      form={{ ...form, props: { ...form.props, onSubmit } }}
      submitLabel={typeof submitLabel === 'string' ? submitLabel : submitLabel(form.state.values)}
      onCancel={() => mayCloseDialog() && close()}
    >
      {description && <div className="text-ink-muted wrap-anywhere">{description}</div>}
      <FormContext value={form.state}>
        {children ?? <Fields only={names.filter((name) => !(name in (options.input ?? {})))} />}
      </FormContext>
    </DialogForm>
  );
}
