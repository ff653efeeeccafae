import './no-eval.js';
import '@fontsource-variable/inter/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { language, t } from './i18n.js';
import { App } from './shell/app.js';
import './styles/base.css';
import './styles/shell.css';
import './styles/chat.css';
import './styles/pages.css';

document.documentElement.lang = language;
document.title = t('Helpdesk');

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
