'use client';

import { useState, type ReactNode } from 'react';
import { Field } from './fields';
import { useFields } from './form-context';

/**
 * Renders a checkbox with which the user overrides a warning, such as 'Publish it without a signature'. The
 * checkbox appears when the form first gets an error for the field `name`, and then stays visible.
 */
export function Question({ name, label }: { name: string; label: string }): ReactNode {
  const { errors } = useFields();
  const [isAsked, setIsAsked] = useState(false);
  if (name in errors && !isAsked) setIsAsked(true);
  return isAsked && <Field name={name} label={label} control="tick" />;
}
