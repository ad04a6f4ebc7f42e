import { z } from 'zod';
import { POST_KINDS } from '@/lib/domain/blog/post';
import type { Schema } from '@/lib/domain/validation/parse';
import { defineExtension } from '../platform/extension';
import { MEGABYTE } from '../platform/files';

// Posts and pages share these calls for drafting, version history and publishing.

const id = z.int32();
/** A date such as 2025-09-25, in the shop's time zone. */
export const day = z.iso.date('Choose a date.');
export const postStatus = z.enum(['draft', 'scheduled', 'published']);

export const draftState = z.object({
  id,
  status: postStatus,
  publishAt: z.string().nullable(),
  /**
   * Whether the post or page has ever been public. An imported draft can have a `publishAt` without ever
   * having been public.
   */
  wasPublic: z.boolean(),
  /** The slug in the public URL. A new slug in the draft replaces it only when the writer presses Update. */
  liveSlug: z.string(),
  /** Whether a post is in the blog or the help centre. A page has no kind. */
  postKind: z.enum(POST_KINDS).optional(),
  /**
   * The revision number increases with each save. A save that sends an older number is a conflict, because
   * someone else has saved in the meantime.
   */
  revision: z.int(),
  /** Whether the draft differs from what was last published or scheduled. */
  hasChanges: z.boolean(),
});

const difference = z.object({ label: z.string(), was: z.string(), is: z.string() });

export type PostStatus = z.output<typeof postStatus>;
export type DraftState = z.output<typeof draftState>;
export type Difference = z.output<typeof difference>;
export interface AnyDraft {
  title: string;
}
export type Working<Draft> = DraftState & { draft: Draft };

/**
 * Defines the calls for one kind of draft. `typed` validates a draft that the editor sends, and `stored`
 * validates one that the backend returns.
 */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- The schemas are the type.
export function defineDraftCalls<Draft extends AnyDraft>(
  prefix: string,
  typed: Schema<Draft, Draft>,
  stored: Schema<Draft, Draft>,
) {
  const working = draftState.extend({ draft: stored });
  return {
    get: defineExtension({
      name: `${prefix}/get`,
      access: 'editor',
      isRead: true,
      input: z.object({ id }),
      output: working,
    }),
    /**
     * Saves the draft without changing what readers see. When a conflict is resolved, the discarded text is
     * stored in the version history.
     */
    save: defineExtension({
      name: `${prefix}/save`,
      access: 'editor',
      maxBytes: 4 * MEGABYTE,
      input: z.object({
        id,
        revision: z.int(),
        /**
         * Identifies the browser tab that is saving. If a response is lost and the tab retries its save, the
         * backend uses this id to tell the retry from another person's conflicting edit.
         */
        tab: z.string().min(1).max(40),
        draft: typed,
        onConflict: z.enum(['refuse', 'keep-mine', 'keep-theirs']).default('refuse'),
        /**
         * The fields that this tab has changed since its last save. When 'keep-mine' resolves a conflict, a
         * setting that is not listed here keeps the value that the other person saved.
         */
        changed: z.array(z.string()).max(100).default([]),
      }),
      // The response has a draft only after 'keep-mine', when the stored draft differs from the one sent.
      output: draftState.extend({ draft: z.optional(stored) }),
    }),
    /** Publishes the saved draft: now, at a set time, or with its existing date. */
    publish: defineExtension({
      name: `${prefix}/publish`,
      access: 'editor',
      input: z.object({
        id,
        revision: z.int(),
        when: z.union([z.enum(['now', 'unchanged']), z.iso.datetime()], 'Choose a date and time.'),
        /**
         * The date to display on a post that is published 'now'. The default is today, or the original date
         * if the post was public before.
         */
        day: day.optional(),
      }),
      output: draftState,
    }),
    unpublish: defineExtension({
      name: `${prefix}/unpublish`,
      access: 'editor',
      input: z.object({ id }),
      output: draftState,
    }),
    delete: defineExtension({
      name: `${prefix}/delete`,
      access: 'editor',
      input: z.object({ id }),
      output: z.object({}),
    }),
    /** The editing screen makes this call every few seconds to learn who else is editing the same draft. */
    editing: defineExtension({
      name: `${prefix}/editing`,
      access: 'editor',
      input: z.object({ id }),
      output: draftState.pick({ status: true, publishAt: true }).extend({ others: z.array(z.string()) }),
    }),
    versions: defineExtension({
      name: `${prefix}/versions`,
      access: 'editor',
      isRead: true,
      input: z.object({ id }),
      output: z.array(
        z.object({
          id,
          title: z.string(),
          opening: z.string(),
          words: z.int(),
          wasPublished: z.boolean(),
          savedBy: z.string(),
          savedAt: z.string(),
          differences: z.array(difference),
        }),
      ),
    }),
    /** Restores a version's title and text into the draft. The draft's settings do not change. */
    restore: defineExtension({
      name: `${prefix}/restore`,
      access: 'editor',
      input: z.object({ id, versionId: id }),
      output: working,
    }),
  };
}

export type DraftCalls<Draft extends AnyDraft> = ReturnType<typeof defineDraftCalls<Draft>>;
