import { randomUUID } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { INSTRUCTIONS, lookup, MODEL, type Contestant } from '../workload.ts';

interface Message {
  role: string;
  content: string | null;
  tool_call_id?: string;
  tool_calls?: { id: string; type: string; function: { name: string; arguments: string } }[];
}

async function readStream(response: Response): Promise<Message> {
  const message: Message = { role: 'assistant', content: '' };
  let rest = '';
  for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
    const events = (rest + text).split('\n\n');
    rest = events.pop()!;
    for (const event of events.filter((line) => line.startsWith('data: {'))) {
      const delta = (JSON.parse(event.slice(6)) as { choices: { delta: Message }[] }).choices[0]?.delta;
      message.content += delta?.content ?? '';
      for (const call of delta?.tool_calls ?? []) {
        if (call.id) (message.tool_calls ??= []).push(call);
        else message.tool_calls!.at(-1)!.function.arguments += call.function.arguments;
      }
    }
  }
  return { ...message, content: message.content || null };
}

/** The floor: `fetch` in a loop and one insert for each message, with no validation, lease or recovery. */
export const contestant: Contestant = async ({ baseURL, file, runTool }) => {
  const db = new Sqlite(file);
  db.exec(
    'pragma journal_mode = wal; create table messages (conversation text, body text); create index by_conversation on messages (conversation)',
  );
  const insert = db.prepare('insert into messages values (?, ?)');
  const select = db
    .prepare<[string], string>('select body from messages where conversation = ? order by rowid')
    .pluck();
  const { name, description, schema } = lookup;
  const tools = [{ type: 'function', function: { name, description, parameters: z.toJSONSchema(schema) } }];

  return () => {
    const id = randomUUID();
    return async (content, stream) => {
      const messages = [
        { role: 'system', content: INSTRUCTIONS },
        ...select.all(id).map((body) => JSON.parse(body) as Message),
      ];
      const add = (message: Message): unknown => (
        messages.push(message),
        insert.run(id, JSON.stringify(message))
      );
      add({ role: 'user', content });
      for (;;) {
        const response = await fetch(`${baseURL}/chat/completions`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ model: MODEL, messages, tools, stream }),
        });
        const reply = stream
          ? await readStream(response)
          : ((await response.json()) as { choices: { message: Message }[] }).choices[0]!.message;
        add(reply);
        if (!reply.tool_calls) return reply.content!;
        for (const call of reply.tool_calls) {
          const { orderId } = JSON.parse(call.function.arguments) as { orderId: string };
          add({ role: 'tool', tool_call_id: call.id, content: JSON.stringify(runTool(orderId)) });
        }
      }
    };
  };
};
