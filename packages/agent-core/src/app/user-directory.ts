import { createServiceToken, type AgentActor, type ServiceToken } from '@deputykit/tool-sdk';

/** The host's users. */
export interface UserDirectory {
  /** The user as of now, or `undefined` for one who is unknown or may no longer act. */
  findActor(id: string): AgentActor | undefined | Promise<AgentActor | undefined>;
}

export const userDirectoryToken: ServiceToken<UserDirectory> =
  createServiceToken('@deputykit/user-directory');
