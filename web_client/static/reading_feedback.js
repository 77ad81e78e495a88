// Formats the words that the reading tutor quotes in its feedback.

/** @typedef {{ text: string, miscue: string, text_index: number }} ExtraWord */

/**
 * Returns `text` in quotation marks, without its own outer punctuation.
 * @param {string} text
 */
export function quoteText(text) {
  return `“${text.replace(/^["'“”‘’«»([{*_¿¡…—]+|["'“”‘’«»)\]}*_.,;:?!…—]+$/g, "") || text}”`;
}

/**
 * Joins the repeats of consecutive words into one phrase.
 * @param {ExtraWord[]} extraWords
 */
export function mergeRepeats(extraWords) {
  /** @type {ExtraWord[]} */
  const phrases = [];
  for (const word of extraWords) {
    const phrase = phrases.at(-1);
    if (phrase?.miscue === "repeat" && word.miscue === "repeat" && word.text_index === phrase.text_index + 1) {
      phrases[phrases.length - 1] = { ...word, text: `${phrase.text} ${word.text}` };
    } else {
      phrases.push(word);
    }
  }
  return phrases;
}
