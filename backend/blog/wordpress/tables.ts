import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ImportReport } from '@/lib/contract/wordpress/calls';
import { column } from '../../platform/database/columns';
import { categories } from '../posts/tables';

export const wordpressImports = pgTable('wordpress_imports', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  report: jsonb().$type<ImportReport>().notNull(),
  updatedAt: column.now(),
});

/**
 * This table records every post, comment, category and redirect ever imported, so that a repeat import does
 * not bring back what staff deleted.
 */
export const importedItems = pgTable('imported_items', {
  key: text().primaryKey(),
  /** For an imported category, this is our category's id. It becomes null if staff delete the category. */
  categoryId: integer().references(() => categories.id, { onDelete: 'set null' }),
  /**
   * When this row was added. For a post, the shop does not know which comments staff deleted before this
   * time. A repeat import therefore leaves older comments for approval, instead of publishing one that was
   * deleted.
   */
  recordedAt: column.now(),
});

/** Each row is one line of an import's report. */
export const importNotes = pgTable(
  'import_notes',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    importId: integer()
      .notNull()
      .references(() => wordpressImports.id, { onDelete: 'cascade' }),
    reason: text().notNull(),
    /** The title of the post or category that the line is about. */
    subject: text().notNull(),
    detail: text().notNull(),
  },
  (table) => [index().on(table.importId, table.subject, table.id)],
);

/**
 * Each row maps a picture's URL on the old site to our copies of it, or to the reason that it could not be
 * copied.
 */
export const importedPictures = pgTable('imported_pictures', {
  address: text().primaryKey(),
  url: text(),
  socialUrl: text(),
  problem: text(),
});
