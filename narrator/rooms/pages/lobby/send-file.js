// Sending a saved role set, or a pasted list, to the room.

import { attempt } from "../transport/actions.js";
import { askFirst } from "../widgets/overlays.js";

/**
 * Send a file, and pass on any refusal. If its players would replace names that were typed, ask first.
 * @param {object} file
 * @param {(refusal: Awaited<ReturnType<typeof attempt>>) => void} done
 */
export async function sendFile(file, done) {
  const refusal = await attempt("settings", { changes: { file } });
  if (refusal?.code === "replaces-names") askFirst(refusal.error, () => sendFile({ ...file, replace: true }, done));
  else done(refusal);
}
