import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { DeliveryStatus } from '@/lib/contract/webhooks/calls';
import type { WebhookType } from '@/lib/contract/webhooks/events';
import type { PaymentMode } from '@/lib/node/settings/settings';
import { column } from '../database/columns';
import { searchIndex, searchText } from '../lists/search';

/** The vendor's URLs that receive webhooks about events in the shop. */
export const webhookEndpoints = pgTable('webhook_receivers', {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  url: text().notNull(),
  events: jsonb().$type<WebhookType[]>().notNull(),
  secret: text().notNull(),
  /**
   * The previous secret also signs messages for a while after `secretChangedAt`, so that the endpoint has
   * time to switch.
   */
  earlierSecret: text(),
  secretChangedAt: column.moment(),
  /**
   * The payment mode in which the endpoint was switched on. It gets events from that mode only. Null means
   * off.
   */
  activeIn: text().$type<PaymentMode>(),
  /** Deliveries are paused until this time, because the endpoint hung or asked us to slow down. */
  restsUntil: column.moment(),
  createdAt: column.now(),
});

export const deliveryText = searchText('message_id', 'type', 'order_id', 'email_key', 'outcome');

/** Each row is one message for one endpoint, with the outcome of its latest attempt. */
export const webhookDeliveries = pgTable(
  'webhook_deliveries',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    endpointId: integer('receiver_id')
      .notNull()
      .references(() => webhookEndpoints.id, { onDelete: 'cascade' }),
    messageId: text().notNull(),
    type: text().$type<WebhookType>().notNull(),
    body: text().notNull(),
    /**
     * `orderId` and `emailKey` say whose personal data is in the body, so that a customer's data export or
     * erasure can find this row.
     */
    orderId: text(),
    emailKey: text(),
    status: text().$type<DeliveryStatus>().notNull().default('waiting'),
    /** Resending increments the round, which makes the previous round's job do nothing. */
    round: integer().notNull().default(0),
    queuedAt: column.now(),
    tries: integer().notNull().default(0),
    triedAt: column.moment(),
    outcome: text(),
    createdAt: column.now(),
  },
  (table) => [
    unique('one_delivery_per_message').on(table.endpointId, table.messageId),
    index().on(table.status, table.id),
    index('undelivered_webhooks')
      .on(table.id)
      .where(sql`status in ('waiting', 'failed') and outcome is not null`),
    index().on(table.queuedAt),
    index()
      .on(table.orderId)
      .where(sql`order_id is not null`),
    index()
      .on(table.emailKey)
      .where(sql`email_key is not null`),
    searchIndex('webhook_deliveries_search', deliveryText),
  ],
);
