export interface Page<Item> {
  data: Item[];
  next_cursor: string | null;
}

/** Await it for one page, or iterate it with `for await` for every item of every page. */
export interface Listing<Item> extends Promise<Page<Item>>, AsyncIterable<Item> {
  all(): Promise<Item[]>;
}

/** Nothing is requested until the listing is used. */
export function listing<Item>(read: (cursor?: string) => Promise<Page<Item>>): Listing<Item> {
  let started: Promise<Page<Item>> | undefined;
  const first = () => {
    started ??= read();
    return started;
  };
  async function* items() {
    let page = await first();
    yield* page.data;
    while (page.next_cursor) {
      page = await read(page.next_cursor);
      yield* page.data;
    }
  }
  return {
    // biome-ignore lint/suspicious/noThenProperty: awaiting a listing gives its first page
    then: (resolve, reject) => first().then(resolve, reject),
    catch: (reject) => first().catch(reject),
    finally: (settle) => first().finally(settle),
    [Symbol.toStringTag]: "Listing",
    [Symbol.asyncIterator]: items,
    async all() {
      const all: Item[] = [];
      for await (const item of items()) all.push(item);
      return all;
    },
  };
}
