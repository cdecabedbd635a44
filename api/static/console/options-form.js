// Fields made from a game's JSON Schema, so that a game the console has never heard of still has a form.

import { ApiError } from "./api/socket.js";
import { t } from "./language.js";
import { html } from "./view.js";
import { labelOf, nameOf, titled } from "./words.js";

function properties(schema) {
  return Object.entries(schema.properties ?? {}).map(([name, declared]) => {
    const given = declared.anyOf?.find((each) => each.type !== "null") ?? declared;
    const referred = given.$ref ? schema.$defs[given.$ref.split("/").pop()] : {};
    return { ...referred, ...given, ...declared, name };
  });
}

function Field({ game, property, prefix }) {
  const { type, description, minimum, maximum, default: preset } = property;
  const [name, title, choices] = [prefix + property.name, labelOf(game, property.name), property.enum ?? property.examples];
  const hint = description && html`<small>${description}</small>`;
  if (type === "boolean") {
    return html`<label class="check"><input type="checkbox" name=${name} defaultChecked=${preset} /> <span>${title} ${hint}</span></label>`;
  }
  let input = html`<input name=${name} defaultValue=${preset ?? ""} />`;
  if (choices) {
    input = html`<select name=${name}>
      <option value="">${t("Default")}</option>
      ${choices.map((choice) => html`<option value=${choice}>${nameOf(game, String(choice))}</option>`)}
    </select>`;
  } else if (type === "integer") {
    input = html`<input type="number" name=${name} min=${minimum} max=${maximum} defaultValue=${preset ?? ""} />`;
  } else if (type === "array" || type === "object") {
    input = html`<textarea name=${name} rows="2" placeholder=${type === "array" ? t("Separated by commas") : "JSON"} />`;
  }
  return html`<label class="field">${title} ${input} ${hint}</label>`;
}

export function OptionFields({ game, schema, prefix = "option." }) {
  return properties(schema).map((property) => html`<${Field} key=${property.name} game=${game} property=${property} prefix=${prefix} />`);
}

function parsed({ name, type, items }, text) {
  if (type === "integer") return Number(text);
  if (type === "array") return text.split(/[,\n]/).filter((item) => item.trim()).map((item) => parsed({ name, ...items }, item.trim()));
  if (type !== "object") return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError(t("{name} is not valid JSON", { name: titled(name) }), "INVALID_INPUT");
  }
}

/** The options that a form's fields stand for. An empty field is left to the game's default. */
export function optionsFrom(schema, fields, prefix = "option.") {
  const options = {};
  for (const property of properties(schema)) {
    const text = fields[prefix + property.name];
    if (property.type === "boolean") options[property.name] = text !== undefined;
    else if (text?.trim()) options[property.name] = parsed(property, text);
  }
  return options;
}
