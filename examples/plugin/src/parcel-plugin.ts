import { AIResourceRegistrar, type ToolsManager } from '@deputykit/tool-sdk';
import { trackParcel } from './track-parcel.js';

/** The host lists `new ParcelPlugin()` in `providers`, and binds `shipmentsToken`. */
export class ParcelPlugin extends AIResourceRegistrar {
  protected override async registerTools(manager: ToolsManager): Promise<void> {
    manager.registerTools(trackParcel);
  }
}
