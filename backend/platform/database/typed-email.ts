import { sql, type SQL } from 'drizzle-orm';

/**
 * Returns the SQL equivalent of `emailKey`, for a column that stores email addresses as they were typed. An
 * index and its queries must use the same expression, or PostgreSQL will not use the index.
 */
export const typedEmailKey = (column: string): SQL => sql.raw(`lower(normalize(trim(${column})))`);
