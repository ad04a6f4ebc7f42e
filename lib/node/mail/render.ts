import { brandPalette } from '@/lib/content/palette';
import { escapeHtml } from '@/lib/domain/escape-html';
import { fitInside, logoCopyUrl } from '@/lib/domain/pictures';
import { postalAddress, type Brand } from '@/lib/domain/site/brand';
import { colours } from '@/tailwind.config';
import type { Mail, MailBlock } from './mail';

const { line, paper } = colours;

const footerOf = (brand: Brand): string =>
  [brand.legalName, brand.abn && `ABN ${brand.abn}`, postalAddress(brand), brand.email.support]
    .filter(Boolean)
    .join(' · ');

function blockAsText(block: MailBlock): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'rows':
      return block.rows.map(([label, value]) => `${label}: ${value}`).join('\n');
    case 'code':
      return `${block.label}:\n${block.value}`;
    case 'link':
      return `${block.label}:\n${block.url}`;
  }
}

function blockAsHtml(block: MailBlock, brand: Brand): string {
  const { ink, wattle } = brandPalette(brand);
  const cell = `padding:8px 0;border-bottom:1px solid ${line.DEFAULT}`;
  switch (block.type) {
    case 'text':
      return `<p style="margin:16px 0">${escapeHtml(block.text).replaceAll('\n', '<br>')}</p>`;
    case 'rows':
      return `<table style="width:100%;border-collapse:collapse;margin:16px 0">${block.rows
        .map(
          ([label, value]) =>
            `<tr><td style="${cell};color:${ink.muted}">${escapeHtml(label)}</td><td style="${cell};text-align:right;font-weight:600">${escapeHtml(value)}</td></tr>`,
        )
        .join('')}</table>`;
    case 'code':
      return `<div style="margin:16px 0;padding:16px;border-radius:10px;background:${wattle.soft}"><div style="font-size:14px">${escapeHtml(block.label)}</div>\n<div style="font:700 17px/1.6 Consolas,monospace">${escapeHtml(block.value)}</div></div>`;
    case 'link':
      return `<p style="margin:16px 0"><a href="${escapeHtml(block.url)}" style="display:inline-block;padding:11px 20px;border-radius:10px;background:${ink.DEFAULT};color:#fff;font-weight:600;text-decoration:none">${escapeHtml(block.label)}</a></p>`;
  }
}

/**
 * Returns an email's header. It displays the uploaded logo on white. If there is no logo, it displays the
 * brand's name on the brand's dark colour.
 */
function headerOf(brand: Brand, siteUrl: string): string {
  const { ink, wattle } = brandPalette(brand);
  const { logo, logoHasName } = brand;
  const name = escapeHtml(brand.name);
  const band = 'padding:18px 24px;border-radius:16px 16px 0 0;font-size:20px;font-weight:700';
  const url = logoCopyUrl(logo?.url, 'print');
  if (!logo || !url)
    return `<div style="${band};background:${ink.DEFAULT};color:${wattle.light}">${name}</div>`;

  const { width, height } = fitInside(logo, { width: 180, height: 44 });
  const image = `<img src="${escapeHtml(siteUrl + url)}" width="${width}" height="${height}" alt="${logoHasName ? name : ''}" style="display:block">`;
  const cells = `<td>${image}</td>${logoHasName ? '' : `<td style="padding-left:10px;font-size:17px;font-weight:700;line-height:1.2">${name}</td>`}`;
  return `<div style="${band};background:#fff;border-bottom:3px solid ${wattle.edge}"><table role="presentation" style="border-spacing:0"><tr>${cells}</tr></table></div>`;
}

export function renderMail(
  { heading, blocks, unsubscribe }: Mail,
  brand: Brand,
  siteUrl: string,
): { text: string; html: string } {
  const { ink } = brandPalette(brand);
  const unsubscribeText = unsubscribe ? [`${unsubscribe.reason} Unsubscribe:\n${unsubscribe.page}`] : [];
  const unsubscribeHtml = unsubscribe
    ? `${escapeHtml(unsubscribe.reason)} <a href="${escapeHtml(unsubscribe.page)}" style="color:inherit">Unsubscribe</a><br><br>`
    : '';
  return {
    text: [heading, ...blocks.map(blockAsText), ...unsubscribeText, footerOf(brand)].join('\n\n'),
    html: `<!doctype html><html lang="en"><head><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 12px;background:${paper};color:${ink.DEFAULT};font:16px/1.5 'Segoe UI',system-ui,sans-serif">
<div style="max-width:560px;margin:auto">
${headerOf(brand, siteUrl)}
<div style="padding:24px;border-radius:0 0 16px 16px;background:#fff">
<h1 style="margin:0;font-size:24px;line-height:1.25">${escapeHtml(heading)}</h1>
${blocks.map((block) => blockAsHtml(block, brand)).join('\n')}
</div>
<p style="padding:0 24px;font-size:13px;color:${ink.muted}">${unsubscribeHtml}${escapeHtml(footerOf(brand))}</p>
</div></body></html>`,
  };
}
