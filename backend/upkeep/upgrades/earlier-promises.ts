import { eq, isNotNull } from 'drizzle-orm';
import { isLegalPage } from '@/lib/domain/site/page';
import { mapStrings } from '@/lib/domain/site/placeholders';
import { products } from '../../catalogue/products/tables';
import type { Backend } from '../../platform/backend';
import { pageDrafts, pages } from '../../site/pages/tables';

/** Each pair holds a phrase from release 1.1.0's default site text, and that phrase with a placeholder. */
const PHRASES: [string, string][] = [
  ['Ask within 30 days of purchase and we refund', 'Ask within {refund-days} days of purchase and we refund'],
  ['with 30 days to ask for a refund', 'with {refund-days} days to ask for a refund'],
  ['gives you 30 days to change your mind', 'gives you {refund-days} days to change your mind'],
  ['If you bought in the last 30 days', 'If you bought in the last {refund-days} days'],
  ['30-day refunds', '{refund-days}-day refunds'],
  ['key under Settings, then Activate', 'key {where-to-activate}'],
  ['help desk is open 24x7', 'help desk is {help-desk-open}'],
  ['our 24x7 help desk', 'our {help-desk}'],
  ['Talk to us, day or night', 'Talk to us{day-or-night}'],
  ['Yes. Choose a licence for {sizes} computers and use the same key on each.', '{product-seats}'],
  ['You manage the key, and can add computers to it, in', 'You manage the key{and-add-computers} in'],
];

const withPlaceholders = <T>(copy: T): T =>
  mapStrings(copy, (text) =>
    text === '24x7 help desk'
      ? '{help-desk-title}'
      : PHRASES.reduce((changed, [old, placeholder]) => changed.replaceAll(old, placeholder), text),
  );

/**
 * Replaces fixed values in saved product and page text with placeholders, such as '30 days' with
 * '{refund-days} days', so that the text follows the Brand settings. Those settings start with the same
 * values, so visitors see no change. Legal pages are left as the owner published them.
 */
export async function linkEarlierPromises({ db }: Backend): Promise<void> {
  for (const { id, details } of await db.select().from(products).where(isNotNull(products.details)))
    await db
      .update(products)
      .set({ details: withPlaceholders(details) })
      .where(eq(products.id, id));

  for (const { id, key, content } of await db.select().from(pages)) {
    if (isLegalPage(key)) continue;
    if (content)
      await db
        .update(pages)
        .set({ content: withPlaceholders(content) })
        .where(eq(pages.id, id));
    const isItsDraft = eq(pageDrafts.ownerId, id);
    for (const { draft } of await db.select().from(pageDrafts).where(isItsDraft))
      await db
        .update(pageDrafts)
        .set({ draft: withPlaceholders(draft) })
        .where(isItsDraft);
  }
}
