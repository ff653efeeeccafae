import { z } from 'zod';
import type { Limits } from '../app/limits.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import type { FileData, UserContent, UserContentPart } from './agent-request.js';

/** How each format that models read begins, in base64. */
const IMAGE_SIGNATURES = {
  'image/png': 'iVBORw0KGg',
  'image/jpeg': '/9j/',
  'image/gif': 'R0lGOD',
  'image/webp': 'UklGR',
};

const fileData = z.union([z.string().min(1), z.instanceof(Uint8Array), z.instanceof(URL)]);

export const contentShape: z.ZodType<UserContent<FileData>> = z.union(
  [
    z.string(),
    z.array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal('text'), text: z.string() }),
        z.object({ type: z.literal('image'), image: fileData, mediaType: z.string().optional() }),
        z.object({
          type: z.literal('file'),
          data: fileData,
          mediaType: z.string().min(1),
          filename: z.string().optional(),
        }),
      ]),
    ),
  ],
  'Expected a string, or parts: { type: "text", text }, { type: "image", image } or { type: "file", data, mediaType }',
);

function refuse(message: string): never {
  throw new AgentServiceError('INVALID_REQUEST', message);
}

/** A user's message as it is stored: within the limits, with no empty part, and files as base64 or a web URL. */
export function toStoredContent(content: UserContent<FileData>, limits: Limits): UserContent {
  const given = typeof content === 'string' ? [{ type: 'text', text: content } as const] : content;
  const bytes = { userMessageBytes: 0, attachmentBytes: 0 };
  function count(limit: keyof typeof bytes, size: number): void {
    if ((bytes[limit] += size) > limits[limit])
      refuse(`A user message is over ${limits[limit]} bytes (limits.${limit}).`);
  }

  const parts = given.flatMap((part): UserContentPart[] => {
    if (part.type === 'text') {
      count('userMessageBytes', Buffer.byteLength(part.text));
      return part.text.trim() === '' ? [] : [part];
    }
    const source = part.type === 'image' ? part.image : part.data;
    count(
      'attachmentBytes',
      source instanceof Uint8Array ? source.length : Buffer.byteLength(String(source), 'base64'),
    );
    const { data, mediaType } = toStoredFile(source);
    return [
      part.type === 'image'
        ? { type: 'image', image: data, mediaType: part.mediaType ?? mediaType ?? imageTypeOf(data) }
        : { ...part, data },
    ];
  });
  if (parts.length === 0) refuse('A user message is empty.');
  return typeof content === 'string' ? content : parts;
}

/** AI SDK 6 providers call any image of unknown type a JPEG. */
function imageTypeOf(data: string): string | undefined {
  return Object.entries(IMAGE_SIGNATURES).find(([, signature]) => data.startsWith(signature))?.[0];
}

function toStoredFile(source: FileData): { data: string; mediaType?: string } {
  if (source instanceof Uint8Array) return { data: Buffer.from(source).toString('base64') };
  const text = String(source);
  if (/^https?:/i.test(text) && URL.canParse(text)) return { data: new URL(text).href };
  const header = /^data:([^;,]+)?[^,]{0,200};base64,/i.exec(text);
  const data = text.slice(header?.[0].length).replace(/\s/g, '');
  if (!z.base64().min(1).safeParse(data).success)
    refuse('A file must be bytes, base64, a base64 data: URL, or an http(s) URL.');
  return { data, mediaType: header?.[1] };
}
