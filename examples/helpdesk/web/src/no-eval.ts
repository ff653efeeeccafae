import { z } from 'zod';

// The page's content security policy forbids eval, which zod, inside the AI SDK, would otherwise try.
z.config({ jitless: true });
