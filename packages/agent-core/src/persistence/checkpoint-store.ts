export interface CheckpointStore {}
