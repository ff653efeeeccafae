export const i18n = { namespace: 'deputy-example-plugin' };

/** The host merges these into its own `translations`. */
export const parcelTranslations = {
  zh: {
    [i18n.namespace]: {
      'Track parcel': '查询物流',
      "See where an order's parcel is, and whether it is late.": '查看订单包裹的状态，以及是否延误。',
    },
  },
};
