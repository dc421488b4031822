// Each phone has its own language: the one that its owner chose, or else the phone's, or else the big screen's.

import { stored } from "./connection.js";
import { make } from "./dom.js";

export function inOwnLanguage({ usual, languages }) {
  const wanted = [stored("language"), ...navigator.languages.map((tag) => tag.split("-")[0]), usual];
  const language = wanted.find((code) => Object.hasOwn(languages, code)) ?? "en";
  const ownNames = Object.entries(languages).map(([code, words]) => [code, words.own_name]);
  return { ...languages[language], language, ownNames };
}

/** Every screen is built from its words, so a change loads the page again. The seat stays with the phone's token. */
export function languageChooser(words) {
  const options = words.ownNames.map(([code, name]) => make("option", { value: code, lang: code }, name));
  const change = (event) => {
    stored("language", event.target.value);
    location.reload();
  };
  const chooser = make("select.language", { "aria-label": words.text.language, change }, ...options);
  chooser.value = words.language;
  return chooser;
}
