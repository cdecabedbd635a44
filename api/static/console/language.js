// The console's own words, in English or French. The games' words come from the API, in the same language.

import { FRENCH } from "./locale/fr.js";
import { kept } from "./store.js";

export const LANGUAGES = { en: "English", fr: "Français" };

const preferred = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()).find((tag) => Object.hasOwn(LANGUAGES, tag));
export const language = kept("language", preferred ?? "en");

const filled = (template, parts) => template.replace(/\{(\w+)\}/g, (_, name) => (typeof parts[name] === "number" ? figure(parts[name]) : parts[name]));

/** Write the English out as a literal: a test finds it there, and requires its French. */
export function t(english, parts = {}) {
  return filled((language.get() === "fr" && FRENCH[english]) || english, parts);
}

/** As `t`, with `{count}`. French is filed under the singular, as both forms. */
export function tn(count, one, many, parts = {}) {
  const forms = (language.get() === "fr" && FRENCH[one]) || [one, many];
  return filled(forms[new Intl.PluralRules(language.get()).select(count) === "one" ? 0 : 1], { count, ...parts });
}

export const figure = (number) => number.toLocaleString(language.get(), { maximumFractionDigits: 1 });
/** For points and ratings, where a second decimal can tell two players apart. */
export const fineFigure = (number, options = {}) => number.toLocaleString(language.get(), { maximumFractionDigits: 2, ...options });
export const percent = (part) => part.toLocaleString(language.get(), { style: "percent" });
export const listed = (items) => new Intl.ListFormat(language.get()).format(items);
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
