import type { ReactNode } from 'react';
import { FormPage } from '@/components/account/form-page';
import { FollowCurrency } from '@/components/checkout/follow-currency';
import { WithdrawalNotice } from '@/components/checkout/withdrawal-notice';
import { Alert } from '@/components/ui/alert';
import { ArchitectureLinks, CurrentInstallers } from '@/components/ui/architecture-links';
import { ButtonLink } from '@/components/ui/button';
import { Outcome } from '@/components/ui/outcome';
import { Picture } from '@/components/ui/picture';
import { links } from '@/lib/content/links';
import { computersLabel } from '@/lib/domain/catalogue/product';
import { formatDate } from '@/lib/domain/dates';
import { describeValidity, needsRenewing, renewalLabel } from '@/lib/domain/licences/status';
import { shortVersion } from '@/lib/domain/releases/version';
import { boxUrl } from '@/lib/domain/site/product-details';
import { getListing } from '@/lib/storefront/cache/site';
import { readCurrency } from '@/lib/storefront/cart/visitor-cart';
import { RenewalForm, type RenewalProps } from './renewal-form';

export function DeadLink(): ReactNode {
  const findLicence = <ButtonLink href={links.findLicence.href}>Find my licence</ButtonLink>;
  return (
    <Outcome icon="alert" title="This link no longer works" actions={findLicence}>
      <p>It may be incomplete, or its key has moved to another address. We can e-mail you a new one.</p>
    </Outcome>
  );
}

export async function RenewalView(props: RenewalProps): Promise<ReactNode> {
  const { licence, download, currency, obstacle } = props.offer;
  const olderRelease = download?.olderRelease;
  const chosenCurrency = await readCurrency();
  const { product, title, keyEnd, seats, status, renewsAt } = licence;
  const hasOtherPlan = props.offer.choices.some(({ kind, size }) => kind === 'upgrade' && size === seats);
  const listing = await getListing(product);
  return (
    <FormPage>
      <h1 className="text-heading">
        {hasOtherPlan && !needsRenewing(licence) ? 'Change plan or add computers' : renewalLabel(licence)}
      </h1>
      <div className="border-line mt-5 mb-6 flex items-center gap-4 border-b pb-6">
        <Picture src={boxUrl(listing)} width={64} height={64} className="size-16 shrink-0 object-contain" />
        <div className="min-w-0">
          <p className="font-bold">
            {title}, {computersLabel(seats).toLowerCase()}
          </p>
          <p className={status === 'active' ? 'text-ink-muted' : 'text-danger font-medium'}>
            {describeValidity(licence)}
          </p>
          <p className="text-ink-muted text-sm">
            Key ending in <span translate="no">{keyEnd}</span>
          </p>
          {renewsAt && <p className="text-ink-muted text-sm">Next charge on {formatDate(renewsAt)}</p>}
        </div>
      </div>
      {download?.url && (
        <p className="mb-6">
          <a href={download.url} className="link">
            Download {olderRelease ? `version ${shortVersion(olderRelease.version)}` : title}
          </a>
          {olderRelease ? (
            <>
              , the newest that this key covers.
              <ArchitectureLinks files={olderRelease.files} />
            </>
          ) : (
            listing && <CurrentInstallers product={listing} />
          )}
        </p>
      )}
      <FollowCurrency pricedIn={chosenCurrency} />
      {!obstacle && currency !== chosenCurrency && (
        <Alert tone="info" className="mb-5 text-sm">
          These prices are in {currency}, because this key cannot be paid for in {chosenCurrency}.
        </Alert>
      )}
      {obstacle ? (
        <>
          <Alert tone="info">{obstacle}</Alert>
          <ButtonLink href={links.contact.href} variant="outline" className="mt-5 w-full">
            Contact us
          </ButtonLink>
        </>
      ) : (
        <>
          <RenewalForm {...props} />
          <WithdrawalNotice className="mt-4" />
        </>
      )}
    </FormPage>
  );
}
