// A page's state lives in the address, after the #, so that reload, Back and sharing work.

export function current() {
  const [page, query = ""] = location.hash.slice(1).split("?");
  return { page, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function link(page, params) {
  const given = Object.entries(params).filter(([, value]) => value);
  const query = String(new URLSearchParams(given)).replace(/%3A|%2F|%2C/g, decodeURIComponent);
  return query ? `#${page}?${query}` : `#${page}`;
}

/** Changes the address without showing the page again. */
export function record(page, params, { replace = false } = {}) {
  const address = link(page, params);
  const isSame = address === location.hash;
  history[replace || isSame ? "replaceState" : "pushState"](null, "", address);
}

export function go(page, params, options) {
  record(page, params, options);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const readRows = (text = "") =>
  text
    .split(" ")
    .filter(Boolean)
    .map((row) => ({ guess: row.split(":")[0], feedback: row.split(":")[1] || "?" }));

export const writeRows = (rows, between = ":") =>
  rows.map((row) => row.guess + between + row.feedback).join(" ");
