// Starts its arguments as `npx` does: in a child process that shares its pipes and outlives it.
import { spawn } from 'node:child_process';

spawn(process.execPath, process.argv.slice(2), { stdio: 'inherit' });
