/**
 * With `full`, a commit is on disk before it returns. With `normal` it survives a killed process,
 * but may be lost if the machine loses power before a later `full` commit.
 */
export type Synchronous = 'full' | 'normal';
