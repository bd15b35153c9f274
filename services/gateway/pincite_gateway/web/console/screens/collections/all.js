import { listed } from "../../core/api.js";

/** Every collection of the tenant, by name. */
export async function allCollections(signal) {
  return (await listed("/v1/collections", "collections", {}, Infinity, signal)).items;
}
