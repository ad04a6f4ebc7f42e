import { defaultTreeAdapter, parse, type DefaultTreeAdapterMap, type TreeAdapter } from 'parse5';
import { BODY_LIMITS } from './post';
import { tokenize } from './text';

/**
 * The parser adds `html`, `head` and `body` elements, which must not count towards the limits. Two of them
 * enclose the content, and so add depth.
 */
const ADDED = { tags: 3, depth: 2 };

type Limits = Record<keyof typeof BODY_LIMITS, number>;

class OverLimit extends Error {}

function limit(count: number, most: number, has: string): void {
  if (count > most) throw new OverLimit(has.replace('#', most.toLocaleString('en-AU')));
}

function limitAttributes(html: string, most: Limits): void {
  let attributes = 0;
  tokenize(html, {
    onopentagname: () => (attributes = 0),
    onattribname: () => limit(++attributes, most.attributes, 'it has a tag with over # attributes'),
  });
}

/**
 * Checks the number and depth of the elements that a browser would build. Counting the tags in the HTML is
 * not enough, because a browser may close an unclosed tag or repeat it in each later paragraph.
 */
function limitElements(html: string, most: Limits): void {
  let tags = -ADDED.tags;
  let depth = -ADDED.depth;
  const countTag = (): void => limit(++tags, most.tags, 'it has over # HTML tags');
  const treeAdapter: TreeAdapter<DefaultTreeAdapterMap> = {
    ...defaultTreeAdapter,
    createElement(...element) {
      countTag();
      return defaultTreeAdapter.createElement(...element);
    },
    createCommentNode(text) {
      countTag();
      return defaultTreeAdapter.createCommentNode(text);
    },
    insertText: () => undefined,
    insertTextBefore: () => undefined,
    onItemPush: () => limit(++depth, most.depth, 'its HTML is nested over # levels deep'),
    onItemPop: () => (depth -= 1),
  };
  parse(`<body>${html}`, { treeAdapter, scriptingEnabled: false });
}

/**
 * Returns a phrase that describes the first limit which the HTML exceeds, such as 'it has over 20,000 HTML
 * tags', or null if it exceeds none.
 */
export function bodyProblem(html: string, most: Limits = BODY_LIMITS): string | null {
  try {
    limit(html.length, most.characters, 'it is over # characters long');
    limitAttributes(html, most);
    limitElements(html, most);
    return null;
  } catch (error) {
    if (error instanceof OverLimit) return error.message;
    throw error;
  }
}
