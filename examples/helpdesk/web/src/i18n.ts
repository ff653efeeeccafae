import { zh } from './zh.js';

/** The English is its own key, so a text without a translation is a compile error. */
export type Text = keyof typeof zh;

export const language = (localStorage.getItem('language') ?? navigator.language).startsWith('zh')
  ? 'zh-CN'
  : 'en';

export function switchLanguage(): void {
  localStorage.setItem('language', language === 'en' ? 'zh-CN' : 'en');
  location.reload();
}

/** `{}` in the text stands for `value`. */
export function t(text: Text, value: string | number = ''): string {
  return (language === 'en' ? text : zh[text]).replace('{}', () => String(value));
}

/** For text that comes as data, such as a field's name: translated if it is known. */
export const label = (text: string): string => (Object.hasOwn(zh, text) ? t(text as Text) : text);

export const money = (amount: number): string =>
  amount.toLocaleString(language, { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' });
