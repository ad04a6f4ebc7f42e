'use client';

import type { ReactNode } from 'react';
import { Fields } from '@/components/admin/forms/fields';
import { Fold } from '@/components/admin/forms/fold';
import { useFields } from '@/components/admin/forms/form-context';
import { RecordForm } from '@/components/admin/forms/record-form';
import { brand as builtInBrand } from '@/lib/content/brand';
import { saveBrand, type AdminBrand } from '@/lib/contract/site/admin';

/** Lets a company that was founded in the sample brand's year clear that year from the checklist. */
function ConfirmSampleYear(): ReactNode {
  const { foundedYear } = useFields<AdminBrand['brand']>().values;
  const isSample = builtInBrand.sample && Number(foundedYear) === builtInBrand.foundedYear;
  return isSample && <Fields only={['confirmsFoundedYear']} />;
}

export function BrandForm({ brand, version }: AdminBrand): ReactNode {
  return (
    <RecordForm
      call={saveBrand}

      values={brand}
      version={version}
      submitLabel="Save brand"
      onSaved={(saved) => saved.brand}
    >
      <Fields only={['name', 'tagline', 'legalName', 'abn', 'foundedYear']} />
      <ConfirmSampleYear />
      <Fields only={['logo', 'darkLogo']} columns={2} />
      <Fields only={['logoHasName']} />
      <Fields only={['icon', 'socialImage']} columns={2} />
      <Fields only={['colours', 'address', 'email']} />
      <Fold label="Promises" names={['promises']}>
        <Fields within="promises" />
        <Fields only={['confirmsPromises']} />
      </Fold>
      <Fields only={['phones']} foldedAs="Phones" />
      <Fields only={['menuLinks', 'footerLinks', 'socialLinks']} foldedAs="Links" />
      <Fields only={['blog', 'allowsRatings', 'allowsComments', 'showsEmptyAds']} />
      <Fields
        only={['blogIntroduction', 'contactDescription', 'notFoundPicture', 'emptyCartPicture']}
        foldedAs="Other texts and pictures"
      />
      <Fields only={['correctsWording']} />
      <Fields only={['googleVerification', 'bingVerification']} foldedAs="Search engine verification" />
    </RecordForm>
  );
}
