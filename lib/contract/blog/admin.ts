import { z } from 'zod';
import { described, line } from '@/lib/domain/admin/fields';
import { isWebUrl, pictureUrl } from '@/lib/domain/validation/post-draft';
import { defineExtension } from '../platform/extension';
import { definePagedCall } from '../platform/list';
import { seen, version } from '../platform/versions';

const id = z.int32();
const nothing = z.object({});

const category = z.object({ id, name: z.string(), slug: z.string(), posts: z.int(), version });
export type AdminCategory = z.output<typeof category>;

export const listAdminCategories = defineExtension({
  name: 'desk/categories/list',
  access: 'editor',
  isRead: true,
  input: nothing,
  output: z.array(category),
});

/** Saves a category, or creates one if there is no `id`. An empty slug is generated from the name. */
export const saveCategory = defineExtension({
  name: 'desk/categories/save',
  access: 'editor',
  input: z.object({
    id: id.optional(),
    seen,
    name: line('Name', { max: 80, required: 'Give the category a name.' }),
    slug: line('Slug', { max: 120, control: 'code', hint: 'Leave it empty to make it from the name.' }),
  }),
  output: nothing,
});

export const deleteCategory = defineExtension({
  name: 'desk/categories/delete',
  access: 'editor',
  input: z.object({ id, seen }),
  output: nothing,
});

const ad = z.object({ id, content: z.string(), url: z.string(), image: z.string(), version });
export type AdminAd = z.output<typeof ad>;

export const listAdminAds = defineExtension({
  name: 'desk/ads/list',
  access: 'editor',
  isRead: true,
  input: nothing,
  output: z.array(ad),
});

/** Saves an ad, or creates one if there is no `id`. */
export const saveAd = defineExtension({
  name: 'desk/ads/save',
  access: 'editor',
  input: z.object({
    id: id.optional(),
    seen,
    content: line('Text', { max: 200, required: 'Give the ad some text.' }),
    url: line('Link', {
      max: 2000,
      control: 'url',
      hint: 'Such as /Store or https://example.com/offer',
    }).refine(isWebUrl, 'Start the link with https://, or with / for a page of this site.'),
    image: described(pictureUrl, { label: 'Picture', control: 'pictureUrl' }),
  }),
  output: nothing,
});

export const deleteAd = defineExtension({
  name: 'desk/ads/delete',
  access: 'editor',
  input: z.object({ id, seen }),
  output: nothing,
});

/** A comment omits its author's email and IP addresses, which not even staff may see. */
const comment = z.object({
  id,
  name: z.string(),
  body: z.string(),
  createdAt: z.string(),
  postId: id,
  postTitle: z.string(),
  /**
   * The version, which detects conflicting edits, depends only on whether the comment is approved. The list
   * never mixes approved and waiting comments, so all its rows have the same version and a bulk action sends
   * just one.
   */
  version,
});
export type AdminComment = z.output<typeof comment>;

/** Lists the comments that are waiting for approval, or the approved ones if `status` is 'approved'. */
export const listAdminComments = definePagedCall({
  name: 'desk/comments',
  access: 'editor',
  filters: { status: ['approved'] },
  row: comment,
});

export const moderateComments = defineExtension({
  name: 'desk/comments/moderate',
  access: 'editor',
  input: z.object({ ids: z.array(id).min(1).max(100), verdict: z.enum(['approve', 'hide', 'delete']), seen }),
  output: nothing,
});
