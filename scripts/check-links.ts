// Checks that each relative link and image in the Markdown files leads to a file, and to a heading if it names one.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { marked, type Token } from 'marked';
import { listFiles, report, root } from './workspace.js';

function readPage(file: string): { links: string[]; anchors: string[] } {
  const slugger = new Slugger();
  const page = { links: [] as string[], anchors: [] as string[] };
  marked.walkTokens(marked.lexer(readFileSync(join(root, file), 'utf8')), (token: Token) => {
    if (token.type === 'heading') page.anchors.push(slugger.slug(token.text));
    if (token.type === 'link' || token.type === 'image') page.links.push(token.href);
    if (token.type === 'html') page.links.push(...(token.raw.match(/(?<=\b(?:href|src)=")[^"]+/g) ?? []));
  });
  return page;
}

const pages = new Map(listFiles(root, '*.md').map((file) => [file, readPage(file)]));
const links = [...pages].flatMap(([file, page]) =>
  page.links.filter((link) => !URL.canParse(link)).map((link) => ({ file, link })),
);

function resolves({ file, link }: (typeof links)[number]): boolean {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path ? join(dirname(file), path) : file;
  const page = pages.get(target);
  return page && anchor ? page.anchors.includes(anchor) : existsSync(join(root, target));
}

report(
  links.filter((link) => !resolves(link)).map(({ file, link }) => `${file}: ${link} leads nowhere`),
  `${links.length} links resolve.`,
);
