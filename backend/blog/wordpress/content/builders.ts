/**
 * Recognises the shortcodes of page builders, and removes their layout. `builder-elements.ts` converts the
 * elements that are left.
 */
import { readSettings } from './shortcode-syntax';

const TAG = /(?<!\[)\[(\/?)([a-z][\w-]*)((?:\s[^\][]*)?)\]/g;
/** These are the prefixes of WPBakery, Divi, Avada, Enfold and Flatsome. */
const BUILDER = /^(vc|et_pb|fusion|av|ux)_/;
const BUILDER_LAYOUT =
  /^(vc_(section|row|column|column_text|empty_space)|et_pb_(section|row|column|text)|fusion_(builder_(container|row|column)|text)|av_(section|textblock|layout_row)|ux_(text|stack|html))(_inner)?$/;
/** Many themes name a column after its width, as in `[one_half]`. */
const COLUMN =
  /^(av_(cell_)?|fusion_)?(one|two|three|four|five)_(full|half|thirds?|fourths?|fifths?|sixths?)(_last)?$/;
/**
 * Flatsome and other themes use shortcodes without a prefix, such as `[row]`. An author could also type
 * `[row]` as ordinary text, so it counts as layout only if the post also contains `[/row]`.
 */
const THEME_LAYOUT = /^((section|row|col|column)(_inner(_\d)?)?|columns|text_box|accordion|tabs|tabgroup)$/;
const THEME_ELEMENT = /^(button|gap|divider|title|tab|toggle|accordion-item|featured_box)$/;
/**
 * These are the Shortcodes Ultimate plugin's shortcodes that are safe to convert. They are listed by name,
 * because other `su_` shortcodes, such as `[su_members]`, hide content from some readers.
 */
const ULTIMATE_LAYOUT = /^su_(row|column|spacer|accordion|tabs|list|table|note|frame|expand|animate)$/;
const ULTIMATE_ELEMENT =
  /^su_(heading|button|box|spoiler|tab|service|quote|pullquote|divider|highlight|label|dropcap|youtube|vimeo)$/;

/**
 * Matches words in a shortcode's name that suggest it restricts access, as in `[vc_restrict]`. A builder's
 * prefix does not prove that a shortcode is safe, because add-on plugins use the same prefixes.
 */
const HIDING_NAME =
  /(?<!team_)member|restrict|protect|private|premium|paywall|paid|lock(?<!block)|logged|guest|role|access|condition|hid(e|den)|subscriber|_user|_if/;
/** These settings switch an element off, or display it only to some readers. */
const HIDING_SETTING =
  /^(disabled|disable_element|render_logics)$|(^|_)(conditions?|roles?|logged|restrict[a-z]*|member(s|ships?|press)|mepr|pmpro)(_|$)/;
/** 'W10=' is an empty list of conditions, in Base64. */
const UNSET = /^(|0|no|off|false|none|W10=)$/;

const isLayout = (name: string): boolean =>
  BUILDER_LAYOUT.test(name) || COLUMN.test(name) || ULTIMATE_LAYOUT.test(name);

export const isThemeElement = (name: string): boolean => THEME_ELEMENT.test(name);

export function isBuilderElement(name: string): boolean {
  return (BUILDER.test(name) && !HIDING_NAME.test(name)) || ULTIMATE_ELEMENT.test(name);
}

export function isBuilderShortcode(name: string): boolean {
  return isBuilderElement(name) || isThemeElement(name) || isLayout(name) || THEME_LAYOUT.test(name);
}

function isHidingSetting([name, value]: [string, string]): boolean {
  if (name === 'disabled_on') return value === 'on|on|on';
  if (name === 'status') return /^(draft|published_until|publish_after)$/.test(value);
  if (name === 'visibility') return value === 'hidden';
  return HIDING_SETTING.test(name) && !UNSET.test(value);
}

/** Returns whether a builder's element was switched off, or displayed only under a condition. */
export function hasHiddenElement(html: string): boolean {
  for (const [, , name = '', settings = ''] of html.matchAll(TAG))
    if (isBuilderShortcode(name) && [...readSettings(settings)].some(isHidingSetting)) return true;
  return false;
}

/**
 * Replaces each shortcode tag of a section, row or column with an empty `div`, which ends a paragraph.
 * Opening and closing tags are replaced separately, not as pairs, because rows may nest and page builders
 * tolerate a missing closing tag.
 */
export function withoutLayout(html: string): string {
  const closed = new Set(html.match(/\[\/[\w-]+\]/g));
  const hasRows = closed.has('[/row]') || closed.has('[/section]');
  const isThemeLayout = (name: string): boolean =>
    THEME_LAYOUT.test(name) ? closed.has(`[/${name}]`) : hasRows && /^(gap|divider)$/.test(name);
  return html.replace(TAG, (tag, _closes, name: string) =>
    isLayout(name) || isThemeLayout(name) ? '<div></div>' : tag,
  );
}
