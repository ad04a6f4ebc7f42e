import 'server-only';
import { channel } from 'node:diagnostics_channel';
import { z } from 'zod';
import { onShopClock } from '@/lib/domain/dates';
import { parseLooseDate } from '@/lib/domain/loose-date';
import { parseAmount } from '@/lib/domain/money/amount';
import { log } from '@/lib/node/logging/log';
import { getSettings } from '@/lib/node/settings/settings';
import { HostError } from '../host-error';

/**
 * Records that fail to parse are published on this diagnostics channel, so that `npm run check-host` can
 * report them.
 */
export const SKIPPED_RECORDS = 'v1:skipped-record';

export interface SkippedRecord {
  call: string;
  index: number;
  fields: string[];
}

const scalar = z.union([z.string(), z.number()]).transform(String);

/**
 * A vendor's API server may send ids, codes and flags as either strings or numbers. It may send an empty
 * field as null, or omit it.
 */
export const looseText = scalar.nullish().transform((value) => value ?? '');
export const looseId = scalar.pipe(z.string().trim().min(1));
export const looseAmount = scalar.transform(parseAmount).pipe(z.number().nonnegative());

/**
 * Parses a date. A bad date becomes null, so that the rest of the record is still used.
 *
 * Dates from our backend are read as UTC. A V1-only host's time zone is unknown, so its dates are read in the
 * shop's time zone. Pages display dates in that same zone, so they show the day that the host sent.
 */
export const looseDate = looseText.transform((text) =>
  parseLooseDate(text.trim(), getSettings().V1_EXTENSIONS ? undefined : onShopClock),
);

const outcomeSchema = z.object({ Code: looseText, Message: looseText });

function asList(response: unknown): unknown[] {
  if (response === null) return [];
  return Array.isArray(response) ? response : [response];
}

/**
 * Reads `Code` and `Message` from a response, which may be an object or a list of one. A missing field
 * becomes ''.
 */
export function readOutcome(response: unknown): { code: string; message: string } {
  const outcome = outcomeSchema.safeParse(asList(response)[0]).data;
  return { code: outcome?.Code.trim() ?? '', message: outcome?.Message.trim() ?? '' };
}

/**
 * Parses the records in a response. An invalid record is logged and skipped. An entry that has only a `Code`
 * or `Message` means that there are no records.
 *
 * Throws if the response has an error code, or is neither a list nor an object. Returning an empty list
 * instead would replace a good cached page with an empty one.
 */
export function readRecords<T>(call: string, schema: z.ZodType<T>, response: unknown): T[] {
  const records: T[] = [];
  for (const [index, entry] of asList(response).entries()) {
    const parsed = schema.safeParse(entry);
    const { code, message } = parsed.success ? { code: '', message: '' } : readOutcome(entry);
    if (parsed.success) records.push(parsed.data);
    else if (/^(40[13]|5\d\d)$/.test(code)) throw new HostError(call, `answered Code ${code}`);
    else if (!code && !message) {
      if (typeof response !== 'object') throw new HostError(call, 'sent something other than records');
      const fields = parsed.error.issues.map((issue) => issue.path.join('.'));
      const skipped: SkippedRecord = { call, index, fields };
      log.warn(skipped, 'skipped a record that we could not read');
      channel(SKIPPED_RECORDS).publish(skipped);
    }
  }
  return records;
}
