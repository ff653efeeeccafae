import { X } from 'lucide-react';
import type { Order } from '../../../src/business/orders.js';
import { useRows } from '../api.js';
import { money, t } from '../i18n.js';
import { Loaded } from '../ui.js';
import { TicketForm } from './ticket-form.js';

/** The application that the agent works beside. A column on a wide screen, and a popover on a narrow one. */
export function Desk() {
  const orders = useRows<Order>('/api/orders');
  return (
    <aside id="desk" className="desk" popover="auto">
      <h2>
        {t('Latest orders')}
        <button className="quiet opens-desk" popoverTarget="desk" aria-label={t('Close')}>
          <X />
        </button>
      </h2>
      <Loaded from={orders}>
        {(rows) => (
          <ul className="card rows">
            {rows.map(({ orderId, item, customer, total, refund }) => (
              <li key={orderId}>
                <span>
                  <strong>{item}</strong>
                  <small>
                    {orderId} · {customer}
                  </small>
                </span>
                <span className="end">
                  {money(total)}
                  {refund && <small className="good">{t('{} refunded', money(refund.amount))}</small>}
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <h2>{t('New ticket')}</h2>
      <TicketForm />
    </aside>
  );
}
