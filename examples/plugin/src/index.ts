export { ParcelPlugin } from './parcel-plugin.js';
export { shipmentsToken, type Shipment, type Shipments } from './shipments.js';
export { trackParcel } from './track-parcel.js';
export { parcelTranslations } from './translations.js';
