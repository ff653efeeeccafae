import {
  fromLangChainRetrievers,
  FullTextRetriever,
  type KnowledgeDocument,
  type KnowledgeRetriever,
} from '@deputykit/agent-core/knowledge';
import { Document } from '@langchain/core/documents';
import { FakeRetriever } from '@langchain/core/utils/testing';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';

const ann = { id: 'ann', roles: [], isRoot: false };
const page = (id: string, content: string): KnowledgeDocument => ({ id, knowledgeBase: 'handbook', content });
const open = (documents: KnowledgeDocument[], limit?: number): FullTextRetriever =>
  new FullTextRetriever({ documents, limit, canRead: () => true });

async function find(retriever: KnowledgeRetriever, query: string, knowledgeBases = ['handbook']) {
  return (await retriever.retrieve({ query, actor: ann, knowledgeBases })).map(
    ({ documentId }) => documentId,
  );
}

describe('FullTextRetriever', () => {
  const handbook = open([
    page('refund', 'A refund takes five days. Quote form 10442.'),
    page('leave', 'Holidays are booked at the Café.'),
    page('退款', '客户可以在七天内申请退款，iPhone除外。'),
    page('宠物', '办公室允许带猫。'),
    page('jp', '返品は七日以内にサポートへ。'),
    page('kr', '환불은 일주일 걸립니다.'),
  ]);

  it.each([
    ['how long do REFUNDS take?', ['refund']],
    ['holiday', ['leave']],
    ['cafe', ['leave']],
    ['１０４４２', ['refund']],
    ['10443', []],
    ['怎么申请退款？', ['退款']],
    ['猫', ['宠物']],
    ['iphone', ['退款']],
    ['サポート', ['jp']],
    ['환불', ['kr']],
    ['天气', []],
    ['款退', []],
    ['办公 七天内申请', ['退款', '宠物']],
    ['*"( constructor __proto__', []],
    ['', []],
  ])('answers %j with %j', async (query, ids) => {
    expect(await find(handbook, query)).toEqual(ids);
  });

  it('searches only the named bases', async () => {
    const retriever = open([page('a', 'Pay'), { ...page('a', 'Pay'), knowledgeBase: 'hr' }]);
    expect(await retriever.retrieve({ query: 'pay', actor: ann, knowledgeBases: ['hr'] })).toMatchObject([
      { knowledgeBase: 'hr' },
    ]);
    expect(await find(retriever, 'pay', [])).toEqual([]);
  });

  it('finds a readable document below many hidden ones, and shows none of its own fields', async () => {
    const hidden = Array.from({ length: 50 }, (_, n) => ({
      ...page(`h${n}`, 'Salary salary'),
      owner: 'bob',
    }));
    const retriever = new FullTextRetriever({
      documents: [...hidden, { ...page('own', 'A note on my salary'), title: 'Note', owner: 'ann' }],
      canRead: async (actor, { owner }) => owner === actor.id,
    });
    const request = { query: 'salary', actor: { ...ann, isRoot: true }, knowledgeBases: ['handbook'] };
    expect(await retriever.retrieve(request)).toEqual([
      { knowledgeBase: 'handbook', documentId: 'own', title: 'Note', content: 'A note on my salary' },
    ]);
  });

  it('shows nothing unless canRead says true', async () => {
    const documents = [page('a', 'Secret')];
    const withRule = (canRead: unknown) => new FullTextRetriever({ documents, canRead: canRead as never });
    const decision = vi.fn().mockReturnValueOnce({ effect: 'deny' }).mockRejectedValueOnce(new Error('Down'));
    expect(() => withRule(undefined)).toThrow('needs canRead');
    expect(await find(withRule(decision), 'secret')).toEqual([]);
    await expect(find(withRule(decision), 'secret')).rejects.toThrow('Down');
  });

  it('replaces and removes documents, and adds none of a bad list', async () => {
    const retriever = open([page('a', 'Old'), page('b', 'Old')]);
    retriever.add([page('a', 'New')]);
    retriever.remove({ id: 'b', knowledgeBase: 'handbook' });
    expect(() => retriever.add([page('c', 'New'), page('d', null as never)])).toThrow('[1].content');
    expect(await find(retriever, 'old')).toEqual([]);
    expect(await find(retriever, 'new')).toEqual(['a']);
  });

  it('returns the paragraph of a long document that matches', async () => {
    const filler = 'Nothing of note. '.repeat(60);
    const retriever = open([page('a', `${filler}\r\n\r\nThe code is zebra. ${filler}\r\n\r\n${filler}`)]);
    expect(
      await retriever.retrieve({ query: 'zebra', actor: ann, knowledgeBases: ['handbook'] }),
    ).toMatchObject([{ content: `The code is zebra. ${filler}`.trim() }]);
  });

  it('cuts any text into short passages that lose no character', async () => {
    const piece = fc.tuple(fc.constantFrom('a', '𠮷', '款', ' ', '\n', 'b. ', '。'), fc.nat(900));
    const characters = (texts: string[]) => texts.flatMap((text) => text.match(/\S/gu) ?? []).toSorted();
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
        const text = pieces.map(([unit, count]) => unit.repeat(count)).join('');
        const retriever = open([{ ...page('a', text), title: 'Title' }], 100);
        const found = await retriever.retrieve({ query: 'title', actor: ann, knowledgeBases: ['handbook'] });
        const passages = found.map(({ content }) => content);
        expect(passages.filter((passage) => passage.length > 1200)).toEqual([]);
        expect(characters(passages).join('')).toBe(characters([text]).join(''));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('refuses an overlong query, and stops when aborted', async () => {
    await expect(find(handbook, 'a'.repeat(2001))).rejects.toMatchObject({ expose: true });
    const signal = AbortSignal.abort(new Error('Stop'));
    await expect(
      handbook.retrieve({ query: 'refund', actor: ann, knowledgeBases: ['handbook'], signal }),
    ).rejects.toThrow('Stop');
  });
});

describe('fromLangChainRetrievers', () => {
  const storeOf = (...ids: string[]): FakeRetriever =>
    new FakeRetriever({
      output: ids.map(
        (id) => new Document({ id, pageContent: id, metadata: { title: 'T', secret: id === 'x' } }),
      ),
    });

  it('lets the bases take turns, and leaves out what the actor may not read', async () => {
    const retriever = fromLangChainRetrievers({
      retrievers: {
        handbook: storeOf('a', 'x', 'b', 'c'),
        own: (actor) => storeOf(`${actor.id}1`, `${actor.id}2`),
      },
      canRead: (_actor, { metadata }) => !metadata.secret,
      limit: 4,
    });
    expect(await find(retriever, 'any', ['handbook', 'own'])).toEqual(['a', 'ann1', 'ann2', 'b']);
    await expect(find(retriever, 'any', ['typo'])).rejects.toThrow('"typo" has no retriever');
  });

  it('passes on the query and the signal, and keeps other metadata back', async () => {
    const handbook = storeOf('a');
    const invoke = vi.spyOn(handbook, 'invoke');
    const { signal } = new AbortController();
    const retriever = fromLangChainRetrievers({ retrievers: { handbook }, canRead: () => true });
    expect(
      await retriever.retrieve({ query: 'q', actor: ann, knowledgeBases: ['handbook'], signal }),
    ).toEqual([{ knowledgeBase: 'handbook', documentId: 'a', title: 'T', content: 'a' }]);
    expect(invoke).toHaveBeenCalledWith('q', { signal });
  });
});
