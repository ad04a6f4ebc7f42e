import type { ReportedPage } from './reported-page';

export interface GoogleTagSettings {
  adsId?: string;
  visitLabel?: string;
  purchaseLabel?: string;
  ga4Id?: string;
}

export interface Sale {
  id: string;
  description: string;
  /** The total in cents. */
  total: number;
  currency: string;
}

/**
 * An event to report to Google or Plausible. A `view` is a page view, for analytics. A `visit` tells Google
 * Ads to count a conversion, and only the Store and some product pages send it.
 */
export type VisitorEvent =
  | { kind: 'visit' }
  | { kind: 'view'; page: ReportedPage }
  | { kind: 'trial'; product: string }
  | { kind: 'checkout' | 'purchase'; sale: Sale };

type Service = 'google' | 'plausible';
type Sender = (event: VisitorEvent) => void;

/** A service's events wait here until it starts. Google's tag starts only if the visitor consents. */
const queues: Record<Service, { waiting: VisitorEvent[]; send?: Sender }> = {
  google: { waiting: [] },
  plausible: { waiting: [] },
};

export function reportEvent(event: VisitorEvent): void {
  for (const { send, waiting } of Object.values(queues)) {
    if (send) send(event);
    else waiting.push(event);
  }
}

/** Passes a service's waiting and future events to `send`. Returns a function that stops the delivery. */
export function deliverEvents(service: Service, send: Sender): () => void {
  const queue = queues[service];
  queue.send = send;
  queue.waiting.splice(0).forEach(send);
  return () => {
    queue.send = undefined;
  };
}
