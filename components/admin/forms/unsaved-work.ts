import { useEffect, useEffectEvent, type RefObject } from 'react';

interface WatchedForm {
  element?: RefObject<HTMLElement | null>;
  isUnsaved(): boolean;
}

const QUESTION = 'Your changes have not been saved. Discard them?';

const forms = new Set<WatchedForm>();
let listening: AbortController | undefined;
/** The history entry of the page that holds the forms. */
let entry: { state: unknown; url: URL };
/** This is true from the moment that the user agrees to leave until they use the page again. */
let isLeaving = false;

/** Returns whether a form has unsaved work. With `within`, only forms inside that CSS selector count. */
function hasUnsavedWork(within?: string): boolean {
  return [...forms].some(({ element, isUnsaved }) => {
    const form = element?.current;
    return !form?.closest('dialog[data-closing]') && (!within || form?.closest(within)) && isUnsaved();
  });
}

/** Lets the next navigation happen without a question, for example because the record has been deleted. */
export function allowLeaving(): void {
  isLeaving = true;
}

/** Returns whether the user may leave the page. If there is unsaved work, it asks them to confirm. */
function mayLeave(): boolean {
  if (!hasUnsavedWork()) return true;
  isLeaving = confirm(QUESTION);
  return isLeaving;
}

/** Returns whether the open dialog may close. If it has unsaved work, this asks the user to confirm. */
export const mayCloseDialog = (): boolean => !hasUnsavedWork('dialog') || confirm(QUESTION);

/**
 * Asks `question` if a form that matches `selector` has unsaved work, and returns whether to continue. By
 * default, every form outside the open dialog counts.
 */
export const mayResetPage = (question: string, selector = 'form:not(dialog form)'): boolean =>
  !hasUnsavedWork(selector) || confirm(question);

const isSamePage = (one: URL | Location, other: URL | Location): boolean =>
  one.origin === other.origin && one.pathname === other.pathname && one.search === other.search;

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onUnload(event: Event): void {
  if (!isLeaving && hasUnsavedWork()) event.preventDefault();
}

/**
 * Asks for confirmation before a link discards unsaved work. Next follows links without unloading the page,
 * so the browser's `beforeunload` warning does not appear.
 */
function onClick(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a[href]') : null;
  if (!(link instanceof HTMLAnchorElement) || link.isContentEditable) return;
  const opensElsewhere = link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (opensElsewhere || link.hasAttribute('download') || isSamePage(new URL(link.href), location)) return;
  if (!mayLeave()) stop(event);
}

/**
 * Asks for confirmation after Back or Forward. Browsers cannot cancel those, so if the user chooses to stay,
 * this hides the `popstate` event from Next and restores the page's URL.
 */
export function onHistoryMove(event: Event): void {
  if (forms.size === 0 || isSamePage(entry.url, location) || mayLeave()) return;
  stop(event);
  history.pushState(entry.state, '', entry.url);
}

function onDialogCancel(event: Event): void {
  const { target } = event;
  // Skip the confirmation if the event came from a file input, which also fires `cancel`. Skip it for a busy
  // dialog too, because that dialog will not close.
  if (!(target instanceof HTMLDialogElement) || target.querySelector('[aria-busy=true]')) return;
  if (!mayCloseDialog()) stop(event);
}

/**
 * Makes Escape ask for confirmation every time in a dialog with unsaved work. Browsers close a dialog on the
 * second Escape even if its `cancel` event is prevented. So this blocks the key and fires our own `cancel`
 * event instead.
 */
function onKeyDown(event: KeyboardEvent): void {
  isLeaving = false;
  if (event.key !== 'Escape' || event.isComposing || !hasUnsavedWork('dialog')) return;
  event.preventDefault();
  document.querySelector('dialog[open]')?.dispatchEvent(new Event('cancel', { cancelable: true }));
}

function startListening(): AbortController {
  const controller = new AbortController();
  // Capturing puts these listeners ahead of Next's and React's.
  const options = { capture: true, signal: controller.signal };
  isLeaving = false;
  addEventListener('beforeunload', onUnload, options);
  addEventListener('click', onClick, options);
  addEventListener('cancel', onDialogCancel, options);
  addEventListener('keydown', onKeyDown, options);
  addEventListener('input', () => (isLeaving = false), options);
  addEventListener('pointerdown', () => (isLeaving = false), options);
  return controller;
}

/**
 * Asks before a link, Back, a reload or closing the tab discards a form's unsaved work. Pass the form's
 * `element` so that Escape asks too if the form is in a dialog. A page with several forms asks once.
 */
export function useUnsavedWork(isUnsaved: () => boolean, element?: WatchedForm['element']): void {
  const check = useEffectEvent(isUnsaved);

  useEffect(() => {
    entry = { state: history.state, url: new URL(location.href) };
  });

  useEffect(() => {
    const form = { element, isUnsaved: () => check() };
    if (forms.size === 0) listening = startListening();
    forms.add(form);
    return () => {
      forms.delete(form);
      if (forms.size === 0) listening?.abort();
    };
  }, [element]);
}
