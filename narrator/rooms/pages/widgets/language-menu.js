// The menu for this phone's language, which may differ from the narration's.

import { catalogue } from "../core/state.js";
import { text } from "../core/words.js";
import { changeLanguage } from "../transport/connection.js";
import { select } from "./elements.js";

/** Draw the menu. The globe helps someone who cannot read the current language to find it. */
export function languageChoice() {
  const { language, pageLanguages } = catalogue();
  return select(`🌐 ${text("page.app.language")}`, language, Object.entries(pageLanguages), changeLanguage);
}
