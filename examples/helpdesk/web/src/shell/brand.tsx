import { Languages } from 'lucide-react';
import { language, switchLanguage, t } from '../i18n.js';

export function Brand() {
  return (
    <div className="brand">
      <img src="/logo.svg" alt="" />
      <strong>{t('Helpdesk')}</strong>
      <button className="quiet" onClick={switchLanguage} lang={language === 'en' ? 'zh-CN' : 'en'}>
        <Languages /> {language === 'en' ? '中文' : 'English'}
      </button>
    </div>
  );
}
