import { useState } from 'react';
import { api } from '../api.js';
import { t } from '../i18n.js';
import { Alert, useTask } from '../ui.js';

/** Its fields are uncontrolled, so that `fillForm` can set them. */
export function TicketForm() {
  const task = useTask();
  const [savedId, setSavedId] = useState<number>();

  async function save(form: HTMLFormElement): Promise<void> {
    setSavedId(undefined);
    const { id } = await api<{ id: number }>('/api/tickets', 'POST', Object.fromEntries(new FormData(form)));
    form.reset();
    setSavedId(id);
  }

  return (
    <form
      className="card form"
      data-fillable="ticket"
      onSubmit={(event) => {
        event.preventDefault();
        void task.run(() => save(event.currentTarget));
      }}
    >
      <label className="half">
        {t('Order')} <input name="orderId" type="number" min={1} required />
      </label>
      <label className="half">
        {t('Priority')}
        <select name="priority" defaultValue="normal">
          <option value="low">{t('Low')}</option>
          <option value="normal">{t('Normal')}</option>
          <option value="high">{t('High')}</option>
        </select>
      </label>
      <label>
        {t('Subject')} <input name="subject" maxLength={120} required />
      </label>
      <label>
        {t('Details')} <textarea name="details" rows={2} maxLength={2000} />
      </label>
      <Alert error={task.error} />
      <div className="buttons">
        <button disabled={task.pending}>{t('Save ticket')}</button>
        <span className="good" role="status">
          {savedId && t('Ticket {} is saved.', savedId)}
        </span>
      </div>
    </form>
  );
}
