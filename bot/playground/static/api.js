// Requests to the playground, all in the language that the address or the browser asks for.

const lang = new URLSearchParams(location.search).get("lang") ?? navigator.language;

export function address(path, query = {}) {
  return `/api/${path}?${new URLSearchParams({ lang, ...query })}`;
}

export async function get(path, query) {
  return read(await fetch(address(path, query)));
}

export async function post(path, body) {
  return read(await fetch(address(path), { method: "POST", body: JSON.stringify(body) }));
}

function read(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}

export const { language, words } = await get("words");
