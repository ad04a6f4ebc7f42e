/**
 * Keeps React working on a page that the browser has translated. A translator replaces text nodes with
 * `<font>` elements, but React still holds the old nodes, so its updates would be invisible and its removals
 * would throw.
 *
 * This function records each element's original children, and restores them just before React hydrates or
 * changes that element. The new text appears in English until the translator translates it. Leaving the old
 * translation in place could show an outdated price. Nothing is patched until a page is translated.
 *
 * The function's source is inlined in the page's head, so it must not refer to anything outside itself.
 */
export function surviveTranslation(): void {
  const childrenBefore = new WeakMap<Node, Node[]>();
  const parentBefore = new WeakMap<Node, Node>();
  const isFont = (node: Node): boolean => node.nodeName === 'FONT';
  const isText = (node: Node): boolean => node.nodeType === 3;
  const parentOf = (node: Node): Node | null | undefined => parentBefore.get(node) ?? node.parentNode;
  let isPatched = false;

  function restore(parent?: Node | null): void {
    const children = parent && childrenBefore.get(parent);
    if (!children) return;
    childrenBefore.delete(parent);
    for (const node of [...parent.childNodes]) {
      if ((isFont(node) || isText(node)) && !children.includes(node)) node.remove();
    }
    // Leave a node alone if it is already in place, because moving an element makes it lose the focus.
    children.forEach((node, index) => {
      parentBefore.delete(node);
      if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    });
  }

  /**
   * Undoes the translation of an element's children, so that React can hydrate the element.
   *
   * This runs whenever any code reads `firstChild` or `nextSibling`, because React reads them during
   * hydration. A hydrated element, which has a `__reactFiber` key, is skipped so that other code's reads do
   * not undo its translation.
   */
  function restoreUnlessHydrated(parent?: Node | null): void {
    if (parent && childrenBefore.has(parent) && !Object.keys(parent).join().includes('__reactFiber')) {
      restore(parent);
    }
  }

  function before(name: keyof Node, part: 'value' | 'get' | 'set', prepare: (node: Node) => void): void {
    const original = Object.getOwnPropertyDescriptor(Node.prototype, name)?.[part];
    Object.defineProperty(Node.prototype, name, {
      [part](this: Node, ...values: unknown[]) {
        prepare(this);
        return original.apply(this, values);
      },
    });
  }

  function patch(): void {
    isPatched = true;
    for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const)
      before(name, 'value', restore);
    before('textContent', 'set', restore);
    before('nodeValue', 'set', (node) => restore(parentOf(node)));
    before('firstChild', 'get', restoreUnlessHydrated);
    before('nextSibling', 'get', (node) => restoreUnlessHydrated(parentOf(node)));
  }

  /**
   * Works out the original children by undoing the translator's mutations on a copy of the list. The
   * translator may have merged text nodes or moved elements.
   */
  function remember(parent: Node, newestFirst: MutationRecord[]): void {
    let children: Node[] = [...parent.childNodes];
    for (const { target, addedNodes, removedNodes, previousSibling, oldValue } of newestFirst) {
      if (target === parent) {
        children = children.filter((node) => !([...addedNodes] as Node[]).includes(node));
        children.splice(children.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
      } else if (oldValue !== null && !target.parentNode && children.includes(target)) {
        (target as Text).data = oldValue;
      }
    }
    if (!children.some(isText) || children.some(isFont)) return;
    childrenBefore.set(parent, children);
    for (const node of children) parentBefore.set(node, parent);
    if (!isPatched) patch();
  }

  const observer = new MutationObserver((records) => {
    const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
    records.reverse();
    for (const parent of new Set(translated.map(({ target }) => target))) remember(parent, records);
  });
  const watch = (): void =>
    observer.observe(document, { subtree: true, childList: true, characterDataOldValue: true });
  // Start observing once parsing ends, or the observer would report every node that the parser adds.
  document.addEventListener('readystatechange', watch, { once: true });
}
