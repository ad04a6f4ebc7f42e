import { getSchema, type JSONContent } from '@tiptap/core';
import { DOMParser, DOMSerializer, Fragment, type Mark, type Node } from '@tiptap/pm/model';
import DOMPurify from 'isomorphic-dompurify';
import { isBlank, parseBody, rename, toHtml } from '@/components/admin/editor/markup/elements';
import { fitToEditor, splitAtBlocks } from '@/components/admin/editor/markup/fit-to-editor';
import {
  BLOCK_TAGS,
  PRESERVED_ATTRIBUTES,
  preservedOn,
  readPreserved,
  type Preserved,
} from '@/components/admin/editor/markup/preserved-markup';
import { restoreMarkup, targetOf } from '@/components/admin/editor/markup/restore-markup';
import { POST_TAGS } from '@/lib/domain/blog/markup';
import { POST_SCHEMA } from './schema';

/**
 * These DOMPurify options allow the same markup as a published post. `SANITIZE_DOM` is off, so that ids are
 * preserved. That is safe because the ids never reach the admin page's DOM.
 */
const WHAT_READERS_GET = {
  ALLOWED_TAGS: POST_TAGS,
  ALLOWED_ATTR: PRESERVED_ATTRIBUTES,
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  SANITIZE_DOM: false,
  RETURN_DOM: true,
} as const;

/** A top-level block of the post, as it was when the editor opened. */
interface Original {
  html: string;
  /**
   * Any HTML in front of the block that the editor does not display, such as newlines, comments or an iframe.
   */
  before: string;
  /** The block's editor nodes, as JSON. There is usually one, but a table with a caption has two. */
  nodes: string[];
  targets: string[];
}

const keptIn = ({ attrs }: Node | Mark): Preserved => readPreserved(attrs.kept);
const isBare = (node?: Node): boolean => node?.type.name === 'paragraph' && keptIn(node).bareIn === 'body';
const isCaption = (node?: Node): boolean => node?.attrs.tag === 'caption';

const jsonByNode = new WeakMap<Node, string>();
function jsonOf(node: Node): string {
  const json = jsonByNode.get(node) ?? JSON.stringify(node);
  jsonByNode.set(node, json);
  return json;
}

/**
 * Reorders marks (such as bold or a link) so that the one that spans the most nodes is outermost. The editor
 * otherwise nests marks in a fixed order, which could split one long link into several `<a>` elements.
 */
function withMarksNested(node: Node): Node {
  if (!node.inlineContent)
    return node.isLeaf ? node : node.copy(Fragment.from(node.children.map(withMarksNested)));
  const { children } = node;
  function reach(mark: Mark, from: number): number {
    let [first, last] = [from, from];
    while (mark.isInSet(children[first - 1]?.marks ?? [])) first -= 1;
    while (mark.isInSet(children[last + 1]?.marks ?? [])) last += 1;
    return last - first;
  }
  const order = (mark: Mark): number => keptIn(mark).order ?? Number.MAX_SAFE_INTEGER;
  const nested = children.map((child, position) =>
    child.mark(
      child.marks.toSorted((a, b) => reach(b, position) - reach(a, position) || order(a) - order(b)),
    ),
  );
  return node.copy(Fragment.from(nested));
}

/**
 * Converts a post's HTML to editor content and back. A block that the writer did not edit is saved with its
 * original HTML, including markup that the editor does not support.
 */
export class OpenedBody {
  readonly content: JSONContent;
  private readonly originals = new Map<number | undefined, Original>();
  private readonly emptyParagraphs = new Set<string>();
  private readonly ending: string;
  private readonly scratch = parseBody('');

  constructor(stored: string) {
    const parser = DOMParser.fromSchema(getSchema(POST_SCHEMA));
    const content: JSONContent[] = [];
    let order = 0;
    let before = '';
    for (const part of splitAtBlocks(parseBody(stored), ({ localName }) => BLOCK_TAGS.includes(localName))) {
      this.scratch.replaceChildren(...part);
      const html = toHtml(this.scratch);
      const body = isBlank(html) ? this.scratch : (DOMPurify.sanitize(html, WHAT_READERS_GET) as HTMLElement);
      // Demote each `h1`, because the post's title must be the only one.
      for (const heading of body.querySelectorAll('h1')) rename(heading, 'h2');
      fitToEditor(body, () => ++order);
      if (!body.firstElementChild) {
        before += html;
        continue;
      }
      const { children } = parser.parse(body);
      const targets = [...body.querySelectorAll('*')].flatMap(
        (element) => targetOf(preservedOn(element)) ?? [],
      );
      this.originals.set(preservedOn(body.firstElementChild).order, {
        html,
        before,
        targets,
        nodes: children.map(jsonOf),
      });
      for (const node of children) if (node.childCount === 0) this.emptyParagraphs.add(jsonOf(node));
      content.push(...children.map((node) => node.toJSON()));
      before = '';
    }
    this.ending = before;
    this.content = { type: 'doc', content: content.length > 0 ? content : [{ type: 'paragraph' }] };
  }

  toHtml(doc: Node): string {
    // Drop empty paragraphs unless the original post had them. The editor adds others only to give the caret
    // somewhere to go.
    const blocks = doc.children.filter(
      (node) =>
        node.type.name !== 'paragraph' || node.childCount > 0 || this.emptyParagraphs.has(jsonOf(node)),
    );
    const isCrowded = (at: number): boolean =>
      isBare(blocks[at]) && (isBare(blocks[at - 1]) || isBare(blocks[at + 1]));
    const unseen = new Map(this.originals);
    const targets = new Set<string>();
    const pieces: (string | (() => string))[] = [];

    for (let at = 0, block = blocks[0]; block; block = blocks[at]) {
      const { order } = keptIn(block);
      const original = unseen.get(order);
      unseen.delete(order);
      pieces.push(original?.before ?? '');
      const isSame = (json: string, next: number): boolean => {
        const node = blocks[at + next];
        return node !== undefined && jsonOf(node) === json && !isCrowded(at + next);
      };
      if (original?.nodes.every(isSame)) {
        pieces.push(original.html);
        for (const target of original.targets) targets.add(target);
        at += original.nodes.length;
      } else {
        const edited = blocks.slice(
          at,
          at + (isCaption(block) && blocks[at + 1]?.type.name === 'table' ? 2 : 1),
        );
        const parent = isCrowded(at) ? 'main' : 'body';
        // Serialise edited blocks last. If the writer copied a block that has an id, the original then keeps
        // the id.
        pieces.push(() => this.write(edited, parent, targets));
        at += edited.length;
      }
    }
    return pieces.map((piece) => (typeof piece === 'string' ? piece : piece())).join('') + this.ending;
  }

  /**
   * Converts edited blocks to HTML. When a post is opened, top-level text that has no tag around it is
   * wrapped in a paragraph. Pass 'body' as `parent` to remove that paragraph again, or any other tag to keep
   * it.
   */
  private write(blocks: Node[], parent: string, targets: Set<string>): string {
    const document = this.scratch.ownerDocument;
    const root = document.createElement(parent);
    for (const block of blocks) {
      root.append(
        DOMSerializer.fromSchema(block.type.schema).serializeNode(withMarksNested(block), { document }),
      );
    }
    restoreMarkup(root, targets);
    return toHtml(root);
  }
}
