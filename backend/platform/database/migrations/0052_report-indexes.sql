DROP INDEX "orders_with_coupons";--> statement-breakpoint
CREATE INDEX "corrected_payments" ON "book_entries" USING btree ("order_id","payment_key") WHERE kind = 'correction';--> statement-breakpoint
CREATE INDEX "undelivered_webhooks" ON "webhook_deliveries" USING btree ("id") WHERE status in ('waiting', 'failed') and outcome is not null;--> statement-breakpoint
CREATE INDEX "orders_with_coupons" ON "orders" USING btree ("coupon_code","mode","status","coupon_held_until","paid_at","coupon_review") WHERE coupon_code is not null;