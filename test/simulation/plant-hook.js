/** A module hook that plants one fault as its file is loaded. It is JavaScript, since it runs before tsx. */
let fault;

export function initialize(data) {
  fault = data;
}

export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  if (url !== fault.url) return loaded;
  return { ...loaded, source: String(loaded.source).replace(fault.find, () => fault.replacement) };
}
