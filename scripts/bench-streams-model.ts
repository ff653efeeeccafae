// The scripted model of bench-streams.ts. Each prompt says how many tokens to send, and how fast.
import { startModelServer } from '@deputykit/testing';

const server = await startModelServer(
  ({ lastMessage }) => {
    const { tokens, tokenMs } = JSON.parse(lastMessage.text) as { tokens: number; tokenMs: number };
    return { text: Array.from({ length: tokens }, (_, index) => `word${index} `), chunkDelayMs: tokenMs };
  },
  { record: false },
);
process.on('disconnect', () => process.exit());
process.send!(server.baseURL);
