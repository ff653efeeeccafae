import type { Translations } from '@deputykit/agent-core';
import { parcelTranslations } from 'deputy-example-plugin';

export const i18n = { namespace: 'helpdesk' };

/** Titles of tools and employees, by locale and namespace. The model always reads the English. */
export const translations: Translations = {
  zh: {
    ...parcelTranslations.zh,
    [i18n.namespace]: {
      'Look up order': '查询订单',
      'Read one order of your team.': '读取本团队的一个订单。',
      'Refund order': '订单退款',
      'Give back some or all of the money for one order.': '退还一个订单的部分或全部款项。',
      Support: '客服助理',
      'Orders, parcels and refunds': '订单、物流与退款',
      'Which order can I help with?': '需要处理哪个订单？',
      Analyst: '数据分析师',
      'Totals and trends': '汇总与趋势',
      'What would you like to add up?': '想统计什么数据？',
    },
    '@deputykit/agent-core': {
      Suggestions: '建议选项',
      'Offer the user a few options to pick from.': '提供几个选项供用户选择。',
      'Form filler': '填写表单',
      'Fill in a form on the page, without submitting it.': '填写页面上的表单，但不提交。',
      'List AI employees': '列出 AI 员工',
      'See who can take over a task.': '查看谁可以接手任务。',
      'Hand over a task': '转交任务',
      'Let another AI employee do part of the work.': '让另一位 AI 员工完成部分工作。',
    },
    '@deputykit/data-tools': {
      'List data sources': '列出数据源',
      'List collections': '列出数据表',
      'Describe a collection': '查看数据表结构',
      'Search fields': '搜索字段',
      'Query records': '查询记录',
      'Read the records that you may see.': '读取你有权查看的记录。',
      'Count records': '统计记录数',
      'Count the records that you may see.': '统计你有权查看的记录数。',
      'Summarize records': '汇总记录',
      'Compute totals over the records that you may see.': '汇总你有权查看的记录。',
    },
  },
};
