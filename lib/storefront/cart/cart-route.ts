import 'server-only';
import { messages } from '@/lib/content/messages';
import type { Schema } from '@/lib/domain/validation/parse';
import type { RateLimitName } from '@/lib/storefront/guards/rate-limit';
import { route } from '@/lib/storefront/http/route';
import { loadCartAndSyncCookies } from './visitor-cart';

/**
 * Creates a route handler that changes the cart and responds with the updated cart.
 *
 * A form post without JavaScript is redirected to the cart page instead. That page can normally read the
 * posted fields only if the post failed. Set `repliesToPage` if it needs them after a success too, for
 * example to offer 'Put it back' for a removed product.
 */
export function cartRoute<Input = undefined>(
  {
    repliesToPage,
    ...options
  }: { schema?: Schema<Input>; rateLimit?: RateLimitName; repliesToPage?: boolean },
  change: (input: Input, ip: string) => Promise<void>,
): ReturnType<typeof route> {
  return route(
    { rateLimit: 'cart', failureMessage: messages.hostDown, ...options },
    async (input, { ip }) => {
      await change(input, ip);
      return { ...(await loadCartAndSyncCookies()), next: repliesToPage ? undefined : '/MyCart' };
    },
  );
}
