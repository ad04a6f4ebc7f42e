const LOOPBACK_NAME = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;

function parseWebUrl(target: string): URL | null {
  if (!URL.canParse(target)) return null;
  const url = new URL(target);
  return ['http:', 'https:'].includes(url.protocol) && !url.username && !url.password ? url : null;
}

const withLocalhostAsIp = ({ origin }: URL): string => origin.replace(/\/\/localhost(?=:|$)/, '//127.0.0.1');
const withoutWww = ({ origin }: URL): string => origin.replace('//www.', '//');

/**
 * Whether the sandbox may send notifications to this URL. Only the shop's origins are allowed. Anyone can
 * post a form to the sandbox, and could otherwise make it send requests to any server.
 */
export function mayNotify(target: string, allowedOrigins: readonly string[]): boolean {
  const url = parseWebUrl(target);
  if (!url) return false;
  return allowedOrigins.some((allowed) => withLocalhostAsIp(new URL(allowed)) === withLocalhostAsIp(url));
}

/**
 * Whether the sandbox may redirect a browser to this URL. It allows the shop's origins, with or without
 * `www.`, and loopback hosts.
 */
export function mayReturnTo(target: string, allowedOrigins: readonly string[]): boolean {
  const url = parseWebUrl(target);
  if (!url) return false;
  return (
    LOOPBACK_NAME.test(url.hostname) ||
    allowedOrigins.some((allowed) => withoutWww(new URL(allowed)) === withoutWww(url))
  );
}
