// This phone's own language, which need not be the narration's.

import { catalogue } from "../core/state.js";
import { text } from "../core/words.js";
import { changeLanguage } from "../transport/connection.js";
import { select } from "./elements.js";

/** The globe is for whoever cannot read the label. */
export function languageChoice() {
  const { language, pageLanguages } = catalogue();
  return select(`🌐 ${text("page.app.language")}`, language, Object.entries(pageLanguages), changeLanguage);
}
