import { LINK_KEYS } from './link';

type Parameter = [name: string, value: string];

/**
 * The values of these parameters are simple codes. If one contains `?name=` or `&name=`, the link is broken.
 */
const CODE_KEYS = ['coupon', 'currency', 'ref', 'product', 'size', 'plan'];
const OWN_KEYS = [...new Set([...CODE_KEYS, ...LINK_KEYS])];

/** These are the names of the tags that mail tools, ad networks and social sites add to a link. */
const ADDED_TAGS = String.raw`utm_\w+|\w*clid|mc_[ce]id|_hs\w+|mkt_tok|ck_subscriber_id`;

/** Matches `?name=` or `&name=`, even if it has been escaped for a URL, for HTML or for JSON. */
const startOf = (names: string): RegExp =>
  new RegExp(String.raw`(?:[?&]|%3F|%26|\\u0026)(?:amp(?:;|%3B))*(${names})(?:=|%3D)`, 'i');

const ANY_START = startOf(String.raw`[\w-]+`);
const OWN_START = startOf(OWN_KEYS.join('|'));
const OWN_OR_TAG_START = startOf(`${OWN_KEYS.join('|')}|${ADDED_TAGS}`);
const UTM_START = startOf(String.raw`utm_\w+`);

/**
 * Returns the pattern that finds where this parameter's value ends and the next parameter begins. The value
 * of a parameter in `CODE_KEYS` ends at any `?name=` or `&name=`. Free text, such as a campaign name, may
 * contain `?` and `&`, so it ends only at a parameter name that we know.
 */
function endOf(name: string): RegExp {
  if (CODE_KEYS.includes(name)) return ANY_START;
  return OWN_KEYS.includes(name) ? OWN_OR_TAG_START : UTM_START;
}

/**
 * Removes a stray prefix such as `amp;` or `?` from a parameter's name. If the name is one of the shop's own
 * parameters, it is also converted to lower case.
 */
function repairName(name: string): string {
  const bare = name.replace(/^(?:amp;|#0*38;|\?)+/i, '');
  return OWN_KEYS.includes(bare.toLowerCase()) ? bare.toLowerCase() : bare;
}

/**
 * Splits a parameter whose value wrongly contains further parameters, as in `coupon=SAVE?utm_source=mail`.
 */
function splitParameter([name, value]: Parameter): Parameter[] {
  const parameters: Parameter[] = [];
  for (;;) {
    name = repairName(name);
    const next = endOf(name).exec(value);
    parameters.push([name, value.slice(0, next?.index)]);
    if (!next) return parameters;
    [name, value] = [next[1] ?? '', value.slice(next.index + next[0].length)];
  }
}

/**
 * Repairs a damaged link, or returns null if it needs no repair. Two kinds of damage are common. Mail tools
 * append `?utm_source=…` to a link that already has a query, and templates wrongly escape `?`, `&` and `=`.
 */
export function repairLink(link: URL): URL | null {
  const inPath = OWN_START.exec(link.pathname);
  const arrived = [...link.searchParams];
  const fromPath: Parameter[] = inPath
    ? [[inPath[1] ?? '', link.pathname.slice(inPath.index + inPath[0].length)]]
    : [];
  const parameters = [...fromPath, ...arrived].flatMap(splitParameter);
  if (JSON.stringify(parameters) === JSON.stringify(arrived)) return null;

  const repaired = new URL(link);
  // Two leading slashes would make the redirect point to another host.
  repaired.pathname = link.pathname.slice(0, inPath?.index).replace(/^\/+/, '/');
  repaired.search = String(new URLSearchParams(parameters));
  return repaired;
}
