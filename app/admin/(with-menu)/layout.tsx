import type { ReactNode } from 'react';
import { RemovedFormNotice } from '@/components/admin/forms/removed-form-notice';
import { RoleProvider } from '@/components/admin/kit/allowed';
import { ShopProvider } from '@/components/admin/kit/shop-context';
import { Sidebar } from '@/components/admin/sidebar';
import { adminMenu } from '@/lib/content/admin-navigation';
import { readAdminFrame } from '@/lib/contract/problems/admin-frame';
import { askAsStaff } from '@/lib/storefront/admin/session';

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { name, role, shop, problems } = await askAsStaff(readAdminFrame, {});
  return (
    <ShopProvider shop={shop}>
      <div className="lg:flex">
        <a href="#main" className="button button-primary fixed top-2 left-2 z-50 not-focus:-translate-y-20">
          Skip to content
        </a>
        <Sidebar sections={adminMenu(role)} staffName={name} problems={problems} />
        <main id="main" className="mx-auto w-full max-w-6xl min-w-0 px-5 py-6 sm:px-8 lg:px-12 lg:py-10">
          <RoleProvider staffRole={role}>
            <RemovedFormNotice>{children}</RemovedFormNotice>
          </RoleProvider>
        </main>
      </div>
    </ShopProvider>
  );
}
