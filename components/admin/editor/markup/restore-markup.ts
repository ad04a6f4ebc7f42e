import { POST_TAGS } from '@/lib/domain/blog/markup';
import { rename, unwrap } from './elements';
import { keep, PRESERVED_ATTRIBUTES, preservedOn, type Preserved } from './preserved-markup';

/**
 * Returns a key that identifies a link target, which is an element with an `id` or `name`. Splitting or
 * pasting an element makes copies with the same key, so their duplicate ids can be found and removed.
 */
export function targetOf({ order, attributes }: Preserved): string | undefined {
  const name = attributes?.id ?? attributes?.name;
  return name && `${order} ${name}`;
}

/**
 * Puts a table's rows back into their `thead`, `tbody` and `tfoot`. A new row joins the section of the row
 * above, except that a row added after the last header row joins the section below.
 */
function regroupRows(table: HTMLTableElement): void {
  const rows = [...table.querySelectorAll(':scope > tbody > tr')];
  const sections = rows.map((row) => preservedOn(row).section);
  table.replaceChildren();
  let current: Preserved | undefined;
  for (const [position, row] of rows.entries()) {
    let section = sections[position];
    if (!section) {
      const below = sections.slice(position).find(Boolean);
      section = current && current.tag !== 'thead' ? current : below;
    }
    if (!table.lastChild || section?.order !== current?.order) {
      keep(table.appendChild(table.ownerDocument.createElement('tbody')), section ?? {});
    }
    current = section ?? {};
    table.lastChild?.appendChild(row);
  }
}

function placeCaption(caption: Element): void {
  const next = caption.nextElementSibling;
  if (next?.matches('table')) next.prepend(caption);
  else caption.setAttribute('data-box', 'div');
}

function restoreElement(shown: Element, targets: Set<string>): void {
  const kept = preservedOn(shown);
  const tag = shown.getAttribute('data-box') ?? kept.tag ?? shown.localName;
  const element = tag !== shown.localName && POST_TAGS.includes(tag) ? rename(shown, tag) : shown;
  for (const { name, value } of [...element.attributes]) {
    const isDefault = name.endsWith('span') && value === '1';
    if (isDefault || !PRESERVED_ATTRIBUTES.includes(name)) element.removeAttribute(name);
  }
  const target = targetOf(kept);
  const isCopy = target && targets.has(target);
  if (target) targets.add(target);
  for (const [name, value] of Object.entries(kept.attributes ?? {})) {
    if (PRESERVED_ATTRIBUTES.includes(name) && !(isCopy && ['id', 'name'].includes(name))) {
      element.setAttribute(name, value);
    }
  }
}

/**
 * Returns whether a paragraph that `fitToEditor` added around bare text should be removed again. It stays if
 * the writer moved it or split it in two.
 */
function isStillBare(paragraph: Element): boolean {
  const { parentElement: parent, previousElementSibling, nextElementSibling } = paragraph;
  const { bareIn } = preservedOn(paragraph);
  const parentTag = parent?.getAttribute('data-box') ?? parent?.localName;
  const isCrowded = [previousElementSibling, nextElementSibling].some(
    (sibling) => sibling?.matches('p') && preservedOn(sibling).bareIn,
  );
  const isInPlace = bareIn === parentTag || [bareIn, parentTag].every((tag) => tag === 'td' || tag === 'th');
  return isInPlace && !isCrowded;
}

/**
 * Converts the editor's HTML back to a post's HTML, in place. `targets` holds the `targetOf` key of each
 * element whose id has already been written. This function checks and adds to that set, so that no id appears
 * twice.
 */
export function restoreMarkup(root: Element, targets: Set<string>): void {
  const frozen = [...root.querySelectorAll<HTMLElement>('[data-frozen]')].map((holder) => {
    holder.replaceChildren();
    return { holder, html: holder.dataset.frozen ?? '' };
  });
  for (const table of root.querySelectorAll('table')) regroupRows(table);
  for (const caption of root.querySelectorAll('[data-box=caption]')) placeCaption(caption);
  [...root.querySelectorAll('p')].filter(isStillBare).forEach(unwrap);
  for (const element of root.querySelectorAll('*')) restoreElement(element, targets);
  for (const { holder, html } of frozen) {
    holder.innerHTML = html;
    unwrap(holder);
  }
}
