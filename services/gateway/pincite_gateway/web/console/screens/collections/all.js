import { get } from "../../core/api.js";

/** Every collection of the tenant, by name. */
export async function allCollections(signal) {
  const all = [];
  let page_token = "";
  do {
    const page = await get("/v1/collections", { page_size: 500, page_token }, signal);
    all.push(...page.collections);
    page_token = page.next_page_token;
  } while (page_token);
  return all;
}
