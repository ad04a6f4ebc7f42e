import 'server-only';

/**
 * Matches the `edd_action` values of the licence and update API. Other values, such as `add_to_cart`, come
 * from shoppers' links, which must still open the page.
 */
const API_ACTION = /^((activate|deactivate|check)_license|get_version|package_download)$/;

/**
 * Responds 410 to a call to the licence or update API of Easy Digital Downloads. Otherwise Next would render
 * the home page with a 200, and an installed program could mistake that for the result of its licence check.
 */
export function refuseOldLicenceCall({ url }: Request): Response | undefined {
  if (!API_ACTION.test(new URL(url).searchParams.get('edd_action') ?? '')) return;
  return new Response('This licence API has been retired. Install the latest version of the program.', {
    status: 410,
  });
}
